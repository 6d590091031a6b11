import { blockParser } from './blocks.ts';
import { visible } from './visible.ts';

const SHOWN_AS_TYPED = /\\.|(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/.source;
const COMMENT = /<!--(?:-?>|[\s\S]*?-->)/.source;
const COMMENT_IN_PROSE = new RegExp(`${SHOWN_AS_TYPED}|${COMMENT}`, 'g');
// A comment's kin are not shown either. Markdown ends each in its own way, and a browser at the first `>`.
const UNSHOWN_IN_PROSE = new RegExp(
  [SHOWN_AS_TYPED, COMMENT, /<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.source].join('|'),
  'g',
);
const UNSHOWN_IN_HTML = new RegExp(`${COMMENT}|<(?:\\?|!(?!--))[^>]*>`, 'g');
const CODE_IN_PROSE = new RegExp(SHOWN_AS_TYPED, 'g');
const BLANK = '_';
const MOST_PASSES = 5;
const DEFINITION = /^[^[]*\[([^\]]+)\]:\s*(\S*)/;

/** The lines of one block. `between` are those that no block holds: blank ones, bare markers, and link definitions. */
interface Part {
  kind: 'prose' | 'row' | 'html' | 'code' | 'between';
  text: string;
}

const KINDS: Record<string, Part['kind']> = {
  paragraph_open: 'prose',
  heading_open: 'prose',
  tr_open: 'row',
  html_block: 'html',
  fence: 'code',
  code_block: 'code',
};

/** Markdown from GitHub without what its reader would not see. Code is kept whole, since all of it shows. */
export function withoutHiddenText(markdown: string): string {
  let text = visible(markdown);
  // Taking one comment out can join the halves of another.
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const stripped = stripOnce(text);
    if (stripped === text) return text.trim();
    text = stripped;
  }
  // No one nests them this deep by accident.
  return text.replace(/<[!?][\s\S]*/, '').trim();
}

/** Markdown from a person's own file, less the notes that they left in comments. */
export function withoutComments(markdown: string): string {
  const strip = (text: string): string =>
    text.replace(COMMENT_IN_PROSE, (match) => (match.startsWith('<') ? '' : match));
  return partsOf(visible(markdown))
    .map(({ kind, text }) => (kind === 'code' ? text : strip(text)))
    .join('\n');
}

export function withoutCodeBlocks(markdown: string): string {
  return partsOf(markdown)
    .flatMap(({ kind, text }) => (kind === 'code' ? [] : text))
    .join('\n');
}

/** The text with each character of its code, quotes and HTML blanked, so that what is left keeps its place. */
export function ownWords(markdown: string): string {
  const blank = (text: string): string => text.replace(/[^\n]/g, BLANK);
  const ofProse = (text: string): string => text.replace(/^[^\S\n]*>.*/gm, blank).replace(CODE_IN_PROSE, blank);
  return partsOf(markdown)
    .map(({ kind, text }) => (kind === 'code' || kind === 'html' ? blank(text) : ofProse(text)))
    .join('\n');
}

function stripProse(text: string): string {
  return text.replace(UNSHOWN_IN_PROSE, (match) => (match.startsWith('<') ? '' : match));
}

function stripOnce(markdown: string): string {
  const kept: string[] = [];
  for (const { kind, text } of partsOf(markdown)) {
    if (kind === 'code') kept.push(text);
    if (kind === 'prose') kept.push(stripProse(text));
    if (kind === 'row')
      kept.push(
        text
          .split(/(?<!\\)\|/)
          .map(stripProse)
          .join('|'),
      );
    if (kind === 'between') kept.push(withoutUnusedDefinitions(text, markdown));
    if (kind !== 'html') continue;
    const stripped = text.replace(UNSHOWN_IN_HTML, '');
    kept.push(stripped.replace(/<[!?][\s\S]*/, ''));
    // In a block of HTML, a comment that is never closed hides all that follows.
    if (stripped.includes('<!--')) break;
  }
  return kept.join('\n');
}

function partsOf(markdown: string): Part[] {
  const lines = markdown.split('\n');
  const parts: Part[] = [];
  let next = 0;
  const take = (kind: Part['kind'], end: number): void => {
    if (end > next) parts.push({ kind, text: lines.slice(next, end).join('\n') });
    next = Math.max(next, end);
  };
  for (const { type, map } of blockParser.parse(markdown, {})) {
    const kind = KINDS[type];
    if (!kind || !map) continue;
    take('between', map[0]);
    take(kind, map[1]);
  }
  take('between', lines.length);
  return parts;
}

/** `[//]: # (text)` is the usual way to write a comment without HTML. Its text may go on over several lines. */
function withoutUnusedDefinitions(text: string, whole: string): string {
  const isUsed = (label: string, target: string): boolean =>
    !/^(#|<>)/.test(target) && whole.toLowerCase().split(`[${label.toLowerCase()}]`, 3).length > 2;
  let isHidden = false;
  const lines = text.split('\n').map((line) => {
    const [, label, target = ''] = DEFINITION.exec(line) ?? [];
    if (label || !line.trim()) isHidden = label !== undefined && !isUsed(label, target);
    return isHidden ? '' : line;
  });
  return lines.join('\n');
}
