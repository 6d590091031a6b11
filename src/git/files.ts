import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { checkSize } from '../text/limits.ts';

/** Undefined when nothing is there, or when it is not a plain file: reading a pipe would never end. */
export function readIfFile(path: string, limit?: { what: string; bytes: number }): Buffer | undefined {
  const stat = unlessMissing(() => statSync(path));
  if (!stat?.isFile()) return undefined;
  if (limit) checkSize(limit.what, stat.size, limit.bytes);
  return readFileSync(path);
}

/** What git would store for the path: a file's bytes or a link's target. */
export function storedContent(path: string): Buffer | undefined {
  const stat = unlessMissing(() => lstatSync(path));
  if (stat?.isSymbolicLink()) return readlinkSync(path, 'buffer');
  return stat?.isFile() ? readFileSync(path) : undefined;
}

/** Empty when there is no folder at the path. */
export function listFolder(path: string): string[] {
  return existsSync(`${path}/`) ? readdirSync(path) : [];
}

export function sizeOf(path: string): number {
  return unlessMissing(() => lstatSync(path))?.size ?? 0;
}

/** Writes the file and its folders, or removes it when there is no content. */
export function putFile(path: string, content: string | Buffer | undefined, mode?: number): void {
  if (content === undefined) {
    unlessMissing(() => rmSync(path, { recursive: true, force: true }));
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

export function findExecutable(name: string, env: NodeJS.ProcessEnv, cwd: string): string | undefined {
  // An empty or relative entry of PATH would let the repository supply the program.
  const folders = name.includes('/')
    ? [cwd]
    : (env.PATH ?? '').split(delimiter).filter((folder) => folder.startsWith('/'));
  return folders.map((folder) => resolve(folder, name)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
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
