import type { IterationRecord, Tokens } from './records.ts';

/** What one agent process took. */
export type Spending = Pick<IterationRecord, 'seconds' | 'cost' | 'estimated' | 'tokens'>;

export interface Totals {
  iterations: number;
  seconds: number;
  /** Undefined when iterations ran and none reported a cost. */
  cost: number | undefined;
  estimated: boolean;
  tokens: Tokens;
}

export const NO_TOKENS: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

export function addTokens(a: Tokens, b: Tokens): Tokens {
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
  };
}

export function totalsOf(records: readonly Spending[]): Totals {
  const known = records.length === 0 || records.some(({ cost }) => cost !== undefined);
  const dollars = records.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
  return {
    iterations: records.length,
    seconds: records.reduce((sum, { seconds }) => sum + seconds, 0),
    // Rounded, so that ten times 0.1 reaches a limit of 1.
    cost: known ? Number(dollars.toFixed(6)) : undefined,
    estimated: records.some(({ estimated }) => estimated),
    tokens: records.reduce((sum, { tokens }) => (tokens ? addTokens(sum, tokens) : sum), NO_TOKENS),
  };
}
