#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  version
} from "./cli/chunk-FEEECYUO.js";
import {
  Command,
  CommanderError,
  Option,
  addConfigFlags,
  addKeyFlags,
  refuseFlagsAsValues,
  withBareSwitches
} from "./cli/chunk-TPBEERXZ.js";
import "./cli/chunk-KREQL6CS.js";
import "./cli/chunk-MU4MZDUI.js";
import {
  endBatches,
  unicodeEscape
} from "./cli/chunk-H6573VFS.js";
import {
  logText
} from "./cli/chunk-HY6AYFKD.js";
import "./cli/chunk-BYQFTFMG.js";
import "./cli/chunk-FBRCTA4D.js";
import {
  GITHUB_TOKENS,
  Secrets,
  modelKeysIn,
  otherSecretsIn,
  secretsIn
} from "./cli/chunk-7MLAJVFD.js";
import {
  EXIT_BAD_INPUT,
  EXIT_CODES,
  RunError,
  suggest
} from "./cli/chunk-MWCTTZME.js";
import "./cli/chunk-6EYLXTEI.js";
import "./cli/chunk-HE77BTRF.js";
import {
  InputError,
  messageOf
} from "./cli/chunk-4R6JIO5C.js";
import "./cli/chunk-TB6QAKHI.js";

// src/cli/main.ts
import { fileURLToPath } from "node:url";

// src/exec/memory.ts
import { setFlagsFromString } from "node:v8";
function keepHeapSmall() {
  setFlagsFromString("--optimize-for-size");
}

