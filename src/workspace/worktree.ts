import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { exists, isLink, listFolder, makeFolder, makeWritable, passesLink, remove, statIfThere } from '../git/files.ts';
import type { Git } from '../git/git.ts';
import { type FileChange, readStatus } from '../git/status.ts';
import { type Entry, pathsOf, Trees } from '../git/trees.ts';
import { removeBytecode } from '../toolchains/python.ts';
import type { GitView, Source } from './git-folder.ts';
import { addressesIn, type Submodules, submodulesIn } from './submodules.ts';

export interface WorktreeOptions {
  source: Source;
  root: string;
  /** A file for Ralph's own index, which no job can touch. */
  index: string;
  submodules: Submodules;
  /** Untracked paths that are neither committed nor deleted, from the top. A folder covers all that is in it. */
  leftAlone: Set<string>;
  /** For a sparse checkout: what it must show whatever its patterns say, besides all that has changed since `base`. */
  inView?(): { base: string; paths: readonly string[] } | undefined;
  /** Whether a server may write to the files while no job runs. */
  hasServers?(): boolean;
  /** For a submodule: its path from the top, with a slash. */
  prefix?: string;
}

const SUBMODULE = '160000';
const GIT_RULES = /(^|\/)\.git(ignore|attributes|modules)$/;

/**
 * The tracked files of a private tree. Ralph's own index holds what they are meant to be, so whatever differs from that
 * was done by the last job, however that job used git.
 */
export class Worktree {
  readonly root: string;
  readonly index: string;
  readonly git: Git;
  readonly trees: Trees;
  readonly leftAlone: Set<string>;
  readonly #options: WorktreeOptions;
  #tree: string | undefined;
  #isTouched = false;
  /** What `scan` has found since the last job, less what is staged. */
  #unstaged: readonly FileChange[] | undefined;
  #ignored: readonly string[] = [];
  /** The job's index, as it was handed over. */
  #handedOver: string | undefined;
  /** The commit that the index names for each submodule, and those that are checked out. */
  #named = new Map<string, string>();
  readonly #inner = new Map<string, { files: Worktree; commit: string }>();

  constructor(options: WorktreeOptions) {
    const { source, root, index } = options;
    makeFolder(root);
    this.#options = options;
    this.root = root;
    this.index = index;
    this.leftAlone = options.leftAlone;
    this.git = source.git.at(root).with({ GIT_DIR: source.gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: index });
    this.trees = new Trees(source.git);
  }

  /** For files that another process has left: the tree that it gave them. */
  async adopt(tree: string): Promise<void> {
    remove(`${this.index}.lock`);
    await this.git.text(['read-tree', '--reset', tree]);
    this.#tree = tree;
  }

