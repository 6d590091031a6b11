import { abridged } from '../edits.ts';
import { type Gate, isRed, runsTests } from '../gates/gates.ts';
import { countTests } from '../heuristics/test-counts.ts';
import type { Weakening } from '../heuristics/test-files.ts';
import type { Referee, Work } from '../referee.ts';

// No language accepts this, so a gate that still passes has not run the file.
const BROKEN = ')( not a test\n';

/** Test files that a gate ran where they were, and that none runs where they are now. `moves` maps old paths to new. */
export async function movedOutOfReach(
  referee: Referee,
  work: Work,
  moves: ReadonlyMap<string, string>,
  gates: readonly Gate[],
): Promise<Weakening[]> {
  const moved: [from: string, to: string][] = [];
  const texts = await referee.trees.readAll(work.to, [...moves.values()]);
  for (const move of moves) if (countTests(abridged(move[1], texts.get(move[1]))).tests > 0) moved.push(move);
  if (moved.length === 0 || gates.length === 0) return [];
  // A linter would fail on the broken file wherever it is.
  const runners = gates.some(runsTests) ? gates.filter(runsTests) : gates;

  const isRun = async (paths: readonly string[]): Promise<boolean> => {
    const broken = await referee.trees.withFiles(
      work.to,
      paths.map((path) => ({ path, content: BROKEN })),
    );
    const round = { note: 'moved tests broken, should fail', expectFailure: true };
    return (await referee.gates.trial(broken, runners, round)).some(isRed);
  };
  const isLost = !(await isRun(moved.map(([, to]) => to))) && (await isRun(moved.map(([from]) => from)));
  return isLost ? moved.map(([path, to]) => ({ path, how: `was moved to ${to}, where no gate runs it` })) : [];
}
