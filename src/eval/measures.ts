import { formatCost, formatCount, formatSeconds } from '../text/format.ts';
import type { Trial } from './results.ts';

export interface Measure {
  title: string;
  /** The trial's values: null for one that is unknown, and none where the measure does not apply. */
  of(trial: Trial): (number | null)[];
  format(value: number): string;
  /** The end of its scale, where it has one. */
  most?: number;
}

/** What is compared, in the order that every view shows it. */
export const MEASURES = {
  passRate: {
    title: 'Hidden tests passed',
    of: ({ hidden }) => [hidden ? hidden.passed / hidden.total : 0],
    // Only a full score reads as 100%.
    format: (share) => `${Math.min(Math.round(share * 100), share < 1 ? 99 : 100)}%`,
    most: 1,
  },
  cost: { title: 'Cost', of: ({ cost }) => [cost], format: (cost) => formatCost({ cost }) },
  tokens: {
    title: 'Tokens, cache included',
    of: ({ tokens }) => [tokens && tokens.input + tokens.output + tokens.cacheRead + tokens.cacheWrite],
    format: formatCount,
  },
  iterations: { title: 'Iterations', of: ({ iterations }) => [iterations], format: formatCount },
  seconds: { title: 'Time in all', of: ({ seconds }) => [seconds], format: formatSeconds },
  taskSeconds: {
    title: 'Time by task',
    of: ({ tasks }) => tasks.filter(({ iterations }) => iterations > 0).map(({ seconds }) => seconds),
    format: formatSeconds,
  },
  testsWritten: {
    title: 'Tests written',
    of: ({ testsWritten }) => (testsWritten === null ? [] : [testsWritten]),
    format: formatCount,
  },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];
