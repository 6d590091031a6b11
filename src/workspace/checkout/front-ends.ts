import { join } from 'node:path';
import { exists } from '../../git/files.ts';
import type { Repository } from '../../git/repository.ts';

// Jujutsu and Sapling can keep their commits in a `.git` folder, whose detached HEAD is then the working copy's parent.

/** Stands for the branch in such a checkout. */
export const NO_BRANCH = 'HEAD';

export interface FrontEnd {
  title: string;
  executable: string;
  /** The arguments that put the working copy, with its changes, on top of a commit that a git branch leads to. */
  moveOnto(target: string): string[];
  /** Those that take a branch out of its view, where git's deleting that would make it abandon the commits. */
  forget?(bookmark: string): string[];
  /** What a person runs to leave their changes behind in a commit, and to delete a bookmark. */
  commitCommand: string;
  deleteCommand: string;
}

export const JUJUTSU: FrontEnd = {
  title: 'Jujutsu',
  executable: 'jj',
  moveOnto: (target) => ['rebase', '-s', '@', '-d', target],
  forget: (bookmark) => ['bookmark', 'forget', bookmark],
  commitCommand: 'jj commit',
  deleteCommand: 'jj bookmark delete',
};

const SAPLING: FrontEnd = {
  title: 'Sapling',
  executable: 'sl',
  moveOnto: (target) => ['goto', target],
  commitCommand: 'sl commit --addremove',
  deleteCommand: 'sl bookmark --delete',
};

/** Sapling's folder stays in a checkout where it was only tried, so it counts only while HEAD is detached. */
export async function frontEndOf({ root, gitDir, git }: Repository): Promise<FrontEnd | undefined> {
  if (exists(join(root, '.jj/repo'))) return JUJUTSU;
  return exists(join(gitDir, 'sl')) && !(await git.currentBranch()) ? SAPLING : undefined;
}
