import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  head,
  oneLine,
  visible
} from "./chunk-FBRCTA4D.js";

// src/text/escape.ts
var GAP = "\u200B";
function fence(text, language = "text") {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const ticks = "`".repeat(longest + 1);
  return `${ticks}${language}
${text.trimEnd()}
${ticks}`;
}
function plainLine(text, limit = Number.POSITIVE_INFINITY) {
  const escaped = withoutEffects(oneLine(text, limit)).replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, "($1)").replace(/\b(ralph-\w+|skip-checks|[\w-]+-by|on-behalf-of|breaking[ -]change)\s*:/gi, "$1 -");
  return head(escaped, limit);
}
function logText(text) {
  return visible(text).replace(/^([^\S\n]*)::/gm, "$1: :").replaceAll("##[", "## [");
}
function withoutEffects(text) {
  return text.replace(/@(?=\w)/g, `@${GAP}`).replace(/(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi, `$1${GAP}`).replace(/^([^\S\n]*\/)(?=ralph)/gim, `$1${GAP}`);
}

export {
  fence,
  plainLine,
  logText
};
