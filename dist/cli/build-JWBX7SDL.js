import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-7SRYBULS.js";
import {
  nextStep
} from "./chunk-PLRNBZIM.js";
import "./chunk-PDXAUPPX.js";
import {
  findPlan
} from "./chunk-3JHJYUYV.js";
import {
  loadSettings
} from "./chunk-YX2424KJ.js";
import {
  findRepository
} from "./chunk-KIV6EFNQ.js";
import {
  retyped
} from "./chunk-DRYFYYII.js";
import {
  typedPath
} from "./chunk-TAYOMZCU.js";
import "./chunk-RZWOORUL.js";
import "./chunk-NG4RJK5Q.js";
import "./chunk-ZLLI7SPI.js";
import "./chunk-ATIBBZTY.js";
import "./chunk-2CLT66XO.js";
import "./chunk-SXEAE7H2.js";
import "./chunk-JGDQWCEE.js";
import "./chunk-4WJAUSN7.js";
import {
  EXIT_CODES
} from "./chunk-G24BZ5VJ.js";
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
    terminal.say(await (await import("./dry-run-EKQFYWIE.js")).describeNextStep(work));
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
