import { fence } from '../text/escape.ts';
import { oneLine, tail } from '../text/visible.ts';
import { describeCheck, flagText } from './evidence.ts';
import type { IterationRecord, JournalRecord } from './records.ts';

/** What `progress.md` says of a record, for people and the next agent. */
export function progressEntry(record: JournalRecord): string | undefined {
  if (record.type === 'iteration') return describeIteration(record);
  if (record.type === 'rechecked' && record.checks)
    return `## The review's checks, run again\n\n${record.checks.map((check) => `- ${describeCheck(check)}`).join('\n')}`;
  if (record.type !== 'request' || !record.guidance) return undefined;
  return `## Guidance${record.by ? ` from ${record.by}` : ''}\n\n${fence(record.guidance)}`;
}

function describeIteration(record: IterationRecord): string {
  const bullets = (label: string, items: readonly string[] = []): string =>
    items.map((item) => `- ${label}: ${oneLine(item)}`).join('\n');
  return [
    `## Iteration ${record.n}, ${record.result}: ${oneLine(record.task)}`,
    record.summary && oneLine(record.summary),
    record.reason && oneLine(record.reason),
    record.output && fence(tail(record.output, 1500)),
    record.question && `Question: ${oneLine(record.question)}`,
    bullets('Finding', record.findings),
    bullets('Check', record.checks?.map(describeCheck)),
    bullets('Flag', record.flags?.map(flagText)),
    bullets('Learned', record.learnings),
  ]
    .filter(Boolean)
    .join('\n\n');
}
