import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  cliOf,
  configuredGates,
  detectProject,
  globSync,
  parseManifest,
  require_picomatch,
  secretNames
} from "./chunk-X7FGMUBX.js";
import {
  Git,
  forEachAgent,
  listFolder,
  readIfFile,
  resolveConfig,
  writeFile
} from "./chunk-KHXPWY5H.js";
import {
  version
} from "./chunk-FEEECYUO.js";
import {
  decode,
  require_dist,
  require_shell_quote,
  textLayer,
  variableLayer
} from "./chunk-YIUMGAY6.js";
import {
  capture
} from "./chunk-G3JBRN7D.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  USUAL_PREFIX,
  WORKFLOW_PATH,
  array,
  literal,
  object,
  preprocess,
  record,
  string,
  union,
  unknown
} from "./chunk-WENH6PSM.js";
import {
  oneLine
} from "./chunk-FBRCTA4D.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/git/remote/address.ts
var REMOTE = /^(?:(\w+):\/\/)?(?:[^@/]+@)?([\w.-]+)(:\d+(?=\/))?[:/]\/?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
var GITHUB = /(^|\.)github\.com(-[\w-]+)?$/;
var SSH_TIMEOUT_MS = 5e3;
async function readOrigin(cwd, env) {
  const url = await new Git(cwd, env).ask(["remote", "get-url", "origin"]);
  const [, scheme = "ssh", name] = REMOTE.exec(url ?? "") ?? [];
  if (!name || scheme !== "ssh" || GITHUB.test(name)) return parseRemote(url);
  const { stdout } = await capture({ file: "ssh", args: ["-G", "--", name], cwd, env }, SSH_TIMEOUT_MS);
  return parseRemote(url, /^hostname (\S+)/m.exec(stdout.toString())?.[1]);
}
function parseRemote(url = "", sshHost = "") {
  const [, scheme = "ssh", given = "", port = "", owner, repo] = REMOTE.exec(url) ?? [];
  if (!owner || !repo || !url.includes(":")) return void 0;
  const name = (sshHost && (GITHUB.test(sshHost) || !given.includes(".")) ? sshHost : given).toLowerCase();
  const isGitHub = GITHUB.test(name) || scheme === "ssh" && !name.includes(".");
  const own = scheme.startsWith("http") ? `${scheme}://${name}${port}` : `https://${name}`;
  const server = isGitHub ? "https://github.com" : own;
  return { server, isEnterpriseServer: !isGitHub && !name.endsWith(".ghe.com"), owner, repo };
}

// src/project/proposal.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
function asConfig(gates) {
  return Object.fromEntries(
    Object.entries(gates).map(([name, { run, paths, at }]) => [
      name,
      paths || at ? { run, ...paths && { paths: [...paths] }, ...at && { at } } : run
    ])
  );
}
function quoted(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : word.includes("'") ? (0, import_shell_quote.quote)([word]) : `'${word}'`;
}
function inFolder(folder, command) {
  return folder === "." ? command : `cd ${quoted(folder)} && ${command}`;
}
function setupScript(commands) {
  if (commands.length < 2) return commands[0];
  return commands.map((command) => /&&|\n/.test(command) ? `(${command})` : command).join("\n");
}
function unusedName(names, taken) {
  const isFree = (name) => !Object.hasOwn(taken, name);
  let count = 2;
  while (!isFree(`${names[0]}-${count}`)) count += 1;
  return names.find(isFree) ?? `${names[0]}-${count}`;
}

// src/cli/workflow/config.ts
function configOnGitHub(layers, steps) {
  const variables = variableLayer(literals(steps.map((step2) => step2.env)));
  const { agent } = literals(steps.map((step2) => step2.with));
  return resolveConfig([
    ...layers.filter(({ isPersonal }) => !isPersonal),
    { ...variables, place: () => WORKFLOW_PATH },
    textLayer(
      (key) => key === "agent" ? agent : void 0,
      () => WORKFLOW_PATH
    )
  ]);
}
function literals(maps) {
  const texts2 = maps.flatMap((map) => Object.entries(map ?? {})).map(([name, value]) => [name, `${value ?? ""}`]);
  return Object.fromEntries(texts2.filter(([, text2]) => !text2.includes("${{")));
}

// src/cli/workflow/steps.ts
var import_yaml = __toESM(require_dist(), 1);
import { join } from "node:path";
function readRalphSteps(root) {
  const bytes = readIfFile(join(root, WORKFLOW_PATH));
  if (!bytes) return void 0;
  const document = (0, import_yaml.parseDocument)(decode(bytes));
  const syntax = document.errors[0]?.message.split(":\n")[0];
  if (syntax) throw new InputError(`${WORKFLOW_PATH} is not valid YAML: ${syntax}. Fix that line.`);
  const workflow2 = document.toJS() ?? {};
  const steps = Object.values(workflow2.jobs ?? {}).flatMap(
    (job2) => (Array.isArray(job2?.steps) ? job2.steps : []).flatMap(
      (step2) => typeof step2?.uses === "string" ? {
        ...step2,
        env: { ...workflow2.env, ...job2?.env, ...step2.env },
        permissions: job2?.permissions ?? workflow2.permissions,
        environment: job2?.environment,
        services: job2?.services
      } : []
    )
  );
  const actions = ralphActions(steps);
  return steps.filter(({ uses }) => actions.includes(uses));
}
function ralphActions(steps) {
  const signs = [
    ({ uses, with: inputs2 }) => ["route", "loop", "all"].includes(`${inputs2?.step}`) || /\/ralph\/?(@|$)/i.test(`${uses}`),
    ({ uses }) => /ralph/i.test(`${uses}`)
  ];
  const found = signs.map((sign) => steps.filter(sign)).find(({ length }) => length > 0) ?? [];
  return found.map(({ uses }) => uses);
}
function jobOfStep({ jobs }, step2) {
  const hasStep = (job2) => Array.isArray(job2?.steps) && job2.steps.some((one) => one?.with?.step === step2);
  return Object.entries(jobs ?? {}).find(([, job2]) => hasStep(job2))?.[0] ?? step2;
}
function hasOwnToken(steps) {
  const isOwn = (token) => Boolean(token) && !/github\.token|secrets\.github_token/i.test(`${token}`);
  return steps.length > 0 && steps.every((step2) => isOwn(step2.with?.token));
}
function neededKeys(config, steps) {
  const env = Object.assign({}, ...steps.map((step2) => step2.env));
  return forEachAgent(config).flatMap((own) => {
    const cli = cliOf(own);
    if (!cli) return [];
    const passed = cli.credentials.filter((variable) => env[variable]);
    const choices = (passed.length > 0 ? passed : secretNames(cli)).map((variable) => ({
      variable,
      secret: variable in env ? /\bsecrets\.(\w+)/.exec(`${env[variable]}`)?.[1]?.toUpperCase() : variable
    }));
    return choices.every((choice) => choice.secret !== void 0) ? [{ agent: cli.title, choices }] : [];
  });
}

// src/cli/commands/init/linters.ts
import { dirname, join as join2 } from "node:path";
var UNFORMATTED = "# prettier-ignore\n---\n";
function unlinted(root, yaml2) {
  const usesYamllint = listFolder(root).some((name) => name.startsWith(".yamllint")) || callersIn(root).some((text2) => /yamllint(?! disable)/.test(text2));
  return usesYamllint && !yaml2.includes("# yamllint ") ? `# yamllint disable-file
${yaml2}` : yaml2;
}
function ignoreCopy(root) {
  const isGivenOne = callersIn(root).some(
    (text2) => /\b(prettier|oxfmt)\b.* (--config[ =]|-c \S*oxfmt|--no-config|--disable-nested-config)/.test(text2)
  );
  const path = join2(root, ".prettierignore");
  const before = readIfFile(path) ?? Buffer.of();
  if (!isGivenOne || /^\/?\.github\/?(actions\/?(ralph\/?)?)?\r?$/m.test(`${before}`)) return void 0;
  writeFile(path, Buffer.concat([before, Buffer.from(`${/[^\n]$/.test(`${before}`) ? "\n" : ""}${ACTION_FOLDER}/
`)]));
  return `Added ${ACTION_FOLDER}/ to .prettierignore. Commit that too.`;
}
function largeFileAdvice(root) {
  return read(root, ".pre-commit-config.yaml").includes("check-added-large-files") ? `Your hook check-added-large-files would refuse the Action's copy. Commit it with SKIP=check-added-large-files, or use --uses.` : void 0;
}
function read(root, path) {
  return readIfFile(join2(root, path))?.toString() ?? "";
}
function callersIn(root) {
  const folder = dirname(WORKFLOW_PATH);
  const workflows = listFolder(join2(root, folder)).map((name) => `${folder}/${name}`);
  return ["package.json", "Makefile", ".pre-commit-config.yaml", ...workflows].map((path) => read(root, path));
}
function actionlintAdvice(root) {
  const callers = callersIn(root).filter((text2) => text2.includes("actionlint"));
  const settings = [...callers, read(root, ".github/actionlint.yaml"), read(root, ".github/actionlint.yml")].join("");
  if (!settings || settings.includes("cache-mode") || !read(root, WORKFLOW_PATH).includes("cache-mode:"))
    return void 0;
  return `Your actionlint may not know the key "cache-mode" in ${WORKFLOW_PATH}. If so, give it "-ignore cache-mode".`;
}

// src/cli/commands/init/action-copy.ts
import { existsSync, readFileSync } from "node:fs";
import { join as join3 } from "node:path";
var UNMARKED = "0.1.0";
var json = (value) => `${JSON.stringify(value, null, 2)}
`;
function actionCopy(packageRoot, root) {
  const read2 = (path) => readFileSync(join3(packageRoot, path), "utf8");
  const usesBiome = ["biome.json", "biome.jsonc"].some((name) => existsSync(join3(root, name))) || readIfFile(join3(root, "package.json"))?.includes("biome");
  const files = {
    "action.yml": unlinted(root, read2("action.yml")),
    "dist/action.js": `/* eslint-disable */
// @ts-nocheck
${read2("dist/action.js")}`,
    "dist/action.licenses.txt": read2("dist/action.licenses.txt"),
    // Node goes by the nearest package.json, and the project's may say CommonJS.
    "package.json": json({ name: "ralph-action", version, private: true, type: "module" }),
    ".gitignore": "# Most projects ignore dist/, and the Action needs its own.\n!*\n",
    ".gitattributes": "* linguist-vendored\ndist/** linguist-generated -diff -text\n",
    ".prettierrc": json({ requirePragma: true, useTabs: false, tabWidth: 2 }),
    ".oxfmtrc.json": '{ "ignorePatterns": ["*"] }\n',
    ".oxlintrc.json": '{ "ignorePatterns": ["*"] }\n',
    ...usesBiome && { "biome.json": '{ "root": false, "files": { "includes": ["!**"] } }\n' }
  };
  return Object.fromEntries(Object.entries(files).map(([name, text2]) => [`${ACTION_FOLDER}/${name}`, text2]));
}
function versionOfCopy(root) {
  const manifest = readIfFile(join3(root, ACTION_FOLDER, "package.json"));
  return manifest && String(parseManifest(manifest.toString()).version ?? UNMARKED);
}
function isNewer(one, other) {
  return one.localeCompare(other, "en", { numeric: true }) > 0;
}

// src/cli/commands/init/workflow.ts
var import_yaml2 = __toESM(require_dist(), 1);

