import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { defaultsLayer, fileLayer, textLayer, variableLayer } from '../../src/config/layers.ts';
import { resolveConfig } from '../../src/config/resolve.ts';
import { parseReport } from '../../src/journal/report.ts';

const read = (content) => resolveConfig([fileLayer(Buffer.from(content), 'ralph.yml')]);
const isValid = new Ajv().compile(JSON.parse(readFileSync('ralph.schema.json', 'utf8')));
const CLEAN = 'max-time: 90s\nmax-cost: off\neffort: [low, high]\ngates:\n  test: npm test\n';
const SAVED_AS = {
  'a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  tabs: (text) => text.replaceAll('\n  ', '\n\t'),
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00A0'),
};

test('later layers win, and text becomes numbers, flags and lists', () => {
  const variables = variableLayer({
    RALPH_MAX_ITERATIONS: '7',
    RALPH_MAX_TIME: '2m',
    RALPH_CLEANUP: 'TRUE',
    RALPH_PROTECT: 'a/*.{js,ts}, b',
    RALPH_SETUP: 'a, b',
    RALPH_APP: 'true',
    RALPH_MODEL: '',
  });
  const flags = textLayer(
    (key) => ({ 'max-iterations': '9' })[key],
    (key) => `--${key}`,
  );
  expect(resolveConfig([fileLayer(Buffer.from(CLEAN), 'ralph.yml'), variables, flags])).toMatchObject({
    ...{ 'max-iterations': 9, 'max-time': 120_000, 'max-cost': Number.POSITIVE_INFINITY, 'max-attempts': 3 },
    ...{
      cleanup: true,
      protect: ['a/*.{js,ts}', 'b'],
      setup: 'a, b',
      effort: ['low', 'high'],
      gates: { test: 'npm test' },
    },
  });
  expect(() => resolveConfig([variableLayer({ RALPH_MAX_COST: 'lots' })])).toThrow(
    'The variable RALPH_MAX_COST: max-cost must be an amount',
  );
});

test('a list may be typed with the brackets of YAML', () => {
  const config = resolveConfig([variableLayer({ RALPH_EFFORT: '[low, high]', RALPH_PROTECT: '[ab].js, c[de]' })]);
  expect(config).toMatchObject({ effort: ['low', 'high'], protect: ['[ab].js', 'c[de]'] });
});

test('defaults for one agent do not reach a repository that has chosen another', () => {
  const under = (file) =>
    resolveConfig([
      defaultsLayer('agent: claude\nmodel: opus\nreview-model: opus\nmax-cost: 5'),
      fileLayer(Buffer.from(file), 'ralph.yml'),
    ]);
  expect(under('agent: claude')).toMatchObject({ model: ['opus'], 'max-cost': 5 });
  expect(under('review-agent: codex')['review-model']).toBeUndefined();
  expect(under('agent: codex')).toEqual(read('agent: codex\nmax-cost: 5'));
});

test.for(Object.keys(SAVED_AS))('a configuration and a report saved with %s read like clean ones', (form) => {
  expect(read(SAVED_AS[form](CLEAN))).toEqual(read(CLEAN));
  expect(parseReport(Buffer.from(SAVED_AS[form]('{\n  "status": "Progress",\n  "title": null\n}')), String)).toEqual({
    status: 'progress',
  });
});

test.for([
  ['max-cost: "12.5"', { 'max-cost': 12.5 }],
  ["parallel: ' 3 '\ncleanup: 'True'\nsign-off: yes", { parallel: 3, cleanup: true, 'sign-off': true }],
  ['agent: COMMAND\nagent-command: Run-It', { agent: 'command', 'agent-command': 'Run-It' }],
  ['agent: Codex\nmode: TDD\nmax-cost: OFF', { agent: 'codex', mode: 'tdd', 'max-cost': Number.POSITIVE_INFINITY }],
  ['agent: aider --yes', { agent: 'command', 'agent-command': 'aider --yes' }],
  ['agent: ./Agent.sh', { agent: 'command', 'agent-command': './Agent.sh' }],
  ['label: "12"\nsetup: "No"', { label: '12', setup: 'No' }],
  ['routines:\n  tidy: |\n    ```\n    x\n    ```', { routines: { tidy: '```\nx\n```' } }],
])('%j means what it says', ([text, config]) => expect(read(text)).toMatchObject(config));

