import { withSignOff } from '../../git/commits.ts';
import type { CommitParts, Signer } from '../../git/remote/signed.ts';
import { RunError } from '../../journal/outcome.ts';
import type { GitHub } from './client.ts';

const NOT_SIGNED =
  'GitHub did not sign the commit: it signs only for the job\'s token or an App\'s. Use one of those as `token`, or turn "sign-commits" off and set up a signing key in an earlier step.';

/** Has GitHub make commits. It names the token's owner as their author, and signs them if that is an App. */
export class ApiCommits implements Signer {
  readonly #github: GitHub;
  readonly #signsOff: boolean;
  #author: string | undefined;

  constructor(github: GitHub, signsOff: boolean) {
    this.#github = github;
    this.#signsOff = signsOff;
  }

  async create(parts: CommitParts): Promise<{ sha: string; isSigned: boolean }> {
    const { rest, repo } = this.#github;
    const create = (author: string | undefined): ReturnType<typeof rest.git.createCommit> =>
      rest.git.createCommit({
        ...repo,
        ...parts,
        message: author ? withSignOff(parts.message, author) : parts.message,
      });
    let { data } = await create(this.#author);
    // Only the answer tells whose the token is.
    const author = `${data.author.name} <${data.author.email}>`;
    if (this.#signsOff && author !== this.#author) {
      this.#author = author;
      ({ data } = await create(author));
    }
    return { sha: data.sha, isSigned: data.verification?.verified === true };
  }

  async commit(parts: CommitParts): Promise<string> {
    const { sha, isSigned } = await this.create(parts);
    if (!isSigned) throw new RunError(NOT_SIGNED);
    return sha;
  }
}
