import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  circleIn
} from "./chunk-XH4OCLYR.js";
import {
  ECOSYSTEMS,
  configuredGates,
  createScanner,
  dependenciesLast,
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
  statIfThere,
  withoutDependencies,
  writeFile,
  writeStored
} from "./chunk-RKVSUNYS.js";
import {
  formatList,
  formatSeconds,
  plural,
  shortSha
} from "./chunk-TXGMB7CK.js";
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
} from "./chunk-GX4JIPZJ.js";
import {
  blockedMessage,
  findIsolation,
  listeningPorts
} from "./chunk-IQQ26THO.js";
import {
  KEEPER,
  capture,
  endLeftovers,
  findExecutable,
  markerVariable,
  processIdentity,
  runTool,
  supervise
} from "./chunk-3KFP25G3.js";
import {
  CONFIG_PATH,
  USUAL_PREFIX,
  nearest
} from "./chunk-WENH6PSM.js";
import {
  LineBuffer,
  keepTail
} from "./chunk-T6JNISF4.js";
import {
  visible
} from "./chunk-FBRCTA4D.js";
import {
  entryOfUrl,
  loopbackPort
} from "./chunk-GTHDMJ6V.js";
import {
  InputError,
  RunError,
  messageOf
} from "./chunk-XIPYYCCE.js";
import {
  __commonJS,
  __export,
  __require,
  __toESM
} from "./chunk-TB6QAKHI.js";

// node_modules/punycode.js/punycode.js
var require_punycode = __commonJS({
  "node_modules/punycode.js/punycode.js"(exports2, module) {
    "use strict";
    var maxInt = 2147483647;
    var base = 36;
    var tMin = 1;
    var tMax = 26;
    var skew = 38;
    var damp = 700;
    var initialBias = 72;
    var initialN = 128;
    var delimiter3 = "-";
    var regexPunycode = /^xn--/;
    var regexNonASCII = /[^\0-\x7F]/;
    var regexSeparators = /[\x2E\u3002\uFF0E\uFF61]/g;
    var errors = {
      "overflow": "Overflow: input needs wider integers to process",
      "not-basic": "Illegal input >= 0x80 (not a basic code point)",
      "invalid-input": "Invalid input"
    };
    var baseMinusTMin = base - tMin;
    var floor = Math.floor;
    var stringFromCharCode = String.fromCharCode;
    function error2(type) {
      throw new RangeError(errors[type]);
    }
    function map(array, callback) {
      const result = [];
      let length = array.length;
      while (length--) {
        result[length] = callback(array[length]);
      }
      return result;
    }
    function mapDomain(domain, callback) {
      const parts = domain.split("@");
      let result = "";
      if (parts.length > 1) {
        result = parts[0] + "@";
        domain = parts[1];
      }
      domain = domain.replace(regexSeparators, ".");
      const labels = domain.split(".");
      const encoded = map(labels, callback).join(".");
      return result + encoded;
    }
    function ucs2decode(string) {
      const output = [];
      let counter = 0;
      const length = string.length;
      while (counter < length) {
        const value = string.charCodeAt(counter++);
        if (value >= 55296 && value <= 56319 && counter < length) {
          const extra = string.charCodeAt(counter++);
          if ((extra & 64512) == 56320) {
            output.push(((value & 1023) << 10) + (extra & 1023) + 65536);
          } else {
            output.push(value);
            counter--;
          }
        } else {
          output.push(value);
        }
      }
      return output;
    }
    var ucs2encode = (codePoints) => String.fromCodePoint(...codePoints);
    var basicToDigit = function(codePoint) {
      if (codePoint >= 48 && codePoint < 58) {
        return 26 + (codePoint - 48);
      }
      if (codePoint >= 65 && codePoint < 91) {
        return codePoint - 65;
      }
      if (codePoint >= 97 && codePoint < 123) {
        return codePoint - 97;
      }
      return base;
    };
    var digitToBasic = function(digit, flag) {
      return digit + 22 + 75 * (digit < 26) - ((flag != 0) << 5);
    };
    var adapt = function(delta, numPoints, firstTime) {
      let k = 0;
      delta = firstTime ? floor(delta / damp) : delta >> 1;
      delta += floor(delta / numPoints);
      for (; delta > baseMinusTMin * tMax >> 1; k += base) {
        delta = floor(delta / baseMinusTMin);
      }
      return floor(k + (baseMinusTMin + 1) * delta / (delta + skew));
    };
    var decode3 = function(input) {
      const output = [];
      const inputLength = input.length;
      let i = 0;
      let n = initialN;
      let bias = initialBias;
      let basic = input.lastIndexOf(delimiter3);
      if (basic < 0) {
        basic = 0;
      }
      for (let j = 0; j < basic; ++j) {
        if (input.charCodeAt(j) >= 128) {
          error2("not-basic");
        }
        output.push(input.charCodeAt(j));
      }
      for (let index = basic > 0 ? basic + 1 : 0; index < inputLength; ) {
        const oldi = i;
        for (let w = 1, k = base; ; k += base) {
          if (index >= inputLength) {
            error2("invalid-input");
          }
          const digit = basicToDigit(input.charCodeAt(index++));
          if (digit >= base) {
            error2("invalid-input");
          }
          if (digit > floor((maxInt - i) / w)) {
            error2("overflow");
          }
          i += digit * w;
          const t2 = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
          if (digit < t2) {
            break;
          }
          const baseMinusT = base - t2;
          if (w > floor(maxInt / baseMinusT)) {
            error2("overflow");
          }
          w *= baseMinusT;
        }
        const out = output.length + 1;
        bias = adapt(i - oldi, out, oldi == 0);
        if (floor(i / out) > maxInt - n) {
          error2("overflow");
        }
        n += floor(i / out);
        i %= out;
        output.splice(i++, 0, n);
      }
      return String.fromCodePoint(...output);
    };
    var encode2 = function(input) {
      const output = [];
      input = ucs2decode(input);
      const inputLength = input.length;
      let n = initialN;
      let delta = 0;
      let bias = initialBias;
      for (const currentValue of input) {
        if (currentValue < 128) {
          output.push(stringFromCharCode(currentValue));
        }
      }
      const basicLength = output.length;
      let handledCPCount = basicLength;
      if (basicLength) {
        output.push(delimiter3);
      }
      while (handledCPCount < inputLength) {
        let m = maxInt;
        for (const currentValue of input) {
          if (currentValue >= n && currentValue < m) {
            m = currentValue;
          }
        }
        const handledCPCountPlusOne = handledCPCount + 1;
        if (m - n > floor((maxInt - delta) / handledCPCountPlusOne)) {
          error2("overflow");
        }
        delta += (m - n) * handledCPCountPlusOne;
        n = m;
        for (const currentValue of input) {
          if (currentValue < n && ++delta > maxInt) {
            error2("overflow");
          }
          if (currentValue === n) {
            let q = delta;
            for (let k = base; ; k += base) {
              const t2 = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
              if (q < t2) {
                break;
              }
              const qMinusT = q - t2;
              const baseMinusT = base - t2;
              output.push(
                stringFromCharCode(digitToBasic(t2 + qMinusT % baseMinusT, 0))
              );
              q = floor(qMinusT / baseMinusT);
            }
            output.push(stringFromCharCode(digitToBasic(q, 0)));
            bias = adapt(delta, handledCPCountPlusOne, handledCPCount === basicLength);
            delta = 0;
            ++handledCPCount;
          }
        }
        ++delta;
        ++n;
      }
      return output.join("");
    };
    var toUnicode = function(input) {
      return mapDomain(input, function(string) {
        return regexPunycode.test(string) ? decode3(string.slice(4).toLowerCase()) : string;
      });
    };
    var toASCII = function(input) {
      return mapDomain(input, function(string) {
        return regexNonASCII.test(string) ? "xn--" + encode2(string) : string;
      });
    };
    var punycode2 = {
      /**
       * A string representing the current Punycode.js version number.
       * @memberOf punycode
       * @type String
       */
      "version": "2.3.1",
      /**
       * An object of methods to convert from JavaScript's internal character
       * representation (UCS-2) to Unicode code points, and back.
       * @see <https://mathiasbynens.be/notes/javascript-encoding>
       * @memberOf punycode
       * @type Object
       */
      "ucs2": {
        "decode": ucs2decode,
        "encode": ucs2encode
      },
      "decode": decode3,
      "encode": encode2,
      "toASCII": toASCII,
      "toUnicode": toUnicode
    };
    module.exports = punycode2;
  }
});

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
        const code2 = src.join("\n");
        const f = function() {
        };
        Object.defineProperty(f, "name", {
          value: name,
          enumerable: false,
          configurable: true
        });
        f.toString = () => code2;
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
        const match2 = str.match(/^\/([\s\S]+)\/([dgimsuy]*)$/);
        if (!match2)
          throw new Error("Invalid RegExp value");
        return new RegExp(match2[1], match2[2]);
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
function pathKinds(config2) {
  const kinds = matchers.get(config2) ?? {
    isTest: matcher(config2.tests),
    isProtected: matcher([...ALWAYS_PROTECTED, ...Object.values(config2.prompts ?? {}), ...config2.protect ?? []])
  };
  matchers.set(config2, kinds);
  return kinds;
}
function isSource(config2, path) {
  return languageOf(path) !== void 0 && !pathKinds(config2).isTest(path) && !NOT_WRITTEN.test(path) && !TOOLING.test(path);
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
  const [commit = "", root = ""] = (await git.text(["fast-import", "--quiet", "--date-format=now"], input)).split("\n");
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
    const { code: code2, stdout } = await this.git.run(["cat-file", "blob", `${tree}:${path}`]);
    return code2 === 0 ? stdout : void 0;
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
      const text2 = `${(await this.read(tree, path))?.toString("latin1")}`;
      const named2 = text2.replaceAll(`<<< ${ours}`, "<<< this branch").replaceAll(`>>> ${theirs}`, ">>> base");
      files.push({ path, mode, content: Buffer.from(named2, "latin1") });
    }
    return { tree: await this.withFiles(tree, files), conflicts };
  }
  async #merge(ours, theirs) {
    const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs];
    const { code: code2, stdout, stderr } = await this.git.run(args);
    const [tree, ...conflicts] = stdout.toString().split("\0").filter(Boolean);
    if (code2 !== 0 && code2 !== 1 || !tree)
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

// node_modules/markdown-it/lib/common/utils.mjs
var utils_exports = {};
__export(utils_exports, {
  arrayReplaceAt: () => arrayReplaceAt,
  asciiTrim: () => asciiTrim,
  assign: () => assign,
  escapeHtml: () => escapeHtml,
  escapeRE: () => escapeRE,
  fromCodePoint: () => fromCodePoint2,
  has: () => has,
  isMdAsciiPunct: () => isMdAsciiPunct,
  isPunctChar: () => isPunctChar,
  isPunctCharCode: () => isPunctCharCode,
  isSpace: () => isSpace,
  isString: () => isString,
  isValidEntityCode: () => isValidEntityCode,
  isWhiteSpace: () => isWhiteSpace,
  lib: () => lib,
  normalizeReference: () => normalizeReference,
  unescapeAll: () => unescapeAll,
  unescapeMd: () => unescapeMd
});

// node_modules/mdurl/index.mjs
var mdurl_exports = {};
__export(mdurl_exports, {
  decode: () => decode_default,
  encode: () => encode_default,
  format: () => format,
  parse: () => parse_default
});

// node_modules/mdurl/lib/decode.mjs
var decodeCache = {};
function getDecodeCache(exclude) {
  let cache = decodeCache[exclude];
  if (cache) {
    return cache;
  }
  cache = decodeCache[exclude] = [];
  for (let i = 0; i < 128; i++) {
    const ch = String.fromCharCode(i);
    cache.push(ch);
  }
  for (let i = 0; i < exclude.length; i++) {
    const ch = exclude.charCodeAt(i);
    cache[ch] = "%" + ("0" + ch.toString(16).toUpperCase()).slice(-2);
  }
  return cache;
}
function decode2(string, exclude) {
  if (typeof exclude !== "string") {
    exclude = decode2.defaultChars;
  }
  const cache = getDecodeCache(exclude);
  return string.replace(/(%[a-f0-9]{2})+/gi, function(seq) {
    let result = "";
    for (let i = 0, l = seq.length; i < l; i += 3) {
      const b1 = parseInt(seq.slice(i + 1, i + 3), 16);
      if (b1 < 128) {
        result += cache[b1];
        continue;
      }
      if ((b1 & 224) === 192 && i + 3 < l) {
        const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
        if ((b2 & 192) === 128) {
          const chr = b1 << 6 & 1984 | b2 & 63;
          if (chr < 128) {
            result += "\uFFFD\uFFFD";
          } else {
            result += String.fromCharCode(chr);
          }
          i += 3;
          continue;
        }
      }
      if ((b1 & 240) === 224 && i + 6 < l) {
        const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
        const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
        if ((b2 & 192) === 128 && (b3 & 192) === 128) {
          const chr = b1 << 12 & 61440 | b2 << 6 & 4032 | b3 & 63;
          if (chr < 2048 || chr >= 55296 && chr <= 57343) {
            result += "\uFFFD\uFFFD\uFFFD";
          } else {
            result += String.fromCharCode(chr);
          }
          i += 6;
          continue;
        }
      }
      if ((b1 & 248) === 240 && i + 9 < l) {
        const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
        const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
        const b4 = parseInt(seq.slice(i + 10, i + 12), 16);
        if ((b2 & 192) === 128 && (b3 & 192) === 128 && (b4 & 192) === 128) {
          let chr = b1 << 18 & 1835008 | b2 << 12 & 258048 | b3 << 6 & 4032 | b4 & 63;
          if (chr < 65536 || chr > 1114111) {
            result += "\uFFFD\uFFFD\uFFFD\uFFFD";
          } else {
            chr -= 65536;
            result += String.fromCharCode(55296 + (chr >> 10), 56320 + (chr & 1023));
          }
          i += 9;
          continue;
        }
      }
      result += "\uFFFD";
    }
    return result;
  });
}
decode2.defaultChars = ";/?:@&=+$,#";
decode2.componentChars = "";
var decode_default = decode2;

// node_modules/mdurl/lib/encode.mjs
var encodeCache = {};
function getEncodeCache(exclude) {
  let cache = encodeCache[exclude];
  if (cache) {
    return cache;
  }
  cache = encodeCache[exclude] = [];
  for (let i = 0; i < 128; i++) {
    const ch = String.fromCharCode(i);
    if (/^[0-9a-z]$/i.test(ch)) {
      cache.push(ch);
    } else {
      cache.push("%" + ("0" + i.toString(16).toUpperCase()).slice(-2));
    }
  }
  for (let i = 0; i < exclude.length; i++) {
    cache[exclude.charCodeAt(i)] = exclude[i];
  }
  return cache;
}
function encode(string, exclude, keepEscaped) {
  if (typeof exclude !== "string") {
    keepEscaped = exclude;
    exclude = encode.defaultChars;
  }
  if (typeof keepEscaped === "undefined") {
    keepEscaped = true;
  }
  const cache = getEncodeCache(exclude);
  let result = "";
  for (let i = 0, l = string.length; i < l; i++) {
    const code2 = string.charCodeAt(i);
    if (keepEscaped && code2 === 37 && i + 2 < l) {
      if (/^[0-9a-f]{2}$/i.test(string.slice(i + 1, i + 3))) {
        result += string.slice(i, i + 3);
        i += 2;
        continue;
      }
    }
    if (code2 < 128) {
      result += cache[code2];
      continue;
    }
    if (code2 >= 55296 && code2 <= 57343) {
      if (code2 >= 55296 && code2 <= 56319 && i + 1 < l) {
        const nextCode = string.charCodeAt(i + 1);
        if (nextCode >= 56320 && nextCode <= 57343) {
          result += encodeURIComponent(string[i] + string[i + 1]);
          i++;
          continue;
        }
      }
      result += "%EF%BF%BD";
      continue;
    }
    result += encodeURIComponent(string[i]);
  }
  return result;
}
encode.defaultChars = ";/?:@&=+$,-_.!~*'()#";
encode.componentChars = "-_.!~*'()";
var encode_default = encode;

// node_modules/mdurl/lib/format.mjs
function format(url) {
  let result = "";
  result += url.protocol || "";
  result += url.slashes ? "//" : "";
  result += url.auth ? url.auth + "@" : "";
  if (url.hostname && url.hostname.indexOf(":") !== -1) {
    result += "[" + url.hostname + "]";
  } else {
    result += url.hostname || "";
  }
  result += url.port ? ":" + url.port : "";
  result += url.pathname || "";
  result += url.search || "";
  result += url.hash || "";
  return result;
}

// node_modules/mdurl/lib/parse.mjs
function Url() {
  this.protocol = null;
  this.slashes = null;
  this.auth = null;
  this.port = null;
  this.hostname = null;
  this.hash = null;
  this.search = null;
  this.pathname = null;
}
var protocolPattern = /^([a-z0-9.+-]+:)/i;
var portPattern = /:[0-9]*$/;
var simplePathPattern = /^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/;
var delims = ["<", ">", '"', "`", " ", "\r", "\n", "	"];
var unwise = ["{", "}", "|", "\\", "^", "`"].concat(delims);
var autoEscape = ["'"].concat(unwise);
var nonHostChars = ["%", "/", "?", ";", "#"].concat(autoEscape);
var hostEndingChars = ["/", "?", "#"];
var hostnameMaxLen = 255;
var hostnamePartPattern = /^[+a-z0-9A-Z_-]{0,63}$/;
var hostnamePartStart = /^([+a-z0-9A-Z_-]{0,63})(.*)$/;
var hostlessProtocol = {
  javascript: true,
  "javascript:": true
};
var slashedProtocol = {
  http: true,
  https: true,
  ftp: true,
  gopher: true,
  file: true,
  "http:": true,
  "https:": true,
  "ftp:": true,
  "gopher:": true,
  "file:": true
};
function urlParse(url, slashesDenoteHost) {
  if (url && url instanceof Url) return url;
  const u = new Url();
  u.parse(url, slashesDenoteHost);
  return u;
}
Url.prototype.parse = function(url, slashesDenoteHost) {
  let lowerProto, hec, slashes;
  let rest = url;
  rest = rest.trim();
  if (!slashesDenoteHost && url.split("#").length === 1) {
    const simplePath = simplePathPattern.exec(rest);
    if (simplePath) {
      this.pathname = simplePath[1];
      if (simplePath[2]) {
        this.search = simplePath[2];
      }
      return this;
    }
  }
  let proto = protocolPattern.exec(rest);
  if (proto) {
    proto = proto[0];
    lowerProto = proto.toLowerCase();
    this.protocol = proto;
    rest = rest.substr(proto.length);
  }
  if (slashesDenoteHost || proto || rest.match(/^\/\/[^@\/]+@[^@\/]+/)) {
    slashes = rest.substr(0, 2) === "//";
    if (slashes && !(proto && hostlessProtocol[proto])) {
      rest = rest.substr(2);
      this.slashes = true;
    }
  }
  if (!hostlessProtocol[proto] && (slashes || proto && !slashedProtocol[proto])) {
    let hostEnd = -1;
    for (let i = 0; i < hostEndingChars.length; i++) {
      hec = rest.indexOf(hostEndingChars[i]);
      if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) {
        hostEnd = hec;
      }
    }
    let auth, atSign;
    if (hostEnd === -1) {
      atSign = rest.lastIndexOf("@");
    } else {
      atSign = rest.lastIndexOf("@", hostEnd);
    }
    if (atSign !== -1) {
      auth = rest.slice(0, atSign);
      rest = rest.slice(atSign + 1);
      this.auth = auth;
    }
    hostEnd = -1;
    for (let i = 0; i < nonHostChars.length; i++) {
      hec = rest.indexOf(nonHostChars[i]);
      if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) {
        hostEnd = hec;
      }
    }
    if (hostEnd === -1) {
      hostEnd = rest.length;
    }
    if (rest[hostEnd - 1] === ":") {
      hostEnd--;
    }
    const host = rest.slice(0, hostEnd);
    rest = rest.slice(hostEnd);
    this.parseHost(host);
    this.hostname = this.hostname || "";
    const ipv6Hostname = this.hostname[0] === "[" && this.hostname[this.hostname.length - 1] === "]";
    if (!ipv6Hostname) {
      const hostparts = this.hostname.split(/\./);
      for (let i = 0, l = hostparts.length; i < l; i++) {
        const part2 = hostparts[i];
        if (!part2) {
          continue;
        }
        if (!part2.match(hostnamePartPattern)) {
          let newpart = "";
          for (let j = 0, k = part2.length; j < k; j++) {
            if (part2.charCodeAt(j) > 127) {
              newpart += "x";
            } else {
              newpart += part2[j];
            }
          }
          if (!newpart.match(hostnamePartPattern)) {
            const validParts = hostparts.slice(0, i);
            const notHost = hostparts.slice(i + 1);
            const bit = part2.match(hostnamePartStart);
            if (bit) {
              validParts.push(bit[1]);
              notHost.unshift(bit[2]);
            }
            if (notHost.length) {
              rest = notHost.join(".") + rest;
            }
            this.hostname = validParts.join(".");
            break;
          }
        }
      }
    }
    if (this.hostname.length > hostnameMaxLen) {
      this.hostname = "";
    }
    if (ipv6Hostname) {
      this.hostname = this.hostname.substr(1, this.hostname.length - 2);
    }
  }
  const hash = rest.indexOf("#");
  if (hash !== -1) {
    this.hash = rest.substr(hash);
    rest = rest.slice(0, hash);
  }
  const qm = rest.indexOf("?");
  if (qm !== -1) {
    this.search = rest.substr(qm);
    rest = rest.slice(0, qm);
  }
  if (rest) {
    this.pathname = rest;
  }
  if (slashedProtocol[lowerProto] && this.hostname && !this.pathname) {
    this.pathname = "";
  }
  return this;
};
Url.prototype.parseHost = function(host) {
  let port = portPattern.exec(host);
  if (port) {
    port = port[0];
    if (port !== ":") {
      this.port = port.substr(1);
    }
    host = host.substr(0, host.length - port.length);
  }
  if (host) {
    this.hostname = host;
  }
};
var parse_default = urlParse;

// node_modules/uc.micro/index.mjs
var uc_exports = {};
__export(uc_exports, {
  Any: () => regex_default,
  Cc: () => regex_default2,
  Cf: () => regex_default3,
  P: () => regex_default4,
  S: () => regex_default5,
  Z: () => regex_default6
});

// node_modules/uc.micro/properties/Any/regex.mjs
var regex_default = /[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;

// node_modules/uc.micro/categories/Cc/regex.mjs
var regex_default2 = /[\0-\x1F\x7F-\x9F]/;

// node_modules/uc.micro/categories/Cf/regex.mjs
var regex_default3 = /[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/;

// node_modules/uc.micro/categories/P/regex.mjs
var regex_default4 = /[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B5A-\u1B60\u1B7D\u1B7E\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDEAD\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD83A[\uDD5E\uDD5F]/;

// node_modules/uc.micro/categories/S/regex.mjs
var regex_default5 = /[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C0\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2426\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2B95\u2B97-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E3\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBC2\uFD40-\uFD4F\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED7\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDF76\uDF7B-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0\uDCB1\uDD00-\uDE53\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE88\uDE90-\uDEBD\uDEBF-\uDEC5\uDECE-\uDEDB\uDEE0-\uDEE8\uDEF0-\uDEF8\uDF00-\uDF92\uDF94-\uDFCA]/;

// node_modules/uc.micro/categories/Z/regex.mjs
var regex_default6 = /[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;

// node_modules/entities/lib/esm/generated/decode-data-html.js
var decode_data_html_default = new Uint16Array(
  // prettier-ignore
  '\u1D41<\xD5\u0131\u028A\u049D\u057B\u05D0\u0675\u06DE\u07A2\u07D6\u080F\u0A4A\u0A91\u0DA1\u0E6D\u0F09\u0F26\u10CA\u1228\u12E1\u1415\u149D\u14C3\u14DF\u1525\0\0\0\0\0\0\u156B\u16CD\u198D\u1C12\u1DDD\u1F7E\u2060\u21B0\u228D\u23C0\u23FB\u2442\u2824\u2912\u2D08\u2E48\u2FCE\u3016\u32BA\u3639\u37AC\u38FE\u3A28\u3A71\u3AE0\u3B2E\u0800EMabcfglmnoprstu\\bfms\x7F\x84\x8B\x90\x95\x98\xA6\xB3\xB9\xC8\xCFlig\u803B\xC6\u40C6P\u803B&\u4026cute\u803B\xC1\u40C1reve;\u4102\u0100iyx}rc\u803B\xC2\u40C2;\u4410r;\uC000\u{1D504}rave\u803B\xC0\u40C0pha;\u4391acr;\u4100d;\u6A53\u0100gp\x9D\xA1on;\u4104f;\uC000\u{1D538}plyFunction;\u6061ing\u803B\xC5\u40C5\u0100cs\xBE\xC3r;\uC000\u{1D49C}ign;\u6254ilde\u803B\xC3\u40C3ml\u803B\xC4\u40C4\u0400aceforsu\xE5\xFB\xFE\u0117\u011C\u0122\u0127\u012A\u0100cr\xEA\xF2kslash;\u6216\u0176\xF6\xF8;\u6AE7ed;\u6306y;\u4411\u0180crt\u0105\u010B\u0114ause;\u6235noullis;\u612Ca;\u4392r;\uC000\u{1D505}pf;\uC000\u{1D539}eve;\u42D8c\xF2\u0113mpeq;\u624E\u0700HOacdefhilorsu\u014D\u0151\u0156\u0180\u019E\u01A2\u01B5\u01B7\u01BA\u01DC\u0215\u0273\u0278\u027Ecy;\u4427PY\u803B\xA9\u40A9\u0180cpy\u015D\u0162\u017Aute;\u4106\u0100;i\u0167\u0168\u62D2talDifferentialD;\u6145leys;\u612D\u0200aeio\u0189\u018E\u0194\u0198ron;\u410Cdil\u803B\xC7\u40C7rc;\u4108nint;\u6230ot;\u410A\u0100dn\u01A7\u01ADilla;\u40B8terDot;\u40B7\xF2\u017Fi;\u43A7rcle\u0200DMPT\u01C7\u01CB\u01D1\u01D6ot;\u6299inus;\u6296lus;\u6295imes;\u6297o\u0100cs\u01E2\u01F8kwiseContourIntegral;\u6232eCurly\u0100DQ\u0203\u020FoubleQuote;\u601Duote;\u6019\u0200lnpu\u021E\u0228\u0247\u0255on\u0100;e\u0225\u0226\u6237;\u6A74\u0180git\u022F\u0236\u023Aruent;\u6261nt;\u622FourIntegral;\u622E\u0100fr\u024C\u024E;\u6102oduct;\u6210nterClockwiseContourIntegral;\u6233oss;\u6A2Fcr;\uC000\u{1D49E}p\u0100;C\u0284\u0285\u62D3ap;\u624D\u0580DJSZacefios\u02A0\u02AC\u02B0\u02B4\u02B8\u02CB\u02D7\u02E1\u02E6\u0333\u048D\u0100;o\u0179\u02A5trahd;\u6911cy;\u4402cy;\u4405cy;\u440F\u0180grs\u02BF\u02C4\u02C7ger;\u6021r;\u61A1hv;\u6AE4\u0100ay\u02D0\u02D5ron;\u410E;\u4414l\u0100;t\u02DD\u02DE\u6207a;\u4394r;\uC000\u{1D507}\u0100af\u02EB\u0327\u0100cm\u02F0\u0322ritical\u0200ADGT\u0300\u0306\u0316\u031Ccute;\u40B4o\u0174\u030B\u030D;\u42D9bleAcute;\u42DDrave;\u4060ilde;\u42DCond;\u62C4ferentialD;\u6146\u0470\u033D\0\0\0\u0342\u0354\0\u0405f;\uC000\u{1D53B}\u0180;DE\u0348\u0349\u034D\u40A8ot;\u60DCqual;\u6250ble\u0300CDLRUV\u0363\u0372\u0382\u03CF\u03E2\u03F8ontourIntegra\xEC\u0239o\u0274\u0379\0\0\u037B\xBB\u0349nArrow;\u61D3\u0100eo\u0387\u03A4ft\u0180ART\u0390\u0396\u03A1rrow;\u61D0ightArrow;\u61D4e\xE5\u02CAng\u0100LR\u03AB\u03C4eft\u0100AR\u03B3\u03B9rrow;\u67F8ightArrow;\u67FAightArrow;\u67F9ight\u0100AT\u03D8\u03DErrow;\u61D2ee;\u62A8p\u0241\u03E9\0\0\u03EFrrow;\u61D1ownArrow;\u61D5erticalBar;\u6225n\u0300ABLRTa\u0412\u042A\u0430\u045E\u047F\u037Crrow\u0180;BU\u041D\u041E\u0422\u6193ar;\u6913pArrow;\u61F5reve;\u4311eft\u02D2\u043A\0\u0446\0\u0450ightVector;\u6950eeVector;\u695Eector\u0100;B\u0459\u045A\u61BDar;\u6956ight\u01D4\u0467\0\u0471eeVector;\u695Fector\u0100;B\u047A\u047B\u61C1ar;\u6957ee\u0100;A\u0486\u0487\u62A4rrow;\u61A7\u0100ct\u0492\u0497r;\uC000\u{1D49F}rok;\u4110\u0800NTacdfglmopqstux\u04BD\u04C0\u04C4\u04CB\u04DE\u04E2\u04E7\u04EE\u04F5\u0521\u052F\u0536\u0552\u055D\u0560\u0565G;\u414AH\u803B\xD0\u40D0cute\u803B\xC9\u40C9\u0180aiy\u04D2\u04D7\u04DCron;\u411Arc\u803B\xCA\u40CA;\u442Dot;\u4116r;\uC000\u{1D508}rave\u803B\xC8\u40C8ement;\u6208\u0100ap\u04FA\u04FEcr;\u4112ty\u0253\u0506\0\0\u0512mallSquare;\u65FBerySmallSquare;\u65AB\u0100gp\u0526\u052Aon;\u4118f;\uC000\u{1D53C}silon;\u4395u\u0100ai\u053C\u0549l\u0100;T\u0542\u0543\u6A75ilde;\u6242librium;\u61CC\u0100ci\u0557\u055Ar;\u6130m;\u6A73a;\u4397ml\u803B\xCB\u40CB\u0100ip\u056A\u056Fsts;\u6203onentialE;\u6147\u0280cfios\u0585\u0588\u058D\u05B2\u05CCy;\u4424r;\uC000\u{1D509}lled\u0253\u0597\0\0\u05A3mallSquare;\u65FCerySmallSquare;\u65AA\u0370\u05BA\0\u05BF\0\0\u05C4f;\uC000\u{1D53D}All;\u6200riertrf;\u6131c\xF2\u05CB\u0600JTabcdfgorst\u05E8\u05EC\u05EF\u05FA\u0600\u0612\u0616\u061B\u061D\u0623\u066C\u0672cy;\u4403\u803B>\u403Emma\u0100;d\u05F7\u05F8\u4393;\u43DCreve;\u411E\u0180eiy\u0607\u060C\u0610dil;\u4122rc;\u411C;\u4413ot;\u4120r;\uC000\u{1D50A};\u62D9pf;\uC000\u{1D53E}eater\u0300EFGLST\u0635\u0644\u064E\u0656\u065B\u0666qual\u0100;L\u063E\u063F\u6265ess;\u62DBullEqual;\u6267reater;\u6AA2ess;\u6277lantEqual;\u6A7Eilde;\u6273cr;\uC000\u{1D4A2};\u626B\u0400Aacfiosu\u0685\u068B\u0696\u069B\u069E\u06AA\u06BE\u06CARDcy;\u442A\u0100ct\u0690\u0694ek;\u42C7;\u405Eirc;\u4124r;\u610ClbertSpace;\u610B\u01F0\u06AF\0\u06B2f;\u610DizontalLine;\u6500\u0100ct\u06C3\u06C5\xF2\u06A9rok;\u4126mp\u0144\u06D0\u06D8ownHum\xF0\u012Fqual;\u624F\u0700EJOacdfgmnostu\u06FA\u06FE\u0703\u0707\u070E\u071A\u071E\u0721\u0728\u0744\u0778\u078B\u078F\u0795cy;\u4415lig;\u4132cy;\u4401cute\u803B\xCD\u40CD\u0100iy\u0713\u0718rc\u803B\xCE\u40CE;\u4418ot;\u4130r;\u6111rave\u803B\xCC\u40CC\u0180;ap\u0720\u072F\u073F\u0100cg\u0734\u0737r;\u412AinaryI;\u6148lie\xF3\u03DD\u01F4\u0749\0\u0762\u0100;e\u074D\u074E\u622C\u0100gr\u0753\u0758ral;\u622Bsection;\u62C2isible\u0100CT\u076C\u0772omma;\u6063imes;\u6062\u0180gpt\u077F\u0783\u0788on;\u412Ef;\uC000\u{1D540}a;\u4399cr;\u6110ilde;\u4128\u01EB\u079A\0\u079Ecy;\u4406l\u803B\xCF\u40CF\u0280cfosu\u07AC\u07B7\u07BC\u07C2\u07D0\u0100iy\u07B1\u07B5rc;\u4134;\u4419r;\uC000\u{1D50D}pf;\uC000\u{1D541}\u01E3\u07C7\0\u07CCr;\uC000\u{1D4A5}rcy;\u4408kcy;\u4404\u0380HJacfos\u07E4\u07E8\u07EC\u07F1\u07FD\u0802\u0808cy;\u4425cy;\u440Cppa;\u439A\u0100ey\u07F6\u07FBdil;\u4136;\u441Ar;\uC000\u{1D50E}pf;\uC000\u{1D542}cr;\uC000\u{1D4A6}\u0580JTaceflmost\u0825\u0829\u082C\u0850\u0863\u09B3\u09B8\u09C7\u09CD\u0A37\u0A47cy;\u4409\u803B<\u403C\u0280cmnpr\u0837\u083C\u0841\u0844\u084Dute;\u4139bda;\u439Bg;\u67EAlacetrf;\u6112r;\u619E\u0180aey\u0857\u085C\u0861ron;\u413Ddil;\u413B;\u441B\u0100fs\u0868\u0970t\u0500ACDFRTUVar\u087E\u08A9\u08B1\u08E0\u08E6\u08FC\u092F\u095B\u0390\u096A\u0100nr\u0883\u088FgleBracket;\u67E8row\u0180;BR\u0899\u089A\u089E\u6190ar;\u61E4ightArrow;\u61C6eiling;\u6308o\u01F5\u08B7\0\u08C3bleBracket;\u67E6n\u01D4\u08C8\0\u08D2eeVector;\u6961ector\u0100;B\u08DB\u08DC\u61C3ar;\u6959loor;\u630Aight\u0100AV\u08EF\u08F5rrow;\u6194ector;\u694E\u0100er\u0901\u0917e\u0180;AV\u0909\u090A\u0910\u62A3rrow;\u61A4ector;\u695Aiangle\u0180;BE\u0924\u0925\u0929\u62B2ar;\u69CFqual;\u62B4p\u0180DTV\u0937\u0942\u094CownVector;\u6951eeVector;\u6960ector\u0100;B\u0956\u0957\u61BFar;\u6958ector\u0100;B\u0965\u0966\u61BCar;\u6952ight\xE1\u039Cs\u0300EFGLST\u097E\u098B\u0995\u099D\u09A2\u09ADqualGreater;\u62DAullEqual;\u6266reater;\u6276ess;\u6AA1lantEqual;\u6A7Dilde;\u6272r;\uC000\u{1D50F}\u0100;e\u09BD\u09BE\u62D8ftarrow;\u61DAidot;\u413F\u0180npw\u09D4\u0A16\u0A1Bg\u0200LRlr\u09DE\u09F7\u0A02\u0A10eft\u0100AR\u09E6\u09ECrrow;\u67F5ightArrow;\u67F7ightArrow;\u67F6eft\u0100ar\u03B3\u0A0Aight\xE1\u03BFight\xE1\u03CAf;\uC000\u{1D543}er\u0100LR\u0A22\u0A2CeftArrow;\u6199ightArrow;\u6198\u0180cht\u0A3E\u0A40\u0A42\xF2\u084C;\u61B0rok;\u4141;\u626A\u0400acefiosu\u0A5A\u0A5D\u0A60\u0A77\u0A7C\u0A85\u0A8B\u0A8Ep;\u6905y;\u441C\u0100dl\u0A65\u0A6FiumSpace;\u605Flintrf;\u6133r;\uC000\u{1D510}nusPlus;\u6213pf;\uC000\u{1D544}c\xF2\u0A76;\u439C\u0480Jacefostu\u0AA3\u0AA7\u0AAD\u0AC0\u0B14\u0B19\u0D91\u0D97\u0D9Ecy;\u440Acute;\u4143\u0180aey\u0AB4\u0AB9\u0ABEron;\u4147dil;\u4145;\u441D\u0180gsw\u0AC7\u0AF0\u0B0Eative\u0180MTV\u0AD3\u0ADF\u0AE8ediumSpace;\u600Bhi\u0100cn\u0AE6\u0AD8\xEB\u0AD9eryThi\xEE\u0AD9ted\u0100GL\u0AF8\u0B06reaterGreate\xF2\u0673essLes\xF3\u0A48Line;\u400Ar;\uC000\u{1D511}\u0200Bnpt\u0B22\u0B28\u0B37\u0B3Areak;\u6060BreakingSpace;\u40A0f;\u6115\u0680;CDEGHLNPRSTV\u0B55\u0B56\u0B6A\u0B7C\u0BA1\u0BEB\u0C04\u0C5E\u0C84\u0CA6\u0CD8\u0D61\u0D85\u6AEC\u0100ou\u0B5B\u0B64ngruent;\u6262pCap;\u626DoubleVerticalBar;\u6226\u0180lqx\u0B83\u0B8A\u0B9Bement;\u6209ual\u0100;T\u0B92\u0B93\u6260ilde;\uC000\u2242\u0338ists;\u6204reater\u0380;EFGLST\u0BB6\u0BB7\u0BBD\u0BC9\u0BD3\u0BD8\u0BE5\u626Fqual;\u6271ullEqual;\uC000\u2267\u0338reater;\uC000\u226B\u0338ess;\u6279lantEqual;\uC000\u2A7E\u0338ilde;\u6275ump\u0144\u0BF2\u0BFDownHump;\uC000\u224E\u0338qual;\uC000\u224F\u0338e\u0100fs\u0C0A\u0C27tTriangle\u0180;BE\u0C1A\u0C1B\u0C21\u62EAar;\uC000\u29CF\u0338qual;\u62ECs\u0300;EGLST\u0C35\u0C36\u0C3C\u0C44\u0C4B\u0C58\u626Equal;\u6270reater;\u6278ess;\uC000\u226A\u0338lantEqual;\uC000\u2A7D\u0338ilde;\u6274ested\u0100GL\u0C68\u0C79reaterGreater;\uC000\u2AA2\u0338essLess;\uC000\u2AA1\u0338recedes\u0180;ES\u0C92\u0C93\u0C9B\u6280qual;\uC000\u2AAF\u0338lantEqual;\u62E0\u0100ei\u0CAB\u0CB9verseElement;\u620CghtTriangle\u0180;BE\u0CCB\u0CCC\u0CD2\u62EBar;\uC000\u29D0\u0338qual;\u62ED\u0100qu\u0CDD\u0D0CuareSu\u0100bp\u0CE8\u0CF9set\u0100;E\u0CF0\u0CF3\uC000\u228F\u0338qual;\u62E2erset\u0100;E\u0D03\u0D06\uC000\u2290\u0338qual;\u62E3\u0180bcp\u0D13\u0D24\u0D4Eset\u0100;E\u0D1B\u0D1E\uC000\u2282\u20D2qual;\u6288ceeds\u0200;EST\u0D32\u0D33\u0D3B\u0D46\u6281qual;\uC000\u2AB0\u0338lantEqual;\u62E1ilde;\uC000\u227F\u0338erset\u0100;E\u0D58\u0D5B\uC000\u2283\u20D2qual;\u6289ilde\u0200;EFT\u0D6E\u0D6F\u0D75\u0D7F\u6241qual;\u6244ullEqual;\u6247ilde;\u6249erticalBar;\u6224cr;\uC000\u{1D4A9}ilde\u803B\xD1\u40D1;\u439D\u0700Eacdfgmoprstuv\u0DBD\u0DC2\u0DC9\u0DD5\u0DDB\u0DE0\u0DE7\u0DFC\u0E02\u0E20\u0E22\u0E32\u0E3F\u0E44lig;\u4152cute\u803B\xD3\u40D3\u0100iy\u0DCE\u0DD3rc\u803B\xD4\u40D4;\u441Eblac;\u4150r;\uC000\u{1D512}rave\u803B\xD2\u40D2\u0180aei\u0DEE\u0DF2\u0DF6cr;\u414Cga;\u43A9cron;\u439Fpf;\uC000\u{1D546}enCurly\u0100DQ\u0E0E\u0E1AoubleQuote;\u601Cuote;\u6018;\u6A54\u0100cl\u0E27\u0E2Cr;\uC000\u{1D4AA}ash\u803B\xD8\u40D8i\u016C\u0E37\u0E3Cde\u803B\xD5\u40D5es;\u6A37ml\u803B\xD6\u40D6er\u0100BP\u0E4B\u0E60\u0100ar\u0E50\u0E53r;\u603Eac\u0100ek\u0E5A\u0E5C;\u63DEet;\u63B4arenthesis;\u63DC\u0480acfhilors\u0E7F\u0E87\u0E8A\u0E8F\u0E92\u0E94\u0E9D\u0EB0\u0EFCrtialD;\u6202y;\u441Fr;\uC000\u{1D513}i;\u43A6;\u43A0usMinus;\u40B1\u0100ip\u0EA2\u0EADncareplan\xE5\u069Df;\u6119\u0200;eio\u0EB9\u0EBA\u0EE0\u0EE4\u6ABBcedes\u0200;EST\u0EC8\u0EC9\u0ECF\u0EDA\u627Aqual;\u6AAFlantEqual;\u627Cilde;\u627Eme;\u6033\u0100dp\u0EE9\u0EEEuct;\u620Fortion\u0100;a\u0225\u0EF9l;\u621D\u0100ci\u0F01\u0F06r;\uC000\u{1D4AB};\u43A8\u0200Ufos\u0F11\u0F16\u0F1B\u0F1FOT\u803B"\u4022r;\uC000\u{1D514}pf;\u611Acr;\uC000\u{1D4AC}\u0600BEacefhiorsu\u0F3E\u0F43\u0F47\u0F60\u0F73\u0FA7\u0FAA\u0FAD\u1096\u10A9\u10B4\u10BEarr;\u6910G\u803B\xAE\u40AE\u0180cnr\u0F4E\u0F53\u0F56ute;\u4154g;\u67EBr\u0100;t\u0F5C\u0F5D\u61A0l;\u6916\u0180aey\u0F67\u0F6C\u0F71ron;\u4158dil;\u4156;\u4420\u0100;v\u0F78\u0F79\u611Cerse\u0100EU\u0F82\u0F99\u0100lq\u0F87\u0F8Eement;\u620Builibrium;\u61CBpEquilibrium;\u696Fr\xBB\u0F79o;\u43A1ght\u0400ACDFTUVa\u0FC1\u0FEB\u0FF3\u1022\u1028\u105B\u1087\u03D8\u0100nr\u0FC6\u0FD2gleBracket;\u67E9row\u0180;BL\u0FDC\u0FDD\u0FE1\u6192ar;\u61E5eftArrow;\u61C4eiling;\u6309o\u01F5\u0FF9\0\u1005bleBracket;\u67E7n\u01D4\u100A\0\u1014eeVector;\u695Dector\u0100;B\u101D\u101E\u61C2ar;\u6955loor;\u630B\u0100er\u102D\u1043e\u0180;AV\u1035\u1036\u103C\u62A2rrow;\u61A6ector;\u695Biangle\u0180;BE\u1050\u1051\u1055\u62B3ar;\u69D0qual;\u62B5p\u0180DTV\u1063\u106E\u1078ownVector;\u694FeeVector;\u695Cector\u0100;B\u1082\u1083\u61BEar;\u6954ector\u0100;B\u1091\u1092\u61C0ar;\u6953\u0100pu\u109B\u109Ef;\u611DndImplies;\u6970ightarrow;\u61DB\u0100ch\u10B9\u10BCr;\u611B;\u61B1leDelayed;\u69F4\u0680HOacfhimoqstu\u10E4\u10F1\u10F7\u10FD\u1119\u111E\u1151\u1156\u1161\u1167\u11B5\u11BB\u11BF\u0100Cc\u10E9\u10EEHcy;\u4429y;\u4428FTcy;\u442Ccute;\u415A\u0280;aeiy\u1108\u1109\u110E\u1113\u1117\u6ABCron;\u4160dil;\u415Erc;\u415C;\u4421r;\uC000\u{1D516}ort\u0200DLRU\u112A\u1134\u113E\u1149ownArrow\xBB\u041EeftArrow\xBB\u089AightArrow\xBB\u0FDDpArrow;\u6191gma;\u43A3allCircle;\u6218pf;\uC000\u{1D54A}\u0272\u116D\0\0\u1170t;\u621Aare\u0200;ISU\u117B\u117C\u1189\u11AF\u65A1ntersection;\u6293u\u0100bp\u118F\u119Eset\u0100;E\u1197\u1198\u628Fqual;\u6291erset\u0100;E\u11A8\u11A9\u6290qual;\u6292nion;\u6294cr;\uC000\u{1D4AE}ar;\u62C6\u0200bcmp\u11C8\u11DB\u1209\u120B\u0100;s\u11CD\u11CE\u62D0et\u0100;E\u11CD\u11D5qual;\u6286\u0100ch\u11E0\u1205eeds\u0200;EST\u11ED\u11EE\u11F4\u11FF\u627Bqual;\u6AB0lantEqual;\u627Dilde;\u627FTh\xE1\u0F8C;\u6211\u0180;es\u1212\u1213\u1223\u62D1rset\u0100;E\u121C\u121D\u6283qual;\u6287et\xBB\u1213\u0580HRSacfhiors\u123E\u1244\u1249\u1255\u125E\u1271\u1276\u129F\u12C2\u12C8\u12D1ORN\u803B\xDE\u40DEADE;\u6122\u0100Hc\u124E\u1252cy;\u440By;\u4426\u0100bu\u125A\u125C;\u4009;\u43A4\u0180aey\u1265\u126A\u126Fron;\u4164dil;\u4162;\u4422r;\uC000\u{1D517}\u0100ei\u127B\u1289\u01F2\u1280\0\u1287efore;\u6234a;\u4398\u0100cn\u128E\u1298kSpace;\uC000\u205F\u200ASpace;\u6009lde\u0200;EFT\u12AB\u12AC\u12B2\u12BC\u623Cqual;\u6243ullEqual;\u6245ilde;\u6248pf;\uC000\u{1D54B}ipleDot;\u60DB\u0100ct\u12D6\u12DBr;\uC000\u{1D4AF}rok;\u4166\u0AE1\u12F7\u130E\u131A\u1326\0\u132C\u1331\0\0\0\0\0\u1338\u133D\u1377\u1385\0\u13FF\u1404\u140A\u1410\u0100cr\u12FB\u1301ute\u803B\xDA\u40DAr\u0100;o\u1307\u1308\u619Fcir;\u6949r\u01E3\u1313\0\u1316y;\u440Eve;\u416C\u0100iy\u131E\u1323rc\u803B\xDB\u40DB;\u4423blac;\u4170r;\uC000\u{1D518}rave\u803B\xD9\u40D9acr;\u416A\u0100di\u1341\u1369er\u0100BP\u1348\u135D\u0100ar\u134D\u1350r;\u405Fac\u0100ek\u1357\u1359;\u63DFet;\u63B5arenthesis;\u63DDon\u0100;P\u1370\u1371\u62C3lus;\u628E\u0100gp\u137B\u137Fon;\u4172f;\uC000\u{1D54C}\u0400ADETadps\u1395\u13AE\u13B8\u13C4\u03E8\u13D2\u13D7\u13F3rrow\u0180;BD\u1150\u13A0\u13A4ar;\u6912ownArrow;\u61C5ownArrow;\u6195quilibrium;\u696Eee\u0100;A\u13CB\u13CC\u62A5rrow;\u61A5own\xE1\u03F3er\u0100LR\u13DE\u13E8eftArrow;\u6196ightArrow;\u6197i\u0100;l\u13F9\u13FA\u43D2on;\u43A5ing;\u416Ecr;\uC000\u{1D4B0}ilde;\u4168ml\u803B\xDC\u40DC\u0480Dbcdefosv\u1427\u142C\u1430\u1433\u143E\u1485\u148A\u1490\u1496ash;\u62ABar;\u6AEBy;\u4412ash\u0100;l\u143B\u143C\u62A9;\u6AE6\u0100er\u1443\u1445;\u62C1\u0180bty\u144C\u1450\u147Aar;\u6016\u0100;i\u144F\u1455cal\u0200BLST\u1461\u1465\u146A\u1474ar;\u6223ine;\u407Ceparator;\u6758ilde;\u6240ThinSpace;\u600Ar;\uC000\u{1D519}pf;\uC000\u{1D54D}cr;\uC000\u{1D4B1}dash;\u62AA\u0280cefos\u14A7\u14AC\u14B1\u14B6\u14BCirc;\u4174dge;\u62C0r;\uC000\u{1D51A}pf;\uC000\u{1D54E}cr;\uC000\u{1D4B2}\u0200fios\u14CB\u14D0\u14D2\u14D8r;\uC000\u{1D51B};\u439Epf;\uC000\u{1D54F}cr;\uC000\u{1D4B3}\u0480AIUacfosu\u14F1\u14F5\u14F9\u14FD\u1504\u150F\u1514\u151A\u1520cy;\u442Fcy;\u4407cy;\u442Ecute\u803B\xDD\u40DD\u0100iy\u1509\u150Drc;\u4176;\u442Br;\uC000\u{1D51C}pf;\uC000\u{1D550}cr;\uC000\u{1D4B4}ml;\u4178\u0400Hacdefos\u1535\u1539\u153F\u154B\u154F\u155D\u1560\u1564cy;\u4416cute;\u4179\u0100ay\u1544\u1549ron;\u417D;\u4417ot;\u417B\u01F2\u1554\0\u155BoWidt\xE8\u0AD9a;\u4396r;\u6128pf;\u6124cr;\uC000\u{1D4B5}\u0BE1\u1583\u158A\u1590\0\u15B0\u15B6\u15BF\0\0\0\0\u15C6\u15DB\u15EB\u165F\u166D\0\u1695\u169B\u16B2\u16B9\0\u16BEcute\u803B\xE1\u40E1reve;\u4103\u0300;Ediuy\u159C\u159D\u15A1\u15A3\u15A8\u15AD\u623E;\uC000\u223E\u0333;\u623Frc\u803B\xE2\u40E2te\u80BB\xB4\u0306;\u4430lig\u803B\xE6\u40E6\u0100;r\xB2\u15BA;\uC000\u{1D51E}rave\u803B\xE0\u40E0\u0100ep\u15CA\u15D6\u0100fp\u15CF\u15D4sym;\u6135\xE8\u15D3ha;\u43B1\u0100ap\u15DFc\u0100cl\u15E4\u15E7r;\u4101g;\u6A3F\u0264\u15F0\0\0\u160A\u0280;adsv\u15FA\u15FB\u15FF\u1601\u1607\u6227nd;\u6A55;\u6A5Clope;\u6A58;\u6A5A\u0380;elmrsz\u1618\u1619\u161B\u161E\u163F\u164F\u1659\u6220;\u69A4e\xBB\u1619sd\u0100;a\u1625\u1626\u6221\u0461\u1630\u1632\u1634\u1636\u1638\u163A\u163C\u163E;\u69A8;\u69A9;\u69AA;\u69AB;\u69AC;\u69AD;\u69AE;\u69AFt\u0100;v\u1645\u1646\u621Fb\u0100;d\u164C\u164D\u62BE;\u699D\u0100pt\u1654\u1657h;\u6222\xBB\xB9arr;\u637C\u0100gp\u1663\u1667on;\u4105f;\uC000\u{1D552}\u0380;Eaeiop\u12C1\u167B\u167D\u1682\u1684\u1687\u168A;\u6A70cir;\u6A6F;\u624Ad;\u624Bs;\u4027rox\u0100;e\u12C1\u1692\xF1\u1683ing\u803B\xE5\u40E5\u0180cty\u16A1\u16A6\u16A8r;\uC000\u{1D4B6};\u402Amp\u0100;e\u12C1\u16AF\xF1\u0288ilde\u803B\xE3\u40E3ml\u803B\xE4\u40E4\u0100ci\u16C2\u16C8onin\xF4\u0272nt;\u6A11\u0800Nabcdefiklnoprsu\u16ED\u16F1\u1730\u173C\u1743\u1748\u1778\u177D\u17E0\u17E6\u1839\u1850\u170D\u193D\u1948\u1970ot;\u6AED\u0100cr\u16F6\u171Ek\u0200ceps\u1700\u1705\u170D\u1713ong;\u624Cpsilon;\u43F6rime;\u6035im\u0100;e\u171A\u171B\u623Dq;\u62CD\u0176\u1722\u1726ee;\u62BDed\u0100;g\u172C\u172D\u6305e\xBB\u172Drk\u0100;t\u135C\u1737brk;\u63B6\u0100oy\u1701\u1741;\u4431quo;\u601E\u0280cmprt\u1753\u175B\u1761\u1764\u1768aus\u0100;e\u010A\u0109ptyv;\u69B0s\xE9\u170Cno\xF5\u0113\u0180ahw\u176F\u1771\u1773;\u43B2;\u6136een;\u626Cr;\uC000\u{1D51F}g\u0380costuvw\u178D\u179D\u17B3\u17C1\u17D5\u17DB\u17DE\u0180aiu\u1794\u1796\u179A\xF0\u0760rc;\u65EFp\xBB\u1371\u0180dpt\u17A4\u17A8\u17ADot;\u6A00lus;\u6A01imes;\u6A02\u0271\u17B9\0\0\u17BEcup;\u6A06ar;\u6605riangle\u0100du\u17CD\u17D2own;\u65BDp;\u65B3plus;\u6A04e\xE5\u1444\xE5\u14ADarow;\u690D\u0180ako\u17ED\u1826\u1835\u0100cn\u17F2\u1823k\u0180lst\u17FA\u05AB\u1802ozenge;\u69EBriangle\u0200;dlr\u1812\u1813\u1818\u181D\u65B4own;\u65BEeft;\u65C2ight;\u65B8k;\u6423\u01B1\u182B\0\u1833\u01B2\u182F\0\u1831;\u6592;\u65914;\u6593ck;\u6588\u0100eo\u183E\u184D\u0100;q\u1843\u1846\uC000=\u20E5uiv;\uC000\u2261\u20E5t;\u6310\u0200ptwx\u1859\u185E\u1867\u186Cf;\uC000\u{1D553}\u0100;t\u13CB\u1863om\xBB\u13CCtie;\u62C8\u0600DHUVbdhmptuv\u1885\u1896\u18AA\u18BB\u18D7\u18DB\u18EC\u18FF\u1905\u190A\u1910\u1921\u0200LRlr\u188E\u1890\u1892\u1894;\u6557;\u6554;\u6556;\u6553\u0280;DUdu\u18A1\u18A2\u18A4\u18A6\u18A8\u6550;\u6566;\u6569;\u6564;\u6567\u0200LRlr\u18B3\u18B5\u18B7\u18B9;\u655D;\u655A;\u655C;\u6559\u0380;HLRhlr\u18CA\u18CB\u18CD\u18CF\u18D1\u18D3\u18D5\u6551;\u656C;\u6563;\u6560;\u656B;\u6562;\u655Fox;\u69C9\u0200LRlr\u18E4\u18E6\u18E8\u18EA;\u6555;\u6552;\u6510;\u650C\u0280;DUdu\u06BD\u18F7\u18F9\u18FB\u18FD;\u6565;\u6568;\u652C;\u6534inus;\u629Flus;\u629Eimes;\u62A0\u0200LRlr\u1919\u191B\u191D\u191F;\u655B;\u6558;\u6518;\u6514\u0380;HLRhlr\u1930\u1931\u1933\u1935\u1937\u1939\u193B\u6502;\u656A;\u6561;\u655E;\u653C;\u6524;\u651C\u0100ev\u0123\u1942bar\u803B\xA6\u40A6\u0200ceio\u1951\u1956\u195A\u1960r;\uC000\u{1D4B7}mi;\u604Fm\u0100;e\u171A\u171Cl\u0180;bh\u1968\u1969\u196B\u405C;\u69C5sub;\u67C8\u016C\u1974\u197El\u0100;e\u1979\u197A\u6022t\xBB\u197Ap\u0180;Ee\u012F\u1985\u1987;\u6AAE\u0100;q\u06DC\u06DB\u0CE1\u19A7\0\u19E8\u1A11\u1A15\u1A32\0\u1A37\u1A50\0\0\u1AB4\0\0\u1AC1\0\0\u1B21\u1B2E\u1B4D\u1B52\0\u1BFD\0\u1C0C\u0180cpr\u19AD\u19B2\u19DDute;\u4107\u0300;abcds\u19BF\u19C0\u19C4\u19CA\u19D5\u19D9\u6229nd;\u6A44rcup;\u6A49\u0100au\u19CF\u19D2p;\u6A4Bp;\u6A47ot;\u6A40;\uC000\u2229\uFE00\u0100eo\u19E2\u19E5t;\u6041\xEE\u0693\u0200aeiu\u19F0\u19FB\u1A01\u1A05\u01F0\u19F5\0\u19F8s;\u6A4Don;\u410Ddil\u803B\xE7\u40E7rc;\u4109ps\u0100;s\u1A0C\u1A0D\u6A4Cm;\u6A50ot;\u410B\u0180dmn\u1A1B\u1A20\u1A26il\u80BB\xB8\u01ADptyv;\u69B2t\u8100\xA2;e\u1A2D\u1A2E\u40A2r\xE4\u01B2r;\uC000\u{1D520}\u0180cei\u1A3D\u1A40\u1A4Dy;\u4447ck\u0100;m\u1A47\u1A48\u6713ark\xBB\u1A48;\u43C7r\u0380;Ecefms\u1A5F\u1A60\u1A62\u1A6B\u1AA4\u1AAA\u1AAE\u65CB;\u69C3\u0180;el\u1A69\u1A6A\u1A6D\u42C6q;\u6257e\u0261\u1A74\0\0\u1A88rrow\u0100lr\u1A7C\u1A81eft;\u61BAight;\u61BB\u0280RSacd\u1A92\u1A94\u1A96\u1A9A\u1A9F\xBB\u0F47;\u64C8st;\u629Birc;\u629Aash;\u629Dnint;\u6A10id;\u6AEFcir;\u69C2ubs\u0100;u\u1ABB\u1ABC\u6663it\xBB\u1ABC\u02EC\u1AC7\u1AD4\u1AFA\0\u1B0Aon\u0100;e\u1ACD\u1ACE\u403A\u0100;q\xC7\xC6\u026D\u1AD9\0\0\u1AE2a\u0100;t\u1ADE\u1ADF\u402C;\u4040\u0180;fl\u1AE8\u1AE9\u1AEB\u6201\xEE\u1160e\u0100mx\u1AF1\u1AF6ent\xBB\u1AE9e\xF3\u024D\u01E7\u1AFE\0\u1B07\u0100;d\u12BB\u1B02ot;\u6A6Dn\xF4\u0246\u0180fry\u1B10\u1B14\u1B17;\uC000\u{1D554}o\xE4\u0254\u8100\xA9;s\u0155\u1B1Dr;\u6117\u0100ao\u1B25\u1B29rr;\u61B5ss;\u6717\u0100cu\u1B32\u1B37r;\uC000\u{1D4B8}\u0100bp\u1B3C\u1B44\u0100;e\u1B41\u1B42\u6ACF;\u6AD1\u0100;e\u1B49\u1B4A\u6AD0;\u6AD2dot;\u62EF\u0380delprvw\u1B60\u1B6C\u1B77\u1B82\u1BAC\u1BD4\u1BF9arr\u0100lr\u1B68\u1B6A;\u6938;\u6935\u0270\u1B72\0\0\u1B75r;\u62DEc;\u62DFarr\u0100;p\u1B7F\u1B80\u61B6;\u693D\u0300;bcdos\u1B8F\u1B90\u1B96\u1BA1\u1BA5\u1BA8\u622Arcap;\u6A48\u0100au\u1B9B\u1B9Ep;\u6A46p;\u6A4Aot;\u628Dr;\u6A45;\uC000\u222A\uFE00\u0200alrv\u1BB5\u1BBF\u1BDE\u1BE3rr\u0100;m\u1BBC\u1BBD\u61B7;\u693Cy\u0180evw\u1BC7\u1BD4\u1BD8q\u0270\u1BCE\0\0\u1BD2re\xE3\u1B73u\xE3\u1B75ee;\u62CEedge;\u62CFen\u803B\xA4\u40A4earrow\u0100lr\u1BEE\u1BF3eft\xBB\u1B80ight\xBB\u1BBDe\xE4\u1BDD\u0100ci\u1C01\u1C07onin\xF4\u01F7nt;\u6231lcty;\u632D\u0980AHabcdefhijlorstuwz\u1C38\u1C3B\u1C3F\u1C5D\u1C69\u1C75\u1C8A\u1C9E\u1CAC\u1CB7\u1CFB\u1CFF\u1D0D\u1D7B\u1D91\u1DAB\u1DBB\u1DC6\u1DCDr\xF2\u0381ar;\u6965\u0200glrs\u1C48\u1C4D\u1C52\u1C54ger;\u6020eth;\u6138\xF2\u1133h\u0100;v\u1C5A\u1C5B\u6010\xBB\u090A\u016B\u1C61\u1C67arow;\u690Fa\xE3\u0315\u0100ay\u1C6E\u1C73ron;\u410F;\u4434\u0180;ao\u0332\u1C7C\u1C84\u0100gr\u02BF\u1C81r;\u61CAtseq;\u6A77\u0180glm\u1C91\u1C94\u1C98\u803B\xB0\u40B0ta;\u43B4ptyv;\u69B1\u0100ir\u1CA3\u1CA8sht;\u697F;\uC000\u{1D521}ar\u0100lr\u1CB3\u1CB5\xBB\u08DC\xBB\u101E\u0280aegsv\u1CC2\u0378\u1CD6\u1CDC\u1CE0m\u0180;os\u0326\u1CCA\u1CD4nd\u0100;s\u0326\u1CD1uit;\u6666amma;\u43DDin;\u62F2\u0180;io\u1CE7\u1CE8\u1CF8\u40F7de\u8100\xF7;o\u1CE7\u1CF0ntimes;\u62C7n\xF8\u1CF7cy;\u4452c\u026F\u1D06\0\0\u1D0Arn;\u631Eop;\u630D\u0280lptuw\u1D18\u1D1D\u1D22\u1D49\u1D55lar;\u4024f;\uC000\u{1D555}\u0280;emps\u030B\u1D2D\u1D37\u1D3D\u1D42q\u0100;d\u0352\u1D33ot;\u6251inus;\u6238lus;\u6214quare;\u62A1blebarwedg\xE5\xFAn\u0180adh\u112E\u1D5D\u1D67ownarrow\xF3\u1C83arpoon\u0100lr\u1D72\u1D76ef\xF4\u1CB4igh\xF4\u1CB6\u0162\u1D7F\u1D85karo\xF7\u0F42\u026F\u1D8A\0\0\u1D8Ern;\u631Fop;\u630C\u0180cot\u1D98\u1DA3\u1DA6\u0100ry\u1D9D\u1DA1;\uC000\u{1D4B9};\u4455l;\u69F6rok;\u4111\u0100dr\u1DB0\u1DB4ot;\u62F1i\u0100;f\u1DBA\u1816\u65BF\u0100ah\u1DC0\u1DC3r\xF2\u0429a\xF2\u0FA6angle;\u69A6\u0100ci\u1DD2\u1DD5y;\u445Fgrarr;\u67FF\u0900Dacdefglmnopqrstux\u1E01\u1E09\u1E19\u1E38\u0578\u1E3C\u1E49\u1E61\u1E7E\u1EA5\u1EAF\u1EBD\u1EE1\u1F2A\u1F37\u1F44\u1F4E\u1F5A\u0100Do\u1E06\u1D34o\xF4\u1C89\u0100cs\u1E0E\u1E14ute\u803B\xE9\u40E9ter;\u6A6E\u0200aioy\u1E22\u1E27\u1E31\u1E36ron;\u411Br\u0100;c\u1E2D\u1E2E\u6256\u803B\xEA\u40EAlon;\u6255;\u444Dot;\u4117\u0100Dr\u1E41\u1E45ot;\u6252;\uC000\u{1D522}\u0180;rs\u1E50\u1E51\u1E57\u6A9Aave\u803B\xE8\u40E8\u0100;d\u1E5C\u1E5D\u6A96ot;\u6A98\u0200;ils\u1E6A\u1E6B\u1E72\u1E74\u6A99nters;\u63E7;\u6113\u0100;d\u1E79\u1E7A\u6A95ot;\u6A97\u0180aps\u1E85\u1E89\u1E97cr;\u4113ty\u0180;sv\u1E92\u1E93\u1E95\u6205et\xBB\u1E93p\u01001;\u1E9D\u1EA4\u0133\u1EA1\u1EA3;\u6004;\u6005\u6003\u0100gs\u1EAA\u1EAC;\u414Bp;\u6002\u0100gp\u1EB4\u1EB8on;\u4119f;\uC000\u{1D556}\u0180als\u1EC4\u1ECE\u1ED2r\u0100;s\u1ECA\u1ECB\u62D5l;\u69E3us;\u6A71i\u0180;lv\u1EDA\u1EDB\u1EDF\u43B5on\xBB\u1EDB;\u43F5\u0200csuv\u1EEA\u1EF3\u1F0B\u1F23\u0100io\u1EEF\u1E31rc\xBB\u1E2E\u0269\u1EF9\0\0\u1EFB\xED\u0548ant\u0100gl\u1F02\u1F06tr\xBB\u1E5Dess\xBB\u1E7A\u0180aei\u1F12\u1F16\u1F1Als;\u403Dst;\u625Fv\u0100;D\u0235\u1F20D;\u6A78parsl;\u69E5\u0100Da\u1F2F\u1F33ot;\u6253rr;\u6971\u0180cdi\u1F3E\u1F41\u1EF8r;\u612Fo\xF4\u0352\u0100ah\u1F49\u1F4B;\u43B7\u803B\xF0\u40F0\u0100mr\u1F53\u1F57l\u803B\xEB\u40EBo;\u60AC\u0180cip\u1F61\u1F64\u1F67l;\u4021s\xF4\u056E\u0100eo\u1F6C\u1F74ctatio\xEE\u0559nential\xE5\u0579\u09E1\u1F92\0\u1F9E\0\u1FA1\u1FA7\0\0\u1FC6\u1FCC\0\u1FD3\0\u1FE6\u1FEA\u2000\0\u2008\u205Allingdotse\xF1\u1E44y;\u4444male;\u6640\u0180ilr\u1FAD\u1FB3\u1FC1lig;\u8000\uFB03\u0269\u1FB9\0\0\u1FBDg;\u8000\uFB00ig;\u8000\uFB04;\uC000\u{1D523}lig;\u8000\uFB01lig;\uC000fj\u0180alt\u1FD9\u1FDC\u1FE1t;\u666Dig;\u8000\uFB02ns;\u65B1of;\u4192\u01F0\u1FEE\0\u1FF3f;\uC000\u{1D557}\u0100ak\u05BF\u1FF7\u0100;v\u1FFC\u1FFD\u62D4;\u6AD9artint;\u6A0D\u0100ao\u200C\u2055\u0100cs\u2011\u2052\u03B1\u201A\u2030\u2038\u2045\u2048\0\u2050\u03B2\u2022\u2025\u2027\u202A\u202C\0\u202E\u803B\xBD\u40BD;\u6153\u803B\xBC\u40BC;\u6155;\u6159;\u615B\u01B3\u2034\0\u2036;\u6154;\u6156\u02B4\u203E\u2041\0\0\u2043\u803B\xBE\u40BE;\u6157;\u615C5;\u6158\u01B6\u204C\0\u204E;\u615A;\u615D8;\u615El;\u6044wn;\u6322cr;\uC000\u{1D4BB}\u0880Eabcdefgijlnorstv\u2082\u2089\u209F\u20A5\u20B0\u20B4\u20F0\u20F5\u20FA\u20FF\u2103\u2112\u2138\u0317\u213E\u2152\u219E\u0100;l\u064D\u2087;\u6A8C\u0180cmp\u2090\u2095\u209Dute;\u41F5ma\u0100;d\u209C\u1CDA\u43B3;\u6A86reve;\u411F\u0100iy\u20AA\u20AErc;\u411D;\u4433ot;\u4121\u0200;lqs\u063E\u0642\u20BD\u20C9\u0180;qs\u063E\u064C\u20C4lan\xF4\u0665\u0200;cdl\u0665\u20D2\u20D5\u20E5c;\u6AA9ot\u0100;o\u20DC\u20DD\u6A80\u0100;l\u20E2\u20E3\u6A82;\u6A84\u0100;e\u20EA\u20ED\uC000\u22DB\uFE00s;\u6A94r;\uC000\u{1D524}\u0100;g\u0673\u061Bmel;\u6137cy;\u4453\u0200;Eaj\u065A\u210C\u210E\u2110;\u6A92;\u6AA5;\u6AA4\u0200Eaes\u211B\u211D\u2129\u2134;\u6269p\u0100;p\u2123\u2124\u6A8Arox\xBB\u2124\u0100;q\u212E\u212F\u6A88\u0100;q\u212E\u211Bim;\u62E7pf;\uC000\u{1D558}\u0100ci\u2143\u2146r;\u610Am\u0180;el\u066B\u214E\u2150;\u6A8E;\u6A90\u8300>;cdlqr\u05EE\u2160\u216A\u216E\u2173\u2179\u0100ci\u2165\u2167;\u6AA7r;\u6A7Aot;\u62D7Par;\u6995uest;\u6A7C\u0280adels\u2184\u216A\u2190\u0656\u219B\u01F0\u2189\0\u218Epro\xF8\u209Er;\u6978q\u0100lq\u063F\u2196les\xF3\u2088i\xED\u066B\u0100en\u21A3\u21ADrtneqq;\uC000\u2269\uFE00\xC5\u21AA\u0500Aabcefkosy\u21C4\u21C7\u21F1\u21F5\u21FA\u2218\u221D\u222F\u2268\u227Dr\xF2\u03A0\u0200ilmr\u21D0\u21D4\u21D7\u21DBrs\xF0\u1484f\xBB\u2024il\xF4\u06A9\u0100dr\u21E0\u21E4cy;\u444A\u0180;cw\u08F4\u21EB\u21EFir;\u6948;\u61ADar;\u610Firc;\u4125\u0180alr\u2201\u220E\u2213rts\u0100;u\u2209\u220A\u6665it\xBB\u220Alip;\u6026con;\u62B9r;\uC000\u{1D525}s\u0100ew\u2223\u2229arow;\u6925arow;\u6926\u0280amopr\u223A\u223E\u2243\u225E\u2263rr;\u61FFtht;\u623Bk\u0100lr\u2249\u2253eftarrow;\u61A9ightarrow;\u61AAf;\uC000\u{1D559}bar;\u6015\u0180clt\u226F\u2274\u2278r;\uC000\u{1D4BD}as\xE8\u21F4rok;\u4127\u0100bp\u2282\u2287ull;\u6043hen\xBB\u1C5B\u0AE1\u22A3\0\u22AA\0\u22B8\u22C5\u22CE\0\u22D5\u22F3\0\0\u22F8\u2322\u2367\u2362\u237F\0\u2386\u23AA\u23B4cute\u803B\xED\u40ED\u0180;iy\u0771\u22B0\u22B5rc\u803B\xEE\u40EE;\u4438\u0100cx\u22BC\u22BFy;\u4435cl\u803B\xA1\u40A1\u0100fr\u039F\u22C9;\uC000\u{1D526}rave\u803B\xEC\u40EC\u0200;ino\u073E\u22DD\u22E9\u22EE\u0100in\u22E2\u22E6nt;\u6A0Ct;\u622Dfin;\u69DCta;\u6129lig;\u4133\u0180aop\u22FE\u231A\u231D\u0180cgt\u2305\u2308\u2317r;\u412B\u0180elp\u071F\u230F\u2313in\xE5\u078Ear\xF4\u0720h;\u4131f;\u62B7ed;\u41B5\u0280;cfot\u04F4\u232C\u2331\u233D\u2341are;\u6105in\u0100;t\u2338\u2339\u621Eie;\u69DDdo\xF4\u2319\u0280;celp\u0757\u234C\u2350\u235B\u2361al;\u62BA\u0100gr\u2355\u2359er\xF3\u1563\xE3\u234Darhk;\u6A17rod;\u6A3C\u0200cgpt\u236F\u2372\u2376\u237By;\u4451on;\u412Ff;\uC000\u{1D55A}a;\u43B9uest\u803B\xBF\u40BF\u0100ci\u238A\u238Fr;\uC000\u{1D4BE}n\u0280;Edsv\u04F4\u239B\u239D\u23A1\u04F3;\u62F9ot;\u62F5\u0100;v\u23A6\u23A7\u62F4;\u62F3\u0100;i\u0777\u23AElde;\u4129\u01EB\u23B8\0\u23BCcy;\u4456l\u803B\xEF\u40EF\u0300cfmosu\u23CC\u23D7\u23DC\u23E1\u23E7\u23F5\u0100iy\u23D1\u23D5rc;\u4135;\u4439r;\uC000\u{1D527}ath;\u4237pf;\uC000\u{1D55B}\u01E3\u23EC\0\u23F1r;\uC000\u{1D4BF}rcy;\u4458kcy;\u4454\u0400acfghjos\u240B\u2416\u2422\u2427\u242D\u2431\u2435\u243Bppa\u0100;v\u2413\u2414\u43BA;\u43F0\u0100ey\u241B\u2420dil;\u4137;\u443Ar;\uC000\u{1D528}reen;\u4138cy;\u4445cy;\u445Cpf;\uC000\u{1D55C}cr;\uC000\u{1D4C0}\u0B80ABEHabcdefghjlmnoprstuv\u2470\u2481\u2486\u248D\u2491\u250E\u253D\u255A\u2580\u264E\u265E\u2665\u2679\u267D\u269A\u26B2\u26D8\u275D\u2768\u278B\u27C0\u2801\u2812\u0180art\u2477\u247A\u247Cr\xF2\u09C6\xF2\u0395ail;\u691Barr;\u690E\u0100;g\u0994\u248B;\u6A8Bar;\u6962\u0963\u24A5\0\u24AA\0\u24B1\0\0\0\0\0\u24B5\u24BA\0\u24C6\u24C8\u24CD\0\u24F9ute;\u413Amptyv;\u69B4ra\xEE\u084Cbda;\u43BBg\u0180;dl\u088E\u24C1\u24C3;\u6991\xE5\u088E;\u6A85uo\u803B\xAB\u40ABr\u0400;bfhlpst\u0899\u24DE\u24E6\u24E9\u24EB\u24EE\u24F1\u24F5\u0100;f\u089D\u24E3s;\u691Fs;\u691D\xEB\u2252p;\u61ABl;\u6939im;\u6973l;\u61A2\u0180;ae\u24FF\u2500\u2504\u6AABil;\u6919\u0100;s\u2509\u250A\u6AAD;\uC000\u2AAD\uFE00\u0180abr\u2515\u2519\u251Drr;\u690Crk;\u6772\u0100ak\u2522\u252Cc\u0100ek\u2528\u252A;\u407B;\u405B\u0100es\u2531\u2533;\u698Bl\u0100du\u2539\u253B;\u698F;\u698D\u0200aeuy\u2546\u254B\u2556\u2558ron;\u413E\u0100di\u2550\u2554il;\u413C\xEC\u08B0\xE2\u2529;\u443B\u0200cqrs\u2563\u2566\u256D\u257Da;\u6936uo\u0100;r\u0E19\u1746\u0100du\u2572\u2577har;\u6967shar;\u694Bh;\u61B2\u0280;fgqs\u258B\u258C\u0989\u25F3\u25FF\u6264t\u0280ahlrt\u2598\u25A4\u25B7\u25C2\u25E8rrow\u0100;t\u0899\u25A1a\xE9\u24F6arpoon\u0100du\u25AF\u25B4own\xBB\u045Ap\xBB\u0966eftarrows;\u61C7ight\u0180ahs\u25CD\u25D6\u25DErrow\u0100;s\u08F4\u08A7arpoon\xF3\u0F98quigarro\xF7\u21F0hreetimes;\u62CB\u0180;qs\u258B\u0993\u25FAlan\xF4\u09AC\u0280;cdgs\u09AC\u260A\u260D\u261D\u2628c;\u6AA8ot\u0100;o\u2614\u2615\u6A7F\u0100;r\u261A\u261B\u6A81;\u6A83\u0100;e\u2622\u2625\uC000\u22DA\uFE00s;\u6A93\u0280adegs\u2633\u2639\u263D\u2649\u264Bppro\xF8\u24C6ot;\u62D6q\u0100gq\u2643\u2645\xF4\u0989gt\xF2\u248C\xF4\u099Bi\xED\u09B2\u0180ilr\u2655\u08E1\u265Asht;\u697C;\uC000\u{1D529}\u0100;E\u099C\u2663;\u6A91\u0161\u2669\u2676r\u0100du\u25B2\u266E\u0100;l\u0965\u2673;\u696Alk;\u6584cy;\u4459\u0280;acht\u0A48\u2688\u268B\u2691\u2696r\xF2\u25C1orne\xF2\u1D08ard;\u696Bri;\u65FA\u0100io\u269F\u26A4dot;\u4140ust\u0100;a\u26AC\u26AD\u63B0che\xBB\u26AD\u0200Eaes\u26BB\u26BD\u26C9\u26D4;\u6268p\u0100;p\u26C3\u26C4\u6A89rox\xBB\u26C4\u0100;q\u26CE\u26CF\u6A87\u0100;q\u26CE\u26BBim;\u62E6\u0400abnoptwz\u26E9\u26F4\u26F7\u271A\u272F\u2741\u2747\u2750\u0100nr\u26EE\u26F1g;\u67ECr;\u61FDr\xEB\u08C1g\u0180lmr\u26FF\u270D\u2714eft\u0100ar\u09E6\u2707ight\xE1\u09F2apsto;\u67FCight\xE1\u09FDparrow\u0100lr\u2725\u2729ef\xF4\u24EDight;\u61AC\u0180afl\u2736\u2739\u273Dr;\u6985;\uC000\u{1D55D}us;\u6A2Dimes;\u6A34\u0161\u274B\u274Fst;\u6217\xE1\u134E\u0180;ef\u2757\u2758\u1800\u65CAnge\xBB\u2758ar\u0100;l\u2764\u2765\u4028t;\u6993\u0280achmt\u2773\u2776\u277C\u2785\u2787r\xF2\u08A8orne\xF2\u1D8Car\u0100;d\u0F98\u2783;\u696D;\u600Eri;\u62BF\u0300achiqt\u2798\u279D\u0A40\u27A2\u27AE\u27BBquo;\u6039r;\uC000\u{1D4C1}m\u0180;eg\u09B2\u27AA\u27AC;\u6A8D;\u6A8F\u0100bu\u252A\u27B3o\u0100;r\u0E1F\u27B9;\u601Arok;\u4142\u8400<;cdhilqr\u082B\u27D2\u2639\u27DC\u27E0\u27E5\u27EA\u27F0\u0100ci\u27D7\u27D9;\u6AA6r;\u6A79re\xE5\u25F2mes;\u62C9arr;\u6976uest;\u6A7B\u0100Pi\u27F5\u27F9ar;\u6996\u0180;ef\u2800\u092D\u181B\u65C3r\u0100du\u2807\u280Dshar;\u694Ahar;\u6966\u0100en\u2817\u2821rtneqq;\uC000\u2268\uFE00\xC5\u281E\u0700Dacdefhilnopsu\u2840\u2845\u2882\u288E\u2893\u28A0\u28A5\u28A8\u28DA\u28E2\u28E4\u0A83\u28F3\u2902Dot;\u623A\u0200clpr\u284E\u2852\u2863\u287Dr\u803B\xAF\u40AF\u0100et\u2857\u2859;\u6642\u0100;e\u285E\u285F\u6720se\xBB\u285F\u0100;s\u103B\u2868to\u0200;dlu\u103B\u2873\u2877\u287Bow\xEE\u048Cef\xF4\u090F\xF0\u13D1ker;\u65AE\u0100oy\u2887\u288Cmma;\u6A29;\u443Cash;\u6014asuredangle\xBB\u1626r;\uC000\u{1D52A}o;\u6127\u0180cdn\u28AF\u28B4\u28C9ro\u803B\xB5\u40B5\u0200;acd\u1464\u28BD\u28C0\u28C4s\xF4\u16A7ir;\u6AF0ot\u80BB\xB7\u01B5us\u0180;bd\u28D2\u1903\u28D3\u6212\u0100;u\u1D3C\u28D8;\u6A2A\u0163\u28DE\u28E1p;\u6ADB\xF2\u2212\xF0\u0A81\u0100dp\u28E9\u28EEels;\u62A7f;\uC000\u{1D55E}\u0100ct\u28F8\u28FDr;\uC000\u{1D4C2}pos\xBB\u159D\u0180;lm\u2909\u290A\u290D\u43BCtimap;\u62B8\u0C00GLRVabcdefghijlmoprstuvw\u2942\u2953\u297E\u2989\u2998\u29DA\u29E9\u2A15\u2A1A\u2A58\u2A5D\u2A83\u2A95\u2AA4\u2AA8\u2B04\u2B07\u2B44\u2B7F\u2BAE\u2C34\u2C67\u2C7C\u2CE9\u0100gt\u2947\u294B;\uC000\u22D9\u0338\u0100;v\u2950\u0BCF\uC000\u226B\u20D2\u0180elt\u295A\u2972\u2976ft\u0100ar\u2961\u2967rrow;\u61CDightarrow;\u61CE;\uC000\u22D8\u0338\u0100;v\u297B\u0C47\uC000\u226A\u20D2ightarrow;\u61CF\u0100Dd\u298E\u2993ash;\u62AFash;\u62AE\u0280bcnpt\u29A3\u29A7\u29AC\u29B1\u29CCla\xBB\u02DEute;\u4144g;\uC000\u2220\u20D2\u0280;Eiop\u0D84\u29BC\u29C0\u29C5\u29C8;\uC000\u2A70\u0338d;\uC000\u224B\u0338s;\u4149ro\xF8\u0D84ur\u0100;a\u29D3\u29D4\u666El\u0100;s\u29D3\u0B38\u01F3\u29DF\0\u29E3p\u80BB\xA0\u0B37mp\u0100;e\u0BF9\u0C00\u0280aeouy\u29F4\u29FE\u2A03\u2A10\u2A13\u01F0\u29F9\0\u29FB;\u6A43on;\u4148dil;\u4146ng\u0100;d\u0D7E\u2A0Aot;\uC000\u2A6D\u0338p;\u6A42;\u443Dash;\u6013\u0380;Aadqsx\u0B92\u2A29\u2A2D\u2A3B\u2A41\u2A45\u2A50rr;\u61D7r\u0100hr\u2A33\u2A36k;\u6924\u0100;o\u13F2\u13F0ot;\uC000\u2250\u0338ui\xF6\u0B63\u0100ei\u2A4A\u2A4Ear;\u6928\xED\u0B98ist\u0100;s\u0BA0\u0B9Fr;\uC000\u{1D52B}\u0200Eest\u0BC5\u2A66\u2A79\u2A7C\u0180;qs\u0BBC\u2A6D\u0BE1\u0180;qs\u0BBC\u0BC5\u2A74lan\xF4\u0BE2i\xED\u0BEA\u0100;r\u0BB6\u2A81\xBB\u0BB7\u0180Aap\u2A8A\u2A8D\u2A91r\xF2\u2971rr;\u61AEar;\u6AF2\u0180;sv\u0F8D\u2A9C\u0F8C\u0100;d\u2AA1\u2AA2\u62FC;\u62FAcy;\u445A\u0380AEadest\u2AB7\u2ABA\u2ABE\u2AC2\u2AC5\u2AF6\u2AF9r\xF2\u2966;\uC000\u2266\u0338rr;\u619Ar;\u6025\u0200;fqs\u0C3B\u2ACE\u2AE3\u2AEFt\u0100ar\u2AD4\u2AD9rro\xF7\u2AC1ightarro\xF7\u2A90\u0180;qs\u0C3B\u2ABA\u2AEAlan\xF4\u0C55\u0100;s\u0C55\u2AF4\xBB\u0C36i\xED\u0C5D\u0100;r\u0C35\u2AFEi\u0100;e\u0C1A\u0C25i\xE4\u0D90\u0100pt\u2B0C\u2B11f;\uC000\u{1D55F}\u8180\xAC;in\u2B19\u2B1A\u2B36\u40ACn\u0200;Edv\u0B89\u2B24\u2B28\u2B2E;\uC000\u22F9\u0338ot;\uC000\u22F5\u0338\u01E1\u0B89\u2B33\u2B35;\u62F7;\u62F6i\u0100;v\u0CB8\u2B3C\u01E1\u0CB8\u2B41\u2B43;\u62FE;\u62FD\u0180aor\u2B4B\u2B63\u2B69r\u0200;ast\u0B7B\u2B55\u2B5A\u2B5Flle\xEC\u0B7Bl;\uC000\u2AFD\u20E5;\uC000\u2202\u0338lint;\u6A14\u0180;ce\u0C92\u2B70\u2B73u\xE5\u0CA5\u0100;c\u0C98\u2B78\u0100;e\u0C92\u2B7D\xF1\u0C98\u0200Aait\u2B88\u2B8B\u2B9D\u2BA7r\xF2\u2988rr\u0180;cw\u2B94\u2B95\u2B99\u619B;\uC000\u2933\u0338;\uC000\u219D\u0338ghtarrow\xBB\u2B95ri\u0100;e\u0CCB\u0CD6\u0380chimpqu\u2BBD\u2BCD\u2BD9\u2B04\u0B78\u2BE4\u2BEF\u0200;cer\u0D32\u2BC6\u0D37\u2BC9u\xE5\u0D45;\uC000\u{1D4C3}ort\u026D\u2B05\0\0\u2BD6ar\xE1\u2B56m\u0100;e\u0D6E\u2BDF\u0100;q\u0D74\u0D73su\u0100bp\u2BEB\u2BED\xE5\u0CF8\xE5\u0D0B\u0180bcp\u2BF6\u2C11\u2C19\u0200;Ees\u2BFF\u2C00\u0D22\u2C04\u6284;\uC000\u2AC5\u0338et\u0100;e\u0D1B\u2C0Bq\u0100;q\u0D23\u2C00c\u0100;e\u0D32\u2C17\xF1\u0D38\u0200;Ees\u2C22\u2C23\u0D5F\u2C27\u6285;\uC000\u2AC6\u0338et\u0100;e\u0D58\u2C2Eq\u0100;q\u0D60\u2C23\u0200gilr\u2C3D\u2C3F\u2C45\u2C47\xEC\u0BD7lde\u803B\xF1\u40F1\xE7\u0C43iangle\u0100lr\u2C52\u2C5Ceft\u0100;e\u0C1A\u2C5A\xF1\u0C26ight\u0100;e\u0CCB\u2C65\xF1\u0CD7\u0100;m\u2C6C\u2C6D\u43BD\u0180;es\u2C74\u2C75\u2C79\u4023ro;\u6116p;\u6007\u0480DHadgilrs\u2C8F\u2C94\u2C99\u2C9E\u2CA3\u2CB0\u2CB6\u2CD3\u2CE3ash;\u62ADarr;\u6904p;\uC000\u224D\u20D2ash;\u62AC\u0100et\u2CA8\u2CAC;\uC000\u2265\u20D2;\uC000>\u20D2nfin;\u69DE\u0180Aet\u2CBD\u2CC1\u2CC5rr;\u6902;\uC000\u2264\u20D2\u0100;r\u2CCA\u2CCD\uC000<\u20D2ie;\uC000\u22B4\u20D2\u0100At\u2CD8\u2CDCrr;\u6903rie;\uC000\u22B5\u20D2im;\uC000\u223C\u20D2\u0180Aan\u2CF0\u2CF4\u2D02rr;\u61D6r\u0100hr\u2CFA\u2CFDk;\u6923\u0100;o\u13E7\u13E5ear;\u6927\u1253\u1A95\0\0\0\0\0\0\0\0\0\0\0\0\0\u2D2D\0\u2D38\u2D48\u2D60\u2D65\u2D72\u2D84\u1B07\0\0\u2D8D\u2DAB\0\u2DC8\u2DCE\0\u2DDC\u2E19\u2E2B\u2E3E\u2E43\u0100cs\u2D31\u1A97ute\u803B\xF3\u40F3\u0100iy\u2D3C\u2D45r\u0100;c\u1A9E\u2D42\u803B\xF4\u40F4;\u443E\u0280abios\u1AA0\u2D52\u2D57\u01C8\u2D5Alac;\u4151v;\u6A38old;\u69BClig;\u4153\u0100cr\u2D69\u2D6Dir;\u69BF;\uC000\u{1D52C}\u036F\u2D79\0\0\u2D7C\0\u2D82n;\u42DBave\u803B\xF2\u40F2;\u69C1\u0100bm\u2D88\u0DF4ar;\u69B5\u0200acit\u2D95\u2D98\u2DA5\u2DA8r\xF2\u1A80\u0100ir\u2D9D\u2DA0r;\u69BEoss;\u69BBn\xE5\u0E52;\u69C0\u0180aei\u2DB1\u2DB5\u2DB9cr;\u414Dga;\u43C9\u0180cdn\u2DC0\u2DC5\u01CDron;\u43BF;\u69B6pf;\uC000\u{1D560}\u0180ael\u2DD4\u2DD7\u01D2r;\u69B7rp;\u69B9\u0380;adiosv\u2DEA\u2DEB\u2DEE\u2E08\u2E0D\u2E10\u2E16\u6228r\xF2\u1A86\u0200;efm\u2DF7\u2DF8\u2E02\u2E05\u6A5Dr\u0100;o\u2DFE\u2DFF\u6134f\xBB\u2DFF\u803B\xAA\u40AA\u803B\xBA\u40BAgof;\u62B6r;\u6A56lope;\u6A57;\u6A5B\u0180clo\u2E1F\u2E21\u2E27\xF2\u2E01ash\u803B\xF8\u40F8l;\u6298i\u016C\u2E2F\u2E34de\u803B\xF5\u40F5es\u0100;a\u01DB\u2E3As;\u6A36ml\u803B\xF6\u40F6bar;\u633D\u0AE1\u2E5E\0\u2E7D\0\u2E80\u2E9D\0\u2EA2\u2EB9\0\0\u2ECB\u0E9C\0\u2F13\0\0\u2F2B\u2FBC\0\u2FC8r\u0200;ast\u0403\u2E67\u2E72\u0E85\u8100\xB6;l\u2E6D\u2E6E\u40B6le\xEC\u0403\u0269\u2E78\0\0\u2E7Bm;\u6AF3;\u6AFDy;\u443Fr\u0280cimpt\u2E8B\u2E8F\u2E93\u1865\u2E97nt;\u4025od;\u402Eil;\u6030enk;\u6031r;\uC000\u{1D52D}\u0180imo\u2EA8\u2EB0\u2EB4\u0100;v\u2EAD\u2EAE\u43C6;\u43D5ma\xF4\u0A76ne;\u660E\u0180;tv\u2EBF\u2EC0\u2EC8\u43C0chfork\xBB\u1FFD;\u43D6\u0100au\u2ECF\u2EDFn\u0100ck\u2ED5\u2EDDk\u0100;h\u21F4\u2EDB;\u610E\xF6\u21F4s\u0480;abcdemst\u2EF3\u2EF4\u1908\u2EF9\u2EFD\u2F04\u2F06\u2F0A\u2F0E\u402Bcir;\u6A23ir;\u6A22\u0100ou\u1D40\u2F02;\u6A25;\u6A72n\u80BB\xB1\u0E9Dim;\u6A26wo;\u6A27\u0180ipu\u2F19\u2F20\u2F25ntint;\u6A15f;\uC000\u{1D561}nd\u803B\xA3\u40A3\u0500;Eaceinosu\u0EC8\u2F3F\u2F41\u2F44\u2F47\u2F81\u2F89\u2F92\u2F7E\u2FB6;\u6AB3p;\u6AB7u\xE5\u0ED9\u0100;c\u0ECE\u2F4C\u0300;acens\u0EC8\u2F59\u2F5F\u2F66\u2F68\u2F7Eppro\xF8\u2F43urlye\xF1\u0ED9\xF1\u0ECE\u0180aes\u2F6F\u2F76\u2F7Approx;\u6AB9qq;\u6AB5im;\u62E8i\xED\u0EDFme\u0100;s\u2F88\u0EAE\u6032\u0180Eas\u2F78\u2F90\u2F7A\xF0\u2F75\u0180dfp\u0EEC\u2F99\u2FAF\u0180als\u2FA0\u2FA5\u2FAAlar;\u632Eine;\u6312urf;\u6313\u0100;t\u0EFB\u2FB4\xEF\u0EFBrel;\u62B0\u0100ci\u2FC0\u2FC5r;\uC000\u{1D4C5};\u43C8ncsp;\u6008\u0300fiopsu\u2FDA\u22E2\u2FDF\u2FE5\u2FEB\u2FF1r;\uC000\u{1D52E}pf;\uC000\u{1D562}rime;\u6057cr;\uC000\u{1D4C6}\u0180aeo\u2FF8\u3009\u3013t\u0100ei\u2FFE\u3005rnion\xF3\u06B0nt;\u6A16st\u0100;e\u3010\u3011\u403F\xF1\u1F19\xF4\u0F14\u0A80ABHabcdefhilmnoprstux\u3040\u3051\u3055\u3059\u30E0\u310E\u312B\u3147\u3162\u3172\u318E\u3206\u3215\u3224\u3229\u3258\u326E\u3272\u3290\u32B0\u32B7\u0180art\u3047\u304A\u304Cr\xF2\u10B3\xF2\u03DDail;\u691Car\xF2\u1C65ar;\u6964\u0380cdenqrt\u3068\u3075\u3078\u307F\u308F\u3094\u30CC\u0100eu\u306D\u3071;\uC000\u223D\u0331te;\u4155i\xE3\u116Emptyv;\u69B3g\u0200;del\u0FD1\u3089\u308B\u308D;\u6992;\u69A5\xE5\u0FD1uo\u803B\xBB\u40BBr\u0580;abcfhlpstw\u0FDC\u30AC\u30AF\u30B7\u30B9\u30BC\u30BE\u30C0\u30C3\u30C7\u30CAp;\u6975\u0100;f\u0FE0\u30B4s;\u6920;\u6933s;\u691E\xEB\u225D\xF0\u272El;\u6945im;\u6974l;\u61A3;\u619D\u0100ai\u30D1\u30D5il;\u691Ao\u0100;n\u30DB\u30DC\u6236al\xF3\u0F1E\u0180abr\u30E7\u30EA\u30EEr\xF2\u17E5rk;\u6773\u0100ak\u30F3\u30FDc\u0100ek\u30F9\u30FB;\u407D;\u405D\u0100es\u3102\u3104;\u698Cl\u0100du\u310A\u310C;\u698E;\u6990\u0200aeuy\u3117\u311C\u3127\u3129ron;\u4159\u0100di\u3121\u3125il;\u4157\xEC\u0FF2\xE2\u30FA;\u4440\u0200clqs\u3134\u3137\u313D\u3144a;\u6937dhar;\u6969uo\u0100;r\u020E\u020Dh;\u61B3\u0180acg\u314E\u315F\u0F44l\u0200;ips\u0F78\u3158\u315B\u109Cn\xE5\u10BBar\xF4\u0FA9t;\u65AD\u0180ilr\u3169\u1023\u316Esht;\u697D;\uC000\u{1D52F}\u0100ao\u3177\u3186r\u0100du\u317D\u317F\xBB\u047B\u0100;l\u1091\u3184;\u696C\u0100;v\u318B\u318C\u43C1;\u43F1\u0180gns\u3195\u31F9\u31FCht\u0300ahlrst\u31A4\u31B0\u31C2\u31D8\u31E4\u31EErrow\u0100;t\u0FDC\u31ADa\xE9\u30C8arpoon\u0100du\u31BB\u31BFow\xEE\u317Ep\xBB\u1092eft\u0100ah\u31CA\u31D0rrow\xF3\u0FEAarpoon\xF3\u0551ightarrows;\u61C9quigarro\xF7\u30CBhreetimes;\u62CCg;\u42DAingdotse\xF1\u1F32\u0180ahm\u320D\u3210\u3213r\xF2\u0FEAa\xF2\u0551;\u600Foust\u0100;a\u321E\u321F\u63B1che\xBB\u321Fmid;\u6AEE\u0200abpt\u3232\u323D\u3240\u3252\u0100nr\u3237\u323Ag;\u67EDr;\u61FEr\xEB\u1003\u0180afl\u3247\u324A\u324Er;\u6986;\uC000\u{1D563}us;\u6A2Eimes;\u6A35\u0100ap\u325D\u3267r\u0100;g\u3263\u3264\u4029t;\u6994olint;\u6A12ar\xF2\u31E3\u0200achq\u327B\u3280\u10BC\u3285quo;\u603Ar;\uC000\u{1D4C7}\u0100bu\u30FB\u328Ao\u0100;r\u0214\u0213\u0180hir\u3297\u329B\u32A0re\xE5\u31F8mes;\u62CAi\u0200;efl\u32AA\u1059\u1821\u32AB\u65B9tri;\u69CEluhar;\u6968;\u611E\u0D61\u32D5\u32DB\u32DF\u332C\u3338\u3371\0\u337A\u33A4\0\0\u33EC\u33F0\0\u3428\u3448\u345A\u34AD\u34B1\u34CA\u34F1\0\u3616\0\0\u3633cute;\u415Bqu\xEF\u27BA\u0500;Eaceinpsy\u11ED\u32F3\u32F5\u32FF\u3302\u330B\u330F\u331F\u3326\u3329;\u6AB4\u01F0\u32FA\0\u32FC;\u6AB8on;\u4161u\xE5\u11FE\u0100;d\u11F3\u3307il;\u415Frc;\u415D\u0180Eas\u3316\u3318\u331B;\u6AB6p;\u6ABAim;\u62E9olint;\u6A13i\xED\u1204;\u4441ot\u0180;be\u3334\u1D47\u3335\u62C5;\u6A66\u0380Aacmstx\u3346\u334A\u3357\u335B\u335E\u3363\u336Drr;\u61D8r\u0100hr\u3350\u3352\xEB\u2228\u0100;o\u0A36\u0A34t\u803B\xA7\u40A7i;\u403Bwar;\u6929m\u0100in\u3369\xF0nu\xF3\xF1t;\u6736r\u0100;o\u3376\u2055\uC000\u{1D530}\u0200acoy\u3382\u3386\u3391\u33A0rp;\u666F\u0100hy\u338B\u338Fcy;\u4449;\u4448rt\u026D\u3399\0\0\u339Ci\xE4\u1464ara\xEC\u2E6F\u803B\xAD\u40AD\u0100gm\u33A8\u33B4ma\u0180;fv\u33B1\u33B2\u33B2\u43C3;\u43C2\u0400;deglnpr\u12AB\u33C5\u33C9\u33CE\u33D6\u33DE\u33E1\u33E6ot;\u6A6A\u0100;q\u12B1\u12B0\u0100;E\u33D3\u33D4\u6A9E;\u6AA0\u0100;E\u33DB\u33DC\u6A9D;\u6A9Fe;\u6246lus;\u6A24arr;\u6972ar\xF2\u113D\u0200aeit\u33F8\u3408\u340F\u3417\u0100ls\u33FD\u3404lsetm\xE9\u336Ahp;\u6A33parsl;\u69E4\u0100dl\u1463\u3414e;\u6323\u0100;e\u341C\u341D\u6AAA\u0100;s\u3422\u3423\u6AAC;\uC000\u2AAC\uFE00\u0180flp\u342E\u3433\u3442tcy;\u444C\u0100;b\u3438\u3439\u402F\u0100;a\u343E\u343F\u69C4r;\u633Ff;\uC000\u{1D564}a\u0100dr\u344D\u0402es\u0100;u\u3454\u3455\u6660it\xBB\u3455\u0180csu\u3460\u3479\u349F\u0100au\u3465\u346Fp\u0100;s\u1188\u346B;\uC000\u2293\uFE00p\u0100;s\u11B4\u3475;\uC000\u2294\uFE00u\u0100bp\u347F\u348F\u0180;es\u1197\u119C\u3486et\u0100;e\u1197\u348D\xF1\u119D\u0180;es\u11A8\u11AD\u3496et\u0100;e\u11A8\u349D\xF1\u11AE\u0180;af\u117B\u34A6\u05B0r\u0165\u34AB\u05B1\xBB\u117Car\xF2\u1148\u0200cemt\u34B9\u34BE\u34C2\u34C5r;\uC000\u{1D4C8}tm\xEE\xF1i\xEC\u3415ar\xE6\u11BE\u0100ar\u34CE\u34D5r\u0100;f\u34D4\u17BF\u6606\u0100an\u34DA\u34EDight\u0100ep\u34E3\u34EApsilo\xEE\u1EE0h\xE9\u2EAFs\xBB\u2852\u0280bcmnp\u34FB\u355E\u1209\u358B\u358E\u0480;Edemnprs\u350E\u350F\u3511\u3515\u351E\u3523\u352C\u3531\u3536\u6282;\u6AC5ot;\u6ABD\u0100;d\u11DA\u351Aot;\u6AC3ult;\u6AC1\u0100Ee\u3528\u352A;\u6ACB;\u628Alus;\u6ABFarr;\u6979\u0180eiu\u353D\u3552\u3555t\u0180;en\u350E\u3545\u354Bq\u0100;q\u11DA\u350Feq\u0100;q\u352B\u3528m;\u6AC7\u0100bp\u355A\u355C;\u6AD5;\u6AD3c\u0300;acens\u11ED\u356C\u3572\u3579\u357B\u3326ppro\xF8\u32FAurlye\xF1\u11FE\xF1\u11F3\u0180aes\u3582\u3588\u331Bppro\xF8\u331Aq\xF1\u3317g;\u666A\u0680123;Edehlmnps\u35A9\u35AC\u35AF\u121C\u35B2\u35B4\u35C0\u35C9\u35D5\u35DA\u35DF\u35E8\u35ED\u803B\xB9\u40B9\u803B\xB2\u40B2\u803B\xB3\u40B3;\u6AC6\u0100os\u35B9\u35BCt;\u6ABEub;\u6AD8\u0100;d\u1222\u35C5ot;\u6AC4s\u0100ou\u35CF\u35D2l;\u67C9b;\u6AD7arr;\u697Bult;\u6AC2\u0100Ee\u35E4\u35E6;\u6ACC;\u628Blus;\u6AC0\u0180eiu\u35F4\u3609\u360Ct\u0180;en\u121C\u35FC\u3602q\u0100;q\u1222\u35B2eq\u0100;q\u35E7\u35E4m;\u6AC8\u0100bp\u3611\u3613;\u6AD4;\u6AD6\u0180Aan\u361C\u3620\u362Drr;\u61D9r\u0100hr\u3626\u3628\xEB\u222E\u0100;o\u0A2B\u0A29war;\u692Alig\u803B\xDF\u40DF\u0BE1\u3651\u365D\u3660\u12CE\u3673\u3679\0\u367E\u36C2\0\0\0\0\0\u36DB\u3703\0\u3709\u376C\0\0\0\u3787\u0272\u3656\0\0\u365Bget;\u6316;\u43C4r\xEB\u0E5F\u0180aey\u3666\u366B\u3670ron;\u4165dil;\u4163;\u4442lrec;\u6315r;\uC000\u{1D531}\u0200eiko\u3686\u369D\u36B5\u36BC\u01F2\u368B\0\u3691e\u01004f\u1284\u1281a\u0180;sv\u3698\u3699\u369B\u43B8ym;\u43D1\u0100cn\u36A2\u36B2k\u0100as\u36A8\u36AEppro\xF8\u12C1im\xBB\u12ACs\xF0\u129E\u0100as\u36BA\u36AE\xF0\u12C1rn\u803B\xFE\u40FE\u01EC\u031F\u36C6\u22E7es\u8180\xD7;bd\u36CF\u36D0\u36D8\u40D7\u0100;a\u190F\u36D5r;\u6A31;\u6A30\u0180eps\u36E1\u36E3\u3700\xE1\u2A4D\u0200;bcf\u0486\u36EC\u36F0\u36F4ot;\u6336ir;\u6AF1\u0100;o\u36F9\u36FC\uC000\u{1D565}rk;\u6ADA\xE1\u3362rime;\u6034\u0180aip\u370F\u3712\u3764d\xE5\u1248\u0380adempst\u3721\u374D\u3740\u3751\u3757\u375C\u375Fngle\u0280;dlqr\u3730\u3731\u3736\u3740\u3742\u65B5own\xBB\u1DBBeft\u0100;e\u2800\u373E\xF1\u092E;\u625Cight\u0100;e\u32AA\u374B\xF1\u105Aot;\u65ECinus;\u6A3Alus;\u6A39b;\u69CDime;\u6A3Bezium;\u63E2\u0180cht\u3772\u377D\u3781\u0100ry\u3777\u377B;\uC000\u{1D4C9};\u4446cy;\u445Brok;\u4167\u0100io\u378B\u378Ex\xF4\u1777head\u0100lr\u3797\u37A0eftarro\xF7\u084Fightarrow\xBB\u0F5D\u0900AHabcdfghlmoprstuw\u37D0\u37D3\u37D7\u37E4\u37F0\u37FC\u380E\u381C\u3823\u3834\u3851\u385D\u386B\u38A9\u38CC\u38D2\u38EA\u38F6r\xF2\u03EDar;\u6963\u0100cr\u37DC\u37E2ute\u803B\xFA\u40FA\xF2\u1150r\u01E3\u37EA\0\u37EDy;\u445Eve;\u416D\u0100iy\u37F5\u37FArc\u803B\xFB\u40FB;\u4443\u0180abh\u3803\u3806\u380Br\xF2\u13ADlac;\u4171a\xF2\u13C3\u0100ir\u3813\u3818sht;\u697E;\uC000\u{1D532}rave\u803B\xF9\u40F9\u0161\u3827\u3831r\u0100lr\u382C\u382E\xBB\u0957\xBB\u1083lk;\u6580\u0100ct\u3839\u384D\u026F\u383F\0\0\u384Arn\u0100;e\u3845\u3846\u631Cr\xBB\u3846op;\u630Fri;\u65F8\u0100al\u3856\u385Acr;\u416B\u80BB\xA8\u0349\u0100gp\u3862\u3866on;\u4173f;\uC000\u{1D566}\u0300adhlsu\u114B\u3878\u387D\u1372\u3891\u38A0own\xE1\u13B3arpoon\u0100lr\u3888\u388Cef\xF4\u382Digh\xF4\u382Fi\u0180;hl\u3899\u389A\u389C\u43C5\xBB\u13FAon\xBB\u389Aparrows;\u61C8\u0180cit\u38B0\u38C4\u38C8\u026F\u38B6\0\0\u38C1rn\u0100;e\u38BC\u38BD\u631Dr\xBB\u38BDop;\u630Eng;\u416Fri;\u65F9cr;\uC000\u{1D4CA}\u0180dir\u38D9\u38DD\u38E2ot;\u62F0lde;\u4169i\u0100;f\u3730\u38E8\xBB\u1813\u0100am\u38EF\u38F2r\xF2\u38A8l\u803B\xFC\u40FCangle;\u69A7\u0780ABDacdeflnoprsz\u391C\u391F\u3929\u392D\u39B5\u39B8\u39BD\u39DF\u39E4\u39E8\u39F3\u39F9\u39FD\u3A01\u3A20r\xF2\u03F7ar\u0100;v\u3926\u3927\u6AE8;\u6AE9as\xE8\u03E1\u0100nr\u3932\u3937grt;\u699C\u0380eknprst\u34E3\u3946\u394B\u3952\u395D\u3964\u3996app\xE1\u2415othin\xE7\u1E96\u0180hir\u34EB\u2EC8\u3959op\xF4\u2FB5\u0100;h\u13B7\u3962\xEF\u318D\u0100iu\u3969\u396Dgm\xE1\u33B3\u0100bp\u3972\u3984setneq\u0100;q\u397D\u3980\uC000\u228A\uFE00;\uC000\u2ACB\uFE00setneq\u0100;q\u398F\u3992\uC000\u228B\uFE00;\uC000\u2ACC\uFE00\u0100hr\u399B\u399Fet\xE1\u369Ciangle\u0100lr\u39AA\u39AFeft\xBB\u0925ight\xBB\u1051y;\u4432ash\xBB\u1036\u0180elr\u39C4\u39D2\u39D7\u0180;be\u2DEA\u39CB\u39CFar;\u62BBq;\u625Alip;\u62EE\u0100bt\u39DC\u1468a\xF2\u1469r;\uC000\u{1D533}tr\xE9\u39AEsu\u0100bp\u39EF\u39F1\xBB\u0D1C\xBB\u0D59pf;\uC000\u{1D567}ro\xF0\u0EFBtr\xE9\u39B4\u0100cu\u3A06\u3A0Br;\uC000\u{1D4CB}\u0100bp\u3A10\u3A18n\u0100Ee\u3980\u3A16\xBB\u397En\u0100Ee\u3992\u3A1E\xBB\u3990igzag;\u699A\u0380cefoprs\u3A36\u3A3B\u3A56\u3A5B\u3A54\u3A61\u3A6Airc;\u4175\u0100di\u3A40\u3A51\u0100bg\u3A45\u3A49ar;\u6A5Fe\u0100;q\u15FA\u3A4F;\u6259erp;\u6118r;\uC000\u{1D534}pf;\uC000\u{1D568}\u0100;e\u1479\u3A66at\xE8\u1479cr;\uC000\u{1D4CC}\u0AE3\u178E\u3A87\0\u3A8B\0\u3A90\u3A9B\0\0\u3A9D\u3AA8\u3AAB\u3AAF\0\0\u3AC3\u3ACE\0\u3AD8\u17DC\u17DFtr\xE9\u17D1r;\uC000\u{1D535}\u0100Aa\u3A94\u3A97r\xF2\u03C3r\xF2\u09F6;\u43BE\u0100Aa\u3AA1\u3AA4r\xF2\u03B8r\xF2\u09EBa\xF0\u2713is;\u62FB\u0180dpt\u17A4\u3AB5\u3ABE\u0100fl\u3ABA\u17A9;\uC000\u{1D569}im\xE5\u17B2\u0100Aa\u3AC7\u3ACAr\xF2\u03CEr\xF2\u0A01\u0100cq\u3AD2\u17B8r;\uC000\u{1D4CD}\u0100pt\u17D6\u3ADCr\xE9\u17D4\u0400acefiosu\u3AF0\u3AFD\u3B08\u3B0C\u3B11\u3B15\u3B1B\u3B21c\u0100uy\u3AF6\u3AFBte\u803B\xFD\u40FD;\u444F\u0100iy\u3B02\u3B06rc;\u4177;\u444Bn\u803B\xA5\u40A5r;\uC000\u{1D536}cy;\u4457pf;\uC000\u{1D56A}cr;\uC000\u{1D4CE}\u0100cm\u3B26\u3B29y;\u444El\u803B\xFF\u40FF\u0500acdefhiosw\u3B42\u3B48\u3B54\u3B58\u3B64\u3B69\u3B6D\u3B74\u3B7A\u3B80cute;\u417A\u0100ay\u3B4D\u3B52ron;\u417E;\u4437ot;\u417C\u0100et\u3B5D\u3B61tr\xE6\u155Fa;\u43B6r;\uC000\u{1D537}cy;\u4436grarr;\u61DDpf;\uC000\u{1D56B}cr;\uC000\u{1D4CF}\u0100jn\u3B85\u3B87;\u600Dj;\u600C'.split("").map((c) => c.charCodeAt(0))
);

// node_modules/entities/lib/esm/generated/decode-data-xml.js
var decode_data_xml_default = new Uint16Array(
  // prettier-ignore
  "\u0200aglq	\x1B\u026D\0\0p;\u4026os;\u4027t;\u403Et;\u403Cuot;\u4022".split("").map((c) => c.charCodeAt(0))
);

// node_modules/entities/lib/esm/decode_codepoint.js
var _a;
var decodeMap = /* @__PURE__ */ new Map([
  [0, 65533],
  // C1 Unicode control character reference replacements
  [128, 8364],
  [130, 8218],
  [131, 402],
  [132, 8222],
  [133, 8230],
  [134, 8224],
  [135, 8225],
  [136, 710],
  [137, 8240],
  [138, 352],
  [139, 8249],
  [140, 338],
  [142, 381],
  [145, 8216],
  [146, 8217],
  [147, 8220],
  [148, 8221],
  [149, 8226],
  [150, 8211],
  [151, 8212],
  [152, 732],
  [153, 8482],
  [154, 353],
  [155, 8250],
  [156, 339],
  [158, 382],
  [159, 376]
]);
var fromCodePoint = (
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition, node/no-unsupported-features/es-builtins
  (_a = String.fromCodePoint) !== null && _a !== void 0 ? _a : function(codePoint) {
    let output = "";
    if (codePoint > 65535) {
      codePoint -= 65536;
      output += String.fromCharCode(codePoint >>> 10 & 1023 | 55296);
      codePoint = 56320 | codePoint & 1023;
    }
    output += String.fromCharCode(codePoint);
    return output;
  }
);
function replaceCodePoint(codePoint) {
  var _a2;
  if (codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111) {
    return 65533;
  }
  return (_a2 = decodeMap.get(codePoint)) !== null && _a2 !== void 0 ? _a2 : codePoint;
}

// node_modules/entities/lib/esm/decode.js
var CharCodes;
(function(CharCodes2) {
  CharCodes2[CharCodes2["NUM"] = 35] = "NUM";
  CharCodes2[CharCodes2["SEMI"] = 59] = "SEMI";
  CharCodes2[CharCodes2["EQUALS"] = 61] = "EQUALS";
  CharCodes2[CharCodes2["ZERO"] = 48] = "ZERO";
  CharCodes2[CharCodes2["NINE"] = 57] = "NINE";
  CharCodes2[CharCodes2["LOWER_A"] = 97] = "LOWER_A";
  CharCodes2[CharCodes2["LOWER_F"] = 102] = "LOWER_F";
  CharCodes2[CharCodes2["LOWER_X"] = 120] = "LOWER_X";
  CharCodes2[CharCodes2["LOWER_Z"] = 122] = "LOWER_Z";
  CharCodes2[CharCodes2["UPPER_A"] = 65] = "UPPER_A";
  CharCodes2[CharCodes2["UPPER_F"] = 70] = "UPPER_F";
  CharCodes2[CharCodes2["UPPER_Z"] = 90] = "UPPER_Z";
})(CharCodes || (CharCodes = {}));
var TO_LOWER_BIT = 32;
var BinTrieFlags;
(function(BinTrieFlags2) {
  BinTrieFlags2[BinTrieFlags2["VALUE_LENGTH"] = 49152] = "VALUE_LENGTH";
  BinTrieFlags2[BinTrieFlags2["BRANCH_LENGTH"] = 16256] = "BRANCH_LENGTH";
  BinTrieFlags2[BinTrieFlags2["JUMP_TABLE"] = 127] = "JUMP_TABLE";
})(BinTrieFlags || (BinTrieFlags = {}));
function isNumber(code2) {
  return code2 >= CharCodes.ZERO && code2 <= CharCodes.NINE;
}
function isHexadecimalCharacter(code2) {
  return code2 >= CharCodes.UPPER_A && code2 <= CharCodes.UPPER_F || code2 >= CharCodes.LOWER_A && code2 <= CharCodes.LOWER_F;
}
function isAsciiAlphaNumeric(code2) {
  return code2 >= CharCodes.UPPER_A && code2 <= CharCodes.UPPER_Z || code2 >= CharCodes.LOWER_A && code2 <= CharCodes.LOWER_Z || isNumber(code2);
}
function isEntityInAttributeInvalidEnd(code2) {
  return code2 === CharCodes.EQUALS || isAsciiAlphaNumeric(code2);
}
var EntityDecoderState;
(function(EntityDecoderState2) {
  EntityDecoderState2[EntityDecoderState2["EntityStart"] = 0] = "EntityStart";
  EntityDecoderState2[EntityDecoderState2["NumericStart"] = 1] = "NumericStart";
  EntityDecoderState2[EntityDecoderState2["NumericDecimal"] = 2] = "NumericDecimal";
  EntityDecoderState2[EntityDecoderState2["NumericHex"] = 3] = "NumericHex";
  EntityDecoderState2[EntityDecoderState2["NamedEntity"] = 4] = "NamedEntity";
})(EntityDecoderState || (EntityDecoderState = {}));
var DecodingMode;
(function(DecodingMode2) {
  DecodingMode2[DecodingMode2["Legacy"] = 0] = "Legacy";
  DecodingMode2[DecodingMode2["Strict"] = 1] = "Strict";
  DecodingMode2[DecodingMode2["Attribute"] = 2] = "Attribute";
})(DecodingMode || (DecodingMode = {}));
var EntityDecoder = class {
  constructor(decodeTree, emitCodePoint, errors) {
    this.decodeTree = decodeTree;
    this.emitCodePoint = emitCodePoint;
    this.errors = errors;
    this.state = EntityDecoderState.EntityStart;
    this.consumed = 1;
    this.result = 0;
    this.treeIndex = 0;
    this.excess = 1;
    this.decodeMode = DecodingMode.Strict;
  }
  /** Resets the instance to make it reusable. */
  startEntity(decodeMode) {
    this.decodeMode = decodeMode;
    this.state = EntityDecoderState.EntityStart;
    this.result = 0;
    this.treeIndex = 0;
    this.excess = 1;
    this.consumed = 1;
  }
  /**
   * Write an entity to the decoder. This can be called multiple times with partial entities.
   * If the entity is incomplete, the decoder will return -1.
   *
   * Mirrors the implementation of `getDecoder`, but with the ability to stop decoding if the
   * entity is incomplete, and resume when the next string is written.
   *
   * @param string The string containing the entity (or a continuation of the entity).
   * @param offset The offset at which the entity begins. Should be 0 if this is not the first call.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  write(str, offset) {
    switch (this.state) {
      case EntityDecoderState.EntityStart: {
        if (str.charCodeAt(offset) === CharCodes.NUM) {
          this.state = EntityDecoderState.NumericStart;
          this.consumed += 1;
          return this.stateNumericStart(str, offset + 1);
        }
        this.state = EntityDecoderState.NamedEntity;
        return this.stateNamedEntity(str, offset);
      }
      case EntityDecoderState.NumericStart: {
        return this.stateNumericStart(str, offset);
      }
      case EntityDecoderState.NumericDecimal: {
        return this.stateNumericDecimal(str, offset);
      }
      case EntityDecoderState.NumericHex: {
        return this.stateNumericHex(str, offset);
      }
      case EntityDecoderState.NamedEntity: {
        return this.stateNamedEntity(str, offset);
      }
    }
  }
  /**
   * Switches between the numeric decimal and hexadecimal states.
   *
   * Equivalent to the `Numeric character reference state` in the HTML spec.
   *
   * @param str The string containing the entity (or a continuation of the entity).
   * @param offset The current offset.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  stateNumericStart(str, offset) {
    if (offset >= str.length) {
      return -1;
    }
    if ((str.charCodeAt(offset) | TO_LOWER_BIT) === CharCodes.LOWER_X) {
      this.state = EntityDecoderState.NumericHex;
      this.consumed += 1;
      return this.stateNumericHex(str, offset + 1);
    }
    this.state = EntityDecoderState.NumericDecimal;
    return this.stateNumericDecimal(str, offset);
  }
  addToNumericResult(str, start, end, base) {
    if (start !== end) {
      const digitCount = end - start;
      this.result = this.result * Math.pow(base, digitCount) + parseInt(str.substr(start, digitCount), base);
      this.consumed += digitCount;
    }
  }
  /**
   * Parses a hexadecimal numeric entity.
   *
   * Equivalent to the `Hexademical character reference state` in the HTML spec.
   *
   * @param str The string containing the entity (or a continuation of the entity).
   * @param offset The current offset.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  stateNumericHex(str, offset) {
    const startIdx = offset;
    while (offset < str.length) {
      const char = str.charCodeAt(offset);
      if (isNumber(char) || isHexadecimalCharacter(char)) {
        offset += 1;
      } else {
        this.addToNumericResult(str, startIdx, offset, 16);
        return this.emitNumericEntity(char, 3);
      }
    }
    this.addToNumericResult(str, startIdx, offset, 16);
    return -1;
  }
  /**
   * Parses a decimal numeric entity.
   *
   * Equivalent to the `Decimal character reference state` in the HTML spec.
   *
   * @param str The string containing the entity (or a continuation of the entity).
   * @param offset The current offset.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  stateNumericDecimal(str, offset) {
    const startIdx = offset;
    while (offset < str.length) {
      const char = str.charCodeAt(offset);
      if (isNumber(char)) {
        offset += 1;
      } else {
        this.addToNumericResult(str, startIdx, offset, 10);
        return this.emitNumericEntity(char, 2);
      }
    }
    this.addToNumericResult(str, startIdx, offset, 10);
    return -1;
  }
  /**
   * Validate and emit a numeric entity.
   *
   * Implements the logic from the `Hexademical character reference start
   * state` and `Numeric character reference end state` in the HTML spec.
   *
   * @param lastCp The last code point of the entity. Used to see if the
   *               entity was terminated with a semicolon.
   * @param expectedLength The minimum number of characters that should be
   *                       consumed. Used to validate that at least one digit
   *                       was consumed.
   * @returns The number of characters that were consumed.
   */
  emitNumericEntity(lastCp, expectedLength) {
    var _a2;
    if (this.consumed <= expectedLength) {
      (_a2 = this.errors) === null || _a2 === void 0 ? void 0 : _a2.absenceOfDigitsInNumericCharacterReference(this.consumed);
      return 0;
    }
    if (lastCp === CharCodes.SEMI) {
      this.consumed += 1;
    } else if (this.decodeMode === DecodingMode.Strict) {
      return 0;
    }
    this.emitCodePoint(replaceCodePoint(this.result), this.consumed);
    if (this.errors) {
      if (lastCp !== CharCodes.SEMI) {
        this.errors.missingSemicolonAfterCharacterReference();
      }
      this.errors.validateNumericCharacterReference(this.result);
    }
    return this.consumed;
  }
  /**
   * Parses a named entity.
   *
   * Equivalent to the `Named character reference state` in the HTML spec.
   *
   * @param str The string containing the entity (or a continuation of the entity).
   * @param offset The current offset.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  stateNamedEntity(str, offset) {
    const { decodeTree } = this;
    let current = decodeTree[this.treeIndex];
    let valueLength = (current & BinTrieFlags.VALUE_LENGTH) >> 14;
    for (; offset < str.length; offset++, this.excess++) {
      const char = str.charCodeAt(offset);
      this.treeIndex = determineBranch(decodeTree, current, this.treeIndex + Math.max(1, valueLength), char);
      if (this.treeIndex < 0) {
        return this.result === 0 || // If we are parsing an attribute
        this.decodeMode === DecodingMode.Attribute && // We shouldn't have consumed any characters after the entity,
        (valueLength === 0 || // And there should be no invalid characters.
        isEntityInAttributeInvalidEnd(char)) ? 0 : this.emitNotTerminatedNamedEntity();
      }
      current = decodeTree[this.treeIndex];
      valueLength = (current & BinTrieFlags.VALUE_LENGTH) >> 14;
      if (valueLength !== 0) {
        if (char === CharCodes.SEMI) {
          return this.emitNamedEntityData(this.treeIndex, valueLength, this.consumed + this.excess);
        }
        if (this.decodeMode !== DecodingMode.Strict) {
          this.result = this.treeIndex;
          this.consumed += this.excess;
          this.excess = 0;
        }
      }
    }
    return -1;
  }
  /**
   * Emit a named entity that was not terminated with a semicolon.
   *
   * @returns The number of characters consumed.
   */
  emitNotTerminatedNamedEntity() {
    var _a2;
    const { result, decodeTree } = this;
    const valueLength = (decodeTree[result] & BinTrieFlags.VALUE_LENGTH) >> 14;
    this.emitNamedEntityData(result, valueLength, this.consumed);
    (_a2 = this.errors) === null || _a2 === void 0 ? void 0 : _a2.missingSemicolonAfterCharacterReference();
    return this.consumed;
  }
  /**
   * Emit a named entity.
   *
   * @param result The index of the entity in the decode tree.
   * @param valueLength The number of bytes in the entity.
   * @param consumed The number of characters consumed.
   *
   * @returns The number of characters consumed.
   */
  emitNamedEntityData(result, valueLength, consumed) {
    const { decodeTree } = this;
    this.emitCodePoint(valueLength === 1 ? decodeTree[result] & ~BinTrieFlags.VALUE_LENGTH : decodeTree[result + 1], consumed);
    if (valueLength === 3) {
      this.emitCodePoint(decodeTree[result + 2], consumed);
    }
    return consumed;
  }
  /**
   * Signal to the parser that the end of the input was reached.
   *
   * Remaining data will be emitted and relevant errors will be produced.
   *
   * @returns The number of characters consumed.
   */
  end() {
    var _a2;
    switch (this.state) {
      case EntityDecoderState.NamedEntity: {
        return this.result !== 0 && (this.decodeMode !== DecodingMode.Attribute || this.result === this.treeIndex) ? this.emitNotTerminatedNamedEntity() : 0;
      }
      // Otherwise, emit a numeric entity if we have one.
      case EntityDecoderState.NumericDecimal: {
        return this.emitNumericEntity(0, 2);
      }
      case EntityDecoderState.NumericHex: {
        return this.emitNumericEntity(0, 3);
      }
      case EntityDecoderState.NumericStart: {
        (_a2 = this.errors) === null || _a2 === void 0 ? void 0 : _a2.absenceOfDigitsInNumericCharacterReference(this.consumed);
        return 0;
      }
      case EntityDecoderState.EntityStart: {
        return 0;
      }
    }
  }
};
function getDecoder(decodeTree) {
  let ret = "";
  const decoder = new EntityDecoder(decodeTree, (str) => ret += fromCodePoint(str));
  return function decodeWithTrie(str, decodeMode) {
    let lastIndex = 0;
    let offset = 0;
    while ((offset = str.indexOf("&", offset)) >= 0) {
      ret += str.slice(lastIndex, offset);
      decoder.startEntity(decodeMode);
      const len = decoder.write(
        str,
        // Skip the "&"
        offset + 1
      );
      if (len < 0) {
        lastIndex = offset + decoder.end();
        break;
      }
      lastIndex = offset + len;
      offset = len === 0 ? lastIndex + 1 : lastIndex;
    }
    const result = ret + str.slice(lastIndex);
    ret = "";
    return result;
  };
}
function determineBranch(decodeTree, current, nodeIdx, char) {
  const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
  const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
  if (branchCount === 0) {
    return jumpOffset !== 0 && char === jumpOffset ? nodeIdx : -1;
  }
  if (jumpOffset) {
    const value = char - jumpOffset;
    return value < 0 || value >= branchCount ? -1 : decodeTree[nodeIdx + value] - 1;
  }
  let lo = nodeIdx;
  let hi = lo + branchCount - 1;
  while (lo <= hi) {
    const mid = lo + hi >>> 1;
    const midVal = decodeTree[mid];
    if (midVal < char) {
      lo = mid + 1;
    } else if (midVal > char) {
      hi = mid - 1;
    } else {
      return decodeTree[mid + branchCount];
    }
  }
  return -1;
}
var htmlDecoder = getDecoder(decode_data_html_default);
var xmlDecoder = getDecoder(decode_data_xml_default);
function decodeHTML(str, mode = DecodingMode.Legacy) {
  return htmlDecoder(str, mode);
}
function decodeHTMLStrict(str) {
  return htmlDecoder(str, DecodingMode.Strict);
}

// node_modules/entities/lib/esm/generated/encode-html.js
function restoreDiff(arr) {
  for (let i = 1; i < arr.length; i++) {
    arr[i][0] += arr[i - 1][0] + 1;
  }
  return arr;
}
var encode_html_default = new Map(/* @__PURE__ */ restoreDiff([[9, "&Tab;"], [0, "&NewLine;"], [22, "&excl;"], [0, "&quot;"], [0, "&num;"], [0, "&dollar;"], [0, "&percnt;"], [0, "&amp;"], [0, "&apos;"], [0, "&lpar;"], [0, "&rpar;"], [0, "&ast;"], [0, "&plus;"], [0, "&comma;"], [1, "&period;"], [0, "&sol;"], [10, "&colon;"], [0, "&semi;"], [0, { v: "&lt;", n: 8402, o: "&nvlt;" }], [0, { v: "&equals;", n: 8421, o: "&bne;" }], [0, { v: "&gt;", n: 8402, o: "&nvgt;" }], [0, "&quest;"], [0, "&commat;"], [26, "&lbrack;"], [0, "&bsol;"], [0, "&rbrack;"], [0, "&Hat;"], [0, "&lowbar;"], [0, "&DiacriticalGrave;"], [5, { n: 106, o: "&fjlig;" }], [20, "&lbrace;"], [0, "&verbar;"], [0, "&rbrace;"], [34, "&nbsp;"], [0, "&iexcl;"], [0, "&cent;"], [0, "&pound;"], [0, "&curren;"], [0, "&yen;"], [0, "&brvbar;"], [0, "&sect;"], [0, "&die;"], [0, "&copy;"], [0, "&ordf;"], [0, "&laquo;"], [0, "&not;"], [0, "&shy;"], [0, "&circledR;"], [0, "&macr;"], [0, "&deg;"], [0, "&PlusMinus;"], [0, "&sup2;"], [0, "&sup3;"], [0, "&acute;"], [0, "&micro;"], [0, "&para;"], [0, "&centerdot;"], [0, "&cedil;"], [0, "&sup1;"], [0, "&ordm;"], [0, "&raquo;"], [0, "&frac14;"], [0, "&frac12;"], [0, "&frac34;"], [0, "&iquest;"], [0, "&Agrave;"], [0, "&Aacute;"], [0, "&Acirc;"], [0, "&Atilde;"], [0, "&Auml;"], [0, "&angst;"], [0, "&AElig;"], [0, "&Ccedil;"], [0, "&Egrave;"], [0, "&Eacute;"], [0, "&Ecirc;"], [0, "&Euml;"], [0, "&Igrave;"], [0, "&Iacute;"], [0, "&Icirc;"], [0, "&Iuml;"], [0, "&ETH;"], [0, "&Ntilde;"], [0, "&Ograve;"], [0, "&Oacute;"], [0, "&Ocirc;"], [0, "&Otilde;"], [0, "&Ouml;"], [0, "&times;"], [0, "&Oslash;"], [0, "&Ugrave;"], [0, "&Uacute;"], [0, "&Ucirc;"], [0, "&Uuml;"], [0, "&Yacute;"], [0, "&THORN;"], [0, "&szlig;"], [0, "&agrave;"], [0, "&aacute;"], [0, "&acirc;"], [0, "&atilde;"], [0, "&auml;"], [0, "&aring;"], [0, "&aelig;"], [0, "&ccedil;"], [0, "&egrave;"], [0, "&eacute;"], [0, "&ecirc;"], [0, "&euml;"], [0, "&igrave;"], [0, "&iacute;"], [0, "&icirc;"], [0, "&iuml;"], [0, "&eth;"], [0, "&ntilde;"], [0, "&ograve;"], [0, "&oacute;"], [0, "&ocirc;"], [0, "&otilde;"], [0, "&ouml;"], [0, "&div;"], [0, "&oslash;"], [0, "&ugrave;"], [0, "&uacute;"], [0, "&ucirc;"], [0, "&uuml;"], [0, "&yacute;"], [0, "&thorn;"], [0, "&yuml;"], [0, "&Amacr;"], [0, "&amacr;"], [0, "&Abreve;"], [0, "&abreve;"], [0, "&Aogon;"], [0, "&aogon;"], [0, "&Cacute;"], [0, "&cacute;"], [0, "&Ccirc;"], [0, "&ccirc;"], [0, "&Cdot;"], [0, "&cdot;"], [0, "&Ccaron;"], [0, "&ccaron;"], [0, "&Dcaron;"], [0, "&dcaron;"], [0, "&Dstrok;"], [0, "&dstrok;"], [0, "&Emacr;"], [0, "&emacr;"], [2, "&Edot;"], [0, "&edot;"], [0, "&Eogon;"], [0, "&eogon;"], [0, "&Ecaron;"], [0, "&ecaron;"], [0, "&Gcirc;"], [0, "&gcirc;"], [0, "&Gbreve;"], [0, "&gbreve;"], [0, "&Gdot;"], [0, "&gdot;"], [0, "&Gcedil;"], [1, "&Hcirc;"], [0, "&hcirc;"], [0, "&Hstrok;"], [0, "&hstrok;"], [0, "&Itilde;"], [0, "&itilde;"], [0, "&Imacr;"], [0, "&imacr;"], [2, "&Iogon;"], [0, "&iogon;"], [0, "&Idot;"], [0, "&imath;"], [0, "&IJlig;"], [0, "&ijlig;"], [0, "&Jcirc;"], [0, "&jcirc;"], [0, "&Kcedil;"], [0, "&kcedil;"], [0, "&kgreen;"], [0, "&Lacute;"], [0, "&lacute;"], [0, "&Lcedil;"], [0, "&lcedil;"], [0, "&Lcaron;"], [0, "&lcaron;"], [0, "&Lmidot;"], [0, "&lmidot;"], [0, "&Lstrok;"], [0, "&lstrok;"], [0, "&Nacute;"], [0, "&nacute;"], [0, "&Ncedil;"], [0, "&ncedil;"], [0, "&Ncaron;"], [0, "&ncaron;"], [0, "&napos;"], [0, "&ENG;"], [0, "&eng;"], [0, "&Omacr;"], [0, "&omacr;"], [2, "&Odblac;"], [0, "&odblac;"], [0, "&OElig;"], [0, "&oelig;"], [0, "&Racute;"], [0, "&racute;"], [0, "&Rcedil;"], [0, "&rcedil;"], [0, "&Rcaron;"], [0, "&rcaron;"], [0, "&Sacute;"], [0, "&sacute;"], [0, "&Scirc;"], [0, "&scirc;"], [0, "&Scedil;"], [0, "&scedil;"], [0, "&Scaron;"], [0, "&scaron;"], [0, "&Tcedil;"], [0, "&tcedil;"], [0, "&Tcaron;"], [0, "&tcaron;"], [0, "&Tstrok;"], [0, "&tstrok;"], [0, "&Utilde;"], [0, "&utilde;"], [0, "&Umacr;"], [0, "&umacr;"], [0, "&Ubreve;"], [0, "&ubreve;"], [0, "&Uring;"], [0, "&uring;"], [0, "&Udblac;"], [0, "&udblac;"], [0, "&Uogon;"], [0, "&uogon;"], [0, "&Wcirc;"], [0, "&wcirc;"], [0, "&Ycirc;"], [0, "&ycirc;"], [0, "&Yuml;"], [0, "&Zacute;"], [0, "&zacute;"], [0, "&Zdot;"], [0, "&zdot;"], [0, "&Zcaron;"], [0, "&zcaron;"], [19, "&fnof;"], [34, "&imped;"], [63, "&gacute;"], [65, "&jmath;"], [142, "&circ;"], [0, "&caron;"], [16, "&breve;"], [0, "&DiacriticalDot;"], [0, "&ring;"], [0, "&ogon;"], [0, "&DiacriticalTilde;"], [0, "&dblac;"], [51, "&DownBreve;"], [127, "&Alpha;"], [0, "&Beta;"], [0, "&Gamma;"], [0, "&Delta;"], [0, "&Epsilon;"], [0, "&Zeta;"], [0, "&Eta;"], [0, "&Theta;"], [0, "&Iota;"], [0, "&Kappa;"], [0, "&Lambda;"], [0, "&Mu;"], [0, "&Nu;"], [0, "&Xi;"], [0, "&Omicron;"], [0, "&Pi;"], [0, "&Rho;"], [1, "&Sigma;"], [0, "&Tau;"], [0, "&Upsilon;"], [0, "&Phi;"], [0, "&Chi;"], [0, "&Psi;"], [0, "&ohm;"], [7, "&alpha;"], [0, "&beta;"], [0, "&gamma;"], [0, "&delta;"], [0, "&epsi;"], [0, "&zeta;"], [0, "&eta;"], [0, "&theta;"], [0, "&iota;"], [0, "&kappa;"], [0, "&lambda;"], [0, "&mu;"], [0, "&nu;"], [0, "&xi;"], [0, "&omicron;"], [0, "&pi;"], [0, "&rho;"], [0, "&sigmaf;"], [0, "&sigma;"], [0, "&tau;"], [0, "&upsi;"], [0, "&phi;"], [0, "&chi;"], [0, "&psi;"], [0, "&omega;"], [7, "&thetasym;"], [0, "&Upsi;"], [2, "&phiv;"], [0, "&piv;"], [5, "&Gammad;"], [0, "&digamma;"], [18, "&kappav;"], [0, "&rhov;"], [3, "&epsiv;"], [0, "&backepsilon;"], [10, "&IOcy;"], [0, "&DJcy;"], [0, "&GJcy;"], [0, "&Jukcy;"], [0, "&DScy;"], [0, "&Iukcy;"], [0, "&YIcy;"], [0, "&Jsercy;"], [0, "&LJcy;"], [0, "&NJcy;"], [0, "&TSHcy;"], [0, "&KJcy;"], [1, "&Ubrcy;"], [0, "&DZcy;"], [0, "&Acy;"], [0, "&Bcy;"], [0, "&Vcy;"], [0, "&Gcy;"], [0, "&Dcy;"], [0, "&IEcy;"], [0, "&ZHcy;"], [0, "&Zcy;"], [0, "&Icy;"], [0, "&Jcy;"], [0, "&Kcy;"], [0, "&Lcy;"], [0, "&Mcy;"], [0, "&Ncy;"], [0, "&Ocy;"], [0, "&Pcy;"], [0, "&Rcy;"], [0, "&Scy;"], [0, "&Tcy;"], [0, "&Ucy;"], [0, "&Fcy;"], [0, "&KHcy;"], [0, "&TScy;"], [0, "&CHcy;"], [0, "&SHcy;"], [0, "&SHCHcy;"], [0, "&HARDcy;"], [0, "&Ycy;"], [0, "&SOFTcy;"], [0, "&Ecy;"], [0, "&YUcy;"], [0, "&YAcy;"], [0, "&acy;"], [0, "&bcy;"], [0, "&vcy;"], [0, "&gcy;"], [0, "&dcy;"], [0, "&iecy;"], [0, "&zhcy;"], [0, "&zcy;"], [0, "&icy;"], [0, "&jcy;"], [0, "&kcy;"], [0, "&lcy;"], [0, "&mcy;"], [0, "&ncy;"], [0, "&ocy;"], [0, "&pcy;"], [0, "&rcy;"], [0, "&scy;"], [0, "&tcy;"], [0, "&ucy;"], [0, "&fcy;"], [0, "&khcy;"], [0, "&tscy;"], [0, "&chcy;"], [0, "&shcy;"], [0, "&shchcy;"], [0, "&hardcy;"], [0, "&ycy;"], [0, "&softcy;"], [0, "&ecy;"], [0, "&yucy;"], [0, "&yacy;"], [1, "&iocy;"], [0, "&djcy;"], [0, "&gjcy;"], [0, "&jukcy;"], [0, "&dscy;"], [0, "&iukcy;"], [0, "&yicy;"], [0, "&jsercy;"], [0, "&ljcy;"], [0, "&njcy;"], [0, "&tshcy;"], [0, "&kjcy;"], [1, "&ubrcy;"], [0, "&dzcy;"], [7074, "&ensp;"], [0, "&emsp;"], [0, "&emsp13;"], [0, "&emsp14;"], [1, "&numsp;"], [0, "&puncsp;"], [0, "&ThinSpace;"], [0, "&hairsp;"], [0, "&NegativeMediumSpace;"], [0, "&zwnj;"], [0, "&zwj;"], [0, "&lrm;"], [0, "&rlm;"], [0, "&dash;"], [2, "&ndash;"], [0, "&mdash;"], [0, "&horbar;"], [0, "&Verbar;"], [1, "&lsquo;"], [0, "&CloseCurlyQuote;"], [0, "&lsquor;"], [1, "&ldquo;"], [0, "&CloseCurlyDoubleQuote;"], [0, "&bdquo;"], [1, "&dagger;"], [0, "&Dagger;"], [0, "&bull;"], [2, "&nldr;"], [0, "&hellip;"], [9, "&permil;"], [0, "&pertenk;"], [0, "&prime;"], [0, "&Prime;"], [0, "&tprime;"], [0, "&backprime;"], [3, "&lsaquo;"], [0, "&rsaquo;"], [3, "&oline;"], [2, "&caret;"], [1, "&hybull;"], [0, "&frasl;"], [10, "&bsemi;"], [7, "&qprime;"], [7, { v: "&MediumSpace;", n: 8202, o: "&ThickSpace;" }], [0, "&NoBreak;"], [0, "&af;"], [0, "&InvisibleTimes;"], [0, "&ic;"], [72, "&euro;"], [46, "&tdot;"], [0, "&DotDot;"], [37, "&complexes;"], [2, "&incare;"], [4, "&gscr;"], [0, "&hamilt;"], [0, "&Hfr;"], [0, "&Hopf;"], [0, "&planckh;"], [0, "&hbar;"], [0, "&imagline;"], [0, "&Ifr;"], [0, "&lagran;"], [0, "&ell;"], [1, "&naturals;"], [0, "&numero;"], [0, "&copysr;"], [0, "&weierp;"], [0, "&Popf;"], [0, "&Qopf;"], [0, "&realine;"], [0, "&real;"], [0, "&reals;"], [0, "&rx;"], [3, "&trade;"], [1, "&integers;"], [2, "&mho;"], [0, "&zeetrf;"], [0, "&iiota;"], [2, "&bernou;"], [0, "&Cayleys;"], [1, "&escr;"], [0, "&Escr;"], [0, "&Fouriertrf;"], [1, "&Mellintrf;"], [0, "&order;"], [0, "&alefsym;"], [0, "&beth;"], [0, "&gimel;"], [0, "&daleth;"], [12, "&CapitalDifferentialD;"], [0, "&dd;"], [0, "&ee;"], [0, "&ii;"], [10, "&frac13;"], [0, "&frac23;"], [0, "&frac15;"], [0, "&frac25;"], [0, "&frac35;"], [0, "&frac45;"], [0, "&frac16;"], [0, "&frac56;"], [0, "&frac18;"], [0, "&frac38;"], [0, "&frac58;"], [0, "&frac78;"], [49, "&larr;"], [0, "&ShortUpArrow;"], [0, "&rarr;"], [0, "&darr;"], [0, "&harr;"], [0, "&updownarrow;"], [0, "&nwarr;"], [0, "&nearr;"], [0, "&LowerRightArrow;"], [0, "&LowerLeftArrow;"], [0, "&nlarr;"], [0, "&nrarr;"], [1, { v: "&rarrw;", n: 824, o: "&nrarrw;" }], [0, "&Larr;"], [0, "&Uarr;"], [0, "&Rarr;"], [0, "&Darr;"], [0, "&larrtl;"], [0, "&rarrtl;"], [0, "&LeftTeeArrow;"], [0, "&mapstoup;"], [0, "&map;"], [0, "&DownTeeArrow;"], [1, "&hookleftarrow;"], [0, "&hookrightarrow;"], [0, "&larrlp;"], [0, "&looparrowright;"], [0, "&harrw;"], [0, "&nharr;"], [1, "&lsh;"], [0, "&rsh;"], [0, "&ldsh;"], [0, "&rdsh;"], [1, "&crarr;"], [0, "&cularr;"], [0, "&curarr;"], [2, "&circlearrowleft;"], [0, "&circlearrowright;"], [0, "&leftharpoonup;"], [0, "&DownLeftVector;"], [0, "&RightUpVector;"], [0, "&LeftUpVector;"], [0, "&rharu;"], [0, "&DownRightVector;"], [0, "&dharr;"], [0, "&dharl;"], [0, "&RightArrowLeftArrow;"], [0, "&udarr;"], [0, "&LeftArrowRightArrow;"], [0, "&leftleftarrows;"], [0, "&upuparrows;"], [0, "&rightrightarrows;"], [0, "&ddarr;"], [0, "&leftrightharpoons;"], [0, "&Equilibrium;"], [0, "&nlArr;"], [0, "&nhArr;"], [0, "&nrArr;"], [0, "&DoubleLeftArrow;"], [0, "&DoubleUpArrow;"], [0, "&DoubleRightArrow;"], [0, "&dArr;"], [0, "&DoubleLeftRightArrow;"], [0, "&DoubleUpDownArrow;"], [0, "&nwArr;"], [0, "&neArr;"], [0, "&seArr;"], [0, "&swArr;"], [0, "&lAarr;"], [0, "&rAarr;"], [1, "&zigrarr;"], [6, "&larrb;"], [0, "&rarrb;"], [15, "&DownArrowUpArrow;"], [7, "&loarr;"], [0, "&roarr;"], [0, "&hoarr;"], [0, "&forall;"], [0, "&comp;"], [0, { v: "&part;", n: 824, o: "&npart;" }], [0, "&exist;"], [0, "&nexist;"], [0, "&empty;"], [1, "&Del;"], [0, "&Element;"], [0, "&NotElement;"], [1, "&ni;"], [0, "&notni;"], [2, "&prod;"], [0, "&coprod;"], [0, "&sum;"], [0, "&minus;"], [0, "&MinusPlus;"], [0, "&dotplus;"], [1, "&Backslash;"], [0, "&lowast;"], [0, "&compfn;"], [1, "&radic;"], [2, "&prop;"], [0, "&infin;"], [0, "&angrt;"], [0, { v: "&ang;", n: 8402, o: "&nang;" }], [0, "&angmsd;"], [0, "&angsph;"], [0, "&mid;"], [0, "&nmid;"], [0, "&DoubleVerticalBar;"], [0, "&NotDoubleVerticalBar;"], [0, "&and;"], [0, "&or;"], [0, { v: "&cap;", n: 65024, o: "&caps;" }], [0, { v: "&cup;", n: 65024, o: "&cups;" }], [0, "&int;"], [0, "&Int;"], [0, "&iiint;"], [0, "&conint;"], [0, "&Conint;"], [0, "&Cconint;"], [0, "&cwint;"], [0, "&ClockwiseContourIntegral;"], [0, "&awconint;"], [0, "&there4;"], [0, "&becaus;"], [0, "&ratio;"], [0, "&Colon;"], [0, "&dotminus;"], [1, "&mDDot;"], [0, "&homtht;"], [0, { v: "&sim;", n: 8402, o: "&nvsim;" }], [0, { v: "&backsim;", n: 817, o: "&race;" }], [0, { v: "&ac;", n: 819, o: "&acE;" }], [0, "&acd;"], [0, "&VerticalTilde;"], [0, "&NotTilde;"], [0, { v: "&eqsim;", n: 824, o: "&nesim;" }], [0, "&sime;"], [0, "&NotTildeEqual;"], [0, "&cong;"], [0, "&simne;"], [0, "&ncong;"], [0, "&ap;"], [0, "&nap;"], [0, "&ape;"], [0, { v: "&apid;", n: 824, o: "&napid;" }], [0, "&backcong;"], [0, { v: "&asympeq;", n: 8402, o: "&nvap;" }], [0, { v: "&bump;", n: 824, o: "&nbump;" }], [0, { v: "&bumpe;", n: 824, o: "&nbumpe;" }], [0, { v: "&doteq;", n: 824, o: "&nedot;" }], [0, "&doteqdot;"], [0, "&efDot;"], [0, "&erDot;"], [0, "&Assign;"], [0, "&ecolon;"], [0, "&ecir;"], [0, "&circeq;"], [1, "&wedgeq;"], [0, "&veeeq;"], [1, "&triangleq;"], [2, "&equest;"], [0, "&ne;"], [0, { v: "&Congruent;", n: 8421, o: "&bnequiv;" }], [0, "&nequiv;"], [1, { v: "&le;", n: 8402, o: "&nvle;" }], [0, { v: "&ge;", n: 8402, o: "&nvge;" }], [0, { v: "&lE;", n: 824, o: "&nlE;" }], [0, { v: "&gE;", n: 824, o: "&ngE;" }], [0, { v: "&lnE;", n: 65024, o: "&lvertneqq;" }], [0, { v: "&gnE;", n: 65024, o: "&gvertneqq;" }], [0, { v: "&ll;", n: new Map(/* @__PURE__ */ restoreDiff([[824, "&nLtv;"], [7577, "&nLt;"]])) }], [0, { v: "&gg;", n: new Map(/* @__PURE__ */ restoreDiff([[824, "&nGtv;"], [7577, "&nGt;"]])) }], [0, "&between;"], [0, "&NotCupCap;"], [0, "&nless;"], [0, "&ngt;"], [0, "&nle;"], [0, "&nge;"], [0, "&lesssim;"], [0, "&GreaterTilde;"], [0, "&nlsim;"], [0, "&ngsim;"], [0, "&LessGreater;"], [0, "&gl;"], [0, "&NotLessGreater;"], [0, "&NotGreaterLess;"], [0, "&pr;"], [0, "&sc;"], [0, "&prcue;"], [0, "&sccue;"], [0, "&PrecedesTilde;"], [0, { v: "&scsim;", n: 824, o: "&NotSucceedsTilde;" }], [0, "&NotPrecedes;"], [0, "&NotSucceeds;"], [0, { v: "&sub;", n: 8402, o: "&NotSubset;" }], [0, { v: "&sup;", n: 8402, o: "&NotSuperset;" }], [0, "&nsub;"], [0, "&nsup;"], [0, "&sube;"], [0, "&supe;"], [0, "&NotSubsetEqual;"], [0, "&NotSupersetEqual;"], [0, { v: "&subne;", n: 65024, o: "&varsubsetneq;" }], [0, { v: "&supne;", n: 65024, o: "&varsupsetneq;" }], [1, "&cupdot;"], [0, "&UnionPlus;"], [0, { v: "&sqsub;", n: 824, o: "&NotSquareSubset;" }], [0, { v: "&sqsup;", n: 824, o: "&NotSquareSuperset;" }], [0, "&sqsube;"], [0, "&sqsupe;"], [0, { v: "&sqcap;", n: 65024, o: "&sqcaps;" }], [0, { v: "&sqcup;", n: 65024, o: "&sqcups;" }], [0, "&CirclePlus;"], [0, "&CircleMinus;"], [0, "&CircleTimes;"], [0, "&osol;"], [0, "&CircleDot;"], [0, "&circledcirc;"], [0, "&circledast;"], [1, "&circleddash;"], [0, "&boxplus;"], [0, "&boxminus;"], [0, "&boxtimes;"], [0, "&dotsquare;"], [0, "&RightTee;"], [0, "&dashv;"], [0, "&DownTee;"], [0, "&bot;"], [1, "&models;"], [0, "&DoubleRightTee;"], [0, "&Vdash;"], [0, "&Vvdash;"], [0, "&VDash;"], [0, "&nvdash;"], [0, "&nvDash;"], [0, "&nVdash;"], [0, "&nVDash;"], [0, "&prurel;"], [1, "&LeftTriangle;"], [0, "&RightTriangle;"], [0, { v: "&LeftTriangleEqual;", n: 8402, o: "&nvltrie;" }], [0, { v: "&RightTriangleEqual;", n: 8402, o: "&nvrtrie;" }], [0, "&origof;"], [0, "&imof;"], [0, "&multimap;"], [0, "&hercon;"], [0, "&intcal;"], [0, "&veebar;"], [1, "&barvee;"], [0, "&angrtvb;"], [0, "&lrtri;"], [0, "&bigwedge;"], [0, "&bigvee;"], [0, "&bigcap;"], [0, "&bigcup;"], [0, "&diam;"], [0, "&sdot;"], [0, "&sstarf;"], [0, "&divideontimes;"], [0, "&bowtie;"], [0, "&ltimes;"], [0, "&rtimes;"], [0, "&leftthreetimes;"], [0, "&rightthreetimes;"], [0, "&backsimeq;"], [0, "&curlyvee;"], [0, "&curlywedge;"], [0, "&Sub;"], [0, "&Sup;"], [0, "&Cap;"], [0, "&Cup;"], [0, "&fork;"], [0, "&epar;"], [0, "&lessdot;"], [0, "&gtdot;"], [0, { v: "&Ll;", n: 824, o: "&nLl;" }], [0, { v: "&Gg;", n: 824, o: "&nGg;" }], [0, { v: "&leg;", n: 65024, o: "&lesg;" }], [0, { v: "&gel;", n: 65024, o: "&gesl;" }], [2, "&cuepr;"], [0, "&cuesc;"], [0, "&NotPrecedesSlantEqual;"], [0, "&NotSucceedsSlantEqual;"], [0, "&NotSquareSubsetEqual;"], [0, "&NotSquareSupersetEqual;"], [2, "&lnsim;"], [0, "&gnsim;"], [0, "&precnsim;"], [0, "&scnsim;"], [0, "&nltri;"], [0, "&NotRightTriangle;"], [0, "&nltrie;"], [0, "&NotRightTriangleEqual;"], [0, "&vellip;"], [0, "&ctdot;"], [0, "&utdot;"], [0, "&dtdot;"], [0, "&disin;"], [0, "&isinsv;"], [0, "&isins;"], [0, { v: "&isindot;", n: 824, o: "&notindot;" }], [0, "&notinvc;"], [0, "&notinvb;"], [1, { v: "&isinE;", n: 824, o: "&notinE;" }], [0, "&nisd;"], [0, "&xnis;"], [0, "&nis;"], [0, "&notnivc;"], [0, "&notnivb;"], [6, "&barwed;"], [0, "&Barwed;"], [1, "&lceil;"], [0, "&rceil;"], [0, "&LeftFloor;"], [0, "&rfloor;"], [0, "&drcrop;"], [0, "&dlcrop;"], [0, "&urcrop;"], [0, "&ulcrop;"], [0, "&bnot;"], [1, "&profline;"], [0, "&profsurf;"], [1, "&telrec;"], [0, "&target;"], [5, "&ulcorn;"], [0, "&urcorn;"], [0, "&dlcorn;"], [0, "&drcorn;"], [2, "&frown;"], [0, "&smile;"], [9, "&cylcty;"], [0, "&profalar;"], [7, "&topbot;"], [6, "&ovbar;"], [1, "&solbar;"], [60, "&angzarr;"], [51, "&lmoustache;"], [0, "&rmoustache;"], [2, "&OverBracket;"], [0, "&bbrk;"], [0, "&bbrktbrk;"], [37, "&OverParenthesis;"], [0, "&UnderParenthesis;"], [0, "&OverBrace;"], [0, "&UnderBrace;"], [2, "&trpezium;"], [4, "&elinters;"], [59, "&blank;"], [164, "&circledS;"], [55, "&boxh;"], [1, "&boxv;"], [9, "&boxdr;"], [3, "&boxdl;"], [3, "&boxur;"], [3, "&boxul;"], [3, "&boxvr;"], [7, "&boxvl;"], [7, "&boxhd;"], [7, "&boxhu;"], [7, "&boxvh;"], [19, "&boxH;"], [0, "&boxV;"], [0, "&boxdR;"], [0, "&boxDr;"], [0, "&boxDR;"], [0, "&boxdL;"], [0, "&boxDl;"], [0, "&boxDL;"], [0, "&boxuR;"], [0, "&boxUr;"], [0, "&boxUR;"], [0, "&boxuL;"], [0, "&boxUl;"], [0, "&boxUL;"], [0, "&boxvR;"], [0, "&boxVr;"], [0, "&boxVR;"], [0, "&boxvL;"], [0, "&boxVl;"], [0, "&boxVL;"], [0, "&boxHd;"], [0, "&boxhD;"], [0, "&boxHD;"], [0, "&boxHu;"], [0, "&boxhU;"], [0, "&boxHU;"], [0, "&boxvH;"], [0, "&boxVh;"], [0, "&boxVH;"], [19, "&uhblk;"], [3, "&lhblk;"], [3, "&block;"], [8, "&blk14;"], [0, "&blk12;"], [0, "&blk34;"], [13, "&square;"], [8, "&blacksquare;"], [0, "&EmptyVerySmallSquare;"], [1, "&rect;"], [0, "&marker;"], [2, "&fltns;"], [1, "&bigtriangleup;"], [0, "&blacktriangle;"], [0, "&triangle;"], [2, "&blacktriangleright;"], [0, "&rtri;"], [3, "&bigtriangledown;"], [0, "&blacktriangledown;"], [0, "&dtri;"], [2, "&blacktriangleleft;"], [0, "&ltri;"], [6, "&loz;"], [0, "&cir;"], [32, "&tridot;"], [2, "&bigcirc;"], [8, "&ultri;"], [0, "&urtri;"], [0, "&lltri;"], [0, "&EmptySmallSquare;"], [0, "&FilledSmallSquare;"], [8, "&bigstar;"], [0, "&star;"], [7, "&phone;"], [49, "&female;"], [1, "&male;"], [29, "&spades;"], [2, "&clubs;"], [1, "&hearts;"], [0, "&diamondsuit;"], [3, "&sung;"], [2, "&flat;"], [0, "&natural;"], [0, "&sharp;"], [163, "&check;"], [3, "&cross;"], [8, "&malt;"], [21, "&sext;"], [33, "&VerticalSeparator;"], [25, "&lbbrk;"], [0, "&rbbrk;"], [84, "&bsolhsub;"], [0, "&suphsol;"], [28, "&LeftDoubleBracket;"], [0, "&RightDoubleBracket;"], [0, "&lang;"], [0, "&rang;"], [0, "&Lang;"], [0, "&Rang;"], [0, "&loang;"], [0, "&roang;"], [7, "&longleftarrow;"], [0, "&longrightarrow;"], [0, "&longleftrightarrow;"], [0, "&DoubleLongLeftArrow;"], [0, "&DoubleLongRightArrow;"], [0, "&DoubleLongLeftRightArrow;"], [1, "&longmapsto;"], [2, "&dzigrarr;"], [258, "&nvlArr;"], [0, "&nvrArr;"], [0, "&nvHarr;"], [0, "&Map;"], [6, "&lbarr;"], [0, "&bkarow;"], [0, "&lBarr;"], [0, "&dbkarow;"], [0, "&drbkarow;"], [0, "&DDotrahd;"], [0, "&UpArrowBar;"], [0, "&DownArrowBar;"], [2, "&Rarrtl;"], [2, "&latail;"], [0, "&ratail;"], [0, "&lAtail;"], [0, "&rAtail;"], [0, "&larrfs;"], [0, "&rarrfs;"], [0, "&larrbfs;"], [0, "&rarrbfs;"], [2, "&nwarhk;"], [0, "&nearhk;"], [0, "&hksearow;"], [0, "&hkswarow;"], [0, "&nwnear;"], [0, "&nesear;"], [0, "&seswar;"], [0, "&swnwar;"], [8, { v: "&rarrc;", n: 824, o: "&nrarrc;" }], [1, "&cudarrr;"], [0, "&ldca;"], [0, "&rdca;"], [0, "&cudarrl;"], [0, "&larrpl;"], [2, "&curarrm;"], [0, "&cularrp;"], [7, "&rarrpl;"], [2, "&harrcir;"], [0, "&Uarrocir;"], [0, "&lurdshar;"], [0, "&ldrushar;"], [2, "&LeftRightVector;"], [0, "&RightUpDownVector;"], [0, "&DownLeftRightVector;"], [0, "&LeftUpDownVector;"], [0, "&LeftVectorBar;"], [0, "&RightVectorBar;"], [0, "&RightUpVectorBar;"], [0, "&RightDownVectorBar;"], [0, "&DownLeftVectorBar;"], [0, "&DownRightVectorBar;"], [0, "&LeftUpVectorBar;"], [0, "&LeftDownVectorBar;"], [0, "&LeftTeeVector;"], [0, "&RightTeeVector;"], [0, "&RightUpTeeVector;"], [0, "&RightDownTeeVector;"], [0, "&DownLeftTeeVector;"], [0, "&DownRightTeeVector;"], [0, "&LeftUpTeeVector;"], [0, "&LeftDownTeeVector;"], [0, "&lHar;"], [0, "&uHar;"], [0, "&rHar;"], [0, "&dHar;"], [0, "&luruhar;"], [0, "&ldrdhar;"], [0, "&ruluhar;"], [0, "&rdldhar;"], [0, "&lharul;"], [0, "&llhard;"], [0, "&rharul;"], [0, "&lrhard;"], [0, "&udhar;"], [0, "&duhar;"], [0, "&RoundImplies;"], [0, "&erarr;"], [0, "&simrarr;"], [0, "&larrsim;"], [0, "&rarrsim;"], [0, "&rarrap;"], [0, "&ltlarr;"], [1, "&gtrarr;"], [0, "&subrarr;"], [1, "&suplarr;"], [0, "&lfisht;"], [0, "&rfisht;"], [0, "&ufisht;"], [0, "&dfisht;"], [5, "&lopar;"], [0, "&ropar;"], [4, "&lbrke;"], [0, "&rbrke;"], [0, "&lbrkslu;"], [0, "&rbrksld;"], [0, "&lbrksld;"], [0, "&rbrkslu;"], [0, "&langd;"], [0, "&rangd;"], [0, "&lparlt;"], [0, "&rpargt;"], [0, "&gtlPar;"], [0, "&ltrPar;"], [3, "&vzigzag;"], [1, "&vangrt;"], [0, "&angrtvbd;"], [6, "&ange;"], [0, "&range;"], [0, "&dwangle;"], [0, "&uwangle;"], [0, "&angmsdaa;"], [0, "&angmsdab;"], [0, "&angmsdac;"], [0, "&angmsdad;"], [0, "&angmsdae;"], [0, "&angmsdaf;"], [0, "&angmsdag;"], [0, "&angmsdah;"], [0, "&bemptyv;"], [0, "&demptyv;"], [0, "&cemptyv;"], [0, "&raemptyv;"], [0, "&laemptyv;"], [0, "&ohbar;"], [0, "&omid;"], [0, "&opar;"], [1, "&operp;"], [1, "&olcross;"], [0, "&odsold;"], [1, "&olcir;"], [0, "&ofcir;"], [0, "&olt;"], [0, "&ogt;"], [0, "&cirscir;"], [0, "&cirE;"], [0, "&solb;"], [0, "&bsolb;"], [3, "&boxbox;"], [3, "&trisb;"], [0, "&rtriltri;"], [0, { v: "&LeftTriangleBar;", n: 824, o: "&NotLeftTriangleBar;" }], [0, { v: "&RightTriangleBar;", n: 824, o: "&NotRightTriangleBar;" }], [11, "&iinfin;"], [0, "&infintie;"], [0, "&nvinfin;"], [4, "&eparsl;"], [0, "&smeparsl;"], [0, "&eqvparsl;"], [5, "&blacklozenge;"], [8, "&RuleDelayed;"], [1, "&dsol;"], [9, "&bigodot;"], [0, "&bigoplus;"], [0, "&bigotimes;"], [1, "&biguplus;"], [1, "&bigsqcup;"], [5, "&iiiint;"], [0, "&fpartint;"], [2, "&cirfnint;"], [0, "&awint;"], [0, "&rppolint;"], [0, "&scpolint;"], [0, "&npolint;"], [0, "&pointint;"], [0, "&quatint;"], [0, "&intlarhk;"], [10, "&pluscir;"], [0, "&plusacir;"], [0, "&simplus;"], [0, "&plusdu;"], [0, "&plussim;"], [0, "&plustwo;"], [1, "&mcomma;"], [0, "&minusdu;"], [2, "&loplus;"], [0, "&roplus;"], [0, "&Cross;"], [0, "&timesd;"], [0, "&timesbar;"], [1, "&smashp;"], [0, "&lotimes;"], [0, "&rotimes;"], [0, "&otimesas;"], [0, "&Otimes;"], [0, "&odiv;"], [0, "&triplus;"], [0, "&triminus;"], [0, "&tritime;"], [0, "&intprod;"], [2, "&amalg;"], [0, "&capdot;"], [1, "&ncup;"], [0, "&ncap;"], [0, "&capand;"], [0, "&cupor;"], [0, "&cupcap;"], [0, "&capcup;"], [0, "&cupbrcap;"], [0, "&capbrcup;"], [0, "&cupcup;"], [0, "&capcap;"], [0, "&ccups;"], [0, "&ccaps;"], [2, "&ccupssm;"], [2, "&And;"], [0, "&Or;"], [0, "&andand;"], [0, "&oror;"], [0, "&orslope;"], [0, "&andslope;"], [1, "&andv;"], [0, "&orv;"], [0, "&andd;"], [0, "&ord;"], [1, "&wedbar;"], [6, "&sdote;"], [3, "&simdot;"], [2, { v: "&congdot;", n: 824, o: "&ncongdot;" }], [0, "&easter;"], [0, "&apacir;"], [0, { v: "&apE;", n: 824, o: "&napE;" }], [0, "&eplus;"], [0, "&pluse;"], [0, "&Esim;"], [0, "&Colone;"], [0, "&Equal;"], [1, "&ddotseq;"], [0, "&equivDD;"], [0, "&ltcir;"], [0, "&gtcir;"], [0, "&ltquest;"], [0, "&gtquest;"], [0, { v: "&leqslant;", n: 824, o: "&nleqslant;" }], [0, { v: "&geqslant;", n: 824, o: "&ngeqslant;" }], [0, "&lesdot;"], [0, "&gesdot;"], [0, "&lesdoto;"], [0, "&gesdoto;"], [0, "&lesdotor;"], [0, "&gesdotol;"], [0, "&lap;"], [0, "&gap;"], [0, "&lne;"], [0, "&gne;"], [0, "&lnap;"], [0, "&gnap;"], [0, "&lEg;"], [0, "&gEl;"], [0, "&lsime;"], [0, "&gsime;"], [0, "&lsimg;"], [0, "&gsiml;"], [0, "&lgE;"], [0, "&glE;"], [0, "&lesges;"], [0, "&gesles;"], [0, "&els;"], [0, "&egs;"], [0, "&elsdot;"], [0, "&egsdot;"], [0, "&el;"], [0, "&eg;"], [2, "&siml;"], [0, "&simg;"], [0, "&simlE;"], [0, "&simgE;"], [0, { v: "&LessLess;", n: 824, o: "&NotNestedLessLess;" }], [0, { v: "&GreaterGreater;", n: 824, o: "&NotNestedGreaterGreater;" }], [1, "&glj;"], [0, "&gla;"], [0, "&ltcc;"], [0, "&gtcc;"], [0, "&lescc;"], [0, "&gescc;"], [0, "&smt;"], [0, "&lat;"], [0, { v: "&smte;", n: 65024, o: "&smtes;" }], [0, { v: "&late;", n: 65024, o: "&lates;" }], [0, "&bumpE;"], [0, { v: "&PrecedesEqual;", n: 824, o: "&NotPrecedesEqual;" }], [0, { v: "&sce;", n: 824, o: "&NotSucceedsEqual;" }], [2, "&prE;"], [0, "&scE;"], [0, "&precneqq;"], [0, "&scnE;"], [0, "&prap;"], [0, "&scap;"], [0, "&precnapprox;"], [0, "&scnap;"], [0, "&Pr;"], [0, "&Sc;"], [0, "&subdot;"], [0, "&supdot;"], [0, "&subplus;"], [0, "&supplus;"], [0, "&submult;"], [0, "&supmult;"], [0, "&subedot;"], [0, "&supedot;"], [0, { v: "&subE;", n: 824, o: "&nsubE;" }], [0, { v: "&supE;", n: 824, o: "&nsupE;" }], [0, "&subsim;"], [0, "&supsim;"], [2, { v: "&subnE;", n: 65024, o: "&varsubsetneqq;" }], [0, { v: "&supnE;", n: 65024, o: "&varsupsetneqq;" }], [2, "&csub;"], [0, "&csup;"], [0, "&csube;"], [0, "&csupe;"], [0, "&subsup;"], [0, "&supsub;"], [0, "&subsub;"], [0, "&supsup;"], [0, "&suphsub;"], [0, "&supdsub;"], [0, "&forkv;"], [0, "&topfork;"], [0, "&mlcp;"], [8, "&Dashv;"], [1, "&Vdashl;"], [0, "&Barv;"], [0, "&vBar;"], [0, "&vBarv;"], [1, "&Vbar;"], [0, "&Not;"], [0, "&bNot;"], [0, "&rnmid;"], [0, "&cirmid;"], [0, "&midcir;"], [0, "&topcir;"], [0, "&nhpar;"], [0, "&parsim;"], [9, { v: "&parsl;", n: 8421, o: "&nparsl;" }], [44343, { n: new Map(/* @__PURE__ */ restoreDiff([[56476, "&Ascr;"], [1, "&Cscr;"], [0, "&Dscr;"], [2, "&Gscr;"], [2, "&Jscr;"], [0, "&Kscr;"], [2, "&Nscr;"], [0, "&Oscr;"], [0, "&Pscr;"], [0, "&Qscr;"], [1, "&Sscr;"], [0, "&Tscr;"], [0, "&Uscr;"], [0, "&Vscr;"], [0, "&Wscr;"], [0, "&Xscr;"], [0, "&Yscr;"], [0, "&Zscr;"], [0, "&ascr;"], [0, "&bscr;"], [0, "&cscr;"], [0, "&dscr;"], [1, "&fscr;"], [1, "&hscr;"], [0, "&iscr;"], [0, "&jscr;"], [0, "&kscr;"], [0, "&lscr;"], [0, "&mscr;"], [0, "&nscr;"], [1, "&pscr;"], [0, "&qscr;"], [0, "&rscr;"], [0, "&sscr;"], [0, "&tscr;"], [0, "&uscr;"], [0, "&vscr;"], [0, "&wscr;"], [0, "&xscr;"], [0, "&yscr;"], [0, "&zscr;"], [52, "&Afr;"], [0, "&Bfr;"], [1, "&Dfr;"], [0, "&Efr;"], [0, "&Ffr;"], [0, "&Gfr;"], [2, "&Jfr;"], [0, "&Kfr;"], [0, "&Lfr;"], [0, "&Mfr;"], [0, "&Nfr;"], [0, "&Ofr;"], [0, "&Pfr;"], [0, "&Qfr;"], [1, "&Sfr;"], [0, "&Tfr;"], [0, "&Ufr;"], [0, "&Vfr;"], [0, "&Wfr;"], [0, "&Xfr;"], [0, "&Yfr;"], [1, "&afr;"], [0, "&bfr;"], [0, "&cfr;"], [0, "&dfr;"], [0, "&efr;"], [0, "&ffr;"], [0, "&gfr;"], [0, "&hfr;"], [0, "&ifr;"], [0, "&jfr;"], [0, "&kfr;"], [0, "&lfr;"], [0, "&mfr;"], [0, "&nfr;"], [0, "&ofr;"], [0, "&pfr;"], [0, "&qfr;"], [0, "&rfr;"], [0, "&sfr;"], [0, "&tfr;"], [0, "&ufr;"], [0, "&vfr;"], [0, "&wfr;"], [0, "&xfr;"], [0, "&yfr;"], [0, "&zfr;"], [0, "&Aopf;"], [0, "&Bopf;"], [1, "&Dopf;"], [0, "&Eopf;"], [0, "&Fopf;"], [0, "&Gopf;"], [1, "&Iopf;"], [0, "&Jopf;"], [0, "&Kopf;"], [0, "&Lopf;"], [0, "&Mopf;"], [1, "&Oopf;"], [3, "&Sopf;"], [0, "&Topf;"], [0, "&Uopf;"], [0, "&Vopf;"], [0, "&Wopf;"], [0, "&Xopf;"], [0, "&Yopf;"], [1, "&aopf;"], [0, "&bopf;"], [0, "&copf;"], [0, "&dopf;"], [0, "&eopf;"], [0, "&fopf;"], [0, "&gopf;"], [0, "&hopf;"], [0, "&iopf;"], [0, "&jopf;"], [0, "&kopf;"], [0, "&lopf;"], [0, "&mopf;"], [0, "&nopf;"], [0, "&oopf;"], [0, "&popf;"], [0, "&qopf;"], [0, "&ropf;"], [0, "&sopf;"], [0, "&topf;"], [0, "&uopf;"], [0, "&vopf;"], [0, "&wopf;"], [0, "&xopf;"], [0, "&yopf;"], [0, "&zopf;"]])) }], [8906, "&fflig;"], [0, "&filig;"], [0, "&fllig;"], [0, "&ffilig;"], [0, "&ffllig;"]]));

// node_modules/entities/lib/esm/escape.js
var xmlCodeMap = /* @__PURE__ */ new Map([
  [34, "&quot;"],
  [38, "&amp;"],
  [39, "&apos;"],
  [60, "&lt;"],
  [62, "&gt;"]
]);
var getCodePoint = (
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition
  String.prototype.codePointAt != null ? (str, index) => str.codePointAt(index) : (
    // http://mathiasbynens.be/notes/javascript-encoding#surrogate-formulae
    (c, index) => (c.charCodeAt(index) & 64512) === 55296 ? (c.charCodeAt(index) - 55296) * 1024 + c.charCodeAt(index + 1) - 56320 + 65536 : c.charCodeAt(index)
  )
);
function getEscaper(regex, map) {
  return function escape3(data2) {
    let match2;
    let lastIdx = 0;
    let result = "";
    while (match2 = regex.exec(data2)) {
      if (lastIdx !== match2.index) {
        result += data2.substring(lastIdx, match2.index);
      }
      result += map.get(match2[0].charCodeAt(0));
      lastIdx = match2.index + 1;
    }
    return result + data2.substring(lastIdx);
  };
}
var escapeUTF8 = getEscaper(/[&<>'"]/g, xmlCodeMap);
var escapeAttribute = getEscaper(/["&\u00A0]/g, /* @__PURE__ */ new Map([
  [34, "&quot;"],
  [38, "&amp;"],
  [160, "&nbsp;"]
]));
var escapeText = getEscaper(/[&<>\u00A0]/g, /* @__PURE__ */ new Map([
  [38, "&amp;"],
  [60, "&lt;"],
  [62, "&gt;"],
  [160, "&nbsp;"]
]));

// node_modules/entities/lib/esm/index.js
var EntityLevel;
(function(EntityLevel2) {
  EntityLevel2[EntityLevel2["XML"] = 0] = "XML";
  EntityLevel2[EntityLevel2["HTML"] = 1] = "HTML";
})(EntityLevel || (EntityLevel = {}));
var EncodingMode;
(function(EncodingMode2) {
  EncodingMode2[EncodingMode2["UTF8"] = 0] = "UTF8";
  EncodingMode2[EncodingMode2["ASCII"] = 1] = "ASCII";
  EncodingMode2[EncodingMode2["Extensive"] = 2] = "Extensive";
  EncodingMode2[EncodingMode2["Attribute"] = 3] = "Attribute";
  EncodingMode2[EncodingMode2["Text"] = 4] = "Text";
})(EncodingMode || (EncodingMode = {}));

// node_modules/markdown-it/lib/common/utils.mjs
function _class(obj) {
  return Object.prototype.toString.call(obj);
}
function isString(obj) {
  return _class(obj) === "[object String]";
}
var _hasOwnProperty = Object.prototype.hasOwnProperty;
function has(object, key) {
  return _hasOwnProperty.call(object, key);
}
function assign(obj) {
  const sources = Array.prototype.slice.call(arguments, 1);
  sources.forEach(function(source) {
    if (!source) {
      return;
    }
    if (typeof source !== "object") {
      throw new TypeError(source + "must be object");
    }
    Object.keys(source).forEach(function(key) {
      obj[key] = source[key];
    });
  });
  return obj;
}
function arrayReplaceAt(src, pos, newElements) {
  return [].concat(src.slice(0, pos), newElements, src.slice(pos + 1));
}
function isValidEntityCode(c) {
  if (c >= 55296 && c <= 57343) {
    return false;
  }
  if (c >= 64976 && c <= 65007) {
    return false;
  }
  if ((c & 65535) === 65535 || (c & 65535) === 65534) {
    return false;
  }
  if (c >= 0 && c <= 8) {
    return false;
  }
  if (c === 11) {
    return false;
  }
  if (c >= 14 && c <= 31) {
    return false;
  }
  if (c >= 127 && c <= 159) {
    return false;
  }
  if (c > 1114111) {
    return false;
  }
  return true;
}
function fromCodePoint2(c) {
  if (c > 65535) {
    c -= 65536;
    const surrogate1 = 55296 + (c >> 10);
    const surrogate2 = 56320 + (c & 1023);
    return String.fromCharCode(surrogate1, surrogate2);
  }
  return String.fromCharCode(c);
}
var UNESCAPE_MD_RE = /\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g;
var ENTITY_RE = /&([a-z#][a-z0-9]{1,31});/gi;
var UNESCAPE_ALL_RE = new RegExp(UNESCAPE_MD_RE.source + "|" + ENTITY_RE.source, "gi");
var DIGITAL_ENTITY_TEST_RE = /^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;
function replaceEntityPattern(match2, name) {
  if (name.charCodeAt(0) === 35 && DIGITAL_ENTITY_TEST_RE.test(name)) {
    const code2 = name[1].toLowerCase() === "x" ? parseInt(name.slice(2), 16) : parseInt(name.slice(1), 10);
    if (isValidEntityCode(code2)) {
      return fromCodePoint2(code2);
    }
    return match2;
  }
  const decoded = decodeHTML(match2);
  if (decoded !== match2) {
    return decoded;
  }
  return match2;
}
function unescapeMd(str) {
  if (str.indexOf("\\") < 0) {
    return str;
  }
  return str.replace(UNESCAPE_MD_RE, "$1");
}
function unescapeAll(str) {
  if (str.indexOf("\\") < 0 && str.indexOf("&") < 0) {
    return str;
  }
  return str.replace(UNESCAPE_ALL_RE, function(match2, escaped, entity2) {
    if (escaped) {
      return escaped;
    }
    return replaceEntityPattern(match2, entity2);
  });
}
var HTML_ESCAPE_TEST_RE = /[&<>"]/;
var HTML_ESCAPE_REPLACE_RE = /[&<>"]/g;
var HTML_REPLACEMENTS = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;"
};
function replaceUnsafeChar(ch) {
  return HTML_REPLACEMENTS[ch];
}
function escapeHtml(str) {
  if (HTML_ESCAPE_TEST_RE.test(str)) {
    return str.replace(HTML_ESCAPE_REPLACE_RE, replaceUnsafeChar);
  }
  return str;
}
var REGEXP_ESCAPE_RE = /[.?*+^$[\]\\(){}|-]/g;
function escapeRE(str) {
  return str.replace(REGEXP_ESCAPE_RE, "\\$&");
}
function isSpace(code2) {
  switch (code2) {
    case 9:
    case 32:
      return true;
  }
  return false;
}
function isWhiteSpace(code2) {
  if (code2 >= 8192 && code2 <= 8202) {
    return true;
  }
  switch (code2) {
    case 9:
    // \t
    case 10:
    // \n
    case 11:
    // \v
    case 12:
    // \f
    case 13:
    // \r
    case 32:
    case 160:
    case 5760:
    case 8239:
    case 8287:
    case 12288:
      return true;
  }
  return false;
}
function isPunctChar(ch) {
  return regex_default4.test(ch) || regex_default5.test(ch);
}
function isPunctCharCode(code2) {
  return isPunctChar(fromCodePoint2(code2));
}
function isMdAsciiPunct(ch) {
  switch (ch) {
    case 33:
    case 34:
    case 35:
    case 36:
    case 37:
    case 38:
    case 39:
    case 40:
    case 41:
    case 42:
    case 43:
    case 44:
    case 45:
    case 46:
    case 47:
    case 58:
    case 59:
    case 60:
    case 61:
    case 62:
    case 63:
    case 64:
    case 91:
    case 92:
    case 93:
    case 94:
    case 95:
    case 96:
    case 123:
    case 124:
    case 125:
    case 126:
      return true;
    default:
      return false;
  }
}
function normalizeReference(str) {
  str = str.trim().replace(/\s+/g, " ");
  if ("\u1E9E".toLowerCase() === "\u1E7E") {
    str = str.replace(/ẞ/g, "\xDF");
  }
  return str.toLowerCase().toUpperCase();
}
function isAsciiTrimmable(c) {
  return c === 32 || c === 9 || c === 10 || c === 13;
}
function asciiTrim(str) {
  let start = 0;
  for (; start < str.length; start++) {
    if (!isAsciiTrimmable(str.charCodeAt(start))) {
      break;
    }
  }
  let end = str.length - 1;
  for (; end >= start; end--) {
    if (!isAsciiTrimmable(str.charCodeAt(end))) {
      break;
    }
  }
  return str.slice(start, end + 1);
}
var lib = { mdurl: mdurl_exports, ucmicro: uc_exports };

// node_modules/markdown-it/lib/helpers/index.mjs
var helpers_exports = {};
__export(helpers_exports, {
  parseLinkDestination: () => parseLinkDestination,
  parseLinkLabel: () => parseLinkLabel,
  parseLinkTitle: () => parseLinkTitle
});

// node_modules/markdown-it/lib/helpers/parse_link_label.mjs
function parseLinkLabel(state, start, disableNested) {
  let level, found, marker2, prevPos;
  const max = state.posMax;
  const oldPos = state.pos;
  state.pos = start + 1;
  level = 1;
  while (state.pos < max) {
    marker2 = state.src.charCodeAt(state.pos);
    if (marker2 === 93) {
      level--;
      if (level === 0) {
        found = true;
        break;
      }
    }
    prevPos = state.pos;
    state.md.inline.skipToken(state);
    if (marker2 === 91) {
      if (prevPos === state.pos - 1) {
        level++;
      } else if (disableNested) {
        state.pos = oldPos;
        return -1;
      }
    }
  }
  let labelEnd = -1;
  if (found) {
    labelEnd = state.pos;
  }
  state.pos = oldPos;
  return labelEnd;
}

// node_modules/markdown-it/lib/helpers/parse_link_destination.mjs
function parseLinkDestination(str, start, max) {
  let code2;
  let pos = start;
  const result = {
    ok: false,
    pos: 0,
    str: ""
  };
  if (str.charCodeAt(pos) === 60) {
    pos++;
    while (pos < max) {
      code2 = str.charCodeAt(pos);
      if (code2 === 10) {
        return result;
      }
      if (code2 === 60) {
        return result;
      }
      if (code2 === 62) {
        result.pos = pos + 1;
        result.str = unescapeAll(str.slice(start + 1, pos));
        result.ok = true;
        return result;
      }
      if (code2 === 92 && pos + 1 < max) {
        pos += 2;
        continue;
      }
      pos++;
    }
    return result;
  }
  let level = 0;
  while (pos < max) {
    code2 = str.charCodeAt(pos);
    if (code2 === 32) {
      break;
    }
    if (code2 < 32 || code2 === 127) {
      break;
    }
    if (code2 === 92 && pos + 1 < max) {
      if (str.charCodeAt(pos + 1) === 32) {
        pos++;
        continue;
      }
      pos += 2;
      continue;
    }
    if (code2 === 40) {
      level++;
      if (level > 32) {
        return result;
      }
    }
    if (code2 === 41) {
      if (level === 0) {
        break;
      }
      level--;
    }
    pos++;
  }
  if (start === pos) {
    return result;
  }
  if (level !== 0) {
    return result;
  }
  result.str = unescapeAll(str.slice(start, pos));
  result.pos = pos;
  result.ok = true;
  return result;
}

// node_modules/markdown-it/lib/helpers/parse_link_title.mjs
function parseLinkTitle(str, start, max, prev_state) {
  let code2;
  let pos = start;
  const state = {
    // if `true`, this is a valid link title
    ok: false,
    // if `true`, this link can be continued on the next line
    can_continue: false,
    // if `ok`, it's the position of the first character after the closing marker
    pos: 0,
    // if `ok`, it's the unescaped title
    str: "",
    // expected closing marker character code
    marker: 0
  };
  if (prev_state) {
    state.str = prev_state.str;
    state.marker = prev_state.marker;
  } else {
    if (pos >= max) {
      return state;
    }
    let marker2 = str.charCodeAt(pos);
    if (marker2 !== 34 && marker2 !== 39 && marker2 !== 40) {
      return state;
    }
    start++;
    pos++;
    if (marker2 === 40) {
      marker2 = 41;
    }
    state.marker = marker2;
  }
  while (pos < max) {
    code2 = str.charCodeAt(pos);
    if (code2 === state.marker) {
      state.pos = pos + 1;
      state.str += unescapeAll(str.slice(start, pos));
      state.ok = true;
      return state;
    } else if (code2 === 40 && state.marker === 41) {
      return state;
    } else if (code2 === 92 && pos + 1 < max) {
      pos++;
    }
    pos++;
  }
  state.can_continue = true;
  state.str += unescapeAll(str.slice(start, pos));
  return state;
}

// node_modules/markdown-it/lib/renderer.mjs
var default_rules = {};
default_rules.code_inline = function(tokens, idx, options2, env, slf) {
  const token = tokens[idx];
  return "<code" + slf.renderAttrs(token) + ">" + escapeHtml(token.content) + "</code>";
};
default_rules.code_block = function(tokens, idx, options2, env, slf) {
  const token = tokens[idx];
  return "<pre" + slf.renderAttrs(token) + "><code>" + escapeHtml(tokens[idx].content) + "</code></pre>\n";
};
default_rules.fence = function(tokens, idx, options2, env, slf) {
  const token = tokens[idx];
  const info = token.info ? unescapeAll(token.info).trim() : "";
  let langName = "";
  let langAttrs = "";
  if (info) {
    const arr = info.split(/(\s+)/g);
    langName = arr[0];
    langAttrs = arr.slice(2).join("");
  }
  let highlighted;
  if (options2.highlight) {
    highlighted = options2.highlight(token.content, langName, langAttrs) || escapeHtml(token.content);
  } else {
    highlighted = escapeHtml(token.content);
  }
  if (highlighted.indexOf("<pre") === 0) {
    return highlighted + "\n";
  }
  if (info) {
    const i = token.attrIndex("class");
    const tmpAttrs = token.attrs ? token.attrs.slice() : [];
    if (i < 0) {
      tmpAttrs.push(["class", options2.langPrefix + langName]);
    } else {
      tmpAttrs[i] = tmpAttrs[i].slice();
      tmpAttrs[i][1] += " " + options2.langPrefix + langName;
    }
    const tmpToken = {
      attrs: tmpAttrs
    };
    return `<pre><code${slf.renderAttrs(tmpToken)}>${highlighted}</code></pre>
`;
  }
  return `<pre><code${slf.renderAttrs(token)}>${highlighted}</code></pre>
`;
};
default_rules.image = function(tokens, idx, options2, env, slf) {
  const token = tokens[idx];
  token.attrs[token.attrIndex("alt")][1] = slf.renderInlineAsText(token.children, options2, env);
  return slf.renderToken(tokens, idx, options2);
};
default_rules.hardbreak = function(tokens, idx, options2) {
  return options2.xhtmlOut ? "<br />\n" : "<br>\n";
};
default_rules.softbreak = function(tokens, idx, options2) {
  return options2.breaks ? options2.xhtmlOut ? "<br />\n" : "<br>\n" : "\n";
};
default_rules.text = function(tokens, idx) {
  return escapeHtml(tokens[idx].content);
};
default_rules.html_block = function(tokens, idx) {
  return tokens[idx].content;
};
default_rules.html_inline = function(tokens, idx) {
  return tokens[idx].content;
};
function Renderer() {
  this.rules = assign({}, default_rules);
}
Renderer.prototype.renderAttrs = function renderAttrs(token) {
  let i, l, result;
  if (!token.attrs) {
    return "";
  }
  result = "";
  for (i = 0, l = token.attrs.length; i < l; i++) {
    result += " " + escapeHtml(token.attrs[i][0]) + '="' + escapeHtml(token.attrs[i][1]) + '"';
  }
  return result;
};
Renderer.prototype.renderToken = function renderToken(tokens, idx, options2) {
  const token = tokens[idx];
  let result = "";
  if (token.hidden) {
    return "";
  }
  if (token.block && token.nesting !== -1 && idx && tokens[idx - 1].hidden) {
    result += "\n";
  }
  result += (token.nesting === -1 ? "</" : "<") + token.tag;
  result += this.renderAttrs(token);
  if (token.nesting === 0 && options2.xhtmlOut) {
    result += " /";
  }
  let needLf = false;
  if (token.block) {
    needLf = true;
    if (token.nesting === 1) {
      if (idx + 1 < tokens.length) {
        const nextToken = tokens[idx + 1];
        if (nextToken.type === "inline" || nextToken.hidden) {
          needLf = false;
        } else if (nextToken.nesting === -1 && nextToken.tag === token.tag) {
          needLf = false;
        }
      }
    }
  }
  result += needLf ? ">\n" : ">";
  return result;
};
Renderer.prototype.renderInline = function(tokens, options2, env) {
  let result = "";
  const rules = this.rules;
  for (let i = 0, len = tokens.length; i < len; i++) {
    const type = tokens[i].type;
    if (typeof rules[type] !== "undefined") {
      result += rules[type](tokens, i, options2, env, this);
    } else {
      result += this.renderToken(tokens, i, options2);
    }
  }
  return result;
};
Renderer.prototype.renderInlineAsText = function(tokens, options2, env) {
  let result = "";
  for (let i = 0, len = tokens.length; i < len; i++) {
    switch (tokens[i].type) {
      case "text":
        result += tokens[i].content;
        break;
      case "image":
        result += this.renderInlineAsText(tokens[i].children, options2, env);
        break;
      case "html_inline":
      case "html_block":
        result += tokens[i].content;
        break;
      case "softbreak":
      case "hardbreak":
        result += "\n";
        break;
      default:
    }
  }
  return result;
};
Renderer.prototype.render = function(tokens, options2, env) {
  let result = "";
  const rules = this.rules;
  for (let i = 0, len = tokens.length; i < len; i++) {
    const type = tokens[i].type;
    if (type === "inline") {
      result += this.renderInline(tokens[i].children, options2, env);
    } else if (typeof rules[type] !== "undefined") {
      result += rules[type](tokens, i, options2, env, this);
    } else {
      result += this.renderToken(tokens, i, options2, env);
    }
  }
  return result;
};
var renderer_default = Renderer;

// node_modules/markdown-it/lib/ruler.mjs
function Ruler() {
  this.__rules__ = [];
  this.__cache__ = null;
}
Ruler.prototype.__find__ = function(name) {
  for (let i = 0; i < this.__rules__.length; i++) {
    if (this.__rules__[i].name === name) {
      return i;
    }
  }
  return -1;
};
Ruler.prototype.__compile__ = function() {
  const self = this;
  const chains = [""];
  self.__rules__.forEach(function(rule) {
    if (!rule.enabled) {
      return;
    }
    rule.alt.forEach(function(altName) {
      if (chains.indexOf(altName) < 0) {
        chains.push(altName);
      }
    });
  });
  self.__cache__ = {};
  chains.forEach(function(chain) {
    self.__cache__[chain] = [];
    self.__rules__.forEach(function(rule) {
      if (!rule.enabled) {
        return;
      }
      if (chain && rule.alt.indexOf(chain) < 0) {
        return;
      }
      self.__cache__[chain].push(rule.fn);
    });
  });
};
Ruler.prototype.at = function(name, fn, options2) {
  const index = this.__find__(name);
  const opt = options2 || {};
  if (index === -1) {
    throw new Error("Parser rule not found: " + name);
  }
  this.__rules__[index].fn = fn;
  this.__rules__[index].alt = opt.alt || [];
  this.__cache__ = null;
};
Ruler.prototype.before = function(beforeName, ruleName, fn, options2) {
  const index = this.__find__(beforeName);
  const opt = options2 || {};
  if (index === -1) {
    throw new Error("Parser rule not found: " + beforeName);
  }
  this.__rules__.splice(index, 0, {
    name: ruleName,
    enabled: true,
    fn,
    alt: opt.alt || []
  });
  this.__cache__ = null;
};
Ruler.prototype.after = function(afterName, ruleName, fn, options2) {
  const index = this.__find__(afterName);
  const opt = options2 || {};
  if (index === -1) {
    throw new Error("Parser rule not found: " + afterName);
  }
  this.__rules__.splice(index + 1, 0, {
    name: ruleName,
    enabled: true,
    fn,
    alt: opt.alt || []
  });
  this.__cache__ = null;
};
Ruler.prototype.push = function(ruleName, fn, options2) {
  const opt = options2 || {};
  this.__rules__.push({
    name: ruleName,
    enabled: true,
    fn,
    alt: opt.alt || []
  });
  this.__cache__ = null;
};
Ruler.prototype.enable = function(list2, ignoreInvalid) {
  if (!Array.isArray(list2)) {
    list2 = [list2];
  }
  const result = [];
  list2.forEach(function(name) {
    const idx = this.__find__(name);
    if (idx < 0) {
      if (ignoreInvalid) {
        return;
      }
      throw new Error("Rules manager: invalid rule name " + name);
    }
    this.__rules__[idx].enabled = true;
    result.push(name);
  }, this);
  this.__cache__ = null;
  return result;
};
Ruler.prototype.enableOnly = function(list2, ignoreInvalid) {
  if (!Array.isArray(list2)) {
    list2 = [list2];
  }
  this.__rules__.forEach(function(rule) {
    rule.enabled = false;
  });
  this.enable(list2, ignoreInvalid);
};
Ruler.prototype.disable = function(list2, ignoreInvalid) {
  if (!Array.isArray(list2)) {
    list2 = [list2];
  }
  const result = [];
  list2.forEach(function(name) {
    const idx = this.__find__(name);
    if (idx < 0) {
      if (ignoreInvalid) {
        return;
      }
      throw new Error("Rules manager: invalid rule name " + name);
    }
    this.__rules__[idx].enabled = false;
    result.push(name);
  }, this);
  this.__cache__ = null;
  return result;
};
Ruler.prototype.getRules = function(chainName) {
  if (this.__cache__ === null) {
    this.__compile__();
  }
  return this.__cache__[chainName] || [];
};
var ruler_default = Ruler;

// node_modules/markdown-it/lib/token.mjs
function Token(type, tag, nesting) {
  this.type = type;
  this.tag = tag;
  this.attrs = null;
  this.map = null;
  this.nesting = nesting;
  this.level = 0;
  this.children = null;
  this.content = "";
  this.markup = "";
  this.info = "";
  this.meta = null;
  this.block = false;
  this.hidden = false;
}
Token.prototype.attrIndex = function attrIndex(name) {
  if (!this.attrs) {
    return -1;
  }
  const attrs = this.attrs;
  for (let i = 0, len = attrs.length; i < len; i++) {
    if (attrs[i][0] === name) {
      return i;
    }
  }
  return -1;
};
Token.prototype.attrPush = function attrPush(attrData) {
  if (this.attrs) {
    this.attrs.push(attrData);
  } else {
    this.attrs = [attrData];
  }
};
Token.prototype.attrSet = function attrSet(name, value) {
  const idx = this.attrIndex(name);
  const attrData = [name, value];
  if (idx < 0) {
    this.attrPush(attrData);
  } else {
    this.attrs[idx] = attrData;
  }
};
Token.prototype.attrGet = function attrGet(name) {
  const idx = this.attrIndex(name);
  let value = null;
  if (idx >= 0) {
    value = this.attrs[idx][1];
  }
  return value;
};
Token.prototype.attrJoin = function attrJoin(name, value) {
  const idx = this.attrIndex(name);
  if (idx < 0) {
    this.attrPush([name, value]);
  } else {
    this.attrs[idx][1] = this.attrs[idx][1] + " " + value;
  }
};
var token_default = Token;

// node_modules/markdown-it/lib/rules_core/state_core.mjs
function StateCore(src, md, env) {
  this.src = src;
  this.env = env;
  this.tokens = [];
  this.inlineMode = false;
  this.md = md;
}
StateCore.prototype.Token = token_default;
var state_core_default = StateCore;

// node_modules/markdown-it/lib/rules_core/normalize.mjs
var NEWLINES_RE = /\r\n?|\n/g;
var NULL_RE = /\0/g;
function normalize(state) {
  let str;
  str = state.src.replace(NEWLINES_RE, "\n");
  str = str.replace(NULL_RE, "\uFFFD");
  state.src = str;
}

// node_modules/markdown-it/lib/rules_core/block.mjs
function block(state) {
  let token;
  if (state.inlineMode) {
    token = new state.Token("inline", "", 0);
    token.content = state.src;
    token.map = [0, 1];
    token.children = [];
    state.tokens.push(token);
  } else {
    state.md.block.parse(state.src, state.md, state.env, state.tokens);
  }
}

// node_modules/markdown-it/lib/rules_core/inline.mjs
function inline(state) {
  const tokens = state.tokens;
  if (state.env?.references) {
    state.env.referenceBudget = Math.max(1e5, state.src.length);
  }
  for (let i = 0, l = tokens.length; i < l; i++) {
    const tok = tokens[i];
    if (tok.type === "inline") {
      state.md.inline.parse(tok.content, state.md, state.env, tok.children);
    }
  }
}

// node_modules/markdown-it/lib/rules_core/linkify.mjs
function isLinkOpen(str) {
  return /^<a[>\s]/i.test(str);
}
function isLinkClose(str) {
  return /^<\/a\s*>/i.test(str);
}
function linkify(state) {
  const blockTokens = state.tokens;
  if (!state.md.options.linkify) {
    return;
  }
  for (let j = 0, l = blockTokens.length; j < l; j++) {
    if (blockTokens[j].type !== "inline" || !state.md.linkify.pretest(blockTokens[j].content)) {
      continue;
    }
    const tokens = blockTokens[j].children;
    const replacements = [];
    let htmlLinkLevel = 0;
    for (let i = tokens.length - 1; i >= 0; i--) {
      const currentToken = tokens[i];
      if (currentToken.type === "link_close") {
        i--;
        while (tokens[i].level !== currentToken.level && tokens[i].type !== "link_open") {
          i--;
        }
        continue;
      }
      if (currentToken.type === "html_inline") {
        if (isLinkOpen(currentToken.content) && htmlLinkLevel > 0) {
          htmlLinkLevel--;
        }
        if (isLinkClose(currentToken.content)) {
          htmlLinkLevel++;
        }
      }
      if (htmlLinkLevel > 0) {
        continue;
      }
      if (currentToken.type === "text" && state.md.linkify.test(currentToken.content)) {
        const text2 = currentToken.content;
        let links = state.md.linkify.match(text2);
        const nodes = [];
        let level = currentToken.level;
        let lastPos = 0;
        if (links.length > 0 && links[0].index === 0 && i > 0 && tokens[i - 1].type === "text_special") {
          links = links.slice(1);
        }
        for (let ln = 0; ln < links.length; ln++) {
          const url = links[ln].url;
          const fullUrl = state.md.normalizeLink(url);
          if (!state.md.validateLink(fullUrl)) {
            continue;
          }
          let urlText = links[ln].text;
          if (!links[ln].schema) {
            urlText = state.md.normalizeLinkText("http://" + urlText).replace(/^http:\/\//, "");
          } else if (links[ln].schema === "mailto:" && !/^mailto:/i.test(urlText)) {
            urlText = state.md.normalizeLinkText("mailto:" + urlText).replace(/^mailto:/, "");
          } else {
            urlText = state.md.normalizeLinkText(urlText);
          }
          const pos = links[ln].index;
          if (pos > lastPos) {
            const token = new state.Token("text", "", 0);
            token.content = text2.slice(lastPos, pos);
            token.level = level;
            nodes.push(token);
          }
          const token_o = new state.Token("link_open", "a", 1);
          token_o.attrs = [["href", fullUrl]];
          token_o.level = level++;
          token_o.markup = "linkify";
          token_o.info = "auto";
          nodes.push(token_o);
          const token_t = new state.Token("text", "", 0);
          token_t.content = urlText;
          token_t.level = level;
          nodes.push(token_t);
          const token_c = new state.Token("link_close", "a", -1);
          token_c.level = --level;
          token_c.markup = "linkify";
          token_c.info = "auto";
          nodes.push(token_c);
          lastPos = links[ln].lastIndex;
        }
        if (lastPos < text2.length) {
          const token = new state.Token("text", "", 0);
          token.content = text2.slice(lastPos);
          token.level = level;
          nodes.push(token);
        }
        replacements.push({ index: i, nodes });
      }
    }
    if (replacements.length > 0) {
      let newTokensLength = tokens.length;
      for (const replacement of replacements) {
        newTokensLength += replacement.nodes.length - 1;
      }
      const newTokens = new Array(newTokensLength);
      let replacementIndex = 0;
      let newTokenIndex = 0;
      replacements.reverse();
      for (let i = 0; i < tokens.length; i++) {
        const replacement = replacements[replacementIndex];
        if (replacement?.index === i) {
          for (const node of replacement.nodes) {
            newTokens[newTokenIndex++] = node;
          }
          replacementIndex++;
        } else {
          newTokens[newTokenIndex++] = tokens[i];
        }
      }
      blockTokens[j].children = newTokens;
    }
  }
}

// node_modules/markdown-it/lib/rules_core/replacements.mjs
var RARE_RE = /\+-|\.\.|\?\?\?\?|!!!!|,,|--/;
var SCOPED_ABBR_TEST_RE = /\((c|tm|r)\)/i;
var SCOPED_ABBR_RE = /\((c|tm|r)\)/ig;
var SCOPED_ABBR = {
  c: "\xA9",
  r: "\xAE",
  tm: "\u2122"
};
function replaceFn(match2, name) {
  return SCOPED_ABBR[name.toLowerCase()];
}
function replace_scoped(inlineTokens) {
  let inside_autolink = 0;
  for (let i = inlineTokens.length - 1; i >= 0; i--) {
    const token = inlineTokens[i];
    if (token.type === "text" && !inside_autolink) {
      token.content = token.content.replace(SCOPED_ABBR_RE, replaceFn);
    }
    if (token.type === "link_open" && token.info === "auto") {
      inside_autolink--;
    }
    if (token.type === "link_close" && token.info === "auto") {
      inside_autolink++;
    }
  }
}
function replace_rare(inlineTokens) {
  let inside_autolink = 0;
  for (let i = inlineTokens.length - 1; i >= 0; i--) {
    const token = inlineTokens[i];
    if (token.type === "text" && !inside_autolink) {
      if (RARE_RE.test(token.content)) {
        token.content = token.content.replace(/\+-/g, "\xB1").replace(/\.{2,}/g, "\u2026").replace(/([?!])…/g, "$1..").replace(/([?!]){4,}/g, "$1$1$1").replace(/,{2,}/g, ",").replace(/(^|[^-])---(?=[^-]|$)/mg, "$1\u2014").replace(/(^|\s)--(?=\s|$)/mg, "$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/mg, "$1\u2013");
      }
    }
    if (token.type === "link_open" && token.info === "auto") {
      inside_autolink--;
    }
    if (token.type === "link_close" && token.info === "auto") {
      inside_autolink++;
    }
  }
}
function replace(state) {
  let blkIdx;
  if (!state.md.options.typographer) {
    return;
  }
  for (blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
    if (state.tokens[blkIdx].type !== "inline") {
      continue;
    }
    if (SCOPED_ABBR_TEST_RE.test(state.tokens[blkIdx].content)) {
      replace_scoped(state.tokens[blkIdx].children);
    }
    if (RARE_RE.test(state.tokens[blkIdx].content)) {
      replace_rare(state.tokens[blkIdx].children);
    }
  }
}

// node_modules/markdown-it/lib/rules_core/smartquotes.mjs
var QUOTE_TEST_RE = /['"]/;
var QUOTE_RE = /['"]/g;
var APOSTROPHE = "\u2019";
var MAX_OPENERS = 1e3;
function truncateStack(stack, heads, length) {
  while (stack.length > length) {
    const item = stack.pop();
    if (item.isSingleQuote) {
      heads.single = item.prevSameQuoteIdx;
    } else {
      heads.double = item.prevSameQuoteIdx;
    }
  }
}
function addReplacement(replacements, tokenIdx, pos, ch) {
  if (!replacements[tokenIdx]) {
    replacements[tokenIdx] = [];
  }
  replacements[tokenIdx].push({ pos, ch });
}
function applyReplacements(str, replacements) {
  let result = "";
  let lastPos = 0;
  replacements.sort((a, b) => a.pos - b.pos);
  for (let i = 0; i < replacements.length; i++) {
    const replacement = replacements[i];
    result += str.slice(lastPos, replacement.pos) + replacement.ch;
    lastPos = replacement.pos + 1;
  }
  return result + str.slice(lastPos);
}
function process_inlines(tokens, state) {
  let j;
  const stack = [];
  const heads = { single: -1, double: -1 };
  const replacements = {};
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const thisLevel = tokens[i].level;
    for (j = stack.length - 1; j >= 0; j--) {
      if (stack[j].level <= thisLevel) {
        break;
      }
    }
    truncateStack(stack, heads, j + 1);
    if (token.type !== "text") {
      continue;
    }
    const text2 = token.content;
    let pos = 0;
    const max = text2.length;
    OUTER:
      while (pos < max) {
        QUOTE_RE.lastIndex = pos;
        const t2 = QUOTE_RE.exec(text2);
        if (!t2) {
          break;
        }
        let canOpen = true;
        let canClose = true;
        pos = t2.index + 1;
        const isSingle = t2[0] === "'";
        let lastChar = 32;
        if (t2.index - 1 >= 0) {
          lastChar = text2.charCodeAt(t2.index - 1);
        } else {
          for (j = i - 1; j >= 0; j--) {
            if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
            if (!tokens[j].content) continue;
            lastChar = tokens[j].content.charCodeAt(tokens[j].content.length - 1);
            break;
          }
        }
        let nextChar = 32;
        if (pos < max) {
          nextChar = text2.charCodeAt(pos);
        } else {
          for (j = i + 1; j < tokens.length; j++) {
            if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
            if (!tokens[j].content) continue;
            nextChar = tokens[j].content.charCodeAt(0);
            break;
          }
        }
        const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
        const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
        const isLastWhiteSpace = isWhiteSpace(lastChar);
        const isNextWhiteSpace = isWhiteSpace(nextChar);
        if (isNextWhiteSpace) {
          canOpen = false;
        } else if (isNextPunctChar) {
          if (!(isLastWhiteSpace || isLastPunctChar)) {
            canOpen = false;
          }
        }
        if (isLastWhiteSpace) {
          canClose = false;
        } else if (isLastPunctChar) {
          if (!(isNextWhiteSpace || isNextPunctChar)) {
            canClose = false;
          }
        }
        if (nextChar === 34 && t2[0] === '"') {
          if (lastChar >= 48 && lastChar <= 57) {
            canClose = canOpen = false;
          }
        }
        if (canOpen && canClose) {
          canOpen = isLastPunctChar;
          canClose = isNextPunctChar;
        }
        if (!canOpen && !canClose) {
          if (isSingle) {
            addReplacement(replacements, i, t2.index, APOSTROPHE);
          }
          continue;
        }
        if (canClose) {
          j = isSingle ? heads.single : heads.double;
          if (j >= 0 && stack[j].level === thisLevel) {
            const item = stack[j];
            let openQuote;
            let closeQuote;
            if (isSingle) {
              openQuote = state.md.options.quotes[2];
              closeQuote = state.md.options.quotes[3];
            } else {
              openQuote = state.md.options.quotes[0];
              closeQuote = state.md.options.quotes[1];
            }
            addReplacement(replacements, i, t2.index, closeQuote);
            addReplacement(replacements, item.tokenIdx, item.contentPos, openQuote);
            truncateStack(stack, heads, j);
            continue OUTER;
          }
        }
        if (canOpen) {
          if (stack.length >= MAX_OPENERS) {
            return;
          }
          stack.push({
            tokenIdx: i,
            contentPos: t2.index,
            isSingleQuote: isSingle,
            level: thisLevel,
            // stack index of the previous opener of the same quote type, -1 if none
            prevSameQuoteIdx: isSingle ? heads.single : heads.double
          });
          if (isSingle) {
            heads.single = stack.length - 1;
          } else {
            heads.double = stack.length - 1;
          }
        } else if (canClose && isSingle) {
          addReplacement(replacements, i, t2.index, APOSTROPHE);
        }
      }
  }
  Object.keys(replacements).forEach(function(tokenIdx) {
    tokens[tokenIdx].content = applyReplacements(tokens[tokenIdx].content, replacements[tokenIdx]);
  });
}
function smartquotes(state) {
  if (!state.md.options.typographer) {
    return;
  }
  for (let blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
    if (state.tokens[blkIdx].type !== "inline" || !QUOTE_TEST_RE.test(state.tokens[blkIdx].content)) {
      continue;
    }
    process_inlines(state.tokens[blkIdx].children, state);
  }
}

// node_modules/markdown-it/lib/rules_core/text_join.mjs
function text_join(state) {
  let curr, last;
  const blockTokens = state.tokens;
  const l = blockTokens.length;
  for (let j = 0; j < l; j++) {
    if (blockTokens[j].type !== "inline") continue;
    const tokens = blockTokens[j].children;
    const max = tokens.length;
    for (curr = 0; curr < max; curr++) {
      if (tokens[curr].type === "text_special") {
        tokens[curr].type = "text";
      }
    }
    for (curr = last = 0; curr < max; curr++) {
      if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") {
        tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
      } else {
        if (curr !== last) {
          tokens[last] = tokens[curr];
        }
        last++;
      }
    }
    if (curr !== last) {
      tokens.length = last;
    }
  }
}

// node_modules/markdown-it/lib/parser_core.mjs
var _rules = [
  ["normalize", normalize],
  ["block", block],
  ["inline", inline],
  ["linkify", linkify],
  ["replacements", replace],
  ["smartquotes", smartquotes],
  // `text_join` finds `text_special` tokens (for escape sequences)
  // and joins them with the rest of the text
  ["text_join", text_join]
];
function Core() {
  this.ruler = new ruler_default();
  for (let i = 0; i < _rules.length; i++) {
    this.ruler.push(_rules[i][0], _rules[i][1]);
  }
}
Core.prototype.process = function(state) {
  const rules = this.ruler.getRules("");
  for (let i = 0, l = rules.length; i < l; i++) {
    rules[i](state);
  }
};
Core.prototype.State = state_core_default;
var parser_core_default = Core;

// node_modules/markdown-it/lib/rules_block/state_block.mjs
function StateBlock(src, md, env, tokens) {
  this.src = src;
  this.md = md;
  this.env = env;
  this.tokens = tokens;
  this.bMarks = [];
  this.eMarks = [];
  this.tShift = [];
  this.sCount = [];
  this.bsCount = [];
  this.blkIndent = 0;
  this.line = 0;
  this.lineMax = 0;
  this.tight = false;
  this.ddIndent = -1;
  this.listIndent = -1;
  this.parentType = "root";
  this.level = 0;
  const s = this.src;
  for (let start = 0, pos = 0, indent = 0, offset = 0, len = s.length, indent_found = false; pos < len; pos++) {
    const ch = s.charCodeAt(pos);
    if (!indent_found) {
      if (isSpace(ch)) {
        indent++;
        if (ch === 9) {
          offset += 4 - offset % 4;
        } else {
          offset++;
        }
        continue;
      } else {
        indent_found = true;
      }
    }
    if (ch === 10 || pos === len - 1) {
      if (ch !== 10) {
        pos++;
      }
      this.bMarks.push(start);
      this.eMarks.push(pos);
      this.tShift.push(indent);
      this.sCount.push(offset);
      this.bsCount.push(0);
      indent_found = false;
      indent = 0;
      offset = 0;
      start = pos + 1;
    }
  }
  this.bMarks.push(s.length);
  this.eMarks.push(s.length);
  this.tShift.push(0);
  this.sCount.push(0);
  this.bsCount.push(0);
  this.lineMax = this.bMarks.length - 1;
}
StateBlock.prototype.push = function(type, tag, nesting) {
  const token = new token_default(type, tag, nesting);
  token.block = true;
  if (nesting < 0) this.level--;
  token.level = this.level;
  if (nesting > 0) this.level++;
  this.tokens.push(token);
  return token;
};
StateBlock.prototype.isEmpty = function isEmpty(line) {
  return this.bMarks[line] + this.tShift[line] >= this.eMarks[line];
};
StateBlock.prototype.skipEmptyLines = function skipEmptyLines(from) {
  for (let max = this.lineMax; from < max; from++) {
    if (this.bMarks[from] + this.tShift[from] < this.eMarks[from]) {
      break;
    }
  }
  return from;
};
StateBlock.prototype.skipSpaces = function skipSpaces(pos) {
  for (let max = this.src.length; pos < max; pos++) {
    const ch = this.src.charCodeAt(pos);
    if (!isSpace(ch)) {
      break;
    }
  }
  return pos;
};
StateBlock.prototype.skipSpacesBack = function skipSpacesBack(pos, min) {
  if (pos <= min) {
    return pos;
  }
  while (pos > min) {
    if (!isSpace(this.src.charCodeAt(--pos))) {
      return pos + 1;
    }
  }
  return pos;
};
StateBlock.prototype.skipChars = function skipChars(pos, code2) {
  for (let max = this.src.length; pos < max; pos++) {
    if (this.src.charCodeAt(pos) !== code2) {
      break;
    }
  }
  return pos;
};
StateBlock.prototype.skipCharsBack = function skipCharsBack(pos, code2, min) {
  if (pos <= min) {
    return pos;
  }
  while (pos > min) {
    if (code2 !== this.src.charCodeAt(--pos)) {
      return pos + 1;
    }
  }
  return pos;
};
StateBlock.prototype.getLines = function getLines(begin, end, indent, keepLastLF) {
  if (begin >= end) {
    return "";
  }
  const queue = new Array(end - begin);
  for (let i = 0, line = begin; line < end; line++, i++) {
    let lineIndent = 0;
    const lineStart = this.bMarks[line];
    let first = lineStart;
    let last;
    if (line + 1 < end || keepLastLF) {
      last = this.eMarks[line] + 1;
    } else {
      last = this.eMarks[line];
    }
    while (first < last && lineIndent < indent) {
      const ch = this.src.charCodeAt(first);
      if (isSpace(ch)) {
        if (ch === 9) {
          lineIndent += 4 - (lineIndent + this.bsCount[line]) % 4;
        } else {
          lineIndent++;
        }
      } else if (first - lineStart < this.tShift[line]) {
        lineIndent++;
      } else {
        break;
      }
      first++;
    }
    if (lineIndent > indent) {
      queue[i] = new Array(lineIndent - indent + 1).join(" ") + this.src.slice(first, last);
    } else {
      queue[i] = this.src.slice(first, last);
    }
  }
  return queue.join("");
};
StateBlock.prototype.Token = token_default;
var state_block_default = StateBlock;

// node_modules/markdown-it/lib/rules_block/table.mjs
function getLine(state, line) {
  const pos = state.bMarks[line] + state.tShift[line];
  const max = state.eMarks[line];
  return state.src.slice(pos, max);
}
function escapedSplit(str) {
  const result = [];
  const max = str.length;
  let pos = 0;
  let ch = str.charCodeAt(pos);
  let isEscaped = false;
  let lastPos = 0;
  let current = "";
  while (pos < max) {
    if (ch === 124) {
      if (!isEscaped) {
        result.push(current + str.substring(lastPos, pos));
        current = "";
        lastPos = pos + 1;
      } else {
        current += str.substring(lastPos, pos - 1);
        lastPos = pos;
      }
    }
    isEscaped = ch === 92;
    pos++;
    ch = str.charCodeAt(pos);
  }
  result.push(current + str.substring(lastPos));
  return result;
}
function table(state, startLine, endLine, silent) {
  if (startLine + 2 > endLine) {
    return false;
  }
  let nextLine = startLine + 1;
  if (state.sCount[nextLine] < state.blkIndent) {
    return false;
  }
  if (state.sCount[nextLine] - state.blkIndent >= 4) {
    return false;
  }
  let pos = state.bMarks[nextLine] + state.tShift[nextLine];
  if (pos >= state.eMarks[nextLine]) {
    return false;
  }
  const firstCh = state.src.charCodeAt(pos++);
  if (firstCh !== 124 && firstCh !== 45 && firstCh !== 58) {
    return false;
  }
  if (pos >= state.eMarks[nextLine]) {
    return false;
  }
  const secondCh = state.src.charCodeAt(pos++);
  if (secondCh !== 124 && secondCh !== 45 && secondCh !== 58 && !isSpace(secondCh)) {
    return false;
  }
  if (firstCh === 45 && isSpace(secondCh)) {
    return false;
  }
  while (pos < state.eMarks[nextLine]) {
    const ch = state.src.charCodeAt(pos);
    if (ch !== 124 && ch !== 45 && ch !== 58 && !isSpace(ch)) {
      return false;
    }
    pos++;
  }
  let lineText = getLine(state, startLine + 1);
  let columns = lineText.split("|");
  const aligns = [];
  for (let i = 0; i < columns.length; i++) {
    const t2 = columns[i].trim();
    if (!t2) {
      if (i === 0 || i === columns.length - 1) {
        continue;
      } else {
        return false;
      }
    }
    if (!/^:?-+:?$/.test(t2)) {
      return false;
    }
    if (t2.charCodeAt(t2.length - 1) === 58) {
      aligns.push(t2.charCodeAt(0) === 58 ? "center" : "right");
    } else if (t2.charCodeAt(0) === 58) {
      aligns.push("left");
    } else {
      aligns.push("");
    }
  }
  lineText = getLine(state, startLine).trim();
  if (lineText.indexOf("|") === -1) {
    return false;
  }
  if (state.sCount[startLine] - state.blkIndent >= 4) {
    return false;
  }
  columns = escapedSplit(lineText);
  if (columns.length && columns[0] === "") columns.shift();
  if (columns.length && columns[columns.length - 1] === "") columns.pop();
  const columnCount = columns.length;
  if (columnCount === 0 || columnCount !== aligns.length) {
    return false;
  }
  if (silent) {
    return true;
  }
  if (!state.env) state.env = {};
  state.env.tableCellBudget = state.env.tableCellBudget ?? 1e5;
  const oldParentType = state.parentType;
  state.parentType = "table";
  const terminatorRules = state.md.block.ruler.getRules("blockquote");
  const token_to = state.push("table_open", "table", 1);
  const tableLines = [startLine, 0];
  token_to.map = tableLines;
  const token_tho = state.push("thead_open", "thead", 1);
  token_tho.map = [startLine, startLine + 1];
  const token_htro = state.push("tr_open", "tr", 1);
  token_htro.map = [startLine, startLine + 1];
  for (let i = 0; i < columns.length; i++) {
    const token_ho = state.push("th_open", "th", 1);
    if (aligns[i]) {
      token_ho.attrs = [["style", "text-align:" + aligns[i]]];
    }
    const token_il = state.push("inline", "", 0);
    token_il.content = columns[i].trim();
    token_il.children = [];
    state.push("th_close", "th", -1);
  }
  state.push("tr_close", "tr", -1);
  state.push("thead_close", "thead", -1);
  let tbodyLines;
  for (nextLine = startLine + 2; nextLine < endLine; nextLine++) {
    if (state.sCount[nextLine] < state.blkIndent) {
      break;
    }
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) {
      if (terminatorRules[i](state, nextLine, endLine, true)) {
        terminate = true;
        break;
      }
    }
    if (terminate) {
      break;
    }
    lineText = getLine(state, nextLine).trim();
    if (!lineText) {
      break;
    }
    if (state.sCount[nextLine] - state.blkIndent >= 4) {
      break;
    }
    columns = escapedSplit(lineText);
    if (columns.length && columns[0] === "") columns.shift();
    if (columns.length && columns[columns.length - 1] === "") columns.pop();
    const missingCells = Math.max(0, columnCount - columns.length);
    if (missingCells > state.env.tableCellBudget) {
      break;
    }
    state.env.tableCellBudget -= missingCells;
    if (nextLine === startLine + 2) {
      const token_tbo = state.push("tbody_open", "tbody", 1);
      token_tbo.map = tbodyLines = [startLine + 2, 0];
    }
    const token_tro = state.push("tr_open", "tr", 1);
    token_tro.map = [nextLine, nextLine + 1];
    for (let i = 0; i < columnCount; i++) {
      const token_tdo = state.push("td_open", "td", 1);
      if (aligns[i]) {
        token_tdo.attrs = [["style", "text-align:" + aligns[i]]];
      }
      const token_il = state.push("inline", "", 0);
      token_il.content = columns[i] ? columns[i].trim() : "";
      token_il.children = [];
      state.push("td_close", "td", -1);
    }
    state.push("tr_close", "tr", -1);
  }
  if (tbodyLines) {
    state.push("tbody_close", "tbody", -1);
    tbodyLines[1] = nextLine;
  }
  state.push("table_close", "table", -1);
  tableLines[1] = nextLine;
  state.parentType = oldParentType;
  state.line = nextLine;
  return true;
}

// node_modules/markdown-it/lib/rules_block/code.mjs
function code(state, startLine, endLine) {
  if (state.sCount[startLine] - state.blkIndent < 4) {
    return false;
  }
  let nextLine = startLine + 1;
  let last = nextLine;
  while (nextLine < endLine) {
    if (state.isEmpty(nextLine)) {
      nextLine++;
      continue;
    }
    if (state.sCount[nextLine] - state.blkIndent >= 4) {
      nextLine++;
      last = nextLine;
      continue;
    }
    break;
  }
  state.line = last;
  const token = state.push("code_block", "code", 0);
  token.content = state.getLines(startLine, last, 4 + state.blkIndent, false) + "\n";
  token.map = [startLine, state.line];
  return true;
}

// node_modules/markdown-it/lib/rules_block/fence.mjs
function fence(state, startLine, endLine, silent) {
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let max = state.eMarks[startLine];
  if (state.sCount[startLine] - state.blkIndent >= 4) {
    return false;
  }
  if (pos + 3 > max) {
    return false;
  }
  const marker2 = state.src.charCodeAt(pos);
  if (marker2 !== 126 && marker2 !== 96) {
    return false;
  }
  let mem = pos;
  pos = state.skipChars(pos, marker2);
  let len = pos - mem;
  if (len < 3) {
    return false;
  }
  const markup = state.src.slice(mem, pos);
  const params = state.src.slice(pos, max);
  if (marker2 === 96) {
    if (params.indexOf(String.fromCharCode(marker2)) >= 0) {
      return false;
    }
  }
  if (silent) {
    return true;
  }
  let nextLine = startLine;
  let haveEndMarker = false;
  for (; ; ) {
    nextLine++;
    if (nextLine >= endLine) {
      break;
    }
    pos = mem = state.bMarks[nextLine] + state.tShift[nextLine];
    max = state.eMarks[nextLine];
    if (pos < max && state.sCount[nextLine] < state.blkIndent) {
      break;
    }
    if (state.src.charCodeAt(pos) !== marker2) {
      continue;
    }
    if (state.sCount[nextLine] - state.blkIndent >= 4) {
      continue;
    }
    pos = state.skipChars(pos, marker2);
    if (pos - mem < len) {
      continue;
    }
    pos = state.skipSpaces(pos);
    if (pos < max) {
      continue;
    }
    haveEndMarker = true;
    break;
  }
  len = state.sCount[startLine];
  state.line = nextLine + (haveEndMarker ? 1 : 0);
  const token = state.push("fence", "code", 0);
  token.info = params;
  token.content = state.getLines(startLine + 1, nextLine, len, true);
  token.markup = markup;
  token.map = [startLine, state.line];
  return true;
}

// node_modules/markdown-it/lib/rules_block/blockquote.mjs
function blockquote(state, startLine, endLine, silent) {
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let max = state.eMarks[startLine];
  const oldLineMax = state.lineMax;
  if (state.sCount[startLine] - state.blkIndent >= 4) {
    return false;
  }
  if (state.src.charCodeAt(pos) !== 62) {
    return false;
  }
  if (silent) {
    return true;
  }
  const oldBMarks = [];
  const oldBSCount = [];
  const oldSCount = [];
  const oldTShift = [];
  const terminatorRules = state.md.block.ruler.getRules("blockquote");
  const oldParentType = state.parentType;
  state.parentType = "blockquote";
  let lastLineEmpty = false;
  let nextLine;
  for (nextLine = startLine; nextLine < endLine; nextLine++) {
    const isOutdented = state.sCount[nextLine] < state.blkIndent;
    pos = state.bMarks[nextLine] + state.tShift[nextLine];
    max = state.eMarks[nextLine];
    if (pos >= max) {
      break;
    }
    if (state.src.charCodeAt(pos++) === 62 && !isOutdented) {
      let initial = state.sCount[nextLine] + 1;
      let spaceAfterMarker;
      let adjustTab;
      if (state.src.charCodeAt(pos) === 32) {
        pos++;
        initial++;
        adjustTab = false;
        spaceAfterMarker = true;
      } else if (state.src.charCodeAt(pos) === 9) {
        spaceAfterMarker = true;
        if ((state.bsCount[nextLine] + initial) % 4 === 3) {
          pos++;
          initial++;
          adjustTab = false;
        } else {
          adjustTab = true;
        }
      } else {
        spaceAfterMarker = false;
      }
      let offset = initial;
      oldBMarks.push(state.bMarks[nextLine]);
      state.bMarks[nextLine] = pos;
      while (pos < max) {
        const ch = state.src.charCodeAt(pos);
        if (isSpace(ch)) {
          if (ch === 9) {
            offset += 4 - (offset + state.bsCount[nextLine] + (adjustTab ? 1 : 0)) % 4;
          } else {
            offset++;
          }
        } else {
          break;
        }
        pos++;
      }
      lastLineEmpty = pos >= max;
      oldBSCount.push(state.bsCount[nextLine]);
      state.bsCount[nextLine] = state.sCount[nextLine] + 1 + (spaceAfterMarker ? 1 : 0);
      oldSCount.push(state.sCount[nextLine]);
      state.sCount[nextLine] = offset - initial;
      oldTShift.push(state.tShift[nextLine]);
      state.tShift[nextLine] = pos - state.bMarks[nextLine];
      continue;
    }
    if (lastLineEmpty) {
      break;
    }
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) {
      if (terminatorRules[i](state, nextLine, endLine, true)) {
        terminate = true;
        break;
      }
    }
    if (terminate) {
      state.lineMax = nextLine;
      if (state.blkIndent !== 0) {
        oldBMarks.push(state.bMarks[nextLine]);
        oldBSCount.push(state.bsCount[nextLine]);
        oldTShift.push(state.tShift[nextLine]);
        oldSCount.push(state.sCount[nextLine]);
        state.sCount[nextLine] -= state.blkIndent;
      }
      break;
    }
    oldBMarks.push(state.bMarks[nextLine]);
    oldBSCount.push(state.bsCount[nextLine]);
    oldTShift.push(state.tShift[nextLine]);
    oldSCount.push(state.sCount[nextLine]);
    state.sCount[nextLine] = -1;
  }
  const oldIndent = state.blkIndent;
  state.blkIndent = 0;
  const token_o = state.push("blockquote_open", "blockquote", 1);
  token_o.markup = ">";
  const lines = [startLine, 0];
  token_o.map = lines;
  state.md.block.tokenize(state, startLine, nextLine);
  const token_c = state.push("blockquote_close", "blockquote", -1);
  token_c.markup = ">";
  state.lineMax = oldLineMax;
  state.parentType = oldParentType;
  lines[1] = state.line;
  for (let i = 0; i < oldTShift.length; i++) {
    state.bMarks[i + startLine] = oldBMarks[i];
    state.tShift[i + startLine] = oldTShift[i];
    state.sCount[i + startLine] = oldSCount[i];
    state.bsCount[i + startLine] = oldBSCount[i];
  }
  state.blkIndent = oldIndent;
  return true;
}

// node_modules/markdown-it/lib/rules_block/hr.mjs
function hr(state, startLine, endLine, silent) {
  const max = state.eMarks[startLine];
  if (state.sCount[startLine] - state.blkIndent >= 4) {
    return false;
  }
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  const marker2 = state.src.charCodeAt(pos++);
  if (marker2 !== 42 && marker2 !== 45 && marker2 !== 95) {
    return false;
  }
  let cnt = 1;
  while (pos < max) {
    const ch = state.src.charCodeAt(pos++);
    if (ch !== marker2 && !isSpace(ch)) {
      return false;
    }
    if (ch === marker2) {
      cnt++;
    }
  }
  if (cnt < 3) {
    return false;
  }
  if (silent) {
    return true;
  }
  state.line = startLine + 1;
  const token = state.push("hr", "hr", 0);
  token.map = [startLine, state.line];
  token.markup = Array(cnt + 1).join(String.fromCharCode(marker2));
  return true;
}

// node_modules/markdown-it/lib/rules_block/list.mjs
function skipBulletListMarker(state, startLine) {
  const max = state.eMarks[startLine];
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  const marker2 = state.src.charCodeAt(pos++);
  if (marker2 !== 42 && marker2 !== 45 && marker2 !== 43) {
    return -1;
  }
  if (pos < max) {
    const ch = state.src.charCodeAt(pos);
    if (!isSpace(ch)) {
      return -1;
    }
  }
  return pos;
}
function skipOrderedListMarker(state, startLine) {
  const start = state.bMarks[startLine] + state.tShift[startLine];
  const max = state.eMarks[startLine];
  let pos = start;
  if (pos + 1 >= max) {
    return -1;
  }
  let ch = state.src.charCodeAt(pos++);
  if (ch < 48 || ch > 57) {
    return -1;
  }
  for (; ; ) {
    if (pos >= max) {
      return -1;
    }
    ch = state.src.charCodeAt(pos++);
    if (ch >= 48 && ch <= 57) {
      if (pos - start >= 10) {
        return -1;
      }
      continue;
    }
    if (ch === 41 || ch === 46) {
      break;
    }
    return -1;
  }
  if (pos < max) {
    ch = state.src.charCodeAt(pos);
    if (!isSpace(ch)) {
      return -1;
    }
  }
  return pos;
}
function markTightParagraphs(state, idx) {
  const level = state.level + 2;
  for (let i = idx + 2, l = state.tokens.length - 2; i < l; i++) {
    if (state.tokens[i].level === level && state.tokens[i].type === "paragraph_open") {
      state.tokens[i + 2].hidden = true;
      state.tokens[i].hidden = true;
      i += 2;
    }
  }
}
function list(state, startLine, endLine, silent) {
  let max, pos, start, token;
  let nextLine = startLine;
  let tight = true;
  if (state.sCount[nextLine] - state.blkIndent >= 4) {
    return false;
  }
  if (state.listIndent >= 0 && state.sCount[nextLine] - state.listIndent >= 4 && state.sCount[nextLine] < state.blkIndent) {
    return false;
  }
  let isTerminatingParagraph = false;
  if (silent && state.parentType === "paragraph") {
    if (state.sCount[nextLine] >= state.blkIndent) {
      isTerminatingParagraph = true;
    }
  }
  let isOrdered;
  let markerValue;
  let posAfterMarker;
  if ((posAfterMarker = skipOrderedListMarker(state, nextLine)) >= 0) {
    isOrdered = true;
    start = state.bMarks[nextLine] + state.tShift[nextLine];
    markerValue = Number(state.src.slice(start, posAfterMarker - 1));
    if (isTerminatingParagraph && markerValue !== 1) return false;
  } else if ((posAfterMarker = skipBulletListMarker(state, nextLine)) >= 0) {
    isOrdered = false;
  } else {
    return false;
  }
  if (isTerminatingParagraph) {
    if (state.skipSpaces(posAfterMarker) >= state.eMarks[nextLine]) return false;
  }
  if (silent) {
    return true;
  }
  const markerCharCode = state.src.charCodeAt(posAfterMarker - 1);
  const listTokIdx = state.tokens.length;
  if (isOrdered) {
    token = state.push("ordered_list_open", "ol", 1);
    if (markerValue !== 1) {
      token.attrs = [["start", markerValue]];
    }
  } else {
    token = state.push("bullet_list_open", "ul", 1);
  }
  const listLines = [nextLine, 0];
  token.map = listLines;
  token.markup = String.fromCharCode(markerCharCode);
  let prevEmptyEnd = false;
  const terminatorRules = state.md.block.ruler.getRules("list");
  const oldParentType = state.parentType;
  state.parentType = "list";
  while (nextLine < endLine) {
    pos = posAfterMarker;
    max = state.eMarks[nextLine];
    const initial = state.sCount[nextLine] + posAfterMarker - (state.bMarks[nextLine] + state.tShift[nextLine]);
    let offset = initial;
    while (pos < max) {
      const ch = state.src.charCodeAt(pos);
      if (ch === 9) {
        offset += 4 - (offset + state.bsCount[nextLine]) % 4;
      } else if (ch === 32) {
        offset++;
      } else {
        break;
      }
      pos++;
    }
    const contentStart = pos;
    let indentAfterMarker;
    if (contentStart >= max) {
      indentAfterMarker = 1;
    } else {
      indentAfterMarker = offset - initial;
    }
    if (indentAfterMarker > 4) {
      indentAfterMarker = 1;
    }
    const indent = initial + indentAfterMarker;
    token = state.push("list_item_open", "li", 1);
    token.markup = String.fromCharCode(markerCharCode);
    const itemLines = [nextLine, 0];
    token.map = itemLines;
    if (isOrdered) {
      token.info = state.src.slice(start, posAfterMarker - 1);
    }
    const oldTight = state.tight;
    const oldTShift = state.tShift[nextLine];
    const oldSCount = state.sCount[nextLine];
    const oldListIndent = state.listIndent;
    state.listIndent = state.blkIndent;
    state.blkIndent = indent;
    state.tight = true;
    state.tShift[nextLine] = contentStart - state.bMarks[nextLine];
    state.sCount[nextLine] = offset;
    if (contentStart >= max && state.isEmpty(nextLine + 1)) {
      state.line = Math.min(state.line + 2, endLine);
    } else {
      state.md.block.tokenize(state, nextLine, endLine, true);
    }
    if (!state.tight || prevEmptyEnd) {
      tight = false;
    }
    prevEmptyEnd = state.line - nextLine > 1 && state.isEmpty(state.line - 1);
    state.blkIndent = state.listIndent;
    state.listIndent = oldListIndent;
    state.tShift[nextLine] = oldTShift;
    state.sCount[nextLine] = oldSCount;
    state.tight = oldTight;
    token = state.push("list_item_close", "li", -1);
    token.markup = String.fromCharCode(markerCharCode);
    nextLine = state.line;
    itemLines[1] = nextLine;
    if (nextLine >= endLine) {
      break;
    }
    if (state.sCount[nextLine] < state.blkIndent) {
      break;
    }
    if (state.sCount[nextLine] - state.blkIndent >= 4) {
      break;
    }
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) {
      if (terminatorRules[i](state, nextLine, endLine, true)) {
        terminate = true;
        break;
      }
    }
    if (terminate) {
      break;
    }
    if (isOrdered) {
      posAfterMarker = skipOrderedListMarker(state, nextLine);
      if (posAfterMarker < 0) {
        break;
      }
      start = state.bMarks[nextLine] + state.tShift[nextLine];
    } else {
      posAfterMarker = skipBulletListMarker(state, nextLine);
      if (posAfterMarker < 0) {
        break;
      }
    }
    if (markerCharCode !== state.src.charCodeAt(posAfterMarker - 1)) {
      break;
    }
  }
  if (isOrdered) {
    token = state.push("ordered_list_close", "ol", -1);
  } else {
    token = state.push("bullet_list_close", "ul", -1);
  }
  token.markup = String.fromCharCode(markerCharCode);
  listLines[1] = nextLine;
  state.line = nextLine;
  state.parentType = oldParentType;
  if (tight) {
    markTightParagraphs(state, listTokIdx);
  }
  return true;
}

// node_modules/markdown-it/lib/rules_block/reference.mjs
var MAX_LABEL_LENGTH = 999;
function countCodePoints(str) {
  let length = str.length;
  for (let i = 0; i < str.length - 1; i++) {
    const high = str.charCodeAt(i);
    if (high < 55296 || high > 56319) {
      continue;
    }
    const low = str.charCodeAt(i + 1);
    if (low >= 56320 && low <= 57343) {
      length--;
      i++;
    }
  }
  return length;
}
function lineEnd(state, line) {
  return Math.min(state.eMarks[line] + 1, state.src.length);
}
function getNextLinePos(state, nextLine) {
  const endLine = state.lineMax;
  if (nextLine >= endLine || state.isEmpty(nextLine)) {
    return -1;
  }
  let isContinuation = false;
  if (state.sCount[nextLine] - state.blkIndent > 3) {
    isContinuation = true;
  }
  if (state.sCount[nextLine] < 0) {
    isContinuation = true;
  }
  if (!isContinuation) {
    const terminatorRules = state.md.block.ruler.getRules("reference");
    const oldParentType = state.parentType;
    state.parentType = "reference";
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) {
      if (terminatorRules[i](state, nextLine, endLine, true)) {
        terminate = true;
        break;
      }
    }
    state.parentType = oldParentType;
    if (terminate) {
      return -1;
    }
  }
  return state.bMarks[nextLine] + state.tShift[nextLine];
}
function reference(state, startLine, _endLine, silent) {
  const src = state.src;
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let nextLine = startLine + 1;
  if (state.sCount[startLine] - state.blkIndent >= 4) {
    return false;
  }
  if (src.charCodeAt(pos) !== 91) {
    return false;
  }
  let max = lineEnd(state, startLine);
  let rawLabel = "";
  let labelEnd = -1;
  let segmentStart = ++pos;
  while (pos < max) {
    if (rawLabel.length + pos - segmentStart > MAX_LABEL_LENGTH * 2) {
      return false;
    }
    let ch = src.charCodeAt(pos);
    if (ch === 91) {
      return false;
    }
    if (ch === 93) {
      labelEnd = pos;
      break;
    }
    if (ch === 92) {
      ch = src.charCodeAt(++pos);
    }
    if (ch === 10 && pos < max) {
      const nextPos = getNextLinePos(state, nextLine);
      if (nextPos < 0) {
        return false;
      }
      rawLabel += src.slice(segmentStart, max);
      pos = segmentStart = nextPos;
      max = lineEnd(state, nextLine++);
      continue;
    }
    pos++;
  }
  if (labelEnd < 0 || src.charCodeAt(labelEnd + 1) !== 58) {
    return false;
  }
  rawLabel += src.slice(segmentStart, labelEnd);
  if (rawLabel.length > MAX_LABEL_LENGTH && countCodePoints(rawLabel) > MAX_LABEL_LENGTH) {
    return false;
  }
  pos = labelEnd + 2;
  while (pos < max) {
    const ch = src.charCodeAt(pos);
    if (ch === 10) {
      const nextPos = getNextLinePos(state, nextLine);
      if (nextPos < 0) {
        break;
      }
      pos = nextPos;
      max = lineEnd(state, nextLine++);
    } else if (isSpace(ch)) {
      pos++;
    } else {
      break;
    }
  }
  const destRes = state.md.helpers.parseLinkDestination(src, pos, max);
  if (!destRes.ok) {
    return false;
  }
  const href = state.md.normalizeLink(destRes.str);
  if (!state.md.validateLink(href)) {
    return false;
  }
  pos = destRes.pos;
  const destEndPos = pos;
  const destEndMax = max;
  const destEndLineNo = nextLine;
  while (pos < max) {
    const ch = src.charCodeAt(pos);
    if (ch === 10) {
      const nextPos = getNextLinePos(state, nextLine);
      if (nextPos < 0) {
        break;
      }
      pos = nextPos;
      max = lineEnd(state, nextLine++);
    } else if (isSpace(ch)) {
      pos++;
    } else {
      break;
    }
  }
  const titleStart = pos;
  let titleRes = state.md.helpers.parseLinkTitle(src, pos, max);
  while (titleRes.can_continue) {
    const nextPos = getNextLinePos(state, nextLine);
    if (nextPos < 0) break;
    pos = nextPos;
    max = lineEnd(state, nextLine++);
    titleRes = state.md.helpers.parseLinkTitle(src, pos, max, titleRes);
  }
  let title;
  if (titleStart !== destEndPos && titleRes.ok) {
    title = titleRes.str;
    pos = titleRes.pos;
  } else {
    title = "";
    pos = destEndPos;
    max = destEndMax;
    nextLine = destEndLineNo;
  }
  while (pos < max) {
    const ch = src.charCodeAt(pos);
    if (!isSpace(ch)) {
      break;
    }
    pos++;
  }
  if (pos < max && src.charCodeAt(pos) !== 10) {
    if (title) {
      title = "";
      pos = destEndPos;
      max = destEndMax;
      nextLine = destEndLineNo;
      while (pos < max) {
        const ch = src.charCodeAt(pos);
        if (!isSpace(ch)) {
          break;
        }
        pos++;
      }
    }
  }
  if (pos < max && src.charCodeAt(pos) !== 10) {
    return false;
  }
  const label = normalizeReference(rawLabel);
  if (!label) {
    return false;
  }
  if (silent) {
    return true;
  }
  if (typeof state.env.references === "undefined") {
    state.env.references = {};
  }
  if (typeof state.env.references[label] === "undefined") {
    state.env.references[label] = { title, href };
  }
  state.line = nextLine;
  return true;
}

// node_modules/markdown-it/lib/common/html_blocks.mjs
var html_blocks_default = [
  "address",
  "article",
  "aside",
  "base",
  "basefont",
  "blockquote",
  "body",
  "caption",
  "center",
  "col",
  "colgroup",
  "dd",
  "details",
  "dialog",
  "dir",
  "div",
  "dl",
  "dt",
  "fieldset",
  "figcaption",
  "figure",
  "footer",
  "form",
  "frame",
  "frameset",
  "h1",
  "h2",
  "h3",
  "h4",
  "h5",
  "h6",
  "head",
  "header",
  "hr",
  "html",
  "iframe",
  "legend",
  "li",
  "link",
  "main",
  "menu",
  "menuitem",
  "nav",
  "noframes",
  "ol",
  "optgroup",
  "option",
  "p",
  "param",
  "search",
  "section",
  "summary",
  "table",
  "tbody",
  "td",
  "tfoot",
  "th",
  "thead",
  "title",
  "tr",
  "track",
  "ul"
];

// node_modules/markdown-it/lib/common/html_re.mjs
var attr_name = "[a-zA-Z_:][a-zA-Z0-9:._-]*";
var unquoted = "[^\"'=<>`\\x00-\\x20]+";
var single_quoted = "'[^']*'";
var double_quoted = '"[^"]*"';
var attr_value = "(?:" + unquoted + "|" + single_quoted + "|" + double_quoted + ")";
var ws = "[ \\t\\n\\r]";
var attribute = `(?:${ws}+${attr_name}(?:${ws}*=${ws}*${attr_value})?)`;
var open_tag = `<[A-Za-z][A-Za-z0-9\\-]*${attribute}*${ws}*\\/?>`;
var close_tag = `<\\/[A-Za-z][A-Za-z0-9\\-]*${ws}*>`;
var comment = "<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->";
var processing = "<[?][\\s\\S]*?[?]>";
var declaration = "<![A-Za-z][^>]*>";
var cdata = "<!\\[CDATA\\[[\\s\\S]*?\\]\\]>";
var HTML_TAG_RE = new RegExp("^(?:" + open_tag + "|" + close_tag + "|" + comment + "|" + processing + "|" + declaration + "|" + cdata + ")");
var HTML_OPEN_CLOSE_TAG_RE = new RegExp("^(?:" + open_tag + "|" + close_tag + ")");

// node_modules/markdown-it/lib/rules_block/html_block.mjs
var HTML_SEQUENCES = [
  [/^<(script|pre|style|textarea)(?=(\s|>|$))/i, /<\/(script|pre|style|textarea)>/i, true],
  [/^<!--/, /-->/, true],
  [/^<\?/, /\?>/, true],
  [/^<![A-Za-z]/, />/, true],
  [/^<!\[CDATA\[/, /\]\]>/, true],
  [new RegExp("^</?(" + html_blocks_default.join("|") + ")(?=(\\s|/?>|$))", "i"), /^$/, true],
  [new RegExp(HTML_OPEN_CLOSE_TAG_RE.source + "\\s*$"), /^$/, false]
];
function html_block(state, startLine, endLine, silent) {
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let max = state.eMarks[startLine];
  if (state.sCount[startLine] - state.blkIndent >= 4) {
    return false;
  }
  if (!state.md.options.html) {
    return false;
  }
  if (state.src.charCodeAt(pos) !== 60) {
    return false;
  }
  let lineText = state.src.slice(pos, max);
  let i = 0;
  for (; i < HTML_SEQUENCES.length; i++) {
    if (HTML_SEQUENCES[i][0].test(lineText)) {
      break;
    }
  }
  if (i === HTML_SEQUENCES.length) {
    return false;
  }
  if (silent) {
    return HTML_SEQUENCES[i][2];
  }
  let nextLine = startLine + 1;
  const endsOnBlankLine = HTML_SEQUENCES[i][1].test("");
  if (!HTML_SEQUENCES[i][1].test(lineText)) {
    for (; nextLine < endLine; nextLine++) {
      if (state.sCount[nextLine] < state.blkIndent) {
        if (endsOnBlankLine || !state.isEmpty(nextLine)) {
          break;
        }
      }
      pos = state.bMarks[nextLine] + state.tShift[nextLine];
      max = state.eMarks[nextLine];
      lineText = state.src.slice(pos, max);
      if (HTML_SEQUENCES[i][1].test(lineText)) {
        if (lineText.length !== 0) {
          nextLine++;
        }
        break;
      }
    }
  }
  state.line = nextLine;
  const token = state.push("html_block", "", 0);
  token.map = [startLine, nextLine];
  token.content = state.getLines(startLine, nextLine, state.blkIndent, true);
  return true;
}

// node_modules/markdown-it/lib/rules_block/heading.mjs
function heading(state, startLine, endLine, silent) {
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let max = state.eMarks[startLine];
  if (state.sCount[startLine] - state.blkIndent >= 4) {
    return false;
  }
  let ch = state.src.charCodeAt(pos);
  if (ch !== 35 || pos >= max) {
    return false;
  }
  let level = 1;
  ch = state.src.charCodeAt(++pos);
  while (ch === 35 && pos < max && level <= 6) {
    level++;
    ch = state.src.charCodeAt(++pos);
  }
  if (level > 6 || pos < max && !isSpace(ch)) {
    return false;
  }
  if (silent) {
    return true;
  }
  max = state.skipSpacesBack(max, pos);
  const tmp = state.skipCharsBack(max, 35, pos);
  if (tmp > pos && isSpace(state.src.charCodeAt(tmp - 1))) {
    max = tmp;
  }
  state.line = startLine + 1;
  const token_o = state.push("heading_open", "h" + String(level), 1);
  token_o.markup = "########".slice(0, level);
  token_o.map = [startLine, state.line];
  const token_i = state.push("inline", "", 0);
  token_i.content = asciiTrim(state.src.slice(pos, max));
  token_i.map = [startLine, state.line];
  token_i.children = [];
  const token_c = state.push("heading_close", "h" + String(level), -1);
  token_c.markup = "########".slice(0, level);
  return true;
}

// node_modules/markdown-it/lib/rules_block/lheading.mjs
function lheading(state, startLine, endLine) {
  const terminatorRules = state.md.block.ruler.getRules("paragraph");
  if (state.sCount[startLine] - state.blkIndent >= 4) {
    return false;
  }
  const oldParentType = state.parentType;
  state.parentType = "paragraph";
  let level = 0;
  let marker2;
  let nextLine = startLine + 1;
  for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
    if (state.sCount[nextLine] - state.blkIndent > 3) {
      continue;
    }
    if (state.sCount[nextLine] >= state.blkIndent) {
      let pos = state.bMarks[nextLine] + state.tShift[nextLine];
      const max = state.eMarks[nextLine];
      if (pos < max) {
        marker2 = state.src.charCodeAt(pos);
        if (marker2 === 45 || marker2 === 61) {
          pos = state.skipChars(pos, marker2);
          pos = state.skipSpaces(pos);
          if (pos >= max) {
            level = marker2 === 61 ? 1 : 2;
            break;
          }
        }
      }
    }
    if (state.sCount[nextLine] < 0) {
      continue;
    }
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) {
      if (terminatorRules[i](state, nextLine, endLine, true)) {
        terminate = true;
        break;
      }
    }
    if (terminate) {
      break;
    }
  }
  if (!level) {
    state.parentType = oldParentType;
    return false;
  }
  const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
  state.line = nextLine + 1;
  const token_o = state.push("heading_open", "h" + String(level), 1);
  token_o.markup = String.fromCharCode(marker2);
  token_o.map = [startLine, state.line];
  const token_i = state.push("inline", "", 0);
  token_i.content = content;
  token_i.map = [startLine, state.line - 1];
  token_i.children = [];
  const token_c = state.push("heading_close", "h" + String(level), -1);
  token_c.markup = String.fromCharCode(marker2);
  state.parentType = oldParentType;
  return true;
}

// node_modules/markdown-it/lib/rules_block/paragraph.mjs
function paragraph(state, startLine, endLine) {
  const terminatorRules = state.md.block.ruler.getRules("paragraph");
  const oldParentType = state.parentType;
  let nextLine = startLine + 1;
  state.parentType = "paragraph";
  for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
    if (state.sCount[nextLine] - state.blkIndent > 3) {
      continue;
    }
    if (state.sCount[nextLine] < 0) {
      continue;
    }
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) {
      if (terminatorRules[i](state, nextLine, endLine, true)) {
        terminate = true;
        break;
      }
    }
    if (terminate) {
      break;
    }
  }
  const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
  state.line = nextLine;
  const token_o = state.push("paragraph_open", "p", 1);
  token_o.map = [startLine, state.line];
  const token_i = state.push("inline", "", 0);
  token_i.content = content;
  token_i.map = [startLine, state.line];
  token_i.children = [];
  state.push("paragraph_close", "p", -1);
  state.parentType = oldParentType;
  return true;
}

// node_modules/markdown-it/lib/parser_block.mjs
var _rules2 = [
  // First 2 params - rule name & source. Secondary array - list of rules,
  // which can be terminated by this one.
  ["table", table, ["paragraph", "reference"]],
  ["code", code],
  ["fence", fence, ["paragraph", "reference", "blockquote", "list"]],
  ["blockquote", blockquote, ["paragraph", "reference", "blockquote", "list"]],
  ["hr", hr, ["paragraph", "reference", "blockquote", "list"]],
  ["list", list, ["paragraph", "reference", "blockquote"]],
  ["reference", reference],
  ["html_block", html_block, ["paragraph", "reference", "blockquote"]],
  ["heading", heading, ["paragraph", "reference", "blockquote"]],
  ["lheading", lheading],
  ["paragraph", paragraph]
];
function ParserBlock() {
  this.ruler = new ruler_default();
  for (let i = 0; i < _rules2.length; i++) {
    this.ruler.push(_rules2[i][0], _rules2[i][1], { alt: (_rules2[i][2] || []).slice() });
  }
}
ParserBlock.prototype.tokenize = function(state, startLine, endLine) {
  const rules = this.ruler.getRules("");
  const len = rules.length;
  const maxNesting = state.md.options.maxNesting;
  let line = startLine;
  let hasEmptyLines = false;
  while (line < endLine) {
    state.line = line = state.skipEmptyLines(line);
    if (line >= endLine) {
      break;
    }
    if (state.sCount[line] < state.blkIndent) {
      break;
    }
    if (state.level >= maxNesting) {
      state.line = endLine;
      break;
    }
    const prevLine = state.line;
    let ok = false;
    for (let i = 0; i < len; i++) {
      ok = rules[i](state, line, endLine, false);
      if (ok) {
        if (prevLine >= state.line) {
          throw new Error("block rule didn't increment state.line");
        }
        break;
      }
    }
    if (!ok) throw new Error("none of the block rules matched");
    state.tight = !hasEmptyLines;
    if (state.isEmpty(state.line - 1)) {
      hasEmptyLines = true;
    }
    line = state.line;
    if (line < endLine && state.isEmpty(line)) {
      hasEmptyLines = true;
      line++;
      state.line = line;
    }
  }
};
ParserBlock.prototype.parse = function(src, md, env, outTokens) {
  if (!src) {
    return;
  }
  const state = new this.State(src, md, env, outTokens);
  this.tokenize(state, state.line, state.lineMax);
};
ParserBlock.prototype.State = state_block_default;
var parser_block_default = ParserBlock;

// node_modules/markdown-it/lib/rules_inline/state_inline.mjs
function StateInline(src, md, env, outTokens) {
  this.src = src;
  this.env = env;
  this.md = md;
  this.tokens = outTokens;
  this.tokens_meta = Array(outTokens.length);
  this.pos = 0;
  this.posMax = this.src.length;
  this.level = 0;
  this.pending = "";
  this.pendingLevel = 0;
  this.cache = {};
  this.delimiters = [];
  this._prev_delimiters = [];
  this.backticks = {};
  this.backticksScanned = false;
  this.skipHtmlSpecial = false;
  this.linkLevel = 0;
}
StateInline.prototype.pushPending = function() {
  const token = new token_default("text", "", 0);
  token.content = this.pending;
  token.level = this.pendingLevel;
  this.tokens.push(token);
  this.pending = "";
  return token;
};
StateInline.prototype.push = function(type, tag, nesting) {
  if (this.pending) {
    this.pushPending();
  }
  const token = new token_default(type, tag, nesting);
  let token_meta = null;
  if (nesting < 0) {
    this.level--;
    this.delimiters = this._prev_delimiters.pop();
  }
  token.level = this.level;
  if (nesting > 0) {
    this.level++;
    this._prev_delimiters.push(this.delimiters);
    this.delimiters = [];
    token_meta = { delimiters: this.delimiters };
  }
  this.pendingLevel = this.level;
  this.tokens.push(token);
  this.tokens_meta.push(token_meta);
  return token;
};
StateInline.prototype.scanDelims = function(start, canSplitWord) {
  const max = this.posMax;
  const marker2 = this.src.charCodeAt(start);
  let lastChar;
  if (start === 0) {
    lastChar = 32;
  } else if (start === 1) {
    lastChar = this.src.charCodeAt(0);
    if ((lastChar & 63488) === 55296) {
      lastChar = 65533;
    }
  } else {
    lastChar = this.src.charCodeAt(start - 1);
    if ((lastChar & 64512) === 56320) {
      const highSurr = this.src.charCodeAt(start - 2);
      lastChar = (highSurr & 64512) === 55296 ? 65536 + (highSurr - 55296 << 10) + (lastChar - 56320) : 65533;
    } else if ((lastChar & 64512) === 55296) {
      lastChar = 65533;
    }
  }
  let pos = start;
  while (pos < max && this.src.charCodeAt(pos) === marker2) {
    pos++;
  }
  const count = pos - start;
  let nextChar = pos < max ? this.src.charCodeAt(pos) : 32;
  if ((nextChar & 64512) === 55296) {
    const lowSurr = this.src.charCodeAt(pos + 1);
    nextChar = (lowSurr & 64512) === 56320 ? 65536 + (nextChar - 55296 << 10) + (lowSurr - 56320) : 65533;
  } else if ((nextChar & 64512) === 56320) {
    nextChar = 65533;
  }
  const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
  const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
  const isLastWhiteSpace = isWhiteSpace(lastChar);
  const isNextWhiteSpace = isWhiteSpace(nextChar);
  const left_flanking = !isNextWhiteSpace && (!isNextPunctChar || isLastWhiteSpace || isLastPunctChar);
  const right_flanking = !isLastWhiteSpace && (!isLastPunctChar || isNextWhiteSpace || isNextPunctChar);
  const can_open = left_flanking && (canSplitWord || !right_flanking || isLastPunctChar);
  const can_close = right_flanking && (canSplitWord || !left_flanking || isNextPunctChar);
  return { can_open, can_close, length: count };
};
StateInline.prototype.Token = token_default;
var state_inline_default = StateInline;

// node_modules/markdown-it/lib/rules_inline/text.mjs
function isTerminatorChar(ch) {
  switch (ch) {
    case 10:
    case 33:
    case 35:
    case 36:
    case 37:
    case 38:
    case 42:
    case 43:
    case 45:
    case 58:
    case 60:
    case 61:
    case 62:
    case 64:
    case 91:
    case 92:
    case 93:
    case 94:
    case 95:
    case 96:
    case 123:
    case 125:
    case 126:
      return true;
    default:
      return false;
  }
}
function text(state, silent) {
  let pos = state.pos;
  while (pos < state.posMax && !isTerminatorChar(state.src.charCodeAt(pos))) {
    pos++;
  }
  if (pos === state.pos) {
    return false;
  }
  if (!silent) {
    state.pending += state.src.slice(state.pos, pos);
  }
  state.pos = pos;
  return true;
}

// node_modules/markdown-it/lib/rules_inline/linkify.mjs
function isAsciiAlpha(code2) {
  return code2 >= 65 && code2 <= 90 || code2 >= 97 && code2 <= 122;
}
function isSchemeChar(code2) {
  return code2 >= 65 && code2 <= 90 || code2 >= 97 && code2 <= 122 || code2 >= 48 && code2 <= 57 || code2 === 43 || code2 === 45 || code2 === 46;
}
function linkify2(state, silent) {
  if (!state.md.options.linkify) return false;
  if (state.linkLevel > 0) return false;
  const pos = state.pos;
  const max = state.posMax;
  if (pos + 3 > max) return false;
  if (state.src.charCodeAt(pos) !== 58) return false;
  if (state.src.charCodeAt(pos + 1) !== 47) return false;
  if (state.src.charCodeAt(pos + 2) !== 47) return false;
  const protoMin = pos - Math.min(10, state.pending.length, pos);
  let protoStart = pos;
  while (protoStart > protoMin && isSchemeChar(state.src.charCodeAt(protoStart - 1))) {
    protoStart--;
  }
  if (protoStart === pos || !isAsciiAlpha(state.src.charCodeAt(protoStart))) return false;
  const protoLength = pos - protoStart;
  const link2 = state.md.linkify.matchAtStart(state.src.slice(protoStart));
  if (!link2) return false;
  let url = link2.url;
  if (url.length <= protoLength) return false;
  let urlEnd = url.length;
  while (urlEnd > 0 && url.charCodeAt(urlEnd - 1) === 42) {
    urlEnd--;
  }
  if (urlEnd !== url.length) {
    url = url.slice(0, urlEnd);
  }
  const fullUrl = state.md.normalizeLink(url);
  if (!state.md.validateLink(fullUrl)) return false;
  if (!silent) {
    state.pending = state.pending.slice(0, -protoLength);
    const token_o = state.push("link_open", "a", 1);
    token_o.attrs = [["href", fullUrl]];
    token_o.markup = "linkify";
    token_o.info = "auto";
    const token_t = state.push("text", "", 0);
    token_t.content = state.md.normalizeLinkText(url);
    const token_c = state.push("link_close", "a", -1);
    token_c.markup = "linkify";
    token_c.info = "auto";
  }
  state.pos += url.length - protoLength;
  return true;
}

// node_modules/markdown-it/lib/rules_inline/newline.mjs
function newline(state, silent) {
  let pos = state.pos;
  if (state.src.charCodeAt(pos) !== 10) {
    return false;
  }
  const pmax = state.pending.length - 1;
  const max = state.posMax;
  if (!silent) {
    if (pmax >= 0 && state.pending.charCodeAt(pmax) === 32) {
      if (pmax >= 1 && state.pending.charCodeAt(pmax - 1) === 32) {
        let ws2 = pmax - 1;
        while (ws2 >= 1 && state.pending.charCodeAt(ws2 - 1) === 32) ws2--;
        state.pending = state.pending.slice(0, ws2);
        state.push("hardbreak", "br", 0);
      } else {
        state.pending = state.pending.slice(0, -1);
        state.push("softbreak", "br", 0);
      }
    } else {
      state.push("softbreak", "br", 0);
    }
  }
  pos++;
  while (pos < max && isSpace(state.src.charCodeAt(pos))) {
    pos++;
  }
  state.pos = pos;
  return true;
}

// node_modules/markdown-it/lib/rules_inline/escape.mjs
var ESCAPED = [];
for (let i = 0; i < 256; i++) {
  ESCAPED.push(0);
}
"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(ch) {
  ESCAPED[ch.charCodeAt(0)] = 1;
});
function escape2(state, silent) {
  let pos = state.pos;
  const max = state.posMax;
  if (state.src.charCodeAt(pos) !== 92) return false;
  pos++;
  if (pos >= max) return false;
  let ch1 = state.src.charCodeAt(pos);
  if (ch1 === 10) {
    if (!silent) {
      state.push("hardbreak", "br", 0);
    }
    pos++;
    while (pos < max) {
      ch1 = state.src.charCodeAt(pos);
      if (!isSpace(ch1)) break;
      pos++;
    }
    state.pos = pos;
    return true;
  }
  if (ch1 === 32) {
    if (!silent) {
      const token = state.push("text_special", "", 0);
      token.content = "\\";
      token.markup = "\\";
      token.info = "escape";
    }
    state.pos = pos;
    return true;
  }
  let escapedStr = state.src[pos];
  if (ch1 >= 55296 && ch1 <= 56319 && pos + 1 < max) {
    const ch2 = state.src.charCodeAt(pos + 1);
    if (ch2 >= 56320 && ch2 <= 57343) {
      escapedStr += state.src[pos + 1];
      pos++;
    }
  }
  const origStr = "\\" + escapedStr;
  if (!silent) {
    const token = state.push("text_special", "", 0);
    if (ch1 < 256 && ESCAPED[ch1] !== 0) {
      token.content = escapedStr;
    } else {
      token.content = origStr;
    }
    token.markup = origStr;
    token.info = "escape";
  }
  state.pos = pos + 1;
  return true;
}

// node_modules/markdown-it/lib/rules_inline/backticks.mjs
function backtick(state, silent) {
  let pos = state.pos;
  const ch = state.src.charCodeAt(pos);
  if (ch !== 96) {
    return false;
  }
  const start = pos;
  pos++;
  const max = state.posMax;
  while (pos < max && state.src.charCodeAt(pos) === 96) {
    pos++;
  }
  const marker2 = state.src.slice(start, pos);
  const openerLength = marker2.length;
  if (state.backticksScanned && (state.backticks[openerLength] || 0) <= start) {
    if (!silent) state.pending += marker2;
    state.pos += openerLength;
    return true;
  }
  let matchEnd = pos;
  let matchStart;
  while ((matchStart = state.src.indexOf("`", matchEnd)) !== -1) {
    matchEnd = matchStart + 1;
    while (matchEnd < max && state.src.charCodeAt(matchEnd) === 96) {
      matchEnd++;
    }
    const closerLength = matchEnd - matchStart;
    if (closerLength === openerLength) {
      if (!silent) {
        const token = state.push("code_inline", "code", 0);
        token.markup = marker2;
        token.content = state.src.slice(pos, matchStart).replace(/\n/g, " ").replace(/^ (.+) $/, "$1");
      }
      state.pos = matchEnd;
      return true;
    }
    state.backticks[closerLength] = matchStart;
  }
  state.backticksScanned = true;
  if (!silent) state.pending += marker2;
  state.pos += openerLength;
  return true;
}

// node_modules/markdown-it/lib/rules_inline/strikethrough.mjs
function strikethrough_tokenize(state, silent) {
  const start = state.pos;
  const marker2 = state.src.charCodeAt(start);
  if (silent) {
    return false;
  }
  if (marker2 !== 126) {
    return false;
  }
  const scanned = state.scanDelims(state.pos, true);
  let len = scanned.length;
  const ch = String.fromCharCode(marker2);
  if (len < 2) {
    return false;
  }
  let token;
  if (len % 2) {
    token = state.push("text", "", 0);
    token.content = ch;
    len--;
  }
  for (let i = 0; i < len; i += 2) {
    token = state.push("text", "", 0);
    token.content = ch + ch;
    state.delimiters.push({
      marker: marker2,
      length: 0,
      // disable "rule of 3" length checks meant for emphasis
      token: state.tokens.length - 1,
      end: -1,
      open: scanned.can_open,
      close: scanned.can_close
    });
  }
  state.pos += scanned.length;
  return true;
}
function postProcess(state, delimiters) {
  let token;
  const loneMarkers = [];
  const max = delimiters.length;
  for (let i = 0; i < max; i++) {
    const startDelim = delimiters[i];
    if (startDelim.marker !== 126) {
      continue;
    }
    if (startDelim.end === -1) {
      continue;
    }
    const endDelim = delimiters[startDelim.end];
    token = state.tokens[startDelim.token];
    token.type = "s_open";
    token.tag = "s";
    token.nesting = 1;
    token.markup = "~~";
    token.content = "";
    token = state.tokens[endDelim.token];
    token.type = "s_close";
    token.tag = "s";
    token.nesting = -1;
    token.markup = "~~";
    token.content = "";
    if (state.tokens[endDelim.token - 1].type === "text" && state.tokens[endDelim.token - 1].content === "~") {
      loneMarkers.push(endDelim.token - 1);
    }
  }
  while (loneMarkers.length) {
    const i = loneMarkers.pop();
    let j = i + 1;
    while (j < state.tokens.length && state.tokens[j].type === "s_close") {
      j++;
    }
    j--;
    if (i !== j) {
      token = state.tokens[j];
      state.tokens[j] = state.tokens[i];
      state.tokens[i] = token;
    }
  }
}
function strikethrough_postProcess(state) {
  const tokens_meta = state.tokens_meta;
  const max = state.tokens_meta.length;
  postProcess(state, state.delimiters);
  for (let curr = 0; curr < max; curr++) {
    if (tokens_meta[curr] && tokens_meta[curr].delimiters) {
      postProcess(state, tokens_meta[curr].delimiters);
    }
  }
}
var strikethrough_default = {
  tokenize: strikethrough_tokenize,
  postProcess: strikethrough_postProcess
};

// node_modules/markdown-it/lib/rules_inline/emphasis.mjs
function emphasis_tokenize(state, silent) {
  const start = state.pos;
  const marker2 = state.src.charCodeAt(start);
  if (silent) {
    return false;
  }
  if (marker2 !== 95 && marker2 !== 42) {
    return false;
  }
  const scanned = state.scanDelims(state.pos, marker2 === 42);
  for (let i = 0; i < scanned.length; i++) {
    const token = state.push("text", "", 0);
    token.content = String.fromCharCode(marker2);
    state.delimiters.push({
      // Char code of the starting marker (number).
      //
      marker: marker2,
      // Total length of these series of delimiters.
      //
      length: scanned.length,
      // A position of the token this delimiter corresponds to.
      //
      token: state.tokens.length - 1,
      // If this delimiter is matched as a valid opener, `end` will be
      // equal to its position, otherwise it's `-1`.
      //
      end: -1,
      // Boolean flags that determine if this delimiter could open or close
      // an emphasis.
      //
      open: scanned.can_open,
      close: scanned.can_close
    });
  }
  state.pos += scanned.length;
  return true;
}
function postProcess2(state, delimiters) {
  const max = delimiters.length;
  for (let i = max - 1; i >= 0; i--) {
    const startDelim = delimiters[i];
    if (startDelim.marker !== 95 && startDelim.marker !== 42) {
      continue;
    }
    if (startDelim.end === -1) {
      continue;
    }
    const endDelim = delimiters[startDelim.end];
    const isStrong = i > 0 && delimiters[i - 1].end === startDelim.end + 1 && // check that first two markers match and adjacent
    delimiters[i - 1].marker === startDelim.marker && delimiters[i - 1].token === startDelim.token - 1 && // check that last two markers are adjacent (we can safely assume they match)
    delimiters[startDelim.end + 1].token === endDelim.token + 1;
    const ch = String.fromCharCode(startDelim.marker);
    const token_o = state.tokens[startDelim.token];
    token_o.type = isStrong ? "strong_open" : "em_open";
    token_o.tag = isStrong ? "strong" : "em";
    token_o.nesting = 1;
    token_o.markup = isStrong ? ch + ch : ch;
    token_o.content = "";
    const token_c = state.tokens[endDelim.token];
    token_c.type = isStrong ? "strong_close" : "em_close";
    token_c.tag = isStrong ? "strong" : "em";
    token_c.nesting = -1;
    token_c.markup = isStrong ? ch + ch : ch;
    token_c.content = "";
    if (isStrong) {
      state.tokens[delimiters[i - 1].token].content = "";
      state.tokens[delimiters[startDelim.end + 1].token].content = "";
      i--;
    }
  }
}
function emphasis_post_process(state) {
  const tokens_meta = state.tokens_meta;
  const max = state.tokens_meta.length;
  postProcess2(state, state.delimiters);
  for (let curr = 0; curr < max; curr++) {
    if (tokens_meta[curr] && tokens_meta[curr].delimiters) {
      postProcess2(state, tokens_meta[curr].delimiters);
    }
  }
}
var emphasis_default = {
  tokenize: emphasis_tokenize,
  postProcess: emphasis_post_process
};

// node_modules/markdown-it/lib/rules_inline/link.mjs
function link(state, silent) {
  let code2, label, res, ref;
  let href = "";
  let title = "";
  let start = state.pos;
  let parseReference = true;
  if (state.src.charCodeAt(state.pos) !== 91) {
    return false;
  }
  const oldPos = state.pos;
  const max = state.posMax;
  const labelStart = state.pos + 1;
  const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos, true);
  if (labelEnd < 0) {
    return false;
  }
  let pos = labelEnd + 1;
  if (pos < max && state.src.charCodeAt(pos) === 40) {
    parseReference = false;
    pos++;
    for (; pos < max; pos++) {
      code2 = state.src.charCodeAt(pos);
      if (!isSpace(code2) && code2 !== 10) {
        break;
      }
    }
    if (pos >= max) {
      return false;
    }
    start = pos;
    res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
    if (res.ok) {
      href = state.md.normalizeLink(res.str);
      if (state.md.validateLink(href)) {
        pos = res.pos;
      } else {
        href = "";
      }
      start = pos;
      for (; pos < max; pos++) {
        code2 = state.src.charCodeAt(pos);
        if (!isSpace(code2) && code2 !== 10) {
          break;
        }
      }
      res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
      if (pos < max && start !== pos && res.ok) {
        title = res.str;
        pos = res.pos;
        for (; pos < max; pos++) {
          code2 = state.src.charCodeAt(pos);
          if (!isSpace(code2) && code2 !== 10) {
            break;
          }
        }
      }
    }
    if (pos >= max || state.src.charCodeAt(pos) !== 41) {
      parseReference = true;
    }
    pos++;
  }
  if (parseReference) {
    if (typeof state.env.references === "undefined") {
      return false;
    }
    if (pos < max && state.src.charCodeAt(pos) === 91) {
      start = pos + 1;
      pos = state.md.helpers.parseLinkLabel(state, pos);
      if (pos >= 0) {
        label = state.src.slice(start, pos++);
      } else {
        pos = labelEnd + 1;
      }
    } else {
      pos = labelEnd + 1;
    }
    if (!label) {
      label = state.src.slice(labelStart, labelEnd);
    }
    ref = state.env.references[normalizeReference(label)];
    if (!ref) {
      state.pos = oldPos;
      return false;
    }
    href = ref.href;
    title = ref.title;
    if (state.env.referenceBudget !== void 0) {
      const cost = href.length + (title?.length ?? 0);
      if (cost > state.env.referenceBudget) {
        state.pos = oldPos;
        return false;
      }
      if (!silent) {
        state.env.referenceBudget -= cost;
      }
    }
  }
  if (!silent) {
    state.pos = labelStart;
    state.posMax = labelEnd;
    const token_o = state.push("link_open", "a", 1);
    const attrs = [["href", href]];
    token_o.attrs = attrs;
    if (title) {
      attrs.push(["title", title]);
    }
    state.linkLevel++;
    state.md.inline.tokenize(state);
    state.linkLevel--;
    state.push("link_close", "a", -1);
  }
  state.pos = pos;
  state.posMax = max;
  return true;
}

// node_modules/markdown-it/lib/rules_inline/image.mjs
function image(state, silent) {
  let code2, content, label, pos, ref, res, title, start;
  let href = "";
  const oldPos = state.pos;
  const max = state.posMax;
  if (state.src.charCodeAt(state.pos) !== 33) {
    return false;
  }
  if (state.src.charCodeAt(state.pos + 1) !== 91) {
    return false;
  }
  const labelStart = state.pos + 2;
  const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos + 1, false);
  if (labelEnd < 0) {
    return false;
  }
  pos = labelEnd + 1;
  if (pos < max && state.src.charCodeAt(pos) === 40) {
    pos++;
    for (; pos < max; pos++) {
      code2 = state.src.charCodeAt(pos);
      if (!isSpace(code2) && code2 !== 10) {
        break;
      }
    }
    if (pos >= max) {
      return false;
    }
    start = pos;
    res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
    if (res.ok) {
      href = state.md.normalizeLink(res.str);
      if (state.md.validateLink(href)) {
        pos = res.pos;
      } else {
        href = "";
      }
    }
    start = pos;
    for (; pos < max; pos++) {
      code2 = state.src.charCodeAt(pos);
      if (!isSpace(code2) && code2 !== 10) {
        break;
      }
    }
    res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
    if (pos < max && start !== pos && res.ok) {
      title = res.str;
      pos = res.pos;
      for (; pos < max; pos++) {
        code2 = state.src.charCodeAt(pos);
        if (!isSpace(code2) && code2 !== 10) {
          break;
        }
      }
    } else {
      title = "";
    }
    if (pos >= max || state.src.charCodeAt(pos) !== 41) {
      state.pos = oldPos;
      return false;
    }
    pos++;
  } else {
    if (typeof state.env.references === "undefined") {
      return false;
    }
    if (pos < max && state.src.charCodeAt(pos) === 91) {
      start = pos + 1;
      pos = state.md.helpers.parseLinkLabel(state, pos);
      if (pos >= 0) {
        label = state.src.slice(start, pos++);
      } else {
        pos = labelEnd + 1;
      }
    } else {
      pos = labelEnd + 1;
    }
    if (!label) {
      label = state.src.slice(labelStart, labelEnd);
    }
    ref = state.env.references[normalizeReference(label)];
    if (!ref) {
      state.pos = oldPos;
      return false;
    }
    href = ref.href;
    title = ref.title;
    if (state.env.referenceBudget !== void 0) {
      const cost = href.length + (title?.length ?? 0);
      if (cost > state.env.referenceBudget) {
        state.pos = oldPos;
        return false;
      }
      if (!silent) {
        state.env.referenceBudget -= cost;
      }
    }
  }
  if (!silent) {
    content = state.src.slice(labelStart, labelEnd);
    const tokens = [];
    state.md.inline.parse(
      content,
      state.md,
      state.env,
      tokens
    );
    const token = state.push("image", "img", 0);
    const attrs = [["src", href], ["alt", ""]];
    token.attrs = attrs;
    token.children = tokens;
    token.content = content;
    if (title) {
      attrs.push(["title", title]);
    }
  }
  state.pos = pos;
  state.posMax = max;
  return true;
}

// node_modules/markdown-it/lib/rules_inline/autolink.mjs
var EMAIL_RE = /^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/;
var AUTOLINK_RE = /^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function autolink(state, silent) {
  let pos = state.pos;
  if (state.src.charCodeAt(pos) !== 60) {
    return false;
  }
  const start = state.pos;
  const max = state.posMax;
  for (; ; ) {
    if (++pos >= max) return false;
    const ch = state.src.charCodeAt(pos);
    if (ch === 60) return false;
    if (ch === 62) break;
  }
  const url = state.src.slice(start + 1, pos);
  if (AUTOLINK_RE.test(url)) {
    const fullUrl = state.md.normalizeLink(url);
    if (!state.md.validateLink(fullUrl)) {
      return false;
    }
    if (!silent) {
      const token_o = state.push("link_open", "a", 1);
      token_o.attrs = [["href", fullUrl]];
      token_o.markup = "autolink";
      token_o.info = "auto";
      const token_t = state.push("text", "", 0);
      token_t.content = state.md.normalizeLinkText(url);
      const token_c = state.push("link_close", "a", -1);
      token_c.markup = "autolink";
      token_c.info = "auto";
    }
    state.pos += url.length + 2;
    return true;
  }
  if (EMAIL_RE.test(url)) {
    const fullUrl = state.md.normalizeLink("mailto:" + url);
    if (!state.md.validateLink(fullUrl)) {
      return false;
    }
    if (!silent) {
      const token_o = state.push("link_open", "a", 1);
      token_o.attrs = [["href", fullUrl]];
      token_o.markup = "autolink";
      token_o.info = "auto";
      const token_t = state.push("text", "", 0);
      token_t.content = state.md.normalizeLinkText(url);
      const token_c = state.push("link_close", "a", -1);
      token_c.markup = "autolink";
      token_c.info = "auto";
    }
    state.pos += url.length + 2;
    return true;
  }
  return false;
}

// node_modules/markdown-it/lib/rules_inline/html_inline.mjs
function isLinkOpen2(str) {
  return /^<a[>\s]/i.test(str);
}
function isLinkClose2(str) {
  return /^<\/a\s*>/i.test(str);
}
function isLetter(ch) {
  const lc = ch | 32;
  return lc >= 97 && lc <= 122;
}
function scanSpecial(state, pos) {
  const src = state.src;
  let start;
  let terminator;
  if (src.startsWith("<!--", pos)) {
    if (src.startsWith(">", pos + 4)) {
      return pos + 5;
    }
    if (src.startsWith("->", pos + 4)) {
      return pos + 6;
    }
    start = pos + 4;
    terminator = "-->";
  } else if (src.startsWith("<![CDATA[", pos)) {
    start = pos + 9;
    terminator = "]]>";
  } else if (src.charCodeAt(pos + 1) === 63) {
    start = pos + 2;
    terminator = "?>";
  } else if (isLetter(src.charCodeAt(pos + 2))) {
    start = pos + 3;
    terminator = ">";
  } else {
    return -1;
  }
  if (state.skipHtmlSpecial) {
    return -1;
  }
  const end = src.indexOf(terminator, start);
  if (end < 0) {
    state.skipHtmlSpecial = true;
    return -1;
  }
  return end + terminator.length;
}
function html_inline(state, silent) {
  if (!state.md.options.html) {
    return false;
  }
  const max = state.posMax;
  const pos = state.pos;
  if (state.src.charCodeAt(pos) !== 60 || pos + 2 >= max) {
    return false;
  }
  let end;
  const ch = state.src.charCodeAt(pos + 1);
  if (ch === 33 || ch === 63) {
    end = scanSpecial(state, pos);
  } else if (ch === 47 || isLetter(ch)) {
    const match2 = state.src.slice(pos).match(HTML_OPEN_CLOSE_TAG_RE);
    end = match2 ? pos + match2[0].length : -1;
  } else {
    return false;
  }
  if (end < 0) {
    return false;
  }
  if (!silent) {
    const token = state.push("html_inline", "", 0);
    token.content = state.src.slice(pos, end);
    if (isLinkOpen2(token.content)) state.linkLevel++;
    if (isLinkClose2(token.content)) state.linkLevel--;
  }
  state.pos = end;
  return true;
}

// node_modules/markdown-it/lib/rules_inline/entity.mjs
var DIGITAL_RE = /^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i;
var NAMED_RE = /^&([a-z][a-z0-9]{1,31});/i;
function entity(state, silent) {
  const pos = state.pos;
  const max = state.posMax;
  if (state.src.charCodeAt(pos) !== 38) return false;
  if (pos + 1 >= max) return false;
  const ch = state.src.charCodeAt(pos + 1);
  if (ch === 35) {
    const match2 = state.src.slice(pos).match(DIGITAL_RE);
    if (match2) {
      if (!silent) {
        const code2 = match2[1][0].toLowerCase() === "x" ? parseInt(match2[1].slice(1), 16) : parseInt(match2[1], 10);
        const token = state.push("text_special", "", 0);
        token.content = isValidEntityCode(code2) ? fromCodePoint2(code2) : fromCodePoint2(65533);
        token.markup = match2[0];
        token.info = "entity";
      }
      state.pos += match2[0].length;
      return true;
    }
  } else {
    const match2 = state.src.slice(pos).match(NAMED_RE);
    if (match2) {
      const decoded = decodeHTMLStrict(match2[0]);
      if (decoded !== match2[0]) {
        if (!silent) {
          const token = state.push("text_special", "", 0);
          token.content = decoded;
          token.markup = match2[0];
          token.info = "entity";
        }
        state.pos += match2[0].length;
        return true;
      }
    }
  }
  return false;
}

// node_modules/markdown-it/lib/rules_inline/balance_pairs.mjs
function processDelimiters(delimiters) {
  const openersBottom = {};
  const max = delimiters.length;
  if (!max) return;
  let headerIdx = 0;
  let lastTokenIdx = -2;
  const jumps = [];
  for (let closerIdx = 0; closerIdx < max; closerIdx++) {
    const closer = delimiters[closerIdx];
    jumps.push(0);
    if (delimiters[headerIdx].marker !== closer.marker || lastTokenIdx !== closer.token - 1) {
      headerIdx = closerIdx;
    }
    lastTokenIdx = closer.token;
    closer.length = closer.length || 0;
    if (!closer.close) continue;
    if (!openersBottom.hasOwnProperty(closer.marker)) {
      openersBottom[closer.marker] = [-1, -1, -1, -1, -1, -1];
    }
    const minOpenerIdx = openersBottom[closer.marker][(closer.open ? 3 : 0) + closer.length % 3];
    let openerIdx = headerIdx - jumps[headerIdx] - 1;
    let newMinOpenerIdx = openerIdx;
    for (; openerIdx > minOpenerIdx; openerIdx -= jumps[openerIdx] + 1) {
      const opener = delimiters[openerIdx];
      if (opener.marker !== closer.marker) continue;
      if (opener.open && opener.end < 0) {
        let isOddMatch = false;
        if (opener.close || closer.open) {
          if ((opener.length + closer.length) % 3 === 0) {
            if (opener.length % 3 !== 0 || closer.length % 3 !== 0) {
              isOddMatch = true;
            }
          }
        }
        if (!isOddMatch) {
          const lastJump = openerIdx > 0 && !delimiters[openerIdx - 1].open ? jumps[openerIdx - 1] + 1 : 0;
          jumps[closerIdx] = closerIdx - openerIdx + lastJump;
          jumps[openerIdx] = lastJump;
          closer.open = false;
          opener.end = closerIdx;
          opener.close = false;
          newMinOpenerIdx = -1;
          lastTokenIdx = -2;
          break;
        }
      }
    }
    if (newMinOpenerIdx !== -1) {
      openersBottom[closer.marker][(closer.open ? 3 : 0) + (closer.length || 0) % 3] = newMinOpenerIdx;
    }
  }
}
function link_pairs(state) {
  const tokens_meta = state.tokens_meta;
  const max = state.tokens_meta.length;
  processDelimiters(state.delimiters);
  for (let curr = 0; curr < max; curr++) {
    if (tokens_meta[curr] && tokens_meta[curr].delimiters) {
      processDelimiters(tokens_meta[curr].delimiters);
    }
  }
}

// node_modules/markdown-it/lib/rules_inline/fragments_join.mjs
function fragments_join(state) {
  let curr, last;
  let level = 0;
  const tokens = state.tokens;
  const max = state.tokens.length;
  for (curr = last = 0; curr < max; curr++) {
    if (tokens[curr].nesting < 0) level--;
    tokens[curr].level = level;
    if (tokens[curr].nesting > 0) level++;
    if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") {
      tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
    } else {
      if (curr !== last) {
        tokens[last] = tokens[curr];
      }
      last++;
    }
  }
  if (curr !== last) {
    tokens.length = last;
  }
}

// node_modules/markdown-it/lib/parser_inline.mjs
var _rules3 = [
  ["text", text],
  ["linkify", linkify2],
  ["newline", newline],
  ["escape", escape2],
  ["backticks", backtick],
  ["strikethrough", strikethrough_default.tokenize],
  ["emphasis", emphasis_default.tokenize],
  ["link", link],
  ["image", image],
  ["autolink", autolink],
  ["html_inline", html_inline],
  ["entity", entity]
];
var _rules22 = [
  ["balance_pairs", link_pairs],
  ["strikethrough", strikethrough_default.postProcess],
  ["emphasis", emphasis_default.postProcess],
  // rules for pairs separate '**' into its own text tokens, which may be left unused,
  // rule below merges unused segments back with the rest of the text
  ["fragments_join", fragments_join]
];
function ParserInline() {
  this.ruler = new ruler_default();
  for (let i = 0; i < _rules3.length; i++) {
    this.ruler.push(_rules3[i][0], _rules3[i][1]);
  }
  this.ruler2 = new ruler_default();
  for (let i = 0; i < _rules22.length; i++) {
    this.ruler2.push(_rules22[i][0], _rules22[i][1]);
  }
}
ParserInline.prototype.skipToken = function(state) {
  const pos = state.pos;
  const rules = this.ruler.getRules("");
  const len = rules.length;
  const maxNesting = state.md.options.maxNesting;
  const cache = state.cache;
  if (typeof cache[pos] !== "undefined") {
    state.pos = cache[pos];
    return;
  }
  let ok = false;
  if (state.level < maxNesting) {
    for (let i = 0; i < len; i++) {
      state.level++;
      ok = rules[i](state, true);
      state.level--;
      if (ok) {
        if (pos >= state.pos) {
          throw new Error("inline rule didn't increment state.pos");
        }
        break;
      }
    }
  } else {
    state.pos = state.posMax;
  }
  if (!ok) {
    state.pos++;
  }
  cache[pos] = state.pos;
};
ParserInline.prototype.tokenize = function(state) {
  const rules = this.ruler.getRules("");
  const len = rules.length;
  const end = state.posMax;
  const maxNesting = state.md.options.maxNesting;
  while (state.pos < end) {
    const prevPos = state.pos;
    let ok = false;
    if (state.level < maxNesting) {
      for (let i = 0; i < len; i++) {
        ok = rules[i](state, false);
        if (ok) {
          if (prevPos >= state.pos) {
            throw new Error("inline rule didn't increment state.pos");
          }
          break;
        }
      }
    }
    if (ok) {
      if (state.pos >= end) {
        break;
      }
      continue;
    }
    state.pending += state.src[state.pos++];
  }
  if (state.pending) {
    state.pushPending();
  }
};
ParserInline.prototype.parse = function(str, md, env, outTokens) {
  const state = new this.State(str, md, env, outTokens);
  this.tokenize(state);
  const rules = this.ruler2.getRules("");
  const len = rules.length;
  for (let i = 0; i < len; i++) {
    rules[i](state);
  }
};
ParserInline.prototype.State = state_inline_default;
var parser_inline_default = ParserInline;

// node_modules/linkify-it/lib/re.mjs
function re_default(opts) {
  const re = {};
  opts = opts || {};
  re.src_Any = regex_default.source;
  re.src_Cc = regex_default2.source;
  re.src_Z = regex_default6.source;
  re.src_P = regex_default4.source;
  re.src_ZPCc = [re.src_Z, re.src_P, re.src_Cc].join("|");
  re.src_ZCc = [re.src_Z, re.src_Cc].join("|");
  const text_separators = "[><\uFF5C]";
  re.src_pseudo_letter = `(?:(?!${text_separators}|${re.src_ZPCc})${re.src_Any})`;
  re.src_ip4 = "(?:(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)";
  re.src_auth = `(?:(?:(?!${re.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`;
  re.src_port = "(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?";
  re.src_host_terminator = `(?=$|${text_separators}|${re.src_ZPCc})(?!${opts["---"] ? "-(?!--)|" : "-|"}_|:\\d|\\.-|\\.(?!$|${re.src_ZPCc}))`;
  re.src_path = `(?:[/?#](?:(?!${re.src_ZCc}|${text_separators}|[()[\\]{}.,"'?!\\-;]).|\\[(?:(?!${re.src_ZCc}|\\]).)*\\]|\\((?:(?!${re.src_ZCc}|[)]).)*\\)|\\{(?:(?!${re.src_ZCc}|[}]).)*\\}|\\"(?:(?!${re.src_ZCc}|["]).)+\\"|\\'(?:(?!${re.src_ZCc}|[']).)+\\'|\\'(?=${re.src_pseudo_letter}|[-])|\\.{2,}[a-zA-Z0-9%/&]|\\.(?!${re.src_ZCc}|[.]|$)|` + (opts["---"] ? "\\-(?!--(?:[^-]|$))(?:-*)|" : "\\-+|") + // allow `,,,` in paths
  `,(?!${re.src_ZCc}|$)|;(?!${re.src_ZCc}|$)|\\!+(?!${re.src_ZCc}|[!]|$)|\\?(?!${re.src_ZCc}|[?]|$))+|\\/)?`;
  re.src_email_name = '[\\-;:&=\\+\\$,\\.a-zA-Z0-9_][\\-;:&=\\+\\$,\\"\\.a-zA-Z0-9_]{0,63}';
  re.src_xn = "xn--[a-z0-9\\-]{1,59}";
  re.src_domain_root = // Allow letters & digits (http://test1)
  "(?:" + re.src_xn + `|${re.src_pseudo_letter}{1,63})`;
  re.src_domain = // The last alternative already covers punycode labels. A separate
  // `xn--` branch would cause exponential backtracking.
  `(?:(?:${re.src_pseudo_letter})|(?:${re.src_pseudo_letter}(?:-|${re.src_pseudo_letter}){0,61}${re.src_pseudo_letter}))`;
  re.src_host = `(?:(?:(?:(?:${re.src_domain})\\.)*${re.src_domain}))`;
  re.tpl_host_fuzzy = "(?:" + re.src_ip4 + `|(?:(?:(?:${re.src_domain})\\.)+(?:%TLDS%)))`;
  re.tpl_host_no_ip_fuzzy = `(?:(?:(?:${re.src_domain})\\.)+(?:%TLDS%))`;
  re.src_host_strict = re.src_host + re.src_host_terminator;
  re.tpl_host_fuzzy_strict = re.tpl_host_fuzzy + re.src_host_terminator;
  re.src_host_port_strict = re.src_host + re.src_port + re.src_host_terminator;
  re.tpl_host_port_fuzzy_strict = re.tpl_host_fuzzy + re.src_port + re.src_host_terminator;
  re.tpl_host_port_no_ip_fuzzy_strict = re.tpl_host_no_ip_fuzzy + re.src_port + re.src_host_terminator;
  re.tpl_host_fuzzy_test = `localhost|www\\.|\\.\\d{1,3}\\.|(?:\\.(?:%TLDS%)(?:${re.src_ZPCc}|>|$))`;
  re.tpl_email_fuzzy = `(^|${text_separators}|"|\\(|${re.src_ZCc})(${re.src_email_name}@${re.tpl_host_fuzzy_strict})`;
  re.tpl_link_fuzzy = // Fuzzy link can't be prepended with .:/\- and non punctuation.
  // but can start with > (markdown blockquote)
  `(^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${re.src_ZPCc}))((?![$+<=>^\`|\uFF5C])${re.tpl_host_port_fuzzy_strict}${re.src_path})`;
  re.tpl_link_no_ip_fuzzy = // Fuzzy link can't be prepended with .:/\- and non punctuation.
  // but can start with > (markdown blockquote)
  `(^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${re.src_ZPCc}))((?![$+<=>^\`|\uFF5C])${re.tpl_host_port_no_ip_fuzzy_strict}${re.src_path})`;
  return re;
}

// node_modules/linkify-it/index.mjs
function assign2(obj) {
  const sources = Array.prototype.slice.call(arguments, 1);
  sources.forEach(function(source) {
    if (!source) {
      return;
    }
    Object.keys(source).forEach(function(key) {
      obj[key] = source[key];
    });
  });
  return obj;
}
function _class2(obj) {
  return Object.prototype.toString.call(obj);
}
function isString2(obj) {
  return _class2(obj) === "[object String]";
}
function isObject(obj) {
  return _class2(obj) === "[object Object]";
}
function isRegExp(obj) {
  return _class2(obj) === "[object RegExp]";
}
function isFunction(obj) {
  return _class2(obj) === "[object Function]";
}
function escapeRE2(str) {
  return str.replace(/[.?*+^$[\]\\(){}|-]/g, "\\$&");
}
var defaultOptions = {
  fuzzyLink: true,
  fuzzyEmail: true,
  fuzzyIP: false
};
function isOptionsObj(obj) {
  return Object.keys(obj || {}).reduce(function(acc, k) {
    return acc || defaultOptions.hasOwnProperty(k);
  }, false);
}
var defaultSchemas = {
  "http:": {
    validate: function(text2, pos, self) {
      const tail = text2.slice(pos);
      if (!self.re.http) {
        self.re.http = new RegExp(
          `^\\/\\/${self.re.src_auth}${self.re.src_host_port_strict}${self.re.src_path}`,
          "i"
        );
      }
      if (self.re.http.test(tail)) {
        return tail.match(self.re.http)[0].length;
      }
      return 0;
    }
  },
  "https:": "http:",
  "ftp:": "http:",
  "//": {
    validate: function(text2, pos, self) {
      if (pos >= 3 && (text2[pos - 3] === ":" || text2[pos - 3] === "/")) {
        return 0;
      }
      const tail = text2.slice(pos);
      if (!self.re.no_http) {
        self.re.no_http = new RegExp(
          "^" + self.re.src_auth + // Don't allow single-level domains, because of false positives like '//test'
          // with code comments
          `(?:localhost|(?:(?:${self.re.src_domain})\\.)+${self.re.src_domain_root})` + self.re.src_port + self.re.src_host_terminator + self.re.src_path,
          "i"
        );
      }
      if (self.re.no_http.test(tail)) {
        return tail.match(self.re.no_http)[0].length;
      }
      return 0;
    }
  },
  "mailto:": {
    validate: function(text2, pos, self) {
      const tail = text2.slice(pos);
      if (!self.re.mailto) {
        self.re.mailto = new RegExp(
          `^${self.re.src_email_name}@${self.re.src_host_strict}`,
          "i"
        );
      }
      if (self.re.mailto.test(tail)) {
        return tail.match(self.re.mailto)[0].length;
      }
      return 0;
    }
  }
};
var tlds_2ch_src_re = "a[cdefgilmnoqrstuwxz]|b[abdefghijmnorstvwyz]|c[acdfghiklmnoruvwxyz]|d[ejkmoz]|e[cegrstu]|f[ijkmor]|g[abdefghilmnpqrstuwy]|h[kmnrtu]|i[delmnoqrst]|j[emop]|k[eghimnprwyz]|l[abcikrstuvy]|m[acdeghklmnopqrstuvwxyz]|n[acefgilopruz]|om|p[aefghklmnrstwy]|qa|r[eosuw]|s[abcdeghijklmnortuvxyz]|t[cdfghjklmnortvwz]|u[agksyz]|v[aceginu]|w[fs]|y[et]|z[amw]";
var tlds_default = "biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\u0440\u0444".split("|");
function createValidator(re) {
  return function(text2, pos) {
    const tail = text2.slice(pos);
    if (re.test(tail)) {
      return tail.match(re)[0].length;
    }
    return 0;
  };
}
function createNormalizer() {
  return function(match2, self) {
    self.normalize(match2);
  };
}
function compile(self) {
  const re = self.re = re_default(self.__opts__);
  const tlds2 = self.__tlds__.slice();
  self.onCompile();
  if (!self.__tlds_replaced__) {
    tlds2.push(tlds_2ch_src_re);
  }
  tlds2.push(re.src_xn);
  re.src_tlds = tlds2.join("|");
  function untpl(tpl) {
    return tpl.replace("%TLDS%", re.src_tlds);
  }
  re.email_fuzzy = RegExp(untpl(re.tpl_email_fuzzy), "i");
  re.email_fuzzy_global = RegExp(untpl(re.tpl_email_fuzzy), "ig");
  re.link_fuzzy = RegExp(untpl(re.tpl_link_fuzzy), "i");
  re.link_fuzzy_global = RegExp(untpl(re.tpl_link_fuzzy), "ig");
  re.link_no_ip_fuzzy = RegExp(untpl(re.tpl_link_no_ip_fuzzy), "i");
  re.link_no_ip_fuzzy_global = RegExp(untpl(re.tpl_link_no_ip_fuzzy), "ig");
  re.host_fuzzy_test = RegExp(untpl(re.tpl_host_fuzzy_test), "i");
  const aliases = [];
  self.__compiled__ = {};
  function schemaError(name, val) {
    throw new Error(`(LinkifyIt) Invalid schema "${name}": ${val}`);
  }
  Object.keys(self.__schemas__).forEach(function(name) {
    const val = self.__schemas__[name];
    if (val === null) {
      return;
    }
    const compiled = { validate: null, link: null };
    self.__compiled__[name] = compiled;
    if (isObject(val)) {
      if (isRegExp(val.validate)) {
        compiled.validate = createValidator(val.validate);
      } else if (isFunction(val.validate)) {
        compiled.validate = val.validate;
      } else {
        schemaError(name, val);
      }
      if (isFunction(val.normalize)) {
        compiled.normalize = val.normalize;
      } else if (!val.normalize) {
        compiled.normalize = createNormalizer();
      } else {
        schemaError(name, val);
      }
      return;
    }
    if (isString2(val)) {
      aliases.push(name);
      return;
    }
    schemaError(name, val);
  });
  aliases.forEach(function(alias) {
    if (!self.__compiled__[self.__schemas__[alias]]) {
      return;
    }
    self.__compiled__[alias].validate = self.__compiled__[self.__schemas__[alias]].validate;
    self.__compiled__[alias].normalize = self.__compiled__[self.__schemas__[alias]].normalize;
  });
  self.__compiled__[""] = { validate: null, normalize: createNormalizer() };
  const slist = Object.keys(self.__compiled__).filter(function(name) {
    return name.length > 0 && self.__compiled__[name];
  }).map(escapeRE2).join("|");
  self.re.schema_test = RegExp(`(^|(?!_)(?:[><\uFF5C]|${re.src_ZPCc}))(${slist})`, "i");
  self.re.schema_search = RegExp(`(^|(?!_)(?:[><\uFF5C]|${re.src_ZPCc}))(${slist})`, "ig");
  self.re.schema_at_start = RegExp(`^${self.re.schema_search.source}`, "i");
  self.re.pretest = RegExp(
    `(${self.re.schema_test.source})|(${self.re.host_fuzzy_test.source})|@`,
    "i"
  );
}
function Match(text2, schema2, index, lastIndex) {
  const raw = text2.slice(index, lastIndex);
  this.schema = schema2.toLowerCase();
  this.index = index;
  this.lastIndex = lastIndex;
  this.raw = raw;
  this.text = raw;
  this.url = raw;
}
function LinkifyIt(schemas, options2) {
  if (!(this instanceof LinkifyIt)) {
    return new LinkifyIt(schemas, options2);
  }
  if (!options2) {
    if (isOptionsObj(schemas)) {
      options2 = schemas;
      schemas = {};
    }
  }
  this.__opts__ = assign2({}, defaultOptions, options2);
  this.__schemas__ = assign2({}, defaultSchemas, schemas);
  this.__compiled__ = {};
  this.__tlds__ = tlds_default;
  this.__tlds_replaced__ = false;
  this.re = {};
  compile(this);
}
LinkifyIt.prototype.add = function add(schema2, definition) {
  this.__schemas__[schema2] = definition;
  compile(this);
  return this;
};
LinkifyIt.prototype.set = function set(options2) {
  this.__opts__ = assign2(this.__opts__, options2);
  return this;
};
LinkifyIt.prototype.test = function test(text2) {
  if (!text2.length) {
    return false;
  }
  let m, re;
  if (this.re.schema_test.test(text2)) {
    re = this.re.schema_search;
    re.lastIndex = 0;
    while ((m = re.exec(text2)) !== null) {
      if (this.testSchemaAt(text2, m[2], re.lastIndex)) {
        return true;
      }
    }
  }
  if (this.__opts__.fuzzyLink && this.__compiled__["http:"]) {
    if (text2.search(this.re.host_fuzzy_test) >= 0) {
      if (text2.match(this.__opts__.fuzzyIP ? this.re.link_fuzzy : this.re.link_no_ip_fuzzy) !== null) {
        return true;
      }
    }
  }
  if (this.__opts__.fuzzyEmail && this.__compiled__["mailto:"]) {
    if (text2.indexOf("@") >= 0) {
      if (text2.match(this.re.email_fuzzy) !== null) {
        return true;
      }
    }
  }
  return false;
};
LinkifyIt.prototype.pretest = function pretest(text2) {
  return this.re.pretest.test(text2);
};
LinkifyIt.prototype.testSchemaAt = function testSchemaAt(text2, schema2, pos) {
  if (!this.__compiled__[schema2.toLowerCase()]) {
    return 0;
  }
  return this.__compiled__[schema2.toLowerCase()].validate(text2, pos, this);
};
LinkifyIt.prototype.match = function match(text2) {
  const result = [];
  const type_schemed = [];
  const type_fuzzy_link = [];
  const type_fuzzy_email = [];
  let m, len, re;
  function choose(a, b) {
    if (!a) {
      return b;
    }
    if (!b) {
      return a;
    }
    if (a.index !== b.index) {
      return a.index < b.index ? a : b;
    }
    return a.lastIndex >= b.lastIndex ? a : b;
  }
  if (!text2.length) {
    return null;
  }
  if (this.re.schema_test.test(text2)) {
    re = this.re.schema_search;
    re.lastIndex = 0;
    while ((m = re.exec(text2)) !== null) {
      len = this.testSchemaAt(text2, m[2], re.lastIndex);
      if (len) {
        type_schemed.push({
          schema: m[2],
          index: m.index + m[1].length,
          lastIndex: m.index + m[0].length + len
        });
      }
    }
  }
  if (this.__opts__.fuzzyLink && this.__compiled__["http:"]) {
    re = this.__opts__.fuzzyIP ? this.re.link_fuzzy_global : this.re.link_no_ip_fuzzy_global;
    re.lastIndex = 0;
    while ((m = re.exec(text2)) !== null) {
      type_fuzzy_link.push({
        schema: "",
        index: m.index + m[1].length,
        lastIndex: m.index + m[0].length
      });
    }
  }
  if (this.__opts__.fuzzyEmail && this.__compiled__["mailto:"]) {
    re = this.re.email_fuzzy_global;
    re.lastIndex = 0;
    while ((m = re.exec(text2)) !== null) {
      type_fuzzy_email.push({
        schema: "mailto:",
        index: m.index + m[1].length,
        lastIndex: m.index + m[0].length
      });
    }
  }
  const indexes = [0, 0, 0];
  let lastIndex = 0;
  for (; ; ) {
    const candidates2 = [
      type_schemed[indexes[0]],
      type_fuzzy_email[indexes[1]],
      type_fuzzy_link[indexes[2]]
    ];
    const candidate = choose(choose(candidates2[0], candidates2[1]), candidates2[2]);
    if (!candidate) {
      break;
    }
    if (candidate === candidates2[0]) {
      indexes[0]++;
    } else if (candidate === candidates2[1]) {
      indexes[1]++;
    } else {
      indexes[2]++;
    }
    if (candidate.index < lastIndex) {
      continue;
    }
    const match2 = new Match(text2, candidate.schema, candidate.index, candidate.lastIndex);
    this.__compiled__[match2.schema].normalize(match2, this);
    result.push(match2);
    lastIndex = candidate.lastIndex;
  }
  if (result.length) {
    return result;
  }
  return null;
};
LinkifyIt.prototype.matchAtStart = function matchAtStart(text2) {
  if (!text2.length) return null;
  const m = this.re.schema_at_start.exec(text2);
  if (!m) return null;
  const len = this.testSchemaAt(text2, m[2], m[0].length);
  if (!len) return null;
  const match2 = new Match(text2, m[2], m.index + m[1].length, m.index + m[0].length + len);
  this.__compiled__[match2.schema].normalize(match2, this);
  return match2;
};
LinkifyIt.prototype.tlds = function tlds(list2, keepOld) {
  list2 = Array.isArray(list2) ? list2 : [list2];
  if (!keepOld) {
    this.__tlds__ = list2.slice();
    this.__tlds_replaced__ = true;
    compile(this);
    return this;
  }
  this.__tlds__ = this.__tlds__.concat(list2).sort().filter(function(el, idx, arr) {
    return el !== arr[idx - 1];
  }).reverse();
  compile(this);
  return this;
};
LinkifyIt.prototype.normalize = function normalize2(match2) {
  if (!match2.schema) {
    match2.url = `http://${match2.url}`;
  }
  if (match2.schema === "mailto:" && !/^mailto:/i.test(match2.url)) {
    match2.url = `mailto:${match2.url}`;
  }
};
LinkifyIt.prototype.onCompile = function onCompile() {
};
var linkify_it_default = LinkifyIt;

// node_modules/markdown-it/lib/index.mjs
var import_punycode = __toESM(require_punycode(), 1);

// node_modules/markdown-it/lib/presets/default.mjs
var default_default = {
  options: {
    // Enable HTML tags in source
    html: false,
    // Use '/' to close single tags (<br />)
    xhtmlOut: false,
    // Convert '\n' in paragraphs into <br>
    breaks: false,
    // CSS language prefix for fenced blocks
    langPrefix: "language-",
    // autoconvert URL-like texts to links
    linkify: false,
    // Enable some language-neutral replacements + quotes beautification
    typographer: false,
    // Double + single quotes replacement pairs, when typographer enabled,
    // and smartquotes on. Could be either a String or an Array.
    //
    // For example, you can use '«»„“' for Russian, '„“‚‘' for German,
    // and ['«\xA0', '\xA0»', '‹\xA0', '\xA0›'] for French (including nbsp).
    quotes: "\u201C\u201D\u2018\u2019",
    /* “”‘’ */
    // Highlighter function. Should return escaped HTML,
    // or '' if the source string is not changed and should be escaped externaly.
    // If result starts with <pre... internal wrapper is skipped.
    //
    // function (/*str, lang*/) { return ''; }
    //
    highlight: null,
    // Internal protection, recursion limit
    maxNesting: 100
  },
  components: {
    core: {},
    block: {},
    inline: {}
  }
};

// node_modules/markdown-it/lib/presets/zero.mjs
var zero_default = {
  options: {
    // Enable HTML tags in source
    html: false,
    // Use '/' to close single tags (<br />)
    xhtmlOut: false,
    // Convert '\n' in paragraphs into <br>
    breaks: false,
    // CSS language prefix for fenced blocks
    langPrefix: "language-",
    // autoconvert URL-like texts to links
    linkify: false,
    // Enable some language-neutral replacements + quotes beautification
    typographer: false,
    // Double + single quotes replacement pairs, when typographer enabled,
    // and smartquotes on. Could be either a String or an Array.
    //
    // For example, you can use '«»„“' for Russian, '„“‚‘' for German,
    // and ['«\xA0', '\xA0»', '‹\xA0', '\xA0›'] for French (including nbsp).
    quotes: "\u201C\u201D\u2018\u2019",
    /* “”‘’ */
    // Highlighter function. Should return escaped HTML,
    // or '' if the source string is not changed and should be escaped externaly.
    // If result starts with <pre... internal wrapper is skipped.
    //
    // function (/*str, lang*/) { return ''; }
    //
    highlight: null,
    // Internal protection, recursion limit
    maxNesting: 20
  },
  components: {
    core: {
      rules: [
        "normalize",
        "block",
        "inline",
        "text_join"
      ]
    },
    block: {
      rules: [
        "paragraph"
      ]
    },
    inline: {
      rules: [
        "text"
      ],
      rules2: [
        "balance_pairs",
        "fragments_join"
      ]
    }
  }
};

// node_modules/markdown-it/lib/presets/commonmark.mjs
var commonmark_default = {
  options: {
    // Enable HTML tags in source
    html: true,
    // Use '/' to close single tags (<br />)
    xhtmlOut: true,
    // Convert '\n' in paragraphs into <br>
    breaks: false,
    // CSS language prefix for fenced blocks
    langPrefix: "language-",
    // autoconvert URL-like texts to links
    linkify: false,
    // Enable some language-neutral replacements + quotes beautification
    typographer: false,
    // Double + single quotes replacement pairs, when typographer enabled,
    // and smartquotes on. Could be either a String or an Array.
    //
    // For example, you can use '«»„“' for Russian, '„“‚‘' for German,
    // and ['«\xA0', '\xA0»', '‹\xA0', '\xA0›'] for French (including nbsp).
    quotes: "\u201C\u201D\u2018\u2019",
    /* “”‘’ */
    // Highlighter function. Should return escaped HTML,
    // or '' if the source string is not changed and should be escaped externaly.
    // If result starts with <pre... internal wrapper is skipped.
    //
    // function (/*str, lang*/) { return ''; }
    //
    highlight: null,
    // Internal protection, recursion limit
    maxNesting: 20
  },
  components: {
    core: {
      rules: [
        "normalize",
        "block",
        "inline",
        "text_join"
      ]
    },
    block: {
      rules: [
        "blockquote",
        "code",
        "fence",
        "heading",
        "hr",
        "html_block",
        "lheading",
        "list",
        "reference",
        "paragraph"
      ]
    },
    inline: {
      rules: [
        "autolink",
        "backticks",
        "emphasis",
        "entity",
        "escape",
        "html_inline",
        "image",
        "link",
        "newline",
        "text"
      ],
      rules2: [
        "balance_pairs",
        "emphasis",
        "fragments_join"
      ]
    }
  }
};

// node_modules/markdown-it/lib/index.mjs
var config = {
  default: default_default,
  zero: zero_default,
  commonmark: commonmark_default
};
var BAD_PROTO_RE = /^(vbscript|javascript|file|data):/;
var GOOD_DATA_RE = /^data:image\/(gif|png|jpeg|webp);/;
function validateLink(url) {
  const str = url.trim().toLowerCase();
  return BAD_PROTO_RE.test(str) ? GOOD_DATA_RE.test(str) : true;
}
var RECODE_HOSTNAME_FOR = ["http:", "https:", "mailto:"];
function normalizeLink(url) {
  const parsed = parse_default(url, true);
  if (parsed.hostname) {
    if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) {
      try {
        parsed.hostname = import_punycode.default.toASCII(parsed.hostname);
      } catch (er) {
      }
    }
  }
  return encode_default(format(parsed));
}
function normalizeLinkText(url) {
  const parsed = parse_default(url, true);
  if (parsed.hostname) {
    if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) {
      try {
        parsed.hostname = import_punycode.default.toUnicode(parsed.hostname);
      } catch (er) {
      }
    }
  }
  return decode_default(format(parsed), decode_default.defaultChars + "%");
}
function MarkdownIt(presetName, options2) {
  if (!(this instanceof MarkdownIt)) {
    return new MarkdownIt(presetName, options2);
  }
  if (!options2) {
    if (!isString(presetName)) {
      options2 = presetName || {};
      presetName = "default";
    }
  }
  this.inline = new parser_inline_default();
  this.block = new parser_block_default();
  this.core = new parser_core_default();
  this.renderer = new renderer_default();
  this.linkify = new linkify_it_default();
  this.validateLink = validateLink;
  this.normalizeLink = normalizeLink;
  this.normalizeLinkText = normalizeLinkText;
  this.utils = utils_exports;
  this.helpers = assign({}, helpers_exports);
  this.options = {};
  this.configure(presetName);
  if (options2) {
    this.set(options2);
  }
}
MarkdownIt.prototype.set = function(options2) {
  assign(this.options, options2);
  return this;
};
MarkdownIt.prototype.configure = function(presets) {
  const self = this;
  if (isString(presets)) {
    const presetName = presets;
    presets = config[presetName];
    if (!presets) {
      throw new Error('Wrong `markdown-it` preset "' + presetName + '", check name');
    }
  }
  if (!presets) {
    throw new Error("Wrong `markdown-it` preset, can't be empty");
  }
  if (presets.options) {
    self.set(presets.options);
  }
  if (presets.components) {
    Object.keys(presets.components).forEach(function(name) {
      if (presets.components[name].rules) {
        self[name].ruler.enableOnly(presets.components[name].rules);
      }
      if (presets.components[name].rules2) {
        self[name].ruler2.enableOnly(presets.components[name].rules2);
      }
    });
  }
  return this;
};
MarkdownIt.prototype.enable = function(list2, ignoreInvalid) {
  let result = [];
  if (!Array.isArray(list2)) {
    list2 = [list2];
  }
  ["core", "block", "inline"].forEach(function(chain) {
    result = result.concat(this[chain].ruler.enable(list2, true));
  }, this);
  result = result.concat(this.inline.ruler2.enable(list2, true));
  const missed = list2.filter(function(name) {
    return result.indexOf(name) < 0;
  });
  if (missed.length && !ignoreInvalid) {
    throw new Error("MarkdownIt. Failed to enable unknown rule(s): " + missed);
  }
  return this;
};
MarkdownIt.prototype.disable = function(list2, ignoreInvalid) {
  let result = [];
  if (!Array.isArray(list2)) {
    list2 = [list2];
  }
  ["core", "block", "inline"].forEach(function(chain) {
    result = result.concat(this[chain].ruler.disable(list2, true));
  }, this);
  result = result.concat(this.inline.ruler2.disable(list2, true));
  const missed = list2.filter(function(name) {
    return result.indexOf(name) < 0;
  });
  if (missed.length && !ignoreInvalid) {
    throw new Error("MarkdownIt. Failed to disable unknown rule(s): " + missed);
  }
  return this;
};
MarkdownIt.prototype.use = function(plugin) {
  const args = [this].concat(Array.prototype.slice.call(arguments, 1));
  plugin.apply(plugin, args);
  return this;
};
MarkdownIt.prototype.parse = function(src, env) {
  if (typeof src !== "string") {
    throw new Error("Input data should be a String");
  }
  const state = new this.core.State(src, this, env);
  this.core.process(state);
  return state.tokens;
};
MarkdownIt.prototype.render = function(src, env) {
  env = env || {};
  return this.renderer.render(this.parse(src, env), this.options, env);
};
MarkdownIt.prototype.parseInline = function(src, env) {
  const state = new this.core.State(src, this, env);
  state.inlineMode = true;
  this.core.process(state);
  return state.tokens;
};
MarkdownIt.prototype.renderInline = function(src, env) {
  env = env || {};
  return this.renderer.render(this.parseInline(src, env), this.options, env);
};
var lib_default = MarkdownIt;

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
function trimLines(text2) {
  return text2.split("\n").map((line) => line.trimEnd()).join("\n");
}

// src/plan/source.ts
var LINE_BREAK = /\r\n|\r|\n/;
var COLOUR = String.raw`\x1b\[[\d;]{0,20}m`;
function splitLines(text2) {
  let at = 0;
  return text2.split(LINE_BREAK).map((line) => {
    const span = { text: line, at };
    at += line.length + (text2.startsWith("\r\n", at + line.length) ? 2 : 1);
    return span;
  });
}
function part({ text: text2, at }, from = 0, to = text2.length) {
  const rest = text2.slice(from, to).trimStart();
  return { text: rest.trimEnd(), at: at + to - rest.length };
}
function insertion(file, at, text2) {
  return { from: at, to: at, text: text2.replaceAll("\n", LINE_BREAK.exec(file)?.[0] ?? "\n") };
}
function applyEdits(text2, edits) {
  let result = "";
  let kept = 0;
  for (const edit of edits.toSorted((one, other) => one.from - other.from || one.to - other.to)) {
    result += text2.slice(kept, edit.from) + edit.text;
    kept = edit.to;
  }
  return result + text2.slice(kept);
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
function withoutFence(text2) {
  const opening = /^\s*```[a-z]*/i.exec(text2)?.[0].indexOf("`");
  const closing = text2.trimEnd().length - 3;
  if (opening === void 0 || closing < opening + 3 || !text2.startsWith("```", closing)) return text2;
  return `${text2.slice(0, closing).replace(/```[a-z]*/i, ({ length }) => " ".repeat(length))}   ${text2.slice(closing + 3)}`;
}
function titleLine(text2) {
  const lines = text2.replaceAll("\0", "").split(LINE_BREAK);
  return lines.flatMap((line) => line.trim() || []).join(" ");
}
function quoted2(text2) {
  return `"${text2.length > 200 ? `${text2.slice(0, 200)}\u2026` : text2}"`;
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
function leadOf(text2) {
  const [{ length } = "", indent = "", bullets = ""] = LEAD.exec(text2) ?? [];
  return { indent, bullets, length };
}
function leadingBox(span, isHeading = false) {
  const lead = leadOf(span.text);
  const match2 = BOX.exec(span.text.slice(lead.length));
  if (!match2) return void 0;
  const [whole2, opener = "", text2 = "", inside = text2, star] = match2;
  const isBold = opener !== "" && opener !== "~~";
  if (isBold && !lead.bullets && !isHeading) return void 0;
  const typed = inside.replace(FILLER, "");
  const mark = MARKS.find(([pattern]) => pattern.test(typed))?.[1];
  const after = span.text.slice(lead.length + whole2.length);
  const isOther = LINK_TARGET.test(after) || text2 === "[]" && /^[a-z]/.test(after);
  if (!mark || isOther || !lead.bullets && /^[:[]/.test(after)) return void 0;
  const rest = part(span, lead.length + whole2.length);
  return {
    box: { text: text2, at: span.at + lead.length + opener.length, mark, optional: star !== void 0 },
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
function marked({ text: text2 }, mark) {
  if (/^[☐☑☒]/.test(text2)) return mark === "x" ? "\u2611" : "[!]";
  return text2.replace(/^(\\?.)[^\\]*(\\?.)$/, `$1${mark}$2`);
}
var NEAR_BOX = /^(?:<[^<>]{1,80}>|[-*_`~#\s]){0,12}(?:\[\s?[xX]?\s?\](?![(:[])|\[ \]|\([ xX]?\)\s|\{[ xX]\}|\[[xX]?\s(?![^\]]*\])|[xX]?\]\s|⬜|🔲|□|◻|<input[^<>]{0,80}checkbox)/u;
var STATUS_WORD = new RegExp("^(?:\\[(?:todo|to do|done|wip|pending|open|blocked|in progress|\\p{L})\\](?![(:[])|TODO\\b|\u2705|\u2714|\u2713|\u274C|\u{1F504})", "iu");
var PARALLEL_NOTE = new RegExp("^\\[P\\](?!\\s*(?:\\[|\\p{Lu}))|^\\[P\\] (?:Tasks?|Marks?|Means|Indicates|Items)\\b(?! \\d)|^\\[P\\] (?!T\\d).{0,80}\\b(?:[Pp]arallel|side by side|[Dd]ifferent files|no dependenc|[Ii]ndependent|[Cc]oncurrent|[Ss]imultaneous|at the same time|any order)", "u");
var LATE_BOX = /(?:\s\[[ xX]\]$|[-*>:]\s?\[ \]\s|^\S{1,20}\s\[[ xX]\]\s)/;
function resemblesTask(text2) {
  const lead = leadOf(text2);
  const rest = text2.slice(lead.length).trimEnd();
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
var withoutMarkup = (text2) => text2.replace(/<[^<>]*>|\{#[^{}]*\}|(?<!\w):[a-z_]+:/g, " ");
function plainName(text2) {
  return withoutMarkup(text2.slice(0, LONGEST_NAME)).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").replace(/^[\d ]+/, "").trim();
}
function partsOf(heading2) {
  return heading2.length > LONGEST_NAME ? [] : [heading2, ...withoutMarkup(heading2).split(BREAK)].map(plainName);
}
function exactRoleOf(heading2) {
  if (heading2.length > LONGEST_NAME) return void 0;
  const notes = [...heading2.matchAll(NOTE)].map((match2) => match2[1] ?? "");
  const names = [heading2.replace(NOTE, " "), ...notes].map(plainName);
  return ALONE.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0] ?? BARE.get(plainName(heading2));
}
function roleOf(heading2) {
  const exact = exactRoleOf(heading2);
  if (exact && exact !== "tasks") return exact;
  const parts = partsOf(heading2);
  const role = AMONG_OTHER_WORDS.find(([, pattern]) => parts.some((name) => pattern.test(name)))?.[0];
  if (role === "criteria" && /\btasks\s*\/|(?:\/|&|\band)\s*tasks\b/i.test(heading2)) return "tasks";
  return role === "log" && phaseOf(heading2) ? exact : role ?? exact;
}
function mayNameLog(heading2) {
  return !phaseOf(heading2) && partsOf(heading2).some((name) => MAYBE_LOG.test(name));
}
function namesTaskList(heading2) {
  return partsOf(heading2).some((name) => TASK_LIST.test(name) && !name.startsWith("sub tasks"));
}
function readsAsWork(title) {
  return VERB.test(plainName(title));
}
function phaseOf(heading2) {
  return PHASE.exec(plainName(heading2.slice(0, 60)))?.slice(1).filter(Boolean).join(" ");
}

// src/plan/markdown/headings.ts
var NAMED_TASK = /^[^\p{L}]{0,12}(?:task|(?:user )?story)[ -]?#?[A-Z]?\d[\d.]{0,12}[a-z]?(?![\p{L}\p{N}])/iu;
var TASK_ID = /^[^\p{L}]{0,12}(?!PHASE|STEP|UTF|SHA|ISO|RFC)(?:[A-Z]{1,8}-|US ?|T)\d[\d.]{0,12}[a-z]?[\]*_]{0,3}(?: ?[:：]| [-–—] |(?<=[.\]]) )/u;
function namesTask(heading2) {
  const start = plainSpaces(heading2.slice(0, 60)).replace(/\s+/g, " ");
  return NAMED_TASK.test(start) || TASK_ID.test(start);
}
function headingText(line) {
  const { indent } = leadOf(line.text);
  const text2 = part(line, indent.length + (/^#*/.exec(line.text.slice(indent.length))?.[0].length ?? 0));
  const closing = text2.text.endsWith("#") ? text2.text.search(/\s#+$/) : -1;
  return closing < 0 ? text2 : part(text2, 0, closing);
}
var BOLD_LINE = /^([^\p{L}\p{N}*_|>[-]{0,6}(\*\*|__))((?:(?!\2).)+)\2\s?(?:\([^()]*\))?:?$/u;
function boldText(line) {
  const trimmed = part(line);
  const [, opening, , text2] = trimmed.text.length <= 2e3 && BOLD_LINE.exec(trimmed.text) || [];
  return opening && text2 ? part(trimmed, opening.length, opening.length + text2.length) : void 0;
}
function isLabel(text2) {
  return boldText({ text: text2, at: 0 }) !== void 0 || labelRole(text2) !== void 0;
}
function labelRole(text2) {
  const tag = /^\s?<([a-z]+_[a-z_]+)>\s*$/.exec(text2)?.[1];
  if (tag) return exactRoleOf(tag);
  if (!new RegExp("^\\s?(?:(?:[*_]|\\*{3})?\\p{Lu}[^.]*|[\\p{Ll}\\p{Lo}][^.]*[:\uFF1A]\\s*)$", "u").test(text2.slice(0, 200))) return void 0;
  return /[:：][*_\s]*$/.test(text2.slice(-20)) ? roleOf(text2) : exactRoleOf(text2);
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
  oneLineRule("tag", (text2) => WRAPPER.test(text2)),
  interrupting
);
parser.block.ruler.before(
  "paragraph",
  "label",
  oneLineRule("label", (text2, indent) => indent < 2 && isLabel(text2)),
  interrupting
);
function oneLineRule(type, matches) {
  return (state, line, _end, silent) => {
    const text2 = state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
    if (!matches(text2, state.sCount[line] ?? 0)) return false;
    if (silent) return true;
    state.push(type, "", 0).map = [line, line + 1];
    state.line = line + 1;
    return true;
  };
}
function readPage(text2, remarks) {
  const lines = splitLines(text2).map(
    ({ text: text3, at }, index) => ({ text: text3, at, index, kind: "blank", level: 0, itemEnd: void 0 })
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
  const from = lines.findIndex(({ text: text2 }) => !/^(?:<!--.*-->)?$/.test(text2.trim()));
  const fence2 = lines[from]?.text.trim();
  if (fence2 !== "---" && fence2 !== "+++") return [];
  const to = lines.findIndex(({ text: text2 }, index) => index > from && [fence2, "..."].includes(text2.trimEnd()));
  const inner = lines.slice(from + 1, Math.max(to, 0)).filter(({ text: text2 }) => !/^\s*(?:#|$)/.test(text2));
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
  const indents = lines.map(({ text: text2 }) => text2.search(/\S/));
  const shared = indents.reduce((least, indent) => indent >= 0 && indent < least ? indent : least, Infinity);
  const first = indents.findIndex((indent) => indent >= 0);
  return lines.slice(first).map(({ text: text2 }) => text2.slice(shared)).join("\n").trimEnd();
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
function noteOf(text2) {
  if (!MENTION.test(text2)) return void 0;
  const content = contentOf(text2);
  const [whole2, opening = "", name = "", before, , after] = KEY.exec(content) ?? [];
  if (!whole2) return void 0;
  const rest = content.slice(whole2.length).trim();
  const isAllBold = opening && !before && !after && rest.endsWith(opening);
  const key = /^v/i.test(name) ? "verify" : /^g/i.test(name) ? "gates" : "must-have";
  return { key, value: isAllBold ? rest.slice(0, -opening.length).trim() : rest };
}
function contentOf(text2) {
  const { indent, bullets } = leadOf(text2);
  const bullet = /^.*\s|^-/s.exec(bullets)?.[0] ?? "";
  const content = leadingBox({ text: text2, at: 0 })?.rest.text ?? text2.slice(indent.length + bullet.length);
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
  const isBulleted = (text2) => /^\s*(?:[-*+]|\d+[.)])\s/.test(text2);
  const values = [];
  for (let next = position + 1; next < lines.length; next++) {
    const { text: text2 = "", isCode } = lines[next] ?? {};
    if (!text2.trim() && values.length === 0) continue;
    const deeper = text2.search(/\S/) - own.search(/\S/);
    const belongs = deeper > 0 || deeper === 0 && !isBulleted(own) && (isBulleted(text2) || /^\s*`/.test(text2));
    if (isCode || !belongs || noteOf(text2)) break;
    values.push(contentOf(text2));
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
  for (const { text: text2, index, isCode } of lines) {
    const [, key, value = ""] = !isCode && /after|before/i.test(text2) && KEY2.exec(contentOf(text2)) || [];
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
    const read = after?.map(({ text: text2, line: line2 }) => ({ line: line2, ...names.read(text2, index) }));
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
  return placed.map(({ task: { title, heading: heading2 }, group }, index) => {
    const goesOn = heading2 === placed[index - 1]?.task.heading && !DEPENDS.test(title);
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
  read(text2, own) {
    const whole2 = plain(text2);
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
function plain(text2) {
  return text2.toLowerCase().replace(/[*_`"'“”‘’]/g, "").replace(/\s+/g, " ").replace(/^ |[ .]+$/g, "");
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
  const text2 = plainSpaces(written).replace(COLOURS, "").replaceAll("	", " ").trim();
  return { text: text2, struck, number: NUMBER.exec(text2)?.[1], source };
}
function unstrike(text2) {
  if (text2.startsWith("<")) return STRUCK_BY_TAG.exec(text2)?.[2];
  const match2 = text2.includes("~") ? STRUCK.exec(plainSpaces(text2)) : null;
  return match2 ? `${match2[1]}${match2[3]}${match2[4]}` : void 0;
}
function strike({ source: { text: text2, at }, struck }) {
  if (struck) return [];
  const needsTag = text2.includes("~") || text2.startsWith(LITERAL);
  return [{ from: at, to: at + text2.length, text: needsTag ? `<del>${text2}</del>` : `~~${text2}~~` }];
}
function printTitle(title) {
  const { text: text2, struck, number } = readTitle({ text: title, at: 0 });
  return text2 !== title || struck || number?.includes(".") ? LITERAL + title : title;
}

// src/plan/markdown/sections.ts
var LEVEL = { summary: 7, bold: 8, boldTask: 9, inBoldTask: 10, plain: 11, item: 12 };
function readSections(lines, end) {
  const sections = /* @__PURE__ */ new Map();
  let open;
  let [itemEnd, lastItem] = [0, -1];
  let list2;
  const close = (line, ends) => {
    for (; open && ends(open); open = open.parent) open.end = Math.min(open.end, line);
  };
  for (const line of lines.slice(0, end)) {
    const { index, kind } = line;
    const isInItem = index < itemEnd;
    close(index, (section) => section.end <= index);
    close(index, (section) => coversOneList(section, list2) && isPastList(section, line, isInItem, list2, lines));
    if (line.itemEnd && !isInItem) list2 = line;
    if (line.itemEnd) [itemEnd, lastItem] = [Math.max(itemEnd, line.itemEnd), index];
    if (kind === "tag" && /<\/details/i.test(line.text) && within(open, LEVEL.summary)) {
      close(index, ({ level: level2 }) => level2 >= LEVEL.summary);
    }
    const heading2 = isInItem && !line.itemEnd ? void 0 : headingOn(line);
    if (!heading2) continue;
    const { text: text2 } = heading2;
    const boxed = leadingBox(text2, true) ?? trailingBox(text2);
    const isTask = heading2.level !== LEVEL.item && namesTask(readTitle(text2).text);
    let { level } = heading2;
    const name = kind === "label" ? line.text : text2.text;
    const role = boxed || isTask ? void 0 : level === LEVEL.plain ? labelRole(name) : roleOf(name);
    if (level === LEVEL.summary && !(boxed || isTask || role)) continue;
    if (level === LEVEL.bold && (boxed || isTask)) level = LEVEL.boldTask;
    else if (level === LEVEL.bold) {
      const task = within(open, LEVEL.boldTask);
      if (task && (line.text.includes(":") || lastItem < task.line)) level = LEVEL.inBoldTask;
    }
    if (level !== LEVEL.item) close(index, (section) => section.level >= level);
    open = { line: index, end: line.itemEnd ?? end, level, text: text2, boxed, namesTask: isTask, role, parent: open };
    sections.set(index, open);
  }
  return sections;
}
function coversOneList({ level, role }, item) {
  if (level !== LEVEL.bold && level !== LEVEL.inBoldTask) return level === LEVEL.plain;
  return role === "criteria" || role === "deferred" && item !== void 0 && !leadingBox(item);
}
function isPastList(label, line, isInItem, item, lines) {
  const { text: text2, index } = line;
  if (!text2.trim() || line.kind === "hidden" && text2.trimStart().startsWith("<")) return false;
  const isAfterGap = !lines[index - 1]?.text.trim();
  const isCriteria = label.role === "criteria";
  if (!item || item.index < label.line) {
    const isParagraph = isCriteria && isAfterGap && line.kind === "text" && !line.itemEnd;
    return isParagraph && lines.slice(label.line + 1, index).some(({ kind }) => kind === "text");
  }
  if (isInItem) return isCriteria && !line.itemEnd && /^(?:\*\*|\S.*:\s*$)/.test(text2);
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
    const text2 = contentOf(line.text);
    const role = text2.length > 60 ? exactRoleOf(text2) : roleOf(text2);
    return role ? { text: { text: text2, at: line.at }, level: LEVEL.item } : void 0;
  }
  if (line.kind === "heading") return { text: headingText(line), level: line.level };
  if (line.kind === "tag") {
    const heading2 = htmlHeading(line);
    return heading2 && { text: heading2.text, level: heading2.level ?? LEVEL.summary };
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
  const nameOf = (text2) => phaseOf(text2) ?? (isFew ? loosePhaseOf(text2) : void 0);
  const boxed = all.filter((section) => hasTask(section) && !(isFew && onlyChecks(section)));
  const names = [...boxed.map(({ text: text2 }) => text2), ...entries.map(({ title }) => title)];
  const covered = new Set(names.flatMap(({ text: text2 }) => nameOf(text2) ?? []));
  const warn = (line, name) => remarks.warn(line, `${quoted2(plainSpaces(name))} has steps but no checkbox, so none of it is a task. ${advice}`);
  const isSettled = new Uint8Array(lines.length);
  for (const [at, section] of all.entries()) {
    if (isSettled[section.line] || hasTask(section)) continue;
    const { text: text2, level, line } = section;
    const next = all[at + 1];
    const goesOn = level === LEVEL.bold && next?.level === level && !phaseOf(next.text.text) && hasTask(next);
    const isExcused = goesOn || isNoWork(section) || covered.has(nameOf(text2.text) ?? "");
    if (!isExcused && !holdsWork(section, next, lines, entries.length)) continue;
    isSettled.fill(1, line, section.end);
    if (!isExcused) warn(line, text2.text);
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
  const numbered = lines.slice(0, end).filter(({ text: text2, index, itemEnd }) => itemEnd && !isInTask[index] && !isSettled[index] && /^\d/.test(text2));
  const boxes = entries.reduce((sum2, { steps }) => sum2 + 1 + steps.length, 0);
  if (numbered[0] && numbered.length >= Math.max(FEWEST_NUMBERED, 2 * boxes))
    remarks.warn(
      numbered[0].index,
      `${numbered.length} numbered items have no checkbox, so they are not tasks. ${advice}`
    );
}
function loosePhaseOf(heading2) {
  return LIKE_A_PHASE.exec(plainName(heading2))?.[0];
}
function onlyChecks(section) {
  const { text: text2 } = section.text;
  return CHECKS.test(plainName(parentName(section))) || CHECKS.test(plainName(text2)) && !/[:–—-]/.test(text2);
}
function isNoWork(section) {
  const { text: text2, namesTask: namesTask2 } = section;
  return namesTask2 || !!governing(section) || FINISHED.test(text2.text.slice(-200)) || EXAMPLE.test(parentName(section));
}
function holdsWork(section, next, lines, tasks) {
  const { text: text2, level, role, line, end } = section;
  const count = (counts) => lines.slice(line + 1, end).filter(counts).length;
  const isHeading = level < LEVEL.summary;
  if (phaseOf(text2.text) || /^\d/.test(text2.text) && HOLDS_PHASES.test(parentName(section)))
    return count((each) => isStep(each) || isHeading && tasks <= FEW_TASKS && each.kind === "text") > 0;
  const isNumberedWork = /^\d/.test(text2.text) && readsAsWork(text2.text);
  if (isHeading && tasks <= FEW_TASKS && (loosePhaseOf(text2.text) || isNumberedWork) && !(next && phaseOf(next.text.text) && next.line < end))
    return count((each) => each.itemEnd !== void 0) > 0;
  if (role !== "tasks" && !namesTaskList(text2.text)) return false;
  if (next && next.line < end && (phaseOf(next.text.text) || next.namesTask)) return false;
  return count(isStep) > (isHeading ? 0 : tasks);
}
function parentName({ parent }) {
  return parent && parent.level > 1 ? parent.text.text.slice(0, 200) : "";
}
function isStep({ itemEnd, kind, text: text2 }) {
  return itemEnd !== void 0 || kind === "heading" || kind === "row" || kind === "hidden" && /^\s*```/.test(text2);
}

// src/plan/markdown/references.ts
function toReference(character) {
  return `&#${character.codePointAt(0)};`;
}
function withoutReferences(text2) {
  return text2.replace(/&#(\d{3,6});/g, (reference2, code2) => code2 > 159 ? String.fromCodePoint(code2) : reference2);
}

// src/plan/markdown/known.ts
function keepKnownTasks(sections, lines, isTask) {
  let section;
  for (const line of lines) {
    while (section && section.end <= line.index) section = section.parent;
    const own = sections.get(line.index);
    const nearest2 = own ? own.parent : section;
    section = own ?? section;
    const text2 = own ? own.boxed?.rest : line.kind === "text" && leadingBox(line)?.rest;
    if (!text2) continue;
    for (let above = nearest2; above; above = above.parent) {
      if (!above.role || above.role === "tasks" || above.role === "deferred" && above !== nearest2) continue;
      const title = withoutReferences(readTitle(text2).text);
      if (isTask({ title, heading: nearest2?.text.text, under: above.text.text })) above.role = void 0;
    }
  }
}

// src/plan/markdown/logs.ts
var DATED = /^[\W_]*(?:(?:\d\d? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:\d\d?,? )?\d{4}|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|v?\d+\.\d+\.\d|v\d+\.\d|(?:iteration|session|run|loop) #?\d)/i;
var PAST = /^[\W_]*(?!embed\b)(?:[a-z]{2,}[^e\W]ed|wrote|built|made|ran)\b/i;
function markLogs(sections, lines) {
  const doubtful = sections.filter(
    ({ role, boxed, namesTask: namesTask2, text: text2 }) => !role && !boxed && !namesTask2 && mayNameLog(text2.text)
  );
  if (doubtful.length === 0) return;
  const titles = lines.map((line) => line.kind === "text" ? leadingBox(line)?.rest.text : void 0);
  const firstLines = new Map(titles.map((title, index) => [plainName(title ?? ""), index]).reverse());
  for (const section of doubtful) {
    const inside = lines.slice(section.line + 1, section.end);
    const entries = inside.flatMap(({ index }) => titles[index] || []);
    const headings = inside.filter(({ kind }) => kind === "heading" || kind === "label").map(({ text: text2 }) => text2);
    const past = entries.filter(
      (title) => PAST.test(title.slice(0, 80)) || (firstLines.get(plainName(title)) ?? Infinity) < section.line
    );
    const isDated = [...entries, ...headings].some((text2) => DATED.test(text2.slice(0, 80)));
    if (isDated || past.length > 0 && past.length * 2 >= entries.length) section.role = "log";
  }
}

// src/plan/markdown/table.ts
function columnsOf(head2) {
  return cellsOf(head2).map(({ text: text2 }) => text2.replace(/[*_`]/g, ""));
}
function readRow(line, columns) {
  const cells = cellsOf(line).map((cell, index) => {
    const boxed = leadingBox(cell);
    const isData = boxed && (boxed.box.text === "[]" || boxed.box.mark === "unsure") && DATA.test(columns[index] ?? "");
    return { boxed: isData ? void 0 : boxed, text: boxed?.rest ?? cell, column: columns[index] ?? "" };
  });
  const [own, ...others] = cells.flatMap(({ boxed }) => boxed ?? []);
  if (!own) return void 0;
  const named2 = (name) => cells.find(({ column, text: text2 }) => text2.text && name.test(column));
  const title = named2(/^(?:task\s)?title$/i) ?? named2(/^tasks?(?:\sname)?$/i) ?? cells.reduce((longest, cell) => cell.text.text.length > longest.text.text.length ? cell : longest);
  return {
    box: own.box,
    rest: title.text,
    struck: title.boxed?.struck,
    steps: others.map(({ box }) => box),
    notes: cells.filter((cell) => cell !== title && !/^[-–—]?$/.test(cell.text.text)).map(({ column, text: text2 }) => `${column ? `${column}: ` : ""}${text2.text.replaceAll("\\|", "|")}`)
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
    const { text: text2, struck } = readTitle(section.boxed?.rest ?? section.text, section.boxed?.struck);
    const mark = section.boxed?.box.mark;
    if (mark && mark !== "done")
      remarks.warn(section.line, `${quoted2(text2)} is a group of tasks, so its own box is neither read nor ticked.`);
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
  const hasSections = others.some(({ level, text: text2 }) => level < LEVEL.summary || namesTaskList(text2.text));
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
  const { level, text: text2, boxed, namesTask: namesTask2, parent } = section;
  if (!(boxed || boxes.has(section))) return false;
  if (level >= LEVEL.summary) return STORY.test(parent?.text.text ?? "") && namesTaskList(text2.text);
  if (namesTask2) return roleOf(text2.text) !== "criteria" && !/^\W*AC\b/.test(text2.text);
  return namesTaskList(text2.text) || /^(?!step|part)./.test(phaseOf(text2.text) ?? "");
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
  const texts = lines.map(({ text: text2 }) => text2.length > LONGEST ? "\u2026" : text2.trim().replace(/\s+/g, " "));
  if (!texts.some((text2) => HINT.test(text2))) return found;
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
      isFirst &&= verdict === "legend" || !run.some((text3) => BOX2.test(text3));
      introduction = "";
      from = (indexes.at(-1) ?? from) + 1;
      continue;
    }
    const text2 = texts[from] ?? "";
    const explains = countPairs(text2) >= (NAME.test(text2) ? 1 : 2);
    if (explains && !/^\W*\d+[.)] \[/.test(text2)) found.add(from);
    if (text2 && (!text2.startsWith("|") || SURE_NAME.test(text2))) introduction = text2;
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
  const explaining = run.filter((text2) => EXPLAINS.test(text2) || EQUATES.test(text2)).length;
  const marks = run.flatMap((text2) => markOf(text2) ?? []);
  const showsEachOnce = run.length > 1 && new Set(marks).size === marks.length;
  if (!namesLegend(introduction)) {
    const isPlain = run.some((text2) => BARE2.test(text2) || EQUATES.test(text2));
    return showsEachOnce && explaining === run.length && isPlain ? "legend" : "tasks";
  }
  if (explaining * 2 >= run.length || NAME.test(introduction) && marks.length === 0) return "legend";
  if (!showsEachOnce || run.some((text2) => readsAsWork(text2.replace(BOX2, "")))) return "tasks";
  return SURE_NAME.test(introduction) || isFirst && marks[0] === " " ? "legend" : "doubtful";
}
function namesLegend(text2) {
  return NAME.test(text2) || text2.length <= 60 && SURE_NAME.test(text2);
}
function markOf(text2) {
  const opening = OPENS_WITH_MARK.exec(text2)?.[0] ?? "";
  return (BOX2.exec(opening)?.[1] ?? /[☐☑☒]/.exec(opening)?.[0])?.toLowerCase();
}
function isLegendAlone(text2) {
  return OPENS_WITH_PAIR.test(text2) && (EQUATES.test(text2) || countPairs(text2) > 1);
}
function countPairs(text2) {
  return text2.match(PAIRS)?.length ?? 0;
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
  for (const { kind, text: text2, index } of lines) {
    if (kind === settled) continue;
    settled = void 0;
    const reason = REASONS[kind];
    if (!reason) {
      if (kind !== "blank") introduction = text2;
      continue;
    }
    const content = kind === "quote" ? text2.replace(/^[\s>*+-]*>/, "") : text2;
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
    const heading2 = this.#current;
    if (!heading2 || !isEmptyHeading(heading2)) return;
    this.#remarks.warn(
      heading2.line,
      `${quoted2(heading2.title.text)} has no checkbox in or under it, so it is not a task.`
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
  #warnOfNearBox({ index, text: text2 }) {
    this.#remarks.warn(
      index,
      `${quoted2(text2.trim())} is not read as a task. To make it one, start the line with "- [ ] ".`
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
      if (this.#page.lines.slice(line.index + 1, end).some(({ text: text2 }) => text2.trim())) {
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
function endByIndentation(lines, { index, text: text2 }) {
  const indent = text2.search(/\S/);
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
      const text2 = lines[index]?.text.trimEnd() ?? "";
      if (next === void 0 && !/^(?:={2,}|-{2,})$/.test(text2) && (text2 || kept.at(-1))) kept.push(text2);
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
function readMarkdown(text2, name, page = readPage(text2, new Remarks(name)), isTask) {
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
    text: text2,
    entries,
    tasks,
    ...order,
    criteria,
    warnings: remarks.warnings(),
    mark(index, state) {
      const entry = entries[index];
      if (!entry) throw new RangeError(`${name} has no task ${index + 1}.`);
      return applyEdits(text2, marking(entry, state));
    },
    add(added) {
      if (added.length === 0) return text2;
      const expected = [...tasks, ...readMarkdown(printTasks(added), name).tasks].map(essence).join();
      for (const edit of additions(text2, page, entries.at(-1), added)) {
        const result = applyEdits(text2, [edit]);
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
  const noteLines2 = entry.cells?.map((text2) => ({ text: text2, index: entry.line })) ?? under.map(({ text: text2, index, kind }) => ({
    text: kind === "heading" ? text2.replace(/^\s*#+/, "") : text2,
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
    const { mark, text: text2 } = step.box;
    if (mark === "ambiguous") {
      throw remarks.fault(
        step.line,
        `"${text2}" could mean done or not done. Write "[x]", "[ ]", or "[!]" for blocked.`
      );
    }
    if (state === "skipped" || mark === "done") continue;
    if (step.excuse) remarks.warn(step.line, `This step of ${name} is skipped, because ${step.excuse}.`);
    else if (mark === "unsure")
      remarks.warn(step.line, `"${text2}" in ${name} is read as open. Write "[x]" if it is done.`);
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
  const set2 = (box2, mark) => ({
    from: box2.at,
    to: box2.at + box2.text.length,
    text: marked(box2, mark)
  });
  const required = requiredBoxes(entry);
  const unticked = required.filter(({ mark }) => mark !== "done");
  if (state === "done") return unticked.map((box2) => set2(box2, "x"));
  const box = entry.box ?? unticked[0] ?? required[0] ?? entry.steps[0]?.box;
  return box ? [set2(box, "!")] : [];
}
function additions(text2, { lines, end, closer }, last, tasks) {
  const list2 = printTasks(tasks).trimEnd();
  const after = (index, added) => {
    const line = lines.slice(0, index).findLast((each) => each.text.trim() !== "");
    return insertion(text2, line ? line.at + line.text.length : 0, added);
  };
  const headed = ["##", "#"].map(
    (level) => after(end, `${closer ? `
${closer}` : ""}

${level} More tasks

${list2}`)
  );
  const first = last && lines[last.line];
  return first?.itemEnd && /^\S/.test(first.text) ? [after(last?.end ?? end, `
${list2}`), ...headed] : headed;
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
    const { kind, text: text2, index } = line;
    if (hasBox(line)) {
      open = void 0;
      itemEnd = Math.max(itemEnd, line.itemEnd ?? 0);
    }
    if (!["tag", "text", "indented"].includes(kind) || index < itemEnd && /^\s/.test(text2)) continue;
    if (open && /^\s*<(?:name|title|action|files)>/i.test(text2)) return open;
    if (OPENING2.test(text2)) open = line;
    if (open === line && /<task\s+[\w-]+=/i.test(text2)) return open;
    if (open && /<\/task[\d_-]*>/i.test(text2)) return open;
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
    after: after ? textsOf(after.value).map((text2) => ({ text: text2, line: after.line })) : afterLines(record.fields.flatMap(noteLines))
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
  if (Array.isArray(value)) return [`${key}:`, ...texts.map((text2) => `- ${text2}`)];
  return texts.map((text2) => `${key}:${text2.includes("\n") ? "\n" : " "}${text2}`);
}
function noteLines({ key, value, line: index }) {
  if (plainKey(key) === CONTEXT_KEY) return [];
  const label = Object.hasOwn(NOTE_KEYS, plainKey(key)) ? NOTE_KEYS[plainKey(key)] : void 0;
  return textsOf(value).flatMap((text2) => {
    if (label === "Verify" && !text2.startsWith("`")) return [{ text: `Verify: \`\`\`\`\` ${text2} \`\`\`\`\``, index }];
    if (label) return [{ text: `${label}: ${text2}`, index }];
    let fence2;
    return text2.split(LINE_BREAK).map((line) => {
      const marker2 = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
      const isCode = fence2 !== void 0 || marker2 !== void 0;
      if (!fence2) fence2 = marker2;
      else if (marker2?.startsWith(fence2)) fence2 = void 0;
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
function dataPlan(text2, list2, remarks) {
  const read = list2.records.map((record) => ({
    record,
    task: readRecord(record, remarks),
    priority: list2.byPriority ? priorityOf(record, remarks) : Infinity
  }));
  read.sort((one, other) => one.priority === other.priority ? 0 : one.priority - other.priority);
  const { tasks, ...fault } = withOrder(
    read.map(({ task, record }) => ({ task, ...placeOf(record) })),
    remarks
  );
  const order = read.some(({ priority }) => Number.isFinite(priority)) ? dependenciesFirst(tasks) : [...tasks.keys()];
  const dialect = dialectOf(list2.records, list2.doneKey);
  return {
    text: text2,
    tasks: reordered(tasks, order),
    ...fault,
    criteria: [],
    warnings: remarks.warnings(),
    mark(index, state) {
      const record = read[order[index] ?? -1]?.record;
      if (!record) throw new RangeError(`${remarks.name} has no task ${index + 1}.`);
      const marked2 = [record, ...state === "done" ? openSubtasks(record) : []];
      return applyEdits(
        text2,
        marked2.flatMap((each) => marking2(text2, each, state, dialect))
      );
    },
    add(added) {
      if (added.length === 0) return text2;
      const last = list2.byPriority ? read.at(-1)?.record : void 0;
      const records = added.map((task, offset) => {
        const priority = last && priorityAfter(last, offset, remarks);
        return { ...dialect.newRecord(task, offset), ...priority !== void 0 && { priority } };
      });
      return applyEdits(text2, [list2.append(records)]);
    }
  };
}
function marking2(text2, record, state, dialect) {
  const { doneKey, statusKey, statuses } = dialect;
  const edits = [];
  const status = fieldOf(record, "status");
  const own = fieldOf(record, state);
  if (own) edits.push(setFlag(text2, own, true));
  else if (status && typeof status.value === "string") edits.push(setWord(text2, status, statuses[state]));
  else if (statusKey && !status) edits.push(record.extend({ [statusKey]: statuses[state] }));
  else edits.push(record.extend({ [state === "done" ? doneKey : state]: true }));
  for (const other of ["done", "blocked", "skipped"]) {
    const field = other === state ? void 0 : fieldOf(record, other);
    if (field && flagOf(field)) edits.push(setFlag(text2, field, false));
  }
  return edits;
}
function setFlag(text2, field, value) {
  const old = text2.slice(field.from, field.to).replace(/["']/g, "");
  if (/^[01]$/.test(old)) return setWord(text2, field, value ? "1" : "0");
  const word = /^(?:yes|no)$/i.test(old) ? value ? "yes" : "no" : String(value);
  const cased = /^[A-Z]{2}/.test(old) ? word.toUpperCase() : word.replace(/^./, (first) => /^[A-Z]/.test(old) ? first.toUpperCase() : first);
  return setWord(text2, field, cased);
}
function setWord(text2, { from, to }, word) {
  if (from === to)
    return { from, to, text: `${text2[from - 1] === ":" ? " " : ""}${word}${text2[to] === "#" ? " " : ""}` };
  const quote = /["']/.exec(text2.charAt(from))?.[0] ?? "";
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
      ...own.map((list2) => ({ ...list2, key: path + list2.key })),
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
function readJson(text2, name) {
  const remarks = new Remarks(name);
  const lines = splitLines(text2);
  const root = parse(plainSpaces(withoutFence(text2)).replace(/^\ufeff/, " "), lines, remarks);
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
    const before = node && line ? text2.slice(line.at, node.offset) : ".";
    return before.trim() ? " " : `
${before}`;
  };
  const pairs = (values, gap) => Object.entries(values).map(([key, value]) => `${gap}${printValue(key)}: ${printValue(value)}`).join(",");
  const after = (node, added) => insertion(text2, node.offset + node.length, added);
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
  return dataPlan(text2, { records: items.map(toRecord), doneKey: "passes", byPriority: true, append }, remarks);
}
function parse(text2, lines, remarks) {
  const scanner = createScanner(text2, true);
  const open = [];
  while (scanner.getPosition() < text2.length) {
    scanner.scan();
    const character = text2.charAt(scanner.getTokenOffset());
    if (character === "[" || character === "{")
      remarks.checkDepth(scanner.getTokenStartLine(), open.push(character === "[" ? "]" : "}"));
    else if (character === open.at(-1)) open.pop();
  }
  const errors = [];
  const root = parseTree(text2, errors, { allowTrailingComma: true, allowEmptyContent: true });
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
  const hasTabs = lines.some(({ text: text2 }) => /^[ -]*\t/.test(text2));
  let fault;
  for (const width of hasTabs ? [0, 2, 4, 8] : [0]) {
    try {
      return parseTidied(lines, lines.map(({ text: text2 }) => tidy2(text2, width)).join("\n"), remarks);
    } catch (error2) {
      if (!(error2 instanceof InputError)) throw error2;
      fault ??= error2;
    }
  }
  throw fault;
}
function tidy2(line, tabWidth) {
  const text2 = plainSpaces(line).replace(/^\ufeff/, "");
  if (tabWidth === 0) return text2;
  return text2.replace(
    /^[ \t-]*\t/,
    (lead) => lead.replace(/([^\t]*)\t/g, (_, before) => before + " ".repeat(tabWidth - before.length % tabWidth))
  );
}
function parseTidied(lines, text2, remarks) {
  const tidied = splitLines(text2);
  const invalid = (offset, cause) => remarks.fault(
    lineAt(tidied, offset),
    `This is not valid YAML (${cause}). Check its indentation, and put quotes around text that holds ": ".`
  );
  const parser2 = new import_yaml.Parser();
  const tokens = [];
  for (const lexeme of new import_yaml.Lexer().lex(text2)) {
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
function readYaml(text2, name) {
  const remarks = new Remarks(name);
  return dataPlan(text2, yamlList(text2, remarks), remarks);
}
function yamlList(text2, remarks) {
  const lines = splitLines(text2);
  const { root, rangeOf } = parseYaml(splitLines(withoutFence(text2)), remarks);
  const lineOf = (node) => lineAt(lines, rangeOf(node)[0]);
  const branchesOf = (parent) => ((0, import_yaml2.isMap)(parent) ? parent.items : []).map(({ key, value }) => ({
    key: String(key),
    line: lineOf(key),
    size: (0, import_yaml2.isSeq)(value) ? value.items.length : 0,
    node: value
  }));
  const list2 = (0, import_yaml2.isSeq)(root) ? root : chooseList(root, branchesOf, remarks);
  if (!(0, import_yaml2.isSeq)(list2) || list2.items.length === 0) throw noTask(remarks.name, EXAMPLE3);
  remarks.checkCount(list2.items.length);
  const endOf = (node) => text2.slice(0, rangeOf(node)[1]).trimEnd().length;
  const leadOf2 = (node) => text2.slice(lines[lineOf(node)]?.at, rangeOf(node)[0]);
  const below = (node, added) => {
    const { at = 0, text: line = "" } = lines[lineAt(lines, endOf(node))] ?? {};
    return insertion(text2, at + line.length, added.map((each) => `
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
      if (item.flow) return insertion(text2, endOf(value ?? key), `, ${pairs(values).join(", ")}`);
      const indent = leadOf2(key).replace(/\S/g, " ");
      return below(
        item,
        pairs(values).map((pair) => indent + pair)
      );
    }
  });
  const append = (records) => {
    const last = list2.items.at(-1);
    if (list2.flow)
      return insertion(text2, endOf(last), records.map((values) => `, { ${pairs(values).join(", ")} }`).join(""));
    const indent = /^\s*/.exec(leadOf2(list2))?.[0];
    return below(
      last,
      records.flatMap((values) => pairs(values).map((pair, index) => `${indent}${index ? " " : "-"} ${pair}`))
    );
  };
  return { records: list2.items.map(toRecord), doneKey: "completed", byPriority: false, append };
}
function contentOf2(node) {
  if ((0, import_yaml2.isSeq)(node)) return node.items.map(contentOf2);
  if ((0, import_yaml2.isMap)(node)) return Object.fromEntries(node.items.map(({ key, value }) => [String(key), contentOf2(value)]));
  if ((0, import_yaml2.isScalar)(node)) return typeof node.value === "number" ? node.source : node.value;
  return (0, import_yaml2.isNode)(node) ? String(node) : null;
}

// src/plan/structured/todos.ts
function readTodos(text2, name, { lines, end }) {
  const matter = lines.filter(({ kind }) => kind === "front-matter");
  const key = matter.find((line) => /^["']?todos["']?\s*:(?!\s*\[\s*\])/i.test(line.text));
  const next = key && matter.find((line) => line.index > key.index && /^(?:---|[^\s#\]-])/.test(line.text));
  if (!key || !next) return void 0;
  const block2 = text2.slice(key.at, next.at);
  if (!/^\s*-\s|^[^\r\n]*:\s*\[/m.test(block2)) return void 0;
  const remarks = new Remarks(name);
  const body = lines.slice((matter.at(-1)?.index ?? 0) + 1, end);
  const box = body.find(hasBox);
  if (box)
    remarks.warn(box.index, 'The tasks are the "todos" in the front matter, so the boxes here are not read or ticked.');
  const list2 = yamlList(text2.slice(0, key.at).replace(/[^\r\n]/g, " ") + block2, remarks);
  const plan = dataPlan(text2, list2, remarks);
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
function writePlan(file, text2, name) {
  return rewrite(file, text2, JSON_NAME.test(name) || YAML_NAME.test(name) ? unicodeEscape : toReference);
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
function readPlan(text2, name, isTask) {
  checkSize(`The plan ${name}`, Buffer.byteLength(text2), LIMITS.planBytes);
  const mixed = MIXED_WITH_UTF_16.exec(text2);
  if (mixed) {
    const line = lineAt(splitLines(text2), mixed.index);
    throw new Remarks(name).fault(line, "This is not text, or the file mixes encodings. Save it as UTF-8.");
  }
  if (JSON_NAME.test(name)) return readJson(text2, name);
  if (YAML_NAME.test(name)) return readYaml(text2, name);
  const remarks = new Remarks(name);
  const page = readPage(text2, remarks);
  const todos = readTodos(text2, name, page);
  if (todos) return todos;
  const replan = `or run "ralph plan ${name}" to have that done.`;
  const tag = firstTaskTag(page.lines);
  if (tag)
    throw remarks.fault(tag.index, `Tasks in <task> tags have no box to tick. Write them as checkboxes, ${replan}`);
  const { entries: _, ...plan } = readMarkdown(text2, name, page, isTask);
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
  let match2 = regex.exec(string);
  while (match2) {
    const allmatches = [];
    allmatches.startIndex = regex.lastIndex - match2[0].length;
    const len = match2.length;
    for (let index = 0; index < len; index++) {
      allmatches.push(match2[index]);
    }
    matches.push(allmatches);
    match2 = regex.exec(string);
  }
  return matches;
}
var isName = function(string) {
  const match2 = regexName.exec(string);
  return !(match2 === null || typeof match2 === "undefined");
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
var defaultOptions2 = {
  allowBooleanAttributes: false,
  //A tag can have attributes without any value
  unpairedTags: []
};
function validate(xmlData, options2) {
  options2 = Object.assign({}, defaultOptions2, options2);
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
            if (reachedRoot === true && !isWhiteSpace2(xmlData[i])) {
              return getErrorObject("InvalidXml", "Extra text at the end", getLineNumberForPosition(xmlData, i));
            }
          }
        }
        if (xmlData[i] === "<") {
          i--;
        }
      }
    } else {
      if (isWhiteSpace2(xmlData[i])) {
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
function isWhiteSpace2(char) {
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
    while (i < len && isWhiteSpace2(attrStr[i])) i++;
    if (i >= len) break;
    if (attrStr[i] === "=") {
      i++;
      continue;
    }
    const leadingWs = attrStr.slice(tokenStart, i);
    const nameStart = i;
    while (i < len && !isWhiteSpace2(attrStr[i]) && attrStr[i] !== "=") i++;
    const name = attrStr.slice(nameStart, i);
    let equalsGroup;
    let j = i;
    while (j < len && isWhiteSpace2(attrStr[j])) j++;
    if (j < len && attrStr[j] === "=") {
      equalsGroup = attrStr.slice(i, j + 1);
      i = j + 1;
    }
    let quoteChar;
    let value;
    let k = i;
    while (k < len && isWhiteSpace2(attrStr[k])) k++;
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
function getErrorObject(code2, message, lineNumber) {
  return {
    err: {
      code: code2,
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
function getPositionFromMatch(match2) {
  return match2.startIndex + match2[1].length;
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
var EntityDecoder2 = class {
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
var defaultOptions3 = {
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
  const built = Object.assign({}, defaultOptions3, options2);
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
      let hasBody = false, comment2 = false;
      let quoteChar = null;
      let exp = "";
      for (; i < xmlData.length; i++) {
        if (quoteChar !== null) {
          if (xmlData[i] === quoteChar) quoteChar = null;
          exp += xmlData[i];
          continue;
        }
        if (!hasBody && !comment2 && (xmlData[i] === '"' || xmlData[i] === "'")) {
          quoteChar = xmlData[i];
          exp += xmlData[i];
          continue;
        }
        if (xmlData[i] === "<" && !comment2) {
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
          } else if (hasSeq(xmlData, "!--", i)) comment2 = true;
          else throw new Error(`Invalid DOCTYPE`);
          angleBracketsCount++;
          exp = "";
        } else if (xmlData[i] === ">") {
          if (comment2) {
            if (xmlData[i - 1] === "-" && xmlData[i - 2] === "-") {
              comment2 = false;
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
    const match2 = numRegex.exec(trimmedStr);
    if (match2) {
      const sign = match2[1] || "";
      const leadingZeros = match2[2];
      let numTrimmedByZeros = trimZeros(match2[3]);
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
var ENTITY_RE2 = /&(?:#[xX]0*([0-9a-fA-F]{1,6});?|#0*([0-9]{1,7});?|([a-zA-Z][a-zA-Z0-9]{1,15});)/g;
function decodeEntities(input) {
  if (input.indexOf("&") === -1) return input;
  return input.replace(ENTITY_RE2, (match2, hex, dec, name) => {
    if (name !== void 0) {
      return Object.prototype.hasOwnProperty.call(NAMED, name) ? NAMED[name] : match2;
    }
    const cp = hex !== void 0 ? parseInt(hex, 16) : parseInt(dec, 10);
    if (!Number.isFinite(cp) || cp > 1114111) return match2;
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
      for (const list2 of context) {
        if (!Array.isArray(list2) || list2.length === 0) {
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
function decodedCopy(value, list2) {
  if (!list2.decodeEntities) return null;
  const decoded = decodeEntities(value);
  return decoded === value ? null : decoded;
}
function matchList(value, list2) {
  const label = list2.label ?? "CUSTOM";
  const decoded = decodedCopy(value, list2);
  for (const rule of list2) {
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
  for (const list2 of lists) {
    if (matchList(value, list2) !== null) return true;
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
      this.entityDecoder = new EntityDecoder2({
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
function attrValue(match2) {
  return match2[3] !== void 0 ? match2[3] : match2[4];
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
  xmlData = xmlData.replace(/\r\n?/g, options2.captureMetaData ? (newline2, index) => {
    if (newline2.length === 2) {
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
          const comment2 = xmlData.substring(i + 4, endIndex - 2);
          textData = this.saveTextToParentTag(textData, currentNode, this.readonlyMatcher);
          currentNode.add(options2.commentPropName, [{ [options2.textNodeName]: comment2 }]);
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
    const code2 = xmlData.charCodeAt(index);
    if (code2 === 34 || code2 === 39) {
      index = xmlData.indexOf(xmlData[index], index + 1);
      if (index === -1) return;
    } else if (code2 === closeCode0) {
      if (closeCode1 !== -1) {
        if (xmlData.charCodeAt(index + 1) === closeCode1) {
          result += xmlData.substring(segmentStart, index);
          return { data: result, index };
        }
      } else {
        result += xmlData.substring(segmentStart, index);
        return { data: result, index };
      }
    } else if (code2 === 9) {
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
  let text2;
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
      if (text2 === void 0) text2 = tagObj[property];
      else text2 += "" + tagObj[property];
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
  if (typeof text2 === "string") {
    if (text2.length > 0) compressedObj[options2.textNodeName] = text2;
  } else if (text2 !== void 0) compressedObj[options2.textNodeName] = text2;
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
    const match2 = line.match(pattern);
    if (match2)
      return [t2, match2];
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
  constructor(start, end, comment2 = "") {
    this.start = start;
    this.end = end;
    this.comment = comment2;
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
        const comment2 = item[1][0];
        const child = item[1].slice(1);
        return Parser2.stringify([comment2], {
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
  plan(start, end, comment2, line) {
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
    const p = new Plan(start, end, comment2);
    if (p.comment)
      this.planComment = p.comment = comment2;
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
      const match2 = this.buffer.match(/^.*\r?\n/);
      if (!match2)
        break;
      this.buffer = this.buffer.substring(match2[0].length);
      this.parse(match2[0]);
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

// src/referee/results/formats.ts
var xml = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "$",
  isArray: (name) => ["testsuites", "testsuite", "testcase"].includes(name),
  // A long report holds more entities than the parser will expand, and a title need only be the same each time.
  processEntities: false
});
function parseJunit(text2, runner) {
  if (XMLValidator.validate(text2) !== true) return { runners: [runner], tests: [], isComplete: false };
  const casesIn = ({ testsuites = [], testsuite = [], testcase = [], $file, $name }) => [
    ...[...testsuites, ...testsuite].flatMap(casesIn),
    ...testcase.map((test2) => {
      const status = "skipped" in test2 ? "skipped" : "failure" in test2 || "error" in test2 ? "failed" : "passed";
      if (test2.$classname === "" && "error" in test2) return { suite: `${test2.$name}`, name: "", status };
      return { suite: test2.$file ?? $file ?? test2.$classname ?? $name ?? "", name: test2.$name ?? "", status };
    })
  ];
  return { runners: [runner], tests: casesIn(xml.parse(text2)), isComplete: true };
}
function parseTap(text2, runner) {
  const parser2 = new Parser2();
  const tests = [];
  parser2.on("result", ({ ok, name, skip, todo }) => {
    const title = name.split(" \u203A ").at(-1) ?? "";
    tests.push({ suite: "", name: title, status: skip || todo ? "skipped" : ok ? "passed" : "failed" });
  });
  parser2.end(text2);
  const { plan, count, bailout } = parser2.results;
  const isComplete = !bailout && /^1\.\.\d/m.test(text2) && (plan.end ?? 0) === count;
  return { runners: [runner], tests, isComplete };
}
function parseEvents(text2) {
  const [runner = "", ...lines] = text2.split("\n").slice(0, -1);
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
    const text2 = `${readIfFile(this.#file) ?? ""}`;
    if (!text2.trimEnd().endsWith("</testsuites>")) return;
    remove(this.#file);
    this.#collected.push(parseJunit(text2, "pytest"));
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
  const text2 = bytes && decode(bytes).trimStart();
  if (text2 === void 0) return void 0;
  return text2.startsWith("<") ? parseJunit(text2, runner) : parseTap(text2, runner);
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
function readGo(text2) {
  const tests = [];
  let [own, hasFailed] = [[], false];
  for (const [, word = "", name, verdict, suite, bareFailure] of text2.matchAll(GO)) {
    if (name) own.push({ name, status: STATUSES2[word] ?? "failed" });
    hasFailed ||= verdict === "FAIL" || bareFailure !== void 0 && own.length > 0;
    if (!suite) continue;
    own = own.filter(({ status }) => hasFailed || status !== "failed");
    if (hasFailed && !own.some(({ status }) => status === "failed")) own.push({ name: "", status: "failed" });
    for (const test2 of own) tests.push({ ...test2, suite });
    [own, hasFailed] = [[], false];
  }
  return tests.length > 0 ? { runners: ["go"], tests, isComplete: true } : void 0;
}
function readCargo(text2) {
  const begun = text2.match(/^running \d+ tests?$/gm)?.length ?? 0;
  const ends = [...text2.matchAll(CARGO_END)].map(([, counts = ""]) => counts);
  const named2 = [...text2.matchAll(CARGO)].map(
    ([, name = "", word = ""]) => ({ suite: "", name, status: STATUSES2[word] ?? "failed" })
  );
  if (begun === 0) return void 0;
  return { runners: ["cargo"], tests: fitted(named2, countsIn(ends.join())), isComplete: ends.length >= begun };
}
function readUnittest(text2) {
  const ends = [...text2.matchAll(UNITTEST_END)];
  if (ends.length === 0) return void 0;
  const notes = ends.map(([, , note]) => note).join();
  const failed = sum(notes, /(?:(?<!expected )failures|errors|unexpected successes)=(\d+)/g);
  const skipped = sum(notes, /(?:skipped|expected failures)=(\d+)/g);
  const passed = Math.max(0, sum(text2, /^Ran (\d+) test/gm) - failed - skipped);
  const named2 = [...text2.matchAll(UNITTEST_FAILURE)].map(
    ([, name = "", suite = ""]) => ({ suite, name, status: "failed" })
  );
  return { runners: ["unittest"], tests: fitted(named2, { passed, failed, skipped }), isComplete: true };
}
function readSummary(text2) {
  const lines = [...text2.matchAll(SUMMARY)];
  if (lines.length === 0) return void 0;
  const runners = [lines[0]?.[1] ? "jest" : "vitest"];
  return { runners, tests: fitted([], countsIn(lines.map(([line]) => line).join())), isComplete: true };
}
function countsIn(text2) {
  return {
    passed: sum(text2, /(\d+) passed/g),
    failed: sum(text2, /(\d+) failed/g),
    skipped: sum(text2, /(\d+) (?:skipped|ignored|todo)/g)
  };
}
function sum(text2, pattern) {
  return [...text2.matchAll(pattern)].reduce((total, [, digits]) => total + Number(digits), 0);
}
function fitted(named2, counts) {
  return Object.keys(counts).flatMap((status) => {
    const own = named2.filter((test2) => test2.status === status);
    const length = Math.min(counts[status], 1e6);
    return Array.from({ length }, (_, index) => own[index] ?? { suite: "", name: "", status });
  });
}

// src/referee/results/report.ts
function mergeReports(reports) {
  const given = reports.filter((report) => report !== void 0);
  const later = /* @__PURE__ */ new Set();
  const parts = given.toReversed().map(({ tests: tests2 }) => {
    const kept = tests2.filter((test2) => !test2.name || !later.has(idOf(test2)));
    for (const test2 of kept) later.add(idOf(test2));
    return kept;
  });
  const isComplete = given.every((report) => report.isComplete);
  const tests = parts.reverse().flat();
  if (tests.length === 0 && isComplete) return void 0;
  return { runners: [...new Set(given.flatMap(({ runners }) => runners))], tests, isComplete };
}
function withStatus(report, status) {
  return report?.tests.filter((test2) => test2.status === status) ?? [];
}
function missingFrom(others, tests) {
  const [unmatched, spare] = cancel(tests, others, idOf);
  const [left, rest] = cancel(unmatched, spare, ({ name }) => name);
  const isCounted = ({ suite, name }) => !suite && !name;
  let [wild, named2] = [rest.filter(isCounted).length, rest.filter((test2) => !isCounted(test2)).length];
  return left.filter((test2) => isCounted(test2) ? named2-- <= 0 : wild-- <= 0);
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
  for (const test2 of other) if (!waiting.get(keyOf(test2))?.push(test2)) waiting.set(keyOf(test2), [test2]);
  const left = one.filter((test2) => !waiting.get(keyOf(test2))?.pop());
  return [left, [...waiting.values()].flat()];
}

// src/referee/results/vitest-reporter.mjs
var vitest_reporter_default = "// Hands Vitest's results to `preload.cjs`, which has named this file among its arguments.\nconst STATUSES = { pass: 'passed', fail: 'failed' };\n\nexport default class {\n  onInit() {\n    globalThis.ralphResults.begin();\n  }\n\n  onTestRunEnd(modules) {\n    this.onFinished(modules.map(({ task }) => task));\n  }\n\n  // The only one before Vitest 3, which calls both.\n  onFinished(files = []) {\n    if (this.hasEnded) return;\n    this.hasEnded = true;\n    const { record, end } = globalThis.ralphResults;\n    const visit = ({ tasks, name, result }, path) => {\n      if (!tasks) record(path, name, STATUSES[result?.state] ?? 'skipped');\n      else if (result?.state === 'fail' && result.errors?.length) record(path, '', 'failed');\n      for (const task of tasks ?? []) visit(task, path);\n    };\n    for (const file of files) visit(file, file.filepath);\n    end();\n  }\n}\n";

// src/referee/results/ask.ts
var ASKED_FOR = /^(=== (RUN|PAUSE|CONT|NAME) .*| *--- PASS: .*|ok \d+ - .*)\n/gm;
function runWithReport(executor, question) {
  const { command, cwd, files, reportFile, goTests, ...rest } = question;
  const job = { ...rest, cwd, role: "gate", command: { script: command } };
  if (reportFile === "off") return executor.run(job);
  return inTemporaryFolder(async (temporary) => {
    const folder = realpathSync2(temporary);
    writeFile(join4(folder, "preload.cjs"), import_preload.default);
    writeFile(join4(folder, "vitest-reporter.mjs"), vitest_reporter_default);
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
    const { text: text2 } = printed;
    const fromNode = readPreloaded(folder);
    const reports = reportFile ? readFiles() : [
      ...fromNode.length > 0 ? fromNode : [readSummary(text2)],
      ...[...pytest.read(cwd, files, text2), ...readFiles(), readGo(text2), readCargo(text2), readUnittest(text2)]
    ];
    const report = mergeReports(reports) ?? (reportFile ? reports[0] : void 0);
    for (const test2 of report?.tests ?? []) test2.suite = test2.suite.replace(/^file:\/\//, "").replace(`${cwd}/`, "");
    const printsMore = exists(join4(files, "go.mod")) || report?.runners.some((name) => name === "go" || name === "ava");
    const mayBeMisread = printsMore && !goTests && withStatus(report, "failed").length === 0;
    return { ...finished.code && mayBeMisread ? await executor.run(job) : finished, report };
  }, executor.temp);
}
function readPreloaded(folder) {
  return listFolder(folder).filter((name) => /^\d.*\.(events|tap)$/.test(name)).sort().map((name) => {
    const text2 = readFileSync(join4(folder, name), "utf8");
    return name.endsWith(".tap") ? parseTap(text2, "ava") : parseEvents(text2);
  });
}

// src/referee/gates/run-gate.ts
async function runGate(gate, options2) {
  const { start, config: config2, inspect, rounds = 1, expectFailure, goTests } = options2;
  const { name, kind, command, paths, at, reportFile } = gate;
  const timeout = Math.min(config2["gate-timeout"], options2.timeout ?? Number.POSITIVE_INFINITY);
  const retries = rounds > 1 || expectFailure ? 0 : config2["gate-retries"];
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
  const cause = status === "failed" && finished ? causeOf(finished, changed) : void 0;
  const output = finished?.output ?? "";
  return { name, kind, command, paths, at, reportFile, status, seconds, fault, cause, output, changed, report };
}
function causeOf({ code: code2, endedBy, output }, changed) {
  if (endedBy) return "timeout";
  if (code2 === 0) return changed.length === 0 ? "report" : void 0;
  return code2 === 127 || output.includes("No module named pytest") ? "not-found" : void 0;
}
function describeFault({ code: code2, endedBy, report }, changed, timeout) {
  if (endedBy) return `did not end within gate-timeout (${formatSeconds(timeout / 1e3)})`;
  if (code2 === void 0) return "was killed";
  if (code2 !== 0) return [`failed with exit code ${code2}`, failuresIn(report)].filter(Boolean).join(", and reports ");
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
  async projectGates(tree, seen) {
    const { workspace, worker } = this.#options;
    const { config: config2 } = workspace;
    return config2.gates ? configuredGates(config2.gates) : gatesOf(config2, (await worker.main({ tree })).files.root, seen);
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
    const copy = await worker.fork("mutants", { tree: start });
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
    const lines = texts.filter((text2) => text2 && !text2.includes("\n"));
    if (lines.length === 0) return [];
    const { files } = await this.#options.worker.main({ tree });
    const { stdout } = await files.git.run(["grep", "-I", "-l", "-z", "--fixed-strings", "-f", "-"], lines.join("\n"));
    return stdout.toString().split("\0").slice(0, -1);
  }
  /** Afterwards the files hold the tree again. */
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
        const run = await this.#runGate(place, gate, { ...round, inspect });
        runs.push({ ...run, created: pathsOf2(created).filter((path) => !earlier.has(path)) });
        const full = isRed(run) && fullDisk(files.root, run.output);
        if (full) throw new RunError(full, run.output);
      }
    } finally {
      await files.discard(created);
    }
    if (!round.note)
      workspace.announceDrop(emit, pathsOf2(created), "what a gate writes is not committed", { once: true });
    return runs;
  }
  async #runGate(place, gate, round) {
    const { workspace, signal, emit } = this.#options;
    const { note } = round;
    emit({ type: "command", name: gate.name, command: gate.command, note });
    const start = (question) => runWithReport(place, { ...question, cwd: place.path, files: place.files.root, signal });
    const run = await runGate(gate, { ...round, config: workspace.config, start });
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
async function removalOf(git, path, range) {
  const found = await git.ask(["log", "-1", "--no-show-signature", "--format=%P%n%cI%n%B", range, "--", path]);
  const [parents = "", date2 = "", ...lines] = found?.split("\n") ?? [];
  const [parent] = parents.split(" ");
  return parent ? { parent, date: date2, message: lines.join("\n") } : void 0;
}
async function makeCommit(git, { tree, parents, message, signsOff }) {
  const signing = await signsCommits(git) ? "--gpg-sign" : "--no-gpg-sign";
  const text2 = signsOff ? withSignOff(message, await authorOf(git)) : message;
  return git.text(["commit-tree", signing, ...parents.flatMap((parent) => ["-p", parent]), tree], text2);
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
    file: file.replace(/^[`"']|[`"']$/g, ""),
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
  const { code: code2, stderr } = await git.run(["commit-tree", "--gpg-sign", "-m", "ralph", tree]);
  const fix = 'Make its key available, or run "git config commit.gpgSign false".';
  if (code2 !== 0) throw new RunError(`Git is set to sign commits, and cannot. ${fix}`, stderr.trim());
}
async function log(git, format2, range) {
  return await git.ask(["log", "--first-parent", "--no-show-signature", `--format=${format2}`, range, "--"]) ?? "";
}

// src/git/settings.ts
import { join as join5 } from "node:path";
var FALLBACK = { name: "Ralph", email: "ralph@ralph.invalid" };
async function privateGit(repository, env, { folder, identity, ignored }) {
  const entries = await readSettings(repository.git);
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
  const config2 = join5(folder, "config");
  writeFile(config2, printSettings(copied), 384);
  const [name, email] = [setting("user.name"), setting("user.email")];
  const committer = identity && email && await signsCommits(repository.git) ? { name: name ?? email, email } : identity;
  return repository.git.with({
    PATH: env.PATH,
    GIT_CONFIG_GLOBAL: config2,
    GIT_CONFIG_NOSYSTEM: "1",
    ...identity && {
      GIT_AUTHOR_NAME: identity.name,
      GIT_AUTHOR_EMAIL: identity.email,
      GIT_COMMITTER_NAME: committer?.name,
      GIT_COMMITTER_EMAIL: committer?.email
    }
  });
}
async function readSettings(git) {
  const items = await git.list(["config", "--list", "--show-scope", "-z"]);
  const entries = [];
  for (let index = 0; index < items.length; index += 2) {
    const [key = "", ...value] = String(items[index + 1]).split("\n");
    entries.push({ scope: String(items[index]), key, value: value.length > 0 ? value.join("\n") : "true" });
  }
  return entries;
}
function printSettings(entries) {
  return entries.map(printSetting).join("");
}
function printSetting({ key, value }) {
  const quoted3 = (text2) => `"${text2.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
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
  const settings = await readSettings(git);
  return git.withSettings(fallback.filter(([name]) => !settings.some(({ key }) => key === name)));
}

// src/git/status.ts
import { join as join6 } from "node:path";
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
      const fresh = readStored(join6(folder, path));
      return fresh !== void 0 && isSameFile(fresh, readStored(join6(git.cwd, path)));
    };
    return new Set(paths.filter(isSame));
  });
}

// src/workspace/workspace.ts
import { symlinkSync as symlinkSync3 } from "node:fs";
import { join as join22 } from "node:path";

// src/exec/transcript.ts
import { closeSync, mkdirSync, openSync, writeSync } from "node:fs";
import { join as join7 } from "node:path";
var MOST_CHARACTERS2 = 256 * 1024 * 1024;
var Transcript = class {
  folder;
  #file;
  #written = 0;
  constructor(folder) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true, mode: 448 });
  }
  open(name) {
    this.close();
    this.#file = openSync(join7(this.folder, `${name}.log`), "a");
    this.#written = 0;
  }
  write(text2) {
    if (this.#file === void 0 || this.#written > MOST_CHARACTERS2) return;
    this.#written += text2.length;
    try {
      writeSync(this.#file, this.#written > MOST_CHARACTERS2 ? "\n(The rest was cut: a log holds 256 MiB.)\n" : text2);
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
  return await git.setting("--get-regexp", "^filter\\.lfs\\.(clean|process)$") !== void 0;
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
import { delimiter, dirname as dirname2, join as join8, parse as parse4 } from "node:path";
var MONOREPO_DEPTH = 2;
var MANIFESTS = "{pyproject.toml,setup.py}";
var WITH_PATHS = ["bin/*", "lib*/*/site-packages/{*.pth,*.egg-link,__editable__*.py,*.dist-info/direct_url.json}"];
var CODE_FOLDER = /\b(?:(?:where|from|python-source|module-root)\s*=|package[-_]dir\s*=(?:\s*\{?\s*(?:""|'')?\s*[=:])?)\s*\[?\s*["']?(\w[\w./-]*)/g;
function ownCodeFirst(root, env, depth = 0) {
  const own = projectsIn(root, depth).filter((folder) => folder === root || !hasEnvironment(folder)).flatMap(codeFoldersOf);
  return own.length > 0 ? { PYTHONPATH: [...own, env.PYTHONPATH].filter(Boolean).join(delimiter) } : {};
}
function sharesPython(root) {
  return !hasEnvironment(root) && projectsIn(root, MONOREPO_DEPTH).some((folder) => !hasEnvironment(folder));
}
function projectsIn(root, depth) {
  const patterns = Array.from({ length: depth + 1 }, (_, level) => `${"*/".repeat(level)}${MANIFESTS}`);
  const ignore = ["**/{node_modules,test,tests,example,examples,fixtures}/**"];
  const manifests = globSync(patterns, { cwd: root, ignore }).sort();
  return [...new Set(manifests.map((path) => join8(root, dirname2(path))))];
}
function hasEnvironment(folder) {
  return globSync("*/pyvenv.cfg", { cwd: folder, dot: true }).length > 0;
}
function codeFoldersOf(project) {
  const settings = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => readIfFile(join8(project, name))).join("\n");
  const named2 = [...settings.matchAll(CODE_FOLDER)].map(([, name]) => `${name}`);
  const folders = [.../* @__PURE__ */ new Set([...named2, "src"])].map((name) => join8(project, name)).filter(exists);
  const hasPython = (cwd) => globSync(["*.py", "*/*.py", "*/*/*.py"], { cwd }).length > 0;
  return folders.some(hasPython) ? folders : [...folders, project];
}
function moveEnvironment(folder, from, to) {
  const [old, now] = [from, to].map((path) => Buffer.from(path).toString("latin1"));
  const named2 = new RegExp(`${old.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\w.-])`, "g");
  for (const path of globSync(WITH_PATHS, { cwd: folder, absolute: true, followSymbolicLinks: false })) {
    const file = readStored(path);
    if (!file || file.mode === "link" || file.content.includes(0)) continue;
    const text2 = file.content.toString("latin1").replace(named2, () => now);
    writeStored(path, { ...file, content: Buffer.from(text2, "latin1") });
  }
}
function removeBytecode(root, changed) {
  for (const { dir, name, ext } of changed.map((path) => parse4(path))) {
    const cache = join8(dir, "__pycache__");
    if (ext !== ".py" || passesLink(root, cache)) continue;
    for (const file of listFolder(join8(root, cache))) if (file.startsWith(`${name}.`)) remove(join8(root, cache, file));
  }
}

// src/workspace/copy.ts
import { dirname as dirname3, join as join9 } from "node:path";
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
    makeFolder(join9(to, folder));
    for (const batch of inBatches(siblings)) {
      const { code: code2 } = await runTool("cp", [...flags, "--", ...batch, join9(to, folder)], root);
      isWhole &&= code2 === 0;
    }
  }
  return isWhole;
}
async function canClone(folder) {
  const [original, clone] = [join9(folder, ".ralph-original"), join9(folder, ".ralph-clone")];
  writeFile(original, "x");
  const { code: code2 } = await runTool("cp", [...CLONE, original, clone]);
  remove(original);
  remove(clone);
  return code2 === 0;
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

// src/workspace/executor.ts
import { join as join12 } from "node:path";

// src/exec/executor.ts
import { tmpdir as tmpdir2 } from "node:os";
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

// src/workspace/registries.ts
import { join as join11 } from "node:path";

// src/toolchains/registries.ts
import { tmpdir as tmpdir3 } from "node:os";
import { join as join10, posix as posix3 } from "node:path";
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
  const matching = (pattern) => files.paths.filter((path) => pattern.test(posix3.basename(path)) || pattern.test(path));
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
      ...await Promise.all(asks.map((command) => ask(command, env))),
      ...homeFiles.map((path) => `${readIfFile(join10(`${env.HOME}`, path)) ?? ""}`),
      ...Object.entries(env).flatMap(([key, value]) => variables?.test(key) ? `registry=${value}` : [])
    ];
    for (const path of own.sort((a, b) => a.length - b.length).slice(0, MOST_FILES)) texts.push(await files.read(path));
    hosts.push(...usual, ...texts.flatMap(registriesIn));
  }
  return { hosts: [...new Set(hosts)], ecosystems };
}
function registriesIn(text2) {
  const places = NAMES_REGISTRY.flatMap((pattern) => text2.replaceAll("\\:", ":").match(pattern) ?? []);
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
  const file = findExecutable(name, quiet, tmpdir3());
  return file ? inTemporaryFolder(async (cwd) => `${(await capture({ file, args, cwd, env: quiet }, ASK_MS)).stdout}`) : "";
}

// src/workspace/registries.ts
async function registriesAt(trees, commit, config2, env) {
  const files = {
    paths: await trees.paths(commit),
    read: async (path) => String(await trees.read(commit, path) ?? "")
  };
  const gates = Object.values(config2.gates ?? {}).map((gate) => typeof gate === "string" ? gate : gate.run);
  return findRegistries(files, [config2.setup, ...gates].join("\n"), env);
}
async function allowRegistries(sandbox, { hosts, ecosystems }, env, temp) {
  await sandbox.network.allow(hosts);
  if (ecosystems.includes("jvm"))
    Object.assign(sandbox.env, javaProxy(new URL(String(sandbox.env.HTTPS_PROXY)), env, temp));
}
function javaProxy({ hostname, port }, env, temp) {
  const properties = ["http", "https"].map(
    (scheme) => `-D${scheme}.proxyHost=${hostname} -D${scheme}.proxyPort=${port}`
  );
  const proxy = `<proxy><host>${hostname}</host><port>${port}</port><nonProxyHosts>localhost|127.0.0.1</nonProxyHosts></proxy>`;
  const settings = join11(temp, "maven-settings.xml");
  writeFile(settings, `<settings><proxies>${proxy}</proxies></settings>
`);
  return {
    JAVA_TOOL_OPTIONS: [env.JAVA_TOOL_OPTIONS ?? [], properties].flat().join(" "),
    // From 3.9 on, Maven ignores the properties.
    MAVEN_ARGS: `${env.MAVEN_ARGS ?? ""} --global-settings ${settings}`.trim()
  };
}

// src/workspace/warnings.ts
import { existsSync as existsSync2 } from "node:fs";
import { resolve as resolve3 } from "node:path";
async function sandboxWarnings({ repository, environments, config: config2, onRunner }) {
  const { root } = repository;
  const filters = await repository.git.ask([
    "config",
    "--get-regexp",
    String.raw`^filter\..*\.(clean|smudge|process)$`
  ]);
  const notify = config2.notify && !onRunner ? [`notify ${config2.notify}`] : [];
  const outside = [...notify, ...filters?.split("\n") ?? []].flatMap((line) => {
    const [name, program = "", ...args] = line.split(/[\s"']+/);
    const files = [findExecutable(program, environments.project, root), ...args.map((word) => resolve3(root, word))];
    const own = files.find((file) => file?.startsWith(`${root}/`) && existsSync2(file));
    return own ? `"${name}" runs outside the sandbox, and uses ${own.slice(root.length + 1)}, which an agent can change. Move that out of the checkout.` : [];
  });
  const listening = listeningPorts();
  const silent = (config2.network ?? []).filter(
    (entry) => loopbackPort(entry) && !listening.includes(Number(loopbackPort(entry)))
  );
  return [
    ...outside,
    ...silent.map(
      (entry) => `Nothing listens on ${entry}. Start that server first or, if "setup" starts it, take it out of "network".`
    )
  ];
}

// src/workspace/executor.ts
var HOW3 = "Allow user namespaces, or sudo with no password (docs/security.md says how)";
var Executors = class {
  /** Reads which registries a sandbox may reach. Set it before the first is opened. */
  findRegistries;
  #options;
  #sandboxes = [];
  #isolation;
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
    return [...new Set(this.#sandboxes.flatMap(({ network }) => network.blocked))];
  }
  /** Whether a tree can stand at the checkout's path. */
  async canMount() {
    return this.#options.config.isolation !== "off" && (await this.#findIsolation()).found !== void 0;
  }
  async open(worker, transcript) {
    const { repository, environments, config: config2, folder, remote } = this.#options;
    const temp = join12(folder.path, `temp-${worker}`);
    makeFolder(temp);
    const sandbox = config2.isolation === "strict" ? await this.#openSandbox(temp) : void 0;
    const confine = sandbox?.confine ?? await this.#isolate();
    const settings = remote ? [...remote.gitSettings, ["lfs.skipDownloadErrors", "true"]] : [];
    const env = {
      RALPH_WORKER: String(worker),
      [folder.marker]: "1",
      ...settingsVariable(settings, environments.project)
    };
    const executor = createExecutor({ root: repository.root, environments, confine, temp, env, transcript });
    const close = async () => {
      await executor.close();
      await sandbox?.close();
    };
    return { executor, isMounted: confine !== void 0, sandbox, close };
  }
  /** Runs a job in the checkout itself, with the network open. */
  async runOutside(job) {
    const { repository, environments, config: config2, folder, logFolder } = this.#options;
    const confine = config2.isolation === "off" ? void 0 : (await this.#findIsolation()).found;
    const transcript = new Transcript(logFolder);
    transcript.open(job.role);
    const env = { [folder.marker]: "1" };
    const executor = createExecutor({ root: repository.root, environments, confine, env, transcript });
    return executor.run(job).finally(() => transcript.close());
  }
  #findIsolation() {
    this.#isolation ??= findIsolation(this.#options.folder.path, this.#options.environments);
    return this.#isolation;
  }
  async #isolate() {
    const { config: config2, notice } = this.#options;
    if (config2.isolation === "off") return void 0;
    const { found, unavailable } = await this.#findIsolation();
    if (found || config2.isolation === "strict") return found;
    if (config2.isolation === "required")
      throw new RunError(`Isolation is not available here (${unavailable}). ${HOW3}, or set "isolation: auto".`);
    notice("info", `Isolation is not available here (${unavailable}), so commands run without it.`);
    return void 0;
  }
  async #openSandbox(temp) {
    const { repository, environments, config: config2, onRunner, logins, folder, notice } = this.#options;
    if (this.#hasDoneWithout) return void 0;
    const layout = {
      checkout: [repository.root, repository.gitDir, repository.commonDir],
      trees: folder.trees,
      temp,
      logins,
      allowsDocker: config2["allow-docker"],
      hidesCredentials: !onRunner
    };
    const { openSandbox } = await import("./sandbox-WV3ZAHUI.js");
    const { found, unavailable } = await openSandbox(
      layout,
      environments,
      (entry) => notice("warning", blockedMessage([entry]))
    );
    if (found) {
      await this.#connect(found, temp).catch(async (error2) => {
        await found.close();
        throw error2;
      });
      this.#sandboxes.push(found);
      return found;
    }
    if (onRunner)
      throw new RunError(
        `"isolation: strict" cannot be had on this runner (${unavailable}). ${HOW3}, or set "isolation: auto".`
      );
    if (this.isSandboxed)
      throw new RunError(`No further sandbox could be made (${unavailable}). Run Ralph again, or lower "parallel".`);
    this.#hasDoneWithout = true;
    notice(
      "warning",
      `"isolation: strict" cannot be had here (${unavailable}), so the agent has its key, the network and your files. ${HOW3}.`
    );
    return void 0;
  }
  async #connect(sandbox, temp) {
    const { environments, config: config2, remote, notice } = this.#options;
    const listed = config2.network ?? [];
    const relays = remote?.gitSettings.flatMap(
      ([key]) => entryOfUrl(/^url\.(.*)\.insteadOf$/.exec(key)?.[1] ?? "") ?? []
    );
    await sandbox.network.allow([...listed, ...relays ?? []]);
    for (const message of await sandboxWarnings(this.#options)) notice("warning", message);
    this.#registries ??= this.findRegistries?.();
    const registries = await this.#registries;
    if (!registries) return;
    await allowRegistries(sandbox, registries, environments.project, temp);
    notice("info", `The sandbox reaches ${[...registries.hosts, ...listed].join(", ") || "only the model"}.`);
  }
};

// src/workspace/folder.ts
import { mkdtempSync, realpathSync as realpathSync3, renameSync } from "node:fs";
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
    const path = realpathSync3(mkdtempSync(join13(parent, PREFIX)));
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
import { copyFileSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join as join14 } from "node:path";
var NOT_COPIED = /^(include(if)?\.|core\.(worktree|bare|splitindex|fsmonitor)$|extensions\.(worktreeconfig|refstorage)$|index\.sparse$|credential\.)|\.extraheader$/;
var LOGIN_IN_URL = /(?<=https?:\/\/)[^/\s"]*@/g;
var REFS = ["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"];
var Source = class {
  /** Ralph's git on it, with no work tree. */
  git;
  /** Links to its objects, relative to the folder of the trees. */
  borrowed = [];
  #gitDir;
  #commonDir;
  #objects;
  #config;
  #refs;
  constructor(git, dirs, links) {
    this.git = git.with({ GIT_DIR: dirs.gitDir });
    this.#gitDir = dirs.gitDir;
    this.#commonDir = dirs.commonDir;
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
    const [config2, refs] = await Promise.all([this.#config, this.#refs]);
    const folder = join14(root, ".git");
    clear(folder);
    const write = (name, content) => {
      if (content !== void 0) writeFile(join14(folder, name), content);
    };
    for (const name of ["refs/heads", "hooks"]) makeFolder(join14(folder, name));
    write("config", config2);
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
    const exclude = readIfFile(join14(this.#commonDir, "info/exclude")) ?? "";
    write("info/exclude", [exclude, ...NEVER_COMMITTED, ...excluded.map((path) => `/${path}`), ""].join("\n"));
    copyIndex(index, join14(folder, "index"));
  }
  async #readConfig() {
    const settings = await readSettings(this.git);
    const own = settings.filter(
      ({ scope, key }) => scope === "local" || scope === "worktree" || key.startsWith("user.")
    );
    return printSettings(own.filter(({ key }) => !NOT_COPIED.test(key))).replace(LOGIN_IN_URL, "");
  }
};
function clear(folder) {
  if (isLink(folder) || listFolder(folder).length === 0) remove(folder);
  for (const name of listFolder(folder)) if (name !== "modules") remove(join14(folder, name));
}
function copyIndex(from, to) {
  if (!exists(from)) return;
  const { atime, mtime } = statSync(from);
  copyFileSync(from, to);
  utimesSync(to, atime, mtime);
}

// src/workspace/seed.ts
import { join as join16, relative as relative2 } from "node:path";

// src/workspace/submodules.ts
import { dirname as dirname5, join as join15 } from "node:path";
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
    const gitDir = this.#known(submodule)?.gitDir ?? join15(dirname5(trees), `${name}.git`);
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
      const depth = exists(join15(gitDir, "shallow")) ? ["--depth=1"] : [];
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
  const head2 = await git.commitOf("HEAD");
  const seed = { head: head2, paths: [], leftAlone: [], edits: /* @__PURE__ */ new Map(), submodules: /* @__PURE__ */ new Map() };
  const [worktrees] = await Promise.all([linkedWorktrees(git), addRepository(seed, git, "", takesUncommitted)]);
  const unwanted = [...except, ...worktrees].map((path) => relative2(git.cwd, path));
  const paths = seed.leftAlone.filter((path) => !isCheapCache(path)).flatMap((path) => around(git.cwd, path, unwanted));
  seed.paths = [...paths.filter(isDependency), ...paths.filter((path) => !isDependency(path))];
  return seed;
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
    const folder = join16(git.cwd, path);
    if (!exists(join16(folder, ".git"))) {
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
  return { before, after: readStored(join16(git.cwd, path)) };
}
async function linkedWorktrees(git) {
  const fields = await git.list(["worktree", "list", "--porcelain", "-z"]);
  return fields.filter((field) => field.startsWith("worktree ")).map((field) => field.slice("worktree ".length));
}
function around(root, path, unwanted) {
  if (unwanted.includes(path)) return [];
  if (!unwanted.some((other) => other.startsWith(`${path}/`))) return [path];
  return listFolder(join16(root, path)).flatMap((name) => around(root, `${path}/${name}`, unwanted));
}

// src/toolchains/dependencies.ts
import { createHash } from "node:crypto";
import { basename as basename3, join as join17 } from "node:path";
var DEPENDENCY_FILES = Object.values(ECOSYSTEMS).flatMap(({ dependencyFiles = [] }) => dependencyFiles);
function isDependencyFile(path) {
  return DEPENDENCY_FILES.includes(basename3(path));
}
function dependencyFingerprint(root, paths) {
  const hash = createHash("sha1");
  for (const path of paths) {
    if (isDependencyFile(path)) hash.update(path).update(readIfFile(join17(root, path)) ?? "");
    if (basename3(path) !== "package.json") continue;
    const { dependencies, devDependencies } = parseManifest(`${readIfFile(join17(root, path))}`);
    hash.update(JSON.stringify([dependencies, devDependencies]));
  }
  return hash.digest("hex");
}

// src/workspace/setup.ts
async function setupFor({ config: config2, detectedSetup }, { root, git }, revision = "") {
  const command = config2.setup ?? detectedCommand(root, detectedSetup);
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
  const { config: config2, environments } = site;
  const { code: code2, endedBy, output, hasServers } = await site.installing(() => {
    emit({ type: "command", name: "setup", command });
    const timeout = config2["gate-timeout"];
    return tree.run({ role: "setup", command: { script: command }, env, startsServers: true, timeout, signal });
  });
  const full = code2 !== 0 && fullDisk(tree.files.root, output);
  if (full) throw new RunError(full, output);
  const changes = await tree.files.scan();
  for (const { path, kind } of changes) if (kind === "added") tree.leftAlone.add(path);
  const edits = changes.filter(({ kind }) => kind !== "added");
  await tree.files.discard(edits);
  if (edits.length > 0) site.announceDrop(emit, pathsOf2(edits), "they were made while setup ran");
  if (code2 === 0 && !endedBy) return { hasServers };
  const missing = Object.keys(environments.withheld).filter((name) => !env?.[name]);
  const reason = `Setup (${command}) ${endedBy ? "did not end within gate-timeout" : "failed"}.`;
  const why = `It ran without ${formatList(missing)}: code that an agent can have changed never gets GitHub's token.`;
  return { hasServers, failure: { reason: missing.length > 0 ? `${reason} ${why}` : reason, output } };
}
function setupError({ reason, output }) {
  return new RunError(`${reason} Fix it, or set "setup" in the configuration.`, output);
}

// src/toolchains/orphans.ts
import { posix as posix4 } from "node:path";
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
    const { name } = posix4.parse(path);
    if (found.has(name)) found.get(name)?.push(path);
    else found.set(name, [path]);
  }
  return found;
}
function namesOf(path) {
  const file = posix4.basename(path);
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
import { basename as basename6, join as join21, relative as relative3 } from "node:path";

// src/workspace/elsewhere.ts
import { readlinkSync, symlinkSync as symlinkSync2 } from "node:fs";
import { basename as basename4, delimiter as delimiter2, dirname as dirname6, join as join18 } from "node:path";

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
    const link2 = join18(dirname6(root), name);
    if (name !== basename4(root) && !name.startsWith(".")) symlinkSync2(join18(dirname6(checkout), name), link2);
  }
}
async function moveInto(root, from) {
  for (const path of from.paths) {
    const copy = join18(root, path);
    const isShared = isBuildFolder(path) && isLink(copy);
    if (isShared || FIXED_BUILD_MARKS.some((name) => exists(join18(copy, name)))) remove(copy);
    else if (!isLink(copy) && exists(join18(copy, "pyvenv.cfg"))) moveEnvironment(copy, from.root, root);
  }
  for (const path of await findIn({ root, paths: from.paths }, ["-type", "l", "-lname", "/*"])) {
    const link2 = join18(root, path);
    const target = readlinkSync(link2);
    if (moved(target, from.root, root) === target) continue;
    remove(link2);
    symlinkSync2(moved(target, from.root, root), link2);
  }
}
function variablesFor({ checkout, root, own, trees }, env) {
  const changed = {};
  for (const name of PLACES) {
    const paths = env[name]?.split(delimiter2).map((path) => moved(path, checkout, root));
    if (paths) changed[name] = paths.join(delimiter2);
  }
  const python = ownCodeFirst(root, changed, MONOREPO_DEPTH).PYTHONPATH;
  if (!python) return changed;
  writeFile(join18(own, "python/sitecustomize.py"), sitecustomize_default);
  return {
    ...changed,
    PYTHONPATH: [join18(own, "python"), python].join(delimiter2),
    RALPH_PYTHON_PLACES: JSON.stringify({ checkout, root, trees })
  };
}
function moved(path, from, to) {
  return `${path}/`.startsWith(`${from}/`) ? to + path.slice(from.length) : path;
}

// src/workspace/kept-edits.ts
import { join as join19 } from "node:path";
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
      for (const [name, { content }] of sides) writeFile(join19(folder, name), content);
      const files = sides.map(([name]) => join19(folder, name));
      const { code: code2, stdout } = await this.#git.run(["merge-file", "--stdout", ...flags, ...files]);
      return code2 === 0 ? { mode, content: stdout } : void 0;
    });
  }
  #read(path) {
    return readStored(join19(this.#git.cwd, path));
  }
  #write(path, file) {
    writeStored(join19(this.#git.cwd, path), file);
  }
};

// src/workspace/worktree.ts
import { createHash as createHash2 } from "node:crypto";
import { basename as basename5, dirname as dirname7, join as join20 } from "node:path";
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
    if (changes.some(({ path }) => basename5(path) === ".gitattributes")) {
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
    return this.git.inside(join20(this.root, path)).ask(["rev-parse", "--verify", "--quiet", "HEAD"]);
  }
  async #readTree(tree) {
    const args = ["read-tree", "--reset", "-u", tree];
    const { code: code2, stderr } = await this.git.run(args);
    if (code2 === 0 && !stderr.includes("Permission denied")) return;
    makeWritable(this.root, true);
    await this.git.text(args);
  }
  #jobIndexStamp() {
    const { ino, ctimeMs, size } = statIfThere(join20(this.root, ".git/index")) ?? {};
    return `${ino} ${ctimeMs} ${size}`;
  }
  async #isInPlace(path) {
    return await this.headOf(path) === this.#inner.get(path)?.commit;
  }
  /** Git does not look into the folder of a submodule that is not checked out. */
  async #scanSubmodule(path) {
    const folder = join20(this.root, path);
    if (isLink(folder) || listFolder(folder).length === 0) return [];
    const inner = this.#inner.get(path);
    if (inner) return inner.files.scan();
    return exists(join20(folder, ".git")) ? [] : listFolder(folder).map((name) => ({ path: name, kind: "added" }));
  }
  async #resetSubmodule(path) {
    const inner = this.#inner.get(path);
    inner?.files.touch();
    await inner?.files.switchTo(inner.commit);
  }
  async #updateSubmodules() {
    const { submodules, prefix = "", index } = this.#options;
    const hasAny = this.#named.size > 0 || exists(join20(this.root, ".gitmodules"));
    this.#named = hasAny ? await submodulesIn(this.git) : /* @__PURE__ */ new Map();
    for (const path of this.#inner.keys()) if (!this.#named.has(path)) this.#inner.delete(path);
    const addresses = this.#named.size > 0 ? await addressesIn(this.git) : void 0;
    for (const [path, named2] of this.#named) {
      const root = join20(this.root, path);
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
    for (let folder = dirname7(path); folder !== "."; folder = dirname7(folder)) makeWritable(join20(this.root, folder));
    if (removes) remove(join20(this.root, path));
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
    const hidden = [.../* @__PURE__ */ new Set([...pathsOf2(changed), ...named2])].filter((path) => !exists(join20(this.root, path)));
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
    this.#folder = join21(folder.trees, options2.name);
    this.name = options2.name;
    this.leftAlone = new Set(options2.leftAlone);
    const root = join21(this.#folder, "files", basename6(repository.root));
    const index = join21(this.#folder, "index");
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
    this.#site.canOverlay ??= this.#start(probe).then(({ code: code2 }) => code2 === 0);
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
    const layer = join21(name, "layer");
    const beneath = paths.length > 0 ? [layer, ...this.#beneath] : this.#beneath;
    if (beneath.length === 0) return fork;
    makeFolder(join21(this.#site.folder.trees, layer));
    if (this.#options.isMounted && await fork.layOver(beneath))
      await linkEntries(entries, join21(this.#site.folder.trees, layer));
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
    return [...all].filter((path) => !isInside(path) && exists(join21(this.files.root, path)));
  }
  mark() {
    const file = join21(this.#folder, `mark-${++this.#count}`);
    const entries = this.entries();
    writeFile(file, "");
    return { file, entries };
  }
  /** What has been written or deleted outside git since, less caches and reports. An entry gives a few of its files. */
  async writtenSince({ file, entries }) {
    const now = this.entries();
    const paths = now.filter((path) => !isScratch(path));
    const written = await findIn({ root: this.files.root, paths }, ["!", "-type", "d", "-newer", file]);
    const gone = entries.filter((path) => !exists(join21(this.files.root, path)));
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
    const env = given.CARGO_TARGET_DIR ? { CARGO_TARGET_DIR: join21(this.temp, `target-${this.name}`) } : {};
    if (!isMounted) {
      const places = { checkout: repository.root, root: this.path, own: this.#folder, trees: folder.trees };
      return executor.run({ ...job, cwd: this.path, env: { ...variablesFor(places, given), ...env, ...job.env } });
    }
    const work = join21(this.#folder, `work-${++this.#count}`);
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
    const { executor, isMounted } = this.#opened;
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
function isWithin(path, entry) {
  return path === entry || path.startsWith(`${entry}/`);
}

// src/workspace/workspace.ts
var Workspace = class _Workspace {
  repository;
  environments;
  config;
  branch;
  onRunner;
  detectedSetup;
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
  #workers = /* @__PURE__ */ new Map();
  #said = /* @__PURE__ */ new Set();
  #isClosed = false;
  #seedLayer;
  #sharedInstall;
  constructor(options2, folder, remoteGit, seed) {
    const { repository, remote } = options2;
    this.#options = options2;
    this.repository = repository;
    this.environments = options2.environments;
    this.config = options2.config;
    this.branch = options2.branch;
    this.onRunner = options2.onRunner;
    this.detectedSetup = options2.detectedSetup;
    this.folder = folder;
    this.seed = seed;
    this.remoteGit = remoteGit;
    this.git = remoteGit.withSettings([...NO_LFS_DOWNLOADS, ...remote?.gitSettings ?? []]);
    this.trees = new Trees(this.git);
    this.source = new Source(this.git, repository, { trees: folder.trees, name: "git" });
    this.executors = new Executors({ ...options2, folder, notice: (level, message) => this.#notice(level, message) });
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
    const { repository, environments, config: config2, onRunner, logFolder } = options2;
    const folder = RunFolder.make(repository, onRunner ? environments.project : {}, logFolder);
    try {
      const env = config2.isolation === "strict" ? dependenciesLast(environments.project) : environments.project;
      const own = {
        folder: join22(folder.trees, "settings"),
        identity: options2.remote?.identity,
        ignored: NEVER_COMMITTED
      };
      const git = await privateGit(repository, env, own);
      const reader = git.withSettings([...NO_LFS_DOWNLOADS, ...options2.remote?.gitSettings ?? []]);
      const seed = await readSeed(reader, {
        takesUncommitted: options2.takesUncommitted ?? onRunner,
        except: [folder.path, logFolder]
      });
      const workspace = new _Workspace(options2, folder, git, seed);
      await workspace.#lookAround();
      return workspace;
    } catch (error2) {
      await folder.close();
      throw error2;
    }
  }
  /** Whether trees have to install into one place, with nothing to tell whose code is installed there. */
  async sharesInstalls() {
    return this.config.setup !== void 0 && sharesPython(this.repository.root) && !await this.executors.canMount();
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
  /** Lets the sandboxes reach the project's registries. Call before any job, with a commit that no agent has had a hand in. */
  allowRegistriesOf(commit) {
    this.executors.findRegistries = () => registriesAt(this.trees, commit, this.config, this.environments.project);
  }
  /** Runs a command of the user's own in the checkout, where no agent's edit is. */
  runInCheckout(job) {
    return this.executors.runOutside(job);
  }
  seedLayer() {
    const make = async () => {
      const links = join22(this.folder.nearby, "seed");
      this.warnOfLeftOut(await linkEntries({ root: this.repository.root, paths: this.seed.paths }, links));
      symlinkSync3(links, join22(this.folder.trees, "seed"));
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
    await Promise.allSettled(workers.map(async (worker) => (await worker).close()));
    if (this.#sharedInstall && !this.onRunner && !await this.executors.canMount())
      this.#notice(
        "warning",
        "Setup ran in a copy, and may have pointed an editable install there. Run it in your checkout again."
      );
    try {
      await this.folder.close();
    } catch (error2) {
      this.#notice("warning", `${this.folder.path} could not be removed: ${messageOf(error2)}`);
    }
  }
  async #lookAround() {
    const { root } = this.repository;
    if (this.detectedSetup === "on-change" && this.config.setup === void 0)
      this.installedInCheckout = (await setupFor(this, { root, git: this.git })).installed;
    if (String(readIfFile(join22(root, ".gitattributes"))).includes("filter=lfs") && !await isLfsInstalled(this.git))
      this.#notice(
        "warning",
        "This repository uses Git LFS, which is not installed here. A file that belongs there would be committed whole."
      );
  }
  async #openWorker(number) {
    const transcript = new Transcript(this.#options.logFolder);
    transcript.open("start");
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
  isGenerated,
  isDocumentation,
  dueGates,
  unmatchedPaths,
  wasRed,
  checkGates,
  NO_SPACE,
  DISK_IS_FULL,
  fullDisk,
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
  removalOf,
  makeCommit,
  authorOf,
  testChangesIn,
  brokenTestChangesIn,
  checkSigning,
  withIdentity,
  NEVER_COMMITTED,
  buildFoldersOf,
  removeAll,
  createExecutor,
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
