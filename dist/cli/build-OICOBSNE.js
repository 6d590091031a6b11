import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  onBranch
} from "./chunk-5R36GZYO.js";
import {
  watchRun
} from "./chunk-LSTZP32V.js";
import "./chunk-HXTXDM27.js";
import {
  nextStep
} from "./chunk-7XDL34S7.js";
import "./chunk-KU5R3TA4.js";
import "./chunk-IGJSKGCJ.js";
import "./chunk-7C3XAWPK.js";
import "./chunk-773E2I3U.js";
import "./chunk-VKNAG6FK.js";
import "./chunk-UQ5S2TAA.js";
import "./chunk-4P7Q43MX.js";
import {
  findPlan
} from "./chunk-SI7ADHUE.js";
import "./chunk-XH4OCLYR.js";
import "./chunk-4KLLCHZH.js";
import {
  findRepository,
  loadSettings
} from "./chunk-JXYPDH3Y.js";
import "./chunk-RKVSUNYS.js";
import "./chunk-TXGMB7CK.js";
import {
  retyped
} from "./chunk-ZLV2V3HW.js";
import {
  typedPath
} from "./chunk-GX4JIPZJ.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-IQQ26THO.js";
import "./chunk-4BWLBCWR.js";
import "./chunk-3KFP25G3.js";
import "./chunk-WENH6PSM.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-455HGVIK.js";
import "./chunk-T6JNISF4.js";
import "./chunk-VRMN2HID.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-O3MSXTPJ.js";
import "./chunk-GTHDMJ6V.js";
import {
  EXIT_CODES
} from "./chunk-XIPYYCCE.js";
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
    terminal.say(await (await import("./dry-run-JYVUISZX.js")).describeNextStep(work, flags.branch));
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
