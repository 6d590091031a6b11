import { fullDisk } from '../../exec/disk.ts';
import { WITHOUT_PROXY } from '../../exec/sandbox/hosts.ts';
import type { FileChange } from '../../git/status.ts';
import { pathsOf } from '../../git/trees.ts';
import { RunError } from '../../journal/outcome.ts';
import type { SetupFailure } from '../../workspace/setup.ts';
import type { Watch } from '../../workspace/site.ts';
import type { PrivateTree } from '../../workspace/tree.ts';
import type { Worker } from '../../workspace/worker.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { runWithReport } from '../results/ask.ts';
import {
  configuredGates,
  type Gate,
  type GateRun,
  type GateRunner,
  gatesOf,
  isRed,
  type Round,
  type RunGates,
} from './gates.ts';
import { type GateOptions, runGate } from './run-gate.ts';

export interface RunnerOptions extends Watch {
  workspace: Workspace;
  worker: Worker;
  /** The commit that a gate's git has as HEAD. */
  head: string | undefined;
  /** The gates run on that commit itself, and not on some work. */
  isHead?: boolean;
  /** See `Contents`. */
  revision?: string;
  /** Folders outside git that were built from other code, and must go before a gate runs. */
  outdated?: readonly string[];
  /** What to throw when `setup` fails, if that explains it better. */
  explainSetup?: RunError;
}

/** Runs `setup` and the gates in a worker's trees. */
export class TreeRunner implements GateRunner {
  readonly #options: RunnerOptions;
  #outdated: readonly string[];

  constructor(options: RunnerOptions) {
    this.#options = options;
    this.#outdated = options.outdated ?? [];
  }

  get temp(): string {
    return this.#options.worker.temp;
  }

  get isConfined(): boolean {
    return this.#options.worker.sandbox !== undefined;
  }

  async projectGates(tree: string, seen: Record<string, string>): Promise<Gate[]> {
    const { workspace, worker } = this.#options;
    const { config } = workspace;
    return config.gates
      ? configuredGates(config.gates)
      : gatesOf(config, (await worker.main({ tree })).files.root, seen);
  }

