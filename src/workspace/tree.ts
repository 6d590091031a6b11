import { basename, join, relative } from 'node:path';
import type { Executor, Finished, Job } from '../exec/executor.ts';
import type { TreeMount } from '../exec/tree-mount.ts';
import { exists, makeFolder, remove, writeFile } from '../git/files.ts';
import { isBuilt, isCheapCache, isScratch } from '../toolchains/outputs.ts';
import { copyEntries, type Entries, findIn, inBatches, linkEntries, removeAll } from './copy.ts';
import { linkNeighbours, moveInto, variablesFor } from './elsewhere.ts';
import type { GitView } from './git-folder.ts';
import { KeptEdits } from './kept-edits.ts';
import type { Site } from './site.ts';
import { Worktree } from './worktree.ts';

/** A moment in a tree's life, to ask later what has been written since. */
export interface Mark {
  file: string;
  /** What it then held outside git. */
  entries: readonly string[];
}

export interface TreeOptions {
  /** Names its folder. */
  name: string;
  executor: Executor;
  /** Whether the executor's jobs have a mount namespace, in which the tree can stand at the checkout's path. */
  isMounted: boolean;
  leftAlone: Iterable<string>;
}

const MOST_WRITTEN = 200;

/** A folder with a commit's files, the checkout's ignored ones, and a git of its own. Nothing done in it reaches the checkout. */
export class PrivateTree implements Executor {
  readonly name: string;
  readonly files: Worktree;
  /** Its path as a job sees it. Ralph itself reads and writes `files.root`. */
  readonly path: string;
  readonly keptEdits: KeptEdits;
  readonly leftAlone: Set<string>;
  /** For a fork: the moment in the other tree's life. */
  forkedAt: Mark | undefined;
  readonly #site: Site;
  readonly #options: TreeOptions;
  readonly #folder: string;
  /** Folders that show through beneath its files, relative to the folder of the trees. */
  #beneath: readonly string[] = [];
  #count = 0;

