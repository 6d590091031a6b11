import type { Config } from '../../config/schema.ts';
import { statePaths } from '../../journal/paths.ts';
import { tasksOfIssue } from '../../plan/read.ts';
import { InputError, messageOf } from '../../text/error.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import { oneLine } from '../../text/visible.ts';
import { type Actor, canWrite, fromWriters, isBot } from '../api/access.ts';
import { MARKER_START, markedComments, problemKey, reportProblem } from '../api/comments.ts';
import { statusOf } from '../api/failures.ts';
import { type Issue, withAllComments } from '../api/queries.ts';
import type { Settings } from '../api/settings.ts';
import { parseCommand } from '../commands.ts';
import { type GitHubContext, NOTHING, type Routing } from '../context.ts';
import { issueBranch } from '../names.ts';
import { openPull, pullsFrom } from './opening.ts';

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
  if (by && isBot(by)) {
    log(`Issue ${issue.number} was labelled by a bot, which starts nothing.`);
    return NOTHING;
  }

  const place = await findPlace(context, issue.number, at);
  if (place.open) return { prs: [place.open] };
  if (!place.branch) {
    log(`Issue ${issue.number}: this label has had its pull request. Label it again to start afresh.`);
    return NOTHING;
  }
  const message = `${by?.login ?? 'Someone'} added the label but has no write access to this repository.`;
  // A refusal holds when that person is later given access.
  const wasRefused = markedComments(issue.comments.nodes, problemKey({ message, occasion: at })).length > 0;
  if (wasRefused || !(await canWrite(github, by))) {
    await refuse(message, 'Someone with write access can remove the label and add it again.');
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

/** The issue's open pull request, or the branch for a new one; neither when this label has been spent. */
export async function findPlace(
  { github }: GitHubContext,
  issue: number,
  labelledAt: string,
): Promise<{ open?: number; branch?: string }> {
  for (let round = 1; ; round++) {
    const branch = issueBranch(issue, round);
    const pulls = await pullsFrom(github, branch);
    if (pulls.length === 0) return { branch };
    const open = pulls.find(({ state }) => state === 'open');
    if (open) return { open: open.number };
    if (pulls.some(({ created_at }) => Date.parse(created_at) >= Date.parse(labelledAt))) return {};
  }
}

async function open(
  { github, defaultBranch }: GitHubContext,
  config: Config,
  issue: Issue,
  labelling: Labelling,
  branch: string,
): Promise<number> {
  const title = oneLine(labelling.title);
  const body = withoutHiddenText(labelling.body);
  const earlier = (await withAllComments(github, issue)).comments.nodes.filter(
    (comment) =>
      Date.parse(comment.createdAt) <= Date.parse(labelling.at) &&
      !comment.body.startsWith(MARKER_START) &&
      !parseCommand(comment.body),
  );
  const comments = (await fromWriters(github, earlier)).flatMap(({ author, body: text }) => {
    const shown = withoutHiddenText(text);
    return shown ? [`## Comment from ${author?.login}\n\n${shown}`] : [];
  });
  if (!body && comments.length === 0) {
    throw new InputError('The issue is empty. Describe the goal in its body, or list the tasks there as checkboxes.');
  }

  const tasks = tasksOfIssue(body);
  return openPull(github, {
    branch,
    base: config.base ?? defaultBranch,
    paths: statePaths(`issue-${issue.number}`),
    title,
    intro: `Closes #${issue.number}`,
    spec: [`# ${title}`, body, ...comments].filter(Boolean).join('\n\n'),
    plan: tasks && `# Plan\n\n${tasks}`,
    by: labelling.by?.login,
  });
}
