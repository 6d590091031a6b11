import { plainSpaces } from '../../text/encoding.ts';
import type { TitleSpan } from '../box.ts';
import { COLOUR, type Edit, type Span } from '../source.ts';

export interface Title {
  text: string;
  struck: boolean;
  /** `1.2` for "1.2 Parse the feed". */
  number: string | undefined;
  source: Span;
}

// What follows an empty comment is taken as it stands, so that any text can be a title.
const LITERAL = '<!-- --> ';
const STRUCK_BY_TAG = /^<(del|s|strike)>(.+)<\/\1>$/s;
// An id or emphasis may stand before the strike, and a reason after it. In "~~Old~~ New", the title was only reworded.
const STRUCK =
  /^((?:\*\*)?(?:(?:[A-Za-z]{1,8}[- ]?)?\d[\d.]{0,12}[:)]? )?(?:\*\*)?)(~~?)([^\s~](?:[^~]|~(?!~))*?)\2((?:\*\*)?(?:\.?|\s?[:,] .*|\s+(?:[-–—]+\s|[_*]?\(|<!--).*))$/s;
const COLOURS = new RegExp(COLOUR, 'g');
const NUMBER = /^[*_]{0,2}(\d{1,9}(?:\.\d{1,9}){0,9})[.):]?[*_]{0,2}\s/;

/** `struckBefore` says that a strike-through opened before the box. */
export function readTitle(source: TitleSpan, struckBefore = false): Title {
  const inner = unstrike(struckBefore ? `~~${source.text}` : source.text);
  const typed = inner ?? source.text;
  const written = source.closer ? typed.replace(source.closer, '') : typed;
  const struck = struckBefore || inner !== undefined;
  if (written.startsWith(LITERAL)) return { text: written.slice(LITERAL.length), struck, number: undefined, source };
  const text = plainSpaces(written).replace(COLOURS, '').replaceAll('\t', ' ').trim();
  return { text, struck, number: NUMBER.exec(text)?.[1], source };
}

function unstrike(text: string): string | undefined {
  if (text.startsWith('<')) return STRUCK_BY_TAG.exec(text)?.[2];
  const match = text.includes('~') ? STRUCK.exec(plainSpaces(text)) : null;
  return match ? `${match[1]}${match[3]}${match[4]}` : undefined;
}

export function strike({ source: { text, at }, struck }: Title): Edit[] {
  if (struck) return [];
  // Tildes cannot be nested.
  const needsTag = text.includes('~') || text.startsWith(LITERAL);
  return [{ from: at, to: at + text.length, text: needsTag ? `<del>${text}</del>` : `~~${text}~~` }];
}

/** Source text that reads as this title, of an open task that is no other task's step. */
export function printTitle(title: string): string {
  const { text, struck, number } = readTitle({ text: title, at: 0 });
  return text !== title || struck || number?.includes('.') ? LITERAL + title : title;
}
