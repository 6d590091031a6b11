import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  PLACEHOLDER_ACTION,
  UNFORMATTED,
  actionCopy,
  actionlintAdvice,
  asConfig,
  configOnGitHub,
  describeLeftOut,
  hasOwnToken,
  hookAdvice,
  ignoreCopy,
  isNewer,
  jobOfStep,
  largeFileAdvice,
  neededKeys,
  propose,
  readOrigin,
  readRalphSteps,
  secretsOf,
  templateFor,
  unlinted,
  versionOfCopy,
  workflowFile
} from "./chunk-64VXOA2X.js";
import {
  detectProject
} from "./chunk-X7FGMUBX.js";
import {
  findRepository,
  readConfigFile
} from "./chunk-5YTEJ7WY.js";
import {
  Git,
  applyEdits,
  forEachAgent,
  readIfFile,
  remove,
  resolveConfig,
  writeFile
} from "./chunk-KHXPWY5H.js";
import {
  formatList
} from "./chunk-TXGMB7CK.js";
import {
  version
} from "./chunk-FEEECYUO.js";
import {
  flagLayer
} from "./chunk-PCJW6OEC.js";
import {
  decode,
  defaultsLayer,
  require_dist,
  rewrite,
  shellWord,
  unicodeEscape
} from "./chunk-YIUMGAY6.js";
import {
  PULL_REQUEST_SETTING
} from "./chunk-LM2TOR7O.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-G3JBRN7D.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  WORKFLOW_PATH
} from "./chunk-WENH6PSM.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-VRMN2HID.js";
import {
  oneLine,
  visible
} from "./chunk-FBRCTA4D.js";
import "./chunk-O3MSXTPJ.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import "./chunk-L53VILDR.js";
import {
  EXIT_CODES
} from "./chunk-EYTIUUPG.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/cli/commands/init.ts
import { join as join3 } from "node:path";

// src/cli/commands/init/config-file.ts
var import_yaml = __toESM(require_dist(), 1);

// src/cli/commands/init/services.ts
var SERVER = /docker[ -]compose|postgres|psql|mysql|mariadb|redis|mongo/;
function sharedServices({ services, steps }) {
  const started = steps.flatMap((step) => SERVER.exec("run" in step ? step.run : step.uses)?.[0] ?? []);
  return [.../* @__PURE__ */ new Set([...Object.keys(services), ...started])];
}
function servicePorts({ services }) {
  const published = Object.values(services).flatMap(
    (service) => [service?.ports ?? []].flat()
  );
  const ports = published.flatMap((port) => /(\d+):\d+(\/tcp)?$/.exec(String(port))?.[1] ?? []);
  return [...new Set(ports)].map((port) => `localhost:${port}`);
}

