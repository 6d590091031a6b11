import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  plural
} from "./chunk-JFZY25IC.js";

// src/journal/evidence.ts
function isGap({ kind }) {
  return kind === "not-run" || kind === "survived";
}
function describeEvidence({ evidence, tests, lines, mutants, cutShort }) {
  if (!evidence || !tests && evidence === "unverified") return evidence;
  const parts = [
    evidence,
    tests ? describeTests(tests) : "by exit codes (no test report)",
    lines && `${lines.run} of ${plural(lines.changed, "changed line")} run`,
    mutants && `${mutants.caught} of ${plural(mutants.tried, "mutant")} caught`,
    cutShort && "cut short by the time for judging"
  ];
  return parts.filter(Boolean).join(", ");
}
function describeTests(tests) {
  const others = ["failed", "skipped", "added"].flatMap(
    (name) => tests[name] > 0 ? `${tests[name]} ${name}` : []
  );
  return [`${plural(tests.passed, "test")} passed`, ...others].join(", ");
}
function describeCheck({ requirement, base, head }) {
  return `${requirement} (${base} on the base, ${head} on the work)`;
}
function placeOf({ file, line, endLine = line }) {
  if (!file || !line) return file;
  return endLine === line ? `${file}:${line}` : `${file}:${line}-${endLine}`;
}
function flagText(flag) {
  return flag.file && flag.kind !== "test-change" ? `${placeOf(flag)}: ${flag.text}` : flag.text;
}

export {
  isGap,
  describeEvidence,
  describeCheck,
  flagText
};
