import type { Config } from '../../config/schema.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Request } from '../../journal/inbox.ts';
import type { Stop } from '../../journal/outcome.ts';
import { awaitsChecks, hasEndedDone, isResumable, lastRunOf, resumesUsed, spentRequests } from '../../journal/runs.ts';
import type { GitHub } from '../api/client.ts';
import type { Summary } from '../checks/rollup.ts';
import { labelBehind } from './label.ts';
import { isWanted, standingStop } from './queue.ts';
import type { Queue } from './spent.ts';
import { spentOn } from './spent.ts';

// What a night does for a pull request that no one has asked anything of.

/** A night acts once on each way that a commit's checks may stand. */
function checksRequestId(commit: string, summary: Summary | undefined): string {
  return summary === 'failed' ? `checks:${commit}` : `checks:${commit}:${summary}`;
}

/** The request that a night makes of this pull request, if it makes one. */
export async function nightlyRequest(
  github: GitHub,
  queue: Queue,
  config: Config,
  night: { id: string; now: number; checks: Summary | undefined },
): Promise<Request | undefined> {
  const { pull, journal } = queue;
  if (resumesUsed(journal) >= config['max-resumes'] || (await labelBehind(github, queue, config)).lost)
    return undefined;
  const isForChecks = checksAskForRun(queue, night.checks);
  const id = isForChecks
    ? checksRequestId(pull.headRefOid, night.checks)
    : isResumable(journal, night.now) && `schedule:${night.id}`;
  return id && !spentOn(queue).has(id) && (await isWanted(github, pull)) && !(await hasLostStop(github, queue))
    ? { id, kind: 'schedule' }
    : undefined;
}

/** Finished work is taken up again when its checks are not as the last run left them. */
function checksAskForRun({ pull, journal }: Queue, checks: Summary | undefined): boolean {
  if (hasEndedDone(journal)) return checks === 'failed' || checks === 'held';
  const lastRun = lastRunOf(journal);
  if (!awaitsChecks(journal) || lastRun.state !== 'stopped') return false;
  const isOtherCommit = (lastRun.stop.head ?? pull.headRefOid) !== pull.headRefOid;
  return checks === 'passed' || checks === 'failed' || (checks === 'held' && isOtherCommit);
}

/** How the last run ended, when it is unfinished and `nightlyRequest` will never resume it. */
export function deadRunOf({ journal }: Queue, config: Config): Stop | undefined {
  if (lastRunOf(journal).state !== 'unfinished') return undefined;
  const last = recordsOf(journal, 'request').at(-1);
  if (last?.kind === 'stop') return { outcome: 'stopped', cause: 'asked', reason: `${last.by} asked Ralph to stop.` };
  const isUsedUp = resumesUsed(journal) >= config['max-resumes'];
  const why = isUsedUp ? `max-resumes (${config['max-resumes']}) is used up` : 'the nightly run may not resume it';
  return { outcome: 'waiting', reason: `The last run's job did not record its end, and ${why}.` };
}

/** The last word was a `stop`, whose record has been lost. It still holds. */
async function hasLostStop(github: GitHub, queue: Queue): Promise<boolean> {
  const stop = await standingStop(github, queue);
  return stop !== undefined && !spentRequests(queue.journal).has(stop.id);
}
