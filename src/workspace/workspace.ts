import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ACTION_FOLDER, type Config, commandsOfGates } from '../config/schema.ts';
import type { Environments } from '../exec/environment.ts';
import type { Finished } from '../exec/executor.ts';
import { dependenciesLast } from '../exec/path.ts';
import { Transcript } from '../exec/transcript.ts';
import { readIfFile } from '../git/files.ts';
import type { Git, Setting } from '../git/git.ts';
import { isLfsInstalled, NO_LFS_DOWNLOADS } from '../git/lfs.ts';
import { credentials, type Server } from '../git/remote/credentials.ts';
import { alternatesOf, type Repository } from '../git/repository.ts';
import { type Identity, privateGit } from '../git/settings.ts';
import { Trees } from '../git/trees.ts';
import type { Emit } from '../journal/events.ts';
import { messageOf } from '../text/error.ts';
import { formatList } from '../text/format.ts';
import { isDependency, NEVER_COMMITTED } from '../toolchains/outputs.ts';
import { sharesPython } from '../toolchains/python.ts';
import { findRegistries } from '../toolchains/registries.ts';
import { linkEntries } from './copy.ts';
import { Executors } from './executor.ts';
import { RunFolder } from './folder.ts';
import { Source } from './git-folder.ts';
import type { AgentHomes, Owner } from './home.ts';
import type { Hook } from './hook.ts';
import { secretsOnDisk } from './secrets.ts';
import { linksIn, readSeed, type Seed } from './seed.ts';
import { setupFor } from './setup.ts';
import type { DetectedSetup, Installed, Site } from './site.ts';
import { Submodules } from './submodules.ts';
import { type OutsideJob, TrustedCopy } from './trusted.ts';
import { Worker } from './worker.ts';

export interface WorkspaceOptions {
  repository: Repository;
  environments: Environments;
  config: Config;
  /** The branch that each tree's git is on. */
  branch: string | undefined;
  /** Whether this is a workflow's job, where all that is uncommitted is an earlier step's. */
  onRunner: boolean;
  /** Gives the trees what a person has not committed, too. */
  takesUncommitted?: boolean;
  /** Leaves behind what git ignores, but for installed dependencies. */
  takesOnlyDependencies?: boolean;
  detectedSetup: DetectedSetup;
  hook?: Hook;
  /** For a job that pushes. `gitSettings` are what any git needs in order to work with its checkout. */
  remote?: { identity: Identity; server: Server; gitSettings: readonly Setting[] };
  agents: AgentHomes;
  logFolder: string;
  emit: Emit;
}

/** The private trees of one run, and the means to run jobs in them. It only ever reads the checkout's files. */
export class Workspace implements Site {
  readonly repository: Repository;
  readonly environments: Environments;
  readonly config: Config;
  readonly branch: string | undefined;
  readonly onRunner: boolean;
  readonly detectedSetup: DetectedSetup;
  readonly hook: Hook | undefined;
  readonly folder: RunFolder;
  readonly seed: Seed;
  /** Ralph's own git in the checkout. Only `remoteGit` may download LFS files. */
  readonly git: Git;
  readonly remoteGit: Git;
  readonly trees: Trees;
  readonly source: Source;
  readonly submodules: Submodules;
  readonly executors: Executors;
  installedInCheckout: Installed | undefined;
  installedAhead: Installed | undefined;
  inView: { base: string; paths: readonly string[] } | undefined;
  canOverlay: Promise<boolean> | undefined;
  readonly #options: WorkspaceOptions;
  readonly #trusted: TrustedCopy;
  readonly #workers = new Map<number, Promise<Worker>>();
  readonly #said = new Set<string>();
  #isClosed = false;
  #seedLayer: Promise<string> | undefined;
  #sharedInstall: Promise<unknown> | undefined;

