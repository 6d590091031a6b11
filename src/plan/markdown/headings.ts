import { plainSpaces } from '../../text/encoding.ts';
import { leadOf } from '../box.ts';
import { part, type Span } from '../source.ts';
import { exactRoleOf, type Role, roleOf } from './names.ts';

const NAMED_TASK = /^[^\p{L}]{0,12}(?:task|(?:user )?story)[ -]?#?[A-Z]?\d[\d.]{0,12}[a-z]?(?![\p{L}\p{N}])/iu;
const TASK_ID =
  /^[^\p{L}]{0,12}(?!PHASE|STEP|UTF|SHA|ISO|RFC)(?:[A-Z]{1,8}-|US ?|T)\d[\d.]{0,12}[a-z]?[\]*_]{0,3}(?: ?[:：]| [-–—] |(?<=[.\]]) )/u;

/** Whether a heading is like `Task 3: …` or `US-001: …`. */
export function namesTask(heading: string): boolean {
  const start = plainSpaces(heading.slice(0, 60)).replace(/\s+/g, ' ');
  return NAMED_TASK.test(start) || TASK_ID.test(start);
}

/** The text of a `#` or underlined heading. */
export function headingText(line: Span): Span {
  const { indent } = leadOf(line.text);
  const text = part(line, indent.length + (/^#*/.exec(line.text.slice(indent.length))?.[0].length ?? 0));
  const closing = text.text.endsWith('#') ? text.text.search(/\s#+$/) : -1;
  return closing < 0 ? text : part(text, 0, closing);
}

const BOLD_LINE = /^([^\p{L}\p{N}*_|>[-]{0,6}(\*\*|__))((?:(?!\2).)+)\2\s?(?:\([^()]*\))?:?$/u;

/** The text of a line that is all bold, which people write for a heading. */
export function boldText(line: Span): Span | undefined {
  const trimmed = part(line);
  const [, opening, , text] = (trimmed.text.length <= 2000 && BOLD_LINE.exec(trimmed.text)) || [];
  return opening && text ? part(trimmed, opening.length, opening.length + text.length) : undefined;
}

/** Whether a line of its own serves as a heading: it is bold, or no more than a section's name. */
export function isLabel(text: string): boolean {
  return boldText({ text, at: 0 }) !== undefined || labelRole(text) !== undefined;
}

/** The role of a line that is neither a heading nor bold, such as `Deferred:` or `<success_criteria>`. */
export function labelRole(text: string): Role | undefined {
  const tag = /^\s?<([a-z]+_[a-z_]+)>\s*$/.exec(text)?.[1];
  if (tag) return exactRoleOf(tag);
  if (!/^\s?(?:(?:[*_]|\*{3})?\p{Lu}[^.]*|[\p{Ll}\p{Lo}][^.]*[:：]\s*)$/u.test(text.slice(0, 200))) return undefined;
  // "Out of scope: mobile" says nothing of the list below it.
  return /[:：][*_\s]*$/.test(text.slice(-20)) ? roleOf(text) : exactRoleOf(text);
}

/** The heading that a line of HTML holds. A `<summary>` has no level. */
export function htmlHeading(line: Span): { text: Span; level?: number } | undefined {
  const opening = /<(?:summary|h([1-6]))(?:\s[^<>]*)?>(?:\s?<(?:b|strong|h\d)>)?/i.exec(line.text);
  if (!opening) return undefined;
  const from = opening.index + opening[0].length;
  const length = line.text.slice(from).search(/<\/(?:summary|h\d|b|strong)>|$/i);
  return { text: part(line, from, from + length), level: opening[1] ? Number(opening[1]) : undefined };
}
