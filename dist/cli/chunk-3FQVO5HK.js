import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Git,
  callsOf,
  cliOf,
  configuredGates,
  detectProject,
  filesIn,
  flatten,
  forEachAgent,
  inFolder,
  isCheck,
  isOutside,
  joinFolder,
  kindOf,
  kindOfName,
  kindOfScript,
  listFolder,
  parseManifest,
  quoted,
  readIfFile,
  require_picomatch,
  resolveConfig,
  runnerStepsOf,
  scriptName,
  scriptOf,
  secretNames,
  splitScript,
  startsInBackground,
  writeFile
} from "./chunk-6G2S3E3K.js";
import {
  version
} from "./chunk-FEEECYUO.js";
import {
  require_dist,
  textLayer,
  variableLayer
} from "./chunk-H75OQW4I.js";
import {
  oneLine
} from "./chunk-FBRCTA4D.js";
import {
  capture
} from "./chunk-PASCKUO6.js";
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
} from "./chunk-X6GGEPHJ.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __export,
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

// src/github/workflows/syntax.ts
var import_yaml = __toESM(require_dist(), 1);
var text = string().optional();
var texts = record(string(), string()).optional().catch(void 0);
var defaults = object({ run: object({ shell: text, "working-directory": text }) }).optional().catch(void 0);
var inputs = record(string(), object({ default: text }).catch({})).catch({});
var list = union([string().transform((one) => [one]), array(string())]).optional();
var permissions = union([string(), texts]);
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
  permissions,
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
var named = (names) => Object.fromEntries(names.map((name) => [name, {}]));
var events = preprocess(
  (on) => typeof on === "string" || Array.isArray(on) ? named([on].flat()) : on,
  record(string(), event.catch({ inputs: {} }))
);
var workflow = object({
  name: text,
  on: events,
  permissions,
  concurrency: unknown().optional(),
  env: texts,
  defaults,
  jobs: record(string(), job).default({})
});
var compositeAction = object({ inputs, runs: object({ using: literal("composite"), steps: array(step) }) });
var parseWorkflow = (source) => parseAs(workflow, source);
var parseAction = (source) => parseAs(compositeAction, source);
function parseAs(schema, source) {
  try {
    const values = (0, import_yaml.parse)(source, (_, value) => value ?? "", { schema: "failsafe", logLevel: "error" });
    const { data, error } = schema.safeParse(values);
    return data ?? `is not a workflow: see "${error?.issues[0]?.path.join(".") || "jobs"}"`;
  } catch (error) {
    return `is not valid YAML: ${messageOf(error).split(":\n")[0]}`;
  }
}

// src/setup/workflow/steps.ts
function readRalphSteps(root) {
  const source = filesIn(root).read(WORKFLOW_PATH);
  if (source === void 0) return void 0;
  const workflow2 = parseRalphWorkflow(source);
  const steps = Object.values(workflow2.jobs).flatMap(
    (job2) => job2.steps.map((step2) => ({
      ...step2,
      env: { ...workflow2.env, ...job2.env, ...step2.env },
      permissions: job2.permissions ?? workflow2.permissions,
      environment: job2.environment,
      services: job2.services
    }))
  );
  const actions = ralphActions(steps.filter(({ uses }) => uses));
  return steps.filter(({ uses }) => actions.includes(uses));
}
function parseRalphWorkflow(source) {
  const workflow2 = parseWorkflow(source);
  if (typeof workflow2 === "string") throw new InputError(`${WORKFLOW_PATH} ${workflow2}. Fix that line.`);
  return workflow2;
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
  const found = Object.entries(jobs).find(([, job2]) => job2.steps.some((one) => one.with?.step === step2));
  return found?.[0] ?? step2;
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

// src/setup/init/hooks.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/setup/hooks.ts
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

// src/setup/init/hooks.ts
function hookAdvice(root, gates) {
  const commands = configuredGates(gates).map(({ command }) => command);
  return uncoveredHooks(filesIn(root), commands).map(
    ({ tool, gate, install }) => [
      `This repository has ${tool} hooks, which a runner does not install. To have Ralph's commits checked there too, add to "gates" in ${CONFIG_PATH}:`,
      `  ${(0, import_yaml2.stringify)({ [tool]: gate }, { lineWidth: 0 }).trim()}`,
      ...install ? [`And give ${WORKFLOW_PATH} a step before Ralph's loop: ${install}`] : []
    ].join("\n")
  );
}

// src/setup/workflow/config.ts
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
  const texts2 = maps.flatMap((map) => Object.entries(map ?? {}));
  return Object.fromEntries(texts2.filter(([, text2]) => !text2.includes("${{")));
}

// src/setup/init/workflow.ts
var import_yaml3 = __toESM(require_dist(), 1);

// examples/workflow.yml
var workflow_default = "# Ralph's workflow, version 3. \"ralph init --upgrade\" brings it up to date, and keeps your changes.\n# prettier-ignore\n---\nname: Ralph\n\non:\n  issues:\n    types: [labeled, closed]\n  issue_comment:\n    types: [created]\n  pull_request:\n    types: [closed]\n  pull_request_review:\n    types: [submitted]\n  pull_request_review_comment:\n    types: [created]\n  schedule:\n    - cron: 23 2 * * * # the nightly run\n  workflow_dispatch:\n    inputs:\n      pr:\n        description: The pull request to continue. Leave it empty to start the nightly run now.\n      request:\n        description: Set by the App, a review or a merge. Leave it empty.\n\npermissions: {}\n\nenv:\n  RALPH_DEFAULTS: ${{ vars.RALPH_DEFAULTS }} # your organisation's configuration, under .github/ralph.yml\n\njobs:\n  route:\n    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels, comments, reviews and merges.\n    if: >-\n      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||\n      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' ||\n      (github.event_name == 'issue_comment' && contains(github.event.comment.body, '/r'))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    outputs:\n      prs: ${{ steps.route.outputs.prs }}\n    steps:\n      - id: route\n        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: route\n          pr: ${{ inputs.pr }}\n          request: ${{ inputs.request }}\n\n  loop:\n    needs: route\n    if: needs.route.outputs.prs != '[]'\n    runs-on: ubuntu-latest\n    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself\n    cache-mode: read # so that an agent cannot poison what your CI restores\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    strategy:\n      fail-fast: false\n      max-parallel: 3\n      matrix:\n        pr: ${{ fromJSON(needs.route.outputs.prs) }}\n    concurrency:\n      group: ralph-${{ matrix.pr }}\n    # If your tests need a database, add `services:` and `env:` here, as in your CI.\n    steps:\n      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          persist-credentials: false\n      # Set up your toolchain here, as in your CI, but save no cache: the agent could poison it.\n      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: loop\n          pr: ${{ matrix.pr }}\n          request: ${{ inputs.request }}\n        env:\n          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.\n          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]\n          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]\n      # Work that could not be pushed at all.\n      - if: always()\n        uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          name: ralph-unpushed-${{ matrix.pr }}-${{ github.run_attempt }}\n          path: ${{ runner.temp }}/ralph-unpushed\n          if-no-files-found: ignore\n\n  # A review, or the end of a sub-issue's pull request, runs this file as that branch has it. So this job holds no key,\n  # and only starts the default branch's.\n  review:\n    if: >-\n      vars.RALPH_APP != 'true' && github.event.pull_request.head.repo.full_name == github.repository &&\n      ((github.event_name == 'pull_request' && contains(github.event.pull_request.body, '<!-- ralph:part-of ')) ||\n      (startsWith(github.event_name, 'pull_request_review') && github.event.sender.type != 'Bot' &&\n      (contains(github.event.comment.body, '/ralph') || contains(github.event.review.body, '/ralph') ||\n      (github.event.review.state == 'changes_requested' && contains(github.event.pull_request.body, '<!-- ralph:')))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 5\n    permissions:\n      actions: write\n    steps:\n      - env:\n          TOKEN: ${{ github.token }}\n          START: >-\n            {\"ref\": ${{ toJSON(github.event.repository.default_branch) }},\n            \"inputs\": {\"pr\": \"${{ github.event.pull_request.number }}\",\n            \"request\": \"${{ github.event_name == 'pull_request' && 'closed' || 'review' }}:${{ github.run_id }}\"}}\n        run: >-\n          curl --fail-with-body --silent --show-error --retry 5 --header \"Authorization: Bearer $TOKEN\" --data \"$START\"\n          \"$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/ralph.yml/dispatches\"\n\n# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in both of\n# Ralph's steps:\n#   token: ${{ secrets.RALPH_TOKEN }}\n";

