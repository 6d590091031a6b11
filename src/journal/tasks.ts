import type { Task, TaskState } from '../plan/plan.ts';
import { inSequence } from '../plan/schedule.ts';
import { isClosed, recognise, traitsOf } from './identity.ts';
import type { IterationRecord, Journal, JournalRecord, KnownTask, TaskRecord } from './records.ts';
import { ticks } from './result.ts';

/** A task of the plan, with what the journal knows of it. */
export interface TrackedTask extends Task {
  id: number;
  history: IterationRecord[];
  /** The last of those: its iterations since it was last ticked, blocked or skipped. */
  tries: IterationRecord[];
  /** How it came to be in the plan, when the loop put it there. */
  origin: TaskRecord | undefined;
}

type Mark = Exclude<TaskState, 'open'>;
type Facts = Pick<TrackedTask, 'history' | 'tries' | 'origin'>;

/** The id of work whose task a person has taken out of the plan. */
export const NO_TASK = 0;

export function trackTasks(tasks: readonly Task[], journal: Journal, mayBeRetitled = true): TrackedTask[] {
  const replay = new Replay(journal);
  const ids = recognise(tasks, replay.known, mayBeRetitled);
  return tasks.map((task, index) => {
    const id = ids[index] ?? replay.newId();
    return { ...task, id, ...replay.factsOf(id) };
  });
}

/** What the next record must say of the plan's tasks. Undefined when the journal has it all. */
export function taskListFor(tasks: readonly TrackedTask[], journal: Journal): KnownTask[] | undefined {
  const { known } = new Replay(journal);
  const isKnown = ({ id, title, state }: TrackedTask, index: number): boolean =>
    known[index]?.id === id && known[index].title === title && known[index].closed === isClosed(state);
  return tasks.length === known.length && tasks.every(isKnown) ? undefined : tasks.map(toKnown);
}

/** The plan's tasks as the journal last saw them. */
export function knownTasks(journal: Journal): KnownTask[] {
  return new Replay(journal).known;
}

export function nextTaskId(tasks: readonly TrackedTask[], journal: Journal): number {
  return Math.max(new Replay(journal).newId(), ...tasks.map(({ id }) => id + 1));
}

export function toKnown(task: TrackedTask): KnownTask {
  return { id: task.id, ...traitsOf(task) };
}

/** The first open task, except that a merge goes before all others, whose work it would otherwise undercut. */
export function currentTask(tasks: readonly TrackedTask[]): TrackedTask | undefined {
  const open = inSequence(tasks).flatMap((index) => (tasks[index]?.state === 'open' ? tasks[index] : []));
  return open.find(({ origin }) => origin?.origin === 'merge') ?? open[0];
}

/** How an iteration marks its task in the plan, if it does. */
export function markAfter({ result, question }: Pick<IterationRecord, 'result' | 'question'>): Mark | undefined {
  if (ticks(result)) return 'done';
  return result === 'blocked' && question === undefined ? 'blocked' : undefined;
}

/** Reads the journal from its start, following the plan's tasks. */
export class Replay {
  #known = new Map<number, KnownTask>();
  readonly #facts = new Map<number, Facts>();
  readonly #marks = new Map<number | undefined, Mark>();
  #lastId = NO_TASK;

  constructor(journal: Journal) {
    for (const record of journal) this.read(record);
  }

  /** The plan's tasks as the journal last saw them. */
  get known(): KnownTask[] {
    return [...this.#known.values()];
  }

  newId(): number {
    return ++this.#lastId;
  }

  factsOf(id: number): Facts {
    const facts = this.#facts.get(id) ?? { history: [], tries: [], origin: undefined };
    this.#facts.set(id, facts);
    return facts;
  }

  /** How the loop last marked a task. */
  markOf(id: number | undefined): Mark | undefined {
    return this.#marks.get(id);
  }

  read(record: JournalRecord): void {
    if ('tasks' in record && record.tasks) {
      this.#known = new Map();
      for (const task of record.tasks) this.#add(task);
    }
    if (!('taskId' in record) || !record.taskId) return;
    const id = record.taskId;
    const title = record.type === 'task' ? record.title : record.task;
    if (!this.#known.has(id) && title !== undefined) this.#add({ id, title });

    const facts = this.factsOf(id);
    if (record.type === 'task') facts.origin = record;
    if (record.type === 'request') this.#mark(id, 'skipped');
    if (record.type !== 'iteration') return;
    facts.history.push(record);
    facts.tries.push(record);
    const mark = markAfter(record);
    if (mark) this.#mark(id, mark);
  }

  #add(task: KnownTask): void {
    this.#known.set(task.id, task);
    this.#lastId = Math.max(this.#lastId, task.id);
  }

  #mark(id: number, mark: Mark): void {
    const task = this.#known.get(id);
    if (task) this.#known.set(id, { ...task, closed: isClosed(mark) });
    this.#marks.set(id, mark);
    this.factsOf(id).tries = [];
  }
}
