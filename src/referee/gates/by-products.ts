import type { Referee } from '../referee.ts';
import { pathsOf, type Work } from '../work.ts';
import type { GateRun } from './gates.ts';

/**
 * A gate that rewrites one of the work's new files is either a formatter, or the tool whose output the agent left there.
 * Only the second writes the file again once it is gone. Returns the work without such files, if that is what they are.
 */
export async function withoutNewByProducts(
  { gates, options }: Referee,
  work: Work,
  runs: readonly GateRun[],
): Promise<Work | undefined> {
  const rewriters = runs.filter(({ changed }) => changed.length > 0);
  const rewritten = new Set(rewriters.flatMap(({ changed }) => changed));
  const suspects = work.changes.filter(({ path, kind }) => kind === 'added' && rewritten.has(path));
  if (suspects.length === 0 || suspects.length < rewritten.size) return undefined;

  const { tree } = options.workspace;
  const whole = await tree.writeTree();
  await tree.takeFrom(work.start, pathsOf(suspects));
  await gates.run(rewriters);
  if (suspects.every((change) => gates.isByProduct(change)))
    return { ...work, changes: work.changes.filter((change) => !suspects.includes(change)) };
  await tree.restore(whole);
  return undefined;
}
