import { createHash } from 'node:crypto';
import { fencedMarkdown } from '../../text/escape.ts';
import { head } from '../../text/visible.ts';
import { isBot } from './access.ts';
import type { GitHub } from './client.ts';
import { unlessMissing } from './failures.ts';
import { type Comment, type Connection, loadComments } from './queries.ts';

export const MARKER_START = '<!-- ralph:';
export const FIX_AND_CONTINUE = 'Fix that. Then comment `/ralph continue`, or leave it to the nightly run.';

/** Each of Ralph's comments starts with a marker that says what it is for, so that it is posted once. */
export function marker(key: string): string {
  return `${MARKER_START}${key} -->`;
}

/** Anyone can type a marker, so it counts only from a bot, or from the account that Ralph is using. */
export function isOwn({ author, viewerDidAuthor }: Pick<Comment, 'author' | 'viewerDidAuthor'>): boolean {
  return viewerDidAuthor || (author !== null && isBot(author));
}

/** Whoever posted it, it is not a person's words. */
export function isMarked({ body }: Pick<Comment, 'body'>): boolean {
  return body.startsWith(MARKER_START);
}

export function markedComments(comments: readonly Comment[], key: string): Comment[] {
  return comments.filter((comment) => comment.body.startsWith(marker(key)) && isOwn(comment));
}

/** Comments on an issue or a pull request, unless that has been done. `known` spares a request. */
export async function postOnce(
  github: GitHub,
  number: number,
  key: string,
  markdown: string,
  known?: readonly Comment[],
): Promise<void> {
  const posted = async (): Promise<Comment[]> => markedComments(await loadComments(github, number), key);
  if ((known ? markedComments(known, key) : await posted()).length > 0) return;

  const landed = async (): Promise<{ id: string } | undefined> =>
    (await posted()).map(({ fullDatabaseId: id }) => ({ id })).at(-1);
  const body = `${marker(key)}\n${markdown}`;
  const { id } = (
    await github.rest.issues.createComment({ ...github.repo, issue_number: number, body, request: { landed } })
  ).data;
  // The App and the Action may both have found none. The later one withdraws.
  const [first] = await posted();
  if (first && String(first.fullDatabaseId) !== String(id))
    await unlessMissing(github.rest.issues.deleteComment({ ...github.repo, comment_id: id }));
}

/** Keeps one comment up to date. Returns whether that took a write. */
export async function postOrEdit(
  github: GitHub,
  { number, comments }: { number: number; comments: Connection<Comment> },
  key: string,
  markdown: string,
): Promise<boolean> {
  const [old] = markedComments(comments.nodes, key);
  const body = `${marker(key)}\n${markdown}`;
  if (old?.body.replaceAll('\r\n', '\n') === body) return false;
  const id = Number(old?.fullDatabaseId);
  const edited =
    old && (await unlessMissing(github.rest.issues.updateComment({ ...github.repo, comment_id: id, body })));
  if (!edited) await postOnce(github, number, key, markdown, []);
  return true;
}

export interface Problem {
  /** Plain text that names the cause and the fix. */
  message: string;
  detail?: string;
  /** Tells this request from earlier ones, so that a new request gets an answer of its own and a night does not. */
  occasion: string;
  /** Markdown that says how to go on. */
  next: string;
}

export function isClosingComment(comment: Pick<Comment, 'body' | 'author' | 'viewerDidAuthor'>): boolean {
  return comment.body.startsWith(`${MARKER_START}end:`) && isOwn(comment);
}

export function isProblemReport(comment: Comment): boolean {
  return comment.body.startsWith(`${MARKER_START}problem:`) && isOwn(comment);
}

/** A pull request's last job said so, and no run has ended since. */
export function couldNotStart({ comments }: { comments: Connection<Comment> }): boolean {
  return comments.nodes.findLastIndex(isProblemReport) > comments.nodes.findLastIndex(isClosingComment);
}

export function problemKey({ message, occasion }: Pick<Problem, 'message' | 'occasion'>): string {
  return `problem:${digest(`${occasion}\n${message}`)}`;
}

/** Short enough for a marker. */
export function digest(text: string): string {
  return createHash('sha1').update(text).digest('hex').slice(0, 12);
}

/** Tells a writer who is waiting why nothing is happening. */
export function reportProblem(
  github: GitHub,
  number: number,
  { message, detail, occasion, next }: Problem,
): Promise<void> {
  const key = problemKey({ message, occasion });
  const text = head([message, detail].filter(Boolean).join('\n\n'), 10_000);
  // A fence does not wrap, and these sentences are long.
  const wrapped = text.replace(/(?![^\n]{1,100}$)([^\n]{60,100}) /gm, '$1\n');
  return postOnce(
    github,
    number,
    key,
    `### ⚠️ Ralph could not start\n\n${fencedMarkdown(wrapped)}\n\nNothing was spent. ${next}`,
  );
}
