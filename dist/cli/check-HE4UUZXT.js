import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  jsonView,
  plainView
} from "./chunk-6GPKMI3V.js";
import {
  logFolderOf
} from "./chunk-XO5EPECV.js";
import "./chunk-2MRJF5KC.js";
import {
  configWith,
  loadSettings
} from "./chunk-U3MXGAQ3.js";
import {
  findRepository
} from "./chunk-EOTWLGDK.js";
import {
  fileLayer
} from "./chunk-B7N7DBWE.js";
import "./chunk-46SD6CWP.js";
import "./chunk-O5QZCLIU.js";
import {
  judge,
  openReferee,
  openWorkspace,
  ownCodeFirst
} from "./chunk-HX4JNV4E.js";
import {
  IgnoredFiles,
  borrowRepository,
  checkOutCopy,
  isConstant
} from "./chunk-MPG3EDVL.js";
import {
  Trees,
  pathsOf,
  testChangesIn
} from "./chunk-ERVWWZUY.js";
import "./chunk-M43DJB43.js";
import {
  inTemporaryFolder
} from "./chunk-4DLPAMA3.js";
import {
  CONFIG_PATH,
  EXIT_CODES,
  InputError,
  MODES,
  RunError,
  STATE_ROOT
} from "./chunk-MYWBGZ3T.js";
import {
  describeEvidence,
  flagText
} from "./chunk-2OKAHYEU.js";
import "./chunk-Y7CF3JXE.js";
import {
  shortSha
} from "./chunk-JFZY25IC.js";
import "./chunk-AU5IBIJS.js";
import "./chunk-TB6QAKHI.js";

// src/journal/checked.ts
function describeChecked({ accepted, evidence, tests, flags, reasons }) {
  return [
    accepted ? `Accepted: ${describeEvidence({ evidence: evidence ?? void 0, tests })}.` : `Not accepted. ${reasons.join(" ")}`,
    ...flags.map((flag) => `  ${flag.kind}: ${flagText(flag)}`)
  ];
}

// src/loop/check.ts
import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
function checkBranch(options) {
  const { repository, config, detectsSetup } = options;
  return inTemporaryFolder(async (folder) => {
    const root = join(realpathSync(folder), basename(repository.root));
    const git = await borrowRepository(root, repository.git);
    const { head, base } = await options.findCommits(git);
    await checkOutCopy(git, head, repository);
    const { project } = options.environments;
    const environments = { ...options.environments, project: { ...project, ...ownCodeFirst(root, project) } };
    const copy = await findRepository(root, project);
    const workspace = await openWorkspace({
      ...options,
      repository: copy,
      environments,
      isolation: config.isolation,
      mayAdopt: () => true
    });
    try {
      const { checkout } = workspace;
      await new IgnoredFiles(repository, repository.git).copyAllTo(root, detectsSetup || config.setup !== void 0);
      checkout.leftAlone.addNew(await checkout.scan());
      const referee = openReferee({ ...options, workspace }, detectsSetup);
      const trees = { from: await checkout.trees.treeOf(base), to: checkout.tree };
      const checked = await verdictOn(referee, trees, await testChangesIn(git, `${base}..${head}`), options.emit);
      return options.signal.aborted ? void 0 : JSON.parse(environments.secrets.redact(JSON.stringify(checked)));
    } finally {
      await workspace.close();
    }
  });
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
  const { refusal, evidence, tests, flags, project } = await judge(referee, from, to, {
    ...{ baseline, testChanges, verify: [], isFinished: true, mayLeaveRed: false, scope: "branch" },
    seenGates: Object.fromEntries(baseline.map(({ name, command }) => [name, command])),
    reasonsGoIn: 'a commit trailer, "Test-Change: FILE: reason"',
    proof: MODES[config.mode].testsFirst ? "required" : "none"
  });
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
    text: "The branch changes Ralph's configuration. It was judged by the one before."
  };
  return {
    ...{
      type: "checked",
      accepted: !refusal,
      evidence: evidence ?? null,
      tests: tests && from === to ? { ...tests, added: 0 } : tests
    },
    flags: !refusal && changed.includes(CONFIG_PATH) && await trees.read(base, CONFIG_PATH) ? [...flags, ofConfig] : flags,
    reasons: refusal ? [refusal.reason] : []
  };
}
async function runOnBase({ gates }, tree, emit) {
  const failure = await gates.setUp(tree);
  if (failure) emit({ type: "notice", level: "warning", message: `On the base: ${failure.reason}` });
  return gates.run(tree, (await gates.projectGates(tree, {})).filter(isConstant), { note: "on the base" });
}

// src/cli/commands/check.ts
async function check(given, flags, context) {
  const { cwd, env, environments, terminal } = context;
  const repository = await findRepository(cwd, environments.project);
  const { git, root } = repository;
  const { config: current } = await loadSettings(root, flags, context);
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
  const isChanged = flags.config === void 0 && before && !(after && before.equals(after));
  const config = isChanged ? configWith(fileLayer(before, `${CONFIG_PATH} in ${shortSha(base)}`), flags, context) : current;
  const { show: emit } = flags.json ? jsonView(terminal) : plainView(terminal);
  emit({ type: "notice", level: "info", message: `Checking ${shortSha(head)} against ${name} (${shortSha(base)}).` });
  const checked = await checkBranch({
    ...{ repository, config, environments, emit, detectsSetup: false },
    findCommits: async () => ({ head, base }),
    logFolder: logFolderOf(root, "check", env),
    signal: context.catchSignals().signal
  });
  if (!checked) return EXIT_CODES.stopped;
  if (flags.json) terminal.sayJson(JSON.stringify(checked));
  else terminal.say(`
${describeChecked(checked).join("\n")}`);
  return checked.accepted ? EXIT_CODES.done : EXIT_CODES.waiting;
}
async function findBase(git, given, configured) {
  const remoteHead = await git.ask(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  const usual = configured ? [configured] : [remoteHead?.replace("origin/", ""), "main", "master", "trunk", await git.ask(["config", "init.defaultBranch"])];
  const names = given ? [given, `origin/${given}`] : usual.flatMap((name) => name ? [`origin/${name}`, name] : []);
  for (const name of names) {
    const commit = await git.commitOf(name);
    if (commit) return { name, commit };
  }
  throw new InputError(
    given || configured ? `There is no branch or commit "${given ?? configured}" here. Check the name, or fetch it first.` : "The default branch could not be found. Name the base: ralph check BASE"
  );
}
export {
  check
};
