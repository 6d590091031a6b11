import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-ZIOOH3HL.js";
import {
  nextStep
} from "./chunk-PLRNBZIM.js";
import "./chunk-XJCXPL4O.js";
import {
  findPlan
} from "./chunk-CV6LDOM7.js";
import {
  loadSettings
} from "./chunk-2CQOWXS7.js";
import {
  findRepository
} from "./chunk-XVJQJOSH.js";
import {
  retyped
} from "./chunk-RYJSUR6J.js";
import {
  typedPath
} from "./chunk-W6OENEBU.js";
import "./chunk-RZWOORUL.js";
import "./chunk-HHCMCM42.js";
import "./chunk-ZLLI7SPI.js";
import "./chunk-NIESH7IN.js";
import "./chunk-TMAEP3XL.js";
import "./chunk-EKTEKLCM.js";
import "./chunk-MFFES5WW.js";
import "./chunk-4WJAUSN7.js";
import {
  EXIT_CODES
} from "./chunk-EL5RHKPW.js";
import "./chunk-ABVFRTFI.js";
import "./chunk-IYRSBV6V.js";
import "./chunk-FBRCTA4D.js";
import "./chunk-J45XX5AI.js";
import "./chunk-6EYLXTEI.js";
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
    terminal.say(await (await import("./dry-run-6Y5RP3MP.js")).describeNextStep(work));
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
