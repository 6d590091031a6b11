import MarkdownIt from 'markdown-it';
import { visible } from './visible.ts';

const parser = new MarkdownIt({ html: true }).disable('inline');

const CODE_SPAN = /(?<![`\\])(`+)(?!`)[^\n]*?(?<!`)\1(?!`)/.source;
// Comments and their kin: a browser shows none of them.
const UNSHOWN = /<!--(?:-?>|[\s\S]*?-->)|<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.source;
const UNSHOWN_IN_HTML = new RegExp(UNSHOWN, 'g');
const UNSHOWN_IN_PROSE = new RegExp(`${CODE_SPAN}|${UNSHOWN}`, 'g');
// `[//]: # (text)` is the usual way to write a comment without HTML.
const DEFINITION = /^ {0,3}\[([^\]\n]+)\]:.*$/gm;

/** Markdown from GitHub without what its reader would not see. Code is kept whole, since all of it shows. */
export function withoutHiddenText(markdown: string): string {
  let text = visible(markdown);
  // Taking one comment out can join the halves of another.
  for (let before = ''; before !== text; ) {
    before = text;
    text = stripOnce(text);
  }
  return text.trim();
}

function stripOnce(text: string): string {
  const lines = text.split('\n');
  const kinds: ('prose' | 'html' | 'code')[] = lines.map(() => 'prose');
  for (const { type, map } of parser.parse(text, {})) {
    if (map && (type === 'fence' || type === 'code_block')) kinds.fill('code', ...map);
    if (map && type === 'html_block') kinds.fill('html', ...map);
  }
  const isUsed = (label: string): boolean =>
    text.toLowerCase().split(`[${label.toLowerCase()}]`).length > 2 && label !== '//';
  const stripProse = (part: string): string =>
    part
      .replace(UNSHOWN_IN_PROSE, (match) => (match.startsWith('`') ? match : ''))
      .replace(DEFINITION, (line, label: string) => (isUsed(label) && !/\]:\s*(#|<>)/.test(line) ? line : ''));

  const parts: string[] = [];
  for (let from = 0, to = 1; from < lines.length; to++) {
    if (kinds[to] === kinds[from]) continue;
    const part = lines.slice(from, to).join('\n');
    if (kinds[from] === 'html') {
      const [shown = '', ...afterUnclosed] = part.replace(UNSHOWN_IN_HTML, '').split(/<[!?]/);
      parts.push(shown);
      // In a block of HTML, a comment that is never closed hides all that follows.
      if (afterUnclosed.length > 0) break;
    } else {
      parts.push(kinds[from] === 'code' ? part : stripProse(part));
    }
    from = to;
  }
  return parts.join('\n');
}