// src/exec/environment.ts
import { dirname } from "node:path";
var COMMAND_FILES = ["GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];
var GIT_LOCATIONS = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"];
function splitEnvironment(env) {
  const valuesOf = (names) => names.flatMap((name) => env[name] || []);
  const onRunner = Boolean(env.GITHUB_ACTIONS);
  const isRunners = (name) => onRunner && name.startsWith("INPUT_") || name === "ACTIONS_ID_TOKEN_REQUEST_URL";
  const agent = without(
    env,
    [...GITHUB_TOKENS, ...COMMAND_FILES, ...GIT_LOCATIONS, ...Object.keys(env).filter(isRunners)],
    valuesOf(GITHUB_TOKENS)
  );
  const isJobsOwn = (name) => !/^(INPUT|ACTIONS|RALPH)_/.test(name) && ![...COMMAND_FILES, ...GIT_LOCATIONS].includes(name);
  const files = valuesOf(COMMAND_FILES).map(
    (file) => dirname(file).endsWith("_runner_file_commands") ? dirname(file) : file
  );
  const modelKeys = modelKeysIn(env);
  const modelSecrets = secretsIn(env, modelKeys);
  return {
    agent,
    project: without(agent, modelKeys, modelSecrets),
    withheld: Object.fromEntries(
      Object.entries(env).filter(([name, value]) => value && !(name in agent) && isJobsOwn(name))
    ),
    secrets: new Secrets([...valuesOf(GITHUB_TOKENS), ...modelSecrets], otherSecretsIn(env)),
    runnerFiles: [...new Set(files)]
  };
}
function without(env, names, values) {
  const copies = new Secrets(values);
  return Object.fromEntries(
    Object.entries(env).filter(([name, value = ""]) => !names.includes(name) && !copies.foundIn(value))
  );
}

// src/cli/program.ts
var EXIT_HELP = `
Exit codes:
  0    done
  1    error: the message names the fix
  2    bad usage, configuration or plan
  3    limit or paused: run it again
  4    waiting or stalled: it needs you
  130  stopped`;
var NO_TUI = "Print plain lines instead of the live view.";
async function runProgram(given, context) {
  const { terminal } = context;
  const args = withBareSwitches(given);
  let exitCode = 0;
  const program = new Command("ralph").description("Runs a coding agent in a loop, and ticks a task only when your checks pass.").version(version, "-V, --version", "Print the version.").helpOption("-h, --help", "Show this help.").helpCommand("help [command]", "Show a command's help.").enablePositionalOptions().exitOverride().configureOutput({
    writeOut: (text) => terminal.say(text.replace(/\n$/, "")),
    writeErr: (text) => terminal.complain(text.trimEnd())
  }).showHelpAfterError("Add --help to see the usage.").addHelpText("after", examples("init", 'plan "Add a --json flag"', "build", "status") + EXIT_HELP).on("command:*", ([name]) => {
    const names = program.commands.map((command) => command.name());
    throw new InputError(`There is no command "${name}". ${suggest(`${name}`, names)}`);
  }).hook("preSubcommand", (_, command) => refuseFlagsAsValues(command, args)).hook("preAction", () => {
    if (context.platform === "win32")
      throw new InputError(
        'Ralph needs Linux or macOS. On Windows, run it inside WSL: "wsl --install" sets that up.'
      );
  });
  addKeyFlags(program.command("init")).description("Set this repository up from its CI, and try the gates.").option("--uses <owner/repo@ref>", "The Action to use. Without it, the Action is copied to a branch of its own.").option("--force", "Replace files that exist.").option("--upgrade", "Bring the Action and the workflow up to date. Your changes and configuration are kept.").option("--github", "Also create the label, store the secret, let Actions open pull requests and push the Action.").option("--no-try", "Do not run setup and the gates.").addHelpText(
    "after",
    examples("init", "init --github", "init --agent codex --uses acme/ralph@v1", "init --upgrade")
  ).action(async (flags) => {
    exitCode = await (await import("./cli/init-6HD2N4RR.js")).init(flags, context);
  });
  addConfigFlags(program.command("doctor")).description("Check git, configuration, workflow, agent and key, and run setup and the gates. It spends nothing.").option("--github", "Also check the label, the secret, the workflow's state, settings and rulesets on GitHub.").option("--defaults", "Also show the values that nobody has set.").addHelpText("after", examples("doctor", "doctor --github", "doctor --agent codex")).action(async (flags) => {
    exitCode = await (await import("./cli/doctor-NWASXCV5.js")).doctor(flags, context);
  });
  addConfigFlags(program.command("plan")).description("Have the agent write a plan, in .ralph/NAME/plan.md, or rewrite a plan that is in doubt.").argument("<idea|file>", "What you want, in quotes, or a file that says it.").option("--adaptive", "Let the planner ask its questions here first.").option("--guidance <text>", "Advice for the planner, or the answer to its question.").option("--no-tui", NO_TUI).addHelpText("after", examples('plan "Add a --json flag"', "plan docs/idea.md --adaptive --mode spec")).allowExcessArguments().action(async (idea, flags, { args: words }) => {
    if (words.length > 1) throw new InputError(`Put the idea in quotes: ralph plan "${words.join(" ")}"`);
    exitCode = await (await import("./cli/plan-EKWPDKU2.js")).plan(idea, flags, context);
  });
  addConfigFlags(program.command("build")).description("Work through a plan, committing on the current branch.").argument("[plan]", "The plan. Without it, Ralph looks in the usual places.").option("--branch <name>", "Switch to this branch first. One that does not exist starts here.").addOption(new Option("--once", "The same as --max-iterations 1.").conflicts("maxIterations")).addOption(new Option("--dry-run", "Show the next step, its prompt, the gates and the limits.").conflicts("json")).option("--guidance <text>", "Advice for the agent, or the answer to its question.").option("--json", "Print one event a line.").option("--no-tui", NO_TUI).addHelpText(
    "after",
    examples(
      "build",
      "build --branch parser",
      "build prd.json --max-cost 5",
      "build --dry-run",
      'build --guidance "Use SQLite"'
    ) + EXIT_HELP
  ).action(async (plan, flags) => {
    exitCode = await (await import("./cli/build-2WPXELJY.js")).build(plan, flags, context);
  });
  addConfigFlags(program.command("check"), [
    "mode",
    "setup",
    "gate-retries",
    "gate-timeout",
    "tests",
    "test-changes",
    "isolation",
    "network",
    "allow-read",
    "allow-docker"
  ]).description("Judge this branch as the loop judges a task. It needs no agent and no key, and changes nothing.").argument("[base]", "The branch that it goes into. Without it, the default branch.").option("--json", "Print one event a line, and the verdict last.").addHelpText(
    "after",
    `${examples("check", "check release/2.x --json")}
It exits 0 when the branch is accepted, and 4 when it is not.`
  ).action(async (base, flags) => {
    exitCode = await (await import("./cli/check-CWSGPAQQ.js")).check(base, flags, context);
  });
  program.command("status").description("Show a plan's tasks, with the history and cost of each.").argument("[plan]", "The plan. Without it, Ralph looks in the usual places.").option("--json", "Print the tasks, warnings and doubts as JSON.").addHelpText("after", examples("status", "status docs/plan.md --json")).action(async (plan, flags) => {
    exitCode = await (await import("./cli/status-3W2LL3Y6.js")).status(plan, flags, context);
  });
  program.command("report").description("Show what needs a person, what is in work, and what it all costs, from GitHub.").argument("[owner|owner/repo...]", "Repositories, or all those of an owner. Without one, this repository.").option("--since <span|day>", "How far back to count ended pull requests.", "30d").option("--json", "Print it as JSON.").option("--html <file>", "Also write it as one page, with charts.").addHelpText(
    "after",
    examples("report", "report acme --since 90d --html report.html", "report acme/shop acme/api --json")
  ).action(async (names, flags) => {
    exitCode = await (await import("./cli/report-6TH77ZQT.js")).report(names, flags, context);
  });
  addConfigFlags(program.command("eval")).description("Compare modes, models and efforts on a project with hidden tests.").argument("[project]", "A built-in project, or a folder of your own.", "fizzbuzz").option("--list", "List the built-in projects.").option("--trials <n>", "Trials of each combination.", "3").addOption(new Option("--agents <list>", "Agents to compare.").conflicts("agent")).addOption(new Option("--models <list>", "Models to compare.").conflicts("model")).addOption(new Option("--efforts <list>", "Efforts to compare.").conflicts("effort")).addOption(new Option("--modes <list>", "Modes to compare.").conflicts("mode")).option("--jobs <n>", "Trials that run at once.", "1").option("--keep", "Keep each trial's repository and transcripts.").option("--out <file>", "Save the JSON here, and the HTML report beside it.").addHelpText("after", examples("eval --list", "eval quotes --modes basic,tdd --efforts low,high --max-cost 5")).action(async (project, flags) => {
    exitCode = await (await import("./cli/eval-MEHUJQH6.js")).evaluate(project, flags, context);
  });
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  }
}
function examples(...lines) {
  return `
Examples:
${lines.map((line) => `  ralph ${line}
`).join("")}`;
}

