import type { Config } from '../config/schema.ts';
import type { Stop } from '../journal/outcome.ts';
import { waitingRules } from '../journal/rules.ts';
import type { Clock } from './context.ts';
import { nextWork } from './next-work.ts';
import { type Running, type State, withStatus } from './state.ts';
import type { Rule, Situation, Step } from './step.ts';
import { haltStop, interruption } from './stops.ts';
import { verdictWithoutGates } from './verdict.ts';

const RULES: readonly Rule[] = [
  rememberRules,
  awaitRequest,
  cancelUnwantedAgents,
  leaveAtOnce,
  judgeKeptAttempt,
  recordAttempts,
  awaitBaseline,
  judgeNextAttempt,
  readInbox,
  endEarly,
  workBesideOthers,
];

/** What to do next: the step of the first rule that has one. Nothing else ends a run. */
export function decide(state: State, config: Config, clock: Clock): Step {
  const situation = { state, config, clock };
  for (const rule of RULES) {
    const step = rule(situation);
    if (step) return step;
  }
  return nextWork(situation);
}

/** It costs nothing, so it needs no request. It moves the head, so it waits until no work rests on that. */
function rememberRules({ state, clock }: Situation): Step | undefined {
  const isQuiet = state.attempts.length === 0 && !state.isCheckingHead;
  const mayPush = !state.error && !state.closed && !clock.isCancelled && !clock.isTimeUp;
  const isWanted = state.request ? true : state.isInboxRead;
  return isQuiet && mayPush && isWanted && waitingRules(state.files.journal).length > 0
    ? { kind: 'remember' }
    : undefined;
}

function awaitRequest({ state }: Situation): Step | undefined {
  if (state.request) return undefined;
  if (state.deadRun) return { kind: 'stop', stop: state.deadRun };
  return { kind: state.isInboxRead ? 'idle' : 'read-inbox' };
}

function cancelUnwantedAgents(situation: Situation): Step | undefined {
  const { state } = situation;
  const stop = reasonToEnd(situation);
  const isWanted = ({ task }: Running): boolean =>
    !task || state.files.tasks.some(({ id, state: mark }) => id === task.id && mark === 'open');
  const attempts = withStatus(state, 'running').filter((one) => !one.isCancelled && (stop || !isWanted(one)));
  if (attempts.length === 0) return undefined;
  return { kind: 'cancel', attempts, reason: stop?.reason ?? 'Its task is no longer open.' };
}

/** A cancelled job has seconds, and after an error no step can be trusted. The ending's one push takes all the attempts. */
function leaveAtOnce(situation: Situation): Step | undefined {
  const { state, config, clock } = situation;
  const stop = reasonToEnd(situation);
  if (stop && (state.error || state.closed)) return stopWhenQuiet(state, stop);
  if (clock.isCancelled) return stopWhenQuiet(state, stop ?? interruption(true, config, state.files.journal));
  return undefined;
}

/** The gates need not wait while later attempts go on the log. */
function judgeKeptAttempt(situation: Situation): Step | undefined {
  const { state } = situation;
  const ready = withStatus(state, 'ready');
  const mayMoveHead =
    withStatus(state, 'judged').length > 0 || ready.some((one) => verdictWithoutGates(situation, one));
  return ready[0]?.isOnLog && state.baseline && !mayMoveHead ? judgeNextAttempt(situation) : undefined;
}

function recordAttempts(situation: Situation): Step | undefined {
  const { state } = situation;
  const hasNews = withStatus(state, 'ready').some((one) => !one.isOnLog || verdictWithoutGates(situation, one));
  return hasNews || withStatus(state, 'judged').length > 0 ? { kind: 'record' } : undefined;
}

function awaitBaseline({ state }: Situation): Step | undefined {
  return state.isCheckingHead ? { kind: 'wait' } : undefined;
}

function judgeNextAttempt({ state, clock }: Situation): Step | undefined {
  const [attempt] = withStatus(state, 'ready');
  if (!attempt || isJudging(state) || clock.isTimeUp || state.request?.stop) return undefined;
  return state.baseline ? { kind: 'judge', attempt } : { kind: 'check-head' };
}

/** A request may lift what would have ended the run. While no other agent could start, it waits for the verdict. */
function readInbox({ state, clock }: Situation): Step | undefined {
  const canWait = withStatus(state, 'judging').some(({ isAlone }) => isAlone);
  return state.isInboxRead || clock.isTimeUp || canWait ? undefined : { kind: 'read-inbox' };
}

/** A run whose time ends with nothing cut short may still turn out to be done. */
function endEarly(situation: Situation): Step | undefined {
  const { state, config, clock } = situation;
  const stop = reasonToEnd(situation);
  if (stop) return stopWhenQuiet(state, stop);
  const wasCutShort = !state.baseline || state.attempts.length > 0 || state.iterations.at(-1)?.result === 'interrupted';
  if (clock.isTimeUp && wasCutShort) return stopWhenQuiet(state, interruption(false, config, state.files.journal));
  return undefined;
}

/** While tasks are in work, another agent may start. Any other step waits until they are recorded. */
function workBesideOthers(situation: Situation): Step | undefined {
  const { state } = situation;
  if (state.attempts.length === 0) return undefined;
  const step = nextWork(situation);
  const canGo = step.kind === 'attempt' || (step.kind === 'check-head' && !isJudging(state));
  return canGo ? step : { kind: 'wait' };
}

/** Why no more agents may start, whatever the plan says. */
function reasonToEnd({ state, config }: Situation): Stop | undefined {
  const { error, closed, request } = state;
  if (error) return { outcome: 'error', ...error };
  if (closed) return { outcome: 'stopped', cause: closed.cause, reason: closed.reason };
  if (request?.stop) return { outcome: 'stopped', cause: 'asked', reason: `${request.stop.by} asked Ralph to stop.` };
  return haltStop(state.halt, state, config);
}

function stopWhenQuiet(state: State, stop: Stop): Step {
  const isBusy = state.isCheckingHead || isJudging(state) || withStatus(state, 'running').length > 0;
  return isBusy ? { kind: 'wait' } : { kind: 'stop', stop };
}

function isJudging(state: State): boolean {
  return withStatus(state, 'judging').length > 0;
}
