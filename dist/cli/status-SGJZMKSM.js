import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeStatus,
  describeUnplanned,
  warningsOf
} from "./chunk-FLWODVLJ.js";
import "./chunk-7XDL34S7.js";
import {
  describeWaitingWork,
  loadLocal,
  overviewOf,
  planFaultOf
} from "./chunk-IGJSKGCJ.js";
import "./chunk-7C3XAWPK.js";
import "./chunk-773E2I3U.js";
import "./chunk-VKNAG6FK.js";
import "./chunk-4P7Q43MX.js";
import {
  findPlan,
  pathInRepository,
  readPlanFile,
  suggestFile
} from "./chunk-SI7ADHUE.js";
import {
  roundsOf
} from "./chunk-XH4OCLYR.js";
import "./chunk-4KLLCHZH.js";
import {
  findRepository,
  loadSettings
} from "./chunk-JXYPDH3Y.js";
import {
  readIfFile,
  resolveConfig
} from "./chunk-RKVSUNYS.js";
import "./chunk-TXGMB7CK.js";
import "./chunk-ZLV2V3HW.js";
import {
  LIMITS,
  LOG,
  pathsOf,
  typedPath
} from "./chunk-GX4JIPZJ.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-IQQ26THO.js";
import "./chunk-4BWLBCWR.js";
import "./chunk-3KFP25G3.js";
import "./chunk-WENH6PSM.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-455HGVIK.js";
import "./chunk-T6JNISF4.js";
import "./chunk-VRMN2HID.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-O3MSXTPJ.js";
import "./chunk-GTHDMJ6V.js";
import {
  InputError
} from "./chunk-XIPYYCCE.js";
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
