import type { Phase } from '../config/schema.ts';
import type { AttemptRecord, IterationRecord, Journal, JournalRecord } from './records.ts';
import { costsAttempt } from './result.ts';

// Questions about iterations that the journal answers.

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

/** The attempts that wait for the gates. */
export function unjudgedAttempts(journal: Journal): AttemptRecord[] {
  const judged = new Set(recordsOf(journal, 'iteration').map(({ n }) => n));
  return recordsOf(journal, 'attempt').filter(({ n }) => !judged.has(n));
}

export function lastIteration(journal: Journal): IterationRecord | undefined {
  return journal.findLast((record) => record.type === 'iteration');
}

/** The iterations spent so far on the next plan or review. */
export function triesAt(journal: Journal, phase: Exclude<Phase, 'build'>): IterationRecord[] {
  const own = recordsOf(journal, 'iteration').filter((record) => record.phase === phase);
  return own.slice(own.findLastIndex(({ result }) => result === 'planned' || result === 'reviewed') + 1);
}

/** Those of `tries` that count towards `max-attempts`. A person's request starts the count again. */
export function failedTries(tries: readonly IterationRecord[], journal: Journal): IterationRecord[] {
  const recent = new Set(since(journal, isPersonsRequest));
  return tries.filter((record) => recent.has(record) && costsAttempt(record.result));
}

export function detectedGates(journal: Journal): Record<string, string> {
  return journal.findLast((record) => record.type === 'gates')?.gates ?? {};
}
