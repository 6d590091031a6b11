import { recordsOf } from './history.ts';
import type { CheckResult, IterationRecord, Journal, JournalRecord } from './records.ts';
import { commitsCode } from './result.ts';
import type { TrackedTask } from './tasks.ts';

// What the journal knows of the review's checks. A check is known by its requirement.

/** Each check, as it did when they were last run. */
export function latestChecks(journal: Journal): CheckResult[] {
  return journal.flatMap((record) => (hasChecks(record) ? [record.checks] : [])).at(-1) ?? [];
}

/** Whether code has been committed since then, or a check's task has found it to pass after all. */
export function areChecksStale(journal: Journal): boolean {
  const last = journal.findLastIndex(hasChecks);
  const ofChecks = new Set(
    recordsOf(journal, 'task').flatMap(({ requirement, taskId }) => (requirement ? taskId : [])),
  );
  const isNews = (record: IterationRecord): boolean =>
    commitsCode(record.result) || (record.result === 'no-change' && ofChecks.has(record.taskId) && !isDispute(record));
  return last >= 0 && recordsOf(journal.slice(last), 'iteration').some(isNews);
}

/** The checks that fail, where no builder has disputed that and no one has set the task aside. */
export function unmetChecks(checks: readonly CheckResult[], tasks: readonly TrackedTask[]): CheckResult[] {
  const isTakenUp = (check: CheckResult): boolean =>
    disputeOf(check, tasks) !== undefined || tasksOf(check, tasks).some(({ state }) => state !== 'done');
  return checks.filter((check) => check.head === 'failed' && !isTakenUp(check));
}

/** The check that a task was added for. */
export function checkOf({ origin }: Pick<TrackedTask, 'origin'>, journal: Journal): CheckResult | undefined {
  if (!origin?.requirement) return undefined;
  return latestChecks(journal).find(({ requirement }) => requirement === origin.requirement);
}

function tasksOf({ requirement }: CheckResult, tasks: readonly TrackedTask[]): TrackedTask[] {
  return tasks.filter(({ origin }) => origin?.requirement === requirement);
}

/** The words of a builder who holds that the work is right, and this failing check wrong. */
export function disputeOf(check: CheckResult, tasks: readonly TrackedTask[]): string | undefined {
  const last = check.head === 'failed' ? tasksOf(check, tasks).at(-1)?.history.at(-1) : undefined;
  return last && isDispute(last) ? (last.summary ?? last.lastWords ?? 'It gave no reason.') : undefined;
}

function hasChecks(record: JournalRecord): record is JournalRecord & { checks: CheckResult[] } {
  return 'checks' in record && record.checks !== undefined;
}

function isDispute({ flags = [] }: IterationRecord): boolean {
  return flags.some(({ kind }) => kind === 'disputed');
}
