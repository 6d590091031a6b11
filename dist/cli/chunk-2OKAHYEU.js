import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  plural
} from "./chunk-JFZY25IC.js";

// src/journal/evidence.ts
function describeEvidence({ evidence, tests }) {
  if (!evidence || !tests && evidence === "unverified") return evidence;
  if (!tests) return `${evidence}, by exit codes (no test report)`;
  const others = ["failed", "skipped", "added"].flatMap(
    (name) => tests[name] > 0 ? `${tests[name]} ${name}` : []
  );
  return [evidence, `${plural(tests.passed, "test")} passed`, ...others].join(", ");
}
function placeOf({ file, line }) {
  return file && `${file}${line ? `:${line}` : ""}`;
}
function flagText(flag) {
  return flag.file && flag.kind !== "test-change" ? `${placeOf(flag)}: ${flag.text}` : flag.text;
}

export {
  describeEvidence,
  flagText
};
