import { inlineMarkdown } from '../../text/escape.ts';
import { type Actor, isBot, isTrusted } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { isMarked, isOwn, marker } from '../api/comments.ts';
import { discussionOf } from '../api/threads.ts';
import { withoutCommand } from '../commands.ts';
import { type Post, postsOf, postUrl } from './posts.ts';
import { type PassedOver, type Remark, readRemarks } from './remarks.ts';
import type { Queue } from './spent.ts';

export interface Feedback {
  remarks: Remark[];
  /** Those, and what writers have said to each other since the last run. */
  unanswered: Pick<PassedOver, 'kind' | 'comment'>[];
  /** Markdown that names what was passed over, and has not been named before. */
  note: string | undefined;
}

const MOST_NAMED = 20;
// So that a crowd cannot use up the job's requests.
const MOST_AUTHORS = 100;
const WHY: Record<PassedOver['why'], string> = {
  'no-access': 'its author has no write access. To have it done, say so in your own words',
  bot: 'it is from a bot. To have it done, reply to it, or add the bot to `trusted-bots`',
  resolved: 'its thread is resolved. To have it done, unresolve the thread',
  edited: 'it was edited by someone with no write access, or by a bot. Post it again',
  'for-someone-else': 'it speaks to someone else. To have it done, say so to `@ralph`',
};

/** All that writers have said and no run has taken up. */
export async function loadFeedback(
  github: GitHub,
  { pull, journal }: Queue,
  bots?: readonly string[],
): Promise<Feedback> {
  const { number, comments } = pull;
  const discussion = await discussionOf(github, pull);
  const { threads } = discussion;
  const reviews = { nodes: discussion.reviews };

  const nameOf = (author: Actor | null): string => `${author?.__typename} ${author?.login}`;
  const written = [
    ...threads.flatMap((thread) => thread.comments.nodes),
    ...reviews.nodes,
    ...comments.nodes.toReversed(),
  ];
  const people = written.filter((one) => !isMarked(one)).flatMap(({ author, editor }) => [author, editor ?? author]);
  const authors = new Map(people.map((author) => [nameOf(author), author]));
  const trusted = new Set<string>();
  for (const [name, author] of [...authors].slice(0, MOST_AUTHORS))
    if (await isTrusted(github, author, bots)) trusted.add(name);

  const { remarks, passedOver } = readRemarks({
    comments,
    reviews,
    threads,
    journal,
    isTrusted: (author) => trusted.has(nameOf(author)),
  });
  const named = comments.nodes
    .filter(isOwn)
    .flatMap(({ body }) => /^<!-- ralph:passed (.*) -->$/m.exec(body)?.[1]?.split(' ') ?? []);
  const unnamed = passedOver.filter(({ comment }) => !named.includes(comment.fullDatabaseId));
  const unanswered = [...remarks.map(({ post }) => post), ...unnamed.filter(({ why }) => why === 'for-someone-else')];
  return { remarks, unanswered, note: unnamed.length > 0 ? describe(unnamed, github.webUrl, number) : undefined };
}

/** Whether a person may have had the last word somewhere, as far as the pull request's own fields tell. */
export function mayHaveRemarks({ pull }: Pick<Queue, 'pull'>, kinds: readonly Post['kind'][]): boolean {
  const posts = postsOf(pull).filter(({ kind }) => kinds.includes(kind));
  const last = new Map(posts.map((post) => [post.kind === 'reply' ? post.thread : post.id, post.comment]));
  return [...last.values()].some(
    (one) => one.author && !isBot(one.author) && !isMarked(one) && withoutCommand(one.body),
  );
}

function describe(all: readonly PassedOver[], webUrl: string, number: number): string {
  const lines = all.slice(0, MOST_NAMED).map(({ kind, comment, why }) => {
    const who = inlineMarkdown(comment.author?.login ?? 'a deleted account');
    return `- [A comment from ${who}](${postUrl(webUrl, number, kind, comment)}): ${WHY[why]}.`;
  });
  const more = all.length > MOST_NAMED ? [`- And ${all.length - MOST_NAMED} more.`] : [];
  const ids = all.slice(0, 2000).map(({ comment }) => comment.fullDatabaseId);
  return ['**Passed over**', '', ...lines, ...more, '', marker(`passed ${ids.join(' ')}`)].join('\n');
}
