import { join } from 'node:path';
import type { StatePaths } from '../journal/paths.ts';
import { readIfFile } from './files.ts';
import type { Git } from './git.ts';
import type { Repository } from './repository.ts';

// Ralph's files are read from commits, and stored as they are, whatever the checkout and the attributes say.

/** Has everyone else's git leave those files as they are too. */
export const ATTRIBUTES = '* -text -filter -ident -working-tree-encoding -whitespace\n';

const FILE_ENTRY = /^100\d+ blob \w+\t(.*)$/s;
const CONVERSIONS = ['text', 'eol', 'filter', 'ident', 'working-tree-encoding'];

/** The files of one piece of work in a commit. A plan outside its folder is read as its owner sees it. */
export async function readStateFolder(git: Git, commit: string, paths: StatePaths): Promise<Map<string, Buffer>> {
  const entries = await git.list(['ls-tree', '-r', '-z', commit, '--', paths.folder, paths.plan]);
  const names = entries.flatMap((entry) => FILE_ENTRY.exec(entry)?.[1] ?? []);
  const inFolder = names.filter((path) => path.startsWith(`${paths.folder}/`));
  const hasOwnAttributes = inFolder.includes(`${paths.folder}/.gitattributes`);
  const filtered = await git.attribute('filter', hasOwnAttributes ? [] : inFolder);
  const read = async (path: string): Promise<[string, Buffer]> => {
    const isStoredAsItIs = inFolder.includes(path) && !filtered.has(path);
    return [path, await git.bytes(['cat-file', isStoredAsItIs ? 'blob' : '--filters', `${commit}:${path}`])];
  };
  return new Map(await Promise.all(names.map(read)));
}

/** Whether the repository's attributes would convert the goal or the plan in the work's folder. */
export async function needsOwnAttributes(git: Git, { folder, spec }: StatePaths): Promise<boolean> {
  const fields = await git.forPaths(['check-attr', ...CONVERSIONS], [spec, `${folder}/plan.md`]);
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
