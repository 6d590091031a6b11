import type { Stop } from './outcome.ts';
import { printRecord } from './records.ts';

// The commit that removes the journal cannot also add to it. So its message holds the record of the run's end.

const ENDING = /^chore\(ralph\): end the run, done\n\n(.+)\n\nRalph-Outcome: done( once the checks pass)?$/m;

export function cleanupMessage({ reason, awaitsChecks }: Stop): string {
  return `chore(ralph): end the run, done\n\n${reason}\n\nRalph-Outcome: done${awaitsChecks ? ' once the checks pass' : ''}\n`;
}

/** A journal as it was last committed, with what the commit that removed it has to add. */
export function withLastRecord(journal: string, removal: { message: string; date: string }): string {
  const [, reason, awaited] = ENDING.exec(removal.message) ?? [];
  if (!reason || !journal) return journal;
  const record = { type: 'stopped', outcome: 'done', reason, awaitsChecks: awaited ? true : undefined } as const;
  return `${journal.trimEnd()}\n${printRecord(record, new Date(removal.date))}`;
}
