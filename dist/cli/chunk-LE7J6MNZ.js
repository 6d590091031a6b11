import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  siblingUrl
} from "./chunk-2J3OXMUH.js";
import {
  ECOSYSTEMS,
  MIGRATES,
  TreeRunner,
  Trees,
  Workspace,
  agentHomes,
  callsOf,
  cliOf,
  commandsIn,
  configuredGates,
  detectProject,
  detectSetup,
  filesAt,
  filesIn,
  flatten,
  gatesOf,
  inFolder,
  installsFor,
  isCheck,
  isOutside,
  isStatic,
  joinFolder,
  kindOf,
  kindOfName,
  kindOfProgram,
  kindOfScript,
  languageOf,
  makeCommit,
  parseManifest,
  programsOf,
  quoted,
  runnerStepsOf,
  runsTests,
  scriptName,
  scriptOf,
  secretNames,
  splitScript,
  startsInBackground
} from "./chunk-S224IG25.js";
import {
  forEachAgent,
  inTemporaryFolder,
  readIfFile,
  resolveConfig,
  writeFile
} from "./chunk-IEDS6MCA.js";
import {
  version
} from "./chunk-FEEECYUO.js";
import {
  textLayer,
  variableLayer
} from "./chunk-KREQL6CS.js";
import {
  require_dist
} from "./chunk-H6573VFS.js";
import {
  oneLine,
  tail,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  ACTION_BRANCH,
  ACTION_FOLDER,
  CONFIG_PATH,
  RunError,
  USUAL_PREFIX,
  WORKFLOW_PATH,
  capture,
  commandsOfGates,
  findExecutable
} from "./chunk-MWCTTZME.js";
import {
  formatList,
  formatSeconds,
  plural
} from "./chunk-JFZY25IC.js";
import {
  array,
  literal,
  object,
  preprocess,
  record,
  string,
  union,
  unknown
} from "./chunk-HE77BTRF.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __export,
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/github/workflows/syntax.ts
var import_yaml = __toESM(require_dist(), 1);
var text = string().optional();
var texts = record(string(), string()).optional().catch(void 0);
var defaults = object({ run: object({ shell: text, "working-directory": text }) }).optional().catch(void 0);
var inputs = record(string(), object({ default: text }).catch({})).catch({});
var list = union([
  string().transform((one) => one ? [one] : void 0),
  array(string()).transform((all) => all.filter(Boolean))
]).optional();
var permissions = union([string(), texts]);
var step = object({
  name: text,
  id: text,
  if: text,
  uses: text,
  with: texts,
  run: text,
  shell: text,
  env: texts,
  "working-directory": text,
  "continue-on-error": text
});
var job = object({
  if: text,
  needs: list,
  "runs-on": unknown().optional(),
  permissions,
  environment: unknown().optional(),
  container: unknown().optional(),
  services: record(string(), unknown()).optional().catch(void 0),
  strategy: object({ matrix: unknown().optional() }).optional().catch(void 0),
  env: texts,
  defaults,
  "continue-on-error": text,
  steps: array(step).default([]),
  uses: text,
  with: texts
});
var event = object({
  types: list,
  branches: list,
  "branches-ignore": list,
  tags: list,
  paths: list,
  "paths-ignore": list,
  inputs
});
var named = (names) => Object.fromEntries(names.map((name) => [name, {}]));
var events = preprocess(
  (on) => typeof on === "string" || Array.isArray(on) ? named([on].flat()) : on,
  record(string(), event.catch({ inputs: {} }))
);
var workflow = object({
  name: text,
  on: events,
  permissions,
  concurrency: unknown().optional(),
  env: texts,
  defaults,
  jobs: record(string(), job).default({})
});
var compositeAction = object({ inputs, runs: object({ using: literal("composite"), steps: array(step) }) });
var parseWorkflow = (source) => parseAs(workflow, source);
var parseAction = (source) => parseAs(compositeAction, source);
function parseAs(schema, source) {
  try {
    const values = (0, import_yaml.parse)(source, (_, value) => value ?? "", { schema: "failsafe", logLevel: "error" });
    const { data, error } = schema.safeParse(values);
    return data ?? `is not a workflow: see "${error?.issues[0]?.path.join(".") || "jobs"}"`;
  } catch (error) {
    return `is not valid YAML: ${messageOf(error).split(":\n")[0]}`;
  }
}

// src/github/workflows/read.ts
var WORKFLOWS = ".github/workflows";
var RALPH_ACTION = /\/ralph(@|\/?$)/i;
function ownWorkflows(files) {
  return files.list(WORKFLOWS).flatMap((file) => {
    const path = `${WORKFLOWS}/${file}`;
    if (!/\.ya?ml$/.test(file) || path === WORKFLOW_PATH) return [];
    const source = files.read(path) ?? "";
    const workflow2 = parseWorkflow(source);
    return typeof workflow2 !== "string" && isRalphs(workflow2) ? [] : { file, path, source, workflow: workflow2 };
  });
}
function isRalphs({ jobs }) {
  const steps = Object.values(jobs).flatMap((job2) => job2.steps);
  return steps.some((step2) => RALPH_ACTION.test(step2.uses ?? "") && step2.with?.step !== "check");
}

// src/setup/ci/workflows/called.ts
var FOR_ACCESS = /^((url|credential|http)\.|core\.sshcommand$)/;
var NO_PROMPTS = { GIT_ASKPASS: "", SSH_ASKPASS_REQUIRE: "never", GCM_INTERACTIVE: "never" };
var CALL = /^(\w[\w-]*\/[\w.-]+)\/\.github\/workflows\/[\w.-]+@(\w[\w./+-]*)$/;
var TIMEOUT_MS = 2e4;
function parseCall(uses) {
  const [, repository, ref] = CALL.exec(uses) ?? [];
  return repository && ref ? { repository, ref } : void 0;
}
async function fetchCalled(git, { repository, ref }) {
  const url = await siblingUrl(git, repository);
  if (!url) return /* @__PURE__ */ new Map();
  const access = (await git.settings()).filter(({ scope, key }) => scope === "local" && FOR_ACCESS.test(key));
  return inTemporaryFolder(async (folder) => {
    const own = git.inside(folder).with({ GIT_DIR: folder, ...NO_PROMPTS }).withSettings(access.map(({ key, value }) => [key, value]));
    await own.text(["init", "--quiet", "--bare"]);
    const { code } = await own.run(["fetch", "--depth=1", "--no-tags", "--", url, ref], void 0, TIMEOUT_MS);
    if (code !== 0) return /* @__PURE__ */ new Map();
    const files = await filesAt(new Trees(own), "FETCH_HEAD", WORKFLOWS);
    const paths = files.list(WORKFLOWS).map((name) => `${WORKFLOWS}/${name}`);
    return new Map(paths.map((path) => [`${repository}/${path}@${ref}`, files.read(path) ?? ""]));
  });
}

// src/setup/ci/workflows/jobs.ts
import { posix as posix2 } from "node:path";

// node_modules/@actions/expressions/dist/ast.js
var Expr = class {
};
var Literal = class extends Expr {
  constructor(literal2, token) {
    super();
    this.literal = literal2;
    this.token = token;
  }
  accept(v) {
    return v.visitLiteral(this);
  }
};
var Unary = class extends Expr {
  constructor(operator, expr) {
    super();
    this.operator = operator;
    this.expr = expr;
  }
  accept(v) {
    return v.visitUnary(this);
  }
};
var FunctionCall = class extends Expr {
  constructor(functionName, args) {
    super();
    this.functionName = functionName;
    this.args = args;
  }
  accept(v) {
    return v.visitFunctionCall(this);
  }
};
var Binary = class extends Expr {
  constructor(left, operator, right) {
    super();
    this.left = left;
    this.operator = operator;
    this.right = right;
  }
  accept(v) {
    return v.visitBinary(this);
  }
};
var Logical = class extends Expr {
  constructor(operator, args) {
    super();
    this.operator = operator;
    this.args = args;
  }
  accept(v) {
    return v.visitLogical(this);
  }
};
var Grouping = class extends Expr {
  constructor(group) {
    super();
    this.group = group;
  }
  accept(v) {
    return v.visitGrouping(this);
  }
};
var ContextAccess = class extends Expr {
  constructor(name) {
    super();
    this.name = name;
  }
  accept(v) {
    return v.visitContextAccess(this);
  }
};
var IndexAccess = class extends Expr {
  constructor(expr, index) {
    super();
    this.expr = expr;
    this.index = index;
  }
  accept(v) {
    return v.visitIndexAccess(this);
  }
};
var Star = class extends Expr {
  accept() {
    throw new Error("Method not implemented.");
  }
};

// node_modules/@actions/expressions/dist/data/expressiondata.js
var Kind;
(function(Kind2) {
  Kind2[Kind2["String"] = 0] = "String";
  Kind2[Kind2["Array"] = 1] = "Array";
  Kind2[Kind2["Dictionary"] = 2] = "Dictionary";
  Kind2[Kind2["Boolean"] = 3] = "Boolean";
  Kind2[Kind2["Number"] = 4] = "Number";
  Kind2[Kind2["CaseSensitiveDictionary"] = 5] = "CaseSensitiveDictionary";
  Kind2[Kind2["Null"] = 6] = "Null";
})(Kind || (Kind = {}));
function kindStr(k) {
  switch (k) {
    case Kind.Array:
      return "Array";
    case Kind.Boolean:
      return "Boolean";
    case Kind.Null:
      return "Null";
    case Kind.Number:
      return "Number";
    case Kind.Dictionary:
      return "Object";
    case Kind.String:
      return "String";
  }
  return "unknown";
}

// node_modules/@actions/expressions/dist/data/dictionary.js
var Dictionary = class {
  constructor(...pairs) {
    this.keys = [];
    this.v = [];
    this.indexMap = {};
    this.kind = Kind.Dictionary;
    this.primitive = false;
    for (const p of pairs) {
      this.add(p.key, p.value);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(key, value) {
    if (key.toLowerCase() in this.indexMap) {
      return;
    }
    this.keys.push(key);
    this.v.push(value);
    this.indexMap[key.toLowerCase()] = this.v.length - 1;
  }
  get(key) {
    const index = this.indexMap[key.toLowerCase()];
    if (index === void 0) {
      return void 0;
    }
    return this.v[index];
  }
  values() {
    return this.v;
  }
  pairs() {
    const result = [];
    for (const key of this.keys) {
      result.push({ key, value: this.v[this.indexMap[key.toLowerCase()]] });
    }
    return result;
  }
};

// node_modules/@actions/expressions/dist/data/index.js
var data_exports = {};
__export(data_exports, {
  Array: () => Array2,
  BooleanData: () => BooleanData,
  Dictionary: () => Dictionary,
  Kind: () => Kind,
  Null: () => Null,
  NumberData: () => NumberData,
  StringData: () => StringData,
  replacer: () => replacer,
  reviver: () => reviver
});

// node_modules/@actions/expressions/dist/data/array.js
var Array2 = class {
  constructor(...data) {
    this.v = [];
    this.kind = Kind.Array;
    this.primitive = false;
    for (const d of data) {
      this.add(d);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(value) {
    this.v.push(value);
  }
  get(index) {
    return this.v[index];
  }
  values() {
    return this.v;
  }
};

// node_modules/@actions/expressions/dist/data/boolean.js
var BooleanData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Boolean;
    this.primitive = true;
  }
  coerceString() {
    if (this.value) {
      return "true";
    }
    return "false";
  }
  number() {
    if (this.value) {
      return 1;
    }
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/null.js
var Null = class {
  constructor() {
    this.kind = Kind.Null;
    this.primitive = true;
  }
  coerceString() {
    return "";
  }
  number() {
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/number.js
var NumberData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Number;
    this.primitive = true;
  }
  coerceString() {
    if (this.value === 0) {
      return "0";
    }
    return (+this.value.toFixed(15)).toString();
  }
  number() {
    return this.value;
  }
};

// node_modules/@actions/expressions/dist/data/string.js
var StringData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.String;
    this.primitive = true;
  }
  coerceString() {
    return this.value;
  }
  number() {
    return Number(this.value);
  }
};

// node_modules/@actions/expressions/dist/data/replacer.js
function replacer(_key, value) {
  if (value instanceof Null) {
    return null;
  }
  if (value instanceof BooleanData) {
    return value.value;
  }
  if (value instanceof NumberData) {
    return value.number();
  }
  if (value instanceof StringData) {
    return value.coerceString();
  }
  if (value instanceof Array2) {
    return value.values();
  }
  if (value instanceof Dictionary) {
    const pairs = value.pairs();
    const r = {};
    for (const p of pairs) {
      r[p.key] = p.value;
    }
    return r;
  }
  return value;
}

// node_modules/@actions/expressions/dist/data/reviver.js
function reviver(_key, val) {
  if (val === null) {
    return new Null();
  }
  if (typeof val === "string") {
    return new StringData(val);
  }
  if (typeof val === "number") {
    return new NumberData(val);
  }
  if (typeof val === "boolean") {
    return new BooleanData(val);
  }
  if (Array.isArray(val)) {
    return new Array2(...val);
  }
  if (typeof val === "object") {
    return new Dictionary(...Object.keys(val).map((k) => ({
      key: k,
      value: val[k]
    })));
  }
  return val;
}

// node_modules/@actions/expressions/dist/filtered_array.js
var FilteredArray = class extends Array2 {
};

// node_modules/@actions/expressions/dist/lexer.js
var TokenType;
(function(TokenType2) {
  TokenType2[TokenType2["UNKNOWN"] = 0] = "UNKNOWN";
  TokenType2[TokenType2["LEFT_PAREN"] = 1] = "LEFT_PAREN";
  TokenType2[TokenType2["RIGHT_PAREN"] = 2] = "RIGHT_PAREN";
  TokenType2[TokenType2["LEFT_BRACKET"] = 3] = "LEFT_BRACKET";
  TokenType2[TokenType2["RIGHT_BRACKET"] = 4] = "RIGHT_BRACKET";
  TokenType2[TokenType2["COMMA"] = 5] = "COMMA";
  TokenType2[TokenType2["DOT"] = 6] = "DOT";
  TokenType2[TokenType2["BANG"] = 7] = "BANG";
  TokenType2[TokenType2["BANG_EQUAL"] = 8] = "BANG_EQUAL";
  TokenType2[TokenType2["EQUAL_EQUAL"] = 9] = "EQUAL_EQUAL";
  TokenType2[TokenType2["GREATER"] = 10] = "GREATER";
  TokenType2[TokenType2["GREATER_EQUAL"] = 11] = "GREATER_EQUAL";
  TokenType2[TokenType2["LESS"] = 12] = "LESS";
  TokenType2[TokenType2["LESS_EQUAL"] = 13] = "LESS_EQUAL";
  TokenType2[TokenType2["AND"] = 14] = "AND";
  TokenType2[TokenType2["OR"] = 15] = "OR";
  TokenType2[TokenType2["STAR"] = 16] = "STAR";
  TokenType2[TokenType2["NUMBER"] = 17] = "NUMBER";
  TokenType2[TokenType2["STRING"] = 18] = "STRING";
  TokenType2[TokenType2["IDENTIFIER"] = 19] = "IDENTIFIER";
  TokenType2[TokenType2["TRUE"] = 20] = "TRUE";
  TokenType2[TokenType2["FALSE"] = 21] = "FALSE";
  TokenType2[TokenType2["NULL"] = 22] = "NULL";
  TokenType2[TokenType2["EOF"] = 23] = "EOF";
})(TokenType || (TokenType = {}));
function tokenString(tok) {
  switch (tok.type) {
    case TokenType.EOF:
      return "EOF";
    case TokenType.NUMBER:
      return tok.lexeme;
    case TokenType.STRING:
      return tok.value.toString();
    default:
      return tok.lexeme;
  }
}
var Lexer = class {
  constructor(input) {
    this.input = input;
    this.start = 0;
    this.offset = 0;
    this.line = 0;
    this.lastLineOffset = 0;
    this.tokens = [];
  }
  lex() {
    if (this.input.length > MAX_EXPRESSION_LENGTH) {
      throw new Error("ErrorExceededMaxLength");
    }
    while (!this.atEnd()) {
      this.start = this.offset;
      const c = this.next();
      switch (c) {
        case "(":
          this.addToken(TokenType.LEFT_PAREN);
          break;
        case ")":
          this.addToken(TokenType.RIGHT_PAREN);
          break;
        case "[":
          this.addToken(TokenType.LEFT_BRACKET);
          break;
        case "]":
          this.addToken(TokenType.RIGHT_BRACKET);
          break;
        case ",":
          this.addToken(TokenType.COMMA);
          break;
        case ".":
          if (this.previous() != TokenType.IDENTIFIER && this.previous() != TokenType.RIGHT_BRACKET && this.previous() != TokenType.RIGHT_PAREN && this.previous() != TokenType.STAR) {
            this.consumeNumber();
          } else {
            this.addToken(TokenType.DOT);
          }
          break;
        case "-":
        case "+":
          this.consumeNumber();
          break;
        case "!":
          this.addToken(this.match("=") ? TokenType.BANG_EQUAL : TokenType.BANG);
          break;
        case "=":
          if (!this.match("=")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.EQUAL_EQUAL);
          break;
        case "<":
          this.addToken(this.match("=") ? TokenType.LESS_EQUAL : TokenType.LESS);
          break;
        case ">":
          this.addToken(this.match("=") ? TokenType.GREATER_EQUAL : TokenType.GREATER);
          break;
        case "&":
          if (!this.match("&")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.AND);
          break;
        case "|":
          if (!this.match("|")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.OR);
          break;
        case "*":
          this.addToken(TokenType.STAR);
          break;
        // Ignore whitespace.
        case " ":
        case "\r":
        case "	":
          break;
        case "\n":
          ++this.line;
          this.lastLineOffset = this.offset;
          break;
        case "'":
          this.consumeString();
          break;
        default:
          switch (true) {
            case isDigit(c):
              this.consumeNumber();
              break;
            default:
              this.consumeIdentifier();
              break;
          }
      }
    }
    this.tokens.push({
      type: TokenType.EOF,
      lexeme: "",
      range: this.range()
    });
    return {
      tokens: this.tokens
    };
  }
  pos() {
    return {
      line: this.line,
      column: this.start - this.lastLineOffset
    };
  }
  endPos() {
    return {
      line: this.line,
      column: this.offset - this.lastLineOffset
    };
  }
  range() {
    return {
      start: this.pos(),
      end: this.endPos()
    };
  }
  atEnd() {
    return this.offset >= this.input.length;
  }
  peek() {
    if (this.atEnd()) {
      return "\0";
    }
    return this.input[this.offset];
  }
  peekNext() {
    if (this.offset + 1 >= this.input.length) {
      return "\0";
    }
    return this.input[this.offset + 1];
  }
  previous() {
    const l = this.tokens.length;
    if (l == 0) {
      return TokenType.EOF;
    }
    return this.tokens[l - 1].type;
  }
  next() {
    return this.input[this.offset++];
  }
  match(expected) {
    if (this.atEnd()) {
      return false;
    }
    if (this.input[this.offset] !== expected) {
      return false;
    }
    this.offset++;
    return true;
  }
  addToken(type, value) {
    this.tokens.push({
      type,
      lexeme: this.input.substring(this.start, this.offset),
      range: this.range(),
      value
    });
  }
  consumeNumber() {
    while (!this.atEnd() && (!isBoundary(this.peek()) || this.peek() == ".")) {
      this.next();
    }
    const lexeme = this.input.substring(this.start, this.offset);
    const value = new StringData(lexeme).number();
    if (isNaN(value)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(TokenType.NUMBER, value);
  }
  consumeString() {
    while ((this.peek() !== "'" || this.peekNext() === "'") && !this.atEnd()) {
      if (this.peek() === "\n")
        this.line++;
      if (this.peek() === "'" && this.peekNext() === "'") {
        this.next();
      }
      this.next();
    }
    if (this.atEnd()) {
      throw new Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.next();
    let value = this.input.substring(this.start + 1, this.offset - 1);
    value = value.replace("''", "'");
    this.addToken(TokenType.STRING, value);
  }
  consumeIdentifier() {
    while (!this.atEnd() && !isBoundary(this.peek())) {
      this.next();
    }
    let tokenType = TokenType.IDENTIFIER;
    let tokenValue = void 0;
    const lexeme = this.input.substring(this.start, this.offset);
    if (this.previous() != TokenType.DOT) {
      switch (lexeme) {
        case "true":
          tokenType = TokenType.TRUE;
          break;
        case "false":
          tokenType = TokenType.FALSE;
          break;
        case "null":
          tokenType = TokenType.NULL;
          break;
        case "NaN":
          tokenType = TokenType.NUMBER;
          tokenValue = NaN;
          break;
        case "Infinity":
          tokenType = TokenType.NUMBER;
          tokenValue = Infinity;
          break;
      }
    }
    if (!isLegalIdentifier(lexeme)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(tokenType, tokenValue);
  }
};
function isDigit(c) {
  return c >= "0" && c <= "9";
}
function isBoundary(c) {
  switch (c) {
    case "(":
    case "[":
    case ")":
    case "]":
    case ",":
    case ".":
    case "!":
    case ">":
    case "<":
    case "=":
    case "&":
    case "|":
      return true;
  }
  return /\s/.test(c);
}
function isLegalIdentifier(str) {
  if (str == "") {
    return false;
  }
  const first = str[0];
  if (first >= "a" && first <= "z" || first >= "A" && first <= "Z" || first == "_") {
    for (const c of str.substring(1).split("")) {
      if (c >= "a" && c <= "z" || c >= "A" && c <= "Z" || c >= "0" && c <= "9" || c == "_" || c == "-") {
      } else {
        return false;
      }
    }
    return true;
  }
  return false;
}

// node_modules/@actions/expressions/dist/errors.js
var MAX_PARSER_DEPTH = 50;
var MAX_EXPRESSION_LENGTH = 21e3;
var ErrorType;
(function(ErrorType2) {
  ErrorType2[ErrorType2["ErrorUnexpectedSymbol"] = 0] = "ErrorUnexpectedSymbol";
  ErrorType2[ErrorType2["ErrorUnrecognizedNamedValue"] = 1] = "ErrorUnrecognizedNamedValue";
  ErrorType2[ErrorType2["ErrorUnexpectedEndOfExpression"] = 2] = "ErrorUnexpectedEndOfExpression";
  ErrorType2[ErrorType2["ErrorExceededMaxDepth"] = 3] = "ErrorExceededMaxDepth";
  ErrorType2[ErrorType2["ErrorExceededMaxLength"] = 4] = "ErrorExceededMaxLength";
  ErrorType2[ErrorType2["ErrorTooFewParameters"] = 5] = "ErrorTooFewParameters";
  ErrorType2[ErrorType2["ErrorTooManyParameters"] = 6] = "ErrorTooManyParameters";
  ErrorType2[ErrorType2["ErrorEvenParameters"] = 7] = "ErrorEvenParameters";
  ErrorType2[ErrorType2["ErrorUnrecognizedContext"] = 8] = "ErrorUnrecognizedContext";
  ErrorType2[ErrorType2["ErrorUnrecognizedFunction"] = 9] = "ErrorUnrecognizedFunction";
})(ErrorType || (ErrorType = {}));
var ExpressionError = class extends Error {
  constructor(typ, tok) {
    super(`${errorDescription(typ)}: '${tokenString(tok)}'`);
    this.typ = typ;
    this.tok = tok;
    this.pos = this.tok.range.start;
  }
};
function errorDescription(typ) {
  switch (typ) {
    case ErrorType.ErrorUnexpectedEndOfExpression:
      return "Unexpected end of expression";
    case ErrorType.ErrorUnexpectedSymbol:
      return "Unexpected symbol";
    case ErrorType.ErrorUnrecognizedNamedValue:
      return "Unrecognized named-value";
    case ErrorType.ErrorExceededMaxDepth:
      return `Exceeded max expression depth ${MAX_PARSER_DEPTH}`;
    case ErrorType.ErrorExceededMaxLength:
      return `Exceeded max expression length ${MAX_EXPRESSION_LENGTH}`;
    case ErrorType.ErrorTooFewParameters:
      return "Too few parameters supplied";
    case ErrorType.ErrorTooManyParameters:
      return "Too many parameters supplied";
    case ErrorType.ErrorEvenParameters:
      return "Even number of parameters supplied, requires an odd number of parameters";
    case ErrorType.ErrorUnrecognizedContext:
      return "Unrecognized named-value";
    case ErrorType.ErrorUnrecognizedFunction:
      return "Unrecognized function";
    default:
      return "Unknown error";
  }
}
var ExpressionEvaluationError = class extends Error {
};

// node_modules/@actions/expressions/dist/funcs/case.js
var caseFunc = {
  name: "case",
  description: "`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",
  minArgs: 3,
  maxArgs: Number.MAX_SAFE_INTEGER,
  call: (...args) => {
    for (let i = 0; i < args.length - 1; i += 2) {
      const predicate = args[i];
      if (predicate.kind !== Kind.Boolean) {
        throw new Error("case predicate must evaluate to a boolean value");
      }
      if (predicate.value) {
        return args[i + 1];
      }
    }
    return args[args.length - 1];
  }
};

// node_modules/@actions/expressions/dist/result.js
function falsy(d) {
  switch (d.kind) {
    case Kind.Null:
      return true;
    case Kind.Boolean:
      return !d.value;
    case Kind.Number: {
      const dv = d.value;
      return dv === 0 || isNaN(dv);
    }
    case Kind.String:
      return d.value.length === 0;
  }
  return false;
}
function truthy(d) {
  return !falsy(d);
}
function coerceTypes(li, ri) {
  let lv = li;
  let rv = ri;
  if (li.kind === ri.kind) {
    return [lv, rv];
  }
  switch (li.kind) {
    // Number, String
    case Kind.Number:
      if (ri.kind === Kind.String) {
        rv = new NumberData(ri.number());
        return [lv, rv];
      }
      break;
    // String, Number
    case Kind.String:
      if (ri.kind === Kind.Number) {
        lv = new NumberData(li.number());
        return [lv, rv];
      }
      break;
    // Boolean|Null, Any
    case Kind.Null:
    case Kind.Boolean:
      lv = new NumberData(li.number());
      return coerceTypes(lv, rv);
  }
  switch (ri.kind) {
    case Kind.Null:
    case Kind.Boolean:
      rv = new NumberData(ri.number());
      return coerceTypes(lv, rv);
  }
  return [lv, rv];
}
function equals(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Null, Null
    case Kind.Null:
      return true;
    // Number, Number
    case Kind.Number: {
      const ld = lv.value;
      const rd = rv.value;
      if (isNaN(ld) || isNaN(rd)) {
        return false;
      }
      return ld == rd;
    }
    // String, String
    case Kind.String: {
      const ls = lv.value;
      const rs = rv.value;
      return toUpperSpecial(ls) === toUpperSpecial(rs);
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb == rb;
    }
    // Object, Object
    case Kind.Dictionary:
    case Kind.Array:
      return lv === rv;
  }
  return false;
}
function greaterThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf > rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls > rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb && !rb;
    }
  }
  return false;
}
function lessThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf < rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls < rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return !lb && rb;
    }
  }
  return false;
}
function toUpperSpecial(s) {
  const sb = [];
  let i = 0;
  const len = s.length;
  let found = s.indexOf("\u0131");
  while (i < len) {
    if (i < found) {
      sb.push(s.substring(i, found).toUpperCase());
      i = found;
    } else if (i == found) {
      sb.push(s.substring(i, i + 1));
      i += 1;
      found = s.indexOf("\u0131", i);
    } else {
      sb.push(s.substring(i).toUpperCase());
      break;
    }
  }
  return sb.join("");
}

