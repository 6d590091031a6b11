import type { StoppedEvent } from '../journal/events.ts';
import { announceChange, announceEnd } from './announce.ts';
import { checkLast } from './baseline.ts';
import type { Run } from './context.ts';
import { decide } from './decide.ts';
import { cleanUp, endRun } from './integrate/ending.ts';
import { recheck } from './integrate/recheck.ts';
import { recordAttempts } from './integrate/record.ts';
import { remember } from './integrate/remember.ts';
import { addTasks, readInbox } from './integrate/requests.ts';
import { Jobs } from './jobs.ts';
import { firstState } from './load.ts';
import type { State } from './state.ts';
import type { Step } from './step.ts';
import { failureOf } from './stops.ts';

/** Asks `decide` what to do, and does it, until the run has ended. */
export async function drive(run: Run): Promise<StoppedEvent | undefined> {
  const position = await run.publisher.fetch();
  if (!position) return undefined;
  const jobs = new Jobs(run);
  let state = firstState(await run.store.load(position), run);
  await run.crew.follow(state);

  while (!state.stop) {
    const before = jobs.collect(state);
    const step = decide(before, run.config, run.clock());
    if (step.kind === 'idle') break;
    state = before;
    try {
      state = await take(run, jobs, before, step);
      await announceChange(run, before, state);
    } catch (error) {
      if (!state.request) throw error;
      // An ending that fails after an error would only fail again.
      if (step.kind === 'stop' && state.error) state = { ...state, stop: step.stop };
      else state = { ...state, error: state.error ?? failureOf(error, run.secrets) };
    }
  }
  return announceEnd(run, state);
}

function take(run: Run, jobs: Jobs, state: State, step: Exclude<Step, { kind: 'idle' }>): State | Promise<State> {
  switch (step.kind) {
    case 'read-inbox':
      return readInbox(run, state);
    case 'check-head':
      return jobs.checkHead(state);
    case 'attempt':
      return jobs.attempt(state, step.assignment);
    case 'judge':
      return jobs.judge(state, step.attempt);
    case 'record':
      return recordAttempts(run, state);
    case 'cancel':
      return jobs.cancel(state, step.attempts, step.reason);
    case 'wait':
      return jobs.wait(state);
    case 'add-tasks':
      return addTasks(run, state, step.tasks);
    case 'remember':
      return remember(run, state);
    case 'recheck':
      return recheck(run, state);
    case 'check-last':
      return checkLast(run, state);
    case 'clean-up':
      return cleanUp(run, state);
    case 'poll-checks':
      return pollChecks(run, state);
    case 'stop':
      return endRun(run, state, step.stop);
  }
}

async function pollChecks(run: Run, state: State): Promise<State> {
  const checks = await run.pollChecks?.(state.head, run.signal);
  return { ...state, checks: checks && { ...checks, head: state.head }, isInboxRead: false };
}
