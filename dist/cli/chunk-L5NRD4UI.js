import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  GitGuard,
  RAW_DIFF,
  Trees,
  authorOf,
  clearDebris,
  commitsSince,
  everydaySettings,
  ignoredPaths,
  parseRawDiff,
  pathInRepository,
  pathsOf,
  privateGit,
  privateIndexPath,
  readStatus,
  recoverLocally,
  recoverOnRunner,
  signsCommits,
  uncommittedPaths,
  unfinishedOperation,
  withSignOff
} from "./chunk-Q62FPRVF.js";
import {
  AGENT_CLIS,
  configuredGates,
  describeFailures,
  globSync,
  isRed,
  require_picomatch
} from "./chunk-X7FGMUBX.js";
import {
  exists,
  inTemporaryFolder,
  isLink,
  isSameFile,
  listFolder,
  makeFolder,
  makeWritable,
  modifiedAt,
  pathList,
  readIfFile,
  readStored,
  remove,
  settingsVariable,
  writeFile,
  writeStored
} from "./chunk-KHXPWY5H.js";
import {
  formatList,
  formatSeconds,
  plural,
  shortSha
} from "./chunk-TXGMB7CK.js";
import {
  STATE_ROOT,
  byteLines,
  decode,
  fingerprint,
  require_Pair,
  require_YAMLMap,
  require_createNode,
  require_dist,
  require_foldFlowLines,
  require_log,
  require_map,
  require_seq,
  require_string,
  require_stringifyNumber,
  require_stringifyString,
  require_toJS
} from "./chunk-YIUMGAY6.js";
import {
  blockedMessage,
  findIsolation,
  listeningPorts
} from "./chunk-ISDSXDSI.js";
import {
  KEEPER,
  capture,
  findExecutable,
  supervise
} from "./chunk-G3JBRN7D.js";
import {
  CONFIG_PATH
} from "./chunk-WENH6PSM.js";
import {
  LineBuffer,
  keepTail
} from "./chunk-T6JNISF4.js";
import {
  visible
} from "./chunk-FBRCTA4D.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import {
  entryOfUrl,
  loopbackPort
} from "./chunk-GTHDMJ6V.js";
import {
  withoutDependencies
} from "./chunk-L53VILDR.js";
import {
  RunError
} from "./chunk-EYTIUUPG.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-TB6QAKHI.js";

// node_modules/yaml/dist/util.js
var require_util = __commonJS({
  "node_modules/yaml/dist/util.js"(exports2) {
    "use strict";
    var createNode = require_createNode();
    var log = require_log();
    var Pair = require_Pair();
    var toJS = require_toJS();
    var YAMLMap = require_YAMLMap();
    var map = require_map();
    var seq = require_seq();
    var string = require_string();
    var foldFlowLines = require_foldFlowLines();
    var stringifyNumber = require_stringifyNumber();
    var stringifyString = require_stringifyString();
    exports2.createNode = createNode.createNode;
    exports2.debug = log.debug;
    exports2.warn = log.warn;
    exports2.createPair = Pair.createPair;
    exports2.toJS = toJS.toJS;
    exports2.findPair = YAMLMap.findPair;
    exports2.mapTag = map.map;
    exports2.seqTag = seq.seq;
    exports2.stringTag = string.string;
    exports2.foldFlowLines = foldFlowLines.foldFlowLines;
    exports2.stringifyNumber = stringifyNumber.stringifyNumber;
    exports2.stringifyString = stringifyString.stringifyString;
  }
});

// node_modules/yaml-types/dist/bigint.js
var require_bigint = __commonJS({
  "node_modules/yaml-types/dist/bigint.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.bigint = void 0;
    var util_1 = require_util();
    exports2.bigint = {
      identify: (value) => {
        return typeof value === "bigint" || value instanceof BigInt;
      },
      tag: "!bigint",
      resolve(str) {
        if (str.endsWith("n"))
          str = str.substring(0, str.length - 1);
        return BigInt(str);
      },
      stringify(item, ctx, onComment, onChompKeep) {
        if (!exports2.bigint.identify?.(item.value)) {
          throw new TypeError(`${item.value} is not a bigint`);
        }
        const value = item.value.toString() + "n";
        return (0, util_1.stringifyString)({ value }, ctx, onComment, onChompKeep);
      }
    };
  }
});

// node_modules/yaml-types/dist/class.js
var require_class = __commonJS({
  "node_modules/yaml-types/dist/class.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.classTag = void 0;
    var util_1 = require_util();
    var options = {
      defaultType: "BLOCK_LITERAL"
    };
    exports2.classTag = {
      identify(value) {
        const cls = value;
        try {
          return typeof value === "function" && Boolean(class extends cls {
          });
        } catch {
          return false;
        }
      },
      tag: "!class",
      resolve(str) {
        const f = class {
        };
        f.toString = () => str;
        const m = str.trim().match(/^class(?:\s+([^{ \s]*?)[{\s])/);
        Object.defineProperty(f, "name", {
          value: m?.[1],
          enumerable: false,
          configurable: true,
          writable: true
        });
        return f;
      },
      options,
      stringify(i, ctx, onComment, onChompKeep) {
        const { type: originalType, value: originalValue } = i;
        const cls = originalValue;
        const value = cls.toString();
        const type = originalType || options.defaultType;
        return (0, util_1.stringifyString)({ ...i, type, value }, ctx, onComment, onChompKeep);
      }
    };
  }
});

// node_modules/yaml-types/dist/error.js
var require_error = __commonJS({
  "node_modules/yaml-types/dist/error.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.error = void 0;
    var yaml_1 = require_dist();
    var tag = "!error";
    var customInspectSymbol = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");
    var YAMLErrorObject = class extends yaml_1.YAMLMap {
      constructor() {
        super(...arguments);
        this.tag = tag;
      }
      toJSON(_, ctx) {
        ctx = { ...ctx, mapAsMap: false };
        const { name, message, stack, ...rest } = super.toJSON(_, ctx);
        const Cls = name === "EvalError" ? EvalError : name === "RangeError" ? RangeError : name === "ReferenceError" ? ReferenceError : name === "SyntaxError" ? SyntaxError : name === "TypeError" ? TypeError : name === "URIError" ? URIError : Error;
        const er = new Cls(message);
        if (Cls.name !== name) {
          Object.defineProperty(er, "name", {
            value: name,
            enumerable: false,
            configurable: true
          });
        }
        er.stack = stack;
        return Object.assign(er, rest);
      }
      static from(schema2, value, ctx) {
        const error2 = value;
        const { name, message, stack, cause } = error2;
        const maybeCustom = error2;
        let fields = typeof maybeCustom[customInspectSymbol] === "function" && maybeCustom[customInspectSymbol]();
        fields || (fields = typeof maybeCustom.toJSON === "function" && maybeCustom.toJSON());
        fields || (fields = { ...error2 });
        const withCause = cause === void 0 ? {} : { cause };
        delete fields.domain;
        delete fields.domainEmitter;
        delete fields.domainThrew;
        return super.from(schema2, {
          name,
          message,
          stack,
          ...withCause,
          ...fields
        }, ctx);
      }
    };
    exports2.error = {
      tag,
      collection: "map",
      nodeClass: YAMLErrorObject,
      identify: (er) => er instanceof Error
    };
  }
});

// node_modules/yaml-types/dist/function.js
var require_function = __commonJS({
  "node_modules/yaml-types/dist/function.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.functionTag = void 0;
    var util_1 = require_util();
    var options = {
      defaultType: "BLOCK_LITERAL"
    };
    exports2.functionTag = {
      identify: (value) => typeof value === "function",
      tag: "!function",
      resolve(str) {
        const src = str.split("\n");
        const n = src.shift();
        const name = n ? JSON.parse(n) : void 0;
        const code = src.join("\n");
        const f = function() {
        };
        Object.defineProperty(f, "name", {
          value: name,
          enumerable: false,
          configurable: true
        });
        f.toString = () => code;
        return f;
      },
      options,
      stringify(i, ctx, onComment, onChompKeep) {
        const { type: originalType, value: originalValue } = i;
        const fn = originalValue;
        const value = JSON.stringify(fn.name) + "\n" + fn.toString();
        const type = originalType || options.defaultType;
        return (0, util_1.stringifyString)({ ...i, type, value }, ctx, onComment, onChompKeep);
      }
    };
  }
});

// node_modules/yaml-types/dist/null-object.js
var require_null_object = __commonJS({
  "node_modules/yaml-types/dist/null-object.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.nullobject = void 0;
    var yaml_1 = require_dist();
    var tag = "!nullobject";
    var YAMLNullObject = class extends yaml_1.YAMLMap {
      constructor() {
        super(...arguments);
        this.tag = tag;
      }
      toJSON(_, ctx) {
        const obj = super.toJSON(_, { ...ctx, mapAsMap: false });
        return Object.assign(/* @__PURE__ */ Object.create(null), obj);
      }
    };
    exports2.nullobject = {
      tag,
      collection: "map",
      nodeClass: YAMLNullObject,
      identify: (v) => !!(typeof v === "object" && v && !Object.getPrototypeOf(v))
    };
  }
});

// node_modules/yaml-types/dist/regexp.js
var require_regexp = __commonJS({
  "node_modules/yaml-types/dist/regexp.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.regexp = void 0;
    exports2.regexp = {
      identify: (value) => value instanceof RegExp,
      tag: "!re",
      resolve(str) {
        const match = str.match(/^\/([\s\S]+)\/([dgimsuy]*)$/);
        if (!match)
          throw new Error("Invalid RegExp value");
        return new RegExp(match[1], match[2]);
      }
    };
  }
});

// node_modules/yaml-types/dist/symbol.js
var require_symbol = __commonJS({
  "node_modules/yaml-types/dist/symbol.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.symbol = exports2.sharedSymbol = void 0;
    var util_1 = require_util();
    exports2.sharedSymbol = {
      identify: (value) => value?.constructor === Symbol && typeof Symbol.keyFor(value) === "string",
      tag: "!symbol/shared",
      resolve: (str) => Symbol.for(str),
      stringify(item, ctx, onComment, onChompKeep) {
        const key = Symbol.keyFor(item.value);
        if (key === void 0) {
          throw new TypeError("Only shared symbols are supported");
        }
        return (0, util_1.stringifyString)({ value: key }, ctx, onComment, onChompKeep);
      }
    };
    exports2.symbol = {
      identify: (value) => value?.constructor === Symbol && Symbol.keyFor(value) === void 0,
      tag: "!symbol",
      resolve: (str) => Symbol(str),
      stringify(item, ctx, onComment, onChompKeep) {
        const sym = item.value;
        if (typeof sym !== "symbol")
          throw new TypeError(`${sym} is not a symbol`);
        const value = String(sym).replace(/^Symbol\(|\)$/g, "");
        return (0, util_1.stringifyString)({ value }, ctx, onComment, onChompKeep);
      }
    };
  }
});

// node_modules/yaml-types/dist/yaml11.js
var require_yaml11 = __commonJS({
  "node_modules/yaml-types/dist/yaml11.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.timestamp = exports2.set = exports2.pairs = exports2.omap = exports2.binary = void 0;
    var yaml_1 = require_dist();
    var tags = new yaml_1.Schema({ resolveKnownTags: true }).knownTags;
    exports2.binary = tags["tag:yaml.org,2002:binary"], exports2.omap = tags["tag:yaml.org,2002:omap"], exports2.pairs = tags["tag:yaml.org,2002:pairs"], exports2.set = tags["tag:yaml.org,2002:set"];
    exports2.timestamp = {
      ...tags["tag:yaml.org,2002:timestamp"],
      default: false
    };
  }
});

// node_modules/yaml-types/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/yaml-types/dist/index.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.timestamp = exports2.set = exports2.pairs = exports2.omap = exports2.binary = exports2.symbol = exports2.sharedSymbol = exports2.regexp = exports2.nullobject = exports2.functionTag = exports2.error = exports2.classTag = exports2.bigint = void 0;
    var bigint_js_1 = require_bigint();
    Object.defineProperty(exports2, "bigint", { enumerable: true, get: function() {
      return bigint_js_1.bigint;
    } });
    var class_js_1 = require_class();
    Object.defineProperty(exports2, "classTag", { enumerable: true, get: function() {
      return class_js_1.classTag;
    } });
    var error_js_1 = require_error();
    Object.defineProperty(exports2, "error", { enumerable: true, get: function() {
      return error_js_1.error;
    } });
    var function_js_1 = require_function();
    Object.defineProperty(exports2, "functionTag", { enumerable: true, get: function() {
      return function_js_1.functionTag;
    } });
    var null_object_js_1 = require_null_object();
    Object.defineProperty(exports2, "nullobject", { enumerable: true, get: function() {
      return null_object_js_1.nullobject;
    } });
    var regexp_js_1 = require_regexp();
    Object.defineProperty(exports2, "regexp", { enumerable: true, get: function() {
      return regexp_js_1.regexp;
    } });
    var symbol_js_1 = require_symbol();
    Object.defineProperty(exports2, "sharedSymbol", { enumerable: true, get: function() {
      return symbol_js_1.sharedSymbol;
    } });
    Object.defineProperty(exports2, "symbol", { enumerable: true, get: function() {
      return symbol_js_1.symbol;
    } });
    var yaml11_js_1 = require_yaml11();
    Object.defineProperty(exports2, "binary", { enumerable: true, get: function() {
      return yaml11_js_1.binary;
    } });
    Object.defineProperty(exports2, "omap", { enumerable: true, get: function() {
      return yaml11_js_1.omap;
    } });
    Object.defineProperty(exports2, "pairs", { enumerable: true, get: function() {
      return yaml11_js_1.pairs;
    } });
    Object.defineProperty(exports2, "set", { enumerable: true, get: function() {
      return yaml11_js_1.set;
    } });
    Object.defineProperty(exports2, "timestamp", { enumerable: true, get: function() {
      return yaml11_js_1.timestamp;
    } });
  }
});

// node_modules/events-to-array/index.js
var require_events_to_array = __commonJS({
  "node_modules/events-to-array/index.js"(exports2, module) {
    "use strict";
    var { EventEmitter: EventEmitter2 } = __require("events");
    module.exports = eventsToArray;
    function eventsToArray(ee, ignore = [], map = (x) => x) {
      const array = [];
      const orig = ee.emit;
      ee.emit = function(...args) {
        if (!ignore.includes(args[0])) {
          args = args.map((arg, i, arr) => {
            if (arg instanceof EventEmitter2) {
              return eventsToArray(arg, ignore, map);
            }
            return map(arg, i, arr);
          });
          array.push(args);
        }
        return orig.apply(this, args);
      };
      return array;
    }
  }
});

// src/referee/results/preload.cjs
var require_preload = __commonJS({
  "src/referee/results/preload.cjs"(exports2, module) {
    module.exports = "// Every Node process of a gate loads this first. In one that turns out to be a test runner, it writes each result to a\n// file of that process's own, beside itself. It runs on the project's Node, which may be old.\nconst fs = require('node:fs');\nconst Module = require('node:module');\nconst path = require('node:path');\nconst { Readable } = require('node:stream');\n\nconst { env, argv } = process;\nlet file;\n\nfunction begin(runner, extension = 'events') {\n  file = path.join(__dirname, `${Date.now()}-${process.pid}.${extension}`);\n  if (runner) write(`${runner}\\n`);\n  // A test may start a runner of its own, and even expect it to fail.\n  env.NODE_OPTIONS = env.NODE_OPTIONS?.replace(`--require ${JSON.stringify(__filename)}`, '').trim() ?? '';\n  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;\n}\n\n// Tests may mock the file system, and a confined process may be unable to write here. That must fail none of them.\nconst { appendFileSync } = fs;\nfunction write(text) {\n  try {\n    appendFileSync(file, text);\n  } catch {}\n}\n\nconst record = (suite, name, status) => write(`${JSON.stringify({ suite: suite ?? '', name, status })}\\n`);\n\n/** Each file of `node --test` has a process to itself. A reporter would crash a script that names its own. */\nfunction watchNodeTest() {\n  const ownFile = env.NODE_TEST_CONTEXT && argv[1];\n  let [waiting, hasPlan, hasFailed] = [0, false, false];\n  const start = () => {\n    begin('node:test');\n    process.on('exit', (code) => {\n      if (ownFile && (code || process.exitCode) && !hasFailed) record(ownFile, '', 'failed');\n      if (hasPlan || waiting <= 0) write('end\\n');\n    });\n  };\n  if (ownFile) start();\n\n  let stream;\n  const follow = (type, data) => {\n    if (type === 'test:enqueue') waiting++;\n    if (type === 'test:plan' && data.nesting === 0) hasPlan = true;\n    if (type !== 'test:pass' && type !== 'test:fail') return;\n    waiting--;\n    const status = data.skip || data.todo ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed';\n    const isOnlyGroup = data.details?.type === 'suite' && (status !== 'failed' || hasFailed);\n    if (!isOnlyGroup) record(ownFile || data.file, data.name, status);\n    hasFailed ||= status === 'failed';\n  };\n  Readable.prototype.emit = function (...args) {\n    if (typeof args[0] === 'string' && args[0].startsWith('test:') && this.constructor.name === 'TestsStream') {\n      if (!file) {\n        stream = this;\n        start();\n      }\n      if (ownFile) stream ??= this;\n      if (this === stream) follow(args[0], args[1]);\n    }\n    return Object.getPrototypeOf(Readable.prototype).emit.apply(this, args);\n  };\n}\n\nfunction watchMocha(Mocha) {\n  const { run } = Mocha.prototype;\n  Mocha.prototype.run = function (...args) {\n    if (file) return run.apply(this, args);\n    begin('mocha');\n    const runner = run.apply(this, args);\n    for (const [event, status] of Object.entries({ pass: 'passed', fail: 'failed', pending: 'skipped' }))\n      runner.on(event, (test) => record(test.file, test.title, status));\n    return runner.prependOnceListener('end', () => write('end\\n'));\n  };\n  return Mocha;\n}\n\n/** Jest's own flags for this would take the place of the project's. */\nfunction watchJest(core) {\n  async function runCLI(options, ...rest) {\n    if (file || options.listTests || options.showConfig) return core.runCLI(options, ...rest);\n    begin('jest');\n    const outcome = await core.runCLI(options, ...rest);\n    for (const { testFilePath, testResults, testExecError } of outcome.results.testResults) {\n      if (testExecError) record(testFilePath, '', 'failed');\n      for (const { title, status } of testResults)\n        record(testFilePath, title, status === 'passed' || status === 'failed' ? status : 'skipped');\n    }\n    write('end\\n');\n    return outcome;\n  }\n  return { ...core, runCLI };\n}\n\nfunction watchModules() {\n  const load = Module._load;\n  const watched = new WeakSet();\n  Module._load = function (request, ...rest) {\n    const loaded = load.call(this, request, ...rest);\n    if (request === '@jest/core' && !file) return watchJest(loaded);\n    if (!/mocha(\\.c?js)?$/.test(request) || loaded?.name !== 'Mocha' || watched.has(loaded)) return loaded;\n    watched.add(loaded);\n    return watchMocha(loaded);\n  };\n}\n\nfunction addArguments(...words) {\n  argv.splice(argv.includes('--') ? argv.indexOf('--') : argv.length, 0, ...words);\n}\n\nfunction watchVitest() {\n  if (['list', 'bench', 'init', '--version', '--help'].includes(argv[2])) return;\n  begin();\n  globalThis.ralphResults = { begin: () => write('vitest\\n'), record, end: () => write('end\\n') };\n  // A reporter among the arguments replaces those of the configuration, so any that writes a file is named again.\n  const configs = fs.readdirSync('.').filter((name) => /^vite(st)?\\.config\\./.test(name));\n  const listed = configs.map((name) => /\\breporters\\b.{0,300}/s.exec(fs.readFileSync(name, 'utf8'))?.[0]).join();\n  const own = ['junit', 'json', 'html'].filter((name) =>\n    new RegExp(`['\"]${name}['\"]`).test(listed.split('coverage:')[0]),\n  );\n  const usual = argv.some((word) => word.startsWith('--reporter')) ? [] : ['default', ...own];\n  addArguments(...[...usual, path.join(__dirname, 'vitest-reporter.mjs')].map((name) => `--reporter=${name}`));\n}\n\nfunction watchAva() {\n  if (argv.some((word) => /^(debug|reset-cache|--version|--help)$/.test(word))) return;\n  begin(undefined, 'tap');\n  if (!argv.includes('--tap') && !argv.includes('-t')) addArguments('--tap');\n  const { write: print } = process.stdout;\n  process.stdout.write = (chunk, ...rest) => {\n    write(chunk);\n    return print.call(process.stdout, chunk, ...rest);\n  };\n}\n\nconst program = argv[1] && fs.existsSync(argv[1]) ? fs.realpathSync(argv[1]) : '';\nconst startsFiles = process.execArgv.includes('--test') && !/isolation[=,]none/.test(process.execArgv.join());\nconst isInsideTest = env.PYTEST_CURRENT_TEST || !require('node:worker_threads').isMainThread;\n\nif (!isInsideTest && !startsFiles) {\n  if (/\\/vitest\\/(vitest\\.mjs|dist\\/cli\\.m?js)$/.test(program)) watchVitest();\n  else if (/\\/ava\\/(entrypoints\\/)?cli\\.m?js$/.test(program)) watchAva();\n  else {\n    watchNodeTest();\n    if (!file) watchModules();\n  }\n}\n";
  }
});

// src/referee/paths.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix } from "node:path";

