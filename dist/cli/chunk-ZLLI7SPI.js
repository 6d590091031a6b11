import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  commitsCode,
  costsAttempt,
  currentTask,
  ticks,
  trackTasks
} from "./chunk-IYRSBV6V.js";
import {
  totalsOf
} from "./chunk-J45XX5AI.js";

// src/journal/history.ts
function recordsOf(journal, type) {
  return journal.filter((record) => record.type === type);
}
function since(journal, matches) {
  return journal.slice(journal.findLastIndex(matches) + 1);
}
function isPersonsRequest(record) {
  return record.type === "request" && record.kind !== "schedule";
}
function lastIteration(journal) {
  return journal.findLast((record) => record.type === "iteration");
}
function triesAt(journal, phase) {
  const own = recordsOf(journal, "iteration").filter((record) => record.phase === phase);
  return own.slice(own.findLastIndex(({ result }) => result === "planned" || result === "reviewed") + 1);
}
function failedTries(tries, journal) {
  const recent = new Set(since(journal, isPersonsRequest));
  return tries.filter((record) => recent.has(record) && costsAttempt(record.result));
}
function detectedGates(journal) {
  return journal.findLast((record) => record.type === "gates")?.gates ?? {};
}

// src/journal/runs.ts
function lastRunOf(journal) {
  const last = journal.findLast((record) => record.type === "started" || record.type === "stopped");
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
  for (const record of since(journal, isPersonsRequest)) {
    if (record.type === "request") {
      used += 1;
      worked = false;
    }
    if (record.type === "iteration" && !wasFree(record)) worked = true;
    if (record.type === "stopped" && record.outcome === "paused" && !worked && used > 0) used -= 1;
  }
  return used;
}
function wasFree({ result, cost, tokens, worked }) {
  return result === "interrupted" && !cost && !worked && !Object.values(tokens ?? {}).some(Boolean);
}

// src/journal/overview.ts
function overviewOf(tasks, journal) {
  const iterations = recordsOf(journal, "iteration");
  const lastGreen = iterations.findLast(isGreenTick)?.n ?? 0;
  const tracked = trackTasks(tasks, journal);
  const rows = tracked.map((task) => {
    const { history } = task;
    const tick = task.state === "done" ? history.findLast(({ result }) => ticks(result)) : void 0;
    const flags = history.filter(({ result }) => commitsCode(result) || ticks(result) || result === "blocked").flatMap(({ n, flags: flags2 = [] }) => flags2.filter(({ kind }) => kind !== "unverified" || n >= lastGreen));
    if (task.state === "done" && !tick)
      flags.push({ kind: "unverified", text: "Ticked by a person, not by the loop." });
    return { task, history, tick, flags, totals: totalsOf(history) };
  });
  return {
    tasks: rows,
    current: currentTask(tracked),
    done: tasks.filter(({ state }) => state === "done").length,
    total: tasks.filter(({ state }) => state !== "skipped").length,
    totals: totalsOf(iterations)
  };
}
function isGreenTick({ result, gates = [] }) {
  return ticks(result) && gates.some(({ name }) => !name.startsWith("verify")) && gates.every(({ status }) => status !== "failed");
}

export {
  recordsOf,
  since,
  isPersonsRequest,
  lastIteration,
  triesAt,
  failedTries,
  detectedGates,
  lastRunOf,
  hasEndedDone,
  spentRequests,
  resumesUsed,
  overviewOf
};
