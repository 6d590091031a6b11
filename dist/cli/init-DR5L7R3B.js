import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  secretsOf,
  workflowFile
} from "./chunk-KLOASR7Q.js";
import {
  readConfigFile
} from "./chunk-OG2PYUGU.js";
import {
  findRepository
} from "./chunk-DYJMKQUN.js";
import {
  flagLayer
} from "./chunk-DRYFYYII.js";
import {
  shellWord
} from "./chunk-TAYOMZCU.js";
import {
  detectProject,
  parseManifest,
  resolveConfig
} from "./chunk-J4GF5FME.js";
import {
  Git,
  readIfFile,
  remove,
  writeFile
} from "./chunk-FTVI7Y3V.js";
import "./chunk-V73GK5ZM.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  InputError,
  WORKFLOW_PATH,
  decode,
  require_dist
} from "./chunk-G24BZ5VJ.js";
import "./chunk-J45XX5AI.js";
import "./chunk-6EYLXTEI.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/cli/commands/init.ts
import { lstatSync } from "node:fs";
import { join as join3 } from "node:path";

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
function configFile({ gates, setup }, chosen) {
  const { agent = "claude", ...others } = chosen;
  const unlessChosen = (comment, values) => {
    const left = Object.entries(values).filter(([key, value]) => value !== void 0 && !(key in chosen));
    return left.length > 0 ? `# ${comment}
${commented(Object.fromEntries(left))}` : "";
  };
  const sections = [
    `# Ralph's configuration. "ralph build --help" lists the keys, and "ralph doctor" checks them.`,
    yaml({ agent, ...others }),
    Object.keys(gates).length > 0 ? `# A task is ticked only when each of these exits 0.
${yaml({ gates })}` : `# No gate was found. Until one is named here or detected, ticks are marked unverified.
${commented({ gates: { test: "make test" } })}`,
    unlessChosen("On a runner, this installs the dependencies. Once set here, it also runs on your machine.", {
      setup
    }),
    unlessChosen("The limits of one run. Cost is in US dollars.", {
      "max-iterations": 20,
      "max-time": "5h",
      "max-cost": 25
    })
  ];
  return `${sections.filter(Boolean).join("\n\n")}
`;
}

// src/cli/commands/init/steps-left.ts
function stepsLeft(config, gates) {
  const [secret, ...others] = secretsOf(config);
  const commands = Object.values(gates);
  const needsCommand = config.agent === "command" && !config["agent-command"];
  const steps = [
    ...needsCommand ? [`Set "agent-command" in ${CONFIG_PATH}.`] : [],
    secret ? `Add the agent's key: gh secret set ${secret}${others.length > 0 ? `
     (or ${others.join(", or ")})` : ""}` : `Install your agent and pass it its key in ${WORKFLOW_PATH}.`,
    `Create the label: gh label create ${shellWord(config.label)}`,
    'Under Settings > Actions > General, turn on\n     "Allow GitHub Actions to create and approve pull requests".',
    `Commit .github/, push it to the default branch, and label an issue "${config.label}".`
  ];
  return [
    commands.length > 0 ? `Gates: ${commands.join(", ")}` : `No gate was found. Name your test command in ${CONFIG_PATH}, or ticks are marked unverified.`,
    "",
    "To run on GitHub:",
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
    "",
    'To try it here first: ralph doctor, then ralph plan "YOUR IDEA", then ralph build'
  ].join("\n");
}

// src/cli/commands/init/toolchain.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2 } from "node:path";
function toolchainSteps(toolchains, root) {
  const version = (tool, files, fallback) => {
    const file = files.find((name) => existsSync2(join2(root, name)));
    return file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback };
  };
  const { packageManager } = parseManifest(decode(readIfFile(join2(root, "package.json")) ?? Buffer.alloc(0)));
  const node = {
    uses: "actions/setup-node@v6",
    with: { ...version("node", [".nvmrc", ".node-version"], "lts/*"), "package-manager-cache": false }
  };
  const java = {
    uses: "actions/setup-java@v5",
    with: { distribution: "temurin", ...version("java", [".java-version"], 21) }
  };
  const corepack = { run: "npm install --global --force corepack && corepack enable" };
  const steps = {
    npm: [node],
    pnpm: [node, packageManager ? corepack : { run: `npm install --global pnpm@${pnpmFor(root)}` }],
    yarn: packageManager ? [node, corepack] : [node],
    bun: [{ uses: "oven-sh/setup-bun@v2", with: { "no-cache": true } }],
    uv: [{ uses: "astral-sh/setup-uv@v7", with: { "enable-cache": false } }],
    python: [{ uses: "actions/setup-python@v6", with: version("python", [".python-version"], "3.x") }],
    go: [{ uses: "actions/setup-go@v6", with: { "go-version-file": "go.mod", cache: false } }],
    maven: [java],
    gradle: [java],
    cargo: [],
    make: []
  };
  return [...new Set(toolchains.flatMap((toolchain) => steps[toolchain]))];
}
function pnpmFor(root) {
  const lock = decode(readIfFile(join2(root, "pnpm-lock.yaml")) ?? Buffer.alloc(0));
  const version = Number(/^lockfileVersion: *['"]?([\d.]+)/m.exec(lock)?.[1] ?? 9);
  return version >= 7 ? 10 : version >= 6 ? 8 : version >= 5.4 ? 7 : 6;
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
  const existing = force ? void 0 : readConfigFile(join3(root, CONFIG_PATH), CONFIG_PATH);
  const config = resolveConfig([chosen]);
  const inUse = existing ? resolveConfig([existing]) : config;
  const project = detectProject(root);
  const steps = toolchainSteps(project.toolchains, root);
  const origin = await git.ask(["remote", "get-url", "origin"]);
  const parts = [
    [WORKFLOW_PATH, { [WORKFLOW_PATH]: workflowFile({ uses, steps, config: inUse, origin }) }],
    [CONFIG_PATH, { [CONFIG_PATH]: configFile(project, chosen.values) }]
  ];
  if (!uses) parts.push([ACTION_FOLDER, actionCopy(packageRoot, root)]);
  if (isNew) {
    await git.text(["init", "--quiet"]);
    terminal.say(`Created a git repository in ${root}`);
  }
  for (const part of parts) terminal.say(write(root, part, force));
  if (existing && Object.keys(chosen.values).length > 0)
    terminal.say(`So these flags had no effect: ${Object.keys(chosen.values).join(", ")}. Set them in ${CONFIG_PATH}.`);
  terminal.say(`
${stepsLeft(inUse, inUse.gates ?? project.gates)}`);
  return 0;
}
function write(root, [path, files], force) {
  const entries = Object.entries(files).map(([name, content]) => [join3(root, name), Buffer.from(content)]);
  if (entries.every(([file, content]) => readIfFile(file)?.equals(content))) return `Up to date: ${path}`;
  const exists = lstatSync(join3(root, path), { throwIfNoEntry: false }) !== void 0;
  if (exists && !force) return `Kept ${path}, which exists. Delete it, or add --force, to have it written anew.`;
  remove(join3(root, path));
  for (const [file, content] of entries) writeFile(file, content);
  return `${exists ? "Replaced" : "Wrote"} ${path}`;
}
export {
  init
};
