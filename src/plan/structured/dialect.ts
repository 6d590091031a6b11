import { newTitle } from '../markdown/print.ts';
import type { NewTask, TaskState } from '../plan.ts';
import { CONTEXT_KEY, type DataRecord, fieldOf, stateNamed } from './record.ts';

export type Values = Record<string, string | number | boolean>;

/** The keys and words that a file's own tool expects, so that it can still read what the loop writes. */
export interface Dialect {
  /** The flag that says a task is done. */
  doneKey: string;
  /** Set when tasks have a status and no such flag. */
  statusKey: string | undefined;
  statuses: Record<TaskState, string>;
  newRecord(task: NewTask, offset: number): Values;
}

export function dialectOf(records: readonly DataRecord[], usualDoneKey: string): Dialect {
  const keyOf = (meaning: 'done' | 'status' | 'title' | 'after' | 'id'): string | undefined =>
    records.map((record) => fieldOf(record, meaning)?.key).find(Boolean);
  const words = records.map((record) => fieldOf(record, 'status')?.value).filter((word) => typeof word === 'string');
  const isCursor = keyOf('title') === 'content';
  const isTaskmaster = keyOf('after') === 'dependencies' && keyOf('id') !== undefined;
  const doneKey = keyOf('done') ?? usualDoneKey;
  const statusKey = keyOf('done') ? undefined : (keyOf('status') ?? (isCursor ? 'status' : undefined));
  const statuses = {
    open: 'pending',
    done: words.find((word) => /^\w+$/.test(word) && stateNamed(word) === 'done') ?? (isCursor ? 'completed' : 'done'),
    blocked: 'blocked',
    skipped: isCursor || isTaskmaster ? 'cancelled' : 'skipped',
  };

  const ids = records.map((record) => fieldOf(record, 'id')?.value);
  const newId = (offset: number): string | number => {
    const number = Math.max(records.length, ...ids.map((id) => Number(/\d{1,9}$/.exec(`${id}`) ?? 0))) + 1 + offset;
    if (typeof ids[0] === 'number') return number;
    return /^\d+$/.test(`${ids[0]}`) ? `${number}` : `task-${number}`;
  };
  return {
    doneKey,
    statusKey,
    statuses,
    newRecord: ({ title, details }, offset) => ({
      ...(statusKey && keyOf('id') ? { id: newId(offset) } : {}),
      [isCursor ? 'content' : 'title']: newTitle(title),
      ...(details ? { [CONTEXT_KEY]: details } : {}),
      ...(statusKey ? { [statusKey]: statuses.open } : { [doneKey]: false }),
    }),
  };
}
