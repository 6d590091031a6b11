import { recordsOf } from '../../journal/history.ts';
import type { RuleRecord } from '../../journal/records.ts';
import { waitingRules } from '../../journal/rules.ts';
import { canWrite } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { digest, markedComments } from '../api/comments.ts';
import { hasReaction } from '../api/reactions.ts';
import { rulesIn } from '../commands.ts';
import { type Post, postsOf, postUrl } from './posts.ts';
import { isRalphsPull } from './queue.ts';
import { replyKey } from './remarks.ts';
import type { Queue } from './spent.ts';

/** The rules of writers' `/ralph remember` that the journal does not have. */
export async function pendingRules(github: GitHub, queue: Queue): Promise<RuleRecord[]> {
  const { pull, journal } = queue;
  const posts = isRalphsPull(queue) ? postsOf(pull) : [];
  const comments = posts.map(({ comment }) => comment);
  const noted = recordsOf(journal, 'rule');
  const rules: RuleRecord[] = [];
  for (const post of posts) {
    const texts = rulesIn(post.comment.body);
    if (texts.length === 0) continue;
    // After an edit, its rules take the place of those that it had.
    const earlier = noted.filter(({ source }) => source.startsWith(sourceOf(post)));
    const isEdit = earlier.length > 0 && post.comment.lastEditedAt !== null;
    const source = sourceOf(post) + (isEdit ? `-${digest(texts.join())}` : '');
    const fresh = texts.filter((text) => !earlier.some((rule) => rule.text === text));
    const isDealtWith =
      earlier.some((rule) => rule.source === source) || markedComments(comments, replyKey(source)).length > 0;
    if (fresh.length === 0 || isDealtWith || !(await isWriters(github, post))) continue;
    const gone = earlier.filter(({ text }) => !texts.includes(text)).slice(-fresh.length);
    const by = String(post.comment.author?.login);
    const url = postUrl(github.webUrl, pull.number, post.kind, post.comment);
    for (const [index, text] of fresh.entries())
      rules.push({ type: 'rule', source, text, by, url, replaces: gone[index]?.text, isCommand: true });
  }
  return rules;
}

/** As for any command, a refusal holds when its author is given access later. */
async function isWriters(github: GitHub, post: Post): Promise<boolean> {
  const { author, editor } = post.comment;
  if (!(await canWrite(github, author)) || !(await canWrite(github, editor ?? author))) return false;
  return post.kind !== 'comment' || !(await hasReaction(github, post.comment, 'refused'));
}

/** Whether a job has rules to write, which takes no request and no agent. */
export async function hasRulesToWrite(github: GitHub, queue: Queue): Promise<boolean> {
  return waitingRules(queue.journal).length > 0 || (await pendingRules(github, queue)).length > 0;
}

function sourceOf(post: Post): string {
  return post.kind === 'reply' ? `thread:${post.thread}:${post.comment.fullDatabaseId}:rule` : `${post.id}:rule`;
}
