import { expect, test } from 'vitest';
import { parseEvents, parseJunit, parseTap } from '../../src/referee/results/formats.ts';
import { PrintedLines, readCargo, readGo, readSummary, readUnittest } from '../../src/referee/results/printed.ts';
import { countsOf, mergeReports, missingFrom } from '../../src/referee/results/report.ts';

const brief = (report) =>
  report && report.tests.map(({ name, status }) => `${name}:${status[0]}`).join(' ') + (report.isComplete ? '' : ' …');
const printed = (read) => (text) => {
  const lines = new PrintedLines();
  lines.add(text, 'stdout');
  return read(lines.text);
};
const JUNIT =
  '<testsuites><testsuite><testsuite><testcase name="a"/></testsuite><testcase name="b"><failure/></testcase><testcase name="c"><skipped/></testcase></testsuite></testsuites>';

test.for([
  ['JUnit', parseJunit, JUNIT, 'a:p b:f c:s'],
  ['JUnit that is cut off', parseJunit, JUNIT.slice(0, 70), ' …'],
  ['JUnit with one test', parseJunit, '<testsuite><testcase name="a"><error/></testcase></testsuite>', 'a:f'],
  [
    'TAP',
    parseTap,
    'TAP version 13\nok 1 - f › a\nnot ok 2 - b\nok 3 - c # SKIP\nnot ok 4 - d # TODO\n1..4\n',
    'a:p b:f c:s d:s',
  ],
  ['TAP with subtests', parseTap, '# Subtest: g\n    ok 1 - a\n    ok 2 - b\n    1..2\nok 1 - g\n1..1\n', 'a:p b:p'],
  ['TAP that stops short', parseTap, '1..2\nok 1 - a\n', 'a:p …'],
  ['TAP with no plan', parseTap, 'ok 1 - a\n', 'a:p …'],
  ['events with no end', parseEvents, 'mocha\n{"name":"a","status":"passed"}\n{"na', 'a:p …'],
  [
    'Go',
    printed(readGo),
    '--- PASS: TestA (0s)\n    --- SKIP: TestA/b (0s)\nPASS\nok  \tp\t0.1s\n?   \tq\t[no test files]\n',
    'TestA:p TestA/b:s',
  ],
  [
    'Go as JSON',
    printed(readGo),
    '{"Time":"t","Output":"--- FAIL: TestA (0s)\\n"}\n{"Time":"t","Output":"FAIL\\tp\\t0.1s\\n"}\n',
    'TestA:f',
  ],
  ['Go whose TestMain exits 0', printed(readGo), '--- FAIL: TestA (0s)\nFAIL\nok  \tp\t0.1s\n', 'TestA:f'],
  [
    'Go that prints a failure it expects',
    printed(readGo),
    '--- FAIL: TestInner (0s)\n--- PASS: TestA (0s)\nok  \tp\t0.1s\n',
    'TestA:p',
  ],
  ['Go that does not build', printed(readGo), 'FAIL\tp [build failed]\n', ':f'],
  [
    'Cargo',
    printed(readCargo),
    'running 2 tests\ntest a - should panic ... ok\ntest b ... ignored\ntest result: ok. 1 passed; 0 failed; 1 ignored\n',
    'a:p b:s',
  ],
  [
    'Cargo, quiet',
    printed(readCargo),
    'running 2 tests\n..\ntest result: \u001b[32mok\u001b[0m. 2 passed; 0 failed; 0 ignored\n',
    ':p :p',
  ],
  ['Cargo that exits in a test', printed(readCargo), 'running 2 tests\n', ' …'],
  [
    'unittest',
    printed(readUnittest),
    'FAIL: test_a (m.C)\nRan 4 tests in 0.1s\n\nFAILED (failures=1, skipped=1, expected failures=1)\n',
    ':p test_a:f :s :s',
  ],
  [
    "Jest's summary",
    printed(readSummary),
    'Test Suites: 9 passed, 9 total\nTests:       1 skipped, 1 passed, 2 total\n',
    ':p :s',
  ],
  ["Vitest's summary", printed(readSummary), '      Tests  1 failed | 1 passed (2)\n', ':p :f'],
  [
    'any other output',
    printed((text) => readGo(text) ?? readCargo(text) ?? readUnittest(text) ?? readSummary(text)),
    'OK\nFAIL\nok 1\n',
    undefined,
  ],
])('%s', ([, read, text, expected]) => {
  expect(brief(read(text, 'runner'))).toBe(expected);
});

const result = (name, status = 'passed', suite = 'a') => ({ suite, name, status });
const report = (...tests) => ({ runners: ['x'], tests, isComplete: true });

test('a test that is run again counts once, with its last result, and twins in one report count twice', () => {
  const merged = mergeReports([
    report(result('a', 'failed'), result('b'), result('b')),
    undefined,
    report(result('a')),
  ]);
  expect(brief(merged)).toBe('b:p b:p a:p');
  expect(mergeReports([report()])).toBeUndefined();
});

test('a test that has moved is not new, and one with no name may be any', () => {
  expect(countsOf(report(result('a', 'passed', 'moved'), result('b')), report(result('a'))).added).toBe(1);
  const counted = result('', 'passed', '');
  expect(missingFrom([counted, counted], [counted, result('a', 'failed')])).toEqual([]);
  expect(missingFrom([counted], [counted, result('a', 'failed')])).toHaveLength(1);
});
