import { RunError } from '../../journal/outcome.ts';
import { authorOf } from '../commits.ts';
import { fastImport } from '../fast-import.ts';
import type { Trees } from '../trees.ts';
import type { RemoteBranch } from './branch.ts';

const NAME = 'claims.json';
const MOST_TRIES = 10;

/** One small file under a ref of its own, which jobs change in turn. */
export class SharedFile {
  readonly #remote: RemoteBranch;
  readonly #trees: Trees;
  readonly #ref: string;

  constructor(remote: RemoteBranch, trees: Trees, ref: string) {
    this.#remote = remote;
    this.#trees = trees;
    this.#ref = ref;
  }

  /** `edit` is called again if another job writes first. With no `text`, nothing is written. */
  async change<Result>(edit: (text: string) => Promise<{ result: Result; text: string | undefined }>): Promise<Result> {
    const { git } = this.#trees;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const parent = await this.#remote.fetchRef(this.#ref);
      const { result, text } = await edit(String((parent && (await this.#trees.read(parent, NAME))) ?? ''));
      if (text === undefined) return result;
      const edits = [{ path: NAME, mode: '100644', content: Buffer.from(text) }];
      const { commit } = await fastImport(git, {
        parent,
        edits,
        committer: await authorOf(git),
        message: 'Update the claims\n',
      });
      if (await this.#remote.moveRef(this.#ref, parent, commit)) return result;
    }
    throw new RunError(`Other jobs kept changing ${this.#ref}.`);
  }
}
