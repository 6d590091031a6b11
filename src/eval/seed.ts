import { cpSync, mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Git } from '../git/git.ts';
import { findRepository, type Repository } from '../git/repository.ts';
import type { EvalProject } from './project.ts';

// A copied history could hold the hidden tests or the answer.
const NOT_COPIED = ['.git', 'node_modules', '.venv'];
const AUTHOR = [
  ['user.name', 'Ralph'],
  ['user.email', 'ralph@ralph.invalid'],
] as const;

export function makeTemporaryFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), 'ralph-eval-')));
}

/** A new repository in `folder`, whose one commit holds the project's starting files and nothing else. */
export async function seedRepository(
  project: EvalProject,
  folder: string,
  env: NodeJS.ProcessEnv,
): Promise<Repository> {
  const root = join(folder, 'repository');
  mkdirSync(root);
  if (project.start) {
    const filter = (path: string): boolean => !NOT_COPIED.includes(basename(path));
    cpSync(realpathSync(project.start), root, { recursive: true, verbatimSymlinks: true, filter });
  }
  const git = new Git(root, env);
  await git.text(['init', '--quiet', '--initial-branch=main']);
  // Nobody is there to unlock a signing key.
  await git.text(['config', 'commit.gpgSign', 'false']);
  await git.text(['add', '--all']);
  await git.withSettings(AUTHOR).text(['commit', '--quiet', '--allow-empty', '--message=Start']);
  return findRepository(root, env);
}
