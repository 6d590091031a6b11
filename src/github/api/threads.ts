import type { GitHub } from './client.ts';
import { digest, isMarked, isOwn, markedComments, marker } from './comments.ts';
import { loadAll } from './paging.ts';
import { COMMENT_FIELDS, type Comment, type Connection, type Pull, type Review, reviewFields } from './queries.ts';

export interface ThreadComment extends Comment {
  pullRequestReview: { id: string } | null;
}

export interface Thread {
  isResolved: boolean;
  isOutdated: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  /** Set for a comment on several lines, which ends at `line`. */
  startLine: number | null;
  originalStartLine: number | null;
  /** The diff down to the line that was commented on, as it was then. */
  start: Connection<{ diffHunk: string }>;
  comments: Connection<ThreadComment>;
}

const THREAD_FIELDS = `isResolved isOutdated path line originalLine startLine originalStartLine start: comments(first: 1) { nodes { diffHunk } }
  comments(first: 100) { nodes { ${COMMENT_FIELDS} pullRequestReview { id } } }`;

const PAGE = 100;

/** All that has been said on a pull request's code. */
export interface Discussion {
  threads: Thread[];
  reviews: Review[];
}

const discussions = new WeakMap<GitHub, Map<number, { seen: Set<string>; discussion: Discussion }>>();

/**
 * It is read again only when the pull request's latest reviews have something new that is not Ralph's, since GitHub
 * puts every comment on the code in a review. So Ralph's own later replies may be missing.
 */
export async function discussionOf(
  github: GitHub,
  { number, reviews }: Pick<Pull, 'number' | 'reviews'>,
): Promise<Discussion> {
  const known = discussions.get(github) ?? new Map();
  discussions.set(github, known);
  const latest = reviews.nodes;
  const { seen = new Set<string>(), discussion: earlier } = known.get(number) ?? {};
  const isSeen = (review: Review): boolean => seen.has(versionOf(review));
  const mayHaveGap = latest.length >= PAGE && !latest.some(isSeen);
  const isCurrent = !mayHaveGap && latest.every((review) => isSeen(review) || isOwnReply(review));
  if (!earlier && latest.length === 0) return { threads: [], reviews: [] };

  const discussion = earlier && isCurrent ? earlier : await loadDiscussion(github, number, latest);
  known.set(number, { seen: new Set([...seen, ...latest.map(versionOf)]), discussion });
  return discussion;
}

/** To resolve a thread, or to edit an old comment, leaves no trace in the latest reviews. */
export async function reloadThreads(github: GitHub, number: number): Promise<void> {
  const known = discussions.get(github)?.get(number);
  if (known) known.discussion = { ...known.discussion, threads: await loadThreads(github, number) };
}

function versionOf({ id, state, body, comments }: Review): string {
  return digest(JSON.stringify([id, state, body, comments.nodes.map((comment) => comment.body)]));
}

function isOwnReply({ body, comments }: Review): boolean {
  return !body && comments.nodes.length > 0 && comments.nodes.every((comment) => isMarked(comment) && isOwn(comment));
}

async function loadDiscussion(github: GitHub, number: number, latest: Review[]): Promise<Discussion> {
  const owner = `pullRequest(number: ${number})`;
  const loadReviews = (): Promise<Review[]> =>
    loadAll(github, (paging) => `reviews(${paging})`, reviewFields(1), owner, PAGE);
  return { threads: await loadThreads(github, number), reviews: latest.length < PAGE ? latest : await loadReviews() };
}

function loadThreads(github: GitHub, number: number): Promise<Thread[]> {
  return loadAll(github, (paging) => `reviewThreads(${paging})`, THREAD_FIELDS, `pullRequest(number: ${number})`, PAGE);
}

/** `thread` is the id of its first comment. `key` says what the reply is for, so that a retry does not repeat it. */
export async function replyInThread(
  github: GitHub,
  number: number,
  thread: string,
  key: string,
  markdown: string,
): Promise<void> {
  const landed = async (): Promise<true | undefined> => {
    const found = (await loadThreads(github, number)).find(
      ({ comments }) => comments.nodes[0]?.fullDatabaseId === thread,
    );
    return markedComments(found?.comments.nodes ?? [], key).length > 0 || undefined;
  };
  await github.rest.pulls.createReplyForReviewComment({
    ...{ ...github.repo, pull_number: number, comment_id: Number(thread) },
    body: `${marker(key)}\n${markdown}`,
    request: { landed, sparesLimit: true },
  });
}
