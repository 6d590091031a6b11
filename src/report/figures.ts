import { groupBy } from '../text/group.ts';
import type { Row } from './row.ts';

/** Of some pull requests. What none of them can tell is null. */
export interface Figures {
  pullRequests: number;
  merged: number;
  closed: number;
  open: number;
  /** All that is known to have been spent, and the number of pull requests that have spent more than is known. */
  cost: number | null;
  unknownCosts: number;
  /** What the ended ones cost, closed ones too, for each that was merged. It counts those with a known cost. */
  costPerMerged: number | null;
  /** Some of the ended ones have spent more than is known. */
  isCostPerMergedPartial: boolean;
  medianSecondsToReady: number | null;
  /** For each one that was merged. */
  reviewRounds: number | null;
  /** Of those that Ralph opened, from 0 to 1. */
  sharePushedTo: number | null;
  attemptsPerTask: number | null;
  evidence: Row['evidence'];
  /** The commonest first. */
  stalls: { cause: string; count: number }[];
}

/** The pull requests that ended in the week from this Monday, in UTC. */
export type Week = { start: string } & Pick<
  Figures,
  'merged' | 'closed' | 'cost' | 'unknownCosts' | 'medianSecondsToReady'
>;

const WEEK_MS = 7 * 86_400_000;
const A_MONDAY = Date.UTC(1970, 0, 5);

export function figuresOf(rows: readonly Row[]): Figures {
  const inState = (wanted: Row['state'], some = rows): Row[] => some.filter(({ state }) => state === wanted);
  const priced = rows.filter(({ cost, isCostPartial }) => cost !== null && !isCostPartial);
  const ended = rows.filter(({ state, cost }) => state !== 'open' && cost !== null);
  const opened = rows.filter(({ wasPushedTo }) => wasPushedTo !== null);
  const hasCost = rows.length === 0 || rows.some(({ cost }) => cost !== null);
  return {
    pullRequests: rows.length,
    merged: inState('merged').length,
    closed: inState('closed').length,
    open: inState('open').length,
    cost: hasCost ? sum(rows, ({ cost }) => cost) : null,
    unknownCosts: rows.length - priced.length,
    costPerMerged: ratio(
      sum(ended, ({ cost }) => cost),
      inState('merged', ended).length,
    ),
    isCostPerMergedPartial: rows.some(
      ({ state, cost, isCostPartial }) => state !== 'open' && (cost === null || isCostPartial),
    ),
    medianSecondsToReady: median(rows.flatMap(({ secondsToReady }) => secondsToReady ?? [])),
    reviewRounds: ratio(
      sum(inState('merged'), ({ reviewRounds }) => reviewRounds),
      inState('merged').length,
    ),
    sharePushedTo: ratio(opened.filter(({ wasPushedTo }) => wasPushedTo).length, opened.length),
    attemptsPerTask: ratio(
      sum(rows, ({ attempts }) => attempts),
      sum(rows, ({ ticks }) => ticks),
    ),
    evidence: {
      proven: sum(rows, ({ evidence }) => evidence.proven),
      checked: sum(rows, ({ evidence }) => evidence.checked),
      unverified: sum(rows, ({ evidence }) => evidence.unverified),
    },
    stalls: [
      ...groupBy(
        rows.flatMap(({ stalls }) => stalls),
        String,
      ),
    ]
      .map(([cause, { length }]) => ({ cause, count: length }))
      .sort((one, other) => other.count - one.count),
  };
}

export function figuresBy(rows: readonly Row[], nameOf: (row: Row) => string): Record<string, Figures> {
  return Object.fromEntries([...groupBy(rows, nameOf)].map(([name, some]) => [name, figuresOf(some)]));
}

/** From the first week in which one ended. */
export function weeksOf(rows: readonly Row[], since: Date, now: Date): Week[] {
  const startOf = (time: number): number => time - ((time - A_MONDAY) % WEEK_MS);
  const weeks = groupBy(
    rows.filter(({ endedAt }) => endedAt),
    ({ endedAt }) => startOf(Date.parse(String(endedAt))),
  );
  const all: Week[] = [];
  const first = Math.max(startOf(since.getTime()), Math.min(...weeks.keys()));
  for (let start = first; start <= Math.max(now.getTime(), ...weeks.keys()); start += WEEK_MS) {
    const { merged, closed, cost, unknownCosts, medianSecondsToReady } = figuresOf(weeks.get(start) ?? []);
    all.push({
      start: new Date(start).toISOString().slice(0, 10),
      merged,
      closed,
      cost,
      unknownCosts,
      medianSecondsToReady,
    });
  }
  return all;
}

function sum(rows: readonly Row[], of: (row: Row) => number | null): number {
  return Number(rows.reduce((total, row) => total + (of(row) ?? 0), 0).toFixed(6));
}

function ratio(part: number, whole: number): number | null {
  return whole > 0 ? Number((part / whole).toFixed(4)) : null;
}

function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (Number(sorted[Math.floor(middle)]) + Number(sorted[Math.ceil(middle)])) / 2 : null;
}
