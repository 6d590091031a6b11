import wrapAnsi from 'wrap-ansi';
import { oneLine } from '../../text/visible.ts';
import type { Entry, Line } from './model.ts';

interface Place {
  id: number;
  row: number;
}

/** A window on the entries, which follows the newest until it is scrolled. */
export class Feed {
  isFolded = false;
  readonly #entries: readonly Entry[];
  /** The last row that is shown, while scrolled. */
  #anchor: Place | undefined;
  #wrapped = new WeakMap<Entry, string[]>();
  #width = 0;
  #height = 1;

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
  }

  get isFollowing(): boolean {
    return !this.#anchor;
  }

  get page(): number {
    return Math.max(1, this.#height - 1);
  }

  lines(width: number, height: number): Line[] {
    if (width !== this.#width) this.#wrapped = new WeakMap();
    this.#width = width;
    this.#height = height;
    if (!this.#anchor) return this.#newestRows(height);
    const rows = this.#newestRows(Number.POSITIVE_INFINITY);
    const end = Math.max(height, this.#endIn(rows));
    return rows.slice(end - height, end);
  }

  /** Moves by rows: up when negative. */
  scroll(by: number): void {
    const rows = this.#newestRows(Number.POSITIVE_INFINITY);
    const end = Math.max(this.#height, Math.max(this.#height, this.#endIn(rows)) + by);
    this.#anchor = end < rows.length ? rows[end - 1] : undefined;
  }

  #endIn(rows: readonly Place[]): number {
    const anchor = this.#anchor;
    if (!anchor) return rows.length;
    return rows.findLastIndex(({ id, row }) => id < anchor.id || (id === anchor.id && row <= anchor.row)) + 1;
  }

  /** Wrapping is slow, so a flood of output costs only the rows that are seen. */
  #newestRows(most: number): (Line & Place)[] {
    const groups: (Line & Place)[][] = [];
    let count = 0;
    for (const entry of this.#entries.toReversed()) {
      if (count >= most) break;
      const rows = this.#rowsOf(entry).map((text, row) => ({ text, row, id: entry.id, tone: entry.tone }));
      groups.push(rows);
      count += rows.length;
    }
    return groups
      .reverse()
      .flat()
      .slice(Math.max(0, count - most));
  }

  #rowsOf(entry: Entry): string[] {
    if (entry.isThinking && this.isFolded) return [`▸ ${oneLine(entry.text, this.#width)}`];
    const text = entry.isThinking ? `▾ ${entry.text}` : entry.text;
    const rows = this.#wrapped.get(entry) ?? text.split('\n').flatMap((line) => wrap(line, this.#width));
    this.#wrapped.set(entry, rows);
    return rows;
  }
}

/** Each row keeps the line's indent. */
export function wrap(line: string, width: number): string[] {
  const indent = ' '.repeat(Math.min(line.length - line.trimStart().length, Math.floor(width / 2)));
  const rows = wrapAnsi(line.trimStart(), Math.max(2, width - indent.length), { hard: true }).split('\n');
  return rows.map((row) => indent + row);
}
