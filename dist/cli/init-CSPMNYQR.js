import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  asConfig,
  describeLeftOut,
  hookAdvice,
  propose,
  secretsOf,
  workflowFile
} from "./chunk-FFO7EVZQ.js";
import {
  detectProject
} from "./chunk-W4HVJQZD.js";
import {
  findRepository,
  readConfigFile
} from "./chunk-L5L2SVDV.js";
import {
  Git,
  forEachAgent,
  readIfFile,
  remove,
  resolveConfig,
  writeFile
} from "./chunk-33M7KGD3.js";
import {
  flagLayer,
  shellWord
} from "./chunk-IG7VWBMB.js";
import {
  require_dist
} from "./chunk-IPPPNGSK.js";
import "./chunk-G3JBRN7D.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  WORKFLOW_PATH
} from "./chunk-WENH6PSM.js";
import "./chunk-VRMN2HID.js";
import "./chunk-O3MSXTPJ.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import "./chunk-L53VILDR.js";
import "./chunk-EYTIUUPG.js";
import {
  formatList
} from "./chunk-ZKXMBHUK.js";
import "./chunk-6EYLXTEI.js";
import {
  oneLine,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/cli/commands/init.ts
import { lstatSync } from "node:fs";
import { join as join2 } from "node:path";

// src/cli/commands/init/action-copy.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
var json = (value) => `${JSON.stringify(value, null, 2)}
`;
function actionCopy(packageRoot, root) {
  const read = (path) => readFileSync(join(packageRoot, path), "utf8");
  const usesBiome = ["biome.json", "biome.jsonc"].some((name) => existsSync(join(root, name)));
  const files = {
    "action.yml": read("action.yml"),
    "dist/action.js": `/* eslint-disable */
// @ts-nocheck
${read("dist/action.js")}`,
    "dist/action.licenses.txt": read("dist/action.licenses.txt"),
    // Node goes by the nearest package.json, and the project's may say CommonJS.
    "package.json": json({ private: true, type: "module" }),
    ".gitignore": "# Most projects ignore dist/, and the Action needs its own.\n!*\n",
    ".gitattributes": "* linguist-vendored\ndist/** linguist-generated -diff -text\n",
    ".prettierrc": json({ requirePragma: true, useTabs: false, tabWidth: 2 }),
    ...usesBiome && { "biome.json": '{ "root": false, "files": { "includes": ["!**"] } }\n' }
  };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${ACTION_FOLDER}/${name}`, text]));
}

// src/cli/commands/init/config-file.ts
var import_yaml = __toESM(require_dist(), 1);
var yaml = (values) => (0, import_yaml.stringify)(values, { lineWidth: 0 }).trimEnd();
var commented = (values) => yaml(values).replace(/^/gm, "# ");
function configFile({ gates, setup, isSetupDetected, canWaitForCi, runner }, chosen) {
  const { agent = "agent-command" in chosen ? "command" : "claude", ...others } = chosen;
  const unlessChosen = (comment, values) => {
    const left = Object.entries(values).filter(([key, value]) => value !== void 0 && !(key in chosen));
    return left.length > 0 ? `# ${comment}
${commented(Object.fromEntries(left))}` : "";
  };
  const sections = [
    `# Ralph's configuration. "ralph build --help" lists the keys, and "ralph doctor" checks them.`,
    yaml({ agent, ...others }),
    Object.keys(gates).length > 0 ? `# A task is ticked only when each of these exits 0.
${yaml({ gates: asConfig(gates) })}` : `# No gate was found. Until one is named here or detected, ticks are marked unverified.
${commented({ gates: { test: "make test" } })}`,
    isSetupDetected || "setup" in chosen ? unlessChosen("On a runner, this installs the dependencies. Once set here, it also runs on your machine.", {
      setup
    }) : `# This installs the dependencies, on a runner and on your machine.
${yaml({ setup })}`,
    !("parallel" in chosen) && parallelSection(runner),
    sandboxSection(runner, chosen),
    !("cleanup" in chosen) && `# Finished work loses its .ralph/ folder, which stays in the branch's history.
${yaml({ cleanup: true })}`,
    canWaitForCi && !("wait-for-checks" in chosen) && `# A pull request is done only once your CI has passed on it.
${yaml({ "wait-for-checks": "30m" })}`,
    unlessChosen("The limits of one run. Cost is in US dollars.", {
      "max-iterations": 20,
      "max-time": "5h",
      "max-cost": 25
    })
  ];
  return `${sections.filter(Boolean).join("\n\n")}
`;
}
function parallelSection({ services }) {
  const shared = formatList(Object.keys(services));
  return shared ? `# One task at a time, since tests that share your CI's services (${shared}) would disturb each other.
# To raise this, have them pick a database by RALPH_WORKER.
${yaml({ parallel: 1 })}` : `# Tasks that do not depend on each other run side by side, this many at once.
${yaml({ parallel: 3 })}`;
}
function sandboxSection({ services }, chosen) {
  if ((chosen.isolation ?? "strict") !== "strict") return "";
  const published = Object.values(services).flatMap((service) => [service.ports ?? []].flat());
  const network = [...new Set(published.flatMap((port) => /(\d+):\d+(\/tcp)?$/.exec(String(port))?.[1] ?? []))].map(
    (port) => `localhost:${port}`
  );
  return [
    '# The agent never holds its key, and reaches only package registries and what "network" lists.',
    !("isolation" in chosen) && yaml({ isolation: "strict" }),
    !("network" in chosen) && (network.length > 0 ? yaml({ network }) : '# network: [example.com, "*.example.com", localhost:5432]')
  ].filter(Boolean).join("\n");
}

