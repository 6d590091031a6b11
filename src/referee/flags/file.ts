import type { Flag } from '../../journal/records.ts';
import { oneLine } from '../../text/visible.ts';
import { blanked, nodesIn, type SyntaxNode } from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import { addedHunks, type Edit, lostLines } from '../edits.ts';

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

/** With every node of its syntax tree. Trees are large, so only the file that is being checked has one. */
export interface ParsedFile extends CodeFile {
  nodes: readonly SyntaxNode[];
}

/** A rule's find. `note` completes a sentence about the line. */
export interface Find {
  kind: Flag['kind'];
  line: number;
  note: string;
}

/** A line that has only come from another file is not new. */
export async function codeFilesOf(edits: readonly Edit[]): Promise<CodeFile[]> {
  const gone = new Map<string, string[]>();
  for (const { path, before, after } of edits)
    for (const line of lostLines(before, after)) gone.set(line, [...(gone.get(line) ?? []), path]);
  const files: CodeFile[] = [];
  for (const edit of edits) {
    const { path, after: text } = edit;
    const isNew = (line: string): boolean => gone.get(line.trim())?.pop() === undefined;
    const added = addedHunks(edit).flatMap(({ line, lines }) =>
      lines.flatMap((one, index) => (isNew(one) ? line + index : [])),
    );
    const nodes = nodesIn(await parse(text, path));
    const comments = nodes.filter(({ kind }) => kind === 'comment');
    const strings = nodes.filter(({ kind }) => kind === 'string');
    const code = blanked(text, comments);
    files.push({ path, text, code, bare: blanked(code, strings), added: new Set(added) });
  }
  return files;
}

export async function parsed(file: CodeFile): Promise<ParsedFile> {
  return { ...file, nodes: nodesIn(await parse(file.text, file.path)) };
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

/** Comments become blank lines, so a pattern that opens with `^\s*` would read on from each to the end of them all. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gm');
}
