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
  parseRalphWorkflow,
  propose,
  readOrigin,
  readRalphSteps,
  secretsOf,
  templateFor,
  unlinted,
  versionOfCopy,
  workflowFile
} from "./chunk-3FQVO5HK.js";
import {
  Interrupted,
  ask
} from "./chunk-JNRUWM6N.js";
import {
  readConfigFile
} from "./chunk-6D7WLAIS.js";
import {
  Git,
  detectProject,
  findRepository,
  forEachAgent,
  inTemporaryFolder,
  readIfFile,
  remove,
  resolveConfig,
  writeFile
} from "./chunk-6G2S3E3K.js";
import "./chunk-J45XX5AI.js";
import {
  version
} from "./chunk-FEEECYUO.js";
import {
  flagLayer
} from "./chunk-CIYOP24S.js";
import {
  decode,
  defaultsLayer,
  require_dist,
  require_shell_quote,
  rewrite,
  unicodeEscape
} from "./chunk-H75OQW4I.js";
import {
  oneLine,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  PULL_REQUEST_SETTING
} from "./chunk-K7WJSABA.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import "./chunk-HDSK7OVP.js";
import {
  formatList
} from "./chunk-JFZY25IC.js";
import "./chunk-PASCKUO6.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  EXIT_CODES,
  WORKFLOW_PATH
} from "./chunk-X6GGEPHJ.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import "./chunk-6EYLXTEI.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/cli/commands/init.ts
import { join as join4 } from "node:path";

