import { unicodeEscape } from '../../text/encoding.ts';
import { withOrder } from '../order.ts';
import { withOtherOrders } from '../other-orders.ts';
import type { Plan, TaskState } from '../plan.ts';
import { inSequence } from '../schedule.ts';
import { applyEdits, type Edit, type Remarks } from '../source.ts';
import { asidesOf } from './asides.ts';
import { boxesOfData, doubtOtherLists } from './boxes.ts';
import { type Dialect, dialectOf, type Values } from './dialect.ts';
import { dependenciesFirst, priorityAfter, priorityOf, reordered } from './priority.ts';
import {
  type DataRecord,
  type Field,
  fieldOf,
  flagOf,
  type OtherList,
  openSubtasks,
  placeOf,
  readRecord,
} from './record.ts';

/** The list of tasks in a JSON or YAML file, and how that format is edited. */
export interface DataList {
  records: DataRecord[];
  /** The file's other lists. */
  others: OtherList[];
  /** The key that says a task is done, where the file itself has none. */
  doneKey: string;
  byPriority: boolean;
  append(records: Values[]): Edit;
}

export function dataPlan(text: string, list: DataList, remarks: Remarks): Plan {
  const read = list.records.map((record) => ({
    record,
    task: readRecord(record, remarks),
    priority: list.byPriority ? priorityOf(record, remarks) : Infinity,
  }));
  read.sort((one, other) => (one.priority === other.priority ? 0 : one.priority - other.priority));
  const placed = withOrder(
    read.map(({ task, record }) => ({ task, ...placeOf(record) })),
    remarks,
  );
  const listed = placed.map(({ task }) => task);
  const hasPriority = read.some(({ priority }) => Number.isFinite(priority));
  const order = hasPriority ? dependenciesFirst(listed) : [...listed.keys()];
  const tasks = withOtherOrders(
    placed,
    hasPriority ? order : inSequence(listed),
    list.others.flatMap(asidesOf),
    remarks,
  );
  doubtOtherLists(list.records, list.others, remarks);
  const dialect = dialectOf(list.records, list.doneKey);
  return {
    text,
    tasks: reordered(tasks, order),
    criteria: [],
    warnings: remarks.warnings(),
    doubts: remarks.doubts(),
    boxes: () => boxesOfData(list.records, list.others),
    mark(index, state) {
      const record = read[order[index] ?? -1]?.record;
      if (!record) throw new RangeError(`${remarks.name} has no task ${index + 1}.`);
      const marked = [record, ...(state === 'done' ? openSubtasks(record) : [])];
      return applyEdits(
        text,
        marked.flatMap((each) => marking(text, each, state, dialect)),
      );
    },
    add(added) {
      if (added.length === 0) return text;
      const last = list.byPriority ? read.at(-1)?.record : undefined;
      const records = added.map((task, offset) => {
        const priority = last && priorityAfter(last, offset, remarks);
        return { ...dialect.newRecord(task, offset), ...(priority !== undefined && { priority }) };
      });
      return applyEdits(text, [list.append(records)]);
    },
  };
}

function marking(text: string, record: DataRecord, state: Exclude<TaskState, 'open'>, dialect: Dialect): Edit[] {
  const { doneKey, statusKey, statuses } = dialect;
  const edits: Edit[] = [];
  const status = fieldOf(record, 'status');
  const own = fieldOf(record, state);
  if (own) edits.push(setFlag(text, own, true));
  else if (status && typeof status.value === 'string') edits.push(setWord(text, status, statuses[state]));
  else if (statusKey && !status) edits.push(record.extend({ [statusKey]: statuses[state] }));
  else edits.push(record.extend({ [state === 'done' ? doneKey : state]: true }));
  for (const other of ['done', 'blocked', 'skipped'] as const) {
    const field = other === state ? undefined : fieldOf(record, other);
    if (field && flagOf(field)) edits.push(setFlag(text, field, false));
  }
  return edits;
}

function setFlag(text: string, field: Field, value: boolean): Edit {
  const old = text.slice(field.from, field.to).replace(/["']/g, '');
  if (/^[01]$/.test(old)) return setWord(text, field, value ? '1' : '0');
  const word = /^(?:yes|no)$/i.test(old) ? (value ? 'yes' : 'no') : String(value);
  const cased = /^[A-Z]{2}/.test(old)
    ? word.toUpperCase()
    : word.replace(/^./, (first) => (/^[A-Z]/.test(old) ? first.toUpperCase() : first));
  return setWord(text, field, cased);
}

/** Keeps the old value's quotes. In YAML there may have been no value, and so no space around it. */
function setWord(text: string, { from, to }: Field, word: string): Edit {
  if (from === to)
    return { from, to, text: `${text[from - 1] === ':' ? ' ' : ''}${word}${text[to] === '#' ? ' ' : ''}` };
  const quote = /["']/.exec(text.charAt(from))?.[0] ?? '';
  return { from, to, text: quote + word + quote };
}

/** A value as both JSON and YAML read it, in ASCII where a character could be taken for a space or a line end. */
export function printValue(value: unknown): string {
  return JSON.stringify(value).replace(/[\u007f-\u00a0\u2007\u2028\u2029\u202f\ufeff\ufffe\uffff]/g, unicodeEscape);
}
