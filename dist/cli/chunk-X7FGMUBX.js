import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  listFolder,
  parse,
  readIfFile,
  writeFile
} from "./chunk-KHXPWY5H.js";
import {
  NO_TOKENS,
  addTokens
} from "./chunk-TXGMB7CK.js";
import {
  STATE_ROOT,
  decode,
  require_shell_quote
} from "./chunk-YIUMGAY6.js";
import {
  findExecutable
} from "./chunk-G3JBRN7D.js";
import {
  SERVICES
} from "./chunk-VRMN2HID.js";
import {
  copiesOf,
  isOn,
  modelKeysIn
} from "./chunk-O3MSXTPJ.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import {
  RunError
} from "./chunk-EYTIUUPG.js";
import {
  __commonJS,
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
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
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
      let quote2 = 0;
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
          quote2 = quote2 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote2 === 0) {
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
      let quote2 = 0;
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
          quote2 = quote2 === 1 ? 0 : 1;
          continue;
        }
        if (quote2 === 1) {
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
    var parse2 = (input, options) => {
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
            const expression = parse2(rest, { ...options, fastpaths: false }).output;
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
                const posix2 = POSIX_REGEX_SOURCE[rest2];
                if (posix2) {
                  prev.value = pre + posix2;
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
          prev.value = `(${capture}${escaped}|${prev.value})`;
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
    parse2.fastpaths = (input, options) => {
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
    module.exports = parse2;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse2 = require_parse();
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
      const posix2 = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix: posix2 });
        const result = { glob, state, regex, posix: posix2, input, output, match, isMatch };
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
    picomatch2.test = (input, regex, options, { glob, posix: posix2 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix2 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix2);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix2 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix2 }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse2(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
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
        parsed.output = parse2.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse2(input, options);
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
  services: () => ["anthropic"],
  login: ({ CLAUDE_CONFIG_DIR, HOME = "/" }) => ({
    file: join2(CLAUDE_CONFIG_DIR || join2(HOME, ".claude"), ".credentials.json"),
    hosts: ["api.anthropic.com", "console.anthropic.com", "platform.claude.com"]
  }),
  reportsCost: true,
  takesEffort: true,
  invocation({ model, effort, budget, shellTimeout, scratch, env, sandbox }, extra) {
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
        ...sandbox && !sandbox.allowsWeb ? ["--disallowedTools", "WebFetch,WebSearch"] : [],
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
        ...sandbox && { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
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
${readIfFile(join3(homeOf(env), "config.toml")) ?? ""}`;
    return codex.services({ env, model: void 0 }).map((name) => ({ name, url: BASE_SETTING.exec(settings)?.[1] }));
  },
  login: (env) => ({ file: loginFile(env), hosts: ["api.openai.com", "chatgpt.com", "auth.openai.com"] }),
  reportsCost: false,
  takesEffort: true,
  invocation({ model, effort, env, sandbox }, extra) {
    const settings = {
      approval_policy: "never",
      // It would retry a dead connection for ever. Unlike `--disable`, this is accepted by versions that lack it.
      "features.unbounded_connection_retries": false,
      "shell_environment_policy.exclude": modelKeysIn(env),
      ...effort ? { model_reasoning_effort: effort } : {}
    };
    const url = sandbox?.gateways[0]?.url;
    const confined3 = sandbox && {
      ...url && { openai_base_url: url, "features.enable_request_compression": false },
      ...!sandbox.allowsWeb && { web_search: "disabled" },
      // Each would only be blocked, and named.
      ...{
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
  return CODEX_HOME || join3(HOME, ".codex");
}
function loginFile(env) {
  return join3(homeOf(env), "auth.json");
}

// src/agents/gemini/cli.ts
import { join as join6 } from "node:path";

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

// src/agents/gemini/settings.ts
import { symlinkSync } from "node:fs";
import { join as join5 } from "node:path";
function homeOf2({ GEMINI_CLI_HOME, HOME = "/" }) {
  return join5(GEMINI_CLI_HOME || HOME, ".gemini");
}
function confined({ sandbox, scratch, env }) {
  if (!sandbox) return {};
  const [own, home] = [homeOf2(env), join5(scratch, "gemini")];
  const given = parse(`${readIfFile(join5(own, "settings.json")) ?? "{}"}`) ?? {};
  const web = sandbox.allowsWeb ? [] : ["google_web_search", "web_fetch"];
  const settings = {
    ...given,
    // Only with this does it send a key to another base URL.
    ...sandbox.gateways.length > 0 && { security: { ...given.security, auth: { selectedType: "gemini-api-key" } } },
    tools: { ...given.tools, exclude: [...given.tools?.exclude ?? [], ...web] },
    // Each would only be blocked, and named.
    privacy: { usageStatisticsEnabled: false },
    general: { ...given.general, enableAutoUpdate: false }
  };
  writeFile(join5(home, ".gemini/settings.json"), JSON.stringify(settings));
  for (const name of listFolder(own))
    if (name !== "settings.json") symlinkSync(join5(own, name), join5(home, ".gemini", name));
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
    file: join6(homeOf2(env), "oauth_creds.json"),
    hosts: ["cloudcode-pa.googleapis.com", "oauth2.googleapis.com"]
  }),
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
import { join as join7 } from "node:path";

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
function confined2({ gateways, allowsWeb, given }) {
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
    // Each would only be blocked, and named.
    ...{ OPENCODE_DISABLE_AUTOUPDATE: "1", OPENCODE_DISABLE_MODELS_FETCH: "1", OPENCODE_DISABLE_LSP_DOWNLOAD: "1" }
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
    file: join7(XDG_DATA_HOME || join7(HOME, ".local/share"), "opencode/auth.json"),
    hosts: Object.values(SERVICES).map(({ usualBase }) => new URL(usualBase).host)
  }),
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
        ...request.sandbox && confined2(request.sandbox),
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
function hasKnownCost(config) {
  return config.isolation === "strict" || Boolean(cliOf(config)?.reportsCost);
}

// src/referee/gates/gates.ts
function gatesOf(config, root, seen) {
  return configuredGates(config.gates ?? { ...seen, ...detectProject(root).gates, ...seen });
}
function configuredGates(gates) {
  return Object.entries(gates).map(
    ([name, gate]) => typeof gate === "string" ? { name, command: gate } : { name, command: gate.run, paths: gate.paths, at: gate.at, reportFile: gate["test-report"] }
  );
}
function isRed({ status }) {
  return status === "failed";
}
function withRuns(earlier, later) {
  return [...new Map([...earlier, ...later].map((run) => [run.name, run])).values()];
}
function isConstant({ paths, at }) {
  return !paths && !at;
}
function runsTests({ name, command, report: report2 }) {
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

// node_modules/tinyglobby/dist/index.mjs
import { readdir, readdirSync as readdirSync2, realpath, realpathSync, stat, statSync } from "fs";
import { isAbsolute, posix, resolve as resolve2 } from "path";
import { fileURLToPath } from "url";

// node_modules/fdir/dist/index.mjs
import { createRequire } from "module";
import { basename, dirname, normalize, relative, resolve, sep } from "path";
import * as nativeFs from "fs";
var __require = /* @__PURE__ */ createRequire(import.meta.url);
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
  if (resolvePaths) path = resolve(path);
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
  fs.realpath(path, (error, resolvedPath) => {
    if (error) return queue.dequeue(suppressErrors ? null : error, state);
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
  let parent = dirname(path);
  let depth = 1;
  while (parent !== state.root && depth < 2) {
    const resolvedPath = state.symlinks.get(parent);
    const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
    if (isSameRoot) depth++;
    else parent = dirname(parent);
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
var onlyCountsAsync = (state, error, callback$1) => {
  report(error, callback$1, state.counts, state.options.suppressErrors);
  return null;
};
var defaultAsync = (state, error, callback$1) => {
  report(error, callback$1, state.paths, state.options.suppressErrors);
  return null;
};
var limitFilesAsync = (state, error, callback$1) => {
  report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
  return null;
};
var groupsAsync = (state, error, callback$1) => {
  report(error, callback$1, state.groups, state.options.suppressErrors);
  return null;
};
function report(error, callback$1, output, suppressErrors) {
  if (error && !suppressErrors) callback$1(error, output);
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
  fs.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
    callback$1(entries, directoryPath, currentDepth);
    state.queue.dequeue(state.options.suppressErrors ? null : error, state);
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
  dequeue(error, output) {
    if (this.onQueueEmpty && (--this.count <= 0 || error)) {
      this.onQueueEmpty(error, output);
      if (error) {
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
      queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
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
            const directoryPath$1 = normalizePath(dirname(resolvedPath), this.state.options);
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
  __require.resolve("picomatch");
  pm = __require("picomatch");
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
function log(...tasks) {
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
  if (options.debug) log("internal processing patterns:", processed);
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
      if (matches) log(`matched ${path}`);
      return matches;
    } : (p, isDirectory) => {
      const path = format(p, isDirectory);
      return matcher(path) && !ignore(path);
    }],
    exclude: debug ? (_, p) => {
      const skipped = excludePredicate(_, p);
      log(`${skipped ? "skipped" : "crawling"} ${p}`);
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
  if (options.debug) log("internal properties:", {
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
  opts.cwd = (opts.cwd instanceof URL ? fileURLToPath(opts.cwd) : resolve2(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
  opts.ignore = ensureStringArray(opts.ignore);
  opts.fs && (opts.fs = {
    readdir: opts.fs.readdir || readdir,
    readdirSync: opts.fs.readdirSync || readdirSync2,
    realpath: opts.fs.realpath || realpath,
    realpathSync: opts.fs.realpathSync || realpathSync,
    stat: opts.fs.stat || stat,
    statSync: opts.fs.statSync || statSync
  });
  if (opts.debug) log("globbing with options:", opts);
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
  const [crawler, relative2] = getCrawler(globInput, options);
  return crawler ? formatPaths(crawler.sync(), relative2) : [];
}

export {
  parseManifest,
  detectProject,
  AGENT_CLIS,
  cliOf,
  chooseAgent,
  withoutOthersKeys,
  credentialOf,
  secretNames,
  hasKnownCost,
  require_picomatch2 as require_picomatch,
  globSync,
  gatesOf,
  configuredGates,
  isRed,
  withRuns,
  isConstant,
  runsTests,
  describeFailures
};
