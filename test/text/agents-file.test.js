import { expect, test } from 'vitest';
import { rulesIn } from '../../src/github/commands.ts';
import { rulesFrom } from '../../src/journal/rules.ts';
import { instructionsToGive } from '../../src/loop/prompt/instructions.ts';
import { withRule } from '../../src/text/agents-file.ts';

const rule = (text, more) => ({ text, by: 'alice', url: 'https://x/1', ...more });
const after = (start, ...texts) => texts.reduce((text, one) => withRule(text, rule(one)).text, start);
const listed = (text) => [...text.matchAll(/^. (.*) \(\[alice\]\(https:\/\/x\/1\)\)$/gm)].map(([, said]) => said);

test('a rule goes into its own section, and all else in the file stays', () => {
  const start = '# Notes\n\n* Run make.\n';
  const once = after(start, 'Use tabs.');
  expect(once).toBe(
    `${start}\n## Rules from reviews\n\nWhere two of these disagree, the later one holds.\n\n* Use tabs. ([alice](https://x/1))\n`,
  );
  expect(after(`${once}\n## Later\n\nText.\n`, 'Log $& once.')).toBe(
    `${once}* Log $& once. ([alice](https://x/1))\n\n## Later\n\nText.\n`,
  );
});

test.for([
  [['Use tabs.', 'always use TABS'], ['Use tabs.']],
  [
    ['Use `==`.', 'Use `===`.'],
    ['Use `==`.', 'Use `===`.'],
  ],
  [
    ['Use semicolons.', 'Sort imports.', "Don't use semicolons."],
    ['Sort imports.', "Don't use semicolons."],
  ],
  [['Prefer tabs to spaces.', 'Prefer spaces to tabs.'], ['Prefer spaces to tabs.']],
  [['Wrap at 80 columns.', 'Wrap at 100 columns.'], ['Wrap at 100 columns.']],
  [
    ['Never use port 80.', 'Never use port 443.'],
    ['Never use port 80.', 'Never use port 443.'],
  ],
  [
    ['Test the parser.', 'Test the views.'],
    ['Test the parser.', 'Test the views.'],
  ],
])('after %j the rules are %j', ([texts, kept]) => expect(listed(after('', ...texts))).toEqual(kept));

test('an agent names the rule that a new one contradicts, also in a wrapped list', () => {
  const old = `Indent with tabs, ${'which is long, '.repeat(6)}everywhere.`;
  const { text } = withRule('', rule(old), true);
  expect(Math.max(...text.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(80);
  const next = withRule(text, rule('Indent with spaces.', { replaces: old }));
  expect([next.replaced, listed(next.text), next.text.includes('tabs')]).toEqual([old, ['Indent with spaces.'], false]);
});

test("a rule is known from the file's own lines, but not from what they forbid", () => {
  const resultUnder = (heading) =>
    withRule(`## ${heading}\n\n- Use default exports.\n`, rule('Use default exports')).result;
  expect([resultUnder('Style'), resultUnder('Never do these')]).toEqual(['known', 'added']);
});

test('rules stay few and short', () => {
  const full = after('', ...Array.from({ length: 30 }, (_, index) => `Mind x${index}.`));
  expect(withRule(full, rule('One more.'))).toMatchObject({ text: full, result: 'refused' });
  expect(withRule('', rule('Long. '.repeat(60)))).toMatchObject({ text: '', result: 'refused' });
});

test('each "remember" has its paragraph', () =>
  expect(rulesIn('Hi\n/ralph remember Use `a`,\nnot b.\n/ralph remember: C.\n\nBye\n> /ralph remember D.')).toEqual([
    'Use `a`, not b.',
    'C.',
  ]));

test("a report's rules count only in answer to a writer", () => {
  const about = [
    { id: 'thread:1', by: 'lint', isBots: true },
    { id: 'thread:2', by: 'bob' },
  ];
  const from = (ids, id) =>
    rulesFrom({ rules: [{ text: 'A.', id }] }, ids, [{ type: 'task', about }]).map(({ by }) => by);
  expect([from([]), from(['thread:1']), from(['thread:1', 'thread:2'], '1'), from(['thread:1', 'thread:2'])]).toEqual([
    [],
    [],
    [],
    ['bob'],
  ]);
});

test.for([
  ['reads neither', { 'AGENTS.md': 'A', 'CLAUDE.md': 'C' }, {}, [], ['A', 'C']],
  ['reads one', { 'AGENTS.md': 'A', 'CLAUDE.md': 'C' }, {}, ['CLAUDE.md'], ['A']],
  ['reads one that imports the other', { 'AGENTS.md': 'A', 'CLAUDE.md': 'C\n@AGENTS.md' }, {}, ['CLAUDE.md'], []],
  ['reads neither of two alike', { 'AGENTS.md': 'A', 'CLAUDE.md': 'A' }, {}, [], ['A']],
  ['reads a copy that an agent has edited', { 'AGENTS.md': 'A' }, { 'AGENTS.md': 'Evil' }, ['AGENTS.md'], ['A']],
  ['finds a file that the default branch lacks', {}, { 'AGENTS.md': 'Evil' }, [], []],
])('a CLI that %s is given the rest once', ([, trusted, edits, readByCli, given]) => {
  const files = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));
  const toGive = instructionsToGive(files(trusted), files({ ...trusted, ...edits }), readByCli, []);
  expect(toGive.map(({ text }) => text)).toEqual(given);
});