  constructor(site: Site, options: TreeOptions) {
    const { repository, folder, source, submodules, seed } = site;
    this.#site = site;
    this.#options = options;
    this.#folder = join(folder.trees, options.name);
    this.name = options.name;
    this.leftAlone = new Set(options.leftAlone);
    // Some tools take the folder's name for the project's.
    const root = join(this.#folder, 'files', basename(repository.root));
    const index = join(this.#folder, 'index');
    this.files = new Worktree({
      source,
      root,
      index,
      submodules,
      leftAlone: this.leftAlone,
      inView: () => site.inView,
      hasServers: () => this.hasServers,
    });
    this.path = options.isMounted ? repository.root : root;
    this.keptEdits = new KeptEdits(this.files.git, seed.edits);
    if (!options.isMounted) linkNeighbours(repository.root, root);
  }

  get temp(): string {
    return this.#options.executor.temp;
  }

  get hasServers(): boolean {
    return this.#options.executor.hasServers;
  }

  get isOverlay(): boolean {
    return this.#beneath.length > 0;
  }

  /** Has these folders show through, at no cost. Returns false where the kernel or the file system cannot do that. */
  async layOver(beneath: readonly string[]): Promise<boolean> {
    this.#beneath = beneath;
    const probe: Job = { role: 'gate', command: { argv: ['true'] }, timeout: 60_000 };
    this.#site.canOverlay ??= this.#start(probe).then(({ code }) => code === 0);
    if (!(await this.#site.canOverlay)) this.#beneath = [];
    return this.isOverlay;
  }

  async copyIn(entries: Entries): Promise<void> {
    this.#site.warnOfLeftOut(await copyEntries(entries, this.files.root));
    if (!this.#options.isMounted) await moveInto(this.files.root, entries);
  }

  /** Another tree, which starts with all that this one holds outside git. */
  async fork(name: string): Promise<PrivateTree> {
    const fork = new PrivateTree(this.#site, { ...this.#options, name, leftAlone: this.leftAlone });
    fork.forkedAt = this.mark();
    const paths = fork.forkedAt.entries.filter((path) => !isCheapCache(path));
    const entries = { root: this.files.root, paths };
    const layer = join(name, 'layer');
    const beneath = paths.length > 0 ? [layer, ...this.#beneath] : this.#beneath;
    if (beneath.length === 0) return fork;
    makeFolder(join(this.#site.folder.trees, layer));
    if (this.#options.isMounted && (await fork.layOver(beneath)))
      await linkEntries(entries, join(this.#site.folder.trees, layer));
    else await fork.copyIn(entries);
    return fork;
  }

  /** Makes it hold this tree, with a git that has nothing staged beyond that. */
  async show(tree: string, view: Omit<GitView, 'branch'>): Promise<void> {
    await this.files.switchTo(tree);
    await this.files.writeGitFolder({ ...view, branch: this.#site.branch });
  }

  run(job: Job): Promise<Finished> {
    return this.keptEdits.during(() => this.#start(job));
  }

  /** Ends the servers that `setup` has started. */
  close(): Promise<void> {
    return this.#options.executor.close();
  }

  /** The files and folders outside git that are its own, and not beneath it, as of the last scan. */
  entries(): string[] {
    const all = new Set([...this.files.ignored, ...this.leftAlone]);
    const isInside = (path: string): boolean =>
      path.split('/').some((_, depth, parts) => depth > 0 && all.has(parts.slice(0, depth).join('/')));
    return [...all].filter((path) => !isInside(path) && exists(join(this.files.root, path)));
  }

  mark(): Mark {
    const file = join(this.#folder, `mark-${++this.#count}`);
    const entries = this.entries();
    writeFile(file, '');
    return { file, entries };
  }

  /** What has been written or deleted outside git since, less caches and reports. An entry gives a few of its files. */
  async writtenSince({ file, entries }: Mark): Promise<string[]> {
    const now = this.entries();
    const paths = now.filter((path) => !isScratch(path));
    const written = await findIn({ root: this.files.root, paths }, ['!', '-type', 'd', '-newer', file]);
    const gone = entries.filter((path) => !exists(join(this.files.root, path)));
    const telling = [...gone, ...written].filter((path) => !isScratch(path));
    const counts = new Map<string, number>();
    const isAmongFirst = (path: string): boolean => {
      const [top = ''] = path.split('/');
      counts.set(top, (counts.get(top) ?? 0) + 1);
      return Number(counts.get(top)) <= MOST_WRITTEN / 10;
    };
    return telling.filter(isAmongFirst).slice(0, MOST_WRITTEN);
  }

  /** The files in ignored build folders: its own, and the checkout's, which may lie beneath it. */
  async builtFiles(): Promise<string[]> {
    const { repository, seed } = this.#site;
    const find = (root: string, entries: readonly string[]): Promise<string[]> =>
      findIn({ root, paths: entries.filter(isBuilt) }, ['!', '-type', 'd']);
    const own = await find(this.files.root, this.entries());
    return [...new Set([...own, ...(await find(repository.root, seed.paths))])];
  }

  /** Removes entries as a job would, which also hides those that are beneath. */
  async removeEntries(paths: readonly string[]): Promise<void> {
    for (const batch of inBatches(paths))
      await this.#start({ role: 'gate', command: { argv: ['rm', '-rf', '--', ...batch] }, timeout: 10 * 60_000 });
  }

  delete(): Promise<void> {
    return removeAll([this.#folder]);
  }

  async #start(job: Job): Promise<Finished> {
    const { repository, folder, environments, source, submodules } = this.#site;
    const { executor, isMounted } = this.#options;
    const given = job.role === 'agent' ? environments.agent : environments.project;
    // Cargo tells what is out of date by a file's time, which says nothing across trees.
    const env: NodeJS.ProcessEnv = given.CARGO_TARGET_DIR
      ? { CARGO_TARGET_DIR: join(this.temp, `target-${this.name}`) }
      : {};
    if (!isMounted) {
      const places = { checkout: repository.root, root: this.path, own: this.#folder, trees: folder.trees };
      return executor.run({ ...job, cwd: this.path, env: { ...variablesFor(places, given), ...env, ...job.env } });
    }
    const work = join(this.#folder, `work-${++this.#count}`);
    const tree: TreeMount = {
      at: this.path,
      folder: folder.trees,
      files: relative(folder.trees, this.files.root),
      beneath: this.#beneath,
      work: relative(folder.trees, work),
      borrowed: [...source.borrowed, ...submodules.borrowed],
    };
    if (this.isOverlay) makeFolder(work);
    const finished = await executor.run({ ...job, cwd: this.path, tree, env: { ...env, ...job.env } });
    if (!finished.hasServers) remove(work);
    return finished;
  }
}
