import type { Git } from '../../git/git.ts';
import { LOG_REFS } from '../../journal/paths.ts';
import { type FrontEnd, NO_BRANCH } from './front-ends.ts';

// Accepted commits that a person's branch cannot take yet wait on a ref of Ralph's.

const BOOKMARKS = 'refs/heads/ralph-work/';

export function workRefOf(logRef: string): string {
  // Jujutsu and Sapling see only what a branch leads to, which they call a bookmark.
  if (logRef.endsWith(`@${NO_BRANCH}`)) return logRef.replace(LOG_REFS, BOOKMARKS).replace(/@\w+$/, '');
  return logRef.replace(LOG_REFS, 'refs/ralph/work/');
}

/** Whether `commit` has all that the branch had when the work began to wait. If not, a merge would bring that back. */
export async function hasStartOf(git: Git, ref: string, commit: string): Promise<boolean> {
  const first = (await git.ask(['rev-list', '--walk-reflogs', ref, '--']))?.split('\n').at(-1);
  return Boolean(first) && git.isAncestor(`${first}^`, commit);
}

/** The ref of work that waits for this head: its branch's own, or that of a branch which has been renamed or deleted. */
export async function findWaitingWork(git: Git, logRef: string, head: string): Promise<string | undefined> {
  const own = workRefOf(logRef);
  const refs = await git.text(['for-each-ref', '--format=%(refname)', own, own.replace(/(@[^@]*)?$/, '@*')]);
  for (const ref of refs.split('\n').filter(Boolean)) {
    if (await git.isAncestor(ref, head)) continue;
    if (ref === own) return ref;
    const branch = decodeURIComponent(ref.slice(ref.lastIndexOf('@') + 1));
    if (!(await git.commitOf(`refs/heads/${branch}`)) && (await hasStartOf(git, ref, head))) return ref;
  }
  return undefined;
}

/** `where` is the branch that it belongs on. */
export function howToGet(ref: string, where: string, frontEnd?: FrontEnd): string {
  if (frontEnd) {
    const name = ref.replace('refs/heads/', '');
    const get = `${frontEnd.rebaseCommand} ${name}`;
    return `The work is safe at the bookmark ${name}. To get it, run "${get}". If you do not want it, run "${frontEnd.deleteCommand} ${name}".`;
  }
  // A plain merge would overwrite a file that git ignores.
  const merge = `git merge --no-overwrite-ignore ${ref}`;
  const get = `To get it, move away what is in its way, or commit that if you want both, and run "${merge}" on ${where}.`;
  return `The work is safe in ${ref}. ${get} If you do not want it, or have taken it another way, run "git update-ref -d ${ref}".`;
}
