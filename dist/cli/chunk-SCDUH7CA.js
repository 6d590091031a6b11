import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  detectedGates,
  failedTries,
  hasEndedDone,
  isPersonsRequest,
  lastIteration,
  lastRunOf,
  overviewOf,
  parseJournal,
  printRecord,
  recordsOf,
  resumesUsed,
  since,
  spentRequests,
  triesAt
} from "./chunk-YMOUB72Y.js";
import {
  Transcript,
  claimCheckout,
  convertLfsFiles,
  describeFailures,
  gatesOf,
  isRed,
  keepTail,
  openExecutor,
  runGate,
  runsTests
} from "./chunk-JONIHOKL.js";
import {
  AGENT_COMMITTER,
  checkSigning,
  forgetInFlight,
  iterationCommits,
  lastCommitWith,
  lib_default,
  noteInFlight,
  pathsOf,
  printTasks,
  readPlan,
  readPlanFile,
  readStatus,
  stashChanges,
  writePlan
} from "./chunk-EAKWV4DB.js";
import {
  chooseAgent,
  cliOf,
  detectProject,
  forAttempt,
  modeText,
  parseManifest,
  render
} from "./chunk-J4GF5FME.js";
import {
  ATTRIBUTES,
  exists,
  inTemporaryFolder,
  makeFolder,
  markerVariable,
  modifiedAt,
  needsOwnAttributes,
  processIdentity,
  readIfFile,
  readStateFolder,
  readStored,
  remove,
  sizeOf,
  writeFile
} from "./chunk-FTVI7Y3V.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  InputError,
  LIMITS,
  MODES,
  RunError,
  WORKFLOW_PATH,
  _enum,
  array,
  boolean,
  decode,
  formatBytes,
  isStateFile,
  messageOf,
  object,
  plainSpaces,
  protectedPatchPath,
  string,
  suggest,
  union
} from "./chunk-G24BZ5VJ.js";
import {
  NO_TASK,
  areAlike,
  commitsCode,
  costsAttempt,
  currentTask,
  isClosed,
  knownTasks,
  nextTaskId,
  recognise,
  taskListFor,
  ticks,
  toKnown,
  trackTasks
} from "./chunk-WEPKT3R7.js";
import {
  fence,
  plainLine
} from "./chunk-ABVFRTFI.js";
import {
  formatCost,
  formatList,
  formatSeconds,
  formatTime,
  plural,
  shortSha
} from "./chunk-JFZY25IC.js";
import {
  head,
  oneLine,
  tail,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  totalsOf
} from "./chunk-J45XX5AI.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-TB6QAKHI.js";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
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
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append2 = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append2}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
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
  "node_modules/picomatch/lib/scan.js"(exports, module) {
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
  "node_modules/picomatch/lib/parse.js"(exports, module) {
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
      let quote = 0;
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
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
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
      let quote = 0;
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
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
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
    var parse = (input, options) => {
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
      const capture = opts.capture ? "" : "?:";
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
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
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
      const append2 = (token) => {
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
        if (tok.value || tok.output) append2(tok);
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
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal;
          open2.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open2.output;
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
            const expression = parse(rest, { ...options, fastpaths: false }).output;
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
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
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
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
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
                const posix5 = POSIX_REGEX_SOURCE[rest2];
                if (posix5) {
                  prev.value = pre + posix5;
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
          append2({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append2({ value });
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
          append2({ value });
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
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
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
            for (const t of toks) {
              state.output += t.output || t.value;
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
    parse.fastpaths = (input, options) => {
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
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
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
    module.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse = require_parse();
    var utils = require_utils();
    var constants = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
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
      const posix5 = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher2 = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix: posix5 });
        const result = { glob, state, regex, posix: posix5, input, output, match, isMatch };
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
        matcher2.state = state;
      }
      return matcher2;
    };
    picomatch2.test = (input, regex, options, { glob, posix: posix5 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix5 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix5);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix5 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix5 }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append2 = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append2}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants;
    module.exports = picomatch2;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module.exports = picomatch2;
  }
});

// node_modules/graceful-fs/polyfills.js
var require_polyfills = __commonJS({
  "node_modules/graceful-fs/polyfills.js"(exports, module) {
    var constants = __require("constants");
    var origCwd = process.cwd;
    var cwd = null;
    var platform = process.env.GRACEFUL_FS_PLATFORM || process.platform;
    process.cwd = function() {
      if (!cwd)
        cwd = origCwd.call(process);
      return cwd;
    };
    try {
      process.cwd();
    } catch (er) {
    }
    if (typeof process.chdir === "function") {
      chdir = process.chdir;
      process.chdir = function(d) {
        cwd = null;
        chdir.call(process, d);
      };
      if (Object.setPrototypeOf) Object.setPrototypeOf(process.chdir, chdir);
    }
    var chdir;
    module.exports = patch;
    function patch(fs) {
      if (constants.hasOwnProperty("O_SYMLINK") && process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)) {
        patchLchmod(fs);
      }
      if (!fs.lutimes) {
        patchLutimes(fs);
      }
      fs.chown = chownFix(fs.chown);
      fs.fchown = chownFix(fs.fchown);
      fs.lchown = chownFix(fs.lchown);
      fs.chmod = chmodFix(fs.chmod);
      fs.fchmod = chmodFix(fs.fchmod);
      fs.lchmod = chmodFix(fs.lchmod);
      fs.chownSync = chownFixSync(fs.chownSync);
      fs.fchownSync = chownFixSync(fs.fchownSync);
      fs.lchownSync = chownFixSync(fs.lchownSync);
      fs.chmodSync = chmodFixSync(fs.chmodSync);
      fs.fchmodSync = chmodFixSync(fs.fchmodSync);
      fs.lchmodSync = chmodFixSync(fs.lchmodSync);
      fs.stat = statFix(fs.stat);
      fs.fstat = statFix(fs.fstat);
      fs.lstat = statFix(fs.lstat);
      fs.statSync = statFixSync(fs.statSync);
      fs.fstatSync = statFixSync(fs.fstatSync);
      fs.lstatSync = statFixSync(fs.lstatSync);
      if (fs.chmod && !fs.lchmod) {
        fs.lchmod = function(path, mode, cb) {
          if (cb) process.nextTick(cb);
        };
        fs.lchmodSync = function() {
        };
      }
      if (fs.chown && !fs.lchown) {
        fs.lchown = function(path, uid, gid, cb) {
          if (cb) process.nextTick(cb);
        };
        fs.lchownSync = function() {
        };
      }
      if (platform === "win32") {
        fs.rename = typeof fs.rename !== "function" ? fs.rename : (function(fs$rename) {
          function rename(from, to, cb) {
            var start = Date.now();
            var backoff = 0;
            fs$rename(from, to, function CB(er) {
              if (er && (er.code === "EACCES" || er.code === "EPERM" || er.code === "EBUSY") && Date.now() - start < 6e4) {
                setTimeout(function() {
                  fs.stat(to, function(stater, st) {
                    if (stater && stater.code === "ENOENT")
                      fs$rename(from, to, CB);
                    else
                      cb(er);
                  });
                }, backoff);
                if (backoff < 100)
                  backoff += 10;
                return;
              }
              if (cb) cb(er);
            });
          }
          if (Object.setPrototypeOf) Object.setPrototypeOf(rename, fs$rename);
          return rename;
        })(fs.rename);
      }
      fs.read = typeof fs.read !== "function" ? fs.read : (function(fs$read) {
        function read(fd, buffer, offset, length, position, callback_) {
          var callback;
          if (callback_ && typeof callback_ === "function") {
            var eagCounter = 0;
            callback = function(er, _, __) {
              if (er && er.code === "EAGAIN" && eagCounter < 10) {
                eagCounter++;
                return fs$read.call(fs, fd, buffer, offset, length, position, callback);
              }
              callback_.apply(this, arguments);
            };
          }
          return fs$read.call(fs, fd, buffer, offset, length, position, callback);
        }
        if (Object.setPrototypeOf) Object.setPrototypeOf(read, fs$read);
        return read;
      })(fs.read);
      fs.readSync = typeof fs.readSync !== "function" ? fs.readSync : /* @__PURE__ */ (function(fs$readSync) {
        return function(fd, buffer, offset, length, position) {
          var eagCounter = 0;
          while (true) {
            try {
              return fs$readSync.call(fs, fd, buffer, offset, length, position);
            } catch (er) {
              if (er.code === "EAGAIN" && eagCounter < 10) {
                eagCounter++;
                continue;
              }
              throw er;
            }
          }
        };
      })(fs.readSync);
      function patchLchmod(fs2) {
        fs2.lchmod = function(path, mode, callback) {
          fs2.open(
            path,
            constants.O_WRONLY | constants.O_SYMLINK,
            mode,
            function(err, fd) {
              if (err) {
                if (callback) callback(err);
                return;
              }
              fs2.fchmod(fd, mode, function(err2) {
                fs2.close(fd, function(err22) {
                  if (callback) callback(err2 || err22);
                });
              });
            }
          );
        };
        fs2.lchmodSync = function(path, mode) {
          var fd = fs2.openSync(path, constants.O_WRONLY | constants.O_SYMLINK, mode);
          var threw = true;
          var ret;
          try {
            ret = fs2.fchmodSync(fd, mode);
            threw = false;
          } finally {
            if (threw) {
              try {
                fs2.closeSync(fd);
              } catch (er) {
              }
            } else {
              fs2.closeSync(fd);
            }
          }
          return ret;
        };
      }
      function patchLutimes(fs2) {
        if (constants.hasOwnProperty("O_SYMLINK") && fs2.futimes) {
          fs2.lutimes = function(path, at, mt, cb) {
            fs2.open(path, constants.O_SYMLINK, function(er, fd) {
              if (er) {
                if (cb) cb(er);
                return;
              }
              fs2.futimes(fd, at, mt, function(er2) {
                fs2.close(fd, function(er22) {
                  if (cb) cb(er2 || er22);
                });
              });
            });
          };
          fs2.lutimesSync = function(path, at, mt) {
            var fd = fs2.openSync(path, constants.O_SYMLINK);
            var ret;
            var threw = true;
            try {
              ret = fs2.futimesSync(fd, at, mt);
              threw = false;
            } finally {
              if (threw) {
                try {
                  fs2.closeSync(fd);
                } catch (er) {
                }
              } else {
                fs2.closeSync(fd);
              }
            }
            return ret;
          };
        } else if (fs2.futimes) {
          fs2.lutimes = function(_a, _b, _c, cb) {
            if (cb) process.nextTick(cb);
          };
          fs2.lutimesSync = function() {
          };
        }
      }
      function chmodFix(orig) {
        if (!orig) return orig;
        return function(target, mode, cb) {
          return orig.call(fs, target, mode, function(er) {
            if (chownErOk(er)) er = null;
            if (cb) cb.apply(this, arguments);
          });
        };
      }
      function chmodFixSync(orig) {
        if (!orig) return orig;
        return function(target, mode) {
          try {
            return orig.call(fs, target, mode);
          } catch (er) {
            if (!chownErOk(er)) throw er;
          }
        };
      }
      function chownFix(orig) {
        if (!orig) return orig;
        return function(target, uid, gid, cb) {
          return orig.call(fs, target, uid, gid, function(er) {
            if (chownErOk(er)) er = null;
            if (cb) cb.apply(this, arguments);
          });
        };
      }
      function chownFixSync(orig) {
        if (!orig) return orig;
        return function(target, uid, gid) {
          try {
            return orig.call(fs, target, uid, gid);
          } catch (er) {
            if (!chownErOk(er)) throw er;
          }
        };
      }
      function statFix(orig) {
        if (!orig) return orig;
        return function(target, options, cb) {
          if (typeof options === "function") {
            cb = options;
            options = null;
          }
          function callback(er, stats) {
            if (stats) {
              if (stats.uid < 0) stats.uid += 4294967296;
              if (stats.gid < 0) stats.gid += 4294967296;
            }
            if (cb) cb.apply(this, arguments);
          }
          return options ? orig.call(fs, target, options, callback) : orig.call(fs, target, callback);
        };
      }
      function statFixSync(orig) {
        if (!orig) return orig;
        return function(target, options) {
          var stats = options ? orig.call(fs, target, options) : orig.call(fs, target);
          if (stats) {
            if (stats.uid < 0) stats.uid += 4294967296;
            if (stats.gid < 0) stats.gid += 4294967296;
          }
          return stats;
        };
      }
      function chownErOk(er) {
        if (!er)
          return true;
        if (er.code === "ENOSYS")
          return true;
        var nonroot = !process.getuid || process.getuid() !== 0;
        if (nonroot) {
          if (er.code === "EINVAL" || er.code === "EPERM")
            return true;
        }
        return false;
      }
    }
  }
});

// node_modules/graceful-fs/legacy-streams.js
var require_legacy_streams = __commonJS({
  "node_modules/graceful-fs/legacy-streams.js"(exports, module) {
    var Stream = __require("stream").Stream;
    module.exports = legacy;
    function legacy(fs) {
      return {
        ReadStream,
        WriteStream
      };
      function ReadStream(path, options) {
        if (!(this instanceof ReadStream)) return new ReadStream(path, options);
        Stream.call(this);
        var self = this;
        this.path = path;
        this.fd = null;
        this.readable = true;
        this.paused = false;
        this.flags = "r";
        this.mode = 438;
        this.bufferSize = 64 * 1024;
        options = options || {};
        var keys = Object.keys(options);
        for (var index = 0, length = keys.length; index < length; index++) {
          var key = keys[index];
          this[key] = options[key];
        }
        if (this.encoding) this.setEncoding(this.encoding);
        if (this.start !== void 0) {
          if ("number" !== typeof this.start) {
            throw TypeError("start must be a Number");
          }
          if (this.end === void 0) {
            this.end = Infinity;
          } else if ("number" !== typeof this.end) {
            throw TypeError("end must be a Number");
          }
          if (this.start > this.end) {
            throw new Error("start must be <= end");
          }
          this.pos = this.start;
        }
        if (this.fd !== null) {
          process.nextTick(function() {
            self._read();
          });
          return;
        }
        fs.open(this.path, this.flags, this.mode, function(err, fd) {
          if (err) {
            self.emit("error", err);
            self.readable = false;
            return;
          }
          self.fd = fd;
          self.emit("open", fd);
          self._read();
        });
      }
      function WriteStream(path, options) {
        if (!(this instanceof WriteStream)) return new WriteStream(path, options);
        Stream.call(this);
        this.path = path;
        this.fd = null;
        this.writable = true;
        this.flags = "w";
        this.encoding = "binary";
        this.mode = 438;
        this.bytesWritten = 0;
        options = options || {};
        var keys = Object.keys(options);
        for (var index = 0, length = keys.length; index < length; index++) {
          var key = keys[index];
          this[key] = options[key];
        }
        if (this.start !== void 0) {
          if ("number" !== typeof this.start) {
            throw TypeError("start must be a Number");
          }
          if (this.start < 0) {
            throw new Error("start must be >= zero");
          }
          this.pos = this.start;
        }
        this.busy = false;
        this._queue = [];
        if (this.fd === null) {
          this._open = fs.open;
          this._queue.push([this._open, this.path, this.flags, this.mode, void 0]);
          this.flush();
        }
      }
    }
  }
});

// node_modules/graceful-fs/clone.js
var require_clone = __commonJS({
  "node_modules/graceful-fs/clone.js"(exports, module) {
    "use strict";
    module.exports = clone;
    var getPrototypeOf = Object.getPrototypeOf || function(obj) {
      return obj.__proto__;
    };
    function clone(obj) {
      if (obj === null || typeof obj !== "object")
        return obj;
      if (obj instanceof Object)
        var copy2 = { __proto__: getPrototypeOf(obj) };
      else
        var copy2 = /* @__PURE__ */ Object.create(null);
      Object.getOwnPropertyNames(obj).forEach(function(key) {
        Object.defineProperty(copy2, key, Object.getOwnPropertyDescriptor(obj, key));
      });
      return copy2;
    }
  }
});

