import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  onBranch
} from "./chunk-YSVKEE33.js";
import {
  watchRun
} from "./chunk-VBK6VF6H.js";
import {
  nextStep
} from "./chunk-AMZSNY4B.js";
import "./chunk-5VIGH7Y2.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-7C3XAWPK.js";
import "./chunk-HKK4DN5P.js";
import "./chunk-BXNPTVLJ.js";
import "./chunk-F7IAWSCV.js";
import "./chunk-2OKAHYEU.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-SSL63EN4.js";
import {
  forThisMachine
} from "./chunk-NQK24I64.js";
import "./chunk-OVO7E377.js";
import {
  findPlan
} from "./chunk-BMHVLMWA.js";
import "./chunk-XH4OCLYR.js";
import "./chunk-Z7OIAM35.js";
import "./chunk-JNRUWM6N.js";
import {
  loadSettings
} from "./chunk-4XG7FEQN.js";
import {
  findRepository
} from "./chunk-LE52MWFV.js";
import "./chunk-J45XX5AI.js";
import {
  retyped
} from "./chunk-LW3EYWIQ.js";
import {
  typedPath
} from "./chunk-X7WI63PJ.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-XET5HYHF.js";
import "./chunk-KNWOGUME.js";
import "./chunk-4BWLBCWR.js";
import "./chunk-HDSK7OVP.js";
import "./chunk-JFZY25IC.js";
import "./chunk-PASCKUO6.js";
import {
  EXIT_CODES
} from "./chunk-UBWJAB34.js";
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
    terminal.say(await (await import("./dry-run-UNUXNCER.js")).describeNextStep(work, flags.branch, context.environments.agent));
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
