import { stripVTControlCharacters } from 'node:util';

// Controls, and characters that draw nothing: zero-width, direction marks, fillers, variation selectors and tags.
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2028\u2029]/u.source;
// Scripts in which a joiner changes how the letters are drawn.
const JOINING = '[\\u0600-\\u08FF\\u0900-\\u0DFF\\u0F00-\\u109F\\u1780-\\u18AF\\uFB50-\\uFDFF\\uFE70-\\uFEFC]';
/** Those of the invisible characters that change what a reader sees. Each stands alone, so none can spell a message. */
const SHAPING = [
  /(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]|(?<=[#*\d])\uFE0F(?=\u20E3)/u.source,
  /(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})/u.source,
  /(?<=[^\P{L}\p{ASCII}]\p{M}?)[\u200C\u200D](?=[^\P{L}\p{ASCII}])/u.source,
  // As in a Persian suffix after a number or a Latin word, and a Malayalam letter at the end of a word.
  `(?<=[\\p{L}\\p{N}\\p{P}\\p{S}])[\\u200C\\u200D](?=${JOINING})|(?<=${JOINING})[\\u200C\\u200D]`,
  // The flags of England, Scotland and Wales.
  `(?<=\\u{1F3F4})(?:${['gbeng', 'gbsct', 'gbwls'].map(asTags).join('|')})\\u{E007F}`,
].join('|');
const SHAPING_OR_INVISIBLE = new RegExp(`(?=${INVISIBLE})(?:(${SHAPING})|${INVISIBLE})`, 'gu');

/** Text without escape codes, controls or invisible characters, and with plain line ends. */
export function visible(text: string): string {
  return stripVTControlCharacters(text).replace(/\r\n?/g, '\n').replace(SHAPING_OR_INVISIBLE, '$1');
}

function asTags(letters: string): string {
  return String.fromCodePoint(...[...letters].map((letter) => 0xe0000 + letter.charCodeAt(0)));
}

export function oneLine(text: string, limit = Number.POSITIVE_INFINITY): string {
  return head(visible(text).replace(/\s+/g, ' ').trim(), limit);
}

/** At most `limit` characters from the start, never half of one. */
export function head(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** At most `limit` characters from the end, never half of one. */
export function tail(text: string, limit: number): string {
  return text.length <= limit ? text : `…${text.slice(1 - limit).replace(/^[\uDC00-\uDFFF]/, '')}`;
}
