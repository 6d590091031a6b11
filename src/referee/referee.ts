import type { Config } from '../config/schema.ts';
import type { Change, Trees } from '../git/trees.ts';
import type { Flag } from '../journal/records.ts';
import type { Report } from '../journal/report.ts';
import type { Hook } from '../workspace/hook.ts';
import type { Edit } from './edits.ts';
import type { GateRun, GateRunner } from './gates/gates.ts';

/** All that judging needs: to read and make trees, and to run commands on one. */
export interface Referee {
  config: Config;
  trees: Pick<Trees, 'diff' | 'read' | 'readAll' | 'paths' | 'withPathsFrom' | 'withFiles' | 'without' | 'treeOf'>;
  gates: GateRunner;
  /** A pre-commit hook that the work must pass. */
  hook?: Hook;
  /** Once it has fired, judging may throw its reason. */
  signal?: AbortSignal;
}

/** The difference between two trees. */
export interface Work {
  from: string;
  to: string;
  changes: readonly Change[];
  /** The text of the changed files that are wanted. */
  read(isWanted: (path: string) => boolean): Promise<Edit[]>;
}

/** What is known and claimed of the work, beyond the two trees. */
export interface Terms {
  /** How the project's gates do without it. */
  baseline: readonly GateRun[];
  /** Gates that were detected earlier. They stay, whatever the work does to what they were detected from. */
  seenGates: Record<string, string>;
  /** More commands that must pass once it is finished. */
  verify: readonly string[];
  /** Unfinished work need not turn a red gate green. */
  isFinished: boolean;
  mayLeaveRed: boolean;
  testChanges: NonNullable<Report['testChanges']>;
  /** Where such reasons are given, for the message that asks for one. */
  reasonsGoIn: string;
  /** The commit that the pull request started from. Tests that are newer are its own. */
  base?: string;
  /** A task need not pass the gates for the end, and a branch must. `clean` asks for every gate, in a clean checkout. */
  scope: 'task' | 'branch' | 'clean';
  /** Some of what its author wrote outside git. */
  ignored?: readonly string[];
  /** Whether its tests must fail on the old code. A `wanted` proof that is missing is only flagged. */
  proof: 'required' | 'wanted' | 'none';
  /** It is to mend a fault, which should be seen without it. */
  isFix?: boolean;
  /** Set when `from` is git's merge of `ours` with another tree. It holds markers in `conflicts`. */
  merge?: { ours: string; conflicts: readonly string[] };
}

export interface Refusal {
  reason: string;
  output?: string;
}

/** What fails without the work: a test or a gate that has run, or something `other`, such as an import or a `grep`. */
export type Failure = 'test' | 'other';

export type Finding = { refusal: Refusal } | { refusal?: undefined; flags: Flag[]; failure?: Failure };
