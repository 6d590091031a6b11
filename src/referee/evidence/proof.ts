import { MODES } from '../../config/modes.ts';
import { hangsAfter, secondsOf } from '../budget.ts';
import { wasRed } from '../gates/due.ts';
import { type GateRun, isRed, runsTests } from '../gates/gates.ts';
import { calledFiles } from '../heuristics/gate-scripts.ts';
import type { Measure } from '../measure/measure.ts';
import type { Failure } from '../referee.ts';
import { withStatus } from '../results/report.ts';
import type { Case } from './case.ts';
import { withOldCode } from './new-tests.ts';

/** Something fails without the work, every changed line runs, and every mutant is caught. */
export function holdsUp(failure: Failure | undefined, { gaps, mutants, canMutate, hasDoubt }: Measure): boolean {
  if (!failure || gaps.length > 0 || hasDoubt) return false;
  // A missing import says nothing of what the code does, so the mutants must.
  return mutants !== null || (failure === 'test' && !canMutate);
}

/** How a gate or a `Verify:` that is green now fails without the work, if one does. */
export async function gateFailure(subject: Case): Promise<Failure | undefined> {
  const { referee, work, terms, project, verify } = subject;
  const { config, gates, trees } = referee;
  const { gateRounds } = MODES[config.mode];
  const failsWithout = async (tree: string, runs: readonly GateRun[]): Promise<GateRun[]> => {
    const timeout = hangsAfter(secondsOf(runs));
    const round = { note: 'old code, should fail', expectFailure: true, rounds: gateRounds, timeout };
    return (await gates.trial(tree, runs, round)).filter(isRed);
  };

  const mended = project.filter((run) => !isRed(run) && wasRed(run, terms));
  // A gate that has failed only once may have done so by chance.
  const hasFailedTwice = config['gate-retries'] > 0 && gateRounds === 1;
  if (mended.length > 0 && (hasFailedTwice || (await failsWithout(work.from, mended)).length > 0)) return 'test';

  const own = verify.filter(({ command }) => !terms.baseline.some((gate) => gate.command === command));
  if (own.length === 0) return undefined;
  // With the work's tests, since a command that names a file fails where that is missing.
  const oldCode = await withOldCode(subject, false);
  const failed = oldCode === work.to ? [] : await failsWithout(oldCode, own);
  for (const { report, command } of failed) {
    const scripts = calledFiles(command).filter(
      (path) => /test|spec/i.test(path) && !path.startsWith('/') && !path.startsWith('..'),
    );
    if (
      report ? withStatus(report, 'failed').some(({ name }) => name) : (await trees.readAll(oldCode, scripts)).size > 0
    )
      return 'test';
  }
  // Where the project has tests of its own, it is they that would catch the mutants.
  const catchesMutants = own.some(({ report }) => report) || !project.some(runsTests);
  return failed.length > 0 && catchesMutants ? 'other' : undefined;
}
