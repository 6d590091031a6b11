// Writes what is generated from the source: the configuration's JSON Schema, and the tables in the docs.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { toJSONSchema } from 'zod';
import { configSchema } from '../src/config/schema.ts';
import { commandTable } from '../src/github/commands.ts';

const read = (path) => readFileSync(path, 'utf8');
const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const code = (value) => (value === undefined ? '' : `\`${value}\``);

/** Replaces the text between `<!-- name -->` and `<!-- /name -->`. */
function fill(path, name, markdown) {
  const [start, end] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const text = read(path);
  if (!text.includes(start) || !text.includes(end)) throw new Error(`${path} has lost its ${start} markers`);
  writeFileSync(
    path,
    `${text.slice(0, text.indexOf(start))}${start}\n\n${markdown}\n\n${text.slice(text.indexOf(end))}`,
  );
}

const schema = {
  title: 'Ralph configuration (.github/ralph.yml)',
  ...toJSONSchema(configSchema, { io: 'input', target: 'draft-7' }),
};
// Zod leaves out the default of a value that it transforms.
for (const [key, { def }] of Object.entries(configSchema.shape)) {
  if ('defaultValue' in def) schema.properties[key].default = def.defaultValue;
}
writeFileSync('ralph.schema.json', `${JSON.stringify(schema, null, 2)}\n`);

const keys = Object.entries(schema.properties).map(([key, { default: value, description, enum: choices }]) => [
  code(key),
  Array.isArray(value) ? 'the usual names' : code(value),
  choices && key !== 'review-agent' && key !== 'isolation'
    ? `${description} One of ${choices.map(code).join(', ')}.`
    : description,
]);
fill('docs/reference.md', 'keys', table(['Key', 'Default', 'Meaning'], keys));

const action = parse(read('action.yml'));
const described = (entries) => Object.entries(entries).map(([name, { description }]) => [code(name), description]);
fill('docs/reference.md', 'inputs', table(['Input', 'Meaning'], described(action.inputs)));
fill('docs/reference.md', 'outputs', table(['Output', 'Meaning'], described(action.outputs)));
fill('docs/reviews.md', 'commands', commandTable());
