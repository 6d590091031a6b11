import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { exists, isSameFile, readStored, remove, writeStored } from '../files.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import { uncommittedPaths } from './status.ts';

/**
 * Files that the work takes out of git and means to leave on disk. The gates must do without them, as a fresh checkout
 * will, so they wait under `.git` until the run is over.
 */
export class Untracked {
  readonly #root: string;
  readonly #folder: string;

  constructor({ root, privateDir }: Repository) {
    this.#root = root;
    this.#folder = join(privateDir, 'untracked');
  }

  /** The first copy of each is the one that is kept: a later one may be git's. */
  copy(paths: readonly string[]): void {
    for (const path of paths.filter((name) => !exists(join(this.#folder, name))))
      writeStored(join(this.#folder, path), readStored(join(this.#root, path)));
  }

  /**
   * Puts back those that git now ignores, and those for which the work came to nothing. `changed` is what was committed.
   * Where another file has been written since, the copy is set aside, and its place is returned.
   */
  async putBack(git: Git, changed: () => Promise<string[]>): Promise<string[]> {
    if (!exists(this.#folder)) return [];
    const edited = new Set(await uncommittedPaths(git));
    const committed = new Set(await changed());
    const kept: string[] = [];
    for (const path of readdirSync(this.#folder, { recursive: true, encoding: 'utf8' })) {
      const [file, now] = [this.#folder, this.#root].map((folder) => readStored(join(folder, path)));
      const ignored = file && (await isIgnored(git, path));
      if (!file || isSameFile(file, now) || (committed.has(path) && !ignored)) continue;
      const isTaken = now && (ignored || edited.has(path));
      const place = isTaken ? join(this.#folder, '../displaced/files', path) : join(this.#root, path);
      writeStored(place, file);
      if (isTaken) kept.push(place);
    }
    remove(this.#folder);
    return kept;
  }
}

async function isIgnored(git: Git, path: string): Promise<boolean> {
  // This command alone refuses to take its paths literally.
  return (await git.run(['--no-literal-pathspecs', 'check-ignore', '--quiet', '--', `./${path}`])).code === 0;
}
