import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  blockParser,
  readPlanFile,
  withAdded,
  writePlan
} from "./chunk-IEDS6MCA.js";
import {
  Replay,
  areAlike,
  currentTask,
  digestOf,
  recognise,
  trackTasks,
  traitsOf
} from "./chunk-3BM27WXO.js";
import {
  isGap
} from "./chunk-ZN3XUBDX.js";
import {
  LOG
} from "./chunk-H6573VFS.js";
import {
  isPersonsRequest,
  recordsOf,
  since,
  unjudgedAttempts
} from "./chunk-PDKIIB3O.js";
import {
  OBJECTIONS,
  RESULTS,
  commitsCode,
  ticks
} from "./chunk-K5I6C5XM.js";
import {
  totalsOf
} from "./chunk-J45XX5AI.js";
import {
  head,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  CAUSES,
  OUTCOMES,
  PHASES
} from "./chunk-MWCTTZME.js";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  record,
  string,
  unknown
} from "./chunk-HE77BTRF.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";

// src/journal/gaps.ts
function openGaps(journal) {
  const { gaps = [], head: head2 } = recordsOf(journal, "rechecked").findLast((record3) => record3.gaps) ?? {};
  const later = commitsSinceMeasuring(journal).flatMap(
    ({ n, flags = [] }) => flags.filter(isGap).map((flag2) => ({ flag: flag2, iteration: n }))
  );
  return [...gaps.map((flag2) => ({ flag: flag2, commit: head2 })), ...later];
}
function areGapsStale(journal) {
  const last = recordsOf(since(journal, isRecheck), "iteration").findLast(changesCode);
  return last !== void 0 && openGaps(journal).some(({ iteration: iteration2 }) => iteration2 !== last.n);
}
function commitsSinceMeasuring(journal) {
  const later = since(journal, (record3) => record3.type === "rechecked" && record3.gaps !== void 0);
  return recordsOf(later, "iteration").filter(changesCode);
}
function isRecheck({ type }) {
  return type === "rechecked";
}
function changesCode({ result, docsOnly }) {
  return commitsCode(result) && !docsOnly;
}

// src/journal/overview.ts
function overviewOf(tasks2, journal) {
  const iterations = recordsOf(journal, "iteration");
  const unvouched = new Set(iterations.slice(Math.max(0, iterations.findLastIndex(isGreenTick))));
  const tracked = trackTasks(tasks2, journal);
  const rows = tracked.map((task2) => {
    const { history } = task2;
    const tick = task2.state === "done" ? history.findLast(({ result }) => ticks(result)) : void 0;
    const flags = history.filter(({ result }) => commitsCode(result) || ticks(result) || result === "blocked").flatMap((record3) => (record3.flags ?? []).filter(({ kind }) => kind !== "unverified" || unvouched.has(record3))).filter((flag2) => !isGap(flag2));
    if (task2.state === "done" && !tick)
      flags.push({ kind: "unverified", text: "Ticked by a person, not by the loop." });
    const isUnverified = task2.state === "done" && flags.some(({ kind }) => kind === "unverified");
    const evidence2 = isUnverified ? "unverified" : tick?.evidence === "unverified" ? "checked" : tick?.evidence;
    return { task: task2, history, tick, evidence: evidence2, flags, totals: totalsOf(history) };
  });
  return {
    tasks: rows,
    current: currentTask(tracked),
    done: tasks2.filter(({ state }) => state === "done").length,
    total: tasks2.filter(({ state }) => state !== "skipped").length,
    gaps: openGaps(journal),
    totals: totalsOf([...iterations, ...unjudgedAttempts(journal)])
  };
}
function isGreenTick({ result, gates: gates2 = [] }) {
  return ticks(result) && gates2.some(({ kind }) => kind === "project") && gates2.every(({ status }) => status !== "failed");
}

