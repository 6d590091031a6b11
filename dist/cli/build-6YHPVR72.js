import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  onBranch
} from "./chunk-LAUKUT3E.js";
import {
  watchRun
} from "./chunk-ZHHDWTAE.js";
import {
  nextStep
} from "./chunk-AMZSNY4B.js";
import "./chunk-N45ZIGFW.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-TYTVJQ4H.js";
import "./chunk-FAZGTSN3.js";
import "./chunk-V3VZGKIW.js";
import "./chunk-6V55FCON.js";
import "./chunk-2OKAHYEU.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-I37ZWGG5.js";
import {
  forThisMachine
} from "./chunk-7A52YMTZ.js";
import "./chunk-TLIQXWOE.js";
import {
  findPlan
} from "./chunk-DJIYRHGL.js";
import "./chunk-XH4OCLYR.js";
import "./chunk-VRDYDV2T.js";
import "./chunk-JNRUWM6N.js";
import {
  loadSettings
} from "./chunk-RIDDVSAV.js";
import {
  findRepository
} from "./chunk-6UU6E32L.js";
import "./chunk-J45XX5AI.js";
import {
  retyped
} from "./chunk-NGOHFTXF.js";
import {
  typedPath
} from "./chunk-QYNIE5BQ.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-YG722M7X.js";
import "./chunk-Q4IHZGUN.js";
import "./chunk-4MYUBLZQ.js";
import "./chunk-4BWLBCWR.js";
import "./chunk-HDSK7OVP.js";
import "./chunk-JFZY25IC.js";
import "./chunk-II5JDLIE.js";
import {
  EXIT_CODES
} from "./chunk-UKYGPNKS.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-OPDPIFEE.js";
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
    terminal.say(await (await import("./dry-run-BTY6R4HP.js")).describeNextStep(work, flags.branch, context.environments.agent));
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
