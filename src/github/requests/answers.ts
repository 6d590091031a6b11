import type { Request } from '../../journal/inbox.ts';
import type { Task } from '../../plan/plan.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import type { GitHub } from '../api/client.ts';
import { postOnce } from '../api/comments.ts';
import { react, reactInThread, reactToReview } from '../api/reactions.ts';
import { replyInThread } from '../api/threads.ts';
import { commandTable } from '../commands.ts';
import type { GitHubContext } from '../context.ts';
import { type Message, Outbox } from '../outbox.ts';
import { renderStatus } from '../views/status.ts';
import { postUrl } from './posts.ts';
import { answerKey, isRalphsPull, type OpenCommand, openCommands, refusalOf, standingStop } from './queue.ts';
import type { Queue } from './spent.ts';

const NOT_ADOPTED =
  'Ralph is not working on this pull request. Comment `/ralph continue`, with what it should do, to hand it over.';

const ON_HOLD = 'Ralph was told to stop, so it does not act on this yet. Comment `/ralph continue`, and it will.';

const NOT_PASSED_ON = 'If your words were meant for the agent, post them again after `/ralph continue`.';

// In one reading, so that a stranger cannot use up the job's requests.
const MOST_REFUSALS = 20;

const NO_ACCESS = {
  earlier: 'This command was made without write access, so it is not carried out. To have it done now, post it again.',
  now: 'The author of this command no longer has write access, so it is not carried out. A writer can post it again.',
};

type Asked = Queue & { tasks: readonly Task[] };

/** An event names its own comment as `only`. Otherwise, of many events at once, each would answer every command. */
export async function answerCommands(context: GitHubContext, queue: Asked, only?: string): Promise<void> {
  const outbox = new Outbox(context.log);
  outbox.add(await answersFor(context, queue, only));
  await outbox.flush();
}

/** The 👀 on what has asked for a run. A second one changes nothing. */
export function acknowledgement(github: GitHub, { id, via }: Pick<Request, 'id' | 'via'>): Message[] {
  const [, own = ''] = id.split(':');
  const ways = {
    comment: () => react(github, own, 'taken'),
    reply: () => reactInThread(github, own),
    review: () => reactToReview(github, own),
  };
  return via ? [{ key: `taken:${id}`, send: ways[via] }] : [];
}

/** What is owed to the commands that need no run: questions, typos, and those that cannot be carried out. */
export async function answersFor(
  { github, defaultBranch }: GitHubContext,
  queue: Asked,
  only?: string,
): Promise<Message[]> {
  const { pull, journal, tasks } = queue;
  const all = await openCommands(github, queue);
  const open = all.filter(({ lacksAccess }) => lacksAccess !== 'unsaid');
  const asksForWork = ({ command }: OpenCommand): boolean => command.name === 'continue' || command.name === 'replan';

  const isOnHold = open.some(({ isImplied }) => isImplied) && (await standingStop(github, queue));
  const answerTo = (current: OpenCommand): string | undefined => {
    const { command, lacksAccess } = current;
    if (lacksAccess === 'earlier' || lacksAccess === 'now') return NO_ACCESS[lacksAccess];
    if (current.isImplied && isOnHold && command.name !== 'help') return ON_HOLD;
    if (command.name === 'help')
      return `Anyone with write access can steer Ralph from this pull request.\n\n${commandTable()}`;
    if (command.name === 'unknown') {
      const advice = command.meant
        ? `Did you mean \`/ralph ${command.meant}\`? Post it as a new comment.`
        : `These are:\n\n${commandTable()}`;
      return `"${inlineMarkdown(command.typed, 80)}" is not a command. ${advice}`;
    }
    const isRalphs = isRalphsPull(queue) || open.slice(0, open.indexOf(current) + 1).some(asksForWork);
    if (command.name === 'status') return isRalphs ? renderStatus(tasks, journal) : NOT_ADOPTED;
    return refusalOf(pull, defaultBranch) ?? (isRalphs ? undefined : NOT_ADOPTED);
  };

  const strangers = all.filter((one) => !open.includes(one)).slice(0, MOST_REFUSALS);
  const messages = strangers.map(
    ({ post }): Message => ({
      key: `refused:${post.id}`,
      send: () => react(github, post.comment.fullDatabaseId, 'refused'),
    }),
  );
  for (const current of open) {
    const { post } = current;
    const said = (only ?? post.id) === post.id && answerTo(current);
    if (!said) continue;
    const hasMore =
      /^(status|help|unknown)$/.test(current.command.name) && post.comment.body.trim().split(/\s+/).length > 3;
    const answer = hasMore ? `${said}\n\n${NOT_PASSED_ON}` : said;
    const key = answerKey(post.comment);
    messages.push({
      key,
      name: `The answer to [this command](${postUrl(github.webUrl, pull.number, post.kind, post.comment)})`,
      send: () =>
        post.kind === 'reply'
          ? replyInThread(github, pull.number, post.thread, key, answer)
          : postOnce(github, pull.number, key, answer, pull.comments.nodes),
    });
  }
  return messages;
}
