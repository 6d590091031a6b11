import { posix } from 'node:path';
import { expect } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { isConstant } from '../../src/referee/gates/gates.ts';
import { judge } from '../../src/referee/judge.ts';
import { memoryGates } from '../support/memory/gates.ts';
import { MemoryTrees } from '../support/memory/trees.ts';
import { SUM_TEST, TESTED } from './scenario.js';

export const SUM = TESTED.files;
export const sumTest = (from, to) => ({ 'test/sum.test.js': SUM_TEST.replace(from, to) });

const strict = (actual, expected) => expect(actual).toBe(expected);
const ASSERT = { equal: strict, ok: (value) => strict(value, true) };

const load = (files, path) =>
  files[path]
    .replace(/^import .*?'(.*)';/gm, (_, name) =>
      name.startsWith('.') ? load(files, posix.join(path, '..', name)) : '',
    )
    .replace(/^export /gm, '');

/** A small test runner: each file that matches runs after those that it imports. */
export const runs =
  (pattern = /\.test\.js$/) =>
  (files) => {
    const test = Object.assign((_, body) => body(), { skip() {} });
    for (const path of Object.keys(files).filter((name) => pattern.test(name)))
      new Function('test', 'assert', load(files, path))(test, ASSERT);
  };

/** The same, with a report of each test, as node:test gives one. */
export const reports =
  (pattern = /\.test\.js$/, runner = 'node:test') =>
  (files) => {
    const tests = [];
    const attempt = (suite, name, body) => {
      try {
        body();
        return name && tests.push({ suite, name, status: 'passed' });
      } catch {
        return tests.push({ suite, name, status: 'failed' });
      }
    };
    for (const suite of Object.keys(files).filter((name) => pattern.test(name))) {
      const skip = (name) => tests.push({ suite, name, status: 'skipped' });
      const test = (name, ...rest) => (rest[0].skip ? skip(name) : attempt(suite, name, rest.at(-1)));
      const assert = { equal: strict, ok: (value) => strict(Boolean(value), true) };
      const read = (path) => JSON.parse(files[path]);
      attempt(suite, '', () =>
        new Function('test', 'assert', 'read', load(files, suite))(Object.assign(test, { skip }), assert, read),
      );
    }
    const report = tests.length > 0 ? { runners: [runner], tests, isComplete: true } : undefined;
    return { code: Number(tests.some(({ status }) => status === 'failed')), report };
  };

/** A small shell: `test -f`, `sh FILE` and `|| true`. Its last line decides. */
function shell(script, files) {
  const line = script.trim().split('\n').at(-1);
  const [, file] = /^sh (\S+)$/.exec(line) ?? [];
  const [, not, path] = /^test (! )?-f (\S+)$/.exec(line) ?? [];
  if (file) return shell(files[file], files);
  if (!path && !line.endsWith('true')) throw new RangeError(`No such command: ${line}`);
  if (path) strict(path in files, !not);
}

/**
 * Judges a row's `work`, which is changes to its `files` and to its `earlier` changes. `commands` are the gates' by their text: each gets the files,
 * and fails by throwing. The right answer is `refused` (the reason), or `flags` (their kinds) and `says` (their text).
 */
export async function judgeRow({
  files = SUM,
  earlier,
  work,
  config: settings,
  commands,
  terms,
  refused,
  flags = [],
  says,
  evidence,
  check,
}) {
  const config = configSchema.parse({ gates: { test: 'npm test' }, 'gate-retries': 0, ...settings });
  const known = { 'npm test': runs(), 'node --test': runs(), ...commands };
  const execute = (command, tree) => {
    try {
      return { code: 0, ...(known[command] ?? ((all) => shell(command, all)))(tree) };
    } catch (error) {
      if (error instanceof RangeError) throw error;
      return { code: 1, output: error.message };
    }
  };
  const trees = new MemoryTrees();
  const gates = memoryGates({ trees, config, execute });
  const base = trees.add(files);
  const from = trees.change(base, earlier);
  const baseline = await gates.run(from, (await gates.projectGates(from, {})).filter(isConstant));
  gates.ran.length = 0;

  const usual = {
    baseline,
    seenGates: {},
    verify: [],
    isFinished: true,
    mayLeaveRed: false,
    testChanges: [],
    scope: 'task',
    reasonsGoIn: 'the report',
  };
  const proof = config.mode === 'tdd' ? 'required' : 'none';
  const judgement = await judge({ config, trees, gates }, from, trees.change(from, work), {
    ...usual,
    proof,
    base,
    ...terms,
  });
  expect(judgement.refusal?.reason).toEqual(refused && expect.stringMatching(refused));
  expect(judgement.flags.map(({ kind }) => kind)).toEqual(flags);
  if (says) expect(judgement.flags.map(({ text }) => text).join('\n')).toMatch(says);
  if (evidence) expect(judgement.evidence).toBe(evidence);
  check?.(judgement, gates.ran);
}
