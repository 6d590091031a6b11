import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  personalFile
} from "./chunk-ON3OUJCH.js";
import {
  noSandbox,
  sandboxFor
} from "./chunk-S224IG25.js";
import {
  chosenValues,
  inTemporaryFolder,
  makeFolder
} from "./chunk-IEDS6MCA.js";

// src/cli/accept-risk.ts
import { appendFileSync } from "node:fs";
import { dirname, join } from "node:path";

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
async function agrees(terminal, question) {
  return /^y(es)?$/i.test(await ask(terminal, question).catch(() => ""));
}

// src/cli/accept-risk.ts
var ACCEPTS = ["off", "auto"];
async function forThisMachine(settings, root, context) {
  return { ...settings.config, isolation: await isolationHere(settings, root, context) };
}
async function isolationHere({ config, layers }, root, context) {
  const { env, terminal } = context;
  const personal = layers.find(({ isPersonal }) => isPersonal)?.values.isolation;
  const hasAccepted = ACCEPTS.includes(String(personal));
  const mayAsk = personal === void 0 && terminal.isInteractive;
  const isTyped = chosenValues(layers).get("isolation")?.layer.isTyped;
  if (ACCEPTS.includes(config.isolation) || isTyped || !(hasAccepted || mayAsk)) return config.isolation;
  const unavailable = await whyNoSandbox(config, root, context);
  if (!unavailable) return config.isolation;
  if (hasAccepted) return "off";
  terminal.say(
    `The sandbox cannot be had here (${unavailable}).
Without it, the agent has its key, all your files and the network.`
  );
  if (!await agrees(terminal, "Run without it on this machine, from now on? [y/N] ")) throw noSandbox(unavailable);
  const path = personalFile(env);
  makeFolder(dirname(path));
  appendFileSync(path, "\n# The sandbox cannot be had on this machine.\nisolation: off\n");
  terminal.say(`That is kept in ${path}.`);
  return "off";
}
function whyNoSandbox(config, root, { environments }) {
  return inTemporaryFolder(async (path) => {
    const folder = { path, trees: join(path, "trees") };
    const agents = { folders: [], files: [], logins: [] };
    const place = { root, checkout: [], environments, config, onRunner: false, agents, folder };
    const { sandbox, unavailable } = await sandboxFor(place, join(path, "temp"), {
      entries: async () => [],
      onBlocked: () => {
      }
    });
    await sandbox?.close();
    return unavailable;
  });
}

export {
  Interrupted,
  ask,
  agrees,
  forThisMachine
};
