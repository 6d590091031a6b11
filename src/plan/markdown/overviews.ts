import { quoted, type Remarks } from '../source.ts';
import { phaseOf, plainName } from './names.ts';
import type { Entry } from './outline.ts';

/** Doubts an overview's box for a phase that has tasks of its own. One iteration would be given all of them. */
export function doubtOverviews(entries: readonly Entry[], remarks: Remarks): void {
  const phases = new Set<string>();
  const above = ({ section }: Entry): string[] => {
    const names: string[] = [];
    for (let at = section; at; at = at.parent) if (phaseOf(at.text.text)) names.push(plainName(at.text.text));
    return names;
  };
  const overviews = entries.filter(({ box, title }) => box?.mark !== 'done' && phaseOf(title.text));
  for (const entry of overviews.length > 0 ? entries : []) for (const name of above(entry)) phases.add(name);
  for (const entry of overviews) {
    const words = plainName(entry.title.text).split(' ');
    const starts = words.map((_, count) => words.slice(0, count + 1).join(' '));
    if (starts.some((start) => phases.has(start) && !above(entry).includes(start)))
      remarks.doubt(
        { kind: 'not-work', line: entry.line, subject: entry.title.text },
        `${quoted(entry.title.text)} is read as one task, though that phase has tasks of its own. Remove this box if it only sums them up.`,
      );
  }
}
