import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/text/format.ts
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function formatSeconds(seconds) {
  if (seconds < 9.95) return `${Number(seconds.toFixed(1))}s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  const [large, small] = whole < 3600 ? [`${Math.floor(whole / 60)}m`, `${whole % 60}s`] : [`${Math.floor(whole / 3600)}h`, `${Math.floor(whole / 60) % 60}m`];
  return small.startsWith("0") ? large : `${large} ${small}`;
}
function formatCost({ cost, estimated }) {
  if (cost === void 0 || cost === null) return "cost unknown";
  return `${estimated ? "about " : ""}$${cost.toFixed(cost > 0 && cost < 0.01 ? 4 : 2)}`;
}
var formatCount = (count) => count.toLocaleString("en-US", { notation: "compact", maximumFractionDigits: 1 });
function formatTokens({ input, output, cacheRead, cacheWrite }) {
  return `${formatCount(input)} in, ${formatCount(output)} out, ${formatCount(cacheRead)} cache read, ${formatCount(cacheWrite)} cache write`;
}
function formatTime(iso) {
  return `${iso.slice(0, 16).replace("T", " ")} UTC`;
}
function formatList(items, most = 5) {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function shortSha(commit) {
  return commit.slice(0, 7);
}

// src/journal/totals.ts
var NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
function addTokens(a, b) {
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite
  };
}
function totalsOf(records) {
  const known = records.length === 0 || records.some(({ cost }) => cost !== void 0);
  const dollars = records.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
  return {
    iterations: records.length,
    seconds: records.reduce((sum, { seconds }) => sum + seconds, 0),
    // Rounded, so that ten times 0.1 reaches a limit of 1.
    cost: known ? Number(dollars.toFixed(6)) : void 0,
    estimated: records.some(({ estimated }) => estimated),
    tokens: records.reduce((sum, { tokens }) => tokens ? addTokens(sum, tokens) : sum, NO_TOKENS)
  };
}

export {
  NO_TOKENS,
  addTokens,
  totalsOf,
  plural,
  formatSeconds,
  formatCost,
  formatCount,
  formatTokens,
  formatTime,
  formatList,
  shortSha
};
