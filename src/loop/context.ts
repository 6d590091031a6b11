import type { Agent } from '../agents/choose.ts';
import type { Config } from '../config/schema.ts';
import { type Patcher, patcherOf } from '../git/patches.ts';
import type { Position, Publisher } from '../git/publisher.ts';
import type { Emit } from '../journal/events.ts';
import type { Inbox } from '../journal/inbox.ts';
import type { Allowance, Brief, PollChecks } from '../journal/outside.ts';
import type { StatePaths } from '../journal/paths.ts';
import type { Referee } from '../referee/referee.ts';
import { type Loaded, loadBranch } from './load.ts';
import type { Templates } from './prompt/templates.ts';
import type { Clock } from './step.ts';
import { Workers } from './workers/workers.ts';
import { openReferee, setupRules } from './workspace/referee.ts';
import type { Workspace } from './workspace/workspace.ts';

export interface LoopOptions {
  workspace: Workspace;
  publisher: Publisher;
  config: Config;
  paths: StatePaths;
  templates: Templates;
  /** Called for each agent once there is work to do, and before any request is spent on it. */
  findAgent(config: Config): Promise<Agent>;
  inbox: Inbox;
  /** Given when `done` must wait for the repository's CI. */
  pollChecks?: PollChecks;
  brief?: Brief;
  allowance?: Allowance;
  /** The text of `spec.md`, for work that has none yet. */
  goal?: string;
  /** Where people can watch this run. */
  url?: string;
  /** The milliseconds of `max-time` that earlier runs in the same job have used. */
  timeUsed?: number;
  /** More variables for `setup`, which it gets only on the base, where no agent's code can run. */
  setupEnv?: NodeJS.ProcessEnv;
  /** Ends the run in good order. */
  signal: AbortSignal;
  emit: Emit;
}

/** What a run works with. None of it changes: that is in its `State`. Here `signal` also fires at `max-time`. */
export interface Run extends Readonly<LoopOptions> {
  readonly referee: Referee;
  readonly patcher: Patcher;
  /** Set when tasks may run side by side. */
  readonly workers?: Workers;
  /** Reads where the work stands, once the checkout is at `position`. */
  load(position: Position): Promise<Loaded>;
  clock(): Clock;
  notice(level: 'info' | 'warning', message: string): void;
  warnOnce(message: string): void;
}

export function openRun(options: LoopOptions): Run {
  const { workspace, config, timeUsed = 0, emit } = options;
  const { checkout } = workspace;
  const startedAt = performance.now() - timeUsed;
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), config['max-time'] - timeUsed).unref();
  const signal = AbortSignal.any([options.signal, deadline.signal]);

  const referee = openReferee({ ...options, signal }, setupRules(config, workspace));
  const agents: Partial<Record<Config['agent'], Promise<Agent>>> = {};
  const said = new Set<string>();
  return {
    ...options,
    signal,
    referee,
    workers: config.parallel > 1 ? new Workers({ ...options, signal, referee }) : undefined,
    patcher: patcherOf(checkout.trees),
    load: (position) => loadBranch(checkout, options, position),
    findAgent: (own) => (agents[own.agent] ??= options.findAgent(own)),
    warnOnce(message) {
      if (!said.has(message)) emit({ type: 'notice', level: 'warning', message });
      said.add(message);
    },
    clock: () => ({
      isCancelled: options.signal.aborted,
      // A timer may fire a moment before the clock agrees, or a moment after.
      isTimeUp: deadline.signal.aborted || performance.now() - startedAt >= config['max-time'],
    }),
    notice: (level, message) => emit({ type: 'notice', level, message }),
  };
}
