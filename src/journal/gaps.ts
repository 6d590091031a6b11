import { isGap } from './evidence.ts';
import { recordsOf, since } from './history.ts';
import type { Flag, IterationRecord, Journal, JournalRecord } from './records.ts';
import { commitsCode } from './result.ts';

// Lines that no test runs, and mutants that none catches. Later work may close a gap, so they are measured again.

export interface Gap {
  flag: Flag;
  /** The iteration or else the commit whose lines it names. */
  iteration?: number;
  commit?: string;
}

export function openGaps(journal: Journal): Gap[] {
  const { gaps = [], head } = recordsOf(journal, 'rechecked').findLast((record) => record.gaps) ?? {};
  const later = commitsSinceMeasuring(journal).flatMap(({ n, flags = [] }) =>
    flags.filter(isGap).map((flag) => ({ flag, iteration: n })),
  );
  return [...gaps.map((flag) => ({ flag, commit: head })), ...later];
}

/** Whether code has been committed after some gap was seen, and since the last try to see it again. */
export function areGapsStale(journal: Journal): boolean {
  const last = recordsOf(since(journal, isRecheck), 'iteration').findLast(changesCode);
  return last !== undefined && openGaps(journal).some(({ iteration }) => iteration !== last.n);
}

function commitsSinceMeasuring(journal: Journal): IterationRecord[] {
  const later = since(journal, (record) => record.type === 'rechecked' && record.gaps !== undefined);
  return recordsOf(later, 'iteration').filter(changesCode);
}

function isRecheck({ type }: JournalRecord): boolean {
  return type === 'rechecked';
}

function changesCode({ result, docsOnly }: IterationRecord): boolean {
  return commitsCode(result) && !docsOnly;
}
