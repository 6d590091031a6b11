import { formatList } from '../text/format.ts';
import { type Gate, type GateRun, isConstant, isRed } from './gates/gates.ts';
import type { Referee } from './referee.ts';
import { withStatus } from './results/report.ts';

export interface CleanCheck {
  /** The gates that the work must make pass. */
  failed: GateRun[];
  /** The names of those that cannot pass in a clean checkout, even without the work. */
  excused: string[];
}

/** Runs every gate where nothing is left that an agent has put outside git. */
export async function checkClean(
  { gates, trees }: Referee,
  tree: string,
  base: string,
  all: readonly Gate[],
): Promise<CleanCheck> {
  const red = (await gates.runClean(tree, all, 'clean checkout')).filter(isRed);
  // The others are known to pass in the run's own checkout.
  const failed = red.every(isConstant) ? [] : (await gates.run(tree, all)).filter(isRed);
  const onlyClean = red.filter(({ name }) => !failed.some((run) => run.name === name));
  if (onlyClean.length === 0) return { failed, excused: [] };

  const outside = await gates.newIgnored();
  const cause = outside.length > 0 ? ` (changed outside git: ${formatList(outside, 10)})` : '';
  const onBase = await gates.runClean(await trees.treeOf(base), all, 'clean checkout of the base');
  const excused: string[] = [];
  for (const run of onlyClean) {
    const before = onBase.find(({ name }) => name === run.name);
    // The base may be red for a fault of its own, and still show that its other tests can pass here.
    const passed = withStatus(before?.report, 'passed');
    const loadsNone = passed.length > 0 && withStatus(run.report, 'passed').length === 0;
    const breaksTest =
      loadsNone ||
      withStatus(run.report, 'failed').some(
        ({ suite, name }) => name && passed.some((test) => test.suite === suite && test.name === name),
      );
    const fault = `passes here, but in a clean checkout it ${run.fault}. The work leans on a file that git ignores, or on an edited dependency${cause}`;
    if (before && isRed(before) && !breaksTest) excused.push(run.name);
    else failed.push({ ...run, fault });
  }
  return { failed, excused };
}
