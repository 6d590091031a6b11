import { realpathSync } from 'node:fs';
import { join } from 'node:path';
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
import type { Emit } from '../journal/events.ts';
import { openWorkspace, type Workspace } from '../loop/workspace/workspace.ts';
import { InputError, messageOf } from '../text/error.ts';
import type { Job } from './job.ts';

// The workflow uploads this folder.
const UNPUSHED_FOLDER = 'ralph-unpushed';
// The push that saves a run's last work starts at `max-time`, and must outlast a short outage.
const PUSH_GRACE_MS = 2 * 60_000;
const ACTIONS_BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };

/** Takes the job's checkout over for one pull request's branch. */
export async function openCheckout(
  job: Job,
  { number, headRefName: branch, baseRefName: baseBranch }: Pull,
  config: Config,
  emit: Emit,
): Promise<{ workspace: Workspace; publisher: Publisher; close(): Promise<void> }> {
  const { environments, signal } = job;
  const repository = await findCheckout(job);
  const server = { url: `${job.repo.github.webUrl}.git`, token: job.tokens };
  const [isPartial, wantsLfsContent] = [await isPartialClone(repository.git), hasLfsObjects(repository)];
  const relay = isPartial ? await startRelay(server, job.fetch) : undefined;

  const workspace = await openWorkspace({
    ...{ repository, environments, config, emit },
    logFolder: join(job.temp, 'ralph-logs', `pr-${number}`),
    runner: { branch, identity: ACTIONS_BOT, server, gitSettings: relay?.settings ?? [] },
  }).catch((error: unknown) => {
    relay?.close();
    throw error;
  });
  const [git, { trees }] = [workspace.remoteGit, workspace.checkout];
  const remote = new RemoteBranch({
    ...server,
    repository,
    git,
    trees,
    branch,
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
