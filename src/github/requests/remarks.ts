import { recordsOf } from '../../journal/history.ts';
import type { Journal } from '../../journal/records.ts';
import { remarkNotes, remarksOf } from '../../journal/replies.ts';
import { spentRequests } from '../../journal/runs.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import { type Actor, isBot } from '../api/access.ts';
import { isMarked, isOwn, markedComments, marker } from '../api/comments.ts';
import type { Comment, Pull } from '../api/queries.ts';
import type { Thread, ThreadComment } from '../api/threads.ts';
import { isForSomeoneElse, mentionsRalph, parseCommand, withoutCommand, withoutMentions } from '../commands.ts';
import { asksForChanges, type Post, postsOf } from './posts.ts';
import { asksQuestion, isPraise, isThanks } from './tone.ts';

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
  /** The post that says it, and when it or its thread was last changed. */
  post: Pick<Post, 'kind'> & { comment: Comment };
  asOf: string;
  /** The id of the remark that it is an edit of. */
  replaces?: string;
  /** In a thread, those of its new comments that are said to Ralph. */
  calls?: Comment[];
  thread?: Thread;
  /** What was said before in its thread, as far as an agent may read it. */
  earlier: { by: string; text: string; isEndorsed?: boolean }[];
}

export interface PassedOver {
  kind: Post['kind'];
  comment: Comment;
  why: 'no-access' | 'bot' | 'resolved' | 'edited' | 'for-someone-else';
}

export interface Conversation extends Pick<Pull, 'comments' | 'reviews'> {
  threads: readonly Thread[];
  journal: Journal;
  isTrusted(author: Actor | null): boolean;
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
  const { author, body } = comment;
  const isChangeRequest = kind === 'review' && asksForChanges(post.comment, reviews.nodes);
  const isOver = kind === 'review' && !isChangeRequest && !['COMMENTED', 'APPROVED'].includes(post.comment.state);
  if (kind === 'reply' || isOver || isMarked(comment)) return [];
  const text = withoutCommand(body);
  if (isPraise(text) || !text) return [];
  // Bots report on coverage and previews, and sum their own reviews up.
  if (author && isBot(author) && !isChangeRequest) return [];
  const isTaken =
    journal.some((record) => record.type === 'task' && [record.source, ...remarksOf(record)].includes(id)) ||
    (kind === 'comment' && spentRequests(journal).has(id)) ||
    markedComments(comments.nodes, replyKey(id)).length > 0;
  const edit = isTaken ? editOf(id, [comment], journal) : undefined;
  if (isTaken && !edit) return [];
  if (!isTrusted(author)) return [outsiders(kind, comment)];
  if (!isAsItsAuthorMeant(comment, isTrusted)) return [{ kind, comment, why: 'edited' }];
  if (isForSomeoneElse(body) && !isChangeRequest) return [{ kind, comment, why: 'for-someone-else' }];
  // A command in the conversation brings its text along as guidance.
  if (kind === 'comment' && !edit && parseCommand(body)?.name === 'continue') return [];
  const review = kind === 'review' ? post.comment.id : undefined;
  const by = `${author?.login}`;
  return [{ id, by, review, isChangeRequest, text, post, asOf: asOf([comment]), earlier: [], ...edit }];
}

/** Any bot with write access can edit a writer's comment. */
function isAsItsAuthorMeant({ lastEditedAt, editor }: Comment, isTrusted: Conversation['isTrusted']): boolean {
  return !lastEditedAt || !editor || isTrusted(editor);
}

export function asOf(comments: readonly Comment[]): string {
  return String(
    comments
      .map(({ lastEditedAt, createdAt }) => lastEditedAt ?? createdAt)
      .sort()
      .at(-1),
  );
}

