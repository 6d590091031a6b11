import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  NO_BRANCH,
  frontEndOf,
  refuseConflict
} from "./chunk-S224IG25.js";
import {
  exists
} from "./chunk-IEDS6MCA.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";

// src/workspace/checkout/state.ts
import { join } from "node:path";
var UNFINISHED_OPERATIONS = [
  "rebase-merge",
  "rebase-apply",
  "sequencer",
  "MERGE_HEAD",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
  "BISECT_LOG"
];
function unfinishedOperation({ gitDir }) {
  return UNFINISHED_OPERATIONS.find((name) => exists(join(gitDir, name)));
}
function refuseUnfinished(repository) {
  const operation = unfinishedOperation(repository);
  if (operation) throw new InputError(`Git is in the middle of something (${operation}). Finish or abort it first.`);
}
async function branchToWorkOn(repository) {
  refuseUnfinished(repository);
  await refuseConflict(repository);
  if (await frontEndOf(repository)) return NO_BRANCH;
  const branch = await repository.git.currentBranch();
  if (!branch) throw new InputError('HEAD is detached, so commits would be lost. Run "git switch -c NAME" first.');
  return branch;
}

export {
  unfinishedOperation,
  refuseUnfinished,
  branchToWorkOn
};