// src/setup/init/secrets.ts
async function secretsToStore(settings, keys, steps, person) {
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
  for (const key of missing) changes.push(await storing(key, settings, person));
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

// src/setup/init/steps-left.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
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
    ...ifLeft("label", `Create the label: gh label create ${(0, import_shell_quote.quote)([config.label])}`),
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

// src/setup/init/github.ts
async function setUpGitHub(settings, config, steps, person) {
  const { terminal } = person;
  try {
    const { changes, ...known } = await findChanges(settings, config, steps, person);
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
async function findChanges(settings, config, steps, person) {
  const { terminal } = person;
  const [hasLabel, mayOpenPulls, secrets] = await Promise.all([
    settings.hasLabel(config.label).catch(() => false),
    hasOwnToken(steps) || settings.mayActionsOpenPulls().catch(() => false),
    secretsToStore(settings, neededKeys(config, steps), steps, person)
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

// src/setup/init/upgrade.ts
import { join as join2 } from "node:path";

// src/setup/workflow/upgrade.ts
var import_yaml4 = __toESM(require_dist(), 1);

// src/setup/workflow/changes.ts
var import_yaml = __toESM(require_dist(), 1);
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
var STYLE = { lineWidth: 120, flowCollectionPadding: false };
function changesBetween(older, newer, own, above = []) {
  const wanted = entriesOf(newer);
  return wanted.flatMap((entry, index) => {
    const old = entriesOf(older).find(({ name }) => name === entry.name);
    const present = entriesOf(own).find(({ name }) => name === entry.name);
    if (isSame(old, entry) || isSame(present, entry)) return [];
    const path = [...above, entry.name];
    const change = (apply) => [{ path, lines: linesOf(entry, newer), apply }];
    if (!present) return old ? change() : change(() => insert(entry, wanted.slice(0, index), own));
    if (!old && (!(0, import_yaml.isCollection)(entry.node) || (0, import_yaml.isSeq)(own) || above.at(-1) === "jobs")) return [];
    if ((0, import_yaml.isNode)(present.node) && present.node.anchor) return change();
    if (hasEntries(entry) && hasEntries(present)) return changesBetween(old?.node, entry.node, present.node, path);
    if ((0, import_yaml.isSeq)(entry.node) && (0, import_yaml.isSeq)(present.node)) {
      const list = present.node;
      const known = [valueIn(present), valueIn(old)].flat();
      const added = entry.node.items.filter((item) => (0, import_yaml.isNode)(item) && !known.includes(item.toJSON()));
      return added.length > 0 ? change(() => list.items.push(...added)) : [];
    }
    return isSame(old, present) ? change(() => replace(present, entry)) : change();
  });
}
function hasEntries({ name, node }) {
  return name === "steps" ? (0, import_yaml.isSeq)(node) : (0, import_yaml.isMap)(node);
}
function entriesOf(node) {
  if ((0, import_yaml.isMap)(node)) return node.items.map((item) => ({ name: String(item.key), item, node: item.value }));
  return (0, import_yaml.isSeq)(node) ? node.items.map((item) => ({ name: nameOfStep(item), item, node: item })) : [];
}
function nameOfStep(node) {
  const step = (0, import_yaml.isMap)(node) ? node.toJSON() : {};
  if (step.with?.step) return `the step "${step.with.step}"`;
  const path = step.with?.path ? ` (${basename(String(step.with.path))})` : "";
  return `the step ${step.uses?.split("@")[0] ?? step.run}${path}`;
}
function insert({ item }, before, into) {
  const names = entriesOf(into).map(({ name }) => name);
  const neighbour = before.findLast(({ name }) => names.includes(name));
  into.items.splice(neighbour ? names.lastIndexOf(neighbour.name) + 1 : names.length, 0, item);
}
function replace(present, { node }) {
  if ((0, import_yaml.isNode)(node) && (0, import_yaml.isNode)(present.node)) node.comment = present.node.comment ?? node.comment;
  present.item.value = node;
}
function linesOf({ item }, parent) {
  const alone = (0, import_yaml.isSeq)(parent) ? new import_yaml.YAMLSeq() : new import_yaml.YAMLMap();
  alone.items.push(item);
  return new import_yaml.Document(alone).toString(STYLE).trimStart();
}
function valueIn(entry) {
  return (0, import_yaml.isNode)(entry?.node) ? entry.node.toJSON() : void 0;
}
function isSame(one, other) {
  const words = (value) => typeof value === "string" ? value.trim().split(/\s+/) : value;
  return one !== void 0 && isDeepStrictEqual(words(valueIn(one)), words(valueIn(other)));
}

// src/setup/workflow/events.ts
var RUNS_ANYWAY = /always\(|cancelled\(|![\s(]*(failure|success)\(/i;
function mayAddEvents(workflow, changes) {
  const { jobs, env, concurrency } = workflow;
  const route = jobOfStep(workflow, "route");
  if (concurrency || /\bsecrets\b/.test(JSON.stringify(env ?? {}))) return false;
  const isRouteCurrent = changes.every(({ path, apply }) => apply || !`jobs.${route}.if`.startsWith(path.join(".")));
  const followsAnother = (job) => Boolean(job.needs) && !RUNS_ANYWAY.test(`${job.if}`);
  return Object.entries(jobs).every(
    ([name, job]) => name === route && isRouteCurrent || isReviewJob(job) || followsAnother(job)
  );
}
function isReviewJob(job) {
  return JSON.stringify(job).includes("/ralph.yml/dispatches");
}
function isAboutEvents({ path: [key, name, ...deeper] }) {
  return key === "on" ? name !== "workflow_dispatch" : key === "jobs" && deeper.length === 0;
}

// src/setup/workflow/fit.ts
var import_yaml2 = __toESM(require_dist(), 1);
var PLAIN_SHELL = "\n    defaults:\n      run:\n        shell: bash\n        working-directory: .";
function fitTemplate(template, workflow) {
  return withJobNames(fitReviewJob(fitEvents(template, workflow), workflow), workflow);
}
function withJobNames(template, workflow) {
  return template.replace(/^ {2}(route|loop):$/gm, (_, step) => `  ${jobOfStep(workflow, step)}:`);
}
function fitEvents(template, { on }) {
  return template.replace(/^ {2}(pull_request\w*):\n {4}types: \[(.*)\]\n/gm, (lines, event, types) => {
    if (on[event] === void 0 || on[event]?.types) return lines;
    return event === "pull_request" ? lines.replace(types, `opened, synchronize, reopened, ${types}`) : "";
  });
}
function fitReviewJob(template, workflow) {
  const { jobs } = workflow;
  const runner = (0, import_yaml2.stringify)(jobs[jobOfStep(workflow, "route")]?.["runs-on"] ?? "ubuntu-latest", {
    collectionStyle: "flow",
    lineWidth: 0
  });
  const freeName = "review" in jobs ? "ralph-review" : "review";
  const name = Object.entries(jobs).find(([, job]) => isReviewJob(job))?.[0] ?? freeName;
  return template.replace(
    /^ {2}review:([\s\S]*?runs-on: ).*/m,
    (_, between) => `  ${name}:${between}${runner.trim()}${workflow.defaults ? PLAIN_SHELL : ""}`
  );
}

// src/setup/workflow/merge.ts
var import_yaml3 = __toESM(require_dist(), 1);
import { join } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var FIRST_INDENT = /^ +(?=[\w'"])/m;
var LIST_AT_KEYS_COLUMN = /^( *)steps:\s*\n\1- /m;
async function withChanges(text, document, changes, git) {
  const style = {
    ...STYLE,
    indent: FIRST_INDENT.exec(text)?.[0].length ?? 2,
    indentSeq: !LIST_AT_KEYS_COLUMN.test(text)
  };
  const before = document.toString(style);
  for (const { apply } of changes) apply?.();
  const after = document.toString(style);
  const merged = await inTemporaryFolder((folder) => {
    const paths = [text, before, after].map((content, index) => {
      const path = join(folder, `${index}.yml`);
      writeFile(path, content);
      return path;
    });
    return git.bytes(["merge-file", "--stdout", "--theirs", ...paths]);
  });
  return saysTheSame(merged.toString(), after) ? merged.toString() : after;
}
function saysTheSame(text, other) {
  const document = (0, import_yaml3.parseDocument)(text);
  return document.errors.length === 0 && isDeepStrictEqual2(document.toJS(), (0, import_yaml3.parseDocument)(other).toJS());
}

// src/setup/workflow/version-1.yml
var version_1_default = "name: Ralph\n\non:\n  issues:\n    types: [labeled]\n  issue_comment:\n    types: [created]\n  schedule:\n    - cron: 23 2 * * * # the nightly run\n  workflow_dispatch:\n    inputs:\n      pr:\n        description: The pull request to continue. Leave it empty to start the nightly run now.\n      request:\n        description: Set by the App. Leave it empty.\n\npermissions: {}\n\njobs:\n  route:\n    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels and comments.\n    if: >-\n      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||\n      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' || contains(github.event.comment.body, '/r')))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n    outputs:\n      prs: ${{ steps.route.outputs.prs }}\n    steps:\n      - id: route\n        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: route\n          pr: ${{ inputs.pr }}\n\n  loop:\n    needs: route\n    if: needs.route.outputs.prs != '[]'\n    runs-on: ubuntu-latest\n    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    strategy:\n      fail-fast: false\n      max-parallel: 3\n      matrix:\n        pr: ${{ fromJSON(needs.route.outputs.prs) }}\n    concurrency:\n      group: ralph-${{ matrix.pr }}\n    # If your tests need a database, add `services:` and `env:` here, as in your CI.\n    steps:\n      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          persist-credentials: false\n      # Set up your toolchain here, as in your CI.\n      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: loop\n          pr: ${{ matrix.pr }}\n          request: ${{ inputs.request }}\n        env:\n          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.\n          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]\n          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]\n# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in both of\n# Ralph's steps:\n#   token: ${{ secrets.RALPH_TOKEN }}\n";

// src/setup/workflow/version-2.yml
var version_2_default = "# Ralph's workflow, version 2. \"ralph init --upgrade\" brings it up to date, and keeps your changes.\n# prettier-ignore\n---\nname: Ralph\n\non:\n  issues:\n    types: [labeled, closed]\n  issue_comment:\n    types: [created]\n  pull_request:\n    types: [closed]\n  pull_request_review:\n    types: [submitted]\n  pull_request_review_comment:\n    types: [created]\n  schedule:\n    - cron: 23 2 * * * # the nightly run\n  workflow_dispatch:\n    inputs:\n      pr:\n        description: The pull request to continue. Leave it empty to start the nightly run now.\n      request:\n        description: Set by the App, a review or a merge. Leave it empty.\n\npermissions: {}\n\nenv:\n  RALPH_DEFAULTS: ${{ vars.RALPH_DEFAULTS }} # your organisation's configuration, under .github/ralph.yml\n\njobs:\n  route:\n    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels, comments, reviews and merges.\n    if: >-\n      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||\n      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' ||\n      (github.event_name == 'issue_comment' && contains(github.event.comment.body, '/r'))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n    outputs:\n      prs: ${{ steps.route.outputs.prs }}\n    steps:\n      - id: route\n        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: route\n          pr: ${{ inputs.pr }}\n          request: ${{ inputs.request }}\n\n  loop:\n    needs: route\n    if: needs.route.outputs.prs != '[]'\n    runs-on: ubuntu-latest\n    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself\n    cache-mode: read # so that an agent cannot poison what your CI restores\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    strategy:\n      fail-fast: false\n      max-parallel: 3\n      matrix:\n        pr: ${{ fromJSON(needs.route.outputs.prs) }}\n    concurrency:\n      group: ralph-${{ matrix.pr }}\n    # If your tests need a database, add `services:` and `env:` here, as in your CI.\n    steps:\n      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          persist-credentials: false\n      # Set up your toolchain here, as in your CI, but save no cache: the agent could poison it.\n      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: loop\n          pr: ${{ matrix.pr }}\n          request: ${{ inputs.request }}\n        env:\n          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.\n          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]\n          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]\n      # Work that could not be pushed at all.\n      - if: always()\n        uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          name: ralph-unpushed-${{ matrix.pr }}-${{ github.run_attempt }}\n          path: ${{ runner.temp }}/ralph-unpushed\n          if-no-files-found: ignore\n\n  # A review, or the end of a sub-issue's pull request, runs this file as that branch has it. So this job holds no key,\n  # and only starts the default branch's.\n  review:\n    if: >-\n      vars.RALPH_APP != 'true' && github.event.pull_request.head.repo.full_name == github.repository &&\n      ((github.event_name == 'pull_request' && contains(github.event.pull_request.body, '<!-- ralph:part-of ')) ||\n      (startsWith(github.event_name, 'pull_request_review') && github.event.sender.type != 'Bot' &&\n      (contains(github.event.comment.body, '/ralph') || contains(github.event.review.body, '/ralph') ||\n      (github.event.review.state == 'changes_requested' && contains(github.event.pull_request.body, '<!-- ralph:')))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 5\n    permissions:\n      actions: write\n    steps:\n      - env:\n          TOKEN: ${{ github.token }}\n          START: >-\n            {\"ref\": ${{ toJSON(github.event.repository.default_branch) }},\n            \"inputs\": {\"pr\": \"${{ github.event.pull_request.number }}\",\n            \"request\": \"${{ github.event_name == 'pull_request' && 'closed' || 'review' }}:${{ github.run_id }}\"}}\n        run: >-\n          curl --fail-with-body --silent --show-error --retry 5 --header \"Authorization: Bearer $TOKEN\" --data \"$START\"\n          \"$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/ralph.yml/dispatches\"\n\n# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in both of\n# Ralph's steps:\n#   token: ${{ secrets.RALPH_TOKEN }}\n";

// src/setup/workflow/upgrade.ts
var RELEASED = [version_1_default, version_2_default];
var UNFORMATTED2 = "# prettier-ignore\n";
var VERSION = /^# Ralph's workflow, version (\d+)\b.*\r?\n/m;
var PINNED_ACTION = /uses: *\S+@[\da-f]{40}\b/;
async function upgradeWorkflow(workflow, template, git) {
  const older = RELEASED[Number(VERSION.exec(workflow)?.[1] ?? 1) - 1];
  if (!older) return { text: workflow, made: [], left: [] };
  const text = workflow.replaceAll("\r\n", "\n").replace(/(?<!\n)$/, "\n");
  const own = parseRalphWorkflow(text);
  const document = (0, import_yaml4.parseDocument)(text);
  const changes = changesBetween(
    (0, import_yaml4.parseDocument)(withJobNames(older, own)).contents,
    (0, import_yaml4.parseDocument)(fitTemplate(template, own)).contents,
    document.contents
  );
  const addsEvents = mayAddEvents(own, changes);
  const isSafe = (change) => change.apply !== void 0 && (addsEvents || !isAboutEvents(change)) && !(PINNED_ACTION.test(text) && change.lines.includes("uses:"));
  const made = changes.filter(isSafe);
  const left = changes.filter((change) => !isSafe(change));
  const merged = await withChanges(text, document, made, git);
  const result = withHeader(merged, [left.length === 0 && versionLine(template), made.length > 0 && UNFORMATTED2]);
  return { text: workflow.includes("\r\n") ? result.replaceAll("\n", "\r\n") : result, made, left };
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
  return text.slice(0, end) + lines + start + text.slice(end);
}

// src/setup/init/services.ts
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

// src/setup/init/new-keys.ts
function newKeys(layers, steps) {
  const values = Object.assign({}, ...layers.map((layer) => layer.values));
  const services = Object.assign({}, ...steps.map((step) => step.services));
  const [shared, ports] = [formatList(Object.keys(services)), servicePorts({ services }).join(", ")];
  const keys = [
    ["network", ports && `[${ports}]`, `so that the sandbox reaches ${shared}`],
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
  const lines = keys.filter(([key, value]) => value && !(key in values)).map(([key, value, why]) => `${key}: ${value} # ${why}`);
  return lines.length > 0 ? [`${CONFIG_PATH} was not changed. These keys are worth a look:`, ...lines].join("\n  ") : "";
}

// src/setup/init/upgrade.ts
async function upgrade(options) {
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
    await upgradeWorkflowFile(options, actions),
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
async function upgradeWorkflowFile({ root, git, origin, uses }, actions) {
  const path = join2(root, WORKFLOW_PATH);
  const bytes = readIfFile(path);
  if (!bytes) return `There is no ${WORKFLOW_PATH}. If yours has another name, compare it with the README's.`;
  const before = decode(bytes);
  const renamed = before.replace(
    /(?<=\buses: *['"]?)[^\s'",}]+/g,
    (name) => uses && actions.includes(name) ? uses : name
  );
  const { text, made, left } = await upgradeWorkflow(renamed, templateFor(origin), git);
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

// src/setup/init/config-file.ts
var import_yaml5 = __toESM(require_dist(), 1);
var TITLE = `# Ralph's configuration. "ralph build --help" lists the keys, and "ralph doctor" checks them.`;
var yaml = (values) => (0, import_yaml5.stringify)(values, { lineWidth: 0 }).trimEnd();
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
${yaml({ gates: asConfig(gates) })}` : `# No gate was found. Until one is named here or detected, no run ends as done.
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
    // A list here replaces the inherited one.
    ports.length > 0 && yaml({ network: [...new Set([chosen.network ?? [], ports].flat())] }),
    ports.length === 0 && !("network" in chosen) && '# network: [example.com, "*.example.com", localhost:5432]'
  ].filter(Boolean);
  const comment = '# The agent never holds its key, and reaches only package registries and what "network" lists.';
  return lines.length > 0 ? [comment, ...lines].join("\n") : "";
}

// src/setup/init/files.ts
import { lstatSync } from "node:fs";
import { join as join3 } from "node:path";
function writePart(root, [path, files], force) {
  const entries = Object.entries(files).map(([name, content]) => [join3(root, name), Buffer.from(content)]);
  if (entries.every(([file, content]) => readIfFile(file)?.equals(content))) return `Up to date: ${path}`;
  const exists = lstatSync(join3(root, path), { throwIfNoEntry: false }) !== void 0;
  if (exists && !force)
    return `Kept ${path}, which exists. ${path === CONFIG_PATH ? "" : "--upgrade brings it up to date. "}--force writes it anew.`;
  remove(join3(root, path));
  for (const [file, content] of entries) writeFile(file, content);
  return `${exists ? "Replaced" : "Wrote"} ${path}`;
}

// src/setup/init/from-ci.ts
function fromCi(ci) {
  const leftOut = describeLeftOut(ci);
  return [
    ...ci.broken.map((fault) => `Not read: ${oneLine(fault)}`),
    ...ci.used.length > 0 ? [`Read your CI's checks from ${oneLine(ci.used.join(", "))}.`] : [],
    ...leftOut.length > 0 ? ["Left out of the gates:", ...leftOut.map((line) => `  ${line}`)] : []
  ].join("\n");
}

// src/setup/init/write.ts
function writeFiles(choices, terminal) {
  const { root, packageRoot, origin, uses, force, defaults, existing, chosen, config } = choices;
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
  if (!existing && proposal.setup && !proposal.isSetupDetected && !config.setup)
    terminal.say(`
Setup, which also runs on your machine:
${visible(proposal.setup).replace(/^/gm, "  ")}`);
  for (const advice of [...hookAdvice(root, gates), actionlintAdvice(root)]) if (advice) terminal.say(`
${advice}`);
  return { gates, waitsForCi: !existing && proposal.canWaitForCi };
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
  const remote = flags.github ? await (await import("./connect-OT53UPYI.js")).connect(origin, root, context) : void 0;
  if (remote?.warning) terminal.say(remote.warning);
  const defaults = defaultsLayer(remote?.defaults ?? env.RALPH_DEFAULTS);
  const existing = force && !flags.upgrade ? void 0 : readConfigFile(join4(root, CONFIG_PATH), CONFIG_PATH);
  const layers = [defaults, existing ?? chosen];
  const config = resolveConfig(layers);
  const onGitHub = async () => {
    if (!remote) return { left: CHORES, exitCode: 0 };
    const steps = readRalphSteps(root) ?? [];
    return setUpGitHub(remote.settings, configOnGitHub(layers, steps), steps, context);
  };
  if (flags.upgrade) {
    terminal.say(await upgrade({ root, git, packageRoot, origin, uses, force, layers }));
    return (await onGitHub()).exitCode;
  }
  if (isNew) {
    await git.text(["init", "--quiet"]);
    terminal.say(`Created a git repository in ${root}`);
  }
  const choices = { root, packageRoot, origin, uses, force, defaults, existing, chosen, config };
  const { gates, waitsForCi } = writeFiles(choices, terminal);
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
export {
  init
};
