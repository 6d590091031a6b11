import MarkdownIt, { type StateBlock } from 'markdown-it';
import { plainSpaces } from '../../text/encoding.ts';
import { LIMITS } from '../../text/limits.ts';
import { leadingBox, leadOf } from '../box.ts';
import { COLOUR, type Remarks, type Span, splitLines } from '../source.ts';
import { isLabel } from './headings.ts';

export type LineKind =
  | 'text'
  | 'heading'
  /** A line that serves as a heading, though Markdown does not know it as one. */
  | 'label'
  /** Starts with an HTML tag such as `<details>`. */
  | 'tag'
  | 'table-head'
  | 'row'
  | 'quote'
  | 'indented'
  | 'front-matter'
  /** Fenced code, a comment or `<pre>`. */
  | 'hidden'
  /** One of those that is never closed. */
  | 'unclosed'
  | 'blank';

export interface Line extends Span {
  index: number;
  kind: LineKind;
  /** Of a heading. */
  level: number;
  /** For the first line of a list item, the index after its last. */
  itemEnd: number | undefined;
}

export interface Page {
  lines: Line[];
  /** The index after the last line that is neither blank nor the closing line of one of Ralph's own files. */
  end: number;
  /** What would close the code or comment that is still open there. */
  closer: string | undefined;
}

const CLOSING_LINE = '<!-- prettier-ignore-end -->';
const NO_WIDTH = new RegExp(String.raw`[\u200b-\u200f\u2060\ufeff]|${COLOUR}`, 'g');
const WRAPPER = /^<\/?(?!(?:pre|script|style|textarea)\b)[a-z][a-z\d-]*(?:[\s/>]|$)/i;

// A list and its item are a level each. The parser drops what lies deeper, so it must reach past our own limit.
const options = { html: true, maxNesting: 2 * LIMITS.planDepth + 4 };
const parser = new MarkdownIt(options).disable([
  'inline',
  'reference',
  'linkify',
  'replacements',
  'smartquotes',
  'text_join',
]);
const interrupting = { alt: ['paragraph', 'blockquote'] };
// Markdown would let a tag swallow the list that follows it without a blank line.
parser.block.ruler.before(
  'html_block',
  'tag',
  oneLineRule('tag', (text) => WRAPPER.test(text)),
  interrupting,
);
parser.block.ruler.before(
  'paragraph',
  'label',
  oneLineRule('label', (text, indent) => indent < 2 && isLabel(text)),
  interrupting,
);

function oneLineRule(type: LineKind, matches: (text: string, indent: number) => boolean) {
  return (state: StateBlock, line: number, _end: number, silent: boolean): boolean => {
    const text = state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
    if (!matches(text, state.sCount[line] ?? 0)) return false;
    if (silent) return true;
    state.push(type, '', 0).map = [line, line + 1];
    state.line = line + 1;
    return true;
  };
}

