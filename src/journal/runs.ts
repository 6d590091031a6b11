import { isPersonsRequest, recordsOf, since } from './history.ts';
import type { Stop } from './outcome.ts';
import type { IterationRecord, Journal } from './records.ts';

// Questions about runs and requests that the journal answers.

export type LastRun = { state: 'new' } | { state: 'unfinished' } | { state: 'stopped'; stop: Stop & { head?: string } };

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

/** The tasks are done, and the last run did not see the repository's CI pass. */
export function awaitsChecks(journal: Journal): boolean {
  const lastRun = lastRunOf(journal);
  return lastRun.state === 'stopped' && lastRun.stop.outcome === 'waiting' && lastRun.stop.cause === 'checks';
}

export function spentRequests(journal: Journal): Set<string> {
  const others = recordsOf(journal, 'spent').flatMap(({ ids }) => ids);
  return new Set([...recordsOf(journal, 'request').map(({ id }) => id), ...others]);
}

/** Scheduled runs since a person's last request. One that met a usage limit before it cost anything is free. */
export function resumesUsed(journal: Journal): number {
  let used = 0;
  let worked = false;
  for (const record of since(journal, isPersonsRequest)) {
    if (record.type === 'request') {
      used += 1;
      worked = false;
    }
    if (record.type === 'attempt' || (record.type === 'iteration' && !wasFree(record))) worked = true;
    if (record.type === 'stopped' && record.outcome === 'paused' && !worked && used > 0) used -= 1;
  }
  return used;
}

function wasFree({ result, cost, tokens, worked }: IterationRecord): boolean {
  return result === 'interrupted' && !cost && !worked && !Object.values(tokens ?? {}).some(Boolean);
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
