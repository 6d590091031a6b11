import { join } from 'node:path';
import type { StatePaths } from '../journal/paths.ts';
import { readIfFile } from './files.ts';
import type { Git } from './git.ts';
import type { Repository } from './repository.ts';
import type { Trees } from './trees.ts';

// Ralph's files are read from commits, and stored as they are, whatever the checkout and the attributes say.

/** Has everyone else's git leave those files as they are too. */
export const ATTRIBUTES = '* -text -filter -ident -working-tree-encoding -whitespace\n';

/** The files of one piece of work in a commit. A plan outside its folder is read as its owner sees it. */
export async function readStateFolder(trees: Trees, commit: string, paths: StatePaths): Promise<Map<string, Buffer>> {
  const { git } = trees;
  const entries = await git.list(['ls-tree', '-r', '-z', commit, '--', paths.folder, paths.plan]);
  const names = entries.flatMap((entry) => /^100\d+ blob \w+\t(.*)$/s.exec(entry)?.[1] ?? []);
  // The first release stored them through the repository's filters.
  const filtered = await git.attribute('filter', names);
  const files = new Map<string, Buffer>();
  for (const path of names) {
    const isOwn = path.startsWith(`${paths.folder}/`);
    const how = isOwn && !filtered.has(path) ? 'blob' : '--filters';
    const onDisk = isOwn ? undefined : readIfFile(join(git.cwd, path));
    files.set(path, onDisk ?? (await git.bytes(['cat-file', how, `${commit}:${path}`])));
  }
  return files;
}

/** Whether the repository's attributes would convert any of the files. */
export async function needsOwnAttributes(git: Git, { folder, spec, journal, attempt }: StatePaths): Promise<boolean> {
  const names = ['text', 'eol', 'filter', 'ident', 'working-tree-encoding'];
  const fields = await git.forPaths(['check-attr', ...names], [spec, journal, attempt, `${folder}/plan.md`]);
  return fields.some((value, index) => index % 3 === 2 && !['unspecified', 'unset', 'auto'].includes(value));
}

/** A file as a person has it: on disk or, where a sparse checkout leaves it out, in the index. */
export async function readCurrent(
  { root, git }: Pick<Repository, 'root' | 'git'>,
  path: string,
): Promise<Buffer | undefined> {
  const onDisk = readIfFile(join(root, path));
  if (onDisk || !(await hiddenPaths(git, [path])).includes(path)) return onDisk;
  return git.bytes(['cat-file', 'blob', `:0:${path}`]);
}

/** The files at or under these paths that a sparse checkout leaves out. */
export async function hiddenPaths(git: Git, paths: readonly string[]): Promise<string[]> {
  const entries = await git.list(['ls-files', '-t', '-z', '--', ...paths]);
  return entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice(2));
}
