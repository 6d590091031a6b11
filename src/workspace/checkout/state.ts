import { join } from 'node:path';
import { exists } from '../../git/files.ts';
import type { Repository } from '../../git/repository.ts';
import { InputError } from '../../text/error.ts';
import { frontEndOf, NO_BRANCH, refuseConflict } from './front-ends.ts';

const UNFINISHED_OPERATIONS = [
  'rebase-merge',
  'rebase-apply',
  'sequencer',
  'MERGE_HEAD',
  'CHERRY_PICK_HEAD',
  'REVERT_HEAD',
  'BISECT_LOG',
];

export function unfinishedOperation({ gitDir }: Repository): string | undefined {
  return UNFINISHED_OPERATIONS.find((name) => exists(join(gitDir, name)));
}

export function refuseUnfinished(repository: Repository): void {
  const operation = unfinishedOperation(repository);
  if (operation) throw new InputError(`Git is in the middle of something (${operation}). Finish or abort it first.`);
}

/** The current branch, if a run can commit on it. */
export async function branchToWorkOn(repository: Repository): Promise<string> {
  refuseUnfinished(repository);
  await refuseConflict(repository);
  if (await frontEndOf(repository)) return NO_BRANCH;
  const branch = await repository.git.currentBranch();
  if (!branch) throw new InputError('HEAD is detached, so commits would be lost. Run "git switch -c NAME" first.');
  return branch;
}
