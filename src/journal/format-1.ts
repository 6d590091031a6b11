import type { Task } from '../plan/plan.ts';
import { readPlanFile } from '../plan/read.ts';
import { InputError } from '../text/error.ts';
import { areAlike, recognise, traitsOf } from './identity.ts';
import { LOG, type StatePaths } from './paths.ts';
import { FORMAT, type KnownTask, parseRecord, readLines } from './records.ts';
import { Replay } from './tasks.ts';

// The one migration. In format 1 the journal, the notes and the patches were files in the work's folder on the branch.

/** What format 1 stored for one piece of work. */
export interface Format1 {
  journal: string;
  plan: Buffer | undefined;
  /** The commit that removed the folder, when the files were found in its parent. */
  removal?: { message: string; date: string };
  /** Format 1 recorded `done` before CI had run, so only the pull request's checklist can say that it passed. */
  hasPassedChecks: boolean;
}

type Value = Record<string, unknown>;

const CLEANUP_MESSAGE = /^chore\(ralph\): end the run, done\n\n(.+)\n\nRalph-Outcome: done( once the checks pass)?$/m;
const OLD_FILE = /^(journal\.jsonl|progress\.md|attempt(-\d+)?\.patch|protected-\d+\.patch)$/;
const VERIFY_GATE = /^verify( \d+)?$/;
const POST_ID = /^(comment|review|reply):[^:]+$/;
const PARENT_LABEL_REMOVED = 'The label was removed from the parent issue, or this issue was taken out of it.';
const UNTOUCHED = "The agent left the last attempt's work untouched";
// The first release gave no other heading a meaning.
const FIRST_RELEASE_HEADINGS =
  /deferred|future|out of scope|not in scope|non.goals|criteri|validation checklist|definition of done|\bdod\b|must.haves/i;

export function format1Journal({ folder }: StatePaths): string {
  return `${folder}/${LOG.journal}`;
}

/** Whether this file of the work's folder is one that the log now holds. */
export function isFormat1File(name: string): boolean {
  return OLD_FILE.test(name);
}

/** The name that an iteration's patch had. */
export function format1Patch({ n, worker }: { n: number; worker?: number }): string {
  return worker ? LOG.patch(n) : 'attempt.patch';
}

/** The journal's text in format 2. Kinds and fields that this release does not know are kept. */
export function migrateJournal(stored: Format1, paths: StatePaths): string {
  const name = format1Journal(paths);
  const old = readLines(stored.journal, name, 1).map(({ value }) => value);
  if (old.length === 0) return '';
  const values = [...old, ...endingOf(stored.removal)].map((value) => migrateRecord(value, stored));
  const replay = assignIds(values, name);
  const hasTaskList = old.some((value) => value.tasks);
  const hasRun = old.some((value) => value.type === 'started');
  const tasks = hasRun && !hasTaskList ? firstReleaseTasks(stored.plan, paths, replay) : undefined;
  const reviews = reviewsTakenUp(old);
  const added = [{ type: 'written', tasks }, ...(reviews.length > 0 ? [{ type: 'spent', ids: reviews }] : [])];
  // A reader takes the last record for how the last run stands.
  values.splice(values.at(-1)?.type === 'stopped' ? -1 : values.length, 0, ...added);
  return values.map(print).join('');
}

function print(value: Value): string {
  return `${JSON.stringify({ ...value, v: FORMAT })}\n`;
}

/** The commit that removed the journal could not also add to it, so its message held the run's end. */
function endingOf(removal: Format1['removal']): Value[] {
  const [, reason, awaited] = CLEANUP_MESSAGE.exec(removal?.message ?? '') ?? [];
  if (!removal || !reason) return [];
  const at = new Date(removal.date).toISOString();
  return [{ v: 1, at, type: 'stopped', outcome: 'done', reason, awaitsChecks: awaited !== undefined }];
}

function migrateRecord(value: Value, { hasPassedChecks }: Format1): Value {
  switch (value.type) {
    case 'request':
      return { ...value, via: POST_ID.exec(String(value.id))?.[1] };
    case 'task':
      return migrateTask(value);
    case 'iteration':
      return {
        ...value,
        gates: Array.isArray(value.gates) ? value.gates.map(withKind) : value.gates,
        objection: String(value.reason).startsWith(UNTOUCHED) ? 'untouched' : undefined,
      };
    case 'stopped':
      return migrateStop(value, hasPassedChecks);
    default:
      return { ...value };
  }
}

function withKind(gate: Value): Value {
  return { ...gate, kind: VERIFY_GATE.test(String(gate.name)) ? 'verify' : 'project' };
}

function migrateTask(value: Value): Value {
  if (value.source === 'last-check') return { ...value, origin: 'clean-repair', source: undefined };
  // The first release gave a thread's task only a source.
  const isThread = value.origin === 'thread' && value.source && !value.remarks;
  return isThread ? { ...value, remarks: [value.source], isWholeThread: true } : { ...value };
}

function migrateStop({ awaitsChecks, ...value }: Value, hasPassedChecks: boolean): Value {
  if (value.reason === PARENT_LABEL_REMOVED) return { ...value, cause: 'parent-label-removed' };
  if (!awaitsChecks || hasPassedChecks) return value;
  const reason = "The tasks are done, and the repository's checks have not been seen to pass.";
  return { ...value, outcome: 'waiting', cause: 'checks', reason };
}

/** The first release took a review up with whatever request came next. */
function reviewsTakenUp(values: readonly Value[]): unknown[] {
  return values
    .filter(({ type, source, remarks }) => type === 'task' && source && !remarks)
    .map(({ source }) => source);
}

/** The first release wrote no ids. To it, a title meant the first open task that had it. */
function assignIds(values: Value[], name: string): Replay {
  const replay = new Replay([]);
  for (const [index, value] of values.entries()) {
    const isAboutTask = value.type === 'request' ? value.task !== undefined : value.phase === 'build';
    if (value.taskId === undefined && value.type === 'task') value.taskId = replay.newId();
    if (value.taskId === undefined && isAboutTask) {
      const open = replay.known.find(({ title, closed }) => title === value.task && !closed);
      value.taskId = open?.id ?? replay.newId();
    }
    const record = parseRecord({ value, place: `${name}, line ${index + 1}` });
    if (record) replay.read(record);
  }
  return replay;
}

/** The first release noted only the tasks that it worked on. These are all that it saw in the plan. */
function firstReleaseTasks(plan: Buffer | undefined, paths: StatePaths, replay: Replay): KnownTask[] | undefined {
  const tasks = plan && readAsFirstRelease(plan, paths.plan);
  if (!tasks) return undefined;
  const ids = recognise(tasks, replay.known, false);
  const unmatched = replay.known.filter(({ id }) => !ids.includes(id));
  return tasks.map((task, index) => {
    const alike = ids[index] === undefined ? unmatched.findIndex(({ title }) => areAlike(title, task.title)) : -1;
    const retitled = alike < 0 ? undefined : unmatched.splice(alike, 1)[0];
    return { id: ids[index] ?? retitled?.id ?? replay.newId(), ...traitsOf(task) };
  });
}

function readAsFirstRelease(plan: Buffer, name: string): Task[] | undefined {
  try {
    return readPlanFile(plan, name, ({ under }) => !FIRST_RELEASE_HEADINGS.test(under)).tasks;
  } catch (error) {
    // Whoever reads the plan next reports this.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
