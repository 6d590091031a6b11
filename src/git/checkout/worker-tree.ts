import { join } from 'node:path';
import { RunError } from '../../journal/outcome.ts';
import { exists, readIfFile, readStored, writeFile, writeStored } from '../files.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import type { Checkout } from './checkout.ts';
import { borrowRepository } from './copy.ts';
import { printSettings } from './settings.ts';
import { submodulesIn } from './submodules.ts';

// A worker's tree is a repository that borrows the checkout's objects. One from `git worktree` would also share its
// stash, branches, hooks and configuration, which any agent could then change for all the others.

/** Checks a commit out at `root`, with the checkout's settings, sparse patterns, submodules and LFS files. */
export async function makeWorkerTree(
  root: string,
  source: Checkout,
  from: Repository,
  commit: string,
): Promise<Repository> {
  const git = source.git.withSettings([['lfs.storage', join(from.commonDir, 'lfs')]]);
  await checkOut(root, git, { ...from, commit, ref: `refs/heads/${source.branch}` });
  const gitDir = join(root, '.git');
  return { root, gitDir, commonDir: gitDir, privateDir: join(gitDir, 'ralph'), git: git.inside(root) };
}

/** Gives the checkout's repository what these trees hold beyond `base`, so that they outlast the worker's. */
export async function sendTrees(from: Git, to: Git, trees: readonly string[], base: string): Promise<void> {
  const revisions = `${[...trees, `^${base}`].join('\n')}\n`;
  const pack = await from.bytes(
    ['pack-objects', '--revs', '--local', '--stdout', '--quiet', '--missing=allow-promisor'],
    revisions,
  );
  // Unpacking works out each id anew, whatever an agent has called the object.
  await to.bytes(['unpack-objects', '-q'], pack);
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