  private constructor(
    options: WorkspaceOptions & Pick<Owner, 'ofGit' | 'links'>,
    folder: RunFolder,
    trusted: TrustedCopy,
    seed: Seed,
  ) {
    const { repository, remote } = options;
    const remoteGit = trusted.git;
    this.#options = options;
    this.#trusted = trusted;
    this.repository = repository;
    this.environments = options.environments;
    this.config = options.config;
    this.branch = options.branch;
    this.onRunner = options.onRunner;
    this.detectedSetup = options.detectedSetup;
    this.hook = options.hook;
    this.folder = folder;
    this.seed = seed;
    this.remoteGit = remoteGit;
    this.git = remoteGit.withSettings([...NO_LFS_DOWNLOADS, ...(remote?.gitSettings ?? [])]);
    this.trees = new Trees(this.git);
    this.source = new Source(
      this.git,
      { ...repository, hooks: options.hook?.folder },
      { trees: folder.trees, name: 'git' },
    );
    this.executors = new Executors({
      ...options,
      root: repository.root,
      checkout: [repository.root, repository.gitDir, repository.commonDir, ...alternatesOf(repository)],
      folder,
      marker: folder.marker,
      gitSettings: remote?.gitSettings,
      findRegistries: () => this.#findRegistries(),
      notice: (level, message) => this.#notice(level, message),
    });
    this.submodules = new Submodules({
      git: this.git,
      online: () => (remote ? remoteGit.withSettings(credentials(remote.server)) : repository.git),
      known: seed.submodules,
      trees: folder.trees,
      refusesNew: () => this.executors.isSandboxed,
      warn: (message) => this.#notice('warning', message),
    });
  }

  static async open(options: WorkspaceOptions): Promise<Workspace> {
    const { repository, environments, config, onRunner, logFolder } = options;
    const folder = RunFolder.make(repository, onRunner ? environments.project : {}, logFolder);
    try {
      const env = config.isolation === 'off' ? environments.project : dependenciesLast(environments.project);
      const own = {
        folder: join(folder.trees, 'settings'),
        identity: options.remote?.identity,
        ignored: NEVER_COMMITTED,
      };
      const git = await privateGit(repository, env, own);
      const reader = git.withSettings([...NO_LFS_DOWNLOADS, ...(options.remote?.gitSettings ?? [])]);
      const seed = await readSeed(reader, {
        takesUncommitted: options.takesUncommitted ?? onRunner,
        takesOnlyDependencies: options.takesOnlyDependencies,
        // A job checks the Action out there, and the project's checks must not find it.
        except: [folder.path, logFolder, join(repository.root, ACTION_FOLDER), join(repository.root, '.jj')],
      });
      environments.secrets.add(await secretsOnDisk(repository.root, seed, environments.project, options.agents));
      const settings = config.isolation === 'off' ? [] : await repository.git.settings();
      const ofGit = settings.filter(({ scope }) => scope === 'global');
      const links = config.isolation === 'off' ? [] : await linksIn(repository.root, seed);
      const trusted = await TrustedCopy.open({ ...options, git, folder, seed });
      const workspace = new Workspace({ ...options, ofGit, links }, folder, trusted, seed);
      await workspace.#lookAround();
      return workspace;
    } catch (error) {
      await folder.close();
      throw error;
    }
  }

  /** Whether trees have to install into one place, with nothing to tell whose code is installed there. */
  async sharesInstalls(): Promise<boolean> {
    const { setup, isolation } = this.config;
    if (setup === undefined || !sharesPython(this.repository.root)) return false;
    return isolation === 'off' || (isolation === 'auto' && !(await this.worker(1)).sandbox);
  }

  /** Each is opened when it is first needed, and kept until the run ends. */
  worker(number: number): Promise<Worker> {
    const worker = this.#workers.get(number) ?? this.#openWorker(number);
    this.#workers.set(number, worker);
    return worker;
  }

  /** Call when the branch has been fetched. A sparse checkout's trees then show these paths, and all that differs from `base`. */
  async follow(base: string, paths: readonly string[]): Promise<void> {
    this.source.forgetRefs();
    if (await this.git.flag('core.sparseCheckout')) this.inView = { base, paths };
  }

  /** Call before any job, with a commit that no agent has had a hand in. It names the registries, and has the code that may run outside the sandbox. */
  trust(commit: string): Promise<void> {
    return this.#trusted.use(commit);
  }

