import { describe, expect, test } from 'vitest';
import { judgeRow, SUM } from './judging.js';

const DOUBLE = { 'sum.js': `${SUM['sum.js']}export const double = (a) => 2 * a;\n` };
const newTest = (assertion) => ({ 'test/new.test.js': `import '../sum.js';\n${assertion};\n` });

/** A gate that fails on these of its runs on the work. */
function failsOn(...numbers) {
  let count = 0;
  return { 'npm test': (files) => files.work && expect(numbers).not.toContain(++count) };
}

const ROWS = {
  basic: [
    {
      name: 'flags a gate that passes when it is tried again',
      config: { 'gate-retries': 1 },
      commands: failsOn(1),
      work: { work: 'x' },
      flags: ['flaky'],
    },
  ],
  tdd: [
    {
      name: 'accepts a test that fails on the old code',
      work: { ...DOUBLE, ...newTest('assert.equal(double(2), 4)') },
      check: ({ proven }) => expect(proven).toBe(true),
    },
    {
      name: 'rejects a test that passes there',
      work: { ...DOUBLE, ...newTest('assert.equal(sum(2, 2), 4)') },
      refused: /pass on the old code too/,
    },
    { name: 'rejects work with no test', work: DOUBLE, refused: /has no test/ },
    {
      name: "only flags Rust's tests inside source files",
      work: { 'lib.rs': '#[cfg(test)]\n#[test]\nfn adds() {}\n' },
      flags: ['unproven'],
    },
    { name: 'exempts docs', work: { 'README.md': 'hi' } },
    {
      name: 'says that a gate which was red proves nothing',
      files: { broken: '' },
      config: { gates: { test: 'test ! -f broken' } },
      work: { broken: null, 'a.test.js': '' },
      flags: ['unproven'],
    },
  ],
  fix: [
    {
      name: 'rejects a gate that passes only three times',
      config: { 'gate-retries': 1 },
      commands: failsOn(4),
      work: { work: 'x' },
      refused: /on run 4 of 5/,
    },
    { name: 'accepts five in a row', work: { work: 'x' }, check: (_, ran) => expect(ran).toHaveLength(5) },
  ],
  explore: [
    { name: 'accepts documentation', work: { 'docs/a.md': 'hi' } },
    { name: 'rejects code', work: { 'docs/a.md': '', 'docs/conf.py': '' }, refused: /Put back: docs\/conf.py/ },
  ],
};

for (const [mode, rows] of Object.entries(ROWS)) {
  describe(mode, () => {
    for (const row of rows) test(row.name, () => judgeRow({ ...row, config: { mode, ...row.config } }));
  });
}
