import { recordsOf } from '../../journal/history.ts';
import type { Journal } from '../../journal/records.ts';
import { remarksOf } from '../../journal/replies.ts';
import { spentRequests } from '../../journal/runs.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import { type Actor, isBot } from '../api/access.ts';
import { isMarked, isOwn, markedComments, marker } from '../api/comments.ts';
import type { Comment, Pull } from '../api/queries.ts';
import type { Thread } from '../api/threads.ts';
import { parseCommand, withoutCommand } from '../commands.ts';
import { asksForChanges, type Post, postsOf } from './posts.ts';

// Which of all that is written on a pull request is new, and is a writer's word.

/** Something that is owed an answer. A thread's id is `thread:FIRST`, with `:LAST` once it has grown. */
export interface Remark {
  id: string;
  by: string;
  /** The review that it came in, if it did. */
  review?: string;
  isChangeRequest?: boolean;
  /** What is new. */
  text: string;
  thread?: Thread;
  /** What was said before in its thread, as far as an agent may read it. */
  earlier: { by: string; text: string; isEndorsed?: boolean }[];
}

export interface PassedOver {
  kind: Post['kind'];
  comment: Comment;
  why: 'no-access' | 'bot' | 'resolved' | 'edited';
}

export interface Conversation extends Pick<Pull, 'comments' | 'reviews'> {
  threads: readonly Thread[];
  journal: Journal;
  isTrusted(author: Actor | null): boolean;
}

const THANKS = /^(?:(?:thanks?(?: you)?|thx|ty|great|nice(?: work)?|perfect|cool|got it)\b|[\s.,!🎉🙏🚀❤]|\uFE0F)+$/iu;
const AGREES = /\b(lgtm|looks good(?: to me| now)?|ok(?:ay)?|makes sense)\b|\+1|:\+1:|[👍✅]/giu;

/** It asks for nothing, unless it answers someone. */
function isPraise(text: string): boolean {
  return THANKS.test(`${text.replace(AGREES, '')} `);
}

/** The first release answered a thread once, under this key. */
export function replyKey(remark: string): string {
  return /^thread:\d+$/.test(remark) ? 'addressed' : `answer:${remark}`;
}

export function readRemarks(conversation: Conversation): { remarks: Remark[]; passedOver: PassedOver[] } {
  const found = [
    ...conversation.threads.flatMap((thread) => ofThread(thread, conversation)),
    ...postsOf(conversation).flatMap((post) => ofPost(post, conversation)),
  ];
  return { remarks: found.filter((one) => 'id' in one), passedOver: found.filter((one) => 'why' in one) };
}

function ofPost(post: Post, { comments, reviews, journal, isTrusted }: Conversation): (Remark | PassedOver)[] {
  const { id, kind, comment } = post;
  const { author, body, lastEditedAt } = comment;
  const isChangeRequest = kind === 'review' && asksForChanges(post.comment, reviews.nodes);
  const isOver = kind === 'review' && !isChangeRequest && !['COMMENTED', 'APPROVED'].includes(post.comment.state);
  // A command in the conversation brings its text along as guidance.
  const isCommand = kind === 'comment' && parseCommand(body) !== undefined;
  const text = withoutCommand(body);
  if (kind === 'reply' || isOver || isMarked(comment) || isPraise(text) || !text) return [];
  const isTaken =
    journal.some((record) => record.type === 'task' && [record.source, ...remarksOf(record)].includes(id)) ||
    (isCommand && spentRequests(journal).has(id)) ||
    markedComments(comments.nodes, replyKey(id)).length > 0;
  if (isTaken) return [];
  // Bots report on coverage and previews, and sum their own reviews up.
  if (author && isBot(author) && !isChangeRequest) return [];
  if (!isTrusted(author)) return [outsiders(kind, comment)];
  if (isCommand) return lastEditedAt ? [{ kind, comment, why: 'edited' }] : [];
  const review = kind === 'review' ? post.comment.id : undefined;
  return [{ id, by: `${author?.login}`, review, isChangeRequest, text, earlier: [] }];
}

