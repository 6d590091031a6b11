import { describe, expect, test, vi } from 'vitest';
import { plainMutation } from '../../src/referee/evidence/mutations.ts';
import { addLcov } from '../../src/referee/results/lcov.ts';
import { parse } from '../../src/toolchains/syntax/parse.ts';
import { stepsIn } from '../../src/toolchains/syntax/steps.ts';
import { judgeRow, reports, runs } from './judging.js';

const OWED = `export function owed(order) {
  if (order.refunded) {
    const fee = order.total / 10;
    // The fee is kept.
    return fee - order.total;
  }
  return order.total - order.paid;
}
`;
const tests = (...lines) => ({ 'test/owed.test.js': `import { owed } from '../owed.js';\n${lines.join('\n')}\n` });
const PAID = "test('paid', () => assert.equal(owed({ total: 9, paid: 2 }), 7));";
const REFUNDED = "test('refunded', () => assert.equal(owed({ total: 20, refunded: true }), -18));";
const FILES = { 'test/old.test.js': "test('old', () => {});\n" };
const counts = (lines, mutants) => (judgement) => expect(judgement).toMatchObject({ lines, mutants });
const judged = (row) => judgeRow({ files: FILES, commands: { 'npm test': reports() }, ...row });

describe('what a tick rests on', () => {
  test.for([
    {
      name: 'every line runs, and every mutant is caught',
      work: { 'owed.js': OWED, ...tests(PAID, REFUNDED) },
      evidence: 'proven',
      check: counts({ changed: 4, run: 4 }, { tried: 4, caught: 4 }),
    },
    {
      name: 'a branch that no test takes is one range',
      work: { 'owed.js': OWED, ...tests(PAID) },
      flags: ['not-run'],
      evidence: 'checked',
      check({ flags, lines }) {
        expect(flags[0]).toMatchObject({ file: 'owed.js', line: 3, endLine: 5 });
        expect(lines).toEqual({ changed: 4, run: 2 });
      },
    },
    {
      name: 'a test that only imports the code',
      work: { 'owed.js': OWED, ...tests("test('is there', () => assert.ok(owed));") },
      flags: ['not-run'],
      evidence: 'checked',
      check: counts({ changed: 4, run: 0 }, null),
    },
    {
      name: 'a test that runs a line and asks too little of it',
      work: { 'owed.js': OWED, ...tests(PAID, "test('r', () => assert.ok(owed({ total: 20, refunded: true })));") },
      flags: ['survived', 'survived'],
      says: /with this line as: const fee = order.total \* 10;/,
      evidence: 'checked',
    },
    {
      name: 'a line that only some other test runs and holds',
      files: {
        ...FILES,
        'owed.js': OWED.replace('/ 10', '/ 10.0'),
        'test/far.test.js': tests(REFUNDED)['test/owed.test.js'],
      },
      work: { 'owed.js': OWED, ...tests(PAID) },
      check: counts({ changed: 1, run: 1 }, { tried: 1, caught: 1 }),
    },
    {
      name: 'with no report, a probe that has run is word enough',
      commands: { 'npm test': runs() },
      work: { 'owed.js': OWED, ...tests(PAID) },
      flags: ['not-run'],
    },
    {
      name: 'with no report and no probe that has run, nothing is known',
      commands: { 'npm test': () => {} },
      work: { 'owed.js': OWED },
      evidence: 'checked',
      check: counts(null, null),
    },
    {
      name: 'where the probes break the tests, lines are unknown and mutants are still tried',
      commands: { 'npm test': (files) => (/ralphProbe/.test(files['owed.js']) ? { code: 1 } : reports()(files)) },
      work: { 'owed.js': OWED, ...tests(PAID, REFUNDED) },
      evidence: 'proven',
      check: counts(null, { tried: 4, caught: 4 }),
    },
    {
      name: 'an lcov file speaks for any language',
      commands: {
        'npm test': () => ({ lcov: { 'a.rb': [1, 2, 3].map((line) => ({ line, hits: 2 - line && line })) } }),
      },
      files: { 'a.rb': 'one\n' },
      work: { 'a.rb': 'one\ntwo\nthree\nend\n' },
      flags: ['not-run'],
      check: counts({ changed: 2, run: 1 }, null),
    },
    {
      name: 'a function that is never called, in an object that is made',
      work: { 'owed.js': `${OWED}const api = {\n  bad: (x) => x.no.no(),\n};\n`, ...tests(PAID, REFUNDED) },
      flags: ['not-run'],
    },
    {
      name: 'a branch on the line of its condition',
      work: {
        'owed.js': 'export function owed(o) {\n  if (o.refunded) return 0;\n  return o.total - o.paid;\n}\n',
        ...tests(PAID),
      },
      flags: ['survived'],
      says: /if \(o.refunded\) return undefined;/,
    },
    {
      name: 'a gate of any name may run the lines',
      config: { gates: { test: 'npm test', smoke: 'smoke' } },
      commands: { 'npm test': reports(/old/), smoke: runs(/owed\.test/) },
      work: { 'owed.js': OWED, ...tests(PAID, REFUNDED) },
      check: counts({ changed: 4, run: 4 }, { tried: 4, caught: 4 }),
    },
    {
      name: 'a mutant that only breaks the build is not caught',
      config: { gates: { build: 'build', test: 'npm test' } },
      commands: {
        'npm test': reports(),
        build: (files) => ({ code: Number(/!\(order|\* 10|\+ order/.test(files['owed.js'])) }),
      },
      work: { 'owed.js': OWED, ...tests(PAID, REFUNDED) },
      evidence: 'checked',
      check: counts({ changed: 4, run: 4 }, null),
    },
    {
      name: 'code that gets no mutant for safety',
      files: { ...FILES, 'owed.js': 'export const owed = () => 0;\n' },
      work: { 'owed.js': `// See rmdir.\n${OWED}`, ...tests(PAID, REFUNDED) },
      evidence: 'checked',
    },
    {
      name: 'a Verify that only names a new test',
      commands: { 'npm test': reports(), one: (files) => (files['test/new.test.js'] ? reports()(files) : { code: 1 }) },
      work: { 'test/new.test.js': "test('new', () => {});\n" },
      terms: { verify: ['one'] },
      evidence: 'checked',
    },
    {
      name: 'a Verify that runs no test',
      work: { 'notes.txt': '' },
      terms: { verify: ['test -f notes.txt'] },
      evidence: 'checked',
    },
    {
      name: 'a fix whose fault never shows',
      config: { mode: 'fix' },
      work: { 'notes.txt': '' },
      terms: { isFix: true },
      flags: ['unproven'],
      says: /never showed/,
    },
  ])('$name', judged);

  test('an old test that fails once on the old code proves nothing', () => {
    let hasFlaked = false;
    const flaky = (files) => {
      const answer = reports()(files);
      if (hasFlaked || !files['test/old.test.js'].includes('new') || files['note.js']) return answer;
      hasFlaked = true;
      answer.report.tests[0].status = 'failed';
      return { ...answer, code: 1 };
    };
    return judged({
      config: { mode: 'tdd' },
      commands: { 'npm test': flaky },
      work: { 'note.js': '// Nothing.\n', 'test/old.test.js': "test('old', () => {});\ntest('new', () => {});\n" },
      refused: /pass on the old code too/,
    });
  });

  test('old tests that hang on the new code have failed', () =>
    judged({
      files: { 'owed.js': OWED, ...tests(PAID) },
      commands: {
        'npm test': (files) =>
          files.loops && files['test/owed.test.js'].includes('total: 9')
            ? { code: undefined, endedBy: 'timeout' }
            : reports()(files),
      },
      work: { loops: 'on 9', ...tests(PAID.replace('9, paid: 2', '10, paid: 3')) },
      refused: /as before, the gate "test" fails/,
    }));

  test('judging ends when its time is up, and says so', async ({ onTestFinished }) => {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    const slow = (files) => {
      vi.advanceTimersByTime(10_000);
      return { ...reports()(files), seconds: 10 };
    };
    await judged({
      commands: { 'npm test': slow },
      work: { 'owed.js': OWED, ...tests(PAID, REFUNDED) },
      check: ({ cutShort, mutants }, ran) => expect([cutShort, mutants.tried, ran.length]).toEqual([true, 1, 4]),
    });
  });
});

test.for([
  ['a.js', 'function f(a) { if (a > 1) {', 'function f(a) { if (!(a > 1)) {', 'g(); } }'],
  ['a.js', 'const f = (a) => a.b;', 'const f = (a) => undefined;'],
  ['a.ts', 'list.push(a);', '{}'],
  ['a.js', 'console.log(a + 1);', undefined],
  ['a.js', "throw new Error('No ' + a);", undefined],
  ['a.py', 'logger.info("x", a + 1)', undefined],
  ['a.py', 'if a in b: c()', 'if not (a in b): c()'],
  ['a.go', 'package a; func f() int { return b * 2 }', 'package a; func f() int { return b / 2 }'],
  ['a.rs', 'fn f() -> bool { a <= b }', 'fn f() -> bool { a > b }'],
  ['A.java', 'class A { int f() { return 3; } }', 'class A { int f() { return 4; } }'],
])('the surest mutant in %s of %s', async ([path, line, wanted, rest = '']) => {
  const found = [...stepsIn(await parse(`${line}\n${rest}`, path), path)].flatMap(([node, step]) => {
    const mutation = node.line === 1 && plainMutation(node, step, path);
    return mutation ? { ...mutation, node } : [];
  });
  const [best] = found.sort((a, b) => b.weight - a.weight);
  expect(best && line.slice(0, best.node.start) + best.text + line.slice(best.node.start + best.node.text.length)).toBe(
    wanted,
  );
});

test('an lcov file gives the lines of the wanted files', () => {
  const lcov = {};
  const text = 'TN:\r\nSF:a.rb\r\nDA:1,3\r\nDA:2,0,abc\r\nend_of_record\r\nSF:b.rb\r\nDA:1,0\r\nend_of_record\r\n';
  addLcov(lcov, text, (name) => (name === 'a.rb' ? 'lib/a.rb' : undefined));
  expect(lcov).toEqual({
    'lib/a.rb': [
      { line: 1, hits: 3 },
      { line: 2, hits: 0 },
    ],
  });
});
