import type { IsTask, Plan } from '../plan/plan.ts';
import { readPlanFile, withAdded, writePlan } from '../plan/read.ts';

import { recordsOf, since } from './history.ts';
import { digestOf } from './identity.ts';
import type { Journal, TaskRecord } from './records.ts';
import { Replay, trackTasks } from './tasks.ts';

// A task that the loop adds is worth no commit by itself. Until the next one, only the journal has it.

export interface CurrentPlan {
  /** The file as the next commit will have it. */
  bytes: Buffer;
  plan: Plan;
}

/** The plan as it stands: its file, and the tasks that have been added since that was written. */
export function currentPlan(file: Buffer | undefined, name: string, journal: Journal): CurrentPlan | undefined {
  const replay = new Replay(journal);
  const isTask = knownAsTask(journal);
  const read = (bytes: Buffer): CurrentPlan => ({ bytes, plan: readPlanFile(bytes, name, isTask) });
  const stored = file && read(file);
  const missing = missingFrom(stored?.plan, journal, replay);
  if (missing.length === 0) return stored;

  let current = read(writePlan(file ?? Buffer.of(), withAdded(stored?.plan, missing), name));
  const first = current.plan.tasks.length - missing.length;
  for (const [index, { taskId }] of missing.entries()) {
    const mark = replay.markOf(taskId);
    if (mark) current = read(writePlan(current.bytes, current.plan.mark(first + index, mark), name));
  }
  return current;
}

/** The tasks that were added after the plan's file was last written. */
export function unwrittenTasks(journal: Journal): TaskRecord[] {
  return recordsOf(
    since(journal, ({ type }) => type === 'written'),
    'task',
  );
}

/** Keeps a task that the journal has seen open under a heading, however this release reads that heading. */
export function knownAsTask(journal: Journal): IsTask {
  const lists = journal.flatMap((record) => ('tasks' in record && record.tasks) || []);
  const keys = new Set(lists.filter(({ closed }) => !closed).map(({ title, heading }) => `${heading} ${title}`));
  return ({ title, heading }) => keys.has(`${digestOf(heading)} ${title}`);
}

function missingFrom(plan: Plan | undefined, journal: Journal, replay: Replay): TaskRecord[] {
  const unwritten = unwrittenTasks(journal);
  if (unwritten.length === 0) return [];
  const present = new Set(trackTasks(plan?.tasks ?? [], journal, false).map(({ id }) => id));
  const known = new Set(replay.known.map(({ id }) => id));
  // A plan that has none of its old tasks is other work.
  const isReplaced = plan !== undefined && known.size > unwritten.length && ![...present].some((id) => known.has(id));
  return isReplaced ? [] : unwritten.filter(({ taskId = 0 }) => known.has(taskId) && !present.has(taskId));
}
