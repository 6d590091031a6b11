import type { Phase } from '../config/schema.ts';
import type { IncomingTask } from '../journal/inbox.ts';
import type { Stop } from '../journal/outcome.ts';
import type { Allowance, Checks } from '../journal/outside.ts';
import type { IterationRecord } from '../journal/records.ts';
import type { Report } from '../journal/report.ts';
import type { TrackedTask } from '../journal/tasks.ts';
import type { Spending } from '../journal/totals.ts';
import type { GateRun } from '../referee/gates/gates.ts';
import type { Contents, StateFiles } from './files.ts';

// The data that passes between the steps of a run.

/** Where the work stands, as the branch and its log have it. */
export interface Standing {
  /** The branch's last commit, and the tree that work starts from. */
  head: string;
  tree: string;
  /** The commit that the work as a whole is measured from, and the branch that it is to be merged into. */
  base: string;
  target?: { branch: string; tip: string };
  /** The commit of each iteration that has one, by its number. */
  commits: ReadonlyMap<number, string>;
  /** Ralph's files as they are meant to be, and as they were last published. The next push makes up the difference, and the next commit leaves out what is `outdated`. */
  files: StateFiles;
  published: { log: string | undefined; inLog: Contents; onBranch: Contents; outdated: readonly string[] };
  /** How the project's gates do on `tree`. Undefined until that is known. */
  baseline?: Baseline;
}

export interface Baseline {
  runs: readonly GateRun[];
  /** Every gate has run where nothing was left outside git by earlier work. */
  isClean?: boolean;
  /** It was read from the log, and not seen on this machine. */
  isReused?: boolean;
}

/** All that a run knows. Each step returns a new one. */
export interface State extends Standing {
  /** Those that have not become iterations yet. */
  attempts: readonly Attempt[];
  /** What this run's agents have taken, and the iterations that it has recorded. */
  paid: readonly Spending[];
  iterations: readonly IterationRecord[];
  /** The latest request that this run has spent. Undefined until there is one. */
  request?: {
    /** How many of `paid` came before it. */
    from: number;
    /** The N of `continue N`. */
    iterations?: number;
    /** Set when it asks the run to stop. */
    stop?: { by?: string };
  };
  /** Whether the inbox has been read since the last thing that took time. */
  isInboxRead: boolean;
  /** Whether the gates are running on the head itself. */
  isCheckingHead?: boolean;
  allowance?: Allowance;
  /** The builder reports no cost, and the proxy cannot meter it. */
  isCostUnknown?: boolean;
  /** How the repository's CI was last seen to do. Undefined when the run need not know. */
  checks?: Checks & { head?: string };
  /** Whether the branch changes anything but Ralph's files. Only kept up to date once no task is open. */
  changesCode: boolean;
  /** The ticked iterations whose changes to protected paths no one has applied. Kept up to date likewise. */
  unapplied?: readonly IterationRecord[];
  /** The last accepted attempt that made anew what `setup` makes. */
  setupRevision?: string;
  /** Pushes in a row that were lost to someone else's. */
  lostPushes: number;
  /** Why no more agents may start. A request lifts it. */
  halt?: Ending;
  /** Why the work is no longer wanted. */
  closed?: Required<Pick<Stop, 'cause' | 'reason'>> & { isBranchGone?: boolean };
  /** How the last run ended, when its job died before it could say and no night will resume it. */
  deadRun?: Stop;
  /** The first thing that was thrown. */
  error?: Failure;
  /** Set once the run has ended. */
  stop?: Stop;
}

export type Failure = Pick<Stop, 'reason' | 'detail'>;

/** What one agent process is to do. */
export interface Assignment {
  phase: Phase;
  title: string;
  /** Counts from 1, and again after a person's request. */
  attempt: number;
  /** The iterations that have been spent on it. */
  tries: readonly IterationRecord[];
  /** For the build phase. */
  task?: TrackedTask;
  /** The number that its iteration will have. */
  n: number;
  /** US dollars. */
  budget: number;
  /** The worker that it is given to. */
  place: number;
  /** That number again, and how many there are, where people and agents need to know. */
  worker?: number;
  team?: number;
  /** No other task may be in work until it is recorded. */
  isAlone: boolean;
}

/** What is known of an attempt when its agent starts. */
export interface Begun
  extends Pick<Assignment, 'phase' | 'title' | 'attempt' | 'n' | 'budget' | 'place' | 'worker' | 'isAlone'> {
  id: string;
  task?: Pick<TrackedTask, 'id' | 'details'>;
  /** The commit that it is made on, and how many iterations the journal then had. */
  base: string;
  seen: number;
}