// node_modules/graceful-fs/graceful-fs.js
var require_graceful_fs = __commonJS({
  "node_modules/graceful-fs/graceful-fs.js"(exports, module) {
    var fs = __require("fs");
    var polyfills = require_polyfills();
    var legacy = require_legacy_streams();
    var clone = require_clone();
    var util = __require("util");
    var gracefulQueue;
    var previousSymbol;
    if (typeof Symbol === "function" && typeof Symbol.for === "function") {
      gracefulQueue = /* @__PURE__ */ Symbol.for("graceful-fs.queue");
      previousSymbol = /* @__PURE__ */ Symbol.for("graceful-fs.previous");
    } else {
      gracefulQueue = "___graceful-fs.queue";
      previousSymbol = "___graceful-fs.previous";
    }
    function noop() {
    }
    function publishQueue(context, queue2) {
      Object.defineProperty(context, gracefulQueue, {
        get: function() {
          return queue2;
        }
      });
    }
    var debug = noop;
    if (util.debuglog)
      debug = util.debuglog("gfs4");
    else if (/\bgfs4\b/i.test(process.env.NODE_DEBUG || ""))
      debug = function() {
        var m = util.format.apply(util, arguments);
        m = "GFS4: " + m.split(/\n/).join("\nGFS4: ");
        console.error(m);
      };
    if (!fs[gracefulQueue]) {
      queue = global[gracefulQueue] || [];
      publishQueue(fs, queue);
      fs.close = (function(fs$close) {
        function close(fd, cb) {
          return fs$close.call(fs, fd, function(err) {
            if (!err) {
              resetQueue();
            }
            if (typeof cb === "function")
              cb.apply(this, arguments);
          });
        }
        Object.defineProperty(close, previousSymbol, {
          value: fs$close
        });
        return close;
      })(fs.close);
      fs.closeSync = (function(fs$closeSync) {
        function closeSync(fd) {
          fs$closeSync.apply(fs, arguments);
          resetQueue();
        }
        Object.defineProperty(closeSync, previousSymbol, {
          value: fs$closeSync
        });
        return closeSync;
      })(fs.closeSync);
      if (/\bgfs4\b/i.test(process.env.NODE_DEBUG || "")) {
        process.on("exit", function() {
          debug(fs[gracefulQueue]);
          __require("assert").equal(fs[gracefulQueue].length, 0);
        });
      }
    }
    var queue;
    if (!global[gracefulQueue]) {
      publishQueue(global, fs[gracefulQueue]);
    }
    module.exports = patch(clone(fs));
    if (process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH && !fs.__patched) {
      module.exports = patch(fs);
      fs.__patched = true;
    }
    function patch(fs2) {
      polyfills(fs2);
      fs2.gracefulify = patch;
      fs2.createReadStream = createReadStream;
      fs2.createWriteStream = createWriteStream;
      var fs$readFile = fs2.readFile;
      fs2.readFile = readFile;
      function readFile(path, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$readFile(path, options, cb);
        function go$readFile(path2, options2, cb2, startTime) {
          return fs$readFile(path2, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$readFile, [path2, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$writeFile = fs2.writeFile;
      fs2.writeFile = writeFile2;
      function writeFile2(path, data, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$writeFile(path, data, options, cb);
        function go$writeFile(path2, data2, options2, cb2, startTime) {
          return fs$writeFile(path2, data2, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$writeFile, [path2, data2, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$appendFile = fs2.appendFile;
      if (fs$appendFile)
        fs2.appendFile = appendFile;
      function appendFile(path, data, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$appendFile(path, data, options, cb);
        function go$appendFile(path2, data2, options2, cb2, startTime) {
          return fs$appendFile(path2, data2, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$appendFile, [path2, data2, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$copyFile = fs2.copyFile;
      if (fs$copyFile)
        fs2.copyFile = copyFile;
      function copyFile(src, dest, flags, cb) {
        if (typeof flags === "function") {
          cb = flags;
          flags = 0;
        }
        return go$copyFile(src, dest, flags, cb);
        function go$copyFile(src2, dest2, flags2, cb2, startTime) {
          return fs$copyFile(src2, dest2, flags2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$copyFile, [src2, dest2, flags2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$readdir = fs2.readdir;
      fs2.readdir = readdir;
      var noReaddirOptionVersions = /^v[0-5]\./;
      function readdir(path, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        var go$readdir = noReaddirOptionVersions.test(process.version) ? function go$readdir2(path2, options2, cb2, startTime) {
          return fs$readdir(path2, fs$readdirCallback(
            path2,
            options2,
            cb2,
            startTime
          ));
        } : function go$readdir2(path2, options2, cb2, startTime) {
          return fs$readdir(path2, options2, fs$readdirCallback(
            path2,
            options2,
            cb2,
            startTime
          ));
        };
        return go$readdir(path, options, cb);
        function fs$readdirCallback(path2, options2, cb2, startTime) {
          return function(err, files) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([
                go$readdir,
                [path2, options2, cb2],
                err,
                startTime || Date.now(),
                Date.now()
              ]);
            else {
              if (files && files.sort)
                files.sort();
              if (typeof cb2 === "function")
                cb2.call(this, err, files);
            }
          };
        }
      }
      if (process.version.substr(0, 4) === "v0.8") {
        var legStreams = legacy(fs2);
        ReadStream = legStreams.ReadStream;
        WriteStream = legStreams.WriteStream;
      }
      var fs$ReadStream = fs2.ReadStream;
      if (fs$ReadStream) {
        ReadStream.prototype = Object.create(fs$ReadStream.prototype);
        ReadStream.prototype.open = ReadStream$open;
      }
      var fs$WriteStream = fs2.WriteStream;
      if (fs$WriteStream) {
        WriteStream.prototype = Object.create(fs$WriteStream.prototype);
        WriteStream.prototype.open = WriteStream$open;
      }
      Object.defineProperty(fs2, "ReadStream", {
        get: function() {
          return ReadStream;
        },
        set: function(val) {
          ReadStream = val;
        },
        enumerable: true,
        configurable: true
      });
      Object.defineProperty(fs2, "WriteStream", {
        get: function() {
          return WriteStream;
        },
        set: function(val) {
          WriteStream = val;
        },
        enumerable: true,
        configurable: true
      });
      var FileReadStream = ReadStream;
      Object.defineProperty(fs2, "FileReadStream", {
        get: function() {
          return FileReadStream;
        },
        set: function(val) {
          FileReadStream = val;
        },
        enumerable: true,
        configurable: true
      });
      var FileWriteStream = WriteStream;
      Object.defineProperty(fs2, "FileWriteStream", {
        get: function() {
          return FileWriteStream;
        },
        set: function(val) {
          FileWriteStream = val;
        },
        enumerable: true,
        configurable: true
      });
      function ReadStream(path, options) {
        if (this instanceof ReadStream)
          return fs$ReadStream.apply(this, arguments), this;
        else
          return ReadStream.apply(Object.create(ReadStream.prototype), arguments);
      }
      function ReadStream$open() {
        var that = this;
        open2(that.path, that.flags, that.mode, function(err, fd) {
          if (err) {
            if (that.autoClose)
              that.destroy();
            that.emit("error", err);
          } else {
            that.fd = fd;
            that.emit("open", fd);
            that.read();
          }
        });
      }
      function WriteStream(path, options) {
        if (this instanceof WriteStream)
          return fs$WriteStream.apply(this, arguments), this;
        else
          return WriteStream.apply(Object.create(WriteStream.prototype), arguments);
      }
      function WriteStream$open() {
        var that = this;
        open2(that.path, that.flags, that.mode, function(err, fd) {
          if (err) {
            that.destroy();
            that.emit("error", err);
          } else {
            that.fd = fd;
            that.emit("open", fd);
          }
        });
      }
      function createReadStream(path, options) {
        return new fs2.ReadStream(path, options);
      }
      function createWriteStream(path, options) {
        return new fs2.WriteStream(path, options);
      }
      var fs$open = fs2.open;
      fs2.open = open2;
      function open2(path, flags, mode, cb) {
        if (typeof mode === "function")
          cb = mode, mode = null;
        return go$open(path, flags, mode, cb);
        function go$open(path2, flags2, mode2, cb2, startTime) {
          return fs$open(path2, flags2, mode2, function(err, fd) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$open, [path2, flags2, mode2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      return fs2;
    }
    function enqueue(elem) {
      debug("ENQUEUE", elem[0].name, elem[1]);
      fs[gracefulQueue].push(elem);
      retry();
    }
    var retryTimer;
    function resetQueue() {
      var now = Date.now();
      for (var i = 0; i < fs[gracefulQueue].length; ++i) {
        if (fs[gracefulQueue][i].length > 2) {
          fs[gracefulQueue][i][3] = now;
          fs[gracefulQueue][i][4] = now;
        }
      }
      retry();
    }
    function retry() {
      clearTimeout(retryTimer);
      retryTimer = void 0;
      if (fs[gracefulQueue].length === 0)
        return;
      var elem = fs[gracefulQueue].shift();
      var fn = elem[0];
      var args = elem[1];
      var err = elem[2];
      var startTime = elem[3];
      var lastTime = elem[4];
      if (startTime === void 0) {
        debug("RETRY", fn.name, args);
        fn.apply(null, args);
      } else if (Date.now() - startTime >= 6e4) {
        debug("TIMEOUT", fn.name, args);
        var cb = args.pop();
        if (typeof cb === "function")
          cb.call(null, err);
      } else {
        var sinceAttempt = Date.now() - lastTime;
        var sinceStart = Math.max(lastTime - startTime, 1);
        var desiredDelay = Math.min(sinceStart * 1.2, 100);
        if (sinceAttempt >= desiredDelay) {
          debug("RETRY", fn.name, args);
          fn.apply(null, args.concat([startTime]));
        } else {
          fs[gracefulQueue].push(elem);
        }
      }
      if (retryTimer === void 0) {
        retryTimer = setTimeout(retry, 0);
      }
    }
  }
});

// node_modules/retry/lib/retry_operation.js
var require_retry_operation = __commonJS({
  "node_modules/retry/lib/retry_operation.js"(exports, module) {
    function RetryOperation(timeouts, options) {
      if (typeof options === "boolean") {
        options = { forever: options };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options || {};
      this._maxRetryTime = options && options.maxRetryTime || Infinity;
      this._fn = null;
      this._errors = [];
      this._attempts = 1;
      this._operationTimeout = null;
      this._operationTimeoutCb = null;
      this._timeout = null;
      this._operationStart = null;
      if (this._options.forever) {
        this._cachedTimeouts = this._timeouts.slice(0);
      }
    }
    module.exports = RetryOperation;
    RetryOperation.prototype.reset = function() {
      this._attempts = 1;
      this._timeouts = this._originalTimeouts;
    };
    RetryOperation.prototype.stop = function() {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      this._timeouts = [];
      this._cachedTimeouts = null;
    };
    RetryOperation.prototype.retry = function(err) {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      if (!err) {
        return false;
      }
      var currentTime = (/* @__PURE__ */ new Date()).getTime();
      if (err && currentTime - this._operationStart >= this._maxRetryTime) {
        this._errors.unshift(new Error("RetryOperation timeout occurred"));
        return false;
      }
      this._errors.push(err);
      var timeout = this._timeouts.shift();
      if (timeout === void 0) {
        if (this._cachedTimeouts) {
          this._errors.splice(this._errors.length - 1, this._errors.length);
          this._timeouts = this._cachedTimeouts.slice(0);
          timeout = this._timeouts.shift();
        } else {
          return false;
        }
      }
      var self = this;
      var timer = setTimeout(function() {
        self._attempts++;
        if (self._operationTimeoutCb) {
          self._timeout = setTimeout(function() {
            self._operationTimeoutCb(self._attempts);
          }, self._operationTimeout);
          if (self._options.unref) {
            self._timeout.unref();
          }
        }
        self._fn(self._attempts);
      }, timeout);
      if (this._options.unref) {
        timer.unref();
      }
      return true;
    };
    RetryOperation.prototype.attempt = function(fn, timeoutOps) {
      this._fn = fn;
      if (timeoutOps) {
        if (timeoutOps.timeout) {
          this._operationTimeout = timeoutOps.timeout;
        }
        if (timeoutOps.cb) {
          this._operationTimeoutCb = timeoutOps.cb;
        }
      }
      var self = this;
      if (this._operationTimeoutCb) {
        this._timeout = setTimeout(function() {
          self._operationTimeoutCb();
        }, self._operationTimeout);
      }
      this._operationStart = (/* @__PURE__ */ new Date()).getTime();
      this._fn(this._attempts);
    };
    RetryOperation.prototype.try = function(fn) {
      console.log("Using RetryOperation.try() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = function(fn) {
      console.log("Using RetryOperation.start() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = RetryOperation.prototype.try;
    RetryOperation.prototype.errors = function() {
      return this._errors;
    };
    RetryOperation.prototype.attempts = function() {
      return this._attempts;
    };
    RetryOperation.prototype.mainError = function() {
      if (this._errors.length === 0) {
        return null;
      }
      var counts = {};
      var mainError = null;
      var mainErrorCount = 0;
      for (var i = 0; i < this._errors.length; i++) {
        var error = this._errors[i];
        var message = error.message;
        var count = (counts[message] || 0) + 1;
        counts[message] = count;
        if (count >= mainErrorCount) {
          mainError = error;
          mainErrorCount = count;
        }
      }
      return mainError;
    };
  }
});

// node_modules/retry/lib/retry.js
var require_retry = __commonJS({
  "node_modules/retry/lib/retry.js"(exports) {
    var RetryOperation = require_retry_operation();
    exports.operation = function(options) {
      var timeouts = exports.timeouts(options);
      return new RetryOperation(timeouts, {
        forever: options && options.forever,
        unref: options && options.unref,
        maxRetryTime: options && options.maxRetryTime
      });
    };
    exports.timeouts = function(options) {
      if (options instanceof Array) {
        return [].concat(options);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options) {
        opts[key] = options[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options && options.forever && !timeouts.length) {
        timeouts.push(this.createTimeout(i, opts));
      }
      timeouts.sort(function(a, b) {
        return a - b;
      });
      return timeouts;
    };
    exports.createTimeout = function(attempt, opts) {
      var random = opts.randomize ? Math.random() + 1 : 1;
      var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
      timeout = Math.min(timeout, opts.maxTimeout);
      return timeout;
    };
    exports.wrap = function(obj, options, methods) {
      if (options instanceof Array) {
        methods = options;
        options = null;
      }
      if (!methods) {
        methods = [];
        for (var key in obj) {
          if (typeof obj[key] === "function") {
            methods.push(key);
          }
        }
      }
      for (var i = 0; i < methods.length; i++) {
        var method = methods[i];
        var original = obj[method];
        obj[method] = function retryWrapper(original2) {
          var op = exports.operation(options);
          var args = Array.prototype.slice.call(arguments, 1);
          var callback = args.pop();
          args.push(function(err) {
            if (op.retry(err)) {
              return;
            }
            if (err) {
              arguments[0] = op.mainError();
            }
            callback.apply(this, arguments);
          });
          op.attempt(function() {
            original2.apply(obj, args);
          });
        }.bind(obj, original);
        obj[method].options = options;
      }
    };
  }
});

// node_modules/retry/index.js
var require_retry2 = __commonJS({
  "node_modules/retry/index.js"(exports, module) {
    module.exports = require_retry();
  }
});

// node_modules/proper-lockfile/node_modules/signal-exit/signals.js
var require_signals = __commonJS({
  "node_modules/proper-lockfile/node_modules/signal-exit/signals.js"(exports, module) {
    module.exports = [
      "SIGABRT",
      "SIGALRM",
      "SIGHUP",
      "SIGINT",
      "SIGTERM"
    ];
    if (process.platform !== "win32") {
      module.exports.push(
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
      module.exports.push(
        "SIGIO",
        "SIGPOLL",
        "SIGPWR",
        "SIGSTKFLT",
        "SIGUNUSED"
      );
    }
  }
});

// node_modules/proper-lockfile/node_modules/signal-exit/index.js
var require_signal_exit = __commonJS({
  "node_modules/proper-lockfile/node_modules/signal-exit/index.js"(exports, module) {
    var process2 = global.process;
    var processOk = function(process3) {
      return process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
    };
    if (!processOk(process2)) {
      module.exports = function() {
        return function() {
        };
      };
    } else {
      assert = __require("assert");
      signals = require_signals();
      isWin = /^win/i.test(process2.platform);
      EE = __require("events");
      if (typeof EE !== "function") {
        EE = EE.EventEmitter;
      }
      if (process2.__signal_exit_emitter__) {
        emitter = process2.__signal_exit_emitter__;
      } else {
        emitter = process2.__signal_exit_emitter__ = new EE();
        emitter.count = 0;
        emitter.emitted = {};
      }
      if (!emitter.infinite) {
        emitter.setMaxListeners(Infinity);
        emitter.infinite = true;
      }
      module.exports = function(cb, opts) {
        if (!processOk(global.process)) {
          return function() {
          };
        }
        assert.equal(typeof cb, "function", "a callback must be provided for exit handler");
        if (loaded === false) {
          load2();
        }
        var ev = "exit";
        if (opts && opts.alwaysLast) {
          ev = "afterexit";
        }
        var remove2 = function() {
          emitter.removeListener(ev, cb);
          if (emitter.listeners("exit").length === 0 && emitter.listeners("afterexit").length === 0) {
            unload();
          }
        };
        emitter.on(ev, cb);
        return remove2;
      };
      unload = function unload2() {
        if (!loaded || !processOk(global.process)) {
          return;
        }
        loaded = false;
        signals.forEach(function(sig) {
          try {
            process2.removeListener(sig, sigListeners[sig]);
          } catch (er) {
          }
        });
        process2.emit = originalProcessEmit;
        process2.reallyExit = originalProcessReallyExit;
        emitter.count -= 1;
      };
      module.exports.unload = unload;
      emit = function emit2(event, code, signal) {
        if (emitter.emitted[event]) {
          return;
        }
        emitter.emitted[event] = true;
        emitter.emit(event, code, signal);
      };
      sigListeners = {};
      signals.forEach(function(sig) {
        sigListeners[sig] = function listener() {
          if (!processOk(global.process)) {
            return;
          }
          var listeners = process2.listeners(sig);
          if (listeners.length === emitter.count) {
            unload();
            emit("exit", null, sig);
            emit("afterexit", null, sig);
            if (isWin && sig === "SIGHUP") {
              sig = "SIGINT";
            }
            process2.kill(process2.pid, sig);
          }
        };
      });
      module.exports.signals = function() {
        return signals;
      };
      loaded = false;
      load2 = function load3() {
        if (loaded || !processOk(global.process)) {
          return;
        }
        loaded = true;
        emitter.count += 1;
        signals = signals.filter(function(sig) {
          try {
            process2.on(sig, sigListeners[sig]);
            return true;
          } catch (er) {
            return false;
          }
        });
        process2.emit = processEmit;
        process2.reallyExit = processReallyExit;
      };
      module.exports.load = load2;
      originalProcessReallyExit = process2.reallyExit;
      processReallyExit = function processReallyExit2(code) {
        if (!processOk(global.process)) {
          return;
        }
        process2.exitCode = code || /* istanbul ignore next */
        0;
        emit("exit", process2.exitCode, null);
        emit("afterexit", process2.exitCode, null);
        originalProcessReallyExit.call(process2, process2.exitCode);
      };
      originalProcessEmit = process2.emit;
      processEmit = function processEmit2(ev, arg) {
        if (ev === "exit" && processOk(global.process)) {
          if (arg !== void 0) {
            process2.exitCode = arg;
          }
          var ret = originalProcessEmit.apply(this, arguments);
          emit("exit", process2.exitCode, null);
          emit("afterexit", process2.exitCode, null);
          return ret;
        } else {
          return originalProcessEmit.apply(this, arguments);
        }
      };
    }
    var assert;
    var signals;
    var isWin;
    var EE;
    var emitter;
    var unload;
    var emit;
    var sigListeners;
    var loaded;
    var load2;
    var originalProcessReallyExit;
    var processReallyExit;
    var originalProcessEmit;
    var processEmit;
  }
});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision = __commonJS({
  "node_modules/proper-lockfile/lib/mtime-precision.js"(exports, module) {
    "use strict";
    var cacheSymbol = /* @__PURE__ */ Symbol();
    function probe(file, fs, callback) {
      const cachedPrecision = fs[cacheSymbol];
      if (cachedPrecision) {
        return fs.stat(file, (err, stat) => {
          if (err) {
            return callback(err);
          }
          callback(null, stat.mtime, cachedPrecision);
        });
      }
      const mtime = new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
      fs.utimes(file, mtime, mtime, (err) => {
        if (err) {
          return callback(err);
        }
        fs.stat(file, (err2, stat) => {
          if (err2) {
            return callback(err2);
          }
          const precision = stat.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
          Object.defineProperty(fs, cacheSymbol, { value: precision });
          callback(null, stat.mtime, precision);
        });
      });
    }
    function getMtime(precision) {
      let now = Date.now();
      if (precision === "s") {
        now = Math.ceil(now / 1e3) * 1e3;
      }
      return new Date(now);
    }
    module.exports.probe = probe;
    module.exports.getMtime = getMtime;
  }
});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile = __commonJS({
  "node_modules/proper-lockfile/lib/lockfile.js"(exports, module) {
    "use strict";
    var path = __require("path");
    var fs = require_graceful_fs();
    var retry = require_retry2();
    var onExit = require_signal_exit();
    var mtimePrecision = require_mtime_precision();
    var locks = {};
    function getLockFile(file, options) {
      return options.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options, callback) {
      if (!options.realpath) {
        return callback(null, path.resolve(file));
      }
      options.fs.realpath(file, callback);
    }
    function acquireLock(file, options, callback) {
      const lockfilePath = getLockFile(file, options);
      options.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options.fs.stat(lockfilePath, (err2, stat) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock(file, { ...options, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat, options)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock(file, { ...options, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat, options) {
      return stat.mtime.getTime() < Date.now() - options.stale;
    }
    function removeLock(file, options, callback) {
      options.fs.rmdir(getLockFile(file, options), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options) {
      const lock3 = locks[file];
      if (lock3.updateTimeout) {
        return;
      }
      lock3.updateDelay = lock3.updateDelay || options.update;
      lock3.updateTimeout = setTimeout(() => {
        lock3.updateTimeout = null;
        options.fs.stat(lock3.lockfilePath, (err, stat) => {
          const isOverThreshold = lock3.lastUpdate + options.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock3, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock3.updateDelay = 1e3;
            return updateLock(file, options);
          }
          const isMtimeOurs = lock3.mtime.getTime() === stat.mtime.getTime();
          if (!isMtimeOurs) {
            return setLockAsCompromised(
              file,
              lock3,
              Object.assign(
                new Error("Unable to update lock within the stale threshold"),
                { code: "ECOMPROMISED" }
              )
            );
          }
          const mtime = mtimePrecision.getMtime(lock3.mtimePrecision);
          options.fs.utimes(lock3.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock3.lastUpdate + options.stale < Date.now();
            if (lock3.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock3, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock3.updateDelay = 1e3;
              return updateLock(file, options);
            }
            lock3.mtime = mtime;
            lock3.lastUpdate = Date.now();
            lock3.updateDelay = null;
            updateLock(file, options);
          });
        });
      }, lock3.updateDelay);
      if (lock3.updateTimeout.unref) {
        lock3.updateTimeout.unref();
      }
    }
    function setLockAsCompromised(file, lock3, err) {
      lock3.released = true;
      if (lock3.updateTimeout) {
        clearTimeout(lock3.updateTimeout);
      }
      if (locks[file] === lock3) {
        delete locks[file];
      }
      lock3.options.onCompromised(err);
    }
    function lock2(file, options, callback) {
      options = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs,
        onCompromised: (err) => {
          throw err;
        },
        ...options
      };
      options.retries = options.retries || 0;
      options.retries = typeof options.retries === "number" ? { retries: options.retries } : options.retries;
      options.stale = Math.max(options.stale || 0, 2e3);
      options.update = options.update == null ? options.stale / 2 : options.update || 0;
      options.update = Math.max(Math.min(options.update, options.stale / 2), 1e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry.operation(options.retries);
        operation.attempt(() => {
          acquireLock(file2, options, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock3 = locks[file2] = {
              lockfilePath: getLockFile(file2, options),
              mtime,
              mtimePrecision: mtimePrecision2,
              options,
              lastUpdate: Date.now()
            };
            updateLock(file2, options);
            callback(null, (releasedCallback) => {
              if (lock3.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options, callback) {
      options = {
        fs,
        realpath: true,
        ...options
      };
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const lock3 = locks[file2];
        if (!lock3) {
          return callback(Object.assign(new Error("Lock is not acquired/owned by you"), { code: "ENOTACQUIRED" }));
        }
        lock3.updateTimeout && clearTimeout(lock3.updateTimeout);
        lock3.released = true;
        delete locks[file2];
        removeLock(file2, options, callback);
      });
    }
    function check(file, options, callback) {
      options = {
        stale: 1e4,
        realpath: true,
        fs,
        ...options
      };
      options.stale = Math.max(options.stale || 0, 2e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options.fs.stat(getLockFile(file2, options), (err2, stat) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat, options));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit(() => {
      for (const file in locks) {
        const options = locks[file].options;
        try {
          options.fs.rmdirSync(getLockFile(file, options));
        } catch (e) {
        }
      }
    });
    module.exports.lock = lock2;
    module.exports.unlock = unlock;
    module.exports.check = check;
    module.exports.getLocks = getLocks;
  }
});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter = __commonJS({
  "node_modules/proper-lockfile/lib/adapter.js"(exports, module) {
    "use strict";
    var fs = require_graceful_fs();
    function createSyncFs(fs2) {
      const methods = ["mkdir", "realpath", "stat", "rmdir", "utimes"];
      const newFs = { ...fs2 };
      methods.forEach((method) => {
        newFs[method] = (...args) => {
          const callback = args.pop();
          let ret;
          try {
            ret = fs2[`${method}Sync`](...args);
          } catch (err) {
            return callback(err);
          }
          callback(null, ret);
        };
      });
      return newFs;
    }
    function toPromise(method) {
      return (...args) => new Promise((resolve, reject) => {
        args.push((err, result) => {
          if (err) {
            reject(err);
          } else {
            resolve(result);
          }
        });
        method(...args);
      });
    }
    function toSync(method) {
      return (...args) => {
        let err;
        let result;
        args.push((_err, _result) => {
          err = _err;
          result = _result;
        });
        method(...args);
        if (err) {
          throw err;
        }
        return result;
      };
    }
    function toSyncOptions(options) {
      options = { ...options };
      options.fs = createSyncFs(options.fs || fs);
      if (typeof options.retries === "number" && options.retries > 0 || options.retries && typeof options.retries.retries === "number" && options.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options;
    }
    module.exports = {
      toPromise,
      toSync,
      toSyncOptions
    };
  }
});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile = __commonJS({
  "node_modules/proper-lockfile/index.js"(exports, module) {
    "use strict";
    var lockfile = require_lockfile();
    var { toPromise, toSync, toSyncOptions } = require_adapter();
    async function lock2(file, options) {
      const release = await toPromise(lockfile.lock)(file, options);
      return toPromise(release);
    }
    function lockSync(file, options) {
      const release = toSync(lockfile.lock)(file, toSyncOptions(options));
      return toSync(release);
    }
    function unlock(file, options) {
      return toPromise(lockfile.unlock)(file, options);
    }
    function unlockSync(file, options) {
      return toSync(lockfile.unlock)(file, toSyncOptions(options));
    }
    function check(file, options) {
      return toPromise(lockfile.check)(file, options);
    }
    function checkSync(file, options) {
      return toSync(lockfile.check)(file, toSyncOptions(options));
    }
    module.exports = lock2;
    module.exports.lock = lock2;
    module.exports.unlock = unlock;
    module.exports.lockSync = lockSync;
    module.exports.unlockSync = unlockSync;
    module.exports.check = check;
    module.exports.checkSync = checkSync;
  }
});

// src/loop/local.ts
import { randomUUID } from "node:crypto";
import { join as join11 } from "node:path";

// src/git/publisher.ts
var RefusedContent = class extends RunError {
};
function publishNowhere(checkout) {
  return {
    isRemote: false,
    fetch: async () => ({ head: checkout.head }),
    publish: async () => true,
    tryOut: async () => {
    },
    async rescue(commit2) {
      const branch = `ralph-rescued-${shortSha(commit2)}`;
      await checkout.git.text(["update-ref", `refs/heads/${branch}`, commit2]);
      return { branch };
    }
  };
}

// src/journal/events.ts
function failedStart(reason, detail) {
  return { type: "stopped", outcome: "error", reason, detail, iterations: 0, cost: 0 };
}
function eventLine(event) {
  if (event.type !== "committed") return `${JSON.stringify(event)}
`;
  const { type, iteration, task, result, commit: commit2, record } = event;
  const { reason, flags } = record;
  return `${JSON.stringify({ type, iteration, task, result, commit: commit2, reason, flags })}
`;
}

// src/loop/files.ts
function parseFiles(paths, stored) {
  const contents = new Map(stored);
  for (const path of [paths.journal, paths.progress, paths.spec]) {
    const content = stored.get(path);
    if (Buffer.isBuffer(content)) contents.set(path, decode(content));
  }
  const journal = parseJournal(`${contents.get(paths.journal) ?? ""}`, paths.journal);
  const files = { paths, contents, journal, tasks: [] };
  if (!contents.has(paths.plan)) return files;
  try {
    const plan = readPlanFile(bytesOf(files, paths.plan), paths.plan);
    return { ...files, plan, tasks: trackTasks(plan.tasks, journal) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...files, planFault: error.message };
  }
}
function textOf({ contents }, path) {
  return `${contents.get(path) ?? ""}`;
}
function bytesOf({ contents }, path) {
  const content = contents.get(path) ?? "";
  return typeof content === "string" ? Buffer.from(content) : content;
}

// src/loop/workspace/drops.ts
import { join } from "node:path";

// src/exec/disk.ts
import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
var NO_SPACE = /ENOSPC: no space|No space left on device|EDQUOT|Disk quota exceeded/i;
var DISK_IS_FULL = "The disk is full. Free some space, or use a runner that has more.";
var MEBIBYTE = 1024 * 1024;
function fullDisk(root, output) {
  const free = Math.min(freeBytes(root), freeBytes(tmpdir()));
  return free < (NO_SPACE.test(output) ? 1024 : 1) * MEBIBYTE ? DISK_IS_FULL : void 0;
}
function freeBytes(folder) {
  const { bavail, bsize, blocks } = statfsSync(folder);
  return blocks > 0 ? bavail * bsize : Number.POSITIVE_INFINITY;
}

// src/loop/workspace/drops.ts
function announceDrop({ workspace, paths: own, emit }, changes, why) {
  if (changes.length === 0) return;
  const paths = pathsOf(changes);
  const folder = workspace.onRunner ? void 0 : copy(workspace, paths);
  const message = `Changes to ${formatList(paths)} were dropped: ${why}.${folder ? ` A copy is in ${folder}.` : ""}`;
  const repeat = folder !== void 0 && paths.includes(`${own?.plan}`);
  emit({ type: "notice", level: "info", message: workspace.environments.secrets.redact(message), repeat });
}
function copy({ checkout: { root }, transcript, environments }, paths) {
  const folder = join(transcript.folder, `dropped-${Date.now()}`);
  const files = paths.map((path) => ({ path, size: sizeOf(join(root, path)) })).sort((a, b) => a.size - b.size);
  let room = Math.min(LIMITS.workBytes, freeBytes(transcript.folder) / 2);
  let hasCopied = false;
  for (const { path, size } of files) {
    room -= size;
    const content = room < 0 ? void 0 : readStored(join(root, path))?.content;
    if (!content || environments.secrets.foundIn(content)) continue;
    writeFile(join(folder, path), content);
    hasCopied = true;
  }
  return hasCopied ? folder : void 0;
}

// src/loop/notify.ts
var TIMEOUT_MS = 6e4;
var LAST_WORD_MS = 1e3;
async function notify(run2, event) {
  const { config, workspace, signal } = run2;
  if (!config.notify) return false;
  const { code, endedBy, output } = await workspace.executor.run({
    role: "notify",
    command: { script: config.notify },
    input: eventLine(event),
    ...signal.aborted ? { timeout: LAST_WORD_MS } : { timeout: TIMEOUT_MS, signal }
  });
  if (code !== 0 || endedBy)
    run2.notice("warning", `notify ${endedBy ? "did not end in time" : "failed"}. ${oneLine(output, 300)}`);
  return true;
}
async function settleAfterNotify(run2) {
  const { checkout, keptEdits, onRunner } = run2.workspace;
  const changes = checkout.leftAlone.addNew(await checkout.scan());
  const kept = changes.filter(({ path, repository }) => !onRunner && !repository && !isStateFile(path, run2.paths));
  announceDrop(
    run2,
    changes.filter((change) => !kept.includes(change)),
    "they were made while notify ran"
  );
  await keptEdits.keep(pathsOf(kept), () => checkout.discard(changes));
  if (kept.length === 0) return;
  const message = `Edits to ${formatList(pathsOf(kept))} were made between iterations. They stay, and are not committed.`;
  run2.emit({ type: "notice", level: "info", message, repeat: true });
}

// src/loop/announce.ts
async function announceChange(run2, before, state) {
  if (!state.request || state.stop) return;
  const [record] = state.iterations.slice(before.iterations.length);
  const committed = record && {
    ...{ type: "committed", iteration: record.n, task: record.task, result: record.result },
    ...{ commit: state.head, record }
  };
  if (committed) run2.emit(committed);
  if (state.files !== before.files || state.baseline !== before.baseline) showSnapshot(run2, state);
  if (!before.request) announceStart(run2, state);
  if (committed && await notify(run2, committed)) await settleAfterNotify(run2);
}
async function announceEnd(run2, state) {
  if (state.stop || lastRunOf(state.files.journal).state === "stopped") showSnapshot(run2, state);
  if (!state.stop) return void 0;
  const { iterations, cost = null } = totalsOf(state.iterations);
  const event = { type: "stopped", ...state.stop, iterations, cost };
  await notify(run2, event);
  await run2.workspace.handBack();
  run2.emit(event);
  return event;
}
function announceStart({ config, notice }, { files, request }) {
  for (const warning of files.plan?.warnings ?? []) notice("warning", warning);
  const cli = cliOf(config);
  if (cli?.reportsCost || !Number.isFinite(config["max-cost"]) || request?.stop) return;
  const agent = cli?.title ?? "This agent";
  notice("info", `${agent} reports no cost, so max-cost cannot be enforced. max-iterations and max-time still are.`);
}
function showSnapshot({ emit }, { files: { plan, journal }, commits, baseline = [] }) {
  const redGates = baseline.filter(isRed).map(({ name }) => name);
  emit({
    type: "snapshot",
    snapshot: { tasks: plan?.tasks ?? [], warnings: plan?.warnings ?? [], journal, commits, redGates }
  });
}

// src/loop/agent.ts
import { join as join2 } from "node:path";

// src/agents/run.ts
var EXIT_TRY_LATER = 75;
var SHOWN_CHARACTERS = 2 * 1024 * 1024;
var LONGEST_ACTIVITY = 64 * 1024;
async function runAgent(agent, executor, job) {
  const { request, prompt: input, timeout } = job;
  const show = capped(job.onActivity);
  if (!agent.cli) {
    const { code: code2, endedBy: endedBy2, output: output2 } = await executor.run({
      role: "agent",
      command: { script: agent.command, args: job.extraArgs },
      env: job.env,
      input,
      timeout,
      signal: job.signal,
      onLines: (text2) => show({ kind: "output", text: text2 })
    });
    return { endedBy: endedBy2, fault: commandFault(code2), usage: {}, output: output2 };
  }
  if (request.effort && !agent.cli.takesEffort)
    show({ kind: "output", text: `${agent.cli.title} has no effort setting, so "effort" is ignored. Use "model".` });
  const { args, env } = agent.cli.invocation(request, job.extraArgs);
  const reader = agent.cli.reader();
  const giveUp = new AbortController();
  let hopeless;
  let output = "";
  const showPlain = (text2) => {
    output = keepTail(output, text2);
    show({ kind: "output", text: text2 });
  };
  const watch = (activity) => {
    show(activity);
    if (activity.kind === "usage" && (activity.cost ?? 0) > request.budget) {
      hopeless ??= { kind: "budget", message: "The agent went over its budget." };
    }
  };
  const { code, endedBy } = await executor.run({
    role: "agent",
    command: { argv: [...agent.argv, ...args] },
    env: { ...job.env, ...env },
    input: withoutShortcuts(input),
    timeout,
    idleTimeout: job.idleTimeout,
    signal: AbortSignal.any([job.signal, giveUp.signal]),
    onLines(lines, stream) {
      if (stream === "stderr" || !lines.includes("{")) showPlain(lines);
      else readEvents(lines, reader, watch, showPlain);
      hopeless ??= reader.hopeless();
      if (hopeless) giveUp.abort();
    }
  });
  return {
    endedBy: hopeless ? void 0 : endedBy,
    fault: hopeless ?? reader.fault(code),
    usage: reader.usage(),
    output: output.trimEnd()
  };
}
function withoutShortcuts(prompt) {
  return prompt.replace(/(?<=^|\s)@(?=[\w./~"])/g, "\\@").replace(/^(?=\s*\/)/, "Your instructions:\n\n");
}
function readEvents(lines, reader, show, showPlain) {
  for (const line of lines.split("\n").filter(Boolean)) {
    try {
      for (const activity of reader.read(JSON.parse(line))) show(activity);
    } catch {
      showPlain(`${line}
`);
    }
  }
}
function commandFault(code) {
  if (code === 0) return void 0;
  if (code === EXIT_TRY_LATER) return { kind: "paused", message: "The agent reported a usage limit (exit code 75)." };
  if (code === 126 || code === 127)
    return {
      kind: "error",
      message: "agent-command could not be started. Check that its program is installed and executable."
    };
  return {
    kind: "failed",
    message: code === void 0 ? "The agent was killed." : `The agent exited with code ${code}.`
  };
}
function capped(onActivity) {
  let shown = 0;
  return (activity) => {
    if (activity.kind === "usage") return onActivity(activity);
    if (shown > SHOWN_CHARACTERS) return;
    const text2 = head(activity.text, activity.kind === "tool-result" ? 2e3 : LONGEST_ACTIVITY);
    shown += text2.length + 1;
    onActivity({ ...activity, text: text2 });
    if (shown > SHOWN_CHARACTERS)
      onActivity({ kind: "output", text: "The agent has printed over 2 MiB. The rest is not shown here." });
  };
}

// src/journal/report.ts
var STATUSES = ["done", "progress", "no-change", "blocked"];
var text = string("must be text").trim();
var texts = union([text.transform((one) => [one]), array(text)], "must be a list of texts").transform((items) => items.filter(Boolean));
var reportSchema = object({
  status: string("must be text").trim().toLowerCase().pipe(_enum(STATUSES, { error: ({ input }) => `cannot be "${input}". ${suggest(String(input), STATUSES)}` })),
  title: text,
  summary: text,
  learnings: texts,
  question: text,
  newTasks: texts,
  testChanges: array(object({ file: text, reason: text }), 'must be a list of { "file", "reason" }'),
  mustHaves: array(
    object({ text, met: boolean("must be true or false") }),
    'must be a list of { "text", "met" }'
  )
}).partial();
function parseReport(bytes, clean) {
  const source = plainSpaces(decode(bytes)).trim().replace(/^```\w*\s([\s\S]*)```$/, "$1");
  let value;
  try {
    value = JSON.parse(source, (_key, item) => typeof item === "string" ? clean(item) : item ?? void 0);
  } catch (error) {
    throw new InputError(`The report is not valid JSON: ${clean(messageOf(error))}. Write one JSON object.`);
  }
  const parsed = reportSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => path.length === 0 ? "it must be one JSON object" : `"${path.join(".")}" ${message}`
  );
  throw new InputError(`The report is not valid: ${faults.slice(0, 5).join("; ")}`);
}

// src/loop/stops.ts
function interruption(isCancelled, config, journal) {
  return isCancelled ? { outcome: "stopped", cause: "signal", reason: "The run was cancelled." } : limitStop(config, journal, `max-time (${formatSeconds(config["max-time"] / 1e3)})`);
}
function costLimit(config, journal) {
  return limitStop(config, journal, `max-cost (${formatCost({ cost: config["max-cost"] })})`);
}
function limitStop(config, journal, limit) {
  const resumes = resumesUsed(journal);
  return resumes > 0 && resumes >= config["max-resumes"] ? { outcome: "waiting", reason: `The run reached ${limit}, and max-resumes (${config["max-resumes"]}) is used up.` } : { outcome: "limit", reason: `The run reached ${limit}.` };
}
function stopAfter(ending, config, journal) {
  switch (ending?.kind) {
    case "budget":
      return costLimit(config, journal);
    case "paused":
      return pause(ending, config, journal);
    case "error":
      return { outcome: "error", reason: ending.reason, detail: ending.output };
    case "question":
      return { outcome: "waiting", cause: "question", reason: "The agent has a question.", detail: ending.question };
    default:
      return void 0;
  }
}
function pause({ reason, resumeAt }, config, journal) {
  const paused = { outcome: "paused", reason, resumeAt };
  const resumes = resumesUsed([...journal, { type: "stopped", ...paused }]);
  return resumes > 0 && resumes >= config["max-resumes"] ? { outcome: "waiting", reason: `${reason} max-resumes (${config["max-resumes"]}) is used up.` } : paused;
}
function faultOf(error, secrets) {
  const said = `${messageOf(error)}
${error instanceof RunError ? error.detail ?? "" : ""}`.trim();
  if (NO_SPACE.test(said)) return { reason: DISK_IS_FULL, detail: secrets.redact(said) };
  const isExpected = error instanceof RunError || error instanceof InputError;
  const reason = isExpected ? error.message : `Ralph met an unexpected fault: ${messageOf(error)}. Run it again, and report this if it stays.`;
  const detail = error instanceof RunError ? error.detail : isExpected ? void 0 : error.stack;
  return { reason: secrets.redact(reason), detail: detail && secrets.redact(detail) };
}

// src/loop/decide.ts
var TITLES = { plan: "Plan the work", review: "Review the work", repair: "Fix the failing gates" };
function decide(state, config, clock) {
  const { request, pending, baseline, closed, isInboxRead, files } = state;
  if (!request && state.deadRun) return stop(state.deadRun);
  if (!request) return { kind: isInboxRead ? "idle" : "read-inbox" };
  const fault = pending?.attempt.fault ?? state.faults[0];
  if (fault) return stop({ outcome: "error", ...fault });
  const isInterrupted = clock.isCancelled || clock.isTimeUp;
  if (pending?.verdict) return { kind: "integrate", attempt: pending.attempt, verdict: pending.verdict };
  if (pending) return baseline || isInterrupted ? { kind: "judge", attempt: pending.attempt } : { kind: "check-head" };
  const ending = (closed && { outcome: "stopped", cause: closed.isTakenOver ? "taken-over" : "closed", reason: closed.reason }) ?? (request.stop && { outcome: "stopped", reason: `${request.stop.by} asked Ralph to stop.` }) ?? stopAfter(state.lastEnding, config, files.journal);
  if (!isInterrupted && !closed?.isBranchGone && !closed?.isTakenOver) {
    if (!baseline && !ending) return { kind: "check-head" };
    if (!isInboxRead) return { kind: "read-inbox" };
  }
  if (ending) return stop(ending);
  const wasCutShort = !baseline || state.iterations.at(-1)?.result === "interrupted";
  if (clock.isCancelled || clock.isTimeUp && wasCutShort)
    return stop(interruption(clock.isCancelled, config, files.journal));
  return nextWork({ state, config, clock });
}
function nextWork(situation) {
  const { config } = situation;
  const { plan, planFault, tasks, journal } = situation.state.files;
  if (isReplanAsked(journal)) return assign(situation, "plan");
  if (planFault) return stop({ outcome: "waiting", reason: `The plan needs fixing. ${planFault}` });
  if (!plan || tasksWithoutVerify(tasks, config).length > 0) return assign(situation, "plan");
  if (config["approve-plan"] && awaitsApproval(journal)) {
    const reason = `The plan is ready to read: ${plural(tasks.length, "task")}.`;
    return stop({ outcome: "waiting", cause: "approval", reason });
  }
  const task = currentTask(tasks);
  return task ? assign(situation, task) : repairGates(situation) ?? finish(situation);
}
function tasksWithoutVerify(tasks, config) {
  if (!MODES[config.mode].mustHaves) return [];
  return tasks.filter(({ state, verify, origin }) => state === "open" && verify.length === 0 && !origin);
}
function usedBy({ iterations, request }) {
  const { iterations: count, cost = 0 } = totalsOf(iterations.slice(request?.from));
  return { iterations: count, cost };
}
function repairGates(situation) {
  const { baseline = [], files } = situation.state;
  const red = baseline.filter(isRed);
  if (red.length === 0) return void 0;
  const wait = (reason) => stop({ outcome: "waiting", reason });
  const earlier = files.tasks.findLast(({ origin }) => origin?.origin === "repair");
  if (earlier && earlier.state !== "done") {
    const names = formatList(red.map(({ name }) => name));
    return wait(
      `A gate is red (${names}), and the task to fix it was ${earlier.state}. Fix it, or open that task again.`
    );
  }
  if (files.tasks.length >= LIMITS.planTasks)
    return wait(`A gate is red, and the plan of ${files.tasks.length} tasks has no room for one to fix it.`);
  const details = `Red: ${formatList(red.map(({ command }) => command))}`;
  return limitReached(situation, "build") ?? { kind: "repair", task: { title: TITLES.repair, origin: "repair", details } };
}
function finish(situation) {
  const { files, changesCode } = situation.state;
  const { tasks, journal } = files;
  const blocked = tasks.filter(({ state }) => state === "blocked").map(({ title }) => `"${title}"`);
  if (blocked.length > 0)
    return stop({
      outcome: "waiting",
      cause: "blocked",
      reason: `Only blocked tasks are left: ${formatList(blocked)}.`
    });
  if (!changesCode) {
    const reason = "No task is open, but nothing has changed apart from the plan. Check whether the goal was already met.";
    return stop({ outcome: "waiting", reason });
  }
  if (isReviewDue(journal, situation.config["review-rounds"])) return assign(situation, "review");
  const ticked = tasks.filter(({ state }) => state === "done").length;
  const skipped = ticked < tasks.length ? `, and ${tasks.length - ticked} skipped` : "";
  return stop({ outcome: "done", reason: `${plural(ticked, "task")} done${skipped}.` });
}
function assign(situation, subject) {
  const { journal } = situation.state.files;
  const work = typeof subject === "string" ? { phase: subject, title: TITLES[subject], tries: triesAt(journal, subject) } : { phase: "build", title: subject.title, tries: subject.tries, task: subject };
  const failures = failedTries(work.tries, journal);
  const last = failures.at(-1);
  if (last && failures.length >= situation.config["max-attempts"]) {
    const reason = `"${work.title}" failed ${plural(failures.length, "time")}. ${last.reason ?? ""}`.trim();
    return stop({ outcome: "stalled", reason, detail: last.output });
  }
  return limitReached(situation, work.phase) ?? { kind: "attempt", assignment: { ...work, attempt: failures.length + 1 } };
}
function limitReached({ state, config, clock }, phase) {
  const { journal } = state.files;
  const [used, asked] = [usedBy(state), state.request?.iterations];
  const iterations = asked ?? config["max-iterations"];
  const isOverCount = used.iterations >= iterations + (phase === "review" ? 1 : 0);
  if (isOverCount && asked)
    return stop({ outcome: "waiting", reason: `The run has used the ${plural(iterations, "iteration")} asked for.` });
  if (isOverCount) return stop(limitStop(config, journal, `max-iterations (${iterations})`));
  if (used.cost >= config["max-cost"]) return stop(costLimit(config, journal));
  return clock.isTimeUp ? stop(interruption(false, config, journal)) : void 0;
}
function awaitsApproval(journal) {
  const later = since(journal, hasResult("planned"));
  const shownAt = later.findIndex(({ type }) => type === "stopped");
  const isApproved = shownAt >= 0 && recordsOf(later.slice(shownAt), "request").some(({ kind }) => !["schedule", "skip", "stop"].includes(kind));
  return later.length < journal.length && !isApproved && recordsOf(later, "iteration").length === 0;
}
function isReplanAsked(journal) {
  return since(journal, hasResult("planned")).some((record) => record.type === "request" && record.kind === "replan");
}
function isReviewDue(journal, rounds) {
  const current = since(journal, (record) => record.type === "stopped" && record.outcome === "done");
  const reviews = current.filter(hasResult("reviewed")).length;
  const isUnreviewed = recordsOf(since(current, hasResult("reviewed")), "iteration").some(
    ({ result }) => commitsCode(result)
  );
  return reviews < rounds && (isUnreviewed || reviews === 0 && current.length === journal.length);
}
function hasResult(result) {
  return (record) => record.type === "iteration" && record.result === result;
}
function stop(reason) {
  return { kind: "stop", stop: reason };
}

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
  const open2 = document.endsWith(CLOSING) ? document.slice(0, -CLOSING.length) : OPENING + fromDocument(document);
  return `${open2}

${trimLines(markdown)}${CLOSING}`;
}
function trimLines(text2) {
  return text2.split("\n").map((line) => line.trimEnd()).join("\n");
}

// src/text/hidden.ts
var SHOWN_AS_TYPED = /\\.|(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/.source;
var COMMENT = /<!--(?:-?>|[\s\S]*?-->)/.source;
var COMMENT_IN_PROSE = new RegExp(`${SHOWN_AS_TYPED}|${COMMENT}`, "g");
var UNSHOWN_IN_PROSE = new RegExp(
  [SHOWN_AS_TYPED, COMMENT, /<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.source].join("|"),
  "g"
);
var UNSHOWN_IN_HTML = new RegExp(`${COMMENT}|<(?:\\?|!(?!--))[^>]*>`, "g");
var MOST_PASSES = 5;
var DEFINITION = /^[^[]*\[([^\]]+)\]:\s*(\S*)/;
var KINDS = {
  paragraph_open: "prose",
  heading_open: "prose",
  tr_open: "row",
  html_block: "html",
  fence: "code",
  code_block: "code"
};
function withoutHiddenText(markdown) {
  let text2 = visible(markdown);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const stripped = stripOnce(text2);
    if (stripped === text2) return text2.trim();
    text2 = stripped;
  }
  return text2.replace(/<[!?][\s\S]*/, "").trim();
}
function withoutComments(markdown) {
  const strip = (text2) => text2.replace(COMMENT_IN_PROSE, (match) => match.startsWith("<") ? "" : match);
  return partsOf(visible(markdown)).map(({ kind, text: text2 }) => kind === "code" ? text2 : strip(text2)).join("\n");
}
function stripProse(text2) {
  return text2.replace(UNSHOWN_IN_PROSE, (match) => match.startsWith("<") ? "" : match);
}
function stripOnce(markdown) {
  const kept = [];
  for (const { kind, text: text2 } of partsOf(markdown)) {
    if (kind === "code") kept.push(text2);
    if (kind === "prose") kept.push(stripProse(text2));
    if (kind === "row")
      kept.push(
        text2.split(/(?<!\\)\|/).map(stripProse).join("|")
      );
    if (kind === "between") kept.push(withoutUnusedDefinitions(text2, markdown));
    if (kind !== "html") continue;
    const stripped = text2.replace(UNSHOWN_IN_HTML, "");
    kept.push(stripped.replace(/<[!?][\s\S]*/, ""));
    if (stripped.includes("<!--")) break;
  }
  return kept.join("\n");
}
function partsOf(markdown) {
  const lines = markdown.split("\n");
  const parts = [];
  let next = 0;
  const take2 = (kind, end) => {
    if (end > next) parts.push({ kind, text: lines.slice(next, end).join("\n") });
    next = Math.max(next, end);
  };
  for (const { type, map } of blockParser.parse(markdown, {})) {
    const kind = KINDS[type];
    if (!kind || !map) continue;
    take2("between", map[0]);
    take2(kind, map[1]);
  }
  take2("between", lines.length);
  return parts;
}
function withoutUnusedDefinitions(text2, whole) {
  const isUsed = (label, target) => !/^(#|<>)/.test(target) && whole.toLowerCase().split(`[${label.toLowerCase()}]`, 3).length > 2;
  let isHidden = false;
  const lines = text2.split("\n").map((line) => {
    const [, label, target = ""] = DEFINITION.exec(line) ?? [];
    if (label || !line.trim()) isHidden = label !== void 0 && !isUsed(label, target);
    return isHidden ? "" : line;
  });
  return lines.join("\n");
}

// src/loop/prompt/prompt.ts
var CAPS = { guidance: 3e3, learnings: 3e3, flags: 1500, goal: 16e3 };
function promptFor(assignment, sources) {
  const { phase, title, attempt, task } = assignment;
  const { config, templates, files } = sources;
  const { paths, journal, plan } = files;
  const asksMustHaves = phase === "review" && MODES[config.mode].mustHaves;
  const shown = (text2) => sources.isFromGitHub ? withoutHiddenText(text2) : visible(text2).trim();
  return render(templates[phase], {
    mode: section(`This work is in ${config.mode} mode`, modeText(config.mode, phase)),
    goal: goalSection(files),
    criteria: asksMustHaves ? section("Must-haves", bullets(mustHavesOf(plan))) : section("Criteria for the whole goal", bullets(plan?.criteria ?? [])),
    task: shown(title),
    details: shown(task?.details ?? ""),
    attempt: String(attempt),
    gates: gatesSection(assignment, sources),
    failure: earlierTries(assignment, sources),
    guidance: section("Guidance from the maintainers, newest last", guidanceOf(journal)),
    learnings: section("What earlier iterations learned", newest(learningsOf(journal), CAPS.learnings).join("\n")),
    flags: phase === "review" ? section("Flagged by the loop", flagsOf(files)) : "",
    base: sources.base,
    spec_file: paths.spec,
    plan_file: paths.plan,
    progress_file: paths.progress,
    report_file: sources.reportFile
  });
}
function mustHavesOf(plan) {
  const ofTasks = plan?.tasks.filter(({ state }) => state !== "skipped").flatMap(({ mustHaves }) => mustHaves);
  return [.../* @__PURE__ */ new Set([...plan?.criteria ?? [], ...ofTasks ?? []])];
}
function goalSection(files) {
  const goal = visible(fromDocument(textOf(files, files.paths.spec)));
  const rest = goal.length > CAPS.goal ? ", which has the rest" : "";
  return goal && section("The goal", `From \`${files.paths.spec}\`${rest}:

${fence(head(goal, CAPS.goal), "markdown")}`);
}
function gatesSection({ task }, { gates }) {
  const redGates = gates.filter(isRed);
  const commands = [...gates.map(({ command }) => command), ...task?.verify ?? []];
  const parts = [
    commands.length > 0 ? `The loop runs these, and each must exit 0:

${fence(commands.join("\n"), "sh")}` : "There is no gate yet. The loop picks up the usual test command of the project once it has one.",
    task?.gatesLater && "The plan lets this task leave the project's gates red."
  ];
  if (redGates.length > 0) {
    const { reason, output } = describeFailures(redGates);
    const advice = task ? "Fix that too, and report `progress` if it takes more than one iteration." : "The first task must fix that.";
    parts.push(
      `Already red, before your work: ${reason} No task is ticked until the gates are green. ${advice}`,
      fence(output)
    );
  }
  return section("Gates", parts.filter(Boolean).join("\n\n"));
}
function earlierTries({ tries }, { earlierWork }) {
  const last = tries.at(-1);
  if (!last) return "";
  const telling = tries.findLast(({ result }) => result !== "interrupted") ?? last;
  const parts = [
    commitsCode(telling.result) ? "The last iteration made progress, and its work is committed." : `The last attempt ended as \`${telling.result}\`. ${telling.reason ?? ""}`,
    telling.output && fence(telling.output),
    telling.summary && `Its own summary: ${oneLine(telling.summary, 600)}`,
    telling.question && `It asked this, and the guidance below may answer it: ${head(telling.question, 1e3)}`,
    earlierWork?.isInFiles && "Its work is in your files, uncommitted. Fix it, or throw it away. If it is already right, check it and say `done` in your report.",
    earlierWork?.rest && `Work that it saved is left out of your files, since the branch or the task has changed. \`git show ${earlierWork.rest}\` has it, if it is of use.`
  ];
  return section("Earlier work on this", parts.filter(Boolean).join("\n\n"));
}
function guidanceOf(journal) {
  const all = recordsOf(journal, "request").flatMap(
    ({ guidance, by }) => guidance ? [`${by ?? "A maintainer"} wrote:

${fence(guidance)}`] : []
  );
  const lastIteration2 = journal.findLastIndex(
    (record) => record.type === "iteration" && record.result !== "interrupted"
  );
  const unseen2 = recordsOf(journal.slice(lastIteration2 + 1), "request").filter(({ guidance }) => guidance).length;
  return [...newest(all.slice(0, all.length - unseen2), CAPS.guidance), ...all.slice(all.length - unseen2)].join("\n\n");
}
function learningsOf(journal) {
  const recent = recordsOf(journal.slice(-200), "iteration").flatMap(
    ({ learnings = [] }) => learnings.map((text2) => `- ${text2}`)
  );
  return [...new Set(recent.reverse())].reverse();
}
function flagsOf({ plan, journal, paths }) {
  const flags = overviewOf(plan?.tasks ?? [], journal).tasks.flatMap((task) => task.flags);
  const lines = flags.toSorted((a, b) => Number(a.kind === "test-change") - Number(b.kind === "test-change")).map(({ kind, text: text2 }) => `- ${kind}: ${oneLine(text2)}`);
  const shown = newest(lines, CAPS.flags);
  return [
    ...shown,
    ...shown.length < lines.length ? [`- Read the others in \`${paths.progress}\`, on its "Flag:" lines.`] : []
  ].join("\n");
}
function newest(items, bytes) {
  let room = bytes;
  const firstLeftOut = items.findLastIndex((item) => {
    room -= Buffer.byteLength(item) + 2;
    return room < 0;
  });
  return items.slice(firstLeftOut + 1);
}
function section(heading, body) {
  return body && `## ${heading}

${body}`;
}
function bullets(items) {
  return items.map((item) => `- ${oneLine(item)}`).join("\n");
}

// src/loop/agent.ts
var ASSUMED_RATE = 0.1;
var QUICK_REFUSAL_MS = 6e4;
async function startAgent(run2, state, assignment, earlierWork) {
  const { phase, title, attempt } = assignment;
  const { workspace, config, paths, templates, signal, emit } = run2;
  const { scratch, environments, checkout, executor, transcript, onRunner } = workspace;
  const { files, base, baseline: gates = [] } = state;
  const reportFile = join2(scratch, "report.json");
  const sources = { config, templates, files, base, gates, reportFile, earlierWork, isFromGitHub: onRunner };
  const prompt = environments.secrets.withoutCredentials(promptFor(assignment, sources));
  const [model, effort] = [forAttempt(config.model, attempt), forAttempt(config.effort, attempt)];
  remove(reportFile);
  transcript.write(`${prompt}
`);
  const agent = await run2.findAgent();
  const startedAt = performance.now();
  let hasUsedTool = false;
  const budget = config["max-cost"] - usedBy(state).cost;
  const finished = await runAgent(agent, executor, {
    request: { model, effort, budget, shellTimeout: config["gate-timeout"], scratch, env: environments.agent },
    env: {
      GIT_COMMITTER_EMAIL: AGENT_COMMITTER,
      RALPH_PHASE: phase,
      RALPH_TASK: oneLine(title, 4e3),
      RALPH_ATTEMPT: String(attempt),
      RALPH_PLAN: join2(checkout.root, paths.plan),
      RALPH_REPORT: reportFile,
      RALPH_MODEL: model,
      RALPH_EFFORT: effort
    },
    prompt,
    extraArgs: config["agent-args"] ?? [],
    timeout: config["iteration-timeout"],
    idleTimeout: config["idle-timeout"],
    signal,
    onActivity(activity) {
      hasUsedTool ||= activity.kind === "tool" || activity.kind === "thinking";
      emit({ type: "agent", ...activity });
    }
  });
  const { tokens, contextShare = 0 } = finished.usage;
  if (contextShare > 0.5) {
    const share = Math.round(contextShare * 100);
    run2.notice("warning", `This iteration used ${share}% of the model's context. Smaller tasks get better work.`);
  }
  const { report, ending } = readReport(reportFile, environments.secrets);
  const milliseconds = performance.now() - startedAt;
  const hasHung = finished.endedBy === "timeout" || finished.endedBy === "idle";
  const isFinished = hasHung && report !== void 0 && await wasWrittenLast(checkout, reportFile);
  if (isFinished)
    run2.notice("warning", "The agent wrote its report and did not exit. It was ended, and its work is judged.");
  const full = finished.fault?.kind === "failed" && fullDisk(checkout.root, finished.output);
  return {
    ending: full ? { kind: "error", reason: full } : (isFinished ? void 0 : endingOf(finished, config)) ?? ending,
    report,
    usage: { model, effort, tokens, ...costOf(agent, finished, milliseconds, files.journal) },
    hasWorked: agent.cli ? hasUsedTool : milliseconds > QUICK_REFUSAL_MS
  };
}
async function wasWrittenLast(checkout, reportFile) {
  const changes = await checkout.scan();
  return changes.every(({ path }) => modifiedAt(join2(checkout.root, path)) <= modifiedAt(reportFile));
}
function readReport(path, secrets) {
  try {
    const bytes = readIfFile(path, { what: "The report", bytes: LIMITS.reportBytes });
    if (!bytes && exists(path)) throw new InputError("The report is not a file. Write one JSON object to it.");
    const report = bytes && parseReport(bytes, (text2) => secrets.redact(visible(text2)));
    if (report?.status !== "blocked") return { report, ending: { kind: "finished" } };
    const question = report.question || report.summary || "The agent says that it is blocked, but not why.";
    return { report, ending: { kind: "question", question: head(question, 4e3) } };
  } catch (error) {
    if (error instanceof InputError) return { ending: { kind: "bad-report", reason: error.message } };
    throw error;
  }
}
function endingOf({ endedBy, fault, output: printed }, config) {
  const output = printed || void 0;
  if (endedBy === "abort") return { kind: "cancelled" };
  if (endedBy) {
    const key = endedBy === "idle" ? "idle-timeout" : "iteration-timeout";
    const what = endedBy === "idle" ? "was silent for" : "did not finish within";
    return { kind: "timed-out", reason: `The agent ${what} ${key} (${formatSeconds(config[key] / 1e3)}).`, output };
  }
  if (!fault) return void 0;
  const { kind, resumeAt } = fault;
  const reason = oneLine(fault.message, 600);
  if (kind === "budget") return { kind };
  if (kind !== "paused") return { kind, reason, output };
  return { kind, reason: resumeAt ? `${reason} It resets at ${formatTime(resumeAt)}.` : reason, resumeAt };
}
function costOf({ cli }, { usage, fault, endedBy }, milliseconds, journal) {
  if (usage.cost !== void 0 || !cli?.reportsCost) return { cost: usage.cost, estimated: usage.estimated };
  if (!endedBy && (fault?.kind === "error" || fault?.kind === "paused")) return { cost: 0 };
  const earlier = recordsOf(journal, "iteration").flatMap(({ cost, estimated }) => cost && !estimated ? [cost] : []);
  const mean = earlier.reduce((sum, cost) => sum + cost, 0) / earlier.length;
  return { cost: mean || Math.max(0.01, milliseconds / 6e4 * ASSUMED_RATE), estimated: true };
}

// src/loop/saved-work.ts
async function savedWorkOf(run2, state, task, start) {
  const { files, commits, head: head2 } = state;
  const path = files.paths.attempt;
  const owner = task.tries.findLast(({ patch: patch2, result }) => patch2 || result !== "interrupted");
  if (!owner?.patch) return void 0;
  const holder = commits.get(owner.n) ?? head2;
  const iterations = recordsOf(files.journal, "iteration").filter(({ phase }) => phase === "build");
  const isLatest = iterations.slice(iterations.indexOf(owner)).every((record) => task.tries.includes(record));
  const patch = isLatest ? bytesOf(files, path) : commits.has(owner.n) && await run2.referee.trees.read(holder, path);
  if (!patch || patch.length === 0) return void 0;
  const rest = `${shortSha(holder)}:${path}`;
  const where = `It stays in ${path} in commit ${shortSha(holder)}.`;
  if (!areAlike(owner.task, task.title)) {
    run2.notice("info", `The last attempt's work was for "${owner.task}", so this one starts without it. ${where}`);
    return { tree: start, rest };
  }
  const { tree, isWhole } = await run2.patcher.apply(start, patch);
  if (isWhole) return { tree };
  const share = tree === start ? "The" : "Part of the";
  run2.notice("info", `${share} last attempt's work no longer fits. ${where}`);
  return { tree, rest };
}
async function withoutSavedWork({ workspace, paths }, { committed }, tree) {
  return committed.has(paths.attempt) ? workspace.checkout.trees.without(tree, [paths.attempt]) : tree;
}

// src/loop/baseline.ts
var HIDES_FAILURE = /^[^\s[].*&&.*[^\\&|\s]\n\s*\S/m;
async function checkHead(run2, state) {
  const { workspace, config, referee, signal } = run2;
  const { journal } = state.files;
  const tree = await withoutSavedWork(run2, state, state.tree);
  workspace.checkpoint();
  await setUp(run2, tree, await setUpBase(run2, state));
  if (signal.aborted) return void 0;
  const gates = await referee.gates.projectGates(tree, detectedGates(journal));
  const runs = await referee.gates.run(tree, gates, { rounds: MODES[config.mode].gateRounds });
  if (signal.aborted) return void 0;
  const lastCode = recordsOf(journal, "iteration").findLast(({ result }) => commitsCode(result));
  const wasLeftRed = ({ name }) => lastCode?.gates?.some((gate) => gate.name === name && isRed(gate)) ?? false;
  const missing = runs.find((gate) => gate.cause === "not-found" && !wasLeftRed(gate));
  if (missing) {
    const fix = 'Install it in "setup" or in a step before Ralph, or correct the gate.';
    const reason = `The gate "${missing.name}" (${missing.command}) needs a command that was not found. ${fix}`;
    throw new RunError(reason, missing.output);
  }
  const hung = runs.find((gate) => gate.cause === "timeout" && !wasLeftRed(gate));
  if (hung && config.mode !== "fix" && !currentTask(state.files.tasks)?.gatesLater) {
    const fix = 'Turn its watch mode off, or raise "gate-timeout". If the hang is the bug to fix, use fix mode.';
    throw new RunError(
      `The gate "${hung.name}" (${hung.command}) ${hung.fault}, before any change. ${fix}`,
      hung.output
    );
  }
  for (const warning of warningsAbout(runs)) run2.notice("warning", warning);
  return runs;
}
async function setUp({ referee, signal }, tree, cause) {
  const failure = await referee.gates.setUp(tree);
  if (failure && !signal.aborted) throw cause ?? setupError(failure);
}
async function setUpBase({ workspace, referee, setupEnv = {} }, state) {
  if (Object.keys(setupEnv).length === 0 || state.iterations.length > 0 || state.pending) return void 0;
  const tree = await workspace.checkout.git.text(["rev-parse", `${state.base}^{tree}`]);
  const failure = await referee.gates.setUp(tree, setupEnv);
  return failure && setupError(failure);
}
function setupError({ reason, output }) {
  return new RunError(`${reason} Fix it, or set "setup" in the configuration.`, output);
}
function warningsAbout(runs) {
  if (runs.length === 0)
    return ["No gate is configured or detected, so ticks are marked unverified until there is one."];
  const fix = "Put each command on a line of its own.";
  const red = runs.filter(isRed).map(({ name }) => `"${name}"`);
  return [
    ...runs.filter(({ command }) => HIDES_FAILURE.test(command)).map(({ name }) => `In the gate "${name}", bash goes on to the next line when the left side of && fails. ${fix}`),
    ...red.length > 0 ? [`Already red: ${formatList(red)}. No task is ticked until that is fixed.`] : []
  ];
}

// src/git/checkout/work.ts
import { join as join4 } from "node:path";

// src/git/checkout/screen.ts
import { join as join3 } from "node:path";
async function screen({ root, submodules }, changes, { secrets, keptEdits }) {
  const present = changes.filter(({ path, kind }) => kind !== "deleted" && exists(join3(root, path)));
  const bySize = present.map((change) => ({ change, size: sizeOf(join3(root, change.path)) }));
  let total = 0;
  const tooLarge = bySize.sort((a, b) => a.size - b.size).flatMap(({ change, size }) => {
    total += size;
    return total > LIMITS.workBytes ? [change] : [];
  });
  const unfit = new Set(tooLarge);
  const contentOf = ({ path }) => readStored(join3(root, path))?.content ?? Buffer.alloc(0);
  const leaks = (change) => secrets.foundIn(change.path) || secrets.foundIn(contentOf(change));
  const unpublished = [];
  for (const change of changes)
    if (change.repository && !change.within && !await submodules.isPublished(change.path)) unpublished.push(change);
  const limit = formatBytes(LIMITS.workBytes);
  const refusals = [
    [
      tooLarge.reverse(),
      (names) => `The work is ${formatBytes(total)}, over the limit of ${limit}. Leave out, or have git ignore: ${names}.`
    ],
    [
      present.filter((change) => !unfit.has(change) && leaks(change)),
      (names) => `One of this run's credentials is in ${names}, so that was thrown away. Read it from the environment instead.`
    ],
    [
      present.filter(
        (change) => change.kind === "added" && !unfit.has(change) && keptEdits.isCopiedIn(contentOf(change))
      ),
      (names) => `${names} holds lines that are in this checkout only, and must not be committed. Take its text from git.`
    ],
    [
      changes.filter(({ within }) => within),
      (names) => `The submodule ${names} has changes that are in no commit. A submodule must be changed in its own repository.`
    ],
    [
      unpublished,
      (names) => `The submodule ${names} is at a commit that its own repository does not have, so no one else could check it out. A submodule must be changed in its own repository.`
    ],
    [
      changes.filter(({ path }) => path.includes("\uFFFD")),
      (names) => `The name of ${names} is not valid UTF-8. Rename it.`
    ]
  ];
  const found = refusals.filter(([offenders]) => offenders.length > 0);
  for (const change of found.flatMap(([offenders]) => offenders)) unfit.add(change);
  const namesOf = (offenders) => formatList([...new Set(offenders.map(({ path, within }) => within ?? path))]);
  return {
    storable: changes.filter((change) => !unfit.has(change)),
    refusal: secrets.redact(found.map(([offenders, say]) => say(namesOf(offenders))).join(" ")) || void 0
  };
}

// src/git/checkout/work.ts
async function snapshotWork(checkout, options) {
  const given = checkout.tree;
  await checkout.takeBackSettings();
  const staged = await checkout.sharedIndex.readStaged(checkout.git);
  const all = await readChanges(checkout, staged);
  const { storable, refusal } = await screen(checkout, options.select(all), options);
  const dropped = await cannotCommit(checkout, staged, all, options);
  const unconvertible = await stageWhatGitTakes(checkout, storable);
  if (storable.length < all.length || unconvertible.length > 0) await checkout.reset(checkout.tree);
  await checkout.setModes(await stagedModes(checkout, staged, options));
  const refusals = [refusal, ...dropped, ...unconvertible].filter(Boolean);
  const { tree } = checkout;
  return { tree, changes: await checkout.trees.diff(given, tree), refusal: refusals.join(" ") || void 0 };
}
async function stageWhatGitTakes(checkout, changes) {
  try {
    await checkout.stage(changes);
    return [];
  } catch (error) {
    const said = error instanceof RunError && error.detail?.match(/^fatal: .*(replaced by|BOM|encod).*/m)?.[0] || "";
    const [file] = changes.filter(({ path }) => said.includes(path)).sort((a, b) => b.path.length - a.path.length);
    if (!file) throw error;
    const rest = await stageWhatGitTakes(
      checkout,
      changes.filter((change) => change !== file)
    );
    return [`Git cannot store ${file.path}, so that was thrown away (${oneLine(said.slice(7), 300)}).`, ...rest];
  }
}
async function stagedModes({ git, tree, trees }, { changes }, { isNamed }) {
  const modes = changes.filter(
    ({ mode, oldMode }) => mode === "100755" ? oldMode !== mode : mode === "100644" && oldMode === "100755"
  );
  if (modes.length === 0) return [];
  const isOnlyInGit = await git.flag("core.fileMode") === false;
  const present = new Set(await trees.paths(tree));
  return modes.filter(({ path }) => present.has(path) && exists(join4(git.cwd, path)) && (isOnlyInGit || isNamed(path)));
}
async function cannotCommit(checkout, { changes }, found, { isNamed, startedAt }) {
  const { git, root, leftAlone } = checkout;
  const isShown = (path) => found.some((change) => change.path === path);
  const empty = pathsOf(
    changes.filter(({ mode, path }) => mode === "160000" && !isShown(path) && !exists(join4(root, path, ".git")))
  );
  const isTouched = (path) => pathsOf(changes).includes(path) || modifiedAt(join4(root, path)) > startedAt;
  const wanted = leftAlone.paths.filter((path) => isNamed(path) && readStored(join4(root, path)) && isTouched(path));
  const untracked = wanted.length > 0 ? pathsOf((await readStatus(git)).changes) : [];
  const earlier = wanted.filter((path) => untracked.includes(path));
  return [
    ...empty.length > 0 ? [`The submodule ${formatList(empty)} is not checked out, so it cannot be moved here.`] : [],
    ...earlier.length > 0 ? [
      `${formatList(earlier)} was made by setup or an earlier step, so it is never committed. Leave it alone and unstaged, or ask a person to have that step not make it.`
    ] : []
  ];
}
async function readChanges(checkout, staged) {
  const { git, root } = checkout;
  const stagedAs = (kind) => staged.changes.filter((change) => change.kind === kind);
  const deleted = [...stagedAs("deleted"), ...staged.missing.map((path) => ({ path, kind: "deleted" }))];
  await git.forPaths(["update-index", "--force-remove"], pathsOf(deleted));
  if (deleted.length > 0) await checkout.submodules.readIndex();
  const found = await scanThroughNewRepositories(checkout);
  const hidden = found.filter(({ path, kind }) => kind === "deleted" && staged.hidden.has(path));
  await checkout.discard(hidden);
  const hasNewAttributes = found.some(({ path }) => /(^|\/)\.gitattributes$/.test(path));
  const renormalised = (hasNewAttributes ? stagedAs("modified") : []).filter(
    ({ path }) => readStored(join4(root, path))
  );
  const forced = checkout.leftAlone.without(stagedAs("added")).filter(({ path }) => readStored(join4(root, path)));
  const shown = new Set(pathsOf(found));
  const untracked = pathsOf(deleted).filter((path) => !shown.has(path) && readStored(join4(root, path)));
  checkout.untracked.copy(untracked);
  for (const path of untracked) remove(join4(root, path));
  const unshown = [...deleted, ...forced, ...renormalised].filter(({ path }) => !shown.has(path));
  await git.forPaths(["update-index", "--force-remove"], pathsOf(renormalised.filter(({ path }) => !shown.has(path))));
  return [...unshown, ...found.filter((change) => !hidden.includes(change))];
}
async function scanThroughNewRepositories(checkout) {
  const changes = await checkout.scan();
  const modules = `${readIfFile(join4(checkout.root, ".gitmodules"))}
`;
  const embedded = changes.filter(
    ({ path, repository, within }) => repository === "new" && !within && !modules.includes(`path = ${path}
`)
  );
  for (const { path } of embedded) {
    const folder = join4(checkout.root, path);
    const isLinkedWorkTree = readIfFile(`${folder}/.git`) !== void 0;
    remove(isLinkedWorkTree ? folder : `${folder}/.git`);
  }
  return embedded.length > 0 ? scanThroughNewRepositories(checkout) : changes;
}

// src/referee/paths.ts
var import_picomatch = __toESM(require_picomatch2(), 1);
import { posix } from "node:path";
var ALWAYS_PROTECTED = [
  ...[".github/workflows", ".github/actions", CONFIG_PATH],
  ...[".claude", ".mcp.json", ".codex", ".gemini", ".opencode", "opencode.json", "opencode.jsonc"]
];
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
function isDocumentation(path) {
  const isProse = /\.(md|mdx|markdown|rst|adoc|asciidoc)$/i.test(path);
  const isNotice = /(^|\/)(README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|NOTICE|AUTHORS|NOTES)(\.txt)?$/i.test(path);
  return isProse || isNotice || /(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|dot)$/is.test(path);
}

// src/loop/phases/phase.ts
function rejection(reason, output) {
  return { record: { result: "rejected", reason, output } };
}
async function dropChanges(run2) {
  const { checkout } = run2.workspace;
  const changes = await checkout.scan();
  const code = changes.filter(
    (change) => !isStateFile(change.path, run2.paths) && !run2.referee.gates.isByProduct(change)
  );
  announceDrop(run2, code, "planning and review change no code");
  await checkout.discard(changes);
}

// src/loop/phases/merge.ts
async function mergeTask({ workspace, publisher }, { head: head2, base, baseTip }) {
  if (!baseTip || baseTip === base) return [];
  const { trees } = workspace.checkout;
  const { tree, conflicts } = await trees.merge(head2, baseTip);
  if (conflicts.length === 0) return [];
  if ((await trees.diff(head2, tree)).some(({ path }) => path.startsWith(".github/workflows/")))
    await publisher.tryOut(await trees.commit(tree, [head2, baseTip], "chore(ralph): try a merge [skip ci]"), head2);
  const details = `The loop has begun the merge. Resolve the conflicts in ${formatList(conflicts, 50)}, keeping what both sides meant. A binary or deleted file has no markers: compare it with ${baseTip}.`;
  return [{ title: "Merge the base branch and resolve its conflicts", origin: "merge", source: baseTip, details }];
}
async function startOf(run2, state, { origin }) {
  const { checkout } = run2.workspace;
  const commit2 = origin?.origin === "merge" && (state.baseTip ?? await checkout.git.commitOf(`${origin.source}`));
  if (!commit2) return { start: state.tree };
  const { tree, conflicts } = await checkout.trees.merge(state.head, commit2);
  const own = conflicts.filter((path) => path.startsWith(`${run2.paths.folder}/`));
  return {
    start: await checkout.trees.withPathsFrom(tree, state.tree, own),
    merge: { commit: commit2, conflicts: conflicts.filter((path) => !own.includes(path)) }
  };
}
async function checkConflicts({ config, referee: { trees } }, { start, tree, merge }, hasReport) {
  if (!merge) return void 0;
  const unresolved = [];
  for (const path of merge.conflicts)
    if (/^(<{7}|>{7}) /m.test(`${await trees.read(tree, path)}`)) unresolved.push(path);
  const beyondReach = unresolved.filter(pathKinds(config).isProtected);
  if (beyondReach.length > 0) {
    const reason = `The conflict is in ${formatList(beyondReach)}, which Ralph may not change. Merge the base by hand.`;
    return { record: { result: "blocked", reason } };
  }
  if (unresolved.length > 0) return rejection(`Conflict markers are left in ${formatList(unresolved)}.`);
  const changed = pathsOf(await trees.diff(start, tree));
  const unmarked = hasReport ? [] : merge.conflicts.filter((path) => !changed.includes(path));
  if (unmarked.length === 0) return void 0;
  return rejection(
    `The conflict in ${formatList(unmarked)} has no markers, and was left as it was. Look at both sides with git, and choose one. If it is right as it is, say so in the report.`
  );
}

// src/loop/phases/build.ts
async function prepareBuild(run2, state, assignment) {
  const { checkout } = run2.workspace;
  const task = assignment.task;
  const { start, merge } = await startOf(run2, state, task);
  await checkout.switchTo(start);
  checkout.sharedIndex.share(start);
  const saved = await savedWorkOf(run2, state, task, start);
  const tree = saved ? await restore(run2, start, saved.tree) : start;
  const given = { start, tree, merge };
  const startedAt = Date.now();
  return {
    given,
    earlierWork: { isInFiles: tree !== start, rest: saved?.rest },
    async collect() {
      const work = await collectWork(run2, given, task, startedAt);
      return { ...given, ...work, isUntouched: tree !== start && work.tree === tree };
    }
  };
}
async function restore(run2, start, saved) {
  const { checkout } = run2.workspace;
  const changes = await checkout.trees.diff(start, saved);
  const { tree } = await setApart(run2, start, saved, changes);
  if (!run2.workspace.onRunner && changes.some(({ path }) => path.endsWith(".gitignore")))
    checkout.untracked.copy(pathsOf(changes.filter(({ kind }) => kind === "deleted")));
  await checkout.switchTo(tree);
  await checkout.switchTo(await convertLfsFiles(checkout.trees, start, tree, "clean"));
  return checkout.tree;
}
async function collectWork(run2, given, task, startedAt) {
  const { checkout, environments, keptEdits } = run2.workspace;
  const isNamed = (path) => `${task.title}
${task.details}`.includes(path);
  const select = (all) => withoutByProducts(run2, all, isNamed);
  const { secrets } = environments;
  const { tree, changes, refusal } = await snapshotWork(checkout, { secrets, keptEdits, select, isNamed, startedAt });
  const work = await setApart(run2, given.tree, tree, changes);
  await checkout.switchTo(work.tree);
  const clash = keptEdits.clashes.length > 0 && `The change to ${formatList(keptEdits.clashes)} runs into an edit that was there before, and that must not be committed. Leave the lines that "git diff" shows there as they are.`;
  return { ...work, refusal: [refusal, clash].filter(Boolean).join(" ") || void 0 };
}
function withoutByProducts(run2, changes, isNamed) {
  const isLeftOut = (change) => run2.referee.gates.isByProduct(change) && !isNamed(change.path);
  const leftOut = pathsOf(changes.filter(isLeftOut));
  if (leftOut.length > 0)
    run2.notice("info", `Left out of the work, since the gates write them too: ${formatList(leftOut)}.`);
  return changes.filter((change) => !isLeftOut(change));
}
async function setApart(run2, from, to, changes) {
  const { trees } = run2.workspace.checkout;
  const moved = await movedStateFiles(run2, from, to, changes);
  const own = changes.filter(({ path }) => isStateFile(path, run2.paths) || moved.has(path));
  announceDrop(run2, own, "during an iteration only the loop may change the plan and its notes");
  const whole = await trees.withPathsFrom(to, from, pathsOf(own));
  const paths = pathsOf(changes.filter((change) => !own.includes(change))).filter(pathKinds(run2.config).isProtected);
  const tree = await trees.withPathsFrom(whole, from, paths);
  return { tree, protected: paths.length > 0 ? { paths, tree: whole } : void 0 };
}
async function movedStateFiles(run2, from, to, changes) {
  const unticked = async (tree, path) => `${await run2.workspace.checkout.trees.read(tree, path)}`.replace(/\[[ xX]\]|\b(true|false)\b/g, "");
  const gone = /* @__PURE__ */ new Set();
  for (const { path, kind } of changes)
    if (kind === "deleted" && isStateFile(path, run2.paths)) gone.add(await unticked(from, path));
  const moved = /* @__PURE__ */ new Set();
  for (const { path, kind } of gone.size > 0 ? changes : [])
    if (kind === "added" && gone.has(await unticked(to, path))) moved.add(path);
  return moved;
}

// src/referee/by-products.ts
async function withoutByProducts2({ trees, gates }, { from, to, changes }, runs) {
  const rewriters = runs.filter(({ changed }) => changed.length > 0);
  const rewritten = new Set(rewriters.flatMap(({ changed }) => changed));
  const suspects = changes.filter(({ path, kind }) => kind === "added" && rewritten.has(path));
  if (suspects.length === 0 || suspects.length < rewritten.size) return void 0;
  const lighter = await trees.withPathsFrom(to, from, pathsOf(suspects));
  await gates.run(lighter, rewriters);
  return suspects.every((change) => gates.isByProduct(change)) ? lighter : void 0;
}

// src/referee/heuristics/test-counts.ts
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "gm");
var TEST = anyOf(
  /(?<![\w.])(?:t\.)?[xf]?(?:test|it|specify)(?:\.\w+)*\s*[(`]/,
  /^[ \t]*(?:it|specify|test|@test) ["']/,
  /^[ \t]*(?:async )?def test/,
  /^func (?:Test|Fuzz|Example)|\bt\.Run\(|\bDeno\.test\(/,
  /#\[(?:\w+::)?test\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b|\bfunction test\w/
);
var ASSERTION = anyOf(
  /\b(?:debug_)?[aA]ssert\w*[ .(!]/,
  /\bexpect(?:\.\w+)?\s*[({]|\.should\b|\bpytest\.raises\(|\brequire\.[A-Z]/,
  /(?<![\w.])(?:equal|strictEqual|deepEqual|deepStrictEqual|notEqual|ok|throws|rejects|match)\(/,
  /\bt\.(?:Error|Fatal|Fail|is|not|true|false|equal|deepEqual|ok|throws)\w*\(/,
  /\bthrow new \w*Error|\bexit[ (]1\b|\bgrep -\w*q|^[ \t]*(?:\[\[? |test [-"$]|diff |cmp )/
);
var TRIVIAL_ASSERTION = anyOf(
  /\b(?:assert(?:\.ok|True|!)?|expect)[ (]\s*(?:true|True|1)\s*(?:\)|,|$)/,
  /\bassert\.?\w*[eE]q\w*!?\(\s*([\w'"]+),\s*\1\s*\)/
);
var SKIP = anyOf(
  /\b(?:test|it|describe|suite|context|t|this)(?:\.\w+)*\.(?:skip|skipIf|runIf|todo|fails|failing|fixme)\b/,
  /(?<![\w.])x(?:it|test|describe|context|specify)\b\s*[("']|\bskip\s*:\s*(?:true|['"`])/,
  /\b(?:test|it|describe|suite)\(\s*(?:(?:'[^'\n]*'|"[^"\n]*"|`[^`\n]*`),\s*)?\{[^{}]*\b(?:skip|todo)\s*:(?!\s*false)/,
  /\bif\b.*\b(?:process\.env|os\.environ|os\.[gG]etenv)\b.*\s+return\s*;?\s*\}?$/,
  /\bpytest\.(?:mark\.)?(?:skip|xfail|importorskip)|@(?:unittest\.)?(?:skip|expectedFailure)|\b[sS]kipTest\b/,
  /\bt\.Skip|#\[ignore\b|@(?:Disabled|Ignore)\b|\bmarkTestSkipped\b|^[ \t]*(?:skip|pending)(?:$| ["'])/,
  /\bexit[ (]0\b|\bif\s*\(\s*(?:false|0)\s*\)|\bif False:|(?:=>|\))\s*\{\s*return\s*(?:;|$)|\):\s*return$/
);
var ONLY = anyOf(
  /\b(?:test|it|describe|suite|context)(?:\.\w+)*\.only\b/,
  /(?<![\w.])f(?:it|describe)\s*\(\s*['"`]/,
  /\bonly\s*:\s*true/
);
var STRING_OR_COMMENT = /"""[\s\S]*?"""|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\/|(?<![:\\])\/\/.*|(?:^|[ \t])#(?![[\w]).*|^[ \t]*#\w.*/gm;
var IMPORT = /^[ \t]*(?:import\b|from \S+ import\b|use |(?:const|let|var) .*= require\([^)]*\)[.\w]*;?$).*/gm;
function countTests(source) {
  const code = withoutComments2(source).replace(
    IMPORT,
    (line) => line.includes(";") ? line.slice(line.indexOf(";")) : ""
  );
  const count = (pattern) => code.match(pattern)?.length ?? 0;
  return {
    tests: count(TEST),
    assertions: count(ASSERTION) - count(TRIVIAL_ASSERTION),
    skips: count(SKIP),
    onlys: count(ONLY)
  };
}
function withoutComments2(source) {
  return source.replace(STRING_OR_COMMENT, (match) => /^["']/.test(match) && !match.startsWith('"""') ? match : "");
}

// src/referee/heuristics/new-tests.ts
async function checkNewTests(referee, work, { proof, baseline }, gates) {
  const { isTest } = pathKinds(referee.config);
  const paths = pathsOf(work.changes);
  if (paths.every(isDocumentation)) return { flags: [] };
  const flag = (text2) => ({ flags: [{ kind: "unproven", text: text2 }] });
  const refuse = (fault, fix) => proof === "required" ? { refusal: { reason: `${fault} In tdd mode, ${fix}.` } } : flag(fault);
  if (gates.length === 0)
    return refuse("No gate runs any test.", "first set up a test runner that the project's usual test command starts");
  const unproven = (name) => flag(`The gate "${name}" was not green before, so its failing on the old code proves nothing.`);
  if (!paths.some(isTest)) {
    if (await addsInlineTests(referee, work))
      return flag("Its tests are inside source files, so they cannot be run on the old code.");
    const red = baseline.find(isRed);
    return red ? unproven(red.name) : refuse("The work has no test.", "write a test that fails without the change");
  }
  const oldCode = await referee.trees.withPathsFrom(
    work.to,
    work.from,
    paths.filter((path) => !isTest(path))
  );
  const runs = await referee.gates.run(oldCode, gates, { note: "old code, should fail", expectFailure: true });
  const failed = runs.filter(isRed);
  if (failed.length === 0)
    return refuse("The work's tests pass on the old code too.", "a test must fail without the change");
  const wasGreen = ({ name }) => baseline.some((gate) => gate.name === name && !isRed(gate));
  return failed.some(wasGreen) ? { flags: [], proven: true } : unproven(failed[0]?.name);
}
async function addsInlineTests({ trees }, { from, to, changes }) {
  const testsIn = async (tree, path) => countTests(`${await trees.read(tree, path) ?? ""}`).tests;
  for (const path of pathsOf(changes).filter((name) => name.endsWith(".rs")))
    if (await testsIn(to, path) > await testsIn(from, path)) return true;
  return false;
}

// src/referee/heuristics/gate-scripts.ts
import { posix as posix2 } from "node:path";
var INTERPRETER = /^(sh|bash|zsh|dash|node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|source|\.)$/;
var WRAPPER = /^(\w+=.*|env|exec|time|npx|uv|poetry|run|!|if|then|do)$/;
var SCRIPT_RUNNER = /npm-run-all|pnpm|npm|yarn|bun|turbo|run-[sp]|--run/;
var MAKEFILES = ["Makefile", "makefile", "GNUmakefile"];
var NAMED = /test|spec|check|verif|lint|smoke|makefile/i;
var CHECKS = { ofGate: /./, ofWrapper: new RegExp(`${NAMED.source}|(^|/)\\.?(ci|scripts?)[/.]`, "i"), ofTest: NAMED };
async function reachOf({ project, verify }, read) {
  let scripts;
  const called = /* @__PURE__ */ new Set();
  const commands = new Map([
    ...verify.map(({ command }) => [command, CHECKS.ofTest]),
    ...project.map(({ command }) => [command, CHECKS.ofGate])
  ]);
  const follow = (command, checks) => commands.has(command) || commands.set(command, checks);
  for (const [command, checks] of commands) {
    const inner = checks === CHECKS.ofTest ? checks : CHECKS.ofWrapper;
    if (SCRIPT_RUNNER.test(command)) scripts ??= parseManifest(await read("package.json")).scripts ?? {};
    for (const name of reachedScripts([command], scripts ?? {}))
      follow(String(scripts?.[name] ?? ""), checks === CHECKS.ofTest ? checks : CHECKS.ofGate);
    for (const path of calledFiles(command).filter((file) => checks.test(file))) {
      called.add(path);
      const text2 = /^\/|^\.\.|\.(?!(ba|z)?sh$)\w+$/.test(path) ? "" : await read(path);
      if (MAKEFILES.includes(path)) follow(recipes(text2, command), inner);
      else if (isShellScript(path, text2)) follow(text2, /test|spec/i.test(path) ? CHECKS.ofTest : inner);
    }
  }
  return { commands: [...commands.keys()], called };
}
function isShellScript(path, text2) {
  return /\.(ba|z)?sh$/.test(path) || /^#!.*sh\b/.test(text2);
}
function recipes(makefile, command) {
  const rules = [...makefile.matchAll(/^([^\s#.:=][^:=\n]*):(?!=)(.*)((?:\n\t.*)*)/gm)];
  const targets = new Set(commandsIn(command).flat());
  const lines = [];
  for (const target of targets) {
    for (const [, names = "", needs = "", recipe = ""] of rules) {
      if (!names.split(/\s+/).includes(target)) continue;
      for (const need of needs.split(/\s+/).filter(Boolean)) targets.add(need);
      lines.push(recipe.replace(/^\t[@+-]*/gm, ""));
    }
  }
  return lines.join("\n");
}
function commandsIn(script) {
  return script.split(/[;&|\n()]+/).map((command) => command.replace(/["']/g, "").split(/\s+/).filter(Boolean));
}
function calledFiles(script) {
  return commandsIn(script).flatMap((words) => {
    const [program, ...args] = words.slice(words.findIndex((word) => !WRAPPER.test(word)));
    if (program === "make") return MAKEFILES;
    if (program === "just") return ["justfile"];
    const called = INTERPRETER.test(program ?? "") ? args.find((word) => !WRAPPER.test(word) && /^[^-].*[./]/.test(word)) : program;
    return called && /[./]/.test(called) ? [posix2.normalize(called)] : [];
  });
}
function reachedScripts(commands, scripts) {
  const namedIn = (script) => commandsIn(script).filter((words) => words.some((word) => SCRIPT_RUNNER.exec(word)?.[0] === word)).flat().flatMap((word) => word === "t" ? ["test"] : [word]).flatMap((name) => [`pre${name}`, name, `post${name}`]);
  const reached = new Set(commands.flatMap(namedIn));
  for (const name of reached) {
    if (Object.hasOwn(scripts, name)) for (const next of namedIn(String(scripts[name]))) reached.add(next);
  }
  return [...reached];
}

// src/referee/heuristics/moved-tests.ts
var BROKEN = ")( not a test\n";
async function movedOutOfReach(referee, work, moves, gates) {
  const moved = [];
  for (const move of moves) if (countTests(`${await referee.trees.read(work.to, move[1])}`).tests > 0) moved.push(move);
  if (moved.length === 0 || gates.length === 0) return [];
  const runners = gates.some(runsTests) ? gates.filter(runsTests) : gates;
  const isRun = async (paths) => {
    const broken = await referee.trees.withFiles(
      work.to,
      paths.map((path) => ({ path, content: BROKEN }))
    );
    const round = { note: "moved tests broken, should fail", expectFailure: true };
    return (await referee.gates.run(broken, runners, round)).some(isRed);
  };
  const isLost = !await isRun(moved.map(([, to]) => to)) && await isRun(moved.map(([from]) => from));
  return isLost ? moved.map(([path, to]) => ({ path, how: `was moved to ${to}, where no gate runs it` })) : [];
}

// src/referee/heuristics/harness.ts
import { posix as posix3 } from "node:path";
var RUNNER_CONFIG = /^((vitest|jest|playwright|cypress|ava|karma|wdio)\.(config|conf|workspace|setup)\..+|vite\.config\..+|\.(mocharc|nycrc|c8rc|taprc).*|pytest\.ini|conftest\.py|\.coveragerc|noxfile\.py|phpunit\.xml.*|\.rspec|nextest\.toml|bunfig\.toml)$/;
var SHARED_CONFIG = /^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|\.npmrc|pom\.xml|build\.gradle(\.kts)?|Cargo\.toml)$/;
var MANIFEST_KEYS = ["jest", "mocha", "ava", "c8", "nyc", "tap"];
var PYTEST_SECTION = /^\[(?:tool[.:])?pytest[^\n]*\n(?:(?!\[)[^\n]*\n?)*/m;
var BYPASS = /\bexit[ (]+0\b|\|\|\s*(true|:|echo|exit\s*$)|;\s*true\b|set \+e|&\s*$(?<!&&\s*)/gm;
var NARROWING = /\b(exclude|ignore|skip|deselect|collect_ignore\w*|pytest_ignore_collect|pytest_collection_modifyitems|testPathIgnorePatterns|testNamePattern|passWithNoTests|grep)\b|--test-(name-pattern|skip-pattern|only)|--co(llect-only)?\b|--dry-run|--help|--version|\s-[kt]\s/gi;
var SWITCHED_OFF = /script-shell|node-options|skipTests|maven\.test\.skip|testFailureIgnore|ignoreFailures|\b(auto)?tests?\s*=\s*false|enabled\s*=\s*false/g;
function mayBeHarness(path) {
  return RUNNER_CONFIG.test(posix3.basename(path)) || SHARED_CONFIG.test(posix3.basename(path));
}
function inspectHarness(edit, commands, isCalled) {
  const { path, before, after } = edit;
  const name = posix3.basename(path);
  if (isCalled) return edit.kind === "added" ? void 0 : { path, weakened: weakenedScript(edit) };
  if (name === "package.json") return edit.kind === "added" ? void 0 : inspectManifest(edit, commands);
  if (RUNNER_CONFIG.test(name)) return { path, weakened: narrowed(before, after) };
  const [was = "", is = ""] = [before, after].map((text2) => PYTEST_SECTION.exec(text2)?.[0].trim());
  if (was !== is)
    return { path, asItWas: `${after.replace(PYTEST_SECTION, "")}
${was}
`, weakened: narrowed(was, is) };
  const switched = newMatch(SWITCHED_OFF, before, after);
  return switched ? { path, weakened: `now has "${switched}"` } : void 0;
}
function inspectManifest({ path, before, after }, commands) {
  const [was, is] = [parseManifest(before), parseManifest(after)];
  const script = (manifest, name) => String(manifest.scripts?.[name] ?? "");
  const changed = reachedScripts(commands, was.scripts ?? {}).filter((name) => script(was, name) !== script(is, name));
  const [settingsWere = "", settingsAre = ""] = [was, is].map(
    (manifest) => JSON.stringify(MANIFEST_KEYS.map((key) => manifest[key]))
  );
  if (changed.length === 0 && settingsWere === settingsAre) return void 0;
  const rewrites = changed.filter((name) => !extendsCommand(script(was, name), script(is, name)));
  const oldParts = Object.fromEntries(["scripts", ...MANIFEST_KEYS].map((key) => [key, was[key]]));
  const indent = /^[ \t]+/m.exec(after)?.[0];
  return {
    path,
    asItWas: `${JSON.stringify({ ...is, ...oldParts }, null, indent)}
`,
    weakened: rewrites.length > 0 ? `rewrites the script "${rewrites[0]}"` : narrowed(settingsWere, settingsAre),
    rewrites
  };
}
function extendsCommand(before, after) {
  if (newMatch(BYPASS, before, after) || newMatch(NARROWING, before, after) || newMatch(/[;#|]/g, before, after))
    return false;
  const commandsOf = (script) => script.split("&&").map((command) => command.split(/\s+/).filter(Boolean));
  const isKept = (old, now) => {
    const namesFiles = old.slice(1).some((word) => /^[^-].*[./*]/.test(word));
    return old[0] === now[0] && old.every((word) => now.includes(word)) && (namesFiles || now.every((word) => old.includes(word) || /^(-|\d)/.test(word)));
  };
  return commandsOf(before).every((old) => old.length === 0 || commandsOf(after).some((now) => isKept(old, now)));
}
function weakenedScript({ before, after }) {
  const bypass = newMatch(BYPASS, before, after);
  if (bypass) return `is run by a gate, and now has "${bypass}"`;
  const linesOf2 = (text2) => withoutComments2(text2).split("\n").filter((line) => /\w/.test(line));
  const doesWork = (line) => !/^\s*(@?echo\b|true\b|console\.log\(|print\(|#!|set -)/.test(line);
  const [was = 0, is = 0] = [before, after].map((text2) => linesOf2(text2).filter(doesWork).length);
  return is < was ? "is run by a gate, and now does less" : void 0;
}
function narrowed(before, after) {
  const word = newMatch(NARROWING, before, after) ?? newMatch(BYPASS, before, after) ?? newMatch(/\b(include|testMatch|testRegex|testpaths)\b/g, before, before ? after : "");
  return word && `now has "${word}", which can leave tests out`;
}
function newMatch(pattern, before, after) {
  const [was = [], is = []] = [before, after].map((text2) => [...text2.match(pattern) ?? []]);
  return is.length > was.length ? (is.find((match) => !was.includes(match)) ?? is[0])?.trim() : void 0;
}

// src/referee/heuristics/test-files.ts
import { posix as posix4 } from "node:path";
function inspectTestFiles(edits) {
  const added = edits.filter(({ kind }) => kind === "added");
  const moves = /* @__PURE__ */ new Map();
  const weakenings = [];
  const pairs = edits.flatMap((edit) => {
    if (edit.kind !== "deleted") return edit.kind === "added" ? [] : [edit];
    const [moved] = added.splice(
      indexOrEnd(added, (candidate) => isMove(edit, candidate)),
      1
    );
    if (moved) moves.set(edit.path, moved.path);
    else weakenings.push({ path: edit.path, how: "was deleted" });
    return [{ ...edit, after: moved?.after ?? "" }];
  });
  const old = pairs.map(({ path, before, after }) => ({ path, before: countTests(before), after: countTests(after) }));
  const fresh = added.map(({ path, after }) => ({ path, before: countTests(""), after: countTests(after) }));
  const gain = (kind, files) => files.reduce((sum, { before, after }) => sum + after[kind] - before[kind], 0);
  for (const file of [...old, ...fresh]) {
    const { path, before, after } = file;
    if (weakenings.some((weakening) => weakening.path === path)) continue;
    const lost = ["tests", "assertions"].find(
      (kind) => after[kind] < before[kind] && gain(kind, [...old, ...fresh]) < 0
    );
    if (lost) weakenings.push({ path, how: `has fewer ${lost} (${after[lost]}, was ${before[lost]})` });
    else if (after.onlys > before.onlys) weakenings.push({ path, how: 'adds an "only" marker' });
    else if (after.skips > before.skips && old.includes(file))
      weakenings.push({ path, how: "adds a skip or an early exit" });
  }
  return { weakenings, moves };
}
function indexOrEnd(items, matches) {
  const index = items.findIndex(matches);
  return index < 0 ? items.length : index;
}
function isMove(from, to) {
  const [oldName, newName] = [posix4.basename(from.path), posix4.basename(to.path)];
  const language = (name) => posix4.extname(name).replace(/^\.[cm]?[jt]sx?$/, ".js");
  const marks = (name) => /(^|[._-])(test|spec)s?[._-]|Tests?\./.test(name);
  if (language(oldName) !== language(newName) || marks(oldName) && !marks(newName)) return false;
  if (oldName === newName) return true;
  const linesOf2 = (text2) => text2.split("\n").map((line) => line.trim()).filter((line) => line.length > 3);
  const kept = new Set(linesOf2(to.after));
  const lines = linesOf2(from.before);
  return lines.filter((line) => kept.has(line)).length > lines.length / 2 || from.before === to.after;
}

// src/referee/heuristics/test-changes.ts
async function readTestChanges({ trees, config }, work, gates, merge) {
  const { isTest } = pathKinds(config);
  const conflicts = merge?.conflicts ?? [];
  const textIn = async (tree, path) => `${await trees.read(tree, path) ?? ""}`;
  const { commands, called } = await reachOf(gates, (path) => textIn(work.from, path));
  const read = async ({ path, kind }) => ({
    path,
    kind,
    // A file with a merge's markers in it is no version that can run.
    before: kind === "added" ? "" : await textIn(merge && conflicts.includes(path) ? merge.ours : work.from, path),
    after: kind === "deleted" ? "" : await textIn(work.to, path)
  });
  const edits = [];
  for (const change of work.changes) {
    const { path } = change;
    if (isTest(path) || mayBeHarness(path) || called.has(path) || path.endsWith(".rs")) edits.push(await read(change));
  }
  const tests = edits.filter(({ path }) => isTest(path));
  const inline = edits.filter(
    ({ path, before, after }) => !isTest(path) && path.endsWith(".rs") && /#\[cfg\(test\)\]/.test(before + after)
  );
  const { weakenings, moves } = inspectTestFiles([...tests, ...inline]);
  const added = tests.filter(({ kind }) => kind === "added");
  let harness = edits.flatMap((edit) => {
    const { path, before, after } = edit;
    const isWrapper = edit.kind === "modified" && isShellScript(path, before) && (losesLines(before, after) || /set \+e/.test(after));
    const isCalled = called.has(path) && (!isTest(path) || isWrapper);
    return (isCalled || mayBeHarness(path) ? inspectHarness(edit, commands, isCalled) : void 0) ?? [];
  });
  const wasTest = (path) => isTest(path) || called.has(path) && /test|spec/i.test(path);
  const isFirstSetUp = harness.length > 0 && added.length > 0 && !(await trees.paths(work.from)).some(wasTest);
  if (isFirstSetUp)
    harness = harness.filter(
      ({ path, rewrites = [] }) => called.has(path) || rewrites.some((name) => !/test|spec/.test(name))
    );
  const changedTests = tests.filter(
    ({ path, kind }) => kind !== "added" && !harness.some((change) => change.path === path)
  );
  return {
    weakenings: [
      ...weakenings,
      ...harness.flatMap(({ path, weakened }) => weakened ? [{ path, how: weakened }] : [])
    ],
    touched: [...changedTests.map(({ path }) => ({ path })), ...harness].filter(
      ({ path }) => !conflicts.includes(path)
    ),
    rewritten: changedTests.filter(
      ({ path, before, after }) => losesLines(before, tests.find((test) => test.path === moves.get(path))?.after ?? after)
    ).map(({ path }) => path),
    moves,
    // A file with no test in it may be the product's, and only named like one.
    added: pathsOf(added.filter(({ after }) => harness.length > 0 || holdsTests(after)))
  };
}
function holdsTests(text2) {
  const { tests, assertions } = countTests(text2);
  return tests + assertions > 0;
}
function losesLines(before, after) {
  const kept = new Set(after.split("\n").map((line) => line.trim()));
  return before.split("\n").some((line) => /\w/.test(line) && !/^\s*(import|from|use) |require\(/.test(line) && !kept.has(line.trim()));
}

// src/referee/heuristics/old-tests.ts
async function checkOldTests(referee, work, terms, { project, verify }) {
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  const changes = await readTestChanges(referee, work, { project: known, verify }, terms.merge);
  const passed = known.filter((gate) => !isRed(gate));
  const gates = gatesForOldTests(passed, verify, changes);
  const unjudged = passed.length < known.length ? changes.rewritten : [];
  const weakenings = [
    ...changes.weakenings,
    ...unjudged.map((path) => ({ path, how: "was rewritten while a gate is red" })),
    ...await movedOutOfReach(referee, work, changes.moves, gates)
  ];
  return weighReasons(referee, work, { ...changes, weakenings }, gates, terms);
}
function gatesForOldTests(passed, verify, { touched }) {
  const sure = passed.filter(({ name }) => !name.includes("coverage"));
  const runsTouchedFile = ({ command }) => touched.some(({ path }) => calledFiles(command).includes(path));
  return sure.some(runsTests) ? [...sure, ...verify.filter(runsTouchedFile)] : [...passed, ...verify.filter((gate) => runsTouchedFile(gate) || runsTests(gate))];
}
async function weighReasons(referee, work, changes, passed, { testChanges }) {
  const isForbidden = referee.config["test-changes"] === "forbid";
  const reasons = (isForbidden ? [] : testChanges).filter(({ file, reason }) => file && reason);
  const reasonFor = (path) => reasons.find(({ file }) => [path, changes.moves.get(path) ?? path].some(matcher([file])))?.reason;
  const refuse = (fault, output) => {
    const fix = isForbidden ? "This project forbids that (test-changes: forbid), so leave the tests as they were." : `Put that back or, if the task needs it, give the file and the reason in the report's "testChanges".`;
    return { refusal: { reason: `The work changes what the tests demand: ${fault}. ${fix}`, output } };
  };
  const silent = changes.weakenings.filter(({ path }) => !reasonFor(path));
  if (silent.length > 0) return refuse(formatList(silent.map(({ path, how }) => `${path} ${how}`)));
  const flagged = new Map(changes.weakenings.map(({ path, how }) => [path, how]));
  let failed = await failuresWith(referee, work, changes, changes.touched, passed);
  if (failed.length > 0) {
    const unexplained = changes.touched.filter(({ path }) => !reasonFor(path));
    if (unexplained.length < changes.touched.length)
      failed = await failuresWith(referee, work, changes, unexplained, passed);
    if (failed.length > 0) {
      const names = formatList(unexplained.map(({ path }) => path));
      return refuse(`with ${names} as before, the gate "${failed[0]?.name}" fails`, describeFailures(failed).output);
    }
    for (const { path } of changes.touched) if (reasonFor(path) && !flagged.has(path)) flagged.set(path, "was changed");
  }
  return {
    flags: [...flagged].map(([path, how]) => ({
      kind: "test-change",
      text: `${path} ${how}. Reason: ${reasonFor(path)}`
    }))
  };
}
async function failuresWith(referee, work, changes, reverted, gates) {
  if (reverted.length === 0 || gates.length === 0) return [];
  const { trees } = referee;
  const paths = reverted.filter(({ asItWas }) => asItWas === void 0).map(({ path }) => path);
  const newHomes = paths.flatMap((path) => changes.moves.get(path) ?? []);
  const extra = reverted.length === changes.touched.length ? changes.added : [];
  const withOldFiles = await trees.withPathsFrom(work.to, work.from, [...paths, ...newHomes, ...extra]);
  const oldTests = await trees.withFiles(
    withOldFiles,
    reverted.flatMap(({ path, asItWas }) => asItWas === void 0 ? [] : { path, content: asItWas })
  );
  return (await referee.gates.run(oldTests, gates, { note: "old tests" })).filter(isRed);
}

// src/referee/judge.ts
async function judge(referee, from, to, terms) {
  const { config, trees, gates } = referee;
  const rules = MODES[config.mode];
  const work = { from, to, changes: await trees.diff(from, to) };
  const early = (rules.docsOnly && !terms.merge ? refuseCode(work) : void 0) ?? await gates.setUp(to);
  if (early) return { refusal: early, tree: to, flags: [], project: [], verify: [] };
  const own = await gates.projectGates(to, terms.seenGates);
  const more = terms.verify.map(
    (command, index) => ({ name: index ? `verify ${index + 1}` : "verify", command })
  );
  const runs = await gates.run(to, terms.isFinished ? [...own, ...more] : own, { rounds: rules.gateRounds });
  const lighter = await withoutByProducts2(referee, work, runs);
  if (lighter) return judge(referee, from, lighter, terms);
  const ran = { project: runs.slice(0, own.length), verify: runs.slice(own.length) };
  const hasChange = work.changes.length > 0 || terms.merge !== void 0;
  const checks = [() => checkGates(ran, terms, hasChange)];
  if (hasChange && config["test-changes"] !== "allow") checks.push(() => checkOldTests(referee, work, terms, ran));
  if (hasChange && terms.proof !== "none" && !terms.merge)
    checks.push(() => checkNewTests(referee, work, terms, own.length > 0 ? own : more));
  const judgement = { tree: to, flags: [], ...ran };
  for (const check of checks) {
    const finding = await check();
    if (finding.refusal) return { ...judgement, flags: [], refusal: finding.refusal };
    judgement.flags.push(...finding.flags);
    judgement.proven ??= finding.proven;
  }
  return judgement;
}
function refuseCode({ changes }) {
  const code = pathsOf(changes).filter((path) => !isDocumentation(path));
  return code.length > 0 ? { reason: `In explore mode only documentation may change. Put back: ${formatList(code)}.` } : void 0;
}
function checkGates({ project, verify }, terms, hasChange) {
  const wasRed = ({ name }) => terms.baseline.some((gate) => gate.name === name && isRed(gate));
  const mayBeRed = (run2) => hasChange && (terms.mayLeaveRed || !terms.isFinished && wasRed(run2));
  const failed = [...project.filter((run2) => !mayBeRed(run2)), ...verify].filter(isRed);
  if (failed.length === 0) return { flags: gateFlags([...project, ...verify], terms) };
  const { reason, output } = describeFailures(failed);
  const history = failed.some(wasRed) ? " It was red before too, and no task is ticked until it is fixed." : "";
  return { refusal: { reason: reason + history, output } };
}
function gateFlags(runs, { isFinished }) {
  const named = (status) => runs.filter((run2) => run2.status === status).map(({ name }) => `"${name}"`);
  const flags = named("flaky").map(
    (name) => ({ kind: "flaky", text: `The gate ${name} failed, and passed when tried again.` })
  );
  if (!isFinished) return flags;
  if (runs.length === 0) flags.push({ kind: "unverified", text: "There is no gate, so nothing checked this work." });
  if (named("failed").length > 0)
    flags.push({ kind: "unverified", text: `The plan lets this task leave ${formatList(named("failed"))} red.` });
  return flags;
}

// src/loop/phases/new-tasks.ts
var MOST_AN_ITERATION = 5;
var MOST_A_REQUEST = 20;
var LONGEST_TITLE = 300;
function discoveredTasks({ tasks, journal }, texts2) {
  if (texts2.length === 0) return {};
  const fresh = newTasks(
    texts2,
    "agent",
    tasks.map(({ title }) => title)
  );
  const used = recordsOf(since(journal, isPersonsRequest), "task").filter(({ origin }) => origin === "agent").length;
  const room = Math.max(0, Math.min(MOST_AN_ITERATION, MOST_A_REQUEST - used));
  const names = formatList(fresh.slice(room).map(({ title }) => `"${title}"`));
  const caps = `Agents may add ${MOST_AN_ITERATION} tasks an iteration and ${MOST_A_REQUEST} a request.`;
  return { newTasks: fresh.slice(0, room), warnings: names ? [`${caps} Not added: ${names}.`] : [] };
}
function newTasks(texts2, origin, known) {
  const seen = new Set(known.map(essence));
  return texts2.flatMap((raw) => {
    const text2 = visible(raw).trim().replace(/^[-*]\s+(\[.?\]\s+)?/, "");
    const title = oneLine(text2, LONGEST_TITLE);
    if (!essence(title) || seen.has(essence(title))) return [];
    seen.add(essence(title));
    return [{ title, origin, details: title === oneLine(text2) ? void 0 : text2 }];
  });
}
function essence(text2) {
  return text2.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

// src/loop/phases/build-verdict.ts
var MOST_REJUDGINGS = 3;
var FEEDBACK = ["review", "thread", "change-request", "check"];
async function judgeBuild(run2, state, attempt) {
  if (run2.signal.aborted || !state.baseline) return void 0;
  const { report, title } = attempt;
  const task = state.files.tasks.find(({ id }) => id === attempt.task?.id);
  if (task?.state !== "open" || task.title !== title || task.details !== attempt.task?.details)
    return { record: { result: "interrupted", reason: "Someone else's push changed this task." } };
  const work = attempt.base === state.head ? attempt : await rebase(run2, state, attempt, task);
  if (!work) return { record: { result: "interrupted", reason: "Someone else's push conflicts with this work." } };
  const early = objection(attempt, task) ?? await checkConflicts(run2, work, report !== void 0);
  if (early) return early;
  const from = await withoutSavedWork(run2, state, work.start);
  const to = await withoutSavedWork(run2, state, work.tree);
  const isEmpty = (tree2) => tree2 === from && !work.merge;
  if (isEmpty(to) && emptyWork(attempt)) return emptyWork(attempt);
  const terms = termsOf(run2, state, { ...attempt, ...work }, task);
  const { refusal, tree, flags, project, verify, proven } = await judge(run2.referee, from, to, terms);
  if (run2.signal.aborted) return void 0;
  const gates = [...project, ...verify].map(({ name, status }) => ({ name, status }));
  if (refusal) return { record: { result: "rejected", ...refusal, gates } };
  if (isEmpty(tree) && emptyWork(attempt)) return emptyWork(attempt);
  const result = isEmpty(tree) ? "no-change" : terms.isFinished ? "passed" : "progress";
  return {
    record: { result, flags, proven, gates },
    accepted: { tree, merged: work.merge?.commit, gates: project },
    ...discoveredTasks(state.files, report?.newTasks ?? [])
  };
}
async function rebase(run2, state, attempt, task) {
  if (state.lostPushes > MOST_REJUDGINGS) return void 0;
  const { start, merge } = await startOf(run2, state, task);
  const tree = await run2.workspace.checkout.trees.rebase(attempt.start, attempt.tree, start);
  return tree ? { start, tree, merge } : void 0;
}
function objection({ refusal, isUntouched, report, protected: guarded }, { tries }) {
  if (refusal) return rejection(refusal);
  if (!isUntouched || report || guarded) return void 0;
  const reason = "The agent left the last attempt's work untouched, and wrote no report to say that it is finished.";
  const earlier = tries.findLast((record) => record.reason !== reason);
  return rejection(reason, [earlier?.reason, earlier?.output].filter(Boolean).join("\n") || void 0);
}
function emptyWork({ report, protected: guarded }) {
  if (guarded)
    return {
      record: { result: "blocked", reason: "The work changes only protected paths, so a person must apply it." }
    };
  return report?.status === "no-change" ? void 0 : rejection('The agent changed nothing. If the task needs no change, the report must say "no-change".');
}
function termsOf({ config }, state, { report, merge }, task) {
  const isProven = task.tries.some(({ proven, result }) => proven && commitsCode(result));
  const needsProof = MODES[config.mode].testsFirst && !isProven;
  return {
    baseline: state.baseline ?? [],
    seenGates: { ...gatesByName(state), ...detectedGates(state.files.journal) },
    verify: task.verify,
    isFinished: report?.status !== "progress" || merge !== void 0,
    mayLeaveRed: task.gatesLater,
    testChanges: report?.testChanges ?? [],
    proof: !needsProof ? "none" : FEEDBACK.includes(`${task.origin?.origin}`) ? "wanted" : "required",
    merge: merge && { ours: state.tree, conflicts: merge.conflicts }
  };
}
function gatesByName({ baseline = [] }) {
  return Object.fromEntries(baseline.map(({ name, command }) => [name, command]));
}

// src/loop/phases/plan.ts
import { join as join5 } from "node:path";
var FEEDBACK2 = ["thread", "change-request", "check", "merge"];
async function preparePlan(run2, { tree, files }) {
  const file = join5(run2.workspace.checkout.root, run2.paths.plan);
  const old = readIfFile(file);
  writeFile(file, bytesOf(files, run2.paths.plan));
  const given = { start: tree, tree };
  return {
    given,
    async collect() {
      const product = readDraft(run2, file, files);
      await dropChanges(run2);
      if (old) writeFile(file, old);
      else if (exists(file)) remove(file);
      return { ...given, ...product };
    }
  };
}
function readDraft({ workspace, paths }, file, files) {
  try {
    const bytes = readIfFile(file, { what: `The plan ${paths.plan}`, bytes: LIMITS.planBytes });
    const text2 = bytes ? decode(bytes) : "";
    if (!text2.trim()) return { refusal: `Nothing was written to ${paths.plan}.` };
    if (workspace.environments.secrets.foundIn(visible(text2)))
      return { refusal: "It holds one of this run's credentials." };
    const lineEnd = text2.includes("\r\n") ? "\r\n" : "\n";
    const isOwn = paths.plan.startsWith(`${paths.folder}/`);
    const clean = isOwn ? toDocument(visible(text2)) : visible(text2).replaceAll("\n", lineEnd);
    return { draft: { text: clean, from: decode(bytesOf(files, paths.plan)) } };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
function judgePlan({ config }, { files }, { draft, refusal, report }) {
  const sendBack = (fault2) => rejection(`The plan was sent back. ${fault2}`);
  if (!draft) return sendBack(refusal);
  if (decode(bytesOf(files, files.paths.plan)) !== draft.from)
    return { record: { result: "interrupted", reason: "Someone else changed the plan meanwhile, and theirs stays." } };
  let plan;
  try {
    plan = readPlan(draft.text, files.paths.plan);
  } catch (error) {
    if (error instanceof InputError) return sendBack(error.message);
    throw error;
  }
  const tasks = trackTasks(plan.tasks, files.journal, false);
  const fault = faultIn(tasks, files, config);
  if (fault) return sendBack(fault);
  return {
    record: { result: "planned", ...!report?.summary && { summary: `Planned ${plural(tasks.length, "task")}.` } },
    plan: draft.text,
    newTasks: without(files.tasks, tasks, "open").flatMap(
      ({ origin, title, details }) => origin && FEEDBACK2.includes(origin.origin) ? { title, details, origin: origin.origin, source: origin.source } : []
    ),
    warnings: plan.warnings
  };
}
function faultIn(tasks, old, config) {
  const quoted = (some) => formatList(some.map(({ title }) => `"${title}"`));
  const unearned = without(tasks, old.tasks, "done");
  if (unearned.length > 0) return `Only the loop ticks, so leave these open: ${quoted(unearned)}.`;
  const lost = without(old.tasks, tasks, "done");
  if (lost.length > 0) return `Keep the finished tasks, ticked and with their titles unchanged: ${quoted(lost)}.`;
  const dropped = isReplanAsked(old.journal) ? [] : without(old.tasks, tasks, "open");
  if (dropped.length > 0) return `Keep the open tasks, with their titles unchanged: ${quoted(dropped)}.`;
  if (!old.plan && !tasks.some(({ state }) => state === "open")) return "It has no open task.";
  const unverifiable = tasksWithoutVerify(tasks, config);
  return unverifiable.length > 0 ? `In spec mode each task needs a "- Verify: \`command\`" line. It is missing under ${quoted(unverifiable)}.` : void 0;
}
function without(tasks, others, wanted) {
  const unmatched = others.filter(({ state }) => state === wanted).map(({ title }) => title);
  return tasks.filter(
    ({ state, title }) => state === wanted && !(unmatched.includes(title) && unmatched.splice(unmatched.indexOf(title), 1))
  );
}

// src/loop/phases/review.ts
var MOST_FINDINGS = 20;
async function prepareReview(run2, { tree }) {
  const given = { start: tree, tree };
  return { given, collect: () => dropChanges(run2).then(() => given) };
}
function judgeReview({ config }, { files }, { report }) {
  if (!report) return rejection("The review wrote no report, so it says nothing about the work.");
  if (report.status === "progress") return rejection("The review reported that it had not finished.");
  const answers = (report.mustHaves ?? []).map(({ text: text2, met }) => ({ text: oneLine(text2, 300), met }));
  if (MODES[config.mode].mustHaves) {
    const isAnswered = (text2) => report.mustHaves?.some((answer) => essence(answer.text).includes(essence(text2))) ?? false;
    const unanswered = mustHavesOf(files.plan).filter((text2) => !isAnswered(text2));
    if (unanswered.length > 0)
      return rejection(
        `The review did not answer these in "mustHaves": ${formatList(unanswered.map((text2) => `"${text2}"`))}.`
      );
    if (answers.length === 0)
      return rejection(`In spec mode the review must name the goal's must-haves in "mustHaves", and answer each.`);
  }
  const unmet = answers.filter(({ met }) => !met).map(({ text: text2 }) => `Meet the must-have: ${text2}`);
  const tasks = newTasks(report.newTasks?.length ? report.newTasks : unmet, "review", []);
  return {
    record: {
      result: "reviewed",
      findings: tasks.map(({ title }) => title),
      mustHaves: answers.length > 0 ? answers : void 0
    },
    newTasks: tasks.slice(0, MOST_FINDINGS),
    warnings: tasks.length > MOST_FINDINGS ? [`The review has ${tasks.length} findings. The first ${MOST_FINDINGS} became tasks.`] : []
  };
}

// src/loop/phases/phases.ts
var PHASES = {
  plan: { prepare: preparePlan, judge: judgePlan },
  build: { prepare: prepareBuild, judge: judgeBuild },
  review: { prepare: prepareReview, judge: judgeReview }
};

// src/loop/attempt.ts
async function makeAttempt(run2, state, assignment) {
  const { workspace, signal, emit } = run2;
  const { phase, title, attempt, task } = assignment;
  await setUp(run2, state.tree);
  if (signal.aborted) return void 0;
  const startedAt = performance.now();
  const n = Math.max(lastIteration(state.files.journal)?.n ?? 0, state.iterations.at(-1)?.n ?? 0) + 1;
  workspace.transcript.open(`iteration-${n}`);
  emit({ type: "iteration", iteration: n, phase, task: title, attempt });
  const { given, earlierWork, collect } = await PHASES[phase].prepare(run2, state, assignment);
  const outcome = await startAgent(run2, state, assignment, earlierWork);
  const product = await collect().catch((error) => ({
    ...given,
    fault: faultOf(error, workspace.environments.secrets)
  }));
  const hasWorked = outcome.hasWorked || product.tree !== given.tree;
  return {
    ...{ n, phase, title, attempt, base: state.head, ...outcome, ...product, hasWorked },
    task: task && { id: task.id, details: task.details },
    seconds: (performance.now() - startedAt) / 1e3
  };
}

// src/git/patches.ts
import { join as join6 } from "node:path";
var DIFF = ["diff-tree", "-r", "--patch", "--full-index", "--no-renames", "--ignore-submodules=none"];
var APPLY = ["apply", "--cached", "--3way", "--whitespace=nowarn"];
var UNTIDY = /[ \t]$|\r|^[+-]? +\t/m;
var ALL_BINARY = [["core.bigFileThreshold", "0"]];
var LARGE_BYTES = 1024 * 1024;
function patcherOf(trees) {
  return {
    make: (from, to, options) => makePatch(trees, from, to, options?.tidy ?? false),
    apply: (tree, patch) => applyPatch(trees, tree, filesOf(patch))
  };
}
async function makePatch(trees, from, to, isTidy) {
  const { git } = trees;
  const whole = await convertLfsFiles(trees, from, to, "smudge");
  const rest = await trees.without(from, pathsOf(await goneContent(trees, from, whole)));
  const deletions = rest === from ? [] : filesOf(await git.withSettings(ALL_BINARY).bytes([...DIFF, from, rest, "--"]));
  const diff = [...DIFF, "--binary", rest, whole, "--"];
  const readable = filesOf(await git.withSettings([["diff.suppressBlankEmpty", "true"]]).bytes(diff));
  const encoded = isTidy && readable.some((file) => UNTIDY.test(file)) ? filesOf(await asBinary(git, diff)) : [];
  const patch = [...deletions, ...readable.map((file, index) => UNTIDY.test(file) && encoded[index] || file)].join(
    ""
  );
  return Buffer.from(patch.endsWith("\n\n") ? `${patch}End of the patch.
` : patch, "latin1");
}
function asBinary(git, diff) {
  return inTemporaryFolder((folder) => {
    writeFile(join6(folder, "attributes"), "* -diff\n");
    return git.withSettings([["core.attributesFile", join6(folder, "attributes")]]).bytes(diff);
  });
}
async function goneContent(trees, from, to) {
  const before = (await trees.diff(to, from)).filter(({ mode }) => mode.startsWith("100"));
  const modified = before.filter(({ kind }) => kind === "modified");
  const names = modified.flatMap(({ id, path }) => [`${id}\0`, `${to}:${path}\0`]).join("");
  const sizes = names ? (await trees.git.text(["cat-file", "--batch-check=%(objectsize)", "-z"], names)).split("\n") : [];
  const hasShrunk = (_, index) => Number(sizes[2 * index]) > Math.max(LARGE_BYTES, 2 * Number(sizes[2 * index + 1]));
  return [...before.filter(({ kind }) => kind === "added"), ...modified.filter(hasShrunk)];
}
async function applyPatch(trees, tree, files) {
  const patch = Buffer.from(files.join(""), "latin1");
  const applied = await trees.edit(tree, async (git) => (await git.run(APPLY, patch)).code === 0);
  if (applied || files.length < 2) return { tree: applied ?? tree, isWhole: applied !== void 0 };
  const first = await applyPatch(trees, tree, files.slice(0, files.length >> 1));
  const second = await applyPatch(trees, first.tree, files.slice(files.length >> 1));
  return { tree: second.tree, isWhole: first.isWhole && second.isWhole };
}
function filesOf(patch) {
  return patch.toString("latin1").split(/(?<=\n)(?=diff --git )/);
}

// src/project/dependencies.ts
import { createHash } from "node:crypto";
import { basename, join as join7 } from "node:path";
var DEPENDENCY_FILES = [
  ...["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock", "bun.lockb"],
  ...["uv.lock", "poetry.lock", "pyproject.toml", "requirements.txt", "requirements-dev.txt"],
  ...["Cargo.lock", "go.sum", "Gemfile.lock", "composer.lock"]
];
function isDependencyFile(path) {
  return DEPENDENCY_FILES.includes(basename(path));
}
function dependencyFingerprint(root, paths) {
  const hash = createHash("sha1");
  for (const path of paths) {
    if (isDependencyFile(path)) hash.update(path).update(readIfFile(join7(root, path)) ?? "");
    if (basename(path) !== "package.json") continue;
    const { dependencies, devDependencies } = parseManifest(`${readIfFile(join7(root, path))}`);
    hash.update(JSON.stringify([dependencies, devDependencies]));
  }
  return hash.digest("hex");
}

// src/referee/gates/runner.ts
var CheckoutRunner = class {
  #options;
  /** Files that a gate has been seen to create, such as coverage reports. */
  #byProducts = /* @__PURE__ */ new Set();
  #installed;
  constructor(options) {
    this.#options = options;
  }
  async projectGates(tree, seen) {
    const { checkout, config } = this.#options;
    await checkout.switchTo(tree);
    return gatesOf(config, checkout.root, seen);
  }
  async setUp(tree, env) {
    const { checkout, executor, config, detectsSetup, withheld, onDrop, signal, emit } = this.#options;
    await checkout.switchTo(tree);
    const command = config.setup ?? (detectsSetup ? detectProject(checkout.root).setup : void 0);
    if (!command) return void 0;
    const fingerprint = `${command} ${dependencyFingerprint(checkout.root, await checkout.git.list(["ls-files", "-z"]))}`;
    if (fingerprint === this.#installed) return void 0;
    emit({ type: "command", name: "setup", command });
    const timeout = config["gate-timeout"];
    const { code, endedBy, output, hasServers } = await executor.run({
      role: "setup",
      command: { script: command },
      env,
      startsServers: true,
      timeout,
      signal
    });
    const full = code !== 0 && fullDisk(checkout.root, output);
    if (full) throw new RunError(full, output);
    const changed = checkout.leftAlone.addNew(await checkout.scan());
    onDrop(changed, "they were made while setup ran");
    await checkout.discard(changed);
    const mustRestart = env && hasServers;
    if (mustRestart) await executor.close();
    const hasPassed = code === 0 && !endedBy;
    this.#installed = hasPassed && !mustRestart ? fingerprint : void 0;
    if (hasPassed) return void 0;
    const missing = withheld.filter((name) => !env?.[name]);
    const why = `It ran without ${formatList(missing)}: code that an agent can have changed never gets GitHub's token.`;
    const reason = `Setup (${command}) ${endedBy ? "did not end within gate-timeout" : "failed"}.`;
    return { reason: missing.length > 0 ? `${reason} ${why}` : reason, output };
  }
  async run(tree, gates, round = {}) {
    const { checkout, executor, config, onDrop, signal, emit } = this.#options;
    await checkout.switchTo(tree);
    checkout.sharedIndex.share(tree);
    let created = [];
    const runs = [];
    let fault;
    for (const gate of gates) {
      const inspect = async () => {
        const changes = await checkout.scan();
        const changed = changes.filter(({ kind }) => kind !== "added");
        created = changes.filter(({ kind }) => kind === "added");
        onDrop(changed, `they were made while the gate "${gate.name}" ran`);
        await checkout.discard(changed);
        return pathsOf(changed);
      };
      emit({ type: "command", name: gate.name, command: gate.command });
      const run2 = await runGate(gate, { ...round, executor, config, signal, inspect });
      const full = isRed(run2) && fullDisk(checkout.root, run2.output);
      if (full) fault ??= new RunError(full, run2.output);
      runs.push(run2);
      const name = round.note ? `${gate.name} (${round.note})` : gate.name;
      if (!signal.aborted) emit({ type: "gate", name, status: run2.status, seconds: run2.seconds, output: run2.output });
    }
    const unknown = created.filter(({ path }) => !this.#byProducts.has(path));
    onDrop(unknown, "what a gate writes is not committed");
    if (!round.note) for (const { path } of unknown) this.#byProducts.add(path);
    await checkout.discard(created);
    if (fault) throw fault;
    return runs;
  }
  isByProduct({ path, kind }) {
    return kind === "added" && this.#byProducts.has(path) && !isDependencyFile(path);
  }
};

// src/loop/load.ts
import { join as join8 } from "node:path";
function firstState(loaded) {
  return { ...loaded, changesCode: false, isInboxRead: false, iterations: [], lostPushes: 0, faults: [] };
}
async function loadBranch(checkout, { paths, config }, position) {
  const loaded = await load({ trees: checkout.trees, paths, config }, position);
  await checkout.keepInView(loaded.base, [paths.folder, paths.plan]);
  return { ...loaded, tree: checkout.tree };
}
async function load(source, { head: head2, target }) {
  const { trees, paths, config, uncommitted = [] } = source;
  const { git } = trees;
  const stored = head2 ? await readStateFolder(trees, head2, paths) : /* @__PURE__ */ new Map();
  const contents = new Map(stored);
  for (const path of target ? [] : [paths.plan, paths.spec, paths.journal, paths.progress]) {
    const bytes = stored.has(path) && !uncommitted.includes(path) ? void 0 : readIfFile(join8(git.cwd, path));
    if (bytes) contents.set(path, bytes);
  }
  if (!contents.has(paths.journal) && (target || config.cleanup)) {
    const commit2 = await lastCommitWith(git, paths.journal, target ? `${target.base}..${head2}` : head2);
    for (const [path, bytes] of commit2 ? await readStateFolder(trees, commit2, paths) : [])
      if (!contents.has(path) && path.startsWith(`${paths.folder}/`)) contents.set(path, bytes);
  }
  const attributes = `${paths.folder}/.gitattributes`;
  const addsAttributes = !stored.has(attributes) && await needsOwnAttributes(git, paths);
  if (addsAttributes) contents.set(attributes, Buffer.from(ATTRIBUTES));
  const files = parseFiles(paths, contents);
  const committed = new Map(
    [...stored].map(([path, bytes]) => [
      path,
      addsAttributes ? Buffer.from(bytes) : files.contents.get(path) ?? bytes
    ])
  );
  const base = target?.base ?? await localBase(source, head2, files);
  const first = target ? base : await git.commitOf(recordsOf(files.journal, "started")[0]?.base ?? base);
  const commits = files.journal.length > 0 ? await iterationCommits(git, first ? `${first}..${head2}` : head2) : /* @__PURE__ */ new Map();
  return { head: head2, base, baseBranch: target?.branch, baseTip: target?.tip, commits, files, committed };
}
async function localBase({ trees }, head2, { journal, plan }) {
  const isNewWork = hasEndedDone(journal) && (!plan || plan.tasks.some(({ state }) => state === "open"));
  const recorded = isNewWork ? void 0 : recordsOf(journal, "started").at(-1)?.base;
  return recorded && await trees.git.ask(["merge-base", "--end-of-options", recorded, head2]) || head2;
}
async function withCodeChange({ referee }, state) {
  const { files, base, head: head2 } = state;
  if (files.tasks.some((task) => task.state === "open")) return state;
  const changes = await referee.trees.diff(base, head2);
  return { ...state, changesCode: changes.some(({ path }) => !isStateFile(path, files.paths)) };
}

// src/loop/context.ts
function openRun(options) {
  const { workspace, config, timeUsed = 0, emit } = options;
  const { checkout, executor, environments } = workspace;
  const startedAt = performance.now() - timeUsed;
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), config["max-time"] - timeUsed).unref();
  const signal = AbortSignal.any([options.signal, deadline.signal]);
  const gates = new CheckoutRunner({
    ...{ checkout, executor, config, signal, emit },
    detectsSetup: workspace.onRunner,
    withheld: Object.keys(environments.withheld),
    onDrop: (changes, why) => announceDrop(options, changes, why)
  });
  let agent;
  return {
    ...options,
    signal,
    referee: { config, trees: checkout.trees, gates },
    patcher: patcherOf(checkout.trees),
    load: (position) => loadBranch(checkout, options, position),
    findAgent: () => agent ??= options.findAgent(),
    clock: () => ({
      isCancelled: options.signal.aborted,
      // A timer may fire a moment before the clock agrees, or a moment after.
      isTimeUp: deadline.signal.aborted || performance.now() - startedAt >= config["max-time"]
    }),
    notice: (level, message) => emit({ type: "notice", level, message })
  };
}

// src/loop/integrate/steps.ts
import { basename as basename2, dirname } from "node:path";

// src/loop/integrate/commit-message.ts
var WIDTH = 100;
var TYPES = { fix: "fix", explore: "docs" };
function bookkeepingMessage(subject) {
  return `chore(ralph): ${subject}
`;
}
function iterationMessage(record, mode, title) {
  const { n, phase, task, result, summary, reason } = record;
  const subject = commitsCode(result) ? plainLine(title ?? "", WIDTH - 10) || `${TYPES[mode] ?? "feat"}: ${asSubject(task)}` : `chore(ralph): record iteration ${n}, ${result}`;
  const paragraphs = [phase === "build" ? `For the task "${task}".` : void 0, summary, reason];
  const body = paragraphs.flatMap((text2) => text2 ? [wrap(plainLine(text2, 1e3))] : []);
  return `${[subject, ...body, `Ralph-Iteration: ${n}
Ralph-Result: ${result}`].join("\n\n")}
`;
}
function asSubject(task) {
  const text2 = plainLine(task, 64).replace(/[.\s]+$/, "");
  return /^[A-Z]?[a-z]+(\s|$)/.test(text2) ? text2.charAt(0).toLowerCase() + text2.slice(1) : `complete ${text2}`.trim();
}
function wrap(text2) {
  const lines = text2.match(/\S.{0,70}(?=\s|$)|\S{72}/gu) ?? [];
  return lines.map((line) => line.replace(/^(?=---|#)/, " ")).join("\n");
}

// src/journal/progress.ts
function progressEntry(record) {
  if (record.type === "iteration") return describeIteration(record);
  if (record.type !== "request" || !record.guidance) return void 0;
  return `## Guidance${record.by ? ` from ${record.by}` : ""}

${fence(record.guidance)}`;
}
function describeIteration(record) {
  const bullets2 = (label, items = []) => items.map((item) => `- ${label}: ${oneLine(item)}`).join("\n");
  return [
    `## Iteration ${record.n}, ${record.result}: ${oneLine(record.task)}`,
    record.summary && oneLine(record.summary),
    record.reason && oneLine(record.reason),
    record.output && fence(tail(record.output, 1500)),
    record.question && `Question: ${oneLine(record.question)}`,
    bullets2("Finding", record.findings),
    bullets2(
      "Flag",
      record.flags?.map(({ text: text2 }) => text2)
    ),
    bullets2("Learned", record.learnings)
  ].filter(Boolean).join("\n\n");
}

// src/loop/integrate/edits.ts
function withFile(files, path, content) {
  return { ...files, contents: new Map(files.contents).set(path, content) };
}
function withoutFile(files, path) {
  return { ...files, contents: new Map([...files.contents].filter(([other]) => other !== path)) };
}
function withRecord(files, record) {
  return tracked(append(files, withTaskList(files, record)));
}
function withMark(files, record, task, state) {
  const text2 = files.plan?.mark(files.tasks.indexOf(task), state) ?? "";
  return tracked(withPlanText(append(files, withTaskList(files, record)), text2));
}
function withNewPlan(files, record, text2) {
  const next = withPlanText(files, text2);
  const tasks = trackTasks(next.plan?.tasks ?? [], [...files.journal, withTaskList(files, record)], false);
  return tracked(append(next, { ...record, tasks: tasks.map(toKnown) }));
}
function withTasks(files, incoming) {
  const readable = (text2) => text2.replaceAll("\uFFFD", "?");
  const added = incoming.slice(0, LIMITS.planTasks - files.tasks.length).map((task) => ({ ...task, title: readable(task.title), details: task.details && readable(task.details) }));
  if (added.length === 0 || files.planFault) return files;
  let next = withPlanText(files, files.plan?.add(added) ?? toDocument(`# Plan

${printTasks(added)}`));
  const firstId = nextTaskId(files.tasks, files.journal);
  for (const [index, { title, origin, source }] of added.entries()) {
    const read = next.plan?.tasks[files.tasks.length + index]?.title ?? title;
    const record = { type: "task", title: read, taskId: firstId + index, origin, source };
    next = append(next, index === 0 ? withTaskList(files, record) : record);
  }
  return tracked(next);
}
function withDetectedGates(files, gates) {
  const seen = detectedGates(files.journal);
  if (gates.every(({ name }) => name in seen)) return files;
  const all = { ...seen, ...Object.fromEntries(gates.map(({ name, command }) => [name, command])) };
  return append(files, { type: "gates", gates: all });
}
function withTaskList({ plan, tasks, journal }, record) {
  if (!plan || record.type === "opened" || record.type === "gates" || record.type === "stopped") return record;
  return { ...record, tasks: taskListFor(tasks, journal) };
}
function append(files, entry) {
  const now = /* @__PURE__ */ new Date();
  const record = { at: now.toISOString(), ...entry };
  const { journal, progress } = files.paths;
  const before = textOf(files, journal);
  const text2 = `${before}${before === "" || before.endsWith("\n") ? "" : "\n"}${printRecord(record, now)}`;
  const next = withFile({ ...files, journal: [...files.journal, record] }, journal, text2);
  const note = progressEntry(record);
  return note ? withFile(next, progress, appendToDocument(textOf(files, progress) || "# Progress", note)) : next;
}
function withPlanText(files, text2) {
  const path = files.paths.plan;
  const bytes = writePlan(bytesOf(files, path), text2, path);
  return { ...withFile(files, path, bytes), plan: readPlanFile(bytes, path), planFault: void 0 };
}
function tracked(files) {
  return { ...files, tasks: trackTasks(files.plan?.tasks ?? [], files.journal) };
}

// src/loop/integrate/ending.ts
function endingUpdate(state, stop2, config, isRemote) {
  const { journal, paths, plan, tasks } = state.files;
  const previous = recordsOf(journal, "stopped").at(-1);
  const hasWorked = state.iterations.length > 0;
  const own = journal.slice(previous ? journal.indexOf(previous) + 1 : 0);
  const hasNews = recordsOf(own, "request").some(({ guidance }) => guidance) || recordsOf(own, "started").length > 1;
  if (!isRemote && !hasWorked && !hasNews && previous?.reason === stop2.reason) return { next: { ...state, stop: stop2 } };
  const { cause } = stop2;
  if (cause === "taken-over" || state.closed?.isTakenOver) return { next: { ...state, stop: stop2 } };
  const files = withRecord(state.files, { type: "stopped", ...stop2, cause });
  const isDone = stop2.outcome === "done";
  const isStillDone = !hasWorked && previous?.outcome === "done" && plan && tasks.every((task) => task.state !== "open");
  return {
    next: { ...state, files: isDone ? withoutFile(files, paths.attempt) : files, stop: stop2 },
    message: bookkeepingMessage(`end the run, ${stop2.outcome}`),
    cleansUp: config.cleanup && (isDone || stop2.outcome === "stopped" && isStillDone)
  };
}

// src/loop/integrate/follow.ts
async function followBranch(run2, state) {
  const { checkout } = run2.workspace;
  const position = await run2.publisher.fetch();
  if (!position) return { ...state, closed: { reason: "The branch was deleted.", isBranchGone: true } };
  const { head: head2, target } = position;
  if (head2 !== checkout.head) await checkout.moveTo(head2);
  run2.workspace.checkpoint();
  if (head2 === state.head)
    return { ...state, base: target?.base ?? state.base, baseBranch: target?.branch, baseTip: target?.tip };
  if (state.request) run2.notice("info", `Someone else pushed ${shortSha(head2)}. The run goes on from there.`);
  return onTheirCommit(state, await run2.load(position), run2.url);
}
function onTheirCommit(state, theirs, url) {
  const moved = { ...state, ...theirs, baseline: void 0, deadRun: void 0, isInboxRead: false };
  if (!state.request) return moved;
  let { files } = theirs;
  const { paths } = files;
  const spent = spentRequests(files.journal);
  for (const request of recordsOf(state.files.journal, "request").filter(({ id }) => !spent.has(id)))
    files = withRecord(files, { ...request, task: void 0, taskId: void 0 });
  const jobsIn = ({ journal }) => recordsOf(journal, "started").filter((start) => start.url).length;
  if (jobsIn(files) > jobsIn(state.files)) moved.closed = { reason: "A later job has taken over.", isTakenOver: true };
  if (lastRunOf(files.journal).state !== "unfinished" && !moved.closed?.isTakenOver)
    files = withRecord(files, { type: "started", base: theirs.base, url });
  if (!files.contents.has(paths.spec) && state.files.contents.has(paths.spec))
    files = withFile(files, paths.spec, textOf(state.files, paths.spec));
  if (!state.pending) return { ...moved, files };
  const { attempt, verdict } = state.pending;
  const ids = recognise(files.tasks, state.files.tasks.map(toKnown));
  const task = attempt.task && { ...attempt.task, id: files.tasks[ids.indexOf(attempt.task.id)]?.id ?? NO_TASK };
  const holds = verdict && !verdict.accepted && !verdict.plan && verdict.record.result !== "blocked";
  return {
    ...moved,
    files,
    pending: { ...state.pending, attempt: { ...attempt, task }, verdict: holds ? verdict : void 0 }
  };
}

// src/loop/integrate/refused.ts
var MOST_REFUSALS = 6;
var LOST_QUESTION = "The agent has a question, but GitHub refused its words.";
function isAboutSecret(said) {
  return /secret/i.test(said);
}
async function withoutRefused(run2, pending, refused, said) {
  const { attempt, verdict = { record: { result: "interrupted" } } } = pending;
  const { times = 0, commit: commit2, paths = [], hasLostNotes = false } = pending.refused ?? {};
  if (times >= MOST_REFUSALS) return void 0;
  const changed = pathsOf(await run2.referee.trees.diff(attempt.start, attempt.protected?.tree ?? attempt.tree));
  const named = await placesIn(run2, said, changed, attempt, refused);
  const dropsNotes = named.length === 0 || mentionsOf(run2.paths.journal, said) !== void 0;
  const isLastResort = named.length === 0 && hasLostNotes || times === MOST_REFUSALS - 1;
  const places = isLastResort ? changed.map((path) => ({ path, lines: [] })) : named;
  const trim = (tree) => without2(run2, tree, attempt.start, places, paths);
  const allPaths = [.../* @__PURE__ */ new Set([...paths, ...pathsOf(places)])];
  const lost = allPaths.length > 0 ? ` What it objects to in ${formatList(allPaths)} was thrown away.` : "";
  const reason = `GitHub refused the push for what it holds.${isLastResort ? " All of the work was thrown away." : lost} Do the task without that.`;
  const output = tail(said.replace(/^remote: ?/gm, ""), 3e3);
  const question = dropsNotes && attempt.ending.kind === "question" ? LOST_QUESTION : void 0;
  return {
    attempt: {
      ...attempt,
      tree: await trim(attempt.tree),
      protected: attempt.protected && { ...attempt.protected, tree: await trim(attempt.protected.tree) },
      report: dropsNotes ? void 0 : attempt.report,
      ending: question ? { kind: "question", question } : attempt.ending
    },
    verdict: rejected(verdict, { reason, output, question }, !dropsNotes && times === 0),
    refused: {
      ...{ times: times + 1, paths: allPaths, hasLostNotes: hasLostNotes || dropsNotes },
      commit: isAboutSecret(said) ? void 0 : times === 0 ? refused.head : commit2
    }
  };
}
function rejected({ record, seconds }, now, keepsOld) {
  const keepsResult = costsAttempt(record.result) || record.result === "interrupted" || record.question !== void 0;
  const both = (old, added, gap) => keepsOld && old ? old + gap + added : added;
  return {
    seconds,
    record: {
      ...{
        result: keepsResult ? record.result : "rejected",
        gates: record.gates,
        question: now.question ?? record.question
      },
      ...{ reason: both(record.reason, now.reason, " "), output: both(record.output, now.output, "\n\n") }
    }
  };
}
async function placesIn(run2, said, changed, attempt, { files }) {
  const places = [];
  for (const path of changed) {
    const numbers = mentionsOf(path, said);
    if (!numbers) continue;
    const lines = linesOf(await run2.referee.trees.read(attempt.tree, path));
    places.push({ path, lines: numbers.flatMap((number) => lines[number - 1] ?? []) });
  }
  for (const patch of [files.paths.attempt, protectedPatchPath(files.paths, attempt.n)]) {
    const lines = linesOf(bytesOf(files, patch));
    const numbers = mentionsOf(patch, said);
    if (numbers?.length === 0 && /GH001|size|large/i.test(said))
      places.push(...await largest(run2, attempt.tree, changed));
    for (const number of numbers ?? []) {
      const header = lines.slice(0, number).findLast((line2) => line2.startsWith("diff --git "));
      const path = changed.find((name) => header?.endsWith(` b/${name}
`));
      const line = lines[number - 1] ?? "";
      if (path) places.push({ path, lines: line.startsWith("+") ? [line.slice(1)] : [] });
    }
  }
  return places;
}
async function largest({ referee }, tree, paths) {
  const files = [];
  for (const path of paths) files.push({ path, size: (await referee.trees.read(tree, path))?.length ?? 0 });
  let rest = files.reduce((sum, { size }) => sum + size, 0) / 2;
  const isNeeded = ({ size }) => {
    rest -= size;
    return rest + size > 0;
  };
  return files.sort((a, b) => b.size - a.size).filter(isNeeded).map(({ path }) => ({ path, lines: [] }));
}
function mentionsOf(path, text2) {
  const literal = path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const found = [...text2.matchAll(new RegExp(`(?<![\\w./-])${literal}(?::(\\d+))?(?!\\.?[\\w/-])`, "g"))];
  return found.length > 0 ? found.flatMap(([, number]) => number ? Number(number) : []) : void 0;
}
async function without2({ referee: { trees } }, tree, start, places, triedByLine) {
  let result = tree;
  const modes = new Map((await trees.diff(start, tree)).map(({ path, mode }) => [path, mode]));
  for (const { path, lines } of places.filter((place) => modes.has(place.path))) {
    const byLine = !triedByLine.includes(path) && lines.length > 0 && !lines.some((line) => line.includes("-----BEGIN"));
    const kept = byLine ? linesOf(await trees.read(result, path)).filter((line) => !lines.includes(line)) : [];
    result = await (kept.length > 0 ? trees.withFiles(result, [{ path, mode: modes.get(path), content: Buffer.from(kept.join(""), "latin1") }]) : trees.withPathsFrom(result, start, [path]));
  }
  return result;
}
function linesOf(bytes) {
  return bytes?.toString("latin1").split(/(?<=\n)/) ?? [];
}

// src/loop/integrate/integrate.ts
var MOST_LOST_PUSHES = 10;
async function integrate(run2, state, update) {
  const next = update.message ? await commit(run2, update, update.message) : update.next;
  try {
    if (update.message && !await run2.publisher.publish(next.head, state.head)) {
      const moved = await followBranch(run2, state);
      if (moved.closed?.isBranchGone) return { ...next, closed: moved.closed };
      if (state.lostPushes + 1 < MOST_LOST_PUSHES) return { ...moved, lostPushes: state.lostPushes + 1 };
      throw new RunError("The branch kept moving, so Ralph could not push. Run it again when the pushes have ended.");
    }
  } catch (error) {
    if (!state.pending || state.pending.rescue) throw error;
    return afterFailedPush(run2, state, state.pending, next, error);
  }
  for (const warning of update.warnings ?? []) run2.notice("warning", warning);
  return next;
}
async function afterFailedPush(run2, state, pending, next, error) {
  const { checkout, environments } = run2.workspace;
  const fault = faultOf(error, environments.secrets);
  if (error instanceof RefusedContent) {
    const trimmed = await withoutRefused(run2, pending, next, fault.detail ?? "");
    await checkout.moveTo(state.head);
    if (trimmed) return { ...state, pending: trimmed };
  }
  const holdsSecret = error instanceof RefusedContent && isAboutSecret(fault.detail ?? "");
  const commit2 = pending.refused?.commit ?? (pending.verdict?.accepted || pending.verdict?.plan ? next.head : void 0);
  const rescue = holdsSecret ? {} : await rescueAttempt(run2, pending.attempt, commit2 ? { commit: commit2, since: state.head } : void 0);
  return { ...state, pending: { ...pending, rescue }, faults: [...state.faults, fault] };
}
async function rescueAttempt({ publisher, workspace }, { start, tree, base }, made) {
  try {
    if (made) return await publisher.rescue(made.commit, made.since);
    const message = bookkeepingMessage("keep work that is not accepted");
    return tree === start ? {} : await publisher.rescue(await workspace.checkout.trees.commit(tree, [base], message), base);
  } catch {
    return {};
  }
}
async function commit({ workspace, paths }, update, message) {
  const { next, merged, iteration, cleansUp } = update;
  const { checkout } = workspace;
  let committed = next.files.contents;
  await checkout.commit({ tree: next.tree, files: difference(next.committed, committed), message, merged });
  if (cleansUp) {
    const rest = new Map([...committed].filter(([path]) => !path.startsWith(`${paths.folder}/`)));
    const files = difference(committed, rest);
    await checkout.commit({ tree: checkout.tree, files, message: bookkeepingMessage("remove the working files") });
    await checkout.git.run(["clean", "-fd", "--", paths.folder]);
    committed = rest;
  }
  workspace.checkpoint();
  const { head: head2, tree } = checkout;
  const commits = iteration ? new Map(next.commits).set(iteration, head2) : next.commits;
  return { ...next, head: head2, tree, committed, commits, lostPushes: 0 };
}
function difference(from, to) {
  const paths = [.../* @__PURE__ */ new Set([...from.keys(), ...to.keys()])].filter((path) => from.get(path) !== to.get(path));
  return new Map(paths.map((path) => [path, to.get(path)]));
}

// src/loop/integrate/iteration.ts
function iterationUpdate(state, attempt, verdict, patches, config) {
  const { accepted, newTasks: newTasks2 = [], warnings } = verdict;
  const record = recordOf(attempt, verdict, patches);
  const detected = config.gates ? [] : [...state.baseline ?? [], ...accepted?.gates ?? []];
  let files = withTasks(withResult(withDetectedGates(state.files, detected), record, verdict), newTasks2);
  const { paths } = files;
  if (patches.saved) files = withFile(files, paths.attempt, patches.saved);
  else if (attempt.phase === "build" && !attempt.fault) files = withoutFile(files, paths.attempt);
  if (UNTIDY.test(`${patches.saved ?? ""}`)) files = withFile(files, `${paths.folder}/.gitattributes`, ATTRIBUTES);
  if (patches.protected) files = withFile(files, protectedPatchPath(paths, attempt.n), patches.protected);
  return {
    next: {
      ...state,
      files,
      tree: accepted?.tree ?? state.tree,
      base: accepted?.merged ?? state.base,
      baseline: accepted?.gates ?? state.baseline,
      pending: void 0,
      iterations: [...state.iterations, record],
      lastEnding: attempt.ending,
      isInboxRead: false
    },
    message: iterationMessage(record, config.mode, attempt.report?.title),
    merged: accepted?.merged,
    iteration: attempt.n,
    warnings
  };
}
function withResult(files, record, { plan }) {
  if (plan !== void 0) return withNewPlan(files, record, plan);
  const task = files.tasks.find(({ id }) => id === record.taskId);
  const isBlocked = record.result === "blocked" && !record.question;
  const mark = ticks(record.result) ? "done" : isBlocked ? "blocked" : void 0;
  return task && mark ? withMark(files, record, task, mark) : withRecord(files, record);
}
function recordOf(attempt, verdict, patches) {
  const { n, phase, title, report } = attempt;
  const flags = [...verdict.record.flags ?? []];
  if (attempt.protected && patches.protected) {
    const text2 = `Changes to ${formatList(attempt.protected.paths)} were left out, and are saved as a patch.`;
    flags.push({ kind: "protected", text: text2 });
  }
  return {
    ...{ type: "iteration", n, phase, task: title, taskId: attempt.task?.id, attempt: attempt.attempt },
    seconds: Math.round((attempt.seconds + (verdict.seconds ?? 0)) * 10) / 10,
    ...attempt.usage,
    summary: report?.summary && head(report.summary, 1500),
    learnings: report?.learnings?.slice(0, 10).map((text2) => oneLine(text2, 400)),
    ...verdict.record,
    flags: flags.length > 0 ? flags : void 0,
    patch: patches.saved && true,
    worked: verdict.record.result === "interrupted" && attempt.hasWorked || void 0
  };
}

// src/loop/integrate/skip.ts
var SECOND = 1e3;
function taskMeantBy({ madeAt }, { files: { journal, tasks }, iterations }) {
  const made = Date.parse(madeAt ?? "");
  const lastStop = journal.findLastIndex((record2) => record2.type === "stopped" && record2.cause !== "signal");
  const isLater = (at, index) => Date.parse(at ?? "") >= made + (index < lastStop ? SECOND : 0);
  const isAboutTask = (record2, index) => (record2.type === "iteration" && record2.phase === "build" || record2.type === "request" && record2.task !== void 0) && isLater(record2.at, index);
  const record = journal.find(isAboutTask) ?? iterations.slice(-1).find(({ phase }) => phase === "build");
  if (record && "task" in record)
    return tasks.find(({ id, title }) => record.taskId === void 0 ? title === record.task : id === record.taskId);
  const wasCutShort = journal.findLastIndex(({ type }) => type === "started") > lastStop;
  const inWork = wasCutShort && iterations.length === 0 ? taskInWork(journal, tasks) : void 0;
  if (inWork) return tasks.find(({ id }) => id === inWork.id);
  return currentTask(tasks) ?? tasks.find(({ state }) => state === "blocked");
}
function taskInWork(journal, tasks) {
  const now = ({ id }) => tasks.find((task) => task.id === id);
  const open2 = knownTasks(journal).filter((task) => !task.closed && now(task)?.state !== "blocked");
  return open2.find((task) => now(task)?.origin?.origin === "merge") ?? open2[0];
}

// src/loop/integrate/requests.ts
var LONGEST_TITLE2 = 200;
function requestsUpdate(state, { requests, tasks }, { goal, url, isRemote }) {
  let { files } = state;
  const isNewGoal = goal !== void 0 && !files.contents.has(files.paths.spec);
  if (isNewGoal) files = withFile(files, files.paths.spec, toDocument(goal));
  const warnings = [];
  for (const request2 of requests) {
    const meant = request2.kind === "skip" ? taskMeantBy(request2, state) : void 0;
    const task = files.tasks.find(({ id }) => id === meant?.id);
    const isTooLate = task && isClosed(task.state);
    if (isTooLate) warnings.push(`"${task.title}" was ${task.state} before it could be skipped, so no task was.`);
    files = withRequest(files, request2, isTooLate ? void 0 : task);
  }
  const { kind, by, iterations } = requests.at(-1);
  if (kind !== "stop") {
    const isUnplanned = !files.plan;
    files = withTasks(files, unseen(files, tasks));
    if (isUnplanned && files.plan)
      files = withRecord(files, { type: "request", id: `${requests[0]?.id}:plan`, kind: "replan" });
  }
  if (!state.request) files = withRecord(files, { type: "started", base: state.base, url });
  const request = { from: state.iterations.length, iterations, stop: kind === "stop" ? { by } : void 0 };
  return {
    next: { ...state, files, request, lastEnding: void 0, closed: void 0, isInboxRead: true },
    // With no one to race and nothing for the agent to read, the records ride on the next commit.
    message: isRemote || isNewGoal ? bookkeepingMessage(state.request ? "take up a request" : "start a run") : void 0,
    warnings
  };
}
function withRequest(files, { madeAt: _, ...request }, skipped) {
  const record = { type: "request", ...request };
  if (skipped) return withMark(files, { ...record, task: skipped.title, taskId: skipped.id }, skipped, "skipped");
  const { kind, guidance } = request;
  const isFinished = files.plan && !currentTask(files.tasks) && (kind === "continue" || kind === "local");
  return withTasks(withRecord(files, record), isFinished && guidance ? [guidanceTask(guidance)] : []);
}
function guidanceTask(guidance) {
  const title = oneLine(guidance.split("\n")[0] ?? "", LONGEST_TITLE2);
  return { title, origin: "guidance", details: title === guidance ? void 0 : guidance };
}
function unseen({ journal, tasks }, incoming) {
  const sources = new Set(recordsOf(journal, "task").map(({ source }) => source));
  const open2 = new Set(tasks.flatMap(({ state, title, origin }) => state === "open" ? [title, origin?.title] : []));
  return incoming.filter(
    ({ source, title, origin }) => !sources.has(source) && (origin === "thread" || !open2.has(title))
  );
}

// src/loop/integrate/steps.ts
async function openBranch(run2) {
  const { checkout, uncommitted } = run2.workspace;
  if (!checkout.head || uncommitted.length > 0) {
    const message = bookkeepingMessage(checkout.head ? "take in the plan and set-up" : "start the repository");
    await checkout.stage(uncommitted);
    await checkout.commit({ tree: checkout.tree, message });
  }
  const position = await run2.publisher.fetch();
  if (!position) return void 0;
  if (position.head !== checkout.head) await checkout.moveTo(position.head);
  return firstState(await run2.load(position));
}
async function takeRequests(run2, state) {
  const { workspace, publisher, goal, url } = run2;
  let incoming = await run2.inbox(state.files.journal);
  const hasMoved = incoming.head && (incoming.head !== state.head || incoming.baseBranch !== state.baseBranch);
  const current = hasMoved ? await followBranch(run2, state) : state;
  if (current.closed?.isTakenOver) return current;
  if (current.head !== state.head) incoming = await run2.inbox(current.files.journal);
  const closed = incoming.closed ? { reason: incoming.closed, isQueued: incoming.isQueued, ...current.closed } : current.closed;
  if (closed || incoming.requests.length === 0)
    return withCodeChange(run2, { ...current, closed, deadRun: incoming.deadRun, isInboxRead: true });
  const wantsWork = incoming.requests.at(-1)?.kind !== "stop";
  if (wantsWork) await run2.findAgent();
  const tasks = [...incoming.tasks, ...wantsWork ? await mergeTask(run2, current) : []];
  const clean = JSON.parse(workspace.environments.secrets.redact(JSON.stringify({ ...incoming, tasks })));
  const update = requestsUpdate(current, clean, { goal, url, isRemote: publisher.isRemote });
  return withCodeChange(run2, await integrate(run2, current, update));
}
async function integrateAttempt(run2, state, attempt, verdict) {
  const patches = await patchesOf(run2, attempt, !verdict.accepted);
  return withCodeChange(
    run2,
    await integrate(run2, state, iterationUpdate(state, attempt, verdict, patches, run2.config))
  );
}
function addRepairTask(run2, state, task) {
  return integrate(run2, state, { next: { ...state, files: withTasks(state.files, [task]) } });
}
async function endRun(run2, state, decided) {
  if (state.faults.length > 0 || state.pending) return endAfterFault(run2, state, decided);
  const stop2 = decided.cause === "closed" ? { ...decided, detail: await whereTheWorkIs(run2, state) } : decided;
  if (state.closed?.isBranchGone || state.closed?.isQueued) return endingUpdate(state, stop2, run2.config, true).next;
  if (run2.workspace.checkout.tree !== state.tree) await run2.workspace.checkout.moveTo(state.head);
  return integrate(run2, state, endingUpdate(state, stop2, run2.config, run2.publisher.isRemote));
}
async function endAfterFault(run2, state, stop2) {
  const { workspace, publisher, config } = run2;
  const { pending, faults } = state;
  const place = placeOf(pending?.rescue);
  const decided = place ? { ...stop2, reason: `${stop2.reason} The work that the branch could not take is ${place}` } : stop2;
  const failedEndings = faults.length - (pending?.attempt.fault ? 0 : 1);
  const interrupt = (patches) => {
    if (!pending) return state;
    const attempt = { ...pending.attempt, fault: decided };
    return iterationUpdate(state, attempt, { record: { result: "interrupted" } }, patches, config).next;
  };
  if (pending && !pending.rescue && failedEndings > 0) {
    return { ...state, pending: { ...pending, rescue: await rescueAttempt(run2, pending.attempt) } };
  }
  if (failedEndings > (pending ? 1 : 0)) {
    if (pending?.rescue?.branch) await workspace.checkout.moveTo(state.head).catch(() => {
    });
    run2.notice("warning", `The end of the run could not be recorded on the branch. ${faults.at(-1)?.reason}`);
    return endingUpdate(interrupt({}), decided, config, true).next;
  }
  const isStashed = !publisher.isRemote && (await stashChanges(workspace.checkout)).length > 0;
  const reason = decided.reason + (isStashed ? ' The unfinished work is in a stash: see "git stash show -p".' : "");
  await workspace.checkout.moveTo(state.head);
  const savesWork = pending && !pending.rescue?.branch && failedEndings === 0;
  const next = interrupt(savesWork ? await patchesOf(run2, pending.attempt, true) : {});
  return integrate(run2, state, endingUpdate(next, { ...decided, reason }, config, publisher.isRemote));
}
async function patchesOf({ patcher }, attempt, savesWork) {
  const { start, tree, protected: guarded } = attempt;
  return {
    saved: savesWork && tree !== start ? await patcher.make(start, tree) : void 0,
    // This one stays in the tree that the gates judge.
    protected: guarded && await patcher.make(tree, guarded.tree, { tidy: true })
  };
}
async function whereTheWorkIs({ workspace, publisher }, { head: head2, base, closed, iterations }) {
  if (!closed?.isBranchGone)
    return `The last work is in commit ${shortSha(head2)} on the branch ${workspace.checkout.branch}.`;
  const place = iterations.length > 0 && placeOf(await publisher.rescue(head2, base));
  return place ? `The last work is ${place}` : `The last commit was ${shortSha(head2)}.`;
}
function placeOf({ branch, file } = {}) {
  if (branch) return `on the branch ${branch}.`;
  const name = basename2(`${file}`);
  const how = `Before you go on, check out the branch, run "git apply --index ${name}", and commit.`;
  return file && `in ${name}, which the workflow's upload-artifact step, if it has one, takes from ${dirname(file)} to this run's artifacts. ${how}`;
}

// src/loop/judge.ts
async function judgeAttempt(run2, state, attempt) {
  const { ending, phase } = attempt;
  const { journal } = state.files;
  const interrupted = () => {
    const stop2 = stopAfter(ending, run2.config, journal) ?? interruption(run2.clock().isCancelled, run2.config, journal);
    return { record: { result: "interrupted", reason: stop2.reason } };
  };
  switch (ending.kind) {
    case "finished": {
      const startedAt = performance.now();
      const verdict = await PHASES[phase].judge(run2, state, attempt) ?? interrupted();
      return { ...verdict, seconds: (performance.now() - startedAt) / 1e3 };
    }
    case "question":
      return { record: { result: "blocked", question: ending.question } };
    case "bad-report":
      return { record: { result: "rejected", reason: ending.reason } };
    case "failed":
    case "timed-out":
      return { record: { result: ending.kind, reason: ending.reason, output: ending.output } };
    default:
      return interrupted();
  }
}

// src/loop/run.ts
function runLoop(options) {
  return drive(openRun(options), makeAttempt);
}
async function drive(run2, worker) {
  let state = await openBranch(run2);
  while (state && !state.stop) {
    const before = state;
    const step = decide(before, run2.config, run2.clock());
    if (step.kind === "idle") break;
    try {
      state = await take(run2, worker, before, step);
      await announceChange(run2, before, state);
    } catch (error) {
      if (!state.request) throw error;
      state = { ...state, faults: [...state.faults, faultOf(error, run2.workspace.environments.secrets)] };
    }
  }
  return state && announceEnd(run2, state);
}
async function take(run2, worker, state, step) {
  switch (step.kind) {
    case "read-inbox":
      return takeRequests(run2, state);
    case "check-head":
      return { ...state, baseline: await checkHead(run2, state), isInboxRead: false };
    case "attempt": {
      const attempt = await worker(run2, state, step.assignment);
      return { ...state, pending: attempt && { attempt } };
    }
    case "judge":
      return { ...state, pending: { attempt: step.attempt, verdict: await judgeAttempt(run2, state, step.attempt) } };
    case "integrate":
      return integrateAttempt(run2, state, step.attempt, step.verdict);
    case "repair":
      return addRepairTask(run2, state, step.task);
    case "stop":
      return endRun(run2, state, step.stop);
  }
}

// src/loop/workspace/workspace.ts
import { mkdtempSync } from "node:fs";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join10 } from "node:path";

// src/git/checkout/lock.ts
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
import { join as join9 } from "node:path";
async function lockRepository({ privateDir }) {
  const claim = join9(privateDir, "lock");
  makeFolder(privateDir);
  const release = await (0, import_proper_lockfile.lock)(privateDir, {
    lockfilePath: `${claim}.checking`,
    retries: { retries: 20, minTimeout: 20, maxTimeout: 1e3 }
  });
  try {
    const [pid, identity] = `${readIfFile(claim)}`.split(" ");
    if (identity && processIdentity(Number(pid)) === identity)
      throw new InputError(
        `Another Ralph run (process ${pid}) is working in this repository. Wait for it, or stop it.`
      );
    writeFile(claim, `${process.pid} ${processIdentity(process.pid)}`);
  } finally {
    await release();
  }
  return () => remove(claim);
}

// src/loop/workspace/workspace.ts
async function openWorkspace(options) {
  const unlock = await lockRepository(options.repository);
  try {
    return await open(options, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}
async function open(options, unlock) {
  const { repository, environments, isolation, runner, emit } = options;
  const transcript = new Transcript(options.logFolder);
  const marker = markerVariable();
  const { executor, unavailable } = await openExecutor({
    ...{ root: repository.root, environments, isolation, transcript },
    // On a runner nothing but Ralph can download an LFS file, and that must not fail the agent's git.
    gitSettings: runner && [...runner.gitSettings, ["lfs.skipDownloadErrors", "true"]],
    env: { [marker]: "1" }
  });
  const warn = (message) => emit({ type: "notice", level: "warning", message, repeat: true });
  const claim = await claimCheckout({ ...options, env: environments.project, warn });
  const { checkout, keptEdits } = claim;
  const firstTree = checkout.tree;
  if (unavailable) {
    const message = `Isolation is not available here (${unavailable}), so commands run without it.`;
    emit({ type: "notice", level: "info", message });
  }
  transcript.open("start");
  const onClash = (path) => announceDrop({ workspace, emit }, [{ path }], "they run into an edit that is not to be committed");
  let handedBack;
  const handBack = async () => {
    await executor.close();
    const older = await checkout.untracked.putBack(
      checkout.git,
      async () => pathsOf(await checkout.trees.diff(firstTree, checkout.tree))
    );
    for (const copy2 of older) warn(`A file that the work untracked has been written anew. The old one is in ${copy2}.`);
    await keptEdits.apply();
    for (const [path, content] of runner ? [] : keptEdits.overridden) {
      const copy2 = join10(transcript.folder, `dropped-${Date.now()}`, path);
      writeFile(copy2, content);
      warn(`The work has deleted or replaced ${path}. Your edit to it is in ${copy2}.`);
    }
  };
  const workspace = {
    ...{ ...claim, environments, transcript },
    executor: { ...executor, run: (job) => keptEdits.during(() => executor.run(job), onClash) },
    scratch: mkdtempSync(join10(tmpdir2(), "ralph-")),
    onRunner: runner !== void 0,
    checkpoint() {
      const { branch, head: head2, guard, leftAlone } = checkout;
      noteInFlight(repository, { branch, head: head2, marker, guarded: guard.files, leftAlone: leftAlone.paths });
    },
    handBack: () => handedBack ??= handBack().catch(
      (error) => warn(`The checkout could not be tidied up: ${messageOf(error)}`)
    ),
    async close() {
      await workspace.handBack();
      transcript.close();
      remove(workspace.scratch);
      forgetInFlight(repository);
      unlock();
    }
  };
  return workspace;
}

// src/loop/local.ts
var SET_UP = [CONFIG_PATH, WORKFLOW_PATH, ACTION_FOLDER];
async function runLocally(local) {
  try {
    return await run(local);
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    const event = failedStart(error.message, error.detail);
    local.emit(event);
    return event;
  }
}
function isAdoptable(path, { paths, ownFiles = [] }) {
  return [paths.plan, paths.folder, ...SET_UP, ...ownFiles].some((own) => path === own || path.startsWith(`${own}/`));
}
async function run({ request, ...local }) {
  const { repository, environments, config, paths } = local;
  const mayAdopt = (path) => isAdoptable(path, local);
  const workspace = await openWorkspace({ ...local, isolation: config.isolation, mayAdopt });
  try {
    const onDisk = [paths.plan, paths.journal].flatMap((path) => {
      const bytes = readIfFile(join11(repository.root, path));
      return bytes ? [[path, bytes]] : [];
    });
    const { planFault } = parseFiles(paths, new Map(onDisk));
    if (planFault && request.kind === "local") throw new InputError(planFault);
    await checkSigning(workspace.checkout.git, workspace.checkout.tree);
    const agent = chooseAgent(config, environments.agent, repository.root);
    return await runLoop({
      ...local,
      workspace,
      publisher: publishNowhere(workspace.checkout),
      findAgent: async () => agent,
      inbox: oneRequest(request)
    });
  } finally {
    await workspace.close();
  }
}
function oneRequest(request) {
  const requests = [{ id: `local:${randomUUID()}`, ...request }];
  return async () => ({ requests: requests.splice(0), tasks: [] });
}

export {
  eventLine,
  decide,
  toDocument,
  fromDocument,
  withoutComments,
  promptFor,
  matcher,
  countTests,
  firstState,
  load,
  withCodeChange,
  requestsUpdate,
  runLocally,
  isAdoptable
};
