import { quoted, type Remarks } from '../source.ts';
import { isFinished } from './finished.ts';
import type { Line } from './lines.ts';
import { plainName } from './names.ts';
import type { Section } from './sections.ts';

const ID = /^([a-z ]+?) ?\d+(?: \d+(?= |$))*/;

/** Doubts headings like "Task 3: …" that have no box, unless they are finished or describe a task that has one. */
export function doubtEmptyHeadings(
  headings: readonly Section[],
  tasks: readonly { title: { text: string } }[],
  lines: readonly Line[],
  remarks: Remarks,
): void {
  if (headings.length === 0) return;
  const ids = tasks.map(({ title }) => ID.exec(plainName(title.text)));
  const known = new Set(ids.map((id) => id?.[0]));
  const series = new Set(['task', 't', ...ids.map((id) => id?.[1])]);
  for (const section of headings) {
    const { text } = section.text;
    const [id = text, prefix = ''] = ID.exec(plainName(text)) ?? [];
    if (known.has(id) || isFinished(section, lines)) continue;
    const message = `${quoted(text)} has no checkbox in or under it, so it is not a task.`;
    // Requirements and decisions have ids too, like "FR-1". Beside more tasks of another series, they describe the work.
    if (!series.has(prefix) && tasks.length > headings.length) remarks.warn(section.line, message);
    else remarks.doubt({ kind: 'boxless', line: section.line, end: section.end, subject: text }, message);
  }
}
