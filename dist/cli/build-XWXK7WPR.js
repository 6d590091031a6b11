import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-TUVTDNCO.js";
import "./chunk-CXDCID4K.js";
import {
  nextStep
} from "./chunk-IBEK4JCX.js";
import "./chunk-RHM5XPCP.js";
import {
  findPlan
} from "./chunk-GII77U24.js";
import {
  loadSettings
} from "./chunk-KQVKEVJO.js";
import {
  findRepository
} from "./chunk-KTY42AXR.js";
import {
  retyped
} from "./chunk-Y2LXRHE4.js";
import {
  typedPath
} from "./chunk-G2EEEOIQ.js";
import "./chunk-OT6LSCRN.js";
import "./chunk-OURWER2C.js";
import "./chunk-DZ5AF7YR.js";
import "./chunk-REEGLIG3.js";
import "./chunk-V2W4YRY5.js";
import "./chunk-B4MAAB4J.js";
import "./chunk-F7KTANOD.js";
import "./chunk-YK4GKTJM.js";
import "./chunk-SWYWCPCE.js";
import "./chunk-V73GK5ZM.js";
import {
  EXIT_CODES
} from "./chunk-ZN7ZDEBU.js";
import "./chunk-HIYVNVUC.js";
import "./chunk-2OKAHYEU.js";
import "./chunk-JFZY25IC.js";
import "./chunk-HDFP7XDT.js";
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
    terminal.say(await (await import("./dry-run-5E37TK6E.js")).describeNextStep(work));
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
