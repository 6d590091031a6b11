import { storedContent } from '../../git/files.ts';
import { type Gate, runsTests } from '../gates/gates.ts';
import type { Referee } from '../referee.ts';
import { countTests } from './test-counts.ts';
import type { Weakening } from './test-files.ts';

// No language accepts this, so a gate that still passes has not run the file.
const BROKEN = ')( not a test\n';

/** Test files that a gate ran where they were, and that none runs where they are now. `moves` maps old paths to new. */
export async function movedOutOfReach(
  referee: Referee,
  moves: ReadonlyMap<string, string>,
  gates: readonly Gate[],
): Promise<Weakening[]> {
  const { tree } = referee.options.workspace;
  const moved = [...moves].filter(([, to]) => countTests(`${storedContent(tree.absolute(to))}`).tests > 0);
  if (moved.length === 0 || gates.length === 0) return [];
  // A linter would fail on the broken file wherever it is.
  const runners = gates.some(runsTests) ? gates.filter(runsTests) : gates;
  const whole = await tree.writeTree();

  const isRun = async (paths: readonly string[]): Promise<boolean> => {
    await tree.overwrite(paths.map((path) => ({ path, content: BROKEN })));
    const runs = await referee.gates.run(runners, { note: 'moved tests broken, should fail', expectFailure: true });
    await tree.restore(whole);
    return runs.some(({ status }) => status === 'failed');
  };
  const isLost = !(await isRun(moved.map(([, to]) => to))) && (await isRun(moved.map(([from]) => from)));
  return isLost ? moved.map(([path, to]) => ({ path, how: `was moved to ${to}, where no gate runs it` })) : [];
}
