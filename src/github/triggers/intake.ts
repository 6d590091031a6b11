import { type Config, USUAL_PREFIX } from '../../config/schema.ts';
import { statePaths } from '../../journal/paths.ts';
import { tasksOfIssue } from '../../plan/read.ts';
import { InputError, messageOf } from '../../text/error.ts';
import { plural } from '../../text/format.ts';
import { withoutCodeBlocks, withoutHiddenText } from '../../text/hidden.ts';
import { oneLine } from '../../text/visible.ts';
import { type Actor, isBot, isTrusted } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { markedComments, type Problem, postOnce, problemKey, reportProblem } from '../api/comments.ts';
import { statusOf, unlessMissing } from '../api/failures.ts';
import { type Issue, withAllComments } from '../api/queries.ts';
import type { Settings } from '../api/settings.ts';
import { type GitHubContext, NOTHING, type Routing } from '../context.ts';
import { openSubIssues, parentSection, readLinked, writersComments } from './linked.ts';
import { openPull } from './opening.ts';
import { findPlace } from './place.ts';

/** A label put on an issue, with the issue's text as it stood then. */
export interface Labelling {
  by: Actor | null | undefined;
  at: string;
  title: string;
  body: string;
  /** The issue that has the label, when this is a sub-issue of it. */
  parent?: Issue;
}

/** Turns a labelled issue into a pull request, or finds the one that it has. `isNew` is false for the latter. */
export async function takeInIssue(
  context: GitHubContext,
  settings: Settings,
  issue: Issue,
  labelling: Labelling,
): Promise<Routing & { isNew?: boolean }> {
  const prefix = settings.config?.['branch-prefix'] ?? USUAL_PREFIX;
  const place = await findPlace(context, prefix, issue.number, labelling.at);
  if (place.open) return { prs: [place.open] };
  if (!place.branch) {
    context.log(`Issue ${issue.number}: this label has had its pull request. Label it again to start afresh.`);
    return NOTHING;
  }
  if (await refuseLabel(context, settings, issue, labelling)) return NOTHING;
  return { ...(await openOrReport(context, settings, issue, labelling, place.branch)), isNew: true };
}

/** Undefined for the label of a writer or a trusted bot. */
export async function refusalOfLabel(
  github: GitHub,
  settings: Pick<Settings, 'trusted-bots'>,
  issue: Issue,
  { by, at }: Pick<Labelling, 'by' | 'at'>,
): Promise<Problem | undefined> {
  const isByBot = Boolean(by && isBot(by));
  const message = isByBot
    ? `The bot ${by?.login.replace(/\[bot]$/, '')} added the label, and is not in "trusted-bots".`
    : `${by?.login ?? 'Someone'} added the label but has no write access to this repository.`;
  // A refusal holds when that person is later given access.
  const wasRefused = markedComments(issue.comments.nodes, problemKey({ message, occasion: at })).length > 0;
  if (!wasRefused && (await isTrusted(github, by, settings['trusted-bots']))) return undefined;
  const later = isByBot ? ' To have its labels obeyed from now on, add it to `trusted-bots` in the configuration.' : '';
  return { message, occasion: at, next: `Someone with write access can remove the label and add it again.${later}` };
}

/** Says so on the issue, if the label is not to be obeyed. */
export async function refuseLabel(
  context: GitHubContext,
  settings: Pick<Settings, 'trusted-bots'>,
  issue: Issue,
  labelling: Pick<Labelling, 'by' | 'at'>,
): Promise<boolean> {
  const refusal = await refusalOfLabel(context.github, settings, issue, labelling);
  if (refusal) await refuse(context, issue, refusal);
  return refusal !== undefined;
}

/** What a person can fix is said on the issue. */
export async function openOrReport(
  context: GitHubContext,
  { config, fault }: Pick<Settings, 'config' | 'fault'>,
  issue: Issue,
  labelling: Labelling,
  branch: string,
): Promise<Routing> {
  try {
    if (!config) throw new InputError(fault);
    return { prs: [await open(context, config, issue, labelling, branch)] };
  } catch (error) {
    if (!(error instanceof InputError) && statusOf(error) !== 403) throw error;
    const advice =
      error instanceof InputError ? '' : '. The token needs write permission for contents, issues and pull-requests.';
    const problem = messageOf(error) + advice;
    const next = labelling.parent
      ? `Fix that. Then remove the label from #${labelling.parent.number} and add it again, or leave it to the nightly run.`
      : 'Fix that. Then remove the label and add it again.';
    await refuse(context, issue, { message: problem, occasion: labelling.at, next });
    return { prs: [], problem };
  }
}