// examples/workflow.yml
var workflow_default = "# Ralph's workflow, version 2. \"ralph init --upgrade\" brings it up to date, and keeps your changes.\n# prettier-ignore\n---\nname: Ralph\n\non:\n  issues:\n    types: [labeled, closed]\n  issue_comment:\n    types: [created]\n  pull_request:\n    types: [closed]\n  pull_request_review:\n    types: [submitted]\n  pull_request_review_comment:\n    types: [created]\n  schedule:\n    - cron: 23 2 * * * # the nightly run\n  workflow_dispatch:\n    inputs:\n      pr:\n        description: The pull request to continue. Leave it empty to start the nightly run now.\n      request:\n        description: Set by the App, a review or a merge. Leave it empty.\n\npermissions: {}\n\nenv:\n  RALPH_DEFAULTS: ${{ vars.RALPH_DEFAULTS }} # your organisation's configuration, under .github/ralph.yml\n\njobs:\n  route:\n    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels, comments, reviews and merges.\n    if: >-\n      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||\n      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' ||\n      (github.event_name == 'issue_comment' && contains(github.event.comment.body, '/r'))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n    outputs:\n      prs: ${{ steps.route.outputs.prs }}\n    steps:\n      - id: route\n        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: route\n          pr: ${{ inputs.pr }}\n          request: ${{ inputs.request }}\n\n  loop:\n    needs: route\n    if: needs.route.outputs.prs != '[]'\n    runs-on: ubuntu-latest\n    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself\n    cache-mode: read # so that an agent cannot poison what your CI restores\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    strategy:\n      fail-fast: false\n      max-parallel: 3\n      matrix:\n        pr: ${{ fromJSON(needs.route.outputs.prs) }}\n    concurrency:\n      group: ralph-${{ matrix.pr }}\n    # If your tests need a database, add `services:` and `env:` here, as in your CI.\n    steps:\n      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          persist-credentials: false\n      # Set up your toolchain here, as in your CI, but save no cache: the agent could poison it.\n      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: loop\n          pr: ${{ matrix.pr }}\n          request: ${{ inputs.request }}\n        env:\n          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.\n          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]\n          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]\n      # Work that could not be pushed at all.\n      - if: always()\n        uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          name: ralph-unpushed-${{ matrix.pr }}-${{ github.run_attempt }}\n          path: ${{ runner.temp }}/ralph-unpushed\n          if-no-files-found: ignore\n\n  # A review, or the end of a sub-issue's pull request, runs this file as that branch has it. So this job holds no key,\n  # and only starts the default branch's.\n  review:\n    if: >-\n      vars.RALPH_APP != 'true' && github.event.pull_request.head.repo.full_name == github.repository &&\n      ((github.event_name == 'pull_request' && contains(github.event.pull_request.body, '<!-- ralph:part-of ')) ||\n      (startsWith(github.event_name, 'pull_request_review') && github.event.sender.type != 'Bot' &&\n      (contains(github.event.comment.body, '/ralph') || contains(github.event.review.body, '/ralph') ||\n      (github.event.review.state == 'changes_requested' && contains(github.event.pull_request.body, '<!-- ralph:')))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 5\n    permissions:\n      actions: write\n    steps:\n      - env:\n          TOKEN: ${{ github.token }}\n          START: >-\n            {\"ref\": ${{ toJSON(github.event.repository.default_branch) }},\n            \"inputs\": {\"pr\": \"${{ github.event.pull_request.number }}\",\n            \"request\": \"${{ github.event_name == 'pull_request' && 'closed' || 'review' }}:${{ github.run_id }}\"}}\n        run: >-\n          curl --fail-with-body --silent --show-error --retry 5 --header \"Authorization: Bearer $TOKEN\" --data \"$START\"\n          \"$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/ralph.yml/dispatches\"\n\n# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in both of\n# Ralph's steps:\n#   token: ${{ secrets.RALPH_TOKEN }}\n";

// src/cli/commands/init/workflow.ts
var PLACEHOLDER_ACTION = "OWNER/ralph@v1";
var BY_TAG = " # zizmor: ignore[unpinned-uses]";
var TOOLCHAIN_COMMENT = /^ *# Set up your toolchain here.*\n/m;
var SERVICES_COMMENT = /^ *# If your tests need a database.*\n/m;
var CHECKOUT = /^ *- uses: actions\/checkout@.*\n.*\n.*persist-credentials.*\n/m;
var KEYS = /^ *env:\n *# Add one of these secrets.*\n(?: *\w+: .*\n)+/m;
var yaml = (values) => (0, import_yaml2.stringify)(values, { lineWidth: 0, aliasDuplicateObjects: false });
function workflowFile({
  uses,
  steps = [],
  services = {},
  env = {},
  checkout: more,
  config,
  origin
}) {
  const checkout = uses ? "" : `${CHECKOUT.exec(workflow_default)?.[0]}${indent(`sparse-checkout: ${ACTION_FOLDER}
`, 10)}`;
  const inputs2 = Object.entries(more ?? {}).map(([key, value]) => `${key}: ${value}
`);
  const toolchain = steps.length > 0 ? indent(yaml(steps).replace(/^- uses: .*/gm, `$&${BY_TAG}`), 6) : "";
  const given = Object.entries({ services, env }).filter(([, values]) => Object.keys(values).length > 0);
  const asInCi = yaml(Object.fromEntries(given)).replace(/^ {4}image: .*/gm, "$& # zizmor: ignore[unpinned-images]");
  return templateFor(origin).replace(CHECKOUT, (step2) => step2 + indent(inputs2.join(""), 10)).replace(/^(?= *- id: route\n)/m, () => checkout).replace(SERVICES_COMMENT, (comment) => given.length > 0 ? indent(`# As in your CI.
${asInCi}`, 4) : comment).replace(TOOLCHAIN_COMMENT, (comment) => comment + toolchain).replace(
    KEYS,
    (claudeKeys) => config.agent === "claude" && forEachAgent(config).length === 1 ? claudeKeys : indent(keysOf(config), 8)
  ).replaceAll(PLACEHOLDER_ACTION + BY_TAG, uses ? uses + BY_TAG : `./${ACTION_FOLDER}`);
}
function templateFor(origin) {
  return origin?.isEnterpriseServer ? forEnterpriseServer(workflow_default) : workflow_default;
}
function forEnterpriseServer(workflow2) {
  return workflow2.replace(/^ *cache-mode: .*\n/m, "").replace(/upload-artifact@v\d+/, "upload-artifact@v3");
}
function secretsOf(config) {
  const cli = cliOf(config);
  return cli ? secretNames(cli) : [];
}
function keysOf(config) {
  const line = (name) => `  ${name}: \${{ secrets.${name} }} # zizmor: ignore[secrets-outside-env]
`;
  const [own = [], ofReviewer = []] = forEachAgent(config).map(secretsOf);
  const group = (names, whose) => names.length > 0 ? `  # Add ${names.length > 1 ? "one of these secrets" : "this secret"}${whose}.
${names.map(line).join("")}` : "";
  const lines = group(own, "") + group(
    ofReviewer.filter((name) => !own.includes(name)),
    ", for the review"
  );
  return lines ? `env:
${lines}` : `# Pass your agent its key here:
# env:
# ${line("OPENAI_API_KEY")}`;
}
function indent(lines, columns) {
  return lines.replace(/^(?=.)/gm, " ".repeat(columns));
}

// src/cli/commands/init/hooks.ts
var import_yaml3 = __toESM(require_dist(), 1);

// src/project/files.ts
import { join as join4 } from "node:path";
function filesIn(root) {
  return {
    read(path) {
      const bytes = isOutside(path) ? void 0 : readIfFile(join4(root, path));
      return bytes && decode(bytes);
    },
    list: (folder) => listFolder(join4(root, folder)).sort(),
    glob: (patterns) => globSync(patterns, { cwd: root, ignore: ["**/node_modules/**"] }).sort()
  };
}
function isOutside(path) {
  return /^(\/|~|\.\.(\/|$))/.test(path);
}

// src/project/hooks.ts
function hooksOf(files) {
  const has = (...paths) => paths.some((path) => files.read(path) !== void 0);
  const manifest = files.read("package.json") ?? "";
  const lefthook = ["lefthook", ".lefthook", ".config/lefthook"].flatMap(
    (name) => ["yml", "yaml", "toml", "json"].map((extension) => `${name}.${extension}`)
  );
  return [
    has(".pre-commit-config.yaml") && {
      tool: "pre-commit",
      gate: "pre-commit run --all-files",
      install: "pipx install pre-commit"
    },
    // While a gate runs the work is staged, so lint-staged finds it.
    has(".husky/pre-commit") && { tool: "husky", gate: 'PATH="node_modules/.bin:$PATH" sh -e .husky/pre-commit' },
    has(...lefthook) && (manifest.includes('lefthook"') ? { tool: "lefthook", gate: "npx lefthook run pre-commit --all-files" } : { tool: "lefthook", gate: "lefthook run pre-commit --all-files", install: "npm install --global lefthook" })
  ].filter((hook) => hook !== false);
}
function uncoveredHooks(files, commands) {
  const runs = {
    "pre-commit": /\b(pre[-_]commit|prek)\S* run\b/,
    husky: /\.husky\/|lint-staged/,
    lefthook: /lefthook run/
  };
  return hooksOf(files).filter(
    ({ tool }) => !commands.some((command) => runs[tool].test(command))
  );
}

// src/cli/commands/init/hooks.ts
function hookAdvice(root, gates) {
  const commands = configuredGates(gates).map(({ command }) => command);
  return uncoveredHooks(filesIn(root), commands).map(
    ({ tool, gate, install }) => [
      `This repository has ${tool} hooks, and Ralph's commits run no hook. To have them checked, add to "gates" in ${CONFIG_PATH}:`,
      `  ${(0, import_yaml3.stringify)({ [tool]: gate }, { lineWidth: 0 }).trim()}`,
      ...install ? [`And give ${WORKFLOW_PATH} a step before Ralph's loop: ${install}`] : []
    ].join("\n")
  );
}

// src/project/ci/workflows/expressions.ts
var TOKEN = /'(?:[^']|'')*'|[\w*-]+(?:\.[\w*-]+|\[[^\]]*\])*|&&|\|\||[=!<>]=|\S/g;
var EXPRESSION = /\$\{\{(.*?)\}\}/gs;
var COMPLETE = ["matrix", "inputs"];
var FUNCTIONS = {
  always: () => true,
  success: () => true,
  failure: () => false,
  cancelled: () => false,
  contains: (whole = "", part = "") => whole.toLowerCase().includes(part.toLowerCase()),
  startswith: (whole = "", part = "") => whole.toLowerCase().startsWith(part.toLowerCase()),
  endswith: (whole = "", part = "") => whole.toLowerCase().endsWith(part.toLowerCase()),
  format: (pattern = "", ...values) => pattern.replace(/\{(\d+)\}/g, (_, index) => values[index] ?? ""),
  fromjson: (json2 = "") => json2
};
var isUnresolved = (text2) => text2.includes("${{");
var hasSecret = (text2) => /\$\{\{[^}]*\b(secrets\b|github\.token)/i.test(text2);
function resolve(text2, contexts) {
  return text2.replace(
    EXPRESSION,
    (whole, expression) => lookUp(expression.trim(), contexts) ?? evaluate(expression, contexts) ?? whole
  );
}
function resolveAll(values, contexts) {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, resolve(value, contexts)]));
}
function holds(condition, contexts) {
  return condition === void 0 ? void 0 : truth(evaluate(condition.replace(EXPRESSION, "($1)"), contexts));
}
function truth(value) {
  return value === void 0 ? void 0 : !["", "false", "0"].includes(value);
}
function lookUp(path, contexts) {
  if (!/^[a-z]+(\.[\w*-]+|\[[^\]]*\])+$/i.test(path)) return void 0;
  if (/\.cache-hit$|\.labels\.\*\.name$/.test(path)) return "";
  const keys = path.match(/[\w*-]+/g) ?? [];
  const value = keys.reduce((within, key) => within?.[key], contexts);
  if (typeof value === "string") return value;
  const [context = ""] = keys;
  return value === void 0 && COMPLETE.includes(context) && contexts[context] ? "" : void 0;
}
function evaluate(expression, contexts) {
  const tokens = expression.match(TOKEN) ?? [];
  const take = (...wanted) => wanted.includes(tokens[0] ?? "") ? tokens.shift() : void 0;
  function either() {
    const left = both();
    if (!take("||")) return left;
    const right = either();
    return truth(left) ? left : left !== void 0 || truth(right) ? right : void 0;
  }
  function both() {
    const left = comparison();
    if (!take("&&")) return left;
    const right = both();
    return truth(left) === false ? left : left !== void 0 || truth(right) === false ? right : void 0;
  }
  function comparison() {
    const left = operand();
    const operator = take("==", "!=", "<", "<=", ">", ">=");
    if (!operator) return left;
    const right = operand();
    if (left === void 0 || right === void 0) return void 0;
    const isEqual = left.toLowerCase() === right.toLowerCase();
    if (/^[=!]/.test(operator)) return `${isEqual === (operator === "==")}`;
    return `${isEqual ? operator.endsWith("=") : Number(left) < Number(right) === operator.startsWith("<")}`;
  }
  function operand() {
    const token = tokens.shift() ?? "";
    if (token === "!") {
      const value3 = truth(operand());
      return value3 === void 0 ? void 0 : `${!value3}`;
    }
    if (token === "(") return values()[0];
    if (token.startsWith("'")) return token.slice(1, -1).replaceAll("''", "'");
    if (/^(true|false|null|[\d.]+)$/.test(token)) return token === "null" ? "" : token;
    if (take("(")) {
      const given = values();
      const name = token.toLowerCase();
      if (!Object.hasOwn(FUNCTIONS, name) || given.includes(void 0)) return void 0;
      return `${FUNCTIONS[name]?.(...given)}`;
    }
    const value2 = lookUp(token, contexts);
    return value2 !== void 0 && isUnresolved(value2) ? void 0 : value2;
  }
  function values() {
    const found = [];
    while (tokens.length > 0 && !take(")")) if (!take(",")) found.push(either());
    return found;
  }
  const value = either();
  return tokens.length === 0 ? value : void 0;
}

