import { oneLine } from './visible.ts';

// The list of rules that Ralph keeps in AGENTS.md. Every other line of that file is its owners'.

export const AGENTS_FILE = 'AGENTS.md';
export const INSTRUCTION_FILES = [AGENTS_FILE, 'CLAUDE.md'];

export interface Rule {
  text: string;
  by: string;
  url: string;
  replaces?: string;
}

export type Added = { text: string } & (
  | { result: 'added'; replaced?: string }
  | { result: 'known' }
  | { result: 'refused'; reason: string }
);

const HEADING = '## Rules from reviews';
const LEAD = 'Where two of these disagree, the later one holds.';
const MOST_RULES = 30;
const LONGEST_RULE = 300;
const SECTION = new RegExp(String.raw`^${HEADING}[ \t]*$(?:\n(?!#+ ).*)*`, 'im');
const ITEM = /^[-*+] +(.*(?:\n +\S.*)*)\n?/gm;
const CREDIT = /\s*\(\[[^\]]*\]\(\S*\)\)\s*$/;
const FILLER = /\b(always|please|do|we|you|must|should|the|an?)\b/g;
const FORBIDS = /\b(never|not|no|don['’]?t|avoid)\b/i;

/** The file's text with one more rule. With `isWrapped`, its lines fit 80 columns. */
export function withRule(text: string, rule: Rule, isWrapped = false): Added {
  if (rule.text.length > LONGEST_RULE)
    return { text, result: 'refused', reason: `It has more than ${LONGEST_RULE} characters. Say it in one sentence.` };
  if (hasRule(text, rule.text)) return { text, result: 'known' };

  const whole = SECTION.test(text)
    ? text
    : `${text.trimEnd() || '# Instructions for agents'}\n\n${HEADING}\n\n${LEAD}\n`;
  const { 0: section = '', index = 0 } = SECTION.exec(whole) ?? {};
  const items = [...section.matchAll(ITEM)].map(([line, said = '']) => ({ line, said: saidIn(said) }));
  const old = items.find(({ said }) => isSame(said, saidIn(rule.replaces ?? '')) || contradicts(said, rule.text));
  if (!old && items.length >= MOST_RULES)
    return { text, result: 'refused', reason: `The list has ${MOST_RULES} rules. Take one out, and say it again.` };

  const kept = (old ? section.replace(old.line, '') : section).trimEnd();
  const gap = items.length > (old ? 1 : 0) ? '\n' : '\n\n';
  const bullet = items[0]?.line[0] ?? /^[-*+](?= )/m.exec(text)?.[0] ?? '-';
  const line = `${bullet} ${rule.text} ([${rule.by}](${rule.url}))`;
  const rest = whole.slice(index + section.length);
  const next = `${whole.slice(0, index)}${kept}${gap}${isWrapped ? wrapped(line) : line}\n${rest}`;
  return { text: next, result: 'added', replaced: old?.said };
}

/** Whether any line or item of the file says this already. Under a heading that forbids, it says the opposite. */
export function hasRule(text: string, rule: string): boolean {
  const allowed = text.split(/^(?=#+ )/m).filter((part) => !FORBIDS.test(/^#.*/.exec(part)?.[0] ?? ''));
  const lines = allowed.flatMap((part) => [
    ...[...part.matchAll(ITEM)].map(([, said = '']) => said),
    ...part.split('\n'),
  ]);
  return lines.some((line) => isSame(saidIn(line), rule));
}

function saidIn(item: string): string {
  return oneLine(item).replace(CREDIT, '');
}

/** Signs count, since `==` is not `===`. */
function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().replace(/['’`*"]|[.,:;!](?=\s|$)/g, '');
  return plain.replace(FILLER, '').split(/\s+/).filter(Boolean);
}

function isSame(one: string, other: string): boolean {
  return wordsOf(one).length > 0 && wordsOf(one).join(' ') === wordsOf(other).join(' ');
}

/** The same words, but for a negation, a number or their order. To see any other contradiction takes an agent. */
function contradicts(one: string, other: string): boolean {
  // Two things can be forbidden at once.
  if (FORBIDS.test(one) && FORBIDS.test(other)) return false;
  const subject = (text: string): string =>
    wordsOf(text)
      .filter((word) => !FORBIDS.test(word) && !/^(use|using|\d+)$/.test(word))
      .sort()
      .join(' ');
  return subject(one) !== '' && subject(one) === subject(other);
}

function wrapped(line: string): string {
  return (line.match(/\S.{0,76}(?=\s|$)|\S+/gu) ?? []).join('\n  ');
}
