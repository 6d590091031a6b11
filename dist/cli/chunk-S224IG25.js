import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Git,
  exists,
  groupBy,
  identify,
  inTemporaryFolder,
  isLink,
  isSameFile,
  listFolder,
  makeFolder,
  makeWritable,
  modifiedAt,
  parse,
  passesLink,
  pathList,
  readIfFile,
  readPlanFile,
  readStored,
  remove,
  settingsVariable,
  sizeOf,
  statIfThere,
  writeFile,
  writeStored
} from "./chunk-IEDS6MCA.js";
import {
  USUAL_PLANS,
  folderNameOf,
  pathsOf,
  typedPath
} from "./chunk-MU4MZDUI.js";
import {
  LOG_REFS,
  STATE_ROOT,
  byteLines,
  decode,
  logRefOf,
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
  statePaths
} from "./chunk-H6573VFS.js";
import {
  KEEPER,
  WITHOUT_PROXY,
  blockedMessage,
  endLeftovers,
  entryOfUrl,
  listeningPorts,
  loopbackPort,
  shellLine,
  supervise
} from "./chunk-QLPY4TZC.js";
import {
  dependenciesLast,
  isWithin,
  withoutDependencies
} from "./chunk-PDKIIB3O.js";
import {
  Faults,
  LineBuffer,
  TOO_LONG,
  describeInput,
  keepTail
} from "./chunk-SU4AGOJL.js";
import {
  NO_TOKENS,
  addTokens
} from "./chunk-J45XX5AI.js";
import {
  visible
} from "./chunk-FBRCTA4D.js";
import {
  copiesOf,
  isOn,
  modelKeysIn,
  otherSecretsIn,
  passwordsIn,
  secretVariables,
  withoutLogins
} from "./chunk-7MLAJVFD.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  PHASES,
  RunError,
  WORKFLOW_PATH,
  capture,
  commandsOfGates,
  findExecutable,
  markerVariable,
  nearest,
  processIdentity,
  runTool,
  suggest
} from "./chunk-MWCTTZME.js";
import {
  formatList,
  formatSeconds,
  plural,
  shortSha
} from "./chunk-JFZY25IC.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-TB6QAKHI.js";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports2, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports2) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports2.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports2.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports2.isRegexChar = (str) => str.length === 1 && exports2.hasRegexChars(str);
    exports2.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports2.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports2.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports2.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports2.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports2.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports2.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports2.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports2.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports2, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports2, module) {
    "use strict";
    var constants = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote3 = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote3 = quote3 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote3 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote3 = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote3 = quote3 === 1 ? 0 : 1;
          continue;
        }
        if (quote3 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse7 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture2 = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants.globChars(opts.windows);
      const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture2}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count++;
        }
        if (count % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal;
          open.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse7(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc2, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc2) {
              return esc2 + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc2) {
              return esc2 + first + (rest ? star : "");
            }
            return star;
          }
          return esc2 ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix15 = POSIX_REGEX_SOURCE[rest2];
                if (posix15) {
                  prev.value = pre + posix15;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture2}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t2 of toks) {
              state.output += t2.output || t2.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse7.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture2 = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture2}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse7;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module) {
    "use strict";
    var scan = require_scan();
    var parse7 = require_parse();
    var utils = require_utils();
    var constants = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch4 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch4(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix15 = opts.windows;
      const regex = isState ? picomatch4.compileRe(glob, options) : picomatch4.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch4(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch4.test(input, regex, options, { glob, posix: posix15 });
        const result = { glob, state, regex, posix: posix15, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch4.test = (input, regex, options, { glob, posix: posix15 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix15 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch4.matchBase(input, regex, options, posix15);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch4.matchBase = (input, glob, options, posix15 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch4.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix15 }));
    };
    picomatch4.isMatch = (str, patterns, options) => picomatch4(patterns, options)(str);
    picomatch4.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch4.parse(p, options));
      return parse7(pattern, { ...options, fastpaths: false });
    };
    picomatch4.scan = (input, options) => scan(input, options);
    picomatch4.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch4.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch4.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse7.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse7(input, options);
      }
      return picomatch4.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch4.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch4.constants = constants;
    module.exports = picomatch4;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports2, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch4(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch4, pico);
    module.exports = picomatch4;
  }
});

// node_modules/shell-quote/quote.js
var require_quote = __commonJS({
  "node_modules/shell-quote/quote.js"(exports2, module) {
    "use strict";
    var OPS = (
      /** @type {const} */
      [
        "||",
        "&&",
        ";;&",
        ";;",
        ";&",
        "|&",
        "<(",
        ">(",
        "<<<",
        "<<-",
        "<<",
        ">>",
        ">&",
        ">|",
        "&>>",
        "&>",
        "<&",
        "<>",
        "&",
        ";",
        "(",
        ")",
        "|",
        "<",
        ">"
      ]
    );
    var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
    var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;
    module.exports = function quote3(xs) {
      var sawComment = false;
      return xs.map(function(s) {
        if (sawComment && typeof s === "string" && LINE_TERMINATORS.test(s)) {
          throw new TypeError("a token after a `comment` must not contain line terminators");
        }
        if (s === "") {
          return (
            /** @type {const} */
            "''"
          );
        }
        if (s && typeof s === "object") {
          if ("op" in s && s.op === "glob") {
            if (typeof s.pattern !== "string") {
              throw new TypeError("glob token requires a string `pattern`");
            }
            if (LINE_TERMINATORS.test(s.pattern)) {
              throw new TypeError("glob `pattern` must not contain line terminators");
            }
            if (s.pattern === "") {
              return (
                /** @type {const} */
                "''"
              );
            }
            return s.pattern.replace(GLOB_SHELL_SPECIAL, "\\$&");
          }
          if ("op" in s && typeof s.op === "string") {
            if (OPS.indexOf(s.op) < 0) {
              throw new TypeError("invalid `op` value: " + JSON.stringify(s.op));
            }
            return s.op.replace(/[\s\S]/g, "\\$&");
          }
          if ("comment" in s && typeof s.comment === "string") {
            if (LINE_TERMINATORS.test(s.comment)) {
              throw new TypeError("`comment` must not contain line terminators");
            }
            sawComment = true;
            return "#" + s.comment;
          }
          throw new TypeError("unrecognized object token shape");
        }
        if (/'/.test(s) && /!/.test(s)) {
          return "'" + s.replace(/'/g, `'"'"'`) + "'";
        }
        if (/["\s\\]/.test(s) && !/'/.test(s)) {
          return "'" + s + "'";
        }
        if (/["'\s]/.test(s)) {
          return '"' + s.replace(/(["\\$`])/g, "\\$1") + '"';
        }
        return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, "$1\\$2");
      }).join(" ");
    };
  }
});

// node_modules/shell-quote/parse.js
var require_parse2 = __commonJS({
  "node_modules/shell-quote/parse.js"(exports2, module) {
    "use strict";
    var CONTROL = (
      /** @type {const} */
      "(?:" + /** @type {const} */
      [
        "\\|\\|",
        "\\&(?:\\&|>>?)",
        // `&&`, `&>`, and `&>>`
        ";;\\&?",
        // `;;` and `;;&`
        "[;|]\\&",
        // `;&` and `|&`
        "\\<\\(",
        "\\<\\<\\<",
        "\\<\\<-",
        "\\<\\<(?!\\()",
        // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
        ">>",
        ">[&|(]",
        // `>&`, `>|`, and `>(`
        "<[&>]",
        // `<&` and `<>`
        "[&;()|<>]"
      ].join(
        /** @type {const} */
        "|"
      ) + /** @type {const} */
      ")"
    );
    var controlRE = new RegExp("^" + CONTROL + "$");
    var META = (
      /** @type {const} */
      "|&;()<> \\t"
    );
    var SINGLE_QUOTE = (
      /** @type {const} */
      "'([^']*?)'"
    );
    var ANSI_C_BODY = "(?:\\\\[\\s\\S]|[^\\\\'])*?";
    var ANSI_C_QUOTE = "\\$'" + ANSI_C_BODY + "'";
    var ansiCAt = new RegExp("\\$'" + ANSI_C_BODY + "(?:(')|\\\\?$)", "g");
    var ANSI_C_LETTERS = "abeEfnrtv";
    var ANSI_C_CHARS = "\x07\b\x1B\x1B\f\n\r	\v";
    var hash = /^#$/;
    var SQ = (
      /** @type {const} */
      "'"
    );
    var DQ = (
      /** @type {const} */
      '"'
    );
    var DS = (
      /** @type {const} */
      "$"
    );
    var TOKEN = "";
    var mult = (
      /** @type {const} */
      4294967296
    );
    for (i = 0; i < 4; i++) {
      TOKEN += (mult * Math.random()).toString(16);
    }
    var i;
    var startsWithToken = new RegExp("^" + TOKEN);
    function matchAll(s, r) {
      var origIndex = r.lastIndex;
      var matches = [];
      var matchObj;
      while (matchObj = r.exec(s)) {
        matches[matches.length] = matchObj;
        if (r.lastIndex === matchObj.index) {
          r.lastIndex += 1;
        }
      }
      r.lastIndex = origIndex;
      return matches;
    }
    function getVar(env, pre, key) {
      var r = typeof env === "function" ? env(key) : env[key];
      if (typeof r === "undefined" && key != "") {
        r = "";
      } else if (typeof r === "undefined") {
        r = "$";
      }
      if (typeof r === "object") {
        return pre + TOKEN + JSON.stringify(r) + TOKEN;
      }
      return pre + r;
    }
    var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
    function expandAnsiCEscape(m, escape) {
      var kind = escape.charAt(0);
      if (kind === "c") {
        var ctrl = escape.charAt(1);
        return ctrl === "?" ? "\x7F" : String.fromCharCode(ctrl.charCodeAt(0) & 31);
      }
      if (kind === "x" || kind === "u" || kind === "U") {
        var cp = parseInt(escape.slice(1), 16);
        if (cp > 1114111) {
          return m;
        }
        return String.fromCharCode.apply(null, cp > 65535 ? [55232 + (cp >> 10), 56320 + (cp & 1023)] : [cp]);
      }
      if (kind >= "0" && kind <= "7") {
        return String.fromCharCode(parseInt(escape, 8) & 255);
      }
      var letter = ANSI_C_LETTERS.indexOf(escape);
      return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
    }
    function expandAnsiC(body) {
      return body.replace(ansiCEscape, expandAnsiCEscape).split("\0")[0];
    }
    function closesAnsiC(s, i2) {
      ansiCAt.lastIndex = i2;
      return !!/** @type {RegExpExecArray} */
      ansiCAt.exec(s)[1];
    }
    function parseInternal(string, env, opts) {
      if (!opts) {
        opts = {};
      }
      var BS = opts.escape || "\\";
      var ifs = opts.splitUnquoted === true ? " 	\n" : typeof opts.splitUnquoted === "string" ? opts.splitUnquoted : "";
      var BAREWORD = "(\\" + BS + `['"$\\` + BS + META + "]|\\$\\$|\\$(?!" + ANSI_C_QUOTE.slice(2) + `)|[^\\s'"$` + META + "])+";
      var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';
      var chunker = new RegExp([
        "(" + CONTROL + ")",
        // control chars
        "(" + ANSI_C_QUOTE + "|" + BAREWORD + "|" + DOUBLE_QUOTE + "|" + SINGLE_QUOTE + ")+"
      ].join("|"), "g");
      var matches = matchAll(string, chunker);
      if (matches.length === 0) {
        return [];
      }
      if (!env) {
        env = {};
      }
      var commented = false;
      return matches.map(function(match) {
        var s = match[0];
        if (!s || commented) {
          return void 0;
        }
        if (controlRE.test(s)) {
          return (
            /** @type {ControlOperator} */
            { op: s }
          );
        }
        var quote3 = false;
        var esc2 = false;
        var out = "";
        var words = [];
        var sawQuote = false;
        var pendingNw = null;
        var isGlob = false;
        var i2;
        function parseEnvVar() {
          i2 += 1;
          var varend;
          var varname;
          var char = s.charAt(i2);
          if (char === "{") {
            i2 += 1;
            if (s.charAt(i2) === "}") {
              throw new Error("Bad substitution: " + s.slice(i2 - 2, i2 + 1));
            }
            var depth = 1;
            varend = i2;
            while (depth > 0 && varend < s.length) {
              if (s.charAt(varend) === "{" && s.charAt(varend - 1) === "$") {
                depth += 1;
              } else if (s.charAt(varend) === "}") {
                depth -= 1;
              }
              varend += 1;
            }
            if (depth !== 0) {
              throw new Error("Bad substitution: " + s.slice(i2));
            }
            varend -= 1;
            varname = s.slice(i2, varend);
            i2 = varend;
          } else if (/[*@#?$!-]/.test(char)) {
            varname = char;
          } else {
            var slicedFromI = s.slice(i2);
            varend = slicedFromI.match(/[^\w\d_]/);
            if (!varend) {
              varname = slicedFromI;
              i2 = s.length;
            } else {
              varname = slicedFromI.slice(0, varend.index);
              i2 += /** @type {number} */
              varend.index - 1;
            }
          }
          return getVar(
            /** @type {NonNullable<typeof env>} */
            env,
            "",
            varname
          );
        }
        function flushRun() {
          if (pendingNw === null) {
            return;
          }
          if (pendingNw === 0) {
            if (out !== "") {
              words[words.length] = out;
              out = "";
            }
          } else {
            words[words.length] = out;
            out = "";
            for (var fe = 1; fe < pendingNw; fe += 1) {
              words[words.length] = "";
            }
          }
          pendingNw = null;
        }
        for (i2 = 0; i2 < s.length; i2++) {
          var c = s.charAt(i2);
          if (ifs && c !== DS) {
            flushRun();
          }
          isGlob = isGlob || !quote3 && (c === "*" || c === "?");
          if (esc2) {
            out += c;
            esc2 = false;
          } else if (quote3) {
            if (c === quote3) {
              quote3 = false;
            } else if (quote3 == SQ) {
              out += c;
            } else {
              if (c === BS) {
                i2 += 1;
                c = s.charAt(i2);
                if (c === DQ || c === BS || c === DS) {
                  out += c;
                } else {
                  out += BS + c;
                }
              } else if (c === DS) {
                out += parseEnvVar();
              } else {
                out += c;
              }
            }
          } else if (c === DQ || c === SQ) {
            quote3 = c;
            sawQuote = true;
          } else if (controlRE.test(c)) {
            return (
              /** @type {ControlOperator} */
              { op: s }
            );
          } else if (hash.test(c)) {
            commented = true;
            var commentObj = { comment: string.slice(match.index + i2 + 1) };
            if (out.length) {
              return (
                /** @type {const} */
                [out, commentObj]
              );
            }
            return (
              /** @type {const} */
              [commentObj]
            );
          } else if (c === BS) {
            esc2 = true;
          } else if (c === DS && s.charAt(i2 + 1) === SQ && closesAnsiC(s, i2)) {
            flushRun();
            sawQuote = true;
            out += expandAnsiC(s.slice(i2 + 2, ansiCAt.lastIndex - 1));
            i2 = ansiCAt.lastIndex - 1;
          } else if (c === DS) {
            var value = parseEnvVar();
            if (!ifs) {
              out += value;
            } else {
              for (var vi = 0; vi < value.length; vi += 1) {
                var vc = value.charAt(vi);
                if (ifs.indexOf(vc) < 0) {
                  flushRun();
                  out += vc;
                } else if (pendingNw === null) {
                  pendingNw = vc === " " || vc === "	" || vc === "\n" ? 0 : 1;
                } else if (vc !== " " && vc !== "	" && vc !== "\n") {
                  pendingNw += 1;
                }
              }
            }
          } else {
            out += c;
          }
        }
        if (isGlob) {
          return (
            /** @type {GlobPattern} */
            { op: "glob", pattern: out }
          );
        }
        if (ifs) {
          if (pendingNw !== null && pendingNw > 0) {
            words[words.length] = out;
            out = "";
            for (var te = 1; te < pendingNw; te += 1) {
              words[words.length] = "";
            }
          }
          if (out !== "" || sawQuote && words.length === 0) {
            words[words.length] = out;
          }
          return words;
        }
        return out;
      }).reduce(
        function(prev, arg) {
          if (typeof arg === "undefined") {
            return prev;
          }
          [].concat(arg).forEach(function(entry) {
            prev[prev.length] = entry;
          });
          return prev;
        },
        /** @type {ParseEntry[]} */
        []
      );
    }
    module.exports = function parse7(s, env, opts) {
      var mapped = parseInternal(s, env, opts);
      if (typeof env !== "function") {
        return mapped;
      }
      return mapped.reduce(
        function(acc, s2) {
          if (typeof s2 === "object") {
            acc[acc.length] = s2;
            return acc;
          }
          var xs = s2.split(RegExp("(" + TOKEN + ".*?" + TOKEN + ")", "g"));
          if (xs.length === 1) {
            acc[acc.length] = xs[0];
            return acc;
          }
          xs.filter(Boolean).forEach(function(x) {
            acc[acc.length] = startsWithToken.test(x) ? JSON.parse(x.split(TOKEN)[1]) : x;
          });
          return acc;
        },
        /** @type {ParseEntry[]} */
        []
      );
    };
  }
});

// node_modules/shell-quote/index.js
var require_shell_quote = __commonJS({
  "node_modules/shell-quote/index.js"(exports2) {
    "use strict";
    exports2.quote = require_quote();
    exports2.parse = require_parse2();
  }
});

// node_modules/yaml/dist/util.js
var require_util = __commonJS({
  "node_modules/yaml/dist/util.js"(exports2) {
    "use strict";
    var createNode = require_createNode();
    var log3 = require_log();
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
    exports2.debug = log3.debug;
    exports2.warn = log3.warn;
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
    function parse7(src) {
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
    function _parseVault(options) {
      options = options || {};
      const vaultPath = _vaultPath(options);
      options.path = vaultPath;
      const result = DotenvModule.configDotenv(options);
      if (!result.parsed) {
        const err = new Error(`MISSING_DATA: Cannot parse ${vaultPath} for an unknown reason`);
        err.code = "MISSING_DATA";
        throw err;
      }
      const keys = _dotenvKey(options).split(",");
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
    function _dotenvKey(options) {
      if (options && options.DOTENV_KEY && options.DOTENV_KEY.length > 0) {
        return options.DOTENV_KEY;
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
    function _vaultPath(options) {
      let possibleVaultPath = null;
      if (options && options.path && options.path.length > 0) {
        if (Array.isArray(options.path)) {
          for (const filepath of options.path) {
            if (fs.existsSync(filepath)) {
              possibleVaultPath = filepath.endsWith(".vault") ? filepath : `${filepath}.vault`;
            }
          }
        } else {
          possibleVaultPath = options.path.endsWith(".vault") ? options.path : `${options.path}.vault`;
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
    function _configVault(options) {
      const debug = Boolean(options && options.debug);
      const quiet = options && "quiet" in options ? options.quiet : true;
      if (debug || !quiet) {
        _log("Loading env from encrypted .env.vault");
      }
      const parsed = DotenvModule._parseVault(options);
      let processEnv = process.env;
      if (options && options.processEnv != null) {
        processEnv = options.processEnv;
      }
      DotenvModule.populate(processEnv, parsed, options);
      return { parsed };
    }
    function configDotenv(options) {
      const dotenvPath = path.resolve(process.cwd(), ".env");
      let encoding = "utf8";
      const debug = Boolean(options && options.debug);
      const quiet = options && "quiet" in options ? options.quiet : true;
      if (options && options.encoding) {
        encoding = options.encoding;
      } else {
        if (debug) {
          _debug("No encoding is specified. UTF-8 is used by default");
        }
      }
      let optionPaths = [dotenvPath];
      if (options && options.path) {
        if (!Array.isArray(options.path)) {
          optionPaths = [_resolveHome(options.path)];
        } else {
          optionPaths = [];
          for (const filepath of options.path) {
            optionPaths.push(_resolveHome(filepath));
          }
        }
      }
      let lastError;
      const parsedAll = {};
      for (const path2 of optionPaths) {
        try {
          const parsed = DotenvModule.parse(fs.readFileSync(path2, { encoding }));
          DotenvModule.populate(parsedAll, parsed, options);
        } catch (e) {
          if (debug) {
            _debug(`Failed to load ${path2} ${e.message}`);
          }
          lastError = e;
        }
      }
      let processEnv = process.env;
      if (options && options.processEnv != null) {
        processEnv = options.processEnv;
      }
      DotenvModule.populate(processEnv, parsedAll, options);
      if (debug || !quiet) {
        const keysCount = Object.keys(parsedAll).length;
        const shortPaths = [];
        for (const filePath of optionPaths) {
          try {
            const relative5 = path.relative(process.cwd(), filePath);
            shortPaths.push(relative5);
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
    function config(options) {
      if (_dotenvKey(options).length === 0) {
        return DotenvModule.configDotenv(options);
      }
      const vaultPath = _vaultPath(options);
      if (!vaultPath) {
        _warn(`You set DOTENV_KEY but you are missing a .env.vault file at ${vaultPath}. Did you forget to build it?`);
        return DotenvModule.configDotenv(options);
      }
      return DotenvModule._configVault(options);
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
    function populate(processEnv, parsed, options = {}) {
      const debug = Boolean(options && options.debug);
      const override = Boolean(options && options.override);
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
      parse: parse7,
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

// src/git/repository.ts
import { realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
async function findRepository(cwd, env) {
  const args = ["rev-parse", "--show-toplevel", "--absolute-git-dir", "--git-common-dir"];
  const { code, stdout, stderr } = await new Git(cwd, env).run(args);
  if (code === void 0) throw new InputError("git was not found on PATH. Install git 2.38 or later.");
  if (code !== 0) {
    const isNone = stderr.includes("not a git repository");
    if (isNone) refuseOtherCheckout(cwd);
    throw new InputError(
      isNone ? `${cwd} is not in a git repository. Run "git init" or "ralph init" there first.` : stderr.trim()
    );
  }
  const [root = "", gitDir = "", commonDir = ""] = stdout.toString().split("\n");
  return {
    root,
    gitDir,
    commonDir: realpathSync(resolve(realpathSync(cwd), commonDir)),
    privateDir: join(gitDir, "ralph"),
    git: new Git(root, env)
  };
}
var WITHOUT_GIT = {
  ".jj": 'Jujutsu, with no .git folder beside .jj. Run "jj git colocation enable" in its main workspace, and run Ralph there',
  ".sl": 'Sapling, with no .git folder. Make one with "git clone", in which "sl" works too, and run Ralph there'
};
function refuseOtherCheckout(folder) {
  for (const [name, advice] of Object.entries(WITHOUT_GIT))
    if (exists(join(folder, name))) throw new InputError(`${folder} is a checkout of ${advice}.`);
  if (dirname(folder) !== folder) refuseOtherCheckout(dirname(folder));
}
function alternatesOf({ commonDir }) {
  const listed = String(readIfFile(join(commonDir, "objects/info/alternates")) ?? "").match(/^[^#\n].*/gm) ?? [];
  return listed.map((path) => resolve(commonDir, "objects", path));
}

// src/git/settings.ts
import { join as join2 } from "node:path";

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
var FALLBACK = { name: "Ralph", email: "ralph@ralph.invalid" };
async function privateGit(repository, env, { folder, identity, ignored }) {
  const entries = await repository.git.settings();
  const setting = (name2) => entries.findLast(({ key }) => key === name2)?.value;
  const ignoreFile = setting("core.excludesfile")?.replace(/^~(?=\/)/, env.HOME ?? "") ?? join2(env.XDG_CONFIG_HOME ?? join2(env.HOME ?? "/", ".config"), "git/ignore");
  const ignoreCopy = join2(folder, "ignore");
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
  const config = join2(folder, "config");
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

// src/toolchains/files.ts
var import_picomatch2 = __toESM(require_picomatch2(), 1);
import { join as join3, posix as posix2 } from "node:path";

// node_modules/tinyglobby/dist/index.mjs
import { readdir, readdirSync, realpath, realpathSync as realpathSync2, stat, statSync } from "fs";
import { isAbsolute, posix, resolve as resolve3 } from "path";
import { fileURLToPath } from "url";

// node_modules/fdir/dist/index.mjs
import { createRequire } from "module";
import { basename, dirname as dirname2, normalize, relative, resolve as resolve2, sep } from "path";
import * as nativeFs from "fs";
var __require2 = /* @__PURE__ */ createRequire(import.meta.url);
function cleanPath(path) {
  let normalized = normalize(path);
  if (normalized.length > 1 && normalized[normalized.length - 1] === sep) normalized = normalized.substring(0, normalized.length - 1);
  return normalized;
}
var SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path, separator) {
  return path.replace(SLASHES_REGEX, separator);
}
var WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path) {
  return path === "/" || WINDOWS_ROOT_DIR_REGEX.test(path);
}
function normalizePath(path, options) {
  const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
  const pathNeedsCleaning = process.platform === "win32" && path.includes("/") || path.startsWith(".");
  if (resolvePaths) path = resolve2(path);
  if (normalizePath$1 || pathNeedsCleaning) path = cleanPath(path);
  if (path === ".") return "";
  const needsSeperator = path[path.length - 1] !== pathSeparator;
  return convertSlashes(needsSeperator ? path + pathSeparator : path, pathSeparator);
}
function joinPathWithBasePath(filename, directoryPath) {
  return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
  return function(filename, directoryPath) {
    const sameRoot = directoryPath.startsWith(root);
    if (sameRoot) return directoryPath.slice(root.length) + filename;
    else return convertSlashes(relative(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
  };
}
function joinPath(filename) {
  return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
  return directoryPath + filename + separator;
}
function build$7(root, options) {
  const { relativePaths, includeBasePath } = options;
  return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}
function pushDirectoryWithRelativePath(root) {
  return function(directoryPath, paths) {
    paths.push(directoryPath.substring(root.length) || ".");
  };
}
function pushDirectoryFilterWithRelativePath(root) {
  return function(directoryPath, paths, filters) {
    const relativePath = directoryPath.substring(root.length) || ".";
    if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
  };
}
var pushDirectory = (directoryPath, paths) => {
  paths.push(directoryPath || ".");
};
var pushDirectoryFilter = (directoryPath, paths, filters) => {
  const path = directoryPath || ".";
  if (filters.every((filter) => filter(path, true))) paths.push(path);
};
var empty$2 = () => {
};
function build$6(root, options) {
  const { includeDirs, filters, relativePaths } = options;
  if (!includeDirs) return empty$2;
  if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
  return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}
var pushFileFilterAndCount = (filename, _paths, counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) counts.files++;
};
var pushFileFilter = (filename, paths, _counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
var pushFileCount = (_filename, _paths, counts, _filters) => {
  counts.files++;
};
var pushFile = (filename, paths) => {
  paths.push(filename);
};
var empty$1 = () => {
};
function build$5(options) {
  const { excludeFiles, filters, onlyCounts } = options;
  if (excludeFiles) return empty$1;
  if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
  else if (onlyCounts) return pushFileCount;
  else return pushFile;
}
var getArray = (paths) => {
  return paths;
};
var getArrayGroup = () => {
  return [""].slice(0, 0);
};
function build$4(options) {
  return options.group ? getArrayGroup : getArray;
}
var groupFiles = (groups, directory, files) => {
  groups.push({
    directory,
    files,
    dir: directory
  });
};
var empty = () => {
};
function build$3(options) {
  return options.group ? groupFiles : empty;
}
var resolveSymlinksAsync = function(path, state, callback$1) {
  const { queue, fs, options: { suppressErrors } } = state;
  queue.enqueue();
  fs.realpath(path, (error2, resolvedPath) => {
    if (error2) return queue.dequeue(suppressErrors ? null : error2, state);
    fs.stat(resolvedPath, (error$1, stat2) => {
      if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
      if (stat2.isDirectory() && isRecursive(path, resolvedPath, state)) return queue.dequeue(null, state);
      callback$1(stat2, resolvedPath);
      queue.dequeue(null, state);
    });
  });
};
var resolveSymlinks = function(path, state, callback$1) {
  const { queue, fs, options: { suppressErrors } } = state;
  queue.enqueue();
  try {
    const resolvedPath = fs.realpathSync(path);
    const stat2 = fs.statSync(resolvedPath);
    if (stat2.isDirectory() && isRecursive(path, resolvedPath, state)) return;
    callback$1(stat2, resolvedPath);
  } catch (e) {
    if (!suppressErrors) throw e;
  }
};
function build$2(options, isSynchronous) {
  if (!options.resolveSymlinks || options.excludeSymlinks) return null;
  return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path, resolved, state) {
  if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
  let parent = dirname2(path);
  let depth = 1;
  while (parent !== state.root && depth < 2) {
    const resolvedPath = state.symlinks.get(parent);
    const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
    if (isSameRoot) depth++;
    else parent = dirname2(parent);
  }
  state.symlinks.set(path, resolved);
  return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
  return state.visited.includes(resolved + state.options.pathSeparator);
}
var onlyCountsSync = (state) => {
  return state.counts;
};
var groupsSync = (state) => {
  return state.groups;
};
var defaultSync = (state) => {
  return state.paths;
};
var limitFilesSync = (state) => {
  return state.paths.slice(0, state.options.maxFiles);
};
var onlyCountsAsync = (state, error2, callback$1) => {
  report(error2, callback$1, state.counts, state.options.suppressErrors);
  return null;
};
var defaultAsync = (state, error2, callback$1) => {
  report(error2, callback$1, state.paths, state.options.suppressErrors);
  return null;
};
var limitFilesAsync = (state, error2, callback$1) => {
  report(error2, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
  return null;
};
var groupsAsync = (state, error2, callback$1) => {
  report(error2, callback$1, state.groups, state.options.suppressErrors);
  return null;
};
function report(error2, callback$1, output, suppressErrors) {
  if (error2 && !suppressErrors) callback$1(error2, output);
  else callback$1(null, output);
}
function build$1(options, isSynchronous) {
  const { onlyCounts, group, maxFiles } = options;
  if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
  else if (group) return isSynchronous ? groupsSync : groupsAsync;
  else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
  else return isSynchronous ? defaultSync : defaultAsync;
}
var readdirOpts = { withFileTypes: true };
var walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  state.queue.enqueue();
  if (currentDepth < 0) return state.queue.dequeue(null, state);
  const { fs } = state;
  state.visited.push(crawlPath);
  state.counts.directories++;
  fs.readdir(crawlPath || ".", readdirOpts, (error2, entries = []) => {
    callback$1(entries, directoryPath, currentDepth);
    state.queue.dequeue(state.options.suppressErrors ? null : error2, state);
  });
};
var walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  const { fs } = state;
  if (currentDepth < 0) return;
  state.visited.push(crawlPath);
  state.counts.directories++;
  let entries = [];
  try {
    entries = fs.readdirSync(crawlPath || ".", readdirOpts);
  } catch (e) {
    if (!state.options.suppressErrors) throw e;
  }
  callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
  return isSynchronous ? walkSync : walkAsync;
}
var Queue = class {
  count = 0;
  constructor(onQueueEmpty) {
    this.onQueueEmpty = onQueueEmpty;
  }
  enqueue() {
    this.count++;
    return this.count;
  }
  dequeue(error2, output) {
    if (this.onQueueEmpty && (--this.count <= 0 || error2)) {
      this.onQueueEmpty(error2, output);
      if (error2) {
        output.controller.abort();
        this.onQueueEmpty = void 0;
      }
    }
  }
};
var Counter = class {
  _files = 0;
  _directories = 0;
  set files(num) {
    this._files = num;
  }
  get files() {
    return this._files;
  }
  set directories(num) {
    this._directories = num;
  }
  get directories() {
    return this._directories;
  }
  /**
  * @deprecated use `directories` instead
  */
  /* c8 ignore next 3 */
  get dirs() {
    return this._directories;
  }
};
var Aborter = class {
  aborted = false;
  abort() {
    this.aborted = true;
  }
};
var Walker = class {
  root;
  isSynchronous;
  state;
  joinPath;
  pushDirectory;
  pushFile;
  getArray;
  groupFiles;
  resolveSymlink;
  walkDirectory;
  callbackInvoker;
  constructor(root, options, callback$1) {
    this.isSynchronous = !callback$1;
    this.callbackInvoker = build$1(options, this.isSynchronous);
    this.root = normalizePath(root, options);
    this.state = {
      root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
      paths: [""].slice(0, 0),
      groups: [],
      counts: new Counter(),
      options,
      queue: new Queue((error2, state) => this.callbackInvoker(state, error2, callback$1)),
      symlinks: /* @__PURE__ */ new Map(),
      visited: [""].slice(0, 0),
      controller: new Aborter(),
      fs: options.fs || nativeFs
    };
    this.joinPath = build$7(this.root, options);
    this.pushDirectory = build$6(this.root, options);
    this.pushFile = build$5(options);
    this.getArray = build$4(options);
    this.groupFiles = build$3(options);
    this.resolveSymlink = build$2(options, this.isSynchronous);
    this.walkDirectory = build(this.isSynchronous);
  }
  start() {
    this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
    this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
    return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
  }
  walk = (entries, directoryPath, depth) => {
    const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
    if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
    const files = this.getArray(this.state.paths);
    for (let i = 0; i < entries.length; ++i) {
      const entry = entries[i];
      if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
        const filename = this.joinPath(entry.name, directoryPath);
        this.pushFile(filename, files, this.state.counts, filters);
      } else if (entry.isDirectory()) {
        let path = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
        if (exclude && exclude(entry.name, path)) continue;
        this.pushDirectory(path, paths, filters);
        this.walkDirectory(this.state, path, path, depth - 1, this.walk);
      } else if (this.resolveSymlink && entry.isSymbolicLink()) {
        let path = joinPathWithBasePath(entry.name, directoryPath);
        this.resolveSymlink(path, this.state, (stat2, resolvedPath) => {
          if (stat2.isDirectory()) {
            resolvedPath = normalizePath(resolvedPath, this.state.options);
            if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path + pathSeparator)) return;
            this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path + pathSeparator, depth - 1, this.walk);
          } else {
            resolvedPath = useRealPaths ? resolvedPath : path;
            const filename = basename(resolvedPath);
            const directoryPath$1 = normalizePath(dirname2(resolvedPath), this.state.options);
            resolvedPath = this.joinPath(filename, directoryPath$1);
            this.pushFile(resolvedPath, files, this.state.counts, filters);
          }
        });
      }
    }
    this.groupFiles(this.state.groups, directoryPath, files);
  };
};
function promise(root, options) {
  return new Promise((resolve$1, reject) => {
    callback(root, options, (err, output) => {
      if (err) return reject(err);
      resolve$1(output);
    });
  });
}
function callback(root, options, callback$1) {
  let walker = new Walker(root, options, callback$1);
  walker.start();
}
function sync(root, options) {
  const walker = new Walker(root, options);
  return walker.start();
}
var APIBuilder = class {
  constructor(root, options) {
    this.root = root;
    this.options = options;
  }
  withPromise() {
    return promise(this.root, this.options);
  }
  withCallback(cb) {
    callback(this.root, this.options, cb);
  }
  sync() {
    return sync(this.root, this.options);
  }
};
var pm = null;
try {
  __require2.resolve("picomatch");
  pm = __require2("picomatch");
} catch {
}
var Builder = class {
  globCache = {};
  options = {
    maxDepth: Infinity,
    suppressErrors: true,
    pathSeparator: sep,
    filters: []
  };
  globFunction;
  constructor(options) {
    this.options = {
      ...this.options,
      ...options
    };
    this.globFunction = this.options.globFunction;
  }
  group() {
    this.options.group = true;
    return this;
  }
  withPathSeparator(separator) {
    this.options.pathSeparator = separator;
    return this;
  }
  withBasePath() {
    this.options.includeBasePath = true;
    return this;
  }
  withRelativePaths() {
    this.options.relativePaths = true;
    return this;
  }
  withDirs() {
    this.options.includeDirs = true;
    return this;
  }
  withMaxDepth(depth) {
    this.options.maxDepth = depth;
    return this;
  }
  withMaxFiles(limit) {
    this.options.maxFiles = limit;
    return this;
  }
  withFullPaths() {
    this.options.resolvePaths = true;
    this.options.includeBasePath = true;
    return this;
  }
  withErrors() {
    this.options.suppressErrors = false;
    return this;
  }
  withSymlinks({ resolvePaths = true } = {}) {
    this.options.resolveSymlinks = true;
    this.options.useRealPaths = resolvePaths;
    return this.withFullPaths();
  }
  withAbortSignal(signal) {
    this.options.signal = signal;
    return this;
  }
  normalize() {
    this.options.normalizePath = true;
    return this;
  }
  filter(predicate) {
    this.options.filters.push(predicate);
    return this;
  }
  onlyDirs() {
    this.options.excludeFiles = true;
    this.options.includeDirs = true;
    return this;
  }
  exclude(predicate) {
    this.options.exclude = predicate;
    return this;
  }
  onlyCounts() {
    this.options.onlyCounts = true;
    return this;
  }
  crawl(root) {
    return new APIBuilder(root || ".", this.options);
  }
  withGlobFunction(fn) {
    this.globFunction = fn;
    return this;
  }
  /**
  * @deprecated Pass options using the constructor instead:
  * ```ts
  * new fdir(options).crawl("/path/to/root");
  * ```
  * This method will be removed in v7.0
  */
  /* c8 ignore next 4 */
  crawlWithOptions(root, options) {
    this.options = {
      ...this.options,
      ...options
    };
    return new APIBuilder(root || ".", this.options);
  }
  glob(...patterns) {
    if (this.globFunction) return this.globWithOptions(patterns);
    return this.globWithOptions(patterns, ...[{ dot: true }]);
  }
  globWithOptions(patterns, ...options) {
    const globFn = this.globFunction || pm;
    if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
    var isMatch = this.globCache[patterns.join("\0")];
    if (!isMatch) {
      isMatch = globFn(patterns, ...options);
      this.globCache[patterns.join("\0")] = isMatch;
    }
    this.options.filters.push((path) => isMatch(path));
    return this;
  }
};

// node_modules/tinyglobby/dist/index.mjs
var import_picomatch = __toESM(require_picomatch2(), 1);
var isReadonlyArray = Array.isArray;
var BACKSLASHES = /\\/g;
var DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
var isWin = process.platform === "win32";
var ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
  const patternsCount = patterns.length;
  const patternsParts = Array(patternsCount);
  const matchers = Array(patternsCount);
  let i, j;
  for (i = 0; i < patternsCount; i++) {
    const parts = splitPattern(patterns[i]);
    patternsParts[i] = parts;
    const partsCount = parts.length;
    const partMatchers = Array(partsCount);
    for (j = 0; j < partsCount; j++) partMatchers[j] = (0, import_picomatch.default)(parts[j], options);
    matchers[i] = partMatchers;
  }
  return (input) => {
    const inputParts = input.split("/");
    if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
    for (i = 0; i < patternsCount; i++) {
      const patternParts = patternsParts[i];
      const matcher = matchers[i];
      const inputPatternCount = inputParts.length;
      const minParts = Math.min(inputPatternCount, patternParts.length);
      j = 0;
      while (j < minParts) {
        const part = patternParts[j];
        if (part.includes("/")) return true;
        if (!matcher[j](inputParts[j])) break;
        if (!options.noglobstar && part === "**") return true;
        j++;
      }
      if (j === inputPatternCount) return true;
    }
    return false;
  };
}
var WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
var isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
  if (cwd === root || root.startsWith(`${cwd}/`)) {
    if (absolute) {
      const start = cwd.length + +!isRoot(cwd);
      return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
    }
    const prefix = root.slice(cwd.length + 1);
    if (prefix) return (p, isDir) => {
      if (p === ".") return prefix;
      const result = `${prefix}/${p}`;
      return isDir ? result.slice(0, -1) : result;
    };
    return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
  }
  if (absolute) return (p) => posix.relative(cwd, p) || ".";
  return (p) => posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
  if (root.startsWith(`${cwd}/`)) {
    const prefix = root.slice(cwd.length + 1);
    return (p) => `${prefix}/${p}`;
  }
  return (p) => {
    const result = posix.relative(cwd, `${root}/${p}`);
    return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
  };
}
function ensureNonDriveRelativePath(path) {
  return path.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
var splitPatternOptions = { parts: true };
function splitPattern(path) {
  var _result$parts;
  const result = import_picomatch.default.scan(path, splitPatternOptions);
  return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path];
}
var POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
var WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
var escapePosixPath = (path) => path.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapeWin32Path = (path) => path.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapePath = isWin ? escapeWin32Path : escapePosixPath;
function isDynamicPattern(pattern, options) {
  if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
  const scan = import_picomatch.default.scan(pattern);
  return scan.isGlob || scan.negated;
}
function log2(...tasks) {
  console.log(`[tinyglobby ${(/* @__PURE__ */ new Date()).toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
  return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
var PARENT_DIRECTORY = /^(\/?\.\.)+/;
var ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
  var _PARENT_DIRECTORY$exe;
  const cwd = opts.cwd;
  let result = pattern;
  if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
  if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
  const escapedCwd = escapePath(cwd);
  result = isAbsolute(result.replace(ESCAPING_BACKSLASHES, "")) ? posix.relative(escapedCwd, result) : posix.normalize(result);
  const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
  const parts = splitPattern(result);
  if (parentDir) {
    const n = (parentDir.length + 1) / 3;
    let i = 0;
    const cwdParts = escapedCwd.split("/");
    while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
      result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
      i++;
    }
    const potentialRoot = posix.join(cwd, parentDir.slice(i * 3));
    if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
      props.root = ensureNonDriveRelativePath(potentialRoot);
      props.depthOffset = -n + i;
    }
  }
  if (!isIgnore && props.depthOffset >= 0) {
    var _props$commonPath;
    (_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
    const newCommonPath = [];
    const length = Math.min(props.commonPath.length, parts.length);
    for (let i = 0; i < length; i++) {
      const part = parts[i];
      if (part === "**" && !parts[i + 1]) {
        newCommonPath.pop();
        break;
      }
      if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
      newCommonPath.push(part);
    }
    props.depthOffset = newCommonPath.length;
    props.commonPath = newCommonPath;
    props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? posix.join(cwd, ...newCommonPath) : cwd);
  }
  return result;
}
function processPatterns(options, patterns, props) {
  const matchPatterns = [];
  const ignorePatterns = [];
  for (const pattern of options.ignore) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
  }
  for (const pattern of patterns) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
    else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
  }
  return {
    match: matchPatterns,
    ignore: ignorePatterns
  };
}
function buildCrawler(options, patterns) {
  const cwd = options.cwd;
  const props = {
    root: cwd,
    depthOffset: 0
  };
  const processed = processPatterns(options, patterns, props);
  if (options.debug) log2("internal processing patterns:", processed);
  const { absolute, caseSensitiveMatch, debug, dot, followSymbolicLinks, onlyDirectories } = options;
  const root = props.root.replace(BACKSLASHES, "");
  const matchOptions = {
    dot,
    nobrace: options.braceExpansion === false,
    nocase: !caseSensitiveMatch,
    noextglob: options.extglob === false,
    noglobstar: options.globstar === false,
    posix: true
  };
  const matcher = (0, import_picomatch.default)(processed.match, matchOptions);
  const ignore = (0, import_picomatch.default)(processed.ignore, matchOptions);
  const partialMatcher = getPartialMatcher(processed.match, matchOptions);
  const format = buildFormat(cwd, root, absolute);
  const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
  const excludePredicate = (_, p) => {
    const relativePath = excludeFormatter(p, true);
    return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
  };
  let maxDepth;
  if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
  const crawler = new Builder({
    filters: [debug ? (p, isDirectory) => {
      const path = format(p, isDirectory);
      const matches = matcher(path) && !ignore(path);
      if (matches) log2(`matched ${path}`);
      return matches;
    } : (p, isDirectory) => {
      const path = format(p, isDirectory);
      return matcher(path) && !ignore(path);
    }],
    exclude: debug ? (_, p) => {
      const skipped = excludePredicate(_, p);
      log2(`${skipped ? "skipped" : "crawling"} ${p}`);
      return skipped;
    } : excludePredicate,
    fs: options.fs,
    pathSeparator: "/",
    relativePaths: !absolute,
    resolvePaths: absolute,
    includeBasePath: absolute,
    resolveSymlinks: followSymbolicLinks,
    excludeSymlinks: !followSymbolicLinks,
    excludeFiles: onlyDirectories,
    includeDirs: onlyDirectories || !options.onlyFiles,
    maxDepth,
    signal: options.signal
  }).crawl(root);
  if (options.debug) log2("internal properties:", {
    ...props,
    root
  });
  return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
function formatPaths(paths, mapper) {
  if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
  return paths;
}
var defaultOptions = {
  caseSensitiveMatch: true,
  debug: !!process.env.TINYGLOBBY_DEBUG,
  expandDirectories: true,
  followSymbolicLinks: true,
  onlyFiles: true
};
function getOptions(options) {
  const opts = Object.assign({}, options);
  for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
  opts.cwd = (opts.cwd instanceof URL ? fileURLToPath(opts.cwd) : resolve3(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
  opts.ignore = ensureStringArray(opts.ignore);
  opts.fs && (opts.fs = {
    readdir: opts.fs.readdir || readdir,
    readdirSync: opts.fs.readdirSync || readdirSync,
    realpath: opts.fs.realpath || realpath,
    realpathSync: opts.fs.realpathSync || realpathSync2,
    stat: opts.fs.stat || stat,
    statSync: opts.fs.statSync || statSync
  });
  if (opts.debug) log2("globbing with options:", opts);
  return opts;
}
function getCrawler(globInput, inputOptions = {}) {
  var _ref;
  if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
  const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
  const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
  const options = getOptions(isModern ? inputOptions : globInput);
  return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
function globSync(globInput, options) {
  const [crawler, relative5] = getCrawler(globInput, options);
  return crawler ? formatPaths(crawler.sync(), relative5) : [];
}

// src/toolchains/files.ts
function filesIn(root) {
  return {
    read(path) {
      const bytes = isOutside(path) ? void 0 : readIfFile(join3(root, path));
      return bytes && decode(bytes);
    },
    list: (folder) => listFolder(join3(root, folder)).sort(),
    glob: (patterns) => globSync(patterns, { cwd: root, ignore: ["**/node_modules/**"] }).sort()
  };
}
async function filesAt(trees, commit, folder) {
  const texts = /* @__PURE__ */ new Map();
  for (const path of await trees.paths(commit, folder))
    texts.set(path, decode(await trees.read(commit, path) ?? Buffer.of()));
  const paths = [...texts.keys()];
  return {
    read: (path) => texts.get(path),
    list: (parent) => paths.filter((path) => posix2.dirname(path) === parent).map((path) => posix2.basename(path)),
    glob: (patterns) => paths.filter((path) => import_picomatch2.default.isMatch(path, patterns, { dot: true }))
  };
}
function isOutside(path) {
  return /^(\/|~|\.\.(\/|$))/.test(path);
}

// src/git/trees.ts
import { randomUUID } from "node:crypto";
import { join as join4 } from "node:path";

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
  const [commit = "", root = ""] = await runImport(git, stream);
  return { commit, tree: /^040000 tree (\w+)/.exec(root)?.[1] ?? await git.text(["mktree"], "") };
}
async function forkedCommits(git, base, ours, theirs) {
  const commitOf = (tree, mark, from = "") => `commit ${REF}
mark :${mark}
committer Ralph <> now
data 0
${from}M 040000 ${tree} ""

`;
  const [one = "", other = ""] = await runImport(git, [
    commitOf(base, 1),
    commitOf(ours, 2, "from :1\n"),
    commitOf(theirs, 3, "from :1\n"),
    `get-mark :2
get-mark :3
reset ${REF}

`
  ]);
  return [one, other];
}
async function runImport(git, stream) {
  const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
  const importer = git.withSettings([
    ["pack.compression", "1"],
    ["core.fsync", "-pack,-pack-metadata"]
  ]);
  return (await importer.text(["fast-import", "--quiet", "--date-format=now"], input)).split("\n");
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
var END_OF_DIFF = `end ${randomUUID()}
`;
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
    const fields = String(await this.compare(RAW_DIFF, from, to)).split("\0");
    const entries = parseRawDiff(fields.slice(0, -1));
    if (/^[\da-f]{40,} [\da-f]{40,}$/.test(key)) recentDiffs.set(key, entries);
    for (const old of [...recentDiffs.keys()].slice(0, -MOST_DIFFS)) recentDiffs.delete(old);
    return entries;
  }
  /** What `git diff-tree` prints with these flags. */
  async compare(flags, from, to) {
    const pair = `${await this.treeOf(from)} ${await this.treeOf(to)}
`;
    const answer = await this.git.batch(["diff-tree", "--stdin", "-r", ...flags], pair + END_OF_DIFF, END_OF_DIFF);
    if (answer.length < pair.length) throw new RunError(`Git cannot read ${from} or ${to}. Run "git fsck".`);
    return answer.subarray(pair.length);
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
  async treeOf(commit) {
    const tree = await this.git.idOf(`${commit}^{tree}`);
    if (tree) return tree;
    throw new RunError(
      `Git does not have ${commit}. If "git gc" has just pruned it, run again. If it is a remote's, fetch it first.`
    );
  }
  paths(tree, under) {
    return this.git.list(["ls-tree", "-r", "-z", "--name-only", tree, ...under ? ["--", under] : []]);
  }
  /** Each path's value of an attribute, by the tree's own `.gitattributes` and not the checkout's. */
  attribute(tree, name, paths) {
    return inTemporaryFolder(async (folder) => {
      const git = this.git.with({ GIT_INDEX_FILE: join4(folder, "index") });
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
    const { tree, conflicts } = await this.#merge(...await forkedCommits(this.git, from, onto, to));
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
      const git = this.git.with({ GIT_INDEX_FILE: join4(folder, "index") });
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

// src/agents/claude/cli.ts
import { join as join5 } from "node:path";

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
      const cost = kinds.reduce((sum2, kind) => sum2 + this.#streamed[kind] * ROUGH_PRICES[kind] / 1e6, 0);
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
    const window2 = Math.max(0, ...models.map(({ contextWindow = 0 }) => contextWindow));
    return {
      tokens: tokens.reduce(addTokens, NO_TOKENS),
      cost: this.#result.total_cost_usd,
      contextShare: window2 ? this.#largestRequest / window2 : void 0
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
  services: () => ["anthropic"],
  login: ({ CLAUDE_CONFIG_DIR, HOME = "/" }) => ({
    file: join5(CLAUDE_CONFIG_DIR || join5(HOME, ".claude"), ".credentials.json"),
    others: [join5(CLAUDE_CONFIG_DIR || HOME, ".claude.json")],
    hosts: ["api.anthropic.com", "console.anthropic.com", "platform.claude.com"]
  }),
  settings: ({ CLAUDE_CONFIG_DIR, HOME = "/" }) => ["settings.json", "CLAUDE.md", "rules", "agents", "skills", "commands"].map(
    (name) => join5(CLAUDE_CONFIG_DIR || join5(HOME, ".claude"), name)
  ),
  // AGENTS.md only where there is no CLAUDE.md.
  readsItself: (present) => present.slice(-1),
  reportsCost: true,
  takesEffort: true,
  invocation({ model, effort, budget, shellTimeout, scratch, env, proxy }, extra) {
    const shellSetup = join5(scratch, "claude-env.sh");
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
        ...proxy && !proxy.allowsWeb ? ["--disallowedTools", "WebFetch,WebSearch"] : [],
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
        ...proxy?.isOffline && { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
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
import { join as join6 } from "node:path";

// src/agents/codex/output.ts
var FAULTS2 = new Faults("Codex", "CODEX_API_KEY or OPENAI_API_KEY");
var CodexReader = class {
  #tokens;
  #failure;
  #keyRefused = false;
  read(value) {
    const { type, message = "", error: error2, item, usage } = value;
    if (type === "item.started" && item) return started(item);
    if (type === "item.completed" && item) return completed(item);
    if (type === "turn.failed") this.#failure = error2?.message ?? "";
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
var BASE_SETTING = /^\s*(?:--config=|-c)?openai_base_url\s*=\s*["']?([^\s"']+)/m;
var codex = {
  title: "Codex",
  executable: "codex",
  npm: { name: "@openai/codex", version: "0.177.3" },
  credentials: ["CODEX_API_KEY", "OPENAI_API_KEY"],
  services: ({ env }) => env.CODEX_API_KEY || needsOpenAiKey(env) ? ["openai"] : [],
  // It reads no variable for this.
  gateways({ env }, extra) {
    const settings = `${extra.join("\n")}
${readIfFile(join6(homeOf(env), "config.toml")) ?? ""}`;
    return codex.services({ env, model: void 0 }).map((name) => ({ name, url: BASE_SETTING.exec(settings)?.[1] }));
  },
  login: (env) => ({ file: loginFile(env), hosts: ["api.openai.com", "chatgpt.com", "auth.openai.com"] }),
  settings: (env) => ["config.toml", "AGENTS.md", "skills"].map((name) => join6(homeOf(env), name)),
  readsItself: (present) => present.filter((name) => name === "AGENTS.md"),
  reportsCost: false,
  takesEffort: true,
  invocation({ model, effort, env, proxy }, extra) {
    const settings = {
      approval_policy: "never",
      // It would retry a dead connection for ever. Unlike `--disable`, this is accepted by versions that lack it.
      "features.unbounded_connection_retries": false,
      "shell_environment_policy.exclude": modelKeysIn(env),
      ...effort ? { model_reasoning_effort: effort } : {}
    };
    const url = proxy?.gateways[0]?.url;
    const confined3 = proxy && {
      ...url && { openai_base_url: url, "features.enable_request_compression": false },
      ...!proxy.allowsWeb && { web_search: "disabled" },
      ...proxy.isOffline && {
        check_for_update_on_startup: false,
        "analytics.enabled": false,
        "features.plugins": false,
        "otel.metrics_exporter": "none"
      }
    };
    const flags = (values) => Object.entries(values).flatMap(([key, value]) => ["-c", `${key}=${JSON.stringify(value)}`]);
    return {
      args: [
        ...["exec", "--json", "--ephemeral", "--sandbox", "danger-full-access"],
        ...flags(settings),
        ...model ? ["--model", model] : [],
        ...extra,
        ...flags(confined3 ?? {}),
        "-"
      ],
      env: needsOpenAiKey(env) ? { CODEX_API_KEY: env.OPENAI_API_KEY } : {}
    };
  },
  reader: () => new CodexReader()
};
function needsOpenAiKey(env) {
  return !env.CODEX_API_KEY && Boolean(env.OPENAI_API_KEY) && !existsSync(loginFile(env));
}
function homeOf({ CODEX_HOME, HOME = "/" }) {
  return CODEX_HOME || join6(HOME, ".codex");
}
function loginFile(env) {
  return join6(homeOf(env), "auth.json");
}

// src/agents/gemini/cli.ts
import { join as join9 } from "node:path";

// src/agents/hide-keys.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
import { join as join7 } from "node:path";
function hideKeysFromBash({ scratch, env }, shellOnly = []) {
  const file = join7(scratch, "bash-env.sh");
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
    error: error2,
    message
  }) {
    if (type === "tool_use") return [{ kind: "tool", name, text: describeInput(parameters) }];
    if (type === "tool_result")
      return [{ kind: "tool-result", text: output ?? error2?.message ?? "", failed: status !== "success" }];
    if (type === "error") return [{ kind: "output", text: message ?? "" }];
    const { tokens } = this.usage();
    return type === "result" && tokens ? [{ kind: "usage", tokens }] : [];
  }
};

// src/agents/gemini/settings.ts
import { symlinkSync } from "node:fs";
import { join as join8 } from "node:path";
var SETTINGS = ["GEMINI.md", "commands", "skills", "extensions"];
var LOGIN = { file: "oauth_creds.json", others: ["google_accounts.json", ".env"] };
function homeOf2({ GEMINI_CLI_HOME, HOME = "/" }) {
  return join8(GEMINI_CLI_HOME || HOME, ".gemini");
}
function confined({ proxy, scratch, env }) {
  if (!proxy) return {};
  const [own, home] = [homeOf2(env), join8(scratch, "gemini")];
  const given = parse(`${readIfFile(join8(own, "settings.json")) ?? "{}"}`) ?? {};
  const web = proxy.allowsWeb ? [] : ["google_web_search", "web_fetch"];
  const settings = {
    ...given,
    // Only with this does it send a key to another base URL.
    ...proxy.gateways.length > 0 && { security: { ...given.security, auth: { selectedType: "gemini-api-key" } } },
    tools: { ...given.tools, exclude: [...given.tools?.exclude ?? [], ...web] },
    ...proxy.isOffline && {
      privacy: { usageStatisticsEnabled: false },
      general: { ...given.general, enableAutoUpdate: false }
    }
  };
  writeFile(join8(home, ".gemini/settings.json"), JSON.stringify(settings));
  for (const name of listFolder(own))
    if ([...SETTINGS, LOGIN.file, ...LOGIN.others].includes(name))
      symlinkSync(join8(own, name), join8(home, ".gemini", name));
  return { GEMINI_CLI_HOME: home };
}

// src/agents/gemini/cli.ts
var gemini = {
  title: "Gemini CLI",
  executable: "gemini",
  npm: { name: "@google/gemini-cli", version: "0.72.0" },
  credentials: ["GOOGLE_GENAI_USE_VERTEXAI", "GEMINI_API_KEY"],
  services: ({ env }) => isOn(env.GOOGLE_GENAI_USE_VERTEXAI) ? [] : ["google"],
  login: (env) => ({
    file: join9(homeOf2(env), LOGIN.file),
    others: LOGIN.others.map((name) => join9(homeOf2(env), name)),
    hosts: [
      "cloudcode-pa.googleapis.com",
      "oauth2.googleapis.com",
      "www.googleapis.com",
      "generativelanguage.googleapis.com"
    ]
  }),
  settings: (env) => SETTINGS.map((name) => join9(homeOf2(env), name)),
  readsItself: () => [],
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
    env: { ...hideKeysFromBash(request, ["GITHUB_SHA", "SURFACE"]), ...confined(request) }
  }),
  reader: () => new GeminiReader()
};

// src/agents/opencode/cli.ts
import { join as join11 } from "node:path";

// src/agents/proxy/services.ts
import { join as join10 } from "node:path";
var SERVICES = {
  anthropic: {
    keys: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"],
    baseVariable: "ANTHROPIC_BASE_URL",
    usualBase: "https://api.anthropic.com"
  },
  openai: {
    keys: ["OPENAI_API_KEY", "CODEX_API_KEY"],
    baseVariable: "OPENAI_BASE_URL",
    usualBase: "https://api.openai.com/v1"
  },
  google: {
    keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    baseVariable: "GOOGLE_GEMINI_BASE_URL",
    usualBase: "https://generativelanguage.googleapis.com"
  },
  openrouter: {
    keys: ["OPENROUTER_API_KEY"],
    baseVariable: "OPENROUTER_BASE_URL",
    usualBase: "https://openrouter.ai/api/v1"
  },
  opencode: { keys: ["OPENCODE_API_KEY"], usualBase: "https://opencode.ai/zen/v1" }
};
var CLOUD_LOGINS = { aws: ".aws", azure: ".azure", google: ".config/gcloud" };
function cloudFiles(env, clouds = Object.keys(CLOUD_LOGINS)) {
  const named2 = modelKeysIn(env).flatMap((name) => env[name]?.startsWith("/") ? String(env[name]) : []);
  return [...clouds.map((cloud) => join10(String(env.HOME), CLOUD_LOGINS[cloud])), ...named2];
}
function cloudRouteOf(env) {
  const region = env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? "us-east-1";
  if (isOn(env.CLAUDE_CODE_USE_BEDROCK) || isOn(env.CLAUDE_CODE_USE_MANTLE) || env.AWS_BEARER_TOKEN_BEDROCK) {
    const hosts = [
      ...["bedrock-runtime", "bedrock", "sts"].map((name) => `${name}.${region}.amazonaws.com`),
      `bedrock-mantle.${region}.api.aws`
    ];
    return { hosts, login: "aws" };
  }
  if (isOn(env.CLAUDE_CODE_USE_VERTEX) || isOn(env.GOOGLE_GENAI_USE_VERTEXAI)) {
    const regions = [env.CLOUD_ML_REGION, env.GOOGLE_CLOUD_LOCATION].flatMap(
      (name) => name ? `${name}-aiplatform` : []
    );
    return {
      hosts: [...regions, "aiplatform", "oauth2", "sts", "iamcredentials"].map((name) => `${name}.googleapis.com`),
      login: "google"
    };
  }
  const azure = env.ANTHROPIC_FOUNDRY_RESOURCE ?? env.AZURE_RESOURCE_NAME;
  if (isOn(env.CLAUDE_CODE_USE_FOUNDRY) || env.AZURE_OPENAI_API_KEY) {
    const own = azure ? ["services.ai", "openai"].map((name) => `${azure}.${name}.azure.com`) : [];
    return { hosts: [...own, "login.microsoftonline.com"], login: "azure" };
  }
  const hasKey = SERVICES.anthropic.keys.some((name) => env[name]);
  return env.ANTHROPIC_FEDERATION_RULE_ID && !hasKey ? { hosts: ["api.anthropic.com"] } : void 0;
}

// src/agents/opencode/output.ts
var FAULTS4 = new Faults("opencode", "the key of the model's provider, such as ANTHROPIC_API_KEY,");
var OpencodeReader = class {
  #error;
  #tokens = NO_TOKENS;
  #cost = 0;
  #steps = 0;
  #isMidStep = false;
  read(value) {
    const { type, part = {}, error: error2 } = value;
    if (type === "step_start") this.#isMidStep = true;
    if (type === "step_finish") return [this.#count(part)];
    if (type === "text") return [{ kind: "message", text: part.text ?? "" }];
    if (type === "reasoning") return [{ kind: "thinking", text: part.text ?? "" }];
    if (type === "tool_use") return toolCall(part);
    if (type !== "error") return [];
    this.#error ??= error2;
    return [{ kind: "output", text: error2?.data?.message ?? error2?.name ?? "" }];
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

// src/agents/opencode/settings.ts
var VERSIONS = { anthropic: "/v1", google: "/v1beta" };
function settingsIn({ OPENCODE_CONFIG_CONTENT: text }) {
  return parse(text || "{}") ?? {};
}
function gatewaysIn(env) {
  const filled = (value) => value?.replace(/\{env:(\w+)\}/g, (_, name) => env[name] ?? "");
  return Object.entries(settingsIn(env).provider ?? {}).map(([name, { options }]) => ({
    name,
    url: filled(options?.baseURL),
    key: filled(options?.apiKey)
  }));
}
function confined2({
  gateways,
  allowsWeb,
  isOffline,
  given
}) {
  const { provider: own = {}, permission, ...rest } = settingsIn(given);
  const keyless = Object.entries(own).filter(([, { options }]) => !options?.apiKey);
  const proxied = gateways.map(({ name, url, key, isVersioned }) => {
    const baseURL = `${url}${isVersioned ? "" : VERSIONS[name] ?? ""}`;
    return [name, { ...own[name], options: { ...own[name]?.options, baseURL, apiKey: key } }];
  });
  const rules = typeof permission === "string" ? { "*": permission } : permission;
  const settings = {
    ...rest,
    provider: Object.fromEntries([...keyless, ...proxied]),
    permission: { ...rules, ...!allowsWeb && { webfetch: "deny", websearch: "deny" } }
  };
  return {
    OPENCODE_CONFIG_CONTENT: JSON.stringify(settings),
    ...isOffline && {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1"
    }
  };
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
  services: ({ model }) => Object.keys(SERVICES).filter((name) => usesProvider(model, name)),
  gateways: ({ env, model }) => gatewaysIn(env).filter(({ name }) => usesProvider(model, name)),
  login: ({ XDG_DATA_HOME, HOME = "/" }) => ({
    file: join11(XDG_DATA_HOME || join11(HOME, ".local/share"), "opencode/auth.json"),
    hosts: Object.values(SERVICES).map(({ usualBase }) => new URL(usualBase).host)
  }),
  settings: ({ XDG_CONFIG_HOME, HOME = "/" }) => [join11(XDG_CONFIG_HOME || join11(HOME, ".config"), "opencode")],
  // CLAUDE.md only where there is no AGENTS.md.
  readsItself: (present) => present.slice(0, 1),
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
        ...request.proxy && confined2(request.proxy),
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
function usesProvider(model, name) {
  return !model || model.startsWith(`${name}/`);
}

// src/agents/choose.ts
var AGENT_CLIS = { claude, codex, gemini, opencode };
function cliOf({ agent }) {
  return agent === "command" || agent === "acp" ? void 0 : AGENT_CLIS[agent];
}
function chooseAgent(config, env, cwd) {
  const cli = cliOf(config);
  if (!cli) {
    const command = config["agent-command"];
    if (!command)
      throw new InputError(`"agent: ${config.agent}" needs "agent-command", the shell command that starts your agent.`);
    return { command, speaksAcp: config.agent === "acp" };
  }
  const given = config["agent-path"];
  const path = findExecutable(given ?? cli.executable, env, cwd);
  if (path) return { cli, argv: [path] };
  throw new RunError(
    given ? `agent-path "${given}" is not an executable file. Point it at ${cli.title}, or remove it.` : `${cli.title} is not on PATH. Install it with "npm install -g ${cli.npm.name}", or set "agent-path".`
  );
}
function withoutOthersKeys(own, others, env) {
  const keysOf = (config) => (cliOf(config)?.services({ env, model: config.model?.[0] }) ?? []).flatMap(
    (name) => SERVICES[name].keys
  );
  const set = Object.values(SERVICES).flatMap(({ keys }) => keys).filter((name) => env[name]);
  const strangers = others.filter(({ agent }) => agent !== own.agent);
  const theirs = strangers.flatMap(keysOf);
  const kept = cliOf(own) ? keysOf(own) : set.every((name) => theirs.includes(name)) ? set : set.filter((name) => !theirs.includes(name));
  const taken = set.filter((name) => strangers.length > 0 && !kept.includes(name));
  return Object.fromEntries([...taken, ...copiesOf(env, taken)].map((name) => [name, void 0]));
}
function credentialOf(cli, env) {
  return cli.credentials.find((name) => isOn(env[name]));
}
function secretNames(cli) {
  return cli.credentials.filter((name) => /API_KEY|OAUTH/.test(name));
}
function hasKnownCost(config, env) {
  const cli = cliOf(config);
  const services = cli?.services({ env, model: config.model?.[0] }) ?? Object.keys(SERVICES);
  return Boolean(cli?.reportsCost) || services.some((name) => SERVICES[name].keys.some((key) => env[key]));
}
function agentHomes(env) {
  const clis = Object.values(AGENT_CLIS);
  return {
    folders: ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"].flatMap((name) => env[name] || []),
    files: [...clis.flatMap((cli) => [...cli.settings(env), ...cli.login(env).others ?? []]), ...cloudFiles(env)],
    logins: clis.map((cli) => cli.login(env).file)
  };
}

// src/toolchains/detect.ts
import { join as join12 } from "node:path";

// src/toolchains/commands/classify.ts
import { posix as posix5 } from "node:path";

// src/toolchains/commands/calls.ts
var import_picomatch3 = __toESM(require_picomatch2(), 1);
var import_yaml2 = __toESM(require_dist(), 1);
import { posix as posix4 } from "node:path";

// src/toolchains/ecosystems/make.ts
var MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
var RULE = /^([^\s#:=][^:=\n]*):(?!:?=):?([^\n#]*).*((?:\n\t.*)*)/gm;
var RECIPE_PREFIX = /^[\s@+-]+/;
function detectMake(folder) {
  const target = testTargetOf(folder);
  return target ? [{ toolchain: "make", gates: { make: `make ${target}` } }] : [];
}
function testTargetOf({ read }) {
  const targets = rulesOf(MAKEFILES.map(read).find(Boolean) ?? "").flatMap((rule) => rule.targets);
  return ["test", "check"].find((name) => targets.includes(name));
}
function rulesOf(makefile) {
  const text = makefile.replaceAll("\r\n", "\n").replaceAll("\\\n", " ").replaceAll("$(MAKE)", "make");
  return [...text.matchAll(RULE)].map(([, targets = "", prerequisites = "", recipe = ""]) => ({
    targets: targets.match(/\S+/g) ?? [],
    prerequisites: prerequisites.match(/\S+/g) ?? [],
    commands: recipe.split("\n").map((line) => line.replace(RECIPE_PREFIX, "").replaceAll("$$", "$")).filter(Boolean)
  }));
}

// src/toolchains/ecosystems/node-workspaces.ts
var import_yaml = __toESM(require_dist(), 1);
import { posix as posix3 } from "node:path";

// src/toolchains/manifest.ts
function parseManifest(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
function hasScript({ scripts }, name) {
  return scripts?.[name] !== void 0 && !String(scripts[name]).includes("no test specified");
}

// src/toolchains/shell.ts
var import_shell_quote2 = __toESM(require_shell_quote(), 1);

// node_modules/unbash/dist/traversal.js
function forEachChild(node2, callback2) {
  switch (node2.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      for (const command of node2.commands)
        callback2(command);
      return;
    case "Statement":
      callback2(node2.command);
      return;
    case "Command":
      for (const child of node2.prefix)
        callback2(child);
      if (node2.name)
        callback2(node2.name);
      for (const child of node2.suffix)
        callback2(child);
      return;
    case "Pipeline":
      for (const prefix of node2.prefixes)
        callback2(prefix);
      for (const command of node2.commands)
        callback2(command);
      return;
    case "Redirected":
      callback2(node2.command);
      for (const redirect of node2.redirects)
        callback2(redirect);
      return;
    case "If":
      callback2(node2.clause);
      callback2(node2.then);
      for (const branch of node2.elif)
        callback2(branch);
      if (node2.else)
        callback2(node2.else);
      return;
    case "Elif":
      callback2(node2.clause);
      callback2(node2.then);
      return;
    case "For":
    case "Select":
      callback2(node2.name);
      if (node2.wordlist)
        for (const word of node2.wordlist)
          callback2(word);
      callback2(node2.body);
      return;
    case "While":
      callback2(node2.clause);
      callback2(node2.body);
      return;
    case "Function":
    case "Coproc":
      if (node2.name)
        callback2(node2.name);
      callback2(node2.body);
      return;
    case "Subshell":
    case "BraceGroup":
      callback2(node2.body);
      return;
    case "Case":
      callback2(node2.word);
      for (const item of node2.items)
        callback2(item);
      return;
    case "CaseItem":
      for (const pattern of node2.pattern)
        callback2(pattern);
      callback2(node2.body);
      return;
    case "ArithmeticFor": {
      const initialize = node2.initialize;
      if (initialize)
        callback2(initialize);
      const test = node2.test;
      if (test)
        callback2(test);
      const update = node2.update;
      if (update)
        callback2(update);
      callback2(node2.body);
      return;
    }
    case "Word":
    case "Glob":
    case "ArithmeticWord":
    case "HereDocBody":
    case "BraceExpansion":
    case "ExtendedGlob": {
      const parts = node2.parts;
      if (parts)
        for (const part of parts)
          callback2(part);
      return;
    }
    case "DoubleQuoted":
    case "LocaleString":
      for (const part of node2.parts)
        callback2(part);
      return;
    case "ParameterExpansion":
      if (node2.index)
        callback2(node2.index);
      if (node2.operation)
        callback2(node2.operation);
      return;
    case "Default":
    case "Remove":
    case "Transform":
      callback2(node2.operand);
      return;
    case "CaseModification":
      if (node2.operand)
        callback2(node2.operand);
      return;
    case "Replace":
      callback2(node2.pattern);
      callback2(node2.replacement);
      return;
    case "Slice":
      callback2(node2.offset);
      if (node2.length)
        callback2(node2.length);
      return;
    case "Assignment": {
      const index = node2.index;
      if (index)
        callback2(index);
      callback2(node2.value);
      return;
    }
    case "ArrayValue":
      for (const element of node2.elements)
        callback2(element);
      return;
    case "Redirect":
    case "HereString":
      if (node2.descriptor)
        callback2(node2.descriptor);
      if (node2.target)
        callback2(node2.target);
      return;
    case "HereDoc":
      if (node2.descriptor)
        callback2(node2.descriptor);
      if (node2.delimiter)
        callback2(node2.delimiter);
      callback2(node2.body);
      return;
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion": {
      const script = node2.script;
      if (script)
        callback2(script);
      return;
    }
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticGroup":
    case "TestCommand":
    case "TestGroup": {
      const expression = node2.expression;
      if (expression)
        callback2(expression);
      return;
    }
    case "ArithmeticBinary":
    case "TestBinary":
      callback2(node2.left);
      callback2(node2.right);
      return;
    case "ArithmeticUnary":
    case "TestUnary":
      callback2(node2.operand);
      return;
    case "ArithmeticTernary":
      callback2(node2.test);
      callback2(node2.consequent);
      callback2(node2.alternate);
      return;
    case "TestLogical":
      for (const operand of node2.operands)
        callback2(operand);
      return;
    case "TestNot":
      for (const negation of node2.negations)
        callback2(negation);
      callback2(node2.operand);
      return;
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "SimpleExpansion":
    case "Names":
    case "Unknown":
    case "FileDescriptor":
    case "FileDescriptorVariable":
    case "HereDocDelimiter":
    case "Time":
    case "Negation":
      return;
    default: {
      const exhaustive = node2;
      throw new TypeError(`Unexpected syntax node: ${exhaustive}`);
    }
  }
}

// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start, limit) {
  let pos = start;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source[pos++];
    switch (escaped) {
      case "a":
        value += "\x07";
        break;
      case "b":
        value += "\b";
        break;
      case "e":
      case "E":
        value += "\x1B";
        break;
      case "f":
        value += "\f";
        break;
      case "n":
        value += "\n";
        break;
      case "r":
        value += "\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\v";
        break;
      case "\\":
        value += "\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += `\\${escaped}`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += `\\${escaped}`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value, end: pos, closed };
}

// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class _ScriptExpansionImpl {
  static _resolveScript;
  type;
  pos;
  end;
  text;
  #window;
  #script = void 0;
  constructor(type, pos, end, text, window2) {
    this.type = type;
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window2;
  }
  get script() {
    const window2 = this.#window;
    if (window2 !== void 0) {
      const script = _ScriptExpansionImpl._resolveScript(window2.source, window2.start, window2.end, window2.depth, window2.parenBoundary, window2.context);
      if (window2.context === void 0)
        script.source = window2.source;
      this.script = script;
    }
    return this.#script;
  }
  set script(script) {
    this.#script = script;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
  }
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
  operator;
  constructor(pos, end, text, operator, window2) {
    super("ProcessSubstitution", pos, end, text, window2);
    this.operator = operator;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      operator: this.operator,
      script: this.script
    };
  }
};
var ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
  static _resolveExpression;
  type = "ArithmeticExpansion";
  pos;
  end;
  text;
  #window;
  #expression = void 0;
  constructor(pos, end, text, window2) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window2;
  }
  get expression() {
    const window2 = this.#window;
    if (window2 !== void 0) {
      this.expression = _ArithmeticExpansionImpl._resolveExpression(window2.body, window2.offset, window2.source, window2.depth, window2.context, window2.depth + 1);
    }
    return this.#expression;
  }
  set expression(expression) {
    this.#expression = expression;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
  }
};

// node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING = 256;

// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text) {
  const first = text.indexOf("\\");
  if (first === -1)
    return text;
  let s = "";
  let start = 0;
  for (let i = first; i < text.length; i++) {
    if (text.charCodeAt(i) !== 92)
      continue;
    s += text.slice(start, i);
    i++;
    if (i >= text.length) {
      s += "\\";
      start = i;
      break;
    }
    if (text.charCodeAt(i) !== 10)
      s += text[i];
    start = i + 1;
  }
  return s + text.slice(start);
}
function continuedExpansionValue(text) {
  let pos = 1;
  while (text[pos] === "\\" && text[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part.parts);
        break;
      case "CommandExpansion":
        value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part.text);
        break;
      default:
        value += part.text;
        break;
    }
  }
  return value;
}

// node_modules/unbash/dist/word.js
var WordImpl = class {
  type = "Word";
  text;
  pos;
  end;
  #source;
  #resolver;
  #depth;
  #parts;
  #value = null;
  constructor(text, pos, end, source, resolver, depth = 0) {
    this.text = text;
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#resolver = resolver;
    this.#depth = depth;
    this.#parts = resolver === void 0 ? void 0 : null;
  }
  get value() {
    if (this.#value === null) {
      const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
      this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
    }
    return this.#value;
  }
  get parts() {
    if (this.#parts === null) {
      this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
    }
    return this.#parts;
  }
  set parts(v) {
    this.#parts = v ?? void 0;
  }
  toJSON() {
    return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
  }
};

// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}

// node_modules/unbash/dist/chars.js
var CH_TAB = 9;
var CH_NL = 10;
var CH_SPACE = 32;
var CH_BANG = 33;
var CH_DQUOTE = 34;
var CH_HASH = 35;
var CH_DOLLAR = 36;
var CH_PERCENT = 37;
var CH_AMP = 38;
var CH_SQUOTE = 39;
var CH_LPAREN = 40;
var CH_RPAREN = 41;
var CH_STAR = 42;
var CH_PLUS = 43;
var CH_COMMA = 44;
var CH_DASH = 45;
var CH_DOT = 46;
var CH_SLASH = 47;
var CH_0 = 48;
var CH_9 = 57;
var CH_COLON = 58;
var CH_SEMI = 59;
var CH_LT = 60;
var CH_EQ = 61;
var CH_GT = 62;
var CH_QUESTION = 63;
var CH_AT = 64;
var CH_A = 65;
var CH_Z = 90;
var CH_LBRACKET = 91;
var CH_BACKSLASH = 92;
var CH_RBRACKET = 93;
var CH_CARET = 94;
var CH_UNDERSCORE = 95;
var CH_BACKTICK = 96;
var CH_a = 97;
var CH_z = 122;
var CH_LBRACE = 123;
var CH_PIPE = 124;
var CH_RBRACE = 125;
var CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}

// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
  return /[*?[]/.test(text);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
function bracketEnds(source, start, end, parts, offset) {
  let close = end - 1;
  while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close2 === -1 || close2 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
  const endFrom = new Int32Array(count + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol2 = subBracket(last);
        if (symbol2 !== -1)
          after = symbol2;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t2 = count - 1; t2 >= 0; t2--) {
    const kind = kinds[t2];
    let after = t2 + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t2 + 1 >= count)
        continue;
      after = t2 + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t2 + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol2 = subBracket(t2);
        if (symbol2 !== -1) {
          after = symbol2;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t2] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t2 = 0; t2 < count; t2++) {
    if (kinds[t2] !== CH_LBRACKET)
      continue;
    let first = t2 + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t2], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
  while (start < end) {
    while (parts && index < parts.length && parts[index].end <= start + offset)
      index++;
    const part = parts?.[index];
    if (part && part.pos === start + offset && part.end <= end + offset) {
      result.push(part);
      start = part.end - offset;
      index++;
      continue;
    }
    const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
    const text = source.slice(start, stop);
    result.push({ type: "Literal", pos: start + offset, end: stop + offset, text, value: unescapeBareValue(text) });
    start = stop;
  }
  return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part ? Math.min(end, part.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
    const text = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: text,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}

// node_modules/unbash/dist/lexer.js
var Token = {
  Word: 0,
  Assignment: 1,
  Semi: 2,
  Newline: 3,
  Pipe: 4,
  And: 5,
  Or: 6,
  Amp: 7,
  LParen: 8,
  RParen: 9,
  LBrace: 10,
  RBrace: 11,
  Bang: 12,
  If: 13,
  Then: 14,
  Else: 15,
  Elif: 16,
  Fi: 17,
  Do: 18,
  Done: 19,
  For: 20,
  While: 21,
  Until: 22,
  In: 23,
  Case: 24,
  Esac: 25,
  Function: 26,
  DoubleSemi: 27,
  SemiAmp: 28,
  DoubleSemiAmp: 29,
  Select: 30,
  DblLBracket: 31,
  DblRBracket: 32,
  EOF: 33,
  ArithCmd: 34,
  Coproc: 35,
  Redirect: 36
};
var TokenValue = class {
  token = Token.EOF;
  // Materialized token value, or null for word tokens whose value has not been
  // requested yet (computed from [pos, end) on demand via the owning lexer).
  _value = "";
  _owner;
  pos = 0;
  end = 0;
  fileDescriptor = void 0;
  variableName = void 0;
  descriptorEnd = 0;
  delimiterQuoted = false;
  content = void 0;
  targetPos = 0;
  targetEnd = 0;
  assignmentOperatorPos = -1;
  // True when `value` is exactly the raw source span [pos, end) — lets consumers
  // reuse the string instead of slicing the source again.
  raw = false;
  // True when a word contains no quoting, escaped characters, or expansions.
  // Backslash-newline continuations preserve keyword eligibility.
  keywordEligible = false;
  constructor(owner = null) {
    this._owner = owner;
  }
  get value() {
    return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
  }
  set value(v) {
    this._value = v;
  }
  reset() {
    this.token = Token.EOF;
    this._value = "";
    this.pos = 0;
    this.end = 0;
    this.fileDescriptor = void 0;
    this.variableName = void 0;
    this.descriptorEnd = 0;
    this.delimiterQuoted = false;
    this.content = void 0;
    this.targetPos = 0;
    this.targetEnd = 0;
    this.assignmentOperatorPos = -1;
    this.raw = false;
    this.keywordEligible = false;
  }
  copyFrom(other) {
    this.token = other.token;
    this._value = other._value;
    this.pos = other.pos;
    this.end = other.end;
    this.fileDescriptor = other.fileDescriptor;
    this.variableName = other.variableName;
    this.descriptorEnd = other.descriptorEnd;
    this.delimiterQuoted = other.delimiterQuoted;
    this.content = other.content;
    this.targetPos = other.targetPos;
    this.targetEnd = other.targetEnd;
    this.assignmentOperatorPos = other.assignmentOperatorPos;
    this.raw = other.raw;
    this.keywordEligible = other.keywordEligible;
  }
};
var RESERVED_WORDS = /* @__PURE__ */ new Map([
  ["if", Token.If],
  ["then", Token.Then],
  ["else", Token.Else],
  ["elif", Token.Elif],
  ["fi", Token.Fi],
  ["do", Token.Do],
  ["done", Token.Done],
  ["for", Token.For],
  ["while", Token.While],
  ["until", Token.Until],
  ["in", Token.In],
  ["case", Token.Case],
  ["esac", Token.Esac],
  ["function", Token.Function],
  ["select", Token.Select],
  ["coproc", Token.Coproc],
  ["!", Token.Bang],
  ["{", Token.LBrace],
  ["}", Token.RBrace]
]);
var charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
  CH_TAB,
  CH_NL,
  CH_SPACE,
  CH_BANG,
  CH_PERCENT,
  CH_AMP,
  CH_LPAREN,
  CH_RPAREN,
  CH_STAR,
  CH_PLUS,
  CH_COMMA,
  CH_DASH,
  CH_SLASH,
  CH_COLON,
  CH_LT,
  CH_EQ,
  CH_GT,
  CH_QUESTION,
  CH_CARET,
  CH_PIPE
]) {
  arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
  for (let pos = start; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted3 = s.charCodeAt(i);
        if (quoted3 === CH_DQUOTE)
          break;
        if (quoted3 === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
  isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
  isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
  isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
var extglobOp = {
  [CH_QUESTION]: "?",
  [CH_AT]: "@",
  [CH_STAR]: "*",
  [CH_PLUS]: "+",
  [CH_BANG]: "!"
};
function isDQChild(p) {
  const t2 = p.type;
  return t2 === "Literal" || t2 === "SimpleExpansion" || t2 === "ParameterExpansion" || t2 === "CommandExpansion" || t2 === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
  for (let i = start; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start;
}
var ASSIGNMENT_INVALID = -1;
var ASSIGNMENT_NAME_START = 0;
var ASSIGNMENT_NAME = 1;
var ASSIGNMENT_AFTER_INDEX = 2;
var ASSIGNMENT_AFTER_PLUS = 3;
var ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start = 1;
  }
  for (let i = start; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
  let state = initialState;
  for (let i = start; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
  out.token = token;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
  switch (src.charCodeAt(start)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start))
        return Token.Else;
      if (src.startsWith("elif", start))
        return Token.Elif;
      if (src.startsWith("esac", start))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
var LexContext = {
  Normal: 0,
  CommandStart: 1,
  TestMode: 2,
  // After a prefix element: assignments still recognized, reserved words not.
  CommandPrefix: 3,
  // Assignment arguments retain ordinary word boundaries inside subscripts.
  Declaration: 4,
  ArrayElement: 5,
  FunctionName: 6,
  CasePattern: 7,
  // Arguments of eval and let: ordinary words, but `name=(…)` keeps its array value as in Bash.
  EvalArgument: 8
};
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Lexer = class _Lexer {
  static _findSubstitutionEnd;
  src;
  srcEnd;
  parenBoundary;
  pos;
  current;
  nextState;
  hasPeek;
  pendingHereDocs;
  substitutionContext;
  _errors = null;
  _buildParts = false;
  // Build processed text while scanning. Off on the normal token path (values
  // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
  // command bodies, and bounded value re-lexes. _buildParts implies it.
  _buildValue = false;
  // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
  // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
  _nestingDepth = 0;
  // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
  // parsed in place against the original source — every position is then absolute, with
  // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
  constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
    this.src = src;
    this.srcEnd = end;
    this.parenBoundary = parenBoundary;
    this.pos = start;
    this.current = new TokenValue(this);
    this.nextState = new TokenValue(this);
    this.hasPeek = false;
    this.pendingHereDocs = null;
    this.substitutionContext = context;
    if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
      const nl = src.indexOf("\n");
      this.pos = nl === -1 ? this.srcEnd : nl + 1;
    }
  }
  getSource() {
    return this.src;
  }
  // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
  fork(start, end, parenBoundary = false) {
    const lexer = new _Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
    lexer._nestingDepth = this._nestingDepth;
    return lexer;
  }
  getSubstitutionContext() {
    return this.substitutionContext;
  }
  get errors() {
    return this._errors ?? (this._errors = []);
  }
  // A substitution's script parses lazily, one level below the window it was found in, in
  // place over `inner` at `start`, sharing this scan's substitution boundaries.
  commandExpansion(pos, text, start, inner, parenBoundary = false) {
    const window2 = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window2);
  }
  // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
  // substring of the source: that script parses the decoded body as its own source.
  decodedCommandExpansion(pos, text, inner) {
    const window2 = this.scriptWindow(inner, 0, inner.length, false, true);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window2);
  }
  processSubstitution(pos, text, operator, inner) {
    const window2 = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
    return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window2);
  }
  // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
  scriptWindow(source, start, end, parenBoundary, decoded = false) {
    if (this._nestingDepth > MAX_SYNTAX_NESTING)
      return void 0;
    const context = decoded ? void 0 : this.substitutionContext;
    return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
  }
  getPos() {
    return this.pos;
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    if (_Lexer._findSubstitutionEnd === void 0)
      return -1;
    return _Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
  }
  /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
  _tokenValue(pos, end, raw) {
    return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
  }
  // Re-lex [start, end) in value mode to produce the processed word text. Bounded
  // to the span, so every expansion the original scan consumed closes within it.
  // Errors were already reported by the original scan; suppress duplicates.
  wordValueOf(start, end) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedBuildValue = this._buildValue;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    this.pos = start;
    this.srcEnd = end;
    this._buildValue = true;
    this.readWordText();
    if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = start;
      this.readWordText(true);
    }
    const value = this._wordText;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._buildValue = savedBuildValue;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    return value;
  }
  /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
  findClosingBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window2 = this._bracketWindow;
    if (!window2 || window2.limit !== limit) {
      window2 = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
      this._bracketWindow = window2;
    }
    if (start > window2.last)
      return -1;
    if (window2.depth !== this._nestingDepth) {
      window2 = { limit, depth: this._nestingDepth, last: window2.last };
      this._bracketWindow = window2;
    }
    if (window2.failed?.has(start))
      return -1;
    const unmatched = [];
    const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
    if (close === -1) {
      const failed = window2.failed ?? (window2.failed = /* @__PURE__ */ new Set());
      for (const starts2 of unmatched)
        for (const pos of starts2)
          failed.add(pos);
    }
    return close;
  }
  /** Find the closing bracket of `$[ … ]`, which unlike a subscript does not recurse into `${ }`. */
  findClosingArithmeticBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window2 = this._arithmeticBracketWindow;
    if (!window2 || window2.end !== limit || window2.depth !== this._nestingDepth) {
      window2 = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
      this._arithmeticBracketWindow = window2;
    }
    if (window2.failed.has(start))
      return -1;
    return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, void 0, window2.failed);
  }
  /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
  findClosingBrace(start, end = this.srcEnd) {
    return this.findClosingShellDelimiter(start, end, CH_RBRACE);
  }
  /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
  findClosingParenthesis(start, end = this.srcEnd) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.pos = start;
    this.srcEnd = Math.min(end, this.srcEnd);
    this.extractBalanced();
    const close = this._unbalanced ? -1 : this.pos - 1;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return close;
  }
  /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
  findArithmeticExpansionEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start + 1;
    scanner.scanArithmeticBody();
    return scanner.pos;
  }
  /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
  findArithmeticWordEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start;
    return scanner.scanArithmeticWordEnd();
  }
  scanArithmeticWordEnd() {
    while (this.pos < this.srcEnd) {
      const ch = this.src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += 2;
        continue;
      }
      if (ch === CH_LBRACKET) {
        const close = this.findClosingBracket(this.pos + 1);
        if (close !== -1) {
          this.pos = close + 1;
          continue;
        }
      }
      if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
        continue;
      }
      if (ch < 128 && arithmeticWordDelimiter[ch])
        break;
      this.pos++;
    }
    return this.pos;
  }
  // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
  // quotes and backslashes are opaque, so a `)` inside `${…}`, `$(…)` or `<(…)` can close the group.
  findExtglobEnd(start) {
    const src = this.src;
    const len = this.srcEnd;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    let depth = 1;
    let pos = start;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_RPAREN && --depth === 0)
        break;
      if (ch === CH_LPAREN)
        depth++;
      if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
        this.pos = pos + 1;
        if (ch === CH_SQUOTE)
          this.skipSQ();
        else
          this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else {
        pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    return pos < len ? pos : -1;
  }
  // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
  findClosingShellDelimiter(start, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.srcEnd = Math.min(end, this.srcEnd);
    const delimiters = [closing];
    bracketStarts?.push([]);
    const failedStarts = failedBrackets ? [start] : void 0;
    let pos = start;
    let wordStart = true;
    let invalid = -1;
    while (pos < this.srcEnd) {
      const expected = delimiters[delimiters.length - 1];
      if (bracketStarts && expected === CH_RBRACKET)
        bracketStarts[bracketStarts.length - 1].push(pos);
      const ch = this.src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
          wordStart = false;
        pos += 2;
        continue;
      }
      if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
          pos++;
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_BACKTICK) {
        pos++;
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
          if (this.src.charCodeAt(pos) === CH_BACKSLASH)
            pos++;
          pos++;
        }
        if (pos < this.srcEnd)
          pos++;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
        const after = this.src.charCodeAt(pos + 1);
        if (after === CH_SQUOTE) {
          pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
          wordStart = false;
          continue;
        }
        if (after === CH_DOLLAR) {
          pos += 2;
          wordStart = false;
          continue;
        }
        if (after === CH_LBRACE && braces) {
          delimiters.push(CH_RBRACE);
          bracketStarts?.push([]);
          pos += 2;
          wordStart = false;
          continue;
        }
      }
      if (array && delimiters.length === 1) {
        if (ch === CH_LBRACKET && wordStart) {
          delimiters.push(CH_RBRACKET);
          bracketStarts?.push([]);
        } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
          invalid = pos;
        }
      }
      if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
        delimiters.push(CH_RBRACKET);
        bracketStarts?.push([]);
        failedStarts?.push(pos + 1);
      } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
        delimiters.push(CH_RPAREN);
        bracketStarts?.push([]);
      } else if (ch === expected) {
        delimiters.pop();
        failedStarts?.pop();
        bracketStarts?.pop();
        if (delimiters.length === 0) {
          this.pos = savedPos;
          this.srcEnd = savedEnd;
          this._bracketWindow = savedBracketWindow;
          this._arithmeticBracketWindow = savedArithmeticBracketWindow;
          this._unbalanced = savedUnbalanced;
          if (invalid !== -1)
            this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
          return pos;
        }
        wordStart = false;
        pos++;
        continue;
      }
      wordStart = ch < 128 && (charType[ch] & 1) !== 0;
      pos++;
    }
    if (failedStarts)
      for (const start2 of failedStarts)
        failedBrackets.add(start2);
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return -1;
  }
  // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
  // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
  // ends the word before the brace closes. The word scan reports errors in the skipped text.
  scanBraceExpansion(start, results) {
    const src = this.src;
    const len = this.srcEnd;
    const cached = results.get(start);
    if (cached !== void 0)
      return cached;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    const frames = [start, 0];
    let pos = start + 1;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      const type = ch < 128 ? charType[ch] : 0;
      if (type === 0) {
        pos++;
        if (ch === CH_RBRACE) {
          const hasSep = frames.pop();
          results.set(frames.pop(), hasSep ? pos : -1);
          if (frames.length === 0)
            break;
        } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
          frames[frames.length - 1] = 1;
        }
        continue;
      }
      const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
      if (type & 1) {
        if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
          this.pos = pos + 2;
          this.extractBalanced();
          pos = this.pos;
        } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
          const close = this.findExtglobEnd(pos + 1);
          if (close === -1)
            break;
          pos = close + 1;
        } else {
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
      } else if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_LBRACE) {
        frames.push(pos, 0);
        pos++;
      } else if (next === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else if (next === CH_LBRACE) {
        const close = this.findClosingBrace(pos + 2, len);
        if (close === -1)
          break;
        pos = close + 1;
      } else if (next === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
      } else {
        pos++;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    for (let index = 0; index < frames.length; index += 2)
      results.set(frames[index], -1);
    return results.get(start);
  }
  skipSubshellBody() {
    this.extractBalanced(false);
    return this._unbalanced ? -1 : this.pos;
  }
  skipCompoundBody(closeToken) {
    const frames = [
      { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
    ];
    let commandStart = true;
    for (; ; ) {
      const phase = frames[frames.length - 1].phase;
      let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
      if (phase === "function-name")
        ctx = LexContext.FunctionName;
      else if (phase === "case-pattern" && commandStart)
        ctx = LexContext.CasePattern;
      const value = this.next(ctx);
      const token = value.token;
      if (token === Token.EOF)
        return -1;
      const last = frames.length - 1;
      const frame = frames[last];
      if (frame.phase === "function-name") {
        if (token === Token.Newline)
          continue;
        frame.phase = "function-body";
        commandStart = true;
        continue;
      } else if (frame.phase === "function-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = "commands";
        commandStart = true;
        if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
          this.next(LexContext.Normal);
          frame.phase = "function-body";
          continue;
        }
      } else if (frame.phase === "coproc-command") {
        if (token === Token.Newline)
          continue;
        if (token === Token.Word) {
          frame.phase = "coproc-body";
          commandStart = true;
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "coproc-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
        commandStart = true;
        if (frame.phase === "time-command")
          continue;
      } else if (frame.phase === "time-command") {
        if (token === Token.Word && value.keywordEligible && value.value === "-p") {
          frame.phase = "time-command-after-p";
          continue;
        }
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "time-command-after-p") {
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "for-header") {
        if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
          commandStart = true;
          continue;
        }
        if (token === Token.Do || token === Token.LBrace) {
          frame.close = token === Token.Do ? Token.Done : Token.RBrace;
          frame.phase = "commands";
          commandStart = true;
          continue;
        }
      } else if (frame.phase === "case-word") {
        if (token === Token.Newline)
          continue;
        frame.phase = "case-in";
        commandStart = false;
        continue;
      } else if (frame.phase === "case-in") {
        if (token === Token.Newline) {
          commandStart = true;
          continue;
        }
        frame.phase = "case-pattern";
        commandStart = true;
        continue;
      } else if (frame.phase === "case-pattern") {
        if (token === Token.Esac && commandStart) {
          frames.pop();
          if (frames.length === 0)
            return value.end;
          commandStart = false;
          continue;
        }
        if (token === Token.RParen) {
          frame.phase = "commands";
          commandStart = true;
        } else {
          commandStart = token === Token.Newline;
        }
        continue;
      }
      if (token === frame.close) {
        frames.pop();
        if (frames.length === 0)
          return value.end;
        commandStart = false;
        continue;
      }
      if (commandStart) {
        switch (token) {
          case Token.LParen:
            frames.push({ close: Token.RParen, phase: "commands" });
            break;
          case Token.LBrace:
            frames.push({ close: Token.RBrace, phase: "commands" });
            break;
          case Token.If:
            frames.push({ close: Token.Fi, phase: "commands" });
            break;
          case Token.For:
            frames.push({ close: Token.Done, phase: "for-header" });
            break;
          case Token.While:
          case Token.Until:
          case Token.Select:
            frames.push({ close: Token.Done, phase: "commands" });
            break;
          case Token.Case:
            frames.push({ close: Token.Esac, phase: "case-word" });
            break;
          case Token.DblLBracket:
            if (!this.skipTestCommandBody())
              return -1;
            commandStart = false;
            continue;
          case Token.Assignment:
          case Token.Redirect:
          case Token.Bang:
          case Token.Then:
          case Token.Else:
          case Token.Elif:
          case Token.Do:
          case Token.In:
            break;
          case Token.Semi:
          case Token.Newline:
          case Token.Pipe:
          case Token.And:
          case Token.Or:
          case Token.Amp:
          case Token.DoubleSemi:
          case Token.SemiAmp:
          case Token.DoubleSemiAmp:
            break;
          case Token.Function:
            frame.phase = "function-name";
            break;
          case Token.Coproc:
            frame.phase = "coproc-command";
            break;
          default:
            if (token === Token.Word && value.keywordEligible && value.value === "time") {
              frame.phase = "time-command";
              commandStart = true;
            } else {
              commandStart = false;
            }
            continue;
        }
      }
      switch (token) {
        case Token.Semi:
        case Token.Newline:
        case Token.Pipe:
        case Token.And:
        case Token.Or:
        case Token.Amp:
          commandStart = true;
          break;
        case Token.DoubleSemi:
        case Token.SemiAmp:
        case Token.DoubleSemiAmp:
          if (frame.close === Token.Esac)
            frame.phase = "case-pattern";
          commandStart = true;
          break;
        case Token.RParen:
          commandStart = true;
          break;
      }
    }
  }
  skipTestGroup() {
    let depth = 1;
    for (; ; ) {
      const value = this.next(LexContext.TestMode);
      if (value.token === Token.EOF)
        return -1;
      if (value.token === Token.DblRBracket) {
        this.unshift(value);
        return -1;
      }
      if (value.token === Token.LParen)
        depth++;
      else if (value.token === Token.RParen && --depth === 0)
        return value.end;
    }
  }
  skipTestCommandBody() {
    for (; ; ) {
      const token = this.next(LexContext.TestMode).token;
      if (token === Token.DblRBracket)
        return true;
      if (token === Token.EOF)
        return false;
    }
  }
  /** Set position and scan a word, building parts. Used by computeWordParts. */
  buildWordParts(startPos) {
    this._buildParts = true;
    this.pos = startPos;
    this.readWordText();
    if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = startPos;
      this.readWordText(true);
    }
    return this._wordParts;
  }
  /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
  buildEmbeddedWordParts(startPos, arithmetic = false) {
    this._buildParts = true;
    this.pos = startPos;
    this.readInnerWordText(false, arithmetic);
    return this._wordParts;
  }
  buildArrayElementParts(startPos) {
    const close = this.findClosingBracket(startPos + 1);
    if (close === -1)
      return this.buildWordParts(startPos);
    const src = this.src;
    this._buildParts = true;
    const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
    this.pos = close + 1;
    this.readWordText(false, LexContext.ArrayElement);
    const end = this.pos;
    const operator = skipLineContinuations(src, close + 1, end);
    const after = src.charCodeAt(operator);
    const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
    let headParts = head?.parts;
    let tailParts = this._wordParts;
    if (keyed)
      tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
    if (!headParts && !tailParts)
      return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
    const headText = src.slice(startPos, close + 1);
    if (!headParts)
      headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
    if (!tailParts)
      tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
    let parts = joinWordParts(headParts, tailParts);
    if (!keyed)
      parts = parseGlobParts(src, startPos, end, parts) ?? parts;
    return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
  }
  /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
  buildHereDocParts(bodyPos, bodyEnd) {
    this._buildParts = true;
    const src = this.src;
    const parts = [];
    let hasExpansion = false;
    let litBuf = "";
    let litStart = bodyPos;
    let i = bodyPos;
    const flushLit = () => {
      if (i > litStart) {
        parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
        litBuf = "";
      }
    };
    while (i < bodyEnd) {
      const ch = src.charCodeAt(i);
      if (ch === 92) {
        if (i + 1 < bodyEnd) {
          const nc = src.charCodeAt(i + 1);
          if (nc === CH_NL) {
            i += 2;
            continue;
          }
          if (nc === 36 || nc === 96 || nc === 92) {
            litBuf += String.fromCharCode(nc);
            i += 2;
            continue;
          }
        }
        litBuf += "\\";
        i++;
        continue;
      }
      if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readDollar();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      if (ch === 96) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readBacktickExpansion();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      litBuf += src[i];
      i++;
    }
    flushLit();
    return hasExpansion ? parts : null;
  }
  registerHereDocTarget(target) {
    if (this.pendingHereDocs === null)
      return;
    for (const hd of this.pendingHereDocs) {
      if (!hd.target) {
        hd.target = target;
        return;
      }
    }
  }
  // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
  // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
  // process substitution and `|` never delimits). An unquoted `(` opens a
  // group that consumes everything — `]]`, newlines, and metacharacters
  // included — until its matching `)`; inside a group only quotes stay opaque
  // and expansion parens count naively, matching bash. Quotes and expansions
  // at depth zero skip via the same readers normal words use, so their errors
  // and spans stay identical. The token is the raw source span; value and
  // parts resolve lazily like every other word.
  readTestRegexWord() {
    this.hasPeek = false;
    this.skipSpacesAndTabs();
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    let depth = 0;
    while (this.pos < len) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_LPAREN) {
        depth++;
        this.pos++;
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
        continue;
      }
      if (ch === CH_SQUOTE) {
        const quotePos = this.pos++;
        const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({
            message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
            pos: quotePos
          });
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.readDoubleQuoted();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (depth > 0) {
        if (ch === CH_RPAREN)
          depth--;
        this.pos++;
        continue;
      }
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const subPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated process substitution", pos: subPos });
        continue;
      }
      if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
        break;
      this.pos++;
    }
    setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
    return this.current;
  }
  // Read C-style for expressions: called after first '(' consumed by parser.
  // Expects pos at second '('. Returns [init, test, update] raw text.
  readCStyleForExprs() {
    this.hasPeek = false;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
      this.pos++;
    const openPos = this.pos;
    if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
      this.pos++;
    const starts2 = [this.pos, 0, 0];
    const parts = ["", "", "", 0, 0, 0];
    let partIdx = 0;
    let depth = 1;
    let partStart = this.pos;
    let extra = false;
    const setPart = (end) => {
      const raw = src.slice(partStart, end);
      parts[partIdx] = raw.trim();
      parts[3 + partIdx] = starts2[partIdx] + raw.length - raw.trimStart().length;
    };
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LPAREN) {
        depth++;
        this.pos++;
      } else if (c === CH_RPAREN) {
        depth--;
        if (depth === 0) {
          if (!extra)
            setPart(this.pos);
          if (partIdx < 2)
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          this.pos++;
          while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
          if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
            this.pos++;
          break;
        }
        this.pos++;
      } else if (c === CH_SEMI && depth === 1) {
        if (partIdx === 2) {
          if (!extra) {
            setPart(this.pos);
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          }
          extra = true;
          this.pos++;
          continue;
        }
        setPart(this.pos);
        partIdx++;
        this.pos++;
        partStart = this.pos;
        starts2[partIdx] = partStart;
      } else if (c === CH_DOLLAR) {
        this.readDollar();
      } else if (c === CH_BACKTICK) {
        this.readBacktickExpansion();
      } else if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else {
        this.pos++;
      }
    }
    if (depth > 0) {
      if (!extra)
        setPart(this.pos);
      this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
    }
    return parts;
  }
  peek(ctx = LexContext.Normal) {
    if (!this.hasPeek) {
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
  // token is cached, so the caller's context must only be derived when a read actually happens.
  peekFollow(closers) {
    if (!this.hasPeek) {
      const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  next(ctx = LexContext.Normal) {
    if (this.hasPeek) {
      this.hasPeek = false;
      const temp = this.current;
      this.current = this.nextState;
      this.nextState = temp;
      return this.current;
    }
    this.readNext(this.current, ctx);
    return this.current;
  }
  unshift(tok) {
    this.nextState.copyFrom(tok);
    this.hasPeek = true;
  }
  readNext(out, ctx) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    let ch = 0;
    while (true) {
      pos = skipBlanks(src, pos, len);
      if (pos >= len)
        break;
      ch = src.charCodeAt(pos);
      if (ch === CH_NL && ctx === LexContext.TestMode) {
        this.pos = pos + 1;
        this.consumePendingHereDocs();
        pos = this.pos;
        continue;
      }
      if (ch !== CH_HASH)
        break;
      do
        pos++;
      while (pos < len && src.charCodeAt(pos) !== CH_NL);
    }
    this.pos = pos;
    if (pos >= len) {
      this.consumePendingHereDocs();
      setToken(out, Token.EOF, "", pos, pos);
      return;
    }
    const tokenStart = pos;
    if (ch === CH_NL) {
      this.pos++;
      this.consumePendingHereDocs();
      setToken(out, Token.Newline, "\n", tokenStart, this.pos);
      return;
    }
    if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
      this.pos++;
      setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
      out.keywordEligible = true;
      return;
    }
    if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
      return;
    if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
      return;
    this.readWord(out, ctx, tokenStart);
  }
  tryReadOperator(out, ch, ctx, tokenStart) {
    const src = this.src;
    const pos = this.pos;
    switch (ch) {
      case CH_LPAREN:
        if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const savedErrors = this.errors.length;
          this.readArithmeticCommand(out, tokenStart);
          if (!this._notArithmetic)
            return true;
          this.errors.length = savedErrors;
          this.pos = tokenStart;
        }
        this.pos++;
        setToken(out, Token.LParen, "(", tokenStart, this.pos);
        return true;
      case CH_RPAREN:
        this.pos++;
        setToken(out, Token.RParen, ")", tokenStart, this.pos);
        return true;
      case CH_LT:
      case CH_GT:
        return this.readRedirection(out, ch, tokenStart);
    }
    const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    switch (ch) {
      case CH_SEMI:
        if (next === CH_SEMI) {
          const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
          if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
            this.pos = thirdPos + 1;
            setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
            return true;
          }
          this.pos = nextPos + 1;
          setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Semi, ";", tokenStart, this.pos);
        return true;
      case CH_PIPE:
        if (next === CH_PIPE) {
          this.pos = nextPos + 1;
          setToken(out, Token.Or, "||", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Pipe, "|", tokenStart, this.pos);
        return true;
      case CH_AMP:
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.And, "&&", tokenStart, this.pos);
          return true;
        }
        if (next === CH_GT) {
          this.pos = nextPos + 1;
          const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
          const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
          if (append)
            this.pos = thirdPos + 1;
          return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
        }
        this.pos++;
        setToken(out, Token.Amp, "&", tokenStart, this.pos);
        return true;
      default:
        return false;
    }
  }
  readHereOperator(secondLessThan) {
    this.pos = secondLessThan + 1;
    const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
    const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
    if (third !== CH_LT && third !== CH_DASH)
      return "<<";
    this.pos = thirdPos + 1;
    return third === CH_LT ? "<<<" : "<<-";
  }
  readRedirection(out, ch, tokenStart) {
    const src = this.src;
    this.pos++;
    const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    if (next === CH_LPAREN && nextPos === this.pos) {
      this.readProcessSubstitution(out, tokenStart);
      return true;
    }
    let op = "";
    if (ch === CH_LT) {
      if (next === CH_LT) {
        op = this.readHereOperator(nextPos);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          const targetPos = this.pos;
          if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
            this.readHereDocDelimiter();
          const hasTarget = this.pos > targetPos;
          if (hasTarget) {
            (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
          setToken(out, Token.Redirect, op, tokenStart, this.pos);
          out.content = hasTarget ? this._hereDelim : void 0;
          out.delimiterQuoted = hasTarget && this._hereQuoted;
          out.targetPos = targetPos;
          out.targetEnd = hasTarget ? this.pos : targetPos;
          return true;
        }
      } else if (next === CH_GT) {
        op = "<>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = "<&";
        this.pos = nextPos + 1;
      } else {
        op = "<";
      }
    } else {
      if (next === CH_GT) {
        op = ">>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = ">&";
        this.pos = nextPos + 1;
      } else if (next === CH_PIPE) {
        op = ">|";
        this.pos = nextPos + 1;
      } else {
        op = ">";
      }
    }
    return this.readRedirectTarget(out, op, tokenStart);
  }
  readRedirectTarget(out, op, tokenStart) {
    const src = this.src;
    this.skipSpacesAndTabs();
    if (this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      const targetPos = this.pos;
      if (nc !== CH_NL && nc !== CH_HASH)
        this.readRedirectTargetText();
      this.redirectToken(out, op, tokenStart, targetPos);
      return true;
    }
    this.redirectToken(out, op, tokenStart, this.pos);
    return true;
  }
  // Redirect targets keep their processed text eagerly (it becomes the target
  // word's content), so scan them in value mode.
  readRedirectTargetText() {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    this.readWordText();
    this._buildValue = savedBuildValue;
  }
  redirectToken(out, operator, tokenStart, targetPos) {
    const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
    setToken(out, Token.Redirect, operator, tokenStart, this.pos);
    out.content = hasTarget ? this._wordText : void 0;
    out.targetPos = targetPos;
    out.targetEnd = hasTarget ? this.pos : targetPos;
  }
  readProcessSubstitution(out, tokenStart) {
    this.pos = tokenStart;
    this.readWordText(false, LexContext.Normal, true);
    setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
  }
  // The delimiter is the word after quote removal: quote and escape segments may
  // appear anywhere in the word, any of them makes the heredoc quoted, and inside
  // double quotes a backslash is removed only before $ ` " \.
  readHereDocDelimiter() {
    const src = this.src;
    const len = this.srcEnd;
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    let delimiter4 = "";
    let quoted3 = false;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_SQUOTE) {
        quoted3 = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          delimiter4 += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DQUOTE) {
        quoted3 = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
            const next = src.charCodeAt(this.pos + 1);
            if (next === CH_NL) {
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
              this.pos++;
          }
          delimiter4 += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_BACKSLASH) {
        if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
          this.pos += 2;
          continue;
        }
        quoted3 = true;
        this.pos++;
        if (this.pos < len) {
          delimiter4 += src[this.pos];
          this.pos++;
        } else {
          delimiter4 += "\\";
        }
      } else if (c === CH_BACKTICK) {
        const btStart = this.pos;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        delimiter4 += src.slice(btStart, this.pos);
      } else if (c === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted3 = true;
        this.readDollar();
        delimiter4 += this._resultText;
      } else if (c < 128 && charType[c] & 1) {
        break;
      } else {
        delimiter4 += src[this.pos];
        this.pos++;
      }
    }
    this._buildValue = savedBuildValue;
    this._hereDelim = delimiter4;
    this._hereQuoted = quoted3;
  }
  consumePendingHereDocs() {
    const pending = this.pendingHereDocs;
    if (pending === null || pending.length === 0)
      return;
    for (const hd of pending) {
      const bodyPos = this.pos;
      const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
      if (hd.target) {
        hd.target.body.pos = bodyPos;
        hd.target.body.end = bodyEnd;
        hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
        if (this.hereDocClosingPos !== -1)
          hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
      }
    }
    pending.length = 0;
  }
  hereDocClosingPos = -1;
  hereDocClosingEnd = -1;
  // Advance past the heredoc body and its delimiter line; return the body end
  // (start of the delimiter line, or srcEnd when delimited by end-of-input).
  // With parenEnds (inside $(...)), a line starting with the delimiter directly
  // followed by ")" also terminates the body, resuming at the ")" — bash treats
  // the substitution's closing paren as end-of-file for its heredocs.
  // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
  matchHereDocDelimiter(delimiter4, lineStart, end, join37) {
    const src = this.src;
    let pos = lineStart;
    for (let i = 0; i < delimiter4.length; ) {
      if (join37 && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
        pos += 2;
        continue;
      }
      if (pos >= end || src.charCodeAt(pos) !== delimiter4.charCodeAt(i))
        return -1;
      pos++;
      i++;
    }
    return pos;
  }
  // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
  logicalLineEnd(from, end, join37) {
    const src = this.src;
    let lineEnd = src.indexOf("\n", from);
    while (lineEnd !== -1 && lineEnd < end) {
      if (!join37)
        return lineEnd;
      let backslashes = lineEnd;
      while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
        backslashes--;
      if ((lineEnd - backslashes) % 2 === 0)
        return lineEnd;
      from = lineEnd + 1;
      lineEnd = src.indexOf("\n", from);
    }
    return end;
  }
  skipHereDocBody(delimiter4, strip, parenEnds = false, quoted3 = false) {
    this.hereDocClosingPos = -1;
    this.hereDocClosingEnd = -1;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len) {
      let lineStart = this.pos;
      const lineEnd = this.logicalLineEnd(lineStart, len, !quoted3);
      for (; ; ) {
        const before = lineStart;
        if (strip)
          while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
            lineStart++;
        if (!quoted3)
          lineStart = skipLineContinuations(src, lineStart, lineEnd);
        if (lineStart === before)
          break;
      }
      let afterDelim = this.matchHereDocDelimiter(delimiter4, lineStart, lineEnd, !quoted3);
      if (afterDelim !== -1 && !quoted3)
        afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
      if (afterDelim === lineEnd) {
        const bodyEnd = this.pos;
        if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
          this.hereDocClosingPos = lineStart;
          this.hereDocClosingEnd = lineEnd;
        }
        this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        return bodyEnd;
      }
      if (parenEnds && afterDelim !== -1) {
        let paren = afterDelim;
        while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
          paren++;
        if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
          const bodyEnd = this.pos;
          this.pos = afterDelim;
          return bodyEnd;
        }
      }
      this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
    }
    return this.pos;
  }
  _wordText = "";
  _wordRaw = false;
  _wordQuoted = false;
  _wordHasExpansions = false;
  _wordKeywordEligible = false;
  _wordAssignmentState;
  _bracketWindow;
  _arithmeticBracketWindow;
  _wordParts = null;
  _resultText = "";
  // True when the last $-construct's value is exactly its raw source span.
  _resultIsRaw = true;
  _resultHasExpansion = false;
  _resultPart;
  // Set by extractBalanced when the input ended before the closing paren, so
  // callers can report the construct they were scanning.
  _unbalanced = false;
  // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
  // caller can re-read it as a subshell or command substitution instead.
  _notArithmetic = false;
  _arithUnterminated = false;
  _dqText = "";
  _dqHasExpansions = false;
  _dqParts = null;
  // Content end (before the closing quote, or end of input when unterminated).
  _dqEnd = 0;
  _hereDelim = "";
  _hereQuoted = false;
  readWord(out, ctx, tokenStart = 0) {
    const errorStart = this._errors === null ? 0 : this._errors.length;
    this.readWordText(false, ctx, true);
    if (ctx === LexContext.Normal) {
      const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
      if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
        out.keywordEligible = this._wordKeywordEligible;
        return;
      }
    }
    this.classifyWord(out, ctx, tokenStart, errorStart);
  }
  isRedirectVariable(start, end) {
    const src = this.src;
    for (let i = start; i < end; i++) {
      const c = src.charCodeAt(i);
      if (c === CH_LBRACKET && i > start) {
        return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
      }
      if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
        return false;
    }
    return end > start;
  }
  readArrayElement(out, tokenStart) {
    const close = this.findClosingBracket(tokenStart + 1);
    if (close === -1)
      return false;
    this.pos = close + 1;
    this.readWordText();
    setSpanToken(out, Token.Word, tokenStart, this.pos, true);
    return true;
  }
  classifyWord(out, ctx, tokenStart, errorStart) {
    const src = this.src;
    const raw = this._wordRaw;
    const hasExpansions = this._wordHasExpansions;
    const quoted3 = this._wordQuoted;
    const keywordEligible = this._wordKeywordEligible;
    let assignmentState = this._wordAssignmentState;
    const wordEnd = this.pos;
    const wordLen = wordEnd - tokenStart;
    if (ctx === LexContext.CasePattern) {
      let token = Token.Word;
      if (keywordEligible) {
        const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
        if (reserved === Token.Esac)
          token = reserved;
      }
      setSpanToken(out, token, tokenStart, wordEnd, raw);
      out.keywordEligible = keywordEligible;
      return;
    }
    let value = null;
    if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
      const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
      if (!quoted3 || nextCh === CH_LT || nextCh === CH_GT) {
        value = this.wordValueOf(tokenStart, wordEnd);
      }
    }
    if (ctx === LexContext.CommandStart && keywordEligible) {
      if (raw) {
        if (wordLen <= 8) {
          const reserved = matchReservedWord(src, tokenStart, wordLen);
          if (reserved !== void 0) {
            setSpanToken(out, reserved, tokenStart, wordEnd, true);
            return;
          }
        }
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
          setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value !== null && value.length > 0) {
        const fc = value.charCodeAt(0);
        if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
          const reserved = RESERVED_WORDS.get(value);
          if (reserved !== void 0) {
            setToken(out, reserved, value, tokenStart, wordEnd);
            return;
          }
        }
        if (fc === CH_LBRACKET && value === "[[") {
          setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
          return;
        }
      }
    }
    if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
      if (assignmentState === void 0) {
        let eq = -1;
        let bracket = false;
        for (let i = tokenStart + 1; i < wordEnd; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_EQ) {
            eq = i;
            break;
          }
          if (c === CH_LBRACKET)
            bracket = true;
        }
        if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
          assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
        }
      }
      if (assignmentState !== void 0) {
        if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          if (wordEnd < this.srcEnd) {
            if (this._errors !== null)
              this._errors.length = errorStart;
            this.pos = tokenStart;
            this.readWordText(true, ctx, true);
            if (this.pos > wordEnd) {
              this.classifyWord(out, ctx, tokenStart, errorStart);
              return;
            }
          }
          if (this._errors === null || this._errors.length === errorStart) {
            this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
          }
        }
        if (isMatchedAssignment(assignmentState)) {
          setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
          if (value !== null)
            out._value = value;
          out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
          return;
        }
      }
    }
    if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
      if (raw) {
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
          setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value === "]]") {
        setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
        return;
      }
    }
    if (!hasExpansions && this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      if (nc === CH_LT || nc === CH_GT) {
        if (raw) {
          const fc = src.charCodeAt(tokenStart);
          if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
            const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.fileDescriptor = fd;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
          if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
            const varname = src.slice(tokenStart + 1, wordEnd - 1);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.variableName = varname;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
        }
      }
    }
    setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
    if (value !== null)
      out._value = value;
    out.keywordEligible = keywordEligible;
  }
  // `subscripts` re-reads a word known to stop inside an array subscript, where
  // metacharacters are ordinary text.
  // `scanning` marks the first scan of a token, which decides where the word ends.
  readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const fastStart = pos;
    let exitCh = 0;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c < 128 && charType[c]) {
        exitCh = c;
        break;
      }
      pos++;
    }
    if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
      this.pos = pos;
      this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
      this._wordRaw = true;
      this._wordQuoted = false;
      this._wordHasExpansions = false;
      this._wordKeywordEligible = true;
      this._wordAssignmentState = void 0;
      if (this._buildParts) {
        this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
      }
      return;
    }
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
    let quoted3 = false;
    let hasExpansions = false;
    let keywordEligible = true;
    let valueIsRaw = true;
    let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
    let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
    let parts;
    let litBuf = "";
    let litStart = 0;
    let hasGlobs = false;
    let braceResults;
    if (bp) {
      parts = [];
      litBuf = text;
      litStart = fastStart;
      hasGlobs = text.length > 0 && hasGlobCharacters(text);
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch >= 128 || !charType[ch]) {
        const runStart = pos;
        pos++;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c])
            break;
          pos++;
        }
        lastValueChar = src.charCodeAt(pos - 1);
        assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
        if (bt) {
          const chunk = src.slice(runStart, pos);
          text += chunk;
          if (bp) {
            litBuf += chunk;
            hasGlobs = hasGlobs || hasGlobCharacters(chunk);
          }
        }
        continue;
      }
      if (charType[ch] & 1) {
        if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          const close = this.findClosingBracket(pos);
          if (close !== -1) {
            const spanEnd = close + 1;
            assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
            lastValueChar = src.charCodeAt(close);
            if (bt) {
              const chunk = src.slice(pos, spanEnd);
              text += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            pos = spanEnd;
            continue;
          }
        }
        if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
          if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
            break;
          if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
            break;
          const prefixChar = lastValueChar;
          if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
            break;
          const innerStart = pos + 1;
          const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
          if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
            break;
          if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
            break;
          keywordEligible = false;
          const patternEnd = close === -1 ? len : close;
          pos = close === -1 ? len : close + 1;
          if (close === -1)
            this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const eg = "(" + src.slice(innerStart, pos);
            text += eg;
            if (bp && prefixChar !== CH_EQ) {
              let prefixPos = innerStart - 2;
              while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                prefixPos -= 2;
              }
              if (litBuf.length > 0) {
                const trimmed = litBuf.slice(0, -1);
                if (prefixPos > litStart)
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: prefixPos,
                    value: trimmed,
                    text: src.slice(litStart, prefixPos)
                  });
                litBuf = "";
              }
              const op = extglobOp[prefixChar];
              parts.push({
                type: "ExtendedGlob",
                pos: prefixPos,
                end: pos,
                text: src.slice(prefixPos, pos),
                operator: op,
                pattern: src.slice(innerStart, patternEnd),
                parts: this.subFieldParts(innerStart, patternEnd)
              });
              litStart = pos;
            } else if (bp) {
              litBuf += eg;
              hasGlobs = hasGlobs || hasGlobCharacters(eg);
            }
          }
          continue;
        }
        if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const psStart = pos;
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          keywordEligible = false;
          hasExpansions = true;
          this.pos = pos + 2;
          const inner = this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated process substitution", pos: psStart });
          pos = this.pos;
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const raw = src.slice(psStart, pos);
            text += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
          }
          continue;
        }
        break;
      }
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
            valueIsRaw = false;
          } else {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted3 = true;
            keywordEligible = false;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos);
            if (bt) {
              text += src[pos];
              if (bp)
                litBuf += src[pos];
            }
            pos++;
          }
        } else {
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          quoted3 = true;
          keywordEligible = false;
          lastValueChar = CH_BACKSLASH;
          if (bt) {
            text += "\\";
            if (bp)
              litBuf += "\\";
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE) {
        const sqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted3 = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        const start = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        if (pos > start)
          lastValueChar = src.charCodeAt(pos - 1);
        const value = bt ? src.slice(start, pos) : "";
        if (bt)
          text += value;
        if (pos < len)
          pos++;
        else
          this.errors.push({ message: "unterminated single quote", pos: start - 1 });
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted3 = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted();
        pos = this.pos;
        if (this._dqEnd > dqStart + 1)
          lastValueChar = src.charCodeAt(this._dqEnd - 1);
        if (this._dqHasExpansions)
          hasExpansions = true;
        if (bt)
          text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        keywordEligible = false;
        const dollarStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted3 = true;
        this.pos = pos;
        this.readDollar();
        pos = this.pos;
        if (!this._resultIsRaw)
          valueIsRaw = false;
        if (pos > dollarStart)
          lastValueChar = src.charCodeAt(pos - 1);
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        keywordEligible = false;
        const btStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        this.pos = pos;
        this.readBacktickExpansion();
        pos = this.pos;
        valueIsRaw = false;
        lastValueChar = src.charCodeAt(pos - 1);
        hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_LBRACE) {
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
        if (braceEnd > 0) {
          keywordEligible = false;
          lastValueChar = src.charCodeAt(braceEnd - 1);
          if (bt) {
            const braceText = src.slice(pos, braceEnd);
            text += braceText;
            if (bp) {
              if (pos > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: pos,
                  value: litBuf,
                  text: src.slice(litStart, pos)
                });
                litBuf = "";
              }
              parts.push({
                type: "BraceExpansion",
                pos,
                end: braceEnd,
                text: braceText,
                parts: this.subFieldParts(pos + 1, braceEnd - 1)
              });
              litStart = braceEnd;
            }
          }
          pos = braceEnd;
          continue;
        }
        lastValueChar = CH_LBRACE;
        if (bt) {
          text += "{";
          if (bp)
            litBuf += "{";
        }
        pos++;
        continue;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = valueIsRaw;
    this._wordQuoted = quoted3;
    this._wordHasExpansions = hasExpansions;
    this._wordKeywordEligible = keywordEligible;
    this._wordAssignmentState = assignmentState;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
      if (hasGlobs && ctx !== LexContext.ArrayElement)
        this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
    }
  }
  // Arithmetic text gets expansions and quote removal but no process substitution.
  readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const start = pos;
    let text = "";
    const bp = this._buildParts;
    let parts;
    let litBuf = "";
    let litStart = 0;
    let preserveLiteral = false;
    let hasGlobs = false;
    let singleQuoted = false;
    if (bp) {
      parts = [];
      litStart = pos;
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
          } else {
            const next = src.charCodeAt(pos);
            if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
              text += "\\";
              if (bp)
                litBuf += "\\";
              preserveLiteral = true;
            }
            const escaped = src[pos++];
            text += escaped;
            if (bp)
              litBuf += escaped;
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE && !insideDoubleQuotes) {
        const sqStart = pos;
        pos++;
        const start2 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        const value = src.slice(start2, pos);
        text += value;
        if (pos < len)
          pos++;
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted(insideDoubleQuotes);
        pos = this.pos;
        text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
        const dollarStart = pos;
        this.pos = pos;
        this.readDollar(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = pos;
        this.pos = pos;
        this.readBacktickExpansion(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const psStart = pos;
        this.pos = pos + 2;
        const inner = this.extractBalanced();
        pos = this.pos;
        const raw = src.slice(psStart, pos);
        text += raw;
        if (bp) {
          if (psStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: psStart,
              value: litBuf,
              text: src.slice(litStart, psStart)
            });
            litBuf = "";
          }
          parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_SQUOTE)
        singleQuoted = !singleQuoted;
      text += src[pos];
      if (bp) {
        litBuf += src[pos];
        if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
          hasGlobs = true;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = false;
    this._wordQuoted = false;
    this._wordHasExpansions = false;
    this._wordKeywordEligible = false;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
      if (hasGlobs)
        this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
    }
  }
  subFieldParts(start, end) {
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return void 0;
    return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
  }
  // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
  // the window [start, end) of the original source. Parsing in place — rather than against a
  // detached slice — gives the word and any nested substitutions absolute offsets, and
  // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
  // source, so every sub-field offset maps straight back.
  parseSubFieldWord(start, end, context = "word", arithmetic = false) {
    if (start >= end)
      return new WordImpl("", start, start);
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return new WordImpl(this.src.slice(start, end), start, end);
    this._nestingDepth++;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedPos = this.pos;
    const savedText = this._wordText;
    const savedParts = this._wordParts;
    const savedQuoted = this._wordQuoted;
    const savedKeywordEligible = this._wordKeywordEligible;
    this.srcEnd = end;
    this.pos = start;
    this.readInnerWordText(context === "quoted", arithmetic, context === "word");
    const word = new WordImpl(this.src.slice(start, end), start, end);
    if (this._buildParts) {
      word.parts = this._wordParts ?? void 0;
    }
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this.pos = savedPos;
    this._wordText = savedText;
    this._wordParts = savedParts;
    this._wordQuoted = savedQuoted;
    this._wordKeywordEligible = savedKeywordEligible;
    this._nestingDepth--;
    return word;
  }
  skipSQ() {
    while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
      this.pos++;
    if (this.pos < this.srcEnd)
      this.pos++;
  }
  skipAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
  }
  // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
  // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
  skipDQ() {
    const src = this.src;
    const len = this.srcEnd;
    this._unbalanced = false;
    if (this._nestingDepth < MAX_SYNTAX_NESTING) {
      while (this.pos < len) {
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_DQUOTE) {
          this.pos++;
          return;
        }
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === CH_BACKTICK)
          break;
        if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
            break;
        }
        this.pos++;
      }
    }
    this.extractBalanced(true, true);
  }
  skipSpacesAndTabs() {
    this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
  }
  readDoubleQuoted(unescapeAll = false) {
    const src = this.src;
    const len = this.srcEnd;
    const contentStart = this.pos;
    let hasExpansions = false;
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    if (!bp) {
      let p = this.pos;
      while (p < len) {
        const c = src.charCodeAt(p);
        if (c === CH_DQUOTE) {
          this._dqText = bt ? src.slice(contentStart, p) : "";
          this._dqEnd = p;
          this.pos = p + 1;
          this._dqHasExpansions = false;
          this._dqParts = null;
          return;
        }
        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
          break;
        p++;
      }
    }
    let text = "";
    let parts = null;
    let litBuf = "";
    let litStart = bp ? this.pos : 0;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
      const runStart = this.pos;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
          break;
        this.pos++;
      }
      if (bt && this.pos > runStart) {
        const chunk = src.slice(runStart, this.pos);
        text += chunk;
        if (bp)
          litBuf += chunk;
      }
      if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
        break;
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_BACKSLASH) {
        this.pos++;
        if (this.pos < len) {
          const next = src.charCodeAt(this.pos);
          if (next === CH_NL) {
            this.pos++;
            continue;
          }
          if (bt) {
            if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
              const c = src[this.pos];
              text += c;
              if (bp)
                litBuf += c;
            } else {
              const pair = "\\" + src[this.pos];
              text += pair;
              if (bp)
                litBuf += pair;
            }
          }
          this.pos++;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
          if (bt) {
            text += "$";
            if (bp)
              litBuf += "$";
          }
          this.pos++;
          continue;
        }
        const expStart = this.pos;
        this.readDollar(true);
        if (bt)
          text += this._resultText;
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bp) {
          const rp = this._resultPart;
          if (rp && isDQChild(rp)) {
            if (!parts)
              parts = [];
            if (expStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: expStart,
                value: litBuf,
                text: src.slice(litStart, expStart)
              });
              litBuf = "";
            }
            parts.push(rp);
            litStart = this.pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = this.pos;
        this.readBacktickExpansion(true);
        if (bt)
          text += this._resultText;
        hasExpansions = true;
        if (bp && this._resultPart && isDQChild(this._resultPart)) {
          if (!parts)
            parts = [];
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = this.pos;
        }
        continue;
      }
    }
    if (bp && parts && this.pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
    this._dqEnd = this.pos;
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
    this._dqText = text;
    this._dqHasExpansions = hasExpansions;
    this._dqParts = parts;
  }
  readDollar(insideDoubleQuotes = false) {
    const dollarPos = this.pos;
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    if (this.pos >= len) {
      this._resultText = "$";
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = void 0;
      return;
    }
    const logicalPos = skipLineContinuations(src, this.pos, len);
    if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
      this.pos = logicalPos;
    const ch = src.charCodeAt(this.pos);
    if (ch === CH_LPAREN) {
      if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const savedPos = this.pos;
        const savedErrors = this.errors.length;
        this.readArithmeticExpansion(dollarPos);
        if (!this._notArithmetic)
          return;
        this.errors.length = savedErrors;
        this.pos = savedPos;
      }
      this.readCommandSubstitution(dollarPos);
      return;
    }
    if (ch === CH_LBRACE) {
      const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
      if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
        this.readBraceCommandSubstitution();
        return;
      }
      if (after === CH_PIPE) {
        this.readValueSubstitution();
        return;
      }
      this.readParameterExpansion(insideDoubleQuotes);
      return;
    }
    if (ch === CH_SQUOTE) {
      this.pos++;
      if (bt) {
        const value = this.readAnsiCQuoted();
        this._resultText = value;
        this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
      } else {
        this.skipAnsiCQuoted();
        this._resultText = "";
        this._resultPart = void 0;
      }
      this._resultIsRaw = false;
      this._resultHasExpansion = false;
      return;
    }
    if (ch === CH_DQUOTE) {
      this.pos++;
      this.readDoubleQuoted(insideDoubleQuotes);
      this._resultText = this._dqText;
      this._resultIsRaw = false;
      this._resultHasExpansion = this._dqHasExpansions;
      if (this._buildParts) {
        const text = src.slice(dollarPos, this.pos);
        this._resultPart = {
          type: "LocaleString",
          pos: dollarPos,
          end: this.pos,
          text,
          parts: this._dqParts ?? [
            {
              type: "Literal",
              pos: dollarPos + 2,
              end: this._dqEnd,
              value: this._dqText,
              text: src.slice(dollarPos + 2, this._dqEnd)
            }
          ]
        };
      } else {
        this._resultPart = void 0;
      }
      return;
    }
    if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
      this.pos++;
      const text = bt ? src.slice(this.pos - 2, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch < 128 && isIdChar[ch] & 1) {
      const namePos = this.pos - 1;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c < 128 && isIdChar[c] & 2)
          this.pos++;
        else
          break;
      }
      const text = bt ? src.slice(namePos, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch === CH_LBRACKET) {
      const errorCount = this._errors === null ? 0 : this._errors.length;
      const close = this.findClosingArithmeticBracket(this.pos + 1);
      if (close !== -1) {
        const bodyStart = this.pos + 1;
        const body = src.slice(bodyStart, close);
        this.pos = close + 1;
        const text = bt ? src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart) : void 0;
        return;
      }
      if (this._errors !== null)
        this._errors.length = errorCount;
    }
    this._resultText = "$";
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = void 0;
  }
  scanArithmeticBody() {
    this._notArithmetic = false;
    this._arithUnterminated = false;
    this.pos += 2;
    let depth = 1;
    let parenDepth = 0;
    let parentParenDepth = 0;
    let parenDepths;
    let reported = false;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else if (c === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
        const dollarPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
      } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
        const close = this.findClosingBrace(this.pos + 2, len);
        this.pos = close === -1 ? len : close + 1;
      } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
      } else if (c === CH_LPAREN) {
        if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          if (depth === 1)
            parentParenDepth = parenDepth;
          else
            (parenDepths ?? (parenDepths = [])).push(parenDepth);
          depth++;
          parenDepth = 0;
          if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
            reported = true;
          }
          this.pos += 2;
        } else {
          if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos++;
        }
      } else if (c === CH_RPAREN && parenDepth > 0) {
        parenDepth--;
        this.pos++;
      } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
        if (--depth === 0) {
          this.pos += 2;
          break;
        }
        parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
        this.pos += 2;
      } else if (c === CH_RPAREN && depth === 1) {
        this._notArithmetic = true;
        return "";
      } else {
        this.pos++;
      }
    }
    const bt = this._buildParts || this._buildValue;
    if (depth > 0) {
      this._arithUnterminated = true;
      return bt ? src.slice(start, this.pos) : "";
    }
    return bt ? src.slice(start, this.pos - 2) : "";
  }
  readArithmeticExpansion(dollarPos) {
    const bodyStart = this.pos + 2;
    const body = this.scanArithmeticBody();
    if (this._notArithmetic)
      return;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
    const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : void 0;
  }
  arithmeticExpansion(pos, text, body, bodyStart) {
    return new ArithmeticExpansionImpl(pos, this.pos, text, {
      source: this.src,
      body,
      offset: bodyStart,
      depth: this._nestingDepth,
      context: this.substitutionContext
    });
  }
  readArithmeticCommand(out, tokenStart) {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    const body = this.scanArithmeticBody();
    this._buildValue = savedBuildValue;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
    setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
  }
  readCommandSubstitution(dollarPos) {
    const openPos = this.pos;
    this.pos++;
    const inner = this.extractBalanced();
    if (this._unbalanced)
      this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
    const bt = this._buildParts || this._buildValue;
    const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
    const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
    this._resultText = text;
    this._resultIsRaw = openPos === dollarPos + 1;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
    } else {
      this._resultPart = void 0;
    }
  }
  readBraceCommandSubstitution() {
    this.readBraceSubstitution(1);
  }
  readValueSubstitution() {
    this.readBraceSubstitution(2);
  }
  readBraceSubstitution(skip) {
    const dollarPos = this.pos - 1;
    this.pos += skip;
    const src = this.src;
    const len = this.srcEnd;
    let depth = 1;
    const start = this.pos;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LBRACE)
        depth++;
      else if (c === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      } else if (c === CH_BACKSLASH)
        this.pos++;
      this.pos++;
    }
    this._resultIsRaw = true;
    this._resultHasExpansion = true;
    if (this._buildParts || this._buildValue) {
      const rawInner = src.slice(start, this.pos - 1);
      const inner = rawInner.trim();
      const text = src.slice(dollarPos, this.pos);
      this._resultText = text;
      if (this._buildParts) {
        const innerStart = start + (rawInner.length - rawInner.trimStart().length);
        this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
      } else {
        this._resultPart = void 0;
      }
    } else {
      this._resultText = "";
      this._resultPart = void 0;
    }
  }
  readBacktickExpansion(insideDoubleQuotes = false) {
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    if (!this._buildParts && !this._buildValue) {
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
          this.pos++;
        this.pos++;
      }
      if (this.pos < len)
        this.pos++;
      else
        this.errors.push({ message: "unterminated backtick", pos: start - 1 });
      this._resultText = "";
      this._resultIsRaw = false;
      this._resultHasExpansion = true;
      this._resultPart = void 0;
      return;
    }
    let inner = "";
    let hasEscapes = false;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
      if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
        hasEscapes = true;
        break;
      }
      this.pos++;
    }
    if (!hasEscapes) {
      inner = src.slice(start, this.pos);
    } else {
      inner = src.slice(start, this.pos);
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
          this.pos++;
          if (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
              inner += src[this.pos];
            } else {
              inner += "\\" + src[this.pos];
            }
            this.pos++;
          }
        } else {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            this.pos++;
          }
          inner += src.slice(runStart, this.pos);
        }
      }
    }
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated backtick", pos: start - 1 });
    const text = src.slice(start - 1, this.pos);
    this._resultText = inner;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text, inner) : this.commandExpansion(start - 1, text, start, inner);
    } else {
      this._resultPart = void 0;
    }
  }
  readParameterExpansion(insideDoubleQuotes) {
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    this.pos++;
    let depth = 1;
    let reported = false;
    while (this.pos < len && depth > 0) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_LBRACE) {
          depth++;
          if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos += 2;
          continue;
        }
        if (next === CH_DOLLAR) {
          this.pos += 2;
          continue;
        }
        if (next === CH_LPAREN) {
          const dollarPos = this.pos;
          this.pos += 2;
          this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          continue;
        }
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        continue;
      } else if (ch === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        if (this.pos + 1 < len)
          this.pos++;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
          this.skipAnsiCQuoted();
        else
          this.skipSQ();
        continue;
      } else if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      this.pos++;
    }
    const closed = depth === 0;
    if (!closed)
      this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
    const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    if (this._buildParts) {
      const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
      this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
    } else {
      this._resultPart = void 0;
    }
  }
  // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
  // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
  // that absolute window.
  parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
    const result = {
      type: "ParameterExpansion",
      pos: innerStart - 2,
      end: this.pos,
      text,
      parameter: "",
      parameterPos: innerStart,
      parameterEnd: innerStart,
      prefix: void 0,
      index: void 0,
      operation: void 0
    };
    const ilen = inner.length;
    if (ilen === 0)
      return result;
    const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
    const closeBracket = (start) => {
      const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
      return close === -1 ? -1 : close - innerStart;
    };
    let i = 0;
    if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
      result.prefix = "!";
      i = 1;
    }
    if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
      const nameEnd = this.scanParamName(inner, 1);
      let parameterEnd = nameEnd;
      let indexEnd = -1;
      if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
        indexEnd = closeBracket(parameterEnd + 1);
        if (indexEnd !== -1)
          parameterEnd = indexEnd + 1;
      }
      if (nameEnd > 1 && parameterEnd === ilen) {
        result.prefix = "#";
        result.parameter = inner.slice(1, nameEnd);
        result.parameterPos = innerStart + 1;
        result.parameterEnd = innerStart + nameEnd;
        if (indexEnd !== -1)
          result.index = sub(nameEnd + 1, indexEnd, "embedded");
        return result;
      }
    }
    const nameStart = i;
    i = this.scanParamName(inner, i);
    result.parameter = inner.slice(nameStart, i);
    result.parameterPos = innerStart + nameStart;
    result.parameterEnd = innerStart + i;
    if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
      const closeB = closeBracket(i + 1);
      if (closeB !== -1) {
        result.index = sub(i + 1, closeB, "embedded");
        i = closeB + 1;
      }
    }
    if (i >= ilen)
      return result;
    const pos = innerStart + i;
    const end = innerStart + ilen;
    const opChar = inner.charCodeAt(i);
    const nextChar = inner.charCodeAt(i + 1);
    const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
    if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
      const operandStart = i + (opChar === CH_COLON ? 2 : 1);
      result.operation = {
        type: "Default",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
        operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
      };
      return result;
    }
    if (opChar === CH_COLON) {
      i++;
      const sliceStart = innerStart + i;
      const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted3) => {
        return this.findNestedShellEnd(sliceStart + index, end, quoted3) - sliceStart;
      });
      result.operation = {
        type: "Slice",
        pos,
        end,
        operatorEnd: sliceStart,
        operator: ":",
        offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
        length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
      };
      return result;
    }
    if (opChar === CH_HASH || opChar === CH_PERCENT) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "Remove",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: sub(operandStart, ilen)
      };
      return result;
    }
    if (opChar === CH_SLASH) {
      i++;
      let operator = "/";
      if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
        operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
        i++;
      }
      let separatorStart = i;
      if (nextChar === CH_SLASH) {
        separatorStart = skipLineContinuations(inner, i, ilen);
        if (inner.charCodeAt(separatorStart) === CH_SLASH)
          separatorStart++;
      }
      const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
      const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
      result.operation = {
        type: "Replace",
        pos,
        end,
        operatorEnd: innerStart + i,
        operator,
        pattern: sub(i, patternEnd),
        replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
      };
      return result;
    }
    if (opChar === CH_CARET || opChar === CH_COMMA) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "CaseModification",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
      };
      return result;
    }
    if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
      result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
      return result;
    }
    if (opChar === CH_AT) {
      result.operation = {
        type: "Transform",
        pos,
        end,
        operatorEnd: pos + 1,
        operator: "@",
        operand: sub(i + 1, ilen)
      };
      return result;
    }
    result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
    return result;
  }
  findNestedShellEnd(start, end, quoted3) {
    const ch = this.src.charCodeAt(start);
    if (ch === CH_BACKTICK) {
      let pos = start + 1;
      while (pos < end) {
        const current = this.src.charCodeAt(pos);
        if (current === CH_BACKSLASH) {
          pos += 2;
          continue;
        }
        pos++;
        if (current === CH_BACKTICK)
          return pos;
      }
      return end;
    }
    let close;
    if (ch === CH_DOLLAR) {
      const next = start + 1;
      if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
        close = this.findClosingBrace(next + 1, end);
      } else {
        const open = skipLineContinuations(this.src, next, end);
        if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
          return start;
        close = this.findClosingParenthesis(open + 1, end);
      }
    } else {
      const open = start + 1;
      if (quoted3 || ch !== CH_LT && ch !== CH_GT || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
        return start;
      }
      close = this.findClosingParenthesis(open + 1, end);
    }
    return close === -1 ? end : close + 1;
  }
  scanParamName(s, start) {
    let i = start;
    if (i >= s.length)
      return i;
    const c = s.charCodeAt(i);
    if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
      return i + 1;
    }
    if (c >= CH_0 && c <= CH_9) {
      while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
        i++;
      return i;
    }
    if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
      i++;
      while (i < s.length) {
        const ch = s.charCodeAt(i);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          i++;
        else
          break;
      }
    }
    return i;
  }
  readAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    return result.value;
  }
  // Quotes resume when a nested substitution returns to their parenthesis depth.
  extractBalanced(useGrammar = true, quoteOnly = false) {
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    let depth = quoteOnly ? 0 : 1;
    const start = this.pos;
    this._unbalanced = false;
    const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
    if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
      this.pos = knownEnd;
      return bt ? src.slice(start, knownEnd - 1) : "";
    }
    let wordStart = true;
    while (!quoteOnly && this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_RPAREN) {
        const result = bt ? src.slice(start, this.pos) : "";
        this.pos++;
        return result;
      } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
        break;
      } else if (c === CH_HASH && wordStart) {
        break;
      } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
        break;
      } else {
        if (c === CH_LT && this.pos + 1 < len) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LT || next === CH_BACKSLASH)
            break;
        }
        wordStart = c < 128 && (charType[c] & 1) !== 0;
        this.pos++;
      }
    }
    const errorCount = this._errors?.length ?? 0;
    let caseDepth = 0;
    let caseParens = 0;
    let argumentCases = 0;
    const wordStartAfterParen = [];
    let pendingDelims = null;
    let scripts;
    let arithBase = -1;
    let arithExtent = start >= 2 && src.charCodeAt(start) === CH_LPAREN && src.charCodeAt(start - 1) === CH_LPAREN && src.charCodeAt(start - 2) === CH_DOLLAR;
    let substitutions = 0;
    let reported = false;
    const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
    let quotedDepth = quoteOnly ? 1 : 0;
    let parameterDepth = 0;
    let arithmeticOpens;
    let continuedDollarPos = -1;
    let continuedParenPos = -1;
    let escapedEnd = -1;
    let lastParenEnd = -1;
    let checkedGrammar = false;
    while (this.pos < len && (depth > 0 || quotes.length > 0)) {
      let ch = src.charCodeAt(this.pos);
      const quote3 = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
      if (quote3 !== void 0 && quote3.depth === depth) {
        let commandOpen = false;
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === quote3.close) {
          quotes.pop();
          if (ch === CH_DQUOTE)
            quotedDepth--;
          else
            parameterDepth--;
          this.pos++;
          if (quoteOnly && depth === 0 && quotes.length === 0)
            return "";
          continue;
        }
        if (ch === CH_DQUOTE) {
          quotes.push({ close: CH_DQUOTE, depth });
          quotedDepth++;
        } else if (ch === CH_SQUOTE && quote3.close === CH_RBRACE) {
          this.pos++;
          this.skipSQ();
          continue;
        } else if (ch === CH_BACKTICK) {
          this.pos++;
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH)
              this.pos++;
            if (this.pos < len)
              this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          continue;
        } else if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_SQUOTE && quote3.close === CH_RBRACE) {
            this.pos += 2;
            this.skipAnsiCQuoted();
            continue;
          }
          if (next === CH_LBRACE) {
            quotes.push({ close: CH_RBRACE, depth });
            parameterDepth++;
            this.pos++;
          } else if (next === CH_LPAREN) {
            this.pos++;
            ch = CH_LPAREN;
            commandOpen = true;
          } else if (next === CH_DOLLAR) {
            this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
            continue;
          }
        }
        if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
          this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
          reported = true;
        }
        if (!commandOpen) {
          this.pos++;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
              break;
            this.pos++;
          }
          continue;
        }
      }
      if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
        checkedGrammar = true;
        const scope = scripts?.[scripts.length - 1];
        const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
        if (end !== -1) {
          if (scope === void 0) {
            this.pos = end;
            return bt ? src.slice(start, end - 1) : "";
          }
          this.pos = end - 1;
          depth = scope.depth + 1;
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          wordStartAfterParen.length = scope.parens + 1;
          ch = CH_RPAREN;
        }
      }
      if (ch === CH_LPAREN) {
        const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
        const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
        const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
        const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
        if (script) {
          (scripts ?? (scripts = [])).push({
            start: this.pos + 1,
            dollar: commandDollarPos,
            depth,
            parens: wordStartAfterParen.length,
            caseDepth,
            caseParens,
            argumentCases,
            arithBase,
            arithExtent,
            substitutions,
            checkedGrammar,
            pendingDelims
          });
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          arithBase = -1;
          arithExtent = false;
          checkedGrammar = false;
          pendingDelims = null;
        }
        wordStartAfterParen.push(!wordParen);
        wordStart = true;
        if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          arithBase = depth;
        }
        if (commandDollarPos !== -1) {
          if (script)
            substitutions++;
          else
            (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
          if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
            reported = true;
          }
        }
        continuedDollarPos = -1;
        continuedParenPos = -1;
        depth++;
        if (caseDepth > 0)
          caseParens++;
        this.pos++;
      } else if (ch === CH_RPAREN) {
        if (caseDepth > 0 && caseParens === 0) {
          this.pos++;
          wordStart = true;
        } else {
          if (caseDepth > 0)
            caseParens--;
          depth--;
          if (depth === 0 && !quoteOnly) {
            const result = bt ? src.slice(start, this.pos) : "";
            this.pos++;
            return result;
          }
          if (depth <= arithBase)
            arithBase = -1;
          if (arithmeticOpens !== void 0) {
            while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
              arithmeticOpens.pop();
          }
          wordStart = wordStartAfterParen.pop() ?? true;
          this.pos++;
          const scope = scripts?.[scripts.length - 1];
          if (scope !== void 0 && scope.depth === depth) {
            scripts.pop();
            caseDepth = scope.caseDepth;
            caseParens = scope.caseParens;
            argumentCases = scope.argumentCases;
            arithBase = scope.arithBase;
            arithExtent = scope.arithExtent;
            substitutions = scope.substitutions;
            checkedGrammar = scope.checkedGrammar;
            pendingDelims = scope.pendingDelims;
          }
        }
        lastParenEnd = this.pos;
      } else if (ch === CH_BACKSLASH) {
        if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
          const logicalPos = skipLineContinuations(src, this.pos, len);
          if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
            continuedDollarPos = this.pos - 1;
            continuedParenPos = logicalPos;
          }
        }
        this.pos++;
        if (this.pos < len) {
          if (src.charCodeAt(this.pos) !== CH_NL) {
            wordStart = false;
          }
          this.pos++;
        }
        escapedEnd = this.pos;
      } else if (ch === CH_DOLLAR) {
        const next = src.charCodeAt(++this.pos);
        if (next === CH_SQUOTE) {
          this.pos++;
          this.skipAnsiCQuoted();
        } else if (next === CH_DOLLAR) {
          this.pos++;
        } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
          quotes.push({ close: CH_RBRACE, depth });
          parameterDepth++;
          this.pos++;
        }
        wordStart = false;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        wordStart = false;
      } else if (ch === CH_DQUOTE) {
        quotes.push({ close: CH_DQUOTE, depth });
        quotedDepth++;
        this.pos++;
        wordStart = false;
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          if (this.pos < len)
            this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        wordStart = false;
      } else if (ch === CH_LT && arithBase < 0) {
        const second = skipLineContinuations(src, this.pos + 1, len);
        if (second >= len || src.charCodeAt(second) !== CH_LT) {
          this.pos++;
          wordStart = true;
          continue;
        }
        const op = this.readHereOperator(second);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          this.readHereDocDelimiter();
          if (this._hereDelim || this._hereQuoted) {
            (pendingDelims ?? (pendingDelims = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
        }
        wordStart = false;
      } else if (ch === CH_NL && pendingDelims) {
        this.pos++;
        for (const hd of pendingDelims)
          this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
        pendingDelims = null;
        wordStart = true;
      } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
          this.pos++;
      } else {
        const wStart = this.pos;
        while (this.pos < len) {
          const wc = src.charCodeAt(this.pos);
          if (wc < 128 && charType[wc])
            break;
          this.pos++;
        }
        if (this.pos > wStart) {
          const wLen = this.pos - wStart;
          if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
            const c0 = src.charCodeAt(wStart);
            if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
              if (opensCaseStatement(src, this.pos, len))
                caseDepth++;
              else
                argumentCases++;
            } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
              if (argumentCases > 0)
                argumentCases--;
              else if (caseDepth > 0 && --caseDepth === 0)
                caseParens = 0;
            }
          }
          wordStart = false;
        } else {
          const wc = src.charCodeAt(this.pos);
          wordStart = wc < 128 && (charType[wc] & 1) !== 0;
          this.pos++;
        }
      }
    }
    if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
      const end = this.findSubstitutionEnd(start, len);
      if (end !== -1) {
        const errors = this._errors;
        if (errors !== null && errors.length > errorCount) {
          const kept = errors.slice(errorCount).filter((error2) => error2.pos < end);
          errors.length = errorCount;
          errors.push(...kept);
        }
        this.pos = end;
        return bt ? src.slice(start, end - 1) : "";
      }
    }
    this._unbalanced = true;
    if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
      this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
    }
    return bt ? src.slice(start, this.pos) : "";
  }
};

// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start, end) {
  while (end > start) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start2, end, embedded = false) {
    const node2 = {
      type: "ArithmeticWord",
      pos: start2 + offset,
      end: end + offset,
      value: src.slice(start2, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node2);
    return node2;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start2 = pos;
    if (start2 === len)
      return makeWord(start2, start2);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start2, trimEnd(src, start2, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start2 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start3 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start3 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start3 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start3, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start3 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? start3 + offset + 1) - offset;
      return makeWord(start3, pos, true);
    }
    const start2 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start2 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start2, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start2 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start2, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start2 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text = src.slice(start2, pos);
        return collector ? collector.commandExpansion(start2 + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start2 + offset, pos + offset, text);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start2, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start2 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start2 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start2, pos, true);
    }
    if (pos === start2) {
      pos++;
      return makeWord(start2, pos);
    }
    return makeWord(start2, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start, trimEnd(src, start, len), collector !== void 0);
  }
  return result;
}

// node_modules/unbash/dist/parts.js
var computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context));
}
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}

// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source, 0, source.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
    findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
    findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
    findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
    findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node2 of embeddedWords)
      node2.parts = computeEmbeddedWordParts(source, node2, embeddedDepth, context, true);
  }
  return expression;
}

// node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
  type = "ArrayValue";
  pos;
  end;
  #source;
  #depth;
  #context;
  #elements;
  constructor(source, pos, end, depth, context) {
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get elements() {
    if (this.#elements)
      return this.#elements;
    const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
    lexer._nestingDepth = this.#depth;
    const elements = [];
    while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
      const token = lexer.next(LexContext.ArrayElement);
      if (token.token !== Token.Word && token.token !== Token.Assignment)
        continue;
      const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
      const indexed = text.charCodeAt(0) === 91;
      const context = lexer.getSubstitutionContext();
      const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
      const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
      elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
    }
    this.#elements = elements;
    return elements;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
  }
};
var AssignmentImpl = class {
  type = "Assignment";
  pos;
  end;
  text;
  #source;
  #depth;
  #context;
  #operatorPos;
  #name = null;
  #append;
  #index;
  #value = null;
  constructor(text, pos, end, source, operatorPos, depth, context) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#source = source;
    this.#operatorPos = operatorPos;
    this.#depth = depth;
    this.#context = context;
  }
  get name() {
    return this.#name ?? this.resolveTarget();
  }
  get append() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#append;
  }
  get index() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#index;
  }
  get value() {
    if (this.#value !== null)
      return this.#value;
    const start = this.#operatorPos + 1;
    const arrayStart = skipLineContinuations(this.#source, start, this.end);
    this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
    return this.#value;
  }
  resolveTarget() {
    const equal = this.#operatorPos - this.pos;
    let nameEnd = equal;
    let appendPos = equal;
    while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
      appendPos -= 2;
    if (this.text.charCodeAt(appendPos - 1) === 43) {
      this.#append = true;
      nameEnd = appendPos - 1;
    }
    const bracket = this.text.indexOf("[");
    if (bracket > 0 && bracket < nameEnd) {
      const close = this.text.lastIndexOf("]", equal);
      if (close > bracket) {
        const start = this.pos + bracket + 1;
        const end = this.pos + close;
        this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
        nameEnd = bracket;
      }
    }
    const name = this.text.slice(0, nameEnd);
    return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      name: this.name,
      append: this.append,
      index: this.index,
      value: this.value
    };
  }
};

// node_modules/unbash/dist/command.js
var isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
  type = "Command";
  pos;
  end;
  name;
  prefix;
  suffix;
  #args;
  #redirects;
  constructor(pos, end, name, prefix, suffix) {
    this.pos = pos;
    this.end = end;
    this.name = name;
    this.prefix = prefix;
    this.suffix = suffix;
  }
  get args() {
    if (this.#args === void 0) {
      const suffix = this.suffix;
      this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
    }
    return this.#args;
  }
  get redirects() {
    if (this.#redirects === void 0) {
      const redirects = [];
      for (const item of this.prefix)
        if (item.type !== "Assignment")
          redirects.push(item);
      for (const item of this.suffix)
        if (!isArgument(item))
          redirects.push(item);
      this.#redirects = redirects;
    }
    return this.#redirects;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
  }
};

// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
  type = "HereDocBody";
  pos;
  end;
  text = "";
  #source;
  #depth;
  #context;
  #parts;
  constructor(source, pos, quoted3, depth, context) {
    this.pos = pos;
    this.end = pos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
    this.#parts = quoted3 ? void 0 : null;
  }
  get parts() {
    if (this.#parts === null)
      this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
    return this.#parts;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
  }
};

// node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
var ArithmeticCommandImpl = class {
  type = "ArithmeticCommand";
  pos;
  end;
  body;
  #source;
  #depth;
  #context;
  #expression = null;
  constructor(pos, end, body, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get expression() {
    if (this.#expression === null) {
      this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
    }
    return this.#expression;
  }
  set expression(v) {
    this.#expression = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      expression: this.expression,
      body: this.body
    };
  }
};
var ArithmeticForImpl = class {
  type = "ArithmeticFor";
  pos;
  end;
  body;
  #initStr;
  #testStr;
  #updateStr;
  #initPos;
  #testPos;
  #updatePos;
  #source;
  #depth;
  #context;
  #initialize = null;
  #test = null;
  #update = null;
  constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#initStr = initStr;
    this.#testStr = testStr;
    this.#updateStr = updateStr;
    this.#initPos = initPos;
    this.#testPos = testPos;
    this.#updatePos = updatePos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get initialize() {
    if (this.#initialize === null) {
      if (this.#initStr) {
        this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
      } else {
        this.#initialize = void 0;
      }
    }
    return this.#initialize;
  }
  set initialize(v) {
    this.#initialize = v ?? void 0;
  }
  get test() {
    if (this.#test === null) {
      if (this.#testStr) {
        this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
      } else {
        this.#test = void 0;
      }
    }
    return this.#test;
  }
  set test(v) {
    this.#test = v ?? void 0;
  }
  get update() {
    if (this.#update === null) {
      if (this.#updateStr) {
        this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
      } else {
        this.#update = void 0;
      }
    }
    return this.#update;
  }
  set update(v) {
    this.#update = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      initialize: this.initialize,
      test: this.test,
      update: this.update,
      body: this.body
    };
  }
};
var CASE_TERMINATORS = {
  [Token.DoubleSemi]: ";;",
  [Token.SemiAmp]: ";&",
  [Token.DoubleSemiAmp]: ";;&"
};
var REDIRECT_OPS = {
  ">": ">",
  ">>": ">>",
  "<": "<",
  "<>": "<>",
  "<&": "<&",
  ">&": ">&",
  ">|": ">|",
  "&>": "&>",
  "&>>": "&>>"
};
var listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
var compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t2) {
  return t2.token === Token.Word && t2.keywordEligible && t2.value === "!";
}
var commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
var UNARY_TEST_OPS = {
  "-a": 1,
  "-b": 1,
  "-c": 1,
  "-d": 1,
  "-e": 1,
  "-f": 1,
  "-g": 1,
  "-h": 1,
  "-k": 1,
  "-p": 1,
  "-r": 1,
  "-s": 1,
  "-t": 1,
  "-u": 1,
  "-v": 1,
  "-w": 1,
  "-x": 1,
  "-z": 1,
  "-n": 1,
  "-o": 1,
  "-N": 1,
  "-S": 1,
  "-L": 1,
  "-G": 1,
  "-O": 1,
  "-R": 1
};
var BINARY_TEST_OPS = {
  "==": 1,
  "!=": 1,
  "=~": 1,
  "=": 1,
  "-eq": 1,
  "-ne": 1,
  "-lt": 1,
  "-le": 1,
  "-gt": 1,
  "-ge": 1,
  "-nt": 1,
  "-ot": 1,
  "-ef": 1,
  "<": 1,
  ">": 1
};
var EMPTY_REDIRECTS = [];
var EMPTY_PREFIXES = [];
var EMPTY_ELIFS = [];
function parse2(source) {
  return new Parser(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
  return new Parser(source, start, end, depth, parenBoundary, void 0, context).run();
}
var SubstitutionLexer = class _SubstitutionLexer extends Lexer {
  boundaries;
  pending;
  context;
  constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
    super(source, boundary.start, boundary.end, parenBoundary, context);
    this._nestingDepth = boundary.depth;
    this.boundaries = boundaries;
    this.pending = pending;
    this.context = context;
  }
  // Keep child boundary requests on this worklist so nested scans stay iterative.
  fork(start, end, parenBoundary = false) {
    return new _SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    const known = this.context.boundaries?.get(start);
    if (known !== void 0)
      return known <= end ? known : -1;
    const boundary = this.boundaries.get(start);
    if (boundary !== void 0)
      return boundary <= end ? boundary : -1;
    if (!this.boundaries.has(start)) {
      this.boundaries.set(start, void 0);
      this.pending.push({ start, end, depth });
    }
    return -1;
  }
};
function findSubstitutionEnd(source, start, end, depth, context) {
  if (end <= (context.failures?.get(start) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
  const pending = [{ start, end, depth }];
  while (pending.length > 0) {
    const count = pending.length;
    const boundary = pending[count - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
    const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context).set(boundary.start, found);
      else {
        const failures = substitutionFailures(context);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start) ?? -1;
}
var Parser = class {
  tok;
  source;
  start;
  end;
  depth;
  errors = null;
  syntaxDepth = 0;
  // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
  // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
  constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
    this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
    this.tok._nestingDepth = depth;
    this.source = source;
    this.start = start;
    this.end = end;
    this.depth = depth;
  }
  run() {
    const start = this.start;
    if (this.depth > MAX_SYNTAX_NESTING)
      this.error("maximum substitution nesting depth exceeded", start);
    let shebang;
    if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
      const nl = this.source.indexOf("\n");
      shebang = nl === -1 ? this.source : this.source.slice(0, nl);
    }
    const commands = this.list();
    for (; ; ) {
      const unexpected = this.tok.peek(LexContext.CommandStart);
      if (unexpected.token === Token.EOF)
        break;
      this.unexpectedToken(unexpected);
      if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
        break;
      this.tok.next(LexContext.CommandStart);
      let separator = this.tok.peek(LexContext.CommandStart).token;
      if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
        break;
      while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
        this.tok.next(LexContext.CommandStart);
        separator = this.tok.peek(LexContext.CommandStart).token;
      }
      const recovered = this.list();
      for (let i = 0; i < recovered.length; i++)
        commands.push(recovered[i]);
    }
    const lexerErrors = this.tok._errors;
    if (lexerErrors !== null && lexerErrors.length > 0) {
      const errors = this.errors ?? (this.errors = []);
      for (let i = 0; i < lexerErrors.length; i++)
        errors.push(lexerErrors[i]);
    }
    if (this.errors !== null && this.errors.length > 1)
      this.errors.sort((a, b) => a.pos - b.pos);
    return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
  }
  error(message, pos) {
    (this.errors ?? (this.errors = [])).push({ message, pos });
  }
  unexpectedToken(t2) {
    this.error(`unexpected token '${t2.token === Token.Newline ? "newline" : t2.value}'`, t2.pos);
  }
  findSubstitutionEnd() {
    this.list();
    return this.acceptEnd(Token.RParen);
  }
  skipSemi() {
    if (this.tok.peek(LexContext.Normal).token === Token.Semi)
      this.tok.next(LexContext.Normal);
  }
  accept(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx);
    return null;
  }
  acceptEnd(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx).end;
    return -1;
  }
  skipNewlines(ctx = LexContext.Normal) {
    while (this.tok.peek(ctx).token === Token.Newline)
      this.tok.next(ctx);
  }
  doBody(hasDo) {
    const body = this.list();
    const emptyPos = hasDo ? this.emptyListPos(body) : -1;
    if (emptyPos >= 0)
      this.error("expected command after 'do'", emptyPos);
    return body;
  }
  // Where an empty compound list stopped, or -1. An empty condition is reported only
  // once `then` or `do` follows, so a missing keyword is not reported twice.
  emptyListPos(commands) {
    return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
  }
  makeStatement(command) {
    return {
      type: "Statement",
      pos: command.pos,
      end: command.end,
      command,
      background: void 0
    };
  }
  // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
  list() {
    const commands = [];
    this.skipNewlines(LexContext.CommandStart);
    let t2 = this.tok.peek(LexContext.CommandStart).token;
    if (listTerminators[t2] || !commandStarts[t2])
      return commands;
    const first = this.andOr();
    if (first)
      commands.push(this.makeStatement(first));
    for (; ; ) {
      t2 = this.tok.peekFollow(compoundClosers).token;
      if (t2 !== Token.Semi && t2 !== Token.Newline && t2 !== Token.Amp)
        break;
      const isBackground = t2 === Token.Amp;
      const sepEnd = this.tok.next(LexContext.Normal).end;
      if (isBackground) {
        const stmt = commands[commands.length - 1];
        stmt.background = true;
        stmt.end = sepEnd;
      }
      this.skipNewlines(LexContext.CommandStart);
      t2 = this.tok.peek(LexContext.CommandStart).token;
      if (listTerminators[t2] || !commandStarts[t2])
        break;
      const node2 = this.andOr();
      if (node2)
        commands.push(this.makeStatement(node2));
    }
    return commands;
  }
  // and_or := pipeline (('&&' | '||') newlines pipeline)*
  andOr() {
    const first = this.pipeline();
    if (!first)
      return null;
    let t2 = this.tok.peek(LexContext.Normal).token;
    if (t2 !== Token.And && t2 !== Token.Or)
      return first;
    const commands = [first];
    const operators = [];
    do {
      const operatorToken = this.tok.next(LexContext.Normal);
      const operator = operatorToken.token === Token.And ? "&&" : "||";
      this.skipNewlines(LexContext.CommandStart);
      const next = this.pipeline();
      if (!next) {
        this.error(`expected command after '${operator}'`, operatorToken.end);
        break;
      }
      operators.push(operator);
      commands.push(next);
      t2 = this.tok.peek(LexContext.Normal).token;
    } while (t2 === Token.And || t2 === Token.Or);
    return {
      type: "AndOr",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      commands,
      operators
    };
  }
  withRedirects(command) {
    const redirects = this.collectTrailingRedirects();
    if (redirects.length === 0)
      return command;
    return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
  }
  pipeline() {
    let prefixes;
    for (; ; ) {
      const token = this.tok.peek(LexContext.CommandStart);
      const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
      if (token.token !== Token.Bang && !isTime)
        break;
      const prefix = this.tok.next(LexContext.CommandStart);
      const pos2 = prefix.pos;
      const keywordEnd = prefix.end;
      let posix15;
      let endOfOptions;
      if (isTime) {
        let flag = this.tok.peek(LexContext.CommandStart);
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
          this.tok.next(LexContext.CommandStart);
          posix15 = { pos: flag.pos, end: flag.end };
          flag = this.tok.peek(LexContext.CommandStart);
        }
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
          this.tok.next(LexContext.CommandStart);
          endOfOptions = { pos: flag.pos, end: flag.end };
        }
      }
      if (prefixes === void 0)
        prefixes = [];
      prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix15?.end ?? keywordEnd, keywordEnd, posix: posix15, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
    }
    const command = this.pipelineCommands();
    if (!prefixes)
      return command;
    const pos = prefixes[0].pos;
    if (command?.type === "Pipeline") {
      command.prefixes = prefixes;
      command.pos = pos;
      return command;
    }
    return {
      type: "Pipeline",
      pos,
      end: command ? command.end : prefixes[prefixes.length - 1].end,
      prefixes,
      commands: command ? [command] : [],
      operators: []
    };
  }
  pipelineCommands() {
    const first = this.command();
    if (!first)
      return null;
    if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
      return first;
    const commands = [first];
    const operators = [];
    while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
      const pipeToken = this.tok.next(LexContext.Normal);
      const operator = pipeToken.value === "|&" ? "|&" : "|";
      this.skipNewlines(LexContext.CommandStart);
      const cmd = this.command();
      if (!cmd) {
        this.error(`expected command after '${operator}'`, pipeToken.end);
        break;
      }
      operators.push(operator);
      commands.push(cmd);
    }
    if (commands.length === 1) {
      return commands[0];
    }
    const pipeline = {
      type: "Pipeline",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      prefixes: EMPTY_PREFIXES,
      commands,
      operators
    };
    return pipeline;
  }
  // command := compound_command | function_def | simple_command
  command() {
    let compound;
    switch (this.tok.peek(LexContext.CommandStart).token) {
      case Token.LParen:
        compound = this.subshell();
        break;
      case Token.LBrace:
        compound = this.braceGroup();
        break;
      case Token.If:
        compound = this.ifClause();
        break;
      case Token.For:
        compound = this.forClause();
        break;
      case Token.While:
        compound = this.whileClause();
        break;
      case Token.Until:
        compound = this.untilClause();
        break;
      case Token.Case:
        compound = this.caseClause();
        break;
      case Token.Function:
        return this.functionDef();
      case Token.Select:
        compound = this.selectClause();
        break;
      case Token.DblLBracket:
        compound = this.testCommand();
        break;
      case Token.ArithCmd:
        compound = this.arithCommand();
        break;
      case Token.Coproc:
        return this.coprocCommand();
      case Token.Word:
      case Token.Assignment:
      case Token.Redirect:
        return this.simpleCommandOrFunction(false);
      default:
        return null;
    }
    return this.withRedirects(compound);
  }
  collectTrailingRedirects() {
    let redirects = EMPTY_REDIRECTS;
    while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
      if (redirects === EMPTY_REDIRECTS)
        redirects = [];
      redirects.push(this.readRedirect(LexContext.Normal));
    }
    return redirects;
  }
  // arith_command := (( expr ))
  arithCommand() {
    const tok = this.tok.next(LexContext.CommandStart);
    return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  // coproc := COPROC ([name] compound_command [redirections] | simple_command)
  coprocCommand() {
    const start = this.tok.next(LexContext.CommandStart);
    const pos = start.pos;
    const first = this.tok.peek(LexContext.CommandStart);
    let name;
    if (first.token === Token.Word) {
      const lookahead = this.tok.fork(first.end, this.end);
      switch (lookahead.peek(LexContext.CommandStart).token) {
        case Token.LParen:
          lookahead.next(LexContext.CommandStart);
          if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
            name = this.readWord(LexContext.CommandStart);
          break;
        case Token.LBrace:
        case Token.If:
        case Token.For:
        case Token.While:
        case Token.Until:
        case Token.Case:
        case Token.Select:
        case Token.DblLBracket:
        case Token.ArithCmd:
          name = this.readWord(LexContext.CommandStart);
      }
    }
    const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
    if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
      return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
    }
    this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
    const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
    return { type: "Coproc", pos, end: body.end, name, body };
  }
  // subshell := '(' list ')'
  subshell() {
    return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
  }
  // Continues a subshell whose '(' the caller already consumed.
  subshellBody(pos) {
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum subshell nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipSubshellBody();
      if (closeEnd2 < 0)
        this.error("expected ')' to close subshell", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in subshell", pos);
    const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected ')' to close subshell", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
  }
  // brace_group := '{' list '}'
  braceGroup() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum brace group nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
      if (closeEnd2 < 0)
        this.error("expected '}' to close brace group", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in brace group", pos);
    const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected '}' to close brace group", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
  }
  // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
  ifClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum if nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
      if (closeEnd2 < 0)
        this.error("expected 'fi' to close 'if'", this.tok.getPos());
      const end = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "If",
        pos,
        end,
        clause: this.makeCompoundList([]),
        then: this.makeCompoundList([]),
        elif: EMPTY_ELIFS,
        else: void 0
      };
    }
    this.syntaxDepth++;
    let command;
    let branchPos = pos;
    for (; ; ) {
      const clauseCommands = this.list();
      const emptyClausePos = this.emptyListPos(clauseCommands);
      const clause = this.makeCompoundList(clauseCommands);
      this.skipSemi();
      const thenToken = this.accept(Token.Then, LexContext.CommandStart);
      if (!thenToken)
        this.error("expected 'then'", this.tok.getPos());
      else if (emptyClausePos >= 0)
        this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
      const thenCommands = this.list();
      const then_ = this.makeCompoundList(thenCommands);
      if (thenToken && thenCommands.length === 0) {
        this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
        then_.pos = thenToken.end;
        then_.end = thenToken.end;
      }
      if (command) {
        if (command.elif === EMPTY_ELIFS)
          command.elif = [];
        command.elif.push({
          type: "Elif",
          pos: branchPos,
          end: then_.end,
          clause,
          then: then_
        });
      } else {
        command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
      }
      this.skipSemi();
      const elif = this.accept(Token.Elif, LexContext.CommandStart);
      if (!elif)
        break;
      branchPos = elif.pos;
    }
    if (this.accept(Token.Else, LexContext.CommandStart)) {
      const elseCommands = this.list();
      const emptyElsePos = this.emptyListPos(elseCommands);
      if (emptyElsePos >= 0)
        this.error("expected command after 'else'", emptyElsePos);
      command.else = this.makeCompoundList(elseCommands);
      this.skipSemi();
    }
    const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'fi' to close 'if'", this.tok.getPos());
    command.end = closeEnd >= 0 ? closeEnd : branchPos;
    this.syntaxDepth--;
    return command;
  }
  // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
  //            | FOR '((' expr '))' [';'|NL] DO list DONE
  forClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
      return this.cStyleFor(pos);
    }
    const name = this.readRequiredWord("for");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
  cStyleFor(pos) {
    const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
    if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
      this.tok.next(LexContext.CommandStart);
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  whileClause() {
    return this.whileOrUntil("while");
  }
  untilClause() {
    return this.whileOrUntil("until");
  }
  whileOrUntil(kind) {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error(`maximum ${kind} nesting depth exceeded`, pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "While",
        pos,
        end: end2,
        kind,
        clause: this.makeCompoundList([]),
        body: this.makeCompoundList([])
      };
    }
    this.syntaxDepth++;
    const clauseCommands = this.list();
    const emptyClausePos = this.emptyListPos(clauseCommands);
    const clause = this.makeCompoundList(clauseCommands);
    this.skipSemi();
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    else if (emptyClausePos >= 0)
      this.error(`expected command after '${kind}'`, emptyClausePos);
    const body = this.doBody(hasDo);
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
  }
  // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
  caseClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const word = this.readRequiredWord("case");
    this.skipNewlines(LexContext.CommandStart);
    if (!this.accept(Token.In, LexContext.CommandStart))
      this.error("expected 'in' after 'case' word", this.tok.getPos());
    this.skipNewlines(LexContext.CasePattern);
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum case nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
      if (closeEnd2 < 0)
        this.error("expected 'esac' to close 'case'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Case", pos, end: end2, word, items: [] };
    }
    this.syntaxDepth++;
    const items = [];
    let invalid = false;
    let t2 = this.tok.peek(LexContext.CasePattern).token;
    while (t2 !== Token.Esac && t2 !== Token.EOF) {
      const itemPos = this.tok.peek(LexContext.Normal).pos;
      this.accept(Token.LParen, LexContext.Normal);
      const pattern = [];
      let expectWord = true;
      let next = this.tok.peek(LexContext.Normal);
      while (next.token !== Token.RParen && next.token !== Token.EOF) {
        const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
        if (valid)
          expectWord = !expectWord;
        else if (!invalid) {
          this.unexpectedToken(next);
          invalid = true;
        }
        const tok = this.tok.next(LexContext.Normal);
        if (tok.token === Token.Word)
          pattern.push(this.toWord(tok));
        next = this.tok.peek(LexContext.Normal);
      }
      if (expectWord && next.token === Token.RParen && !invalid) {
        this.unexpectedToken(next);
        invalid = true;
      }
      const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
      const cmds = this.list();
      const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
      const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
      const item = {
        type: "CaseItem",
        pos: itemPos,
        end: itemEnd,
        pattern,
        body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
        terminator: void 0
      };
      const after = this.tok.peek(LexContext.CommandStart);
      t2 = after.token;
      if (t2 === Token.DoubleSemi || t2 === Token.SemiAmp || t2 === Token.DoubleSemiAmp) {
        const termTok = this.tok.next(LexContext.CommandStart);
        item.terminator = CASE_TERMINATORS[termTok.token];
        item.end = termTok.end;
      } else if (t2 !== Token.Esac && t2 !== Token.EOF && !invalid) {
        this.unexpectedToken(after);
        invalid = true;
      }
      items.push(item);
      this.skipNewlines(LexContext.CasePattern);
      t2 = this.tok.peek(LexContext.CasePattern).token;
    }
    const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'esac' to close 'case'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "Case", pos, end, word, items };
  }
  // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
  selectClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readRequiredWord("select");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum select nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'select'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'select'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // test_command := [[ test_expr ]]
  testCommand() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const expr = this.parseTestOr();
    const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
    if (closeEnd < 0)
      this.error("expected ']]' to close '[['", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "TestCommand", pos, end, expression: expr };
  }
  // test_or := test_and ('||' test_and)*
  parseTestOr() {
    const first = this.parseTestAnd();
    if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestAnd());
    } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "||",
      operands
    };
  }
  // test_and := test_not ('&&' test_not)*
  parseTestAnd() {
    const first = this.parseTestNot();
    if (this.tok.peek(LexContext.TestMode).token !== Token.And)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestNot());
    } while (this.tok.peek(LexContext.TestMode).token === Token.And);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "&&",
      operands
    };
  }
  // test_not := '!' test_not | test_primary
  parseTestNot() {
    let t2 = this.tok.peek(LexContext.TestMode);
    if (!isTestNegation(t2))
      return this.parseTestPrimary();
    const negations = [];
    while (isTestNegation(t2)) {
      const bang = this.tok.next(LexContext.TestMode);
      negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
      t2 = this.tok.peek(LexContext.TestMode);
    }
    const operand = this.parseTestPrimary();
    return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
  }
  // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
  parseTestPrimary() {
    if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.TestMode).pos;
      if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
        this.error("maximum test group nesting depth exceeded", openPos);
        const closeEnd2 = this.tok.skipTestGroup();
        if (closeEnd2 < 0)
          this.error("expected ')' to close test group", this.tok.getPos());
        const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
        const operand = new WordImpl("", openPos, openPos);
        const expression = {
          type: "TestUnary",
          pos: openPos,
          end: openPos,
          operator: "-n",
          operand
        };
        return { type: "TestGroup", pos: openPos, end: end2, expression };
      }
      this.syntaxDepth++;
      const expr = this.parseTestOr();
      this.syntaxDepth--;
      const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
      if (closeEnd < 0)
        this.error("expected ')' to close test group", this.tok.getPos());
      const end = closeEnd >= 0 ? closeEnd : openPos;
      return { type: "TestGroup", pos: openPos, end, expression: expr };
    }
    const first = this.tok.next(LexContext.TestMode);
    if (first.token === Token.And || first.token === Token.Or)
      this.unexpectedToken(first);
    const val = first.value;
    const firstPos = first.pos;
    const firstEnd = first.end;
    if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
      if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
        const operand2 = this.readTestOperand();
        return {
          type: "TestUnary",
          pos: firstPos,
          end: operand2.end,
          operator: val,
          operand: operand2
        };
      }
      this.error("expected operand after unary test operator", firstEnd);
      const operand = new WordImpl("", firstEnd, firstEnd);
      return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
    }
    const nt = this.tok.peek(LexContext.TestMode);
    if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
      const op = this.tok.next(LexContext.TestMode).value;
      let right;
      if (op === "=~") {
        const token = this.tok.readTestRegexWord();
        right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      } else {
        right = this.readTestOperand();
      }
      const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
      return {
        type: "TestBinary",
        pos: firstPos,
        end: right.end,
        operator: op,
        left,
        right
      };
    }
    const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
    return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
  }
  // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
  readTestOperand() {
    const t2 = this.tok.next(LexContext.TestMode);
    if (t2.keywordEligible && (t2.value === "<" || t2.value === ">"))
      this.error(`unexpected argument '${t2.value}' to conditional operator`, t2.pos);
    return this.toWord(t2);
  }
  // function_def with 'function' keyword
  functionDef() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readWord(LexContext.FunctionName);
    let body;
    if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.CommandStart).pos;
      if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
        this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        body = this.commandAsBody();
      } else {
        body = this.withRedirects(this.subshellBody(openPos));
      }
    } else {
      this.skipNewlines(LexContext.CommandStart);
      body = this.commandAsBody();
    }
    return { type: "Function", pos, end: body.end, name, body };
  }
  // simple_command or function_def (word '(' ')' body)
  simpleCommandOrFunction(coproc) {
    const prefix = [];
    const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
    let lastEnd = cmdPos;
    let ctx = LexContext.CommandStart;
    for (; ; ) {
      const t2 = this.tok.peek(ctx).token;
      if (t2 === Token.Assignment) {
        const assignment = this.tok.next(ctx);
        lastEnd = assignment.end;
        prefix.push(this.parseAssignment(assignment));
      } else if (t2 === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        prefix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
      ctx = LexContext.CommandPrefix;
    }
    if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
      return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
    }
    const nameToken = this.tok.next(LexContext.Normal);
    const keyword = nameToken.keywordEligible ? nameToken.value : "";
    const name = this.toWord(nameToken);
    ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
    lastEnd = name.end;
    const suffix = [];
    if (coproc) {
      while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
        const token = this.tok.next(LexContext.CommandPrefix);
        const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(word);
        lastEnd = word.end;
      }
    }
    if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
      this.tok.next(LexContext.Normal);
      if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
        this.tok.next(LexContext.Normal);
        this.skipNewlines(LexContext.CommandStart);
        const body = this.commandAsBody();
        return {
          type: "Function",
          pos: name.pos,
          end: body.end,
          name,
          body
        };
      }
    }
    for (; ; ) {
      const st = this.tok.peek(ctx).token;
      if (st === Token.Word || st === Token.Assignment) {
        const token = this.tok.next(ctx);
        const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(w);
        lastEnd = w.end;
      } else if (st === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        suffix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
    }
    return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
  }
  readRedirect(ctx) {
    const t2 = this.tok.next(ctx);
    const tPos = t2.pos;
    const tEnd = t2.end;
    const descriptor = t2.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t2.descriptorEnd, value: t2.fileDescriptor } : t2.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t2.descriptorEnd, name: t2.variableName } : void 0;
    const hasTarget = t2.targetEnd > t2.targetPos;
    if (!hasTarget)
      this.error("expected redirect target", t2.targetPos);
    if (t2.value === "<<" || t2.value === "<<-") {
      const r = {
        type: "HereDoc",
        pos: tPos,
        end: tEnd,
        operator: t2.value,
        descriptor,
        delimiter: hasTarget ? {
          type: "HereDocDelimiter",
          pos: t2.targetPos,
          end: t2.targetEnd,
          text: this.source.slice(t2.targetPos, t2.targetEnd),
          value: t2.content ?? "",
          quoted: t2.delimiterQuoted
        } : void 0,
        body: new HereDocBodyImpl(this.source, tEnd, t2.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
        closing: void 0
      };
      if (hasTarget)
        this.tok.registerHereDocTarget(r);
      return r;
    }
    const target = hasTarget ? new WordImpl(this.source.slice(t2.targetPos, t2.targetEnd), t2.targetPos, t2.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
    return t2.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t2.value] ?? ">", descriptor, target };
  }
  commandAsBody() {
    const cmd = this.command();
    if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
      return cmd;
    this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
    return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
  }
  readWord(ctx) {
    return this.toWord(this.tok.next(ctx));
  }
  // A missing word stays empty and leaves its token to the rest of the clause.
  readRequiredWord(keyword) {
    const t2 = this.tok.peek(LexContext.Normal);
    if (t2.token === Token.Word)
      return this.toWord(this.tok.next(LexContext.Normal));
    if (t2.token !== Token.EOF)
      this.error(`expected word after '${keyword}'`, t2.pos);
    return new WordImpl("", t2.pos, t2.pos);
  }
  toWord(tok) {
    const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
    const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
    return new WordImpl(text, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  toWordFromPosEnd(tok, pos, end) {
    if (tok.pos === pos && tok.end === end)
      return this.toWord(tok);
    return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  parseAssignment(token) {
    const text = token.raw ? token.value : this.source.slice(token.pos, token.end);
    return new AssignmentImpl(text, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
  }
  makeCompoundList(commands) {
    const p = this.tok.getPos();
    const pos = commands.length > 0 ? commands[0].pos : p;
    const end = commands.length > 0 ? commands[commands.length - 1].end : p;
    return { type: "CompoundList", pos, end, commands };
  }
};

// src/toolchains/shell.ts
var EXPRESSION = /\$\{\{.*?\}\}/gs;
var LINE_CONTINUATION = / *\\\n\s*/g;
var PIPE_AT_LINE_END = /\|[ \t]*\n\s*/g;
var SHELL = /(^|\/)(ba|z|da)?sh$/;
var SCRIPT_OPTION = /^-[a-z]*c$/;
var PLAIN_WORD = /^[\w@%+=:,./-]+$/;
function commandsIn(script, looksInside = () => true) {
  const found = [];
  const visit = (node2) => {
    if (node2.type === "TestCommand") found.push(["[["]);
    if (node2.type === "Command" && node2.name) {
      const words = [node2.name, ...node2.args].map((word) => word.type === "Word" ? word.value : word.text);
      found.push(words);
      if (!looksInside(words)) return;
      for (const inner of scriptsGivenTo(node2, words)) found.push(...commandsIn(inner, looksInside));
    }
    forEachChild(node2, visit);
  };
  visit(parse2(script.replaceAll("\r\n", "\n").replace(EXPRESSION, "EXPRESSION")));
  return found;
}
function scriptsGivenTo({ redirects }, words) {
  if (words[0] === "eval") return [words.slice(1).join(" ")];
  const shell = words.findIndex((word) => SHELL.test(word));
  if (shell < 0) return [];
  const option = words.findIndex((word, index) => index > shell && SCRIPT_OPTION.test(word));
  if (option >= 0) return words.slice(option + 1, option + 2);
  return redirects.flatMap((redirect) => redirect.type === "HereDoc" ? redirect.body.text : []);
}
function splitScript(script) {
  const tree = parse2(masked(script));
  if (tree.errors?.length || contains(tree, (node2) => node2.type === "HereDoc")) return void 0;
  const textOf = ({ pos, end }) => script.slice(pos, end).replace(LINE_CONTINUATION, " ").replace(PIPE_AT_LINE_END, "| ");
  const commands = [];
  for (const statement of tree.commands) {
    const parts = partsOf(statement);
    if (!parts?.every((part) => standsAlone(part, textOf(part)))) return void 0;
    commands.push(...parts.map(textOf));
  }
  return commands;
}
function partsOf({ command, background }) {
  if (background) return void 0;
  if (command.type !== "AndOr") return [command];
  return command.operators.includes("||") ? void 0 : command.commands;
}
function standsAlone(node2, text) {
  if (node2.type === "Command") return node2.name?.value !== "trap";
  if (node2.type === "Redirected") return standsAlone(node2.command, text);
  if (node2.type === "If") return !text.includes("\n");
  return ["Pipeline", "Subshell", "TestCommand", "ArithmeticCommand"].includes(node2.type);
}
function startsInBackground(script) {
  return contains(parse2(masked(script)), (node2) => node2.type === "Statement" && node2.background === true);
}
function contains(node2, isMatch) {
  let isFound = isMatch(node2);
  forEachChild(node2, (child) => {
    isFound ||= contains(child, isMatch);
  });
  return isFound;
}
function masked(script) {
  return script.replace(EXPRESSION, (expression) => "x".repeat(expression.length));
}
function quoted2(word) {
  if (PLAIN_WORD.test(word)) return word;
  return word.includes("'") ? (0, import_shell_quote2.quote)([word]) : `'${word}'`;
}
function inFolder(folder, command) {
  return folder === "." ? command : `cd ${quoted2(folder)} && ${command}`;
}
function scriptOf(commands) {
  if (commands.length < 2) return commands[0];
  return commands.map((command) => /&&|\n/.test(command) ? `(${command})` : command).join("\n");
}

// src/toolchains/ecosystems/node-workspaces.ts
var knownMembers = /* @__PURE__ */ new WeakMap();
function workspaceMembers(files) {
  const members = knownMembers.get(files) ?? readMembers(files);
  knownMembers.set(files, members);
  return members;
}
function readMembers(files) {
  const { workspaces } = parseManifest(files.read("package.json") ?? "");
  const pnpm = (0, import_yaml.parseDocument)(files.read("pnpm-workspace.yaml") ?? "");
  const listed = pnpm.errors.length === 0 && pnpm.toJS()?.packages || (workspaces?.packages ?? workspaces);
  const globs = Array.isArray(listed) ? listed.map((glob) => `${glob}/package.json`) : [];
  const found = files.glob(globs).filter((path) => path !== "package.json");
  return new Map(found.map((path) => [posix3.dirname(path), parseManifest(files.read(path) ?? "")]));
}
function workspaceGates(manager, files) {
  const root = parseManifest(files.read("package.json") ?? "");
  const members = hasScript(root, "test") ? [] : [...workspaceMembers(files).values()];
  if (members.length === 0) return {};
  const imported = members.flatMap(
    ({ dependencies, devDependencies }) => Object.keys({ ...dependencies, ...devDependencies })
  );
  const isImported = (member) => imported.includes(String(member.name));
  const ordered = members.toSorted((one, other) => Number(isImported(other)) - Number(isImported(one)));
  const needsBuild = members.some((member) => hasScript(member, "build") && isImported(member));
  const gates = {};
  for (const name of [...needsBuild ? ["build"] : [], "lint", "typecheck", "type-check", "test"]) {
    if (hasScript(root, name)) gates[name] = `${manager} run ${name}`;
    else if (members.some((member) => hasScript(member, name)))
      gates[name] = runInMembers(manager, name, ordered, files);
  }
  return gates;
}
function runInMembers(manager, name, members, files) {
  const owners = members.filter((member) => hasScript(member, name)).map((member) => quoted2(String(member.name)));
  const hasStub = members.some((member) => member.scripts?.[name] !== void 0 && !hasScript(member, name));
  const only = (flag) => owners.map((owner) => `${flag} ${owner}`).join(" ");
  if (manager === "npm") return `npm run ${name} ${hasStub ? only("--workspace") : "--workspaces --if-present"}`;
  if (manager === "pnpm") return `pnpm ${hasStub ? only("--filter") : "--recursive"} run ${name}`;
  if (manager === "bun") return `bun run ${hasStub ? only("--filter") : "--filter '*'"} ${name}`;
  if (files.read(".yarnrc.yml") !== void 0 && !hasStub)
    return `yarn workspaces foreach --all --topological run ${name}`;
  return owners.map((owner) => `yarn workspace ${owner} run ${name}`).join(" && ");
}

// src/toolchains/commands/launchers.ts
var PACKAGE_RUNNER = /npx|bunx|uvx|(uv|poetry|pipenv|pdm|hatch|pipx|rye) run|(npm|pnpm|yarn|bundle|composer) (exec|dlx)/;
var RUNNER_OPTIONS = /( (--(with|from|python|group|only-group|extra|package|project|directory)|-p) \S+| -\S+)*/;
var LAUNCHERS = [
  /^(\w+=\S*|time|exec|env|cross-env|timeout \S+|xvfb-run( -\S+)*|xargs( -[nPI] \S+| -\S+)*) /,
  /^hatch run [\w-]+:(?=python|pytest|mypy|ruff)/,
  new RegExp(`^(${PACKAGE_RUNNER.source})${RUNNER_OPTIONS.source} `),
  /^((ba)?sh (?=\S+\.sh)|pwsh (?=\S+\.ps1))/,
  /^(python[\d.]*( -[A-Z]\S*)*|coverage run( --\S+)*) -m /,
  /^(php (-d \S+ )*)?(\S*\/)?\.?bin\//
];
function programsOf(script) {
  const commands = commandsIn(script, ([program]) => program !== "echo" && program !== "printf");
  return commands.map((words) => withoutLaunchers(words.map((word) => word.replace(/\s/g, "_")).join(" ")));
}
function withoutLaunchers(program) {
  const launcher = LAUNCHERS.find((pattern) => pattern.test(program));
  return launcher ? withoutLaunchers(program.replace(launcher, "")) : program;
}

// src/toolchains/commands/calls.ts
var DEEPEST = 6;
var VALUE_OPTION = / (-[CFwfj]|--(prefix|cwd|dir|directory|filter|workspace))[ =][^-\s]\S*/g;
var IN_WORKSPACES = /^(turbo|lerna|nx) |^(npm|pnpm|yarn|bun)(?!.* -- )( .*)? (-r|-F|-ws|--recursive|--filter|(--)?workspaces?)([ =]|$)|^npm (.* )?-w /;
var FOLDER_OPTION = / (?:-C|--prefix|--cwd|--dir|--directory)[ =](\S+)/;
function callsOf(script, start, files, callers = []) {
  let folder = start;
  return programsOf(script).flatMap((text) => {
    if (text.startsWith("cd ")) {
      folder = joinFolder(folder, text.slice(3));
      return [];
    }
    const option = taskOf(text) ? FOLDER_OPTION.exec(text) : null;
    const call = { program: text.replace(option?.[0] ?? "", ""), folder: joinFolder(folder, option?.[1] ?? ".") };
    const id = `${call.folder} ${call.program}`;
    const bodies = callers.includes(id) || callers.length >= DEEPEST ? [] : bodiesOf(call.program, call.folder, files);
    return { ...call, calls: bodies.flatMap((body) => callsOf(body, call.folder, files, [...callers, id])) };
  });
}
function flatten(calls) {
  return calls.flatMap((call) => [call, ...flatten(call.calls)]);
}
function joinFolder(folder, next) {
  return (/^[/~]/.test(next) ? next : posix4.join(folder, next)).replace(/(?<=.)\/$/, "");
}
function taskOf(program) {
  if (!/^(npm|pnpm|yarn|bun|make|just|task|turbo|nx|lerna|deno task|composer|rake|poe)( |$)/.test(program))
    return void 0;
  const [runner = "", ...words] = program.replace(VALUE_OPTION, "").replace(/ workspace \S+/, "").split(" ");
  const [name = "", ...rest] = words.filter(
    (word) => !/^(-|\w+=|(run|run-script|run-many|task|workspaces|foreach)$)/.test(word)
  );
  if (runner === "rake") return { runner, name: rest.at(-1) ?? name, rest: [] };
  return { runner, name: runner === "npm" && name === "t" ? "test" : name, rest };
}
function bodiesOf(program, folder, files) {
  const read = (name2) => files.read(posix4.join(folder, name2));
  const scripts = () => parseManifest(read("package.json") ?? "").scripts ?? {};
  const [first = "", ...words] = program.split(" ");
  if (/^(run-[sp]|npm-run-all2?|concurrently)$/.test(first)) {
    const names = words.map((word) => word.replace(/^(npm|pnpm|yarn|bun):|_-.*/g, ""));
    const globs = names.filter((name2) => /^\w/.test(name2));
    return Object.keys(scripts()).flatMap((name2) => import_picomatch3.default.isMatch(name2, globs) ? `npm run ${name2}` : []);
  }
  const task = taskOf(program);
  if (/(mvn|gradle)w$/.test(first)) return [];
  if (!task) {
    const source = /\/|\.sh$/.test(first) ? read(first) ?? "" : "";
    return first.endsWith(".sh") || /^#!.*\b(ba)?sh\b/.test(source) ? [source] : [];
  }
  const { runner, name, rest } = task;
  if (runner === "make") return [name, ...rest].flatMap((target) => recipeOf(read("Makefile") ?? "", target));
  if (runner === "task") return commandsOfTask(read("Taskfile.yml") ?? read("Taskfile.yaml") ?? "", name);
  if (runner === "composer") return commandsOfComposer(read("composer.json") ?? "", name);
  if (runner === "just") return commandsOfJust(read("justfile") ?? read("Justfile") ?? "", name);
  if (IN_WORKSPACES.test(program)) return scriptsOfMembers(program, name, folder, files);
  if (!/^(npm|pnpm|yarn|bun)$/.test(runner) || program.startsWith("bun test")) return [];
  const { [`pre${name}`]: before, [name]: script, [`post${name}`]: after } = scripts();
  if (typeof script !== "string") return [];
  const given = words.slice(words.indexOf(name) + 1).filter((word) => !/^--(if-present)?$/.test(word));
  return [before, [script, ...words.includes(name) ? given : []].join(" "), after].filter(
    (body) => typeof body === "string"
  );
}
function scriptsOfMembers(program, script, folder, files) {
  const filters = [...program.matchAll(/ (?:-[Fw]|--filter|--workspace|workspace)[ =](?:\.\/)?(\S+)/g)].map(
    ([, glob = ""]) => glob
  );
  const isChosen = (...names) => filters.length === 0 || names.some((name) => filters.includes("*") || import_picomatch3.default.isMatch(name, filters));
  return [...workspaceMembers(files)].filter(([path, { name, scripts }]) => scripts?.[script] !== void 0 && isChosen(path, `${name}`)).map(([path]) => inFolder(posix4.relative(`/${folder}`, `/${path}`) || ".", `npm run ${script}`));
}
function recipeOf(makefile, target) {
  const isWanted = (name) => target ? name === target : !name.startsWith(".");
  const rule = rulesOf(makefile).find(({ targets }) => targets.some(isWanted));
  if (!rule) return [];
  const expand = (whole, name) => new RegExp(`^${name} *[?:]?= *([^$#\\n]+)$`, "m").exec(makefile)?.[1] ?? whole;
  const commands = rule.commands.map((command) => command.replace(/\$[({](\w+)[)}]/g, expand));
  return [...rule.prerequisites.map((name) => `make ${name}`), ...commands];
}
function commandsOfComposer(manifest, name) {
  const lines = [parseManifest(manifest).scripts?.[name] ?? []].flat();
  return lines.map(
    (line) => `${line}`.replace(/^@(php |composer )?/, (_, tool) => tool === "php " ? "" : "composer ")
  );
}
function commandsOfJust(justfile, name) {
  const makefile = justfile.replace(/^@?([\w-]+) [^:\n]*:(?!=)/gm, "$1:").replace(/^ +/gm, "	");
  return recipeOf(makefile, name).map((line) => line.replace(/^make /, "just "));
}
function commandsOfTask(taskfile, name) {
  const commands = (0, import_yaml2.parseDocument)(taskfile).getIn(["tasks", name, "cmds"])?.toJSON?.();
  if (!Array.isArray(commands)) return [];
  return commands.map((command) => `${command?.task ? `task ${command.task}` : command?.cmd ?? command}`);
}

// src/toolchains/commands/programs.ts
var any = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));
var starts = (words) => new RegExp(
  `^(${words.trim().split(/\s*,\s*/).join("|")})( |$)`
);
var MIGRATES = /\b(migrate|db:[a-z:]+|alembic upgrade|db push)( |$)/;
var PROGRAMS = [
  [
    "plumbing",
    any(
      starts(
        "echo, printf, ls, cat, pwd, printenv, env, which, tree, df, du, free, nproc, uname, date, sleep, set, unset"
      ),
      starts(
        "true, false, exit, fi, done, esac, \\}, tee, head, tail, whoami, git config, npm config (get|list|ls), p?npm (-s )?ls"
      ),
      starts("go env, go version, pip3? (list|freeze), poetry (show|env info), docker (ps|info|images)"),
      /^\S+ (--version|-version|-V)$|^(node|npm|pnpm|yarn|ruby|php) -v$|^docker[ -]compose .*\b(down|logs|ps|stop)\b/
    )
  ],
  [
    "deploys",
    any(
      starts("git (push|commit|tag), gh, twine upload, docker (push|login), gem push, semantic-release, release-it"),
      starts("vercel, netlify, wrangler, firebase, fly, flyctl, heroku, aws, gcloud, az, kubectl, ssh, scp, rsync"),
      starts("serverless, sls, gh-pages, surge, mike, chromatic, ansible-playbook, goreleaser(?! check)"),
      starts("(terraform|tofu|pulumi) (apply|plan|up|destroy), helm (install|upgrade|push), (npm|pnpm|yarn) version"),
      /^(?!mkdir|cp |test |\[|pytest|sudo apt)\S+( \S+)* (publish|deploy|gh-deploy|--push)( |$)(?<!migrate deploy ?)/,
      /^\S*(gradlew?|mvnw?) .*\b(publish|release:|upload|jib)/,
      /^(curl|wget) (?!.*(localhost|127\.0\.0\.1))(.* )?(-X ?(POST|PUT|PATCH|DELETE)|-[dFT]|--(data|form|json|upload|post))/
    )
  ],
  [
    "reports",
    any(
      /^(\S*\/)?(codecov|(php-)?coveralls|goveralls|sonar-scanner|smokeshow|codacy\S*|cc-test-reporter)\b|codecov\.io/,
      starts("\\S+[ -]audit, govulncheck, cargo deny"),
      starts("((yarn|pnpm) )?\\S*link-?check\\S*, lychee"),
      /^\S*(gradlew?|mvnw?) .*\b(sonar\w*|coveralls)\b/
    )
  ],
  ["hooks", starts("lefthook run, lint-staged")],
  [
    "writes",
    any(
      / --(write|fix|fix-only|apply|apply-unsafe|in-place|update-?[sS]napshots?|snapshot-update|auto-?correct(-all)?)( |$)/,
      /^(prettier|gofmt|gofumpt|goimports|shfmt|codespell|typos) (.* )?-[ls]?w\b|^(clang-format|yapf|autopep8) (.* )?-i\b/,
      /^(black|isort|ruff format|cargo( \+\S+)? fmt|rustfmt|(deno|terraform|dprint) fmt|(dotnet|mix) format)\b(?!.* (--?check|--diff|--verify|-c\b))/,
      /^(php-cs-fixer fix|rector|pint|phpcbf)\b(?!.* --(dry-run|test))/,
      /^go (fmt|fix|mod tidy(?!.* -diff))\b|^(jest|vitest) (.* )?-u\b|^rubocop (.* )?-[aA]\b|spotless:?[aA]pply/
    )
  ],
  ["machine", starts("git (submodule (update|init)|clone|lfs)")],
  ["history", any(starts("git, commitlint, towncrier check, changeset status, diff-cover"), /\$\(git_|\borigin\//)],
  [
    "machine",
    any(
      starts("sudo, apt, apt-get, brew, corepack, rustup, pipx (install|inject), uv (tool|python) install"),
      starts("(go|cargo|gem) install, cargo binstall, yarn global, poetry (config|self), (npm|pnpm|yarn) config set"),
      starts("psql, mysql, createdb, pg_isready, redis-cli"),
      /\b(playwright|cypress) install/,
      starts("nvm, fnm, volta, asdf, mise install, pyenv, rbenv, sdk, (npm|pnpm|yarn) set, dotnet (tool|workload)"),
      /^(npm|pnpm|bun) (.* )?(-[a-z]*g[a-z]*|--global)( |$)|^(curl|wget) (?!.*(localhost|127\.0\.0\.1))/,
      /^pip3? install( -\S+)*( (pip|setuptools|wheel|poetry|uv|pipx|pipenv|pdm|hatch)([=<>~]\S*)?)+( -\S+)*$/
    )
  ],
  ["docker", starts("docker, docker-compose, podman, kind, minikube, cross")],
  [
    "edits",
    any(
      starts(
        "sed -i\\S*, rm, mv, patch, (poetry|uv|yarn|pnpm|cargo) (add|remove|update), composer (require|remove|config), pip3? uninstall, go get -u"
      )
    )
  ],
  // What a build made cannot be installed before it.
  ["other", /\binstall .*(\bdist\/|\.whl|\.tgz)/],
  [
    "install",
    any(
      starts(
        "(npm|pnpm|bun) (ci|install|i|clean-install), yarn install, (uv )?pip3? (install|sync), uv (sync|venv), venv"
      ),
      starts(
        "(poetry|pdm|pipenv) (install|sync), (bundle|composer|deno) install, composer update, go (mod download|get), cargo fetch"
      ),
      starts("dotnet restore, mix deps.get, (dart|flutter) pub get"),
      /^(yarn|bundle)( --\S+)*$/
    )
  ],
  ["build", /^cargo (.* )?--no-run( |$)/],
  ["files", starts("cp, mkdir, touch, chmod, ln")],
  ["e2e", starts("((yarn|pnpm) )?(playwright test|cypress run), wdio, nightwatch, testcafe")],
  [
    "test",
    any(
      starts(
        "pytest, py.test, unittest, tox, nox, coverage run, jest, vitest, mocha, ava, tap, karma, c8, nyc(?! report)"
      ),
      starts(
        "rspec, phpunit, pest, ctest, gotestsum, bats, node .*--test, cargo( \\+\\S+)? (nextest|llvm-cov|tarpaulin)"
      ),
      starts(
        "(go|cargo( \\+\\S+)?( hack)?|deno|bun|dotnet|mix|swift|dart|flutter|hatch|bazel|rails|ng|.*manage.py|php artisan) test"
      ),
      /^rake( default)?$/,
      /^\S*(mvnw?|gradlew?) (?!.*(skipTests|test\.skip|-x test))(.* )?(test|verify|check|build|package|install)\b/
    )
  ],
  [
    "lint",
    any(
      starts("[\\w-]*lint, biome, prettier, jshint, xo, standard, knip, tsd, svelte-check"),
      starts("(vue-)?tsc .*--noEmit, markdownlint\\S*, cspell, codespell, typos, shellcheck"),
      starts("ruff, flake8, mypy, pyright, ty check, black, isort, bandit, coverage report, poetry check"),
      starts("go (vet|mod (tidy|verify)), gofmt, gofumpt, staticcheck, pre[-_]commit run, prek run"),
      starts("rubocop, standardrb, brakeman, phpstan, psalm, phpcs, php-cs-fixer, pint, rector, composer validate"),
      starts(
        "cargo( \\+\\S+)?( hack)? (clippy|fmt|check|doc), deno (lint|fmt|check), dotnet format, mix (format|credo), twine check"
      )
    )
  ],
  [
    "build",
    any(
      starts("(go|cargo( \\+\\S+)?|dotnet|swift|uv|poetry|vite|next|mkdocs) build, build, (vue-)?tsc, cmake, ninja"),
      starts("webpack, rollup, tsup, sphinx-build, \\S*(mvnw?|gradlew?)"),
      // What is made from the code must be made again from each task's.
      starts(
        "(go|((yarn|pnpm) )?prisma) generate, maturin develop, mix compile, meson, \\./configure, .*setup.py build\\S*"
      ),
      MIGRATES
    )
  ]
];
var NAMES = [
  [
    "deploys",
    /^(deploy|publish|release|upload|push)\b|^(?!.*\b(build|tests?|check|lint)\b).*\b(deploy|publish|release)\b/
  ],
  ["writes", /^(?!.*\bno\b).*\b(fix|autofix|write|update)\b/],
  ["server", /^(start|serve|dev|preview)$/],
  ["install", /^(install|deps|bootstrap)\b/],
  ["other", /\b(set ?up|prepare|install|seed|download|fetch)\b/],
  ["e2e", /\b(e2e|playwright|cypress|browsers?|end to end)\b/],
  [
    "lint",
    /lint|\b(type ?check(ing)?|types|typing|mypy|tsc|vet|clippy|fmt|format(ting)?|prettier|spotless|style|spell\w*)\b/
  ],
  ["test", /\b(py|unit|run)?(tests?|specs?|unit|integration|coverage|cov)\b/],
  ["build", /\b(build|compile|bundle|dist|generate|codegen)\b/],
  ["lint", /\b(checks?|checker|verify|validate|ci|size)\b/]
];

// src/toolchains/commands/classify.ts
var OWN = ["deploys", "reports", "hooks", "writes", "history", "docker", "server", "e2e", "test", "lint"];
var REST = ["build", "machine", "install", "edits", "other", "files", "plumbing"];
var INNER = ["deploys", "hooks", "writes", "docker", "e2e", "test"];
var isCheck = (kind) => kind === "e2e" || kind === "test" || kind === "lint";
function kindOf(calls) {
  return firstOf([...OWN, ...REST], calls.map(kindOfCall)) ?? "plumbing";
}
function kindOfScript(script, files) {
  return kindOf(callsOf(script, ".", files));
}
function onlyChecks(script, files) {
  return !["deploys", "writes", "hooks"].includes(kindOfScript(script, files));
}
function kindOfName(name) {
  const words = name.toLowerCase().replace(/[^a-z\d]+/g, " ").trim();
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}
function scriptName(program) {
  const file = /^(?:(?:node|python[\d.]*|tsx|ruby) )?(\S*\/\S+|\S+\.(?:sh|ps1|py|[cm]?[jt]s))( |$)/.exec(program)?.[1];
  return taskOf(program)?.name ?? (file && posix5.parse(file).name);
}
function kindOfCall({ program, calls }) {
  const session = /^(?:tox|nox)\b.*? (?:-[es] ?|--session )(\S+)/.exec(program)?.[1];
  const ofSession = session && kindOfName(session.replace(/pre-commit|flake8|pep8|ruff|docs/, "lint"));
  if (ofSession === "lint") return ofSession;
  const known = kindOfProgram(program) ?? (calls.length > 0 ? void 0 : kindOfTool(program));
  if (known === "install" || known === "plumbing") return known;
  const name = scriptName(program);
  const named2 = known ?? (name === void 0 ? void 0 : kindOfName(name) ?? kindOfNamesake(name));
  if (named2 === "deploys" || named2 === "writes") return named2;
  const inner = calls.map(kindOfCall);
  const mayWrite = named2 === "build" || named2 === "test" || named2 === "e2e";
  const found = firstOf(
    INNER,
    inner.filter((kind) => kind !== "writes" || !mayWrite)
  );
  if (found === "e2e" && name === "test" && inner.includes("test")) return "test";
  if (found) return found === "test" && named2 === "e2e" ? named2 : found;
  if (/^(fmt|format|prettier)$/.test(name ?? "") && !hasCheckOption([{ program, folder: "", calls }])) return "writes";
  if (inner.includes("machine") && !isCheck(named2) && named2 !== "build") return "machine";
  const onlyInstalls = inner.includes("install") && inner.every((kind) => kind === "install" || kind === "plumbing");
  if (program === "make") return onlyInstalls ? "install" : "build";
  return named2 ?? firstOf(["lint", "build"], inner) ?? (onlyInstalls ? "install" : kindOfSubcommand(program));
}
function kindOfNamesake(name) {
  const kind = kindOfProgram(name);
  return isCheck(kind) ? kind : void 0;
}
function kindOfSubcommand(program) {
  const subcommand = /^(?:(?:yarn|pnpm|bun|python[\d.]*|php|cargo) )?\S+ (?:run )?(test|check|lint)(?=$|[ :])/.exec(
    program
  )?.[1];
  if (!subcommand) return / --check\b/.test(program) ? "lint" : "other";
  return subcommand === "test" ? "test" : "lint";
}
function kindOfProgram(program) {
  return PROGRAMS.find(([, pattern]) => pattern.test(program))?.[0];
}
function kindOfTool(program) {
  const tool = /^(?:yarn|pnpm) (?:run )?(\S+ .*)/.exec(program)?.[1];
  return tool && !/^(build|env|set) /.test(tool) ? kindOfProgram(tool) : void 0;
}
function hasCheckOption(calls) {
  return flatten(calls).some(({ program }) => /check|--diff|--list-different| -[cdl]\b/.test(program));
}
function firstOf(order, kinds) {
  return order.find((kind) => kinds.includes(kind));
}

// src/toolchains/ecosystems/deno.ts
var deno = {
  manifests: /^deno\.jsonc?$/,
  commands: /\bdeno\b/,
  hosts: { usual: ["jsr.io", "deno.land"] },
  home: { tools: [".cache/deno"], caches: ["DENO_DIR"], tokens: /^DENO_AUTH_/ }
};

// src/toolchains/ecosystems/dotnet.ts
import { posix as posix6 } from "node:path";
var SOLUTION = /\.slnx?$/;
var PROJECT = /\.(cs|fs|vb)proj$/;
var dotnet = {
  manifests: /\.(slnx?|(cs|fs|vb)proj)$/,
  commands: /\bdotnet\b/,
  detect,
  runnerSteps: { dotnet: setUpDotnet },
  hosts: { ownFiles: /^nuget\.config$/i, usual: ["api.nuget.org"] },
  home: {
    tools: [".nuget/packages"],
    variables: ["DOTNET_ROOT"],
    caches: ["NUGET_PACKAGES"],
    settings: [".nuget/NuGet/NuGet.Config"],
    tokens: /^NUGET/i
  }
};
function detect({ files, read }) {
  const names = files.list(".");
  const [solution] = names.filter((name) => SOLUTION.test(name)).sort((one, other) => one.length - other.length);
  const target = solution ?? names.find((name) => PROJECT.test(name) && /test|xunit|nunit/i.test(read(name)));
  if (!target) return [];
  const gates = { "dotnet-test": `dotnet test ${quoted2(target)}` };
  return [{ toolchain: "dotnet", gates, install: `dotnet restore ${quoted2(target)}` }];
}
function setUpDotnet({ files, folder }) {
  const path = [posix6.join(folder, "global.json"), "global.json"].find((one) => files.read(one)?.includes('"version"'));
  return path ? [{ uses: "actions/setup-dotnet@v5", with: { "global-json-file": path } }] : [];
}

// src/toolchains/ecosystems/elixir.ts
var elixir = {
  manifests: /^mix\.exs$/,
  commands: /\bmix deps/,
  hosts: { variables: /^HEX_MIRROR/, usual: ["repo.hex.pm", "builds.hex.pm"] },
  home: { tools: [".mix", ".hex/packages"], credentials: [".hex/hex.config"], tokens: /^HEX_/ }
};

// src/toolchains/ecosystems/go.ts
import { posix as posix7 } from "node:path";
var go = {
  manifests: /^go\.mod$/,
  commands: /\bgo (get|install|run|mod)\b/,
  dependencyFiles: ["go.sum"],
  detect: ({ has }) => has("go.mod") ? [{ toolchain: "go", gates: { go: "go test ./..." } }] : [],
  runnerSteps: { go: (place) => [{ uses: "actions/setup-go@v6", with: { ...versionOf(place), cache: false } }] },
  // The module proxy sends large archives on to a host that also takes uploads.
  fetchAhead: (command) => /^(go (test|vet|build|run|tool)|gotestsum|golangci-lint)\b/.test(command) ? "go mod download" : void 0,
  hosts: { asks: [["go", "env"]], usual: ["sum.golang.org"] },
  home: {
    tools: ["go/pkg", "go/bin", ".cache/go-build"],
    variables: ["GOROOT"],
    caches: ["GOCACHE", "GOMODCACHE"],
    moved: { go: "GOPATH" },
    settings: [".config/go/env"],
    tokens: /^GOPROXY$/
  }
};
function versionOf({ files, folder }) {
  const path = posix7.join(folder, "go.mod");
  const minor = /^go 1\.(\d+)/m.exec(files.read(path) ?? "")?.[1];
  return Number(minor) < 21 ? { "go-version": "stable" } : { "go-version-file": path };
}

// src/toolchains/ecosystems/ecosystem.ts
import { posix as posix8 } from "node:path";
function versionInput({ files, folder }, tool, names, fallback) {
  const paths = [...names.map((name) => posix8.join(folder, name)), ...names];
  const file = paths.find((path) => files.read(path) !== void 0);
  return file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback };
}

// src/toolchains/ecosystems/jvm.ts
var GRADLE_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
var jvm = {
  manifests: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
  commands: /\b(mvnw?|gradlew?)\b/,
  detect: detect2,
  runnerSteps: { maven: setUpJava, gradle: setUpJava },
  // The wrapper gets Gradle from github.com. Maven's comes from the registry.
  fetchAhead: (command) => command.startsWith("./gradlew") ? "./gradlew --no-daemon help" : void 0,
  hosts: {
    ownFiles: /^(pom\.xml|(gradle|maven)-wrapper\.properties|(build|settings)\.gradle(\.kts)?)$/,
    homeFiles: [".m2/settings.xml"],
    usual: [
      "repo.maven.apache.org",
      "repo1.maven.org",
      "plugins.gradle.org",
      "plugins-artifacts.gradle.org",
      "dl.google.com",
      "download.jetbrains.com",
      "download-cdn.jetbrains.com"
    ]
  },
  home: {
    tools: [
      ".m2/repository",
      ".m2/wrapper",
      ".m2/toolchains.xml",
      ".gradle/caches",
      ".gradle/wrapper",
      ".gradle/jdks",
      ".konan",
      ".sdkman/candidates"
    ],
    variables: ["JAVA_HOME", "MAVEN_HOME", "ANDROID_HOME"],
    moved: { ".gradle": "GRADLE_USER_HOME" },
    settings: [".m2/settings.xml"],
    credentials: [".gradle/gradle.properties"],
    tokens: /^(MAVEN|ORG_GRADLE_PROJECT)_/
  }
};
function detect2({ has }) {
  const maven = has("mvnw") ? "./mvnw" : "mvn";
  const gradle = has("gradlew") ? "./gradlew" : "gradle";
  const found = [];
  if (has("pom.xml")) found.push({ toolchain: "maven", gates: { maven: `${maven} -B test` } });
  if (GRADLE_FILES.some(has)) found.push({ toolchain: "gradle", gates: { gradle: `${gradle} --no-daemon test` } });
  return found;
}
function setUpJava(place) {
  const version = versionInput(place, "java", [".java-version"], 21);
  return [{ uses: "actions/setup-java@v5", with: { distribution: "temurin", ...version } }];
}

// src/toolchains/ecosystems/node.ts
import { posix as posix9 } from "node:path";
var LOCK_FILES = {
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"]
};
var LOCK_FILE_VERSION = /^lockfileVersion: *['"]?([\d.]+)/m;
var COREPACK = "npm install --global --force corepack && corepack enable";
var node = {
  manifests: /^package\.json$/,
  commands: /\b(npm|npx|pnpm|yarn|bun)\b/,
  dependencyFiles: Object.values(LOCK_FILES).flat(),
  detect: detect3,
  runnerSteps: {
    npm: (place) => [setUpNode(place)],
    pnpm: (place) => [setUpNode(place), { run: namesManager(place) ? COREPACK : installPnpm(place) }],
    yarn: (place) => namesManager(place) ? [setUpNode(place), { run: COREPACK }] : [setUpNode(place)],
    bun: () => [{ uses: "oven-sh/setup-bun@v2", with: { "no-cache": true } }]
  },
  hosts: {
    asks: [
      ["npm", "config", "list", "--long"],
      ["yarn", "config", "list"],
      ["pnpm", "config", "list"]
    ],
    ownFiles: /^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|yarn\.lock|package-lock\.json)$/,
    homeFiles: [".yarnrc.yml", ".bunfig.toml"],
    variables: /^(COREPACK|YARN|BUN)_.*REGISTRY/,
    unnamed: { ".yarnrc.yml": "registry.yarnpkg.com" }
  },
  home: {
    tools: [
      ".npm/_cacache",
      ".npm/_npx",
      ".nvm",
      ".volta",
      ".yarn/berry",
      ".cache/yarn",
      ".local/share/pnpm",
      ".cache/pnpm",
      ".bun/install",
      ".cache/node",
      ".cache/node-gyp",
      ".cache/ms-playwright",
      ".cache/Cypress",
      ".cache/puppeteer"
    ],
    variables: ["NVM_DIR", "NODE_EXTRA_CA_CERTS", "PLAYWRIGHT_BROWSERS_PATH"],
    caches: ["npm_config_cache", "NPM_CONFIG_CACHE", "PNPM_HOME", "YARN_CACHE_FOLDER", "COREPACK_HOME"],
    settings: [".npmrc", ".yarnrc", ".yarnrc.yml", ".bunfig.toml", ".config/pnpm/rc"],
    tokens: /^(NPM|NODE_AUTH|YARN|BUN|COREPACK)_/i
  }
};
function detect3(folder) {
  const { files, has, read } = folder;
  if (!has("package.json")) return [];
  const manifest = parseManifest(read("package.json"));
  const others = ["pnpm", "yarn", "bun"];
  const manager = others.find((name) => String(manifest.packageManager).startsWith(`${name}@`)) ?? others.find((name) => LOCK_FILES[name].some(has)) ?? "npm";
  const wanted = ["lint", "typecheck", "type-check", hasScript(manifest, "test") ? "test" : "build"];
  const gates = wanted.filter((name) => hasScript(manifest, name)).map((name) => [name, runScript(manager, name)]);
  const memberGates = Object.entries(workspaceGates(manager, files)).filter(([, run]) => onlyChecks(run, files));
  const needsInstall = manifest.dependencies || manifest.devDependencies || manifest.workspaces || has("pnpm-workspace.yaml");
  return [
    {
      toolchain: manager,
      gates: Object.fromEntries(gates),
      memberGates: Object.fromEntries(memberGates),
      install: needsInstall ? frozenInstall(manager, folder) : void 0
    }
  ];
}
function runScript(manager, name) {
  return name === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${name}`;
}
function frozenInstall(manager, { has }) {
  if (manager === "npm") return LOCK_FILES.npm.some(has) ? "npm ci" : "npm install --no-package-lock";
  if (manager === "yarn" && has(".yarnrc.yml")) return "yarn install --immutable";
  return `${manager} install --frozen-lockfile`;
}
function setUpNode(place) {
  const version = versionInput(place, "node", [".nvmrc", ".node-version"], "lts/*");
  return { uses: "actions/setup-node@v6", with: { ...version, "package-manager-cache": false } };
}
function namesManager({ files, folder }) {
  return Boolean(parseManifest(files.read(posix9.join(folder, "package.json")) ?? "").packageManager);
}
function installPnpm({ files, folder }) {
  const lock = files.read(posix9.join(folder, "pnpm-lock.yaml")) ?? "";
  return `npm install --global pnpm@${pnpmFor(Number(LOCK_FILE_VERSION.exec(lock)?.[1] ?? 9))}`;
}
function pnpmFor(format) {
  if (format >= 7) return 10;
  if (format >= 6) return 8;
  return format >= 5.4 ? 7 : 6;
}

// src/toolchains/ecosystems/php.ts
var PHPUNIT_FILES = ["phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"];
var php = {
  manifests: /^composer\.json$/,
  commands: /\bcomposer\b|\bvendor\/bin\/|\bartisan\b/,
  dependencyFiles: ["composer.json", "composer.lock"],
  detect: detect4,
  hosts: { usual: ["repo.packagist.org", "packagist.org"] },
  home: {
    tools: [".cache/composer"],
    credentials: [".composer/auth.json", ".config/composer/auth.json"],
    tokens: /^COMPOSER_/
  }
};
function detect4(folder) {
  if (!folder.has("composer.json")) return [];
  const test = testCommand(folder);
  const gates = test ? { "php-test": test } : {};
  return [{ toolchain: "composer", gates, install: "composer install --no-interaction" }];
}
function testCommand({ has, read }) {
  const manifest = read("composer.json");
  if (hasScript(parseManifest(manifest), "test")) return "composer test";
  if (manifest.includes('"pestphp/pest"')) return "vendor/bin/pest";
  return manifest.includes('"phpunit/phpunit"') || PHPUNIT_FILES.some(has) ? "vendor/bin/phpunit" : void 0;
}

// src/toolchains/ecosystems/python.ts
var REQUIREMENTS = [
  "requirements.txt",
  "requirements-dev.txt",
  "requirements-test.txt",
  "dev-requirements.txt",
  "test-requirements.txt"
];
var MAY_NAME_PYTEST = ["pyproject.toml", "setup.cfg", "tox.ini", "Makefile", ...REQUIREMENTS];
var EXTRAS_TABLE = /^\[project\.optional-dependencies\]\r?\n((?!\[).*\r?\n?)*/m;
var UV_RUN = /^uv run( (--(with|python|group|only-group|extra|package|project|directory)|-p) \S+| -\S+)*/;
var TEST_FILE = /^test_.*\.py$|_test\.py$/;
var POETRY_TABLE = /^\[tool\.poetry[\].]/m;
var python = {
  manifests: /^(pyproject\.toml|setup\.py|requirements.*\.txt|Pipfile)$/,
  commands: /\b(pip[3x]?|uvx?|poetry|tox)\b/,
  dependencyFiles: ["uv.lock", "poetry.lock", "pyproject.toml", ...REQUIREMENTS],
  detect: detect5,
  runnerSteps: {
    uv: () => [{ uses: "astral-sh/setup-uv@v7", with: { "enable-cache": false } }],
    poetry: (place) => [setUpPython(place), { run: "pipx install poetry" }],
    python: (place) => [setUpPython(place)],
    tox: (place) => [setUpPython(place)]
  },
  fetchAhead,
  hosts: {
    asks: [["python3", "-m", "pip", "config", "list"]],
    ownFiles: /^(pyproject\.toml|uv\.toml|requirements.*\.txt|Pipfile)$/,
    homeFiles: [".config/uv/uv.toml", ".config/pip/pip.conf"],
    variables: /^(PIP|UV)_.*INDEX/,
    usual: ["pypi.org", "files.pythonhosted.org"]
  },
  home: {
    tools: [
      ".pyenv",
      ".local/lib",
      ".local/share/uv/python",
      ".local/share/uv/tools",
      ".local/share/virtualenvs",
      ".cache/pip",
      ".cache/uv",
      ".cache/pypoetry"
    ],
    variables: ["PYENV_ROOT", "VIRTUAL_ENV", "REQUESTS_CA_BUNDLE", "PIP_CERT"],
    caches: ["PIP_CACHE_DIR", "UV_CACHE_DIR", "UV_PYTHON_INSTALL_DIR", "UV_TOOL_DIR"],
    settings: [".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml", ".config/pypoetry/config.toml"],
    credentials: [".config/pypoetry/auth.toml"],
    tokens: /^(PIP|UV(?!_PUBLISH)|POETRY(?!_PYPI))_/
  }
};
function detect5(folder) {
  const { has, read } = folder;
  const test = testCommand2(folder);
  const gatesWith = (launcher) => test ? { [test.name]: `${launcher} ${test.run}` } : {};
  if (has("uv.lock")) return [{ toolchain: "uv", gates: gatesWith("uv run"), install: "uv sync --locked" }];
  if (has("poetry.lock") || POETRY_TABLE.test(read("pyproject.toml")))
    return [{ toolchain: "poetry", gates: gatesWith("poetry run"), install: "poetry install" }];
  if (!namesPytest(folder) && read("tox.ini").includes("[testenv]"))
    return [{ toolchain: "tox", gates: { "tox-test": "python3 -m tox -e py" }, install: "python3 -m pip install tox" }];
  if (!test) return [];
  const isPytest = test.name === "pytest";
  const packages = [...isPytest ? ["pytest"] : [], ...REQUIREMENTS.filter(has).map((name) => `-r ${name}`)];
  if (read("pyproject.toml").includes("[project]") || has("setup.py")) packages.push(`-e ${withTestExtra(folder)}`);
  const install = packages.length > 0 ? `python3 -m pip install ${packages.join(" ")}` : void 0;
  const gates = isPytest ? gatesWith("python3 -m") : { [test.name]: test.run.replace("python", "python3") };
  return [{ toolchain: "python", gates, install }];
}
function testCommand2(folder) {
  const pytest = { name: "pytest", run: "pytest" };
  if (namesPytest(folder)) return pytest;
  if (testTargetOf(folder)) return void 0;
  if (folder.read("manage.py").includes("django")) return { name: "django-test", run: "python manage.py test" };
  const hasTestFiles = [".", "tests", "test"].flatMap(folder.files.list).some((name) => TEST_FILE.test(name));
  return hasTestFiles ? pytest : void 0;
}
function namesPytest({ has, read }) {
  return has("pytest.ini") || has("conftest.py") || MAY_NAME_PYTEST.some((name) => read(name).includes("pytest"));
}
function withTestExtra({ read }) {
  const table = EXTRAS_TABLE.exec(read("pyproject.toml"))?.[0] ?? "";
  const extra = ["test", "tests", "testing", "dev"].find((name) => new RegExp(`^${name} *=`, "m").test(table));
  return extra ? `'.[${extra}]'` : ".";
}
function fetchAhead(command) {
  const hooks = /^(.*\b(?:pre[-_]commit|prek)) run\b/.exec(command)?.[1];
  if (hooks) return `${hooks} install-hooks`;
  if (/\b(tox|nox) .*\b(pre-commit|lint|style|format)/.test(command)) return `${command} || true`;
  const launcher = UV_RUN.exec(command)?.[0];
  return launcher && `${launcher} python --version`;
}
function setUpPython(place) {
  return { uses: "actions/setup-python@v6", with: versionInput(place, "python", [".python-version"], "3.x") };
}

// src/toolchains/ecosystems/ruby.ts
import { posix as posix10 } from "node:path";
var VERSION_FILES = [".ruby-version", ".tool-versions"];
var ruby = {
  manifests: /^Gemfile$/,
  commands: /\b(bundle|gem)\b/,
  dependencyFiles: ["Gemfile", "Gemfile.lock"],
  choice: {
    variables: ["BUNDLE_GEMFILE", "BUNDLE_WITH", "BUNDLE_WITHOUT", "BUNDLE_ONLY"],
    install: "bundle install --quiet"
  },
  detect: detect6,
  runnerSteps: { bundler: (place) => [setUpRuby(place)] },
  hosts: { ownFiles: /^Gemfile\.lock$/, variables: /^BUNDLE_MIRROR__/, usual: ["rubygems.org", "index.rubygems.org"] },
  home: {
    tools: [".gem/ruby", ".local/share/gem/ruby", ".bundle/cache", ".rvm/gems", ".rvm/rubies"],
    variables: ["GEM_PATH"],
    caches: ["GEM_HOME", "BUNDLE_PATH"],
    settings: [".gemrc"],
    credentials: [".bundle/config"],
    tokens: /^BUNDLE_/
  }
};
function detect6(folder) {
  const test = folder.has("Gemfile") ? testCommand3(folder) : void 0;
  return test ? [{ toolchain: "bundler", gates: { "ruby-test": `bundle exec ${test}` }, install: "bundle install" }] : [];
}
function testCommand3({ files, has }) {
  const hasRuby = (folder) => files.glob([`${folder}/**/*.rb`]).length > 0;
  if (has(".rspec") || hasRuby("spec")) return "rspec";
  if (!hasRuby("test")) return void 0;
  if (has("config.ru") && files.read("bin/rails") !== void 0) return "rails test";
  return has("Rakefile") ? "rake test" : void 0;
}
function setUpRuby({ files, folder }) {
  const namesVersion = VERSION_FILES.some((name) => files.read(posix10.join(folder, name))?.match(/^(ruby|\d)/m));
  const inputs = {
    ...!namesVersion && { "ruby-version": "ruby" },
    "bundler-cache": true,
    ...folder !== "." && { "working-directory": folder }
  };
  return { uses: "ruby/setup-ruby@v1", with: inputs };
}

// src/toolchains/ecosystems/rust.ts
var rust = {
  manifests: /^Cargo\.toml$/,
  commands: /\bcargo\b/,
  dependencyFiles: ["Cargo.lock"],
  detect: ({ has }) => has("Cargo.toml") ? [{ toolchain: "cargo", gates: { cargo: "cargo test" } }] : [],
  // This also has rustup install the toolchain that the project names.
  fetchAhead: (command) => command.startsWith("cargo ") ? "cargo fetch" : void 0,
  hosts: {
    ownFiles: /\.cargo\/config(\.toml)?$/,
    homeFiles: [".cargo/config.toml"],
    variables: /^CARGO_REGISTRIES_.*INDEX/,
    usual: ["index.crates.io", "static.crates.io"]
  },
  home: {
    tools: [".rustup", ".cargo/bin", ".cargo/registry", ".cargo/git"],
    caches: ["CARGO_TARGET_DIR"],
    moved: { ".cargo": "CARGO_HOME", ".rustup": "RUSTUP_HOME" },
    settings: [".cargo/config.toml", ".cargo/config"],
    credentials: [".cargo/credentials.toml"],
    tokens: /^CARGO_REGISTRIES_/
  }
};

// src/toolchains/ecosystems/all.ts
var ECOSYSTEMS = { node, python, rust, go, jvm, ruby, php, dotnet, elixir, deno };

// src/toolchains/detect.ts
var NOT_OWN_CODE = /^[._]|^(node_modules|vendor|third[-_]party|venv|dist|build|target|tmp)$/;
var NOT_THE_PRODUCT = /^((doc|example|sample|demo|template|fixture|test|bench(mark)?)s?|testdata|e2e)$/;
var RECURSIVE_GATES = ["cargo", "maven", "gradle", "pytest", "dotnet-test"];
var ALWAYS_INSTALLED = ["node", "python"];
function detectProject(root) {
  const files = filesIn(root);
  const top = detectFolder(root, ".");
  const gates = { ...top.gates };
  const schedules = {};
  const parts = [top.part];
  const folders = top.part.toolchains.includes("make") ? [] : projectFolders(files);
  const members = workspaceMembers(files);
  const isUvWorkspace = files.read("pyproject.toml")?.includes("[tool.uv.workspace]");
  for (const folder of folders) {
    const found = detectFolder(root, folder);
    const isUvMember = isUvWorkspace && found.part.toolchains.includes("python");
    if (isUvMember) found.gates.pytest = "uv run pytest";
    const own = Object.entries(found.gates).map(([name, command]) => ({ name, run: inFolder(folder, command) })).filter(({ name, run }) => !isCovered(name, top.gates, members.has(folder)) && onlyChecks(run, files));
    for (const { name, run } of own) {
      gates[`${folder}-${name}`] = run;
      schedules[`${folder}-${name}`] = kindOfScript(run, files) === "e2e" ? { at: "end" } : { paths: [`${folder}/**`] };
    }
    if (own.length > 0 && !isUvMember) parts.push(found.part);
  }
  return { gates, schedules, parts };
}
function detectSetup(root, gates) {
  const project = detectProject(root);
  return setupScript(installsFor(project, gates ?? Object.values(project.gates)));
}
function installsFor({ parts }, gates) {
  const isNeeded = ({ ecosystem }) => ALWAYS_INSTALLED.includes(ecosystem) || gates.some((gate) => ECOSYSTEMS[ecosystem].commands.test(gate));
  return parts.flatMap(({ installs }) => installs).filter(isNeeded);
}
function setupScript(installs) {
  return scriptOf(installs.map(({ folder, command }) => inFolder(folder, command)));
}
function runnerStepsOf({ folder, toolchains }, files) {
  return toolchains.flatMap(
    (toolchain) => Object.values(ECOSYSTEMS).flatMap(({ runnerSteps }) => runnerSteps?.[toolchain]?.({ files, folder }) ?? [])
  );
}
function projectFolders(files) {
  const detectable = Object.values(ECOSYSTEMS).filter(({ detect: detect7 }) => detect7);
  const isManifest = (name) => detectable.some(({ manifests }) => manifests.test(name));
  return files.list(".").filter((folder) => !NOT_OWN_CODE.test(folder) && !NOT_THE_PRODUCT.test(folder)).filter((folder) => files.list(folder).some(isManifest));
}
function isCovered(name, rootGates, isWorkspaceMember) {
  if (RECURSIVE_GATES.includes(name)) return name in rootGates;
  return isWorkspaceMember && name !== "go" && name !== "make";
}
function detectFolder(root, path) {
  const folder = openFolder(join12(root, path));
  const found = Object.keys(ECOSYSTEMS).flatMap(
    (ecosystem) => (ECOSYSTEMS[ecosystem].detect?.(folder) ?? []).map((one) => ({ ...one, ecosystem }))
  );
  const make = found.some(({ gates: gates2 }) => Object.keys(gates2).length > 0) ? [] : detectMake(folder);
  const gates = make[0]?.gates ?? Object.assign({}, ...found.flatMap((one) => [one.memberGates, one.gates]));
  const toolchains = [...found, ...make].map(({ toolchain }) => toolchain);
  const installs = found.flatMap(
    ({ install, ecosystem }) => install ? { command: install, folder: path, ecosystem } : []
  );
  return { part: { folder: path, toolchains, installs }, gates };
}
function openFolder(path) {
  const files = filesIn(path);
  const names = new Set(files.list("."));
  return {
    files,
    has: (name) => names.has(name),
    read: (name) => names.has(name) ? files.read(name) ?? "" : ""
  };
}

// src/referee/gates/gates.ts
var STATIC = /lint|format|fmt|type|\b(tsc|vet|clippy|mypy|pyright|ruff|flake8|black|prettier|biome|build|audit)\b|spell/i;
function gatesOf(config, root, seen) {
  return configuredGates(config.gates ?? { ...seen, ...detectProject(root).gates, ...seen });
}
function configuredGates(gates) {
  return Object.entries(gates).map(
    ([name, gate]) => typeof gate === "string" ? { name, kind: "project", command: gate } : { name, kind: "project", command: gate.run, paths: gate.paths, at: gate.at, reportFile: gate["test-report"] }
  );
}
function commandsOf(gates) {
  return Object.fromEntries(gates.map(({ name, command }) => [name, command]));
}
function isRed({ status }) {
  return status === "failed";
}
function withRuns(earlier, later) {
  return [...new Map([...earlier, ...later].map((run) => [run.name, run])).values()];
}
function withExpected(gates, baseline) {
  return gates.map((gate) => ({ ...gate, expected: baseline.find(({ name }) => name === gate.name)?.expected }));
}
function builds({ name, command, report: report2 }) {
  return !report2 && /\b(build|compile|bundle|generate|codegen|tsc(?! .*--noEmit))\b/.test(`${name} ${command}`);
}
function isStatic({ name, command }) {
  return STATIC.test(`${name} ${command}`);
}
function isConstant({ paths, at }) {
  return !paths && !at;
}
function runsTests({
  name,
  command,
  report: report2
}) {
  const subcommand = /\b(npm|pnpm|yarn|bun|deno|node|go|cargo|make|just|dotnet|mix|mvnw?|gradlew?)( run| -\S+)* (--)?test\b/;
  return report2 !== void 0 || /test|(^|[^a-z])specs?($|[^a-z])/i.test(name) || subcommand.test(command) || /pytest|unittest|jest|vitest|mocha|rspec|phpunit/.test(command);
}
function describeFailures(failed) {
  const share = Math.floor(6e3 / failed.length);
  const faults = failed.map(({ name, fault }) => `The gate "${name}" ${fault}.`);
  if (failed.some(({ output }) => output.includes(`${STATE_ROOT}/`)))
    faults.push(`Files in ${STATE_ROOT}/ cannot be edited: if a tool objects to them, have it ignore that folder.`);
  return {
    reason: faults.join(" "),
    output: failed.map(({ command, output }) => `$ ${command}
${output.slice(-share)}`.trimEnd()).join("\n\n")
  };
}

// src/workspace/checkout/front-ends.ts
import { join as join13 } from "node:path";
var NO_BRANCH = "HEAD";
var JUJUTSU = {
  title: "Jujutsu",
  executable: "jj",
  moveOnto: (target) => ["rebase", "-s", "@", "-d", target],
  forget: (bookmark) => ["bookmark", "forget", bookmark],
  listChanges: ["log", "--no-graph", "-r", "@::", "-T", 'change_id ++ "\\n"'],
  rebaseCommand: "jj rebase -b @ -d",
  commitCommand: "jj commit",
  deleteCommand: "jj bookmark delete"
};
var SAPLING = {
  title: "Sapling",
  executable: "sl",
  moveOnto: (target) => ["goto", target],
  rebaseCommand: "sl rebase --dest",
  commitCommand: "sl commit --addremove",
  deleteCommand: "sl bookmark --delete"
};
async function frontEndOf({ root, gitDir, git }) {
  if (exists(join13(root, ".jj/repo"))) return JUJUTSU;
  return exists(join13(gitDir, "sl")) && !await git.currentBranch() ? SAPLING : void 0;
}
async function refuseConflict({ root, git }) {
  if (exists(join13(root, ".jj")) && (await git.ask(["ls-tree", "--name-only", "HEAD"]))?.includes(".jjconflict-"))
    throw new InputError(`The working copy's parent has conflicts. Resolve them first: "jj resolve" helps.`);
}

// src/cli/find-plan.ts
import { existsSync as existsSync2, realpathSync as realpathSync3 } from "node:fs";
import { basename as basename2, dirname as dirname3, join as join15, relative as relative2, resolve as resolve4 } from "node:path";

// src/git/state-folder.ts
import { join as join14 } from "node:path";
var ATTRIBUTES = "* -text -filter -ident -working-tree-encoding -whitespace\n";
var FILE_ENTRY = /^100\d+ blob \w+\t(.*)$/s;
var CONVERSIONS = ["text", "eol", "filter", "ident", "working-tree-encoding"];
async function readStateFolder(git, commit, paths) {
  const entries = await git.list(["ls-tree", "-r", "-z", commit, "--", paths.folder, paths.plan]);
  const names = entries.flatMap((entry) => FILE_ENTRY.exec(entry)?.[1] ?? []);
  const inFolder2 = names.filter((path) => path.startsWith(`${paths.folder}/`));
  const hasOwnAttributes = inFolder2.includes(`${paths.folder}/.gitattributes`);
  const filtered = await git.attribute("filter", hasOwnAttributes ? [] : inFolder2);
  const read = async (path) => {
    const isStoredAsItIs = inFolder2.includes(path) && !filtered.has(path);
    return [path, await git.bytes(["cat-file", isStoredAsItIs ? "blob" : "--filters", `${commit}:${path}`])];
  };
  return new Map(await Promise.all(names.map(read)));
}
async function needsOwnAttributes(git, { folder, spec }) {
  const fields = await git.forPaths(["check-attr", ...CONVERSIONS], [spec, `${folder}/plan.md`]);
  return fields.some((value, index) => index % 3 === 2 && !["unspecified", "unset", "auto"].includes(value));
}
async function readCurrent({ root, git }, path) {
  const onDisk = readIfFile(join14(root, path));
  if (onDisk || !(await hiddenPaths(git, [path])).includes(path)) return onDisk;
  return git.bytes(["cat-file", "blob", `:0:${path}`]);
}
async function hiddenPaths(git, paths) {
  const entries = await git.list(["ls-files", "-t", "-z", "--", ...paths]);
  return entries.filter((entry) => entry.startsWith("S ")).map((entry) => entry.slice(2));
}

// src/git/log.ts
var FILE_ENTRY2 = /^100\d+ blob (\w+)\t(.*)$/s;
async function readLog(git, commit) {
  const entries = (await git.list(["ls-tree", "-z", commit])).flatMap((entry) => {
    const [, id, name] = FILE_ENTRY2.exec(entry) ?? [];
    return id && name ? { id, name } : [];
  });
  const contents = await readBlobs(
    git,
    entries.map(({ id }) => id)
  );
  return new Map(entries.map(({ name }, index) => [name, contents[index]]));
}
async function commitLog(git, committer, { parent, files, subject, head }) {
  const edits = [...files].map(([path, content]) => content ? { path, mode: "100644", content } : { path });
  return (await fastImport(git, { parent, edits, committer, message: `${subject}

Ralph-Head: ${head}
` })).commit;
}
async function listLogs(git, pattern) {
  const format = "--format=%(objectname) %(trailers:key=Ralph-Head,valueonly,separator=%x20)";
  const lines = await git.text(["for-each-ref", "--sort=-committerdate", format, pattern]);
  return [...lines.matchAll(/^(\w+) (\w+)$/gm)].map(([, commit = "", head = ""]) => ({ commit, head }));
}

// src/workspace/checkout/logs.ts
async function localLogRef(git, name, branch) {
  const hosted = logRefOf(branch);
  if (branch.includes(name) && await git.commitOf(hosted)) return hosted;
  if (/^pr-\d+$/.test(name) && await git.commitOf(logRefOf(name))) return logRefOf(name);
  return `${LOG_REFS}${refName(name)}@${refName(branch)}`;
}
async function isWithoutItsLog(git, branch, logRef) {
  const isOpened = /(issue-\d+(-\d+)?|routine-.+-\d{4}-\d\d-\d\d)$/.test(branch) && logRef !== logRefOf(branch);
  return isOpened && await git.commitOf(`refs/remotes/origin/${branch}`) !== void 0;
}
async function findLog(git, logRef, head) {
  const [own, others] = await Promise.all([git.commitOf(logRef), listLogs(git, logRef.replace(/(@[^@]*)?$/, "@*"))]);
  if (own && !logRef.endsWith(`@${NO_BRANCH}`)) return own;
  others.sort((one, other) => Number(other.commit === own) - Number(one.commit === own));
  for (const log3 of others) if (await git.isAncestor(log3.head, head)) return log3.commit;
  return void 0;
}
async function setOtherLogAside(git, logRef) {
  const [own, found] = await Promise.all([git.commitOf(logRef), findLog(git, logRef, "HEAD")]);
  if (own && own !== found) await git.text(["update-ref", logRef.replace(/@\w+$/, `@${shortSha(own)}`), own]);
}
async function currentLog(git, name) {
  const [branch = "HEAD", head = ""] = await Promise.all([git.currentBranch(), git.commitOf("HEAD")]);
  const logRef = await localLogRef(git, name, branch);
  return { logRef, head, log: await findLog(git, logRef, head) };
}
async function latestLogName(git) {
  const ofBranch = `${LOG_REFS}*@${refName(await git.currentBranch() ?? NO_BRANCH)}`;
  const ref = await git.text(["for-each-ref", "--count=1", "--sort=-committerdate", "--format=%(refname)", ofBranch]);
  return ref ? decodeURIComponent(ref.slice(LOG_REFS.length, ref.lastIndexOf("@"))) : void 0;
}
function refName(text) {
  return encodeURIComponent(text).replace(/[.*~]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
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
  const paths = await (given === void 0 ? search(repository, cwd) : named(repository, given, cwd)) ?? noPlan();
  const own = `${paths.folder}/plan.md`;
  if (paths.plan !== own && existsSync2(join15(repository.root, own)))
    throw new InputError(
      `${paths.plan} keeps its goal and notes in ${paths.folder}/, where ${own} lies. Rename that folder.`
    );
  return paths;
}
async function findLatestPlan(repository, cwd) {
  return await search(repository, cwd) ?? await findCleanedPlan(repository) ?? noPlan();
}
function noPlan() {
  throw new InputError(
    'No plan was found. Name one, write tasks like "- [ ] Add the parser" in PLAN.md, or run "ralph plan IDEA".'
  );
}
async function findCleanedPlan({ git }) {
  const name = await latestLogName(git);
  const usual = [...USUAL_PLANS].find(([, folder]) => folder === name)?.[0];
  return name === void 0 ? void 0 : statePaths(name, usual);
}
function pathInRepository(root, path) {
  const real = (at) => existsSync2(at) ? realpathSync3.native(at) : join15(real(dirname3(at)), basename2(at));
  const inside = relative2(root, real(path));
  return inside.split("/")[0] === ".." ? void 0 : inside;
}
function suggestFile(given, cwd) {
  const names = listFolder(resolve4(cwd, dirname3(given)));
  const best = nearest(
    basename2(given),
    names.map((name2) => name2.toLowerCase())
  );
  const name = names.find((other) => other.toLowerCase() === best && other !== basename2(given));
  return name ? `Did you mean "${join15(dirname3(given), name)}"?` : "Check the path.";
}
async function named(repository, given, cwd) {
  const path = pathInRepository(repository.root, resolve4(cwd, given));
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
  const mayExist = (plan) => Boolean(folderNameOf(plan)) || hidden.includes(plan) || existsSync2(join15(repository.root, plan));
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
  if (!first || others.length === 0) return first?.paths;
  const names = [first, ...others].map(({ paths }) => typedPath(repository.root, paths.plan, cwd));
  throw new InputError(`There is more than one plan: ${formatList(names, 20)}. Name the one that you mean.`);
}
async function candidates({ root, git }, cwd) {
  const usual = [root, cwd].flatMap((folder) => [...USUAL_PLANS.keys()].map((name) => join15(folder, name)));
  const onDisk = listFolder(join15(root, STATE_ROOT));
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
    return names.flatMap((name) => pathInRepository(root, join15(folder, name)) ?? []);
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
import { readFileSync, realpathSync as realpathSync4 } from "node:fs";
import { join as join17 } from "node:path";

// src/referee/results/files.ts
import { join as join16, resolve as resolve5 } from "node:path";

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
var defaultOptions2 = {
  allowBooleanAttributes: false,
  //A tag can have attributes without any value
  unpairedTags: []
};
function validate(xmlData, options) {
  options = Object.assign({}, defaultOptions2, options);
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
var buildOptions = function(options) {
  const built = Object.assign({}, defaultOptions3, options);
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
    built.stopNodes = built.stopNodes.map((node2) => {
      if (typeof node2 === "string" && node2.startsWith("*.")) {
        return ".." + node2.substring(2);
      }
      return node2;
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
  addChild(node2, startIndex) {
    if (node2.tagname === "__proto__") node2.tagname = "#__proto__";
    if (node2[":@"] && Object.keys(node2[":@"]).length > 0) {
      this.child.push({ [node2.tagname]: node2.child, [":@"]: node2[":@"] });
    } else {
      this.child.push({ [node2.tagname]: node2.child });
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
  constructor(pattern, options = {}, data2) {
    this.pattern = pattern;
    this.separator = options.separator || ".";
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
  matchesAny(matcher) {
    return this.findMatch(matcher) !== null;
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
  findMatch(matcher) {
    const depth = matcher.getDepth();
    const tag = matcher.getCurrentTag();
    const exactKey = `${depth}:${tag}`;
    const exactBucket = this._byDepthAndTag.get(exactKey);
    if (exactBucket) {
      for (let i = 0; i < exactBucket.length; i++) {
        if (matcher.matches(exactBucket[i])) return exactBucket[i];
      }
    }
    const wildcardBucket = this._wildcardByDepth.get(depth);
    if (wildcardBucket) {
      for (let i = 0; i < wildcardBucket.length; i++) {
        if (matcher.matches(wildcardBucket[i])) return wildcardBucket[i];
      }
    }
    const deepBucket = this._deepByTerminalTag.get(tag);
    if (deepBucket) {
      for (let i = 0; i < deepBucket.length; i++) {
        if (matcher.matches(deepBucket[i])) return deepBucket[i];
      }
    }
    for (let i = 0; i < this._deepWildcards.length; i++) {
      if (matcher.matches(this._deepWildcards[i])) return this._deepWildcards[i];
    }
    return null;
  }
};

// node_modules/path-expression-matcher/src/Matcher.js
var MatcherView = class {
  /**
   * @param {Matcher} matcher - The parent Matcher instance to read from.
   */
  constructor(matcher) {
    this._matcher = matcher;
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
    const node2 = {
      tag: tagName,
      position,
      counter
    };
    if (namespace !== null && namespace !== void 0) {
      node2.namespace = namespace;
    }
    if (attrValues !== null && attrValues !== void 0) {
      node2.values = attrValues;
    }
    this.path.push(node2);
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
    const node2 = this.path.pop();
    if (this.siblingStacks.length > this.path.length + 1) {
      this.siblingStacks.length = this.path.length + 1;
    }
    const poppedDepth = this.path.length + 1;
    while (this._keptAttrs.length > 0 && this._keptAttrs[this._keptAttrs.length - 1].depth >= poppedDepth) {
      this._keptAttrs.pop();
    }
    return node2;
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
    const sep3 = separator || this.separator;
    const isDefault = sep3 === this.separator && includeNamespace === true;
    if (isDefault) {
      if (this._pathStringCache !== null) {
        return this._pathStringCache;
      }
      const result = this.path.map(
        (n) => n.namespace ? `${n.namespace}:${n.tag}` : n.tag
      ).join(sep3);
      this._pathStringCache = result;
      return result;
    }
    return this.path.map(
      (n) => includeNamespace && n.namespace ? `${n.namespace}:${n.tag}` : n.tag
    ).join(sep3);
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
  _matchSegment(segment, node2, isCurrentNode) {
    if (segment.tag !== "*" && segment.tag !== node2.tag) {
      return false;
    }
    if (segment.namespace !== void 0) {
      if (segment.namespace !== "*" && segment.namespace !== node2.namespace) {
        return false;
      }
    }
    if (segment.attrName !== void 0) {
      if (!isCurrentNode) {
        return false;
      }
      if (!node2.values || !(segment.attrName in node2.values)) {
        return false;
      }
      if (segment.attrValue !== void 0) {
        if (String(node2.values[segment.attrName]) !== String(segment.attrValue)) {
          return false;
        }
      }
    }
    if (segment.position !== void 0) {
      if (!isCurrentNode) {
        return false;
      }
      const counter = node2.counter ?? 0;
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
      path: this.path.map((node2) => ({ ...node2 })),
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
    this.path = snapshot.path.map((node2) => ({ ...node2 }));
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
var sep2 = `["'\\s]*:`;
var NOSQL_PATTERNS = [
  // ─── MongoDB $ operator injection ────────────────────────────────────────
  {
    id: "nosql-where-operator",
    description: "$where \u2014 executes arbitrary JavaScript server-side in MongoDB",
    pattern: new RegExp(`\\$where${sep2}`, "i")
  },
  {
    id: "nosql-ne-operator",
    description: '$ne \u2014 "not equal" operator used to bypass equality checks',
    pattern: new RegExp(`\\$ne${sep2}`, "i")
  },
  {
    id: "nosql-gt-operator",
    description: '$gt \u2014 "greater than" used to bypass password/value checks',
    pattern: new RegExp(`\\$gte?${sep2}`, "i")
  },
  {
    id: "nosql-lt-operator",
    description: '$lt / $lte \u2014 "less than" bypass variants',
    pattern: new RegExp(`\\$lte?${sep2}`, "i")
  },
  {
    id: "nosql-regex-operator",
    description: "$regex \u2014 can be used to extract data character by character (blind injection)",
    pattern: new RegExp(`\\$regex${sep2}`, "i")
  },
  {
    id: "nosql-or-operator",
    description: "$or \u2014 logical OR; used to create always-true conditions",
    pattern: new RegExp(`\\$or${sep2}\\s*\\[`, "i")
  },
  {
    id: "nosql-and-operator",
    description: "$and \u2014 logical AND operator injection",
    pattern: new RegExp(`\\$and${sep2}\\s*\\[`, "i")
  },
  {
    id: "nosql-nor-operator",
    description: "$nor \u2014 logical NOR operator injection",
    pattern: new RegExp(`\\$nor${sep2}\\s*\\[`, "i")
  },
  {
    id: "nosql-exists-operator",
    description: "$exists \u2014 can enumerate fields to determine schema",
    pattern: new RegExp(`\\$exists${sep2}`, "i")
  },
  {
    id: "nosql-in-operator",
    description: "$in \u2014 matches any value in a list; can enumerate values",
    pattern: new RegExp(`\\$in${sep2}\\s*\\[`, "i")
  },
  {
    id: "nosql-expr-operator",
    description: "$expr \u2014 allows aggregation expressions in queries (MongoDB 3.6+)",
    pattern: new RegExp(`\\$expr${sep2}`, "i")
  },
  {
    id: "nosql-function-operator",
    description: "$function \u2014 executes arbitrary JavaScript in MongoDB 4.4+",
    pattern: new RegExp(`\\$function${sep2}`, "i")
  },
  {
    id: "nosql-accumulator-operator",
    description: "$accumulator \u2014 custom aggregation with arbitrary JS execution",
    pattern: new RegExp(`\\$accumulator${sep2}`, "i")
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
function addChild(currentNode, childNode, matcher, startIndex) {
  if (!this.options.captureMetaData) startIndex = void 0;
  const jPathOrMatcher = this.options.jPath ? matcher.toString() : matcher;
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
function saveTextToParentTag(textData, parentNode, matcher, isLeafNode) {
  if (textData) {
    if (isLeafNode === void 0) isLeafNode = parentNode.child.length === 0;
    textData = this.parseTextData(
      textData,
      parentNode.tagname,
      matcher,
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
            const sep3 = exp.search(/\s/);
            const name = sep3 === -1 ? exp : exp.substring(0, sep3);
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
function prettify(node2, options, matcher, readonlyMatcher) {
  return compress(node2, options, matcher, readonlyMatcher);
}
function compress(arr, options, matcher, readonlyMatcher) {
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
      matcher.push(property, rawAttrs);
    }
    if (property === options.textNodeName) {
      if (text === void 0) text = tagObj[property];
      else text += "" + tagObj[property];
    } else if (property === void 0) {
      continue;
    } else if (tagObj[property]) {
      let val = compress(tagObj[property], options, matcher, readonlyMatcher);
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
        matcher.pop();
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
var import_yaml4 = __toESM(require_dist(), 1);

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
var import_yaml3 = __toESM(require_dist(), 1);
var schema = new import_yaml3.Schema({ resolveKnownTags: true });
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
var parse3 = (str) => import_yaml4.default.parse(str, { customTags, prettyErrors: true });

// node_modules/tap-yaml/dist/esm/stringify.js
var import_yaml5 = __toESM(require_dist(), 1);
var stringify = (obj) => import_yaml5.default.stringify(obj, { customTags, prettyErrors: true });

// node_modules/tap-yaml/dist/esm/index.js
var esm_default = { parse: parse3, stringify };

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
var parse4 = (str, options) => {
  const { flat = false } = options;
  const ignore = ["line", "pass", "fail", "todo", "skip", "result"];
  if (flat)
    ignore.push("assert", "child", "plan", "complete");
  const parser = new Parser2(options);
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
  static parse(str, options = {}) {
    return parse4(str, options);
  }
  static stringify(msg, options = {}) {
    return stringify2(msg, options);
  }
};

// src/referee/results/report.ts
function mergeReports(reports) {
  const given = reports.filter((report2) => report2 !== void 0);
  const later = /* @__PURE__ */ new Set();
  const parts = given.toReversed().map(({ tests: tests2 }) => {
    const kept = tests2.filter((test) => !test.name || !later.has(idOf(test)));
    for (const test of kept) later.add(idOf(test));
    return kept;
  });
  const isComplete = given.every((report2) => report2.isComplete);
  const tests = parts.reverse().flat();
  if (tests.length === 0 && isComplete) return void 0;
  return { runners: [...new Set(given.flatMap(({ runners }) => runners))], tests, isComplete };
}
function withStatus(report2, status) {
  return report2?.tests.filter((test) => test.status === status) ?? [];
}
function missingFrom(others, tests) {
  const [unmatched, spare] = cancel(tests, others, idOf);
  const [left, rest] = cancel(unmatched, spare, ({ name }) => name);
  const isCounted = ({ suite, name }) => !suite && !name;
  let [wild, named2] = [rest.filter(isCounted).length, rest.filter((test) => !isCounted(test)).length];
  return left.filter((test) => isCounted(test) ? named2-- <= 0 : wild-- <= 0);
}
function countsOf(report2, before) {
  const count = (status) => withStatus(report2, status).length;
  const added = missingFrom(before?.tests ?? [], report2.tests).length;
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
  const waiting = groupBy(other, keyOf);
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
function parseJunit(whole, runner) {
  const text = withoutProse(whole);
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
  const parser = new Parser2();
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
  const isJvm = /\b(mvn|gradle)/.test(command) || JVM_BUILDS.some((name) => exists(join16(root, name)));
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
  read(cwd, files, printed) {
    const named2 = [...printed.matchAll(/generated xml file: (.*?) -+$/gm)].map(
      ([, path = ""]) => resolve5(cwd, path).replace(`${cwd}/`, () => `${files}/`)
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
import { posix as posix11 } from "node:path";
var NAMES2 = "**/{lcov.info,lcov.dat,coverage.info,*.lcov}";
var DEPTH = 4;
var LARGEST = 100 * 1024 * 1024;
function readLcov({ root, cwd, since }, wanted) {
  const options = { cwd: root, deep: DEPTH, dot: true, followSymbolicLinks: false, ignore: ["**/{node_modules,.git}"] };
  const lcov = {};
  for (const name of globSync(NAMES2, options)) {
    const file = posix11.join(root, name);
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
function pathFinder(report2, cwd, wanted) {
  const folders = report2.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
  return (named2) => folders.map((folder) => posix11.relative(cwd, posix11.resolve(cwd, folder, named2))).findLast((path) => wanted.has(path));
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
var STATUSES = { PASS: "passed", ok: "passed", SKIP: "skipped", ignored: "skipped" };
var PrintedLines = class {
  #kept = { stdout: "", stderr: "" };
  add(lines, stream) {
    if (this.#kept[stream].length > MOST_CHARACTERS) return;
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
  const named2 = [...text.matchAll(CARGO)].map(
    ([, name = "", word = ""]) => ({ suite: "", name, status: STATUSES[word] ?? "failed" })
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
    const folder = realpathSync4(temporary);
    writeFile(join17(folder, "preload.cjs"), import_preload.default);
    writeFile(join17(folder, "vitest-reporter.mjs"), vitest_reporter_default);
    if (skipsLinters) writeFile(join17(folder, "skip-linters"), "");
    const junit = join17(folder, "pytest.xml");
    const append = {
      NODE_OPTIONS: `--require ${JSON.stringify(join17(folder, "preload.cjs"))}`,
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
    const report2 = mergeReports(reports) ?? (reportFile ? reports[0] : void 0);
    for (const test of report2?.tests ?? []) test.suite = test.suite.replace(/^file:\/\//, "").replace(`${cwd}/`, "");
    const printsMore = exists(join17(files, "go.mod")) || report2?.runners.some((name) => name === "go" || name === "ava");
    const mayBeMisread = printsMore && !goTests && withStatus(report2, "failed").length === 0;
    return { ...finished.code && mayBeMisread ? await executor.run(job) : finished, report: report2 };
  }, executor.temp);
}
function readPreloaded(folder) {
  return listFolder(folder).filter((name) => /^\d.*\.(events|tap)$/.test(name)).sort().map((name) => {
    const text = readFileSync(join17(folder, name), "utf8");
    return name.endsWith(".tap") ? parseTap(text, "ava") : parseEvents(text);
  });
}

// src/referee/gates/run-gate.ts
async function runGate(gate, options) {
  const { start, config, inspect, rounds = 1, expectFailure, deadline = Number.POSITIVE_INFINITY } = options;
  const { name, kind, command, paths, at, reportFile } = gate;
  const retries = rounds > 1 || expectFailure ? 0 : config["gate-retries"];
  let [passes, failures, seconds] = [0, 0, 0];
  let failed;
  let last;
  let { expected } = gate;
  while (passes < rounds && failures <= retries) {
    const left = Math.max(1, deadline - performance.now());
    if (failed && left < 1e3 * failed.finished.seconds) break;
    const timeout = Math.min(config["gate-timeout"], options.timeout ?? left, left);
    const whole = await start({ command, reportFile, timeout });
    if (options.isBaseline && whole.code === 0) expected ??= failuresOf(whole);
    const finished2 = withoutExpected(whole, expected);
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
  const { output = "", denied } = finished ?? (options.keepsOutput ? last : void 0) ?? {};
  const own = { name, kind, command, paths, at, reportFile, expected };
  return { ...own, status, seconds, fault, cause, denied, output, changed, report: last?.report, lcov: last?.lcov };
}
function failuresOf({ report: report2 }) {
  const failed = withStatus(report2, "failed");
  return failed.length > 0 ? failed.map(idOf) : void 0;
}
function withoutExpected(finished, expected) {
  const { report: report2 } = finished;
  if (!report2 || !expected) return finished;
  const ids = new Set(expected);
  const tests = report2.tests.filter((test) => test.status !== "failed" || !ids.has(idOf(test)));
  return { ...finished, report: { ...report2, tests } };
}
function causeOf({ code, endedBy, output }, changed) {
  if (endedBy) return "timeout";
  if (code === 0) return changed.length === 0 ? "report" : "changed-files";
  return code === 127 || output.includes("No module named pytest") ? "not-found" : void 0;
}
function describeFault({ code, endedBy, report: report2 }, changed, timeout) {
  if (endedBy) return `did not end within gate-timeout (${formatSeconds(timeout / 1e3)})`;
  if (code === void 0) return "was killed";
  if (code !== 0) return [`failed with exit code ${code}`, failuresIn(report2)].filter(Boolean).join(", and reports ");
  if (changed.length === 0) return void 0;
  return `changed ${formatList(changed)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`;
}
function describeReport({ report: report2 }, reportFile) {
  if (!report2)
    return reportFile && reportFile !== "off" ? `exited 0, but wrote no test report at ${reportFile} (a path from the repository's root)` : void 0;
  const failures = failuresIn(report2);
  if (failures) return `exited 0, but reports ${failures}`;
  return report2.isComplete ? void 0 : "exited 0 before its tests had all run (the test report is not complete)";
}
function failuresIn(report2) {
  const failed = withStatus(report2, "failed");
  const names = formatList(failed.map(titleOf).filter(Boolean));
  return failed.length > 0 ? `${plural(failed.length, "failed test")}${names && `: ${names}`}` : void 0;
}

// src/referee/gates/runner.ts
var TreeRunner = class {
  #options;
  #outdated;
  constructor(options) {
    this.#options = options;
    this.#outdated = options.outdated ?? [];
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
    const { worker, head, revision, explainSetup, signal } = this.#options;
    if (this.#outdated.length > 0) await worker.removeIgnored(tree, this.#outdated);
    this.#outdated = [];
    const failure = await worker.setUp({ tree, head, revision }, this.#options);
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
    const { workspace, head, emit } = this.#options;
    const { files } = place;
    await place.show(await workspace.trees.without(tree, round.leftOut ?? []), { head });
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
    const plain = await tryWith(WITHOUT_PROXY, { expectFailure: true });
    if (isRed(plain) || !isRed(await tryWith({}, { expectFailure: true }))) return void 0;
    executors.hidesProxy = true;
    emit({
      type: "notice",
      level: "info",
      message: `The gate "${run.name}" fails where HTTPS_PROXY is set, so jobs now run without it.`
    });
    return plain;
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

// src/workspace/executor.ts
import { join as join19 } from "node:path";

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
    get hasServers() {
      return servers.length > 0;
    },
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
        {
          timeout,
          idleTimeout,
          signal,
          keep,
          talk: job.talk,
          onOutput: (chunk, stream) => streams[stream].write(chunk)
        }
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
import { existsSync as existsSync3, mkdirSync, readFileSync as readFileSync2, realpathSync as realpathSync5, statSync as statSync2 } from "node:fs";
import { userInfo } from "node:os";
import { delimiter, isAbsolute as isAbsolute2, join as join18, resolve as resolve6 } from "node:path";

// src/toolchains/settings.ts
var COMMENT = /^[ \t]*[#;].*\n?|<!--[\s\S]*?-->/gm;
var XML_LOGINS = /<(servers|proxies|properties|packageSourceCredentials|apikeys)>[\s\S]*?<\/\1>/g;
var SECRET_KEY = /(?:token|pass(?:word|wd|phrase)?|secret|auth(?:ident|orization)?|(?:api|access)_?key|"(?:key|access|refresh))/.source;
var SECRET_VALUE = new RegExp(
  String.raw`(?:${SECRET_KEY}["']?[ \t]*[=:>]|\bpassword )[ \t]*["']?(?:Bearer |Basic )?([^\s"'<,]+)`,
  "gi"
);
function readSettings(text) {
  const valuesIn = (part) => [...part.matchAll(SECRET_VALUE)].map(([, value = ""]) => value);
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
  const textsOf = (isSecret) => settings.filter((one) => one.isSecret === isSecret).map(({ path, shown }) => [path, shown]);
  const forGit = ofGit.filter(
    ({ key, value }) => OF_GIT.test(key) || key === "credential.helper" && value === "store"
  );
  const moved2 = movedFolders(env);
  const folders = [...env.HOME ? [env.HOME] : [], ...usersOwnHome(), ...moved2.values(), ...agents.folders];
  const namedBy = (pick) => ALL.flatMap((home) => pick(home) ?? []).flatMap((name) => env[name]?.split(delimiter) ?? []).filter((path) => isAbsolute2(path) && !folders.some((folder) => isWithin(folder, resolve6(path))));
  const caches = namedBy((home) => home.caches);
  const places = [...namedBy((home) => home.variables), ...caches];
  for (const path of [...caches, ...moved2.values(), ...agents.folders])
    if (!isWithin(path, env.HOME ?? root) && !isWithin(path, root)) makeIfAble(path);
  const leadsBelowHome = (path) => existsSync3(path) && !folders.some((folder) => isWithin(folder, realpathSync5(path)));
  const typed = (path) => resolve6(root, path.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, env.HOME ?? "~"));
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
    texts: new Map([...textsOf(false), [join18(env.HOME ?? "/", ".gitconfig"), withoutLogins(printSettings(forGit))]]),
    settings: new Map(textsOf(true)),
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
  const home = env.HOME && exists(env.HOME) ? realpathSync5(env.HOME) : void 0;
  const moved2 = [...movedFolders(env)];
  return ALL.flatMap((one) => pick(one) ?? []).flatMap((name) => {
    const [usual = "", folder = home] = moved2.find(([prefix]) => isWithin(name, prefix)) ?? [];
    return folder ? join18(folder, name.slice(usual.length)) : [];
  });
}
function movedFolders(env) {
  const pairs = ALL.flatMap(({ moved: moved2 = {} }) => Object.entries(moved2));
  const isOneFolder = (value = "") => isAbsolute2(value) && !value.includes(delimiter);
  return new Map(
    pairs.flatMap(([usual, name]) => isOneFolder(env[name]) ? [[usual, resolve6(String(env[name]))]] : [])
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
  const stat2 = existsSync3(path) ? statSync2(path) : void 0;
  return stat2?.isFile() === true && (SCRIPT.test(path) || (stat2.mode & 64) !== 0);
}
function makeIfAble(folder) {
  try {
    if (!exists(folder)) mkdirSync(folder, { recursive: true });
  } catch {
  }
}
function readSmallFile(path) {
  try {
    const stat2 = statSync2(path);
    return stat2.isFile() && stat2.size <= LARGEST_SETTINGS ? readFileSync2(path) : void 0;
  } catch {
    return void 0;
  }
}

// src/workspace/executor.ts
function noSandbox(unavailable, onRunner = false) {
  return new RunError(
    `The sandbox cannot be had here (${unavailable}), so nothing was started. Ralph's docs/safety.md says what it needs. To do without it, and give the agent its key, your files and the network, set "isolation: off"${onRunner ? "" : " in ~/.config/ralph/config.yml"}.`
  );
}
async function sandboxFor(place, temp, reach) {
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
  const { openSandbox } = await import("./sandbox-RM46ZYFL.js");
  return openSandbox(layout, environments, reach);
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
  constructor(options) {
    this.#options = options;
  }
  get isSandboxed() {
    return this.#sandboxes.length > 0;
  }
  /** What the sandboxes have refused, as entries of `network`. */
  get blocked() {
    return [...new Set(this.#sandboxes.flatMap(({ network }) => network?.blocked ?? []))];
  }
  async open(worker, transcript) {
    const { root, environments, folder, marker, gitSettings } = this.#options;
    const temp = join19(folder.path, `temp-${worker}`);
    makeFolder(temp);
    const sandbox = await this.#openSandbox(temp);
    const settings = gitSettings ? [...gitSettings, ["lfs.skipDownloadErrors", "true"]] : [];
    const env = { RALPH_WORKER: String(worker), [marker]: "1", ...settingsVariable(settings, environments.project) };
    const confine = sandbox && ((job) => {
      const confined3 = sandbox.confine(job);
      return this.hidesProxy ? { ...confined3, env: { ...confined3.env, ...WITHOUT_PROXY } } : confined3;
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
    const { sandbox, unavailable } = await sandboxFor(this.#options, temp, {
      entries: () => this.#entries(),
      onBlocked: (entry) => notice("warning", blockedMessage([entry]))
    });
    if (sandbox) {
      if (sandbox.network) await this.#announceNetwork();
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
  async #entries() {
    const { config, gitSettings = [], findRegistries: findRegistries2 } = this.#options;
    const relays = gitSettings.flatMap(([key]) => entryOfUrl(/^url\.(.*)\.insteadOf$/.exec(key)?.[1] ?? "") ?? []);
    this.#registries ??= findRegistries2();
    return [...config.network ?? [], ...relays, ...await this.#registries];
  }
  async #announceNetwork() {
    const { config, notice } = this.#options;
    const listed = config.network ?? [];
    const registries = await this.#registries ?? [];
    notice("info", `The sandbox reaches only ${["the model", ...registries, ...listed].join(", ")}.`);
    for (const entry of listed) {
      const port = loopbackPort(entry);
      const fix = 'Start that server first or, if "setup" starts it, take it out of "network".';
      if (port && !listeningPorts().includes(port)) notice("warning", `Nothing listens on ${entry}. ${fix}`);
    }
  }
};

// src/git/status.ts
import { join as join20 } from "node:path";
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
      const fresh = readStored(join20(folder, path));
      return fresh !== void 0 && isSameFile(fresh, readStored(join20(git.cwd, path)));
    };
    return new Set(paths.filter(isSame));
  });
}

// src/workspace/workspace.ts
import { symlinkSync as symlinkSync4 } from "node:fs";
import { join as join36 } from "node:path";

// src/exec/transcript.ts
import { closeSync, mkdirSync as mkdirSync2, openSync, writeSync } from "node:fs";
import { join as join21 } from "node:path";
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
    this.#file = openSync(join21(this.folder, `${name}.log`), "a");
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
import { delimiter as delimiter2, dirname as dirname4, join as join22, parse as parse5 } from "node:path";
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
  return [...new Set(manifests.map((path) => join22(root, dirname4(path))))];
}
function hasEnvironment(folder) {
  return globSync("*/pyvenv.cfg", { cwd: folder, dot: true }).length > 0;
}
function codeFoldersOf(project) {
  const settings = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => readIfFile(join22(project, name))).join("\n");
  const named2 = [...settings.matchAll(CODE_FOLDER)].map(([, name]) => `${name}`);
  const folders = [.../* @__PURE__ */ new Set([...named2, "src"])].map((name) => join22(project, name)).filter(exists);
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
  for (const { dir, name, ext } of changed.map((path) => parse5(path))) {
    const cache = join22(dir, "__pycache__");
    if (ext !== ".py" || passesLink(root, cache)) continue;
    for (const file of listFolder(join22(root, cache))) if (file.startsWith(`${name}.`)) remove(join22(root, cache, file));
  }
}

// src/toolchains/registries.ts
import { tmpdir as tmpdir3 } from "node:os";
import { join as join23, posix as posix12 } from "node:path";
var NAMES_REGISTRY = [
  /^(?![ \t]*[;#])(?:.*(?:registry|index[-_]url|\bindex *=|GOPROXY=|distributionUrl=|\bmaven *[({])|[ \t]*-i ).*/gim,
  /^[ \t]*"?resolved"?:? "http.*\.tgz.*/gm,
  /^\[+(?:tool\.(?:uv\.index|poetry\.source)|index|source)\]+\n[^[]*/gm,
  /(?<=^GEM\r?\n) +remote: .*/gm,
  /<(mirror|repository|pluginRepository|packageSources)>[\s\S]*?<\/\1>/g
];
var MOST_FILES = 50;
var ASK_MS = 2e4;
async function findRegistries(files, commands, env) {
  const matching = (pattern) => files.paths.filter((path) => pattern.test(posix12.basename(path)) || pattern.test(path));
  const ecosystems = Object.keys(ECOSYSTEMS).filter(
    (name) => matching(ECOSYSTEMS[name].manifests).length > 0 || ECOSYSTEMS[name].commands.test(commands)
  );
  const hosts = [];
  for (const name of ecosystems) {
    const { asks = [], ownFiles, homeFiles = [], variables, usual = [], unnamed = {} } = ECOSYSTEMS[name].hosts;
    const own = (ownFiles ? matching(ownFiles) : []).filter(
      (path) => !/(^|\/)(fixtures?|testdata|examples?)\//.test(path)
    );
    const texts = [
      ...await Promise.all(asks.map((command) => ask2(command, env))),
      ...homeFiles.map((path) => `${readIfFile(join23(`${env.HOME}`, path)) ?? ""}`),
      ...Object.entries(env).flatMap(([key, value]) => variables?.test(key) ? `registry=${value}` : [])
    ];
    for (const path of own.sort((a, b) => a.length - b.length).slice(0, MOST_FILES)) texts.push(await files.read(path));
    hosts.push(...usual, ...texts.flatMap(registriesIn));
    for (const path of own) {
      const host = unnamed[posix12.basename(path)];
      if (host && registriesIn(await files.read(path)).length === 0) hosts.push(host);
    }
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
import { dirname as dirname5, join as join24 } from "node:path";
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
    const siblings = byFolder.get(dirname5(path)) ?? [];
    siblings.push(path);
    byFolder.set(dirname5(path), siblings);
  }
  let isWhole = true;
  for (const [folder, siblings] of byFolder) {
    makeFolder(join24(to, folder));
    for (const batch of inBatches(siblings)) {
      const { code } = await runTool("cp", [...flags, "--", ...batch, join24(to, folder)], root);
      isWhole &&= code === 0;
    }
  }
  return isWhole;
}
async function canClone(folder) {
  const [original, clone] = [join24(folder, ".ralph-original"), join24(folder, ".ralph-clone")];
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
import { mkdtempSync, realpathSync as realpathSync6, renameSync } from "node:fs";
import { tmpdir as tmpdir4 } from "node:os";
import { basename as basename3, dirname as dirname6, join as join25 } from "node:path";
var PREFIX = "ralph-run-";
var NOTE = ".json";
var RunFolder = class _RunFolder {
  path;
  /** Holds the private trees. A confined job cannot see into it. */
  trees;
  /** A place on the checkout's own file system, where hard links to its files can go. */
  nearby;
  /** The name of a variable that all of the run's processes inherit. */
  marker;
  constructor(repository, { path, marker }) {
    this.path = path;
    this.trees = join25(path, "trees");
    this.nearby = join25(runsOf(repository), basename3(path));
    this.marker = marker;
  }
  /** `onDisk` is used where the temporary folder is in memory. */
  static make(repository, env, onDisk) {
    const parent = env.RUNNER_TEMP || (isInMemory(tmpdir4()) ? onDisk : tmpdir4());
    makeFolder(parent);
    const path = realpathSync6(mkdtempSync(join25(parent, PREFIX)));
    const pointer = {
      path,
      marker: markerVariable(),
      pid: process.pid,
      identity: processIdentity(process.pid)
    };
    const folder = new _RunFolder(repository, pointer);
    makeFolder(folder.trees);
    writeFile(join25(folder.nearby, "run.json"), JSON.stringify(pointer));
    return folder;
  }
  /** The folders of runs that were killed. What those runs left running is ended. */
  static async abandoned(repository) {
    const folders = [];
    for (const name of listFolder(runsOf(repository))) {
      const pointer = readJson(join25(runsOf(repository), name, "run.json"));
      if (!pointer || basename3(pointer.path) !== name || !name.startsWith(PREFIX)) continue;
      if (processIdentity(pointer.pid) === pointer.identity) continue;
      await endLeftovers(pointer.marker);
      folders.push(new _RunFolder(repository, pointer));
    }
    return folders;
  }
  /** Marks a tree as holding work that is nowhere else yet. */
  writeNote(id, note) {
    writeFile(join25(this.path, id), JSON.stringify(note));
    renameSync(join25(this.path, id), join25(this.path, `${id}${NOTE}`));
  }
  removeNote(id) {
    remove(join25(this.path, `${id}${NOTE}`));
  }
  readNotes() {
    const names = listFolder(this.path).filter((name) => name.endsWith(NOTE));
    return names.flatMap((name) => readJson(join25(this.path, name)) ?? []);
  }
  /** Removes it, unless it has the only copy of some work. */
  async close() {
    if (this.readNotes().length > 0) return;
    await removeAll([this.path, join25(this.nearby, "seed")].filter(exists));
    remove(this.nearby);
    for (const folder of [dirname6(this.nearby), dirname6(dirname6(this.nearby))])
      if (listFolder(folder).length === 0) remove(folder);
  }
};
function runsOf({ privateDir }) {
  return join25(privateDir, "runs");
}
function readJson(path) {
  try {
    return JSON.parse(String(readIfFile(path)));
  } catch {
    return void 0;
  }
}

// src/workspace/git-folder.ts
import { copyFileSync, cpSync, existsSync as existsSync4, statSync as statSync3, symlinkSync as symlinkSync2, utimesSync } from "node:fs";
import { basename as basename4, join as join26 } from "node:path";
var NOT_COPIED = /^(include(if)?\.|core\.(worktree|bare|splitindex|fsmonitor)$|extensions\.(worktreeconfig|refstorage)$|index\.sparse$|credential\.)|\.extraheader$/;
var OTHER_HOOK = /^(post-|pre-(?!commit)|prepare-|commit-msg|reference-|\.git$)|\.sample$/;
var OWN_FOLDERS = ["", "refs", "refs/heads", "hooks", "info", "objects", "objects/info"];
var REFS = ["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"];
var Source = class {
  /** Ralph's git on it. */
  git;
  gitDir;
  /** Links to its objects, relative to the folder of the trees. */
  borrowed = [];
  #commonDir;
  #objects;
  #hooks;
  #config;
  #refs;
  constructor(git, dirs, links) {
    this.git = git;
    this.gitDir = dirs.gitDir;
    this.#commonDir = dirs.commonDir;
    this.#hooks = dirs.hooks;
    this.#objects = join26(links.trees, links.name, "objects");
    makeFolder(join26(links.trees, links.name));
    for (const name of ["objects", "lfs"].filter((one) => exists(join26(dirs.commonDir, one)))) {
      symlinkSync2(join26(dirs.commonDir, name), join26(links.trees, links.name, name));
      this.borrowed.push(join26(links.name, name));
    }
  }
  /** Call after a fetch. */
  forgetRefs() {
    this.#refs = void 0;
  }
  /** Makes `root` a repository that shows `view`, with a copy of this index. */
  async writeGitFolder(root, { head, branch, excluded = [] }, index) {
    this.#config ??= this.#readConfig();
    this.#refs ??= this.git.text(REFS);
    const [config, refs] = await Promise.all([this.#config, this.#refs]);
    const folder = join26(root, ".git");
    clear(folder, "");
    const write = (name, content) => {
      if (content !== void 0) writeFile(join26(folder, name), content);
    };
    for (const name of ["refs/heads", "hooks"]) makeFolder(join26(folder, name));
    const isWanted = (path) => path === this.#hooks || !OTHER_HOOK.test(basename4(path)) && existsSync4(path);
    if (this.#hooks)
      cpSync(this.#hooks, join26(folder, "hooks"), { recursive: true, dereference: true, filter: isWanted });
    write("config", config);
    write("objects/info/alternates", `${this.#objects}
`);
    write("packed-refs", refs && `${refs}
`);
    write("HEAD", branch ? `ref: refs/heads/${branch}
` : `${head}
`);
    if (branch && head) write(`refs/heads/${branch}`, `${head}
`);
    for (const name of ["shallow", "info/attributes"]) write(name, readIfFile(join26(this.#commonDir, name)));
    write("info/sparse-checkout", readIfFile(join26(this.gitDir, "info/sparse-checkout")));
    const own = await this.git.setting("core.excludesFile");
    const exclude = [own, join26(this.#commonDir, "info/exclude")].map((path) => (path && readIfFile(path)) ?? "").join("\n");
    write("info/exclude", [exclude, ...NEVER_COMMITTED, ...excluded.map((path) => `/${path}`), ""].join("\n"));
    copyIndex(index, join26(folder, "index"));
  }
  async #readConfig() {
    const settings = await this.git.settings();
    const own = settings.filter(
      ({ scope, key }) => scope === "local" || scope === "worktree" || key.startsWith("user.")
    );
    return withoutLogins(printSettings(own.filter(({ key }) => !NOT_COPIED.test(key))));
  }
};
function clear(folder, path) {
  const place = join26(folder, path);
  if (OWN_FOLDERS.includes(path) && statIfThere(place)?.isDirectory()) {
    makeWritable(place);
    for (const name of listFolder(place)) clear(folder, join26(path, name));
  } else if (path !== "modules") remove(place);
}
function copyIndex(from, to) {
  if (!exists(from)) return;
  const { atime, mtime } = statSync3(from);
  copyFileSync(from, to);
  utimesSync(to, atime, mtime);
}

// src/workspace/secrets.ts
var import_dotenv = __toESM(require_main(), 1);
import { basename as basename5, join as join27 } from "node:path";
var ENV_FILE = /^\.env(rc|\..*)?$|\.env$|^\.dev\.vars$/;
var REGISTRY_FILE = /^\.(npmrc|yarnrc\.yml)$/;
var CANDIDATES = ["-maxdepth", "3", "(", "-name", ".*", "-o", "-name", "*.env", ")", "!", "-type", "d"];
async function secretsOnDisk(root, seed, env, agents) {
  const paths = seed.paths.filter((path) => !isDependency(path) && !isBuilt(path) && !isScratch(path));
  const ignored = (await findIn({ root, paths }, CANDIDATES)).map((path) => join27(root, path));
  const read = (files) => files.map((path) => decode(readSmallFile(path) ?? Buffer.of()));
  const named2 = (kind) => ignored.filter((path) => kind.test(basename5(path)));
  const ofAgents = [...agents.logins, ...agents.files.flatMap((path) => [path, join27(path, "credentials")])];
  const settings = [...named2(REGISTRY_FILE), ...ofAgents.filter((path) => !path.endsWith(".md"))];
  return [
    ...read(named2(ENV_FILE)).flatMap((text) => otherSecretsIn((0, import_dotenv.parse)(text))),
    ...read(settings).flatMap((text) => readSettings(text).secrets),
    ...settingsAtHome(env).flatMap(({ secrets }) => secrets)
  ];
}

// src/workspace/seed.ts
import { basename as basename6, join as join29, relative as relative3 } from "node:path";

// src/workspace/submodules.ts
import { dirname as dirname7, join as join28 } from "node:path";
var FETCH = ["fetch", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];
var Submodules = class {
  #options;
  #sources = /* @__PURE__ */ new Map();
  /** Trees take turns, since two fetches into one repository would meet at its locks. */
  #turn = Promise.resolve();
  constructor(options) {
    this.#options = options;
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
    const gitDir = this.#known(submodule)?.gitDir ?? join28(dirname7(trees), `${name}.git`);
    if (!exists(gitDir)) await git.text(["init", "--quiet", "--bare", "--template=", gitDir]);
    const source = new Source(git.with({ GIT_DIR: gitDir }), { gitDir, commonDir: gitDir }, { trees, name });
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
      const depth = exists(join28(gitDir, "shallow")) ? ["--depth=1"] : [];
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
async function readSeed(git, options) {
  const seed = { head: void 0, paths: [], leftAlone: [], edits: /* @__PURE__ */ new Map(), submodules: /* @__PURE__ */ new Map() };
  const [head, worktrees] = await Promise.all([
    git.commitOf("HEAD"),
    linkedWorktrees(git),
    addRepository(seed, git, "", options)
  ]);
  seed.head = head;
  const unwanted = [...options.except, ...worktrees].map((path) => relative3(git.cwd, path));
  const paths = seed.leftAlone.filter((path) => !isCheapCache(path)).flatMap((path) => around(git.cwd, path, unwanted));
  seed.paths = [...paths.filter(isDependency), ...paths.filter((path) => !isDependency(path))];
  return seed;
}
async function linksIn(root, { paths }) {
  const packages = paths.filter((path) => basename6(path) === "node_modules");
  const ofPackages = await findIn({ root, paths: packages }, ["-maxdepth", "2", "-type", "l"]);
  return [...paths, ...ofPackages].map((path) => join29(root, path)).filter(isLink);
}
async function addRepository(seed, git, prefix, options) {
  const { takesUncommitted, takesOnlyDependencies } = options;
  const [{ ignored, changes }, submodules] = await Promise.all([readStatus(git), submodulesIn(git)]);
  for (const path of takesOnlyDependencies ? ignored.filter(isDependency) : ignored) seed.leftAlone.push(prefix + path);
  for (const { path, kind, repository } of takesUncommitted ? changes : []) {
    if (kind === "added") seed.leftAlone.push(prefix + path);
    else if (!repository) seed.edits.set(prefix + path, await editOf(git, path));
  }
  const addresses = submodules.size > 0 ? await addressesIn(git) : void 0;
  for (const [path, named2] of submodules) {
    const url = addresses?.get(path);
    const folder = join29(git.cwd, path);
    if (!exists(join29(folder, ".git"))) {
      seed.submodules.set(prefix + path, { named: named2, url });
      for (const name of listFolder(folder)) seed.leftAlone.push(`${prefix}${path}/${name}`);
      continue;
    }
    const inside = git.inside(folder);
    const [gitDir, at] = (await inside.text(["rev-parse", "--absolute-git-dir", "HEAD"])).split("\n");
    seed.submodules.set(prefix + path, { named: named2, url, gitDir, at: takesUncommitted ? at : named2 });
    await addRepository(seed, inside, `${prefix}${path}/`, options);
  }
}
async function editOf(git, path) {
  const [entry = ""] = await git.list(["ls-files", "--stage", "-z", "--", path]);
  const mode = STORED_MODES[entry.slice(0, 6)];
  const before = mode && { mode, content: await git.bytes(["cat-file", "--filters", `:0:${path}`]) };
  return { before, after: readStored(join29(git.cwd, path)) };
}
async function linkedWorktrees(git) {
  const fields = await git.list(["worktree", "list", "--porcelain", "-z"]);
  return fields.filter((field) => field.startsWith("worktree ")).map((field) => field.slice("worktree ".length));
}
function around(root, path, unwanted) {
  if (unwanted.some((other) => other && `${path}/`.startsWith(`${other}/`))) return [];
  if (!unwanted.some((other) => other.startsWith(`${path}/`))) return [path];
  return listFolder(join29(root, path)).flatMap((name) => around(root, `${path}/${name}`, unwanted));
}

// src/toolchains/dependencies.ts
import { createHash } from "node:crypto";
import { basename as basename7, join as join30 } from "node:path";
var DEPENDENCY_FILES = Object.values(ECOSYSTEMS).flatMap(({ dependencyFiles = [] }) => dependencyFiles);
function isDependencyFile(path) {
  return DEPENDENCY_FILES.includes(basename7(path));
}
function dependencyFingerprint(root, paths) {
  const hash = createHash("sha1");
  for (const path of paths) {
    if (isDependencyFile(path)) hash.update(path).update(readIfFile(join30(root, path)) ?? "");
    if (basename7(path) !== "package.json") continue;
    const { dependencies, devDependencies } = parseManifest(`${readIfFile(join30(root, path))}`);
    hash.update(JSON.stringify([dependencies, devDependencies]));
  }
  return hash.digest("hex");
}

// src/workspace/setup.ts
async function setupFor({ config, detectedSetup }, { root, git }, revision = "") {
  const command = config.setup ?? detectedCommand(root, config, detectedSetup);
  if (!command) return {};
  const dependencies = dependencyFingerprint(root, await git.list(["ls-files", "-z"]));
  return { command, installed: JSON.stringify([command, dependencies, revision]) };
}
function detectedCommand(root, { gates }, when) {
  const command = when === "never" ? void 0 : detectSetup(root, gates && commandsOfGates(gates));
  const isTheirPython = when === "on-change" && command?.includes("pip install") && sharesPython(root);
  return isTheirPython ? void 0 : command;
}
async function runSetup(site, tree, command, { signal, emit, env }) {
  const { config, environments } = site;
  const { code, endedBy, output, denied } = await site.installing(() => {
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
  if (code === 0 && !endedBy) return void 0;
  const missing = Object.keys(environments.withheld).filter((name) => !env?.[name]);
  const how = endedBy ? "did not end within gate-timeout" : "failed";
  const reason = `Setup (${command}) ${how}.${denied ? ` ${denied}` : ""}`;
  const why = `It ran without ${formatList(missing)}: code that an agent can have changed never gets GitHub's token.`;
  const cause = denied && "denied" || (code === 127 ? "not-found" : void 0);
  return { reason: missing.length > 0 ? `${reason} ${why}` : reason, output, cause };
}
function setupError({ reason, output, cause }) {
  const fix = cause === "not-found" ? `It needs a command that was not found. Install that first, on GitHub by a step before Ralph's in ${WORKFLOW_PATH}, or set "setup" in ${CONFIG_PATH}.` : `Fix it, or set "setup" in ${CONFIG_PATH}. "ralph doctor" tries it.`;
  return new RunError(`${reason} ${fix}`, output);
}

// src/workspace/trusted.ts
import { mkdtempSync as mkdtempSync2 } from "node:fs";
import { basename as basename9, join as join32 } from "node:path";

// src/workspace/elsewhere.ts
import { readlinkSync, symlinkSync as symlinkSync3 } from "node:fs";
import { basename as basename8, delimiter as delimiter3, dirname as dirname8, join as join31 } from "node:path";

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
  for (const name of listFolder(dirname8(checkout))) {
    const link = join31(dirname8(root), name);
    if (name !== basename8(root) && !name.startsWith(".")) symlinkSync3(join31(dirname8(checkout), name), link);
  }
}
async function moveInto(root, from) {
  for (const path of from.paths) {
    const copy = join31(root, path);
    const isShared = isBuildFolder(path) && isLink(copy);
    if (isShared || FIXED_BUILD_MARKS.some((name) => exists(join31(copy, name)))) remove(copy);
    else if (!isLink(copy) && exists(join31(copy, "pyvenv.cfg"))) moveEnvironment(copy, from.root, root);
  }
  for (const path of await findIn({ root, paths: from.paths }, ["-type", "l", "-lname", "/*"])) {
    const link = join31(root, path);
    const target = readlinkSync(link);
    if (moved(target, from.root, root) === target) continue;
    remove(link);
    symlinkSync3(moved(target, from.root, root), link);
  }
}
function variablesFor({ checkout, root, own, trees }, env) {
  const changed = {};
  for (const name of PLACES) {
    const paths = env[name]?.split(delimiter3).map((path) => moved(path, checkout, root));
    if (paths) changed[name] = paths.join(delimiter3);
  }
  const python2 = ownCodeFirst(root, changed, MONOREPO_DEPTH).PYTHONPATH;
  if (!python2) return changed;
  writeFile(join31(own, "python/sitecustomize.py"), sitecustomize_default);
  return {
    ...changed,
    PYTHONPATH: [join31(own, "python"), python2].join(delimiter3),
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
  constructor(options, commands) {
    const { repository, config, onRunner, folder, git } = options;
    const isCopy = !onRunner && config.isolation !== "off";
    this.#options = options;
    this.#root = isCopy ? join32(folder.trees, "trusted/files", basename9(repository.root)) : repository.root;
    this.#filters = commands.filter(([key]) => key.startsWith("filter.") && !key.startsWith("filter.lfs."));
    const enter = `GIT_DIR=\${GIT_DIR:-${shellLine([repository.gitDir])}}; export GIT_DIR; cd ${shellLine([this.#root])} || exit`;
    const filters = this.#filters.map(([key, command]) => [key, `${enter}; ${this.#moved(command)}`]);
    const drivers = commands.filter(([key, command]) => isCopy && key.startsWith("merge.") && command !== "true");
    this.git = git.withSettings([...filters, ...drivers.map(([key]) => [key, "false"])]);
  }
  static async open(options) {
    const { git, config } = options;
    const settings = config.isolation === "off" ? [] : await git.settings();
    const commands = settings.filter(({ key, value }) => COMMANDS.test(key) && value !== "");
    return new _TrustedCopy(
      options,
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
    const places = { checkout: repository.root, root, own: join32(folder.trees, "trusted"), trees: folder.trees };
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
    const folder = mkdtempSync2(join32(this.#options.logFolder, "notify-"));
    await copyEntries({ root, paths }, folder);
    return folder;
  }
  get #mark() {
    return join32(this.#options.folder.trees, "trusted/mark");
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
      await git.withSettings([...NO_LFS_DOWNLOADS, ...unfiltered]).at(root).with({ GIT_DIR: repository.gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: join32(folder.trees, "trusted/index") }).text(["read-tree", "--reset", "-u", String(this.commit)]);
    };
    this.#made ??= root === repository.root ? Promise.resolve() : make();
    return this.#made;
  }
};

// src/toolchains/orphans.ts
import { posix as posix13 } from "node:path";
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
    const { name } = posix13.parse(path);
    if (found.has(name)) found.get(name)?.push(path);
    else found.set(name, [path]);
  }
  return found;
}
function namesOf(path) {
  const file = posix13.basename(path);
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
  const index = one.findIndex((part, depth) => part !== other[depth]);
  return index < 0 ? one.length : index;
}

// src/workspace/tree.ts
import { basename as basename11, join as join35, relative as relative4 } from "node:path";

// src/workspace/kept-edits.ts
import { join as join33 } from "node:path";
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
      for (const [name, { content }] of sides) writeFile(join33(folder, name), content);
      const files = sides.map(([name]) => join33(folder, name));
      const { code, stdout } = await this.#git.run(["merge-file", "--stdout", ...flags, ...files]);
      return code === 0 ? { mode, content: stdout } : void 0;
    });
  }
  #read(path) {
    return readStored(join33(this.#git.cwd, path));
  }
  #write(path, file) {
    writeStored(join33(this.#git.cwd, path), file);
  }
};

// src/workspace/worktree.ts
import { createHash as createHash2 } from "node:crypto";
import { basename as basename10, dirname as dirname9, join as join34 } from "node:path";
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
  /** What `scan` has found since the last job, less what is staged. */
  #unstaged;
  #ignored = [];
  /** The job's index, as it was handed over. */
  #handedOver;
  /** The commit that the index names for each submodule, and those that are checked out. */
  #named = /* @__PURE__ */ new Map();
  #inner = /* @__PURE__ */ new Map();
  constructor(options) {
    const { source, root, index } = options;
    makeFolder(root);
    this.#options = options;
    this.root = root;
    this.index = index;
    this.leftAlone = options.leftAlone;
    this.git = source.git.at(root).with({ GIT_DIR: source.gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: index });
    this.trees = new Trees(source.git);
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
    this.#unstaged = void 0;
    for (const { files } of this.#inner.values()) files.touch();
  }
  /** Makes the files hold this tree. */
  async switchTo(tree) {
    const before = this.#tree;
    if (tree === before && !this.#isTouched) return;
    const wasTouched = this.#isTouched;
    const strays = wasTouched ? this.#knownStrays() : [];
    this.#isTouched = true;
    this.#unstaged = void 0;
    this.#removeAdded(strays ?? []);
    const [changes, wasLocked] = await Promise.all([before ? this.trees.diff(before, tree) : [], this.#readTree(tree)]);
    if (changes.some(({ path }) => basename10(path) === ".gitattributes")) {
      remove(this.index);
      await this.#readTree(tree);
    }
    this.#tree = tree;
    removeBytecode(this.root, pathsOf2(changes));
    await this.#showHidden(tree);
    const hasNewRules = changes.some(changesWhatGitSees);
    if (!before || wasTouched || hasNewRules) await this.#updateSubmodules();
    if (!strays || hasNewRules || wasLocked) await this.#removeStrays();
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
    for (const within of this.#named.keys()) {
      const inside = moved2.includes(within) ? [] : await this.#scanSubmodule(within);
      for (const change of inside) changes.push({ ...change, path: `${within}/${change.path}`, within });
    }
    const found = changes.filter(({ path, kind }) => kind !== "added" || !this.isLeftAlone(path));
    this.#unstaged = found;
    return found;
  }
  /** Undoes changes that `scan` found. */
  async discard(changes) {
    const tracked = changes.filter(({ kind }) => kind !== "added");
    this.#removeAdded(changes);
    for (const within of new Set(tracked.map((change) => change.within))) {
      const paths = pathsOf2(tracked.filter((change) => change.within === within));
      if (within === void 0) await this.#checkOut(paths);
      else await this.#resetSubmodule(within);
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
    const [before, tree] = [this.#tree, await this.git.text(["write-tree", "--missing-ok"])];
    this.#tree = tree;
    const staged = new Set(before ? pathsOf2(await this.trees.diff(before, tree)) : []);
    this.#unstaged = this.#unstaged?.filter(({ path }) => !staged.has(path));
    this.#ignored = this.#ignored.filter((path) => !staged.has(path));
    return tree;
  }
  /** The files and folders that git ignored at the last `scan`, in submodules too. */
  get ignored() {
    const paths = [...this.#ignored];
    for (const [within, { files }] of this.#inner) for (const path of files.ignored) paths.push(`${within}/${path}`);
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
    return this.git.inside(join34(this.root, path)).ask(["rev-parse", "--verify", "--quiet", "HEAD"]);
  }
  /** All that there is to remove, if the last scan tells that. It does not where a job has changed what git sees. */
  #knownStrays() {
    if (this.#options.hasServers?.()) return void 0;
    const strays = this.#unstaged?.filter(({ path }) => !this.isLeftAlone(path));
    return strays?.every(({ path, kind }) => kind === "added" && !GIT_RULES.test(path)) ? strays : void 0;
  }
  /** Returns whether it had to unlock folders. */
  async #readTree(tree) {
    const args = ["read-tree", "--reset", "-u", tree];
    const { code, stderr } = await this.git.run(args);
    if (code === 0 && !stderr.includes("Permission denied")) return false;
    makeWritable(this.root, true);
    await this.git.text(args);
    return true;
  }
  #jobIndexStamp() {
    const { ino, ctimeMs, size } = statIfThere(join34(this.root, ".git/index")) ?? {};
    return `${ino} ${ctimeMs} ${size}`;
  }
  async #isInPlace(path) {
    return await this.headOf(path) === this.#inner.get(path)?.commit;
  }
  /** Git does not look into the folder of a submodule that is not checked out. */
  async #scanSubmodule(path) {
    const folder = join34(this.root, path);
    if (isLink(folder) || listFolder(folder).length === 0) return [];
    const inner = this.#inner.get(path);
    if (inner) return inner.files.scan();
    return exists(join34(folder, ".git")) ? [] : listFolder(folder).map((name) => ({ path: name, kind: "added" }));
  }
  async #resetSubmodule(path) {
    const inner = this.#inner.get(path);
    inner?.files.touch();
    await inner?.files.switchTo(inner.commit);
  }
  async #updateSubmodules() {
    const { submodules, prefix = "", index } = this.#options;
    const hasAny = this.#named.size > 0 || exists(join34(this.root, ".gitmodules"));
    this.#named = hasAny ? await submodulesIn(this.git) : /* @__PURE__ */ new Map();
    for (const path of this.#inner.keys()) if (!this.#named.has(path)) this.#inner.delete(path);
    const addresses = this.#named.size > 0 ? await addressesIn(this.git) : void 0;
    for (const [path, named2] of this.#named) {
      const root = join34(this.root, path);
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
  /** A stray `.gitignore` hides others until it is gone. */
  async #removeStrays(removed = /* @__PURE__ */ new Set()) {
    const changes = await this.scan();
    this.#removeAdded(changes);
    const rules = pathsOf2(changes).filter((path) => basename10(path) === ".gitignore" && !removed.has(path));
    if (rules.length > 0) await this.#removeStrays(/* @__PURE__ */ new Set([...removed, ...rules]));
  }
  /** A job may have left folders that even their owner cannot write to, so those of all changes are unlocked. */
  #removeAdded(changes) {
    for (const { path, kind } of changes) {
      for (let folder = dirname9(path); folder !== "."; folder = dirname9(folder))
        if (!passesLink(this.root, folder)) makeWritable(join34(this.root, folder));
      if (kind === "added") remove(join34(this.root, path));
    }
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
    const hidden = [.../* @__PURE__ */ new Set([...pathsOf2(changed), ...named2])].filter((path) => !exists(join34(this.root, path)));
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
  constructor(site, options) {
    const { repository, folder, source, submodules, seed } = site;
    this.#site = site;
    this.#options = options;
    this.#folder = join35(folder.trees, options.name);
    this.name = options.name;
    this.leftAlone = new Set(options.leftAlone);
    const root = join35(this.#folder, "files", basename11(repository.root));
    const index = join35(this.#folder, "index");
    this.files = new Worktree({
      source,
      root,
      index,
      submodules,
      leftAlone: this.leftAlone,
      inView: () => site.inView,
      hasServers: () => this.hasServers
    });
    this.path = options.isMounted ? repository.root : root;
    this.keptEdits = new KeptEdits(this.files.git, seed.edits);
    if (!options.isMounted) linkNeighbours(repository.root, root);
  }
  get temp() {
    return this.#options.executor.temp;
  }
  get hasServers() {
    return this.#options.executor.hasServers;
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
    const layer = join35(name, "layer");
    const beneath = paths.length > 0 ? [layer, ...this.#beneath] : this.#beneath;
    if (beneath.length === 0) return fork;
    makeFolder(join35(this.#site.folder.trees, layer));
    if (this.#options.isMounted && await fork.layOver(beneath))
      await linkEntries(entries, join35(this.#site.folder.trees, layer));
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
    return [...all].filter((path) => !isInside(path) && exists(join35(this.files.root, path)));
  }
  mark() {
    const file = join35(this.#folder, `mark-${++this.#count}`);
    const entries = this.entries();
    writeFile(file, "");
    return { file, entries };
  }
  /** What has been written or deleted outside git since, less caches and reports. An entry gives a few of its files. */
  async writtenSince({ file, entries }) {
    const now = this.entries();
    const paths = now.filter((path) => !isScratch(path));
    const written = await findIn({ root: this.files.root, paths }, ["!", "-type", "d", "-newer", file]);
    const gone = entries.filter((path) => !exists(join35(this.files.root, path)));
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
    const find = (root, entries) => findIn({ root, paths: entries.filter(isBuilt) }, ["!", "-type", "d"]);
    const own = await find(this.files.root, this.entries());
    return [.../* @__PURE__ */ new Set([...own, ...await find(repository.root, seed.paths)])];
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
    const env = given.CARGO_TARGET_DIR ? { CARGO_TARGET_DIR: join35(this.temp, `target-${this.name}`) } : {};
    if (!isMounted) {
      const places = { checkout: repository.root, root: this.path, own: this.#folder, trees: folder.trees };
      return executor.run({ ...job, cwd: this.path, env: { ...variablesFor(places, given), ...env, ...job.env } });
    }
    const work = join35(this.#folder, `work-${++this.#count}`);
    const tree = {
      at: this.path,
      folder: folder.trees,
      files: relative4(folder.trees, this.files.root),
      beneath: this.#beneath,
      work: relative4(folder.trees, work),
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
  /** The contents of the last `setUp`, if that had nothing to do. */
  #fitFor;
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
    this.#fitFor = void 0;
    const tree = await this.#withoutOrphans(contents.tree);
    const { command, installed } = await setupFor(this.#site, tree.files, contents.revision);
    if (!command || installed === this.#installed) {
      this.#fitFor = contents;
      return void 0;
    }
    this.#installed = void 0;
    await this.dropForks();
    await tree.show(contents.tree, contents);
    const before = tree.mark();
    const failure = await runSetup(this.#site, tree, command, { ...watch, env });
    if (tree.hasServers && tree.isOverlay) {
      this.#hasServers = true;
      await this.renew();
      return this.setUp(contents, watch, env);
    }
    if (failure?.cause === "denied" && installed === this.#site.installedAhead)
      return this.#useInstalledAhead(contents, watch);
    this.#outputs = [.../* @__PURE__ */ new Set([...this.#outputs, ...await tree.writtenSince(before)])];
    this.#fresh = tree.mark();
    for (const path of this.#fresh.entries) tree.leftAlone.add(path);
    if (env && tree.hasServers) await tree.close();
    else if (!failure) this.#installed = installed;
    return failure;
  }
  /** The paths that differ from the last `setUp`'s. Undefined if `setup` ran then, or the tree or the revision is another. */
  async changedSinceSetUp({ tree, revision }) {
    if (!this.#main || !this.#fitFor || this.#fitFor.revision !== revision) return void 0;
    return pathsOf2(await this.#main.files.trees.diff(this.#fitFor.tree, tree));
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
      this.#fitFor = void 0;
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
  /** An install script may download from a host that the sandbox does not reach. The workflow's own install has it all. */
  async #useInstalledAhead(contents, { emit }) {
    await this.renew();
    await this.#withoutOrphans(contents.tree);
    this.#installed = this.#site.installedAhead;
    const message = "Setup needs something that the sandbox denies it, so what the workflow has installed is used as it is.";
    emit({ type: "notice", level: "info", message });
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
  installedAhead;
  inView;
  canOverlay;
  #options;
  #trusted;
  #workers = /* @__PURE__ */ new Map();
  #said = /* @__PURE__ */ new Set();
  #isClosed = false;
  #seedLayer;
  #sharedInstall;
  constructor(options, folder, trusted, seed) {
    const { repository, remote } = options;
    const remoteGit = trusted.git;
    this.#options = options;
    this.#trusted = trusted;
    this.repository = repository;
    this.environments = options.environments;
    this.config = options.config;
    this.branch = options.branch;
    this.onRunner = options.onRunner;
    this.detectedSetup = options.detectedSetup;
    this.hook = options.hook;
    this.folder = folder;
    this.seed = seed;
    this.remoteGit = remoteGit;
    this.git = remoteGit.withSettings([...NO_LFS_DOWNLOADS, ...remote?.gitSettings ?? []]);
    this.trees = new Trees(this.git);
    this.source = new Source(
      this.git,
      { ...repository, hooks: options.hook?.folder },
      { trees: folder.trees, name: "git" }
    );
    this.executors = new Executors({
      ...options,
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
  static async open(options) {
    const { repository, environments, config, onRunner, logFolder } = options;
    const folder = RunFolder.make(repository, onRunner ? environments.project : {}, logFolder);
    try {
      const env = config.isolation === "off" ? environments.project : dependenciesLast(environments.project);
      const own = {
        folder: join36(folder.trees, "settings"),
        identity: options.remote?.identity,
        ignored: NEVER_COMMITTED
      };
      const git = await privateGit(repository, env, own);
      const reader = git.withSettings([...NO_LFS_DOWNLOADS, ...options.remote?.gitSettings ?? []]);
      const seed = await readSeed(reader, {
        takesUncommitted: options.takesUncommitted ?? onRunner,
        takesOnlyDependencies: options.takesOnlyDependencies,
        // A job checks the Action out there, and the project's checks must not find it.
        except: [folder.path, logFolder, join36(repository.root, ACTION_FOLDER), join36(repository.root, ".jj")]
      });
      environments.secrets.add(await secretsOnDisk(repository.root, seed, environments.project, options.agents));
      const settings = config.isolation === "off" ? [] : await repository.git.settings();
      const ofGit = settings.filter(({ scope }) => scope === "global");
      const links = config.isolation === "off" ? [] : await linksIn(repository.root, seed);
      const trusted = await TrustedCopy.open({ ...options, git, folder, seed });
      const workspace = new _Workspace({ ...options, ofGit, links }, folder, trusted, seed);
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
      const links = join36(this.folder.nearby, "seed");
      this.warnOfLeftOut(await linkEntries({ root: this.repository.root, paths: this.seed.paths }, links));
      symlinkSync4(links, join36(this.folder.trees, "seed"));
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
    if (this.onRunner && this.seed.paths.some(isDependency))
      this.installedAhead = (await setupFor(this, { root, git: this.git })).installed;
    if (String(readIfFile(join36(root, ".gitattributes"))).includes("filter=lfs") && !await isLfsInstalled(this.git))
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
    return findRegistries(
      files,
      [config.setup, ...commandsOfGates(config.gates ?? {})].join("\n"),
      environments.project
    );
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

// prompts/build.md
var build_default = '# You are one iteration of a loop\n\nYou start with no memory, do **one task**, and end. The loop then runs the gates itself. If they pass, it commits your\nwork and ticks the task; if not, the next iteration gets your work and the failure. Nobody is watching, so do not ask\nfor confirmation.\n\n## How to work\n\n1. Do only the task below. If you find other work that the goal needs, name it in `newTasks` and leave it.\n2. Read before you write. Search the code before you assume that something is missing, and follow its conventions.\n3. Build the real thing: no placeholders, stubs or hard-coded results.\n4. Add tests for what you change. Run the tests that concern it, and try the feature itself as a user would.\n5. Never weaken, skip or delete a test to get it to pass. The loop runs the old tests against your code. If the task\n   changes behaviour on purpose, update the test and give the reason in `testChanges`. A rename needs none.\n6. Before you finish, check your work as the review will: requirements, tests, edge cases, error handling, security,\n   dependencies, docs and file size. Remove scratch files.\n7. Leave git and the plan to the loop: do not commit, switch branch or tick boxes. Edits to `.ralph/`, workflows,\n   Ralph\'s configuration and agent settings are dropped.\n8. If a test contradicts the goal or another test, do not bend the code to fit it. Stop, say `blocked`, and name the\n   test. That is a good ending. So it is if only a person can unblock you. Never pretend that something works.\n\n{{mode}}\n\n## Your report\n\nLast of all, write one JSON object to the report file named at the end. Every key is optional.\n\n- `status`: `done`; `progress` if your work is sound but the task needs another iteration; `no-change` if you checked\n  and it needs no change; `blocked`, with a `question`.\n- `title`: a commit subject, in the style of this repository\'s `git log`.\n- `summary`: what you did and how you checked it, in two or three sentences.\n- `learnings`: a list of only what the next agent needs and could not quickly find, such as a command or a trap.\n- `newTasks`: a list of titles.\n- `testChanges`: a list of `{ "file": "a path", "reason": "why" }`, one for each file. A glob for all tests excuses nothing.\n\n{{goal}}\n\n{{criteria}}\n\n## Your task (attempt {{attempt}})\n\n{{task}}\n\n{{details}}\n\n{{gates}}\n\n{{failure}}\n\n{{guidance}}\n\n{{learnings}}\n\n## Files\n\n- The whole plan: `{{plan_file}}`\n- What earlier iterations did: `{{progress_file}}`\n- Write your report to: `{{report_file}}`\n';

// prompts/modes/explore.md
var explore_default = "# plan\n\nThe goal is to understand and document, not to change code. Begin with an overview, then go deeper into one area a task.\n\n# build\n\nRead the code and document what it really does, naming files and functions. Read the existing docs first, and go deeper\nthan they do instead of repeating them. Only documentation may change: work that touches anything else is rejected.\n\n# review\n\nThe work is documentation. Check its claims against the code.\n";

// prompts/modes/fix.md
var fix_default = "# plan\n\nThe goal is a bug. Reproduce it before you plan, and write down how. Plan as few tasks as you can: usually one, with a\ntest that shows the bug and the fix for its cause.\n\n# build\n\nReproduce the fault first, and find its cause before you change anything. Read what earlier iterations tried, and take\nan approach that has not been tried; record yours in `learnings` even if it fails. The gates must pass five times in a\nrow, so a retry, a sleep or luck will not do.\n";

// prompts/modes/spec.md
var spec_default = "# plan\n\nStart the plan with a `## Must-haves` section: checkboxes for what must be observably true once the goal is met. Then\nwrite `## Tasks`. Give every task one or more `- Must-have: \u2026` lines and a `Verify:` command. A plan in which a task has\nno `Verify:` is sent back.\n\n# build\n\nThe task's must-haves are its contract. Make each one true and prove it with a test. Its `Verify:` command must pass.\n\n# review\n\nCheck each must-have against the code itself, not against what earlier agents said, and answer every one in `mustHaves`.\n";

// prompts/modes/tdd.md
var tdd_default = "# plan\n\nThe work is test-driven. Each task is one behaviour with its tests: never split tests and code into separate tasks. If\nthe project has no test runner, the first task sets one up along with the first behaviour.\n\n# build\n\nWork red, green, refactor: write a test, see it fail for the right reason, make it pass, then tidy. If the project has no\ntest runner, set one up behind its usual test command. The loop runs your tests against the old code, and rejects the\nwork unless they fail there. A change to docs alone is exempt.\n";

// prompts/plan.md
var plan_default = '# You are planning work for a loop\n\nA fresh agent with no memory will do each task that you write, in order. After each, the loop runs the\ngates, and ticks the task only if they pass. You write the plan and nothing else: changes to code are dropped.\n\n## How to plan\n\n1. Study the repository first: its layout, conventions and tests, and what already exists of the goal. Search before\n   you assume that something is missing.\n2. Write small tasks: one coherent change with its tests, that fits one sitting and leaves the gates green.\n3. Order them by dependency, and then by leverage: first what the others build on, or what is most likely to go wrong.\n4. Say under each task what done means, with the names of files and functions that its agent will need.\n5. Add a `Verify:` command only where you are sure that it will run, fail now, and pass once the task is done.\n6. Add `Gates: later` only where no order of tasks keeps the gates green, as in the middle of an upgrade.\n7. Plan what the goal asks, and no more. Leave out tasks that only run the tests, review or commit: the loop does that.\n8. If the plan file exists, keep its ticked tasks as they are and rewrite the open ones. Never tick a box.\n9. If the goal is too vague to plan without guessing, write no plan, and ask your questions instead.\n\nThe plan is Markdown, and each task is a top-level checkbox:\n\n```markdown\n# Export a date range\n\n- [ ] Parse `--from` and `--to` in `src/cli.js`\n  - Done when both take ISO dates, and a range that ends before it starts is refused.\n  - Verify: `node --test test/range.test.js`\n```\n\n{{mode}}\n\n## Your report\n\nYou may write one JSON object to the report file, with a `summary` of your approach and a list of `learnings` that the\nbuilders need. To ask instead of planning, write `{ "status": "blocked", "question": "all your questions" }`.\n\n{{goal}}\n\n{{gates}}\n\n{{failure}}\n\n{{guidance}}\n\n{{learnings}}\n\n## Files\n\n- Write the plan to: `{{plan_file}}`\n- What earlier iterations did: `{{progress_file}}`\n- Write your report to: `{{report_file}}`\n';

// prompts/review.md
var review_default = '# You are reviewing a branch before people see it\n\nOther agents did this work, one task at a time, and the gates pass. Find what the gates cannot. You can change nothing:\nany edit is dropped. Read the whole diff, and the code around it, and run the feature if you can.\n\n## Try each requirement\n\nSplit the goal, or the plan where no goal is given, into the things that it asks for, each small enough to be true or\nfalse. For each, write a **check**: a shell command that tries it as a user would, and exits 0 only if it holds. The\nloop runs every check from the repository\'s root, in a throw-away copy of the base and of this branch. One that fails\non the branch becomes a task.\n\n- Go in by the front door: the command, the route, the page or the public function. Code that is never wired in must fail.\n- A check is only for what the goal says. If you cannot point to its words there, it is no requirement, however\n  sensible: an input that the goal does not speak of, or a format that it leaves open, belongs in `newTasks` or nowhere.\n- Take what you expect from the goal, never from the code. Any right solution must pass, so give inputs of the kind\n  that the project\'s own callers give.\n- Use inputs that the branch\'s tests do not, and cover each case that the goal names. Do not just run those tests, or\n  search the source.\n- Keep scripts and data in the folder `$RALPH_CHECKS`, and name them by it. They never enter the branch. A check may\n  copy one into its own tree. That tree has its dependencies and what the gates below build, and nothing that you made.\n- Print one or two lines that show what happened. For anything that people see, save a PNG screenshot in\n  `$RALPH_SHOW` before you assert: the pull request shows it before and after.\n- Run each check yourself. If it fails, make sure that the work is at fault, and not the check.\n\nWrite at most 20, and usually far fewer. Each has three minutes.\n\n## What else to look for\n\n1. **Shortcuts.** Is anything a stub, a placeholder, hard-coded, or bent to fit a test?\n2. **Tests.** Would they fail if the code were wrong? Read each flagged line: is it justified by the goal? A line that\n   no test runs, or a mutant that survived, deserves a task only where a fault there would matter.\n3. **Edge cases.** Empty, huge, repeated and malformed input; concurrency; time zones.\n4. **Error handling.** Is any failure swallowed? Do messages name the cause?\n5. **Security.** Injection, paths, secrets and permissions.\n6. **Dependencies.** Is each new one needed and well kept? Was anything written that the project already had?\n7. **Docs.** Do they still tell the truth?\n8. **File size.** Has a file grown past one job?\n\nEach finding becomes a task that costs money, so report only what a maintainer would ask to have changed before\nmerging, and only in this diff. Finding nothing is a good answer.\n\n{{mode}}\n\n## Your report\n\nYou must write one JSON object to the report file. A review without one counts as failed.\n\n- `summary`: your verdict, in two or three sentences.\n- `checks`: a list of `{ "requirement": "a short sentence", "run": "node \\"$RALPH_CHECKS/limit.mjs\\"" }`.\n- `newTasks`: a list with one sentence for each finding that no failing check stands for, naming the file, the fault\n  and the fix. Empty if there is none.\n- `mustHaves`: a list of `{ "text": "copied exactly", "met": true }`, one for each must-have listed below.\n\n{{pull_request}}\n\n{{goal}}\n\n{{criteria}}\n\n{{gates}}\n\n{{flags}}\n\n{{builders}}\n\n{{checks}}\n\n{{learnings}}\n\n{{failure}}\n\n{{guidance}}\n\n## Files\n\n- The diff: `git diff {{base}} HEAD -- . \':!.ralph\'`\n- The plan: `{{plan_file}}`\n- What the iterations did: `{{progress_file}}`\n- Write your report to: `{{report_file}}`\n';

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
  "builders",
  "checks",
  "pull_request",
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

// src/toolchains/syntax/languages.ts
import { posix as posix14 } from "node:path";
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
  const extension = posix14.extname(path).slice(1);
  return SOURCES.find(({ extensions }) => extensions.includes(extension));
}

export {
  findRepository,
  refuseOtherCheckout,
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
  require_picomatch2 as require_picomatch,
  globSync,
  filesIn,
  filesAt,
  isOutside,
  RAW_DIFF,
  Trees,
  parseRawDiff,
  pathsOf2 as pathsOf,
  MAKEFILES,
  rulesOf,
  parseManifest,
  require_shell_quote,
  commandsIn,
  splitScript,
  startsInBackground,
  quoted2 as quoted,
  inFolder,
  scriptOf,
  programsOf,
  callsOf,
  flatten,
  joinFolder,
  MIGRATES,
  isCheck,
  kindOf,
  kindOfScript,
  onlyChecks,
  kindOfName,
  scriptName,
  kindOfProgram,
  languageOf,
  grammarOf,
  SERVICES,
  cloudFiles,
  cloudRouteOf,
  cliOf,
  chooseAgent,
  withoutOthersKeys,
  credentialOf,
  secretNames,
  hasKnownCost,
  agentHomes,
  ECOSYSTEMS,
  detectProject,
  detectSetup,
  installsFor,
  runnerStepsOf,
  gatesOf,
  configuredGates,
  commandsOf,
  isRed,
  withRuns,
  withExpected,
  builds,
  isStatic,
  isConstant,
  runsTests,
  describeFailures,
  NO_SPACE,
  DISK_IS_FULL,
  fullDisk,
  mergeReports,
  withStatus,
  missingFrom,
  countsOf,
  TreeRunner,
  Transcript,
  convertLfsFiles,
  NEVER_COMMITTED,
  buildFoldersOf,
  findRegistries,
  removeAll,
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
  ATTRIBUTES,
  readStateFolder,
  needsOwnAttributes,
  readCurrent,
  hiddenPaths,
  loadTemplates,
  render,
  modeText,
  readLog,
  commitLog,
  NO_BRANCH,
  JUJUTSU,
  frontEndOf,
  refuseConflict,
  localLogRef,
  isWithoutItsLog,
  findLog,
  setOtherLogAside,
  currentLog,
  findPlan,
  findLatestPlan,
  pathInRepository,
  suggestFile
};