/** Set when one of these comments has been edited since Ralph last read what `id` and the ids under it stand for. */
function editOf(
  id: string,
  comments: readonly Comment[],
  journal: Journal,
): Pick<Remark, 'id' | 'replaces'> | undefined {
  const editedAt = comments
    .flatMap(({ lastEditedAt }) => lastEditedAt ?? [])
    .sort()
    .at(-1);
  if (!editedAt) return undefined;
  const isOwnId = (other: string): boolean => other === id || other.startsWith(`${id}:`);
  const readAt = remarkNotes(journal).findLast((note) => isOwnId(note.id))?.asOf;
  if (!readAt || editedAt <= readAt) return undefined;
  const replaces = recordsOf(journal, 'task').flatMap(remarksOf).findLast(isOwnId) ?? id;
  return { id: `${id}:edit-${Date.parse(editedAt) / 1000}`, replaces };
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
      : mayAsk(comment, conversation, isOthers) && asksSomething(comment, all) && !isForSomeoneElse(comment.body),
  );

  if (thread.isResolved && !fresh.some(({ body }) => parseCommand(body) ?? mentionsRalph(body)))
    return seen > 0 ? fresh.slice(-1).map((comment) => ({ kind: 'reply', comment, why: 'resolved' })) : [];
  const passedOver = unseen.flatMap((comment): PassedOver[] => {
    if ((comment === first && isEndorsed) || fresh.includes(comment) || !asksSomething(comment, all)) return [];
    if (!isTrusted(comment.author)) return [outsiders('reply', comment)];
    return fresh.length === 0 && isForSomeoneElse(comment.body)
      ? [{ kind: 'reply', comment, why: 'for-someone-else' }]
      : [];
  });
  const own = `thread:${first.fullDatabaseId}`;
  const edited = all
    .slice(0, seen)
    .filter((one) => one.lastEditedAt && !isMarked(one) && mayAsk(one, conversation, isOthers));
  const edit = fresh.length === 0 ? editOf(own, edited, journal) : undefined;
  const last = edit ? edited.find((one) => one.lastEditedAt === asOf(edited)) : fresh.at(-1);
  if (!last) return passedOver;

  const earlier = all.slice(0, all.indexOf(last)).flatMap((comment): Remark['earlier'] => {
    const [by, text] = [`${comment.author?.login}`, withoutHiddenText(comment.body)];
    if (isMarked(comment)) return isOwn(comment) ? [{ by: 'You', text }] : [];
    if (comment === first && isEndorsed) return [{ by, text, isEndorsed }];
    return mayAsk(comment, conversation, isOthers) && text ? [{ by, text }] : [];
  });
  const remark: Remark = {
    id: last === first ? own : `${own}:${last.fullDatabaseId}`,
    by: `${last.author?.login}`,
    review: last.pullRequestReview?.id,
    text: withoutMentions(withoutCommand(last.body)).trim() ? withoutCommand(last.body) : 'Please see to this.',
    post: { kind: 'reply', comment: last },
    asOf: asOf(all),
    calls: fresh.filter((comment) => isSaidToRalph(comment, all, conversation)),
    thread,
    earlier,
  };
  return [{ ...remark, ...edit }, ...passedOver];
}

/** It names Ralph, or starts a thread in a review that is no approval, or comes next after Ralph's words. */
function isSaidToRalph(
  comment: ThreadComment,
  thread: readonly Comment[],
  { reviews, isTrusted }: Conversation,
): boolean {
  if (!comment.author || isBot(comment.author)) return false;
  if (mentionsRalph(comment.body)) return true;
  const before = thread.slice(0, thread.indexOf(comment));
  if (before.length > 0) {
    const last = before.findLast((one) => (isMarked(one) ? isOwn(one) : isTrusted(one.author)));
    return last !== undefined && isMarked(last);
  }
  const review = reviews.nodes.find(({ id }) => id === comment.pullRequestReview?.id);
  return review !== undefined && (review.state === 'COMMENTED' || asksForChanges(review, reviews.nodes));
}

/** In an outsider's thread even a trusted bot has no say, since the outsider can have talked it into anything. */
function mayAsk(comment: Comment, { isTrusted }: Conversation, isOthersThread: boolean): boolean {
  const { author, body } = comment;
  const name = parseCommand(body)?.name ?? 'continue';
  const isForWork = name === 'continue' || (name === 'remember' && withoutCommand(body) !== '');
  const isWriters = isTrusted(author) && isAsItsAuthorMeant(comment, isTrusted);
  return isWriters && isForWork && !(isOthersThread && author && isBot(author));
}

/** A writer who replies to someone else's finding with more than thanks has read it, as it stood then. */
function endorses(reply: Comment, finding: Comment, conversation: Conversation): boolean {
  const hasRead = (finding.lastEditedAt ?? '') < reply.createdAt;
  return hasRead && !isMarked(reply) && mayAsk(reply, conversation, true) && !isThanks(withoutHiddenText(reply.body));
}

/** An "ok" does, as a command or when Ralph has just asked a question. */
function asksSomething(comment: Comment, thread: readonly Comment[]): boolean {
  const text = withoutCommand(comment.body);
  const before = thread[thread.indexOf(comment) - 1];
  const isAnswer = before !== undefined && isMarked(before) && asksQuestion(before.body) && !isThanks(text);
  return text !== '' && (isAnswer || parseCommand(comment.body)?.name === 'continue' || !isPraise(text));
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
