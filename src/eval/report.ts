import { formatTime, formatTokens } from '../text/format.ts';
import { html, type Markup } from '../text/markup.ts';
import { barChart } from './chart.ts';
import { describeTrial, measureTable, notesOn, outcomeTable, type Table, trialName } from './comparison.ts';
import { MEASURE_NAMES, MEASURES, type MeasureName } from './measures.ts';
import type { HiddenScore, Results, Trial } from './results.ts';
import { summarise, type VariantSummary } from './summary.ts';

const STYLE = html`<style>
:root { color-scheme: light dark; --line: #8884; --faint: #8882 }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h3 { margin: 1rem 0 .5rem }
table { border-collapse: collapse; width: 100%; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .4rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap }
tr > :first-child { text-align: left; white-space: normal }
.wide { overflow-x: auto }
.wide tr > :first-child { min-width: 7rem }
.measures { display: grid; gap: 1rem 3rem; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)) }
svg { display: block; width: 100%; max-width: 36rem; font-size: 13px; fill: currentColor }
@media (max-width: 30rem) { svg { font-size: 16px } }
.value { text-anchor: end; font-weight: 600 }
.track { fill: var(--faint) }
.bar { fill: #5b9bd5 }
circle { opacity: .65 }
details { border-top: 1px solid var(--line); padding: .5rem 0 }
summary { cursor: pointer }
pre { background: var(--faint); padding: .75rem; max-height: 24rem; overflow: auto; white-space: pre-wrap; font-size: 12px }
</style>`;

/** One page that needs no other file, no script and no network. */
export function htmlReport(results: Results): string {
  const summaries = summarise(results);
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Ralph eval: ${results.project}</title>
${STYLE}
<h1>Ralph eval: ${results.project}</h1>
<p>Started ${formatTime(results.startedAt)}.</p>
${table(outcomeTable(summaries))}
<ul>${notesOn(results).map((note) => html`<li>${note}</li>`)}</ul>
<h2>Comparison</h2>
<p>A bar is the mean. A dot is one trial, or one task.</p>
<div class="measures">${MEASURE_NAMES.map((name) => measureSection(name, summaries))}</div>
<h2>Trials</h2>
${results.trials.map(trialSection)}
</html>
`.source;
}

function measureSection(name: MeasureName, summaries: readonly VariantSummary[]): Markup {
  if (summaries.every(({ measures }) => !measures[name]))
    return html`<section><h3>${MEASURES[name].title}</h3><p>It is unknown for every variant.</p></section>`;
  const bars = summaries.map(({ variant, measures }) => ({
    label: variant,
    value: measures[name]?.mean,
    dots: measures[name]?.values,
  }));
  const [[title = '', ...columns] = [], ...rows] = measureTable(name, summaries);
  return html`<section><h3>${title}</h3>${barChart(MEASURES[name], bars)}${table([['Variant', ...columns], ...rows])}</section>`;
}

function trialSection(trial: Trial): Markup {
  const tasks = trial.tasks.map(({ title, state, seconds }) => ({
    label: state === 'done' ? title : `(${state}) ${title}`,
    value: seconds,
  }));
  return html`<details>
<summary><b>${trialName(trial)}</b>: ${describeTrial(trial)}</summary>
<p>${trial.reason}</p>
${trial.tokens ? html`<p>Tokens: ${formatTokens(trial.tokens)}.</p>` : ''}
${tasks.length > 0 ? html`<h3>${MEASURES.taskSeconds.title}</h3>${barChart(MEASURES.taskSeconds, tasks)}` : ''}
${trial.hidden ? missesSection(trial.hidden) : ''}
<h3>Log</h3><pre>${trial.log}</pre>
</details>`;
}

function missesSection({ failed, notRun, output }: HiddenScore): Markup {
  const misses = [...failed, ...notRun.map((name) => `${name} (did not run)`)];
  if (misses.length === 0) return html``;
  return html`<h3>Hidden tests not passed</h3><ul>${misses.map((miss) => html`<li>${miss}</li>`)}</ul><pre>${output}</pre>`;
}

function table([heading = [], ...rows]: Table): Markup {
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return html`<div class="wide"><table><tr>${heading.map((cell) => html`<th>${cell}</th>`)}</tr>${body}</table></div>`;
}
