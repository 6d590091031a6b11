import type { Terminal } from '../terminal.ts';

const LONGEST_ANSWER = 16_000;
const EMPTY_LINE = /^\r?\n|\r?\n\r?\n/;

/** Reads a person's answers, each up to an empty line. What a pipe brings beyond that is kept for the next question. */
export class Answers {
  readonly #terminal: Terminal;
  #unread = '';

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  /** Empty when there is no answer. */
  async next(signal: AbortSignal): Promise<string> {
    this.#terminal.say('\nType your answers, and end with an empty line:');
    await this.#fill(signal);
    const end = EMPTY_LINE.exec(this.#unread);
    const answer = this.#unread.slice(0, end?.index);
    this.#unread = end ? this.#unread.slice(end.index + end[0].length) : '';
    return signal.aborted ? '' : answer.trim();
  }

  async #fill(signal: AbortSignal): Promise<void> {
    const { stdin } = this.#terminal;
    const isEnough = (): boolean => EMPTY_LINE.test(this.#unread) || this.#unread.length > LONGEST_ANSWER;
    if (isEnough() || !stdin.readable || signal.aborted) return;
    await new Promise<void>((resolve) => {
      const finish = (): void => {
        signal.removeEventListener('abort', finish);
        stdin.off('data', take).off('end', finish).off('close', finish).pause();
        // An open pipe would keep the process alive. A file has no such hold, and no such method.
        stdin.unref?.();
        resolve();
      };
      const take = (text: string): void => {
        this.#unread += text;
        if (isEnough()) finish();
      };
      signal.addEventListener('abort', finish);
      stdin.ref?.();
      stdin.setEncoding('utf8').on('data', take).on('end', finish).on('close', finish).resume();
    });
  }
}
