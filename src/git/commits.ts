import type { Git } from './git.ts';

// Questions about a branch's history.

/** The commit of each iteration since `base`, by its trailer, which survives a rebase. */
export async function iterationCommits(git: Git, base: string | undefined): Promise<Map<number, string>> {
  const format = '--format=%H %(trailers:key=Ralph-Iteration,valueonly,separator=%x20)';
  const log = await git.ask([
    'log',
    '--first-parent',
    '--reverse',
    '--no-show-signature',
    format,
    base ? `${base}..HEAD` : 'HEAD',
  ]);
  return new Map(
    [...(log ?? '').matchAll(/^(\w+) (\d+)$/gm)].map(([, commit = '', number]) => [Number(number), commit]),
  );
}

/** The last commit in `range` that still had a path which has since been removed. */
export async function lastCommitWith(git: Git, path: string, range: string): Promise<string | undefined> {
  const removal = await git.ask(['rev-list', '--max-count=1', range, '--', path]);
  return removal ? git.commitOf(`${removal}^`) : undefined;
}

export function pathsChanged(git: Git, from: string, to: string): Promise<string[]> {
  return git.list(['diff-tree', '-r', '-z', '--name-only', from, to]);
}

export function pathsAt(git: Git, revision: string, under?: string): Promise<string[]> {
  return git.list(['ls-tree', '-r', '-z', '--name-only', revision, ...(under ? ['--', under] : [])]);
}

/** The agent commits under this address, which tells its commits from a person's. */
export const AGENT_COMMITTER = 'agent@ralph.invalid';

/** The commits that `tip` has and `base` lacks, newest first. */
export async function commitsSince(
  git: Git,
  base: string,
  tip: string,
): Promise<{ commit: string; byAgent: boolean }[]> {
  const log = await git.ask(['log', '--first-parent', '--no-show-signature', '--format=%H %ce', `${base}..${tip}`]);
  return [...(log ?? '').matchAll(/^(\w+) (.*)$/gm)].map(([, commit = '', email]) => ({
    commit,
    byAgent: email === AGENT_COMMITTER,
  }));
}
