import type { Journal, RequestRecord, TaskRecord } from './records.ts';

export type Request = Omit<RequestRecord, 'type' | 'task' | 'taskId' | 'tasks'>;

export interface IncomingTask extends Pick<TaskRecord, 'title' | 'origin' | 'source'> {
  details?: string;
}

/** What the world outside has to tell the loop. */
export interface Incoming {
  /** Those that the journal has not spent, oldest first. */
  requests: Request[];
  tasks: IncomingTask[];
  /** The branch's head as the outside sees it, which may lag. */
  head?: string;
  /** Why the work is no longer wanted, such as a closed pull request. */
  closed?: string;
}

/** Asked before the first iteration, between iterations and before the run ends. Asking changes nothing. */
export type Inbox = (journal: Journal) => Promise<Incoming>;
