import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/text/visible.ts
import { stripVTControlCharacters } from "node:util";
var INVISIBLE = /[^\P{Cc}\n\t]|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2028\u2029]/u.source;
var JOINING = "[\\u0600-\\u08FF\\u0900-\\u0DFF\\u0F00-\\u109F\\u1780-\\u18AF\\uFB50-\\uFDFF\\uFE70-\\uFEFC]";
var SHAPING = [
  new RegExp("(?<=\\p{Extended_Pictographic})[\\uFE0E\\uFE0F]|(?<=[#*\\d])\\uFE0F(?=\\u20E3)", "u").source,
  new RegExp("(?<=\\p{Extended_Pictographic}[\\uFE0F\\p{Emoji_Modifier}]?)\\u200D(?=\\p{Extended_Pictographic})", "u").source,
  new RegExp("(?<=[^\\P{L}\\p{ASCII}]\\p{M}?)[\\u200C\\u200D](?=[^\\P{L}\\p{ASCII}])", "u").source,
  // As in a Persian suffix after a number or a Latin word, and a Malayalam letter at the end of a word.
  `(?<=[\\p{L}\\p{N}\\p{P}\\p{S}])[\\u200C\\u200D](?=${JOINING})|(?<=${JOINING})[\\u200C\\u200D]`,
  // The flags of England, Scotland and Wales.
  `(?<=\\u{1F3F4})(?:${["gbeng", "gbsct", "gbwls"].map(asTags).join("|")})\\u{E007F}`
].join("|");
var SHAPING_OR_INVISIBLE = new RegExp(`(?=${INVISIBLE})(?:(${SHAPING})|${INVISIBLE})`, "gu");
function visible(text) {
  return stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(SHAPING_OR_INVISIBLE, "$1");
}
function asTags(letters) {
  return String.fromCodePoint(...[...letters].map((letter) => 917504 + letter.charCodeAt(0)));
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
