import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  tail
} from "./chunk-FBRCTA4D.js";

// src/exec/output.ts
var LONGEST_LINE = 1024 * 1024;
var TAIL_CHARACTERS = 6e3;
var LineBuffer = class {
  #secrets;
  #onLines;
  #pending = "";
  #isCutting = false;
  /** `onLines` gets one or more lines at a time, each with its line end. */
  constructor(secrets, onLines) {
    this.#secrets = secrets;
    this.#onLines = onLines;
  }
  write(chunk) {
    const from = this.#isCutting ? chunk.indexOf("\n") + 1 : 0;
    if (this.#isCutting && from === 0) return;
    this.#isCutting = false;
    const to = chunk.lastIndexOf("\n") + 1;
    if (to > from) this.#emit(this.#pending + chunk.slice(from, to));
    this.#pending += chunk.slice(to);
    if (this.#pending.length <= LONGEST_LINE) return;
    const start = this.#secrets.redact(this.#pending).slice(0, 1e3);
    this.#emit(`${start}\u2026 (a line of over 1 MiB was cut)
`);
    this.#isCutting = true;
  }
  end() {
    if (this.#pending) this.#emit(`${this.#pending}
`);
  }
  #emit(lines) {
    this.#pending = "";
    this.#onLines(this.#secrets.redact(lines));
  }
};
function keepTail(kept, more) {
  return tail(kept + more.slice(-TAIL_CHARACTERS - 1), TAIL_CHARACTERS);
}

export {
  LineBuffer,
  keepTail
};
