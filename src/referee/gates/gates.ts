import type { Config } from '../../config/schema.ts';
import { STATE_ROOT } from '../../journal/paths.ts';
import type { GateResult } from '../../journal/records.ts';
import { detectProject } from '../../toolchains/detect.ts';
import type { SetupFailure } from '../../workspace/setup.ts';
import type { Lcov } from '../results/lcov.ts';
import type { TestReport } from '../results/report.ts';

const STATIC =
  /lint|format|fmt|type|\b(tsc|vet|clippy|mypy|pyright|ruff|flake8|black|prettier|biome|build|audit)\b|spell/i;

export interface Gate extends Pick<GateResult, 'name' | 'kind'> {
  command: string;
  /** It runs only when the work touches these, or only before `done`. */
  paths?: readonly string[];
  at?: 'end';
  /** A glob for the report that it writes, or `off` for a gate whose exit code decides. */
  reportFile?: string;
  /** The tests that failed inside it when it exited 0 without the work, as a gate that tries a bad fixture has them. */
  expected?: readonly string[];
}

export interface GateRun extends Gate, GateResult {
  seconds: number;
  /** How it failed, as the end of a sentence about the gate. */
  fault?: string;
  /** Set when it failed without giving an answer, or though it exited 0. */
  cause?: 'not-found' | 'timeout' | 'report' | 'changed-files';
  /** What the sandbox denied it when it failed, and how to allow that. */
  denied?: string;
  output: string;
  /** The tracked files that it changed. */
  changed: string[];
  /** The new files that it wrote, which git does not ignore. */
  created?: string[];
  /** What its test runners said. */
  report?: TestReport;
  /** What an lcov file that it wrote says of the round's `sources`. */
  lcov?: Lcov;
}

export interface Round {
  /** Times in a row that each gate must pass. */
  rounds?: number;
  /** Said after each gate's name. */
  note?: string;
  /** A failure is what the caller hopes for, so none is retried. */
  expectFailure?: boolean;
  /** In place of `gate-timeout`, when that is longer. */
  timeout?: number;
  /** When all of it must have ended, by `performance.now()`. */
  deadline?: number;
  /** It is the round on the code before any work, which shows what failures a gate expects. */
  isBaseline?: boolean;
  /** Ralph has altered the code. Only the tests are to judge it, and a build may change tracked files. */
  isAltered?: boolean;
  /** More variables, and whether what it prints is wanted though it passes. */
  env?: NodeJS.ProcessEnv;
  keepsOutput?: boolean;
  /** The files to look for in lcov files. */
  sources?: readonly string[];
  /** The only tests that Go need run. */
  goTests?: readonly string[];
  /** Files of the tree that it runs without. */
  leftOut?: readonly string[];
}

export type RunGates = (tree: string, gates: readonly Gate[], round?: Round) => Promise<GateRun[]>;

/** Runs the project's commands on a tree. */
export interface GateRunner {
  /** A folder that they can write to, by the same path as Ralph. */
  readonly temp: string;
  /** Whether they run in the sandbox. */
  readonly isConfined: boolean;
  /** `seen` are gates that were detected earlier, which stay. */
  projectGates(tree: string, seen: Record<string, string>): Promise<Gate[]>;
  /** Runs `setup`, unless it has already run for this tree's lock files. */
  setUp(tree: string): Promise<SetupFailure | undefined>;
  /** Runs gates on work as it stands, in the tree where `setup` ran. */
  run: RunGates;
  /** Runs gates on a variation of the work, in a fork of that tree. Nothing that they build is seen by `run`. */
  trial: RunGates;
  /** For code that is wrong on purpose, and so might destroy what git ignores: the fork is thrown away afterwards. */
  inCopy<Value>(tree: string, use: (run: RunGates) => Promise<Value>): Promise<Value>;
  /** Takes away all that earlier runs of the gates have left outside git. */
  clean(): Promise<void>;
  /** The tree's files that hold any of these texts. */
  filesWith(tree: string, texts: readonly string[]): Promise<string[]>;
}

export function gatesOf(config: Config, root: string, seen: Record<string, string>): Gate[] {
  return configuredGates(config.gates ?? { ...seen, ...detectProject(root).gates, ...seen });
}

export function configuredGates(gates: NonNullable<Config['gates']>): Gate[] {
  return Object.entries(gates).map(([name, gate]) =>
    typeof gate === 'string'
      ? { name, kind: 'project', command: gate }
      : { name, kind: 'project', command: gate.run, paths: gate.paths, at: gate.at, reportFile: gate['test-report'] },
  );
}

export function commandsOf(gates: readonly Gate[]): Record<string, string> {
  return Object.fromEntries(gates.map(({ name, command }) => [name, command]));
}

export function isRed({ status }: GateResult): boolean {
  return status === 'failed';
}

/** How the gates do, given these later runs of some. */
export function withRuns(earlier: readonly GateRun[], later: readonly GateRun[]): GateRun[] {
  return [...new Map([...earlier, ...later].map((run) => [run.name, run])).values()];
}

/** These gates, each with the failures that it was seen to expect. */
export function withExpected(gates: readonly Gate[], baseline: readonly GateRun[]): Gate[] {
  return gates.map((gate) => ({ ...gate, expected: baseline.find(({ name }) => name === gate.name)?.expected }));
}

/** Whether it makes what another gate needs, as far as its name and command show. */
export function builds({ name, command, report }: GateRun): boolean {
  return !report && /\b(build|compile|bundle|generate|codegen|tsc(?! .*--noEmit))\b/.test(`${name} ${command}`);
}

/** Whether it only reads or builds the code, as far as its name and command show. */
export function isStatic({ name, command }: Gate): boolean {
  return STATIC.test(`${name} ${command}`);
}

/** Whether it runs on every tree, and not only on some work or at the end. */
export function isConstant({ paths, at }: Gate): boolean {
  return !paths && !at;
}

/** Whether a gate runs tests. Without a report, only its name and command can hint at that. */
export function runsTests({
  name,
  command,
  report,
}: Pick<Gate, 'name' | 'command'> & { report?: TestReport }): boolean {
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
  // A spelling or link checker may object to the goal, which is a person's text.
  if (failed.some(({ output }) => output.includes(`${STATE_ROOT}/`)))
    faults.push(`Files in ${STATE_ROOT}/ cannot be edited: if a tool objects to them, have it ignore that folder.`);
  return {
    reason: faults.join(' '),
    output: failed.map(({ command, output }) => `$ ${command}\n${output.slice(-share)}`.trimEnd()).join('\n\n'),
  };
}
