import type { Stop } from './outcome.ts';
import type { Journal, RequestRecord, RuleRecord, TaskRecord } from './records.ts';

export type Request = Omit<RequestRecord, 'type' | 'at' | 'task' | 'answer' | 'taskId' | 'tasks'> & {
  /** The N of `skip N`. */
  position?: number;
  /** When its author made it, as an ISO time. */
  madeAt?: string;
};

export type IncomingTask = Pick<
  TaskRecord,
  'title' | 'details' | 'origin' | 'source' | 'remarks' | 'about' | 'isQuestion' | 'requirement'
> & {
  /** Its one remark is this earlier one, edited. */
  replaces?: string;
};

/** What the world outside has to tell the loop. */
export interface Incoming {
  /** Those that the journal has not spent, oldest first. */
  requests: Request[];
  tasks: IncomingTask[];
  rules?: RuleRecord[];
  /** Requests that were spent before the journal was lost, or that format 1 noted elsewhere. */
  spent?: string[];
  /** The branch's head and its base as the outside sees them, which may lag. */
  head?: string;
  baseBranch?: string;
  /** How to end the last run, whose job has died, when no night will resume it. */
  deadRun?: Stop;
  /** Why the work is no longer wanted, such as a closed pull request. */
  closed?: Required<Pick<Stop, 'cause' | 'reason'>>;
  /** Why the work cannot be `done`: a check fails that no change to the code can fix. */
  held?: string;
}

/** Asked before the first iteration, between iterations and before the run ends. Asking changes nothing. */
export type Inbox = (journal: Journal) => Promise<Incoming>;
