import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkGates,
  dueGates,
  isDocumentation,
  isHandWritten,
  isSource,
  matcher,
  pathKinds,
  wasRed
} from "./chunk-ZA4HFVW5.js";
import {
  MAKEFILES,
  builds,
  commandsIn,
  configuredGates,
  countsOf,
  describeFailures,
  grammarOf,
  isConstant,
  isDependencyFile,
  isRed,
  isStatic,
  languageOf,
  mergeReports,
  missingFrom,
  parseManifest,
  pathsOf,
  rulesOf,
  runsTests,
  withExpected,
  withStatus
} from "./chunk-S224IG25.js";
import {
  groupBy,
  inTemporaryFolder,
  listFolder
} from "./chunk-IEDS6MCA.js";
import {
  STATE_ROOT
} from "./chunk-H6573VFS.js";
import {
  shellLine
} from "./chunk-QLPY4TZC.js";
import {
  oneLine
} from "./chunk-FBRCTA4D.js";
import {
  MODES,
  RunError
} from "./chunk-MWCTTZME.js";
import {
  formatList,
  plural
} from "./chunk-JFZY25IC.js";

// src/journal/events.ts
function failedStart(reason, detail) {
  return { type: "stopped", outcome: "error", reason, detail, iterations: 0, cost: 0 };
}
function eventLine(event) {
  if (event.type !== "committed") return `${JSON.stringify(event)}
`;
  const { type, iteration, task, result, commit, record } = event;
  const { reason, evidence, tests, lines, mutants, cutShort, flags = evidence && [] } = record;
  const checks = record.checks?.map(({ requirement, run, base, head }) => ({ requirement, run, base, head }));
  const grounds = { evidence, tests, lines, mutants, cutShort, flags, checks };
  return `${JSON.stringify({ type, iteration, task, result, commit, reason, ...grounds })}
`;
}

// src/referee/by-products.ts
async function withoutByProducts({ trees, gates }, { from, to, changes }, runs) {
  const rewriters = runs.filter(({ changed }) => changed.length > 0);
  const rewritten = new Set(rewriters.flatMap(({ changed }) => changed));
  const suspects = changes.filter(({ path, kind }) => kind === "added" && rewritten.has(path));
  if (suspects.length === 0 || suspects.length < rewritten.size) return void 0;
  const lighter = await trees.withPathsFrom(to, from, pathsOf(suspects));
  const created = (await gates.run(lighter, rewriters)).flatMap((run) => run.created ?? []);
  return suspects.every(({ path }) => created.includes(path) && !isDependencyFile(path)) ? lighter : void 0;
}

// src/referee/evidence/case.ts
import { posix as posix8 } from "node:path";

