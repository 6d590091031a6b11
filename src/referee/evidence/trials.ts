import { secondsOf } from '../budget.ts';
import { builds, type GateRun, isRed, isStatic, type Round, type RunGates, runsTests } from '../gates/gates.ts';
import type { Referee, Work } from '../referee.ts';
import { missingFrom, withStatus } from '../results/report.ts';
import { isGo, Narrowing } from './narrowing.ts';
import { covers } from './suites.ts';

const COVERAGE = /coverage|fail.under/i;

interface TrialRound extends Round {
  /** The tests in question may be run by a part of the command that gives no report. */
  byExitCode?: boolean;
}

interface Outcome {
  runs: GateRun[];
  failed: GateRun[];
  /** If not, the tests may have run what an earlier build made. */
  isBuilt: boolean;
}

/**
 * Runs some of the tests on trees other than the work's. The command stays as it is: the test files that are not
 * concerned are left out of the tree, which narrows any runner that finds its own files.
 */
export class Trials {
  readonly #referee: Referee;
  readonly #work: Work;
  readonly #gates: readonly GateRun[];
  readonly #commands: readonly string[];
  #controls = new Map<string, boolean>();
  #runGates: RunGates;
  readonly narrowing: Narrowing;

  /** `gates` are as they ran on the work, and `commands` is all that they come to run. */
  constructor(referee: Referee, work: Work, gates: readonly GateRun[], commands: readonly string[]) {
    this.#referee = referee;
    this.#work = work;
    this.#runGates = (...args) => referee.gates.trial(...args);
    this.#gates = gates.filter((gate) => !isRed(gate));
    this.#commands = commands;
    const reports = this.#gates.flatMap(({ report }) => report ?? []);
    this.narrowing = new Narrowing(referee, work, reports, commands.join('\n'));
  }

