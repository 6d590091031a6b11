import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-RQBPRKTF.js";
import {
  nextStep
} from "./chunk-IBEK4JCX.js";
import "./chunk-XBZMBTRR.js";
import {
  findPlan
} from "./chunk-QXDHVNWK.js";
import {
  loadSettings
} from "./chunk-OG2PYUGU.js";
import {
  findRepository
} from "./chunk-DYJMKQUN.js";
import {
  retyped
} from "./chunk-DRYFYYII.js";
import {
  typedPath
} from "./chunk-TAYOMZCU.js";
import "./chunk-BEKIJYJM.js";
import "./chunk-SCDUH7CA.js";
import "./chunk-YMOUB72Y.js";
import "./chunk-JONIHOKL.js";
import "./chunk-EAKWV4DB.js";
import "./chunk-J4GF5FME.js";
import "./chunk-FTVI7Y3V.js";
import "./chunk-V73GK5ZM.js";
import {
  EXIT_CODES
} from "./chunk-G24BZ5VJ.js";
import "./chunk-WEPKT3R7.js";
import "./chunk-ABVFRTFI.js";
import "./chunk-JFZY25IC.js";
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
    terminal.say(await (await import("./dry-run-66RQVEQT.js")).describeNextStep(work));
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
