import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  html
} from "./chunk-FL5XT7ZM.js";
import {
  forThisMachine
} from "./chunk-4XDOI64G.js";
import {
  loadSettings
} from "./chunk-ON3OUJCH.js";
import {
  runLocally
} from "./chunk-RJXLZNF7.js";
import {
  countTests
} from "./chunk-NP52ZNYX.js";
import {
  overviewOf
} from "./chunk-Y7MGKZNI.js";
import "./chunk-6F3NJDRN.js";
import "./chunk-AY25QA6A.js";
import {
  matcher
} from "./chunk-ZA4HFVW5.js";
import {
  logFolderOf
} from "./chunk-5PZNCWGM.js";
import {
  Executors,
  Transcript,
  agentHomes,
  chooseAgent,
  cliOf,
  findRegistries,
  findRepository
} from "./chunk-S224IG25.js";
import {
  AGENT_KEYS,
  Git,
  makeFolder,
  readIfFile,
  readStored,
  remove,
  resolveConfig
} from "./chunk-IEDS6MCA.js";
import {
  logLines
} from "./chunk-QM2GXCG4.js";
import "./chunk-3BM27WXO.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-CR762ZFD.js";
import {
  flagLayer
} from "./chunk-TPBEERXZ.js";
import {
  fileLayer
} from "./chunk-KREQL6CS.js";
import {
  slug
} from "./chunk-MU4MZDUI.js";
import {
  LIMITS,
  STATE_ROOT,
  decode,
  statePaths
} from "./chunk-H6573VFS.js";
import "./chunk-HY6AYFKD.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-QLPY4TZC.js";
import {
  recordsOf
} from "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-BYQFTFMG.js";
import "./chunk-FKIOT26O.js";
import "./chunk-SU4AGOJL.js";
import {
  totalsOf
} from "./chunk-J45XX5AI.js";
import {
  head,
  oneLine,
  tail
} from "./chunk-FBRCTA4D.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import {
  EXIT_CODES,
  FLAT_KEYS,
  configSchema,
  duration,
  markerVariable,
  suggest,
  text,
  whole
} from "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import {
  formatCost,
  formatCount,
  formatList,
  formatSeconds,
  formatTime,
  formatTokens,
  plural
} from "./chunk-JFZY25IC.js";
import {
  array,
  strictObject,
  string
} from "./chunk-HE77BTRF.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-TB6QAKHI.js";

// node_modules/imurmurhash/imurmurhash.js
var require_imurmurhash = __commonJS({
  "node_modules/imurmurhash/imurmurhash.js"(exports, module) {
    (function() {
      var cache;
      function MurmurHash3(key, seed) {
        var m = this instanceof MurmurHash3 ? this : cache;
        m.reset(seed);
        if (typeof key === "string" && key.length > 0) {
          m.hash(key);
        }
        if (m !== this) {
          return m;
        }
      }
      ;
      MurmurHash3.prototype.hash = function(key) {
        var h1, k1, i, top, len;
        len = key.length;
        this.len += len;
        k1 = this.k1;
        i = 0;
        switch (this.rem) {
          case 0:
            k1 ^= len > i ? key.charCodeAt(i++) & 65535 : 0;
          case 1:
            k1 ^= len > i ? (key.charCodeAt(i++) & 65535) << 8 : 0;
          case 2:
            k1 ^= len > i ? (key.charCodeAt(i++) & 65535) << 16 : 0;
          case 3:
            k1 ^= len > i ? (key.charCodeAt(i) & 255) << 24 : 0;
            k1 ^= len > i ? (key.charCodeAt(i++) & 65280) >> 8 : 0;
        }
        this.rem = len + this.rem & 3;
        len -= this.rem;
        if (len > 0) {
          h1 = this.h1;
          while (1) {
            k1 = k1 * 11601 + (k1 & 65535) * 3432906752 & 4294967295;
            k1 = k1 << 15 | k1 >>> 17;
            k1 = k1 * 13715 + (k1 & 65535) * 461832192 & 4294967295;
            h1 ^= k1;
            h1 = h1 << 13 | h1 >>> 19;
            h1 = h1 * 5 + 3864292196 & 4294967295;
            if (i >= len) {
              break;
            }
            k1 = key.charCodeAt(i++) & 65535 ^ (key.charCodeAt(i++) & 65535) << 8 ^ (key.charCodeAt(i++) & 65535) << 16;
            top = key.charCodeAt(i++);
            k1 ^= (top & 255) << 24 ^ (top & 65280) >> 8;
          }
          k1 = 0;
          switch (this.rem) {
            case 3:
              k1 ^= (key.charCodeAt(i + 2) & 65535) << 16;
            case 2:
              k1 ^= (key.charCodeAt(i + 1) & 65535) << 8;
            case 1:
              k1 ^= key.charCodeAt(i) & 65535;
          }
          this.h1 = h1;
        }
        this.k1 = k1;
        return this;
      };
      MurmurHash3.prototype.result = function() {
        var k1, h1;
        k1 = this.k1;
        h1 = this.h1;
        if (k1 > 0) {
          k1 = k1 * 11601 + (k1 & 65535) * 3432906752 & 4294967295;
          k1 = k1 << 15 | k1 >>> 17;
          k1 = k1 * 13715 + (k1 & 65535) * 461832192 & 4294967295;
          h1 ^= k1;
        }
        h1 ^= this.len;
        h1 ^= h1 >>> 16;
        h1 = h1 * 51819 + (h1 & 65535) * 2246770688 & 4294967295;
        h1 ^= h1 >>> 13;
        h1 = h1 * 44597 + (h1 & 65535) * 3266445312 & 4294967295;
        h1 ^= h1 >>> 16;
        return h1 >>> 0;
      };
      MurmurHash3.prototype.reset = function(seed) {
        this.h1 = typeof seed === "number" ? seed : 0;
        this.rem = this.k1 = this.len = 0;
        return this;
      };
      cache = new MurmurHash3();
      if (typeof module != "undefined") {
        module.exports = MurmurHash3;
      } else {
        this.MurmurHash3 = MurmurHash3;
      }
    })();
  }
});

// node_modules/signal-exit/dist/cjs/signals.js
var require_signals = __commonJS({
  "node_modules/signal-exit/dist/cjs/signals.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.signals = void 0;
    exports.signals = [];
    exports.signals.push("SIGHUP", "SIGINT", "SIGTERM");
    if (process.platform !== "win32") {
      exports.signals.push(
        "SIGALRM",
        "SIGABRT",
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      exports.signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
    }
  }
});

