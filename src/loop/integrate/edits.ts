import { blockedHosts } from '../../journal/blocked.ts';
import { detectedGates } from '../../journal/history.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import { progressEntry } from '../../journal/progress.ts';
import { type JournalRecord, printRecord } from '../../journal/records.ts';
import { nextTaskId, type TrackedTask, taskListFor, toKnown, trackTasks } from '../../journal/tasks.ts';
import type { TaskState } from '../../plan/plan.ts';
import { printTasks, readPlanFile, writePlan } from '../../plan/read.ts';
import type { Gate } from '../../referee/gates/gates.ts';
import { appendToDocument, toDocument } from '../../text/document.ts';
import { LIMITS } from '../../text/limits.ts';
import { bytesOf, type StateFiles, textOf } from '../files.ts';

// Each edit returns new files. Nothing outside this folder may use them.

export function withFile(files: StateFiles, path: string, content: Buffer | string): StateFiles {
  return { ...files, contents: new Map(files.contents).set(path, content) };
}

export function withoutFile(files: StateFiles, path: string): StateFiles {
  return { ...files, contents: new Map([...files.contents].filter(([other]) => other !== path)) };
}

export function withRecord(files: StateFiles, record: JournalRecord): StateFiles {
  return tracked(append(files, withTaskList(files, record)));
}

/** Adds a record, and marks the task that it is about. */
export function withMark(
  files: StateFiles,
  record: JournalRecord,
  task: TrackedTask,
  state: Exclude<TaskState, 'open'>,
): StateFiles {
  const text = files.plan?.mark(files.tasks.indexOf(task), state) ?? '';
  return tracked(withPlanText(append(files, withTaskList(files, record)), text));
}

/** Adds a planner's record, and its plan. A planner writes new tasks, so one with a new title is not an old one. */
export function withNewPlan(files: StateFiles, record: JournalRecord, text: string): StateFiles {
  const next = withPlanText(files, text);
  const tasks = trackTasks(next.plan?.tasks ?? [], [...files.journal, withTaskList(files, record)], false);
  return tracked(append(next, { ...record, tasks: tasks.map(toKnown) } as JournalRecord));
}

/** Adds tasks to the end of the plan, as far as its limit allows, and records where they came from. */
export function withTasks(files: StateFiles, incoming: readonly IncomingTask[]): StateFiles {
  // In a plan's text, that character stands for a byte of its file that could not be read.
  const readable = (text: string): string => text.replaceAll('\uFFFD', '?');
  const added = incoming
    .slice(0, LIMITS.planTasks - files.tasks.length)
    .map((task) => ({ ...task, title: readable(task.title), details: task.details && readable(task.details) }));
  if (added.length === 0 || files.planFault) return files;

  let next = withPlanText(files, files.plan?.add(added) ?? toDocument(`# Plan\n\n${printTasks(added)}`));
  const firstId = nextTaskId(files.tasks, files.journal);
  for (const [index, { title, origin, source, remarks }] of added.entries()) {
    const read = next.plan?.tasks[files.tasks.length + index]?.title ?? title;
    const record: JournalRecord = { type: 'task', title: read, taskId: firstId + index, origin, source, remarks };
    next = append(next, index === 0 ? withTaskList(files, record) : record);
  }
  return tracked(next);
}

/** Detected gates stay once seen, so that an agent cannot remove one by removing what it was detected from. */
export function withDetectedGates(files: StateFiles, gates: readonly Gate[]): StateFiles {
  const seen = detectedGates(files.journal);
  if (gates.every(({ name }) => name in seen)) return files;
  const all = { ...seen, ...Object.fromEntries(gates.map(({ name, command }) => [name, command])) };
  return append(files, { type: 'gates', gates: all });
}

export function withBlocked(files: StateFiles, all: readonly string[] = []): StateFiles {
  const hosts = all.filter((host) => !blockedHosts(files.journal).includes(host));
  return hosts.length > 0 ? append(files, { type: 'blocked', hosts }) : files;
}

function withTaskList({ plan, tasks, journal }: StateFiles, record: JournalRecord): JournalRecord {
  if (
    !plan ||
    record.type === 'opened' ||
    record.type === 'gates' ||
    record.type === 'blocked' ||
    record.type === 'stopped'
  )
    return record;
  return { ...record, tasks: taskListFor(tasks, journal) };
}

function append(files: StateFiles, entry: JournalRecord): StateFiles {
  const now = new Date();
  const record = { at: now.toISOString(), ...entry };
  const { journal, progress } = files.paths;
  const before = textOf(files, journal);
  const text = `${before}${before === '' || before.endsWith('\n') ? '' : '\n'}${printRecord(record, now)}`;
  const next = withFile({ ...files, journal: [...files.journal, record] }, journal, text);
  const note = progressEntry(record);
  return note ? withFile(next, progress, appendToDocument(textOf(files, progress) || '# Progress', note)) : next;
}

function withPlanText(files: StateFiles, text: string): StateFiles {
  const path = files.paths.plan;
  const bytes = writePlan(bytesOf(files, path), text, path);
  return { ...withFile(files, path, bytes), plan: readPlanFile(bytes, path), planFault: undefined };
}

function tracked(files: StateFiles): StateFiles {
  return { ...files, tasks: trackTasks(files.plan?.tasks ?? [], files.journal) };
}
