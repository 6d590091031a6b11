import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  nextStep
} from "./chunk-IBEK4JCX.js";
import {
  lastRunOf,
  overviewOf,
  parseJournal
} from "./chunk-7XQYE736.js";
import {
  findPlan,
  pathInRepository,
  suggestFile
} from "./chunk-3N2DKKYM.js";
import {
  readPlanFile
} from "./chunk-B2PXDTIB.js";
import {
  findRepository
} from "./chunk-56BTX5U3.js";
import {
  readCurrent,
  readIfFile
} from "./chunk-THWOBD5S.js";
import {
  pathsOf,
  typedPath
} from "./chunk-7KMTVWAI.js";
import {
  LIMITS,
  decode
} from "./chunk-HOIA3VAP.js";
import {
  recordsOf
} from "./chunk-DXMHAXZR.js";
import "./chunk-G3JBRN7D.js";
import "./chunk-BMXWW4NW.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import "./chunk-L53VILDR.js";
import "./chunk-EYTIUUPG.js";
import "./chunk-Q4Y5IXDG.js";
import {
  describeEvidence,
  flagText
} from "./chunk-2OKAHYEU.js";
import {
  formatCost,
  formatSeconds,
  formatTokens,
  plural
} from "./chunk-JFZY25IC.js";
import "./chunk-4KLLCHZH.js";
import {
  totalsOf
} from "./chunk-J45XX5AI.js";
import "./chunk-LQA6HCYJ.js";
import "./chunk-6EYLXTEI.js";
import {
  oneLine
} from "./chunk-FBRCTA4D.js";
import "./chunk-TB6QAKHI.js";

// src/cli/commands/status.ts
import { join, relative, resolve } from "node:path";

// src/cli/commands/status-text.ts
var BOXES = { open: "[ ]", done: "[x]", blocked: "[!]", skipped: "[-]" };
function describeStatus(name, plan, journal) {
  const { tasks, done, total, totals } = overviewOf(plan.tasks, journal);
  const ofTasks = new Set(tasks.flatMap(({ history }) => history));
  const others = recordsOf(journal, "iteration").filter((record) => !ofTasks.has(record));
  const tokens = Object.values(totals.tokens).some(Boolean) ? [`Tokens: ${formatTokens(totals.tokens)}`] : [];
  return [
    [`${name}: ${done} of ${plural(total, "task")} done`, ...plan.warnings.map((warning) => `Warning: ${warning}`)],
    tasks.flatMap(describeTask),
    others.length > 0 ? [
      `Other work (${describeTotals(totalsOf(others))})`,
      ...others.map((record) => describeIteration(record, record.task))
    ] : [],
    totals.iterations > 0 ? [`In all: ${describeTotals(totals)}`, ...tokens] : [],
    describeLastRun(name, journal)
  ].flatMap((lines) => lines.length > 0 ? [lines.join("\n")] : []).join("\n\n");
}
function describeUnplanned(name, journal) {
  return [`${name}: no plan yet`, "", ...describeLastRun(name, journal)].join("\n");
}
function describeTask({ task, history, tick, evidence, flags, totals }) {
  const restsOn = tick && describeEvidence({ evidence, tests: tick.tests });
  const skipped = task.state === "skipped" ? " (skipped)" : "";
  return [
    `${BOXES[task.state]} ${oneLine(task.title)}${skipped}${history.length > 0 ? ` (${describeTotals(totals)})` : ""}`,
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

// src/cli/commands/status.ts
async function status(given, flags, context) {
  const { cwd, terminal } = context;
  const found = findRepository(cwd, context.environments.project);
  const repository = await (given === void 0 ? found : found.catch(() => void 0));
  const path = repository && given === void 0 ? join(repository.root, (await findPlan(repository, given, cwd)).plan) : resolve(cwd, `${given}`);
  const name = given ?? relative(cwd, path);
  const inside = repository && pathInRepository(repository.root, path);
  const bytes = readIfFile(path, { what: `The plan ${name}`, bytes: LIMITS.planBytes }) ?? (inside ? await readCurrent(repository, inside) : void 0);
  const history = async () => inside ? journalOf(repository, inside) : [];
  if (!bytes) {
    const journal = await history();
    if (journal.length > 0 && !flags.json) {
      terminal.say(describeUnplanned(typedPath(cwd, path, cwd), journal));
      return 0;
    }
    const fix = given === void 0 ? 'Run "ralph build" to have it written or restored.' : suggestFile(given, cwd);
    throw new InputError(`There is no plan at ${name}. ${fix}`);
  }
  const plan = readPlanFile(bytes, name);
  if (flags.json) terminal.sayJson(toJson(plan, await history().catch(() => [])));
  else terminal.say(describeStatus(typedPath(cwd, path, cwd), plan, await history()));
  return 0;
}
function toJson({ tasks, warnings }, journal) {
  const rows = overviewOf(tasks, journal).tasks.map(({ task: { title, state }, tick, evidence, flags }) => ({
    ...{ title, state },
    ...tick?.evidence && { evidence, tests: tick.tests ?? null, flags }
  }));
  return JSON.stringify({ tasks: rows, warnings });
}
async function journalOf(repository, plan) {
  const { journal } = pathsOf(plan);
  const bytes = await readCurrent(repository, journal);
  return bytes ? parseJournal(decode(bytes), journal) : [];
}
export {
  status
};
