import { join } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Environments } from '../exec/environment.ts';
import { type Confinement, createExecutor, type Executor, type Finished, type Job } from '../exec/executor.ts';
import { type Found, findIsolation } from '../exec/isolation.ts';
import { entryOfUrl } from '../exec/sandbox/hosts.ts';
import type { Sandbox } from '../exec/sandbox/sandbox.ts';
import { Transcript } from '../exec/transcript.ts';
import { makeFolder } from '../git/files.ts';
import { type Setting, settingsVariable } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import { blockedMessage } from '../journal/blocked.ts';
import { RunError } from '../journal/outcome.ts';
import type { Registries } from '../toolchains/registries.ts';
import type { RunFolder } from './folder.ts';
import { allowRegistries } from './registries.ts';
import { sandboxWarnings } from './warnings.ts';

export interface ExecutorsOptions {
  repository: Repository;
  environments: Environments;
  config: Pick<Config, 'isolation' | 'network' | 'allow-docker' | 'notify'>;
  onRunner: boolean;
  remote?: { gitSettings: readonly Setting[] };
  logins: readonly string[];
  folder: RunFolder;
  logFolder: string;
  notice(level: 'info' | 'warning', message: string): void;
}

export interface OpenExecutor {
  executor: Executor;
  /** Whether its jobs have a mount namespace of their own. */
  isMounted: boolean;
  /** Set under `strict`. */
  sandbox?: Sandbox;
  close(): Promise<void>;
}

const HOW = 'Allow user namespaces, or sudo with no password (docs/security.md says how)';

/** Opens executors as the configuration asks for them, as far as this machine allows. */
export class Executors {
  /** Reads which registries a sandbox may reach. Set it before the first is opened. */
  findRegistries: (() => Promise<Registries>) | undefined;
  readonly #options: ExecutorsOptions;
  readonly #sandboxes: Sandbox[] = [];
  #isolation: Promise<Found<Confinement>> | undefined;
  #registries: Promise<Registries> | undefined;
  #hasDoneWithout = false;

  constructor(options: ExecutorsOptions) {
    this.#options = options;
  }

  get isSandboxed(): boolean {
    return this.#sandboxes.length > 0;
  }

  /** What the sandboxes have refused, as entries of `network`. */
  get blocked(): string[] {
    return [...new Set(this.#sandboxes.flatMap(({ network }) => network.blocked))];
  }

  /** Whether a tree can stand at the checkout's path. */
  async canMount(): Promise<boolean> {
    return this.#options.config.isolation !== 'off' && (await this.#findIsolation()).found !== undefined;
  }

  async open(worker: number, transcript: Transcript): Promise<OpenExecutor> {
    const { repository, environments, config, folder, remote } = this.#options;
    const temp = join(folder.path, `temp-${worker}`);
    makeFolder(temp);
    const sandbox = config.isolation === 'strict' ? await this.#openSandbox(temp) : undefined;
    const confine = sandbox?.confine ?? (await this.#isolate());
    // On a runner nothing but Ralph can download an LFS file, and that must not fail an agent's git.
    const settings: Setting[] = remote ? [...remote.gitSettings, ['lfs.skipDownloadErrors', 'true']] : [];
    const env = {
      RALPH_WORKER: String(worker),
      [folder.marker]: '1',
      ...settingsVariable(settings, environments.project),
    };
    const executor = createExecutor({ root: repository.root, environments, confine, temp, env, transcript });
    const close = async (): Promise<void> => {
      await executor.close();
      await sandbox?.close();
    };
    return { executor, isMounted: confine !== undefined, sandbox, close };
  }

  /** Runs a job in the checkout itself, with the network open. */
  async runOutside(job: Job): Promise<Finished> {
    const { repository, environments, config, folder, logFolder } = this.#options;
    const confine = config.isolation === 'off' ? undefined : (await this.#findIsolation()).found;
    const transcript = new Transcript(logFolder);
    transcript.open(job.role);
    const env = { [folder.marker]: '1' };
    const executor = createExecutor({ root: repository.root, environments, confine, env, transcript });
    return executor.run(job).finally(() => transcript.close());
  }

  #findIsolation(): Promise<Found<Confinement>> {
    this.#isolation ??= findIsolation(this.#options.folder.path, this.#options.environments);
    return this.#isolation;
  }

  async #isolate(): Promise<Confinement | undefined> {
    const { config, notice } = this.#options;
    if (config.isolation === 'off') return undefined;
    const { found, unavailable } = await this.#findIsolation();
    if (found || config.isolation === 'strict') return found;
    if (config.isolation === 'required')
      throw new RunError(`Isolation is not available here (${unavailable}). ${HOW}, or set "isolation: auto".`);
    notice('info', `Isolation is not available here (${unavailable}), so commands run without it.`);
    return undefined;
  }

  async #openSandbox(temp: string): Promise<Sandbox | undefined> {
    const { repository, environments, config, onRunner, logins, folder, notice } = this.#options;
    if (this.#hasDoneWithout) return undefined;
    const layout = {
      checkout: [repository.root, repository.gitDir, repository.commonDir],
      trees: folder.trees,
      temp,
      logins,
      allowsDocker: config['allow-docker'],
      hidesCredentials: !onRunner,
    };
    // Most runs never need its libraries.
    const { openSandbox } = await import('../exec/sandbox/sandbox.ts');
    const { found, unavailable } = await openSandbox(layout, environments, (entry) =>
      notice('warning', blockedMessage([entry])),
    );
    if (found) {
      await this.#connect(found, temp).catch(async (error: unknown) => {
        await found.close();
        throw error;
      });
      this.#sandboxes.push(found);
      return found;
    }
    if (onRunner)
      throw new RunError(
        `"isolation: strict" cannot be had on this runner (${unavailable}). ${HOW}, or set "isolation: auto".`,
      );
    if (this.isSandboxed)
      throw new RunError(`No further sandbox could be made (${unavailable}). Run Ralph again, or lower "parallel".`);
    this.#hasDoneWithout = true;
    notice(
      'warning',
      `"isolation: strict" cannot be had here (${unavailable}), so the agent has its key, the network and your files. ${HOW}.`,
    );
    return undefined;
  }

  async #connect(sandbox: Sandbox, temp: string): Promise<void> {
    const { environments, config, remote, notice } = this.#options;
    const listed = config.network ?? [];
    // A partial clone fetches through a port of Ralph's.
    const relays = remote?.gitSettings.flatMap(
      ([key]) => entryOfUrl(/^url\.(.*)\.insteadOf$/.exec(key)?.[1] ?? '') ?? [],
    );
    await sandbox.network.allow([...listed, ...(relays ?? [])]);
    for (const message of await sandboxWarnings(this.#options)) notice('warning', message);
    this.#registries ??= this.findRegistries?.();
    const registries = await this.#registries;
    if (!registries) return;
    await allowRegistries(sandbox, registries, environments.project, temp);
    notice('info', `The sandbox reaches ${[...registries.hosts, ...listed].join(', ') || 'only the model'}.`);
  }
}