  async setUp(tree: string): Promise<SetupFailure | undefined> {
    const { worker, head, revision, explainSetup, signal } = this.#options;
    if (this.#outdated.length > 0) await worker.removeIgnored(tree, this.#outdated);
    this.#outdated = [];
    const failure = await worker.setUp({ tree, head, revision }, this.#options);
    if (failure && explainSetup && !signal.aborted) throw explainSetup;
    return failure;
  }

  readonly run: RunGates = async (tree, gates, round) => {
    if (gates.length === 0) return [];
    const { worker } = this.#options;
    const runs = await this.#runIn(await worker.main({ tree }), tree, gates, round);
    // A trial's tests may need what these gates have built.
    await worker.dropIfBehind('trial');
    return runs;
  };

  readonly trial: RunGates = async (tree, gates, round) => {
    if (gates.length === 0) return [];
    return this.#runIn(await this.#options.worker.fork('trial', { tree }), tree, gates, round);
  };

  async inCopy<Value>(start: string, use: (run: RunGates) => Promise<Value>): Promise<Value> {
    const { worker } = this.#options;
    const copy = await worker.fork('altered', { tree: start });
    try {
      return await use((tree, gates, round) => this.#runIn(copy, tree, gates, round));
    } finally {
      await worker.drop(copy);
    }
  }

  clean(): Promise<void> {
    return this.#options.worker.clean();
  }

  async filesWith(tree: string, texts: readonly string[]): Promise<string[]> {
    const lines = texts.filter((text) => text && !text.includes('\n'));
    if (lines.length === 0) return [];
    // In the files, since a partial clone would fetch each of the tree's.
    const { files } = await this.#options.worker.main({ tree });
    const { stdout } = await files.git.run(['grep', '-I', '-l', '-z', '--fixed-strings', '-f', '-'], lines.join('\n'));
    return stdout.toString().split('\0').slice(0, -1);
  }

  /** What the gates write to the files does not reach the next round. */
  async #runIn(place: PrivateTree, tree: string, gates: readonly Gate[], round: Round = {}): Promise<GateRun[]> {
    const { workspace, head, emit } = this.#options;
    const { files } = place;
    // A gate that asks git for the project's files must get those that are being judged.
    await place.show(await workspace.trees.without(tree, round.leftOut ?? []), { head });
    // What one gate builds, the next may need, so new files stay until the last has run.
    let created: FileChange[] = [];
    const inspect = async (): Promise<string[]> => {
      const changes = await files.scan();
      const edits = changes.filter(({ kind }) => kind !== 'added');
      created = changes.filter(({ kind }) => kind === 'added');
      await files.discard(edits);
      return pathsOf(edits);
    };

    const runs: GateRun[] = [];
    try {
      for (const gate of gates) {
        const earlier = new Set(pathsOf(created));
        const run = await this.#runGate(place, gate, { ...round, inspect: round.isAltered ? undefined : inspect });
        runs.push({ ...run, created: pathsOf(created).filter((path) => !earlier.has(path)) });
        const full = isRed(run) && fullDisk(files.root, run.output);
        if (full) throw new RunError(full, run.output);
      }
    } finally {
      if (round.isAltered) files.touch();
      await files.discard(created);
    }
    if (!round.note)
      workspace.announceDrop(emit, pathsOf(created), 'what a gate writes is not committed', { once: true });
    return runs;
  }

  /** Some tests break at the sight of a proxy's variables, which nothing needs. Returns the run without them, if that is why it failed. */
  async #withoutProxy(
    run: GateRun,
    round: Round,
    tryWith: (env: NodeJS.ProcessEnv, more: Round) => Promise<GateRun>,
  ): Promise<GateRun | undefined> {
    const { workspace, worker, isHead, emit } = this.#options;
    const { executors } = workspace;
    const hasVariables = worker.sandbox?.network && !executors.hidesProxy;
    if (!hasVariables || !isRed(run) || run.cause || run.denied || round.expectFailure) return undefined;
    const occasion = `${run.name} ${isHead}`;
    if (executors.triedWithoutProxy.has(occasion)) return undefined;
    executors.triedWithoutProxy.add(occasion);
    // Expecting a failure spares the retries.
    const plain = await tryWith(WITHOUT_PROXY, { expectFailure: true });
    if (isRed(plain) || !isRed(await tryWith({}, { expectFailure: true }))) return undefined;
    executors.hidesProxy = true;
    emit({
      type: 'notice',
      level: 'info',
      message: `The gate "${run.name}" fails where HTTPS_PROXY is set, so jobs now run without it.`,
    });
    return plain;
  }

  async #runGate(place: PrivateTree, gate: Gate, round: Round & Pick<GateOptions, 'inspect'>): Promise<GateRun> {
    const { workspace, signal, emit } = this.#options;
    const { note, goTests, isAltered, sources } = round;
    emit({ type: 'command', name: gate.name, command: gate.command, note });
    const asked = { goTests, skipsLinters: isAltered, sources, cwd: place.path, files: place.files.root };
    const tryWith = (env: NodeJS.ProcessEnv, more: Round = {}): Promise<GateRun> =>
      runGate(gate, {
        ...round,
        ...more,
        config: workspace.config,
        start: (question) => runWithReport(place, { ...question, ...asked, env: { ...round.env, ...env }, signal }),
      });
    const first = await tryWith({});
    const run = (await this.#withoutProxy(first, round, tryWith)) ?? first;
    const name = note ? `${gate.name} (${note})` : gate.name;
    // A failure that was hoped for is not worth reading.
    const output = round.expectFailure ? '' : run.output;
    if (!signal.aborted)
      emit({ type: 'gate', name, kind: gate.kind, status: run.status, seconds: run.seconds, output, note });
    return run;
  }
}
