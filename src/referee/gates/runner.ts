import { fullDisk } from '../../exec/disk.ts';
import type { FileChange } from '../../git/checkout/status.ts';
import { type Change, pathsOf } from '../../git/trees.ts';
import { RunError } from '../../journal/outcome.ts';
import { isDependencyFile } from '../../toolchains/dependencies.ts';
import { ownCodeFirst } from '../../toolchains/python.ts';
import { runWithReport } from '../results/ask.ts';
import { NO_BYTECODE, removeBytecode } from './bytecode.ts';
import { inCleanCopy, inFullCopy } from './copies.ts';
import {
  type Gate,
  type GateRun,
  type GateRunner,
  gatesOf,
  isRed,
  type Round,
  type RunGates,
  type SetupFailure,
} from './gates.ts';
import { type GateOptions, runGate } from './run-gate.ts';
import { Setup, type SetupOptions } from './setup.ts';

export interface RunnerOptions extends SetupOptions {
  /** What the gates' environment holds, for a copy of the checkout to build on. */
  env: NodeJS.ProcessEnv;
  /** For a worker's tree: the runner that sees what the gates write. */
  judge?: GateRunner;
}

/** Runs `setup` and the gates in a checkout. Afterwards its files hold the tree that they ran on. */
export class CheckoutRunner implements GateRunner {
  readonly #options: RunnerOptions;
  /** Files that a gate has been seen to create, such as coverage reports. */
  readonly #byProducts = new Set<string>();
  readonly #setup: Setup;
  /** The last trial that built something, unless a run on the work has since. */
  #built: { tree: string; gates: readonly Gate[]; round: Round } | undefined;

