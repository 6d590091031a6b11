import { formatCost, plural } from '../../text/format.ts';
import type { Row } from './rows.ts';

// A comment holds 65,536 characters, and a parent has 100 sub-issues at most.
const ROOM = 60_000;

/** The parent's one comment. `notes` are Markdown paragraphs about the epic as a whole. */
export function renderEpic(rows: readonly Row[], notes: readonly string[]): string {
  if (rows.length === 0) return ['### ⚠️ Nothing to split', ...notes].join('\n\n');
  const merged = rows.filter(({ kind }) => kind === 'merged').length;
  const costs = rows.flatMap(({ cost }) => cost ?? []);
  const total = costs.length > 0 ? ` · ${formatCost({ cost: costs.reduce((sum, cost) => sum + cost) })}` : '';
  const table = (hasNotes: boolean): string =>
    [
      '| Sub-issue | Pull request | State | Cost | Next |',
      '| --- | --- | --- | --- | --- |',
      ...rows.map(({ name, pull, state, cost, note = '' }) => {
        const cells = [name, pull ? `#${pull}` : '', state, cost === undefined ? '' : formatCost({ cost })];
        return `| ${[...cells, hasNotes ? note : ''].join(' | ')} |`;
      }),
    ].join('\n');
  return [
    `### ${merged} of ${plural(rows.length, 'sub-issue')} merged${total}`,
    ...notes,
    table(table(true).length <= ROOM),
    '<sub>Ralph edits this comment when a run ends, when a sub-issue closes, and each night.</sub>',
  ].join('\n\n');
}
