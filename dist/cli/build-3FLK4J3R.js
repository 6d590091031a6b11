import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  forThisMachine
} from "./chunk-JN2ZKOFN.js";
import {
  loadSettings
} from "./chunk-TPUF4IF7.js";
import {
  onBranch
} from "./chunk-SAYEDSCJ.js";
import {
  watchRun
} from "./chunk-WABPRXKZ.js";
import "./chunk-72GI7KUS.js";
import {
  nextStep,
  withWayOn
} from "./chunk-VS7LDAWT.js";
import "./chunk-H2GOJRKW.js";
import "./chunk-RLP4QWIS.js";
import "./chunk-4LKPEMII.js";
import "./chunk-7KRK34RK.js";
import "./chunk-PO42ADRK.js";
import "./chunk-CK44UBWL.js";
import "./chunk-UHDIEQOZ.js";
import {
  findPlan,
  findRepository
} from "./chunk-74VNILIP.js";
import "./chunk-TL4ZZQLA.js";
import "./chunk-X3CDH6HJ.js";
import "./chunk-3BM27WXO.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-CR762ZFD.js";
import {
  retyped
} from "./chunk-TPBEERXZ.js";
import "./chunk-KREQL6CS.js";
import {
  typedPath
} from "./chunk-MU4MZDUI.js";
import "./chunk-H6573VFS.js";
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
import {
  EXIT_CODES
} from "./chunk-MWCTTZME.js";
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
    const { describeNextStep } = await import("./dry-run-J7ID64BB.js");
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
