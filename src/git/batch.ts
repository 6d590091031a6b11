import { Helper } from '../exec/helper.ts';
import type { Command } from '../exec/process.ts';

const IDLE_MS = 30_000;

const running = new Set<Batch>();

/**
 * A git command that answers one request after another on its stdin. Starting git costs far more than such an answer,
 * so the process stays a while for the next.
 */
export class Batch {
  readonly #command: Command;
  #helper: Helper | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(command: Command) {
    this.#command = command;
  }

  /** What git writes before `last`. If it fails, what it wrote to stderr. A request must be safe to repeat. */
  async ask(request: string | Buffer, last: string): Promise<{ answer: Buffer } | { stderr: string }> {
    const earlier = this.#helper;
    const helper = earlier?.isRunning ? earlier : new Helper(this.#command);
    this.#helper = helper;
    running.add(this);
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.end(), IDLE_MS).unref();
    const answer = await helper.ask(request, last);
    if (answer) return { answer };
    const stderr = await helper.end();
    // Another request may have ended it, or someone's `pkill git`.
    return helper === earlier ? this.ask(request, last) : { stderr };
  }

  async end(): Promise<void> {
    const helper = this.#helper;
    this.#helper = undefined;
    running.delete(this);
    clearTimeout(this.#idle);
    await helper?.end();
  }
}

/** Call before Ralph exits, so that no git outlives it. */
export async function endBatches(): Promise<void> {
  await Promise.all([...running].map((batch) => batch.end()));
}
