import { leadingBox } from '../box.ts';
import type { IsTask } from '../plan.ts';
import { quoted, type Remarks } from '../source.ts';
import { keepKnownTasks } from './known.ts';
import type { Line, Page } from './lines.ts';
import { markLogs } from './logs.ts';
import { exactRoleOf, namesTaskList, phaseOf, roleOf } from './names.ts';
import { LEVEL, readSections, type Section } from './sections.ts';
import { readRow } from './table.ts';
import { readTitle } from './title.ts';

// Which headings that look like a task only hold others. No rule may depend on a mark, or a tick would change the plan.

/** More than one iteration should tick at once. */
export const MOST_STEPS = 20;
const STORY = /^[^\p{L}]{0,12}(?:(?:user )?story|epic|US)(?!\p{L})/iu;

/** Every section by the index of its heading's line, once it is settled which are logs and which are groups. */
export function sectionsOf({ lines, end }: Page, remarks: Remarks, isTask?: IsTask): Map<number, Section> {
  const sections = readSections(lines, end);
  const all = [...sections.values()];
  markLogs(all, lines);
  if (isTask) keepKnownTasks(sections, lines, isTask);
  const title = titleOf(all, lines, end);
  // "Checkout: future work" and "Progress log" are names for a whole plan.
  if (title?.end === end && title.role !== 'tasks' && (title.role === 'log' || !exactRoleOf(title.text.text)))
    title.role = undefined;
  if (!all.some(isTaskHeading)) return sections;

  const boxes = countWork(lines, end, sections);
  const holders = new Set(all.filter((section) => holdsTasks(section, boxes)).flatMap(ancestorsOf));
  for (const section of all.filter(isTaskHeading)) {
    const count = boxes.get(section) ?? 0;
    if (count <= MOST_STEPS && !holders.has(section) && !(section === title && count > 0)) continue;
    const { text, struck } = readTitle(section.boxed?.rest ?? section.text, section.boxed?.struck);
    const mark = section.boxed?.box.mark;
    if (mark && mark !== 'done')
      remarks.warn(section.line, `${quoted(text)} is a group of tasks, so its own box is neither read nor ticked.`);
    Object.assign(section, {
      boxed: undefined,
      namesTask: false,
      isGroup: true,
      role: struck ? 'deferred' : undefined,
    });
  }
  return sections;
}

export function hasBox(line: Line): boolean {
  return line.kind === 'text' ? leadingBox(line) !== undefined : line.kind === 'row' && readRow(line, []) !== undefined;
}

function isTaskHeading({ boxed, namesTask }: Section): boolean {
  return namesTask || boxed !== undefined;
}

/** The first heading, if it is a `#` with no task for a peer, or if it has sections and spans the file. */
function titleOf(all: readonly Section[], lines: readonly Line[], end: number): Section | undefined {
  const first = all.find(({ level }) => level < LEVEL.summary) ?? all[0];
  if (!first || lines.slice(0, first.line).some(hasBox)) return undefined;
  const others = all.filter(({ line }) => line > first.line);
  if (first.level === 1) return others.some((other) => other.level === 1 && isTaskHeading(other)) ? undefined : first;
  const hasSections = others.some(({ level, text }) => level < LEVEL.summary || namesTaskList(text.text));
  return first.end === end && hasSections && isTaskHeading(first) && !/^\W*task/i.test(first.text.text)
    ? first
    : undefined;
}

/** For each section, the boxes in it that would be work if it were no task. */
function countWork(lines: readonly Line[], end: number, sections: Map<number, Section>): Map<Section, number> {
  const counts = new Map<Section, number>();
  let open: Section | undefined;
  for (const line of lines.slice(0, end)) {
    while (open && open.end <= line.index) open = open.parent;
    const own = sections.get(line.index);
    open = own ?? open;
    if (own ? !own.boxed : !hasBox(line)) continue;
    let isListed = false;
    for (let at = own ? own.parent : open; at; at = at.parent) {
      isListed ||= at.role === 'tasks';
      if (at.role && at.role !== 'tasks' && !(at.role === 'criteria' && isListed)) break;
      counts.set(at, (counts.get(at) ?? 0) + 1);
    }
  }
  return counts;
}

/** Whether a heading is one that no single task has under it: "Tasks", "Phase 2" or another task. */
function holdsTasks(section: Section, boxes: Map<Section, number>): boolean {
  const { level, text, boxed, namesTask, parent } = section;
  if (!(boxed || boxes.has(section))) return false;
  // A mere label "Tasks:" lists the steps of a task, but the tasks of a story.
  if (level >= LEVEL.summary) return STORY.test(parent?.text.text ?? '') && namesTaskList(text.text);
  if (namesTask) return roleOf(text.text) !== 'criteria' && !/^\W*AC\b/.test(text.text);
  return namesTaskList(text.text) || /^(?!step|part)./.test(phaseOf(text.text) ?? '');
}

/** Up to the first that sets its boxes aside. */
function ancestorsOf({ parent }: Section): Section[] {
  return parent && (!parent.role || parent.role === 'tasks') ? [parent, ...ancestorsOf(parent)] : [];
}
