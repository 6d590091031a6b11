import { mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Environments } from '../exec/environment.ts';
import { createExecutor, type Finished, type Job } from '../exec/executor.ts';
import { shellLine } from '../exec/namespaces.ts';
import { Transcript } from '../exec/transcript.ts';
import { exists, listFolder, makeFolder, writeFile } from '../git/files.ts';
import type { Git, Setting } from '../git/git.ts';
import { NO_LFS_DOWNLOADS } from '../git/lfs.ts';
import type { Repository } from '../git/repository.ts';
import { isDependency } from '../toolchains/outputs.ts';
import { copyEntries, findIn } from './copy.ts';
import { moveInto, variablesFor } from './elsewhere.ts';
import type { RunFolder } from './folder.ts';
import type { Seed } from './seed.ts';

export type OutsideJob = Pick<Job, 'input' | 'timeout' | 'signal'> & { script: string };

interface Options {
  repository: Repository;
  environments: Environments;
  config: Config;
  onRunner: boolean;
  git: Git;
  folder: RunFolder;
  seed: Seed;
  logFolder: string;
}

const COMMANDS = /^(filter\..*\.(clean|smudge|process)|merge\..*\.driver)$/;

/**
 * Where `notify` and git's filters run, which are outside the sandbox and may use the project's own scripts. On a runner
 * that is the checkout. A person's receives the agent's work, so it is a copy of the project from before that.
 */
export class TrustedCopy {
  /** Ralph's git, whose filters run there. */
  readonly git: Git;
  commit: string | undefined;
  readonly #options: Options;
  readonly #root: string;
  readonly #filters: readonly Setting[];
  #made: Promise<void> | undefined;

  private constructor(options: Options, commands: readonly Setting[]) {
    const { repository, config, onRunner, folder, git } = options;
    const isCopy = !onRunner && config.isolation !== 'off';
    this.#options = options;
    this.#root = isCopy ? join(folder.trees, 'trusted/files', basename(repository.root)) : repository.root;
    this.#filters = commands.filter(([key]) => key.startsWith('filter.') && !key.startsWith('filter.lfs.'));
    const enter = `GIT_DIR=\${GIT_DIR:-${shellLine([repository.gitDir])}}; export GIT_DIR; cd ${shellLine([this.#root])} || exit`;
    const filters = this.#filters.map(([key, command]): Setting => [key, `${enter}; ${this.#moved(command)}`]);
    // A merge driver gets its files by relative paths. Without it there is a conflict, which an agent resolves.
    const drivers = commands.filter(([key, command]) => isCopy && key.startsWith('merge.') && command !== 'true');
    this.git = git.withSettings([...filters, ...drivers.map(([key]): Setting => [key, 'false'])]);
  }

  static async open(options: Options): Promise<TrustedCopy> {
    const { git, config } = options;
    const settings = config.isolation === 'off' ? [] : await git.settings();
    const commands = settings.filter(({ key, value }) => COMMANDS.test(key) && value !== '');
    return new TrustedCopy(
      options,
      commands.map(({ key, value }) => [key, value]),
    );
  }

  async use(commit: string): Promise<void> {
    this.commit ??= commit;
    if (this.#filters.length > 0) await this.#make();
  }

  async run({ script, ...job }: OutsideJob): Promise<Finished> {
    const { repository, environments, folder, logFolder } = this.#options;
    const root = this.#root;
    await this.#make();
    if (root !== repository.root && !exists(this.#mark)) writeFile(this.#mark, '');
    const places = { checkout: repository.root, root, own: join(folder.trees, 'trusted'), trees: folder.trees };
    const inCopy = root !== repository.root && {
      ...variablesFor(places, environments.project),
      GIT_DIR: repository.gitDir,
      GIT_WORK_TREE: repository.root,
    };
    const transcript = new Transcript(logFolder);
    transcript.open('notify');
    const executor = createExecutor({ root, environments, env: { ...inCopy, [folder.marker]: '1' }, transcript });
    return executor
      .run({ ...job, role: 'notify', command: { script: this.#moved(script) } })
      .finally(() => transcript.close());
  }

  /** Moves the files that `notify` has written in the copy to the logs. Returns where, if there are any. */
  async keepWhatWasWritten(): Promise<string | undefined> {
    if (!exists(this.#mark)) return undefined;
    const root = this.#root;
    const found = await findIn({ root, paths: listFolder(root) }, ['-type', 'f', '-newer', this.#mark]);
    const paths = found.filter((path) => !isDependency(path) && !path.includes('__pycache__'));
    if (paths.length === 0) return undefined;
    const folder = mkdtempSync(join(this.#options.logFolder, 'notify-'));
    await copyEntries({ root, paths }, folder);
    return folder;
  }

  get #mark(): string {
    return join(this.#options.folder.trees, 'trusted/mark');
  }

  #moved(command: string): string {
    const { root } = this.#options.repository;
    return command.replaceAll(`${root}/`, `${this.#root}/`).replaceAll(`${this.#root}/.git/`, `${root}/.git/`);
  }

  #make(): Promise<void> {
    const { repository, git, folder, seed } = this.#options;
    const root = this.#root;
    const make = async (): Promise<void> => {
      makeFolder(root);
      const entries = { root: repository.root, paths: seed.paths };
      await copyEntries(entries, root);
      await moveInto(root, entries);
      const unfiltered = this.#filters.flatMap(([key]): Setting[] => [
        [key, ''],
        [key.replace(/\w+$/, 'required'), 'false'],
      ]);
      await git
        .withSettings([...NO_LFS_DOWNLOADS, ...unfiltered])
        .at(root)
        .with({ GIT_DIR: repository.gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: join(folder.trees, 'trusted/index') })
        .text(['read-tree', '--reset', '-u', String(this.commit)]);
    };
    this.#made ??= root === repository.root ? Promise.resolve() : make();
    return this.#made;
  }
}
