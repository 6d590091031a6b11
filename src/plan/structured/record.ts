import { type Mention, mentionsInData, mentionsInTitle, mentionsUnder } from '../mentions.ts';
import { type NoteLine, readNotes } from '../notes.ts';
import { afterLines, type Placed } from '../order.ts';
import type { Task, TaskState } from '../plan.ts';
import { type Edit, LINE_BREAK, quoted, type Remarks, titleLine } from '../source.ts';

/** A key of a JSON object or YAML map. The offsets are its value's. */
export interface Field {
  key: string;
  value: unknown;
  line: number;
  from: number;
  to: number;
}

/** One task of a JSON or YAML plan. */
export interface DataRecord {
  line: number;
  fields: Field[];
  /** The maps in its `subtasks`. */
  subtasks: DataRecord[];
  extend(values: Record<string, boolean | string>): Edit;
}

/** A list in the file besides the one that is read. */
export interface OtherList {
  /** With the keys that lead to it, like `phase2.tasks`. */
  key: string;
  line: number;
  records: DataRecord[];
  /** Its own key is one like `tasks`. */
  namesTasks: boolean;
  /** It is another tag beside Taskmaster's `master`. */
  isTag: boolean;
}

/** Holds the details of a task that the loop added. They are untrusted, so no `Verify:` is read from it. */
export const CONTEXT_KEY = 'context';

const KEYS = {
  title: ['title', 'name', 'task', 'story', 'description', 'content', 'text'],
  done: ['passes', 'completed', 'done', 'complete', 'passed', 'pass'],
  blocked: ['blocked'],
  skipped: ['skipped', 'skip'],
  status: ['status', 'state'],
  priority: ['priority'],
  id: ['id'],
  after: ['after', 'dependson', 'dependencies', 'depends', 'deps', 'blockedby'],
  group: ['parallelgroup'],
};
const BOOKKEEPING = new Set([
  ...KEYS.done,
  ...KEYS.blocked,
  ...KEYS.skipped,
  ...KEYS.status,
  'priority',
  'parallelgroup',
]);
const NOTE_KEYS: Record<string, string> = {
  verify: 'Verify',
  gates: 'Gates',
  musthave: 'Must-have',
  musthaves: 'Must-have',
};
const STATUSES: [RegExp, TaskState][] = [
  [/^(?:done|completed?|finished|closed|pass(?:ed|es|ing))$/, 'done'],
  [/^blocked$/, 'blocked'],
  [/^(?:skipped|deferred|cancell?ed|wontfix)$/, 'skipped'],
  [/^(?:|open|todo|new|pending|ready|planned|notstarted|inprogress|doing|fail(?:ed|ing))$/, 'open'],
];

export const plainKey = (key: string): string => key.toLowerCase().replace(/[-_\s]/g, '');

export const isSubtasksKey = (key: string): boolean => plainKey(key) === 'subtasks';

export function stateNamed(status: string): TaskState | undefined {
  return STATUSES.find(([pattern]) => pattern.test(plainKey(status)))?.[1];
}

/** Those that are ticked with their task, as a Markdown task's steps are. */
export function openSubtasks({ subtasks }: DataRecord): DataRecord[] {
  return subtasks.filter((subtask) => {
    const [done, status] = [fieldOf(subtask, 'done'), fieldOf(subtask, 'status')];
    const state = typeof status?.value === 'string' ? (stateNamed(status.value) ?? 'open') : undefined;
    return state !== 'skipped' && (done ? flagOf(done) === false : state === 'open' || state === 'blocked');
  });
}

export function fieldOf({ fields }: DataRecord, meaning: keyof typeof KEYS): Field | undefined {
  return KEYS[meaning].flatMap((name) => fields.find(({ key }) => plainKey(key) === name) ?? [])[0];
}

/** Undefined when the value is neither a yes nor a no. */
export function flagOf({ value }: Field): boolean | undefined {
  const typed = String(value ?? '').trim();
  if (/^(?:true|yes|y|on|1|x|done)$/i.test(typed)) return true;
  return /^(?:false|no|n|off|0|)$/i.test(typed) ? false : undefined;
}

export function titleOf(record: DataRecord): string {
  const value = fieldOf(record, 'title')?.value;
  return typeof value === 'object' ? '' : titleLine(String(value ?? ''));
}

