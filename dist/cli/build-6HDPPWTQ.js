import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  forThisMachine
} from "./chunk-F27ARTTT.js";
import {
  loadSettings
} from "./chunk-35QXYKNC.js";
import {
  onBranch
} from "./chunk-IVFAWARE.js";
import {
  watchRun
} from "./chunk-2F4SJJFM.js";
import "./chunk-I5MKTVQ3.js";
import {
  nextStep,
  readTheCommits,
  withWayOn
} from "./chunk-LR6WSBDU.js";
import {
  whereElse
} from "./chunk-SPYUQ6TV.js";
import "./chunk-65T5V5EU.js";
import "./chunk-WW3RFZKZ.js";
import "./chunk-J7FWVSPP.js";
import "./chunk-45FGBUW5.js";
import "./chunk-A5PLLN7J.js";
import "./chunk-D5CH5622.js";
import {
  findPlan,
  findRepository
} from "./chunk-I2CB2BFL.js";
import "./chunk-FCGECV7P.js";
import "./chunk-QM2GXCG4.js";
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
    const { describeNextStep } = await import("./dry-run-4J7Y4HH7.js");
    terminal.say(await describeNextStep(work, flags.branch, context.environments.agent).catch(refuse));
    return 0;
  }
  const config = await forThisMachine(settings, repository.root, context);
  const branch = await repository.git.currentBranch();
  const stop = await watchRun({ ...work, config }, flags, context.catchSignals(), context).catch(refuse);
  const ref = stop.outcome === "done" && !flags.json && await whereElse(work, branch);
  if (!flags.json)
    terminal.say(ref ? readTheCommits(ref) : nextStep(stop, `ralph build ${plan}`, plan, retyped(flags)));
  return EXIT_CODES[stop.outcome];
}
export {
  build
};
