import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeFailures,
  isRed,
  languageOf,
  require_picomatch
} from "./chunk-S224IG25.js";
import {
  CONFIG_PATH
} from "./chunk-MWCTTZME.js";
import {
  formatList
} from "./chunk-JFZY25IC.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/referee/paths.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix } from "node:path";
var ALWAYS_PROTECTED = [
  ...[".github/workflows", ".github/actions", CONFIG_PATH],
  ...[".claude", ".mcp.json", ".codex", ".gemini", ".opencode", "opencode.json", "opencode.jsonc"]
];
var NOT_WRITTEN = /(^|\/)(vendor|third_party|node_modules|dist|\.ralph|\.github\/actions\/ralph)\/|\.(min|pb|gen|generated)\.\w+$/;
var LARGEST_FILE = 5e5;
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

export {
  matcher,
  pathKinds,
  isSource,
  isHandWritten,
  isDocumentation,
  dueGates,
  unmatchedPaths,
  wasRed,
  checkGates
};