// src/project/ci/proposal/actions.ts
var TOOLS = {
  "actions/setup-node": ["v6", /^node-version/, { "package-manager-cache": false }],
  "actions/setup-python": ["v6", /^python-version|^allow-prereleases/, {}],
  "actions/setup-go": ["v6", /^go-version/, { cache: false }],
  "actions/setup-java": ["v5", /^java-|^distribution/, {}],
  "astral-sh/setup-uv": ["v7", /version|^activate-environment|^working-directory/, { "enable-cache": false }],
  "oven-sh/setup-bun": ["v2", /^bun-version/, { "no-cache": true }]
};
var KINDS = [
  ["download", /download-artifact/],
  [
    "plumbing",
    /checkout|cache|upload-artifact|codecov|coveralls|harden-runner|paths-filter|alls-green|^docker\/setup-|setup-gradle/
  ],
  ["deploys", /deploy|publish|release|pages|auto-commit|add-and-commit|create-pull-request|changesets/],
  ["provides", /^docker\/|login|credentials|\/auth$|kind-action|minikube|postgres|mysql|mariadb|redis|mongo|compose/]
];
var actionName = (uses) => uses.replace(/@.*/, "").toLowerCase();
function readAction({ uses = "", with: given }) {
  const name = actionName(uses);
  const inputs2 = (isKept) => Object.fromEntries(Object.entries(given).filter(([key, value]) => value && isKept(key) && !isUnresolved(value)));
  const step2 = (action, values) => Object.keys(values).length > 0 ? { uses: action, with: values } : { uses: action };
  if (Object.hasOwn(TOOLS, name) && TOOLS[name]) {
    const [version2, kept, noCache] = TOOLS[name];
    const java = name === "actions/setup-java" && { distribution: "temurin" };
    return { tool: step2(`${name}@${version2}`, { ...java, ...inputs2((key) => kept.test(key)), ...noCache }) };
  }
  if (name === "golangci/golangci-lint-action" && !/@v[1-6]\b/.test(uses) && !given.version?.startsWith("v1.")) {
    const values = { ...inputs2((key) => key === "version"), "install-only": true, "skip-cache": true };
    return { tool: step2(`${name}@v9`, values), command: `golangci-lint run ${given.args ?? ""}`.trim() };
  }
  if (name === "astral-sh/ruff-action") {
    const tool2 = step2(uses, { ...inputs2((key) => key.startsWith("version")), args: "--version" });
    return { tool: tool2, command: `ruff ${given.args ?? "check"} ${given.src ?? ""}`.trim() };
  }
  if (name === "actions-rs/cargo") return { command: `cargo ${given.command} ${given.args ?? ""}`.trim() };
  if (name === "actions/checkout" && given.repository && !isUnresolved(given.repository)) return { kind: "provides" };
  if (name === "docker/build-push-action" && (given.push ?? "false") !== "false") return { kind: "deploys" };
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  if (kind || !/\/.*(setup|install|toolchain)/.test(name)) return { kind };
  const tool = step2(
    uses,
    inputs2((key) => !/cache|token|^run_install$/.test(key))
  );
  if (name === "ruby/setup-ruby" && given["bundler-cache"] === "true") return { tool, command: "bundle install" };
  if (name === "pnpm/action-setup" && (given.run_install ?? "false") !== "false")
    return { tool, command: "pnpm install" };
  return { tool };
}

