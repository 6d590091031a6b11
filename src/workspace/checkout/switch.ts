import { join } from 'node:path';
import type { Repository } from '../../git/repository.ts';
import { InputError } from '../../text/error.ts';
import { frontEndOf } from './front-ends.ts';
import { lockRepository } from './lock.ts';
import { refuseUnfinished } from './state.ts';

// Git would otherwise replace an ignored file, such as .env, with the branch's.
const SWITCH = ['switch', '--quiet', '--no-overwrite-ignore'];

/** Whether a branch of this name is here or on a remote, as far as that has been fetched. */
export async function isKnownBranch({ git }: Repository, name: string): Promise<boolean> {
  if ((await git.ask(['check-ref-format', '--branch', name])) !== name)
    throw new InputError(`"${name}" cannot be a branch's name. Use letters, digits, and . _ - /, like "work/parser".`);
  if (await git.commitOf(`refs/heads/${name}`)) return true;
  // A local branch of that name would hide the remote's, and have none of its commits.
  if (await git.commitOf(`refs/remotes/${name}`))
    throw new InputError(`${name} is a remote's branch. To work on it, leave out the remote's name.`);
  return Boolean(await git.text(['for-each-ref', '--format=%(refname)', `refs/remotes/*/${name}`]));
}

/** Does `work` on a branch, which starts at HEAD if it is new. Bad input leaves the branches as they were. */
export async function onBranch<Value>(
  repository: Repository,
  name: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const frontEnd = await frontEndOf(repository);
  if (frontEnd)
    throw new InputError(
      `In a checkout of ${frontEnd.title} the work goes under the working copy. Move that, and leave --branch out.`,
    );
  // A run takes the checkout's lock only later. Until then, this one keeps another from switching.
  const unlock = await lockRepository({ ...repository, privateDir: join(repository.privateDir, 'branch') });
  try {
    const switchBack = await switchTo(repository, name);
    return await work().catch(async (error: unknown) => {
      // It is found before any agent starts. If a run has taken the checkout meanwhile, the branch stays.
      if (error instanceof InputError && switchBack) await whileIdle(repository, switchBack).catch(() => {});
      throw error;
    });
  } finally {
    unlock();
  }
}

/** Returns the function that undoes it, unless that is the current branch. */
async function switchTo(repository: Repository, name: string): Promise<(() => Promise<unknown>) | undefined> {
  const { git } = repository;
  const [isKnown, before, head] = await Promise.all([
    isKnownBranch(repository, name),
    git.currentBranch(),
    git.commitOf('HEAD'),
  ]);
  if (before === name) return undefined;

  await whileIdle(repository, async () => {
    if (isKnown && !before && !(await git.text(['for-each-ref', '--count=1', '--contains', 'HEAD'])))
      throw new InputError('HEAD is detached, and its commits would be lost. Run "git switch -c NAME" first.');
    const { code, stderr } = await git.run([...SWITCH, isKnown ? '--guess' : '--create', name]);
    if (code !== 0) throw new InputError(`Git could not switch to ${name}:\n${stderr.trim()}`);
  });
  return async () => {
    if (!head) return git.run(['symbolic-ref', 'HEAD', `refs/heads/${before}`]);
    const { code } = await git.run([...SWITCH, ...(before ? [before] : ['--detach', head])]);
    // This deletes it only where it still is at `head`.
    return code === 0 && !isKnown && git.run(['update-ref', '-d', `refs/heads/${name}`, head]);
  };
}

/** Refuses while a run, or git itself, is at work in the checkout. */
async function whileIdle(repository: Repository, act: () => Promise<unknown>): Promise<void> {
  const unlock = await lockRepository(repository);
  try {
    refuseUnfinished(repository);
    await act();
  } finally {
    unlock();
  }
}