// src/setup/init/workflow.ts
var PLACEHOLDER_ACTION = "OWNER/ralph@v1";
var BY_TAG = " # zizmor: ignore[unpinned-uses]";
var TOOLCHAIN_COMMENT = /^ *# Set up your toolchain here.*\n/m;
var SERVICES_COMMENT = /^ *# If your tests need a database.*\n/m;
var CHECKOUT = /^ *- uses: actions\/checkout@.*\n.*\n.*persist-credentials.*\n/m;
var KEYS = /^ *env:\n *# Add one of these secrets.*\n(?: *\w+: .*\n)+/m;
var yaml = (values) => (0, import_yaml3.stringify)(values, { lineWidth: 0, aliasDuplicateObjects: false });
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

// src/setup/init/linters.ts
import { dirname, join } from "node:path";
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
  const path = join(root, ".prettierignore");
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
  return readIfFile(join(root, path))?.toString() ?? "";
}
function callersIn(root) {
  const folder = dirname(WORKFLOW_PATH);
  const workflows = listFolder(join(root, folder)).map((name) => `${folder}/${name}`);
  return ["package.json", "Makefile", ".pre-commit-config.yaml", ...workflows].map((path) => read(root, path));
}
function actionlintAdvice(root) {
  const callers = callersIn(root).filter((text2) => text2.includes("actionlint"));
  const settings = [...callers, read(root, ".github/actionlint.yaml"), read(root, ".github/actionlint.yml")].join("");
  if (!settings || settings.includes("cache-mode") || !read(root, WORKFLOW_PATH).includes("cache-mode:"))
    return void 0;
  return `Your actionlint may not know the key "cache-mode" in ${WORKFLOW_PATH}. If so, give it "-ignore cache-mode".`;
}

// src/setup/init/action-copy.ts
import { existsSync, readFileSync } from "node:fs";
import { join as join2 } from "node:path";
var UNMARKED = "0.1.0";
var json = (value) => `${JSON.stringify(value, null, 2)}
`;
function actionCopy(packageRoot, root) {
  const read2 = (path) => readFileSync(join2(packageRoot, path), "utf8");
  const usesBiome = ["biome.json", "biome.jsonc"].some((name) => existsSync(join2(root, name))) || readIfFile(join2(root, "package.json"))?.includes("biome");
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
  const manifest = readIfFile(join2(root, ACTION_FOLDER, "package.json"));
  return manifest && String(parseManifest(manifest.toString()).version ?? UNMARKED);
}
function isNewer(one, other) {
  return one.localeCompare(other, "en", { numeric: true }) > 0;
}

// src/setup/proposal.ts
function asConfig(gates) {
  return Object.fromEntries(
    Object.entries(gates).map(([name, { run, paths, at }]) => [
      name,
      paths || at ? { run, ...paths && { paths: [...paths] }, ...at && { at } } : run
    ])
  );
}
function unusedName(names, taken) {
  const isFree = (name) => !Object.hasOwn(taken, name);
  let count = 2;
  while (!isFree(`${names[0]}-${count}`)) count += 1;
  return names.find(isFree) ?? `${names[0]}-${count}`;
}

// node_modules/@actions/expressions/dist/ast.js
var Expr = class {
};
var Literal = class extends Expr {
  constructor(literal2, token) {
    super();
    this.literal = literal2;
    this.token = token;
  }
  accept(v) {
    return v.visitLiteral(this);
  }
};
var Unary = class extends Expr {
  constructor(operator, expr) {
    super();
    this.operator = operator;
    this.expr = expr;
  }
  accept(v) {
    return v.visitUnary(this);
  }
};
var FunctionCall = class extends Expr {
  constructor(functionName, args) {
    super();
    this.functionName = functionName;
    this.args = args;
  }
  accept(v) {
    return v.visitFunctionCall(this);
  }
};
var Binary = class extends Expr {
  constructor(left, operator, right) {
    super();
    this.left = left;
    this.operator = operator;
    this.right = right;
  }
  accept(v) {
    return v.visitBinary(this);
  }
};
var Logical = class extends Expr {
  constructor(operator, args) {
    super();
    this.operator = operator;
    this.args = args;
  }
  accept(v) {
    return v.visitLogical(this);
  }
};
var Grouping = class extends Expr {
  constructor(group) {
    super();
    this.group = group;
  }
  accept(v) {
    return v.visitGrouping(this);
  }
};
var ContextAccess = class extends Expr {
  constructor(name) {
    super();
    this.name = name;
  }
  accept(v) {
    return v.visitContextAccess(this);
  }
};
var IndexAccess = class extends Expr {
  constructor(expr, index) {
    super();
    this.expr = expr;
    this.index = index;
  }
  accept(v) {
    return v.visitIndexAccess(this);
  }
};
var Star = class extends Expr {
  accept() {
    throw new Error("Method not implemented.");
  }
};

// node_modules/@actions/expressions/dist/data/expressiondata.js
var Kind;
(function(Kind2) {
  Kind2[Kind2["String"] = 0] = "String";
  Kind2[Kind2["Array"] = 1] = "Array";
  Kind2[Kind2["Dictionary"] = 2] = "Dictionary";
  Kind2[Kind2["Boolean"] = 3] = "Boolean";
  Kind2[Kind2["Number"] = 4] = "Number";
  Kind2[Kind2["CaseSensitiveDictionary"] = 5] = "CaseSensitiveDictionary";
  Kind2[Kind2["Null"] = 6] = "Null";
})(Kind || (Kind = {}));
function kindStr(k) {
  switch (k) {
    case Kind.Array:
      return "Array";
    case Kind.Boolean:
      return "Boolean";
    case Kind.Null:
      return "Null";
    case Kind.Number:
      return "Number";
    case Kind.Dictionary:
      return "Object";
    case Kind.String:
      return "String";
  }
  return "unknown";
}

