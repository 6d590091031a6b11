import { roleOf } from '../markdown/names.ts';
import type { Checkbox, TaskState } from '../plan.ts';
import { quoted, Remarks } from '../source.ts';
import { type DataRecord, fieldOf, type OtherList, stateOf, titleOf } from './record.ts';

// What stands for a box in JSON and YAML: a record with a title and a state.

export function boxesOfData(records: readonly DataRecord[], others: readonly OtherList[]): Checkbox[] {
  const unread = others.flatMap((list) => tasksIn(list, records));
  return [...records.flatMap((record) => boxesOf(record, true)), ...unread.flatMap((record) => boxesOf(record, false))];
}

/** Doubts each list that is not read and has an open task, whatever its key is called. */
export function doubtOtherLists(records: readonly DataRecord[], others: readonly OtherList[], remarks: Remarks): void {
  for (const list of others) {
    const { key, line, isTag } = list;
    const isOpen = tasksIn(list, records).some((record) => stateIn(record) === 'open');
    if (!isOpen || roleOf(key.replace(/\B[A-Z]/g, ' $&')) === 'deferred') continue;
    const message = `${quoted(key)} has open tasks, and is not read.`;
    if (isTag) remarks.warn(line, `${message} Of several tags, Ralph builds "master".`);
    else remarks.doubt({ kind: 'unread', line, subject: key }, `${message} Join the lists.`);
  }
}

/** Those that are in a list of tasks by its name, or have the same keys for title and state as the plan's own. */
function tasksIn({ records, namesTasks }: OtherList, own: readonly DataRecord[]): DataRecord[] {
  const shapes = new Set(own.map(shapeOf));
  return records.filter((record) => namesTasks || (shapeOf(record) && shapes.has(shapeOf(record))));
}

function shapeOf(record: DataRecord): string | undefined {
  const state = fieldOf(record, 'done') ?? fieldOf(record, 'status');
  return state && `${fieldOf(record, 'title')?.key} ${state.key}`;
}

function boxesOf(record: DataRecord, isRead: boolean): Checkbox[] {
  const state = stateIn(record);
  const isWork = isRead && (state === 'open' || state === 'blocked');
  const box = { title: titleOf(record), line: record.line, isTicked: state === 'done', isWork };
  return [box, ...record.subtasks.flatMap((subtask) => boxesOf(subtask, isWork))];
}

/** A slip in a record that is not built is no reason to refuse the plan. */
function stateIn(record: DataRecord): TaskState {
  try {
    return stateOf(record, new Remarks(''));
  } catch {
    return 'open';
  }
}
