import { type Boxed, leadingBox, leadOf, trailingBox } from '../box.ts';
import { contentOf, noteOf } from '../notes.ts';
import { part, type Span } from '../source.ts';
import { boldText, headingText, htmlHeading, labelRole, namesTask } from './headings.ts';
import type { Line } from './lines.ts';
import { exactRoleOf, type Role, roleOf } from './names.ts';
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
  /** It looks like a task, but only holds others. */
  isGroup?: boolean;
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
  /** The last item that is in no other. */
  let list: Line | undefined;
  const close = (line: number, ends: (section: Section) => boolean): void => {
    for (; open && ends(open); open = open.parent) open.end = Math.min(open.end, line);
  };

  for (const line of lines.slice(0, end)) {
    const { index, kind } = line;
    const isInItem = index < itemEnd;
    close(index, (section) => section.end <= index);
    close(index, (section) => coversOneList(section, list) && isPastList(section, line, isInItem, list, lines));
    if (line.itemEnd && !isInItem) list = line;
    if (line.itemEnd) [itemEnd, lastItem] = [Math.max(itemEnd, line.itemEnd), index];
    if (kind === 'tag' && /<\/details/i.test(line.text) && within(open, LEVEL.summary)) {
      close(index, ({ level }) => level >= LEVEL.summary);
    }

    const heading = isInItem && !line.itemEnd ? undefined : headingOn(line);
    if (!heading) continue;
    const { text } = heading;
    const boxed = leadingBox(text, true) ?? trailingBox(text);
    const isTask = heading.level !== LEVEL.item && namesTask(readTitle(text).text);
    let { level } = heading;
    const name = kind === 'label' ? line.text : text.text;
    const role = boxed || isTask ? undefined : level === LEVEL.plain ? labelRole(name) : roleOf(name);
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

/** A mere "Deferred:" covers the list after it and no more, and so does any label for criteria. */
function coversOneList({ level, role }: Section, item: Line | undefined): boolean {
  if (level !== LEVEL.bold && level !== LEVEL.inBoldTask) return level === LEVEL.plain;
  // A bold "Out of scope" over plain bullets does not put off the boxes further down.
  return role === 'criteria' || (role === 'deferred' && item !== undefined && !leadingBox(item));
}

/** Whether a line comes after a label's list. `item` is the last outermost item before it. */
function isPastList(
  label: Section,
  line: Line,
  isInItem: boolean,
  item: Line | undefined,
  lines: readonly Line[],
): boolean {
  const { text, index } = line;
  if (!text.trim() || (line.kind === 'hidden' && text.trimStart().startsWith('<'))) return false;
  const isAfterGap = !lines[index - 1]?.text.trim();
  const isCriteria = label.role === 'criteria';
  if (!item || item.index < label.line) {
    // One paragraph may lead up to the list.
    const isParagraph = isCriteria && isAfterGap && line.kind === 'text' && !line.itemEnd;
    return isParagraph && lines.slice(label.line + 1, index).some(({ kind }) => kind === 'text');
  }
  // Markdown takes a line that touches an item for the rest of it.
  if (isInItem) return isCriteria && !line.itemEnd && /^(?:\*\*|\S.*:\s*$)/.test(text);
  if (!line.itemEnd) return isCriteria || line.kind === 'text' || line.kind === 'label';
  return isCriteria && startsOtherList(line, item, isAfterGap);
}

/** Whether a box begins a list of its own after `item`, by its bullet or its indentation, or as the first box. */
function startsOtherList(line: Line, item: Line, isAfterGap: boolean): boolean {
  if (!leadingBox(line)) return false;
  const [lead, before] = [leadOf(line.text), leadOf(item.text)];
  const kindOf = ({ bullets }: typeof lead): string => bullets.replace(/\d+/g, '1').trim();
  const differs = kindOf(lead) !== kindOf(before) || lead.indent.length < before.indent.length;
  return leadingBox(item) ? isAfterGap && differs : isAfterGap || differs;
}

function within(section: Section | undefined, level: number): Section | undefined {
  return !section || section.level === level ? section : within(section.parent, level);
}

function headingOn(line: Line): { text: Span; level: number } | undefined {
  if (line.itemEnd) {
    if (line.kind !== 'text' || line.itemEnd <= line.index + 1 || leadingBox(line)) return undefined;
    const text = contentOf(line.text);
    // An item may be a whole sentence, in which a name means nothing.
    const role = text.length > 60 ? exactRoleOf(text) : roleOf(text);
    return role ? { text: { text, at: line.at }, level: LEVEL.item } : undefined;
  }
  if (line.kind === 'heading') return { text: headingText(line), level: line.level };
  if (line.kind === 'tag') {
    const heading = htmlHeading(line);
    return heading && { text: heading.text, level: heading.level ?? LEVEL.summary };
  }
  if (line.kind !== 'label' || (noteOf(line.text) && !exactRoleOf(line.text))) return undefined;
  const bold = boldText(line);
  return bold ? { text: bold, level: LEVEL.bold } : { text: part(line), level: LEVEL.plain };
}

/** The section that keeps a box here from being ordinary work, looking no further up than `top`. */
export function governing(section: Section | undefined, top?: Section): Section | undefined {
  let nearest: Section | undefined;
  for (let at = section; at && at !== top; at = at.parent) {
    if (at.role === 'log') return at;
    if (at.role === 'deferred') return nearest?.role === 'criteria' && !top ? nearest : at;
    if (at.role) nearest ??= at;
  }
  return nearest?.role === 'criteria' ? nearest : undefined;
}
