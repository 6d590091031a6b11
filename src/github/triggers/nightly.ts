import { createHash } from 'node:crypto';
import type { Config } from '../../config/schema.ts';
import { statePaths } from '../../journal/paths.ts';
import { awaitsChecks } from '../../journal/runs.ts';
import { InputError, messageOf } from '../../text/error.ts';
import { isOwn, isProblemReport, MARKER_START, reportProblem } from '../api/comments.ts';
import { loadAll } from '../api/paging.ts';
import {
  type Comment,
  ISSUE_FIELDS,
  type Issue,
  lastLabelling,
  type Pull,
  pullFields,
  withAllComments,
} from '../api/queries.ts';
import { loadSettings } from '../api/settings.ts';
import { CHECK_STATE_FIELDS, checksOf, summaryOf, type WithChecks } from '../checks/rollup.ts';
import { parseCommand } from '../commands.ts';
import type { GitHubContext } from '../context.ts';
import { identify, routineBranch } from '../names.ts';
import { answerCommands } from '../requests/answers.ts';
import { deadRunOf, nightlyRequest } from '../requests/night.ts';
import { postsOf } from '../requests/posts.ts';
import { pendingRequests, refusalOf } from '../requests/queue.ts';
import { loadStored, type Stored } from '../requests/stored.ts';
import { isViewStale } from '../views/status.ts';
import { takeInIssue } from './intake.ts';
import { openPull, pullsFrom } from './opening.ts';
import { findPlace } from './place.ts';

// A night only makes up for lost events, and asks about every open pull request.
const RECENT_REVIEWS = 20;

/** One line of the morning's report. */
export interface Finding {
  /** "#12", or a routine's name. */
  subject: string;
  title: string;
  stored?: Stored;
  /** `deferred` had work, and no room under `max-nightly-prs`. */
  tonight: 'runs' | 'deferred' | 'rests';
  problem?: string;
}

export interface Sweep {
  prs: number[];
  findings: Finding[];
  config: Config;
}

/** Finds all that is waiting for a run, whatever events were lost. One broken thing does not stop the others. */
export async function sweep(context: GitHubContext, runId: string, now: Date): Promise<Sweep> {
  const { github } = context;
  const { config, fault } = await loadSettings(github, context.overrides);
  if (!config) throw new InputError(fault);
  const result: Sweep = { prs: [], findings: [], config };

  /** `find` says whether there is work, and `start` gives its pull request. */
  const consider = async (
    finding: Omit<Finding, 'tonight'>,
    find: () => Promise<(() => Promise<number | undefined>) | undefined>,
  ): Promise<void> => {
    try {
      const start = await find();
      const hasRoom = result.prs.length < config['max-nightly-prs'];
      const number = start && hasRoom ? await start() : undefined;
      if (number && !result.prs.includes(number)) result.prs.push(number);
      const tonight = number ? 'runs' : start && !hasRoom ? 'deferred' : 'rests';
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
    const { pull } = stored;
    return consider({ subject: `#${pull.number}`, title: pull.title, stored }, async () => {
      if (stored.fault) throw new InputError(stored.fault);
      await answerCommands(context, stored);
      if (refusalOf(pull, context.defaultBranch)) return undefined;
      const night = { id: runId, now: now.getTime(), checks: summaryOf(checksOf(pull as Pull & WithChecks, context)) };
      const hasWork =
        (await pendingRequests(github, stored, config)).length > 0 ||
        (await nightlyRequest(github, stored, config, night)) ||
        deadRunOf(stored, config) ||
        (isViewStale(pull.body, stored.journal) && !awaitsChecks(stored.journal));
      return hasWork ? async () => pull.number : undefined;
    });
  };
  for (const stored of all.filter(({ pull }) => !couldNotStart(pull))) await considerPull(stored);

  const identities = pulls.map(identify);
  const labelled = await loadAll<Issue>(
    github,
    (paging) => `issues(${paging}, states: OPEN, labels: [${JSON.stringify(config.label)}], ${oldestFirst})`,
    ISSUE_FIELDS,
  );
  for (const issue of labelled.filter(({ number }) => !identities.some((identity) => identity.issue === number))) {
    await consider({ subject: `#${issue.number}`, title: issue.title }, () => missedLabel(context, config, issue));
  }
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

/** Its last job said so, and no run has ended since. */
function couldNotStart({ comments }: Pull): boolean {
  const isEnd = (comment: Comment): boolean => isOwn(comment) && comment.body.startsWith(`${MARKER_START}end:`);
  return comments.nodes.findLastIndex(isProblemReport) > comments.nodes.findLastIndex(isEnd);
}

function mayBeRalphs(pull: Pull): boolean {
  return (
    !identify(pull).isAdopted ||
    pull.body.includes(MARKER_START) ||
    postsOf(pull).some(({ comment }) => parseCommand(comment.body))
  );
}

async function missedLabel(
  context: GitHubContext,
  config: Config,
  issue: Issue,
): Promise<(() => Promise<number | undefined>) | undefined> {
  const labelling = lastLabelling(issue, config.label);
  if (!labelling) return undefined;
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
  return async () => {
    const { prs, problem } = await takeInIssue(context, { ...config, config }, issue, {
      by,
      at,
      title: issue.title,
      body: issue.body,
    });
    if (problem) throw new InputError(problem);
    return prs[0];
  };
}

async function dueRoutine(
  { github, defaultBranch }: GitHubContext,
  config: Config,
  name: string,
  goal: string,
  now: Date,
): Promise<(() => Promise<number>) | undefined> {
  const branch = routineBranch(config['branch-prefix'], name, now);
  if ((await pullsFrom(github, branch)).length > 0) return undefined;
  const intro = `The nightly routine \`${name}\`, from Ralph's configuration.`;
  return () =>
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
}
