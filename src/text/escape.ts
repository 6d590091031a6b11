import { head, oneLine, visible } from './visible.ts';

// Every text from an issue or an agent leaves through this file, so that it stays text wherever it lands.

const GAP = '\u200B';
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/g;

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

/** For paragraphs of Markdown, which stay Markdown: without HTML, images, mentions, references or an open fence. */
export function blockMarkdown(text: string): string {
  let open: string | undefined;
  const lines = withoutMarkers(withoutEffects(visible(text).trim()))
    .split('\n')
    .map((line) => {
      // Only a fence at the margin is sure to be one.
      const [, ticks, rest = ''] = /^(`{3,}|~{3,})(.*)/.exec(line) ?? [];
      if (open) {
        const [, closing = ''] = /^ {0,3}(`+|~+) *$/.exec(line) ?? [];
        if (closing.startsWith(open)) open = undefined;
        return line;
      }
      if (ticks && !rest.includes('`')) open = ticks;
      return open ? line : line.replace(/<(?=[a-zA-Z/?!])|!(?=\[)|^ {1,3}(?=```|~~~)/g, `$&${GAP}`);
    });
  return [...lines, ...(open ? [open] : [])].join('\n');
}

/** For a block of Markdown: a fence that the text cannot close. */
export function fencedMarkdown(text: string, language = 'text'): string {
  return fence(withoutMarkers(withoutEffects(visible(text))), language);
}

/** A fence around text that is kept as it is, for files and prompts. */
export function fence(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const ticks = '`'.repeat(longest + 1);
  return `${ticks}${language}\n${text.trimEnd()}\n${ticks}`;
}

/** For a commit message or a title, as one line. */
export function plainLine(text: string, limit = Number.POSITIVE_INFINITY): string {
  const escaped = withoutEffects(oneLine(text, limit))
    .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, '($1)')
    .replace(/\b(ralph-\w+|skip-checks|[\w-]+-by|on-behalf-of|breaking[ -]change)\s*:/gi, '$1 -');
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
  return text
    .replace(/@(?=\w)/g, `@${GAP}`)
    .replace(/(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi, `$1${GAP}`)
    .replace(/^([^\S\n]*\/)(?=ralph)/gim, `$1${GAP}`);
}

function withoutMarkers(text: string): string {
  return text.replaceAll('<!--', `<!${GAP}--`);
}

function prose(text: string): string {
  return text
    .replace(/[\\`*_[\]|~$]|^#/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
