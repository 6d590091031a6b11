import { unicodeEscape } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { newTitle } from '../markdown/print.ts';
import { withOrder } from '../order.ts';
import type { Plan, TaskState } from '../plan.ts';
import { applyEdits, type Edit, quoted, type Remarks } from '../source.ts';
import { CONTEXT_KEY, type DataRecord, type Field, fieldOf, flagOf, placeOf, plainKey, readRecord } from './record.ts';

export type Values = Record<string, string | number | boolean>;

/** The list of tasks in a JSON or YAML file, and how that format is edited. */
export interface DataList {
  records: DataRecord[];
  /** The key that says a task is done, where the file itself has none. */
  doneKey: string;
  byPriority: boolean;
  append(records: Values[]): Edit;
}

const LIST_KEYS = ['userstories', 'tasks', 'stories', 'features'];

/** Of a file's top-level keys, the one that holds its tasks. Another that also might is warned of. */
export function chooseList<Entry extends { key: string; line: number; size: number }>(
  lists: Entry[],
  remarks: Remarks,
): Entry | undefined {
  const [chosen, ...others] = LIST_KEYS.flatMap((name) =>
    lists.filter(({ key, size }) => size > 0 && plainKey(key) === name),
  );
  for (const { key, line } of others) {
    if (key === chosen?.key) throw remarks.fault(line, `"${key}" is given twice. Join the two lists.`);
    remarks.warn(line, `"${key}" is not read, because the tasks are taken from "${chosen?.key}".`);
  }
  return chosen;
}

export function noTask(name: string, example: string): InputError {
  return new InputError(`${name} has no task. List them like this: ${example}`);
}

export function dataPlan(text: string, list: DataList, remarks: Remarks): Plan {
  const read = list.records.map((record) => ({
    record,
    task: readRecord(record, remarks),
    priority: list.byPriority ? priorityOf(record, remarks) : Infinity,
  }));
  read.sort((one, other) => (one.priority === other.priority ? 0 : one.priority - other.priority));
  const doneKey = list.records.map((record) => fieldOf(record, 'done')?.key).find(Boolean) ?? list.doneKey;
  return {
    text,
    ...withOrder(
      read.map(({ task, record }) => ({ task, ...placeOf(record) })),
      remarks,
    ),
    criteria: [],
    warnings: remarks.warnings(),
    mark(index, state) {
      const record = read[index]?.record;
      if (!record) throw new RangeError(`${remarks.name} has no task ${index + 1}.`);
      return applyEdits(text, marking(text, record, state, doneKey));
    },
    add(tasks) {
      if (tasks.length === 0) return text;
      // A task with no priority comes after all that have one.
      const last = read.at(-1)?.priority ?? Infinity;
      const records = tasks.map(({ title, details }, index) => ({
        title: newTitle(title),
        ...(details ? { [CONTEXT_KEY]: details } : {}),
        ...(Number.isFinite(last) ? { priority: Math.floor(last) + 1 + index } : {}),
        [doneKey]: false,
      }));
      return applyEdits(text, [list.append(records)]);
    },
  };
}

const RANKS = ['critical', 'high', 'medium', 'low'];

function priorityOf(record: DataRecord, remarks: Remarks): number {
  const field = fieldOf(record, 'priority');
  const typed = String(field?.value ?? '')
    .trim()
    .toLowerCase();
  if (!field || !typed) return Infinity;
  const priority = RANKS.includes(typed) ? RANKS.indexOf(typed) : Number(typed.replace(/^p/, ''));
  if (Number.isFinite(priority)) return priority;
  throw remarks.fault(
    field.line,
    `The priority ${quoted(typed)} gives no order. Write a number; the lowest goes first.`,
  );
}

function marking(text: string, record: DataRecord, state: Exclude<TaskState, 'open'>, doneKey: string): Edit[] {
  const edits: Edit[] = [];
  const status = fieldOf(record, 'status');
  const own = fieldOf(record, state);
  if (own) edits.push(setFlag(text, own, true));
  else if (status && typeof status.value === 'string') edits.push(setWord(text, status, state));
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
