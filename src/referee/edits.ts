import { createHash } from 'node:crypto';
import { diffArrays } from 'diff';
import type { Change } from '../git/trees.ts';
import { languageOf } from '../toolchains/syntax/languages.ts';

/** A changed file's text on both sides. It is empty on the side where the file does not exist. */
export interface Edit extends Change {
  before: string;
  after: string;
  /** Its texts are not whole, and must not be written back. */
  isAbridged?: boolean;
}

// Beyond this many edits a diff takes seconds, and the file is as good as new.
const LONGEST_DIFF = 4000;

const LONGEST_LINE = 5000;

/** A file's text. In code, a digest takes the place of each line that is minified or is data, which no check could read in time. */
export function abridged(path: string, content: Buffer | undefined): string {
  const text = String(content ?? '');
  if (!languageOf(path) || text.length <= LONGEST_LINE) return text;
  const digest = (line: string): string => `long_line_${createHash('sha1').update(line).digest('hex')}`;
  return text
    .split('\n')
    .map((line) => (line.length > LONGEST_LINE ? digest(line) : line))
    .join('\n');
}

/** The runs of lines that the edit adds, each with the number of its first. Indentation is no change. */
export function addedHunks({ before, after }: Edit): { line: number; lines: string[] }[] {
  const lines = after.split('\n');
  const [was = [], is = []] = [before.split('\n'), lines].map((all) => all.map((line) => line.trim()));
  const parts = (before && diffArrays(was, is, { maxEditLength: LONGEST_DIFF })) || [
    { added: true, removed: false, count: lines.length },
  ];
  let next = 0;
  return parts.flatMap(({ added, removed, count }) => {
    const start = next;
    next += removed ? 0 : count;
    return added ? { line: start + 1, lines: lines.slice(start, next) } : [];
  });
}

/** The lines of `before` that `after` lacks. Imports aside, which change when a file moves or gains a test. */
export function lostLines(before: string, after: string): string[] {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  return without(linesOf(before), linesOf(after), (line) => line).filter(
    (line) => /\w/.test(line) && !/^(import|from|use) |require\(/.test(line),
  );
}

/** What is left of `items` when each of `others` takes away one with its key. */
export function without<Item>(items: readonly Item[], others: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}