// src/cli/commands/init/config-file.ts
var TITLE = `# Ralph's configuration. "ralph build --help" lists the keys, and "ralph doctor" checks them.`;
var yaml = (values) => (0, import_yaml.stringify)(values, { lineWidth: 0 }).trimEnd();
var commented = (values) => yaml(values).replace(/^/gm, "# ");
function configFile({ gates, setup, isSetupDetected, canWaitForCi, runner }, flags, inherited = {}) {
  const chosen = { ...inherited, ...flags };
  const agent = "agent-command" in flags ? "command" : "agent" in inherited || "agent-command" in inherited ? void 0 : "claude";
  const given = { ...agent && { agent }, ...flags };
  const unlessChosen = (comment, values) => {
    const left = Object.entries(values).filter(([key, value]) => value !== void 0 && !(key in chosen));
    return left.length > 0 ? `# ${comment}
${commented(Object.fromEntries(left))}` : "";
  };
  const sections = [
    Object.keys(given).length > 0 && yaml(given),
    Object.keys(gates).length > 0 ? `# A task is ticked only when each of these exits 0.
${yaml({ gates: asConfig(gates) })}` : `# No gate was found. Until one is named here or detected, ticks are marked unverified.
${commented({ gates: { test: "make test" } })}`,
    isSetupDetected || "setup" in chosen ? unlessChosen("On a runner, this installs the dependencies. Once set here, it also runs on your machine.", {
      setup
    }) : `# This installs the dependencies, on a runner and on your machine.
${yaml({ setup })}`,
    !("parallel" in flags) && parallelSection(runner, "parallel" in inherited),
    sandboxSection(runner, chosen, "network" in flags),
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
  return `${TITLE}
${UNFORMATTED}${sections.filter(Boolean).join("\n\n")}
`;
}
function parallelSection(runner, isInherited) {
  const shared = formatList(sharedServices(runner));
  if (shared)
    return `# One task at a time, since tests that share your CI's services (${shared}) would disturb each other.
# To raise this, have them pick a database by RALPH_WORKER.
${yaml({ parallel: 1 })}`;
  return isInherited ? "" : `# Tasks that do not depend on each other run side by side, this many at once.
${yaml({ parallel: 3 })}`;
}
function sandboxSection(runner, chosen, isNetworkGiven) {
  if ((chosen.isolation ?? "strict") !== "strict") return "";
  const ports = isNetworkGiven ? [] : servicePorts(runner);
  const lines = [
    !("isolation" in chosen) && yaml({ isolation: "strict" }),
    // A list here replaces the inherited one.
    ports.length > 0 && yaml({ network: [...new Set([chosen.network ?? [], ports].flat())] }),
    ports.length === 0 && !("network" in chosen) && '# network: [example.com, "*.example.com", localhost:5432]'
  ].filter(Boolean);
  const comment = '# The agent never holds its key, and reaches only package registries and what "network" lists.';
  return lines.length > 0 ? [comment, ...lines].join("\n") : "";
}

// src/cli/commands/init/files.ts
import { lstatSync } from "node:fs";
import { join } from "node:path";
function writePart(root, [path, files], force) {
  const entries = Object.entries(files).map(([name, content]) => [join(root, name), Buffer.from(content)]);
  if (entries.every(([file, content]) => readIfFile(file)?.equals(content))) return `Up to date: ${path}`;
  const exists = lstatSync(join(root, path), { throwIfNoEntry: false }) !== void 0;
  if (exists && !force)
    return `Kept ${path}, which exists. ${path === CONFIG_PATH ? "" : "--upgrade brings it up to date. "}--force writes it anew.`;
  remove(join(root, path));
  for (const [file, content] of entries) writeFile(file, content);
  return `${exists ? "Replaced" : "Wrote"} ${path}`;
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

// src/cli/ask.ts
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

// src/cli/commands/init/secrets.ts
async function secretsToStore(settings, keys, steps, context) {
  let stored;
  try {
    stored = keys.length > 0 ? await settings.secretNames("write") : [];
  } catch (error) {
    const fault = `Could not see which secrets there are, so none is stored.
  ${messageOf(error)}`;
    return { changes: [], isLeft: true, fault };
  }
  const missing = keys.filter(({ choices }) => !choices.some(({ secret }) => stored.includes(secret)));
  if (missing.length > 0 && steps.some(({ environment }) => environment)) {
    const commands = missing.map(({ choices }) => `gh secret set ${choices[0]?.secret} --env NAME`);
    return {
      changes: [],
      note: ["No key is stored, since it belongs in the job's environment:", ...commands].join("\n  ")
    };
  }
  const changes = [];
  for (const key of missing) changes.push(await storing(key, settings, context));
  const unset = missing.filter((_, index) => !changes[index]);
  const why = ({ agent, choices }) => `No key for ${agent} is stored, since ${choices.map(({ variable }) => variable).join(" or ")} is not set here.`;
  return {
    changes: changes.flatMap((change) => change ?? []),
    isLeft: unset.length > 0,
    note: unset.map(why).join("\n")
  };
}
async function storing({ choices }, settings, { env, terminal }) {
  const given = choices.find(({ variable }) => env[variable]?.trim());
  if (given) {
    const { secret, variable } = given;
    const text = `store the secret ${secret}, from ${secret === variable ? "the variable of that name" : variable} here`;
    return { chore: "secret", text, make: () => settings.storeSecret(secret, `${env[variable]}`.trim()) };
  }
  for (const { secret } of terminal.isInteractive ? choices : []) {
    const value = await ask(terminal, `The secret ${secret} to store (not shown; Enter skips it): `, true);
    if (value)
      return { chore: "secret", text: `store the secret ${secret}`, make: () => settings.storeSecret(secret, value) };
  }
  return void 0;
}

// src/cli/commands/init/steps-left.ts
var CHORES = ["secret", "label", "setting"];
function stepsLeft(config, gates, waitsForCi, chores) {
  const ifLeft = (chore, ...texts) => chores.includes(chore) ? texts : [];
  const [secret, ...others] = secretsOf(config);
  const commands = Object.values(gates).map((gate) => oneLine(typeof gate === "string" ? gate : gate.run, 110));
  const needsCommand = config.agent === "command" && !config["agent-command"];
  const steps = [
    ...needsCommand ? [`Set "agent-command" in ${CONFIG_PATH}.`] : [],
    ...secret ? ifLeft(
      "secret",
      `Add the agent's key: gh secret set ${secret}${others.length > 0 ? `
     (or ${others.join(", or ")})` : ""}`
    ) : [`Install your agent and pass it its key in ${WORKFLOW_PATH}.`],
    ...forEachAgent(config).slice(1).flatMap((own) => secretsOf(own).slice(0, 1)).flatMap((name) => ifLeft("secret", `Add the reviewer's key: gh secret set ${name}`)),
    ...ifLeft("label", `Create the label: gh label create ${shellWord(config.label)}`),
    ...ifLeft("setting", `Under Settings > Actions > General, turn on
     ${PULL_REQUEST_SETTING}.`),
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
    ...chores === CHORES ? ['"ralph init --github" sees to the key, the label and the setting.'] : [],
    "",
    'To try it here first: ralph doctor, then ralph plan "YOUR IDEA", then ralph build'
  ].join("\n");
}

// src/cli/commands/init/github.ts
async function setUpGitHub(settings, config, steps, context) {
  const { terminal } = context;
  try {
    const { changes, ...known } = await findChanges(settings, config, steps, context);
    const isDeclined = changes.length > 0 && terminal.isInteractive && !/^(y|yes|)$/i.test(await ask(terminal, "Go on? [Y/n] "));
    const undone = isDeclined ? changes : await make(changes, terminal);
    const hasFailed = !isDeclined && undone.length > 0;
    return {
      left: [...known.left, ...undone.map(({ chore }) => chore)],
      exitCode: hasFailed ? EXIT_CODES.error : known.exitCode
    };
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    terminal.say(`Nothing was changed on ${settings.name}.`);
    return { left: CHORES, exitCode: EXIT_CODES.stopped };
  }
}
async function findChanges(settings, config, steps, context) {
  const { terminal } = context;
  const [hasLabel, mayOpenPulls, secrets] = await Promise.all([
    settings.hasLabel(config.label).catch(() => false),
    hasOwnToken(steps) || settings.mayActionsOpenPulls().catch(() => false),
    secretsToStore(settings, neededKeys(config, steps), steps, context)
  ]);
  const changes = [
    !hasLabel && {
      chore: "label",
      text: `create the label "${config.label}"`,
      make: () => settings.createLabel(config.label)
    },
    ...secrets.changes,
    !mayOpenPulls && {
      chore: "setting",
      text: `turn on ${PULL_REQUEST_SETTING}`,
      make: () => settings.letActionsOpenPulls()
    }
  ].filter(Boolean);
  if (changes.length === 0) terminal.say(`
There is nothing to change on ${settings.name}.`);
  else terminal.say(`
On ${settings.name}, this will:${changes.map(({ text }) => `
  - ${text}`).join("")}`);
  if (secrets.note) terminal.say(secrets.note);
  if (secrets.fault) terminal.complain(secrets.fault);
  return { changes, left: secrets.isLeft ? ["secret"] : [], exitCode: secrets.fault ? EXIT_CODES.error : 0 };
}
async function make(changes, terminal) {
  const refused = [];
  for (const change of changes) {
    try {
      await change.make();
      terminal.say(`Done: ${change.text}`);
    } catch (error) {
      terminal.complain(`Could not ${change.text}.
  ${messageOf(error)}`);
      refused.push(change);
    }
  }
  return refused;
}

// src/cli/commands/init/upgrade.ts
import { join as join2 } from "node:path";

// src/cli/workflow/upgrade.ts
var import_yaml5 = __toESM(require_dist(), 1);

// src/cli/workflow/events.ts
var RUNS_ANYWAY = /always\(|cancelled\(|![\s(]*(failure|success)\(/i;
function mayAddEvents(workflow, changes) {
  const { jobs, env, concurrency } = workflow;
  const route = jobOfStep(workflow, "route");
  if (concurrency || /\bsecrets\b/.test(JSON.stringify(env ?? {}))) return false;
  const isRouteCurrent = changes.every(({ path, edit }) => edit || !`jobs.${route}.if`.startsWith(path.join(".")));
  const followsAnother = (job) => Boolean(job?.needs) && !RUNS_ANYWAY.test(`${job?.if}`);
  return Object.entries(jobs ?? {}).every(
    ([name, job]) => name === route && isRouteCurrent || isReviewJob(job) || followsAnother(job)
  );
}
function isReviewJob(job) {
  return JSON.stringify(job ?? null).includes("/ralph.yml/dispatches");
}
function isAboutEvents({ path: [key, name, ...deeper] }) {
  return key === "on" ? name !== "workflow_dispatch" : key === "jobs" && deeper.length === 0;
}

// src/cli/workflow/fit.ts
var import_yaml2 = __toESM(require_dist(), 1);
var PLAIN_SHELL = "\n    defaults:\n      run: { shell: bash, working-directory: . }";
function fitTemplate(template, workflow) {
  return withJobNames(fitReviewJob(fitEvents(template, workflow), workflow), workflow);
}
function withJobNames(template, workflow) {
  return template.replace(/^ {2}(route|loop):$/gm, (_, step) => `  ${jobOfStep(workflow, step)}:`);
}
function fitEvents(template, { on }) {
  return template.replace(/^ {2}(pull_request\w*):\n {4}types: \[(.*)\]\n/gm, (lines, event, types) => {
    if (on?.[event] === void 0 || on[event]?.types) return lines;
    return event === "pull_request" ? lines.replace(types, `opened, synchronize, reopened, ${types}`) : "";
  });
}
function fitReviewJob(template, workflow) {
  const jobs = workflow.jobs ?? {};
  const runner = (0, import_yaml2.stringify)(jobs[jobOfStep(workflow, "route")]?.["runs-on"] ?? "ubuntu-latest", {
    collectionStyle: "flow",
    lineWidth: 0
  });
  const name = Object.keys(jobs).find((one) => isReviewJob(jobs[one])) ?? ("review" in jobs ? "ralph-review" : "review");
  return template.replace(
    /^ {2}review:([\s\S]*?runs-on: ).*/m,
    (_, between) => `  ${name}:${between}${runner.trim()}${workflow.defaults ? PLAIN_SHELL : ""}`
  );
}

// src/cli/workflow/merge.ts
var import_yaml4 = __toESM(require_dist(), 1);
import { isDeepStrictEqual } from "node:util";

// src/cli/workflow/outline.ts
var import_yaml3 = __toESM(require_dist(), 1);
import { basename } from "node:path";
function outlineOf(text) {
  const document = (0, import_yaml3.parseDocument)(text);
  const lineStart = (offset) => text.lastIndexOf("\n", offset - 1) + 1;
  const lineEnd = (offset) => text.indexOf("\n", offset - 1) + 1 || text.length;
  const columnOf = (node) => (node.range?.[0] ?? 0) - lineStart(node.range?.[0] ?? 0);
  const entry = (name, first, node) => {
    const start = lineStart(first.range?.[0] ?? 0);
    const above = start - (/(?<=\n)(?:[ \t]*(?:#.*)?\r?\n)*$/.exec(text.slice(0, start))?.[0].length ?? 0);
    const end = lineEnd(endOf(node) ?? endOf(first) ?? 0);
    return {
      name,
      value: (0, import_yaml3.isNode)(node) ? node.toJS(document) : null,
      start,
      above,
      end,
      column: text.slice(start).search(/\S/),
      entries: entriesOf(node, name),
      list: listOf(node, end)
    };
  };
  const listOf = (node, end) => {
    if (!(0, import_yaml3.isSeq)(node) || node.anchor || node.items.length === 0) return void 0;
    return node.flow ? { end: endOf(node.items.at(-1)) ?? 0, column: void 0 } : { end, column: columnOf(node) };
  };
  const entriesOf = (node, parent) => {
    if ((0, import_yaml3.isMap)(node) && !node.flow && !node.anchor)
      return node.items.flatMap(({ key, value }) => (0, import_yaml3.isScalar)(key) ? entry(String(key.value), key, value) : []);
    if (!(0, import_yaml3.isSeq)(node) || node.flow || node.anchor || parent !== "steps") return void 0;
    return node.items.flatMap(
      (step) => (0, import_yaml3.isNode)(step) ? { ...entry(nameOfStep(step.toJS(document)), step, step), column: columnOf(node) } : []
    );
  };
  return entriesOf(document.contents, "") ?? [];
}
function endOf(node) {
  if ((0, import_yaml3.isPair)(node)) return endOf(node.value) ?? endOf(node.key);
  if (((0, import_yaml3.isMap)(node) || (0, import_yaml3.isSeq)(node)) && !node.flow) return endOf(node.items.at(-1));
  const [start, end] = (0, import_yaml3.isNode)(node) && node.range || [];
  return start === end ? void 0 : end;
}
function nameOfStep(step) {
  if (step?.with?.step) return `the step "${step.with.step}"`;
  const path = step?.with?.path ? ` (${basename(String(step.with.path))})` : "";
  return `the step ${step?.uses?.split("@")[0] ?? step?.run}${path}`;
}

// src/cli/workflow/merge.ts
function changesBetween(older, newer, workflow) {
  const linesOf = ({ end, column }, from, to = 0) => newer.slice(from, end).replace(new RegExp(`^ {${column}}(?=.)`, "gm"), " ".repeat(to));
  const compare = (path, before, after, own) => after.flatMap((wanted, index) => {
    const [old, present] = [before, own].map((entries) => entries.find(({ name }) => name === wanted.name));
    if ([old, present].some((entry) => entry && isSame(entry.value, wanted.value))) return [];
    const inner = [...path, wanted.name];
    const change = (edit) => [{ path: inner, lines: linesOf(wanted, wanted.start), edit }];
    if (!present) {
      const earlier = after.slice(0, index).flatMap(({ name }) => own.findLast((entry) => entry.name === name) ?? []);
      const neighbour = earlier.at(-1) ?? own.at(-1);
      if (old || !neighbour) return change();
      const end2 = endWithComments(workflow, neighbour);
      return change({ from: end2, to: end2, text: linesOf(wanted, wanted.above, neighbour.column) });
    }
    if (!old && (typeof wanted.value !== "object" || ["jobs", "steps"].includes(`${path.at(-1)}`))) return [];
    if (wanted.entries && present.entries) return compare(inner, old?.entries ?? [], wanted.entries, present.entries);
    const { start, end, column, value, list } = present;
    if (list && Array.isArray(wanted.value) && !wanted.entries) {
      const known = [value, old?.value].flat();
      const items = wanted.value.filter((item) => !known.includes(item));
      return items.length > 0 ? change(appending(list, items)) : [];
    }
    if (!old || !isSame(old.value, value)) return change();
    const comments = commentsIn(workflow, present).filter((one) => !commentsIn(older, old).includes(one));
    const text = linesOf(wanted, wanted.start, column).replace(/.*/, (line) => [line, ...comments].join(" "));
    return change({ from: start, to: end, text });
  });
  return compare([], outlineOf(older), outlineOf(newer), outlineOf(workflow));
}
function edited(workflow, edits) {
  const newline = workflow.includes("\r\n") ? "\r\n" : "\n";
  return applyEdits(
    workflow,
    edits.map((edit) => ({ ...edit, text: edit.text.replace(/\r?\n/g, newline) }))
  );
}
function keepsTheRest(workflow, merged, made) {
  const valuesOf = (entries, above = []) => entries.flatMap(({ name, value, entries: inner }) => {
    const path = [...above, name];
    if (made.some((change) => isDeepStrictEqual(change.path, path))) return [];
    return inner ? valuesOf(inner, path) : JSON.stringify([path, value]);
  });
  try {
    (0, import_yaml4.parse)(merged, { logLevel: "error" });
  } catch {
    return false;
  }
  return isDeepStrictEqual(valuesOf(outlineOf(workflow)), valuesOf(outlineOf(merged)));
}
function appending({ end, column }, items) {
  const texts = items.map((item) => column === void 0 ? `, ${item}` : `${" ".repeat(column)}- ${item}
`);
  return { from: end, to: end, text: texts.join("") };
}
function commentsIn(text, { start, end }) {
  return [...new import_yaml4.Lexer().lex(text.slice(start, end))].filter((token) => token.startsWith("#")).map((one) => one.trim());
}
function endWithComments(text, { end, column }) {
  return end + (new RegExp(`^(?: {${column + 1},}#.*\\r?\\n)*`).exec(text.slice(end))?.[0].length ?? 0);
}
function isSame(one, other) {
  const words = (value) => typeof value === "string" ? value.trim().split(/\s+/) : value;
  return isDeepStrictEqual(words(one), words(other));
}

// src/cli/workflow/version-1.yml
var version_1_default = "name: Ralph\n\non:\n  issues:\n    types: [labeled]\n  issue_comment:\n    types: [created]\n  schedule:\n    - cron: 23 2 * * * # the nightly run\n  workflow_dispatch:\n    inputs:\n      pr:\n        description: The pull request to continue. Leave it empty to start the nightly run now.\n      request:\n        description: Set by the App. Leave it empty.\n\npermissions: {}\n\njobs:\n  route:\n    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels and comments.\n    if: >-\n      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||\n      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' || contains(github.event.comment.body, '/r')))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n    outputs:\n      prs: ${{ steps.route.outputs.prs }}\n    steps:\n      - id: route\n        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: route\n          pr: ${{ inputs.pr }}\n\n  loop:\n    needs: route\n    if: needs.route.outputs.prs != '[]'\n    runs-on: ubuntu-latest\n    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    strategy:\n      fail-fast: false\n      max-parallel: 3\n      matrix:\n        pr: ${{ fromJSON(needs.route.outputs.prs) }}\n    concurrency:\n      group: ralph-${{ matrix.pr }}\n    # If your tests need a database, add `services:` and `env:` here, as in your CI.\n    steps:\n      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          persist-credentials: false\n      # Set up your toolchain here, as in your CI.\n      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: loop\n          pr: ${{ matrix.pr }}\n          request: ${{ inputs.request }}\n        env:\n          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.\n          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]\n          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]\n# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in both of\n# Ralph's steps:\n#   token: ${{ secrets.RALPH_TOKEN }}\n";

// src/cli/workflow/upgrade.ts
var RELEASED = [version_1_default];
var UNFORMATTED2 = "# prettier-ignore\n";
var VERSION = /^# Ralph's workflow, version (\d+)\b.*\r?\n/m;
function upgradeWorkflow(workflow, template) {
  const older = RELEASED[Number(VERSION.exec(workflow)?.[1] ?? 1) - 1];
  if (!older) return { text: workflow, made: [], left: [] };
  const text = workflow.endsWith("\n") ? workflow : `${workflow}
`;
  const own = (0, import_yaml5.parse)(text) ?? {};
  const changes = changesBetween(withJobNames(older, own), fitTemplate(template, own), text);
  const addsEvents = mayAddEvents(own, changes);
  const pinsActions = /uses: *\S+@[\da-f]{40}\b/.test(text);
  const isSafe = (change) => change.edit !== void 0 && (addsEvents || !isAboutEvents(change)) && !(pinsActions && change.lines.includes("uses:"));
  const [made, left] = [changes.filter(isSafe), changes.filter((change) => !isSafe(change))];
  const merged = edited(
    text,
    made.flatMap(({ edit }) => edit ?? [])
  );
  const result = withHeader(merged, [left.length === 0 && versionLine(template), made.length > 0 && UNFORMATTED2]);
  return keepsTheRest(text, result, made) ? { text: result, made, left } : { text: workflow, made: [], left: changes };
}
function versionLine(template) {
  return `${VERSION.exec(template)?.[0]}`;
}
function withHeader(workflow, wanted) {
  const text = wanted.some((line) => line && VERSION.test(line)) ? workflow.replace(VERSION, "") : workflow;
  const comments = /^(?:[#%].*\r?\n|\r?\n)*/.exec(text)?.[0] ?? "";
  const lines = wanted.filter((line) => line && !comments.includes(line.trim())).join("");
  const end = comments.replace(/# prettier-ignore\s*$/, "").length;
  const start = lines && !text.startsWith("---", comments.length) ? "---\n" : "";
  return edited(text, [{ from: end, to: end, text: lines + start }]);
}

// src/cli/commands/init/new-keys.ts
function newKeys(layers, steps) {
  const values = Object.assign({}, ...layers.map((layer) => layer.values));
  const services = Object.assign({}, ...steps.map((step) => step.services));
  const [shared, ports] = [formatList(Object.keys(services)), servicePorts({ services }).join(", ")];
  const keys = [
    ["isolation", "strict", "the agent never holds its key, and reaches only what you list"],
    ["network", ports && `[${ports}]`, `so that "strict" reaches ${shared}`],
    [
      "parallel",
      "3",
      shared ? `only if tests that share ${shared} pick a database by RALPH_WORKER` : "tasks that do not depend on each other run side by side"
    ],
    ["max-monthly-cost", "200", "one cap in US dollars for all pull requests"],
    ["wait-for-checks", "30m", "a pull request is done only once your CI has passed"],
    ["cleanup", "true", "finished work loses its .ralph/ folder"],
    ["reviewers", "[LOGIN]", "who is asked once a pull request is ready"],
    ["review-agent", values.agent === "codex" ? "claude" : "codex", "another vendor's agent reviews the work"],
    ["sign-commits", "true", "GitHub signs each commit"]
  ];
  const lines = keys.filter(([key, value]) => value && (key === "isolation" ? values[key] !== "strict" : !(key in values))).map(([key, value, why]) => `${key}: ${value} # ${why}`);
  return lines.length > 0 ? [`${CONFIG_PATH} was not changed. These keys are worth a look:`, ...lines].join("\n  ") : "";
}

// src/cli/commands/init/upgrade.ts
function upgrade(options) {
  const { root, uses, layers } = options;
  const steps = readRalphSteps(root) ?? [];
  const actions = [...new Set(steps.map((step) => String(step.uses)))];
  if (actions.length === 0 && (uses || !versionOfCopy(root)))
    throw new InputError(`There is nothing to upgrade: no step in ${WORKFLOW_PATH} uses Ralph. Run "ralph init".`);
  const published = actions.filter((action) => !action.startsWith("./"));
  const sections = [
    uses ? `The workflow now uses ${uses}.` : upgradeCopy(options, actions),
    uses && versionOfCopy(root) && `${ACTION_FOLDER}, and the checkout of it in the route job, can be deleted.`,
    !uses && published.length > 0 && `The workflow uses ${published.join(" and ")}. If that is older than ${version}, add --uses with a newer ref.`,
    upgradeWorkflowFile(options, actions),
    actionlintAdvice(root),
    newKeys(layers, steps),
    'Commit what "git diff" shows, if anything, and push it to the default branch.'
  ];
  return sections.filter(Boolean).join("\n\n");
}
function upgradeCopy({ root, packageRoot, force }, actions) {
  const copied = versionOfCopy(root);
  if (!copied && !actions.includes(`./${ACTION_FOLDER}`)) return "";
  if (copied && isNewer(copied, version) && !force)
    throw new InputError(
      `${ACTION_FOLDER} is ${copied}, which is newer than this CLI, ${version}. Install the newer CLI, or add --force to go back.`
    );
  const stale = Object.entries(actionCopy(packageRoot, root)).filter(
    ([path, text]) => readIfFile(join2(root, path))?.toString() !== text
  );
  for (const [path, text] of stale) writeFile(join2(root, path), text);
  return stale.length > 0 ? `Replaced ${ACTION_FOLDER}: ${copied ?? "it was missing"}, now ${version}` : `Up to date: ${ACTION_FOLDER}`;
}
function upgradeWorkflowFile({ root, origin, uses }, actions) {
  const path = join2(root, WORKFLOW_PATH);
  const bytes = readIfFile(path);
  if (!bytes) return `There is no ${WORKFLOW_PATH}. If yours has another name, compare it with the README's.`;
  const before = decode(bytes);
  const renamed = before.replace(
    /(?<=\buses: *['"]?)[^\s'",}]+/g,
    (name) => uses && actions.includes(name) ? uses : name
  );
  const { text, made, left } = upgradeWorkflow(renamed, templateFor(origin));
  if (text !== before) writeFile(path, rewrite(bytes, unlinted(root, text), unicodeEscape));
  const action = uses ?? actions[0] ?? `./${ACTION_FOLDER}`;
  const placeOf = (keys) => keys.join(" > ");
  const byHand = ({ path: keys, lines }) => `

${keys.length > 1 ? `Under ${placeOf(keys.slice(0, -1))}` : "At the top level"}:
${lines.replaceAll(PLACEHOLDER_ACTION, action).trimEnd().replace(/^(?=.)/gm, "    ")}`;
  return [
    text !== before && [`Updated ${WORKFLOW_PATH}`, ...made.map((change) => placeOf(change.path))].join("\n  "),
    text === before && left.length === 0 && `Up to date: ${WORKFLOW_PATH}`,
    left.length > 0 && `${WORKFLOW_PATH} works as it is, but your own changes keep these lines from being merged.
Add them by hand, new events last, and only once no other job would start on them,
and the top level has no secret and no concurrency group.${left.map(byHand).join("")}`,
    left.length > 0 && `Once you have what you want of them, put this line at the top, and they are not shown again:
    ${versionLine(templateFor(origin)).trim()}`
  ].filter(Boolean).join("\n\n");
}

// src/cli/commands/init.ts
async function init(flags, context) {
  const { cwd, env, environments, packageRoot, terminal } = context;
  const { uses, force = false } = flags;
  const chosen = flagLayer(flags);
  refuseBadFlags(flags, chosen);
  const git = new Git(cwd, environments.project);
  const isNew = (await git.run(["rev-parse", "--git-dir"])).stderr.includes("not a git repository");
  const root = isNew ? cwd : (await findRepository(cwd, environments.project)).root;
  const origin = await readOrigin(root, environments.project);
  const remote = flags.github ? await (await import("./connect-MR5LVHNJ.js")).connect(origin, root, context) : void 0;
  if (remote?.warning) terminal.say(remote.warning);
  const defaults = defaultsLayer(remote?.defaults ?? env.RALPH_DEFAULTS);
  const existing = force && !flags.upgrade ? void 0 : readConfigFile(join3(root, CONFIG_PATH), CONFIG_PATH);
  const layers = [defaults, existing ?? chosen];
  const config = resolveConfig(layers);
  const onGitHub = async () => {
    if (!remote) return { left: CHORES, exitCode: 0 };
    const steps = readRalphSteps(root) ?? [];
    return setUpGitHub(remote.settings, configOnGitHub(layers, steps), steps, context);
  };
  if (flags.upgrade) {
    terminal.say(upgrade({ root, packageRoot, origin, uses, force, layers }));
    return (await onGitHub()).exitCode;
  }
  if (isNew) {
    await git.text(["init", "--quiet"]);
    terminal.say(`Created a git repository in ${root}`);
  }
  const { gates, waitsForCi } = writeFiles({ root, origin, defaults, existing, chosen, config }, flags, context);
  const { left, exitCode } = await onGitHub();
  terminal.say(`
${stepsLeft(config, gates, waitsForCi, left)}`);
  return exitCode;
}
function refuseBadFlags({ uses, upgrade: upgrade2 }, chosen) {
  if (uses !== void 0 && !/^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/.test(uses))
    throw new InputError(`--uses cannot be "${uses}". Write it as OWNER/REPO@REF, like acme/ralph@v1.`);
  resolveConfig([chosen]);
  const [key] = Object.keys(chosen.values);
  if (upgrade2 && key)
    throw new InputError(
      `--upgrade never changes the configuration. Leave --${key} out, and set it in ${CONFIG_PATH}.`
    );
}
function writeFiles({ root, origin, defaults, existing, chosen, config }, { uses, force = false }, { packageRoot, terminal }) {
  const proposal = propose(root);
  const parts = [
    [WORKFLOW_PATH, { [WORKFLOW_PATH]: unlinted(root, workflowFile({ uses, ...proposal.runner, config, origin })) }],
    [CONFIG_PATH, { [CONFIG_PATH]: unlinted(root, configFile(proposal, chosen.values, defaults.values)) }]
  ];
  if (!uses) parts.push([ACTION_FOLDER, actionCopy(packageRoot, root)]);
  for (const part of parts) terminal.say(writePart(root, part, force));
  for (const line of uses ? [] : [ignoreCopy(root), largeFileAdvice(root)]) if (line) terminal.say(line);
  if (existing && Object.keys(chosen.values).length > 0)
    terminal.say(`So these flags had no effect: ${Object.keys(chosen.values).join(", ")}. Set them in ${CONFIG_PATH}.`);
  const found = fromCi(proposal.ci);
  if (found) terminal.say(`
${found}`);
  if (existing && proposal.ci.used.length > 0)
    terminal.say(`"ralph doctor" shows which of your CI's checks ${CONFIG_PATH} lacks.`);
  const proposed = Object.keys(proposal.gates).length > 0 ? asConfig(proposal.gates) : config.gates ?? {};
  const gates = existing ? config.gates ?? detectProject(root).gates : proposed;
  if (!existing && !proposal.isSetupDetected && !config.setup)
    terminal.say(`
Setup, which also runs on your machine:
${visible(`${proposal.setup}`).replace(/^/gm, "  ")}`);
  for (const advice of [...hookAdvice(root, gates), actionlintAdvice(root)]) if (advice) terminal.say(`
${advice}`);
  return { gates, waitsForCi: !existing && proposal.canWaitForCi };
}
export {
  init
};
