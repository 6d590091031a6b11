import { type Change, pathsOf } from '../git/trees.ts';
import { abridged, type Edit } from './edits.ts';
import type { Referee, Terms, Work } from './referee.ts';

/** Each file is read once, and only when a check wants it. */
export async function workBetween(
  { trees, signal }: Referee,
  from: string,
  to: string,
  merge: Terms['merge'],
): Promise<Work> {
  const changes = await trees.diff(from, to);
  const known = new Map<string, Edit>();
  const readEdits = async (some: readonly Change[]): Promise<void> => {
    const pathsBut = (kind: Change['kind']): string[] => pathsOf(some.filter((change) => change.kind !== kind));
    const before = await trees.readAll(from, pathsBut('added'));
    const after = await trees.readAll(to, pathsBut('deleted'));
    // A file with a merge's markers in it is no version that can run.
    const conflicts = pathsBut('added').filter((path) => merge?.conflicts.includes(path));
    const ours = await trees.readAll(merge?.ours ?? from, conflicts);
    for (const { path, kind } of some) {
      const old = conflicts.includes(path) ? ours.get(path) : before.get(path);
      const texts = { before: abridged(path, old), after: abridged(path, after.get(path)) };
      const isAbridged = texts.before !== String(old ?? '') || texts.after !== String(after.get(path) ?? '');
      known.set(path, { path, kind, ...texts, isAbridged });
    }
  };
  return {
    from,
    to,
    changes,
    async read(isWanted) {
      // Every check starts here, and reading a thousand files takes seconds.
      signal?.throwIfAborted();
      const wanted = changes.filter(({ path }) => isWanted(path));
      await readEdits(wanted.filter(({ path }) => !known.has(path)));
      return wanted.flatMap(({ path }) => known.get(path) ?? []);
    },
  };
}
