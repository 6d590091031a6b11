import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { exists, readStored, remove, writeStored } from '../files.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';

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

  /** Puts back those that git now ignores, and those for which the work came to nothing. `changed` is what was committed. */
  async putBack(git: Git, changed: () => Promise<string[]>): Promise<void> {
    if (!exists(this.#folder)) return;
    const committed = new Set(await changed());
    for (const path of readdirSync(this.#folder, { recursive: true, encoding: 'utf8' })) {
      const file = readStored(join(this.#folder, path));
      if (file && (!committed.has(path) || (await isIgnored(git, path)))) writeStored(join(this.#root, path), file);
    }
    remove(this.#folder);
  }
}

async function isIgnored(git: Git, path: string): Promise<boolean> {
  // This command alone refuses to take its paths literally.
  return (await git.run(['--no-literal-pathspecs', 'check-ignore', '--quiet', '--', `./${path}`])).code === 0;
}
