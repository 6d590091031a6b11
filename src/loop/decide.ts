import type { Config } from '../config/schema.ts';
import type { Stop } from '../journal/outcome.ts';
import { nextWork } from './next-work.ts';
import { inHand } from './spending.ts';
import type { State } from './state.ts';
import { type Clock, type Situation, type Step, stop } from './step.ts';
import { interruption, stopAfter } from './stops.ts';
import { sharedEnding } from './workers/schedule.ts';

/** What to do next. Nothing else ends a run. */
export function decide(state: State, config: Config, clock: Clock): Step {
  const { request, pending, baseline, closed, isInboxRead, files, working, queue } = state;
  const situation = { state, config, clock };
  if (!request && state.deadRun) return stop(state.deadRun);
  if (!request) return { kind: isInboxRead ? 'idle' : 'read-inbox' };

  const fault = state.faults[0] ?? inHand(state).find((attempt) => attempt.fault)?.fault;
  const ending: Stop | undefined = fault
    ? { outcome: 'error', ...(pending?.attempt.fault ?? fault) }
    : endingOf(situation);
  const cancel = cancelUnwanted(state, ending);
  if (cancel) return cancel;
  if (state.isJudging) return (!ending && startBeside(situation)) || { kind: 'wait' };
  if (fault && working.length > 0) return { kind: 'wait' };
  if (fault) return inHand(state).some(({ worker }) => worker) ? { kind: 'save' } : stop(ending as Stop);

  // What has been paid for goes on the branch, whatever else has happened.
  const isInterrupted = clock.isCancelled || clock.isTimeUp;
  if (pending?.verdict) return { kind: 'integrate', attempt: pending.attempt, verdict: pending.verdict };
  if (pending) return baseline || isInterrupted ? { kind: 'judge', attempt: pending.attempt } : { kind: 'check-head' };
  // A cancelled job has seconds, which are too few for a push a worker.
  if (clock.isCancelled && working.length + queue.length > 1)
    return { kind: working.length > 0 ? 'wait' : 'integrate-queue' };

  if (!isInterrupted && !closed?.isBranchGone && !closed?.isTakenOver) {
    if (!baseline && !ending) return { kind: 'check-head' };
    // Last, since setup and gates can take long. A request may lift what would have ended the run.
    if (!isInboxRead) return { kind: 'read-inbox' };
  }
  if (working.length > 0 || queue.length > 0)
    return (!ending && startBeside(situation)) || { kind: queue.length > 0 ? 'dequeue' : 'wait' };
  if (ending) return stop(ending);
  const wasCutShort = !baseline || state.iterations.at(-1)?.result === 'interrupted';
  if (clock.isCancelled || (clock.isTimeUp && wasCutShort))
    return stop(interruption(clock.isCancelled, config, files.journal));
  return nextWork(situation);
}

/** Why no more agents may start, whatever the plan says. */
function endingOf({ state, config }: Situation): Stop | undefined {
  const { closed, request, lastEnding } = state;
  if (closed) return { outcome: 'stopped', cause: closed.isTakenOver ? 'taken-over' : 'closed', reason: closed.reason };
  if (request?.stop) return { outcome: 'stopped', reason: `${request.stop.by} asked Ralph to stop.` };
  return stopAfter(inHand(state).map(sharedEnding).find(Boolean) ?? lastEnding, state, config);
}

function cancelUnwanted({ working, files }: State, ending: Stop | undefined): Step | undefined {
  const isOpen = (taskId: number): boolean => files.tasks.some(({ id, state }) => id === taskId && state === 'open');
  const workers = working
    .filter(({ isCancelled, taskId }) => !isCancelled && (ending || !isOpen(taskId)))
    .flatMap(({ assignment }) => assignment.worker ?? []);
  const reason = ending?.reason ?? 'Its task is no longer open.';
  return workers.length > 0 ? { kind: 'cancel', workers, reason } : undefined;
}

/** While tasks are in work, only another worker may start. Any other step waits until they are on the branch. */
function startBeside(situation: Situation): Step | undefined {
  const step = situation.clock.isCancelled || !situation.state.baseline ? undefined : nextWork(situation);
  return step?.kind === 'attempt' && step.assignment.worker ? step : undefined;
}
