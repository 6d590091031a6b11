import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/setup/init/ask.ts
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
var Interrupted = class extends Error {
};
async function ask({ stdin, stdout }, question, isHidden = false) {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: stdin, output: isHidden ? nowhere : stdout, terminal: true });
  if (isHidden) stdout.write(question);
  const closed = new Promise((resolve) => lines.once("close", () => resolve(void 0)));
  const answer = await Promise.race([lines.question(question).catch(() => void 0), closed]);
  lines.close();
  if (isHidden || answer === void 0) stdout.write("\n");
  if (answer === void 0) throw new Interrupted();
  return answer.trim();
}

export {
  Interrupted,
  ask
};
