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
  ticks,
  commitsCode,
  costsAttempt
};
