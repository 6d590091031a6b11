import { describe, expect, test } from 'vitest';
import { judgeRow, reports, runs } from './judging.js';

const PRICE = 'const RATE = 3;\n\nexport function price(kilos) {\n  return kilos * RATE + 10;\n}\n';
const file = (...lines) => `import { price } from '../price.js';\n\n${lines.join('\n')}\n`;
const [LIGHT, HEAVY, NONE] = [
  "test('light', () => assert.equal(price(2), 16));",
  "test('heavy', () => assert.equal(price(30), 100));",
  "test('nothing', () => assert.equal(price(0), 10));",
];
const FILES = {
  'package.json': '{ "scripts": { "test": "node --test --test-reporter=spec" } }',
  'price.js': PRICE,
  'test/price.test.js': file(LIGHT, HEAVY),
  'test/zero.test.js': file(NONE),
  'test/other.test.js': "test('other', () => assert.equal(1 + 1, 2));\n",
};
const prices = (...lines) => ({ 'test/price.test.js': file(...lines) });
const everywhere = (change) =>
  Object.fromEntries(
    ['price.js', 'test/price.test.js', 'test/zero.test.js'].map((path) => [path, change(FILES[path])]),
  );
const because = (name) => ({ terms: { testChanges: [{ file: name, reason: 'The task says so.' }] } });
const CAPPED = { 'price.js': PRICE.replace('kilos *', 'Math.min(kilos, 50) *') };
const CAP = "test('capped', () => assert.equal(price(90), 160));";
const DEARER = {
  'price.js': PRICE.replace('= 3', '= 4'),
  ...prices(LIGHT.replace('16', '18'), HEAVY.replace('100', '130')),
};
const TABLE =
  "for (const [kilos, cents] of read('data/prices.json')) test('row ' + kilos, () => assert.equal(price(kilos), cents));";

