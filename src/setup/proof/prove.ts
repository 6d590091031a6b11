import { join } from 'node:path';
import { agentHomes } from '../../agents/choose.ts';
import { CONFIG_PATH, type Config, commandsOfGates, WORKFLOW_PATH } from '../../config/schema.ts';
import type { Environments } from '../../exec/environment.ts';
import { inTemporaryFolder, readIfFile } from '../../git/files.ts';
import type { Repository } from '../../git/repository.ts';
import type { Emit } from '../../journal/events.ts';
import { type Gate, type GateRun, gatesOf, isStatic, runsTests } from '../../referee/gates/gates.ts';
import { TreeRunner } from '../../referee/gates/runner.ts';
import { formatList, formatSeconds } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import { detectSetup } from '../../toolchains/detect.ts';
import { filesIn } from '../../toolchains/files.ts';
import { scriptOf } from '../../toolchains/shell.ts';
import type { SetupFailure } from '../../workspace/setup.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { isSameInstall } from '../ci/proposal/installs.ts';
import { type Found, faultFrom, fine, untried, warning } from '../finding.ts';
import { describeGate, describeSetup, titleOf } from './describe.ts';
import { freshPython, type HostedJob, installsIntoPython, otherVersions, readHostedJob } from './job.ts';

export interface Trial {
  repository: Repository;
  config: Config;
  environments: Environments;
  logFolder: string;
  signal: AbortSignal;
  /** Set where nobody has said that tests may use the databases on this machine. */
  sparesServices?: boolean;
  onProgress(line: string): void;
}

export interface Proof {
  found: Found[];
  setupFailure?: SetupFailure;
  /** Of the gates that gave an answer. */
  runs: GateRun[];
  /** Whether `setup` and every gate gave one. */
  isWhole: boolean;
}

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\]):/;

/** Runs `setup` and each gate once, in a private tree and the sandbox, with no more than the workflow's job would have. */
export function prove(trial: Trial): Promise<Proof> {
  const { repository, config, environments } = trial;
  const files = filesIn(repository.root);
  const job = readHostedJob(files);
  const install = config.setup ?? detectSetup(repository.root, config.gates && commandsOfGates(config.gates));
  const setup = scriptOf([...(job?.fileCommands ?? []), ...(install ? [install] : [])]);
  return inTemporaryFolder(async (folder) => {
    const python = installsIntoPython(setup ?? '', files) ? await freshPython(folder, environments.project) : {};
    const network = trial.sparesServices ? config.network?.filter((host) => !LOOPBACK.test(host)) : config.network;
    const own = { ...trial, config: { ...config, setup, network, 'gate-retries': 0 } };
    if (!python) return notTried(own, 'python3 could not make an environment to install into');
    const project = { ...environments.project, ...job?.env, ...python };
    const proof = await inWorkspace({ ...own, environments: { ...environments, project } }, job);
    const isInSetup = (run: string): boolean => (setup ?? '').split('\n').some((line) => isSameInstall(line, run));
    const labels = (job?.steps ?? []).flatMap(({ label, run }) => (run && isInSetup(run) ? [] : oneLine(label, 40)));
    if (labels.length > 0)
      proof.found.push(['workflow', untried(`These steps run only on GitHub: ${formatList(labels, 8)}`)]);
    return proof;
  });
}

async function inWorkspace(trial: Trial, job: HostedJob | undefined): Promise<Proof> {
  const { repository, environments, onProgress } = trial;
  const notices: Found[] = [];
  const emit: Emit = (event) => {
    if (event.type === 'command') onProgress(`Running ${titleOf(event)}`);
    if (event.type === 'notice')
      notices.push(['sandbox', event.level === 'info' ? fine(event.message) : warning(event.message)]);
  };
  const workspace = await Workspace.open({
    ...trial,
    branch: await repository.git.currentBranch(),
    onRunner: false,
    takesUncommitted: true,
    takesOnlyDependencies: job !== undefined,
    detectedSetup: 'never',
    agents: agentHomes(environments.agent),
    emit,
  });
  try {
    const proof = await runAll(workspace, trial, job, emit);
    return { ...proof, found: [...proof.found, ...notices] };
  } finally {
    await workspace.close();
  }
}