  /** What the gates that run tests took on the work. */
  get seconds(): number {
    return secondsOf(this.#withBuilds(this.#testing));
  }

  get canTest(): boolean {
    return this.#testing.length > 0;
  }

  /** The same trials, in another place. */
  through(run: RunGates): Trials {
    const trials = new Trials(this.#referee, this.#work, this.#gates, this.#commands);
    trials.#runGates = run;
    trials.#controls = this.#controls;
    return trials;
  }

  /** Whether a runner that passed on the work reports on tests of this kind. */
  isReported(path: string): boolean {
    return this.#gates.some(({ report }) => covers(report, path));
  }

  /** Whether a report that passed on the work has tests of this very file. */
  async isNamed(path: string): Promise<boolean> {
    const { fileOf } = await this.narrowing.layout();
    return this.#gates.some(({ report }) => report?.tests.some(({ suite }) => fileOf(suite) === path));
  }

  /** The gates whose tests in `files`, or all of whose tests, fail on this tree. */
  async failures(tree: string, files: readonly string[] | undefined, round: TrialRound): Promise<GateRun[]> {
    const failed = await this.#run(tree, files, round);
    if (failed.length === 0 || !files || (await this.#canStandAlone(files, round))) return failed;
    return this.#run(tree, undefined, round);
  }

  /** Calls `use` with trials in a copy of the files. Undefined if these tests cannot pass there. */
  inCopy<Value>(files: readonly string[], use: (trials: Trials) => Promise<Value>): Promise<Value | undefined> {
    const { gates } = this.#referee;
    return gates.inCopy(this.#work.to, async (run) => {
      const trials = this.through(run);
      // This also fills the copy's build caches, which the trials have no time for.
      const failed = await trials.failures(this.#work.to, files, { note: 'in a copy', expectFailure: true });
      return failed.length > 0 ? undefined : use(trials);
    });
  }

  /** Runs the tests in `files`, or else every gate that runs tests, whether or not it reports on them. */
  async run(tree: string, files: readonly string[] | undefined, round: TrialRound): Promise<Outcome> {
    return this.#runOn(tree, files ? await this.#gatesFor(files) : await this.#everyTest(), files, round);
  }

  /** Call when these tests have passed alone on the work, with or without probes. It spares the control. */
  noteStandingAlone(files: readonly string[]): void {
    this.#controls.set([undefined, ...files].join('\n'), true);
  }

  /** Whether all tests run on this tree, and pass. */
  async passesWhole(tree: string, round: Round): Promise<boolean> {
    const { runs, failed, isBuilt } = await this.run(tree, undefined, round);
    // A command that stops at a coverage floor may have had more to run.
    const isCutOff = (run: GateRun): boolean =>
      isRed(run) &&
      run.report?.tests.length !== this.#gates.find(({ name }) => name === run.name)?.report?.tests.length;
    return isBuilt && failed.length === 0 && !runs.some(isCutOff);
  }

  /** Whether a run of these files is a run of all the tests. */
  async isWhole(files: readonly string[]): Promise<boolean> {
    const hasEveryGate = (await this.#gatesFor(files)).length === (await this.#everyTest()).length;
    return hasEveryGate && (await this.#hasEveryFile(files));
  }

  get #testing(): GateRun[] {
    const hasTests = this.#gates.some((gate) => gate.kind === 'project' && runsTests(gate));
    const mayRunCode = (gate: GateRun): boolean => runsTests(gate) || !(isStatic(gate) || builds(gate));
    // Only where the project has no tests does a `Verify:` that gives no report stand in for them.
    return this.#gates.filter((gate) => (gate.kind === 'project' ? mayRunCode(gate) : gate.report || !hasTests));
  }

  async #everyTest(): Promise<GateRun[]> {
    const reporting = await this.#gatesFor(undefined);
    return this.#testing.filter((gate) => !gate.report || reporting.includes(gate));
  }

  #withBuilds(testing: readonly GateRun[]): GateRun[] {
    const last = this.#gates.findLastIndex((gate) => testing.includes(gate));
    return this.#gates.filter((gate, index) => testing.includes(gate) || (index < last && builds(gate)));
  }

  async #hasEveryFile(files: readonly string[]): Promise<boolean> {
    return !files.some(isGo) && (await this.narrowing.others(this.#work.to, files)).length === 0;
  }

  /** The control: tests that need the others fail without them, whatever the code. */
  async #canStandAlone(files: readonly string[], { byExitCode, isAltered }: TrialRound): Promise<boolean> {
    const key = [byExitCode, ...files].join('\n');
    if (!this.#controls.has(key)) {
      const isWhole = await this.#hasEveryFile(files);
      const round = { note: 'these tests alone', expectFailure: true, byExitCode, isAltered };
      this.#controls.set(key, isWhole || (await this.#run(this.#work.to, files, round)).length === 0);
    }
    return this.#controls.get(key) === true;
  }

  async #run(tree: string, files: readonly string[] | undefined, round: TrialRound): Promise<GateRun[]> {
    return (await this.#runOn(tree, await this.#gatesFor(files), files, round)).failed;
  }

  async #runOn(
    tree: string,
    testing: readonly GateRun[],
    files: readonly string[] | undefined,
    { byExitCode, ...round }: TrialRound,
  ): Promise<Outcome> {
    if (testing.length === 0) return { runs: [], failed: [], isBuilt: true };
    const leftOut = files && (await this.narrowing.others(tree, files));
    const goTests = files?.every(isGo) ? await this.narrowing.goTests(tree, files) : undefined;
    const runs = await this.#runGates(tree, this.#withBuilds(testing), { ...round, goTests, leftOut });
    // A coverage floor fails on part of the suite, so the report decides where there is one.
    const hasFailed = (run: GateRun): boolean =>
      isRed(run) &&
      (!run.report?.isComplete ||
        withStatus(run.report, 'failed').length > 0 ||
        (byExitCode === true && !COVERAGE.test(run.output.slice(-2000))));
    const isOfTests = (run: GateRun): boolean => testing.some(({ name }) => name === run.name);
    const isBuilt = runs.every((run) => isOfTests(run) || !isRed(run));
    return { runs, failed: runs.filter((run) => isOfTests(run) && hasFailed(run)), isBuilt };
  }

  /** The gates that run these files. Of two that run the same tests, as with and without coverage, the first will do. */
  async #gatesFor(files: readonly string[] | undefined): Promise<GateRun[]> {
    const { fileOf } = await this.narrowing.layout();
    const runs = ({ report }: GateRun, path: string): boolean =>
      report?.tests.some(({ suite }) => fileOf(suite) === path) ?? false;
    const mayRun = (gate: GateRun, path: string): boolean =>
      this.#gates.some((other) => runs(other, path)) ? runs(gate, path) : covers(gate.report, path);
    const fitting = this.#gates.filter((gate) => gate.report && (!files || files.some((path) => mayRun(gate, path))));
    const repeats = ({ report }: GateRun, earlier: GateRun): boolean =>
      `${report?.runners} ${report?.tests.length}` === `${earlier.report?.runners} ${earlier.report?.tests.length}` &&
      (report?.tests ?? []).every(({ name }) => name) &&
      missingFrom(earlier.report?.tests ?? [], report?.tests ?? []).length === 0;
    return fitting.filter((gate, index) => !fitting.slice(0, index).some((earlier) => repeats(gate, earlier)));
  }
}