// src/journal/runs.ts
function lastRunOf(journal) {
  const last = journal.findLast((record3) => record3.type === "started" || record3.type === "stopped");
  if (!last) return { state: "new" };
  return last.type === "stopped" ? { state: "stopped", stop: last } : { state: "unfinished" };
}
function hasEndedDone(journal) {
  const lastRun = lastRunOf(journal);
  return lastRun.state === "stopped" && lastRun.stop.outcome === "done";
}
function spentRequests(journal) {
  const others = recordsOf(journal, "spent").flatMap(({ ids }) => ids);
  return /* @__PURE__ */ new Set([...recordsOf(journal, "request").map(({ id }) => id), ...others]);
}
function resumesUsed(journal) {
  let used = 0;
  let worked = false;
  for (const record3 of since(journal, isPersonsRequest)) {
    if (record3.type === "request") {
      used += 1;
      worked = false;
    }
    if (record3.type === "attempt" || record3.type === "iteration" && !wasFree(record3)) worked = true;
    if (record3.type === "stopped" && record3.outcome === "paused" && !worked && used > 0) used -= 1;
  }
  return used;
}
function wasFree({ result, cost, tokens: tokens2, worked }) {
  return result === "interrupted" && !cost && !worked && !Object.values(tokens2 ?? {}).some(Boolean);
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
var CODE_IN_PROSE = new RegExp(SHOWN_AS_TYPED, "g");
var BLANK = "_";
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
  let text = visible(markdown);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const stripped = stripOnce(text);
    if (stripped === text) return text.trim();
    text = stripped;
  }
  return text.replace(/<[!?][\s\S]*/, "").trim();
}
function withoutComments(markdown) {
  const strip = (text) => text.replace(COMMENT_IN_PROSE, (match) => match.startsWith("<") ? "" : match);
  return partsOf(visible(markdown)).map(({ kind, text }) => kind === "code" ? text : strip(text)).join("\n");
}
function ownWords(markdown) {
  const blank = (text) => text.replace(/[^\n]/g, BLANK);
  const ofProse = (text) => text.replace(/^[^\S\n]*>.*/gm, blank).replace(CODE_IN_PROSE, blank);
  return partsOf(markdown).map(({ kind, text }) => kind === "code" || kind === "html" ? blank(text) : ofProse(text)).join("\n");
}
function stripProse(text) {
  return text.replace(UNSHOWN_IN_PROSE, (match) => match.startsWith("<") ? "" : match);
}
function stripOnce(markdown) {
  const kept = [];
  for (const { kind, text } of partsOf(markdown)) {
    if (kind === "code") kept.push(text);
    if (kind === "prose") kept.push(stripProse(text));
    if (kind === "row")
      kept.push(
        text.split(/(?<!\\)\|/).map(stripProse).join("|")
      );
    if (kind === "between") kept.push(withoutUnusedDefinitions(text, markdown));
    if (kind !== "html") continue;
    const stripped = text.replace(UNSHOWN_IN_HTML, "");
    kept.push(stripped.replace(/<[!?][\s\S]*/, ""));
    if (stripped.includes("<!--")) break;
  }
  return kept.join("\n");
}
function partsOf(markdown) {
  const lines = markdown.split("\n");
  const parts = [];
  let next = 0;
  const take = (kind, end) => {
    if (end > next) parts.push({ kind, text: lines.slice(next, end).join("\n") });
    next = Math.max(next, end);
  };
  for (const { type, map } of blockParser.parse(markdown, {})) {
    const kind = KINDS[type];
    if (!kind || !map) continue;
    take("between", map[0]);
    take(kind, map[1]);
  }
  take("between", lines.length);
  return parts;
}
function withoutUnusedDefinitions(text, whole) {
  const isUsed = (label, target) => !/^(#|<>)/.test(target) && whole.toLowerCase().split(`[${label.toLowerCase()}]`, 3).length > 2;
  let isHidden = false;
  const lines = text.split("\n").map((line) => {
    const [, label, target = ""] = DEFINITION.exec(line) ?? [];
    if (label || !line.trim()) isHidden = label !== void 0 && !isUsed(label, target);
    return isHidden ? "" : line;
  });
  return lines.join("\n");
}

// src/journal/current-plan.ts
function currentPlan(file, name, journal) {
  const replay = new Replay(journal);
  const isTask = knownAsTask(journal);
  const read = (bytes) => ({ bytes, plan: readPlanFile(bytes, name, isTask) });
  const stored = file && read(file);
  const missing = missingFrom(stored?.plan, journal, replay);
  if (missing.length === 0) return stored;
  let current = read(writePlan(file ?? Buffer.of(), withAdded(stored?.plan, missing), name));
  const first = current.plan.tasks.length - missing.length;
  for (const [index, { taskId: taskId2 }] of missing.entries()) {
    const mark = replay.markOf(taskId2);
    if (mark) current = read(writePlan(current.bytes, current.plan.mark(first + index, mark), name));
  }
  return current;
}
function unwrittenTasks(journal) {
  return recordsOf(
    since(journal, ({ type }) => type === "written"),
    "task"
  );
}
function knownAsTask(journal) {
  const lists = journal.flatMap((record3) => "tasks" in record3 && record3.tasks || []);
  const keys = new Set(lists.filter(({ closed }) => !closed).map(({ title, heading }) => `${heading} ${title}`));
  return ({ title, heading }) => keys.has(`${digestOf(heading)} ${title}`);
}
function missingFrom(plan, journal, replay) {
  const unwritten = unwrittenTasks(journal);
  if (unwritten.length === 0) return [];
  const present = new Set(trackTasks(plan?.tasks ?? [], journal, false).map(({ id }) => id));
  const known = new Set(replay.known.map(({ id }) => id));
  const isReplaced = plan !== void 0 && known.size > unwritten.length && ![...present].some((id) => known.has(id));
  return isReplaced ? [] : unwritten.filter(({ taskId: taskId2 = 0 }) => known.has(taskId2) && !present.has(taskId2));
}

// src/journal/records.ts
var FORMAT = 2;
function ifKnown(schema) {
  return schema.optional().catch(void 0);
}
function knownItems(item) {
  return array(unknown()).transform((items) => items.flatMap((one) => item.safeParse(one).data ?? []));
}
var tokens = object({ input: number(), output: number(), cacheRead: number(), cacheWrite: number() });
var gateResult = object({
  name: string(),
  /** One of the project's gates, a task's `Verify:` command, or one of the review's checks. */
  kind: _enum(["project", "verify", "check"]),
  status: _enum(["passed", "flaky", "failed"])
});
var flag = object({
  kind: _enum([
    "unverified",
    "test-change",
    "flaky",
    "protected",
    "unproven",
    "special-case",
    "runner-detection",
    "early-exit",
    "always-equal",
    "stub",
    "suppression",
    "loosened-setting",
    "swallowed-assertion",
    "weak-test",
    "forged-result",
    "ignored-file",
    "not-run",
    "survived",
    "disputed",
    "instructions"
  ]),
  file: string().optional(),
  line: number().optional(),
  endLine: number().optional(),
  text: string()
});
var evidence = _enum(["proven", "checked", "unverified"]);
var testCounts = object({ passed: number(), failed: number(), skipped: number(), added: number() });
var lineCounts = object({ changed: number(), run: number() });
var mutantCounts = object({ tried: number(), caught: number() });
var check = object({ requirement: string(), run: string() });
var shown = object({ output: string(), pictures: array(object({ title: string(), file: string() })) });
var checkStatus = _enum(["passed", "failed"]);
var checkResult = check.extend({ base: checkStatus, head: checkStatus, before: shown, after: shown });
var knownTask = object({
  id: number(),
  title: string(),
  heading: string().optional(),
  details: string().optional(),
  /** It is done or skipped. */
  closed: literal(true).optional()
});
var tasks = array(knownTask).optional();
var taskId = number().optional();
var at = string().optional();
var remark = object({
  id: string(),
  by: string(),
  url: string(),
  /** When it had last been changed as Ralph read it, by GitHub's clock. */
  asOf: string(),
  /** The file that it is on. */
  file: string().optional(),
  isQuestion: literal(true).optional(),
  /** It is one of `trusted-bots`', and no writer's. */
  isBots: literal(true).optional()
});
var opened = object({ type: literal("opened"), by: string().optional() });
var request = object({
  type: literal("request"),
  at,
  id: string(),
  /** `label` stands for whatever opened the pull request. */
  kind: _enum(["label", "continue", "skip", "replan", "stop", "dispatch", "schedule", "local"]).catch("continue"),
  /** Where on the pull request it was written. */
  via: ifKnown(_enum(["comment", "review", "reply"])),
  by: string().optional(),
  guidance: string().optional(),
  /** Its guidance was all that the comment said, so it is owed an answer. */
  isFreeText: literal(true).optional(),
  /** The comment that its guidance is from. */
  remark: remark.optional(),
  /** The N of `continue N`. */
  iterations: number().optional(),
  /** The task that it skipped, or why it skipped none. */
  task: string().optional(),
  answer: string().optional(),
  taskId,
  tasks
});
var spent = object({ type: literal("spent"), ids: array(string()) });
var started = object({
  type: literal("started"),
  at,
  /** The commit that the work as a whole is measured from. */
  base: string().optional(),
  /** The page of its job. A run on a person's machine has none. */
  url: string().optional(),
  /** The doubts that the work goes on with. A run that stops for doubts always has this list. */
  settled: array(string()).optional(),
  tasks
});
var edited = object({ type: literal("edited"), settled: array(string()) });
var task = object({
  type: literal("task"),
  at,
  title: string(),
  details: string().optional(),
  /** In place of `details`, where the plan has no room for them. */
  longDetails: string().optional(),
  taskId,
  tasks,
  origin: _enum(["agent", "review", "repair", "clean-repair", "guidance", "thread", "change-request", "check", "merge"]).catch("agent"),
  /** Identifies what it came from, so that it is added once. For a merge, the commit to merge. */
  source: string().optional(),
  /** The threads and comments that it is to answer. */
  remarks: array(string()).optional(),
  about: array(remark).optional(),
  /** It stands for all that its thread held when it was added, and not only for the comments that `remarks` names. */
  isWholeThread: literal(true).optional(),
  /** Its remark asks something, and may need no change. */
  isQuestion: literal(true).optional(),
  /** It must pass the review's check of this. */
  requirement: string().optional()
});
var reworded = object({ type: literal("reworded"), replaces: string(), remark, details: string() });
var rule = object({
  type: literal("rule"),
  source: string(),
  text: string(),
  by: string(),
  url: string(),
  /** An earlier rule that the agent sees it to contradict. */
  replaces: string().optional(),
  /** It comes from `/ralph remember`, and not with an agent's reply. */
  isCommand: literal(true).optional()
});
var remembered = object({
  type: literal("remembered"),
  results: array(
    object({
      result: _enum(["added", "known", "refused"]).catch("refused"),
      replaced: string().optional(),
      reason: string().optional()
    })
  )
});
var written = object({ type: literal("written"), tasks });
var gates = object({ type: literal("gates"), gates: record(string(), string()) });
var blocked = object({ type: literal("blocked"), hosts: array(string()) });
var usage = {
  /** US dollars; absent when the agent reports none. */
  cost: number().optional(),
  estimated: boolean().optional(),
  tokens: tokens.optional(),
  agent: string().optional(),
  model: string().optional(),
  effort: string().optional()
};
var attempt = object({
  type: literal("attempt"),
  at,
  n: number(),
  task: string(),
  seconds: number(),
  ...usage
});
var iteration = object({
  type: literal("iteration"),
  at,
  n: number(),
  phase: _enum(PHASES).catch("review"),
  task: string(),
  taskId,
  tasks,
  attempt: number(),
  result: _enum(RESULTS).catch("interrupted"),
  seconds: number(),
  ...usage,
  gates: knownItems(gateResult).optional(),
  evidence: ifKnown(evidence),
  /** From the runners' own reports. Null when they gave none. */
  tests: testCounts.nullable().optional(),
  /** Null where they cannot be had. */
  lines: lineCounts.nullable().optional(),
  mutants: mutantCounts.nullable().optional(),
  /** The time for judging it ran out. */
  cutShort: literal(true).optional(),
  /** It changed nothing but documentation. */
  docsOnly: literal(true).optional(),
  flags: knownItems(flag).optional(),
  summary: string().optional(),
  /** The end of what a builder said, apart from its report. */
  lastWords: string().optional(),
  learnings: array(string()).optional(),
  /** Why it was not accepted: as a code, in a sentence, and the output behind that. */
  objection: ifKnown(_enum(OBJECTIONS)),
  reason: string().optional(),
  output: string().optional(),
  question: string().optional(),
  /** Its work was saved in the log, as a patch. */
  patch: boolean().optional(),
  /** The protected paths that it changed, which are in a patch of their own. */
  protected: array(string()).optional(),
  /** Which of several workers made it. */
  worker: number().optional(),
  /** Working beside others is all that kept it from being accepted, so its task now runs alone. */
  alone: boolean().optional(),
  /** The `Verify:` commands of those others, which it must pass too. */
  verify: array(string()).optional(),
  /** It was interrupted after its agent had begun to work, so it was not free. */
  worked: boolean().optional(),
  /** Its tests failed on the old code. */
  proven: boolean().optional(),
  findings: array(string()).optional(),
  /** Lines of work with no box, whose words a planner's rewrite no longer has. */
  dropped: array(string()).optional(),
  /** All of the review's checks, those of earlier rounds too. */
  checks: knownItems(checkResult).optional(),
  mustHaves: array(object({ text: string(), met: boolean() })).optional(),
  /** The agent's answers, by the id of the thread or comment. One that is `apart` has no share in this commit. */
  replies: array(object({ id: string(), text: string(), apart: literal(true).optional() })).optional(),
  /** A review's words for the pull request, or the subject that a builder gave its commit. */
  title: string().optional(),
  description: string().optional()
});
var rechecked = object({
  type: literal("rechecked"),
  head: string(),
  gaps: knownItems(flag).optional(),
  checks: knownItems(checkResult).optional()
});
var stopped = object({
  type: literal("stopped"),
  at,
  outcome: _enum(OUTCOMES).catch("waiting"),
  cause: ifKnown(_enum(CAUSES)),
  reason: string(),
  detail: string().optional(),
  resumeAt: string().optional(),
  /** The commit that the branch was left on. */
  head: string().optional()
});
var KINDS2 = [
  opened,
  request,
  spent,
  started,
  edited,
  task,
  reworded,
  rule,
  remembered,
  written,
  gates,
  blocked,
  attempt,
  iteration,
  rechecked,
  stopped
];
var record2 = discriminatedUnion("type", KINDS2);
function printRecord(entry, time) {
  return `${JSON.stringify({ v: FORMAT, at: time.toISOString(), ...entry })}
`;
}
function parseJournal(text, name) {
  return readLines(text, name, FORMAT).flatMap((line) => parseRecord(line) ?? []);
}
function parseRecord({ value, place }) {
  if (!KINDS2.some((kind) => kind.shape.type.value === value.type)) return void 0;
  const parsed = record2.safeParse(value);
  if (!parsed.success) throw damaged(place);
  return parsed.data;
}
function readLines(text, name, format) {
  return text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    const place = `${name}, line ${index + 1}`;
    const value = parseLine(line, place);
    if (typeof value?.v === "number" && value.v > format)
      throw new InputError(
        `${place} has format ${value.v}, from a newer Ralph. This one reads format ${format} there. Upgrade Ralph.`
      );
    if (value?.v !== format) throw damaged(place);
    return { value, place };
  });
}
function parseLine(line, place) {
  try {
    return JSON.parse(line);
  } catch {
    throw damaged(place);
  }
}
function damaged(place) {
  return new InputError(`${place} is damaged. Restore the file from git history, or remove that line.`);
}