// node_modules/signal-exit/dist/cjs/index.js
var require_cjs = __commonJS({
  "node_modules/signal-exit/dist/cjs/index.js"(exports) {
    "use strict";
    var _a;
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.unload = exports.load = exports.onExit = exports.signals = void 0;
    var signals_js_1 = require_signals();
    Object.defineProperty(exports, "signals", { enumerable: true, get: function() {
      return signals_js_1.signals;
    } });
    var processOk = (process3) => !!process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
    var kExitEmitter = /* @__PURE__ */ Symbol.for("signal-exit emitter");
    var global = globalThis;
    var ObjectDefineProperty = Object.defineProperty.bind(Object);
    var Emitter = class {
      emitted = {
        afterExit: false,
        exit: false
      };
      listeners = {
        afterExit: [],
        exit: []
      };
      count = 0;
      id = Math.random();
      constructor() {
        if (global[kExitEmitter]) {
          return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
          value: this,
          writable: false,
          enumerable: false,
          configurable: false
        });
      }
      on(ev, fn) {
        this.listeners[ev].push(fn);
      }
      removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        if (i === -1) {
          return;
        }
        if (i === 0 && list.length === 1) {
          list.length = 0;
        } else {
          list.splice(i, 1);
        }
      }
      emit(ev, code, signal) {
        if (this.emitted[ev]) {
          return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
          ret = fn(code, signal) === true || ret;
        }
        if (ev === "exit") {
          ret = this.emit("afterExit", code, signal) || ret;
        }
        return ret;
      }
    };
    var SignalExitBase = class {
    };
    var signalExitWrap = (handler) => {
      return {
        onExit(cb, opts) {
          return handler.onExit(cb, opts);
        },
        load() {
          return handler.load();
        },
        unload() {
          return handler.unload();
        }
      };
    };
    var SignalExitFallback = class extends SignalExitBase {
      onExit() {
        return () => {
        };
      }
      load() {
      }
      unload() {
      }
    };
    var SignalExit = class extends SignalExitBase {
      // "SIGHUP" throws an `ENOSYS` error on Windows,
      // so use a supported signal instead
      /* c8 ignore start */
      #hupSig = process2.platform === "win32" ? "SIGINT" : "SIGHUP";
      /* c8 ignore stop */
      #emitter = new Emitter();
      #process;
      #originalProcessEmit;
      #originalProcessReallyExit;
      #sigListeners = {};
      #loaded = false;
      constructor(process3) {
        super();
        this.#process = process3;
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
          this.#sigListeners[sig] = () => {
            const listeners = this.#process.listeners(sig);
            let { count } = this.#emitter;
            const p = process3;
            if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") {
              count += p.__signal_exit_emitter__.count;
            }
            if (listeners.length === count) {
              this.unload();
              const ret = this.#emitter.emit("exit", null, sig);
              const s = sig === "SIGHUP" ? this.#hupSig : sig;
              if (!ret)
                process3.kill(process3.pid, s);
            }
          };
        }
        this.#originalProcessReallyExit = process3.reallyExit;
        this.#originalProcessEmit = process3.emit;
      }
      onExit(cb, opts) {
        if (!processOk(this.#process)) {
          return () => {
          };
        }
        if (this.#loaded === false) {
          this.load();
        }
        const ev = opts?.alwaysLast ? "afterExit" : "exit";
        this.#emitter.on(ev, cb);
        return () => {
          this.#emitter.removeListener(ev, cb);
          if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) {
            this.unload();
          }
        };
      }
      load() {
        if (this.#loaded) {
          return;
        }
        this.#loaded = true;
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
          try {
            const fn = this.#sigListeners[sig];
            if (fn)
              this.#process.on(sig, fn);
          } catch (_) {
          }
        }
        this.#process.emit = (ev, ...a) => {
          return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
          return this.#processReallyExit(code);
        };
      }
      unload() {
        if (!this.#loaded) {
          return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach((sig) => {
          const listener = this.#sigListeners[sig];
          if (!listener) {
            throw new Error("Listener not defined for signal: " + sig);
          }
          try {
            this.#process.removeListener(sig, listener);
          } catch (_) {
          }
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
      }
      #processReallyExit(code) {
        if (!processOk(this.#process)) {
          return 0;
        }
        this.#process.exitCode = code || 0;
        this.#emitter.emit("exit", this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
      }
      #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === "exit" && processOk(this.#process)) {
          if (typeof args[0] === "number") {
            this.#process.exitCode = args[0];
          }
          const ret = og.call(this.#process, ev, ...args);
          this.#emitter.emit("exit", this.#process.exitCode, null);
          return ret;
        } else {
          return og.call(this.#process, ev, ...args);
        }
      }
    };
    var process2 = globalThis.process;
    _a = signalExitWrap(processOk(process2) ? new SignalExit(process2) : new SignalExitFallback()), /**
     * Called when the process is exiting, whether via signal, explicit
     * exit, or running out of stuff to do.
     *
     * If the global process object is not suitable for instrumentation,
     * then this will be a no-op.
     *
     * Returns a function that may be used to unload signal-exit.
     */
    exports.onExit = _a.onExit, /**
     * Load the listeners.  Likely you never need to call this, unless
     * doing a rather deep integration with signal-exit functionality.
     * Mostly exposed for the benefit of testing.
     *
     * @internal
     */
    exports.load = _a.load, /**
     * Unload the listeners.  Likely you never need to call this, unless
     * doing a rather deep integration with signal-exit functionality.
     * Mostly exposed for the benefit of testing.
     *
     * @internal
     */
    exports.unload = _a.unload;
  }
});

