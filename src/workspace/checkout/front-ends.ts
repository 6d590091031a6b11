import { join } from 'node:path';
import { exists } from '../../git/files.ts';
import type { Repository } from '../../git/repository.ts';
import { InputError } from '../../text/error.ts';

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
  /** Those that list the working copy's change, and any change on top of it, a line each. */
  listChanges?: string[];
  /** What a person runs to put their own work on a bookmark, to leave their changes in a commit, and to delete a bookmark. */
  rebaseCommand: string;
  commitCommand: string;
  deleteCommand: string;
}

export const JUJUTSU: FrontEnd = {
  title: 'Jujutsu',
  executable: 'jj',
  moveOnto: (target) => ['rebase', '-s', '@', '-d', target],
  forget: (bookmark) => ['bookmark', 'forget', bookmark],
  listChanges: ['log', '--no-graph', '-r', '@::', '-T', 'change_id ++ "\\n"'],
  rebaseCommand: 'jj rebase -b @ -d',
  commitCommand: 'jj commit',
  deleteCommand: 'jj bookmark delete',
};

const SAPLING: FrontEnd = {
  title: 'Sapling',
  executable: 'sl',
  moveOnto: (target) => ['goto', target],
  rebaseCommand: 'sl rebase --dest',
  commitCommand: 'sl commit --addremove',
  deleteCommand: 'sl bookmark --delete',
};

/** Sapling's folder stays in a checkout where it was only tried, so it counts only while HEAD is detached. */
export async function frontEndOf({ root, gitDir, git }: Repository): Promise<FrontEnd | undefined> {
  if (exists(join(root, '.jj/repo'))) return JUJUTSU;
  return exists(join(gitDir, 'sl')) && !(await git.currentBranch()) ? SAPLING : undefined;
}

/** Git has Jujutsu's conflicts as folders of their sides, on which no gate means anything. */
export async function refuseConflict({ root, git }: Repository): Promise<void> {
  if (exists(join(root, '.jj')) && (await git.ask(['ls-tree', '--name-only', 'HEAD']))?.includes('.jjconflict-'))
    throw new InputError('The working copy\'s parent has conflicts. Resolve them first: "jj resolve" helps.');
}
