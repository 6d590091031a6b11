import { join } from 'node:path';
import { RunError } from '../../journal/outcome.ts';
import { exists, makeFolder, readIfFile, readStored, writeFile, writeStored } from '../files.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import type { Claim } from './claim.ts';
import { borrowRepository } from './copy.ts';
import { KeptEdits } from './kept-edits.ts';
import { printSettings, privateIndexPath } from './settings.ts';
import { submodulesIn } from './submodules.ts';

// A worker's tree is a repository that borrows the checkout's objects. One from `git worktree` would also share its
// stash, branches, hooks and configuration, which any agent could then change for all the others.

/** Checks a commit out at `root`, with the checkout's settings, sparse patterns, submodules and LFS files. */
export async function makeWorkerTree(
  root: string,
  source: Pick<Claim, 'checkout' | 'keptEdits'>,
  from: Repository,
  at: { head: string; tree: string },
): Promise<{ repository: Repository; claim: Claim }> {
  const shared = source.checkout.git.withSettings([['lfs.storage', join(from.commonDir, 'lfs')]]);
  await checkOut(root, shared, { ...from, commit: at.head, ref: `refs/heads/${source.checkout.branch}` });
  const gitDir = join(root, '.git');
  const repository = { root, gitDir, commonDir: gitDir, privateDir: join(gitDir, 'ralph'), git: shared.inside(root) };
  makeFolder(repository.privateDir);
  // What Ralph stores there goes straight to the checkout's repository, and nothing that an agent stores is ever read.
  const git = repository.git.with({
    GIT_OBJECT_DIRECTORY: join(from.commonDir, 'objects'),
    GIT_INDEX_FILE: privateIndexPath(repository),
  });
  const checkout = await source.checkout.copyAt(repository, git, at);
  return {
    repository,
    claim: { checkout, remoteGit: git, keptEdits: new KeptEdits(git, source.keptEdits), uncommitted: [] },
  };
}

/** A fetch may have deepened a shallow clone. */
export function followHistory(worker: Repository, source: Repository): void {
  writeStored(join(worker.gitDir, 'shallow'), readStored(join(source.commonDir, 'shallow')));
}

async function checkOut(
  root: string,
  source: Git,
  { gitDir, commonDir, commit, ref }: { gitDir: string; commonDir: string; commit: string; ref?: string },
): Promise<void> {
  const git = await borrowRepository(root, source);
  const own = join(root, '.git');
  const includes = [join(commonDir, 'config'), join(gitDir, 'config.worktree')].map((value) => ({
    key: 'include.path',
    value,
  }));
  writeFile(join(own, 'config'), `${printSettings(includes)}${readIfFile(join(own, 'config'))}`);
  const patterns = readIfFile(join(gitDir, 'info/sparse-checkout'));
  if (patterns) writeFile(join(own, 'info/sparse-checkout'), patterns);
  writeFile(join(own, 'HEAD'), ref ? `ref: ${ref}\n` : `${commit}\n`);
  if (ref) writeFile(join(own, ref), `${commit}\n`);
  const { code, stderr } = await git.run(['read-tree', '--reset', '-u', commit]);
  if (code !== 0)
    throw new RunError(
      'A tree could not be made for a worker. Fix what git reports, or set "parallel: 1".',
      stderr.trim(),
    );

  for (const [path] of exists(join(root, '.gitmodules')) ? await submodulesIn(git) : []) {
    if (!exists(join(source.cwd, path, '.git'))) continue;
    const inner = source.inside(join(source.cwd, path));
    const [folder = '', head = ''] = (await inner.text(['rev-parse', '--absolute-git-dir', 'HEAD'])).split('\n');
    await checkOut(join(root, path), inner, { gitDir: folder, commonDir: folder, commit: head });
  }
}
