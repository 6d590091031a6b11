import type { Config } from '../../config/schema.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Request } from '../../journal/inbox.ts';
import type { Stop } from '../../journal/outcome.ts';
import type { Journal } from '../../journal/records.ts';
import { hasEndedDone, isResumable, lastRunOf, resumesUsed, spentRequests } from '../../journal/runs.ts';
import { canWrite, fromWriters, isBot } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { isOwn, marker } from '../api/comments.ts';
import { type Comment, hasLabel, type IssueLabels, lastLabelling, type Pull } from '../api/queries.ts';
import { hasReaction, react } from '../api/reactions.ts';
import { type Command, parseCommand } from '../commands.ts';
import { identify } from '../names.ts';

// A pull request's comments are its queue. The journal says which of them are spent.

export interface Queue {
  pull: Pull;
  journal: Journal;
  /** The labels of the issue that it closes. */
  issue: IssueLabels | undefined;
}

export interface CommandComment {
  comment: Comment;
  command: Command;
  /** Set when its author could not write when Ralph first saw it, or cannot now. */
  lacksAccess?: 'earlier' | 'now';
}

// In one reading, so that a stranger cannot use up the job's requests.
const MOST_REFUSALS = 20;

export const answerKey = (comment: Comment): string => `answer:${comment.fullDatabaseId}`;
const requestId = (comment: Comment): string => `comment:${comment.fullDatabaseId}`;

/** Closing comments carry a receipt, since a squash or a force-push can take the journal away, and the comments stay. */
export function receipt(journal: Journal): string {
  const from = journal.slice(0, -1).findLastIndex(({ type }) => type === 'stopped') + 1;
  const ids = [...spentRequests(journal.slice(from))].filter((id) => /^(opened$|label:|comment:)[\w:.-]*$/.test(id));
  return ids.length > 0 ? marker(`spent ${ids.join(' ')}`) : '';
}

function spentOn({ pull, journal }: Queue): Set<string> {
  const receipts = pull.comments.nodes
    .filter(isOwn)
    .flatMap(({ body }) => /^<!-- ralph:end:[\s\S]*\n<!-- ralph:spent (.*) -->$/.exec(body)?.[1]?.split(' ') ?? []);
  return new Set([...spentRequests(journal), ...receipts]);
}

/** Anyone can open a pull request from a branch that a closed one left behind. That asks for nothing. */
async function isWanted(github: GitHub, { author, comments }: Pull): Promise<boolean> {
  if ((author && isBot(author)) || (await canWrite(github, author))) return true;
  const commands = comments.nodes.filter(({ body }) => parseCommand(body)?.name === 'continue');
  return (await fromWriters(github, commands)).length > 0;
}

/** The last word was a `stop`, whose record a force-push has since taken away. It still holds. */
async function hasLostStop(github: GitHub, { comments }: Pull, journal: Journal): Promise<boolean> {
  const nameOf = ({ body }: Comment): string => `${parseCommand(body)?.name}`;
  const steering = comments.nodes.filter((comment) => ['stop', 'continue', 'replan', 'skip'].includes(nameOf(comment)));
  if (!steering.some((comment) => nameOf(comment) === 'stop')) return false;
  const last = (await fromWriters(github, steering)).at(-1);
  return last !== undefined && nameOf(last) === 'stop' && !spentRequests(journal).has(requestId(last));
}

/**
 * Commands that have been neither spent nor answered, of people who can write or could when Ralph first saw them.
 * An edited comment may not be what its author wrote.
 */
export async function openCommands(github: GitHub, queue: Queue): Promise<CommandComment[]> {
  const { nodes } = queue.pull.comments;
  const spent = spentOn(queue);
  const markers = new Set(nodes.filter(isOwn).map(({ body }) => body.split(/\r?\n/)[0]));
  const open: CommandComment[] = [];
  let refusals = 0;
  for (const comment of nodes) {
    const command = comment.lastEditedAt || spent.has(requestId(comment)) ? undefined : parseCommand(comment.body);
    if (!command || markers.has(marker(answerKey(comment))) || !comment.author || isBot(comment.author)) continue;
    const wasRefused = await hasReaction(github, comment, 'refused');
    if (await canWrite(github, comment.author))
      open.push({ comment, command, lacksAccess: wasRefused ? 'earlier' : undefined });
    else if (wasRefused) continue;
    else if (await hasReaction(github, comment, 'taken')) open.push({ comment, command, lacksAccess: 'now' });
    else if (refusals++ < MOST_REFUSALS) await react(github, comment.fullDatabaseId, 'refused').catch(() => {});
  }
  return open;
}