  /** Call when a job may have left changes, which the next `switchTo` must undo. */
  touch(): void {
    this.#isTouched = true;
    this.#unstaged = undefined;
    for (const { files } of this.#inner.values()) files.touch();
  }

  /** Makes the files hold this tree. */
  async switchTo(tree: string): Promise<void> {
    const before = this.#tree;
    if (tree === before && !this.#isTouched) return;
    const wasTouched = this.#isTouched;
    const strays = wasTouched ? this.#knownStrays() : [];
    // If this fails half-way, the next call must look at every file.
    this.#isTouched = true;
    this.#unstaged = undefined;
    this.#removeAdded(strays ?? []);
    const [changes, wasLocked] = await Promise.all([before ? this.trees.diff(before, tree) : [], this.#readTree(tree)]);
    if (changes.some(({ path }) => basename(path) === '.gitattributes')) {
      // Git leaves a file as it was converted under the old attributes, unless the index has forgotten it.
      remove(this.index);
      await this.#readTree(tree);
    }
    this.#tree = tree;
    removeBytecode(this.root, pathsOf(changes));
    await this.#showHidden(tree);
    const hasNewRules = changes.some(changesWhatGitSees);
    if (!before || wasTouched || hasNewRules) await this.#updateSubmodules();
    // Which files count as untracked depends on the ignore rules.
    if (!strays || hasNewRules || wasLocked) await this.#removeStrays();
    this.#isTouched = false;
  }

  /** What the last job has changed. */
  async scan(): Promise<FileChange[]> {
    const changes: FileChange[] = [];
    const status = await readStatus(this.git);
    this.#ignored = status.ignored;
    for (const change of status.changes) {
      const isInPlace = change.repository === 'moved' && (await this.#isInPlace(change.path));
      if (!isInPlace) changes.push(change);
    }
    const moved = pathsOf(changes);
    for (const within of this.#named.keys()) {
      const inside = moved.includes(within) ? [] : await this.#scanSubmodule(within);
      for (const change of inside) changes.push({ ...change, path: `${within}/${change.path}`, within });
    }
    const found = changes.filter(({ path, kind }) => kind !== 'added' || !this.isLeftAlone(path));
    this.#unstaged = found;
    return found;
  }

  /** Undoes changes that `scan` found. */
  async discard(changes: readonly FileChange[]): Promise<void> {
    const tracked = changes.filter(({ kind }) => kind !== 'added');
    this.#removeAdded(changes);
    for (const within of new Set(tracked.map((change) => change.within))) {
      const paths = pathsOf(tracked.filter((change) => change.within === within));
      if (within === undefined) await this.#checkOut(paths);
      else await this.#resetSubmodule(within);
    }
  }

  /** Takes changes that `scan` found into the index, and returns its tree. */
  async stage(changes: readonly FileChange[], modes: readonly Entry[] = []): Promise<string> {
    const deleted = changes.filter(({ kind }) => kind === 'deleted');
    const present = changes.filter(({ kind }) => kind !== 'deleted');
    // Git will not look for a deleted file whose folder is now a link.
    await this.git.forPaths(['update-index', '--force-remove'], pathsOf(deleted));
    await this.git.forPaths(['update-index', '--add', '--remove', '--replace'], pathsOf(present));
    for (const { path, mode } of modes)
      await this.git.forPaths(['update-index', mode === '100755' ? '--chmod=+x' : '--chmod=-x'], [path]);
    const [before, tree] = [this.#tree, await this.git.text(['write-tree', '--missing-ok'])];
    this.#tree = tree;
    // Git skips a path that no tree may hold, such as `a/.GIT/b`, and still succeeds.
    const staged = new Set(before ? pathsOf(await this.trees.diff(before, tree)) : []);
    this.#unstaged = this.#unstaged?.filter(({ path }) => !staged.has(path));
    this.#ignored = this.#ignored.filter((path) => !staged.has(path));
    return tree;
  }

  /** The files and folders that git ignored at the last `scan`, in submodules too. */
  get ignored(): string[] {
    const paths = [...this.#ignored];
    for (const [within, { files }] of this.#inner) for (const path of files.ignored) paths.push(`${within}/${path}`);
    return paths;
  }

  /** Whether a job has written to the index of its own git. */
  get hasJobStaged(): boolean {
    return this.#handedOver !== this.#jobIndexStamp();
  }

  isLeftAlone(path: string): boolean {
    const { leftAlone, prefix = '' } = this.#options;
    const parts = (prefix + path).split('/');
    return parts.some((_, index) => leftAlone.has(parts.slice(0, index + 1).join('/')));
  }

  /** Gives the files a `.git` for a job to use, with what they now hold as its index. */
  async writeGitFolder(view: GitView): Promise<void> {
    await this.#options.source.writeGitFolder(this.root, view, this.index);
    this.#handedOver = this.#jobIndexStamp();
    for (const { files, commit } of this.#inner.values())
      await files.writeGitFolder({ head: commit, branch: undefined });
  }

  /** The commit that a job has left a repository at. Asking runs nothing that the repository names. */
  headOf(path: string): Promise<string | undefined> {
    return this.git.inside(join(this.root, path)).ask(['rev-parse', '--verify', '--quiet', 'HEAD']);
  }

  /** All that there is to remove, if the last scan tells that. It does not where a job has changed what git sees. */
  #knownStrays(): FileChange[] | undefined {
    if (this.#options.hasServers?.()) return undefined;
    const strays = this.#unstaged?.filter(({ path }) => !this.isLeftAlone(path));
    return strays?.every(({ path, kind }) => kind === 'added' && !GIT_RULES.test(path)) ? strays : undefined;
  }

  /** Returns whether it had to unlock folders. */
  async #readTree(tree: string): Promise<boolean> {
    const args = ['read-tree', '--reset', '-u', tree];
    const { code, stderr } = await this.git.run(args);
    if (code === 0 && !stderr.includes('Permission denied')) return false;
    makeWritable(this.root, true);
    await this.git.text(args);
    return true;
  }

  #jobIndexStamp(): string {
    const { ino, ctimeMs, size } = statIfThere(join(this.root, '.git/index')) ?? {};
    return `${ino} ${ctimeMs} ${size}`;
  }

  async #isInPlace(path: string): Promise<boolean> {
    return (await this.headOf(path)) === this.#inner.get(path)?.commit;
  }

  /** Git does not look into the folder of a submodule that is not checked out. */
  async #scanSubmodule(path: string): Promise<FileChange[]> {
    const folder = join(this.root, path);
    if (isLink(folder) || listFolder(folder).length === 0) return [];
    const inner = this.#inner.get(path);
    if (inner) return inner.files.scan();
    return exists(join(folder, '.git')) ? [] : listFolder(folder).map((name) => ({ path: name, kind: 'added' }));
  }

  async #resetSubmodule(path: string): Promise<void> {
    const inner = this.#inner.get(path);
    inner?.files.touch();
    await inner?.files.switchTo(inner.commit);
  }

  async #updateSubmodules(): Promise<void> {
    const { submodules, prefix = '', index } = this.#options;
    const hasAny = this.#named.size > 0 || exists(join(this.root, '.gitmodules'));
    this.#named = hasAny ? await submodulesIn(this.git) : new Map();
    for (const path of this.#inner.keys()) if (!this.#named.has(path)) this.#inner.delete(path);
    const addresses = this.#named.size > 0 ? await addressesIn(this.git) : undefined;
    for (const [path, named] of this.#named) {
      const root = join(this.root, path);
      // A sparse checkout has no folder for one that it leaves out.
      const found = exists(root) && (await submodules.find({ path: prefix + path, url: addresses?.get(path) }, named));
      if (!found) continue;
      const files =
        this.#inner.get(path)?.files ??
        new Worktree({
          ...this.#options,
          source: found.source,
          root,
          index: `${index}-${createHash('sha1').update(path).digest('hex').slice(0, 8)}`,
          inView: undefined,
          prefix: `${prefix}${path}/`,
        });
      this.#inner.set(path, { files, commit: found.commit });
      await files.switchTo(found.commit);
      await files.writeGitFolder({ head: found.commit, branch: undefined });
    }
  }

  /** A stray `.gitignore` hides others until it is gone. */
  async #removeStrays(removed: ReadonlySet<string> = new Set()): Promise<void> {
    const changes = await this.scan();
    this.#removeAdded(changes);
    const rules = pathsOf(changes).filter((path) => basename(path) === '.gitignore' && !removed.has(path));
    if (rules.length > 0) await this.#removeStrays(new Set([...removed, ...rules]));
  }

  /** A job may have left folders that even their owner cannot write to, so those of all changes are unlocked. */
  #removeAdded(changes: readonly FileChange[]): void {
    for (const { path, kind } of changes) {
      for (let folder = dirname(path); folder !== '.'; folder = dirname(folder))
        if (!passesLink(this.root, folder)) makeWritable(join(this.root, folder));
      if (kind === 'added') remove(join(this.root, path));
    }
  }

  async #checkOut(paths: readonly string[]): Promise<void> {
    // In a sparse checkout, git would not read the attributes of a folder that its patterns leave out.
    const git = this.git.withSettings([['core.sparseCheckout', 'false']]);
    await git.forPaths(['checkout-index', '--force', '--index', '--ignore-skip-worktree-bits'], paths);
  }

  async #showHidden(tree: string): Promise<void> {
    const view = this.#options.inView?.();
    if (!view) return;
    const changed = (await this.trees.diff(view.base, tree)).filter(({ mode }) => /^1[02]0/.test(mode));
    const named = view.paths.length > 0 ? await this.git.list(['ls-files', '-z', '--', ...view.paths]) : [];
    const hidden = [...new Set([...pathsOf(changed), ...named])].filter((path) => !exists(join(this.root, path)));
    await this.git.forPaths(['update-index', '--no-skip-worktree'], hidden);
    await this.#checkOut(hidden);
  }
}

/** A submodule, or a rule for which files count and how they are stored. */
function changesWhatGitSees({ path, mode, oldMode }: Entry): boolean {
  return mode === SUBMODULE || oldMode === SUBMODULE || GIT_RULES.test(path);
}
