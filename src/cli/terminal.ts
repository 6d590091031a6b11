import { unicodeEscape } from '../text/encoding.ts';
import { logText } from '../text/escape.ts';
import type { Secrets } from '../text/secrets.ts';

// JSON lets these through, and a terminal would act on them.
const UNSAFE_IN_JSON = /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]/g;

/** The standard streams. What is printed here holds no escape code and no credential. */
export class Terminal {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly #stderr: NodeJS.WriteStream;
  readonly #host: Pick<NodeJS.Process, 'env'>;
  readonly #secrets: Secrets;

  constructor(host: Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr' | 'env'>, secrets: Secrets) {
    this.stdin = host.stdin;
    this.stdout = host.stdout;
    this.#stderr = host.stderr;
    this.#host = host;
    this.#secrets = secrets;
    // A reader that has gone, such as `head`, must not end a run in the middle of an iteration.
    for (const stream of [this.stdin, this.stdout, this.#stderr]) stream.on('error', () => {});
  }

  /** Whether a person is watching, on a screen that can be redrawn. */
  get isInteractive(): boolean {
    const { CI, CONTINUOUS_INTEGRATION, TERM } = this.#host.env;
    const isCi = [CI, CONTINUOUS_INTEGRATION].some((value) => value !== undefined && !['0', 'false'].includes(value));
    return Boolean(this.stdin.isTTY && this.stdout.isTTY && this.stdout.columns) && !isCi && TERM !== 'dumb';
  }

  get wantsColour(): boolean {
    return !this.#host.env.NO_COLOR;
  }

  say(text: string): void {
    this.stdout.write(`${this.#secrets.redact(logText(text))}\n`);
  }

  complain(text: string): void {
    this.#stderr.write(`${this.#secrets.redact(logText(text))}\n`);
  }

  /** Rewrites one line for a person who is watching. An empty text takes it away. */
  showProgress(text: string): void {
    if (this.#stderr.isTTY && this.#host.env.TERM !== 'dumb') this.#stderr.write(`\r\u001B[K${logText(text)}`);
  }

  /** Prints a line of JSON, which still parses to the same value. */
  sayJson(json: string): void {
    this.stdout.write(`${json.trimEnd().replace(UNSAFE_IN_JSON, unicodeEscape)}\n`);
  }
}