// node_modules/@actions/expressions/dist/data/dictionary.js
var Dictionary = class {
  constructor(...pairs) {
    this.keys = [];
    this.v = [];
    this.indexMap = {};
    this.kind = Kind.Dictionary;
    this.primitive = false;
    for (const p of pairs) {
      this.add(p.key, p.value);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(key, value) {
    if (key.toLowerCase() in this.indexMap) {
      return;
    }
    this.keys.push(key);
    this.v.push(value);
    this.indexMap[key.toLowerCase()] = this.v.length - 1;
  }
  get(key) {
    const index = this.indexMap[key.toLowerCase()];
    if (index === void 0) {
      return void 0;
    }
    return this.v[index];
  }
  values() {
    return this.v;
  }
  pairs() {
    const result = [];
    for (const key of this.keys) {
      result.push({ key, value: this.v[this.indexMap[key.toLowerCase()]] });
    }
    return result;
  }
};

// node_modules/@actions/expressions/dist/data/index.js
var data_exports = {};
__export(data_exports, {
  Array: () => Array2,
  BooleanData: () => BooleanData,
  Dictionary: () => Dictionary,
  Kind: () => Kind,
  Null: () => Null,
  NumberData: () => NumberData,
  StringData: () => StringData,
  replacer: () => replacer,
  reviver: () => reviver
});

// node_modules/@actions/expressions/dist/data/array.js
var Array2 = class {
  constructor(...data) {
    this.v = [];
    this.kind = Kind.Array;
    this.primitive = false;
    for (const d of data) {
      this.add(d);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(value) {
    this.v.push(value);
  }
  get(index) {
    return this.v[index];
  }
  values() {
    return this.v;
  }
};

// node_modules/@actions/expressions/dist/data/boolean.js
var BooleanData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Boolean;
    this.primitive = true;
  }
  coerceString() {
    if (this.value) {
      return "true";
    }
    return "false";
  }
  number() {
    if (this.value) {
      return 1;
    }
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/null.js
var Null = class {
  constructor() {
    this.kind = Kind.Null;
    this.primitive = true;
  }
  coerceString() {
    return "";
  }
  number() {
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/number.js
var NumberData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Number;
    this.primitive = true;
  }
  coerceString() {
    if (this.value === 0) {
      return "0";
    }
    return (+this.value.toFixed(15)).toString();
  }
  number() {
    return this.value;
  }
};

// node_modules/@actions/expressions/dist/data/string.js
var StringData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.String;
    this.primitive = true;
  }
  coerceString() {
    return this.value;
  }
  number() {
    return Number(this.value);
  }
};

// node_modules/@actions/expressions/dist/data/replacer.js
function replacer(_key, value) {
  if (value instanceof Null) {
    return null;
  }
  if (value instanceof BooleanData) {
    return value.value;
  }
  if (value instanceof NumberData) {
    return value.number();
  }
  if (value instanceof StringData) {
    return value.coerceString();
  }
  if (value instanceof Array2) {
    return value.values();
  }
  if (value instanceof Dictionary) {
    const pairs = value.pairs();
    const r = {};
    for (const p of pairs) {
      r[p.key] = p.value;
    }
    return r;
  }
  return value;
}

// node_modules/@actions/expressions/dist/data/reviver.js
function reviver(_key, val) {
  if (val === null) {
    return new Null();
  }
  if (typeof val === "string") {
    return new StringData(val);
  }
  if (typeof val === "number") {
    return new NumberData(val);
  }
  if (typeof val === "boolean") {
    return new BooleanData(val);
  }
  if (Array.isArray(val)) {
    return new Array2(...val);
  }
  if (typeof val === "object") {
    return new Dictionary(...Object.keys(val).map((k) => ({
      key: k,
      value: val[k]
    })));
  }
  return val;
}

// node_modules/@actions/expressions/dist/filtered_array.js
var FilteredArray = class extends Array2 {
};

// node_modules/@actions/expressions/dist/lexer.js
var TokenType;
(function(TokenType2) {
  TokenType2[TokenType2["UNKNOWN"] = 0] = "UNKNOWN";
  TokenType2[TokenType2["LEFT_PAREN"] = 1] = "LEFT_PAREN";
  TokenType2[TokenType2["RIGHT_PAREN"] = 2] = "RIGHT_PAREN";
  TokenType2[TokenType2["LEFT_BRACKET"] = 3] = "LEFT_BRACKET";
  TokenType2[TokenType2["RIGHT_BRACKET"] = 4] = "RIGHT_BRACKET";
  TokenType2[TokenType2["COMMA"] = 5] = "COMMA";
  TokenType2[TokenType2["DOT"] = 6] = "DOT";
  TokenType2[TokenType2["BANG"] = 7] = "BANG";
  TokenType2[TokenType2["BANG_EQUAL"] = 8] = "BANG_EQUAL";
  TokenType2[TokenType2["EQUAL_EQUAL"] = 9] = "EQUAL_EQUAL";
  TokenType2[TokenType2["GREATER"] = 10] = "GREATER";
  TokenType2[TokenType2["GREATER_EQUAL"] = 11] = "GREATER_EQUAL";
  TokenType2[TokenType2["LESS"] = 12] = "LESS";
  TokenType2[TokenType2["LESS_EQUAL"] = 13] = "LESS_EQUAL";
  TokenType2[TokenType2["AND"] = 14] = "AND";
  TokenType2[TokenType2["OR"] = 15] = "OR";
  TokenType2[TokenType2["STAR"] = 16] = "STAR";
  TokenType2[TokenType2["NUMBER"] = 17] = "NUMBER";
  TokenType2[TokenType2["STRING"] = 18] = "STRING";
  TokenType2[TokenType2["IDENTIFIER"] = 19] = "IDENTIFIER";
  TokenType2[TokenType2["TRUE"] = 20] = "TRUE";
  TokenType2[TokenType2["FALSE"] = 21] = "FALSE";
  TokenType2[TokenType2["NULL"] = 22] = "NULL";
  TokenType2[TokenType2["EOF"] = 23] = "EOF";
})(TokenType || (TokenType = {}));
function tokenString(tok) {
  switch (tok.type) {
    case TokenType.EOF:
      return "EOF";
    case TokenType.NUMBER:
      return tok.lexeme;
    case TokenType.STRING:
      return tok.value.toString();
    default:
      return tok.lexeme;
  }
}
var Lexer = class {
  constructor(input) {
    this.input = input;
    this.start = 0;
    this.offset = 0;
    this.line = 0;
    this.lastLineOffset = 0;
    this.tokens = [];
  }
  lex() {
    if (this.input.length > MAX_EXPRESSION_LENGTH) {
      throw new Error("ErrorExceededMaxLength");
    }
    while (!this.atEnd()) {
      this.start = this.offset;
      const c = this.next();
      switch (c) {
        case "(":
          this.addToken(TokenType.LEFT_PAREN);
          break;
        case ")":
          this.addToken(TokenType.RIGHT_PAREN);
          break;
        case "[":
          this.addToken(TokenType.LEFT_BRACKET);
          break;
        case "]":
          this.addToken(TokenType.RIGHT_BRACKET);
          break;
        case ",":
          this.addToken(TokenType.COMMA);
          break;
        case ".":
          if (this.previous() != TokenType.IDENTIFIER && this.previous() != TokenType.RIGHT_BRACKET && this.previous() != TokenType.RIGHT_PAREN && this.previous() != TokenType.STAR) {
            this.consumeNumber();
          } else {
            this.addToken(TokenType.DOT);
          }
          break;
        case "-":
        case "+":
          this.consumeNumber();
          break;
        case "!":
          this.addToken(this.match("=") ? TokenType.BANG_EQUAL : TokenType.BANG);
          break;
        case "=":
          if (!this.match("=")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.EQUAL_EQUAL);
          break;
        case "<":
          this.addToken(this.match("=") ? TokenType.LESS_EQUAL : TokenType.LESS);
          break;
        case ">":
          this.addToken(this.match("=") ? TokenType.GREATER_EQUAL : TokenType.GREATER);
          break;
        case "&":
          if (!this.match("&")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.AND);
          break;
        case "|":
          if (!this.match("|")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.OR);
          break;
        case "*":
          this.addToken(TokenType.STAR);
          break;
        // Ignore whitespace.
        case " ":
        case "\r":
        case "	":
          break;
        case "\n":
          ++this.line;
          this.lastLineOffset = this.offset;
          break;
        case "'":
          this.consumeString();
          break;
        default:
          switch (true) {
            case isDigit(c):
              this.consumeNumber();
              break;
            default:
              this.consumeIdentifier();
              break;
          }
      }
    }
    this.tokens.push({
      type: TokenType.EOF,
      lexeme: "",
      range: this.range()
    });
    return {
      tokens: this.tokens
    };
  }
  pos() {
    return {
      line: this.line,
      column: this.start - this.lastLineOffset
    };
  }
  endPos() {
    return {
      line: this.line,
      column: this.offset - this.lastLineOffset
    };
  }
  range() {
    return {
      start: this.pos(),
      end: this.endPos()
    };
  }
  atEnd() {
    return this.offset >= this.input.length;
  }
  peek() {
    if (this.atEnd()) {
      return "\0";
    }
    return this.input[this.offset];
  }
  peekNext() {
    if (this.offset + 1 >= this.input.length) {
      return "\0";
    }
    return this.input[this.offset + 1];
  }
  previous() {
    const l = this.tokens.length;
    if (l == 0) {
      return TokenType.EOF;
    }
    return this.tokens[l - 1].type;
  }
  next() {
    return this.input[this.offset++];
  }
  match(expected) {
    if (this.atEnd()) {
      return false;
    }
    if (this.input[this.offset] !== expected) {
      return false;
    }
    this.offset++;
    return true;
  }
  addToken(type, value) {
    this.tokens.push({
      type,
      lexeme: this.input.substring(this.start, this.offset),
      range: this.range(),
      value
    });
  }
  consumeNumber() {
    while (!this.atEnd() && (!isBoundary(this.peek()) || this.peek() == ".")) {
      this.next();
    }
    const lexeme = this.input.substring(this.start, this.offset);
    const value = new StringData(lexeme).number();
    if (isNaN(value)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(TokenType.NUMBER, value);
  }
  consumeString() {
    while ((this.peek() !== "'" || this.peekNext() === "'") && !this.atEnd()) {
      if (this.peek() === "\n")
        this.line++;
      if (this.peek() === "'" && this.peekNext() === "'") {
        this.next();
      }
      this.next();
    }
    if (this.atEnd()) {
      throw new Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.next();
    let value = this.input.substring(this.start + 1, this.offset - 1);
    value = value.replace("''", "'");
    this.addToken(TokenType.STRING, value);
  }
  consumeIdentifier() {
    while (!this.atEnd() && !isBoundary(this.peek())) {
      this.next();
    }
    let tokenType = TokenType.IDENTIFIER;
    let tokenValue = void 0;
    const lexeme = this.input.substring(this.start, this.offset);
    if (this.previous() != TokenType.DOT) {
      switch (lexeme) {
        case "true":
          tokenType = TokenType.TRUE;
          break;
        case "false":
          tokenType = TokenType.FALSE;
          break;
        case "null":
          tokenType = TokenType.NULL;
          break;
        case "NaN":
          tokenType = TokenType.NUMBER;
          tokenValue = NaN;
          break;
        case "Infinity":
          tokenType = TokenType.NUMBER;
          tokenValue = Infinity;
          break;
      }
    }
    if (!isLegalIdentifier(lexeme)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(tokenType, tokenValue);
  }
};
function isDigit(c) {
  return c >= "0" && c <= "9";
}
function isBoundary(c) {
  switch (c) {
    case "(":
    case "[":
    case ")":
    case "]":
    case ",":
    case ".":
    case "!":
    case ">":
    case "<":
    case "=":
    case "&":
    case "|":
      return true;
  }
  return /\s/.test(c);
}
function isLegalIdentifier(str) {
  if (str == "") {
    return false;
  }
  const first = str[0];
  if (first >= "a" && first <= "z" || first >= "A" && first <= "Z" || first == "_") {
    for (const c of str.substring(1).split("")) {
      if (c >= "a" && c <= "z" || c >= "A" && c <= "Z" || c >= "0" && c <= "9" || c == "_" || c == "-") {
      } else {
        return false;
      }
    }
    return true;
  }
  return false;
}

// node_modules/@actions/expressions/dist/errors.js
var MAX_PARSER_DEPTH = 50;
var MAX_EXPRESSION_LENGTH = 21e3;
var ErrorType;
(function(ErrorType2) {
  ErrorType2[ErrorType2["ErrorUnexpectedSymbol"] = 0] = "ErrorUnexpectedSymbol";
  ErrorType2[ErrorType2["ErrorUnrecognizedNamedValue"] = 1] = "ErrorUnrecognizedNamedValue";
  ErrorType2[ErrorType2["ErrorUnexpectedEndOfExpression"] = 2] = "ErrorUnexpectedEndOfExpression";
  ErrorType2[ErrorType2["ErrorExceededMaxDepth"] = 3] = "ErrorExceededMaxDepth";
  ErrorType2[ErrorType2["ErrorExceededMaxLength"] = 4] = "ErrorExceededMaxLength";
  ErrorType2[ErrorType2["ErrorTooFewParameters"] = 5] = "ErrorTooFewParameters";
  ErrorType2[ErrorType2["ErrorTooManyParameters"] = 6] = "ErrorTooManyParameters";
  ErrorType2[ErrorType2["ErrorEvenParameters"] = 7] = "ErrorEvenParameters";
  ErrorType2[ErrorType2["ErrorUnrecognizedContext"] = 8] = "ErrorUnrecognizedContext";
  ErrorType2[ErrorType2["ErrorUnrecognizedFunction"] = 9] = "ErrorUnrecognizedFunction";
})(ErrorType || (ErrorType = {}));
var ExpressionError = class extends Error {
  constructor(typ, tok) {
    super(`${errorDescription(typ)}: '${tokenString(tok)}'`);
    this.typ = typ;
    this.tok = tok;
    this.pos = this.tok.range.start;
  }
};
function errorDescription(typ) {
  switch (typ) {
    case ErrorType.ErrorUnexpectedEndOfExpression:
      return "Unexpected end of expression";
    case ErrorType.ErrorUnexpectedSymbol:
      return "Unexpected symbol";
    case ErrorType.ErrorUnrecognizedNamedValue:
      return "Unrecognized named-value";
    case ErrorType.ErrorExceededMaxDepth:
      return `Exceeded max expression depth ${MAX_PARSER_DEPTH}`;
    case ErrorType.ErrorExceededMaxLength:
      return `Exceeded max expression length ${MAX_EXPRESSION_LENGTH}`;
    case ErrorType.ErrorTooFewParameters:
      return "Too few parameters supplied";
    case ErrorType.ErrorTooManyParameters:
      return "Too many parameters supplied";
    case ErrorType.ErrorEvenParameters:
      return "Even number of parameters supplied, requires an odd number of parameters";
    case ErrorType.ErrorUnrecognizedContext:
      return "Unrecognized named-value";
    case ErrorType.ErrorUnrecognizedFunction:
      return "Unrecognized function";
    default:
      return "Unknown error";
  }
}
var ExpressionEvaluationError = class extends Error {
};

// node_modules/@actions/expressions/dist/funcs/case.js
var caseFunc = {
  name: "case",
  description: "`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",
  minArgs: 3,
  maxArgs: Number.MAX_SAFE_INTEGER,
  call: (...args) => {
    for (let i = 0; i < args.length - 1; i += 2) {
      const predicate = args[i];
      if (predicate.kind !== Kind.Boolean) {
        throw new Error("case predicate must evaluate to a boolean value");
      }
      if (predicate.value) {
        return args[i + 1];
      }
    }
    return args[args.length - 1];
  }
};

// node_modules/@actions/expressions/dist/result.js
function falsy(d) {
  switch (d.kind) {
    case Kind.Null:
      return true;
    case Kind.Boolean:
      return !d.value;
    case Kind.Number: {
      const dv = d.value;
      return dv === 0 || isNaN(dv);
    }
    case Kind.String:
      return d.value.length === 0;
  }
  return false;
}
function truthy(d) {
  return !falsy(d);
}
function coerceTypes(li, ri) {
  let lv = li;
  let rv = ri;
  if (li.kind === ri.kind) {
    return [lv, rv];
  }
  switch (li.kind) {
    // Number, String
    case Kind.Number:
      if (ri.kind === Kind.String) {
        rv = new NumberData(ri.number());
        return [lv, rv];
      }
      break;
    // String, Number
    case Kind.String:
      if (ri.kind === Kind.Number) {
        lv = new NumberData(li.number());
        return [lv, rv];
      }
      break;
    // Boolean|Null, Any
    case Kind.Null:
    case Kind.Boolean:
      lv = new NumberData(li.number());
      return coerceTypes(lv, rv);
  }
  switch (ri.kind) {
    case Kind.Null:
    case Kind.Boolean:
      rv = new NumberData(ri.number());
      return coerceTypes(lv, rv);
  }
  return [lv, rv];
}
function equals(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Null, Null
    case Kind.Null:
      return true;
    // Number, Number
    case Kind.Number: {
      const ld = lv.value;
      const rd = rv.value;
      if (isNaN(ld) || isNaN(rd)) {
        return false;
      }
      return ld == rd;
    }
    // String, String
    case Kind.String: {
      const ls = lv.value;
      const rs = rv.value;
      return toUpperSpecial(ls) === toUpperSpecial(rs);
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb == rb;
    }
    // Object, Object
    case Kind.Dictionary:
    case Kind.Array:
      return lv === rv;
  }
  return false;
}
function greaterThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf > rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls > rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb && !rb;
    }
  }
  return false;
}
function lessThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf < rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls < rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return !lb && rb;
    }
  }
  return false;
}
function toUpperSpecial(s) {
  const sb = [];
  let i = 0;
  const len = s.length;
  let found = s.indexOf("\u0131");
  while (i < len) {
    if (i < found) {
      sb.push(s.substring(i, found).toUpperCase());
      i = found;
    } else if (i == found) {
      sb.push(s.substring(i, i + 1));
      i += 1;
      found = s.indexOf("\u0131", i);
    } else {
      sb.push(s.substring(i).toUpperCase());
      break;
    }
  }
  return sb.join("");
}

