import { join } from 'node:path';
import { InputError } from '../../text/error.ts';
import { formatList } from '../../text/format.ts';
import { readIfFile } from '../files.ts';
import type { Git, Setting } from '../git.ts';
import { isLfsInstalled, NO_LFS_DOWNLOADS } from '../lfs.ts';
import { deleteClashingRefs } from '../refs.ts';
import { credentials, type Server } from '../remote/credentials.ts';
import type { Repository } from '../repository.ts';
import { pathsOf } from '../trees.ts';
import { Checkout } from './checkout.ts';
import { clearDebris, unfinishedOperation } from './guard.ts';
import { KeptEdits } from './kept-edits.ts';
import { recoverLocally, recoverOnRunner } from './recovery.ts';
import { type Identity, privateGit } from './settings.ts';
import { type FileChange, readStatus } from './status.ts';

export interface ClaimOptions {
  repository: Repository;
  env: NodeJS.ProcessEnv;
  /** Whether the jobs run in the sandbox. */
  isStrict?: boolean;
  /** On a person's machine: uncommitted paths that go into Ralph's first commit. Any other makes it refuse to start. */
  mayAdopt?(path: string): boolean;
  /** On a runner, where all that is uncommitted is an earlier step's, and stays as it is. */
  runner?: {
    branch: string;
    identity: Identity;
    server: Server;
    /** What any git needs in order to work in this checkout. */
    gitSettings: readonly Setting[];
  };
  warn(message: string): void;
}

export interface Claim {
  checkout: Checkout;
  keptEdits: KeptEdits;
  remoteGit: Git;
  uncommitted: FileChange[];
}

/** Takes a checkout over for a run, after clearing away any that was killed in it. */
export async function claimCheckout(options: ClaimOptions): Promise<Claim> {
  const { repository, env, runner, warn } = options;
  const open = async (branch: string): Promise<{ checkout: Checkout; remoteGit: Git }> => {
    const remoteGit = await privateGit(repository, env, runner?.identity);
    const git = remoteGit.withSettings([...NO_LFS_DOWNLOADS, ...(runner?.gitSettings ?? [])]);
    const online = (): Git => (runner ? remoteGit.withSettings(credentials(runner.server)) : repository.git);
    return {
      checkout: await Checkout.open({
        repository,
        git,
        online,
        branch,
        warn,
        refusesNew: options.isStrict,
      }),
      remoteGit,
    };
  };
  const recovered = await (runner
    ? recoverOnRunner(repository)
    : recoverLocally(repository, async (branch) => (await open(branch)).checkout));
  if (recovered) warn(recovered);

  const { checkout, remoteGit } = await open(
    runner ? await takeBranch(repository, runner.branch) : await branchToWorkOn(repository),
  );
  if (
    `${readIfFile(join(repository.root, '.gitattributes'))}`.includes('filter=lfs') &&
    !(await isLfsInstalled(checkout.git))
  )
    warn(
      'This repository uses Git LFS, which is not installed here. A file that belongs there would be committed whole.',
    );
  const keptEdits = new KeptEdits(checkout.git);
  if (runner) await keepEarlierSteps(checkout, keptEdits);
  return { checkout, keptEdits, remoteGit, uncommitted: runner ? [] : await adoptable(checkout, options) };
}

/** The current branch, if a run can commit on it. */
export async function branchToWorkOn(repository: Repository): Promise<string> {
  refuseUnfinished(repository);
  const branch = await repository.git.currentBranch();
  if (!branch) throw new InputError('HEAD is detached, so commits would be lost. Run "git switch -c NAME" first.');
  return branch;
}

export function refuseUnfinished(repository: Repository): void {
  const operation = unfinishedOperation(repository);
  if (operation) throw new InputError(`Git is in the middle of something (${operation}). Finish or abort it first.`);
}

/** Gives the checked-out commit the branch's name. The loop then fetches the branch and moves there. */
async function takeBranch(repository: Repository, branch: string): Promise<string> {
  const { git } = repository;
  const ref = `refs/heads/${branch}`;
  const head = await git.text(['rev-parse', '--verify', 'HEAD^{commit}']);
  clearDebris(repository, branch);
  await deleteClashingRefs(git, [ref]);
  await git.text(['update-ref', ref, head]);
  await git.text(['symbolic-ref', 'HEAD', ref]);
  return branch;
}

async function keepEarlierSteps(checkout: Checkout, keptEdits: KeptEdits): Promise<void> {
  const changes = checkout.leftAlone.addNew(await checkout.scan());
  for (const { path, repository } of changes) if (repository) await checkout.submodules.pin(path);
  const edits = changes.filter(({ repository }) => !repository);
  await keptEdits.keep(pathsOf(edits), () => checkout.discard(edits));
}

async function adoptable(checkout: Checkout, { repository, mayAdopt }: ClaimOptions): Promise<FileChange[]> {
  const changes = await checkout.scan();
  const { staged } = await readStatus(repository.git);
  const foreign = [...new Set([...pathsOf(changes), ...staged])].filter((path) => !mayAdopt?.(path));
  if (foreign.length === 0) return changes;
  throw new InputError(
    `There are uncommitted changes: ${formatList(foreign, 20)}. Commit or stash them, so that they cannot be taken for the agent's.`,
  );
}
