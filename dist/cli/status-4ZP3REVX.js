import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeStatus,
  describeUnplanned,
  warningsOf
} from "./chunk-XGSN2YAZ.js";
import "./chunk-AMZSNY4B.js";
import {
  describeWaitingWork,
  loadLocal,
  overviewOf,
  planFaultOf
} from "./chunk-5VIGH7Y2.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-7C3XAWPK.js";
import "./chunk-BXNPTVLJ.js";
import "./chunk-2OKAHYEU.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-SSL63EN4.js";
import {
  findPlan,
  pathInRepository,
  readPlanFile,
  suggestFile
} from "./chunk-BMHVLMWA.js";
import {
  roundsOf
} from "./chunk-XH4OCLYR.js";
import "./chunk-Z7OIAM35.js";
import {
  loadSettings
} from "./chunk-4XG7FEQN.js";
import {
  findRepository,
  readIfFile,
  resolveConfig
} from "./chunk-LE52MWFV.js";
import "./chunk-J45XX5AI.js";
import "./chunk-LW3EYWIQ.js";
import {
  LIMITS,
  LOG,
  pathsOf,
  typedPath
} from "./chunk-X7WI63PJ.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-XET5HYHF.js";
import "./chunk-KNWOGUME.js";
import "./chunk-4BWLBCWR.js";
import "./chunk-HDSK7OVP.js";
import "./chunk-JFZY25IC.js";
import "./chunk-PASCKUO6.js";
import "./chunk-UBWJAB34.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-TB6QAKHI.js";

// src/cli/commands/status.ts
import { join, relative, resolve } from "node:path";
async function status(given, flags, context) {
  const { cwd, terminal } = context;
  const found = findRepository(cwd, context.environments.project);
  const repository = await (given === void 0 ? found : found.catch(() => void 0));
  const path = repository && given === void 0 ? join(repository.root, (await findPlan(repository, given, cwd)).plan) : resolve(cwd, `${given}`);
  const name = given ?? relative(cwd, path);
  const inside = repository && pathInRepository(repository.root, path);
  const settings = repository && await loadSettings(repository.root, {}, context).catch(() => void 0);
  const config = settings?.config ?? resolveConfig([]);
  const loading = inside ? loadLocal({ repository, config, paths: pathsOf(inside) }) : void 0;
  const standing = await (flags.json ? loading?.catch(() => void 0) : loading);
  const journal = standing?.files.journal ?? [];
  const bytes = readIfFile(path, { what: `The plan ${name}`, bytes: LIMITS.planBytes });
  const plan = standing?.files.plan ?? (bytes && readPlanFile(bytes, name));
  const typed = typedPath(cwd, path, cwd);
  const waiting = inside ? await describeWaitingWork({ repository, paths: pathsOf(inside) }) : [];
  const link = standing?.published.log ? [`Notes: git show ${standing.logRef}:${LOG.progress}`] : [];
  const notes = ["", ...waiting, ...link].join("\n\n");
  if (!plan && journal.length > 0 && !flags.json) terminal.say(describeUnplanned(typed, journal) + notes);
  else if (!plan) {
    const fix = given === void 0 ? 'Run "ralph build" to have it written or restored.' : suggestFile(given, cwd);
    throw new InputError(`There is no plan at ${name}. ${fix}`);
  } else if (planFaultOf({ plan }, config)) throw new InputError(plan.orderFault);
  else if (flags.json) terminal.sayJson(toJson(plan, journal));
  else terminal.say(describeStatus(typed, plan, journal, config.parallel) + notes);
  return 0;
}
function toJson(plan, journal) {
  const { tasks } = plan;
  const rounds = roundsOf(tasks).map((round) => round.map((index) => index + 1));
  const rows = overviewOf(tasks, journal).tasks.map(({ task: { title, state }, tick, evidence, flags }) => ({
    title,
    state,
    ...tick?.evidence && { evidence, tests: tick.tests ?? null, flags }
  }));
  return JSON.stringify({ tasks: rows, warnings: warningsOf(plan), rounds: rounds.length > 0 ? rounds : void 0 });
}
export {
  status
};
