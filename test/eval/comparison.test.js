import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveConfig } from '../../src/config/resolve.ts';
import { describeCeiling } from '../../src/eval/ceiling.ts';
import { comparisonText } from '../../src/eval/comparison.ts';
import { findProject } from '../../src/eval/project.ts';
import { htmlReport } from '../../src/eval/report.ts';
import { variantsOf } from '../../src/eval/variants.ts';
import { createMachine, ROOT, writeFiles } from '../support/machine.js';

const BUILT_INS = join(ROOT, 'evals');
const variants = (values, axes, typed = []) =>
  variantsOf(resolveConfig([{ values }]), typed, axes, findProject('fizzbuzz', BUILT_INS, ROOT));
const labels = (...args) => variants(...args).map(({ label }) => label);

test('variants are every combination, over the settings in use', () => {
  expect(labels({ model: ['a', 'b'] }, { effort: 'low, high,low', mode: 'basic,tdd' })).toEqual([
    'claude a→b low basic',
    'claude a→b low tdd',
    'claude a→b high basic',
    'claude a→b high tdd',
  ]);
  expect(() => labels({}, { mode: 'tdf' })).toThrow('--modes: mode cannot be "tdf". Did you mean "tdd"?');
  expect(() => labels({}, { effort: 'hihg' })).toThrow('--efforts: effort cannot be "hihg"');
  expect(() => labels({}, { model: ',' })).toThrow('--models is empty');
});

test("one agent's settings reach another only from a flag", () => {
  const values = { model: 'opus', effort: 'low' };
  expect(labels(values, { agent: 'claude,codex' }, ['effort'])).toEqual(['claude opus low basic', 'codex low basic']);
});

test('the ceiling covers only the trials that max-cost can end', () => {
  const text = describeCeiling(variants({ 'max-cost': 2 }, { agent: 'claude,command', mode: 'basic,tdd' }), 3);
  expect(text).toContain('$12.00: max-cost ($2.00) for each of 6 trials');
  expect(text).toContain('"command", so 6 trials can spend an unknown amount');
  expect(describeCeiling(variants({ 'max-cost': 'off' }, {}), 3)).toContain('no limit in dollars');
});

test('a fault in a project names its place and the fix', ({ onTestFinished }) => {
  const { dir, remove } = createMachine();
  onTestFinished(remove);
  const find = (name) => () => findProject(name, BUILT_INS, dir);
  expect(find('quote')).toThrow('Did you mean "quotes"?');
  writeFiles(dir, { 'own/eval.yml': 'score: make\nhiden-tests: [a]\n', 'own/hidden/a': '' });
  expect(find('own')).toThrow('own has no spec.md');
  writeFiles(dir, { 'own/spec.md': 'Build it.' });
  expect(find('own')).toThrow('own/eval.yml, line 2: unknown key "hiden-tests". Did you mean "hidden-tests"?');
});

test('a measure has its mean, spread and range, or else is unknown', () => {
  const trial = (variant, cost, status = 'scored') => ({
    ...{ variant, cost, status, number: 1, outcome: 'done', reason: '', log: '', tokens: null, hidden: null },
    ...{
      iterations: 1,
      seconds: 1,
      testsWritten: 0,
      tasks: [{ title: '"><img>', state: 'done', iterations: 1, seconds: 1 }],
    },
  });
  const results = {
    ...{ project: '<img>', startedAt: '2030-01-01T00:00', trialsEach: 4, start: { passed: 0, total: 1 } },
    variants: [{ label: 'known' }, { label: '<img>' }],
    trials: [
      ...[1, 2, 6].map((cost) => trial('known', cost)),
      trial('known', 50, 'unscored'),
      ...[1, null].map((cost) => trial('<img>', cost)),
    ],
  };
  expect(comparisonText(results)).toMatch(/Cost.*\nknown +\$3.00 +\$2.65 +\$1.00 +\$6.00\n<img> +unknown/);
  expect(comparisonText(results)).toContain('6 trials, cost unknown');
  expect(htmlReport(results)).not.toMatch(/<img|NaN|undefined/);
});
