import type { Run } from './context.ts';
import { PHASES } from './phases/phases.ts';
import type { Attempt, Pending, State, Verdict } from './state.ts';
import { interruption, stopAfter } from './stops.ts';
import { judgeJoined } from './workers/join.ts';
import { sharedEnding } from './workers/schedule.ts';

/** What is to come of an attempt on the head as it is now, which may not be the commit that it was made on. */
export async function judgeAttempt(run: Run, state: State, attempt: Attempt): Promise<Verdict> {
  const { ending, phase } = attempt;
  const { journal } = state.files;
  if (attempt.worker) await run.workers?.takeIn(attempt);
  const interrupted = (): Verdict => {
    const stop = stopAfter(ending, state, run.config) ?? interruption(run.clock().isCancelled, run.config, journal);
    return { record: { result: 'interrupted', reason: stop.reason } };
  };

  switch (ending.kind) {
    case 'finished': {
      const startedAt = performance.now();
      const verdict =
        (await (attempt.worker ? judgeJoined : PHASES[phase].judge)(run, state, attempt)) ?? interrupted();
      return { ...verdict, seconds: (performance.now() - startedAt) / 1000 };
    }
    case 'question':
      return { record: { result: 'blocked', question: ending.question } };
    case 'bad-report':
      return { record: { result: 'rejected', reason: ending.reason } };
    case 'failed':
    case 'timed-out':
      return { record: { result: ending.kind, reason: ending.reason, output: ending.output } };
    case 'cancelled':
      return ending.reason ? { record: { result: 'interrupted', reason: ending.reason } } : interrupted();
    default:
      if (!sharedEnding(attempt))
        return {
          record: { result: 'interrupted', reason: 'It used up its share of the money that was left.', alone: true },
        };
      return interrupted();
  }
}

/** Only for a run that is cancelled. No gate runs then, so nothing is accepted and no verdict depends on another. */
export async function judgeQueue(run: Run, state: State): Promise<(Pending & { verdict: Verdict })[]> {
  const judged = [];
  for (const pending of state.queue)
    judged.push({ ...pending, verdict: await judgeAttempt(run, { ...state, pending }, pending.attempt) });
  return judged;
}
