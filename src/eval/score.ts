import { cpSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { agentHomes } from '../agents/choose.ts';
import type { Config } from '../config/schema.ts';
import { markerVariable } from '../exec/descendants.ts';
import type { Environments } from '../exec/environment.ts';
import type { Executor, Finished } from '../exec/executor.ts';
import { Transcript } from '../exec/transcript.ts';
import { readStored, remove } from '../git/files.ts';
import { Git } from '../git/git.ts';
import { STATE_ROOT } from '../journal/paths.ts';
import { countTests } from '../referee/heuristics/test-counts.ts';
import { matcher } from '../referee/paths.ts';
import { findRegistries } from '../toolchains/registries.ts';
import { Executors, type OpenExecutor } from '../workspace/executor.ts';
import type { EvalProject } from './project.ts';
import type { HiddenScore } from './results.ts';
import { makeTemporaryFolder } from './seed.ts';
import { TapReader } from './tap.ts';

export interface Scoring {
  project: EvalProject;
  environments: Environments;
  config: Config;
  signal: AbortSignal;
}

export interface Scored {
  hidden: HiddenScore;
  /** The tests that the tree has of its own. */
  ownTests: number;
  /** Set when the hidden tests could not be run to their end. */
  fault?: string;
}

const EXIT_NOT_FOUND = 127;

/** Scores the repository's last commit in a clone, so that the hidden tests never touch the agent's files. */
export async function scoreCommit(repository: string, scoring: Scoring): Promise<Scored> {
  const { project, environments } = scoring;
  const folder = makeTemporaryFolder();
  try {
    const root = join(folder, 'clone');
    await new Git(folder, environments.project).text(['clone', '--quiet', repository, root]);
    const ownTests = await countOwnTests(new Git(root, environments.project), project);
    const names = project.settings['hidden-tests'];
    const tap = new TapReader(names);
    const { executor, close } = await openExecutor(root, folder, scoring);
    const { output, fault } = await runHiddenTests(root, executor, tap, scoring).finally(close);
    const { failed, notRun } = tap;
    const passed = names.length - failed.length - notRun.length;
    return { hidden: { passed, total: names.length, failed, notRun, output }, ownTests, fault };
  } finally {
    remove(folder);
  }
}

/** The hidden tests run an agent's code, so they are confined as its gates were. */
function openExecutor(root: string, folder: string, { project, environments, config }: Scoring): Promise<OpenExecutor> {
  const { setup, score } = project.settings;
  return new Executors({
    root,
    checkout: [],
    environments,
    config,
    onRunner: false,
    agents: agentHomes(environments.agent),
    folder: { path: folder, trees: root },
    marker: markerVariable(),
    gitSettings: undefined,
    findRegistries: () =>
      findRegistries({ paths: [], read: async () => '' }, `${setup}\n${score}`, environments.project),
    notice() {},
  }).open(1, new Transcript(folder));
}

async function runHiddenTests(
  root: string,
  executor: Executor,
  tap: TapReader,
  { project, config, signal }: Scoring,
): Promise<Pick<Finished, 'output'> & Pick<Scored, 'fault'>> {
  const { setup, score, 'score-timeout': timeout } = project.settings;
  if (setup) {
    const { code, endedBy, output } = await executor.run({
      role: 'setup',
      command: { script: setup },
      timeout: config['gate-timeout'],
      signal,
    });
    if (code !== 0 || endedBy) return { output, fault: `Setup (${setup}) failed.` };
  }
  // Whatever the agent left under that name goes first: it could be a link.
  remove(join(root, 'hidden'));
  cpSync(realpathSync(project.hidden), join(root, 'hidden'), { recursive: true, dereference: true });

  const { code, endedBy, output } = await executor.run({
    role: 'gate',
    // Without `-e`, so that every test file runs.
    command: { script: `set +e; ${score}` },
    timeout,
    signal,
    onLines: (lines, stream) => stream === 'stdout' && tap.read(lines),
  });
  if (endedBy) return { output, fault: 'The hidden tests did not end within score-timeout.' };
  return { output, fault: code === EXIT_NOT_FOUND ? `A command in "${score}" was not found.` : undefined };
}

async function countOwnTests(git: Git, { settings }: EvalProject): Promise<number> {
  const isTest = matcher(settings.tests);
  return (await git.list(['ls-files', '-z']))
    .filter((path) => isTest(path) && !path.startsWith(`${STATE_ROOT}/`))
    .reduce((sum, path) => sum + countTests(String(readStored(join(git.cwd, path))?.content ?? '')).tests, 0);
}
