import { MEASURE_NAMES, MEASURES, type MeasureName } from './measures.ts';
import type { Results } from './results.ts';

export interface Statistics {
  mean: number;
  /** The sample standard deviation, which one value does not have. */
  spread: number | null;
  min: number;
  max: number;
  values: number[];
}

export interface VariantSummary {
  variant: string;
  /** The trials that count: those that were scored, or crashed. */
  trials: number;
  done: number;
  falseDone: number;
  crashed: number;
  unscored: number;
  measures: Record<MeasureName, Statistics | null>;
}

export function summarise({ variants, trials }: Results): VariantSummary[] {
  return variants.map(({ label }) => {
    const all = trials.filter(({ variant }) => variant === label);
    const counted = all.filter(({ status }) => status !== 'unscored');
    const measures = MEASURE_NAMES.map((name) => [name, statisticsOf(counted.flatMap(MEASURES[name].of))]);
    return {
      variant: label,
      trials: counted.length,
      done: counted.filter(({ outcome }) => outcome === 'done').length,
      falseDone: counted.filter(({ falseDone }) => falseDone).length,
      crashed: counted.filter(({ status }) => status === 'crashed').length,
      unscored: all.length - counted.length,
      measures: Object.fromEntries(measures),
    };
  });
}

/** One unknown value makes the whole unknown: a mean of the rest would pass for a mean of all. */
function statisticsOf(values: readonly (number | null)[]): Statistics | null {
  const known = values.filter((value) => value !== null);
  if (known.length === 0 || known.length < values.length) return null;
  const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
  const squares = known.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const spread = known.length > 1 ? Math.sqrt(squares / (known.length - 1)) : null;
  return { mean, spread, min: Math.min(...known), max: Math.max(...known), values: known };
}
