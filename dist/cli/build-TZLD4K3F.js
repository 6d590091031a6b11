import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-AWDJPUPA.js";
import "./chunk-6GPKMI3V.js";
import {
  nextStep
} from "./chunk-IBEK4JCX.js";
import "./chunk-XO5EPECV.js";
import {
  findPlan
} from "./chunk-2MRJF5KC.js";
import {
  loadSettings
} from "./chunk-U3MXGAQ3.js";
import {
  findRepository
} from "./chunk-EOTWLGDK.js";
import {
  retyped
} from "./chunk-B7N7DBWE.js";
import {
  typedPath
} from "./chunk-46SD6CWP.js";
import "./chunk-O5QZCLIU.js";
import "./chunk-FXOV2UGY.js";
import "./chunk-HX4JNV4E.js";
import "./chunk-VZS6NEM5.js";
import "./chunk-MPG3EDVL.js";
import "./chunk-ERVWWZUY.js";
import "./chunk-6DWIOJRS.js";
import "./chunk-M43DJB43.js";
import "./chunk-4DLPAMA3.js";
import "./chunk-V73GK5ZM.js";
import {
  EXIT_CODES
} from "./chunk-MYWBGZ3T.js";
import "./chunk-HIYVNVUC.js";
import "./chunk-2OKAHYEU.js";
import "./chunk-Y7CF3JXE.js";
import "./chunk-JFZY25IC.js";
import "./chunk-J45XX5AI.js";
import "./chunk-AU5IBIJS.js";
import "./chunk-TB6QAKHI.js";

// src/cli/commands/build.ts
async function build(given, flags, context) {
  const { cwd, environments, terminal } = context;
  const repository = await findRepository(cwd, environments.project);
  const settings = await loadSettings(repository.root, flags.once ? { ...flags, maxIterations: "1" } : flags, context);
  const paths = await findPlan(repository, given, cwd);
  const guidance = flags.guidance?.trim() || void 0;
  const work = { ...settings, repository, paths, request: { kind: "local", guidance } };
  if (flags.dryRun) {
    terminal.say(await (await import("./dry-run-E2K3KUS6.js")).describeNextStep(work));
    return 0;
  }
  const stop = await watchRun(work, flags, context.catchSignals(), context);
  const plan = typedPath(repository.root, paths.plan, cwd);
  if (!flags.json) terminal.say(nextStep(stop, `ralph build ${plan}`, plan, retyped(flags)));
  return EXIT_CODES[stop.outcome];
}
export {
  build
};
