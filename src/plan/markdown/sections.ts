import { type Boxed, leadingBox, trailingBox } from '../box.ts';
import { contentOf, noteOf } from '../notes.ts';
import { part, type Span } from '../source.ts';
import { boldText, headingText, htmlHeading, namesTask, type Role, roleOf } from './headings.ts';
import type { Line } from './lines.ts';
import { readTitle } from './title.ts';

/** A heading of any form, with the lines that it covers. */
export interface Section {
  line: number;
  /** The index after its last line. */
  end: number;
  level: number;
  text: Span;
  /** Its own box. */
  boxed: Boxed | undefined;
  /** It is like `Task 3: …`. */
  namesTask: boolean;
  role: Role | undefined;
  parent: Section | undefined;
}

// Forms that have no level of their own rank below `######`, in this order.
export const LEVEL = { summary: 7, bold: 8, boldTask: 9, inBoldTask: 10, plain: 11, item: 12 };

/** Every section, by the index of its heading's line. */
export function readSections(lines: readonly Line[], end: number): Map<number, Section> {
  const sections = new Map<number, Section>();
  let open: Section | undefined;
  let [itemEnd, lastItem] = [0, -1];
  const close = (line: number, ends: (section: Section) => boolean): void => {
    for (; open && ends(open); open = open.parent) open.end = Math.min(open.end, line);
  };

  for (const line of lines.slice(0, end)) {
    const { index, kind } = line;
    const isInItem = index < itemEnd;
    close(index, (section) => section.end <= index);
    if (line.itemEnd) [itemEnd, lastItem] = [Math.max(itemEnd, line.itemEnd), index];
    if (kind === 'tag' && /<\/details/i.test(line.text) && within(open, LEVEL.summary)) {
      close(index, ({ level }) => level >= LEVEL.summary);
    }
    // A mere "Deferred:" covers the list after it, and no more.
    if (kind === 'text' && index >= itemEnd)
      close(index, ({ level, line }) => level === LEVEL.plain && lastItem > line);

    const heading = isInItem && !line.itemEnd ? undefined : headingOn(line);
    if (!heading) continue;
    const { text } = heading;
    const boxed = leadingBox(text) ?? trailingBox(text);
    const isTask = heading.level !== LEVEL.item && namesTask(readTitle(text).text);
    const role = boxed || isTask ? undefined : roleOf(kind === 'label' ? line.text : text.text);
    let { level } = heading;
    if (level === LEVEL.summary && !(boxed || isTask || role)) continue;
    if (level === LEVEL.bold && (boxed || isTask)) level = LEVEL.boldTask;
    else if (level === LEVEL.bold) {
      const task = within(open, LEVEL.boldTask);
      if (task && (line.text.includes(':') || lastItem < task.line)) level = LEVEL.inBoldTask;
    }
    // Items nest by their indentation, which has already closed those that are over.
    if (level !== LEVEL.item) close(index, (section) => section.level >= level);
    open = { line: index, end: line.itemEnd ?? end, level, text, boxed, namesTask: isTask, role, parent: open };
    sections.set(index, open);
  }
  return sections;
}

function within(section: Section | undefined, level: number): Section | undefined {
  return !section || section.level === level ? section : within(section.parent, level);
}

function headingOn(line: Line): { text: Span; level: number } | undefined {
  if (line.itemEnd) {
    const isGroup = line.kind === 'text' && line.itemEnd > line.index + 1 && !leadingBox(line);
    const text = isGroup ? contentOf(line.text) : '';
    return text && roleOf(text) ? { text: { text, at: line.at }, level: LEVEL.item } : undefined;
  }
  if (line.kind === 'heading') return { text: headingText(line), level: line.level };
  if (line.kind === 'tag') {
    const heading = htmlHeading(line);
    return heading && { text: heading.text, level: heading.level ?? LEVEL.summary };
  }
  if (line.kind !== 'label' || (noteOf(line.text) && !roleOf(line.text))) return undefined;
  const bold = boldText(line);
  return bold ? { text: bold, level: LEVEL.bold } : { text: part(line), level: LEVEL.plain };
}

/** The section that keeps a box here from being ordinary work, looking no further up than `top`. */
export function governing(section: Section | undefined, top?: Section): Section | undefined {
  let nearest: Section | undefined;
  for (let at = section; at && at !== top; at = at.parent) {
    if (at.role === 'deferred') return nearest?.role === 'criteria' && !top ? nearest : at;
    if (at.role) nearest ??= at;
  }
  return nearest?.role === 'criteria' ? nearest : undefined;
}