// src/journal/format-1.ts
var CLEANUP_MESSAGE = /^chore\(ralph\): end the run, done\n\n(.+)\n\nRalph-Outcome: done( once the checks pass)?$/m;
var OLD_FILE = /^(journal\.jsonl|progress\.md|attempt(-\d+)?\.patch|protected-\d+\.patch)$/;
var VERIFY_GATE = /^verify( \d+)?$/;
var POST_ID = /^(comment|review|reply):[^:]+$/;
var PARENT_LABEL_REMOVED = "The label was removed from the parent issue, or this issue was taken out of it.";
var UNTOUCHED = "The agent left the last attempt's work untouched";
var FIRST_RELEASE_HEADINGS = /deferred|future|out of scope|not in scope|non.goals|criteri|validation checklist|definition of done|\bdod\b|must.haves/i;
function format1Journal({ folder }) {
  return `${folder}/${LOG.journal}`;
}
function isFormat1File(name) {
  return OLD_FILE.test(name);
}
function format1Patch({ n, worker }) {
  return worker ? LOG.patch(n) : "attempt.patch";
}
function migrateJournal(stored, paths) {
  const name = format1Journal(paths);
  const old = readLines(stored.journal, name, 1).map(({ value }) => value);
  if (old.length === 0) return "";
  const values = [...old, ...endingOf(stored.removal)].map((value) => migrateRecord(value, stored));
  const replay = assignIds(values, name);
  const hasTaskList = old.some((value) => value.tasks);
  const hasRun = old.some((value) => value.type === "started");
  const tasks2 = hasRun && !hasTaskList ? firstReleaseTasks(stored.plan, paths, replay) : void 0;
  const reviews = reviewsTakenUp(old);
  const added = [{ type: "written", tasks: tasks2 }, ...reviews.length > 0 ? [{ type: "spent", ids: reviews }] : []];
  values.splice(values.at(-1)?.type === "stopped" ? -1 : values.length, 0, ...added);
  return values.map(print).join("");
}
function print(value) {
  return `${JSON.stringify({ ...value, v: FORMAT })}
`;
}
function endingOf(removal) {
  const [, reason, awaited] = CLEANUP_MESSAGE.exec(removal?.message ?? "") ?? [];
  if (!removal || !reason) return [];
  const at2 = new Date(removal.date).toISOString();
  return [{ v: 1, at: at2, type: "stopped", outcome: "done", reason, awaitsChecks: awaited !== void 0 }];
}
function migrateRecord(value, { hasPassedChecks }) {
  switch (value.type) {
    case "request":
      return { ...value, via: POST_ID.exec(String(value.id))?.[1] };
    case "task":
      return migrateTask(value);
    case "iteration":
      return {
        ...value,
        gates: Array.isArray(value.gates) ? value.gates.map(withKind) : value.gates,
        objection: String(value.reason).startsWith(UNTOUCHED) ? "untouched" : void 0
      };
    case "stopped":
      return migrateStop(value, hasPassedChecks);
    default:
      return { ...value };
  }
}
function withKind(gate) {
  return { ...gate, kind: VERIFY_GATE.test(String(gate.name)) ? "verify" : "project" };
}
function migrateTask(value) {
  if (value.source === "last-check") return { ...value, origin: "clean-repair", source: void 0 };
  const isThread = value.origin === "thread" && value.source && !value.remarks;
  return isThread ? { ...value, remarks: [value.source], isWholeThread: true } : { ...value };
}
function migrateStop({ awaitsChecks, ...value }, hasPassedChecks) {
  if (value.reason === PARENT_LABEL_REMOVED) return { ...value, cause: "parent-label-removed" };
  if (!awaitsChecks || hasPassedChecks) return value;
  const reason = "The tasks are done, and the repository's checks have not been seen to pass.";
  return { ...value, outcome: "waiting", cause: "checks", reason };
}
function reviewsTakenUp(values) {
  return values.filter(({ type, source, remarks }) => type === "task" && source && !remarks).map(({ source }) => source);
}
function assignIds(values, name) {
  const replay = new Replay([]);
  for (const [index, value] of values.entries()) {
    const isAboutTask = value.type === "request" ? value.task !== void 0 : value.phase === "build";
    if (value.taskId === void 0 && value.type === "task") value.taskId = replay.newId();
    if (value.taskId === void 0 && isAboutTask) {
      const open = replay.known.find(({ title, closed }) => title === value.task && !closed);
      value.taskId = open?.id ?? replay.newId();
    }
    const record3 = parseRecord({ value, place: `${name}, line ${index + 1}` });
    if (record3) replay.read(record3);
  }
  return replay;
}
function firstReleaseTasks(plan, paths, replay) {
  const tasks2 = plan && readAsFirstRelease(plan, paths.plan);
  if (!tasks2) return void 0;
  const ids = recognise(tasks2, replay.known, false);
  const unmatched = replay.known.filter(({ id }) => !ids.includes(id));
  return tasks2.map((task2, index) => {
    const alike = ids[index] === void 0 ? unmatched.findIndex(({ title }) => areAlike(title, task2.title)) : -1;
    const retitled = alike < 0 ? void 0 : unmatched.splice(alike, 1)[0];
    return { id: ids[index] ?? retitled?.id ?? replay.newId(), ...traitsOf(task2) };
  });
}
function readAsFirstRelease(plan, name) {
  try {
    return readPlanFile(plan, name, ({ under }) => !FIRST_RELEASE_HEADINGS.test(under)).tasks;
  } catch (error) {
    if (error instanceof InputError) return void 0;
    throw error;
  }
}

