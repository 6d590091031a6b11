import { recordsOf } from './history.ts';
import type { CheckResult, Journal, JournalRecord } from './records.ts';
import { commitsCode } from './result.ts';
import type { TrackedTask } from './tasks.ts';

// What the journal knows of the review's checks. A check is known by its requirement.

/** Each check, as it did when they were last run. */
export function latestChecks(journal: Journal): CheckResult[] {
  return journal.flatMap((record) => (hasChecks(record) ? [record.checks] : [])).at(-1) ?? [];
}

/** Whether code has been committed since then. */
export function areChecksStale(journal: Journal): boolean {
  const last = journal.findLastIndex(hasChecks);
  return last >= 0 && recordsOf(journal.slice(last), 'iteration').some(({ result }) => commitsCode(result));
}

/** The check that a task was added for. */
export function checkOf({ origin }: Pick<TrackedTask, 'origin'>, journal: Journal): CheckResult | undefined {
  if (!origin?.requirement) return undefined;
  return latestChecks(journal).find(({ requirement }) => requirement === origin.requirement);
}

export function tasksOf({ requirement }: CheckResult, tasks: readonly TrackedTask[]): TrackedTask[] {
  return tasks.filter(({ origin }) => origin?.requirement === requirement);
}

/** The words of a builder who holds that the work is right, and this failing check wrong. */
export function disputeOf(check: CheckResult, tasks: readonly TrackedTask[]): string | undefined {
  const last = check.head === 'failed' ? tasksOf(check, tasks).at(-1)?.history.at(-1) : undefined;
  return last?.result === 'no-change' ? (last.summary ?? last.lastWords ?? 'It gave no reason.') : undefined;
}

function hasChecks(record: JournalRecord): record is JournalRecord & { checks: CheckResult[] } {
  return 'checks' in record && record.checks !== undefined;
}