// src/cli/commands/init/from-ci.ts
function fromCi(ci) {
  const leftOut = describeLeftOut(ci);
  return [
    ...ci.broken.map((fault) => `Not read: ${oneLine(fault)}`),
    ...ci.used.length > 0 ? [`Read your CI's checks from ${oneLine(ci.used.join(", "))}.`] : [],
    ...leftOut.length > 0 ? ["Left out of the gates:", ...leftOut.map((line) => `  ${line}`)] : []
  ].join("\n");
}

// src/cli/commands/init/steps-left.ts
function stepsLeft(config, gates, waitsForCi) {
  const [secret, ...others] = secretsOf(config);
  const commands = Object.values(gates).map((gate) => oneLine(typeof gate === "string" ? gate : gate.run, 110));
  const needsCommand = config.agent === "command" && !config["agent-command"];
  const steps = [
    ...needsCommand ? [`Set "agent-command" in ${CONFIG_PATH}.`] : [],
    secret ? `Add the agent's key: gh secret set ${secret}${others.length > 0 ? `
     (or ${others.join(", or ")})` : ""}` : `Install your agent and pass it its key in ${WORKFLOW_PATH}.`,
    ...forEachAgent(config).slice(1).flatMap((own) => secretsOf(own).slice(0, 1)).map((name) => `Add the reviewer's key: gh secret set ${name}`),
    `Create the label: gh label create ${shellWord(config.label)}`,
    'Under Settings > Actions > General, turn on\n     "Allow GitHub Actions to create and approve pull requests".',
    ...waitsForCi ? [
      `So that your CI starts with no approval, give Ralph a token: see the end of
     ${WORKFLOW_PATH}. Until then a run ends "waiting" for that approval.`
    ] : [],
    `Commit .github/, push it to the default branch, and label an issue "${config.label}".`
  ];
  return [
    commands.length > 0 ? ["Gates:", ...commands].join("\n  ") : `No gate was found. Name your test command in ${CONFIG_PATH}, or ticks are marked unverified.`,
    "",
    "To run on GitHub:",
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
    "",
    'To try it here first: ralph doctor, then ralph plan "YOUR IDEA", then ralph build'
  ].join("\n");
}

// src/cli/commands/init.ts
async function init(flags, context) {
  const { cwd, environments, packageRoot, terminal } = context;
  const { uses, force = false } = flags;
  if (uses !== void 0 && !/^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/.test(uses))
    throw new InputError(`--uses cannot be "${uses}". Write it as OWNER/REPO@REF, like acme/ralph@v1.`);
  const git = new Git(cwd, environments.project);
  const isNew = (await git.run(["rev-parse", "--git-dir"])).stderr.includes("not a git repository");
  const root = isNew ? cwd : (await findRepository(cwd, environments.project)).root;
  const chosen = flagLayer(flags);
  const existing = force ? void 0 : readConfigFile(join2(root, CONFIG_PATH), CONFIG_PATH);
  const config = resolveConfig([chosen]);
  const inUse = existing ? resolveConfig([existing]) : config;
  const proposal = propose(root);
  const origin = await git.ask(["remote", "get-url", "origin"]);
  const parts = [
    [WORKFLOW_PATH, { [WORKFLOW_PATH]: workflowFile({ uses, ...proposal.runner, config: inUse, origin }) }],
    [CONFIG_PATH, { [CONFIG_PATH]: configFile(proposal, chosen.values) }]
  ];
  if (!uses) parts.push([ACTION_FOLDER, actionCopy(packageRoot, root)]);
  if (isNew) {
    await git.text(["init", "--quiet"]);
    terminal.say(`Created a git repository in ${root}`);
  }
  for (const part of parts) terminal.say(write(root, part, force));
  if (existing && Object.keys(chosen.values).length > 0)
    terminal.say(`So these flags had no effect: ${Object.keys(chosen.values).join(", ")}. Set them in ${CONFIG_PATH}.`);
  const found = fromCi(proposal.ci);
  if (found) terminal.say(`
${found}`);
  if (existing && proposal.ci.used.length > 0)
    terminal.say(`"ralph doctor" shows which of your CI's checks ${CONFIG_PATH} lacks.`);
  const gates = existing ? inUse.gates ?? detectProject(root).gates : config.gates ?? asConfig(proposal.gates);
  if (!existing && !proposal.isSetupDetected && !config.setup)
    terminal.say(`
Setup, which also runs on your machine:
${visible(`${proposal.setup}`).replace(/^/gm, "  ")}`);
  for (const advice of hookAdvice(root, gates)) terminal.say(`
${advice}`);
  terminal.say(`
${stepsLeft(inUse, gates, !existing && proposal.canWaitForCi)}`);
  return 0;
}
function write(root, [path, files], force) {
  const entries = Object.entries(files).map(([name, content]) => [join2(root, name), Buffer.from(content)]);
  if (entries.every(([file, content]) => readIfFile(file)?.equals(content))) return `Up to date: ${path}`;
  const exists = lstatSync(join2(root, path), { throwIfNoEntry: false }) !== void 0;
  if (exists && !force) return `Kept ${path}, which exists. Delete it, or add --force, to have it written anew.`;
  remove(join2(root, path));
  for (const [file, content] of entries) writeFile(file, content);
  return `${exists ? "Replaced" : "Wrote"} ${path}`;
}
export {
  init
};
