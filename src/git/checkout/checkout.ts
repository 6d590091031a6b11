import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { STATE_ROOT } from '../../journal/paths.ts';
import { formatList, shortSha } from '../../text/format.ts';
import { authorOf, commitsSince, signsCommits, withSignOff } from '../commits.ts';
import { exists, readStored, remove, writeFile, writeStored } from '../files.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import { type Entry, pathsOf, Trees } from '../trees.ts';
import { clearDebris, everydaySettings, GitGuard } from './guard.ts';
import { IgnoredFiles } from './ignored.ts';
import { SharedIndex } from './indexes.ts';
import { LeftAlone } from './left-alone.ts';
import { type FileChange, ignoredPaths, readStatus } from './status.ts';
import { type SubmoduleOptions, Submodules } from './submodules.ts';
import { undoChanges } from './undo.ts';
import { Untracked } from './untracked.ts';

export interface CheckoutOptions extends Pick<SubmoduleOptions, 'refusesNew'> {
  repository: Repository;
  /** The loop's own, with its index and settings. */
  git: Git;
  /** A git that may reach the submodules' servers. */
  online(): Git;
  branch: string;
  /** It is a worker's, so no person commits there. */
  isCopy?: boolean;
  /** Says what may concern a person's own work. */
  warn(message: string): void;
}

export interface NewCommit {
  tree: string;
  /** Ralph's own files, which go over `tree`. One with no content is removed. */
  files?: ReadonlyMap<string, string | Buffer | undefined>;
  message: string;
  /** A second parent. */
  merged?: string;
  signsOff?: boolean;
}

/**
 * The files of a checked-out branch. The loop's own index holds the tree that it means them to be, so whatever differs
 * from that was done by the last child, however that child used git.
 */
export class Checkout {
  readonly root: string;
  readonly git: Git;
  readonly branch: string;
  readonly trees: Trees;
  readonly guard: GitGuard;
  readonly submodules: Submodules;
  readonly sharedIndex: SharedIndex;
  readonly leftAlone: LeftAlone;
  readonly untracked: Untracked;
  readonly ignored: IgnoredFiles;
  readonly #options: CheckoutOptions;
  /** Empty before a repository's first commit. */
  #head = '';
  #tree = '';
  #signs: boolean | undefined;
  /** For a sparse checkout: what it must show, whatever its patterns say. */
  #view: { base: string; paths: readonly string[] } | undefined;

  private constructor(options: CheckoutOptions) {
    this.#options = options;
    ({ git: this.git, branch: this.branch } = options);
    this.root = options.repository.root;
    this.trees = new Trees(options.git);
    this.guard = new GitGuard(options.repository);
    this.submodules = new Submodules(options);
    this.sharedIndex = new SharedIndex(options.repository);
    this.leftAlone = new LeftAlone(this.guard);
    this.untracked = new Untracked(options.repository);
    this.ignored = new IgnoredFiles(options.repository, options.git);
  }

