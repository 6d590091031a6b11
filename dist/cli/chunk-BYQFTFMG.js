import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  endingOf,
  launch,
  terminate
} from "./chunk-MWCTTZME.js";

// src/exec/helper.ts
var TIMEOUT_MS = 10 * 6e4;
var Helper = class {
  #child;
  #stderr;
  #stdout;
  #turn = Promise.resolve();
  constructor(command) {
    const child = launch(command, "pipe");
    this.#child = child;
    this.#stderr = endingOf(child).then(({ stderr }) => stderr);
    this.#stdout = child.stdout[Symbol.asyncIterator]();
    for (const handle of [child, ...child.stdio]) handle.unref();
  }
  get isRunning() {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }
  /** What it writes before `last`, which ends the answer. Undefined if it ends first. */
  ask(request, last = "\n") {
    const answer = this.#turn.then(() => this.#inTime(this.#answer(request, Buffer.from(last))));
    this.#turn = answer.catch(() => {
    });
    return answer;
  }
  /** Lets it answer what it has been asked. Resolves to what it wrote to stderr. */
  async end() {
    await this.#turn;
    this.#child.stdin?.end();
    return this.#inTime(this.#stderr);
  }
  async #answer(request, last) {
    this.#child.stdin?.write(request);
    const chunks = [];
    for (let end = Buffer.of(); !end.equals(last); ) {
      const { done, value } = await this.#stdout.next();
      if (done) return void 0;
      chunks.push(value);
      end = Buffer.concat([end, value.subarray(-last.length)]).subarray(-last.length);
    }
    return Buffer.concat(chunks).subarray(0, -last.length);
  }
  /** The timer is also what keeps Ralph running meanwhile. */
  #inTime(awaited) {
    const timer = setTimeout(() => terminate(this.#child), TIMEOUT_MS);
    return awaited.finally(() => clearTimeout(timer));
  }
};

export {
  Helper
};