async function runAll(workspace: Workspace, trial: Trial, job: HostedJob | undefined, emit: Emit): Promise<Proof> {
  const { git, config } = workspace;
  const { signal } = trial;
  const head = await git.commitOf('HEAD');
  const tree = await treeToTry(workspace);
  await workspace.trust(tree);
  const worker = await workspace.worker(1).catch(faultFrom);
  if (!('transcript' in worker)) return notTried(trial, 'there is no sandbox', [['sandbox', worker]]);

  const found: Found[] = [];
  const isPrepared = job !== undefined && (job.steps.length > 0 || trial.sparesServices === true);
  const runner = new TreeRunner({ workspace, worker, head, signal, emit });
  worker.transcript.open('try');
  const startedAt = performance.now();
  const setupFailure = await runner.setUp(tree);
  if (signal.aborted) return notTried(trial, 'you stopped it');
  if (setupFailure) {
    const finding = describeSetup(setupFailure, isPrepared);
    const versions = job ? await otherVersions(job, trial.environments.project) : [];
    const causes = versions.map((text): Found => ['setup', warning(text)]);
    const proof = notTried(trial, 'setup did not pass', [['setup', finding], ...causes]);
    return finding.level === 'fault' ? { ...proof, setupFailure } : proof;
  }
  const seconds = formatSeconds((performance.now() - startedAt) / 1000);
  if (config.setup) found.push(['setup', fine(`${oneLine(config.setup, 80)} passed in ${seconds}`)]);

  const gates = gatesOf(config, workspace.repository.root, {});
  const services = trial.sparesServices ? formatList(job?.services ?? []) : '';
  const isSpared = (gate: Gate): boolean => services !== '' && (runsTests(gate) || !isStatic(gate));
  const runs: GateRun[] = [];
  const round = { note: 'try', isBaseline: true, keepsOutput: true };
  for (const run of await runner.run(
    tree,
    gates.filter((gate) => !isSpared(gate)),
    round,
  )) {
    const finding =
      signal.aborted && run.status !== 'passed'
        ? untried(`${titleOf(run)}: you stopped it`)
        : describeGate(run, isPrepared);
    found.push(['gate', finding]);
    if (finding.level !== 'not tried') runs.push(run);
    if (run.created?.length)
      found.push(['gate', warning(`${run.name} wrote ${formatList(run.created, 3)}. Have git ignore that.`)]);
  }
  for (const gate of gates.filter(isSpared))
    found.push([
      'gate',
      untried(`${titleOf(gate)} needs ${services}. With your own running, "ralph doctor" tries it.`),
    ]);
  found.push(...missingTests(gates, runs));
  return { found, runs, isWhole: runs.length === gates.length };
}

/** What git has, with Ralph's two files as they are now, since the project's checks will meet those too. */
async function treeToTry({ git, trees, repository }: Workspace): Promise<string> {
  const own = [WORKFLOW_PATH, CONFIG_PATH].map((path) => ({ path, content: readIfFile(join(repository.root, path)) }));
  const present = own.filter(({ content }) => content !== undefined);
  return trees.withFiles(await git.text(['write-tree', '--missing-ok']), present);
}

function missingTests(gates: readonly Gate[], runs: readonly GateRun[]): Found[] {
  const advice = `Name your test command under "gates" in ${CONFIG_PATH}.`;
  if (gates.length === 0) return [['gate', warning(`There is none, so a run cannot end as done. ${advice}`)]];
  return [...gates, ...runs].some(runsTests)
    ? []
    : [['gate', warning(`None runs tests, so a tick will say little. ${advice}`)]];
}

export function notTried(
  { config, repository }: Pick<Trial, 'config' | 'repository'>,
  why: string,
  first: Found[] = [],
): Proof {
  const gates = gatesOf(config, repository.root, {});
  const found = gates.map((gate): Found => ['gate', untried(`${titleOf(gate)}: ${why}`)]);
  return { found: [...first, ...found, ...missingTests(gates, [])], runs: [], isWhole: false };
}
