import { dirname, join } from 'node:path';
import { makeWritable, remove } from '../files.ts';
import { type Git, pathList } from '../git.ts';
import { pathsOf } from '../trees.ts';
import type { FileChange } from './status.ts';

/** Makes these files what the index has or, inside a submodule, what its commit has. */
export async function undoChanges(git: Git, changes: readonly FileChange[]): Promise<void> {
  for (const { path, kind } of changes) {
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) makeWritable(join(git.cwd, folder));
    if (kind === 'added') remove(join(git.cwd, path));
  }
  const tracked = changes.filter(({ kind }) => kind !== 'added');
  const pathsIn = (submodule: string | undefined): string[] =>
    pathsOf(tracked.filter(({ within }) => within === submodule));
  await git.forPaths(['checkout-index', '--force', '--index', '--ignore-skip-worktree-bits'], pathsIn(undefined));

  const restore = ['restore', '--source=HEAD', '--staged', '--worktree', '--recurse-submodules', '--pathspec-file-nul'];
  for (const submodule of new Set(tracked.flatMap(({ within }) => within ?? []))) {
    const paths = pathsIn(submodule).map((path) => path.slice(submodule.length + 1));
    await git.inside(join(git.cwd, submodule)).text([...restore, '--pathspec-from-file=-'], pathList(paths));
  }
}
