import { type Config, USUAL_PREFIX } from '../../config/schema.ts';
import { statePaths } from '../../journal/paths.ts';
import { tasksOfIssue } from '../../plan/read.ts';
import { InputError, messageOf } from '../../text/error.ts';
import { withoutCodeBlocks, withoutHiddenText } from '../../text/hidden.ts';
import { oneLine } from '../../text/visible.ts';
import { type Actor, isBot, isTrusted } from '../api/access.ts';
import { markedComments, problemKey, reportProblem } from '../api/comments.ts';
import { statusOf, unlessMissing } from '../api/failures.ts';
import { type Issue, withAllComments } from '../api/queries.ts';
import type { Settings } from '../api/settings.ts';
import { type GitHubContext, NOTHING, type Routing } from '../context.ts';
import { readLinked, writersComments } from './linked.ts';
import { openPull } from './opening.ts';
import { findPlace } from './place.ts';

/** A label put on an issue, with the issue's text as it stood then. */
export interface Labelling {
  by: Actor | null | undefined;
  at: string;
  title: string;
  body: string;
}

/** Turns a labelled issue into a pull request, or finds the one that it has. `isNew` is false for the latter. */
export async function takeInIssue(
  context: GitHubContext,
  settings: Settings,
  issue: Issue,
  labelling: Labelling,
): Promise<Routing & { isNew?: boolean }> {
  const { github, log } = context;
  const { by, at } = labelling;
  const refuse = async (message: string, next: string): Promise<void> => {
    log(`Issue ${issue.number}: ${message}`);
    await reportProblem(github, issue.number, { message, occasion: at, next });
  };
  const relabel = 'Then remove the label and add it again.';
  const place = await findPlace(context, settings.config?.['branch-prefix'] ?? USUAL_PREFIX, issue.number, at);
  if (place.open) return { prs: [place.open] };
  if (!place.branch) {
    log(`Issue ${issue.number}: this label has had its pull request. Label it again to start afresh.`);
    return NOTHING;
  }
  const isByBot = Boolean(by && isBot(by));
  const message = isByBot
    ? `The bot ${by?.login.replace(/\[bot]$/, '')} added the label, and is not in "trusted-bots".`
    : `${by?.login ?? 'Someone'} added the label but has no write access to this repository.`;
  // A refusal holds when that person is later given access.
  const wasRefused = markedComments(issue.comments.nodes, problemKey({ message, occasion: at })).length > 0;
  if (wasRefused || !(await isTrusted(github, by, settings['trusted-bots']))) {
    const later = isByBot
      ? ' To have its labels obeyed from now on, add it to `trusted-bots` in the configuration.'
      : '';
    await refuse(message, `Someone with write access can remove the label and add it again.${later}`);
    return NOTHING;
  }

  try {
    if (!settings.config) throw new InputError(settings.fault);
    return { prs: [await open(context, settings.config, issue, labelling, place.branch)], isNew: true };
  } catch (error) {
    if (!(error instanceof InputError) && statusOf(error) !== 403) throw error;
    const advice =
      error instanceof InputError ? '' : '. The token needs write permission for contents, issues and pull-requests.';
    const problem = messageOf(error) + advice;
    await refuse(problem, `Fix that. ${relabel}`);
    return { prs: [], problem };
  }
}

async function open(
  { github, defaultBranch, log }: GitHubContext,
  config: Config,
  issue: Issue,
  labelling: Labelling,
  branch: string,
): Promise<number> {
  const title = oneLine(labelling.title);
  const body = withoutHiddenText(labelling.body);
  const earlier = (await withAllComments(github, issue)).comments.nodes.filter(
    ({ createdAt }) => Date.parse(createdAt) <= Date.parse(labelling.at),
  );
  const comments = await writersComments(github, earlier, '##');
  if (!body && comments.length === 0) {
    throw new InputError('The issue is empty. Describe the goal in its body, or list the tasks there as checkboxes.');
  }

  const tasks = tasksOfIssue(body);
  const typed = baseNamedIn(body);
  // In lower case it may be about anything, such as an image.
  const isMeant =
    typed &&
    (/^\W*B(ase|ASE)\W*:/m.test(body) ||
      (await unlessMissing(github.rest.git.getRef({ ...github.repo, ref: `heads/${typed}` }))));
  const named = isMeant ? typed : undefined;
  const base = named ?? config.base ?? defaultBranch;
  const linked = await readLinked(github, issue.number, [body, ...comments].join('\n\n'));
  const staysOpen = `This goes into \`${base.replaceAll('`', '')}\`, which is not the default branch, so the merge will not close the issue. Close it by hand.`;
  const intro = [
    base === defaultBranch ? `Closes #${issue.number}` : `For #${issue.number}. ${staysOpen}`,
    linked.note,
  ];
  const number = await openPull(github, {
    branch,
    base,
    baseIsFrom: named && 'the line "Base:" in the issue',
    paths: statePaths(`issue-${issue.number}`),
    title,
    intro: intro.filter(Boolean).join('\n\n'),
    spec: [`# ${title}`, body, ...comments, ...linked.sections].filter(Boolean).join('\n\n'),
    plan: tasks && `# Plan\n\n${tasks}`,
    by: labelling.by?.login,
    signsOff: config['sign-off'],
  });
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
