import type { Phase } from '../config/schema.ts';
import type { Task } from '../plan/plan.ts';
import type { Stop } from './outcome.ts';
import type { GateResult, IterationRecord, Journal, Tokens } from './records.ts';
import type { Result } from './result.ts';

/** What an agent is doing, in terms common to all of them. `output` is text that is not an event. */
export type Activity =
  | { kind: 'message' | 'thinking' | 'output'; text: string }
  | { kind: 'tool'; name: string; text: string }
  | { kind: 'tool-result'; text: string; failed: boolean }
  /** The iteration's tokens so far, and its cost where the agent reports that as it goes. */
  | { kind: 'usage'; tokens: Tokens; cost?: number };

/** All that a view needs to show where the work stands. */
export interface Snapshot {
  tasks: readonly Task[];
  warnings: readonly string[];
  journal: Journal;
  /** The commit of each iteration that has one on the branch, by its number. */
  commits: ReadonlyMap<number, string>;
  /** The branch's head, and the log's ref with its latest commit. */
  head?: string;
  /** The commit that the work is measured from. */
  base?: string;
  log?: { ref: string; commit: string };
  /** Whether `cleanup` has moved the plan to the log. */
  isPlanInLog?: boolean;
  /** Gates that fail on the branch as it is. */
  redGates: readonly string[];
  /** Side by side: the indexes of the tasks in work. */
  inWork?: readonly number[];
}

export interface CommittedEvent {
  type: 'committed';
  iteration: number;
  task: string;
  result: Result;
  /** On the branch, if the iteration changed it, and otherwise in the log. */
  commit: string;
  record: IterationRecord;
}

export interface StoppedEvent extends Stop {
  type: 'stopped';
  /** Of this run. The cost is null when the agent reports none. */
  iterations: number;
  cost: number | null;
}

/** The one stream that the log, the checklist, the terminal view and the eval read. It holds no credential. */
export type LoopEvent =
  | { type: 'snapshot'; snapshot: Snapshot }
  /** One to `repeat` may concern a person's own work, and is worth saying again at the end. */
  | { type: 'notice'; level: 'info' | 'warning'; message: string; repeat?: boolean }
  | {
      type: 'iteration';
      iteration: number;
      phase: Phase;
      task: string;
      attempt: number;
      worker?: number;
      isQuestion?: true;
    }
  /** Side by side, an `iteration` says whose it is, and the gates that follow `judging` are that one's. */
  | ({ type: 'agent'; iteration?: number } & Activity)
  | { type: 'judging'; iteration: number; task: string }
  /** A `note` says that the gate is run on some other tree than the work's, as with the old code. */
  | { type: 'command'; name: string; command: string; note?: string; worker?: number }
  | ({ type: 'gate'; seconds: number; output: string; note?: string } & GateResult)
  | CommittedEvent
  | StoppedEvent;

/** The end of a run that could not start, and so spent nothing. */
export function failedStart(reason: string, detail: string | undefined): StoppedEvent {
  return { type: 'stopped', outcome: 'error', reason, detail, iterations: 0, cost: 0 };
}

export type Emit = (event: LoopEvent) => void;

/** An event as `build --json` prints it and `notify` gets it. */
export function eventLine(event: Exclude<LoopEvent, { type: 'snapshot' }>): string {
  if (event.type !== 'committed') return `${JSON.stringify(event)}\n`;
  const { type, iteration, task, result, commit, record } = event;
  const { reason, evidence, tests, lines, mutants, cutShort, flags = evidence && [] } = record;
  const checks = record.checks?.map(({ requirement, run, base, head }) => ({ requirement, run, base, head }));
  const grounds = { evidence, tests, lines, mutants, cutShort, flags, checks };
  return `${JSON.stringify({ type, iteration, task, result, commit, reason, ...grounds })}\n`;
}
