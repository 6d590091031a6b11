import { lstatSync, mkdtempSync, readdirSync, type Stats, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freeBytes } from '../../exec/disk.ts';
import { exists, isLink, makeFolder, remove } from '../files.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import { copyPath } from './copy.ts';
import { ignoredPaths } from './status.ts';

const DEPENDENCIES = /(^|\/)(node_modules|\.?venv|vendor|\.yarn|\.pnp\.\w+|bower_components|Pods|deps)(\/|$)/;
// A Python environment can have any name.
const ENVIRONMENT_MARKS = ['pyvenv.cfg', 'conda-meta'];
const REPORTS = /\.(log|xml|out|tap|lcov)$|(^|\/)\.coverage/;
const CACHES =
  /(^|\/)(__pycache__|\.\w+_cache|\.cache|\.gradle|\.next|\.turbo|\.tox|\.nyc_output|coverage|target)(\/|$)/;
// Tests write these as they run.
const SCRATCH = /node_modules\/\.(?!prisma|pnpm\/)|\.(db|sqlite3?|pid|tsbuildinfo|pyc)$/;
const BUILT = /(^|\/)(_?build|\.build|(cmake-)?build-[\w.-]+|dist|out|bin|obj)\/$/;
// These name the checkout's sources and output by their full paths.
const BUILD_MARKS = ['CMakeCache.txt', 'meson-info'];
const MOST_BYTES = 2 ** 30;

export interface CopyOptions {
  hasNewDependencies: boolean;
  /** `setup` is to run in the copy. */
  willInstall: boolean;
}

/** What a checkout holds outside git: a person's `.env`, installed dependencies, what has been built. */
export class IgnoredFiles {
  readonly #git: Git;
  readonly #store: string;
  /** What was there at first, and whether it is in the store. */
  #first: Map<string, boolean> | undefined;
  #since = Number.POSITIVE_INFINITY;

  /** `git` has the index that the files hold. */
  constructor({ privateDir }: Pick<Repository, 'privateDir'>, git: Git) {
    this.#git = git;
    this.#store = join(privateDir, 'ignored');
  }

  /** Keeps dependencies and single files as they are now. An edit to one could not be undone otherwise. */
  async remember(): Promise<void> {
    this.forget();
    this.#first = new Map();
    this.#keep(await this.#list());
    this.#since = this.now();
  }

