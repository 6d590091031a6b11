import type { Config } from '../../config/schema.ts';
import { fullDisk } from '../../exec/disk.ts';
import type { Executor, Finished } from '../../exec/executor.ts';
import type { Checkout } from '../../git/checkout/checkout.ts';
import type { Change } from '../../git/trees.ts';
import type { Emit } from '../../journal/events.ts';
import { RunError } from '../../journal/outcome.ts';
import { formatList } from '../../text/format.ts';
import { dependencyFingerprint } from '../../toolchains/dependencies.ts';
import { detectProject } from '../../toolchains/detect.ts';
import type { SetupFailure } from './gates.ts';

export interface SetupOptions {
  checkout: Checkout;
  executor: Executor;
  config: Config;
  /** On a runner nothing is installed yet. On a person's machine, only a `setup` that they wrote is run. */
  detectsSetup: boolean;
  /** The first tree's dependencies are there already, so `setup` only runs once they change. */
  isInstalled?: boolean;
  /** For a worker's tree: the `setup` of the checkout in which its work is judged. */
  lead?: Setup;
  /** The variables that no command gets, since they hold GitHub's token. */
  withheld: readonly string[];
  /** Called before changes to the files are undone. */
  onDrop(changes: readonly Change[], why: string): void;
  signal: AbortSignal;
  emit: Emit;
}

/** The `setup` command of a checkout, and which dependencies it has installed there. */
export class Setup {
  readonly #options: SetupOptions;
  #installed: string | undefined;
  #isFirst = true;
  /** The dependencies that a clean checkout is given. */
  #remembered: string | undefined;
  #isOutputRedone: (() => boolean) | undefined;
  /** Whether what it makes depends on more than the lock files. */
  #followsCode = false;

  constructor(options: SetupOptions) {
    this.#options = options;
  }

  /** Runs it, unless what this tree needs is installed. */
  async ensure(tree: string, env?: NodeJS.ProcessEnv): Promise<SetupFailure | undefined> {
    const { checkout, executor, withheld, onDrop, lead } = this.#options;
    await checkout.switchTo(tree);
    const command = this.command();
    const isInstalled = this.#isFirst && this.#options.isInstalled;
    this.#isFirst = false;
    if (!command) return undefined;
    const followsCode = (lead ?? this).#followsCode;
    const fingerprint = `${command} ${followsCode ? tree : await this.#dependencies()}`;
    const watchFrom = async (since: number): Promise<void> => {
      if (lead && !lead.#followsCode) this.#isOutputRedone = await checkout.ignored.watchOutput(since);
    };
    if (isInstalled && !followsCode) {
      this.#installed = fingerprint;
      await watchFrom(Number.POSITIVE_INFINITY);
    }
    if (fingerprint === this.#installed) return undefined;

    const startedAt = lead ? checkout.ignored.now() : 0;
    const { code, endedBy, output, hasServers } = await this.run(command, checkout.root, env);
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
    if (hasPassed) return watchFrom(startedAt).then(() => this.#renewDependencies());
    const missing = withheld.filter((name) => !env?.[name]);
    const why = `It ran without ${formatList(missing)}: code that an agent can have changed never gets GitHub's token.`;
    const reason = `Setup (${command}) ${endedBy ? 'did not end within gate-timeout' : 'failed'}.`;
    return { reason: missing.length > 0 ? `${reason} ${why}` : reason, output };
  }

  /** What a worker's agent generates stays in its own tree, so the gates would judge its work with stale files. */
  noticeRedoneOutput(): void {
    const { lead, emit } = this.#options;
    if (!lead || lead.#followsCode || !this.#isOutputRedone?.()) return;
    lead.#followsCode = true;
    const message =
      'An agent has made anew what "setup" installs or generates. From now on "setup" runs for each change.';
    emit({ type: 'notice', level: 'info', message });
  }

  repeat(tree: string): Promise<SetupFailure | undefined> {
    this.#installed = undefined;
    return this.ensure(tree);
  }

  async remember(): Promise<void> {
    if (this.#remembered !== undefined) return;
    this.#remembered = await this.#dependencies();
    await this.#options.checkout.ignored.remember();
  }

  async hasNewDependencies(): Promise<boolean> {
    return (await this.#dependencies()) !== this.#remembered;
  }

  run(command: string, cwd: string, env?: NodeJS.ProcessEnv): Promise<Finished> {
    const { executor, config, signal, emit } = this.#options;
    emit({ type: 'command', name: 'setup', command });
    const timeout = config['gate-timeout'];
    return executor.run({
      role: 'setup',
      command: { script: command },
      cwd,
      env,
      startsServers: true,
      timeout,
      signal,
    });
  }

  /** What `setup` installs for a new lock file is not an agent's doing. */
  async #renewDependencies(): Promise<undefined> {
    if (this.#remembered === undefined) return;
    const now = await this.#dependencies();
    if (now !== this.#remembered) await this.#options.checkout.ignored.rememberDependencies();
    this.#remembered = now;
  }

  command(): string | undefined {
    const { config, detectsSetup, checkout } = this.#options;
    return config.setup ?? (detectsSetup ? detectProject(checkout.root).setup : undefined);
  }

  async #dependencies(): Promise<string> {
    const { root, git } = this.#options.checkout;
    return dependencyFingerprint(root, await git.list(['ls-files', '-z']));
  }
}