// node_modules/@actions/expressions/dist/funcs/contains.js
var contains = {
  name: "contains",
  description: "`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    const right = args[1];
    if (left.primitive) {
      const ls = left.coerceString();
      if (right.primitive) {
        const rs = right.coerceString();
        return new BooleanData(ls.toLowerCase().includes(rs.toLowerCase()));
      }
    } else if (left.kind === Kind.Array) {
      const la = left;
      if (la.values().length === 0) {
        return new BooleanData(false);
      }
      for (const v of la.values()) {
        if (equals(right, v)) {
          return new BooleanData(true);
        }
      }
    }
    return new BooleanData(false);
  }
};

// node_modules/@actions/expressions/dist/funcs/endswith.js
var endswith = {
  name: "endsWith",
  description: "`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.endsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/format.js
var format = {
  name: "format",
  description: "`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",
  minArgs: 1,
  maxArgs: 255,
  call: (...args) => {
    const fs = args[0].coerceString();
    const result = [];
    let index = 0;
    while (index < fs.length) {
      const lbrace = fs.indexOf("{", index);
      const rbrace = fs.indexOf("}", index);
      if (lbrace >= 0 && (rbrace < 0 || rbrace > lbrace)) {
        if (safeCharAt(fs, lbrace + 1) === "{") {
          result.push(fs.substr(index, lbrace - index + 1));
          index = lbrace + 2;
          continue;
        }
        if (rbrace > lbrace + 1) {
          const argIndex = readArgIndex(fs, lbrace + 1);
          if (argIndex.success) {
            if (1 + argIndex.result > args.length - 1) {
              throw new Error(`The following format string references more arguments than were supplied: ${fs}`);
            }
            if (lbrace > index) {
              result.push(fs.substr(index, lbrace - index));
            }
            result.push(`${args[1 + argIndex.result].coerceString()}`);
            index = rbrace + 1;
            continue;
          }
        }
        throw new Error(`The following format string is invalid: ${fs}`);
      } else if (rbrace >= 0) {
        if (safeCharAt(fs, rbrace + 1) === "}") {
          result.push(fs.substr(index, rbrace - index + 1));
          index = rbrace + 2;
        } else {
          throw new Error(`The following format string is invalid: ${fs}`);
        }
      } else {
        result.push(fs.substr(index));
        break;
      }
    }
    return new StringData(result.join(""));
  }
};
function safeCharAt(string2, index) {
  if (string2.length > index) {
    return string2[index];
  }
  return "\0";
}
function readArgIndex(string2, startIndex) {
  let length = 0;
  for (; ; ) {
    const nextChar = safeCharAt(string2, startIndex + length);
    if (nextChar >= "0" && nextChar <= "9") {
      length++;
    } else {
      break;
    }
  }
  if (length < 1) {
    return {
      success: false
    };
  }
  const endIndex = startIndex + length - 1;
  const result = parseInt(string2.substr(startIndex, length));
  return {
    success: !isNaN(result),
    result,
    endIndex
  };
}

// node_modules/@actions/expressions/dist/funcs/fromjson.js
var fromjson = {
  name: "fromJson",
  description: "`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    const input = args[0];
    const is = input.coerceString();
    if (is.trim() === "") {
      throw new Error("empty input");
    }
    try {
      return JSON.parse(is, reviver);
    } catch (e) {
      throw new ExpressionEvaluationError("Error parsing JSON when evaluating fromJson", { cause: e });
    }
  }
};