/** Says what each line of a Markdown file is part of. */
export function readPage(text: string, remarks: Remarks): Page {
  const lines = splitLines(text).map(
    ({ text, at }, index): Line => ({ text, at, index, kind: 'blank', level: 0, itemEnd: undefined }),
  );
  const isWritten = (line: Line): boolean => line.text.trim() !== '';
  const last = lines.findLast(isWritten);
  const body = last?.text.trim() === CLOSING_LINE ? lines.slice(0, last.index) : lines;
  const page: Page = { lines, end: body.findLastIndex(isWritten) + 1, closer: undefined };
  for (const line of frontMatter(lines)) line.kind = 'front-matter';
  const tidied = lines.slice(0, page.end).map((line) => (line.kind === 'front-matter' ? '' : tidy(line)));

  let [depth, quoteEnd] = [0, 0];
  for (const { type, map, level, tag, markup, content } of parser.parse(`${tidied.join('\n')}\n`, {})) {
    if (type === 'list_item_close' || type === 'blockquote_close') depth--;
    const first = map && lines[map[0]];
    if (!first) continue;
    const [from, to] = map;
    if (type === 'list_item_open' || type === 'blockquote_open') remarks.checkDepth(from, ++depth);
    if (from < quoteEnd) continue;
    const fill = (kind: LineKind, end = to): void => {
      for (const line of lines.slice(from, end)) line.kind = kind;
    };

    if (type === 'list_item_open') first.itemEnd ??= to;
    else if (type === 'paragraph_open') fill('text');
    else if (type === 'code_block') fill('indented');
    else if (type === 'tag' || type === 'label') first.kind = type;
    else if (type === 'tr_open') first.kind = first.kind === 'table-head' ? first.kind : 'row';
    else if (type === 'thead_open') first.kind = 'table-head';
    else if (type === 'blockquote_open') {
      fill('quote');
      quoteEnd = to;
    } else if (type === 'heading_open') {
      const own = markup.startsWith('#') ? from : to - 2;
      fill('text', own + 1);
      if (level === 0) Object.assign(lines[own] ?? first, { kind: 'heading', level: Number(tag[1]) });
    } else if (type === 'fence' || type === 'html_block') {
      const closer = type === 'fence' ? fenceCloser(markup, content, to - from) : htmlCloser(content);
      // A legacy GitHub task list is fenced, but shown as tasks.
      fill(closer || first.text.includes('[tasklist]') ? 'unclosed' : 'hidden');
      if (level === 0) page.closer = closer;
    }
  }
  return page;
}

/** The line as the parser should see it: with plain spaces, and a plain bullet before any box. */
function tidy(line: Line): string {
  const { indent, length } = leadOf(line.text);
  const spaces = indent.replace(NO_WIDTH, '').replace(/[^\t]/g, ' ');
  const boxed = leadingBox(line);
  // With no bullet, a bar makes it a table row.
  if (boxed && (length > indent.length || !boxed.rest.text.startsWith('|'))) {
    return `${spaces}- ${line.text.slice(length)}`;
  }
  return spaces + plainSpaces(line.text.slice(indent.length)).replace(/^(#{2,6})(?=[\p{L}[])/u, '$1 ');
}

/** Comment lines may come first, as they do in Ralph's own files. */
function frontMatter(lines: Line[]): Line[] {
  const from = lines.findIndex(({ text }) => !/^(?:<!--.*-->)?$/.test(text.trim()));
  const fence = lines[from]?.text.trim();
  if (fence !== '---' && fence !== '+++') return [];
  const to = lines.findIndex(({ text }, index) => index > from && [fence, '...'].includes(text.trimEnd()));
  const inner = lines.slice(from + 1, Math.max(to, 0)).filter(({ text }) => !/^\s*(?:#|$)/.test(text));
  // Two rules with tasks between them are no front matter.
  const isData = /^\s*["']?[\w-]+["']?\s*[:=]/.test(inner[0]?.text ?? '');
  return isData && !inner.some((line) => /^\S/.test(line.text) && leadingBox(line)) ? lines.slice(from, to + 1) : [];
}

function fenceCloser(markup: string, content: string, lineCount: number): string | undefined {
  return content.split('\n').length === lineCount ? markup : undefined;
}

function htmlCloser(content: string): string | undefined {
  const html = content.trimStart().toLowerCase();
  const name = /^<([a-z]+)/.exec(html)?.[1];
  const pairs = [
    ['<!--', '-->'],
    ['<?', '?>'],
    ['<![', ']]>'],
    ['<!', '>'],
  ];
  const closer = name ? `</${name}>` : pairs.find(([opening = '']) => html.startsWith(opening))?.[1];
  return closer && !html.includes(closer) ? closer : undefined;
}

/** The lines' text, without the indentation that they share or blank lines around them. */
export function dedent(lines: readonly Line[]): string {
  const indents = lines.map(({ text }) => text.search(/\S/));
  const shared = indents.reduce((least, indent) => (indent >= 0 && indent < least ? indent : least), Infinity);
  const first = indents.findIndex((indent) => indent >= 0);
  return lines
    .slice(first)
    .map(({ text }) => text.slice(shared))
    .join('\n')
    .trimEnd();
}
