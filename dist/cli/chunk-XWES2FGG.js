import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  askThePlanner,
  nextStep
} from "./chunk-3TYV5KQF.js";
import {
  IN_DOUBT,
  latestChecks,
  openDoubts,
  warningsOf
} from "./chunk-RJXLZNF7.js";
import {
  lastRunOf,
  overviewOf
} from "./chunk-Y7MGKZNI.js";
import {
  describeCheck,
  describeEvidence,
  flagText
} from "./chunk-ZN3XUBDX.js";
import {
  roundsOf
} from "./chunk-CR762ZFD.js";
import {
  recordsOf
} from "./chunk-PDKIIB3O.js";
import {
  totalsOf
} from "./chunk-J45XX5AI.js";
import {
  oneLine
} from "./chunk-FBRCTA4D.js";
import {
  formatCost,
  formatSeconds,
  formatTokens,
  plural
} from "./chunk-JFZY25IC.js";

// src/cli/commands/status-text.ts
var BOXES = { open: "[ ]", done: "[x]", blocked: "[!]", skipped: "[-]" };
function describeStatus(name, plan, journal, parallel) {
  const { tasks, done, total, totals, gaps } = overviewOf(plan.tasks, journal);
  const ofTasks = new Set(tasks.flatMap(({ history }) => history));
  const others = recordsOf(journal, "iteration").filter((record) => !ofTasks.has(record));
  const rounds = describeRounds(plan.tasks, parallel);
  const doubts = openDoubts({ plan, journal }).map(({ message }) => `  ${oneLine(message)}`);
  const tokens = Object.values(totals.tokens).some(Boolean) ? [`Tokens: ${formatTokens(totals.tokens)}`] : [];
  return [
    [
      `${name}: ${done} of ${plural(total, "task")} done`,
      ...warningsOf({ plan, journal }).map((warning) => `Warning: ${warning}`)
    ],
    tasks.flatMap((row, index) => describeTask(row, rounds.length > 0 || parallel > 1 ? `${index + 1}. ` : "")),
    rounds,
    listed(
      "What the tests miss",
      gaps.map(({ flag }) => flagText(flag))
    ),
    listed("The review's checks", latestChecks(journal).map(describeCheck)),
    others.length > 0 ? [
      `Other work (${describeTotals(totalsOf(others))})`,
      ...others.map((record) => describeIteration(record, record.task))
    ] : [],
    totals.iterations > 0 ? [`In all: ${describeTotals(totals)}`, ...tokens] : [],
    doubts.length > 0 ? [IN_DOUBT, ...doubts, askThePlanner(name)] : describeLastRun(name, journal)
  ].flatMap((lines) => lines.length > 0 ? [lines.join("\n")] : []).join("\n\n");
}
function listed(heading, items) {
  return items.length > 0 ? [heading, ...items.map((item) => `    ${oneLine(item)}`)] : [];
}
function describeRounds(tasks, parallel) {
  const rounds = roundsOf(tasks);
  if (rounds.length === 0)
    return parallel > 1 && tasks.filter(({ state }) => state === "open").length > 1 ? ['No two tasks can run together. Write "After: none", or "After: 1", under those that can.'] : [];
  const how = parallel > 1 ? `${parallel} at a time` : 'once "parallel" is above 1';
  const named = (index) => `${index + 1}. ${oneLine(`${tasks[index]?.title}`, 66)}`;
  const lines = rounds.flatMap(
    (round, at) => round.map((index, place) => `  ${(place > 0 ? "" : at > 0 ? "then" : "now").padEnd(5)}${named(index)}`)
  );
  return [`Can run together, ${how}:`, ...lines];
}
function describeUnplanned(name, journal) {
  return [`${name}: no plan yet`, "", ...describeLastRun(name, journal)].join("\n");
}
function describeTask({ task, history, tick, evidence, flags, totals }, position) {
  const restsOn = tick && describeEvidence({ ...tick, evidence });
  const skipped = task.state === "skipped" ? " (skipped)" : "";
  return [
    `${BOXES[task.state]} ${position}${oneLine(task.title)}${skipped}${history.length > 0 ? ` (${describeTotals(totals)})` : ""}`,
    ...history.map((record) => describeIteration(record, record.reason ?? record.question ?? record.summary)),
    ...restsOn ? [`    evidence: ${restsOn}`] : [],
    ...flags.map((flag) => `    ${flag.kind}: ${oneLine(flagText(flag))}`)
  ];
}
function describeIteration(record, note) {
  const line = `    ${record.n}. ${record.result}, ${formatSeconds(record.seconds)}, ${formatCost(record)}`;
  return note ? `${line}: ${oneLine(note, 200)}` : line;
}
function describeTotals(totals) {
  return `${plural(totals.iterations, "iteration")}, ${formatSeconds(totals.seconds)}, ${formatCost(totals)}`;
}
function describeLastRun(name, journal) {
  const lastRun = lastRunOf(journal);
  if (lastRun.state === "new") return [];
  if (lastRun.state === "unfinished") return ["The last run has not recorded its end: it is going on, or was killed."];
  const { stop } = lastRun;
  return [
    `Last run: ${stop.outcome}. ${oneLine(stop.reason)}`,
    ...stop.cause === "question" ? [`  ${oneLine(stop.detail ?? "")}`] : [],
    ...stop.outcome === "done" ? [] : [nextStep(stop, `ralph build ${name}`, name)]
  ];
}

export {
  describeStatus,
  describeRounds,
  describeUnplanned
};
