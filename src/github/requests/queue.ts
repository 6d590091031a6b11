import type { Config } from '../../config/schema.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Request } from '../../journal/inbox.ts';
import { remarksOf } from '../../journal/replies.ts';
import { lastRunOf } from '../../journal/runs.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import { canWrite, fromWriters, isBot, isTrusted } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { isClosingComment, isOwn, marker } from '../api/comments.ts';
import type { Comment, Pull } from '../api/queries.ts';
import { hasReaction } from '../api/reactions.ts';
import { type Command, parseCommand } from '../commands.ts';
import { identify } from '../names.ts';
import { impliedCommands } from './hearing.ts';
import { labelBehind } from './label.ts';
import { type Post, postsOf } from './posts.ts';
import { noteOf } from './remark-tasks.ts';
import { asOf } from './remarks.ts';
import { type Queue, spentOn } from './spent.ts';
import { isAssent } from './tone.ts';

// A pull request's comments and reviews are its queue. The journal says which of them are spent.

const CLOCK_SKEW_MS = 600_000;

export interface OpenCommand {
  post: Post;
  command: Command;
  /** It is no typed command, but ordinary words that are meant for Ralph. */
  isImplied: boolean;
  /** Set when its author could not write when Ralph first saw it, or cannot now, or Ralph has yet to say so. */
  lacksAccess?: 'earlier' | 'now' | 'unsaid';
}

export const answerKey = (comment: Comment): string => `answer:${comment.fullDatabaseId}`;

/** Ralph has opened it, or has worked on it. */
export function isRalphsPull({ pull, journal }: Queue): boolean {
  return journal.length > 0 || !identify(pull).isAdopted || pull.comments.nodes.some(isClosingComment);
}

/** Anyone can open a pull request from a branch that a closed one left behind. That asks for nothing. */
export async function isWanted(github: GitHub, { author, comments }: Pull): Promise<boolean> {
  if ((author && isBot(author)) || (await canWrite(github, author))) return true;
  const commands = comments.nodes.filter(({ body }) => parseCommand(body)?.name === 'continue');
  return (await fromWriters(github, commands)).length > 0;
}

/** A writer's `stop`, if no later command or request has lifted it. */
export async function standingStop(github: GitHub, { pull, journal }: Queue): Promise<Post | undefined> {
  const nameOf = ({ comment }: Post): string => `${parseCommand(comment.body)?.name}`;
  const all = recordsOf(journal, 'request');
  const refused = new Set(all.flatMap(({ id, answer }) => (answer ? [id] : [])));
  const steering = postsOf(pull).filter(
    (post) => ['stop', 'continue', 'replan', 'skip'].includes(nameOf(post)) && !refused.has(post.id),
  );
  if (!steering.some((post) => nameOf(post) === 'stop')) return undefined;
  const last = (
    await fromWriters(
      github,
      steering.map((post) => ({ post, author: post.comment.author })),
    )
  ).at(-1)?.post;
  const requests = all.filter(({ id }) => !refused.has(id));
  const isLifted = requests.slice(0, -1).some(({ id }) => id === last?.id);
  return last && nameOf(last) === 'stop' && !isLifted ? last : undefined;
}

/** Commands that have been neither spent nor answered nor refused. */
export async function openCommands(github: GitHub, queue: Queue): Promise<OpenCommand[]> {
  const { pull } = queue;
  const posts = postsOf(pull);
  const spent = spentOn(queue);
  const markers = new Set(
    posts.filter(({ comment }) => isOwn(comment)).map(({ comment }) => comment.body.split(/\r?\n/)[0]),
  );
  const isRalphs = isRalphsPull(queue);
  const answered = posts.filter(({ comment }) => markers.has(marker(answerKey(comment)))).map(({ id }) => id);
  const dealtWith = new Set([...spent, ...answered]);
  const implied = isRalphs ? await impliedCommands(github, queue, spent) : undefined;
  const open: OpenCommand[] = [];
  for (const post of posts) {
    const { comment } = post;
    if (dealtWith.has(post.id) || !comment.author || isBot(comment.author)) continue;
    const parsed = parseCommand(comment.body);
    const typed = parsed && ((parsed.isMention && !isRalphs) || wasOnlyWords(post, queue)) ? undefined : parsed;
    const isImplied = (!typed || typed.name === 'remember') && Boolean(implied?.has(post.id));
    const command = isImplied ? implied?.get(post.id) : typed;
    // Any bot with write access can edit a writer's comment.
    if (!command || (comment.lastEditedAt && !(await canWrite(github, comment.editor ?? comment.author)))) continue;
    const wasRefused = post.kind === 'comment' && (await hasReaction(github, post.comment, 'refused'));
    if (await canWrite(github, comment.author))
      open.push({ post, command, isImplied, lacksAccess: wasRefused ? 'earlier' : undefined });
    else if (wasRefused || isImplied || post.kind !== 'comment') continue;
    else
      open.push({
        post,
        command,
        isImplied,
        lacksAccess: (await hasReaction(github, post.comment, 'taken')) ? 'now' : 'unsaid',
      });
  }
  return open;
}

