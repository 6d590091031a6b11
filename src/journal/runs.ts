import { isPersonsRequest, recordsOf, since } from './history.ts';
import type { Journal, StoppedRecord } from './records.ts';

// Questions about runs and requests that the journal answers.

export type LastRun = { state: 'new' } | { state: 'unfinished' } | { state: 'stopped'; stop: StoppedRecord };

/** An `unfinished` run is either going on or has died: the journal cannot tell. */
export function lastRunOf(journal: Journal): LastRun {
  const last = journal.findLast((record) => record.type === 'started' || record.type === 'stopped');
  if (!last) return { state: 'new' };
  return last.type === 'stopped' ? { state: 'stopped', stop: last } : { state: 'unfinished' };
}

export function hasEndedDone(journal: Journal): boolean {
  const lastRun = lastRunOf(journal);
  return lastRun.state === 'stopped' && lastRun.stop.outcome === 'done';
}

export function spentRequests(journal: Journal): Set<string> {
  return new Set(recordsOf(journal, 'request').map(({ id }) => id));
}

/** Scheduled runs since a person's last request. One that only met a usage limit is free. */
export function resumesUsed(journal: Journal): number {
  let used = 0;
  let worked = false;
  for (const record of since(journal, isPersonsRequest)) {
    if (record.type === 'request') {
      used += 1;
      worked = false;
    }
    if (record.type === 'iteration' && record.result !== 'interrupted') worked = true;
    if (record.type === 'stopped' && record.outcome === 'paused' && !worked && used > 0) used -= 1;
  }
  return used;
}

/** Whether the way that the last run ended lets a night resume it, `max-resumes` aside. */
export function isResumable(journal: Journal, now: number): boolean {
  const lastRun = lastRunOf(journal);
  if (lastRun.state !== 'stopped') {
    return lastRun.state === 'unfinished' && journal.findLast((record) => record.type === 'request')?.kind !== 'stop';
  }
  const { outcome, cause, resumeAt } = lastRun.stop;
  if (outcome === 'paused') return resumeAt === undefined || Date.parse(resumeAt) <= now;
  return outcome === 'limit' || cause === 'signal';
}
