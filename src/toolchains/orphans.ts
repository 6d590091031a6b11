import { posix } from 'node:path';

/**
 * Those of the built files that were made from a deleted source. Build tools leave them behind. A built file is named
 * after its source, as `dist/a/b.d.ts` is after `src/a/b.ts`, and belongs to the source whose path is most like its own.
 */
export function orphansAmong(built: readonly string[], deleted: readonly string[], kept: readonly string[]): string[] {
  const gone = byName(deleted);
  const present = byName(kept);
  return built.filter((path) => {
    const name = namesOf(path).find((one) => gone.has(one) || present.has(one)) ?? '';
    return likeness(path, gone.get(name)) > likeness(path, present.get(name));
  });
}

function byName(paths: readonly string[]): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const path of paths) {
    const { name } = posix.parse(path);
    if (found.has(name)) found.get(name)?.push(path);
    else found.set(name, [path]);
  }
  return found;
}

/** What its source may be called, the longest first. Java names an inner class after a `$`. */
function namesOf(path: string): string[] {
  const file = posix.basename(path);
  const cuts = [...file.matchAll(/(?<!^)[.$]/g)].map(({ index }) => file.slice(0, index));
  return [file, ...cuts.reverse()];
}

/** How many folders the path shares with the nearest of the sources. -1 when there is none. */
function likeness(path: string, sources: readonly string[] = []): number {
  const foldersOf = (one: string): string[] => one.split('/').reverse().slice(1);
  const own = foldersOf(path);
  let most = -1;
  for (const source of sources) {
    const other = foldersOf(source);
    const inner = sharedStart(own, other);
    // In a monorepo, packages differ only in their outer folders.
    const outer = sharedStart([...own].reverse(), other.reverse());
    most = Math.max(most, inner + outer);
  }
  return most;
}

function sharedStart(one: readonly string[], other: readonly string[]): number {
  const index = one.findIndex((part, depth) => part !== other[depth]);
  return index < 0 ? one.length : index;
}
