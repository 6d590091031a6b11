import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  forThisMachine
} from "./chunk-4XDOI64G.js";
import {
  layersAround,
  loadSettings
} from "./chunk-ON3OUJCH.js";
import {
  defaultBranchNames,
  jsonView,
  plainView
} from "./chunk-HQ67PLPL.js";
import {
  judge,
  unlessCancelled
} from "./chunk-NP52ZNYX.js";
import {
  unmatchedPaths
} from "./chunk-ZA4HFVW5.js";
import {
  logFolderOf
} from "./chunk-5PZNCWGM.js";
import {
  TreeRunner,
  Trees,
  Workspace,
  agentHomes,
  brokenTestChangesIn,
  commandsOf,
  configuredGates,
  findRepository,
  isConstant,
  pathsOf,
  refuseConflict,
  testChangesIn
} from "./chunk-S224IG25.js";
import {
  resolveConfig
} from "./chunk-IEDS6MCA.js";
import "./chunk-QM2GXCG4.js";
import {
  describeEvidence,
  flagText
} from "./chunk-ZN3XUBDX.js";
import "./chunk-CR762ZFD.js";
import "./chunk-TPBEERXZ.js";
import {
  fileLayer
} from "./chunk-KREQL6CS.js";
import "./chunk-MU4MZDUI.js";
import {
  STATE_ROOT
} from "./chunk-H6573VFS.js";
import "./chunk-HY6AYFKD.js";
import "./chunk-QLPY4TZC.js";
import "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-BYQFTFMG.js";
import "./chunk-SU4AGOJL.js";
import "./chunk-J45XX5AI.js";
import {
  oneLine
} from "./chunk-FBRCTA4D.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import {
  CONFIG_PATH,
  EXIT_CODES,
  MODES,
  RunError
} from "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import {
  shortSha
} from "./chunk-JFZY25IC.js";
import "./chunk-HE77BTRF.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import "./chunk-TB6QAKHI.js";

// src/journal/checked.ts
function describeChecked({ accepted, evidence, flags, reasons, ...counts }) {
  return [
    accepted ? `Accepted: ${describeEvidence({ ...counts, evidence: evidence ?? void 0 })}.` : `Not accepted. ${reasons.join(" ")}`,
    ...flags.map((flag) => `  ${flag.kind}: ${flagText(flag)}`)
  ];
}

// src/loop/check.ts
async function checkBranch(options) {
  const { repository, config, environments, onRunner, signal, emit } = options;
  const { git } = repository;
  const { head, base } = await options.findCommits(git);
  const workspace = await Workspace.open({
    ...options,
    branch: await git.currentBranch(),
    detectedSetup: onRunner ? "always" : "never",
    agents: agentHomes(environments.agent)
  });
  try {
    const { trees } = workspace;
    await workspace.trust(base);
    await workspace.follow(base, []);
    const gates = new TreeRunner({ workspace, worker: await workspace.worker(1), head, signal, emit });
    for (const line of await brokenTestChangesIn(git, `${base}..${head}`)) {
      const message = `This trailer does not count. Write it as "Test-Change: FILE: reason": ${oneLine(line, 200)}`;
      emit({ type: "notice", level: "warning", message });
    }
    const work = { from: await trees.treeOf(base), to: await trees.treeOf(head) };
    const reasons = await testChangesIn(git, `${base}..${head}`);
    const checked = await unlessCancelled(verdictOn({ config, trees, gates, signal }, work, reasons, emit), signal);
    return checked && environments.secrets.redactData(checked);
  } finally {
    await workspace.close();
  }
}
async function verdictOn(referee, { from: base, to }, testChanges, emit) {
  const { config, trees } = referee;
  const changed = pathsOf(await trees.diff(base, to));
  if (changed.length === 0)
    emit({
      type: "notice",
      level: "warning",
      message: "HEAD does not differ from its base, so only the gates are run. Uncommitted changes are not judged."
    });
  const from = await trees.withPathsFrom(
    base,
    to,
    changed.filter((path) => path.startsWith(`${STATE_ROOT}/`))
  );
  const baseline = from === to ? [] : await runOnBase(referee, from, emit);
  const { refusal, evidence, tests, flags, project, ...measured } = await judge(referee, from, to, {
    baseline,
    testChanges,
    verify: [],
    isFinished: true,
    mayLeaveRed: false,
    scope: "branch",
    seenGates: commandsOf(baseline),
    reasonsGoIn: 'a commit trailer, "Test-Change: FILE: reason"',
    isFix: MODES[config.mode].mendsFault,
    proof: MODES[config.mode].testsFirst ? "required" : "none"
  });
  const all = configuredGates(config.gates ?? {});
  const idle = project.length > 0 || !refusal ? all.filter(({ name }) => !project.some((run) => run.name === name)) : [];
  for (const { name } of idle)
    emit({
      type: "notice",
      level: "info",
      message: `The gate "${name}" did not run: the branch does not touch its paths.`
    });
  for (const message of await unmatchedPaths(idle, () => trees.paths(to)))
    emit({ type: "notice", level: "warning", message });
  const missing = project.find(
    ({ name, cause }) => cause === "not-found" && (baseline.find((run) => run.name === name)?.cause ?? (from === to && cause)) === cause
  );
  if (missing) {
    const fix = `Install the project's dependencies first, or set "setup" in the configuration.`;
    throw new RunError(
      `The gate "${missing.name}" (${missing.command}) needs a command that was not found. ${fix}`,
      missing.output
    );
  }
  if (refusal && project.length === 0 && refusal.output)
    emit({ type: "notice", level: "info", message: refusal.output });
  const ofConfig = {
    kind: "protected",
    file: CONFIG_PATH,
    line: 1,
    text: "The branch changes Ralph's configuration, which decides how work is judged."
  };
  return {
    type: "checked",
    accepted: !refusal,
    evidence: evidence ?? null,
    tests: tests && from === to ? { ...tests, added: 0 } : tests,
    lines: measured.lines ?? null,
    mutants: measured.mutants ?? null,
    cutShort: measured.cutShort,
    flags: !refusal && changed.includes(CONFIG_PATH) ? [...flags, ofConfig] : flags,
    reasons: refusal ? [refusal.reason] : []
  };
}
async function runOnBase({ gates }, tree, emit) {
  const failure = await gates.setUp(tree);
  if (failure) emit({ type: "notice", level: "warning", message: `On the base: ${failure.reason}` });
  return gates.trial(tree, (await gates.projectGates(tree, {})).filter(isConstant), {
    note: "on the base",
    isBaseline: true
  });
}

