import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { globSync } from 'tinyglobby';
import { listFolder, readIfFile } from '../git/files.ts';
import type { Trees } from '../git/trees.ts';
import { decode } from '../text/encoding.ts';

/** A project's files, by their path from its root. */
export interface Files {
  read(path: string): string | undefined;
  list(folder: string): string[];
  glob(patterns: string[]): string[];
}

export function filesIn(root: string): Files {
  return {
    read(path) {
      const bytes = isOutside(path) ? undefined : readIfFile(join(root, path));
      return bytes && decode(bytes);
    },
    list: (folder) => listFolder(join(root, folder)).sort(),
    glob: (patterns) => globSync(patterns, { cwd: root, ignore: ['**/node_modules/**'] }).sort(),
  };
}

/** The files of one folder in a commit. */
export async function filesAt(trees: Trees, commit: string, folder: string): Promise<Files> {
  const texts = new Map<string, string>();
  for (const path of await trees.paths(commit, folder))
    texts.set(path, decode((await trees.read(commit, path)) ?? Buffer.of()));
  const paths = [...texts.keys()];
  return {
    read: (path) => texts.get(path),
    list: (parent) => paths.filter((path) => posix.dirname(path) === parent).map((path) => posix.basename(path)),
    glob: (patterns) => paths.filter((path) => picomatch.isMatch(path, patterns, { dot: true })),
  };
}

export function isOutside(path: string): boolean {
  return /^(\/|~|\.\.(\/|$))/.test(path);
}
