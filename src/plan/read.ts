import { rewrite, unicodeEscape } from '../text/encoding.ts';
import { InputError } from '../text/error.ts';
import { checkSize, LIMITS } from '../text/limits.ts';
import { readMarkdown } from './markdown/markdown.ts';
import { toReference } from './markdown/references.ts';
import type { Plan } from './plan.ts';
import { lineAt, Remarks, splitLines } from './source.ts';
import { readJson } from './structured/json.ts';
import { readYaml } from './structured/yaml.ts';

export { tasksOfIssue } from './markdown/issue.ts';
export { printTasks } from './markdown/print.ts';

const JSON_NAME = /\.jsonc?$/i;
const YAML_NAME = /\.ya?ml$/i;

/** A plan's file after an edit, which is `text`. No other byte changes. */
export function writePlan(file: Buffer, text: string, name: string): Buffer {
  return rewrite(file, text, JSON_NAME.test(name) || YAML_NAME.test(name) ? unicodeEscape : toReference);
}

/** Reads a plan. `name` picks the format and is the place named in errors. */
export function readPlan(text: string, name: string): Plan {
  checkSize(`The plan ${name}`, Buffer.byteLength(text), LIMITS.planBytes);
  if (text.includes('\0')) {
    // As when PowerShell's `>>` adds UTF-16 to a UTF-8 file. The tasks in that part would go unseen.
    const line = lineAt(splitLines(text), text.indexOf('\0'));
    throw new Remarks(name).fault(line, 'This is not text, or the file mixes encodings. Save it as UTF-8.');
  }
  if (JSON_NAME.test(name)) return readJson(text, name);
  if (YAML_NAME.test(name)) return readYaml(text, name);

  const { entries: _, ...plan } = readMarkdown(text, name);
  if (plan.tasks.length > 0) return plan;
  const advice = `${name} has no task. Write each task as a checkbox, like "- [ ] Add the parser".`;
  throw new InputError([advice, ...plan.warnings.slice(0, 3)].join(' '));
}
