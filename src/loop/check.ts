import { agentHomes } from '../agents/choose.ts';
import { MODES } from '../config/modes.ts';
import { CONFIG_PATH, type Config } from '../config/schema.ts';
import type { Environments } from '../exec/environment.ts';
import { brokenTestChangesIn, testChangesIn } from '../git/commits.ts';
import type { Git } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import { pathsOf } from '../git/trees.ts';
import type { Checked } from '../journal/checked.ts';
import type { Emit } from '../journal/events.ts';
import { RunError } from '../journal/outcome.ts';
import { STATE_ROOT } from '../journal/paths.ts';
import type { Flag } from '../journal/records.ts';
import { unlessCancelled } from '../referee/cancel.ts';
import { unmatchedPaths } from '../referee/gates/due.ts';
import { commandsOf, configuredGates, type GateRun, isConstant } from '../referee/gates/gates.ts';
import { TreeRunner } from '../referee/gates/runner.ts';
import { judge } from '../referee/judge.ts';
import type { Referee } from '../referee/referee.ts';
import { oneLine } from '../text/visible.ts';
import { Workspace } from '../workspace/workspace.ts';

export interface CheckOptions {
  repository: Repository;
  /** Names the commits: the branch's head, and its merge base. */
  findCommits(git: Git): Promise<{ head: string; base: string }>;
  config: Config;
  environments: Environments;
  /** On a runner nothing is installed yet. */
  onRunner: boolean;
  logFolder: string;
  signal: AbortSignal;
  emit: Emit;
}

/** The referee alone, on a branch that anyone has made. Undefined when it is cancelled. */
export async function checkBranch(options: CheckOptions): Promise<Checked | undefined> {
  const { repository, config, environments, onRunner, signal, emit } = options;
  const { git } = repository;
  const { head, base } = await options.findCommits(git);
  const workspace = await Workspace.open({
    ...options,
    branch: await git.currentBranch(),
    detectedSetup: onRunner ? 'always' : 'never',
    agents: agentHomes(environments.agent),
  });
  try {
    const { trees } = workspace;
    await workspace.trust(base);
    await workspace.follow(base, []);
    const gates = new TreeRunner({ workspace, worker: await workspace.worker(1), head, signal, emit });
    for (const line of await brokenTestChangesIn(git, `${base}..${head}`)) {
      const message = `This trailer does not count. Write it as "Test-Change: FILE: reason": ${oneLine(line, 200)}`;
      emit({ type: 'notice', level: 'warning', message });
    }
    const work = { from: await trees.treeOf(base), to: await trees.treeOf(head) };
    const reasons = await testChangesIn(git, `${base}..${head}`);
    const checked = await unlessCancelled(verdictOn({ config, trees, gates, signal }, work, reasons, emit), signal);
    return checked && environments.secrets.redactData(checked);
  } finally {
    await workspace.close();
  }
}

async function verdictOn(
  referee: Referee,
  { from: base, to }: { from: string; to: string },
  testChanges: { file: string; reason: string }[],
  emit: Emit,
): Promise<Checked> {
  const { config, trees } = referee;
  const changed = pathsOf(await trees.diff(base, to));
  if (changed.length === 0)
    emit({
      type: 'notice',
      level: 'warning',
      message: 'HEAD does not differ from its base, so only the gates are run. Uncommitted changes are not judged.',
    });
  // The loop's notes are no part of the work.
  const from = await trees.withPathsFrom(
    base,
    to,
    changed.filter((path) => path.startsWith(`${STATE_ROOT}/`)),
  );
  const baseline = from === to ? [] : await runOnBase(referee, from, emit);

  const { refusal, evidence, tests, flags, project, ...measured } = await judge(referee, from, to, {
    baseline,
    testChanges,
    verify: [],
    isFinished: true,
    mayLeaveRed: false,
    scope: 'branch',
    seenGates: commandsOf(baseline),
    reasonsGoIn: 'a commit trailer, "Test-Change: FILE: reason"',
    isFix: MODES[config.mode].mendsFault,
    proof: MODES[config.mode].testsFirst ? 'required' : 'none',
  });
  const all = configuredGates(config.gates ?? {});
  const idle =
    project.length > 0 || !refusal ? all.filter(({ name }) => !project.some((run) => run.name === name)) : [];
  for (const { name } of idle)
    emit({
      type: 'notice',
      level: 'info',
      message: `The gate "${name}" did not run: the branch does not touch its paths.`,
    });
  for (const message of await unmatchedPaths(idle, () => trees.paths(to)))
    emit({ type: 'notice', level: 'warning', message });
  const missing = project.find(
    ({ name, cause }) =>
      cause === 'not-found' && (baseline.find((run) => run.name === name)?.cause ?? (from === to && cause)) === cause,
  );
  if (missing) {
    const fix = 'Install the project\'s dependencies first, or set "setup" in the configuration.';
    throw new RunError(
      `The gate "${missing.name}" (${missing.command}) needs a command that was not found. ${fix}`,
      missing.output,
    );
  }
  if (refusal && project.length === 0 && refusal.output)
    emit({ type: 'notice', level: 'info', message: refusal.output });
  const ofConfig: Flag = {
    kind: 'protected',
    file: CONFIG_PATH,
    line: 1,
    text: "The branch changes Ralph's configuration, which decides how work is judged.",
  };
  return {
    type: 'checked',
    accepted: !refusal,
    evidence: evidence ?? null,
    tests: tests && from === to ? { ...tests, added: 0 } : tests,
    lines: measured.lines ?? null,
    mutants: measured.mutants ?? null,
    cutShort: measured.cutShort,
    flags: !refusal && changed.includes(CONFIG_PATH) ? [...flags, ofConfig] : flags,
    reasons: refusal ? [refusal.reason] : [],
  };
}

async function runOnBase({ gates }: Referee, tree: string, emit: Emit): Promise<GateRun[]> {
  const failure = await gates.setUp(tree);
  if (failure) emit({ type: 'notice', level: 'warning', message: `On the base: ${failure.reason}` });
  return gates.trial(tree, (await gates.projectGates(tree, {})).filter(isConstant), {
    note: 'on the base',
    isBaseline: true,
  });
}
