import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  onBranch
} from "./chunk-AQWSFAHB.js";
import {
  watchRun
} from "./chunk-466E5UI2.js";
import "./chunk-E2WJTJBL.js";
import {
  nextStep
} from "./chunk-7XDL34S7.js";
import "./chunk-TV2POVT7.js";
import "./chunk-SKQ2TROP.js";
import "./chunk-R5CV35J5.js";
import "./chunk-UNLBVRUG.js";
import "./chunk-YHYWMVMC.js";
import "./chunk-VKNAG6FK.js";
import "./chunk-L5NRD4UI.js";
import {
  findPlan
} from "./chunk-Q62FPRVF.js";
import "./chunk-2OQGTVQR.js";
import "./chunk-4KLLCHZH.js";
import "./chunk-X7FGMUBX.js";
import {
  findRepository,
  loadSettings
} from "./chunk-5YTEJ7WY.js";
import "./chunk-KHXPWY5H.js";
import "./chunk-TXGMB7CK.js";
import {
  retyped
} from "./chunk-PCJW6OEC.js";
import {
  typedPath
} from "./chunk-YIUMGAY6.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-ISDSXDSI.js";
import "./chunk-ZXJVJR6B.js";
import "./chunk-LQA6HCYJ.js";
import "./chunk-G3JBRN7D.js";
import "./chunk-WENH6PSM.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-455HGVIK.js";
import "./chunk-T6JNISF4.js";
import "./chunk-VRMN2HID.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-O3MSXTPJ.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-GTHDMJ6V.js";
import "./chunk-L53VILDR.js";
import {
  EXIT_CODES
} from "./chunk-EYTIUUPG.js";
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
    terminal.say(await (await import("./dry-run-FLBSE72Y.js")).describeNextStep(work, flags.branch));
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
