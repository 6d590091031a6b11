import { inlineMarkdown } from '../../text/escape.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import type { GitHub } from '../api/client.ts';
import { markedComments, postOnce } from '../api/comments.ts';
import { loadPull, type Pull } from '../api/queries.ts';
import { loadThreads, replyInThread, type Thread } from '../api/threads.ts';
import { withoutCommand } from '../commands.ts';
import type { Message } from '../outbox.ts';
import { interim } from '../views/replies.ts';
import { postsOf, postUrl } from './posts.ts';
import { replyKey } from './remarks.ts';

/** A message for each reply, which goes where its remark was made. One that has been answered, or deleted, is left alone. */
export function replyMessages(github: GitHub, number: number, replies: ReadonlyMap<string, string>): Message[] {
  // All of them look at the pull request as it was when the first was sent.
  let threads: Promise<Thread[]> | undefined;
  let loaded: Promise<{ pull: Pull | null }> | undefined;

  const inThread = async (id: string, first: string, text: string): Promise<void> => {
    threads ??= loadThreads(github, number);
    const comments = (await threads).find((thread) => thread.comments.nodes[0]?.fullDatabaseId === first)?.comments
      .nodes;
    if (comments && markedComments(comments, replyKey(id)).length === 0)
      await replyInThread(github, number, first, replyKey(id), text);
  };
  const inConversation = async (id: string, text: string): Promise<void> => {
    loaded ??= loadPull(github, number);
    const { pull } = await loaded;
    const post = pull && postsOf(pull).find((one) => [one.id, interim(one.id)].includes(id));
    if (!pull || !post) return;
    // The conversation has no threads, so the reply quotes what it answers.
    const { author, body } = post.comment;
    const link = `[${inlineMarkdown(String(author?.login))}](${postUrl(github.webUrl, number, post.kind, post.comment)})`;
    const quote = `> ${link}: ${inlineMarkdown(withoutCommand(body) || withoutHiddenText(body), 200)}`;
    await postOnce(github, number, replyKey(id), `${quote}\n\n${text}`, pull.comments.nodes);
  };

  return [...replies].map(([id, text]) => {
    const [kind, first = ''] = id.split(':');
    const url =
      kind === 'review'
        ? undefined
        : postUrl(github.webUrl, number, kind === 'comment' ? kind : 'reply', { fullDatabaseId: first });
    return {
      key: replyKey(id) + id,
      name: url ? `The reply to [this comment](${url})` : 'The reply to a review',
      send: () => (kind === 'thread' ? inThread(id, first, text) : inConversation(id, text)),
    };
  });
}