// node_modules/@actions/expressions/dist/funcs/contains.js
var contains = {
  name: "contains",
  description: "`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    const right = args[1];
    if (left.primitive) {
      const ls = left.coerceString();
      if (right.primitive) {
        const rs = right.coerceString();
        return new BooleanData(ls.toLowerCase().includes(rs.toLowerCase()));
      }
    } else if (left.kind === Kind.Array) {
      const la = left;
      if (la.values().length === 0) {
        return new BooleanData(false);
      }
      for (const v of la.values()) {
        if (equals(right, v)) {
          return new BooleanData(true);
        }
      }
    }
    return new BooleanData(false);
  }
};

// node_modules/@actions/expressions/dist/funcs/endswith.js
var endswith = {
  name: "endsWith",
  description: "`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.endsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/format.js
var format = {
  name: "format",
  description: "`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",
  minArgs: 1,
  maxArgs: 255,
  call: (...args) => {
    const fs = args[0].coerceString();
    const result = [];
    let index = 0;
    while (index < fs.length) {
      const lbrace = fs.indexOf("{", index);
      const rbrace = fs.indexOf("}", index);
      if (lbrace >= 0 && (rbrace < 0 || rbrace > lbrace)) {
        if (safeCharAt(fs, lbrace + 1) === "{") {
          result.push(fs.substr(index, lbrace - index + 1));
          index = lbrace + 2;
          continue;
        }
        if (rbrace > lbrace + 1) {
          const argIndex = readArgIndex(fs, lbrace + 1);
          if (argIndex.success) {
            if (1 + argIndex.result > args.length - 1) {
              throw new Error(`The following format string references more arguments than were supplied: ${fs}`);
            }
            if (lbrace > index) {
              result.push(fs.substr(index, lbrace - index));
            }
            result.push(`${args[1 + argIndex.result].coerceString()}`);
            index = rbrace + 1;
            continue;
          }
        }
        throw new Error(`The following format string is invalid: ${fs}`);
      } else if (rbrace >= 0) {
        if (safeCharAt(fs, rbrace + 1) === "}") {
          result.push(fs.substr(index, rbrace - index + 1));
          index = rbrace + 2;
        } else {
          throw new Error(`The following format string is invalid: ${fs}`);
        }
      } else {
        result.push(fs.substr(index));
        break;
      }
    }
    return new StringData(result.join(""));
  }
};
function safeCharAt(string2, index) {
  if (string2.length > index) {
    return string2[index];
  }
  return "\0";
}
function readArgIndex(string2, startIndex) {
  let length = 0;
  for (; ; ) {
    const nextChar = safeCharAt(string2, startIndex + length);
    if (nextChar >= "0" && nextChar <= "9") {
      length++;
    } else {
      break;
    }
  }
  if (length < 1) {
    return {
      success: false
    };
  }
  const endIndex = startIndex + length - 1;
  const result = parseInt(string2.substr(startIndex, length));
  return {
    success: !isNaN(result),
    result,
    endIndex
  };
}

// node_modules/@actions/expressions/dist/funcs/fromjson.js
var fromjson = {
  name: "fromJson",
  description: "`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    const input = args[0];
    const is = input.coerceString();
    if (is.trim() === "") {
      throw new Error("empty input");
    }
    try {
      return JSON.parse(is, reviver);
    } catch (e) {
      throw new ExpressionEvaluationError("Error parsing JSON when evaluating fromJson", { cause: e });
    }
  }
};

// node_modules/@actions/expressions/dist/funcs/join.js
var join = {
  name: "join",
  description: "`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",
  minArgs: 1,
  maxArgs: 2,
  call: (...args) => {
    if (args[0].primitive) {
      return new StringData(args[0].coerceString());
    }
    if (args[0].kind === Kind.Array) {
      let separator = ",";
      if (args.length > 1 && args[1].primitive) {
        separator = args[1].coerceString();
      }
      return new StringData(args[0].values().map((item) => item.coerceString()).join(separator));
    }
    return new StringData("");
  }
};

// node_modules/@actions/expressions/dist/funcs/startswith.js
var startswith = {
  name: "startsWith",
  description: "`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.startsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/tojson.js
var tojson = {
  name: "toJson",
  description: "`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    return new StringData(JSON.stringify(args[0], replacer, "  "));
  }
};

// node_modules/@actions/expressions/dist/funcs.js
var wellKnownFunctions = {
  case: caseFunc,
  contains,
  endswith,
  format,
  fromjson,
  join,
  startswith,
  tojson
};
function validateFunction(context, identifier, argCount) {
  const name = identifier.lexeme.toLowerCase();
  let f;
  f = wellKnownFunctions[name];
  if (!f) {
    f = context.extensionFunctions.get(name);
    if (!f) {
      if (!context.allowUnknownKeywords) {
        throw new ExpressionError(ErrorType.ErrorUnrecognizedFunction, identifier);
      }
      return;
    }
  }
  if (argCount < f.minArgs) {
    throw new ExpressionError(ErrorType.ErrorTooFewParameters, identifier);
  }
  if (argCount > f.maxArgs) {
    throw new ExpressionError(ErrorType.ErrorTooManyParameters, identifier);
  }
  if (name === "case" && argCount % 2 === 0) {
    throw new ExpressionError(ErrorType.ErrorEvenParameters, identifier);
  }
}

// node_modules/@actions/expressions/dist/idxHelper.js
var idxHelper = class {
  constructor(star, idx) {
    this.star = star;
    if (!idx) {
      return;
    }
    if (!star) {
      if (idx.primitive) {
        this.str = idx.coerceString();
      }
      let f = idx.number();
      if (!isNaN(f) && isFinite(f) && f >= 0) {
        f = Math.floor(f);
        this.int = f;
      }
    }
  }
};

// node_modules/@actions/expressions/dist/evaluator.js
var Evaluator = class {
  /**
   * Creates a new evaluator
   * @param n Parsed expression to evaluate
   * @param context Context data to use
   * @param functions Optional map of function implementations. If given, these will be preferred over the built-in functions.
   */
  constructor(n, context, functions) {
    this.n = n;
    this.context = context;
    this.functions = functions;
  }
  evaluate() {
    return this.eval(this.n);
  }
  eval(n) {
    return n.accept(this);
  }
  visitLiteral(literal2) {
    return literal2.literal;
  }
  visitUnary(unary) {
    const r = this.eval(unary.expr);
    if (unary.operator.type === TokenType.BANG) {
      return new BooleanData(falsy(r));
    }
    throw new Error(`unknown unary operator: ${unary.operator.lexeme}`);
  }
  visitBinary(binary) {
    const left = this.eval(binary.left);
    const right = this.eval(binary.right);
    switch (binary.operator.type) {
      case TokenType.EQUAL_EQUAL:
        return new BooleanData(equals(left, right));
      case TokenType.BANG_EQUAL:
        return new BooleanData(!equals(left, right));
      case TokenType.GREATER:
        return new BooleanData(greaterThan(left, right));
      case TokenType.GREATER_EQUAL:
        return new BooleanData(equals(left, right) || greaterThan(left, right));
      case TokenType.LESS:
        return new BooleanData(lessThan(left, right));
      case TokenType.LESS_EQUAL:
        return new BooleanData(equals(left, right) || lessThan(left, right));
    }
    throw new Error(`unknown binary operator: ${binary.operator.lexeme}`);
  }
  visitLogical(logical) {
    let result;
    for (const arg of logical.args) {
      result = this.eval(arg);
      if (logical.operator.type === TokenType.AND && falsy(result) || logical.operator.type === TokenType.OR && truthy(result)) {
        break;
      }
    }
    return result;
  }
  visitGrouping(grouping) {
    return this.eval(grouping.group);
  }
  visitContextAccess(contextAccess) {
    const r = this.context.get(contextAccess.name.lexeme);
    return r;
  }
  visitIndexAccess(ia) {
    let idx;
    if (ia.index instanceof Star) {
      idx = new idxHelper(true, void 0);
    } else {
      let idxResult;
      try {
        idxResult = this.eval(ia.index);
      } catch (e) {
        throw new Error(`could not evaluate index for index access: ${e.message}`, { cause: e });
      }
      idx = new idxHelper(false, idxResult);
    }
    const objResult = this.eval(ia.expr);
    let result;
    switch (objResult.kind) {
      case Kind.Array: {
        const tobjResult = objResult;
        if (tobjResult instanceof FilteredArray) {
          result = filteredArrayAccess(tobjResult, idx);
        } else {
          result = arrayAccess(tobjResult, idx);
        }
        break;
      }
      case Kind.Dictionary: {
        const tobjResult = objResult;
        result = objectAccess(tobjResult, idx);
        break;
      }
      default:
        if (idx.star) {
          result = new FilteredArray();
        } else {
          result = new Null();
        }
    }
    return result;
  }
  visitFunctionCall(functionCall) {
    const args = functionCall.args.map((arg) => this.eval(arg));
    const functionName = functionCall.functionName.lexeme.toLowerCase();
    const f = this.functions?.get(functionName) || wellKnownFunctions[functionName];
    return f.call(...args);
  }
};
function filteredArrayAccess(fa, idx) {
  const result = new FilteredArray();
  for (const item of fa.values()) {
    switch (item.kind) {
      case Kind.Dictionary: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.str !== void 0) {
          const v = ti.get(idx.str);
          if (v !== void 0) {
            result.add(v);
          }
        }
        break;
      }
      case Kind.Array: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.int !== void 0 && idx.int < ti.values().length) {
          result.add(ti.get(idx.int));
        }
        break;
      }
    }
  }
  return result;
}
function arrayAccess(a, idx) {
  if (idx.star) {
    const fa = new FilteredArray();
    for (const item of a.values()) {
      fa.add(item);
    }
    return fa;
  }
  if (idx.int !== void 0 && idx.int < a.values().length) {
    return a.get(idx.int);
  }
  return new Null();
}
function objectAccess(obj, idx) {
  if (idx.star) {
    const fa = new FilteredArray(...obj.values());
    return fa;
  }
  if (idx.str !== void 0) {
    const r = obj.get(idx.str);
    if (r !== void 0) {
      return r;
    }
  }
  return new Null();
}

