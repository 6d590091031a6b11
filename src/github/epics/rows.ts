import type { Config } from '../../config/schema.ts';
import { overviewOf } from '../../journal/overview.ts';
import { isResumable, lastRunOf, resumesUsed } from '../../journal/runs.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import { isTrusted } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { couldNotStart, isProblemReport } from '../api/comments.ts';
import { loadEach } from '../api/paging.ts';
import { hasLabel, lastLabelling, type Pull, pullFields, withAllComments } from '../api/queries.ts';
import { costsOf, distinct, sumOf } from '../budget/costs.ts';
import { identify } from '../names.ts';
import { isSplit, lastSplit, splitLabels } from '../requests/label.ts';
import { pullsOf } from '../requests/pulls-of.ts';
import { pendingRequests } from '../requests/queue.ts';
import { loadStored, type Stored } from '../requests/stored.ts';
import { writersComments } from '../triggers/linked.ts';
import { progressText, stateName } from '../views/status.ts';
import { blockageOf, hasMerged, referenceTo } from './blockers.ts';
import { type Epic, isHere, type SubIssue } from './load.ts';
import { outsidersAddition, outsidersEdit, outsidersReopening, type Trusts } from './trust.ts';

/** Where one sub-issue stands. Its texts are Markdown. */
export interface Row {
  sub: SubIssue;
  name: string;
  /** `ready` lacks only its turn, `busy` counts against `max-nightly-prs`, and `stuck` has not started and needs a person. */
  kind: 'ready' | 'busy' | 'stuck' | 'merged' | 'other';
  state: string;
  note?: string;
  pull?: number;
  /** A label has asked for a run of that pull request, which no job has taken up. */
  isDue?: boolean;
  /** Of all its pull requests. Null when their agents reported none. */
  cost?: number | null;
}

type Status = Omit<Row, 'sub' | 'name' | 'cost'>;

interface Reading {
  github: GitHub;
  config: Config;
  epic: Epic;
  trusts: Trusts;
}

