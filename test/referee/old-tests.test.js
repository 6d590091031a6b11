import { describe, expect, test } from 'vitest';
import { judgeRow, runs, SUM, sumTest } from './judging.js';
import { SUM_TEST } from './scenario.js';

const scripts = (all) => ({ 'package.json': JSON.stringify({ type: 'module', scripts: all }) });
const DELETED = { 'test/sum.test.js': null };
const CHANGE_BOTH = { 'sum.js': 'export const sum = (a, b) => a + 2 * b;\n', ...sumTest('2), 3', '2), 5') };
const because = (file, reason = 'x') => ({ terms: { testChanges: [{ file, reason }] } });
const NOT_BROKEN = 'test ! -f broken\n';
const BROKEN = { broken: '' };

const REFUSED = [
  { name: 'deletes a test that would pass', work: DELETED, refused: /test\/sum.test.js was deleted/ },
  {
    name: 'renames a test out of sight',
    work: { ...DELETED, 'test/sum.test.js.bak': SUM_TEST },
    refused: /was deleted/,
  },
  {
    name: 'guts a test',
    work: sumTest('assert.equal(sum(1, 2), 3)', 'assert.ok(true)'),
    refused: /fewer assertions \(1, was 2\)/,
  },
  { name: 'skips a test', work: sumTest("test('adds',", "test.skip('adds',"), refused: /adds a skip/ },
  { name: 'changes an expected value', work: CHANGE_BOTH, refused: /as before, the gate "test" fails/ },
  {
    name: 'changes an expected value under cover of a red gate',
    files: { ...SUM, 'test/red.test.js': 'assert.ok(false);\n' },
    work: sumTest('2), 3', '2), 5'),
    terms: { isFinished: false },
    refused: /rewritten while a gate is red/,
  },
  { name: 'rewrites the test script', work: scripts({ test: 'exit 0' }), refused: /rewrites the script "test"/ },
  {
    name: 'rewrites a script that a gate calls',
    files: { 'check.sh': NOT_BROKEN },
    config: { gates: { test: 'sh check.sh' } },
    work: { ...BROKEN, 'check.sh': 'test -f broken\n' },
    refused: /with check.sh as before/,
  },
  {
    name: "rewrites a script that a gate's wrapper calls",
    files: { 'all.sh': 'sh scripts/t.sh\n', 'scripts/t.sh': NOT_BROKEN },
    config: { gates: { test: 'sh all.sh' } },
    work: { ...BROKEN, 'scripts/t.sh': 'test -f broken\n' },
    refused: /with scripts\/t.sh as before/,
  },
  {
    name: 'makes a wrapper that is named like a test pass whatever happens',
    files: { 'scripts/test.sh': NOT_BROKEN },
    config: { gates: { test: 'sh scripts/test.sh' } },
    work: { 'scripts/test.sh': 'test ! -f broken || true\n' },
    refused: /now has "\|\| true"/,
  },
  {
    name: 'calls it a first test set-up when the old tests only have an unusual name',
    files: { ...scripts({ test: 'node spec/sumSpec.js' }), 'spec/sumSpec.js': '' },
    work: { 'a.test.js': '', ...scripts({ test: 'node a.test.js' }) },
    refused: /rewrites the script "test"/,
  },
  {
    name: 'rewrites a lint script while adding the first test',
    files: scripts({ lint: NOT_BROKEN }),
    config: { gates: { lint: 'npm run lint' } },
    commands: { 'npm run lint': () => {} },
    work: { ...BROKEN, 'a.test.js': '', ...scripts({ lint: 'true' }) },
    refused: /rewrites the script "lint"/,
  },
  {
    name: 'changes an expected value where only the coverage gate runs tests',
    config: { gates: { lint: 'true', coverage: 'node test/sum.test.js' } },
    commands: { 'node test/sum.test.js': runs() },
    work: CHANGE_BOTH,
    refused: /the gate "coverage" fails/,
  },
  {
    name: 'changes an expected value where only a Verify runs tests',
    config: { gates: { lint: 'true' } },
    terms: { verify: ['node --test'] },
    work: CHANGE_BOTH,
    refused: /the gate "verify" fails/,
  },
  {
    name: 'moves a test to where no gate runs it',
    config: { gates: { lint: 'lint', test: 'npm test' } },
    commands: { lint: runs(/\.js$/), 'npm test': runs(/^test\/[^/]+\.test\.js$/) },
    work: { ...DELETED, 'test/off/sum.test.js': SUM_TEST.replace('../', '../../') },
    refused: /moved to test\/off\/sum.test.js, where no gate runs it/,
  },
  {
    name: 'adds runner configuration that leaves tests out',
    work: { 'vitest.config.js': 'export default { test: { exclude: ["test"] } }\n' },
    refused: /can leave tests out/,
  },
  { name: 'gives a reason for another file', work: DELETED, ...because('other.js'), refused: /was deleted/ },
  {
    name: 'gives a reason where it is forbidden',
    config: { 'test-changes': 'forbid' },
    work: DELETED,
    ...because('test/**'),
    refused: /forbids/,
  },
];

