import { blockParser } from './blocks.ts';

// Ralph's files hold text from issues and agents, which no formatter has seen. These lines keep Prettier and
// markdownlint from failing a project's checks on it.
const OPENING = '<!-- markdownlint-disable -->\n<!-- prettier-ignore-start -->\n\n';
const CLOSING = '\n\n<!-- prettier-ignore-end -->\n';

/** Markdown as a file in `.ralph/`. */
export function toDocument(markdown: string): string {
  const document = `${OPENING}${fromDocument(markdown)}${CLOSING}`;
  // A fence that was never closed would swallow the last line.
  const last = blockParser.parse(document, {}).at(-1);
  return last?.type === 'fence' ? `${OPENING}${fromDocument(markdown)}\n${last.markup}${CLOSING}` : document;
}

export function fromDocument(document: string): string {
  return trimLines(
    document.replace(/^<!-- (markdownlint-disable|prettier-ignore-(start|end)) -->\r?(\n|$)/gm, ''),
  ).trim();
}

export function appendToDocument(document: string, markdown: string): string {
  const open = document.endsWith(CLOSING) ? document.slice(0, -CLOSING.length) : OPENING + fromDocument(document);
  return `${open}\n\n${trimLines(markdown)}${CLOSING}`;
}

/** Space at the end of a line would fail a project's whitespace check, and no agent may fix these files. */
function trimLines(text: string): string {
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
}
