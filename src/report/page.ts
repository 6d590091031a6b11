import { formatTime } from '../text/format.ts';
import { html, type Markup } from '../text/markup.ts';
import type { Week } from './figures.ts';
import style from './page.css';
import type { Report } from './read.ts';
import {
  figureTables,
  formatPerMerged,
  formatShare,
  formatSpan,
  formatSpent,
  legendOf,
  scopeOf,
  type Table,
  workTables,
} from './tables.ts';

const SHOWN_ROWS = 10;
const SHOWN_ENDED = 5;
const MOST_WEEKS = 53;

/** One file, which asks for no other and runs no script. */
export function renderPage(report: Report): string {
  const { totals, byWeek, madeAt } = report;
  const headline = [
    ['Merged', String(totals.merged)],
    ['Spent', formatSpent(totals)],
    ['Per merge', formatPerMerged(totals)],
    ['Label to ready', formatSpan(totals.medianSecondsToReady)],
    ['People pushed to', formatShare(totals.sharePushedTo)],
  ];
  const weeks = byWeek.slice(-MOST_WEEKS);
  const charts = [
    chart(
      'Merged, and closed in grey',
      weeks,
      (week) => [week.merged, week.closed],
      ({ merged, closed }) => (closed > 0 ? `${merged} + ${closed}` : String(merged)),
    ),
    chart(
      'Cost of what ended',
      weeks,
      ({ cost }) => [cost ?? 0],
      ({ cost, unknownCosts }) => (cost === null ? '?' : `$${Math.round(cost)}${unknownCosts > 0 ? '+' : ''}`),
    ),
    chart(
      'Label to ready, median',
      weeks,
      (week) => [week.medianSecondsToReady ?? 0],
      (week) => formatSpan(week.medianSecondsToReady),
    ),
  ];
  const body = html`<h1>Ralph's report</h1>
<p class="quiet">${scopeOf(report)} Made ${formatTime(madeAt)}.</p>
${workTables(report, Number.POSITIVE_INFINITY).map(section)}
<h2>Figures</h2>
<dl>${headline.map(([name = '', value = '']) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${weeks.length > 0 ? html`<div class="charts">${charts}</div>` : ''}
${figureTables(report).map(section)}
<p class="quiet">${legendOf(report)}</p>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Ralph's report</title>
<style>${style}</style>
${body.source}
</html>
`;
}

function section(table: Table): Markup {
  const { title, rows, isNumeric } = table;
  if (isNumeric) return html`<h3>${title}</h3><div class="wide">${grid(table, rows)}</div>`;
  const shown = table.isPast ? SHOWN_ENDED : SHOWN_ROWS;
  const rest = rows.slice(shown);
  const more =
    rest.length > 0 ? html`<details><summary>${rest.length} more</summary>${grid(table, rest)}</details>` : '';
  return html`<h2>${title} <span class="quiet">${rows.length}</span></h2>${grid(table, rows.slice(0, shown))}${more}`;
}

function grid({ heads, isNumeric }: Table, rows: Table['rows']): Markup {
  const lines = rows.map(({ cells: [first = '', ...others], url }) => {
    const name = url && /^https?:/.test(url) ? html`<a href="${url}">${first}</a>` : first;
    const cells = others.map((cell, index) => {
      const head = heads[index + 1] ?? '';
      return html`<td data-head="${head}">${head === 'Why' ? withCode(cell) : cell}</td>`;
    });
    return html`<tr><th scope="row">${name}</th>${cells}</tr>\n`;
  });
  const top = heads.map((head) => html`<th scope="col" data-head="${head}">${head}</th>`);
  return html`<table class="${isNumeric ? 'figures' : 'work'}"><thead><tr>${top}</tr></thead><tbody>${lines}</tbody></table>`;
}

function withCode(text: string): Markup[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : html`${part}`));
}

/** A column for each week, on a scale that starts at zero. `partsOf` are stacked. */
function chart(
  title: string,
  weeks: readonly Week[],
  partsOf: (week: Week) => number[],
  label: (week: Week) => string,
): Markup {
  const most = Math.max(...weeks.map((week) => partsOf(week).reduce((sum, part) => sum + part)), Number.MIN_VALUE);
  const columns = weeks.map((week) => {
    const bars = partsOf(week).map((part) => html`<i style="height:${((part / most) * 7).toFixed(2)}rem"></i>`);
    return html`<li><time>${week.start.slice(5)}</time>${bars}<b>${label(week)}</b></li>`;
  });
  return html`<figure><figcaption>${title}, by week</figcaption><ol>${columns}</ol></figure>`;
}
