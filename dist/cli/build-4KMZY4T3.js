import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-2DAL4DVQ.js";
import "./chunk-OXI2GKNA.js";
import {
  nextStep
} from "./chunk-NP6AJDLH.js";
import "./chunk-QDR3EEJX.js";
import "./chunk-HGLOQ4EJ.js";
import "./chunk-S3QIO55U.js";
import "./chunk-MRGFYHNZ.js";
import "./chunk-RS42NC5Z.js";
import {
  findPlan
} from "./chunk-3LXJNXL7.js";
import "./chunk-NUATC6DB.js";
import "./chunk-W4HVJQZD.js";
import {
  findRepository,
  loadSettings
} from "./chunk-L5L2SVDV.js";
import "./chunk-33M7KGD3.js";
import {
  retyped,
  typedPath
} from "./chunk-IG7VWBMB.js";
import "./chunk-IPPPNGSK.js";
import "./chunk-ISDSXDSI.js";
import "./chunk-ZXJVJR6B.js";
import "./chunk-G3JBRN7D.js";
import "./chunk-WENH6PSM.js";
import "./chunk-455HGVIK.js";
import "./chunk-T6JNISF4.js";
import "./chunk-VRMN2HID.js";
import "./chunk-O3MSXTPJ.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-GTHDMJ6V.js";
import "./chunk-L53VILDR.js";
import {
  EXIT_CODES
} from "./chunk-EYTIUUPG.js";
import "./chunk-EJALUJTO.js";
import "./chunk-YHYWMVMC.js";
import "./chunk-HTEXOW2X.js";
import "./chunk-2OQGTVQR.js";
import "./chunk-4KLLCHZH.js";
import "./chunk-ZKXMBHUK.js";
import "./chunk-LQA6HCYJ.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-FBRCTA4D.js";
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
    terminal.say(await (await import("./dry-run-QMIPEHNA.js")).describeNextStep(work));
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
