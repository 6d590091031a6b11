import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { readIfFile } from '../git/files.ts';
import { ECOSYSTEMS } from './ecosystems/all.ts';
import { parseManifest } from './manifest.ts';

const DEPENDENCY_FILES = Object.values(ECOSYSTEMS).flatMap(({ dependencyFiles = [] }) => dependencyFiles);

export function isDependencyFile(path: string): boolean {
  return DEPENDENCY_FILES.includes(basename(path));
}

/** Changes when the dependencies do, in any package among these files. */
export function dependencyFingerprint(root: string, paths: readonly string[]): string {
  const hash = createHash('sha1');
  for (const path of paths) {
    if (isDependencyFile(path)) hash.update(path).update(readIfFile(join(root, path)) ?? '');
    if (basename(path) !== 'package.json') continue;
    const { dependencies, devDependencies } = parseManifest(`${readIfFile(join(root, path))}`);
    hash.update(JSON.stringify([dependencies, devDependencies]));
  }
  return hash.digest('hex');
}
