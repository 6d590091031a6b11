import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  forThisMachine
} from "./chunk-2XXYOQYS.js";
import {
  loadSettings
} from "./chunk-CRQZF6JL.js";
import {
  onBranch
} from "./chunk-DLEXAISV.js";
import {
  watchRun
} from "./chunk-HTBTNBZ5.js";
import "./chunk-DLDW2ZDT.js";
import {
  nextStep,
  withWayOn
} from "./chunk-PDJ3HJTL.js";
import "./chunk-KNWGBA7V.js";
import "./chunk-TLXMVBWU.js";
import "./chunk-I2JNZJ46.js";
import "./chunk-2PAGZ5IJ.js";
import "./chunk-KUUKEAJ7.js";
import "./chunk-L6BYFIZE.js";
import "./chunk-AIAA2TGQ.js";
import {
  findPlan,
  findRepository
} from "./chunk-Q2DYK5UQ.js";
import "./chunk-O6UHV5PD.js";
import "./chunk-SR7FV3Y2.js";
import "./chunk-3BM27WXO.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-CR762ZFD.js";
import {
  retyped
} from "./chunk-QXDHKLST.js";
import "./chunk-6NGBGVYL.js";
import {
  typedPath
} from "./chunk-YPMFAE6F.js";
import "./chunk-LBIFUAUN.js";
import "./chunk-HY6AYFKD.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-3OUSMNU6.js";
import "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-VK57JYHJ.js";
import "./chunk-SU4AGOJL.js";
import "./chunk-J45XX5AI.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import "./chunk-4FIEEQI3.js";
import {
  EXIT_CODES
} from "./chunk-TQQ6MCAG.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-JFZY25IC.js";
import "./chunk-KB37OWJ7.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-TB6QAKHI.js";

// src/cli/commands/build.ts
async function build(given, flags, context) {
  const repository = await findRepository(context.cwd, context.environments.project);
  const { branch } = flags;
  const work = () => buildHere(repository, given, flags, context);
  return branch === void 0 || flags.dryRun ? work() : onBranch(repository, branch, work);
}
async function buildHere(repository, given, flags, context) {
  const { cwd, terminal } = context;
  const settings = await loadSettings(repository.root, flags.once ? { ...flags, maxIterations: "1" } : flags, context);
  const paths = await findPlan(repository, given, cwd);
  const guidance = flags.guidance?.trim() || void 0;
  const work = { ...settings, repository, paths, request: { kind: "local", guidance } };
  const plan = typedPath(repository.root, paths.plan, cwd);
  const refuse = (error) => {
    throw withWayOn(error, plan, retyped(flags));
  };
  if (flags.dryRun) {
    const { describeNextStep } = await import("./dry-run-VDMPNLK4.js");
    terminal.say(await describeNextStep(work, flags.branch, context.environments.agent).catch(refuse));
    return 0;
  }
  const config = await forThisMachine(settings, repository.root, context);
  const stop = await watchRun({ ...work, config }, flags, context.catchSignals(), context).catch(refuse);
  if (!flags.json) terminal.say(nextStep(stop, `ralph build ${plan}`, plan, retyped(flags)));
  return EXIT_CODES[stop.outcome];
}
export {
  build
};
