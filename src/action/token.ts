import type { TokenSource } from '../git/remote/credentials.ts';

/** The `token` input, and the job's own token for when that expires: an App's lasts an hour, and a run may last five. */
export class JobTokens implements TokenSource {
  readonly #own: string | undefined;
  readonly #onFallBack: () => void;
  #current: string;
  hasFallenBack = false;

  constructor(given: string, own: string | undefined, onFallBack: () => void) {
    this.#current = given;
    this.#own = own;
    this.#onFallBack = onFallBack;
  }

  /** What the job's own token does starts no other workflow by itself. */
  get isJobsOwn(): boolean {
    return this.#current === this.#own || !this.#own;
  }

  current(): string {
    return this.#current;
  }

  fallBack(refused: string): boolean {
    if (!this.#own || refused === this.#own) return false;
    if (!this.hasFallenBack) this.#onFallBack();
    this.hasFallenBack = true;
    this.#current = this.#own;
    return true;
  }
}