// src/journal/replies.ts
var LONGEST_REPLY = 3e3;
function remarksOf(origin) {
  return origin?.remarks ?? [];
}
function answerable(origin, journal) {
  const unseen = since(journal, (record3) => record3.type === "iteration" && wasHeard(record3));
  const ofTasks = recordsOf(unseen, "task").flatMap(remarksOf);
  const guidance = recordsOf(unseen, "request").flatMap(
    ({ id, via, guidance: text }) => text && via === "comment" && !ofTasks.includes(id) ? id : []
  );
  return [...remarksOf(origin), ...guidance];
}
function wasHeard({ result }) {
  return !["rejected", "failed", "timed-out", "interrupted"].includes(result);
}
function repliesTo(ids, { replies = [] } = {}) {
  return ids.flatMap((id) => {
    const reply = ids.length === 1 && replies.length === 1 ? replies[0] : replies.find((one) => isMeant(id, one.id));
    return reply?.text ? { ...reply, id, text: head(reply.text, LONGEST_REPLY) } : [];
  });
}
function isMeant(id, given) {
  return given === id || id.split(":").slice(1).includes(given.replace(/.*:/, ""));
}
function remarkNotes(journal) {
  return journal.flatMap((record3) => {
    if (record3.type === "task") return record3.about ?? [];
    return (record3.type === "request" || record3.type === "reworded") && record3.remark || [];
  });
}
function isAnsweredBy(changed, reply, note) {
  if (reply.changed !== void 0 || !note) return reply.changed ?? true;
  return !note.isQuestion && (note.file === void 0 || changed.includes(note.file));
}
function isQuestion(text) {
  return text.trimEnd().endsWith("?");
}

export {
  lastRunOf,
  hasEndedDone,
  spentRequests,
  resumesUsed,
  currentPlan,
  unwrittenTasks,
  knownAsTask,
  printRecord,
  parseJournal,
  format1Journal,
  isFormat1File,
  format1Patch,
  migrateJournal,
  withoutHiddenText,
  withoutComments,
  ownWords,
  remarksOf,
  answerable,
  wasHeard,
  repliesTo,
  isMeant,
  remarkNotes,
  isAnsweredBy,
  isQuestion,
  openGaps,
  areGapsStale,
  overviewOf
};