export function readRecord(record: DataRecord, remarks: Remarks): Task {
  const seen = new Set<string>();
  for (const { key, line } of record.fields) {
    if (seen.has(plainKey(key))) throw remarks.fault(line, `${quoted(key)} is given twice in one task. Remove one.`);
    seen.add(plainKey(key));
  }
  const titleField = fieldOf(record, 'title');
  const title = titleOf(record);
  if (!title) throw remarks.fault(record.line, 'This task has no title. Give it a "title" that is text.');

  const state = stateOf(record, remarks);
  if (state === 'skipped') remarks.warn(record.line, `${quoted(title)} is marked as skipped.`);
  if (state === 'done' && openSubtasks(record).length > 0)
    remarks.warn(record.line, `${quoted(title)} is read as done, though one of its subtasks is not.`);
  const described = record.fields.filter((field) => field !== titleField && !BOOKKEEPING.has(plainKey(field.key)));
  return {
    title,
    state,
    details: described.flatMap(describe).join('\n'),
    ...readNotes(described.flatMap(noteLines), state === 'open', remarks),
  };
}

/** What it says of its place among the others. */
export function placeOf(record: DataRecord): Omit<Placed, 'task'> {
  const [id, group] = (['id', 'group'] as const).map((key) => textsOf(fieldOf(record, key)?.value)[0]);
  const after = fieldOf(record, 'after');
  return {
    id,
    partIds: record.subtasks
      .flatMap((subtask) => textsOf(fieldOf(subtask, 'id')?.value))
      .map((own) => (/^\d+$/.test(own) ? `${id}.${own}` : own)),
    // Group 0 is the tasks that are in none.
    group: group === '0' ? undefined : group,
    after: after
      ? textsOf(after.value).map((text) => ({ text, line: after.line }))
      : afterLines(record.fields.flatMap(noteLines)),
    mentions: record.fields.flatMap((field) => mentionsOf(field, record)),
  };
}

/** A subtask's dependencies name the other subtasks, so those are left out. */
function mentionsOf(field: Field, record: DataRecord): Mention[] {
  const { key, value, line } = field;
  const isRead = field === fieldOf(record, 'id') || field === fieldOf(record, 'after');
  if (isRead || BOOKKEEPING.has(plainKey(key)) || isSubtasksKey(key) || plainKey(key) === CONTEXT_KEY) return [];
  if (field === fieldOf(record, 'title')) return mentionsInTitle(titleOf(record), line);
  return [...mentionsInData(key, value, line), ...mentionsUnder(noteLines(field))];
}

export function stateOf(record: DataRecord, remarks: Remarks): TaskState {
  const flagged = (['skipped', 'done', 'blocked'] as const).filter((state) => {
    const field = fieldOf(record, state);
    const flag = field && flagOf(field);
    if (field && flag === undefined) {
      throw remarks.fault(
        field.line,
        `"${field.key}" is ${quoted(String(field.value))}, which is neither true nor false. Write one of those.`,
      );
    }
    return flag;
  });
  const status = fieldOf(record, 'status');
  if (flagged[0] || !status) return flagged[0] ?? 'open';
  const typed = String(status.value ?? '');
  const state = stateNamed(typed);
  // The done flag is what the loop ticks, so it outranks a status that says otherwise.
  if (state && !(state === 'done' && fieldOf(record, 'done'))) return state;
  const title = titleOf(record);
  remarks.doubt(
    { kind: 'state', line: record.line, subject: title },
    `${quoted(title)} is read as open, though its "${status.key}" is ${quoted(typed)}. Write "pending" there, or mark it as done.`,
  );
  return 'open';
}

function textsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsOf);
  if (value === null || value === undefined || value === '') return [];
  return [typeof value === 'object' ? JSON.stringify(value) : String(value).trimEnd()];
}

function describe({ key, value }: Field): string[] {
  const texts = textsOf(value);
  if (texts.length === 0) return [];
  if (Array.isArray(value)) return [`${key}:`, ...texts.map((text) => `- ${text}`)];
  return texts.map((text) => `${key}:${text.includes('\n') ? '\n' : ' '}${text}`);
}

/** A `verify` key is a command as it stands. A description may hold the same lines as a Markdown task. */
function noteLines({ key, value, line: index }: Field): NoteLine[] {
  if (plainKey(key) === CONTEXT_KEY) return [];
  const label = Object.hasOwn(NOTE_KEYS, plainKey(key)) ? NOTE_KEYS[plainKey(key)] : undefined;
  return textsOf(value).flatMap((text): NoteLine[] => {
    if (label === 'Verify' && !text.startsWith('`')) return [{ text: `Verify: \`\`\`\`\` ${text} \`\`\`\`\``, index }];
    if (label) return [{ text: `${label}: ${text}`, index }];
    let fence: string | undefined;
    return text.split(LINE_BREAK).map((line) => {
      const marker = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
      const isCode = fence !== undefined || marker !== undefined;
      if (!fence) fence = marker;
      else if (marker?.startsWith(fence)) fence = undefined;
      return { text: line, index, isCode };
    });
  });
}
