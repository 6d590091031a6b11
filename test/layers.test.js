import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS = [
  'text',
  'plan',
  'config',
  'journal',
  'exec',
  'git',
  'toolchains',
  'workspace',
  'agents',
  'referee',
  'loop',
  'github',
  'report',
  'setup',
  'eval',
  'action',
  'cli',
];
const PURE = LAYERS.slice(0, LAYERS.indexOf('exec'));
const ENTRIES = ['action', 'cli'];

const files = readdirSync('src', { recursive: true })
  .filter((path) => /\/.*\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(join('src', path), 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) =>
      name.startsWith('.') ? join(dirname(path), name) : name,
    );
    return { path, layer: path.split('/')[0], text, imports };
  });
const offenders = (isWrong) => files.filter(isWrong).map(({ path }) => path);

test('imports point one way', () => {
  expect([...new Set(files.map(({ layer }) => layer))].filter((layer) => !LAYERS.includes(layer))).toEqual([]);
  const isForbidden = (from, to) =>
    LAYERS.indexOf(to) > LAYERS.indexOf(from) ||
    (from === 'github' && to === 'loop') ||
    (from === 'cli' && to === 'action');
  expect(
    offenders(({ layer, imports }) =>
      imports.some((name) => name.includes('/') && isForbidden(layer, name.split('/')[0])),
    ),
  ).toEqual([]);
});

test('the pure layers touch no file, one file starts processes, and only entries read the environment', () => {
  expect(
    offenders(
      ({ layer, imports }) => PURE.includes(layer) && imports.some((name) => /^node:(fs|os|net|http)/.test(name)),
    ),
  ).toEqual([]);
  expect(offenders(({ imports }) => imports.includes('execa') || imports.includes('node:child_process'))).toEqual([
    'exec/process.ts',
  ]);
  expect(offenders(({ layer, text }) => !ENTRIES.includes(layer) && /process\.(env|exit)/.test(text))).toEqual([]);
});

test('no file imports itself, however far round and even for a type', () => {
  const importsOf = new Map(files.map(({ path, imports }) => [path, imports]));
  const isInCircle = ({ path, imports }) => {
    const reached = new Set(imports);
    for (const name of reached) for (const next of importsOf.get(name) ?? []) reached.add(next);
    return reached.has(path);
  };
  expect(offenders(isInCircle)).toEqual([]);
});

test("only integrate edits Ralph's files, and one function publishes", () => {
  const writes = ({ text, imports }) =>
    imports.includes('loop/integrate/edits.ts') || /publisher\.(publish|rescue)\(/.test(text);
  expect([...new Set(offenders(writes).map(dirname))]).toEqual(['loop/integrate']);
  expect(offenders(({ text }) => text.includes('publisher.publish('))).toEqual(['loop/integrate/integrate.ts']);
});

test('in a run, only the scheduler knows how many workers there are', () => {
  const RUN = ['exec', 'git', 'workspace', 'agents', 'referee', 'loop', 'github', 'action'];
  const asks = ({ layer, text }) => RUN.includes(layer) && /\.parallel\b|[{,] parallel\b.*}/.test(text);
  expect(offenders(asks)).toEqual(['loop/schedule.ts']);
});
