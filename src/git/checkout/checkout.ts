import { copyFileSync, existsSync, renameSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { putFile } from '../files.ts';
import { type Git, pathList } from '../git.ts';
import type { Repository } from '../repository.ts';
import type { GitGuard } from './guard.ts';
import { privateIndexPath } from './settings.ts';
import { type Change, ignoredPaths, readStatus } from './status.ts';

const DEPENDENCY_FOLDER = /^(.*?\/)??(node_modules|\.venv|__pycache__)(\/|$)/;

/**
 * The checked-out branch, as the loop handles it. The loop's index holds the tree that it means the files to be, so
 * whatever differs from it was done by the last child, however that child used git.
 */
export class WorkTree {
  readonly repository: Repository;
  readonly git: Git;
  readonly branch: string;
  /** Undefined before a repository's first commit. */
  #head: string | undefined;
  readonly #guard: GitGuard;
  /** Untracked paths that are neither work nor litter: what git ignored when the run began, and what setup made. */
  readonly #leftAlone = new Set<string>();
  /** The paths that the last commit was given, and so is known to track. */
  #committed = new Set<string>();
  /** Told of commits that were put on the branch behind the loop's back, before they are taken off it. */
  onStrayCommits: (tip: string) => Promise<void> = async () => {};

  private constructor(repository: Repository, git: Git, guard: GitGuard, branch: string) {
    this.repository = repository;
    this.git = git;
    this.branch = branch;
    this.#guard = guard;
  }

  static async open(repository: Repository, git: Git, guard: GitGuard, branch: string): Promise<WorkTree> {
    const tree = new WorkTree(repository, git, guard, branch);
    tree.#head = await git.commitOf(`refs/heads/${branch}`);
    putFile(`${privateIndexPath(repository)}.lock`, undefined);
    // The copy brings the times of unchanged files along, which spares reading them all.
    copyIndex(join(repository.gitDir, 'index'), privateIndexPath(repository));
    await git.text(tree.#head ? ['read-tree', '--reset', tree.#head] : ['read-tree', '--empty']);
    // Git hides an edit to an "assume unchanged" file, yet overwrites it on a reset. This brings such edits to light.
    await git.attempt(['update-index', '-q', '--really-refresh']);
    // If an agent stops git ignoring `.env`, it must still be neither committed nor deleted.
    tree.leaveAlone(await ignoredPaths(git));
    return tree;
  }

  get head(): string {
    return this.#head ?? '';
  }

  get leftAlone(): string[] {
    return [...this.#leftAlone];
  }

  absolute(path: string): string {
    return join(this.repository.root, path);
  }

  leaveAlone(paths: readonly string[]): void {
    for (const path of paths) this.#leftAlone.add(path.replace(/\/$/, ''));
  }

  /** Takes git back from the last child, and lists what that child changed. */
  async scan(): Promise<Change[]> {
    this.#guard.restore(this.branch);
    const { branch, head, changes } = await readStatus(this.git);
    if (branch !== this.branch) await this.git.text(['symbolic-ref', 'HEAD', `refs/heads/${this.branch}`]);
    if (this.#head && head !== this.#head) {
      if (head) await this.onStrayCommits(head);
      await this.#pointBranchAt(this.#head);
    }

    const dependencies = new Set<string>();
    const own = changes.filter(({ path, kind }) => {
      const folder = kind === 'added' ? DEPENDENCY_FOLDER.exec(path)?.[0] : undefined;
      if (folder) dependencies.add(folder);
      return kind !== 'added' || !(folder || this.#isLeftAlone(path));
    });
    if (dependencies.size > 0) this.#guard.exclude([...dependencies]);
    return own;
  }

  /** Makes the index hold these paths as they are on disk. */
  async stage(paths: readonly string[]): Promise<void> {
    if (paths.length > 0)
      await this.git.text(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], pathList(paths));
  }

  /** Like `stage`, for changes that `scan` found. Git will not look for a deleted file whose folder is now a link. */
  async stageChanges(changes: readonly Change[]): Promise<void> {
    await this.unstage(changes.filter(({ kind }) => kind === 'deleted').map(({ path }) => path));
    await this.stage(changes.filter(({ kind }) => kind !== 'deleted').map(({ path }) => path));
  }

  /** Makes these paths, in the index and on disk, hold these texts. */
  async overwrite(files: readonly { path: string; content: string }[]): Promise<void> {
    for (const { path, content } of files) {
      // Removed first, so that a link in its place is not followed.
      putFile(this.absolute(path), undefined);
      putFile(this.absolute(path), content);
    }
    await this.stage(files.map(({ path }) => path));
  }

  /** Takes files out of the index, and leaves the disk alone. */
  async unstage(paths: readonly string[]): Promise<void> {
    if (paths.length > 0) await this.git.text(['update-index', '--force-remove', '-z', '--stdin'], pathList(paths));
  }

  /** Undoes changes that `scan` found, so that the files are as the index has them. */
  async discard(changes: readonly Change[]): Promise<void> {
    // Which untracked files count depends on the ignore rules, so those go back first.
    const rules = changes.filter(({ path }) => /(^|\/)\.gitignore$/.test(path));
    await this.#undo(rules);
    await this.#undo(rules.length > 0 ? await this.scan() : changes);
  }

  /** For what setup and the like did: their new files stay on disk but out of every commit, and the rest is undone. */
  async keepOnlyNewFiles(beforeUndoing?: (changes: Change[]) => void): Promise<void> {
    const changes = await this.scan();
    this.leaveAlone(changes.filter(({ kind }) => kind === 'added').map(({ path }) => path));
    const others = changes.filter(({ kind }) => kind !== 'added');
    beforeUndoing?.(others);
    await this.discard(others);
  }

  /** Makes the index and the files hold this tree. */
  async restore(tree: string): Promise<void> {
    await this.git.text(['read-tree', '--reset', '-u', tree]);
    await this.discard(await this.scan());
  }

  /** Makes the index hold this tree, and leaves the files. */
  async resetIndex(tree: string): Promise<void> {
    await this.git.text(['read-tree', '--reset', tree]);
  }

  /** Makes these paths, in the index and on disk, what they are in `tree`. */
  async takeFrom(tree: string, paths: readonly string[]): Promise<void> {
    const args = [
      'restore',
      `--source=${tree}`,
      '--staged',
      '--worktree',
      '--pathspec-from-file=-',
      '--pathspec-file-nul',
    ];
    if (paths.length > 0) await this.git.text(args, pathList(paths));
  }

  writeTree(): Promise<string> {
    return this.git.text(['write-tree']);
  }

  /** Commits the index, with `paths` as they are on disk. `merged` becomes a second parent. */
  async commit(message: string, paths: readonly string[] = [], merged?: string): Promise<string> {
    // `git commit` can stage files that it already tracks, which spares a process and a rewrite of the index.
    const known = merged ? [] : paths.filter((path) => this.#committed.has(path));
    await this.stage(paths.filter((path) => !known.includes(path)));
    const include = known.length > 0 ? ['--include', '--', ...known] : [];
    if (merged) putFile(join(this.repository.gitDir, 'MERGE_HEAD'), `${merged}\n`);
    const summary = await this.git.text(
      ['commit', '--allow-empty', '--cleanup=whitespace', '--file=-', ...include],
      message,
    );
    this.#committed = new Set(paths.filter((path) => existsSync(this.absolute(path))));
    this.#head = /([0-9a-f]{40,64})\]/.exec(summary)?.[1] ?? (await this.git.text(['rev-parse', 'HEAD']));
    this.shareIndex();
    return this.#head;
  }

  /** Moves the branch and the files to a commit. */
  async moveTo(commit: string): Promise<void> {
    await this.#pointBranchAt(commit);
    this.#head = commit;
    this.#committed.clear();
    await this.restore(commit);
    this.shareIndex();
  }

  /** Gives everyone else's git the loop's index, so that they see what the loop sees. */
  shareIndex(): void {
    copyIndex(privateIndexPath(this.repository), join(this.repository.gitDir, 'index'));
  }

  async #pointBranchAt(commit: string): Promise<void> {
    await this.git.text(['update-ref', '-m', 'ralph', `refs/heads/${this.branch}`, commit]);
  }

  async #undo(changes: readonly Change[]): Promise<void> {
    for (const { path, kind } of changes) if (kind === 'added') putFile(this.absolute(path), undefined);
    const tracked = changes.filter(({ kind }) => kind !== 'added');
    if (tracked.length === 0) return;
    await this.git.text(
      ['checkout-index', '--force', '--index', '-z', '--stdin'],
      pathList(tracked.map(({ path }) => path)),
    );
    for (const { path } of tracked.filter(({ nested }) => nested)) {
      const inside = this.git.with({ GIT_INDEX_FILE: undefined }, this.absolute(path));
      await inside.attempt(['checkout', '--force', '--detach', await this.git.text(['rev-parse', `:0:${path}`])]);
      await inside.attempt(['clean', '-ffd']);
    }
  }

  #isLeftAlone(path: string): boolean {
    const parts = path.split('/');
    return parts.some((_, index) => this.#leftAlone.has(parts.slice(0, index + 1).join('/')));
  }
}

function copyIndex(from: string, to: string): void {
  if (!existsSync(from)) {
    putFile(to, undefined);
    return;
  }
  // Git rereads files that are no older than the index, so the copy must keep its time.
  const { atime, mtime } = statSync(from);
  copyFileSync(from, `${to}.ralph`);
  utimesSync(`${to}.ralph`, atime, mtime);
  renameSync(`${to}.ralph`, to);
}
