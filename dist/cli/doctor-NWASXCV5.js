import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FETCH_ACTION,
  PLACEHOLDER_ACTION,
  PUSH_ACTION,
  actionName,
  asConfig,
  configOnGitHub,
  covers,
  fault,
  faultFrom,
  fetchAllCalled,
  fine,
  hasOwnToken,
  hookAdvice,
  isNewer,
  isPushed,
  neededKeys,
  pinnedCommit,
  printFindings,
  propose,
  prove,
  readRalphSteps,
  reportLeftOut,
  secretsOf,
  untried,
  unusedName,
  usesCopy,
  versionAt,
  warning
} from "./chunk-LE7J6MNZ.js";
import {
  readOrigin
} from "./chunk-2J3OXMUH.js";
import {
  forThisMachine
} from "./chunk-4XDOI64G.js";
import {
  loadSettings
} from "./chunk-ON3OUJCH.js";
import {
  branchToWorkOn
} from "./chunk-AY25QA6A.js";
import {
  unmatchedPaths
} from "./chunk-ZA4HFVW5.js";
import {
  logFolderOf
} from "./chunk-5PZNCWGM.js";
import {
  chooseAgent,
  cliOf,
  configuredGates,
  credentialOf,
  detectProject,
  filesIn,
  findRepository,
  frontEndOf,
  gatesOf,
  runsTests,
  uncommittedPaths
} from "./chunk-S224IG25.js";
import {
  chosenValues,
  forEachAgent
} from "./chunk-IEDS6MCA.js";
import "./chunk-CR762ZFD.js";
import {
  version
} from "./chunk-FEEECYUO.js";
import "./chunk-TPBEERXZ.js";
import "./chunk-KREQL6CS.js";
import "./chunk-MU4MZDUI.js";
import {
  require_dist
} from "./chunk-H6573VFS.js";
import "./chunk-HY6AYFKD.js";
import "./chunk-QLPY4TZC.js";
import "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-BYQFTFMG.js";
import "./chunk-SU4AGOJL.js";
import "./chunk-J45XX5AI.js";
import {
  oneLine,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  PULL_REQUEST_SETTING
} from "./chunk-BN7KVXSG.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import {
  ACTION_BRANCH,
  ACTION_FOLDER,
  CONFIG_KEYS,
  CONFIG_PATH,
  EXIT_BAD_INPUT,
  EXIT_CODES,
  WORKFLOW_PATH,
  capture,
  configSchema,
  findExecutable
} from "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import {
  formatList,
  plural
} from "./chunk-JFZY25IC.js";
import "./chunk-HE77BTRF.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/setup/doctor/workflow.ts
var REWRITE = 'Delete the file and run "ralph init" to get a new one.';
var UPGRADE = 'Run "ralph init --upgrade".';
var WRITES = ["contents", "issues", "pull-requests"];
function checkWorkflow(root, steps, config) {
  if (!steps) return [warning(`There is no ${WORKFLOW_PATH}, so Ralph runs only here. "ralph init" writes it.`)];
  if (steps.length === 0) return [fault(`No step in ${WORKFLOW_PATH} uses Ralph. ${REWRITE}`)];
  const faults = new Set(
    steps.flatMap((step) => [
      step.uses === PLACEHOLDER_ACTION && `${step.uses} is only a placeholder. Name the repository that holds the Action.`,
      permissionFault(step),
      ...forEachAgent(config).map((own) => keyFault(step, own))
    ])
  );
  faults.add(artifactFault(filesIn(root).read(WORKFLOW_PATH) ?? ""));
  const findings = [...faults].flatMap((text) => text ? [fault(text)] : []);
  if (!steps.every(({ env = {} }) => "RALPH_DEFAULTS" in env))
    findings.push(warning(`It does not pass RALPH_DEFAULTS on, so it may be an earlier release's. ${UPGRADE}`));
  return findings.length > 0 ? findings : [untried(`${WORKFLOW_PATH} was read, and no fault was found. Only GitHub can run it.`)];
}
function artifactFault(source) {
  const isFromThisRun = /^[^#\n]*actions\/download-artifact@/m.test(source) && !source.includes("run-id:");
  const hasOwnUpload = source.split("actions/upload-artifact@").length > 2;
  return isFromThisRun && !hasOwnUpload ? "It downloads an artifact that none of its jobs makes. Have a gate build that instead." : void 0;
}
function permissionFault({ permissions, with: inputs }) {
  if (permissions === void 0 || permissions === "write-all" || inputs?.token) return void 0;
  const missing = WRITES.filter((name) => typeof permissions === "string" || permissions[name] !== "write");
  if (missing.length === 0) return void 0;
  return `A job may not write. Add to its permissions: ${missing.map((name) => `"${name}: write"`).join(", ")}.`;
}
function keyFault({ env = {}, with: inputs }, config) {
  const cli = cliOf(config);
  if (!cli || inputs?.step === "route" || inputs?.agent || cli.credentials.some((name2) => env[name2])) return void 0;
  const [name] = secretsOf(config);
  return `${cli.title} is given no key. Add "${name}: \${{ secrets.${name} }}" to the env of Ralph's loop step.`;
}

// src/setup/doctor/action.ts
async function checkAction({ root, git }) {
  const files = filesIn(root);
  const source = files.read(WORKFLOW_PATH) ?? "";
  if (!usesCopy(source)) return [];
  const commit = pinnedCommit(source);
  if (!commit)
    return files.list(`${ACTION_FOLDER}/dist`).includes("action.js") ? [warning(`${ACTION_FOLDER} is an earlier release's copy, in sight of your own checks. ${UPGRADE}`)] : [fault(`The workflow uses ${ACTION_FOLDER}, and no step checks that out. ${UPGRADE}`)];
  const copied = await versionAt(git, commit);
  if (!copied) return [untried(`The commit that the workflow names is not in this clone. "${FETCH_ACTION}" gets it.`)];
  if (!await isPushed(git, commit))
    return [warning(`The workflow needs the branch ${ACTION_BRANCH} on GitHub. Run "${PUSH_ACTION}".`)];
  if (isNewer(copied, version))
    return [warning(`The copy is ${copied}, and this CLI only ${version}. Install the newer CLI.`)];
  if (copied !== version) return [warning(`The copy is ${copied}, and this CLI is ${version}. ${UPGRADE}`)];
  return [fine(`${copied}, on the branch ${ACTION_BRANCH}`)];
}

// src/setup/doctor/agent.ts
var VERSION_TIMEOUT_MS = 3e4;
async function checkAgent(root, config, environments) {
  const cli = cliOf(config);
  return {
    agent: await checkProgram(root, config, environments).catch(faultFrom),
    key: cli && checkKey(cli, config, environments.agent)
  };
}
async function checkProgram(root, config, { project: env }) {
  const agent = chooseAgent(config, env, root);
  if (!agent.cli) {
    const program = /^[\w./-]+(?=\s|$)/.exec(agent.command)?.[0];
    if (program?.includes("/") && !findExecutable(program, env, root))
      return fault(`${program} is missing, or is not executable. Correct "agent-command", or run "chmod +x" on it.`);
    return program && !findExecutable(program, env, root) ? warning(`"${program}" was not found. Unless it is a word of the shell, install it or correct "agent-command".`) : untried(`${oneLine(agent.command)}, since starting it could cost money`);
  }
  const {
    cli,
    argv: [path = ""]
  } = agent;
  const { code, stdout, stderr } = await capture(
    { file: path, args: ["--version"], cwd: root, env },
    VERSION_TIMEOUT_MS
  );
  return code === 0 ? fine(`${cli.title} at ${path}, version ${oneLine(stdout.toString(), 80)}`) : fault(
    `"${path} --version" failed. Install it again: npm install -g ${cli.npm.name}
${oneLine(stderr, 300)}`.trim()
  );
}
function checkKey(cli, config, env) {
  const credential = credentialOf(cli, env);
  if (credential) return untried(`${credential} is set. Only a run can tell whether it works.`);
  return warning(`None is set. Unless you are signed in to ${cli.title}, set ${secretsOf(config).join(" or ")}.`);
}

// src/setup/doctor/ci.ts
var import_yaml = __toESM(require_dist(), 1);
var yaml = (values) => visible((0, import_yaml.stringify)(values, { lineWidth: 0 })).trimEnd().replace(/^/gm, "  ");
function checkCi(root, config, called) {
  const proposal = propose(root, called);
  const { ci } = proposal;
  const leftOut = reportLeftOut(ci);
  return [
    ...ci.broken.map((fault2) => warning(`${oneLine(fault2)} Its checks were not read.`)),
    ...ci.used.length > 0 ? [checkCoverage(root, config, proposal), ...checkRunner(ci.runner, filesIn(root))] : [],
    ...leftOut.length > 0 ? [untried(leftOut.join("\n"))] : []
  ];
}
function checkCoverage(root, config, { ci, setup, isSetupDetected }) {
  const inForce = gatesOf(config, root, {});
  const commands = [...inForce.map(({ command }) => command), ...config.setup ? [config.setup] : []];
  const files = filesIn(root);
  const missing = Object.entries(ci.gates).filter(
    ([, { run }]) => !commands.includes(run) && !covers(commands, run, files)
  );
  const sources = oneLine(ci.used.join(", "));
  if (missing.length === 0) return fine(`The gates cover the checks proposed from ${sources}.`);
  const present = Object.fromEntries(
    inForce.map(({ name, command }) => [name, { run: command }])
  );
  const added = {};
  for (const [name, gate] of missing) added[unusedName([name], { ...present, ...added })] = gate;
  const proposed = Object.values(ci.gates).map(({ run }) => run);
  const hasTests = Object.values(ci.gates).some(({ kind }) => kind === "test");
  const gates = config.gates ? added : { ...ci.gates };
  if (!config.gates) {
    for (const gate of inForce)
      if (!(hasTests && runsTests(gate)) && !covers(proposed, gate.command, files))
        gates[unusedName([gate.name], gates)] = { run: gate.command };
  }
  const lines = yaml({ ...!config.setup && !isSetupDetected && { setup }, gates: asConfig(gates) });
  return warning(`No gate covers ${plural(missing.length, "check")} of ${sources}. Add to ${CONFIG_PATH}:
${lines}`);
}
function checkRunner({ steps, services, env }, files) {
  const source = files.read(WORKFLOW_PATH);
  if (source === void 0 || (0, import_yaml.parseDocument)(source).errors.length > 0) return [];
  const absent = (values) => Object.entries(values).filter(([name]) => !source.includes(`${name}:`));
  const lacks = {
    services: Object.fromEntries(absent(services)),
    env: Object.fromEntries(absent(env)),
    steps: steps.filter(({ uses }) => uses && !source.toLowerCase().includes(actionName(uses)))
  };
  const lines = Object.entries(lacks).filter(([, values]) => Object.keys(values).length > 0);
  if (lines.length === 0) return [];
  const advice = `CI's checks have more than ${WORKFLOW_PATH} gives. Add to its loop job, the steps before Ralph's:`;
  return [warning(`${advice}
${yaml(Object.fromEntries(lines))}`)];
}

// src/setup/doctor/git.ts
async function checkGit(repository) {
  const { git } = repository;
  const [version2 = "", major, minor] = /(\d+)\.(\d+)\S*/.exec(await git.text(["version"])) ?? [];
  if (Number(major) * 1e3 + Number(minor) < 2038) return [fault(`${version2} is too old. Install git 2.38 or later.`)];
  const branch = await branchToWorkOn(repository).catch(faultFrom);
  if (typeof branch !== "string") return [branch];
  const frontEnd = await frontEndOf(repository);
  const findings = [fine(`${version2}, ${frontEnd ? `in a checkout of ${frontEnd.title}` : `on the branch ${branch}`}`)];
  const uncommitted = await uncommittedPaths(repository.git);
  if (uncommitted.length > 0) {
    const fix = '"ralph build" commits the plan and what "ralph init" wrote. Commit or stash anything else first.';
    findings.push(warning(`Not committed: ${formatList(uncommitted, 3)}.
${fix}`));
  }
  return findings;
}

// src/setup/doctor/github.ts
import { basename } from "node:path";

// src/setup/doctor/rules.ts
var AGAINST_PUSHES = [
  "creation",
  "update",
  "pull_request",
  "required_status_checks",
  "required_deployments",
  "merge_queue"
];
var set = (key) => `Set "${key}" in ${CONFIG_PATH}`;
function checkRules({ branch, onBranch, onBase }, config) {
  const all = [...onBranch, ...onBase];
  const has = (rules, type) => rules.some((rule) => rule.type === type);
  const patterns = (rules, type) => rules.flatMap((rule) => rule.type === type && rule.parameters || []);
  const wrongName = patterns(onBranch, "branch_name_pattern").find((pattern) => allows(pattern, branch) === false);
  const blocking = [...new Set(onBranch.map(({ type }) => type))].filter((type) => AGAINST_PUSHES.includes(type));
  return [
    has(all, "required_signatures") && !config["sign-commits"] && fault(`One asks for signed commits. ${set("sign-commits: true")}.`),
    patterns(all, "commit_message_pattern").some(({ pattern, negate }) => !negate && /signed.off.by/i.test(pattern)) && !config["sign-off"] && fault(`One asks for a sign-off. ${set("sign-off: true")}.`),
    wrongName && fault(`One refuses the branch name ${branch}, which ${describe(wrongName)}. ${set("branch-prefix")} to suit it.`),
    blocking.length > 0 && warning(
      `These rules would refuse pushes to ${branch}: ${blocking.join(", ")}.
Unless Ralph's token may bypass them, leave ${config["branch-prefix"]}** out of that ruleset, or set "branch-prefix" to a name that is.`
    ),
    has(onBase, "required_status_checks") && config["wait-for-checks"] === 0 && warning(`One requires checks, which Ralph does not wait for. ${set("wait-for-checks: 30m")}.`)
  ].flatMap((finding) => finding || []);
}
function allows({ operator, pattern, negate = false }, name) {
  try {
    const tests = {
      starts_with: () => name.startsWith(pattern),
      ends_with: () => name.endsWith(pattern),
      contains: () => name.includes(pattern),
      regex: () => new RegExp(
        pattern.replace(/^\(\?i\)/, "").replace(/\\A/, "^").replace(/\\z/, "$"),
        pattern.startsWith("(?i)") ? "i" : ""
      ).test(name)
    };
    return tests[operator]() !== negate;
  } catch {
    return void 0;
  }
}
function describe({ operator, pattern, negate }) {
  const verb = { starts_with: "start with", ends_with: "end with", contains: "contain", regex: "match" }[operator];
  return `must ${negate ? "not " : ""}${verb} "${pattern}"`;
}

// src/setup/doctor/github.ts
var INIT = '"ralph init --github"';
async function checkGitHub({ settings, defaultBranch }, config, steps) {
  const checks = {
    async label() {
      const { label } = config;
      return [
        await settings.hasLabel(label) ? fine(label) : fault(`There is no label "${label}". ${INIT} creates it.`)
      ];
    },
    secret: () => checkSecrets(settings, config, steps),
    async "pull requests"() {
      if (await settings.mayActionsOpenPulls()) return [fine("Actions may open them.")];
      if (hasOwnToken(steps)) return [fine("The workflow's own token opens them.")];
      return [fault(`${PULL_REQUEST_SETTING} is off. ${INIT} turns it on.`)];
    },
    async "workflow state"() {
      const state = await settings.workflowState();
      if (state === "active") return [fine(state)];
      if (!state?.startsWith("disabled"))
        return [fault(`GitHub does not have it. Push ${WORKFLOW_PATH} to ${defaultBranch}.`)];
      const why = { disabled_inactivity: " after 60 quiet days", disabled_fork: ", as in any new fork" }[state] ?? "";
      return [fault(`It is disabled${why}. Enable it: gh workflow enable ${basename(WORKFLOW_PATH)}`)];
    },
    async rulesets() {
      const branch = `${config["branch-prefix"]}issue-1`;
      const [onBranch, onBase] = [
        await settings.rulesFor(branch),
        await settings.rulesFor(config.base ?? defaultBranch)
      ];
      const findings = checkRules({ branch, onBranch, onBase }, config);
      return findings.length > 0 ? findings : [fine("None needs a key that is not set.")];
    }
  };
  const unchecked = (error) => [fault(`It could not be checked. ${faultFrom(error).text}`)];
  return Promise.all(Object.entries(checks).map(async ([subject, check]) => [subject, await check().catch(unchecked)]));
}
async function checkSecrets(settings, config, steps) {
  const keys = neededKeys(config, steps);
  const ofKeys = keys.flatMap(({ choices }) => choices.map(({ secret }) => secret));
  const named = JSON.stringify(steps.map((step) => [step.with, step.env])).toUpperCase().match(/(?<=\bSECRETS\.)\w+/g);
  const others = [...new Set(named)].filter((name) => ![...ofKeys, "GITHUB_TOKEN"].includes(name));
  const stored = keys.length + others.length > 0 ? await settings.secretNames("read") : [];
  const unknown = others.filter((name) => !stored.includes(name)).map(
    (name) => warning(`The workflow passes ${name} on, which the repository lacks. Add it: gh secret set ${name}`)
  );
  const ofAgents = keys.map(({ agent, choices }) => {
    const names = choices.map(({ secret }) => secret);
    const found = names.find((name) => stored.includes(name));
    if (found) return fine(`${found} is stored.`);
    const missing = `${agent} needs ${names.join(" or ")}.`;
    return steps.some(({ environment }) => environment) ? warning(`${missing} The repository has none, so the job's environment must.`) : fault(`${missing} ${INIT} stores it.`);
  });
  return [...ofAgents, ...unknown];
}

// src/setup/doctor/values.ts
var import_yaml2 = __toESM(require_dist(), 1);
var LONGEST = 60;
var COLUMN = 34;
function describeValues(layers, secrets, showsDefaults) {
  const line = (key, value, source) => `${oneLine(secrets.redact(`${key}: ${inline(value)}`), LONGEST).padEnd(COLUMN)}  ${source}`;
  const chosen = chosenValues(layers);
  const set2 = [...chosen].map(([key, { value, layer }]) => line(key, value, layer.source(key).replace(/^The /, "")));
  if (!showsDefaults) return set2;
  const defaults = CONFIG_KEYS.flatMap((key) => {
    const { def } = configSchema.shape[key];
    return !chosen.has(key) && "defaultValue" in def ? line(key, def.defaultValue, "default") : [];
  });
  return [...set2, ...defaults];
}
function inline(value) {
  return (0, import_yaml2.stringify)(value, {
    collectionStyle: "flow",
    flowCollectionPadding: false,
    lineWidth: 0,
    blockQuote: false
  });
}

// src/cli/commands/doctor.ts
async function doctor(flags, context) {
  const { cwd, environments, terminal } = context;
  const { signal } = context.catchSignals();
  const findings = [];
  const report = (subject, ...found) => {
    for (const finding of found) findings.push([subject, finding]);
  };
  const repository = await findRepository(cwd, environments.project).catch((error) => report("git", faultFrom(error)));
  if (repository) report("git", ...await checkGit(repository));
  const root = repository?.root ?? cwd;
  const connect = async () => (await import("./connect-NOZ5P7CU.js")).connect(await readOrigin(root, environments.project), root, context);
  const remote = flags.github ? await connect().catch((error) => report("GitHub", faultFrom(error))) : void 0;
  if (remote) report("GitHub", remote.warning ? warning(remote.warning) : fine(remote.settings.name));
  const env = { ...context.env, RALPH_DEFAULTS: remote?.defaults ?? context.env.RALPH_DEFAULTS };
  const settings = await loadSettings(root, flags, { ...context, env }).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return report("configuration", fault(error.message));
  });
  if (!settings) {
    terminal.say(printFindings(findings));
    terminal.say('\nThe other checks need the configuration. Fix it, and run "ralph doctor" again.');
    return EXIT_BAD_INPUT;
  }
  const { config, ownFiles, layers } = settings;
  const values = describeValues(layers, environments.secrets, flags.defaults === true);
  report("configuration", fine([ownFiles[0] ?? "The repository has no file.", ...values].join("\n")));
  let steps;
  let hosted = config;
  try {
    steps = readRalphSteps(root);
    hosted = configOnGitHub(layers, steps ?? []);
    report("workflow", ...checkWorkflow(root, steps, hosted));
    if (repository && steps) report("action", ...await checkAction(repository));
  } catch (error) {
    report("workflow", faultFrom(error));
  }
  if (remote) for (const [subject, found] of await checkGitHub(remote, hosted, steps ?? [])) report(subject, ...found);
  report("CI", ...checkCi(root, config, repository && await fetchAllCalled(repository.git)));
  report("hooks", ...hookAdvice(root, config.gates ?? detectProject(root).gates).map(warning));
  for (const own of forEachAgent(config)) {
    const { agent, key } = await checkAgent(root, own, environments);
    report(own === config ? "agent" : "review-agent", agent);
    if (key) report("key", key);
  }
  const listFiles = async () => await repository?.git.list(["ls-files", "-z"]) ?? [];
  report("gate", ...(await unmatchedPaths(configuredGates(config.gates ?? {}), listFiles)).map(warning));
  if (repository) {
    const { found } = await prove({
      repository,
      config: await forThisMachine(settings, root, context).catch(() => config),
      environments,
      logFolder: logFolderOf(root, ".", context.env),
      signal,
      onProgress: (line) => terminal.complain(line)
    });
    findings.push(...found);
  } else report("gate", untried("Gates run in a copy of a git repository, and this is none."));
  const count = (level) => findings.filter(([, finding]) => finding.level === level).length;
  const totals = `${plural(count("fault"), "fault")}, ${plural(count("warning"), "warning")}, ${count("not tried")} not tried.`;
  terminal.say(`${printFindings(findings)}

${totals}`);
  if (signal.aborted) return EXIT_CODES.stopped;
  return count("fault") > 0 ? EXIT_CODES.error : 0;
}
export {
  doctor
};
