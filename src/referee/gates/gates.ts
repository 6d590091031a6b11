import type { Config } from '../../config/schema.ts';
import type { Change } from '../../git/trees.ts';
import { STATE_ROOT } from '../../journal/paths.ts';
import type { GateResult } from '../../journal/records.ts';
import { detectProject } from '../../toolchains/detect.ts';
import type { TestReport } from '../results/report.ts';

export interface Gate {
  name: string;
  command: string;
  /** It runs only when the work touches these, or only before `done`. */
  paths?: readonly string[];
  at?: 'end';
  /** A glob for the report that it writes, or `off` for a gate whose exit code decides. */
  reportFile?: string;
}

export interface GateRun extends Gate, GateResult {
  seconds: number;
  /** How it failed, as the end of a sentence about the gate. */
  fault?: string;
  /** Set when it failed without giving an answer. */
  cause?: 'not-found' | 'timeout';
  output: string;
  /** The tracked files that it changed. */
  changed: string[];
  /** What its test runners said. */
  report?: TestReport;
}

export interface Round {
  /** Times in a row that each gate must pass. */
  rounds?: number;
  /** Said after each gate's name, when the tree is not the work as it stands. */
  note?: string;
  /** A failure is what the caller hopes for, so none is retried. */
  expectFailure?: boolean;
  /** In place of `gate-timeout`, when that is longer. */
  timeout?: number;
  /** The only tests that Go need run. */
  goTests?: readonly string[];
  /** Files of the tree that it runs without. */
  leftOut?: readonly string[];
}

export type RunGates = (tree: string, gates: readonly Gate[], round?: Round) => Promise<GateRun[]>;

export interface SetupFailure {
  reason: string;
  output: string;
}

/** Runs the project's commands on a tree. */
export interface GateRunner {
  /** `seen` are gates that were detected earlier, which stay. */
  projectGates(tree: string, seen: Record<string, string>): Promise<Gate[]>;
  /** Runs `setup`, unless it has already run for this tree's lock files. */
  setUp(tree: string, env?: NodeJS.ProcessEnv): Promise<SetupFailure | undefined>;
  /** Runs it again, since an install elsewhere may have taken its place. */
  setUpAgain(tree: string): Promise<SetupFailure | undefined>;
  /** Call when a worker's agent has ended. If it made anew what `setup` makes, `setUp` then runs for each tree. */
  noticeRedoneSetup(): void;
  run: RunGates;
  /** Git ignores what a gate builds. If that was last done from another tree, this does it again. */
  rebuild(tree: string): Promise<void>;
  /** For code that is wrong on purpose, and so might destroy what git ignores: `run` works in a copy of the files. */
  inCopy<Value>(tree: string, use: (run: RunGates) => Promise<Value>): Promise<Value>;
  /** Like `run`, in a folder that has the tree and, of all that git ignores, only what was there before any agent. */
  runClean(tree: string, gates: readonly Gate[], note: string): Promise<GateRun[]>;
  /** Call before an agent works. The first call notes what `runClean` may use. */
  remember(): Promise<void>;
  /** The files and folders outside git that have come since. */
  newIgnored(): Promise<string[]>;
  /** The tree's files that hold any of these texts. */
  filesWith(tree: string, texts: readonly string[]): Promise<string[]>;
  /** Whether this is a new file that a gate has been seen to write. */
  isByProduct(change: Change): boolean;
}

export function gatesOf(config: Config, root: string, seen: Record<string, string>): Gate[] {
  return configuredGates(config.gates ?? { ...seen, ...detectProject(root).gates, ...seen });
}

export function configuredGates(gates: NonNullable<Config['gates']>): Gate[] {
  return Object.entries(gates).map(([name, gate]) =>
    typeof gate === 'string'
      ? { name, command: gate }
      : { name, command: gate.run, paths: gate.paths, at: gate.at, reportFile: gate['test-report'] },
  );
}

export function isRed({ status }: GateResult): boolean {
  return status === 'failed';
}

/** How the gates do, given these later runs of some. */
export function withRuns(earlier: readonly GateRun[], later: readonly GateRun[]): GateRun[] {
  return [...new Map([...earlier, ...later].map((run) => [run.name, run])).values()];
}

/** Whether it runs on every tree, and not only on some work or at the end. */
export function isConstant({ paths, at }: Gate): boolean {
  return !paths && !at;
}

/** Whether a gate runs tests. Without a report, only its name and command can hint at that. */
export function runsTests({ name, command, report }: Gate & { report?: TestReport }): boolean {
  const subcommand =
    /\b(npm|pnpm|yarn|bun|deno|node|go|cargo|make|just|dotnet|mix|mvnw?|gradlew?)( run| -\S+)* (--)?test\b/;
  return (
    report !== undefined ||
    /test|(^|[^a-z])specs?($|[^a-z])/i.test(name) ||
    subcommand.test(command) ||
    /pytest|unittest|jest|vitest|mocha|rspec|phpunit/.test(command)
  );
}

/** Why the gates failed, for the next prompt and the pull request. */
export function describeFailures(failed: readonly GateRun[]): { reason: string; output: string } {
  const share = Math.floor(6000 / failed.length);
  const faults = failed.map(({ name, fault }) => `The gate "${name}" ${fault}.`);
  // Ralph's notes quote failures, so a spelling or secret scanner can go on finding what has been fixed.
  if (failed.some(({ output }) => output.includes(`${STATE_ROOT}/`)))
    faults.push(`Files in ${STATE_ROOT}/ cannot be edited: if a tool objects to them, have it ignore that folder.`);
  return {
    reason: faults.join(' '),
    output: failed.map(({ command, output }) => `$ ${command}\n${output.slice(-share)}`.trimEnd()).join('\n\n'),
  };
}