function ofThread(thread: Thread, conversation: Conversation): (Remark | PassedOver)[] {
  const { journal, reviews, isTrusted } = conversation;
  const pending = reviews.nodes.filter(({ submittedAt }) => !submittedAt).map(({ id }) => id);
  const all = thread.comments.nodes.filter(({ pullRequestReview }) => !pending.includes(`${pullRequestReview?.id}`));
  const [first] = all;
  if (!first) return [];
  const seen = seenIn(all, journal);
  const unseen = all.slice(seen).filter((comment) => !isMarked(comment));
  const isOthers = !isTrusted(first.author);
  const endorsers = isOthers ? all.filter((comment) => endorses(comment, first, conversation)) : [];
  const isEndorsed = endorsers.length > 0;
  const fresh = unseen.filter((comment) =>
    isOthers && seen === 0 && endorsers.includes(comment)
      ? true
      : mayAsk(comment, conversation, isOthers) && asksSomething(comment, all),
  );

  if (thread.isResolved && !fresh.some(({ body }) => parseCommand(body)))
    return seen > 0 ? fresh.slice(-1).map((comment) => ({ kind: 'reply', comment, why: 'resolved' })) : [];
  const passedOver = unseen
    .filter(
      (comment) => !isTrusted(comment.author) && !(comment === first && isEndorsed) && asksSomething(comment, all),
    )
    .map((comment) => outsiders('reply', comment));
  const last = fresh.at(-1);
  if (!last) return passedOver;

  const earlier = all.slice(0, all.indexOf(last)).flatMap((comment): Remark['earlier'] => {
    const [by, text] = [`${comment.author?.login}`, withoutHiddenText(comment.body)];
    if (isMarked(comment)) return isOwn(comment) ? [{ by: 'You', text }] : [];
    if (comment === first && isEndorsed) return [{ by, text, isEndorsed }];
    return mayAsk(comment, conversation, isOthers) && text ? [{ by, text }] : [];
  });
  const id = `thread:${first.fullDatabaseId}${last === first ? '' : `:${last.fullDatabaseId}`}`;
  const text = withoutCommand(last.body) || 'Please see to this.';
  return [
    { id, by: `${last.author?.login}`, review: last.pullRequestReview?.id, text, thread, earlier },
    ...passedOver,
  ];
}

/** In an outsider's thread even a trusted bot has no say, since the outsider can have talked it into anything. */
function mayAsk({ author, body }: Comment, { isTrusted }: Conversation, isOthersThread: boolean): boolean {
  const isForWork = (parseCommand(body)?.name ?? 'continue') === 'continue';
  return isTrusted(author) && isForWork && !(isOthersThread && author && isBot(author));
}

/** A writer who replies to someone else's finding with more than thanks has read it, as it stood then. */
function endorses(reply: Comment, finding: Comment, conversation: Conversation): boolean {
  const hasRead = (finding.lastEditedAt ?? '') < reply.createdAt;
  return (
    hasRead && !isMarked(reply) && mayAsk(reply, conversation, true) && !THANKS.test(withoutHiddenText(reply.body))
  );
}

/** An "ok" does, as a command or when Ralph has just asked a question. */
function asksSomething(comment: Comment, thread: readonly Comment[]): boolean {
  const text = withoutCommand(comment.body);
  const before = thread[thread.indexOf(comment) - 1];
  const isAnswer = before !== undefined && isMarked(before) && before.body.includes('?') && !THANKS.test(text);
  return text !== '' && (isAnswer || parseCommand(comment.body) !== undefined || !isPraise(text));
}

/** How many of a thread's comments have been taken up, by the journal or, if that was lost, by Ralph's replies. */
function seenIn(comments: readonly Comment[], journal: Journal): number {
  const own = `thread:${comments[0]?.fullDatabaseId}`;
  const tasks = recordsOf(journal, 'task');
  const taken = new Set(tasks.flatMap(remarksOf));
  const answers = new Set(comments.filter(isOwn).map(({ body }) => body.split(/\r?\n/)[0]));
  const takenAt = tasks.find(({ source, isWholeThread }) => source === own && isWholeThread)?.at ?? '';
  const isSeen = ({ fullDatabaseId, createdAt }: Comment, index: number): boolean => {
    const id = index === 0 ? own : `${own}:${fullDatabaseId}`;
    return taken.has(id) || answers.has(marker(replyKey(id))) || createdAt <= takenAt;
  };
  return comments.findLastIndex(isSeen) + 1;
}

function outsiders(kind: Post['kind'], comment: Comment): PassedOver {
  return { kind, comment, why: comment.author && isBot(comment.author) ? 'bot' : 'no-access' };
}
