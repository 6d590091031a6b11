import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-4SD5F7BS.js";
import {
  nextStep
} from "./chunk-Z64KYFEP.js";
import "./chunk-DLV5PJCJ.js";
import {
  findPlan
} from "./chunk-K5EQQDDE.js";
import {
  loadSettings
} from "./chunk-W453ZJJR.js";
import {
  findRepository
} from "./chunk-6E6YE4FM.js";
import {
  retyped
} from "./chunk-RYJSUR6J.js";
import {
  typedPath
} from "./chunk-W6OENEBU.js";
import "./chunk-U5KJZB4L.js";
import "./chunk-OAQGQWJ6.js";
import "./chunk-JQGRQ5AL.js";
import "./chunk-YUTJFV2E.js";
import "./chunk-6AFYMBPR.js";
import "./chunk-JSRKAE3O.js";
import "./chunk-7LQG6LLN.js";
import "./chunk-2DEZWEGH.js";
import {
  EXIT_CODES
} from "./chunk-EL5RHKPW.js";
import "./chunk-AFEHD43B.js";
import "./chunk-XZNJFTNW.js";
import "./chunk-OH3G3DN3.js";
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
    terminal.say(await (await import("./dry-run-CZKQUGEW.js")).describeNextStep(work));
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
