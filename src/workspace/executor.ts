import { join } from 'node:path';
import type { Config } from '../config/schema.ts';
import { secretVariables } from '../exec/credentials.ts';
import type { Environments } from '../exec/environment.ts';
import { type Confinement, createExecutor, type Executor } from '../exec/executor.ts';
import { entryOfUrl, loopbackPort, WITHOUT_PROXY } from '../exec/sandbox/hosts.ts';
import { listeningPorts } from '../exec/sandbox/ports.ts';
import type { Opened, Reach, Sandbox } from '../exec/sandbox/sandbox.ts';
import type { Transcript } from '../exec/transcript.ts';
import { makeFolder } from '../git/files.ts';
import { type Setting, settingsVariable } from '../git/git.ts';
import { blockedMessage } from '../journal/blocked.ts';
import { RunError } from '../journal/outcome.ts';
import { ECOSYSTEMS } from '../toolchains/ecosystems/all.ts';
import { homeFor, type Owner } from './home.ts';

/** What a sandbox is made for. */
export interface Place extends Owner {
  /** The folders that a job may only read: the checkout and its git folders. */
  checkout: readonly string[];
  environments: Environments;
  config: Config;
  onRunner: boolean;
  /** The run's own folder, and the one in it that holds the trees. */
  folder: { path: string; trees: string };
}

export interface ExecutorsOptions extends Place {
  /** A variable that all of the run's processes get. */
  marker: string;
  gitSettings: readonly Setting[] | undefined;
  /** The hosts of the project's package registries. */
  findRegistries(): Promise<string[]>;
  notice(level: 'info' | 'warning', message: string): void;
}

export interface OpenExecutor {
  executor: Executor;
  /** Undefined where jobs run without one. */
  sandbox?: Sandbox;
  close(): Promise<void>;
}

export function noSandbox(unavailable: string, onRunner = false): RunError {
  return new RunError(
    `The sandbox cannot be had here (${unavailable}), so nothing was started. Ralph's docs/safety.md says what it needs. To do without it, and give the agent its key, your files and the network, set "isolation: off"${onRunner ? '' : ' in ~/.config/ralph/config.yml'}.`,
  );
}

/** `temp` is a new folder in the run's own. */
export async function sandboxFor(place: Place, temp: string, reach: Reach): Promise<Opened> {
  const { checkout, environments, config, onRunner, folder } = place;
  const env = environments.project;
  // A workflow gives its job only what the job is meant to have.
  const all = onRunner ? [] : secretVariables(env).filter((name) => !config['allow-env']?.includes(name));
  const forSetup = all.filter((name) => Object.values(ECOSYSTEMS).some(({ home }) => home.tokens?.test(name)));
  const layout = {
    checkout,
    folder: folder.path,
    shared: [folder.trees],
    temp,
    home: homeFor(config, env, place),
    keptOut: { all, forSetup },
    allowsDocker: config['allow-docker'],
    hasOpenNetwork: config.isolation !== 'strict',
  };
  // Commands that start no job never need its libraries.
  const { openSandbox } = await import('../exec/sandbox/sandbox.ts');
  return openSandbox(layout, environments, reach);
}

/** Opens an executor for each worker, confined as the configuration asks. */
export class Executors {
  /** Set once a gate has been seen to fail for the proxy's variables alone. */
  hidesProxy = false;
  /** The gates that have been tried without those, on the base or on some work. */
  readonly triedWithoutProxy = new Set<string>();
  readonly #options: ExecutorsOptions;
  readonly #sandboxes: Sandbox[] = [];
  #registries: Promise<string[]> | undefined;
  #hasDoneWithout = false;

  constructor(options: ExecutorsOptions) {
    this.#options = options;
  }

  get isSandboxed(): boolean {
    return this.#sandboxes.length > 0;
  }

  /** What the sandboxes have refused, as entries of `network`. */
  get blocked(): string[] {
    return [...new Set(this.#sandboxes.flatMap(({ network }) => network?.blocked ?? []))];
  }

  async open(worker: number, transcript: Transcript): Promise<OpenExecutor> {
    const { root, environments, folder, marker, gitSettings } = this.#options;
    const temp = join(folder.path, `temp-${worker}`);
    makeFolder(temp);
    const sandbox = await this.#openSandbox(temp);
    // On a runner nothing but Ralph can download an LFS file, and that must not fail an agent's git.
    const settings: Setting[] = gitSettings ? [...gitSettings, ['lfs.skipDownloadErrors', 'true']] : [];
    const env = { RALPH_WORKER: String(worker), [marker]: '1', ...settingsVariable(settings, environments.project) };
    const confine: Confinement | undefined =
      sandbox &&
      ((job) => {
        const confined = sandbox.confine(job);
        return this.hidesProxy ? { ...confined, env: { ...confined.env, ...WITHOUT_PROXY } } : confined;
      });
    const executor = createExecutor({ root, environments, confine, temp, env, transcript });
    const close = async (): Promise<void> => {
      await executor.close();
      await sandbox?.close();
    };
    return { executor, sandbox, close };
  }

  async #openSandbox(temp: string): Promise<Sandbox | undefined> {
    const { config, notice } = this.#options;
    if (config.isolation === 'off' || this.#hasDoneWithout) return undefined;
    const { sandbox, unavailable } = await sandboxFor(this.#options, temp, {
      entries: () => this.#entries(),
      onBlocked: (entry) => notice('warning', blockedMessage([entry])),
    });
    if (sandbox) {
      if (sandbox.network) await this.#announceNetwork();
      this.#sandboxes.push(sandbox);
      return sandbox;
    }
    if (this.isSandboxed)
      throw new RunError(`No further sandbox could be made (${unavailable}). Run Ralph again, or lower "parallel".`);
    if (config.isolation !== 'auto') throw noSandbox(unavailable, this.#options.onRunner);
    this.#hasDoneWithout = true;
    notice('info', `There is no sandbox here (${unavailable}), so "isolation: auto" runs commands without one.`);
    return undefined;
  }

  async #entries(): Promise<string[]> {
    const { config, gitSettings = [], findRegistries } = this.#options;
    // A partial clone fetches through a port of Ralph's.
    const relays = gitSettings.flatMap(([key]) => entryOfUrl(/^url\.(.*)\.insteadOf$/.exec(key)?.[1] ?? '') ?? []);
    this.#registries ??= findRegistries();
    return [...(config.network ?? []), ...relays, ...(await this.#registries)];
  }

  async #announceNetwork(): Promise<void> {
    const { config, notice } = this.#options;
    const listed = config.network ?? [];
    const registries = (await this.#registries) ?? [];
    notice('info', `The sandbox reaches only ${['the model', ...registries, ...listed].join(', ')}.`);
    for (const entry of listed) {
      const port = loopbackPort(entry);
      const fix = 'Start that server first or, if "setup" starts it, take it out of "network".';
      if (port && !listeningPorts().includes(port)) notice('warning', `Nothing listens on ${entry}. ${fix}`);
    }
  }
}
