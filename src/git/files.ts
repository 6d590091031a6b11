import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  type Stats,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkSize } from '../text/limits.ts';

/** What git would store for a path, before any filter: a file's bytes or a link's target. */
export interface StoredFile {
  mode: 'file' | 'executable' | 'link';
  content: Buffer;
}

/** Undefined when nothing is there, or when it is not a plain file: reading a pipe would never end. */
export function readIfFile(path: string, limit?: { what: string; bytes: number }): Buffer | undefined {
  const stat = unlessMissing(() => statSync(path));
  if (!stat?.isFile()) return undefined;
  if (limit) checkSize(limit.what, stat.size, limit.bytes);
  return readFileSync(path);
}

export function readStored(path: string): StoredFile | undefined {
  const stat = unlessMissing(() => lstatSync(path));
  if (stat?.isSymbolicLink()) return { mode: 'link', content: readlinkSync(path, 'buffer') };
  return stat?.isFile() ? { mode: stat.mode & 0o100 ? 'executable' : 'file', content: readFileSync(path) } : undefined;
}

/** Makes the path hold this file, or nothing. */
export function writeStored(path: string, file: StoredFile | undefined): void {
  if (isSameFile(readStored(path), file)) return;
  remove(path);
  if (!file) return;
  makeFolder(dirname(path));
  if (file.mode === 'link') symlinkSync(file.content, path);
  else writeFileSync(path, file.content, { mode: file.mode === 'executable' ? 0o777 : 0o666 });
}

export function isSameFile(one: StoredFile | undefined, other: StoredFile | undefined): boolean {
  return one && other ? one.mode === other.mode && one.content.equals(other.content) : one === other;
}

/** True of a broken link too. */
export function exists(path: string): boolean {
  return unlessMissing(() => lstatSync(path)) !== undefined;
}

export function isLink(path: string): boolean {
  return unlessMissing(() => lstatSync(path))?.isSymbolicLink() ?? false;
}

/** Empty when there is no folder at the path. */
export function listFolder(path: string): string[] {
  return existsSync(`${path}/`) ? readdirSync(path) : [];
}

export function statIfThere(path: string): Stats | undefined {
  return unlessMissing(() => lstatSync(path));
}

export function sizeOf(path: string): number {
  return unlessMissing(() => lstatSync(path))?.size ?? 0;
}

export function modifiedAt(path: string): number {
  return unlessMissing(() => lstatSync(path))?.mtimeMs ?? 0;
}

/** Makes the file's folders too. */
export function writeFile(path: string, content: string | Buffer, mode?: number): void {
  makeFolder(dirname(path));
  writeFileSync(path, content, { mode });
}

/** Whether `path`, or a folder between it and `root`, is a link. A job can have put one there, to lead Ralph outside. */
export function passesLink(root: string, path: string): boolean {
  return path.split('/').some((_, depth, parts) => isLink(join(root, ...parts.slice(0, depth + 1))));
}

/** Writes a file below `root`, in place of any link on the way. */
export function writeInside(root: string, path: string, content: string | Buffer): void {
  for (let part = path; part !== '.'; part = dirname(part))
    if (isLink(join(root, part)) && !passesLink(root, dirname(part))) remove(join(root, part));
  remove(join(root, path));
  writeFile(join(root, path), content);
}

export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true });
}

/** Removes a file or a whole folder, if it is there. */
export function remove(path: string): void {
  const act = (): void => unlessMissing(() => rmSync(path, { recursive: true, force: true }));
  try {
    act();
  } catch (error) {
    if (!['EACCES', 'EPERM', 'ENOTEMPTY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    // Go and Bazel leave folders that even their owner may not write to.
    makeWritable(dirname(path));
    makeWritable(path, true);
    act();
  }
}

export function makeWritable(folder: string, isDeep = false): void {
  const stat = unlessMissing(() => lstatSync(folder));
  if (!stat?.isDirectory()) return;
  if ((stat.mode & 0o700) !== 0o700) chmodSync(folder, stat.mode | 0o700);
  for (const name of isDeep ? readdirSync(folder) : []) makeWritable(join(folder, name), true);
}

export async function inTemporaryFolder<Value>(
  act: (folder: string) => Promise<Value>,
  parent = tmpdir(),
): Promise<Value> {
  const folder = mkdtempSync(join(parent, 'ralph-'));
  try {
    return await act(folder);
  } finally {
    remove(folder);
  }
}

function unlessMissing<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
