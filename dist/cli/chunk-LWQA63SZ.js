import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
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
    var { join: join2, delimiter: delimiter2, sep, posix } = __require("path");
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
      return prefix + join2(pathPart, cmd);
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
import { randomUUID as randomUUID2 } from "node:crypto";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep2 } from "node:timers/promises";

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
  async hasBranches(listProcesses2) {
    const processes = HAS_PROC ? this.#readProc() : parseListing(await listProcesses2());
    const parents = new Set(processes.map(({ parent }) => parent));
    return [...this.#family(processes)].filter((pid) => !parents.has(pid)).length > 1;
  }
  killGroup(leader) {
    send(-leader, "SIGKILL");
  }
  async killAll(leader, listProcesses2) {
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const family = this.#family(HAS_PROC ? this.#readProc() : parseListing(await listProcesses2()));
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

// src/exec/pipes.ts
import { closeSync, constants, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
function openPipe(path) {
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  rmSync(path);
  return { reader, writer };
}
function streamOf({ reader }) {
  return new Socket({ fd: reader, readable: true, writable: false });
}
function openInput(path, input) {
  writeFileSync(path, input, { mode: 384 });
  const fd = openSync(path, constants.O_RDONLY);
  rmSync(path);
  return fd;
}
function closeAll(descriptors) {
  for (const fd of descriptors) if (typeof fd === "number") closeSync(fd);
}

// src/exec/process.ts
var KEEPER = ["/bin/sh", "-c", 'trap : INT TERM; "$@" </dev/null >&2; echo $?; read _; kill -KILL 0', "sh"];
var READS_ENVIRONMENT = [
  "/bin/sh",
  "-c",
  `NL='
'; IFS= read -r exports && eval "$exports" && exec "$@"`,
  "sh"
];
var GRACE_MS = 2e3;
var DRAIN_MS = 1e3;
var PIPES_AT_ONCE = 16;
var sparePipes = [];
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
async function capture({ file, args, cwd, env, input }, timeout) {
  const child = spawn(file, args, { cwd, env, detached: true, stdio: [input ? "pipe" : "ignore"] });
  child.stdin?.on("error", () => {
  }).end(input);
  const timer = timeout && setTimeout(() => child.pid && send(-child.pid, "SIGTERM"), timeout);
  return outcomeOf(child).finally(() => clearTimeout(timer));
}
async function outcomeOf(child) {
  const stdout = [];
  let stderr = "";
  child.stdout?.on("data", (chunk) => stdout.push(chunk));
  child.stderr?.setEncoding("utf8").on("data", (chunk) => stderr += chunk);
  try {
    const [code, signal] = await once(child, "close");
    if (signal) stderr ||= `${child.spawnfile} was ended by ${signal}.`;
    return { code: code ?? void 0, stdout: Buffer.concat(stdout), stderr };
  } catch (error) {
    return { code: void 0, stdout: Buffer.of(), stderr: messageOf(error) };
  }
}
async function supervise(command, watch) {
  if (watch.signal?.aborted) return { code: void 0, endedBy: "abort" };
  const descendants = new Descendants();
  const { child, stdout, stderr } = await start({ ...command, env: { ...command.env, ...descendants.marker } }, watch);
  const { pid } = child;
  const drained = Promise.allSettled([once(stdout, "close"), once(stderr, "close")]);
  if (pid === void 0) {
    const [error] = await once(child, "error");
    watch.onOutput(`${error.message}
`, "stderr");
    for (const stream of [stdout, stderr]) stream.destroy();
    return { code: void 0 };
  }
  let endedBy;
  const timers = [setTimeout(() => end("timeout"), watch.timeout)];
  const idle = watch.idleTimeout === void 0 ? void 0 : setTimeout(() => end("idle"), watch.idleTimeout);
  const abort = () => end("abort");
  const end = (reason) => {
    if (endedBy) return;
    endedBy = reason;
    descendants.interrupt(pid);
    timers.push(setTimeout(() => descendants.killGroup(pid), GRACE_MS));
  };
  watch.signal?.addEventListener("abort", abort);
  if (watch.signal?.aborted) abort();
  const listen = (stream, name) => {
    stream.setEncoding("utf8").on("data", (chunk) => {
      idle?.refresh();
      watch.onOutput(chunk, name);
    });
  };
  listen(stderr, "stderr");
  if (!watch.keep) listen(stdout, "stdout");
  const reported = watch.keep ? [once(stdout, "data").then(([text]) => [Number(String(text))])] : [];
  const [code] = await Promise.race([once(child, "exit"), ...reported]);
  for (const timer of [...timers, idle]) clearTimeout(timer);
  watch.signal?.removeEventListener("abort", abort);
  const exit = { code: code ?? void 0, endedBy };
  endedBy ??= "abort";
  const endAll = async () => {
    await descendants.killAll(pid, listProcesses);
    await Promise.race([drained, sleep2(DRAIN_MS, void 0, { ref: false })]);
    for (const stream of [child.stdin, stdout, stderr]) stream?.destroy();
  };
  const hasServers = watch.keep && exit.code === 0 && !exit.endedBy && await descendants.hasBranches(listProcesses);
  if (hasServers) watch.keep?.(endAll);
  else await endAll();
  return { ...exit, hasServers };
}
async function start({ file, args, cwd, env, input, takesEnvOnStdin }, { keep, talk }) {
  const [out, err] = [await takePipe(), await takePipe()];
  let stdin = takesEnvOnStdin || keep || talk ? "pipe" : "ignore";
  try {
    if (stdin === "ignore" && input) stdin = openInput(temporaryName(), input);
    const stdio = [stdin, out.writer, err.writer];
    const child = spawn(file, args, { cwd, env: takesEnvOnStdin ? {} : env, stdio, detached: true });
    child.stdin?.on("error", () => {
    }).write(takesEnvOnStdin ? exportsOf(env) : "");
    if (talk && child.stdin) talk(child.stdin);
    else if (!keep) child.stdin?.end(input);
    return { child, stdout: streamOf(out), stderr: streamOf(err) };
  } catch (error) {
    closeAll([out.reader, err.reader]);
    throw error;
  } finally {
    closeAll([stdin, out.writer, err.writer]);
  }
}
async function takePipe() {
  const spare = sparePipes.pop();
  if (spare) return spare;
  const paths = Array.from({ length: PIPES_AT_ONCE }, temporaryName);
  const { code, stderr } = await runTool("mkfifo", ["-m", "600", ...paths]);
  if (code !== 0) throw new Error(stderr.trim());
  sparePipes.push(...paths.map(openPipe));
  return takePipe();
}
function temporaryName() {
  return join(tmpdir(), `ralph-${randomUUID2()}`);
}
function exportsOf(env) {
  const quoted = (value) => `'${value.replaceAll("'", "'\\''").replaceAll("\n", `'"$NL"'`)}'`;
  const known = Object.entries(env).filter(([name, value]) => value !== void 0 && /^[a-z_]\w*$/i.test(name));
  return `export ${known.map(([name, value]) => `${name}=${quoted(`${value}`)}`).join(" ")}
`;
}
function startHelper({ file, args, cwd, env }) {
  const child = spawn(file, args, { cwd, env, detached: true });
  const outcome = outcomeOf(child);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  child.stdin.on("error", () => {
  });
  return {
    nextLine: async () => (await lines.next()).value,
    send: (line) => child.stdin.write(`${line}
`),
    get isRunning() {
      return child.exitCode === null && child.signalCode === null;
    },
    async end() {
      child.stdin.end();
      return (await outcome).stderr;
    }
  };
}
async function endLeftovers(variable) {
  await new Descendants(variable).killAll(void 0, listProcesses);
}
async function listProcesses() {
  const { stdout } = await capture({
    file: "/bin/ps",
    args: ["-axEww", "-o", "pid=,ppid=,command="],
    cwd: "/",
    env: {}
  });
  return stdout.toString();
}

export {
  markerVariable,
  processIdentity,
  KEEPER,
  READS_ENVIRONMENT,
  systemTool,
  runTool,
  findExecutable,
  capture,
  supervise,
  startHelper,
  endLeftovers
};
