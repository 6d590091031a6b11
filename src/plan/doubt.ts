import { InputError } from '../text/error.ts';

export type DoubtKind =
  /** Work that is written down with no box to tick. */
  | 'boxless'
  | 'task-tags'
  /** An open box, or something like one, that is not read as a task. */
  | 'unread'
  /** A box that is read as a task, and may be none. */
  | 'not-work'
  /** A mark or a status that may mean open or finished. */
  | 'state'
  | 'order';

/** A reason to think that the open tasks, or their order, are not those that the plan's writer meant. */
export interface Doubt {
  kind: DoubtKind;
  /** The index of its first line, and the index after its last. */
  line: number;
  end: number;
  /** The plan's own words for what it is about. They stay the same when lines move and boxes are ticked. */
  subject: string;
  /** For people: the place, the cause and the fix. */
  message: string;
}

/** A plan that has no task, or is in doubt. Only a front end knows how to spell the command for that. */
export class PlannerNeeded extends InputError {}
