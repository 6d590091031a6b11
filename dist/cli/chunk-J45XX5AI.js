import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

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
  totalsOf
};
