import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { type Captured, type Shell, startShell } from '../exec/process.ts';
import { shellQuote } from '../text/escape.ts';

/**
 * Starts short, trusted commands from one long-lived shell. Forking Node takes longer than most git commands do, and
 * an iteration runs several. The shell ends when Ralph does, since its input then closes.
 */
export class Launcher {
  readonly #cwd: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #timeout: number;
  /** Follows each command's output, on both streams. */
  readonly #boundary = randomUUID();
  #shell: Shell | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(cwd: string, env: NodeJS.ProcessEnv, timeout: number) {
    this.#cwd = cwd;
    this.#env = env;
    this.#timeout = timeout;
  }

  run(argv: readonly string[], input?: string): Promise<Captured> {
    const result = this.#queue.then(() => this.#run(argv, input));
    this.#queue = result;
    return result;
  }

  close(): void {
    this.#shell?.stdin.end();
  }

  async #run(argv: readonly string[], input: string | undefined): Promise<Captured> {
    if (!this.#shell?.isAlive()) this.#shell = startShell(this.#cwd, this.#env);
    const shell = this.#shell;
    const command = argv.map(quote).join(' ');
    const line = input === undefined ? `${command} </dev/null` : `${printer(input)} | ${command}`;
    shell.stdin.write(`${line}; printf '%03d${this.#boundary}' $?; printf ${this.#boundary} >&2\n`);

    // The timer also keeps Node alive meanwhile, which the shell does not.
    const timer = setTimeout(shell.kill, this.#timeout);
    const [stdout, stderr] = await Promise.all([
      readUntil(shell.stdout, this.#boundary),
      readUntil(shell.stderr, this.#boundary),
    ]);
    clearTimeout(timer);
    if (!stdout || !stderr) {
      this.#shell = undefined;
      return { code: undefined, stdout: Buffer.alloc(0), stderr: `${argv[0]} was killed, or did not end in time.` };
    }
    return { code: Number(stdout.subarray(-3).toString()), stdout: stdout.subarray(0, -3), stderr: stderr.toString() };
  }
}

function quote(word: string): string {
  return shellQuote(word.replaceAll('\0', ''));
}

/** A command that prints `text`. A shell's words cannot hold a NUL, so `printf` puts those in. */
function printer(text: string): string {
  const parts = text.split('\0').map(quote);
  const last = `printf %s ${parts.pop()}`;
  return parts.length > 0 ? `{ printf '%s\\000' ${parts.join(' ')}; ${last}; }` : last;
}

/** Undefined when the stream closes first. */
function readUntil(stream: Readable, boundary: string): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let end = '';
    const finish = (output?: Buffer): void => {
      stream.off('data', collect).off('close', close);
      resolve(output);
    };
    const close = (): void => finish();
    const collect = (chunk: Buffer): void => {
      chunks.push(chunk);
      end = (end + chunk.subarray(-boundary.length).toString('latin1')).slice(-boundary.length);
      if (end === boundary) finish(Buffer.concat(chunks).subarray(0, -boundary.length));
    };
    stream.on('data', collect).on('close', close);
  });
}