function refuse({ github, log }: GitHubContext, { number }: Issue, problem: Problem): Promise<void> {
  log(`Issue ${number}: ${problem.message}`);
  return reportProblem(github, number, problem);
}

async function open(
  { github, defaultBranch, log }: GitHubContext,
  config: Config,
  issue: Issue,
  labelling: Labelling,
  branch: string,
): Promise<number> {
  const { parent } = labelling;
  const title = oneLine(labelling.title);
  const body = withoutHiddenText(labelling.body);
  // A sub-issue may start days after the label, and what writers have added by then counts.
  const earlier = (await withAllComments(github, issue)).comments.nodes.filter(
    ({ createdAt }) => parent || Date.parse(createdAt) <= Date.parse(labelling.at),
  );
  const comments = await writersComments(github, earlier, '##');
  const parts = parent ? [] : await openSubIssues(github, issue.number);
  if (!body && comments.length === 0 && parts.length === 0) {
    throw new InputError('The issue is empty. Describe the goal in its body, or list the tasks there as checkboxes.');
  }

  const tasks = tasksOfIssue(body);
  const withBase = parent && !baseNamedIn(body) ? withoutHiddenText(parent.body) : body;
  const typed = baseNamedIn(withBase);
  // In lower case it may be about anything, such as an image.
  const isMeant =
    typed &&
    (/^\W*B(ase|ASE)\W*:/m.test(withBase) ||
      (await unlessMissing(github.rest.git.getRef({ ...github.repo, ref: `heads/${typed}` }))));
  const named = isMeant ? typed : undefined;
  const base = named ?? config.base ?? defaultBranch;
  const linked = await readLinked(github, [issue.number, parent?.number], [...parts, body, ...comments].join('\n\n'));
  const ofParts =
    parts.length > 0 && `## Sub-issues\n\nThese are parts of this goal, and are still open: ${parts.join(', ')}.`;
  const context = parent ? await parentSection(github, parent) : ofParts;
  const staysOpen = `This goes into \`${base.replaceAll('`', '')}\`, which is not the default branch, so the merge will not close the issue. Close it by hand.`;
  const intro = [
    base === defaultBranch ? `Closes #${issue.number}` : `For #${issue.number}. ${staysOpen}`,
    parent && `Part of #${parent.number}.`,
    linked.note,
  ];
  const number = await openPull(github, {
    branch,
    base,
    baseIsFrom: named && `the line "Base:" in the ${withBase === body ? '' : 'parent '}issue`,
    paths: statePaths(`issue-${issue.number}`),
    title,
    intro: intro.filter(Boolean).join('\n\n'),
    spec: [`# ${title}`, body, ...comments, context, ...linked.sections].filter(Boolean).join('\n\n'),
    plan: tasks && `# Plan\n\n${tasks}`,
    by: labelling.by?.login,
    epic: parent?.number,
    signsOff: config['sign-off'],
  });
  if (parts.length > 0) {
    const note = `This issue has ${plural(parts.length, 'open sub-issue')}, and #${number} takes them on together. For a pull request for each, close that one and add the label \`${config.label}:split\` here.`;
    await postOnce(github, issue.number, `parts:${number}`, note, issue.comments.nodes).catch((error: unknown) =>
      log(`The issue could not be told of ${config.label}:split: ${messageOf(error)}`),
    );
  }
  // A label subscribes no one, and an assignment does.
  const assignees = labelling.by && !isBot(labelling.by) ? [labelling.by.login] : [];
  if (assignees.length > 0)
    await github.rest.issues
      .addAssignees({ ...github.repo, issue_number: number, assignees, request: { patience: 1000 } })
      .catch((error: unknown) => log(`The pull request could not be assigned: ${messageOf(error)}`));
  return number;
}

/** The branch in a line `Base: BRANCH` outside code, which may be in bold or in backticks. */
export function baseNamedIn(body: string): string | undefined {
  // An issue form puts a field's value under its label.
  const prose = withoutCodeBlocks(body).replace(/^#+ Base(?: branch)? *\n\s*/im, 'base: ');
  return /^ {0,3}(?:\*\*|__)?Base(?:\*\*|__)?:(?:\*\*|__)?[^\S\n]*`?([\w./+@-]*\w)`?\.?[^\S\n]*$/im.exec(prose)?.[1];
}