// src/referee/code/tokens.ts
var LANGUAGES = {
  js: /\.([cm]?[jt]sx?|vue|svelte)$/,
  python: /\.py$/,
  go: /\.go$/,
  rust: /\.rs$/,
  jvm: /\.(java|kt|scala|groovy)$/,
  script: /\.(rb|sh|bash|bats|pl|exs?)$/,
  other: /\.(c|cc|cpp|h|hpp|cs|php|swift|dart)$/
};
var SLASH_COMMENT = String.raw`\/\/.*|\/\*[\s\S]*?\*\/`;
var DOUBLE = String.raw`"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"`;
var QUOTED = String.raw`${DOUBLE}|'''[\s\S]*?'''|'(?:\\.|[^'\\\n])*'`;
var BACKTICK = "`(?:\\\\[\\s\\S]|[^`\\\\])*`";
var REGEX = String.raw`(?=\/)(?<=(?:[(,=:[!&|?;]|return) ?)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\/[a-z]*`;
var scanner = (comment, string) => new RegExp(
  String.raw`(${comment})|(${string})|(\d[\w.]*(?<!\.))|([\p{L}_$][\p{L}\d_$]*)|[=!]==?|[<>:+*-]=|&&|\|\||=>|->|\S`,
  "gu"
);
var SCANNERS = {
  js: scanner(SLASH_COMMENT, `${QUOTED}|${BACKTICK}|${REGEX}`),
  python: scanner("#.*", `[rbfu]{0,2}(?:${QUOTED})`),
  go: scanner(SLASH_COMMENT, `${QUOTED}|\`[^\`]*\``),
  // A lone quote begins a lifetime.
  rust: scanner(SLASH_COMMENT, String.raw`r#"[\s\S]*?"#|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'`),
  jvm: scanner(SLASH_COMMENT, QUOTED),
  script: scanner(String.raw`(?<![^\s])#.*`, QUOTED),
  other: scanner(SLASH_COMMENT, QUOTED)
};
var KINDS = ["comment", "string", "number", "word"];
function languageOf(path) {
  return Object.keys(LANGUAGES).find((language) => LANGUAGES[language].test(path));
}
function tokensOf(text, path) {
  let [line, counted] = [1, 0];
  return Array.from(text.matchAll(SCANNERS[languageOf(path) ?? "other"]), (match) => {
    for (; counted < match.index; counted++) if (text[counted] === "\n") line++;
    const kind = KINDS.find((_, index) => match[index + 1] !== void 0) ?? "symbol";
    const value = kind === "string" ? /^r#"([\s\S]*)"#$/.exec(match[0])?.[1] ?? unquoted(match[0]) : match[0];
    return { kind, text: match[0], value, offset: match.index, line };
  });
}
function codeOf(text, path) {
  return tokensOf(text, path).filter(({ kind }) => kind !== "comment");
}
function isLiteral({ kind }) {
  return kind === "string" || kind === "number";
}
function blanked(text, path, kinds = ["comment"]) {
  let [result, end] = ["", 0];
  for (const token of tokensOf(text, path).filter(({ kind }) => kinds.includes(kind))) {
    result += text.slice(end, token.offset) + token.text.replace(/[^\n]/g, " ");
    end = token.offset + token.text.length;
  }
  return result + text.slice(end);
}
function closing(tokens, index) {
  for (let [at, depth] = [index, 0]; at < tokens.length; at++) {
    const { kind, text } = tokens[at];
    if (kind === "symbol") depth += "([{".includes(text) ? 1 : ")]}".includes(text) ? -1 : 0;
    if (depth <= 0) return at;
  }
  return tokens.length;
}
function unquoted(text) {
  const [, , inner = text] = /^[a-z]*("""|'''|["'`])([\s\S]*)\1$/.exec(text) ?? [];
  return inner.replace(/\\(["'])/g, "$1");
}

// src/referee/paths.ts
var ALWAYS_PROTECTED = [
  ...[".github/workflows", ".github/actions", CONFIG_PATH],
  ...[".claude", ".mcp.json", ".codex", ".gemini", ".opencode", "opencode.json", "opencode.jsonc"]
];
var NOT_WRITTEN = /(^|\/)(vendor|third_party|node_modules|dist|\.ralph|\.github\/actions\/ralph)\/|\.(min|pb|gen|generated)\.\w+$/;
var TOOLING = /\.(config|conf|setup)\.\w+$|(^|\/)(conftest|setup|noxfile)\.py$|(^|\/)\.\w+rc\.\w+$/;
function matcher(globs) {
  const patterns = globs.map((glob) => posix.normalize(glob).replace(/^\/|\/$/g, "")).filter(Boolean);
  const matches = (0, import_picomatch.default)(
    patterns.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, flags: "s" }
  );
  return (path) => patterns.includes(path) || matches(path);
}
var matchers = /* @__PURE__ */ new WeakMap();
function pathKinds(config) {
  const kinds = matchers.get(config) ?? {
    isTest: matcher(config.tests),
    isProtected: matcher([...ALWAYS_PROTECTED, ...Object.values(config.prompts ?? {}), ...config.protect ?? []])
  };
  matchers.set(config, kinds);
  return kinds;
}
function isSource(config, path) {
  return languageOf(path) !== void 0 && !pathKinds(config).isTest(path) && !NOT_WRITTEN.test(path) && !TOOLING.test(path);
}
function isGenerated(path) {
  return NOT_WRITTEN.test(path);
}
function isDocumentation(path) {
  const isProse = /\.(md|mdx|markdown|rst|adoc|asciidoc)$/i.test(path);
  const isNotice = /(^|\/)(README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|NOTICE|AUTHORS|NOTES)(\.txt)?$/i.test(path);
  return isProse || isNotice || /(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|dot)$/is.test(path);
}

// src/referee/gates/due.ts
function dueGates(gates, { changes }, terms) {
  return gates.filter((gate) => {
    if (terms.scope === "clean" || wasRed(gate, terms)) return true;
    if (gate.at && terms.scope === "task") return false;
    const isInPaths = gate.paths ? matcher(gate.paths) : void 0;
    return !isInPaths || terms.merge !== void 0 || changes.some(({ path }) => isInPaths(path));
  });
}
async function unmatchedPaths(gates, listFiles) {
  const files = gates.some(({ paths }) => paths) ? await listFiles() : [];
  return gates.flatMap(
    ({ name, paths = [] }) => paths.filter((glob) => !glob.startsWith("!") && !files.some(matcher([glob]))).map(
      (glob) => `In the gate "${name}", "${glob}" matches no file. Write "paths" from the repository's root, like api/**.`
    )
  );
}
function wasRed({ name }, { baseline }) {
  return baseline.some((gate) => gate.name === name && isRed(gate));
}
function checkGates({ project, verify }, terms, hasChange) {
  const mayBeRed = (run) => hasChange && (terms.mayLeaveRed || !terms.isFinished && wasRed(run, terms));
  const failed = [...project.filter((run) => !mayBeRed(run)), ...verify].filter(isRed);
  if (failed.length === 0) return { flags: gateFlags([...project, ...verify], terms) };
  const { reason, output } = describeFailures(failed);
  const until = terms.scope === "branch" ? "" : ", and no task is ticked until it is fixed";
  const history = failed.some((run) => wasRed(run, terms)) ? ` It was red before too${until}.` : "";
  return { refusal: { reason: reason + history, output } };
}
function gateFlags(runs, { isFinished }) {
  const named = (status) => runs.filter((run) => run.status === status).map(({ name }) => `"${name}"`);
  const flags = named("flaky").map(
    (name) => ({ kind: "flaky", text: `The gate ${name} failed, and passed when tried again.` })
  );
  if (!isFinished) return flags;
  if (runs.length === 0)
    flags.push({ kind: "unverified", text: "There is no gate for this work, so nothing checked it." });
  if (named("failed").length > 0)
    flags.push({ kind: "unverified", text: `The plan lets this task leave ${formatList(named("failed"))} red.` });
  return flags;
}

// src/cli/logs.ts
import { mkdirSync, mkdtempSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, isAbsolute, join } from "node:path";
function logFolderOf(root, name, { XDG_STATE_HOME = "" }) {
  const state = isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), ".local/state");
  const folder = join(state, "ralph", `${basename(root)}-${fingerprint(root)}`, name);
  const isUsable = pathInRepository(root, folder) === void 0 && tryToMake(folder);
  return isUsable ? folder : mkdtempSync(join(tmpdir(), "ralph-logs-"));
}
function tryToMake(folder) {
  try {
    mkdirSync(folder, { recursive: true, mode: 448 });
    return true;
  } catch {
    return false;
  }
}

// src/exec/transcript.ts
import { closeSync, mkdirSync as mkdirSync2, openSync, writeSync } from "node:fs";
import { join as join2 } from "node:path";
var MOST_CHARACTERS = 256 * 1024 * 1024;
var Transcript = class {
  folder;
  #file;
  #written = 0;
  constructor(folder) {
    this.folder = folder;
    mkdirSync2(folder, { recursive: true, mode: 448 });
  }
  open(name) {
    this.close();
    this.#file = openSync(join2(this.folder, `${name}.log`), "a");
    this.#written = 0;
  }
  write(text) {
    if (this.#file === void 0 || this.#written > MOST_CHARACTERS) return;
    this.#written += text.length;
    try {
      writeSync(this.#file, this.#written > MOST_CHARACTERS ? "\n(The rest was cut: a log holds 256 MiB.)\n" : text);
    } catch {
      this.close();
    }
  }
  close() {
    if (this.#file !== void 0) closeSync(this.#file);
    this.#file = void 0;
  }
};

// src/loop/workspace/executor.ts
import { mkdtempSync as mkdtempSync2, realpathSync, statSync } from "node:fs";
import { tmpdir as tmpdir3 } from "node:os";
import { join as join3 } from "node:path";

// src/exec/executor.ts
import { tmpdir as tmpdir2 } from "node:os";
function createExecutor(options) {
  const { root, environments, confine, temp = tmpdir2(), env, transcript } = options;
  const { secrets } = environments;
  const bash = findExecutable("bash", environments.project, root);
  const shell = bash ? [bash, "--norc"] : ["/bin/sh"];
  const argvOf = ({ role, command }) => {
    if ("argv" in command) return command.argv;
    const { script, args = [] } = command;
    const flags = role !== "agent" && script.includes("\n") ? ["-e"] : [];
    return [...shell, ...flags, "-c", ...args.length > 0 ? [`${script} "$@"`, role, ...args] : [script]];
  };
  const servers = [];
  const close = async () => {
    for (const end of servers.splice(0)) await end();
  };
  return {
    temp,
    close,
    async run(job) {
      const { role, command, input, timeout, idleTimeout, signal, startsServers } = job;
      if (startsServers) await close();
      if (role !== "agent" && "script" in command) transcript.write(`
$ ${command.script}
`);
      let output = "";
      const lineBuffer = (stream) => new LineBuffer(secrets, (lines) => {
        transcript.write(lines);
        output = keepTail(output, job.hides ? lines.replace(job.hides, "") : lines);
        job.onLines?.(lines, stream);
      });
      const streams = { stdout: lineBuffer("stdout"), stderr: lineBuffer("stderr") };
      const own = role === "agent" ? environments.agent : { CI: "true", ...environments.project };
      const cwd = job.cwd ?? root;
      const { prefix = [], env: ofSandbox, takesEnvOnStdin, done, explain } = confine?.({ ...job, cwd }) ?? {};
      const variables = { ...own, ...env, ...ofSandbox, ...job.env };
      for (const [name, words] of Object.entries(job.append ?? {}))
        variables[name] = `${variables[name] ?? ""} ${words}`.trimStart();
      const startedAt = performance.now();
      const [file = "", ...args] = [...prefix, ...startsServers ? KEEPER : [], ...argvOf(job)];
      const keep = startsServers ? (end) => servers.push(end) : void 0;
      const exit = await supervise(
        { file, args, cwd, env: variables, input, takesEnvOnStdin },
        { timeout, idleTimeout, signal, keep, onOutput: (chunk, stream) => streams[stream].write(chunk) }
      ).finally(done);
      streams.stdout.end();
      streams.stderr.end();
      const shown = secrets.redact(visible(output)).trimEnd();
      const hint = exit.code === 0 ? void 0 : explain?.(shown);
      return { ...exit, output: hint ? `${shown}
${hint}` : shown, seconds: (performance.now() - startedAt) / 1e3 };
    }
  };
}

// src/loop/workspace/warnings.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
async function sandboxWarnings({ root, repository, environments, config }) {
  const filters = await repository?.git.ask([
    "config",
    "--get-regexp",
    String.raw`^filter\..*\.(clean|smudge|process)$`
  ]);
  const outside = [`notify ${config.notify ?? ""}`, ...filters?.split("\n") ?? []].flatMap((line) => {
    const [name, program = "", ...args] = line.split(/[\s"']+/);
    const files = [findExecutable(program, environments.project, root), ...args.map((word) => resolve(root, word))];
    const own = files.find((file) => file?.startsWith(`${root}/`) && existsSync(file));
    return own ? `"${name}" runs outside the sandbox, and uses ${own.slice(root.length + 1)}, which an agent can change. Move that out of the checkout.` : [];
  });
  const listening = listeningPorts();
  const silent = (config.network ?? []).filter(
    (entry) => loopbackPort(entry) && !listening.includes(Number(loopbackPort(entry)))
  );
  return [
    ...outside,
    ...silent.map(
      (entry) => `Nothing listens on ${entry}. Start that server first or, if "setup" starts it, take it out of "network".`
    )
  ];
}

// src/loop/workspace/executor.ts
var HOW = "Allow user namespaces, or sudo with no password (docs/security.md says how)";
async function openExecutor(setup) {
  const { root, environments, config, transcript, gitSettings = [] } = setup;
  const temp = realpathSync(mkdtempSync2(join3(tmpdir3(), "ralph-")));
  const { confine, sandbox, shortfall, isolation } = await confinementFor(setup, temp).catch((error2) => {
    remove(temp);
    throw error2;
  });
  const relays = gitSettings.flatMap(([key]) => entryOfUrl(/^url\.(.*)\.insteadOf$/.exec(key)?.[1] ?? "") ?? []);
  await sandbox?.network.allow([...config.network ?? [], ...relays]);
  if (sandbox) for (const message of await sandboxWarnings(setup)) setup.notice("warning", message);
  const trust = statSync(root).uid === process.getuid?.() ? [] : [["safe.directory", "*"]];
  const env = {
    RALPH_WORKER: "1",
    ...settingsVariable([...trust, ...gitSettings], environments.project),
    ...setup.env
  };
  const executor = createExecutor({ root, environments, confine, temp, env, transcript });
  const close = async () => {
    await executor.close();
    await sandbox?.close();
    remove(temp);
  };
  return { executor, sandbox, shortfall, isolation, close };
}
async function confinementFor(setup, temp) {
  const { root, environments, config, onRunner } = setup;
  if (config.isolation === "off") return {};
  const strict = config.isolation === "strict" ? await findSandbox(setup, temp) : void 0;
  if (strict?.unavailable && onRunner)
    throw new RunError(
      `"isolation: strict" cannot be had on this runner (${strict.unavailable}). ${HOW}, or set "isolation: auto".`
    );
  const sandbox = strict?.found;
  const isolation = sandbox && !config.notify ? void 0 : setup.isolation ?? await findIsolation(root, environments);
  const { found: isolate, unavailable } = isolation ?? {};
  if (sandbox)
    return { sandbox, confine: (job) => (job.role === "notify" && isolate ? isolate : sandbox.confine)(job) };
  if (strict) {
    const message = `"isolation: strict" cannot be had here (${strict.unavailable}), so the agent has its key, the network and your files. ${HOW}.`;
    return { confine: isolate, shortfall: { level: "warning", message } };
  }
  if (isolate) return { confine: isolate, isolation };
  if (config.isolation === "required")
    throw new RunError(`Isolation is not available here (${unavailable}). ${HOW}, or set "isolation: auto".`);
  return {
    isolation,
    shortfall: {
      level: "info",
      message: `Isolation is not available here (${unavailable}), so commands run without it.`
    }
  };
}
async function findSandbox(setup, temp) {
  const { root, repository, environments, config, onRunner, notice } = setup;
  const layout = {
    ...{ root, temp, allowsDocker: config["allow-docker"], hidesCredentials: !onRunner },
    git: {
      folders: repository ? [join3(root, ".git"), repository.gitDir, repository.commonDir] : [],
      common: repository?.commonDir
    },
    logins: Object.values(AGENT_CLIS).map((cli) => cli.login(environments.project).file)
  };
  const { openSandbox } = await import("./sandbox-ILIPXJU2.js");
  return openSandbox(layout, environments, (entry) => notice("warning", blockedMessage([entry])));
}

// src/loop/workspace/registries.ts
import { join as join5 } from "node:path";

// src/project/registries.ts
import { tmpdir as tmpdir4 } from "node:os";
import { join as join4, posix as posix2 } from "node:path";
var ECOSYSTEMS = {
  node: {
    marks: /^package\.json$/,
    commands: /\b(npm|npx|pnpm|yarn|bun)\b/,
    asks: [
      ["npm", "config", "list", "--long"],
      ["yarn", "config", "list"],
      ["pnpm", "config", "list"]
    ],
    ownFiles: /^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|yarn\.lock|package-lock\.json)$/,
    homeFiles: [".yarnrc.yml", ".bunfig.toml"],
    variables: /^(COREPACK|YARN|BUN)_.*REGISTRY/
  },
  python: {
    marks: /^(pyproject\.toml|setup\.py|requirements.*\.txt|Pipfile)$/,
    commands: /\b(pip[3x]?|uvx?|poetry|tox)\b/,
    asks: [["python3", "-m", "pip", "config", "list"]],
    ownFiles: /^(pyproject\.toml|uv\.toml|requirements.*\.txt|Pipfile)$/,
    homeFiles: [".config/uv/uv.toml", ".config/pip/pip.conf"],
    variables: /^(PIP|UV)_.*INDEX/,
    usual: ["pypi.org", "files.pythonhosted.org"]
  },
  go: {
    marks: /^go\.mod$/,
    commands: /\bgo (get|install|run|mod)\b/,
    asks: [["go", "env"]],
    usual: ["sum.golang.org"]
  },
  rust: {
    marks: /^Cargo\.toml$/,
    commands: /\bcargo\b/,
    ownFiles: /\.cargo\/config(\.toml)?$/,
    homeFiles: [".cargo/config.toml"],
    variables: /^CARGO_REGISTRIES_.*INDEX/,
    usual: ["index.crates.io", "static.crates.io"]
  },
  jvm: {
    marks: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
    commands: /\b(mvnw?|gradlew?)\b/,
    ownFiles: /^(pom\.xml|(gradle|maven)-wrapper\.properties|(build|settings)\.gradle(\.kts)?)$/,
    homeFiles: [".m2/settings.xml"],
    usual: ["repo.maven.apache.org", "repo1.maven.org", "plugins.gradle.org", "plugins-artifacts.gradle.org"]
  },
  ruby: {
    marks: /^Gemfile$/,
    commands: /\b(bundle|gem)\b/,
    ownFiles: /^Gemfile\.lock$/,
    variables: /^BUNDLE_MIRROR__/,
    usual: ["rubygems.org", "index.rubygems.org"]
  },
  php: { marks: /^composer\.json$/, commands: /\bcomposer\b/, usual: ["repo.packagist.org", "packagist.org"] },
  dotnet: {
    marks: /\.[cf]sproj$/,
    commands: /\bdotnet\b/,
    ownFiles: /^nuget\.config$/i,
    usual: ["api.nuget.org"]
  },
  elixir: {
    marks: /^mix\.exs$/,
    commands: /\bmix deps/,
    variables: /^HEX_MIRROR/,
    usual: ["repo.hex.pm", "builds.hex.pm"]
  },
  deno: { marks: /^deno\.jsonc?$/, commands: /\bdeno\b/, usual: ["jsr.io", "deno.land"] }
};
var NAMES_REGISTRY = [
  /^(?!\s*[;#])(?:.*(?:registry|index[-_]url|\bindex *=|GOPROXY=|distributionUrl=|\bmaven *[({])|\s*-i ).*/gim,
  /^\s*"?resolved"?:? "http.*\.tgz.*/gm,
  /^\[+(?:tool\.(?:uv\.index|poetry\.source)|index|source)\]+\n[^[]*/gm,
  /(?<=^GEM\r?\n) +remote: .*/gm,
  /<(mirror|repository|pluginRepository|packageSources)>[\s\S]*?<\/\1>/g
];
var MOST_FILES = 50;
var ASK_MS = 2e4;
async function findRegistries(files, commands, env) {
  const matching = (pattern) => files.paths.filter((path) => pattern.test(posix2.basename(path)) || pattern.test(path));
  const ecosystems = Object.keys(ECOSYSTEMS).filter(
    (name) => matching(ECOSYSTEMS[name].marks).length > 0 || ECOSYSTEMS[name].commands.test(commands)
  );
  const hosts = [];
  for (const name of ecosystems) {
    const { asks = [], ownFiles, homeFiles = [], variables, usual = [] } = ECOSYSTEMS[name];
    const own = (ownFiles ? matching(ownFiles) : []).filter(
      (path) => !/(^|\/)(fixtures?|testdata|examples?)\//.test(path)
    );
    const texts = [
      ...await Promise.all(asks.map((command) => ask(command, env))),
      ...homeFiles.map((path) => `${readIfFile(join4(`${env.HOME}`, path)) ?? ""}`),
      ...Object.entries(env).flatMap(([key, value]) => variables?.test(key) ? `registry=${value}` : [])
    ];
    for (const path of own.sort((a, b) => a.length - b.length).slice(0, MOST_FILES)) texts.push(await files.read(path));
    hosts.push(...usual, ...texts.flatMap(registriesIn));
  }
  return { hosts: [...new Set(hosts)], ecosystems };
}
function registriesIn(text) {
  const places = NAMES_REGISTRY.flatMap((pattern) => text.replaceAll("\\:", ":").match(pattern) ?? []);
  const settings = places.filter(
    (place) => !/^\s*"?(home_?page|repository|documentation|issues|source)\b"? *[=:]/i.test(place)
  );
  return [
    ...new Set(
      settings.flatMap((place) => place.match(/https?:\/\/[^\s"'<>,|)]+/g) ?? []).flatMap((url) => entryOfUrl(url) ?? [])
    )
  ];
}
async function ask([name = "", ...args], env) {
  const quiet = { ...withoutDependencies(env), COREPACK_ENABLE_NETWORK: "0" };
  const file = findExecutable(name, quiet, tmpdir4());
  return file ? inTemporaryFolder(async (cwd) => `${(await capture({ file, args, cwd, env: quiet }, ASK_MS)).stdout}`) : "";
}

// src/loop/workspace/registries.ts
async function allowRegistries({ network, env: shared }, {
  trees,
  commit,
  config,
  env,
  temp
}) {
  const files = {
    paths: commit ? await trees.paths(commit) : [],
    read: async (path) => `${await trees.read(commit, path) ?? ""}`
  };
  const commands = [config.setup, ...configuredGates(config.gates ?? {}).map(({ command }) => command)].join("\n");
  const { hosts, ecosystems } = await findRegistries(files, commands, env);
  await network.allow(hosts);
  if (ecosystems.includes("jvm")) Object.assign(shared, javaProxy(new URL(`${shared.HTTPS_PROXY}`), env, temp));
  return hosts;
}
async function allowTheSame(own, first, env, temp) {
  await own.network.follow(first.network);
  if (first.env.MAVEN_ARGS) Object.assign(own.env, javaProxy(new URL(`${own.env.HTTPS_PROXY}`), env, temp));
}
function javaProxy({ hostname, port }, env, temp) {
  const properties = ["http", "https"].map(
    (scheme) => `-D${scheme}.proxyHost=${hostname} -D${scheme}.proxyPort=${port}`
  );
  const proxy = `<proxy><host>${hostname}</host><port>${port}</port><nonProxyHosts>localhost|127.0.0.1</nonProxyHosts></proxy>`;
  const settings = join5(temp, "maven-settings.xml");
  writeFile(settings, `<settings><proxies>${proxy}</proxies></settings>
`);
  return {
    JAVA_TOOL_OPTIONS: [env.JAVA_TOOL_OPTIONS ?? [], properties].flat().join(" "),
    // From 3.9 on, Maven ignores the properties.
    MAVEN_ARGS: `${env.MAVEN_ARGS ?? ""} --global-settings ${settings}`.trim()
  };
}

// src/referee/results/report.ts
function mergeReports(reports) {
  const given = reports.filter((report) => report !== void 0);
  const later = /* @__PURE__ */ new Set();
  const parts = given.toReversed().map(({ tests: tests2 }) => {
    const kept = tests2.filter((test) => !test.name || !later.has(idOf(test)));
    for (const test of kept) later.add(idOf(test));
    return kept;
  });
  const isComplete = given.every((report) => report.isComplete);
  const tests = parts.reverse().flat();
  if (tests.length === 0 && isComplete) return void 0;
  return { runners: [...new Set(given.flatMap(({ runners }) => runners))], tests, isComplete };
}
function withStatus(report, status) {
  return report?.tests.filter((test) => test.status === status) ?? [];
}
function missingFrom(others, tests) {
  const [unmatched, spare] = cancel(tests, others, idOf);
  const [left, rest] = cancel(unmatched, spare, ({ name }) => name);
  const isCounted = ({ suite, name }) => !suite && !name;
  let [wild, named] = [rest.filter(isCounted).length, rest.filter((test) => !isCounted(test)).length];
  return left.filter((test) => isCounted(test) ? named-- <= 0 : wild-- <= 0);
}
function countsOf(report, before) {
  const count = (status) => withStatus(report, status).length;
  const added = missingFrom(before?.tests ?? [], report.tests).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped"), added };
}
function titleOf({ suite, name }) {
  return name ? `"${name}"` : suite;
}
function idOf({ suite, name }) {
  return `${suite}
${name}`;
}
function cancel(one, other, keyOf) {
  const waiting = /* @__PURE__ */ new Map();
  for (const test of other) if (!waiting.get(keyOf(test))?.push(test)) waiting.set(keyOf(test), [test]);
  const left = one.filter((test) => !waiting.get(keyOf(test))?.pop());
  return [left, [...waiting.values()].flat()];
}

// src/referee/gates/run-gate.ts
async function runGate(gate, options) {
  const { start, config, inspect, rounds = 1, expectFailure, goTests } = options;
  const { name, command, paths, at, reportFile } = gate;
  const timeout = Math.min(config["gate-timeout"], options.timeout ?? Number.POSITIVE_INFINITY);
  const retries = rounds > 1 || expectFailure ? 0 : config["gate-retries"];
  let [passes, failures, seconds] = [0, 0, 0];
  let failed;
  let report;
  while (passes < rounds && failures <= retries) {
    const finished2 = await start({ command, reportFile, goTests, timeout });
    seconds += finished2.seconds;
    report = finished2.report;
    const changed2 = await inspect?.() ?? [];
    const fault2 = describeFault(finished2, changed2, timeout) ?? describeReport(finished2, reportFile);
    if (!fault2) passes += 1;
    else failed = { fault: passes > 0 ? `${fault2} on run ${passes + 1} of ${rounds}` : fault2, finished: finished2, changed: changed2 };
    if (fault2) failures += finished2.endedBy || changed2.length > 0 ? retries + 1 : 1;
  }
  const status = passes < rounds ? "failed" : failed ? "flaky" : "passed";
  const { fault, finished, changed = [] } = failed ?? {};
  const cause = status === "failed" && finished ? causeOf(finished) : void 0;
  const output = finished?.output ?? "";
  return { name, command, paths, at, reportFile, status, seconds, fault, cause, output, changed, report };
}
function causeOf({ code, endedBy, output }) {
  if (endedBy) return "timeout";
  return code === 127 || output.includes("No module named pytest") ? "not-found" : void 0;
}
function describeFault({ code, endedBy, report }, changed, timeout) {
  if (endedBy) return `did not end within gate-timeout (${formatSeconds(timeout / 1e3)})`;
  if (code === void 0) return "was killed";
  if (code !== 0) return [`failed with exit code ${code}`, failuresIn(report)].filter(Boolean).join(", and reports ");
  if (changed.length === 0) return void 0;
  return `changed ${formatList(changed)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`;
}
function describeReport({ report }, reportFile) {
  if (!report)
    return reportFile && reportFile !== "off" ? `exited 0, but wrote no test report at ${reportFile} (a path from the repository's root)` : void 0;
  const failures = failuresIn(report);
  if (failures) return `exited 0, but reports ${failures}`;
  return report.isComplete ? void 0 : "exited 0 before its tests had all run (the test report is not complete)";
}
function failuresIn(report) {
  const failed = withStatus(report, "failed");
  const names = formatList(failed.map(titleOf).filter(Boolean));
  return failed.length > 0 ? `${plural(failed.length, "failed test")}${names && `: ${names}`}` : void 0;
}

// src/referee/results/ask.ts
import { readFileSync, realpathSync as realpathSync2 } from "node:fs";
import { join as join7 } from "node:path";

// src/referee/results/files.ts
import { join as join6, resolve as resolve2 } from "node:path";

// node_modules/fast-xml-parser/src/util.js
var nameStartChar = ":A-Za-z_\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C-\\u200D\\u2070-\\u218F\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD";
var nameChar = nameStartChar + "\\-.\\d\\u00B7\\u0300-\\u036F\\u203F-\\u2040";
var nameRegexp = "[" + nameStartChar + "][" + nameChar + "]*";
var regexName = new RegExp("^" + nameRegexp + "$");
function getAllMatches(string, regex) {
  const matches = [];
  let match = regex.exec(string);
  while (match) {
    const allmatches = [];
    allmatches.startIndex = regex.lastIndex - match[0].length;
    const len = match.length;
    for (let index = 0; index < len; index++) {
      allmatches.push(match[index]);
    }
    matches.push(allmatches);
    match = regex.exec(string);
  }
  return matches;
}
var isName = function(string) {
  const match = regexName.exec(string);
  return !(match === null || typeof match === "undefined");
};
function isExist(v) {
  return typeof v !== "undefined";
}
var DANGEROUS_PROPERTY_NAMES = [
  // '__proto__',
  // 'constructor',
  // 'prototype',
  "hasOwnProperty",
  "toString",
  "valueOf",
  "__defineGetter__",
  "__defineSetter__",
  "__lookupGetter__",
  "__lookupSetter__"
];
var criticalProperties = ["__proto__", "constructor", "prototype"];

// node_modules/fast-xml-parser/src/validator.js
var defaultOptions = {
  allowBooleanAttributes: false,
  //A tag can have attributes without any value
  unpairedTags: []
};
function validate(xmlData, options) {
  options = Object.assign({}, defaultOptions, options);
  const tags = [];
  let tagFound = false;
  let reachedRoot = false;
  if (xmlData[0] === "\uFEFF") {
    xmlData = xmlData.substr(1);
  }
  for (let i = 0; i < xmlData.length; i++) {
    if (xmlData[i] === "<" && xmlData[i + 1] === "?") {
      i += 2;
      i = readPI(xmlData, i);
      if (i.err) return i;
    } else if (xmlData[i] === "<") {
      let tagStartPos = i;
      i++;
      if (xmlData[i] === "!") {
        i = readCommentAndCDATA(xmlData, i);
        continue;
      } else {
        let closingTag = false;
        if (xmlData[i] === "/") {
          closingTag = true;
          i++;
        }
        let tagName = "";
        for (; i < xmlData.length && xmlData[i] !== ">" && xmlData[i] !== " " && xmlData[i] !== "	" && xmlData[i] !== "\n" && xmlData[i] !== "\r"; i++) {
          tagName += xmlData[i];
        }
        tagName = tagName.trim();
        if (tagName[tagName.length - 1] === "/") {
          tagName = tagName.substring(0, tagName.length - 1);
          i--;
        }
        if (!validateTagName(tagName)) {
          let msg;
          if (tagName.trim().length === 0) {
            msg = "Invalid space after '<'.";
          } else {
            msg = "Tag '" + tagName + "' is an invalid name.";
          }
          return getErrorObject("InvalidTag", msg, getLineNumberForPosition(xmlData, i));
        }
        const result = readAttributeStr(xmlData, i);
        if (result === false) {
          return getErrorObject("InvalidAttr", "Attributes for '" + tagName + "' have open quote.", getLineNumberForPosition(xmlData, i));
        }
        let attrStr = result.value;
        i = result.index;
        if (attrStr[attrStr.length - 1] === "/") {
          const attrStrStart = i - attrStr.length;
          attrStr = attrStr.substring(0, attrStr.length - 1);
          const isValid = validateAttributeString(attrStr, options);
          if (isValid === true) {
            tagFound = true;
          } else {
            return getErrorObject(isValid.err.code, isValid.err.msg, getLineNumberForPosition(xmlData, attrStrStart + isValid.err.line));
          }
        } else if (closingTag) {
          if (!result.tagClosed) {
            return getErrorObject("InvalidTag", "Closing tag '" + tagName + "' doesn't have proper closing.", getLineNumberForPosition(xmlData, i));
          } else if (attrStr.trim().length > 0) {
            return getErrorObject("InvalidTag", "Closing tag '" + tagName + "' can't have attributes or invalid starting.", getLineNumberForPosition(xmlData, tagStartPos));
          } else if (tags.length === 0) {
            return getErrorObject("InvalidTag", "Closing tag '" + tagName + "' has not been opened.", getLineNumberForPosition(xmlData, tagStartPos));
          } else {
            const otg = tags.pop();
            if (tagName !== otg.tagName) {
              let openPos = getLineNumberForPosition(xmlData, otg.tagStartPos);
              return getErrorObject(
                "InvalidTag",
                "Expected closing tag '" + otg.tagName + "' (opened in line " + openPos.line + ", col " + openPos.col + ") instead of closing tag '" + tagName + "'.",
                getLineNumberForPosition(xmlData, tagStartPos)
              );
            }
            if (tags.length == 0) {
              reachedRoot = true;
            }
          }
        } else {
          const isValid = validateAttributeString(attrStr, options);
          if (isValid !== true) {
            return getErrorObject(isValid.err.code, isValid.err.msg, getLineNumberForPosition(xmlData, i - attrStr.length + isValid.err.line));
          }
          if (reachedRoot === true) {
            return getErrorObject("InvalidXml", "Multiple possible root nodes found.", getLineNumberForPosition(xmlData, i));
          } else if (options.unpairedTags.indexOf(tagName) !== -1) {
          } else {
            tags.push({ tagName, tagStartPos });
          }
          tagFound = true;
        }
        for (i++; i < xmlData.length; i++) {
          if (xmlData[i] === "<") {
            if (xmlData[i + 1] === "!") {
              i++;
              i = readCommentAndCDATA(xmlData, i);
              continue;
            } else if (xmlData[i + 1] === "?") {
              i = readPI(xmlData, ++i);
              if (i.err) return i;
            } else {
              break;
            }
          } else if (xmlData[i] === "&") {
            const afterAmp = validateAmpersand(xmlData, i);
            if (afterAmp == -1)
              return getErrorObject("InvalidChar", "char '&' is not expected.", getLineNumberForPosition(xmlData, i));
            i = afterAmp;
          } else {
            if (reachedRoot === true && !isWhiteSpace(xmlData[i])) {
              return getErrorObject("InvalidXml", "Extra text at the end", getLineNumberForPosition(xmlData, i));
            }
          }
        }
        if (xmlData[i] === "<") {
          i--;
        }
      }
    } else {
      if (isWhiteSpace(xmlData[i])) {
        continue;
      }
      return getErrorObject("InvalidChar", "char '" + xmlData[i] + "' is not expected.", getLineNumberForPosition(xmlData, i));
    }
  }
  if (!tagFound) {
    return getErrorObject("InvalidXml", "Start tag expected.", 1);
  } else if (tags.length == 1) {
    return getErrorObject("InvalidTag", "Unclosed tag '" + tags[0].tagName + "'.", getLineNumberForPosition(xmlData, tags[0].tagStartPos));
  } else if (tags.length > 0) {
    return getErrorObject("InvalidXml", "Invalid '" + JSON.stringify(tags.map((t2) => t2.tagName), null, 4).replace(/\r?\n/g, "") + "' found.", { line: 1, col: 1 });
  }
  return true;
}
function isWhiteSpace(char) {
  return char === " " || char === "	" || char === "\n" || char === "\r";
}
function readPI(xmlData, i) {
  const start = i;
  for (; i < xmlData.length; i++) {
    if (xmlData[i] == "?" || xmlData[i] == " ") {
      const tagname = xmlData.substr(start, i - start);
      if (i > 5 && tagname === "xml") {
        return getErrorObject("InvalidXml", "XML declaration allowed only at the start of the document.", getLineNumberForPosition(xmlData, i));
      } else if (xmlData[i] == "?" && xmlData[i + 1] == ">") {
        i++;
        break;
      } else {
        continue;
      }
    }
  }
  return i;
}
function readCommentAndCDATA(xmlData, i) {
  if (xmlData.length > i + 5 && xmlData[i + 1] === "-" && xmlData[i + 2] === "-") {
    for (i += 3; i < xmlData.length; i++) {
      if (xmlData[i] === "-" && xmlData[i + 1] === "-" && xmlData[i + 2] === ">") {
        i += 2;
        break;
      }
    }
  } else if (xmlData.length > i + 8 && xmlData[i + 1] === "D" && xmlData[i + 2] === "O" && xmlData[i + 3] === "C" && xmlData[i + 4] === "T" && xmlData[i + 5] === "Y" && xmlData[i + 6] === "P" && xmlData[i + 7] === "E") {
    let angleBracketsCount = 1;
    for (i += 8; i < xmlData.length; i++) {
      if (xmlData[i] === "<") {
        angleBracketsCount++;
      } else if (xmlData[i] === ">") {
        angleBracketsCount--;
        if (angleBracketsCount === 0) {
          break;
        }
      }
    }
  } else if (xmlData.length > i + 9 && xmlData[i + 1] === "[" && xmlData[i + 2] === "C" && xmlData[i + 3] === "D" && xmlData[i + 4] === "A" && xmlData[i + 5] === "T" && xmlData[i + 6] === "A" && xmlData[i + 7] === "[") {
    for (i += 8; i < xmlData.length; i++) {
      if (xmlData[i] === "]" && xmlData[i + 1] === "]" && xmlData[i + 2] === ">") {
        i += 2;
        break;
      }
    }
  }
  return i;
}
var doubleQuote = '"';
var singleQuote = "'";
function readAttributeStr(xmlData, i) {
  let attrStr = "";
  let startChar = "";
  let tagClosed = false;
  for (; i < xmlData.length; i++) {
    if (xmlData[i] === doubleQuote || xmlData[i] === singleQuote) {
      if (startChar === "") {
        startChar = xmlData[i];
      } else if (startChar !== xmlData[i]) {
      } else {
        startChar = "";
      }
    } else if (xmlData[i] === ">") {
      if (startChar === "") {
        tagClosed = true;
        break;
      }
    }
    attrStr += xmlData[i];
  }
  if (startChar !== "") {
    return false;
  }
  return {
    value: attrStr,
    index: i,
    tagClosed
  };
}
function scanAttributeTokens(attrStr) {
  const tokens = [];
  const len = attrStr.length;
  let i = 0;
  while (i < len) {
    const tokenStart = i;
    while (i < len && isWhiteSpace(attrStr[i])) i++;
    if (i >= len) break;
    if (attrStr[i] === "=") {
      i++;
      continue;
    }
    const leadingWs = attrStr.slice(tokenStart, i);
    const nameStart = i;
    while (i < len && !isWhiteSpace(attrStr[i]) && attrStr[i] !== "=") i++;
    const name = attrStr.slice(nameStart, i);
    let equalsGroup;
    let j = i;
    while (j < len && isWhiteSpace(attrStr[j])) j++;
    if (j < len && attrStr[j] === "=") {
      equalsGroup = attrStr.slice(i, j + 1);
      i = j + 1;
    }
    let quoteChar;
    let value;
    let k = i;
    while (k < len && isWhiteSpace(attrStr[k])) k++;
    if (k < len && (attrStr[k] === '"' || attrStr[k] === "'")) {
      const valueStart = k + 1;
      const closeIdx = attrStr.indexOf(attrStr[k], valueStart);
      if (closeIdx !== -1) {
        quoteChar = attrStr[k];
        value = attrStr.slice(valueStart, closeIdx);
        i = closeIdx + 1;
      }
    }
    const token = { startIndex: tokenStart };
    token[1] = leadingWs;
    token[2] = name;
    token[3] = equalsGroup;
    token[4] = quoteChar !== void 0 ? true : void 0;
    token[5] = quoteChar;
    token[6] = value;
    tokens.push(token);
  }
  return tokens;
}
function validateAttributeString(attrStr, options) {
  const matches = scanAttributeTokens(attrStr);
  const attrNames = {};
  for (let i = 0; i < matches.length; i++) {
    if (matches[i][1].length === 0) {
      return getErrorObject("InvalidAttr", "Attribute '" + matches[i][2] + "' has no space in starting.", getPositionFromMatch(matches[i]));
    } else if (matches[i][3] !== void 0 && matches[i][4] === void 0) {
      return getErrorObject("InvalidAttr", "Attribute '" + matches[i][2] + "' is without value.", getPositionFromMatch(matches[i]));
    } else if (matches[i][3] === void 0 && !options.allowBooleanAttributes) {
      return getErrorObject("InvalidAttr", "boolean attribute '" + matches[i][2] + "' is not allowed.", getPositionFromMatch(matches[i]));
    }
    const attrName = matches[i][2];
    if (!validateAttrName(attrName)) {
      return getErrorObject("InvalidAttr", "Attribute '" + attrName + "' is an invalid name.", getPositionFromMatch(matches[i]));
    }
    if (!Object.prototype.hasOwnProperty.call(attrNames, attrName)) {
      attrNames[attrName] = 1;
    } else {
      return getErrorObject("InvalidAttr", "Attribute '" + attrName + "' is repeated.", getPositionFromMatch(matches[i]));
    }
  }
  return true;
}
function validateNumberAmpersand(xmlData, i) {
  let re = /\d/;
  if (xmlData[i] === "x") {
    i++;
    re = /[\da-fA-F]/;
  }
  for (; i < xmlData.length; i++) {
    if (xmlData[i] === ";")
      return i;
    if (!xmlData[i].match(re))
      break;
  }
  return -1;
}
function validateAmpersand(xmlData, i) {
  i++;
  if (xmlData[i] === ";")
    return -1;
  if (xmlData[i] === "#") {
    i++;
    return validateNumberAmpersand(xmlData, i);
  }
  let count = 0;
  for (; i < xmlData.length; i++, count++) {
    if (xmlData[i].match(/\w/) && count < 20)
      continue;
    if (xmlData[i] === ";")
      break;
    return -1;
  }
  return i;
}
function getErrorObject(code, message, lineNumber) {
  return {
    err: {
      code,
      msg: message,
      line: lineNumber.line || lineNumber,
      col: lineNumber.col
    }
  };
}
function validateAttrName(attrName) {
  return isName(attrName);
}
function validateTagName(tagname) {
  return isName(tagname);
}
function getLineNumberForPosition(xmlData, index) {
  const lines = xmlData.substring(0, index).split(/\r?\n/);
  return {
    line: lines.length,
    // column number is last line's length + 1, because column numbering starts at 1:
    col: lines[lines.length - 1].length + 1
  };
}
function getPositionFromMatch(match) {
  return match.startIndex + match[1].length;
}

// node_modules/@nodable/entities/src/entities.js
var CURRENCY = {
  cent: "\xA2",
  pound: "\xA3",
  curren: "\xA4",
  yen: "\xA5",
  euro: "\u20AC",
  dollar: "$",
  fnof: "\u0192",
  inr: "\u20B9",
  af: "\u060B",
  birr: "\u1265\u122D",
  peso: "\u20B1",
  rub: "\u20BD",
  won: "\u20A9",
  yuan: "\xA5",
  cedil: "\xB8"
};
var XML = {
  amp: "&",
  apos: "'",
  gt: ">",
  lt: "<",
  quot: '"'
};
var COMMON_HTML = {
  nbsp: "\xA0",
  copy: "\xA9",
  reg: "\xAE",
  trade: "\u2122",
  mdash: "\u2014",
  ndash: "\u2013",
  hellip: "\u2026",
  laquo: "\xAB",
  raquo: "\xBB",
  lsquo: "\u2018",
  rsquo: "\u2019",
  ldquo: "\u201C",
  rdquo: "\u201D",
  bull: "\u2022",
  para: "\xB6",
  sect: "\xA7",
  deg: "\xB0",
  frac12: "\xBD",
  frac14: "\xBC",
  frac34: "\xBE"
};

// node_modules/@nodable/entities/src/EntityDecoder.js
var ENTITY_ACTION = Object.freeze({
  /** Resolve and expand the entity normally. */
  ALLOW: "allow",
  /** Silently skip this entity — it will not be registered. */
  BLOCK: "block",
  /** Throw an error, aborting entity registration entirely. */
  THROW: "throw"
});
var SPECIAL_CHARS = new Set("!?\\\\/[]$%{}^&*()<>|+");
function validateEntityName(name) {
  if (name[0] === "#") {
    throw new Error(`[EntityReplacer] Invalid character '#' in entity name: "${name}"`);
  }
  for (const ch of name) {
    if (SPECIAL_CHARS.has(ch)) {
      throw new Error(`[EntityReplacer] Invalid character '${ch}' in entity name: "${name}"`);
    }
  }
  return name;
}
function mergeEntityMaps(...maps) {
  const out = /* @__PURE__ */ Object.create(null);
  for (const map of maps) {
    if (!map) continue;
    for (const key of Object.keys(map)) {
      const raw = map[key];
      if (typeof raw === "string") {
        out[key] = raw;
      } else if (raw && typeof raw === "object" && raw.val !== void 0) {
        const val = raw.val;
        if (typeof val === "string") {
          out[key] = val;
        }
      }
    }
  }
  return out;
}
var LIMIT_TIER_EXTERNAL = "external";
var LIMIT_TIER_BASE = "base";
var LIMIT_TIER_ALL = "all";
function parseLimitTiers(raw) {
  if (!raw || raw === LIMIT_TIER_EXTERNAL) return /* @__PURE__ */ new Set([LIMIT_TIER_EXTERNAL]);
  if (raw === LIMIT_TIER_ALL) return /* @__PURE__ */ new Set([LIMIT_TIER_ALL]);
  if (raw === LIMIT_TIER_BASE) return /* @__PURE__ */ new Set([LIMIT_TIER_BASE]);
  if (Array.isArray(raw)) return new Set(raw);
  return /* @__PURE__ */ new Set([LIMIT_TIER_EXTERNAL]);
}
var NCR_LEVEL = Object.freeze({ allow: 0, leave: 1, remove: 2, throw: 3 });
var XML10_ALLOWED_C0 = /* @__PURE__ */ new Set([9, 10, 13]);
function parseNCRConfig(ncr) {
  if (!ncr) {
    return { xmlVersion: 1, onLevel: NCR_LEVEL.allow, nullLevel: NCR_LEVEL.remove };
  }
  const xmlVersion = ncr.xmlVersion === 1.1 ? 1.1 : 1;
  const onLevel = NCR_LEVEL[ncr.onNCR] ?? NCR_LEVEL.allow;
  const nullLevel = NCR_LEVEL[ncr.nullNCR] ?? NCR_LEVEL.remove;
  const clampedNull = Math.max(nullLevel, NCR_LEVEL.remove);
  return { xmlVersion, onLevel, nullLevel: clampedNull };
}
var EntityDecoder = class {
  /**
   * @param {object} [options]
   * @param {object|null}  [options.namedEntities]        — extra named entities merged into base map
   * @param {object}  [options.limit]                 — security limits
   * @param {number}       [options.limit.maxTotalExpansions=0]  — 0 = unlimited
   * @param {number}       [options.limit.maxExpandedLength=0]   — 0 = unlimited
   * @param {'external'|'base'|'all'|string[]} [options.limit.applyLimitsTo='external']
   *   Which entity tiers count against the security limits:
   *   - 'external' (default) — only input/runtime + persistent external entities
   *   - 'base'               — only DEFAULT_XML_ENTITIES + namedEntities
   *   - 'all'                — every entity regardless of tier
   *   - string[]             — explicit combination, e.g. ['external', 'base']
   * @param {((resolved: string, original: string) => string)|null} [options.postCheck=null]
   * @param {string[]} [options.remove=[]] — entity names (e.g. ['nbsp', '#13']) to delete (replace with empty string)
   * @param {string[]} [options.leave=[]]  — entity names to keep as literal (unchanged in output)
   * @param {object}   [options.ncr]       — Numeric Character Reference controls
   * @param {1.0|1.1}  [options.ncr.xmlVersion=1.0]
   *   XML version governing which codepoint ranges are restricted:
   *   - 1.0 — C0 controls U+0001–U+001F (except U+0009/000A/000D) are prohibited
   *   - 1.1 — C0 controls are allowed when written as NCRs; C1 (U+007F–U+009F) decoded as-is
   * @param {'allow'|'leave'|'remove'|'throw'} [options.ncr.onNCR='allow']
   *   Base action for numeric references. Severity order: allow < leave < remove < throw.
   *   For codepoint ranges that carry a minimum level (surrogates → remove, XML 1.0 C0 → remove),
   *   the effective action is max(onNCR, rangeMinimum).
   * @param {'remove'|'throw'} [options.ncr.nullNCR='remove']
   *   Action for U+0000 (null). 'allow' and 'leave' are clamped to 'remove' since null is never safe.
   * @param {((name: string, value: string) => 'allow'|'block'|'throw')|null} [options.onExternalEntity=null]
   *   Hook called when an external entity is registered via `setExternalEntities()` or
   *   `addExternalEntity()`. Return `ENTITY_ACTION.ALLOW` to accept the entity,
   *   `ENTITY_ACTION.BLOCK` to silently skip it, or `ENTITY_ACTION.THROW` to abort with an error.
   * @param {((name: string, value: string) => 'allow'|'block'|'throw')|null} [options.onInputEntity=null]
   *   Hook called when an input entity is registered via `addInputEntities()`. Return
   *   `ENTITY_ACTION.ALLOW` to accept, `ENTITY_ACTION.BLOCK` to silently skip, or
   *   `ENTITY_ACTION.THROW` to abort with an error.
   */
  constructor(options = {}) {
    this._limit = options.limit || {};
    this._maxTotalExpansions = this._limit.maxTotalExpansions || 0;
    this._maxExpandedLength = this._limit.maxExpandedLength || 0;
    this._postCheck = typeof options.postCheck === "function" ? options.postCheck : (r) => r;
    this._limitTiers = parseLimitTiers(this._limit.applyLimitsTo ?? LIMIT_TIER_EXTERNAL);
    this._numericAllowed = options.numericAllowed ?? true;
    this._baseMap = mergeEntityMaps(XML, options.namedEntities || null);
    this._externalMap = /* @__PURE__ */ Object.create(null);
    this._inputMap = /* @__PURE__ */ Object.create(null);
    this._totalExpansions = 0;
    this._expandedLength = 0;
    this._removeSet = new Set(options.remove && Array.isArray(options.remove) ? options.remove : []);
    this._leaveSet = new Set(options.leave && Array.isArray(options.leave) ? options.leave : []);
    const ncrCfg = parseNCRConfig(options.ncr);
    this._ncrXmlVersion = ncrCfg.xmlVersion;
    this._ncrOnLevel = ncrCfg.onLevel;
    this._ncrNullLevel = ncrCfg.nullLevel;
    this._onExternalEntity = typeof options.onExternalEntity === "function" ? options.onExternalEntity : null;
    this._onInputEntity = typeof options.onInputEntity === "function" ? options.onInputEntity : null;
  }
  // -------------------------------------------------------------------------
  // Private: registration hook dispatch
  // -------------------------------------------------------------------------
  /**
   * Invoke a registration hook for a single entity name/value pair.
   * Returns true when the entity should be accepted, false when it should be
   * silently skipped (BLOCK), and throws when the hook returns THROW.
   *
   * @param {((name: string, value: string) => 'allow'|'block'|'throw')|null} hook
   * @param {string} name
   * @param {string} value
   * @param {string} context  — used in error messages ('external' | 'input')
   * @returns {boolean}  true = accept, false = skip
   */
  _applyRegistrationHook(hook, name, value, context) {
    if (!hook) return true;
    const action = hook(name, value);
    if (action === ENTITY_ACTION.BLOCK) return false;
    if (action === ENTITY_ACTION.THROW) {
      throw new Error(
        `[EntityDecoder] Registration of ${context} entity "&${name};" was rejected by hook`
      );
    }
    return true;
  }
  // -------------------------------------------------------------------------
  // Persistent external entity registration
  // -------------------------------------------------------------------------
  /**
   * Replace the full set of persistent external entities.
   * All keys are validated — throws on invalid characters.
   * If `onExternalEntity` is set, it is called once per entry; entries that
   * return `ENTITY_ACTION.BLOCK` are silently omitted, `ENTITY_ACTION.THROW`
   * aborts the whole call.
   * @param {Record<string, string | { regex?: RegExp, val: string }>} map
   */
  setExternalEntities(map) {
    if (map) {
      for (const key of Object.keys(map)) {
        validateEntityName(key);
      }
    }
    if (!this._onExternalEntity) {
      this._externalMap = mergeEntityMaps(map);
      return;
    }
    const flat = mergeEntityMaps(map);
    const filtered = /* @__PURE__ */ Object.create(null);
    for (const [name, value] of Object.entries(flat)) {
      if (this._applyRegistrationHook(this._onExternalEntity, name, value, "external")) {
        filtered[name] = value;
      }
    }
    this._externalMap = filtered;
  }
  /**
   * Add a single persistent external entity.
   * If `onExternalEntity` is set it is called before the entity is stored;
   * `ENTITY_ACTION.BLOCK` silently skips storage, `ENTITY_ACTION.THROW` raises.
   * @param {string} key
   * @param {string} value
   */
  addExternalEntity(key, value) {
    validateEntityName(key);
    if (typeof value === "string" && value.indexOf("&") === -1) {
      if (this._applyRegistrationHook(this._onExternalEntity, key, value, "external")) {
        this._externalMap[key] = value;
      }
    }
  }
  // -------------------------------------------------------------------------
  // Input / runtime entity registration (per document)
  // -------------------------------------------------------------------------
  /**
   * Inject DOCTYPE entities for the current document.
   * Also resets per-document expansion counters.
   * If `onInputEntity` is set it is called once per entry; entries returning
   * `ENTITY_ACTION.BLOCK` are silently omitted, `ENTITY_ACTION.THROW` aborts.
   * @param {Record<string, string | { regx?: RegExp, regex?: RegExp, val: string }>} map
   */
  addInputEntities(map) {
    this._totalExpansions = 0;
    this._expandedLength = 0;
    if (!this._onInputEntity) {
      this._inputMap = mergeEntityMaps(map);
      return;
    }
    const flat = mergeEntityMaps(map);
    const filtered = /* @__PURE__ */ Object.create(null);
    for (const [name, value] of Object.entries(flat)) {
      if (this._applyRegistrationHook(this._onInputEntity, name, value, "input")) {
        filtered[name] = value;
      }
    }
    this._inputMap = filtered;
  }
  // -------------------------------------------------------------------------
  // Per-document reset
  // -------------------------------------------------------------------------
  /**
   * Wipe input/runtime entities and reset counters.
   * Call this before processing each new document.
   * @returns {this}
   */
  reset() {
    this._inputMap = /* @__PURE__ */ Object.create(null);
    this._totalExpansions = 0;
    this._expandedLength = 0;
    return this;
  }
  // -------------------------------------------------------------------------
  // XML version (can be set after construction, e.g. once parser reads <?xml?>)
  // -------------------------------------------------------------------------
  /**
   * Update the XML version used for NCR classification.
   * Call this as soon as the document's `<?xml version="...">` declaration is parsed.
   * @param {1.0|1.1|number} version
   */
  setXmlVersion(version) {
    this._ncrXmlVersion = version === 1.1 ? 1.1 : 1;
  }
  // -------------------------------------------------------------------------
  // Primary API
  // -------------------------------------------------------------------------
  /**
   * Replace all entity references in `str` in a single pass.
   *
   * @param {string} str
   * @returns {string}
   */
  decode(str) {
    if (typeof str !== "string" || str.length === 0) return str;
    if (str.indexOf("&") === -1) return str;
    const original = str;
    const chunks = [];
    const len = str.length;
    let last = 0;
    let i = 0;
    const limitExpansions = this._maxTotalExpansions > 0;
    const limitLength = this._maxExpandedLength > 0;
    const checkLimits = limitExpansions || limitLength;
    while (i < len) {
      if (str.charCodeAt(i) !== 38) {
        i++;
        continue;
      }
      let j = i + 1;
      while (j < len && str.charCodeAt(j) !== 59 && j - i <= 32) j++;
      if (j >= len || str.charCodeAt(j) !== 59) {
        i++;
        continue;
      }
      const token = str.slice(i + 1, j);
      if (token.length === 0) {
        i++;
        continue;
      }
      let replacement;
      let tier;
      if (this._removeSet.has(token)) {
        replacement = "";
        if (tier === void 0) {
          tier = LIMIT_TIER_EXTERNAL;
        }
      } else if (this._leaveSet.has(token)) {
        i++;
        continue;
      } else if (token.charCodeAt(0) === 35) {
        const ncrResult = this._resolveNCR(token);
        if (ncrResult === void 0) {
          i++;
          continue;
        }
        replacement = ncrResult;
        tier = LIMIT_TIER_BASE;
      } else {
        const resolved = this._resolveName(token);
        replacement = resolved?.value;
        tier = resolved?.tier;
      }
      if (replacement === void 0) {
        i++;
        continue;
      }
      if (i > last) chunks.push(str.slice(last, i));
      chunks.push(replacement);
      last = j + 1;
      i = last;
      if (checkLimits && this._tierCounts(tier)) {
        if (limitExpansions) {
          this._totalExpansions++;
          if (this._totalExpansions > this._maxTotalExpansions) {
            throw new Error(
              `[EntityReplacer] Entity expansion count limit exceeded: ${this._totalExpansions} > ${this._maxTotalExpansions}`
            );
          }
        }
        if (limitLength) {
          const delta = replacement.length - (token.length + 2);
          if (delta > 0) {
            this._expandedLength += delta;
            if (this._expandedLength > this._maxExpandedLength) {
              throw new Error(
                `[EntityReplacer] Expanded content length limit exceeded: ${this._expandedLength} > ${this._maxExpandedLength}`
              );
            }
          }
        }
      }
    }
    if (last < len) chunks.push(str.slice(last));
    const result = chunks.length === 0 ? str : chunks.join("");
    return this._postCheck(result, original);
  }
  // -------------------------------------------------------------------------
  // Private: limit tier check
  // -------------------------------------------------------------------------
  /**
   * Returns true if a resolved entity of the given tier should count
   * against the expansion/length limits.
   * @param {string} tier  — LIMIT_TIER_EXTERNAL | LIMIT_TIER_BASE
   * @returns {boolean}
   */
  _tierCounts(tier) {
    if (this._limitTiers.has(LIMIT_TIER_ALL)) return true;
    return this._limitTiers.has(tier);
  }
  // -------------------------------------------------------------------------
  // Private: entity resolution
  // -------------------------------------------------------------------------
  /**
   * Resolve a named entity token (without & and ;).
   * Priority: inputMap > externalMap > baseMap
   * Returns the resolved value tagged with its limit tier.
   *
   * @param {string} name
   * @returns {{ value: string, tier: string }|undefined}
   */
  _resolveName(name) {
    if (name in this._inputMap) return { value: this._inputMap[name], tier: LIMIT_TIER_EXTERNAL };
    if (name in this._externalMap) return { value: this._externalMap[name], tier: LIMIT_TIER_EXTERNAL };
    if (name in this._baseMap) return { value: this._baseMap[name], tier: LIMIT_TIER_BASE };
    return void 0;
  }
  /**
   * Classify a codepoint and return the minimum action level that must be applied.
   * Returns -1 when no minimum is imposed (normal allow path).
   *
   * Ranges checked (in priority order):
   *   1. U+0000            — null, governed by nullNCR (always ≥ remove)
   *   2. U+D800–U+DFFF     — surrogates, always prohibited (min: remove)
   *   3. U+0001–U+001F \ {0x09,0x0A,0x0D}  — XML 1.0 restricted C0 (min: remove)
   *      (skipped in XML 1.1 — C0 controls are allowed when written as NCRs)
   *
   * @param {number} cp  — codepoint
   * @returns {number}   — minimum NCR_LEVEL value, or -1 for no restriction
   */
  _classifyNCR(cp) {
    if (cp === 0) return this._ncrNullLevel;
    if (cp >= 55296 && cp <= 57343) return NCR_LEVEL.remove;
    if (this._ncrXmlVersion === 1) {
      if (cp >= 1 && cp <= 31 && !XML10_ALLOWED_C0.has(cp)) return NCR_LEVEL.remove;
    }
    return -1;
  }
  /**
   * Execute a resolved NCR action.
   *
   * @param {number} action   — NCR_LEVEL value
   * @param {string} token    — raw token (e.g. '#38') for error messages
   * @param {number} cp       — codepoint, used only for error messages
   * @returns {string|undefined}
   *   - decoded character string  → 'allow'
   *   - ''                        → 'remove'
   *   - undefined                 → 'leave' (caller must skip past '&' only)
   *   - throws Error              → 'throw'
   */
  _applyNCRAction(action, token, cp) {
    switch (action) {
      case NCR_LEVEL.allow:
        return String.fromCodePoint(cp);
      case NCR_LEVEL.remove:
        return "";
      case NCR_LEVEL.leave:
        return void 0;
      // signal: keep literal
      case NCR_LEVEL.throw:
        throw new Error(
          `[EntityDecoder] Prohibited numeric character reference &${token}; (U+${cp.toString(16).toUpperCase().padStart(4, "0")})`
        );
      default:
        return String.fromCodePoint(cp);
    }
  }
  /**
   * Full NCR resolution pipeline for a numeric token.
   *
   * Steps:
   *   1. Parse the codepoint (decimal or hex).
   *   2. Validate the raw codepoint range (NaN, <0, >0x10FFFF).
   *   3. If numericAllowed is false and no minimum restriction applies → leave as-is.
   *   4. Classify the codepoint to find the minimum required action level.
   *   5. Resolve effective action = max(onNCR, minimum).
   *   6. Apply and return.
   *
   * @param {string} token  — e.g. '#38', '#x26', '#X26'
   * @returns {string|undefined}
   *   - string (incl. '')  — replacement ('' = remove)
   *   - undefined          — leave original &token; as-is
   */
  _resolveNCR(token) {
    const second = token.charCodeAt(1);
    let cp;
    if (second === 120 || second === 88) {
      cp = parseInt(token.slice(2), 16);
    } else {
      cp = parseInt(token.slice(1), 10);
    }
    if (Number.isNaN(cp) || cp < 0 || cp > 1114111) return void 0;
    const minimum = this._classifyNCR(cp);
    if (!this._numericAllowed && minimum < NCR_LEVEL.remove) return void 0;
    const effective = minimum === -1 ? this._ncrOnLevel : Math.max(this._ncrOnLevel, minimum);
    return this._applyNCRAction(effective, token, cp);
  }
};

// node_modules/fast-xml-parser/src/xmlparser/OptionsBuilder.js
var defaultOnDangerousProperty = (name) => {
  if (DANGEROUS_PROPERTY_NAMES.includes(name)) {
    return "__" + name;
  }
  return name;
};
var defaultOptions2 = {
  preserveOrder: false,
  attributeNamePrefix: "@_",
  attributesGroupName: false,
  textNodeName: "#text",
  ignoreAttributes: true,
  removeNSPrefix: false,
  // remove NS from tag name or attribute name if true
  allowBooleanAttributes: false,
  //a tag can have attributes without any value
  //ignoreRootElement : false,
  parseTagValue: true,
  parseAttributeValue: false,
  trimValues: true,
  //Trim string values of tag and attributes
  cdataPropName: false,
  numberParseOptions: {
    hex: true,
    leadingZeros: true,
    eNotation: true,
    unicode: false
  },
  tagValueProcessor: function(tagName, val) {
    return val;
  },
  attributeValueProcessor: function(attrName, val) {
    return val;
  },
  stopNodes: [],
  //nested tags will not be parsed even for errors
  alwaysCreateTextNode: false,
  isArray: () => false,
  commentPropName: false,
  unpairedTags: [],
  processEntities: true,
  htmlEntities: false,
  entityDecoder: null,
  ignoreDeclaration: false,
  ignorePiTags: false,
  transformTagName: false,
  transformAttributeName: false,
  updateTag: function(tagName, jPath, attrs) {
    return tagName;
  },
  // skipEmptyListItem: false
  captureMetaData: false,
  maxNestedTags: 100,
  strictReservedNames: true,
  jPath: true,
  // if true, pass jPath string to callbacks; if false, pass matcher instance
  onDangerousProperty: defaultOnDangerousProperty
};
function validatePropertyName(propertyName, optionName) {
  if (typeof propertyName !== "string") {
    return;
  }
  const normalized = propertyName.toLowerCase();
  if (DANGEROUS_PROPERTY_NAMES.some((dangerous) => normalized === dangerous.toLowerCase())) {
    throw new Error(
      `[SECURITY] Invalid ${optionName}: "${propertyName}" is a reserved JavaScript keyword that could cause prototype pollution`
    );
  }
  if (criticalProperties.some((dangerous) => normalized === dangerous.toLowerCase())) {
    throw new Error(
      `[SECURITY] Invalid ${optionName}: "${propertyName}" is a reserved JavaScript keyword that could cause prototype pollution`
    );
  }
}
function normalizeProcessEntities(value, htmlEntities) {
  if (typeof value === "boolean") {
    return {
      enabled: value,
      // true or false
      maxEntitySize: 1e4,
      maxExpansionDepth: 1e4,
      maxTotalExpansions: Infinity,
      maxExpandedLength: 1e5,
      maxEntityCount: 1e3,
      allowedTags: null,
      tagFilter: null,
      appliesTo: "all"
    };
  }
  if (typeof value === "object" && value !== null) {
    return {
      enabled: value.enabled !== false,
      maxEntitySize: Math.max(1, value.maxEntitySize ?? 1e4),
      maxExpansionDepth: Math.max(1, value.maxExpansionDepth ?? 1e4),
      maxTotalExpansions: Math.max(1, value.maxTotalExpansions ?? Infinity),
      maxExpandedLength: Math.max(1, value.maxExpandedLength ?? 1e5),
      maxEntityCount: Math.max(1, value.maxEntityCount ?? 1e3),
      allowedTags: value.allowedTags ?? null,
      tagFilter: value.tagFilter ?? null,
      appliesTo: value.appliesTo ?? "all"
    };
  }
  return normalizeProcessEntities(true);
}
var buildOptions = function(options) {
  const built = Object.assign({}, defaultOptions2, options);
  const propertyNameOptions = [
    { value: built.attributeNamePrefix, name: "attributeNamePrefix" },
    { value: built.attributesGroupName, name: "attributesGroupName" },
    { value: built.textNodeName, name: "textNodeName" },
    { value: built.cdataPropName, name: "cdataPropName" },
    { value: built.commentPropName, name: "commentPropName" }
  ];
  for (const { value, name } of propertyNameOptions) {
    if (value) {
      validatePropertyName(value, name);
    }
  }
  if (built.onDangerousProperty === null) {
    built.onDangerousProperty = defaultOnDangerousProperty;
  }
  built.processEntities = normalizeProcessEntities(built.processEntities, built.htmlEntities);
  built.unpairedTagsSet = new Set(built.unpairedTags);
  if (built.stopNodes && Array.isArray(built.stopNodes)) {
    built.stopNodes = built.stopNodes.map((node) => {
      if (typeof node === "string" && node.startsWith("*.")) {
        return ".." + node.substring(2);
      }
      return node;
    });
  }
  return built;
};

// node_modules/fast-xml-parser/src/xmlparser/xmlNode.js
var METADATA_SYMBOL;
if (typeof Symbol !== "function") {
  METADATA_SYMBOL = "@@xmlMetadata";
} else {
  METADATA_SYMBOL = /* @__PURE__ */ Symbol("XML Node Metadata");
}
var XmlNode = class {
  constructor(tagname) {
    this.tagname = tagname;
    this.child = [];
    this[":@"] = /* @__PURE__ */ Object.create(null);
  }
  add(key, val) {
    if (key === "__proto__") key = "#__proto__";
    this.child.push({ [key]: val });
  }
  addChild(node, startIndex) {
    if (node.tagname === "__proto__") node.tagname = "#__proto__";
    if (node[":@"] && Object.keys(node[":@"]).length > 0) {
      this.child.push({ [node.tagname]: node.child, [":@"]: node[":@"] });
    } else {
      this.child.push({ [node.tagname]: node.child });
    }
    this.addStartIndex(startIndex);
  }
  addStartIndex(startIndex) {
    if (startIndex !== void 0) {
      this.child[this.child.length - 1][METADATA_SYMBOL] = { startIndex };
    }
  }
  addEndIndex(endIndex) {
    const lastChild = this.child[this.child.length - 1];
    if (lastChild !== void 0 && lastChild[METADATA_SYMBOL] !== void 0 && lastChild[METADATA_SYMBOL].endIndex === void 0) {
      lastChild[METADATA_SYMBOL].endIndex = endIndex;
    }
  }
  /** symbol used for metadata */
  static getMetaDataSymbol() {
    return METADATA_SYMBOL;
  }
};

// node_modules/xml-naming/src/index.js
var nameStartChar10 = ":A-Za-z_\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD";
var nameChar10 = nameStartChar10 + "\\-\\.\\d\xB7\u0300-\u036F\u203F-\u2040";
var nameStartChar11 = ":A-Za-z_\xC0-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
var nameChar11 = nameStartChar11 + "\\-\\.\\d\xB7\u0300-\u036F\u0487\u203F-\u2040";
var XML_WS = "\\x20\\x09\\x0D\\x0A";
var buildRegexes = (startChar, char, flags = "") => {
  const ncStart = startChar.replace(":", "");
  const ncChar = char.replace(":", "");
  const ncNamePat = `[${ncStart}][${ncChar}]*`;
  return {
    name: new RegExp(`^[${startChar}][${char}]*$`, flags),
    ncName: new RegExp(`^${ncNamePat}$`, flags),
    qName: new RegExp(`^${ncNamePat}(?::${ncNamePat})?$`, flags),
    nmToken: new RegExp(`^[${char}]+$`, flags),
    nmTokens: new RegExp(`^[${char}]+(?:[${XML_WS}]+[${char}]+)*$`, flags)
  };
};
var regexes10 = buildRegexes(nameStartChar10, nameChar10);
var regexes11 = buildRegexes(nameStartChar11, nameChar11, "u");
var nameStartCharAscii = ":A-Za-z_";
var nameCharAscii = nameStartCharAscii + "\\-\\.\\d";
var regexesAscii = buildRegexes(nameStartCharAscii, nameCharAscii);
var getRegexes = (xmlVersion = "1.0", asciiOnly = false) => {
  if (asciiOnly) return regexesAscii;
  return xmlVersion === "1.1" ? regexes11 : regexes10;
};
var qName = (str, { xmlVersion = "1.0", asciiOnly = false } = {}) => typeof str === "string" && getRegexes(xmlVersion, asciiOnly).qName.test(str);

// node_modules/fast-xml-parser/src/xmlparser/DocTypeReader.js
var DocTypeReader = class {
  constructor(options, xmlVersion) {
    this.suppressValidationErr = !options;
    this.options = options;
    this.xmlVersion = xmlVersion || 1;
  }
  setXmlVersion(xmlVersion = 1) {
    this.xmlVersion = xmlVersion;
  }
  readDocType(xmlData, i) {
    const entities = /* @__PURE__ */ Object.create(null);
    let entityCount = 0;
    if (xmlData[i + 3] === "O" && xmlData[i + 4] === "C" && xmlData[i + 5] === "T" && xmlData[i + 6] === "Y" && xmlData[i + 7] === "P" && xmlData[i + 8] === "E") {
      i = i + 9;
      let angleBracketsCount = 1;
      let hasBody = false, comment = false;
      let quoteChar = null;
      let exp = "";
      for (; i < xmlData.length; i++) {
        if (quoteChar !== null) {
          if (xmlData[i] === quoteChar) quoteChar = null;
          exp += xmlData[i];
          continue;
        }
        if (!hasBody && !comment && (xmlData[i] === '"' || xmlData[i] === "'")) {
          quoteChar = xmlData[i];
          exp += xmlData[i];
          continue;
        }
        if (xmlData[i] === "<" && !comment) {
          if (hasBody && hasSeq(xmlData, "!ENTITY", i)) {
            i += 7;
            let entityName, val;
            [entityName, val, i] = this.readEntityExp(xmlData, i + 1, this.suppressValidationErr);
            if (val.indexOf("&") === -1) {
              if (this.options.enabled !== false && this.options.maxEntityCount != null && entityCount >= this.options.maxEntityCount) {
                throw new Error(
                  `Entity count (${entityCount + 1}) exceeds maximum allowed (${this.options.maxEntityCount})`
                );
              }
              entities[entityName] = val;
              entityCount++;
            }
          } else if (hasBody && hasSeq(xmlData, "!ELEMENT", i)) {
            i += 8;
            const { index } = this.readElementExp(xmlData, i + 1);
            i = index;
          } else if (hasBody && hasSeq(xmlData, "!ATTLIST", i)) {
            i += 8;
          } else if (hasBody && hasSeq(xmlData, "!NOTATION", i)) {
            i += 9;
            const { index } = this.readNotationExp(xmlData, i + 1, this.suppressValidationErr);
            i = index;
          } else if (hasSeq(xmlData, "!--", i)) comment = true;
          else throw new Error(`Invalid DOCTYPE`);
          angleBracketsCount++;
          exp = "";
        } else if (xmlData[i] === ">") {
          if (comment) {
            if (xmlData[i - 1] === "-" && xmlData[i - 2] === "-") {
              comment = false;
              angleBracketsCount--;
            }
          } else {
            angleBracketsCount--;
          }
          if (angleBracketsCount === 0) {
            break;
          }
        } else if (xmlData[i] === "[") {
          hasBody = true;
        } else {
          exp += xmlData[i];
        }
      }
      if (quoteChar !== null || angleBracketsCount !== 0) {
        throw new Error(`Unclosed DOCTYPE`);
      }
    } else {
      throw new Error(`Invalid Tag instead of DOCTYPE`);
    }
    return { entities, i };
  }
  readEntityExp(xmlData, i) {
    i = skipWhitespace(xmlData, i);
    const startIndex = i;
    while (i < xmlData.length && !/\s/.test(xmlData[i]) && xmlData[i] !== '"' && xmlData[i] !== "'") {
      i++;
    }
    let entityName = xmlData.substring(startIndex, i);
    validateEntityName2(entityName, { xmlVersion: this.xmlVersion });
    i = skipWhitespace(xmlData, i);
    if (!this.suppressValidationErr) {
      if (xmlData.substring(i, i + 6).toUpperCase() === "SYSTEM") {
        throw new Error("External entities are not supported");
      } else if (xmlData[i] === "%") {
        throw new Error("Parameter entities are not supported");
      }
    }
    let entityValue = "";
    [i, entityValue] = this.readIdentifierVal(xmlData, i, "entity");
    if (this.options.enabled !== false && this.options.maxEntitySize != null && entityValue.length > this.options.maxEntitySize) {
      throw new Error(
        `Entity "${entityName}" size (${entityValue.length}) exceeds maximum allowed size (${this.options.maxEntitySize})`
      );
    }
    i--;
    return [entityName, entityValue, i];
  }
  readNotationExp(xmlData, i) {
    i = skipWhitespace(xmlData, i);
    const startIndex = i;
    while (i < xmlData.length && !/\s/.test(xmlData[i])) {
      i++;
    }
    let notationName = xmlData.substring(startIndex, i);
    !this.suppressValidationErr && validateEntityName2(notationName, { xmlVersion: this.xmlVersion });
    i = skipWhitespace(xmlData, i);
    const identifierType = xmlData.substring(i, i + 6).toUpperCase();
    if (!this.suppressValidationErr && identifierType !== "SYSTEM" && identifierType !== "PUBLIC") {
      throw new Error(`Expected SYSTEM or PUBLIC, found "${identifierType}"`);
    }
    i += identifierType.length;
    i = skipWhitespace(xmlData, i);
    let publicIdentifier = null;
    let systemIdentifier = null;
    if (identifierType === "PUBLIC") {
      [i, publicIdentifier] = this.readIdentifierVal(xmlData, i, "publicIdentifier");
      i = skipWhitespace(xmlData, i);
      if (xmlData[i] === '"' || xmlData[i] === "'") {
        [i, systemIdentifier] = this.readIdentifierVal(xmlData, i, "systemIdentifier");
      }
    } else if (identifierType === "SYSTEM") {
      [i, systemIdentifier] = this.readIdentifierVal(xmlData, i, "systemIdentifier");
      if (!this.suppressValidationErr && !systemIdentifier) {
        throw new Error("Missing mandatory system identifier for SYSTEM notation");
      }
    }
    return { notationName, publicIdentifier, systemIdentifier, index: --i };
  }
  readIdentifierVal(xmlData, i, type) {
    let identifierVal = "";
    const startChar = xmlData[i];
    if (startChar !== '"' && startChar !== "'") {
      throw new Error(`Expected quoted string, found "${startChar}"`);
    }
    i++;
    const startIndex = i;
    while (i < xmlData.length && xmlData[i] !== startChar) {
      i++;
    }
    identifierVal = xmlData.substring(startIndex, i);
    if (xmlData[i] !== startChar) {
      throw new Error(`Unterminated ${type} value`);
    }
    i++;
    return [i, identifierVal];
  }
  readElementExp(xmlData, i) {
    i = skipWhitespace(xmlData, i);
    const startIndex = i;
    while (i < xmlData.length && !/\s/.test(xmlData[i])) {
      i++;
    }
    let elementName = xmlData.substring(startIndex, i);
    if (!this.suppressValidationErr && !qName(elementName, { xmlVersion: this.xmlVersion })) {
      throw new Error(`Invalid element name: "${elementName}"`);
    }
    i = skipWhitespace(xmlData, i);
    let contentModel = "";
    if (xmlData[i] === "E" && hasSeq(xmlData, "MPTY", i)) i += 4;
    else if (xmlData[i] === "A" && hasSeq(xmlData, "NY", i)) i += 2;
    else if (xmlData[i] === "(") {
      i++;
      const startIndex2 = i;
      while (i < xmlData.length && xmlData[i] !== ")") {
        i++;
      }
      contentModel = xmlData.substring(startIndex2, i);
      if (xmlData[i] !== ")") {
        throw new Error("Unterminated content model");
      }
    } else if (!this.suppressValidationErr) {
      throw new Error(`Invalid Element Expression, found "${xmlData[i]}"`);
    }
    return {
      elementName,
      contentModel: contentModel.trim(),
      index: i
    };
  }
  readAttlistExp(xmlData, i) {
    i = skipWhitespace(xmlData, i);
    let startIndex = i;
    while (i < xmlData.length && !/\s/.test(xmlData[i])) {
      i++;
    }
    let elementName = xmlData.substring(startIndex, i);
    validateEntityName2(elementName, { xmlVersion: this.xmlVersion });
    i = skipWhitespace(xmlData, i);
    startIndex = i;
    while (i < xmlData.length && !/\s/.test(xmlData[i])) {
      i++;
    }
    let attributeName = xmlData.substring(startIndex, i);
    if (!validateEntityName2(attributeName, { xmlVersion: this.xmlVersion })) {
      throw new Error(`Invalid attribute name: "${attributeName}"`);
    }
    i = skipWhitespace(xmlData, i);
    let attributeType = "";
    if (xmlData.substring(i, i + 8).toUpperCase() === "NOTATION") {
      attributeType = "NOTATION";
      i += 8;
      i = skipWhitespace(xmlData, i);
      if (xmlData[i] !== "(") {
        throw new Error(`Expected '(', found "${xmlData[i]}"`);
      }
      i++;
      let allowedNotations = [];
      while (i < xmlData.length && xmlData[i] !== ")") {
        const startIndex2 = i;
        while (i < xmlData.length && xmlData[i] !== "|" && xmlData[i] !== ")") {
          i++;
        }
        let notation = xmlData.substring(startIndex2, i);
        notation = notation.trim();
        if (!validateEntityName2(notation, { xmlVersion: this.xmlVersion })) {
          throw new Error(`Invalid notation name: "${notation}"`);
        }
        allowedNotations.push(notation);
        if (xmlData[i] === "|") {
          i++;
          i = skipWhitespace(xmlData, i);
        }
      }
      if (xmlData[i] !== ")") {
        throw new Error("Unterminated list of notations");
      }
      i++;
      attributeType += " (" + allowedNotations.join("|") + ")";
    } else {
      const startIndex2 = i;
      while (i < xmlData.length && !/\s/.test(xmlData[i])) {
        i++;
      }
      attributeType += xmlData.substring(startIndex2, i);
      const validTypes = ["CDATA", "ID", "IDREF", "IDREFS", "ENTITY", "ENTITIES", "NMTOKEN", "NMTOKENS"];
      if (!this.suppressValidationErr && !validTypes.includes(attributeType.toUpperCase())) {
        throw new Error(`Invalid attribute type: "${attributeType}"`);
      }
    }
    i = skipWhitespace(xmlData, i);
    let defaultValue = "";
    if (xmlData.substring(i, i + 8).toUpperCase() === "#REQUIRED") {
      defaultValue = "#REQUIRED";
      i += 8;
    } else if (xmlData.substring(i, i + 7).toUpperCase() === "#IMPLIED") {
      defaultValue = "#IMPLIED";
      i += 7;
    } else {
      [i, defaultValue] = this.readIdentifierVal(xmlData, i, "ATTLIST");
    }
    return {
      elementName,
      attributeName,
      attributeType,
      defaultValue,
      index: i
    };
  }
};
var skipWhitespace = (data, index) => {
  while (index < data.length && /\s/.test(data[index])) {
    index++;
  }
  return index;
};
function hasSeq(data, seq, i) {
  for (let j = 0; j < seq.length; j++) {
    if (seq[j] !== data[i + j + 1]) return false;
  }
  return true;
}
function validateEntityName2(name, xmlVersion) {
  if (qName(name, { xmlVersion }))
    return name;
  else
    throw new Error(`Invalid entity name ${name}`);
}

// node_modules/anynum/digitTable.js
var SCRIPT_ZEROS = [
  // Basic Latin (ASCII) — included for completeness / pass-through
  48,
  // 0-9
  // Arabic scripts
  1632,
  // Arabic-Indic ٠١٢٣٤٥٦٧٨٩
  1776,
  // Extended Arabic-Indic (Urdu/Persian/Sindhi) ۰۱۲۳
  // Indic scripts
  2406,
  // Devanagari ०१२३४५६७८९
  2534,
  // Bengali ০১২৩৪৫৬৭৮৯
  2662,
  // Gurmukhi ੦੧੨੩੪੫੬੭੮੯
  2790,
  // Gujarati ૦૧૨૩૪૫૬૭૮૯
  2918,
  // Odia ୦୧୨୩୪୫୬୭୮୯
  3046,
  // Tamil ௦௧௨௩௪௫௬௭௮௯
  3174,
  // Telugu ౦౧౨౩౪౫౬౭౮౯
  3302,
  // Kannada ೦೧೨೩೪೫೬೭೮೯
  3430,
  // Malayalam ൦൧൨൩൪൫൬൭൮൯
  3558,
  // Sinhala Archaic ෦෧෨෩෪෫෬෭෮෯
  // Southeast Asian scripts
  3664,
  // Thai ๐๑๒๓๔๕๖๗๘๙
  3792,
  // Lao ໐໑໒໓໔໕໖໗໘໙
  3872,
  // Tibetan ༠༡༢༣༤༥༦༧༨༩
  4160,
  // Myanmar ၀၁၂၃၄၅၆၇၈၉
  4240,
  // Myanmar Shan ႐႑႒႓႔႕႖႗႘႙
  6112,
  // Khmer ០១២៣៤៥៦៧៨៩
  6160,
  // Mongolian ᠐᠑᠒᠓᠔᠕᠖᠗᠘᠙
  6470,
  // Limbu ᥆᥇᥈᥉᥊᥋᥌᥍᥎᥏
  6608,
  // New Tai Lue ᧐᧑᧒᧓᧔᧕᧖᧗᧘᧙
  6784,
  // Tai Tham Hora ᪀᪁᪂᪃᪄᪅᪆᪇᪈᪉
  6800,
  // Tai Tham Tham ᪐᪑᪒᪓᪔᪕᪖᪗᪘᪙
  6992,
  // Balinese ᭐᭑᭒᭓᭔᭕᭖᭗᭘᭙
  7088,
  // Sundanese ᮰᮱᮲᮳᮴᮵᮶᮷᮸᮹
  7232,
  // Lepcha ᱀᱁᱂᱃᱄᱅᱆᱇᱈᱉
  7248,
  // Ol Chiki ᱐᱑᱒᱓᱔᱕᱖᱗᱘᱙
  // Fullwidth (CJK context)
  65296,
  // Fullwidth ０１２３４５６７８９
  // Mathematical digit variants (Unicode math block)
  120782,
  // Mathematical Bold
  120792,
  // Mathematical Double-Struck
  120802,
  // Mathematical Sans-Serif
  120812,
  // Mathematical Sans-Serif Bold
  120822,
  // Mathematical Monospace
  // Other scripts
  66720,
  // Osmanya 𐒠𐒡𐒢𐒣𐒤𐒥𐒦𐒧𐒨𐒩
  68912,
  // Hanifi Rohingya 𐴰𐴱𐴲𐴳𐴴𐴵𐴶𐴷𐴸𐴹
  69734,
  // Brahmi 𑁦𑁧𑁨𑁩𑁪𑁫𑁬𑁭𑁮𑁯
  69872,
  // Sora Sompeng 𑃰𑃱𑃲𑃳𑃴𑃵𑃶𑃷𑃸𑃹
  69942,
  // Chakma 𑄶𑄷𑄸𑄹𑄺𑄻𑄼𑄽𑄾𑄿
  70096,
  // Sharada 𑇐𑇑𑇒𑇓𑇔𑇕𑇖𑇗𑇘𑇙
  70384,
  // Khudawadi 𑋰𑋱𑋲𑋳𑋴𑋵𑋶𑋷𑋸𑋹
  70736,
  // Newa 𑑐𑑑𑑒𑑓𑑔𑑕𑑖𑑗𑑘𑑙
  70864,
  // Tirhuta 𑓐𑓑𑓒𑓓𑓔𑓕𑓖𑓗𑓘𑓙
  71248,
  // Modi 𑙐𑙑𑙒𑙓𑙔𑙕𑙖𑙗𑙘𑙙
  71360,
  // Takri 𑛀𑛁𑛂𑛃𑛄𑛅𑛆𑛇𑛈𑛉
  71472,
  // Ahom 𑜰𑜱𑜲𑜳𑜴𑜵𑜶𑜷𑜸𑜹
  71904,
  // Warang Citi 𑣠𑣡𑣢𑣣𑣤𑣥𑣦𑣧𑣨𑣩
  72016,
  // Dives Akuru 𑥐𑥑𑥒𑥓𑥔𑥕𑥖𑥗𑥘𑥙
  72688,
  // Khitan Small Script 𑯰𑯱𑯲𑯳𑯴𑯵𑯶𑯷𑯸𑯹
  72784,
  // Bhaiksuki 𑱐𑱑𑱒𑱓𑱔𑱕𑱖𑱗𑱘𑱙
  73040,
  // Masaram Gondi 𑵐𑵑𑵒𑵓𑵔𑵕𑵖𑵗𑵘𑵙
  73120,
  // Gunjala Gondi 𑶠𑶡𑶢𑶣𑶤𑶥𑶦𑶧𑶨𑶩
  73552,
  // Kawi 𑽐𑽑𑽒𑽓𑽔𑽕𑽖𑽗𑽘𑽙
  92768,
  // Mro 𖩠𖩡𖩢𖩣𖩤𖩥𖩦𖩧𖩨𖩩
  92864,
  // Tangsa 𖫀𖫁𖫂𖫃𖫄𖫅𖫆𖫇𖫈𖫉
  93008,
  // Pahawh Hmong 𖭐𖭑𖭒𖭓𖭔𖭕𖭖𖭗𖭘𖭙
  123200,
  // Nyiakeng Puachue Hmong 𞅀𞅁𞅂𞅃𞅄𞅅𞅆𞅇𞅈𞅉
  123632,
  // Wancho 𞋰𞋱𞋲𞋳𞋴𞋵𞋶𞋷𞋸𞋹
  124144,
  // Nag Mundari 𞓰𞓱𞓲𞓳𞓴𞓵𞓶𞓷𞓸𞓹
  125264,
  // Adlam 𞥐𞥑𞥒𞥓𞥔𞥕𞥖𞥗𞥘𞥙
  130032
  // Segmented digit symbols 🯰🯱🯲🯳🯴🯵🯶🯷🯸🯹
];
var NOT_DIGIT = 255;
var HIGH_MAP = /* @__PURE__ */ new Map();
var LOW_MAX = 65535;
var LOW_MIN = 1632;
var TABLE_OFFSET = LOW_MIN;
var TABLE_SIZE = LOW_MAX - LOW_MIN + 1;
var TABLE = new Uint8Array(TABLE_SIZE).fill(NOT_DIGIT);
for (const zero of SCRIPT_ZEROS) {
  for (let d = 0; d < 10; d++) {
    const cp = zero + d;
    if (cp <= LOW_MAX) {
      TABLE[cp - TABLE_OFFSET] = d;
    } else {
      HIGH_MAP.set(cp, d);
    }
  }
}

// node_modules/anynum/anynum.js
var CHAR_0 = 48;
var CHAR_9 = 57;
var CHAR_MINUS = 45;
var MINUS_SET = /* @__PURE__ */ new Set([8722, 65293, 65123]);
function anynum(str) {
  if (typeof str !== "string") return str;
  const len = str.length;
  if (len === 0) return str;
  let firstHit = -1;
  for (let i = 0; i < len; i++) {
    const cc = str.charCodeAt(i);
    if (cc >= CHAR_0 && cc <= CHAR_9 || cc === CHAR_MINUS) continue;
    if (cc < TABLE_OFFSET) {
      if (MINUS_SET.has(cc)) {
        firstHit = i;
        break;
      }
      continue;
    }
    if (cc >= 55296 && cc <= 56319) {
      if (i + 1 < len) {
        const low = str.charCodeAt(i + 1);
        if (low >= 56320 && low <= 57343) {
          const cp = 65536 + (cc - 55296 << 10) + (low - 56320);
          if (HIGH_MAP.has(cp)) {
            firstHit = i;
            break;
          }
        }
      }
      continue;
    }
    if (TABLE[cc - TABLE_OFFSET] !== NOT_DIGIT || MINUS_SET.has(cc)) {
      firstHit = i;
      break;
    }
  }
  if (firstHit === -1) return str;
  const chars = [];
  if (firstHit > 0) chars.push(str.slice(0, firstHit));
  for (let i = firstHit; i < len; i++) {
    const cc = str.charCodeAt(i);
    if (cc >= CHAR_0 && cc <= CHAR_9 || cc === CHAR_MINUS) {
      chars.push(str[i]);
      continue;
    }
    if (cc < TABLE_OFFSET) {
      chars.push(MINUS_SET.has(cc) ? "-" : str[i]);
      continue;
    }
    if (cc >= 55296 && cc <= 56319) {
      if (i + 1 < len) {
        const low = str.charCodeAt(i + 1);
        if (low >= 56320 && low <= 57343) {
          const cp = 65536 + (cc - 55296 << 10) + (low - 56320);
          const d2 = HIGH_MAP.get(cp);
          if (d2 !== void 0) {
            chars.push(String.fromCharCode(d2 + 48));
            i++;
            continue;
          }
        }
      }
      chars.push(str[i]);
      continue;
    }
    if (MINUS_SET.has(cc)) {
      chars.push("-");
      continue;
    }
    const d = TABLE[cc - TABLE_OFFSET];
    chars.push(d !== NOT_DIGIT ? String.fromCharCode(d + 48) : str[i]);
  }
  return chars.join("");
}
var anynum_default = anynum;

// node_modules/strnum/strnum.js
var hexRegex = /^[-+]?0x[a-fA-F0-9]+$/;
var binRegex = /^0b[01]+$/;
var octRegex = /^0o[0-7]+$/;
var numRegex = /^([\-\+])?(0*)([0-9]*(\.[0-9]*)?)$/;
var consider = {
  hex: true,
  binary: false,
  octal: false,
  leadingZeros: true,
  decimalPoint: ".",
  eNotation: true,
  //skipLike: /regex/,
  infinity: "original",
  // "null", "infinity" (Infinity type), "string" ("Infinity" (the string literal))
  unicode: false
};
function toNumber(str, options = {}) {
  options = Object.assign({}, consider, options);
  if (!str || typeof str !== "string") return str;
  let trimmedStr = str.trim();
  if (trimmedStr.length === 0) return str;
  else if (options.skipLike !== void 0 && options.skipLike.test(trimmedStr)) return str;
  else if (trimmedStr === "0") return 0;
  if (options.unicode) {
    trimmedStr = anynum_default(trimmedStr);
    if (trimmedStr === "0") return 0;
  }
  if (options.hex && hexRegex.test(trimmedStr)) {
    return parse_int(trimmedStr, 16);
  } else if (options.binary && binRegex.test(trimmedStr)) {
    return parse_int(trimmedStr, 2);
  } else if (options.octal && octRegex.test(trimmedStr)) {
    return parse_int(trimmedStr, 8);
  } else if (!isFinite(trimmedStr)) {
    const num = Number(trimmedStr);
    if (Number.isNaN(num)) return str;
    return handleInfinity(str, num, options);
  } else if (trimmedStr.includes("e") || trimmedStr.includes("E")) {
    return resolveEnotation(str, trimmedStr, options);
  } else {
    const match = numRegex.exec(trimmedStr);
    if (match) {
      const sign = match[1] || "";
      const leadingZeros = match[2];
      let numTrimmedByZeros = trimZeros(match[3]);
      const decimalAdjacentToLeadingZeros = sign ? (
        // 0., -00., 000.
        trimmedStr[leadingZeros.length + 1] === "."
      ) : trimmedStr[leadingZeros.length] === ".";
      if (!options.leadingZeros && (leadingZeros.length > 1 || leadingZeros.length === 1 && !decimalAdjacentToLeadingZeros)) {
        return str;
      } else {
        const num = Number(trimmedStr);
        const parsedStr = String(num);
        if (num === 0) return num;
        if (parsedStr.search(/[eE]/) !== -1) {
          if (options.eNotation) return num;
          else return str;
        } else if (trimmedStr.indexOf(".") !== -1) {
          if (parsedStr === "0") return num;
          else if (parsedStr === numTrimmedByZeros) return num;
          else if (parsedStr === `${sign}${numTrimmedByZeros}`) return num;
          else return str;
        }
        let n = leadingZeros ? numTrimmedByZeros : trimmedStr;
        if (leadingZeros) {
          return n === parsedStr || sign + n === parsedStr ? num : str;
        } else {
          return n === parsedStr || n === sign + parsedStr ? num : str;
        }
      }
    } else {
      return str;
    }
  }
}
var eNotationRegx = /^([-+])?(0*)(\d*(\.\d*)?[eE][-\+]?\d+)$/;
function resolveEnotation(str, trimmedStr, options) {
  if (!options.eNotation) return str;
  const notation = trimmedStr.match(eNotationRegx);
  if (notation) {
    let sign = notation[1] || "";
    const eChar = notation[3].indexOf("e") === -1 ? "E" : "e";
    const leadingZeros = notation[2];
    const eAdjacentToLeadingZeros = sign ? (
      // 0E.
      trimmedStr[leadingZeros.length + 1] === eChar
    ) : trimmedStr[leadingZeros.length] === eChar;
    if (leadingZeros.length > 1 && eAdjacentToLeadingZeros) return str;
    else if (leadingZeros.length === 1 && (notation[3].startsWith(`.${eChar}`) || notation[3][0] === eChar)) {
      return Number(trimmedStr);
    } else if (leadingZeros.length > 0) {
      if (options.leadingZeros && !eAdjacentToLeadingZeros) {
        return Number(trimmedStr);
      } else return str;
    } else {
      return Number(trimmedStr);
    }
  } else {
    return str;
  }
}
function trimZeros(numStr) {
  if (numStr && numStr.indexOf(".") !== -1) {
    let end = numStr.length;
    while (end > 0 && numStr.charCodeAt(end - 1) === 48) end--;
    numStr = numStr.slice(0, end);
    if (numStr === ".") numStr = "0";
    else if (numStr[0] === ".") numStr = "0" + numStr;
    else if (numStr[numStr.length - 1] === ".") numStr = numStr.substring(0, numStr.length - 1);
    return numStr;
  }
  return numStr;
}
function parse_int(numStr, base) {
  const str = numStr.trim();
  if (base === 2 || base === 8) numStr = str.substring(2);
  if (parseInt) return parseInt(numStr, base);
  else if (Number.parseInt) return Number.parseInt(numStr, base);
  else if (window && window.parseInt) return window.parseInt(numStr, base);
  else throw new Error("parseInt, Number.parseInt, window.parseInt are not supported");
}
function handleInfinity(str, num, options) {
  const isPositive = num === Infinity;
  switch (options.infinity.toLowerCase()) {
    case "null":
      return null;
    case "infinity":
      return num;
    // Return Infinity or -Infinity
    case "string":
      return isPositive ? "Infinity" : "-Infinity";
    case "original":
    default:
      return str;
  }
}

// node_modules/fast-xml-parser/src/ignoreAttributes.js
function getIgnoreAttributesFn(ignoreAttributes) {
  if (typeof ignoreAttributes === "function") {
    return ignoreAttributes;
  }
  if (Array.isArray(ignoreAttributes)) {
    return (attrName) => {
      for (const pattern of ignoreAttributes) {
        if (typeof pattern === "string" && attrName === pattern) {
          return true;
        }
        if (pattern instanceof RegExp && pattern.test(attrName)) {
          return true;
        }
      }
    };
  }
  return () => false;
}

// node_modules/path-expression-matcher/src/Expression.js
var Expression = class {
  /**
   * Create a new Expression
   * @param {string} pattern - Pattern string (e.g., "root.users.user", "..user[id]")
   * @param {Object} options - Configuration options
   * @param {string} options.separator - Path separator (default: '.')
   */
  constructor(pattern, options = {}, data) {
    this.pattern = pattern;
    this.separator = options.separator || ".";
    this.segments = this._parse(pattern);
    this.data = data;
    this._hasDeepWildcard = this.segments.some((seg) => seg.type === "deep-wildcard");
    this._hasAttributeCondition = this.segments.some((seg) => seg.attrName !== void 0);
    this._hasPositionSelector = this.segments.some((seg) => seg.position !== void 0);
  }
  /**
   * Parse pattern string into segments
   * @private
   * @param {string} pattern - Pattern to parse
   * @returns {Array} Array of segment objects
   */
  _parse(pattern) {
    const segments = [];
    let i = 0;
    let currentPart = "";
    while (i < pattern.length) {
      if (pattern[i] === this.separator) {
        if (i + 1 < pattern.length && pattern[i + 1] === this.separator) {
          if (currentPart.trim()) {
            segments.push(this._parseSegment(currentPart.trim()));
            currentPart = "";
          }
          segments.push({ type: "deep-wildcard" });
          i += 2;
        } else {
          if (currentPart.trim()) {
            segments.push(this._parseSegment(currentPart.trim()));
          }
          currentPart = "";
          i++;
        }
      } else {
        currentPart += pattern[i];
        i++;
      }
    }
    if (currentPart.trim()) {
      segments.push(this._parseSegment(currentPart.trim()));
    }
    return segments;
  }
  /**
   * Parse a single segment
   * @private
   * @param {string} part - Segment string (e.g., "user", "ns::user", "user[id]", "ns::user:first")
   * @returns {Object} Segment object
   */
  _parseSegment(part) {
    const segment = { type: "tag" };
    let bracketContent = null;
    let withoutBrackets = part;
    const bracketMatch = part.match(/^([^\[]+)(\[[^\]]*\])(.*)$/);
    if (bracketMatch) {
      withoutBrackets = bracketMatch[1] + bracketMatch[3];
      if (bracketMatch[2]) {
        const content = bracketMatch[2].slice(1, -1);
        if (content) {
          bracketContent = content;
        }
      }
    }
    let namespace = void 0;
    let tagAndPosition = withoutBrackets;
    if (withoutBrackets.includes("::")) {
      const nsIndex = withoutBrackets.indexOf("::");
      namespace = withoutBrackets.substring(0, nsIndex).trim();
      tagAndPosition = withoutBrackets.substring(nsIndex + 2).trim();
      if (!namespace) {
        throw new Error(`Invalid namespace in pattern: ${part}`);
      }
    }
    let tag = void 0;
    let positionMatch = null;
    if (tagAndPosition.includes(":")) {
      const colonIndex = tagAndPosition.lastIndexOf(":");
      const tagPart = tagAndPosition.substring(0, colonIndex).trim();
      const posPart = tagAndPosition.substring(colonIndex + 1).trim();
      const isPositionKeyword = ["first", "last", "odd", "even"].includes(posPart) || /^nth\(\d+\)$/.test(posPart);
      if (isPositionKeyword) {
        tag = tagPart;
        positionMatch = posPart;
      } else {
        tag = tagAndPosition;
      }
    } else {
      tag = tagAndPosition;
    }
    if (!tag) {
      throw new Error(`Invalid segment pattern: ${part}`);
    }
    segment.tag = tag;
    if (namespace) {
      segment.namespace = namespace;
    }
    if (bracketContent) {
      if (bracketContent.includes("=")) {
        const eqIndex = bracketContent.indexOf("=");
        segment.attrName = bracketContent.substring(0, eqIndex).trim();
        segment.attrValue = bracketContent.substring(eqIndex + 1).trim();
      } else {
        segment.attrName = bracketContent.trim();
      }
    }
    if (positionMatch) {
      const nthMatch = positionMatch.match(/^nth\((\d+)\)$/);
      if (nthMatch) {
        segment.position = "nth";
        segment.positionValue = parseInt(nthMatch[1], 10);
      } else {
        segment.position = positionMatch;
      }
    }
    return segment;
  }
  /**
   * Get the number of segments
   * @returns {number}
   */
  get length() {
    return this.segments.length;
  }
  /**
   * Check if expression contains deep wildcard
   * @returns {boolean}
   */
  hasDeepWildcard() {
    return this._hasDeepWildcard;
  }
  /**
   * Check if expression has attribute conditions
   * @returns {boolean}
   */
  hasAttributeCondition() {
    return this._hasAttributeCondition;
  }
  /**
   * Check if expression has position selectors
   * @returns {boolean}
   */
  hasPositionSelector() {
    return this._hasPositionSelector;
  }
  /**
   * Get string representation
   * @returns {string}
   */
  toString() {
    return this.pattern;
  }
};

// node_modules/path-expression-matcher/src/ExpressionSet.js
var ExpressionSet = class {
  constructor() {
    this._byDepthAndTag = /* @__PURE__ */ new Map();
    this._wildcardByDepth = /* @__PURE__ */ new Map();
    this._deepWildcards = [];
    this._deepByTerminalTag = /* @__PURE__ */ new Map();
    this._patterns = /* @__PURE__ */ new Set();
    this._sealed = false;
  }
  /**
   * Add an Expression to the set.
   * Duplicate patterns (same pattern string) are silently ignored.
   *
   * @param {import('./Expression.js').default} expression - A pre-constructed Expression instance
   * @returns {this} for chaining
   * @throws {TypeError} if called after seal()
   *
   * @example
   * set.add(new Expression('root.users.user'));
   * set.add(new Expression('..script'));
   */
  add(expression) {
    if (this._sealed) {
      throw new TypeError(
        "ExpressionSet is sealed. Create a new ExpressionSet to add more expressions."
      );
    }
    if (this._patterns.has(expression.pattern)) return this;
    this._patterns.add(expression.pattern);
    if (expression.hasDeepWildcard()) {
      const lastSeg2 = expression.segments[expression.segments.length - 1];
      if (lastSeg2 && lastSeg2.type !== "deep-wildcard" && lastSeg2.tag !== "*") {
        const tag2 = lastSeg2.tag;
        if (!this._deepByTerminalTag.has(tag2)) this._deepByTerminalTag.set(tag2, []);
        this._deepByTerminalTag.get(tag2).push(expression);
      } else {
        this._deepWildcards.push(expression);
      }
      return this;
    }
    const depth = expression.length;
    const lastSeg = expression.segments[expression.segments.length - 1];
    const tag = lastSeg?.tag;
    if (!tag || tag === "*") {
      if (!this._wildcardByDepth.has(depth)) this._wildcardByDepth.set(depth, []);
      this._wildcardByDepth.get(depth).push(expression);
    } else {
      const key = `${depth}:${tag}`;
      if (!this._byDepthAndTag.has(key)) this._byDepthAndTag.set(key, []);
      this._byDepthAndTag.get(key).push(expression);
    }
    return this;
  }
  /**
   * Add multiple expressions at once.
   *
   * @param {import('./Expression.js').default[]} expressions - Array of Expression instances
   * @returns {this} for chaining
   *
   * @example
   * set.addAll([
   *   new Expression('root.users.user'),
   *   new Expression('root.config.setting'),
   * ]);
   */
  addAll(expressions) {
    for (const expr of expressions) this.add(expr);
    return this;
  }
  /**
   * Check whether a pattern string is already present in the set.
   *
   * @param {import('./Expression.js').default} expression
   * @returns {boolean}
   */
  has(expression) {
    return this._patterns.has(expression.pattern);
  }
  /**
   * Number of expressions in the set.
   * @type {number}
   */
  get size() {
    return this._patterns.size;
  }
  /**
   * Seal the set against further modifications.
   * Useful to prevent accidental mutations after config is built.
   * Calling add() or addAll() on a sealed set throws a TypeError.
   *
   * @returns {this}
   */
  seal() {
    this._sealed = true;
    return this;
  }
  /**
   * Whether the set has been sealed.
   * @type {boolean}
   */
  get isSealed() {
    return this._sealed;
  }
  /**
   * Test whether the matcher's current path matches any expression in the set.
   *
   * Evaluation order (cheapest → most expensive):
   *  1. Exact depth + tag bucket  — O(1) lookup, typically 0–2 expressions
   *  2. Depth-only wildcard bucket — O(1) lookup, rare
   *  3. Deep-wildcard list         — always checked, but usually small
   *
   * @param {import('./Matcher.js').default} matcher - Matcher instance (or readOnly view)
   * @returns {boolean} true if any expression matches the current path
   *
   * @example
   * if (stopNodes.matchesAny(matcher)) {
   *   // handle stop node
   * }
   */
  matchesAny(matcher2) {
    return this.findMatch(matcher2) !== null;
  }
  /**
  * Find and return the first Expression that matches the matcher's current path.
  *
  * Uses the same evaluation order as matchesAny (cheapest → most expensive):
  *  1. Exact depth + tag bucket
  *  2. Depth-only wildcard bucket
  *  3. Deep-wildcard list
  *
  * @param {import('./Matcher.js').default} matcher - Matcher instance (or readOnly view)
  * @returns {import('./Expression.js').default | null} the first matching Expression, or null
  *
  * @example
  * const expr = stopNodes.findMatch(matcher);
  * if (expr) {
  *   // access expr.config, expr.pattern, etc.
  * }
  */
  findMatch(matcher2) {
    const depth = matcher2.getDepth();
    const tag = matcher2.getCurrentTag();
    const exactKey = `${depth}:${tag}`;
    const exactBucket = this._byDepthAndTag.get(exactKey);
    if (exactBucket) {
      for (let i = 0; i < exactBucket.length; i++) {
        if (matcher2.matches(exactBucket[i])) return exactBucket[i];
      }
    }
    const wildcardBucket = this._wildcardByDepth.get(depth);
    if (wildcardBucket) {
      for (let i = 0; i < wildcardBucket.length; i++) {
        if (matcher2.matches(wildcardBucket[i])) return wildcardBucket[i];
      }
    }
    const deepBucket = this._deepByTerminalTag.get(tag);
    if (deepBucket) {
      for (let i = 0; i < deepBucket.length; i++) {
        if (matcher2.matches(deepBucket[i])) return deepBucket[i];
      }
    }
    for (let i = 0; i < this._deepWildcards.length; i++) {
      if (matcher2.matches(this._deepWildcards[i])) return this._deepWildcards[i];
    }
    return null;
  }
};

// node_modules/path-expression-matcher/src/Matcher.js
var MatcherView = class {
  /**
   * @param {Matcher} matcher - The parent Matcher instance to read from.
   */
  constructor(matcher2) {
    this._matcher = matcher2;
  }
  /**
   * Get the path separator used by the parent matcher.
   * @returns {string}
   */
  get separator() {
    return this._matcher.separator;
  }
  /**
   * Get current tag name.
   * @returns {string|undefined}
   */
  getCurrentTag() {
    const path = this._matcher.path;
    return path.length > 0 ? path[path.length - 1].tag : void 0;
  }
  /**
   * Get current namespace.
   * @returns {string|undefined}
   */
  getCurrentNamespace() {
    const path = this._matcher.path;
    return path.length > 0 ? path[path.length - 1].namespace : void 0;
  }
  /**
   * Get current node's attribute value.
   * @param {string} attrName
   * @returns {*}
   */
  getAttrValue(attrName) {
    const path = this._matcher.path;
    if (path.length === 0) return void 0;
    return path[path.length - 1].values?.[attrName];
  }
  /**
   * Check if current node has an attribute.
   * @param {string} attrName
   * @returns {boolean}
   */
  hasAttr(attrName) {
    const path = this._matcher.path;
    if (path.length === 0) return false;
    const current = path[path.length - 1];
    return current.values !== void 0 && attrName in current.values;
  }
  /**
   * Get the value of a "kept" attribute from the nearest ancestor (or
   * current node) that declared it via `push(tag, attrs, ns, { keep: [...] })`.
   * @param {string} attrName
   * @returns {*}
   */
  getAnyParentAttr(attrName) {
    return this._matcher.getAnyParentAttr(attrName);
  }
  /**
   * Check whether any ancestor (or the current node) kept the given
   * attribute via `push(tag, attrs, ns, { keep: [...] })`.
   * @param {string} attrName
   * @returns {boolean}
   */
  hasAnyParentAttr(attrName) {
    return this._matcher.hasAnyParentAttr(attrName);
  }
  /**
   * Get current node's sibling position (child index in parent).
   * @returns {number}
   */
  getPosition() {
    const path = this._matcher.path;
    if (path.length === 0) return -1;
    return path[path.length - 1].position ?? 0;
  }
  /**
   * Get current node's repeat counter (occurrence count of this tag name).
   * @returns {number}
   */
  getCounter() {
    const path = this._matcher.path;
    if (path.length === 0) return -1;
    return path[path.length - 1].counter ?? 0;
  }
  /**
   * Get current node's sibling index (alias for getPosition).
   * @returns {number}
   * @deprecated Use getPosition() or getCounter() instead
   */
  getIndex() {
    return this.getPosition();
  }
  /**
   * Get current path depth.
   * @returns {number}
   */
  getDepth() {
    return this._matcher.path.length;
  }
  /**
   * Get path as string.
   * @param {string} [separator] - Optional separator (uses default if not provided)
   * @param {boolean} [includeNamespace=true]
   * @returns {string}
   */
  toString(separator, includeNamespace = true) {
    return this._matcher.toString(separator, includeNamespace);
  }
  /**
   * Get path as array of tag names.
   * @returns {string[]}
   */
  toArray() {
    return this._matcher.path.map((n) => n.tag);
  }
  /**
   * Match current path against an Expression.
   * @param {Expression} expression
   * @returns {boolean}
   */
  matches(expression) {
    return this._matcher.matches(expression);
  }
  /**
   * Match any expression in the given set against the current path.
   * @param {ExpressionSet} exprSet
   * @returns {boolean}
   */
  matchesAny(exprSet) {
    return exprSet.matchesAny(this._matcher);
  }
};
var Matcher = class {
  /**
   * Create a new Matcher.
   * @param {Object} [options={}]
   * @param {string} [options.separator='.'] - Default path separator
   */
  constructor(options = {}) {
    this.separator = options.separator || ".";
    this.path = [];
    this.siblingStacks = [];
    this._pathStringCache = null;
    this._view = new MatcherView(this);
    this._keptAttrs = [];
  }
  /**
   * Push a new tag onto the path.
   * @param {string} tagName
   * @param {Object|null} [attrValues=null]
   * @param {string|null} [namespace=null]
   * @param {Object|null} [options=null]
   * @param {string[]} [options.keep] - Names of attributes (from attrValues)
   */
  push(tagName, attrValues = null, namespace = null, options = null) {
    this._pathStringCache = null;
    if (this.path.length > 0) {
      this.path[this.path.length - 1].values = void 0;
    }
    const currentLevel = this.path.length;
    let level = this.siblingStacks[currentLevel];
    if (!level) {
      level = { counts: /* @__PURE__ */ new Map(), total: 0 };
      this.siblingStacks[currentLevel] = level;
    }
    const siblingKey = namespace ? `${namespace}:${tagName}` : tagName;
    const counter = level.counts.get(siblingKey) || 0;
    const position = level.total;
    level.counts.set(siblingKey, counter + 1);
    level.total++;
    const node = {
      tag: tagName,
      position,
      counter
    };
    if (namespace !== null && namespace !== void 0) {
      node.namespace = namespace;
    }
    if (attrValues !== null && attrValues !== void 0) {
      node.values = attrValues;
    }
    this.path.push(node);
    const depth = this.path.length;
    const keep = options !== null ? options.keep : null;
    if (keep !== null && keep !== void 0 && keep.length > 0 && attrValues) {
      for (let i = 0; i < keep.length; i++) {
        const name = keep[i];
        if (attrValues[name] !== void 0) {
          this._keptAttrs.push({ depth, name, value: attrValues[name] });
        }
      }
    }
  }
  /**
   * Pop the last tag from the path.
   * @returns {Object|undefined} The popped node
   */
  pop() {
    if (this.path.length === 0) return void 0;
    this._pathStringCache = null;
    const node = this.path.pop();
    if (this.siblingStacks.length > this.path.length + 1) {
      this.siblingStacks.length = this.path.length + 1;
    }
    const poppedDepth = this.path.length + 1;
    while (this._keptAttrs.length > 0 && this._keptAttrs[this._keptAttrs.length - 1].depth >= poppedDepth) {
      this._keptAttrs.pop();
    }
    return node;
  }
  /**
   * Update current node's attribute values.
   * Useful when attributes are parsed after push.
   * @param {Object} attrValues
   */
  updateCurrent(attrValues) {
    if (this.path.length > 0) {
      const current = this.path[this.path.length - 1];
      if (attrValues !== null && attrValues !== void 0) {
        current.values = attrValues;
      }
    }
  }
  /**
   * Get current tag name.
   * @returns {string|undefined}
   */
  getCurrentTag() {
    return this.path.length > 0 ? this.path[this.path.length - 1].tag : void 0;
  }
  /**
   * Get current namespace.
   * @returns {string|undefined}
   */
  getCurrentNamespace() {
    return this.path.length > 0 ? this.path[this.path.length - 1].namespace : void 0;
  }
  /**
   * Get current node's attribute value.
   * @param {string} attrName
   * @returns {*}
   */
  getAttrValue(attrName) {
    if (this.path.length === 0) return void 0;
    return this.path[this.path.length - 1].values?.[attrName];
  }
  /**
   * Check if current node has an attribute.
   * @param {string} attrName
   * @returns {boolean}
   */
  hasAttr(attrName) {
    if (this.path.length === 0) return false;
    const current = this.path[this.path.length - 1];
    return current.values !== void 0 && attrName in current.values;
  }
  /**
   * Get the value of a "kept" attribute from the nearest ancestor (or
   * current node) that declared it via `push(tag, attrs, ns, { keep: [...] })`.
   * Unlike getAttrValue(), this works regardless of how deep the path has
   * gone since the attribute was pushed — but only for attribute names that
   * were explicitly marked with `keep` at push time. Cost is proportional to
   * the number of currently-kept attributes (typically 0-3), not path depth.
   * @param {string} attrName
   * @returns {*} the value, or undefined if no ancestor kept this attribute
   */
  getAnyParentAttr(attrName) {
    const kept = this._keptAttrs;
    for (let i = kept.length - 1; i >= 0; i--) {
      if (kept[i].name === attrName) return kept[i].value;
    }
    return void 0;
  }
  /**
   * Check whether any ancestor (or the current node) kept the given
   * attribute via `push(tag, attrs, ns, { keep: [...] })`.
   * @param {string} attrName
   * @returns {boolean}
   */
  hasAnyParentAttr(attrName) {
    const kept = this._keptAttrs;
    for (let i = kept.length - 1; i >= 0; i--) {
      if (kept[i].name === attrName) return true;
    }
    return false;
  }
  /**
   * Get current node's sibling position (child index in parent).
   * @returns {number}
   */
  getPosition() {
    if (this.path.length === 0) return -1;
    return this.path[this.path.length - 1].position ?? 0;
  }
  /**
   * Get current node's repeat counter (occurrence count of this tag name).
   * @returns {number}
   */
  getCounter() {
    if (this.path.length === 0) return -1;
    return this.path[this.path.length - 1].counter ?? 0;
  }
  /**
   * Get current node's sibling index (alias for getPosition).
   * @returns {number}
   * @deprecated Use getPosition() or getCounter() instead
   */
  getIndex() {
    return this.getPosition();
  }
  /**
   * Get current path depth.
   * @returns {number}
   */
  getDepth() {
    return this.path.length;
  }
  /**
   * Get path as string.
   * @param {string} [separator] - Optional separator (uses default if not provided)
   * @param {boolean} [includeNamespace=true]
   * @returns {string}
   */
  toString(separator, includeNamespace = true) {
    const sep2 = separator || this.separator;
    const isDefault = sep2 === this.separator && includeNamespace === true;
    if (isDefault) {
      if (this._pathStringCache !== null) {
        return this._pathStringCache;
      }
      const result = this.path.map(
        (n) => n.namespace ? `${n.namespace}:${n.tag}` : n.tag
      ).join(sep2);
      this._pathStringCache = result;
      return result;
    }
    return this.path.map(
      (n) => includeNamespace && n.namespace ? `${n.namespace}:${n.tag}` : n.tag
    ).join(sep2);
  }
  /**
   * Get path as array of tag names.
   * @returns {string[]}
   */
  toArray() {
    return this.path.map((n) => n.tag);
  }
  /**
   * Reset the path to empty.
   */
  reset() {
    this._pathStringCache = null;
    this.path = [];
    this.siblingStacks = [];
    this._keptAttrs = [];
  }
  /**
   * Match current path against an Expression.
   * @param {Expression} expression
   * @returns {boolean}
   */
  matches(expression) {
    const segments = expression.segments;
    if (segments.length === 0) {
      return false;
    }
    if (expression.hasDeepWildcard()) {
      return this._matchWithDeepWildcard(segments);
    }
    return this._matchSimple(segments);
  }
  /**
   * @private
   */
  _matchSimple(segments) {
    if (this.path.length !== segments.length) {
      return false;
    }
    for (let i = 0; i < segments.length; i++) {
      if (!this._matchSegment(segments[i], this.path[i], i === this.path.length - 1)) {
        return false;
      }
    }
    return true;
  }
  /**
   * @private
   */
  _matchWithDeepWildcard(segments) {
    let pathIdx = this.path.length - 1;
    let segIdx = segments.length - 1;
    while (segIdx >= 0 && pathIdx >= 0) {
      const segment = segments[segIdx];
      if (segment.type === "deep-wildcard") {
        segIdx--;
        if (segIdx < 0) {
          return true;
        }
        const nextSeg = segments[segIdx];
        let found = false;
        for (let i = pathIdx; i >= 0; i--) {
          if (this._matchSegment(nextSeg, this.path[i], i === this.path.length - 1)) {
            pathIdx = i - 1;
            segIdx--;
            found = true;
            break;
          }
        }
        if (!found) {
          return false;
        }
      } else {
        if (!this._matchSegment(segment, this.path[pathIdx], pathIdx === this.path.length - 1)) {
          return false;
        }
        pathIdx--;
        segIdx--;
      }
    }
    return segIdx < 0;
  }
  /**
   * @private
   */
  _matchSegment(segment, node, isCurrentNode) {
    if (segment.tag !== "*" && segment.tag !== node.tag) {
      return false;
    }
    if (segment.namespace !== void 0) {
      if (segment.namespace !== "*" && segment.namespace !== node.namespace) {
        return false;
      }
    }
    if (segment.attrName !== void 0) {
      if (!isCurrentNode) {
        return false;
      }
      if (!node.values || !(segment.attrName in node.values)) {
        return false;
      }
      if (segment.attrValue !== void 0) {
        if (String(node.values[segment.attrName]) !== String(segment.attrValue)) {
          return false;
        }
      }
    }
    if (segment.position !== void 0) {
      if (!isCurrentNode) {
        return false;
      }
      const counter = node.counter ?? 0;
      if (segment.position === "first" && counter !== 0) {
        return false;
      } else if (segment.position === "odd" && counter % 2 !== 1) {
        return false;
      } else if (segment.position === "even" && counter % 2 !== 0) {
        return false;
      } else if (segment.position === "nth" && counter !== segment.positionValue) {
        return false;
      }
    }
    return true;
  }
  /**
   * Match any expression in the given set against the current path.
   * @param {ExpressionSet} exprSet
   * @returns {boolean}
   */
  matchesAny(exprSet) {
    return exprSet.matchesAny(this);
  }
  /**
   * Create a snapshot of current state.
   * @returns {Object}
   */
  snapshot() {
    return {
      path: this.path.map((node) => ({ ...node })),
      siblingStacks: this.siblingStacks.map((level) => level ? { counts: new Map(level.counts), total: level.total } : level),
      keptAttrs: this._keptAttrs.map((entry) => ({ ...entry }))
    };
  }
  /**
   * Restore state from snapshot.
   * @param {Object} snapshot
   */
  restore(snapshot) {
    this._pathStringCache = null;
    this.path = snapshot.path.map((node) => ({ ...node }));
    this.siblingStacks = snapshot.siblingStacks.map((level) => level ? { counts: new Map(level.counts), total: level.total } : level);
    this._keptAttrs = (snapshot.keptAttrs || []).map((entry) => ({ ...entry }));
  }
  /**
   * Return the read-only {@link MatcherView} for this matcher.
   *
   * The same instance is returned on every call — no allocation occurs.
   * It always reflects the current parser state and is safe to pass to
   * user callbacks without risk of accidental mutation.
   *
   * @returns {MatcherView}
   *
   * @example
   * const view = matcher.readOnly();
   * // pass view to callbacks — it stays in sync automatically
   * view.matches(expr);       // ✓
   * view.getCurrentTag();     // ✓
   * // view.push(...)         // ✗ method does not exist — caught by TypeScript
   */
  readOnly() {
    return this._view;
  }
};

// node_modules/is-unsafe/src/contexts/html.js
var HTML_PATTERNS = [
  {
    id: "html-script-open",
    description: "<script opening tag",
    pattern: /<script[\s>/]/i
  },
  {
    id: "html-script-close",
    description: "</script closing tag",
    pattern: /<\/script[\s>]/i
  },
  {
    id: "html-javascript-protocol",
    description: "javascript: URI scheme (with optional whitespace/encoding)",
    // Handles j&#x61;vascript:, j\u0061vascript:, and whitespace variants
    pattern: /j[\t\n\r ]*a[\t\n\r ]*v[\t\n\r ]*a[\t\n\r ]*s[\t\n\r ]*c[\t\n\r ]*r[\t\n\r ]*i[\t\n\r ]*p[\t\n\r ]*t[\t\n\r ]*:/i
  },
  {
    id: "html-vbscript-protocol",
    description: "vbscript: URI scheme",
    pattern: /vbscript[\t\n\r ]*:/i
  },
  {
    id: "html-data-html",
    description: "data:text/html URI \u2014 can execute scripts in browsers",
    pattern: /data[\t\n\r ]*:[\t\n\r ]*text\/html/i
  },
  {
    id: "html-data-xhtml",
    description: "data:application/xhtml+xml URI",
    pattern: /data[\t\n\r ]*:[\t\n\r ]*application\/xhtml/i
  },
  {
    id: "html-data-svg",
    description: "data:image/svg+xml URI \u2014 can execute scripts",
    pattern: /data[\t\n\r ]*:[\t\n\r ]*image\/svg\+xml/i
  },
  {
    id: "html-inline-event-handler",
    description: "Inline event handler attributes: onclick=, onerror=, onload=, etc.",
    // \bon ensures we match a word boundary so "phonetic=" is not caught
    pattern: /\bon\w{1,30}\s*=/i
  },
  {
    id: "html-entity-obfuscated-script",
    description: "HTML-entity-encoded <script (e.g. &#x3C;script or &lt;script)",
    // Entities include optional trailing semicolon: &#x3C; or &#x3C (both valid in HTML5)
    pattern: /(?:&#x0*3[Cc];?|&#0*60;?|&lt;)\s*script/i
  },
  {
    id: "html-entity-obfuscated-javascript",
    description: 'HTML-entity-encoded javascript: (partial \u2014 catches common &#106; or &#x6a; for "j")',
    pattern: /(?:&#x0*6[Aa];?|&#0*106;?)\s*(?:&#x0*61;?|a)[\s\S]{0,80}script\s*:/i
  },
  {
    id: "html-style-expression",
    description: "CSS expression() \u2014 IE-era code execution in style attributes",
    pattern: /style[\s\S]{0,20}expression\s*\(/i
  },
  {
    id: "html-object-embed",
    description: "<object or <embed tags that can load active content",
    pattern: /<(?:object|embed)[\s>/]/i
  },
  {
    id: "html-base-tag",
    description: "<base href= \u2014 can hijack all relative URLs on a page",
    pattern: /<base[\s>]/i
  },
  {
    id: "html-meta-refresh",
    description: '<meta http-equiv="refresh" \u2014 can redirect users',
    pattern: /<meta[\s\S]{0,40}http-equiv[\s\S]{0,20}refresh/i
  },
  {
    id: "html-srcdoc",
    description: "srcdoc= attribute on iframes \u2014 embeds HTML that can run scripts",
    pattern: /srcdoc\s*=/i
  },
  {
    id: "html-iframe",
    description: "<iframe tag",
    pattern: /<iframe[\s>/]/i
  },
  {
    id: "html-form",
    description: "<form tag \u2014 can be used for phishing / credential harvesting injection",
    pattern: /<form[\s>/]/i
  }
];
var html_default = HTML_PATTERNS;

// node_modules/is-unsafe/src/contexts/xml.js
var XML_PATTERNS = [
  {
    id: "xml-cdata-injection",
    description: "CDATA section injection: <![CDATA[ breaks out of text node context",
    pattern: /<!\[CDATA\[/i
  },
  {
    id: "xml-cdata-close",
    description: "CDATA close sequence: ]]> can terminate an enclosing CDATA section",
    pattern: /\]\]>/
  },
  {
    id: "xml-processing-instruction",
    description: "XML processing instruction: <?xml-stylesheet or <?php etc.",
    pattern: /<\?(?:xml[\- ]|php|asp)/i
  },
  {
    id: "xml-doctype-injection",
    description: "DOCTYPE declaration embedded in content \u2014 can define entities",
    // Match <!DOCTYPE followed by end-of-string, whitespace, or [ (internal subset)
    pattern: /<!DOCTYPE(?:[\s[]|$)/i
  },
  {
    id: "xml-entity-system",
    description: "SYSTEM keyword \u2014 used in external entity declarations (XXE)",
    pattern: /\bSYSTEM\s+["']/i
  },
  {
    id: "xml-entity-public",
    description: "PUBLIC keyword \u2014 used in external entity declarations (XXE)",
    pattern: /\bPUBLIC\s+["']/i
  },
  {
    id: "xml-entity-declaration",
    description: "<!ENTITY declaration \u2014 defines entities, potential XXE or entity expansion",
    pattern: /<!ENTITY[\s%]/i
  },
  {
    id: "xml-billion-laughs",
    description: "Entity reference chaining / billion laughs: repeated &eX; style references",
    // Heuristic: 3+ consecutive entity refs suggests expansion attack
    pattern: /(?:&\w{1,20};){3,}/
  },
  {
    id: "xml-namespace-confusion",
    description: "xmlns: attribute injection \u2014 can redefine namespaces to confuse parsers",
    // pattern: /\bxmlns\s*(?::\w{1,40})?\s*=/i,
    pattern: /\bxmlns(?::\w{1,40})?\s*=/i
  },
  {
    id: "xml-comment-injection",
    description: "<!-- comment injection \u2014 can hide content from some parsers",
    pattern: /<!--/
  },
  {
    id: "xml-comment-close",
    description: "--> closes an enclosing XML comment",
    pattern: /-->/
  },
  {
    id: "xml-pi-close",
    description: "?> closes an enclosing processing instruction",
    pattern: /\?>/
  }
];
var xml_default = XML_PATTERNS;

// node_modules/is-unsafe/src/contexts/svg.js
var SVG_PATTERNS = [
  {
    id: "svg-script-element",
    description: "<script element inside SVG executes JavaScript",
    pattern: /<script[\s>/]/i
  },
  {
    id: "svg-xlink-href-javascript",
    description: "xlink:href with javascript: \u2014 classic SVG XSS via <a> or <use>",
    pattern: /xlink\s*:\s*href\s*=\s*["']?\s*javascript\s*:/i
  },
  {
    id: "svg-href-javascript",
    description: "href= with javascript: in SVG context (<a>, <animate>, etc.)",
    pattern: /href\s*=\s*["']?\s*javascript\s*:/i
  },
  {
    id: "svg-foreignobject",
    description: "<foreignObject embeds HTML inside SVG \u2014 can execute scripts",
    pattern: /<foreignObject[\s>/]/i
  },
  {
    id: "svg-use-external",
    description: "<use xlink:href or href pointing to external resource (non-fragment URL)",
    // Match <use with href= where the value starts with a non-# character (external URL)
    // [\"'][^#] catches quoted values not starting with #; [^\"'#\s>] catches unquoted
    pattern: /<use[\s\S]{0,60}(?:xlink\s*:\s*)?href\s*=\s*(?:["'][^#]|[^"'#\s>])/i
  },
  {
    id: "svg-animate-href",
    description: '<animate attributeName="href" \u2014 can dynamically change href to javascript:',
    pattern: /<animate[\s\S]{0,80}attributeName\s*=\s*["'][\s]*href["']/i
  },
  {
    id: "svg-animate-xlinkhref",
    description: '<animate attributeName="xlink:href"',
    pattern: /<animate[\s\S]{0,80}attributeName\s*=\s*["'][\s]*xlink\s*:\s*href["']/i
  },
  {
    id: "svg-set-javascript",
    description: '<set to="javascript:..." \u2014 sets an attribute to a javascript: URI',
    pattern: /<set[\s\S]{0,80}to\s*=\s*["']?\s*javascript\s*:/i
  },
  {
    id: "svg-event-handler",
    description: "SVG-specific event handler attributes: onload=, onerror=, onactivate=, etc.",
    pattern: /\bon(?:load|error|activate|begin|end|repeat|focus|blur|click|mouse\w{1,20}|key\w{1,20})\s*=/i
  },
  {
    id: "svg-handler-generic",
    description: "Generic on* handler catch-all for SVG attributes",
    pattern: /\bon\w{1,30}\s*=/i
  },
  {
    id: "svg-filter-feimage",
    description: "<feImage href= \u2014 filter primitive that can load external resources",
    pattern: /<feImage[\s\S]{0,80}(?:xlink\s*:\s*)?href\s*=/i
  },
  {
    id: "svg-image-external",
    description: "<image xlink:href with http/https or javascript protocol",
    pattern: /<image[\s\S]{0,80}(?:xlink\s*:\s*)?href\s*=\s*["']?\s*(?:https?|javascript)\s*:/i
  },
  {
    id: "svg-style-javascript",
    description: "style= attribute containing javascript: (e.g. background:url(javascript:...))",
    pattern: /style\s*=[\s\S]{0,60}javascript\s*:/i
  }
];
var svg_default = SVG_PATTERNS;

// node_modules/is-unsafe/src/contexts/sql.js
var SQL_PATTERNS = [
  {
    id: "sql-block-comment-open",
    description: "SQL block comment open: /* ... */ \u2014 unusual in legitimate user text",
    pattern: /\/\*/
  },
  {
    id: "sql-union-select",
    description: "UNION SELECT \u2014 most common SQL injection aggregation attack",
    pattern: /\bUNION\s{1,20}(?:ALL\s{1,20})?SELECT\b/i
  },
  {
    id: "sql-drop-table",
    description: "DROP TABLE \u2014 destructive DDL injection",
    pattern: /\bDROP\s{1,20}TABLE\b/i
  },
  {
    id: "sql-drop-database",
    description: "DROP DATABASE \u2014 destructive DDL injection",
    pattern: /\bDROP\s{1,20}DATABASE\b/i
  },
  {
    id: "sql-insert-into",
    description: "INSERT INTO \u2014 data injection",
    pattern: /\bINSERT\s{1,20}INTO\b/i
  },
  {
    id: "sql-delete-from",
    description: "DELETE FROM \u2014 data deletion injection",
    pattern: /\bDELETE\s{1,20}FROM\b/i
  },
  {
    id: "sql-update-set",
    description: "UPDATE ... SET \u2014 data modification injection",
    // Allows arbitrary content between UPDATE and SET (table name, alias, etc.)
    pattern: /\bUPDATE\b[\s\S]{1,60}\bSET\b/i
  },
  {
    id: "sql-exec-xp",
    description: "EXEC xp_ \u2014 MSSQL extended stored procedure execution",
    pattern: /\bEXEC(?:UTE)?\s{1,20}xp_/i
  },
  {
    id: "sql-tautology-string",
    description: `Classic string tautology: ' OR '1'='1 or " OR "1"="1"`,
    // Last quote is optional — injection may truncate it: ' OR '1'='1--
    pattern: /'\s{0,10}OR\s{0,10}'[^']{0,20}'\s*=\s*'[^']{0,20}/i
  },
  {
    id: "sql-tautology-numeric",
    description: "Numeric tautology: OR 1=1",
    pattern: /\bOR\s{1,10}1\s*=\s*1\b/i
  },
  {
    id: "sql-always-true-zero",
    description: "Numeric tautology: OR 0=0",
    pattern: /\bOR\s{1,10}0\s*=\s*0\b/i
  },
  {
    id: "sql-sleep-benchmark",
    description: "Time-based blind injection: SLEEP() or BENCHMARK()",
    pattern: /\b(?:SLEEP|BENCHMARK)\s*\(/i
  },
  {
    id: "sql-waitfor-delay",
    description: "MSSQL time-based blind injection: WAITFOR DELAY",
    pattern: /\bWAITFOR\s{1,20}DELAY\b/i
  },
  {
    id: "sql-char-function",
    description: "CHAR() function \u2014 used to obfuscate injected strings",
    pattern: /\bCHAR\s*\(\s*\d{1,3}/i
  },
  {
    id: "sql-information-schema",
    description: "INFORMATION_SCHEMA \u2014 reconnaissance query for table/column enumeration",
    pattern: /\bINFORMATION_SCHEMA\b/i
  }
];
var sql_default = SQL_PATTERNS;

// node_modules/is-unsafe/src/contexts/shell.js
var SHELL_PATTERNS = [
  {
    id: "shell-path-traversal-unix",
    description: "Unix path traversal: ../  \u2014 climbing the directory tree",
    pattern: /\.\.\//
  },
  {
    id: "shell-path-traversal-windows",
    description: "Windows path traversal: ..\\ \u2014 climbing the directory tree",
    pattern: /\.\.\\/
  },
  {
    id: "shell-path-traversal-encoded",
    description: "URL-encoded path traversal: %2e%2e or %2f variants",
    pattern: /%2e%2e|%2f\.\.|\.\.%2f/i
  },
  {
    id: "shell-null-byte",
    description: "Null byte injection: \\x00 or %00 \u2014 truncates strings in C-backed functions",
    pattern: /\x00|%00/
  },
  {
    id: "shell-semicolon",
    description: "Semicolon command separator: cmd1; cmd2",
    pattern: /;/
  },
  {
    id: "shell-pipe",
    description: "Pipe operator: cmd1 | cmd2",
    pattern: /\|/
  },
  {
    id: "shell-and-operator",
    description: "AND operator: cmd1 && cmd2",
    pattern: /&&/
  },
  {
    id: "shell-or-operator",
    description: "OR operator: cmd1 || cmd2",
    pattern: /\|\|/
  },
  {
    id: "shell-backtick",
    description: "Backtick command substitution: `cmd`",
    pattern: /`/
  },
  {
    id: "shell-dollar-paren",
    description: "Dollar-paren command substitution: $(cmd)",
    pattern: /\$\(/
  },
  {
    id: "shell-dollar-brace",
    description: "Dollar-brace variable expansion: ${var} \u2014 can be abused for injection",
    pattern: /\$\{/
  },
  {
    id: "shell-redirect-out",
    description: "Output redirection: cmd > file or cmd >> file",
    pattern: />{1,2}/
  },
  {
    id: "shell-redirect-in",
    description: "Input redirection: cmd < file",
    pattern: /</
  },
  {
    id: "shell-newline-injection",
    description: "Newline injection: \\n or \\r \u2014 can inject new shell commands",
    pattern: /[\n\r]/
  },
  {
    id: "shell-glob-star",
    description: "Glob expansion: * or ? \u2014 can expand to unintended files",
    // Only flag when combined with path separators to reduce false positives
    pattern: /[/\\][*?]/
  },
  {
    id: "shell-absolute-root",
    description: "Absolute root path injection: string starting with / or \\ (Windows UNC)",
    pattern: /^(?:\/|\\\\)/
  },
  {
    id: "shell-windows-drive",
    description: "Windows drive letter path injection: C:\\ or D:/",
    pattern: /^[a-zA-Z]:[/\\]/
  },
  {
    id: "shell-curl-wget",
    description: "curl/wget with URL or flags \u2014 can exfiltrate data or download payloads",
    // Require a URL scheme (http/https/ftp) or a flag (-) to reduce false positives
    // "curl is a tool" won't match; "curl http://..." or "curl -s ..." will
    pattern: /\b(?:curl|wget)\s+(?:https?:\/\/|ftp:\/\/|-)/i
  }
];
var shell_default = SHELL_PATTERNS;

// node_modules/is-unsafe/src/contexts/redos.js
var REDOS_PATTERNS = [
  {
    id: "redos-nested-quantifier-plus",
    description: "Nested + quantifier inside a group with outer quantifier: (a+)+, (.+b)*, etc.",
    // Matches any group containing a + quantifier, with an outer * or + — catches (a+)+, (.+b)*, etc.
    pattern: /\([^)]*\+[^)]*\)[+*]/
  },
  {
    id: "redos-nested-quantifier-star",
    description: "Nested * quantifier: (a*)* or (a*)+ \u2014 catastrophic backtracking",
    pattern: /\([^)]*\*[^)]*\)[*+]/
  },
  {
    id: "redos-nested-groups",
    description: "Doubly nested quantified groups: ((a+)+) \u2014 guaranteed catastrophic",
    pattern: /\(\([^)]{0,40}\)[+*]\)[+*]/
  },
  {
    id: "redos-alternation-overlap",
    description: "Overlapping alternation under quantifier: (a|a)+ \u2014 ambiguous NFA paths",
    // Detect repeated identical alternatives under a quantifier
    pattern: /\(([^|()]{1,20})\|(?:\1)(?:\|[^|()]{1,20}){0,5}\)[+*?]{1,2}/
  },
  {
    id: "redos-star-plus-concat",
    description: "(x*x)+ pattern \u2014 triggers super-linear backtracking",
    pattern: /\([^)]{0,10}\*[^)]{0,10}\)[+*]/
  },
  {
    id: "redos-dot-star-greedy",
    description: "(.*){n,} or (.+){n,} \u2014 repeated greedy dot quantifiers",
    pattern: /\(\.[*+]\)\{?\d/
  },
  {
    id: "redos-large-repetition",
    description: "Very large fixed or range repetition count {1000,} or {1000,n} \u2014 denial of service via backtracking",
    // Matches { followed by 4+ digits (≥1000), then optional ,digits }
    pattern: /\{\d{4,}(?:,\d*)?\}/
  },
  {
    id: "redos-catastrophic-alternation",
    description: "Long alternation with many similar branches \u2014 polynomial backtracking risk",
    // Heuristic: 10+ pipe-separated alternatives in a single group
    pattern: /\([^)]{0,200}(?:\|[^|)]{0,50}){9,}\)/
  }
];
var redos_default = REDOS_PATTERNS;

// node_modules/is-unsafe/src/contexts/nosql.js
var sep = `["'\\s]*:`;
var NOSQL_PATTERNS = [
  // ─── MongoDB $ operator injection ────────────────────────────────────────
  {
    id: "nosql-where-operator",
    description: "$where \u2014 executes arbitrary JavaScript server-side in MongoDB",
    pattern: new RegExp(`\\$where${sep}`, "i")
  },
  {
    id: "nosql-ne-operator",
    description: '$ne \u2014 "not equal" operator used to bypass equality checks',
    pattern: new RegExp(`\\$ne${sep}`, "i")
  },
  {
    id: "nosql-gt-operator",
    description: '$gt \u2014 "greater than" used to bypass password/value checks',
    pattern: new RegExp(`\\$gte?${sep}`, "i")
  },
  {
    id: "nosql-lt-operator",
    description: '$lt / $lte \u2014 "less than" bypass variants',
    pattern: new RegExp(`\\$lte?${sep}`, "i")
  },
  {
    id: "nosql-regex-operator",
    description: "$regex \u2014 can be used to extract data character by character (blind injection)",
    pattern: new RegExp(`\\$regex${sep}`, "i")
  },
  {
    id: "nosql-or-operator",
    description: "$or \u2014 logical OR; used to create always-true conditions",
    pattern: new RegExp(`\\$or${sep}\\s*\\[`, "i")
  },
  {
    id: "nosql-and-operator",
    description: "$and \u2014 logical AND operator injection",
    pattern: new RegExp(`\\$and${sep}\\s*\\[`, "i")
  },
  {
    id: "nosql-nor-operator",
    description: "$nor \u2014 logical NOR operator injection",
    pattern: new RegExp(`\\$nor${sep}\\s*\\[`, "i")
  },
  {
    id: "nosql-exists-operator",
    description: "$exists \u2014 can enumerate fields to determine schema",
    pattern: new RegExp(`\\$exists${sep}`, "i")
  },
  {
    id: "nosql-in-operator",
    description: "$in \u2014 matches any value in a list; can enumerate values",
    pattern: new RegExp(`\\$in${sep}\\s*\\[`, "i")
  },
  {
    id: "nosql-expr-operator",
    description: "$expr \u2014 allows aggregation expressions in queries (MongoDB 3.6+)",
    pattern: new RegExp(`\\$expr${sep}`, "i")
  },
  {
    id: "nosql-function-operator",
    description: "$function \u2014 executes arbitrary JavaScript in MongoDB 4.4+",
    pattern: new RegExp(`\\$function${sep}`, "i")
  },
  {
    id: "nosql-accumulator-operator",
    description: "$accumulator \u2014 custom aggregation with arbitrary JS execution",
    pattern: new RegExp(`\\$accumulator${sep}`, "i")
  },
  // ─── Prototype pollution ─────────────────────────────────────────────────
  {
    id: "nosql-proto-pollution",
    description: "__proto__ \u2014 prototype pollution via object key injection",
    pattern: /__proto__/
  },
  {
    id: "nosql-constructor-prototype",
    description: "constructor.prototype \u2014 alternative prototype pollution vector (dot notation or JSON key)",
    // Matches dot-notation (obj.constructor.prototype) and JSON key adjacency
    // ("constructor": {"prototype": ...})
    pattern: /constructor[\s"':.,{\[]*prototype/i
  },
  {
    id: "nosql-proto-bracket",
    description: '["__proto__"] \u2014 bracket-notation prototype pollution',
    pattern: /\[["']__proto__["']\]/
  }
];
var nosql_default = NOSQL_PATTERNS;

// node_modules/is-unsafe/src/contexts/log.js
var LOG_PATTERNS = [
  // ─── CRLF / newline injection ─────────────────────────────────────────────
  {
    id: "log-crlf-injection",
    description: "CRLF injection: literal \\r or \\n embeds fake log lines",
    pattern: /[\r\n]/
  },
  {
    id: "log-url-encoded-crlf",
    description: "URL-encoded CRLF: %0d, %0a, %0D, %0A \u2014 decoded by some log parsers",
    pattern: /%0[dDaA]/
  },
  {
    id: "log-unicode-newline",
    description: "Unicode newline variants: U+2028 (line separator), U+2029 (paragraph separator)",
    pattern: /[\u2028\u2029]/
  },
  // ─── Log4Shell / JNDI injection (CVE-2021-44228) ─────────────────────────
  {
    id: "log-log4shell-jndi",
    description: "Log4Shell: ${jndi:...} triggers remote code execution in Apache Log4j",
    pattern: /\$\{jndi\s*:/i
  },
  {
    id: "log-log4shell-obfuscated",
    description: "Obfuscated Log4Shell: ${::-j}... lookup-bypass prefix used to evade WAF detection",
    // ${::- is the Log4j lookup-bypass escape sequence; presence alone is suspicious
    pattern: /\$\{::-/
  },
  {
    id: "log-log4j-lookup",
    description: "Log4j lookup syntax: ${env:...}, ${sys:...}, ${ctx:...} \u2014 data exfiltration",
    pattern: /\$\{(?:env|sys|ctx|main|map|sd|web|docker|k8s|spring)\s*:/i
  },
  // ─── Server-Side Template Injection (SSTI) in log messages ───────────────
  {
    id: "log-ssti-double-brace",
    description: "SSTI double-brace: {{expression}} \u2014 Jinja2, Twig, Handlebars, etc.",
    pattern: /\{\{[\s\S]{0,80}\}\}/
  },
  {
    id: "log-ssti-hash-brace",
    description: "SSTI hash-brace: #{expression} \u2014 Thymeleaf, Velocity, Ruby ERB",
    pattern: /#\{[\s\S]{0,80}\}/
  },
  {
    id: "log-ssti-dollar-brace",
    description: "SSTI/EL injection: ${expression with operators or method calls} \u2014 JSP EL, Freemarker, SpEL",
    // Require that the ${...} content looks like an expression, not a plain variable name.
    // Flags if the content contains: . ( * + operators, or known SSTI keywords.
    // This avoids flagging ${PATH}, ${HOME} etc. (plain shell variables).
    pattern: /\$\{[^}]*(?:\.|\(|\*|\+|\bclass\b|\bruntime\b|\bprocess\b|\bexec\b)[^}]{0,80}\}/i
  },
  {
    id: "log-ssti-percent-tag",
    description: "SSTI ERB/ASP tag: <%= expression %> \u2014 Ruby ERB, ASP",
    pattern: /<%=[\s\S]{0,80}%>/
  },
  // ─── Null byte ────────────────────────────────────────────────────────────
  {
    id: "log-null-byte",
    description: "Null byte: \\x00 or %00 \u2014 can truncate log entries in C-backed loggers",
    pattern: /\x00|%00/
  },
  // ─── ANSI escape injection ────────────────────────────────────────────────
  {
    id: "log-ansi-escape",
    description: "ANSI escape sequence: ESC[ \u2014 can manipulate terminal output when logs are tailed",
    pattern: /\x1b\[/
  }
];
var log_default = LOG_PATTERNS;

// node_modules/is-unsafe/src/contexts/sql-strict.js
var SQL_STRICT_EXTRA = [
  {
    id: "sql-line-comment",
    description: "SQL line comment: -- followed by whitespace or end of string",
    pattern: /--(?:\s|$)/
  },
  {
    id: "sql-stacked-query",
    description: "Stacked queries: semicolon immediately followed by a SQL keyword",
    pattern: /;\s{0,10}(?:SELECT|INSERT|UPDATE|DELETE|DROP|CREATE|ALTER|EXEC)\b/i
  },
  {
    id: "sql-hex-encoding",
    description: "Hex-encoded string injection: 0x41414141 style (MySQL)",
    pattern: /\b0x[0-9a-f]{4,}/i
  }
];
var SQL_STRICT_PATTERNS = [...sql_default, ...SQL_STRICT_EXTRA];
var sql_strict_default = SQL_STRICT_PATTERNS;

// node_modules/is-unsafe/src/util/decode-entities.js
var NAMED = Object.freeze({
  colon: ":",
  Tab: "	",
  NewLine: "\n"
});
var ENTITY_RE = /&(?:#[xX]0*([0-9a-fA-F]{1,6});?|#0*([0-9]{1,7});?|([a-zA-Z][a-zA-Z0-9]{1,15});)/g;
function decodeEntities(input) {
  if (input.indexOf("&") === -1) return input;
  return input.replace(ENTITY_RE, (match, hex, dec, name) => {
    if (name !== void 0) {
      return Object.prototype.hasOwnProperty.call(NAMED, name) ? NAMED[name] : match;
    }
    const cp = hex !== void 0 ? parseInt(hex, 16) : parseInt(dec, 10);
    if (!Number.isFinite(cp) || cp > 1114111) return match;
    return String.fromCodePoint(cp);
  });
}

// node_modules/is-unsafe/src/index.js
html_default.label = "HTML";
xml_default.label = "XML";
svg_default.label = "SVG";
html_default.decodeEntities = true;
xml_default.decodeEntities = true;
svg_default.decodeEntities = true;
sql_default.label = "SQL";
sql_strict_default.label = "SQL-STRICT";
shell_default.label = "SHELL";
redos_default.label = "REDOS";
nosql_default.label = "NOSQL";
log_default.label = "LOG";
var VALID_CONTEXTS = Object.freeze({
  HTML: html_default,
  XML: xml_default,
  SVG: svg_default,
  SQL: sql_default,
  "SQL-STRICT": sql_strict_default,
  SHELL: shell_default,
  REDOS: redos_default,
  NOSQL: nosql_default,
  LOG: log_default
});
function assertString(value) {
  if (typeof value !== "string") {
    throw new TypeError(
      `is-unsafe: first argument must be a string, got ${typeof value}`
    );
  }
}
function assertContext(context) {
  if (context instanceof RegExp) return;
  if (Array.isArray(context)) {
    if (context.length === 0) {
      throw new TypeError("is-unsafe: context must not be an empty array");
    }
    if (Array.isArray(context[0])) {
      for (const list of context) {
        if (!Array.isArray(list) || list.length === 0) {
          throw new TypeError(
            "is-unsafe: each context in the array must be a non-empty pattern array (PatternList)"
          );
        }
      }
    }
    return;
  }
  throw new TypeError(
    `is-unsafe: second argument must be a PatternList (e.g. HTML), an array of PatternLists (e.g. [HTML, XML]), or a RegExp. Got: ${typeof context}`
  );
}
function normalise(context) {
  if (context instanceof RegExp) return { lists: null, regex: context };
  if (Array.isArray(context[0])) return { lists: context, regex: null };
  return { lists: [context], regex: null };
}
function decodedCopy(value, list) {
  if (!list.decodeEntities) return null;
  const decoded = decodeEntities(value);
  return decoded === value ? null : decoded;
}
function matchList(value, list) {
  const label = list.label ?? "CUSTOM";
  const decoded = decodedCopy(value, list);
  for (const rule of list) {
    if (rule.pattern.test(value) || decoded !== null && rule.pattern.test(decoded)) {
      return { context: label, id: rule.id, description: rule.description, pattern: rule.pattern };
    }
  }
  return null;
}
function isUnsafe(value, context) {
  assertString(value);
  assertContext(context);
  const { lists, regex } = normalise(context);
  if (regex) return regex.test(value);
  for (const list of lists) {
    if (matchList(value, list) !== null) return true;
  }
  return false;
}

// node_modules/fast-xml-parser/src/xmlparser/OrderedObjParser.js
function extractRawAttributes(prefixedAttrs, options) {
  if (!prefixedAttrs) return {};
  const attrs = options.attributesGroupName ? prefixedAttrs[options.attributesGroupName] : prefixedAttrs;
  if (!attrs) return {};
  const rawAttrs = {};
  for (const key in attrs) {
    if (key.startsWith(options.attributeNamePrefix)) {
      const rawName = key.substring(options.attributeNamePrefix.length);
      rawAttrs[rawName] = attrs[key];
    } else {
      rawAttrs[key] = attrs[key];
    }
  }
  return rawAttrs;
}
function extractNamespace(rawTagName) {
  if (!rawTagName || typeof rawTagName !== "string") return void 0;
  const colonIndex = rawTagName.indexOf(":");
  if (colonIndex !== -1 && colonIndex > 0) {
    const ns = rawTagName.substring(0, colonIndex);
    if (ns !== "xmlns") {
      return ns;
    }
  }
  return void 0;
}
var OrderedObjParser = class {
  constructor(options, externalEntities) {
    this.options = options;
    this.currentNode = null;
    this.tagsNodeStack = [];
    this.parseXml = parseXml;
    this.parseTextData = parseTextData;
    this.resolveNameSpace = resolveNameSpace;
    this.buildAttributesMap = buildAttributesMap;
    this.isItStopNode = isItStopNode;
    this.replaceEntitiesValue = replaceEntitiesValue;
    this.readStopNodeData = readStopNodeData;
    this.saveTextToParentTag = saveTextToParentTag;
    this.addChild = addChild;
    this.ignoreAttributesFn = getIgnoreAttributesFn(this.options.ignoreAttributes);
    this.entityExpansionCount = 0;
    this.currentExpandedLength = 0;
    this.doctypefound = false;
    let namedEntities = { ...XML };
    if (this.options.entityDecoder) {
      this.entityDecoder = this.options.entityDecoder;
    } else {
      if (typeof this.options.htmlEntities === "object") namedEntities = this.options.htmlEntities;
      else if (this.options.htmlEntities === true) namedEntities = { ...COMMON_HTML, ...CURRENCY };
      this.entityDecoder = new EntityDecoder({
        namedEntities: { ...namedEntities, ...externalEntities },
        numericAllowed: this.options.htmlEntities,
        limit: {
          maxTotalExpansions: this.options.processEntities.maxTotalExpansions,
          maxExpandedLength: this.options.processEntities.maxExpandedLength,
          applyLimitsTo: this.options.processEntities.appliesTo
        },
        // onExternalEntity: (name, value) => isUnsafe(value) ? 'block' : 'allow',
        onInputEntity: (name, value) => (
          //TODO: VALID_CONTEXTS.HTML should be set only if this.options.htmlEntities
          isUnsafe(value, [html_default, xml_default]) ? ENTITY_ACTION.BLOCK : ENTITY_ACTION.ALLOW
        )
        //postCheck: resolved => resolved
      });
    }
    this.matcher = new Matcher();
    this.readonlyMatcher = this.matcher.readOnly();
    this.isCurrentNodeStopNode = false;
    this.stopNodeExpressionsSet = new ExpressionSet();
    const stopNodesOpts = this.options.stopNodes;
    if (stopNodesOpts && stopNodesOpts.length > 0) {
      for (let i = 0; i < stopNodesOpts.length; i++) {
        const stopNodeExp = stopNodesOpts[i];
        if (typeof stopNodeExp === "string") {
          this.stopNodeExpressionsSet.add(new Expression(stopNodeExp));
        } else if (stopNodeExp instanceof Expression) {
          this.stopNodeExpressionsSet.add(stopNodeExp);
        }
      }
      this.stopNodeExpressionsSet.seal();
    }
  }
};
function parseTextData(val, tagName, jPath, dontTrim, hasAttributes, isLeafNode, escapeEntities) {
  const options = this.options;
  if (val !== void 0) {
    if (options.trimValues && !dontTrim) {
      val = val.trim();
    }
    if (val.length > 0) {
      if (!escapeEntities) val = this.replaceEntitiesValue(val, tagName, jPath);
      const jPathOrMatcher = options.jPath ? jPath.toString() : jPath;
      const newval = options.tagValueProcessor(tagName, val, jPathOrMatcher, hasAttributes, isLeafNode);
      if (newval === null || newval === void 0) {
        return val;
      } else if (typeof newval !== typeof val || newval !== val) {
        return newval;
      } else if (options.trimValues) {
        return parseValue(val, options.parseTagValue, options.numberParseOptions);
      } else {
        const trimmedVal = val.trim();
        if (trimmedVal === val) {
          return parseValue(val, options.parseTagValue, options.numberParseOptions);
        } else {
          return val;
        }
      }
    }
  }
}
function resolveNameSpace(tagname) {
  if (this.options.removeNSPrefix) {
    const tags = tagname.split(":");
    const prefix = tagname.charAt(0) === "/" ? "/" : "";
    if (tags[0] === "xmlns") {
      return "";
    }
    if (tags.length === 2) {
      tagname = prefix + tags[1];
    }
  }
  return tagname;
}
var attrsRegx = /([^\s=]+)\s*(=\s*(?:"([^"]*)"|'([^']*)'))?/gm;
function attrValue(match) {
  return match[3] !== void 0 ? match[3] : match[4];
}
function buildAttributesMap(attrStr, jPath, tagName, force = false) {
  const options = this.options;
  if (force === true || options.ignoreAttributes !== true && typeof attrStr === "string") {
    const matches = getAllMatches(attrStr, attrsRegx);
    const len = matches.length;
    const attrs = {};
    const processedVals = new Array(len);
    let hasRawAttrs = false;
    const rawAttrsForMatcher = {};
    for (let i = 0; i < len; i++) {
      const attrName = this.resolveNameSpace(matches[i][1]);
      const oldVal = attrValue(matches[i]);
      if (attrName.length && oldVal !== void 0) {
        let val = oldVal;
        if (options.trimValues) val = val.trim();
        val = this.replaceEntitiesValue(val, tagName, this.readonlyMatcher);
        processedVals[i] = val;
        rawAttrsForMatcher[attrName] = val;
        hasRawAttrs = true;
      }
    }
    if (hasRawAttrs && typeof jPath === "object" && jPath.updateCurrent) {
      jPath.updateCurrent(rawAttrsForMatcher);
    }
    const jPathStr = options.jPath ? jPath.toString() : this.readonlyMatcher;
    let hasAttrs = false;
    for (let i = 0; i < len; i++) {
      const attrName = this.resolveNameSpace(matches[i][1]);
      if (this.ignoreAttributesFn(attrName, jPathStr)) continue;
      let aName = options.attributeNamePrefix + attrName;
      if (attrName.length) {
        if (options.transformAttributeName) {
          aName = options.transformAttributeName(aName);
        }
        aName = sanitizeName(aName, options);
        if (attrValue(matches[i]) !== void 0) {
          const oldVal = processedVals[i];
          const newVal = options.attributeValueProcessor(attrName, oldVal, jPathStr);
          if (newVal === null || newVal === void 0) {
            attrs[aName] = oldVal;
          } else if (typeof newVal !== typeof oldVal || newVal !== oldVal) {
            attrs[aName] = newVal;
          } else {
            attrs[aName] = parseValue(oldVal, options.parseAttributeValue, options.numberParseOptions);
          }
          hasAttrs = true;
        } else if (options.allowBooleanAttributes) {
          attrs[aName] = true;
          hasAttrs = true;
        }
      }
    }
    if (!hasAttrs) return;
    if (options.attributesGroupName && !options.preserveOrder) {
      const attrCollection = {};
      attrCollection[options.attributesGroupName] = attrs;
      return attrCollection;
    }
    return attrs;
  }
}
var parseXml = function(xmlData) {
  const options = this.options;
  const crlfPositions = options.captureMetaData ? [] : void 0;
  xmlData = xmlData.replace(/\r\n?/g, options.captureMetaData ? (newline, index) => {
    if (newline.length === 2) {
      crlfPositions.push(index - crlfPositions.length);
    }
    return "\n";
  } : "\n");
  const xmlObj = new XmlNode("!xml");
  let currentNode = xmlObj;
  let textData = "";
  this.matcher.reset();
  this.entityDecoder.reset();
  this.entityExpansionCount = 0;
  this.currentExpandedLength = 0;
  this.doctypefound = false;
  const docTypeReader = new DocTypeReader(options.processEntities);
  const xmlLen = xmlData.length;
  for (let i = 0; i < xmlLen; i++) {
    const ch = xmlData[i];
    if (ch === "<") {
      const c1 = xmlData.charCodeAt(i + 1);
      if (c1 === 47) {
        const closeIndex = findClosingIndex(xmlData, ">", i, "Closing Tag is not closed.");
        let tagName = xmlData.substring(i + 2, closeIndex).trim();
        if (options.removeNSPrefix) {
          const colonIndex = tagName.indexOf(":");
          if (colonIndex !== -1) {
            tagName = tagName.substr(colonIndex + 1);
          }
        }
        tagName = transformTagName(options.transformTagName, tagName, "", options).tagName;
        if (currentNode) {
          textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher);
        }
        const lastTagName = this.matcher.getCurrentTag();
        if (tagName && options.unpairedTagsSet.has(tagName)) {
          throw new Error(`Unpaired tag can not be used as closing tag: </${tagName}>`);
        }
        if (lastTagName && options.unpairedTagsSet.has(lastTagName)) {
          this.matcher.pop();
          this.tagsNodeStack.pop();
        }
        this.matcher.pop();
        this.isCurrentNodeStopNode = false;
        currentNode = this.tagsNodeStack.pop() || xmlObj;
        if (options.captureMetaData && currentNode) {
          currentNode.addEndIndex(getOriginalIndex(closeIndex + 1, crlfPositions));
        }
        textData = "";
        i = closeIndex;
      } else if (c1 === 63) {
        let tagData = readTagExp(xmlData, i, false, "?>");
        if (!tagData) throw new Error("Pi Tag is not closed.");
        textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher);
        const attsMap = this.buildAttributesMap(tagData.tagExp, this.matcher, tagData.tagName, true);
        if (attsMap) {
          const ver = attsMap[this.options.attributeNamePrefix + "version"];
          this.entityDecoder.setXmlVersion(Number(ver) || 1);
          docTypeReader.setXmlVersion(Number(ver) || 1);
        }
        if (options.ignoreDeclaration && tagData.tagName === "?xml" || options.ignorePiTags) {
        } else {
          const childNode = new XmlNode(tagData.tagName);
          childNode.add(options.textNodeName, "");
          if (tagData.tagName !== tagData.tagExp && tagData.attrExpPresent && options.ignoreAttributes !== true) {
            childNode[":@"] = attsMap;
          }
          const startIndex = options.captureMetaData ? getOriginalIndex(i, crlfPositions) : i;
          this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
          if (options.captureMetaData) {
            currentNode.addEndIndex(getOriginalIndex(tagData.closeIndex + 2, crlfPositions));
          }
        }
        i = tagData.closeIndex + 1;
      } else if (c1 === 33 && xmlData.charCodeAt(i + 2) === 45 && xmlData.charCodeAt(i + 3) === 45) {
        const endIndex = findClosingIndex(xmlData, "-->", i + 4, "Comment is not closed.");
        if (options.commentPropName) {
          const comment = xmlData.substring(i + 4, endIndex - 2);
          textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher);
          currentNode.add(options.commentPropName, [{ [options.textNodeName]: comment }]);
        }
        i = endIndex;
      } else if (c1 === 33 && xmlData.charCodeAt(i + 2) === 68) {
        if (this.doctypefound) throw new Error("Multiple DOCTYPE declarations found.");
        this.doctypefound = true;
        const result = docTypeReader.readDocType(xmlData, i);
        this.entityDecoder.addInputEntities(result.entities);
        i = result.i;
      } else if (c1 === 33 && xmlData.charCodeAt(i + 2) === 91) {
        const closeIndex = findClosingIndex(xmlData, "]]>", i, "CDATA is not closed.") - 2;
        const tagExp = xmlData.substring(i + 9, closeIndex);
        textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher);
        let val = this.parseTextData(tagExp, currentNode.tagname, this.readonlyMatcher, true, false, true, true);
        if (val == void 0) val = "";
        if (options.cdataPropName) {
          currentNode.add(options.cdataPropName, [{ [options.textNodeName]: tagExp }]);
        } else {
          currentNode.add(options.textNodeName, val);
        }
        i = closeIndex + 2;
      } else {
        let result = readTagExp(xmlData, i, options.removeNSPrefix);
        if (!result) {
          const context = xmlData.substring(Math.max(0, i - 50), Math.min(xmlLen, i + 50));
          throw new Error(`readTagExp returned undefined at position ${i}. Context: "${context}"`);
        }
        let tagName = result.tagName;
        const rawTagName = result.rawTagName;
        let tagExp = result.tagExp;
        let attrExpPresent = result.attrExpPresent;
        let closeIndex = result.closeIndex;
        ({ tagName, tagExp } = transformTagName(options.transformTagName, tagName, tagExp, options));
        if (options.strictReservedNames && (tagName === options.commentPropName || tagName === options.cdataPropName || tagName === options.textNodeName || tagName === options.attributesGroupName)) {
          throw new Error(`Invalid tag name: ${tagName}`);
        }
        if (currentNode && textData) {
          if (currentNode.tagname !== "!xml") {
            textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher, false);
          }
        }
        const lastTag = currentNode;
        if (lastTag && options.unpairedTagsSet.has(lastTag.tagname)) {
          currentNode = this.tagsNodeStack.pop();
          this.matcher.pop();
        }
        let isSelfClosing = false;
        if (tagExp.length > 0 && tagExp.lastIndexOf("/") === tagExp.length - 1) {
          isSelfClosing = true;
          if (tagName[tagName.length - 1] === "/") {
            tagName = tagName.substr(0, tagName.length - 1);
            tagExp = tagName;
          } else {
            tagExp = tagExp.substr(0, tagExp.length - 1);
          }
          attrExpPresent = tagName !== tagExp;
        }
        let prefixedAttrs = null;
        let rawAttrs = {};
        let namespace = void 0;
        namespace = extractNamespace(rawTagName);
        if (tagName !== xmlObj.tagname) {
          this.matcher.push(tagName, {}, namespace);
        }
        if (tagName !== tagExp && attrExpPresent) {
          prefixedAttrs = this.buildAttributesMap(tagExp, this.matcher, tagName);
          if (prefixedAttrs) {
            rawAttrs = extractRawAttributes(prefixedAttrs, options);
          }
        }
        if (tagName !== xmlObj.tagname) {
          this.isCurrentNodeStopNode = this.isItStopNode();
        }
        const startIndex = options.captureMetaData ? getOriginalIndex(i, crlfPositions) : i;
        if (this.isCurrentNodeStopNode) {
          let tagContent = "";
          if (isSelfClosing) {
            i = result.closeIndex;
          } else if (options.unpairedTagsSet.has(tagName)) {
            i = result.closeIndex;
          } else {
            const result2 = this.readStopNodeData(xmlData, rawTagName, closeIndex + 1);
            if (!result2) throw new Error(`Unexpected end of ${rawTagName}`);
            i = result2.i;
            tagContent = result2.tagContent;
          }
          const childNode = new XmlNode(tagName);
          if (prefixedAttrs) {
            childNode[":@"] = prefixedAttrs;
          }
          childNode.add(options.textNodeName, tagContent);
          this.matcher.pop();
          this.isCurrentNodeStopNode = false;
          this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
          if (options.captureMetaData) {
            currentNode.addEndIndex(getOriginalIndex(i + 1, crlfPositions));
          }
        } else {
          if (isSelfClosing) {
            ({ tagName, tagExp } = transformTagName(options.transformTagName, tagName, tagExp, options));
            const childNode = new XmlNode(tagName);
            if (prefixedAttrs) {
              childNode[":@"] = prefixedAttrs;
            }
            this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
            if (options.captureMetaData) {
              currentNode.addEndIndex(getOriginalIndex(closeIndex + 1, crlfPositions));
            }
            this.matcher.pop();
            this.isCurrentNodeStopNode = false;
          } else if (options.unpairedTagsSet.has(tagName)) {
            const childNode = new XmlNode(tagName);
            if (prefixedAttrs) {
              childNode[":@"] = prefixedAttrs;
            }
            this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
            if (options.captureMetaData) {
              currentNode.addEndIndex(getOriginalIndex(result.closeIndex + 1, crlfPositions));
            }
            this.matcher.pop();
            this.isCurrentNodeStopNode = false;
            i = result.closeIndex;
            continue;
          } else {
            const childNode = new XmlNode(tagName);
            if (this.tagsNodeStack.length > options.maxNestedTags) {
              throw new Error("Maximum nested tags exceeded");
            }
            this.tagsNodeStack.push(currentNode);
            if (prefixedAttrs) {
              childNode[":@"] = prefixedAttrs;
            }
            this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
            currentNode = childNode;
          }
          textData = "";
          i = closeIndex;
        }
      }
    } else {
      textData += xmlData[i];
    }
  }
  return xmlObj.child;
};
function getOriginalIndex(index, crlfPositions) {
  let low = 0;
  let high = crlfPositions.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (crlfPositions[middle] < index) low = middle + 1;
    else high = middle;
  }
  return index + low;
}
function addChild(currentNode, childNode, matcher2, startIndex) {
  if (!this.options.captureMetaData) startIndex = void 0;
  const jPathOrMatcher = this.options.jPath ? matcher2.toString() : matcher2;
  const result = this.options.updateTag(childNode.tagname, jPathOrMatcher, childNode[":@"]);
  if (result === false) {
  } else if (typeof result === "string") {
    childNode.tagname = result;
    currentNode.addChild(childNode, startIndex);
  } else {
    currentNode.addChild(childNode, startIndex);
  }
}
function replaceEntitiesValue(val, tagName, jPath) {
  const entityConfig = this.options.processEntities;
  if (!entityConfig || !entityConfig.enabled) {
    return val;
  }
  if (entityConfig.allowedTags) {
    const jPathOrMatcher = this.options.jPath ? jPath.toString() : jPath;
    const allowed = Array.isArray(entityConfig.allowedTags) ? entityConfig.allowedTags.includes(tagName) : entityConfig.allowedTags(tagName, jPathOrMatcher);
    if (!allowed) {
      return val;
    }
  }
  if (entityConfig.tagFilter) {
    const jPathOrMatcher = this.options.jPath ? jPath.toString() : jPath;
    if (!entityConfig.tagFilter(tagName, jPathOrMatcher)) {
      return val;
    }
  }
  return this.entityDecoder.decode(val);
}
function saveTextToParentTag(textData, parentNode, matcher2, isLeafNode) {
  if (textData) {
    if (isLeafNode === void 0) isLeafNode = parentNode.child.length === 0;
    textData = this.parseTextData(
      textData,
      parentNode.tagname,
      matcher2,
      false,
      parentNode[":@"] ? Object.keys(parentNode[":@"]).length !== 0 : false,
      isLeafNode
    );
    if (textData !== void 0 && textData !== "")
      parentNode.add(this.options.textNodeName, textData);
    textData = "";
  }
  return textData;
}
function isItStopNode() {
  if (this.stopNodeExpressionsSet.size === 0) return false;
  return this.matcher.matchesAny(this.stopNodeExpressionsSet);
}
function tagExpWithClosingIndex(xmlData, i, closingChar = ">") {
  const len = xmlData.length;
  const closeCode0 = closingChar.charCodeAt(0);
  const closeCode1 = closingChar.length > 1 ? closingChar.charCodeAt(1) : -1;
  let result = "";
  let segmentStart = i;
  for (let index = i; index < len; index++) {
    const code = xmlData.charCodeAt(index);
    if (code === 34 || code === 39) {
      index = xmlData.indexOf(xmlData[index], index + 1);
      if (index === -1) return;
    } else if (code === closeCode0) {
      if (closeCode1 !== -1) {
        if (xmlData.charCodeAt(index + 1) === closeCode1) {
          result += xmlData.substring(segmentStart, index);
          return { data: result, index };
        }
      } else {
        result += xmlData.substring(segmentStart, index);
        return { data: result, index };
      }
    } else if (code === 9) {
      result += xmlData.substring(segmentStart, index) + " ";
      segmentStart = index + 1;
    }
  }
}
function findClosingIndex(xmlData, str, i, errMsg) {
  const closingIndex = xmlData.indexOf(str, i);
  if (closingIndex === -1) {
    throw new Error(errMsg);
  } else {
    return closingIndex + str.length - 1;
  }
}
function findClosingChar(xmlData, char, i, errMsg) {
  const closingIndex = xmlData.indexOf(char, i);
  if (closingIndex === -1) throw new Error(errMsg);
  return closingIndex;
}
function readTagExp(xmlData, i, removeNSPrefix, closingChar = ">") {
  const result = tagExpWithClosingIndex(xmlData, i + 1, closingChar);
  if (!result) return;
  let tagExp = result.data;
  const closeIndex = result.index;
  const separatorIndex = tagExp.search(/\s/);
  let tagName = tagExp;
  let attrExpPresent = true;
  if (separatorIndex !== -1) {
    tagName = tagExp.substring(0, separatorIndex);
    tagExp = tagExp.substring(separatorIndex + 1).trimStart();
  }
  const rawTagName = tagName;
  if (removeNSPrefix) {
    const colonIndex = tagName.indexOf(":");
    if (colonIndex !== -1) {
      tagName = tagName.substr(colonIndex + 1);
      attrExpPresent = tagName !== result.data.substr(colonIndex + 1);
    }
  }
  return {
    tagName,
    tagExp,
    closeIndex,
    attrExpPresent,
    rawTagName
  };
}
function readStopNodeData(xmlData, tagName, i) {
  const startIndex = i;
  let openTagCount = 1;
  let lenient = false;
  let nextGt = -1;
  const xmllen = xmlData.length;
  for (; i < xmllen; i++) {
    if (xmlData[i] === "<") {
      const c1 = xmlData.charCodeAt(i + 1);
      if (c1 === 47) {
        const closeIndex = findClosingChar(xmlData, ">", i, `${tagName} is not closed`);
        let closeTagName = xmlData.substring(i + 2, closeIndex).trim();
        if (closeTagName === tagName) {
          openTagCount--;
          if (openTagCount === 0) {
            return {
              tagContent: xmlData.substring(startIndex, i),
              i: closeIndex
            };
          }
        }
        i = closeIndex;
      } else if (c1 === 63) {
        const closeIndex = findClosingIndex(xmlData, "?>", i + 1, "StopNode is not closed.");
        i = closeIndex;
      } else if (c1 === 33 && xmlData.charCodeAt(i + 2) === 45 && xmlData.charCodeAt(i + 3) === 45) {
        const closeIndex = findClosingIndex(xmlData, "-->", i + 3, "StopNode is not closed.");
        i = closeIndex;
      } else if (c1 === 33 && xmlData.charCodeAt(i + 2) === 91) {
        const closeIndex = findClosingIndex(xmlData, "]]>", i, "StopNode is not closed.") - 2;
        i = closeIndex;
      } else {
        const tagData = lenient ? void 0 : readTagExp(xmlData, i, false);
        if (tagData) {
          const openTagName = tagData.tagName;
          if (openTagName === tagName && tagData.tagExp[tagData.tagExp.length - 1] !== "/") {
            openTagCount++;
          }
          i = tagData.closeIndex;
        } else {
          lenient = true;
          if (nextGt < i) {
            nextGt = xmlData.indexOf(">", i);
            if (nextGt === -1) return;
          }
          const nextLt = xmlData.indexOf("<", i + 1);
          if (nextLt === -1 || nextLt > nextGt) {
            const exp = xmlData.substring(i + 1, nextGt);
            const sep2 = exp.search(/\s/);
            const name = sep2 === -1 ? exp : exp.substring(0, sep2);
            if (name === tagName && exp[exp.length - 1] !== "/") openTagCount++;
            i = nextGt;
          }
        }
      }
    }
  }
}
function parseValue(val, shouldParse, options) {
  if (shouldParse && typeof val === "string") {
    const newval = val.trim();
    if (newval === "true") return true;
    else if (newval === "false") return false;
    else return toNumber(val, options);
  } else {
    if (isExist(val)) {
      return val;
    } else {
      return "";
    }
  }
}
function transformTagName(fn, tagName, tagExp, options) {
  if (fn) {
    const newTagName = fn(tagName);
    if (tagExp === tagName) {
      tagExp = newTagName;
    }
    tagName = newTagName;
  }
  tagName = sanitizeName(tagName, options);
  return { tagName, tagExp };
}
function sanitizeName(name, options) {
  if (criticalProperties.includes(name)) {
    throw new Error(`[SECURITY] Invalid name: "${name}" is a reserved JavaScript keyword that could cause prototype pollution`);
  } else if (DANGEROUS_PROPERTY_NAMES.includes(name)) {
    return options.onDangerousProperty(name);
  }
  return name;
}

// node_modules/fast-xml-parser/src/xmlparser/node2json.js
var METADATA_SYMBOL2 = XmlNode.getMetaDataSymbol();
function stripAttributePrefix(attrs, prefix) {
  if (!attrs || typeof attrs !== "object") return {};
  if (!prefix) return attrs;
  const rawAttrs = {};
  for (const key in attrs) {
    if (key.startsWith(prefix)) {
      const rawName = key.substring(prefix.length);
      rawAttrs[rawName] = attrs[key];
    } else {
      rawAttrs[key] = attrs[key];
    }
  }
  return rawAttrs;
}
function prettify(node, options, matcher2, readonlyMatcher) {
  return compress(node, options, matcher2, readonlyMatcher);
}
function compress(arr, options, matcher2, readonlyMatcher) {
  let text;
  const compressedObj = {};
  for (let i = 0; i < arr.length; i++) {
    const tagObj = arr[i];
    const property = propName(tagObj);
    if (property !== void 0 && property !== options.textNodeName) {
      const rawAttrs = stripAttributePrefix(
        tagObj[":@"] || {},
        options.attributeNamePrefix
      );
      matcher2.push(property, rawAttrs);
    }
    if (property === options.textNodeName) {
      if (text === void 0) text = tagObj[property];
      else text += "" + tagObj[property];
    } else if (property === void 0) {
      continue;
    } else if (tagObj[property]) {
      let val = compress(tagObj[property], options, matcher2, readonlyMatcher);
      const isLeaf = isLeafTag(val, options);
      if (Object.keys(val).length === 0 && options.alwaysCreateTextNode) {
        val[options.textNodeName] = "";
      }
      if (tagObj[":@"]) {
        assignAttributes(val, tagObj[":@"], readonlyMatcher, options);
      } else if (Object.keys(val).length === 1 && val[options.textNodeName] !== void 0 && !options.alwaysCreateTextNode) {
        val = val[options.textNodeName];
      } else if (Object.keys(val).length === 0) {
        if (options.alwaysCreateTextNode) val[options.textNodeName] = "";
        else val = "";
      }
      if (tagObj[METADATA_SYMBOL2] !== void 0 && typeof val === "object" && val !== null) {
        val[METADATA_SYMBOL2] = tagObj[METADATA_SYMBOL2];
      }
      if (compressedObj[property] !== void 0 && Object.prototype.hasOwnProperty.call(compressedObj, property)) {
        if (!Array.isArray(compressedObj[property])) {
          compressedObj[property] = [compressedObj[property]];
        }
        compressedObj[property].push(val);
      } else {
        const jPathOrMatcher = options.jPath ? readonlyMatcher.toString() : readonlyMatcher;
        if (options.isArray(property, jPathOrMatcher, isLeaf)) {
          compressedObj[property] = [val];
        } else {
          compressedObj[property] = val;
        }
      }
      if (property !== void 0 && property !== options.textNodeName) {
        matcher2.pop();
      }
    }
  }
  if (typeof text === "string") {
    if (text.length > 0) compressedObj[options.textNodeName] = text;
  } else if (text !== void 0) compressedObj[options.textNodeName] = text;
  return compressedObj;
}
function propName(obj) {
  const keys = Object.keys(obj);
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    if (key !== ":@") return key;
  }
}
function assignAttributes(obj, attrMap, readonlyMatcher, options) {
  if (attrMap) {
    const keys = Object.keys(attrMap);
    const len = keys.length;
    for (let i = 0; i < len; i++) {
      const atrrName = keys[i];
      const rawAttrName = atrrName.startsWith(options.attributeNamePrefix) ? atrrName.substring(options.attributeNamePrefix.length) : atrrName;
      const jPathOrMatcher = options.jPath ? readonlyMatcher.toString() + "." + rawAttrName : readonlyMatcher;
      if (options.isArray(atrrName, jPathOrMatcher, true, true)) {
        obj[atrrName] = [attrMap[atrrName]];
      } else {
        obj[atrrName] = attrMap[atrrName];
      }
    }
  }
}
function isLeafTag(obj, options) {
  const { textNodeName } = options;
  const propCount = Object.keys(obj).length;
  if (propCount === 0) {
    return true;
  }
  if (propCount === 1 && (obj[textNodeName] || typeof obj[textNodeName] === "boolean" || obj[textNodeName] === 0)) {
    return true;
  }
  return false;
}

// node_modules/fast-xml-parser/src/xmlparser/XMLParser.js
var XMLParser = class {
  constructor(options) {
    this.externalEntities = {};
    this.options = buildOptions(options);
  }
  /**
   * Parse XML dats to JS object 
   * @param {string|Uint8Array} xmlData 
   * @param {boolean|Object} validationOption 
   */
  parse(xmlData, validationOption) {
    if (typeof xmlData !== "string" && xmlData.toString) {
      if (xmlData instanceof Uint8Array && !(typeof Buffer !== "undefined" && Buffer.isBuffer(xmlData))) {
        xmlData = new TextDecoder("utf-8", { ignoreBOM: true }).decode(xmlData);
      } else {
        xmlData = xmlData.toString();
      }
    } else if (typeof xmlData !== "string") {
      throw new Error("XML data is accepted in String or Bytes[] form.");
    }
    if (validationOption) {
      if (validationOption === true) validationOption = {};
      const result = validate(xmlData, validationOption);
      if (result !== true) {
        throw Error(`${result.err.msg}:${result.err.line}:${result.err.col}`);
      }
    }
    const orderedObjParser = new OrderedObjParser(this.options, this.externalEntities);
    const orderedResult = orderedObjParser.parseXml(xmlData);
    if (this.options.preserveOrder || orderedResult === void 0) return orderedResult;
    else return prettify(orderedResult, this.options, orderedObjParser.matcher, orderedObjParser.readonlyMatcher);
  }
  /**
   * Add Entity which is not by default supported by this library
   * @param {string} key 
   * @param {string} value 
   */
  addEntity(key, value) {
    if (value.indexOf("&") !== -1) {
      throw new Error("Entity value can't have '&'");
    } else if (key.indexOf("&") !== -1 || key.indexOf(";") !== -1) {
      throw new Error("An entity must be set without '&' and ';'. Eg. use '#xD' for '&#xD;'");
    } else if (value === "&") {
      throw new Error("An entity with value '&' is not permitted");
    } else {
      this.externalEntities[key] = value;
    }
  }
  /**
   * Returns a Symbol that can be used to access the metadata
   * property on a node.
   * 
   * If Symbol is not available in the environment, an ordinary property is used
   * and the name of the property is here returned.
   * 
   * The XMLMetaData property is only present when `captureMetaData`
   * is true in the options.
   */
  static getMetaDataSymbol() {
    return XmlNode.getMetaDataSymbol();
  }
};

// node_modules/fast-xml-parser/src/fxp.js
var XMLValidator = {
  validate
};

// node_modules/tap-parser/dist/esm/index.js
import { EventEmitter } from "events";

// node_modules/tap-yaml/dist/esm/parse.js
var import_yaml2 = __toESM(require_dist(), 1);

// node_modules/tap-yaml/dist/esm/types/index.js
var import_yaml_types = __toESM(require_dist2(), 1);

// node_modules/tap-yaml/dist/esm/types/date.js
var date = {
  tag: "!date",
  // use !!timestamp instead, this is for parsing only
  /* c8 ignore start */
  identify() {
    return false;
  },
  /* c8 ignore stop */
  resolve(src) {
    const d = new Date(src);
    const t2 = d.getTime();
    if (t2 !== t2) {
      throw new Error(`Invalid date string: ${src}`);
    }
    return d;
  }
};

// node_modules/tap-yaml/dist/esm/types/timestamp.js
var import_yaml = __toESM(require_dist(), 1);
var schema = new import_yaml.Schema({ resolveKnownTags: true });
var timestamp = schema.knownTags["tag:yaml.org,2002:timestamp"];
timestamp.default = false;

// node_modules/tap-yaml/dist/esm/types/index.js
var t = [
  import_yaml_types.regexp,
  import_yaml_types.sharedSymbol,
  import_yaml_types.symbol,
  import_yaml_types.bigint,
  import_yaml_types.nullobject,
  import_yaml_types.error,
  import_yaml_types.classTag,
  import_yaml_types.functionTag,
  timestamp,
  date,
  "omap",
  "set",
  "binary"
];
var customTags = (tags) => [...new Set(t.concat(tags))];

// node_modules/tap-yaml/dist/esm/parse.js
var parse = (str) => import_yaml2.default.parse(str, { customTags, prettyErrors: true });

// node_modules/tap-yaml/dist/esm/stringify.js
var import_yaml3 = __toESM(require_dist(), 1);
var stringify = (obj) => import_yaml3.default.stringify(obj, { customTags, prettyErrors: true });

// node_modules/tap-yaml/dist/esm/index.js
var esm_default = { parse, stringify };

// node_modules/tap-parser/dist/esm/final-plan.js
var FinalPlan = class {
  start = null;
  end = null;
  skipAll;
  skipReason;
  comment;
  constructor(skipAll, self) {
    if (self.planStart >= 0)
      this.start = self.planStart;
    if (self.planEnd >= 0)
      this.end = self.planEnd;
    this.skipAll = skipAll;
    this.skipReason = skipAll ? self.planComment : "";
    this.comment = self.planComment || "";
  }
};

// node_modules/tap-parser/dist/esm/final-results.js
var FinalResults = class {
  ok;
  count;
  pass;
  fail;
  bailout;
  todo;
  skip;
  failures;
  time;
  passes;
  plan;
  skips;
  todos;
  constructor(skipAll, parser) {
    this.ok = parser.ok;
    this.count = parser.count;
    this.pass = parser.pass;
    this.fail = parser.fail || 0;
    this.bailout = parser.bailedOut || false;
    this.todo = parser.todo || 0;
    this.skip = skipAll ? parser.count : parser.skip || 0;
    this.plan = new FinalPlan(skipAll, parser);
    this.failures = parser.failures;
    this.passes = parser.passes || void 0;
    this.time = parser.time;
    this.skips = parser.skips;
    this.todos = parser.todos;
  }
};

// node_modules/tap-parser/dist/esm/line-type.js
var lineTypes = {
  testPoint: /^(not )?ok(?: ([0-9]+))?(?:(?: -)?( .*?))?(\{?)\n$/,
  pragma: /^pragma ([+-])([a-zA-Z0-9_-]+)\n$/,
  bailout: /^bail out!(.*)\n$/i,
  version: /^TAP version ([0-9]+)\n$/i,
  childVersion: /^(    )+TAP version ([0-9]+)\n$/i,
  plan: /^([0-9]+)\.\.([0-9]+)(?:\s+(?:#\s*(.*)))?\n$/,
  subtest: /^# Subtest(?:: (.*))?\n$/,
  subtestIndent: /^    # Subtest(?:: (.*))?\n$/,
  comment: /^\s*#.*\n$/
};
var lineType = (line) => {
  for (const [t2, pattern] of Object.entries(lineTypes)) {
    const match = line.match(pattern);
    if (match)
      return [t2, match];
  }
  return null;
};

// node_modules/tap-parser/dist/esm/brace-patterns.js
var OPEN_BRACE_EOL = /\{\s*$/;
var SPACE_OPEN_BRACE_EOL = / \{$/;

// node_modules/tap-parser/dist/esm/parse-directive.js
var parseDirective = (line) => {
  if (!line.trim())
    return false;
  line = line.replace(OPEN_BRACE_EOL, "").trim().replace(/^duration_ms ([0-9.]+)$/, "time=$1ms");
  const time = line.match(/^time=((?:[1-9][0-9]*|0)(?:\.[0-9]+)?)(ms|s)$/i);
  const t2 = time?.[1];
  const s = time?.[2];
  if (typeof t2 === "string") {
    let n = +t2;
    if (s === "s") {
      n *= 1e6;
      n = Math.round(n);
      n /= 1e3;
    }
    return ["time", n];
  }
  const ts = line.match(/^(todo|skip)(?:\S*)\b(.*)$/i);
  const type = ts?.[1]?.toLowerCase();
  const msg = ts?.[2]?.trim();
  if (!type)
    return false;
  return [type, msg || true];
};

// node_modules/tap-parser/dist/esm/plan.js
var Plan = class {
  start;
  end;
  comment;
  constructor(start, end, comment = "") {
    this.start = start;
    this.end = end;
    this.comment = comment;
  }
};

// node_modules/tap-parser/dist/esm/result.js
var Result = class {
  ok;
  name = "";
  id = 0;
  buffered = false;
  tapError = null;
  skip = false;
  todo = false;
  previous = null;
  plan = null;
  diag = null;
  time = null;
  fullname = "";
  closingTestPoint = false;
  constructor(parsed, parser) {
    const ok = !parsed[1];
    const id = +(parsed[2] || 0);
    let buffered = parsed[4];
    this.ok = ok;
    if (parsed[2])
      this.id = id;
    let rest = parsed[3] || "";
    let name;
    rest = rest.replace(/(\\\\)/g, "\n");
    const [h, ...r] = rest.split(/(?<=\s|^)(?<!\\)#/g);
    name = (h || "").replace(/\\#/g, "#").replace(/\n/g, "\\");
    rest = r.join("#").replace(/\\#/g, "#").replace(/\n/g, "\\");
    const dir = parseDirective(rest.trim());
    if (!dir)
      name += (rest ? "#" + rest : "") + buffered;
    else {
      const dirKey = dir[0];
      const dirValue = dir[1];
      if (dirKey === "todo" || dirKey === "skip") {
        this[dirKey] = dirValue;
      } else {
        if (dirKey === "time") {
          this.time = parseFloat(dirValue);
        }
      }
    }
    if (OPEN_BRACE_EOL.test(name)) {
      name = name.replace(OPEN_BRACE_EOL, "");
      buffered = "{";
    }
    if (buffered === "{")
      this.buffered = true;
    if (name)
      this.name = name.trim();
    const n = [];
    if (parser.fullname)
      n.push(parser.fullname);
    if (this.name)
      n.push(this.name);
    this.fullname = n.join(" > ").trim();
  }
};

// node_modules/tap-parser/dist/esm/statics.js
var import_events_to_array = __toESM(require_events_to_array(), 1);

// node_modules/tap-parser/dist/esm/escape.js
var esc = (str) => str.replace(/\\/g, "\\\\").replace(/#/g, "\\#").trim();
var unesc = (str) => str.replace(/(\\\\)/g, "\0").replace(/\\#/g, "#").replace(/\u0000/g, "\\").trim();

// node_modules/tap-parser/dist/esm/statics.js
var getId = () => {
  const id = () => id.current++;
  id.current = 1;
  return id;
};
var parse2 = (str, options) => {
  const { flat = false } = options;
  const ignore = ["line", "pass", "fail", "todo", "skip", "result"];
  if (flat)
    ignore.push("assert", "child", "plan", "complete");
  const parser = new Parser(options);
  const events = (0, import_events_to_array.default)(parser, ignore);
  if (flat) {
    const id = getId();
    parser.on("result", (res) => {
      res.name = res.fullname;
      res.id = id();
      events.push(["assert", res]);
    });
    parser.on("complete", (res) => {
      if (!res.bailout)
        events.push(["plan", { end: id.current - 1, start: 1 }]);
      events.push(["complete", res]);
    });
  }
  parser.end(str);
  return events;
};
var stringify2 = (msg, { flat = false, indent = "", id = getId() }) => {
  const ind = flat ? "" : indent;
  return ind + msg.map((item) => {
    switch (item[0]) {
      case "child":
        const comment = item[1][0];
        const child = item[1].slice(1);
        return Parser.stringify([comment], {
          flat,
          indent: "",
          id
        }) + Parser.stringify(child, {
          flat,
          indent: "    ",
          id
        });
      case "version":
        return "TAP version " + item[1] + "\n";
      case "plan":
        if (flat) {
          if (indent !== "")
            return "";
          item[1].start = 1;
          item[1].end = id.current - 1;
        }
        return item[1].start + ".." + item[1].end + (item[1].comment ? " # " + esc(item[1].comment) : "") + "\n";
      case "pragma":
        return "pragma " + (item[2] ? "+" : "-") + item[1] + "\n";
      case "bailout":
        return "Bail out!" + (item[1] ? " " + esc(item[1]) : "") + "\n";
      case "assert":
        const res = item[1];
        if (flat) {
          res.id = id();
          res.name = res.fullname;
        }
        return (res.ok ? "" : "not ") + "ok" + (res.id ? " " + res.id : "") + (res.name ? " - " + esc(res.name).replace(SPACE_OPEN_BRACE_EOL, "") : "") + (res.skip ? " # SKIP" + (res.skip === true ? "" : " " + esc(res.skip)) : "") + (res.todo ? " # TODO" + (res.todo === true ? "" : " " + esc(res.todo)) : "") + (res.time ? " # time=" + res.time + "ms" : "") + "\n" + (res.diag ? "  ---\n  " + esm_default.stringify(res.diag).split("\n").join("\n  ").trim() + "\n  ...\n" : "");
      case "extra":
      case "comment":
        return item[1];
    }
  }).join("").split("\n").join("\n" + ind).trim() + "\n";
};

// node_modules/tap-parser/dist/esm/index.js
var Parser = class _Parser extends EventEmitter {
  #child = null;
  #current = null;
  #extraQueue = [];
  #maybeChild = null;
  #postPlan = false;
  #previousChild = null;
  #yamlish = "";
  #yind = "";
  #sawVersion = false;
  aborted = false;
  bail = false;
  bailedOut = false;
  #bailingOut = false;
  braceLevel = 0;
  buffer = "";
  buffered;
  #closingTestPoint = null;
  comments = [];
  count = 0;
  fail = 0;
  failures = [];
  skips = [];
  todos = [];
  level;
  name;
  ok = true;
  omitVersion;
  parent = null;
  pass = 0;
  passes;
  planComment = "";
  planEnd = -1;
  planStart = -1;
  pointsSeen = /* @__PURE__ */ new Map();
  pragmas;
  preserveWhitespace;
  results = null;
  root;
  skip = 0;
  strict;
  syntheticBailout = false;
  syntheticPlan = false;
  time = null;
  todo = 0;
  get closingTestPoint() {
    return this.#closingTestPoint;
  }
  set closingTestPoint(res) {
    this.#closingTestPoint = res;
    if (res)
      res.closingTestPoint = true;
  }
  /* c8 ignore start */
  get readable() {
    return false;
  }
  get writable() {
    return true;
  }
  constructor(options, onComplete) {
    if (typeof options === "function") {
      onComplete = options;
      options = {};
    }
    options = options || {};
    super();
    if (onComplete)
      this.on("complete", onComplete);
    this.name = options.name || "";
    this.parent = options.parent || null;
    this.closingTestPoint = this.parent && options.closingTestPoint || null;
    this.root = options.parent ? options.parent.root : this;
    this.passes = options.passes ? [] : null;
    this.level = options.level || 0;
    this.bail = !!options.bail;
    this.omitVersion = !!options.omitVersion;
    this.buffered = !!options.buffered;
    this.preserveWhitespace = options.preserveWhitespace || false;
    this.strict = !!options.strict;
    this.pragmas = { strict: this.strict };
  }
  get fullname() {
    const n = [];
    const pn = (this.parent?.fullname ?? "").trim();
    const mn = (this.name || "").trim();
    if (pn)
      n.push(pn);
    if (mn)
      n.push(mn);
    return n.join(" > ");
  }
  tapError(error2, line) {
    if (line)
      this.emit("line", line);
    this.ok = false;
    this.fail++;
    if (typeof error2 === "string") {
      error2 = {
        tapError: error2
      };
    }
    this.failures.push(error2);
  }
  parseTestPoint(testPoint, line) {
    if (!this.#child)
      this.emitResult();
    if (this.bailedOut)
      return;
    const resId = testPoint[2];
    const res = new Result(testPoint, this);
    if (resId && this.planStart !== -1) {
      const lessThanStart = res.id < this.planStart;
      const greaterThanEnd = res.id > this.planEnd;
      if (lessThanStart || greaterThanEnd) {
        if (lessThanStart)
          res.tapError = "id less than plan start";
        else
          res.tapError = "id greater than plan end";
        res.plan = new Plan(this.planStart, this.planEnd);
        this.tapError(res, line);
      }
    }
    if (resId && this.pointsSeen.has(res.id)) {
      res.tapError = "test point id " + resId + " appears multiple times";
      res.previous = this.pointsSeen.get(res.id) || null;
      this.tapError(res, line);
    } else if (resId) {
      this.pointsSeen.set(res.id, res);
    }
    if (this.#child) {
      if (!this.#child.closingTestPoint)
        this.#child.closingTestPoint = res;
      this.emitResult();
      if (this.bailedOut)
        return;
    }
    this.emit("line", line);
    if (!res.skip && !res.todo)
      this.ok = this.ok && res.ok;
    this.#current = res;
  }
  nonTap(data, didLine = false) {
    if (this.#bailingOut && /^( {4})*\}\n$/.test(data))
      return;
    if (this.strict) {
      const err = {
        tapError: "Non-TAP data encountered in strict mode",
        data
      };
      this.tapError(err, data);
      if (this.parent)
        this.parent.tapError(err, data);
    }
    if (!didLine)
      data.split("\n").slice(0, -1).forEach((line) => {
        line += "\n";
        if (this.#current || this.#extraQueue.length)
          this.#extraQueue.push(["line", line]);
        else
          this.emit("line", line);
      });
    this.emitExtra(data);
  }
  emitExtra(data, fromChild = false) {
    if (this.parent)
      this.parent.emitExtra(data.replace(/\n$/, "").replace(/^/gm, "    ") + "\n", true);
    else if (!fromChild && (this.#current || this.#extraQueue.length))
      this.#extraQueue.push(["extra", data]);
    else
      this.emit("extra", data);
  }
  plan(start, end, comment, line) {
    if (this.planStart !== -1) {
      this.nonTap(line);
      return;
    }
    if (this.#child || this.#yind) {
      this.nonTap(line);
      return;
    }
    this.emitResult();
    if (this.bailedOut)
      return;
    if (end < start && end !== 0 && start !== 1) {
      if (this.strict)
        this.tapError({
          tapError: "plan end cannot be less than plan start",
          plan: { start, end }
        }, line);
      else
        this.nonTap(line);
      return;
    }
    this.planStart = start;
    this.planEnd = end;
    const p = new Plan(start, end, comment);
    if (p.comment)
      this.planComment = p.comment = comment;
    if (this.count !== 0 || this.planEnd === 0) {
      const seen = /* @__PURE__ */ new Set();
      for (const [id, res] of this.pointsSeen.entries()) {
        const tapError = id < start ? "id less than plan start" : id > end ? "id greater than plan end" : null;
        if (tapError) {
          seen.add(tapError);
          res.tapError = tapError;
          res.plan = new Plan(start, end);
          this.tapError(res, line);
        }
      }
      this.#postPlan = true;
    }
    this.emit("line", line);
    this.emit("plan", p);
  }
  resetYamlish() {
    this.#yind = "";
    this.#yamlish = "";
  }
  // that moment when you realize it's not what you thought it was
  yamlGarbage() {
    const yamlGarbage = this.#yind + "---\n" + this.#yamlish;
    this.emitResult();
    if (this.bailedOut)
      return;
    this.nonTap(yamlGarbage, true);
  }
  yamlishLine(line) {
    if (line === this.#yind + "...\n") {
      this.processYamlish();
    } else {
      this.#yamlish += line;
    }
  }
  processYamlish() {
    if (!this.#current) {
      throw new Error("called processYamlish without a current test point");
    }
    const yamlish = this.#yamlish;
    this.resetYamlish();
    let diags;
    try {
      diags = esm_default.parse(yamlish);
      if (!diags)
        return;
    } catch (er) {
      this.nonTap(this.#yind + "---\n" + yamlish + this.#yind + "...\n", true);
      return;
    }
    if (typeof diags.duration_ms === "number" && this.#current.time === null) {
      this.#current.time = diags.duration_ms;
      delete diags.duration_ms;
    }
    this.#current.diag = diags;
  }
  write(chunk, encoding, cb) {
    if (this.aborted) {
      return false;
    }
    if (typeof encoding === "string" && encoding !== "utf8" && typeof chunk === "string") {
      chunk = Buffer.from(chunk, encoding);
    }
    if (Buffer.isBuffer(chunk)) {
      chunk = chunk.toString("utf8");
    }
    if (typeof encoding === "function") {
      cb = encoding;
      encoding = void 0;
    }
    this.buffer += chunk;
    do {
      const match = this.buffer.match(/^.*\r?\n/);
      if (!match)
        break;
      this.buffer = this.buffer.substring(match[0].length);
      this.parse(match[0]);
    } while (this.buffer.length);
    if (cb)
      process.nextTick(cb);
    return true;
  }
  end(chunk, encoding, cb) {
    if (chunk && typeof chunk !== "function") {
      if (typeof encoding === "function") {
        cb = encoding;
        this.write(chunk);
      } else {
        this.write(chunk, encoding);
      }
    }
    if (this.buffer) {
      this.write("\n");
    }
    if (this.#yamlish)
      this.yamlGarbage();
    this.emitResult();
    if (this.syntheticBailout && this.level === 0) {
      this.syntheticBailout = false;
      const reason = this.bailedOut === true ? "" : " " + this.bailedOut;
      this.emit("line", "Bail out!" + reason + "\n");
    }
    let skipAll = false;
    if (this.planEnd === 0 && this.planStart === 1) {
      skipAll = true;
      if (this.count === 0) {
        this.ok = true;
      } else {
        this.tapError("Plan of 1..0, but test points encountered", "");
      }
    } else if (!this.bailedOut && this.planStart === -1) {
      if (this.count === 0 && !this.syntheticPlan) {
        this.syntheticPlan = true;
        if (this.buffered) {
          this.planStart = 1;
          this.planEnd = 0;
        } else {
          if (!this.#sawVersion) {
            this.version(14, "TAP version 14\n");
          }
          this.plan(1, 0, "no tests found", "1..0 # no tests found\n");
        }
        skipAll = true;
      } else {
        this.tapError("no plan", "");
      }
    } else if (this.ok && this.count !== this.planEnd - this.planStart + 1) {
      this.tapError("incorrect number of tests", "");
    }
    this.emitComplete(skipAll);
    if (cb)
      process.nextTick(cb);
    return this;
  }
  emitComplete(skipAll) {
    if (!this.results) {
      const res = this.results = new FinalResults(!!skipAll, this);
      if (!res.bailout) {
        if (res.plan.end !== res.count) {
          this.emitComment("test count(" + res.count + ") != plan(" + res.plan.end + ")", false, true);
        }
      }
      this.emit("complete", this.results);
      this.emit("finish");
      this.emit("close");
    }
  }
  version(version, line) {
    if (version >= 13 && this.planStart === -1 && this.count === 0 && !this.#current) {
      this.#sawVersion = true;
      this.emit("line", line);
      this.emit("version", version);
    } else
      this.nonTap(line);
  }
  pragma(key, value, line) {
    if (this.#child) {
      this.nonTap(line);
      return;
    }
    this.emitResult();
    if (this.bailedOut)
      return;
    if (key === "strict") {
      this.strict = value;
    }
    this.pragmas[key] = value;
    this.emit("line", line);
    this.emit("pragma", key, value);
  }
  bailout(reason, synthetic = false) {
    this.syntheticBailout = synthetic;
    if (this.#bailingOut)
      return;
    this.#bailingOut = reason || true;
    if (!synthetic)
      this.emitResult();
    else
      this.#current = null;
    this.bailedOut = this.#bailingOut;
    this.ok = false;
    if (!synthetic) {
      let line = "Bail out!";
      if (reason)
        line += " " + reason;
      this.emit("line", line + "\n");
    }
    this.emit("bailout", reason);
    if (this.parent) {
      this.end();
      this.parent.bailout(reason, true);
    }
  }
  clearExtraQueue() {
    for (const [ev, data] of this.#extraQueue) {
      this.emit(ev, data);
    }
    this.#extraQueue.length = 0;
  }
  endChild() {
    if (this.#child && (!this.#bailingOut || this.#child.count)) {
      this.#child.time = this.#child.closingTestPoint?.time || null;
      this.#previousChild = this.#child;
      this.#child.end();
      this.#child = null;
    }
  }
  emitResult() {
    if (this.bailedOut)
      return;
    this.endChild();
    this.resetYamlish();
    if (!this.#current)
      return this.clearExtraQueue();
    const res = this.#current;
    this.#current = null;
    this.count++;
    const { skip, todo } = res;
    if (skip)
      this.skips.push({ ...res, skip });
    if (todo)
      this.todos.push({ ...res, todo });
    if (res.ok) {
      this.pass++;
      if (!skip && !todo && this.passes)
        this.passes.push(res);
    } else {
      this.fail++;
      if (!res.todo && !res.skip) {
        this.ok = false;
        this.failures.push(res);
      }
    }
    if (res.skip)
      this.skip++;
    if (res.todo)
      this.todo++;
    this.emitAssert(res);
    if (this.bail && !res.ok && !res.todo && !res.skip && !this.#bailingOut) {
      this.#maybeChild = null;
      const ind = new Array(this.level + 1).join("    ");
      let p;
      for (p = this; p.parent; p = p.parent)
        ;
      const bailName = res.name ? " " + res.name : "";
      p.parse(ind + "Bail out!" + bailName + "\n");
    }
    this.clearExtraQueue();
  }
  // TODO: We COULD say that any "relevant tap" line that's indented
  // by 4 spaces starts a child test, and just call it 'unnamed' if
  // it does not have a prefix comment.  In that case, any number of
  // 4-space indents can be plucked off to try to find a relevant
  // TAP line type, and if so, start the unnamed child.
  startChild(line) {
    const maybeBuffered = this.#current && this.#current.buffered;
    const unindentStream = !maybeBuffered && this.#maybeChild;
    const indentStream = !maybeBuffered && !unindentStream && lineTypes.subtestIndent.test(line);
    if (!maybeBuffered)
      this.emitResult();
    if (this.bailedOut)
      return;
    this.#child = new _Parser({
      bail: this.bail,
      parent: this,
      level: this.level + 1,
      buffered: maybeBuffered || void 0,
      closingTestPoint: maybeBuffered && this.#current || void 0,
      preserveWhitespace: this.preserveWhitespace,
      omitVersion: true,
      strict: this.strict
    });
    this.#child.on("complete", (results) => {
      if (!results.ok)
        this.ok = false;
    });
    this.#child.on("line", (l) => {
      if (l.trim() || this.preserveWhitespace)
        l = "    " + l;
      this.emit("line", l);
    });
    line = line.substring(4);
    let subtestComment;
    if (indentStream) {
      subtestComment = line;
      line = "";
    } else if (maybeBuffered && this.#current) {
      subtestComment = "# Subtest: " + this.#current.name + "\n";
    } else {
      subtestComment = this.#maybeChild || "# Subtest\n";
    }
    this.#maybeChild = null;
    this.#child.name = subtestComment.substring("# Subtest: ".length).trim();
    if (!this.#child.buffered)
      this.emit("line", subtestComment);
    this.emit("child", this.#child);
    this.#child.emitComment(subtestComment, true);
    if (line)
      this.#child.parse(line);
  }
  destroy(er) {
    this.abort("destroyed", er);
  }
  abort(message = "", extra) {
    if (this.#child) {
      const b = this.#child.buffered;
      this.#child.abort(message, extra);
      extra = null;
      if (b)
        this.write("\n}\n");
    }
    let dump = "";
    if (extra && Object.keys(extra).length) {
      try {
        dump = esm_default.stringify(extra).trimEnd();
      } catch (er) {
      }
    }
    const y = dump ? "  ---\n  " + dump.split("\n").join("\n  ") + "\n  ...\n" : "\n";
    const n = (this.count || 0) + 1 + (this.#current ? 1 : 0);
    if (this.planEnd !== -1 && this.planEnd < n && this.parent) {
      this.aborted = true;
      return;
    }
    message = message.replace(/[\n\r\s\t]/g, " ");
    let point = "\nnot ok " + n + " - " + message + "\n" + y;
    if (this.planEnd === -1)
      point += "1.." + n + "\n";
    if (!this.#sawVersion)
      this.write("TAP version 14\n");
    this.write(point);
    this.aborted = true;
    this.end();
  }
  emitAssert(res) {
    this.emit("assert", res);
    const c = this.#child || this.#previousChild;
    if (c) {
      this.#previousChild = null;
      if (res.name === c.name && c.results && res.ok === c.results.ok && c.results.count && !res.todo && !res.skip) {
        return;
      }
    }
    this.root.emit("result", res);
    if (res.skip)
      this.root.emit("skip", res);
    else if (res.todo)
      this.root.emit("todo", res);
    else if (!res.ok)
      this.root.emit("fail", res);
    else
      this.root.emit("pass", res);
  }
  emitComment(line, skipLine = false, noDuplicate = false) {
    if (line.trim().charAt(0) !== "#")
      line = "# " + line;
    if (line.slice(-1) !== "\n")
      line += "\n";
    if (noDuplicate && this.comments.indexOf(line) !== -1)
      return;
    this.comments.push(line);
    const dir = parseDirective(line.replace(/^\s*#\s*/, "").trim());
    if (dir && dir[0] === "time" && typeof dir[1] === "number")
      this.time = dir[1];
    if (this.#current || this.#extraQueue.length) {
      this.#extraQueue.push(["line", line]);
      this.#extraQueue.push(["comment", line]);
    } else {
      if (!skipLine)
        this.emit("line", line);
      this.emit("comment", line);
    }
  }
  parse(line) {
    line = line.replace(/\r\n$/, "\n");
    if (line === "\n") {
      if (this.#child)
        line = "    " + line;
      else if (this.#yind)
        line = this.#yind + line;
    }
    if (this.#bailingOut) {
      if (!/^\s*}\n$/.test(line))
        return;
      else if (!this.braceLevel || line.length < this.braceLevel)
        this.braceLevel = line.length;
      else
        return;
    }
    if (this.omitVersion && lineTypes.version.test(line) && !this.#yind) {
      return;
    }
    const indent = line.match(/^[ \t]*/);
    if (indent && indent[0]) {
      this.parseIndent(line, indent[0]);
      return;
    }
    if (this.#child && this.#child.buffered && line === "}\n") {
      this.endChild();
      this.emit("line", line);
      this.emitResult();
      return;
    }
    const validLine = this.preserveWhitespace || line.trim() || this.#yind;
    if (line === "\n")
      return validLine && this.emit("line", line);
    if (this.#current && line === "{\n" && this.#current.diag && !this.#current.buffered && !this.#child) {
      this.emit("line", line);
      this.#current.buffered = true;
      return;
    }
    const type = lineType(line);
    if (!type) {
      this.nonTap(line);
      return;
    }
    if (type[0] === "comment") {
      this.emitComment(line);
      return;
    }
    if (this.#yind)
      this.yamlGarbage();
    if (this.#maybeChild) {
      this.emitComment(this.#maybeChild);
      this.#maybeChild = null;
    }
    if (this.#postPlan) {
      this.nonTap(line);
      return;
    }
    if (type[0] === "bailout") {
      const msg = type[1]?.[1] || "";
      this.bailout(unesc(msg), false);
      return;
    }
    if (type[0] === "pragma") {
      const [_, posNeg, key] = type[1];
      this.pragma(String(key), posNeg === "+", line);
      return;
    }
    if (type[0] === "version") {
      const version = type[1];
      this.version(parseInt(String(version[1]), 10), line);
      return;
    }
    if (type[0] === "plan") {
      const plan = type[1];
      this.plan(+String(plan[1]), +String(plan[2]), unesc(plan[3] || "").trim(), line);
      return;
    }
    if (type[0] === "testPoint") {
      this.parseTestPoint(type[1], line);
      return;
    }
    if (type[0] === "subtest") {
      this.#maybeChild = line;
    } else {
      throw new Error("Unhandled case: " + type[0]);
    }
  }
  parseIndent(line, indent) {
    if (this.#child && line.substring(0, 4) === "    ") {
      line = line.substring(4);
      this.#child.write(line);
      return;
    }
    if (this.#yind) {
      if (line.indexOf(this.#yind) === 0) {
        this.emit("line", line);
        this.yamlishLine(line);
        return;
      } else {
        this.yamlGarbage();
      }
    }
    if (this.#current && !this.#yind && line === indent + "---\n") {
      this.#yind = indent;
      this.emit("line", line);
      return;
    }
    if (line.substring(0, 4) === "    ") {
      if (this.#maybeChild || this.#current && this.#current.buffered || lineTypes.subtestIndent.test(line)) {
        this.startChild(line);
        return;
      }
      const s = line.match(/( {4})+(.*\n)$/);
      if (s && s[2]?.charAt(0) !== " ") {
        const type = lineType(String(s[2]));
        if (type) {
          if (type[0] === "comment") {
            this.emit("line", line);
            this.emitComment(line);
          } else {
            this.startChild(line);
          }
          return;
        }
      }
    }
    if (lineTypes.comment.test(line)) {
      this.emitComment(line);
      return;
    }
    this.nonTap(line);
  }
  static parse(str, options = {}) {
    return parse2(str, options);
  }
  static stringify(msg, options = {}) {
    return stringify2(msg, options);
  }
};

// src/referee/results/formats.ts
var xml = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "$",
  isArray: (name) => ["testsuites", "testsuite", "testcase"].includes(name),
  // A long report holds more entities than the parser will expand, and a title need only be the same each time.
  processEntities: false
});
function parseJunit(text, runner) {
  if (XMLValidator.validate(text) !== true) return { runners: [runner], tests: [], isComplete: false };
  const casesIn = ({ testsuites = [], testsuite = [], testcase = [], $file, $name }) => [
    ...[...testsuites, ...testsuite].flatMap(casesIn),
    ...testcase.map((test) => {
      const status = "skipped" in test ? "skipped" : "failure" in test || "error" in test ? "failed" : "passed";
      if (test.$classname === "" && "error" in test) return { suite: `${test.$name}`, name: "", status };
      return { suite: test.$file ?? $file ?? test.$classname ?? $name ?? "", name: test.$name ?? "", status };
    })
  ];
  return { runners: [runner], tests: casesIn(xml.parse(text)), isComplete: true };
}
function parseTap(text, runner) {
  const parser = new Parser();
  const tests = [];
  parser.on("result", ({ ok, name, skip, todo }) => {
    const title = name.split(" \u203A ").at(-1) ?? "";
    tests.push({ suite: "", name: title, status: skip || todo ? "skipped" : ok ? "passed" : "failed" });
  });
  parser.end(text);
  const { plan, count, bailout } = parser.results;
  const isComplete = !bailout && /^1\.\.\d/m.test(text) && (plan.end ?? 0) === count;
  return { runners: [runner], tests, isComplete };
}
function parseEvents(text) {
  const [runner = "", ...lines] = text.split("\n").slice(0, -1);
  const tests = lines.filter((line) => line !== "end").map((line) => JSON.parse(line));
  return { runners: [runner], tests, isComplete: lines.includes("end") };
}

// src/referee/results/files.ts
var JVM_REPORTS = {
  maven: "**/target/{surefire,failsafe}-reports/TEST-*.xml",
  gradle: "**/build/test-results/**/TEST-*.xml"
};
var JVM_BUILDS = ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
function watchReportFiles(root, command, glob) {
  const find = (pattern) => globSync(pattern, { cwd: root, absolute: true, dot: true, ignore: ["**/node_modules", "**/.git"] }).sort();
  const isJvm = /\b(mvn|gradle)/.test(command) || JVM_BUILDS.some((name) => exists(join6(root, name)));
  const patterns = glob ? { "test-report": glob } : isJvm ? JVM_REPORTS : {};
  if (isJvm) for (const path of find(JVM_REPORTS.gradle)) remove(path);
  const before = new Map(
    Object.values(patterns).flatMap((pattern) => find(pattern).map((path) => [path, modifiedAt(path)]))
  );
  return () => Object.entries(patterns).flatMap(
    ([runner, pattern]) => find(pattern).filter((path) => modifiedAt(path) !== before.get(path)).flatMap((path) => readReportFile(path, runner) ?? [])
  );
}
var PytestReports = class {
  #file;
  #collected = [];
  constructor(file) {
    this.#file = file;
  }
  collect() {
    const text = `${readIfFile(this.#file) ?? ""}`;
    if (!text.trimEnd().endsWith("</testsuites>")) return;
    remove(this.#file);
    this.#collected.push(parseJunit(text, "pytest"));
  }
  /** pytest says where it has written its report, which is elsewhere when the command names a file of its own. */
  read(root, printed) {
    const named = [...printed.matchAll(/generated xml file: (.*?) -+$/gm)].map(([, path = ""]) => resolve2(root, path));
    const left = [.../* @__PURE__ */ new Set([...named, this.#file])].flatMap((path) => readReportFile(path, "pytest") ?? []);
    return [...this.#collected, ...left];
  }
};
function readReportFile(path, runner) {
  const bytes = readIfFile(path);
  const text = bytes && decode(bytes).trimStart();
  if (text === void 0) return void 0;
  return text.startsWith("<") ? parseJunit(text, runner) : parseTap(text, runner);
}

// src/referee/results/ask.ts
var import_preload = __toESM(require_preload(), 1);

// src/referee/results/printed.ts
import { stripVTControlCharacters } from "node:util";
var GO = /^ *--- (PASS|FAIL|SKIP): (\S+)|^(ok|FAIL) *\t(\S+)|^(FAIL)$/gm;
var GO_JSON = /^\{"Time":.*?"Output":("(?:\\.|[^"\\])*").*$/gm;
var CARGO = /^test (.+?)(?: \(line \d+\))?(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)\b/gm;
var CARGO_END = /^test result: \w+\. (.*)/gm;
var UNITTEST_END = /^Ran (\d+) tests? in \S+\n+(?:OK|FAILED|NO TESTS RAN)(.*)/gm;
var UNITTEST_FAILURE = /^(?:FAIL|ERROR): (\S+) \((\S+?)\)/gm;
var SUMMARY = /^(?:Tests: +(.* total)| +Tests {2}(\d.*\)))$/gm;
var WORTH_KEEPING = /^(?: *--- [A-Z]{4}: |(?:ok|FAIL) *\t|FAIL$|test .* \.\.\. |test result: |running \d+ tests?$|Ran \d+ tests? in |OK\b|FAILED \(|NO TESTS RAN|FAIL: |ERROR: |Tests: | +Tests {2}|.*generated xml file: ).*/gm;
var MOST_CHARACTERS2 = 32 * 1024 * 1024;
var STATUSES = { PASS: "passed", ok: "passed", SKIP: "skipped", ignored: "skipped" };
var PrintedLines = class {
  #kept = { stdout: "", stderr: "" };
  add(lines, stream) {
    if (this.#kept[stream].length > MOST_CHARACTERS2) return;
    const plain = lines.includes("\x1B") ? stripVTControlCharacters(lines) : lines;
    const found = plain.replace(GO_JSON, (_, output) => JSON.parse(output)).match(WORTH_KEEPING);
    if (found) this.#kept[stream] += `${found.map((line) => line.slice(0, 1e3)).join("\n")}
`;
  }
  get text() {
    return this.#kept.stdout + this.#kept.stderr;
  }
};
function readGo(text) {
  const tests = [];
  let [own, hasFailed] = [[], false];
  for (const [, word = "", name, verdict, suite, bareFailure] of text.matchAll(GO)) {
    if (name) own.push({ name, status: STATUSES[word] ?? "failed" });
    hasFailed ||= verdict === "FAIL" || bareFailure !== void 0 && own.length > 0;
    if (!suite) continue;
    own = own.filter(({ status }) => hasFailed || status !== "failed");
    if (hasFailed && !own.some(({ status }) => status === "failed")) own.push({ name: "", status: "failed" });
    for (const test of own) tests.push({ ...test, suite });
    [own, hasFailed] = [[], false];
  }
  return tests.length > 0 ? { runners: ["go"], tests, isComplete: true } : void 0;
}
function readCargo(text) {
  const begun = text.match(/^running \d+ tests?$/gm)?.length ?? 0;
  const ends = [...text.matchAll(CARGO_END)].map(([, counts = ""]) => counts);
  const named = [...text.matchAll(CARGO)].map(
    ([, name = "", word = ""]) => ({ suite: "", name, status: STATUSES[word] ?? "failed" })
  );
  if (begun === 0) return void 0;
  return { runners: ["cargo"], tests: fitted(named, countsIn(ends.join())), isComplete: ends.length >= begun };
}
function readUnittest(text) {
  const ends = [...text.matchAll(UNITTEST_END)];
  if (ends.length === 0) return void 0;
  const notes = ends.map(([, , note]) => note).join();
  const failed = sum(notes, /(?:(?<!expected )failures|errors|unexpected successes)=(\d+)/g);
  const skipped = sum(notes, /(?:skipped|expected failures)=(\d+)/g);
  const passed = Math.max(0, sum(text, /^Ran (\d+) test/gm) - failed - skipped);
  const named = [...text.matchAll(UNITTEST_FAILURE)].map(
    ([, name = "", suite = ""]) => ({ suite, name, status: "failed" })
  );
  return { runners: ["unittest"], tests: fitted(named, { passed, failed, skipped }), isComplete: true };
}
function readSummary(text) {
  const lines = [...text.matchAll(SUMMARY)];
  if (lines.length === 0) return void 0;
  const runners = [lines[0]?.[1] ? "jest" : "vitest"];
  return { runners, tests: fitted([], countsIn(lines.map(([line]) => line).join())), isComplete: true };
}
function countsIn(text) {
  return {
    passed: sum(text, /(\d+) passed/g),
    failed: sum(text, /(\d+) failed/g),
    skipped: sum(text, /(\d+) (?:skipped|ignored|todo)/g)
  };
}
function sum(text, pattern) {
  return [...text.matchAll(pattern)].reduce((total, [, digits]) => total + Number(digits), 0);
}
function fitted(named, counts) {
  return Object.keys(counts).flatMap((status) => {
    const own = named.filter((test) => test.status === status);
    const length = Math.min(counts[status], 1e6);
    return Array.from({ length }, (_, index) => own[index] ?? { suite: "", name: "", status });
  });
}

// src/referee/results/vitest-reporter.mjs
var vitest_reporter_default = "// Hands Vitest's results to `preload.cjs`, which has named this file among its arguments.\nconst STATUSES = { pass: 'passed', fail: 'failed' };\n\nexport default class {\n  onInit() {\n    globalThis.ralphResults.begin();\n  }\n\n  onTestRunEnd(modules) {\n    this.onFinished(modules.map(({ task }) => task));\n  }\n\n  // The only one before Vitest 3, which calls both.\n  onFinished(files = []) {\n    if (this.hasEnded) return;\n    this.hasEnded = true;\n    const { record, end } = globalThis.ralphResults;\n    const visit = ({ tasks, name, result }, path) => {\n      if (!tasks) record(path, name, STATUSES[result?.state] ?? 'skipped');\n      else if (result?.state === 'fail' && result.errors?.length) record(path, '', 'failed');\n      for (const task of tasks ?? []) visit(task, path);\n    };\n    for (const file of files) visit(file, file.filepath);\n    end();\n  }\n}\n";

// src/referee/results/ask.ts
var ASKED_FOR = /^(=== (RUN|PAUSE|CONT|NAME) .*| *--- PASS: .*|ok \d+ - .*)\n/gm;
function runWithReport(executor, question) {
  const { command, cwd, reportFile, goTests, ...rest } = question;
  const job = { ...rest, cwd, role: "gate", command: { script: command } };
  if (reportFile === "off") return executor.run(job);
  return inTemporaryFolder(async (temporary) => {
    const folder = realpathSync2(temporary);
    writeFile(join7(folder, "preload.cjs"), import_preload.default);
    writeFile(join7(folder, "vitest-reporter.mjs"), vitest_reporter_default);
    const junit = join7(folder, "pytest.xml");
    const append = {
      NODE_OPTIONS: `--require ${JSON.stringify(join7(folder, "preload.cjs"))}`,
      PYTEST_ADDOPTS: `--junitxml=${JSON.stringify(junit)}`,
      // `-json` would change what `go list` and `go env` print too.
      GOFLAGS: `-test.v=true${goTests?.length ? ` -test.run=^(${goTests.join("|")})$` : ""}`
    };
    const [printed, readFiles] = [new PrintedLines(), watchReportFiles(cwd, command, reportFile)];
    const pytest = new PytestReports(junit);
    const onLines = (lines, stream) => {
      printed.add(lines, stream);
      pytest.collect();
    };
    const finished = await executor.run({ ...job, append, onLines, hides: ASKED_FOR });
    const isOurFault = /unrecognized arguments:.* --junitxml|MODULE_NOT_FOUND|ERR_ACCESS_DENIED/.test(finished.output);
    if (finished.code !== 0 && isOurFault && finished.output.includes(folder)) return executor.run(job);
    const { text } = printed;
    const fromNode = readPreloaded(folder);
    const reports = reportFile ? readFiles() : [
      ...fromNode.length > 0 ? fromNode : [readSummary(text)],
      ...[...pytest.read(cwd, text), ...readFiles(), readGo(text), readCargo(text), readUnittest(text)]
    ];
    const report = mergeReports(reports) ?? (reportFile ? reports[0] : void 0);
    for (const test of report?.tests ?? []) test.suite = test.suite.replace(/^file:\/\//, "").replace(`${cwd}/`, "");
    const printsMore = exists(join7(cwd, "go.mod")) || report?.runners.some((name) => name === "go" || name === "ava");
    const mayBeMisread = printsMore && !goTests && withStatus(report, "failed").length === 0;
    return { ...finished.code && mayBeMisread ? await executor.run(job) : finished, report };
  }, executor.temp);
}
function readPreloaded(folder) {
  return listFolder(folder).filter((name) => /^\d.*\.(events|tap)$/.test(name)).sort().map((name) => {
    const text = readFileSync(join7(folder, name), "utf8");
    return name.endsWith(".tap") ? parseTap(text, "ava") : parseEvents(text);
  });
}

// src/git/checkout/copy.ts
import { constants, copyFileSync, cpSync, lstatSync, realpathSync as realpathSync3, symlinkSync, utimesSync } from "node:fs";
import { basename as basename2, dirname, join as join8 } from "node:path";

// src/git/lfs.ts
var NO_LFS_DOWNLOADS = [
  ["lfs.url", "file:///dev/null"],
  ["lfs.skipDownloadErrors", "true"]
];
async function changedLfsFiles(trees, from, to) {
  if (!await isLfsInstalled(trees.git)) return [];
  const changes = (await trees.diff(from, to)).filter(({ mode }) => mode.startsWith("100"));
  const filters = await trees.git.attribute("filter", pathsOf(changes));
  return changes.filter(({ path }) => filters.get(path) === "lfs");
}
async function convertLfsFiles(trees, from, to, how) {
  const files = [];
  for (const { path, mode } of await changedLfsFiles(trees, from, to))
    files.push({ path, mode, content: await trees.git.bytes(["lfs", how, "--", path], await trees.read(to, path)) });
  return trees.withFiles(to, files);
}
async function isLfsInstalled(git) {
  return await git.ask(["config", "--get-regexp", "^filter\\.lfs\\.(clean|process)$"]) !== void 0;
}

// src/git/checkout/copy.ts
var COPY_MODE = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL;
function inPlaceFor(source, use, parent) {
  return inTemporaryFolder((temporary) => use(placeFor(source, realpathSync3(temporary))), parent);
}
function placeFor(source, folder) {
  const own = basename2(source);
  const neighbours = globSync("*", {
    cwd: dirname(source),
    onlyFiles: false,
    expandDirectories: false,
    followSymbolicLinks: false
  }).map((path) => basename2(path)).filter((name) => name !== own);
  for (const name of neighbours) symlinkSync(join8(dirname(source), name), join8(folder, name));
  return join8(folder, own);
}
async function borrowRepository(root, source) {
  const args = ["rev-parse", "--path-format=absolute", "--git-common-dir", "--show-object-format"];
  const listing = ["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"];
  const [place, refs] = await Promise.all([source.text(args), source.text(listing)]);
  const [gitDir = "", format] = place.split("\n");
  makeFolder(root);
  const git = source.inside(root).with({ GIT_DEFAULT_REF_FORMAT: "files" });
  await git.text(["init", "--quiet", "--template=", `--object-format=${format}`]);
  writeFile(join8(root, ".git/objects/info/alternates"), `${gitDir}/objects
`);
  for (const name of ["shallow", "info/exclude", "info/attributes"]) {
    const content = readIfFile(join8(gitDir, name));
    if (content) writeFile(join8(root, ".git", name), content);
  }
  writeFile(join8(root, ".git/packed-refs"), refs && `${refs}
`);
  return git;
}
async function copyInto(root, source) {
  const git = await borrowRepository(root, source.git);
  writeFile(join8(root, ".git/HEAD"), `ref: refs/heads/${source.branch}
`);
  await git.text(["read-tree", source.tree]);
  const made = /* @__PURE__ */ new Set();
  for (const path of await source.git.list(["ls-files", "-z"])) {
    const [from, to] = [join8(source.git.cwd, path), join8(root, path)];
    const stat = lstatSync(from, { throwIfNoEntry: false });
    if (!stat?.isFile() || exists(to)) copyPath(from, to);
    else {
      if (!made.has(dirname(to))) makeFolder(dirname(to));
      made.add(dirname(to));
      copyFileSync(from, to, COPY_MODE);
      utimesSync(to, stat.atime, stat.mtime);
    }
  }
}
async function checkOutCopy(git, commit, source) {
  const ref = `refs/heads/${await source.git.currentBranch() ?? "ralph-check"}`;
  await git.text(["config", "lfs.storage", join8(source.commonDir, "lfs")]);
  await git.text(["update-ref", ref, commit]);
  await git.text(["symbolic-ref", "HEAD", ref]);
  const { code, stderr } = await git.withSettings(NO_LFS_DOWNLOADS).run(["read-tree", "--reset", "-u", commit]);
  const fix = "If this is a partial clone, check in a full one.";
  if (code !== 0) throw new RunError(`The branch could not be checked out in a copy. ${fix}`, stderr.trim());
  for (const entry of await git.list(["ls-files", "--stage", "-z"])) {
    const path = /^160000 .*?\t(.*)/s.exec(entry)?.[1];
    if (path) copyPath(join8(source.root, path), join8(git.cwd, path));
  }
}
function copyPath(from, to, isWanted = () => true) {
  const isCopied = (path) => {
    const stat = lstatSync(path, { throwIfNoEntry: false });
    if (!stat || basename2(path) === ".git") return false;
    return stat.isDirectory() || (stat.isFile() || stat.isSymbolicLink()) && isWanted(stat);
  };
  cpSync(from, to, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    force: false,
    mode: COPY_MODE,
    filter: isCopied
  });
}

// src/git/checkout/ignored.ts
import { lstatSync as lstatSync2, mkdtempSync as mkdtempSync3, readdirSync, symlinkSync as symlinkSync2 } from "node:fs";
import { dirname as dirname2, join as join9 } from "node:path";

// src/exec/disk.ts
import { statfsSync } from "node:fs";
import { tmpdir as tmpdir5 } from "node:os";
var NO_SPACE = /ENOSPC: no space|No space left on device|EDQUOT|Disk quota exceeded/i;
var DISK_IS_FULL = "The disk is full. Free some space, or use a runner that has more.";
var MEBIBYTE = 1024 * 1024;
function fullDisk(root, output) {
  const free = Math.min(freeBytes(root), freeBytes(tmpdir5()));
  return free < (NO_SPACE.test(output) ? 1024 : 1) * MEBIBYTE ? DISK_IS_FULL : void 0;
}
function freeBytes(folder) {
  const { bavail, bsize, blocks } = statfsSync(folder);
  return blocks > 0 ? bavail * bsize : Number.POSITIVE_INFINITY;
}

// src/git/checkout/ignored.ts
var DEPENDENCIES = /(^|\/)(node_modules|\.?venv|vendor|\.yarn|\.pnp\.\w+|bower_components|Pods|deps)(\/|$)/;
var ENVIRONMENT_MARKS = ["pyvenv.cfg", "conda-meta"];
var REPORTS = /\.(log|xml|out|tap|lcov)$|(^|\/)\.coverage/;
var CACHES = /(^|\/)(__pycache__|\.\w+_cache|\.cache|\.gradle|\.next|\.turbo|\.tox|\.nyc_output|coverage|target)(\/|$)/;
var SCRATCH = /node_modules\/\.(?!prisma|pnpm\/)|\.(db|sqlite3?|pid|tsbuildinfo|pyc)$/;
var BUILT = /(^|\/)(_?build|\.build|(cmake-)?build-[\w.-]+|dist|out|bin|obj)\/$/;
var BUILD_MARKS = ["CMakeCache.txt", "meson-info"];
var MOST_BYTES = 2 ** 30;
var IgnoredFiles = class {
  #git;
  #store;
  /** What was there at first, and whether it is in the store. */
  #first;
  #since = Number.POSITIVE_INFINITY;
  /** `git` has the index that the files hold. */
  constructor({ privateDir }, git) {
    this.#git = git;
    this.#store = join9(privateDir, "ignored");
  }
  /** Keeps dependencies and single files as they are now. An edit to one could not be undone otherwise. */
  async remember() {
    this.forget();
    this.#first = /* @__PURE__ */ new Map();
    this.#keep(await this.#list());
    this.#since = this.now();
  }
  /** By the file system's clock, which is coarser than the process's. */
  now() {
    makeFolder(this.#store);
    return lstatSync2(mkdtempSync3(join9(this.#store, ".now-"))).ctimeMs;
  }
  async hasBuiltSince(time) {
    for (const path of (await this.#list()).filter((one) => !this.#isDependency(one)))
      for (const [file, { ctimeMs }] of this.#walk(path))
        if (ctimeMs >= time && !CACHES.test(file) && !REPORTS.test(file)) return true;
    return false;
  }
  /** Call after `setup`, which began at `since`. Returns a test of whether what it installed or generated was made anew. */
  async watchOutput(since) {
    const until = this.now();
    const timesIn = (path) => [...this.#walk(path)].flatMap(
      ([file, { mtimeMs }]) => [CACHES, REPORTS, SCRATCH].some((kind) => kind.test(file)) ? [] : mtimeMs
    );
    const watched = (await this.#list()).map((path) => ({ path, isDependency: this.#isDependency(path) })).filter(({ path, isDependency }) => isDependency || timesIn(path).some((time) => time >= since));
    const count = () => watched.map(({ path, isDependency }) => {
      const times = timesIn(path);
      return [times.filter((time) => time <= until).length, isDependency ? "" : times.length];
    }).join();
    const before = count();
    return () => count() !== before;
  }
  async rememberDependencies() {
    this.#keep((await this.#list()).filter((path) => this.#isDependency(path)));
  }
  forget() {
    remove(this.#store);
  }
  /** What has come since, and the first changed file of each thing that was there. */
  async changed() {
    return (await this.#list()).flatMap((path) => {
      if (!this.#first?.has(path)) return this.#first ? path : [];
      for (const [file, stat] of this.#walk(path)) if (stat.ctimeMs > this.#since && !CACHES.test(file)) return file;
      return [];
    });
  }
  /** Puts into another folder what was there at first. With `hasNewDependencies`, those are taken as they are now. */
  async copyTo(root, { hasNewDependencies, willInstall }) {
    const live = hasNewDependencies ? (await this.#list()).filter((path) => this.#isDependency(path)) : [];
    const bring = this.#bringer(root, (path) => !willInstall || !this.#isDependency(path));
    for (const path of live) bring(path);
    for (const [path, isStored] of this.#first ?? []) {
      if (live.includes(path)) continue;
      if (isStored) copyPath(join9(this.#store, path), join9(root, path));
      else bring(path, ({ ctimeMs }) => this.#isDependency(path) || ctimeMs <= this.#since);
    }
  }
  /** Takes out of a folder that `copyTo` has filled all through which a build there would write to the checkout. */
  detachBuilds(root) {
    for (const path of this.#first?.keys() ?? []) {
      const copy = join9(root, path).replace(/\/$/, "");
      const isLinked = BUILT.test(path) && isLink(copy);
      if (isLinked || BUILD_MARKS.some((name) => exists(join9(copy, name)))) remove(copy);
    }
  }
  /** Whether a folder that `copyTo` has filled has all the dependencies. */
  hasDependencies(root) {
    return [...this.#first?.keys() ?? []].every((path) => !this.#isDependency(path) || exists(join9(root, path)));
  }
  /** The Python environments that were there at first. */
  get environments() {
    return [...this.#first?.keys() ?? []].filter((path) => exists(join9(this.#absolute(path), "pyvenv.cfg")));
  }
  /**
   * Puts into another folder all that git ignores now, and the dependencies. Returns what is too large: a link to a
   * person's data would let what runs there change it.
   */
  async copyAllTo(root, willInstall) {
    const ignored = (await ignoredPaths(this.#git)).filter((path) => !CACHES.test(path));
    const dependencies = (await this.#list()).filter((path) => this.#isDependency(path));
    const bring = this.#bringer(root, (path) => !willInstall && this.#isDependency(path));
    return [.../* @__PURE__ */ new Set([...dependencies, ...ignored])].filter((path) => !bring(path) && !this.#isDependency(path));
  }
  /** What is too large to copy may be linked. But through a link, an install would change the checkout's own. */
  #bringer(root, mayLink) {
    const budget = this.#budget();
    return (path, isWanted) => {
      const [from, to] = [this.#absolute(path), join9(root, path).replace(/\/$/, "")];
      const isTaken = exists(to);
      if (!exists(from) || budget.takes(path) && this.#tryCopy(from, to, isWanted)) return true;
      if (isTaken || !mayLink(path)) return false;
      makeFolder(dirname2(to));
      symlinkSync2(from, to);
      return true;
    };
  }
  #isDependency(path) {
    const isMarked = (name) => exists(join9(this.#absolute(path), name));
    return DEPENDENCIES.test(path) || path.endsWith("/") && ENVIRONMENT_MARKS.some(isMarked);
  }
  #keep(paths) {
    const budget = this.#budget();
    for (const path of paths) {
      remove(join9(this.#store, path));
      const isKept = (this.#isDependency(path) || !path.endsWith("/")) && budget.takes(path);
      this.#first?.set(path, isKept && this.#tryCopy(this.#absolute(path), join9(this.#store, path)));
    }
  }
  async #list() {
    const paths = await this.#git.list(["ls-files", "--others", "--directory", "-z"]);
    return paths.filter((path) => !CACHES.test(path));
  }
  #budget() {
    let room = Math.min(MOST_BYTES, freeBytes(this.#git.cwd) / 4);
    return {
      takes: (path) => {
        let left = room;
        for (const [, { size }] of this.#walk(path)) {
          left -= size;
          if (left < 0) return false;
        }
        room = left;
        return true;
      }
    };
  }
  *#walk(path) {
    const name = path.replace(/\/$/, "");
    try {
      const stat = lstatSync2(this.#absolute(name));
      if (!stat.isDirectory()) yield [name, stat];
      else for (const entry of readdirSync(this.#absolute(name))) yield* this.#walk(`${name}/${entry}`);
    } catch {
    }
  }
  #tryCopy(from, to, isWanted) {
    const isNew = !exists(to);
    try {
      copyPath(from, to, isWanted);
      return true;
    } catch {
      if (isNew) remove(to);
      return false;
    }
  }
  #absolute(path) {
    return join9(this.#git.cwd, path).replace(/\/$/, "");
  }
};

// src/git/checkout/claim.ts
import { join as join16 } from "node:path";

// src/git/refs.ts
function refsClash(one, other) {
  return one.startsWith(`${other}/`) || other.startsWith(`${one}/`);
}
async function deleteClashingRefs(git, wanted) {
  const existing = (await git.text(["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"])).split("\n");
  for (const ref of existing.filter((name) => wanted.some((other) => refsClash(name, other))))
    await git.text(["update-ref", "-d", ref]);
}

// src/git/remote/credentials.ts
function authorization(token) {
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}
function credentials({ url, token }) {
  const { origin, hostname } = new URL(url);
  return [
    // An empty value clears a header that the checkout saved.
    ...[`${origin}/`, url].flatMap((scope) => [
      [`http.${scope}.extraheader`, ""],
      [`http.${scope}.extraheader`, `Authorization: ${authorization(token.current())}`]
    ]),
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
    ["credential.helper", ""],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "60"]
  ];
}

// src/git/checkout/checkout.ts
import { createHash } from "node:crypto";
import { join as join14 } from "node:path";

// src/git/checkout/indexes.ts
import { copyFileSync as copyFileSync2, existsSync as existsSync2, renameSync, statSync as statSync2, utimesSync as utimesSync2 } from "node:fs";
import { join as join10 } from "node:path";
var SharedIndex = class {
  #path;
  #own;
  #shared;
  constructor(repository) {
    this.#path = join10(repository.gitDir, "index");
    this.#own = privateIndexPath(repository);
  }
  /** Starts the loop's index as a copy. That brings the times of unchanged files along, and the sparse checkout. */
  copyToOwn() {
    remove(`${this.#own}.lock`);
    copyIndex(this.#path, this.#own);
  }
  /** Lets others see what the loop sees. `tree` is what its index holds. */
  share(tree) {
    copyIndex(this.#own, this.#path);
    this.#shared = { tree, stamp: this.#stamp() };
  }
  /** What has been done to it since it was shared. One that was broken or emptied says nothing. */
  async readStaged(git) {
    const nothing = { changes: [], missing: [], hidden: /* @__PURE__ */ new Set() };
    if (!this.#shared || this.#shared.stamp === this.#stamp()) return nothing;
    const theirs = git.with({ GIT_INDEX_FILE: this.#path });
    const entries = await theirs.list(["ls-files", "-t", "-z"]).catch(() => []);
    if (entries.length === 0) return nothing;
    return {
      changes: parseRawDiff(await theirs.list(["diff-index", "--cached", ...RAW_DIFF, this.#shared.tree, "--"])),
      missing: await theirs.list(["ls-files", "--deleted", "-z"]),
      hidden: new Set(entries.filter((entry) => entry.startsWith("S ")).map((entry) => entry.slice(2)))
    };
  }
  #stamp() {
    const stat = statSync2(this.#path, { throwIfNoEntry: false });
    return `${stat?.ino} ${stat?.ctimeMs}`;
  }
};
function copyIndex(from, to) {
  if (!existsSync2(from)) {
    remove(to);
    return;
  }
  const { atime, mtime } = statSync2(from);
  copyFileSync2(from, `${to}.ralph`);
  utimesSync2(`${to}.ralph`, atime, mtime);
  renameSync(`${to}.ralph`, to);
}

// src/git/checkout/left-alone.ts
var DEPENDENCY_FOLDER = /^(.*?\/)??(node_modules|\.venv|__pycache__)(\/|$)/;
var LeftAlone = class {
  #paths = /* @__PURE__ */ new Set();
  #guard;
  constructor(guard) {
    this.#guard = guard;
  }
  get paths() {
    return [...this.#paths];
  }
  /** A folder covers all that is in it. */
  add(paths) {
    for (const path of paths) this.#paths.add(path.replace(/\/$/, ""));
  }
  /** Leaves the new files among these alone, and returns the other changes. */
  addNew(changes) {
    this.add(changes.flatMap(({ path, kind }) => kind === "added" ? [path] : []));
    return changes.filter(({ kind }) => kind !== "added");
  }
  /** The other changes. From now on git ignores each dependency folder that it meets. */
  without(changes) {
    const dependencies = /* @__PURE__ */ new Set();
    const others = changes.filter(({ path, kind, within }) => {
      if (kind !== "added") return true;
      const folder = DEPENDENCY_FOLDER.exec(path)?.[0];
      if (folder && !within) dependencies.add(folder);
      return !folder && !this.#covers(path);
    });
    if (dependencies.size > 0) this.#guard.exclude([...dependencies]);
    return others;
  }
  #covers(path) {
    const parts = path.split("/");
    return parts.some((_, index) => this.#paths.has(parts.slice(0, index + 1).join("/")));
  }
};

// src/git/checkout/submodules.ts
import { existsSync as existsSync3, renameSync as renameSync2 } from "node:fs";
import { join as join11, resolve as resolve3 } from "node:path";
var Submodules = class {
  #options;
  /** The commit of each, by its path. */
  #commits = /* @__PURE__ */ new Map();
  #everNamed = /* @__PURE__ */ new Set();
  /** Whether each that has been seen was ever checked out. */
  #seen = /* @__PURE__ */ new Map();
  /** Where an earlier step put one, for as long as the index names the same commit. */
  #pinned = /* @__PURE__ */ new Map();
  /** Where git keeps each that was checked out, which knows the folder that `git mv` has taken it to. */
  #gitDirs = /* @__PURE__ */ new Map();
  constructor(options) {
    this.#options = options;
  }
  /** Call when the index has changed. */
  async readIndex() {
    const entries = await submodulesIn(this.#options.git);
    this.#commits = new Map(entries);
    for (const [, commit] of entries) this.#everNamed.add(commit);
    const isAnyWanted = [...this.#seen.values()].includes(true);
    for (const [path] of entries)
      this.#seen.set(path, this.#isCheckedOut(path) || (this.#seen.get(path) ?? isAnyWanted));
    for (const [path] of entries.filter(([name]) => this.#isCheckedOut(name) && !this.#gitDirs.has(name)))
      this.#gitDirs.set(path, await this.#inside(path).ask(["rev-parse", "--absolute-git-dir"]) ?? "");
  }
  get refusesNew() {
    return this.#options.refusesNew === true;
  }
  /** The folder of each, and of those inside them. */
  async folders(git = this.#options.git, paths = [...this.#commits.keys()]) {
    const folders = [];
    for (const folder of paths.map((path) => join11(git.cwd, path))) {
      const inner = existsSync3(join11(folder, ".git")) ? await submodulesIn(git.inside(folder)) : [];
      folders.push(
        folder,
        ...await this.folders(
          git.inside(folder),
          inner.map(([path]) => path)
        )
      );
    }
    return folders;
  }
  async pin(path) {
    this.#pinned.set(path, { named: this.#commits.get(path), at: await this.#inside(path).commitOf("HEAD") });
  }
  async isInPlace(path) {
    return await this.#inside(path).commitOf("HEAD") === this.#wanted(path);
  }
  /** Git does not look into the folder of a submodule that is not checked out. */
  strayFiles() {
    return [...this.#commits.keys()].filter((within) => !this.#isCheckedOut(within)).flatMap(
      (within) => listFolder(this.#absolute(within)).map(
        (name) => ({ path: `${within}/${name}`, kind: "added", within })
      )
    );
  }
  /** Brings each that was moved back to the index's path for it, since its ignored files are nowhere else. */
  async moveBack() {
    for (const [path, gitDir] of this.#gitDirs) {
      if (!this.#commits.has(path) || listFolder(this.#absolute(path)).length > 0) continue;
      const place = await this.#options.git.ask(["config", "--file", join11(gitDir, "config"), "core.worktree"]);
      const folder = place && resolve3(gitDir, place);
      if (!folder?.startsWith(`${this.#options.git.cwd}/`) || !existsSync3(join11(folder, ".git"))) continue;
      if ([...this.#commits.keys()].some((other) => this.#absolute(other) === folder)) continue;
      remove(join11(folder, ".git"));
      makeFolder(this.#absolute(path));
      renameSync2(folder, this.#absolute(path));
      await this.#clone(path);
    }
  }
  async update() {
    await this.readIndex();
    await this.moveBack();
    for (const path of this.#commits.keys()) {
      if (!this.#seen.get(path) || !existsSync3(this.#absolute(path))) continue;
      if (!this.#isCheckedOut(path)) await this.#clone(path);
      else if (!await this.isInPlace(path)) await this.#move(path, `${this.#wanted(path)}`);
    }
  }
  /** Whether others can fetch the commit that a submodule is at. */
  async isPublished(path) {
    const inside = this.#inside(path);
    const [commit, url] = [await inside.commitOf("HEAD"), await inside.ask(["remote", "get-url", "origin"])];
    if (commit && this.#everNamed.has(commit)) return true;
    if (!commit || !url) return false;
    if (await inside.ask(["for-each-ref", "--count=1", `--contains=${commit}`, "refs/remotes/origin"])) return true;
    return inTemporaryFolder(async (folder) => {
      const empty = this.#options.online().inside(folder);
      await empty.text(["init", "--quiet", "--bare"]);
      return (await empty.run(["fetch", "--depth=1", "--filter=tree:0", "--end-of-options", url, commit])).code === 0;
    });
  }
  async #move(path, commit) {
    const inside = this.#inside(path);
    const online = this.#options.online().inside(inside.cwd);
    if (!await inside.commitOf(commit)) {
      const isShallow = await inside.ask(["rev-parse", "--is-shallow-repository"]) === "true";
      const depth = isShallow ? ["--depth=1"] : [];
      const { code, stderr } = await online.run([
        "fetch",
        "--no-tags",
        "--no-recurse-submodules",
        ...depth,
        "origin",
        commit
      ]);
      const fix = "Push that commit to the submodule's repository, or give the Action a `token` that can read it.";
      if (code !== 0)
        throw new RunError(
          `The submodule ${path} should be at ${shortSha(commit)}, which could not be fetched. ${fix}`,
          stderr.trim()
        );
    }
    await inside.text(["checkout", "--quiet", "--force", "--detach", commit]);
    if (existsSync3(join11(inside.cwd, ".gitmodules")))
      await online.text(["submodule", "update", "--force", "--recursive"]);
  }
  /** Without credentials: an agent may have chosen the address. */
  async #clone(path) {
    const { git, warn } = this.#options;
    const { code } = await git.run([
      "submodule",
      "update",
      "--init",
      "--force",
      "--recursive",
      "--depth=1",
      "--",
      path
    ]);
    if (code === 0) return;
    this.#seen.set(path, false);
    warn(`The submodule ${path} could not be checked out, so its folder is empty.`);
  }
  #wanted(path) {
    const [named, pinned] = [this.#commits.get(path), this.#pinned.get(path)];
    return pinned && pinned.named === named ? pinned.at : named;
  }
  #isCheckedOut(path) {
    return existsSync3(this.#absolute(`${path}/.git`));
  }
  #inside(path) {
    return this.#options.git.inside(this.#absolute(path));
  }
  #absolute(path) {
    return join11(this.#options.git.cwd, path);
  }
};
async function submodulesIn(git) {
  return (await git.list(["ls-files", "--stage", "-z"])).flatMap((entry) => {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    return commit && path ? [[path, commit]] : [];
  });
}

// src/git/checkout/undo.ts
import { dirname as dirname3, join as join12 } from "node:path";
async function undoChanges(git, changes) {
  for (const { path, kind } of changes) {
    for (let folder = dirname3(path); folder !== "."; folder = dirname3(folder)) makeWritable(join12(git.cwd, folder));
    if (kind === "added") remove(join12(git.cwd, path));
  }
  const tracked = changes.filter(({ kind }) => kind !== "added");
  const pathsIn = (submodule) => pathsOf(tracked.filter(({ within }) => within === submodule));
  await git.forPaths(["checkout-index", "--force", "--index", "--ignore-skip-worktree-bits"], pathsIn(void 0));
  const restore = ["restore", "--source=HEAD", "--staged", "--worktree", "--recurse-submodules", "--pathspec-file-nul"];
  for (const submodule of new Set(tracked.flatMap(({ within }) => within ?? []))) {
    const paths = pathsIn(submodule).map((path) => path.slice(submodule.length + 1));
    await git.inside(join12(git.cwd, submodule)).text([...restore, "--pathspec-from-file=-"], pathList(paths));
  }
}

// src/git/checkout/untracked.ts
import { readdirSync as readdirSync2 } from "node:fs";
import { join as join13 } from "node:path";
var Untracked = class {
  #root;
  #folder;
  constructor({ root, privateDir }) {
    this.#root = root;
    this.#folder = join13(privateDir, "untracked");
  }
  /** The first copy of each is the one that is kept: a later one may be git's. */
  copy(paths) {
    for (const path of paths.filter((name) => !exists(join13(this.#folder, name))))
      writeStored(join13(this.#folder, path), readStored(join13(this.#root, path)));
  }
  /**
   * Puts back those that git now ignores, and those for which the work came to nothing. `changed` is what was committed.
   * Where another file has been written since, the copy is set aside, and its place is returned.
   */
  async putBack(git, changed) {
    if (!exists(this.#folder)) return [];
    const edited = new Set(await uncommittedPaths(git));
    const committed = new Set(await changed());
    const kept = [];
    for (const path of readdirSync2(this.#folder, { recursive: true, encoding: "utf8" })) {
      const [file, now] = [this.#folder, this.#root].map((folder) => readStored(join13(folder, path)));
      const ignored = file && await isIgnored(git, path);
      if (!file || isSameFile(file, now) || committed.has(path) && !ignored) continue;
      const isTaken = now && (ignored || edited.has(path));
      const place = isTaken ? join13(this.#folder, "../displaced/files", path) : join13(this.#root, path);
      writeStored(place, file);
      if (isTaken) kept.push(place);
    }
    remove(this.#folder);
    return kept;
  }
};
async function isIgnored(git, path) {
  return (await git.run(["--no-literal-pathspecs", "check-ignore", "--quiet", "--", `./${path}`])).code === 0;
}

// src/git/checkout/checkout.ts
var Checkout = class _Checkout {
  root;
  git;
  branch;
  trees;
  guard;
  submodules;
  sharedIndex;
  leftAlone;
  untracked;
  ignored;
  #options;
  /** Empty before a repository's first commit. */
  #head = "";
  #tree = "";
  #signs;
  /** For a sparse checkout: what it must show, whatever its patterns say. */
  #view;
  constructor(options) {
    this.#options = options;
    ({ git: this.git, branch: this.branch } = options);
    this.root = options.repository.root;
    this.trees = new Trees(options.git);
    this.guard = new GitGuard(options.repository);
    this.submodules = new Submodules(options);
    this.sharedIndex = new SharedIndex(options.repository);
    this.leftAlone = new LeftAlone(this.guard);
    this.untracked = new Untracked(options.repository);
    this.ignored = new IgnoredFiles(options.repository, options.git);
  }
  static async open(options) {
    const { git, branch } = options;
    const checkout = new _Checkout(options);
    checkout.#head = await git.commitOf(`refs/heads/${branch}`) ?? "";
    checkout.sharedIndex.copyToOwn();
    await git.text(["read-tree", ...checkout.#head ? ["--reset", checkout.#head] : ["--empty"]]);
    checkout.#tree = await checkout.#writeTree();
    await git.run(["update-index", "-q", "--really-refresh"]);
    const [ignored] = await Promise.all([ignoredPaths(git), checkout.submodules.readIndex()]);
    checkout.leftAlone.add([...ignored, ...pathsOf(checkout.submodules.strayFiles())]);
    return checkout;
  }
  /** For a worker's tree, in which git has just checked out this commit. What this one leaves alone, that one does too. */
  async copyAt(repository, git, { head, tree }) {
    const copy = new _Checkout({ ...this.#options, repository, git, isCopy: true });
    [copy.#head, copy.#tree] = [head, tree];
    copy.sharedIndex.copyToOwn();
    copy.leftAlone.add(this.leftAlone.paths);
    if (exists(join14(copy.root, ".gitmodules"))) await copy.submodules.readIndex();
    if (this.#view) await copy.keepInView(this.#view.base, this.#view.paths);
    return copy;
  }
  get head() {
    return this.#head;
  }
  /** What the files hold, but for what the last child has changed. */
  get tree() {
    return this.#tree;
  }
  /** Takes git back from the last child, and lists what that child changed. */
  async scan() {
    await this.takeBackSettings();
    const { branch, head, changes } = await readStatus(this.git);
    if (branch !== this.branch) await this.git.text(["symbolic-ref", "HEAD", `refs/heads/${this.branch}`]);
    if (this.#head && head !== this.#head) await this.#takeBackBranch(head);
    const found = [];
    for (const change of this.leftAlone.without([...changes, ...this.submodules.strayFiles()])) {
      const isPinned = change.repository === "moved" && !change.within && await this.submodules.isInPlace(change.path);
      if (!isPinned) found.push(change);
    }
    return found;
  }
  async takeBackSettings() {
    const { repository, warn } = this.#options;
    const copies = await this.guard.restore(everydaySettings(this.branch));
    clearDebris(repository, this.branch);
    if (this.#options.isCopy) await this.#pointBranchAt(this.#head);
    else if (copies.length > 0)
      warn(`A change to git's settings or hooks was undone. If it was yours, it is in ${formatList(copies)}.`);
  }
  /** Takes changes that `scan` found into the tree. */
  async stage(changes) {
    if (changes.length === 0) return;
    const present = changes.filter(({ kind }) => kind !== "deleted");
    await this.git.forPaths(
      ["update-index", "--force-remove"],
      pathsOf(changes.filter(({ kind }) => kind === "deleted"))
    );
    await this.git.forPaths(["update-index", "--add", "--remove", "--replace"], pathsOf(present));
    const before = this.#tree;
    this.#tree = await this.#writeTree();
    const staged = await this.trees.diff(before, this.#tree);
    const stored = new Map(staged.map(({ path, id }) => [path, id]));
    const converted = present.filter(({ path }) => {
      const file = readStored(join14(this.root, path));
      return file && stored.get(path) !== blobId(file.content, this.#tree.length);
    });
    for (const { path } of converted) remove(join14(this.root, path));
    await undoChanges(
      this.git,
      converted.map(({ path }) => ({ path, kind: "deleted" }))
    );
    if (changes.some(({ repository, kind }) => repository || kind === "deleted")) await this.submodules.readIndex();
  }
  /** Gives files the mode that git is to store, whatever the disk says. */
  async setModes(entries) {
    for (const [flag, mode] of [
      ["+x", "100755"],
      ["-x", "100644"]
    ])
      await this.git.forPaths(
        ["update-index", `--chmod=${flag}`],
        pathsOf(entries.filter((entry) => entry.mode === mode))
      );
    if (entries.length > 0) await this.reset(await this.#writeTree());
  }
  /** Undoes changes that `scan` found. */
  async discard(changes) {
    const rules = changes.filter(({ path }) => /(^|\/)\.gitignore$/.test(path));
    await undoChanges(this.git, rules);
    const rest = rules.length > 0 ? await this.scan() : changes;
    const hasRepository = rest.some(({ repository }) => repository === "new");
    if (hasRepository)
      await undoChanges(
        this.git,
        rest.filter(({ path }) => path === ".gitmodules")
      );
    if (hasRepository) await this.submodules.moveBack();
    await undoChanges(this.git, rest);
    if (rest.some(({ repository, kind }) => repository || kind === "deleted")) await this.submodules.update();
  }
  /** Makes the files hold this tree, given that no child has changed them. */
  async switchTo(tree) {
    if (tree === this.#tree) return;
    if (!this.#tree || this.#view) return this.reset(tree);
    const [changes] = await Promise.all([this.trees.diff(this.#tree, tree), this.#readTree(tree)]);
    if (changes.some(changesWhatGitSees)) await this.#settle();
  }
  /** Makes the files hold this tree, whatever has been done to them. */
  async reset(tree) {
    await this.#readTree(tree);
    await this.#settle();
  }
  /** Moves the branch and the files to a commit. */
  async moveTo(commit) {
    await this.#pointBranchAt(commit);
    this.#head = commit;
    await this.reset(await this.trees.treeOf(commit));
    this.sharedIndex.share(this.#tree);
  }
  /** Like `moveTo`, given the commit's tree, and that no child has changed the files. */
  async advanceTo(commit, tree) {
    await this.#pointBranchAt(commit);
    this.#head = commit;
    await this.switchTo(tree);
  }
  /** In a sparse checkout, keeps on disk these paths and all that has changed since `base`. */
  async keepInView(base, paths) {
    if (!await this.git.flag("core.sparseCheckout")) return;
    this.#view = { base, paths };
    await this.#showHidden();
  }
  /** Files in `.ralph/` are stored as they are. A plan elsewhere is its owner's, and passes through their filters. */
  async commit({ tree, files = /* @__PURE__ */ new Map(), message, merged, signsOff }) {
    await this.switchTo(tree);
    const written = [...files].flatMap(([path, content]) => content === void 0 ? [] : { path, content });
    const removed = [...files.keys()].filter((path) => files.get(path) === void 0);
    for (const path of files.keys()) if (path.startsWith(`${STATE_ROOT}/`)) remove(join14(this.root, path));
    for (const { path, content } of written) writeFile(join14(this.root, path), content);
    const own = written.filter(({ path }) => path.startsWith(`${STATE_ROOT}/`));
    const idOf2 = (content) => blobId(Buffer.from(content), tree.length);
    await Promise.all([
      this.trees.store(own.map(({ path }) => path)),
      this.git.text([
        ...["update-index", "--add", "--replace"],
        ...own.flatMap(({ path, content }) => ["--cacheinfo", `100644,${idOf2(content)},${path}`]),
        ...written.filter((file) => !own.includes(file)).map(({ path }) => `./${path}`),
        ...["--force-remove", "--", ...removed]
      ])
    ]);
    this.#tree = "";
    const made = await this.#writeTree();
    this.#signs ??= await signsCommits(this.git);
    const parents = [this.#head, merged].flatMap((parent) => parent || []);
    const text = signsOff ? withSignOff(message, await authorOf(this.git)) : message;
    const commit = await this.trees.commit(made, parents, text, { signed: this.#signs });
    await this.#pointBranchAt(commit);
    [this.#head, this.#tree] = [commit, made];
    this.sharedIndex.share(this.#tree);
    return this.#head;
  }
  async #readTree(tree) {
    await this.git.text(["read-tree", "--reset", "-u", tree]);
    this.#tree = tree;
  }
  /** Does what `read-tree` leaves undone: hidden files, submodules, and files that are not in the tree. */
  async #settle() {
    await this.#showHidden();
    await this.submodules.update();
    await this.discard(await this.scan());
  }
  async #showHidden() {
    if (!this.#view) return;
    const changed = (await this.trees.diff(this.#view.base, this.#tree)).filter(({ mode }) => /^1[02]0/.test(mode));
    const named = await this.git.list(["ls-files", "-z", "--", ...this.#view.paths]);
    const hidden = [.../* @__PURE__ */ new Set([...pathsOf(changed), ...named])].filter((path) => !exists(join14(this.root, path)));
    await this.git.forPaths(["update-index", "--no-skip-worktree"], hidden);
    await undoChanges(
      this.git,
      hidden.map((path) => ({ path, kind: "deleted" }))
    );
  }
  /** Commits made mid-iteration are judged as its work. A person's must also stay within reach. */
  async #takeBackBranch(tip) {
    if (tip && (await commitsSince(this.git, this.#head, tip)).some(({ byAgent }) => !byAgent)) {
      const branch = `ralph-kept-${shortSha(tip)}`;
      await this.git.text(["update-ref", `refs/heads/${branch}`, tip]);
      this.#options.warn(
        `Someone committed during the iteration. Their commits are kept on the branch ${branch}, and their changes are treated like any other edit to the files.`
      );
    }
    await this.#pointBranchAt(this.#head);
  }
  async #pointBranchAt(commit) {
    const ref = `refs/heads/${this.branch}`;
    if (this.#options.isCopy)
      writeStored(join14(this.root, ".git", ref), { mode: "file", content: Buffer.from(`${commit}
`) });
    else await this.git.text(["update-ref", "-m", "ralph", ref, commit]);
  }
  #writeTree() {
    return this.git.text(["write-tree", "--missing-ok"]);
  }
};
function changesWhatGitSees({ path, mode, oldMode }) {
  return [mode, oldMode].includes("160000") || /(^|\/)\.git(ignore|attributes|modules)$/.test(path);
}
function blobId(content, digits) {
  return createHash(digits === 40 ? "sha1" : "sha256").update(`blob ${content.length}\0`).update(content).digest("hex");
}

// src/git/checkout/kept-edits.ts
import { join as join15 } from "node:path";
var TELLING_LINE = 12;
var KeptEdits = class {
  #git;
  #edits;
  #overridden = /* @__PURE__ */ new Map();
  #clashes = [];
  /** With `same`, it keeps the edits of another checkout in this one. */
  constructor(git, same) {
    this.#git = git;
    this.#edits = same ? same.#edits : /* @__PURE__ */ new Map();
  }
  /** Keeps what `undo` takes out of these files. */
  async keep(paths, undo) {
    const edited = paths.map((path) => this.#read(path));
    await undo();
    for (const [index, path] of paths.entries())
      this.#edits.set(path, [...this.#edits.get(path) ?? [], { before: this.#read(path), after: edited[index] }]);
  }
  /** The files in which the last child's changes could not be told from a kept edit, and were undone. */
  get clashes() {
    return this.#clashes;
  }
  /** The edited files that `apply` last left out, since the work has deleted or replaced them. */
  get overridden() {
    return this.#overridden;
  }
  /** Whether a new file holds a line that an edit added, as it does when the edited file is moved or copied. */
  isCopiedIn(content) {
    return [...this.#edits.values()].flat().some(({ before, after }) => {
      const known = new Set(byteLines(before?.content));
      const added = byteLines(after?.content).filter((line) => !known.has(line) && line.trim().length >= TELLING_LINE);
      return added.length > 0 && added.every((line) => content.includes(line.trim(), "latin1"));
    });
  }
  /** `onClash` is called before a file's changes are undone. */
  async during(child, onClash) {
    const applied = await this.apply();
    try {
      return await child();
    } finally {
      this.#clashes = [];
      for (const [path, edit] of applied) await this.#revert(path, edit, onClash);
    }
  }
  /** Puts the edits into the files as they are now. */
  async apply() {
    const applied = /* @__PURE__ */ new Map();
    for (const [path, edits] of this.#edits) {
      const before = this.#read(path);
      let after = before;
      this.#overridden.delete(path);
      for (const edit of edits) {
        const isUntouched = isSameFile(after, edit.before);
        const merged = isUntouched ? edit.after : await this.#merge(edit.before, after, edit.after, ["--union"]);
        if (isUntouched || merged) after = merged;
        else if (edit.after) this.#overridden.set(path, edit.after.content);
      }
      this.#write(path, after);
      applied.set(path, { before, after });
    }
    return applied;
  }
  async #revert(path, { before, after }, onClash) {
    const now = this.#read(path);
    if (isSameFile(now, after) || isSameFile(now, before)) return this.#write(path, before);
    if (!now || !after) return;
    const known = new Set(byteLines(before?.content));
    const added = new Set(byteLines(after?.content).filter((line) => !known.has(line)));
    const without = (file) => ({
      ...file,
      content: Buffer.from(
        byteLines(file?.content).filter((line) => !added.has(line)).join(""),
        "latin1"
      )
    });
    const onlyAdds = isSameFile(without(after), before);
    const own = onlyAdds ? without(now) : await this.#merge(after, now, before, []);
    const isClean = own && ![...added].some((line) => /\w/.test(line) && own.content.includes(line.trim(), "latin1"));
    if (isClean) return this.#write(path, own);
    onClash(path);
    this.#clashes.push(path);
    this.#write(path, before);
  }
  /** `ours`, with the changes from `base` to `theirs`. Undefined when git cannot merge them. */
  async #merge(base, ours, theirs, flags) {
    if (!base || !ours || !theirs) return void 0;
    const mode = ours.mode === base.mode ? theirs.mode : ours.mode;
    if (base.content.equals(theirs.content)) return { mode, content: ours.content };
    if (base.content.equals(ours.content)) return { mode, content: theirs.content };
    return inTemporaryFolder(async (folder) => {
      const sides = Object.entries({ ours, base, theirs });
      for (const [name, { content }] of sides) writeFile(join15(folder, name), content);
      const files = sides.map(([name]) => join15(folder, name));
      const { code, stdout } = await this.#git.run(["merge-file", "--stdout", ...flags, ...files]);
      return code === 0 ? { mode, content: stdout } : void 0;
    });
  }
  #read(path) {
    return readStored(join15(this.#git.cwd, path));
  }
  #write(path, file) {
    writeStored(join15(this.#git.cwd, path), file);
  }
};

// src/git/checkout/claim.ts
async function claimCheckout(options) {
  const { repository, env, runner, warn } = options;
  const open = async (branch) => {
    const remoteGit2 = await privateGit(repository, env, runner?.identity);
    const git = remoteGit2.withSettings([...NO_LFS_DOWNLOADS, ...runner?.gitSettings ?? []]);
    const online = () => runner ? remoteGit2.withSettings(credentials(runner.server)) : repository.git;
    return {
      checkout: await Checkout.open({
        repository,
        git,
        online,
        branch,
        warn,
        refusesNew: options.isStrict
      }),
      remoteGit: remoteGit2
    };
  };
  const recovered = await (runner ? recoverOnRunner(repository) : recoverLocally(repository, async (branch) => (await open(branch)).checkout));
  if (recovered) warn(recovered);
  const { checkout, remoteGit } = await open(
    runner ? await takeBranch(repository, runner.branch) : await branchToWorkOn(repository)
  );
  if (`${readIfFile(join16(repository.root, ".gitattributes"))}`.includes("filter=lfs") && !await isLfsInstalled(checkout.git))
    warn(
      "This repository uses Git LFS, which is not installed here. A file that belongs there would be committed whole."
    );
  const keptEdits = new KeptEdits(checkout.git);
  if (runner) await keepEarlierSteps(checkout, keptEdits);
  return { checkout, keptEdits, remoteGit, uncommitted: runner ? [] : await adoptable(checkout, options) };
}
async function branchToWorkOn(repository) {
  refuseUnfinished(repository);
  const branch = await repository.git.currentBranch();
  if (!branch) throw new InputError('HEAD is detached, so commits would be lost. Run "git switch -c NAME" first.');
  return branch;
}
function refuseUnfinished(repository) {
  const operation = unfinishedOperation(repository);
  if (operation) throw new InputError(`Git is in the middle of something (${operation}). Finish or abort it first.`);
}
async function takeBranch(repository, branch) {
  const { git } = repository;
  const ref = `refs/heads/${branch}`;
  const head = await git.text(["rev-parse", "--verify", "HEAD^{commit}"]);
  clearDebris(repository, branch);
  await deleteClashingRefs(git, [ref]);
  await git.text(["update-ref", ref, head]);
  await git.text(["symbolic-ref", "HEAD", ref]);
  return branch;
}
async function keepEarlierSteps(checkout, keptEdits) {
  const changes = checkout.leftAlone.addNew(await checkout.scan());
  for (const { path, repository } of changes) if (repository) await checkout.submodules.pin(path);
  const edits = changes.filter(({ repository }) => !repository);
  await keptEdits.keep(pathsOf(edits), () => checkout.discard(edits));
}
async function adoptable(checkout, { repository, mayAdopt }) {
  const changes = await checkout.scan();
  const { staged } = await readStatus(repository.git);
  const foreign = [.../* @__PURE__ */ new Set([...pathsOf(changes), ...staged])].filter((path) => !mayAdopt?.(path));
  if (foreign.length === 0) return changes;
  throw new InputError(
    `There are uncommitted changes: ${formatList(foreign, 20)}. Commit or stash them, so that they cannot be taken for the agent's.`
  );
}

export {
  languageOf,
  codeOf,
  isLiteral,
  blanked,
  closing,
  matcher,
  pathKinds,
  isSource,
  isGenerated,
  isDocumentation,
  dueGates,
  unmatchedPaths,
  wasRed,
  checkGates,
  Transcript,
  createExecutor,
  openExecutor,
  allowRegistries,
  allowTheSame,
  mergeReports,
  withStatus,
  missingFrom,
  countsOf,
  runGate,
  runWithReport,
  logFolderOf,
  convertLfsFiles,
  NO_SPACE,
  DISK_IS_FULL,
  fullDisk,
  freeBytes,
  inPlaceFor,
  placeFor,
  borrowRepository,
  copyInto,
  checkOutCopy,
  IgnoredFiles,
  submodulesIn,
  KeptEdits,
  claimCheckout,
  branchToWorkOn,
  refuseUnfinished
};
