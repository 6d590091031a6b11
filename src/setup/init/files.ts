import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_PATH } from '../../config/schema.ts';
import { readIfFile, remove, writeFile } from '../../git/files.ts';

/** A file or a folder that is written whole or not at all, with its files by their path from the root. */
export type Part = [path: string, files: Record<string, string | Buffer>];

/** Returns what to tell the user. */
export function writePart(root: string, [path, files]: Part, force: boolean): string {
  const entries = Object.entries(files).map(([name, content]) => [join(root, name), Buffer.from(content)] as const);
  if (entries.every(([file, content]) => readIfFile(file)?.equals(content))) return `Up to date: ${path}`;
  const exists = lstatSync(join(root, path), { throwIfNoEntry: false }) !== undefined;
  if (exists && !force)
    return `Kept ${path}, which exists. ${path === CONFIG_PATH ? '' : '--upgrade brings it up to date. '}--force writes it anew.`;
  remove(join(root, path));
  for (const [file, content] of entries) writeFile(file, content);
  return `${exists ? 'Replaced' : 'Wrote'} ${path}`;
}
