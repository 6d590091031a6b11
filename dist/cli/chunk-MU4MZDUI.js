import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  STATE_ROOT,
  statePaths
} from "./chunk-H6573VFS.js";

// src/cli/names.ts
import { createHash } from "node:crypto";
import { relative, resolve } from "node:path";
var USUAL_PLANS = /* @__PURE__ */ new Map([
  ["PLAN.md", "plan"],
  ["plan.md", "plan-md"],
  ["IMPLEMENTATION_PLAN.md", "implementation-plan"],
  ["fix_plan.md", "fix-plan"],
  ["@fix_plan.md", "at-fix-plan"],
  [`${STATE_ROOT}/fix_plan.md`, "ralph-fix-plan"],
  ["TODO.md", "todo"],
  ["TASKS.md", "tasks-upper-md"],
  ["tasks.md", "tasks-md"],
  ["PRD.md", "prd-md"],
  ["prd.json", "prd"],
  ["scripts/ralph/prd.json", "scripts-ralph-prd"],
  ["tasks.yaml", "tasks"],
  ["tasks.yml", "tasks-yml"]
]);
function pathsOf(plan) {
  const own = folderNameOf(plan);
  if (own && statePaths(own).plan === plan) return statePaths(own);
  return statePaths(USUAL_PLANS.get(plan) ?? `${slug(plan.replace(/\.\w+$/, ""))}-${fingerprint(plan)}`, plan);
}
function folderNameOf(path) {
  const [top, name, ...rest] = path.split("/");
  return top === STATE_ROOT && rest.length === 1 ? name : void 0;
}
function slug(text) {
  const plain = text.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase();
  return (plain.match(/[a-z0-9]{1,20}/g) ?? ["work"]).slice(0, 5).join("-");
}
function fingerprint(text) {
  return createHash("sha1").update(text).digest("hex").slice(0, 8);
}
function typedPath(root, path, cwd) {
  return shellWord(relative(cwd, resolve(root, path)).replace(/^-/, "./-"));
}
function shellWord(text) {
  return /^[\p{L}\p{N}_@%+:,./-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export {
  USUAL_PLANS,
  pathsOf,
  folderNameOf,
  slug,
  fingerprint,
  typedPath,
  shellWord
};
