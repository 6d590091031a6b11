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

// src/agents/faults.ts
var TOO_LONG = {
  kind: "failed",
  message: "The task outgrew the model's context. Split it into smaller ones."
};
var Faults = class {
  #title;
  #keys;
  /** `keys` completes "Set … to a working one". */
  constructor(title, keys) {
    this.#title = title;
    this.#keys = keys;
  }
  badKey() {
    return { kind: "error", message: `${this.#title} has no valid key. Set ${this.#keys} to a working one.` };
  }
  noCredit(said) {
    return { kind: "error", message: `The account that ${this.#title} uses has no credit. Add some. ${said}` };
  }
  badModel(said) {
    const message = `${this.#title} cannot use the model. Set "model" to one that the account has. ${said}`;
    return { kind: "error", message };
  }
  limit(said, resumeAt) {
    return { kind: "paused", message: `${this.#title} has reached a rate or usage limit. ${said}`, resumeAt };
  }
  outage(said) {
    return { kind: "paused", message: `The service behind ${this.#title} is overloaded or out of reach. ${said}` };
  }
  /** What an HTTP status means at every service. */
  ofStatus(status, said) {
    if (status === 401) return this.badKey();
    if (status === 402) return this.noCredit(said);
    if (status === 403)
      return { kind: "error", message: `${this.#title} was refused. Check the account's permissions. ${said}` };
    if (status === 404) return this.badModel(said);
    if (status === 413) return TOO_LONG;
    if (status === 429) return this.limit(said);
    if (status === 408 || status >= 500) return this.outage(said);
    return { kind: "failed", message: `A request of ${this.#title} was refused. ${said}` };
  }
  unexplained(code, said = "") {
    const how = code === void 0 ? "killed" : `exit code ${code}`;
    return { kind: "failed", message: `${this.#title} ended without success (${how}). ${said}` };
  }
};

// src/agents/tool-input.ts
var TELLING_FIELDS = ["command", "file_path", "filePath", "pattern", "path", "url", "query", "description"];
function describeInput(input) {
  const fields = input ?? {};
  const telling = TELLING_FIELDS.map((name) => fields[name]).find((value) => typeof value === "string");
  return telling ?? JSON.stringify(fields);
}

export {
  TOO_LONG,
  Faults,
  describeInput,
  LineBuffer,
  keepTail
};
