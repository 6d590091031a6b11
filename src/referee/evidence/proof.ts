import { MODES } from '../../config/modes.ts';
import { hangsAfter, secondsOf } from '../budget.ts';
import { wasRed } from '../gates/due.ts';
import { type GateRun, isRed, runsTests } from '../gates/gates.ts';
import { calledFiles } from '../heuristics/gate-scripts.ts';
import type { Measure } from '../measure/measure.ts';
import type { Failure } from '../referee.ts';
import type { Case } from './case.ts';

/** Something fails without the work, every changed line runs, and every mutant is caught. */
export function holdsUp(failure: Failure | undefined, { gaps, mutants, canMutate }: Measure): boolean {
  if (!failure || gaps.length > 0) return false;
  // A missing import says nothing of what the code does, so the mutants must.
  return mutants !== null || (failure === 'test' && !canMutate);
}

/** How a gate or a `Verify:` that is green now fails without the work, if one does. */
export async function gateFailure({ referee, work, terms, project, verify }: Case): Promise<Failure | undefined> {
  const { config, gates } = referee;
  const { gateRounds } = MODES[config.mode];
  const failsWithout = async (runs: readonly GateRun[]): Promise<GateRun[]> => {
    const timeout = hangsAfter(secondsOf(runs));
    const round = { note: 'old code, should fail', expectFailure: true, rounds: gateRounds, timeout };
    return runs.length > 0 ? (await gates.trial(work.from, runs, round)).filter(isRed) : [];
  };

  const mended = project.filter((run) => !isRed(run) && wasRed(run, terms));
  // A gate that has failed only once may have done so by chance.
  const hasFailedTwice = config['gate-retries'] > 0 && gateRounds === 1;
  if (mended.length > 0 && (hasFailedTwice || (await failsWithout(mended)).length > 0)) return 'test';

  const own = verify.filter(({ command }) => !terms.baseline.some((gate) => gate.command === command));
  const failed = terms.merge ? [] : await failsWithout(own);
  if (own.some((run) => startsTests(run) && failed.some(({ name }) => name === run.name))) return 'test';
  // Where the project has tests, it is they that would catch the mutants.
  return failed.length > 0 && !project.some(runsTests) ? 'other' : undefined;
}

function startsTests(run: GateRun): boolean {
  return runsTests(run) || calledFiles(run.command).some((path) => /test|spec/i.test(path));
}
