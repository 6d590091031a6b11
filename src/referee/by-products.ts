import { pathsOf } from '../git/trees.ts';
import { isDependencyFile } from '../toolchains/dependencies.ts';
import type { GateRun } from './gates/gates.ts';
import type { Referee, Work } from './referee.ts';

/**
 * A gate that rewrites one of the work's new files is either a formatter, or the tool whose output was left there.
 * Only the second writes the file again once it is gone. Returns the tree without such files, if that is what they are.
 */
export async function withoutByProducts(
  { trees, gates }: Referee,
  { from, to, changes }: Work,
  runs: readonly GateRun[],
): Promise<string | undefined> {
  const rewriters = runs.filter(({ changed }) => changed.length > 0);
  const rewritten = new Set(rewriters.flatMap(({ changed }) => changed));
  const suspects = changes.filter(({ path, kind }) => kind === 'added' && rewritten.has(path));
  if (suspects.length === 0 || suspects.length < rewritten.size) return undefined;

  const lighter = await trees.withPathsFrom(to, from, pathsOf(suspects));
  const created = (await gates.run(lighter, rewriters)).flatMap((run) => run.created ?? []);
  return suspects.every(({ path }) => created.includes(path) && !isDependencyFile(path)) ? lighter : undefined;
}
