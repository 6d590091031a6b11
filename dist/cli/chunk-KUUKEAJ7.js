import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  exists
} from "./chunk-O6UHV5PD.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";

// src/workspace/checkout/front-ends.ts
import { join } from "node:path";
var NO_BRANCH = "HEAD";
var JUJUTSU = {
  title: "Jujutsu",
  executable: "jj",
  moveOnto: (target) => ["rebase", "-s", "@", "-d", target],
  forget: (bookmark) => ["bookmark", "forget", bookmark],
  commitCommand: "jj commit",
  deleteCommand: "jj bookmark delete"
};
var SAPLING = {
  title: "Sapling",
  executable: "sl",
  moveOnto: (target) => ["goto", target],
  commitCommand: "sl commit --addremove",
  deleteCommand: "sl bookmark --delete"
};
async function frontEndOf({ root, gitDir, git }) {
  if (exists(join(root, ".jj/repo"))) return JUJUTSU;
  return exists(join(gitDir, "sl")) && !await git.currentBranch() ? SAPLING : void 0;
}

// src/workspace/checkout/state.ts
import { join as join2 } from "node:path";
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
  return UNFINISHED_OPERATIONS.find((name) => exists(join2(gitDir, name)));
}
function refuseUnfinished(repository) {
  const operation = unfinishedOperation(repository);
  if (operation) throw new InputError(`Git is in the middle of something (${operation}). Finish or abort it first.`);
}
async function branchToWorkOn(repository) {
  refuseUnfinished(repository);
  if (await frontEndOf(repository)) return NO_BRANCH;
  const branch = await repository.git.currentBranch();
  if (!branch) throw new InputError('HEAD is detached, so commits would be lost. Run "git switch -c NAME" first.');
  return branch;
}

export {
  NO_BRANCH,
  JUJUTSU,
  frontEndOf,
  unfinishedOperation,
  refuseUnfinished,
  branchToWorkOn
};
