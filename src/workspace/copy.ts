import { dirname, join } from 'node:path';
import { freeBytes } from '../exec/disk.ts';
import { runTool } from '../exec/process.ts';
import { exists, makeFolder, remove, writeFile } from '../git/files.ts';

// The system's own tools do this work: they are quick, and the process that serves the proxy stays free.

const IS_MAC = process.platform === 'darwin';
const CLONE = IS_MAC ? ['-Rpc'] : ['-a', '--reflink=always'];
const COPY = ['-a'];
const LINK = ['-al'];
const MOST_BYTES = 4 * 2 ** 30;
const PATHS_A_CALL = 500;

/** Files and folders, each relative to `root`. */
export interface Entries {
  root: string;
  paths: readonly string[];
}

/**
 * Copies entries into another folder, as clones where the file system can. Otherwise it takes them in their order for
 * as long as there is room, and returns those that it left out.
 */
export async function copyEntries({ root, paths }: Entries, to: string): Promise<string[]> {
  if (paths.length === 0) return [];
  if ((await canClone(to)) && (await runCp(CLONE, { root, paths }, to))) return [];
  let room = Math.min(MOST_BYTES, freeBytes(to) / 4);
  const sizes = await sizesOf({ root, paths });
  const leftOut = new Set<string>();
  for (const path of paths) {
    const size = sizes.get(path) ?? 0;
    if (size > room) leftOut.add(path);
    else room -= size;
  }
  // A file that cannot be read, such as a database server's, is no reason to go without the others.
  await runCp(COPY, { root, paths: paths.filter((path) => !leftOut.has(path)) }, to);
  return [...leftOut];
}

/** Like `copyEntries`, with hard links. Nothing may ever write to what it makes. */
export async function linkEntries(entries: Entries, to: string): Promise<string[]> {
  makeFolder(to);
  if (await runCp(LINK, entries, to)) return [];
  await removeAll([to]);
  makeFolder(to);
  return copyEntries(entries, to);
}

export async function removeAll(paths: readonly string[]): Promise<void> {
  await Promise.all(paths.map((path) => runTool('rm', ['-rf', '--', path])));
  // What is left is in folders that their owner may not write to.
  for (const path of paths.filter(exists)) remove(path);
}

/** What `find` prints for these entries, given its tests. */
export async function findIn({ root, paths }: Entries, tests: readonly string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const batch of inBatches(paths)) {
    const { stdout } = await runTool('find', [...batch.map((path) => `./${path}`), ...tests, '-print0'], root);
    found.push(stdout.toString().split('\0').slice(0, -1));
  }
  return found.flat().map((path) => path.slice('./'.length));
}

async function runCp(flags: readonly string[], { root, paths }: Entries, to: string): Promise<boolean> {
  const byFolder = new Map<string, string[]>();
  for (const path of paths) {
    const siblings = byFolder.get(dirname(path)) ?? [];
    siblings.push(path);
    byFolder.set(dirname(path), siblings);
  }
  let isWhole = true;
  for (const [folder, siblings] of byFolder) {
    makeFolder(join(to, folder));
    for (const batch of inBatches(siblings)) {
      const { code } = await runTool('cp', [...flags, '--', ...batch, join(to, folder)], root);
      isWhole &&= code === 0;
    }
  }
  return isWhole;
}

async function canClone(folder: string): Promise<boolean> {
  const [original, clone] = [join(folder, '.ralph-original'), join(folder, '.ralph-clone')];
  writeFile(original, 'x');
  const { code } = await runTool('cp', [...CLONE, original, clone]);
  remove(original);
  remove(clone);
  return code === 0;
}

async function sizesOf({ root, paths }: Entries): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (const batch of inBatches(paths)) {
    const { stdout } = await runTool('du', ['-sk', '--', ...batch], root);
    for (const [, kibibytes, path = ''] of stdout.toString().matchAll(/^(\d+)\t(.*)$/gm))
      sizes.set(path, Number(kibibytes) * 1024);
  }
  return sizes;
}

export function* inBatches(paths: readonly string[]): Generator<string[]> {
  for (let start = 0; start < paths.length; start += PATHS_A_CALL) yield paths.slice(start, start + PATHS_A_CALL);
}