/** What came of its agent. */
export interface Made extends Product {
  ending: Ending;
  report?: Report;
  usage: Pick<IterationRecord, 'agent' | 'model' | 'effort' | 'tokens' | 'cost' | 'estimated'>;
  seconds: number;
  /** It was seen to use its model, whatever `usage` says. */
  hasWorked?: boolean;
  /** The end of what it said, apart from its report. */
  lastWords?: string;
  /** What a reviewer has left in `$RALPH_CHECKS`. */
  checkFiles?: { path: string; base64: string }[];
}

/** What an agent made. */
export interface Product {
  /** Its work is the difference between these trees. `start` is the base's, or git's merge of that with `merge`. */
  start: string;
  tree: string;
  merge?: { commit: string; conflicts: string[] };
  /** The protected paths that it changed, which `tree` leaves out. */
  protected?: string[];
  /** Some of what it wrote outside git, which stays in its own tree. */
  ignored?: string[];
  /** That includes something that `setup` installs or generates. */
  redidSetup?: boolean;
  /** Why it cannot be accepted, whatever the gates say. */
  refusal?: string;
  /** It was given an earlier attempt's work, and wrote to none of its files. */
  isUntouched?: boolean;
  /** The plan that it wrote, and the one that it started from. */
  draft?: { text: string; from?: string };
}

/** An attempt's work in a form that needs nothing from this machine. */
export interface Patches {
  work?: Buffer;
  protected?: Buffer;
}

/** An attempt whose agent has ended. */
export interface Ended extends Begun, Made {
  patches: Patches;
  isOnLog: boolean;
  /** How the gates did on its base, where this run has seen that. */
  baseline?: Baseline;
  /** How often the branch has moved under its verdict. */
  rejudged?: number;
  /** Set once the server has refused its content. `tree` is the work as it was, unless that holds a secret. */
  refused?: { isEmptied: boolean; tree?: string };
}

export type Running = Begun & { status: 'running'; baseline?: Baseline; isCancelled?: boolean };
export type Judged = Ended & { status: 'judged'; verdict: Verdict };
export type Attempt = Running | (Ended & { status: 'ready' }) | (Ended & { status: 'judging' }) | Judged;

/** How an agent ended. An `unsaved` one's work could not be taken out of its tree. */
export type Ending =
  | { kind: 'finished' }
  | { kind: 'cancelled'; reason?: string }
  | { kind: 'budget' }
  | { kind: 'question'; question: string }
  | { kind: 'bad-report' | 'failed' | 'timed-out' | 'error' | 'unsaved'; reason: string; output?: string }
  | { kind: 'paused'; reason: string; resumeAt?: string };

/** What is to come of an attempt. */
export interface Verdict {
  /** Its result, and the fields of the journal's record that explain that. */
  record: Pick<IterationRecord, 'result'> & Partial<IterationRecord>;
  /** The time that judging took. */
  seconds?: number;
  /** For accepted work: the tree to commit, the paths that it changes, the commit that it merges, and how the gates did on it. */
  accepted?: { tree: string; changed?: readonly string[]; merged?: string; baseline: Baseline };
  /** A new text for the plan, and tasks to add to it. */
  plan?: string;
  newTasks?: IncomingTask[];
  log?: LogEdits;
  warnings?: string[];
}

/** Files for the log. One with no content is removed. */
export type LogEdits = ReadonlyMap<string, Buffer | undefined>;

/** With a stale baseline, the gates must be seen on the head again before any verdict. */
export type Judgement = Verdict | 'stale-baseline';

/** What an attempt is given of the one before it. */
export interface EarlierWork {
  isInFiles: boolean;
  /** Where git has all of it, when some is left out. */
  rest?: string;
}

export function withStatus<Status extends Attempt['status']>(
  { attempts }: Pick<State, 'attempts'>,
  status: Status,
): Extract<Attempt, { status: Status }>[] {
  return attempts.filter((attempt): attempt is Extract<Attempt, { status: Status }> => attempt.status === status);
}

/** The state with an attempt in the place of the one that has its id. */
export function withAttempt(state: State, attempt: Attempt): State {
  return { ...state, attempts: state.attempts.map((one) => (one.id === attempt.id ? attempt : one)) };
}

export function withoutAttempt(state: State, { id }: Pick<Attempt, 'id'>): State {
  return { ...state, attempts: state.attempts.filter((one) => one.id !== id) };
}

export function taskOf({ files }: Pick<State, 'files'>, attempt: Pick<Ended, 'task'>): TrackedTask | undefined {
  return files.tasks.find(({ id }) => id === attempt.task?.id);
}
