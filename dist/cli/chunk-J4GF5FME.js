import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findExecutable,
  listFolder,
  readIfFile,
  writeFile
} from "./chunk-FTVI7Y3V.js";
import {
  isOn,
  modelKeysIn
} from "./chunk-V73GK5ZM.js";
import {
  CONFIG_KEYS,
  InputError,
  PHASES,
  RunError,
  configSchema,
  decode,
  require_shell_quote,
  suggest
} from "./chunk-G24BZ5VJ.js";
import {
  NO_TOKENS,
  addTokens
} from "./chunk-J45XX5AI.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/config/resolve.ts
var EFFORTS = {
  claude: ["low", "medium", "high", "xhigh", "max"],
  codex: ["none", "minimal", "low", "medium", "high", "xhigh", "max"]
};
function resolveConfig(layers) {
  const faults = layers.flatMap(
    (layer) => (configSchema.safeParse(layer.values).error?.issues ?? []).flatMap((issue) => describe(issue, layer))
  );
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  const config = configSchema.parse(Object.assign({}, ...layers.map(withImpliedAgent)));
  const efforts = EFFORTS[config.agent];
  const wrong = efforts && config.effort?.find((effort) => !efforts.includes(effort));
  if (efforts && wrong) {
    const place = layers.findLast((layer) => "effort" in layer.values)?.place(["effort"]);
    throw new InputError(`${place}: effort cannot be "${wrong}" for ${config.agent}. ${suggest(wrong, efforts)}`);
  }
  return config;
}
function forAttempt(values, attempt) {
  return values?.[Math.min(attempt, values.length) - 1];
}
function withImpliedAgent({ values }) {
  return "agent-command" in values ? { agent: "command", ...values } : values;
}
function describe(issue, layer) {
  if (issue.code !== "unrecognized_keys")
    return [`${layer.place(issue.path)}: ${issue.path.join(".")} ${issue.message}`];
  const known = issue.path.length === 0 ? CONFIG_KEYS : PHASES;
  const fixFor = (key) => /^(test|lint|types?|typecheck|build|format)$/.test(key) && issue.path.length === 0 ? `If it is a gate, indent it under "gates:". ${key === "test" ? suggest(key, known) : ""}`.trimEnd() : suggest(key, known);
  return issue.keys.map((key) => `${layer.place([...issue.path, key])}: unknown key "${key}". ${fixFor(key)}`);
}

// src/project/detect.ts
import { readdirSync } from "node:fs";
import { join } from "node:path";

