import { type Mention, mentionsIn } from '../mentions.ts';
import { contentOf } from '../notes.ts';
import type { Aside } from '../other-orders.ts';
import type { Line, Page } from './lines.ts';
import type { Entry } from './outline.ts';
import { governing, LEVEL, type Section } from './sections.ts';
import { columnsOf } from './table.ts';

const ABOUT_ORDER = /\b(?:dependenc(?:y|ies)|order|sequence)\b/i;
const OWN_DIRECTION = /block|before|parallel|enables|required|needed/i;

/** What a page may say of the order outside its tasks, as under a phase's heading. */
export function asidesOf({ lines, end }: Page, sections: Map<number, Section>, entries: readonly Entry[]): Aside[] {
  const owners = new Map<Section | undefined, number[]>();
  for (const [index, { section }] of entries.entries())
    for (let at = section; at; at = at.parent) if (!owners.get(at)?.push(index)) owners.set(at, [index]);
  const taskEnds = new Map(entries.map((entry) => [entry.line, entry.end]));

  const asides: Aside[] = [];
  let heading: Section | undefined;
  let columns: string[] = [];
  for (let index = 0; index < end; index = Math.max(taskEnds.get(index) ?? 0, index + 1)) {
    const line = lines[index] as Line;
    const section = sections.get(index);
    if (section && section.level < LEVEL.summary) heading = section;
    if (line.kind === 'table-head') columns = columnsOf(line);
    if (taskEnds.has(index) || governing(heading)) continue;
    const mentions = line.kind === 'row' ? mentionsInRow(line, columns) : mentionsInProse(line, heading);
    for (const mention of mentions) asides.push({ ...mention, owners: owners.get(heading) ?? [] });
  }
  return asides;
}

/** A row speaks of what its first cell names. */
function mentionsInRow(row: Line, columns: readonly string[]): Mention[] {
  const [lead, ...cells] = columnsOf(row);
  return lead ? cells.map((value, at) => ({ key: columns[at + 1] ?? '', value, line: row.index, lead })) : [];
}

function mentionsInProse({ kind, text, index }: Line, heading: Section | undefined): Mention[] {
  if (kind !== 'text' && kind !== 'label' && kind !== 'quote') return [];
  const content = contentOf(text.replace(/^[\s>]+/, ''));
  const mentions = mentionsIn(content, index);
  if (!heading || !ABOUT_ORDER.test(heading.text.text)) return mentions;
  // Under "Dependencies", the heading is the key of "T1: T2" and of "T2 → T1".
  const pairs = mentions.filter(({ lead }) => lead === undefined);
  return [
    ...mentions,
    ...pairs
      .map(({ key, value }) => ({ key: 'dependencies', value, line: index, lead: key }))
      .filter(({ value }) => !OWN_DIRECTION.test(value)),
    ...(/→|->/.test(content) ? mentionsIn(`order: ${content}`, index) : []),
  ];
}
