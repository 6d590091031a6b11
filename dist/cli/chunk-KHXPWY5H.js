import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS,
  checkSize,
  decode,
  fromText
} from "./chunk-YIUMGAY6.js";
import {
  capture,
  findExecutable
} from "./chunk-G3JBRN7D.js";
import {
  CONFIG_KEYS,
  PHASES,
  configSchema,
  gateMap,
  suggest
} from "./chunk-WENH6PSM.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import {
  withoutDependencies
} from "./chunk-L53VILDR.js";
import {
  RunError
} from "./chunk-EYTIUUPG.js";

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
  if (typeof value !== "string") return void 0;
  const bare = fromText(key, value.trim());
  return ["number", "boolean"].includes(typeof bare) ? `is in quotes, which makes it text. Write it without them: ${String(key)}: ${bare}` : void 0;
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
  #file;
  constructor(cwd, env) {
    this.cwd = cwd;
    this.#env = { ...env, ...ENVIRONMENT };
  }
  with(env) {
    return new _Git(this.cwd, { ...this.#env, ...env });
  }
  withSettings(settings) {
    return this.with(settingsVariable(settings, this.#env));
  }
  /** For another repository, such as a submodule, which has an index and objects of its own. */
  inside(folder) {
    return new _Git(folder, { ...this.#env, GIT_INDEX_FILE: void 0, GIT_OBJECT_DIRECTORY: void 0 });
  }
  /** For commands whose failure is an answer. */
  run(args, input) {
    const settings = SETTINGS.flatMap((setting) => ["-c", setting]);
    this.#file ??= findExecutable("git", withoutDependencies(this.#env), this.cwd) ?? "git";
    return capture(
      { file: this.#file, args: [...settings, ...args], cwd: this.cwd, env: this.#env, input },
      TIMEOUT_MS
    );
  }
  async bytes(args, input) {
    const { code, stdout, stderr } = await this.run(args, input);
    if (code !== 0) throw new RunError(`git ${args[0]} failed. Fix what it reports, then run again.`, stderr.trim());
    return stdout;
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
  /** A setting that is on or off, in any of git's spellings. Undefined when it is not set. */
  async flag(key) {
    const value = await this.ask(["config", "--type=bool", key]);
    return value === void 0 ? void 0 : value === "true";
  }
  commitOf(revision) {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  /** Undefined when HEAD is detached. Git's own short name would be another where a tag has the same. */
  async currentBranch() {
    return (await this.ask(["symbolic-ref", "--quiet", "HEAD"]))?.replace("refs/heads/", "");
  }
  /** Each path's value of an attribute, where it has one. */
  async attribute(name, paths) {
    const fields = await this.forPaths(["check-attr", name], paths);
    const values = paths.map((path, index) => [path, fields[3 * index + 2] ?? ""]);
    return new Map(values.filter(([, value]) => value !== "unspecified" && value !== "unset"));
  }
};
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
  const stat = unlessMissing(() => statSync(path));
  if (!stat?.isFile()) return void 0;
  if (limit) checkSize(limit.what, stat.size, limit.bytes);
  return readFileSync(path);
}
function readStored(path) {
  const stat = unlessMissing(() => lstatSync(path));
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
  return unlessMissing(() => lstatSync(path)) !== void 0;
}
function isLink(path) {
  return unlessMissing(() => lstatSync(path))?.isSymbolicLink() ?? false;
}
function listFolder(path) {
  return existsSync(`${path}/`) ? readdirSync(path) : [];
}
function sizeOf(path) {
  return unlessMissing(() => lstatSync(path))?.size ?? 0;
}
function modifiedAt(path) {
  return unlessMissing(() => lstatSync(path))?.mtimeMs ?? 0;
}
function writeFile(path, content, mode) {
  makeFolder(dirname(path));
  writeFileSync(path, content, { mode });
}
function makeFolder(path) {
  mkdirSync(path, { recursive: true });
}
function remove(path) {
  const act = () => unlessMissing(() => rmSync(path, { recursive: true, force: true }));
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
  const stat = unlessMissing(() => lstatSync(folder));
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
function unlessMissing(act) {
  try {
    return act();
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ELOOP"].includes(error.code ?? "")) return void 0;
    throw error;
  }
}

// src/git/state-folder.ts
import { join as join2 } from "node:path";
var ATTRIBUTES = "* -text -filter -ident -working-tree-encoding -whitespace\n";
async function readStateFolder(trees, commit, paths) {
  const { git } = trees;
  const entries = await git.list(["ls-tree", "-r", "-z", commit, "--", paths.folder, paths.plan]);
  const names = entries.flatMap((entry) => /^100\d+ blob \w+\t(.*)$/s.exec(entry)?.[1] ?? []);
  const filtered = await git.attribute("filter", names);
  const files = /* @__PURE__ */ new Map();
  for (const path of names) {
    const isOwn = path.startsWith(`${paths.folder}/`);
    const how = isOwn && !filtered.has(path) ? "blob" : "--filters";
    const onDisk = isOwn ? void 0 : readIfFile(join2(git.cwd, path));
    files.set(path, onDisk ?? await git.bytes(["cat-file", how, `${commit}:${path}`]));
  }
  return files;
}
async function needsOwnAttributes(git, { folder, spec, journal, attempt }) {
  const names = ["text", "eol", "filter", "ident", "working-tree-encoding"];
  const fields = await git.forPaths(["check-attr", ...names], [spec, journal, attempt, `${folder}/plan.md`]);
  return fields.some((value, index) => index % 3 === 2 && !["unspecified", "unset", "auto"].includes(value));
}
async function readCurrent({ root, git }, path) {
  const onDisk = readIfFile(join2(root, path));
  if (onDisk || !(await hiddenPaths(git, [path])).includes(path)) return onDisk;
  return git.bytes(["cat-file", "blob", `:0:${path}`]);
}
async function hiddenPaths(git, paths) {
  const entries = await git.list(["ls-files", "-t", "-z", "--", ...paths]);
  return entries.filter((entry) => entry.startsWith("S ")).map((entry) => entry.slice(2));
}

// prompts/build.md
var build_default = '# You are one iteration of a loop\n\nYou start with no memory, do **one task**, and end. The loop then runs the gates itself. If they pass, it commits your\nwork and ticks the task; if not, the next iteration gets your work and the failure. Nobody is watching, so do not ask\nfor confirmation.\n\n## How to work\n\n1. Do only the task below. If you find other work that the goal needs, name it in `newTasks` and leave it.\n2. Read before you write. Search the code before you assume that something is missing, and follow its conventions.\n3. Build the real thing: no placeholders, stubs or hard-coded results.\n4. Add tests for what you change. Run the tests that concern it, and try the feature itself as a user would.\n5. Never weaken, skip or delete a test to get it to pass. The loop runs the old tests against your code. If the task\n   changes behaviour on purpose, update the test and give the reason in `testChanges`. A rename needs none.\n6. Before you finish, check your work as the review will: requirements, tests, edge cases, error handling, security,\n   dependencies, docs and file size. Remove scratch files.\n7. Leave git and the plan to the loop: do not commit, switch branch or tick boxes. Edits to `.ralph/`, workflows,\n   Ralph\'s configuration and agent settings are dropped.\n8. If only a person can unblock you, say `blocked` and ask. Never pretend that something works.\n\n{{mode}}\n\n## Your report\n\nLast of all, write one JSON object to the report file named at the end. Every key is optional.\n\n- `status`: `done`; `progress` if your work is sound but the task needs another iteration; `no-change` if you checked\n  and it needs no change; `blocked`, with a `question`.\n- `title`: a commit subject, in the style of this repository\'s `git log`.\n- `summary`: what you did and how you checked it, in two or three sentences.\n- `learnings`: a list of only what the next agent needs and could not quickly find, such as a command or a trap.\n- `newTasks`: a list of titles.\n- `testChanges`: a list of `{ "file": "a path", "reason": "why" }`, one for each file. A glob for all tests excuses nothing.\n\n{{goal}}\n\n{{criteria}}\n\n## Your task (attempt {{attempt}})\n\n{{task}}\n\n{{details}}\n\n{{gates}}\n\n{{failure}}\n\n{{guidance}}\n\n{{learnings}}\n\n## Files\n\n- The whole plan: `{{plan_file}}`\n- What earlier iterations did: `{{progress_file}}`\n- Write your report to: `{{report_file}}`\n';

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
var review_default = '# You are reviewing a branch before people see it\n\nOther agents did this work, one task at a time, and the gates pass. Find what the gates cannot. You can change nothing:\nany edit is dropped. Read the whole diff, and the code around it, and run the feature if you can.\n\n## What to check\n\n1. **Requirements.** Is all of the goal met, and each criterion? Is anything a stub, a placeholder or hard-coded?\n2. **Tests.** Would they fail if the code were wrong? Read each flagged line: is it justified by the goal?\n3. **Edge cases.** Empty, huge, repeated and malformed input; concurrency; time zones.\n4. **Error handling.** Is any failure swallowed? Do messages name the cause?\n5. **Security.** Injection, paths, secrets and permissions.\n6. **Dependencies.** Is each new one needed and well kept? Was anything written that the project already had?\n7. **Docs.** Do they still tell the truth?\n8. **File size.** Has a file grown past one job?\n\nEach finding becomes a task that costs money, so report only what a maintainer would ask to have changed before\nmerging, and only in this diff. Finding nothing is a good answer.\n\n{{mode}}\n\n## Your report\n\nYou must write one JSON object to the report file. A review without one counts as failed.\n\n- `summary`: your verdict, in two or three sentences.\n- `newTasks`: a list with one sentence for each finding, naming the file, the fault and the fix. Empty if there is none.\n- `mustHaves`: a list of `{ "text": "copied exactly", "met": true }`, one for each must-have listed below.\n\n{{pull_request}}\n\n{{goal}}\n\n{{criteria}}\n\n{{flags}}\n\n{{failure}}\n\n{{guidance}}\n\n## Files\n\n- The diff: `git diff {{base}} HEAD -- . \':!.ralph\'`\n- The plan: `{{plan_file}}`\n- What the iterations did: `{{progress_file}}`\n- Write your report to: `{{report_file}}`\n';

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
  const section = MODE_TEXTS[mode].split(/^# /m).find((part2) => part2.startsWith(phase));
  return section?.slice(phase.length).trim() ?? "";
}
function checkVariables(template, path) {
  for (const { 1: name = "", index } of template.matchAll(PLACEHOLDER)) {
    if (VARIABLES.includes(name)) continue;
    const line = template.slice(0, index).split("\n").length;
    throw new InputError(`${path}, line ${line}: unknown variable "${name}". ${suggest(name, VARIABLES)}`);
  }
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
function quoted(text) {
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
function parse(text, errors = [], options = ParseOptions.DEFAULT) {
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
  visit(text, visitor, options);
  return currentParent[0];
}
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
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
  visit(text, visitor, options);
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
function visit(text, visitor, options = ParseOptions.DEFAULT) {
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
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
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
    if (options.allowEmptyContent) {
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
  sizeOf,
  modifiedAt,
  writeFile,
  makeFolder,
  remove,
  makeWritable,
  inTemporaryFolder,
  ATTRIBUTES,
  readStateFolder,
  needsOwnAttributes,
  readCurrent,
  hiddenPaths,
  loadTemplates,
  render,
  modeText,
  createScanner2 as createScanner,
  parse2 as parse,
  parseTree2 as parseTree,
  getNodeValue2 as getNodeValue,
  printParseErrorCode,
  LINE_BREAK,
  COLOUR,
  splitLines,
  part,
  insertion,
  applyEdits,
  lineAt,
  withoutFence,
  titleLine,
  quoted,
  Remarks
};
