import type { Config } from '../config/schema.ts';
import { messageOf } from '../input/error.ts';
import type { Task } from '../plan/plan.ts';
import type { Journal } from '../state/journal.ts';
import type { IncomingTask, Mail } from '../state/mail.ts';
import { hasEndedDone, spentRequests } from '../state/standing.ts';
import { answerCommands } from './answers.ts';
import { checkTasks } from './checks.ts';
import { react } from './comments.ts';
import type { Door } from './door.ts';
import { reviewTasks } from './feedback.ts';
import { identify } from './names.ts';
import { type Comment, hasLabel, loadPull, type Pull, withEarlierComments } from './queries.ts';
import { nightlyRequest, pendingRequests, type Queue, type Request } from './queue.ts';

/** What started the job. A night and a dispatch by hand are requests of their own; anything else only wakes the loop. */
export interface Wake {
  kind: 'schedule' | 'dispatch' | 'event';
  id: string;
}

/** A pull request as the loop's inbox. */
export class PullInbox {
  readonly #door: Door;
  readonly #config: Config;
  readonly #wake: Wake;
  readonly #pull: Pull;
  /** The plan as it stands, for `/ralph status`. */
  #tasks: readonly Task[] = [];
  #hasStarted = false;
  #hadLabel = false;
  #firstRead: readonly Comment[] | undefined;

  constructor(door: Door, config: Config, pull: Pull, wake: Wake) {
    this.#door = door;
    this.#config = config;
    this.#wake = wake;
    this.#pull = pull;
  }

  /** Call once a request has been spent. From then on a failure to read is no reason to stop working. */
  started(tasks: readonly Task[]): void {
    this.#hasStarted = true;
    this.#tasks = tasks;
  }

  async read(journal: Journal): Promise<Mail> {
    try {
      return await this.#read(journal);
    } catch (error) {
      if (!this.#hasStarted) throw error;
      this.#door.log(
        `Warning: the pull request could not be read, so commands wait until the next iteration. ${messageOf(error)}`,
      );
      return { requests: [], tasks: [] };
    }
  }

  async #read(journal: Journal): Promise<Mail> {
    const { github, log } = this.#door;
    const { pull, issue } = await loadPull(github, this.#pull.number, identify(this.#pull).issue);
    if (pull?.state !== 'OPEN')
      return {
        requests: [],
        tasks: [],
        closed: `The pull request was ${pull?.state === 'MERGED' ? 'merged' : 'closed'}.`,
      };

    const isLabelled = Boolean(issue && hasLabel(issue, this.#config.label));
    if (this.#hadLabel && issue && !isLabelled)
      return { requests: [], tasks: [], closed: 'The label was removed from the issue.' };
    this.#hadLabel = isLabelled;

    // Older pages are read once. Nothing new can appear in them.
    this.#firstRead ??= await withEarlierComments(github, pull.number, pull.comments);
    const oldest = pull.comments.pageInfo.hasPreviousPage ? (pull.comments.nodes[0]?.createdAt ?? '') : '';
    pull.comments.nodes.unshift(...this.#firstRead.filter(({ createdAt }) => createdAt < oldest));

    const queue = { pull, journal, issue: issue ?? undefined };
    if (this.#hasStarted) await answerCommands(this.#door, { ...queue, tasks: this.#tasks });
    const asked = await pendingRequests(github, queue, this.#config.label);
    // The door reacts at once, unless its webhook was lost. A second reaction changes nothing.
    for (const { id } of asked.filter((request) => request.id.startsWith('comment:'))) {
      await react(github, id.slice('comment:'.length)).catch((error: unknown) =>
        log(`A command got no reaction: ${messageOf(error)}`),
      );
    }
    const { requests, tasks } = await this.#withFeedback(queue, asked);
    return { requests, tasks, head: pull.headRefOid };
  }

  async #withFeedback(queue: Queue, asked: Request[]): Promise<{ requests: Request[]; tasks: IncomingTask[] }> {
    const { github } = this.#door;
    const { pull, journal } = queue;
    const { kind, id } = this.#wake;
    const dispatch: Request = { id: `dispatch:${id}`, kind: 'dispatch' };
    const isDispatched = kind === 'dispatch' && !this.#hasStarted && !spentRequests(journal).has(dispatch.id);
    // It goes first, so that a `stop` or a `continue N` among the comments has the last word.
    const requests = isDispatched ? [dispatch, ...asked] : asked;

    if (requests.some((request) => ['continue', 'replan', 'dispatch'].includes(request.kind))) {
      return {
        requests,
        tasks: [...(await reviewTasks(github, pull.number)), ...(await checkTasks(github, pull.number))],
      };
    }
    if (requests.length > 0 || kind !== 'schedule' || this.#hasStarted) return { requests, tasks: [] };

    const tasks = hasEndedDone(journal) ? await checkTasks(github, pull.number) : [];
    const nightly = await nightlyRequest(github, queue, this.#config, {
      id,
      now: Date.now(),
      checksFailed: tasks.length > 0,
    });
    return nightly ? { requests: [nightly], tasks } : { requests: [], tasks: [] };
  }
}
