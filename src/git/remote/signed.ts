import { RunError } from '../../journal/outcome.ts';
import { messageOf } from '../../text/error.ts';
import type { Git } from '../git.ts';
import type { Position, Publisher, Rescue } from '../publisher.ts';
import type { RemoteBranch } from './branch.ts';
import { pushError } from './failures.ts';

export interface CommitParts {
  message: string;
  tree: string;
  parents: string[];
}

/** A server that signs the commits which it makes itself. */
export interface Signer {
  /** Returns the new commit. Throws if it was not signed. */
  commit(parts: CommitParts): Promise<string>;
  /** Moves the branch only if it is at `from`. */
  moveBranch(change: { branch: string; from: string; to: string }): Promise<void>;
}

/**
 * Publishes a signed twin of each commit. The files go up by `git push` and the twin names their tree, so modes, links,
 * submodules and merges stay as git made them.
 */
export class SignedBranch implements Publisher {
  readonly isRemote = true;
  readonly #remote: RemoteBranch;
  readonly #options: { signer: Signer; git: Git; branch: string };

  constructor(remote: RemoteBranch, options: { signer: Signer; git: Git; branch: string }) {
    this.#remote = remote;
    this.#options = options;
  }

  async publish(commit: string, expected: string): Promise<string | undefined> {
    const { signer, branch } = this.#options;
    // Outside `refs/heads/` it starts no CI, and no rule for branches refuses it.
    const scratch = `refs/ralph/${commit}`;
    await this.#remote.upload(commit, expected, scratch);
    let signed = expected;
    try {
      for (const { parents, ...parts } of await this.#commitsSince(expected, commit))
        signed = await signer.commit({ ...parts, parents: parents.with(0, signed) });
      await signer.moveBranch({ branch, from: expected, to: signed });
    } catch (error) {
      if (error instanceof RunError) throw error;
      if ((await this.fetch())?.head === expected) throw pushError(branch, messageOf(error));
      return signed !== expected && (await this.#remote.hasLanded(signed)) ? signed : undefined;
    } finally {
      await this.#remote.deleteRef(scratch);
    }
    await this.#remote.download(signed);
    return signed;
  }

  fetch(): Promise<Position | undefined> {
    return this.#remote.fetch();
  }

  tryOut(commit: string, since: string): Promise<void> {
    return this.#remote.tryOut(commit, since);
  }

  rescue(commit: string, since: string): Promise<Rescue> {
    return this.#remote.rescue(commit, since);
  }

  async #commitsSince(base: string, tip: string): Promise<CommitParts[]> {
    const flags = ['-z', '--reverse', '--first-parent', '--no-show-signature', '--format=%T %P%n%B'];
    return (await this.#options.git.list(['log', ...flags, `${base}..${tip}`, '--'])).map((entry) => {
      const [ids = '', ...lines] = entry.split('\n');
      const [tree = '', ...parents] = ids.split(' ');
      return { tree, parents, message: lines.join('\n') };
    });
  }
}
