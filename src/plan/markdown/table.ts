import { type Box, type Boxed, leadingBox } from '../box.ts';
import { part, type Span } from '../source.ts';

/** A table row that has a box. */
export interface Row extends Boxed {
  /** Its other boxes, as under "Code" and "Tests". */
  steps: Box[];
  /** Its other cells, each as `Column: text`. */
  notes: string[];
}

export function columnsOf(head: Span): string[] {
  return cellsOf(head).map(({ text }) => text.replace(/[*_`]/g, ''));
}

export function readRow(line: Span, columns: readonly string[]): Row | undefined {
  const cells = cellsOf(line).map((cell, index) => {
    const boxed = leadingBox(cell);
    // Outside a status column, an empty `[]` or a `[?]` is more likely data.
    const isData =
      boxed &&
      (boxed.box.text === '[]' || ['started', 'unsure'].includes(boxed.box.mark)) &&
      DATA.test(columns[index] ?? '');
    return { boxed: isData ? undefined : boxed, text: boxed?.rest ?? cell, column: columns[index] ?? '' };
  });
  const [own, ...others] = cells.flatMap(({ boxed }) => boxed ?? []);
  if (!own) return undefined;
  const named = (name: RegExp) => cells.find(({ column, text }) => text.text && name.test(column));
  const title =
    named(/^(?:task\s)?title$/i) ??
    named(/^tasks?(?:\sname)?$/i) ??
    cells.reduce((longest, cell) => (cell.text.text.length > longest.text.text.length ? cell : longest));
  return {
    box: own.box,
    rest: title.text,
    struck: title.boxed?.struck,
    steps: others.map(({ box }) => box),
    notes: cells
      .filter((cell) => cell !== title && !/^[-–—]?$/.test(cell.text.text))
      .map(({ column, text }) => `${column ? `${column}: ` : ''}${text.text.replaceAll('\\|', '|')}`),
  };
}

const DATA = /^(?:default|value|type|example|input|output|expected|returns?)/i;

function cellsOf(line: Span): Span[] {
  const row = part(line);
  let from = 0;
  const cells = row.text.split(/(?<!\\)\|/).map(({ length }) => {
    from += length + 1;
    return part(row, from - length - 1, from - 1);
  });
  return row.text.startsWith('|') ? cells.slice(1) : cells;
}