// src/project/ci/proposal/command-line.ts
function commandLine({ text: text2, folder, before, isScript }, env) {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`);
  const exported = variables.length > 0 ? [`export ${variables.join(" ")}`] : [];
  if (isScript) {
    const lines = [...folder === "." ? [] : [`cd ${quoted(folder)}`], ...exported, ...before, text2].join("\n");
    return lines.includes(";") && !lines.includes("\n") ? `set -e
${lines}` : lines;
  }
  const isLoneProgram = before.length === 0 && !/[$|(!;]/.test(text2);
  return inFolder(folder, isLoneProgram ? [...variables, text2].join(" ") : [...exported, ...before, text2].join(" && "));
}

// src/project/ci/proposal/gates.ts
import { posix as posix4 } from "node:path";

// src/project/ci/commands/classify.ts
import { posix as posix3 } from "node:path";

// src/project/ci/commands/calls.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var import_yaml5 = __toESM(require_dist(), 1);
import { posix as posix2 } from "node:path";

// src/project/workspaces.ts
var import_yaml4 = __toESM(require_dist(), 1);
import { posix } from "node:path";
function workspaceMembers(files) {
  const { workspaces } = parseManifest(files.read("package.json") ?? "");
  const pnpm = (0, import_yaml4.parseDocument)(files.read("pnpm-workspace.yaml") ?? "");
  const listed = pnpm.errors.length === 0 && pnpm.toJS()?.packages || (workspaces?.packages ?? workspaces);
  const globs = Array.isArray(listed) ? listed.map((glob) => `${glob}/package.json`) : [];
  const found = files.glob(globs).filter((path) => path !== "package.json");
  return new Map(found.map((path) => [posix.dirname(path), parseManifest(files.read(path) ?? "")]));
}
function workspaceGates(manager, members, files) {
  const has = ({ scripts }, name) => !/no test specified|^undefined$/.test(`${scripts?.[name]}`);
  const root = parseManifest(files.read("package.json") ?? "");
  if (has(root, "test")) return {};
  const imported = members.flatMap(
    ({ dependencies, devDependencies }) => Object.keys({ ...dependencies, ...devDependencies })
  );
  const isImported = (member) => imported.includes(`${member.name}`);
  const ordered = members.toSorted((one, other) => Number(isImported(other)) - Number(isImported(one)));
  const needsBuild = members.some((member) => has(member, "build") && isImported(member));
  const names = [...needsBuild ? ["build"] : [], "lint", "typecheck", "type-check", "test"];
  const command = (name) => {
    const owners = ordered.filter((member) => has(member, name)).map((member) => quoted(`${member.name}`));
    const hasStub = members.some((member) => member.scripts?.[name] !== void 0 && !has(member, name));
    const only = (flag) => owners.map((owner) => `${flag} ${owner}`).join(" ");
    if (manager === "npm") return `npm run ${name} ${hasStub ? only("--workspace") : "--workspaces --if-present"}`;
    if (manager === "pnpm") return `pnpm ${hasStub ? only("--filter") : "--recursive"} run ${name}`;
    if (manager === "bun") return `bun run ${hasStub ? only("--filter") : "--filter '*'"} ${name}`;
    if (files.read(".yarnrc.yml") !== void 0 && !hasStub)
      return `yarn workspaces foreach --all --topological run ${name}`;
    return owners.map((owner) => `yarn workspace ${owner} run ${name}`).join(" && ");
  };
  return Object.fromEntries(
    names.flatMap((name) => {
      if (has(root, name)) return [[name, `${manager} run ${name}`]];
      return members.some((member) => has(member, name)) ? [[name, command(name)]] : [];
    })
  );
}

// src/project/ci/commands/shell.ts
var import_shell_quote2 = __toESM(require_shell_quote(), 1);
var PIECE = /(?<=^|\n)[ \t]*if [^\n]*; *fi(?=[ \t]*(?:\n|$))|\$\{\{.*?\}\}|'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|\\.|(?<=^|\s)#[^\n]*|&&|\|\||[<>]&|&>|<<|./gs;
var KEYWORD = /^(if(?!.*; *fi$)|for|while|until|case|function|trap|\{)(\s|$)/;
var LAUNCHER = /^(if|then|else|elif|do|while|until|[!{]|\w+=\S*|time|exec|env|cross-env|timeout \S+|xvfb-run( -\S+)*|(npx|bunx|uvx|(uv|poetry|pipenv|pdm|hatch|pipx|rye) run|(npm|pnpm|yarn|bundle) (exec|dlx)|(ba)?sh(?= \S+\.sh))( (--(with|from|python|group|extra|package)|-p) \S+| -\S+)*|python[\d.]*( -[A-Z]\S*)* -m|coverage run( --\S+)* -m) /;
function splitScript(script) {
  const { commands, isCompound } = scan(script);
  return isCompound || commands.some((command) => KEYWORD.test(command)) ? void 0 : commands;
}
function startsInBackground(script) {
  return scan(script).inBackground;
}
function programsOf(script) {
  return scan(script).commands.flatMap((command) => {
    const programs = [[]];
    for (const word of wordsOf(command.replace(/\$\{\{.*?\}\}/gs, "EXPRESSION").replace(/\d?>&\d/g, ""))) {
      if (typeof word === "string") programs.at(-1)?.push(word.replace(/\s/g, "_"));
      else if ("pattern" in word) programs.at(-1)?.push(word.pattern);
      else if ("op" in word && /^[<>]+$/.test(word.op)) programs.at(-1)?.push(word.op);
      else programs.push([]);
    }
    return programs.map((words) => withoutLaunchers(words.join(" "))).filter(Boolean);
  });
}
function wordsOf(command) {
  try {
    return (0, import_shell_quote2.parse)(command.replaceAll("\n", " ; "), (name) => `$${name}`);
  } catch {
    return command.split(/\s+/);
  }
}
function withoutLaunchers(program) {
  const rest = program.replace(LAUNCHER, "").replace(/^\S*\/\.?bin\//, "");
  return rest === program ? program : withoutLaunchers(rest);
}
function scan(script) {
  const commands = [""];
  let [depth, isCompound, inBackground] = [0, false, false];
  for (const piece of script.replace(/ *\\\r?\n\s*/g, " ").match(PIECE) ?? []) {
    if (piece.startsWith("#")) continue;
    if (piece === "(" || piece === ")") depth = Math.max(0, depth + (piece === "(" ? 1 : -1));
    if (depth === 0 && ["||", "<<", "&"].includes(piece)) isCompound = true;
    if (piece === "&") inBackground = true;
    const goesOn = piece === "\n" && /\|\s*$/.test(commands.at(-1) ?? "");
    if (depth === 0 && !goesOn && ["\n", ";", "&&"].includes(piece)) commands.push("");
    else commands[commands.length - 1] += goesOn ? " " : piece;
  }
  return { commands: commands.map((command) => command.trim()).filter(Boolean), isCompound, inBackground };
}

// src/project/ci/commands/calls.ts
var DEEPEST = 6;
var VALUE_OPTION = / (-[CFwfj]|--(prefix|cwd|dir|directory|filter|workspace))[ =][^-\s]\S*/g;
var IN_WORKSPACES = /^(turbo|lerna|nx) |^(npm|pnpm|yarn|bun)(?!.* -- )( .*)? (-r|-F|-ws|--recursive|--filter|(--)?workspaces?)([ =]|$)|^npm (.* )?-w /;
var FOLDER_OPTION = / (?:-C|--prefix|--cwd|--dir|--directory)[ =](\S+)/;
function callsOf(script, start, files, callers = []) {
  let folder = start;
  return programsOf(script).flatMap((text2) => {
    if (text2.startsWith("cd ")) {
      folder = joinFolder(folder, text2.slice(3));
      return [];
    }
    const option = taskOf(text2) ? FOLDER_OPTION.exec(text2) : null;
    const call = { program: text2.replace(option?.[0] ?? "", ""), folder: joinFolder(folder, option?.[1] ?? ".") };
    const id = `${call.folder} ${call.program}`;
    const bodies = callers.includes(id) || callers.length >= DEEPEST ? [] : bodiesOf(call.program, call.folder, files);
    return { ...call, calls: bodies.flatMap((body) => callsOf(body, call.folder, files, [...callers, id])) };
  });
}
function flatten(calls) {
  return calls.flatMap((call) => [call, ...flatten(call.calls)]);
}
function joinFolder(folder, next) {
  return (/^[/~]/.test(next) ? next : posix2.join(folder, next)).replace(/(?<=.)\/$/, "");
}
function taskOf(program) {
  if (!/^(npm|pnpm|yarn|bun|make|just|task|turbo|nx|lerna|deno task|composer|rake|poe)( |$)/.test(program))
    return void 0;
  const [runner = "", ...words] = program.replace(VALUE_OPTION, "").replace(/ workspace \S+/, "").split(" ");
  const [name = "", ...rest] = words.filter(
    (word) => !/^(-|\w+=|(run|run-script|run-many|task|workspaces|foreach)$)/.test(word)
  );
  return { runner, name: runner === "npm" && name === "t" ? "test" : name, rest };
}
function bodiesOf(program, folder, files) {
  const read2 = (name2) => files.read(posix2.join(folder, name2));
  const scripts = () => parseManifest(read2("package.json") ?? "").scripts ?? {};
  const [first = "", ...words] = program.split(" ");
  if (/^(run-[sp]|npm-run-all2?|concurrently)$/.test(first)) {
    const globs = words.filter((word) => /^\w/.test(word)).map((word) => word.replace(/^npm:/, ""));
    return Object.keys(scripts()).flatMap((name2) => import_picomatch.default.isMatch(name2, globs) ? `npm run ${name2}` : []);
  }
  const task = taskOf(program);
  if (/(mvn|gradle)w$/.test(first)) return [];
  if (!task) {
    const source = /\/|\.sh$/.test(first) ? read2(first) ?? "" : "";
    return first.endsWith(".sh") || /^#!.*\b(ba)?sh\b/.test(source) ? [source] : [];
  }
  const { runner, name, rest } = task;
  if (runner === "make") return [name, ...rest].flatMap((target) => recipeOf(read2("Makefile") ?? "", target));
  if (runner === "task") return commandsOfTask(read2("Taskfile.yml") ?? read2("Taskfile.yaml") ?? "", name);
  if (IN_WORKSPACES.test(program)) return scriptsOfMembers(program, name, folder, files);
  if (!/^(npm|pnpm|yarn|bun)$/.test(runner) || program.startsWith("bun test")) return [];
  const { [`pre${name}`]: before, [name]: script, [`post${name}`]: after } = scripts();
  if (typeof script !== "string") return [];
  const given = words.slice(words.indexOf(name) + 1).filter((word) => !/^--(if-present)?$/.test(word));
  return [before, [script, ...words.includes(name) ? given : []].join(" "), after].filter(
    (body) => typeof body === "string"
  );
}
function scriptsOfMembers(program, script, folder, files) {
  const filters = [...program.matchAll(/ (?:-[Fw]|--filter|--workspace|workspace)[ =](?:\.\/)?(\S+)/g)].map(
    ([, glob = ""]) => glob
  );
  const isChosen = (...names) => filters.length === 0 || names.some((name) => filters.includes("*") || import_picomatch.default.isMatch(name, filters));
  return [...workspaceMembers(files)].filter(([path, { name, scripts }]) => scripts?.[script] !== void 0 && isChosen(path, `${name}`)).map(([path]) => inFolder(posix2.relative(`/${folder}`, `/${path}`) || ".", `npm run ${script}`));
}
function recipeOf(makefile, target) {
  const rules = [...makefile.matchAll(/^([\w./ -]+):(?!=)([^\n#]*).*\n?((?:\t.*\n?)*)/gm)];
  const isWanted = (names = "") => target ? names.split(" ").includes(target) : !names.startsWith(".");
  const [, , needs = "", recipe = ""] = rules.find(([, names]) => isWanted(names)) ?? [];
  const lines = recipe.replace(/\\\n/g, " ").replaceAll("$(MAKE)", "make").split("\n");
  return [
    ...(needs.match(/\S+/g) ?? []).map((name) => `make ${name}`),
    ...lines.map((line) => line.replace(/^[\s@+-]+/, ""))
  ];
}
function commandsOfTask(taskfile, name) {
  const commands = (0, import_yaml5.parseDocument)(taskfile).getIn(["tasks", name, "cmds"])?.toJSON?.();
  if (!Array.isArray(commands)) return [];
  return commands.map((command) => `${command?.task ? `task ${command.task}` : command?.cmd ?? command}`);
}

// src/project/ci/commands/programs.ts
var any = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));
var starts = (words) => new RegExp(
  `^(${words.trim().split(/\s*,\s*/).join("|")})( |$)`
);
var PROGRAMS = [
  [
    "plumbing",
    any(
      starts("echo, printf, ls, cat, pwd, printenv, env, which, tree, df, du, free, nproc, uname, date, sleep, set"),
      starts("true, false, exit, fi, done, esac, \\}, tee, head, tail, whoami, git config, npm config, npm ls"),
      starts("go env, go version, pip3? (list|freeze), poetry (show|env info), docker (ps|info|images)"),
      /^\S+ (--version|-version|-V)$|^(node|npm|pnpm|yarn|ruby|php) -v$|^docker[ -]compose .*\b(down|logs|ps|stop)\b/
    )
  ],
  [
    "deploys",
    any(
      starts("git (push|commit|tag), gh, twine upload, docker (push|login), gem push, semantic-release, release-it"),
      starts("vercel, netlify, wrangler, firebase, fly, flyctl, heroku, aws, gcloud, az, kubectl, ssh, scp, rsync"),
      starts("serverless, sls, gh-pages, surge, mike, chromatic, ansible-playbook, goreleaser(?! check)"),
      starts("(terraform|tofu|pulumi) (apply|plan|up|destroy), helm (install|upgrade|push), (npm|pnpm|yarn) version"),
      /^(?!mkdir|cp |test |\[|pytest|sudo apt)\S+( \S+)* (publish|deploy|gh-deploy|--push)( |$)(?<!migrate deploy ?)/,
      /^\S*(gradlew?|mvnw?) .*\b(publish|release:|upload|jib)/,
      /^(curl|wget) (?!.*(localhost|127\.0\.0\.1))(.* )?(-X ?(POST|PUT|PATCH|DELETE)|-[dFT]|--(data|form|json|upload|post))/
    )
  ],
  [
    "reports",
    /^(\S*\/)?(codecov|coveralls|goveralls|sonar-scanner|smokeshow|codacy\S*|cc-test-reporter)\b|codecov\.io/
  ],
  ["hooks", starts("(pre-commit|prek|lefthook) run, lint-staged")],
  [
    "writes",
    any(
      / --(write|fix|fix-only|apply|apply-unsafe|in-place|update-?[sS]napshots?|snapshot-update|auto-?correct(-all)?)( |$)/,
      /^(prettier|gofmt|gofumpt|goimports|shfmt|codespell|typos) (.* )?-[ls]?w\b|^(clang-format|yapf|autopep8) (.* )?-i\b/,
      /^(black|isort|ruff format|cargo( \+\S+)? fmt|rustfmt|(deno|terraform|dprint) fmt|(dotnet|mix) format)\b(?!.* (--?check|--diff|--verify|-c\b))/,
      /^go (fmt|fix|mod tidy(?!.* -diff))\b|^(jest|vitest) (.* )?-u\b|^rubocop (.* )?-[aA]\b|spotless:?[aA]pply/
    )
  ],
  ["history", any(starts("git, commitlint, towncrier check, changeset status, diff-cover"), /\$\(git_|\borigin\//)],
  [
    "machine",
    any(
      starts("sudo, apt, apt-get, brew, corepack, rustup, pipx (install|inject), uv (tool|python) install"),
      starts("(go|cargo|gem) install, cargo binstall, yarn global, poetry (config|self), (npm|pnpm|yarn) config set"),
      starts("psql, mysql, createdb, pg_isready, redis-cli, playwright install-deps"),
      /^(npm|pnpm|bun) (.* )?(-g|--global)( |$)|^(curl|wget) (?!.*(localhost|127\.0\.0\.1))/,
      /^pip3? install( -\S+)*( (pip|setuptools|wheel|poetry|uv|pipx|pipenv|pdm|hatch)([=<>~]\S*)?)+( -\S+)*$/
    )
  ],
  ["docker", starts("docker, docker-compose, podman, kind, minikube")],
  ["edits", any(starts("sed -i\\S*, rm, mv, patch, (poetry|uv|yarn|pnpm|cargo) (add|remove|update), go get -u"))],
  // What a build made cannot be installed before it.
  ["other", /\binstall .*(\bdist\/|\.whl|\.tgz)/],
  [
    "install",
    any(
      starts(
        "(npm|pnpm|bun) (ci|install|i|clean-install), yarn install, (uv )?pip3? (install|sync), uv (sync|venv), venv"
      ),
      starts("(poetry|pdm|pipenv) (install|sync), (bundle|composer|deno) install, go (mod download|get), cargo fetch"),
      starts("dotnet restore, mix deps.get, ((yarn|pnpm) )?(playwright|cypress) install"),
      /^yarn( --\S+)*$/
    )
  ],
  ["files", starts("cp, mkdir, touch, chmod, ln")],
  ["e2e", starts("((yarn|pnpm) )?(playwright test|cypress run), wdio, nightwatch, testcafe")],
  ["lint", /^(tox|nox) .*-[es] ?(lint|type|typing|mypy|style|flake8|docs|format)/],
  [
    "test",
    any(
      starts(
        "pytest, py.test, unittest, tox, nox, coverage run, jest, vitest, mocha, ava, tap, karma, c8, nyc(?! report)"
      ),
      starts(
        "rspec, phpunit, pest, ctest, gotestsum, bats, node .*--test, cargo( \\+\\S+)? (nextest|llvm-cov|tarpaulin)"
      ),
      starts("(go|cargo( \\+\\S+)?|deno|bun|dotnet|mix|swift|dart|flutter|hatch|bazel|rails|ng|.*manage.py) test"),
      /^\S*(mvnw?|gradlew?) (?!.*(skipTests|-x test))(.* )?(test|verify|check|build|package|install)\b/
    )
  ],
  [
    "lint",
    any(
      starts("eslint, oxlint, biome, prettier, stylelint, jshint, xo, standard, knip, publint, tsd, svelte-check"),
      starts("(vue-)?tsc .*--noEmit, markdownlint\\S*, cspell, codespell, typos, shellcheck, actionlint, yamllint"),
      starts("ruff, flake8, pylint, mypy, pyright, ty check, black, isort, bandit, coverage report, poetry check"),
      starts("go (vet|mod (tidy|verify)), gofmt, gofumpt, staticcheck, golangci-lint, rubocop, phpstan, psalm, phpcs"),
      starts("cargo( \\+\\S+)? (clippy|fmt|check|doc|deny), deno (lint|fmt|check), (dotnet|mix) format, twine check")
    )
  ],
  [
    "build",
    any(
      starts("(go|cargo( \\+\\S+)?|dotnet|swift|uv|poetry|vite|next|mkdocs) build, build, (vue-)?tsc, cmake, ninja"),
      starts("webpack, rollup, tsup, sphinx-build, \\S*(mvnw?|gradlew?)")
    )
  ]
];
var NAMES = [
  [
    "deploys",
    /^(deploy|publish|release|upload|push)\b|^(?!.*\b(build|tests?|check|lint)\b).*\b(deploy|publish|release)\b/
  ],
  ["writes", /^(?!.*\bno\b).*\b(fix|autofix|write|update)\b/],
  ["server", /^(start|serve|dev|preview)$/],
  ["install", /^(install|deps|bootstrap)\b/],
  ["e2e", /\b(e2e|playwright|cypress|browsers?|end to end)\b/],
  ["lint", /lint|\b(type ?check(ing)?|types|typing|mypy|tsc|vet|clippy|fmt|format(ting)?|prettier|style|spell\w*)\b/],
  ["test", /\b(py|unit)?(tests?|specs?|unit|integration|coverage|cov)\b/],
  ["build", /\b(build|compile|bundle|dist)\b/],
  ["lint", /\b(checks?|verify|validate|ci|size)\b/]
];

// src/project/ci/commands/classify.ts
var OWN = ["deploys", "reports", "hooks", "writes", "history", "docker", "server", "e2e", "test", "lint"];
var REST = ["build", "machine", "install", "edits", "other", "files", "plumbing"];
var INNER = ["deploys", "hooks", "writes", "docker", "e2e", "test"];
var isCheck = (kind) => kind === "e2e" || kind === "test" || kind === "lint";
function kindOf(calls) {
  return firstOf([...OWN, ...REST], calls.map(kindOfCall)) ?? "plumbing";
}
function kindOfName(name) {
  const words = name.toLowerCase().replace(/[^a-z\d]+/g, " ").trim();
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}
function scriptName(program) {
  const file = /^(?:(?:node|python[\d.]*|tsx|ruby) )?(\S*\/\S+|\S+\.(?:sh|py|[cm]?[jt]s))( |$)/.exec(program)?.[1];
  return taskOf(program)?.name ?? (file && posix3.parse(file).name);
}
function kindOfCall({ program, calls }) {
  const known = kindOfProgram(program) ?? (calls.length > 0 ? void 0 : kindOfTool(program));
  if (known === "install" || known === "plumbing") return known;
  const name = scriptName(program);
  const named3 = known ?? (name === void 0 ? void 0 : kindOfName(name));
  if (named3 === "deploys" || named3 === "writes") return named3;
  const inner = calls.map(kindOfCall);
  const found = firstOf(INNER, inner);
  if (found) return found === "test" && named3 === "e2e" ? named3 : found;
  if (/^(fmt|format|prettier)$/.test(name ?? "") && !onlyChecks([{ program, folder: "", calls }])) return "writes";
  if (inner.includes("machine") && !isCheck(named3) && named3 !== "build") return "machine";
  if (program === "make") return "build";
  return named3 ?? firstOf(["lint", "build", "install"], inner) ?? "other";
}
function kindOfProgram(program) {
  return PROGRAMS.find(([, pattern]) => pattern.test(program))?.[0];
}
function kindOfTool(program) {
  const tool = /^(?:yarn|pnpm) (?:run )?(\S+ .*)/.exec(program)?.[1];
  return tool && !/^(build|env|set) /.test(tool) ? kindOfProgram(tool) : void 0;
}
function onlyChecks(calls) {
  return flatten(calls).some(({ program }) => /check|--diff|--list-different| -[cdl]\b/.test(program));
}
function firstOf(order, kinds) {
  return order.find((kind) => kinds.includes(kind));
}

// src/project/ci/proposal/gates.ts
function gatesOf(jobs) {
  const gates = {};
  for (const jobGates of jobs)
    for (const [index, command] of jobGates.commands.entries()) {
      const gate = { run: command.run, kind: command.kind, ...scheduleOf(command, index, jobGates) };
      const twin = Object.values(gates).find(({ run }) => plain(run) === plain(gate.run));
      if (twin) Object.assign(twin, { paths: union2([twin.paths, gate.paths]), at: gate.at && twin.at });
      else gates[unusedName(namesOf(command, jobGates.job), gates)] = gate;
    }
  return gates;
}
var plain = (run) => run.replace(/\b(npm|pnpm|yarn) run /g, "$1 ");
function scheduleOf(command, index, { job: job2, commands, isNeeded }) {
  if (isNeeded && !isCheck(command.kind)) return {};
  const isSlow = ({ kind }) => kind === "e2e" || kind === "test" && /e2e|end-to-end|playwright|cypress/i.test(`${job2.file} ${job2.id}`);
  const served = commands.slice(index).filter(({ kind }) => isCheck(kind));
  if (isCheck(command.kind) ? isSlow(command) : served.length > 0 && served.every(isSlow)) return { at: "end" };
  const first = commands.findIndex(({ kind }) => !isCheck(kind));
  const together = first >= 0 && index >= first ? commands.slice(first).filter((other) => !isSlow(other)) : [command];
  const pathsOf = ({ calls, folder }) => union2(
    (calls.length > 0 ? calls : [{ folder }]).map(
      (call) => call.folder === "." ? void 0 : [`${call.folder}/**`]
    )
  );
  return { paths: job2.paths ?? union2(together.map(pathsOf)) };
}
function union2(lists) {
  return lists.every((list2) => list2 !== void 0) ? [...new Set(lists.flat())] : void 0;
}
function namesOf({ calls, kind, folder }, job2) {
  const call = calls.find((each) => kindOf([each]) === kind) ?? calls[0];
  const program = (call?.program ?? "").replace(/^\.\/(mvn|gradle)w/, "$1");
  const tool = /^(?:(?:go|cargo|dotnet|deno|ruff|mix|uv|poetry) [a-z]+|\S+)/.exec(program)?.[0];
  let name = slug(scriptName(program) || tool || "") || "check";
  if (kind === "test") name = slug(name.replace("coverage", ""));
  if (kind === "test" && !name.includes("test")) name = slug(`${name}-test`);
  const place = slug(posix4.basename(call?.folder ?? folder));
  const saysMore = !name.includes(job2.id) && (kind === "test" || !/test|spec/i.test(job2.id));
  return [name.includes(place) ? name : `${place}-${name}`, saysMore ? slug(`${job2.id}-${name}`) : name];
}
function slug(text2) {
  return (text2.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
}

// src/project/ci/proposal/installs.ts
import { posix as posix5 } from "node:path";
var WHOLE_PROJECT = /^(?:(npm|pnpm|yarn|bun)(?: ci| install| i)?(?: -\S+)*$|(uv|poetry|pdm) (?:sync|install)\b)/;
var PLAIN_FLAGS = / --(frozen-lockfile|immutable|locked|no-audit|no-fund|prefer-offline|no-progress|no-package-lock)\b/g;
function installsOf(installs, files) {
  const lines = /* @__PURE__ */ new Map();
  for (const [command, env] of installs) {
    const text2 = fitted(command, files);
    const manager = WHOLE_PROJECT.exec(text2)?.slice(1).join("");
    const key = `${command.folder} ${manager ?? text2}`;
    if (!lines.has(key)) lines.set(key, commandLine({ ...command, text: text2 }, env));
  }
  return [...lines.values()];
}
function isSameInstall(one, other) {
  const plain2 = (text2) => text2.replace(PLAIN_FLAGS, "").replace(/^(npm|pnpm|yarn|bun)( ci| install| i)?$/, "$1");
  return plain2(one) === plain2(other);
}
function fitted({ text: text2, folder }, files) {
  const hasLock = [folder, "."].some((place) => files.read(posix5.join(place, "package-lock.json")) !== void 0);
  if (/^npm (install|i)( -\S+)*$/.test(text2) && !hasLock && !text2.includes("package-lock"))
    return `${text2} --no-package-lock`;
  const editable = /\bpip3? install /.test(text2) ? text2.replace(/(?<! -e| --editable) (["']?\.(\[[^\]]*\])?["']?)(?= |$)/, " -e $1") : text2;
  return editable.replace(" --with-deps", "");
}

// src/project/ci/proposal/runner.ts
var RESERVED = /^(ANTHROPIC|CLAUDE|OPENAI|OPENROUTER|OPENCODE|CODEX|GEMINI|GOOGLE|AWS|AZURE|RALPH|GITHUB|GH|GIT|NODE)_|^(PATH|HOME)$|_PROXY$/i;
var isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
function addStep({ steps }, step2) {
  if (steps.some((other) => isSame(other, step2))) return true;
  if ("uses" in step2 && !step2.uses.includes("install-action")) {
    const twin = steps.find((other) => "uses" in other && actionName(other.uses) === actionName(step2.uses));
    if (twin && "uses" in twin) {
      for (const key of ["components", "targets"].filter((name) => step2.with?.[name])) {
        const both = `${twin.with?.[key] ?? ""},${step2.with?.[key]}`.match(/[^\s,]+/g);
        twin.with = { ...twin.with, [key]: [...new Set(both)].join(", ") };
      }
      return Object.entries(step2.with ?? {}).every(
        ([key, value]) => !/version|toolchain/.test(key) || twin.with?.[key] === value
      );
    }
  }
  const firstCommand = steps.findIndex((other) => "run" in other);
  steps.splice("uses" in step2 && firstCommand >= 0 ? firstCommand : steps.length, 0, step2);
  return true;
}
function addService({ services }, name, service) {
  const portsOf = (one) => JSON.stringify(one?.ports ?? "").match(/\d+:/g) ?? [];
  const rival = Object.entries(services).find(
    ([other, known]) => other === name || portsOf(known).some((port) => portsOf(service).includes(port))
  );
  if (!rival) services[name] = service;
  return !rival || isSame(rival[1], service);
}
function addVariables(runner, env) {
  for (const [name, value] of Object.entries(env)) if (!RESERVED.test(name)) runner.env[name] ??= value;
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => runner.env[name] !== value));
}
function addCheckout(runner, inputs2) {
  const wanted = Object.entries(inputs2).filter(
    ([key, value]) => ["submodules", "lfs"].includes(key) && ["true", "recursive"].includes(value)
  );
  for (const [key, value] of wanted)
    if (runner.checkout?.[key] !== "recursive") runner.checkout = { ...runner.checkout, [key]: value };
}

// src/project/ci/proposal/script.ts
var SETS_UP_SHELL = /^(export |source |\. |unset |ulimit |cd |pushd |popd|\w+=("[^"]*"|'[^']*'|\$\(.*\)|\S*)$)/s;
var PLAIN_CD = /^cd (["']?)([\w./@][\w./@ -]*)\1$/;
var SHARD = / --shard[= ]["']?(\d+|\$\{\{.*?\}\})\/(\d+|\$\{\{.*?\}\})["']?/g;
function commandsOf(source, start, shell, files) {
  const script = source.replace(SHARD, "");
  const failsInPipes = shell === "bash" || script.includes("pipefail");
  const command = (text2, folder2, before2, isScript) => {
    const calls = callsOf(text2, folder2, files);
    const pipefail = failsInPipes && /\s\|\s/.test(text2) && !text2.includes("pipefail") ? ["set -o pipefail"] : [];
    return { text: text2, folder: folder2, before: [...pipefail, ...before2], isScript, calls, kind: kindOfText(text2, calls) };
  };
  const texts2 = splitScript(script);
  if (!texts2) return [command(script, start, [], true)];
  let folder = start;
  const before = [];
  return texts2.flatMap((text2) => {
    const target = before.length === 0 ? PLAIN_CD.exec(text2)?.[2] : void 0;
    if (target) folder = joinFolder(folder, target);
    else if (SETS_UP_SHELL.test(text2)) before.push(text2);
    else return command(text2, folder, before, false);
    return [];
  });
}
function kindOfText(text2, calls) {
  const kind = kindOf(calls);
  if (kind !== "deploys" && !isCheck(kind) && startsInBackground(text2)) return "server";
  if (kind === "plumbing" && /GITHUB_PATH/.test(text2)) return "machine";
  if (kind === "plumbing" && />\s*[\w."']/.test(text2) && !text2.includes("GITHUB_")) return "files";
  const startsServices = /^docker[ -]compose( -f \S+)? up(?=.* (-d|--detach|--wait)\b)(?!.* --build)( -\S+)*( \w\S*)+( -\S+)*$/;
  return kind === "docker" && startsServices.test(text2) ? "machine" : kind;
}

// src/project/ci/proposal/variables.ts
var COSMETIC = /^(CI|TERM|PYTHONUNBUFFERED|RUST_BACKTRACE)$|COLOU?R/;
var OPTIONAL_SECRET = /^(CODECOV|COVERALLS|TURBO|NX_CLOUD|SONAR|DEVELOCITY|GRADLE_ENTERPRISE)_/;
var RUNNER_VARIABLE = /\$\{?((?:GITHUB|RUNNER)_\w+)/;
function variablesOf({ env, inherited }) {
  const all = Object.entries({ ...inherited, ...env }).filter(([name]) => !COSMETIC.test(name));
  const isKept = ([name, value]) => /^[a-z_]\w*$/i.test(name) && !isUnresolved(value);
  return {
    env: Object.fromEntries(all.filter((entry) => isKept(entry) && entry[1] !== "")),
    dropped: all.filter((entry) => !isKept(entry)).map(([name]) => name)
  };
}
function missingValue(text2, kind, step2) {
  if (hasSecret(text2)) return "needs a secret";
  if (isUnresolved(text2)) return `needs ${/\$\{\{\s*(.*?)\s*(\}\}|$)/s.exec(text2)?.[1]}, which only CI knows`;
  const fromRunner = kind === "machine" ? void 0 : RUNNER_VARIABLE.exec(text2)?.[1];
  if (fromRunner) return `needs ${fromRunner}, which only CI knows`;
  const named3 = [...text2.matchAll(/\$\{?(\w+)/g)].map(([, name]) => name);
  const needsSecret = (name) => {
    if (OPTIONAL_SECRET.test(name) || kind === "install" || kind === "machine") return false;
    return name in step2.env || kind !== "lint" && !/^(GITHUB|GH)_TOKEN$/.test(name);
  };
  for (const [name, value] of Object.entries({ ...step2.inherited, ...step2.env })) {
    if (hasSecret(value) && (named3.includes(name) || needsSecret(name))) return `needs the secret ${name}`;
    if (isUnresolved(value) && named3.includes(name)) return `needs ${name}, which only CI knows`;
  }
  return void 0;
}

// src/project/ci/proposal/sort-steps.ts
var PLUMBING = "is plumbing";
var DEPLOYS = "deploys, publishes or pushes";
var REASONS = {
  deploys: DEPLOYS,
  writes: "rewrites files",
  edits: "rewrites files",
  hooks: "runs hooks, which may rewrite files",
  docker: "uses Docker",
  history: "needs git's history or index",
  reports: "uploads a report",
  server: "starts a server for later steps",
  plumbing: PLUMBING
};
var ACTION_REASONS = {
  plumbing: PLUMBING,
  deploys: DEPLOYS,
  download: "downloads what no gate builds",
  provides: "provides what gates do not have"
};
function sortSteps(job2, isBuilt, files) {
  const checkout = job2.steps.find(
    (step2) => /^actions\/checkout@/.test(step2.uses ?? "") && readAction(step2).kind === "plumbing"
  );
  const parts = [];
  let lacking;
  let hasDeployed = false;
  for (const step2 of job2.steps) {
    const { label } = step2;
    const action = step2.uses ? readAction(step2) : {};
    const script = step2.run ?? action.command;
    if (step2.skipped) parts.push({ step: step2, label, reason: action.kind === "plumbing" ? PLUMBING : step2.skipped });
    else if (step2.run && !/^(bash|sh)\b/.test(step2.shell ?? "bash"))
      parts.push({ step: step2, label, reason: `is a ${step2.shell} script` });
    else if (script) {
      const folder = fromRoot(step2.uses ? step2.with["working-directory"] ?? "." : step2.folder, checkout?.with.path);
      const commands = commandsOf(script, folder, step2.shell, files).map((found) => named(found, step2));
      const working = commands.filter(({ kind }) => kind !== "plumbing");
      if (working.length === 0) parts.push({ step: step2, label, reason: PLUMBING });
      for (const command of working) {
        const reason = whyRefused(command, step2) ?? (hasDeployed ? "comes after a step that deploys" : command.kind === "lint" ? void 0 : lacking);
        const part = { step: step2, label: working.length > 1 ? command.text : label, command, tool: action.tool, reason };
        parts.push(part);
        hasDeployed ||= command.kind === "deploys";
        if (provides(command) || reason && command.kind === "build") lacking ??= `needs "${part.label}"`;
      }
    } else if (action.tool) parts.push({ step: step2, label, tool: action.tool });
    else {
      const kind = action.kind === "download" && isBuilt ? "plumbing" : action.kind;
      parts.push({ step: step2, label, reason: kind ? ACTION_REASONS[kind] : "is an action, not a command" });
      hasDeployed ||= kind === "deploys";
      if (kind === "provides" || kind === "download") lacking ??= `needs "${label}"`;
    }
  }
  return withoutSpare(parts, hasDeployed);
}
function fromRoot(folder, checkoutPath = ".") {
  const inWorkspace = (path2) => joinFolder(".", path2.replace(/^(\$\{\{\s*github\.workspace\s*\}\}|\$GITHUB_WORKSPACE)/, "."));
  const [path, root] = [inWorkspace(folder), inWorkspace(checkoutPath)];
  if (root === ".") return path;
  return `${path}/`.startsWith(`${root}/`) ? joinFolder(".", path.slice(root.length + 1)) : joinFolder("..", path);
}
function named(command, { label, run }) {
  if (command.kind !== "other" || label === run) return command;
  if (/^(show|print|dump|list|log|output|debug)\b/i.test(label)) return { ...command, kind: "plumbing" };
  const kind = kindOfName(label);
  if (kind === "deploys" || kind === "writes") return { ...command, kind };
  const isAside = /^(merge|wait|set ?up|prepare|create|generate|get|check (for|if|whether))\b/i.test(label);
  return isCheck(kind) && !isAside ? { ...command, kind } : command;
}
function whyRefused({ kind, text: text2, before, folder }, step2) {
  if (REASONS[kind]) return REASONS[kind];
  if (isOutside(folder) || isUnresolved(folder)) return "runs in a folder that only CI has";
  if (/\|\|\s*(true|:|exit 0)$/.test(text2) && !text2.includes("\n")) return "may fail in CI";
  return missingValue([...before, text2].join("\n"), kind, step2);
}
function provides({ kind, text: text2 }) {
  return kind === "server" || kind === "docker" && /\b(up|build|load|start|create)\b|\brun\b.* (-d|--detach)\b/.test(text2);
}
function withoutSpare(parts, deploys) {
  const last = parts.findLastIndex(
    ({ command, reason }) => !reason && (isCheck(command?.kind) || command?.kind === "build" && !deploys)
  );
  return parts.map((part, index) => {
    if (part.reason || index <= last) return part;
    return { ...part, reason: part.command?.kind === "other" ? "is not known as a check" : "serves no gate" };
  });
}

// src/project/ci/workflows/jobs.ts
import { posix as posix7 } from "node:path";

// src/project/ci/workflows/matrix.ts
var NOT_LINUX = /windows|\bwin\b|mac-?os|\bosx\b|darwin/i;
var UNUSUAL = /nightly|beta|alpha|\brc|\drc|dev\b|canary|next|head|\btip\b|pypy|graal|\d+t\b|arm|aarch|experimental/i;
var VARIANT = /version|^(os|node|py(thon)?|go|java|jdk|rust|ruby|php|toolchain|tox(env)?|target|arch)$|shard|browser/i;
var MOST_ROWS = 256;
var MOST_CHOSEN = 8;
function chooseRows(job2) {
  const matrix = job2.strategy?.matrix ?? {};
  if (!isMap(matrix)) return { chosen: [void 0], total: 1 };
  const rows = rowsOf(matrix);
  const ranked = rows.toSorted((one, other) => oddness(one) - oddness(other) || compareVersions(one, other));
  const commands = JSON.stringify([
    job2.defaults,
    job2.with,
    job2.steps.map((step2) => [step2.run, step2["working-directory"]])
  ]);
  const keys = Object.keys(matrix).filter((key) => !VARIANT.test(key) && commands.includes(`matrix.${key}`));
  const checkOf = (row) => JSON.stringify(keys.map((key) => row[key]));
  const checks = [...new Set(rows.map(checkOf))].slice(0, MOST_CHOSEN);
  return { chosen: checks.map((check) => ranked.find((row) => checkOf(row) === check)), total: rows.length };
}
function rowsOf({ include, exclude, ...axes }) {
  const maps = (rows) => Array.isArray(rows) ? rows.filter(isMap) : [];
  const agree = (row, other, keys) => keys.every((key) => JSON.stringify(row[key]) === JSON.stringify(other[key]));
  const product = Object.entries(axes).reduce(
    (rows, [key, values]) => rows.flatMap((row) => [values].flat().map((value) => ({ ...row, [key]: value }))).slice(0, MOST_ROWS),
    Object.keys(axes).length > 0 ? [{}] : []
  ).filter((row) => !maps(exclude).some((excluded) => agree(row, excluded, Object.keys(excluded))));
  const added = maps(include).filter((extra) => {
    const shared = Object.keys(extra).filter((key) => key in axes);
    const matching = product.filter((row) => agree(row, extra, shared));
    for (const row of matching) Object.assign(row, extra);
    return matching.length === 0;
  });
  return product.length + added.length > 0 ? [...product, ...added] : [{}];
}
function oddness(row) {
  const values = JSON.stringify(Object.values(row));
  const isUnusual = UNUSUAL.test(values) || row.experimental === "true";
  return (NOT_LINUX.test(values) ? 2 : 0) + (isUnusual ? 1 : 0);
}
function compareVersions(one, other) {
  const versionOf = (value) => /^(stable|lts\/\*)$/.test(`${value}`) ? "9999" : /^(latest|current|oldstable)$/.test(`${value}`) ? "0" : /^v?(\d[\d.]*)/.exec(`${value}`)?.[1];
  for (const key of Object.keys(one)) {
    const [mine, theirs] = [versionOf(one[key]), versionOf(other[key])];
    if (mine && theirs && mine !== theirs) return theirs.localeCompare(mine, "en", { numeric: true });
  }
  return 0;
}
function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/project/ci/workflows/steps.ts
import { posix as posix6 } from "node:path";

// src/project/ci/workflows/syntax.ts
var import_yaml6 = __toESM(require_dist(), 1);
var text = string().optional();
var texts = record(string(), string()).optional().catch(void 0);
var defaults = object({ run: object({ shell: text, "working-directory": text }) }).optional().catch(void 0);
var inputs = record(string(), object({ default: text }).catch({})).catch({});
var list = union([string().transform((one) => [one]), array(string())]).optional();
var step = object({
  name: text,
  if: text,
  uses: text,
  with: texts,
  run: text,
  shell: text,
  env: texts,
  "working-directory": text,
  "continue-on-error": text
});
var job = object({
  if: text,
  needs: list,
  "runs-on": unknown().optional(),
  environment: unknown().optional(),
  container: unknown().optional(),
  services: record(string(), unknown()).optional().catch(void 0),
  strategy: object({ matrix: unknown().optional() }).optional().catch(void 0),
  env: texts,
  defaults,
  "continue-on-error": text,
  steps: array(step).default([]),
  uses: text,
  with: texts
});
var event = object({ types: list, branches: list, "branches-ignore": list, tags: list, paths: list, inputs });
var named2 = (names) => Object.fromEntries(names.map((name) => [name, {}]));
var events = preprocess(
  (on) => typeof on === "string" || Array.isArray(on) ? named2([on].flat()) : on,
  record(string(), event.catch({ inputs: {} }))
);
var workflow = object({ on: events, env: texts, defaults, jobs: record(string(), job) });
var compositeAction = object({ inputs, runs: object({ using: literal("composite"), steps: array(step) }) });
var parseWorkflow = (source) => parseAs(workflow, source);
var parseEvents = (source) => parseAs(object({ name: text, on: events }), source);
var parseAction = (source) => parseAs(compositeAction, source);
function parseAs(schema, source) {
  try {
    const values = (0, import_yaml6.parse)(source, (_, value) => value ?? "", { schema: "failsafe", logLevel: "error" });
    const { data, error } = schema.safeParse(values);
    return data ?? `is not a workflow: see "${error?.issues[0]?.path.join(".") || "jobs"}"`;
  } catch (error) {
    return `is not valid YAML: ${messageOf(error).split(":\n")[0]}`;
  }
}

// src/project/ci/workflows/steps.ts
var SETS_VARIABLE = /^\s*echo ["']?(\w+)=(.*?)["']? *>> *"?\$\{?GITHUB_ENV/gm;
function inputsOf(declared, given) {
  const defaults2 = Object.entries(declared).map(([name, input]) => [name, input.default ?? ""]);
  return { ...Object.fromEntries(defaults2), ...given };
}
function whySkipped({ if: condition, "continue-on-error": mayFail }, { contexts, github, env }) {
  const known = { ...contexts, github, env };
  if (holds(condition, known) === false) return `runs only if ${condition?.replace(/^\$\{\{|\}\}\s*$/g, "").trim()}`;
  return holds(mayFail, known) ? "may fail in CI" : void 0;
}
function resolveSteps(steps, outer) {
  const scope = { ...outer };
  return steps.flatMap((syntax) => {
    const env = resolveAll(syntax.env, { ...scope.contexts, env: scope.env });
    const contexts = { ...scope.contexts, env: { ...scope.env, ...env } };
    const run = syntax.run && resolve(syntax.run, contexts).trim();
    const step2 = {
      label: syntax.name ? resolve(syntax.name, contexts) : syntax.uses?.split("@")[0] ?? run ?? "a step",
      uses: syntax.uses,
      with: resolveAll(syntax.with, contexts),
      run,
      shell: syntax.shell ?? scope.defaults.shell,
      folder: resolve(syntax["working-directory"] ?? scope.defaults["working-directory"] ?? ".", contexts),
      env,
      inherited: scope.env,
      skipped: whySkipped(syntax, { ...scope, env: contexts.env })
    };
    if (step2.skipped) return step2;
    for (const [, name = "", value = ""] of run?.matchAll(SETS_VARIABLE) ?? [])
      scope.env = {
        ...scope.env,
        [name]: /[$`]/.test(value) && !value.includes("${{") ? `\${{ env.${name} }}` : value
      };
    return step2.uses?.startsWith("./") ? stepsOfAction(step2, posix6.normalize(step2.uses), scope) : step2;
  });
}
function stepsOfAction(step2, path, scope) {
  const source = scope.files.read(`${path}/action.yml`) ?? scope.files.read(`${path}/action.yaml`);
  const action = parseAction(source ?? "");
  if (typeof action === "string" || scope.callers.includes(path))
    return [{ ...step2, skipped: "is not a composite action that can be followed" }];
  return resolveSteps(action.runs.steps, {
    ...scope,
    contexts: { ...scope.contexts, inputs: inputsOf(action.inputs, step2.with) },
    env: { ...scope.env, ...step2.env },
    defaults: {},
    callers: [...scope.callers, path]
  });
}

// src/project/ci/workflows/jobs.ts
function resolveJobs(workflow2, place) {
  const env = resolveAll(workflow2.env, place.contexts);
  return inOrder(workflow2.jobs).flatMap(([id, syntax]) => {
    const { chosen, total } = chooseRows(syntax);
    const rows = total > chosen.length ? chosen.map(describeRow).join("; ") : void 0;
    return chosen.flatMap((matrix) => {
      const contexts = { ...place.contexts, matrix };
      const scope = {
        ...place,
        contexts,
        env: { ...env, ...resolveAll(syntax.env, { ...contexts, env }) },
        defaults: { ...workflow2.defaults?.run, ...syntax.defaults?.run }
      };
      const services = resolveServices(syntax, scope);
      const job2 = { file: place.file, id, needs: syntax.needs ?? [], paths: place.paths, services, steps: [] };
      const skipped = whySkipped(syntax, scope) ?? whyUnfit(syntax, services, scope);
      if (skipped) return { ...job2, skipped };
      if (syntax.uses) return jobsOfCall(job2, syntax.uses, resolveAll(syntax.with, contexts), scope);
      const isSelfHosted = resolve(JSON.stringify(syntax["runs-on"] ?? ""), contexts).includes("self-hosted");
      return { ...job2, rows, isSelfHosted, steps: resolveSteps(syntax.steps, scope) };
    });
  });
}
function inOrder(jobs) {
  const seen = /* @__PURE__ */ new Set();
  const visit = (id) => {
    const job2 = Object.hasOwn(jobs, id) ? jobs[id] : void 0;
    if (!job2 || seen.has(id)) return [];
    seen.add(id);
    return [...(job2.needs ?? []).flatMap(visit), [id, job2]];
  };
  return Object.keys(jobs).flatMap(visit);
}
function describeRow(row) {
  const values = Object.entries(row ?? {}).filter(([, value]) => typeof value === "string" && value);
  return values.map((entry) => entry.join(" ")).join(", ");
}
function resolveServices({ services = {} }, { contexts, env }) {
  const resolved = JSON.parse(
    JSON.stringify(services),
    (_, value) => typeof value === "string" ? resolve(value, { ...contexts, env }) : value
  );
  return Object.fromEntries(Object.entries(resolved).filter(([, service]) => service.image !== ""));
}
function whyUnfit(job2, services, { contexts }) {
  if (job2.environment) return "deploys to an environment";
  if (NOT_LINUX.test(resolve(JSON.stringify(job2["runs-on"] ?? ""), contexts))) return "does not run on Linux";
  if (job2.container && resolve(JSON.stringify(job2.container), contexts) !== '""') return "runs in a container";
  return isUnresolved(JSON.stringify(services)) ? "has a service that needs a secret or a value from the run" : void 0;
}
function jobsOfCall(job2, uses, given, place) {
  if (!uses.startsWith("./")) return [{ ...job2, skipped: `calls ${uses}, in another repository` }];
  const path = posix7.normalize(uses);
  const called = parseWorkflow(place.files.read(path) ?? "");
  if (typeof called === "string" || place.callers.includes(path))
    return [{ ...job2, skipped: `calls ${uses}, which cannot be followed` }];
  return resolveJobs(called, {
    ...place,
    file: posix7.basename(path),
    contexts: { ...place.contexts, inputs: inputsOf(called.on.workflow_call?.inputs ?? {}, given) },
    callers: [...place.callers, path]
  });
}

// src/project/ci/workflows/trigger.ts
function triggerOf({ on }) {
  const { pull_request: pull, push } = on;
  const plain2 = (paths) => paths?.some((path) => path.startsWith("!")) ? void 0 : paths?.map((path) => path.replace(/\*\*(?=[^/])/g, "**/*"));
  if (pull && (pull.types?.some((type) => ["opened", "synchronize"].includes(type)) ?? true)) {
    const github = {
      event_name: "pull_request",
      ref: "refs/pull/1/merge",
      event: { pull_request: { draft: "false" } }
    };
    return { github, paths: plain2(pull.paths) };
  }
  if (!push || push.tags && !push.branches && !push["branches-ignore"]) return void 0;
  const branch = push.branches?.find((name) => /^[\w./-]+$/.test(name)) ?? "any";
  return { github: { event_name: "push", ref: `refs/heads/${branch}` }, paths: plain2(push.paths) };
}

// src/project/ci/workflows/read.ts
var FOLDER = ".github/workflows";
var CONTEXTS = { github: { sha: "HEAD" }, runner: { os: "Linux", arch: "X64" }, inputs: {} };
function ownWorkflows(files) {
  return files.list(FOLDER).filter((file) => /\.ya?ml$/.test(file) && `${FOLDER}/${file}` !== WORKFLOW_PATH).flatMap((file) => {
    const path = `${FOLDER}/${file}`;
    const source = files.read(path) ?? "";
    const workflow2 = parseWorkflow(source);
    return typeof workflow2 !== "string" && isRalphs(workflow2) ? [] : { file, path, source, workflow: workflow2 };
  });
}
function readWorkflows(files) {
  const found = { jobs: [], unused: [], broken: [] };
  for (const { file, path, workflow: workflow2 } of ownWorkflows(files)) {
    if (typeof workflow2 === "string") found.broken.push(`${path} ${workflow2}.`);
    else {
      const trigger = triggerOf(workflow2);
      const place = { files, file, contexts: CONTEXTS, env: {}, defaults: {}, callers: [path] };
      if (trigger) found.jobs.push(...resolveJobs(workflow2, { ...place, ...trigger }));
      else found.unused.push(file);
    }
  }
  return { ...found, unused: found.unused.filter((file) => !found.jobs.some((job2) => job2.file === file)) };
}
function isRalphs({ jobs }) {
  const steps = Object.values(jobs).flatMap((job2) => job2.steps);
  return steps.some(({ uses = "", with: inputs2 }) => /\/ralph(@|\/?$)/i.test(uses) && inputs2?.step !== "check");
}

// src/project/ci/ci.ts
function readCi(files) {
  const { jobs, unused, broken } = readWorkflows(files);
  const sorted = sortJobs(jobs, files);
  const runner = { steps: [], services: {}, env: {} };
  const leftOut = sorted.flatMap(leftOutOf);
  const installs = [];
  const used = sorted.filter(({ parts }) => parts.some(({ reason }) => !reason));
  const runsTests = ({ parts }) => Number(parts.some((part) => isUsed(part, "test")));
  for (const job2 of used.toSorted((one, other) => runsTests(other) - runsTests(one)))
    leftOut.push(...placeParts(job2, runner, installs));
  const names = [...new Set(used.map(({ job: job2 }) => job2.file))];
  return { gates: gatesOf(used), installs: installsOf(installs, files), runner, leftOut, used: names, unused, broken };
}
function isUsed({ reason, command }, kind) {
  return !reason && command?.kind === kind;
}
function sortJobs(jobs, files) {
  const sorted = [];
  for (const job2 of jobs) {
    const downloads = job2.steps.some((step2) => readAction(step2).kind === "download");
    const builders = sorted.filter(
      ({ job: { file, id }, parts: parts2 }) => downloads && file === job2.file && job2.needs.includes(id) && parts2.some((part) => isUsed(part, "build"))
    );
    const parts = sortSteps(job2, builders.length > 0, files);
    if (parts.some(({ reason }) => !reason)) for (const builder of builders) builder.isNeeded = true;
    sorted.push({ job: job2, parts, commands: [], isNeeded: false });
  }
  return sorted;
}
function leftOutOf({ job: { file, id, skipped }, parts }) {
  if (skipped) return [{ file, job: id, reason: skipped }];
  return parts.flatMap(
    ({ label, reason, command }) => reason ? { file, job: id, what: label, reason, run: command && commandLine(command, {}) } : []
  );
}
function placeParts({ job: job2, parts, commands }, runner, installs) {
  const leftOut = [];
  const leave = (what, reason) => leftOut.push({ file: job2.file, job: job2.id, what, reason });
  if (job2.rows) leave("the rest of the matrix", `gates stand for ${job2.rows}`);
  for (const [name, service] of Object.entries(job2.services))
    if (!addService(runner, name, service)) leave(`the service ${name}`, "another job's has its name or port");
  if (job2.isSelfHosted)
    leave("its runner", `is self-hosted. Change "runs-on" in Ralph's workflow if the tests need that`);
  for (const { uses = "", with: inputs2 } of job2.steps) {
    if (actionName(uses) === "actions/checkout" && !inputs2.repository) addCheckout(runner, inputs2);
    if (inputs2["registry-url"])
      leave('"registry-url"', "needs a token if it is private. Then add both to Ralph's workflow");
  }
  for (const { step: step2, label, tool, command } of parts.filter(({ reason }) => !reason)) {
    if (tool && !addStep(runner, tool)) leave(label, "another job's version is used");
    if (tool && Object.entries(step2.with).some(([key, value]) => /version|toolchain/.test(key) && value.includes("${{")))
      leave(label, "has a version that only CI knows, so the default is used");
    if (!command) continue;
    const { env: all, dropped } = variablesOf(step2);
    for (const name of dropped) leave(`the variable ${name}`, "holds a secret or a value that only CI knows");
    const env = Object.keys(job2.services).length > 0 ? addVariables(runner, all) : all;
    const own = Object.fromEntries(
      Object.entries(env).filter(([name]) => name in step2.env || command.text.includes(name))
    );
    if (command.kind === "machine" || command.kind === "files" && commands.length === 0)
      addStep(runner, { run: commandLine(command, own) });
    else if (command.kind === "install") installs.push([command, own]);
    else commands.push({ ...command, run: commandLine(command, env) });
    if (/playwright install.* --with-deps/.test(command.text))
      addStep(runner, { run: "npx --yes playwright install-deps" });
  }
  return leftOut;
}

// src/project/ci/commands/coverage.ts
var COSMETIC2 = / (-v+|-q|-B|--|--(verbose|quiet|silent|no-daemon|batch-mode|if-present|colou?r|no-colou?r)(=\S+)?)(?= |$)/g;
var SCRIPT_WITH_ARGUMENTS = /^\S*(\/\S+|\.sh) /;
function covers(gates, command, files) {
  const run = new Set(flatten(gates.flatMap((gate) => callsOf(gate, ".", files))).map(identify));
  const isCovered = (call) => run.has(identify(call)) || !SCRIPT_WITH_ARGUMENTS.test(call.program) && allCovered(call.calls);
  const allCovered = (calls) => {
    const working = calls.filter((call) => !/^(export|source|\.) /.test(call.program) && kindOf([call]) !== "plumbing");
    return working.length > 0 && working.every(isCovered);
  };
  return allCovered(callsOf(command, ".", files));
}
function identify({ folder, program }) {
  const plain2 = program.replace(COSMETIC2, "").replace(/^(npm|pnpm|yarn|bun(?= run))( run(-script)?)? /, "npm ");
  return `${folder} ${plain2.replace(/^\.\/(mvn|gradle)w/, "$1").replace(/^\.\//, "")}`;
}

// src/project/ci/starts.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
function workflowsFor(files, { branch, base }) {
  return ownWorkflows(files).flatMap(({ source }) => {
    const workflow2 = parseEvents(source);
    if (typeof workflow2 === "string") return [];
    const { pull_request: pull, push } = workflow2.on;
    const takes = (event2, name) => name === void 0 || (!event2?.branches || import_picomatch2.default.isMatch(
      name,
      event2.branches.filter((glob) => !glob.startsWith("!"))
    )) && !import_picomatch2.default.isMatch(name, event2?.["branches-ignore"] ?? []);
    const types = pull?.types ?? ["synchronize"];
    const onPull = pull !== void 0 && takes(pull, base) && types.some((type) => /^(synchronize|ready_for_review)$/.test(type));
    const onPush = push !== void 0 && (!push.tags || push.branches !== void 0) && takes(push, branch);
    const skipsDrafts = onPull && (/\bpull_request\.draft\b/.test(source) || !types.includes("synchronize"));
    const isForSomePaths = (onPull ? pull : push)?.paths !== void 0 || source.includes("paths-ignore:");
    const startsWhenReady = types.includes("ready_for_review");
    return onPull || onPush ? { name: workflow2.name, onPull, isForSomePaths, skipsDrafts, startsWhenReady } : [];
  });
}

// src/project/survey.ts
import { join as join5 } from "node:path";
var NODE = ["npm", "pnpm", "yarn", "bun"];
var NO_PROJECT = /^[._]|^(node_modules|vendor|third[-_]party|venv|dist|build|target|tmp|(doc|example|sample|demo|template|fixture|test|bench(mark)?)s?|testdata|e2e)$/;
var MANIFEST = /^(package\.json|pyproject\.toml|setup\.py|requirements\.txt|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(\.kts)?)$/;
function surveyProject(root) {
  const files = filesIn(root);
  const top = detectFolder(root);
  const survey = { gates: {}, installs: top.installs, tools: /* @__PURE__ */ new Map([[".", top.tools]]) };
  for (const [name, run] of Object.entries(top.gates)) survey.gates[name] = { run };
  if (top.tools.includes("make")) return survey;
  const members = new Set(workspaceMembers(files).keys());
  for (const folder of files.list(".").filter((name) => !NO_PROJECT.test(name))) {
    if (!files.list(folder).some((name) => MANIFEST.test(name))) continue;
    const found = detectFolder(join5(root, folder));
    const isUvMember = found.tools.includes("python") && files.read("pyproject.toml")?.includes("[tool.uv.workspace]");
    const isCovered = (name) => {
      if (["cargo", "maven", "gradle", "pytest"].includes(name)) return name in top.gates;
      return name !== "go" && name !== "make" && members.has(folder);
    };
    const gates = Object.entries(found.gates).filter(
      ([name, command]) => !isCovered(name) && onlyChecks2(inFolder(folder, command), files)
    );
    if (gates.length === 0) continue;
    for (const [name, command] of gates) {
      const run = inFolder(folder, isUvMember && name === "pytest" ? "uv run pytest" : command);
      survey.gates[`${folder}-${name}`] = kindOf(callsOf(run, ".", files)) === "e2e" ? { run, at: "end" } : { run, paths: [`${folder}/**`] };
    }
    if (isUvMember) continue;
    survey.installs.push(...found.installs.map((command) => inFolder(folder, command)));
    survey.tools.set(folder, found.tools);
  }
  return survey;
}
function onlyChecks2(command, files) {
  return !["deploys", "writes", "hooks"].includes(kindOf(callsOf(command, ".", files)));
}
function detectFolder(path) {
  const files = filesIn(path);
  const { toolchains, gates, setup } = detectProject(path);
  const found = { tools: toolchains, gates, installs: setup?.split(" && ") ?? [] };
  const manager = toolchains.find((tool) => NODE.includes(tool));
  const members = [...workspaceMembers(files).values()];
  if (manager && members.length > 0 && !toolchains.includes("make")) {
    const added = Object.entries(workspaceGates(manager, members, files)).filter(([, run]) => onlyChecks2(run, files));
    found.gates = { ...Object.fromEntries(added), ...gates };
  }
  const isPoetry = files.read("poetry.lock") !== void 0 || /^\[tool\.poetry[\].]/m.test(files.read("pyproject.toml") ?? "");
  if (!isPoetry || toolchains.includes("uv")) return found;
  return {
    tools: [...toolchains.filter((tool) => tool !== "python"), "poetry"],
    gates: { ...found.gates, ...gates.pytest && { pytest: "poetry run pytest" } },
    installs: [...found.installs.filter((command) => !command.includes("pip install")), "poetry install"]
  };
}

// src/cli/commands/init/toolchain.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join6, posix as posix8 } from "node:path";
function toolchainSteps(toolchains, root, folder = ".") {
  const version2 = (tool, files, fallback) => {
    const file = [...files.map((name) => posix8.join(folder, name)), ...files].find(
      (name) => existsSync2(join6(root, name))
    );
    return file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback };
  };
  const { packageManager } = parseManifest(decode(readIfFile(join6(root, folder, "package.json")) ?? Buffer.alloc(0)));
  const node = {
    uses: "actions/setup-node@v6",
    with: { ...version2("node", [".nvmrc", ".node-version"], "lts/*"), "package-manager-cache": false }
  };
  const python = { uses: "actions/setup-python@v6", with: version2("python", [".python-version"], "3.x") };
  const java = {
    uses: "actions/setup-java@v5",
    with: { distribution: "temurin", ...version2("java", [".java-version"], 21) }
  };
  const corepack = { run: "npm install --global --force corepack && corepack enable" };
  const steps = {
    npm: [node],
    pnpm: [node, packageManager ? corepack : { run: `npm install --global pnpm@${pnpmFor(join6(root, folder))}` }],
    yarn: packageManager ? [node, corepack] : [node],
    bun: [{ uses: "oven-sh/setup-bun@v2", with: { "no-cache": true } }],
    uv: [{ uses: "astral-sh/setup-uv@v7", with: { "enable-cache": false } }],
    python: [python],
    poetry: [python, { run: "pipx install poetry" }],
    go: [{ uses: "actions/setup-go@v6", with: { "go-version-file": posix8.join(folder, "go.mod"), cache: false } }],
    maven: [java],
    gradle: [java],
    cargo: [],
    make: []
  };
  return [...new Set(toolchains.flatMap((toolchain) => steps[toolchain]))];
}
function pnpmFor(root) {
  const lock = decode(readIfFile(join6(root, "pnpm-lock.yaml")) ?? Buffer.alloc(0));
  const version2 = Number(/^lockfileVersion: *['"]?([\d.]+)/m.exec(lock)?.[1] ?? 9);
  return version2 >= 7 ? 10 : version2 >= 6 ? 8 : version2 >= 5.4 ? 7 : 6;
}

// src/cli/commands/init/propose.ts
function propose(root) {
  const files = filesIn(root);
  const ci = readCi(files);
  const survey = surveyProject(root);
  const hasCi = Object.keys(ci.gates).length > 0;
  const detected = hasCi ? missingTests(ci, survey, files) : Object.entries(survey.gates);
  const gates = { ...ci.gates };
  for (const [name, gate] of detected) gates[unusedName([name], gates)] = gate;
  const runner = structuredClone(ci.runner);
  const installs = [...ci.installs];
  if (!hasCi || detected.length > 0) {
    for (const [folder, tools] of survey.tools)
      for (const step2 of toolchainSteps(tools, root, folder)) addStep(runner, step2);
    installs.push(...survey.installs.filter((one) => !ci.installs.some((other) => isSameInstall(one, other))));
  }
  const { setup } = detectProject(root);
  const usual = setup?.split(" && ") ?? [];
  const isSetupDetected = installs.every((one) => usual.some((other) => isSameInstall(one, other)));
  const workflows = workflowsFor(files, { branch: `${USUAL_PREFIX}issue-1` });
  const canWaitForCi = workflows.some(({ isForSomePaths }) => !isForSomePaths) && workflows.every(({ onPull, skipsDrafts }) => onPull && !skipsDrafts);
  return { canWaitForCi, gates, setup: isSetupDetected ? setup : setupScript(installs), isSetupDetected, runner, ci };
}
function missingTests({ gates, leftOut }, survey, files) {
  if (Object.values(gates).some(({ kind }) => kind === "test")) return [];
  const known = [...Object.values(gates), ...leftOut].flatMap(({ run }) => run ?? []);
  return Object.entries(survey.gates).filter(
    ([, { run }]) => kindOf(callsOf(run, ".", files)) === "test" && !covers(known, run, files)
  );
}

// src/project/ci/left-out.ts
function describeLeftOut({ leftOut, unused }) {
  const lines = /* @__PURE__ */ new Map();
  const plumbing = /* @__PURE__ */ new Set();
  for (const { file, job: job2, what = "the whole job", reason } of leftOut.toSorted(
    (one, other) => one.file.localeCompare(other.file)
  )) {
    const name = oneLine(what, 60);
    if (reason === PLUMBING) plumbing.add(name);
    else {
      const reasons = lines.get(`${file}, job ${job2}`) ?? /* @__PURE__ */ new Map();
      lines.set(`${file}, job ${job2}`, reasons.set(reason, (reasons.get(reason) ?? /* @__PURE__ */ new Set()).add(name)));
    }
  }
  const listed = (names) => [...names].join("; ");
  return [
    ...[...lines].flatMap(([place, reasons]) => [
      oneLine(place),
      ...[...reasons].map(([reason, names]) => `  ${listed(names)}: ${oneLine(reason, 100)}`)
    ]),
    ...plumbing.size > 0 ? [`Checkouts, caches, uploads and logging: ${listed(plumbing)}`] : [],
    ...unused.length > 0 ? [`Not run on pull requests or pushes: ${oneLine(unused.join(", "))}`] : []
  ];
}

export {
  readOrigin,
  asConfig,
  unusedName,
  configOnGitHub,
  readRalphSteps,
  jobOfStep,
  hasOwnToken,
  neededKeys,
  UNFORMATTED,
  unlinted,
  ignoreCopy,
  largeFileAdvice,
  actionlintAdvice,
  actionCopy,
  versionOfCopy,
  isNewer,
  filesIn,
  actionName,
  describeLeftOut,
  PLACEHOLDER_ACTION,
  workflowFile,
  templateFor,
  secretsOf,
  hookAdvice,
  covers,
  propose
};
