import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CHECKOUT_ACTION,
  FETCH_ACTION,
  PLACEHOLDER_ACTION,
  PUSH_ACTION,
  UNFORMATTED,
  changesBetween,
  commitAction,
  configOnGitHub,
  describeUnchecked,
  faultFrom,
  fetchAllCalled,
  hasOwnToken,
  hookAdvice,
  isNewer,
  isPushed,
  jobOfStep,
  neededKeys,
  notTried,
  ownWorkflows,
  parseRalphWorkflow,
  pinnedCommit,
  printFindings,
  propose,
  prove,
  pushAction,
  readRalphSteps,
  reportLeftOut,
  secretsOf,
  servicePorts,
  sharedServices,
  templateFor,
  testsRunBy,
  unlinted,
  unusedName,
  usesCopy,
  versionAt,
  withActionAt,
  withChanges,
  withoutActionSteps,
  workflowFile
} from "./chunk-LE7J6MNZ.js";
import {
  readOrigin
} from "./chunk-2J3OXMUH.js";
import {
  Interrupted,
  agrees,
  ask,
  forThisMachine
} from "./chunk-4XDOI64G.js";
import {
  layersAround,
  readConfigFile
} from "./chunk-ON3OUJCH.js";
import {
  runThroughProxy
} from "./chunk-6F3NJDRN.js";
import {
  logFolderOf
} from "./chunk-5PZNCWGM.js";
import {
  Workspace,
  agentHomes,
  chooseAgent,
  cliOf,
  credentialOf,
  describeFailures,
  filesIn,
  findRepository,
  hasKnownCost,
  isRed,
  onlyChecks,
  parseManifest,
  refuseOtherCheckout,
  require_shell_quote,
  runsTests,
  withIdentity
} from "./chunk-S224IG25.js";
import {
  Git,
  exists,
  forAttempt,
  forEachAgent,
  inTemporaryFolder,
  isLink,
  listFolder,
  readIfFile,
  remove,
  resolveConfig,
  writeFile
} from "./chunk-IEDS6MCA.js";
import "./chunk-CR762ZFD.js";
import {
  version
} from "./chunk-FEEECYUO.js";
import {
  flagLayer
} from "./chunk-TPBEERXZ.js";
import {
  defaultsLayer
} from "./chunk-KREQL6CS.js";
import "./chunk-MU4MZDUI.js";
import {
  LIMITS,
  decode,
  require_dist,
  rewrite,
  unicodeEscape
} from "./chunk-H6573VFS.js";
import {
  fence
} from "./chunk-HY6AYFKD.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-QLPY4TZC.js";
import "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-BYQFTFMG.js";
import "./chunk-SU4AGOJL.js";
import "./chunk-J45XX5AI.js";
import {
  head,
  oneLine,
  tail,
  visible
} from "./chunk-FBRCTA4D.js";
import "./chunk-K6DOHRBQ.js";
import {
  PULL_REQUEST_SETTING
} from "./chunk-BN7KVXSG.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import {
  ACTION_BRANCH,
  ACTION_FOLDER,
  CONFIG_PATH,
  EXIT_CODES,
  WORKFLOW_PATH,
  commandsOfGates,
  configSchema
} from "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import {
  formatCost,
  formatList
} from "./chunk-JFZY25IC.js";
import {
  object,
  string
} from "./chunk-HE77BTRF.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/cli/commands/init.ts
import { join as join5 } from "node:path";

// src/setup/init/from-ci.ts
function refuseBroken({ broken }) {
  if (broken.length === 0) return;
  const advice = 'Nothing was written, since its checks would be missing. Mend it, or move it away, and run "ralph init" again.';
  throw new InputError([...broken.map((fault) => oneLine(fault)), advice].join("\n"));
}
function fromCi(ci) {
  return [
    ...ci.used.length > 0 ? [`Read your CI's checks from ${oneLine(ci.used.join(", "))}.`] : [],
    ...reportLeftOut(ci)
  ].join("\n\n");
}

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
var CHORES = ["secret", "label", "setting", "action"];
function stepsLeft(config, waitsForCi, chores, isOffline) {
  const ifLeft = (chore, ...texts) => chores.includes(chore) ? texts : [];
  const [secret, ...others] = secretsOf(config);
  const needsCommand = !cliOf(config) && !config["agent-command"];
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
    "Commit .github/, and push it to the default branch.",
    ...ifLeft("action", `Push the Action's branch too: ${PUSH_ACTION}`),
    `Label an issue "${config.label}".`
  ];
  return [
    "To run on GitHub:",
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
    ...isOffline ? ['"ralph init --github" does those of these that change a setting or push the Action.'] : [],
    "",
    'To try it here first: ralph plan "YOUR IDEA", then ralph build'
  ].join("\n");
}

