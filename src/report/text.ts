import { inlineMarkdown } from '../text/escape.ts';
import { oneLine } from '../text/visible.ts';
import type { Report } from './read.ts';
import { figureTables, legendOf, scopeOf, type Table, workTables } from './tables.ts';

const MOST_ROWS = 15;
// A step summary over 1 MiB is dropped, and a row is well under 1.5 KiB.
const MOST_IN_SUMMARY = 600;
const LONGEST_CELL = 44;

export function renderText(report: Report): string {
  const figures = figureTables(report);
  const tables = [...workTables(report, MOST_ROWS), ...figures].map((table) =>
    [table.title, ...(table.heads.includes('Why') ? asList(table) : asColumns(table)), ...moreOf(table)].join('\n'),
  );
  const legend =
    figures.length > 0
      ? [
          legendOf(report)
            .replace(/(.{1,100})( |$)/g, '$1\n')
            .trim(),
        ]
      : [];
  return [scopeOf(report), ...tables, ...legend].join('\n\n');
}

/** A reason is too long for a column. */
function asList({ rows }: Table): string[] {
  return rows.flatMap(({ cells, url }) => {
    const [name, ...between] = cells.slice(0, -1).map((cell) => oneLine(cell, 70));
    const first = between.length > 0 ? `${name}  ${between[0]}  (for ${between[1]})` : name;
    return [`  ${first}`, `    ${cells.at(-1)}`, ...(url ? [`    ${url}`] : [])];
  });
}

function asColumns({ heads, rows, isNumeric }: Table): string[] {
  const lines = [
    heads,
    ...rows.map(({ cells }) => cells.map((cell, index) => oneLine(cell, index > 0 ? LONGEST_CELL : undefined))),
  ];
  const widths = heads.map((_, index) => Math.max(...lines.map((cells) => String(cells[index]).length)));
  const padded = (cell: string, index: number): string =>
    isNumeric && index > 0 ? cell.padStart(widths[index] ?? 0) : cell.padEnd(widths[index] ?? 0);
  return lines.map((cells) => `  ${cells.map(padded).join('  ')}`.trimEnd());
}

function moreOf({ more = 0 }: Table): string[] {
  return more > 0 ? [`  And ${more} more, which --json and --html have.`] : [];
}

export function renderMarkdown(report: Report): string {
  const figures = figureTables(report);
  const tables = [...workTables(report, MOST_ROWS), ...figures].map(({ title, heads, rows, more = 0 }) => {
    const lines = rows.slice(0, MOST_IN_SUMMARY).map(({ cells, url }) => {
      const [first, ...others] = cells.map((cell) => inlineMarkdown(cell, 500));
      return [url ? `[${first}](${url})` : first, ...others];
    });
    const left = Math.max(more, rows.length - lines.length);
    const table = [heads, heads.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
    return `### ${title}\n\n${table}${left > 0 ? `\n\nAnd ${left} more.` : ''}`;
  });
  const legend = figures.length > 0 ? [`<sub>${inlineMarkdown(legendOf(report))}</sub>`] : [];
  return `${["## Ralph's report", inlineMarkdown(scopeOf(report)), ...tables, ...legend].join('\n\n')}\n`;
}
