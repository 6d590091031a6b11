import MarkdownIt from 'markdown-it';
import { head, oneLine, visible } from './visible.ts';

// Every text from an issue or an agent leaves through this file, so that it stays text wherever it lands.

const GAP = '\u200B';
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/g;
const ANY_CODE_SPAN = /(?<!`)(`{1,2})(?!`).+?(?<!`)\1(?!`)/g;
const SKIPS_CI = /\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi;
const CLOSES = /\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s{1,9}(\S{0,200}?(#|\/issues\/|\/pull\/)|GH-)(?=\d)/gi;
const TRAILERS = String.raw`ralph-\w+|test-change|skip-checks|[\w-]{1,40}-by|on-behalf-of|breaking[ -]change|release-as`;
const TRAILER = new RegExp(String.raw`\b(${TRAILERS})\s*:`, 'gi');
const TRAILER_LINE = new RegExp(`^([ \\t]*(?:${TRAILERS})[ \\t]*):`, 'gim');
const markdown = new MarkdownIt({ html: true });

/** For a line of Markdown. Code spans stay code; nothing else is markup, a mention, a reference or a marker. */
export function inlineMarkdown(text: string, limit?: number): string {
  const pieces = withoutEffects(oneLine(text, limit)).split(CODE_SPAN);
  // A pipe ends a table's cell even inside a code span.
  const code = (piece: string): string =>
    piece.includes('|') ? prose(`\`${piece}\``) : `\`${withoutMarkers(piece)}\``;
  return pieces
    .map((piece, index) => (index % 2 === 1 ? code(piece) : prose(piece)))
    .join('')
    .replace(/^([-+=/]|\d+(?=[.)]))/, `${GAP}$1`);
}

/** For a comment. It stays Markdown, without HTML, images, mentions, references or an open fence. Its code is as it was written. */
export function replyMarkdown(text: string): string {
  const escaped = withoutEffects(visible(text).trim()).replace(/<(?=[a-zA-Z/?!])|!(?=\[)/g, `$&${GAP}`);
  const lines = escaped.split('\n');
  let closing = '';
  // Whatever follows must not be taken for code.
  for (const { type, map, markup, level } of markdown.parse(`${escaped}\n\nEnd`, {})) {
    if (type !== 'fence' || !map) continue;
    for (let index = map[0] + 1; index < Math.min(map[1], lines.length); index++)
      lines[index] = asWritten(String(lines[index]));
    if (level === 0 && map[1] > lines.length) closing = `\n${markup}`;
  }
  const fenced = lines.join('\n') + closing;
  // Backticks do not always make code, so the parser has the last word.
  const whole = fenced.replace(ANY_CODE_SPAN, asWritten);
  return proseOf(whole) === proseOf(fenced) ? whole : fenced;
}

/** For a pull request's description, all of which a squash may make a commit's message. */
export function descriptionMarkdown(text: string): string {
  return withoutCommands(replyMarkdown(text));
}

/** For a block of Markdown: a fence that the text cannot close. */
export function fencedMarkdown(text: string, language = 'text'): string {
  return fence(withoutCommands(withoutMarkers(visible(text))), language);
}

/** A fence around text that is kept as it is, for files and prompts. */
export function fence(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const ticks = '`'.repeat(longest + 1);
  return `${ticks}${language}\n${text.trimEnd()}\n${ticks}`;
}

/** For a commit message or a title, as one line. */
export function plainLine(text: string, limit = Number.POSITIVE_INFINITY): string {
  const escaped = withoutEffects(oneLine(text, limit).replace(SKIPS_CI, '($1)').replace(TRAILER, '$1 -'));
  // Escaping makes it longer.
  return head(escaped, limit);
}

/** For a terminal or a runner's log. */
export function logText(text: string): string {
  return visible(text)
    .replace(/^([^\S\n]*)::/gm, '$1: :')
    .replaceAll('##[', '## [');
}

/** Without mentions, and without the references that a closing keyword needs. */
function withoutEffects(text: string): string {
  return withoutCommands(text)
    .replace(/@(?=\w)/g, `@${GAP}`)
    .replace(/(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi, `$1${GAP}`)
    .replace(/&(?=#|(commat|num|sol);)/g, `&${GAP}`)
    .replace(/^([^\S\n]*\/)(?=ralph)/gim, `$1${GAP}`);
}

/** Without what GitHub and git obey in a commit's message, in code or not. */
function withoutCommands(text: string): string {
  return text.replace(SKIPS_CI, `[${GAP}$1]`).replace(CLOSES, `$&${GAP}`).replace(TRAILER_LINE, `$1${GAP}:`);
}

function withoutMarkers(text: string): string {
  return text.replaceAll('<!--', `<!${GAP}--`);
}

function asWritten(code: string): string {
  return code.replaceAll(GAP, '').replace(/<!-- ralph:/g, withoutMarkers);
}

/** All of a text but its code. */
function proseOf(text: string): string {
  const tokens = markdown.parse(text, {}).flatMap((token) => token.children ?? token);
  return JSON.stringify(
    tokens.map(({ type, content, attrs }) => (type === 'code_inline' || type === 'fence' ? type : [content, attrs])),
  );
}

function prose(text: string): string {
  return text
    .replace(/[\\`*_[\]|~$]|^#/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
