import { type Boxed, leadingBox, trailingBox } from '../box.ts';
import type { Checkbox } from '../plan.ts';
import { Remarks } from '../source.ts';
import { headingText } from './headings.ts';
import { legendLines } from './legend.ts';
import type { Line, Page } from './lines.ts';
import { withoutReferences } from './references.ts';
import { readRow } from './table.ts';
import { readTitle } from './title.ts';

/** Every box that a reader sees outside code and legends, whatever Ralph takes it for. `work` holds indexes of lines. */
export function boxesOn({ lines }: Page, work: ReadonlySet<number> = new Set()): Checkbox[] {
  const legend = legendLines(lines, new Remarks(''));
  return lines.flatMap((line) => {
    const boxed = line.kind === 'hidden' || legend.has(line.index) ? undefined : boxOn(line);
    if (!boxed) return [];
    const title = withoutReferences(readTitle(boxed.rest, boxed.struck).text);
    return { title, line: line.index, isTicked: boxed.box.mark === 'done', isWork: work.has(line.index) };
  });
}

function boxOn(line: Line): Boxed | undefined {
  if (line.kind === 'row') return readRow(line, []);
  if (line.kind === 'heading') return leadingBox(headingText(line), true) ?? trailingBox(headingText(line));
  return leadingBox({ text: line.text.replace(/^[\s>]+/, ''), at: 0 }, true);
}
