import { createHash } from 'node:crypto';
import type { Config } from '../../config/schema.ts';
import { statePaths } from '../../journal/paths.ts';
import { awaitsChecks } from '../../journal/runs.ts';
import { InputError, messageOf } from '../../text/error.ts';
import type { GitHub } from '../api/client.ts';
import { couldNotStart, MARKER_START, reportProblem } from '../api/comments.ts';
import { loadAll } from '../api/paging.ts';
import {
  hasLabel,
  ISSUE_FIELDS,
  type Issue,
  lastLabelling,
  type Pull,
  pullFields,
  withAllComments,
} from '../api/queries.ts';
import { loadSettings } from '../api/settings.ts';
import { loadBudget, whyNoMoney } from '../budget/cap.ts';
import { CHECK_STATE_FIELDS, checksOf, summaryOf, type WithChecks } from '../checks/rollup.ts';
import { parseCommand } from '../commands.ts';
import type { GitHubContext } from '../context.ts';
import { identify, routineBranch } from '../names.ts';
import { answerCommands } from '../requests/answers.ts';
import { loadFeedback, mayHaveRemarks } from '../requests/feedback.ts';
import { isSplit, isSplitByWriter, labelBehind, splitLabels } from '../requests/label.ts';
import { deadRunOf, nightlyRequest } from '../requests/night.ts';
import { postsOf, postUrl } from '../requests/posts.ts';
import { isRalphsPull, pendingRequests, refusalOf } from '../requests/queue.ts';
import { hasRulesToWrite } from '../requests/rules.ts';
import { loadStored, type Stored } from '../requests/stored.ts';
import { isViewStale } from '../views/status.ts';
import { takeInIssue } from './intake.ts';
import type { Finding, Sweep } from './morning-report.ts';
import { sweepEpic } from './nightly-epic.ts';
import { openPull, pullsFrom } from './opening.ts';
import { findPlace } from './place.ts';

// A night only makes up for lost events, and asks about every open pull request.
const RECENT_REVIEWS = 20;

/** `start` gives its pull request. Work that `isFree` starts no agent, or is owed an answer even with no money left. */
interface Work {
  start(): Promise<number | undefined>;
  isFree?: boolean;
}

/** Finds all that is waiting for a run, whatever events were lost. One broken thing does not stop the others. */
export async function sweep(context: GitHubContext, runId: string, now: Date): Promise<Sweep> {
  const { github } = context;
  const { config, fault } = await loadSettings(github, context);
  if (!config) throw new InputError(fault);
  const budget = await loadBudget(github, config, now);
  const result: Sweep = { prs: [], findings: [], config, budget };

  const consider = async (finding: Omit<Finding, 'tonight'>, find: () => Promise<Work | undefined>): Promise<void> => {
    try {
      const work = await find();
      const hasRoom = result.prs.length < config['max-nightly-prs'];
      const obstacle = whyNoMoney(budget) && !work?.isFree ? 'capped' : hasRoom ? undefined : 'deferred';
      const number = obstacle ? undefined : await work?.start();
      if (number && !result.prs.includes(number)) result.prs.push(number);
      const tonight = number ? 'runs' : (work && obstacle) || 'rests';
      if (finding.stored || tonight !== 'rests') result.findings.push({ ...finding, tonight });
    } catch (error) {
      result.findings.push({ ...finding, tonight: 'rests', problem: messageOf(error) });
    }
  };

  const oldestFirst = 'orderBy: { field: CREATED_AT, direction: ASC }';
  const open = await loadAll<Pull & WithChecks>(
    github,
    (paging) => `pullRequests(${paging}, states: OPEN, ${oldestFirst})`,
    `${pullFields(RECENT_REVIEWS)} ${CHECK_STATE_FIELDS}`,
  );
  const pulls: Pull[] = [];
  for (const pull of open.filter((one) => !one.isCrossRepository)) pulls.push(await withAllComments(github, pull));
  const all = await loadStored(github, pulls.filter(mayBeRalphs));
  const considerPull = (stored: Stored): Promise<void> => {
    const { pull, journal } = stored;
    const finding: Omit<Finding, 'tonight'> = { subject: `#${pull.number}`, title: pull.title, stored };
    return consider(finding, async () => {
      if (stored.fault) throw new InputError(stored.fault);
      await answerCommands(context, stored);
      if (refusalOf(pull, context.defaultBranch)) return undefined;
      const night = { id: runId, now: now.getTime(), checks: summaryOf(checksOf(pull as Pull & WithChecks, context)) };
      finding.lostLabel = (await labelBehind(github, stored, config)).lost;
      const start = async (): Promise<number> => pull.number;
      if ((await pendingRequests(github, stored, config)).length > 0) return { start, isFree: true };
      const isStale = isViewStale(pull.body, journal);
      if (await nightlyRequest(github, stored, config, night))
        return { start, isFree: isStale || (awaitsChecks(journal) && night.checks === 'passed') };
      if (deadRunOf(stored, config) || isStale || (await hasRulesToWrite(github, stored)))
        return { start, isFree: true };
      finding.unanswered = await unansweredOn(github, stored, config);
      return undefined;
    });
  };
  for (const stored of all.filter(({ pull }) => !couldNotStart(pull))) await considerPull(stored);

  const identities = pulls.map(identify);
  const labels = JSON.stringify([config.label, ...splitLabels(config.label)]);
  const labelled = await loadAll<Issue>(
    github,
    (paging) => `issues(${paging}, states: OPEN, labels: ${labels}, ${oldestFirst})`,
    ISSUE_FIELDS,
  );
  for (const issue of labelled.filter(({ number }) => !identities.some((identity) => identity.issue === number))) {
    await consider({ subject: `#${issue.number}`, title: issue.title }, () => missedLabel(context, config, issue));
  }
  for (const issue of labelled.filter((one) => isSplit(one, config.label))) await sweepEpic(context, result, issue);
  for (const [name, goal] of Object.entries(config.routines ?? {})) {
    if (identities.some(({ routine }) => routine === name)) continue;
    await consider({ subject: name, title: goal }, () => dueRoutine(context, config, name, goal, now));
  }
  // These get what room is left, in another order each night, so that one which stays broken keeps out no other.
  const lot = ({ pull }: Stored): string => createHash('sha1').update(`${runId} ${pull.number}`).digest('hex');
  const failed = all.filter(({ pull }) => couldNotStart(pull)).sort((a, b) => lot(a).localeCompare(lot(b)));
  for (const stored of failed) await considerPull(stored);
  return result;
}

