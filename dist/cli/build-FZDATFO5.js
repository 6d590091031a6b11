import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-4VNFT5TN.js";
import "./chunk-AHSFYTGY.js";
import {
  nextStep
} from "./chunk-A74OT2Y4.js";
import "./chunk-72VLW7Z3.js";
import "./chunk-VRS7CCNZ.js";
import "./chunk-UDROU6CF.js";
import "./chunk-DAOAE2NX.js";
import "./chunk-QB2GT2Q5.js";
import {
  findPlan
} from "./chunk-I5XJZWBT.js";
import "./chunk-ASLR5555.js";
import {
  loadSettings
} from "./chunk-TGXOIAEF.js";
import "./chunk-EV6RNYQ6.js";
import {
  findRepository
} from "./chunk-GBERGAEW.js";
import "./chunk-HSQRIG2X.js";
import {
  retyped
} from "./chunk-QKWGLN6N.js";
import {
  typedPath
} from "./chunk-BHOK36YO.js";
import "./chunk-DPASSNKZ.js";
import "./chunk-GTAKQOX3.js";
import "./chunk-G3JBRN7D.js";
import {
  EXIT_CODES
} from "./chunk-EYTIUUPG.js";
import "./chunk-455HGVIK.js";
import "./chunk-T6JNISF4.js";
import "./chunk-3GGAUC3Z.js";
import "./chunk-V73GK5ZM.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-GTHDMJ6V.js";
import "./chunk-FDQQD7ZL.js";
import "./chunk-LXSDWCLW.js";
import "./chunk-TIHRDNDN.js";
import "./chunk-VZEFU6XE.js";
import "./chunk-4KLLCHZH.js";
import "./chunk-J45XX5AI.js";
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
    terminal.say(await (await import("./dry-run-S5CEIAIF.js")).describeNextStep(work));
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