// node_modules/@actions/expressions/dist/parser.js
var Parser = class {
  /**
   * Constructs a new parser for the given tokens
   *
   * @param tokens Tokens to build a parse tree from
   * @param extensionContexts Available context names
   * @param extensionFunctions Available functions (beyond the built-in ones)
   */
  constructor(tokens, extensionContexts, extensionFunctions) {
    this.tokens = tokens;
    this.offset = 0;
    this.depth = 0;
    this.extContexts = /* @__PURE__ */ new Map();
    this.extFuncs = /* @__PURE__ */ new Map();
    for (const contextName of extensionContexts) {
      this.extContexts.set(contextName.toLowerCase(), true);
    }
    for (const { name, func } of extensionFunctions.map((x) => ({
      name: x.name,
      func: x
    }))) {
      this.extFuncs.set(name.toLowerCase(), func);
    }
    this.context = {
      allowUnknownKeywords: false,
      extensionContexts: this.extContexts,
      extensionFunctions: this.extFuncs
    };
  }
  parse() {
    let result;
    if (this.atEnd()) {
      return result;
    }
    result = this.expression();
    if (!this.atEnd()) {
      throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
    }
    return result;
  }
  expression() {
    this.incrDepth();
    try {
      return this.logicalOr();
    } finally {
      this.decrDepth();
    }
  }
  logicalOr() {
    let expr = this.logicalAnd();
    if (this.check(TokenType.OR)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.OR)) {
          const right = this.logicalAnd();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  logicalAnd() {
    let expr = this.equality();
    if (this.check(TokenType.AND)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.AND)) {
          const right = this.equality();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  equality() {
    let expr = this.comparison();
    while (this.match(TokenType.BANG_EQUAL, TokenType.EQUAL_EQUAL)) {
      const operator = this.previous();
      const right = this.comparison();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  comparison() {
    let expr = this.unary();
    while (this.match(TokenType.GREATER, TokenType.GREATER_EQUAL, TokenType.LESS, TokenType.LESS_EQUAL)) {
      const operator = this.previous();
      const right = this.unary();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  unary() {
    if (this.match(TokenType.BANG)) {
      this.incrDepth();
      const operator = this.previous();
      const unary = this.unary();
      try {
        return new Unary(operator, unary);
      } finally {
        this.decrDepth();
      }
    }
    return this.index();
  }
  index() {
    let expr = this.call();
    let depthIncreased = 0;
    if (expr instanceof Grouping || expr instanceof FunctionCall || expr instanceof ContextAccess) {
      let cont = true;
      while (cont) {
        switch (true) {
          case this.match(TokenType.LEFT_BRACKET): {
            let indexExpr;
            if (this.match(TokenType.STAR)) {
              indexExpr = new Star();
            } else {
              indexExpr = this.expression();
            }
            this.consume(TokenType.RIGHT_BRACKET, ErrorType.ErrorUnexpectedSymbol);
            this.incrDepth();
            depthIncreased++;
            expr = new IndexAccess(expr, indexExpr);
            break;
          }
          case this.match(TokenType.DOT):
            this.incrDepth();
            depthIncreased++;
            if (this.match(TokenType.IDENTIFIER)) {
              const property = this.previous();
              expr = new IndexAccess(expr, new Literal(new StringData(property.lexeme), property));
            } else if (this.match(TokenType.STAR)) {
              expr = new IndexAccess(expr, new Star());
            } else {
              throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
            }
            break;
          default:
            cont = false;
        }
      }
    }
    for (let i = 0; i < depthIncreased; i++) {
      this.decrDepth();
    }
    return expr;
  }
  call() {
    if (!this.check(TokenType.IDENTIFIER)) {
      return this.primary();
    }
    const identifier = this.next();
    if (!this.match(TokenType.LEFT_PAREN)) {
      if (!this.extContexts.has(identifier.lexeme.toLowerCase())) {
        throw this.buildError(ErrorType.ErrorUnrecognizedContext, identifier);
      }
      return new ContextAccess(identifier);
    }
    const args = [];
    while (!this.match(TokenType.RIGHT_PAREN)) {
      const aexp = this.expression();
      args.push(aexp);
      if (!this.check(TokenType.RIGHT_PAREN)) {
        this.consume(TokenType.COMMA, ErrorType.ErrorUnexpectedSymbol);
      }
    }
    validateFunction(this.context, identifier, args.length);
    return new FunctionCall(identifier, args);
  }
  primary() {
    switch (true) {
      case this.match(TokenType.FALSE):
        return new Literal(new BooleanData(false), this.previous());
      case this.match(TokenType.TRUE):
        return new Literal(new BooleanData(true), this.previous());
      case this.match(TokenType.NULL):
        return new Literal(new Null(), this.previous());
      case this.match(TokenType.NUMBER):
        return new Literal(new NumberData(this.previous().value), this.previous());
      case this.match(TokenType.STRING):
        return new Literal(new StringData(this.previous().value), this.previous());
      case this.match(TokenType.LEFT_PAREN): {
        const expr = this.expression();
        if (this.atEnd()) {
          throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
        }
        this.consume(TokenType.RIGHT_PAREN, ErrorType.ErrorUnexpectedSymbol);
        return new Grouping(expr);
      }
      case this.atEnd():
        throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
    }
    throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
  }
  // match consumes the next token if it matches any of the given types
  match(...tokenTypes) {
    for (const tokenType of tokenTypes) {
      if (this.check(tokenType)) {
        this.next();
        return true;
      }
    }
    return false;
  }
  // check peeks whether the next token is of the given type
  check(tokenType) {
    if (this.atEnd()) {
      return false;
    }
    return this.peek().type == tokenType;
  }
  // atEnd peeks whether the next token is EOF
  atEnd() {
    return this.peek().type == TokenType.EOF;
  }
  next() {
    if (!this.atEnd()) {
      this.offset++;
    }
    return this.previous();
  }
  peek() {
    return this.tokens[this.offset];
  }
  // previous returns the previous token
  previous() {
    return this.tokens[this.offset - 1];
  }
  // consume attempts to consume the next token if it matches the given type. It returns an error of
  // the given ParseErrorKind otherwise.
  consume(tokenType, errorType) {
    if (this.check(tokenType)) {
      this.next();
      return;
    }
    throw this.buildError(errorType, this.peek());
  }
  incrDepth() {
    this.depth++;
    if (this.depth > MAX_PARSER_DEPTH) {
      throw this.buildError(ErrorType.ErrorExceededMaxDepth, this.peek());
    }
  }
  decrDepth() {
    this.depth--;
  }
  buildError(errType, token) {
    return new ExpressionError(errType, token);
  }
};

// src/setup/ci/workflows/expressions.ts
var EXPRESSION = /\$\{\{(.*?)\}\}/gs;
var SECRET = /\$\{\{[^}]*\b(secrets\b|github\.token)/i;
var CONTEXTS = "github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" ");
var COMPLETE = ["matrix", "inputs"];
var ASSUMED = /* @__PURE__ */ new Map([
  ["cache-hit", new data_exports.StringData("")],
  ["labels", new data_exports.Array()]
]);
var FUNCTIONS = new Map([
  runnerFunction("always", () => new data_exports.BooleanData(true)),
  runnerFunction("success", () => new data_exports.BooleanData(true)),
  runnerFunction("failure", () => new data_exports.BooleanData(false)),
  runnerFunction("cancelled", () => new data_exports.BooleanData(false)),
  runnerFunction("hashfiles", unknown2)
]);
var isUnresolved = (text2) => text2.includes("${{");
var hasSecret = (text2) => SECRET.test(text2);
function resolve(text2, contexts) {
  return text2.replace(EXPRESSION, (whole, expression) => {
    const value = evaluate(expression, contexts);
    return value?.primitive ? value.coerceString() : whole;
  });
}
function resolveAll(values, contexts) {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, resolve(value, contexts)]));
}
function resolveData(value, contexts) {
  const expression = typeof value === "string" ? /^\$\{\{(.*)\}\}$/s.exec(value.trim())?.[1] : void 0;
  const json = expression && evaluate(expression, contexts) && evaluate(`toJSON(${expression})`, contexts)?.coerceString();
  return json ? JSON.parse(json, (_, one) => typeof one === "object" ? one : String(one)) : value;
}
function holds(condition, contexts) {
  if (condition === void 0) return void 0;
  const value = evaluate(`(${condition.replace(EXPRESSION, "($1)")})`, contexts);
  return value && truthy(value);
}
function evaluate(expression, contexts) {
  return unlessUnknown(() => {
    const tree = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, [...FUNCTIONS.values()]).parse();
    const evaluator = new EarlyEvaluator(tree, new PartialDictionary(...pairsOf(contexts, false)), FUNCTIONS);
    return tree instanceof IndexAccess ? evaluator.visitIndexAccess(tree) : evaluator.evaluate();
  });
}
var EarlyEvaluator = class extends Evaluator {
  eval(node) {
    const value = super.eval(node);
    return isUnresolved(value.coerceString()) ? unknown2() : value;
  }
  visitLiteral({ literal: literal2 }) {
    return literal2 instanceof data_exports.StringData ? scalarOf(literal2.value) : literal2;
  }
  visitIndexAccess(node) {
    const key = node.index instanceof Literal ? node.index.literal.coerceString() : "";
    return unlessUnknown(() => super.visitIndexAccess(node)) ?? ASSUMED.get(key) ?? unknown2();
  }
  /** One operand that decides is enough, whatever the unknown ones come to. */
  visitLogical({ operator, args }) {
    const values = args.map((operand) => unlessUnknown(() => this.eval(operand)));
    const deciding = values.find((value) => value && truthy(value) === (operator.type === TokenType.OR));
    if (deciding) return deciding;
    return values.includes(void 0) ? unknown2() : values.at(-1) ?? unknown2();
  }
};
var PartialDictionary = class extends data_exports.Dictionary {
  get(key) {
    return super.get(key) ?? unknown2();
  }
};
function pairsOf(values, isComplete) {
  return Object.entries(values).filter(([, value]) => value !== void 0).map(([key, value]) => ({ key, value: dataOf(value, isComplete || COMPLETE.includes(key)) }));
}
function dataOf(value, isComplete) {
  if (Array.isArray(value)) return new data_exports.Array(...value.map((item) => dataOf(item, isComplete)));
  if (typeof value !== "object" || value === null) return scalarOf(String(value));
  const pairs = pairsOf(value, isComplete);
  return isComplete ? new data_exports.Dictionary(...pairs) : new PartialDictionary(...pairs);
}
function scalarOf(text2) {
  return text2 === "true" || text2 === "false" ? new data_exports.BooleanData(text2 === "true") : new data_exports.StringData(text2);
}
function runnerFunction(name, call) {
  return [name, { name, minArgs: 0, maxArgs: Infinity, call }];
}
function unknown2() {
  throw new Error("Only a run knows this value.");
}
function unlessUnknown(compute) {
  try {
    return compute();
  } catch {
    return void 0;
  }
}

// src/setup/ci/workflows/matrix.ts
var NOT_LINUX = /windows|\bwin\b|mac-?os|\bosx\b|darwin/i;
var UNUSUAL = /nightly|beta|alpha|\brc|\drc|dev\b|canary|next|head|\btip\b|pypy|graal|jruby|truffle|miri|\d+t\b|arm|aarch|experimental/i;
var VARIANT = /version|^(os|node|py(thon)?|go|java|jdk|rust|ruby|php|toolchain|tox(env)?|target|arch)$|shard|browser/i;
var OTHER_CONTEXT = /\b(github|env|inputs|needs|steps|runner|vars|secrets)\./;
var MOST_ROWS = 256;
var MOST_CHOSEN = 12;
function withMatrixFilledIn(job2, contexts) {
  const matrix = resolveData(job2.strategy?.matrix, contexts);
  if (!isMap(matrix)) return job2;
  const axes = Object.entries(matrix).map(([key, values]) => [key, resolveData(values, contexts)]);
  return { ...job2, strategy: { matrix: Object.fromEntries(axes) } };
}
function chooseRows(job2, files) {
  const matrix = job2.strategy?.matrix ?? {};
  if (!isMap(matrix)) return { chosen: [void 0], total: 1 };
  const rows = rowsOf(matrix);
  const lints = job2.steps.filter((step2) => isForSomeRows(step2) && kindOfStep(step2, files) === "lint");
  const lintsIn = (matrix2) => lints.filter((step2) => runsIn(matrix2, step2) && !holds(step2["continue-on-error"] ?? "false", { matrix: matrix2 })).length;
  const ranked = rows.toSorted(
    (one, other) => oddness(one) - oddness(other) || lintsIn(other) - lintsIn(one) || compareVersions(one, other)
  );
  const commands = JSON.stringify([
    job2.defaults,
    job2.with,
    job2.steps.map((step2) => [step2.run, step2["working-directory"]])
  ]);
  const axes = Object.keys(matrix).filter((key) => key !== "include");
  const keys = (axes.length > 0 ? axes : Object.keys(rows[0] ?? {})).filter(
    (key) => !VARIANT.test(key) && commands.includes(`matrix.${key}`)
  );
  const checkOf = (row) => JSON.stringify(keys.map((key) => row[key]));
  const checks = [...new Set(rows.map(checkOf))].slice(0, MOST_CHOSEN);
  return { chosen: checks.map((check) => ranked.find((row) => checkOf(row) === check)), total: rows.length };
}
function rowsOf({ include, exclude, ...axes }) {
  const maps = (rows) => Array.isArray(rows) ? rows.filter(isMap) : [];
  const agree = (row, other, keys) => keys.every((key) => JSON.stringify(row[key]) === JSON.stringify(other[key]));
  const product = Object.entries(axes).reduce(
    (rows, [key, values]) => rows.flatMap((row) => [values].flat().map((value) => ({ ...row, [key]: value }))).slice(0, MOST_ROWS),
    Object.keys(axes).length > 0 ? [{}] : []
  ).filter((row) => !maps(exclude).some((excluded) => agree(row, excluded, Object.keys(excluded))));
  const added = maps(include).filter((extra) => {
    const shared = Object.keys(extra).filter((key) => key in axes);
    const matching = product.filter((row) => agree(row, extra, shared));
    for (const row of matching) Object.assign(row, extra);
    return matching.length === 0;
  });
  return product.length + added.length > 0 ? [...product, ...added] : [{}];
}
function oddness(row) {
  const values = JSON.stringify(Object.values(row));
  const isUnusual = UNUSUAL.test(values) || row.experimental === "true";
  return (NOT_LINUX.test(values) ? 2 : 0) + (isUnusual ? 1 : 0);
}
function withLintsOfOtherRows(job2, chosen, files) {
  const matrix = job2.strategy?.matrix;
  const [own] = chosen;
  if (!isMap(matrix) || !own || chosen.length > 1) return job2.steps;
  const rows = rowsOf(matrix).filter((row) => oddness(row) === 0);
  const lacked = job2.steps.filter((step2) => isForSomeRows(step2) && !runsIn(own, step2));
  return job2.steps.map((step2) => {
    if (!lacked.includes(step2) || kindOfStep(step2, files) !== "lint") return step2;
    if (JSON.stringify([step2.run, step2.env, step2["working-directory"]]).includes("matrix")) return step2;
    const preparing = lacked.slice(0, lacked.indexOf(step2)).filter((other) => !isCheck(kindOfStep(other, files)));
    const canRun = rows.some((row) => runsIn(row, step2) && !preparing.some((other) => runsIn(row, other)));
    return canRun && !OTHER_CONTEXT.test(step2.if ?? "") ? { ...step2, if: void 0 } : step2;
  });
}
function isForSomeRows(step2) {
  return step2.if?.includes("matrix") === true;
}
function runsIn(matrix, step2) {
  return holds(step2.if, { matrix }) !== false;
}
function kindOfStep({ name, uses, run }, files) {
  const kind = run ? kindOfScript(run, files) : "other";
  if (kind !== "other" && kind !== "build") return kind;
  return kindOfName(`${name} ${run ?? uses}`) === "lint" ? "lint" : void 0;
}
function compareVersions(one, other) {
  const versionOf2 = (value) => /^(stable|lts\/\*)$/.test(`${value}`) ? "9999" : /^(latest|current|oldstable)$/.test(`${value}`) ? "0" : /^(?:[a-z]+-?)?(\d[\d.]*)/.exec(`${value}`)?.[1];
  for (const key of Object.keys(one)) {
    if (isMap(one[key]) && isMap(other[key])) return compareVersions(one[key], other[key]);
    const [mine, theirs] = [versionOf2(one[key]), versionOf2(other[key])];
    if (mine && theirs && mine !== theirs) return theirs.localeCompare(mine, "en", { numeric: true });
  }
  return 0;
}
function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/setup/ci/workflows/steps.ts
import { posix } from "node:path";

// src/setup/ci/workflows/pins.ts
var USES = /\buses: *['"]?([\w./-]+@[\w./+-]+)['"]?( +#.*)?/g;
var COMMIT = /@[\da-f]{40}$/;
function readPins(files, called = []) {
  const actions = files.glob([".github/actions/*/action.{yml,yaml}"]).map((path) => files.read(path) ?? "");
  const sources = [...ownWorkflows(files).map(({ source }) => source), ...actions, ...called];
  const found = sources.flatMap((source) => [...source.matchAll(USES)]);
  return new Map(found.map(([, uses = "", comment = ""]) => [uses, comment.trim()]));
}
function actionName(uses) {
  return uses.replace(/@.*/, "").toLowerCase();
}
function isPinned(uses) {
  return COMMIT.test(uses);
}
function releaseOf(uses, pins) {
  if (!isPinned(uses)) return uses.replace(/^[^@]*@?/, "");
  return /[\w.]+(?=\s|$)/.exec(pins.get(uses) ?? "")?.[0] ?? "";
}

// src/setup/ci/workflows/powershell.ts
var POWERSHELL = /^(pwsh|powershell)\b/;
var PLAIN_LINE = /^(?![A-Z]\w*-[A-Z])[\w ./:=,+"'-]*$/;
var SCRIPT = /^(?=\S+\.ps1\b)/;
function inBash(run, shell) {
  if (!run || !POWERSHELL.test(shell ?? "")) return { run, shell };
  const lines = run.split("\n").map((line) => line.trim());
  if (!lines.every((line) => PLAIN_LINE.test(line))) return { run, shell };
  return { run: lines.map((line) => line.replace(SCRIPT, "pwsh ")).join("\n"), shell: void 0 };
}

// src/setup/ci/workflows/steps.ts
var MAY_FAIL = "may fail in CI";
var ACTION_PATH = /\$\{\{ *github\.action_path *\}\}|\$GITHUB_ACTION_PATH|\$\{GITHUB_ACTION_PATH\}/g;
var DANGLING_BACKSLASH = / \\\s*$/;
var BRANCHES = /^\s*(if|case) /m;
var SETS_VARIABLE = /^\s*echo ["']?(\w+)=(.*?)["']? *>> *"?\$\{?GITHUB_ENV/gm;
function inputsOf(declared, given) {
  const defaults2 = Object.entries(declared).map(([name, input]) => [name, input.default ?? ""]);
  return { ...Object.fromEntries(defaults2), ...given };
}
function whySkipped({ if: condition, "continue-on-error": mayFail }, { contexts, github, env }) {
  const known = { ...contexts, github, env };
  if (holds(condition, known) === false) return `runs only if ${condition?.replace(/^\$\{\{|\}\}\s*$/g, "").trim()}`;
  return holds(mayFail, known) ? MAY_FAIL : void 0;
}
function resolveSteps(steps, outer) {
  const scope = { ...outer };
  return steps.flatMap((syntax) => {
    const env = resolveAll(syntax.env, { ...scope.contexts, env: scope.env });
    const contexts = { ...scope.contexts, env: { ...scope.env, ...env } };
    const { run, shell } = inBash(
      syntax.run && resolve(syntax.run, contexts).replace(DANGLING_BACKSLASH, "").trim(),
      syntax.shell ?? scope.defaults.shell
    );
    const name = syntax.name && resolve(syntax.name, contexts);
    const step2 = {
      label: name || (syntax.uses?.split("@")[0] ?? run ?? "a step"),
      name,
      id: syntax.id,
      condition: holds(syntax.if, { ...contexts, github: scope.github }) === void 0 ? syntax.if : void 0,
      uses: syntax.uses,
      release: releaseOf(syntax.uses ?? "", scope.pins),
      with: resolveAll(syntax.with, contexts),
      run,
      shell,
      folder: resolve(syntax["working-directory"] ?? scope.defaults["working-directory"] ?? ".", contexts),
      env,
      inherited: scope.env,
      skipped: whySkipped(syntax, { ...scope, env: contexts.env })
    };
    if (step2.skipped) return step2;
    for (const [, name2 = "", value = ""] of run?.matchAll(SETS_VARIABLE) ?? []) {
      const isKnown = !BRANCHES.test(run ?? "") && (value.includes("${{") || !/[$`]/.test(value));
      scope.env = { ...scope.env, [name2]: isKnown ? value : `\${{ env.${name2} }}` };
    }
    const path = localPath(step2.uses);
    return path ? stepsOfAction(step2, path, scope) : step2;
  });
}
function localPath(uses = "") {
  return /^[.$]\//.test(uses) ? posix.join(".", uses.slice(2), ".") : void 0;
}
function stepsOfAction(step2, path, scope) {
  const source = scope.files.read(`${path}/action.yml`) ?? scope.files.read(`${path}/action.yaml`);
  const action = parseAction(source?.replace(ACTION_PATH, () => `$GITHUB_WORKSPACE/${path}`) ?? "");
  if (typeof action === "string" || scope.callers.includes(path))
    return [{ ...step2, skipped: "is not a composite action that can be followed" }];
  return resolveSteps(action.runs.steps, {
    ...scope,
    contexts: { ...scope.contexts, inputs: inputsOf(action.inputs, step2.with) },
    env: { ...scope.env, ...step2.env },
    defaults: {},
    callers: [...scope.callers, path]
  });
}

// src/setup/ci/workflows/jobs.ts
var WINDOWS = /windows/i;
var ANY_PORT = /^(\d+)(\/tcp)?$/;
function titleOf({ file, id }) {
  return `${posix2.basename(file)} ${id}`;
}
function resolveJobs(workflow2, place) {
  const env = resolveAll(workflow2.env, place.contexts);
  return inOrder(workflow2.jobs).flatMap(([id, written]) => {
    const syntax = withMatrixFilledIn(written, place.contexts);
    const { chosen, total } = chooseRows(syntax, place.files);
    const steps = withLintsOfOtherRows(syntax, chosen, place.files);
    const rows = total > chosen.length ? chosen.map(describeRow).join("; ") : void 0;
    return chosen.flatMap((matrix) => {
      const contexts = { ...place.contexts, matrix, job: { services: portsOf(syntax) } };
      const runner = resolve(JSON.stringify(syntax["runs-on"] ?? ""), contexts);
      const scope = {
        ...place,
        contexts,
        env: { ...env, ...resolveAll(syntax.env, { ...contexts, env }) },
        defaults: {
          shell: WINDOWS.test(runner) ? "pwsh" : void 0,
          ...workflow2.defaults?.run,
          ...syntax.defaults?.run
        }
      };
      const services = resolveServices(syntax, scope);
      const { file, paths, isForPulls } = place;
      const job2 = { file, id, needs: syntax.needs ?? [], paths, isForPulls, services, steps: [] };
      const skipped = whySkipped(syntax, scope) ?? whyUnfit(syntax, services, scope);
      if (skipped) return { ...job2, skipped };
      if (syntax.uses) return jobsOfCall(job2, syntax.uses, resolveAll(syntax.with, contexts), scope);
      return { ...job2, rows, runner, isOnOtherSystem: NOT_LINUX.test(runner), steps: resolveSteps(steps, scope) };
    });
  });
}
function inOrder(jobs) {
  const seen = /* @__PURE__ */ new Set();
  const visit = (id) => {
    const job2 = Object.hasOwn(jobs, id) ? jobs[id] : void 0;
    if (!job2 || seen.has(id)) return [];
    seen.add(id);
    return [...(job2.needs ?? []).flatMap(visit), [id, job2]];
  };
  return Object.keys(jobs).flatMap(visit);
}
function describeRow(row) {
  const values = Object.entries(row ?? {}).filter(([, value]) => typeof value === "string" && value);
  return values.map((entry) => entry.join(" ")).join(", ");
}
function resolveServices({ services = {} }, { contexts, env }) {
  const resolved = JSON.parse(JSON.stringify(services), (key, value) => {
    if (key === "ports" && Array.isArray(value)) return value.map((port) => `${port}`.replace(ANY_PORT, "$1:$&"));
    return typeof value === "string" ? resolve(value, { ...contexts, env }) : value;
  });
  return Object.fromEntries(Object.entries(resolved).filter(([, service]) => service.image !== ""));
}
function portsOf({ services = {} }) {
  const entries = Object.entries(services).map(([name, service]) => {
    const numbers = [service?.ports ?? []].flat().map((port) => `${port}`.match(/\d+/g) ?? []);
    return [name, { ports: Object.fromEntries(numbers.map((own) => [own.at(-1), own.at(-2) ?? own.at(-1)])) }];
  });
  return Object.fromEntries(entries);
}
function whyUnfit(job2, services, { contexts }) {
  if (job2.environment) return "deploys to an environment";
  if (job2.container && resolve(JSON.stringify(job2.container), contexts) !== '""') return "runs in a container";
  return isUnresolved(JSON.stringify(services)) ? "has a service that needs a secret or a value from the run" : void 0;
}
function jobsOfCall(job2, uses, given, place) {
  const name = nameOfCall(uses, place.callers.at(-1));
  const path = localPath(name);
  const source = path ? place.files.read(path) : place.called.get(name);
  if (!path && source === void 0)
    return [{ ...job2, calls: name, skipped: `calls a workflow that could not be fetched, ${uses}` }];
  const called = parseWorkflow(source ?? "");
  if (typeof called === "string" || place.callers.includes(path ?? name))
    return [{ ...job2, skipped: `calls ${uses}, which cannot be followed` }];
  return resolveJobs(called, {
    ...place,
    file: path ? posix2.basename(path) : name,
    contexts: { ...place.contexts, inputs: inputsOf(called.on.workflow_call?.inputs ?? {}, given) },
    callers: [...place.callers, path ?? name]
  });
}
function nameOfCall(uses, caller = "") {
  const [path, elsewhere] = [localPath(uses), parseCall(caller)];
  return path && elsewhere ? `${elsewhere.repository}/${path}@${elsewhere.ref}` : uses;
}

// src/setup/ci/workflows/trigger.ts
function triggerOf({ on }) {
  const { pull_request: pull, push } = on;
  const plain2 = (paths) => paths?.some((path) => path.startsWith("!")) ? void 0 : paths?.map((path) => path.replace(/\*\*(?=[^/])/g, "**/*"));
  if (pull && (pull.types?.some((type) => ["opened", "synchronize"].includes(type)) ?? true)) {
    const github = {
      event_name: "pull_request",
      ref: "refs/pull/1/merge",
      event: { pull_request: { draft: "false" } }
    };
    return { github, paths: plain2(pull.paths), isForPulls: true };
  }
  if (!push || push.tags && !push.branches && !push["branches-ignore"]) return void 0;
  const branch = push.branches?.find((name) => /^[\w./-]+$/.test(name)) ?? "any";
  const isForPulls = push.branches?.includes("**") ?? true;
  return { github: { event_name: "push", ref: `refs/heads/${branch}` }, paths: plain2(push.paths), isForPulls };
}

// src/setup/ci/workflows/read.ts
var DEEPEST_CALL = 9;
var CONTEXTS2 = { github: { sha: "HEAD" }, runner: { os: "Linux", arch: "X64" }, inputs: {} };
async function fetchAllCalled(git) {
  const files = filesIn(git.cwd);
  const called = /* @__PURE__ */ new Map();
  const tried = /* @__PURE__ */ new Set();
  for (let depth = 0; depth < DEEPEST_CALL; depth++) {
    const calls = readWorkflows(files, called).jobs.flatMap((job2) => parseCall(job2.calls ?? "") ?? []);
    const wanted = [...new Map(calls.map((call) => [`${call.repository}@${call.ref}`, call]))].filter(
      ([name]) => !tried.has(name)
    );
    if (wanted.length === 0) break;
    for (const [name] of wanted) tried.add(name);
    for (const found of await Promise.all(wanted.map(([, call]) => fetchCalled(git, call))))
      for (const [uses, source] of found) called.set(uses, source);
  }
  return called;
}
function readWorkflows(files, called) {
  const pins = readPins(files, [...called.values()]);
  const found = { jobs: [], pins, unused: [], broken: [] };
  for (const { file, path, source, workflow: workflow2 } of ownWorkflows(files)) {
    if (!/^\s*[^\s#]/m.test(source)) found.unused.push(file);
    else if (typeof workflow2 === "string") found.broken.push(`${path} ${workflow2}.`);
    else {
      const trigger = triggerOf(workflow2);
      const place = { files, called, pins, file, contexts: CONTEXTS2, env: {}, defaults: {}, callers: [path] };
      if (trigger) found.jobs.push(...resolveJobs(workflow2, { ...place, ...trigger }));
      else found.unused.push(file);
    }
  }
  return { ...found, unused: found.unused.filter((file) => !found.jobs.some((job2) => job2.file === file)) };
}

// src/setup/finding.ts
var LEVELS = ["fault", "warning", "not tried", "ok"];
var fine = (text2) => ({ level: "ok", text: text2 });
var untried = (text2) => ({ level: "not tried", text: text2 });
var warning = (text2) => ({ level: "warning", text: text2 });
var fault = (text2) => ({ level: "fault", text: text2 });
function faultFrom(error) {
  if (error instanceof InputError || error instanceof RunError) return fault(error.message);
  throw error;
}
function printFindings(found) {
  const width = Math.max(...LEVELS.map(({ length }) => length)) + 1;
  const rankOf2 = ([, { level }]) => LEVELS.indexOf(level);
  return found.toSorted((one, other) => rankOf2(one) - rankOf2(other)).map(
    ([subject, { level, text: text2 }]) => `${level.padEnd(width)}${subject}: ${text2}`.replaceAll("\n", `
${" ".repeat(width)}`)
  ).join("\n");
}

// src/setup/init/action-branch.ts
import { readFileSync } from "node:fs";
import { join as join2 } from "node:path";
var FILES = ["action.yml", "dist/action.js", "dist/action.licenses.txt"];
var REF = `refs/heads/${ACTION_BRANCH}`;
var ON_ORIGIN = `refs/remotes/origin/${ACTION_BRANCH}`;
var PUSH_ACTION = `git push origin ${ACTION_BRANCH}`;
var FETCH_ACTION = `git fetch origin ${ACTION_BRANCH}:${ACTION_BRANCH}`;
async function commitAction(git, packageRoot, signsOff) {
  const trees = new Trees(git);
  const manifest = `${JSON.stringify({ name: "ralph-action", version, private: true, type: "module" }, null, 2)}
`;
  const tree = await trees.withFiles(await trees.empty(), [
    ...FILES.map((path) => ({ path, content: readFileSync(join2(packageRoot, path)) })),
    { path: "package.json", content: manifest }
  ]);
  const tip = await tipOfBranch(git);
  if (tip && !await versionAt(git, tip))
    throw new InputError(
      `The branch ${ACTION_BRANCH} holds something other than Ralph's Action. Rename it, or add --uses.`
    );
  const message = `chore(ralph): copy the Action, version ${version} [skip ci]
`;
  const isCurrent = tip !== void 0 && await trees.treeOf(tip) === tree;
  const commit = isCurrent ? tip : await makeCommit(git, { tree, parents: tip ? [tip] : [], message, signsOff });
  await git.text(["update-ref", "-m", "ralph init", REF, commit]);
  return commit;
}
async function versionAt(git, commit) {
  const manifest = parseManifest(String(await new Trees(git).read(commit, "package.json")));
  return manifest.name === "ralph-action" ? String(manifest.version) : void 0;
}
function isPushed(git, commit) {
  return git.isAncestor(commit, ON_ORIGIN);
}
async function pushAction(git) {
  if (!await git.ask(["ls-remote", "origin", "HEAD"]))
    throw new RunError("Git could not see a default branch on origin. Push that first.");
  const { code, stderr } = await git.run(["push", "--quiet", "origin", `${REF}:${REF}`]);
  if (code !== 0) throw new RunError(stderr.trim());
}
function isNewer(one, other) {
  return one.localeCompare(other, "en", { numeric: true }) > 0;
}
async function tipOfBranch(git) {
  const [own, theirs] = await Promise.all([git.commitOf(REF), git.commitOf(ON_ORIGIN)]);
  return own && (!theirs || await git.isAncestor(theirs, own)) ? own : theirs;
}

// src/setup/workflow/steps.ts
function readRalphSteps(root) {
  const source = filesIn(root).read(WORKFLOW_PATH);
  if (source === void 0) return void 0;
  const workflow2 = parseRalphWorkflow(source);
  const steps = Object.values(workflow2.jobs).flatMap(
    (job2) => job2.steps.map((step2) => ({
      ...step2,
      env: { ...workflow2.env, ...job2.env, ...step2.env },
      permissions: job2.permissions ?? workflow2.permissions,
      environment: job2.environment,
      services: job2.services
    }))
  );
  const actions = ralphActions(steps.filter(({ uses }) => uses));
  return steps.filter((step2) => actions.includes(step2.uses) && step2.with?.step !== "report");
}
function parseRalphWorkflow(source) {
  const workflow2 = parseWorkflow(source);
  if (typeof workflow2 === "string") throw new InputError(`${WORKFLOW_PATH} ${workflow2}. Fix that line.`);
  return workflow2;
}
function ralphActions(steps) {
  const signs = [
    ({ uses, with: inputs2 }) => ["route", "loop", "all"].includes(`${inputs2?.step}`) || /\/ralph\/?(@|$)/i.test(`${uses}`),
    ({ uses }) => /ralph/i.test(`${uses}`)
  ];
  const found = signs.map((sign) => steps.filter(sign)).find(({ length }) => length > 0) ?? [];
  return found.map(({ uses }) => uses);
}
function jobOfStep({ jobs }, step2) {
  const found = Object.entries(jobs).find(([, job2]) => job2.steps.some((one) => one.with?.step === step2));
  return found?.[0] ?? step2;
}
function hasOwnToken(steps) {
  const isOwn = (token) => Boolean(token) && !/github\.token|secrets\.github_token/i.test(`${token}`);
  return steps.length > 0 && steps.every((step2) => isOwn(step2.with?.token));
}
function neededKeys(config, steps) {
  const env = Object.assign({}, ...steps.map((step2) => step2.env));
  return forEachAgent(config).flatMap((own) => {
    const cli = cliOf(own);
    if (!cli) return [];
    const passed = cli.credentials.filter((variable) => env[variable]);
    const choices = (passed.length > 0 ? passed : secretNames(cli)).map((variable) => ({
      variable,
      secret: variable in env ? /\bsecrets\.(\w+)/.exec(`${env[variable]}`)?.[1]?.toUpperCase() : variable
    }));
    return choices.every((choice) => choice.secret !== void 0) ? [{ agent: cli.title, choices }] : [];
  });
}

// src/setup/init/hooks.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/setup/hooks.ts
function hooksOf(files) {
  const has = (...paths) => paths.some((path) => files.read(path) !== void 0);
  const manifest = files.read("package.json") ?? "";
  const lefthook = ["lefthook", ".lefthook", ".config/lefthook"].flatMap(
    (name) => ["yml", "yaml", "toml", "json"].map((extension) => `${name}.${extension}`)
  );
  return [
    has(".pre-commit-config.yaml") && {
      tool: "pre-commit",
      gate: "pre-commit run --all-files",
      install: "pipx install pre-commit"
    },
    // While a gate runs the work is staged, so lint-staged finds it.
    has(".husky/pre-commit") && { tool: "husky", gate: 'PATH="node_modules/.bin:$PATH" sh -e .husky/pre-commit' },
    has(...lefthook) && (manifest.includes('lefthook"') ? { tool: "lefthook", gate: "npx lefthook run pre-commit --all-files" } : { tool: "lefthook", gate: "lefthook run pre-commit --all-files", install: "npm install --global lefthook" })
  ].filter((hook) => hook !== false);
}
function uncoveredHooks(files, commands) {
  const runs = {
    "pre-commit": /\b(pre[-_]commit|prek)\S* run\b/,
    husky: /\.husky\/|lint-staged/,
    lefthook: /lefthook run/
  };
  return hooksOf(files).filter(
    ({ tool }) => !commands.some((command) => runs[tool].test(command))
  );
}

// src/setup/init/hooks.ts
function hookAdvice(root, gates) {
  const commands = configuredGates(gates).map(({ command }) => command);
  return uncoveredHooks(filesIn(root), commands).map(
    ({ tool, gate, install }) => [
      `This repository has ${tool} hooks, which a runner does not install. To have Ralph's commits checked there too, add to "gates" in ${CONFIG_PATH}:`,
      `  ${(0, import_yaml2.stringify)({ [tool]: gate }, { lineWidth: 0 }).trim()}`,
      ...install ? [`And give ${WORKFLOW_PATH} a step before Ralph's loop: ${install}`] : []
    ].join("\n")
  );
}

// src/setup/proof/prove.ts
import { join as join4 } from "node:path";

// src/setup/ci/proposal/installs.ts
import { posix as posix3 } from "node:path";

// src/setup/ci/proposal/command-line.ts
function commandLine(command, env) {
  return [...command.first ?? [], ownLine(command, env)].join("\n");
}
function inSubshell(script) {
  return /^(cd|export) |\n(cd|export) /.test(script) ? `(
${script}
)` : script;
}
function ownLine({ text: text2, folder, before, isScript }, env) {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`);
  const exported = variables.length > 0 ? [`export ${variables.join(" ")}`] : [];
  if (isScript) {
    const lines = [...folder === "." ? [] : [`cd ${quoted(folder)}`], ...exported, ...before, text2].join("\n");
    return lines.includes(";") && !lines.includes("\n") ? `set -e
${lines}` : lines;
  }
  const isLoneProgram = before.length === 0 && !/[$|(!;]/.test(text2);
  return inFolder(folder, isLoneProgram ? [...variables, text2].join(" ") : [...exported, ...before, text2].join(" && "));
}

// src/setup/ci/proposal/installs.ts
var WHOLE_PROJECT = /^(?:(npm|pnpm|yarn|bun)(?: ci| install| i)?|(composer) (?:install|update))(?: -\S+)*$/;
var PLAIN_FLAGS = / --(frozen-lockfile|immutable|locked|no-audit|no-fund|prefer-offline|no-progress|no-package-lock)\b/g;
function installsOf(installs, files) {
  const lines = /* @__PURE__ */ new Map();
  for (const [command, env] of installs) {
    const isSecondSync = command.text.startsWith("uv sync") && [...lines.keys()].some((key) => key.startsWith(`${command.folder} uv sync`));
    const text2 = isSecondSync ? `${command.text.replace(/ (-p|--python)[ =]\S+/, "")} --inexact` : fitted(command, files);
    if (!lines.has(keyOf(command))) lines.set(keyOf(command), commandLine({ ...command, text: text2 }, env));
  }
  return [...lines.values()];
}
function undoesInstall(command, installs) {
  if (command.kind === "edits") return command.folder === ".";
  if (command.kind !== "install") return false;
  const onlyPackage = /\bpip3? install( -\S+)* ["']?([\w.]+)[=<~]\S*$/.exec(command.text)?.[2];
  const hasPackage = ({ text: text2 }) => text2.split(/[^\w.]+/).includes(onlyPackage ?? " ");
  return installs.some(([other]) => keyOf(other) === keyOf(command) || hasPackage(other));
}
function keyOf({ folder, text: text2 }) {
  return `${folder} ${WHOLE_PROJECT.exec(text2)?.slice(1).join("") ?? text2}`;
}
function isSameInstall(one, other) {
  const plain2 = (text2) => text2.replace(PLAIN_FLAGS, "").replace(/^(npm|pnpm|yarn|bun)( ci| install| i)?$/, "$1");
  return plain2(one) === plain2(other);
}
function fitted({ text: text2, folder }, files) {
  const hasLock = [folder, "."].some((place) => files.read(posix3.join(place, "package-lock.json")) !== void 0);
  if (/^npm (install|i)( -\S+)*$/.test(text2) && !hasLock && !text2.includes("package-lock"))
    return `${text2} --no-package-lock`;
  return /\bpip3? install /.test(text2) ? text2.replace(
    /(?<! -[a-z]| --(editable|requirement|constraint|find-links|target)) (["']?\.(\/[\w./-]*)?(\[[^\]]*\])?["']?)(?= |$)/g,
    " -e $2"
  ) : text2;
}

// src/setup/proof/count.ts
var SUMMARIES = [
  /^(\d+) (?:examples?|runs?|tests?), \d+ (?:failures?|assertions?)/gm,
  /^OK \((\d+) tests?, /gm,
  /^ *Tests: +(?:.*?, )??(\d+)(?:, Assertions| passed)/gm,
  /^(?:Passed|Failed)!.* Total: +(\d+)/gm,
  /^Test summary: total: (\d+)/gm,
  /tests failed out of (\d+)$/gm,
  /^Ran (\d+) tests? across/gm
];
function testsRunBy({ report, output }) {
  if (report) return report.tests.filter(({ status }) => status !== "skipped").length;
  const counts = SUMMARIES.flatMap((summary) => [...output.matchAll(summary)].map(([, count]) => Number(count)));
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : void 0;
}

// src/setup/proof/describe.ts
var OWN_HINT = /sandbox blocked .*/g;
function titleOf2({ name, command }) {
  return `${name} (${oneLine(command, 80)})`;
}
function describeSetup({ reason, output, cause }, isPrepared) {
  if (isPrepared && cause === "not-found")
    return untried(`It needs a command that is not installed here.${shown(output)}`);
  if (isPrepared && cause === "denied")
    return untried(
      `The sandbox keeps it from something. On GitHub, the workflow installs before the sandbox.${shown(output)}`
    );
  return fault(`${reason} Fix it, or set "setup" in ${CONFIG_PATH}.${shown(output)}`);
}
function describeGate(run, isPrepared) {
  const { status, cause, output, seconds, fault: how } = run;
  const gate = titleOf2(run);
  const tests = testsRunBy(run);
  if (status === "passed") {
    const passed = `${gate} passed in ${formatSeconds(seconds)}`;
    if (tests === 0) return warning(`${passed}, but ran no test. Have it find the tests.`);
    if (tests) return fine(`${passed}, and ran ${plural(tests, "test")}`);
    return fine(runsTests(run) ? `${passed}. It did not say how many tests it ran` : passed);
  }
  if (cause === "timeout")
    return fault(`${gate} did not end in time. Turn its watch mode off, or raise "gate-timeout".${shown(output)}`);
  if (cause === "not-found" && isPrepared)
    return untried(`${gate} needs a command that is not installed here.${shown(output)}`);
  if (cause === "not-found")
    return fault(
      `${gate} needs a command that was not found. Install it in "setup", or correct the gate.${shown(output)}`
    );
  if (run.denied)
    return fault(`${gate} ${how}, and the sandbox denied it something, so a run will not start.${shown(output)}`);
  const own = [WORKFLOW_PATH, CONFIG_PATH].find((path) => output.replace(OWN_HINT, "").includes(path));
  const fix = own ? `It objects to ${own}: mend that, or have it pass that file over.` : "No task is ticked until that is fixed.";
  return warning(`${gate} ${how}.${tests ? ` It ran ${plural(tests, "test")}.` : ""} ${fix}${shown(output)}`);
}
function shown(output) {
  return output.trim() ? `
${tail(visible(output).trim(), 600)}` : "";
}

// src/setup/proof/job.ts
import { tmpdir } from "node:os";
import { delimiter, join as join3 } from "node:path";

// src/setup/init/services.ts
var SERVER = /docker[ -]compose|docker run(?=.* (?:-d|--detach))|postgres|psql|mysql|mariadb|redis|mongo/g;
var USUAL_PORTS = {
  postgres: "5432",
  mysql: "3306",
  mariadb: "3306",
  redis: "6379",
  mongo: "27017"
};
var ONLY_INSTALLS = /^(sudo )?(apt(-get)?|pip3?|uv|npm|pnpm|yarn|gem|composer|echo|printf) /;
var PUBLISHED = /(\d+):\d+(\/tcp)?$/;
function sharedServices({ services, servers = [] }) {
  return [.../* @__PURE__ */ new Set([...Object.keys(services), ...servers])];
}
function servicePorts({
  services,
  servers = [],
  ports = []
}) {
  const published = Object.values(services).flatMap((service) => service?.ports ?? []);
  const named2 = [...published, ...ports].flatMap((port) => PUBLISHED.exec(String(port))?.[1] ?? []);
  const usual = ports.length > 0 ? [] : servers.flatMap((name) => USUAL_PORTS[name] ?? []);
  return [.../* @__PURE__ */ new Set([...named2, ...usual])].map((port) => `localhost:${port}`);
}
function serversOf(steps, files) {
  const commands = steps.flatMap(
    ({ run, uses = "", "working-directory": folder = "." }) => run ? flatten(callsOf(run, folder, files)).map(({ program }) => program) : uses
  );
  const names = commands.filter((command) => !ONLY_INSTALLS.test(command)).flatMap((command) => command.match(SERVER) ?? []);
  const known = names.map((name) => name.replace("psql", "postgres")).filter((name) => name in USUAL_PORTS);
  return [...new Set(known.length > 0 ? known : names)];
}

// src/setup/proof/job.ts
var LEAVES_THE_TREE = /[~$`]|[\s"'=>](\/|\.\.)/;
var INSTALLS_INTO_PYTHON = /(?<!^uv )\bpip3? install\b|^uv pip .*--system|\bsetup\.py (install|develop)/;
var VERSION_COMMANDS = {
  node: ["node", "--version"],
  python: ["python3", "--version"],
  ruby: ["ruby", "--version"],
  php: ["php", "--version"],
  go: ["go", "version"]
};
var VERSION = /\d+(\.\d+)*/;
function readHostedJob(files) {
  const workflow2 = parseWorkflow(files.read(WORKFLOW_PATH) ?? "");
  if (typeof workflow2 === "string") return void 0;
  const isLoop = (step2) => step2.with?.step === "loop";
  const job2 = Object.values(workflow2.jobs).find(({ steps }) => steps.some(isLoop));
  if (!job2) return void 0;
  const before = job2.steps.slice(0, job2.steps.findIndex(isLoop)).filter(({ uses }) => !uses?.startsWith("actions/checkout@"));
  const copying = before.filter(({ run }) => run && !LEAVES_THE_TREE.test(run) && kindOfScript(run, files) === "files");
  const others = before.filter((step2) => !copying.includes(step2));
  return {
    steps: others.map(({ name, uses, run }) => ({ label: name ?? uses?.split("@")[0] ?? run ?? "", run })),
    fileCommands: copying.map((step2) => inFolder(step2["working-directory"] ?? ".", String(step2.run))),
    inputs: Object.assign({}, ...others.map((step2) => step2.with)),
    services: sharedServices({ services: job2.services ?? {}, servers: serversOf(others, files) }),
    env: Object.fromEntries(Object.entries(job2.env ?? {}).filter(([, value]) => !isUnresolved(value)))
  };
}
async function otherVersions({ inputs: inputs2 }, env) {
  const sentences = [];
  for (const [tool, [program = "", ...args]] of Object.entries(VERSION_COMMANDS)) {
    const wanted = /^v?(\d+(\.\d+)*)(\.x)?$/.exec(inputs2[`${tool}-version`] ?? "")?.[1];
    const file = wanted && findExecutable(program, env, tmpdir());
    if (!file) continue;
    const found = VERSION.exec((await capture({ file, args, cwd: tmpdir(), env })).stdout.toString())?.[0];
    if (found && !`${found}.`.startsWith(`${wanted}.`))
      sentences.push(`The workflow sets up ${tool} ${wanted}, and this machine has ${found}. That may be why.`);
  }
  return sentences;
}
function installsIntoPython(script, files) {
  return flatten(callsOf(script, ".", files)).some(({ program }) => INSTALLS_INTO_PYTHON.test(program));
}
async function freshPython(folder, env) {
  const file = findExecutable("python3", env, folder);
  const venv = join3(folder, "venv");
  const made = file && await capture({ file, args: ["-m", "venv", venv], cwd: folder, env });
  return made && made.code === 0 ? { VIRTUAL_ENV: venv, PATH: [join3(venv, "bin"), env.PATH].join(delimiter) } : void 0;
}

// src/setup/proof/prove.ts
var LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\]):/;
function prove(trial) {
  const { repository, config, environments } = trial;
  const files = filesIn(repository.root);
  const job2 = readHostedJob(files);
  const install = config.setup ?? detectSetup(repository.root, config.gates && commandsOfGates(config.gates));
  const setup = scriptOf([...job2?.fileCommands ?? [], ...install ? [install] : []]);
  return inTemporaryFolder(async (folder) => {
    const python = installsIntoPython(setup ?? "", files) ? await freshPython(folder, environments.project) : {};
    const network = trial.sparesServices ? config.network?.filter((host) => !LOOPBACK.test(host)) : config.network;
    const own = { ...trial, config: { ...config, setup, network, "gate-retries": 0 } };
    if (!python) return notTried(own, "python3 could not make an environment to install into");
    const project = { ...environments.project, ...job2?.env, ...python };
    const proof = await inWorkspace({ ...own, environments: { ...environments, project } }, job2);
    const isInSetup = (run) => (setup ?? "").split("\n").some((line) => isSameInstall(line, run));
    const labels = (job2?.steps ?? []).flatMap(({ label, run }) => run && isInSetup(run) ? [] : oneLine(label, 40));
    if (labels.length > 0)
      proof.found.push(["workflow", untried(`These steps run only on GitHub: ${formatList(labels, 8)}`)]);
    return proof;
  });
}
async function inWorkspace(trial, job2) {
  const { repository, environments, onProgress } = trial;
  const notices = [];
  const emit = (event2) => {
    if (event2.type === "command") onProgress(`Running ${titleOf2(event2)}`);
    if (event2.type === "notice")
      notices.push(["sandbox", event2.level === "info" ? fine(event2.message) : warning(event2.message)]);
  };
  const workspace = await Workspace.open({
    ...trial,
    branch: await repository.git.currentBranch(),
    onRunner: false,
    takesUncommitted: true,
    takesOnlyDependencies: job2 !== void 0,
    detectedSetup: "never",
    agents: agentHomes(environments.agent),
    emit
  });
  try {
    const proof = await runAll(workspace, trial, job2, emit);
    return { ...proof, found: [...proof.found, ...notices] };
  } finally {
    await workspace.close();
  }
}
async function runAll(workspace, trial, job2, emit) {
  const { git, config } = workspace;
  const { signal } = trial;
  const head = await git.commitOf("HEAD");
  const tree = await treeToTry(workspace);
  await workspace.trust(tree);
  const worker = await workspace.worker(1).catch(faultFrom);
  if (!("transcript" in worker)) return notTried(trial, "there is no sandbox", [["sandbox", worker]]);
  const found = [];
  const isPrepared = job2 !== void 0 && (job2.steps.length > 0 || trial.sparesServices === true);
  const runner = new TreeRunner({ workspace, worker, head, signal, emit });
  worker.transcript.open("try");
  const startedAt = performance.now();
  const setupFailure = await runner.setUp(tree);
  if (signal.aborted) return notTried(trial, "you stopped it");
  if (setupFailure) {
    const finding = describeSetup(setupFailure, isPrepared);
    const versions = job2 ? await otherVersions(job2, trial.environments.project) : [];
    const causes = versions.map((text2) => ["setup", warning(text2)]);
    const proof = notTried(trial, "setup did not pass", [["setup", finding], ...causes]);
    return finding.level === "fault" ? { ...proof, setupFailure } : proof;
  }
  const seconds = formatSeconds((performance.now() - startedAt) / 1e3);
  if (config.setup) found.push(["setup", fine(`${oneLine(config.setup, 80)} passed in ${seconds}`)]);
  const gates = gatesOf(config, workspace.repository.root, {});
  const services = trial.sparesServices ? formatList(job2?.services ?? []) : "";
  const isSpared = (gate) => services !== "" && (runsTests(gate) || !isStatic(gate));
  const runs = [];
  const round = { note: "try", isBaseline: true, keepsOutput: true };
  for (const run of await runner.run(
    tree,
    gates.filter((gate) => !isSpared(gate)),
    round
  )) {
    const finding = signal.aborted && run.status !== "passed" ? untried(`${titleOf2(run)}: you stopped it`) : describeGate(run, isPrepared);
    found.push(["gate", finding]);
    if (finding.level !== "not tried") runs.push(run);
    if (run.created?.length)
      found.push(["gate", warning(`${run.name} wrote ${formatList(run.created, 3)}. Have git ignore that.`)]);
  }
  for (const gate of gates.filter(isSpared))
    found.push([
      "gate",
      untried(`${titleOf2(gate)} needs ${services}. With your own running, "ralph doctor" tries it.`)
    ]);
  found.push(...missingTests(gates, runs));
  return { found, runs, isWhole: runs.length === gates.length };
}
async function treeToTry({ git, trees, repository }) {
  const own = [WORKFLOW_PATH, CONFIG_PATH].map((path) => ({ path, content: readIfFile(join4(repository.root, path)) }));
  const present = own.filter(({ content }) => content !== void 0);
  return trees.withFiles(await git.text(["write-tree", "--missing-ok"]), present);
}
function missingTests(gates, runs) {
  const advice = `Name your test command under "gates" in ${CONFIG_PATH}.`;
  if (gates.length === 0) return [["gate", warning(`There is none, so a run cannot end as done. ${advice}`)]];
  return [...gates, ...runs].some(runsTests) ? [] : [["gate", warning(`None runs tests, so a tick will say little. ${advice}`)]];
}
function notTried({ config, repository }, why, first = []) {
  const gates = gatesOf(config, repository.root, {});
  const found = gates.map((gate) => ["gate", untried(`${titleOf2(gate)}: ${why}`)]);
  return { found: [...first, ...found, ...missingTests(gates, [])], runs: [], isWhole: false };
}

// src/setup/workflow/action-step.ts
var import_yaml5 = __toESM(require_dist(), 1);

// src/setup/workflow/merge.ts
var import_yaml4 = __toESM(require_dist(), 1);
import { join as join5 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/setup/workflow/changes.ts
var import_yaml3 = __toESM(require_dist(), 1);
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
var STYLE = { lineWidth: 120, flowCollectionPadding: false };
function changesBetween(older, newer, own, above = []) {
  const wanted = entriesOf(newer);
  return wanted.flatMap((entry, index) => {
    const old = entriesOf(older).find(({ name }) => name === entry.name);
    const present = entriesOf(own).find(({ name }) => name === entry.name);
    if (isSame(old, entry) || isSame(present, entry)) return [];
    const path = [...above, entry.name];
    const change = (apply) => [{ path, lines: linesOf(entry, newer), apply }];
    if (!present) return old ? change() : change(() => insert(entry, wanted.slice(0, index), own));
    if (!old && (!(0, import_yaml3.isCollection)(entry.node) || (0, import_yaml3.isSeq)(own) || above.at(-1) === "jobs")) return [];
    if ((0, import_yaml3.isNode)(present.node) && present.node.anchor) return change();
    if (hasEntries(entry) && hasEntries(present)) return changesBetween(old?.node, entry.node, present.node, path);
    if ((0, import_yaml3.isSeq)(entry.node) && (0, import_yaml3.isSeq)(present.node)) {
      const list2 = present.node;
      const known = [valueIn(present), valueIn(old)].flat();
      const added = entry.node.items.filter((item) => (0, import_yaml3.isNode)(item) && !known.includes(item.toJSON()));
      return added.length > 0 ? change(() => list2.items.push(...added)) : [];
    }
    return isSame(old, present) ? change(() => replace(present, entry)) : change();
  });
}
function hasEntries({ name, node }) {
  return name === "steps" ? (0, import_yaml3.isSeq)(node) : (0, import_yaml3.isMap)(node);
}
function entriesOf(node) {
  if ((0, import_yaml3.isMap)(node)) return node.items.map((item) => ({ name: String(item.key), item, node: item.value }));
  return (0, import_yaml3.isSeq)(node) ? node.items.map((item) => ({ name: nameOfStep(item), item, node: item })) : [];
}
function nameOfStep(node) {
  const step2 = (0, import_yaml3.isMap)(node) ? node.toJSON() : {};
  if (step2.with?.step) return `the step "${step2.with.step}"`;
  const path = step2.with?.path ? ` (${basename(String(step2.with.path))})` : "";
  return `the step ${typeof step2.uses === "string" ? step2.uses.split("@")[0] : step2.run}${path}`;
}
function insert({ item }, before, into) {
  const names = entriesOf(into).map(({ name }) => name);
  const neighbour = before.findLast(({ name }) => names.includes(name));
  into.items.splice(neighbour ? names.lastIndexOf(neighbour.name) + 1 : names.length, 0, item);
}
function replace(present, { node }) {
  if ((0, import_yaml3.isNode)(node) && (0, import_yaml3.isNode)(present.node)) node.comment = present.node.comment ?? node.comment;
  present.item.value = node;
}
function linesOf({ item }, parent) {
  const alone = (0, import_yaml3.isSeq)(parent) ? new import_yaml3.YAMLSeq() : new import_yaml3.YAMLMap();
  alone.items.push(item);
  return new import_yaml3.Document(alone).toString(STYLE).trimStart();
}
function valueIn(entry) {
  return (0, import_yaml3.isNode)(entry?.node) ? entry.node.toJSON() : void 0;
}
function isSame(one, other) {
  const words = (value) => typeof value === "string" ? value.trim().split(/\s+/) : value;
  return one !== void 0 && isDeepStrictEqual(words(valueIn(one)), words(valueIn(other)));
}

// src/setup/workflow/merge.ts
var FIRST_INDENT = /^ +(?=[\w'"])/m;
var LIST_AT_KEYS_COLUMN = /^( *)steps:\s*\n\1- /m;
async function withChanges(text2, document, changes, git) {
  const style = {
    ...STYLE,
    indent: FIRST_INDENT.exec(text2)?.[0].length ?? 2,
    indentSeq: !LIST_AT_KEYS_COLUMN.test(text2)
  };
  const before = document.toString(style);
  for (const { apply } of changes) apply?.();
  const after = document.toString(style);
  const merged = await inTemporaryFolder((folder) => {
    const paths = [text2, before, after].map((content, index) => {
      const path = join5(folder, `${index}.yml`);
      writeFile(path, content);
      return path;
    });
    return git.bytes(["merge-file", "--stdout", "--theirs", ...paths]);
  });
  return saysTheSame(merged.toString(), after) ? merged.toString() : after;
}
function saysTheSame(text2, other) {
  const document = (0, import_yaml4.parseDocument)(text2);
  return document.errors.length === 0 && isDeepStrictEqual2(document.toJS(), (0, import_yaml4.parseDocument)(other).toJS());
}

// src/setup/workflow/action-step.ts
var USES_COPY = new RegExp(`^\\./((?:.*/)?${ACTION_FOLDER})/?$`);
var UNLESS_CANCELLED = "${{ !cancelled() }}";
function pinnedCommit(workflow2) {
  const steps = jobsOf((0, import_yaml5.parseDocument)(workflow2)).flatMap((job2) => job2.items.filter(import_yaml5.isMap));
  const ref = steps.find(checksActionOut)?.getIn(["with", "ref"]);
  return ref === void 0 ? void 0 : String(ref);
}
function usesCopy(workflow2) {
  const document = (0, import_yaml5.parseDocument)(workflow2);
  return jobsOf(document).some((job2) => job2.items.some((step2) => pathOfCopy(step2, document)));
}
function withActionAt(workflow2, commit, checkout, git) {
  return withSteps(workflow2, git, (steps, document) => checkActionOut(steps, commit, checkout, document));
}
function withoutActionSteps(workflow2, git) {
  return withSteps(workflow2, git, (steps) => {
    steps.items = steps.items.filter((step2) => !(0, import_yaml5.isMap)(step2) || !(checksActionOut(step2) || checksOnlyCopyOut(step2)));
  });
}
async function withSteps(workflow2, git, edit) {
  const text2 = workflow2.replaceAll("\r\n", "\n");
  const document = (0, import_yaml5.parseDocument)(text2);
  const apply = () => {
    for (const steps of jobsOf(document)) edit(steps, document);
  };
  const merged = await withChanges(text2, document, [{ apply }], git);
  return workflow2.includes("\r\n") ? merged.replaceAll("\n", "\r\n") : merged;
}
function checkActionOut(steps, commit, checkout, document) {
  const maps = steps.items.filter(import_yaml5.isMap);
  const users = maps.filter((step3) => pathOfCopy(step3, document));
  const [ralph] = users;
  if (!ralph) return;
  const present = maps.find(checksActionOut);
  const anywhere = jobsOf(document).flatMap((job2) => job2.items.filter(import_yaml5.isMap));
  const uses = [...maps, ...anywhere].find(isCheckout)?.get("uses", true)?.clone();
  if ((0, import_yaml5.isScalar)(uses)) uses.anchor = void 0;
  const step2 = present ?? newStep(ralph, uses ?? checkout, document);
  step2.setIn(["with", "ref"], commit);
  const condition = users.every((user) => user.get("if") === ralph.get("if")) ? ralph.get("if") : UNLESS_CANCELLED;
  if (condition !== void 0 && !step2.has("if")) step2.items.unshift(document.createPair("if", condition));
  if (present) return;
  steps.items = steps.items.filter((other) => !(0, import_yaml5.isMap)(other) || !checksOnlyCopyOut(other));
  steps.items.splice(steps.items.indexOf(ralph), 0, step2);
}
function newStep(ralph, uses, document) {
  const inputs2 = { ref: "", path: pathOfCopy(ralph, document), "persist-credentials": false };
  const step2 = document.createNode({
    name: `Get Ralph from the branch ${ACTION_BRANCH}`,
    uses: "",
    with: inputs2
  });
  step2.set("uses", typeof uses === "string" ? (0, import_yaml5.parseDocument)(uses).contents : uses);
  return step2;
}
function jobsOf(document) {
  const jobs = document.errors.length === 0 && document.get("jobs");
  return (0, import_yaml5.isMap)(jobs) ? jobs.items.map(({ value }) => (0, import_yaml5.isMap)(value) && value.get("steps")).filter(import_yaml5.isSeq) : [];
}
function pathOfCopy(step2, document) {
  const uses = (0, import_yaml5.isMap)(step2) ? step2.get("uses") : void 0;
  return USES_COPY.exec(String((0, import_yaml5.isAlias)(uses) ? uses.resolve(document) : uses))?.[1];
}
function isCheckout(step2) {
  return String(step2.get("uses")).startsWith("actions/checkout@");
}
function checksActionOut(step2) {
  return isCheckout(step2) && String(step2.getIn(["with", "path"])).endsWith(ACTION_FOLDER);
}
function checksOnlyCopyOut(step2) {
  return isCheckout(step2) && step2.getIn(["with", "sparse-checkout"]) === ACTION_FOLDER;
}

// src/github/workflows/filters.ts
var PIECE = /\*\*\/|\*\*|\*|\[[\w-]+\]|\\.|./gsu;
var WILDCARDS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*" };
function passesFilter(name, patterns) {
  const last = patterns.findLast((pattern) => toRegExp(pattern.replace(/^!/, "")).test(name));
  return last !== void 0 && !last.startsWith("!");
}
function toRegExp(pattern) {
  const source = pattern.replace(PIECE, (piece, index) => {
    const isRepeat = /^[?+]$/.test(piece) && index > 0 && !/[*?+]/.test(pattern.charAt(index - 1));
    if (isRepeat || /^\[.+\]$/.test(piece)) return piece;
    return WILDCARDS[piece] ?? piece.replace(/^\\(?=.)/, "").replace(/[.*+?^${}()|[\]\\]/, "\\$&");
  });
  return new RegExp(`^${source}$`, "s");
}

// src/github/workflows/starts.ts
function workflowsFor(files, { branch, base, changed }) {
  return ownWorkflows(files).flatMap(({ source, workflow: workflow2 }) => {
    if (typeof workflow2 === "string") return [];
    const { pull_request: pull, push } = workflow2.on;
    const types = pull?.types ?? ["synchronize"];
    const onPull = pull !== void 0 && takes(pull, base) && types.some((type) => /^(synchronize|ready_for_review)$/.test(type));
    const onPush = push !== void 0 && (!push.tags || push.branches !== void 0) && takes(push, branch);
    const skipsDrafts = onPull && (/\bpull_request\.draft\b/.test(source) || !types.includes("synchronize"));
    const events2 = [onPull && pull, onPush && push].flatMap((event2) => event2 || []);
    const isForSomePaths = events2.every((event2) => event2.paths || event2["paths-ignore"]);
    const isRuledOut = changed && events2.every((event2) => !changed.some((path) => takesPath(event2, path)));
    const startsWhenReady = types.includes("ready_for_review");
    return onPull || onPush ? {
      name: workflow2.name,
      onPull,
      isForSomePaths,
      isRuledOut: isForSomePaths && isRuledOut,
      skipsDrafts,
      startsWhenReady
    } : [];
  });
}
function takes(event2, branch) {
  if (branch === void 0) return true;
  return event2.branches ? passesFilter(branch, event2.branches) : !passesFilter(branch, event2["branches-ignore"] ?? []);
}
function takesPath(event2, path) {
  return event2.paths ? passesFilter(path, event2.paths) : !passesFilter(path, event2["paths-ignore"] ?? []);
}

// src/setup/ci/proposal/actions.ts
var KINDS = [
  ["download", /download-artifact/],
  ["scans", /codeql-action\/init/],
  ["provides", /^docker\/(build|bake)|login|credentials|\/auth$|kind-action|minikube/],
  ["plumbing", /^docker\/|harden-runner/],
  ["prepares", /\/.*(setup|install|toolchain|apt|mise|nix|postgres|mysql|mariadb|redis|mongo|elasticsearch)/],
  ["plumbing", /checkout|cache|upload-artifact|codecov|coveralls|paths-filter|alls-green/],
  ["deploys", /deploy|publish|release|pages|auto-commit|add-and-commit|create-pull-request|changesets|autofix/]
];
var SAYS_IT_PREPARES = /^(set ?up|install|use|start|enable)\b/i;
var RUNS_A_COMMAND = /retry|xvfb/;
function readAction(step2) {
  const { uses = "", with: inputs2, label } = step2;
  const name = actionName(uses);
  const known = readKnownAction(name, step2);
  if (known) return known;
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  return { kind: kind ?? (SAYS_IT_PREPARES.test(label) || namesTool(inputs2) ? "prepares" : void 0) };
}
function namesTool(inputs2) {
  return Object.keys(inputs2).some((key) => /^\w+-version(-file)?$/.test(key));
}
function readKnownAction(name, step2) {
  const { uses, with: inputs2 } = step2;
  const withArguments = (...words) => words.filter(Boolean).join(" ");
  const version2 = Object.entries(inputs2).filter(([key, value]) => key.startsWith("version") && !isUnresolved(value));
  const onlyInstalling = (more) => ({
    uses,
    with: { ...Object.fromEntries(version2), ...more }
  });
  const wrapped = RUNS_A_COMMAND.test(name) ? inputs2.run ?? inputs2.command : void 0;
  if (wrapped) return { command: wrapped };
  switch (name) {
    case "golangci/golangci-lint-action": {
      if (inputs2["install-only"] === "true" || inputs2.args === "--help") return { kind: "prepares" };
      const canOnlyInstall = Number(/^v(\d+)/.exec(step2.release)?.[1]) >= 9;
      const installer = canOnlyInstall ? onlyInstalling({ "install-only": true }) : golangciFromSource(step2);
      return { installer, command: withArguments("golangci-lint run", inputs2.args) };
    }
    case "astral-sh/ruff-action": {
      const command = withArguments("ruff", inputs2.args ?? "check", inputs2.src);
      return { installer: onlyInstalling({ args: "--version" }), command };
    }
    case "pre-commit/action":
      return {
        installer: { run: "pipx install pre-commit" },
        command: `pre-commit run ${inputs2.extra_args ?? "--all-files"}`
      };
    case "j178/prek-action": {
      if (inputs2["install-only"] === "true") return { kind: "prepares" };
      const command = `prek run ${inputs2["extra-args"] ?? "--all-files"}`;
      return { installer: { uses, with: { ...inputs2, "install-only": true } }, command };
    }
    case "crate-ci/typos": {
      const version3 = /^v(\d+\.\d+\.\d+)$/.exec(step2.release)?.[1];
      const command = withArguments("typos", inputs2.config && `--config ${inputs2.config}`, inputs2.files);
      return { installer: { run: `pipx install typos${version3 ? `==${version3}` : ""}` }, command };
    }
    case "actions-rs/cargo":
      return { command: withArguments("cargo", inputs2.command, inputs2.args) };
    case "actions-rs/clippy-check":
      return { command: withArguments("cargo clippy", inputs2.args) };
    case "gradle/gradle-build-action":
      return inputs2.arguments ? { command: `./gradlew ${inputs2.arguments}` } : { kind: "prepares" };
    case "actions/checkout":
      return { kind: inputs2.repository && !isUnresolved(inputs2.repository) ? "prepares" : "plumbing" };
    case "docker/build-push-action":
      return { kind: (inputs2.push ?? "false") === "false" ? "provides" : "deploys" };
    default:
      return void 0;
  }
}
function golangciFromSource({ release, with: { version: version2 = "latest" } }) {
  const tag = isUnresolved(version2) ? "latest" : version2;
  const major = /^v[1-6]\b/.test(release) || tag.startsWith("v1.") ? "" : "/v2";
  return { run: `GOTOOLCHAIN=auto go install github.com/golangci/golangci-lint${major}/cmd/golangci-lint@${tag}` };
}

// src/setup/ci/proposal/runner.ts
import { isDeepStrictEqual as isSame2 } from "node:util";
var RESERVED = /^(ANTHROPIC|CLAUDE|OPENAI|OPENROUTER|OPENCODE|CODEX|GEMINI|GOOGLE|AWS|AZURE|RALPH|GITHUB|GH|GIT|NODE)_|^(PATH|HOME)$|_PROXY$/i;
var SETS_A_VERSION = /^[\w-]+\/\S*(setup|toolchain)/;
var VERSION_INPUT = /version|^toolchain$/;
var LIST_INPUTS = ["tools", "extensions"];
var CHECKOUT_INPUTS = ["submodules", "lfs", "fetch-depth", "fetch-tags"];
function isReserved(variable) {
  return RESERVED.test(variable);
}
function setsAVersion(action) {
  return SETS_A_VERSION.test(action);
}
function addSteps(runner, steps) {
  const earlier = [...runner.steps];
  const outvoted = [];
  for (const step2 of steps) {
    if (step2.run && isSame2(step2, runner.steps.at(-1))) continue;
    const twin = earlier.find((other) => isTwin(other, step2));
    if (!twin) runner.steps.push(step2);
    else if (step2.with) twin.with = withListsOf(step2, twin);
    if (twin && !isSame2(versionOf(step2), versionOf(twin)) && versionOf(step2).length > 0) outvoted.push(step2);
  }
  return outvoted;
}
function isTwin(one, other) {
  if (one.id && one.id === other.id) return true;
  if (one.run) return one.run === other.run && one["working-directory"] === other["working-directory"];
  const name = actionName(one.uses ?? "");
  const isInSameFolder = one.with?.["working-directory"] === other.with?.["working-directory"];
  if (setsAVersion(name)) return name === actionName(other.uses ?? "") && isInSameFolder;
  return one.uses === other.uses && isSame2(one.with, other.with);
}
function versionOf({ with: inputs2 = {} }) {
  return Object.entries(inputs2).filter(([key]) => VERSION_INPUT.test(key));
}
function withListsOf(step2, twin) {
  const inputs2 = { ...twin.with };
  for (const key of LIST_INPUTS.filter((name) => step2.with?.[name])) {
    const both = `${inputs2[key] ?? ""},${step2.with?.[key]}`.match(/[^\s,]+/g);
    inputs2[key] = [...new Set(both)].filter((item) => item !== "none").join(", ") || "none";
  }
  return Object.keys(inputs2).length > 0 ? inputs2 : void 0;
}
function withoutUnread(steps) {
  const text2 = JSON.stringify(steps);
  return steps.flatMap(({ id, ...step2 }) => {
    if (id === void 0) return step2;
    if (text2.includes(`steps.${id}.`)) return { id, ...step2 };
    return step2.run?.split("\n").every((line) => /^\s*(echo|#|$)/.test(line) && !/GITHUB_(ENV|PATH)/.test(line)) ? [] : step2;
  });
}
function addService({ services }, name, service) {
  const portsOf2 = (one) => JSON.stringify(one?.ports ?? "").match(/\d+:/g) ?? [];
  const rival = Object.entries(services).find(
    ([other, known]) => other === name || portsOf2(known).some((port) => portsOf2(service).includes(port))
  );
  if (!rival) services[name] = service;
  return !rival || isSame2(rival[1], service);
}
function addVariables(runner, env) {
  for (const [name, value] of Object.entries(env)) if (!isReserved(name)) runner.env[name] ??= value;
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => runner.env[name] !== value));
}
function addCheckout(runner, inputs2) {
  const wanted = Object.entries(inputs2).filter(
    ([key, value]) => CHECKOUT_INPUTS.includes(key) && ["true", "recursive", "0"].includes(value)
  );
  for (const [key, value] of wanted)
    if (runner.checkout?.[key] !== "recursive") runner.checkout = { ...runner.checkout, [key]: value };
}

// src/setup/ci/proposal/rust.ts
var SETS_TOOLCHAIN = /^(dtolnay\/rust-toolchain|actions-rs\/toolchain|actions-rust-lang\/setup-rust-toolchain)@/;
function otherToolchain(job2, main) {
  const step2 = stepOf(job2);
  const name = nameOf(step2);
  if (!step2 || !name || job2 === main) return void 0;
  const listed = (option, list2 = "") => (list2.match(/[^\s,]+/g) ?? []).map((one) => ` ${option} ${one}`).join("");
  const { components, targets, target } = step2.with;
  const run = `rustup toolchain install ${quoted(name)} --profile minimal${listed("--component", components)}${listed("--target", targets ?? target)}`;
  if (isUnresolved(run)) return void 0;
  const isOther = name !== (nameOf(stepOf(main)) ?? "stable");
  const installers = isOther || run.includes("minimal --") ? [{ run }] : [];
  return { step: step2, installers, env: isOther ? { RUSTUP_TOOLCHAIN: name } : {} };
}
function stepOf({ steps }) {
  return steps.findLast(({ uses = "", skipped }) => !skipped && SETS_TOOLCHAIN.test(uses));
}
function nameOf(step2) {
  const name = step2?.with.toolchain ?? step2?.release;
  return /^(stable|beta|nightly\S*|1\.[\d.]+)$/.test(name ?? "") ? name : void 0;
}

// src/setup/ci/proposal/choose-jobs.ts
var OTHER_ROWS = "are prepared in another way";
var USUAL_JOB = /^((run|unit)[-_])?(tests?|unit|build|ci|main|linux)([-_](unit|tests?|linux))?$/i;
var USUAL_FILE = /^(ci|(unit[-_])?tests?|main|build)\./i;
var ONLY_MEASURES = /bench|\bperf|fuzz|codspeed/i;
var OTHER_DEPENDENCIES = /\w@[\^~\d]|@(latest|next)|[=<~]=? ?\d|--pre\b/;
var OF_ONE_SYSTEM = /xcode|msbuild|\.exe\b/i;
var OLDEST = /lowest|minimal-versions/;
var PACKAGE_MANAGER = /^(npm|npx|pnpm|yarn|bun)$/;
function chooseJobs(sorted) {
  const hasLinuxTests = sorted.some(
    ({ job: job2, parts }) => !job2.isOnOtherSystem && parts.some(({ command }) => command?.kind === "test")
  );
  const isUsable = (one) => !one.job.isOnOtherSystem || !hasLinuxTests && hasPortableTests(one);
  const usable = sorted.filter((one) => gateCommandsOf(one).length > 0 && isUsable(one));
  const [main] = usable.toSorted((one, other) => rankOf(other) - rankOf(one));
  const whyLeftOut = (one) => {
    if (!one.job.skipped && !isUsable(one)) return "does not run on Linux";
    if (!main || one === main || !usable.includes(one)) return void 0;
    return whyApart(one, main, [main, ...usable].find((other) => isSameJob(other, one)) ?? one);
  };
  const jobs = sorted.map((one) => {
    const skipped = whyLeftOut(one);
    return skipped ? { ...one, job: { ...one.job, skipped }, parts: [], wouldCheck: gateCommandsOf(one) } : one;
  });
  return { jobs, main };
}
function hasPortableTests(sorted) {
  return hasTests(sorted) && !sorted.job.steps.some(({ uses, run }) => OF_ONE_SYSTEM.test(`${uses} ${run}`));
}
function hasTests(sorted) {
  return gateCommandsOf(sorted).some(({ kind }) => kind === "test");
}
function gateCommandsOf({ parts }) {
  return parts.flatMap(({ role, command }) => role === "gate" ? command : []);
}
function rankOf(sorted) {
  const { job: job2 } = sorted;
  const tests = gateCommandsOf(sorted).filter(({ kind }) => kind === "test");
  const signs = [
    tests.length > 0,
    job2.isForPulls,
    !ONLY_MEASURES.test(titleOf(job2)),
    !toolchainsOf(job2).some((version2) => UNUSUAL.test(version2)),
    tests.some(({ calls }) => calls.some(({ folder }) => folder === ".")),
    USUAL_FILE.test(titleOf(job2)) || USUAL_JOB.test(job2.id),
    USUAL_FILE.test(titleOf(job2)) && USUAL_JOB.test(job2.id),
    !changesDependencies(sorted) && !takesOldest(sorted),
    job2.rows !== void 0
  ];
  return signs.reduce((rank, sign) => 2 * rank + Number(sign), 0);
}
function isSameJob({ job: job2 }, other) {
  return job2.file === other.job.file && job2.id === other.job.id;
}
function whyApart(sorted, main, row) {
  const { job: job2 } = sorted;
  if (!job2.isForPulls && main.job.isForPulls) return "does not run on a pull request";
  if (ONLY_MEASURES.test(titleOf(job2))) return "measures or fuzzes the code";
  const toolchain = toolchainsOf(job2).find((one) => UNUSUAL.test(one) && !toolchainsOf(main.job).includes(one));
  const runsTests2 = hasTests(sorted);
  const ownRust = runsTests2 ? void 0 : otherToolchain(job2, main.job);
  if (toolchain && !ownRust) return `needs another toolchain, ${toolchain}`;
  const sharesWith = (other) => projectsOf(sorted).some((one) => projectsOf(other).includes(one));
  if (sharesWith(row) && preparationOf(sorted).some((one) => !preparationOf(row).includes(one))) return OTHER_ROWS;
  if (!sharesWith(main)) return void 0;
  if (repeatsOnOtherVersion(sorted, main)) return `repeats the job ${main.job.id} on another version`;
  const more = preparationOf(sorted).filter((one) => !preparationOf(main).includes(one));
  const hasOtherTool = !ownRust && more.some(setsAVersion) && (runsTests2 || preparationOf(main).some(setsAVersion));
  const hasOtherDependencies = runsTests2 && changesDependencies(sorted, more) || takesOldest(sorted, more);
  return hasOtherTool || hasOtherDependencies ? `is prepared in another way than the job ${main.job.id}` : void 0;
}
function repeatsOnOtherVersion(sorted, main) {
  const withoutVersions = (one) => gateCommandsOf(one).map(({ folder, text: text2 }) => `${folder} ${text2.replace(/[\d.]+/g, "")}`).join("\n");
  const hasOtherVersion = toolchainsOf(sorted.job).some((version2) => !toolchainsOf(main.job).includes(version2));
  return hasOtherVersion && withoutVersions(sorted) === withoutVersions(main);
}
function projectsOf({ parts }) {
  const commands = parts.flatMap(
    ({ role, command }) => role === "gate" || command?.kind === "install" ? command ?? [] : []
  );
  return flatten(commands.flatMap(({ calls }) => calls)).filter((call) => kindOf([call]) !== "plumbing").map(({ folder, program }) => `${folder} ${program.split(" ")[0]?.replace(PACKAGE_MANAGER, "npm")}`);
}
function preparationOf({ parts }) {
  return parts.flatMap(
    ({ role, step: step2, command }) => role === "copied" ? command?.text ?? actionName(step2.uses ?? "") : []
  );
}
function changesDependencies(sorted, among = preparationOf(sorted)) {
  return sorted.parts.some(
    ({ command }) => command && among.includes(command.text) && (command.kind === "edits" || command.kind === "install" && OTHER_DEPENDENCIES.test(command.text))
  );
}
function takesOldest(sorted, among = preparationOf(sorted)) {
  return among.some((one) => OLDEST.test(one)) || gateCommandsOf(sorted).every(({ text: text2 }) => OLDEST.test(text2));
}
function toolchainsOf({ steps }) {
  return steps.filter((step2) => !step2.skipped).flatMap(({ uses = "", release, with: inputs2, run = "" }) => [
    ...uses.includes("toolchain@") ? [release] : [],
    ...Object.entries(inputs2).flatMap(([key, value]) => /-version$|^toolchain$/.test(key) ? value : []),
    ...run.match(/(?<=\brustup (default|override set) )\S+/g) ?? []
  ]).filter((version2) => !version2.includes("${{"));
}

// src/setup/ci/proposal/variables.ts
var COSMETIC = /^(CI|TERM|PYTHONUNBUFFERED|RUST_BACKTRACE)$|COLOU?R/;
var OPTIONAL_SECRET = /^(CODECOV|COVERALLS|TURBO|NX_CLOUD|SONAR|DEVELOCITY|GRADLE_ENTERPRISE|GITHUB|GH)_/;
var WORKSPACE = /\$\{\{\s*github\.workspace\s*\}\}/g;
var RUNNER_VARIABLE = /\$\{?((?:GITHUB|RUNNER)_\w+)/;
function variablesOf({ env, inherited }) {
  const all = Object.entries({ ...inherited, ...env }).filter(
    ([name]) => !COSMETIC.test(name) && !OPTIONAL_SECRET.test(name)
  );
  const isKept = ([name, value]) => /^[a-z_]\w*$/i.test(name) && !isUnresolved(value);
  return {
    env: Object.fromEntries(all.filter((entry) => isKept(entry) && entry[1] !== "")),
    dropped: all.filter((entry) => !isKept(entry)).map(([name]) => name)
  };
}
function pathsInWorkspace(env) {
  const entries = Object.entries(env).filter(([, value]) => isUnresolved(value));
  return Object.fromEntries(entries.filter(([, value]) => !isUnresolved(value.replace(WORKSPACE, ""))));
}
function missingValue(text2, step2) {
  if (hasSecret(text2)) return "needs a secret";
  if (isUnresolved(text2)) return `needs ${/\$\{\{\s*(.*?)\s*(\}\}|$)/s.exec(text2)?.[1]}, which only CI knows`;
  const fromRunner = RUNNER_VARIABLE.exec(text2)?.[1];
  if (fromRunner) return `needs ${fromRunner}, which only CI knows`;
  const named2 = [...text2.matchAll(/\$\{?(\w+)/g)].map(([, name]) => name);
  for (const [name, value] of Object.entries({ ...step2.inherited, ...step2.env })) {
    const isMeant = named2.includes(name) || name in step2.env && !OPTIONAL_SECRET.test(name);
    if (hasSecret(value) && isMeant) return `needs the secret ${name}`;
    if (isUnresolved(value) && named2.includes(name)) return `needs ${name}, which only CI knows`;
  }
  return void 0;
}

// src/setup/ci/proposal/copy.ts
var EXPRESSION2 = /\$\{\{(.*?)\}\}/gs;
var OF_ANOTHER_RUN = /(?<![\w.'-])(secrets|needs|matrix|strategy|inputs|github(?!\.(workspace|repository|server_url)\b))(?![\w'-])[\w.[-]*/i;
var OF_ANOTHER_EVENT = /\$\{?(GITHUB_(?:HEAD_REF|BASE_REF|EVENT_\w+))/;
var SETS_VARIABLE2 = /(\w+)=.*GITHUB_ENV/g;
var ONLY_SETS_VARIABLE = /^(\s*)echo ["']?(\w+)=(?!.*(?:&&|;|\|)).*>> *"?\$\{?GITHUB_ENV\}?"?\s*$/;
function copyOf(step2, command, around) {
  const { run, withheld } = withoutReserved(command ? commandLine({ ...command, folder: "." }, {}) : step2.run);
  const variables = { ...step2.inherited, ...step2.env };
  const lost = Object.keys(variables).filter((name) => lackedBy(variables[name], around));
  const reason = whyNotCopied(run ?? "", lost, around);
  if (reason) return reason;
  const version2 = Object.keys(step2.with).find((name) => VERSION_INPUT.test(name) && lackedBy(step2.with[name], around));
  const usualVersion = version2 && usualVersionFor(step2, around.files);
  if (version2 && !usualVersion) return `needs a "${version2}" that only CI knows, so the runner's own is used`;
  if (step2.with.repository && lackedBy(step2.with.token ?? step2.with["ssh-key"], around)) return "needs a secret";
  const inherited = Object.entries(variablesOf({ ...step2, env: {} }).env);
  const own = Object.entries(step2.env).filter(([name]) => !lost.includes(name));
  const env = [...inherited, ...own].filter(([name, value]) => around.env[name] !== value);
  const inputs2 = Object.entries(step2.with).filter(([, value]) => value !== "" && !lackedBy(value, around));
  if (usualVersion) inputs2.unshift(...usualVersion);
  if (actionName(step2.uses ?? "") === "actions/checkout") inputs2.push(["persist-credentials", "false"]);
  const folder = command?.folder ?? step2.folder;
  const copy = {
    name: command || lackedBy(step2.name, around) ? void 0 : step2.name,
    id: step2.id,
    // Without a condition that cannot be copied, the step runs, as it does in CI when the checks do.
    if: lackedBy(`\${{ ${step2.condition} }}`, around) ? void 0 : step2.condition,
    uses: run ? void 0 : step2.uses,
    with: !run && inputs2.length > 0 ? Object.fromEntries(inputs2) : void 0,
    run,
    shell: run && step2.shell,
    "working-directory": run && folder !== "." ? folder : void 0,
    env: env.length > 0 ? Object.fromEntries(env) : void 0
  };
  const droppedInputs = Object.keys(step2.with).filter((name) => lackedBy(step2.with[name], around));
  return {
    step: Object.fromEntries(Object.entries(copy).filter(([, value]) => value !== void 0)),
    withheld,
    dropped: [...droppedInputs, ...lost.filter((name) => name in step2.env)]
  };
}
function usualVersionFor({ uses = "" }, files) {
  const writers = Object.values(ECOSYSTEMS).flatMap(({ runnerSteps = {} }) => Object.values(runnerSteps));
  const steps = writers.flatMap((write) => write({ files, folder: "." }));
  const usual = steps.find((one) => actionName(one.uses ?? "") === actionName(uses));
  const inputs2 = Object.entries(usual?.with ?? {}).filter(([name]) => VERSION_INPUT.test(name));
  return usual && inputs2.map(([name, value]) => [name, String(value)]);
}
function withoutReserved(script) {
  const withheld = [];
  const lines = (script ?? "").split("\n").flatMap((line, index, all) => {
    const [, indent2, name = ""] = ONLY_SETS_VARIABLE.exec(line) ?? [];
    const continuesLine = /[\\&|]\s*$/.test(all[index - 1] ?? "");
    if (!reachesAgent(name) || continuesLine) return line;
    withheld.push(name);
    return indent2 ? `${indent2}true` : [];
  });
  const run = lines.join("\n");
  return programsOf(run).length > 0 ? { run, withheld } : { run: script, withheld: [] };
}
function reachesAgent(variable) {
  return variable !== "PATH" && isReserved(variable);
}
function whyNotCopied(run, lostVariables, around) {
  if (hasSecret(run)) return "needs a secret";
  const named2 = [...run.matchAll(/\$\{?(\w+)/g)].map(([, name = ""]) => name);
  const lacked = lackedBy(run, around) ?? OF_ANOTHER_EVENT.exec(run)?.[1] ?? named2.find((one) => lostVariables.includes(one));
  if (lacked) return `needs ${lacked}, which only CI knows`;
  const tools = programsOf(run).filter((program) => !/ (install|ci|sync)\b/.test(program)).map((program) => `${program.split(" ")[0]}_`.toUpperCase().replaceAll("-", "_"));
  const secret = lostVariables.find((name) => tools.some((tool) => name.startsWith(tool)) && /(TOKEN|KEY)$/.test(name));
  if (secret) return `needs the secret ${secret}`;
  const reserved = [...run.matchAll(SETS_VARIABLE2)].find(([, name = ""]) => reachesAgent(name));
  return reserved && `sets ${reserved[1]}, which would reach the agent`;
}
function lackedBy(text2, { ids }) {
  for (const [, expression = ""] of text2?.matchAll(EXPRESSION2) ?? []) {
    const step2 = [...expression.matchAll(/\bsteps\.([\w-]+)[\w.-]*/g)].find(([, id = ""]) => !ids.includes(id));
    const lacked = OF_ANOTHER_RUN.exec(expression)?.[0] ?? step2?.[0];
    if (lacked) return lacked;
  }
  return void 0;
}

// src/setup/ci/proposal/gates.ts
import { posix as posix4 } from "node:path";

// src/setup/proposal.ts
function asConfig(gates) {
  return Object.fromEntries(
    Object.entries(gates).map(([name, { run, paths, at }]) => [
      name,
      paths || at ? { run, ...paths && { paths: [...paths] }, ...at && { at } } : run
    ])
  );
}
function unusedName(names, taken) {
  const isFree = (name) => !Object.hasOwn(taken, name);
  let count = 2;
  while (!isFree(`${names[0]}-${count}`)) count += 1;
  return names.find(isFree) ?? `${names[0]}-${count}`;
}

// src/setup/ci/proposal/gates.ts
var ONLY_REPORTS = / (-v+|--verbose|--cov(=\S+)?|--cov-report[= ]\S+)(?= |$)/g;
function gatesOf2(jobs, shared) {
  const drafts = {};
  for (const jobGates of jobs)
    for (const [index, command] of jobGates.commands.entries()) {
      const { job: job2, commands } = jobGates;
      const { run, kind, variables } = command;
      const origin = `${job2.file} ${job2.id} ${index}`;
      const draft = { run, kind, variables, origin, ...scheduleOf(command, index, jobGates) };
      const twin = Object.values(drafts).find((other) => plain(other.run) === plain(run));
      const row = Object.values(drafts).find((other) => commands.length === 1 && canShareGate(other, draft));
      if (twin) merge(twin, draft, run.includes(" --cov") && !twin.run.includes(" --cov") ? run : twin.run);
      else if (row) merge(row, draft, [.../* @__PURE__ */ new Set([...row.run.split("\n"), run])].join("\n"));
      else drafts[unusedName(namesOf(command, job2), drafts)] = draft;
    }
  return Object.fromEntries(Object.entries(drafts).map(([name, draft]) => [name, finish(draft, shared)]));
}
function plain(run) {
  return run.replace(/\b(npm|pnpm|yarn) run /g, "$1 ").replace(ONLY_REPORTS, "");
}
function canShareGate(one, other) {
  const areBuilds = one.kind === "build" && other.kind === "build";
  return areBuilds && one.origin === other.origin && !/[&;]|\b(cd|export) /.test(`${one.run} ${other.run}`);
}
function merge(kept, other, run) {
  kept.run = run;
  kept.paths = union2([kept.paths, other.paths]);
  kept.at = other.at && kept.at;
  kept.variables = [...kept.variables, ...other.variables];
}
function finish({ variables, origin: _, ...gate }, shared) {
  const foreign = shared.filter((name) => !variables.includes(name));
  if (foreign.length === 0) return gate;
  const separator = gate.run.includes("\n") ? "\n" : " && ";
  return { ...gate, run: `unset ${foreign.join(" ")}${separator}${gate.run}` };
}
function scheduleOf(command, index, { job: job2, commands, isNeeded }) {
  if (isNeeded && !isCheck(command.kind)) return {};
  const isSlow = ({ kind }) => kind === "e2e" || kind === "test" && /e2e|end-to-end|playwright|cypress/i.test(titleOf(job2));
  const served = commands.slice(index).filter(({ kind }) => isCheck(kind));
  if (isCheck(command.kind) ? isSlow(command) : served.length > 0 && served.every(isSlow)) return { at: "end" };
  const first = commands.findIndex(({ kind }) => !isCheck(kind));
  const together = first >= 0 && index >= first ? commands.slice(first).filter((other) => !isSlow(other)) : [command];
  const pathsOf = ({ calls, folder }) => union2(
    (calls.length > 0 ? calls : [{ folder }]).map(
      (call) => call.folder === "." ? void 0 : [`${call.folder}/**`]
    )
  );
  return { paths: job2.paths ?? union2(together.map(pathsOf)) };
}
function union2(lists) {
  return lists.every((list2) => list2 !== void 0) ? [...new Set(lists.flat())] : void 0;
}
function namesOf({ calls, kind, folder }, job2) {
  const call = calls.find((each) => kindOf([each]) === kind) ?? calls[0];
  const program = (call?.program ?? "").replace(/^\.\/(mvn|gradle)w/, "$1");
  const tool = /^(?:(?:go|cargo|dotnet|deno|ruff|mix|uv|poetry) [a-z]+|\S+)/.exec(program)?.[0];
  let name = slug(scriptName(program) || tool || "") || "check";
  if (kind === "test") name = slug(name.replace("coverage", ""));
  if (kind === "test" && !name.includes("test")) name = slug(`${name}-test`);
  if (kind === "build" && program.includes(" --no-run")) name = name.replace("test", "build");
  const place = slug(posix4.basename(call?.folder ?? folder));
  const saysMore = !name.includes(job2.id) && (kind === "test" || !/test|spec/i.test(job2.id));
  return [name.includes(place) ? name : `${place}-${name}`, saysMore ? slug(`${job2.id}-${name}`) : name];
}
function slug(text2) {
  return (text2.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
}

// src/setup/ci/proposal/from-the-code.ts
var INSTALLS_PROJECT = /^(gem (build|install \S+\.gem)\b|go install (-\S+ )*\.|cargo install (.* )?--path\b|(npm|pnpm) (install|i|add) (.* )?(-g|--global) \.( |$))/;
var COPIES_FOLDER = /^(cp -\w*[rRa]\w*) ([\w./-]*\w) ([\w./-]*\w)$/;
function toRunAgain(command, label, files) {
  const { kind, text: text2, calls } = command;
  if (flatten(calls).some(({ program }) => INSTALLS_PROJECT.test(program))) return command;
  if (kind === "files") return text2.startsWith("cp ") ? copyOfCode(command, files) : void 0;
  const names = calls.flatMap(({ program }) => scriptName(program) ?? []);
  const onlyPrepares = [label, ...names].some((name) => kindOfName(name) === "other");
  return kind === "other" && names.length > 0 && !onlyPrepares ? command : void 0;
}
function installsProjectAsRoot({ text: text2, folder }) {
  return folder === "." && /^sudo (-\S+ )*make install\b/.test(text2);
}
function copyOfCode(command, files) {
  const { text: text2, folder } = command;
  if (/[~$]| \//.test(text2)) return void 0;
  const [, program, source, target = ""] = COPIES_FOLDER.exec(text2) ?? [];
  if (program && files.list(joinFolder(folder, target)).length === 0)
    return { ...command, text: `${program} ${source}/. ${target}` };
  const sources = text2.split(" ").slice(1, -1);
  return program || sources.some((word) => word.includes("*") || languageOf(word)) ? command : void 0;
}

// src/setup/ci/proposal/part.ts
var PLUMBING = "is plumbing";
var UNKNOWN = "is not known as a check";
var SPARE = "serves no gate";
var DEPLOYS = "deploys, publishes or pushes";
var REASONS = {
  deploys: DEPLOYS,
  writes: "rewrites files",
  hooks: "runs hooks, which may rewrite files",
  docker: "uses Docker",
  history: "needs git's history or index",
  reports: "talks to an outside service",
  server: "starts a server for later steps",
  plumbing: PLUMBING
};
function whyRefused(command, step2, isGate2) {
  const { kind, text: text2, before, folder } = command;
  if (installsProjectAsRoot(command)) return "installs the project as root, which no gate can do for its own code";
  if (REASONS[kind]) return REASONS[kind];
  if (isOutside(folder) || isUnresolved(folder)) return "runs in a folder that only CI has";
  if (!isGate2) return void 0;
  if (/\|\|\s*(true|:|exit 0)$/.test(text2) && !text2.includes("\n")) return MAY_FAIL;
  return missingValue([...before, text2].join("\n"), step2);
}

// src/setup/ci/proposal/containers.ts
var import_yaml6 = __toESM(require_dist(), 1);
import { posix as posix5 } from "node:path";
var COMPOSE_FILES = ["compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml"];
var IN_BACKGROUND = ["-d", "--detach", "--wait"];
var PUBLISHED2 = /(?:^|:)(\d+:\d+)(?:\/tcp)?$/;
function portsOfContainers(script, folder, files) {
  const starting = commandsIn(script).filter(
    (words) => words[0]?.startsWith("docker") && words.some((word) => IN_BACKGROUND.includes(word))
  );
  const services = starting.flatMap(
    (words) => words[1] === "run" ? { ports: words } : composed(words, folder, files)
  );
  if (starting.length === 0 || services.some((service) => !service || service.build)) return void 0;
  return services.flatMap((service) => service?.ports ?? []).flatMap((port) => PUBLISHED2.exec(`${port}`)?.[1] ?? []);
}
function composed(words, folder, files) {
  const named2 = words.filter((_, index) => ["-f", "--file"].includes(words[index - 1] ?? ""));
  const source = (named2.length > 0 ? named2 : COMPOSE_FILES).map((path) => files.read(posix5.join(folder, path))).find(Boolean);
  const document = (0, import_yaml6.parseDocument)(source ?? "");
  const all = document.errors.length === 0 && document.toJS()?.services || {};
  if (!words.includes("up")) return [void 0];
  const names = words.slice(words.indexOf("up") + 1).filter((word) => !word.startsWith("-"));
  if (names.length > 0) return names.map((name) => all[name] ?? {});
  return source ? Object.values(all) : [void 0];
}

// src/setup/ci/proposal/place.ts
var ONLY_IN_CI = "holds a secret or a value that only CI knows";
var HOSTED_IMAGE = /^"(ubuntu-\d\d\.04)"$/;
var LOGIN_SHELL = /^bash (-\S+ )*(-\w*l\w*|--login)\b/;
function placeJob({ job: job2, parts: all, commands }, { runner, installs, files, main }) {
  const notes = placeSurroundings(job2, runner);
  if (job2 === main) {
    runner.image = HOSTED_IMAGE.exec(job2.runner ?? "")?.[1];
    const inherited = job2.steps[0]?.inherited ?? {};
    addVariables(runner, { ...variablesOf({ env: {}, inherited }).env, ...pathsInWorkspace(inherited) });
  }
  const rust = otherToolchain(job2, main);
  if (rust) addSteps(runner, rust.installers);
  const isNeedless = ({ step: step2, command }) => step2 === rust?.step || command !== void 0 && job2 !== main && undoesInstall(command, installs);
  const parts = without(all, isNeedless);
  for (const { step: step2, role, command } of parts) {
    if (!command || role === "left-out") continue;
    const { env, dropped } = variablesOf(step2);
    const ports = portsOfContainers(command.text, command.folder, files) ?? [];
    if (ports.length > 0) runner.ports = [...runner.ports ?? [], ...ports];
    if (role === "gate") {
      notes.push(
        ...dropped.filter((name) => !(name in runner.env)).map((name) => ({ what: `the variable ${name}`, reason: ONLY_IN_CI }))
      );
      const own = Object.keys(job2.services).length > 0 ? addVariables(runner, env) : env;
      const variables = [...Object.keys(env), ...dropped];
      const given = { ...own, ...rust?.env };
      const install = job2 === main ? [] : ownInstall(command, given, { own: env, shared: runner.env });
      const first = [...install, ...command.first ?? []];
      commands.push({ ...command, variables, run: commandLine({ ...command, first }, given) });
    } else if (isForSetup(command, step2)) {
      const own = Object.entries(env).filter(([name]) => name in step2.env || command.text.includes(name));
      installs.push([command, Object.fromEntries(own)]);
    }
  }
  for (const { uses = "" } of addSteps(runner, copySteps(parts, { runner, files }, notes)))
    notes.push({ what: actionName(uses), reason: "another job's version is used" });
  return notes;
}
function ownInstall(command, given, { own, shared }) {
  return Object.values(ECOSYSTEMS).flatMap(({ choice }) => {
    if (!choice?.variables.some((name) => own[name] !== shared[name])) return [];
    return inSubshell(commandLine({ ...command, text: choice.install, first: [], isScript: false }, given));
  });
}
function isForSetup(command, step2) {
  const line = commandLine(command, {});
  return command.kind === "install" && !/git\+|github\.com/.test(line) && !missingValue(line, { ...step2, env: {} });
}
function without(parts, isNeedless) {
  const cut = parts.filter(isNeedless).map(({ step: step2 }) => step2);
  return parts.filter((part) => !isNeedless(part)).map((part) => part.role === "copied" && cut.includes(part.step) ? { ...part, isWholeStep: false } : part);
}
function placeSurroundings(job2, runner) {
  const notes = [];
  const note = (what, reason) => notes.push({ what, reason });
  if (job2.rows) note("the rest of the matrix", `gates stand for ${job2.rows}`);
  for (const [name, service] of Object.entries(job2.services))
    if (!addService(runner, name, service)) note(`the service ${name}`, "another job's has its name or port");
  if (job2.isOnOtherSystem) note("its system", "is not Linux, where its gates now run. See that they can");
  if (job2.runner?.includes("self-hosted"))
    note("its runner", `is self-hosted. Change "runs-on" in Ralph's workflow if the tests need that`);
  for (const { uses = "", with: inputs2, shell = "" } of job2.steps) {
    if (actionName(uses) === "actions/checkout" && !inputs2.repository) addCheckout(runner, inputs2);
    if (inputs2["registry-url"] && !inputs2["registry-url"].includes("registry.npmjs.org"))
      note('"registry-url"', "needs a token if it is private. Then add that to Ralph's workflow");
    if (LOGIN_SHELL.test(shell))
      note("its login shell", "is not what a gate gets. Have a step add its tools to GITHUB_PATH");
  }
  return notes;
}
function copySteps(parts, { runner, files }, notes) {
  const steps = [];
  for (const [index, part] of parts.entries()) {
    if (part.role === "gate" && part.installer) steps.push(part.installer);
    if (part.role !== "copied") continue;
    const { step: step2, command, isWholeStep, label } = part;
    if (isWholeStep && parts[index - 1]?.step === step2) continue;
    const around = { ids: steps.flatMap(({ id }) => id ?? []), env: runner.env, files };
    const copy = copyOf(step2, isWholeStep ? void 0 : command, around);
    if (typeof copy === "string") notes.push({ what: isWholeStep ? step2.label : label, reason: copy });
    else {
      steps.push(copy.step);
      const copied = isWholeStep ? parts.filter((other) => other.step === step2) : [part];
      for (const { label: what } of copied.filter((other) => other.command?.kind === "other"))
        notes.push({ what, reason: `${UNKNOWN}. Ralph's workflow runs it before the sandbox` });
      for (const name of copy.withheld)
        notes.push({ what: `the line of ${step2.label} that sets ${name}`, reason: "would reach the agent" });
      for (const name of copy.dropped) notes.push({ what: `"${name}" of ${step2.label}`, reason: ONLY_IN_CI });
    }
  }
  return steps;
}

// src/setup/ci/proposal/before.ts
var OF_A_BUILD = "installs in a folder that a build makes";
var INSTALLS_FOR_ONE_SYSTEM = /^(brew|choco|sudo|curl|wget) /;
var CHANGES_FOLDER = /^cd (\S+)/;
var REMOVES_PACKAGES = / --(sync|omit|prod(uction)?|no-dev)\b|^poetry sync /;
function remember(before, { command, label, isGate: isGate2, reason }) {
  const { kind, text: text2 } = command;
  const isNeededLater = kind === "build" || kind === "edits" || installsProjectAsRoot(command) || reason === OF_A_BUILD;
  before.hasDeployed ||= kind === "deploys";
  before.hasGate ||= isGate2 && !reason;
  before.hasBuilt ||= isGate2 && kind !== "lint";
  before.hasContainers ||= !reason && text2.startsWith("docker");
  if (provides(command) || reason && isNeededLater) before.lacking ??= label;
  before.lacksFiles ||= reason !== void 0 && kind === "edits";
}
function whyTooLate(command, isGate2, before, files) {
  const { kind, text: text2, calls } = command;
  if (before.hasDeployed) return "comes after a step that deploys";
  const isPortable = isGate2 || kind === "install" || kind === "machine" && !INSTALLS_FOR_ONE_SYSTEM.test(text2);
  if (before.isOnOtherSystem && !isPortable) return "prepares another system than Linux";
  const folder = [...command.before.map((line) => CHANGES_FOLDER.exec(line)?.[1]), calls[0]?.folder].find(Boolean);
  if (kind === "install" && before.hasBuilt && folder && files.list(folder).length === 0) return OF_A_BUILD;
  if (kind === "install" && before.hasGate && REMOVES_PACKAGES.test(text2))
    return "removes what an earlier gate may need";
  const standsAlone = kind === "lint" && !before.lacksFiles || kind === "install" || kind === "machine" && !text2.startsWith("docker");
  if (standsAlone) return void 0;
  if (before.lacking) return `needs "${before.lacking}"`;
  return !isGate2 && before.hasBuilt ? UNKNOWN : void 0;
}
function provides({ kind, text: text2 }) {
  return kind === "server" || kind === "docker" && /\b(up|build|load|start|create)\b|\brun\b.* (-d|--detach)\b/.test(text2);
}

// src/setup/ci/proposal/writers.ts
var FAILS_ON_A_CHANGE = /^git (--no-pager )?diff(?=.* --(exit-code|quiet))( --?[\w=-]+)*( --( \S+)+| \S*[./]\S*)*$/;
var ASKS_FOR_CHANGES = /\bgit (--no-pager )?(status (--porcelain|--short|-s)|diff(-index|-files)?)\b/;
var ASKS_ABOUT_PART = /\bgit (--no-pager )?(status|diff\S*)( -\S+| HEAD(?![~^]))* ["']?(?!\d>|HEAD(?![~^]))[\w$]/;
var CAN_FAIL = /\bexit [1-9]|^(test|\[\[?) -z [^|&\n]*$|^git diff-\w+ [^|&\n]*--(quiet|exit-code)[^|&\n]*$/;
var ONLY_LOOKS = /^(git (--no-pager )?(status|diff\S*)|echo|printf|exit|test|\[\[?)( |$)/;
function withPlainCleanTest(script, files) {
  const lines = script.split("\n");
  const start = lines.findIndex((line) => ASKS_FOR_CHANGES.test(line));
  if (start < 0) return script;
  const head = lines.slice(0, start);
  const test = lines.slice(start).join("\n");
  if (!CAN_FAIL.test(test) || ASKS_ABOUT_PART.test(test) || !splitScript(head.join("\n"))) return script;
  const onlyLooks = flatten(callsOf(test, ".", files)).every(({ program }) => ONLY_LOOKS.test(program));
  return onlyLooks ? [...head, "git diff --exit-code"].join("\n") : script;
}

// src/setup/ci/proposal/script.ts
var SETS_UP_SHELL = /^(export |source |\. |unset |ulimit |cd |pushd |popd|\w+=("[^"]*"|'[^']*'|\$\(.*\)|\S*)$)/s;
var PLAIN_CD = /^cd (["']?)([\w./@][\w./@ -]*)\1$/;
var SHARD = / --shard[= ]["']?(\d+|\$\{\{.*?\}\})\/(\d+|\$\{\{.*?\}\})["']?/g;
var BUILD_SCAN = / --scan\b/g;
var FIX_FLAGS = / --(fix|auto-?correct(-all)?|allow-dirty|allow-staged)(?= |$)/g;
var PINS_A_CRATE = /^cargo update .*--precise\b/;
var IGNORES_CARGO_LOCK = /^(\*\*)?\/?Cargo\.lock\s*$/m;
function commandsOf(source, start, shell, files) {
  const script = withPlainCleanTest(source.replace(SHARD, "").replace(BUILD_SCAN, ""), files);
  const failsInPipes = shell === "bash" || script.includes("pipefail");
  const command = (text2, folder2, before2, isScript) => {
    const calls = callsOf(text2, folder2, files);
    const pipefail = failsInPipes && /\s\|\s/.test(text2) && !text2.includes("pipefail") ? ["set -o pipefail"] : [];
    return {
      text: text2,
      folder: folder2,
      before: [...pipefail, ...before2],
      isScript,
      calls,
      kind: kindOfText(text2, calls, folder2, files)
    };
  };
  const texts2 = splitScript(script);
  if (!texts2) return [command(script, start, [], true)];
  let folder = start;
  const before = [];
  return texts2.flatMap((text2) => {
    const target = before.length === 0 ? PLAIN_CD.exec(text2)?.[2] : void 0;
    if (target) folder = joinFolder(folder, target);
    else if (SETS_UP_SHELL.test(text2)) before.push(text2);
    else return command(text2, folder, before, false);
    return [];
  });
}
function kindOfText(text2, calls, folder, files) {
  const kind = kindOf(calls);
  if (kind === "edits" && PINS_A_CRATE.test(text2) && IGNORES_CARGO_LOCK.test(files.read(".gitignore") ?? ""))
    return "install";
  if (kind !== "deploys" && !isCheck(kind) && startsInBackground(text2))
    return text2.includes("Xvfb") ? "machine" : "server";
  if (kind === "plumbing" && /GITHUB_(PATH|ENV)/.test(text2)) return "machine";
  if (kind === "plumbing" && />\s*[\w."']/.test(text2) && !text2.includes("GITHUB_")) return "files";
  return kind === "docker" && portsOfContainers(text2, folder, files) ? "machine" : kind;
}
function withoutFixFlag(command, files) {
  const text2 = command.text.replace(FIX_FLAGS, "").replace(/ --$/, "");
  const calls = callsOf(text2, command.folder, files);
  return kindOf(calls) === "lint" ? { ...command, text: text2, calls, kind: "lint" } : void 0;
}

// src/setup/ci/proposal/second-look.ts
function withSecondLook(parts, all, files) {
  return withoutSpare(withWritersAsChecks(parts, all, files), all);
}
function withWritersAsChecks(parts, { lacksFiles }, files) {
  const isWriter = ({ command }) => command?.kind === "writes";
  const used = /* @__PURE__ */ new Set();
  const sorted = parts.map((part, index) => {
    const { step: step2, label, command } = part;
    if (!command || !isWriter(part) || whyRefused({ ...command, kind: "lint" }, step2, true)) return part;
    const next = parts.slice(index).find((other) => !isWriter(other));
    if (next?.command && FAILS_ON_A_CHANGE.test(next.command.text)) {
      used.add(next);
      const text2 = `${command.text} && ${next.command.text}`;
      return { step: step2, label, role: "gate", command: { ...command, text: text2, kind: "lint" } };
    }
    const isTooLate = lacksFiles || parts.slice(0, index).some((other) => other.command?.kind === "deploys");
    const linter = isTooLate ? void 0 : withoutFixFlag(command, files);
    return linter ? { step: step2, label, role: "gate", command: linter } : part;
  });
  return sorted.filter((part) => !used.has(part));
}
function withoutSpare(parts, { hasDeployed }) {
  const isUnknown = ({ command }) => command?.kind === "other";
  const last = parts.findLastIndex(({ role, command }, index) => {
    if (role !== "gate") return false;
    if (command.kind !== "build") return true;
    return !hasDeployed && !(MIGRATES.test(command.text) && parts.slice(index).some(isUnknown));
  });
  return parts.map((part, index) => {
    if (part.role === "left-out" || index <= last) return part;
    const { step: step2, label, command } = part;
    const mayBeCheck = command ? command.kind === "other" : step2.uses && !/setup|toolchain|install/.test(step2.uses);
    return { step: step2, label, command, role: "left-out", reason: mayBeCheck ? UNKNOWN : SPARE };
  });
}

// src/setup/ci/proposal/sort-steps.ts
var ACTION_REASONS = {
  plumbing: PLUMBING,
  deploys: DEPLOYS,
  download: "downloads what no gate builds",
  provides: "provides what gates do not have",
  scans: "scans the code"
};
var SAYS_WHAT_IT_IS = /^((run|execute) )?(the |all )?(unit |integration )?(tests?|specs|lint(ers?|ing)?|type ?check|build$)( |$)(?!set ?up|dep)/i;
var BUILDS_AND_TESTS = /(,| and| &) tests?\b/i;
function sortSteps(job2, isBuilt, files) {
  const checkout = job2.steps.find(
    (step2) => /^actions\/checkout@/.test(step2.uses ?? "") && readAction(step2).kind === "plumbing"
  );
  const before = { isOnOtherSystem: job2.isOnOtherSystem };
  const parts = job2.steps.flatMap((step2) => {
    const action = step2.uses ? actionInJob(step2, job2) : {};
    const script = step2.run ?? action.command;
    const isStillNeeded = step2.skipped === MAY_FAIL && action.kind === "prepares";
    if (step2.skipped && !isStillNeeded) return [leftOut(step2, action.kind === "plumbing" ? PLUMBING : step2.skipped)];
    if (step2.run && !/^(bash|sh)\b/.test(step2.shell ?? "bash")) return [leftOut(step2, `is a ${step2.shell} script`)];
    if (!script) return [sortAction(step2, action.kind === "download" && isBuilt ? "plumbing" : action.kind, before)];
    const folder = fromRoot(step2.uses ? step2.with["working-directory"] ?? "." : step2.folder, checkout?.with.path);
    return sortCommands(step2, commandsOf(script, folder, step2.shell, files), action, before, files);
  });
  return withSecondLook(parts, before, files);
}
function actionInJob(step2, { steps }) {
  const action = readAction(step2);
  if (action.kind || action.command) return action;
  const tool = /\/(?:action-)?([\w-]+?)(?:-action)?@/.exec(step2.uses ?? "")?.[1];
  const later = steps.slice(steps.indexOf(step2) + 1).flatMap(({ run }) => programsOf(run ?? ""));
  return later.some((program) => program.split(" ")[0] === tool) ? { kind: "prepares" } : action;
}
function leftOut(step2, reason) {
  return { step: step2, label: step2.label, role: "left-out", reason };
}
function sortAction(step2, kind, before) {
  if (kind === "prepares") return { step: step2, label: step2.label, role: "copied", isWholeStep: true };
  before.hasDeployed ||= kind === "deploys";
  before.lacksFiles ||= kind === "download";
  if (kind === "provides" || kind === "download" || kind === "scans") before.lacking ??= step2.label;
  return leftOut(step2, kind ? ACTION_REASONS[kind] : "is an action, not a command");
}
function sortCommands(step2, commands, { installer }, before, files) {
  const working = commands.filter(
    ({ kind, text: text2 }) => kind !== "plumbing" && text2 !== "git status" || before.server && text2.startsWith("sleep")
  );
  if (working.length === 0 && step2.id && step2.run?.includes("GITHUB_OUTPUT"))
    return [{ step: step2, label: step2.label, role: "copied", isWholeStep: true }];
  if (working.length === 0) return [leftOut(step2, PLUMBING)];
  const parts = working.flatMap((found) => {
    const label = working.length > 1 ? found.text : step2.label;
    const command = { ...found, kind: kindInJob(found, label, before) };
    if (isPartOfServer(command, step2, before)) {
      before.server = [...before.server ?? [], inSubshell(commandLine(command, variablesOf(step2).env))];
      return [];
    }
    const isGate2 = isCheck(command.kind) || command.kind === "build";
    const reason = whyRefused(command, step2, isGate2) ?? whyTooLate(command, isGate2, before, files);
    remember(before, { command, label, isGate: isGate2, reason });
    if (reason) return [{ step: step2, label, command, role: "left-out", reason }];
    if (isGate2) return [{ step: step2, label, command: withWhatRunsFirst(command, before), role: "gate", installer }];
    const again = !missingValue(command.text, step2) && toRunAgain(command, label, files);
    if (again) before.again = [...before.again ?? [], inSubshell(commandLine(again, variablesOf(step2).env))];
    return [{ step: step2, label, command, role: "copied", isWholeStep: false }];
  });
  const isWholeStep = !step2.uses && parts.length === working.length && parts.every(({ role }) => role === "copied");
  return parts.map((part) => part.role === "copied" ? { ...part, isWholeStep } : part);
}
function kindInJob({ kind, calls, text: text2 }, label, { hasContainers, hasBuilt }) {
  if (kind === "other" && SAYS_WHAT_IT_IS.test(label)) return kindOfName(label) ?? "test";
  if (kind === "build" && BUILDS_AND_TESTS.test(label) && /^\S+\.\w+/.test(calls[0]?.program ?? "")) return "test";
  const named2 = kind === "other" && text2.includes(label) ? kindOfProgram(label) : void 0;
  if (isCheck(named2)) return named2;
  if (kind !== "docker" || hasBuilt) return kind;
  const programs = flatten(calls).map(({ program }) => program).filter((program) => program.startsWith("docker"));
  const mayBeProject = programs.some(
    (program) => /\bbuildx?\b/.test(program) || !hasContainers && program.includes("compose")
  );
  const isCheckInContainer = isCheck(kindOfName(label.replace(/^docker /, ""))) && !/^set ?up\b/i.test(label);
  return mayBeProject || isCheckInContainer ? kind : "machine";
}
function isPartOfServer(command, step2, { server, lacking }) {
  const isWaiting = server !== void 0 && ["other", "plumbing"].includes(command.kind);
  const starts = command.kind === "server" && startsInBackground(command.text) && !/\b(sudo|docker)\b/.test(command.text);
  return (isWaiting || starts) && !lacking && !missingValue(command.text, step2);
}
function withWhatRunsFirst(command, { again = [], server = [] }) {
  const isTest = command.kind !== "lint" && command.kind !== "build";
  return isTest ? { ...command, first: [...again, ...server] } : command;
}
function fromRoot(folder, checkoutPath = ".") {
  const inWorkspace2 = (path2) => joinFolder(".", path2.replace(/^(\$\{\{\s*github\.workspace\s*\}\}|\$GITHUB_WORKSPACE)/, "."));
  const [path, root] = [inWorkspace2(folder), inWorkspace2(checkoutPath)];
  if (root === ".") return path;
  return `${path}/`.startsWith(`${root}/`) ? joinFolder(".", path.slice(root.length + 1)) : joinFolder("..", path);
}

// src/setup/ci/required.ts
var DECIDES_NOTHING = /^(runs only if|may fail in CI|deploys|measures)/;
var IN_OTHER_ROWS = /^runs only if (?!.*github\.).*matrix\./;
var AUDITS = /audit|vuln|deny/;
var NOT_OF_THE_CODE = /commit|pull.request|\bpr\b|title|label|workflows?\b|actionlint|wrapper/i;
function isRequiredJob({ job: job2, wouldCheck = [] }, gates) {
  const isVariant = wouldCheck.length > 0 && wouldCheck.every((one) => gates.some((gate) => isAlike(gate, one)));
  return job2.isForPulls && !DECIDES_NOTHING.test(job2.skipped ?? "") && !isVariant;
}
function isAlike(one, other) {
  if (other.kind === "build") return true;
  const toolOf = ({ folder, calls }) => `${folder} ${calls[0]?.program.split(" ")[0]}`;
  return one.kind === other.kind && (one.kind === "test" ? toolOf(one) === toolOf(other) : one.text === other.text);
}
function isRequiredPart(part, sorted) {
  const { job: job2, parts } = sorted;
  const { command, label, reason, step: step2 } = part;
  const scans = job2.steps.some((one) => readAction(one).kind === "scans");
  if (!job2.isForPulls || scans && !isCheck(command?.kind) || ONLY_MEASURES.test(titleOf(job2))) return false;
  if (IN_OTHER_ROWS.test(reason)) {
    const kind = kindOfName(label);
    return isCheck(kind) && !gateCommandsOf(sorted).some((gate) => gate.kind === kind);
  }
  if (reason === PLUMBING || reason === SPARE || DECIDES_NOTHING.test(reason)) return false;
  if (isCheck(command?.kind)) return true;
  if (parts.some((other) => other.role === "left-out" && other.reason === DEPLOYS && !other.step.skipped)) return false;
  if (step2.uses && !command) {
    const name = `${label} ${actionName(step2.uses)}`;
    return isCheck(kindOfName(name)) && !NOT_OF_THE_CODE.test(name);
  }
  if (!command) return true;
  if (/\bneeds\b.*\}\}|GITHUB_OUTPUT/.test(command.text)) return false;
  if (command.kind === "reports") return AUDITS.test(command.text);
  if (command.kind === "writes") return kindOfName(command.text) === "lint" && !titleOf(job2).includes("fix");
  return ["other", "build", "history", "docker", "hooks"].includes(command.kind);
}

// src/setup/ci/ci.ts
var OTHER_SERVICES = [".circleci/config.yml", ".buildkite/pipeline.yml", "azure-pipelines.yml", "Jenkinsfile"];
function readCi(files, called = /* @__PURE__ */ new Map()) {
  const { jobs, pins, unused, broken } = readWorkflows(files, called);
  const { jobs: sorted, main } = chooseJobs(sortJobs(jobs, files));
  const runner = { steps: [], services: {}, env: {} };
  const checks = sorted.flatMap(gateCommandsOf);
  const leftOut2 = sorted.flatMap((one) => leftOutOf(one, checks));
  const installs = [];
  const used = sorted.filter(hasGate);
  for (const one of used.toSorted((first, other) => Number(other === main) - Number(first === main))) {
    const notes = placeJob(one, { runner, installs, files, main: (main ?? one).job });
    leftOut2.push(...notes.map((note) => ({ file: one.job.file, job: one.job.id, ...note })));
  }
  runner.steps = withoutUnread(runner.steps);
  const names = [...new Set(used.map(({ job: job2 }) => job2.file))];
  return {
    gates: gatesOf2(used, Object.keys(runner.env)),
    installs: installsOf(installs, files),
    runner,
    tools: toolsOf(sorted, files),
    pins,
    leftOut: [...leftOut2, ...otherServices(files)],
    used: names,
    unused,
    broken
  };
}
function otherServices(files) {
  const present = OTHER_SERVICES.filter((file) => files.read(file) !== void 0);
  return present.map((file) => ({ file, reason: "only GitHub's workflows are read", what: "all", isRequired: true }));
}
function hasGate({ parts }) {
  return parts.some(({ role }) => role === "gate");
}
function isGate({ role, command }, kind) {
  return role === "gate" && command.kind === kind;
}
function sortJobs(jobs, files) {
  const sorted = [];
  for (const job2 of jobs) {
    const downloads = job2.steps.some((step2) => readAction(step2).kind === "download");
    const builders = sorted.filter(
      ({ job: { file, id }, parts }) => downloads && file === job2.file && job2.needs.includes(id) && parts.some((part) => isGate(part, "build"))
    );
    const one = { job: job2, parts: sortSteps(job2, builders.length > 0, files), commands: [], isNeeded: false };
    if (hasGate(one)) for (const builder of builders) builder.isNeeded = true;
    sorted.push(one);
  }
  return sorted;
}
function toolsOf(sorted, files) {
  const isAboutTests = ({ parts }) => Number(parts.some(({ label }) => /test/i.test(label)));
  return sorted.toSorted((one, other) => isAboutTests(other) - isAboutTests(one)).flatMap(({ parts }) => parts.filter((part) => isSpare(part) && part.step.uses)).map(({ step: step2 }) => copyOf({ ...step2, id: void 0, inherited: {} }, void 0, { ids: [], env: {}, files })).flatMap((copy) => typeof copy === "string" ? [] : copy.step);
}
function leftOutOf(sorted, checks) {
  const { job: job2, parts } = sorted;
  const { file, id, skipped } = job2;
  if (skipped) {
    const what = skipped === OTHER_ROWS ? "some rows of the matrix" : void 0;
    return [{ file, job: id, reason: skipped, what, isRequired: isRequiredJob(sorted, checks) }];
  }
  const lines = parts.filter((part) => part.role === "left-out").filter(({ reason }) => reason !== SPARE || hasGate(sorted)).map((part) => ({
    file,
    job: id,
    what: part.label,
    reason: part.reason,
    run: part.command && commandLine(part.command, {}),
    kind: part.command?.kind,
    isRequired: isRequiredPart(part, sorted)
  }));
  const isUnnamed = !hasGate(sorted) && parts.some(isSpare) && lines.every(({ reason }) => reason === PLUMBING);
  return isUnnamed ? [...lines, { file, job: id, reason: "only installs or builds" }] : lines;
}
function isSpare(part) {
  return part.role === "left-out" && part.reason === SPARE;
}

// src/setup/ci/coverage.ts
var COSMETIC2 = / (-v+|-q|-B|--|--(verbose|quiet|silent|no-daemon|batch-mode|if-present|colou?r|no-colou?r)(=\S+)?)(?= |$)/g;
var SCRIPT_WITH_ARGUMENTS = /^\S*(\/\S+|\.sh) /;
function covers(gates, command, files) {
  const run = new Set(flatten(gates.flatMap((gate) => callsOf(gate, ".", files))).map(identify));
  const isCovered = (call) => run.has(identify(call)) || !SCRIPT_WITH_ARGUMENTS.test(call.program) && allCovered(call.calls);
  const allCovered = (calls) => {
    const working = calls.filter((call) => !/^(export|source|\.) /.test(call.program) && kindOf([call]) !== "plumbing");
    return working.length > 0 && working.every(isCovered);
  };
  return allCovered(callsOf(command, ".", files));
}
function identify({ folder, program }) {
  const plain2 = program.replace(COSMETIC2, "").replace(/^(npm|pnpm|yarn|bun(?= run))( run(-script)?)? /, "npm ");
  return `${folder} ${plain2.replace(/^\.\/(mvn|gradle)w/, "$1").replace(/^\.\//, "")}`;
}

// src/setup/propose.ts
function propose(root, called) {
  const files = filesIn(root);
  const ci = readCi(files, called);
  const project = detectProject(root);
  const hasCi = Object.keys(ci.gates).length > 0;
  const detected = Object.entries(project.gates).filter(([, run]) => !hasCi || isMissingTest(run, ci, files));
  const gates = { ...ci.gates };
  for (const [name, run] of detected) gates[unusedName([name], gates)] = { run, ...project.schedules[name] };
  const commands = Object.values(gates).map(({ run }) => run);
  const runner = structuredClone(ci.runner);
  const usesDetection = !hasCi || detected.length > 0;
  for (const part of usesDetection ? project.parts : [])
    addSteps(
      runner,
      runnerStepsOf(part, files).map((step2) => asInCi(step2, ci))
    );
  const usual = installsFor(project, commands);
  const added = usual.filter((one) => (usesDetection || isUsed(one, commands, files)) && !isInstalledBy(ci, one));
  const ahead = (hasCi ? added : project.parts.flatMap(({ installs: installs2 }) => installs2)).filter(
    (one) => !runner.steps.some((step2) => installsByAction(step2, one))
  );
  addSteps(
    runner,
    ahead.map(({ command, folder }) => stepIn(folder, command))
  );
  for (const command of commands) addSteps(runner, stepsAhead(command, files));
  runner.servers = serversOf(runner.steps, files);
  const installs = [...ci.installs, ...added.map(lineOf)];
  const isSetupDetected = isLeftToDetection(installs, usual.map(lineOf), project);
  const setup = scriptOf(isSetupDetected ? usual.map(lineOf) : installs) ?? (isSetupDetected ? void 0 : "true");
  const lacksCiTests = ci.leftOut.length > 0 && !Object.values(ci.gates).some(({ kind }) => kind === "test" || kind === "e2e");
  return {
    gates: asConfig(gates),
    setup,
    isSetupDetected,
    canWaitForCi: canWaitForCi(files),
    lacksCiTests,
    runner,
    ci
  };
}
function isMissingTest(command, { gates, leftOut: leftOut2 }, files) {
  const known = Object.values(gates);
  const isOfRoot = !command.startsWith("cd ");
  const lacksSome = isOfRoot && leftOut2.some(({ kind, isRequired }) => kind === "test" && isRequired);
  if (known.some(({ kind, paths }) => kind === "test" && !(paths && lacksSome))) return false;
  return kindOfScript(command, files) === "test" && !covers(
    known.map(({ run }) => run),
    command,
    files
  );
}
function asInCi(step2, { tools }) {
  return tools.find(({ uses = "" }) => actionName(uses) === actionName(step2.uses ?? "")) ?? step2;
}
function lineOf({ folder, command }) {
  return inFolder(folder, command);
}
function stepIn(folder, run) {
  return folder === "." ? { run } : { run, "working-directory": folder };
}
function isUsed({ command, folder, ecosystem }, gates, files) {
  const [manager] = command.split(" ");
  const calls = (gate) => ecosystem === "python" ? gate.includes(`${manager} run `) : ECOSYSTEMS[ecosystem].commands.test(gate);
  return gates.some((gate) => calls(gate) && callsOf(gate, ".", files).some((call) => call.folder === folder));
}
function installsByAction({ uses = "", with: inputs2 = {} }, { command, folder }) {
  const [manager] = command.split(" ");
  const installs = uses.includes(`/${manager}-install@`) || manager === "bundle" && String(inputs2["bundler-cache"]) === "true";
  return installs && joinFolder(".", String(inputs2["working-directory"] ?? ".")) === folder;
}
function isInstalledBy({ installs }, { folder, ecosystem }) {
  const isThere = (line) => folder === "." ? !line.startsWith("cd ") : line.includes(folder);
  const whole = installs.filter((line) => !line.includes(" --filter"));
  return whole.some((line) => isThere(line) && ECOSYSTEMS[ecosystem].commands.test(line));
}
function stepsAhead(gate, files) {
  const calls = flatten(callsOf(gate, ".", files));
  const folder = calls[0]?.folder ?? ".";
  const written = commandsIn(gate).map((words) => ({ program: words.map(quoted).join(" "), folder }));
  const steps = /* @__PURE__ */ new Map();
  for (const call of [...written, ...calls])
    for (const [name, { fetchAhead }] of Object.entries(ECOSYSTEMS)) {
      const [run, key] = [fetchAhead?.(call.program), `${name} ${call.folder}`];
      if (run && !steps.has(key) && files.list(call.folder).length > 0) steps.set(key, stepIn(call.folder, run));
    }
  return [...steps.values()];
}
function isLeftToDetection(installs, usual, { parts }) {
  if (parts.some(({ toolchains }) => toolchains.includes("poetry"))) return false;
  const isUsual = (install) => usual.some((one) => isSameInstall(install, one));
  return installs.length === usual.length && installs.every(isUsual);
}
function canWaitForCi(files) {
  const workflows = workflowsFor(files, { branch: `${USUAL_PREFIX}issue-1`, changed: ["any-file"] });
  return workflows.some(({ isRuledOut }) => !isRuledOut) && workflows.every(({ onPull, skipsDrafts }) => onPull && !skipsDrafts);
}

// src/setup/workflow/config.ts
function configOnGitHub(layers, steps) {
  const variables = variableLayer(literals(steps.map((step2) => step2.env)));
  const { agent } = literals(steps.map((step2) => step2.with));
  return resolveConfig([
    ...layers.filter(({ isPersonal }) => !isPersonal),
    { ...variables, place: () => WORKFLOW_PATH },
    textLayer(
      (key) => key === "agent" ? agent : void 0,
      () => WORKFLOW_PATH
    )
  ]);
}
function literals(maps) {
  const texts2 = maps.flatMap((map) => Object.entries(map ?? {}));
  return Object.fromEntries(texts2.filter(([, text2]) => !text2.includes("${{")));
}

// src/setup/ci/left-out.ts
function reportLeftOut(ci) {
  const section = (title, lines) => lines.length > 0 ? [[title, ...lines].join("\n  ")] : [];
  const required = describeUnchecked(ci);
  const rest = describeLeftOut({ ...ci, leftOut: ci.leftOut.filter(({ isRequired }) => !isRequired) });
  return [
    ...section(
      "Your CI runs these on a pull request, and Ralph will not check them. Add a gate for any that can run here:",
      required
    ),
    ...section(required.length > 0 ? "Also left out of the gates:" : "Left out of the gates:", rest)
  ];
}
function describeUnchecked({ leftOut: leftOut2 }) {
  return describeLeftOut({ leftOut: leftOut2.filter(({ isRequired }) => isRequired), unused: [] });
}
function describeLeftOut({ leftOut: leftOut2, unused }) {
  const lines = /* @__PURE__ */ new Map();
  const plumbing = /* @__PURE__ */ new Set();
  for (const { file, job: job2, what = "the whole job", reason } of leftOut2.toSorted(
    (one, other) => one.file.localeCompare(other.file)
  )) {
    const name = oneLine(what, 60);
    if (reason === PLUMBING) plumbing.add(name);
    else {
      const place = job2 ? `${file}, job ${job2}` : file;
      const reasons = lines.get(place) ?? /* @__PURE__ */ new Map();
      lines.set(place, reasons.set(reason, (reasons.get(reason) ?? /* @__PURE__ */ new Set()).add(name)));
    }
  }
  const listed = (names) => [...names].join("; ");
  return [
    ...[...lines].flatMap(([place, reasons]) => [
      oneLine(place),
      ...[...reasons].map(([reason, names]) => `  ${listed(names)}: ${oneLine(reason, 100)}`)
    ]),
    ...plumbing.size > 0 ? [`Checkouts, caches, uploads and logging: ${listed(plumbing)}`] : [],
    ...unused.length > 0 ? [`Not run on pull requests or pushes: ${oneLine(unused.join(", "))}`] : []
  ];
}

// src/setup/init/linters.ts
var UNFORMATTED = "# prettier-ignore\n---\n";
var DIRECTIVES = [
  // This one counts only on the first line.
  [/yamllint|super-linter|mega-?linter/, "# yamllint disable-file"],
  [/editorconfig-checker|\becrc\b|super-linter|mega-?linter/, "# editorconfig-checker-disable-file"],
  [/yamlfmt/, "# !yamlfmt!:ignore"],
  [/cspell|mega-?linter/, "# cspell:disable"]
];
var RUNS_ACTIONLINT = /actionlint|check-github-workflows|super-linter|mega-?linter/;
var CALLERS = ["package.json", "Makefile", "justfile", "tox.ini", ".pre-commit-config.yaml"];
var FIRST_COMMENT = /^(#.*\n)+/;
var NAMES_LICENCE = /SPDX-|copyright|licen[sc]ed? /i;
function unlinted(files, yaml2) {
  const tools = toolsOf2(files);
  const directives = DIRECTIVES.filter(([tool]) => tool.test(tools)).map(([, comment]) => `${comment}
`);
  const wanted = [...directives, NAMES_LICENCE.test(FIRST_COMMENT.exec(yaml2)?.[0] ?? "") ? "" : licenceHeader(files)];
  return wanted.filter((lines) => !yaml2.includes(lines.trimEnd())).join("") + yaml2;
}
function refusesCacheMode(files) {
  const tools = toolsOf2(files);
  const settings = ["yaml", "yml"].map((extension) => files.read(`.github/actionlint.${extension}`) ?? "");
  return RUNS_ACTIONLINT.test(tools) && ![tools, ...settings, files.read(WORKFLOW_PATH)].join().includes("cache-mode");
}
function toolsOf2(files) {
  const workflows = ownWorkflows(files).map(({ source }) => source);
  const texts2 = [...files.list("."), ...files.list(".github"), ...CALLERS.map(files.read), ...workflows];
  return texts2.join("\n").toLowerCase();
}
function licenceHeader(files) {
  const comments = ownWorkflows(files).map(({ source }) => FIRST_COMMENT.exec(source.replaceAll("\r", ""))?.[0] ?? "");
  const headers = comments.filter((comment) => NAMES_LICENCE.test(comment));
  return headers.length > comments.length / 2 ? `${headers.sort((one, other) => one.length - other.length)[0]}` : "";
}

// src/setup/init/workflow.ts
var import_yaml7 = __toESM(require_dist(), 1);

// examples/workflow.yml
var workflow_default = "# Ralph's workflow, version 3. \"ralph init --upgrade\" brings it up to date, and keeps your changes.\n# prettier-ignore\n---\nname: Ralph\n\non:\n  issues:\n    types: [labeled, closed]\n  issue_comment:\n    types: [created]\n  pull_request:\n    types: [closed]\n  pull_request_review:\n    types: [submitted]\n  pull_request_review_comment:\n    types: [created]\n  schedule:\n    - cron: 23 2 * * * # the nightly run\n  workflow_dispatch:\n    inputs:\n      pr:\n        description: The pull request to continue. Leave it empty to start the nightly run now.\n      request:\n        description: Set by the App, a review or a merge. Leave it empty.\n\npermissions: {}\n\nenv:\n  RALPH_DEFAULTS: ${{ vars.RALPH_DEFAULTS }} # your organisation's configuration, under .github/ralph.yml\n\njobs:\n  route:\n    # If you host the App, set the repository variable RALPH_APP to true: it then takes labels, comments, reviews and merges.\n    if: >-\n      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||\n      (vars.RALPH_APP != 'true' && (github.event_name == 'issues' ||\n      (github.event_name == 'issue_comment' && github.event.sender.type != 'Bot' &&\n      !startsWith(github.event.comment.body, '<!-- ralph:') && (contains(github.event.comment.body, '/r') ||\n      (github.event.issue.pull_request && contains(github.event.issue.body, '<!-- ralph:'))))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    outputs:\n      prs: ${{ steps.route.outputs.prs }}\n    steps:\n      - id: route\n        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: route\n          pr: ${{ inputs.pr }}\n          request: ${{ inputs.request }}\n          has-report: true\n\n  loop:\n    needs: route\n    if: needs.route.outputs.prs != '[]'\n    runs-on: ubuntu-latest\n    timeout-minutes: 350 # above max-time, so that Ralph ends the run itself\n    cache-mode: read # so that an agent cannot poison what your CI restores\n    permissions:\n      contents: write\n      issues: write\n      pull-requests: write\n      checks: read\n      statuses: read\n      actions: read\n    strategy:\n      fail-fast: false\n      max-parallel: 3\n      matrix:\n        pr: ${{ fromJSON(needs.route.outputs.prs) }}\n    concurrency:\n      group: ralph-${{ matrix.pr }}\n    # If your tests need a database, add `services:` and `env:` here, as in your CI.\n    steps:\n      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          persist-credentials: false\n      # Set up your toolchain here, as in your CI, and download what the checks need: the sandbox reaches only registries.\n      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        if: ${{ !cancelled() }} # to tell the pull request of a step above that has failed\n        with:\n          step: loop\n          pr: ${{ matrix.pr }}\n          request: ${{ inputs.request }}\n        env:\n          # Add one of these secrets: an API key, or a subscription's token from `claude setup-token`.\n          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]\n          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]\n      # Work that could not be pushed at all.\n      - if: always()\n        uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses]\n        with:\n          name: ralph-unpushed-${{ matrix.pr }}-${{ github.run_attempt }}\n          path: ${{ runner.temp }}/ralph-unpushed\n          if-no-files-found: ignore\n\n  report:\n    needs: [route, loop]\n    if: >-\n      !cancelled() && (github.event_name == 'schedule' || (github.event_name == 'workflow_dispatch' && !inputs.pr))\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: read\n      issues: read\n      pull-requests: read\n    steps:\n      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses]\n        with:\n          step: report\n\n  # A review, or the end of a sub-issue's pull request, runs this file as that branch has it. So this job holds no key,\n  # and only starts the default branch's. A review's own event speaks for its new comments, except from the pull\n  # request's author: with a personal token, each of Ralph's replies is such a review.\n  review:\n    if: >-\n      vars.RALPH_APP != 'true' && github.event.pull_request.head.repo.full_name == github.repository &&\n      ((github.event_name == 'pull_request' && contains(github.event.pull_request.body, '<!-- ralph:part-of ')) ||\n      (startsWith(github.event_name, 'pull_request_review') && github.event.sender.type != 'Bot' &&\n      !startsWith(github.event.comment.body, '<!-- ralph:') &&\n      (contains(github.event.comment.body, '/ralph') || contains(github.event.review.body, '/ralph') ||\n      (contains(github.event.pull_request.body, '<!-- ralph:') &&\n      (contains(github.event.comment.body, '@ralph') || contains(github.event.review.body, '@ralph') ||\n      github.event.comment.in_reply_to_id || github.event.review.state == 'changes_requested' ||\n      (github.event.review.state == 'commented' && github.event.sender.login != github.event.pull_request.user.login) ||\n      (github.event.comment && github.event.sender.login == github.event.pull_request.user.login))))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 5\n    permissions:\n      actions: write\n    steps:\n      - env:\n          TOKEN: ${{ github.token }}\n          START: >-\n            {\"ref\": ${{ toJSON(github.event.repository.default_branch) }},\n            \"inputs\": {\"pr\": \"${{ github.event.pull_request.number }}\",\n            \"request\": \"${{ github.event_name == 'pull_request' && 'closed' || 'review' }}:${{ github.run_id }}\"}}\n        run: >-\n          curl --fail-with-body --silent --show-error --retry 5 --header \"Authorization: Bearer $TOKEN\" --data \"$START\"\n          \"$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/ralph.yml/dispatches\"\n\n# CI waits for approval on what the job's own token pushes. To avoid that, add a personal token under `with:` in the\n# steps `route` and `loop`:\n#   token: ${{ secrets.RALPH_TOKEN }}\n";

// src/setup/init/workflow.ts
var PLACEHOLDER_ACTION = "OWNER/ralph@v1";
var BY_TAG = " # zizmor: ignore[unpinned-uses]";
var CHECKOUT_ACTION = `actions/checkout@v7${BY_TAG}`;
var OWN_PINS = /* @__PURE__ */ new Map([["actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f", "# v7.0.0"]]);
var USES2 = /(?<=^ *(?:- )?uses: )([\w./-]+@\S+)(.*)/gm;
var TOOLCHAIN_COMMENT = /^ *# Set up your toolchain here.*\n/m;
var SERVICES_COMMENT = /^ *# If your tests need a database.*\n/m;
var CHECKOUT = /^ *- uses: actions\/checkout@.*\n.*\n.*persist-credentials.*\n/m;
var LOOP_RUNNER = /(^ {2}loop:[\s\S]*?runs-on: )(.*)/m;
var KEYS = /^ *env:\n *# Add one of these secrets.*\n(?: *\w+: .*\n)+/m;
var yaml = (values) => (0, import_yaml7.stringify)(values, { lineWidth: 0, aliasDuplicateObjects: false });
function workflowFile(choices) {
  const { uses, steps = [], services = {}, env = {}, checkout = {}, image, config, origin, files } = choices;
  const inputs2 = Object.entries(checkout).map(([key, value]) => `${key}: ${value}
`);
  const toolchain = steps.length > 0 ? indent(yaml(steps), 6) : "";
  const given = Object.entries({ services, env }).filter(([, values]) => Object.keys(values).length > 0);
  const asInCi2 = yaml(Object.fromEntries(given)).replace(/^ {4}image: .*/gm, "$& # zizmor: ignore[unpinned-images]");
  const fitted2 = templateFor(origin, files).replace(LOOP_RUNNER, (_, before, usual) => before + (image ?? usual)).replace(CHECKOUT, (step2) => step2 + indent(inputs2.join(""), 10)).replace(SERVICES_COMMENT, (comment) => given.length > 0 ? indent(`# As in your CI.
${asInCi2}`, 4) : comment).replace(
    KEYS,
    (claudeKeys) => config.agent === "claude" && forEachAgent(config).length === 1 ? claudeKeys : indent(keysOf(config), 8)
  ).replace(TOOLCHAIN_COMMENT, (comment) => comment + toolchain);
  return withPins(fitted2, choices.pins ?? readPins(files), origin).replaceAll(
    PLACEHOLDER_ACTION + BY_TAG,
    () => uses ? uses + BY_TAG : `./${ACTION_FOLDER}`
  );
}
function withPins(workflow2, pins, origin) {
  const pinned = [...pins].filter(([uses]) => isPinned(uses));
  if (pinned.length > 0 && !origin?.isEnterpriseServer) pinned.push(...OWN_PINS);
  return workflow2.replace(USES2, (_, uses, comment) => {
    const isCopied = pins.has(uses) && !comment;
    const [pin, version2] = pinned.find(([other]) => isCopied ? other === uses : actionName(other) === actionName(uses)) ?? [];
    return pin ? `${pin} ${version2}`.trim() : uses + BY_TAG;
  });
}
function templateFor(origin, files) {
  const isOldServer = origin?.isEnterpriseServer;
  const workflow2 = isOldServer ? workflow_default.replace(/upload-artifact@v\d+/, "upload-artifact@v3") : workflow_default;
  return isOldServer || refusesCacheMode(files) ? workflow2.replace(/^ *cache-mode: .*\n/m, "") : workflow2;
}
function secretsOf(config) {
  const cli = cliOf(config);
  return cli ? secretNames(cli) : [];
}
function keysOf(config) {
  const line = (name) => `  ${name}: \${{ secrets.${name} }} # zizmor: ignore[secrets-outside-env]
`;
  const [own = [], ofReviewer = []] = forEachAgent(config).map(secretsOf);
  const group = (names, whose) => names.length > 0 ? `  # Add ${names.length > 1 ? "one of these secrets" : "this secret"}${whose}.
${names.map(line).join("")}` : "";
  const lines = group(own, "") + group(
    ofReviewer.filter((name) => !own.includes(name)),
    ", for the review"
  );
  return lines ? `env:
${lines}` : `# Pass your agent its key here:
# env:
# ${line("OPENAI_API_KEY")}`;
}
function indent(lines, columns) {
  return lines.replace(/^(?=.)/gm, " ".repeat(columns));
}

export {
  ownWorkflows,
  actionName,
  fetchAllCalled,
  fine,
  untried,
  warning,
  fault,
  faultFrom,
  printFindings,
  PUSH_ACTION,
  FETCH_ACTION,
  commitAction,
  versionAt,
  isPushed,
  pushAction,
  isNewer,
  reportLeftOut,
  describeUnchecked,
  readRalphSteps,
  parseRalphWorkflow,
  jobOfStep,
  hasOwnToken,
  neededKeys,
  UNFORMATTED,
  unlinted,
  PLACEHOLDER_ACTION,
  CHECKOUT_ACTION,
  workflowFile,
  templateFor,
  secretsOf,
  hookAdvice,
  testsRunBy,
  sharedServices,
  servicePorts,
  prove,
  notTried,
  asConfig,
  unusedName,
  changesBetween,
  withChanges,
  pinnedCommit,
  usesCopy,
  withActionAt,
  withoutActionSteps,
  covers,
  propose,
  configOnGitHub
};
