import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  forThisMachine
} from "./chunk-4XDOI64G.js";
import {
  loadSettings
} from "./chunk-ON3OUJCH.js";
import {
  onBranch
} from "./chunk-YT34AS6G.js";
import {
  watchRun
} from "./chunk-HM4IHBT3.js";
import "./chunk-HQ67PLPL.js";
import {
  nextStep,
  readTheCommits,
  withWayOn
} from "./chunk-3TYV5KQF.js";
import {
  whereElse
} from "./chunk-RJXLZNF7.js";
import "./chunk-NP52ZNYX.js";
import "./chunk-Y7MGKZNI.js";
import "./chunk-6F3NJDRN.js";
import "./chunk-AY25QA6A.js";
import "./chunk-ZA4HFVW5.js";
import "./chunk-5PZNCWGM.js";
import {
  findPlan,
  findRepository
} from "./chunk-S224IG25.js";
import "./chunk-IEDS6MCA.js";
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
    const { describeNextStep } = await import("./dry-run-CLQPX7MG.js");
    terminal.say(await describeNextStep(work, flags.branch, context.environments.agent).catch(refuse));
    return 0;
  }
  const config = await forThisMachine(settings, repository.root, context);
  const branch = await repository.git.currentBranch();
  const stop = await watchRun({ ...work, config }, flags, context.catchSignals(), context).catch(refuse);
  if (!flags.json) {
    const ref = stop.outcome === "done" && await whereElse(work, branch);
    terminal.say(ref ? readTheCommits(ref) : nextStep(stop, `ralph build ${plan}`, plan, retyped(flags)));
  }
  return EXIT_CODES[stop.outcome];
}
export {
  build
};
