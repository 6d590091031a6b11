import MarkdownIt from 'markdown-it';
import { InputError } from '../input/error.ts';
import { checkSize, LIMITS } from '../input/limits.ts';
import type { NewTask, Plan, Task } from './plan.ts';

const parser = new MarkdownIt({ html: true }).disable('inline');
const BOX = /^(\s*(?:[-*+]|\d+[.)])\s+)\[([ xX!])\]\s+(.*?)\s*$/;

/** Reads a plan. `name` picks the format and is the place named in errors. */
export function readPlan(text: string, name: string): Plan {
  checkSize(`The plan ${name}`, Buffer.byteLength(text), LIMITS.planBytes);
  const lines = text.split('\n');
  const items = listItems(text, lines);
  const last = items.at(-1);
  if (!last) throw new InputError(`${name} has no task. Write each task as a checkbox, like "- [ ] Add the parser".`);
  return {
    text,
    tasks: items.map(({ from, to }) => toTask(lines.slice(from, to))),
    criteria: [],
    warnings: [],
    mark(index, state) {
      const { from, to } = items[index] ?? last;
      const marked = { done: '$1[x] $3', blocked: '$1[!] $3', skipped: '$1[$2] ~~$3~~' }[state];
      const end = state === 'done' ? to : from + 1;
      return lines.map((line, at) => (at >= from && at < end ? line.replace(BOX, marked) : line)).join('\n');
    },
    add(tasks) {
      const end = lines.slice(0, last.to).findLastIndex((line) => line.trim() !== '') + 1;
      return lines.toSpliced(end, 0, printTasks(tasks)).join('\n');
    },
  };
}

/** Tasks as a Markdown list. */
export function printTasks(tasks: readonly NewTask[]): string {
  const quote = (text: string): string => text.replace(/^/gm, '      ');
  return tasks
    .map(({ title, details }) => `- [ ] ${title}${details ? `\n\n  ~~~~\n${quote(details)}\n  ~~~~\n` : ''}`)
    .join('\n');
}

/** The part of an issue that is its plan, as Markdown; undefined when the issue needs planning. */
export function tasksOfIssue(body: string): string | undefined {
  const lines = body.split(/\r?\n/);
  const items = listItems(body, lines);
  return items.length > 0 ? items.flatMap(({ from, to }) => lines.slice(from, to)).join('\n') : undefined;
}

function listItems(text: string, lines: string[]): { from: number; to: number }[] {
  return parser
    .parse(text, {})
    .flatMap(({ type, level, map }) => (type === 'list_item_open' && level === 1 && map ? [map] : []))
    .filter(([from]) => BOX.test(lines[from] ?? ''))
    .map(([from, to]) => ({ from, to }));
}

function toTask([first = '', ...rest]: string[]): Task {
  const [, , mark, text = ''] = BOX.exec(first) ?? [];
  const struck = /^~~(.*)~~$/.exec(text)?.[1];
  const details = rest.join('\n').trimEnd();
  const values = (pattern: RegExp): string[] => [...details.matchAll(pattern)].map((match) => match[1] ?? '');
  return {
    title: struck ?? text,
    state: struck ? 'skipped' : mark === ' ' ? 'open' : mark === '!' ? 'blocked' : 'done',
    details,
    verify: values(/^ {2,3}- Verify: `(.+)`/gm),
    gatesLater: /^ {2,3}- Gates: later/m.test(details),
    mustHaves: values(/^ {2,3}- Must-have: (.+)/gm),
  };
}