// node_modules/@actions/expressions/dist/funcs/join.js
var join3 = {
  name: "join",
  description: "`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",
  minArgs: 1,
  maxArgs: 2,
  call: (...args) => {
    if (args[0].primitive) {
      return new StringData(args[0].coerceString());
    }
    if (args[0].kind === Kind.Array) {
      let separator = ",";
      if (args.length > 1 && args[1].primitive) {
        separator = args[1].coerceString();
      }
      return new StringData(args[0].values().map((item) => item.coerceString()).join(separator));
    }
    return new StringData("");
  }
};

// node_modules/@actions/expressions/dist/funcs/startswith.js
var startswith = {
  name: "startsWith",
  description: "`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.startsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/tojson.js
var tojson = {
  name: "toJson",
  description: "`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    return new StringData(JSON.stringify(args[0], replacer, "  "));
  }
};

// node_modules/@actions/expressions/dist/funcs.js
var wellKnownFunctions = {
  case: caseFunc,
  contains,
  endswith,
  format,
  fromjson,
  join: join3,
  startswith,
  tojson
};
function validateFunction(context, identifier, argCount) {
  const name = identifier.lexeme.toLowerCase();
  let f;
  f = wellKnownFunctions[name];
  if (!f) {
    f = context.extensionFunctions.get(name);
    if (!f) {
      if (!context.allowUnknownKeywords) {
        throw new ExpressionError(ErrorType.ErrorUnrecognizedFunction, identifier);
      }
      return;
    }
  }
  if (argCount < f.minArgs) {
    throw new ExpressionError(ErrorType.ErrorTooFewParameters, identifier);
  }
  if (argCount > f.maxArgs) {
    throw new ExpressionError(ErrorType.ErrorTooManyParameters, identifier);
  }
  if (name === "case" && argCount % 2 === 0) {
    throw new ExpressionError(ErrorType.ErrorEvenParameters, identifier);
  }
}

// node_modules/@actions/expressions/dist/idxHelper.js
var idxHelper = class {
  constructor(star, idx) {
    this.star = star;
    if (!idx) {
      return;
    }
    if (!star) {
      if (idx.primitive) {
        this.str = idx.coerceString();
      }
      let f = idx.number();
      if (!isNaN(f) && isFinite(f) && f >= 0) {
        f = Math.floor(f);
        this.int = f;
      }
    }
  }
};

