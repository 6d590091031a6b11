import { inlineMarkdown } from '../../text/escape.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import type { GitHub } from '../api/client.ts';
import { markedComments, postOnce } from '../api/comments.ts';
import { statusOf } from '../api/failures.ts';
import { loadPull, type Pull } from '../api/queries.ts';
import { discussionOf, replyInThread } from '../api/threads.ts';
import { withoutCommand } from '../commands.ts';
import type { Message } from '../outbox.ts';
import { postsOf, postUrl } from './posts.ts';
import { replyKey } from './remarks.ts';

/** A message for each reply, which goes where its remark was made. One that has been answered, or deleted, is left alone. */
export function replyMessages(github: GitHub, known: Pull, replies: ReadonlyMap<string, string>): Message[] {
  const { number } = known;
  // All of them look at the conversation as it was when the first was sent.
  let loaded: Promise<{ pull: Pull | null }> | undefined;

  const inThread = async (id: string, first: string, text: string): Promise<void> => {
    const { threads } = await discussionOf(github, known);
    const comments = threads.find((thread) => thread.comments.nodes[0]?.fullDatabaseId === first)?.comments.nodes;
    if (!comments || markedComments(comments, replyKey(id)).length > 0) return;
    await replyInThread(github, number, first, replyKey(id), text).catch((error: unknown) => {
      if (statusOf(error) !== 404) throw error;
    });
  };
  const inConversation = async (id: string, text: string): Promise<void> => {
    loaded ??= loadPull(github, number);
    const { pull } = await loaded;
    const post = pull && postsOf(pull).find((one) => id === one.id || id.startsWith(`${one.id}:`));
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
