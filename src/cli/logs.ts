import { mkdirSync, mkdtempSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { pathInRepository } from './find-plan.ts';
import { fingerprint } from './names.ts';

/** Makes the folder for the transcripts of one piece of work, outside the work tree. */
export function logFolderOf(
  root: string,
  name: string,
  { XDG_STATE_HOME = '', HOME = homedir() }: NodeJS.ProcessEnv,
): string {
  const state = isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(HOME, '.local/state');
  const folder = join(state, 'ralph', `${basename(root)}-${fingerprint(root)}`, name);
  // A home folder may be read-only, or may itself be the repository.
  const isUsable = pathInRepository(root, folder) === undefined && tryToMake(folder);
  return isUsable ? folder : mkdtempSync(join(tmpdir(), 'ralph-logs-'));
}

function tryToMake(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return true;
  } catch {
    return false;
  }
}
