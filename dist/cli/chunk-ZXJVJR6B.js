import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  costsAttempt
} from "./chunk-LQA6HCYJ.js";

// src/journal/history.ts
function recordsOf(journal, type) {
  return journal.filter((record) => record.type === type);
}
function since(journal, matches) {
  return journal.slice(journal.findLastIndex(matches) + 1);
}
function isPersonsRequest(record) {
  return record.type === "request" && record.kind !== "schedule";
}
function triesAt(journal, phase) {
  const own = recordsOf(journal, "iteration").filter((record) => record.phase === phase);
  return own.slice(own.findLastIndex(({ result }) => result === "planned" || result === "reviewed") + 1);
}
function failedTries(tries, journal) {
  const recent = new Set(since(journal, isPersonsRequest));
  return tries.filter((record) => recent.has(record) && costsAttempt(record.result));
}
function detectedGates(journal) {
  return journal.findLast((record) => record.type === "gates")?.gates ?? {};
}

export {
  recordsOf,
  since,
  isPersonsRequest,
  triesAt,
  failedTries,
  detectedGates
};
