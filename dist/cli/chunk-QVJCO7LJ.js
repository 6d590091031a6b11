import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  circleIn
} from "./chunk-XH4OCLYR.js";
import {
  lib_default
} from "./chunk-Z7OIAM35.js";
import {
  ECOSYSTEMS,
  alternatesOf,
  configuredGates,
  createScanner,
  describeFailures,
  detectProject,
  exists,
  gatesOf,
  getNodeValue,
  globSync,
  hiddenPaths,
  inTemporaryFolder,
  isLink,
  isRed,
  isSameFile,
  listFolder,
  makeFolder,
  makeWritable,
  modifiedAt,
  parseManifest,
  parseTree,
  passesLink,
  pathList,
  printParseErrorCode,
  readCurrent,
  readIfFile,
  readStored,
  remove,
  require_picomatch,
  settingsVariable,
  sizeOf,
  statIfThere,
  writeFile,
  writeStored
} from "./chunk-6G2S3E3K.js";
import {
  LIMITS,
  STATE_ROOT,
  USUAL_PLANS,
  byteLines,
  checkSize,
  decode,
  folderNameOf,
  logRefOf,
  pathsOf,
  plainSpaces,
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
  require_toJS,
  rewrite,
  statePaths,
  typedPath,
  unicodeEscape
} from "./chunk-H75OQW4I.js";
import {
  tail,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  otherSecretsIn,
  passwordsIn,
  secretVariables,
  withoutLogins
} from "./chunk-7MLAJVFD.js";
import {
  WITHOUT_PROXY,
  blockedMessage,
  entryOfUrl,
  listeningPorts,
  loopbackPort,
  shellLine
} from "./chunk-BUI4BINQ.js";
import {
  dependenciesLast,
  isWithin,
  withoutDependencies
} from "./chunk-HDSK7OVP.js";
import {
  formatList,
  formatSeconds,
  plural,
  shortSha
} from "./chunk-JFZY25IC.js";
import {
  KEEPER,
  capture,
  endLeftovers,
  findExecutable,
  markerVariable,
  processIdentity,
  runTool,
  supervise
} from "./chunk-PASCKUO6.js";
import {
  CONFIG_PATH,
  RunError,
  USUAL_PREFIX,
  nearest
} from "./chunk-X6GGEPHJ.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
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
    var log2 = require_log();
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
    exports2.debug = log2.debug;
    exports2.warn = log2.warn;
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
    var options2 = {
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
      options: options2,
      stringify(i, ctx, onComment, onChompKeep) {
        const { type: originalType, value: originalValue } = i;
        const cls = originalValue;
        const value = cls.toString();
        const type = originalType || options2.defaultType;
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
    var options2 = {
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
      options: options2,
      stringify(i, ctx, onComment, onChompKeep) {
        const { type: originalType, value: originalValue } = i;
        const fn = originalValue;
        const value = JSON.stringify(fn.name) + "\n" + fn.toString();
        const type = originalType || options2.defaultType;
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
    module.exports = "// Every Node process of a gate loads this first. In one that turns out to be a test runner, it writes each result to a\n// file of that process's own, beside itself. It runs on the project's Node, which may be old.\nconst fs = require('node:fs');\nconst Module = require('node:module');\nconst path = require('node:path');\nconst { Readable } = require('node:stream');\n\nconst { env, argv } = process;\nlet file;\n\nfunction begin(runner, extension = 'events') {\n  file = path.join(__dirname, `${Date.now()}-${process.pid}.${extension}`);\n  if (runner) write(`${runner}\\n`);\n  // A test may start a runner of its own, and even expect it to fail.\n  env.NODE_OPTIONS = env.NODE_OPTIONS?.replace(`--require ${JSON.stringify(__filename)}`, '').trim() ?? '';\n  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;\n}\n\n// Tests may mock the file system, and a confined process may be unable to write here. That must fail none of them.\nconst { appendFileSync } = fs;\n// For the probes that tell which lines run.\nObject.defineProperty(process, 'ralphWrite', { value: fs.writeFileSync, configurable: true });\nfunction write(text) {\n  try {\n    appendFileSync(file, text);\n  } catch {}\n}\n\nconst record = (suite, name, status) => write(`${JSON.stringify({ suite: suite ?? '', name, status })}\\n`);\n\n/** Each file of `node --test` has a process to itself. A reporter would crash a script that names its own. */\nfunction watchNodeTest() {\n  const ownFile = env.NODE_TEST_CONTEXT && argv[1];\n  let [waiting, hasPlan, hasFailed] = [0, false, false];\n  const start = () => {\n    begin('node:test');\n    process.on('exit', (code) => {\n      if (ownFile && (code || process.exitCode) && !hasFailed) record(ownFile, '', 'failed');\n      if (hasPlan || waiting <= 0) write('end\\n');\n    });\n  };\n  if (ownFile) start();\n\n  let stream;\n  const follow = (type, data) => {\n    if (type === 'test:enqueue') waiting++;\n    if (type === 'test:plan' && data.nesting === 0) hasPlan = true;\n    if (type !== 'test:pass' && type !== 'test:fail') return;\n    waiting--;\n    const status = data.skip || data.todo ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed';\n    const isOnlyGroup = data.details?.type === 'suite' && (status !== 'failed' || hasFailed);\n    if (!isOnlyGroup) record(ownFile || data.file, data.name, status);\n    hasFailed ||= status === 'failed';\n  };\n  Readable.prototype.emit = function (...args) {\n    if (typeof args[0] === 'string' && args[0].startsWith('test:') && this.constructor.name === 'TestsStream') {\n      if (!file) {\n        stream = this;\n        start();\n      }\n      if (ownFile) stream ??= this;\n      if (this === stream) follow(args[0], args[1]);\n    }\n    return Object.getPrototypeOf(Readable.prototype).emit.apply(this, args);\n  };\n}\n\nfunction watchMocha(Mocha) {\n  const { run } = Mocha.prototype;\n  Mocha.prototype.run = function (...args) {\n    if (file) return run.apply(this, args);\n    begin('mocha');\n    const runner = run.apply(this, args);\n    for (const [event, status] of Object.entries({ pass: 'passed', fail: 'failed', pending: 'skipped' }))\n      runner.on(event, (test) => record(test.file, test.title, status));\n    return runner.prependOnceListener('end', () => write('end\\n'));\n  };\n  return Mocha;\n}\n\n/** Jest's own flags for this would take the place of the project's. */\nfunction watchJest(core) {\n  async function runCLI(options, ...rest) {\n    if (file || options.listTests || options.showConfig) return core.runCLI(options, ...rest);\n    begin('jest');\n    const outcome = await core.runCLI(options, ...rest);\n    for (const { testFilePath, testResults, testExecError } of outcome.results.testResults) {\n      if (testExecError) record(testFilePath, '', 'failed');\n      for (const { title, status } of testResults)\n        record(testFilePath, title, status === 'passed' || status === 'failed' ? status : 'skipped');\n    }\n    write('end\\n');\n    return outcome;\n  }\n  return { ...core, runCLI };\n}\n\nfunction watchModules() {\n  const load = Module._load;\n  const watched = new WeakSet();\n  Module._load = function (request, ...rest) {\n    const loaded = load.call(this, request, ...rest);\n    if (request === '@jest/core' && !file) return watchJest(loaded);\n    if (!/mocha(\\.c?js)?$/.test(request) || loaded?.name !== 'Mocha' || watched.has(loaded)) return loaded;\n    watched.add(loaded);\n    return watchMocha(loaded);\n  };\n}\n\nfunction addArguments(...words) {\n  argv.splice(argv.includes('--') ? argv.indexOf('--') : argv.length, 0, ...words);\n}\n\nfunction watchVitest() {\n  if (['list', 'bench', 'init', '--version', '--help'].includes(argv[2])) return;\n  begin();\n  globalThis.ralphResults = { begin: () => write('vitest\\n'), record, end: () => write('end\\n') };\n  // A reporter among the arguments replaces those of the configuration, so any that writes a file is named again.\n  const configs = fs.readdirSync('.').filter((name) => /^vite(st)?\\.config\\./.test(name));\n  const listed = configs.map((name) => /\\breporters\\b.{0,300}/s.exec(fs.readFileSync(name, 'utf8'))?.[0]).join();\n  const own = ['junit', 'json', 'html'].filter((name) =>\n    new RegExp(`['\"]${name}['\"]`).test(listed.split('coverage:')[0]),\n  );\n  const usual = argv.some((word) => word.startsWith('--reporter')) ? [] : ['default', ...own];\n  addArguments(...[...usual, path.join(__dirname, 'vitest-reporter.mjs')].map((name) => `--reporter=${name}`));\n}\n\nfunction watchAva() {\n  if (argv.some((word) => /^(debug|reset-cache|--version|--help)$/.test(word))) return;\n  begin(undefined, 'tap');\n  if (!argv.includes('--tap') && !argv.includes('-t')) addArguments('--tap');\n  const { write: print } = process.stdout;\n  process.stdout.write = (chunk, ...rest) => {\n    write(chunk);\n    return print.call(process.stdout, chunk, ...rest);\n  };\n}\n\nconst program = argv[1] && fs.existsSync(argv[1]) ? fs.realpathSync(argv[1]) : '';\nconst startsFiles = process.execArgv.includes('--test') && !/isolation[=,]none/.test(process.execArgv.join());\nconst isInsideTest = env.PYTEST_CURRENT_TEST || !require('node:worker_threads').isMainThread;\n\nconst LINTER = /\\/node_modules\\/(eslint|xo|(ts-|semi)?standard|prettier|@biomejs\\/biome|oxlint|oxfmt|jshint|tsd)\\//;\nconst onlyChecks = LINTER.test(program) || (program.endsWith('/tsc') && argv.includes('--noEmit'));\n\n// A script such as `xo && ava` would never reach its tests on code that Ralph has altered.\nif (onlyChecks && fs.existsSync(path.join(__dirname, 'skip-linters'))) process.exit(0);\n\nif (!isInsideTest && !startsFiles) {\n  if (/\\/vitest\\/(vitest\\.mjs|dist\\/cli\\.m?js)$/.test(program)) watchVitest();\n  else if (/\\/ava\\/(entrypoints\\/)?cli\\.m?js$/.test(program)) watchAva();\n  else {\n    watchNodeTest();\n    if (!file) watchModules();\n  }\n}\n";
  }
});

// node_modules/dotenv/package.json
var require_package = __commonJS({
  "node_modules/dotenv/package.json"(exports2, module) {
    module.exports = {
      name: "dotenv",
      version: "16.6.1",
      description: "Loads environment variables from .env file",
      main: "lib/main.js",
      types: "lib/main.d.ts",
      exports: {
        ".": {
          types: "./lib/main.d.ts",
          require: "./lib/main.js",
          default: "./lib/main.js"
        },
        "./config": "./config.js",
        "./config.js": "./config.js",
        "./lib/env-options": "./lib/env-options.js",
        "./lib/env-options.js": "./lib/env-options.js",
        "./lib/cli-options": "./lib/cli-options.js",
        "./lib/cli-options.js": "./lib/cli-options.js",
        "./package.json": "./package.json"
      },
      scripts: {
        "dts-check": "tsc --project tests/types/tsconfig.json",
        lint: "standard",
        pretest: "npm run lint && npm run dts-check",
        test: "tap run --allow-empty-coverage --disable-coverage --timeout=60000",
        "test:coverage": "tap run --show-full-coverage --timeout=60000 --coverage-report=text --coverage-report=lcov",
        prerelease: "npm test",
        release: "standard-version"
      },
      repository: {
        type: "git",
        url: "git://github.com/motdotla/dotenv.git"
      },
      homepage: "https://github.com/motdotla/dotenv#readme",
      funding: "https://dotenvx.com",
      keywords: [
        "dotenv",
        "env",
        ".env",
        "environment",
        "variables",
        "config",
        "settings"
      ],
      readmeFilename: "README.md",
      license: "BSD-2-Clause",
      devDependencies: {
        "@types/node": "^18.11.3",
        decache: "^4.6.2",
        sinon: "^14.0.1",
        standard: "^17.0.0",
        "standard-version": "^9.5.0",
        tap: "^19.2.0",
        typescript: "^4.8.4"
      },
      engines: {
        node: ">=12"
      },
      browser: {
        fs: false
      }
    };
  }
});

// node_modules/dotenv/lib/main.js
var require_main = __commonJS({
  "node_modules/dotenv/lib/main.js"(exports2, module) {
    var fs = __require("fs");
    var path = __require("path");
    var os = __require("os");
    var crypto = __require("crypto");
    var packageJson = require_package();
    var version = packageJson.version;
    var LINE = /(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg;
    function parse6(src) {
      const obj = {};
      let lines = src.toString();
      lines = lines.replace(/\r\n?/mg, "\n");
      let match;
      while ((match = LINE.exec(lines)) != null) {
        const key = match[1];
        let value = match[2] || "";
        value = value.trim();
        const maybeQuote = value[0];
        value = value.replace(/^(['"`])([\s\S]*)\1$/mg, "$2");
        if (maybeQuote === '"') {
          value = value.replace(/\\n/g, "\n");
          value = value.replace(/\\r/g, "\r");
        }
        obj[key] = value;
      }
      return obj;
    }
    function _parseVault(options2) {
      options2 = options2 || {};
      const vaultPath = _vaultPath(options2);
      options2.path = vaultPath;
      const result = DotenvModule.configDotenv(options2);
      if (!result.parsed) {
        const err = new Error(`MISSING_DATA: Cannot parse ${vaultPath} for an unknown reason`);
        err.code = "MISSING_DATA";
        throw err;
      }
      const keys = _dotenvKey(options2).split(",");
      const length = keys.length;
      let decrypted;
      for (let i = 0; i < length; i++) {
        try {
          const key = keys[i].trim();
          const attrs = _instructions(result, key);
          decrypted = DotenvModule.decrypt(attrs.ciphertext, attrs.key);
          break;
        } catch (error2) {
          if (i + 1 >= length) {
            throw error2;
          }
        }
      }
      return DotenvModule.parse(decrypted);
    }
    function _warn(message) {
      console.log(`[dotenv@${version}][WARN] ${message}`);
    }
    function _debug(message) {
      console.log(`[dotenv@${version}][DEBUG] ${message}`);
    }
    function _log(message) {
      console.log(`[dotenv@${version}] ${message}`);
    }
    function _dotenvKey(options2) {
      if (options2 && options2.DOTENV_KEY && options2.DOTENV_KEY.length > 0) {
        return options2.DOTENV_KEY;
      }
      if (process.env.DOTENV_KEY && process.env.DOTENV_KEY.length > 0) {
        return process.env.DOTENV_KEY;
      }
      return "";
    }
    function _instructions(result, dotenvKey) {
      let uri;
      try {
        uri = new URL(dotenvKey);
      } catch (error2) {
        if (error2.code === "ERR_INVALID_URL") {
          const err = new Error("INVALID_DOTENV_KEY: Wrong format. Must be in valid uri format like dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=development");
          err.code = "INVALID_DOTENV_KEY";
          throw err;
        }
        throw error2;
      }
      const key = uri.password;
      if (!key) {
        const err = new Error("INVALID_DOTENV_KEY: Missing key part");
        err.code = "INVALID_DOTENV_KEY";
        throw err;
      }
      const environment = uri.searchParams.get("environment");
      if (!environment) {
        const err = new Error("INVALID_DOTENV_KEY: Missing environment part");
        err.code = "INVALID_DOTENV_KEY";
        throw err;
      }
      const environmentKey = `DOTENV_VAULT_${environment.toUpperCase()}`;
      const ciphertext = result.parsed[environmentKey];
      if (!ciphertext) {
        const err = new Error(`NOT_FOUND_DOTENV_ENVIRONMENT: Cannot locate environment ${environmentKey} in your .env.vault file.`);
        err.code = "NOT_FOUND_DOTENV_ENVIRONMENT";
        throw err;
      }
      return { ciphertext, key };
    }
    function _vaultPath(options2) {
      let possibleVaultPath = null;
      if (options2 && options2.path && options2.path.length > 0) {
        if (Array.isArray(options2.path)) {
          for (const filepath of options2.path) {
            if (fs.existsSync(filepath)) {
              possibleVaultPath = filepath.endsWith(".vault") ? filepath : `${filepath}.vault`;
            }
          }
        } else {
          possibleVaultPath = options2.path.endsWith(".vault") ? options2.path : `${options2.path}.vault`;
        }
      } else {
        possibleVaultPath = path.resolve(process.cwd(), ".env.vault");
      }
      if (fs.existsSync(possibleVaultPath)) {
        return possibleVaultPath;
      }
      return null;
    }
    function _resolveHome(envPath) {
      return envPath[0] === "~" ? path.join(os.homedir(), envPath.slice(1)) : envPath;
    }
    function _configVault(options2) {
      const debug = Boolean(options2 && options2.debug);
      const quiet = options2 && "quiet" in options2 ? options2.quiet : true;
      if (debug || !quiet) {
        _log("Loading env from encrypted .env.vault");
      }
      const parsed = DotenvModule._parseVault(options2);
      let processEnv = process.env;
      if (options2 && options2.processEnv != null) {
        processEnv = options2.processEnv;
      }
      DotenvModule.populate(processEnv, parsed, options2);
      return { parsed };
    }
    function configDotenv(options2) {
      const dotenvPath = path.resolve(process.cwd(), ".env");
      let encoding = "utf8";
      const debug = Boolean(options2 && options2.debug);
      const quiet = options2 && "quiet" in options2 ? options2.quiet : true;
      if (options2 && options2.encoding) {
        encoding = options2.encoding;
      } else {
        if (debug) {
          _debug("No encoding is specified. UTF-8 is used by default");
        }
      }
      let optionPaths = [dotenvPath];
      if (options2 && options2.path) {
        if (!Array.isArray(options2.path)) {
          optionPaths = [_resolveHome(options2.path)];
        } else {
          optionPaths = [];
          for (const filepath of options2.path) {
            optionPaths.push(_resolveHome(filepath));
          }
        }
      }
      let lastError;
      const parsedAll = {};
      for (const path2 of optionPaths) {
        try {
          const parsed = DotenvModule.parse(fs.readFileSync(path2, { encoding }));
          DotenvModule.populate(parsedAll, parsed, options2);
        } catch (e) {
          if (debug) {
            _debug(`Failed to load ${path2} ${e.message}`);
          }
          lastError = e;
        }
      }
      let processEnv = process.env;
      if (options2 && options2.processEnv != null) {
        processEnv = options2.processEnv;
      }
      DotenvModule.populate(processEnv, parsedAll, options2);
      if (debug || !quiet) {
        const keysCount = Object.keys(parsedAll).length;
        const shortPaths = [];
        for (const filePath of optionPaths) {
          try {
            const relative4 = path.relative(process.cwd(), filePath);
            shortPaths.push(relative4);
          } catch (e) {
            if (debug) {
              _debug(`Failed to load ${filePath} ${e.message}`);
            }
            lastError = e;
          }
        }
        _log(`injecting env (${keysCount}) from ${shortPaths.join(",")}`);
      }
      if (lastError) {
        return { parsed: parsedAll, error: lastError };
      } else {
        return { parsed: parsedAll };
      }
    }
    function config(options2) {
      if (_dotenvKey(options2).length === 0) {
        return DotenvModule.configDotenv(options2);
      }
      const vaultPath = _vaultPath(options2);
      if (!vaultPath) {
        _warn(`You set DOTENV_KEY but you are missing a .env.vault file at ${vaultPath}. Did you forget to build it?`);
        return DotenvModule.configDotenv(options2);
      }
      return DotenvModule._configVault(options2);
    }
    function decrypt(encrypted, keyStr) {
      const key = Buffer.from(keyStr.slice(-64), "hex");
      let ciphertext = Buffer.from(encrypted, "base64");
      const nonce = ciphertext.subarray(0, 12);
      const authTag = ciphertext.subarray(-16);
      ciphertext = ciphertext.subarray(12, -16);
      try {
        const aesgcm = crypto.createDecipheriv("aes-256-gcm", key, nonce);
        aesgcm.setAuthTag(authTag);
        return `${aesgcm.update(ciphertext)}${aesgcm.final()}`;
      } catch (error2) {
        const isRange = error2 instanceof RangeError;
        const invalidKeyLength = error2.message === "Invalid key length";
        const decryptionFailed = error2.message === "Unsupported state or unable to authenticate data";
        if (isRange || invalidKeyLength) {
          const err = new Error("INVALID_DOTENV_KEY: It must be 64 characters long (or more)");
          err.code = "INVALID_DOTENV_KEY";
          throw err;
        } else if (decryptionFailed) {
          const err = new Error("DECRYPTION_FAILED: Please check your DOTENV_KEY");
          err.code = "DECRYPTION_FAILED";
          throw err;
        } else {
          throw error2;
        }
      }
    }
    function populate(processEnv, parsed, options2 = {}) {
      const debug = Boolean(options2 && options2.debug);
      const override = Boolean(options2 && options2.override);
      if (typeof parsed !== "object") {
        const err = new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");
        err.code = "OBJECT_REQUIRED";
        throw err;
      }
      for (const key of Object.keys(parsed)) {
        if (Object.prototype.hasOwnProperty.call(processEnv, key)) {
          if (override === true) {
            processEnv[key] = parsed[key];
          }
          if (debug) {
            if (override === true) {
              _debug(`"${key}" is already defined and WAS overwritten`);
            } else {
              _debug(`"${key}" is already defined and was NOT overwritten`);
            }
          }
        } else {
          processEnv[key] = parsed[key];
        }
      }
    }
    var DotenvModule = {
      configDotenv,
      _configVault,
      _parseVault,
      config,
      decrypt,
      parse: parse6,
      populate
    };
    module.exports.configDotenv = DotenvModule.configDotenv;
    module.exports._configVault = DotenvModule._configVault;
    module.exports._parseVault = DotenvModule._parseVault;
    module.exports.config = DotenvModule.config;
    module.exports.decrypt = DotenvModule.decrypt;
    module.exports.parse = DotenvModule.parse;
    module.exports.populate = DotenvModule.populate;
    module.exports = DotenvModule;
  }
});

// src/referee/paths.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix2 } from "node:path";

// src/toolchains/syntax/languages.ts
import { posix } from "node:path";
var SOURCES = [
  { extensions: ["js", "mjs", "cjs", "jsx"], language: "js", grammar: "javascript" },
  { extensions: ["ts", "mts", "cts"], language: "js", grammar: "typescript" },
  { extensions: ["tsx"], language: "js", grammar: "tsx" },
  { extensions: ["vue", "svelte"], language: "js" },
  { extensions: ["py"], language: "python", grammar: "python" },
  { extensions: ["go"], language: "go", grammar: "go" },
  { extensions: ["rs"], language: "rust", grammar: "rust" },
  { extensions: ["java"], language: "jvm", grammar: "java" },
  { extensions: ["kt", "scala", "groovy"], language: "jvm" },
  { extensions: ["rb", "sh", "bash", "bats", "pl", "ex", "exs"], language: "script" },
  { extensions: ["c", "cc", "cpp", "h", "hpp", "cs", "php", "swift", "dart"], language: "other" }
];
function languageOf(path) {
  return sourceAt(path)?.language;
}
function grammarOf(path) {
  return sourceAt(path)?.grammar;
}
function sourceAt(path) {
  const extension = posix.extname(path).slice(1);
  return SOURCES.find(({ extensions }) => extensions.includes(extension));
}

// src/referee/paths.ts
var ALWAYS_PROTECTED = [
  ...[".github/workflows", ".github/actions", CONFIG_PATH],
  ...[".claude", ".mcp.json", ".codex", ".gemini", ".opencode", "opencode.json", "opencode.jsonc"]
];
var NOT_WRITTEN = /(^|\/)(vendor|third_party|node_modules|dist|\.ralph|\.github\/actions\/ralph)\/|\.(min|pb|gen|generated)\.\w+$/;
var LARGEST_FILE = 5e5;
var TOOLING = /\.(config|conf|setup)\.\w+$|(^|\/)(conftest|setup|noxfile)\.py$|(^|\/)\.\w+rc\.\w+$/;
function matcher(globs) {
  const patterns = globs.map((glob) => posix2.normalize(glob).replace(/^\/|\/$/g, "")).filter(Boolean);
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
function isHandWritten({ path, kind, before, after }) {
  if (NOT_WRITTEN.test(path) || after.length > LARGEST_FILE) return false;
  return !/\bgenerated\b.*DO NOT EDIT|@generated/i.test((kind === "added" ? after : before).slice(0, 500));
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
  const named2 = (status) => runs.filter((run) => run.status === status).map(({ name }) => `"${name}"`);
  const flags = named2("flaky").map(
    (name) => ({ kind: "flaky", text: `The gate ${name} failed, and passed when tried again.` })
  );
  if (!isFinished) return flags;
  if (runs.length === 0)
    flags.push({ kind: "unverified", text: "There is no gate for this work, so nothing checked it." });
  if (named2("failed").length > 0)
    flags.push({ kind: "unverified", text: `The plan lets this task leave ${formatList(named2("failed"))} red.` });
  return flags;
}

// src/git/trees.ts
import { join } from "node:path";

// src/git/blobs.ts
async function readBlobs(git, ids) {
  if (ids.length === 0) return [];
  const output = await git.bytes(["cat-file", "--batch=%(objectsize)"], ids.map((id) => `${id}
`).join(""));
  let end = -1;
  return ids.map(() => {
    const start = output.indexOf("\n", end + 1) + 1;
    end = start + Number(output.toString("latin1", end + 1, start));
    return output.subarray(start, end);
  });
}

// src/git/fast-import.ts
var REF = "refs/ralph/import";
async function fastImport(git, { tree, parent, edits, message = "", committer = "Ralph <>" }) {
  const stream = [
    `commit ${REF}
mark :1
committer ${committer} now
`,
    ...data(message),
    parent ? `from ${parent}
` : "",
    tree ? `M 040000 ${tree} ""
` : "",
    // A file may take the place of a folder that is removed.
    ...edits.filter(({ mode }) => !mode).map(({ path }) => `D ${quoted(path)}
`),
    ...edits.flatMap(modification),
    `
get-mark :1
ls :1 ""
reset ${REF}

`
  ];
  const input = Buffer.concat(stream.map((part2) => Buffer.from(part2)));
  const importer = git.withSettings([["core.fsync", "-pack,-pack-metadata"]]);
  const output = await importer.text(["fast-import", "--quiet", "--date-format=now"], input);
  const [commit = "", root = ""] = output.split("\n");
  return { commit, tree: /^040000 tree (\w+)/.exec(root)?.[1] ?? await git.text(["mktree"], "") };
}
function modification(edit) {
  if ("content" in edit) return [`M ${edit.mode} inline ${quoted(edit.path)}
`, ...data(edit.content)];
  return "id" in edit ? [`M ${edit.mode} ${edit.id} ${quoted(edit.path)}
`] : [];
}
function data(content) {
  return [`data ${Buffer.byteLength(content)}
`, content, "\n"];
}
function quoted(path) {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}

// src/git/trees.ts
var KINDS = { A: "added", D: "deleted" };
var RAW_DIFF = ["--raw", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none"];
var recentDiffs = /* @__PURE__ */ new Map();
var MOST_DIFFS = 32;
var Trees = class {
  git;
  constructor(git) {
    this.git = git;
  }
  async diff(from, to) {
    if (from === to) return [];
    const key = `${from} ${to}`;
    const known = recentDiffs.get(key);
    if (known) return known;
    const entries = parseRawDiff(await this.git.list(["diff-tree", "-r", ...RAW_DIFF, from, to, "--"]));
    if (/^[\da-f]{40,} [\da-f]{40,}$/.test(key)) recentDiffs.set(key, entries);
    for (const old of [...recentDiffs.keys()].slice(0, -MOST_DIFFS)) recentDiffs.delete(old);
    return entries;
  }
  async read(tree, path) {
    const { code, stdout } = await this.git.run(["cat-file", "blob", `${tree}:${path}`]);
    return code === 0 ? stdout : void 0;
  }
  /** The same for many paths, with one process. One that is no file there is left out. */
  async readAll(tree, paths) {
    const wanted = new Set(paths);
    const entries = paths.length > 0 ? await this.git.list(["ls-tree", "-r", "-z", tree, "--", ...fewOf(paths)]) : [];
    const files = entries.flatMap((entry) => {
      const [, id, path = ""] = /^\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? [];
      return id && wanted.has(path) ? { id, path } : [];
    });
    const contents = await readBlobs(
      this.git,
      files.map(({ id }) => id)
    );
    return new Map(files.map(({ path }, index) => [path, contents[index]]));
  }
  async holdsText(tree, text) {
    return (await this.git.run(["grep", "--quiet", "--fixed-strings", "-f", "-", tree, "--"], text)).code === 0;
  }
  treeOf(commit) {
    return this.git.text(["rev-parse", `${commit}^{tree}`]);
  }
  paths(tree, under) {
    return this.git.list(["ls-tree", "-r", "-z", "--name-only", tree, ...under ? ["--", under] : []]);
  }
  /** Each path's value of an attribute, by the tree's own `.gitattributes` and not the checkout's. */
  attribute(tree, name, paths) {
    return inTemporaryFolder(async (folder) => {
      const git = this.git.with({ GIT_INDEX_FILE: join(folder, "index") });
      await git.text(["read-tree", tree]);
      return git.attribute(name, paths, ["--cached"]);
    });
  }
  /** `tree`, with these paths as they are in `source`. One that `source` lacks is removed. */
  async withPathsFrom(tree, source, paths) {
    const wanted = new Set(paths);
    const entries = paths.length > 0 ? await this.diff(tree, source) : [];
    const changed = entries.filter(({ path }) => wanted.has(path));
    return this.#edited(
      tree,
      changed.map(({ path, kind, mode, id }) => kind === "deleted" ? { path } : { path, mode, id })
    );
  }
  async withFiles(tree, files) {
    const edits = [];
    for (const { path, content, mode = "100644", isConverted } of files) {
      if (content === void 0) edits.push({ path });
      else if (!isConverted) edits.push({ path, mode, content });
      else
        edits.push({
          path,
          mode,
          id: await this.git.text(["hash-object", "-w", `--path=${path}`, "--stdin"], content)
        });
    }
    return this.#edited(tree, edits);
  }
  empty() {
    return this.git.text(["mktree"], "");
  }
  without(tree, paths) {
    return this.#edited(
      tree,
      paths.map((path) => ({ path }))
    );
  }
  /** Merges two commits. The markers do not name them, so that a conflict looks the same after another commit. */
  async merge(ours, theirs) {
    const { tree, conflicts } = await this.#merge(ours, theirs);
    const files = [];
    for (const { path, mode } of conflicts.length > 0 ? await this.diff(ours, tree) : []) {
      if (!conflicts.includes(path) || !mode.startsWith("100")) continue;
      const text = `${(await this.read(tree, path))?.toString("latin1")}`;
      const named2 = text.replaceAll(`<<< ${ours}`, "<<< this branch").replaceAll(`>>> ${theirs}`, ">>> base");
      files.push({ path, mode, content: Buffer.from(named2, "latin1") });
    }
    return { tree: await this.withFiles(tree, files), conflicts };
  }
  async #merge(ours, theirs) {
    const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs];
    const { code, stdout, stderr } = await this.git.run(args);
    const [tree, ...conflicts] = stdout.toString().split("\0").filter(Boolean);
    if (code !== 0 && code !== 1 || !tree)
      throw new RunError("The base could not be merged. This needs git 2.38 or later.", stderr);
    return { tree, conflicts };
  }
  /** `onto`, with the changes that lead from `from` to `to`. Undefined when they conflict. */
  async rebase(from, to, onto) {
    const base = await this.commit(from, []);
    const { tree, conflicts } = await this.#merge(
      ...await Promise.all([this.commit(onto, [base]), this.commit(to, [base])])
    );
    return conflicts.length === 0 ? tree : void 0;
  }
  /** A commit that is on no branch. */
  commit(tree, parents, message = "ralph") {
    const flags = ["--no-gpg-sign", ...parents.flatMap((parent) => ["-p", parent])];
    return this.git.text(["commit-tree", ...flags, tree], message);
  }
  /** The tree that results when `edit` works on an index that holds `tree`. Undefined when that fails. */
  edit(tree, edit) {
    return inTemporaryFolder(async (folder) => {
      const git = this.git.with({ GIT_INDEX_FILE: join(folder, "index") });
      await git.text(["read-tree", tree]);
      return await edit(git) ? git.text(["write-tree", "--missing-ok"]) : void 0;
    });
  }
  async #edited(tree, edits) {
    return edits.length > 0 ? (await fastImport(this.git, { tree, edits })).tree : tree;
  }
};
function fewOf(paths) {
  return paths.length <= 100 ? paths : [];
}
function parseRawDiff(fields) {
  return fields.flatMap((field, index) => {
    if (index % 2 === 1) return [];
    const [oldMode = "", mode = "", , id = "", status = ""] = field.slice(1).split(" ");
    return { path: fields[index + 1] ?? "", kind: KINDS[status] ?? "modified", mode, id, oldMode };
  });
}
function pathsOf2(changes) {
  return changes.map(({ path }) => path);
}

// src/plan/read.ts
import { isUtf8 } from "node:buffer";

// src/text/blocks.ts
var blockParser = new lib_default({ html: true }).disable("inline");

// src/text/document.ts
var OPENING = "<!-- markdownlint-disable -->\n<!-- prettier-ignore-start -->\n\n";
var CLOSING = "\n\n<!-- prettier-ignore-end -->\n";
function toDocument(markdown) {
  const document = `${OPENING}${fromDocument(markdown)}${CLOSING}`;
  const last = blockParser.parse(document, {}).at(-1);
  return last?.type === "fence" ? `${OPENING}${fromDocument(markdown)}
${last.markup}${CLOSING}` : document;
}
function fromDocument(document) {
  return trimLines(
    document.replace(/^<!-- (markdownlint-disable|prettier-ignore-(start|end)) -->\r?(\n|$)/gm, "")
  ).trim();
}
function appendToDocument(document, markdown) {
  const open = document.endsWith(CLOSING) ? document.slice(0, -CLOSING.length) : OPENING + fromDocument(document);
  return `${open}

${trimLines(markdown)}${CLOSING}`;
}
function trimLines(text) {
  return text.split("\n").map((line) => line.trimEnd()).join("\n");
}

// src/plan/source.ts
var LINE_BREAK = /\r\n|\r|\n/;
var COLOUR = String.raw`\x1b\[[\d;]{0,20}m`;
function splitLines(text) {
  let at = 0;
  return text.split(LINE_BREAK).map((line) => {
    const span = { text: line, at };
    at += line.length + (text.startsWith("\r\n", at + line.length) ? 2 : 1);
    return span;
  });
}
function part({ text, at }, from = 0, to = text.length) {
  const rest = text.slice(from, to).trimStart();
  return { text: rest.trimEnd(), at: at + to - rest.length };
}
function insertion(file, at, text) {
  return { from: at, to: at, text: text.replaceAll("\n", LINE_BREAK.exec(file)?.[0] ?? "\n") };
}
function applyEdits(text, edits) {
  let result = "";
  let kept = 0;
  for (const edit of edits.toSorted((one, other) => one.from - other.from || one.to - other.to)) {
    result += text.slice(kept, edit.from) + edit.text;
    kept = edit.to;
  }
  return result + text.slice(kept);
}
function lineAt(lines, offset) {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lines[middle]?.at ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
function withoutFence(text) {
  const opening = /^\s*```[a-z]*/i.exec(text)?.[0].indexOf("`");
  const closing = text.trimEnd().length - 3;
  if (opening === void 0 || closing < opening + 3 || !text.startsWith("```", closing)) return text;
  return `${text.slice(0, closing).replace(/```[a-z]*/i, ({ length }) => " ".repeat(length))}   ${text.slice(closing + 3)}`;
}
function titleLine(text) {
  const lines = text.replaceAll("\0", "").split(LINE_BREAK);
  return lines.flatMap((line) => line.trim() || []).join(" ");
}
function quoted2(text) {
  return `"${text.length > 200 ? `${text.slice(0, 200)}\u2026` : text}"`;
}
var MOST_WARNINGS = 100;
var Remarks = class {
  name;
  #warnings = [];
  constructor(name) {
    this.name = name;
  }
  warn(line, message) {
    this.#warnings.push({ line, message });
  }
  fault(line, message) {
    return new InputError(`${this.name}, line ${line + 1}: ${message}`);
  }
  checkDepth(line, depth) {
    if (depth <= LIMITS.planDepth) return;
    throw this.fault(line, `This is nested deeper than the limit of ${LIMITS.planDepth} levels. Flatten it.`);
  }
  checkCount(tasks) {
    if (tasks <= LIMITS.planTasks) return;
    const limit = String(LIMITS.planTasks).replace(/\B(?=\d{3}$)/, ",");
    throw new InputError(`${this.name} has more than the limit of ${limit} tasks. Split it into several plans.`);
  }
  warnings() {
    const shown = this.#warnings.toSorted((one, other) => one.line - other.line).slice(0, MOST_WARNINGS).map(({ line, message }) => `${this.name}, line ${line + 1}: ${message}`);
    const more = this.#warnings.length - shown.length;
    return more > 0 ? [...shown, `${this.name}: ${more} more like these, further down.`] : shown;
  }
};

// src/plan/box.ts
var SPACE = String.raw`(?:[\s\u200b-\u200f\u2060]|${COLOUR})`;
var BULLET = String.raw`(?:\*(?!\*)|[-+•◦▪‣·●○‐‑–—−－]|\\-|\d{1,9}(?:\.\d{1,9}){1,5}\.?|\d{1,9}\\?[.)]|[a-z][.)](?=\s))`;
var LEAD = new RegExp(`^(${SPACE}{0,500})((?:${BULLET}${SPACE}{0,500}){0,3})`);
var BOX = /^(~~|\*\*|__)?(\\?[[［【]([^[\]［］【】\\]{0,8})\\?[\]］】]|[☐☑☒]\ufe0f?)(\\?\*(?=\s|$))?/;
var FILLER = new RegExp(`${SPACE}|\uFE0F|&nbsp;`, "g");
var LINK_TARGET = /^\([^\s)]*(?: "[^"]*")?\)/;
var MARKS = [
  [/^[_☐]?$/, "open"],
  [/^[xXｘＸхХ×✓✔✅☑☒✗✘✕✖√]+$/, "done"],
  [/^[!！]+$/, "blocked"],
  [/^[-–—~/>?.*+=•oOvV]$/, "unsure"],
  [/^(?:❌|[xX][-~/?!]|[-~/?!][xX])$/, "ambiguous"]
];
function leadOf(text) {
  const [{ length } = "", indent = "", bullets = ""] = LEAD.exec(text) ?? [];
  return { indent, bullets, length };
}
function leadingBox(span, isHeading = false) {
  const lead = leadOf(span.text);
  const match = BOX.exec(span.text.slice(lead.length));
  if (!match) return void 0;
  const [whole2, opener = "", text = "", inside = text, star] = match;
  const isBold = opener !== "" && opener !== "~~";
  if (isBold && !lead.bullets && !isHeading) return void 0;
  const typed = inside.replace(FILLER, "");
  const mark = MARKS.find(([pattern]) => pattern.test(typed))?.[1];
  const after = span.text.slice(lead.length + whole2.length);
  const isOther = LINK_TARGET.test(after) || text === "[]" && /^[a-z]/.test(after);
  if (!mark || isOther || !lead.bullets && /^[:[]/.test(after)) return void 0;
  const rest = part(span, lead.length + whole2.length);
  return {
    box: { text, at: span.at + lead.length + opener.length, mark, optional: star !== void 0 },
    rest: isBold ? outOfBold(rest, opener, after.startsWith(opener)) : rest,
    struck: opener === "~~"
  };
}
function outOfBold(rest, closer, closesAtOnce) {
  if (closesAtOnce) return part(rest, closer.length);
  const at = rest.text.indexOf(closer);
  return at >= 0 && at === rest.text.length - closer.length ? part(rest, 0, at) : { ...rest, closer };
}
function trailingBox(span) {
  const from = span.text.search(/ \[[ xX!~-]\]$/);
  const box = from > 0 ? leadingBox(part(span, from))?.box : void 0;
  return box && { box, rest: part(span, 0, from) };
}
function marked({ text }, mark) {
  if (/^[☐☑☒]/.test(text)) return mark === "x" ? "\u2611" : "[!]";
  return text.replace(/^(\\?.)[^\\]*(\\?.)$/, `$1${mark}$2`);
}
var NEAR_BOX = /^(?:<[^<>]{1,80}>|[-*_`~#\s]){0,12}(?:\[\s?[xX]?\s?\](?![(:[])|\[ \]|\([ xX]?\)\s|\{[ xX]\}|\[[xX]?\s(?![^\]]*\])|[xX]?\]\s|⬜|🔲|□|◻|<input[^<>]{0,80}checkbox)/u;
var STATUS_WORD = new RegExp("^(?:\\[(?:todo|to do|done|wip|pending|open|blocked|in progress|\\p{L})\\](?![(:[])|TODO\\b|\u2705|\u2714|\u2713|\u274C|\u{1F504})", "iu");
var PARALLEL_NOTE = new RegExp("^\\[P\\](?!\\s*(?:\\[|\\p{Lu}))|^\\[P\\] (?:Tasks?|Marks?|Means|Indicates|Items)\\b(?! \\d)|^\\[P\\] (?!T\\d).{0,80}\\b(?:[Pp]arallel|side by side|[Dd]ifferent files|no dependenc|[Ii]ndependent|[Cc]oncurrent|[Ss]imultaneous|at the same time|any order)", "u");
var LATE_BOX = /(?:\s\[[ xX]\]$|[-*>:]\s?\[ \]\s|^\S{1,20}\s\[[ xX]\]\s)/;
function resemblesTask(text) {
  const lead = leadOf(text);
  const rest = text.slice(lead.length).trimEnd();
  if (PARALLEL_NOTE.test(rest)) return false;
  if (NEAR_BOX.test(rest) || lead.bullets !== "" && STATUS_WORD.test(rest)) return true;
  return rest.includes("[") && LATE_BOX.test(rest.replace(/`[^`]*`/g, ""));
}

// src/plan/markdown/translations.ts
var TRANSLATED = {
  criteria: [
    "(?:\u9A8C\u6536|\u9A57\u6536|\u6210\u529F|\u5B8C\u6210)(?:\u6807\u51C6|\u6A19\u6E96|\u6761\u4EF6|\u689D\u4EF6|\u51C6\u5219|\u5B9A\u4E49|\u5B9A\u7FA9|\u6307\u6807|\u6E05\u5355)",
    "(?:\u53D7\u3051?\u5165\u308C?|\u5B8C\u4E86|\u6210\u529F)\u306E?(?:\u57FA\u6E96|\u6761\u4EF6|\u5B9A\u7FA9)",
    "(?:\uC778\uC218|\uC218\uC6A9|\uC2B9\uC778|\uC644\uB8CC|\uC131\uACF5) ?(?:\uAE30\uC900|\uC870\uAC74|\uC815\uC758|\uC9C0\uD45C)",
    "criterios? de (?:aceptaci\xF3n|\xE9xito)|definici\xF3n de (?:hecho|terminado)",
    "crit\xE9rios? de (?:aceita\xE7\xE3o|aceite|sucesso)|defini\xE7\xE3o de pronto",
    "crit\xE8res? (?:d acceptation|de (?:succ\xE8s|r\xE9ussite|validation))",
    "criteri di (?:accettazione|successo)",
    "(?:akzeptanz|abnahme|erfolgs)kriterien",
    "\u043A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 (?:\u043F\u0440\u0438[\u0435\u0451]\u043C\u043A\u0438|\u0443\u0441\u043F\u0435\u0445\u0430|\u0433\u043E\u0442\u043E\u0432\u043D\u043E\u0441\u0442\u0438|\u0437\u0430\u0432\u0435\u0440\u0448\u0435\u043D\u0438\u044F)",
    "ti\xEAu ch\xED (?:ch\u1EA5p nh\u1EADn|th\xE0nh c\xF4ng|ho\xE0n th\xE0nh)"
  ],
  deferred: [
    "(?:\u672A\u6765|\u672A\u4F86|\u540E\u7EED|\u5F8C\u7E8C)(?:\u5DE5\u4F5C|\u8BA1\u5212|\u8A08\u5283|\u89C4\u5212|\u898F\u5283|\u6269\u5C55|\u4F18\u5316|\u6539\u8FDB|\u529F\u80FD)|\u8303\u56F4\u5916|\u7BC4\u570D\u5916|\u975E\u76EE\u6807|\u6682\u7F13|\u6682\u4E0D\u5B9E\u73B0|\u5EF6\u540E",
    "(?:\u5C06\u6765|\u4ECA\u5F8C)\u306E(?:\u8AB2\u984C|\u62E1\u5F35|\u4E88\u5B9A|\u6539\u5584)|\u30B9\u30B3\u30FC\u30D7\u5916|\u5BFE\u8C61\u5916|\u4FDD\u7559",
    "(?:\uD5A5\uD6C4|\uCD94\uD6C4) ?(?:\uACFC\uC81C|\uACC4\uD68D|\uC791\uC5C5|\uAC1C\uC120|\uAC1C\uC120 ?\uC0AC\uD56D)|\uBC94\uC704 ?(?:\uC678|\uBC16)|\uBCF4\uB958",
    "futuro|(?:trabajo|trabalho)s? futuros?|(?:mejoras|melhorias) futuras|fuera del? alcance|fora d[eo] escopo|pospuesto|adiado",
    "hors (?:du )?p\xE9rim\xE8tre|(?:am\xE9liorations|\xE9volutions) futures|report\xE9",
    "zur\xFCckgestellt|nicht ziele|zuk\xFCnftige (?:erweiterungen|verbesserungen)",
    "\u043E\u0442\u043B\u043E\u0436\u0435\u043D\u043E|\u043D\u0430 \u0431\u0443\u0434\u0443\u0449\u0435\u0435|\u0431\u0443\u0434\u0443\u0449\u0438\u0435 \u0443\u043B\u0443\u0447\u0448\u0435\u043D\u0438\u044F|\u0432\u043D\u0435 \u0440\u0430\u043C\u043E\u043A"
  ],
  log: [
    "(?:\u8FDB\u5EA6|\u5DE5\u4F5C|\u8FED\u4EE3|\u6267\u884C|\u8FDB\u5C55)(?:\u65E5\u5FD7|\u8BB0\u5F55)|(?:\u4F5C\u696D|\u9032\u6357)(?:\u30ED\u30B0|\u5C65\u6B74|\u8A18\u9332)|(?:\uC791\uC5C5|\uC9C4\uD589) ?(?:\uB85C\uADF8|\uAE30\uB85D|\uC77C\uC9C0)",
    "registro de progres+o|journal de bord|arbeitsprotokoll|\u0436\u0443\u0440\u043D\u0430\u043B \u0440\u0430\u0431\u043E\u0442\u044B?"
  ],
  tasks: [
    "(?:\u4EFB\u52A1|\u4EFB\u52D9|\u5F85\u529E)(?:\u5217\u8868|\u6E05\u5355|\u4E8B\u9879)?|\u30BF\u30B9\u30AF(?:\u4E00\u89A7|\u30EA\u30B9\u30C8)?|\u3084\u308B\u3053\u3068|\uC791\uC5C5 ?\uBAA9\uB85D|\uD560 ?\uC77C",
    "tareas|tarefas|t\xE2ches|aufgaben|\u0437\u0430\u0434\u0430\u0447\u0438"
  ]
};

// src/plan/markdown/names.ts
var any = (...names) => `(?:${names.join("|")})`;
var whole = (pattern) => new RegExp(`^${pattern}$`, "u");
var alone = (name) => whole(`${name}(?: (?:and |or )?${name})?`);
var THINGS = "(?: (?:work|tasks|items|ideas|enhancements?|improvements|considerations|features|phases?|extensions|scope|backlog|roadmap|plans|releases|versions|iterations|additions|directions))";
var PUT_OFF = any(
  `(?:deferred|postponed|parked|post (?:mvp|v1))${THINGS}?`,
  "(?:work|tasks|items|features) (?:deferred|postponed|on hold|out of scope)|ideas for (?:the future|later)",
  "out of scope(?: items)?|not in scope|descoped|non goals?|wontfix|maybe later",
  "not (?:in|for) (?:(?:this|the) (?:release|sprint|version|phase|milestone)|(?:the )?mvp|v\\d+)",
  "on hold|icebox|parking lot|someday(?: maybe)?|not (?:now|planned|doing)|for later",
  "(?:won t|will not|do not|don t) (?:do|fix|have|start|implement|build)(?: yet| now)?"
);
var DEFERRED = any(PUT_OFF, `future${THINGS}{0,2}`, ...TRANSLATED.deferred);
var CRITERIA = any(
  "(?:acceptance|success|exit|completion|done|release|quality) criteri(?:a|on)",
  "(?:validation|verification|acceptance) checklist",
  "definition of (?:done|ready|success)|dod|done when|success metrics",
  ...TRANSLATED.criteria
);
var TASKS = any("(?:(?:implementation |sub ?)?(?:tasks?|plans?|steps)|to ?dos?)(?: ?list)?", ...TRANSLATED.tasks);
var LOG = any(
  "(?:iteration|progress|session|work|execution|implementation|dev|development|agent|ralph|loop|decision|completion|done|completed work) ?(?:\\d+ )?(?:log|journal|diary)",
  "(?:iteration|session) (?:\\d+ )?notes|(?:completed|done) (?:today|yesterday)",
  "(?:iteration|progress|revision) history|dev agent record|completion notes(?: list)?|debug log references",
  "(?:completed|done|finished) (?:in )?(?:this|last|previous) (?:iteration|session|run|loop)",
  ...TRANSLATED.log
);
var ALONE = [
  ["deferred", alone(any(DEFERRED, "later"))],
  ["criteria", alone(any(CRITERIA, "must haves"))],
  ["log", alone(LOG)],
  ["tasks", alone(TASKS)]
];
var BARE = /* @__PURE__ */ new Map([
  ["acceptance", "criteria"],
  ["criteria", "criteria"],
  ["ac", "criteria"],
  ["cancelled", "deferred"],
  ["canceled", "deferred"],
  ["log", "log"]
]);
var QUALIFIER = "(?:currently|explicitly|intentionally|optional|possible|potential|planned|known|other|appendix(?: \\w)?|(?:phase |v|p)?\\d+)";
var PURPOSE = "(?: (?:for|to|until|till|in|from|per|by|after|pending|because|of|this|indefinitely|mvp|(?:phase |sprint |v)?\\d+)\\b.*)?";
var ACTION = "(?!(?:.* )?(?:add|write|define|edit|parse|show|import|export|build|create|update|implement|generate|render|store|extract|display|tasks|steps) )";
var AMONG_OTHER_WORDS = [
  [
    "deferred",
    whole(
      `(?:${QUALIFIER} ){0,3}(?:${PUT_OFF}${PURPOSE}|future${THINGS}${PURPOSE}|(?:deferred|postponed)${THINGS} .*|${DEFERRED})(?: (?:and|or) .*)?`
    )
  ],
  [
    "criteria",
    whole(
      `${ACTION}(?:\\S+ ){0,4}${CRITERIA}(?: (?:checklist|check|met|summary|verification|validation|testing|status|and .*))?${PURPOSE}`
    )
  ],
  ["log", whole(`(?:${QUALIFIER} |ralph ){0,3}${LOG}(?: \\d+)*`)]
];
var MAYBE_LOG = whole(
  any(
    "(?:(?:change|activity|update|status|run|debug|build|daily|task|session|execution) ?)?(?:logs?|history|journal)(?: entries)?",
    "logbook|log of .*|(?:\\S+ )?notes (?:and )?log|recent (?:progress|activity|changes)|(?:status|progress|daily) (?:updates|notes)|agent notes"
  )
);
var VERB = /^(?:add|allow|build|bump|change|clean|configure|convert|create|delete|deploy|document|draw|drop|enable|extract|fix|handle|hide|implement|make|migrate|move|publish|refactor|remove|rename|render|replace|rewrite|run|scaffold|send|set|setup|ship|show|support|test|translate|update|upgrade|wire|write) \S/;
var TASK_LIST = whole(
  any(
    "(?:\\S+ ){0,3}(?:tasks|task (?:list|breakdown)|to ?dos?(?: list)?|(?:work|action) items)(?: (?:and )?sub ?tasks| for .*| \\d+)?",
    "remaining work|work to do",
    ...TRANSLATED.tasks
  )
);
var PHASE = /^(?:(phase|stage|milestone|sprint|step|part|week|day|wave|epic|fase|etapa|étape|schritt|paso|этап|фаза|шаг|阶段|階段|步骤|フェーズ|ステップ|단계) ?(\d+(?: \d+(?= |$))?[a-z]?|(?<= )(?:[a-z]|[ivx]+)(?= |$)|(?:one|two|three|four|five)\b|[一二三四五六七八九十])|第 ?([\d一二三四五六七八九十]+) ?(阶段|階段|步))/u;
var NOTE = /[([（【]([^()[\]（）【】]*)[)\]）】]/g;
var FOREIGN = String.raw`[^\P{L}\p{Script=Latin}]`;
var BREAK = new RegExp(
  String.raw`[:：,，;|｜/／—–·→()[\]（）【】\p{Extended_Pictographic}]|\s-+\s|\.\s|(?<=${FOREIGN})\s*(?=[a-z])|(?<=[a-z])\s*(?=${FOREIGN})`,
  "iu"
);
var LONGEST_NAME = 200;
var withoutMarkup = (text) => text.replace(/<[^<>]*>|\{#[^{}]*\}|(?<!\w):[a-z_]+:/g, " ");
function plainName(text) {
  return withoutMarkup(text.slice(0, LONGEST_NAME)).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").replace(/^[\d ]+/, "").trim();
}
function partsOf(heading) {
  return heading.length > LONGEST_NAME ? [] : [heading, ...withoutMarkup(heading).split(BREAK)].map(plainName);
}
function exactRoleOf(heading) {
  if (heading.length > LONGEST_NAME) return void 0;
  const notes = [...heading.matchAll(NOTE)].map((match) => match[1] ?? "");
  const names = [heading.replace(NOTE, " "), ...notes].map(plainName);
  return ALONE.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0] ?? BARE.get(plainName(heading));
}
function roleOf(heading) {
  const exact = exactRoleOf(heading);
  if (exact && exact !== "tasks") return exact;
  const parts = partsOf(heading);
  const role = AMONG_OTHER_WORDS.find(([, pattern]) => parts.some((name) => pattern.test(name)))?.[0];
  if (role === "criteria" && /\btasks\s*\/|(?:\/|&|\band)\s*tasks\b/i.test(heading)) return "tasks";
  return role === "log" && phaseOf(heading) ? exact : role ?? exact;
}
function mayNameLog(heading) {
  return !phaseOf(heading) && partsOf(heading).some((name) => MAYBE_LOG.test(name));
}
function namesTaskList(heading) {
  return partsOf(heading).some((name) => TASK_LIST.test(name) && !name.startsWith("sub tasks"));
}
function readsAsWork(title) {
  return VERB.test(plainName(title));
}
function phaseOf(heading) {
  return PHASE.exec(plainName(heading.slice(0, 60)))?.slice(1).filter(Boolean).join(" ");
}

// src/plan/markdown/headings.ts
var NAMED_TASK = /^[^\p{L}]{0,12}(?:task|(?:user )?story)[ -]?#?[A-Z]?\d[\d.]{0,12}[a-z]?(?![\p{L}\p{N}])/iu;
var TASK_ID = /^[^\p{L}]{0,12}(?!PHASE|STEP|UTF|SHA|ISO|RFC)(?:[A-Z]{1,8}-|US ?|T)\d[\d.]{0,12}[a-z]?[\]*_]{0,3}(?: ?[:：]| [-–—] |(?<=[.\]]) )/u;
function namesTask(heading) {
  const start = plainSpaces(heading.slice(0, 60)).replace(/\s+/g, " ");
  return NAMED_TASK.test(start) || TASK_ID.test(start);
}
function headingText(line) {
  const { indent } = leadOf(line.text);
  const text = part(line, indent.length + (/^#*/.exec(line.text.slice(indent.length))?.[0].length ?? 0));
  const closing = text.text.endsWith("#") ? text.text.search(/\s#+$/) : -1;
  return closing < 0 ? text : part(text, 0, closing);
}
var BOLD_LINE = /^([^\p{L}\p{N}*_|>[-]{0,6}(\*\*|__))((?:(?!\2).)+)\2\s?(?:\([^()]*\))?:?$/u;
function boldText(line) {
  const trimmed = part(line);
  const [, opening, , text] = trimmed.text.length <= 2e3 && BOLD_LINE.exec(trimmed.text) || [];
  return opening && text ? part(trimmed, opening.length, opening.length + text.length) : void 0;
}
function isLabel(text) {
  return boldText({ text, at: 0 }) !== void 0 || labelRole(text) !== void 0;
}
function labelRole(text) {
  const tag = /^\s?<([a-z]+_[a-z_]+)>\s*$/.exec(text)?.[1];
  if (tag) return exactRoleOf(tag);
  if (!new RegExp("^\\s?(?:(?:[*_]|\\*{3})?\\p{Lu}[^.]*|[\\p{Ll}\\p{Lo}][^.]*[:\uFF1A]\\s*)$", "u").test(text.slice(0, 200))) return void 0;
  return /[:：][*_\s]*$/.test(text.slice(-20)) ? roleOf(text) : exactRoleOf(text);
}
function htmlHeading(line) {
  const opening = /<(?:summary|h([1-6]))(?:\s[^<>]*)?>(?:\s?<(?:b|strong|h\d)>)?/i.exec(line.text);
  if (!opening) return void 0;
  const from = opening.index + opening[0].length;
  const length = line.text.slice(from).search(/<\/(?:summary|h\d|b|strong)>|$/i);
  return { text: part(line, from, from + length), level: opening[1] ? Number(opening[1]) : void 0 };
}

// src/plan/markdown/lines.ts
var CLOSING_LINE = "<!-- prettier-ignore-end -->";
var NO_WIDTH = new RegExp(String.raw`[\u200b-\u200f\u2060\ufeff]|${COLOUR}`, "g");
var WRAPPER = /^<\/?(?!(?:pre|script|style|textarea)\b)[a-z][a-z\d-]*(?:[\s/>]|$)/i;
var options = { html: true, maxNesting: 2 * LIMITS.planDepth + 4 };
var parser = new lib_default(options).disable([
  "inline",
  "reference",
  "linkify",
  "replacements",
  "smartquotes",
  "text_join"
]);
var interrupting = { alt: ["paragraph", "blockquote"] };
parser.block.ruler.before(
  "html_block",
  "tag",
  oneLineRule("tag", (text) => WRAPPER.test(text)),
  interrupting
);
parser.block.ruler.before(
  "paragraph",
  "label",
  oneLineRule("label", (text, indent) => indent < 2 && isLabel(text)),
  interrupting
);
function oneLineRule(type, matches) {
  return (state, line, _end, silent) => {
    const text = state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
    if (!matches(text, state.sCount[line] ?? 0)) return false;
    if (silent) return true;
    state.push(type, "", 0).map = [line, line + 1];
    state.line = line + 1;
    return true;
  };
}
function readPage(text, remarks) {
  const lines = splitLines(text).map(
    ({ text: text2, at }, index) => ({ text: text2, at, index, kind: "blank", level: 0, itemEnd: void 0 })
  );
  const isWritten = (line) => line.text.trim() !== "";
  const last = lines.findLast(isWritten);
  const body = last?.text.trim() === CLOSING_LINE ? lines.slice(0, last.index) : lines;
  const page = { lines, end: body.findLastIndex(isWritten) + 1, closer: void 0 };
  for (const line of frontMatter(lines)) line.kind = "front-matter";
  const tidied = lines.slice(0, page.end).map((line) => line.kind === "front-matter" ? "" : tidy(line));
  let [depth, quoteEnd] = [0, 0];
  for (const { type, map, level, tag, markup, content } of parser.parse(`${tidied.join("\n")}
`, {})) {
    if (type === "list_item_close" || type === "blockquote_close") depth--;
    const first = map && lines[map[0]];
    if (!first) continue;
    const [from, to] = map;
    if (type === "list_item_open" || type === "blockquote_open") remarks.checkDepth(from, ++depth);
    if (from < quoteEnd) continue;
    const fill = (kind, end = to) => {
      for (const line of lines.slice(from, end)) line.kind = kind;
    };
    if (type === "list_item_open") first.itemEnd ??= to;
    else if (type === "paragraph_open") fill("text");
    else if (type === "code_block") fill("indented");
    else if (type === "tag" || type === "label") first.kind = type;
    else if (type === "tr_open") first.kind = first.kind === "table-head" ? first.kind : "row";
    else if (type === "thead_open") first.kind = "table-head";
    else if (type === "blockquote_open") {
      fill("quote");
      quoteEnd = to;
    } else if (type === "heading_open") {
      const own = markup.startsWith("#") ? from : to - 2;
      fill("text", own + 1);
      if (level === 0) Object.assign(lines[own] ?? first, { kind: "heading", level: Number(tag[1]) });
    } else if (type === "fence" || type === "html_block") {
      const closer = type === "fence" ? fenceCloser(markup, content, to - from) : htmlCloser(content);
      fill(closer || first.text.includes("[tasklist]") ? "unclosed" : "hidden");
      if (level === 0) page.closer = closer;
    }
  }
  return page;
}
function tidy(line) {
  const { indent, length } = leadOf(line.text);
  const spaces = indent.replace(NO_WIDTH, "").replace(/[^\t]/g, " ");
  const boxed = leadingBox(line);
  if (boxed && (length > indent.length || !boxed.rest.text.startsWith("|"))) {
    return `${spaces}- ${line.text.slice(length)}`;
  }
  return spaces + plainSpaces(line.text.slice(indent.length)).replace(/^(#{2,6})(?=[\p{L}[])/u, "$1 ");
}
function frontMatter(lines) {
  const from = lines.findIndex(({ text }) => !/^(?:<!--.*-->)?$/.test(text.trim()));
  const fence = lines[from]?.text.trim();
  if (fence !== "---" && fence !== "+++") return [];
  const to = lines.findIndex(({ text }, index) => index > from && [fence, "..."].includes(text.trimEnd()));
  const inner = lines.slice(from + 1, Math.max(to, 0)).filter(({ text }) => !/^\s*(?:#|$)/.test(text));
  const isData = /^\s*["']?[\w-]+["']?\s*[:=]/.test(inner[0]?.text ?? "");
  return isData && !inner.some((line) => /^\S/.test(line.text) && leadingBox(line)) ? lines.slice(from, to + 1) : [];
}
function fenceCloser(markup, content, lineCount) {
  return content.split("\n").length === lineCount ? markup : void 0;
}
function htmlCloser(content) {
  const html = content.trimStart().toLowerCase();
  const name = /^<([a-z]+)/.exec(html)?.[1];
  const pairs = [
    ["<!--", "-->"],
    ["<?", "?>"],
    ["<![", "]]>"],
    ["<!", ">"]
  ];
  const closer = name ? `</${name}>` : pairs.find(([opening = ""]) => html.startsWith(opening))?.[1];
  return closer && !html.includes(closer) ? closer : void 0;
}
function dedent(lines) {
  const indents = lines.map(({ text }) => text.search(/\S/));
  const shared = indents.reduce((least, indent) => indent >= 0 && indent < least ? indent : least, Infinity);
  const first = indents.findIndex((indent) => indent >= 0);
  return lines.slice(first).map(({ text }) => text.slice(shared)).join("\n").trimEnd();
}

// src/plan/commands.ts
var PROSE = new RegExp(`^(?:\\p{Lu}\\p{Ll}*(?:[\\s,.]|$)|[^\\p{L}\\p{N}./~$[(!"']|(?:the|that|an?|all|it|its|no|none|n\\/a|tbd|todo|by|in|on|each|every|check|ensure|confirm|see|run|open|users?|tests|manual(?:ly)?|visual(?:ly)?|make sure)(?:[\\s,.]|$))`, "u");
var SENTENCE = /^[\p{L}\s,]+\s(?:is|are|should|must|works?|passes|pass|loads|shows|appears?|exists?|returns|succeeds)\b/u;
var SUCCESS = /^\s*(?:$|[.,;(#→]|[-–—<]|&&|(?:and|then|passes|succeeds|exits|is green|should|must)\b)/;
function commandsIn(value) {
  let rest = value.replace(/^(?:run|execute|with):?\s+(?=`)/i, "");
  if (!rest) return void 0;
  if (!rest.startsWith("`"))
    return rest.includes("`") || PROSE.test(rest) || SENTENCE.test(rest) || /^(?:N\/A|TBD|TODO)\b/.test(rest) ? [] : [rest.replace(/^\$\s+/, "")];
  const commands = [];
  while (rest.startsWith("`")) {
    const [ticks = ""] = /^`+/.exec(rest) ?? [];
    const closing = find(rest.matchAll(/`+/g), (run) => run.index > 0 && run[0] === ticks);
    const command = closing && rest.slice(ticks.length, closing.index).trim();
    if (!command) return void 0;
    rest = rest.slice(closing.index + ticks.length);
    if (commands.length === 0 && !/\s/.test(command) && !SUCCESS.test(rest)) return [];
    commands.push(command.replace(/^\$\s+/, ""));
    rest = rest.replace(/^(?:\s|[,;+]|&&|passes|and|then|run){0,12}(?=`)/, "");
  }
  return commands;
}
function find(items, matches) {
  for (const item of items) if (matches(item)) return item;
  return void 0;
}

// src/plan/notes.ts
var KEY = /^([*_]{0,3})(verify(?: with| command)?|verification|gates?|must[- ‑]?haves?)([*_]{0,3})\s?([:：]|(?=`[^`]+`$))([*_]{0,3}(?=[\s`]|$))?/i;
var MENTION = /verif|gate|must/i;
var HOW = 'Write the command on that line, like "- Verify: `npm test`".';
function noteOf(text) {
  if (!MENTION.test(text)) return void 0;
  const content = contentOf(text);
  const [whole2, opening = "", name = "", before, , after] = KEY.exec(content) ?? [];
  if (!whole2) return void 0;
  const rest = content.slice(whole2.length).trim();
  const isAllBold = opening && !before && !after && rest.endsWith(opening);
  const key = /^v/i.test(name) ? "verify" : /^g/i.test(name) ? "gates" : "must-have";
  return { key, value: isAllBold ? rest.slice(0, -opening.length).trim() : rest };
}
function contentOf(text) {
  const { indent, bullets } = leadOf(text);
  const bullet = /^.*\s|^-/s.exec(bullets)?.[0] ?? "";
  const content = leadingBox({ text, at: 0 })?.rest.text ?? text.slice(indent.length + bullet.length);
  return plainSpaces(content).trim();
}
function readNotes(lines, isToDo, remarks) {
  const notes = { verify: [], gatesLater: false, mustHaves: [] };
  for (const [position, line] of lines.entries()) {
    const note = line.isCode ? void 0 : noteOf(line.text);
    if (!note) continue;
    const values = note.value ? [note.value] : listedUnder(lines, position);
    if (note.key === "must-have") {
      for (const value of values) notes.mustHaves.push(value);
    } else if (note.key === "gates") {
      if (/^[*_`]*later[*_`]*(?:$|[.,;:]|\s+[-–—(]|\s+(?:because|since|until|as)\b)/i.test(note.value))
        notes.gatesLater = true;
      else remarks.warn(line.index, `"Gates:" takes only "later", so ${quoted2(note.value)} changes nothing.`);
    } else {
      for (const value of values.length > 0 ? values : [""]) {
        const commands = commandsIn(value);
        for (const command of commands ?? []) notes.verify.push(command);
        if (commands?.length === 0) {
          remarks.warn(line.index, `"Verify:" is not run, because ${quoted2(value)} does not read as a command. ${HOW}`);
        } else if (!commands) {
          const message = `"Verify:" has ${value ? "empty or unclosed backticks" : "no command"}. ${HOW}`;
          if (isToDo) throw remarks.fault(line.index, message);
          remarks.warn(line.index, message);
        }
      }
    }
  }
  return notes;
}
function listedUnder(lines, position) {
  const own = lines[position]?.text ?? "";
  const isBulleted = (text) => /^\s*(?:[-*+]|\d+[.)])\s/.test(text);
  const values = [];
  for (let next = position + 1; next < lines.length; next++) {
    const { text = "", isCode } = lines[next] ?? {};
    if (!text.trim() && values.length === 0) continue;
    const deeper = text.search(/\S/) - own.search(/\S/);
    const belongs = deeper > 0 || deeper === 0 && !isBulleted(own) && (isBulleted(text) || /^\s*`/.test(text));
    if (isCode || !belongs || noteOf(text)) break;
    values.push(contentOf(text));
  }
  return values;
}

// src/plan/order.ts
var KEY2 = /^[*_]{0,3}(after|before)[*_]{0,3}\s?[:：](?:[*_]{1,3}(?=\s|$))?\s*(.*)/i;
var NONE = /^(?:none|nothing|n\/a|[-–—]|)$/;
var LABEL = /^(?:\[p\] )?\[?((?:task|story|step) ?#?[a-z]?\d[\d.]*[a-z]?|[a-z]{1,8}-?\d[\d.]*[a-z]?|\d+(?:\.\d+)+)\]?(?:[:)]| [-–—]|(?= |$)) ?/;
var SEPARATOR = /(\s*[,;&，、]\s*(?:and )?| and )/;
var MARKED = /^(?:(?:Task )?\S*\d\S*\s+|\[\w+\]\s*){0,2}[*_`]*\[P\]/;
var DEPENDS = /\(depends on |\b(?:depends on|after|requires) (?:task |[a-z]{1,8}-?)\d/i;
var HOW2 = 'Name a position, an id or a title, like "After: 1, T003", or write "After: none".';
function afterLines(lines) {
  const found = [];
  let isContrast = false;
  for (const { text, index, isCode } of lines) {
    const [, key, value = ""] = !isCode && /after|before/i.test(text) && KEY2.exec(contentOf(text)) || [];
    if (key?.toLowerCase() === "after" && !isContrast && value) found.push({ text: value, line: index });
    if (key) isContrast = key.toLowerCase() === "before";
  }
  return found.length > 0 ? found : void 0;
}
function withOrder(placed, remarks) {
  const groups = groupsOf(placed);
  const names = placed.some(({ after }) => after) ? new Names(placed) : void 0;
  let orderFault;
  const tasks = placed.map(({ task, after }, index) => {
    const read = after?.map(({ text, line: line2 }) => ({ line: line2, ...names.read(text, index) }));
    const wrong = read?.find(({ fault }) => fault);
    if (wrong && task.state === "open") orderFault ??= remarks.fault(wrong.line, `${wrong.fault} ${HOW2}`).message;
    if (read && !wrong) return { ...task, after: [...new Set(read.flatMap(({ found }) => found))] };
    return groups[index] === void 0 || wrong ? task : { ...task, group: groups[index] };
  });
  const circle = circleIn(tasks);
  if (!circle) return orderFault ? { tasks, orderFault } : { tasks };
  const chain = [...circle, circle[0] ?? 0].map((index) => quoted2(`${tasks[index]?.title}`)).join(" comes after ");
  const line = placed[circle[0] ?? 0]?.after?.[0]?.line ?? 0;
  return {
    tasks: placed.map(({ task }) => task),
    orderFault: remarks.fault(line, `The order is a circle: ${chain}. Take one of these out.`).message
  };
}
function groupsOf(placed) {
  const firsts = /* @__PURE__ */ new Map();
  let run;
  return placed.map(({ task: { title, heading }, group }, index) => {
    const goesOn = heading === placed[index - 1]?.task.heading && !DEPENDS.test(title);
    run = MARKED.test(title) ? (goesOn ? run : void 0) ?? index : void 0;
    if (group === void 0) return run;
    if (!firsts.has(group)) firsts.set(group, index);
    return firsts.get(group);
  });
}
var Names = class {
  #tasks = /* @__PURE__ */ new Map();
  constructor(placed) {
    const ids = placed.map(({ id }) => id === void 0 ? [] : [plain(id)]);
    const hasPositions = !ids.flat().some((id) => /^\d+$/.test(id));
    const kinds = [
      ids,
      placed.map((_, index) => hasPositions ? [`${index + 1}`] : []),
      placed.map(({ task }) => namesIn(plain(task.title))),
      placed.map(({ partIds = [] }) => partIds.map(plain))
    ];
    for (const kind of kinds) {
      const taken = new Set(this.#tasks.keys());
      for (const [index, names] of kind.entries())
        for (const name of new Set(names))
          if (!taken.has(name)) this.#tasks.set(name, [...this.#tasks.get(name) ?? [], index]);
    }
  }
  /** `own` is the task that has this line. */
  read(text, own) {
    const whole2 = plain(text);
    const bare = this.#tasks.has(whole2) ? whole2 : plain(whole2.replace(/ \([^()]*\)$/, "").replace(/^\[(.*)\]$/, "$1"));
    if (NONE.test(bare)) return { found: [] };
    const parts = bare.split(SEPARATOR);
    const found = [];
    for (let from = 0; from < parts.length; ) {
      let to = Math.min(parts.length, from + 21);
      while (to > from + 1 && !this.#tasks.has(plain(parts.slice(from, to).join("")))) to -= 2;
      const name = plain(parts.slice(from, to).join(""));
      const matches = this.#find(name);
      if (matches.some((tasks) => tasks.length > 1))
        return { found: [], fault: `${quoted2(name)} names more than one task.` };
      if (matches.some((tasks) => tasks.length === 0)) return { found: [], fault: `There is no task ${quoted2(name)}.` };
      found.push(...matches.flat(), ...this.#numbered(name).filter((index) => index < own));
      from = to + 1;
    }
    return { found };
  }
  /** The task that calls itself by this number. Where that is not its position, either may be meant. */
  #numbered(name) {
    return /^\d+$/.test(name) ? ["task", "story", "step"].flatMap((word) => this.#tasks.get(`${word} ${name}`) ?? []) : [];
  }
  /** For each task that is meant, those that have its name. */
  #find(name) {
    const known = (one) => this.#tasks.get(one) ?? this.#tasks.get(one.replace(/^(?:tasks? ?)?#?| \(.*\)$/g, "")) ?? [];
    if (name === "") return [];
    if (known(name).length > 0) return [known(name)];
    if (this.#numbered(name).length > 0) return [this.#numbered(name)];
    const [, first = "", last = ""] = /^(.+?) ?(?:[-–]|\.\.| to ) ?(\S*\d)$/.exec(name) ?? [];
    const [[from = 0], [to = -1]] = [known(first), known(last)];
    if (known(first).length === 1 && from <= to) return Array.from({ length: to - from + 1 }, (_, at) => [from + at]);
    return name.includes(" ") ? name.split(" ").map(known) : [[]];
  }
};
function namesIn(title) {
  const [whole2 = "", label] = LABEL.exec(title) ?? [];
  const rest = title.slice(whole2.length).replace(/^(?:\d+[.)] |\[\w+\] )+/, "");
  return [title, rest, ...label ? [plain(label)] : []];
}
function plain(text) {
  return text.toLowerCase().replace(/[*_`"'“”‘’]/g, "").replace(/\s+/g, " ").replace(/^ |[ .]+$/g, "");
}

// src/plan/markdown/title.ts
var LITERAL = "<!-- --> ";
var STRUCK_BY_TAG = /^<(del|s|strike)>(.+)<\/\1>$/s;
var STRUCK = /^((?:\*\*)?(?:(?:[A-Za-z]{1,8}[- ]?)?\d[\d.]{0,12}[:)]? )?(?:\*\*)?)(~~?)([^\s~](?:[^~]|~(?!~))*?)\2((?:\*\*)?(?:\.?|\s?[:,] .*|\s+(?:[-–—]+\s|[_*]?\(|<!--).*))$/s;
var COLOURS = new RegExp(COLOUR, "g");
var NUMBER = /^[*_]{0,2}(\d{1,9}(?:\.\d{1,9}){0,9})[.):]?[*_]{0,2}\s/;
function readTitle(source, struckBefore = false) {
  const inner = unstrike(struckBefore ? `~~${source.text}` : source.text);
  const typed = inner ?? source.text;
  const written = source.closer ? typed.replace(source.closer, "") : typed;
  const struck = struckBefore || inner !== void 0;
  if (written.startsWith(LITERAL)) return { text: written.slice(LITERAL.length), struck, number: void 0, source };
  const text = plainSpaces(written).replace(COLOURS, "").replaceAll("	", " ").trim();
  return { text, struck, number: NUMBER.exec(text)?.[1], source };
}
function unstrike(text) {
  if (text.startsWith("<")) return STRUCK_BY_TAG.exec(text)?.[2];
  const match = text.includes("~") ? STRUCK.exec(plainSpaces(text)) : null;
  return match ? `${match[1]}${match[3]}${match[4]}` : void 0;
}
function strike({ source: { text, at }, struck }) {
  if (struck) return [];
  const needsTag = text.includes("~") || text.startsWith(LITERAL);
  return [{ from: at, to: at + text.length, text: needsTag ? `<del>${text}</del>` : `~~${text}~~` }];
}
function printTitle(title) {
  const { text, struck, number } = readTitle({ text: title, at: 0 });
  return text !== title || struck || number?.includes(".") ? LITERAL + title : title;
}

// src/plan/markdown/sections.ts
var LEVEL = { summary: 7, bold: 8, boldTask: 9, inBoldTask: 10, plain: 11, item: 12 };
function readSections(lines, end) {
  const sections = /* @__PURE__ */ new Map();
  let open;
  let [itemEnd, lastItem] = [0, -1];
  let list;
  const close = (line, ends) => {
    for (; open && ends(open); open = open.parent) open.end = Math.min(open.end, line);
  };
  for (const line of lines.slice(0, end)) {
    const { index, kind } = line;
    const isInItem = index < itemEnd;
    close(index, (section) => section.end <= index);
    close(index, (section) => coversOneList(section, list) && isPastList(section, line, isInItem, list, lines));
    if (line.itemEnd && !isInItem) list = line;
    if (line.itemEnd) [itemEnd, lastItem] = [Math.max(itemEnd, line.itemEnd), index];
    if (kind === "tag" && /<\/details/i.test(line.text) && within(open, LEVEL.summary)) {
      close(index, ({ level: level2 }) => level2 >= LEVEL.summary);
    }
    const heading = isInItem && !line.itemEnd ? void 0 : headingOn(line);
    if (!heading) continue;
    const { text } = heading;
    const boxed = leadingBox(text, true) ?? trailingBox(text);
    const isTask = heading.level !== LEVEL.item && namesTask(readTitle(text).text);
    let { level } = heading;
    const name = kind === "label" ? line.text : text.text;
    const role = boxed || isTask ? void 0 : level === LEVEL.plain ? labelRole(name) : roleOf(name);
    if (level === LEVEL.summary && !(boxed || isTask || role)) continue;
    if (level === LEVEL.bold && (boxed || isTask)) level = LEVEL.boldTask;
    else if (level === LEVEL.bold) {
      const task = within(open, LEVEL.boldTask);
      if (task && (line.text.includes(":") || lastItem < task.line)) level = LEVEL.inBoldTask;
    }
    if (level !== LEVEL.item) close(index, (section) => section.level >= level);
    open = { line: index, end: line.itemEnd ?? end, level, text, boxed, namesTask: isTask, role, parent: open };
    sections.set(index, open);
  }
  return sections;
}
function coversOneList({ level, role }, item) {
  if (level !== LEVEL.bold && level !== LEVEL.inBoldTask) return level === LEVEL.plain;
  return role === "criteria" || role === "deferred" && item !== void 0 && !leadingBox(item);
}
function isPastList(label, line, isInItem, item, lines) {
  const { text, index } = line;
  if (!text.trim() || line.kind === "hidden" && text.trimStart().startsWith("<")) return false;
  const isAfterGap = !lines[index - 1]?.text.trim();
  const isCriteria = label.role === "criteria";
  if (!item || item.index < label.line) {
    const isParagraph = isCriteria && isAfterGap && line.kind === "text" && !line.itemEnd;
    return isParagraph && lines.slice(label.line + 1, index).some(({ kind }) => kind === "text");
  }
  if (isInItem) return isCriteria && !line.itemEnd && /^(?:\*\*|\S.*:\s*$)/.test(text);
  if (!line.itemEnd) return isCriteria || line.kind === "text" || line.kind === "label";
  return isCriteria && startsOtherList(line, item, isAfterGap);
}
function startsOtherList(line, item, isAfterGap) {
  if (!leadingBox(line)) return false;
  const [lead, before] = [leadOf(line.text), leadOf(item.text)];
  const kindOf = ({ bullets }) => bullets.replace(/\d+/g, "1").trim();
  const differs = kindOf(lead) !== kindOf(before) || lead.indent.length < before.indent.length;
  return leadingBox(item) ? isAfterGap && differs : isAfterGap || differs;
}
function within(section, level) {
  return !section || section.level === level ? section : within(section.parent, level);
}
function headingOn(line) {
  if (line.itemEnd) {
    if (line.kind !== "text" || line.itemEnd <= line.index + 1 || leadingBox(line)) return void 0;
    const text = contentOf(line.text);
    const role = text.length > 60 ? exactRoleOf(text) : roleOf(text);
    return role ? { text: { text, at: line.at }, level: LEVEL.item } : void 0;
  }
  if (line.kind === "heading") return { text: headingText(line), level: line.level };
  if (line.kind === "tag") {
    const heading = htmlHeading(line);
    return heading && { text: heading.text, level: heading.level ?? LEVEL.summary };
  }
  if (line.kind !== "label" || noteOf(line.text) && !exactRoleOf(line.text)) return void 0;
  const bold = boldText(line);
  return bold ? { text: bold, level: LEVEL.bold } : { text: part(line), level: LEVEL.plain };
}
function governing(section, top) {
  let nearest2;
  for (let at = section; at && at !== top; at = at.parent) {
    if (at.role === "log") return at;
    if (at.role === "deferred") return nearest2?.role === "criteria" && !top ? nearest2 : at;
    if (at.role) nearest2 ??= at;
  }
  return nearest2?.role === "criteria" ? nearest2 : void 0;
}

// src/plan/markdown/boxless.ts
var FINISHED = /[✅✔✓]|[([:–—-]\s*[*_]*(?:[Dd]one|[Cc]ompleted?|[Ff]inished|[Ss]hipped)\b\s*(?:$|[^\p{L}\s])|\b(?:DONE|COMPLETED?)\b/u;
var EXAMPLE = /\bexamples?\b/i;
var HOLDS_PHASES = /\b(?:phases|stages|milestones|roadmap|work|changes)\W*$|^\W*implementation\W*$/i;
var LIKE_A_PHASE = /^(?:(?:iteration|chunk|slice|workstream|track|batch|pr|faza) (?:\d+|[a-z])\b|m\d+\b|implementation$)|\bphase \d+|^(?:first|second|third|final) (?:phase|stage|step)\b/;
var CHECKS = /\b(?:checks|verification|validation|testing)$/;
var FEWEST_NUMBERED = 6;
var FEW_TASKS = 10;
function warnOfBoxlessWork({ lines, end }, sections, entries, remarks) {
  if (entries.length === 0) return;
  const advice = `Write "- [ ]" before each step, or run "ralph plan ${remarks.name}".`;
  const isInTask = new Uint8Array(lines.length);
  for (const entry of entries) isInTask.fill(1, entry.line, entry.end);
  const hasTask = ({ line, end: end2 }) => isInTask.subarray(line, end2).includes(1);
  const all = [...sections.values()];
  const isFew = entries.length <= FEW_TASKS;
  const nameOf = (text) => phaseOf(text) ?? (isFew ? loosePhaseOf(text) : void 0);
  const boxed = all.filter((section) => hasTask(section) && !(isFew && onlyChecks(section)));
  const names = [...boxed.map(({ text }) => text), ...entries.map(({ title }) => title)];
  const covered = new Set(names.flatMap(({ text }) => nameOf(text) ?? []));
  const warn = (line, name) => remarks.warn(line, `${quoted2(plainSpaces(name))} has steps but no checkbox, so none of it is a task. ${advice}`);
  const isSettled = new Uint8Array(lines.length);
  for (const [at, section] of all.entries()) {
    if (isSettled[section.line] || hasTask(section)) continue;
    const { text, level, line } = section;
    const next = all[at + 1];
    const goesOn = level === LEVEL.bold && next?.level === level && !phaseOf(next.text.text) && hasTask(next);
    const isExcused = goesOn || isNoWork(section) || covered.has(nameOf(text.text) ?? "");
    if (!isExcused && !holdsWork(section, next, lines, entries.length)) continue;
    isSettled.fill(1, line, section.end);
    if (!isExcused) warn(line, text.text);
  }
  for (const line of isFew ? lines.slice(0, end) : []) {
    const { index, kind, itemEnd } = line;
    const step = lines[index + 1];
    if (kind !== "text" || !step?.itemEnd || step.index >= (itemEnd ?? end)) continue;
    if (isSettled[index] || isInTask[index] || isInTask.subarray(index, itemEnd ?? index + 2).includes(1)) continue;
    const name = contentOf(line.text);
    const phase = phaseOf(name);
    if (phase && !covered.has(phase) && !FINISHED.test(name.slice(-200))) warn(index, name);
  }
  const numbered = lines.slice(0, end).filter(({ text, index, itemEnd }) => itemEnd && !isInTask[index] && !isSettled[index] && /^\d/.test(text));
  const boxes = entries.reduce((sum2, { steps }) => sum2 + 1 + steps.length, 0);
  if (numbered[0] && numbered.length >= Math.max(FEWEST_NUMBERED, 2 * boxes))
    remarks.warn(
      numbered[0].index,
      `${numbered.length} numbered items have no checkbox, so they are not tasks. ${advice}`
    );
}
function loosePhaseOf(heading) {
  return LIKE_A_PHASE.exec(plainName(heading))?.[0];
}
function onlyChecks(section) {
  const { text } = section.text;
  return CHECKS.test(plainName(parentName(section))) || CHECKS.test(plainName(text)) && !/[:–—-]/.test(text);
}
function isNoWork(section) {
  const { text, namesTask: namesTask2 } = section;
  return namesTask2 || !!governing(section) || FINISHED.test(text.text.slice(-200)) || EXAMPLE.test(parentName(section));
}
function holdsWork(section, next, lines, tasks) {
  const { text, level, role, line, end } = section;
  const count = (counts) => lines.slice(line + 1, end).filter(counts).length;
  const isHeading = level < LEVEL.summary;
  if (phaseOf(text.text) || /^\d/.test(text.text) && HOLDS_PHASES.test(parentName(section)))
    return count((each) => isStep(each) || isHeading && tasks <= FEW_TASKS && each.kind === "text") > 0;
  const isNumberedWork = /^\d/.test(text.text) && readsAsWork(text.text);
  if (isHeading && tasks <= FEW_TASKS && (loosePhaseOf(text.text) || isNumberedWork) && !(next && phaseOf(next.text.text) && next.line < end))
    return count((each) => each.itemEnd !== void 0) > 0;
  if (role !== "tasks" && !namesTaskList(text.text)) return false;
  if (next && next.line < end && (phaseOf(next.text.text) || next.namesTask)) return false;
  return count(isStep) > (isHeading ? 0 : tasks);
}
function parentName({ parent }) {
  return parent && parent.level > 1 ? parent.text.text.slice(0, 200) : "";
}
function isStep({ itemEnd, kind, text }) {
  return itemEnd !== void 0 || kind === "heading" || kind === "row" || kind === "hidden" && /^\s*```/.test(text);
}

// src/plan/markdown/references.ts
function toReference(character) {
  return `&#${character.codePointAt(0)};`;
}
function withoutReferences(text) {
  return text.replace(/&#(\d{3,6});/g, (reference, code) => code > 159 ? String.fromCodePoint(code) : reference);
}

// src/plan/markdown/known.ts
function keepKnownTasks(sections, lines, isTask) {
  let section;
  for (const line of lines) {
    while (section && section.end <= line.index) section = section.parent;
    const own = sections.get(line.index);
    const nearest2 = own ? own.parent : section;
    section = own ?? section;
    const text = own ? own.boxed?.rest : line.kind === "text" && leadingBox(line)?.rest;
    if (!text) continue;
    for (let above = nearest2; above; above = above.parent) {
      if (!above.role || above.role === "tasks" || above.role === "deferred" && above !== nearest2) continue;
      const title = withoutReferences(readTitle(text).text);
      if (isTask({ title, heading: nearest2?.text.text, under: above.text.text })) above.role = void 0;
    }
  }
}

// src/plan/markdown/logs.ts
var DATED = /^[\W_]*(?:(?:\d\d? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:\d\d?,? )?\d{4}|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|v?\d+\.\d+\.\d|v\d+\.\d|(?:iteration|session|run|loop) #?\d)/i;
var PAST = /^[\W_]*(?!embed\b)(?:[a-z]{2,}[^e\W]ed|wrote|built|made|ran)\b/i;
function markLogs(sections, lines) {
  const doubtful = sections.filter(
    ({ role, boxed, namesTask: namesTask2, text }) => !role && !boxed && !namesTask2 && mayNameLog(text.text)
  );
  if (doubtful.length === 0) return;
  const titles = lines.map((line) => line.kind === "text" ? leadingBox(line)?.rest.text : void 0);
  const firstLines = new Map(titles.map((title, index) => [plainName(title ?? ""), index]).reverse());
  for (const section of doubtful) {
    const inside = lines.slice(section.line + 1, section.end);
    const entries = inside.flatMap(({ index }) => titles[index] || []);
    const headings = inside.filter(({ kind }) => kind === "heading" || kind === "label").map(({ text }) => text);
    const past = entries.filter(
      (title) => PAST.test(title.slice(0, 80)) || (firstLines.get(plainName(title)) ?? Infinity) < section.line
    );
    const isDated = [...entries, ...headings].some((text) => DATED.test(text.slice(0, 80)));
    if (isDated || past.length > 0 && past.length * 2 >= entries.length) section.role = "log";
  }
}

// src/plan/markdown/table.ts
function columnsOf(head2) {
  return cellsOf(head2).map(({ text }) => text.replace(/[*_`]/g, ""));
}
function readRow(line, columns) {
  const cells = cellsOf(line).map((cell, index) => {
    const boxed = leadingBox(cell);
    const isData = boxed && (boxed.box.text === "[]" || boxed.box.mark === "unsure") && DATA.test(columns[index] ?? "");
    return { boxed: isData ? void 0 : boxed, text: boxed?.rest ?? cell, column: columns[index] ?? "" };
  });
  const [own, ...others] = cells.flatMap(({ boxed }) => boxed ?? []);
  if (!own) return void 0;
  const named2 = (name) => cells.find(({ column, text }) => text.text && name.test(column));
  const title = named2(/^(?:task\s)?title$/i) ?? named2(/^tasks?(?:\sname)?$/i) ?? cells.reduce((longest, cell) => cell.text.text.length > longest.text.text.length ? cell : longest);
  return {
    box: own.box,
    rest: title.text,
    struck: title.boxed?.struck,
    steps: others.map(({ box }) => box),
    notes: cells.filter((cell) => cell !== title && !/^[-–—]?$/.test(cell.text.text)).map(({ column, text }) => `${column ? `${column}: ` : ""}${text.text.replaceAll("\\|", "|")}`)
  };
}
var DATA = /^(?:default|value|type|example|input|output|expected|returns?)/i;
function cellsOf(line) {
  const row = part(line);
  let from = 0;
  const cells = row.text.split(/(?<!\\)\|/).map(({ length }) => {
    from += length + 1;
    return part(row, from - length - 1, from - 1);
  });
  return row.text.startsWith("|") ? cells.slice(1) : cells;
}

// src/plan/markdown/groups.ts
var MOST_STEPS = 20;
var STORY = new RegExp("^[^\\p{L}]{0,12}(?:(?:user )?story|epic|US)(?!\\p{L})", "iu");
function sectionsOf({ lines, end }, remarks, isTask) {
  const sections = readSections(lines, end);
  const all = [...sections.values()];
  markLogs(all, lines);
  if (isTask) keepKnownTasks(sections, lines, isTask);
  const title = titleOf(all, lines, end);
  if (title?.end === end && title.role !== "tasks" && (title.role === "log" || !exactRoleOf(title.text.text)))
    title.role = void 0;
  if (!all.some(isTaskHeading)) return sections;
  const boxes = countWork(lines, end, sections);
  const holders = new Set(all.filter((section) => holdsTasks(section, boxes)).flatMap(ancestorsOf));
  for (const section of all.filter(isTaskHeading)) {
    const count = boxes.get(section) ?? 0;
    if (count <= MOST_STEPS && !holders.has(section) && !(section === title && count > 0)) continue;
    const { text, struck } = readTitle(section.boxed?.rest ?? section.text, section.boxed?.struck);
    const mark = section.boxed?.box.mark;
    if (mark && mark !== "done")
      remarks.warn(section.line, `${quoted2(text)} is a group of tasks, so its own box is neither read nor ticked.`);
    Object.assign(section, {
      boxed: void 0,
      namesTask: false,
      isGroup: true,
      role: struck ? "deferred" : void 0
    });
  }
  return sections;
}
function hasBox(line) {
  return line.kind === "text" ? leadingBox(line) !== void 0 : line.kind === "row" && readRow(line, []) !== void 0;
}
function isTaskHeading({ boxed, namesTask: namesTask2 }) {
  return namesTask2 || boxed !== void 0;
}
function titleOf(all, lines, end) {
  const first = all.find(({ level }) => level < LEVEL.summary) ?? all[0];
  if (!first || lines.slice(0, first.line).some(hasBox)) return void 0;
  const others = all.filter(({ line }) => line > first.line);
  if (first.level === 1) return others.some((other) => other.level === 1 && isTaskHeading(other)) ? void 0 : first;
  const hasSections = others.some(({ level, text }) => level < LEVEL.summary || namesTaskList(text.text));
  return first.end === end && hasSections && isTaskHeading(first) && !/^\W*task/i.test(first.text.text) ? first : void 0;
}
function countWork(lines, end, sections) {
  const counts = /* @__PURE__ */ new Map();
  let open;
  for (const line of lines.slice(0, end)) {
    while (open && open.end <= line.index) open = open.parent;
    const own = sections.get(line.index);
    open = own ?? open;
    if (own ? !own.boxed : !hasBox(line)) continue;
    let isListed = false;
    for (let at = own ? own.parent : open; at; at = at.parent) {
      isListed ||= at.role === "tasks";
      if (at.role && at.role !== "tasks" && !(at.role === "criteria" && isListed)) break;
      counts.set(at, (counts.get(at) ?? 0) + 1);
    }
  }
  return counts;
}
function holdsTasks(section, boxes) {
  const { level, text, boxed, namesTask: namesTask2, parent } = section;
  if (!(boxed || boxes.has(section))) return false;
  if (level >= LEVEL.summary) return STORY.test(parent?.text.text ?? "") && namesTaskList(text.text);
  if (namesTask2) return roleOf(text.text) !== "criteria" && !/^\W*AC\b/.test(text.text);
  return namesTaskList(text.text) || /^(?!step|part)./.test(phaseOf(text.text) ?? "");
}
function ancestorsOf({ parent }) {
  return parent && (!parent.role || parent.role === "tasks") ? [parent, ...ancestorsOf(parent)] : [];
}

// src/plan/markdown/legend.ts
var MARK = String.raw`(?:\[.{0,2}\]\*?|\([ xX]\)|[☐☑☒□◻✓]|\p{Extended_Pictographic}\ufe0f?)`;
var STATE = `(?:${[
  "to ?-?do|open|pending|planned|not (?:yet )?(?:started|done|completed?|implemented)|incomplete|unchecked|queued",
  "in[ -]progress|wip|doing|started|ongoing|partial(?:ly (?:done|completed?))?|(?:in|needs) review",
  "done|completed?|finished|implemented|checked|blocked|skipped|deferred|cancell?ed|optional|failed|on hold|dropped|merged|shipped|being worked on|not begun",
  "waiting|backlog|active|verified|abandoned|landed|live|fertig",
  "\u672A\u5F00\u59CB|\u5F85\u529E|\u8FDB\u884C\u4E2D|\u5DF2?\u5B8C\u6210|\u672A\u7740\u624B|\u9032\u884C\u4E2D|\u5B8C\u4E86|pendiente|pendente|en progreso|en cours|\xE0 faire|termin\xE9|completado|conclu\xEDdo|offen|erledigt"
].join("|")})`;
var PAIR = String.raw`${MARK}[\s\x60*_|=:→–—-]{0,10}(?:(?:means|is|for) )?(?:(?:task|item) (?:is )?)?${STATE}`;
var START = String.raw`^[-+*_>|\s\x60]*`;
var EXPLAINS = new RegExp(String.raw`${START}${PAIR}(?: (?:task|item)s?)?[*_]*\s*(?:$|[-–—(:|,./])`, "iu");
var EQUATES = new RegExp(String.raw`${START}${MARK}[\s\x60*_]*=\s`, "u");
var PAIRS = new RegExp(String.raw`${PAIR}(?![\p{L}])`, "giu");
var OPENS_WITH_PAIR = new RegExp(`${START}${PAIR}`, "iu");
var OPENS_WITH_MARK = new RegExp(START + MARK, "u");
var BARE2 = new RegExp(String.raw`${START}${PAIR}[\s*_|.]*$`, "iu");
var NAME = new RegExp("^[^\\p{L}[]*(?:\\p{L}+ ){0,2}(?:legend[ae]?|l\xE9gende|leyenda|key|notation|markers|symbols|statuses|conventions|\u56FE\u4F8B|\u51E1\u4F8B|\uBC94\uB840)(?! ?\\p{L})", "iu");
var SURE_NAME = /\b(?:(?:status|task|checkbox|progress) (?:legend|key|markers|meanings)|how to read)\b|\b(?:mark|symbol|box|status)\w* ?\| ?meaning\b/i;
var BOX2 = /\[(.?)\]/;
var HINT = new RegExp(
  String.raw`${PAIR}|${MARK}[\s\x60*_]{0,4}=|l[eé][gy]end|meaning|how to read|\bkey\W*$|markers`,
  "iu"
);
var LONGEST = 300;
function legendLines(lines, remarks) {
  const found = /* @__PURE__ */ new Set();
  const texts = lines.map(({ text }) => text.length > LONGEST ? "\u2026" : text.trim().replace(/\s+/g, " "));
  if (!texts.some((text) => HINT.test(text))) return found;
  let introduction = "";
  let isFirst = true;
  for (let from = 0; from < texts.length; ) {
    const indexes = runAt(texts, from, namesLegend(introduction));
    const run = indexes.map((index) => texts[index] ?? "");
    if (run.length > 0) {
      const verdict = judge(run, introduction, isFirst);
      for (const index of indexes) if (verdict === "legend" || isLegendAlone(texts[index] ?? "")) found.add(index);
      if (verdict === "doubtful" && lines[from]?.kind !== "hidden")
        remarks.warn(from, 'These boxes are read as tasks. If they are a legend, write each like "[x] = done".');
      isFirst &&= verdict === "legend" || !run.some((text2) => BOX2.test(text2));
      introduction = "";
      from = (indexes.at(-1) ?? from) + 1;
      continue;
    }
    const text = texts[from] ?? "";
    const explains = countPairs(text) >= (NAME.test(text) ? 1 : 2);
    if (explains && !/^\W*\d+[.)] \[/.test(text)) found.add(from);
    if (text && (!text.startsWith("|") || SURE_NAME.test(text))) introduction = text;
    from++;
  }
  return found;
}
function runAt(texts, from, loose) {
  const indexes = [];
  const marks = /* @__PURE__ */ new Set();
  for (let at = from; OPENS_WITH_MARK.test(texts[at] ?? ""); at++) {
    indexes.push(at);
    marks.add(markOf(texts[at] ?? ""));
    if (loose && texts[at + 1] === "" && !marks.has(markOf(texts[at + 2] ?? ""))) at++;
  }
  return indexes;
}
function judge(run, introduction, isFirst) {
  const explaining = run.filter((text) => EXPLAINS.test(text) || EQUATES.test(text)).length;
  const marks = run.flatMap((text) => markOf(text) ?? []);
  const showsEachOnce = run.length > 1 && new Set(marks).size === marks.length;
  if (!namesLegend(introduction)) {
    const isPlain = run.some((text) => BARE2.test(text) || EQUATES.test(text));
    return showsEachOnce && explaining === run.length && isPlain ? "legend" : "tasks";
  }
  if (explaining * 2 >= run.length || NAME.test(introduction) && marks.length === 0) return "legend";
  if (!showsEachOnce || run.some((text) => readsAsWork(text.replace(BOX2, "")))) return "tasks";
  return SURE_NAME.test(introduction) || isFirst && marks[0] === " " ? "legend" : "doubtful";
}
function namesLegend(text) {
  return NAME.test(text) || text.length <= 60 && SURE_NAME.test(text);
}
function markOf(text) {
  const opening = OPENS_WITH_MARK.exec(text)?.[0] ?? "";
  return (BOX2.exec(opening)?.[1] ?? /[☐☑☒]/.exec(opening)?.[0])?.toLowerCase();
}
function isLegendAlone(text) {
  return OPENS_WITH_PAIR.test(text) && (EQUATES.test(text) || countPairs(text) > 1);
}
function countPairs(text) {
  return text.match(PAIRS)?.length ?? 0;
}

// src/plan/markdown/strays.ts
var REASONS = {
  quote: 'is in a quote, so it is not read. Remove the ">" if it should be.',
  indented: "is indented so far that it is code, and is not read. Indent it less if it should be.",
  unclosed: "is not read, because the code fence or comment above it is still open. Close that before it.",
  "front-matter": "is in the front matter, so it is not read. Move it below if it should be."
};
function warnOfStrays(lines, remarks) {
  let settled;
  let introduction = "";
  for (const { kind, text, index } of lines) {
    if (kind === settled) continue;
    settled = void 0;
    const reason = REASONS[kind];
    if (!reason) {
      if (kind !== "blank") introduction = text;
      continue;
    }
    const content = kind === "quote" ? text.replace(/^[\s>*+-]*>/, "") : text;
    const isVerify = kind !== "front-matter" && kind !== "unclosed" && noteOf(content)?.key === "verify";
    if (!isVerify && !leadingBox({ text: content.replace(/^\s*[#|]+/, ""), at: 0 })) continue;
    settled = kind;
    if (kind === "indented" && /\b(?:examples?|samples?)\b/i.test(introduction) && introduction.trimEnd().endsWith(":"))
      continue;
    remarks.warn(index, `This ${isVerify ? '"Verify:" line' : "checkbox"} ${reason}`);
  }
}
function warnOfNearMisses({ title, line, end }, lines, remarks) {
  if (/\sVerify:\**\s*`/.test(title.text))
    remarks.warn(line, 'A "Verify:" in a title is not run. Put it on a line of its own, under the task.');
  const bulletOf = (index) => /^ *(?:[-*+]|\d+[.)]) /.exec(lines[index]?.text ?? "")?.[0].replace(/\d+/, "1");
  const next = lines[end];
  const isSibling = next?.kind === "text" && bulletOf(line) && bulletOf(end) === bulletOf(line);
  if (isSibling && lines[end - 1]?.kind !== "blank" && !leadingBox({ text: next.text, at: 0 }) && !noteOf(next.text))
    remarks.warn(end, 'This item has no box, so it is not a task. Write "[ ]" before it if it should be.');
}

// src/plan/markdown/outline.ts
var Outline = class {
  entries = [];
  criteria = [];
  /** By the index of their heading's line. */
  sections;
  #page;
  #remarks;
  #warnedOf = /* @__PURE__ */ new Set();
  #section;
  /** The last task, or a heading that will be one if a box follows. */
  #current;
  #excusedStep = { end: 0, excuse: "" };
  #number;
  #columns = [];
  constructor(page, remarks, isTask) {
    this.#page = page;
    this.#remarks = remarks;
    this.sections = sectionsOf(page, remarks, isTask);
    const legend = legendLines(page.lines, remarks);
    for (const line of page.lines.slice(0, page.end)) {
      while (this.#section && this.#section.end <= line.index) this.#section = this.#section.parent;
      if (this.#current && this.#current.end <= line.index) this.#dropEmptyHeading();
      const section = this.sections.get(line.index);
      if (legend.has(line.index) && !this.#owner(line) && (!section || line.itemEnd)) continue;
      if (section) this.#enter(section, line);
      else if (line.kind === "text") this.#readText(line);
      else if (line.kind === "row" || line.kind === "table-head") this.#readRow(line);
      else if (line.kind === "label" || line.kind === "tag") this.#readProse(line);
    }
    this.#dropEmptyHeading();
    warnOfStrays(
      page.lines.filter(({ index }) => !legend.has(index)),
      remarks
    );
  }
  #owner(line) {
    return this.#current && line.index < this.#current.end ? this.#current : void 0;
  }
  #dropEmptyHeading() {
    const heading = this.#current;
    if (!heading || !isEmptyHeading(heading)) return;
    this.#remarks.warn(
      heading.line,
      `${quoted2(heading.title.text)} has no checkbox in or under it, so it is not a task.`
    );
    this.#current = void 0;
  }
  #enter(section, line) {
    this.#section = section;
    if (!line.itemEnd) this.#number = void 0;
    const owner = this.#owner(line);
    const role = governing(section)?.role;
    if (owner && isEmptyHeading(owner) && section.namesTask && role !== "log") this.#current = void 0;
    if (section.boxed) this.#take(section.boxed, line, section.end);
    else if (section.namesTask && !this.#owner(line) && role !== "criteria" && role !== "log") {
      const title = readTitle(section.text);
      const excuse = excuseOf(title, void 0, governing(section));
      this.#current = { line: line.index, end: section.end, title, box: void 0, steps: [], excuse, section };
    } else if (role !== "log" && !section.isGroup && resemblesTask(section.text.text)) this.#warnOfNearBox(line);
  }
  #readText(line) {
    const boxed = leadingBox(line);
    if (!boxed) return void this.#readProse(line);
    const end = line.itemEnd ?? endByIndentation(this.#page.lines, line);
    const marker2 = /^\d[\d.]*\d|^\d/.exec(leadOf(line.text).bullets)?.[0];
    const own = marker2?.includes(".") ? marker2 : readTitle(boxed.rest, boxed.struck).number;
    const current = this.#current;
    if (current && this.#number && own?.startsWith(`${this.#number}.`) && (own === marker2 || !marker2)) {
      current.end = Math.max(current.end, end);
    }
    if (this.#take(boxed, line, end)) this.#number = own ?? marker2;
  }
  #readRow(line) {
    if (line.kind === "table-head") this.#columns = columnsOf(line);
    const row = readRow(line, line.kind === "row" ? this.#columns : []);
    const isAfterTask = this.#current?.cells && this.#current.line === line.index - 1;
    if (row && (row.rest.text || line.kind === "row")) this.#take(row, line, line.index + 1);
    else if (!this.#owner(line) && line.kind === "row" && (isAfterTask || this.#isInTaskTable(line))) {
      this.#remarks.warn(line.index, 'This table row has no checkbox, so it is not a task. Add "[ ]" to make it one.');
    }
  }
  #isInTaskTable(line) {
    return /⬜|🔲|✅/u.test(line.text) || this.#columns.slice(0, 20).some((name) => /^(?:task|done)$/i.test(name));
  }
  #readProse(line) {
    if (this.#owner(line)) {
      if (/^[\s*+-]*(?:[*_`~]{1,2}|<li>\s?)\[ \]/.test(line.text.slice(0, 200))) this.#warnOfNearBox(line);
      return;
    }
    if (governing(this.#section)?.role === "log") return;
    const note = noteOf(line.text);
    if (note?.key === "must-have" && note.value) this.criteria.push(note.value);
    else if (line.itemEnd && governing(this.#section)?.role === "criteria")
      this.#addCriterion(contentOf(line.text), line);
    else if (note) {
      this.#remarks.warn(
        line.index,
        `${quoted2(contentOf(line.text))} belongs to no task, so it has no effect. Indent it under one.`
      );
    } else if (resemblesTask(line.text)) this.#warnOfNearBox(line);
  }
  #warnOfNearBox({ index, text }) {
    this.#remarks.warn(
      index,
      `${quoted2(text.trim())} is not read as a task. To make it one, start the line with "- [ ] ".`
    );
  }
  #warnOnce(section, what) {
    if (!this.#warnedOf.has(section))
      this.#remarks.warn(section.line, `The boxes under ${quoted2(section.text.text)} ${what}`);
    this.#warnedOf.add(section);
  }
  /** A criterion may be wrapped over several lines. */
  #addCriterion(first, { index }) {
    const parts = [first];
    for (let next = this.#page.lines[index + 1]; next?.kind === "text" && !next.itemEnd && !leadingBox(next); ) {
      parts.push(next.text.trim());
      next = this.#page.lines[next.index + 1];
    }
    if (first) this.criteria.push(parts.join(" "));
  }
  /** Returns whether the box starts a task. */
  #take(boxed, line, end) {
    const { box, steps: more = [] } = boxed;
    const title = readTitle(boxed.rest, boxed.struck);
    const owner = this.#owner(line);
    const log2 = governing(this.#section, owner?.section);
    if (log2?.role === "log") {
      if (box.mark !== "done") this.#warnOnce(log2, "are part of a log, not tasks. Move those that are work.");
      return false;
    }
    if (owner) {
      const inherited = line.index < this.#excusedStep.end ? this.#excusedStep.excuse : void 0;
      const excuse2 = inherited ?? excuseOf(title, box, governing(this.#section, owner.section));
      if (excuse2 && !inherited) this.#excusedStep = { end, excuse: excuse2 };
      if (isEmptyHeading(owner)) this.#add(owner);
      for (const each of [box, ...more]) owner.steps.push({ box: each, line: line.index, excuse: excuse2 });
      return false;
    }
    const section = governing(this.#section);
    if (section?.role === "criteria") {
      this.#addCriterion(title.text, line);
      this.#warnOnce(section, "are criteria for the agent and the review, not tasks.");
      return false;
    }
    if (!title.text) {
      if (this.#page.lines.slice(line.index + 1, end).some(({ text }) => text.trim())) {
        throw this.#remarks.fault(line.index, "This checkbox has no title. Write one after it, on the same line.");
      }
      this.#remarks.warn(line.index, "This checkbox has no title, so it is not a task.");
      return false;
    }
    const steps = more.map((each) => ({ box: each, line: line.index, excuse: void 0 }));
    const excuse = excuseOf(title, box, section);
    this.#add({ line: line.index, end, title, box, steps, excuse, section: this.#section, cells: boxed.notes });
    return true;
  }
  #add(entry) {
    this.#current = entry;
    this.#number = void 0;
    this.#remarks.checkCount(this.entries.push(entry));
  }
};
function isEmptyHeading({ box, steps }) {
  return !box && steps.length === 0;
}
function excuseOf(title, box, section) {
  if (title.struck) return "it is struck through";
  if (box?.optional) return 'it is optional ("[ ]*")';
  return section?.role === "deferred" ? `it is deferred, under ${quoted2(section.text.text)}` : void 0;
}
function endByIndentation(lines, { index, text }) {
  const indent = text.search(/\S/);
  let end = index + 1;
  while ((lines[end]?.text.search(/\S/) ?? -1) > indent) end++;
  return end;
}

// src/plan/markdown/overviews.ts
function warnOfOverviews(entries, remarks) {
  const phases = /* @__PURE__ */ new Set();
  const above = ({ section }) => {
    const names = [];
    for (let at = section; at; at = at.parent) if (phaseOf(at.text.text)) names.push(plainName(at.text.text));
    return names;
  };
  const overviews = entries.filter(({ box, title }) => box?.mark !== "done" && phaseOf(title.text));
  for (const entry of overviews.length > 0 ? entries : []) for (const name of above(entry)) phases.add(name);
  for (const entry of overviews) {
    const words = plainName(entry.title.text).split(" ");
    const starts = words.map((_, count) => words.slice(0, count + 1).join(" "));
    if (starts.some((start) => phases.has(start) && !above(entry).includes(start)))
      remarks.warn(
        entry.line,
        `${quoted2(entry.title.text)} is read as one task, though that phase has tasks of its own. Remove this box if it only sums them up.`
      );
  }
}

// src/plan/markdown/print.ts
function printTasks(tasks) {
  return tasks.map(({ title, details }) => `- [ ] ${printTitle(newTitle(title))}${details?.trim() ? fenced(details) : ""}`).join("\n");
}
function newTitle(title) {
  return titleLine(title) || "Untitled";
}
function fenced(details) {
  const lines = details.replaceAll("\0", "").trimEnd().split(LINE_BREAK);
  return `

  \`\`\`text
${lines.map((line) => `      ${line}`.trimEnd()).join("\n")}
  \`\`\`
`;
}

// src/plan/markdown/surroundings.ts
function sectionAbove({ section, line }) {
  return section?.line === line ? section.parent : section;
}
function surroundingsOf({ lines }, sections, entries) {
  const taskEnds = new Map(entries.map(({ line, end }) => [line, end]));
  const withTasks = /* @__PURE__ */ new Set();
  for (const entry of entries) for (let at = sectionAbove(entry); at; at = at.parent) withTasks.add(at);
  const proseOf = (section) => {
    const kept = [];
    for (let index = section.line + 1; index < section.end; ) {
      const inner = sections.get(index);
      const isApart = inner && (inner.level < LEVEL.summary || inner.role === "log" || withTasks.has(inner));
      const next = taskEnds.get(index) ?? (isApart ? inner.end : void 0);
      const text = lines[index]?.text.trimEnd() ?? "";
      if (next === void 0 && !/^(?:={2,}|-{2,})$/.test(text) && (text || kept.at(-1))) kept.push(text);
      index = Math.max(next ?? 0, index + 1);
    }
    return withoutReferences(kept.join("\n").trimEnd());
  };
  const known = /* @__PURE__ */ new Map();
  const around2 = (section) => {
    if (!section) return [];
    const chain = known.get(section) ?? [
      ...around2(section.parent),
      { heading: withoutReferences(section.text.text), prose: proseOf(section) }
    ];
    known.set(section, chain);
    return chain;
  };
  return (entry) => around2(sectionAbove(entry));
}

// src/plan/markdown/markdown.ts
function readMarkdown(text, name, page = readPage(text, new Remarks(name)), isTask) {
  const remarks = new Remarks(name);
  const { entries, criteria, sections } = new Outline(page, remarks, isTask);
  warnOfBoxlessWork(page, sections, entries, remarks);
  warnOfOverviews(entries, remarks);
  const surroundings = surroundingsOf(page, sections, entries);
  const { tasks, ...order } = withOrder(
    entries.map((entry) => toTask(entry, surroundings(entry), page.lines, remarks)),
    remarks
  );
  return {
    text,
    entries,
    tasks,
    ...order,
    criteria,
    warnings: remarks.warnings(),
    mark(index, state) {
      const entry = entries[index];
      if (!entry) throw new RangeError(`${name} has no task ${index + 1}.`);
      return applyEdits(text, marking(entry, state));
    },
    add(added) {
      if (added.length === 0) return text;
      const expected = [...tasks, ...readMarkdown(printTasks(added), name).tasks].map(essence).join();
      for (const edit of additions(text, page, entries.at(-1), added)) {
        const result = applyEdits(text, [edit]);
        if (readMarkdown(result, name, void 0, isTask).tasks.map(essence).join() === expected) return result;
      }
      throw new InputError(`No task can be added to ${name}. Close the code fence, comment or HTML at its end.`);
    }
  };
}
function toTask(entry, sections, lines, remarks) {
  const state = stateOf(entry);
  remarkOn(entry, state, remarks);
  warnOfNearMisses(entry, lines, remarks);
  const under = lines.slice(entry.line + 1, entry.end);
  const noteLines2 = entry.cells?.map((text) => ({ text, index: entry.line })) ?? under.map(({ text, index, kind }) => ({
    text: kind === "heading" ? text.replace(/^\s*#+/, "") : text,
    index,
    isCode: !["text", "label", "heading"].includes(kind)
  }));
  const task = {
    title: withoutReferences(entry.title.text),
    state,
    heading: sectionAbove(entry)?.text.text,
    sections,
    details: withoutReferences(entry.cells?.join("\n") ?? dedent(under)),
    ...readNotes(noteLines2, state === "open", remarks)
  };
  return { task, after: afterLines(noteLines2) };
}
function requiredBoxes({ box, steps }) {
  const required = steps.filter(({ excuse }) => !excuse).map((step) => step.box);
  return box ? [box, ...required] : required;
}
function stateOf(entry) {
  if (entry.title.struck) return "skipped";
  const required = requiredBoxes(entry);
  const boxes = required.length > 0 ? required : entry.steps.map(({ box }) => box);
  if (boxes.every(({ mark }) => mark === "done")) return "done";
  if (boxes.some(({ mark }) => mark === "blocked")) return "blocked";
  return entry.excuse || required.length === 0 ? "skipped" : "open";
}
function remarkOn({ box, line, title, steps, excuse }, state, remarks) {
  const name = quoted2(title.text);
  for (const step of box ? [{ box, line, excuse: void 0 }, ...steps] : steps) {
    const { mark, text } = step.box;
    if (mark === "ambiguous") {
      throw remarks.fault(
        step.line,
        `"${text}" could mean done or not done. Write "[x]", "[ ]", or "[!]" for blocked.`
      );
    }
    if (state === "skipped" || mark === "done") continue;
    if (step.excuse) remarks.warn(step.line, `This step of ${name} is skipped, because ${step.excuse}.`);
    else if (mark === "unsure")
      remarks.warn(step.line, `"${text}" in ${name} is read as open. Write "[x]" if it is done.`);
  }
  if (state === "skipped")
    remarks.warn(line, `${name} is skipped, because ${excuse ?? "none of its steps is required"}.`);
  else if (state !== "done" && box?.mark === "done") {
    remarks.warn(line, `${name} is ticked but one of its steps is not, so it is still ${state}.`);
  }
  if (state === "open" && steps.length > MOST_STEPS)
    remarks.warn(line, `${name} has ${steps.length} steps, and one iteration would tick them all. Split it.`);
}
function marking(entry, state) {
  if (state === "skipped") return strike(entry.title);
  const set = (box2, mark) => ({
    from: box2.at,
    to: box2.at + box2.text.length,
    text: marked(box2, mark)
  });
  const required = requiredBoxes(entry);
  const unticked = required.filter(({ mark }) => mark !== "done");
  if (state === "done") return unticked.map((box2) => set(box2, "x"));
  const box = entry.box ?? unticked[0] ?? required[0] ?? entry.steps[0]?.box;
  return box ? [set(box, "!")] : [];
}
function additions(text, { lines, end, closer }, last, tasks) {
  const list = printTasks(tasks).trimEnd();
  const after = (index, added) => {
    const line = lines.slice(0, index).findLast((each) => each.text.trim() !== "");
    return insertion(text, line ? line.at + line.text.length : 0, added);
  };
  const headed = ["##", "#"].map(
    (level) => after(end, `${closer ? `
${closer}` : ""}

${level} More tasks

${list}`)
  );
  const first = last && lines[last.line];
  return first?.itemEnd && /^\S/.test(first.text) ? [after(last?.end ?? end, `
${list}`), ...headed] : headed;
}
function essence({ title, state, verify, gatesLater, mustHaves }) {
  return JSON.stringify([title, state, verify, gatesLater, mustHaves]);
}

// src/plan/markdown/tags.ts
var OPENING2 = /^\s*(?:[-*] )?(?:<[a-z][^<>]*>\s*){0,3}<task(?:[_-]?\d+)?(?:[\s>]|$)/i;
function firstTaskTag(lines) {
  let itemEnd = 0;
  let open;
  for (const line of lines) {
    const { kind, text, index } = line;
    if (hasBox(line)) {
      open = void 0;
      itemEnd = Math.max(itemEnd, line.itemEnd ?? 0);
    }
    if (!["tag", "text", "indented"].includes(kind) || index < itemEnd && /^\s/.test(text)) continue;
    if (open && /^\s*<(?:name|title|action|files)>/i.test(text)) return open;
    if (OPENING2.test(text)) open = line;
    if (open === line && /<task\s+[\w-]+=/i.test(text)) return open;
    if (open && /<\/task[\d_-]*>/i.test(text)) return open;
  }
  return void 0;
}

// src/plan/structured/record.ts
var CONTEXT_KEY = "context";
var KEYS = {
  title: ["title", "name", "task", "story", "description", "content", "text"],
  done: ["passes", "completed", "done", "complete", "passed", "pass"],
  blocked: ["blocked"],
  skipped: ["skipped", "skip"],
  status: ["status", "state"],
  priority: ["priority"],
  id: ["id"],
  after: ["after", "dependson", "dependencies", "depends", "deps", "blockedby"],
  group: ["parallelgroup"]
};
var BOOKKEEPING = /* @__PURE__ */ new Set([
  ...KEYS.done,
  ...KEYS.blocked,
  ...KEYS.skipped,
  ...KEYS.status,
  "priority",
  "parallelgroup"
]);
var NOTE_KEYS = {
  verify: "Verify",
  gates: "Gates",
  musthave: "Must-have",
  musthaves: "Must-have"
};
var STATUSES = [
  [/^(?:done|completed?|finished|closed|pass(?:ed|es|ing))$/, "done"],
  [/^blocked$/, "blocked"],
  [/^(?:skipped|deferred|cancell?ed|wontfix)$/, "skipped"],
  [/^(?:|open|todo|new|pending|ready|notstarted|inprogress|doing|fail(?:ed|ing))$/, "open"]
];
var plainKey = (key) => key.toLowerCase().replace(/[-_\s]/g, "");
var isSubtasksKey = (key) => plainKey(key) === "subtasks";
function stateNamed(status) {
  return STATUSES.find(([pattern]) => pattern.test(plainKey(status)))?.[1];
}
function openSubtasks({ subtasks }) {
  return subtasks.filter((subtask) => {
    const [done, status] = [fieldOf(subtask, "done"), fieldOf(subtask, "status")];
    const state = typeof status?.value === "string" ? stateNamed(status.value) ?? "open" : void 0;
    return state !== "skipped" && (done ? flagOf(done) === false : state === "open" || state === "blocked");
  });
}
function fieldOf({ fields }, meaning) {
  return KEYS[meaning].flatMap((name) => fields.find(({ key }) => plainKey(key) === name) ?? [])[0];
}
function flagOf({ value }) {
  const typed = String(value ?? "").trim();
  if (/^(?:true|yes|y|on|1|x|done)$/i.test(typed)) return true;
  return /^(?:false|no|n|off|0|)$/i.test(typed) ? false : void 0;
}
function readRecord(record, remarks) {
  const seen = /* @__PURE__ */ new Set();
  for (const { key, line } of record.fields) {
    if (seen.has(plainKey(key))) throw remarks.fault(line, `${quoted2(key)} is given twice in one task. Remove one.`);
    seen.add(plainKey(key));
  }
  const titleField = fieldOf(record, "title");
  const title = typeof titleField?.value === "object" ? "" : titleLine(String(titleField?.value ?? ""));
  if (!title) throw remarks.fault(record.line, 'This task has no title. Give it a "title" that is text.');
  const state = stateOf2(record, remarks);
  if (state === "skipped") remarks.warn(record.line, `${quoted2(title)} is marked as skipped.`);
  if (state === "done" && openSubtasks(record).length > 0)
    remarks.warn(record.line, `${quoted2(title)} is read as done, though one of its subtasks is not.`);
  const described = record.fields.filter((field) => field !== titleField && !BOOKKEEPING.has(plainKey(field.key)));
  return {
    title,
    state,
    details: described.flatMap(describe).join("\n"),
    ...readNotes(described.flatMap(noteLines), state === "open", remarks)
  };
}
function placeOf(record) {
  const [id, group] = ["id", "group"].map((key) => textsOf(fieldOf(record, key)?.value)[0]);
  const after = fieldOf(record, "after");
  return {
    id,
    partIds: record.subtasks.flatMap((subtask) => textsOf(fieldOf(subtask, "id")?.value)).map((own) => /^\d+$/.test(own) ? `${id}.${own}` : own),
    // Group 0 is the tasks that are in none.
    group: group === "0" ? void 0 : group,
    after: after ? textsOf(after.value).map((text) => ({ text, line: after.line })) : afterLines(record.fields.flatMap(noteLines))
  };
}
function stateOf2(record, remarks) {
  const flagged = ["skipped", "done", "blocked"].filter((state2) => {
    const field = fieldOf(record, state2);
    const flag = field && flagOf(field);
    if (field && flag === void 0) {
      throw remarks.fault(
        field.line,
        `"${field.key}" is ${quoted2(String(field.value))}, which is neither true nor false. Write one of those.`
      );
    }
    return flag;
  });
  const status = fieldOf(record, "status");
  if (flagged[0] || !status) return flagged[0] ?? "open";
  const typed = String(status.value ?? "");
  const state = stateNamed(typed);
  if (state && !(state === "done" && fieldOf(record, "done"))) return state;
  remarks.warn(status.line, `This task is read as open, though its "${status.key}" is ${quoted2(typed)}.`);
  return "open";
}
function textsOf(value) {
  if (Array.isArray(value)) return value.flatMap(textsOf);
  if (value === null || value === void 0 || value === "") return [];
  return [typeof value === "object" ? JSON.stringify(value) : String(value).trimEnd()];
}
function describe({ key, value }) {
  const texts = textsOf(value);
  if (texts.length === 0) return [];
  if (Array.isArray(value)) return [`${key}:`, ...texts.map((text) => `- ${text}`)];
  return texts.map((text) => `${key}:${text.includes("\n") ? "\n" : " "}${text}`);
}
function noteLines({ key, value, line: index }) {
  if (plainKey(key) === CONTEXT_KEY) return [];
  const label = Object.hasOwn(NOTE_KEYS, plainKey(key)) ? NOTE_KEYS[plainKey(key)] : void 0;
  return textsOf(value).flatMap((text) => {
    if (label === "Verify" && !text.startsWith("`")) return [{ text: `Verify: \`\`\`\`\` ${text} \`\`\`\`\``, index }];
    if (label) return [{ text: `${label}: ${text}`, index }];
    let fence;
    return text.split(LINE_BREAK).map((line) => {
      const marker2 = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
      const isCode = fence !== void 0 || marker2 !== void 0;
      if (!fence) fence = marker2;
      else if (marker2?.startsWith(fence)) fence = void 0;
      return { text: line, index, isCode };
    });
  });
}

// src/plan/structured/dialect.ts
function dialectOf(records, usualDoneKey) {
  const keyOf = (meaning) => records.map((record) => fieldOf(record, meaning)?.key).find(Boolean);
  const words = records.map((record) => fieldOf(record, "status")?.value).filter((word) => typeof word === "string");
  const isCursor = keyOf("title") === "content";
  const isTaskmaster = keyOf("after") === "dependencies" && keyOf("id") !== void 0;
  const doneKey = keyOf("done") ?? usualDoneKey;
  const statusKey = keyOf("done") ? void 0 : keyOf("status") ?? (isCursor ? "status" : void 0);
  const statuses = {
    open: "pending",
    done: words.find((word) => /^\w+$/.test(word) && stateNamed(word) === "done") ?? (isCursor ? "completed" : "done"),
    blocked: "blocked",
    skipped: isCursor || isTaskmaster ? "cancelled" : "skipped"
  };
  const ids = records.map((record) => fieldOf(record, "id")?.value);
  const newId = (offset) => {
    const number = Math.max(records.length, ...ids.map((id) => Number(/\d{1,9}$/.exec(`${id}`) ?? 0))) + 1 + offset;
    if (typeof ids[0] === "number") return number;
    return /^\d+$/.test(`${ids[0]}`) ? `${number}` : `task-${number}`;
  };
  return {
    doneKey,
    statusKey,
    statuses,
    newRecord: ({ title, details }, offset) => ({
      ...statusKey && keyOf("id") ? { id: newId(offset) } : {},
      [isCursor ? "content" : "title"]: newTitle(title),
      ...details ? { [CONTEXT_KEY]: details } : {},
      ...statusKey ? { [statusKey]: statuses.open } : { [doneKey]: false }
    })
  };
}

// src/plan/structured/priority.ts
var RANKS = new Map(Object.entries({ critical: 0, urgent: 0, high: 1, medium: 2, normal: 2, low: 3 }));
function priorityOf(record, remarks) {
  const field = fieldOf(record, "priority");
  const typed = String(field?.value ?? "").trim().toLowerCase();
  if (!field || !typed) return Infinity;
  const priority = RANKS.get(typed) ?? Number(typed.replace(/^p/, ""));
  if (Number.isFinite(priority)) return priority;
  throw remarks.fault(
    field.line,
    `The priority ${quoted2(typed)} gives no order. Write a number; the lowest goes first.`
  );
}
function priorityAfter(last, offset, remarks) {
  const priority = priorityOf(last, remarks);
  if (!Number.isFinite(priority)) return void 0;
  return RANKS.has(String(fieldOf(last, "priority")?.value).toLowerCase()) ? "low" : Math.floor(priority) + 1 + offset;
}
function dependenciesFirst(tasks) {
  const left = new Set(tasks.keys());
  const firstFree = () => {
    for (const index of left) if (!tasks[index]?.after?.some((earlier) => left.has(earlier))) return index;
    return Math.min(...left);
  };
  return tasks.map(() => {
    const index = firstFree();
    left.delete(index);
    return index;
  });
}
function reordered(tasks, order) {
  const places = new Map(order.map((old, index) => [old, index]));
  const placeOf2 = (old) => places.get(old) ?? old;
  return order.map((old) => {
    const task = tasks[old];
    const { after, group } = task;
    return {
      ...task,
      ...after && { after: after.map(placeOf2) },
      ...group !== void 0 && { group: placeOf2(group) }
    };
  });
}

// src/plan/structured/data.ts
function dataPlan(text, list, remarks) {
  const read = list.records.map((record) => ({
    record,
    task: readRecord(record, remarks),
    priority: list.byPriority ? priorityOf(record, remarks) : Infinity
  }));
  read.sort((one, other) => one.priority === other.priority ? 0 : one.priority - other.priority);
  const { tasks, ...fault } = withOrder(
    read.map(({ task, record }) => ({ task, ...placeOf(record) })),
    remarks
  );
  const order = read.some(({ priority }) => Number.isFinite(priority)) ? dependenciesFirst(tasks) : [...tasks.keys()];
  const dialect = dialectOf(list.records, list.doneKey);
  return {
    text,
    tasks: reordered(tasks, order),
    ...fault,
    criteria: [],
    warnings: remarks.warnings(),
    mark(index, state) {
      const record = read[order[index] ?? -1]?.record;
      if (!record) throw new RangeError(`${remarks.name} has no task ${index + 1}.`);
      const marked2 = [record, ...state === "done" ? openSubtasks(record) : []];
      return applyEdits(
        text,
        marked2.flatMap((each) => marking2(text, each, state, dialect))
      );
    },
    add(added) {
      if (added.length === 0) return text;
      const last = list.byPriority ? read.at(-1)?.record : void 0;
      const records = added.map((task, offset) => {
        const priority = last && priorityAfter(last, offset, remarks);
        return { ...dialect.newRecord(task, offset), ...priority !== void 0 && { priority } };
      });
      return applyEdits(text, [list.append(records)]);
    }
  };
}
function marking2(text, record, state, dialect) {
  const { doneKey, statusKey, statuses } = dialect;
  const edits = [];
  const status = fieldOf(record, "status");
  const own = fieldOf(record, state);
  if (own) edits.push(setFlag(text, own, true));
  else if (status && typeof status.value === "string") edits.push(setWord(text, status, statuses[state]));
  else if (statusKey && !status) edits.push(record.extend({ [statusKey]: statuses[state] }));
  else edits.push(record.extend({ [state === "done" ? doneKey : state]: true }));
  for (const other of ["done", "blocked", "skipped"]) {
    const field = other === state ? void 0 : fieldOf(record, other);
    if (field && flagOf(field)) edits.push(setFlag(text, field, false));
  }
  return edits;
}
function setFlag(text, field, value) {
  const old = text.slice(field.from, field.to).replace(/["']/g, "");
  if (/^[01]$/.test(old)) return setWord(text, field, value ? "1" : "0");
  const word = /^(?:yes|no)$/i.test(old) ? value ? "yes" : "no" : String(value);
  const cased = /^[A-Z]{2}/.test(old) ? word.toUpperCase() : word.replace(/^./, (first) => /^[A-Z]/.test(old) ? first.toUpperCase() : first);
  return setWord(text, field, cased);
}
function setWord(text, { from, to }, word) {
  if (from === to)
    return { from, to, text: `${text[from - 1] === ":" ? " " : ""}${word}${text[to] === "#" ? " " : ""}` };
  const quote = /["']/.exec(text.charAt(from))?.[0] ?? "";
  return { from, to, text: quote + word + quote };
}
function printValue(value) {
  return JSON.stringify(value).replace(/[\u007f-\u00a0\u2007\u2028\u2029\u202f\ufeff\ufffe\uffff]/g, unicodeEscape);
}

// src/plan/structured/lists.ts
var LIST_KEYS = ["userstories", "tasks", "stories", "features", "todos"];
var MAIN_TAG = "master";
function chooseList(root, branchesOf, remarks) {
  const listsIn = (node, depth, path = "") => {
    const branches = branchesOf(node);
    const own = LIST_KEYS.flatMap((name) => branches.filter(({ key, size }) => size > 0 && plainKey(key) === name));
    const tags = depth > 0 ? branches.toSorted((a, b) => Number(b.key === MAIN_TAG) - Number(a.key === MAIN_TAG)) : [];
    return [
      ...own.map((list) => ({ ...list, key: path + list.key })),
      ...tags.flatMap((tag) => listsIn(tag.node, depth - 1, `${path}${tag.key}.`))
    ];
  };
  const [chosen, ...others] = listsIn(root, 2);
  for (const { key, line } of others) {
    if (key === chosen?.key) throw remarks.fault(line, `"${key}" is given twice. Join the two lists.`);
    if (key.includes(".") && !chosen?.key.includes(".") && !/tasks$|stories$/i.test(key)) continue;
    remarks.warn(line, `"${key}" is not read, because the tasks are taken from "${chosen?.key}".`);
  }
  return chosen && /\.features$/i.test(chosen.key) ? void 0 : chosen?.node;
}
function noTask(name, example) {
  return new InputError(`${name} has no task. List them like this: ${example}`);
}

// src/plan/structured/json.ts
var EXAMPLE2 = '{ "userStories": [{ "title": "Add the parser", "passes": false }] }';
function readJson(text, name) {
  const remarks = new Remarks(name);
  const lines = splitLines(text);
  const root = parse(plainSpaces(withoutFence(text)).replace(/^\ufeff/, " "), lines, remarks);
  const lineOf = (node) => lineAt(lines, node.offset);
  const branchesOf = (parent) => pairsOf(parent).map(([key, node]) => ({
    key: String(key.value),
    line: lineOf(key),
    size: node.type === "array" ? node.children?.length ?? 0 : 0,
    node
  }));
  const items = (root?.type === "array" ? root : root && chooseList(root, branchesOf, remarks))?.children ?? [];
  const last = items.at(-1);
  if (!last) throw noTask(name, EXAMPLE2);
  remarks.checkCount(items.length);
  const gapBefore = (node) => {
    const line = node && lines[lineOf(node)];
    const before = node && line ? text.slice(line.at, node.offset) : ".";
    return before.trim() ? " " : `
${before}`;
  };
  const pairs = (values, gap) => Object.entries(values).map(([key, value]) => `${gap}${printValue(key)}: ${printValue(value)}`).join(",");
  const after = (node, added) => insertion(text, node.offset + node.length, added);
  const toRecord = (item) => {
    const field = (key, node) => ({
      key,
      value: getNodeValue(node),
      line: lineOf(node),
      from: node.offset,
      to: node.offset + node.length
    });
    const lastPair = item.children?.at(-1) ?? item;
    const isBare = item.type === "string";
    return {
      line: lineOf(item),
      fields: isBare ? [field("title", item)] : pairsOf(item).map(([key, node]) => field(String(key.value), node)),
      subtasks: pairsOf(item).flatMap(([key, node]) => isSubtasksKey(String(key.value)) ? node.children ?? [] : []).filter(({ type }) => type === "object").map(toRecord),
      extend: (values) => isBare ? {
        from: item.offset,
        to: item.offset + item.length,
        text: `{${pairs({ title: item.value, ...values }, " ")} }`
      } : after(lastPair, `,${pairs(values, gapBefore(lastPair))}`)
    };
  };
  const append = (records) => {
    const [outer, inner] = [gapBefore(last), gapBefore(last.children?.at(-1))];
    return after(
      last,
      records.map((values) => `,${outer}{${pairs(values, inner)}${inner === " " ? " " : outer}}`).join("")
    );
  };
  return dataPlan(text, { records: items.map(toRecord), doneKey: "passes", byPriority: true, append }, remarks);
}
function parse(text, lines, remarks) {
  const scanner = createScanner(text, true);
  const open = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const character = text.charAt(scanner.getTokenOffset());
    if (character === "[" || character === "{")
      remarks.checkDepth(scanner.getTokenStartLine(), open.push(character === "[" ? "]" : "}"));
    else if (character === open.at(-1)) open.pop();
  }
  const errors = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return root;
  const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&").toLowerCase();
  throw remarks.fault(
    lineAt(lines, first.offset),
    `This is not valid JSON (${cause}). Check its commas, brackets and straight double quotes.`
  );
}
function pairsOf(node) {
  return node?.type === "object" ? (node.children ?? []).map(({ children }) => children) : [];
}

// src/plan/structured/yaml.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/plan/structured/yaml-tree.ts
var import_yaml = __toESM(require_dist(), 1);
function parseYaml(lines, remarks) {
  const hasTabs = lines.some(({ text }) => /^[ -]*\t/.test(text));
  let fault;
  for (const width of hasTabs ? [0, 2, 4, 8] : [0]) {
    try {
      return parseTidied(lines, lines.map(({ text }) => tidy2(text, width)).join("\n"), remarks);
    } catch (error2) {
      if (!(error2 instanceof InputError)) throw error2;
      fault ??= error2;
    }
  }
  throw fault;
}
function tidy2(line, tabWidth) {
  const text = plainSpaces(line).replace(/^\ufeff/, "");
  if (tabWidth === 0) return text;
  return text.replace(
    /^[ \t-]*\t/,
    (lead) => lead.replace(/([^\t]*)\t/g, (_, before) => before + " ".repeat(tabWidth - before.length % tabWidth))
  );
}
function parseTidied(lines, text, remarks) {
  const tidied = splitLines(text);
  const invalid = (offset, cause) => remarks.fault(
    lineAt(tidied, offset),
    `This is not valid YAML (${cause}). Check its indentation, and put quotes around text that holds ": ".`
  );
  const parser2 = new import_yaml.Parser();
  const tokens = [];
  for (const lexeme of new import_yaml.Lexer().lex(text)) {
    for (const token of parser2.next(lexeme)) {
      if (token.type === "error") throw invalid(token.offset, token.message);
      tokens.push(token);
    }
    if (parser2.stack.length > 8) remarks.checkDepth(lineAt(tidied, parser2.offset), parser2.stack.length - 2);
  }
  const documents = [...new import_yaml.Composer({ uniqueKeys: false }).compose([...tokens, ...parser2.end()])];
  const error2 = documents.flatMap(({ errors }) => errors)[0];
  if (error2) throw invalid(error2.pos[0], error2.message);
  const [first, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  if (second) throw remarks.fault(lineAt(tidied, second.range[0]), "A second YAML document starts here. Join the two.");
  const original = (offset) => {
    const index = lineAt(tidied, offset);
    const [from, to] = [tidied[index], lines[index]];
    return from && to ? to.at + Math.max(0, to.text.length - (from.at + from.text.length - offset)) : offset;
  };
  return {
    root: first?.contents,
    rangeOf: (node) => (0, import_yaml.isNode)(node) && node.range ? [original(node.range[0]), original(node.range[1])] : [0, 0]
  };
}

// src/plan/structured/yaml.ts
var EXAMPLE3 = "tasks: [{ title: Add the parser, completed: false }]";
function readYaml(text, name) {
  const remarks = new Remarks(name);
  return dataPlan(text, yamlList(text, remarks), remarks);
}
function yamlList(text, remarks) {
  const lines = splitLines(text);
  const { root, rangeOf } = parseYaml(splitLines(withoutFence(text)), remarks);
  const lineOf = (node) => lineAt(lines, rangeOf(node)[0]);
  const branchesOf = (parent) => ((0, import_yaml2.isMap)(parent) ? parent.items : []).map(({ key, value }) => ({
    key: String(key),
    line: lineOf(key),
    size: (0, import_yaml2.isSeq)(value) ? value.items.length : 0,
    node: value
  }));
  const list = (0, import_yaml2.isSeq)(root) ? root : chooseList(root, branchesOf, remarks);
  if (!(0, import_yaml2.isSeq)(list) || list.items.length === 0) throw noTask(remarks.name, EXAMPLE3);
  remarks.checkCount(list.items.length);
  const endOf = (node) => text.slice(0, rangeOf(node)[1]).trimEnd().length;
  const leadOf2 = (node) => text.slice(lines[lineOf(node)]?.at, rangeOf(node)[0]);
  const below = (node, added) => {
    const { at = 0, text: line = "" } = lines[lineAt(lines, endOf(node))] ?? {};
    return insertion(text, at + line.length, added.map((each) => `
${each}`).join(""));
  };
  const pairs = (values) => Object.entries(values).map(([key, value]) => `${key}: ${printValue(value)}`);
  const field = (key, node) => {
    const [from, to] = rangeOf(node);
    return { key, value: contentOf2(node), line: lineAt(lines, from), from, to };
  };
  const toRecord = (item) => ({
    line: lineOf(item),
    fields: (0, import_yaml2.isMap)(item) ? item.items.map(({ key, value }) => field(String(key), value ?? key)) : [field("title", item)],
    subtasks: branchesOf(item).flatMap(({ key, node }) => isSubtasksKey(key) && (0, import_yaml2.isSeq)(node) ? node.items : []).filter(import_yaml2.isMap).map(toRecord),
    extend(values) {
      if (!(0, import_yaml2.isMap)(item)) {
        const flow = `{ ${pairs({ title: String(contentOf2(item)), ...values }).join(", ")} }`;
        return { from: rangeOf(item)[0], to: endOf(item), text: flow };
      }
      const { key, value } = item.items.at(-1);
      if (item.flow) return insertion(text, endOf(value ?? key), `, ${pairs(values).join(", ")}`);
      const indent = leadOf2(key).replace(/\S/g, " ");
      return below(
        item,
        pairs(values).map((pair) => indent + pair)
      );
    }
  });
  const append = (records) => {
    const last = list.items.at(-1);
    if (list.flow)
      return insertion(text, endOf(last), records.map((values) => `, { ${pairs(values).join(", ")} }`).join(""));
    const indent = /^\s*/.exec(leadOf2(list))?.[0];
    return below(
      last,
      records.flatMap((values) => pairs(values).map((pair, index) => `${indent}${index ? " " : "-"} ${pair}`))
    );
  };
  return { records: list.items.map(toRecord), doneKey: "completed", byPriority: false, append };
}
function contentOf2(node) {
  if ((0, import_yaml2.isSeq)(node)) return node.items.map(contentOf2);
  if ((0, import_yaml2.isMap)(node)) return Object.fromEntries(node.items.map(({ key, value }) => [String(key), contentOf2(value)]));
  if ((0, import_yaml2.isScalar)(node)) return typeof node.value === "number" ? node.source : node.value;
  return (0, import_yaml2.isNode)(node) ? String(node) : null;
}

// src/plan/structured/todos.ts
function readTodos(text, name, { lines, end }) {
  const matter = lines.filter(({ kind }) => kind === "front-matter");
  const key = matter.find((line) => /^["']?todos["']?\s*:(?!\s*\[\s*\])/i.test(line.text));
  const next = key && matter.find((line) => line.index > key.index && /^(?:---|[^\s#\]-])/.test(line.text));
  if (!key || !next) return void 0;
  const block = text.slice(key.at, next.at);
  if (!/^\s*-\s|^[^\r\n]*:\s*\[/m.test(block)) return void 0;
  const remarks = new Remarks(name);
  const body = lines.slice((matter.at(-1)?.index ?? 0) + 1, end);
  const box = body.find(hasBox);
  if (box)
    remarks.warn(box.index, 'The tasks are the "todos" in the front matter, so the boxes here are not read or ticked.');
  const list = yamlList(text.slice(0, key.at).replace(/[^\r\n]/g, " ") + block, remarks);
  const plan = dataPlan(text, list, remarks);
  const prose = body.map((line) => line.text).join("\n").trim();
  const sections = prose ? [{ heading: "", prose }] : [];
  return { ...plan, tasks: plan.tasks.map((task) => ({ ...task, sections })) };
}

// src/plan/markdown/form.ts
var PLEDGE = new RegExp(
  `^(?:${[
    // "I can export a range" is a wish, and so is work.
    "(?:yes )?i (?:hereby |also |already |do )?(?:agree|accept|confirm|acknowledge|understand|certify|consent|promise|know that|read|use the (?:latest|newest)|did|made sure|(?!embed\\b)\\w+[^e]ed)\\b",
    "(?:yes )?i (?:have|ve|haven t) (?!to |an? |no |got to )",
    "(?:yes )?i (?:am|m|d be|would be) (?:using|running|on|willing|sure|aware|interested|not|happy|ready|reporting|able to reproduce)\\b",
    "(?:yes )?i (?:can|cannot|could|want|will|ll|plan|d like|would like) (?:t |to |not )?(?:reproduce|confirm|help|follow|find (?:an? |any )?(?:existing|similar|duplicate)|contribute|work on|(?:send|submit|open|make) an? (?:pr|pull|patch|fix))",
    "we (?:agree|accept|confirm|have (?:read|searched|checked))|by (?:submitting|opening|filing)",
    "(?:agreed?|accept(?:ed)?) (?:to )?(?:follow )?(?:the|this|our) .*(?:terms|conduct|cla|guidelines)$|(?:yes )?(?:i )?agreed?$",
    "(?:searched|checked|looked) (?:\\S+ ){0,4}(?:duplicates|issues|discussions|faq)\\b",
    "(?:read|checked) (?:(?:and|understood|through|the|our) ){0,4}(?:faq|contributing|code of conduct|existing issues)\\b",
    "(?:happy|willing) to (?:help|contribute|send|submit|open)\\b|(?:using|running) the (?:latest|newest) (?:version|release)",
    "(?:this|my) (?:issue |bug |report |request )?(?:is not|isn t|has not been|hasn t been) (?:in the faq|a duplicate|a question|a support|a security|reported|requested)",
    "(?:there (?:is|are) )?no (?:existing|similar|open) issue",
    "\u6211(?:\u5DF2|\u540C\u610F|\u786E\u8BA4|\u78BA\u8A8D|\u613F\u610F)|ich (?:habe|stimme|akzeptiere|best\xE4tige)|j (?:ai|accepte) |(?:he (?:le\xEDdo|buscado)|acepto|concordo|eu (?:li|concordo))|\u044F (?:\u0441\u043E\u0433\u043B\u0430\u0441|\u043F\u0440\u043E\u0447\u0438\u0442\u0430|\u043F\u0440\u043E\u0432\u0435\u0440\u0438\u043B|\u043E\u0437\u043D\u0430\u043A\u043E\u043C|\u0438\u0441\u043A\u0430\u043B|\u043F\u043E\u0434\u0442\u0432\u0435\u0440\u0436\u0434\u0430)"
  ].join("|")})`,
  "u"
);

// src/plan/read.ts
var JSON_NAME = /\.jsonc?$/i;
var YAML_NAME = /\.ya?ml$/i;
var MIXED_WITH_UTF_16 = /\0|\u205B\u205D|\u5B20\u5D20/;
var GARBLED = /[ÂÃ][\u00A1-\u00BF]|â€|[à-ï][\u00A1-\u00BF]{2}/;
function writePlan(file, text, name) {
  return rewrite(file, text, JSON_NAME.test(name) || YAML_NAME.test(name) ? unicodeEscape : toReference);
}
function withAdded(plan, tasks) {
  return plan ? plan.add(tasks) : toDocument(`# Plan

${printTasks(tasks)}`);
}
function readPlanFile(bytes, name, isTask) {
  checkSize(`The plan ${name}`, bytes.length, LIMITS.planBytes);
  const plan = readPlan(decode(bytes), name, isTask);
  const garbled = GARBLED.exec(plan.text);
  if (!garbled || isUtf8(bytes)) return plan;
  const advice = "This looks garbled, as UTF-8 does when one byte of the file is not UTF-8. Save the file as UTF-8.";
  const fault = new Remarks(name).fault(lineAt(splitLines(plan.text), garbled.index), advice);
  if (plan.tasks.some(({ verify }) => GARBLED.test(verify.join()))) throw fault;
  return { ...plan, warnings: [fault.message, ...plan.warnings] };
}
function readPlan(text, name, isTask) {
  checkSize(`The plan ${name}`, Buffer.byteLength(text), LIMITS.planBytes);
  const mixed = MIXED_WITH_UTF_16.exec(text);
  if (mixed) {
    const line = lineAt(splitLines(text), mixed.index);
    throw new Remarks(name).fault(line, "This is not text, or the file mixes encodings. Save it as UTF-8.");
  }
  if (JSON_NAME.test(name)) return readJson(text, name);
  if (YAML_NAME.test(name)) return readYaml(text, name);
  const remarks = new Remarks(name);
  const page = readPage(text, remarks);
  const todos = readTodos(text, name, page);
  if (todos) return todos;
  const replan = `or run "ralph plan ${name}" to have that done.`;
  const tag = firstTaskTag(page.lines);
  if (tag)
    throw remarks.fault(tag.index, `Tasks in <task> tags have no box to tick. Write them as checkboxes, ${replan}`);
  const { entries: _, ...plan } = readMarkdown(text, name, page, isTask);
  if (plan.tasks.length > 0) return plan;
  const advice = `${name} has no task. Write each task as a checkbox, like "- [ ] Add the parser", ${replan}`;
  throw new InputError([advice, ...plan.warnings.slice(0, 3)].join(" "));
}

// src/cli/find-plan.ts
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join as join2, relative, resolve } from "node:path";

// src/github/api/queries.ts
var AUTHOR = "author { __typename login }";
var LABELS = "labels(first: 100) { nodes { name } }";
var COMMENT_FIELDS = `fullDatabaseId body ${AUTHOR} createdAt lastEditedAt viewerDidAuthor`;
var comments = (paging = "") => `comments(last: 100${paging}) { pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT_FIELDS} reactionGroups { content viewerHasReacted createdAt } } }`;
var ISSUE_LABEL_FIELDS = `${LABELS} timelineItems(last: 50, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes {
  ... on LabeledEvent { createdAt actor { __typename login } label { name } } ... on RenamedTitleEvent { createdAt actor { __typename login } } } }`;
var ISSUE_FIELDS = `number title body state lastEditedAt ${ISSUE_LABEL_FIELDS} ${comments()}`;

// src/github/api/comments.ts
var MARKER_START = "<!-- ralph:";
function marker(key) {
  return `${MARKER_START}${key} -->`;
}

// src/github/names.ts
var OPENING_SUBJECT = "chore(ralph): add the goal";
var OPENING_MARKER = marker("opened");
function identify({ number, headRefName, body, opening }) {
  const subject = opening?.nodes[0]?.commit.messageHeadline ?? "";
  const isOpened = body?.includes(OPENING_MARKER) || subject.startsWith(OPENING_SUBJECT);
  const [, parent] = /<!-- ralph:part-of (\d{1,9}) -->/.exec(body ?? "") ?? /, part of issue (\d{1,9})$/.exec(subject) ?? [];
  const epic = parent ? Number(parent) : void 0;
  const [, prefix, issue, routine] = /^(.*?)(?:issue-(\d{1,9})(?:-\d+)?|routine-([a-z0-9-]+)-\d{4}-\d\d-\d\d)$/.exec(headRefName) ?? [];
  if (isOpened || prefix === USUAL_PREFIX) {
    const logRef = logRefOf(headRefName);
    if (issue) return { paths: statePaths(`issue-${issue}`), logRef, issue: Number(issue), epic, isAdopted: false };
    if (routine) return { paths: statePaths(routine), logRef, routine, isAdopted: false };
  }
  return { paths: statePaths(`pr-${number}`), logRef: logRefOf(`pr-${number}`), isAdopted: true };
}

// src/cli/find-plan.ts
var OTHER_PLANS = [
  "implementation_plan.md",
  "implementation-plan.md",
  ".taskmaster/tasks/tasks.json",
  "tasks/tasks.json",
  "tasks.json"
];
var ANY_CASE = new Set([...USUAL_PLANS.keys(), ...OTHER_PLANS].map((name) => name.toLowerCase()));
async function findPlan(repository, given, cwd) {
  const paths = await (given === void 0 ? search(repository, cwd) : named(repository, given, cwd));
  const own = `${paths.folder}/plan.md`;
  if (paths.plan !== own && existsSync(join2(repository.root, own)))
    throw new InputError(
      `${paths.plan} keeps its goal and notes in ${paths.folder}/, where ${own} lies. Rename that folder.`
    );
  return paths;
}
function pathInRepository(root, path) {
  const real = (at) => existsSync(at) ? realpathSync.native(at) : join2(real(dirname(at)), basename(at));
  const inside = relative(root, real(path));
  return inside.split("/")[0] === ".." ? void 0 : inside;
}
function suggestFile(given, cwd) {
  const names = listFolder(resolve(cwd, dirname(given)));
  const best = nearest(
    basename(given),
    names.map((name2) => name2.toLowerCase())
  );
  const name = names.find((other) => other.toLowerCase() === best && other !== basename(given));
  return name ? `Did you mean "${join2(dirname(given), name)}"?` : "Check the path.";
}
async function named(repository, given, cwd) {
  const path = pathInRepository(repository.root, resolve(cwd, given));
  if (path === void 0)
    throw new InputError(`${given} is outside this repository, and its ticks must be committed. Move it inside.`);
  const paths = pathsOf(path);
  if (await progressOf(repository, paths)) return paths;
  throw new InputError(`There is no plan at ${given}. ${suggestFile(given, cwd)}`);
}
async function search(repository, cwd) {
  const found = [];
  const usual = await candidates(repository, cwd);
  const plans = [.../* @__PURE__ */ new Set([...usual, ...otherCandidates(repository.root, cwd)])];
  const hidden = await hiddenPaths(repository.git, plans);
  const mayExist = (plan) => Boolean(folderNameOf(plan)) || hidden.includes(plan) || existsSync(join2(repository.root, plan));
  for (const plan of plans.filter(mayExist)) {
    const paths = pathsOf(plan);
    const progress = await progressOf(repository, paths);
    if (progress) found.push({ paths, progress });
  }
  const branchFolder = folderOfBranch(await repository.git.currentBranch());
  const [first, ...others] = [
    found.filter(({ paths }) => paths.folder === branchFolder),
    ...["open", "finished", "unreadable"].flatMap((wanted) => {
      const group = found.filter(({ progress }) => progress === wanted);
      return [group.filter(({ paths }) => usual.has(paths.plan)), group];
    })
  ].find((group) => group.length > 0) ?? [];
  if (!first)
    throw new InputError(
      'No plan was found. Name one, write tasks like "- [ ] Add the parser" in PLAN.md, or run "ralph plan IDEA".'
    );
  if (others.length === 0) return first.paths;
  const names = [first, ...others].map(({ paths }) => typedPath(repository.root, paths.plan, cwd));
  throw new InputError(`There is more than one plan: ${formatList(names, 20)}. Name the one that you mean.`);
}
async function candidates({ root, git }, cwd) {
  const usual = [root, cwd].flatMap((folder) => [...USUAL_PLANS.keys()].map((name) => join2(folder, name)));
  const onDisk = listFolder(join2(root, STATE_ROOT));
  const stored = await hiddenPaths(git, [STATE_ROOT]);
  const inHistory = stored.flatMap((path) => folderNameOf(path) ?? []);
  return /* @__PURE__ */ new Set([
    ...usual.flatMap((path) => pathInRepository(root, path) ?? []),
    ...[...onDisk, ...inHistory].map((name) => statePaths(name).plan)
  ]);
}
function otherCandidates(root, cwd) {
  return [root, cwd].flatMap((folder) => {
    const names = [...OTHER_PLANS, ...listFolder(folder).filter((name) => ANY_CASE.has(name.toLowerCase()))];
    return names.flatMap((name) => pathInRepository(root, join2(folder, name)) ?? []);
  });
}
function folderOfBranch(branch) {
  if (!branch?.startsWith("ralph/")) return void 0;
  const { paths, isAdopted } = identify({ number: 0, headRefName: branch });
  return (isAdopted ? statePaths(branch.slice("ralph/".length)) : paths).folder;
}
async function progressOf(repository, paths) {
  try {
    const bytes = await readCurrent(repository, paths.plan);
    if (!bytes)
      return paths.plan === `${paths.folder}/plan.md` && await readCurrent(repository, paths.spec) ? "open" : void 0;
    return readPlanFile(bytes, paths.plan).tasks.some(({ state }) => state === "open") ? "open" : "finished";
  } catch (error2) {
    if (error2 instanceof InputError) return "unreadable";
    throw error2;
  }
}

// src/exec/disk.ts
import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
var NO_SPACE = /ENOSPC: no space|No space left on device|EDQUOT|Disk quota exceeded/i;
var DISK_IS_FULL = "The disk is full. Free some space, or use a runner that has more.";
var MEBIBYTE = 1024 * 1024;
var TMPFS = 16914836;
function fullDisk(root, output) {
  const free = Math.min(freeBytes(root), freeBytes(tmpdir()));
  return free < (NO_SPACE.test(output) ? 1024 : 1) * MEBIBYTE ? DISK_IS_FULL : void 0;
}
function freeBytes(folder) {
  const { bavail, bsize, blocks } = statfsSync(folder);
  return blocks > 0 ? bavail * bsize : Number.POSITIVE_INFINITY;
}
function isInMemory(folder) {
  return process.platform === "linux" && statfsSync(folder).type === TMPFS;
}

// src/referee/results/ask.ts
import { readFileSync, realpathSync as realpathSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/referee/results/files.ts
import { join as join3, resolve as resolve2 } from "node:path";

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
function validate(xmlData, options2) {
  options2 = Object.assign({}, defaultOptions, options2);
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
          const isValid = validateAttributeString(attrStr, options2);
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
          const isValid = validateAttributeString(attrStr, options2);
          if (isValid !== true) {
            return getErrorObject(isValid.err.code, isValid.err.msg, getLineNumberForPosition(xmlData, i - attrStr.length + isValid.err.line));
          }
          if (reachedRoot === true) {
            return getErrorObject("InvalidXml", "Multiple possible root nodes found.", getLineNumberForPosition(xmlData, i));
          } else if (options2.unpairedTags.indexOf(tagName) !== -1) {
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
function validateAttributeString(attrStr, options2) {
  const matches = scanAttributeTokens(attrStr);
  const attrNames = {};
  for (let i = 0; i < matches.length; i++) {
    if (matches[i][1].length === 0) {
      return getErrorObject("InvalidAttr", "Attribute '" + matches[i][2] + "' has no space in starting.", getPositionFromMatch(matches[i]));
    } else if (matches[i][3] !== void 0 && matches[i][4] === void 0) {
      return getErrorObject("InvalidAttr", "Attribute '" + matches[i][2] + "' is without value.", getPositionFromMatch(matches[i]));
    } else if (matches[i][3] === void 0 && !options2.allowBooleanAttributes) {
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
  constructor(options2 = {}) {
    this._limit = options2.limit || {};
    this._maxTotalExpansions = this._limit.maxTotalExpansions || 0;
    this._maxExpandedLength = this._limit.maxExpandedLength || 0;
    this._postCheck = typeof options2.postCheck === "function" ? options2.postCheck : (r) => r;
    this._limitTiers = parseLimitTiers(this._limit.applyLimitsTo ?? LIMIT_TIER_EXTERNAL);
    this._numericAllowed = options2.numericAllowed ?? true;
    this._baseMap = mergeEntityMaps(XML, options2.namedEntities || null);
    this._externalMap = /* @__PURE__ */ Object.create(null);
    this._inputMap = /* @__PURE__ */ Object.create(null);
    this._totalExpansions = 0;
    this._expandedLength = 0;
    this._removeSet = new Set(options2.remove && Array.isArray(options2.remove) ? options2.remove : []);
    this._leaveSet = new Set(options2.leave && Array.isArray(options2.leave) ? options2.leave : []);
    const ncrCfg = parseNCRConfig(options2.ncr);
    this._ncrXmlVersion = ncrCfg.xmlVersion;
    this._ncrOnLevel = ncrCfg.onLevel;
    this._ncrNullLevel = ncrCfg.nullLevel;
    this._onExternalEntity = typeof options2.onExternalEntity === "function" ? options2.onExternalEntity : null;
    this._onInputEntity = typeof options2.onInputEntity === "function" ? options2.onInputEntity : null;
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
var buildOptions = function(options2) {
  const built = Object.assign({}, defaultOptions2, options2);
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
  constructor(options2, xmlVersion) {
    this.suppressValidationErr = !options2;
    this.options = options2;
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
var skipWhitespace = (data2, index) => {
  while (index < data2.length && /\s/.test(data2[index])) {
    index++;
  }
  return index;
};
function hasSeq(data2, seq, i) {
  for (let j = 0; j < seq.length; j++) {
    if (seq[j] !== data2[i + j + 1]) return false;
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
function toNumber(str, options2 = {}) {
  options2 = Object.assign({}, consider, options2);
  if (!str || typeof str !== "string") return str;
  let trimmedStr = str.trim();
  if (trimmedStr.length === 0) return str;
  else if (options2.skipLike !== void 0 && options2.skipLike.test(trimmedStr)) return str;
  else if (trimmedStr === "0") return 0;
  if (options2.unicode) {
    trimmedStr = anynum_default(trimmedStr);
    if (trimmedStr === "0") return 0;
  }
  if (options2.hex && hexRegex.test(trimmedStr)) {
    return parse_int(trimmedStr, 16);
  } else if (options2.binary && binRegex.test(trimmedStr)) {
    return parse_int(trimmedStr, 2);
  } else if (options2.octal && octRegex.test(trimmedStr)) {
    return parse_int(trimmedStr, 8);
  } else if (!isFinite(trimmedStr)) {
    const num = Number(trimmedStr);
    if (Number.isNaN(num)) return str;
    return handleInfinity(str, num, options2);
  } else if (trimmedStr.includes("e") || trimmedStr.includes("E")) {
    return resolveEnotation(str, trimmedStr, options2);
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
      if (!options2.leadingZeros && (leadingZeros.length > 1 || leadingZeros.length === 1 && !decimalAdjacentToLeadingZeros)) {
        return str;
      } else {
        const num = Number(trimmedStr);
        const parsedStr = String(num);
        if (num === 0) return num;
        if (parsedStr.search(/[eE]/) !== -1) {
          if (options2.eNotation) return num;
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
function resolveEnotation(str, trimmedStr, options2) {
  if (!options2.eNotation) return str;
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
      if (options2.leadingZeros && !eAdjacentToLeadingZeros) {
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
function handleInfinity(str, num, options2) {
  const isPositive = num === Infinity;
  switch (options2.infinity.toLowerCase()) {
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
  constructor(pattern, options2 = {}, data2) {
    this.pattern = pattern;
    this.separator = options2.separator || ".";
    this.segments = this._parse(pattern);
    this.data = data2;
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
  _parseSegment(part2) {
    const segment = { type: "tag" };
    let bracketContent = null;
    let withoutBrackets = part2;
    const bracketMatch = part2.match(/^([^\[]+)(\[[^\]]*\])(.*)$/);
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
        throw new Error(`Invalid namespace in pattern: ${part2}`);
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
      throw new Error(`Invalid segment pattern: ${part2}`);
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
  constructor(options2 = {}) {
    this.separator = options2.separator || ".";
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
  push(tagName, attrValues = null, namespace = null, options2 = null) {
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
    const keep = options2 !== null ? options2.keep : null;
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
function extractRawAttributes(prefixedAttrs, options2) {
  if (!prefixedAttrs) return {};
  const attrs = options2.attributesGroupName ? prefixedAttrs[options2.attributesGroupName] : prefixedAttrs;
  if (!attrs) return {};
  const rawAttrs = {};
  for (const key in attrs) {
    if (key.startsWith(options2.attributeNamePrefix)) {
      const rawName = key.substring(options2.attributeNamePrefix.length);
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
  constructor(options2, externalEntities) {
    this.options = options2;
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
  const options2 = this.options;
  if (val !== void 0) {
    if (options2.trimValues && !dontTrim) {
      val = val.trim();
    }
    if (val.length > 0) {
      if (!escapeEntities) val = this.replaceEntitiesValue(val, tagName, jPath);
      const jPathOrMatcher = options2.jPath ? jPath.toString() : jPath;
      const newval = options2.tagValueProcessor(tagName, val, jPathOrMatcher, hasAttributes, isLeafNode);
      if (newval === null || newval === void 0) {
        return val;
      } else if (typeof newval !== typeof val || newval !== val) {
        return newval;
      } else if (options2.trimValues) {
        return parseValue(val, options2.parseTagValue, options2.numberParseOptions);
      } else {
        const trimmedVal = val.trim();
        if (trimmedVal === val) {
          return parseValue(val, options2.parseTagValue, options2.numberParseOptions);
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
  const options2 = this.options;
  if (force === true || options2.ignoreAttributes !== true && typeof attrStr === "string") {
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
        if (options2.trimValues) val = val.trim();
        val = this.replaceEntitiesValue(val, tagName, this.readonlyMatcher);
        processedVals[i] = val;
        rawAttrsForMatcher[attrName] = val;
        hasRawAttrs = true;
      }
    }
    if (hasRawAttrs && typeof jPath === "object" && jPath.updateCurrent) {
      jPath.updateCurrent(rawAttrsForMatcher);
    }
    const jPathStr = options2.jPath ? jPath.toString() : this.readonlyMatcher;
    let hasAttrs = false;
    for (let i = 0; i < len; i++) {
      const attrName = this.resolveNameSpace(matches[i][1]);
      if (this.ignoreAttributesFn(attrName, jPathStr)) continue;
      let aName = options2.attributeNamePrefix + attrName;
      if (attrName.length) {
        if (options2.transformAttributeName) {
          aName = options2.transformAttributeName(aName);
        }
        aName = sanitizeName(aName, options2);
        if (attrValue(matches[i]) !== void 0) {
          const oldVal = processedVals[i];
          const newVal = options2.attributeValueProcessor(attrName, oldVal, jPathStr);
          if (newVal === null || newVal === void 0) {
            attrs[aName] = oldVal;
          } else if (typeof newVal !== typeof oldVal || newVal !== oldVal) {
            attrs[aName] = newVal;
          } else {
            attrs[aName] = parseValue(oldVal, options2.parseAttributeValue, options2.numberParseOptions);
          }
          hasAttrs = true;
        } else if (options2.allowBooleanAttributes) {
          attrs[aName] = true;
          hasAttrs = true;
        }
      }
    }
    if (!hasAttrs) return;
    if (options2.attributesGroupName && !options2.preserveOrder) {
      const attrCollection = {};
      attrCollection[options2.attributesGroupName] = attrs;
      return attrCollection;
    }
    return attrs;
  }
}
var parseXml = function(xmlData) {
  const options2 = this.options;
  const crlfPositions = options2.captureMetaData ? [] : void 0;
  xmlData = xmlData.replace(/\r\n?/g, options2.captureMetaData ? (newline, index) => {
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
  const docTypeReader = new DocTypeReader(options2.processEntities);
  const xmlLen = xmlData.length;
  for (let i = 0; i < xmlLen; i++) {
    const ch = xmlData[i];
    if (ch === "<") {
      const c1 = xmlData.charCodeAt(i + 1);
      if (c1 === 47) {
        const closeIndex = findClosingIndex(xmlData, ">", i, "Closing Tag is not closed.");
        let tagName = xmlData.substring(i + 2, closeIndex).trim();
        if (options2.removeNSPrefix) {
          const colonIndex = tagName.indexOf(":");
          if (colonIndex !== -1) {
            tagName = tagName.substr(colonIndex + 1);
          }
        }
        tagName = transformTagName(options2.transformTagName, tagName, "", options2).tagName;
        if (currentNode) {
          textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher);
        }
        const lastTagName = this.matcher.getCurrentTag();
        if (tagName && options2.unpairedTagsSet.has(tagName)) {
          throw new Error(`Unpaired tag can not be used as closing tag: </${tagName}>`);
        }
        if (lastTagName && options2.unpairedTagsSet.has(lastTagName)) {
          this.matcher.pop();
          this.tagsNodeStack.pop();
        }
        this.matcher.pop();
        this.isCurrentNodeStopNode = false;
        currentNode = this.tagsNodeStack.pop() || xmlObj;
        if (options2.captureMetaData && currentNode) {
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
        if (options2.ignoreDeclaration && tagData.tagName === "?xml" || options2.ignorePiTags) {
        } else {
          const childNode = new XmlNode(tagData.tagName);
          childNode.add(options2.textNodeName, "");
          if (tagData.tagName !== tagData.tagExp && tagData.attrExpPresent && options2.ignoreAttributes !== true) {
            childNode[":@"] = attsMap;
          }
          const startIndex = options2.captureMetaData ? getOriginalIndex(i, crlfPositions) : i;
          this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
          if (options2.captureMetaData) {
            currentNode.addEndIndex(getOriginalIndex(tagData.closeIndex + 2, crlfPositions));
          }
        }
        i = tagData.closeIndex + 1;
      } else if (c1 === 33 && xmlData.charCodeAt(i + 2) === 45 && xmlData.charCodeAt(i + 3) === 45) {
        const endIndex = findClosingIndex(xmlData, "-->", i + 4, "Comment is not closed.");
        if (options2.commentPropName) {
          const comment = xmlData.substring(i + 4, endIndex - 2);
          textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher);
          currentNode.add(options2.commentPropName, [{ [options2.textNodeName]: comment }]);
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
        if (options2.cdataPropName) {
          currentNode.add(options2.cdataPropName, [{ [options2.textNodeName]: tagExp }]);
        } else {
          currentNode.add(options2.textNodeName, val);
        }
        i = closeIndex + 2;
      } else {
        let result = readTagExp(xmlData, i, options2.removeNSPrefix);
        if (!result) {
          const context = xmlData.substring(Math.max(0, i - 50), Math.min(xmlLen, i + 50));
          throw new Error(`readTagExp returned undefined at position ${i}. Context: "${context}"`);
        }
        let tagName = result.tagName;
        const rawTagName = result.rawTagName;
        let tagExp = result.tagExp;
        let attrExpPresent = result.attrExpPresent;
        let closeIndex = result.closeIndex;
        ({ tagName, tagExp } = transformTagName(options2.transformTagName, tagName, tagExp, options2));
        if (options2.strictReservedNames && (tagName === options2.commentPropName || tagName === options2.cdataPropName || tagName === options2.textNodeName || tagName === options2.attributesGroupName)) {
          throw new Error(`Invalid tag name: ${tagName}`);
        }
        if (currentNode && textData) {
          if (currentNode.tagname !== "!xml") {
            textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher, false);
          }
        }
        const lastTag = currentNode;
        if (lastTag && options2.unpairedTagsSet.has(lastTag.tagname)) {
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
            rawAttrs = extractRawAttributes(prefixedAttrs, options2);
          }
        }
        if (tagName !== xmlObj.tagname) {
          this.isCurrentNodeStopNode = this.isItStopNode();
        }
        const startIndex = options2.captureMetaData ? getOriginalIndex(i, crlfPositions) : i;
        if (this.isCurrentNodeStopNode) {
          let tagContent = "";
          if (isSelfClosing) {
            i = result.closeIndex;
          } else if (options2.unpairedTagsSet.has(tagName)) {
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
          childNode.add(options2.textNodeName, tagContent);
          this.matcher.pop();
          this.isCurrentNodeStopNode = false;
          this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
          if (options2.captureMetaData) {
            currentNode.addEndIndex(getOriginalIndex(i + 1, crlfPositions));
          }
        } else {
          if (isSelfClosing) {
            ({ tagName, tagExp } = transformTagName(options2.transformTagName, tagName, tagExp, options2));
            const childNode = new XmlNode(tagName);
            if (prefixedAttrs) {
              childNode[":@"] = prefixedAttrs;
            }
            this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
            if (options2.captureMetaData) {
              currentNode.addEndIndex(getOriginalIndex(closeIndex + 1, crlfPositions));
            }
            this.matcher.pop();
            this.isCurrentNodeStopNode = false;
          } else if (options2.unpairedTagsSet.has(tagName)) {
            const childNode = new XmlNode(tagName);
            if (prefixedAttrs) {
              childNode[":@"] = prefixedAttrs;
            }
            this.addChild(currentNode, childNode, this.readonlyMatcher, startIndex);
            if (options2.captureMetaData) {
              currentNode.addEndIndex(getOriginalIndex(result.closeIndex + 1, crlfPositions));
            }
            this.matcher.pop();
            this.isCurrentNodeStopNode = false;
            i = result.closeIndex;
            continue;
          } else {
            const childNode = new XmlNode(tagName);
            if (this.tagsNodeStack.length > options2.maxNestedTags) {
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
function parseValue(val, shouldParse, options2) {
  if (shouldParse && typeof val === "string") {
    const newval = val.trim();
    if (newval === "true") return true;
    else if (newval === "false") return false;
    else return toNumber(val, options2);
  } else {
    if (isExist(val)) {
      return val;
    } else {
      return "";
    }
  }
}
function transformTagName(fn, tagName, tagExp, options2) {
  if (fn) {
    const newTagName = fn(tagName);
    if (tagExp === tagName) {
      tagExp = newTagName;
    }
    tagName = newTagName;
  }
  tagName = sanitizeName(tagName, options2);
  return { tagName, tagExp };
}
function sanitizeName(name, options2) {
  if (criticalProperties.includes(name)) {
    throw new Error(`[SECURITY] Invalid name: "${name}" is a reserved JavaScript keyword that could cause prototype pollution`);
  } else if (DANGEROUS_PROPERTY_NAMES.includes(name)) {
    return options2.onDangerousProperty(name);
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
function prettify(node, options2, matcher2, readonlyMatcher) {
  return compress(node, options2, matcher2, readonlyMatcher);
}
function compress(arr, options2, matcher2, readonlyMatcher) {
  let text;
  const compressedObj = {};
  for (let i = 0; i < arr.length; i++) {
    const tagObj = arr[i];
    const property = propName(tagObj);
    if (property !== void 0 && property !== options2.textNodeName) {
      const rawAttrs = stripAttributePrefix(
        tagObj[":@"] || {},
        options2.attributeNamePrefix
      );
      matcher2.push(property, rawAttrs);
    }
    if (property === options2.textNodeName) {
      if (text === void 0) text = tagObj[property];
      else text += "" + tagObj[property];
    } else if (property === void 0) {
      continue;
    } else if (tagObj[property]) {
      let val = compress(tagObj[property], options2, matcher2, readonlyMatcher);
      const isLeaf = isLeafTag(val, options2);
      if (Object.keys(val).length === 0 && options2.alwaysCreateTextNode) {
        val[options2.textNodeName] = "";
      }
      if (tagObj[":@"]) {
        assignAttributes(val, tagObj[":@"], readonlyMatcher, options2);
      } else if (Object.keys(val).length === 1 && val[options2.textNodeName] !== void 0 && !options2.alwaysCreateTextNode) {
        val = val[options2.textNodeName];
      } else if (Object.keys(val).length === 0) {
        if (options2.alwaysCreateTextNode) val[options2.textNodeName] = "";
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
        const jPathOrMatcher = options2.jPath ? readonlyMatcher.toString() : readonlyMatcher;
        if (options2.isArray(property, jPathOrMatcher, isLeaf)) {
          compressedObj[property] = [val];
        } else {
          compressedObj[property] = val;
        }
      }
      if (property !== void 0 && property !== options2.textNodeName) {
        matcher2.pop();
      }
    }
  }
  if (typeof text === "string") {
    if (text.length > 0) compressedObj[options2.textNodeName] = text;
  } else if (text !== void 0) compressedObj[options2.textNodeName] = text;
  return compressedObj;
}
function propName(obj) {
  const keys = Object.keys(obj);
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    if (key !== ":@") return key;
  }
}
function assignAttributes(obj, attrMap, readonlyMatcher, options2) {
  if (attrMap) {
    const keys = Object.keys(attrMap);
    const len = keys.length;
    for (let i = 0; i < len; i++) {
      const atrrName = keys[i];
      const rawAttrName = atrrName.startsWith(options2.attributeNamePrefix) ? atrrName.substring(options2.attributeNamePrefix.length) : atrrName;
      const jPathOrMatcher = options2.jPath ? readonlyMatcher.toString() + "." + rawAttrName : readonlyMatcher;
      if (options2.isArray(atrrName, jPathOrMatcher, true, true)) {
        obj[atrrName] = [attrMap[atrrName]];
      } else {
        obj[atrrName] = attrMap[atrrName];
      }
    }
  }
}
function isLeafTag(obj, options2) {
  const { textNodeName } = options2;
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
  constructor(options2) {
    this.externalEntities = {};
    this.options = buildOptions(options2);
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
var import_yaml6 = __toESM(require_dist(), 1);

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
var import_yaml5 = __toESM(require_dist(), 1);
var schema = new import_yaml5.Schema({ resolveKnownTags: true });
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
var parse2 = (str) => import_yaml6.default.parse(str, { customTags, prettyErrors: true });

// node_modules/tap-yaml/dist/esm/stringify.js
var import_yaml7 = __toESM(require_dist(), 1);
var stringify = (obj) => import_yaml7.default.stringify(obj, { customTags, prettyErrors: true });

// node_modules/tap-yaml/dist/esm/index.js
var esm_default = { parse: parse2, stringify };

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
  constructor(skipAll, parser2) {
    this.ok = parser2.ok;
    this.count = parser2.count;
    this.pass = parser2.pass;
    this.fail = parser2.fail || 0;
    this.bailout = parser2.bailedOut || false;
    this.todo = parser2.todo || 0;
    this.skip = skipAll ? parser2.count : parser2.skip || 0;
    this.plan = new FinalPlan(skipAll, parser2);
    this.failures = parser2.failures;
    this.passes = parser2.passes || void 0;
    this.time = parser2.time;
    this.skips = parser2.skips;
    this.todos = parser2.todos;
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
  constructor(parsed, parser2) {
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
    if (parser2.fullname)
      n.push(parser2.fullname);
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
var parse3 = (str, options2) => {
  const { flat = false } = options2;
  const ignore = ["line", "pass", "fail", "todo", "skip", "result"];
  if (flat)
    ignore.push("assert", "child", "plan", "complete");
  const parser2 = new Parser2(options2);
  const events = (0, import_events_to_array.default)(parser2, ignore);
  if (flat) {
    const id = getId();
    parser2.on("result", (res) => {
      res.name = res.fullname;
      res.id = id();
      events.push(["assert", res]);
    });
    parser2.on("complete", (res) => {
      if (!res.bailout)
        events.push(["plan", { end: id.current - 1, start: 1 }]);
      events.push(["complete", res]);
    });
  }
  parser2.end(str);
  return events;
};
var stringify2 = (msg, { flat = false, indent = "", id = getId() }) => {
  const ind = flat ? "" : indent;
  return ind + msg.map((item) => {
    switch (item[0]) {
      case "child":
        const comment = item[1][0];
        const child = item[1].slice(1);
        return Parser2.stringify([comment], {
          flat,
          indent: "",
          id
        }) + Parser2.stringify(child, {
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
var Parser2 = class _Parser extends EventEmitter {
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
  constructor(options2, onComplete) {
    if (typeof options2 === "function") {
      onComplete = options2;
      options2 = {};
    }
    options2 = options2 || {};
    super();
    if (onComplete)
      this.on("complete", onComplete);
    this.name = options2.name || "";
    this.parent = options2.parent || null;
    this.closingTestPoint = this.parent && options2.closingTestPoint || null;
    this.root = options2.parent ? options2.parent.root : this;
    this.passes = options2.passes ? [] : null;
    this.level = options2.level || 0;
    this.bail = !!options2.bail;
    this.omitVersion = !!options2.omitVersion;
    this.buffered = !!options2.buffered;
    this.preserveWhitespace = options2.preserveWhitespace || false;
    this.strict = !!options2.strict;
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
  nonTap(data2, didLine = false) {
    if (this.#bailingOut && /^( {4})*\}\n$/.test(data2))
      return;
    if (this.strict) {
      const err = {
        tapError: "Non-TAP data encountered in strict mode",
        data: data2
      };
      this.tapError(err, data2);
      if (this.parent)
        this.parent.tapError(err, data2);
    }
    if (!didLine)
      data2.split("\n").slice(0, -1).forEach((line) => {
        line += "\n";
        if (this.#current || this.#extraQueue.length)
          this.#extraQueue.push(["line", line]);
        else
          this.emit("line", line);
      });
    this.emitExtra(data2);
  }
  emitExtra(data2, fromChild = false) {
    if (this.parent)
      this.parent.emitExtra(data2.replace(/\n$/, "").replace(/^/gm, "    ") + "\n", true);
    else if (!fromChild && (this.#current || this.#extraQueue.length))
      this.#extraQueue.push(["extra", data2]);
    else
      this.emit("extra", data2);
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
    for (const [ev, data2] of this.#extraQueue) {
      this.emit(ev, data2);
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
  static parse(str, options2 = {}) {
    return parse3(str, options2);
  }
  static stringify(msg, options2 = {}) {
    return stringify2(msg, options2);
  }
};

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
  let [wild, named2] = [rest.filter(isCounted).length, rest.filter((test) => !isCounted(test)).length];
  return left.filter((test) => isCounted(test) ? named2-- <= 0 : wild-- <= 0);
}
function countsOf(report, before) {
  const count = (status) => withStatus(report, status).length;
  const added = missingFrom(before?.tests ?? [], report.tests).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped"), added };
}
function titleOf2({ suite, name }) {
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

// src/referee/results/formats.ts
var xml = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "$",
  isArray: (name) => ["testsuites", "testsuite", "testcase"].includes(name),
  // A long report holds more entities than the parser will expand, and a title need only be the same each time.
  processEntities: false
});
function parseJunit(whole2, runner) {
  const text = withoutProse(whole2);
  if (XMLValidator.validate(text) !== true) return { runners: [runner], tests: [], isComplete: false };
  const casesIn = ({ testsuites = [], testsuite = [], testcase = [], $file, $name }) => [
    ...[...testsuites, ...testsuite].flatMap(casesIn),
    ...testcase.map((test) => {
      const status = "skipped" in test ? "skipped" : "failure" in test || "error" in test ? "failed" : "passed";
      if (test.$classname === "" && "error" in test) return { suite: `${test.$name}`, name: "", status };
      return { suite: test.$file ?? $file ?? test.$classname ?? $name ?? "", name: test.$name ?? "", status };
    })
  ];
  return { runners: [runner], tests: withoutRetried(casesIn(xml.parse(text))), isComplete: true };
}
function withoutProse(text) {
  const parts = [];
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at)) {
    const end = text.startsWith("<![CDATA[", at) ? "]]>" : text.startsWith("<!--", at) && "-->";
    const next = end ? text.indexOf(end, at) : endOfTag(text, at);
    if (next < 0) return "";
    if (!end) parts.push(text.slice(at, next + 1));
    at = next + 1;
  }
  return parts.join("");
}
function endOfTag(text, start) {
  const mark = /[>"']/g;
  mark.lastIndex = start;
  for (let found = mark.exec(text); found; found = mark.exec(text)) {
    if (found[0] === ">") return found.index;
    mark.lastIndex = text.indexOf(found[0], found.index + 1) + 1;
    if (mark.lastIndex === 0) break;
  }
  return -1;
}
function withoutRetried(tests) {
  const last = new Map(tests.map((test) => [idOf(test), test]));
  return tests.filter((test) => test.status !== "failed" || !test.name || last.get(idOf(test)) === test);
}
function parseTap(text, runner) {
  const parser2 = new Parser2();
  const tests = [];
  parser2.on("result", ({ ok, name, skip, todo }) => {
    const title = name.split(" \u203A ").at(-1) ?? "";
    tests.push({ suite: "", name: title, status: skip || todo ? "skipped" : ok ? "passed" : "failed" });
  });
  parser2.end(text);
  const { plan, count, bailout } = parser2.results;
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
  const find2 = (pattern) => globSync(pattern, { cwd: root, absolute: true, dot: true, ignore: ["**/node_modules", "**/.git"] }).sort();
  const isJvm = /\b(mvn|gradle)/.test(command) || JVM_BUILDS.some((name) => exists(join3(root, name)));
  const patterns = glob ? { "test-report": glob } : isJvm ? JVM_REPORTS : {};
  if (isJvm) for (const path of find2(JVM_REPORTS.gradle)) remove(path);
  const before = new Map(
    Object.values(patterns).flatMap((pattern) => find2(pattern).map((path) => [path, modifiedAt(path)]))
  );
  return () => Object.entries(patterns).flatMap(
    ([runner, pattern]) => find2(pattern).filter((path) => modifiedAt(path) !== before.get(path)).flatMap((path) => readReportFile(path, runner) ?? [])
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
  read(cwd, files, printed) {
    const named2 = [...printed.matchAll(/generated xml file: (.*?) -+$/gm)].map(
      ([, path = ""]) => resolve2(cwd, path).replace(`${cwd}/`, () => `${files}/`)
    );
    const left = [.../* @__PURE__ */ new Set([...named2, this.#file])].flatMap((path) => readReportFile(path, "pytest") ?? []);
    return [...this.#collected, ...left];
  }
};
function readReportFile(path, runner) {
  const bytes = readIfFile(path);
  const text = bytes && decode(bytes).trimStart();
  if (text === void 0) return void 0;
  return text.startsWith("<") ? parseJunit(text, runner) : parseTap(text, runner);
}

// src/referee/results/lcov.ts
import { posix as posix3 } from "node:path";
var NAMES = "**/{lcov.info,lcov.dat,coverage.info,*.lcov}";
var DEPTH = 4;
var LARGEST = 100 * 1024 * 1024;
function readLcov({ root, cwd, since }, wanted) {
  const options2 = { cwd: root, deep: DEPTH, dot: true, followSymbolicLinks: false, ignore: ["**/{node_modules,.git}"] };
  const lcov = {};
  for (const name of globSync(NAMES, options2)) {
    const file = posix3.join(root, name);
    if (modifiedAt(file) < since || sizeOf(file) > LARGEST || passesLink(root, name)) continue;
    addLcov(lcov, String(readIfFile(file)), pathFinder(name, cwd, new Set(wanted)));
  }
  return lcov;
}
function addLcov(lcov, text, pathOf) {
  for (const record of text.split(/^SF:/m).slice(1)) {
    const path = pathOf(record.slice(0, record.indexOf("\n")).trim());
    if (!path) continue;
    const lines = [...record.matchAll(/^DA:(\d+),(\d+)/gm)];
    lcov[path] = [
      ...lcov[path] ?? [],
      ...lines.map(([, line, hits]) => ({ line: Number(line), hits: Number(hits) }))
    ];
  }
}
function pathFinder(report, cwd, wanted) {
  const folders = report.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
  return (named2) => folders.map((folder) => posix3.relative(cwd, posix3.resolve(cwd, folder, named2))).findLast((path) => wanted.has(path));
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
var MOST_CHARACTERS = 32 * 1024 * 1024;
var STATUSES2 = { PASS: "passed", ok: "passed", SKIP: "skipped", ignored: "skipped" };
var PrintedLines = class {
  #kept = { stdout: "", stderr: "" };
  add(lines, stream) {
    if (this.#kept[stream].length > MOST_CHARACTERS) return;
    const plain2 = lines.includes("\x1B") ? stripVTControlCharacters(lines) : lines;
    const found = plain2.replace(GO_JSON, (_, output) => JSON.parse(output)).match(WORTH_KEEPING);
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
    if (name) own.push({ name, status: STATUSES2[word] ?? "failed" });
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
  const named2 = [...text.matchAll(CARGO)].map(
    ([, name = "", word = ""]) => ({ suite: "", name, status: STATUSES2[word] ?? "failed" })
  );
  if (begun === 0) return void 0;
  return { runners: ["cargo"], tests: fitted(named2, countsIn(ends.join())), isComplete: ends.length >= begun };
}
function readUnittest(text) {
  const ends = [...text.matchAll(UNITTEST_END)];
  if (ends.length === 0) return void 0;
  const notes = ends.map(([, , note]) => note).join();
  const failed = sum(notes, /(?:(?<!expected )failures|errors|unexpected successes)=(\d+)/g);
  const skipped = sum(notes, /(?:skipped|expected failures)=(\d+)/g);
  const passed = Math.max(0, sum(text, /^Ran (\d+) test/gm) - failed - skipped);
  const named2 = [...text.matchAll(UNITTEST_FAILURE)].map(
    ([, name = "", suite = ""]) => ({ suite, name, status: "failed" })
  );
  return { runners: ["unittest"], tests: fitted(named2, { passed, failed, skipped }), isComplete: true };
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
function fitted(named2, counts) {
  return Object.keys(counts).flatMap((status) => {
    const own = named2.filter((test) => test.status === status);
    const length = Math.min(counts[status], 1e6);
    return Array.from({ length }, (_, index) => own[index] ?? { suite: "", name: "", status });
  });
}

// src/referee/results/vitest-reporter.mjs
var vitest_reporter_default = "// Hands Vitest's results to `preload.cjs`, which has named this file among its arguments.\nconst STATUSES = { pass: 'passed', fail: 'failed' };\n\nexport default class {\n  onInit() {\n    globalThis.ralphResults.begin();\n  }\n\n  onTestRunEnd(modules) {\n    this.onFinished(modules.map(({ task }) => task));\n  }\n\n  // The only one before Vitest 3, which calls both.\n  onFinished(files = []) {\n    if (this.hasEnded) return;\n    this.hasEnded = true;\n    const { record, end } = globalThis.ralphResults;\n    const visit = ({ tasks, name, result }, path) => {\n      if (!tasks) record(path, name, STATUSES[result?.state] ?? 'skipped');\n      else if (result?.state === 'fail' && result.errors?.length) record(path, '', 'failed');\n      for (const task of tasks ?? []) visit(task, path);\n    };\n    for (const file of files) visit(file, file.filepath);\n    end();\n  }\n}\n";

// src/referee/results/ask.ts
var ASKED_FOR = /^(=== (RUN|PAUSE|CONT|NAME) .*| *--- PASS: .*|ok \d+ - .*)\n/gm;
async function runWithReport(executor, { sources = [], ...question }) {
  const since = Date.now() - 20;
  const reported = await ask(executor, question);
  if (sources.length === 0) return reported;
  return { ...reported, lcov: readLcov({ root: question.files, cwd: question.cwd, since }, sources) };
}
function ask(executor, question) {
  const { command, cwd, files, reportFile, goTests, skipsLinters, ...rest } = question;
  const job = { ...rest, cwd, role: "gate", command: { script: command } };
  if (reportFile === "off") return executor.run(job);
  return inTemporaryFolder(async (temporary) => {
    const folder = realpathSync2(temporary);
    writeFile(join4(folder, "preload.cjs"), import_preload.default);
    writeFile(join4(folder, "vitest-reporter.mjs"), vitest_reporter_default);
    if (skipsLinters) writeFile(join4(folder, "skip-linters"), "");
    const junit = join4(folder, "pytest.xml");
    const append = {
      NODE_OPTIONS: `--require ${JSON.stringify(join4(folder, "preload.cjs"))}`,
      PYTEST_ADDOPTS: `--junitxml=${JSON.stringify(junit)}`,
      // `-json` would change what `go list` and `go env` print too.
      GOFLAGS: `-test.v=true${goTests?.length ? ` -test.run=^(${goTests.join("|")})$` : ""}`
    };
    const [printed, readFiles] = [new PrintedLines(), watchReportFiles(files, command, reportFile)];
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
      ...[...pytest.read(cwd, files, text), ...readFiles(), readGo(text), readCargo(text), readUnittest(text)]
    ];
    const report = mergeReports(reports) ?? (reportFile ? reports[0] : void 0);
    for (const test of report?.tests ?? []) test.suite = test.suite.replace(/^file:\/\//, "").replace(`${cwd}/`, "");
    const printsMore = exists(join4(files, "go.mod")) || report?.runners.some((name) => name === "go" || name === "ava");
    const mayBeMisread = printsMore && !goTests && withStatus(report, "failed").length === 0;
    return { ...finished.code && mayBeMisread ? await executor.run(job) : finished, report };
  }, executor.temp);
}
function readPreloaded(folder) {
  return listFolder(folder).filter((name) => /^\d.*\.(events|tap)$/.test(name)).sort().map((name) => {
    const text = readFileSync(join4(folder, name), "utf8");
    return name.endsWith(".tap") ? parseTap(text, "ava") : parseEvents(text);
  });
}

// src/referee/gates/run-gate.ts
async function runGate(gate, options2) {
  const { start, config, inspect, rounds = 1, expectFailure, deadline = Number.POSITIVE_INFINITY } = options2;
  const { name, kind, command, paths, at, reportFile } = gate;
  const retries = rounds > 1 || expectFailure ? 0 : config["gate-retries"];
  let [passes, failures, seconds] = [0, 0, 0];
  let failed;
  let last;
  let { expected } = gate;
  while (passes < rounds && failures <= retries) {
    const left = Math.max(1, deadline - performance.now());
    if (failed && left < 1e3 * failed.finished.seconds) break;
    const timeout = Math.min(config["gate-timeout"], options2.timeout ?? left, left);
    const whole2 = await start({ command, reportFile, timeout });
    if (options2.isBaseline && whole2.code === 0) expected ??= failuresOf(whole2);
    const finished2 = withoutExpected(whole2, expected);
    seconds += finished2.seconds;
    last = finished2;
    const changed2 = await inspect?.() ?? [];
    const fault2 = describeFault(finished2, changed2, timeout) ?? describeReport(finished2, reportFile);
    if (!fault2) passes += 1;
    else failed = { fault: passes > 0 ? `${fault2} on run ${passes + 1} of ${rounds}` : fault2, finished: finished2, changed: changed2 };
    if (fault2) failures += finished2.endedBy || changed2.length > 0 ? retries + 1 : 1;
  }
  const status = passes < rounds ? "failed" : failed ? "flaky" : "passed";
  const { fault, finished, changed = [] } = failed ?? {};
  const cause = status === "failed" && finished ? causeOf(finished, changed) : void 0;
  const { output = "", denied } = finished ?? (options2.keepsOutput ? last : void 0) ?? {};
  const own = { name, kind, command, paths, at, reportFile, expected };
  return { ...own, status, seconds, fault, cause, denied, output, changed, report: last?.report, lcov: last?.lcov };
}
function failuresOf({ report }) {
  const failed = withStatus(report, "failed");
  return failed.length > 0 ? failed.map(idOf) : void 0;
}
function withoutExpected(finished, expected) {
  const { report } = finished;
  if (!report || !expected) return finished;
  const ids = new Set(expected);
  const tests = report.tests.filter((test) => test.status !== "failed" || !ids.has(idOf(test)));
  return { ...finished, report: { ...report, tests } };
}
function causeOf({ code, endedBy, output }, changed) {
  if (endedBy) return "timeout";
  if (code === 0) return changed.length === 0 ? "report" : "changed-files";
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
  const names = formatList(failed.map(titleOf2).filter(Boolean));
  return failed.length > 0 ? `${plural(failed.length, "failed test")}${names && `: ${names}`}` : void 0;
}

// src/referee/gates/runner.ts
var TreeRunner = class {
  #options;
  #outdated;
  constructor(options2) {
    this.#options = options2;
    this.#outdated = options2.outdated ?? [];
  }
  get temp() {
    return this.#options.worker.temp;
  }
  get isConfined() {
    return this.#options.worker.sandbox !== void 0;
  }
  async projectGates(tree, seen) {
    const { workspace, worker } = this.#options;
    const { config } = workspace;
    return config.gates ? configuredGates(config.gates) : gatesOf(config, (await worker.main({ tree })).files.root, seen);
  }
  async setUp(tree) {
    const { worker, head: head2, revision, explainSetup, signal } = this.#options;
    if (this.#outdated.length > 0) await worker.removeIgnored(tree, this.#outdated);
    this.#outdated = [];
    const failure = await worker.setUp({ tree, head: head2, revision }, this.#options);
    if (failure && explainSetup && !signal.aborted) throw explainSetup;
    return failure;
  }
  run = async (tree, gates, round) => {
    if (gates.length === 0) return [];
    const { worker } = this.#options;
    const runs = await this.#runIn(await worker.main({ tree }), tree, gates, round);
    await worker.dropIfBehind("trial");
    return runs;
  };
  trial = async (tree, gates, round) => {
    if (gates.length === 0) return [];
    return this.#runIn(await this.#options.worker.fork("trial", { tree }), tree, gates, round);
  };
  async inCopy(start, use) {
    const { worker } = this.#options;
    const copy = await worker.fork("altered", { tree: start });
    try {
      return await use((tree, gates, round) => this.#runIn(copy, tree, gates, round));
    } finally {
      await worker.drop(copy);
    }
  }
  clean() {
    return this.#options.worker.clean();
  }
  async filesWith(tree, texts) {
    const lines = texts.filter((text) => text && !text.includes("\n"));
    if (lines.length === 0) return [];
    const { files } = await this.#options.worker.main({ tree });
    const { stdout } = await files.git.run(["grep", "-I", "-l", "-z", "--fixed-strings", "-f", "-"], lines.join("\n"));
    return stdout.toString().split("\0").slice(0, -1);
  }
  /** What the gates write to the files does not reach the next round. */
  async #runIn(place, tree, gates, round = {}) {
    const { workspace, head: head2, emit } = this.#options;
    const { files } = place;
    await place.show(await workspace.trees.without(tree, round.leftOut ?? []), { head: head2 });
    let created = [];
    const inspect = async () => {
      const changes = await files.scan();
      const edits = changes.filter(({ kind }) => kind !== "added");
      created = changes.filter(({ kind }) => kind === "added");
      await files.discard(edits);
      return pathsOf2(edits);
    };
    const runs = [];
    try {
      for (const gate of gates) {
        const earlier = new Set(pathsOf2(created));
        const run = await this.#runGate(place, gate, { ...round, inspect: round.isAltered ? void 0 : inspect });
        runs.push({ ...run, created: pathsOf2(created).filter((path) => !earlier.has(path)) });
        const full = isRed(run) && fullDisk(files.root, run.output);
        if (full) throw new RunError(full, run.output);
      }
    } finally {
      if (round.isAltered) files.touch();
      await files.discard(created);
    }
    if (!round.note)
      workspace.announceDrop(emit, pathsOf2(created), "what a gate writes is not committed", { once: true });
    return runs;
  }
  /** Some tests break at the sight of a proxy's variables, which nothing needs. Returns the run without them, if that is why it failed. */
  async #withoutProxy(run, round, tryWith) {
    const { workspace, worker, isHead, emit } = this.#options;
    const { executors } = workspace;
    const hasVariables = worker.sandbox?.network && !executors.hidesProxy;
    if (!hasVariables || !isRed(run) || run.cause || run.denied || round.expectFailure) return void 0;
    const occasion = `${run.name} ${isHead}`;
    if (executors.triedWithoutProxy.has(occasion)) return void 0;
    executors.triedWithoutProxy.add(occasion);
    const plain2 = await tryWith(WITHOUT_PROXY, { expectFailure: true });
    if (isRed(plain2) || !isRed(await tryWith({}, { expectFailure: true }))) return void 0;
    executors.hidesProxy = true;
    emit({
      type: "notice",
      level: "info",
      message: `The gate "${run.name}" fails where HTTPS_PROXY is set, so jobs now run without it.`
    });
    return plain2;
  }
  async #runGate(place, gate, round) {
    const { workspace, signal, emit } = this.#options;
    const { note, goTests, isAltered, sources } = round;
    emit({ type: "command", name: gate.name, command: gate.command, note });
    const asked = { goTests, skipsLinters: isAltered, sources, cwd: place.path, files: place.files.root };
    const tryWith = (env, more = {}) => runGate(gate, {
      ...round,
      ...more,
      config: workspace.config,
      start: (question) => runWithReport(place, { ...question, ...asked, env: { ...round.env, ...env }, signal })
    });
    const first = await tryWith({});
    const run = await this.#withoutProxy(first, round, tryWith) ?? first;
    const name = note ? `${gate.name} (${note})` : gate.name;
    const output = round.expectFailure ? "" : run.output;
    if (!signal.aborted)
      emit({ type: "gate", name, kind: gate.kind, status: run.status, seconds: run.seconds, output, note });
    return run;
  }
};

// src/git/commits.ts
async function iterationCommits(git, range) {
  const lines = await log(git, "%H %(trailers:key=Ralph-Iteration,valueonly,separator=%x20)", range);
  const found = [...lines.matchAll(/^(\w+) (\d+)$/gm)].reverse();
  return new Map(found.map(([, commit = "", number]) => [Number(number), commit]));
}
async function changedByIterations(git, range) {
  const flags = ["--no-show-signature", "--no-renames", "--format=", "--name-only", "-z", "--grep=^Ralph-Iteration: "];
  return [...new Set(await git.list(["log", ...flags, range, "--"]))].filter(Boolean);
}
async function removalOf(git, path, range) {
  const found = await git.ask(["log", "-1", "--no-show-signature", "--format=%P%n%cI%n%B", range, "--", path]);
  const [parents = "", date2 = "", ...lines] = found?.split("\n") ?? [];
  const [parent] = parents.split(" ");
  return parent ? { parent, date: date2, message: lines.join("\n") } : void 0;
}
async function makeCommit(git, { tree, parents, message, signsOff }) {
  const signing = await signsCommits(git) ? "--gpg-sign" : "--no-gpg-sign";
  const text = signsOff ? withSignOff(message, await authorOf(git)) : message;
  return git.text(["commit-tree", signing, ...parents.flatMap((parent) => ["-p", parent]), tree], text);
}
function withSignOff(message, author) {
  const rest = message.replace(/^Signed-off-by: .*/m, "").trimEnd();
  return `${rest}${/\nRalph-\w+: .*$/.test(rest) ? "\n" : "\n\n"}Signed-off-by: ${author}
`;
}
async function authorOf(git) {
  return (await git.text(["var", "GIT_AUTHOR_IDENT"])).replace(/>[^>]*$/, ">");
}
async function testChangesIn(git, range) {
  const messages = await git.text(["log", "--no-show-signature", "--format=%B", range, "--"]);
  const found = [...messages.matchAll(/^Test-Change: *(.+?): *(?:(?<= )|$)(.*(?:\n[ \t]+\S.*)*)/gim)];
  return found.map(([, file = "", reason = ""]) => ({
    file: visible(file).replace(/^[`"']|[`"']$/g, ""),
    reason: reason.replace(/\s+/g, " ").trim()
  }));
}
async function brokenTestChangesIn(git, range) {
  const messages = await git.text(["log", "--no-show-signature", "--format=%B", range, "--"]);
  return messages.match(/^Test-Change:(?!.+?:(?: +\S| *\n[ \t]+\S)).*/gim) ?? [];
}
async function signsCommits(git) {
  return await git.flag("commit.gpgSign") === true;
}
async function checkSigning(git, tree) {
  if (!await signsCommits(git)) return;
  const { code, stderr } = await git.run(["commit-tree", "--gpg-sign", "-m", "ralph", tree]);
  const fix = 'Make its key available, or run "git config commit.gpgSign false".';
  if (code !== 0) throw new RunError(`Git is set to sign commits, and cannot. ${fix}`, stderr.trim());
}
async function log(git, format, range) {
  return await git.ask(["log", "--first-parent", "--no-show-signature", `--format=${format}`, range, "--"]) ?? "";
}

// src/git/settings.ts
import { join as join5 } from "node:path";
var FALLBACK = { name: "Ralph", email: "ralph@ralph.invalid" };
async function privateGit(repository, env, { folder, identity, ignored }) {
  const entries = await repository.git.settings();
  const setting = (name2) => entries.findLast(({ key }) => key === name2)?.value;
  const ignoreFile = setting("core.excludesfile")?.replace(/^~(?=\/)/, env.HOME ?? "") ?? join5(env.XDG_CONFIG_HOME ?? join5(env.HOME ?? "/", ".config"), "git/ignore");
  const ignoreCopy = join5(folder, "ignore");
  writeFile(ignoreCopy, [readIfFile(ignoreFile) ?? "", ...ignored, ""].join("\n"));
  const copied = [
    { key: "user.name", value: FALLBACK.name },
    { key: "user.email", value: env.EMAIL ?? FALLBACK.email },
    // A header or a rewritten URL may hold a token, and Ralph's fetch and push bring their own.
    ...entries.filter(
      ({ scope, key }) => scope !== "local" && scope !== "worktree" && scope !== "command" && !/^(include(if)?|url|credential)\.|\.extraheader$/.test(key)
    ),
    { key: "core.excludesFile", value: ignoreCopy }
  ];
  const config = join5(folder, "config");
  writeFile(config, printSettings(copied), 384);
  const [name, email] = [setting("user.name"), setting("user.email")];
  const committer = identity && email && await signsCommits(repository.git) ? { name: name ?? email, email } : identity;
  return repository.git.with({
    PATH: env.PATH,
    GIT_CONFIG_GLOBAL: config,
    GIT_CONFIG_NOSYSTEM: "1",
    ...identity && {
      GIT_AUTHOR_NAME: identity.name,
      GIT_AUTHOR_EMAIL: identity.email,
      GIT_COMMITTER_NAME: committer?.name,
      GIT_COMMITTER_EMAIL: committer?.email
    }
  });
}
function printSettings(entries) {
  return entries.map(printSetting).join("");
}
function printSetting({ key, value }) {
  const quoted3 = (text) => `"${text.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const [section, ...middle] = key.split(".");
  const name = middle.pop();
  return `[${section}${middle.length > 0 ? ` ${quoted3(middle.join("."))}` : ""}]
	${name} = ${quoted3(value)}
`;
}
async function withIdentity(git, env) {
  const fallback = [
    ["user.name", FALLBACK.name],
    ["user.email", env.EMAIL ?? FALLBACK.email]
  ];
  const settings = await git.settings();
  return git.withSettings(fallback.filter(([name]) => !settings.some(({ key }) => key === name)));
}

// src/workspace/executor.ts
import { join as join7 } from "node:path";

// src/exec/executor.ts
import { tmpdir as tmpdir2 } from "node:os";

// src/exec/output.ts
var LONGEST_LINE = 1024 * 1024;
var TAIL_CHARACTERS = 6e3;
var LineBuffer = class {
  #secrets;
  #onLines;
  #pending = "";
  #isCutting = false;
  /** `onLines` gets one or more lines at a time, each with its line end. */
  constructor(secrets, onLines) {
    this.#secrets = secrets;
    this.#onLines = onLines;
  }
  write(chunk) {
    const from = this.#isCutting ? chunk.indexOf("\n") + 1 : 0;
    if (this.#isCutting && from === 0) return;
    this.#isCutting = false;
    const to = chunk.lastIndexOf("\n") + 1;
    if (to > from) this.#emit(this.#pending + chunk.slice(from, to));
    this.#pending += chunk.slice(to);
    if (this.#pending.length <= LONGEST_LINE) return;
    const start = this.#secrets.redact(this.#pending).slice(0, 1e3);
    this.#emit(`${start}\u2026 (a line of over 1 MiB was cut)
`);
    this.#isCutting = true;
  }
  end() {
    if (this.#pending) this.#emit(`${this.#pending}
`);
  }
  #emit(lines) {
    this.#pending = "";
    this.#onLines(this.#secrets.redact(lines));
  }
};
function keepTail(kept, more) {
  return tail(kept + more.slice(-TAIL_CHARACTERS - 1), TAIL_CHARACTERS);
}

// src/exec/executor.ts
function createExecutor(options2) {
  const { root, environments, confine, temp = tmpdir2(), env, transcript } = options2;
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
      const { prefix = [], env: ofSandbox, takesEnvOnStdin, done, denied } = confine?.({ ...job, cwd }) ?? {};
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
      const hint = exit.code === 0 ? void 0 : denied?.(shown);
      const seconds = (performance.now() - startedAt) / 1e3;
      return { ...exit, output: hint ? `${shown}
${hint}` : shown, seconds, denied: hint };
    }
  };
}

// src/workspace/home.ts
import { existsSync as existsSync2, mkdirSync, readFileSync as readFileSync2, realpathSync as realpathSync3, statSync } from "node:fs";
import { userInfo } from "node:os";
import { delimiter, isAbsolute, join as join6, resolve as resolve3 } from "node:path";

// src/toolchains/settings.ts
var COMMENT = /^[ \t]*[#;].*\n?|<!--[\s\S]*?-->/gm;
var XML_LOGINS = /<(servers|proxies|properties|packageSourceCredentials|apikeys)>[\s\S]*?<\/\1>/g;
var SECRET_KEY = /(?:token|pass(?:word|wd|phrase)?|secret|auth(?:ident|orization)?|(?:api|access)_?key|"(?:key|access|refresh))/.source;
var SECRET_VALUE = new RegExp(
  String.raw`(?:${SECRET_KEY}["']?[ \t]*[=:>]|\bpassword )[ \t]*["']?(?:Bearer |Basic )?([^\s"'<,]+)`,
  "gi"
);
function readSettings(text) {
  const valuesIn = (part2) => [...part2.matchAll(SECRET_VALUE)].map(([, value = ""]) => value);
  const lines = withoutLogins(text.replace(COMMENT, "").replace(XML_LOGINS, "")).split("\n");
  const shown = lines.filter((line) => valuesIn(line).length === 0).join("\n");
  return { shown, secrets: [...valuesIn(text), ...passwordsIn(text)] };
}

// src/workspace/home.ts
var SCRIPT = /\.(sh|bash|[cm]?[jt]s|py|rb)$/;
var LARGEST_SETTINGS = 4 * 2 ** 20;
var COMMON = {
  moved: {
    ".cache": "XDG_CACHE_HOME",
    ".config": "XDG_CONFIG_HOME",
    ".local/share": "XDG_DATA_HOME",
    ".local/state": "XDG_STATE_HOME"
  },
  tools: [
    ".local/share/mise",
    ".tool-versions",
    ".cache/pre-commit",
    ".cache/ccache",
    ".config/git/ignore",
    ".cache/opencode"
  ],
  variables: ["SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO", "LD_LIBRARY_PATH", "CONDA_PREFIX"],
  settings: [".config/mise/config.toml"],
  credentials: [".netrc", ".git-credentials"]
};
var OF_GIT = /^(user\.(name|email)|init\.defaultbranch|safe\..*|protocol\..*|filter\.lfs\..*|url\..*|core\.(autocrlf|eol)|http\.sslcainfo)$/;
var ALL = [COMMON, ...Object.values(ECOSYSTEMS).map(({ home }) => home)];
function homeFor(config, env, { root, agents, ofGit = [], links = [] }) {
  const settings = settingsAtHome(env);
  const textsOf2 = (isSecret) => settings.filter((one) => one.isSecret === isSecret).map(({ path, shown }) => [path, shown]);
  const forGit = ofGit.filter(
    ({ key, value }) => OF_GIT.test(key) || key === "credential.helper" && value === "store"
  );
  const moved2 = movedFolders(env);
  const folders = [...env.HOME ? [env.HOME] : [], ...usersOwnHome(), ...moved2.values(), ...agents.folders];
  const namedBy = (pick) => ALL.flatMap((home) => pick(home) ?? []).flatMap((name) => env[name]?.split(delimiter) ?? []).filter((path) => isAbsolute(path) && !folders.some((folder) => isWithin(folder, resolve3(path))));
  const caches = namedBy((home) => home.caches);
  const places = [...namedBy((home) => home.variables), ...caches];
  for (const path of [...caches, ...moved2.values(), ...agents.folders])
    if (!isWithin(path, env.HOME ?? root) && !isWithin(path, root)) makeIfAble(path);
  const leadsBelowHome = (path) => existsSync2(path) && !folders.some((folder) => isWithin(folder, realpathSync3(path)));
  const typed = (path) => resolve3(root, path.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, env.HOME ?? "~"));
  const words = [config["agent-path"] ?? "", ...config["agent-command"]?.split(/[\s"';]+/) ?? []].filter(
    (word) => word.includes("/")
  );
  return {
    folders: folders.filter((folder) => folder !== "/"),
    letIn: [
      ...atHome(env, ({ tools }) => tools),
      ...places,
      ...links.filter(leadsBelowHome),
      ...(config["allow-read"] ?? []).map(typed)
    ],
    programs: words.map(typed).filter(isProgram),
    texts: new Map([...textsOf2(false), [join6(env.HOME ?? "/", ".gitconfig"), withoutLogins(printSettings(forGit))]]),
    settings: new Map(textsOf2(true)),
    agentFiles: agents.files,
    logins: agents.logins
  };
}
function settingsAtHome(env) {
  const credentials2 = atHome(env, (home) => home.credentials);
  return [...atHome(env, (home) => home.settings), ...credentials2].flatMap((path) => {
    const text = readSmallFile(path)?.toString();
    if (!text) return [];
    const { shown, secrets } = readSettings(text);
    const nothing = path.endsWith(".json") ? "{}" : "";
    if (credentials2.includes(path)) return { path, secrets, shown: nothing, isSecret: true };
    return { path, secrets, shown, isSecret: secrets.length > 0 };
  });
}
function atHome(env, pick) {
  const home = env.HOME && exists(env.HOME) ? realpathSync3(env.HOME) : void 0;
  const moved2 = [...movedFolders(env)];
  return ALL.flatMap((one) => pick(one) ?? []).flatMap((name) => {
    const [usual = "", folder = home] = moved2.find(([prefix]) => isWithin(name, prefix)) ?? [];
    return folder ? join6(folder, name.slice(usual.length)) : [];
  });
}
function movedFolders(env) {
  const pairs = ALL.flatMap(({ moved: moved2 = {} }) => Object.entries(moved2));
  const isOneFolder = (value = "") => isAbsolute(value) && !value.includes(delimiter);
  return new Map(
    pairs.flatMap(([usual, name]) => isOneFolder(env[name]) ? [[usual, resolve3(String(env[name]))]] : [])
  );
}
function usersOwnHome() {
  try {
    return [userInfo().homedir];
  } catch {
    return [];
  }
}
function isProgram(path) {
  const stat = existsSync2(path) ? statSync(path) : void 0;
  return stat?.isFile() === true && (SCRIPT.test(path) || (stat.mode & 64) !== 0);
}
function makeIfAble(folder) {
  try {
    if (!exists(folder)) mkdirSync(folder, { recursive: true });
  } catch {
  }
}
function readSmallFile(path) {
  try {
    const stat = statSync(path);
    return stat.isFile() && stat.size <= LARGEST_SETTINGS ? readFileSync2(path) : void 0;
  } catch {
    return void 0;
  }
}

// src/workspace/executor.ts
function noSandbox(unavailable, onRunner = false) {
  return new RunError(
    `The sandbox cannot be had here (${unavailable}), so nothing was started. docs/sandbox.md says what it needs. To do without it, and give the agent its key, your files and the network, set "isolation: off"${onRunner ? "" : " in ~/.config/ralph/config.yml"}.`
  );
}
async function sandboxFor(place, temp, onBlocked) {
  const { checkout, environments, config, onRunner, folder } = place;
  const env = environments.project;
  const all = onRunner ? [] : secretVariables(env).filter((name) => !config["allow-env"]?.includes(name));
  const forSetup = all.filter((name) => Object.values(ECOSYSTEMS).some(({ home }) => home.tokens?.test(name)));
  const layout = {
    checkout,
    folder: folder.path,
    shared: [folder.trees],
    temp,
    home: homeFor(config, env, place),
    keptOut: { all, forSetup },
    allowsDocker: config["allow-docker"],
    hasOpenNetwork: config.isolation !== "strict"
  };
  const { openSandbox } = await import("./sandbox-TY5U6MBN.js");
  return openSandbox(layout, environments, onBlocked);
}
var Executors = class {
  /** Set once a gate has been seen to fail for the proxy's variables alone. */
  hidesProxy = false;
  /** The gates that have been tried without those, on the base or on some work. */
  triedWithoutProxy = /* @__PURE__ */ new Set();
  #options;
  #sandboxes = [];
  #registries;
  #hasDoneWithout = false;
  constructor(options2) {
    this.#options = options2;
  }
  get isSandboxed() {
    return this.#sandboxes.length > 0;
  }
  /** What the sandboxes have refused, as entries of `network`. */
  get blocked() {
    return [...new Set(this.#sandboxes.flatMap(({ network }) => network?.blocked ?? []))];
  }
  async open(worker, transcript) {
    const { root, environments, folder, marker: marker2, gitSettings } = this.#options;
    const temp = join7(folder.path, `temp-${worker}`);
    makeFolder(temp);
    const sandbox = await this.#openSandbox(temp);
    const settings = gitSettings ? [...gitSettings, ["lfs.skipDownloadErrors", "true"]] : [];
    const env = { RALPH_WORKER: String(worker), [marker2]: "1", ...settingsVariable(settings, environments.project) };
    const confine = sandbox && ((job) => {
      const confined = sandbox.confine(job);
      return this.hidesProxy ? { ...confined, env: { ...confined.env, ...WITHOUT_PROXY } } : confined;
    });
    const executor = createExecutor({ root, environments, confine, temp, env, transcript });
    const close = async () => {
      await executor.close();
      await sandbox?.close();
    };
    return { executor, sandbox, close };
  }
  async #openSandbox(temp) {
    const { config, notice } = this.#options;
    if (config.isolation === "off" || this.#hasDoneWithout) return void 0;
    const onBlocked = (entry) => notice("warning", blockedMessage([entry]));
    const { sandbox, unavailable } = await sandboxFor(this.#options, temp, onBlocked);
    if (sandbox) {
      await this.#connect(sandbox.network).catch(async (error2) => {
        await sandbox.close();
        throw error2;
      });
      this.#sandboxes.push(sandbox);
      return sandbox;
    }
    if (this.isSandboxed)
      throw new RunError(`No further sandbox could be made (${unavailable}). Run Ralph again, or lower "parallel".`);
    if (config.isolation !== "auto") throw noSandbox(unavailable, this.#options.onRunner);
    this.#hasDoneWithout = true;
    notice("info", `There is no sandbox here (${unavailable}), so "isolation: auto" runs commands without one.`);
    return void 0;
  }
  async #connect(network) {
    const { config, gitSettings = [], findRegistries: findRegistries2, notice } = this.#options;
    if (!network) return;
    const listed = config.network ?? [];
    const relays = gitSettings.flatMap(([key]) => entryOfUrl(/^url\.(.*)\.insteadOf$/.exec(key)?.[1] ?? "") ?? []);
    this.#registries ??= findRegistries2();
    const registries = await this.#registries;
    await network.allow([...listed, ...relays, ...registries]);
    notice("info", `The sandbox reaches ${[...registries, ...listed].join(", ") || "only the model"}.`);
    for (const entry of listed) {
      const port = loopbackPort(entry);
      const fix = 'Start that server first or, if "setup" starts it, take it out of "network".';
      if (port && !listeningPorts().includes(port)) notice("warning", `Nothing listens on ${entry}. ${fix}`);
    }
  }
};

// src/git/status.ts
import { join as join8 } from "node:path";
var STATUS = ["status", "--porcelain=v2", "-z", "--no-renames", "--untracked-files=all", "--ignored=matching"];
var ONLY_SUBMODULE_COMMITS = "--ignore-submodules=dirty";
async function readStatus(git) {
  const changes = [];
  const staged = [];
  const ignored = [];
  for (const entry of await git.list([...STATUS, ONLY_SUBMODULE_COMMITS])) {
    const [type, codes = "", detail = "", ...rest] = entry.split(" ");
    if (type === "!") ignored.push(entry.slice(2).replace(/\/$/, ""));
    if (type === "#" || type === "!") continue;
    if (type === "?") {
      const repository2 = entry.endsWith("/") ? "new" : void 0;
      changes.push({ path: entry.slice(2).replace(/\/$/, ""), kind: "added", repository: repository2 });
      continue;
    }
    const path = rest.slice(type === "u" ? 7 : 5).join(" ");
    const repository = codes[1] === "M" && detail.startsWith("S") ? "moved" : void 0;
    if (codes[0] !== ".") staged.push(path);
    if (codes[1] !== ".") changes.push({ path, kind: codes[1] === "D" ? "deleted" : "modified", repository });
  }
  const modified = changes.filter(({ kind, repository }) => kind === "modified" && !repository);
  const unchanged = await asCheckedOut(git, pathsOf2(modified));
  return { staged, ignored, changes: changes.filter(({ path }) => !unchanged.has(path)) };
}
async function uncommittedPaths(git) {
  const { changes, staged } = await readStatus(git);
  return [.../* @__PURE__ */ new Set([...pathsOf2(changes), ...staged])].sort();
}
async function asCheckedOut(git, paths) {
  if (paths.length === 0) return /* @__PURE__ */ new Set();
  return inTemporaryFolder(async (folder) => {
    const args = ["checkout-index", `--prefix=${folder}/`, "--ignore-skip-worktree-bits", "-z", "--stdin"];
    await git.run(args, pathList(paths));
    const isSame = (path) => {
      const fresh = readStored(join8(folder, path));
      return fresh !== void 0 && isSameFile(fresh, readStored(join8(git.cwd, path)));
    };
    return new Set(paths.filter(isSame));
  });
}

// src/workspace/workspace.ts
import { symlinkSync as symlinkSync3 } from "node:fs";
import { join as join24 } from "node:path";

// src/exec/transcript.ts
import { closeSync, mkdirSync as mkdirSync2, openSync, writeSync } from "node:fs";
import { join as join9 } from "node:path";
var MOST_CHARACTERS2 = 256 * 1024 * 1024;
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
    this.#file = openSync(join9(this.folder, `${name}.log`), "a");
    this.#written = 0;
  }
  write(text) {
    if (this.#file === void 0 || this.#written > MOST_CHARACTERS2) return;
    this.#written += text.length;
    try {
      writeSync(this.#file, this.#written > MOST_CHARACTERS2 ? "\n(The rest was cut: a log holds 256 MiB.)\n" : text);
    } catch {
      this.close();
    }
  }
  close() {
    if (this.#file !== void 0) closeSync(this.#file);
    this.#file = void 0;
  }
};

// src/git/lfs.ts
var NO_LFS_DOWNLOADS = [
  ["lfs.url", "file:///dev/null"],
  ["lfs.skipDownloadErrors", "true"]
];
async function changedLfsFiles(trees, from, to) {
  if (!await isLfsInstalled(trees.git)) return [];
  const changes = (await trees.diff(from, to)).filter(({ mode }) => mode.startsWith("100"));
  const filters = await trees.attribute(to, "filter", pathsOf2(changes));
  return changes.filter(({ path }) => filters.get(path) === "lfs");
}
async function convertLfsFiles(trees, from, to, how) {
  const files = [];
  for (const { path, mode } of await changedLfsFiles(trees, from, to))
    files.push({ path, mode, content: await trees.git.bytes(["lfs", how, "--", path], await trees.read(to, path)) });
  return trees.withFiles(to, files);
}
async function isLfsInstalled(git) {
  return (await git.settings()).some(({ key }) => /^filter\.lfs\.(clean|process)$/.test(key));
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

// src/toolchains/outputs.ts
var NEVER_COMMITTED = ["node_modules", ".venv", "__pycache__"];
var DEPENDENCY = /(^|\/)(node_modules|\.?venv|vendor|\.yarn|\.pnp\.\w+|bower_components|Pods|deps|site-packages)(\/|$)/;
var BUILT = /(^|\/)(_?build|\.build|(cmake-)?build-[\w.-]+|dist|out|bin|obj|lib)$/;
var CHEAP_CACHE = /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache)$/;
var SCRATCH = [
  /(^|\/)(__pycache__|\.\w+_cache|\.cache|\.gradle|\.next|\.turbo|\.tox|\.nyc_output|coverage|target)(\/|$)/,
  /\.(log|xml|out|tap|lcov|db|sqlite3?|pid|tsbuildinfo|pyc)$|(^|\/)\.coverage/,
  /node_modules\/\.(?!prisma|pnpm\/)/
];
var FIXED_BUILD_MARKS = ["CMakeCache.txt", "meson-info"];
function isDependency(path) {
  return DEPENDENCY.test(path);
}
function isBuildFolder(path) {
  return BUILT.test(path) && !isDependency(path);
}
function buildFoldersOf(path) {
  const parts = path.split("/");
  return parts.map((_, depth) => parts.slice(0, depth + 1).join("/")).filter(isBuildFolder);
}
function isBuilt(path) {
  return buildFoldersOf(path).length > 0;
}
function isCheapCache(path) {
  return CHEAP_CACHE.test(path);
}
function isScratch(path) {
  return SCRATCH.some((kind) => kind.test(path));
}

// src/toolchains/python.ts
import { delimiter as delimiter2, dirname as dirname2, join as join10, parse as parse4 } from "node:path";
var MONOREPO_DEPTH = 2;
var MANIFESTS = "{pyproject.toml,setup.py}";
var WITH_PATHS = ["bin/*", "lib*/*/site-packages/{*.pth,*.egg-link,__editable__*.py,*.dist-info/direct_url.json}"];
var CODE_FOLDER = /\b(?:(?:where|from|python-source|module-root)\s*=|package[-_]dir\s*=(?:\s*\{?\s*(?:""|'')?\s*[=:])?)\s*\[?\s*["']?(\w[\w./-]*)/g;
function ownCodeFirst(root, env, depth = 0) {
  const own = projectsIn(root, depth).filter((folder) => folder === root || !hasEnvironment(folder)).flatMap(codeFoldersOf);
  return own.length > 0 ? { PYTHONPATH: [...own, env.PYTHONPATH].filter(Boolean).join(delimiter2) } : {};
}
function sharesPython(root) {
  return !hasEnvironment(root) && projectsIn(root, MONOREPO_DEPTH).some((folder) => !hasEnvironment(folder));
}
function projectsIn(root, depth) {
  const patterns = Array.from({ length: depth + 1 }, (_, level) => `${"*/".repeat(level)}${MANIFESTS}`);
  const ignore = ["**/{node_modules,test,tests,example,examples,fixtures}/**"];
  const manifests = globSync(patterns, { cwd: root, ignore }).sort();
  return [...new Set(manifests.map((path) => join10(root, dirname2(path))))];
}
function hasEnvironment(folder) {
  return globSync("*/pyvenv.cfg", { cwd: folder, dot: true }).length > 0;
}
function codeFoldersOf(project) {
  const settings = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => readIfFile(join10(project, name))).join("\n");
  const named2 = [...settings.matchAll(CODE_FOLDER)].map(([, name]) => `${name}`);
  const folders = [.../* @__PURE__ */ new Set([...named2, "src"])].map((name) => join10(project, name)).filter(exists);
  const hasPython = (cwd) => globSync(["*.py", "*/*.py", "*/*/*.py"], { cwd }).length > 0;
  return folders.some(hasPython) ? folders : [...folders, project];
}
function moveEnvironment(folder, from, to) {
  const [old, now] = [from, to].map((path) => Buffer.from(path).toString("latin1"));
  const named2 = new RegExp(`${old.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\w.-])`, "g");
  for (const path of globSync(WITH_PATHS, { cwd: folder, absolute: true, followSymbolicLinks: false })) {
    const file = readStored(path);
    if (!file || file.mode === "link" || file.content.includes(0)) continue;
    const text = file.content.toString("latin1").replace(named2, () => now);
    writeStored(path, { ...file, content: Buffer.from(text, "latin1") });
  }
}
function removeBytecode(root, changed) {
  for (const { dir, name, ext } of changed.map((path) => parse4(path))) {
    const cache = join10(dir, "__pycache__");
    if (ext !== ".py" || passesLink(root, cache)) continue;
    for (const file of listFolder(join10(root, cache))) if (file.startsWith(`${name}.`)) remove(join10(root, cache, file));
  }
}

// src/toolchains/registries.ts
import { tmpdir as tmpdir3 } from "node:os";
import { join as join11, posix as posix4 } from "node:path";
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
  const matching = (pattern) => files.paths.filter((path) => pattern.test(posix4.basename(path)) || pattern.test(path));
  const ecosystems = Object.keys(ECOSYSTEMS).filter(
    (name) => matching(ECOSYSTEMS[name].manifests).length > 0 || ECOSYSTEMS[name].commands.test(commands)
  );
  const hosts = [];
  for (const name of ecosystems) {
    const { asks = [], ownFiles, homeFiles = [], variables, usual = [] } = ECOSYSTEMS[name].hosts;
    const own = (ownFiles ? matching(ownFiles) : []).filter(
      (path) => !/(^|\/)(fixtures?|testdata|examples?)\//.test(path)
    );
    const texts = [
      ...await Promise.all(asks.map((command) => ask2(command, env))),
      ...homeFiles.map((path) => `${readIfFile(join11(`${env.HOME}`, path)) ?? ""}`),
      ...Object.entries(env).flatMap(([key, value]) => variables?.test(key) ? `registry=${value}` : [])
    ];
    for (const path of own.sort((a, b) => a.length - b.length).slice(0, MOST_FILES)) texts.push(await files.read(path));
    hosts.push(...usual, ...texts.flatMap(registriesIn));
  }
  return [...new Set(hosts)];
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
async function ask2([name = "", ...args], env) {
  const quiet = {
    ...withoutDependencies(env),
    COREPACK_ENABLE_NETWORK: "0",
    npm_config_logs_max: "0",
    npm_config_update_notifier: "false"
  };
  const file = findExecutable(name, quiet, tmpdir3());
  return file ? inTemporaryFolder(async (cwd) => `${(await capture({ file, args, cwd, env: quiet }, ASK_MS)).stdout}`) : "";
}

// src/workspace/copy.ts
import { dirname as dirname3, join as join12 } from "node:path";
var IS_MAC = process.platform === "darwin";
var CLONE = IS_MAC ? ["-Rpc"] : ["-a", "--reflink=always"];
var COPY = ["-a"];
var LINK = ["-al"];
var MOST_BYTES = 4 * 2 ** 30;
var PATHS_A_CALL = 500;
async function copyEntries({ root, paths }, to) {
  if (paths.length === 0) return [];
  if (await canClone(to) && await runCp(CLONE, { root, paths }, to)) return [];
  let room = Math.min(MOST_BYTES, freeBytes(to) / 4);
  const sizes = await sizesOf({ root, paths });
  const leftOut = /* @__PURE__ */ new Set();
  for (const path of paths) {
    const size = sizes.get(path) ?? 0;
    if (size > room) leftOut.add(path);
    else room -= size;
  }
  await runCp(COPY, { root, paths: paths.filter((path) => !leftOut.has(path)) }, to);
  return [...leftOut];
}
async function linkEntries(entries, to) {
  makeFolder(to);
  if (await runCp(LINK, entries, to)) return [];
  await removeAll([to]);
  makeFolder(to);
  return copyEntries(entries, to);
}
async function removeAll(paths) {
  await Promise.all(paths.map((path) => runTool("rm", ["-rf", "--", path])));
  for (const path of paths.filter(exists)) remove(path);
}
async function findIn({ root, paths }, tests) {
  const found = [];
  for (const batch of inBatches(paths)) {
    const { stdout } = await runTool("find", [...batch.map((path) => `./${path}`), ...tests, "-print0"], root);
    found.push(stdout.toString().split("\0").slice(0, -1));
  }
  return found.flat().map((path) => path.slice("./".length));
}
async function runCp(flags, { root, paths }, to) {
  const byFolder = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const siblings = byFolder.get(dirname3(path)) ?? [];
    siblings.push(path);
    byFolder.set(dirname3(path), siblings);
  }
  let isWhole = true;
  for (const [folder, siblings] of byFolder) {
    makeFolder(join12(to, folder));
    for (const batch of inBatches(siblings)) {
      const { code } = await runTool("cp", [...flags, "--", ...batch, join12(to, folder)], root);
      isWhole &&= code === 0;
    }
  }
  return isWhole;
}
async function canClone(folder) {
  const [original, clone] = [join12(folder, ".ralph-original"), join12(folder, ".ralph-clone")];
  writeFile(original, "x");
  const { code } = await runTool("cp", [...CLONE, original, clone]);
  remove(original);
  remove(clone);
  return code === 0;
}
async function sizesOf({ root, paths }) {
  const sizes = /* @__PURE__ */ new Map();
  for (const batch of inBatches(paths)) {
    const { stdout } = await runTool("du", ["-sk", "--", ...batch], root);
    for (const [, kibibytes, path = ""] of stdout.toString().matchAll(/^(\d+)\t(.*)$/gm))
      sizes.set(path, Number(kibibytes) * 1024);
  }
  return sizes;
}
function* inBatches(paths) {
  for (let start = 0; start < paths.length; start += PATHS_A_CALL) yield paths.slice(start, start + PATHS_A_CALL);
}

// src/workspace/folder.ts
import { mkdtempSync, realpathSync as realpathSync4, renameSync } from "node:fs";
import { tmpdir as tmpdir4 } from "node:os";
import { basename as basename2, dirname as dirname4, join as join13 } from "node:path";
var PREFIX = "ralph-run-";
var NOTE2 = ".json";
var RunFolder = class _RunFolder {
  path;
  /** Holds the private trees. A confined job cannot see into it. */
  trees;
  /** A place on the checkout's own file system, where hard links to its files can go. */
  nearby;
  /** The name of a variable that all of the run's processes inherit. */
  marker;
  constructor(repository, { path, marker: marker2 }) {
    this.path = path;
    this.trees = join13(path, "trees");
    this.nearby = join13(runsOf(repository), basename2(path));
    this.marker = marker2;
  }
  /** `onDisk` is used where the temporary folder is in memory. */
  static make(repository, env, onDisk) {
    const parent = env.RUNNER_TEMP || (isInMemory(tmpdir4()) ? onDisk : tmpdir4());
    makeFolder(parent);
    const path = realpathSync4(mkdtempSync(join13(parent, PREFIX)));
    const pointer = {
      path,
      marker: markerVariable(),
      pid: process.pid,
      identity: processIdentity(process.pid)
    };
    const folder = new _RunFolder(repository, pointer);
    makeFolder(folder.trees);
    writeFile(join13(folder.nearby, "run.json"), JSON.stringify(pointer));
    return folder;
  }
  /** The folders of runs that were killed. What those runs left running is ended. */
  static async abandoned(repository) {
    const folders = [];
    for (const name of listFolder(runsOf(repository))) {
      const pointer = readJson2(join13(runsOf(repository), name, "run.json"));
      if (!pointer || basename2(pointer.path) !== name || !name.startsWith(PREFIX)) continue;
      if (processIdentity(pointer.pid) === pointer.identity) continue;
      await endLeftovers(pointer.marker);
      folders.push(new _RunFolder(repository, pointer));
    }
    return folders;
  }
  /** Marks a tree as holding work that is nowhere else yet. */
  writeNote(id, note) {
    writeFile(join13(this.path, id), JSON.stringify(note));
    renameSync(join13(this.path, id), join13(this.path, `${id}${NOTE2}`));
  }
  removeNote(id) {
    remove(join13(this.path, `${id}${NOTE2}`));
  }
  readNotes() {
    const names = listFolder(this.path).filter((name) => name.endsWith(NOTE2));
    return names.flatMap((name) => readJson2(join13(this.path, name)) ?? []);
  }
  /** Removes it, unless it has the only copy of some work. */
  async close() {
    if (this.readNotes().length > 0) return;
    await removeAll([this.path, join13(this.nearby, "seed")].filter(exists));
    remove(this.nearby);
    for (const folder of [dirname4(this.nearby), dirname4(dirname4(this.nearby))])
      if (listFolder(folder).length === 0) remove(folder);
  }
};
function runsOf({ privateDir }) {
  return join13(privateDir, "runs");
}
function readJson2(path) {
  try {
    return JSON.parse(String(readIfFile(path)));
  } catch {
    return void 0;
  }
}

// src/workspace/git-folder.ts
import { copyFileSync, cpSync, existsSync as existsSync3, statSync as statSync2, symlinkSync, utimesSync } from "node:fs";
import { basename as basename3, join as join14 } from "node:path";
var NOT_COPIED = /^(include(if)?\.|core\.(worktree|bare|splitindex|fsmonitor)$|extensions\.(worktreeconfig|refstorage)$|index\.sparse$|credential\.)|\.extraheader$/;
var OTHER_HOOK = /^(post-|pre-(?!commit)|prepare-|commit-msg|reference-|\.git$)|\.sample$/;
var REFS = ["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"];
var Source = class {
  /** Ralph's git on it, with no work tree. */
  git;
  /** Links to its objects, relative to the folder of the trees. */
  borrowed = [];
  #gitDir;
  #commonDir;
  #objects;
  #hooks;
  #config;
  #refs;
  constructor(git, dirs, links) {
    this.git = git.with({ GIT_DIR: dirs.gitDir });
    this.#gitDir = dirs.gitDir;
    this.#commonDir = dirs.commonDir;
    this.#hooks = dirs.hooks;
    this.#objects = join14(links.trees, links.name, "objects");
    makeFolder(join14(links.trees, links.name));
    for (const name of ["objects", "lfs"].filter((one) => exists(join14(dirs.commonDir, one)))) {
      symlinkSync(join14(dirs.commonDir, name), join14(links.trees, links.name, name));
      this.borrowed.push(join14(links.name, name));
    }
  }
  /** Call after a fetch. */
  forgetRefs() {
    this.#refs = void 0;
  }
  /** Makes `root` a repository that shows `view`, with a copy of this index. */
  async writeGitFolder(root, { head: head2, branch, excluded = [] }, index) {
    this.#config ??= this.#readConfig();
    this.#refs ??= this.git.text(REFS);
    const [config, refs] = await Promise.all([this.#config, this.#refs]);
    const folder = join14(root, ".git");
    clear(folder);
    const write = (name, content) => {
      if (content !== void 0) writeFile(join14(folder, name), content);
    };
    for (const name of ["refs/heads", "hooks"]) makeFolder(join14(folder, name));
    const isWanted = (path) => path === this.#hooks || !OTHER_HOOK.test(basename3(path)) && existsSync3(path);
    if (this.#hooks)
      cpSync(this.#hooks, join14(folder, "hooks"), { recursive: true, dereference: true, filter: isWanted });
    write("config", config);
    write("objects/info/alternates", `${this.#objects}
`);
    write("packed-refs", refs && `${refs}
`);
    write("HEAD", branch ? `ref: refs/heads/${branch}
` : `${head2}
`);
    if (branch && head2) write(`refs/heads/${branch}`, `${head2}
`);
    for (const name of ["shallow", "info/attributes"]) write(name, readIfFile(join14(this.#commonDir, name)));
    write("info/sparse-checkout", readIfFile(join14(this.#gitDir, "info/sparse-checkout")));
    const own = await this.git.setting("core.excludesFile");
    const exclude = [own, join14(this.#commonDir, "info/exclude")].map((path) => (path && readIfFile(path)) ?? "").join("\n");
    write("info/exclude", [exclude, ...NEVER_COMMITTED, ...excluded.map((path) => `/${path}`), ""].join("\n"));
    copyIndex(index, join14(folder, "index"));
  }
  async #readConfig() {
    const settings = await this.git.settings();
    const own = settings.filter(
      ({ scope, key }) => scope === "local" || scope === "worktree" || key.startsWith("user.")
    );
    return withoutLogins(printSettings(own.filter(({ key }) => !NOT_COPIED.test(key))));
  }
};
function clear(folder) {
  if (isLink(folder) || listFolder(folder).length === 0) remove(folder);
  for (const name of listFolder(folder)) if (name !== "modules") remove(join14(folder, name));
}
function copyIndex(from, to) {
  if (!exists(from)) return;
  const { atime, mtime } = statSync2(from);
  copyFileSync(from, to);
  utimesSync(to, atime, mtime);
}

// src/workspace/secrets.ts
var import_dotenv = __toESM(require_main(), 1);
import { basename as basename4, join as join15 } from "node:path";
var ENV_FILE = /^\.env(rc|\..*)?$|\.env$|^\.dev\.vars$/;
var REGISTRY_FILE = /^\.(npmrc|yarnrc\.yml)$/;
var CANDIDATES = ["-maxdepth", "3", "(", "-name", ".*", "-o", "-name", "*.env", ")", "!", "-type", "d"];
async function secretsOnDisk(root, seed, env, agents) {
  const paths = seed.paths.filter((path) => !isDependency(path) && !isBuilt(path) && !isScratch(path));
  const ignored = (await findIn({ root, paths }, CANDIDATES)).map((path) => join15(root, path));
  const read = (files) => files.map((path) => decode(readSmallFile(path) ?? Buffer.of()));
  const named2 = (kind) => ignored.filter((path) => kind.test(basename4(path)));
  const ofAgents = [...agents.logins, ...agents.files.flatMap((path) => [path, join15(path, "credentials")])];
  const settings = [...named2(REGISTRY_FILE), ...ofAgents.filter((path) => !path.endsWith(".md"))];
  return [
    ...read(named2(ENV_FILE)).flatMap((text) => otherSecretsIn((0, import_dotenv.parse)(text))),
    ...read(settings).flatMap((text) => readSettings(text).secrets),
    ...settingsAtHome(env).flatMap(({ secrets }) => secrets)
  ];
}

// src/workspace/seed.ts
import { basename as basename5, join as join17, relative as relative2 } from "node:path";

// src/workspace/submodules.ts
import { dirname as dirname5, join as join16 } from "node:path";
var FETCH = ["fetch", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];
var Submodules = class {
  #options;
  #sources = /* @__PURE__ */ new Map();
  /** Trees take turns, since two fetches into one repository would meet at its locks. */
  #turn = Promise.resolve();
  constructor(options2) {
    this.#options = options2;
  }
  get borrowed() {
    return [...this.#sources.values()].flatMap((source) => source.borrowed);
  }
  get refusesNew() {
    return this.#options.refusesNew();
  }
  /** Where to check a submodule out from, and at which commit. Undefined for one that stays empty. */
  async find(submodule, named2) {
    const known = this.#known(submodule);
    if (known && !known.gitDir) return void 0;
    const commit = known?.named === named2 && known.at || named2;
    const { source, fault } = await this.#obtain(submodule, commit);
    if (fault === void 0) return { source, commit };
    if (!known) {
      this.#options.warn(`The submodule ${submodule.path} could not be checked out, so its folder is empty.`);
      return void 0;
    }
    const fix = "Push that commit to the submodule's repository, or give the Action a `token` that can read it.";
    const what = `The submodule ${submodule.path} should be at ${shortSha(commit)}, which could not be fetched.`;
    throw new RunError(`${what} ${fix}`, fault);
  }
  /** Whether others can fetch this commit. An agent's own commits are only in its tree. */
  async isPublished(submodule, commit) {
    if (this.refusesNew && !this.#known(submodule)?.gitDir) return false;
    return (await this.#obtain(submodule, commit)).fault === void 0;
  }
  /** One that the work has moved is known by its address. */
  #known({ path, url }) {
    const { known } = this.#options;
    return known.get(path) ?? [...known.values()].find((one) => url && one.url === url);
  }
  #obtain(submodule, commit) {
    const obtained = this.#turn.then(async () => {
      const source = await this.#sourceOf(submodule);
      return {
        source,
        fault: await source.git.commitOf(commit) ? void 0 : await this.#fetch(submodule, source, commit)
      };
    });
    this.#turn = obtained.catch(() => {
    });
    return obtained;
  }
  async #sourceOf(submodule) {
    const { trees } = this.#options;
    const { path } = submodule;
    const made = this.#sources.get(path);
    if (made) return made;
    const name = `submodule-${this.#sources.size}`;
    const git = this.#options.git.inside(trees);
    const gitDir = this.#known(submodule)?.gitDir ?? join16(dirname5(trees), `${name}.git`);
    if (!exists(gitDir)) await git.text(["init", "--quiet", "--bare", "--template=", gitDir]);
    const source = new Source(git, { gitDir, commonDir: gitDir }, { trees, name });
    this.#sources.set(path, source);
    return source;
  }
  /** Returns what git says if it fails. */
  async #fetch(submodule, source, commit) {
    const { online, git } = this.#options;
    const { url } = submodule;
    const gitDir = this.#known(submodule)?.gitDir;
    let result;
    if (gitDir) {
      const depth = exists(join16(gitDir, "shallow")) ? ["--depth=1"] : [];
      result = await online().inside(gitDir).with({ GIT_DIR: gitDir }).run([...FETCH, ...depth, "origin", commit]);
    } else {
      const parent = await git.ask(["remote", "get-url", "origin"]) ?? git.cwd;
      const address = url?.startsWith(".") ? `${parent}/${url}` : url;
      const careful = source.git.with({ GIT_PROTOCOL_FROM_USER: "0" });
      result = await careful.run([...FETCH, "--end-of-options", address ?? "", commit]);
    }
    return result.code === 0 ? void 0 : result.stderr.trim();
  }
};
async function submodulesIn(git) {
  const found = /* @__PURE__ */ new Map();
  for (const entry of await git.list(["ls-files", "--stage", "-z"])) {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    if (commit && path) found.set(path, commit);
  }
  return found;
}
async function addressesIn(git) {
  const { stdout } = await git.run(["config", "--file=.gitmodules", "--no-includes", "--list", "-z"]);
  const values = new Map(
    stdout.toString().split("\0").map((item) => item.split("\n", 2))
  );
  const addresses = /* @__PURE__ */ new Map();
  for (const [key, path] of values)
    if (key.endsWith(".path")) addresses.set(path, values.get(key.replace(/path$/, "url")) ?? "");
  return addresses;
}

// src/workspace/seed.ts
var STORED_MODES = { 100644: "file", 100755: "executable", 12e4: "link" };
async function readSeed(git, { takesUncommitted, except }) {
  const seed = { head: void 0, paths: [], leftAlone: [], edits: /* @__PURE__ */ new Map(), submodules: /* @__PURE__ */ new Map() };
  const [head2, worktrees] = await Promise.all([
    git.commitOf("HEAD"),
    linkedWorktrees(git),
    addRepository(seed, git, "", takesUncommitted)
  ]);
  seed.head = head2;
  const unwanted = [...except, ...worktrees].map((path) => relative2(git.cwd, path));
  const paths = seed.leftAlone.filter((path) => !isCheapCache(path)).flatMap((path) => around(git.cwd, path, unwanted));
  seed.paths = [...paths.filter(isDependency), ...paths.filter((path) => !isDependency(path))];
  return seed;
}
async function linksIn(root, { paths }) {
  const packages = paths.filter((path) => basename5(path) === "node_modules");
  const ofPackages = await findIn({ root, paths: packages }, ["-maxdepth", "2", "-type", "l"]);
  return [...paths, ...ofPackages].map((path) => join17(root, path)).filter(isLink);
}
async function addRepository(seed, git, prefix, takesUncommitted) {
  const [{ ignored, changes }, submodules] = await Promise.all([readStatus(git), submodulesIn(git)]);
  for (const path of ignored) seed.leftAlone.push(prefix + path);
  for (const { path, kind, repository } of takesUncommitted ? changes : []) {
    if (kind === "added") seed.leftAlone.push(prefix + path);
    else if (!repository) seed.edits.set(prefix + path, await editOf(git, path));
  }
  const addresses = submodules.size > 0 ? await addressesIn(git) : void 0;
  for (const [path, named2] of submodules) {
    const url = addresses?.get(path);
    const folder = join17(git.cwd, path);
    if (!exists(join17(folder, ".git"))) {
      seed.submodules.set(prefix + path, { named: named2, url });
      for (const name of listFolder(folder)) seed.leftAlone.push(`${prefix}${path}/${name}`);
      continue;
    }
    const inside = git.inside(folder);
    const [gitDir, at] = (await inside.text(["rev-parse", "--absolute-git-dir", "HEAD"])).split("\n");
    seed.submodules.set(prefix + path, { named: named2, url, gitDir, at: takesUncommitted ? at : named2 });
    await addRepository(seed, inside, `${prefix}${path}/`, takesUncommitted);
  }
}
async function editOf(git, path) {
  const [entry = ""] = await git.list(["ls-files", "--stage", "-z", "--", path]);
  const mode = STORED_MODES[entry.slice(0, 6)];
  const before = mode && { mode, content: await git.bytes(["cat-file", "--filters", `:0:${path}`]) };
  return { before, after: readStored(join17(git.cwd, path)) };
}
async function linkedWorktrees(git) {
  const fields = await git.list(["worktree", "list", "--porcelain", "-z"]);
  return fields.filter((field) => field.startsWith("worktree ")).map((field) => field.slice("worktree ".length));
}
function around(root, path, unwanted) {
  if (unwanted.includes(path)) return [];
  if (!unwanted.some((other) => other.startsWith(`${path}/`))) return [path];
  return listFolder(join17(root, path)).flatMap((name) => around(root, `${path}/${name}`, unwanted));
}

// src/toolchains/dependencies.ts
import { createHash } from "node:crypto";
import { basename as basename6, join as join18 } from "node:path";
var DEPENDENCY_FILES = Object.values(ECOSYSTEMS).flatMap(({ dependencyFiles = [] }) => dependencyFiles);
function isDependencyFile(path) {
  return DEPENDENCY_FILES.includes(basename6(path));
}
function dependencyFingerprint(root, paths) {
  const hash = createHash("sha1");
  for (const path of paths) {
    if (isDependencyFile(path)) hash.update(path).update(readIfFile(join18(root, path)) ?? "");
    if (basename6(path) !== "package.json") continue;
    const { dependencies, devDependencies } = parseManifest(`${readIfFile(join18(root, path))}`);
    hash.update(JSON.stringify([dependencies, devDependencies]));
  }
  return hash.digest("hex");
}

// src/workspace/setup.ts
async function setupFor({ config, detectedSetup }, { root, git }, revision = "") {
  const command = config.setup ?? detectedCommand(root, detectedSetup);
  if (!command) return {};
  const dependencies = dependencyFingerprint(root, await git.list(["ls-files", "-z"]));
  return { command, installed: JSON.stringify([command, dependencies, revision]) };
}
function detectedCommand(root, when) {
  const command = when === "never" ? void 0 : detectProject(root).setup;
  const isTheirPython = when === "on-change" && command?.includes("pip install") && sharesPython(root);
  return isTheirPython ? void 0 : command;
}
async function runSetup(site, tree, command, { signal, emit, env }) {
  const { config, environments } = site;
  const { code, endedBy, output, hasServers, denied } = await site.installing(() => {
    emit({ type: "command", name: "setup", command });
    const timeout = config["gate-timeout"];
    return tree.run({ role: "setup", command: { script: command }, env, startsServers: true, timeout, signal });
  });
  const full = code !== 0 && fullDisk(tree.files.root, output);
  if (full) throw new RunError(full, output);
  const changes = await tree.files.scan();
  for (const { path, kind } of changes) if (kind === "added") tree.leftAlone.add(path);
  const edits = changes.filter(({ kind }) => kind !== "added");
  await tree.files.discard(edits);
  if (edits.length > 0) site.announceDrop(emit, pathsOf2(edits), "they were made while setup ran");
  if (code === 0 && !endedBy) return { hasServers };
  const missing = Object.keys(environments.withheld).filter((name) => !env?.[name]);
  const how = endedBy ? "did not end within gate-timeout" : "failed";
  const reason = `Setup (${command}) ${how}.${denied ? ` ${denied}` : ""}`;
  const why = `It ran without ${formatList(missing)}: code that an agent can have changed never gets GitHub's token.`;
  return { hasServers, failure: { reason: missing.length > 0 ? `${reason} ${why}` : reason, output } };
}
function setupError({ reason, output }) {
  return new RunError(`${reason} Fix it, or set "setup" in the configuration.`, output);
}

// src/workspace/trusted.ts
import { mkdtempSync as mkdtempSync2 } from "node:fs";
import { basename as basename8, join as join20 } from "node:path";

// src/workspace/elsewhere.ts
import { readlinkSync, symlinkSync as symlinkSync2 } from "node:fs";
import { basename as basename7, delimiter as delimiter3, dirname as dirname6, join as join19 } from "node:path";

// src/toolchains/sitecustomize.py
var sitecustomize_default = `"""Points editable installs at the tree that this Python runs in, and not at the checkout or another tree."""

import importlib.machinery
import importlib.util
import json
import os
import re
import sys


def _redirect(places):
    other_tree = re.escape(places["trees"]) + "/[^/]+/files/[^/]+"
    elsewhere = re.compile("^(%s|%s)(?=/|$)" % (re.escape(places["checkout"]), other_tree))

    def own(path):
        # An environment that lies in the checkout, and was too large to copy, holds no code of the project's.
        return path if "site-packages" in path else elsewhere.sub(lambda _: places["root"], path)

    sys.path[:] = [own(path) for path in sys.path]
    # setuptools keeps a table of its own for a package that is not simply a folder on the path.
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):
            mapping = getattr(module, "MAPPING", {})
            mapping.update({package: own(path) for package, path in mapping.items()})
            for paths in getattr(module, "NAMESPACES", {}).values():
                paths[:] = [own(path) for path in paths]


def _run_shadowed():
    others = [path for path in sys.path if path != os.path.dirname(__file__)]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


if "RALPH_PYTHON_PLACES" in os.environ:
    _redirect(json.loads(os.environ["RALPH_PYTHON_PLACES"]))
_run_shadowed()
`;

// src/workspace/elsewhere.ts
var PLACES = ["PATH", "VIRTUAL_ENV", "PYTHONPATH", "NODE_PATH", "GITHUB_WORKSPACE", "PWD"];
function linkNeighbours(checkout, root) {
  for (const name of listFolder(dirname6(checkout))) {
    const link = join19(dirname6(root), name);
    if (name !== basename7(root) && !name.startsWith(".")) symlinkSync2(join19(dirname6(checkout), name), link);
  }
}
async function moveInto(root, from) {
  for (const path of from.paths) {
    const copy = join19(root, path);
    const isShared = isBuildFolder(path) && isLink(copy);
    if (isShared || FIXED_BUILD_MARKS.some((name) => exists(join19(copy, name)))) remove(copy);
    else if (!isLink(copy) && exists(join19(copy, "pyvenv.cfg"))) moveEnvironment(copy, from.root, root);
  }
  for (const path of await findIn({ root, paths: from.paths }, ["-type", "l", "-lname", "/*"])) {
    const link = join19(root, path);
    const target = readlinkSync(link);
    if (moved(target, from.root, root) === target) continue;
    remove(link);
    symlinkSync2(moved(target, from.root, root), link);
  }
}
function variablesFor({ checkout, root, own, trees }, env) {
  const changed = {};
  for (const name of PLACES) {
    const paths = env[name]?.split(delimiter3).map((path) => moved(path, checkout, root));
    if (paths) changed[name] = paths.join(delimiter3);
  }
  const python = ownCodeFirst(root, changed, MONOREPO_DEPTH).PYTHONPATH;
  if (!python) return changed;
  writeFile(join19(own, "python/sitecustomize.py"), sitecustomize_default);
  return {
    ...changed,
    PYTHONPATH: [join19(own, "python"), python].join(delimiter3),
    RALPH_PYTHON_PLACES: JSON.stringify({ checkout, root, trees })
  };
}
function moved(path, from, to) {
  return `${path}/`.startsWith(`${from}/`) ? to + path.slice(from.length) : path;
}

// src/workspace/trusted.ts
var COMMANDS = /^(filter\..*\.(clean|smudge|process)|merge\..*\.driver)$/;
var TrustedCopy = class _TrustedCopy {
  /** Ralph's git, whose filters run there. */
  git;
  commit;
  #options;
  #root;
  #filters;
  #made;
  constructor(options2, commands) {
    const { repository, config, onRunner, folder, git } = options2;
    const isCopy = !onRunner && config.isolation !== "off";
    this.#options = options2;
    this.#root = isCopy ? join20(folder.trees, "trusted/files", basename8(repository.root)) : repository.root;
    this.#filters = commands.filter(([key]) => key.startsWith("filter.") && !key.startsWith("filter.lfs."));
    const enter = `GIT_DIR=\${GIT_DIR:-${shellLine([repository.gitDir])}}; export GIT_DIR; cd ${shellLine([this.#root])} || exit`;
    const filters = this.#filters.map(([key, command]) => [key, `${enter}; ${this.#moved(command)}`]);
    const drivers = commands.filter(([key, command]) => isCopy && key.startsWith("merge.") && command !== "true");
    this.git = git.withSettings([...filters, ...drivers.map(([key]) => [key, "false"])]);
  }
  static async open(options2) {
    const { git, config } = options2;
    const settings = config.isolation === "off" ? [] : await git.settings();
    const commands = settings.filter(({ key, value }) => COMMANDS.test(key) && value !== "");
    return new _TrustedCopy(
      options2,
      commands.map(({ key, value }) => [key, value])
    );
  }
  async use(commit) {
    this.commit ??= commit;
    if (this.#filters.length > 0) await this.#make();
  }
  async run({ script, ...job }) {
    const { repository, environments, folder, logFolder } = this.#options;
    const root = this.#root;
    await this.#make();
    if (root !== repository.root && !exists(this.#mark)) writeFile(this.#mark, "");
    const places = { checkout: repository.root, root, own: join20(folder.trees, "trusted"), trees: folder.trees };
    const inCopy = root !== repository.root && {
      ...variablesFor(places, environments.project),
      GIT_DIR: repository.gitDir,
      GIT_WORK_TREE: repository.root
    };
    const transcript = new Transcript(logFolder);
    transcript.open("notify");
    const executor = createExecutor({ root, environments, env: { ...inCopy, [folder.marker]: "1" }, transcript });
    return executor.run({ ...job, role: "notify", command: { script: this.#moved(script) } }).finally(() => transcript.close());
  }
  /** Moves the files that `notify` has written in the copy to the logs. Returns where, if there are any. */
  async keepWhatWasWritten() {
    if (!exists(this.#mark)) return void 0;
    const root = this.#root;
    const found = await findIn({ root, paths: listFolder(root) }, ["-type", "f", "-newer", this.#mark]);
    const paths = found.filter((path) => !isDependency(path) && !path.includes("__pycache__"));
    if (paths.length === 0) return void 0;
    const folder = mkdtempSync2(join20(this.#options.logFolder, "notify-"));
    await copyEntries({ root, paths }, folder);
    return folder;
  }
  get #mark() {
    return join20(this.#options.folder.trees, "trusted/mark");
  }
  #moved(command) {
    const { root } = this.#options.repository;
    return command.replaceAll(`${root}/`, `${this.#root}/`).replaceAll(`${this.#root}/.git/`, `${root}/.git/`);
  }
  #make() {
    const { repository, git, folder, seed } = this.#options;
    const root = this.#root;
    const make = async () => {
      makeFolder(root);
      const entries = { root: repository.root, paths: seed.paths };
      await copyEntries(entries, root);
      await moveInto(root, entries);
      const unfiltered = this.#filters.flatMap(([key]) => [
        [key, ""],
        [key.replace(/\w+$/, "required"), "false"]
      ]);
      await git.withSettings([...NO_LFS_DOWNLOADS, ...unfiltered]).at(root).with({ GIT_DIR: repository.gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: join20(folder.trees, "trusted/index") }).text(["read-tree", "--reset", "-u", String(this.commit)]);
    };
    this.#made ??= root === repository.root ? Promise.resolve() : make();
    return this.#made;
  }
};

// src/toolchains/orphans.ts
import { posix as posix5 } from "node:path";
function orphansAmong(built, deleted, kept) {
  const gone = byName(deleted);
  const present = byName(kept);
  return built.filter((path) => {
    const name = namesOf(path).find((one) => gone.has(one) || present.has(one)) ?? "";
    return likeness(path, gone.get(name)) > likeness(path, present.get(name));
  });
}
function byName(paths) {
  const found = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const { name } = posix5.parse(path);
    if (found.has(name)) found.get(name)?.push(path);
    else found.set(name, [path]);
  }
  return found;
}
function namesOf(path) {
  const file = posix5.basename(path);
  const cuts = [...file.matchAll(/(?<!^)[.$]/g)].map(({ index }) => file.slice(0, index));
  return [file, ...cuts.reverse()];
}
function likeness(path, sources = []) {
  const foldersOf = (one) => one.split("/").reverse().slice(1);
  const own = foldersOf(path);
  let most = -1;
  for (const source of sources) {
    const other = foldersOf(source);
    const inner = sharedStart(own, other);
    const outer = sharedStart([...own].reverse(), other.reverse());
    most = Math.max(most, inner + outer);
  }
  return most;
}
function sharedStart(one, other) {
  const index = one.findIndex((part2, depth) => part2 !== other[depth]);
  return index < 0 ? one.length : index;
}

// src/workspace/tree.ts
import { basename as basename10, join as join23, relative as relative3 } from "node:path";

// src/workspace/kept-edits.ts
import { join as join21 } from "node:path";
var TELLING_LINE = 12;
var KeptEdits = class {
  #git;
  #edits;
  #clashes = [];
  /** `git` works in the tree. */
  constructor(git, edits) {
    this.#git = git;
    this.#edits = edits;
  }
  /** The files in which the last child's changes could not be told from a kept edit, and were undone. */
  get clashes() {
    return this.#clashes;
  }
  /** Whether a new file holds a line that an edit added, as it does when the edited file is moved or copied. */
  isCopiedIn(content) {
    return [...this.#edits.values()].some(({ before, after }) => {
      const known = new Set(byteLines(before?.content));
      const added = byteLines(after?.content).filter((line) => !known.has(line) && line.trim().length >= TELLING_LINE);
      return added.length > 0 && added.every((line) => content.includes(line.trim(), "latin1"));
    });
  }
  async during(job) {
    const applied = /* @__PURE__ */ new Map();
    for (const [path, edit] of this.#edits) applied.set(path, await this.#apply(path, edit));
    try {
      return await job();
    } finally {
      this.#clashes = [];
      for (const [path, edit] of applied) await this.#revert(path, edit);
    }
  }
  async #apply(path, edit) {
    const before = this.#read(path);
    const after = isSameFile(before, edit.before) ? edit.after : await this.#merge(edit.before, before, edit.after, ["--union"]) ?? before;
    this.#write(path, after);
    return { before, after };
  }
  async #revert(path, { before, after }) {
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
      for (const [name, { content }] of sides) writeFile(join21(folder, name), content);
      const files = sides.map(([name]) => join21(folder, name));
      const { code, stdout } = await this.#git.run(["merge-file", "--stdout", ...flags, ...files]);
      return code === 0 ? { mode, content: stdout } : void 0;
    });
  }
  #read(path) {
    return readStored(join21(this.#git.cwd, path));
  }
  #write(path, file) {
    writeStored(join21(this.#git.cwd, path), file);
  }
};

// src/workspace/worktree.ts
import { createHash as createHash2 } from "node:crypto";
import { basename as basename9, dirname as dirname7, join as join22 } from "node:path";
var SUBMODULE = "160000";
var GIT_RULES = /(^|\/)\.git(ignore|attributes|modules)$/;
var Worktree = class _Worktree {
  root;
  index;
  git;
  trees;
  leftAlone;
  #options;
  #tree;
  #isTouched = false;
  #ignored = [];
  /** The job's index, as it was handed over. */
  #handedOver;
  /** The commit that the index names for each submodule, and those that are checked out. */
  #named = /* @__PURE__ */ new Map();
  #inner = /* @__PURE__ */ new Map();
  constructor(options2) {
    const { source, root, index } = options2;
    makeFolder(root);
    this.#options = options2;
    this.root = root;
    this.index = index;
    this.leftAlone = options2.leftAlone;
    this.git = source.git.at(root).with({ GIT_WORK_TREE: root, GIT_INDEX_FILE: index });
    this.trees = new Trees(this.git);
  }
  /** For files that another process has left: the tree that it gave them. */
  async adopt(tree) {
    remove(`${this.index}.lock`);
    await this.git.text(["read-tree", "--reset", tree]);
    this.#tree = tree;
  }
  /** Call when a job may have left changes, which the next `switchTo` must undo. */
  touch() {
    this.#isTouched = true;
    for (const { files } of this.#inner.values()) files.touch();
  }
  /** Makes the files hold this tree. */
  async switchTo(tree) {
    const before = this.#tree;
    if (tree === before && !this.#isTouched) return;
    const wasTouched = this.#isTouched;
    this.#isTouched = true;
    const [changes] = await Promise.all([before ? this.trees.diff(before, tree) : [], this.#readTree(tree)]);
    if (changes.some(({ path }) => basename9(path) === ".gitattributes")) {
      remove(this.index);
      await this.#readTree(tree);
    }
    this.#tree = tree;
    removeBytecode(this.root, pathsOf2(changes));
    await this.#showHidden(tree);
    const hasNewRules = changes.some(changesWhatGitSees);
    if (!before || wasTouched || hasNewRules) await this.#updateSubmodules();
    if (wasTouched || hasNewRules) await this.#removeUntracked();
    this.#isTouched = false;
  }
  /** What the last job has changed. */
  async scan() {
    const changes = [];
    const status = await readStatus(this.git);
    this.#ignored = status.ignored;
    for (const change of status.changes) {
      const isInPlace = change.repository === "moved" && await this.#isInPlace(change.path);
      if (!isInPlace) changes.push(change);
    }
    const moved2 = pathsOf2(changes);
    for (const within2 of this.#named.keys()) {
      const inside = moved2.includes(within2) ? [] : await this.#scanSubmodule(within2);
      for (const change of inside) changes.push({ ...change, path: `${within2}/${change.path}`, within: within2 });
    }
    return changes.filter(({ path, kind }) => kind !== "added" || !this.isLeftAlone(path));
  }
  /** Undoes changes that `scan` found. */
  async discard(changes) {
    const tracked = changes.filter(({ kind }) => kind !== "added");
    for (const { path, kind } of changes) this.#unlock(path, kind === "added");
    for (const within2 of new Set(tracked.map((change) => change.within))) {
      const paths = pathsOf2(tracked.filter((change) => change.within === within2));
      if (within2 === void 0) await this.#checkOut(paths);
      else await this.#resetSubmodule(within2);
    }
  }
  /** Takes changes that `scan` found into the index, and returns its tree. */
  async stage(changes, modes = []) {
    const deleted = changes.filter(({ kind }) => kind === "deleted");
    const present = changes.filter(({ kind }) => kind !== "deleted");
    await this.git.forPaths(["update-index", "--force-remove"], pathsOf2(deleted));
    await this.git.forPaths(["update-index", "--add", "--remove", "--replace"], pathsOf2(present));
    for (const { path, mode } of modes)
      await this.git.forPaths(["update-index", mode === "100755" ? "--chmod=+x" : "--chmod=-x"], [path]);
    this.#tree = await this.git.text(["write-tree", "--missing-ok"]);
    return this.#tree;
  }
  /** The files and folders that git ignored at the last `scan`, in submodules too. */
  get ignored() {
    const paths = [...this.#ignored];
    for (const [within2, { files }] of this.#inner) for (const path of files.ignored) paths.push(`${within2}/${path}`);
    return paths;
  }
  /** Whether a job has written to the index of its own git. */
  get hasJobStaged() {
    return this.#handedOver !== this.#jobIndexStamp();
  }
  isLeftAlone(path) {
    const { leftAlone, prefix = "" } = this.#options;
    const parts = (prefix + path).split("/");
    return parts.some((_, index) => leftAlone.has(parts.slice(0, index + 1).join("/")));
  }
  /** Gives the files a `.git` for a job to use, with what they now hold as its index. */
  async writeGitFolder(view) {
    await this.#options.source.writeGitFolder(this.root, view, this.index);
    this.#handedOver = this.#jobIndexStamp();
    for (const { files, commit } of this.#inner.values())
      await files.writeGitFolder({ head: commit, branch: void 0 });
  }
  /** The commit that a job has left a repository at. Asking runs nothing that the repository names. */
  headOf(path) {
    return this.git.inside(join22(this.root, path)).ask(["rev-parse", "--verify", "--quiet", "HEAD"]);
  }
  async #readTree(tree) {
    const args = ["read-tree", "--reset", "-u", tree];
    const { code, stderr } = await this.git.run(args);
    if (code === 0 && !stderr.includes("Permission denied")) return;
    makeWritable(this.root, true);
    await this.git.text(args);
  }
  #jobIndexStamp() {
    const { ino, ctimeMs, size } = statIfThere(join22(this.root, ".git/index")) ?? {};
    return `${ino} ${ctimeMs} ${size}`;
  }
  async #isInPlace(path) {
    return await this.headOf(path) === this.#inner.get(path)?.commit;
  }
  /** Git does not look into the folder of a submodule that is not checked out. */
  async #scanSubmodule(path) {
    const folder = join22(this.root, path);
    if (isLink(folder) || listFolder(folder).length === 0) return [];
    const inner = this.#inner.get(path);
    if (inner) return inner.files.scan();
    return exists(join22(folder, ".git")) ? [] : listFolder(folder).map((name) => ({ path: name, kind: "added" }));
  }
  async #resetSubmodule(path) {
    const inner = this.#inner.get(path);
    inner?.files.touch();
    await inner?.files.switchTo(inner.commit);
  }
  async #updateSubmodules() {
    const { submodules, prefix = "", index } = this.#options;
    const hasAny = this.#named.size > 0 || exists(join22(this.root, ".gitmodules"));
    this.#named = hasAny ? await submodulesIn(this.git) : /* @__PURE__ */ new Map();
    for (const path of this.#inner.keys()) if (!this.#named.has(path)) this.#inner.delete(path);
    const addresses = this.#named.size > 0 ? await addressesIn(this.git) : void 0;
    for (const [path, named2] of this.#named) {
      const root = join22(this.root, path);
      const found = exists(root) && await submodules.find({ path: prefix + path, url: addresses?.get(path) }, named2);
      if (!found) continue;
      const files = this.#inner.get(path)?.files ?? new _Worktree({
        ...this.#options,
        source: found.source,
        root,
        index: `${index}-${createHash2("sha1").update(path).digest("hex").slice(0, 8)}`,
        inView: void 0,
        prefix: `${prefix}${path}/`
      });
      this.#inner.set(path, { files, commit: found.commit });
      await files.switchTo(found.commit);
      await files.writeGitFolder({ head: found.commit, branch: void 0 });
    }
  }
  async #removeUntracked() {
    for (const { path, kind } of await this.scan()) this.#unlock(path, kind === "added");
  }
  /** A job may have left folders that even their owner cannot write to. */
  #unlock(path, removes) {
    for (let folder = dirname7(path); folder !== "."; folder = dirname7(folder)) makeWritable(join22(this.root, folder));
    if (removes) remove(join22(this.root, path));
  }
  async #checkOut(paths) {
    const git = this.git.withSettings([["core.sparseCheckout", "false"]]);
    await git.forPaths(["checkout-index", "--force", "--index", "--ignore-skip-worktree-bits"], paths);
  }
  async #showHidden(tree) {
    const view = this.#options.inView?.();
    if (!view) return;
    const changed = (await this.trees.diff(view.base, tree)).filter(({ mode }) => /^1[02]0/.test(mode));
    const named2 = view.paths.length > 0 ? await this.git.list(["ls-files", "-z", "--", ...view.paths]) : [];
    const hidden = [.../* @__PURE__ */ new Set([...pathsOf2(changed), ...named2])].filter((path) => !exists(join22(this.root, path)));
    await this.git.forPaths(["update-index", "--no-skip-worktree"], hidden);
    await this.#checkOut(hidden);
  }
};
function changesWhatGitSees({ path, mode, oldMode }) {
  return mode === SUBMODULE || oldMode === SUBMODULE || GIT_RULES.test(path);
}

// src/workspace/tree.ts
var MOST_WRITTEN = 200;
var PrivateTree = class _PrivateTree {
  name;
  files;
  /** Its path as a job sees it. Ralph itself reads and writes `files.root`. */
  path;
  keptEdits;
  leftAlone;
  /** For a fork: the moment in the other tree's life. */
  forkedAt;
  #site;
  #options;
  #folder;
  /** Folders that show through beneath its files, relative to the folder of the trees. */
  #beneath = [];
  #count = 0;
  constructor(site, options2) {
    const { repository, folder, source, submodules, seed } = site;
    this.#site = site;
    this.#options = options2;
    this.#folder = join23(folder.trees, options2.name);
    this.name = options2.name;
    this.leftAlone = new Set(options2.leftAlone);
    const root = join23(this.#folder, "files", basename10(repository.root));
    const index = join23(this.#folder, "index");
    this.files = new Worktree({
      source,
      root,
      index,
      submodules,
      leftAlone: this.leftAlone,
      inView: () => site.inView
    });
    this.path = options2.isMounted ? repository.root : root;
    this.keptEdits = new KeptEdits(this.files.git, seed.edits);
    if (!options2.isMounted) linkNeighbours(repository.root, root);
  }
  get temp() {
    return this.#options.executor.temp;
  }
  get isOverlay() {
    return this.#beneath.length > 0;
  }
  /** Has these folders show through, at no cost. Returns false where the kernel or the file system cannot do that. */
  async layOver(beneath) {
    this.#beneath = beneath;
    const probe = { role: "gate", command: { argv: ["true"] }, timeout: 6e4 };
    this.#site.canOverlay ??= this.#start(probe).then(({ code }) => code === 0);
    if (!await this.#site.canOverlay) this.#beneath = [];
    return this.isOverlay;
  }
  async copyIn(entries) {
    this.#site.warnOfLeftOut(await copyEntries(entries, this.files.root));
    if (!this.#options.isMounted) await moveInto(this.files.root, entries);
  }
  /** Another tree, which starts with all that this one holds outside git. */
  async fork(name) {
    const fork = new _PrivateTree(this.#site, { ...this.#options, name, leftAlone: this.leftAlone });
    fork.forkedAt = this.mark();
    const paths = fork.forkedAt.entries.filter((path) => !isCheapCache(path));
    const entries = { root: this.files.root, paths };
    const layer = join23(name, "layer");
    const beneath = paths.length > 0 ? [layer, ...this.#beneath] : this.#beneath;
    if (beneath.length === 0) return fork;
    makeFolder(join23(this.#site.folder.trees, layer));
    if (this.#options.isMounted && await fork.layOver(beneath))
      await linkEntries(entries, join23(this.#site.folder.trees, layer));
    else await fork.copyIn(entries);
    return fork;
  }
  /** Makes it hold this tree, with a git that has nothing staged beyond that. */
  async show(tree, view) {
    await this.files.switchTo(tree);
    await this.files.writeGitFolder({ ...view, branch: this.#site.branch });
  }
  run(job) {
    return this.keptEdits.during(() => this.#start(job));
  }
  /** Ends the servers that `setup` has started. */
  close() {
    return this.#options.executor.close();
  }
  /** The files and folders outside git that are its own, and not beneath it, as of the last scan. */
  entries() {
    const all = /* @__PURE__ */ new Set([...this.files.ignored, ...this.leftAlone]);
    const isInside = (path) => path.split("/").some((_, depth, parts) => depth > 0 && all.has(parts.slice(0, depth).join("/")));
    return [...all].filter((path) => !isInside(path) && exists(join23(this.files.root, path)));
  }
  mark() {
    const file = join23(this.#folder, `mark-${++this.#count}`);
    const entries = this.entries();
    writeFile(file, "");
    return { file, entries };
  }
  /** What has been written or deleted outside git since, less caches and reports. An entry gives a few of its files. */
  async writtenSince({ file, entries }) {
    const now = this.entries();
    const paths = now.filter((path) => !isScratch(path));
    const written = await findIn({ root: this.files.root, paths }, ["!", "-type", "d", "-newer", file]);
    const gone = entries.filter((path) => !exists(join23(this.files.root, path)));
    const telling = [...gone, ...written].filter((path) => !isScratch(path));
    const counts = /* @__PURE__ */ new Map();
    const isAmongFirst = (path) => {
      const [top = ""] = path.split("/");
      counts.set(top, (counts.get(top) ?? 0) + 1);
      return Number(counts.get(top)) <= MOST_WRITTEN / 10;
    };
    return telling.filter(isAmongFirst).slice(0, MOST_WRITTEN);
  }
  /** The files in ignored build folders: its own, and the checkout's, which may lie beneath it. */
  async builtFiles() {
    const { repository, seed } = this.#site;
    const find2 = (root, entries) => findIn({ root, paths: entries.filter(isBuilt) }, ["!", "-type", "d"]);
    const own = await find2(this.files.root, this.entries());
    return [.../* @__PURE__ */ new Set([...own, ...await find2(repository.root, seed.paths)])];
  }
  /** Removes entries as a job would, which also hides those that are beneath. */
  async removeEntries(paths) {
    for (const batch of inBatches(paths))
      await this.#start({ role: "gate", command: { argv: ["rm", "-rf", "--", ...batch] }, timeout: 10 * 6e4 });
  }
  delete() {
    return removeAll([this.#folder]);
  }
  async #start(job) {
    const { repository, folder, environments, source, submodules } = this.#site;
    const { executor, isMounted } = this.#options;
    const given = job.role === "agent" ? environments.agent : environments.project;
    const env = given.CARGO_TARGET_DIR ? { CARGO_TARGET_DIR: join23(this.temp, `target-${this.name}`) } : {};
    if (!isMounted) {
      const places = { checkout: repository.root, root: this.path, own: this.#folder, trees: folder.trees };
      return executor.run({ ...job, cwd: this.path, env: { ...variablesFor(places, given), ...env, ...job.env } });
    }
    const work = join23(this.#folder, `work-${++this.#count}`);
    const tree = {
      at: this.path,
      folder: folder.trees,
      files: relative3(folder.trees, this.files.root),
      beneath: this.#beneath,
      work: relative3(folder.trees, work),
      borrowed: [...source.borrowed, ...submodules.borrowed]
    };
    if (this.isOverlay) makeFolder(work);
    const finished = await executor.run({ ...job, cwd: this.path, tree, env: { ...env, ...job.env } });
    if (!finished.hasServers) remove(work);
    return finished;
  }
};

// src/workspace/worker.ts
var Worker = class {
  number;
  transcript;
  sandbox;
  #site;
  #opened;
  #forks = /* @__PURE__ */ new Map();
  #main;
  #installed;
  /** The main tree as it was when `setup` had ended, or when it was made. */
  #fresh;
  /** What `setup` has made outside git. */
  #outputs = [];
  /** A server would not see what is written to an overlay after it has started. */
  #hasServers = false;
  /** The files that its tree last held, and the deleted ones whose built files have been removed from it. */
  #held;
  #unbuilt = /* @__PURE__ */ new Set();
  #count = 0;
  constructor(site, number, opened, transcript) {
    this.#site = site;
    this.number = number;
    this.#opened = opened;
    this.sandbox = opened.sandbox;
    this.transcript = transcript;
  }
  get temp() {
    return this.#opened.executor.temp;
  }
  /** Its own tree, holding these files. `setup` may not have run there yet. */
  async main({ tree }) {
    if (!this.#main) {
      const main = await this.#makeTree();
      await main.files.switchTo(tree);
      this.#fresh = main.mark();
      this.#installed = this.#site.installedInCheckout;
      this.#held = this.#site.seed.head;
      this.#unbuilt.clear();
      this.#main = main;
    }
    await this.#main.files.switchTo(tree);
    return this.#main;
  }
  /** Runs `setup` in its tree, unless what these files need is installed. `env` holds what only the base may have. */
  async setUp(contents, watch, env) {
    const tree = await this.#withoutOrphans(contents.tree);
    const { command, installed } = await setupFor(this.#site, tree.files, contents.revision);
    if (!command || installed === this.#installed) return void 0;
    this.#installed = void 0;
    await this.dropForks();
    await tree.show(contents.tree, contents);
    const before = tree.mark();
    const { failure, hasServers } = await runSetup(this.#site, tree, command, { ...watch, env });
    if (hasServers && tree.isOverlay) {
      this.#hasServers = true;
      await this.renew();
      return this.setUp(contents, watch, env);
    }
    this.#outputs = [.../* @__PURE__ */ new Set([...this.#outputs, ...await tree.writtenSince(before)])];
    this.#fresh = tree.mark();
    for (const path of this.#fresh.entries) tree.leftAlone.add(path);
    if (env && hasServers) await tree.close();
    else if (!failure) this.#installed = installed;
    return failure;
  }
  /** Whether `setup` installs or generates this path. */
  isSetupOutput(path) {
    const top = (one) => this.#fresh?.entries.find((entry) => isWithin(one, entry));
    return isDependency(path) || this.#outputs.some((output) => top(output) !== void 0 && top(output) === top(path));
  }
  /** A fork of its tree, which lasts until `setup` runs again. */
  async fork(purpose, contents) {
    const known = this.#forks.get(purpose);
    if (known) return known;
    const fork = await (this.#main ?? await this.main(contents)).fork(this.#newName());
    this.#forks.set(purpose, fork);
    return fork;
  }
  /** Drops a fork if its tree has been written to outside git since that was made. */
  async dropIfBehind(purpose) {
    const fork = this.#forks.get(purpose);
    if (fork?.forkedAt && (await this.#main?.writtenSince(fork.forkedAt))?.length) await this.drop(fork);
  }
  /** Gives up one of its trees, and makes another when that is next needed. */
  async drop(tree, { keepsFiles = false } = {}) {
    for (const [purpose, fork] of this.#forks) if (fork === tree) this.#forks.delete(purpose);
    if (tree === this.#main) {
      await this.dropForks();
      await tree.close();
      this.#main = void 0;
    }
    if (!keepsFiles) await tree.delete();
  }
  async dropForks() {
    await Promise.all([...this.#forks.values()].map((fork) => this.drop(fork)));
  }
  async renew() {
    if (this.#main) await this.drop(this.#main);
  }
  /** Takes away all that jobs have left outside git since `setup`. A new tree is only made if they changed what was there. */
  async clean() {
    const [main, fresh] = [this.#main, this.#fresh];
    if (!main || !fresh) return;
    const first = [...fresh.entries, ...this.#site.seed.paths];
    const isOld = (path) => first.some((entry) => isWithin(path, entry));
    if ((await main.writtenSince(fresh)).some(isOld)) return this.renew();
    await main.removeEntries(main.entries().filter((path) => !isOld(path)));
  }
  /** Removes those of these folders that the tree has only outside git. */
  async removeIgnored(tree, folders) {
    const main = await this.main({ tree });
    const entries = [...main.entries(), ...this.#site.seed.paths];
    const outdated = folders.filter((folder) => entries.includes(folder));
    if (outdated.length === 0) return;
    await this.dropForks();
    await main.removeEntries(outdated);
  }
  async close() {
    await this.#opened.close();
    this.transcript.close();
  }
  /** Its tree, less what was built from files that are gone, on which a gate could otherwise pass. */
  async #withoutOrphans(tree) {
    const main = await this.main({ tree });
    const changes = await main.files.trees.diff(this.#held ?? tree, tree);
    this.#held = tree;
    if (changes.some(({ path }) => this.#unbuilt.has(path))) {
      await this.renew();
      return this.#withoutOrphans(tree);
    }
    const deleted = pathsOf2(changes.filter(({ kind }) => kind === "deleted"));
    const built = deleted.length > 0 ? await main.builtFiles() : [];
    const orphans = built.length > 0 ? orphansAmong(built, deleted, await main.files.trees.paths(tree)) : [];
    if (orphans.length === 0) return main;
    for (const path of deleted) this.#unbuilt.add(path);
    await this.dropForks();
    await main.removeEntries(orphans);
    return main;
  }
  async #makeTree() {
    const { repository, seed } = this.#site;
    const { executor } = this.#opened;
    const isMounted = this.sandbox !== void 0;
    const tree = new PrivateTree(this.#site, {
      name: this.#newName(),
      executor,
      isMounted,
      leftAlone: seed.leftAlone
    });
    if (seed.paths.length === 0) return tree;
    const isLaidOver = isMounted && !this.#hasServers && await tree.layOver([await this.#site.seedLayer()]);
    if (!isLaidOver) await tree.copyIn({ root: repository.root, paths: seed.paths });
    return tree;
  }
  #newName() {
    return `${this.number}-${++this.#count}`;
  }
};

// src/workspace/workspace.ts
var Workspace = class _Workspace {
  repository;
  environments;
  config;
  branch;
  onRunner;
  detectedSetup;
  hook;
  folder;
  seed;
  /** Ralph's own git in the checkout. Only `remoteGit` may download LFS files. */
  git;
  remoteGit;
  trees;
  source;
  submodules;
  executors;
  installedInCheckout;
  inView;
  canOverlay;
  #options;
  #trusted;
  #workers = /* @__PURE__ */ new Map();
  #said = /* @__PURE__ */ new Set();
  #isClosed = false;
  #seedLayer;
  #sharedInstall;
  constructor(options2, folder, trusted, seed) {
    const { repository, remote } = options2;
    const remoteGit = trusted.git;
    this.#options = options2;
    this.#trusted = trusted;
    this.repository = repository;
    this.environments = options2.environments;
    this.config = options2.config;
    this.branch = options2.branch;
    this.onRunner = options2.onRunner;
    this.detectedSetup = options2.detectedSetup;
    this.hook = options2.hook;
    this.folder = folder;
    this.seed = seed;
    this.remoteGit = remoteGit;
    this.git = remoteGit.withSettings([...NO_LFS_DOWNLOADS, ...remote?.gitSettings ?? []]);
    this.trees = new Trees(this.git);
    this.source = new Source(
      this.git,
      { ...repository, hooks: options2.hook?.folder },
      { trees: folder.trees, name: "git" }
    );
    this.executors = new Executors({
      ...options2,
      root: repository.root,
      checkout: [repository.root, repository.gitDir, repository.commonDir, ...alternatesOf(repository)],
      folder,
      marker: folder.marker,
      gitSettings: remote?.gitSettings,
      findRegistries: () => this.#findRegistries(),
      notice: (level, message) => this.#notice(level, message)
    });
    this.submodules = new Submodules({
      git: this.git,
      online: () => remote ? remoteGit.withSettings(credentials(remote.server)) : repository.git,
      known: seed.submodules,
      trees: folder.trees,
      refusesNew: () => this.executors.isSandboxed,
      warn: (message) => this.#notice("warning", message)
    });
  }
  static async open(options2) {
    const { repository, environments, config, onRunner, logFolder } = options2;
    const folder = RunFolder.make(repository, onRunner ? environments.project : {}, logFolder);
    try {
      const env = config.isolation === "off" ? environments.project : dependenciesLast(environments.project);
      const own = {
        folder: join24(folder.trees, "settings"),
        identity: options2.remote?.identity,
        ignored: NEVER_COMMITTED
      };
      const git = await privateGit(repository, env, own);
      const reader = git.withSettings([...NO_LFS_DOWNLOADS, ...options2.remote?.gitSettings ?? []]);
      const seed = await readSeed(reader, {
        takesUncommitted: options2.takesUncommitted ?? onRunner,
        except: [folder.path, logFolder]
      });
      environments.secrets.add(await secretsOnDisk(repository.root, seed, environments.project, options2.agents));
      const settings = config.isolation === "off" ? [] : await repository.git.settings();
      const ofGit = settings.filter(({ scope }) => scope === "global");
      const links = config.isolation === "off" ? [] : await linksIn(repository.root, seed);
      const trusted = await TrustedCopy.open({ ...options2, git, folder, seed });
      const workspace = new _Workspace({ ...options2, ofGit, links }, folder, trusted, seed);
      await workspace.#lookAround();
      return workspace;
    } catch (error2) {
      await folder.close();
      throw error2;
    }
  }
  /** Whether trees have to install into one place, with nothing to tell whose code is installed there. */
  async sharesInstalls() {
    const { setup, isolation } = this.config;
    if (setup === void 0 || !sharesPython(this.repository.root)) return false;
    return isolation === "off" || isolation === "auto" && !(await this.worker(1)).sandbox;
  }
  /** Each is opened when it is first needed, and kept until the run ends. */
  worker(number) {
    const worker = this.#workers.get(number) ?? this.#openWorker(number);
    this.#workers.set(number, worker);
    return worker;
  }
  /** Call when the branch has been fetched. A sparse checkout's trees then show these paths, and all that differs from `base`. */
  async follow(base, paths) {
    this.source.forgetRefs();
    if (await this.git.flag("core.sparseCheckout")) this.inView = { base, paths };
  }
  /** Call before any job, with a commit that no agent has had a hand in. It names the registries, and has the code that may run outside the sandbox. */
  trust(commit) {
    return this.#trusted.use(commit);
  }
  /** Runs a script of the user's own outside the sandbox, where no agent's edit is. */
  runOutside(job) {
    return this.#trusted.run(job);
  }
  seedLayer() {
    const make = async () => {
      const links = join24(this.folder.nearby, "seed");
      this.warnOfLeftOut(await linkEntries({ root: this.repository.root, paths: this.seed.paths }, links));
      symlinkSync3(links, join24(this.folder.trees, "seed"));
      return "seed";
    };
    this.#seedLayer ??= make();
    return this.#seedLayer;
  }
  installing(install) {
    if (!sharesPython(this.repository.root)) return install();
    const turn = Promise.resolve(this.#sharedInstall).then(install);
    this.#sharedInstall = turn.catch(() => {
    });
    return turn;
  }
  warnOfLeftOut(paths) {
    if (paths.length > 0) this.#notice("warning", `Too large to copy, so commands run without: ${formatList(paths)}.`);
  }
  announceDrop(emit, paths, why, { once = false } = {}) {
    if (paths.length === 0) return;
    const message = this.environments.secrets.redact(`Changes to ${formatList(paths)} were dropped: ${why}.`);
    if (once) this.#notice("info", message);
    else emit({ type: "notice", level: "info", message });
  }
  /** Ends all jobs, and removes the trees. */
  async close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const workers = [...this.#workers.values()];
    this.#workers.clear();
    await Promise.allSettled([this.#seedLayer, ...workers.map(async (worker) => (await worker).close())]);
    if (this.#sharedInstall && !this.onRunner && !this.executors.isSandboxed)
      this.#notice(
        "warning",
        "Setup ran in a copy, and may have pointed an editable install there. Run it in your checkout again."
      );
    try {
      const kept = await this.#trusted.keepWhatWasWritten();
      if (kept) this.#notice("warning", `notify runs in a copy of the project. What it wrote there is now in ${kept}.`);
      await this.folder.close();
    } catch (error2) {
      this.#notice("warning", `${this.folder.path} could not be removed: ${messageOf(error2)}`);
    }
  }
  async #lookAround() {
    const { root } = this.repository;
    if (this.detectedSetup === "on-change" && this.config.setup === void 0)
      this.installedInCheckout = (await setupFor(this, { root, git: this.git })).installed;
    if (String(readIfFile(join24(root, ".gitattributes"))).includes("filter=lfs") && !await isLfsInstalled(this.git))
      this.#notice(
        "warning",
        "This repository uses Git LFS, which is not installed here. A file that belongs there would be committed whole."
      );
  }
  async #findRegistries() {
    const { trees, config, environments } = this;
    const { commit } = this.#trusted;
    const files = {
      paths: commit ? await trees.paths(commit) : [],
      read: async (path) => String(await trees.read(String(commit), path) ?? "")
    };
    const gates = Object.values(config.gates ?? {}).map((gate) => typeof gate === "string" ? gate : gate.run);
    return findRegistries(files, [config.setup, ...gates].join("\n"), environments.project);
  }
  async #openWorker(number) {
    const transcript = new Transcript(this.#options.logFolder);
    transcript.open("start");
    if (this.config.isolation !== "off" && this.seed.paths.length > 0) this.seedLayer().catch(() => {
    });
    return new Worker(this, number, await this.executors.open(number, transcript), transcript);
  }
  /** Each worker meets the same things, which are said once. */
  #notice(level, message) {
    if (this.#said.has(message)) return;
    this.#said.add(message);
    this.#options.emit({ type: "notice", level, message: this.environments.secrets.redact(message) });
  }
};

export {
  languageOf,
  grammarOf,
  matcher,
  pathKinds,
  isSource,
  isHandWritten,
  isDocumentation,
  dueGates,
  unmatchedPaths,
  wasRed,
  checkGates,
  NO_SPACE,
  DISK_IS_FULL,
  fullDisk,
  readBlobs,
  fastImport,
  RAW_DIFF,
  Trees,
  parseRawDiff,
  pathsOf2 as pathsOf,
  mergeReports,
  withStatus,
  missingFrom,
  countsOf,
  TreeRunner,
  Transcript,
  convertLfsFiles,
  iterationCommits,
  changedByIterations,
  removalOf,
  makeCommit,
  authorOf,
  testChangesIn,
  brokenTestChangesIn,
  signsCommits,
  checkSigning,
  withIdentity,
  NEVER_COMMITTED,
  buildFoldersOf,
  findRegistries,
  removeAll,
  keepTail,
  noSandbox,
  sandboxFor,
  Executors,
  RunFolder,
  uncommittedPaths,
  addressesIn,
  isDependencyFile,
  setupError,
  KeptEdits,
  Worktree,
  Workspace,
  blockParser,
  toDocument,
  fromDocument,
  appendToDocument,
  writePlan,
  withAdded,
  readPlanFile,
  readPlan,
  findPlan,
  pathInRepository,
  suggestFile
};
