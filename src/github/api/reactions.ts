import { isBot } from './access.ts';
import type { GitHub } from './client.ts';
import type { IssueComment } from './queries.ts';

// A reaction records what Ralph made of a command when it first saw it, and notifies no one.
const CONTENT = { taken: 'eyes', refused: 'confused' } as const;
type Reaction = keyof typeof CONTENT;

export async function react(github: GitHub, commentId: string, reaction: Reaction): Promise<void> {
  const comment = { ...github.repo, comment_id: Number(commentId) };
  await github.rest.reactions.createForIssueComment({
    ...comment,
    content: CONTENT[reaction],
    request: { patience: 1000 },
  });
}

export async function reactInThread(github: GitHub, commentId: string): Promise<void> {
  const comment = { ...github.repo, comment_id: Number(commentId), request: { patience: 1000 } };
  await github.rest.reactions.createForPullRequestReviewComment({ ...comment, content: CONTENT.taken });
}

export async function reactToReview(github: GitHub, id: string): Promise<void> {
  const mutation = 'mutation ($id: ID!) { addReaction(input: { subjectId: $id, content: EYES }) { clientMutationId } }';
  await github.graphql(mutation, { id, request: { patience: 1000 } });
}

/** Anyone can react, so it counts only from a bot, or from the account that Ralph is using. */
export async function hasReaction(github: GitHub, comment: IssueComment, reaction: Reaction): Promise<boolean> {
  const content = CONTENT[reaction];
  const group = comment.reactionGroups?.find((one) => one.content === content.toUpperCase());
  if (!group?.createdAt || group.viewerHasReacted) return group?.viewerHasReacted ?? false;
  const all = await github.paginate(github.rest.reactions.listForIssueComment, {
    ...{ ...github.repo, comment_id: Number(comment.fullDatabaseId), content, per_page: 100 },
  });
  return all.some(({ user }) => user && isBot(user));
}
