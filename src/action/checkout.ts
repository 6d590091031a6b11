import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { agentHomes } from '../agents/choose.ts';
import type { Config } from '../config/schema.ts';
import { exists, listFolder } from '../git/files.ts';
import { hasLfsObjects } from '../git/lfs.ts';
import type { Publisher } from '../git/publisher.ts';
import { RemoteBranch } from '../git/remote/branch.ts';
import { isPartialClone, startRelay } from '../git/remote/relay.ts';
import { SignedBranch } from '../git/remote/signed.ts';
import { findRepository, type Repository } from '../git/repository.ts';
import { ApiCommits } from '../github/api/commits.ts';
import { loadBaseBranch, type Pull } from '../github/api/queries.ts';
import { identify } from '../github/names.ts';
import type { Emit } from '../journal/events.ts';
import { InputError, messageOf } from '../text/error.ts';
import { Workspace } from '../workspace/workspace.ts';
import type { Job } from './job.ts';

// The workflow uploads this folder.
const UNPUSHED_FOLDER = 'ralph-unpushed';
// The push that saves a run's last work starts at `max-time`, and must outlast a short outage.
const PUSH_GRACE_MS = 2 * 60_000;
const ACTIONS_BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };

/** Opens private trees for one pull request's branch, from the job's checkout. */
export async function openCheckout(
  job: Job,
  pull: Pull,
  config: Config,
  emit: Emit,
): Promise<{ workspace: Workspace; publisher: Publisher; remote: RemoteBranch; close(): Promise<void> }> {
  const { number, headRefName: branch, baseRefName: baseBranch } = pull;
  const { environments, signal } = job;
  const repository = await findCheckout(job);
  const server = { url: `${job.repo.github.webUrl}.git`, token: job.tokens };
  const [isPartial, wantsLfsContent] = [await isPartialClone(repository.git), hasLfsObjects(repository)];
  const relay = isPartial ? await startRelay(server, job.fetch) : undefined;

  const workspace = await Workspace.open({
    repository,
    environments,
    config,
    emit,
    branch,
    onRunner: true,
    detectedSetup: 'always',
    agents: agentHomes(environments.agent),
    logFolder: join(job.temp, 'ralph-logs', `pr-${number}`),
    remote: { identity: ACTIONS_BOT, server, gitSettings: relay?.settings ?? [] },
  }).catch((error: unknown) => {
    relay?.close();
    throw error;
  });
  const { remoteGit: git, trees } = workspace;
  const remote = new RemoteBranch({
    ...server,
    repository,
    git,
    trees,
    branch,
    logRef: identify(pull).logRef,
    baseBranch,
    prefix: config['branch-prefix'],
    findBase: () => loadBaseBranch(job.repo.github, number),
    rescueFile: join(job.temp, UNPUSHED_FOLDER, `pr-${number}.patch`),
    isPartial,
    wantsLfsContent,
    signal: AbortSignal.any([signal, delayed(job.deadline.signal, Math.min(config['max-time'], PUSH_GRACE_MS))]),
  });
  const signer = new ApiCommits(job.repo.github, config['sign-off']);
  return {
    workspace,
    publisher: config['sign-commits'] ? new SignedBranch(remote, { signer, git, branch }) : remote,
    remote,
    close: () => workspace.close().finally(() => relay?.close()),
  };
}

function delayed(signal: AbortSignal, milliseconds: number): AbortSignal {
  const later = new AbortController();
  signal.addEventListener('abort', () => setTimeout(() => later.abort(), milliseconds).unref());
  return later.signal;
}

export async function findCheckout({ workspace, workingDirectory, environments, log }: Job): Promise<Repository> {
  const named = workingDirectory && `The input "working-directory" names ${workingDirectory}`;
  const fix = 'Give it the "path" of the actions/checkout step.';
  if (named && listFolder(workspace).length === 0)
    throw new InputError(`${named}, where nothing is checked out. ${fix}`);
  const repository = await findRepository(workspace, environments.project).catch((error: unknown) => {
    const inner = listFolder(workspace).filter((name) => exists(join(workspace, name, '.git')));
    if (named) throw new InputError(`${named}, which is not a checkout. ${fix}`);
    throw new InputError(
      inner.length > 0
        ? `The repository is checked out with a "path". Give Ralph's loop step the input "working-directory: ${inner[0]}".`
        : `The repository is not checked out. Add an actions/checkout step before Ralph's, and if that has a "path", give Ralph the same as "working-directory". (${messageOf(error)})`,
    );
  });
  if (named && repository.root !== realpathSync(workspace))
    throw new InputError(
      `${named}, which is a folder inside a checkout. ${fix} For gates that run there, start each with "cd".`,
    );
  if (await repository.git.ask(['config', '--get-regexp', '^http\\..*extraheader$'])) {
    log.warn(
      'The checkout has left its token on disk, where the agent can read it. Give actions/checkout "persist-credentials: false".',
    );
  }
  return repository;
}