// src/cli/terminal.ts
var UNSAFE_IN_JSON = /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]/g;
var Terminal = class {
  stdin;
  stdout;
  #stderr;
  #host;
  #secrets;
  constructor(host, secrets) {
    this.stdin = host.stdin;
    this.stdout = host.stdout;
    this.#stderr = host.stderr;
    this.#host = host;
    this.#secrets = secrets;
    for (const stream of [this.stdin, this.stdout, this.#stderr]) stream.on("error", () => {
    });
  }
  /** Whether a person is watching, on a screen that can be redrawn. */
  get isInteractive() {
    const { CI, CONTINUOUS_INTEGRATION, TERM } = this.#host.env;
    const isCi = [CI, CONTINUOUS_INTEGRATION].some((value) => value !== void 0 && !["0", "false"].includes(value));
    return Boolean(this.stdin.isTTY && this.stdout.isTTY && this.stdout.columns) && !isCi && TERM !== "dumb";
  }
  get wantsColour() {
    return !this.#host.env.NO_COLOR;
  }
  say(text) {
    this.stdout.write(`${this.#secrets.redact(logText(text))}
`);
  }
  complain(text) {
    this.#stderr.write(`${this.#secrets.redact(logText(text))}
`);
  }
  /** Rewrites one line for a person who is watching. An empty text takes it away. */
  showProgress(text) {
    if (this.#stderr.isTTY && this.#host.env.TERM !== "dumb") this.#stderr.write(`\r\x1B[K${logText(text)}`);
  }
  /** Prints a line of JSON, which still parses to the same value. */
  sayJson(json) {
    this.stdout.write(`${json.trimEnd().replace(UNSAFE_IN_JSON, unicodeEscape)}
`);
  }
};

// src/cli/run.ts
async function runCli(host, packageRoot) {
  const { env, platform } = host;
  const environments = splitEnvironment(env);
  const terminal = new Terminal(host, environments.secrets);
  const catchSignals = () => {
    const cancelled = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) host.on(signal, () => cancelled.abort());
    return cancelled;
  };
  try {
    const context = { cwd: host.cwd(), env, platform, packageRoot, environments, terminal, catchSignals };
    return await runProgram(host.argv.slice(2), context);
  } catch (error) {
    terminal.complain(messageOf(error));
    if (error instanceof RunError && error.detail) terminal.complain(error.detail);
    return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_CODES.error;
  } finally {
    await endBatches();
  }
}

// src/cli/main.ts
keepHeapSmall();
process.exitCode = await runCli(process, fileURLToPath(new URL("..", import.meta.url)));