// node_modules/write-file-atomic/lib/index.js
var require_lib = __commonJS({
  "node_modules/write-file-atomic/lib/index.js"(exports, module) {
    "use strict";
    module.exports = writeFile;
    module.exports.sync = writeFileSync;
    module.exports._getTmpname = getTmpname;
    module.exports._cleanupOnExit = cleanupOnExit;
    var fs = __require("fs");
    var MurmurHash3 = require_imurmurhash();
    var { onExit } = require_cjs();
    var path = __require("path");
    var { promisify } = __require("util");
    var activeFiles = {};
    var threadId = (function getId() {
      try {
        const workerThreads = __require("worker_threads");
        return workerThreads.threadId;
      } catch (e) {
        return 0;
      }
    })();
    var invocations = 0;
    function getTmpname(filename) {
      return filename + "." + MurmurHash3(import.meta.url).hash(String(process.pid)).hash(String(threadId)).hash(String(++invocations)).result();
    }
    function cleanupOnExit(tmpfile) {
      return () => {
        try {
          fs.unlinkSync(typeof tmpfile === "function" ? tmpfile() : tmpfile);
        } catch {
        }
      };
    }
    function serializeActiveFile(absoluteName) {
      return new Promise((resolve3) => {
        if (!activeFiles[absoluteName]) {
          activeFiles[absoluteName] = [];
        }
        activeFiles[absoluteName].push(resolve3);
        if (activeFiles[absoluteName].length === 1) {
          resolve3();
        }
      });
    }
    function isChownErrOk(err) {
      if (err.code === "ENOSYS") {
        return true;
      }
      const nonroot = !process.getuid || process.getuid() !== 0;
      if (nonroot) {
        if (err.code === "EINVAL" || err.code === "EPERM") {
          return true;
        }
      }
      return false;
    }
    async function writeFileAsync(filename, data, options = {}) {
      if (typeof options === "string") {
        options = { encoding: options };
      }
      let fd;
      let tmpfile;
      const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile));
      const absoluteName = path.resolve(filename);
      try {
        await serializeActiveFile(absoluteName);
        const truename = await promisify(fs.realpath)(filename).catch(() => filename);
        tmpfile = getTmpname(truename);
        if (!options.mode || !options.chown) {
          const stats = await promisify(fs.stat)(truename).catch(() => {
          });
          if (stats) {
            if (options.mode == null) {
              options.mode = stats.mode;
            }
            if (options.chown == null && process.getuid) {
              options.chown = { uid: stats.uid, gid: stats.gid };
            }
          }
        }
        fd = await promisify(fs.open)(tmpfile, "w", options.mode);
        if (options.tmpfileCreated) {
          await options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          await promisify(fs.write)(fd, data, 0, data.length, 0);
        } else if (data != null) {
          await promisify(fs.write)(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          await promisify(fs.fsync)(fd);
        }
        await promisify(fs.close)(fd);
        fd = null;
        if (options.chown) {
          await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        if (options.mode) {
          await promisify(fs.chmod)(tmpfile, options.mode).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        await promisify(fs.rename)(tmpfile, truename);
      } finally {
        if (fd) {
          await promisify(fs.close)(fd).catch(
            /* istanbul ignore next */
            () => {
            }
          );
        }
        removeOnExitHandler();
        await promisify(fs.unlink)(tmpfile).catch(() => {
        });
        activeFiles[absoluteName].shift();
        if (activeFiles[absoluteName].length > 0) {
          activeFiles[absoluteName][0]();
        } else {
          delete activeFiles[absoluteName];
        }
      }
    }
    async function writeFile(filename, data, options, callback) {
      if (options instanceof Function) {
        callback = options;
        options = {};
      }
      const promise = writeFileAsync(filename, data, options);
      if (callback) {
        try {
          const result = await promise;
          return callback(result);
        } catch (err) {
          return callback(err);
        }
      }
      return promise;
    }
    function writeFileSync(filename, data, options) {
      if (typeof options === "string") {
        options = { encoding: options };
      } else if (!options) {
        options = {};
      }
      try {
        filename = fs.realpathSync(filename);
      } catch (ex) {
      }
      const tmpfile = getTmpname(filename);
      if (!options.mode || !options.chown) {
        try {
          const stats = fs.statSync(filename);
          options = Object.assign({}, options);
          if (!options.mode) {
            options.mode = stats.mode;
          }
          if (!options.chown && process.getuid) {
            options.chown = { uid: stats.uid, gid: stats.gid };
          }
        } catch (ex) {
        }
      }
      let fd;
      const cleanup = cleanupOnExit(tmpfile);
      const removeOnExitHandler = onExit(cleanup);
      let threw = true;
      try {
        fd = fs.openSync(tmpfile, "w", options.mode || 438);
        if (options.tmpfileCreated) {
          options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          fs.writeSync(fd, data, 0, data.length, 0);
        } else if (data != null) {
          fs.writeSync(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          fs.fsyncSync(fd);
        }
        fs.closeSync(fd);
        fd = null;
        if (options.chown) {
          try {
            fs.chownSync(tmpfile, options.chown.uid, options.chown.gid);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        if (options.mode) {
          try {
            fs.chmodSync(tmpfile, options.mode);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        fs.renameSync(tmpfile, filename);
        threw = false;
      } finally {
        if (fd) {
          try {
            fs.closeSync(fd);
          } catch (ex) {
          }
        }
        removeOnExitHandler();
        if (threw) {
          cleanup();
        }
      }
    }
  }
});

// src/cli/commands/eval.ts
import { join as join5, resolve as resolve2 } from "node:path";

// src/eval/ceiling.ts
function describeCeiling(variants, trialsEach) {
  const { config } = variants[0];
  const unmetered = variants.filter((variant) => !cliOf(variant.config)?.reportsCost);
  const metered = (variants.length - unmetered.length) * trialsEach;
  const agents = [...new Set(unmetered.map((variant) => `"${variant.config.agent}"`))].join(" and ");
  const each = config["max-cost"];
  const money = Number.isFinite(each) ? `The most that it can spend is ${formatCost({ cost: each * metered })}: max-cost (${formatCost({ cost: each })}) for each of ${plural(metered, "trial")}.` : "Its spending has no limit in dollars, since max-cost is off.";
  return [
    metered > 0 && money,
    agents && `No cost is reported by ${agents}, so ${plural(unmetered.length * trialsEach, "trial")} can spend an unknown amount.`,
    `A trial ends after ${plural(config["max-iterations"], "iteration")} and a review, or after ${formatSeconds(config["max-time"] / 1e3)}.`
  ].filter(Boolean).join("\n");
}

// src/eval/measures.ts
var MEASURES = {
  passRate: {
    title: "Hidden tests passed",
    of: ({ hidden }) => [hidden ? hidden.passed / hidden.total : 0],
    // Only a full score reads as 100%.
    format: (share) => `${Math.min(Math.round(share * 100), share < 1 ? 99 : 100)}%`,
    most: 1
  },
  cost: { title: "Cost", of: ({ cost }) => [cost], format: (cost) => formatCost({ cost }) },
  tokens: {
    title: "Tokens, cache included",
    of: ({ tokens }) => [tokens && tokens.input + tokens.output + tokens.cacheRead + tokens.cacheWrite],
    format: formatCount
  },
  iterations: { title: "Iterations", of: ({ iterations }) => [iterations], format: formatCount },
  seconds: { title: "Time in all", of: ({ seconds }) => [seconds], format: formatSeconds },
  taskSeconds: {
    title: "Time by task",
    of: ({ tasks }) => tasks.filter(({ iterations }) => iterations > 0).map(({ seconds }) => seconds),
    format: formatSeconds
  },
  testsWritten: {
    title: "Tests written",
    of: ({ testsWritten }) => testsWritten === null ? [] : [testsWritten],
    format: formatCount
  }
};
var MEASURE_NAMES = Object.keys(MEASURES);

// src/eval/summary.ts
function summarise({ variants, trials }) {
  return variants.map(({ label }) => {
    const all = trials.filter(({ variant }) => variant === label);
    const counted = all.filter(({ status }) => status !== "unscored");
    const measures = MEASURE_NAMES.map((name) => [name, statisticsOf(counted.flatMap(MEASURES[name].of))]);
    return {
      variant: label,
      trials: counted.length,
      done: counted.filter(({ outcome }) => outcome === "done").length,
      falseDone: counted.filter(({ falseDone }) => falseDone).length,
      crashed: counted.filter(({ status }) => status === "crashed").length,
      unscored: all.length - counted.length,
      measures: Object.fromEntries(measures)
    };
  });
}
function statisticsOf(values) {
  const known = values.filter((value) => value !== null);
  if (known.length === 0 || known.length < values.length) return null;
  const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
  const squares = known.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const spread = known.length > 1 ? Math.sqrt(squares / (known.length - 1)) : null;
  return { mean, spread, min: Math.min(...known), max: Math.max(...known), values: known };
}

// src/eval/comparison.ts
function comparisonText(results) {
  const summaries = summarise(results);
  const measures = MEASURE_NAMES.flatMap((name) => [[], ...measureTable(name, summaries)]);
  return [aligned(outcomeTable(summaries)), aligned(measures), "", ...notesOn(results)].join("\n");
}
function outcomeTable(summaries) {
  const rows = summaries.map(({ variant, measures, trials, done, falseDone, crashed, unscored }) => {
    const means = ["passRate", "cost"].map(
      (name) => measures[name] ? MEASURES[name].format(measures[name].mean) : "unknown"
    );
    return [variant, ...means, ...[trials, done, falseDone, crashed, unscored].map(String)];
  });
  return [["Variant", "passed", "cost", "trials", "done", "false done", "crashed", "unscored"], ...rows];
}
function measureTable(name, summaries) {
  const { title, format } = MEASURES[name];
  const rows = summaries.map(({ variant, measures: { [name]: found } }) => {
    if (!found) return [variant, "unknown", "-", "-", "-"];
    return [
      variant,
      ...[found.mean, found.spread, found.min, found.max].map((value) => value === null ? "-" : format(value))
    ];
  });
  return [[title, "mean", "spread", "min", "max"], ...rows];
}
function notesOn({ start, trials, trialsEach, variants }) {
  const planned = trialsEach * variants.length;
  const counted = trials.filter(({ status }) => status !== "unscored").length;
  const cost = trials.some(({ cost: cost2 }) => cost2 === null) ? null : trials.reduce((sum, { cost: cost2 }) => sum + (cost2 ?? 0), 0);
  const estimated = trials.some(({ costEstimated }) => costEstimated);
  return [
    'A false done ended "done" and fails a hidden test. Spread is the standard deviation.',
    `The starting files pass ${start.passed} of ${plural(start.total, "hidden test")}.`,
    `In all: ${plural(trials.length, "trial")}, ${formatCost({ cost, estimated })}.`,
    ...counted < planned ? [`This is incomplete: the figures hold ${counted} of ${plural(planned, "trial")}.`] : []
  ];
}
function trialName({ variant, number }) {
  return `${variant}, trial ${number}`;
}
function describeTrial(trial) {
  const { hidden, outcome, falseDone, status, cost, costEstimated } = trial;
  const ending = hidden ? `${hidden.passed} of ${plural(hidden.total, "hidden test")}, ${falseDone ? "false done" : outcome}` : `${status} (${outcome})`;
  const used = [plural(trial.iterations, "iteration"), formatSeconds(trial.seconds)];
  return [ending, ...used, formatCost({ cost, estimated: costEstimated })].join(", ");
}
function aligned(table2) {
  const width = (column) => Math.max(...table2.map((row) => row[column]?.length ?? 0));
  const pad = (cell, column) => column === 0 ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return table2.map((row) => row.map(pad).join("  ")).join("\n");
}

// src/eval/project.ts
import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
var NAMES_HELP = "must list the name of each hidden test, once.";
var { gates, setup, tests, protect } = configSchema.shape;
var settingsSchema = strictObject({
  description: text.default(""),
  score: string("must be the command that runs the hidden tests and prints TAP.").trim().min(1, "must not be empty."),
  "score-timeout": duration.prefault("2m"),
  // Named in advance, so that a test which never ran still counts.
  "hidden-tests": array(text, NAMES_HELP).min(1, NAMES_HELP).refine((names) => new Set(names).size === names.length, NAMES_HELP),
  gates,
  setup,
  tests,
  protect
});
function findProject(given, builtIns, cwd) {
  const names = builtInNames(builtIns);
  if (names.includes(given)) return readProject(join(builtIns, given), given);
  if (existsSync(resolve(cwd, given))) return readProject(resolve(cwd, given), given);
  throw new InputError(`"${given}" is neither a built-in project nor a folder. ${suggest(given, names)}`);
}
function builtInProjects(builtIns) {
  return builtInNames(builtIns).map((name) => readProject(join(builtIns, name), name));
}
function builtInNames(builtIns) {
  const names = existsSync(builtIns) ? readdirSync(builtIns) : [];
  return names.filter((name) => existsSync(join(builtIns, name, "eval.yml"))).sort();
}
function readProject(folder, shown) {
  const lacks = (what) => new InputError(`${shown} has no ${what}. Add it: Ralph's evals/README.md shows a project's layout.`);
  const settings = readIfFile(join(folder, "eval.yml"));
  if (!settings) throw lacks("eval.yml");
  const spec = readIfFile(join(folder, "spec.md"), { what: join(shown, "spec.md"), bytes: LIMITS.planBytes });
  const goal = spec && decode(spec).trim();
  if (!goal) throw lacks("spec.md that says what to build");
  const [start, hidden] = [join(folder, "start/"), join(folder, "hidden/")];
  if (!existsSync(hidden)) throw lacks('folder "hidden" with the tests that score it');
  return {
    name: basename(folder),
    goal,
    start: existsSync(start) ? start : void 0,
    hidden,
    settings: parseSettings(settings, join(shown, "eval.yml"))
  };
}
function parseSettings(bytes, name) {
  const { values, place } = fileLayer(bytes, name);
  const parsed = settingsSchema.safeParse(values);
  if (parsed.success) return parsed.data;
  const known = Object.keys(settingsSchema.shape);
  const faults = parsed.error.issues.flatMap(
    (issue) => issue.code === "unrecognized_keys" ? issue.keys.map((key) => `${place([key])}: unknown key "${key}". ${suggest(key, known)}`) : [`${place(issue.path)}: ${issue.path.join(".")} ${issue.message}`]
  );
  throw new InputError(faults.join("\n"));
}

// src/eval/score.ts
import { cpSync as cpSync2, realpathSync as realpathSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/eval/seed.ts
import { cpSync, mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename as basename2, join as join2 } from "node:path";
var NOT_COPIED = [".git", "node_modules", ".venv"];
var AUTHOR = [
  ["user.name", "Ralph"],
  ["user.email", "ralph@ralph.invalid"]
];
function makeTemporaryFolder() {
  return realpathSync(mkdtempSync(join2(tmpdir(), "ralph-eval-")));
}
async function seedRepository(project, folder, env) {
  const root = join2(folder, "repository");
  mkdirSync(root);
  if (project.start) {
    const filter = (path) => !NOT_COPIED.includes(basename2(path));
    cpSync(realpathSync(project.start), root, { recursive: true, verbatimSymlinks: true, filter });
  }
  const git = new Git(root, env);
  await git.text(["init", "--quiet", "--initial-branch=main"]);
  await git.text(["config", "commit.gpgSign", "false"]);
  await git.text(["add", "--all"]);
  await git.withSettings(AUTHOR).text(["commit", "--quiet", "--allow-empty", "--message=Start"]);
  return findRepository(root, env);
}

// src/eval/tap.ts
var RESULT_LINE = /^\s*(not )?ok(?: \d+)?(?: -)? ((?:\\.|[^\\#])*)(#.*)?$/;
var TapReader = class {
  #verdicts;
  constructor(names) {
    this.#verdicts = new Map(names.map((name) => [name, void 0]));
  }
  read(lines) {
    for (const line of lines.split(/\r?\n/)) {
      const [, not, escaped = "", comment = ""] = RESULT_LINE.exec(line) ?? [];
      const name = escaped.replace(/\\([\\#])/g, "$1").trim();
      if (!this.#verdicts.has(name)) continue;
      const hasPassed = !not && !/^#\s*(skip|todo)/i.test(comment);
      this.#verdicts.set(name, hasPassed && this.#verdicts.get(name) !== false);
    }
  }
  get failed() {
    return this.#named(false);
  }
  get notRun() {
    return this.#named(void 0);
  }
  #named(verdict) {
    return [...this.#verdicts].flatMap(([name, found]) => found === verdict ? [name] : []);
  }
};

// src/eval/score.ts
var EXIT_NOT_FOUND = 127;
async function scoreCommit(repository, scoring) {
  const { project, environments } = scoring;
  const folder = makeTemporaryFolder();
  try {
    const root = join3(folder, "clone");
    await new Git(folder, environments.project).text(["clone", "--quiet", repository, root]);
    const ownTests = await countOwnTests(new Git(root, environments.project), project);
    const names = project.settings["hidden-tests"];
    const tap = new TapReader(names);
    const { executor, close } = await openExecutor(root, folder, scoring);
    const { output, fault } = await runHiddenTests(root, executor, tap, scoring).finally(close);
    const { failed, notRun } = tap;
    const passed = names.length - failed.length - notRun.length;
    return { hidden: { passed, total: names.length, failed, notRun, output }, ownTests, fault };
  } finally {
    remove(folder);
  }
}
function openExecutor(root, folder, { project, environments, config }) {
  const { setup: setup2, score } = project.settings;
  return new Executors({
    root,
    checkout: [],
    environments,
    config,
    onRunner: false,
    agents: agentHomes(environments.agent),
    folder: { path: folder, trees: root },
    marker: markerVariable(),
    gitSettings: void 0,
    findRegistries: () => findRegistries({ paths: [], read: async () => "" }, `${setup2}
${score}`, environments.project),
    notice() {
    }
  }).open(1, new Transcript(folder));
}
async function runHiddenTests(root, executor, tap, { project, config, signal }) {
  const { setup: setup2, score, "score-timeout": timeout } = project.settings;
  if (setup2) {
    const { code: code2, endedBy: endedBy2, output: output2 } = await executor.run({
      role: "setup",
      command: { script: setup2 },
      timeout: config["gate-timeout"],
      signal
    });
    if (code2 !== 0 || endedBy2) return { output: output2, fault: `Setup (${setup2}) failed.` };
  }
  remove(join3(root, "hidden"));
  cpSync2(realpathSync2(project.hidden), join3(root, "hidden"), { recursive: true, dereference: true });
  const { code, endedBy, output } = await executor.run({
    role: "gate",
    // Without `-e`, so that every test file runs.
    command: { script: `set +e; ${score}` },
    timeout,
    signal,
    onLines: (lines, stream) => stream === "stdout" && tap.read(lines)
  });
  if (endedBy) return { output, fault: "The hidden tests did not end within score-timeout." };
  return { output, fault: code === EXIT_NOT_FOUND ? `A command in "${score}" was not found.` : void 0 };
}
async function countOwnTests(git, { settings }) {
  const isTest = matcher(settings.tests);
  return (await git.list(["ls-files", "-z"])).filter((path) => isTest(path) && !path.startsWith(`${STATE_ROOT}/`)).reduce((sum, path) => sum + countTests(String(readStored(join3(git.cwd, path))?.content ?? "")).tests, 0);
}

// src/eval/trial.ts
import { join as join4 } from "node:path";

// src/eval/recorder.ts
var LONGEST_LOG = 2e5;
var Recorder = class {
  #snapshot = { tasks: [], journal: [] };
  #started = 0;
  #log = "";
  take(event) {
    if (event.type === "snapshot") this.#snapshot = event.snapshot;
    if (event.type === "iteration") this.#started += 1;
    const lines = logLines(event);
    if (lines) this.#log += `${lines}
`;
    if (this.#log.length > 2 * LONGEST_LOG) this.#log = tail(this.#log, LONGEST_LOG);
  }
  get hasAgentStarted() {
    return this.#started > 0;
  }
  get records() {
    return recordsOf(this.#snapshot.journal, "iteration");
  }
  get facts() {
    const { records } = this;
    const { cost, estimated, tokens } = totalsOf(records);
    const isWhole = records.length >= this.#started;
    return {
      iterations: Math.max(this.#started, records.length),
      tasks: overviewOf(this.#snapshot.tasks, this.#snapshot.journal).tasks.map(({ task, totals }) => ({
        title: task.title,
        state: task.state,
        iterations: totals.iterations,
        seconds: totals.seconds
      })),
      tokens: isWhole && records.some((record) => record.tokens) ? tokens : null,
      cost: isWhole ? cost ?? null : null,
      costEstimated: estimated,
      log: tail(this.#log, LONGEST_LOG).trim()
    };
  }
};

// src/eval/trial.ts
var UNSCORED = { hidden: null, testsWritten: null };
var INTERRUPTED = { ...UNSCORED, status: "unscored", outcome: "stopped", reason: "It was interrupted." };
async function runTrial(options) {
  const { scoring, variant, number, keep } = options;
  const folder = makeTemporaryFolder();
  const recorder = new Recorder();
  const failure = (error) => ({
    outcome: "error",
    reason: scoring.environments.secrets.redact(messageOf(error))
  });
  const startedAt = performance.now();
  const stop = await planAndBuild(folder, recorder, options).catch(failure);
  const seconds = Math.round(performance.now() - startedAt) / 1e3;
  const verdict = await judge(stop, folder, recorder, options).catch(
    (error) => ({ ...UNSCORED, ...failure(error), status: "crashed" })
  );
  const isRemoved = !keep && tryToRemove(folder);
  const { hidden, outcome } = verdict;
  return {
    variant: variant.label,
    number,
    ...verdict,
    falseDone: outcome === "done" && hidden !== null && hidden.passed < hidden.total,
    seconds,
    keptIn: isRemoved ? void 0 : folder,
    ...recorder.facts
  };
}
async function planAndBuild(folder, recorder, options) {
  const { project, environments, signal } = options.scoring;
  const stop = await runLocally({
    repository: await seedRepository(project, folder, environments.project),
    environments,
    config: options.variant.config,
    templates: options.templates,
    // Not the project's name: nothing tells the agent where to look for the hidden tests.
    paths: statePaths("work"),
    request: { kind: "replan" },
    goal: project.goal,
    logFolder: join4(folder, "logs"),
    signal,
    emit(event) {
      recorder.take(event);
      options.emit(event);
    }
  });
  return stop.cause === "no-gate" ? { outcome: "done", reason: "The tasks are done, with no gate." } : stop;
}
async function judge(stop, folder, recorder, options) {
  const { outcome, reason } = stop;
  const status = statusOf(stop, recorder);
  if (status !== "scored") return { ...UNSCORED, status, outcome, reason };
  const { hidden, ownTests, fault } = await scoreCommit(join4(folder, "repository"), options.scoring);
  if (options.scoring.signal.aborted && fault) return INTERRUPTED;
  const testsWritten = Math.max(0, ownTests - options.startingTests);
  return { status, outcome, reason: fault ? `${reason} ${fault}` : reason, hidden, testsWritten };
}
function statusOf({ outcome, cause }, { records, hasAgentStarted }) {
  if (outcome === "stopped" || outcome === "paused") return "unscored";
  if (outcome === "error") {
    return cause === "agent-error" || !hasAgentStarted ? "unscored" : "crashed";
  }
  return records.length > 0 && records.every(({ result }) => result === "failed") ? "crashed" : "scored";
}
function tryToRemove(folder) {
  try {
    remove(folder);
    return true;
  } catch {
    return false;
  }
}

// src/eval/run.ts
async function runEval(options) {
  const { project, variants, environments, templates, trialsEach, keep, signal } = options;
  const scoring = { project, environments, config: variants[0].config, signal };
  const start = await scoreStart(scoring);
  if (signal.aborted) return void 0;
  checkStart(start, project);
  const results = {
    v: 1,
    project: project.name,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    trialsEach,
    start: { passed: start.hidden.passed, total: start.hidden.total },
    variants: variants.map(({ label, config: { agent, model, effort, mode } }) => ({
      label,
      agent,
      model,
      effort,
      mode
    })),
    trials: []
  };
  options.onResults(results);
  const queue = Array.from(
    { length: trialsEach },
    (_, round) => variants.map((variant) => ({ variant, number: round + 1 }))
  ).flat();
  const work = async () => {
    for (let next = queue.shift(); next && !signal.aborted; next = queue.shift()) {
      const name = { variant: next.variant.label, number: next.number };
      const emit = (event) => options.onEvent(name, event);
      const trial = await runTrial({ ...next, scoring, templates, startingTests: start.ownTests, keep, emit });
      if (trial.status === "unscored") queue.length = 0;
      results.trials.push(trial);
      options.onResults(results, trial);
    }
  };
  await Promise.all(Array.from({ length: Math.min(options.jobs, queue.length) }, work));
  return results;
}
async function scoreStart(scoring) {
  const folder = makeTemporaryFolder();
  try {
    const { root } = await seedRepository(scoring.project, folder, scoring.environments.project);
    return await scoreCommit(root, scoring);
  } finally {
    remove(folder);
  }
}
function checkStart({ hidden, fault }, { name }) {
  if (fault) throw new InputError(`${name} cannot be scored. ${fault} Fix its eval.yml.
${hidden.output}`.trim());
  if (hidden.passed === hidden.total)
    throw new InputError(`Every hidden test of ${name} passes before any work is done. Add one that needs the work.`);
}

// src/eval/save.ts
var import_write_file_atomic = __toESM(require_lib(), 1);
import { statSync } from "node:fs";
import { dirname } from "node:path";

// src/eval/chart.ts
var WIDTH = 480;
var MARGIN = 5;
var ROW = 42;
var LONGEST_LABEL = 46;
function barChart({ title, format, most }, bars) {
  const end = most ?? Math.max(...bars.flatMap(({ value = 0, dots = [] }) => [value, ...dots]));
  const length = (value) => Math.round(value / (end || 1) * (WIDTH - 2 * MARGIN));
  const rows = bars.map(
    ({ label, value, dots = [] }, index) => html`<g transform="translate(${MARGIN} ${index * ROW})">
<text y="14"><title>${label}</title>${head(label, LONGEST_LABEL)}</text>
<text y="14" x="${WIDTH - 2 * MARGIN}" class="value">${value === void 0 ? "unknown" : format(value)}</text>
<rect y="20" height="14" width="${WIDTH - 2 * MARGIN}" class="track"/>
${value === void 0 ? "" : html`<rect y="20" height="14" width="${length(value)}" class="bar"/>`}
${dots.map((dot) => html`<circle cy="27" r="4" cx="${length(dot)}"><title>${format(dot)}</title></circle>`)}
</g>`
  );
  return html`<svg viewBox="0 0 ${WIDTH} ${bars.length * ROW}" role="img" aria-label="${title}">${rows}</svg>`;
}

// src/eval/report.ts
var STYLE = html`<style>
:root { color-scheme: light dark; --line: #8884; --faint: #8882 }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h3 { margin: 1rem 0 .5rem }
table { border-collapse: collapse; width: 100%; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .4rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap }
tr > :first-child { text-align: left; white-space: normal }
.wide { overflow-x: auto }
.wide tr > :first-child { min-width: 7rem }
.measures { display: grid; gap: 1rem 3rem; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)) }
svg { display: block; width: 100%; max-width: 36rem; font-size: 13px; fill: currentColor }
@media (max-width: 30rem) { svg { font-size: 16px } }
.value { text-anchor: end; font-weight: 600 }
.track { fill: var(--faint) }
.bar { fill: #5b9bd5 }
circle { opacity: .65 }
details { border-top: 1px solid var(--line); padding: .5rem 0 }
summary { cursor: pointer }
pre { background: var(--faint); padding: .75rem; max-height: 24rem; overflow: auto; white-space: pre-wrap; font-size: 12px }
</style>`;
function htmlReport(results) {
  const summaries = summarise(results);
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Ralph eval: ${results.project}</title>
${STYLE}
<h1>Ralph eval: ${results.project}</h1>
<p>Started ${formatTime(results.startedAt)}.</p>
${table(outcomeTable(summaries))}
<ul>${notesOn(results).map((note) => html`<li>${note}</li>`)}</ul>
<h2>Comparison</h2>
<p>A bar is the mean. A dot is one trial, or one task.</p>
<div class="measures">${MEASURE_NAMES.map((name) => measureSection(name, summaries))}</div>
<h2>Trials</h2>
${results.trials.map(trialSection)}
</html>
`.source;
}
function measureSection(name, summaries) {
  if (summaries.every(({ measures }) => !measures[name]))
    return html`<section><h3>${MEASURES[name].title}</h3><p>It is unknown for every variant.</p></section>`;
  const bars = summaries.map(({ variant, measures }) => ({
    label: variant,
    value: measures[name]?.mean,
    dots: measures[name]?.values
  }));
  const [[title = "", ...columns] = [], ...rows] = measureTable(name, summaries);
  return html`<section><h3>${title}</h3>${barChart(MEASURES[name], bars)}${table([["Variant", ...columns], ...rows])}</section>`;
}
function trialSection(trial) {
  const tasks = trial.tasks.map(({ title, state, seconds }) => ({
    label: state === "done" ? title : `(${state}) ${title}`,
    value: seconds
  }));
  return html`<details>
<summary><b>${trialName(trial)}</b>: ${describeTrial(trial)}</summary>
<p>${trial.reason}</p>
${trial.tokens ? html`<p>Tokens: ${formatTokens(trial.tokens)}.</p>` : ""}
${tasks.length > 0 ? html`<h3>${MEASURES.taskSeconds.title}</h3>${barChart(MEASURES.taskSeconds, tasks)}` : ""}
${trial.hidden ? missesSection(trial.hidden) : ""}
<h3>Log</h3><pre>${trial.log}</pre>
</details>`;
}
function missesSection({ failed, notRun, output }) {
  const misses = [...failed, ...notRun.map((name) => `${name} (did not run)`)];
  if (misses.length === 0) return html``;
  return html`<h3>Hidden tests not passed</h3><ul>${misses.map((miss) => html`<li>${miss}</li>`)}</ul><pre>${output}</pre>`;
}
function table([heading = [], ...rows]) {
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return html`<div class="wide"><table><tr>${heading.map((cell) => html`<th>${cell}</th>`)}</tr>${body}</table></div>`;
}

// src/eval/save.ts
function resultFiles(path) {
  const stem = path.replace(/\.(json|html)$/i, "");
  const files = /\.html$/i.test(path) ? { json: `${stem}.json`, html: path } : { json: path, html: `${stem}.html` };
  for (const file of Object.values(files)) {
    const old = `${readIfFile(file) ?? ""}`.trim();
    if (old && !/"trialsEach":|<title>Ralph eval:/.test(old))
      throw new InputError(`${file} exists, and is not from an eval. Name another file with --out.`);
  }
  return files;
}
function saveResults(results, files) {
  const { trials, ...rest } = results;
  replace(files.json, `${JSON.stringify({ ...rest, summary: summarise(results), trials }, void 0, 2)}
`);
  replace(files.html, htmlReport(results));
}
function replace(path, content) {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error(`${path} is not a plain file`);
  makeFolder(dirname(path));
  import_write_file_atomic.default.sync(path, content);
}

// src/eval/variants.ts
var AXES = ["agent", "model", "effort", "mode"];
var PROJECT_KEYS = ["gates", "setup", "tests", "protect", "notify", "approve-plan", "cleanup"];
function variantsOf(user, typed, axes, project) {
  const { gates: gates2, setup: setup2, tests: tests2, protect: protect2 } = project.settings;
  const base = { ...user, gates: gates2, setup: setup2, tests: tests2, protect: protect2, notify: void 0, "approve-plan": false, cleanup: false };
  const foreign = Object.fromEntries(AGENT_KEYS.filter((key) => !typed.includes(key)).map((key) => [key, void 0]));
  const flagOf = (key) => `The flag --${key}s`;
  return combinations(axes).map((choice) => {
    const values = { agent: user.agent, ...choice };
    const checked = resolveConfig([{ values, source: flagOf, place: ([key]) => flagOf(String(key)) }]);
    const chosen = Object.fromEntries(AXES.filter((axis) => axis in choice).map((axis) => [axis, checked[axis]]));
    const config = { ...base, ...checked.agent === user.agent ? {} : foreign, ...chosen };
    return { label: AXES.flatMap((axis) => [config[axis] ?? []].flat().join("\u2192") || []).join(" "), config };
  });
}
function combinations(axes) {
  return AXES.reduce(
    (choices, axis) => {
      const given = axes[axis];
      if (given === void 0) return choices;
      const values = [...new Set(given.split(",").map((value) => value.trim()))].filter(Boolean);
      if (values.length === 0) throw new InputError(`--${axis}s is empty. Name one or more, with commas between.`);
      return choices.flatMap((choice) => values.map((value) => ({ ...choice, [axis]: value })));
    },
    [{}]
  );
}

// src/cli/commands/eval.ts
async function evaluate(given, flags, context) {
  const { cwd, environments, terminal } = context;
  const builtIns = join5(context.packageRoot, "evals");
  if (flags.list) {
    for (const { name, settings } of builtInProjects(builtIns))
      terminal.say(
        `${name.padEnd(12)}${settings.description} ${plural(settings["hidden-tests"].length, "hidden test")}.`
      );
    return 0;
  }
  const project = findProject(given, builtIns, cwd);
  const [trialsEach, jobs] = [countOf(flags, "trials", 1e3), countOf(flags, "jobs", 64)];
  const root = (await findRepository(cwd, environments.project).catch(() => void 0))?.root ?? cwd;
  const { variants, templates } = await loadVariants(root, project, flags, context);
  const files = resultFiles(flags.out ? resolve2(cwd, flags.out) : defaultPath(root, project, context));
  const planned = variants.length * trialsEach;
  terminal.say(`${project.name}: ${plural(trialsEach, "trial")} of each of ${plural(variants.length, "variant")}.`);
  terminal.say(describeCeiling(variants, trialsEach));
  const { signal } = context.catchSignals();
  const results = await runEval({
    ...{ project, variants, templates, environments, trialsEach, jobs, signal },
    keep: Boolean(flags.keep),
    onEvent: (trial, event) => showProgress(trialName(trial), event, terminal),
    onResults(current, ended) {
      const fault = trySaving(current, files);
      if (fault && !ended) throw new InputError(`${fault} Name another file with --out.`);
      if (fault) terminal.complain(fault);
      terminal.say(ended ? `[${current.trials.length}/${planned}] ${endOf(ended)}` : `Saving to ${files.json}
`);
    }
  });
  if (!results) return EXIT_CODES.stopped;
  if (results.trials.some(({ status }) => status !== "unscored")) terminal.say(`
${comparisonText(results)}`);
  terminal.say(`
Results: ${files.json}
Report:  ${files.html}`);
  const unscored = results.trials.find(({ status }) => status === "unscored");
  const notStarted = `${plural(planned - results.trials.length, "trial")} did not start.`;
  if (signal.aborted || unscored)
    terminal.complain(`The eval ended early. ${unscored?.reason ?? "It was interrupted."} ${notStarted}`);
  return EXIT_CODES[signal.aborted ? "stopped" : unscored?.outcome ?? "done"];
}
async function loadVariants(root, project, flags, context) {
  const { values } = flagLayer(flags);
  const unused = PROJECT_KEYS.find((key) => key in values);
  if (unused)
    throw new InputError(`--${unused} does not apply to an eval, whose project has its own eval.yml. Leave it out.`);
  const { templates, ...settings } = await loadSettings(root, flags, context);
  const config = await forThisMachine(settings, root, context);
  const path = config["agent-path"];
  const user = { ...config, "agent-path": path?.includes("/") ? resolve2(root, path) : path };
  const axes = { agent: flags.agents, model: flags.models, effort: flags.efforts, mode: flags.modes };
  const typed = FLAT_KEYS.filter((key) => key in values);
  const variants = variantsOf(user, typed, axes, project);
  for (const variant of variants) chooseAgent(variant.config, context.environments.agent, root);
  return { variants, templates };
}
function countOf(flags, name, most) {
  const { data, error } = whole(1, most).safeParse(Number(flags[name]));
  if (error) throw new InputError(`--${name} ${error.issues[0]?.message}`);
  return data;
}
function defaultPath(root, { name }, { env }) {
  const time = (/* @__PURE__ */ new Date()).toISOString().slice(0, 19).replaceAll(":", "");
  return join5(logFolderOf(root, "eval", env), `${slug(name)}-${time}-${process.pid}.json`);
}
function trySaving(results, files) {
  try {
    saveResults(results, files);
    return void 0;
  } catch (error) {
    return `The results cannot be saved: ${messageOf(error)}.`;
  }
}
function showProgress(name, event, terminal) {
  if (event.type !== "iteration") return;
  const attempt = event.attempt > 1 ? ` (attempt ${event.attempt})` : "";
  terminal.say(`  ${name}, iteration ${event.iteration}: ${oneLine(event.task, 80)}${attempt}`);
}
function endOf(trial) {
  const notRun = (trial.hidden?.notRun ?? []).map((name) => `"${name}"`);
  const notes = [
    trial.outcome !== "done" && oneLine(trial.reason, 400),
    notRun.length > 0 && `Never reported: ${formatList(notRun, 3)}. The code did not load, or eval.yml has a name or "score" wrong.`,
    trial.keptIn && `Kept in ${trial.keptIn}`
  ];
  return [`${trialName(trial)}: ${describeTrial(trial)}`, ...notes.filter(Boolean)].join("\n  ");
}
export {
  evaluate
};
/*! Bundled license information:

imurmurhash/imurmurhash.js:
  (**
   * @preserve
   * JS Implementation of incremental MurmurHash3 (r150) (as of May 10, 2013)
   *
   * @author <a href="mailto:jensyt@gmail.com">Jens Taylor</a>
   * @see http://github.com/homebrewing/brauhaus-diff
   * @author <a href="mailto:gary.court@gmail.com">Gary Court</a>
   * @see http://github.com/garycourt/murmurhash-js
   * @author <a href="mailto:aappleby@gmail.com">Austin Appleby</a>
   * @see http://sites.google.com/site/murmurhash/
   *)
*/
