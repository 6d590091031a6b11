import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_mod
} from "./chunk-6EYLXTEI.js";
import {
  _enum,
  array,
  boolean,
  literal,
  number,
  record,
  strictObject,
  string,
  union
} from "./chunk-HE77BTRF.js";
import {
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-TB6QAKHI.js";

// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min = __commonJS({
  "node_modules/isexe/dist/commonjs/index.min.js"(exports) {
    "use strict";
    var a = (t, e) => () => (e || t((e = { exports: {} }).exports, e), e.exports);
    var _ = a((i) => {
      "use strict";
      Object.defineProperty(i, "__esModule", { value: true });
      i.sync = i.isexe = void 0;
      var M = __require("node:fs"), x = __require("node:fs/promises"), q = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d(await (0, x.stat)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.isexe = q;
      var m = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d((0, M.statSync)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.sync = m;
      var d = (t, e) => t.isFile() && A(t, e), A = (t, e) => {
        let r = e.uid ?? process.getuid?.(), s = e.groups ?? process.getgroups?.() ?? [], n = e.gid ?? process.getgid?.() ?? s[0];
        if (r === void 0 || n === void 0) throw new Error("cannot get uid or gid");
        let u = /* @__PURE__ */ new Set([n, ...s]), c = t.mode, S = t.uid, P = t.gid, f = parseInt("100", 8), l = parseInt("010", 8), j = parseInt("001", 8), C = f | l;
        return !!(c & j || c & l && u.has(P) || c & f && S === r || c & C && r === 0);
      };
    });
    var g = a((o) => {
      "use strict";
      Object.defineProperty(o, "__esModule", { value: true });
      o.sync = o.isexe = void 0;
      var T = __require("node:fs"), I = __require("node:fs/promises"), D = __require("node:path"), F = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y(await (0, I.stat)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.isexe = F;
      var L = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y((0, T.statSync)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.sync = L;
      var B = (t, e) => {
        let { pathExt: r = process.env.PATHEXT || "" } = e, s = r.split(D.delimiter);
        if (s.indexOf("") !== -1) return true;
        for (let n of s) {
          let u = n.toLowerCase(), c = t.substring(t.length - u.length).toLowerCase();
          if (u && c === u) return true;
        }
        return false;
      }, y = (t, e, r) => t.isFile() && B(e, r);
    });
    var p = a((h) => {
      "use strict";
      Object.defineProperty(h, "__esModule", { value: true });
    });
    var v = exports && exports.__createBinding || (Object.create ? (function(t, e, r, s) {
      s === void 0 && (s = r);
      var n = Object.getOwnPropertyDescriptor(e, r);
      (!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = { enumerable: true, get: function() {
        return e[r];
      } }), Object.defineProperty(t, s, n);
    }) : (function(t, e, r, s) {
      s === void 0 && (s = r), t[s] = e[r];
    }));
    var G = exports && exports.__setModuleDefault || (Object.create ? (function(t, e) {
      Object.defineProperty(t, "default", { enumerable: true, value: e });
    }) : function(t, e) {
      t.default = e;
    });
    var w = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var t = function(e) {
        return t = Object.getOwnPropertyNames || function(r) {
          var s = [];
          for (var n in r) Object.prototype.hasOwnProperty.call(r, n) && (s[s.length] = n);
          return s;
        }, t(e);
      };
      return function(e) {
        if (e && e.__esModule) return e;
        var r = {};
        if (e != null) for (var s = t(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r, e, s[n]);
        return G(r, e), r;
      };
    })();
    var X = exports && exports.__exportStar || function(t, e) {
      for (var r in t) r !== "default" && !Object.prototype.hasOwnProperty.call(e, r) && v(e, t, r);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.sync = exports.isexe = exports.posix = exports.win32 = void 0;
    var E = w(_());
    exports.posix = E;
    var O = w(g());
    exports.win32 = O;
    X(p(), exports);
    var H = process.env._ISEXE_TEST_PLATFORM_ || process.platform;
    var b = H === "win32" ? O : E;
    exports.isexe = b.isexe;
    exports.sync = b.sync;
  }
});

// node_modules/which/lib/index.js
var require_lib = __commonJS({
  "node_modules/which/lib/index.js"(exports, module) {
    var { isexe, sync: isexeSync } = require_index_min();
    var { join, delimiter: delimiter2, sep, posix } = __require("path");
    var isWindows = process.platform === "win32";
    var rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? "" : sep}]`.replace(/(\\)/g, "\\$1"));
    var rRel = new RegExp(`^\\.${rSlash.source}`);
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, {
      path: optPath = process.env.PATH,
      pathExt: optPathExt = process.env.PATHEXT,
      delimiter: optDelimiter = delimiter2
    }) => {
      const pathEnv = cmd.match(rSlash) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(optPath || /* istanbul ignore next: very unusual */
        "").split(optDelimiter)
      ];
      if (isWindows) {
        const pathExtExe = optPathExt || [".EXE", ".CMD", ".BAT", ".COM"].join(optDelimiter);
        const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()]);
        if (cmd.includes(".") && pathExt[0] !== "") {
          pathExt.unshift("");
        }
        return { pathEnv, pathExt, pathExtExe };
      }
      return { pathEnv, pathExt: [""] };
    };
    var getPathPart = (raw, cmd) => {
      const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw;
      const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : "";
      return prefix + join(pathPart, cmd);
    };
    var which2 = async (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const envPart of pathEnv) {
        const p = getPathPart(envPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    var whichSync = (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const pathEnvPart of pathEnv) {
        const p = getPathPart(pathEnvPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    module.exports = which2;
    which2.sync = whichSync;
  }
});

// src/exec/process.ts
var import_which = __toESM(require_lib(), 1);
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, isAbsolute, resolve } from "node:path";

// src/exec/descendants.ts
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var HAS_PROC = existsSync("/proc/self/environ");
var SWEEPS = 100;
function markerVariable() {
  return `RALPH_PROCESS_${randomUUID().replaceAll("-", "")}`;
}
var Descendants = class {
  marker;
  #variable;
  /** Processes older than the child cannot descend from it, so they are never read. */
  #older;
  #seen = /* @__PURE__ */ new Set();
  /** `variable` names the descendants of an earlier process. */
  constructor(variable) {
    this.#variable = variable ?? markerVariable();
    this.marker = { [this.#variable]: "1" };
    this.#older = new Set(variable === void 0 && HAS_PROC ? processIds() : []);
  }
  interrupt(leader) {
    if (HAS_PROC) for (const pid of this.#family(this.#readProc(), leader)) this.#seen.add(pid);
    send(-leader, "SIGINT");
  }
  /** Whether more is running than one line of parents and children. */
  async hasBranches(listProcesses) {
    const processes = HAS_PROC ? this.#readProc() : parseListing(await listProcesses());
    const parents = new Set(processes.map(({ parent }) => parent));
    return [...this.#family(processes)].filter((pid) => !parents.has(pid)).length > 1;
  }
  killGroup(leader) {
    send(-leader, "SIGKILL");
  }
  async killAll(leader, listProcesses) {
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const family = this.#family(HAS_PROC ? this.#readProc() : parseListing(await listProcesses()));
      if (leader !== void 0 && sweep === 0) this.killGroup(leader);
      if (family.size === 0) return;
      for (const pid of family) send(pid, "SIGKILL");
      await sleep(sweep);
    }
  }
  #family(processes, leader) {
    const isOurs = ({ pid, environment }) => pid === leader || this.#seen.has(pid) || environment.includes(`${this.#variable}=`);
    const family = new Set(processes.filter(isOurs).map(({ pid }) => pid));
    for (const member of family) {
      for (const { pid, parent } of processes) if (parent === member) family.add(pid);
    }
    return family;
  }
  #readProc() {
    return processIds().flatMap((pid) => {
      const stat = this.#older.has(pid) ? void 0 : readStat(pid);
      return stat ? [{ pid, parent: stat.parent, environment: readOrEmpty(`/proc/${pid}/environ`) }] : [];
    });
  }
};
function processIdentity(pid) {
  if (HAS_PROC) return readStat(pid)?.startTime;
  return send(pid, 0) ? "running" : void 0;
}
function processIds() {
  return readdirSync("/proc").map(Number).filter(Number.isInteger);
}
function readStat(pid) {
  const stat = readOrEmpty(`/proc/${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [state, parent] = fields;
  return state && state !== "Z" ? { parent: Number(parent), startTime: fields[19] ?? "" } : void 0;
}
function parseListing(listing) {
  return [...listing.matchAll(/^\s*(\d+)\s+(\d+)\s(.*)$/gm)].map(([, pid, parent, environment = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    environment
  }));
}
function readOrEmpty(path) {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}
function send(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

// src/exec/process.ts
var SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin:/run/wrappers/bin:/run/current-system/sw/bin";
function systemTool(name) {
  return findExecutable(name, { PATH: SYSTEM_PATH }, "/");
}
function runTool(name, args, cwd = "/") {
  return capture({ file: systemTool(name) ?? name, args, cwd, env: { PATH: SYSTEM_PATH, LC_ALL: "C" } });
}
function findExecutable(name, env, cwd) {
  const path = (env.PATH ?? "").split(delimiter).filter(isAbsolute).join(delimiter) || "/dev/null";
  return import_which.default.sync(name.includes("/") ? resolve(cwd, name) : name, { path, nothrow: true }) ?? void 0;
}
function launch({ file, args, cwd, env }, stdio) {
  const child = spawn(file, args, { cwd, env, stdio, detached: true });
  child.stdin?.on("error", () => {
  });
  return child;
}
async function capture(command, timeout) {
  const child = launch(command, [command.input ? "pipe" : "ignore"]);
  const stdout = [];
  child.stdout?.on("data", (chunk) => stdout.push(chunk));
  child.stdin?.end(command.input);
  const timer = timeout && setTimeout(() => terminate(child), timeout);
  const ending = await endingOf(child);
  clearTimeout(timer);
  return { ...ending, stdout: Buffer.concat(stdout) };
}
function terminate({ pid }) {
  if (pid) send(-pid, "SIGTERM");
}
async function endingOf(child) {
  let stderr = "";
  child.stderr?.setEncoding("utf8").on("data", (chunk) => stderr += chunk);
  try {
    const [code, signal] = await once(child, "close");
    if (signal) stderr ||= `${child.spawnfile} was ended by ${signal}.`;
    return { code: code ?? void 0, stderr };
  } catch (error) {
    return { code: void 0, stderr: messageOf(error) };
  }
}

// src/journal/outcome.ts
var OUTCOMES = ["done", "limit", "paused", "waiting", "stalled", "stopped", "error"];
var EXIT_CODES = {
  done: 0,
  limit: 3,
  paused: 3,
  waiting: 4,
  stalled: 4,
  stopped: 130,
  error: 1
};
var EXIT_BAD_INPUT = 2;
var CAUSES = [
  "question",
  "approval",
  "blocked",
  "checks",
  "bad-plan",
  "plan-in-doubt",
  "red-gate",
  "no-work",
  "no-gate",
  "protected",
  "max-attempts",
  "max-iterations",
  "max-time",
  "max-cost",
  "max-monthly-cost",
  "usage-limit",
  "agent-error",
  "asked",
  "signal",
  "closed",
  "parent-label-removed",
  "taken-over"
];
var RunError = class extends Error {
  detail;
  constructor(message, detail) {
    super(message);
    this.detail = detail;
  }
};
function isLeftToTheNight({ outcome, cause }) {
  return outcome === "limit" || outcome === "paused" || cause === "signal";
}

// src/text/spelling.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
function nearest(word, choices) {
  const typed = word.toLowerCase();
  const best = (0, import_fastest_levenshtein.closest)(typed, choices);
  if (best !== void 0 && (0, import_fastest_levenshtein.distance)(typed, best) <= Math.max(2, Math.floor(best.length / 3))) return best;
  return typed.length < 3 ? void 0 : choices.find((choice) => choice.includes(typed) || typed.startsWith(choice));
}
function suggest(word, choices) {
  const best = nearest(word, choices);
  return best ? `Did you mean "${best}"?` : `Use one of: ${choices.join(", ")}.`;
}

// src/config/values.ts
var UNIT_MS = { s: 1e3, m: 6e4, h: 36e5 };
var DURATION_HELP = "must be a duration above zero, like 90s, 30m or 5h.";
var LONGEST_MS = 2 ** 31 - 1;
var duration = string(DURATION_HELP).regex(/^\d+(\.\d+)?[smh]$/, DURATION_HELP).transform((value) => Number.parseFloat(value) * UNIT_MS[value.slice(-1)]).pipe(number().min(1, DURATION_HELP).max(LONGEST_MS, "must be under 596h."));
var WAIT_HELP = 'must be a duration, like 30m, or "off".';
var durationOrOff = union([duration, literal(["off", false]).transform(() => 0)], WAIT_HELP);
var text = string("must be text. Put it in quotes.").trim().min(1, "must not be empty.");
var flag = boolean("must be true or false.");
function whole(least, most) {
  const help = `must be a whole number, ${most === void 0 ? `${least} or more` : `from ${least} to ${most}`}.`;
  const number2 = number(help).int(help).min(least, help);
  return most === void 0 ? number2 : number2.max(most, help);
}
function oneOf(names) {
  return _enum(names, { error: ({ input }) => `cannot be "${input}". ${suggest(String(input), names)}` });
}
var list = union([text, array(union([text, number().transform(String)]))], "must be text, or a list of texts.").transform((value) => [value].flat());
var DOLLARS_HELP = 'must be an amount in US dollars above zero, like 25, or "off".';
var dollars = union([number().positive(DOLLARS_HELP), literal("off")], DOLLARS_HELP).transform((value) => value === "off" ? Number.POSITIVE_INFINITY : value);

// src/config/modes.ts
var basic = {
  gateRounds: 1,
  mustHaves: false,
  testsFirst: false,
  mendsFault: false,
  closesGaps: false,
  docsOnly: false
};
var MODES = {
  basic,
  spec: { ...basic, mustHaves: true, closesGaps: true },
  tdd: { ...basic, testsFirst: true, closesGaps: true },
  fix: { ...basic, gateRounds: 5, mendsFault: true },
  explore: { ...basic, docsOnly: true }
};
var MODE_NAMES = Object.keys(MODES);

// src/config/schema.ts
var CONFIG_PATH = ".github/ralph.yml";
var WORKFLOW_PATH = ".github/workflows/ralph.yml";
var ACTION_BRANCH = "ralph-action";
var ACTION_FOLDER = ".github/actions/ralph";
var MISNAMED_CONFIG = {
  path: ".github/ralph.yaml",
  fault: `.github/ralph.yaml is not read. Rename it to ${CONFIG_PATH}.`
};
var AGENT_NAMES = ["claude", "codex", "gemini", "opencode", "acp", "command"];
var USUAL_PREFIX = "ralph/";
var PHASES = ["plan", "build", "review"];
var USUAL_TESTS = [
  "**/{test,tests,__tests__,__snapshots__}/**",
  "**/*.{test,spec}.*",
  "**/*_{test,spec}.*",
  "**/test_*.py",
  "**/{test,tests}.{js,mjs,cjs,ts,py,sh}",
  "**/test-*.{js,mjs,cjs,ts,sh}",
  "**/*-test.{js,mjs,cjs,ts,sh}",
  "**/*{Test,Tests}.{java,kt,cs,php,swift}"
];
var routineName = string().regex(/^(?!(issue|pr)-\d+$)[a-z0-9]+(-[a-z0-9]+)*$/);
var NETWORK_ENTRY = /^(?!(localhost|127\.0\.0\.1|\d+)$)(\*\.(?=[^:]+\.))?[a-z\d]([\w.-]*[a-z\d])?(:([1-9]\d{0,3}|[1-5]\d{4}|6[0-5]\d{3}))?$/i;
function networkAdvice(entry) {
  if (/^\d+$/.test(entry)) return `Write localhost:${entry}.`;
  if (/^(localhost|127\.0\.0\.1)$/.test(entry)) return "It needs a port, like localhost:5432.";
  if (/^\*(\.\w+)?$/.test(entry)) return 'That is too broad. For an open network, set "isolation: required".';
  return 'Write a host alone, like example.com, "*.example.com" or localhost:5432.';
}
var branchPrefix = text.regex(
  /^(?![-./]|refs\/)(?!.*(\.\.|\/[./]|\.lock\/))[\w./-]+$/,
  'must be the start of a branch name, like "feature/ralph-": letters, digits, and . _ - /'
);
var gateMap = strictObject({
  run: string("must be the command to run.").trim().min(1, "must not be empty."),
  paths: list.optional().describe("Run it only when the work touches these globs, and once before `done`."),
  at: literal("end", 'can only be "end".').optional().describe("Run it only before `done`."),
  "test-report": text.optional().describe("The JUnit XML or TAP file that it writes, or a glob. With `off`, its exit code decides.")
});
var gate = union([text, gateMap], {
  error: ({ input }) => typeof input === "object" ? 'must be a command, like "npm test", or a map with "run".' : "must be text. Put it in quotes."
});
var configSchema = strictObject({
  agent: oneOf(AGENT_NAMES).default("claude").describe("The coding agent."),
  "agent-command": text.optional().describe("The shell command for `agent: acp` or `agent: command`. Alone, it implies the latter."),
  "agent-path": text.optional().describe("The agent CLI's executable, when it is not on PATH."),
  "agent-args": list.optional().describe("More arguments for the agent CLI."),
  model: list.optional().describe("One model, or a list with one per attempt. The default is the agent's."),
  effort: list.optional().describe("One effort, or a list with one per attempt: `[low, high, xhigh]`."),
  mode: oneOf(MODE_NAMES).default("basic").describe("The way of working. A label `ralph:tdd` picks it for one issue."),
  setup: text.optional().describe("Installs dependencies, at the start and when a lock file changes. On a runner it is detected."),
  gates: record(string(), gate, 'must be a map of name to command, like "test: npm test".').optional().describe(
    "A map of name to command, or to a map with `run`. Each must pass before a task is ticked. Detected when not set."
  ),
  parallel: whole(1, 32).default(1).describe("Tasks in work at once, each in a tree of its own."),
  "max-iterations": whole(1).default(20).describe("Iterations in one run."),
  "max-time": duration.prefault("5h").describe("The length of one run."),
  "max-cost": dollars.prefault(25).describe("US dollars for one run, or `off`."),
  "max-monthly-cost": dollars.prefault("off").describe("US dollars for all the repository's pull requests in a calendar month (UTC), or `off`."),
  "max-attempts": whole(1).default(3).describe("Failed attempts at one task before the run stalls."),
  "max-resumes": whole(0).default(3).describe("Scheduled runs of one pull request since a person's last request."),
  "max-nightly-prs": whole(0, 256).default(10).describe("Pull requests that one scheduled run works on."),
  "gate-retries": whole(0).default(1).describe("More tries for a failed gate. None in `fix` mode."),
  "iteration-timeout": duration.prefault("30m").describe("The time that one agent process gets."),
  "idle-timeout": duration.prefault("15m").describe("The longest silence from an agent that streams events."),
  "gate-timeout": duration.prefault("15m").describe("The time that one gate, or `setup`, gets."),
  "review-rounds": whole(0).default(1).describe("Reviews before the pull request leaves draft. `0` turns them off."),
  "review-agent": oneOf(AGENT_NAMES).optional().describe("The agent that reviews, when it is not the builder's."),
  "review-model": list.optional().describe("The model that reviews. The default is the builder's, or another agent's own."),
  "approve-plan": flag.default(false).describe("Wait for `/ralph continue` after planning."),
  tests: list.prefault(USUAL_TESTS).describe("Globs that name test files."),
  "test-changes": oneOf(["explain", "forbid", "allow"]).default("explain").describe("What to do with work that changes what the tests demand."),
  protect: list.optional().describe("More globs that the agent may not change."),
  isolation: oneOf(["strict", "required", "auto", "off"]).default("strict").describe(
    "`strict` is the sandbox, and `required` the same with the network open. `auto` is `required` where that can be had, and else `off`."
  ),
  network: list.superRefine((entries, context) => {
    for (const entry of entries.filter((one) => !NETWORK_ENTRY.test(one)))
      context.addIssue(`cannot hold "${entry}". ${networkAdvice(entry)}`);
  }).optional().describe("More that `strict` may reach: `example.com`, `*.example.com`, `localhost:5432`."),
  "allow-read": list.optional().describe("More paths that the sandbox may read, like `~/.config/app` or `../lib`."),
  "allow-env": list.optional().describe("More of a person's variables to pass on, of those that look secret."),
  "allow-docker": flag.default(false).describe("Leave the Docker socket in reach of the sandbox. It gives root."),
  prompts: strictObject(
    { plan: text.optional(), build: text.optional(), review: text.optional() },
    "must be a map of prompt to file."
  ).optional().describe("A map of `plan`, `build` or `review` to a file that replaces that prompt."),
  label: text.default("ralph").describe("The label that starts work on an issue."),
  base: text.optional().describe("The branch that pull requests go into, when it is not the default branch."),
  "branch-prefix": branchPrefix.default(USUAL_PREFIX).describe("What the names of Ralph's branches start with."),
  "sign-commits": flag.default(false).describe("Have GitHub sign each commit. It needs the job's token or an App's."),
  "sign-off": flag.default(false).describe("Add `Signed-off-by` for the commit's author."),
  "wait-for-checks": durationOrOff.prefault("off").describe("Before `done`, wait this long for the repository's CI, like `30m`."),
  reviewers: list.optional().describe("Logins, and teams like `acme/web`, to ask once the pull request is ready."),
  "trusted-bots": list.optional().describe("Bots whose labels and review comments count as a writer's."),
  cleanup: flag.default(false).describe("On `done`, remove the work's `.ralph/` folder in a last commit."),
  notify: text.optional().describe("A command that gets each `committed` and `stopped` event as JSON on stdin."),
  routines: record(
    routineName,
    text,
    'must be a map of name to goal. A name is lower-case words and hyphens, like "update-docs".'
  ).optional().describe("Nightly standing goals, a map of name to goal. Each has at most one open pull request.")
});
var CONFIG_KEYS = Object.keys(configSchema.shape);
var MAP_KEYS = ["gates", "prompts", "routines"];
var FLAT_KEYS = CONFIG_KEYS.filter((key) => !MAP_KEYS.includes(key));
function commandsOfGates(gates) {
  return Object.values(gates).map((gate2) => typeof gate2 === "string" ? gate2 : gate2.run);
}

export {
  markerVariable,
  Descendants,
  processIdentity,
  systemTool,
  runTool,
  findExecutable,
  launch,
  capture,
  terminate,
  endingOf,
  OUTCOMES,
  EXIT_CODES,
  EXIT_BAD_INPUT,
  CAUSES,
  RunError,
  isLeftToTheNight,
  nearest,
  suggest,
  MODES,
  duration,
  text,
  whole,
  CONFIG_PATH,
  WORKFLOW_PATH,
  ACTION_BRANCH,
  ACTION_FOLDER,
  MISNAMED_CONFIG,
  AGENT_NAMES,
  USUAL_PREFIX,
  PHASES,
  gateMap,
  configSchema,
  CONFIG_KEYS,
  FLAT_KEYS,
  commandsOfGates
};
