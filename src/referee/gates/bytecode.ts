import { join, parse } from 'node:path';
import { listFolder, remove } from '../../git/files.ts';
import type { Change } from '../../git/trees.ts';

// Python trusts its bytecode if the source has the same size and the same second, as two versions in a row may have.

export const NO_BYTECODE = { PYTHONDONTWRITEBYTECODE: '1' };

export function removeBytecode(root: string, changes: readonly Change[]): void {
  for (const { dir, name, ext } of changes.map(({ path }) => parse(join(root, path)))) {
    const cache = join(dir, '__pycache__');
    for (const file of ext === '.py' ? listFolder(cache) : [])
      if (file.startsWith(`${name}.`)) remove(join(cache, file));
  }
}
