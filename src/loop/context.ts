import type { Agent } from '../agents/choose.ts';
import type { Config } from '../config/schema.ts';
import type { Finished } from '../exec/executor.ts';
import type { LogChange } from '../git/log.ts';
import type { Patcher } from '../git/patches.ts';
import type { Position, Publisher } from '../git/publisher.ts';
import type { NewFile, Trees } from '../git/trees.ts';
import type { Emit } from '../journal/events.ts';
import type { Inbox } from '../journal/inbox.ts';
import type { Allowance, Brief, PollChecks } from '../journal/outside.ts';
import type { StatePaths } from '../journal/paths.ts';
import type { Referee } from '../referee/referee.ts';
import type { Secrets } from '../text/secrets.ts';
import type { OutsideJob } from '../workspace/trusted.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Contents } from './files.ts';
import type { Instructions } from './prompt/instructions.ts';
import type { Templates } from './prompt/templates.ts';
import type { Assignment, Begun, Ended, Standing, State } from './state.ts';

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
  /** The default branch's AGENTS.md and CLAUDE.md. */
  instructions?: readonly Instructions[];
  /** What `notify` is told of where the work is. */
  pull?: { repository: string; pullRequest: number; url: string };
  /** Sets aside, for one request, a part of a budget that other runs share. */
  claimAllowance?(): Promise<Allowance>;
  /** The text of `spec.md`, for work that has none yet. */
  goal?: string;
  /** Where people can watch this run. */
  url?: string;
  /** For work in format 1: whether its pull request shows it as done. */
  hasPassedChecks?: boolean;
  /** The milliseconds of `max-time` that earlier runs in the same job have used. */
  timeUsed?: number;
  /** More variables for `setup`, which it gets only on the base, where no agent's code can run. */
  setupEnv?: NodeJS.ProcessEnv;
  /** Called when nothing runs any more, and before the last event. */
  onEnd?(): Promise<void>;
  /** Ends the run in good order. */
  signal: AbortSignal;
  emit: Emit;
}

/** What a run works with. None of it changes: that is in its `State`. Here `signal` also fires at `max-time`. */
export interface Run
  extends Pick<
    LoopOptions,
    | 'publisher'
    | 'config'
    | 'paths'
    | 'inbox'
    | 'pollChecks'
    | 'claimAllowance'
    | 'goal'
    | 'url'
    | 'pull'
    | 'onEnd'
    | 'signal'
    | 'emit'
  > {
  store: Store;
  crew: Crew;
  secrets: Secrets;
  clock(): Clock;
  notice(level: 'info' | 'warning', message: string): void;
}

export interface Clock {
  isCancelled: boolean;
  isTimeUp: boolean;
}

/** Git's objects. Nothing here moves a ref. */
export interface Store {
  trees: Pick<Trees, 'diff' | 'read' | 'withPathsFrom' | 'withFiles' | 'treeOf' | 'merge' | 'rebase' | 'commit'>;
  patcher: Patcher;
  /** Reads where the work stands. `log` takes the place of the position's own. */
  load(position: Position, log?: Contents): Promise<Standing>;
  /** A commit for the branch. */
  commit(tree: string, parents: readonly string[], message: string): Promise<string>;
  commitLog(change: LogChange): Promise<string>;
  /** More files that a commit of the goal or the plan must bring. */
  attributesFor(onBranch: Contents): Promise<NewFile[]>;
}

/** The workers, who make attempts and run gates in trees of their own. */
export interface Crew {
  /** Call when the branch has been read, and again whenever it has moved. */
  follow(state: Standing): Promise<void>;
  /** Throws if no agent could start. Returns what people should know of the agents. */
  check(): Promise<{ notices: string[]; isCostUnknown: boolean }>;
  /** Undefined when it was cut short before an agent started. */
  attempt(state: State, assignment: Assignment, begun: Begun, cancel: AbortSignal): Promise<Ended | undefined>;
  /** Runs gates on top of the state's head: its own, or those of an attempt. */
  referee(state: Pick<State, 'head' | 'base' | 'setupRevision'>, attempt?: Ended): Promise<Referee>;
  /** The attempts that a killed run has left on this machine. */
  recover(state: Standing): Promise<Ended[]>;
  /** Call once an attempt is safe without this machine. */
  release(attempt: Ended): void;
  /** What the sandbox has refused. */
  blocked(): string[];
  /** Runs a command of the user's own, where no agent's edit is. */
  runOutside(job: OutsideJob): Promise<Finished>;
  /** Ends all that runs. */
  close(): Promise<void>;
}