export const COULD_NOT_START = '⚠️ Could not start';
const RECENT_REVIEWS = 20;
const code = (label: string): string => inlineMarkdown(`\`${label.replaceAll('`', '')}\``);

/** `known` has pull requests, by issue, that GitHub may not list yet. */
export async function loadRows(
  github: GitHub,
  config: Config,
  epic: Epic,
  known: ReadonlyMap<number, number>,
): Promise<Row[]> {
  const reading: Reading = {
    github,
    config,
    epic,
    trusts: (actor) => isTrusted(github, actor, config['trusted-bots']),
  };
  const listed = epic.subIssues.filter((sub) => isHere(github, sub)).flatMap((sub) => pullsOf(github, sub));
  const numbers = [...new Set([...listed.map(({ number }) => number), ...known.values()])].sort((a, b) => a - b);
  const pulls: Pull[] = [];
  for (const pull of await loadEach<Pull>(github, 'pullRequest', numbers, pullFields(RECENT_REVIEWS)))
    pulls.push(await withAllComments(github, pull));
  const all = await loadStored(github, pulls);

  const rows: Row[] = [];
  for (const sub of epic.subIssues) {
    if (!isHere(github, sub)) {
      const state = sub.state === 'OPEN' ? '➖ Elsewhere' : '➖ Closed';
      const note = sub.state === 'OPEN' ? 'It is in another repository. Label it there.' : undefined;
      rows.push({ sub, name: referenceTo(github, sub), kind: 'other', state, note });
      continue;
    }
    const own = all.filter(({ pull }) => identify(pull).issue === sub.number);
    const name = `#${sub.number} ${inlineMarkdown(sub.title, 60)}`;
    rows.push({ sub, name, cost: costOf(own), ...(await statusOf(reading, sub, own)) });
  }
  return rows;
}

async function statusOf(reading: Reading, sub: SubIssue, own: readonly Stored[]): Promise<Status> {
  const open = own.find(({ pull }) => pull.state === 'OPEN');
  if (open) return ofOpenPull(reading, open);
  const merged = own.findLast(({ pull }) => pull.state === 'MERGED')?.pull;
  if (merged || hasMerged(reading.github, sub)) {
    const note = sub.state === 'OPEN' ? 'The issue is still open. Close it if it is finished.' : undefined;
    return { kind: 'merged', state: '🟣 Merged', pull: merged?.number, note };
  }
  const pull = own.at(-1)?.pull.number;
  if (sub.state === 'CLOSED') {
    const note = sub.stateReason === 'NOT_PLANNED' ? 'As not planned.' : undefined;
    return { kind: 'other', state: '➖ Closed', pull, note };
  }
  if (!pull) return ofUnstarted(reading, sub);
  const note = `Reopen the pull request, or add ${code(reading.config.label)} to the sub-issue to start afresh.`;
  return { kind: 'other', state: '➖ Closed without merging', pull, note };
}

async function ofOpenPull({ github, config }: Reading, stored: Stored): Promise<Status> {
  const { pull, journal, tasks, fault } = stored;
  if (fault) return { kind: 'other', state: '🚨 Error', pull: pull.number, note: inlineMarkdown(fault, 200) };
  const requests = pull.isInMergeQueue ? [] : await pendingRequests(github, stored, config);
  const lastRun = lastRunOf(journal);
  const goesOn = isResumable(journal, Number.POSITIVE_INFINITY) && resumesUsed(journal) < config['max-resumes'];
  const isBusy = requests.length > 0 || lastRun.state === 'unfinished' || goesOn;
  if (lastRun.state === 'new' && !isBusy)
    return { kind: 'other', state: '💤 Idle', pull: pull.number, note: 'Comment `/ralph continue` on it.' };
  const stop = lastRun.state === 'stopped' && requests.length === 0 ? lastRun.stop : undefined;
  const status: Status = {
    kind: isBusy ? 'busy' : 'other',
    pull: pull.number,
    isDue: requests.some(({ kind }) => kind === 'label'),
    // The comment is not written again when a queued job begins.
    state: `${stop ? stateName(lastRun) : '🔄 Started'} · ${progressText(overviewOf(tasks, journal))}`,
    note: stop && (stop.outcome === 'done' ? 'Review and merge.' : inlineMarkdown(stop.reason, 250)),
  };
  return couldNotStart(pull) && requests.length > 0
    ? { ...status, state: COULD_NOT_START, note: 'The pull request says why.' }
    : status;
}

async function ofUnstarted({ github, config, epic, trusts }: Reading, sub: SubIssue): Promise<Status> {
  const stuck = (note: string): Status => ({ kind: 'stuck', state: '💬 Waiting for you', note });
  const labelling = lastSplit(epic.parent, config.label);
  const split = code(labelling?.label?.name ?? `${splitLabels(config.label)[0]}`);
  if (isSplit(sub, config.label)) return { kind: 'other', state: '🔀 Split', note: 'It has a comment of its own.' };
  if (hasLabel(sub, config.label) && (await trusts(lastLabelling(sub, config.label)?.actor)))
    return { kind: 'other', state: '🕒 Queued', note: `Its own label ${code(config.label)} starts it.` };
  if (sub.subIssuesSummary.total > 0)
    return stuck(
      `It has sub-issues of its own. Add ${split} to it to split it too, or ${code(config.label)} for one pull request.`,
    );

  if (labelling) {
    const { createdAt: at } = labelling;
    const doubt =
      (await outsidersAddition(sub, at, trusts)) ??
      (await outsidersEdit(sub, at, trusts)) ??
      (await outsidersReopening(sub, at, trusts));
    if (doubt) return stuck(`${doubt} Read it. Then remove ${split} from #${epic.parent.number} and add it again.`);
  }
  if (!withoutHiddenText(sub.body) && (await writersComments(github, sub.comments.nodes, '')).length === 0)
    return stuck('It is empty. Describe the goal in its body.');
  const blockage = await blockageOf(github, epic, sub, trusts);
  if (blockage?.isStuck) return stuck(blockage.note);
  if (blockage) return { kind: 'other', state: '⛓️ Blocked', note: blockage.note };
  const failed = sub.comments.nodes.findLast(isProblemReport);
  return failed && labelling && failed.createdAt >= labelling.createdAt
    ? { kind: 'ready', state: COULD_NOT_START, note: 'The sub-issue says why. It is tried again at night.' }
    : { kind: 'ready', state: '🕒 Not started' };
}

function costOf(own: readonly Stored[]): Row['cost'] {
  const costs = distinct(
    own.flatMap(({ pull, journalText }) =>
      costsOf({ folder: '', journalText, createdAt: pull.createdAt, comments: pull.comments.nodes }),
    ),
  );
  if (costs.length === 0) return undefined;
  return costs.some(({ dollars }) => dollars !== undefined) ? sumOf(costs) : null;
}
