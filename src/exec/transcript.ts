import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';

// A runaway agent must not fill the disk.
const MOST_CHARACTERS = 256 * 1024 * 1024;

/** Log files outside the work tree: all that the agent, the gates and setup print, one file an iteration. */
export class Transcript {
  readonly folder: string;
  #file: number | undefined;
  #written = 0;

  constructor(folder: string) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  open(name: string): void {
    this.close();
    this.#file = openSync(join(this.folder, `${name}.log`), 'a');
    this.#written = 0;
  }

  write(text: string): void {
    if (this.#file === undefined || this.#written > MOST_CHARACTERS) return;
    this.#written += text.length;
    try {
      writeSync(this.#file, this.#written > MOST_CHARACTERS ? '\n(The rest was cut: a log holds 256 MiB.)\n' : text);
    } catch {
      // A full disk is for the command that meets it to report.
      this.close();
    }
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}
