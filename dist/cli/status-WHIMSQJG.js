import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeStatus,
  describeUnplanned,
  warningsOf
} from "./chunk-UHHP6UUX.js";
import "./chunk-7XDL34S7.js";
import {
  overviewOf,
  parseJournal
} from "./chunk-UNLBVRUG.js";
import "./chunk-YHYWMVMC.js";
import "./chunk-VKNAG6FK.js";
import {
  findPlan,
  pathInRepository,
  readPlanFile,
  suggestFile
} from "./chunk-Q62FPRVF.js";
import {
  roundsOf
} from "./chunk-2OQGTVQR.js";
import "./chunk-4KLLCHZH.js";
import {
  findRepository,
  loadSettings
} from "./chunk-5YTEJ7WY.js";
import {
  readCurrent,
  readIfFile
} from "./chunk-KHXPWY5H.js";
import "./chunk-TXGMB7CK.js";
import "./chunk-PCJW6OEC.js";
import {
  LIMITS,
  decode,
  pathsOf,
  typedPath
} from "./chunk-YIUMGAY6.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-ZXJVJR6B.js";
import "./chunk-LQA6HCYJ.js";
import "./chunk-G3JBRN7D.js";
import "./chunk-WENH6PSM.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-FBRCTA4D.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import "./chunk-L53VILDR.js";
import "./chunk-EYTIUUPG.js";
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
  const settings = repository && await loadSettings(repository.root, {}, context).catch(() => void 0);
  const parallel = settings?.config.parallel ?? 1;
  if (plan.orderFault && parallel > 1) throw new InputError(plan.orderFault);
  if (flags.json) terminal.sayJson(toJson(plan, await history().catch(() => [])));
  else terminal.say(describeStatus(typedPath(cwd, path, cwd), plan, await history(), parallel));
  return 0;
}
function toJson(plan, journal) {
  const { tasks } = plan;
  const rounds = roundsOf(tasks).map((round) => round.map((index) => index + 1));
  const rows = overviewOf(tasks, journal).tasks.map(({ task: { title, state }, tick, evidence, flags }) => ({
    ...{ title, state },
    ...tick?.evidence && { evidence, tests: tick.tests ?? null, flags }
  }));
  return JSON.stringify({ tasks: rows, warnings: warningsOf(plan), rounds: rounds.length > 0 ? rounds : void 0 });
}
async function journalOf(repository, plan) {
  const { journal } = pathsOf(plan);
  const bytes = await readCurrent(repository, journal);
  return bytes ? parseJournal(decode(bytes), journal) : [];
}
export {
  status
};
