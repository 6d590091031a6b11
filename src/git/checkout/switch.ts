import { InputError } from '../../text/error.ts';
import type { Repository } from '../repository.ts';
import { refuseUnfinished } from './claim.ts';
import { lockRepository } from './lock.ts';
import { keptCommit } from './recovery.ts';

/** Whether a branch of this name is here or on a remote, as far as that has been fetched. */
export async function isKnownBranch({ git }: Repository, name: string): Promise<boolean> {
  if ((await git.ask(['check-ref-format', '--branch', name])) !== name)
    throw new InputError(`"${name}" cannot be a branch's name. Use letters, digits, and . _ - /, like "work/parser".`);
  const refs = await git.text(['for-each-ref', '--format=%(refname)', `refs/heads/${name}`, `refs/remotes/*/${name}`]);
  return refs.split('\n').some((ref) => ref.endsWith(`/${name}`));
}

/** Switches to a branch, which starts at HEAD if it is new. Returns the function that undoes that. */
export async function switchBranch(repository: Repository, name: string): Promise<() => Promise<unknown>> {
  const { git } = repository;
  const [isKnown, before, head] = await Promise.all([
    isKnownBranch(repository, name),
    git.currentBranch(),
    git.commitOf('HEAD'),
  ]);
  if (before === name) return async () => {};

  const unlock = await lockRepository(repository);
  try {
    refuseUnfinished(repository);
    // The files may be its agent's, and would come along.
    if (keptCommit(repository))
      throw new InputError('The last run here was killed. Resume it first, with "ralph build" and no --branch.');
    const { code, stderr } = await git.run(['switch', '--quiet', isKnown ? '--guess' : '--create', name]);
    if (code !== 0) throw new InputError(`Git could not switch to ${name}:\n${stderr.trim()}`);
  } finally {
    unlock();
  }
  return async () => {
    if (!head) return git.run(['symbolic-ref', 'HEAD', `refs/heads/${before}`]);
    const { code } = await git.run(['switch', '--quiet', ...(before ? [before] : ['--detach', head])]);
    // This deletes it only where it still is at `head`.
    return code === 0 && !isKnown && git.run(['update-ref', '-d', `refs/heads/${name}`, head]);
  };
}
