import { join } from 'node:path';
import { exists } from './files.ts';
import type { Git } from './git.ts';

/** What the default branch may be called, the likeliest first. */
export async function defaultBranchNames(git: Git): Promise<string[]> {
  const [remoteHead, configured] = await Promise.all([
    git.ask(['symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD']),
    git.setting('init.defaultBranch'),
  ]);
  return [remoteHead?.replace('origin/', ''), 'main', 'master', 'trunk', configured].flatMap((name) => name || []);
}

/** The current branch, if it is the default one. */
export async function currentIfDefault(git: Git): Promise<string | undefined> {
  const [current, names] = await Promise.all([git.currentBranch(), defaultBranchNames(git)]);
  // Jujutsu leaves a branch where it is.
  if (!current || exists(join(git.cwd, '.jj')) || !names.includes(current)) return undefined;
  for (const likelier of names.slice(0, names.indexOf(current)))
    if ((await git.commitOf(`origin/${likelier}`)) ?? (await git.commitOf(likelier))) return undefined;
  return current;
}
