import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  costsAttempt
} from "./chunk-K5I6C5XM.js";

// src/exec/path.ts
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
function holdsDependencies(folder) {
  return folder.includes("/node_modules/") || existsSync(join(folder, "../pyvenv.cfg"));
}
function withoutDependencies(env) {
  const folders = env.PATH?.split(delimiter).filter((folder) => !holdsDependencies(folder));
  return { ...env, PATH: folders?.join(delimiter) };
}
function dependenciesLast(env) {
  return { ...env, PATH: [withoutDependencies(env).PATH, env.PATH].filter(Boolean).join(delimiter) };
}
function isWithin(path, folder) {
  return path === folder || path.startsWith(`${folder}/`);
}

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
function unjudgedAttempts(journal) {
  const judged = new Set(recordsOf(journal, "iteration").map(({ n }) => n));
  return recordsOf(journal, "attempt").filter(({ n }) => !judged.has(n));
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
  withoutDependencies,
  dependenciesLast,
  isWithin,
  recordsOf,
  since,
  isPersonsRequest,
  unjudgedAttempts,
  triesAt,
  failedTries,
  detectedGates
};
