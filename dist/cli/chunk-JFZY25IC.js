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

export {
  plural,
  formatSeconds,
  formatCost,
  formatCount,
  formatTokens,
  formatTime,
  formatList,
  shortSha
};