async function unansweredOn(github: GitHub, stored: Stored, config: Config): Promise<Finding['unanswered']> {
  if (!isRalphsPull(stored) || !mayHaveRemarks(stored, ['comment', 'review', 'reply'])) return [];
  const { unanswered } = await loadFeedback(github, stored, config['trusted-bots']);
  return unanswered.map(({ kind, comment }) => ({
    by: String(comment.author?.login),
    url: postUrl(github.webUrl, stored.pull.number, kind, comment),
  }));
}

function mayBeRalphs(pull: Pull): boolean {
  return (
    !identify(pull).isAdopted ||
    pull.body.includes(MARKER_START) ||
    postsOf(pull).some(({ comment }) => parseCommand(comment.body))
  );
}

async function missedLabel(context: GitHubContext, config: Config, issue: Issue): Promise<Work | undefined> {
  const labelling = lastLabelling(issue, config.label);
  if (!labelling || !hasLabel(issue, config.label) || (await isSplitByWriter(context.github, issue, config)))
    return undefined;
  const { createdAt: at, actor: by } = labelling;
  const place = await findPlace(context, config['branch-prefix'], issue.number, at);
  if (!place.branch) return undefined;

  // The writer agreed to the text as it stood then, and that text is gone.
  const edits = [
    issue.lastEditedAt,
    ...issue.timelineItems.nodes.filter(({ label }) => !label).map(({ createdAt }) => createdAt),
  ];
  if (edits.some((editedAt) => editedAt && editedAt > at)) {
    const message = 'The issue was edited after it was labelled.';
    await reportProblem(context.github, issue.number, {
      message,
      occasion: at,
      next: 'Read it again. Then remove the label and add it again.',
    });
    throw new InputError(`${message} Label it again.`);
  }
  const start = async (): Promise<number | undefined> => {
    const { prs, problem } = await takeInIssue(context, { ...config, config }, issue, {
      by,
      at,
      title: issue.title,
      body: issue.body,
    });
    if (problem) throw new InputError(problem);
    return prs[0];
  };
  return { start };
}

async function dueRoutine(
  { github, defaultBranch }: GitHubContext,
  config: Config,
  name: string,
  goal: string,
  now: Date,
): Promise<Work | undefined> {
  const branch = routineBranch(config['branch-prefix'], name, now);
  if ((await pullsFrom(github, branch)).length > 0) return undefined;
  const intro = `The nightly routine \`${name}\`, from Ralph's configuration.`;
  const start = (): Promise<number> =>
    openPull(github, {
      branch,
      base: config.base ?? defaultBranch,
      paths: statePaths(name),
      title: `Routine: ${name}`,
      intro,
      spec: `# ${name}\n\n${goal}`,
      plan: undefined,
      signsOff: config['sign-off'],
    });
  return { start };
}
