import { recordsOf } from '../../journal/history.ts';
import type { RuleRecord } from '../../journal/records.ts';
import { waitingRules } from '../../journal/rules.ts';
import type { GitHub } from '../api/client.ts';
import { markedComments } from '../api/comments.ts';
import { rulesIn } from '../commands.ts';
import { type Post, postsOf, postUrl } from './posts.ts';
import { isRalphsPull, openCommands } from './queue.ts';
import { replyKey } from './remarks.ts';
import type { Queue } from './spent.ts';

/** The rules of writers' `/ralph remember` that the journal does not have. */
export async function pendingRules(github: GitHub, queue: Queue): Promise<RuleRecord[]> {
  const { pull, journal } = queue;
  const comments = postsOf(pull).map(({ comment }) => comment);
  if (!isRalphsPull(queue) || !comments.some(({ body }) => rulesIn(body).length > 0)) return [];
  const noted = new Set(recordsOf(journal, 'rule').map(({ source }) => source));
  return (await openCommands(github, queue)).flatMap(({ post, lacksAccess }) => {
    const source = sourceOf(post);
    if (lacksAccess || noted.has(source) || markedComments(comments, replyKey(source)).length > 0) return [];
    const by = String(post.comment.author?.login);
    const url = postUrl(github.webUrl, pull.number, post.kind, post.comment);
    return rulesIn(post.comment.body).map(
      (text): RuleRecord => ({ type: 'rule', source, text, by, url, isCommand: true }),
    );
  });
}

/** Whether a job has rules to write, which takes no request and no agent. */
export async function hasRulesToWrite(github: GitHub, queue: Queue): Promise<boolean> {
  return waitingRules(queue.journal).length > 0 || (await pendingRules(github, queue)).length > 0;
}

function sourceOf(post: Post): string {
  return post.kind === 'reply' ? `thread:${post.thread}:${post.comment.fullDatabaseId}:rule` : `${post.id}:rule`;
}
