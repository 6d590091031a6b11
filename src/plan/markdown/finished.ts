import { contentOf } from '../notes.ts';
import type { Line } from './lines.ts';
import type { Section } from './sections.ts';

// Tells work that says it is finished, though it has no box. How that is read changes nothing that is built.

const TICK = /[✅✔✓☑]|^\W{0,4}(?:\([xX]\)|\{[xX]\}|\[[xX]\]|~~)|\s\[[xX]\]|<input[^<>]*\schecked/u;
const WORD = '(?:done|completed?|finished|shipped|implemented|merged)';
const NOTE = new RegExp(String.raw`[([:–—|-][\s*_]{0,8}${WORD}\b\s*(?:$|[^\p{L}\s]|on |in )`, 'iu');
const SHOUT = /(?<!NOT )\b(?:DONE|COMPLETED?)\b/;
const NAME = /^[^\p{L}]*(?:(?:recently |already )?(?:completed|finished|shipped)\b|done\W*$)/iu;
const STATUS = /^\W*status\W*:/i;
const LONGEST = 300;

export function saysFinished(text: string): boolean {
  const words = text.length > LONGEST ? `${text.slice(0, 20)} ${text.slice(-LONGEST)}` : text;
  return TICK.test(words) || NOTE.test(words) || SHOUT.test(words);
}

/** By its heading or one above it. A title speaks of the whole plan, whose boxes know better. */
export function isNamedFinished(section: Section | undefined): boolean {
  if (!section || (!section.parent && section.level === 1)) return false;
  const { text } = section.text;
  return saysFinished(text) || NAME.test(text) || isNamedFinished(section.parent);
}

/** Also by its "Status:" line, or by each of its items. */
export function isFinished(section: Section, lines: readonly Line[]): boolean {
  if (isNamedFinished(section)) return true;
  const own = lines.slice(section.line + 1, section.end);
  const statuses = own.filter(({ text }) => STATUS.test(text));
  const items = own.filter(({ itemEnd, kind, text }) => kind === 'row' || (itemEnd && /^\S/.test(text)));
  const signs = statuses.length > 0 ? statuses : items;
  return signs.length > 0 && signs.every(({ text }) => saysFinished(contentOf(text)));
}