// src/project/manifest.ts
function parseManifest(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

// src/project/detect.ts
function detectProject(root) {
  const folder = openFolder(root);
  const found = [node, python, cargo, go, maven, gradle].flatMap((detect) => detect(folder) ?? []);
  if (found.every(({ gates }) => Object.keys(gates).length === 0)) found.push(...make(folder));
  return {
    toolchains: found.map(({ toolchain }) => toolchain),
    gates: Object.assign({}, ...found.map(({ gates }) => gates)),
    setup: found.flatMap(({ setup }) => setup ?? []).join(" && ") || void 0
  };
}
function openFolder(root) {
  const names = new Set(readdirSync(root));
  return {
    has: (name) => names.has(name),
    read: (name) => names.has(name) ? decode(readIfFile(join(root, name)) ?? Buffer.alloc(0)) : "",
    list: (name) => name === "." ? [...names] : listFolder(join(root, name))
  };
}
function node({ has, read }) {
  if (!has("package.json")) return void 0;
  const manifest = parseManifest(read("package.json"));
  const locks = { pnpm: has("pnpm-lock.yaml"), yarn: has("yarn.lock"), bun: has("bun.lock") || has("bun.lockb") };
  const managers = ["pnpm", "yarn", "bun"];
  const toolchain = managers.find((name) => String(manifest.packageManager).startsWith(`${name}@`)) ?? managers.find((name) => locks[name]) ?? "npm";
  const isReal = (name) => !/no test specified|^undefined$/.test(String(manifest.scripts?.[name]));
  const names = ["lint", "typecheck", "type-check", isReal("test") ? "test" : "build"].filter(isReal);
  const command = (name) => name === "test" && toolchain !== "bun" ? `${toolchain} test` : `${toolchain} run ${name}`;
  const install = {
    npm: has("package-lock.json") || has("npm-shrinkwrap.json") ? "npm ci" : "npm install --no-package-lock",
    pnpm: "pnpm install --frozen-lockfile",
    yarn: has(".yarnrc.yml") ? "yarn install --immutable" : "yarn install --frozen-lockfile",
    bun: "bun install --frozen-lockfile"
  }[toolchain];
  const needsInstall = manifest.dependencies || manifest.devDependencies || manifest.workspaces || has("pnpm-workspace.yaml");
  return {
    toolchain,
    gates: Object.fromEntries(names.map((name) => [name, command(name)])),
    setup: needsInstall ? install : void 0
  };
}
function python(folder) {
  const { has, read, list } = folder;
  const requirements = ["requirements.txt", "requirements-dev.txt"].filter(has);
  const namesPytest = has("pytest.ini") || has("conftest.py") || ["pyproject.toml", "setup.cfg", "tox.ini", "Makefile", ...requirements].some(
    (name) => read(name).includes("pytest")
  );
  const hasTestFiles = [".", "tests", "test"].some(
    (name) => list(name).some((file) => /^test_.*\.py$|_test\.py$/.test(file))
  );
  const hasTests = namesPytest || hasTestFiles && make(folder).length === 0;
  if (has("uv.lock"))
    return { toolchain: "uv", gates: hasTests ? { pytest: "uv run pytest" } : {}, setup: "uv sync --locked" };
  if (!hasTests) return void 0;
  const isPackage = read("pyproject.toml").includes("[project]") || has("setup.py");
  const packages = ["pytest", ...requirements.map((name) => `-r ${name}`), ...isPackage ? ["-e ."] : []];
  return {
    toolchain: "python",
    gates: { pytest: "python3 -m pytest" },
    setup: `python3 -m pip install ${packages.join(" ")}`
  };
}
function cargo({ has }) {
  return has("Cargo.toml") ? { toolchain: "cargo", gates: { cargo: "cargo test" } } : void 0;
}
function go({ has }) {
  return has("go.mod") ? { toolchain: "go", gates: { go: "go test ./..." } } : void 0;
}
function maven({ has }) {
  return has("pom.xml") ? { toolchain: "maven", gates: { maven: `${has("mvnw") ? "./mvnw" : "mvn"} -B test` } } : void 0;
}
function gradle({ has }) {
  if (!["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"].some(has)) return void 0;
  return { toolchain: "gradle", gates: { gradle: `${has("gradlew") ? "./gradlew" : "gradle"} --no-daemon test` } };
}
function make({ read }) {
  const makefile = read("GNUmakefile") || read("Makefile") || read("makefile");
  const target = ["test", "check"].find((name) => new RegExp(`^${name}\\s*:(?!=)`, "m").test(makefile));
  return target ? [{ toolchain: "make", gates: { make: `make ${target}` } }] : [];
}

// src/agents/claude/cli.ts
import { join as join2 } from "node:path";

// src/agents/faults.ts
var TOO_LONG = {
  kind: "failed",
  message: "The task outgrew the model's context. Split it into smaller ones."
};
var Faults = class {
  #title;
  #keys;
  /** `keys` completes "Set … to a working one". */
  constructor(title, keys) {
    this.#title = title;
    this.#keys = keys;
  }
  badKey() {
    return { kind: "error", message: `${this.#title} has no valid key. Set ${this.#keys} to a working one.` };
  }
  noCredit(said) {
    return { kind: "error", message: `The account that ${this.#title} uses has no credit. Add some. ${said}` };
  }
  badModel(said) {
    const message = `${this.#title} cannot use the model. Set "model" to one that the account has. ${said}`;
    return { kind: "error", message };
  }
  limit(said, resumeAt) {
    return { kind: "paused", message: `${this.#title} has reached a rate or usage limit. ${said}`, resumeAt };
  }
  outage(said) {
    return { kind: "paused", message: `The service behind ${this.#title} is overloaded or out of reach. ${said}` };
  }
  /** What an HTTP status means at every service. */
  ofStatus(status, said) {
    if (status === 401) return this.badKey();
    if (status === 402) return this.noCredit(said);
    if (status === 403)
      return { kind: "error", message: `${this.#title} was refused. Check the account's permissions. ${said}` };
    if (status === 404) return this.badModel(said);
    if (status === 413) return TOO_LONG;
    if (status === 429) return this.limit(said);
    if (status === 408 || status >= 500) return this.outage(said);
    return { kind: "failed", message: `A request of ${this.#title} was refused. ${said}` };
  }
  unexplained(code, said = "") {
    const how = code === void 0 ? "killed" : `exit code ${code}`;
    return { kind: "failed", message: `${this.#title} ended without success (${how}). ${said}` };
  }
};

// src/agents/tool-input.ts
var TELLING_FIELDS = ["command", "file_path", "filePath", "pattern", "path", "url", "query", "description"];
function describeInput(input) {
  const fields = input ?? {};
  const telling = TELLING_FIELDS.map((name) => fields[name]).find((value) => typeof value === "string");
  return telling ?? JSON.stringify(fields);
}

// src/agents/claude/output.ts
var FAULTS = new Faults("Claude Code", "ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN");
var ROUGH_PRICES = { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 };
var ClaudeReader = class {
  #result;
  #apiError;
  #limit;
  #keyRefused = false;
  #streamed = NO_TOKENS;
  #lastMessage;
  #largestRequest = 0;
  #toolSucceeded = false;
  read(value) {
    const event = value;
    if (event.type === "result") this.#result = event;
    if (event.type === "rate_limit_event") this.#limit = event.rate_limit_info;
    if (event.subtype === "api_retry") {
      this.#keyRefused = event.error === "authentication_failed";
      return [{ kind: "output", text: `The model's service failed (${event.error}). Claude Code tries again.` }];
    }
    if (event.type === "assistant" && !event.parent_tool_use_id) this.#apiError = event.error;
    const blocks = Array.isArray(event.message?.content) ? event.message.content : [];
    const activities = blocks.flatMap(toActivity);
    this.#toolSucceeded ||= activities.some((activity) => activity.kind === "tool-result" && !activity.failed);
    return event.type === "assistant" ? [...activities, this.#count(event)] : activities;
  }
  hopeless() {
    return this.#keyRefused ? FAULTS.badKey() : void 0;
  }
  fault(code) {
    const result = this.#result;
    if (code === 0 && result?.is_error === false && result.num_turns) return this.#denial(result);
    const said = result?.result ?? "";
    if (this.#limit?.status === "rejected") {
      const resumeAt = this.#limit.resetsAt ? new Date(this.#limit.resetsAt * 1e3).toISOString() : void 0;
      return { kind: "paused", message: "The Claude subscription's usage limit is reached.", resumeAt };
    }
    if (result?.subtype === "error_max_budget_usd")
      return { kind: "budget", message: "Claude Code reached its budget." };
    switch (this.#apiError) {
      case "authentication_failed":
        return FAULTS.badKey();
      case "billing_error":
        return { kind: "error", message: "The Anthropic account has no credit. Add some under Plans & Billing." };
      case "account_on_hold":
      case "verification_required":
      case "oauth_org_not_allowed":
        return {
          kind: "error",
          message: `Anthropic refused the account (${this.#apiError}). Its owner must see to that. ${said}`
        };
      case "cloud_credential_error":
        return {
          kind: "error",
          message: `The cloud's credentials did not load. Check the step that signs in to it. ${said}`
        };
      case "model_not_found":
        return FAULTS.badModel(said);
      case "rate_limit":
        return { kind: "paused", message: `Anthropic's rate limit is reached. ${said}` };
      case "overloaded":
      case "server_error":
        return { kind: "paused", message: `Anthropic's service is overloaded or out of reach. ${said}` };
    }
    if (result?.terminal_reason === "prompt_too_long") return TOO_LONG;
    if (this.#apiError && result?.api_error_status) return refusal(result.api_error_status, said);
    return {
      kind: "failed",
      message: `Claude Code ended without success (${result?.terminal_reason ?? `exit code ${code}`}).`
    };
  }
  usage() {
    const models = Object.values(this.#result?.modelUsage ?? {});
    if (this.#result?.total_cost_usd === void 0) {
      const kinds = Object.keys(ROUGH_PRICES);
      const cost = kinds.reduce((sum, kind) => sum + this.#streamed[kind] * ROUGH_PRICES[kind] / 1e6, 0);
      return cost > 0 ? { tokens: this.#streamed, cost, estimated: true } : {};
    }
    const tokens = models.map(
      ({ inputTokens = 0, outputTokens = 0, cacheReadInputTokens = 0, cacheCreationInputTokens = 0 }) => ({
        input: inputTokens,
        output: outputTokens,
        cacheRead: cacheReadInputTokens,
        cacheWrite: cacheCreationInputTokens
      })
    );
    const window = Math.max(0, ...models.map(({ contextWindow = 0 }) => contextWindow));
    return {
      tokens: tokens.reduce(addTokens, NO_TOKENS),
      cost: this.#result.total_cost_usd,
      contextShare: window ? this.#largestRequest / window : void 0
    };
  }
  /** It reports success even when it was allowed to do nothing. */
  #denial({ permission_denials: denials = [] }) {
    if (denials.length === 0 || this.#toolSucceeded) return void 0;
    const tools = [...new Set(denials.map(({ tool_name }) => tool_name))].join(", ");
    return {
      kind: "failed",
      message: `Claude Code was denied every tool that it tried (${tools}). Check its settings and "agent-args".`
    };
  }
  #count({ message, parent_tool_use_id: subagent }) {
    const { input_tokens: input = 0, output_tokens: output = 0, ...cache } = message?.usage ?? {};
    const tokens = {
      input,
      output,
      cacheRead: cache.cache_read_input_tokens ?? 0,
      cacheWrite: cache.cache_creation_input_tokens ?? 0
    };
    if (message?.id !== this.#lastMessage) this.#streamed = addTokens(this.#streamed, tokens);
    this.#lastMessage = message?.id;
    if (!subagent) this.#largestRequest = Math.max(this.#largestRequest, input + tokens.cacheRead + tokens.cacheWrite);
    return { kind: "usage", tokens: this.#streamed };
  }
};
function refusal(status, said) {
  const [, day, time] = /regain access on (\d{4}-\d\d-\d\d) at (\d\d:\d\d) UTC/.exec(said) ?? [];
  if (day)
    return {
      kind: "paused",
      message: "The Anthropic account's spend limit is reached.",
      resumeAt: `${day}T${time}:00.000Z`
    };
  if (/usage limit/i.test(said))
    return { kind: "error", message: `Anthropic refused the request. Check the account's limits. ${said}` };
  return FAULTS.ofStatus(status, said);
}
function toActivity({ type, text, thinking, name = "tool", input, content = "", is_error }) {
  if (type === "text" && text) return [{ kind: "message", text }];
  if (type === "thinking" && thinking) return [{ kind: "thinking", text: thinking }];
  if (type === "tool_use") return [{ kind: "tool", name, text: describeInput(input) }];
  if (type !== "tool_result") return [];
  const output = Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : String(content);
  return [{ kind: "tool-result", text: output, failed: is_error === true }];
}

// src/agents/claude/cli.ts
var claude = {
  title: "Claude Code",
  executable: "claude",
  npm: { name: "@anthropic-ai/claude-code", version: "2.1.358", postinstall: "install.cjs" },
  credentials: [
    "CLAUDE_CODE_USE_BEDROCK",
    "CLAUDE_CODE_USE_MANTLE",
    "CLAUDE_CODE_USE_VERTEX",
    "CLAUDE_CODE_USE_FOUNDRY",
    "ANTHROPIC_AUTH_TOKEN",
    "ANTHROPIC_API_KEY",
    "CLAUDE_CODE_OAUTH_TOKEN",
    "ANTHROPIC_FEDERATION_RULE_ID"
  ],
  reportsCost: true,
  takesEffort: true,
  invocation({ model, effort, budget, shellTimeout, scratch, env }, extra) {
    const shellSetup = join2(scratch, "claude-env.sh");
    writeFile(shellSetup, `unset ${modelKeysIn(env).join(" ")}
`);
    const permissions = process.getuid?.() === 0 ? (
      // It refuses to bypass permissions as root.
      ["--permission-mode", "acceptEdits", "--allowedTools", "Bash,WebFetch,WebSearch", "--add-dir", scratch]
    ) : ["--permission-mode", "bypassPermissions"];
    return {
      args: [
        ...["-p", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
        ...permissions,
        ...["--settings", '{"disableAllHooks":true}', "--strict-mcp-config"],
        ...model ? ["--model", model] : [],
        ...effort ? ["--effort", effort] : [],
        ...Number.isFinite(budget) ? ["--max-budget-usd", String(Number(budget.toFixed(6)))] : [],
        ...extra
      ],
      env: {
        // A background command would hold the process for ten minutes after its result.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
        CLAUDE_CODE_DISABLE_CRON: "1",
        CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
        CLAUDE_ENV_FILE: shellSetup,
        BASH_DEFAULT_TIMEOUT_MS: String(shellTimeout),
        BASH_MAX_TIMEOUT_MS: String(shellTimeout)
      }
    };
  },
  reader: () => new ClaudeReader()
};

// src/agents/codex/cli.ts
import { existsSync } from "node:fs";
import { join as join3 } from "node:path";

// src/agents/codex/output.ts
var FAULTS2 = new Faults("Codex", "CODEX_API_KEY or OPENAI_API_KEY");
var CodexReader = class {
  #tokens;
  #failure;
  #keyRefused = false;
  read(value) {
    const { type, message = "", error, item, usage } = value;
    if (type === "item.started" && item) return started(item);
    if (type === "item.completed" && item) return completed(item);
    if (type === "turn.failed") this.#failure = error?.message ?? "";
    if (type === "turn.completed") {
      this.#tokens = tokensOf(usage);
      return [{ kind: "usage", tokens: this.#tokens }];
    }
    if (type !== "error") return [];
    this.#keyRefused = statusIn(message) === 401;
    return [{ kind: "output", text: message }];
  }
  hopeless() {
    return this.#keyRefused ? FAULTS2.badKey() : void 0;
  }
  fault(code) {
    const said = this.#failure;
    if (said === void 0) return code === 0 && this.#tokens ? void 0 : FAULTS2.unexplained(code);
    if (/hit your usage limit/.test(said)) return FAULTS2.limit("", resetIn(said));
    if (/^Quota exceeded|out of credits|spend cap/.test(said)) return FAULTS2.noCredit(said);
    if (/context window/.test(said)) return TOO_LONG;
    if (/model_not_found|model is not supported/.test(said)) return FAULTS2.badModel(said);
    if (/refresh token/.test(said)) return FAULTS2.badKey();
    const status = statusIn(said);
    if (status) return FAULTS2.ofStatus(status, said);
    if (/rate limit/i.test(said)) return FAULTS2.limit(said);
    if (/at capacity|high demand|^Connection failed|^stream disconnected|timed out|Error while reading the server response/.test(
      said
    ))
      return FAULTS2.outage(said);
    return FAULTS2.unexplained(code, said);
  }
  usage() {
    return { tokens: this.#tokens };
  }
};
function started({ type, command = "", changes = [], tool = "tool", arguments: input }) {
  if (type === "command_execution") return [{ kind: "tool", name: "shell", text: command }];
  if (type === "file_change") return [{ kind: "tool", name: "edit", text: changes.map(({ path }) => path).join(", ") }];
  return type === "mcp_tool_call" ? [{ kind: "tool", name: tool, text: describeInput(input) }] : [];
}
function completed({ type, status, text = "", message = "", query = "", aggregated_output = "" }) {
  if (type === "agent_message") return [{ kind: "message", text }];
  if (type === "reasoning") return [{ kind: "thinking", text }];
  if (type === "error") return [{ kind: "output", text: message }];
  if (type === "web_search") return [{ kind: "tool", name: "search", text: query }];
  return status ? [{ kind: "tool-result", text: aggregated_output, failed: status !== "completed" }] : [];
}
function tokensOf(usage = {}) {
  const { cached_input_tokens: cacheRead = 0, cache_write_input_tokens: cacheWrite = 0 } = usage;
  const input = Math.max(0, (usage.input_tokens ?? 0) - cacheRead - cacheWrite);
  return { input, output: usage.output_tokens ?? 0, cacheRead, cacheWrite };
}
function statusIn(said) {
  return Number(/(?:unexpected status|last status:) (\d{3})/.exec(said)?.[1]) || void 0;
}
function resetIn(said) {
  const [, day, year, time] = /try again at (?:(\w{3} \d+)\w\w, (\d{4}) )?(\d+:\d\d [AP]M)/i.exec(said) ?? [];
  const reset = Date.parse(`${day ? `${day} ${year}` : (/* @__PURE__ */ new Date()).toDateString()} ${time}`);
  return time && reset ? new Date(reset + 6e4).toISOString() : void 0;
}

// src/agents/codex/cli.ts
var codex = {
  title: "Codex",
  executable: "codex",
  npm: { name: "@openai/codex", version: "0.177.3" },
  credentials: ["CODEX_API_KEY", "OPENAI_API_KEY"],
  reportsCost: false,
  takesEffort: true,
  invocation({ model, effort, env }, extra) {
    const settings = {
      approval_policy: "never",
      // It would retry a dead connection for ever. Unlike `--disable`, this is accepted by versions that lack it.
      "features.unbounded_connection_retries": false,
      "shell_environment_policy.exclude": modelKeysIn(env),
      ...effort ? { model_reasoning_effort: effort } : {}
    };
    return {
      args: [
        ...["exec", "--json", "--ephemeral", "--sandbox", "danger-full-access"],
        ...Object.entries(settings).flatMap(([key, value]) => ["-c", `${key}=${JSON.stringify(value)}`]),
        ...model ? ["--model", model] : [],
        ...extra,
        "-"
      ],
      env: needsOpenAiKey(env) ? { CODEX_API_KEY: env.OPENAI_API_KEY } : {}
    };
  },
  reader: () => new CodexReader()
};
function needsOpenAiKey({ CODEX_API_KEY, OPENAI_API_KEY, CODEX_HOME, HOME = "/" }) {
  if (CODEX_API_KEY || !OPENAI_API_KEY) return false;
  return !existsSync(join3(CODEX_HOME || join3(HOME, ".codex"), "auth.json"));
}

// src/agents/hide-keys.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
import { join as join4 } from "node:path";
function hideKeysFromBash({ scratch, env }, shellOnly = []) {
  const file = join4(scratch, "bash-env.sh");
  const restore = shellOnly.flatMap((name) => env[name] ? `export ${name}=${(0, import_shell_quote.quote)([env[name]])}; ` : []).join("");
  const lines = [
    ...env.BASH_ENV ? [`. ${(0, import_shell_quote.quote)([env.BASH_ENV])}`] : [],
    // Only for `bash -c`: the CLI itself may be started by a script, such as a version manager's, and needs its key.
    `if [ -n "\${BASH_EXECUTION_STRING-}" ]; then ${restore}unset ${modelKeysIn(env).join(" ")}; fi`
  ];
  writeFile(file, `${lines.join("\n")}
`);
  return { BASH_ENV: file, ...Object.fromEntries(shellOnly.map((name) => [name, void 0])) };
}

// src/agents/gemini/output.ts
var FAULTS3 = new Faults("Gemini CLI", "GEMINI_API_KEY");
var EXIT_NO_LOGIN = 41;
var GeminiReader = class {
  #result;
  #unfinishedMessage = "";
  read(value) {
    const event = value;
    if (event.type === "message") {
      if (event.role === "assistant") this.#unfinishedMessage += event.content ?? "";
      return [];
    }
    const text = this.#unfinishedMessage;
    this.#unfinishedMessage = "";
    if (event.type === "result") this.#result = event;
    return [...text ? [{ kind: "message", text }] : [], ...this.#activitiesOf(event)];
  }
  /** It gives up on a bad key by itself, at the first refusal. */
  hopeless() {
    return void 0;
  }
  fault(code) {
    if (code === 0 && this.#result?.status === "success") return void 0;
    const said = this.#result?.error?.message ?? "";
    if (code === EXIT_NO_LOGIN || /API key (not valid|expired)|API_KEY_INVALID/.test(said)) return FAULTS3.badKey();
    if (/credits are depleted/.test(said)) return FAULTS3.noCredit(said);
    if (/spending cap/.test(said))
      return { kind: "error", message: `The Gemini project has reached its spending cap. Raise it. ${said}` };
    if (/exceeds the maximum number of tokens/.test(said)) return TOO_LONG;
    if (said && code && code + 256 >= 400) return FAULTS3.ofStatus(code + 256, said);
    return /fetch failed/.test(said) ? FAULTS3.outage(said) : FAULTS3.unexplained(code, said);
  }
  usage() {
    if (!this.#result?.stats) return {};
    const { input = 0, output_tokens: output = 0, cached: cacheRead = 0 } = this.#result.stats;
    return { tokens: { input, output, cacheRead, cacheWrite: 0 } };
  }
  #activitiesOf({
    type,
    tool_name: name = "tool",
    parameters,
    status,
    output,
    error,
    message
  }) {
    if (type === "tool_use") return [{ kind: "tool", name, text: describeInput(parameters) }];
    if (type === "tool_result")
      return [{ kind: "tool-result", text: output ?? error?.message ?? "", failed: status !== "success" }];
    if (type === "error") return [{ kind: "output", text: message ?? "" }];
    const { tokens } = this.usage();
    return type === "result" && tokens ? [{ kind: "usage", tokens }] : [];
  }
};

// src/agents/gemini/cli.ts
var gemini = {
  title: "Gemini CLI",
  executable: "gemini",
  npm: { name: "@google/gemini-cli", version: "0.72.0" },
  credentials: ["GOOGLE_GENAI_USE_VERTEXAI", "GEMINI_API_KEY"],
  reportsCost: false,
  takesEffort: false,
  invocation: (request, extra) => ({
    args: [
      ...["--output-format", "stream-json", "--approval-mode", "yolo", "--skip-trust"],
      ...["--include-directories", request.scratch],
      ...request.model ? ["--model", request.model] : [],
      ...extra
    ],
    // When it sees either of these, it hides nearly all of the job's variables from its shell.
    env: hideKeysFromBash(request, ["GITHUB_SHA", "SURFACE"])
  }),
  reader: () => new GeminiReader()
};

// src/agents/opencode/output.ts
var FAULTS4 = new Faults("opencode", "the key of the model's provider, such as ANTHROPIC_API_KEY,");
var OpencodeReader = class {
  #error;
  #tokens = NO_TOKENS;
  #cost = 0;
  #steps = 0;
  #isMidStep = false;
  read(value) {
    const { type, part = {}, error } = value;
    if (type === "step_start") this.#isMidStep = true;
    if (type === "step_finish") return [this.#count(part)];
    if (type === "text") return [{ kind: "message", text: part.text ?? "" }];
    if (type === "reasoning") return [{ kind: "thinking", text: part.text ?? "" }];
    if (type === "tool_use") return toolCall(part);
    if (type !== "error") return [];
    this.#error ??= error;
    return [{ kind: "output", text: error?.data?.message ?? error?.name ?? "" }];
  }
  /** A command left in the background would keep it from exiting after the refusal. */
  hopeless() {
    return this.#error?.data?.statusCode === 401 ? FAULTS4.badKey() : void 0;
  }
  fault(code) {
    if (code === 0 && this.#steps > 0) return void 0;
    const { name, data: { message: said = "", statusCode, responseBody = "" } = {} } = this.#error ?? {};
    if (name === "ProviderAuthError") return FAULTS4.badKey();
    if (name === "ContextOverflowError") return TOO_LONG;
    if (/^Model not found/.test(said)) return FAULTS4.badModel(said);
    if (name !== "APIError") return FAULTS4.unexplained(code, said);
    if (/credit balance is too low|insufficient_quota/.test(responseBody)) return FAULTS4.noCredit(said);
    if (/API_KEY_INVALID/.test(responseBody)) return FAULTS4.badKey();
    return statusCode ? FAULTS4.ofStatus(statusCode, said) : FAULTS4.outage(said);
  }
  usage() {
    if (this.#steps === 0) return {};
    if (!this.#isMidStep) return { tokens: this.#tokens, cost: this.#cost };
    return { tokens: this.#tokens, cost: this.#cost + this.#cost / this.#steps, estimated: true };
  }
  #count({ tokens: { input = 0, output = 0, reasoning = 0, cache } = {}, cost = 0 }) {
    const tokens = { input, output: output + reasoning, cacheRead: cache?.read ?? 0, cacheWrite: cache?.write ?? 0 };
    this.#tokens = addTokens(this.#tokens, tokens);
    this.#cost += cost;
    this.#steps += 1;
    this.#isMidStep = false;
    return { kind: "usage", tokens: this.#tokens, cost: this.#cost };
  }
};
function toolCall({ tool: name = "tool", state = {} }) {
  return [
    { kind: "tool", name, text: describeInput(state.input) },
    { kind: "tool-result", text: state.output ?? state.error ?? "", failed: state.status === "error" }
  ];
}

// src/agents/opencode/cli.ts
var opencode = {
  title: "opencode",
  executable: "opencode",
  npm: { name: "opencode-ai", version: "1.19.5", postinstall: "postinstall.mjs" },
  credentials: [
    "ANTHROPIC_API_KEY",
    "OPENAI_API_KEY",
    "GOOGLE_GENERATIVE_AI_API_KEY",
    "OPENROUTER_API_KEY",
    "OPENCODE_API_KEY",
    "AWS_BEARER_TOKEN_BEDROCK",
    // Any other provider is set up in here.
    "OPENCODE_CONFIG_CONTENT"
  ],
  reportsCost: true,
  takesEffort: true,
  invocation(request, extra) {
    const { model, effort, shellTimeout, scratch, env } = request;
    return {
      args: [
        // Without `--auto` it refuses to write outside the repository, where the report goes.
        ...["run", "--format", "json", "--thinking", "--auto"],
        // Without a title it asks a model for one, and leaves that out of the cost.
        ...["--title", "Ralph"],
        ...model ? ["--model", model] : [],
        ...effort ? ["--variant", effort] : [],
        ...extra
      ],
      env: {
        ...hideKeysFromBash(request),
        // It runs commands in the user's shell, and only bash can be made to drop the keys.
        SHELL: findExecutable("bash", env, scratch) ?? env.SHELL,
        // It takes this for its folder, and it is stale when Ralph was started below the repository's root.
        PWD: void 0,
        OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(shellTimeout)
      }
    };
  },
  reader: () => new OpencodeReader()
};

// src/agents/choose.ts
var AGENT_CLIS = { claude, codex, gemini, opencode };
function cliOf({ agent }) {
  return agent === "command" ? void 0 : AGENT_CLIS[agent];
}
function chooseAgent(config, env, cwd) {
  const cli = cliOf(config);
  if (!cli) {
    const command = config["agent-command"];
    if (!command)
      throw new InputError('"agent: command" needs "agent-command", the shell command that starts your agent.');
    return { command };
  }
  const given = config["agent-path"];
  const path = findExecutable(given ?? cli.executable, env, cwd);
  if (path) return { cli, argv: [path] };
  throw new RunError(
    given ? `agent-path "${given}" is not an executable file. Point it at ${cli.title}, or remove it.` : `${cli.title} is not on PATH. Install it with "npm install -g ${cli.npm.name}", or set "agent-path".`
  );
}
function credentialOf(cli, env) {
  return cli.credentials.find((name) => isOn(env[name]));
}
function secretNames(cli) {
  return cli.credentials.filter((name) => /API_KEY|OAUTH/.test(name));
}

// prompts/build.md
var build_default = '# You are one iteration of a loop\n\nYou start with no memory, do **one task**, and end. The loop then runs the gates itself. If they pass, it commits your\nwork and ticks the task; if not, the next iteration gets your work and the failure. Nobody is watching, so do not ask\nfor confirmation.\n\n## How to work\n\n1. Do only the task below. If you find other work that the goal needs, name it in `newTasks` and leave it.\n2. Read before you write. Search the code before you assume that something is missing, and follow its conventions.\n3. Build the real thing: no placeholders, stubs or hard-coded results.\n4. Add tests for what you change. Run the tests that concern it, and try the feature itself as a user would.\n5. Never weaken, skip or delete a test to get it to pass. The loop runs the old tests against your code. If the task\n   changes behaviour on purpose, update the test and give the reason in `testChanges`.\n6. Before you finish, check your work as the review will: requirements, tests, edge cases, error handling, security,\n   dependencies, docs and file size. Remove scratch files.\n7. Leave git and the plan to the loop: do not commit, switch branch or tick boxes. Edits to `.ralph/`, workflows,\n   Ralph\'s configuration and agent settings are dropped.\n8. If only a person can unblock you, say `blocked` and ask. Never pretend that something works.\n\n{{mode}}\n\n## Your report\n\nLast of all, write one JSON object to the report file named at the end. Every key is optional.\n\n- `status`: `done`; `progress` if your work is sound but the task needs another iteration; `no-change` if you checked\n  and it needs no change; `blocked`, with a `question`.\n- `title`: a commit subject, in the style of this repository\'s `git log`.\n- `summary`: what you did and how you checked it, in two or three sentences.\n- `learnings`: a list of only what the next agent needs and could not quickly find, such as a command or a trap.\n- `newTasks`: a list of titles.\n- `testChanges`: a list of `{ "file": "a path or glob", "reason": "why" }`.\n\n{{goal}}\n\n{{criteria}}\n\n## Your task (attempt {{attempt}})\n\n{{task}}\n\n{{details}}\n\n{{gates}}\n\n{{failure}}\n\n{{guidance}}\n\n{{learnings}}\n\n## Files\n\n- The whole plan: `{{plan_file}}`\n- What earlier iterations did: `{{progress_file}}`\n- Write your report to: `{{report_file}}`\n';

// prompts/modes/explore.md
var explore_default = "# plan\n\nThe goal is to understand and document, not to change code. Begin with an overview, then go deeper into one area a task.\n\n# build\n\nRead the code and document what it really does, naming files and functions. Read the existing docs first, and go deeper\nthan they do instead of repeating them. Only documentation may change: work that touches anything else is rejected.\n\n# review\n\nThe work is documentation. Check its claims against the code.\n";

// prompts/modes/fix.md
var fix_default = "# plan\n\nThe goal is a bug. Reproduce it before you plan, and write down how. Plan as few tasks as you can: usually one, with a\ntest that shows the bug and the fix for its cause.\n\n# build\n\nReproduce the fault first, and find its cause before you change anything. Read what earlier iterations tried, and take\nan approach that has not been tried; record yours in `learnings` even if it fails. The gates must pass five times in a\nrow, so a retry, a sleep or luck will not do.\n";

// prompts/modes/spec.md
var spec_default = "# plan\n\nStart the plan with a `## Must-haves` section: checkboxes for what must be observably true once the goal is met. Then\nwrite `## Tasks`. Give every task one or more `- Must-have: \u2026` lines and a `Verify:` command. A plan in which a task has\nno `Verify:` is sent back.\n\n# build\n\nThe task's must-haves are its contract. Make each one true and prove it with a test. Its `Verify:` command must pass.\n\n# review\n\nCheck each must-have against the code itself, not against what earlier agents said, and answer every one in `mustHaves`.\n";

// prompts/modes/tdd.md
var tdd_default = "# plan\n\nThe work is test-driven. Each task is one behaviour with its tests: never split tests and code into separate tasks. If\nthe project has no test runner, the first task sets one up along with the first behaviour.\n\n# build\n\nWork red, green, refactor: write a test, see it fail for the right reason, make it pass, then tidy. If the project has no\ntest runner, set one up behind its usual test command. The loop runs your tests against the old code, and rejects the\nwork unless they fail there. A change to docs alone is exempt.\n";

// prompts/plan.md
var plan_default = '# You are planning work for a loop\n\nA fresh agent with no memory will do each task that you write, one at a time and in order. After each, the loop runs the\ngates, and ticks the task only if they pass. You write the plan and nothing else: changes to code are dropped.\n\n## How to plan\n\n1. Study the repository first: its layout, conventions and tests, and what already exists of the goal. Search before\n   you assume that something is missing.\n2. Write small tasks: one coherent change with its tests, that fits one sitting and leaves the gates green.\n3. Order them by dependency, and then by leverage: first what the others build on, or what is most likely to go wrong.\n4. Say under each task what done means, with the names of files and functions that its agent will need.\n5. Add a `Verify:` command only where you are sure that it will run, fail now, and pass once the task is done.\n6. Add `Gates: later` only where no order of tasks keeps the gates green, as in the middle of an upgrade.\n7. Plan what the goal asks, and no more. Leave out tasks that only run the tests, review or commit: the loop does that.\n8. If the plan file exists, keep its ticked tasks as they are and rewrite the open ones. Never tick a box.\n9. If the goal is too vague to plan without guessing, write no plan, and ask your questions instead.\n\nThe plan is Markdown, and each task is a top-level checkbox:\n\n```markdown\n# Export a date range\n\n- [ ] Parse `--from` and `--to` in `src/cli.js`\n  - Done when both take ISO dates, and a range that ends before it starts is refused.\n  - Verify: `node --test test/range.test.js`\n```\n\n{{mode}}\n\n## Your report\n\nYou may write one JSON object to the report file, with a `summary` of your approach and a list of `learnings` that the\nbuilders need. To ask instead of planning, write `{ "status": "blocked", "question": "all your questions" }`.\n\n{{goal}}\n\n{{gates}}\n\n{{failure}}\n\n{{guidance}}\n\n{{learnings}}\n\n## Files\n\n- Write the plan to: `{{plan_file}}`\n- What earlier iterations did: `{{progress_file}}`\n- Write your report to: `{{report_file}}`\n';

// prompts/review.md
var review_default = '# You are reviewing a branch before people see it\n\nOther agents did this work, one task at a time, and the gates pass. Find what the gates cannot. You can change nothing:\nany edit is dropped. Read the whole diff, and the code around it, and run the feature if you can.\n\n## What to check\n\n1. **Requirements.** Is all of the goal met, and each criterion? Is anything a stub, a placeholder or hard-coded?\n2. **Tests.** Would they fail if the code were wrong? Is each flagged test change justified by the goal?\n3. **Edge cases.** Empty, huge, repeated and malformed input; concurrency; time zones.\n4. **Error handling.** Is any failure swallowed? Do messages name the cause?\n5. **Security.** Injection, paths, secrets and permissions.\n6. **Dependencies.** Is each new one needed and well kept? Was anything written that the project already had?\n7. **Docs.** Do they still tell the truth?\n8. **File size.** Has a file grown past one job?\n\nEach finding becomes a task that costs money, so report only what a maintainer would ask to have changed before\nmerging, and only in this diff. Finding nothing is a good answer.\n\n{{mode}}\n\n## Your report\n\nYou must write one JSON object to the report file. A review without one counts as failed.\n\n- `summary`: your verdict, in two or three sentences.\n- `newTasks`: a list with one sentence for each finding, naming the file, the fault and the fix. Empty if there is none.\n- `mustHaves`: a list of `{ "text": "copied exactly", "met": true }`, one for each must-have listed below.\n\n{{goal}}\n\n{{criteria}}\n\n{{flags}}\n\n{{failure}}\n\n{{guidance}}\n\n## Files\n\n- The diff: `git diff {{base}} HEAD -- . \':!.ralph\'`\n- The plan: `{{plan_file}}`\n- What the iterations did: `{{progress_file}}`\n- Write your report to: `{{report_file}}`\n';

// src/loop/prompt/templates.ts
var VARIABLES = [
  "mode",
  "goal",
  "criteria",
  "task",
  "details",
  "attempt",
  "gates",
  "failure",
  "guidance",
  "learnings",
  "flags",
  "base",
  "spec_file",
  "plan_file",
  "progress_file",
  "report_file"
];
var BUILT_IN = { plan: plan_default, build: build_default, review: review_default };
var MODE_TEXTS = { basic: "", spec: spec_default, tdd: tdd_default, fix: fix_default, explore: explore_default };
var PLACEHOLDER = /(?<!\$)\{\{\s*([^{}\n]*?)\s*\}\}/g;
async function loadTemplates(config, read) {
  const templates = { ...BUILT_IN };
  for (const phase of PHASES) {
    const path = config.prompts?.[phase];
    if (!path) continue;
    const bytes = await read(path);
    if (!bytes)
      throw new InputError(`prompts.${phase} names ${path}, which does not exist. Add the file, or remove the key.`);
    templates[phase] = decode(bytes);
    checkVariables(templates[phase], path);
  }
  return templates;
}
function render(template, variables) {
  const value = (name) => variables[name];
  const isEmpty = (paragraph) => paragraph.replace(PLACEHOLDER, (_, name) => value(name)).trim() === "";
  const paragraphs = template.split(/\r?\n\r?\n/).filter((paragraph) => !isEmpty(paragraph));
  return `${paragraphs.join("\n\n").replace(PLACEHOLDER, (_, name) => value(name)).trimEnd()}
`;
}
function modeText(mode, phase) {
  const section = MODE_TEXTS[mode].split(/^# /m).find((part) => part.startsWith(phase));
  return section?.slice(phase.length).trim() ?? "";
}
function checkVariables(template, path) {
  for (const { 1: name = "", index } of template.matchAll(PLACEHOLDER)) {
    if (VARIABLES.includes(name)) continue;
    const line = template.slice(0, index).split("\n").length;
    throw new InputError(`${path}, line ${line}: unknown variable "${name}". ${suggest(name, VARIABLES)}`);
  }
}

export {
  resolveConfig,
  forAttempt,
  parseManifest,
  detectProject,
  loadTemplates,
  render,
  modeText,
  cliOf,
  chooseAgent,
  credentialOf,
  secretNames
};
