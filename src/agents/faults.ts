import type { Fault } from './agent.ts';

export const TOO_LONG: Fault = {
  kind: 'failed',
  message: "The task outgrew the model's context. Split it into smaller ones.",
};

/** The ways in which a model's service turns an agent away. `said` is the service's own text, never the model's. */
export class Faults {
  readonly #title: string;
  readonly #keys: string;

  /** `keys` completes "Set … to a working one". */
  constructor(title: string, keys: string) {
    this.#title = title;
    this.#keys = keys;
  }

  badKey(): Fault {
    return { kind: 'error', message: `${this.#title} has no valid key. Set ${this.#keys} to a working one.` };
  }

  noCredit(said: string): Fault {
    return { kind: 'error', message: `The account that ${this.#title} uses has no credit. Add some. ${said}` };
  }

  badModel(said: string): Fault {
    const message = `${this.#title} cannot use the model. Set "model" to one that the account has. ${said}`;
    return { kind: 'error', message };
  }

  limit(said: string, resumeAt?: string): Fault {
    return { kind: 'paused', message: `${this.#title} has reached a rate or usage limit. ${said}`, resumeAt };
  }

  outage(said: string): Fault {
    return { kind: 'paused', message: `The service behind ${this.#title} is overloaded or out of reach. ${said}` };
  }

  /** What an HTTP status means at every service. */
  ofStatus(status: number, said: string): Fault {
    if (status === 401) return this.badKey();
    if (status === 402) return this.noCredit(said);
    if (status === 403)
      return { kind: 'error', message: `${this.#title} was refused. Check the account's permissions. ${said}` };
    if (status === 404) return this.badModel(said);
    if (status === 413) return TOO_LONG;
    if (status === 429) return this.limit(said);
    if (status === 408 || status >= 500) return this.outage(said);
    return { kind: 'failed', message: `A request of ${this.#title} was refused. ${said}` };
  }

  unexplained(code: number | undefined, said = ''): Fault {
    const how = code === undefined ? 'killed' : `exit code ${code}`;
    return { kind: 'failed', message: `${this.#title} ended without success (${how}). ${said}` };
  }
}