// node_modules/@actions/expressions/dist/evaluator.js
var Evaluator = class {
  /**
   * Creates a new evaluator
   * @param n Parsed expression to evaluate
   * @param context Context data to use
   * @param functions Optional map of function implementations. If given, these will be preferred over the built-in functions.
   */
  constructor(n, context, functions) {
    this.n = n;
    this.context = context;
    this.functions = functions;
  }
  evaluate() {
    return this.eval(this.n);
  }
  eval(n) {
    return n.accept(this);
  }
  visitLiteral(literal2) {
    return literal2.literal;
  }
  visitUnary(unary) {
    const r = this.eval(unary.expr);
    if (unary.operator.type === TokenType.BANG) {
      return new BooleanData(falsy(r));
    }
    throw new Error(`unknown unary operator: ${unary.operator.lexeme}`);
  }
  visitBinary(binary) {
    const left = this.eval(binary.left);
    const right = this.eval(binary.right);
    switch (binary.operator.type) {
      case TokenType.EQUAL_EQUAL:
        return new BooleanData(equals(left, right));
      case TokenType.BANG_EQUAL:
        return new BooleanData(!equals(left, right));
      case TokenType.GREATER:
        return new BooleanData(greaterThan(left, right));
      case TokenType.GREATER_EQUAL:
        return new BooleanData(equals(left, right) || greaterThan(left, right));
      case TokenType.LESS:
        return new BooleanData(lessThan(left, right));
      case TokenType.LESS_EQUAL:
        return new BooleanData(equals(left, right) || lessThan(left, right));
    }
    throw new Error(`unknown binary operator: ${binary.operator.lexeme}`);
  }
  visitLogical(logical) {
    let result;
    for (const arg of logical.args) {
      result = this.eval(arg);
      if (logical.operator.type === TokenType.AND && falsy(result) || logical.operator.type === TokenType.OR && truthy(result)) {
        break;
      }
    }
    return result;
  }
  visitGrouping(grouping) {
    return this.eval(grouping.group);
  }
  visitContextAccess(contextAccess) {
    const r = this.context.get(contextAccess.name.lexeme);
    return r;
  }
  visitIndexAccess(ia) {
    let idx;
    if (ia.index instanceof Star) {
      idx = new idxHelper(true, void 0);
    } else {
      let idxResult;
      try {
        idxResult = this.eval(ia.index);
      } catch (e) {
        throw new Error(`could not evaluate index for index access: ${e.message}`, { cause: e });
      }
      idx = new idxHelper(false, idxResult);
    }
    const objResult = this.eval(ia.expr);
    let result;
    switch (objResult.kind) {
      case Kind.Array: {
        const tobjResult = objResult;
        if (tobjResult instanceof FilteredArray) {
          result = filteredArrayAccess(tobjResult, idx);
        } else {
          result = arrayAccess(tobjResult, idx);
        }
        break;
      }
      case Kind.Dictionary: {
        const tobjResult = objResult;
        result = objectAccess(tobjResult, idx);
        break;
      }
      default:
        if (idx.star) {
          result = new FilteredArray();
        } else {
          result = new Null();
        }
    }
    return result;
  }
  visitFunctionCall(functionCall) {
    const args = functionCall.args.map((arg) => this.eval(arg));
    const functionName = functionCall.functionName.lexeme.toLowerCase();
    const f = this.functions?.get(functionName) || wellKnownFunctions[functionName];
    return f.call(...args);
  }
};
function filteredArrayAccess(fa, idx) {
  const result = new FilteredArray();
  for (const item of fa.values()) {
    switch (item.kind) {
      case Kind.Dictionary: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.str !== void 0) {
          const v = ti.get(idx.str);
          if (v !== void 0) {
            result.add(v);
          }
        }
        break;
      }
      case Kind.Array: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.int !== void 0 && idx.int < ti.values().length) {
          result.add(ti.get(idx.int));
        }
        break;
      }
    }
  }
  return result;
}
function arrayAccess(a, idx) {
  if (idx.star) {
    const fa = new FilteredArray();
    for (const item of a.values()) {
      fa.add(item);
    }
    return fa;
  }
  if (idx.int !== void 0 && idx.int < a.values().length) {
    return a.get(idx.int);
  }
  return new Null();
}
function objectAccess(obj, idx) {
  if (idx.star) {
    const fa = new FilteredArray(...obj.values());
    return fa;
  }
  if (idx.str !== void 0) {
    const r = obj.get(idx.str);
    if (r !== void 0) {
      return r;
    }
  }
  return new Null();
}

