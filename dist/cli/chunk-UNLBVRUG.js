import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  currentTask,
  trackTasks
} from "./chunk-YHYWMVMC.js";
import {
  totalsOf
} from "./chunk-TXGMB7CK.js";
import {
  isPersonsRequest,
  recordsOf,
  since
} from "./chunk-ZXJVJR6B.js";
import {
  RESULTS,
  commitsCode,
  ticks
} from "./chunk-LQA6HCYJ.js";
import {
  PHASES,
  _enum,
  array,
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-WENH6PSM.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import {
  OUTCOMES
} from "./chunk-EYTIUUPG.js";

// src/journal/records.ts
var VERSION = 1;
var tokens = object({ input: number(), output: number(), cacheRead: number(), cacheWrite: number() });
var gateResult = object({ name: string(), status: _enum(["passed", "flaky", "failed"]) });
var flag = object({
  kind: _enum([
    ...["unverified", "test-change", "flaky", "protected", "unproven"],
    ...[
      "special-case",
      "runner-detection",
      "early-exit",
      "always-equal",
      "stub",
      "suppression",
      "loosened-setting"
    ],
    ...["swallowed-assertion", "weak-test", "forged-result", "ignored-file"]
  ]),
  file: string().optional(),
  line: number().optional(),
  text: string()
});
var evidence = _enum(["proven", "checked", "unverified"]);
var testCounts = object({ passed: number(), failed: number(), skipped: number(), added: number() });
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
var opened = object({ type: literal("opened"), by: string().optional() });
var request = object({
  type: literal("request"),
  at,
  id: string(),
  /** `label` stands for whatever opened the pull request. */
  kind: _enum(["label", "continue", "skip", "replan", "stop", "dispatch", "schedule", "local"]),
  by: string().optional(),
  guidance: string().optional(),
  /** Its guidance was all that the comment said, so it is owed an answer. */
  isFreeText: literal(true).optional(),
  /** The N of `continue N`. */
  iterations: number().optional(),
  /** The task that it skipped, or why it skipped none. */
  task: string().optional(),
  answer: string().optional(),
  taskId,
  tasks
});
var started = object({
  type: literal("started"),
  /** The commit that the work as a whole is measured from. */
  base: string().optional(),
  url: string().optional(),
  tasks
});
var LAST_CHECK = "last-check";
var task = object({
  type: literal("task"),
  at,
  title: string(),
  taskId,
  tasks,
  origin: _enum(["agent", "review", "repair", "guidance", "thread", "change-request", "check", "merge"]),
  /** Identifies what it came from, so that it is added once. For a merge, the commit to merge. */
  source: string().optional(),
  /** The threads and comments that it is to answer. */
  remarks: array(string()).optional()
});
var gates = object({ type: literal("gates"), gates: record(string(), string()) });
var blocked = object({ type: literal("blocked"), hosts: array(string()) });
var iteration = object({
  type: literal("iteration"),
  at,
  n: number(),
  phase: _enum(PHASES),
  task: string(),
  taskId,
  tasks,
  attempt: number(),
  result: _enum(RESULTS),
  seconds: number(),
  /** US dollars; absent when the agent reports none. */
  cost: number().optional(),
  estimated: boolean().optional(),
  tokens: tokens.optional(),
  model: string().optional(),
  effort: string().optional(),
  gates: array(gateResult).optional(),
  evidence: evidence.optional(),
  /** From the runners' own reports. Null when they gave none. */
  tests: testCounts.nullable().optional(),
  flags: array(flag).optional(),
  summary: string().optional(),
  learnings: array(string()).optional(),
  /** Why it was not accepted, in a sentence, and the output behind that. */
  reason: string().optional(),
  output: string().optional(),
  question: string().optional(),
  /** Its work is in `attempt.patch` or, if a worker made it, in `attempt-N.patch`. */
  patch: boolean().optional(),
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
  mustHaves: array(object({ text: string(), met: boolean() })).optional(),
  /** The agent's answers, by the id of the thread or comment. */
  replies: array(object({ id: string(), text: string() })).optional(),
  /** A review's words for the pull request, or the subject that a builder gave its commit. */
  title: string().optional(),
  description: string().optional()
});
var stopped = object({
  type: literal("stopped"),
  outcome: _enum(OUTCOMES),
  reason: string(),
  cause: _enum(["question", "approval", "blocked", "signal", "closed", "checks"]).optional(),
  /** It was written before the repository's CI had run on this very commit, and holds if that passes. */
  awaitsChecks: boolean().optional(),
  detail: string().optional(),
  resumeAt: string().optional()
});
var record2 = discriminatedUnion("type", [opened, request, started, task, gates, blocked, iteration, stopped]);
function printRecord(entry, at2) {
  return `${JSON.stringify({ v: VERSION, at: at2.toISOString(), ...entry })}
`;
}
function parseJournal(text, name) {
  return text.split("\n").flatMap((line, index) => line.trim() ? parseLine(line, `${name}, line ${index + 1}`) : []);
}
function parseLine(line, place) {
  const damaged = () => new InputError(`${place} is damaged. Restore the file from git history, or remove that line.`);
  let value;
  try {
    value = JSON.parse(line);
  } catch {
    throw damaged();
  }
  if (typeof value?.v === "number" && value.v > VERSION) {
    throw new InputError(
      `${place} has format ${value.v}, from a newer Ralph. This one reads format ${VERSION}. Upgrade Ralph.`
    );
  }
  if (value?.v !== VERSION) throw damaged();
  if (!record2.options.some((option) => option.shape.type.value === value.type)) return [];
  const parsed = record2.safeParse(value);
  if (!parsed.success) throw damaged();
  return [parsed.data];
}

// src/journal/overview.ts
function overviewOf(tasks2, journal) {
  const iterations = recordsOf(journal, "iteration");
  const unvouched = new Set(iterations.slice(Math.max(0, iterations.findLastIndex(isGreenTick))));
  const tracked = trackTasks(tasks2, journal);
  const rows = tracked.map((task2) => {
    const { history } = task2;
    const tick = task2.state === "done" ? history.findLast(({ result }) => ticks(result)) : void 0;
    const flags = history.filter(({ result }) => commitsCode(result) || ticks(result) || result === "blocked").flatMap((record3) => (record3.flags ?? []).filter(({ kind }) => kind !== "unverified" || unvouched.has(record3)));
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
    totals: totalsOf(iterations)
  };
}
function isGreenTick({ result, gates: gates2 = [] }) {
  return ticks(result) && gates2.some(({ name }) => !name.startsWith("verify")) && gates2.every(({ status }) => status !== "failed");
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
  return new Set(recordsOf(journal, "request").map(({ id }) => id));
}
function resumesUsed(journal) {
  let used = 0;
  let worked = false;
  for (const record3 of since(journal, isPersonsRequest)) {
    if (record3.type === "request") {
      used += 1;
      worked = false;
    }
    if (record3.type === "iteration" && !wasFree(record3)) worked = true;
    if (record3.type === "stopped" && record3.outcome === "paused" && !worked && used > 0) used -= 1;
  }
  return used;
}
function wasFree({ result, cost, tokens: tokens2, worked }) {
  return result === "interrupted" && !cost && !worked && !Object.values(tokens2 ?? {}).some(Boolean);
}

export {
  LAST_CHECK,
  printRecord,
  parseJournal,
  lastRunOf,
  hasEndedDone,
  spentRequests,
  resumesUsed,
  overviewOf
};
