import { COLOUR, part, type Span } from './source.ts';

/** `started` is open with a warning, `unsure` is open with a doubt, and `ambiguous` is refused. */
export type Mark = 'open' | 'done' | 'blocked' | 'started' | 'unsure' | 'ambiguous';

export interface Box extends Span {
  mark: Mark;
  /** Kiro's `[ ]*`. */
  optional: boolean;
}

/** A title as it is typed. */
export interface TitleSpan extends Span {
  /** The `**` that it holds only to close bold text that opened before the box. */
  closer?: string;
}

/** A box, and the text that it stands before. */
export interface Boxed {
  box: Box;
  rest: TitleSpan;
  /** A strike-through opens before the box. */
  struck?: boolean;
}

const SPACE = String.raw`(?:[\s\u200b-\u200f\u2060]|${COLOUR})`;
const BULLET = String.raw`(?:\*(?!\*)|[-+•◦▪‣·●○‐‑–—−－]|\\-|\d{1,9}(?:\.\d{1,9}){1,5}\.?|\d{1,9}\\?[.)]|[a-z][.)](?=\s))`;
const LEAD = new RegExp(`^(${SPACE}{0,500})((?:${BULLET}${SPACE}{0,500}){0,3})`);
const BOX = /^(~~|\*\*|__)?(\\?[[［【]([^[\]［］【】\\]{0,8})\\?[\]］】]|[☐☑☒]\ufe0f?)(\\?\*(?=\s|$))?/;
const OPENING = /[[［【☐☑☒]/;
const FILLER = new RegExp(`${SPACE}|\ufe0f|&nbsp;`, 'g');
const LINK_TARGET = /^\([^\s)]*(?: "[^"]*")?\)/;

const MARKS: [RegExp, Mark][] = [
  [/^[_☐]?$/, 'open'],
  [/^[xXｘＸхХ×✓✔✅☑☒✗✘✕✖√]+$/, 'done'],
  [/^[!！]+$/, 'blocked'],
  [/^[-–—~/>?]$/, 'started'],
  [/^[.*+=•oOvV]$/, 'unsure'],
  [/^(?:❌|[xX][-~/?!]|[-~/?!][xX])$/, 'ambiguous'],
];

const USUAL_MARKS = new Map([' ', 'x'].map((inside) => [inside, markOf(inside)]));

/** A line's indentation and its bullets, as typed. */
export function leadOf(text: string): { indent: string; bullets: string; length: number } {
  const [{ length } = '', indent = '', bullets = ''] = LEAD.exec(text) ?? [];
  return { indent, bullets, length };
}

/** The box at the start of a line or a cell, after any bullet. A bold line with no bullet is a heading. */
export function leadingBox(span: Span, isHeading = false): Boxed | undefined {
  if (!OPENING.test(span.text)) return undefined;
  const lead = leadOf(span.text);
  const match = BOX.exec(span.text.slice(lead.length));
  if (!match) return undefined;
  const [whole, opener = '', text = '', inside = text, star] = match;
  const isBold = opener !== '' && opener !== '~~';
  if (isBold && !lead.bullets && !isHeading) return undefined;
  const mark = USUAL_MARKS.get(inside) ?? markOf(inside);
  const after = span.text.slice(lead.length + whole.length);
  // `[x](url)` is a link, `[x]: url` defines one, and `[]byte` is Go.
  const isOther = LINK_TARGET.test(after) || (text === '[]' && /^[a-z]/.test(after));
  if (!mark || isOther || (!lead.bullets && /^[:[]/.test(after))) return undefined;
  const rest = part(span, lead.length + whole.length);
  return {
    box: { text, at: span.at + lead.length + opener.length, mark, optional: star !== undefined },
    rest: isBold ? outOfBold(rest, opener, after.startsWith(opener)) : rest,
    struck: opener === '~~',
  };
}

function markOf(inside: string): Mark | undefined {
  const typed = inside.replace(FILLER, '');
  return MARKS.find(([pattern]) => pattern.test(typed))?.[1];
}

/** The title in `**[x]** Title`, `**[x] Title**` or `**[x] Title**: more`. */
function outOfBold(rest: Span, closer: string, closesAtOnce: boolean): TitleSpan {
  if (closesAtOnce) return part(rest, closer.length);
  const at = rest.text.indexOf(closer);
  return at >= 0 && at === rest.text.length - closer.length ? part(rest, 0, at) : { ...rest, closer };
}

/** The box that ends a heading, as in `Task 1: Parse [x]`. */
export function trailingBox(span: Span): Boxed | undefined {
  const from = span.text.search(/ \[[ xX!~-]\]$/);
  const box = from > 0 ? leadingBox(part(span, from))?.box : undefined;
  return box && { box, rest: part(span, 0, from) };
}

/** The box as it is once marked, in its own kind of brackets. */
export function marked({ text }: Box, mark: 'x' | '!'): string {
  if (/^[☐☑☒]/.test(text)) return mark === 'x' ? '☑' : '[!]';
  return text.replace(/^(\\?.)[^\\]*(\\?.)$/, `$1${mark}$2`);
}

const NEAR_BOX =
  /^(?:<[^<>]{1,80}>|[-*_`~#\s]){0,12}(?:\[\s?[xX]?\s?\](?![(:[])|\[ \]|\([ xX]?\)\s|\{[ xX]\}|\[[xX]?\s(?![^\]]*\])|[xX]?\]\s|⬜|🔲|□|◻|<input[^<>]{0,80}checkbox)/u;
const STATUS_WORD = /^(?:\[(?:todo|to do|wip|pending|open|blocked|in progress|\p{L})\](?![(:[])|todo ?[:(]|❌|🔄)/iu;
// spec-kit's notes say what its `[P]` means.
const PARALLEL_NOTE =
  /^\[P\](?!\s*(?:\[|\p{Lu}))|^\[P\] (?:Tasks?|Marks?|Means|Indicates|Items)\b(?! \d)|^\[P\] (?!T\d).{0,80}\b(?:[Pp]arallel|side by side|[Dd]ifferent files|no dependenc|[Ii]ndependent|[Cc]oncurrent|[Ss]imultaneous|at the same time|any order)/u;
const LATE_BOX = /(?:\s\[[ xX]\]$|[-*>:]\s?\[ \]\s|^\S{1,20}\s\[[ xX]\]\s)/;

/** Whether a reader might take a line that has no proper box for a task. */
export function resemblesTask(text: string): boolean {
  const lead = leadOf(text);
  const rest = text.slice(lead.length).trimEnd();
  if (PARALLEL_NOTE.test(rest)) return false;
  if (NEAR_BOX.test(rest) || (lead.bullets !== '' && (STATUS_WORD.test(rest) || rest.startsWith('TODO ')))) return true;
  return rest.includes('[') && LATE_BOX.test(rest.replace(/`[^`]*`/g, ''));
}
