import { version } from '../../../package.json';
import { ACTION_BRANCH, ACTION_FOLDER, WORKFLOW_PATH } from '../../config/schema.ts';
import type { Repository } from '../../git/repository.ts';
import { filesIn } from '../../toolchains/files.ts';
import { type Finding, fault, fine, untried, warning } from '../finding.ts';
import { FETCH_ACTION, isNewer, isPushed, PUSH_ACTION, versionAt } from '../init/action-branch.ts';
import { pinnedCommit, usesCopy } from '../workflow/action-step.ts';
import { UPGRADE } from './workflow.ts';

/** Checks the repository's own copy of the Action, if the workflow uses one. */
export async function checkAction({ root, git }: Repository): Promise<Finding[]> {
  const files = filesIn(root);
  const source = files.read(WORKFLOW_PATH) ?? '';
  if (!usesCopy(source)) return [];
  const commit = pinnedCommit(source);
  if (!commit)
    return files.list(`${ACTION_FOLDER}/dist`).includes('action.js')
      ? [warning(`${ACTION_FOLDER} is an earlier release's copy, in sight of your own checks. ${UPGRADE}`)]
      : [fault(`The workflow uses ${ACTION_FOLDER}, and no step checks that out. ${UPGRADE}`)];

  const copied = await versionAt(git, commit);
  if (!copied) return [untried(`The commit that the workflow names is not in this clone. "${FETCH_ACTION}" gets it.`)];
  if (!(await isPushed(git, commit)))
    return [warning(`The workflow needs the branch ${ACTION_BRANCH} on GitHub. Run "${PUSH_ACTION}".`)];
  if (isNewer(copied, version))
    return [warning(`The copy is ${copied}, and this CLI only ${version}. Install the newer CLI.`)];
  if (copied !== version) return [warning(`The copy is ${copied}, and this CLI is ${version}. ${UPGRADE}`)];
  return [fine(`${copied}, on the branch ${ACTION_BRANCH}`)];
}