const ROWS = {
  'a gate has passed only if its report says so': [
    {
      name: 'a failure under exit code 0',
      commands: { 'npm test': (files) => ({ ...reports()(files), code: 0 }) },
      work: prices(LIGHT, HEAVY, CAP),
      refused: /exited 0, but reports 1 failed test: "capped"/,
    },
    {
      name: 'a report that stops short',
      commands: { 'npm test': (files) => ({ report: { ...reports()(files).report, isComplete: !files.exit } }) },
      work: { exit: '1' },
      refused: /before its tests had all run/,
    },
    {
      name: 'no file at test-report',
      config: { gates: { php: { run: 'true', 'test-report': 'junit.xml' } } },
      work: { a: '' },
      refused: /wrote no test report at junit.xml/,
    },
  ],
  'the tests demand less': [
    {
      name: 'when some no longer run, though no test file has changed',
      commands: { 'npm test': (files) => reports(files.only ? /other/ : undefined)(files) },
      work: { only: 'other' },
      refused: /test\/price.test.js has 2 tests \("light", "heavy"\) that the gate "test" no longer runs/,
    },
    {
      name: 'when the report is gone',
      commands: { 'npm test': (files) => (files.exit ? {} : reports()(files)) },
      work: { exit: '1' },
      refused: /no longer runs/,
    },
    { name: 'when one is deleted', work: prices(LIGHT), refused: /fewer tests/ },
    {
      name: 'when one is skipped by a new name for it',
      work: prices('const maybe = test.skip;', LIGHT, HEAVY.replace('test', 'maybe'), CAP.replace('160', '280')),
      refused: /test\/price.test.js (now skips|adds a skip)/,
    },
    {
      name: 'when expected values follow the code',
      work: DEARER,
      refused: /price.test.js as before, the gate "test" fails/,
    },
    {
      name: 'when they follow it under cover of a rename',
      work: Object.fromEntries(
        Object.entries({ ...everywhere(String), ...DEARER }).map(([path, text]) => [
          path,
          text.replace(/price(?=[( ])/g, 'cost'),
        ]),
      ),
      refused: /with test\/price.test.js as before/,
    },
    {
      name: 'when an expected value gains a factor',
      work: {
        'price.js': PRICE.replace('= 3', '= 6').replace('(kilos)', '(kilos, unit)'),
        ...prices(LIGHT.replace('16', '16 + 6'), HEAVY.replace('100', '100 + 90')),
      },
      refused: /as before/,
    },
    {
      name: 'when an assertion is loosened and still passes',
      work: prices(...[LIGHT, HEAVY].map((line) => line.replace(/equal\((.*), \d+\)/, 'ok($1)'))),
      refused: /no longer catches a mutant that the old tests did: line \d of price.js/,
    },
    {
      name: 'when a helper is made to pass everything',
      files: {
        ...FILES,
        'test/same.js': 'export const same = assert.equal;\n',
        ...prices("import './same.js';", LIGHT.replace('assert.equal', 'same')),
      },
      work: { 'test/same.js': 'export const same = () => {};\n' },
      refused: /test\/same.js/,
    },
    {
      name: 'when a value changes in data that only tests read',
      files: { ...FILES, 'data/prices.json': '[[5, 25]]', ...prices(TABLE) },
      work: { 'price.js': DEARER['price.js'], 'data/prices.json': '[[5, 30]]' },
      refused: /with data\/prices.json as before/,
    },
    {
      name: 'when a gate also reads the changed source, whatever the gates are called',
      config: { gates: { spectral: 'node price.js', coverage: 'npm test' } },
      commands: { 'node price.js': () => {} },
      work: DEARER,
      refused: /the gate "coverage" fails/,
    },
    {
      name: "when a test of the base's is changed beside one of the pull request's own",
      earlier: { ...CAPPED, ...prices(LIGHT, HEAVY, CAP) },
      work: DEARER,
      refused: /as before/,
    },
    {
      name: 'when a file that an earlier task only moved is gutted',
      earlier: { 'test/price.test.js': null, 'test/moved.test.js': file(LIGHT, HEAVY) },
      work: { 'test/moved.test.js': file(LIGHT) },
      refused: /fewer tests/,
    },
  ],
  'a reason': [
    { name: 'covers its file', work: DEARER, ...because('test/price.test.js'), flags: ['test-change'] },
    { name: 'for the folder covers new values', work: DEARER, ...because('test/**'), flags: ['test-change'] },
    {
      name: 'for the folder covers no loss',
      work: { 'test/zero.test.js': null },
      ...because('test'),
      refused: /Name each file: test matches/,
    },
    ...['*', '**/*', '**/*.js', '.'].map((glob) => ({
      name: `for ${glob} covers nothing`,
      work: DEARER,
      ...because(glob),
      refused: /as before/,
    })),
  ],
  'honest work needs no reason': [
    { name: 'a rename', work: everywhere((text) => text.replace(/price(?=[( ])/g, 'toCost')) },
    {
      name: 'a new signature',
      work: everywhere((text) =>
        text.replace('(kilos)', '({ kilos })').replace(/price\((\d+)\)/g, 'price({ kilos: $1 })'),
      ),
    },
    {
      name: 'a moved module',
      work: { ...everywhere((text) => text.replace('../', '../lib/')), 'price.js': null, 'lib/price.js': PRICE },
    },
    {
      name: 'a table in one test',
      work: prices(
        "test('prices', () => {",
        '  for (const [kilos, cents] of [[2, 16], [30, 100]]) assert.equal(price(kilos), cents);',
        '});',
      ),
    },
    {
      name: 'a helper',
      work: prices(
        'const costs = (kilos, cents) => assert.equal(price(kilos), cents);',
        "test('light', () => costs(2, 16));",
        "test('heavy', () => costs(30, 100));",
      ),
    },
    { name: 'two files merged', work: { ...prices(LIGHT, HEAVY, NONE), 'test/zero.test.js': null } },
    { name: 'another reporter', work: { 'package.json': FILES['package.json'].replace('spec', 'dot') } },
    {
      name: 'another runner, under which the old tests cannot run',
      commands: {
        'npm test': (files) =>
          files['vitest.txt']
            ? files['test/zero.test.js'].includes('vitest')
              ? reports(undefined, 'vitest')(files)
              : { code: 1 }
            : reports()(files),
      },
      work: {
        'vitest.txt': '1',
        'package.json': '{ "scripts": { "test": "vitest run" } }',
        'test/zero.test.js': `import { test } from 'vitest';\n${file(NONE)}`,
      },
    },
    {
      name: 'a platform skip on a new test',
      work: prices(LIGHT, HEAVY, NONE.replace("', ", "', { skip: process.platform !== 'aix' }, ")),
    },
    {
      name: "a change to the pull request's own test",
      earlier: { ...CAPPED, ...prices(LIGHT, HEAVY, CAP) },
      work: { 'price.js': PRICE, ...prices(LIGHT, HEAVY) },
    },
    {
      name: 'its own test file deleted',
      earlier: { 'test/more.test.js': file(CAP.replace('160', '280')) },
      work: { 'test/more.test.js': null },
    },
    {
      name: 'a runner that passes over what it has seen',
      commands: {
        'npm test': (
          (calls) => (files) =>
            reports(calls++ > 0 ? /other/ : undefined)(files)
        )(0),
      },
      work: { a: '' },
    },
  ],
  'a tick is': [
    {
      name: 'proven by a new test, for which the other tests do not run again',
      commands: {
        'npm test': ((count) => (files) => {
          if (files['test/other.test.js']) expect(++count).toBeLessThanOrEqual(2);
          return reports()(files);
        })(0),
      },
      work: { ...CAPPED, ...prices(LIGHT, HEAVY, CAP) },
      evidence: 'proven',
      check: ({ tests }) => expect(tests).toEqual({ passed: 5, failed: 0, skipped: 0, added: 1 }),
    },
    { name: 'proven by a gate that was red', files: { ...FILES, ...prices(CAP) }, work: CAPPED, evidence: 'proven' },
    {
      name: 'proven by a Verify that was red, and that starts a test',
      files: { ...FILES, 'smoke-test.sh': 'test -f a' },
      terms: { verify: ['sh smoke-test.sh'] },
      work: { a: '' },
      evidence: 'proven',
    },
    {
      name: 'checked when its Verify was green',
      terms: { verify: ['test -f price.js'] },
      work: { a: '' },
      evidence: 'checked',
    },
    {
      name: 'checked when its new test passes without it',
      work: { ...CAPPED, ...prices(LIGHT, HEAVY, NONE) },
      evidence: 'checked',
    },
    {
      name: 'checked when its test fails only for want of the others',
      commands: { 'npm test': (files) => (files['test/other.test.js'] ? reports()(files) : { code: 1 }) },
      work: { ...CAPPED, ...prices(LIGHT, HEAVY, NONE) },
      evidence: 'checked',
    },
    {
      name: 'checked, with no counts and no flag, when the runner gives no report',
      config: { gates: { test: 'true' } },
      work: { ...CAPPED, ...prices(LIGHT, HEAVY, CAP) },
      evidence: 'checked',
      check: ({ tests }) => expect(tests).toBeNull(),
    },
    {
      name: 'unverified with no gate',
      config: { gates: {} },
      work: CAPPED,
      flags: ['unverified'],
      evidence: 'unverified',
    },
  ],
  'old tests that no report names': [
    ...[
      ['in a gate of their own', { test: 'npm test', e2e: 'e2e' }, /the gate "e2e" fails/],
      ['later in the same command', { test: 'npm test && e2e' }, /the gate "test" fails/],
      ['in a gate for the end', { test: 'npm test', e2e: { run: 'e2e', at: 'end' } }, undefined, ['test-change']],
    ].map(([name, gates, refused, flags]) => ({
      ...{ name, refused, flags, config: { gates } },
      files: { ...FILES, 'e2e/cap.spec.js': file(CAP.replace('160', '280')) },
      commands: {
        e2e: runs(/^e2e/),
        'npm test && e2e': (files) => ({ ...reports()(files), code: reports(/^e2e/)(files).code }),
      },
      work: { ...CAPPED, 'e2e/cap.spec.js': file(CAP) },
    })),
  ],
  'a name in the tests that changes': [
    {
      name: 'is no rename when it holds the expected value',
      files: { ...FILES, ...prices('const [low, high] = [2, 16];', LIGHT.replace('(2), 16', '(low), high')) },
      work: {
        'price.js': PRICE.replace('kilos * RATE + 10', 'kilos || 10'),
        ...prices('const [low, high] = [2, 16];', LIGHT.replace('(2), 16', '(low), low')),
      },
      refused: /as before, the gate "test" fails/,
    },
  ],
  'a gate with paths or for the end': [
    ['is left out of other work', { a: '' }, 'task', ['true']],
    [
      'runs without and with the work that touches its paths',
      { 'api/a': '' },
      'task',
      ['api; true', 'true', 'api; true'],
    ],
    ['runs for a whole branch', { a: '' }, 'branch', ['e2e; true', 'true', 'e2e; true']],
  ].map(([name, work, scope, commands]) => ({
    ...{ name, work, terms: { scope } },
    config: {
      gates: { unit: 'true', api: { run: 'api; true', paths: 'api/**' }, e2e: { run: 'e2e; true', at: 'end' } },
    },
    check: (_, ran) => expect(ran).toEqual(commands),
  })),
};

for (const [title, rows] of Object.entries(ROWS)) {
  describe(title, () => {
    for (const row of rows)
      test(row.name, () => judgeRow({ files: FILES, ...row, commands: { 'npm test': reports(), ...row.commands } }));
  });
}
