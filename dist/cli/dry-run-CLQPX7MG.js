import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeRounds
} from "./chunk-XWES2FGG.js";
import {
  isKnownBranch
} from "./chunk-YT34AS6G.js";
import {
  onDefaultBranch
} from "./chunk-HM4IHBT3.js";
import {
  currentIfDefault
} from "./chunk-HQ67PLPL.js";
import "./chunk-3TYV5KQF.js";
import {
  decide,
  describeWaitingWork,
  firstState,
  isAdoptable,
  loadLocal,
  promptFor,
  refuseUnfitPlan,
  requestsUpdate,
  warningsOf,
  withCodeChange
} from "./chunk-RJXLZNF7.js";
import "./chunk-NP52ZNYX.js";
import "./chunk-Y7MGKZNI.js";
import "./chunk-6F3NJDRN.js";
import "./chunk-AY25QA6A.js";
import "./chunk-ZA4HFVW5.js";
import "./chunk-5PZNCWGM.js";
import {
  Trees,
  cliOf,
  gatesOf,
  hasKnownCost,
  uncommittedPaths
} from "./chunk-S224IG25.js";
import {
  forAttempt,
  forPhase
} from "./chunk-IEDS6MCA.js";
import "./chunk-QM2GXCG4.js";
import "./chunk-3BM27WXO.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-CR762ZFD.js";
import "./chunk-MU4MZDUI.js";
import "./chunk-H6573VFS.js";
import "./chunk-HY6AYFKD.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-QLPY4TZC.js";
import {
  detectedGates
} from "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-BYQFTFMG.js";
import "./chunk-FKIOT26O.js";
import "./chunk-SU4AGOJL.js";
import "./chunk-J45XX5AI.js";
import {
  oneLine
} from "./chunk-FBRCTA4D.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import {
  formatCost,
  formatList,
  formatSeconds
} from "./chunk-JFZY25IC.js";
import "./chunk-HE77BTRF.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-TB6QAKHI.js";

// src/loop/preview.ts
async function previewRun(local) {
  const { repository, config, templates, request } = local;
  const { root, git } = repository;
  const uncommitted = await uncommittedPaths(git);
  const loaded = await loadLocal(local);
  refuseUnfitPlan(loaded.files);
  const incoming = { requests: [{ id: "preview", ...request }], tasks: [] };
  const { next } = requestsUpdate(firstState(loaded), incoming, { config });
  const { files, base } = next;
  const gates = gatesOf(config, root, detectedGates(files.journal));
  const baseline = gates.map((gate) => ({ ...gate, status: "passed", seconds: 0, output: "", changed: [] }));
  const state = await withCodeChange(new Trees(git), { ...next, baseline: { runs: baseline, isClean: true } });
  const step = decide(state, config, { isCancelled: false, isTimeUp: false });
  const sources = { config, templates, files, gates: baseline, base: base || "HEAD", reportFile: "$RALPH_REPORT" };
  const prompt = step.kind === "attempt" ? promptFor(step.assignment, sources) : void 0;
  return { step, prompt, gates, plan: files.plan, warnings: warningsOf(files), uncommitted };
}

// src/cli/commands/dry-run.ts
async function describeNextStep(work, branch, env) {
  const { config, paths } = work;
  const { step, prompt, gates, plan, uncommitted, warnings: ofPlan } = await previewRun(work);
  const next = step.kind === "attempt" ? step.assignment : void 0;
  const verify = (next?.task?.verify ?? []).map((command) => ({ name: "verify", command }));
  const commands = [...gates, ...verify].map(({ name, command }) => `  ${name}: ${oneLine(command)}`);
  const waiting = await describeWaitingWork(work);
  const warnings = [...ofPlan, ...waiting, ...obstacles(work, uncommitted)];
  return [
    `Plan: ${paths.plan}`,
    ...await describeBranch(work, branch),
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Next: ${describeStep(step)}`,
    ...describeRounds(plan?.tasks ?? [], config.parallel),
    `Agent: ${describeAgent(config, next?.attempt ?? 1)}`,
    ...config["review-agent"] || config["review-model"] ? [`Reviewer: ${describeAgent(forPhase(config, "review"), 1)}`] : [],
    ...config.isolation === "strict" ? [`Sandbox: reaches ${["package registries", ...config.network ?? []].join(", ")}`] : [],
    ...config.setup ? [`Setup: ${config.setup}`] : [],
    ...commands.length > 0 ? ["Gates:", ...commands] : ["Gates: none, so ticks would be marked unverified."],
    "Limits:",
    ...describeLimits(config, env).map((limit) => `  ${limit}`),
    ...prompt ? ["", "Prompt:", "", prompt] : [""],
    "This was a dry run: nothing was run or changed."
  ].join("\n");
}
async function describeBranch(work, branch) {
  const { repository } = work;
  if (branch === void 0 || branch === await repository.git.currentBranch()) {
    const defaultBranch = await currentIfDefault(repository.git);
    return defaultBranch ? [onDefaultBranch(defaultBranch, work)] : [];
  }
  return await isKnownBranch(repository, branch) ? [`Branch: ${branch}. A dry run does not switch, so all else here is of the current branch.`] : [`Branch: ${branch}, to be created here`];
}
function obstacles(work, uncommitted) {
  const foreign = uncommitted.filter((path) => !isAdoptable(path, work));
  return foreign.length > 0 ? [`A run will not start until you commit or stash ${formatList(foreign)}.`] : [];
}
function describeStep(step) {
  if (step.kind === "stop") return `stop as ${step.stop.outcome}. ${step.stop.reason}`;
  if (step.kind !== "attempt") return step.kind === "add-tasks" ? `add the task "${step.tasks[0]?.title}"` : step.kind;
  const { phase, title, attempt } = step.assignment;
  return `${phase} "${oneLine(title)}", attempt ${attempt}`;
}
function describeAgent(config, attempt) {
  const choices = ["model", "effort"].flatMap(
    (key) => config[key] ? [`${key} ${forAttempt(config[key], attempt)}`] : []
  );
  const agent = cliOf(config)?.title ?? config["agent-command"] ?? 'none, as "agent-command" is not set';
  return [agent, ...choices, `${config.mode} mode`].join(", ");
}
function describeLimits(config, env) {
  const cost = Number.isFinite(config["max-cost"]) ? formatCost({ cost: config["max-cost"] }) : "off";
  const isBlind = cost !== "off" && !hasKnownCost(config, env);
  return [
    ...["max-iterations", "max-attempts"].map((key) => `${key}: ${config[key]}`),
    `max-cost: ${cost}${isBlind ? ", which cannot be enforced: this agent reports no cost" : ""}`,
    ...["max-time", "iteration-timeout", "idle-timeout", "gate-timeout"].map(
      (key) => `${key}: ${formatSeconds(config[key] / 1e3)}`
    )
  ];
}
export {
  describeNextStep
};
