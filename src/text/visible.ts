import { stripVTControlCharacters } from 'node:util';

// Controls, and characters that draw nothing: zero-width, direction marks, fillers, variation selectors and tags.
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2028\u2029]/gu;
// A joiner or presentation selector inside an emoji, and a single joiner between letters, change what a reader sees.
const SHAPING =
  /(?<=\p{Extended_Pictographic})\uFE0F|(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})|(?<=[^\P{L}\p{ASCII}]\p{M}?)[\u200C\u200D](?=[^\P{L}\p{ASCII}])/uy;

/** Text without escape codes, controls or invisible characters, and with plain line ends. */
export function visible(text: string): string {
  const plain = stripVTControlCharacters(text).replace(/\r\n?/g, '\n');
  return plain.replace(INVISIBLE, (character, offset: number) => {
    SHAPING.lastIndex = offset;
    return SHAPING.test(plain) ? character : '';
  });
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
