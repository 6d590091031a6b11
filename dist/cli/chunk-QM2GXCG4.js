import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeCheck,
  describeEvidence,
  flagText
} from "./chunk-ZN3XUBDX.js";
import {
  logText
} from "./chunk-HY6AYFKD.js";
import {
  costsAttempt
} from "./chunk-K5I6C5XM.js";
import {
  oneLine,
  tail
} from "./chunk-FBRCTA4D.js";
import {
  formatCost,
  formatSeconds,
  plural,
  shortSha
} from "./chunk-JFZY25IC.js";

// src/journal/lines.ts
function logLines(event) {
  const text = describe(event);
  return text ? logText(text) : void 0;
}
function describe(event) {
  switch (event.type) {
    case "snapshot":
      return void 0;
    case "notice":
      return event.level === "warning" ? `Warning: ${event.message}` : event.message;
    case "iteration":
      return `
Iteration ${event.iteration}${event.worker ? `, worker ${event.worker}` : ""}: ${oneLine(event.task)}${event.attempt > 1 ? ` (attempt ${event.attempt})` : ""}`;
    case "agent":
      return indent(describeActivity(event), `  ${event.iteration ? `${event.iteration} ` : ""}| `);
    case "judging":
      return `
Judging iteration ${event.iteration}: ${oneLine(event.task)}`;
    case "command":
      return `  ${event.worker ? `worker ${event.worker} ` : ""}$ ${oneLine(event.command)}`;
    case "gate": {
      const line = `  gate ${event.name}: ${event.status} in ${formatSeconds(event.seconds)}`;
      return event.status === "failed" ? `${line}
${indent(tail(event.output, 3e3), "    ")}`.trimEnd() : line;
    }
    case "committed":
      return describeCommit(event);
    case "stopped":
      return describeStop(event);
  }
}
function describeActivity(activity) {
  switch (activity.kind) {
    case "message":
    case "output":
      return activity.text;
    case "tool":
      return `${activity.name}: ${oneLine(activity.text, 200)}`;
    case "tool-result":
      return activity.failed ? `failed: ${oneLine(activity.text, 200)}` : "";
    default:
      return "";
  }
}
function describeCommit({ result, commit, record }) {
  const notes = [
    record.reason,
    record.objection === "gaps" && record.output,
    describeEvidence(record),
    ...(record.checks ?? []).flatMap((check) => [
      `check: ${describeCheck(check)}`,
      check.head === "failed" && indent(tail(check.after.output, 500), "  "),
      ...check.after.pictures.map(({ title, file }) => `  ${title} is in the log, as ${file}`)
    ]),
    ...(record.flags ?? []).map((flag) => `${flag.kind}: ${flagText(flag)}`)
  ];
  const sha = costsAttempt(result) || result === "interrupted" || result === "reviewed" ? "" : `${shortSha(commit)}, `;
  const line = `  ${record.worker ? `iteration ${record.n} ` : ""}${result} (${sha}${formatSeconds(record.seconds)}, ${formatCost(record)})`;
  return [line, ...notes.flatMap((note) => note ? [indent(note, "    ")] : [])].join("\n");
}
function describeStop(stop) {
  const detail = stop.detail ? `${indent(stop.detail, "  ")}
` : "";
  return `
Outcome: ${stop.outcome}. ${stop.reason}
${detail}This run: ${plural(stop.iterations, "iteration")}, ${formatCost(stop)}.`;
}
function indent(text, prefix) {
  return text.trim() ? text.trimEnd().replace(/^/gm, prefix) : "";
}

export {
  logLines
};