/** What people have asked for that the loop has not spent, oldest first. */
export async function pendingRequests(github: GitHub, queue: Queue, label: string): Promise<Request[]> {
  const { pull, journal, issue } = queue;
  const spent = spentOn(queue);
  const dated: { at: string; request: Request }[] = [];

  if (!identify(pull).isAdopted && (!issue || hasLabel(issue, label))) {
    if (!spent.has('opened') && (await isWanted(github, pull)))
      dated.push({
        at: '',
        request: { id: 'opened', kind: 'label', by: journal.find((record) => record.type === 'opened')?.by },
      });
    const again = issue && lastLabelling(issue, label);
    const id = `label:${again?.createdAt}`;
    if (again && again.createdAt > pull.createdAt && !spent.has(id) && (await canWrite(github, again.actor))) {
      dated.push({ at: again.createdAt, request: { id, kind: 'label', by: again.actor?.login } });
    }
  }
  for (const { comment, command, lacksAccess } of await openCommands(github, queue)) {
    if (lacksAccess || command.name === 'unknown' || command.name === 'status' || command.name === 'help') continue;
    const { name: kind, guidance, iterations } = command;
    dated.push({
      at: comment.createdAt,
      request: {
        id: requestId(comment),
        kind,
        by: comment.author?.login,
        guidance,
        iterations,
        madeAt: comment.createdAt,
      },
    });
  }
  const requests = dated.sort((a, b) => a.at.localeCompare(b.at)).map(({ request }) => request);
  // Only a request for work adopts a pull request.
  const adopts = requests.some(({ kind }) => kind === 'continue' || kind === 'replan');
  return journal.length === 0 && identify(pull).isAdopted && !adopts ? [] : requests;
}

/** The request that a night makes of this pull request, if it makes one. */
export async function nightlyRequest(
  github: GitHub,
  { pull, journal, issue }: Queue,
  config: Config,
  night: { id: string; now: number; checksFailed: boolean },
): Promise<Request | undefined> {
  if (resumesUsed(journal) >= config['max-resumes'] || (issue && !hasLabel(issue, config.label))) return undefined;
  const isDoneButRed = hasEndedDone(journal) && night.checksFailed;
  const id = isDoneButRed ? `checks:${pull.headRefOid}` : `schedule:${night.id}`;
  const isDue = (isDoneButRed || isResumable(journal, night.now)) && !spentRequests(journal).has(id);
  return isDue && (await isWanted(github, pull)) && !(await hasLostStop(github, pull, journal))
    ? { id, kind: 'schedule' }
    : undefined;
}

/** How the last run ended, when it is unfinished and `nightlyRequest` will never resume it. */
export function deadRunOf({ journal }: Queue, config: Config): Stop | undefined {
  if (lastRunOf(journal).state !== 'unfinished') return undefined;
  const last = recordsOf(journal, 'request').at(-1);
  if (last?.kind === 'stop') return { outcome: 'stopped', reason: `${last.by} asked Ralph to stop.` };
  const isUsedUp = resumesUsed(journal) >= config['max-resumes'];
  const why = isUsedUp ? `max-resumes (${config['max-resumes']}) is used up` : 'the nightly run may not resume it';
  return { outcome: 'waiting', reason: `The last run's job did not record its end, and ${why}.` };
}

/** Why Ralph will not push to this pull request, if it will not. */
export function refusalOf(pull: Pull, defaultBranch: string): string | undefined {
  if (pull.isCrossRepository)
    return 'This pull request comes from a fork, and Ralph runs no code from forks. Push the branch to this repository instead.';
  if (pull.state !== 'OPEN') return 'This pull request is closed. Reopen it, or label the issue again to start afresh.';
  if (pull.isInMergeQueue)
    return 'This pull request is in the merge queue, so Ralph leaves it alone. Take it out of the queue, and ask again.';
  return pull.headRefName === defaultBranch
    ? 'This pull request comes from the default branch, and Ralph never pushes there. Use another branch.'
    : undefined;
}