/** Earlier releases took a command only at the start of a comment. One further on, which a run has let pass, stays words. */
function wasOnlyWords(post: Post, { journal }: Queue): boolean {
  const { id, comment } = post;
  if (withoutHiddenText(comment.body).startsWith('/')) return false;
  const isOwnId = (remark: string): boolean => remark === id || remark.endsWith(`:${comment.fullDatabaseId}`);
  const startedAt = Date.parse(recordsOf(journal, 'started').at(-1)?.at ?? '');
  return (
    recordsOf(journal, 'task').flatMap(remarksOf).some(isOwnId) ||
    Date.parse(asOf([comment])) < startedAt - CLOCK_SKEW_MS
  );
}

/** What people have asked for that the loop has not spent, oldest first. */
export async function pendingRequests(
  github: GitHub,
  queue: Queue,
  { label, 'trusted-bots': bots }: Pick<Config, 'label' | 'trusted-bots'>,
): Promise<Request[]> {
  const { pull, journal } = queue;
  const spent = spentOn(queue);
  const dated: { at: string; request: Request }[] = [];

  const { lost, again } = await labelBehind(github, queue, { label, 'trusted-bots': bots });
  if (!identify(pull).isAdopted && !lost) {
    const [opened] = recordsOf(journal, 'opened');
    if (!spent.has('opened') && (await isWanted(github, pull)))
      dated.push({ at: '', request: { id: 'opened', kind: 'label', by: opened?.by } });
    const id = `label:${again?.createdAt}`;
    if (again && again.createdAt > pull.createdAt && !spent.has(id) && (await isTrusted(github, again.actor, bots))) {
      dated.push({ at: again.createdAt, request: { id, kind: 'label', by: again.actor?.login } });
    }
  }
  const lastRun = lastRunOf(journal);
  const awaitsApproval = lastRun.state === 'stopped' && lastRun.stop.cause === 'approval';
  for (const { post, command, isImplied, lacksAccess } of await openCommands(github, queue)) {
    if (lacksAccess || command.name === 'unknown' || command.name === 'status' || command.name === 'help') continue;
    if (command.name === 'remember') continue;
    if (isImplied && (await standingStop(github, queue))) continue;
    const { id, at, comment } = post;
    // To ask for changes to a plan, or a question about it, is not to approve it.
    const objects =
      (isImplied && !isAssent(command.guidance ?? '')) || (command.isFreeText && command.guidance?.includes('?'));
    const kind = objects && awaitsApproval ? 'replan' : command.name;
    // What a review or a thread says comes as a task, with its code.
    const guidance = post.kind === 'comment' || kind !== 'continue' ? command.guidance : undefined;
    const said = { id, by: `${comment.author?.login}`, text: guidance ?? '', post, asOf: asOf([comment]) };
    dated.push({
      at,
      request: {
        id,
        kind,
        via: post.kind,
        by: comment.author?.login,
        guidance,
        isFreeText: guidance ? command.isFreeText : undefined,
        remark: guidance && post.kind === 'comment' ? noteOf(said, `${github.webUrl}/pull/${pull.number}`) : undefined,
        iterations: command.iterations,
        position: command.position,
        madeAt: at,
      },
    });
  }
  const requests = dated.sort((a, b) => a.at.localeCompare(b.at)).map(({ request }) => request);
  // Only a request for work adopts a pull request.
  const adopts = requests.some(({ kind }) => kind === 'continue' || kind === 'replan');
  return !isRalphsPull(queue) && !adopts ? [] : requests;
}

/** Why Ralph will not push to this pull request, if it will not. */
export function refusalOf(pull: Pull, defaultBranch: string): string | undefined {
  if (pull.isCrossRepository)
    return 'This pull request comes from a fork, and Ralph runs no code from forks. Push the branch to this repository instead.';
  if (pull.state === 'MERGED') return 'This pull request is merged. For more work, label an issue.';
  if (pull.state !== 'OPEN') return 'This pull request is closed. Reopen it, or label the issue again to start afresh.';
  if (pull.isInMergeQueue)
    return 'This pull request is in the merge queue, so Ralph leaves it alone. Take it out of the queue, and ask again.';
  return pull.headRefName === defaultBranch
    ? 'This pull request comes from the default branch, and Ralph never pushes there. Use another branch.'
    : undefined;
}