test('a variable is read as the file is', () => {
  expect(resolveConfig([variableLayer({ RALPH_AGENT: 'bash go.sh', RALPH_MODE: 'Fix' })])).toMatchObject({
    agent: 'command',
    'agent-command': 'bash go.sh',
    mode: 'fix',
  });
});

test('an empty file, and a key with nothing after it, set nothing', () => {
  expect([read('# nothing\n'), read('gates:\n  # test: x\n')]).toEqual([resolveConfig([]), resolveConfig([])]);
});

test.for([
  ['\nmax_iterations: 3', 'ralph.yml, line 2: unknown key "max_iterations". Did you mean "max-iterations"?'],
  ['gates:\ntest: npm test', 'indent it under "gates:"'],
  ['mode: tddd', 'line 1: mode cannot be "tddd". Did you mean "tdd"?'],
  ['max-time: 30', 'max-time must be a duration above zero, like 90s'],
  ['max-iterations: 0', 'max-iterations must be a whole number, 1 or more'],
  ['gates: npm test', 'gates must be a map of name to command'],
  ['gates:\n  a: x\n  test: true', 'line 3: gates.test must be text. Put it in quotes.'],
  ['prompts:\n  biuld: x', 'line 2: unknown key "biuld". Did you mean "build"?'],
  ['routines:\n  Tidy Up: x', 'A name is lower-case words and hyphens'],
  ['- a', 'must be a map of keys to values'],
])('%j is refused, by the JSON Schema too', ([text, message]) => {
  expect(() => read(text)).toThrow(message);
  expect([isValid(parse(text)), isValid(parse(CLEAN))]).toEqual([false, true]);
});

test.for([
  ['network: [https://example.com]', 'line 1: network cannot hold "https://example.com". Write a host'],
  ['network: ["*.com"]', 'too broad'],
  ['network: [5432]', 'Write localhost:5432.'],
  ['network: localhost', 'localhost:5432'],
  ['effort: hgih', 'line 1: effort cannot be "hgih" for claude. Did you mean "high"?'],
  ['max-resumes: ""', 'max-resumes must be a whole number'],
  ['agent: cluade', 'agent cannot be "cluade". Did you mean "claude"?'],
  ['agent: Claude Code', 'Did you mean "claude"?'],
  ['agent: claude --model opus', 'Its flags go in "agent-args"'],
  ['agent: aider', 'write "agent-command"'],
  ['agent: ./one.sh\nagent-command: ./two.sh', 'it can be left out'],
  ['```yaml\nmode: tdd\n```', 'line 1: ```yaml is a Markdown code fence'],
  ['Here it is:\n\n~~~\nmode: tdd\n~~~', 'line 3: ~~~ is a Markdown code fence'],
  ['  mode: tdd\n  ```', 'line 2: ``` is a Markdown code fence'],
  ['max-cost: "$10"', 'max-cost must be an amount'],
  ['gates:\n  lint:\n  test: x', 'line 2: gates.lint is empty. Give it a command'],
  ['gates:\n  lint: ""', 'line 2: gates.lint is empty.'],
  ['mode: tdd\nmode: fix', 'line 2: this is not valid YAML'],
  ['protect:\n  - *.lock', 'in quotes'],
  [`# ${'x'.repeat(70_000)}`, 'over the limit of 64 KiB'],
])('case %# is refused with its cause', ([text, message]) => expect(() => read(text)).toThrow(message));
