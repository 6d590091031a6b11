import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findExecutable,
  writeFile
} from "./chunk-SWYWCPCE.js";
import {
  isOn,
  modelKeysIn
} from "./chunk-V73GK5ZM.js";
import {
  InputError,
  RunError,
  require_shell_quote
} from "./chunk-ZN7ZDEBU.js";
import {
  NO_TOKENS,
  addTokens
} from "./chunk-J45XX5AI.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/agents/claude/cli.ts
import { join } from "node:path";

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
    const shellSetup = join(scratch, "claude-env.sh");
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
import { join as join2 } from "node:path";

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
  return !existsSync(join2(CODEX_HOME || join2(HOME, ".codex"), "auth.json"));
}

// src/agents/hide-keys.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
import { join as join3 } from "node:path";
function hideKeysFromBash({ scratch, env }, shellOnly = []) {
  const file = join3(scratch, "bash-env.sh");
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

export {
  cliOf,
  chooseAgent,
  credentialOf,
  secretNames
};