  constructor(options: RunnerOptions) {
    this.#options = options;
    this.#setup = new Setup({
      ...options,
      lead: options.judge instanceof CheckoutRunner ? options.judge.#setup : undefined,
    });
  }

  async projectGates(tree: string, seen: Record<string, string>): Promise<Gate[]> {
    const { checkout, config } = this.#options;
    await checkout.switchTo(tree);
    return gatesOf(config, checkout.root, seen);
  }

  setUp(tree: string, env?: NodeJS.ProcessEnv): Promise<SetupFailure | undefined> {
    return this.#setup.ensure(tree, env);
  }

  setUpAgain(tree: string): Promise<SetupFailure | undefined> {
    return this.#setup.repeat(tree);
  }

  noticeRedoneSetup(): void {
    this.#setup.noticeRedoneOutput();
  }

  async run(whole: string, gates: readonly Gate[], round: Round = {}): Promise<GateRun[]> {
    const { checkout, onDrop } = this.#options;
    const tree = round.note ? await this.#forTrial(whole, round) : whole;
    if (round.note) removeBytecode(checkout.root, await checkout.trees.diff(checkout.tree, tree));
    await checkout.switchTo(tree);
    // A gate that asks git for the project's files must get those that are being judged.
    checkout.sharedIndex.share(tree);
    const startedAt = round.note ? checkout.ignored.now() : undefined;

    // What one gate builds, the next may need, so new files stay until the last has run.
    let created: FileChange[] = [];
    const runs: GateRun[] = [];
    let fault: RunError | undefined;
    for (const gate of gates) {
      const inspect = async (): Promise<string[]> => {
        const changes = await checkout.scan();
        const changed = changes.filter(({ kind }) => kind !== 'added');
        created = changes.filter(({ kind }) => kind === 'added');
        onDrop(changed, `they were made while the gate "${gate.name}" ran`);
        await checkout.discard(changed);
        return pathsOf(changed);
      };
      const run = await this.#runGate(gate, { ...round, inspect }, checkout.root, round.note ? NO_BYTECODE : {});
      const full = isRed(run) && fullDisk(checkout.root, run.output);
      if (full) fault ??= new RunError(full, run.output);
      runs.push(run);
    }

    const unknown = created.filter(({ path }) => !this.#byProducts.has(path));
    onDrop(unknown, 'what a gate writes is not committed');
    // With part of the work taken away, what a gate writes may be that very part.
    if (!round.note) for (const { path } of unknown) this.#byProducts.add(path);
    await checkout.discard(created);
    if (startedAt === undefined) this.#built = undefined;
    else if (await checkout.ignored.hasBuiltSince(startedAt)) this.#built = { tree: whole, gates, round };
    // Only now, since saving the work needs the space that the gates took.
    if (fault) throw fault;
    return runs;
  }

  async rebuild(tree: string): Promise<void> {
    const built = this.#built;
    if (built && built.tree !== tree)
      await this.run(tree, built.gates, { ...built.round, note: 'to build again', expectFailure: true });
  }

  async inCopy<Value>(start: string, use: (run: RunGates) => Promise<Value>): Promise<Value> {
    const { checkout, env } = this.#options;
    await checkout.switchTo(start);
    return inFullCopy(this.#options, (root, switchTo) =>
      use(async (tree, gates, round = {}) => {
        await switchTo(await checkout.trees.without(tree, round.leftOut ?? []));
        const runs: GateRun[] = [];
        const own = { ...NO_BYTECODE, ...ownCodeFirst(root, env) };
        for (const gate of gates) runs.push(await this.#runGate(gate, round, root, own));
        return runs;
      }),
    );
  }

  async runClean(tree: string, gates: readonly Gate[], note: string): Promise<GateRun[]> {
    const { checkout, executor, env, signal } = this.#options;
    await checkout.switchTo(await this.#forTrial(tree, {}));
    const setup = this.#setup.command();
    const hasNewDependencies = await this.#setup.hasNewDependencies();
    const runIn = async (root: string): Promise<GateRun[]> => {
      const runs: GateRun[] = [];
      for (const gate of gates) runs.push(await this.#runGate(gate, { note }, root, ownCodeFirst(root, env)));
      return runs;
    };
    const first = await inCleanCopy(this.#options, { hasNewDependencies, willInstall: false }, runIn);
    if (!setup || !first.some(isRed) || signal.aborted) return first;

    // What `setup` installs or generates may be out of date.
    const second = await inCleanCopy(this.#options, { hasNewDependencies: false, willInstall: true }, async (root) => {
      const runs = (await this.#setup.run(setup, root)).code === 0 ? await runIn(root) : undefined;
      await executor.close();
      return runs;
    });
    // Its servers, and any install outside the folder, belong to the checkout again.
    await this.#setup.repeat(tree);
    return second ?? first;
  }

  remember(): Promise<void> {
    return this.#setup.remember();
  }

  newIgnored(): Promise<string[]> {
    return this.#options.checkout.ignored.changed();
  }

  async filesWith(tree: string, texts: readonly string[]): Promise<string[]> {
    const { checkout } = this.#options;
    const lines = texts.filter((text) => text && !text.includes('\n'));
    if (lines.length === 0) return [];
    // In the files, since a partial clone would fetch each of the tree's.
    await checkout.switchTo(tree);
    const { stdout } = await checkout.git.run(
      ['grep', '-I', '-l', '-z', '--fixed-strings', '-f', '-'],
      lines.join('\n'),
    );
    return stdout.toString().split('\0').slice(0, -1);
  }

  isByProduct({ path, kind }: Change): boolean {
    if (this.#options.judge) return this.#options.judge.isByProduct({ path, kind });
    return kind === 'added' && this.#byProducts.has(path) && !isDependencyFile(path);
  }

  /** It keeps the work's ignore rules. Without them, what they hide would count as a gate's files, and be deleted. */
  async #forTrial(tree: string, { leftOut = [] }: Round): Promise<string> {
    const { trees, tree: current } = this.#options.checkout;
    const rules = pathsOf(await trees.diff(tree, current)).filter((path) => /(^|\/)\.gitignore$/.test(path));
    return trees.without(await trees.withPathsFrom(tree, current, rules), leftOut);
  }

  async #runGate(
    gate: Gate,
    round: Round & Pick<GateOptions, 'inspect'>,
    cwd: string,
    env: NodeJS.ProcessEnv,
  ): Promise<GateRun> {
    const { executor, config, signal, emit } = this.#options;
    emit({ type: 'command', name: gate.name, command: gate.command, note: round.note });
    const start: GateOptions['start'] = (question) => runWithReport(executor, { ...question, cwd, env, signal });
    const run = await runGate(gate, { ...round, config, start });
    const name = round.note ? `${gate.name} (${round.note})` : gate.name;
    // A failure that was hoped for is not worth reading.
    const output = round.expectFailure ? '' : run.output;
    if (!signal.aborted)
      emit({ type: 'gate', name, status: run.status, seconds: run.seconds, output, note: round.note });
    return run;
  }
}
