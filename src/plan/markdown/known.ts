import { leadingBox } from '../box.ts';
import type { IsTask } from '../plan.ts';
import type { Line } from './lines.ts';
import { withoutReferences } from './references.ts';
import type { Section } from './sections.ts';
import { readTitle } from './title.ts';

/** Takes the role from each heading that would keep a known task from being one. */
export function keepKnownTasks(sections: ReadonlyMap<number, Section>, lines: readonly Line[], isTask: IsTask): void {
  let section: Section | undefined;
  for (const line of lines) {
    while (section && section.end <= line.index) section = section.parent;
    const own = sections.get(line.index);
    const nearest = own ? own.parent : section;
    section = own ?? section;
    const text = own ? own.boxed?.rest : line.kind === 'text' && leadingBox(line)?.rest;
    if (!text) continue;
    for (let above = nearest; above; above = above.parent) {
      // A person puts a whole section off by moving it under such a heading.
      if (!above.role || above.role === 'tasks' || (above.role === 'deferred' && above !== nearest)) continue;
      const title = withoutReferences(readTitle(text).text);
      if (isTask({ title, heading: nearest?.text.text, under: above.text.text })) above.role = undefined;
    }
  }
}
