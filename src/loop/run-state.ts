import type { Agent } from '../agents/choose.ts';
import type { Config } from '../config/schema.ts';
import type { RemoteBranch } from '../git/remote.ts';
import type { Emit } from '../journal/events.ts';
import type { Inbox } from '../journal/inbox.ts';
import type { Stop } from '../journal/outcome.ts';
import type { StatePaths } from '../journal/paths.ts';
import type { IterationRecord } from '../journal/records.ts';
import { totalsOf } from '../journal/totals.ts';
import { Referee } from '../referee/referee.ts';
import { Books } from './books.ts';
import { timeLimit } from './decide.ts';
import type { Templates } from './templates.ts';
import type { Workspace } from './workspace.ts';

export interface LoopOptions {
  workspace: Workspace;
  config: Config;
  paths: StatePaths;
  templates: Templates;
  /** Called once there is work to do, and before any request is spent on it. */
  findAgent(): Promise<Agent>;
  inbox: Inbox;
  /** Where each commit is pushed before the loop goes on. Without one, the run is local. */
  remote?: Pick<RemoteBranch, 'fetch' | 'push' | 'rescue'>;
  /** The text of `spec.md`, for work that has none yet. */
  goal?: string;
  /** Where people can watch this run. */
  url?: string;
  /** The milliseconds of `max-time` that earlier runs in the same job have used. */
  timeUsed?: number;
  /** Ends the run in good order. */
  signal: AbortSignal;
  emit: Emit;
}

/** All that one run knows beyond what is on the branch. */
export class Run {
  readonly options: LoopOptions;
  readonly referee: Referee;
  /** Fires on the caller's signal, and at `max-time`. */
  readonly signal: AbortSignal;
  /** This process's iterations, which no push by someone else can take from the count. */
  readonly iterations: IterationRecord[] = [];
  books: Books;
  agent: Agent | undefined;
  hasStarted = false;
  /** Set when something other than `decide` ends the run. */
  halt: Stop | undefined;
  /** Where the latest request's share of `iterations` begins, and the N that came with it. */
  request: { from: number; iterations?: number } = { from: 0 };
  /** The commit that the work as a whole is measured from, and the head of the branch that it is to be merged into. */
  base = '';
  baseTip: string | undefined;
  /** The last commit that the remote is known to have, and how many records its journal holds. */
  published = '';
  publishedRecords = 0;
  /** An iteration's commit that has not reached the remote. A lost race takes it off the branch. */
  unpublished: string | undefined;
  /** What an agent has spent and made that no commit holds yet, so that a fault loses neither. */
  unrecorded: { facts?: Partial<IterationRecord>; patch?: Buffer } = {};
  isBranchGone = false;
  commits = new Map<number, string>();
  readonly #startedAt: number;
  readonly #deadline = new AbortController();

  constructor(options: LoopOptions) {
    const { workspace, config, paths, remote, timeUsed = 0, emit } = options;
    this.options = options;
    this.#startedAt = performance.now() - timeUsed;
    setTimeout(() => this.#deadline.abort(), config['max-time'] - timeUsed).unref();
    this.signal = AbortSignal.any([options.signal, this.#deadline.signal]);
    this.referee = new Referee({
      workspace,
      config,
      paths,
      onRunner: remote !== undefined,
      signal: this.signal,
      emit,
    });
    this.books = new Books(workspace.tree.repository.root, paths);
  }

  get used(): { iterations: number; cost: number; milliseconds: number } {
    const { iterations, cost = 0 } = totalsOf(this.iterations.slice(this.request.from));
    return { iterations, cost, milliseconds: performance.now() - this.#startedAt };
  }

  /** Why `signal` has fired, if it has. */
  get interruption(): Stop | undefined {
    if (this.options.signal.aborted) return { outcome: 'stopped', cause: 'signal', reason: 'The run was cancelled.' };
    return this.#deadline.signal.aborted ? timeLimit(this.options.config, this.books.journal) : undefined;
  }

  notice(level: 'info' | 'warning', message: string): void {
    this.options.emit({ type: 'notice', level, message });
  }

  showSnapshot(): void {
    const { plan, journal } = this.books;
    const redGates = this.referee.redGates.map(({ name }) => name);
    const snapshot = {
      tasks: plan?.tasks ?? [],
      warnings: plan?.warnings ?? [],
      journal: [...journal],
      commits: this.commits,
      redGates,
    };
    this.options.emit({ type: 'snapshot', snapshot });
  }
}
