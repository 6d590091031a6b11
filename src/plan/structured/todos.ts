import { hasBox } from '../markdown/groups.ts';
import type { Page } from '../markdown/lines.ts';
import type { Plan } from '../plan.ts';
import { Remarks } from '../source.ts';
import { dataPlan } from './data.ts';
import { yamlList } from './yaml.ts';

/** Reads the `todos` in a Markdown file's front matter, as Cursor writes them. Undefined when it has none. */
export function readTodos(text: string, name: string, { lines, end }: Page): Plan | undefined {
  const matter = lines.filter(({ kind }) => kind === 'front-matter');
  const key = matter.find((line) => /^["']?todos["']?\s*:(?!\s*\[\s*\])/i.test(line.text));
  const next = key && matter.find((line) => line.index > key.index && /^(?:---|[^\s#\]-])/.test(line.text));
  if (!key || !next) return undefined;
  const block = text.slice(key.at, next.at);
  if (!/^\s*-\s|^[^\r\n]*:\s*\[/m.test(block)) return undefined;

  const remarks = new Remarks(name);
  const body = lines.slice((matter.at(-1)?.index ?? 0) + 1, end);
  const box = body.find(hasBox);
  if (box)
    remarks.warn(box.index, 'The tasks are the "todos" in the front matter, so the boxes here are not read or ticked.');
  // Only this key is parsed, since the others often hold text that is not valid YAML. Blanks keep the offsets.
  const list = yamlList(text.slice(0, key.at).replace(/[^\r\n]/g, ' ') + block, remarks);
  const plan = dataPlan(text, list, remarks);
  const prose = body
    .map((line) => line.text)
    .join('\n')
    .trim();
  const sections = prose ? [{ heading: '', prose }] : [];
  return { ...plan, tasks: plan.tasks.map((task) => ({ ...task, sections })) };
}
