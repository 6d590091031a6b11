import { inlineMarkdown } from '../../text/escape.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import type { GitHub } from '../api/client.ts';
import { markedComments, postOnce } from '../api/comments.ts';
import { loadPull } from '../api/queries.ts';
import { loadThreads, replyInThread } from '../api/threads.ts';
import { withoutCommand } from '../commands.ts';
import { interim } from '../views/replies.ts';
import { postsOf, postUrl } from './posts.ts';
import { replyKey } from './remarks.ts';

/** Posts each reply where its remark was made. One that has been answered, or deleted, is left alone. */
export async function postReplies(github: GitHub, number: number, replies: ReadonlyMap<string, string>): Promise<void> {
  const isThread = ([id]: [string, string]): boolean => id.startsWith('thread:');
  const [inThreads, others] = [[...replies].filter(isThread), [...replies].filter((one) => !isThread(one))];

  const threads = inThreads.length > 0 ? await loadThreads(github, number) : [];
  for (const [id, text] of inThreads) {
    const first = `${id.split(':')[1]}`;
    const comments = threads.find((thread) => thread.comments.nodes[0]?.fullDatabaseId === first)?.comments.nodes;
    if (comments && markedComments(comments, replyKey(id)).length === 0)
      await replyInThread(github, number, first, replyKey(id), text);
  }

  const { pull } = others.length > 0 ? await loadPull(github, number) : { pull: null };
  for (const [id, text] of others) {
    const post = pull && postsOf(pull).find((one) => [one.id, interim(one.id)].includes(id));
    if (!pull || !post) continue;
    // The conversation has no threads, so the reply quotes what it answers.
    const link = `[${inlineMarkdown(`${post.comment.author?.login}`)}](${postUrl(github.webUrl, number, post.kind, post.comment)})`;
    const quote = `> ${link}: ${inlineMarkdown(withoutCommand(post.comment.body) || withoutHiddenText(post.comment.body), 200)}`;
    await postOnce(github, number, replyKey(id), `${quote}\n\n${text}`, pull.comments.nodes);
  }
}
