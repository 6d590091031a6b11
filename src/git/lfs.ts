import { join } from 'node:path';
import { listFolder } from './files.ts';
import type { Git, Setting } from './git.ts';
import type { Repository } from './repository.ts';
import { type Entry, pathsOf, type Trees } from './trees.ts';

/** With these, a checkout fills in the LFS objects that are here, and leaves a pointer for each of the others. */
export const NO_LFS_DOWNLOADS: readonly Setting[] = [
  ['lfs.url', 'file:///dev/null'],
  ['lfs.skipDownloadErrors', 'true'],
];

export function hasLfsObjects({ commonDir }: Repository): boolean {
  return listFolder(join(commonDir, 'lfs/objects')).length > 0;
}

/** The LFS files that `to` adds or changes. There are none where LFS is not installed. */
export async function changedLfsFiles(trees: Trees, from: string, to: string): Promise<Entry[]> {
  if (!(await isLfsInstalled(trees.git))) return [];
  const changes = (await trees.diff(from, to)).filter(({ mode }) => mode.startsWith('100'));
  const filters = await trees.attribute(to, 'filter', pathsOf(changes));
  return changes.filter(({ path }) => filters.get(path) === 'lfs');
}

/** `to`, with each LFS file that it changes as content (`smudge`) or as a pointer (`clean`), whichever it was. */
export async function convertLfsFiles(
  trees: Trees,
  from: string,
  to: string,
  how: 'smudge' | 'clean',
): Promise<string> {
  const files = [];
  for (const { path, mode } of await changedLfsFiles(trees, from, to))
    files.push({ path, mode, content: await trees.git.bytes(['lfs', how, '--', path], await trees.read(to, path)) });
  return trees.withFiles(to, files);
}

export async function isLfsInstalled(git: Git): Promise<boolean> {
  return (await git.settings()).some(({ key }) => /^filter\.lfs\.(clean|process)$/.test(key));
}
