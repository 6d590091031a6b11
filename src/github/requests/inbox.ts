import type { Config } from '../../config/schema.ts';
import type { Incoming, IncomingTask, Request } from '../../journal/inbox.ts';
import type { Cause, Outcome } from '../../journal/outcome.ts';
import type { Journal } from '../../journal/records.ts';
import { awaitsChecks, hasEndedDone, spentRequests } from '../../journal/runs.ts';
import type { Task } from '../../plan/plan.ts';
import { messageOf } from '../../text/error.ts';
import { loadPull, type Pull } from '../api/queries.ts';
import { reloadThreads } from '../api/threads.ts';
import { heldBy } from '../checks/beyond-code.ts';
import { CHECKS_UNREADABLE, readChecks, summaryOf } from '../checks/rollup.ts';
import { checkTasks } from '../checks/tasks.ts';
import type { GitHubContext } from '../context.ts';
import { identify } from '../names.ts';
import type { Message } from '../outbox.ts';
import { acknowledgement, answersFor } from './answers.ts';
import { loadFeedback } from './feedback.ts';
import { labelBehind } from './label.ts';
import { deadRunOf, nightlyRequest } from './night.ts';
import { pendingRequests } from './queue.ts';
import { tasksFor } from './remark-tasks.ts';
import { pendingRules } from './rules.ts';
import type { Queue } from './spent.ts';
import { spentOutsideLog } from './spent.ts';

const TASKS_A_PART = 20;

/** What started the job. A night and a dispatch by hand are requests of their own; anything else only wakes the loop. */
export interface Wake {
  kind: 'schedule' | 'dispatch' | 'event';
  id: string;
}

/** A pull request as the loop's inbox. It only reads, and hands what is owed in answer to `say`. */
export class PullInbox {
  readonly #context: GitHubContext;
  readonly #config: Config;
  readonly #wake: Wake;
  readonly #pull: Pull;
  readonly #say: (messages: Message[]) => void;
  /** The plan as it stands, for `/ralph status`. */
  #tasks: readonly Task[] = [];
  #hasStarted = false;
  #hadLabel = false;
  #canReadChecks: boolean | undefined;
  #passedOver: string | undefined;
  #hasMoreRemarks = false;
  #wasNearEnd = false;

  constructor(context: GitHubContext, config: Config, pull: Pull, wake: Wake, say: (messages: Message[]) => void) {
    this.#say = say;
    this.#context = context;
    this.#config = config;
    this.#wake = wake;
    this.#pull = pull;
  }

  /** Call once a request has been spent. From then on a failure to read is no reason to stop working. */
  started(tasks: readonly Task[]): void {
    this.#hasStarted = true;
    this.#tasks = tasks;
  }

  async read(journal: Journal): Promise<Incoming> {
    try {
      return await this.#read(journal);
    } catch (error) {
      if (!this.#hasStarted) throw error;
      this.#context.log(
        `Warning: the pull request could not be read, so commands wait until the next iteration. ${messageOf(error)}`,
      );
      return { requests: [], tasks: [] };
    }
  }

  /** What the closing comment should say, as Markdown. Once the work is done, the nights go by its checks. */
  async closingNotes(outcome: Outcome): Promise<string[]> {
    if (outcome === 'done')
      this.#canReadChecks ??= await readChecks(this.#context, this.#pull.headRefOid, { patience: 1000 }).then(
        Boolean,
        () => undefined,
      );
    return [this.#passedOver ?? [], this.#canReadChecks === false ? `⚠️ ${CHECKS_UNREADABLE}` : []].flat();
  }

