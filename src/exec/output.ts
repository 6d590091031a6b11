import type { Secrets } from '../text/secrets.ts';
import { tail } from '../text/visible.ts';

const LONGEST_LINE = 1024 * 1024;
const TAIL_CHARACTERS = 6000;

/** Turns a stream's chunks into whole lines without credentials, in bounded memory. */
export class LineBuffer {
  readonly #secrets: Secrets;
  readonly #onLines: (lines: string) => void;
  #pending = '';
  #isCutting = false;

  /** `onLines` gets one or more lines at a time, each with its line end. */
  constructor(secrets: Secrets, onLines: (lines: string) => void) {
    this.#secrets = secrets;
    this.#onLines = onLines;
  }

  write(chunk: string): void {
    const from = this.#isCutting ? chunk.indexOf('\n') + 1 : 0;
    if (this.#isCutting && from === 0) return;
    this.#isCutting = false;

    const to = chunk.lastIndexOf('\n') + 1;
    if (to > from) this.#emit(this.#pending + chunk.slice(from, to));
    this.#pending += chunk.slice(to);
    if (this.#pending.length <= LONGEST_LINE) return;

    // Cut after redacting, so that no half of a credential is left.
    const start = this.#secrets.redact(this.#pending).slice(0, 1000);
    this.#emit(`${start}… (a line of over 1 MiB was cut)\n`);
    this.#isCutting = true;
  }

  end(): void {
    if (this.#pending) this.#emit(`${this.#pending}\n`);
  }

  #emit(lines: string): void {
    this.#pending = '';
    this.#onLines(this.#secrets.redact(lines));
  }
}

export function keepTail(kept: string, more: string): string {
  return tail(kept + more.slice(-TAIL_CHARACTERS - 1), TAIL_CHARACTERS);
}
