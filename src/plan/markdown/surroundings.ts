import type { Surrounding } from '../plan.ts';
import type { Page } from './lines.ts';
import type { Entry } from './outline.ts';
import { withoutReferences } from './references.ts';
import { LEVEL, type Section } from './sections.ts';

/** The section that a task stands under. */
export function sectionAbove({ section, line }: Entry): Section | undefined {
  return section?.line === line ? section.parent : section;
}

/** Gives the sections around a task. Their prose leaves out the tasks, logs, and what has a heading of its own. */
export function surroundingsOf(
  { lines }: Page,
  sections: Map<number, Section>,
  entries: readonly Entry[],
): (entry: Entry) => Surrounding[] {
  const taskEnds = new Map(entries.map(({ line, end }) => [line, end]));
  const withTasks = new Set<Section>();
  for (const entry of entries) for (let at = sectionAbove(entry); at; at = at.parent) withTasks.add(at);

  const proseOf = (section: Section): string => {
    const kept: string[] = [];
    for (let index = section.line + 1; index < section.end; ) {
      const inner = sections.get(index);
      const isApart = inner && (inner.level < LEVEL.summary || inner.role === 'log' || withTasks.has(inner));
      const next = taskEnds.get(index) ?? (isApart ? inner.end : undefined);
      const text = lines[index]?.text.trimEnd() ?? '';
      if (next === undefined && !/^(?:={2,}|-{2,})$/.test(text) && (text || kept.at(-1))) kept.push(text);
      index = Math.max(next ?? 0, index + 1);
    }
    return withoutReferences(kept.join('\n').trimEnd());
  };
  const known = new Map<Section, Surrounding[]>();
  const around = (section: Section | undefined): Surrounding[] => {
    if (!section) return [];
    const chain = known.get(section) ?? [
      ...around(section.parent),
      { heading: withoutReferences(section.text.text), prose: proseOf(section) },
    ];
    known.set(section, chain);
    return chain;
  };
  return (entry) => around(sectionAbove(entry));
}