  static async open(options: CheckoutOptions): Promise<Checkout> {
    const { git, branch } = options;
    const checkout = new Checkout(options);
    checkout.#head = (await git.commitOf(`refs/heads/${branch}`)) ?? '';
    checkout.sharedIndex.copyToOwn();
    await git.text(['read-tree', ...(checkout.#head ? ['--reset', checkout.#head] : ['--empty'])]);
    checkout.#tree = await checkout.#writeTree();
    // Git hides an edit to an "assume unchanged" file, yet overwrites it on a reset. This brings such edits to light.
    await git.run(['update-index', '-q', '--really-refresh']);
    const [ignored] = await Promise.all([ignoredPaths(git), checkout.submodules.readIndex()]);
    // If an agent stops git ignoring `.env`, it must still be neither committed nor deleted.
    checkout.leftAlone.add([...ignored, ...pathsOf(checkout.submodules.strayFiles())]);
    return checkout;
  }

  /** For a worker's tree, in which git has just checked out this commit. What this one leaves alone, that one does too. */
  async copyAt(repository: Repository, git: Git, { head, tree }: { head: string; tree: string }): Promise<Checkout> {
    const copy = new Checkout({ ...this.#options, repository, git, isCopy: true });
    [copy.#head, copy.#tree] = [head, tree];
    copy.sharedIndex.copyToOwn();
    copy.leftAlone.add(this.leftAlone.paths);
    if (exists(join(copy.root, '.gitmodules'))) await copy.submodules.readIndex();
    if (this.#view) await copy.keepInView(this.#view.base, this.#view.paths);
    return copy;
  }

  get head(): string {
    return this.#head;
  }

  /** What the files hold, but for what the last child has changed. */
  get tree(): string {
    return this.#tree;
  }

  /** Takes git back from the last child, and lists what that child changed. */
  async scan(): Promise<FileChange[]> {
    await this.takeBackSettings();
    const { branch, head, changes } = await readStatus(this.git);
    if (branch !== this.branch) await this.git.text(['symbolic-ref', 'HEAD', `refs/heads/${this.branch}`]);
    if (this.#head && head !== this.#head) await this.#takeBackBranch(head);

    const found: FileChange[] = [];
    for (const change of this.leftAlone.without([...changes, ...this.submodules.strayFiles()])) {
      const isPinned =
        change.repository === 'moved' && !change.within && (await this.submodules.isInPlace(change.path));
      if (!isPinned) found.push(change);
    }
    return found;
  }

  async takeBackSettings(): Promise<void> {
    const { repository, warn } = this.#options;
    const copies = await this.guard.restore(everydaySettings(this.branch));
    clearDebris(repository, this.branch);
    if (this.#options.isCopy) await this.#pointBranchAt(this.#head);
    else if (copies.length > 0)
      warn(`A change to git's settings or hooks was undone. If it was yours, it is in ${formatList(copies)}.`);
  }

  /** Takes changes that `scan` found into the tree. */
  async stage(changes: readonly FileChange[]): Promise<void> {
    if (changes.length === 0) return;
    const present = changes.filter(({ kind }) => kind !== 'deleted');
    // Git will not look for a deleted file whose folder is now a link.
    await this.git.forPaths(
      ['update-index', '--force-remove'],
      pathsOf(changes.filter(({ kind }) => kind === 'deleted')),
    );
    await this.git.forPaths(['update-index', '--add', '--remove', '--replace'], pathsOf(present));
    const before = this.#tree;
    this.#tree = await this.#writeTree();

    // Gates must not see line ends that the commit will not have.
    const staged = await this.trees.diff(before, this.#tree);
    const stored = new Map(staged.map(({ path, id }) => [path, id]));
    const converted = present.filter(({ path }) => {
      const file = readStored(join(this.root, path));
      return file && stored.get(path) !== blobId(file.content, this.#tree.length);
    });
    for (const { path } of converted) remove(join(this.root, path));
    await undoChanges(
      this.git,
      converted.map(({ path }) => ({ path, kind: 'deleted' })),
    );
    if (changes.some(({ repository, kind }) => repository || kind === 'deleted')) await this.submodules.readIndex();
  }

  /** Gives files the mode that git is to store, whatever the disk says. */
  async setModes(entries: readonly Entry[]): Promise<void> {
    for (const [flag, mode] of [
      ['+x', '100755'],
      ['-x', '100644'],
    ])
      await this.git.forPaths(
        ['update-index', `--chmod=${flag}`],
        pathsOf(entries.filter((entry) => entry.mode === mode)),
      );
    if (entries.length > 0) await this.reset(await this.#writeTree());
  }

  /** Undoes changes that `scan` found. */
  async discard(changes: readonly FileChange[]): Promise<void> {
    // Which untracked files count depends on the ignore rules, so those go back first.
    const rules = changes.filter(({ path }) => /(^|\/)\.gitignore$/.test(path));
    await undoChanges(this.git, rules);
    const rest = rules.length > 0 ? await this.scan() : changes;
    const hasRepository = rest.some(({ repository }) => repository === 'new');
    if (hasRepository)
      await undoChanges(
        this.git,
        rest.filter(({ path }) => path === '.gitmodules'),
      );
    if (hasRepository) await this.submodules.moveBack();
    await undoChanges(this.git, rest);
    if (rest.some(({ repository, kind }) => repository || kind === 'deleted')) await this.submodules.update();
  }

  /** Makes the files hold this tree, given that no child has changed them. */
  async switchTo(tree: string): Promise<void> {
    if (tree === this.#tree) return;
    if (!this.#tree || this.#view) return this.reset(tree);
    const [changes] = await Promise.all([this.trees.diff(this.#tree, tree), this.#readTree(tree)]);
    if (changes.some(changesWhatGitSees)) await this.#settle();
  }

  /** Makes the files hold this tree, whatever has been done to them. */
  async reset(tree: string): Promise<void> {
    await this.#readTree(tree);
    await this.#settle();
  }

  /** Moves the branch and the files to a commit. */
  async moveTo(commit: string): Promise<void> {
    await this.#pointBranchAt(commit);
    this.#head = commit;
    await this.reset(await this.trees.treeOf(commit));
    this.sharedIndex.share(this.#tree);
  }

  /** Like `moveTo`, given the commit's tree, and that no child has changed the files. */
  async advanceTo(commit: string, tree: string): Promise<void> {
    await this.#pointBranchAt(commit);
    this.#head = commit;
    await this.switchTo(tree);
  }

  /** In a sparse checkout, keeps on disk these paths and all that has changed since `base`. */
  async keepInView(base: string, paths: readonly string[]): Promise<void> {
    if (!(await this.git.flag('core.sparseCheckout'))) return;
    this.#view = { base, paths };
    await this.#showHidden();
  }

  /** Files in `.ralph/` are stored as they are. A plan elsewhere is its owner's, and passes through their filters. */
  async commit({ tree, files = new Map(), message, merged, signsOff }: NewCommit): Promise<string> {
    await this.switchTo(tree);
    const written = [...files].flatMap(([path, content]) => (content === undefined ? [] : { path, content }));
    const removed = [...files.keys()].filter((path) => files.get(path) === undefined);
    for (const path of files.keys()) if (path.startsWith(`${STATE_ROOT}/`)) remove(join(this.root, path));
    for (const { path, content } of written) writeFile(join(this.root, path), content);

    const own = written.filter(({ path }) => path.startsWith(`${STATE_ROOT}/`));
    const idOf = (content: string | Buffer): string => blobId(Buffer.from(content), tree.length);
    await Promise.all([
      this.trees.store(own.map(({ path }) => path)),
      this.git.text([
        ...['update-index', '--add', '--replace'],
        ...own.flatMap(({ path, content }) => ['--cacheinfo', `100644,${idOf(content)},${path}`]),
        ...written.filter((file) => !own.includes(file)).map(({ path }) => `./${path}`),
        ...['--force-remove', '--', ...removed],
      ]),
    ]);
    // From here on the index no longer holds `tree`, even if the commit fails.
    this.#tree = '';
    const made = await this.#writeTree();
    this.#signs ??= await signsCommits(this.git);
    const parents = [this.#head, merged].flatMap((parent) => parent || []);
    const text = signsOff ? withSignOff(message, await authorOf(this.git)) : message;
    const commit = await this.trees.commit(made, parents, text, { signed: this.#signs });
    await this.#pointBranchAt(commit);
    [this.#head, this.#tree] = [commit, made];
    this.sharedIndex.share(this.#tree);
    return this.#head;
  }

  async #readTree(tree: string): Promise<void> {
    await this.git.text(['read-tree', '--reset', '-u', tree]);
    this.#tree = tree;
  }

  /** Does what `read-tree` leaves undone: hidden files, submodules, and files that are not in the tree. */
  async #settle(): Promise<void> {
    await this.#showHidden();
    await this.submodules.update();
    await this.discard(await this.scan());
  }

  async #showHidden(): Promise<void> {
    if (!this.#view) return;
    const changed = (await this.trees.diff(this.#view.base, this.#tree)).filter(({ mode }) => /^1[02]0/.test(mode));
    const named = await this.git.list(['ls-files', '-z', '--', ...this.#view.paths]);
    const hidden = [...new Set([...pathsOf(changed), ...named])].filter((path) => !exists(join(this.root, path)));
    await this.git.forPaths(['update-index', '--no-skip-worktree'], hidden);
    await undoChanges(
      this.git,
      hidden.map((path) => ({ path, kind: 'deleted' })),
    );
  }

  /** Commits made mid-iteration are judged as its work. A person's must also stay within reach. */
  async #takeBackBranch(tip: string | undefined): Promise<void> {
    if (tip && (await commitsSince(this.git, this.#head, tip)).some(({ byAgent }) => !byAgent)) {
      const branch = `ralph-kept-${shortSha(tip)}`;
      await this.git.text(['update-ref', `refs/heads/${branch}`, tip]);
      this.#options.warn(
        `Someone committed during the iteration. Their commits are kept on the branch ${branch}, and their changes are treated like any other edit to the files.`,
      );
    }
    await this.#pointBranchAt(this.#head);
  }

  async #pointBranchAt(commit: string): Promise<void> {
    const ref = `refs/heads/${this.branch}`;
    // Git would first look at the commit that an agent has left it on.
    if (this.#options.isCopy)
      writeStored(join(this.root, '.git', ref), { mode: 'file', content: Buffer.from(`${commit}\n`) });
    else await this.git.text(['update-ref', '-m', 'ralph', ref, commit]);
  }

  #writeTree(): Promise<string> {
    return this.git.text(['write-tree', '--missing-ok']);
  }
}

/** A submodule, or a rule for which files count and how they are stored. */
function changesWhatGitSees({ path, mode, oldMode }: Entry): boolean {
  return [mode, oldMode].includes('160000') || /(^|\/)\.git(ignore|attributes|modules)$/.test(path);
}

/** The id that git gives these bytes, in a repository whose ids have that many digits. */
function blobId(content: Buffer, digits: number): string {
  return createHash(digits === 40 ? 'sha1' : 'sha256')
    .update(`blob ${content.length}\0`)
    .update(content)
    .digest('hex');
}
