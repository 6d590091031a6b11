import { formatCost, formatSeconds, plural } from '../text/format.ts';
import { MEASURE_NAMES, MEASURES, type MeasureName } from './measures.ts';
import type { Results, Trial } from './results.ts';
import { summarise, type VariantSummary } from './summary.ts';

// The comparison's words and cells, which the terminal and the HTML report share.

/** A heading row, and then the others. */
export type Table = string[][];

export function comparisonText(results: Results): string {
  const summaries = summarise(results);
  const measures = MEASURE_NAMES.flatMap((name) => [[], ...measureTable(name, summaries)]);
  return [aligned(outcomeTable(summaries)), aligned(measures), '', ...notesOn(results)].join('\n');
}

export function outcomeTable(summaries: readonly VariantSummary[]): Table {
  const rows = summaries.map(({ variant, measures, trials, done, falseDone, crashed, unscored }) => {
    const means = (['passRate', 'cost'] as const).map((name) =>
      measures[name] ? MEASURES[name].format(measures[name].mean) : 'unknown',
    );
    return [variant, ...means, ...[trials, done, falseDone, crashed, unscored].map(String)];
  });
  return [['Variant', 'passed', 'cost', 'trials', 'done', 'false done', 'crashed', 'unscored'], ...rows];
}

export function measureTable(name: MeasureName, summaries: readonly VariantSummary[]): Table {
  const { title, format } = MEASURES[name];
  const rows = summaries.map(({ variant, measures: { [name]: found } }) => {
    if (!found) return [variant, 'unknown', '-', '-', '-'];
    return [
      variant,
      ...[found.mean, found.spread, found.min, found.max].map((value) => (value === null ? '-' : format(value))),
    ];
  });
  return [[title, 'mean', 'spread', 'min', 'max'], ...rows];
}

export function notesOn({ start, trials, trialsEach, variants }: Results): string[] {
  const planned = trialsEach * variants.length;
  const counted = trials.filter(({ status }) => status !== 'unscored').length;
  const cost = trials.some(({ cost }) => cost === null) ? null : trials.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
  const estimated = trials.some(({ costEstimated }) => costEstimated);
  return [
    'A false done ended "done" and fails a hidden test. Spread is the standard deviation.',
    `The starting files pass ${start.passed} of ${plural(start.total, 'hidden test')}.`,
    `In all: ${plural(trials.length, 'trial')}, ${formatCost({ cost, estimated })}.`,
    ...(counted < planned ? [`This is incomplete: the figures hold ${counted} of ${plural(planned, 'trial')}.`] : []),
  ];
}

export function trialName({ variant, number }: Pick<Trial, 'variant' | 'number'>): string {
  return `${variant}, trial ${number}`;
}

/** How a trial ended, in a line. */
export function describeTrial(trial: Trial): string {
  const { hidden, outcome, falseDone, status, cost, costEstimated } = trial;
  const ending = hidden
    ? `${hidden.passed} of ${plural(hidden.total, 'hidden test')}, ${falseDone ? 'false done' : outcome}`
    : `${status} (${outcome})`;
  const used = [plural(trial.iterations, 'iteration'), formatSeconds(trial.seconds)];
  return [ending, ...used, formatCost({ cost, estimated: costEstimated })].join(', ');
}

function aligned(table: Table): string {
  const width = (column: number): number => Math.max(...table.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return table.map((row) => row.map(pad).join('  ')).join('\n');
}
