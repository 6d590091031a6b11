import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  onBranch
} from "./chunk-WCSJCX24.js";
import {
  watchRun
} from "./chunk-MUXSR2VH.js";
import {
  nextStep
} from "./chunk-AMZSNY4B.js";
import "./chunk-4JTGPVLX.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-R3HZMSWC.js";
import "./chunk-IIN2FXY7.js";
import "./chunk-WJUHNHX5.js";
import "./chunk-KWPCPND6.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-Y4ISFCAF.js";
import {
  forThisMachine
} from "./chunk-MVM4YAV6.js";
import "./chunk-K3PNDG7Y.js";
import {
  findPlan
} from "./chunk-QVJCO7LJ.js";
import "./chunk-XH4OCLYR.js";
import "./chunk-Z7OIAM35.js";
import "./chunk-JNRUWM6N.js";
import {
  loadSettings
} from "./chunk-6D7WLAIS.js";
import {
  findRepository
} from "./chunk-6G2S3E3K.js";
import "./chunk-J45XX5AI.js";
import {
  retyped
} from "./chunk-CIYOP24S.js";
import {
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
import {
  EXIT_CODES
} from "./chunk-X6GGEPHJ.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-6EYLXTEI.js";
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
  if (flags.dryRun) {
    terminal.say(await (await import("./dry-run-HRXQLNVB.js")).describeNextStep(work, flags.branch, context.environments.agent));
    return 0;
  }
  const config = await forThisMachine(settings, repository.root, context);
  const stop = await watchRun({ ...work, config }, flags, context.catchSignals(), context);
  const plan = typedPath(repository.root, paths.plan, cwd);
  if (!flags.json) terminal.say(nextStep(stop, `ralph build ${plan}`, plan, retyped(flags)));
  return EXIT_CODES[stop.outcome];
}
export {
  build
};
