import { contentOf, listedUnder, type NoteLine } from './notes.ts';

// Finds the places where a plan may name one task beside another. No key is known here: `other-orders.ts` weighs them.

/** A key or a phrase, and what follows it. */
export interface Mention {
  key: string;
  value: string;
  line: number;
  /** What stands before a phrase: "T004" in "T004 depends on T009". Undefined for a key. */
  lead?: string;
}

const KEY = /^([^:：]{1,40})[:：](.*)/;
const PHRASE = /\b(depend(?:s|ent)? (?:up)?on|blocked by|waits? (?:for|on)|blocks)\b:? ([^)]+)/i;
// Within a sentence these often tell what will happen later, so they count only where a clause or an id leads up to them.
const COMMON_WORD =
  /(?:^|[(,;:–—-] ?|\d\)? |\b(?:only|this|it|done|comes?|runs?) )(requires|needs|after|once|before) ([^)]+)/i;
const FIRST = /\b(?:do|finish|complete|start with) (.{1,80}?) first\b/i;
const KEY_IN_BRACKETS = /(?:[([]|<!--)\s*([^:()[\]]{1,40}):([^()[\]]+?)(?:[)\]]|-->)/g;
const LONGEST = 400;

/** `text` has no bullet or box. */
export function mentionsIn(text: string, line: number): Mention[] {
  const content = text
    .slice(0, LONGEST)
    .replace(/[*_]+(?!\w)|(?<!\w)[*_]+/g, '')
    .trim();
  const mentions: Mention[] = [];
  for (const part of content.split(' | ')) {
    const [, key, value] = KEY.exec(part) ?? [];
    if (key && value) mentions.push({ key, value: value.trim(), line });
    for (const [, inner = '', named = ''] of /[([<]/.test(part) ? part.matchAll(KEY_IN_BRACKETS) : [])
      mentions.push({ key: inner, value: named.trim(), line });
    const [, first] = FIRST.exec(part) ?? [];
    if (first) mentions.push({ key: 'after', value: first, line, lead: '' });
    const match = PHRASE.exec(part) ?? COMMON_WORD.exec(part);
    const [, phrase, rest] = match ?? [];
    if (phrase && rest)
      mentions.push({ key: phrase, value: rest, line, lead: part.slice(0, part.indexOf(`${phrase}`)) });
  }
  return mentions;
}

/** A title's own colon follows its id or its topic, and makes no key. */
export function mentionsInTitle(title: string, line: number): Mention[] {
  return mentionsIn(
    title.replace(/^[^([<]*/, (start) => start.replace(/[:：]/g, ' -')),
    line,
  );
}

/** A key with nothing after its colon has its values in the list below it. */
export function mentionsUnder(lines: readonly NoteLine[]): Mention[] {
  const mentions = lines.flatMap(({ text, index, isCode }, position) => {
    if (isCode) return [];
    const content = contentOf(text);
    if (!/[:：][*_]*$/.test(content.slice(-5))) return mentionsIn(content, index);
    return listedUnder(lines, position).flatMap((value) => mentionsIn(`${content} ${value}`, index));
  });
  // `After:` is read as an order already, or else it describes a change together with `Before:`.
  const isKey = (name: RegExp, { key, lead }: Mention): boolean => lead === undefined && name.test(key);
  const hasAfter = mentions.some((mention) => isKey(/^after\s*$/i, mention));
  return hasAfter ? mentions.filter((mention) => !isKey(/^(?:after|before)\s*$/i, mention)) : mentions;
}

/** The texts in a JSON or YAML value, at any depth, each under the keys that lead to it. */
export function mentionsInData(key: string, value: unknown, line: number): Mention[] {
  if (Array.isArray(value)) return value.flatMap((item) => mentionsInData(key, item, line));
  if (value === null || value === undefined || typeof value === 'boolean') return [];
  if (typeof value !== 'object') return [{ key, value: String(value).slice(0, LONGEST), line }];
  return Object.entries(value).flatMap(([inner, item]) => mentionsInData(`${key}.${inner}`, item, line));
}
