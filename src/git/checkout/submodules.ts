import { existsSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { RunError } from '../../journal/outcome.ts';
import { shortSha } from '../../text/format.ts';
import { inTemporaryFolder, listFolder, makeFolder, remove } from '../files.ts';
import type { Git } from '../git.ts';
import type { FileChange } from './status.ts';

export interface SubmoduleOptions {
  /** Has the loop's index. */
  git: Git;
  /** A git that may reach the submodules' servers. */
  online(): Git;
  warn(message: string): void;
  /** Git must not look into a repository that an agent has made, since it would obey its configuration. */
  refusesNew?: boolean;
}

/** Keeps the submodules that are checked out at the commits that the index names. */
export class Submodules {
  readonly #options: SubmoduleOptions;
  /** The commit of each, by its path. */
  #commits = new Map<string, string>();
  readonly #everNamed = new Set<string>();
  /** Whether each that has been seen was ever checked out. */
  readonly #seen = new Map<string, boolean>();
  /** Where an earlier step put one, for as long as the index names the same commit. */
  readonly #pinned = new Map<string, { named: string | undefined; at: string | undefined }>();
  /** Where git keeps each that was checked out, which knows the folder that `git mv` has taken it to. */
  readonly #gitDirs = new Map<string, string>();

  constructor(options: SubmoduleOptions) {
    this.#options = options;
  }

  /** Call when the index has changed. */
  async readIndex(): Promise<void> {
    const entries = await submodulesIn(this.#options.git);
    this.#commits = new Map(entries);
    for (const [, commit] of entries) this.#everNamed.add(commit);
    const isAnyWanted = [...this.#seen.values()].includes(true);
    for (const [path] of entries)
      this.#seen.set(path, this.#isCheckedOut(path) || (this.#seen.get(path) ?? isAnyWanted));
    for (const [path] of entries.filter(([name]) => this.#isCheckedOut(name) && !this.#gitDirs.has(name)))
      this.#gitDirs.set(path, (await this.#inside(path).ask(['rev-parse', '--absolute-git-dir'])) ?? '');
  }

  get refusesNew(): boolean {
    return this.#options.refusesNew === true;
  }

  /** The folder of each, and of those inside them. */
  async folders(git = this.#options.git, paths = [...this.#commits.keys()]): Promise<string[]> {
    const folders: string[] = [];
    for (const folder of paths.map((path) => join(git.cwd, path))) {
      const inner = existsSync(join(folder, '.git')) ? await submodulesIn(git.inside(folder)) : [];
      folders.push(
        folder,
        ...(await this.folders(
          git.inside(folder),
          inner.map(([path]) => path),
        )),
      );
    }
    return folders;
  }

  async pin(path: string): Promise<void> {
    this.#pinned.set(path, { named: this.#commits.get(path), at: await this.#inside(path).commitOf('HEAD') });
  }

  async isInPlace(path: string): Promise<boolean> {
    return (await this.#inside(path).commitOf('HEAD')) === this.#wanted(path);
  }

  /** Git does not look into the folder of a submodule that is not checked out. */
  strayFiles(): FileChange[] {
    return [...this.#commits.keys()]
      .filter((within) => !this.#isCheckedOut(within))
      .flatMap((within) =>
        listFolder(this.#absolute(within)).map(
          (name): FileChange => ({ path: `${within}/${name}`, kind: 'added', within }),
        ),
      );
  }

  /** Brings each that was moved back to the index's path for it, since its ignored files are nowhere else. */
  async moveBack(): Promise<void> {
    for (const [path, gitDir] of this.#gitDirs) {
      if (!this.#commits.has(path) || listFolder(this.#absolute(path)).length > 0) continue;
      const place = await this.#options.git.ask(['config', '--file', join(gitDir, 'config'), 'core.worktree']);
      const folder = place && resolve(gitDir, place);
      if (!folder?.startsWith(`${this.#options.git.cwd}/`) || !existsSync(join(folder, '.git'))) continue;
      if ([...this.#commits.keys()].some((other) => this.#absolute(other) === folder)) continue;
      // Its `.git` holds a path from where it was, and the checkout that follows writes a new one.
      remove(join(folder, '.git'));
      makeFolder(this.#absolute(path));
      renameSync(folder, this.#absolute(path));
      await this.#clone(path);
    }
  }

  async update(): Promise<void> {
    await this.readIndex();
    await this.moveBack();
    for (const path of this.#commits.keys()) {
      // A sparse checkout has no folder for one that it leaves out.
      if (!this.#seen.get(path) || !existsSync(this.#absolute(path))) continue;
      if (!this.#isCheckedOut(path)) await this.#clone(path);
      else if (!(await this.isInPlace(path))) await this.#move(path, `${this.#wanted(path)}`);
    }
  }

  /** Whether others can fetch the commit that a submodule is at. */
  async isPublished(path: string): Promise<boolean> {
    const inside = this.#inside(path);
    const [commit, url] = [await inside.commitOf('HEAD'), await inside.ask(['remote', 'get-url', 'origin'])];
    if (commit && this.#everNamed.has(commit)) return true;
    if (!commit || !url) return false;
    if (await inside.ask(['for-each-ref', '--count=1', `--contains=${commit}`, 'refs/remotes/origin'])) return true;
    // A tag, or a commit that was fetched by its id, is on no remote branch. Only a repository without it would ask.
    return inTemporaryFolder(async (folder) => {
      const empty = this.#options.online().inside(folder);
      await empty.text(['init', '--quiet', '--bare']);
      return (await empty.run(['fetch', '--depth=1', '--filter=tree:0', '--end-of-options', url, commit])).code === 0;
    });
  }

  async #move(path: string, commit: string): Promise<void> {
    const inside = this.#inside(path);
    const online = this.#options.online().inside(inside.cwd);
    if (!(await inside.commitOf(commit))) {
      const isShallow = (await inside.ask(['rev-parse', '--is-shallow-repository'])) === 'true';
      const depth = isShallow ? ['--depth=1'] : [];
      const { code, stderr } = await online.run([
        'fetch',
        '--no-tags',
        '--no-recurse-submodules',
        ...depth,
        'origin',
        commit,
      ]);
      const fix = "Push that commit to the submodule's repository, or give the Action a `token` that can read it.";
      if (code !== 0)
        throw new RunError(
          `The submodule ${path} should be at ${shortSha(commit)}, which could not be fetched. ${fix}`,
          stderr.trim(),
        );
    }
    await inside.text(['checkout', '--quiet', '--force', '--detach', commit]);
    if (existsSync(join(inside.cwd, '.gitmodules')))
      await online.text(['submodule', 'update', '--force', '--recursive']);
  }

  /** Without credentials: an agent may have chosen the address. */
  async #clone(path: string): Promise<void> {
    const { git, warn } = this.#options;
    const { code } = await git.run([
      'submodule',
      'update',
      '--init',
      '--force',
      '--recursive',
      '--depth=1',
      '--',
      path,
    ]);
    if (code === 0) return;
    this.#seen.set(path, false);
    warn(`The submodule ${path} could not be checked out, so its folder is empty.`);
  }

  #wanted(path: string): string | undefined {
    const [named, pinned] = [this.#commits.get(path), this.#pinned.get(path)];
    return pinned && pinned.named === named ? pinned.at : named;
  }

  #isCheckedOut(path: string): boolean {
    return existsSync(this.#absolute(`${path}/.git`));
  }

  #inside(path: string): Git {
    return this.#options.git.inside(this.#absolute(path));
  }

  #absolute(path: string): string {
    return join(this.#options.git.cwd, path);
  }
}

/** The path and commit of each that the index has. */
export async function submodulesIn(git: Git): Promise<(readonly [string, string])[]> {
  return (await git.list(['ls-files', '--stage', '-z'])).flatMap((entry) => {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    return commit && path ? [[path, commit] as const] : [];
  });
}
