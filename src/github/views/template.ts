import { withoutComments } from '../../text/hidden.ts';

// A repository's pull request template, as sections.

export interface Section {
  /** Its whole line. Empty for what stands before the first. */
  heading: string;
  body: string;
}

export type Topic = 'what' | 'why' | 'checked';

const HEADING = /^(?:#{1,6} +\S.*|\*\*[^*]+\*\*:?) *$/;
const TOPICS: [Topic | undefined, RegExp][] = [
  [undefined, /check ?list|type of|kind of|breaking|screenshot|rollback|release note|changelog/],
  ['checked', /\btest|verif|validat|\bqa\b|checked/],
  ['why', /\bwhy\b|motivation|context|problem|background|rationale/],
  ['what', /\bwhat\b|summary|description|changes|overview|purpose/],
];
const TICKED = /^([\s>]*(?:(?:[-*+]|\d+[.)]) +)+)\[[xX]\](.*)/gm;

export function sectionsOf(markdown: string): Section[] {
  const sections = [{ heading: '', body: '' }];
  let isCode = false;
  for (const line of withoutComments(markdown).split('\n')) {
    if (/^ {0,3}(```|~~~)/.test(line)) isCode = !isCode;
    if (!isCode && HEADING.test(line)) sections.push({ heading: line.trim(), body: '' });
    else (sections.at(-1) as Section).body += `${line}\n`;
  }
  return sections
    .map(({ heading, body }) => ({ heading, body: body.trim() }))
    .filter(({ heading, body }) => heading || body);
}

export function printSections(sections: readonly Section[]): string {
  return sections.flatMap(({ heading, body }) => [heading, body].filter(Boolean)).join('\n\n');
}

export function topicOf({ heading }: Section): Topic | undefined {
  return TOPICS.find(([, pattern]) => pattern.test(heading.toLowerCase()))?.[0];
}

/** What was written, with each section of the template that it lacks, before the one that follows it there. */
export function withMissing(written: readonly Section[], template: readonly Section[]): Section[] {
  const sections = [...written];
  let next = sections.length;
  for (const section of template.toReversed()) {
    const index = sections.findIndex((other) => isSameHeading(section, other));
    if (index >= 0) next = index;
    else sections.splice(next, 0, section);
  }
  return sections;
}

function isSameHeading(one: Section, other: Section): boolean {
  const words = ({ heading }: Section): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return words(one) === words(other);
}

/** A ticked box is a person's word, except where it only says what kind of change this is. */
export function unticked(section: Section): Section {
  const isKind = /(type|kind)s? of (change|pr|pull)|(change|pr) (type|kind)/i.test(section.heading);
  const untick = (line: string, start: string, rest: string): string =>
    isKind && !/\b(I|[Mm]y|[Ww]e)\b/.test(rest) ? line : `${start}[ ]${rest}`;
  return { ...section, body: section.body.replace(TICKED, untick) };
}
