import type { StoppedEvent } from '../journal/events.ts';
import { announceChange, announceEnd } from './announce.ts';
import { makeAttempt, type Worker } from './attempt.ts';
import { checkHead } from './baseline.ts';
import { type LoopOptions, openRun, type Run } from './context.ts';
import { decide } from './decide.ts';
import { saveAttempt } from './integrate/faults.ts';
import {
  addRepairTask,
  addTasks,
  endRun,
  handIn,
  integrateAttempt,
  integrateQueue,
  openBranch,
  publishStart,
  takeRequests,
} from './integrate/steps.ts';
import { judgeAttempt, judgeQueue } from './judge.ts';
import { checkLast } from './last-check.ts';
import type { State } from './state.ts';
import type { Step } from './step.ts';
import { faultOf } from './stops.ts';
import { Jobs } from './workers/jobs.ts';

/**
 * Works on one plan until it is done or something stops it. Returns undefined when there was no request to spend.
 * What goes wrong before one is spent is thrown; after that, every ending is an outcome.
 */
export function runLoop(options: LoopOptions): Promise<StoppedEvent | undefined> {
  const run = openRun(options);
  return drive(run, makeAttempt).finally(() => run.workers?.close());
}

export async function drive(run: Run, worker: Worker): Promise<StoppedEvent | undefined> {
  const jobs = new Jobs(run, worker);
  let state = await openBranch(run);
  while (state && !state.stop) {
    const before: State = jobs.collect(state);
    const step = decide(before, run.config, run.clock());
    if (step.kind === 'idle') break;
    state = before;
    try {
      run.workers?.checkpoint(before);
      state = await take(run, { worker, jobs }, before, step);
      await announceChange(run, before, state);
    } catch (error) {
      if (!state.request) throw error;
      state = { ...state, faults: [...state.faults, faultOf(error, run.workspace.environments.secrets)] };
    }
  }
  return state && announceEnd(run, state);
}

async function take(
  run: Run,
  { worker, jobs }: { worker: Worker; jobs: Jobs },
  state: State,
  step: Exclude<Step, { kind: 'idle' }>,
): Promise<State> {
  switch (step.kind) {
    case 'read-inbox':
      return takeRequests(run, state);
    case 'check-head':
      return { ...state, baseline: await checkHead(run, state), isInboxRead: false };
    case 'check-last':
      return checkLast(run, state);
    case 'start':
      return publishStart(run, state);
    case 'hand-in':
      return handIn(run, state, step.stop);
    case 'poll-checks': {
      const checks = await run.pollChecks?.(state.head, run.signal);
      return { ...state, checks: checks && { ...checks, head: state.head }, isInboxRead: false };
    }
    case 'fix-checks':
      return addTasks(run, state, step.tasks, 'take up the failing checks');
    case 'attempt': {
      if (step.assignment.worker) return jobs.attempt(state, step.assignment);
      const attempt = await worker(run, state, step.assignment);
      return { ...state, pending: attempt && { attempt } };
    }
    case 'wait':
      return jobs.wait(state);
    case 'cancel':
      return jobs.cancel(state, step.workers, step.reason);
    case 'dequeue':
      return { ...state, pending: state.queue[0], queue: state.queue.slice(1) };
    case 'judge':
      if (step.attempt.worker) return jobs.judge(state, step.attempt);
      return { ...state, pending: { attempt: step.attempt, verdict: await judgeAttempt(run, state, step.attempt) } };
    case 'integrate':
      return integrateAttempt(run, state, step.attempt, step.verdict);
    case 'integrate-queue':
      return integrateQueue(run, state, await judgeQueue(run, state));
    case 'save':
      return saveAttempt(run, state);
    case 'repair':
      return addRepairTask(run, state, step.task);
    case 'stop':
      return endRun(run, state, step.stop);
  }
}
