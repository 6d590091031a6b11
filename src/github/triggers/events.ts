import { messageOf } from '../../text/error.ts';
import { canWrite, isBot } from '../api/access.ts';
import { FIX_AND_CONTINUE, isMarked, MARKER_START, postOnce, reportProblem } from '../api/comments.ts';
import { hasLabel, isSameLabel, lastLabelling, loadIssue, loadPull } from '../api/queries.ts';
import { react } from '../api/reactions.ts';
import { loadSettings } from '../api/settings.ts';
import { mentionsRalph, parseCommand } from '../commands.ts';
import { type GitHubContext, NOTHING, type Routing } from '../context.ts';
import { Outbox } from '../outbox.ts';
import { acknowledgement, answerCommands } from '../requests/answers.ts';
import { isSplitByWriter, splitLabels } from '../requests/label.ts';
import { pendingRequests, refusalOf } from '../requests/queue.ts';
import { hasRulesToWrite } from '../requests/rules.ts';
import { loadStored } from '../requests/stored.ts';
import { takeInIssue } from './intake.ts';
import { routeSplit } from './split.ts';

// What the App and the Action both do with a webhook. An event only says where to look: what to do is read from GitHub.

export interface LabelPayload {
  issue: { number: number; title: string; body?: string | null; updated_at: string };
  label?: { name: string };
  sender: { login: string };
}

export interface CommentPayload {
  issue: { number: number; body?: string | null; pull_request?: unknown; labels?: { name: string }[] };
  comment: { id: number; body?: string | null };
  sender: { login: string };
}

/** A review, or a comment on the code. */
export interface ReviewPayload {
  pull_request: { number: number; body?: string | null; head: { repo: { full_name: string } | null } };
  repository: { full_name: string };
  review?: { id: number; state: string; body?: string | null };
  comment?: { id: number; body?: string | null };
  sender: { login: string };
}

/** What a dispatch's `request` starts with when a review woke it, and nothing has answered that yet. */
export const FROM_REVIEW = 'review:';

export async function routeLabel(
  context: GitHubContext,
  { issue: seen, label, sender }: LabelPayload,
): Promise<Routing> {
  const { github, log } = context;
  const settings = await loadSettings(github, context);
  const name = label?.name ?? '';
  if (![settings.label, ...splitLabels(settings.label)].some((one) => isSameLabel(name, one))) {
    log(`The label is not "${settings.label}", so there is nothing to do.`);
    return NOTHING;
  }
  const issue = await loadIssue(github, seen.number);
  if (issue?.state !== 'OPEN' || !hasLabel(issue, name)) {
    log(`Issue ${seen.number} is closed or no longer labelled, so there is nothing to do.`);
    return NOTHING;
  }
  if (!isSameLabel(name, settings.label) || (await isSplitByWriter(github, issue, settings)))
    return routeSplit(context, settings, issue);
  // A late delivery of an old label must not pass for a newer one, whose text and sender may differ.
  const latest = lastLabelling(issue, settings.label)?.createdAt;
  const at = latest && Math.abs(Date.parse(latest) - Date.parse(seen.updated_at)) <= 2000 ? latest : seen.updated_at;
  const { prs, problem, isNew } = await takeInIssue(context, settings, issue, {
    by: sender,
    at,
    title: seen.title,
    body: seen.body ?? '',
  });
  const [number] = prs;
  return number && !isNew ? routePull(context, number) : { prs, problem };
}

export async function routeComment(
  context: GitHubContext,
  { issue, comment, sender }: CommentPayload,
): Promise<Routing> {
  const { github, log } = context;
  const body = comment.body ?? '';
  const command = parseCommand(body);
  if (isBot(sender) || !command || command.isMention) {
    const mayBeForRalph = issue.pull_request && showsRalph(issue) && !isMarked({ body });
    if (mayBeForRalph && (await canWrite(github, sender)))
      return routePull(context, issue.number, `comment:${comment.id}`);
    log("The comment is no command, and no writer's word on one of Ralph's pull requests, so there is nothing to do.");
    return NOTHING;
  }
  const isWriter = await canWrite(github, sender);
  if (isWriter || issue.pull_request)
    await react(github, String(comment.id), isWriter ? 'taken' : 'refused').catch((error: unknown) =>
      log(`The comment got no reaction: ${messageOf(error)}`),
    );
  if (!isWriter) {
    log(`${sender.login} has no write access to this repository, so the command is ignored.`);
    return NOTHING;
  }
  const postId = `comment:${comment.id}`;
  if (issue.pull_request) return routePull(context, issue.number, postId, postId);

  const { label } = await loadSettings(github, context);
  const code = (name: string): string => `\`${name.replaceAll('`', '')}\``;
  const split = issue.labels?.find(({ name }) => splitLabels(label).some((one) => isSameLabel(name, one)));
  const answer = split
    ? `Commands work on pull requests, and each sub-issue has its own. To have no more of them started, remove the label ${code(split.name)}.`
    : `Commands work on pull requests. To have Ralph open one for this issue, add the label ${code(label)}.`;
  await postOnce(github, issue.number, `answer:${comment.id}`, answer);
  return NOTHING;
}

function showsRalph({ body }: { body?: string | null }): boolean {
  return body?.includes(MARKER_START) ?? false;
}

/** As far as the event itself tells. It does not say whether a review has comments, or who spoke last in a thread. */
export function mayAskForWork({ pull_request: pull, repository, review, comment, sender }: ReviewPayload): boolean {
  const body = (comment ?? review)?.body ?? '';
  if (pull.head.repo?.full_name !== repository.full_name || isBot(sender) || isMarked({ body })) return false;
  const state = review?.state.toLowerCase();
  if (parseCommand(body) || state === 'changes_requested') return true;
  return showsRalph(pull) && (state !== 'approved' || mentionsRalph(body));
}

export async function routeReview(context: GitHubContext, payload: ReviewPayload): Promise<Routing> {
  if (mayAskForWork(payload) && (await canWrite(context.github, payload.sender)))
    return routePull(context, payload.pull_request.number);
  context.log("The review is no writer's word to Ralph, so there is nothing to do.");
  return NOTHING;
}

/** Answers what needs no run, and names the pull request if it has a request to spend. */
export async function routePull(
  context: GitHubContext,
  number: number,
  postId?: string,
  acknowledged?: string,
): Promise<Routing> {
  const { github, defaultBranch, log } = context;
  const [{ pull }, settings] = await Promise.all([loadPull(github, number), loadSettings(github, context)]);
  const [stored] = await loadStored(github, pull ? [pull] : []);
  if (!stored) return NOTHING;
  await answerCommands(context, stored, postId);

  const refusal = refusalOf(stored.pull, defaultBranch);
  const requests = refusal ? [] : await pendingRequests(github, stored, settings);
  const last = requests.at(-1);
  if (refusal || (!last && !(await hasRulesToWrite(github, stored)))) {
    log(refusal ?? `Pull request ${number} has no request to spend.`);
    return NOTHING;
  }
  const outbox = new Outbox(log);
  // A typed command in the conversation has its reaction by now.
  const unseen = requests.filter(({ id }) => id !== acknowledged);
  outbox.add(unseen.flatMap((request) => acknowledgement(github, request)));
  await outbox.flush();
  const problem = settings.fault ?? stored.fault;
  if (!problem) return { prs: [number] };
  await reportProblem(github, number, {
    message: problem,
    occasion: last?.id ?? 'rules',
    next: FIX_AND_CONTINUE,
  });
  return { prs: [], problem };
}
