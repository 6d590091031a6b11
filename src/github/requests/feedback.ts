import type { IncomingTask } from '../../journal/inbox.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import { head, oneLine } from '../../text/visible.ts';
import { type Actor, canWrite, fromWriters } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { markedComments, marker } from '../api/comments.ts';
import { loadAll } from '../api/paging.ts';
import { AUTHOR, COMMENT_FIELDS, type Comment, type Connection } from '../api/queries.ts';

// What reviewers have asked for, as tasks.

interface Thread {
  isResolved: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: Connection<Comment>;
}

interface Review {
  id: string;
  state: string;
  body: string;
  author: Actor | null;
}

const LONGEST_DETAILS = 6000;
const REPLY_KEY = 'addressed';

export async function reviewTasks(github: GitHub, number: number): Promise<IncomingTask[]> {
  const tasks: IncomingTask[] = [];
  for (const { isResolved, path, line, originalLine, comments } of await loadThreads(github, number)) {
    const [first] = comments.nodes;
    const own = markedComments(comments.nodes, REPLY_KEY);
    const said = isResolved
      ? []
      : await fromWriters(
          github,
          comments.nodes.filter((comment) => !own.includes(comment)),
        );
    const texts = said
      .map(({ author, body }) => ({ login: author?.login, text: withoutHiddenText(body) }))
      .filter(({ text }) => text);
    // A writer's reply to a stranger's thread is not a request, and the stranger's words are not passed on.
    if (!first || said[0] !== first || !texts[0]) continue;
    const place = oneLine([path, line ?? originalLine].filter(Boolean).join(':')).replaceAll('`', "'");
    tasks.push({
      title: `Address the review of \`${place}\`: ${oneLine(texts[0].text.split('\n')[0] ?? '', 100).replace(/^`{3}(\w*)$/, '$1')}`,
      details: head(texts.map(({ login, text }) => `${login} wrote:\n${text}`).join('\n\n'), LONGEST_DETAILS),
      origin: 'thread',
      source: `thread:${first.fullDatabaseId}`,
    });
  }
  return [...tasks, ...(await changeRequests(github, number))];
}

/** Tells each thread, by the source of its task, what became of it. A thread that has been told is left alone. */
export async function replyToThreads(
  github: GitHub,
  number: number,
  replies: ReadonlyMap<string, string>,
): Promise<void> {
  const unanswered = async (): Promise<string[]> =>
    (await loadThreads(github, number))
      .filter(({ comments }) => markedComments(comments.nodes, REPLY_KEY).length === 0)
      .map(({ comments }) => `${comments.nodes[0]?.fullDatabaseId}`);
  for (const id of await unanswered()) {
    const reply = replies.get(`thread:${id}`);
    if (!reply) continue;
    const landed = async (): Promise<true | undefined> => ((await unanswered()).includes(id) ? undefined : true);
    await github.rest.pulls.createReplyForReviewComment({
      ...github.repo,
      pull_number: number,
      comment_id: Number(id),
      body: `${marker(REPLY_KEY)}\n${reply}`,
      request: { landed },
    });
  }
}

async function changeRequests(github: GitHub, number: number): Promise<IncomingTask[]> {
  const reviews = await loadOfPull<Review>(github, number, 'reviews', `id state body ${AUTHOR}`);
  const tasks: IncomingTask[] = [];
  for (const [index, { id, state, body, author }] of reviews.entries()) {
    const isWithdrawn = reviews
      .slice(index)
      .some((later) => later.state === 'APPROVED' && later.author?.login === author?.login);
    const text = state === 'CHANGES_REQUESTED' && !isWithdrawn ? withoutHiddenText(body) : '';
    if (!text || !(await canWrite(github, author))) continue;
    const title = `Make the changes that ${author?.login} asked for: ${oneLine(text.split('\n')[0] ?? '', 100)}`;
    tasks.push({ title, details: head(text, LONGEST_DETAILS), origin: 'change-request', source: `review:${id}` });
  }
  return tasks;
}

function loadThreads(github: GitHub, number: number): Promise<Thread[]> {
  return loadOfPull(
    github,
    number,
    'reviewThreads',
    `isResolved path line originalLine comments(first: 100) { nodes { ${COMMENT_FIELDS} } }`,
  );
}

function loadOfPull<Node>(github: GitHub, number: number, name: string, fields: string): Promise<Node[]> {
  return loadAll(github, (paging) => `${name}(${paging})`, fields, `pullRequest(number: ${number})`);
}
