import { quoted, type Remarks } from '../source.ts';
import { phaseOf, plainName } from './names.ts';
import type { Entry } from './outline.ts';

/** Doubts an overview's box for a phase that has tasks of its own. One iteration would be given all of them. */
export function doubtOverviews(entries: readonly Entry[], remarks: Remarks): void {
  const above = (section: Entry['section']): string[] => {
    const names: string[] = [];
    for (let at = section; at; at = at.parent) if (phaseOf(at.text.text)) names.push(plainName(at.text.text));
    return names;
  };
  const phases = new Set([...new Set(entries.map(({ section }) => section))].flatMap(above));
  if (phases.size === 0) return;
  for (const entry of entries.filter(({ box, title }) => box?.mark !== 'done' && phaseOf(title.text))) {
    const words = plainName(entry.title.text).split(' ');
    const starts = words.map((_, count) => words.slice(0, count + 1).join(' '));
    if (starts.some((start) => phases.has(start) && !above(entry.section).includes(start)))
      remarks.doubt(
        { kind: 'not-work', line: entry.line, subject: entry.title.text },
        `${quoted(entry.title.text)} is read as one task, though that phase has tasks of its own. Remove this box if it only sums them up.`,
      );
  }
}
