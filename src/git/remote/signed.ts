import { RunError } from '../../journal/outcome.ts';
import { messageOf } from '../../text/error.ts';
import type { Git } from '../git.ts';
import type { Position, Publisher, Push, Rescue, Tips } from '../publisher.ts';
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
}

/**
 * Publishes a signed twin of each commit. The files go up by `git push` and the twin names their tree, so modes, links,
 * submodules and merges stay as git made them. The twin is then fetched, and pushed with the log like any other commit.
 */
export class SignedBranch implements Publisher {
  readonly logRef: string;
  readonly #remote: RemoteBranch;
  readonly #options: { signer: Signer; git: Git; branch: string };

  constructor(remote: RemoteBranch, options: { signer: Signer; git: Git; branch: string }) {
    this.logRef = remote.logRef;
    this.#remote = remote;
    this.#options = options;
  }

  async publish(push: Push): Promise<Tips | undefined> {
    const { commit, from } = push;
    if (!commit) return this.#remote.publish(push);
    // Outside `refs/heads/` it starts no CI, and no rule for branches refuses it.
    const scratch = `refs/ralph/${commit}`;
    await this.#remote.upload(commit, from.head, scratch);
    try {
      const signed = await this.#sign(commit);
      await this.#remote.download(signed);
      return await this.#remote.publish({ ...push, commit: signed });
    } finally {
      await this.#remote.deleteRef(scratch);
    }
  }

  fetch(): Promise<Position | undefined> {
    return this.#remote.fetch();
  }

  async checkSigning(head: string): Promise<void> {
    await this.#remote.checkSigning(head);
    // The twin is put on no ref.
    await this.#sign(head);
  }

  tryOut(commit: string, since: string): Promise<void> {
    return this.#remote.tryOut(commit, since);
  }

  rescue(commit: string, since: string): Promise<Rescue> {
    return this.#remote.rescue(commit, since);
  }

  async #sign(commit: string): Promise<string> {
    const { signer, git, branch } = this.#options;
    const shown = await git.text(['log', '-1', '--no-show-signature', '--format=%T %P%n%B', commit, '--']);
    const [ids = '', ...lines] = shown.split('\n');
    const [tree = '', ...parents] = ids.split(' ');
    return signer.commit({ tree, parents, message: lines.join('\n') }).catch((error: unknown) => {
      throw error instanceof RunError ? error : pushError(branch, messageOf(error));
    });
  }
}
