import type { Task } from '../../plan/plan.ts';
import { messageOf } from '../../text/error.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { postOnce } from '../api/comments.ts';
import { commandTable } from '../commands.ts';
import type { GitHubContext } from '../context.ts';
import { identify } from '../names.ts';
import { renderStatus } from '../views/status.ts';
import { answerKey, type CommandComment, openCommands, type Queue, refusalOf } from './queue.ts';

const NOT_ADOPTED =
  'Ralph is not working on this pull request. Comment `/ralph continue`, with what it should do, to hand it over.';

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
  const asksForWork = ({ command }: CommandComment): boolean =>
    command.name === 'continue' || command.name === 'replan';

  const answerTo = (current: CommandComment): string | undefined => {
    const { command, lacksAccess } = current;
    if (lacksAccess) return NO_ACCESS[lacksAccess];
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
    if (command.name === 'status') return isRalphs ? renderStatus(tasks, journal) : NOT_ADOPTED;
    return refusalOf(pull, defaultBranch) ?? (isRalphs ? undefined : NOT_ADOPTED);
  };

  for (const current of open) {
    const answer = (only ?? current.comment.fullDatabaseId) === current.comment.fullDatabaseId && answerTo(current);
    if (!answer) continue;
    // In a locked conversation, say, a `status` that cannot be answered must not hide the `stop` after it.
    await postOnce(github, pull.number, answerKey(current.comment), answer, pull.comments.nodes).catch(
      (error: unknown) => log(`A command could not be answered: ${messageOf(error)}`),
    );
  }
}
