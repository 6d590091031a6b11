import { blockedHosts } from '../../journal/blocked.ts';
import { knownAsTask, unwrittenTasks } from '../../journal/current-plan.ts';
import { detectedGates } from '../../journal/history.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import { LOG } from '../../journal/paths.ts';
import { progressEntry } from '../../journal/progress.ts';
import { type JournalRecord, printRecord } from '../../journal/records.ts';
import { doubtId } from '../../journal/settled.ts';
import { nextTaskId, type TrackedTask, taskListFor, toKnown, trackTasks } from '../../journal/tasks.ts';
import type { TaskState } from '../../plan/plan.ts';
import { readPlanFile, withAdded, writePlan } from '../../plan/read.ts';
import type { Gate } from '../../referee/gates/gates.ts';
import { appendToDocument } from '../../text/document.ts';
import { LIMITS } from '../../text/limits.ts';
import { isPlanInLog, type StateFiles, textOf } from '../files.ts';
import type { LogEdits, Patches } from '../state.ts';

// Each edit returns new files. Nothing outside this folder may use them.

const NEWLINE = 0x0a;

/** With no content, the log is to have no such file. */
export function withLogFile(files: StateFiles, name: string, content: Buffer | undefined): StateFiles {
  if (files.log.get(name) === content) return files;
  const log = new Map(files.log);
  if (content) log.set(name, content);
  else log.delete(name);
  return { ...files, log };
}

export function withLogFiles(files: StateFiles, edits: LogEdits = new Map()): StateFiles {
  return [...edits].reduce((next, [name, content]) => withLogFile(next, name, content), files);
}

export function withPatches(files: StateFiles, n: number, patches: Patches): StateFiles {
  return withLogFile(withLogFile(files, LOG.patch(n), patches.work), LOG.protectedPatch(n), patches.protected);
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

/** Whether a mark on this task changes the branch. One that the loop has added since the last commit is only in the log. */
export function isOnBranch(files: StateFiles, task: TrackedTask): boolean {
  return !isPlanInLog(files) && !unwrittenTasks(files.journal).some(({ taskId }) => taskId === task.id);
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
  let room = LIMITS.planBytes / 2 - (files.planFile?.length ?? 0);
  const added = incoming.slice(0, LIMITS.planTasks - files.tasks.length).map(({ replaces: _, ...task }) => {
    const details = task.details && readable(task.details);
    room -= Buffer.byteLength(details ?? '');
    // A review may say more than a plan can hold. Its agents get that from the journal.
    const words = room < 0 && task.remarks ? { details: undefined, longDetails: details } : { details };
    return { ...task, title: readable(task.title), ...words };
  });
  if (added.length === 0 || files.planFault) return files;

  let next = withPlanText(files, withAdded(files.plan, added));
  const firstId = nextTaskId(files.tasks, files.journal);
  for (const [index, task] of added.entries()) {
    const title = next.plan?.tasks[files.tasks.length + index]?.title ?? task.title;
    const record: JournalRecord = { type: 'task', ...task, title, taskId: firstId + index };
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
  const hasList =
    record.type === 'request' || record.type === 'started' || record.type === 'task' || record.type === 'iteration';
  return plan && hasList ? { ...record, tasks: taskListFor(tasks, journal) } : record;
}

function append(files: StateFiles, entry: JournalRecord): StateFiles {
  const now = new Date();
  const record = { at: now.toISOString(), ...entry };
  const before = files.log.get(LOG.journal) ?? Buffer.of();
  const gap = before.length === 0 || before.at(-1) === NEWLINE ? '' : '\n';
  const content = Buffer.concat([before, Buffer.from(gap + printRecord(record, now))]);
  const next = withLogFile({ ...files, journal: [...files.journal, record] }, LOG.journal, content);
  const note = progressEntry(record);
  const progress = textOf(files.log.get(LOG.progress)) || '# Progress\n';
  return withLogFile(next, LOG.progress, Buffer.from(note ? appendToDocument(progress, note) : progress));
}

function withPlanText(files: StateFiles, text: string): StateFiles {
  const path = files.paths.plan;
  const planFile = writePlan(files.planFile ?? Buffer.of(), text, path);
  const plan = readPlanFile(planFile, path, knownAsTask(files.journal));
  const next = { ...files, planFile, plan, planFault: undefined };
  // A tick can make two tasks look like a legend, and a comment's title can look like a phase.
  const before = new Set(files.plan?.doubts.map(doubtId));
  const raised = plan.doubts.map(doubtId).filter((id) => !before.has(id));
  return raised.length > 0 ? append(next, { type: 'edited', settled: raised }) : next;
}

function tracked(files: StateFiles): StateFiles {
  return { ...files, tasks: trackTasks(files.plan?.tasks ?? [], files.journal) };
}
