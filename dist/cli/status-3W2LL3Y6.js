import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeStatus,
  describeUnplanned
} from "./chunk-XWES2FGG.js";
import {
  loadSettings
} from "./chunk-ON3OUJCH.js";
import {
  withWayOn
} from "./chunk-3TYV5KQF.js";
import {
  describeWaitingWork,
  doubtError,
  latestChecks,
  loadLocal,
  openDoubts,
  warningsOf
} from "./chunk-RJXLZNF7.js";
import "./chunk-NP52ZNYX.js";
import {
  overviewOf
} from "./chunk-Y7MGKZNI.js";
import "./chunk-6F3NJDRN.js";
import "./chunk-AY25QA6A.js";
import "./chunk-ZA4HFVW5.js";
import {
  findLatestPlan,
  findRepository,
  pathInRepository,
  suggestFile
} from "./chunk-S224IG25.js";
import {
  readIfFile,
  readPlanFile,
  resolveConfig
} from "./chunk-IEDS6MCA.js";
import "./chunk-3BM27WXO.js";
import "./chunk-ZN3XUBDX.js";
import {
  roundsOf
} from "./chunk-CR762ZFD.js";
import "./chunk-TPBEERXZ.js";
import "./chunk-KREQL6CS.js";
import {
  pathsOf,
  shellWord,
  typedPath
} from "./chunk-MU4MZDUI.js";
import {
  LIMITS,
  LOG
} from "./chunk-H6573VFS.js";
import "./chunk-HY6AYFKD.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-QLPY4TZC.js";
import "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-BYQFTFMG.js";
import "./chunk-FKIOT26O.js";
import "./chunk-SU4AGOJL.js";
import "./chunk-J45XX5AI.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-JFZY25IC.js";
import "./chunk-HE77BTRF.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import "./chunk-TB6QAKHI.js";

// src/cli/commands/status.ts
import { join, relative, resolve } from "node:path";
async function status(given, flags, context) {
  const { cwd, terminal } = context;
  const found = findRepository(cwd, context.environments.project);
  const repository = await (given === void 0 ? found : found.catch(() => void 0));
  const path = repository && given === void 0 ? join(repository.root, (await findLatestPlan(repository, cwd)).plan) : resolve(cwd, `${given}`);
  const name = given ?? relative(cwd, path);
  const inside = repository && pathInRepository(repository.root, path);
  const settings = repository && await loadSettings(repository.root, {}, context).catch(() => void 0);
  const config = settings?.config ?? resolveConfig([]);
  const loading = inside ? loadLocal({ repository, config, paths: pathsOf(inside) }) : void 0;
  const standing = await (flags.json ? loading?.catch(() => void 0) : loading);
  const journal = standing?.files.journal ?? [];
  const bytes = readIfFile(path, { what: `The plan ${name}`, bytes: LIMITS.planBytes });
  const typed = typedPath(cwd, path, cwd);
  let plan;
  try {
    plan = standing?.files.plan ?? (bytes && readPlanFile(bytes, name));
    if (plan) refuseUnshowable(plan, journal, config.parallel);
  } catch (error) {
    throw withWayOn(error, typed);
  }
  const waiting = inside ? await describeWaitingWork({ repository, paths: pathsOf(inside) }) : [];
  const link = standing?.published.log ? [`Notes: git show ${shellWord(`${standing.logRef}:${LOG.progress}`)}`] : [];
  const notes = ["", ...waiting, ...link].join("\n\n");
  if (!plan && journal.length > 0 && !flags.json) terminal.say(describeUnplanned(typed, journal) + notes);
  else if (!plan) {
    const fix = given === void 0 ? 'Run "ralph build" to have it written or restored.' : suggestFile(given, cwd);
    throw new InputError(`There is no plan at ${name}. ${fix}`);
  } else if (flags.json) terminal.sayJson(toJson(plan, journal));
  else terminal.say(describeStatus(typed, plan, journal, config.parallel) + notes);
  return 0;
}
function refuseUnshowable(plan, journal, parallel) {
  const doubts = openDoubts({ plan, journal });
  if (doubts.some(({ kind }) => kind === "task-tags" || kind === "order" && parallel > 1))
    throw doubtError(plan.tasks, doubts);
}
function toJson(plan, journal) {
  const { tasks } = plan;
  const rounds = roundsOf(tasks).map((round) => round.map((index) => index + 1));
  const overview = overviewOf(tasks, journal);
  const doubts = openDoubts({ plan, journal }).map(({ kind, line, message }) => ({ kind, line: line + 1, message }));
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
    warnings: [...doubts.map(({ message }) => message), ...warningsOf({ plan, journal })],
    doubts: ifAny(doubts),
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
