import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/journal/result.ts
var RESULTS = [
  "passed",
  "progress",
  "no-change",
  "rejected",
  "failed",
  "timed-out",
  "blocked",
  "interrupted",
  "planned",
  "reviewed"
];
var OBJECTIONS = [
  /** A gate, `setup` or one of the referee's checks. */
  "referee",
  "report",
  "plan",
  "no-work",
  "untouched",
  "unstorable",
  "protected",
  "unfixable",
  "unmerged",
  "push-refused",
  /** It does not apply to the head, or it fails only with what landed meanwhile. */
  "conflict",
  "clash",
  "task-changed",
  "share-used",
  /** It passes, and goes back once for tests of what they miss. */
  "gaps"
];
function ticks(result) {
  return result === "passed" || result === "no-change";
}
function commitsCode(result) {
  return result === "passed" || result === "progress";
}
function costsAttempt(result) {
  return result === "rejected" || result === "failed" || result === "timed-out";
}

export {
  RESULTS,
  OBJECTIONS,
  ticks,
  commitsCode,
  costsAttempt
};
