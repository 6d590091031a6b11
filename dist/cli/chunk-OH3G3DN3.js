import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/text/visible.ts
import { stripVTControlCharacters } from "node:util";
var INVISIBLE = /[^\P{Cc}\n\t]|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2028\u2029]/gu;
var SHAPING = new RegExp("(?<=\\p{Extended_Pictographic})\\uFE0F|(?<=\\p{Extended_Pictographic}[\\uFE0F\\p{Emoji_Modifier}]?)\\u200D(?=\\p{Extended_Pictographic})|(?<=[^\\P{L}\\p{ASCII}]\\p{M}?)[\\u200C\\u200D](?=[^\\P{L}\\p{ASCII}])", "uy");
function visible(text) {
  const plain = stripVTControlCharacters(text).replace(/\r\n?/g, "\n");
  return plain.replace(INVISIBLE, (character, offset) => {
    SHAPING.lastIndex = offset;
    return SHAPING.test(plain) ? character : "";
  });
}
function oneLine(text, limit = Number.POSITIVE_INFINITY) {
  return head(visible(text).replace(/\s+/g, " ").trim(), limit);
}
function head(text, limit) {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}
function tail(text, limit) {
  return text.length <= limit ? text : `\u2026${text.slice(1 - limit).replace(/^[\uDC00-\uDFFF]/, "")}`;
}

export {
  visible,
  oneLine,
  head,
  tail
};
