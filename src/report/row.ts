import type { Stored } from '../github/requests/stored.ts';
import { nextStep } from '../github/views/status.ts';
import { recordsOf, unjudgedAttempts } from '../journal/history.ts';
import { isLeftToTheNight, type Outcome } from '../journal/outcome.ts';
import { overviewOf } from '../journal/overview.ts';
import type { Evidence, IterationRecord, Journal } from '../journal/records.ts';
import { ticks } from '../journal/result.ts';
import { lastRunOf } from '../journal/runs.ts';
import { plural } from '../text/format.ts';
import { groupBy } from '../text/group.ts';
import { oneLine } from '../text/visible.ts';
import type { Listed, Talk } from './listed.ts';

/** One pull request, as `--json` has it. What is not known is null. Times are ISO times, and costs US dollars. */
export interface Row {
  repository: string;
  number: number;
  title: string;
  url: string;
  state: 'open' | 'merged' | 'closed';
  /** Of its last run. Null while that goes on, and before the first. */
  outcome: Outcome | null;
  cost: number | null;
  /** Some of its iterations have no cost, so that is only a part. */
  isCostPartial: boolean;
  /** Those that built most of it. */
  agent: string | null;
  model: string | null;
  openedAt: string;
  endedAt: string | null;
  secondsToReady: number | null;
  reviewRounds: number;
  /** Whether a person pushed to it. Null for one that was a person's to begin with. */
  wasPushedTo: boolean | null;
  tasks: { done: number; total: number };
  /** The agents that were started to build its tasks, and the ticks that they earned. */
  attempts: number;
  ticks: number;
  evidence: Record<Evidence, number>;
  /** Why its runs could not go on without a person, as codes. */
  stalls: string[];
  needs: Need | null;
}

export interface Need {
  why: string;
  /** Markdown. */
  next: string;
  since: string;
}

// A job lasts six hours at most, and the next night resumes one that died.
const OVERDUE_MS = 31 * 3_600_000;
const OWN_COMMIT = /^chore\(ralph\): |^Ralph-Iteration: /m;
const OF_REVIEWERS = ['thread', 'change-request', 'guidance'];
const CONTINUE = 'Comment `/ralph continue`.';

export function rowOf(repository: string, stored: Stored<Listed>, talk: Talk | undefined, now: number): Row {
  const { pull, journal, tasks, fault } = stored;
  const overview = overviewOf(tasks, journal);
  const iterations = recordsOf(journal, 'iteration');
  const builds = iterations.filter(({ phase }) => phase === 'build');
  const lastRun = lastRunOf(journal);
  const isLost = fault !== undefined || (iterations.length === 0 && hasBeenWorkedOn(pull, journal));
  const cost = isLost ? undefined : overview.totals.cost;
  const count = (kind: Evidence): number => overview.tasks.filter(({ evidence }) => evidence === kind).length;
  const isOpen = pull.state === 'OPEN';
  return {
    repository,
    number: pull.number,
    title: oneLine(pull.title),
    url: pull.url,
    state: ({ OPEN: 'open', MERGED: 'merged', CLOSED: 'closed' } as const)[pull.state],
    outcome: lastRun.state === 'stopped' ? lastRun.stop.outcome : null,
    cost: cost ?? null,
    isCostPartial:
      cost !== undefined && [...iterations, ...unjudgedAttempts(journal)].some((one) => one.cost === undefined),
    agent: commonest(builds, 'agent'),
    model: commonest(builds, 'model'),
    openedAt: pull.createdAt,
    endedAt: isOpen ? null : pull.closedAt,
    secondsToReady: secondsToReady(stored),
    reviewRounds: reviewRounds(journal),
    wasPushedTo: pull.isAdopted
      ? null
      : pull.commits.nodes.some(({ commit }) => commit.parents.totalCount < 2 && !OWN_COMMIT.test(commit.message)),
    tasks: { done: overview.done, total: overview.total },
    attempts: builds.length,
    ticks: builds.filter(({ result }) => ticks(result)).length,
    evidence: { proven: count('proven'), checked: count('checked'), unverified: count('unverified') },
    stalls: recordsOf(journal, 'stopped').flatMap(({ outcome, cause }) =>
      ['stalled', 'waiting', 'error'].includes(outcome) && cause !== 'approval' ? (cause ?? outcome) : [],
    ),
    needs: isOpen && !pull.isInMergeQueue ? needOf(stored, talk, now) : null,
  };
}

function hasBeenWorkedOn({ isDraft, commits }: Listed, journal: Journal): boolean {
  return (
    (journal.length === 0 && !isDraft) ||
    commits.nodes.some(({ commit }) => commit.message.includes('Ralph-Iteration: '))
  );
}

function commonest(records: readonly IterationRecord[], key: 'agent' | 'model'): string | null {
  const groups = groupBy(records, (record) => record[key]);
  return [...groups].sort(([, one], [, other]) => other.length - one.length)[0]?.[0] ?? null;
}

/** From the label, or else from the opening, which follows it. */
function secondsToReady({ pull, journal, issue }: Stored<Listed>): number | null {
  const readyAt = recordsOf(journal, 'stopped').find(({ outcome }) => outcome === 'done')?.at;
  const label = issue?.timelineItems.nodes.findLast((event) => event.label && event.createdAt <= pull.createdAt);
  const seconds = (Date.parse(readyAt ?? '') - Date.parse(label?.createdAt ?? pull.createdAt)) / 1000;
  return seconds >= 0 && !pull.isAdopted ? Math.round(seconds) : null;
}

/** The runs that took up what reviewers had said. */
function reviewRounds(journal: Journal): number {
  let run = 0;
  const runs = new Set<number>();
  for (const record of journal) {
    if (record.type === 'stopped') run += 1;
    if (record.type === 'task' && OF_REVIEWERS.includes(record.origin)) runs.add(run);
  }
  return runs.size;
}

function needOf({ pull, journal, fault }: Stored<Listed>, talk: Talk | undefined, now: number): Need | null {
  const lastRun = lastRunOf(journal);
  const since = journal.flatMap((record) => ('at' in record && record.at) || []).at(-1) ?? pull.createdAt;
  if (fault) return { why: fault, next: '', since: pull.updatedAt };
  if (talk?.problemAt)
    return { why: 'Its last job could not start.', next: 'Its last comment says why.', since: talk.problemAt };

  const stop = lastRun.state === 'stopped' ? lastRun.stop : undefined;
  if (!stop || isLeftToTheNight(stop)) {
    const due = Math.max(Date.parse(since), Date.parse(stop?.resumeAt ?? since));
    const isOverdue = now - due > OVERDUE_MS && stop?.cause !== 'max-monthly-cost';
    return isOverdue ? { why: 'No night has taken it up again.', next: CONTINUE, since } : null;
  }
  const [first] = talk?.unanswered ?? [];
  const unanswered = first ? `It has ${plural(talk?.unanswered.length ?? 0, 'unanswered comment')}. ` : '';
  if (stop.outcome === 'done' && first) return { why: unanswered.trim(), next: CONTINUE, since: first };
  if (stop.outcome === 'done') return { why: 'It is ready.', next: 'Review and merge.', since };
  const why = stop.cause === 'question' ? `It asks: ${stop.detail}` : stop.reason;
  return { why: unanswered + oneLine(why, 300), next: nextStep(stop), since };
}
