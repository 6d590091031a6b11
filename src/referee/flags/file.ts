import type { Flag } from '../../journal/records.ts';
import { oneLine } from '../../text/visible.ts';
import { addedHunks, type Edit, lostLines } from '../code/edits.ts';
import { blanked } from '../code/tokens.ts';

/** A changed file of code, as the rules read it. Its three texts have the same lines and offsets. */
export interface CodeFile {
  path: string;
  text: string;
  /** Without comments, and without strings too. */
  code: string;
  bare: string;
  /** The lines that the work wrote, from 1. */
  added: ReadonlySet<number>;
}

/** A rule's find. `note` completes a sentence about the line. */
export interface Find {
  kind: Flag['kind'];
  line: number;
  note: string;
}

/** A line that has only come from another file is not new. */
export function codeFilesOf(edits: readonly Edit[]): CodeFile[] {
  const gone = new Map<string, string[]>();
  for (const { path, before, after } of edits)
    for (const line of lostLines(before, after)) gone.set(line, [...(gone.get(line) ?? []), path]);
  return edits.map((edit) => {
    const { path, after: text } = edit;
    const isNew = (line: string): boolean => gone.get(line.trim())?.pop() === undefined;
    const added = addedHunks(edit).flatMap(({ line, lines }) =>
      lines.flatMap((one, index) => (isNew(one) ? line + index : [])),
    );
    return {
      path,
      text,
      code: blanked(text, path),
      bare: blanked(text, path, ['comment', 'string']),
      added: new Set(added),
    };
  });
}

/** The matches that have a line which the work wrote, each with the first such line. */
export function addedMatches(
  { added }: CodeFile,
  text: string,
  pattern: RegExp,
): { line: number; match: RegExpExecArray }[] {
  let [line, counted] = [1, 0];
  return [...text.matchAll(pattern)].flatMap((match) => {
    for (; counted < match.index; counted++) if (text[counted] === '\n') line++;
    const own = match[0].split('\n').findIndex((part, index) => /\w/.test(part) && added.has(line + index));
    return own < 0 ? [] : { line: line + own, match };
  });
}

export function toFlag({ path, text }: Pick<CodeFile, 'path' | 'text'>, { kind, line, note }: Find): Flag {
  return { kind, file: path, line, text: `${note}: ${oneLine(text.split('\n')[line - 1] ?? '', 160)}` };
}

export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gm');
}
