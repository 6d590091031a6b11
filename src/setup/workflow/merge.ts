import { isDeepStrictEqual } from 'node:util';
import { Lexer, parse } from 'yaml';
import { applyEdits, type Edit } from '../../plan/source.ts';
import { type Entry, outlineOf } from './outline.ts';

/** Something that the new template has, and that a workflow lacks. */
export interface Change {
  /** The keys that lead to it. */
  path: string[];
  /** Its lines in the new template. */
  lines: string;
  /** Undefined where a person's own change is in the way. */
  edit: Edit | undefined;
}

/**
 * What changed from one template to the next, as edits to a workflow that began as the older. It goes by keys, since
 * a merge of lines would conflict with the steps and secrets that `init` itself puts beside them.
 */
export function changesBetween(older: string, newer: string, workflow: string): Change[] {
  const linesOf = ({ end, column }: Entry, from: number, to = 0): string =>
    newer.slice(from, end).replace(new RegExp(`^ {${column}}(?=.)`, 'gm'), ' '.repeat(to));

  const compare = (path: string[], before: Entry[], after: Entry[], own: Entry[]): Change[] =>
    after.flatMap((wanted, index) => {
      const [old, present] = [before, own].map((entries) => entries.find(({ name }) => name === wanted.name));
      if ([old, present].some((entry) => entry && isSame(entry.value, wanted.value))) return [];
      const inner = [...path, wanted.name];
      const change = (edit?: Edit): Change[] => [{ path: inner, lines: linesOf(wanted, wanted.start), edit }];

      if (!present) {
        const earlier = after.slice(0, index).flatMap(({ name }) => own.findLast((entry) => entry.name === name) ?? []);
        const neighbour = earlier.at(-1) ?? own.at(-1);
        // What the older template had, someone has removed or renamed.
        if (old || !neighbour) return change();
        const end = endWithComments(workflow, neighbour);
        return change({ from: end, to: end, text: linesOf(wanted, wanted.above, neighbour.column) });
      }
      // Someone has added it already, in their own way.
      if (!old && (typeof wanted.value !== 'object' || ['jobs', 'steps'].includes(`${path.at(-1)}`))) return [];
      if (wanted.entries && present.entries) return compare(inner, old?.entries ?? [], wanted.entries, present.entries);
      const { start, end, column, value, list } = present;
      if (list && Array.isArray(wanted.value) && !wanted.entries) {
        const known = [value, old?.value].flat();
        const items = wanted.value.filter((item) => !known.includes(item));
        return items.length > 0 ? change(appending(list, items)) : [];
      }
      if (!old || !isSame(old.value, value)) return change();
      const comments = commentsIn(workflow, present).filter((one) => !commentsIn(older, old).includes(one));
      const text = linesOf(wanted, wanted.start, column).replace(/.*/, (line) => [line, ...comments].join(' '));
      return change({ from: start, to: end, text });
    });
  return compare([], outlineOf(older), outlineOf(newer), outlineOf(workflow));
}

/** The workflow with these edits, each in its own line ends. */
export function edited(workflow: string, edits: readonly Edit[]): string {
  const newline = workflow.includes('\r\n') ? '\r\n' : '\n';
  return applyEdits(
    workflow,
    edits.map((edit) => ({ ...edit, text: edit.text.replace(/\r?\n/g, newline) })),
  );
}

/** Whether the merged text is valid, and has each value that the changes were not about. */
export function keepsTheRest(workflow: string, merged: string, made: readonly Change[]): boolean {
  const valuesOf = (entries: Entry[], above: string[] = []): string[] =>
    entries.flatMap(({ name, value, entries: inner }) => {
      const path = [...above, name];
      if (made.some((change) => isDeepStrictEqual(change.path, path))) return [];
      return inner ? valuesOf(inner, path) : JSON.stringify([path, value]);
    });
  try {
    parse(merged, { logLevel: 'error' });
  } catch {
    return false;
  }
  return isDeepStrictEqual(valuesOf(outlineOf(workflow)), valuesOf(outlineOf(merged)));
}

function appending({ end, column }: NonNullable<Entry['list']>, items: readonly unknown[]): Edit {
  const texts = items.map((item) => (column === undefined ? `, ${item}` : `${' '.repeat(column)}- ${item}\n`));
  return { from: end, to: end, text: texts.join('') };
}

function commentsIn(text: string, { start, end }: Entry): string[] {
  return [...new Lexer().lex(text.slice(start, end))].filter((token) => token.startsWith('#')).map((one) => one.trim());
}

/** Keys that are commented out inside an entry must stay with it. */
function endWithComments(text: string, { end, column }: Entry): number {
  return end + (new RegExp(`^(?: {${column + 1},}#.*\\r?\\n)*`).exec(text.slice(end))?.[0].length ?? 0);
}

/** A formatter may have wrapped an expression anew. */
function isSame(one: unknown, other: unknown): boolean {
  const words = (value: unknown): unknown => (typeof value === 'string' ? value.trim().split(/\s+/) : value);
  return isDeepStrictEqual(words(one), words(other));
}
