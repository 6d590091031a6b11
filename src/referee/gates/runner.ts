import type { Config } from '../../config/schema.ts';
import { fullDisk } from '../../exec/disk.ts';
import type { Executor } from '../../exec/executor.ts';
import type { Checkout } from '../../git/checkout/checkout.ts';
import type { FileChange } from '../../git/checkout/status.ts';
import { type Change, pathsOf } from '../../git/trees.ts';
import type { Emit } from '../../journal/events.ts';
import { RunError } from '../../journal/outcome.ts';
import { dependencyFingerprint, isDependencyFile } from '../../project/dependencies.ts';
import { detectProject } from '../../project/detect.ts';
import { formatList } from '../../text/format.ts';
import { type Gate, type GateRun, type GateRunner, gatesOf, isRed, type Round, type SetupFailure } from './gates.ts';
import { runGate } from './run-gate.ts';

export interface RunnerOptions {
  checkout: Checkout;
  executor: Executor;
  config: Config;
  /** On a runner nothing is installed yet. On a person's machine, only a `setup` that they wrote is run. */
  detectsSetup: boolean;
  /** The variables that no command gets, since they hold GitHub's token. */
  withheld: readonly string[];
  /** Called before changes to the files are undone. */
  onDrop(changes: readonly Change[], why: string): void;
  signal: AbortSignal;
  emit: Emit;
}

/** Runs `setup` and the gates in a checkout. Afterwards its files hold the tree that they ran on. */
export class CheckoutRunner implements GateRunner {
  readonly #options: RunnerOptions;
  /** Files that a gate has been seen to create, such as coverage reports. */
  readonly #byProducts = new Set<string>();
  #installed: string | undefined;

  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  async projectGates(tree: string, seen: Record<string, string>): Promise<Gate[]> {
    const { checkout, config } = this.#options;
    await checkout.switchTo(tree);
    return gatesOf(config, checkout.root, seen);
  }

  async setUp(tree: string, env?: NodeJS.ProcessEnv): Promise<SetupFailure | undefined> {
    const { checkout, executor, config, detectsSetup, withheld, onDrop, signal, emit } = this.#options;
    await checkout.switchTo(tree);
    const command = config.setup ?? (detectsSetup ? detectProject(checkout.root).setup : undefined);
    if (!command) return undefined;
    const fingerprint = `${command} ${dependencyFingerprint(checkout.root, await checkout.git.list(['ls-files', '-z']))}`;
    if (fingerprint === this.#installed) return undefined;

    emit({ type: 'command', name: 'setup', command });
    const timeout = config['gate-timeout'];
    const { code, endedBy, output, hasServers } = await executor.run({
      role: 'setup',
      command: { script: command },
      env,
      startsServers: true,
      timeout,
      signal,
    });
    const full = code !== 0 && fullDisk(checkout.root, output);
    if (full) throw new RunError(full, output);
    // The gates may need what it generates, but that is no part of anyone's work.
    const changed = checkout.leftAlone.addNew(await checkout.scan());
    onDrop(changed, 'they were made while setup ran');
    await checkout.discard(changed);

    // A server would keep the token, and might go on to run an agent's code. The next call starts it without.
    const mustRestart = env && hasServers;
    if (mustRestart) await executor.close();
    const hasPassed = code === 0 && !endedBy;
    this.#installed = hasPassed && !mustRestart ? fingerprint : undefined;
    if (hasPassed) return undefined;
    const missing = withheld.filter((name) => !env?.[name]);
    const why = `It ran without ${formatList(missing)}: code that an agent can have changed never gets GitHub's token.`;
    const reason = `Setup (${command}) ${endedBy ? 'did not end within gate-timeout' : 'failed'}.`;
    return { reason: missing.length > 0 ? `${reason} ${why}` : reason, output };
  }

  async run(tree: string, gates: readonly Gate[], round: Round = {}): Promise<GateRun[]> {
    const { checkout, executor, config, onDrop, signal, emit } = this.#options;
    await checkout.switchTo(tree);
    // A gate that asks git for the project's files must get those that are being judged.
    checkout.sharedIndex.share(tree);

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
      emit({ type: 'command', name: gate.name, command: gate.command });
      const run = await runGate(gate, { ...round, executor, config, signal, inspect });
      const full = isRed(run) && fullDisk(checkout.root, run.output);
      if (full) fault ??= new RunError(full, run.output);
      runs.push(run);
      const name = round.note ? `${gate.name} (${round.note})` : gate.name;
      if (!signal.aborted) emit({ type: 'gate', name, status: run.status, seconds: run.seconds, output: run.output });
    }

    const unknown = created.filter(({ path }) => !this.#byProducts.has(path));
    onDrop(unknown, 'what a gate writes is not committed');
    // With part of the work taken away, what a gate writes may be that very part.
    if (!round.note) for (const { path } of unknown) this.#byProducts.add(path);
    await checkout.discard(created);
    // Only now, since saving the work needs the space that the gates took.
    if (fault) throw fault;
    return runs;
  }

  isByProduct({ path, kind }: Change): boolean {
    return kind === 'added' && this.#byProducts.has(path) && !isDependencyFile(path);
  }
}
