import { Remarks } from '../source.ts';
import { areAnswers, withoutPledges } from './form.ts';
import { dedent, type Page, readPage } from './lines.ts';
import { readMarkdown } from './markdown.ts';
import { namesTaskList, readsAsWork } from './names.ts';
import { type Entry, Outline } from './outline.ts';
import { governing, LEVEL, type Section } from './sections.ts';
import { sectionAbove } from './surroundings.ts';
import { firstTaskTag } from './tags.ts';

const NAME = 'The issue';

/** A stretch of the issue that goes into its plan. */
interface Part {
  line: number;
  heading: string;
  text: string;
}

/** The part of an issue that is its plan, as Markdown; undefined when the issue needs planning. */
export function tasksOfIssue(issue: string): string | undefined {
  const remarks = new Remarks(NAME);
  const body = withoutPledges(readPage(issue, remarks));
  const page = readPage(body, remarks);
  if (firstTaskTag(page.lines)) return undefined;
  const { sections, entries } = new Outline(page, remarks);
  const all = [...sections.values()];
  if (all.every(({ level }) => level >= LEVEL.plain)) return withoutHeadings(body, page);

  const lists = all.filter((section) => isTaskList(section) && !governing(section) && !isInTaskList(section.parent));
  const parts = lists.flatMap((section) => listPart(section, page) ?? []);
  if (parts.length === 0) return undefined;
  const others = entries.filter((entry) => !lists.some(({ line, end }) => line <= entry.line && entry.line < end));
  parts.push(...otherWork(others, page));
  if (parts.length === 1) return parts[0]?.text;
  return parts
    .sort((one, other) => one.line - other.line)
    .map(({ heading, text }) => `${heading}\n\n${text}`)
    .join('\n\n');
}

function withoutHeadings(body: string, page: Page): string | undefined {
  const { entries, warnings, doubts } = readMarkdown(body, NAME, page);
  // Boxes that are all ticked and set no work are a form's, in whatever words. The request is in the prose.
  const isForm = entries.every(
    ({ box, title, steps }) => box?.mark === 'done' && steps.length === 0 && !readsAsWork(title.text),
  );
  const hasProse = page.lines.some(({ kind, text, itemEnd }) => kind === 'text' && !itemEnd && /^\S/.test(text));
  if (entries.length === 0 || (isForm && hasProse)) return undefined;
  // The prose is in the goal already. It stays only where it bears on how the boxes are read.
  const isPlain = warnings.length + doubts.length === 0 && entries.every(({ line }) => page.lines[line]?.itemEnd);
  return isPlain ? textOf(entries, page) : textOf([{ line: 0, end: page.end }], page);
}

function listPart({ line, end, level, text: name }: Section, page: Page): Part | undefined {
  const text = textOf([{ line: line + 1, end }], page).replace(/^(?:=+|-{2,})\s*\n/, '');
  if (readMarkdown(`# Plan\n\n${text}`, 'The task list').tasks.length === 0) return undefined;
  return { line, heading: `${level > 1 ? '##' : '#'} ${name.text}`, text };
}

/** Tasks that stand outside the task lists, under their own headings. What is deferred stays in the goal. */
function otherWork(entries: readonly Entry[], page: Page): Part[] {
  const bySection = new Map<Section | undefined, Entry[]>();
  for (const entry of entries.filter(({ section }) => !governing(section)))
    if (!bySection.get(sectionAbove(entry))?.push(entry)) bySection.set(sectionAbove(entry), [entry]);
  return [...bySection].flatMap(([section, own]) => {
    const name = section?.text.text ?? 'Tasks';
    if (areAnswers(name, own)) return [];
    const [line = 0, end = 0] = [own[0]?.line, own.at(-1)?.end];
    // A row needs its table's head, which is two lines above the first.
    const head = page.lines.findLastIndex(({ kind, index }) => kind === 'table-head' && index < line);
    const text = textOf(own[0]?.cells ? [{ line: Math.max(head, 0), end }] : own, page);
    // "Story 2: …" would make one task of them all.
    return { line, heading: `## ${section?.isGroup ? 'Tasks of ' : ''}${name}`, text };
  });
}

function textOf(stretches: readonly { line: number; end: number }[], { lines }: Page): string {
  return stretches.map(({ line, end }) => dedent(lines.slice(line, end))).join('\n');
}

function isTaskList({ role, text, boxed, namesTask }: Section): boolean {
  return role === 'tasks' || (!role && !boxed && !namesTask && namesTaskList(text.text) && !/\?\W*$/.test(text.text));
}

/** The "Steps" of one task are not the plan, and a section within an adopted one comes with it. */
function isInTaskList(section: Section | undefined): boolean {
  if (!section) return false;
  return isTaskList(section) || !!section.boxed || section.namesTask || isInTaskList(section.parent);
}
