import { randomUUID } from 'node:crypto';
import { recordsOf } from '../journal/history.ts';
import { checkHead } from './baseline.ts';
import type { Run } from './context.ts';
import { judgeAttempt } from './judge.ts';
import {
  type Assignment,
  type Ended,
  type Ending,
  type Judgement,
  type Running,
  type State,
  withAttempt,
  withoutAttempt,
} from './state.ts';
import { failureOf } from './stops.ts';

type Change = (state: State) => State;

/**
 * What goes on while the loop does other things: the agents, and one round of gates. A job changes no state.
 * It ends with a change, which the loop makes between two steps.
 */
export class Jobs {
  readonly #run: Run;
  readonly #cancels = new Map<string, AbortController>();
  readonly #changes: Change[] = [];
  #wake: (() => void) | undefined;

  constructor(run: Run) {
    this.#run = run;
  }

  /** The state, with what has ended since the last call. */
  collect(state: State): State {
    return this.#changes.splice(0).reduce((next, change) => change(next), state);
  }

  async wait(state: State): Promise<State> {
    if (this.#changes.length === 0)
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    return state;
  }

  attempt(state: State, assignment: Assignment): State {
    const { phase, title, attempt, n, budget, place, worker, isAlone, task } = assignment;
    const begun = {
      id: randomUUID(),
      phase,
      title,
      attempt,
      n,
      budget,
      place,
      worker,
      isAlone,
      task: task && { id: task.id, details: task.details },
      base: state.head,
      seen: recordsOf(state.files.journal, 'iteration').length,
    };
    const cancel = new AbortController();
    this.#cancels.set(begun.id, cancel);
    this.#start(this.#run.crew.attempt(state, assignment, begun, cancel.signal), (now, ended) => {
      this.#cancels.delete(begun.id);
      if (!ended) return withoutAttempt(now, begun);
      const wasCancelled = ended.ending.kind === 'cancelled' && cancel.signal.aborted;
      return withEnded(
        now,
        wasCancelled ? { ...ended, ending: { kind: 'cancelled', reason: cancel.signal.reason } } : ended,
      );
    });
    return { ...state, attempts: [...state.attempts, { ...begun, status: 'running', baseline: state.baseline }] };
  }

  judge(state: State, attempt: Ended): State {
    this.#start(judgeAttempt(this.#run, state, attempt), (now, judgement) =>
      withJudgement(now, attempt.id, state.head, judgement),
    );
    return withAttempt(state, { ...attempt, status: 'judging' });
  }

  checkHead(state: State): State {
    this.#start(checkHead(this.#run, state), (now, baseline) => ({
      ...now,
      baseline: now.head === state.head ? baseline : now.baseline,
      isCheckingHead: false,
      isInboxRead: false,
    }));
    return { ...state, isCheckingHead: true };
  }

  cancel(state: State, attempts: readonly Running[], reason: string): State {
    for (const { id } of attempts) this.#cancels.get(id)?.abort(reason);
    return attempts.reduce((next, attempt) => withAttempt(next, { ...attempt, isCancelled: true }), state);
  }

  /** A job that throws ends with no result, and with an error. */
  #start<Result>(job: Promise<Result>, end: (state: State, result?: Result) => State): void {
    const finish = (change: Change): void => {
      this.#changes.push(change);
      this.#wake?.();
    };
    job.then(
      (result) => finish((state) => end(state, result)),
      (error: unknown) =>
        finish((state) => ({ ...end(state), error: state.error ?? failureOf(error, this.#run.secrets) })),
    );
  }
}

function withEnded(state: State, ended: Ended): State {
  // Someone else's push may have given the attempt and its task other numbers meanwhile.
  const { n, task, baseline } = state.attempts.find(({ id }) => id === ended.id) ?? ended;
  return {
    ...withAttempt(state, { ...ended, n, task, baseline, status: 'ready' }),
    paid: [...state.paid, { ...ended.usage, seconds: ended.seconds }],
    isInboxRead: false,
    halt: state.halt ?? haltAfter(ended),
  };
}

/** How an agent ended, if that concerns the whole run. A question on one task, or the end of a share of the money, does not. */
function haltAfter({ ending, task, isAlone }: Ended): Ending | undefined {
  if (ending.kind === 'question') return task ? undefined : ending;
  if (ending.kind === 'budget') return isAlone ? ending : undefined;
  return ['paused', 'error', 'unsaved'].includes(ending.kind) ? ending : undefined;
}

function withJudgement(state: State, id: string, head: string, judgement: Judgement | undefined): State {
  const attempt = state.attempts.find((one) => one.id === id);
  if (attempt?.status !== 'judging') return state;
  const ready = withAttempt(state, { ...attempt, status: 'ready' });
  if (judgement === 'stale-baseline') return { ...ready, baseline: undefined };
  if (!judgement || head !== state.head) return ready;
  return withAttempt(state, { ...attempt, status: 'judged', verdict: judgement });
}