  /** By the file system's clock, which is coarser than the process's. */
  now(): number {
    makeFolder(this.#store);
    return lstatSync(mkdtempSync(join(this.#store, '.now-'))).ctimeMs;
  }

  async hasBuiltSince(time: number): Promise<boolean> {
    for (const path of (await this.#list()).filter((one) => !this.#isDependency(one)))
      for (const [file, { ctimeMs }] of this.#walk(path))
        if (ctimeMs >= time && !CACHES.test(file) && !REPORTS.test(file)) return true;
    return false;
  }

  /** Call after `setup`, which began at `since`. Returns a test of whether what it installed or generated was made anew. */
  async watchOutput(since: number): Promise<() => boolean> {
    const until = this.now();
    const timesIn = (path: string): number[] =>
      [...this.#walk(path)].flatMap(([file, { mtimeMs }]) =>
        [CACHES, REPORTS, SCRATCH].some((kind) => kind.test(file)) ? [] : mtimeMs,
      );
    const watched = (await this.#list())
      .map((path) => ({ path, isDependency: this.#isDependency(path) }))
      .filter(({ path, isDependency }) => isDependency || timesIn(path).some((time) => time >= since));
    // Counted, since a list of all dependencies would be large. One that is added comes with a lock file.
    const count = (): string =>
      watched
        .map(({ path, isDependency }) => {
          const times = timesIn(path);
          return [times.filter((time) => time <= until).length, isDependency ? '' : times.length];
        })
        .join();
    const before = count();
    return () => count() !== before;
  }

  async rememberDependencies(): Promise<void> {
    this.#keep((await this.#list()).filter((path) => this.#isDependency(path)));
  }

  forget(): void {
    remove(this.#store);
  }

  /** What has come since, and the first changed file of each thing that was there. */
  async changed(): Promise<string[]> {
    return (await this.#list()).flatMap((path) => {
      if (!this.#first?.has(path)) return this.#first ? path : [];
      for (const [file, stat] of this.#walk(path)) if (stat.ctimeMs > this.#since && !CACHES.test(file)) return file;
      return [];
    });
  }

  /** Puts into another folder what was there at first. With `hasNewDependencies`, those are taken as they are now. */
  async copyTo(root: string, { hasNewDependencies, willInstall }: CopyOptions): Promise<void> {
    const live = hasNewDependencies ? (await this.#list()).filter((path) => this.#isDependency(path)) : [];
    const bring = this.#bringer(root, (path) => !willInstall || !this.#isDependency(path));
    for (const path of live) bring(path);
    for (const [path, isStored] of this.#first ?? []) {
      if (live.includes(path)) continue;
      if (isStored) copyPath(join(this.#store, path), join(root, path));
      // A file that has changed in any other folder was built, and a clean checkout must build it too.
      else bring(path, ({ ctimeMs }) => this.#isDependency(path) || ctimeMs <= this.#since);
    }
  }

  /** Takes out of a folder that `copyTo` has filled all through which a build there would write to the checkout. */
  detachBuilds(root: string): void {
    for (const path of this.#first?.keys() ?? []) {
      const copy = join(root, path).replace(/\/$/, '');
      const isLinked = BUILT.test(path) && isLink(copy);
      if (isLinked || BUILD_MARKS.some((name) => exists(join(copy, name)))) remove(copy);
    }
  }

  /** Whether a folder that `copyTo` has filled has all the dependencies. */
  hasDependencies(root: string): boolean {
    return [...(this.#first?.keys() ?? [])].every((path) => !this.#isDependency(path) || exists(join(root, path)));
  }

  /** The Python environments that were there at first. */
  get environments(): string[] {
    return [...(this.#first?.keys() ?? [])].filter((path) => exists(join(this.#absolute(path), 'pyvenv.cfg')));
  }

  /**
   * Puts into another folder all that git ignores now, and the dependencies. Returns what is too large: a link to a
   * person's data would let what runs there change it.
   */
  async copyAllTo(root: string, willInstall: boolean): Promise<string[]> {
    const ignored = (await ignoredPaths(this.#git)).filter((path) => !CACHES.test(path));
    const dependencies = (await this.#list()).filter((path) => this.#isDependency(path));
    const bring = this.#bringer(root, (path) => !willInstall && this.#isDependency(path));
    return [...new Set([...dependencies, ...ignored])].filter((path) => !bring(path) && !this.#isDependency(path));
  }

  /** What is too large to copy may be linked. But through a link, an install would change the checkout's own. */
  #bringer(
    root: string,
    mayLink: (path: string) => boolean,
  ): (path: string, isWanted?: (stat: Stats) => boolean) => boolean {
    const budget = this.#budget();
    return (path, isWanted) => {
      const [from, to] = [this.#absolute(path), join(root, path).replace(/\/$/, '')];
      const isTaken = exists(to);
      if (!exists(from) || (budget.takes(path) && this.#tryCopy(from, to, isWanted))) return true;
      if (isTaken || !mayLink(path)) return false;
      makeFolder(dirname(to));
      symlinkSync(from, to);
      return true;
    };
  }

  #isDependency(path: string): boolean {
    const isMarked = (name: string): boolean => exists(join(this.#absolute(path), name));
    return DEPENDENCIES.test(path) || (path.endsWith('/') && ENVIRONMENT_MARKS.some(isMarked));
  }

  #keep(paths: readonly string[]): void {
    const budget = this.#budget();
    for (const path of paths) {
      remove(join(this.#store, path));
      const isKept = (this.#isDependency(path) || !path.endsWith('/')) && budget.takes(path);
      this.#first?.set(path, isKept && this.#tryCopy(this.#absolute(path), join(this.#store, path)));
    }
  }

  async #list(): Promise<string[]> {
    const paths = await this.#git.list(['ls-files', '--others', '--directory', '-z']);
    return paths.filter((path) => !CACHES.test(path));
  }

  #budget(): { takes(path: string): boolean } {
    let room = Math.min(MOST_BYTES, freeBytes(this.#git.cwd) / 4);
    return {
      takes: (path) => {
        let left = room;
        for (const [, { size }] of this.#walk(path)) {
          left -= size;
          if (left < 0) return false;
        }
        room = left;
        return true;
      },
    };
  }

  *#walk(path: string): Generator<[path: string, stat: Stats]> {
    const name = path.replace(/\/$/, '');
    try {
      const stat = lstatSync(this.#absolute(name));
      if (!stat.isDirectory()) yield [name, stat];
      else for (const entry of readdirSync(this.#absolute(name))) yield* this.#walk(`${name}/${entry}`);
    } catch {
      // It has just gone, or is another user's, as a database's folder is.
    }
  }

  #tryCopy(from: string, to: string, isWanted?: (stat: Stats) => boolean): boolean {
    const isNew = !exists(to);
    try {
      copyPath(from, to, isWanted);
      return true;
    } catch {
      if (isNew) remove(to);
      return false;
    }
  }

  #absolute(path: string): string {
    return join(this.#git.cwd, path).replace(/\/$/, '');
  }
}