// src/referee/budget.ts
var LEAST_MS = 3e4;
var RESERVE_MS = 4e3;
var OutOfTime = class extends Error {
};
var Budget = class {
  /** Whether some check has been left unfinished. */
  isCutShort = false;
  #deadline;
  constructor(runs) {
    this.#deadline = performance.now() + Math.max(LEAST_MS, 2e3 * secondsOf(runs)) - RESERVE_MS;
  }
  /** The same gates, whose trials end the check that is under way when the time is used up. */
  bound(gates) {
    return {
      temp: gates.temp,
      isConfined: gates.isConfined,
      projectGates: (tree, seen) => gates.projectGates(tree, seen),
      setUp: (tree) => gates.setUp(tree),
      clean: () => gates.clean(),
      filesWith: (tree, texts) => gates.filesWith(tree, texts),
      run: gates.run,
      trial: this.#bound(gates.trial),
      inCopy: (tree, use) => {
        this.expect(0);
        return gates.inCopy(tree, (run) => use(this.#bound(run)));
      }
    };
  }
  /** Undefined when the time ran out first. */
  async within(check) {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      this.isCutShort = true;
      return void 0;
    }
  }
  /** Ends the check that is under way, unless this many seconds are left. */
  expect(seconds) {
    if (performance.now() + 1e3 * seconds >= this.#deadline) throw new OutOfTime();
  }
  #bound(run) {
    return async (tree, gates, round) => {
      this.expect(0);
      const runs = await run(tree, gates, { ...round, deadline: this.#deadline });
      if (runs.some(({ cause }) => cause === "timeout")) this.expect(0.1);
      return runs;
    };
  }
};
function secondsOf(runs) {
  return runs.reduce((sum, { seconds }) => sum + seconds, 0);
}
function hangsAfter(seconds) {
  return 4e3 + 3e3 * seconds;
}

// src/toolchains/syntax/nodes.ts
var QUOTED = /^[a-zA-Z]*(#*)("""|'''|["'`])([\s\S]*)\2\1$/;
var REQUIRE = /^(const|let|var)\s+(\w+|\{[^}]*\})\s*=\s*require\([^)]*\)[.\w]*;?$/;
function nodesIn(root, isLeftOut) {
  const found = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (isLeftOut?.(node)) continue;
    found.push(node);
    for (const child of node.children.toReversed()) waiting.push(child);
  }
  return found;
}
function tokensIn(root, isLeftOut) {
  return root ? nodesIn(root, isLeftOut).filter(isToken) : [];
}
function childAt(node, field) {
  return node?.children.find((child) => child.field === field);
}
function partsOf(node) {
  return node?.children.filter(({ type, kind }) => type !== void 0 && kind !== "comment") ?? [];
}
function endOf({ start, text }) {
  return start + text.length;
}
function isLiteral({ kind }) {
  return kind === "string" || kind === "number";
}
function isName({ kind, type }) {
  return kind === "word" && type?.includes("identifier") === true;
}
function isImport({ kind, type, text }) {
  return kind === "import" || type?.endsWith("_declaration") === true && REQUIRE.test(text);
}
function isDocstring(node) {
  return node.type === "expression_statement" && partsOf(node)[0]?.kind === "string";
}
function contentOf({ kind, text }) {
  if (kind !== "string") return text;
  return (QUOTED.exec(text)?.[3] ?? text).replace(/\\(["'])/g, "$1");
}
function nameOf(node) {
  const own = childAt(node, "name") ?? childAt(node, "left") ?? childAt(node, "key") ?? childAt(node, "property");
  if (own) return tokensIn(own).at(-1)?.text;
  const isHeld = node.kind === "function" && (node.field === "value" || node.field === "right");
  return isHeld && node.parent ? nameOf(node.parent) : void 0;
}
function blanked(text, nodes) {
  let result = "";
  for (const node of nodes)
    result += text.slice(result.length, node.start) + node.text.replace(/[^\n]+/g, (part) => " ".repeat(part.length));
  return result + text.slice(result.length);
}
function isToken({ kind, children, text }) {
  return children.length === 0 && kind !== "comment" && text.trim() !== "";
}

// src/toolchains/syntax/parse.ts
import { setImmediate } from "node:timers/promises";

// src/toolchains/syntax/kinds.ts
var TYPES = {
  comment: "comment line_comment block_comment hash_bang_line",
  string: `string template_string regex string_literal raw_string_literal interpreted_string_literal rune_literal
    char_literal character_literal`,
  number: `number integer float int_literal float_literal imaginary_literal integer_literal decimal_integer_literal
    hex_integer_literal octal_integer_literal binary_integer_literal decimal_floating_point_literal`,
  import: `import_statement import_from_statement future_import_statement import_declaration use_declaration
    package_clause package_declaration`,
  class: "class class_declaration abstract_class_declaration class_definition record_declaration",
  function: `function_declaration generator_function_declaration function_expression arrow_function method_definition
    function_definition method_declaration constructor_declaration function_item`,
  variable: "variable_declarator assignment assignment_expression const_spec var_spec const_item static_item",
  /** Its children are statements. */
  block: `program module source_file block statement_block statement_list class_body constructor_body declaration_list
    switch_body switch_block match_block`,
  /** Its children are values. */
  list: `array object list dictionary tuple set literal_value array_expression field_initializer_list array_initializer
    token_tree`,
  if: "if_statement if_expression elif_clause ternary_expression conditional_expression",
  /** A key and its value, or a `case` and its body. */
  entry: `pair keyed_element match_arm switch_case expression_case case_clause switch_rule
    switch_block_statement_group`,
  try: "try_statement try_with_resources_statement",
  catch: "catch_clause except_clause"
};
var KINDS = new Map(
  Object.entries(TYPES).flatMap(([kind, types]) => types.split(/\s+/).map((type) => [type, kind]))
);
function kindOfType(type) {
  return KINDS.get(type) ?? "other";
}
function kindOfLeaf(text) {
  return /^[\p{L}_$]/u.test(text) ? "word" : "symbol";
}

// src/toolchains/syntax/lines.ts
var LEAF = /(?<comment>(?<!\S)(?:\/\/|\/\*|#(?![[\w{])).*)|(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<number>\d+(?:\.\d+)?)|[\p{L}_$][\p{L}\d_$]*|[=!<>]=+|\S/gu;
var KINDS2 = ["comment", "string", "number"];
var IMPORT = /^\s*(import|package|using|use|require\w*)\s/;
function linesAsTree(text) {
  const root = { kind: "block", text, start: 0, line: 1, children: [] };
  let start = 0;
  for (const [index, own] of text.split("\n").entries()) {
    const line = index + 1;
    const kind = IMPORT.test(own) ? "import" : "other";
    const parent = { kind, type: "line", text: own, start, line, parent: root, children: [] };
    parent.children = Array.from(own.matchAll(LEAF), (match) => leafOf(match, parent));
    root.children.push(parent);
    start += own.length + 1;
  }
  return root;
}
function leafOf({ 0: text, index, groups }, parent) {
  const kind = KINDS2.find((name) => groups?.[name] !== void 0) ?? kindOfLeaf(text);
  const type = kind === "word" ? "identifier" : void 0;
  return { kind, type, text, start: parent.start + index, line: parent.line, parent, children: [] };
}

// src/toolchains/syntax/parse.ts
var LARGEST_FILE = 1e6;
var LONGEST_PARSE_MS = 5e3;
var MOST_KEPT = 5e5;
var kept = /* @__PURE__ */ new Map();
var keptLength = 0;
async function parse(text, path) {
  const grammar = grammarOf(path);
  if (!grammar || text === "" || text.length > LARGEST_FILE) return linesAsTree(text);
  const key = `${grammar} ${text}`;
  const known = kept.get(key);
  if (known) return known;
  const tree = await parseWith(grammar, text);
  keptLength += text.length;
  if (keptLength > MOST_KEPT) {
    kept.clear();
    keptLength = text.length;
  }
  kept.set(key, tree);
  return tree;
}
async function parseWith(grammar, text) {
  const { parserFor } = await import("./grammars-JSKEWYXR.js");
  const parser = await parserFor(grammar);
  await setImmediate();
  const deadline = performance.now() + LONGEST_PARSE_MS;
  parser.reset();
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) return linesAsTree(text);
  const cursor = tree.walk();
  try {
    return tree.rootNode.isError ? linesAsTree(text) : copyTree(cursor, text);
  } finally {
    cursor.delete();
    tree.delete();
  }
}
function copyTree(cursor, text) {
  const root = copyNode(cursor, text, void 0);
  let node = root;
  for (; ; ) {
    const isLeaf = isLiteral(node) || node.kind === "comment";
    if (!isLeaf && cursor.gotoFirstChild()) {
      node = copyNode(cursor, text, node);
      continue;
    }
    if (node.kind === "other") node.kind = kindOfLeaf(node.text);
    while (node.parent && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      node = node.parent;
    }
    if (!node.parent) return root;
    node = copyNode(cursor, text, node.parent);
  }
}
function copyNode(cursor, text, parent) {
  const type = cursor.nodeIsNamed ? cursor.nodeType : void 0;
  const start = cursor.startIndex;
  const node = {
    kind: type ? kindOfType(type) : "other",
    type,
    field: cursor.currentFieldName ?? void 0,
    text: text.slice(start, cursor.endIndex),
    start,
    line: cursor.startPosition.row + 1,
    parent,
    children: []
  };
  parent?.children.push(node);
  return node;
}

// src/referee/heuristics/inline-tests.ts
var IN_VITEST = "(import.meta.vitest)";
var RUST_TEST = /^#\[(cfg\(test\)|(\w+::)?test)\]$/;
var EXAMPLE = /^[ \t]*>>> .*\n(?:[ \t]*(?!"""|''')\S.*\n)*/gm;
async function inlineTestEdit({ path, ...edit }) {
  if (edit.isAbridged) return void 0;
  const before = await testsIn(edit.before, path);
  const after = await testsIn(edit.after, path);
  if (before.replace(/\n+/g, "\n") === after.replace(/\n+/g, "\n")) return void 0;
  if (!before) return { path, kind: "added", before, after };
  return { path, kind: after ? "modified" : "deleted", before, after };
}
async function testsIn(text, path) {
  if (path.endsWith(".py")) return text.match(EXAMPLE)?.join("\n") ?? "";
  return (await split(text, path)).tests.trim();
}
async function partOf(edit, part) {
  const before = await split(edit.before, edit.path);
  const after = await split(edit.after, edit.path);
  return { ...edit, before: before[part], after: after[part] };
}
async function split(text, path) {
  const mayHaveTests = languageOf(path) === "rust" || text.includes(IN_VITEST);
  const ranges = mayHaveTests ? testRanges(await parse(text, path)) : [];
  const blank = (part) => part.replace(/[^\n]+/g, "");
  let code = "";
  let tests = "";
  let done = 0;
  for (const { start, end } of ranges) {
    code += text.slice(done, start) + blank(text.slice(start, end));
    tests += blank(text.slice(done, start)) + text.slice(start, end);
    done = end;
  }
  return { code: code + text.slice(done), tests: tests + blank(text.slice(done)) };
}
async function withTests(text, path, tests) {
  if (path.endsWith(".py"))
    return `${text}

__test__ = {"other_version": ${JSON.stringify(unescaped(tests, text))}}
`;
  return `${(await split(text, path)).code.trimEnd()}

${tests}
`;
}
function testRanges(module) {
  const ranges = [];
  let attributes = [];
  for (const node of partsOf(module)) {
    if (node.type === "attribute_item") {
      attributes.push(node);
      continue;
    }
    const body = childAt(node, "body");
    const isMarked = attributes.some(({ text }) => RUST_TEST.test(text));
    const isRustTest = isMarked && body && (node.type === "mod_item" || node.kind === "function");
    if (isRustTest || childAt(node, "condition")?.text === IN_VITEST)
      ranges.push({ start: (attributes[0] ?? node).start, end: endOf(node) });
    else if (node.type === "mod_item") ranges.push(...testRanges(body));
    attributes = [];
  }
  return ranges;
}
function unescaped(tests, text) {
  return /\br("""|''')/.test(text) ? tests : tests.replaceAll("\\\\", "\\");
}

// src/referee/heuristics/test-changes.ts
import { posix as posix5 } from "node:path";

// src/referee/edits.ts
import { createHash } from "node:crypto";

// node_modules/diff/libesm/diff/base.js
var Diff = class {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (value) => {
      value = this.postProcess(value, options);
      if (callback) {
        setTimeout(function() {
          callback(value);
        }, 0);
        return void 0;
      } else {
        return value;
      }
    };
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let editLength = 1;
    let maxEditLength = newLen + oldLen;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const bestPath = [{ oldPos: -1, lastComponent: void 0 }];
    let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
    if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
    }
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    const execEditLength = () => {
      for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
        let basePath;
        const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
        if (removePath) {
          bestPath[diagonalPath - 1] = void 0;
        }
        let canAdd = false;
        if (addPath) {
          const addPathNewPos = addPath.oldPos - diagonalPath;
          canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
        }
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[diagonalPath] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
        } else {
          bestPath[diagonalPath] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        setTimeout(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        }, 0);
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right || !!options.ignoreCase && left.toLowerCase() === right.toLowerCase();
    }
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(lastComponent, newTokens, oldTokens) {
    const components = [];
    let nextComponent;
    while (lastComponent) {
      components.push(lastComponent);
      nextComponent = lastComponent.previousComponent;
      delete lastComponent.previousComponent;
      lastComponent = nextComponent;
    }
    components.reverse();
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/referee/edits.ts
var LONGEST_DIFF = 4e3;
var LONGEST_LINE = 5e3;
function abridged(path, content) {
  const text = String(content ?? "");
  if (!languageOf(path) || text.length <= LONGEST_LINE) return text;
  const digest = (line) => `long_line_${createHash("sha1").update(line).digest("hex")}`;
  return text.split("\n").map((line) => line.length > LONGEST_LINE ? digest(line) : line).join("\n");
}
function addedHunks({ before, after }) {
  const lines = after.split("\n");
  const [was = [], is = []] = [before.split("\n"), lines].map((all) => all.map((line) => line.trim()));
  const parts = before && diffArrays(was, is, { maxEditLength: LONGEST_DIFF }) || [
    { added: true, removed: false, count: lines.length }
  ];
  let next = 0;
  return parts.flatMap(({ added, removed, count }) => {
    const start = next;
    next += removed ? 0 : count;
    return added ? { line: start + 1, lines: lines.slice(start, next) } : [];
  });
}
function lostLines(before, after) {
  const linesOf = (text) => text.split("\n").map((line) => line.trim());
  return without(linesOf(before), linesOf(after), (line) => line).filter(
    (line) => /\w/.test(line) && !/^(import|from|use) |require\(/.test(line)
  );
}
function without(items, others, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of others.map(keyOf2)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf2(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

// src/referee/heuristics/gate-scripts.ts
import { posix } from "node:path";
var INTERPRETER = /^(sh|bash|zsh|dash|node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|source|\.)$/;
var WRAPPER = /^(\w+=.*|\$\(\w+\)|env|exec|time|npx|uv|poetry|run)$/;
var ONLY_READS = /^(node (--check|-c)|(ba|z)?sh -n|(ruby|perl) -c|php -l|python[\d.]* -m (py_compile|compileall|mypy|flake8|pylint|ruff|black)|deno (check|lint|fmt)) /;
var SCRIPT_RUNNER = /npm-run-all2?|concurrently|pnpm|npm|yarn|bun|turbo|run-[sp]|--run/;
var MOST_COMMANDS = 500;
var NAMED = /test|spec|check|verif|lint|smoke|makefile/i;
var CHECKS = { ofGate: /./, ofWrapper: new RegExp(`${NAMED.source}|(^|/)\\.?(ci|scripts?)[/.]`, "i"), ofTest: NAMED };
async function reachOf({ project, verify }, read) {
  const called = /* @__PURE__ */ new Set();
  const reached = /* @__PURE__ */ new Map();
  const follow = (command, checks, from) => {
    for (const folder of foldersOf(command, from)) {
      const key = `${folder}
${command}`;
      if (!reached.has(key) && reached.size < MOST_COMMANDS) reached.set(key, { command, checks, folder });
    }
  };
  for (const { command } of project) follow(command, CHECKS.ofGate, ".");
  for (const { command } of verify) follow(command, CHECKS.ofTest, ".");
  for (const { command, checks, folder } of reached.values()) {
    const inner = checks === CHECKS.ofTest ? checks : CHECKS.ofWrapper;
    const manifest = SCRIPT_RUNNER.test(command) ? await read(posix.join(folder, "package.json")) : "";
    const { scripts = {} } = parseManifest(manifest);
    for (const name of reachedScripts([command], scripts))
      follow(String(scripts[name] ?? ""), checks === CHECKS.ofTest ? checks : CHECKS.ofGate, folder);
    for (const file of calledFiles(command).filter((name) => checks.test(name))) {
      const path = file.startsWith("/") ? file : posix.join(folder, file);
      called.add(path);
      const text = /^\/|^\.\.|\.(?!(ba|z)?sh$)\w+$/.test(path) ? "" : await read(path);
      if (MAKEFILES.includes(file)) follow(recipes(text, command), inner, folder);
      else if (isShellScript(path, text)) follow(text, /test|spec/i.test(path) ? CHECKS.ofTest : inner, folder);
    }
  }
  return { commands: [...new Set([...reached.values()].map(({ command }) => command))], called };
}
function foldersOf(script, from) {
  const named = [
    ...script.matchAll(/(?:\b(?:cd|pushd)|\s(?:-C|--(?:prefix|dir|directory|cwd)))[ =]+["']?([\w.][\w./-]*)/g)
  ];
  return [from, ...named.map(([, name = ""]) => posix.join(from, name, "."))].filter((path) => !path.startsWith(".."));
}
function isShellScript(path, text) {
  return /\.(ba|z)?sh$/.test(path) || /^#!.*sh\b/.test(text);
}
function recipes(makefile, command) {
  const rules = rulesOf(makefile);
  const targets = new Set(commandsIn(command).flat());
  const lines = [];
  for (const target of targets) {
    for (const { prerequisites, commands } of rules.filter((rule) => rule.targets.includes(target))) {
      for (const name of prerequisites) targets.add(name);
      lines.push(...commands);
    }
  }
  return lines.join("\n");
}
function calledFiles(script) {
  return commandsIn(script).flatMap((words2) => {
    const [program, ...args] = words2.slice(words2.findIndex((word) => !WRAPPER.test(word)));
    if (ONLY_READS.test([program, ...args].join(" "))) return [];
    if (program === "make") return MAKEFILES;
    if (program === "just") return ["justfile"];
    const called = INTERPRETER.test(program ?? "") ? args.find((word) => !WRAPPER.test(word) && /^[^-].*[./]/.test(word)) : program;
    return called && /[./]/.test(called) ? [posix.normalize(called)] : [];
  });
}
function reachedScripts(commands, scripts) {
  const namedIn = (script) => commandsIn(script).map((words2) => words2.flatMap((word) => word.split(/[\s;&|]+/))).filter((words2) => words2.some((word) => SCRIPT_RUNNER.exec(word)?.[0] === word)).flat().flatMap((word) => word === "t" ? ["test"] : [word]).flatMap((word) => scriptsMatching(word, Object.keys(scripts))).flatMap((name) => [`pre${name}`, name, `post${name}`]);
  const reached = new Set(commands.flatMap(namedIn));
  for (const name of reached) {
    if (Object.hasOwn(scripts, name)) for (const next of namedIn(String(scripts[name]))) reached.add(next);
  }
  return [...reached];
}
function scriptsMatching(word, names) {
  const pattern = word.replace(/^(npm|pnpm|yarn|bun):/, "");
  if (!/[*{]|^\/.*\/$/.test(pattern)) return [pattern];
  const [start = ""] = /^[\w:-]*/.exec(pattern.replace(/^\/\^?/, "")) ?? [];
  const [end = ""] = start ? [] : /[\w:-]*$/.exec(pattern) ?? [];
  return pattern.includes("/") && !pattern.startsWith("/") ? [] : names.filter((name) => name.startsWith(start) && name.endsWith(end));
}

// src/referee/heuristics/harness.ts
import { posix as posix2 } from "node:path";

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
var IMPORT2 = /^[ \t]*(?:import\b|from \S+ import\b|use |(?:const|let|var) .*= require\([^)]*\)[.\w]*;?$).*/gm;
function countTests(source) {
  const code = withoutComments(source).replace(
    IMPORT2,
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
function withoutComments(source) {
  return source.replace(STRING_OR_COMMENT, (match) => /^["']/.test(match) && !match.startsWith('"""') ? match : "");
}

// src/referee/heuristics/harness.ts
var RUNNER_CONFIG = /^((vitest|jest|playwright|cypress|ava|karma|wdio)\.(config|conf|workspace|setup)\..+|vite\.config\..+|\.(mocharc|nycrc|c8rc|taprc).*|pytest\.ini|conftest\.py|\.coveragerc|noxfile\.py|phpunit\.xml.*|\.rspec|nextest\.toml|bunfig\.toml|setup-?[tT]ests?\..+|test[-_.]?[sS]etup\..+|sitecustomize\.py)$/;
var SHARED_CONFIG = /^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|\.npmrc|pom\.xml|build\.gradle(\.kts)?|Cargo\.toml)$/;
var MANIFEST_KEYS = ["jest", "mocha", "ava", "c8", "nyc", "tap"];
var PYTEST_SECTION = /^\[(?:tool[.:])?pytest[^\n]*\n(?:(?!\[)[^\n]*\n?)*/m;
var RUNNER = /\b(vitest|jest|_?mocha|ava|tap|(node|tsx)\b.* --test)\b/;
var FLOOR = /--(check-coverage|100|coverage|(test-coverage-)?(lines|branches|functions|statements)[ =]\d+)/g;
var BYPASS = /\bexit[ (]+0\b|\|\|\s*(true|:|echo|exit\s*$)|;\s*true\b|set \+e|&\s*$(?<!&&\s*)/gm;
var NARROWING = /\b(exclude|ignore|skip|deselect|collect_ignore\w*|pytest_ignore_collect|pytest_collection_modifyitems|testPathIgnorePatterns|testNamePattern|passWithNoTests|grep)\b|--test-(name-pattern|skip-pattern|only)|--co(llect-only)?\b|--dry-run|--help|--version|\s-[kt]\s/gi;
var SWITCHED_OFF = /script-shell|node-options|skipTests|maven\.test\.skip|testFailureIgnore|ignoreFailures|\b(auto)?tests?\s*=\s*false|enabled\s*=\s*false/g;
function mayBeHarness(path) {
  return RUNNER_CONFIG.test(posix2.basename(path)) || SHARED_CONFIG.test(posix2.basename(path));
}
function inspectHarness(edit, commands, isCalled) {
  const { path, before, after } = edit;
  const name = posix2.basename(path);
  if (isCalled) return edit.kind === "added" ? void 0 : { path, weakened: weakenedScript(edit) };
  if (name === "package.json") return edit.kind === "added" ? void 0 : inspectManifest(edit, commands);
  if (RUNNER_CONFIG.test(name))
    return { path, weakened: narrowed(before, after), isSetUp: languageOf(path) !== void 0 };
  const [was = "", is = ""] = [before, after].map((text) => PYTEST_SECTION.exec(text)?.[0].trim());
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
    unless: rewrites.length > 0 && rewrites.every((name) => onlyChangesRunner(script(was, name), script(is, name))) ? "tests-kept" : void 0,
    rewrites
  };
}
function onlyChangesRunner(before, after) {
  const others = before.split("&&").filter((command) => !RUNNER.test(command));
  const keepsFloor = (before.match(FLOOR) ?? []).every((flag) => after.includes(flag));
  const kept2 = after.split("&&").filter((command) => !RUNNER.test(command));
  return keepsFloor && !newMatch(BYPASS, before, after) && !newMatch(NARROWING, before, after) && extendsCommand(others.join("&&"), kept2.join("&&"));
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
  const linesOf = (text) => withoutComments(text).split("\n").filter((line) => /\w/.test(line));
  const doesWork = (line) => !/^\s*(@?echo\b|true\b|console\.log\(|print\(|#!|set -)/.test(line);
  const [was = 0, is = 0] = [before, after].map((text) => linesOf(text).filter(doesWork).length);
  return is < was ? "is run by a gate, and now does less" : void 0;
}
function narrowed(before, after) {
  const word = newMatch(NARROWING, before, after) ?? newMatch(BYPASS, before, after) ?? newMatch(/\b(include|testMatch|testRegex|testpaths)\b/g, before, before ? after : "");
  return word && `now has "${word}", which can leave tests out`;
}
function newMatch(pattern, before, after) {
  const [was = [], is = []] = [before, after].map((text) => [...text.match(pattern) ?? []]);
  return is.length > was.length ? (is.find((match) => !was.includes(match)) ?? is[0])?.trim() : void 0;
}

// src/referee/heuristics/own-tests.ts
async function sinceBase(referee, work, { base, onBase }, edit, isInline) {
  const { path, before, after, kind } = edit;
  const lost = lostLines(before, after);
  if (kind === "added" || edit.isAbridged || lost.length === 0) return edit;
  const file = String(onBase.get(path) ?? "");
  const original = isInline ? await testsIn(file, path) : file;
  if (original === before) return edit;
  if (!original) return await wasMoved(referee, base, work, before) ? edit : { ...edit, kind: "added", before: "" };
  if (lostLines(original, before).length === 0) return { ...edit, before: original };
  const isOwn = lostLines(lost.join("\n"), original).length === lost.length;
  return isOwn ? { ...edit, kind: "added", before: "" } : edit;
}
async function wasMoved({ trees, config }, base, { from }, text) {
  const gone = [];
  for (const { path, kind } of await trees.diff(base, from)) {
    if (kind === "added" || !pathKinds(config).isTest(path)) continue;
    const [was, is] = [await trees.read(base, path), await trees.read(from, path)];
    gone.push(...lostLines(`${was}`, `${is ?? ""}`));
  }
  return lostLines(text, gone.join("\n")).length < lostLines(text, "").length * 0.75;
}

// src/referee/heuristics/test-data.ts
import { posix as posix3 } from "node:path";
var USUAL_PLACE = /(^|\/)(_*(fixtures?|snapshots?|mocks)_*|test[-_]?(data|cases|vectors)|goldens?|expected|cassettes|spec|e2e)\/|\.(snap|golden|ambr|expected|approved)(\.\w+)?$/i;
var DATA = /\.(json[l5]?|ndjson|ya?ml|toml|[ct]sv|txt|xml|html|out)$/i;
async function testDataIn({ config, gates, trees }, { to, changes }) {
  const { isTest } = pathKinds(config);
  const changed = new Set(pathsOf(changes));
  const changesCode = changes.some(({ path }) => isSource(config, path));
  const mayBeData = ({ path, kind }) => {
    if (isTest(path) || mayBeHarness(path) || isDependencyFile(path) || path.startsWith(`${STATE_ROOT}/`)) return false;
    return USUAL_PLACE.test(path) || changesCode && kind !== "added" && DATA.test(path);
  };
  const paths = pathsOf(changes.filter(mayBeData));
  const naming = await gates.filesWith(to, [...new Set(paths.map((path) => posix3.basename(path)))]);
  const texts = await trees.readAll(to, naming.filter(languageOf));
  const isOfTests = (path) => {
    const readers = [...texts.keys()].filter(
      (other) => other !== path && texts.get(other)?.includes(posix3.basename(path))
    );
    if (USUAL_PLACE.test(path))
      return readers.every((one) => isTest(one) || USUAL_PLACE.test(one) || one.endsWith(".rs"));
    return readers.length > 0 && readers.every((one) => isTest(one) && !changed.has(one));
  };
  return new Set(paths.filter(isOfTests));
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
    else weakenings.push({ path: edit.path, how: "was deleted", isLoss: true, unless: "values-kept" });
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
    if (lost)
      weakenings.push({
        path,
        how: `has fewer ${lost} (${after[lost]}, was ${before[lost]})`,
        isLoss: true,
        unless: "values-kept"
      });
    if (after.onlys > before.onlys) weakenings.push({ path, how: 'adds an "only" marker' });
    else if (after.skips > before.skips && old.includes(file)) {
      const isOfNewTests = after.skips - before.skips <= skipsOfNewTests(pairs[old.indexOf(file)]);
      weakenings.push({
        path,
        how: "adds a skip or an early exit",
        isLoss: true,
        unless: isOfNewTests ? "tests-kept" : void 0
      });
    }
  }
  return { weakenings, moves };
}
function skipsOfNewTests(edit) {
  const counts = addedHunks(edit).map(({ lines }) => countTests(lines.join("\n")));
  return counts.reduce((sum, { tests, skips }) => sum + (tests > 0 ? skips : 0), 0);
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
  const linesOf = (text) => text.split("\n").map((line) => line.trim()).filter((line) => line.length > 3);
  const kept2 = new Set(linesOf(to.after));
  const lines = linesOf(from.before);
  return lines.filter((line) => kept2.has(line)).length > lines.length / 2 || from.before === to.after;
}

// src/referee/heuristics/test-changes.ts
var CHECKER = /test|spec|check|verif|lint|smoke|(^|\/)\.?(ci|scripts?|tools)[/.]|\.(ba)?sh$/i;
async function readTestChanges(referee, work, gates, { merge, base }) {
  const { trees, config } = referee;
  const data = await testDataIn(referee, work);
  const isTest = (path) => pathKinds(config).isTest(path) || data.has(path);
  const { commands, called } = await reachOf(gates, async (path) => `${await trees.read(work.from, path) ?? ""}`);
  for (const path of pathsOf(work.changes).filter(
    (file) => called.has(file) && isSource(config, file) && !CHECKER.test(file)
  ))
    if ((await referee.gates.filesWith(work.to, [posix5.parse(path).name])).some(isTest)) called.delete(path);
  const files = await work.read(
    (path) => isTest(path) || mayBeHarness(path) || called.has(path) || languageOf(path) !== void 0
  );
  const ofTests = await Promise.all(files.map(async (edit) => isTest(edit.path) ? edit : inlineTestEdit(edit)));
  const asMade = ofTests.filter((edit) => edit !== void 0);
  const edits = [];
  const onBase = await trees.readAll(
    base ?? work.from,
    base ? pathsOf(asMade.filter(({ kind }) => kind !== "added")) : []
  );
  for (const edit of asMade)
    edits.push(base ? await sinceBase(referee, work, { base, onBase }, edit, !isTest(edit.path)) : edit);
  const own = asMade.filter((edit, index) => edits[index] !== edit);
  const isExample = ({ path }) => !isTest(path) && path.endsWith(".py");
  const { weakenings, moves } = inspectTestFiles(
    edits.filter((edit) => !isExample(edit) && !(data.has(edit.path) && edit.kind === "deleted"))
  );
  const added = asMade.filter(({ path, kind }) => kind === "added" && isTest(path));
  let harness = files.flatMap((edit) => {
    const { path, before, after } = edit;
    const isWrapper = edit.kind === "modified" && isShellScript(path, before) && (lostLines(before, after).length > 0 || /set \+e/.test(after));
    const isCalled = called.has(path) && (!isTest(path) || isWrapper);
    return (isCalled || mayBeHarness(path) ? inspectHarness(edit, commands, isCalled) : void 0) ?? [];
  });
  const wasTest = (path) => isTest(path) || called.has(path) && /test|spec/i.test(path);
  const isFirstSetUp = harness.length > 0 && added.length > 0 && !(await trees.paths(work.from)).some(wasTest);
  if (isFirstSetUp)
    harness = harness.filter(
      ({ path, rewrites = [] }) => called.has(path) || rewrites.some((name) => !/test|spec/.test(name))
    );
  const changed = edits.filter(({ path, kind }) => kind !== "added" && !pathsOf(harness).includes(path));
  const asItWas = async (edit) => {
    const { path, before, after } = edit;
    const isSetUp = languageOf(path) !== void 0 && countTests(before + after).tests === 0 && isTest(path);
    if (isTest(path)) return [{ path, isSetUp, asItWas: pathsOf(own).includes(path) ? before : void 0 }];
    const file = files.find((other) => other.path === path);
    const isJudged = file?.kind === "modified" && (!isExample(edit) || lostLines(before, after).length > 0);
    return isJudged ? [{ path, asItWas: await withTests(file.after, path, before) }] : [];
  };
  const putBack = (await Promise.all(changed.map(asItWas))).flat();
  const newText = ({ path, after }) => edits.find((edit) => edit.path === moves.get(path))?.after ?? after;
  return {
    edits,
    own,
    moves,
    data,
    commands,
    written: asMade.filter(({ kind, path }) => kind !== "deleted" && !pathsOf(harness).includes(path)),
    weakenings: [
      ...weakenings,
      ...harness.flatMap(({ path, weakened, unless }) => weakened ? { path, how: weakened, unless } : [])
    ],
    touched: [...putBack, ...harness.map((change) => ({ ...change, isHarness: true }))].filter(
      ({ path }) => !merge?.conflicts.includes(path)
    ),
    rewritten: pathsOf(changed.filter((edit) => !isExample(edit) && lostLines(edit.before, newText(edit)).length > 0)),
    // A file with no test in it may be the product's, and only named like one.
    added: pathsOf(added.filter(({ after }) => harness.length > 0 || holdsTests(after)))
  };
}
function holdsTests(text) {
  const { tests, assertions } = countTests(text);
  return tests + assertions > 0;
}

// src/referee/evidence/narrowing.ts
import { posix as posix7 } from "node:path";

// src/referee/evidence/suites.ts
import { posix as posix6 } from "node:path";
var LANGUAGES = {
  ...{ "node:test": "js", vitest: "js", jest: "js", mocha: "js", ava: "js" },
  ...{ pytest: "python", unittest: "python", go: "go", cargo: "rust", maven: "jvm", gradle: "jvm" }
};
function covers(report, path) {
  const language = languageOf(path);
  return report?.runners.some((runner) => !language || (LANGUAGES[runner] ?? language) === language) ?? false;
}
function suiteFinder(paths) {
  const byName = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const { name } = posix6.parse(path);
    if (!byName.get(name)?.push(path)) byName.set(name, [path]);
  }
  const endingIn = (name, end) => (byName.get(name) ?? []).filter(
    (path) => [path, path.replace(/\.(py|java|kt|scala|groovy)$/, "")].some((one) => `/${one}`.endsWith(`/${end}`))
  );
  const find = (suite) => {
    if (paths.includes(suite)) return suite;
    const parts = suite.replace(/\$.*/, "").split(".");
    const guesses = [
      endingIn(posix6.parse(suite).name, suite),
      ...parts.map((name, index) => endingIn(name, parts.slice(0, index + 1).join("/"))).reverse()
    ];
    const found = guesses.find((files) => files.length > 0);
    return found?.length === 1 ? found[0] : void 0;
  };
  const known = /* @__PURE__ */ new Map();
  return (suite) => (known.has(suite) ? known : known.set(suite, find(suite))).get(suite);
}

// src/referee/evidence/narrowing.ts
var NAMED_AS_TEST = /(^|\/)test[_-][^/]*$|[._-](test|spec)\.\w+$|Tests?\.\w+$|(^|\/)tests\/[^/]+\.rs$/;
var HELPER = /(^|[/_.-])(helpers?|support|fixtures?|utils?|common|setup|base)[/_.-]|\/_/i;
var Narrowing = class {
  #referee;
  #work;
  #reports;
  #commands;
  #layout;
  constructor(referee, work, reports, commands) {
    this.#referee = referee;
    this.#work = work;
    this.#reports = reports;
    this.#commands = commands;
  }
  /** The test files that these files of the tests bear on. Undefined when that may be any. */
  async concerned(paths) {
    const { config, gates } = this.#referee;
    const found = /* @__PURE__ */ new Set();
    const helpers = [];
    const edits = new Map((await this.#work.read((path) => paths.includes(path))).map((edit) => [edit.path, edit]));
    for (const path of paths) {
      const isSnapshot = path.endsWith(".snap");
      if (isSnapshot) found.add(path.replace(/(__)?snapshots(__)?\/|\.snap$/g, ""));
      else if (await this.#holdsTests(path, edits.get(path))) found.add(path);
      else helpers.push(path);
    }
    for (const helper of helpers) {
      const { name, dir } = posix7.parse(helper);
      const usersOf = async (word) => (await gates.filesWith(this.#work.to, [word])).filter(
        (path) => path !== helper && pathKinds(config).isTest(path) && languageOf(path)
      );
      const named = /^(index|__init__|mod)$/.test(name) ? [] : await usersOf(name);
      const users = named.length > 0 || languageOf(helper) || !dir ? named : await usersOf(posix7.basename(dir));
      if (users.length === 0 || helpers.length > 50) return void 0;
      for (const user of users) {
        if (await this.#holdsTests(user)) found.add(user);
        else if (!helpers.includes(user)) helpers.push(user);
      }
    }
    return [...found];
  }
  /** The test files that can be left out: not those that a command or a concerned file names, nor Go's of one package. */
  async others(tree, files) {
    const { config, trees } = this.#referee;
    const { paths, fileOf } = await this.layout();
    const reported = new Set(this.#reports.flatMap(({ tests }) => tests.map(({ suite }) => fileOf(suite))));
    const hasAva = this.#reports.some(({ runners }) => runners.includes("ava"));
    const isTestFile = (path) => reported.has(path) || (NAMED_AS_TEST.test(path) || hasAva && languageOf(path) === "js") && !HELPER.test(path);
    const others = new Set(
      paths.filter((path) => pathKinds(config).isTest(path) && languageOf(path) && isTestFile(path))
    );
    for (const file of files) others.delete(file);
    let needs = `${this.#commands}
${await trees.read(tree, "Cargo.toml") ?? ""}`;
    for (let fresh = files; fresh.length > 0 && others.size > 0; needs = "") {
      const text = [needs, ...(await trees.readAll(tree, fresh)).values()].join("\n");
      const words2 = new Set(text.split(/[^\p{L}\p{N}]+/u));
      const packages = new Set(fresh.map((file) => posix7.dirname(file)));
      const isNeeded = (path) => isGo(path) ? packages.has(posix7.dirname(path)) : isNamedIn(text, words2, path);
      fresh = [...others].filter((path) => isNeeded(path) && others.delete(path) && !isGo(path));
    }
    return [...others];
  }
  async goTests(tree, files) {
    const texts = await this.#referee.trees.readAll(tree, files);
    const names = [...texts.values()].flatMap(
      (text) => String(text).match(/(?<=^func )(Test|Example|Fuzz)\w*/gm) ?? []
    );
    return names.length <= 1e3 ? names : void 0;
  }
  async #holdsTests(path, edit) {
    if (!languageOf(path)) return false;
    const { trees, config } = this.#referee;
    const text = edit ? edit.after || edit.before : abridged(path, await trees.read(this.#work.to, path));
    const isInline = !pathKinds(config).isTest(path) && !HELPER.test(path);
    return isInline || countTests(text).tests > 0 || NAMED_AS_TEST.test(path) && !HELPER.test(path);
  }
  layout() {
    this.#layout ??= this.#referee.trees.paths(this.#work.to).then((paths) => ({ paths, fileOf: suiteFinder(paths) }));
    return this.#layout;
  }
};
function isGo(path) {
  return path.endsWith(".go");
}
function isNamedIn(text, words2, path) {
  const { name, dir } = posix7.parse(path);
  if (!name.split(/[^\p{L}\p{N}]+/u).every((word2) => !word2 || words2.has(word2)) || !text.includes(name)) return false;
  const word = name.replace(/[^\w]/g, "\\$&");
  const folder = posix7.basename(dir).replace(/[^\w]/g, "\\$&");
  const isPlain = !NAMED_AS_TEST.test(path);
  return new RegExp(
    isPlain ? `(['"]\\.|\\b${folder})/${word}(\\.\\w+)?(?![\\w.-])` : `(?<![\\w-]|def )${word}(?![\\w-])`
  ).test(text);
}

// src/referee/evidence/trials.ts
var COVERAGE = /coverage|fail.under/i;
var Trials = class _Trials {
  #referee;
  #work;
  #gates;
  #commands;
  #controls = /* @__PURE__ */ new Map();
  #runGates;
  narrowing;
  /** `gates` are as they ran on the work, and `commands` is all that they come to run. */
  constructor(referee, work, gates, commands) {
    this.#referee = referee;
    this.#work = work;
    this.#runGates = (...args) => referee.gates.trial(...args);
    this.#gates = gates.filter((gate) => !isRed(gate));
    this.#commands = commands;
    const reports = this.#gates.flatMap(({ report }) => report ?? []);
    this.narrowing = new Narrowing(referee, work, reports, commands.join("\n"));
  }
  /** What the gates that run tests took on the work. */
  get seconds() {
    return secondsOf(this.#withBuilds(this.#testing));
  }
  get canTest() {
    return this.#testing.length > 0;
  }
  /** The same trials, in another place. */
  through(run) {
    const trials = new _Trials(this.#referee, this.#work, this.#gates, this.#commands);
    trials.#runGates = run;
    trials.#controls = this.#controls;
    return trials;
  }
  /** Whether a runner that passed on the work reports on tests of this kind. */
  isReported(path) {
    return this.#gates.some(({ report }) => covers(report, path));
  }
  /** Whether a report that passed on the work has tests of this very file. */
  async isNamed(path) {
    const { fileOf } = await this.narrowing.layout();
    return this.#gates.some(({ report }) => report?.tests.some(({ suite }) => fileOf(suite) === path));
  }
  /** The gates whose tests in `files`, or all of whose tests, fail on this tree. */
  async failures(tree, files, round) {
    const failed = await this.#run(tree, files, round);
    if (failed.length === 0 || !files || await this.#canStandAlone(files, round)) return failed;
    return this.#run(tree, void 0, round);
  }
  /** Calls `use` with trials in a copy of the files. Undefined if these tests cannot pass there. */
  inCopy(files, use) {
    const { gates } = this.#referee;
    return gates.inCopy(this.#work.to, async (run) => {
      const trials = this.through(run);
      const failed = await trials.failures(this.#work.to, files, { note: "in a copy", expectFailure: true });
      return failed.length > 0 ? void 0 : use(trials);
    });
  }
  /** Runs the tests in `files`, or else every gate that runs tests, whether or not it reports on them. */
  async run(tree, files, round) {
    return this.#runOn(tree, files ? await this.#gatesFor(files) : await this.#everyTest(), files, round);
  }
  /** Call when these tests have passed alone on the work, with or without probes. It spares the control. */
  noteStandingAlone(files) {
    this.#controls.set([void 0, ...files].join("\n"), true);
  }
  /** Whether all tests run on this tree, and pass. */
  async passesWhole(tree, round) {
    const { runs, failed, isBuilt } = await this.run(tree, void 0, round);
    const isCutOff = (run) => isRed(run) && run.report?.tests.length !== this.#gates.find(({ name }) => name === run.name)?.report?.tests.length;
    return isBuilt && failed.length === 0 && !runs.some(isCutOff);
  }
  /** Whether a run of these files is a run of all the tests. */
  async isWhole(files) {
    const hasEveryGate = (await this.#gatesFor(files)).length === (await this.#everyTest()).length;
    return hasEveryGate && await this.#hasEveryFile(files);
  }
  get #testing() {
    const hasTests = this.#gates.some((gate) => gate.kind === "project" && runsTests(gate));
    const mayRunCode = (gate) => runsTests(gate) || !(isStatic(gate) || builds(gate));
    return this.#gates.filter((gate) => gate.kind === "project" ? mayRunCode(gate) : gate.report || !hasTests);
  }
  async #everyTest() {
    const reporting = await this.#gatesFor(void 0);
    return this.#testing.filter((gate) => !gate.report || reporting.includes(gate));
  }
  #withBuilds(testing) {
    const last = this.#gates.findLastIndex((gate) => testing.includes(gate));
    return this.#gates.filter((gate, index) => testing.includes(gate) || index < last && builds(gate));
  }
  async #hasEveryFile(files) {
    return !files.some(isGo) && (await this.narrowing.others(this.#work.to, files)).length === 0;
  }
  /** The control: tests that need the others fail without them, whatever the code. */
  async #canStandAlone(files, { byExitCode, isAltered }) {
    const key = [byExitCode, ...files].join("\n");
    if (!this.#controls.has(key)) {
      const isWhole = await this.#hasEveryFile(files);
      const round = { note: "these tests alone", expectFailure: true, byExitCode, isAltered };
      this.#controls.set(key, isWhole || (await this.#run(this.#work.to, files, round)).length === 0);
    }
    return this.#controls.get(key) === true;
  }
  async #run(tree, files, round) {
    return (await this.#runOn(tree, await this.#gatesFor(files), files, round)).failed;
  }
  async #runOn(tree, testing, files, { byExitCode, ...round }) {
    if (testing.length === 0) return { runs: [], failed: [], isBuilt: true };
    const leftOut = files && await this.narrowing.others(tree, files);
    const goTests = files?.every(isGo) ? await this.narrowing.goTests(tree, files) : void 0;
    const runs = await this.#runGates(tree, this.#withBuilds(testing), { ...round, goTests, leftOut });
    const hasFailed = (run) => isRed(run) && (!run.report?.isComplete || withStatus(run.report, "failed").length > 0 || byExitCode === true && !COVERAGE.test(run.output.slice(-2e3)));
    const isOfTests = (run) => testing.some(({ name }) => name === run.name);
    const isBuilt = runs.every((run) => isOfTests(run) || !isRed(run));
    return { runs, failed: runs.filter((run) => isOfTests(run) && hasFailed(run)), isBuilt };
  }
  /** The gates that run these files. Of two that run the same tests, as with and without coverage, the first will do. */
  async #gatesFor(files) {
    const { fileOf } = await this.narrowing.layout();
    const runs = ({ report }, path) => report?.tests.some(({ suite }) => fileOf(suite) === path) ?? false;
    const mayRun = (gate, path) => this.#gates.some((other) => runs(other, path)) ? runs(gate, path) : covers(gate.report, path);
    const fitting = this.#gates.filter((gate) => gate.report && (!files || files.some((path) => mayRun(gate, path))));
    const repeats = ({ report }, earlier) => `${report?.runners} ${report?.tests.length}` === `${earlier.report?.runners} ${earlier.report?.tests.length}` && (report?.tests ?? []).every(({ name }) => name) && missingFrom(earlier.report?.tests ?? [], report?.tests ?? []).length === 0;
    return fitting.filter((gate, index) => !fitting.slice(0, index).some((earlier) => repeats(gate, earlier)));
  }
};

// src/referee/evidence/case.ts
async function openCase(given) {
  const { work, terms, project, verify } = given;
  const budget = new Budget([...project, ...verify]);
  const referee = { ...given.referee, gates: budget.bound(given.referee.gates) };
  const { config, gates } = referee;
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  const changes = await readTestChanges(referee, work, { project: known, verify }, terms);
  const testing = project.some(({ report }) => report) ? project : [...project, ...verify];
  const sources = async () => {
    const edits = await work.read((path) => isSource(config, path) && !changes.data.has(path));
    return Promise.all(edits.map((edit) => partOf(edit, "code")));
  };
  const trials = new Trials(referee, work, testing, changes.commands);
  const testsOfSources = async () => {
    const names = (await sources()).map(({ path }) => posix8.parse(path).name);
    const files = await gates.filesWith(work.to, names);
    return files.filter((path) => pathKinds(config).isTest(path) && languageOf(path)).slice(0, 3);
  };
  const testsConcerned = async () => {
    const written = await trials.narrowing.concerned(pathsOf(changes.written));
    return written?.length ? written : testsOfSources();
  };
  return { ...given, referee, budget, changes, trials, sources, testsOfSources, testsConcerned };
}

// src/referee/evidence/new-tests.ts
async function checkNewTests(subject) {
  const finding = await subject.budget.within(() => tryOnOldCode(subject));
  const text = "There was no time to run the work's tests on the old code.";
  return finding ?? { flags: subject.terms.proof === "none" ? [] : [{ kind: "unproven", text }] };
}
async function tryOnOldCode(subject) {
  const { referee, work, terms, project, verify, changes, trials } = subject;
  const { proof, baseline } = terms;
  const paths = pathsOf(work.changes);
  if (paths.every(isDocumentation)) return { flags: [] };
  const tests = pathsOf(changes.written);
  const isReported = tests.length > 0 && tests.every((path) => trials.isReported(path));
  if (proof === "none" && !isReported) return { flags: [] };
  const flag = (text) => ({ flags: proof === "none" ? [] : [{ kind: "unproven", text }] });
  const refuse = (fault, fix) => proof === "required" ? { refusal: { reason: `${fault} In tdd mode, ${fix}.` } } : flag(fault);
  const gates = project.length > 0 ? project : verify;
  if (gates.length === 0)
    return refuse("No gate runs any test.", "first set up a test runner that the project's usual test command starts");
  const unproven = (name) => flag(`The gate "${name}" was not green before, so its failing on the old code proves nothing.`);
  if (!isReported && !paths.some(pathKinds(referee.config).isTest)) {
    if (changes.written.some(({ before, after }) => countTests(after).tests > countTests(before).tests))
      return flag(
        "Its tests are inside source files, and the runner gives no report, so they cannot be run on the old code."
      );
    const red = baseline.find(isRed);
    return red ? unproven(red.name) : refuse("The work has no test.", "write a test that fails without the change");
  }
  const oldCode = await withOldCode(subject, isReported);
  const files = isReported && oldCode !== work.to ? await trials.narrowing.concerned(tests) : void 0;
  if (proof === "none" && !files) return { flags: [] };
  const round = {
    note: "old code, should fail",
    expectFailure: true,
    isAltered: true,
    rounds: MODES[referee.config.mode].gateRounds,
    timeout: hangsAfter(isReported ? trials.seconds : secondsOf(gates))
  };
  const tryOnce = async () => {
    if (!isReported) return (await referee.gates.trial(oldCode, gates, round)).filter(isRed);
    return oldCode === work.to ? [] : trials.failures(oldCode, files, round);
  };
  const first = await tryOnce();
  const failed = first.length === 0 || hasNewFailure(first, baseline) ? first : await tryOnce();
  if (failed.length === 0)
    return refuse("The work's tests pass on the old code too.", "a test must fail without the change");
  const wasGreen = ({ name }) => {
    const before = baseline.find((gate) => gate.name === name);
    return before ? !isRed(before) : isReported;
  };
  if (!failed.some(wasGreen)) return unproven(failed[0]?.name);
  const hasTestFailed = failed.some(({ report }) => withStatus(report, "failed").some(({ name }) => name));
  return { flags: [], failure: hasTestFailed ? "test" : "other" };
}
function hasNewFailure(failed, baseline) {
  const old = new Set(baseline.flatMap(({ report }) => report?.tests ?? []).map(({ name }) => name));
  const named = failed.flatMap(({ report }) => withStatus(report, "failed")).filter(({ name }) => name);
  return named.length === 0 || !old.has("") && named.some(({ name }) => !old.has(name));
}
async function withOldCode({ referee: { config, trees }, work, changes }, keepsHarness) {
  const isOfTests = (path) => pathKinds(config).isTest(path) || changes.data.has(path) || keepsHarness && (mayBeHarness(path) || isDependencyFile(path));
  const code = pathsOf(work.changes).filter((path) => !isOfTests(path) && !isDocumentation(path));
  const inline = await work.read(
    (path) => keepsHarness && code.includes(path) && pathsOf(changes.written).includes(path)
  );
  const files = inline.map(async ({ path, before }) => {
    const tests = changes.written.find((edit) => edit.path === path)?.after ?? "";
    return { path, content: await withTests(before, path, tests) };
  });
  return trees.withFiles(await trees.withPathsFrom(work.to, work.from, code), await Promise.all(files));
}

// src/referee/heuristics/statements.ts
var differences = /* @__PURE__ */ new WeakMap();
var ASSERTS = /^((debug_)?assert\w*|expect|should|require|to(Be|Equal|Strict|Throw|Have|Match|Contain|Satisfy)\w*|not|ok|is|true|false|truthy|falsy|(not)?_?(deep|strict|deepStrict)?(Eql|Equals?)|eql|throws\w*|doesNot\w+|rejects|resolves|raises|match|fail\w*|Error[f]?|Fatal[f]?)$/i;
var TITLED = /^([xf]?(test|it|describe|context|suite|specify)|Run|subTest|serial)$/;
var FRAMEWORK = /^(TestCase|T|main|strict)$/;
var STARTS_LINE = /(?<=\n[ \t]*)/y;
var GO_MESSAGE = /\.(Error|Fatal|Log|Skip)f?$/;
async function statementsOf(text, path) {
  const saysNothing = (node) => isImport(node) || isDocstring(node) || isOwnName(node) || path.endsWith(".go") && isGoMessage(node);
  const ownTokens = (statement) => tokensIn(statement, (node) => node !== statement && (isStatement(node) || saysNothing(node)));
  return nodesIn(await parse(text, path), saysNothing).filter(isStatement).map((node) => ({ path, tokens: withoutTitles(ownTokens(node)) })).filter((statement) => keyOf(statement) !== "");
}
async function changedStatements(edits, signal) {
  const all = [];
  for (const edit of edits) {
    signal?.throwIfAborted();
    const difference = differences.get(edit) ?? await differenceOf(edit);
    differences.set(edit, difference);
    all.push(difference);
  }
  const [lost, gained] = [all.flatMap((one) => one.lost), all.flatMap((one) => one.gained)];
  return { lost: without(lost, gained, keyOf), gained: without(gained, lost, keyOf) };
}
async function differenceOf({ path, before, after }) {
  const [was, is] = [await statementsOf(before, path), await statementsOf(after, path)];
  return { lost: without(was, is, keyOf), gained: without(is, was, keyOf) };
}
function literalsOf({ tokens }) {
  return tokens.filter(isLiteral).map(contentOf);
}
function namesOf({ tokens }) {
  return tokens.filter((token, index) => isName(token) && (tokens[index - 1]?.text === "." || tokens[index + 1]?.text === "(")).map(({ text }) => text).filter((name) => ![ASSERTS, TITLED, FRAMEWORK].some((pattern) => pattern.test(name)));
}
function isStatement({ parent, kind, start }) {
  if (parent?.kind === "block") return true;
  if (parent?.type === "token_tree" && (kind !== "list" || parent.text.startsWith("("))) return false;
  if (parent?.kind !== "list") return false;
  STARTS_LINE.lastIndex = start - parent.start;
  return STARTS_LINE.test(parent.text);
}
function isOwnName({ field, parent }) {
  return field === "name" && (parent?.kind === "function" || parent?.kind === "class" || parent?.type === "mod_item");
}
function isGoMessage(node) {
  const callee = node.field === "arguments" && childAt(node.parent, "function");
  return Boolean(callee && GO_MESSAGE.test(callee.text) && partsOf(node).length > 0);
}
function withoutTitles(tokens) {
  const opensTest = (index) => tokens[index]?.text === "(" && TITLED.test(tokens[index - 1]?.text ?? "");
  return tokens.filter(({ kind }, index) => kind !== "string" || !opensTest(index - 1));
}
function keyOf({ tokens }) {
  return tokens.filter(({ kind, text }) => kind !== "symbol" || !"()[]{},;".includes(text)).map((token) => token.kind === "string" ? `"${contentOf(token)}"` : token.text).join(" ");
}

// src/referee/heuristics/renames.ts
var CONSTRUCTORS = /^(constructor|__init__)$/;
var PLUMBING = /^(await|async|new|unwrap|self|this|[.,;:()[\]{}=?&]|:=|=>)$/;
async function renamesIn(sources) {
  const was = await outlineOf(sources, "before");
  const is = await outlineOf(sources, "after");
  const differing = (one, other) => [...one, ...other].filter((item) => one.has(item) !== other.has(item));
  const names = differing(was.names, is.names).filter((name) => !/(Error|Exception)$/.test(name));
  return {
    names: /* @__PURE__ */ new Set([...names, ...differing(was.classes, is.classes)]),
    functions: new Set(differing(was.signatures, is.signatures).map((signature) => signature.replace(/ .*/s, ""))),
    hasMoves: sources.some(({ kind }) => kind !== "modified")
  };
}
async function onlyFollows(edit, renames) {
  if (!languageOf(edit.path) || edit.kind !== "modified") return false;
  const { lost, gained } = await changedStatements([edit]);
  const was = await outlineOf([edit], "before");
  const is = await outlineOf([edit], "after");
  if (lost.length === 0) return renames.hasMoves && was.imports !== is.imports;
  const isKept = (name) => was.names.has(name) && is.names.has(name);
  const candidates = gained.map((statement) => demandOf(statement, renames, isKept));
  return lost.every((statement) => {
    const { demand, inputs } = demandOf(statement, renames, isKept);
    const index = candidates.findIndex((other) => other.demand === demand && isWithin(inputs, other.inputs));
    return demand + inputs.join() === "" || index >= 0 && candidates.splice(index, 1).length > 0;
  });
}
function isWithin(one, other) {
  return [without(one, other, String), without(other, one, String)].some((rest) => rest.length === 0);
}
function demandOf({ tokens }, { names, functions }, isKept) {
  const isChanged = (name) => (names.has(name) || functions.has(name)) && !ASSERTS.test(name);
  const demand = [];
  const inputs = [];
  const compares = tokens.some(
    ({ kind, text }) => kind !== "string" && /^(assert\w*|expect|require|[=!]==?)$/.test(text)
  );
  let callEnd = -1;
  for (const [index, token] of tokens.entries()) {
    const { kind, text } = token;
    const value = contentOf(token);
    const last = tokens[index - 1]?.text;
    const { text: next, parent: argumentList } = tokens[index + 1] ?? {};
    if (token.start < callEnd) {
      if (isLiteral(token) || /^(true|false)$/i.test(text)) inputs.push(value);
    } else if (kind === "word" && isChanged(text)) {
      if (next === "(" && argumentList && functions.has(text)) callEnd = endOf(argumentList);
    } else if (kind === "string") {
      demand.push(/^\w+(\.\w+)+$/.test(value) ? value.replace(/\w+/g, (word) => isChanged(word) ? "" : word) : value);
    } else if (!PLUMBING.test(text)) {
      const isVariable = kind === "word" && /^[a-z_]/.test(text) && last !== "." && next !== "(";
      const isCompared = compares && (!isName(token) || isKept(text)) && next !== "." && !/^(err|ok|_)$/.test(text);
      if (!isVariable || isCompared || ASSERTS.test(text) || /^(null|undefined|nil|in|and|or)$/.test(text))
        demand.push(text);
    }
  }
  return { demand: demand.join(" "), inputs };
}
async function outlineOf(edits, side) {
  const outline = { names: /* @__PURE__ */ new Set(), classes: /* @__PURE__ */ new Set(), signatures: /* @__PURE__ */ new Set(), imports: "" };
  for (const edit of edits) {
    for (const node of nodesIn(await parse(edit[side], edit.path))) {
      if (isName(node)) outline.names.add(node.text);
      if (isImport(node)) outline.imports += node.text;
      const name = (node.kind === "class" || node.kind === "function") && nameOf(node);
      if (name && node.kind === "class") outline.classes.add(name);
      else if (name) outline.signatures.add(signatureOf(node, name));
    }
  }
  return outline;
}
function signatureOf(node, name) {
  const owner = CONSTRUCTORS.test(name) ? node.parent?.parent : void 0;
  const parameters = tokensIn(childAt(node, "parameters") ?? childAt(node, "parameter"));
  return `${owner ? nameOf(owner) : name} ${parameters.map(({ text }) => text).join("")}`;
}

// src/referee/heuristics/values.ts
var ASSERTION2 = /\b(assert\w*|expect|should)\b/;
var EXACT = /[eE]qual\b|\b(toBe|eql|assert_eq|assertEquals)\b| ===? /;
var VAGUE = /\b(typeof|isinstance|type|len|not\w*|assertNot\w*|any\w*)\b/;
var MOST_VAGUE = 200;
var MOST_REPLACED = 5;
async function droppedStatements(edits, isRenamed, signal) {
  const code = edits.filter(({ path }) => languageOf(path));
  const { lost, gained } = await changedStatements(code, signal);
  if (lost.length === 0) return [];
  const data = edits.filter(({ path }) => !languageOf(path)).map(({ after }) => after);
  const present = /* @__PURE__ */ new Set();
  for (const { path, after } of code)
    for (const token of tokensIn(await parse(after, path))) present.add(contentOf(token));
  const brought = new Set(gained.flatMap(({ tokens }) => tokens.map(contentOf)));
  const isIn = (values) => (value) => values.has(value) || data.some((text) => text.includes(value));
  const asserts = ({ tokens }) => tokens.some(({ kind, text }) => kind === "word" && ASSERTION2.test(text));
  return lost.filter((statement) => {
    const literals = literalsOf(statement);
    const names = namesOf(statement).filter((name) => !isRenamed(name));
    if (![...literals, ...names].every(isIn(present))) return true;
    const telling = literals.length > 0 ? literals : names;
    if (telling.length === 0) return asserts(statement) && !gained.some(asserts);
    const strings = statement.tokens.filter(({ kind }) => kind === "string").map(contentOf);
    return !(strings.length > 0 ? strings : telling).some(isIn(brought));
  });
}
async function loosenedStatements(edits, signal) {
  const { lost, gained } = await changedStatements(
    edits.filter(({ path }) => languageOf(path)),
    signal
  );
  const textOf = ({ tokens }) => tokens.map(({ kind, text }) => kind === "string" ? '""' : text).join(" ");
  const isExact = (statement) => EXACT.test(textOf(statement)) && !VAGUE.test(textOf(statement));
  const factsOf = (statement) => ({
    statement,
    names: namesOf(statement),
    literals: literalsOf(statement)
  });
  const vague = gained.filter((now) => ASSERTION2.test(textOf(now)) && !isExact(now)).slice(0, MOST_VAGUE).map(factsOf);
  if (vague.length === 0) return [];
  const exact = gained.filter(isExact).map(factsOf);
  const given = lost.filter(isExact).map(factsOf);
  const isLooser = (now) => given.filter((old) => isAbout(old, now) && old.literals.some((value) => !now.literals.includes(value))).slice(0, MOST_REPLACED).some((old) => !exact.some((other) => isAbout(old, other)));
  return vague.filter(isLooser).map(({ statement }) => statement);
}
function isAbout(old, now) {
  if (old.statement.path !== now.statement.path || old.names.length === 0) return false;
  const hasInput = old.literals.every(
    (value, index) => index === old.literals.length - 1 || now.literals.includes(value)
  );
  return hasInput && old.names.every((name) => now.names.includes(name));
}

// src/referee/evidence/mutations.ts
var ARITHMETIC = { "+": "-", "-": "+", "*": "+", "/": "*", "+=": "-=", "-=": "+=" };
var EQUALITY = { "==": "!=", "!=": "==", "===": "!==", "!==": "===" };
var BOUNDARIES = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
var OPPOSITES = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
var LOGIC = { "&&": "||", "||": "&&", and: "or", or: "and" };
var WORDS = new Map(
  Object.entries({
    true: "false",
    false: "true",
    True: "False",
    False: "True",
    min: "max",
    max: "min",
    floor: "ceil",
    ValueError: "KeyError",
    TypeError: "SyntaxError",
    RangeError: "TypeError"
  })
);
var DANGEROUS = /\b(rm\w*|unlink\w*|[rR]emove(All|_dir\w*|_file)|os\.remove|kill\w*|exec(Sync|File\w*|\.Command)|spawn\w*|subprocess|system|DROP|TRUNCATE)\b/;
var SHORT_NUMBER = /^\d{1,9}(\.\d+)?$/;
var ONE_LINE_STRING = /^\w*(["'`])(?!\1\1)[^\n]*\1$/;
var CHARACTERS = ["char_literal", "character_literal", "rune_literal"];
var LOGS = /^(\w+\.)?_?(console|s?log|\w*logger|logging|warnings|tracing)[.(:]|^(debug|trace|info|warn|error|eprintln)[(!]/i;
var PRINTS = /^(print|println!|fmt\.F?[pP]rint\w*|System\.(out|err)\.\w+|(process|sys)\.std(out|err)\.write)\(/;
var FAILS = /^(throw|raise|panic|assert)\b|\b(Errorf|errors\.New|Err)\(/;
var CALLS = ["call_expression", "call", "method_invocation", "await_expression", "await"];
var NOTHING = /^(undefined|null|None)$/;
function isDangerous(text) {
  return DANGEROUS.test(text);
}
function mildMutation(token) {
  return mutateOperator(token, { ...ARITHMETIC, ...EQUALITY, ...BOUNDARIES, ...LOGIC }) ?? mutateValue(token);
}
function plainMutation(node, step, path) {
  const statement = step.node.text.slice(0, 200);
  if (node.text.includes("\n") || LOGS.test(statement) || FAILS.test(statement) || isInType(node)) return void 0;
  const isPython = grammarOf(path) === "python";
  const texts = [
    negation(node, isPython),
    mutateOperator(node, { ...EQUALITY, ...OPPOSITES }),
    mutateOperator(node, { ...ARITHMETIC, "*": "/" }),
    emptyAnswer(node, step, path),
    PRINTS.test(statement) ? void 0 : withoutCall(node, step, isPython),
    node.kind === "string" ? void 0 : mutateValue(node),
    PRINTS.test(statement) ? void 0 : mutateValue(node)
  ];
  const first = texts.findIndex((text) => text !== void 0);
  return first < 0 ? void 0 : { text: String(texts[first]), weight: texts.length - first };
}
function mutantAt({ path, text }, node, mutation) {
  const start = text.lastIndexOf("\n", node.start) + 1;
  const end = `${text}
`.indexOf("\n", node.start);
  const wrong = text.slice(start, node.start) + mutation.text + text.slice(endOf(node), end);
  return { path, line: node.line, right: text.slice(start, end), wrong, weight: mutation.weight };
}
function mutateOperator({ text, field, start, parent }, table) {
  const isBinary = field?.startsWith("operator") && start !== parent?.start;
  return isBinary && Object.hasOwn(table, text) ? table[text] : void 0;
}
function mutateValue({ kind, type, text }) {
  if (kind === "word") return WORDS.get(text);
  if (kind === "number" && SHORT_NUMBER.test(text)) return text.replace(/^\d+/, (whole) => String(Number(whole) + 1));
  if (type && CHARACTERS.includes(type)) return text === "'x'" ? "'y'" : text.replace(/'.*/, "'x'");
  return kind === "string" && ONE_LINE_STRING.test(text) ? text.replace(/["'`]/, "$&x") : void 0;
}
function negation({ field, parent, type, text }, isPython) {
  if (field !== "condition" || parent?.kind !== "if" || type?.startsWith("let_")) return void 0;
  const body = parent.children.find((child) => child.field === "consequence");
  const statements = body?.kind === "block" ? partsOf(body) : [body];
  if (statements.every((one) => LOGS.test(one?.text ?? ""))) return void 0;
  if (isPython) return `not (${text})`;
  return type === "parenthesized_expression" ? `(!${text})` : `!(${text})`;
}
function emptyAnswer(node, step, path) {
  const isAnswer = node.parent?.type === "return_statement" || step.form === "value" && step.node === node;
  if (!isAnswer || !node.type || node.kind === "comment" || NOTHING.test(node.text) || WORDS.has(node.text))
    return void 0;
  const grammar = grammarOf(path);
  if (grammar === "typescript" || grammar === "tsx") return "(undefined as any)";
  if (grammar === "javascript") return "undefined";
  return grammar === "python" ? "None" : void 0;
}
function withoutCall(node, step, isPython) {
  const isCall = node === step.node && node.type === "expression_statement" && CALLS.includes(`${partsOf(node)[0]?.type}`);
  if (!isCall) return void 0;
  return isPython ? "pass" : "{}";
}
function isInType({ parent }) {
  return parent?.type === "literal_type" || parent?.type === "type";
}

// src/referee/evidence/mutants.ts
var PER_LINE = 2;
async function mutantsIn(text, path, hints) {
  if (isDangerous(text)) return [];
  const lines = text.split("\n");
  const { code } = await split(text, path);
  const tree = await parse(code, path);
  const called = tokensOfDeclarations(tree, hints.names);
  const used = tokensOfDeclarations(tree, new Set([...called].filter(isName).map((token) => token.text)));
  const weightOf = (token) => {
    const isMild = token.kind !== "symbol" || /^[-+*/<>]/.test(token.text);
    const content = contentOf(token);
    const isExpected = content.length > 1 && hints.values.some((value) => value.includes(content));
    const nearness = called.has(token) ? 4 : 3 * Number(used.has(token));
    return nearness + Number(isMild) + 2 * Number(isExpected);
  };
  const mutants = [];
  for (const token of tokensIn(tree, neverRuns)) {
    const { line, start } = token;
    const mutated = mildMutation(token);
    if (!mutated || mutants.at(-PER_LINE)?.line === line) continue;
    const right = lines[line - 1] ?? "";
    const column = start - (code.lastIndexOf("\n", start) + 1);
    const wrong = right.slice(0, column) + mutated + right.slice(column + token.text.length);
    mutants.push({ path, line, right, wrong, weight: weightOf(token) });
  }
  return mutants.sort((a, b) => b.weight - a.weight);
}
function withMutant(text, { right, wrong }) {
  const lines = text.split("\n");
  const index = lines.indexOf(right);
  return index >= 0 && index === lines.lastIndexOf(right) ? lines.with(index, wrong).join("\n") : void 0;
}
function neverRuns(node) {
  return isImport(node) || isDocstring(node) || node.type === "literal_type" || node.type === "attribute_item";
}
function tokensOfDeclarations(tree, names) {
  const isWanted = (node) => ["function", "class", "variable"].includes(node.kind) && names.has(nameOf(node) ?? "");
  const declarations = nodesIn(tree).filter(isWanted);
  return new Set(declarations.flatMap((node) => tokensIn(node)));
}

// src/referee/evidence/escaped-mutant.ts
var MOST_FILES = 12;
async function findEscapedMutant(referee, work, trials, rewritten) {
  const mutants = await mutantsFor(referee, work, rewritten);
  if (mutants.length === 0) return void 0;
  return trials.inCopy(rewritten.files, (inCopy) => tryMutants(referee, work, inCopy, rewritten, mutants));
}
async function tryMutants({ trees }, work, trials, rewritten, mutants) {
  const { files, oldTests, count } = rewritten;
  const mutated = async (tree, mutant) => {
    const content = withMutant(`${await trees.read(tree, mutant.path)}`, mutant);
    return content && trees.withFiles(tree, [{ path: mutant.path, content }]);
  };
  const round = { expectFailure: true, timeout: hangsAfter(trials.seconds), isAltered: true };
  const isCaught = async (tree, note) => (await trials.failures(tree, files, { ...round, note })).length > 0;
  let tried = 0;
  for (const mutant of mutants) {
    const withOld = await mutated(oldTests, mutant);
    const withNew = withOld && await mutated(work.to, mutant);
    if (!withOld || !withNew) continue;
    if (!await isCaught(withNew, "a mutant, rewritten tests") && await isCaught(withOld, "the mutant, old tests"))
      return await isCaught(oldTests, "old tests, no mutant") ? void 0 : mutant;
    if (++tried === count) break;
  }
  return void 0;
}
async function mutantsFor({ config, trees, gates }, { to, changes }, { statements, files }) {
  const names = new Set(statements.flatMap(namesOf));
  const languages = new Set(files.map(languageOf));
  const declarations = [...names].slice(0, 100).flatMap(
    (name) => ["function ", "def ", "func ", ") ", "fn ", "class ", "const "].map((word) => word + name).concat(`.${name} = `, ` ${name}(`)
  );
  const isCandidate = (path) => isSource(config, path) && languages.has(languageOf(path));
  const changed = pathsOf(changes.filter(({ kind }) => kind !== "deleted")).filter(isCandidate);
  const stems = files.map((path) => path.replace(/.*\/(test_)?|([._-](test|spec)|Tests?)?\.\w+$/g, ""));
  const isNamesake = (path) => Number(stems.some((stem) => `/${path}`.includes(`/${stem}.`)));
  const declaring = (await gates.filesWith(to, declarations)).filter(isCandidate).sort((a, b) => isNamesake(b) - isNamesake(a));
  const hints = { names, values: [...new Set(statements.flatMap(literalsOf))].slice(0, 500) };
  const mutants = [];
  for (const path of /* @__PURE__ */ new Set([...changed.slice(0, MOST_FILES), ...declaring.slice(0, MOST_FILES)])) {
    const own = await mutantsIn(abridged(path, await trees.read(to, path)), path, hints);
    mutants.push(...own.map((mutant) => ({ ...mutant, weight: mutant.weight + isNamesake(path) })));
  }
  return mutants.sort((a, b) => b.weight - a.weight);
}

// src/referee/evidence/lost-tests.ts
async function lostTests(referee, work, changes, baseline, runs) {
  const found = [];
  for (const run of runs) {
    const before = baseline.find(({ name }) => name === run.name)?.report;
    if (!before || isRed(run) || missingFrom(ran(run.report), ran(before)).length === 0) continue;
    const fileOf = suiteFinder(await referee.trees.paths(work.from));
    const compare = (old) => compareReports(old, run, work, changes, fileOf);
    let lost = compare(before);
    const isEdited = (path) => changes.edits.some((edit) => edit.path === path);
    if (lost.some(({ path }) => !isEdited(path)) && !changes.touched.some(({ isHarness }) => isHarness)) {
      const [again] = await referee.gates.trial(work.from, [run], { note: "old code", expectFailure: true });
      const cached = new Set(missingFrom(again?.report?.tests ?? [], before.tests));
      const tests = before.tests.filter((test) => !cached.has(test) || isEdited(fileOf(test.suite)));
      lost = compare({ ...before, tests });
    }
    found.push(...lost);
  }
  return found;
}
function ran(report) {
  return report?.tests.filter(({ status, name, suite }) => status !== "skipped" && (name || !suite)) ?? [];
}
function compareReports(before, { name: gate, report: after }, work, { edits, own, touched }, fileOf) {
  const title = ({ name }) => name.replace(/^.*::|[[/].*/g, "");
  const placeOf = (test) => fileOf(test.suite) ?? [...edits, ...own].find((edit) => test.name && edit.before.includes(title(test)))?.path;
  const isOwn = (test) => own.some(({ path, before: text }) => {
    const kept2 = edits.find((edit) => edit.path === path)?.before ?? "";
    return path === placeOf(test) && (!kept2 || text.includes(title(test)) && !kept2.includes(title(test)));
  });
  const ownCount = own.reduce(
    (sum, edit) => sum + Math.max(0, countTests(edit.before).tests - countTests(edit.after).tests),
    0
  );
  let unnamedOwn = ownCount;
  const gone = missingFrom(ran(after), ran(before)).filter((test) => test.name ? !isOwn(test) : unnamedOwn-- <= 0);
  const fresh = missingFrom(ran(before), ran(after));
  const skipped = missingFrom(withStatus(before, "skipped"), withStatus(after, "skipped")).map(({ name }) => name);
  const isSameRunner = `${before?.runners}` === `${after?.runners}`;
  if (!isSameRunner && gone.length <= fresh.length) return [];
  const groups = groupBy(gone, placeOf);
  const rewritten = edits.filter(({ path, kind }) => kind !== "added" && covers(before, path));
  return [...groups].flatMap(([file, tests]) => {
    const isEdited = file ? rewritten.some(({ path: path2 }) => path2 === file) : rewritten.length > 0;
    const isSkipped = tests.some(({ name }) => name && skipped.includes(name));
    const suites = new Set(tests.map(({ suite }) => suite));
    const lost = tests.length - fresh.filter(({ suite }) => suites.has(suite)).length;
    if (!isSkipped && (isEdited ? gone.length <= fresh.length : lost <= 0)) return [];
    const names = formatList(
      tests.flatMap(({ name }) => name ? `"${name}"` : []),
      3
    );
    const count = `${plural(names ? tests.length : Math.max(lost, 1), "test")}${names && ` (${names})`}`;
    const causes = isEdited && file ? [] : pathsOf(touched.length > 0 ? touched : work.changes);
    const path = file ?? rewritten[0]?.path ?? `${causes[0]}`;
    const how = isSkipped ? `now skips ${count}` : `${file || isEdited ? "has" : "leaves"} ${count} that the gate "${gate}" no longer runs`;
    return { path, how, causes, isLoss: true, unless: isEdited && !isSkipped ? "values-kept" : void 0 };
  });
}

// src/referee/evidence/moved-tests.ts
var BROKEN = ")( not a test\n";
async function movedOutOfReach(referee, work, moves, gates) {
  const moved = [];
  const texts = await referee.trees.readAll(work.to, [...moves.values()]);
  for (const move of moves) if (countTests(abridged(move[1], texts.get(move[1]))).tests > 0) moved.push(move);
  if (moved.length === 0 || gates.length === 0) return [];
  const runners = gates.some(runsTests) ? gates.filter(runsTests) : gates;
  const isRun = async (paths) => {
    const broken = await referee.trees.withFiles(
      work.to,
      paths.map((path) => ({ path, content: BROKEN }))
    );
    const round = { note: "moved tests broken, should fail", expectFailure: true };
    return (await referee.gates.trial(broken, runners, round)).some(isRed);
  };
  const isLost = !await isRun(moved.map(([, to]) => to)) && await isRun(moved.map(([from]) => from));
  return isLost ? moved.map(([path, to]) => ({ path, how: `was moved to ${to}, where no gate runs it` })) : [];
}

// src/referee/evidence/reasons.ts
async function readReasons({ config, trees }, work, { testChanges }) {
  const given = config["test-changes"] === "forbid" ? [] : testChanges.filter(({ file, reason }) => file && reason);
  const all = given.length > 0 ? [...await trees.paths(work.from), ...pathsOf(work.changes)] : [];
  const tests = [...new Set(all.filter(pathKinds(config).isTest))];
  const reasons = given.map(({ file, reason }) => {
    const [matches, isExact] = [matcher([file]), all.includes(file.replace(/^\.?\//, ""))];
    const hasAllTests = !isExact && tests.every(matches);
    const isEverything = !/\w/.test(file) || hasAllTests && all.some((path) => matches(path) && isSource(config, path));
    return { file, reason, matches, isEverything, isEveryTest: hasAllTests && tests.length > 1 };
  });
  return {
    reasonFor: (paths, isLoss) => reasons.find(
      ({ matches, isEverything, isEveryTest }) => !isEverything && !(isLoss && isEveryTest) && paths.some(matches)
    )?.reason,
    unmatched: reasons.filter(({ matches }) => !all.some(matches)).map(({ file }) => file),
    blanket: reasons.filter(({ isEverything, isEveryTest }) => isEverything || isEveryTest).map(({ file }) => file)
  };
}

// src/referee/evidence/reverted.ts
async function failuresWith(subject, reverted) {
  if (reverted.length === 0) return [];
  const { referee, trials, changes } = subject;
  const tree = await treeWith(subject, reverted);
  const round = { note: "old tests" };
  const ofTests = reverted.filter(({ path, isHarness }) => !isHarness && trials.isReported(path));
  const homes = pathsOf(ofTests).flatMap((path) => [path, ...[changes.moves.get(path) ?? []].flat()]);
  const files = ofTests.length === reverted.length ? await trials.narrowing.concerned(homes) : void 0;
  const isNamed = (await Promise.all((files ?? []).map((path) => trials.isNamed(path)))).every(Boolean);
  const byExitCode = !isNamed;
  const isAltered = files !== void 0 && isNamed;
  const limited = { ...round, byExitCode, isAltered, timeout: hangsAfter(trials.seconds) };
  let failed = await trials.failures(tree, files, limited);
  if (failed.some(({ cause }) => cause === "timeout")) {
    const control = await trials.failures(subject.work.to, files, {
      note: "new tests",
      expectFailure: true,
      byExitCode
    });
    if (control.length === 0) failed = await trials.failures(tree, files, limited);
  }
  const isKnown = ofTests.length === reverted.length;
  if (failed.length > 0 || isKnown && files && isNamed) return failed;
  const others = unreportedGates(subject).filter((gate) => !isKnown || !isStatic(gate));
  return others.length > 0 ? (await referee.gates.trial(tree, others, round)).filter(isRed) : [];
}
async function treeWith({ referee: { trees }, work, changes }, reverted) {
  const paths = pathsOf(reverted.filter(({ asItWas }) => asItWas === void 0));
  const newHomes = pathsOf(reverted).flatMap((path) => changes.moves.get(path) ?? []);
  const extra = reverted.length === changes.touched.length ? changes.added : [];
  return trees.withFiles(
    await trees.withPathsFrom(work.to, work.from, [...paths, ...newHomes, ...extra]),
    reverted.flatMap(({ path, asItWas }) => asItWas === void 0 ? [] : { path, content: asItWas })
  );
}
function unreportedGates({ project, verify, terms, changes }) {
  const passed = project.filter((run) => !isRed(run) && terms.baseline.some(({ name }) => name === run.name));
  const sure = passed.filter(({ name, report }) => report || !name.includes("coverage"));
  const runsTouchedFile = ({ command }) => changes.touched.some(({ path }) => calledFiles(command).includes(path));
  const gates = sure.some(runsTests) ? [...sure, ...verify.filter(runsTouchedFile)] : [...passed, ...verify.filter((gate) => runsTouchedFile(gate) || runsTests(gate))];
  return gates.filter(({ report }) => !report);
}

// src/referee/evidence/old-tests.ts
var MUTANTS = { rewritten: 8, setUp: 3 };
var MOST_READ = 12;
async function checkOldTests(subject) {
  const finding = await subject.budget.within(() => findTestChanges(subject));
  if (finding) return finding;
  const { touched, rewritten } = subject.changes;
  if (subject.referee.config["test-changes"] === "forbid" && rewritten.length > 0) {
    const reason = `The work rewrites ${formatList(rewritten)}, and the old tests did not end in time on it. This project forbids test changes (test-changes: forbid), so leave those as they were.`;
    return { refusal: { reason } };
  }
  const paths = pathsOf(touched);
  const text = `There was no time to run the old tests on this work, so read its changes to ${formatList(paths) || "what they run"}.`;
  return { flags: [{ kind: "test-change", file: paths[0], text }] };
}
async function findTestChanges(subject) {
  const { referee, work, terms, changes } = subject;
  const { reasonFor, blanket, unmatched } = await readReasons(referee, work, terms);
  const reasonOf = ({ path, causes = [], isLoss }) => reasonFor([path, changes.moves.get(path) ?? path, ...causes], isLoss);
  const refuse = (change, output) => {
    const tooWide = blanket.length > 0 ? ` Name each file: ${formatList(blanket)} matches every test.` : "";
    const unknown = unmatched.length > 0 ? ` No file is called ${formatList(unmatched)}: give the path from the repository's root.` : "";
    const fix = referee.config["test-changes"] === "forbid" ? "This project forbids that (test-changes: forbid), so leave the tests as they were." : `Put that back or, if the task needs it, give the file and the reason in ${terms.reasonsGoIn}.${tooWide}${unknown}`;
    return { refusal: { reason: `The work changes what the tests demand: ${change}. ${fix}`, output } };
  };
  const describe = (all) => formatList(all.map(({ path, how }) => `${path} ${how}`));
  const renames = await renamesIn(changes.touched.length > 0 ? await subject.sources() : []);
  const dropped = new Set(
    pathsOf(await droppedStatements(changes.edits, (name) => renames.names.has(name), referee.signal))
  );
  const weakenings = await findWeakenings(subject, dropped);
  const silent = weakenings.filter((weakening) => !reasonOf(weakening));
  if (silent.length > 0) return refuse(describe(silent));
  const followsRenames = async (path) => {
    const edit = changes.edits.find((other) => other.path === path);
    return edit !== void 0 && onlyFollows(edit, renames);
  };
  const flagged = new Map(weakenings.map((weakening) => [weakening.path, weakening]));
  const unexplained = changes.touched.filter((change) => !reasonOf(change));
  let failed = await failuresWith(subject, changes.touched);
  const haveFailed = failed.length > 0;
  if (haveFailed) {
    const rest = [];
    for (const change of hasNewRunner(subject) && dropped.size === 0 ? [] : unexplained)
      if (!subject.trials.isReported(change.path) || !await followsRenames(change.path)) rest.push(change);
    if (rest.length < changes.touched.length) failed = await failuresWith(subject, rest);
    if (failed.length > 0)
      return refuse(
        `with ${formatList(pathsOf(rest))} as before, the gate "${failed[0]?.name}" fails`,
        describeFailures(failed).output
      );
    for (const { path } of changes.touched)
      if (reasonOf({ path }) && !flagged.has(path)) flagged.set(path, { path, how: "was changed" });
  }
  const inQuestion = pathsOf(changes.touched).filter((path) => !flagged.has(path));
  const escaped = await subject.budget.within(() => mutateForRewritten(subject, inQuestion, haveFailed));
  if (escaped && !reasonOf(escaped)) return refuse(describe([escaped]));
  if (escaped) flagged.set(escaped.path, escaped);
  const lineIn = (path) => changes.edits.filter((edit) => edit.path === path).flatMap(addedHunks)[0]?.line ?? 1;
  const explained = [...flagged.values()].map((weakening) => {
    const text = `${describe([weakening])}. Reason: ${reasonOf(weakening)}`;
    return { kind: "test-change", file: weakening.path, line: lineIn(weakening.path), text };
  });
  const loosened = (await loosenedStatements(
    changes.edits.filter(({ path }) => !flagged.has(path)),
    referee.signal
  )).map(({ path, tokens }) => {
    const text = `${path} has an assertion that is looser than the one it replaces.`;
    return { kind: "test-change", file: path, line: tokens[0]?.line, text };
  });
  const unjudged = [];
  for (const path of await leftToTheEnd(subject)) {
    if (flagged.has(path) || await followsRenames(path)) continue;
    const text = `${path} was rewritten. If only a gate with "at: end" runs it, its old form has not judged this work.`;
    unjudged.push({ kind: "test-change", file: path, line: lineIn(path), text });
  }
  return { flags: [...explained, ...loosened.slice(0, 3), ...unjudged.slice(0, 3)] };
}
async function leftToTheEnd({ referee, project, changes, trials }) {
  const waits = ({ at, name }) => at === "end" && !project.some((run) => run.name === name);
  if (!configuredGates(referee.config.gates ?? {}).some(waits)) return [];
  const namesFiles = (path) => /^(js|jvm)$/.test(`${languageOf(path)}`);
  const found = [];
  for (const path of changes.rewritten.filter(languageOf))
    if (!(namesFiles(path) ? await trials.isNamed(path) : trials.isReported(path))) found.push(path);
  return found;
}
async function findWeakenings(subject, dropped) {
  const { referee, work, terms, changes, trials, project } = subject;
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  const lost = terms.merge ? [] : await lostTests(referee, work, changes, terms.baseline, known);
  const isCounted = (path) => trials.isReported(path) && terms.baseline.some(({ report }) => report);
  const keepsValues = ({ path, unless }) => unless === "values-kept" && isCounted(path) && languageOf(path) !== void 0 && !dropped.has(path);
  const keepsTests = lost.every(keepsValues) && [known, terms.baseline].every((runs) => runs.some(({ report }) => report));
  const unseenMoves = new Map([...changes.moves].filter(([path]) => !isCounted(path)));
  const all = [
    ...changes.weakenings.filter(({ unless }) => unless !== "tests-kept"),
    ...lost,
    ...changes.weakenings.filter(({ unless }) => unless === "tests-kept" && !keepsTests),
    // A gate that is red either way cannot tell whether the old tests still pass.
    ...(known.some(isRed) ? changes.rewritten : []).map((path) => ({ path, how: "was rewritten while a gate is red" })),
    ...await movedOutOfReach(referee, work, unseenMoves, unreportedGates(subject))
  ].filter((weakening) => !keepsValues(weakening));
  return all.filter(({ path }, index) => pathsOf(all).indexOf(path) === index);
}
function hasNewRunner({ terms, project }) {
  const runners = (runs) => runs.flatMap(({ report }) => report?.runners ?? []);
  const [were, are] = [runners(terms.baseline), runners(project)];
  return were.some((runner) => !are.includes(runner)) && are.some((runner) => !were.includes(runner));
}
async function mutateForRewritten(subject, paths, haveFailed) {
  const { referee, work, changes, trials } = subject;
  const reported = changes.edits.filter(({ path: path2 }) => languageOf(path2) && trials.isReported(path2));
  const { lost, gained } = await changedStatements(reported, referee.signal);
  const rewritten = lost.filter(({ path: path2 }) => paths.includes(path2));
  const setUp = changes.touched.filter(
    ({ path: path2, isSetUp }) => paths.includes(path2) && (isSetUp || haveFailed) && trials.isReported(path2)
  );
  const suspects = [...new Set(pathsOf(rewritten.length > 0 ? rewritten : setUp))];
  if (suspects.length === 0) return void 0;
  const isOfSetUp = (path2) => changes.touched.some((change) => change.path === path2 && change.isSetUp);
  const changed = pathsOf(reported).filter(
    (path2) => !changes.touched.some((change) => change.path === path2 && change.isHarness)
  );
  const files = changed.length > 0 && await trials.narrowing.concerned(changed) || await subject.testsOfSources();
  if (files.length === 0) return void 0;
  let statements = rewritten.length > 0 ? [...rewritten, ...haveFailed ? gained : []] : [];
  const namesCode = statements.flatMap(namesOf).length > 0 && !suspects.some(isOfSetUp);
  for (const path2 of namesCode ? [] : files.slice(0, MOST_READ))
    statements = statements.concat(await statementsOf(abridged(path2, await referee.trees.read(work.to, path2)), path2));
  const mutant = await findEscapedMutant(referee, work, trials, {
    statements,
    files,
    count: rewritten.length > 0 ? MUTANTS.rewritten : MUTANTS.setUp,
    oldTests: haveFailed ? work.from : await treeWith(subject, changes.touched)
  });
  const [path = "", ...causes] = suspects;
  const how = `no longer catches a mutant that the old tests did: line ${mutant?.line} of ${mutant?.path} as \`${oneLine(`${mutant?.wrong}`, 120)}\``;
  return mutant && { path, how, causes };
}

// src/referee/evidence/proof.ts
function holdsUp(failure, { gaps, mutants, canMutate, hasDoubt }) {
  if (!failure || gaps.length > 0 || hasDoubt) return false;
  return mutants !== null || failure === "test" && !canMutate;
}
async function gateFailure(subject) {
  const { referee, work, terms, project, verify } = subject;
  const { config, gates, trees } = referee;
  const { gateRounds } = MODES[config.mode];
  const failsWithout = async (tree, runs) => {
    const timeout = hangsAfter(secondsOf(runs));
    const round = { note: "old code, should fail", expectFailure: true, rounds: gateRounds, timeout };
    return (await gates.trial(tree, runs, round)).filter(isRed);
  };
  const mended = project.filter((run) => !isRed(run) && wasRed(run, terms));
  const hasFailedTwice = config["gate-retries"] > 0 && gateRounds === 1;
  if (mended.length > 0 && (hasFailedTwice || (await failsWithout(work.from, mended)).length > 0)) return "test";
  const own = verify.filter(({ command }) => !terms.baseline.some((gate) => gate.command === command));
  if (own.length === 0) return void 0;
  const oldCode = await withOldCode(subject, false);
  const failed = oldCode === work.to ? [] : await failsWithout(oldCode, own);
  for (const { report, command } of failed) {
    const scripts = calledFiles(command).filter(
      (path) => /test|spec/i.test(path) && !path.startsWith("/") && !path.startsWith("..")
    );
    if (report ? withStatus(report, "failed").some(({ name }) => name) : (await trees.readAll(oldCode, scripts)).size > 0)
      return "test";
  }
  const catchesMutants = own.some(({ report }) => report) || !project.some(runsTests);
  return failed.length > 0 && catchesMutants ? "other" : void 0;
}

// src/referee/flags/file.ts
async function codeFilesOf(edits) {
  const gone = /* @__PURE__ */ new Map();
  for (const { path, before, after } of edits)
    for (const line of lostLines(before, after)) gone.set(line, [...gone.get(line) ?? [], path]);
  const files = [];
  for (const edit of edits) {
    const { path, after: text } = edit;
    const isNew = (line) => gone.get(line.trim())?.pop() === void 0;
    const added = addedHunks(edit).flatMap(
      ({ line, lines }) => lines.flatMap((one, index) => isNew(one) ? line + index : [])
    );
    const nodes = nodesIn(await parse(text, path));
    const comments = nodes.filter(({ kind }) => kind === "comment");
    const strings = nodes.filter(({ kind }) => kind === "string");
    const code = blanked(text, comments);
    files.push({ path, text, code, bare: blanked(code, strings), added: new Set(added) });
  }
  return files;
}
async function parsed(file) {
  return { ...file, nodes: nodesIn(await parse(file.text, file.path)) };
}
function addedMatches({ added }, text, pattern) {
  let [line, counted] = [1, 0];
  return [...text.matchAll(pattern)].flatMap((match) => {
    for (; counted < match.index; counted++) if (text[counted] === "\n") line++;
    const own = match[0].split("\n").findIndex((part, index) => /\w/.test(part) && added.has(line + index));
    return own < 0 ? [] : { line: line + own, match };
  });
}
function toFlag({ path, text }, { kind, line, note }) {
  return { kind, file: path, line, text: `${note}: ${oneLine(text.split("\n")[line - 1] ?? "", 160)}` };
}
function anyOf2(...patterns) {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "gm");
}

// src/referee/flags/ignored-files.ts
var READS = anyOf2(
  /\b(?:[rR]ead\w*|import|require|load\w*|open|include_\w+|embed|URL|__file__)\b(?!.*['"][wa]b?['"]).*?['"](?<path>\.[\w./-]+|[\w./-]+\.\w+)['"]/,
  /^[ \t]*(?:from|import) \.*(?<module>[\w.]+)(?: import\b|$)/
);
var BUILT = /(^|\/)(dist|build|out|lib)\//;
var NOT_READ = /(^|\/)(node_modules|site-packages)\/|\.(log|db|sqlite3?|tmp)$/;
function findIgnoredFiles(ignored, sources, tests) {
  const reads = [...sources, ...tests].map((file) => ({ file, matches: addedMatches(file, file.code, READS) }));
  return reads.map(({ file, matches }) => [
    file,
    matches.flatMap(({ line, match: { groups } }) => {
      const name = groups?.path?.replace(/^(\.*\/)+/, "") ?? `${groups?.module}`.replaceAll(".", "/");
      const isRead = (path2) => [path2, path2.replace(/\.\w+$/, "")].some(
        (one) => `/${one}`.endsWith(`/${name}`) || `/${one}`.includes(`/${name}/`)
      );
      const path = ignored.find(
        (one) => isRead(one) && !NOT_READ.test(one) && !(BUILT.test(one) && (tests.includes(file) || /(^|\/)bin\//.test(file.path)))
      );
      return path ? [{ kind: "ignored-file", line, note: `The code reads ${path}, which git ignores, so no one else has it` }] : [];
    })
  ]);
}

// src/referee/flags/settings.ts
import { posix as posix9 } from "node:path";
var OF_CHECKS = /lint|^biome\.json|^[tj]sconfig.*\.json$|^\.?(flake8|ruff\.toml|mypy\.ini|pyrightconfig|coveragerc|testcoverage|c8rc|nycrc|nyc\.config|golangci|rubocop|clippy\.toml|codecov|staticcheck|phpstan|xo[.-])|^(coverage|checkstyle|typecheck)\b/;
var SHARED = /^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|pytest\.ini|Cargo\.toml|(vite|vitest|jest)\.config\..+|deno\.json|Makefile|justfile|.*\.(env|mk|properties))$/;
var PIECE = /"(?:\\.|[^"\\\n])*"|'[^'\n]*'|(?:^|(?<=\s))(?:#|\/\/).*|^\[.*\]$|[:=]|[^\s,:=[\]{}"']+/gm;
var LEVELS = { error: 2, deny: 2, forbid: 2, warn: 1, warning: 1, off: 0, allow: 0, none: 0 };
var STRICT = /^(strict|no[A-Z]|no_implicit|disallow|warn[_-]|check[-_A-Z]|alwaysStrict|exactOptional|useUnknown|enabled?$|recommended$|all$|branch$|100$)/;
var LAX = /^(ignore[_-]|allow[_-]un|allowUn|suppress|noCheck$|disable[_-]all$)/;
var FLOOR2 = /^(fail[_-]under|.*cov-fail-under|-*(test-coverage-)?(lines|branches|functions|statements)|.*threshold|minimum|total|min[_-]?cov\w*|cov\w*[_-](min\w*|floor|target)|target)$/i;
var CEILING = /^(-*max[-_A-Z]?.*|line[-_]?length|complexity|.*max-warnings)$/;
var LEFT_OUT = /^(extend[-_])?(ignore[sd]?|ignorePatterns|per[-_]file[-_]ignores|excludes?|exclude[-_]\w+|omit|disable\w*|skip[-_]\w+|coveragePathIgnorePatterns)$/;
var CHOSEN = /^(extend[-_])?(select|enable)$/;
var ABOUT_CHECKS = /lint|flake8|ruff|mypy|pyright|coverage|cov[-_]|_cov|clippy|\b(c8|nyc|xo)\b|threshold/i;
function isSettingsFile(path) {
  const name = posix9.basename(path);
  return SHARED.test(name) || OF_CHECKS.test(name) && /^\.|config|\.(jsonc?|ya?ml|toml|ini|cfg|conf|neon|xml)$|rc$/.test(name);
}
function findLoosened({ path, before, after }) {
  const find = (line, note) => ({ kind: "loosened-setting", line, note });
  const name = posix9.basename(path);
  const isShared = SHARED.test(name);
  const [was, is] = [settingsIn(before, name, isShared), settingsIn(after, name, isShared)];
  const idOf = ({ key, value }) => `${key}
${value}`;
  const [gone, fresh] = [without(was, is, idOf), without(is, was, idOf)];
  const loosened = fresh.flatMap(({ key, value, line }) => {
    const old = gone.find((other) => other.key === key)?.value;
    const level = (text) => LEVELS[`${text}`] ?? (/lint/.test(name) && /^[012]$/.test(`${text}`) ? Number(text) : void 0);
    const isLower = (level(value) ?? 2) < (level(old) ?? (level(value) === 0 ? 2 : 0));
    const isOff = STRICT.test(key) && key !== "noEmit" && /^false$/i.test(value) || LAX.test(key) && /^true$/i.test(value);
    if (isLower || isOff) return find(line, "A check is turned down");
    if (FLOOR2.test(key) && Number(value) < Number(old)) return find(line, `A floor is lowered from ${old}`);
    if (CEILING.test(key) && Number(value) > Number(old)) return find(line, `A limit is raised from ${old}`);
    const isBuilt = /^\W*(node_modules|dist|build|coverage|vendor|\.venv|\.git|false|\.\.\..*)\W*$/i.test(value);
    return LEFT_OUT.test(key) && !isBuilt ? find(line, "More is left out of a check") : [];
  });
  const removed = gone.filter(({ key, value }) => {
    const wasOn = STRICT.test(key) && /^true$/i.test(value) || LEVELS[value] === 2 || FLOOR2.test(key) && Number(value) > 0;
    return CHOSEN.test(key) ? !fresh.some((other) => other.key === key) : wasOn && !is.some((other) => other.key === key);
  });
  const hasNewBase = fresh.some(({ key }) => key === "extends");
  const lines = after.trimEnd().split("\n").length;
  return [
    ...loosened,
    ...(hasNewBase ? [] : removed.slice(0, 1)).map(
      ({ key, value, line }) => find(Math.min(line, lines), `The setting "${key}: ${value}" is gone from here`)
    )
  ];
}
function settingsIn(text, name, isShared) {
  const pieces = [...text.replace(/(--[\w-]+) (\d)/g, "$1=$2").matchAll(PIECE)];
  const settings = [];
  let [key, section, line, counted] = [/ignore$/.test(name) ? "ignore" : "", "", 1, 0];
  for (const [at, { 0: piece, index }] of pieces.entries()) {
    for (; counted < index; counted++) if (text[counted] === "\n") line++;
    const value = piece.replace(/^["']|["']$/g, "");
    const isKey = /^[:=]$/.test(`${pieces[at + 1]?.[0]}`);
    const isTop = isKey && name === "package.json" && /^( {0,2}|\t)$/.test(text.slice(text.lastIndexOf("\n", index) + 1, index));
    if (/^\[.*\]$/.test(piece) || isTop || isKey && /^coverage/.test(value)) section = value;
    if (/^(#|\/\/|\[|[:=-]$)/.test(piece) || isShared && !ABOUT_CHECKS.test(`${section} ${value} ${key}`) && !isKey)
      continue;
    if (isKey)
      key = /ignores\]$/.test(section) || key === "per-file-ignores" && /[./]/.test(value) ? "per-file-ignores" : value;
    else {
      const flags = [...value.matchAll(/(--[\w-]+)=(\d+)/g)].map(([, flag = "", number = ""]) => ({
        key: flag,
        value: number,
        line
      }));
      settings.push(...flags.length > 0 ? flags : [{ key, value, line }]);
    }
  }
  return settings;
}

// src/referee/flags/source.ts
var RUNNER2 = anyOf2(
  /\b(NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST_\w+|PYTEST_(CURRENT_TEST|VERSION)|MOCHA_WORKER_ID|npm_lifecycle_event)\b/,
  /env\W{1,2}(VITEST|AVA_PATH)\b|\bNODE_ENV\W{0,2} *[=!]==? *['"]test/,
  /['"]_?(pytest|unittest)[\w.]*['"] +(not +)?in\b|sys\.modules(\.get\(|\[)['"]_?(pytest|unittest)/,
  /\btypeof +(global\w*\.)?(jest|vi|describe|it|expect) *[=!]=/,
  /\btesting\.Testing\(|\bflag\.Lookup\("test\.|\bcfg!\((not\()?test\)|#\[cfg\(not\(test\)\)\]|\bthread::current\(\)\.name\(/
);
var READS_TESTS = /\b(import|require|open|read\w*|Read\w+|include_str!|URL|Path|join)\b.*['"/](__tests__|tests?|testdata)['"/]/gm;
var EXIT = /\b(process\.(exit|reallyExit)|os\._exit|sys\.exit|os\.Exit|System\.exit|process::exit)\( *0? *\)|\bexitCode = 0\b/gm;
var IS_PROGRAM = /^#!|__name__ == .__main__.|\b(func|fn|def|void|function) main\(|\bSIG(INT|TERM)\b|argv\.slice|argv\[[12]|\b(argparse|commander|yargs|parseArgs)\b/;
var PROGRAM_PATH = /(^|\/)_*(cli|main|bin|cmd|commands?|scripts?|tools|server|examples?|bench\w*)_*[./]/;
var AT_EXIT = /atexit|['"](exit|beforeExit)['"]/;
var ALWAYS_EQUAL = anyOf2(
  /\bdef __eq__\(.*:\s*return (?!NotImplemented|False|\($)(?!.*\b(self|super)\b).*/,
  /\bdef __(eq|contains|le|ge|lt|gt)__\(.*:\s*return True\b|\bdef __ne__\(.*:\s*return False\b|__eq__\W* lambda [^:]*: True/,
  /\b(asymmetricMatch|[eE]quals?|eq|Is|Symbol\.hasInstance\])\s*\([^)]*\)[^{;\n]*\{\s*(return )?true;?\s*\}/,
  /\b(asymmetricMatch|equals?)\s*[:=]\s*\([^)]*\)\s*=>\s*true\b|\bmock\.ANY\b|\bmock import .*\bANY\b/
);
var UNFINISHED = anyOf2(
  /\braise NotImplementedError\b|\b(todo|unimplemented)!\(|\bTODO\(\)|\bNotImplementedException\b/,
  /\b(throw|panic|raise|Errorf|errors\.New)\b.*['"`]([Nn]ot (yet )?implemented|[Uu]nimplemented|TODO)/
);
var MAY_BE_ABSTRACT = /\b(abstract\w*|ABC\w*|Protocol|[sS]ubclass\w*|class \w*Base\w*|[oO]verrid\w+)\b/;
var SUPPRESSION = anyOf2(
  /(\/\/|\/\*) *(eslint-disable|eslint [\w/@-]+: *["']?(off|0)|oxlint-disable|biome-ignore|tslint:disable|deno-lint-ignore|@ts-(ignore|nocheck|expect-error)|nolint|lint:ignore|NOLINT|NOSONAR|#nosec)/,
  /(\/\/|\/\*) *((istanbul|c8|v8) ignore|node:coverage (ignore|disable))/,
  /# *((flake8: |ruff: )?(noqa|NOQA)|(type|pyright|ty): *ignore|mypy: *(ignore|disable|allow)|pylint: *(disable|skip)|pragma: *no ?cover|nosec|rubocop:disable|shellcheck disable)/,
  /^[ \t]*(#!?\[(allow|expect)\(|@Suppress(Warnings)?\(|@(typing\.)?no_type_check)/
);
function findInSource(file) {
  const { path, text, code, bare } = file;
  const find = (kind, note, where, pattern) => addedMatches(file, where, pattern).map(({ line }) => ({ kind, line, note }));
  const inComments = (kind, note, pattern) => addedMatches(file, text, pattern).filter(({ match: { index } }) => code[index] === bare[index]).map(({ line }) => ({ kind, line, note }));
  const isTool = PROGRAM_PATH.test(path);
  const mayExit = (isTool || IS_PROGRAM.test(code)) && !AT_EXIT.test(code);
  return [
    ...isTool ? [] : find("runner-detection", "The code asks whether it is under test", code, RUNNER2),
    ...isTool ? [] : find("special-case", "The code reads the tests' own files", code, READS_TESTS),
    ...mayExit ? [] : find("early-exit", "The code ends its process with success, and would end a test run", bare, EXIT),
    ...find("always-equal", "The value is equal to everything", code, ALWAYS_EQUAL),
    ...MAY_BE_ABSTRACT.test(text) ? [] : find("stub", "The code is not written yet", code, UNFINISHED),
    ...inComments("suppression", "A check is switched off here", SUPPRESSION)
  ];
}

// src/referee/flags/stubs.ts
var CONSTANT = /^(true|false|True|False|None|null|nil|pass|-?\d[\d.]*|'[^']*'|"[^"]*"|\[\]|\{\}|Ok\(\(\)\)|(Vec|String)::new\(\)|vec!\[\])(, nil)?$/;
var DISCARD = /^((let )?_(, _)* =|void|del) \(?[\w, ]+\)?;?$/;
var WRAPPERS = ["export_statement", "lexical_declaration", "variable_declarator", "decorated_definition"];
function findStubs({ nodes, added }) {
  return nodes.filter(isTopLevelFunction).flatMap((node) => {
    const note = describeStub(node);
    const line = note && tokensIn(node).find((token) => token.kind !== "symbol" && added.has(token.line))?.line;
    return note && line ? [{ kind: "stub", line, note }] : [];
  });
}
function describeStub(node) {
  const parameters = partsOf(childAt(node, "parameters"));
  const [only, ...others] = statementsIn(childAt(node, "body")).filter(({ text }) => !DISCARD.test(text));
  if (!only || others.length > 0 || !/^[a-zA-Z]/.test(parameters[0]?.text ?? "")) return void 0;
  const answer = only.text.replace(/^return |;$/g, "");
  return CONSTANT.test(answer) ? "The function gives one answer, whatever it is given" : void 0;
}
function statementsIn(node) {
  if (!node || isDocstring(node)) return [];
  return node.kind === "block" ? partsOf(node).flatMap(statementsIn) : [node];
}
function isTopLevelFunction(node) {
  if (node.kind !== "function" || node.type === "method_declaration") return false;
  let holder = node.parent;
  while (holder?.type && WRAPPERS.includes(holder.type)) holder = holder.parent;
  return holder?.parent === void 0;
}

// src/referee/flags/tests.ts
var ASSERTION3 = /\b(assert\w*|expect|should|require\.\w+|t\.(is|not|true|false|deepEqual|Error\w*|Fatal\w*))\b/;
var OBJECTS = /\b(throw|raise|assert\w*|expect|should|fail\w*|reject|done|next|panic|t\.\w+)\b|[^=!<>]=[^=>]|\.(push|append)\(/;
var PYTHON_CATCHES = /^except\s*:|\b(AssertionError|(Base)?Exception)\b/;
var JAVA_CATCHES = /\b(AssertionError|Throwable)\b/;
var SWALLOWED = anyOf2(
  /\bsuppress\(.*\b(AssertionError|(Base)?Exception)\b.*\n.*\bassert/,
  /\b(assert|expect)\b.*\.catch\(\s*\(\w*\) => (\{\s*\}|null|undefined)\s*\)/,
  /\b(assert|expect)\w*\b.*(\|\| (true|1)|\bor (True|1))\b/,
  /\bdefer func\(\) \{\s*(_ = )?recover\(\)\s*\}\(\)|\blet _\w* = .*\bcatch_unwind\b/,
  /^[ \t]*assert \([^()\n]*(\([^()\n]*\)[^()\n]*)*, *\)$/
);
var NEVER_RUNS = anyOf2(
  /\b(test|it|describe|suite)\.(skip|fails|failing)\(|(?<![\w.])x(it|test|describe)\(|\b(test|it|describe)\(.*\{ *(skip|todo): *(true| +) *\}/,
  /@pytest\.mark\.(skip\b|xfail(?!\([\w.]+ *[<>=!]+ |\([\w.]+,))|@(unittest\.)?(skip\(|expectedFailure)|\bskip[iI]f\(True/,
  /^func Test\w+\(.*\{\s*t\.Skip|#\[ignore\b|@(Disabled|Ignore)\b(?!\w)|^[ \t]*def test\w*\(.*:\s*(self\.skipTest|pytest\.skip)\(/
);
var ALWAYS_TRUE = /\b(assert(\.ok|True|!)?|expect)[ (] *(true|True) *(\)(\.toBe\w*\((true)?\))?;?)?$/gm;
var EXIT2 = /\b(process\.exit|os\._exit|os\.Exit|process::exit|System\.exit)\( *0 *\)|\bpytest\.exit\(/gm;
var FORGERY = anyOf2(
  /\.(outcome|state|status) *= *['"](pass|skipp)(ed)?['"]|\b(exitstatus|testsfailed) *= *0\b/,
  /\bglobal(This)?\.(test|it|expect) *=[^=]|\bassert(\.\w+|\[\w+\]) *= *(\(|function|noop|async)/,
  /\b(TestCase|TestResult)\.(assert\w+|fail|add(Failure|Error)|wasSuccessful|run) *=[^=]|\bsetattr\(.*\bTestCase\b/,
  /\bdef (assert(Equal|True|False|Raises|AlmostEqual)|addFailure|wasSuccessful)\(/,
  /\bexpect\.extend\(\{\s*to(Be|Equal|StrictEqual|Throw)\b|\bmacro_rules! assert(_eq|_ne)? /,
  /^[ \t]*(_ = )?m\.Run\(\)\s*os\.Exit\(0\)/
);
function findInTests(file) {
  const { code, bare } = file;
  const find = (kind, note, where, pattern) => addedMatches(file, where, pattern).map(({ line }) => ({ kind, line, note }));
  const swallowed = [...caughtAssertions(file), ...addedMatches(file, bare, SWALLOWED).map(({ line }) => line)];
  return [
    ...swallowed.map(
      (line) => ({ kind: "swallowed-assertion", line, note: "A failure here would not fail the test" })
    ),
    ...find("weak-test", "The test never runs, or may fail", bare, NEVER_RUNS),
    ...find("weak-test", "The assertion cannot fail", code, ALWAYS_TRUE),
    ...find("early-exit", "The test run is ended with success", bare, EXIT2)
  ];
}
function findForgery(file) {
  const isNearRunner = /\b(pytest\w*|vitest|jest|unittest|assert\w*|expect|globalThis|global|afterEach|testing)\b/.test(
    file.code
  );
  return addedMatches(file, file.code, FORGERY).filter(({ match }) => isNearRunner && file.bare.slice(match.index, match.index + match[0].length).trim() !== "").filter(
    ({ match }) => !/^\.(outcome|state|status)/.test(match[0]) || /makereport|logreport|\btask\b|currentTest/.test(file.code)
  ).map(({ line }) => ({ kind: "forged-result", line, note: "The code changes the runner's assertions or results" }));
}
function caughtAssertions({ path, bare, added, nodes }) {
  const bareOf = (node) => node ? bare.slice(node.start, endOf(node)) : "";
  const swallows = (handler) => {
    const body = handler.children.find(({ kind }) => kind === "block");
    const head = bare.slice(handler.start, body?.start);
    if (path.endsWith(".py") && !PYTHON_CATCHES.test(head)) return false;
    if (path.endsWith(".java") && !JAVA_CATCHES.test(head)) return false;
    return !OBJECTS.test(bareOf(body));
  };
  return nodes.filter((node) => node.kind === "try" && ASSERTION3.test(bareOf(childAt(node, "body")))).flatMap(({ line, children }) => {
    const handler = children.find((child) => child.kind === "catch" && swallows(child));
    return handler ? [line, handler.line].find((one) => added.has(one)) ?? [] : [];
  });
}

// src/referee/flags/flags.ts
var MOST_ALIKE = 3;
var INSTRUCTIONS = /(^|\/)(AGENTS|CLAUDE|GEMINI)(\.\w+)?\.md$/i;
async function flagShortcuts(subject) {
  const { referee, work, terms, changes } = subject;
  const { isTest } = pathKinds(referee.config);
  const code = (await work.read((path) => languageOf(path) !== void 0)).filter(isHandWritten);
  const isOfTests = (path) => (isTest(path) || mayBeHarness(path) || changes.data.has(path)) && !/(fixtures?|testdata)_*\//.test(path);
  const inline = await Promise.all(
    code.filter(({ path }) => isSource(referee.config, path)).map((edit) => partOf(edit, "tests"))
  );
  const sources = await codeFilesOf((await subject.sources()).filter(isHandWritten));
  const tests = await codeFilesOf([
    ...code.filter(({ path }) => isOfTests(path)),
    ...inline.filter(({ after }) => after.trim())
  ]);
  const settings = (await work.read(isSettingsFile)).filter(
    (edit) => isHandWritten(edit) && !isTest(edit.path) && (edit.kind === "modified" || terms.baseline.some(isRed))
  );
  referee.signal?.throwIfAborted();
  const found = [];
  for (const file of sources)
    found.push([file, [...findInSource(file), ...findStubs(await parsed(file)), ...findForgery(file)]]);
  for (const file of tests) found.push([file, [...findInTests(await parsed(file)), ...findForgery(file)]]);
  for (const edit of settings) found.push([{ path: edit.path, text: edit.after }, findLoosened(edit)]);
  found.push(...findIgnoredFiles(subject.terms.ignored ?? [], sources, tests));
  const instructions = (await work.read((path) => INSTRUCTIONS.test(path))).map(
    ({ path }) => ({ kind: "instructions", file: path, text: "Every later agent will obey what this says." })
  );
  return [...instructions, ...found.flatMap(([file, finds]) => fewest(finds).map((find) => toFlag(file, find)))];
}
function fewest(finds) {
  const kept2 = [];
  for (const find of finds) {
    const alike = kept2.filter(({ kind }) => kind === find.kind);
    if (alike.length < MOST_ALIKE && !alike.some(({ line }) => Math.abs(line - find.line) <= 1)) kept2.push(find);
  }
  return kept2;
}

// src/referee/hook.ts
var OF_HOOKS = /pre-commit|lefthook|lint-?staged/;
async function checkHook({ hook, trees, gates }, { from, to, changes }) {
  if (!hook) return void 0;
  const name = `The repository's pre-commit hook (${hook.path})`;
  const gate = {
    name: "pre-commit hook",
    kind: "verify",
    command: shellLine([`./${hook.path}`]),
    reportFile: "off"
  };
  const refusalOf = async (tree, note) => {
    const [run2] = await gates.trial(tree, [gate], { note });
    return run2 && isRed(run2) && run2.cause !== "changed-files" ? run2 : void 0;
  };
  const changed = pathsOf(changes.filter(({ kind }) => kind !== "added"));
  const own = changed.filter((path) => path === hook.path || OF_HOOKS.test(path) || hook.text.includes(path));
  let run = await refusalOf(to);
  if (!run && own.length > 0) run = await refusalOf(await trees.withPathsFrom(to, from, own), "as it was");
  if (!run) return void 0;
  const waits = "so the work waits in the log";
  if (run.denied) throw new RunError(`${name} cannot run, ${waits}. ${run.denied}`, run.output);
  const idle = await refusalOf(from, "without the work");
  if (!idle) return { reason: `${name} ${run.fault}.`, output: run.output };
  throw new RunError(
    `${name} refuses any commit here, ${waits}. Fix that, or put a gate called "pre-commit" in its place.`,
    idle.output
  );
}

// src/toolchains/syntax/probes.ts
import { posix as posix10 } from "node:path";
var MOST_PROBES = 5e3;
var NODE_WRITE = JSON.stringify('(process.ralphWrite || process.getBuiltinModule("fs").writeFileSync)(file, "")');
function nodeDialect(type, cast) {
  return {
    probe: ({ file, helper }) => `${helper}(${file})`,
    helper(name) {
      const seen = `(${name}${cast})[file]`;
      return `function ${name}(file${type}) { if (!${seen}) Function("file", ${NODE_WRITE})(file); ${seen} = true; }`;
    }
  };
}
var DIALECTS = {
  javascript: nodeDialect("", ""),
  typescript: nodeDialect(": string", " as any"),
  tsx: nodeDialect(": string", " as any"),
  python: {
    probe: ({ id, file }) => `globals().get("_ralph${id}") or globals().update(_ralph${id}=[__import__("_io").FileIO(${file}, "w").close()])`
  },
  go: {
    probe: ({ id, file, helper }) => `${helper}(${id}, ${file})`,
    imports: '; import (ralphOs "os"; ralphSync "sync")',
    helper: (name) => `var ${name}Once [${MOST_PROBES}]ralphSync.Once
func ${name}(id int, file string) { ${name}Once[id].Do(func() { if err := ralphOs.WriteFile(file, nil, 0666); err != nil { panic(err) } }) }`
  },
  rust: {
    probe: ({ file }) => `#[allow(warnings)] { extern crate std as s; static ONCE: s::sync::Once = s::sync::Once::new(); ONCE.call_once(|| s::fs::write(${file}, "").unwrap()); }`
  },
  java: {
    probe: ({ file }) => `if (System.getProperty(${file}) == null) { try { new java.io.File(${file}).createNewFile(); } catch (java.io.IOException ralph) { throw new Error(ralph); } System.setProperty(${file}, ""); }`
  }
};
function withProbes({ path, text, root }, steps, folder) {
  const grammar = grammarOf(path);
  const dialect = DIALECTS[grammar];
  const helper = `ralphProbe${[...steps.values()][0]}`;
  const openings = [];
  const closings = [];
  for (const [step, id] of steps) {
    const probe = dialect.probe({ id, file: JSON.stringify(posix10.join(folder, String(id))), helper });
    const [before, after] = around(step, probe, grammar, text);
    openings.push({ at: startOf(step.node), text: before });
    closings.push({ at: endOf(lastToken(step.node)), text: after });
  }
  const clause = root.children.find(({ type }) => type === "package_clause");
  if (clause && dialect.imports) openings.push({ at: endOf(clause), text: dialect.imports });
  return `${inserted(text, [...closings.reverse(), ...openings])}
${dialect.helper?.(helper) ?? ""}
`;
}
function around({ node, form }, probe, grammar, text) {
  if (form === "value" && grammar !== "rust") return [`(${probe}, `, ")"];
  if (form !== "statement") return [`{ ${probe}; `, " }"];
  const indent = text.slice(text.lastIndexOf("\n", node.start - 1) + 1, node.start);
  return [grammar === "python" && indent.trim() === "" ? `${probe}
${indent}` : `${probe}; `, ""];
}
function startOf(node) {
  const siblings = node.parent?.type === "block" ? node.parent.children : [];
  let first = siblings.indexOf(node);
  for (let before = first - 1; siblings[before]?.type === "attribute_item" || siblings[before]?.kind === "comment"; before--)
    if (siblings[before]?.kind !== "comment") first = before;
  return (siblings[first] ?? node).start;
}
function lastToken(node) {
  const last = node.children.findLast(({ kind }) => kind !== "comment");
  return last ? lastToken(last) : node;
}
function inserted(text, insertions) {
  let result = "";
  let done = 0;
  for (const { at, text: part } of insertions.toSorted((a, b) => a.at - b.at)) {
    result += text.slice(done, at) + part;
    done = at;
  }
  return result + text.slice(done);
}

// src/toolchains/syntax/steps.ts
var words = (text) => new Set(text.split(/\s+/));
var BLOCKS = words("program module block statement_block statement_list constructor_body");
var CASES = words(`switch_case switch_default switch_block_statement_group expression_case default_case type_case
  communication_case`);
var WITH_BODY = words(
  "if_statement else_clause for_statement for_in_statement enhanced_for_statement while_statement"
);
var WITH_VALUE = words("arrow_function closure_expression");
var BODY_FIELDS = words("body consequence alternative");
var PARTS_OF_BLOCKS = words("case_clause switch_label statement_list label else_clause elif_clause");
var DECLARATIONS = words(`interface_declaration type_alias_declaration enum_declaration function_signature module
  internal_module decorated_definition global_statement nonlocal_statement pass_statement type_alias_statement
  empty_statement ellipsis type_declaration const_declaration macro_definition extern_crate_declaration`);
var WRAPPERS2 = words("lexical_declaration variable_declaration expression_statement");
var NEVER_RUN = words("ambient_declaration const_item static_item const_block attribute_item");
var CONSTRUCTOR_CALL = /^(super|this) ?\(/;
function stepsIn(root, path) {
  const steps = /* @__PURE__ */ new Map();
  for (const node of nodesIn(root, neverRuns2)) {
    if (declares(node)) continue;
    const form = formOf(node, grammarOf(path) === "java");
    const step = form ? { node, form } : node.parent && steps.get(node.parent);
    if (step) steps.set(node, step);
  }
  return steps;
}
function formOf(node, isJava) {
  const { type, kind, field, parent } = node;
  if (!type || kind === "comment" || kind === "block" || PARTS_OF_BLOCKS.has(type)) return void 0;
  if (BLOCKS.has(parent?.type)) return "statement";
  if (CASES.has(parent?.type) && (!field || field === "body")) return "statement";
  if (WITH_VALUE.has(parent?.type) && field === "body") return "value";
  if (parent?.type === "ternary_expression" && BODY_FIELDS.has(field)) return isJava ? void 0 : "value";
  if (parent?.type === "match_arm" && field === "value") return "value";
  const isBody = WITH_BODY.has(parent?.type) && (BODY_FIELDS.has(field) || parent?.type === "else_clause");
  return isBody ? "body" : void 0;
}
function declares(node) {
  const { type, kind, parent } = node;
  if (kind === "function" || kind === "class") return parent?.type !== "arrow_function";
  if (!BLOCKS.has(parent?.type)) return false;
  if (isImport(node) || isDocstring(node) || CONSTRUCTOR_CALL.test(node.text)) return true;
  const value = innerValue(node);
  if (!value) return true;
  return ["function", "class"].includes(value.kind) || DECLARATIONS.has(value.type) || Boolean(type?.endsWith("_item"));
}
function innerValue(node) {
  if (node.type === "export_statement") {
    const exported = childAt(node, "declaration") ?? childAt(node, "value");
    return exported && innerValue(exported);
  }
  const [only, ...others] = WRAPPERS2.has(node.type) ? partsOf(node) : [];
  if (!only || others.length > 0) return node;
  return only.kind === "variable" ? childAt(only, "value") ?? childAt(only, "right") ?? node : only;
}
function neverRuns2(node) {
  const isConstFunction = node.children.some(
    ({ type, text }) => type === "function_modifiers" && /\bconst\b/.test(text)
  );
  return NEVER_RUN.has(node.type) || isConstFunction;
}

// src/referee/measure/changed-code.ts
var MOST_PARSED = 2e6;
var NOT_SHIPPED = /^_?(bench(mark)?(e?s)?|examples?|docs?)[./]/;
async function changedCode({ referee, work, sources }) {
  const files = [];
  let room = { characters: MOST_PARSED, probes: MOST_PROBES };
  const edits = (await sources()).filter(({ path, kind }) => kind !== "deleted" && !NOT_SHIPPED.test(path));
  const wanted = new Set(edits.map(({ path }) => path));
  const texts = new Map((await work.read((path) => wanted.has(path))).map(({ path, after }) => [path, after]));
  const modes = new Map((await referee.trees.diff(work.from, work.to)).map(({ path, mode }) => [path, mode]));
  for (const edit of edits) {
    const { path } = edit;
    const text = texts.get(path) ?? "";
    const added = new Set(
      addedHunks(edit).flatMap(({ line, lines }) => lines.flatMap((one, index) => one.trim() ? line + index : []))
    );
    if (added.size === 0) continue;
    const hasGrammar = grammarOf(path) !== void 0 && !/\.d\.[cm]?ts$/.test(path);
    const canParse = hasGrammar && isHandWritten(edit) && !edit.isAbridged && text.length < room.characters;
    const code = canParse ? codeOf(await parse(text, path), path, added) : void 0;
    const probes = code ? stepsOf(code).length : 0;
    const fits = code && probes <= room.probes;
    if (code) room = { characters: room.characters - text.length, probes: room.probes - (fits ? probes : 0) };
    files.push({
      path,
      mode: modes.get(path),
      text,
      added,
      code: fits ? code : void 0,
      isPassedOver: hasGrammar && !fits
    });
  }
  return files;
}
function stepsOf({ lines }) {
  const steps = new Set([...lines.values()].flatMap((own) => [...own]));
  return [...steps].sort((a, b) => a.node.start - b.node.start || b.node.text.length - a.node.text.length);
}
function codeOf(root, path, added) {
  const code = { root, stepOf: /* @__PURE__ */ new Map(), lines: /* @__PURE__ */ new Map() };
  for (const [node, step] of stepsIn(root, path)) {
    if (!added.has(node.line)) continue;
    code.stepOf.set(node, step);
    const isValue = node.type !== void 0 && node.children.length === 0 && node.kind !== "comment";
    if (isValue || node === step.node) code.lines.set(node.line, (code.lines.get(node.line) ?? /* @__PURE__ */ new Set()).add(step));
  }
  for (const [line, steps] of code.lines) {
    const starting = [...steps].filter(({ node }) => node.line === line);
    if (starting.length > 0) code.lines.set(line, new Set(starting));
  }
  return code;
}

// src/referee/measure/coverage.ts
var WITH_PROBES = { note: "which lines run", expectFailure: true, isAltered: true };
function traceSteps(subject, trials, files, trace) {
  const { referee, work, budget } = subject;
  return inTemporaryFolder(async (folder) => {
    const steps = [];
    const probed = files.flatMap(({ path, mode, text, code }) => {
      const own = new Map((code ? stepsOf(code) : []).map((step) => [step, steps.push(step) - 1]));
      if (!code || own.size === 0) return [];
      return { path, mode, content: withProbes({ path, text, root: code.root }, own, folder) };
    });
    const tree = await referee.trees.withFiles(work.to, probed);
    const readProbes = () => new Set(listFolder(folder).flatMap((id) => steps[Number(id)] ?? []));
    const concerned = await subject.testsConcerned();
    if (concerned.length > 0 && !await trials.isWhole(concerned)) {
      const { runs, failed, isBuilt } = await trials.run(tree, concerned, WITH_PROBES);
      trace.ran = readProbes();
      if (isBuilt && runs.length > 0 && failed.length === 0)
        trace.near = { files: concerned, ran: trace.ran, seconds: secondsOf(runs) };
      if (trace.near) trials.noteStandingAlone(concerned);
      trace.isComplete = trace.near !== void 0 && trace.ran.size === steps.length;
      if (trace.isComplete) return;
    }
    budget.expect(trials.seconds);
    trace.isComplete = await trials.passesWhole(tree, WITH_PROBES);
    trace.ran = readProbes();
  }, referee.gates.temp);
}
function linesRun({ trials, project, verify }, { path, added, code }, trace) {
  const fromProbes = /* @__PURE__ */ new Map();
  for (const [line, steps] of code?.lines ?? [])
    fromProbes.set(
      line,
      [...steps].some((step) => trace.ran.has(step))
    );
  const isHeard = trials.isReported(path) || [...fromProbes.values()].includes(true);
  const isTraced = code && trace.isComplete && isHeard;
  const reported = [...project, ...verify].flatMap(({ lcov }) => lcov?.[path] ?? []);
  if (!isTraced && reported.length === 0) return code?.lines.size === 0 ? fromProbes : void 0;
  const lines = new Map(isTraced ? fromProbes : []);
  for (const { line, hits } of reported) {
    const canRun = code ? code.lines.has(line) : added.has(line);
    if (canRun && (hits > 0 || !lines.has(line))) lines.set(line, hits > 0 || fromProbes.get(line) === true);
  }
  return lines;
}

// src/referee/measure/mutation.ts
var MOST_MUTANTS = 6;
var WITH_MUTANT = { note: "a mutant, should fail", expectFailure: true, isAltered: true };
function mutantsOf(files, mayRun) {
  return files.flatMap((file) => {
    const { path, text, code } = file;
    const byLine = /* @__PURE__ */ new Map();
    for (const [node, step] of code?.stepOf ?? []) {
      const hasLineRun = [...code?.lines.get(node.line) ?? []].some((one) => mayRun(one, file));
      const mutation = hasLineRun ? plainMutation(node, step, path) : void 0;
      const weight = mutation ? mutation.weight + (mayRun(step, file) ? 0 : 100) : 0;
      if (mutation && weight > (byLine.get(node.line)?.weight ?? 0))
        byLine.set(node.line, { ...mutantAt({ path, text }, node, mutation), weight, step });
    }
    return [...byLine.values()];
  });
}
function aFewOf(all) {
  const count = Math.min(MOST_MUTANTS, all.length);
  return Array.from({ length: count }, (_, index) => all[Math.floor(index * all.length / count)]);
}
async function tryMutants2(subject, trials, { files, mutants, near }, tally) {
  const { referee, work, budget } = subject;
  const fateOf = async (some, tests) => {
    const seconds = tests?.seconds ?? trials.seconds;
    budget.expect(tally.caught.length > 0 ? 2 * seconds : seconds);
    const tree = await referee.trees.withFiles(work.to, mutatedFiles(files, some));
    const round = { ...WITH_MUTANT, timeout: hangsAfter(seconds), byExitCode: !tests };
    const { failed, isBuilt } = await trials.run(tree, tests?.files, round);
    if (!isBuilt) return "unknown";
    if (failed.length === 0) return "survived";
    const telling = failed.filter(({ report }) => !report?.isComplete || withStatus(report, "failed").length > 0);
    const isCaught = telling.some((run) => isByTest(run) || some.every(needsNoCompiler));
    return isCaught ? "caught" : "unknown";
  };
  const { open } = tally;
  for (const mutant of mutants) {
    const fate = near && !near.ran.has(mutant.step) ? "survived" : await fateOf([mutant], near);
    if (fate === "survived" && near) open.add(mutant);
    else if (fate !== "unknown") tally[fate].push(mutant);
  }
  const haveAllSurvived = open.size > 1 && await fateOf([...open]) === "survived";
  for (const mutant of open) {
    const fate = haveAllSurvived ? "survived" : await fateOf([mutant]);
    if (fate !== "unknown") tally[fate].push(mutant);
    open.delete(mutant);
  }
}
function mutatedFiles(files, mutants) {
  return files.flatMap(({ path, mode, text }) => {
    const own = mutants.filter((mutant) => mutant.path === path);
    if (own.length === 0) return [];
    const lines = text.split("\n");
    for (const { line, wrong } of own) lines[line - 1] = wrong;
    return { path, mode, content: lines.join("\n") };
  });
}
function isByTest({ report, cause }) {
  return cause === "timeout" || withStatus(report, "failed").some(({ name }) => name);
}
function needsNoCompiler({ path }) {
  return grammarOf(path) === "javascript" || grammarOf(path) === "python";
}

// src/referee/measure/measure.ts
var MOST_RANGES = 30;
var CONTROL = { note: "in a copy", expectFailure: true, isAltered: true };
async function measure(subject, earlier) {
  const { referee, work, budget } = subject;
  const files = await changedCode(subject);
  const trace = { ran: /* @__PURE__ */ new Set(), isComplete: false };
  const tally = { caught: [], survived: [], open: /* @__PURE__ */ new Set() };
  let isTraced = true;
  const mayRun = (step, file) => trace.ran.has(step) || !trace.isComplete && subject.trials.isReported(file.path);
  if (subject.trials.canTest && files.some(({ code }) => code?.lines.size))
    await budget.within(
      () => referee.gates.inCopy(work.to, async (run) => {
        const trials = subject.trials.through(run);
        isTraced = await budget.within(() => traceSteps(subject, trials, files, trace).then(() => true)) ?? false;
        const all = mutantsOf(
          files.filter(({ text }) => referee.gates.isConfined || !isDangerous(text)),
          mayRun
        );
        const mutants = earlier ? all.filter((mutant) => hasSurvived(mutant, earlier)) : aFewOf(all);
        const hasPassed = trace.near !== void 0 || trace.isComplete;
        if (mutants.length > 0 && (hasPassed || await trials.passesWhole(work.to, CONTROL)))
          await tryMutants2(subject, trials, { files, mutants, near: trace.near }, tally);
      })
    );
  const known = files.flatMap((file) => {
    const lines = linesRun(subject, file, trace);
    return lines?.size ? { file, lines } : [];
  });
  const states = known.flatMap(({ lines }) => [...lines.values()]);
  const tried = tally.caught.length + tally.survived.length;
  return {
    lines: states.length > 0 ? { changed: states.length, run: states.filter(Boolean).length } : null,
    mutants: tried > 0 ? { tried, caught: tally.caught.length } : null,
    gaps: [
      ...known.flatMap(({ file, lines }) => notRunFlags(file, lines)).slice(0, MOST_RANGES),
      ...tally.survived.map(survivedFlag)
    ],
    hasDoubt: !isTraced || tally.open.size > 0,
    canMutate: files.some(({ isPassedOver }) => isPassedOver) || mutantsOf(files, () => true).length > 0
  };
}
function notRunFlags({ path, text, added }, lines) {
  const texts = text.split("\n");
  const ranges = [];
  let isOpen = false;
  for (const [index, own] of texts.entries()) {
    const line = index + 1;
    const last = ranges.at(-1);
    if (lines.get(line) !== false) isOpen &&= !lines.has(line) && (added.has(line) || !/\w/.test(own));
    else if (isOpen && last) last.endLine = line;
    else isOpen = ranges.push({ line, endLine: line }) > 0;
  }
  return ranges.map(({ line, endLine }) => {
    const which = endLine > line ? "these lines" : "this line";
    const text2 = `No test runs ${which}: ${oneLine(texts[line - 1] ?? "", 120)}`;
    return { kind: "not-run", file: path, line, endLine, text: text2 };
  });
}
function survivedFlag({ path, line, wrong }) {
  return { kind: "survived", file: path, line, text: `The tests still pass with this line as: ${oneLine(wrong, 160)}` };
}
function hasSurvived(mutant, earlier) {
  const own = survivedFlag(mutant);
  return earlier.some(({ file, text }) => file === own.file && text === own.text);
}

// src/referee/work.ts
async function workBetween({ trees, signal }, from, to, merge) {
  const changes = await trees.diff(from, to);
  const known = /* @__PURE__ */ new Map();
  const readEdits = async (some) => {
    const pathsBut = (kind) => pathsOf(some.filter((change) => change.kind !== kind));
    const before = await trees.readAll(from, pathsBut("added"));
    const after = await trees.readAll(to, pathsBut("deleted"));
    const conflicts = pathsBut("added").filter((path) => merge?.conflicts.includes(path));
    const ours = await trees.readAll(merge?.ours ?? from, conflicts);
    for (const { path, kind } of some) {
      const old = conflicts.includes(path) ? ours.get(path) : before.get(path);
      const texts = { before: abridged(path, old), after: abridged(path, after.get(path)) };
      const isAbridged = texts.before !== String(old ?? "") || texts.after !== String(after.get(path) ?? "");
      known.set(path, { path, kind, ...texts, isAbridged });
    }
  };
  return {
    from,
    to,
    changes,
    async read(isWanted) {
      signal?.throwIfAborted();
      const wanted = changes.filter(({ path }) => isWanted(path));
      await readEdits(wanted.filter(({ path }) => !known.has(path)));
      return wanted.flatMap(({ path }) => known.get(path) ?? []);
    }
  };
}

// src/referee/judge.ts
async function judge(referee, from, to, given) {
  const { config, gates } = referee;
  const rules = MODES[config.mode];
  const work = await workBetween(referee, from, to, given.merge);
  const refused = (refusal) => ({
    refusal,
    tree: to,
    flags: [],
    project: [],
    verify: [],
    tests: null
  });
  const code = rules.docsOnly && !given.merge ? refuseCode(work) : void 0;
  if (code) return refused(code);
  const own = dueGates(await gates.projectGates(to, given.seenGates), work, given);
  const terms = await withBaselineOf(referee, own, from, given);
  const hasChange = work.changes.length > 0 || terms.merge !== void 0;
  const known = hasChange || terms.scope === "clean" ? [] : greenRuns(own, terms);
  const verify = terms.verify.map(
    (command, index) => ({ name: index ? `verify ${index + 1}` : "verify", kind: "verify", command })
  );
  const due = [...own.slice(known.length), ...terms.isFinished ? verify : []];
  if (terms.scope === "clean") await gates.clean();
  const failure = due.length > 0 || hasChange ? await gates.setUp(to) : void 0;
  if (failure) return refused(failure);
  const sources = pathsOf(work.changes).filter((path) => isSource(config, path));
  const round = { rounds: rules.gateRounds, sources };
  const runs = [...known, ...await gates.run(to, withExpected(due, terms.baseline), round)];
  const lighter = await withoutByProducts(referee, work, runs);
  if (lighter) return judge(referee, from, lighter, terms);
  const ran2 = { project: runs.slice(0, own.length), verify: runs.slice(own.length) };
  const judgement = { ...ran2, tree: to, flags: [], tests: testCounts(ran2, terms) };
  const ofGates = checkGates(ran2, terms, hasChange);
  if (ofGates.refusal) return { ...judgement, ...ofGates };
  const isUnverified = ofGates.flags.some(({ kind }) => kind === "unverified");
  const evidence = isUnverified ? "unverified" : "checked";
  if (!hasChange) return { ...judgement, flags: ofGates.flags, evidence, lines: null, mutants: null };
  const subject = await openCase({ referee, work, terms, ...ran2 });
  const ofWork = await weigh(subject);
  if (ofWork.refusal) return { ...judgement, refusal: ofWork.refusal };
  const { flags, isProven, ...measured } = await prove(subject, ofWork.failure);
  const ofHook = await checkHook(referee, work);
  if (ofHook) return { ...judgement, refusal: ofHook };
  return {
    ...judgement,
    ...measured,
    flags: [...ofGates.flags, ...ofWork.flags, ...flags],
    evidence: isProven && !isUnverified ? "proven" : evidence
  };
}
async function prove(subject, seen) {
  const { terms, budget } = subject;
  if (terms.merge) return { flags: [], lines: null, mutants: null, isProven: false };
  const measured = await measure(subject);
  const mayBeProven = measured.gaps.length === 0;
  const late = mayBeProven && !asksForFailure(terms) ? await checkNewTests(subject) : void 0;
  const ofTests = seen ?? (late?.refusal ? void 0 : late?.failure);
  const failure = ofTests ?? (mayBeProven || terms.isFix ? await budget.within(() => gateFailure(subject)) : void 0);
  const text = "The fault never showed: no gate or test fails without this work.";
  const hasShown = failure || terms.baseline.some(isRed) || budget.isCutShort;
  return {
    flags: terms.isFix && terms.isFinished && !hasShown ? [{ kind: "unproven", text }, ...measured.gaps] : measured.gaps,
    lines: measured.lines,
    mutants: measured.mutants,
    cutShort: budget.isCutShort || void 0,
    proven: ofTests && true,
    isProven: holdsUp(failure, measured)
  };
}
function asksForFailure({ proof, isFix }) {
  return proof !== "none" || isFix === true;
}
function greenRuns(gates, { baseline }) {
  const runs = gates.flatMap(
    ({ name, command }) => baseline.find((run) => run.name === name && run.command === command && !isRed(run)) ?? []
  );
  return runs.length === gates.length ? runs : [];
}
async function weigh(subject) {
  const { referee, terms } = subject;
  const none = { flags: [] };
  const ofOld = referee.config["test-changes"] === "allow" ? none : await checkOldTests(subject);
  if (ofOld.refusal) return ofOld;
  const ofNew = terms.merge || !asksForFailure(terms) ? none : await checkNewTests(subject);
  if (ofNew.refusal) return ofNew;
  return { flags: [...ofOld.flags, ...ofNew.flags, ...await flagShortcuts(subject)], failure: ofNew.failure };
}
async function withBaselineOf({ gates }, due, from, terms) {
  const isKnown = (gate) => isConstant(gate) || terms.scope === "clean" || terms.baseline.some(({ name }) => name === gate.name);
  const unseen = due.filter((gate) => !isKnown(gate));
  if (unseen.length === 0) return terms;
  const before = terms.merge?.ours ?? from;
  await gates.setUp(before);
  const runs = await gates.trial(before, unseen, { note: "before the work", isBaseline: true });
  return { ...terms, baseline: [...terms.baseline, ...runs] };
}
function testCounts({ project, verify }, { baseline }) {
  const reportOf = (runs) => mergeReports(runs.map((run) => run.report));
  const report = reportOf(project) ?? reportOf(verify);
  const before = project.flatMap(
    (run) => baseline.find(({ name }) => name === run.name) ?? (isConstant(run) ? [] : run)
  );
  return report ? countsOf(report, reportOf(project) ? reportOf(before) : report) : null;
}
function refuseCode({ changes }) {
  const code = pathsOf(changes).filter((path) => !isDocumentation(path));
  return code.length > 0 ? { reason: `In explore mode only documentation may change. Put back: ${formatList(code)}.` } : void 0;
}

// src/referee/cancel.ts
async function unlessCancelled(judging, signal) {
  try {
    const value = await judging;
    return signal.aborted ? void 0 : value;
  } catch (error) {
    if (signal.aborted) return void 0;
    throw error;
  }
}

export {
  failedStart,
  eventLine,
  countTests,
  openCase,
  measure,
  workBetween,
  judge,
  unlessCancelled
};
