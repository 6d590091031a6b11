import type { IncomingTask } from '../../journal/inbox.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { type Actor, isTrusted } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { isMarked, isOwn, marker } from '../api/comments.ts';
import { loadReviews, loadThreads } from '../api/threads.ts';
import { postUrl } from './posts.ts';
import { tasksFor } from './remark-tasks.ts';
import { type PassedOver, readRemarks } from './remarks.ts';
import type { Queue } from './spent.ts';

export interface Feedback {
  tasks: IncomingTask[];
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
  edited: 'a command that has been edited is not carried out. Post it again',
};

/** All that writers have said and no run has taken up, as tasks. */
export async function loadFeedback(
  github: GitHub,
  { pull, journal }: Queue,
  bots?: readonly string[],
): Promise<Feedback> {
  const { number, comments } = pull;
  const hasReviews = pull.reviews.nodes.length > 0;
  const threads = hasReviews ? await loadThreads(github, number) : [];
  const reviews = pull.reviews.nodes.length < 100 ? pull.reviews : { nodes: await loadReviews(github, number) };

  const nameOf = (author: Actor | null): string => `${author?.__typename} ${author?.login}`;
  const written = [
    ...threads.flatMap((thread) => thread.comments.nodes),
    ...reviews.nodes,
    ...comments.nodes.toReversed(),
  ];
  const authors = new Map(written.filter((one) => !isMarked(one)).map(({ author }) => [nameOf(author), author]));
  const trusted = new Set<string>();
  for (const [name, author] of [...authors].slice(0, MOST_AUTHORS))
    if (await isTrusted(github, author, bots)) trusted.add(name);

  const { remarks, passedOver } = readRemarks({
    ...{ comments, reviews, threads, journal },
    isTrusted: (author) => trusted.has(nameOf(author)),
  });
  const named = comments.nodes
    .filter(isOwn)
    .flatMap(({ body }) => /^<!-- ralph:passed (.*) -->$/m.exec(body)?.[1]?.split(' ') ?? []);
  const unnamed = passedOver.filter(({ comment }) => !named.includes(comment.fullDatabaseId));
  return { tasks: tasksFor(remarks), note: unnamed.length > 0 ? describe(unnamed, github.webUrl, number) : undefined };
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