  /** Runs a script of the user's own outside the sandbox, where no agent's edit is. */
  runOutside(job: OutsideJob): Promise<Finished> {
    return this.#trusted.run(job);
  }

  seedLayer(): Promise<string> {
    const make = async (): Promise<string> => {
      const links = join(this.folder.nearby, 'seed');
      this.warnOfLeftOut(await linkEntries({ root: this.repository.root, paths: this.seed.paths }, links));
      symlinkSync(links, join(this.folder.trees, 'seed'));
      return 'seed';
    };
    this.#seedLayer ??= make();
    return this.#seedLayer;
  }

  installing<Value>(install: () => Promise<Value>): Promise<Value> {
    if (!sharesPython(this.repository.root)) return install();
    const turn = Promise.resolve(this.#sharedInstall).then(install);
    this.#sharedInstall = turn.catch(() => {});
    return turn;
  }

  warnOfLeftOut(paths: readonly string[]): void {
    if (paths.length > 0) this.#notice('warning', `Too large to copy, so commands run without: ${formatList(paths)}.`);
  }

  announceDrop(emit: Emit, paths: readonly string[], why: string, { once = false } = {}): void {
    if (paths.length === 0) return;
    const message = this.environments.secrets.redact(`Changes to ${formatList(paths)} were dropped: ${why}.`);
    if (once) this.#notice('info', message);
    else emit({ type: 'notice', level: 'info', message });
  }

  /** Ends all jobs, and removes the trees. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const workers = [...this.#workers.values()];
    this.#workers.clear();
    await Promise.allSettled([this.#seedLayer, ...workers.map(async (worker) => (await worker).close())]);
    if (this.#sharedInstall && !this.onRunner && !this.executors.isSandboxed)
      this.#notice(
        'warning',
        'Setup ran in a copy, and may have pointed an editable install there. Run it in your checkout again.',
      );
    try {
      const kept = await this.#trusted.keepWhatWasWritten();
      if (kept) this.#notice('warning', `notify runs in a copy of the project. What it wrote there is now in ${kept}.`);
      await this.folder.close();
    } catch (error) {
      this.#notice('warning', `${this.folder.path} could not be removed: ${messageOf(error)}`);
    }
  }

  async #lookAround(): Promise<void> {
    const { root } = this.repository;
    if (this.detectedSetup === 'on-change' && this.config.setup === undefined)
      this.installedInCheckout = (await setupFor(this, { root, git: this.git })).installed;
    if (this.onRunner && this.seed.paths.some(isDependency))
      this.installedAhead = (await setupFor(this, { root, git: this.git })).installed;
    if (String(readIfFile(join(root, '.gitattributes'))).includes('filter=lfs') && !(await isLfsInstalled(this.git)))
      this.#notice(
        'warning',
        'This repository uses Git LFS, which is not installed here. A file that belongs there would be committed whole.',
      );
  }

  async #findRegistries(): Promise<string[]> {
    const { trees, config, environments } = this;
    const { commit } = this.#trusted;
    const files = {
      paths: commit ? await trees.paths(commit) : [],
      read: async (path: string) => String((await trees.read(String(commit), path)) ?? ''),
    };
    return findRegistries(
      files,
      [config.setup, ...commandsOfGates(config.gates ?? {})].join('\n'),
      environments.project,
    );
  }

  async #openWorker(number: number): Promise<Worker> {
    const transcript = new Transcript(this.#options.logFolder);
    transcript.open('start');
    // Its first tree will need this, and will hear of a failure.
    if (this.config.isolation !== 'off' && this.seed.paths.length > 0) this.seedLayer().catch(() => {});
    return new Worker(this, number, await this.executors.open(number, transcript), transcript);
  }

  /** Each worker meets the same things, which are said once. */
  #notice(level: 'info' | 'warning', message: string): void {
    if (this.#said.has(message)) return;
    this.#said.add(message);
    this.#options.emit({ type: 'notice', level, message: this.environments.secrets.redact(message) });
  }
}
