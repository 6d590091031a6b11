import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { modifiedAt, passesLink, readIfFile, sizeOf } from '../../git/files.ts';

/** How often each line ran, by its file's path in the repository. */
export type Lcov = Record<string, { line: number; hits: number }[]>;

const NAMES = '**/{lcov.info,lcov.dat,coverage.info,*.lcov}';
const DEPTH = 4;
const LARGEST = 100 * 1024 * 1024;

/** What the lcov files written under `root` since this time say of these source files. The gate saw `root` as `cwd`. */
export function readLcov(
  { root, cwd, since }: { root: string; cwd: string; since: number },
  wanted: readonly string[],
): Lcov {
  const options = { cwd: root, deep: DEPTH, dot: true, followSymbolicLinks: false, ignore: ['**/{node_modules,.git}'] };
  const lcov: Lcov = {};
  for (const name of globSync(NAMES, options)) {
    const file = posix.join(root, name);
    if (modifiedAt(file) < since || sizeOf(file) > LARGEST || passesLink(root, name)) continue;
    addLcov(lcov, String(readIfFile(file)), pathFinder(name, cwd, new Set(wanted)));
  }
  return lcov;
}

export function addLcov(lcov: Lcov, text: string, pathOf: (named: string) => string | undefined): void {
  for (const record of text.split(/^SF:/m).slice(1)) {
    const path = pathOf(record.slice(0, record.indexOf('\n')).trim());
    if (!path) continue;
    const lines = [...record.matchAll(/^DA:(\d+),(\d+)/gm)];
    lcov[path] = [
      ...(lcov[path] ?? []),
      ...lines.map(([, line, hits]) => ({ line: Number(line), hits: Number(hits) })),
    ];
  }
}

/** A relative path starts where the tool ran, which is at or above its report. */
function pathFinder(report: string, cwd: string, wanted: ReadonlySet<string>): (named: string) => string | undefined {
  const folders = report.split('/').map((_, depth, parts) => parts.slice(0, depth).join('/'));
  return (named) =>
    folders
      .map((folder) => posix.relative(cwd, posix.resolve(cwd, folder, named)))
      .findLast((path) => wanted.has(path));
}