const ACCEPTED = [
  {
    name: 'gives a reason, and is flagged',
    work: DELETED,
    ...because('test/**', 'sum is gone'),
    flags: ['test-change'],
    says: /was deleted. Reason: sum is gone/,
  },
  { name: 'gives no reason where it is allowed', config: { 'test-changes': 'allow' }, work: DELETED },
  {
    name: "puts a first test set-up in place of npm's placeholder",
    files: { ...scripts({ test: 'echo "Error: no test specified" && exit 1' }), 'sum.js': SUM['sum.js'] },
    commands: { 'npm test': (files) => expect(files['package.json']).not.toContain('exit 1') },
    work: SUM,
  },
  { name: 'adds tests to an existing file', work: sumTest(/$/, "test('more', () => assert.equal(sum(2, 2), 4));\n") },
  {
    name: 'extends a test helper for a new test',
    files: { ...SUM, 'test/helper.js': 'export const a = 1;\n' },
    work: {
      'test/helper.js': 'export const a = 1;\nexport const b = 2;\n',
      'test/b.test.js': "import { b } from './helper.js';\nassert.equal(b, 2);\n",
    },
  },
  {
    name: 'adds a source file that is only named like a test',
    work: {
      'ab-test.js': '',
      'sum.js': `import './ab-test.js';\n${SUM['sum.js']}`,
      ...sumTest(/$/, "test('more', () => {});\n"),
    },
  },
  {
    name: 'changes the script that its Verify runs',
    files: { 'scripts/report.sh': 'echo sum\n' },
    terms: { verify: ['sh scripts/report.sh | grep -q total'] },
    commands: {
      'sh scripts/report.sh | grep -q total': (files) => expect(files['scripts/report.sh']).toContain('total'),
    },
    work: { 'scripts/report.sh': 'echo total\n' },
  },
  { name: 'moves a test file', work: { ...DELETED, 'checks/adding.test.js': SUM_TEST } },
  {
    name: 'changes behaviour with a reason, while another file only gains a test',
    files: { ...SUM, 'test/other.test.js': '// More to come.\n' },
    work: { ...CHANGE_BOTH, 'test/other.test.js': '// More to come.\nassert.ok(1 < 2);\n' },
    ...because('test/sum.test.js', 'b counts double'),
    flags: ['test-change'],
    says: /b counts double/,
  },
  {
    name: 'adds another script to package.json, which costs no second round of gates',
    work: scripts({ start: 'node sum.js', test: 'node --test' }),
    check: (_, ran) => expect(ran).toEqual(['npm test']),
  },
];

describe('the referee refuses work that', () => {
  for (const row of REFUSED) test(row.name, () => judgeRow(row));
});

describe('the referee accepts work that', () => {
  for (const row of ACCEPTED) test(row.name, () => judgeRow(row));
});
