import type { Config } from '../config/schema.ts';
import type { IncomingTask } from '../journal/inbox.ts';
import type { Stop } from '../journal/outcome.ts';
import type { Clock } from './context.ts';
import type { Assignment, Ended, Running, State } from './state.ts';

export type Step =
  | { kind: 'read-inbox' }
  /** Install the head's dependencies, and run its gates. */
  | { kind: 'check-head' }
  | { kind: 'attempt'; assignment: Assignment }
  | { kind: 'judge'; attempt: Ended }
  /** Publish what has come of the attempts: each verdict, and the work that has none yet. */
  | { kind: 'record' }
  | { kind: 'cancel'; attempts: Running[]; reason: string }
  /** Wait for an agent or a verdict. */
  | { kind: 'wait' }
  /** Write the rules that writers have given into AGENTS.md. */
  | { kind: 'remember' }
  | { kind: 'add-tasks'; tasks: IncomingTask[] }
  /** Measure the whole work's gaps again, and run the review's checks again. */
  | { kind: 'recheck' }
  /** Run every gate where nothing is left outside git by earlier work. */
  | { kind: 'check-last' }
  | { kind: 'clean-up' }
  | { kind: 'poll-checks' }
  | { kind: 'stop'; stop: Stop }
  /** No one has asked for a run. */
  | { kind: 'idle' };

export interface Situation {
  state: State;
  config: Config;
  clock: Clock;
}

export type Rule = (situation: Situation) => Step | undefined;
