import type { Doubt } from './doubt.ts';

export type TaskState = 'open' | 'done' | 'blocked' | 'skipped';

export interface Task {
  /** The source text of the task's first line, without its box. */
  title: string;
  state: TaskState;
  /** The heading that it stands under. */
  heading?: string;
  /** The sections that it stands in, outermost first. */
  sections?: Surrounding[];
  /** What stands under the title, as written: steps, notes, its meaning of done. */
  details: string;
  /** The commands of its `Verify:` lines. */
  verify: string[];
  /** It has a `Gates: later` line. */
  gatesLater: boolean;
  /** The text of its `Must-have:` lines. */
  mustHaves: string[];
  /** The indexes of all that it comes after, where the plan names them. Otherwise it comes after all before it. */
  after?: number[];
  /** For tasks that may run together: the index of the first of them. */
  group?: number;
}

/** A section around a task, with what it says besides its tasks. */
export interface Surrounding {
  heading: string;
  prose: string;
}

/** Whether a box is a task, though the heading that it is `under` would make it a log's entry, a criterion or deferred. */
export type IsTask = (box: { title: string; heading: string | undefined; under: string }) => boolean;

export interface NewTask {
  /** One line. */
  title: string;
  /** Any text. It is stored so that nothing in it reads as a step, a task or a `Verify:` line. */
  details?: string;
}

/** A box of any kind: a task's, a step's, a criterion's, or one that is not read. In JSON and YAML, a task or a subtask. */
export interface Checkbox {
  title: string;
  /** The index of its line. */
  line: number;
  isTicked: boolean;
  /** It is an unfinished task, or a step that one requires. */
  isWork: boolean;
}

/** A plan file that has been read. Its edits return the file's new text, and keep every other byte. */
export interface Plan {
  text: string;
  tasks: Task[];
  /** Acceptance criteria and must-haves of the whole goal: for the agent and the review, never ticked. */
  criteria: string[];
  warnings: string[];
  /** While there is one, no agent builds from the plan. */
  doubts: Doubt[];
  boxes(): Checkbox[];
  mark(index: number, state: Exclude<TaskState, 'open'>): string;
  add(tasks: readonly NewTask[]): string;
}
