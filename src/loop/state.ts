import type { Phase } from '../config/schema.ts';
import type { Rescue } from '../git/publisher.ts';
import type { IncomingTask } from '../journal/inbox.ts';
import type { Stop } from '../journal/outcome.ts';
import type { Allowance, Checks } from '../journal/outside.ts';
import type { IterationRecord } from '../journal/records.ts';
import type { Report } from '../journal/report.ts';
import type { TrackedTask } from '../journal/tasks.ts';
import type { GateRun } from '../referee/gates/gates.ts';
import type { Contents, StateFiles } from './files.ts';

// The data that passes between the steps of a run.

/** All that a run knows. Each step returns a new one. */
export interface State {
  /** The last commit that is published, and its tree. */
  head: string;
  tree: string;
  /** The commit that the work as a whole is measured from, and the branch that it is to be merged into, with its head. */
  base: string;
  baseBranch?: string;
  baseTip?: string;
  /** The commit of each iteration, by its number. */
  commits: ReadonlyMap<number, string>;
  /** Ralph's files as they are meant to be, and as the head has them. The next commit makes up the difference. */
  files: StateFiles;
  committed: Contents;
  /** How the project's gates do on the head. Undefined until they have run on it. */
  baseline?: readonly GateRun[];
  /** The head that every gate was last run on in a clean checkout, and the gates that cannot pass in one. */
  lastCheck?: { head: string; excused: readonly string[] };
  /** Whether the branch changes anything but Ralph's files. Only kept up to date once no task is open. */
  changesCode: boolean;
  /** The head, once it records that the work is done. CI is to judge that very commit, so no other may follow it. */
  handedIn?: string;
  /** How the repository's CI was last seen to do. Undefined when the run need not know. */
  checks?: Checks & { head?: string };

  /** The latest request that this run has spent. Undefined until there is one. */
  request?: {
    /** How many of `iterations` came before it. */
    from: number;
    /** The N of `continue N`. */
    iterations?: number;
    /** Set when it asks the run to stop. */
    stop?: { by?: string };
    /** It may turn out to have nothing to do, so the branch has no record of it yet. */
    isUnpublished?: boolean;
  };
  /** Whether the inbox has been read since the last thing that took time. */
  isInboxRead: boolean;
  /** An attempt that is paid for, and is not on the branch yet. */
  pending?: Pending;
  /** Side by side: the agents at work, the attempts that wait to become `pending`, and whether that one is being judged. */
  working: readonly Working[];
  queue: readonly Pending[];
  isJudging?: boolean;
  allowance?: Allowance;
  /** This run's iterations, which no push by someone else can take from the count. */
  iterations: readonly IterationRecord[];
  /** How the last agent ended, unless a request has come since. */
  lastEnding?: Ending;
  /** Pushes in a row that were lost to someone else's. */
  lostPushes: number;
  /** Why the work is no longer wanted. */
  closed?: { reason: string; isBranchGone?: boolean; isTakenOver?: boolean; isQueued?: boolean };
  /** How the last run ended, when its job died before it could say and no night will resume it. */
  deadRun?: Stop;
  /** What has been thrown, oldest first. */
  faults: readonly Fault[];
  /** Set once the run has ended. */
  stop?: Stop;
}

/** What a worker was given, and the state that it started from. */
export interface Start {
  assignment: Assignment;
  state: State;
}

export interface Working extends Start {
  /** Someone else's push may have renumbered the tasks since. */
  taskId: number;
  isCancelled?: boolean;
}

export interface Pending {
  attempt: Attempt;
  /** Set for a worker's. */
  start?: Start;
  verdict?: Verdict;
  /** How often the server has refused its content, what that has cost it, and the first such commit if free of secrets. */
  refused?: { times: number; paths: string[]; hasLostNotes: boolean; commit?: string };
  rescue?: Rescue;
}

/** What an attempt is given of the one before it. */
export interface EarlierWork {
  isInFiles: boolean;
  /** Where git has all of it, when some is left out. */
  rest?: string;
}

export type Fault = Pick<Stop, 'reason' | 'detail'>;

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
  /** Side by side: whose tree it is made in, and whether no other task may be in work until it is on the branch. */
  worker?: number;
  isAlone?: boolean;
}

/** How an agent ended. */
export type Ending =
  | { kind: 'finished' }
  | { kind: 'cancelled'; reason?: string }
  | { kind: 'budget' }
  | { kind: 'question'; question: string }
  | { kind: 'bad-report' | 'failed' | 'timed-out' | 'error'; reason: string; output?: string }
  | { kind: 'paused'; reason: string; resumeAt?: string };

/** What came of one agent process. It survives `JSON.stringify`, and needs nothing from the files that it was made in. */
export interface Attempt extends Product, Pick<Assignment, 'phase' | 'title' | 'attempt' | 'n' | 'worker' | 'isAlone'> {
  task?: Pick<TrackedTask, 'id' | 'details'>;
  /** The commit that it was made on. */
  base: string;
  ending: Ending;
  report?: Report;
  usage: Pick<IterationRecord, 'model' | 'effort' | 'tokens' | 'cost' | 'estimated'>;
  seconds: number;
  /** It was seen to use its model, whatever `usage` says. */
  hasWorked?: boolean;
  /** What kept Ralph from taking its work in. */
  fault?: Fault;
}

/** What an agent made. */
export interface Product {
  /** Its work is the difference between these trees. `start` is the base's, or git's merge of that with `merge`. */
  start: string;
  tree: string;
  merge?: { commit: string; conflicts: string[] };
  /** Its changes to protected paths, and the tree that has them too. */
  protected?: { paths: string[]; tree: string };
  /** Why it cannot be accepted, whatever the gates say. */
  refusal?: string;
  /** It was given an earlier attempt's work, and changed nothing. */
  isUntouched?: boolean;
  /** The plan that it wrote, and the one that it started from. */
  draft?: { text: string; from?: string };
}

/** What is to come of an attempt. */
export interface Verdict {
  /** Its result, and the fields of the journal's record that explain that. */
  record: Pick<IterationRecord, 'result'> & Partial<IterationRecord>;
  /** The time that judging took. */
  seconds?: number;
  /** For accepted work: the tree to commit, the commit that it merges, and how the gates did on it. */
  accepted?: { tree: string; merged?: string; gates: GateRun[] };
  /** A new text for the plan, and tasks to add to it. */
  plan?: string;
  newTasks?: IncomingTask[];
  warnings?: string[];
}