// src/cli/commands/check.ts
async function check(given, flags, context) {
  const { cwd, env, environments, terminal } = context;
  const repository = await findRepository(cwd, environments.project);
  await refuseConflict(repository);
  const { git, root } = repository;
  const { config: current, layers } = await loadSettings(root, flags, context);
  const head = await git.commitOf("HEAD");
  if (!head) throw new InputError("There is no commit to check. Commit the work first.");
  const { name, commit } = await findBase(git, given, current.base);
  const base = await git.ask(["merge-base", head, commit]);
  if (!base)
    throw new InputError(
      `HEAD shares no history with ${name} here. In a shallow clone, run "git fetch --unshallow" first.`
    );
  const trees = new Trees(git);
  const [before, after] = [await trees.read(base, CONFIG_PATH), await trees.read(head, CONFIG_PATH)];
  const isChanged = flags.config === void 0 && (before ? !after?.equals(before) : after !== void 0);
  const earlier = isChanged && resolveConfig(
    layersAround(fileLayer(before ?? Buffer.of(), `${CONFIG_PATH} in ${shortSha(base)}`), flags, context)
  );
  const config = !earlier ? current : before ? earlier : { ...earlier, setup: current.setup, gates: current.gates };
  const { show: emit } = flags.json ? jsonView(terminal) : plainView(terminal);
  emit({ type: "notice", level: "info", message: `Checking ${shortSha(head)} against ${name} (${shortSha(base)}).` });
  if (head !== base && await git.ask(["--no-optional-locks", "status", "--porcelain", "--untracked-files=no"]))
    emit({ type: "notice", level: "warning", message: "Your uncommitted changes are not judged." });
  const checked = await checkBranch({
    repository,
    config: await forThisMachine({ config, layers }, root, context),
    environments,
    emit,
    onRunner: false,
    findCommits: async () => ({ head, base }),
    logFolder: logFolderOf(root, "check", env),
    signal: context.catchSignals().signal
  });
  if (!checked) {
    emit({ type: "notice", level: "info", message: "The check was stopped, and has no verdict." });
    return EXIT_CODES.stopped;
  }
  if (flags.json) terminal.sayJson(JSON.stringify(checked));
  else terminal.say(`
${describeChecked(checked).join("\n")}`);
  return checked.accepted ? EXIT_CODES.done : EXIT_CODES.waiting;
}
async function findBase(git, given, configured) {
  const usual = configured ? [configured] : await defaultBranchNames(git);
  const names = given ? [given, `origin/${given}`] : usual.flatMap((name) => [`origin/${name}`, name]);
  for (const name of names) {
    const commit = await git.commitOf(name).catch(() => void 0);
    if (commit) return { name, commit };
  }
  throw new InputError(
    given || configured ? `There is no branch or commit "${given ?? configured}" here. Check the name, or fetch it first.` : "The default branch could not be found. Name the base: ralph check BASE"
  );
}
export {
  check
};
