import type { GitHub } from './client.ts';
import { markedComments, marker } from './comments.ts';
import { loadAll } from './paging.ts';
import { COMMENT_FIELDS, type Comment, type Connection, type Review, reviewFields } from './queries.ts';

export interface ThreadComment extends Comment {
  pullRequestReview: { id: string } | null;
}

export interface Thread {
  isResolved: boolean;
  isOutdated: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  /** The diff down to the line that was commented on, as it was then. */
  start: Connection<{ diffHunk: string }>;
  comments: Connection<ThreadComment>;
}

const THREAD_FIELDS = `isResolved isOutdated path line originalLine start: comments(first: 1) { nodes { diffHunk } }
  comments(first: 100) { nodes { ${COMMENT_FIELDS} pullRequestReview { id } } }`;

export function loadThreads(github: GitHub, number: number): Promise<Thread[]> {
  return loadAll(github, (paging) => `reviewThreads(${paging})`, THREAD_FIELDS, `pullRequest(number: ${number})`);
}

export function loadReviews(github: GitHub, number: number): Promise<Review[]> {
  return loadAll(github, (paging) => `reviews(${paging})`, reviewFields(1), `pullRequest(number: ${number})`);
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
    request: { landed },
  });
}
