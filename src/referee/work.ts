import type { Change } from '../git/trees.ts';
import type { Edit } from './edits.ts';
import type { Referee, Terms, Work } from './referee.ts';

/** Each file is read once, and only when a check wants it. */
export async function workBetween({ trees }: Referee, from: string, to: string, merge: Terms['merge']): Promise<Work> {
  const changes = await trees.diff(from, to);
  const known = new Map<string, Edit>();
  const textIn = async (tree: string, path: string): Promise<string> => `${(await trees.read(tree, path)) ?? ''}`;
  const readOne = async ({ path, kind }: Change): Promise<Edit> => ({
    path,
    kind,
    // A file with a merge's markers in it is no version that can run.
    before: kind === 'added' ? '' : await textIn(merge?.conflicts.includes(path) ? merge.ours : from, path),
    after: kind === 'deleted' ? '' : await textIn(to, path),
  });
  return {
    from,
    to,
    changes,
    async read(isWanted) {
      const wanted = changes.filter(({ path }) => isWanted(path));
      for (const change of wanted) if (!known.has(change.path)) known.set(change.path, await readOne(change));
      return wanted.flatMap(({ path }) => known.get(path) ?? []);
    },
  };
}
