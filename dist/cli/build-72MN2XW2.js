import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  watchRun
} from "./chunk-IVLVSGBN.js";
import "./chunk-YCHQYYQB.js";
import {
  nextStep
} from "./chunk-IBEK4JCX.js";
import "./chunk-3SWXTPMP.js";
import "./chunk-3Y3ODRXN.js";
import "./chunk-7XQYE736.js";
import "./chunk-UPUDHSTE.js";
import "./chunk-6EKMKLSM.js";
import {
  findPlan
} from "./chunk-3N2DKKYM.js";
import "./chunk-B2PXDTIB.js";
import {
  loadSettings
} from "./chunk-5K6P342H.js";
import "./chunk-CJXOL6XY.js";
import {
  findRepository
} from "./chunk-56BTX5U3.js";
import "./chunk-THWOBD5S.js";
import {
  retyped
} from "./chunk-WRYUOUB3.js";
import {
  typedPath
} from "./chunk-7KMTVWAI.js";
import "./chunk-HOIA3VAP.js";
import "./chunk-T26NDU4G.js";
import "./chunk-DXMHAXZR.js";
import "./chunk-G3JBRN7D.js";
import "./chunk-BMXWW4NW.js";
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
import "./chunk-3SEHFIEE.js";
import "./chunk-Q4Y5IXDG.js";
import "./chunk-2OKAHYEU.js";
import "./chunk-JFZY25IC.js";
import "./chunk-4KLLCHZH.js";
import "./chunk-J45XX5AI.js";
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
    terminal.say(await (await import("./dry-run-2CLLI5FG.js")).describeNextStep(work));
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
