import type { Config } from '../config/schema.ts';
import type { IncomingTask } from '../journal/inbox.ts';
import type { Stop } from '../journal/outcome.ts';
import type { Assignment, Attempt, State, Verdict } from './state.ts';

export interface Clock {
  isCancelled: boolean;
  isTimeUp: boolean;
}

export type Step =
  | { kind: 'read-inbox' }
  /** Install the head's dependencies, and run its gates. */
  | { kind: 'check-head' }
  /** Run every gate in a clean checkout. */
  | { kind: 'check-last' }
  /** Publish the record of a request that has turned out to need an agent. */
  | { kind: 'start' }
  /** Publish the run's last commit, for the repository's CI to judge. */
  | { kind: 'hand-in'; stop: Stop }
  | { kind: 'poll-checks' }
  | { kind: 'fix-checks'; tasks: IncomingTask[] }
  | { kind: 'attempt'; assignment: Assignment }
  | { kind: 'judge'; attempt: Attempt }
  | { kind: 'integrate'; attempt: Attempt; verdict: Verdict }
  | { kind: 'repair'; task: IncomingTask }
  | { kind: 'stop'; stop: Stop }
  /** Side by side: wait for an agent or a verdict, end some agents, or make the queue's first attempt `pending`. */
  | { kind: 'wait' }
  | { kind: 'cancel'; workers: number[]; reason: string }
  | { kind: 'dequeue' }
  /** After a signal, put all the queue's attempts on the branch with one push. */
  | { kind: 'integrate-queue' }
  /** After a fault, put a worker's attempt where it is safe. */
  | { kind: 'save' }
  /** No one has asked for a run. */
  | { kind: 'idle' };

export interface Situation {
  state: State;
  config: Config;
  clock: Clock;
}

export function stop(reason: Stop): Step {
  return { kind: 'stop', stop: reason };
}
