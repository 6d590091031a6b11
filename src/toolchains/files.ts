import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { listFolder, readIfFile } from '../git/files.ts';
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

export function isOutside(path: string): boolean {
  return /^(\/|~|\.\.(\/|$))/.test(path);
}
