import type { Task } from '../../plan/plan.ts';
import { messageOf } from '../../text/error.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { postOnce } from '../api/comments.ts';
import { replyInThread } from '../api/threads.ts';
import { commandTable } from '../commands.ts';
import type { GitHubContext } from '../context.ts';
import { identify } from '../names.ts';
import { renderStatus } from '../views/status.ts';
import { answerKey, type OpenCommand, openCommands, type Queue, refusalOf, standingStop } from './queue.ts';

const NOT_ADOPTED =
  'Ralph is not working on this pull request. Comment `/ralph continue`, with what it should do, to hand it over.';

const ON_HOLD =
  'Ralph was told to stop, so it does not act on this review yet. Comment `/ralph continue`, and it will.';

const NOT_PASSED_ON = 'If your words were meant for the agent, post them again after `/ralph continue`.';

const NO_ACCESS = {
  earlier: 'This command was made without write access, so it is not carried out. To have it done now, post it again.',
  now: 'The author of this command no longer has write access, so it is not carried out. A writer can post it again.',
};

/** Replies, once each, to the commands that need no run: questions, typos, and those that cannot be carried out.
 * An event names its own comment as `only`. Otherwise, of many events at once, each would answer every command. */
export async function answerCommands(
  { github, defaultBranch, log }: GitHubContext,
  queue: Queue & { tasks: readonly Task[] },
  only?: string,
): Promise<void> {
  const { pull, journal, tasks } = queue;
  const open = await openCommands(github, queue);
  const asksForWork = ({ command }: OpenCommand): boolean => command.name === 'continue' || command.name === 'replan';

  const isOnHold = open.some(({ isImplied }) => isImplied) && (await standingStop(github, queue));
  const answerTo = (current: OpenCommand): string | undefined => {
    const { command, lacksAccess } = current;
    if (lacksAccess) return NO_ACCESS[lacksAccess];
    if (current.isImplied && isOnHold) return ON_HOLD;
    if (command.name === 'help')
      return `Anyone with write access can steer Ralph from this pull request.\n\n${commandTable()}`;
    if (command.name === 'unknown') {
      const advice = command.meant
        ? `Did you mean \`/ralph ${command.meant}\`? Post it as a new comment.`
        : `These are:\n\n${commandTable()}`;
      return `"${inlineMarkdown(command.typed, 80)}" is not a command. ${advice}`;
    }
    const isRalphs =
      journal.length > 0 || !identify(pull).isAdopted || open.slice(0, open.indexOf(current) + 1).some(asksForWork);
    if (command.name === 'status') return isRalphs ? renderStatus(tasks, journal, pull.body) : NOT_ADOPTED;
    return refusalOf(pull, defaultBranch) ?? (isRalphs ? undefined : NOT_ADOPTED);
  };

  for (const current of open) {
    const { post } = current;
    const said = (only ?? post.id) === post.id && answerTo(current);
    if (!said) continue;
    const hasMore =
      /^(status|help|unknown)$/.test(current.command.name) && post.comment.body.trim().split(/\s+/).length > 3;
    const answer = hasMore ? `${said}\n\n${NOT_PASSED_ON}` : said;
    const key = answerKey(post.comment);
    const posted =
      post.kind === 'reply'
        ? replyInThread(github, pull.number, post.thread, key, answer)
        : postOnce(github, pull.number, key, answer, pull.comments.nodes);
    // In a locked conversation, say, a `status` that cannot be answered must not hide the `stop` after it.
    await posted.catch((error: unknown) => log(`A command could not be answered: ${messageOf(error)}`));
  }
}
