import { isUtf8 } from 'node:buffer';
import { toDocument } from '../text/document.ts';
import { decode, rewrite, unicodeEscape } from '../text/encoding.ts';
import { InputError } from '../text/error.ts';
import { checkSize, LIMITS } from '../text/limits.ts';
import { PlannerNeeded } from './doubt.ts';
import { boxesOn } from './markdown/boxes.ts';
import { readPage } from './markdown/lines.ts';
import { readMarkdown } from './markdown/markdown.ts';
import { printTasks } from './markdown/print.ts';
import { toReference } from './markdown/references.ts';
import type { Checkbox, IsTask, NewTask, Plan } from './plan.ts';
import { lineAt, Remarks, splitLines } from './source.ts';
import { readJson } from './structured/json.ts';
import { readTodos } from './structured/todos.ts';
import { readYaml } from './structured/yaml.ts';

export { tasksOfIssue } from './markdown/issue.ts';
export { printTasks } from './markdown/print.ts';

const JSON_NAME = /\.jsonc?$/i;
const YAML_NAME = /\.ya?ml$/i;
// As when PowerShell's `>>` adds UTF-16 to a UTF-8 file. Tasks would go unseen. The pairs are " [ ]" read as UTF-16.
const MIXED_WITH_UTF_16 = /\0|\u205B\u205D|\u5B20\u5D20/;
const GARBLED = /[ÂÃ][\u00A1-\u00BF]|â€|[à-ï][\u00A1-\u00BF]{2}/;

/** A plan's file after an edit, which is `text`. No other byte changes. */
export function writePlan(file: Buffer, text: string, name: string): Buffer {
  return rewrite(file, text, JSON_NAME.test(name) || YAML_NAME.test(name) ? unicodeEscape : toReference);
}

/** The text of a plan with these tasks at its end, or of a new one that has only them. */
export function withAdded(plan: Plan | undefined, tasks: readonly NewTask[]): string {
  return plan ? plan.add(tasks) : toDocument(`# Plan\n\n${printTasks(tasks)}`);
}

/** Reads a plan from its file's bytes. */
export function readPlanFile(bytes: Buffer, name: string, isTask?: IsTask): Plan {
  checkSize(`The plan ${name}`, bytes.length, LIMITS.planBytes);
  const plan = readPlan(decode(bytes), name, isTask);
  const garbled = GARBLED.exec(plan.text);
  // In a file that is UTF-8 throughout, such text is meant.
  if (!garbled || isUtf8(bytes)) return plan;
  const advice = 'This looks garbled, as UTF-8 does when one byte of the file is not UTF-8. Save the file as UTF-8.';
  const fault = new Remarks(name).fault(lineAt(splitLines(plan.text), garbled.index), advice);
  // Such a command would check another file than the one that is meant.
  if (plan.tasks.some(({ verify }) => GARBLED.test(verify.join()))) throw fault;
  return { ...plan, warnings: [fault.message, ...plan.warnings] };
}

/** Reads a plan. `name` picks the format and is the place named in errors. */
export function readPlan(text: string, name: string, isTask?: IsTask): Plan {
  checkSize(`The plan ${name}`, Buffer.byteLength(text), LIMITS.planBytes);
  const mixed = MIXED_WITH_UTF_16.exec(text);
  if (mixed) {
    const line = lineAt(splitLines(text), mixed.index);
    throw new Remarks(name).fault(line, 'This is not text, or the file mixes encodings. Save it as UTF-8.');
  }
  if (JSON_NAME.test(name)) return readJson(text, name);
  if (YAML_NAME.test(name)) return readYaml(text, name);

  const remarks = new Remarks(name);
  const page = readPage(text, remarks);
  const todos = readTodos(text, name, page);
  if (todos) return todos;
  const { entries: _, ...plan } = readMarkdown(text, name, page, isTask);
  if (plan.tasks.length > 0 || plan.doubts.some(({ kind }) => kind === 'task-tags')) return plan;
  const advice = `${name} has no task. Write each task as a checkbox, like "- [ ] Add the parser".`;
  const hints = [...plan.doubts.map(({ message }) => message), ...plan.warnings];
  throw new PlannerNeeded([advice, ...hints.slice(0, 3)].join(' '));
}

/** The boxes of a file that cannot be read as a plan. */
export function boxesInText(text: string): Checkbox[] {
  try {
    return boxesOn(readPage(text, new Remarks('')));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
