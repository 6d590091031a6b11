import { posix } from 'node:path';
import { expect } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { judge } from '../../src/referee/judge.ts';
import { memoryGates } from '../support/memory/gates.js';
import { MemoryTrees } from '../support/memory/trees.js';
import { SUM_TEST, TESTED } from './scenario.js';

export const SUM = TESTED.files;
export const sumTest = (from, to) => ({ 'test/sum.test.js': SUM_TEST.replace(from, to) });

const strict = (actual, expected) => expect(actual).toBe(expected);
const ASSERT = { equal: strict, ok: (value) => strict(value, true) };

/** A small test runner: each file that matches runs after those that it imports. */
export const runs =
  (pattern = /\.test\.js$/) =>
  (files) => {
    const load = (path) =>
      files[path]
        .replace(/^import .*?'(.*)';/gm, (_, name) => (name.startsWith('.') ? load(posix.join(path, '..', name)) : ''))
        .replace(/^export /gm, '');
    const test = Object.assign((_, body) => body(), { skip() {} });
    for (const path of Object.keys(files).filter((name) => pattern.test(name)))
      new Function('test', 'assert', load(path))(test, ASSERT);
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
 * Judges a row's `work`, which is changes to its `files`. `commands` are the gates' by their text: each gets the files,
 * and fails by throwing. The right answer is `refused` (the reason), or `flags` (their kinds) and `says` (their text).
 */
export async function judgeRow({
  files = SUM,
  work,
  config: settings,
  commands,
  terms,
  refused,
  flags = [],
  says,
  check,
}) {
  const config = configSchema.parse({ gates: { test: 'npm test' }, 'gate-retries': 0, ...settings });
  const known = { 'npm test': runs(), 'node --test': runs(), ...commands };
  const execute = (command, tree) => {
    try {
      (known[command] ?? ((all) => shell(command, all)))(tree);
      return { code: 0 };
    } catch (error) {
      if (error instanceof RangeError) throw error;
      return { code: 1, output: error.message };
    }
  };
  const trees = new MemoryTrees();
  const gates = memoryGates({ trees, config, execute });
  const from = trees.add(files);
  const baseline = await gates.run(from, await gates.projectGates(from, {}));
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
    ...terms,
  });
  expect(judgement.refusal?.reason).toEqual(refused && expect.stringMatching(refused));
  expect(judgement.flags.map(({ kind }) => kind)).toEqual(flags);
  if (says) expect(judgement.flags.map(({ text }) => text).join('\n')).toMatch(says);
  check?.(judgement, gates.ran);
}
