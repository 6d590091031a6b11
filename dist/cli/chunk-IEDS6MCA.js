import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  circleIn,
  inSequence,
  isUnfinished
} from "./chunk-CR762ZFD.js";
import {
  Batch,
  LIMITS,
  checkSize,
  decode,
  logRefOf,
  plainSpaces,
  require_dist,
  rewrite,
  statePaths,
  unicodeEscape
} from "./chunk-H6573VFS.js";
import {
  lib_default
} from "./chunk-HY6AYFKD.js";
import {
  withoutDependencies
} from "./chunk-PDKIIB3O.js";
import {
  unlessMissing
} from "./chunk-A2BAFKIT.js";
import {
  AGENT_NAMES,
  CONFIG_KEYS,
  PHASES,
  RunError,
  USUAL_PREFIX,
  capture,
  configSchema,
  findExecutable,
  gateMap,
  suggest
} from "./chunk-MWCTTZME.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/config/resolve.ts
var EFFORTS = {
  claude: ["low", "medium", "high", "xhigh", "max"],
  codex: ["none", "minimal", "low", "medium", "high", "xhigh", "max"]
};
var AGENT_KEYS = ["agent-path", "agent-args", "model", "effort"];
function resolveConfig(layers) {
  const faults = layers.flatMap(
    (layer) => (configSchema.safeParse(layer.values).error?.issues ?? []).flatMap((issue) => describe(issue, layer))
  );
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  const chosen = chosenValues(layers);
  const config = configSchema.parse(Object.fromEntries([...chosen].map(([key, { value }]) => [key, value])));
  const efforts = EFFORTS[config.agent];
  const wrong = efforts && config.effort?.find((effort) => !efforts.includes(effort));
  if (efforts && wrong) {
    const place = chosen.get("effort")?.layer.place(["effort"]);
    throw new InputError(`${place}: effort cannot be "${wrong}" for ${config.agent}. ${suggest(wrong, efforts)}`);
  }
  return config;
}
function chosenValues(layers) {
  const all = Object.assign({}, ...layers.map(withImpliedAgent));
  const entries = layers.flatMap((layer) => {
    const values = withImpliedAgent(layer);
    const isForOther = (key) => {
      const agent = agentOf(key, values);
      return agent !== void 0 && agent !== agentOf(key, all);
    };
    return Object.entries(values).filter(([key]) => !(layer.isDefaults && isForOther(key))).map(([key, value]) => [key, { value, layer }]);
  });
  return new Map(entries);
}
function forPhase(config, phase) {
  if (phase !== "review") return config;
  const { "review-agent": agent = config.agent, "review-model": model } = config;
  if (agent === config.agent) return { ...config, model: model ?? config.model };
  return { ...config, agent, model, effort: void 0, "agent-path": void 0, "agent-args": void 0 };
}
function forEachAgent(config) {
  const review = forPhase(config, "review");
  return review.agent === config.agent || config["review-rounds"] === 0 ? [config] : [config, review];
}
function forAttempt(values, attempt) {
  return values?.[Math.min(attempt, values.length) - 1];
}
function agentOf(key, values) {
  if (key === "review-model") return values["review-agent"] ?? values.agent;
  return ["agent-command", ...AGENT_KEYS].includes(key) ? values.agent : void 0;
}
function withImpliedAgent({ values }) {
  return "agent-command" in values ? { agent: "command", ...values } : values;
}
function describe(issue, layer) {
  const inMap = issue.code === "invalid_union" && issue.path[0] === "gates" ? issue.errors[1] ?? [] : [];
  if (inMap.some(({ path }) => path.length > 0))
    return inMap.flatMap((inner) => describe({ ...inner, path: [...issue.path, ...inner.path] }, layer));
  if (issue.code !== "unrecognized_keys")
    return [`${layer.place(issue.path)}: ${issue.path.join(".")} ${plainerCause(issue.path, layer) ?? issue.message}`];
  const known = issue.path.length === 0 ? CONFIG_KEYS : issue.path[0] === "gates" ? Object.keys(gateMap.shape) : PHASES;
  const fixFor = (key) => /^(test|lint|types?|typecheck|build|format)$/.test(key) && issue.path.length === 0 ? `If it is a gate, indent it under "gates:". ${key === "test" ? suggest(key, known) : ""}`.trimEnd() : suggest(key, known);
  return issue.keys.map((key) => `${layer.place([...issue.path, key])}: unknown key "${key}". ${fixFor(key)}`);
}
function plainerCause([key, name, ...deeper], { values }) {
  const value = values[key];
  if (key === "gates" && name !== void 0 && deeper.length === 0) {
    const gate = value[name];
    const isEmpty = gate === null || typeof gate === "string" && !gate.trim();
    return isEmpty ? `is empty. Give it a command, like "${String(name)}: make ${String(name)}", or remove the line.` : void 0;
  }
  if (key !== "agent" || typeof value !== "string") return void 0;
  const refusal = `cannot be "${value}". ${suggest(value, AGENT_NAMES)}`;
  if ("agent-command" in values) return `${refusal} With "agent-command", it can be left out.`;
  if (value.includes(" -")) return `${refusal} Its flags go in "agent-args".`;
  return `${refusal} For a program of your own, write "agent-command" in place of "agent".`;
}

