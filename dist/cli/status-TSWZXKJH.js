import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeStatus,
  describeUnplanned,
  warningsOf
} from "./chunk-XMT42PQB.js";
import "./chunk-AMZSNY4B.js";
import {
  describeWaitingWork,
  latestChecks,
  loadLocal,
  overviewOf,
  planFaultOf
} from "./chunk-4JTGPVLX.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-R3HZMSWC.js";
import "./chunk-WJUHNHX5.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-Y4ISFCAF.js";
import {
  findPlan,
  pathInRepository,
  readPlanFile,
  suggestFile
} from "./chunk-QVJCO7LJ.js";
import {
  roundsOf
} from "./chunk-XH4OCLYR.js";
import "./chunk-Z7OIAM35.js";
import {
  loadSettings
} from "./chunk-6D7WLAIS.js";
import {
  findRepository,
  readIfFile,
  resolveConfig
} from "./chunk-6G2S3E3K.js";
import "./chunk-J45XX5AI.js";
import "./chunk-CIYOP24S.js";
import {
  LIMITS,
  LOG,
  pathsOf,
  typedPath
} from "./chunk-H75OQW4I.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import "./chunk-BUI4BINQ.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-HDSK7OVP.js";
import "./chunk-JFZY25IC.js";
import "./chunk-PASCKUO6.js";
import "./chunk-X6GGEPHJ.js";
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
  const overview = overviewOf(tasks, journal);
  const gaps = overview.gaps.map(({ flag }) => flag);
  const checks = latestChecks(journal).map(({ requirement, run, base, head }) => ({ requirement, run, base, head }));
  const rows = overview.tasks.map(({ task: { title, state }, tick, evidence, flags, history }) => ({
    title,
    state,
    ...tick?.evidence && {
      evidence,
      tests: tick.tests ?? null,
      lines: tick.lines ?? null,
      mutants: tick.mutants ?? null,
      flags: [...flags, ...gaps.filter((gap) => history.some((record) => record.flags?.includes(gap)))]
    }
  }));
  return JSON.stringify({
    tasks: rows,
    warnings: warningsOf(plan),
    rounds: ifAny(rounds),
    gaps: ifAny(gaps),
    checks: ifAny(checks)
  });
}
function ifAny(items) {
  return items.length > 0 ? items : void 0;
}
export {
  status
};
