import type { Socket } from 'node:net';
import { type Child, type Command, endingOf, launch, terminate } from './process.ts';

const TIMEOUT_MS = 10 * 60_000;

/**
 * A trusted command that stays, answers each request on its stdin, and ends when that does. It keeps Ralph running
 * only while it owes an answer.
 */
export class Helper {
  readonly #child: Child;
  readonly #stderr: Promise<string>;
  readonly #stdout: AsyncIterator<Buffer>;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(command: Command) {
    const child = launch(command, 'pipe');
    this.#child = child;
    this.#stderr = endingOf(child).then(({ stderr }) => stderr);
    this.#stdout = (child.stdout as Socket)[Symbol.asyncIterator]();
    for (const handle of [child, ...child.stdio]) (handle as Child | Socket).unref();
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** What it writes before `last`, which ends the answer. Undefined if it ends first. */
  ask(request: string | Buffer, last = '\n'): Promise<Buffer | undefined> {
    const answer = this.#turn.then(() => this.#inTime(this.#answer(request, Buffer.from(last))));
    this.#turn = answer.catch(() => {});
    return answer;
  }

  /** Lets it answer what it has been asked. Resolves to what it wrote to stderr. */
  async end(): Promise<string> {
    await this.#turn;
    this.#child.stdin?.end();
    return this.#inTime(this.#stderr);
  }

  async #answer(request: string | Buffer, last: Buffer): Promise<Buffer | undefined> {
    this.#child.stdin?.write(request);
    const chunks: Buffer[] = [];
    for (let end = Buffer.of(); !end.equals(last); ) {
      const { done, value } = await this.#stdout.next();
      if (done) return undefined;
      chunks.push(value);
      end = Buffer.concat([end, value.subarray(-last.length)]).subarray(-last.length);
    }
    return Buffer.concat(chunks).subarray(0, -last.length);
  }

  /** The timer is also what keeps Ralph running meanwhile. */
  #inTime<Value>(awaited: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => terminate(this.#child), TIMEOUT_MS);
    return awaited.finally(() => clearTimeout(timer));
  }
}