  async #read(journal: Journal): Promise<Incoming> {
    const { github } = this.#context;
    const { pull, issue } = await loadPull(github, this.#pull.number, identify(this.#pull));
    const closed = (reason: string, cause: Cause = 'closed'): Incoming => ({
      requests: [],
      tasks: [],
      closed: { cause, reason },
    });
    if (pull?.state !== 'OPEN')
      return closed(`The pull request was ${pull?.state === 'MERGED' ? 'merged' : 'closed'}.`);
    if (pull.isInMergeQueue) return closed('The pull request is in the merge queue, so Ralph leaves it alone.');

    const queue = { pull, journal, issue: issue ?? undefined };
    const { lost, isParents } = await labelBehind(github, queue, this.#config);
    if (this.#hadLabel && lost) return closed(lost, isParents ? 'parent-label-removed' : 'closed');
    this.#hadLabel = Boolean(issue) && !lost;

    if (this.#hasStarted) this.#say(await answersFor(this.#context, { ...queue, tasks: this.#tasks }));
    const asked = await pendingRequests(github, queue, this.#config);
    // A request has its reaction already, unless its webhook was lost.
    this.#say(asked.flatMap((request) => acknowledgement(github, request)));
    const rules = await pendingRules(github, queue);
    const incoming = await this.#withFeedback(queue, asked);
    return { ...incoming, rules, spent: spentOutsideLog(queue), head: pull.headRefOid, baseBranch: pull.baseRefName };
  }

  async #withFeedback(queue: Queue, asked: Request[]): Promise<Incoming> {
    const { github } = this.#context;
    const { pull, journal } = queue;
    const { kind, id } = this.#wake;
    const dispatch: Request = { id: `dispatch:${id}`, kind: 'dispatch' };
    const isDispatched = kind === 'dispatch' && !this.#hasStarted && !spentRequests(journal).has(dispatch.id);
    // It goes first, so that a `stop` or a `continue N` among the comments has the last word.
    const requests = isDispatched ? [dispatch, ...asked] : asked;

    const isNight = requests.length === 0 && kind === 'schedule' && !this.#hasStarted;
    const asksAgain = requests.some((request) => ['continue', 'replan', 'dispatch'].includes(request.kind));
    const readsChecks = asksAgain || (isNight && (hasEndedDone(journal) || awaitsChecks(journal)));
    const { checks } = (readsChecks && (await readChecks(this.#context, pull.headRefOid))) || {};
    if (readsChecks) this.#canReadChecks = checks !== undefined;

    const night = { id, now: Date.now(), checks: checks && summaryOf(checks) };
    const nightly = isNight ? await nightlyRequest(github, queue, this.#config, night) : undefined;
    if (isNight && !nightly) return { requests, tasks: [], deadRun: deadRunOf(queue, this.#config) };
    // What has been said during the run is taken up before it may end as done.
    const isNearEnd = this.#hasStarted && this.#tasks.length > 0 && this.#tasks.every(({ state }) => state !== 'open');
    const isWaiting = isNearEnd && this.#wasNearEnd;
    this.#wasNearEnd = isNearEnd;
    const last = nightly ?? requests.at(-1);
    if (last ? last.kind === 'stop' : !this.#hasStarted) return { requests, tasks: [] };

    const tasks = await this.#nextRemarks(queue, requests, last !== undefined || isNearEnd, isWaiting);
    return {
      requests: nightly ? [nightly] : requests,
      tasks: [...tasks, ...(await checkTasks(github, pull.headRefOid, checks ?? []))],
      held: heldBy(checks ?? []),
    };
  }

  /** An edit is taken at once. Other remarks are taken when `isDue`, and a large review a part at a time. */
  async #nextRemarks(
    queue: Queue,
    requests: readonly Request[],
    isDue: boolean,
    isWaiting: boolean,
  ): Promise<IncomingTask[]> {
    const { github } = this.#context;
    const open = this.#tasks.filter(({ state }) => state === 'open').length;
    const takesAll = isDue || (this.#hasMoreRemarks && open < TASKS_A_PART / 4);
    if (takesAll && this.#hasStarted && !isWaiting) await reloadThreads(github, queue.pull.number);
    const { remarks, note } = await loadFeedback(github, queue, this.#config['trusted-bots']);
    this.#passedOver = note;
    const guided = new Set(requests.flatMap(({ id, guidance }) => (guidance ? id : [])));
    const tasks = tasksFor(
      remarks.filter(({ id }) => !guided.has(id)),
      `${github.webUrl}/pull/${queue.pull.number}`,
    );
    const edits = tasks.filter(({ replaces }) => replaces);
    const others = tasks.filter(({ replaces }) => !replaces);
    if (!takesAll) return edits;
    this.#hasMoreRemarks = others.length > TASKS_A_PART;
    return [...edits, ...others.slice(0, TASKS_A_PART)];
  }
}
