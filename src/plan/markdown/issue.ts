import { Remarks } from '../source.ts';
import { dedent, readPage } from './lines.ts';
import { readMarkdown } from './markdown.ts';
import { governing, LEVEL, readSections, type Section } from './sections.ts';

const NAME = 'The task list';

/** The part of an issue that is its plan, as Markdown; undefined when the issue needs planning. */
export function tasksOfIssue(body: string): string | undefined {
  const { lines, end } = readPage(body, new Remarks('The issue'));
  const sections = [...readSections(lines, end).values()];
  const textOf = (from: number, to: number): string => dedent(lines.slice(from, to));

  if (sections.every(({ level }) => level >= LEVEL.plain)) {
    const { entries, tasks, warnings } = readMarkdown(body, 'The issue');
    if (tasks.length === 0) return undefined;
    // The prose is in the goal already. It stays only where it bears on how the boxes are read.
    const isPlain = warnings.length === 0 && entries.every(({ line }) => lines[line]?.itemEnd);
    return isPlain ? entries.map(({ line, end }) => textOf(line, end)).join('\n') : textOf(0, end);
  }

  const adopted = sections
    .filter((section) => section.role === 'tasks' && !governing(section) && !isInTaskList(section.parent))
    .map((section) => ({ section, text: textOf(section.line + 1, section.end).replace(/^(?:=+|-{2,})\s*\n/, '') }))
    .filter(({ text }) => readMarkdown(`# Plan\n\n${text}`, NAME).tasks.length > 0);
  if (adopted.length <= 1) return adopted[0]?.text;
  return adopted
    .map(({ section, text }) => `${section.level > 1 ? '##' : '#'} ${section.text.text}\n\n${text}`)
    .join('\n\n');
}

/** The "Steps" of one task are not the plan, and a section within an adopted one comes with it. */
function isInTaskList(section: Section | undefined): boolean {
  if (!section) return false;
  return (
    section.role === 'tasks' ||
    !!section.boxed ||
    (section.namesTask && section.level > 1) ||
    isInTaskList(section.parent)
  );
}