// src/git/git.ts
var SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "index.sparse=false",
  "submodule.recurse=false",
  "gc.auto=0",
  "maintenance.auto=false",
  "color.ui=false",
  // In a container job the checkout belongs to another user. Ralph runs this repository's code in any case.
  "safe.directory=*"
];
var ENVIRONMENT = {
  LC_ALL: "C",
  // Otherwise each `git status` rewrites the index.
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_LITERAL_PATHSPECS: "1"
};
var TIMEOUT_MS = 10 * 6e4;
var Git = class _Git {
  cwd;
  #env;
  #batches = /* @__PURE__ */ new Map();
  #settings;
  #file;
  constructor(cwd, env) {
    this.cwd = cwd;
    this.#env = { ...env, ...ENVIRONMENT };
  }
  with(env) {
    return new _Git(this.cwd, { ...this.#env, ...env });
  }
  withSettings(settings) {
    return settings.length === 0 ? this : this.with(settingsVariable(settings, this.#env));
  }
  /** The same git, started in another folder. */
  at(folder) {
    return new _Git(folder, this.#env);
  }
  /** For another repository, such as a submodule, which has an index of its own. */
  inside(folder) {
    return new _Git(folder, { ...this.#env, GIT_DIR: void 0, GIT_WORK_TREE: void 0, GIT_INDEX_FILE: void 0 });
  }
  /** For commands whose failure is an answer. */
  run(args, input, timeout = TIMEOUT_MS) {
    return capture({ ...this.#command(args), input }, timeout);
  }
  async bytes(args, input) {
    const { code, stdout, stderr } = await this.run(args, input);
    if (code !== 0) throw failure(args, stderr);
    return stdout;
  }
  /** For a command that reads one request after another, and ends each answer with `last`. */
  async batch(args, request, last = "\n") {
    const key = args.join(" ");
    const batch = this.#batches.get(key) ?? new Batch(this.#command(args));
    this.#batches.set(key, batch);
    const result = await batch.ask(request, last);
    if ("stderr" in result) throw failure(args, result.stderr);
    return result.answer;
  }
  async text(args, input) {
    return (await this.bytes(args, input)).toString().replace(/\n$/, "");
  }
  /** The items that a command prints with `-z`. */
  async list(args, input) {
    return (await this.bytes(args, input)).toString().split("\0").slice(0, -1);
  }
  /** Runs a command that takes `-z --stdin`, unless there is no path. */
  async forPaths(args, paths) {
    return paths.length > 0 ? this.list([...args, "-z", "--stdin"], pathList(paths)) : [];
  }
  /** The command's output, or undefined when it fails. */
  async ask(args) {
    const { code, stdout } = await this.run(args);
    return code === 0 ? stdout.toString().trimEnd() : void 0;
  }
  /** All of git's configuration, in the order in which git reads it, and as it was when first asked for. */
  settings() {
    this.#settings ??= this.list(["config", "--list", "--show-scope", "-z"]).then(parseSettings);
    return this.#settings;
  }
  async setting(name) {
    return (await this.settings()).findLast(({ key }) => key === name.toLowerCase())?.value;
  }
  /** A setting that is on or off, in any of git's spellings. Undefined when it is not set. */
  async flag(name) {
    const value = await this.setting(name);
    return value === void 0 ? void 0 : !/^(false|no|off|0*)$/i.test(value);
  }
  /** Whether `commit` is in the history of `tip`. */
  async isAncestor(commit, tip) {
    return (await this.run(["merge-base", "--is-ancestor", commit, tip])).code === 0;
  }
  /** The object that a revision names, if git has it. A running git misses that a shallow clone is deepened. */
  async idOf(revision) {
    if (revision.includes("\n")) return void 0;
    const answer = await this.batch(["cat-file", "--batch-check=%(objectname)"], `${revision}
`);
    return /^[\da-f]+$/.exec(String(answer))?.[0];
  }
  commitOf(revision) {
    return this.idOf(`${revision}^{commit}`);
  }
  /** Undefined when HEAD is detached. Git's own short name would be another where a tag has the same. */
  async currentBranch() {
    return (await this.ask(["symbolic-ref", "--quiet", "HEAD"]))?.replace("refs/heads/", "");
  }
  /** Each path's value of an attribute, where it has one. */
  async attribute(name, paths, flags = []) {
    const fields = await this.forPaths(["check-attr", ...flags, name], paths);
    const values = paths.map((path, index) => [path, fields[3 * index + 2] ?? ""]);
    return new Map(values.filter(([, value]) => value !== "unspecified" && value !== "unset"));
  }
  #command(args) {
    const settings = SETTINGS.flatMap((setting) => ["-c", setting]);
    this.#file ??= findExecutable("git", withoutDependencies(this.#env), this.cwd) ?? "git";
    return { file: this.#file, args: [...settings, ...args], cwd: this.cwd, env: this.#env };
  }
};
function failure(args, stderr) {
  return new RunError(`git ${args[0]} failed. Fix what it reports, then run again.`, stderr.trim());
}
function parseSettings(items) {
  const entries = [];
  for (let index = 0; index < items.length; index += 2) {
    const [key = "", ...value] = String(items[index + 1]).split("\n");
    entries.push({ scope: String(items[index]), key, value: value.length > 0 ? value.join("\n") : "true" });
  }
  return entries;
}
function pathList(paths) {
  return paths.map((path) => `${path}\0`).join("");
}
function settingsVariable(settings, env) {
  if (settings.length === 0) return {};
  const words = settings.map((pair) => pair.map((text) => `'${text.replaceAll("'", "'\\''")}'`).join("="));
  return { GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...words].filter(Boolean).join(" ") };
}

// src/git/files.ts
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
function readIfFile(path, limit) {
  const stat = unlessMissing2(() => statSync(path));
  if (!stat?.isFile()) return void 0;
  if (limit) checkSize(limit.what, stat.size, limit.bytes);
  return readFileSync(path);
}
function readStored(path) {
  const stat = unlessMissing2(() => lstatSync(path));
  if (stat?.isSymbolicLink()) return { mode: "link", content: readlinkSync(path, "buffer") };
  return stat?.isFile() ? { mode: stat.mode & 64 ? "executable" : "file", content: readFileSync(path) } : void 0;
}
function writeStored(path, file) {
  if (isSameFile(readStored(path), file)) return;
  remove(path);
  if (!file) return;
  makeFolder(dirname(path));
  if (file.mode === "link") symlinkSync(file.content, path);
  else writeFileSync(path, file.content, { mode: file.mode === "executable" ? 511 : 438 });
}
function isSameFile(one, other) {
  return one && other ? one.mode === other.mode && one.content.equals(other.content) : one === other;
}
function exists(path) {
  return unlessMissing2(() => lstatSync(path)) !== void 0;
}
function isLink(path) {
  return unlessMissing2(() => lstatSync(path))?.isSymbolicLink() ?? false;
}
function listFolder(path) {
  return existsSync(`${path}/`) ? readdirSync(path) : [];
}
function statIfThere(path) {
  return unlessMissing2(() => lstatSync(path));
}
function sizeOf(path) {
  return unlessMissing2(() => lstatSync(path))?.size ?? 0;
}
function modifiedAt(path) {
  return unlessMissing2(() => lstatSync(path))?.mtimeMs ?? 0;
}
function writeFile(path, content, mode) {
  makeFolder(dirname(path));
  writeFileSync(path, content, { mode });
}
function passesLink(root, path) {
  return path.split("/").some((_, depth, parts) => isLink(join(root, ...parts.slice(0, depth + 1))));
}
function writeInside(root, path, content) {
  for (let part2 = path; part2 !== "."; part2 = dirname(part2))
    if (isLink(join(root, part2)) && !passesLink(root, dirname(part2))) remove(join(root, part2));
  remove(join(root, path));
  writeFile(join(root, path), content);
}
function makeFolder(path) {
  mkdirSync(path, { recursive: true });
}
function remove(path) {
  const act = () => unlessMissing2(() => rmSync(path, { recursive: true, force: true }));
  try {
    act();
  } catch (error) {
    if (!["EACCES", "EPERM", "ENOTEMPTY"].includes(error.code ?? "")) throw error;
    makeWritable(dirname(path));
    makeWritable(path, true);
    act();
  }
}
function makeWritable(folder, isDeep = false) {
  const stat = unlessMissing2(() => lstatSync(folder));
  if (!stat?.isDirectory()) return;
  if ((stat.mode & 448) !== 448) chmodSync(folder, stat.mode | 448);
  for (const name of isDeep ? readdirSync(folder) : []) makeWritable(join(folder, name), true);
}
async function inTemporaryFolder(act, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "ralph-"));
  try {
    return await act(folder);
  } finally {
    remove(folder);
  }
}
function unlessMissing2(act) {
  try {
    return act();
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ELOOP"].includes(error.code ?? "")) return void 0;
    throw error;
  }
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

// src/plan/doubt.ts
var PlannerNeeded = class extends InputError {
};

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
function quoted(text) {
  return `"${text.length > 200 ? `${text.slice(0, 200)}\u2026` : text}"`;
}
var MOST_WARNINGS = 100;
var Remarks = class {
  name;
  #warnings = [];
  #doubts = /* @__PURE__ */ new Map();
  constructor(name) {
    this.name = name;
  }
  warn(line, message) {
    this.#warnings.push({ line, message });
  }
  /** Without an `end`, it is about one line. */
  doubt({ kind, line, end = line + 1, subject }, text) {
    const key = `${kind} ${line} ${subject}`;
    const message = `${this.name}, line ${line + 1}: ${text}`;
    if (!this.#doubts.has(key)) this.#doubts.set(key, { kind, line, end, subject, message });
  }
  doubts() {
    return [...this.#doubts.values()].sort((one, other) => one.line - other.line);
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
var OPENING2 = /[[［【☐☑☒]/;
var FILLER = new RegExp(`${SPACE}|\uFE0F|&nbsp;`, "g");
var LINK_TARGET = /^\([^\s)]*(?: "[^"]*")?\)/;
var MARKS = [
  [/^[_☐]?$/, "open"],
  [/^[xXｘＸхХ×✓✔✅☑☒✗✘✕✖√]+$/, "done"],
  [/^[!！]+$/, "blocked"],
  [/^[-–—~/>?]$/, "started"],
  [/^[.*+=•oOvV]$/, "unsure"],
  [/^(?:❌|[xX][-~/?!]|[-~/?!][xX])$/, "ambiguous"]
];
var USUAL_MARKS = new Map([" ", "x"].map((inside) => [inside, markOf(inside)]));
function leadOf(text) {
  const [{ length } = "", indent = "", bullets = ""] = LEAD.exec(text) ?? [];
  return { indent, bullets, length };
}
function leadingBox(span, isHeading = false) {
  if (!OPENING2.test(span.text)) return void 0;
  const lead = leadOf(span.text);
  const match = BOX.exec(span.text.slice(lead.length));
  if (!match) return void 0;
  const [whole2, opener = "", text = "", inside = text, star] = match;
  const isBold = opener !== "" && opener !== "~~";
  if (isBold && !lead.bullets && !isHeading) return void 0;
  const mark = USUAL_MARKS.get(inside) ?? markOf(inside);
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
function markOf(inside) {
  const typed = inside.replace(FILLER, "");
  return MARKS.find(([pattern]) => pattern.test(typed))?.[1];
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
var STATUS_WORD = new RegExp("^(?:\\[(?:todo|to do|wip|pending|open|blocked|in progress|\\p{L})\\](?![(:[])|todo ?[:(]|\u274C|\u{1F504})", "iu");
var PARALLEL_NOTE = new RegExp("^\\[P\\](?!\\s*(?:\\[|\\p{Lu}))|^\\[P\\] (?:Tasks?|Marks?|Means|Indicates|Items)\\b(?! \\d)|^\\[P\\] (?!T\\d).{0,80}\\b(?:[Pp]arallel|side by side|[Dd]ifferent files|no dependenc|[Ii]ndependent|[Cc]oncurrent|[Ss]imultaneous|at the same time|any order)", "u");
var LATE_BOX = /(?:\s\[[ xX]\]$|[-*>:]\s?\[ \]\s|^\S{1,20}\s\[[ xX]\]\s)/;
function resemblesTask(text) {
  const lead = leadOf(text);
  const rest = text.slice(lead.length).trimEnd();
  if (PARALLEL_NOTE.test(rest)) return false;
  if (NEAR_BOX.test(rest) || lead.bullets !== "" && (STATUS_WORD.test(rest) || rest.startsWith("TODO "))) return true;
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
  const texts = lines.map(({ text }) => text.length > LONGEST ? "\u2026" : text.trim().replace(/\s{2,}|[^\S ]/g, " "));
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
        remarks.doubt(
          { kind: "not-work", line: from, end: (indexes.at(-1) ?? from) + 1, subject: introduction },
          'These boxes are read as tasks. If they are a legend, write each like "[x] = done".'
        );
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
    marks.add(markOf2(texts[at] ?? ""));
    if (loose && texts[at + 1] === "" && !marks.has(markOf2(texts[at + 2] ?? ""))) at++;
  }
  return indexes;
}
function judge(run, introduction, isFirst) {
  const explaining = run.filter((text) => EXPLAINS.test(text) || EQUATES.test(text)).length;
  const marks = run.flatMap((text) => markOf2(text) ?? []);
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
function markOf2(text) {
  const opening = OPENS_WITH_MARK.exec(text)?.[0] ?? "";
  return (BOX2.exec(opening)?.[1] ?? /[☐☑☒]/.exec(opening)?.[0])?.toLowerCase();
}
function isLegendAlone(text) {
  return OPENS_WITH_PAIR.test(text) && (EQUATES.test(text) || countPairs(text) > 1);
}
function countPairs(text) {
  return text.match(PAIRS)?.length ?? 0;
}

// src/plan/markdown/references.ts
function toReference(character) {
  return `&#${character.codePointAt(0)};`;
}
function withoutReferences(text) {
  if (!text.includes("&#")) return text;
  return text.replace(/&#(\d{3,6});/g, (reference, code) => code > 159 ? String.fromCodePoint(code) : reference);
}

// src/plan/markdown/table.ts
function columnsOf(head2) {
  return cellsOf(head2).map(({ text }) => text.replace(/[*_`]/g, ""));
}
function readRow(line, columns) {
  const cells = cellsOf(line).map((cell, index) => {
    const boxed = leadingBox(cell);
    const isData = boxed && (boxed.box.text === "[]" || ["started", "unsure"].includes(boxed.box.mark)) && DATA.test(columns[index] ?? "");
    return { boxed: isData ? void 0 : boxed, text: boxed?.rest ?? cell, column: columns[index] ?? "" };
  });
  const [own, ...others] = cells.flatMap(({ boxed }) => boxed ?? []);
  if (!own) return void 0;
  const named = (name) => cells.find(({ column, text }) => text.text && name.test(column));
  const title = named(/^(?:task\s)?title$/i) ?? named(/^tasks?(?:\sname)?$/i) ?? cells.reduce((longest, cell) => cell.text.text.length > longest.text.text.length ? cell : longest);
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

// src/plan/markdown/boxes.ts
function boxesOn({ lines }, work = /* @__PURE__ */ new Set()) {
  const legend = legendLines(lines, new Remarks(""));
  return lines.flatMap((line) => {
    const boxed = line.kind === "hidden" || legend.has(line.index) ? void 0 : boxOn(line);
    if (!boxed) return [];
    const title = withoutReferences(readTitle(boxed.rest, boxed.struck).text);
    return { title, line: line.index, isTicked: boxed.box.mark === "done", isWork: work.has(line.index) };
  });
}
function boxOn(line) {
  if (line.kind === "row") return readRow(line, []);
  if (line.kind === "heading") return leadingBox(headingText(line), true) ?? trailingBox(headingText(line));
  return leadingBox({ text: line.text.replace(/^[\s>]+/, ""), at: 0 }, true);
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
  const warn = (line, message) => {
    if (isToDo) remarks.warn(line, message);
  };
  for (const [position, line] of lines.entries()) {
    const note = line.isCode ? void 0 : noteOf(line.text);
    if (!note) continue;
    const values = note.value ? [note.value] : listedUnder(lines, position);
    if (note.key === "must-have") {
      for (const value of values) notes.mustHaves.push(value);
    } else if (note.key === "gates") {
      if (/^[*_`]*later[*_`]*(?:$|[.,;:]|\s+[-–—(]|\s+(?:because|since|until|as)\b)/i.test(note.value))
        notes.gatesLater = true;
      else warn(line.index, `"Gates:" takes only "later", so ${quoted(note.value)} changes nothing.`);
    } else {
      for (const value of values.length > 0 ? values : [""]) {
        const commands = commandsIn(value);
        for (const command of commands ?? []) notes.verify.push(command);
        if (commands?.length === 0) {
          warn(line.index, `"Verify:" is not run, because ${quoted(value)} does not read as a command. ${HOW}`);
        } else if (!commands && isToDo) {
          throw remarks.fault(
            line.index,
            `"Verify:" has ${value ? "empty or unclosed backticks" : "no command"}. ${HOW}`
          );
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

// src/plan/mentions.ts
var KEY2 = /^([^:：]{1,40})[:：](.*)/;
var PHRASE = /\b(depend(?:s|ent)? (?:up)?on|blocked by|waits? (?:for|on)|blocks)\b:? ([^)]+)/i;
var COMMON_WORD = /(?:^|[(,;:–—-] ?|\d\)? |\b(?:only|this|it|done|comes?|runs?) )(requires|needs|after|once|before) ([^)]+)/i;
var FIRST = /\b(?:do|finish|complete|start with) (.{1,80}?) first\b/i;
var KEY_IN_BRACKETS = /(?:[([]|<!--)\s*([^:()[\]]{1,40}):([^()[\]]+?)(?:[)\]]|-->)/g;
var LONGEST2 = 400;
function mentionsIn(text, line) {
  const content = text.slice(0, LONGEST2).replace(/[*_]+(?!\w)|(?<!\w)[*_]+/g, "").trim();
  const mentions = [];
  for (const part2 of content.split(" | ")) {
    const [, key, value] = KEY2.exec(part2) ?? [];
    if (key && value) mentions.push({ key, value: value.trim(), line });
    for (const [, inner = "", named = ""] of /[([<]/.test(part2) ? part2.matchAll(KEY_IN_BRACKETS) : [])
      mentions.push({ key: inner, value: named.trim(), line });
    const [, first] = FIRST.exec(part2) ?? [];
    if (first) mentions.push({ key: "after", value: first, line, lead: "" });
    const match = PHRASE.exec(part2) ?? COMMON_WORD.exec(part2);
    const [, phrase, rest] = match ?? [];
    if (phrase && rest)
      mentions.push({ key: phrase, value: rest, line, lead: part2.slice(0, part2.indexOf(`${phrase}`)) });
  }
  return mentions;
}
function mentionsInTitle(title, line) {
  return mentionsIn(
    title.replace(/^[^([<]*/, (start) => start.replace(/[:：]/g, " -")),
    line
  );
}
function mentionsUnder(lines) {
  const mentions = lines.flatMap(({ text, index, isCode }, position) => {
    if (isCode) return [];
    const content = contentOf(text);
    if (!/[:：][*_]*$/.test(content.slice(-5))) return mentionsIn(content, index);
    return listedUnder(lines, position).flatMap((value) => mentionsIn(`${content} ${value}`, index));
  });
  const isKey = (name, { key, lead }) => lead === void 0 && name.test(key);
  const hasAfter = mentions.some((mention) => isKey(/^after\s*$/i, mention));
  return hasAfter ? mentions.filter((mention) => !isKey(/^(?:after|before)\s*$/i, mention)) : mentions;
}
function mentionsInData(key, value, line) {
  if (Array.isArray(value)) return value.flatMap((item) => mentionsInData(key, item, line));
  if (value === null || value === void 0 || typeof value === "boolean") return [];
  if (typeof value !== "object") return [{ key, value: String(value).slice(0, LONGEST2), line }];
  return Object.entries(value).flatMap(([inner, item]) => mentionsInData(`${key}.${inner}`, item, line));
}

// src/plan/task-names.ts
var NONE = /^(?:none|nothing|n\/a|[-–—]|)$/;
var LABEL = /^(?:\[p\] )?\[?((?:task|story|step) ?#?[a-z]?\d[\d.]*[a-z]?|[a-z]{1,8}-?\d[\d.]*[a-z]?|\d+(?:\.\d+)+)\]?(?:[:)]| [-–—]|(?= |$)) ?/;
var SEPARATOR = /(\s*[,;&，、]\s*(?:and )?| and )/;
var SECTION_NUMBER = new RegExp("^\\p{L}+ (\\d+[.-][\\d.-]*\\d)|^\\p{L}+ \\d+", "u");
var CLAUSE_END = /[;|]|\.\s|\s[-–—]\s/;
var Names = class {
  #tasks = /* @__PURE__ */ new Map();
  /** The tasks under each heading, by that heading's names. */
  #sections = /* @__PURE__ */ new Map();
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
    const headings = /* @__PURE__ */ new Map();
    for (const [index, { task }] of placed.entries())
      for (const { heading } of task.sections ?? [])
        if (!headings.get(heading)?.push(index)) headings.set(heading, [index]);
    for (const [heading, indexes] of headings)
      for (const name of /* @__PURE__ */ new Set([
        phaseOf(heading) ?? "",
        ...SECTION_NUMBER.exec(plain(heading)) ?? [],
        ...namesIn(plain(heading))
      ]))
        if (name && /\d/.test(name) && !this.#sections.has(name)) this.#sections.set(name, indexes);
  }
  /** The tasks that a text names, if it is nothing but names of tasks or the name of a numbered section. */
  exactly(text) {
    const name = plain(text.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1"));
    return this.#sections.get(name) ?? this.read(name, 0).found;
  }
  /** The tasks that a text's first clause names among other words. There a bare number is no name. */
  within(text) {
    const [clause = ""] = plain(text.replace(/\([^()]*\)/g, "")).split(CLAUSE_END);
    if (NONE.test(clause.split(/[ ,]/)[0] ?? "")) return [];
    const words = clause.split(/[\s,:/[\]]+/);
    const titled = clause.split(SEPARATOR).flatMap((part2) => this.exactly(part2));
    return [...titled, ...words.flatMap((word, at) => this.#labelled(word, words[at + 1]))];
  }
  /** Like `within`, for a text that starts with a name. */
  leading(text) {
    const [word = "", next] = plain(text).split(/[\s,:]+/);
    return this.#labelled(word, next).length > 0 ? this.within(text) : [];
  }
  /** The tasks that "T003" or "Task 3" names. */
  #labelled(word, next = "") {
    if (/\d/.test(word)) return /^\d+$/.test(word) ? [] : this.exactly(word);
    return /^#?\w?\d/.test(next) && word !== "and" ? this.exactly(`${word} ${next}`) : [];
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
        return { found: [], fault: `${quoted(name)} names more than one task.` };
      if (matches.some((tasks) => tasks.length === 0)) return { found: [], fault: `There is no task ${quoted(name)}.` };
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

// src/plan/order.ts
var KEY3 = /^[*_]{0,3}(after|before)[*_]{0,3}\s?[:：](?:[*_]{1,3}(?=\s|$))?\s*(.*)/i;
var MARKED = /^(?:(?:Task )?\S*\d\S*\s+|\[\w+\]\s*){0,2}[*_`]*\[P\]/;
var DEPENDS = /\(depends on |\b(?:depends on|after|requires) (?:task |[a-z]{1,8}-?)\d/i;
var HOW2 = 'Name a position, an id or a title, like "After: 1, T003", or write "After: none".';
function afterLines(lines) {
  const found = [];
  let isContrast = false;
  for (const { text, index, isCode } of lines) {
    const [, key, value = ""] = !isCode && /after|before/i.test(text) && KEY3.exec(contentOf(text)) || [];
    if (key?.toLowerCase() === "after" && !isContrast && value) found.push({ text: value, line: index });
    if (key) isContrast = key.toLowerCase() === "before";
  }
  return found.length > 0 ? found : void 0;
}
function withOrder(placed, remarks) {
  const groups = groupsOf(placed);
  const names = placed.some(({ after }) => after) ? new Names(placed) : void 0;
  const tasks = placed.map(({ task, after }, index) => {
    const read = after?.map(({ text, line: line2 }) => ({ line: line2, ...names.read(text, index) }));
    const wrong = read?.find(({ fault }) => fault);
    if (wrong && task.state === "open")
      remarks.doubt({ kind: "order", line: wrong.line, subject: task.title }, `${wrong.fault} ${HOW2}`);
    if (read && !wrong) return { ...task, after: [...new Set(read.flatMap(({ found }) => found))] };
    return groups[index] === void 0 || wrong ? task : { ...task, group: groups[index] };
  });
  const circle = circleIn(tasks);
  if (!circle) return placed.map((one, index) => ({ ...one, task: tasks[index] }));
  const [first = 0] = circle;
  const chain = [...circle, first].map((index) => quoted(tasks[index]?.title ?? "")).join(" comes after ");
  const line = placed[first]?.after?.[0]?.line ?? 0;
  remarks.doubt({ kind: "order", line, subject: chain }, `The order is a circle: ${chain}. Take one of these out.`);
  return placed;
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

// src/text/group.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

// src/plan/other-orders.ts
var PRECEDES = /\b(?:(?:un)?blocks|blocking|before|precedes|enables|unlocks|dependents|successors?|next|then|downstream|(?:required|needed|used|followed|prerequisites?) (?:by|for))$/;
var WAITS = /\b(?:depend\w*|deps|requires?|pre ?req\w*|needs?|after|once|blocked|blockers?|waits?|follows)\b/;
var NO_ORDER = /\b(?:parallel\w*|concurrent\w*|related|see|conflicts?|parent|children|covers|files?|verify)\b/;
var MEASURE = /\b(?:priority|estimated?|points?|effort|size|complexity|hours|days|attempts|retries|iterations?|week|epic|group|version|issue|pr|requirements?|ac|lines?|count|timeout|limit|minutes|budget|cost)\b/;
var RANK = /^(?:\w+ )?(?:order|sequence|seq|rank)$/;
var STAGE = /^(?:phase|wave|stage|sprint|milestone)$/;
var NUMBERS = /^[\d\s.,&[\]–-]+$/;
var ARROW = /\s*(?:→|⟶|-+>|=>|\bthen\b)\s*/;
function withOtherOrders(placed, sequence, asides, remarks) {
  const tasks = placed.map(({ task }) => task);
  if (asides.length === 0 && !placed.some(({ mentions }) => mentions.some(mayOrder))) return tasks;
  const names = new Names(placed);
  const claims = [...claimsOfTasks(placed, names), ...asides.flatMap((aside) => claimsOfAside(aside, names))];
  const places = new Map(sequence.map((index, place) => [index, place]));
  const placeOf2 = (index) => places.get(index) ?? 0;
  const unfinished = (indexes) => indexes.filter((index) => isUnfinished(tasks[index])).sort((one, other) => placeOf2(one) - placeOf2(other));
  for (const { first, later, mention } of claims) {
    const [needed, waiting] = [unfinished(first).at(-1), unfinished(later)[0]];
    if (needed === void 0 || waiting === void 0) continue;
    if (placeOf2(needed) > placeOf2(waiting)) doubt(mention, tasks[needed], tasks[waiting], remarks);
    else if (later.length === 1) tasks[waiting] = waitingFor(tasks, waiting, unfinished(first));
  }
  return tasks;
}
function doubt({ key, value, line }, needed, waiting, remarks) {
  const said = quoted(`${key}: ${value}`);
  remarks.doubt(
    { kind: "order", line, subject: waiting.title },
    `${said} may mean that ${quoted(needed.title)} comes before ${quoted(waiting.title)}, and Ralph would build it after. Put the tasks in order, or use "After:" ("dependsOn" in JSON and YAML).`
  );
}
function waitingFor(tasks, index, earlier) {
  const task = tasks[index];
  if (task.after) return { ...task, after: [.../* @__PURE__ */ new Set([...task.after, ...earlier])] };
  const { group, ...ungrouped } = task;
  return earlier.some((other) => tasks[other]?.group === group) ? ungrouped : task;
}
function claimsOfTasks(placed, names) {
  const claims = [];
  const numeric = /* @__PURE__ */ new Map();
  for (const [index, { mentions }] of placed.entries()) {
    for (const mention of mentions) {
      const key = wordsOf(mention.key);
      const own = { ...mention, owners: [index] };
      if (saysOrder(key) || !NUMBERS.test(mention.value)) claims.push(...claimOf(own, names));
      else if (!numeric.get(key)?.push(own)) numeric.set(key, [own]);
    }
  }
  for (const [key, mentions] of numeric) {
    if (RANK.test(key) || STAGE.test(key)) claims.push(...claimsOfRanks(mentions));
    else if (!MEASURE.test(key)) claims.push(...claimsOfNumbers(mentions, placed.length, names));
  }
  return claims;
}
function claimOf(mention, names) {
  const { owners, value, lead } = mention;
  const key = wordsOf(mention.key);
  if (isAboutOther(key)) return [];
  let found = names.exactly(value);
  if (found.length === 0 && saysOrder(key)) found = lead === void 0 ? names.within(value) : names.leading(value);
  if (found.length === 0 || found.some((index) => owners.includes(index))) return [];
  return [PRECEDES.test(key) ? { first: owners, later: found, mention } : { first: found, later: owners, mention }];
}
function claimsOfNumbers(mentions, count, names) {
  const claims = mentions.flatMap((mention) => claimOf(mention, names));
  const graph = Array.from({ length: count }, () => ({ state: "open", after: [] }));
  for (const { first, later } of claims) for (const index of later) graph[index]?.after.push(...first);
  return claims.length === mentions.length && !circleIn(graph) ? claims : [];
}
function claimsOfRanks(mentions) {
  const numbered = mentions.filter(({ value }) => Number.isFinite(Number(value)));
  const ranks = groupBy(numbered, ({ value }) => Number(value));
  const groups = [...ranks].sort(([one], [other]) => one - other).map(([, group]) => group);
  const ownersOf = (group = []) => group.flatMap(({ owners }) => owners);
  return groups.slice(1).map((group, at) => ({ first: ownersOf(groups[at]), later: ownersOf(group), mention: group[0] }));
}
function claimsOfAside(aside, names) {
  const key = wordsOf(aside.key);
  if (RANK.test(key) && aside.lead === void 0) {
    const steps = aside.value.split(ARROW.test(aside.value) ? ARROW : ",").map((step) => names.exactly(step));
    return steps.slice(1).map((later, at) => ({ first: steps[at] ?? [], later, mention: aside }));
  }
  if (!WAITS.test(key) && !/blocks$/.test(key) && !(aside.lead !== void 0 && key === "before")) return [];
  if (!aside.lead) return claimOf(aside, names);
  const owners = names.within(aside.lead);
  const isAboutSection = /^this\b/i.test(aside.lead);
  return claimOf(owners.length === 0 && isAboutSection ? aside : { ...aside, owners }, names);
}
function mayOrder({ key }) {
  const words = wordsOf(key);
  return !isAboutOther(words) || RANK.test(words);
}
function isAboutOther(key) {
  return NO_ORDER.test(key) && !WAITS.test(key);
}
function saysOrder(key) {
  return WAITS.test(key) || /\b(?:blocks|before)$/.test(key);
}
function wordsOf(key) {
  return key.replace(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})", "gu"), " ").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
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
  let nearest;
  for (let at = section; at && at !== top; at = at.parent) {
    if (at.role === "log") return at;
    if (at.role === "deferred") return nearest?.role === "criteria" && !top ? nearest : at;
    if (at.role) nearest ??= at;
  }
  return nearest?.role === "criteria" ? nearest : void 0;
}

// src/plan/markdown/asides.ts
var ABOUT_ORDER = /\b(?:dependenc(?:y|ies)|order|sequence)\b/i;
var OWN_DIRECTION = /block|before|parallel|enables|required|needed/i;
function asidesOf({ lines, end }, sections, entries) {
  const owners = /* @__PURE__ */ new Map();
  for (const [index, { section }] of entries.entries())
    for (let at = section; at; at = at.parent) if (!owners.get(at)?.push(index)) owners.set(at, [index]);
  const taskEnds = new Map(entries.map((entry) => [entry.line, entry.end]));
  const asides = [];
  let heading;
  let columns = [];
  for (let index = 0; index < end; index = Math.max(taskEnds.get(index) ?? 0, index + 1)) {
    const line = lines[index];
    const section = sections.get(index);
    if (section && section.level < LEVEL.summary) heading = section;
    if (line.kind === "table-head") columns = columnsOf(line);
    if (taskEnds.has(index) || governing(heading)) continue;
    const mentions = line.kind === "row" ? mentionsInRow(line, columns) : mentionsInProse(line, heading);
    for (const mention of mentions) asides.push({ ...mention, owners: owners.get(heading) ?? [] });
  }
  return asides;
}
function mentionsInRow(row, columns) {
  const [lead, ...cells] = columnsOf(row);
  return lead ? cells.map((value, at) => ({ key: columns[at + 1] ?? "", value, line: row.index, lead })) : [];
}
function mentionsInProse({ kind, text, index }, heading) {
  if (kind !== "text" && kind !== "label" && kind !== "quote") return [];
  const content = contentOf(text.replace(/^[\s>]+/, ""));
  const mentions = mentionsIn(content, index);
  if (!heading || !ABOUT_ORDER.test(heading.text.text)) return mentions;
  const pairs = mentions.filter(({ lead }) => lead === void 0);
  return [
    ...mentions,
    ...pairs.map(({ key, value }) => ({ key: "dependencies", value, line: index, lead: key })).filter(({ value }) => !OWN_DIRECTION.test(value)),
    .../→|->/.test(content) ? mentionsIn(`order: ${content}`, index) : []
  ];
}

// src/plan/markdown/finished.ts
var TICK = /[✅✔✓☑]|^\W{0,4}(?:\([xX]\)|\{[xX]\}|\[[xX]\]|~~)|\s\[[xX]\]|<input[^<>]*\schecked/u;
var WORD = "(?:done|completed?|finished|shipped|implemented|merged)";
var NOTE2 = new RegExp(String.raw`[([:–—|-][\s*_]{0,8}${WORD}\b\s*(?:$|[^\p{L}\s]|on |in )`, "iu");
var SHOUT = /(?<!NOT )\b(?:DONE|COMPLETED?)\b/;
var NAME2 = /^[^\p{L}]*(?:(?:recently |already )?(?:completed|finished|shipped)\b|done\W*$)/iu;
var STATUS = /^\W*status\W*:/i;
var LONGEST3 = 300;
function saysFinished(text) {
  const words = text.length > LONGEST3 ? `${text.slice(0, 20)} ${text.slice(-LONGEST3)}` : text;
  return TICK.test(words) || NOTE2.test(words) || SHOUT.test(words);
}
function isNamedFinished(section) {
  if (!section || !section.parent && section.level === 1) return false;
  const { text } = section.text;
  return saysFinished(text) || NAME2.test(text) || isNamedFinished(section.parent);
}
function isFinished(section, lines) {
  if (isNamedFinished(section)) return true;
  const own = lines.slice(section.line + 1, section.end);
  const statuses = own.filter(({ text }) => STATUS.test(text));
  const items = own.filter(({ itemEnd, kind, text }) => kind === "row" || itemEnd && /^\S/.test(text));
  const signs = statuses.length > 0 ? statuses : items;
  return signs.length > 0 && signs.every(({ text }) => saysFinished(contentOf(text)));
}

// src/plan/markdown/boxless.ts
var EXAMPLE = /\bexamples?\b/i;
var HOLDS_PHASES = /\b(?:phases|stages|milestones|roadmap|work|changes)\W*$|^\W*implementation\W*$/i;
var LIKE_A_PHASE = /^(?:(?:iteration|chunk|slice|workstream|track|batch|pr|faza) (?:\d+|[a-z])\b|m\d+\b|implementation$)|\bphase \d+|^(?:first|second|third|final) (?:phase|stage|step)\b/;
var CHECKS = /\b(?:checks|verification|validation|testing)$/;
var ADVICE = 'Write "- [ ]" before each step, or "(done)" after its name.';
var FEWEST_NUMBERED = 6;
var FEW_TASKS = 10;
function doubtBoxlessWork({ lines, end }, sections, entries, remarks) {
  if (entries.length === 0) return;
  const isInTask = new Uint8Array(lines.length);
  for (const entry of entries) isInTask.fill(1, entry.line, entry.end);
  const hasTask = ({ line, end: end2 }) => isInTask.subarray(line, end2).includes(1);
  const all = [...sections.values()];
  const isFew = entries.length <= FEW_TASKS;
  const nameOf = (text) => phaseOf(text) ?? (isFew ? loosePhaseOf(text) : void 0);
  const boxed = all.filter((section) => hasTask(section) && !(isFew && onlyChecks(section)));
  const mayLackBoxes = isFew || boxed.length < all.length;
  const names = mayLackBoxes ? [...boxed.map(({ text }) => text), ...entries.map(({ title }) => title)] : [];
  const covered = new Set(names.flatMap(({ text }) => nameOf(text) ?? []));
  const series = new Set([...covered].map(seriesOf));
  const doubt2 = (line, end2, subject) => {
    const message = `${quoted(plainSpaces(subject))} has steps but no checkbox, so none of it is a task. ${ADVICE}`;
    const phase = phaseOf(subject);
    if (!isFew && phase && series.size > 0 && !series.has(seriesOf(phase))) remarks.warn(line, message);
    else remarks.doubt({ kind: "boxless", line, end: end2, subject }, message);
  };
  const isSettled = new Uint8Array(lines.length);
  for (const [at, section] of all.entries()) {
    if (isSettled[section.line] || hasTask(section)) continue;
    const { text, level, line } = section;
    const next = all[at + 1];
    const goesOn = level === LEVEL.bold && next?.level === level && !phaseOf(next.text.text) && hasTask(next);
    const isExcused = goesOn || isNoWork(section, lines) || covered.has(nameOf(text.text) ?? "");
    if (!isExcused && !holdsWork(section, next, lines, entries.length)) continue;
    isSettled.fill(1, line, section.end);
    if (!isExcused) doubt2(line, section.end, text.text);
  }
  for (const line of isFew ? lines.slice(0, end) : []) {
    const { index, kind, itemEnd } = line;
    const step = lines[index + 1];
    if (kind !== "text" || !step?.itemEnd || step.index >= (itemEnd ?? end)) continue;
    if (isSettled[index] || isInTask[index] || isInTask.subarray(index, itemEnd ?? index + 2).includes(1)) continue;
    const name = contentOf(line.text);
    const phase = phaseOf(name);
    if (phase && !covered.has(phase) && !saysFinished(name)) doubt2(index, itemEnd ?? step.itemEnd, name);
  }
  const numbered = lines.slice(0, end).filter(({ text, index, itemEnd }) => itemEnd && !isInTask[index] && !isSettled[index] && /^\d/.test(text)).filter(({ text }) => !saysFinished(contentOf(text)));
  const boxes = entries.reduce((sum, { steps }) => sum + 1 + steps.length, 0);
  if (numbered[0] && numbered.length >= Math.max(FEWEST_NUMBERED, 2 * boxes))
    remarks.doubt(
      { kind: "boxless", line: numbered[0].index, subject: numbered[0].text },
      `${numbered.length} numbered items have no checkbox, so they are not tasks. Give them boxes, or plain bullets if they are not work.`
    );
}
function seriesOf(phase) {
  return phase.replace(/\d| .*/g, "");
}
function loosePhaseOf(heading) {
  return LIKE_A_PHASE.exec(plainName(heading))?.[0];
}
function onlyChecks(section) {
  const { text } = section.text;
  return CHECKS.test(plainName(parentName(section))) || CHECKS.test(plainName(text)) && !/[:–—-]/.test(text);
}
function isNoWork(section, lines) {
  return section.namesTask || !!governing(section) || isFinished(section, lines) || EXAMPLE.test(parentName(section));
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

// src/plan/markdown/known.ts
function keepKnownTasks(sections, lines, isTask) {
  let section;
  for (const line of lines) {
    while (section && section.end <= line.index) section = section.parent;
    const own = sections.get(line.index);
    const nearest = own ? own.parent : section;
    section = own ?? section;
    const text = own ? own.boxed?.rest : line.kind === "text" && leadingBox(line)?.rest;
    if (!text) continue;
    for (let above = nearest; above; above = above.parent) {
      if (!above.role || above.role === "tasks" || above.role === "deferred" && above !== nearest) continue;
      const title = withoutReferences(readTitle(text).text);
      if (isTask({ title, heading: nearest?.text.text, under: above.text.text })) above.role = void 0;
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
      remarks.warn(section.line, `${quoted(text)} is a group of tasks, so its own box is neither read nor ticked.`);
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

// src/plan/markdown/empty-headings.ts
var ID = /^([a-z ]+?) ?\d+(?: \d+(?= |$))*/;
function doubtEmptyHeadings(headings, tasks, lines, remarks) {
  if (headings.length === 0) return;
  const ids = tasks.map(({ title }) => ID.exec(plainName(title.text)));
  const known = new Set(ids.map((id) => id?.[0]));
  const series = /* @__PURE__ */ new Set(["task", "t", ...ids.map((id) => id?.[1])]);
  for (const section of headings) {
    const { text } = section.text;
    const [id = text, prefix = ""] = ID.exec(plainName(text)) ?? [];
    if (known.has(id) || isFinished(section, lines)) continue;
    const message = `${quoted(text)} has no checkbox in or under it, so it is not a task.`;
    if (!series.has(prefix) && tasks.length > headings.length) remarks.warn(section.line, message);
    else remarks.doubt({ kind: "boxless", line: section.line, end: section.end, subject: text }, message);
  }
}

// src/plan/markdown/strays.ts
var REASONS = {
  quote: 'is in a quote, so it is not read. Remove the ">" if it should be.',
  indented: "is indented so far that it is code, and is not read. Indent it less if it should be.",
  unclosed: "is not read, because the code fence or comment above it is still open. Close that before it.",
  "front-matter": "is in the front matter, so it is not read. Move it below if it should be."
};
function remarkOnStrays(lines, remarks) {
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
    const boxed = leadingBox({ text: content.replace(/^\s*[#|]+/, ""), at: 0 });
    if (!isVerify && (!boxed || boxed.box.mark === "done")) continue;
    settled = kind;
    if (kind === "indented" && /\b(?:examples?|samples?)\b/i.test(introduction) && introduction.trimEnd().endsWith(":"))
      continue;
    if (isVerify) remarks.warn(index, `This "Verify:" line ${reason}`);
    else if (kind === "quote") remarks.warn(index, `This checkbox ${reason}`);
    else remarks.doubt({ kind: "unread", line: index, subject: text.trim() }, `This checkbox ${reason}`);
  }
}
function remarkOnNearMisses({ title, line, end }, state, lines, remarks) {
  if (state === "open" && /\sVerify:\**\s*`/.test(title.text))
    remarks.warn(line, 'A "Verify:" in a title is not run. Put it on a line of its own, under the task.');
  const bulletOf = (index) => /^ *(?:[-*+]|\d+[.)]) /.exec(lines[index]?.text ?? "")?.[0].replace(/\d+/, "1");
  const next = lines[end];
  if (next?.kind !== "text" || lines[end - 1]?.kind === "blank" || leadingBox(next) || noteOf(next.text)) return;
  if (!bulletOf(line) || bulletOf(end) !== bulletOf(line)) return;
  if (state === "skipped" || saysFinished(contentOf(next.text))) return;
  const message = 'This item has no box, so it is not a task. Write "[ ]" before it, or indent it if it is a note.';
  const following = lines[next.itemEnd ?? end + 1];
  if (state === "done" && !(following && leadingBox(following)?.box.mark === "open")) remarks.warn(end, message);
  else remarks.doubt({ kind: "unread", line: end, subject: next.text }, message);
}

// src/plan/markdown/outline.ts
var NEAR_BOX2 = 'is not read as a task. To make it one, start the line with "- [ ] ".';
var BOXLESS_ROW = 'is a table row with no checkbox, so it is not a task. Add "[ ]" to make it one.';
var OPEN_CELL = /⬜|🔲|\|[^\p{L}|]{0,8}(?:to ?do|pending|open|not started|in progress|no)[^\p{L}|]{0,8}\|/iu;
var ORNAMENT = /^(?:❌|🔄)/u;
var Outline = class {
  entries = [];
  criteria = [];
  /** By the index of their heading's line. */
  sections;
  #page;
  #remarks;
  #warnedOf = /* @__PURE__ */ new Set();
  /** Headings like "Task 3: …" that no box followed. */
  #emptyHeadings = [];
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
    doubtEmptyHeadings(this.#emptyHeadings, this.entries, page.lines, remarks);
    remarkOnStrays(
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
    if (heading.section && !heading.excuse) this.#emptyHeadings.push(heading.section);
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
    } else if (role !== "log" && !section.isGroup && resemblesTask(section.text.text))
      this.#doubtUnread(line, NEAR_BOX2);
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
      this.#doubtUnread(line, BOXLESS_ROW, !isAfterTask && !OPEN_CELL.test(line.text));
    }
  }
  #isInTaskTable(line) {
    return /⬜|🔲/u.test(line.text) || this.#columns.slice(0, 20).some((name) => /^(?:task|done)$/i.test(name));
  }
  #readProse(line) {
    if (this.#owner(line)) {
      if (/^[\s*+-]*(?:[*_`~]{1,2}|<li>\s?)\[ \]/.test(line.text.slice(0, 200)))
        this.#remarks.warn(line.index, `${quoted(line.text.trim())} ${NEAR_BOX2}`);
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
        `${quoted(contentOf(line.text))} belongs to no task, so it has no effect. Indent it under one.`
      );
    } else if (resemblesTask(line.text)) this.#doubtUnread(line, NEAR_BOX2, ORNAMENT.test(contentOf(line.text)));
  }
  /** A line that resembles a task is no doubt where it would be finished, deferred or a criterion. */
  #doubtUnread({ index, text }, why, isFaint = false) {
    const section = this.#section;
    if (governing(section) || isNamedFinished(section) || saysFinished(contentOf(text))) return;
    const subject = text.trim();
    const message = `${quoted(subject)} ${why}`;
    if (isFaint && !this.#isAmongTasks()) this.#remarks.warn(index, message);
    else this.#remarks.doubt({ kind: "unread", line: index, subject }, message);
  }
  #isAmongTasks() {
    const name = this.#section?.text.text ?? "";
    const isBesideOne = this.#current !== void 0 && this.#current.section === this.#section;
    return isBesideOne || namesTaskList(name) || phaseOf(name) !== void 0;
  }
  #warnOnce(section, what) {
    if (!this.#warnedOf.has(section))
      this.#remarks.warn(section.line, `The boxes under ${quoted(section.text.text)} ${what}`);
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
    const log = governing(this.#section, owner?.section);
    if (log?.role === "log") {
      const isRepeat = this.entries.some((entry) => entry.title.text === title.text);
      if (box.mark !== "done" && !title.struck && !isRepeat)
        this.#remarks.doubt(
          { kind: "unread", line: line.index, subject: title.text },
          `${quoted(title.text)} is in the log ${quoted(log.text.text)}, so it is not a task. Move it if it is work.`
        );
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
  return section?.role === "deferred" ? `it is deferred, under ${quoted(section.text.text)}` : void 0;
}
function endByIndentation(lines, { index, text }) {
  const indent = text.search(/\S/);
  let end = index + 1;
  while ((lines[end]?.text.search(/\S/) ?? -1) > indent) end++;
  return end;
}

// src/plan/markdown/overviews.ts
function doubtOverviews(entries, remarks) {
  const above = (section) => {
    const names = [];
    for (let at = section; at; at = at.parent) if (phaseOf(at.text.text)) names.push(plainName(at.text.text));
    return names;
  };
  const phases = new Set([...new Set(entries.map(({ section }) => section))].flatMap(above));
  if (phases.size === 0) return;
  for (const entry of entries.filter(({ box, title }) => box?.mark !== "done" && phaseOf(title.text))) {
    const words = plainName(entry.title.text).split(" ");
    const starts = words.map((_, count) => words.slice(0, count + 1).join(" "));
    if (starts.some((start) => phases.has(start) && !above(entry.section).includes(start)))
      remarks.doubt(
        { kind: "not-work", line: entry.line, subject: entry.title.text },
        `${quoted(entry.title.text)} is read as one task, though that phase has tasks of its own. Remove this box if it only sums them up.`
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
  const around = (section) => {
    if (!section) return [];
    const chain = known.get(section) ?? [
      ...around(section.parent),
      { heading: withoutReferences(section.text.text), prose: proseOf(section) }
    ];
    known.set(section, chain);
    return chain;
  };
  return (entry) => around(sectionAbove(entry));
}

// src/plan/markdown/tags.ts
var OPENING3 = /^\s*(?:[-*] )?(?:<[a-z][^<>]*>\s*){0,3}<task(?:[_-]?\d+)?(?:[\s>]|$)/i;
var CLOSING2 = /<\/task[\d_-]*>/i;
function doubtTaskTags(lines, remarks) {
  const first = firstTaskTag(lines);
  if (!first) return;
  const last = lines.findLast(({ text }) => CLOSING2.test(text)) ?? first;
  remarks.doubt(
    { kind: "task-tags", line: first.index, end: last.index + 1, subject: first.text },
    "Tasks in <task> tags have no box to tick. Write them as checkboxes."
  );
}
function firstTaskTag(lines) {
  let itemEnd = 0;
  let open;
  for (const line of lines) {
    const { kind, text, index } = line;
    if (hasBox(line)) {
      open = void 0;
      itemEnd = Math.max(itemEnd, line.itemEnd ?? 0);
    }
    if (!["tag", "text", "indented", "hidden"].includes(kind) || index < itemEnd && /^\s/.test(text)) continue;
    if (open && /^\s*<(?:name|title|action|files)>/i.test(text)) return open;
    if (OPENING3.test(text)) open = line;
    if (open === line && /<task\s+[\w-]+=/i.test(text)) return open;
    if (!CLOSING2.test(text)) continue;
    if (open && kind !== "hidden") return open;
    open = void 0;
  }
  return void 0;
}

// src/plan/markdown/markdown.ts
function readMarkdown(text, name, page = readPage(text, new Remarks(name)), isTask) {
  const remarks = new Remarks(name);
  const { entries, criteria, sections } = new Outline(page, remarks, isTask);
  doubtTaskTags(page.lines, remarks);
  doubtBoxlessWork(page, sections, entries, remarks);
  doubtOverviews(entries, remarks);
  const surroundings = surroundingsOf(page, sections, entries);
  const placed = withOrder(
    entries.map((entry) => toTask(entry, surroundings(entry), page.lines, remarks)),
    remarks
  );
  const sequence = inSequence(placed.map(({ task }) => task));
  const tasks = withOtherOrders(placed, sequence, asidesOf(page, sections, entries), remarks);
  return {
    text,
    entries,
    tasks,
    criteria,
    warnings: remarks.warnings(),
    doubts: remarks.doubts(),
    boxes: () => boxesOn(page, new Set(entries.filter((_, index) => isUnfinished(tasks[index])).flatMap(requiredLines))),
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
  remarkOnNearMisses(entry, state, lines, remarks);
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
  const inTitle = mentionsInTitle(task.title, entry.line);
  return { task, after: afterLines(noteLines2), mentions: [...inTitle, ...mentionsUnder(noteLines2)] };
}
function requiredLines({ line, steps }) {
  return [line, ...steps.filter(({ excuse }) => !excuse).map((step) => step.line)];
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
  const name = quoted(title.text);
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
    else if (mark === "started")
      remarks.warn(step.line, `"${text}" in ${name} is read as open. Write "[x]" if it is done.`);
    else if (mark === "unsure")
      remarks.doubt(
        { kind: "state", line: step.line, subject: title.text },
        `"${text}" in ${name} may mean open or done. Write "[ ]" or "[x]".`
      );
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

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parse(text, errors = [], options2 = ParseOptions.DEFAULT) {
  let currentProperty = null;
  let currentParent = [];
  const previousParents = [];
  function onValue(value) {
    if (Array.isArray(currentParent)) {
      currentParent.push(value);
    } else if (currentProperty !== null) {
      currentParent[currentProperty] = value;
    }
  }
  const visitor = {
    onObjectBegin: () => {
      const object = {};
      onValue(object);
      previousParents.push(currentParent);
      currentParent = object;
      currentProperty = null;
    },
    onObjectProperty: (name) => {
      currentProperty = name;
    },
    onObjectEnd: () => {
      currentParent = previousParents.pop();
    },
    onArrayBegin: () => {
      const array = [];
      onValue(array);
      previousParents.push(currentParent);
      currentParent = array;
      currentProperty = null;
    },
    onArrayEnd: () => {
      currentParent = previousParents.pop();
    },
    onLiteralValue: onValue,
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options2);
  return currentParent[0];
}
function parseTree(text, errors = [], options2 = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options2);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text, visitor, options2 = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options2 && options2.disallowComments;
  const allowTrailingComma = options2 && options2.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options2.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/main.js
var createScanner2 = createScanner;
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parse2 = parse;
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// src/plan/structured/asides.ts
function asidesOf2({ key, line, records }) {
  const rows = records.map(({ fields }) => fields.map(({ value: value2 }) => typeof value2 === "object" ? "" : String(value2)));
  const aside = { key, line, owners: [] };
  const edges = rows.flatMap(([one = "", other]) => {
    if (other === void 0) return [];
    return [
      { ...aside, lead: one, value: other },
      { ...aside, lead: other, value: one }
    ];
  });
  if (edges.length > 0) return edges;
  const value = rows.join(", ");
  const [, parent, lead] = /^([^.]+)\.(.+)/.exec(key) ?? [];
  return [{ ...aside, value }, ...parent ? [{ ...aside, key: parent, value, lead }] : []];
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
  [/^(?:|open|todo|new|pending|ready|planned|notstarted|inprogress|doing|fail(?:ed|ing))$/, "open"]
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
function titleOf2(record) {
  const value = fieldOf(record, "title")?.value;
  return typeof value === "object" ? "" : titleLine(String(value ?? ""));
}
function readRecord(record, remarks) {
  const seen = /* @__PURE__ */ new Set();
  for (const { key, line } of record.fields) {
    if (seen.has(plainKey(key))) throw remarks.fault(line, `${quoted(key)} is given twice in one task. Remove one.`);
    seen.add(plainKey(key));
  }
  const titleField = fieldOf(record, "title");
  const title = titleOf2(record);
  if (!title) throw remarks.fault(record.line, 'This task has no title. Give it a "title" that is text.');
  const state = stateOf2(record, remarks);
  if (state === "skipped") remarks.warn(record.line, `${quoted(title)} is marked as skipped.`);
  if (state === "done" && openSubtasks(record).length > 0)
    remarks.warn(record.line, `${quoted(title)} is read as done, though one of its subtasks is not.`);
  const described = record.fields.filter((field) => field !== titleField && !BOOKKEEPING.has(plainKey(field.key)));
  return {
    title,
    state,
    details: described.flatMap(describe2).join("\n"),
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
    after: after ? textsOf(after.value).map((text) => ({ text, line: after.line })) : afterLines(record.fields.flatMap(noteLines)),
    mentions: record.fields.flatMap((field) => mentionsOf(field, record))
  };
}
function mentionsOf(field, record) {
  const { key, value, line } = field;
  const isRead = field === fieldOf(record, "id") || field === fieldOf(record, "after");
  if (isRead || BOOKKEEPING.has(plainKey(key)) || isSubtasksKey(key) || plainKey(key) === CONTEXT_KEY) return [];
  if (field === fieldOf(record, "title")) return mentionsInTitle(titleOf2(record), line);
  return [...mentionsInData(key, value, line), ...mentionsUnder(noteLines(field))];
}
function stateOf2(record, remarks) {
  const flagged = ["skipped", "done", "blocked"].filter((state2) => {
    const field = fieldOf(record, state2);
    const flag = field && flagOf(field);
    if (field && flag === void 0) {
      throw remarks.fault(
        field.line,
        `"${field.key}" is ${quoted(String(field.value))}, which is neither true nor false. Write one of those.`
      );
    }
    return flag;
  });
  const status = fieldOf(record, "status");
  if (flagged[0] || !status) return flagged[0] ?? "open";
  const typed = String(status.value ?? "");
  const state = stateNamed(typed);
  if (state && !(state === "done" && fieldOf(record, "done"))) return state;
  const title = titleOf2(record);
  remarks.doubt(
    { kind: "state", line: record.line, subject: title },
    `${quoted(title)} is read as open, though its "${status.key}" is ${quoted(typed)}. Write "pending" there, or mark it as done.`
  );
  return "open";
}
function textsOf(value) {
  if (Array.isArray(value)) return value.flatMap(textsOf);
  if (value === null || value === void 0 || value === "") return [];
  return [typeof value === "object" ? JSON.stringify(value) : String(value).trimEnd()];
}
function describe2({ key, value }) {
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

// src/plan/structured/boxes.ts
function boxesOfData(records, others) {
  const unread = others.flatMap((list) => tasksIn(list, records));
  return [...records.flatMap((record) => boxesOf(record, true)), ...unread.flatMap((record) => boxesOf(record, false))];
}
function doubtOtherLists(records, others, remarks) {
  for (const list of others) {
    const { key, line, isTag } = list;
    const isOpen = tasksIn(list, records).some((record) => stateIn(record) === "open");
    if (!isOpen || roleOf(key.replace(/\B[A-Z]/g, " $&")) === "deferred") continue;
    const message = `${quoted(key)} has open tasks, and is not read.`;
    if (isTag) remarks.warn(line, `${message} Of several tags, Ralph builds "master".`);
    else remarks.doubt({ kind: "unread", line, subject: key }, `${message} Join the lists.`);
  }
}
function tasksIn({ records, namesTasks }, own) {
  const shapes = new Set(own.map(shapeOf));
  return records.filter((record) => namesTasks || shapeOf(record) && shapes.has(shapeOf(record)));
}
function shapeOf(record) {
  const state = fieldOf(record, "done") ?? fieldOf(record, "status");
  return state && `${fieldOf(record, "title")?.key} ${state.key}`;
}
function boxesOf(record, isRead) {
  const state = stateIn(record);
  const isWork = isRead && (state === "open" || state === "blocked");
  const box = { title: titleOf2(record), line: record.line, isTicked: state === "done", isWork };
  return [box, ...record.subtasks.flatMap((subtask) => boxesOf(subtask, isWork))];
}
function stateIn(record) {
  try {
    return stateOf2(record, new Remarks(""));
  } catch {
    return "open";
  }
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
    `The priority ${quoted(typed)} gives no order. Write a number; the lowest goes first.`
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
  const placed = withOrder(
    read.map(({ task, record }) => ({ task, ...placeOf(record) })),
    remarks
  );
  const listed = placed.map(({ task }) => task);
  const hasPriority = read.some(({ priority }) => Number.isFinite(priority));
  const order = hasPriority ? dependenciesFirst(listed) : [...listed.keys()];
  const tasks = withOtherOrders(
    placed,
    hasPriority ? order : inSequence(listed),
    list.others.flatMap(asidesOf2),
    remarks
  );
  doubtOtherLists(list.records, list.others, remarks);
  const dialect = dialectOf(list.records, list.doneKey);
  return {
    text,
    tasks: reordered(tasks, order),
    criteria: [],
    warnings: remarks.warnings(),
    doubts: remarks.doubts(),
    boxes: () => boxesOfData(list.records, list.others),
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
var TASKS_KEY = /(?:^|\.)(?:tasks|(?:user_?)?stories|todos)$/i;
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
  const twin = others.find(({ key }) => key === chosen?.key);
  if (twin) throw remarks.fault(twin.line, `"${twin.key}" is given twice. Join the two lists.`);
  return chosen && /\.features$/i.test(chosen.key) ? void 0 : chosen?.node;
}
function otherLists(root, chosen, branchesOf) {
  const listsIn = (parent, path) => branchesOf(parent).flatMap((branch) => {
    const key = path + branch.key;
    return branch.size > 0 ? { ...branch, key } : listsIn(branch.node, `${key}.`);
  });
  const lists = listsIn(root, "");
  const hasTags = lists.some(({ key, node }) => node === chosen && key.startsWith(`${MAIN_TAG}.`));
  return lists.filter(({ node }) => node !== chosen).map(({ key, line, node }) => {
    const namesTasks = TASKS_KEY.test(key);
    return { key, line, node, namesTasks, isTag: hasTags && namesTasks && !key.startsWith(`${MAIN_TAG}.`) };
  });
}
function noTask(name, example) {
  return new PlannerNeeded(`${name} has no task. List them like this: ${example}`);
}

// src/plan/structured/json.ts
var EXAMPLE2 = '{ "userStories": [{ "title": "Add the parser", "passes": false }] }';
function readJson(text, name) {
  const remarks = new Remarks(name);
  const lines = splitLines(text);
  const root = parse3(plainSpaces(withoutFence(text)).replace(/^\ufeff/, " "), lines, remarks);
  const lineOf = (node) => lineAt(lines, node.offset);
  const branchesOf = (parent) => pairsOf(parent).map(([key, node]) => ({
    key: String(key.value),
    line: lineOf(key),
    size: node.type === "array" ? node.children?.length ?? 0 : 0,
    node
  }));
  const list = root?.type === "array" ? root : root && chooseList(root, branchesOf, remarks);
  const items = list?.children ?? [];
  const last = items.at(-1);
  if (!root || !list || !last) throw noTask(name, EXAMPLE2);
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
      value: getNodeValue2(node),
      line: lineOf(node),
      from: node.offset,
      to: node.offset + node.length
    });
    const lastPair = item.children?.at(-1) ?? item;
    const isBare = item.type === "string" || item.type === "number";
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
  const others = otherLists(root, list, branchesOf).map(({ node, ...other }) => ({
    ...other,
    records: node.children?.map(toRecord) ?? []
  }));
  return dataPlan(text, { records: items.map(toRecord), others, doneKey: "passes", byPriority: true, append }, remarks);
}
function parse3(text, lines, remarks) {
  const scanner = createScanner2(text, true);
  const open = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const character = text.charAt(scanner.getTokenOffset());
    if (character === "[" || character === "{")
      remarks.checkDepth(scanner.getTokenStartLine(), open.push(character === "[" ? "]" : "}"));
    else if (character === open.at(-1)) open.pop();
  }
  const errors = [];
  const root = parseTree2(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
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
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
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
  const error = documents.flatMap(({ errors }) => errors)[0];
  if (error) throw invalid(error.pos[0], error.message);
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
  const others = otherLists(root, list, branchesOf).map(({ node, ...other }) => ({
    ...other,
    records: (0, import_yaml2.isSeq)(node) ? node.items.map(toRecord) : []
  }));
  return { records: list.items.map(toRecord), others, doneKey: "completed", byPriority: false, append };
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
  const { entries: _, ...plan } = readMarkdown(text, name, page, isTask);
  if (plan.tasks.length > 0 || plan.doubts.some(({ kind }) => kind === "task-tags")) return plan;
  const advice = `${name} has no task. Write each task as a checkbox, like "- [ ] Add the parser".`;
  const hints = [...plan.doubts.map(({ message }) => message), ...plan.warnings];
  throw new PlannerNeeded([advice, ...hints.slice(0, 3)].join(" "));
}
function boxesInText(text) {
  try {
    return boxesOn(readPage(text, new Remarks("")));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

// src/github/api/comments.ts
import { createHash } from "node:crypto";

// src/github/api/access.ts
var answers = /* @__PURE__ */ new WeakMap();
function canWrite(github, actor) {
  if (!actor || isBot(actor)) return Promise.resolve(false);
  const known = answers.get(github) ?? /* @__PURE__ */ new Map();
  answers.set(github, known);
  const answer = known.get(actor.login) ?? ask(github, actor.login);
  known.set(actor.login, answer);
  answer.catch(() => known.delete(actor.login));
  return answer;
}
function isBot({ login, __typename }) {
  return __typename === "Bot" || login.endsWith("[bot]");
}
async function isTrusted(github, actor, bots = []) {
  const plain2 = (login) => login.toLowerCase().replace(/^@|\[bot]$/g, "");
  return actor && isBot(actor) ? bots.map(plain2).includes(plain2(actor.login)) : canWrite(github, actor);
}
async function ask(github, username) {
  const found = await unlessMissing(github.rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username }));
  return found?.permission === "admin" || found?.permission === "write";
}

// src/github/api/queries.ts
var AUTHOR = "author { __typename login }";
var LABELS = "labels(first: 100) { nodes { name } }";
var COMMENT_FIELDS = `fullDatabaseId body ${AUTHOR} createdAt lastEditedAt editor { __typename login } viewerDidAuthor`;
var comments = (paging = "") => `comments(last: 100${paging}) { pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT_FIELDS} reactionGroups { content viewerHasReacted createdAt } } }`;
var reviewFields = (most) => `id state submittedAt ${COMMENT_FIELDS} comments(first: ${most}) { nodes { ${COMMENT_FIELDS} replyTo { fullDatabaseId } } }`;
var IDENTITY_FIELDS = "number headRefName body opening: commits(first: 1) { nodes { commit { messageHeadline } } }";
var pullFields = (most) => `${IDENTITY_FIELDS} id title ${AUTHOR} state isDraft isInMergeQueue createdAt lastEditedAt isCrossRepository headRefOid baseRefName ${LABELS} ${comments()}
  reviews(last: ${most}) { nodes { ${reviewFields(most)} } }`;
var ISSUE_LABEL_FIELDS = `${LABELS} timelineItems(last: 50, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes {
  ... on LabeledEvent { createdAt actor { __typename login } label { name } } ... on RenamedTitleEvent { createdAt actor { __typename login } } } }`;
var ISSUE_FIELDS = `number title body state lastEditedAt ${ISSUE_LABEL_FIELDS} ${comments()}`;
function issueLabelsOf({ issue, epic }, alias = "issue") {
  const parent = epic ? `parent { number ${ISSUE_LABEL_FIELDS} }` : "";
  return issue ? `${alias}: issue(number: ${issue}) { ${ISSUE_LABEL_FIELDS} ${parent} }` : "";
}

// src/github/api/comments.ts
var MARKER_START = "<!-- ralph:";
function marker(key) {
  return `${MARKER_START}${key} -->`;
}
function isOwn({ author, viewerDidAuthor }) {
  return viewerDidAuthor || author !== null && isBot(author);
}
function isMarked({ body }) {
  return body.startsWith(MARKER_START);
}
function markedComments(comments2, key) {
  return comments2.filter((comment) => comment.body.startsWith(marker(key)) && isOwn(comment));
}
function isClosingComment(comment) {
  return comment.body.startsWith(`${MARKER_START}end:`) && isOwn(comment);
}
function isProblemReport(comment) {
  return comment.body.startsWith(`${MARKER_START}problem:`) && isOwn(comment);
}
function couldNotStart({ comments: comments2 }) {
  return comments2.nodes.findLastIndex(isProblemReport) > comments2.nodes.findLastIndex(isClosingComment);
}
function digest(text) {
  return createHash("sha1").update(text).digest("hex").slice(0, 12);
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

export {
  AGENT_KEYS,
  resolveConfig,
  chosenValues,
  forPhase,
  forEachAgent,
  forAttempt,
  Git,
  pathList,
  settingsVariable,
  readIfFile,
  readStored,
  writeStored,
  isSameFile,
  exists,
  isLink,
  listFolder,
  statIfThere,
  sizeOf,
  modifiedAt,
  writeFile,
  passesLink,
  writeInside,
  makeFolder,
  remove,
  makeWritable,
  inTemporaryFolder,
  parse2 as parse,
  groupBy,
  isBot,
  isTrusted,
  COMMENT_FIELDS,
  reviewFields,
  IDENTITY_FIELDS,
  pullFields,
  issueLabelsOf,
  MARKER_START,
  marker,
  isOwn,
  isMarked,
  markedComments,
  isProblemReport,
  couldNotStart,
  digest,
  identify,
  blockParser,
  toDocument,
  fromDocument,
  appendToDocument,
  PlannerNeeded,
  LINE_BREAK,
  quoted,
  contentOf,
  writePlan,
  withAdded,
  readPlanFile,
  readPlan,
  boxesInText
};