// src/setup/init/github.ts
async function setUpGitHub(settings, config, steps, person, pushAction2) {
  const { terminal } = person;
  try {
    const { changes, ...known } = await findChanges(settings, config, steps, person, pushAction2);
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
async function findChanges(settings, config, steps, person, pushAction2) {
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
    },
    pushAction2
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

// src/setup/init/try-out.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/setup/proof/repair.ts
var import_yaml = __toESM(require_dist(), 1);

// src/setup/proof/agent.ts
import { join } from "node:path";

// prompts/setup.md
var setup_default = '# You are working out how this project is installed and checked\n\nA loop will have agents work on this repository, and accepts their work only if the project\'s own checks pass. It has\ntried the commands below, and they did not work or leave checks out. Propose better ones. Changes to files are dropped.\n\n## What was tried\n\n{{tried}}\n\n## What happened\n\n{{failure}}\n\n## The project\'s CI\n\n{{workflows}}\n\n## What to do\n\n1. Read the manifests and the contributors\' guide, and try commands until the tests pass.\n2. `setup` installs the dependencies, with no `sudo`, from the project\'s package registries. It runs again when a lock\n   file changes. Whatever is built or generated from the code belongs in a gate, so that it is never stale.\n3. A gate is a check that a pull request must pass. It runs from the repository\'s root, changes no tracked file, and\n   exits 0 only when all is well. Run all of the tests: do not leave out those that fail, and do not hide a failure.\n   Leave out a check that needs a secret, Docker, another system or any host but a package registry.\n4. The loop must be able to count the tests. For a runner that does not print a count, have it write JUnit XML or TAP,\n   and give that gate as `{ "run": "\u2026", "test-report": "PATH" }`.\n\nWrite one JSON object to `{{report_file}}`:\n\n```json\n{ "setup": "npm ci", "gates": { "lint": "npm run lint", "test": "npm test" } }\n```\n\nIf no commands can work here, because a tool, a service or a secret is missing or the tests really fail, write\n`{ "problem": "One or two sentences for a person." }` instead.\n';

// src/setup/proof/agent.ts
var answerSchema = object({
  setup: configSchema.shape.setup,
  gates: configSchema.shape.gates,
  problem: string().optional()
});
var TIMEOUT_MS = 15 * 6e4;
async function askAgent(trial, question, budget) {
  const { repository, config, environments, signal, onProgress } = trial;
  const agent = chooseAgent(config, environments.agent, repository.root);
  const workspace = await Workspace.open({
    ...trial,
    branch: await repository.git.currentBranch(),
    onRunner: false,
    takesOnlyDependencies: true,
    detectedSetup: "never",
    agents: agentHomes(environments.agent),
    emit: () => {
    }
  });
  try {
    const files = await workspace.git.text(["write-tree", "--missing-ok"]);
    await workspace.trust(files);
    const worker = await workspace.worker(1);
    const tree = await worker.main({ tree: files });
    await tree.show(files, { head: await workspace.git.commitOf("HEAD") });
    worker.transcript.open("propose");
    return await inTemporaryFolder(async (scratch) => {
      const reportFile = join(scratch, "report.json");
      const values = { ...question, report_file: reportFile };
      const prompt = setup_default.replace(/\{\{(\w+)\}\}/g, (_, name) => String(values[name]));
      const [model, effort] = [forAttempt(config.model, 1), forAttempt(config.effort, 1)];
      const finished = await runThroughProxy(
        agent,
        tree,
        {
          request: { model, effort, budget, shellTimeout: config["gate-timeout"], scratch, env: environments.agent },
          env: { RALPH_PHASE: "setup", RALPH_REPORT: reportFile, RALPH_MODEL: model, RALPH_EFFORT: effort },
          prompt: environments.secrets.redact(prompt),
          root: tree.path,
          extraArgs: config["agent-args"] ?? [],
          timeout: Math.min(TIMEOUT_MS, config["iteration-timeout"]),
          idleTimeout: config["idle-timeout"],
          signal,
          onActivity: (activity) => activity.kind === "tool" && onProgress(`  ${oneLine(activity.text, 100)}`)
        },
        { sandbox: worker.sandbox, warn: onProgress }
      );
      const clean = (text) => environments.secrets.redact(visible(text));
      return { answer: readAnswer(reportFile, finished, clean), cost: finished.usage.cost };
    }, tree.temp);
  } finally {
    await workspace.close();
  }
}
function readAnswer(path, { fault, endedBy }, clean) {
  try {
    const bytes = isLink(path) ? void 0 : readIfFile(path, { what: "The answer", bytes: LIMITS.reportBytes });
    if (!bytes) return { problem: fault?.message ?? (endedBy ? "It did not finish in time." : "It gave no answer.") };
    return answerSchema.parse(
      JSON.parse(decode(bytes), (_, value) => typeof value === "string" ? clean(value) : value ?? void 0)
    );
  } catch {
    return { problem: 'Its answer is not a JSON object with "setup" and "gates".' };
  }
}

// src/setup/proof/repair.ts
var REPAIR_BUDGET = 1;
var MOST_ATTEMPTS = 2;
var MOST_CI = 4e4;
function needsRepair({ setupFailure, runs, isWhole }) {
  return setupFailure !== void 0 || runs.some(isRed) || isWhole && !runs.some(runsTests);
}
async function repair(trial, { proof: first, unchecked }) {
  const { config, repository, signal } = trial;
  const files = filesIn(repository.root);
  const sources = ownWorkflows(files).map(({ path, source }) => `${path}:

${fence(source, "yaml")}`);
  const workflows = head(sources.join("\n\n"), MOST_CI) || "It has none on GitHub.";
  const budget = Math.min(REPAIR_BUDGET, config["max-cost"]);
  let tried = { setup: config.setup, gates: config.gates ?? {} };
  const lacks = unchecked.length > 0 ? `

No gate runs these checks of the project's CI:
${unchecked.join("\n")}` : "";
  let failure = needsRepair(first) ? failureOf(first) : "All of that passed.";
  let cost = 0;
  for (let attempt = 1; attempt <= MOST_ATTEMPTS && cost !== void 0 && cost < budget && !signal.aborted; attempt++) {
    const question = { tried: fence((0, import_yaml.stringify)(tried), "yaml"), failure: fence(failure + lacks), workflows };
    const { answer, cost: more } = await askAgent(trial, question, budget - cost);
    cost = more === void 0 ? void 0 : cost + more;
    if (!answer.gates) return { cost, problem: oneLine(answer.problem ?? "It proposed no gate.", 600) };
    tried = withGreenGates(answer, config, first);
    if (!needsRepair(first) && Object.keys(tried.gates).length === first.runs.length)
      return { cost, problem: "It proposed no further gate." };
    const harmful = [tried.setup ?? "", ...commandsOfGates(answer.gates)].find(
      (command) => !onlyChecks(command, files)
    );
    const proof = harmful ? void 0 : await prove({ ...trial, config: { ...config, ...tried } });
    if (proof && isProved(proof)) return { cost, commands: tried, proof };
    failure = proof ? failureOf(proof) : `"${harmful}" would rewrite files, publish or push.`;
  }
  return { cost, problem: `What it proposed did not pass. ${oneLine(failure.split("\n")[0] ?? "", 600)}` };
}
function withGreenGates({ setup, gates = {} }, config, { runs }) {
  const green = Object.entries(config.gates ?? {}).filter(
    ([name]) => runs.some((run) => run.name === name && !isRed(run))
  );
  const all = Object.fromEntries(green);
  for (const [name, gate] of Object.entries(gates))
    if (!commandsOfGates(all).includes(commandsOfGates({ gate })[0] ?? "")) all[unusedName([name], all)] = gate;
  return { setup: setup ?? config.setup, gates: all };
}
function isProved({ runs, isWhole }) {
  return isWhole && !runs.some(isRed) && runs.some((run) => testsRunBy(run));
}
function failureOf({ setupFailure, runs, isWhole, found }) {
  if (setupFailure) return `${setupFailure.reason}
${tail(setupFailure.output, 6e3)}`;
  if (runs.some(isRed)) {
    const { reason, output } = describeFailures(runs.filter(isRed));
    return `${reason}
${output}`;
  }
  if (isWhole) return "No gate was seen to run a test.";
  return found.flatMap(([subject, { level, text }]) => level === "ok" ? [] : `${subject}: ${text}`).join("\n");
}

// src/setup/init/try-out.ts
var UNCHECKED = "Some checks of your CI have no gate, as listed above.";
async function tryOut(trial, terminal, ci) {
  const { config, environments, signal } = trial;
  terminal.say("\nTrying it in a copy of the project, as a job would. Ctrl-C skips this.");
  const proof = await prove(trial);
  terminal.say(`
${printFindings(proof.found)}`);
  const unchecked = ci && proof.isWhole ? describeUnchecked(ci) : [];
  const hasFailed = needsRepair(proof);
  if (signal.aborted || !hasFailed && unchecked.length === 0) return void 0;
  const problem = hasFailed ? `The whole output is in ${trial.logFolder}.` : UNCHECKED;
  terminal.say(`
${problem} Change ${CONFIG_PATH}, and check it with "ralph doctor".`);
  if (!ci) return void 0;
  if (!terminal.isInteractive || !hasAgent(config, environments.agent)) {
    const key = secretsOf(config)[0];
    terminal.say(
      `Or run "ralph init --force" in a terminal${key ? `, with ${key} set,` : ""} and the agent offers to work it out.`
    );
    return void 0;
  }
  const dollars = formatCost({ cost: Math.min(REPAIR_BUDGET, config["max-cost"]) });
  const limit = hasKnownCost(config, environments.agent) ? `for ${dollars} at most` : "in one attempt, whose cost Ralph cannot see";
  const isWanted = await agrees(terminal, `Or have the agent work it out, ${limit}? [y/N] `);
  return isWanted ? askForRepair(trial, { proof, unchecked }, terminal) : void 0;
}
async function mayTryUnconfined(terminal) {
  if (!terminal.isInteractive) return true;
  const question = `
Run the commands in ${CONFIG_PATH} now? Outside the strict sandbox they can reach your databases. [y/N] `;
  return agrees(terminal, question);
}
async function askForRepair(trial, first, terminal) {
  const result = await repair(trial, first).catch((error) => ({ cost: 0, problem: faultFrom(error).text }));
  const spent = result.cost === void 0 ? "" : ` That cost ${formatCost(result)}.`;
  if ("problem" in result) {
    terminal.say(`
The agent found nothing better, so ${CONFIG_PATH} stays as it is.${spent}
${result.problem}`);
    return void 0;
  }
  const commands = (0, import_yaml2.stringify)(result.commands, { lineWidth: 0 }).trimEnd().replace(/^/gm, "  ");
  terminal.say(`
${printFindings(result.proof.found)}`);
  terminal.say(`
The agent proposed this, and it passes. See that it checks all that you want.${spent}
${commands}`);
  return result.commands;
}
function hasAgent(config, env) {
  const cli = cliOf(config);
  return Boolean(cli ? credentialOf(cli, env) : config["agent-command"]);
}

// src/setup/init/upgrade.ts
import { join as join3 } from "node:path";

// src/setup/workflow/upgrade.ts
var import_yaml4 = __toESM(require_dist(), 1);

// src/setup/workflow/events.ts
var RUNS_ANYWAY = /always\(|cancelled\(|![\s(]*(failure|success)\(/i;
function mayAddEvents(workflow, changes) {
  const { jobs, env, concurrency } = workflow;
  const route = jobOfStep(workflow, "route");
  if (concurrency || /\bsecrets\b/.test(JSON.stringify(env ?? {}))) return false;
  const isRouteCurrent = changes.every(({ path, apply }) => apply || !`jobs.${route}.if`.startsWith(path.join(".")));
  const followsAnother = (job) => Boolean(job.needs) && !RUNS_ANYWAY.test(`${job.if}`);
  return Object.entries(jobs).every(
    ([name, job]) => name === route && isRouteCurrent || isReviewJob(job) || isReportJob(job) || followsAnother(job)
  );
}
function isReviewJob(job) {
  return JSON.stringify(job).includes("/ralph.yml/dispatches");
}
function isReportJob({ steps }) {
  return steps.some((step) => step.with?.step === "report");
}
function isAboutEvents({ path: [key, name, ...deeper] }) {
  return key === "on" ? name !== "workflow_dispatch" : key === "jobs" && deeper.length === 0;
}

// src/setup/workflow/fit.ts
var import_yaml3 = __toESM(require_dist(), 1);
var PLAIN_SHELL = "\n    defaults:\n      run:\n        shell: bash\n        working-directory: .";
function fitTemplate(template, workflow) {
  return withJobNames(fitReportJob(fitReviewJob(fitEvents(template, workflow), workflow), workflow), workflow);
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
  const freeName = "review" in jobs ? "ralph-review" : "review";
  const name = Object.entries(jobs).find(([, job]) => isReviewJob(job))?.[0] ?? freeName;
  return template.replace(
    /^ {2}review:([\s\S]*?runs-on: ).*/m,
    (_, between) => `  ${name}:${between}${runnerOf(workflow)}${workflow.defaults ? PLAIN_SHELL : ""}`
  );
}
function fitReportJob(template, workflow) {
  const { jobs } = workflow;
  const [route, loop] = [jobOfStep(workflow, "route"), jobOfStep(workflow, "loop")];
  const action = jobs[route]?.steps.find((step) => step.with?.step === "route")?.uses;
  const name = Object.entries(jobs).find(([, job]) => isReportJob(job))?.[0] ?? ("report" in jobs ? "ralph-report" : "report");
  return template.replace(
    /^ {2}report:\n(?: {4}.*\n)+\n/m,
    (job) => action && loop in jobs ? job.replace("report", name).replace("[route, loop]", `[${route}, ${loop}]`).replace("ubuntu-latest", () => runnerOf(workflow)).replace(/(?<=uses: )\S+(.*)/, (_, comment) => action + (action.startsWith("./") ? "" : comment)) : ""
  );
}
function runnerOf(workflow) {
  const runner = workflow.jobs[jobOfStep(workflow, "route")]?.["runs-on"] ?? "ubuntu-latest";
  return (0, import_yaml3.stringify)(runner, { collectionStyle: "flow", lineWidth: 0 }).trim();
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
  const isReport = ({ lines }) => lines.includes("step: report");
  const isSafe = (change) => change.apply !== void 0 && (addsEvents || !isAboutEvents(change)) && !(PINNED_ACTION.test(text) && change.lines.includes("uses:") && !isReport(change));
  const addsReport = changes.some((change) => isSafe(change) && isReport(change));
  const getsReport = addsReport || Object.values(own.jobs).some(isReportJob);
  const made = changes.filter((change) => isSafe(change) && (getsReport || !change.lines.includes("has-report")));
  const left = changes.filter((change) => !made.includes(change));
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

// src/setup/init/upgrade-copy.ts
import { readFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";
var COPY_IN_TREE = [
  "action.yml",
  "dist/action.js",
  "dist/action.licenses.txt",
  "package.json",
  ".gitignore",
  ".gitattributes",
  ".prettierrc",
  ".oxfmtrc.json",
  ".oxlintrc.json",
  "biome.json"
];
function workflowsWithCopy(root) {
  const files = filesIn(root);
  const paths = files.list(dirname(WORKFLOW_PATH)).map((name) => `${dirname(WORKFLOW_PATH)}/${name}`);
  return paths.filter((path) => /\.ya?ml$/.test(path) && usesCopy(files.read(path) ?? ""));
}
async function commitNewCopy({
  root,
  git,
  packageRoot,
  force,
  signsOff
}) {
  const files = filesIn(root);
  const users = workflowsWithCopy(root);
  if (users.length === 0) return void 0;
  const pinned = users.map((path) => pinnedCommit(files.read(path) ?? "")).find(Boolean);
  const copied = pinned ? await versionAt(git, pinned) : parseManifest(files.read(`${ACTION_FOLDER}/package.json`) ?? "").version;
  if (pinned && !copied && !force)
    throw new InputError(
      `The workflow takes the Action from a commit that is not here. Run "${FETCH_ACTION}" first. If that branch is gone, add --force.`
    );
  if (copied && isNewer(String(copied), version) && !force)
    throw new InputError(
      `The copy of the Action is ${copied}, which is newer than this CLI, ${version}. Install the newer CLI, or add --force to go back.`
    );
  return commitAction(git, packageRoot, signsOff);
}
async function moveToCopy({ root, git }, commit) {
  const changed = [];
  for (const path of workflowsWithCopy(root)) {
    const bytes = readFileSync(join2(root, path));
    const text = await withActionAt(decode(bytes), commit, CHECKOUT_ACTION, git);
    if (text === decode(bytes)) continue;
    writeFile(join2(root, path), rewrite(bytes, text, unicodeEscape));
    changed.push(path);
  }
  if (changed.length === 0) return `Up to date: the Action, on the branch ${ACTION_BRANCH}`;
  return `The Action, now ${version}, is taken from the branch ${ACTION_BRANCH} by ${formatList(changed)}.`;
}
async function removeCopyInTree({ root, git }) {
  const folder = join2(root, ACTION_FOLDER);
  if (!exists(join2(folder, "dist/action.js"))) return void 0;
  const users = await usersOfCopyInTree(root, git);
  if (users.length > 0)
    return `The old copy in ${ACTION_FOLDER} stays, for ${formatList(users)}. Check the Action out there as ${WORKFLOW_PATH} does, and run "ralph init --upgrade" again.`;
  for (const path of COPY_IN_TREE) remove(join2(folder, path));
  for (const path of [join2(folder, "dist"), folder]) if (listFolder(path).length === 0) remove(path);
  const left = listFolder(folder);
  return `Removed the Action's files from ${ACTION_FOLDER}.${left.length > 0 ? ` Yours are still there: ${formatList(left)}.` : ""}`;
}
async function usersOfCopyInTree(root, git) {
  const files = filesIn(root);
  const paths = await git.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  const uses = new RegExp(`uses:.*${ACTION_FOLDER}/?["']?\\s`);
  return paths.filter((path) => /^\.github\/workflows\/|(^|\/)action\.ya?ml$/.test(path)).filter((path) => uses.test(files.read(path) ?? "") && !pinnedCommit(files.read(path) ?? ""));
}

// src/setup/init/upgrade.ts
async function upgrade(options) {
  const { root, uses, layers } = options;
  const steps = readRalphSteps(root) ?? [];
  const actions = [...new Set(steps.map((step) => String(step.uses)))];
  if (actions.length === 0 && (uses || workflowsWithCopy(root).length === 0))
    throw new InputError(`There is nothing to upgrade: no step in ${WORKFLOW_PATH} uses Ralph. Run "ralph init".`);
  const published = actions.filter((action) => !action.startsWith("./"));
  const commit = uses ? void 0 : await commitNewCopy(options);
  const sections = [
    uses && `The workflow now uses ${uses}.`,
    !uses && published.length > 0 && `The workflow uses ${published.join(" and ")}. If that is older than ${version}, add --uses with a newer ref.`,
    await upgradeWorkflowFile(options, actions),
    commit && await moveToCopy(options, commit),
    await removeCopyInTree(options),
    newKeys(layers, steps),
    `${commit ? `Run "${PUSH_ACTION}". Then commit` : "Commit"} what "git diff" shows, if anything, and push it to the default branch.`
  ];
  return sections.filter(Boolean).join("\n\n");
}
async function upgradeWorkflowFile({ root, git, origin, uses }, actions) {
  const path = join3(root, WORKFLOW_PATH);
  const bytes = readIfFile(path);
  if (!bytes)
    return `There is no ${WORKFLOW_PATH}. If yours has another name, compare it with Ralph's examples/workflow.yml.`;
  const before = decode(bytes);
  const renamed = before.replace(
    /(?<=\buses: *['"]?)[^\s'",}]+/g,
    (name) => uses && actions.includes(name) ? uses : name
  );
  const files = filesIn(root);
  const template = templateFor(origin, files);
  const { text, made, left } = await upgradeWorkflow(
    uses ? await withoutActionSteps(renamed, git) : renamed,
    template,
    git
  );
  if (text !== before) writeFile(path, rewrite(bytes, unlinted(files, text), unicodeEscape));
  const action = uses ?? actions[0] ?? PLACEHOLDER_ACTION;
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
    ${versionLine(template).trim()}`
  ].filter(Boolean).join("\n\n");
}

// src/setup/init/write.ts
import { lstatSync } from "node:fs";
import { join as join4 } from "node:path";

// src/setup/init/config-file.ts
var import_yaml5 = __toESM(require_dist(), 1);
var TITLE = `# Ralph's configuration. Its manual's reference lists the keys, and "ralph doctor" checks them.`;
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
${yaml({ gates })}` : `# No gate was found. Until one is named here or detected, no run ends as done.
${commented({ gates: { test: "make test" } })}`,
    isSetupDetected || "setup" in chosen ? unlessChosen("On a runner, this installs the dependencies. Once set here, it also runs on your machine.", {
      setup
    }) : `# This installs the dependencies, at the start and when they change. It also runs for a build on your machine.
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

// src/setup/init/write.ts
async function writeWorkflow(choices, { runner, ci }) {
  const { root, git, packageRoot, origin, uses, force, config } = choices;
  const files = filesIn(root);
  const workflow = workflowFile({ uses, ...runner, config, origin, files, pins: ci.pins });
  if (uses || isKept(root, WORKFLOW_PATH, force)) return [write(root, WORKFLOW_PATH, unlinted(files, workflow), force)];
  const commit = await commitAction(git, packageRoot, config["sign-off"]);
  const whole = await withActionAt(workflow, commit, CHECKOUT_ACTION, git);
  return [`The Action is on the branch ${ACTION_BRANCH}.`, write(root, WORKFLOW_PATH, unlinted(files, whole), force)];
}
function writeConfig({ root, force, chosen, defaults }, proposal) {
  return write(root, CONFIG_PATH, unlinted(filesIn(root), configFile(proposal, chosen.values, defaults.values)), force);
}
function isKept(root, path, force) {
  return !force && lstatSync(join4(root, path), { throwIfNoEntry: false }) !== void 0;
}
function write(root, path, text, force) {
  const file = join4(root, path);
  if (readIfFile(file)?.equals(Buffer.from(text))) return `Up to date: ${path}`;
  if (isKept(root, path, force))
    return `Kept ${path}, which exists. ${path === CONFIG_PATH ? "" : "--upgrade brings it up to date. "}--force writes it anew.`;
  const verb = isKept(root, path, false) ? "Replaced" : "Wrote";
  remove(file);
  writeFile(file, text);
  return `${verb} ${path}`;
}

// src/cli/commands/init.ts
async function init(flags, context) {
  const { cwd, env, environments, packageRoot, terminal } = context;
  const { uses, force = false } = flags;
  const chosen = flagLayer(flags);
  refuseBadFlags(flags, chosen);
  const here = new Git(cwd, environments.project);
  const isNew = (await here.run(["rev-parse", "--git-dir"])).stderr.includes("not a git repository");
  if (isNew) refuseOtherCheckout(cwd);
  const root = isNew ? cwd : (await findRepository(cwd, environments.project)).root;
  const origin = await readOrigin(root, environments.project);
  const remote = flags.github ? await (await import("./connect-NOZ5P7CU.js")).connect(origin, root, context) : void 0;
  if (remote?.warning) terminal.say(remote.warning);
  const defaults = defaultsLayer(remote?.defaults ?? env.RALPH_DEFAULTS);
  const existing = force && !flags.upgrade ? void 0 : readConfigFile(join5(root, CONFIG_PATH), CONFIG_PATH);
  const layers = [defaults, existing ?? chosen];
  const config = resolveConfig(layers);
  const git = await withIdentity(here.at(root), environments.project);
  const choices = { root, git, packageRoot, origin, uses, force, defaults, chosen, config };
  if (flags.upgrade) {
    terminal.say(await upgrade({ ...choices, layers, signsOff: config["sign-off"] }));
    return (await finishOnGitHub(remote, choices, layers, context)).exitCode;
  }
  const proposal = propose(root, isNew ? void 0 : await fetchAllCalled(git));
  refuseBroken(proposal.ci);
  if (isNew) {
    await git.text(["init", "--quiet"]);
    terminal.say(`Created a git repository in ${root}`);
  }
  const written = [...await writeWorkflow(choices, proposal), writeConfig(choices, proposal)];
  terminal.say([...written, force && await removeCopyInTree(choices)].filter(Boolean).join("\n"));
  for (const note of notesOn(choices, proposal, existing !== void 0)) terminal.say(`
${note}`);
  const wasStopped = await tryWritten(choices, existing ? void 0 : proposal, flags, context);
  const { left, exitCode } = await finishOnGitHub(wasStopped ? void 0 : remote, choices, layers, context);
  terminal.say(`
${stepsLeft(config, !existing && proposal.canWaitForCi, left, !remote)}`);
  return wasStopped ? EXIT_CODES.stopped : exitCode;
}
function notesOn({ root, chosen, config }, { ci, gates, lacksCiTests }, isConfigKept) {
  const ignored = isConfigKept ? Object.keys(chosen.values) : [];
  return [
    ignored.length > 0 && `These flags had no effect, since the configuration exists: ${ignored.join(", ")}. Set them in ${CONFIG_PATH}.`,
    !isConfigKept && lacksCiTests && `None of your CI's tests became a gate, for the reasons below. Any test gate in ${CONFIG_PATH} is a detected one: see that it runs what a pull request must pass.`,
    fromCi(ci),
    isConfigKept && ci.used.length > 0 && `"ralph doctor" shows which of your CI's checks ${CONFIG_PATH} lacks.`,
    ...hookAdvice(root, isConfigKept && config.gates || gates)
  ].flatMap((note) => note || []);
}
async function tryWritten(choices, proposal, flags, context) {
  const { root, defaults } = choices;
  const { environments, terminal } = context;
  const repository = await findRepository(root, environments.project);
  const file = readConfigFile(join5(root, CONFIG_PATH), CONFIG_PATH);
  const layers = [defaults, ...layersAround(file, {}, context)];
  const settings = { layers, config: resolveConfig(layers) };
  const leaveUntried = (config2) => {
    terminal.say(`
${printFindings(notTried({ config: config2, repository }, '"ralph doctor" runs it').found)}`);
    return false;
  };
  if (flags.try === false) return leaveUntried(settings.config);
  const config = await forThisMachine(settings, root, context).catch(() => settings.config);
  if (config.isolation !== "strict" && !await mayTryUnconfined(terminal)) return leaveUntried(config);
  const { signal } = context.catchSignals();
  const logFolder = logFolderOf(root, ".", context.env);
  const onProgress = (line) => terminal.say(`  ${line}`);
  const trial = { repository, config, environments, logFolder, signal, sparesServices: true, onProgress };
  const commands = await tryOut(trial, terminal, proposal?.ci);
  if (proposal && commands) {
    const setup = commands.setup === void 0 ? {} : { setup: commands.setup, isSetupDetected: false };
    terminal.say(writeConfig({ ...choices, force: true }, { ...proposal, ...setup, gates: commands.gates }));
  }
  return signal.aborted;
}
async function finishOnGitHub(remote, { root, git }, layers, context) {
  const commit = pinnedCommit(filesIn(root).read(WORKFLOW_PATH) ?? "");
  const isUnpushed = commit !== void 0 && await git.commitOf(commit) !== void 0 && !await isPushed(git, commit);
  const isLeft = (chore) => chore !== "action" || isUnpushed;
  if (!remote) return { left: CHORES.filter(isLeft), exitCode: 0 };
  const steps = readRalphSteps(root) ?? [];
  const push = { chore: "action", text: `push the branch ${ACTION_BRANCH}`, make: () => pushAction(git) };
  const config = configOnGitHub(layers, steps);
  const { left, exitCode } = await setUpGitHub(remote.settings, config, steps, context, isUnpushed ? push : void 0);
  return { left: left.filter(isLeft), exitCode };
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
