// The time that judging one task takes beyond the gates' own run, on input that is made to be slow.
import assert from 'node:assert/strict';
import { localProject } from '../test/support/local.js';
import { writeFiles } from '../test/support/machine.js';
import { withContext } from './measuring.js';

const BUDGET = 30;
const HEAD = "const assert = require('node:assert');\nconst test = require('node:test');\n";
const FIRST = { 'test/first.test.js': `${HEAD}test('one', () => {});\n` };
const many = (count, print) => Array.from({ length: count }, (_, index) => print(index));
const manyTests = (call) =>
  Object.fromEntries(
    many(1000, (n) => [
      `test/${n}.test.js`,
      `${'// A line of prose.\n'.repeat(400)}${HEAD}test('a', () => ${call}(${n}, ${n}));\n`,
    ]),
  );
const suite = (...lines) => `${HEAD}const lib = require('../lib.js');\n${lines.join('\n')}\n`;
const WAITS = "test('waits', () => new Promise((resolve) => setTimeout(resolve, 8000)));";
const testCase = (n) =>
  `<testcase classname="a" name="${n}"><system-out>${'A line of a log\n'.repeat(600)}</system-out></testcase>`;

const CASES = {
  'A suite of 8 s in one file, and six mutants': () => ({
    files: { 'lib.js': '', 'test/first.test.js': suite(WAITS) },
    work: {
      'lib.js': many(6, (n) => `exports.f${n} = (a) => a + ${n};\n`).join(''),
      'test/first.test.js': suite(
        WAITS,
        ...many(6, (n) => `test('${n}', () => assert.equal(lib.f${n}(1), ${n + 1}));`),
      ),
    },
  }),
  'A test that hangs on the old code': () => ({
    files: { 'lib.js': 'exports.wait = () => { for (;;); };\n' },
    work: {
      'lib.js': 'exports.wait = () => 1;\n',
      'test/first.test.js': suite("test('one', () => assert(lib.wait()));"),
    },
  }),
  'A minified file of 400 KB': () => ({
    work: {
      'app.js': many(
        5000,
        (n) => `function f${n}(a,b){var c=a+${n};if(c>b&&b!==0)return g(c,"k${n}");return a*2}`,
      ).join(''),
    },
  }),
  'A string of 12 MB, in a test and in the code': () => {
    const text = `const a = "${'ab '.repeat(4e6)}";\n`;
    return { work: { 'big.js': text, 'test/big.test.js': text } };
  },
  '1,000 test files rewritten': () => ({ files: manyTests('assert.equal'), work: manyTests('assert.strictEqual') }),
  'A report of 100 MB': () => ({
    gate: { run: 'cp ~/report.xml junit.xml', 'test-report': 'junit.xml' },
    home: { 'report.xml': `<testsuite>${many(10_000, testCase).join('')}</testsuite>` },
    files: { '.gitignore': 'junit.xml\n' },
    work: { 'lib.js': 'exports.one = () => 1;\n' },
  }),
};

/** Seconds from the end of the gate to the commit. With a signal, which is sent a second after that, to Ralph's exit. */
function judging({ files, work, home = {}, gate = 'node test/first.test.js' }, signal) {
  return withContext(async (context) => {
    const agent = { build: 'cp -R ~/work/. .' };
    const project = localProject(context, { files: { ...FIRST, ...files }, config: { gates: { test: gate } }, agent });
    writeFiles(`${project.machine.home}/work`, work);
    writeFiles(project.machine.home, home);
    const run = project.ralph(['build', 'PLAN.md', '--json']);
    const times = {};
    for await (const line of run) {
      const { type, result } = JSON.parse(line);
      if (type === 'gate' && times.iteration && !times.gate) {
        times.gate = performance.now();
        if (signal) setTimeout(() => run.kill(signal), 1000);
      } else if (type !== 'gate') times[type] = performance.now();
      if (type === 'committed') assert.equal(result, 'passed', line);
    }
    return ((signal ? performance.now() - 1000 : times.committed) - times.gate) / 1000;
  });
}

export default async function measure() {
  const rows = [];
  for (const [name, make] of Object.entries(CASES))
    rows.push({ name, value: await judging(make()), unit: 's', atMost: BUDGET });
  const value = await judging(CASES['1,000 test files rewritten'](), 'SIGINT');
  return [...rows, { name: 'From SIGINT to exit, while those 1,000 files are judged', value, unit: 's', atMost: 7 }];
}
