import { copyFileSync, cpSync, existsSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  exists,
  listFolder,
  makeFolder,
  makeWritable,
  readIfFile,
  remove,
  statIfThere,
  writeFile,
} from '../git/files.ts';
import type { Git } from '../git/git.ts';
import { printSettings } from '../git/settings.ts';
import { withoutLogins } from '../text/secrets.ts';
import { NEVER_COMMITTED } from '../toolchains/outputs.ts';

// A tree's `.git` is a repository of its own, which borrows the checkout's objects. One from `git worktree` would share
// its stash, branches, hooks and configuration too. Only jobs use it: Ralph writes it afresh, and never obeys it.

/** What a job's git is to show. */
export interface GitView {
  /** Undefined before a repository's first commit. */
  head: string | undefined;
  /** Undefined for a detached HEAD. */
  branch: string | undefined;
  /** More paths to keep out of `git status`. */
  excluded?: readonly string[];
}

// These say where and how the original is stored, or may hold a token.
const NOT_COPIED =
  /^(include(if)?\.|core\.(worktree|bare|splitindex|fsmonitor)$|extensions\.(worktreeconfig|refstorage)$|index\.sparse$|credential\.)|\.extraheader$/;
// The pre-commit hook may need the scripts beside it.
const OTHER_HOOK = /^(post-|pre-(?!commit)|prepare-|commit-msg|reference-|\.git$)|\.sample$/;
// They are emptied and not removed, which is far slower.
const OWN_FOLDERS = ['', 'refs', 'refs/heads', 'hooks', 'info', 'objects', 'objects/info'];
const REFS = ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/tags', 'refs/remotes'];

/** A repository that trees are checked out from. */
export class Source {
  /** Ralph's git on it. */
  readonly git: Git;
  readonly gitDir: string;
  /** Links to its objects, relative to the folder of the trees. */
  readonly borrowed: string[] = [];
  readonly #commonDir: string;
  readonly #objects: string;
  readonly #hooks: string | undefined;
  #config: Promise<string> | undefined;
  #refs: Promise<string> | undefined;

  constructor(
    git: Git,
    dirs: { gitDir: string; commonDir: string; hooks?: string },
    links: { trees: string; name: string },
  ) {
    this.git = git;
    this.gitDir = dirs.gitDir;
    this.#commonDir = dirs.commonDir;
    this.#hooks = dirs.hooks;
    this.#objects = join(links.trees, links.name, 'objects');
    makeFolder(join(links.trees, links.name));
    // Git LFS looks for its objects beside the borrowed ones.
    for (const name of ['objects', 'lfs'].filter((one) => exists(join(dirs.commonDir, one)))) {
      symlinkSync(join(dirs.commonDir, name), join(links.trees, links.name, name));
      this.borrowed.push(join(links.name, name));
    }
  }

  /** Call after a fetch. */
  forgetRefs(): void {
    this.#refs = undefined;
  }

  /** Makes `root` a repository that shows `view`, with a copy of this index. */
  async writeGitFolder(root: string, { head, branch, excluded = [] }: GitView, index: string): Promise<void> {
    this.#config ??= this.#readConfig();
    // A build may take its version from the tags.
    this.#refs ??= this.git.text(REFS);
    const [config, refs] = await Promise.all([this.#config, this.#refs]);
    const folder = join(root, '.git');
    clear(folder, '');
    const write = (name: string, content: string | Buffer | undefined): void => {
      if (content !== undefined) writeFile(join(folder, name), content);
    };
    for (const name of ['refs/heads', 'hooks']) makeFolder(join(folder, name));
    const isWanted = (path: string): boolean =>
      path === this.#hooks || (!OTHER_HOOK.test(basename(path)) && existsSync(path));
    if (this.#hooks)
      cpSync(this.#hooks, join(folder, 'hooks'), { recursive: true, dereference: true, filter: isWanted });
    write('config', config);
    write('objects/info/alternates', `${this.#objects}\n`);
    write('packed-refs', refs && `${refs}\n`);
    write('HEAD', branch ? `ref: refs/heads/${branch}\n` : `${head}\n`);
    if (branch && head) write(`refs/heads/${branch}`, `${head}\n`);
    for (const name of ['shallow', 'info/attributes']) write(name, readIfFile(join(this.#commonDir, name)));
    write('info/sparse-checkout', readIfFile(join(this.gitDir, 'info/sparse-checkout')));
    // The sandbox does not show the person's own rules.
    const own = await this.git.setting('core.excludesFile');
    const exclude = [own, join(this.#commonDir, 'info/exclude')]
      .map((path) => (path && readIfFile(path)) ?? '')
      .join('\n');
    write('info/exclude', [exclude, ...NEVER_COMMITTED, ...excluded.map((path) => `/${path}`), ''].join('\n'));
    copyIndex(index, join(folder, 'index'));
  }

  async #readConfig(): Promise<string> {
    const settings = await this.git.settings();
    // The person's name may come from an `includeIf` that goes by the checkout's path.
    const own = settings.filter(
      ({ scope, key }) => scope === 'local' || scope === 'worktree' || key.startsWith('user.'),
    );
    return withoutLogins(printSettings(own.filter(({ key }) => !NOT_COPIED.test(key))));
  }
}

/** Empties the folder at `path` in a `.git`. Submodules that `setup` has cloned keep their repositories in `modules`. */
function clear(folder: string, path: string): void {
  const place = join(folder, path);
  if (OWN_FOLDERS.includes(path) && statIfThere(place)?.isDirectory()) {
    makeWritable(place);
    for (const name of listFolder(place)) clear(folder, join(path, name));
  } else if (path !== 'modules') remove(place);
}

function copyIndex(from: string, to: string): void {
  if (!exists(from)) return;
  // Git rereads files that are no older than the index, so the copy must keep its time.
  const { atime, mtime } = statSync(from);
  copyFileSync(from, to);
  utimesSync(to, atime, mtime);
}