// node_modules/@actions/expressions/dist/parser.js
var Parser = class {
  /**
   * Constructs a new parser for the given tokens
   *
   * @param tokens Tokens to build a parse tree from
   * @param extensionContexts Available context names
   * @param extensionFunctions Available functions (beyond the built-in ones)
   */
  constructor(tokens, extensionContexts, extensionFunctions) {
    this.tokens = tokens;
    this.offset = 0;
    this.depth = 0;
    this.extContexts = /* @__PURE__ */ new Map();
    this.extFuncs = /* @__PURE__ */ new Map();
    for (const contextName of extensionContexts) {
      this.extContexts.set(contextName.toLowerCase(), true);
    }
    for (const { name, func } of extensionFunctions.map((x) => ({
      name: x.name,
      func: x
    }))) {
      this.extFuncs.set(name.toLowerCase(), func);
    }
    this.context = {
      allowUnknownKeywords: false,
      extensionContexts: this.extContexts,
      extensionFunctions: this.extFuncs
    };
  }
  parse() {
    let result;
    if (this.atEnd()) {
      return result;
    }
    result = this.expression();
    if (!this.atEnd()) {
      throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
    }
    return result;
  }
  expression() {
    this.incrDepth();
    try {
      return this.logicalOr();
    } finally {
      this.decrDepth();
    }
  }
  logicalOr() {
    let expr = this.logicalAnd();
    if (this.check(TokenType.OR)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.OR)) {
          const right = this.logicalAnd();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  logicalAnd() {
    let expr = this.equality();
    if (this.check(TokenType.AND)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.AND)) {
          const right = this.equality();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  equality() {
    let expr = this.comparison();
    while (this.match(TokenType.BANG_EQUAL, TokenType.EQUAL_EQUAL)) {
      const operator = this.previous();
      const right = this.comparison();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  comparison() {
    let expr = this.unary();
    while (this.match(TokenType.GREATER, TokenType.GREATER_EQUAL, TokenType.LESS, TokenType.LESS_EQUAL)) {
      const operator = this.previous();
      const right = this.unary();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  unary() {
    if (this.match(TokenType.BANG)) {
      this.incrDepth();
      const operator = this.previous();
      const unary = this.unary();
      try {
        return new Unary(operator, unary);
      } finally {
        this.decrDepth();
      }
    }
    return this.index();
  }
  index() {
    let expr = this.call();
    let depthIncreased = 0;
    if (expr instanceof Grouping || expr instanceof FunctionCall || expr instanceof ContextAccess) {
      let cont = true;
      while (cont) {
        switch (true) {
          case this.match(TokenType.LEFT_BRACKET): {
            let indexExpr;
            if (this.match(TokenType.STAR)) {
              indexExpr = new Star();
            } else {
              indexExpr = this.expression();
            }
            this.consume(TokenType.RIGHT_BRACKET, ErrorType.ErrorUnexpectedSymbol);
            this.incrDepth();
            depthIncreased++;
            expr = new IndexAccess(expr, indexExpr);
            break;
          }
          case this.match(TokenType.DOT):
            this.incrDepth();
            depthIncreased++;
            if (this.match(TokenType.IDENTIFIER)) {
              const property = this.previous();
              expr = new IndexAccess(expr, new Literal(new StringData(property.lexeme), property));
            } else if (this.match(TokenType.STAR)) {
              expr = new IndexAccess(expr, new Star());
            } else {
              throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
            }
            break;
          default:
            cont = false;
        }
      }
    }
    for (let i = 0; i < depthIncreased; i++) {
      this.decrDepth();
    }
    return expr;
  }
  call() {
    if (!this.check(TokenType.IDENTIFIER)) {
      return this.primary();
    }
    const identifier = this.next();
    if (!this.match(TokenType.LEFT_PAREN)) {
      if (!this.extContexts.has(identifier.lexeme.toLowerCase())) {
        throw this.buildError(ErrorType.ErrorUnrecognizedContext, identifier);
      }
      return new ContextAccess(identifier);
    }
    const args = [];
    while (!this.match(TokenType.RIGHT_PAREN)) {
      const aexp = this.expression();
      args.push(aexp);
      if (!this.check(TokenType.RIGHT_PAREN)) {
        this.consume(TokenType.COMMA, ErrorType.ErrorUnexpectedSymbol);
      }
    }
    validateFunction(this.context, identifier, args.length);
    return new FunctionCall(identifier, args);
  }
  primary() {
    switch (true) {
      case this.match(TokenType.FALSE):
        return new Literal(new BooleanData(false), this.previous());
      case this.match(TokenType.TRUE):
        return new Literal(new BooleanData(true), this.previous());
      case this.match(TokenType.NULL):
        return new Literal(new Null(), this.previous());
      case this.match(TokenType.NUMBER):
        return new Literal(new NumberData(this.previous().value), this.previous());
      case this.match(TokenType.STRING):
        return new Literal(new StringData(this.previous().value), this.previous());
      case this.match(TokenType.LEFT_PAREN): {
        const expr = this.expression();
        if (this.atEnd()) {
          throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
        }
        this.consume(TokenType.RIGHT_PAREN, ErrorType.ErrorUnexpectedSymbol);
        return new Grouping(expr);
      }
      case this.atEnd():
        throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
    }
    throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
  }
  // match consumes the next token if it matches any of the given types
  match(...tokenTypes) {
    for (const tokenType of tokenTypes) {
      if (this.check(tokenType)) {
        this.next();
        return true;
      }
    }
    return false;
  }
  // check peeks whether the next token is of the given type
  check(tokenType) {
    if (this.atEnd()) {
      return false;
    }
    return this.peek().type == tokenType;
  }
  // atEnd peeks whether the next token is EOF
  atEnd() {
    return this.peek().type == TokenType.EOF;
  }
  next() {
    if (!this.atEnd()) {
      this.offset++;
    }
    return this.previous();
  }
  peek() {
    return this.tokens[this.offset];
  }
  // previous returns the previous token
  previous() {
    return this.tokens[this.offset - 1];
  }
  // consume attempts to consume the next token if it matches the given type. It returns an error of
  // the given ParseErrorKind otherwise.
  consume(tokenType, errorType) {
    if (this.check(tokenType)) {
      this.next();
      return;
    }
    throw this.buildError(errorType, this.peek());
  }
  incrDepth() {
    this.depth++;
    if (this.depth > MAX_PARSER_DEPTH) {
      throw this.buildError(ErrorType.ErrorExceededMaxDepth, this.peek());
    }
  }
  decrDepth() {
    this.depth--;
  }
  buildError(errType, token) {
    return new ExpressionError(errType, token);
  }
};

// src/setup/ci/workflows/expressions.ts
var EXPRESSION = /\$\{\{(.*?)\}\}/gs;
var SECRET = /\$\{\{[^}]*\b(secrets\b|github\.token)/i;
var CONTEXTS = "github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" ");
var COMPLETE = ["matrix", "inputs"];
var ASSUMED = /* @__PURE__ */ new Map([
  ["cache-hit", new data_exports.StringData("")],
  ["labels", new data_exports.Array()]
]);
var FUNCTIONS = new Map([
  runnerFunction("always", () => new data_exports.BooleanData(true)),
  runnerFunction("success", () => new data_exports.BooleanData(true)),
  runnerFunction("failure", () => new data_exports.BooleanData(false)),
  runnerFunction("cancelled", () => new data_exports.BooleanData(false)),
  runnerFunction("hashfiles", unknown2)
]);
var isUnresolved = (text2) => text2.includes("${{");
var hasSecret = (text2) => SECRET.test(text2);
function resolve(text2, contexts) {
  return text2.replace(EXPRESSION, (whole, expression) => {
    const value = evaluate(expression, contexts);
    return value?.primitive ? value.coerceString() : whole;
  });
}
function resolveAll(values, contexts) {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, resolve(value, contexts)]));
}
function holds(condition, contexts) {
  if (condition === void 0) return void 0;
  const value = evaluate(`(${condition.replace(EXPRESSION, "($1)")})`, contexts);
  return value && truthy(value);
}
function evaluate(expression, contexts) {
  return unlessUnknown(() => {
    const tree = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, [...FUNCTIONS.values()]).parse();
    const evaluator = new EarlyEvaluator(tree, new PartialDictionary(...pairsOf(contexts, false)), FUNCTIONS);
    return tree instanceof IndexAccess ? evaluator.visitIndexAccess(tree) : evaluator.evaluate();
  });
}
var EarlyEvaluator = class extends Evaluator {
  eval(node) {
    const value = super.eval(node);
    return isUnresolved(value.coerceString()) ? unknown2() : value;
  }
  visitLiteral({ literal: literal2 }) {
    return literal2 instanceof data_exports.StringData ? scalarOf(literal2.value) : literal2;
  }
  visitIndexAccess(node) {
    const key = node.index instanceof Literal ? node.index.literal.coerceString() : "";
    return unlessUnknown(() => super.visitIndexAccess(node)) ?? ASSUMED.get(key) ?? unknown2();
  }
  /** One operand that decides is enough, whatever the unknown ones come to. */
  visitLogical({ operator, args }) {
    const values = args.map((operand) => unlessUnknown(() => this.eval(operand)));
    const deciding = values.find((value) => value && truthy(value) === (operator.type === TokenType.OR));
    if (deciding) return deciding;
    return values.includes(void 0) ? unknown2() : values.at(-1) ?? unknown2();
  }
};
var PartialDictionary = class extends data_exports.Dictionary {
  get(key) {
    return super.get(key) ?? unknown2();
  }
};
function pairsOf(values, isComplete) {
  return Object.entries(values).filter(([, value]) => value !== void 0).map(([key, value]) => ({ key, value: dataOf(value, isComplete || COMPLETE.includes(key)) }));
}
function dataOf(value, isComplete) {
  if (Array.isArray(value)) return new data_exports.Array(...value.map((item) => dataOf(item, isComplete)));
  if (typeof value !== "object" || value === null) return scalarOf(String(value));
  const pairs = pairsOf(value, isComplete);
  return isComplete ? new data_exports.Dictionary(...pairs) : new PartialDictionary(...pairs);
}
function scalarOf(text2) {
  return text2 === "true" || text2 === "false" ? new data_exports.BooleanData(text2 === "true") : new data_exports.StringData(text2);
}
function runnerFunction(name, call) {
  return [name, { name, minArgs: 0, maxArgs: Infinity, call }];
}
function unknown2() {
  throw new Error("Only a run knows this value.");
}
function unlessUnknown(compute) {
  try {
    return compute();
  } catch {
    return void 0;
  }
}

// src/setup/ci/proposal/actions.ts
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

// src/setup/ci/coverage.ts
var COSMETIC = / (-v+|-q|-B|--|--(verbose|quiet|silent|no-daemon|batch-mode|if-present|colou?r|no-colou?r)(=\S+)?)(?= |$)/g;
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
  const plain2 = program.replace(COSMETIC, "").replace(/^(npm|pnpm|yarn|bun(?= run))( run(-script)?)? /, "npm ");
  return `${folder} ${plain2.replace(/^\.\/(mvn|gradle)w/, "$1").replace(/^\.\//, "")}`;
}

// src/github/workflows/starts.ts
var import_picomatch = __toESM(require_picomatch(), 1);

// src/github/workflows/read.ts
var FOLDER = ".github/workflows";
var RALPH_ACTION = /\/ralph(@|\/?$)/i;
function ownWorkflows(files) {
  return files.list(FOLDER).flatMap((file) => {
    const path = `${FOLDER}/${file}`;
    if (!/\.ya?ml$/.test(file) || path === WORKFLOW_PATH) return [];
    const source = files.read(path) ?? "";
    const workflow2 = parseWorkflow(source);
    return typeof workflow2 !== "string" && isRalphs(workflow2) ? [] : { file, path, source, workflow: workflow2 };
  });
}
function isRalphs({ jobs }) {
  const steps = Object.values(jobs).flatMap((job2) => job2.steps);
  return steps.some((step2) => RALPH_ACTION.test(step2.uses ?? "") && step2.with?.step !== "check");
}

// src/github/workflows/starts.ts
function workflowsFor(files, { branch, base }) {
  return ownWorkflows(files).flatMap(({ source, workflow: workflow2 }) => {
    if (typeof workflow2 === "string") return [];
    const { pull_request: pull, push } = workflow2.on;
    const types = pull?.types ?? ["synchronize"];
    const onPull = pull !== void 0 && takes(pull, base) && types.some((type) => /^(synchronize|ready_for_review)$/.test(type));
    const onPush = push !== void 0 && (!push.tags || push.branches !== void 0) && takes(push, branch);
    const skipsDrafts = onPull && (/\bpull_request\.draft\b/.test(source) || !types.includes("synchronize"));
    const isForSomePaths = (onPull ? pull : push)?.paths !== void 0 || source.includes("paths-ignore:");
    const startsWhenReady = types.includes("ready_for_review");
    return onPull || onPush ? { name: workflow2.name, onPull, isForSomePaths, skipsDrafts, startsWhenReady } : [];
  });
}
function takes(event2, branch) {
  if (branch === void 0) return true;
  const wanted = event2.branches?.filter((glob) => !glob.startsWith("!"));
  if (wanted && !import_picomatch.default.isMatch(branch, wanted)) return false;
  return !import_picomatch.default.isMatch(branch, event2["branches-ignore"] ?? []);
}

// src/setup/ci/proposal/command-line.ts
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

// src/setup/ci/proposal/gates.ts
import { posix } from "node:path";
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
  const place = slug(posix.basename(call?.folder ?? folder));
  const saysMore = !name.includes(job2.id) && (kind === "test" || !/test|spec/i.test(job2.id));
  return [name.includes(place) ? name : `${place}-${name}`, saysMore ? slug(`${job2.id}-${name}`) : name];
}
function slug(text2) {
  return (text2.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
}

// src/setup/ci/proposal/installs.ts
import { posix as posix2 } from "node:path";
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
  const hasLock = [folder, "."].some((place) => files.read(posix2.join(place, "package-lock.json")) !== void 0);
  if (/^npm (install|i)( -\S+)*$/.test(text2) && !hasLock && !text2.includes("package-lock"))
    return `${text2} --no-package-lock`;
  const editable = /\bpip3? install /.test(text2) ? text2.replace(/(?<! -e| --editable) (["']?\.(\[[^\]]*\])?["']?)(?= |$)/, " -e $1") : text2;
  return editable.replace(" --with-deps", "");
}

// src/setup/ci/proposal/runner.ts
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

// src/setup/ci/proposal/script.ts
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

// src/setup/ci/proposal/variables.ts
var COSMETIC2 = /^(CI|TERM|PYTHONUNBUFFERED|RUST_BACKTRACE)$|COLOU?R/;
var OPTIONAL_SECRET = /^(CODECOV|COVERALLS|TURBO|NX_CLOUD|SONAR|DEVELOCITY|GRADLE_ENTERPRISE)_/;
var RUNNER_VARIABLE = /\$\{?((?:GITHUB|RUNNER)_\w+)/;
function variablesOf({ env, inherited }) {
  const all = Object.entries({ ...inherited, ...env }).filter(([name]) => !COSMETIC2.test(name));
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

// src/setup/ci/proposal/sort-steps.ts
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
      const commands = commandsOf(script, folder, step2.shell, files).map((found) => named2(found, step2));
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
function named2(command, { label, run }) {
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

// src/setup/ci/workflows/jobs.ts
import { posix as posix4 } from "node:path";

// src/setup/ci/workflows/matrix.ts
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

// src/setup/ci/workflows/steps.ts
import { posix as posix3 } from "node:path";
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
    return step2.uses?.startsWith("./") ? stepsOfAction(step2, posix3.normalize(step2.uses), scope) : step2;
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

// src/setup/ci/workflows/jobs.ts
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
  const path = posix4.normalize(uses);
  const called = parseWorkflow(place.files.read(path) ?? "");
  if (typeof called === "string" || place.callers.includes(path))
    return [{ ...job2, skipped: `calls ${uses}, which cannot be followed` }];
  return resolveJobs(called, {
    ...place,
    file: posix4.basename(path),
    contexts: { ...place.contexts, inputs: inputsOf(called.on.workflow_call?.inputs ?? {}, given) },
    callers: [...place.callers, path]
  });
}

// src/setup/ci/workflows/trigger.ts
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

// src/setup/ci/workflows/read.ts
var CONTEXTS2 = { github: { sha: "HEAD" }, runner: { os: "Linux", arch: "X64" }, inputs: {} };
function readWorkflows(files) {
  const found = { jobs: [], unused: [], broken: [] };
  for (const { file, path, workflow: workflow2 } of ownWorkflows(files)) {
    if (typeof workflow2 === "string") found.broken.push(`${path} ${workflow2}.`);
    else {
      const trigger = triggerOf(workflow2);
      const place = { files, file, contexts: CONTEXTS2, env: {}, defaults: {}, callers: [path] };
      if (trigger) found.jobs.push(...resolveJobs(workflow2, { ...place, ...trigger }));
      else found.unused.push(file);
    }
  }
  return { ...found, unused: found.unused.filter((file) => !found.jobs.some((job2) => job2.file === file)) };
}

// src/setup/ci/ci.ts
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

// src/setup/propose.ts
function propose(root) {
  const files = filesIn(root);
  const ci = readCi(files);
  const project = detectProject(root);
  const hasCi = Object.keys(ci.gates).length > 0;
  const detected = Object.entries(project.gates).filter(([, run]) => !hasCi || isMissingTest(run, ci, files));
  const gates = { ...ci.gates };
  for (const [name, run] of detected) gates[unusedName([name], gates)] = { run, ...project.schedules[name] };
  const runner = structuredClone(ci.runner);
  const installs = [...ci.installs];
  const parts = !hasCi || detected.length > 0 ? project.parts : [];
  for (const part of parts) {
    for (const step2 of runnerStepsOf(part, files)) addStep(runner, step2);
    installs.push(...part.installs.filter((one) => !ci.installs.some((other) => isSameInstall(one, other))));
  }
  const isSetupDetected = installs.every((install) => isLeftToDetection(install, project));
  const setup = isSetupDetected ? project.rootSetup : scriptOf(installs);
  return { gates, setup, isSetupDetected, canWaitForCi: canWaitForCi(files), runner, ci };
}
function isMissingTest(command, { gates, leftOut }, files) {
  if (Object.values(gates).some(({ kind }) => kind === "test")) return false;
  const known = [...Object.values(gates), ...leftOut].flatMap(({ run }) => run ?? []);
  return kindOfScript(command, files) === "test" && !covers(known, command, files);
}
function isLeftToDetection(install, { parts: [root] }) {
  if (root?.toolchains.includes("poetry")) return false;
  return root?.installs.some((usual) => isSameInstall(install, usual)) ?? false;
}
function canWaitForCi(files) {
  const workflows = workflowsFor(files, { branch: `${USUAL_PREFIX}issue-1` });
  return workflows.some(({ isForSomePaths }) => !isForSomePaths) && workflows.every(({ onPull, skipsDrafts }) => onPull && !skipsDrafts);
}

// src/setup/ci/left-out.ts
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
  readRalphSteps,
  parseRalphWorkflow,
  jobOfStep,
  hasOwnToken,
  neededKeys,
  PLACEHOLDER_ACTION,
  workflowFile,
  templateFor,
  secretsOf,
  UNFORMATTED,
  unlinted,
  ignoreCopy,
  largeFileAdvice,
  actionlintAdvice,
  actionCopy,
  versionOfCopy,
  isNewer,
  asConfig,
  unusedName,
  actionName,
  covers,
  propose,
  describeLeftOut,
  hookAdvice,
  configOnGitHub
};
