import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  forThisMachine
} from "./chunk-PKAVPVBF.js";
import {
  loadSettings
} from "./chunk-6JKK6KHN.js";
import {
  onBranch
} from "./chunk-N63I7JDV.js";
import {
  watchRun
} from "./chunk-DMKHMQVQ.js";
import "./chunk-F2TJREHI.js";
import {
  nextStep,
  withWayOn
} from "./chunk-K3H3FFT6.js";
import "./chunk-YIRTS4OM.js";
import "./chunk-DD7MZE6W.js";
import "./chunk-QPM5RDHO.js";
import "./chunk-D3EQYVHU.js";
import "./chunk-XLF4EBRL.js";
import "./chunk-GH3CZUUN.js";
import "./chunk-STKOU4OR.js";
import {
  findPlan,
  findRepository
} from "./chunk-TZ4GVTSO.js";
import "./chunk-LT5ADQGX.js";
import "./chunk-X3CDH6HJ.js";
import "./chunk-3BM27WXO.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-CR762ZFD.js";
import {
  retyped
} from "./chunk-H7YCSZOI.js";
import "./chunk-VCYLJK6F.js";
import {
  typedPath
} from "./chunk-YPMFAE6F.js";
import "./chunk-LBIFUAUN.js";
import "./chunk-HY6AYFKD.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-FYVYF4BH.js";
import "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-FKIOT26O.js";
import "./chunk-SU4AGOJL.js";
import "./chunk-J45XX5AI.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import "./chunk-LWQA63SZ.js";
import {
  EXIT_CODES
} from "./chunk-CTLVXIXG.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-JFZY25IC.js";
import "./chunk-HE77BTRF.js";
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
    const { describeNextStep } = await import("./dry-run-XFXM35RB.js");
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
