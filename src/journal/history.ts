import type { Phase } from '../config/schema.ts';
import type { Task } from '../plan/plan.ts';
import type { IterationRecord, Journal, JournalRecord, TaskRecord } from './records.ts';
import { costsAttempt, ticks } from './result.ts';

// Questions about iterations and tasks that the journal answers.

export function recordsOf<Type extends JournalRecord['type']>(
  journal: Journal,
  type: Type,
): Extract<JournalRecord, { type: Type }>[] {
  return journal.filter((record): record is Extract<JournalRecord, { type: Type }> => record.type === type);
}

/** The records after the last one that matches; all of them when none does. */
export function since(journal: Journal, matches: (record: JournalRecord) => boolean): Journal {
  return journal.slice(journal.findLastIndex(matches) + 1);
}

export function isPersonsRequest(record: JournalRecord): boolean {
  return record.type === 'request' && record.kind !== 'schedule';
}

export function lastIteration(journal: Journal): IterationRecord | undefined {
  return journal.findLast((record) => record.type === 'iteration');
}

/** Whether the record ends the work on its task, so that the same title after it means another task. */
function closesTask(record: JournalRecord): boolean {
  if (record.type === 'request') return record.task !== undefined;
  if (record.type !== 'iteration') return false;
  const blockedForGood = record.result === 'blocked' && record.question === undefined;
  return ticks(record.result) || blockedForGood || record.result === 'planned' || record.result === 'reviewed';
}

/** The iterations spent so far on the open task, plan or review. */
export function triesOf(journal: Journal, phase: Phase, title: string): IterationRecord[] {
  const own = since(journal, (record) => closesTask(record) && 'task' in record && record.task === title);
  return recordsOf(own, 'iteration').filter((record) => record.phase === phase && record.task === title);
}

/** Those of them that count towards `max-attempts`. A person's request starts the count again. */
export function failedTries(journal: Journal, phase: Phase, title: string): IterationRecord[] {
  return triesOf(since(journal, isPersonsRequest), phase, title).filter(({ result }) => costsAttempt(result));
}

/**
 * Each task's iterations, in the order of `tasks`. The journal knows a task by its title alone, so history survives
 * reordering and inserting. Where titles repeat, finished runs of iterations go to the tasks that are closed, and the
 * unfinished one to the first that is open.
 */
export function historyByTask(tasks: readonly Task[], journal: Journal): IterationRecord[][] {
  const byTitle = new Map<string, { finished: IterationRecord[][]; current: IterationRecord[] }>();
  for (const record of journal) {
    const isBuild = record.type === 'iteration' && record.phase === 'build';
    if (!(isBuild || record.type === 'request') || record.task === undefined) continue;
    const runs = byTitle.get(record.task) ?? { finished: [], current: [] };
    byTitle.set(record.task, runs);
    if (isBuild) runs.current.push(record);
    if (closesTask(record)) runs.finished.push(runs.current.splice(0));
  }
  const closed = tasks
    .toReversed()
    .map(({ title, state }) => (state === 'open' ? undefined : byTitle.get(title)?.finished.pop()))
    .reverse();
  const firstOpen = tasks.map(({ title, state }) =>
    state === 'open' ? byTitle.get(title)?.current.splice(0) : undefined,
  );
  return tasks.map(
    ({ title }, index) => closed[index] ?? firstOpen[index] ?? byTitle.get(title)?.current.splice(0) ?? [],
  );
}

/** How a task came to be in the plan, when the loop put it there. */
export function originOf(journal: Journal, title: string): TaskRecord | undefined {
  return journal.findLast((record): record is TaskRecord => record.type === 'task' && record.title === title);
}

export function detectedGates(journal: Journal): Record<string, string> {
  return journal.findLast((record) => record.type === 'gates')?.gates ?? {};
}
