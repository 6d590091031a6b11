import { mentionsIn } from '../mentions.ts';
import { contentOf } from '../notes.ts';
import type { Aside } from '../other-orders.ts';
import type { Page } from './lines.ts';
import type { Entry } from './outline.ts';
import { governing, LEVEL, type Section } from './sections.ts';

/** What a page may say of the order outside its tasks, as under a phase's heading. */
export function asidesOf({ lines, end }: Page, sections: Map<number, Section>, entries: readonly Entry[]): Aside[] {
  const owners = new Map<Section | undefined, number[]>();
  for (const [index, { section }] of entries.entries())
    for (let at = section; at; at = at.parent) if (!owners.get(at)?.push(index)) owners.set(at, [index]);
  const taskEnds = new Map(entries.map((entry) => [entry.line, entry.end]));

  const asides: Aside[] = [];
  let heading: Section | undefined;
  for (let index = 0; index < end; index = Math.max(taskEnds.get(index) ?? 0, index + 1)) {
    const section = sections.get(index);
    if (section && section.level < LEVEL.summary) heading = section;
    const { kind, text = '' } = lines[index] ?? {};
    const isProse = kind === 'text' || kind === 'label' || kind === 'quote';
    if (!isProse || taskEnds.has(index) || governing(heading)) continue;
    for (const mention of mentionsIn(contentOf(text.replace(/^[\s>]+/, '')), index))
      asides.push({ ...mention, owners: owners.get(heading) ?? [] });
  }
  return asides;
}
