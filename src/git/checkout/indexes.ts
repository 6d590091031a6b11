import { copyFileSync, existsSync, renameSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { remove } from '../files.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import { type Entry, parseRawDiff, RAW_DIFF } from '../trees.ts';
import { privateIndexPath } from './settings.ts';

/** What a child has said with git, where the files do not show it. */
export interface Staged {
  changes: Entry[];
  /** Paths that it has deleted. The loop's own git cannot tell, where a sparse checkout hid them. */
  missing: string[];
  /** Paths that it has taken off the disk with a sparse checkout, and not deleted. */
  hidden: Set<string>;
}

/** The index that everyone else's git uses. It is a copy of the loop's own, which no child can touch. */
export class SharedIndex {
  readonly #path: string;
  readonly #own: string;
  #shared: { tree: string; stamp: string } | undefined;

  constructor(repository: Repository) {
    this.#path = join(repository.gitDir, 'index');
    this.#own = privateIndexPath(repository);
  }

  /** Starts the loop's index as a copy. That brings the times of unchanged files along, and the sparse checkout. */
  copyToOwn(): void {
    remove(`${this.#own}.lock`);
    copyIndex(this.#path, this.#own);
  }

  /** Lets others see what the loop sees. `tree` is what its index holds. */
  share(tree: string): void {
    copyIndex(this.#own, this.#path);
    this.#shared = { tree, stamp: this.#stamp() };
  }

  /** What has been done to it since it was shared. One that was broken or emptied says nothing. */
  async readStaged(git: Git): Promise<Staged> {
    const nothing = { changes: [], missing: [], hidden: new Set<string>() };
    if (!this.#shared || this.#shared.stamp === this.#stamp()) return nothing;
    const theirs = git.with({ GIT_INDEX_FILE: this.#path });
    const entries = await theirs.list(['ls-files', '-t', '-z']).catch(() => []);
    if (entries.length === 0) return nothing;
    return {
      changes: parseRawDiff(await theirs.list(['diff-index', '--cached', ...RAW_DIFF, this.#shared.tree, '--'])),
      missing: await theirs.list(['ls-files', '--deleted', '-z']),
      hidden: new Set(entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice(2))),
    };
  }

  #stamp(): string {
    const stat = statSync(this.#path, { throwIfNoEntry: false });
    return `${stat?.ino} ${stat?.ctimeMs}`;
  }
}

function copyIndex(from: string, to: string): void {
  if (!existsSync(from)) {
    remove(to);
    return;
  }
  // Git rereads files that are no older than the index, so the copy must keep its time.
  const { atime, mtime } = statSync(from);
  copyFileSync(from, `${to}.ralph`);
  utimesSync(`${to}.ralph`, atime, mtime);
  renameSync(`${to}.ralph`, to);
}
