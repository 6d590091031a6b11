import type { NewTask } from '../plan.ts';
import { LINE_BREAK, titleLine } from '../source.ts';
import { printTitle } from './title.ts';

/** Tasks as a Markdown list. */
export function printTasks(tasks: readonly NewTask[]): string {
  return tasks
    .map(({ title, details }) => `- [ ] ${printTitle(newTitle(title))}${details?.trim() ? fenced(details) : ''}`)
    .join('\n');
}

export function newTitle(title: string): string {
  return titleLine(title) || 'Untitled';
}

/** A line that is four columns deeper than a fence cannot close it, whatever it holds. */
function fenced(details: string): string {
  const lines = details.replaceAll('\0', '').trimEnd().split(LINE_BREAK);
  return `\n\n  \`\`\`text\n${lines.map((line) => `      ${line}`.trimEnd()).join('\n')}\n  \`\`\`\n`;
}
