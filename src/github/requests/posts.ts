import type { Comment, IssueComment, Pull, Review } from '../api/queries.ts';

/** Something written on a pull request: in its conversation, as a review's summary, or in a thread on the code. */
export type Post = { id: string; at: string } & (
  | { kind: 'comment'; comment: IssueComment }
  | { kind: 'review'; comment: Review }
  | { kind: 'reply'; comment: Comment; thread: string }
);

/** Oldest first. A review that is not submitted yet is visible to its author's token, and says nothing so far. */
export function postsOf({ comments, reviews }: Pick<Pull, 'comments' | 'reviews'>): Post[] {
  const ofReviews = reviews.nodes.flatMap((review): Post[] => {
    const at = review.submittedAt;
    if (!at) return [];
    const replies = review.comments.nodes.map((comment): Post => {
      const thread = (comment.replyTo ?? comment).fullDatabaseId;
      return { kind: 'reply', id: `reply:${comment.fullDatabaseId}`, at, comment, thread };
    });
    return [...replies, { kind: 'review', id: `review:${review.id}`, at, comment: review }];
  });
  const plain = comments.nodes.map(
    (comment): Post => ({ kind: 'comment', id: `comment:${comment.fullDatabaseId}`, at: comment.createdAt, comment }),
  );
  return [...plain, ...ofReviews].sort((a, b) => a.at.localeCompare(b.at));
}

/** It asks for changes, and its author has not approved since. */
export function asksForChanges(review: Review, all: readonly Review[]): boolean {
  const approves = ({ state, author }: Review): boolean =>
    state === 'APPROVED' && author?.login === review.author?.login;
  return review.state === 'CHANGES_REQUESTED' && !all.slice(all.indexOf(review)).some(approves);
}

export function postUrl(
  webUrl: string,
  number: number,
  kind: Post['kind'],
  comment: Pick<Comment, 'fullDatabaseId'>,
): string {
  return `${webUrl}/pull/${number}${anchorOf(kind, comment)}`;
}

export function anchorOf(kind: Post['kind'], { fullDatabaseId }: Pick<Comment, 'fullDatabaseId'>): string {
  const start = { comment: 'issuecomment-', review: 'pullrequestreview-', reply: 'discussion_r' }[kind];
  return `#${start}${fullDatabaseId}`;
}
