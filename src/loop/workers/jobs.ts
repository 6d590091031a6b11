import { NO_TASK } from '../../journal/tasks.ts';
import type { Worker } from '../attempt.ts';
import type { Run } from '../context.ts';
import { judgeAttempt } from '../judge.ts';
import type { Assignment, Attempt, State } from '../state.ts';
import { faultOf } from '../stops.ts';

type Change = (state: State) => State;

/**
 * What goes on while the loop does other things: the workers' attempts, and the judging of one. A job changes no state.
 * It ends with a change, which the loop makes between two steps.
 */
export class Jobs {
  readonly #run: Run;
  readonly #worker: Worker;
  readonly #cancels = new Map<number | undefined, AbortController>();
  readonly #changes: Change[] = [];
  #wake: (() => void) | undefined;

  constructor(run: Run, worker: Worker) {
    this.#run = run;
    this.#worker = worker;
  }

  /** The state, with what has ended since the last call. */
  collect(state: State): State {
    return this.#changes.splice(0).reduce((next, change) => change(next), state);
  }

  async wait(state: State): Promise<State> {
    if (this.#changes.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    return state;
  }

  attempt(state: State, assignment: Assignment): State {
    const cancel = new AbortController();
    this.#cancels.set(assignment.worker, cancel);
    const made = this.#worker(this.#run, state, assignment, cancel.signal).then((attempt) =>
      attempt?.ending.kind === 'cancelled' && cancel.signal.aborted
        ? { ...attempt, ending: { ...attempt.ending, reason: `${cancel.signal.reason}` } }
        : attempt,
    );
    this.#start(made, (now, attempt) => withAttempt(now, assignment, attempt));
    // It would otherwise hold on to every earlier state.
    const start = { ...state, working: [], queue: [], pending: undefined };
    return {
      ...state,
      working: [...state.working, { assignment, state: start, taskId: assignment.task?.id ?? NO_TASK }],
    };
  }

  judge(state: State, attempt: Attempt): State {
    this.#start(judgeAttempt(this.#run, state, attempt), (now, verdict) => ({
      ...now,
      isJudging: false,
      pending: { attempt, start: state.pending?.start, verdict },
    }));
    return { ...state, isJudging: true };
  }

  cancel(state: State, workers: readonly number[], reason: string): State {
    for (const worker of workers) this.#cancels.get(worker)?.abort(reason);
    const working = state.working.map((one) =>
      workers.includes(one.assignment.worker ?? 0) ? { ...one, isCancelled: true } : one,
    );
    return { ...state, working };
  }

  /** A job that throws ends with no result, and with a fault. */
  #start<Result>(job: Promise<Result>, end: (state: State, result?: Result) => State): void {
    const { secrets } = this.#run.workspace.environments;
    void job
      .then(
        (result): Change =>
          (state) =>
            end(state, result),
        (error: unknown): Change =>
          (state) => ({ ...end(state), faults: [...state.faults, faultOf(error, secrets)] }),
      )
      .then((change) => {
        this.#changes.push(change);
        this.#wake?.();
      });
  }
}

/** Frees a worker, and queues what it has made. */
function withAttempt(state: State, assignment: Assignment, made: Attempt | undefined): State {
  const own = state.working.find((one) => one.assignment === assignment);
  const attempt = made?.task && own && { ...made, task: { ...made.task, id: own.taskId } };
  return {
    ...state,
    working: state.working.filter((one) => one !== own),
    queue: attempt ? [...state.queue, { attempt, start: own }] : state.queue,
    isInboxRead: false,
  };
}
