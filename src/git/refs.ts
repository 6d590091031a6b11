import type { Git } from './git.ts';

/** All of these commands of `git update-ref --stdin`, or none. */
export async function updateRefs(git: Git, commands: readonly string[]): Promise<void> {
  const transaction = ['start', ...commands, 'commit', ''].join('\n');
  await git.batch(['update-ref', '--create-reflog', '--stdin'], transaction, 'commit: ok\n');
}

/** Git keeps refs as files, so one cannot be a folder of another: `ralph` rules out `ralph/issue-1`. */
function refsClash(one: string, other: string): boolean {
  return one.startsWith(`${other}/`) || other.startsWith(`${one}/`);
}

/** Makes room for these refs. Only for a runner, where every ref is a copy that an earlier job may have left. */
export async function deleteClashingRefs(git: Git, wanted: readonly string[]): Promise<void> {
  const existing = (await git.text(['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes'])).split('\n');
  for (const ref of existing.filter((name) => wanted.some((other) => refsClash(name, other))))
    await git.text(['update-ref', '-d', ref]);
}
