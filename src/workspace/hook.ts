import { realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isWithin } from '../exec/path.ts';
import { findExecutable } from '../exec/process.ts';
import { readIfFile } from '../git/files.ts';
import type { Repository } from '../git/repository.ts';

/** The pre-commit hook that a person's own commit would run. */
export interface Hook {
  /** Its path in a private tree. */
  path: string;
  /** Its script, and husky's behind it, which name the other files that it runs. */
  text: string;
  /** The folder that a tree's `.git/hooks` is to be a copy of, unless the hook is among the project's files. */
  folder?: string;
}

export async function findHook(
  { root, git, commonDir }: Repository,
  env: NodeJS.ProcessEnv,
): Promise<Hook | undefined> {
  const settings = await git.settings();
  const set = settings.findLast(({ key, scope }) => key === 'core.hookspath' && scope !== 'command')?.value;
  const folder = set ? resolve(root, set.replace(/^~(?=\/)/, env.HOME ?? '')) : join(commonDir, 'hooks');
  const file = join(folder, 'pre-commit');
  if (!findExecutable(file, env, root)) return undefined;
  const real = realpathSync(file);
  const text = [real, join(root, '.husky/pre-commit')].map((path) => readIfFile(path) ?? '').join('\n');
  const isProjects = isWithin(real, root) && !isWithin(real, commonDir);
  return isProjects ? { path: relative(root, real), text } : { path: '.git/hooks/pre-commit', text, folder };
}
