import fc from 'fast-check';
import { expect, test } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { decide } from '../../src/loop/decide.ts';
import { parseFiles } from '../../src/loop/files.ts';
import { firstState } from '../../src/loop/load.ts';
import { memoryProject, PATHS } from '../support/memory/project.ts';
import { work } from '../support/memory/worker.ts';

const GREEN = { runs: [{ name: 'test', command: 'test', status: 'passed', output: '' }] };
const planned = (text) => ({ files: parseFiles(PATHS, new Map([[PATHS.plan, Buffer.from(text)]]), new Map()) });
const ready = {
  ...firstState({ ...planned('- [x] A\n- [ ] B\n'), published: { onBranch: new Map() } }),
  request: { from: 0 },
  isInboxRead: true,
  baseline: GREEN,
};
const attempt = (status, more) => ({
  attempts: [
    {
      status,
      phase: 'build',
      title: 'B',
      task: { id: 2, details: '' },
      ending: { kind: 'finished' },
      isOnLog: true,
      isAlone: true,
      ...more,
    },
  ],
});
const used = (count, cost) => ({ paid: Array(count).fill({ seconds: 1, cost }) });
const finished = { ...planned('- [x] A\n'), changesCode: true };
const checked = { ...finished, baseline: { ...GREEN, isClean: true } };
const CLOSED = { closed: { cause: 'closed', reason: 'Closed.' } };

test.for([
  ['no request, before the inbox is read', { request: undefined, isInboxRead: false }, {}, 'read-inbox'],
  ['no request', { request: undefined }, {}, 'idle'],
  ['a head whose gates have not run', { baseline: undefined }, {}, 'check-head'],
  ['such a head, at a limit', { baseline: undefined, ...used(20) }, {}, 'limit'],
  ['a head at the gates', { baseline: undefined, isCheckingHead: true, ...attempt('ready') }, {}, 'wait'],
  ['an attempt that ends meanwhile', { isCheckingHead: true, ...attempt('ready', { isOnLog: false }) }, {}, 'record'],
  ['an error meanwhile', { isCheckingHead: true, error: { reason: 'No.' } }, {}, 'wait'],
  ['an open task', {}, {}, 'attempt'],
  ['an agent at work', attempt('running'), {}, 'wait'],
  ['an agent at work on a closed pull request', { ...attempt('running'), ...CLOSED }, {}, 'cancel'],
  ['an attempt that is not on the log', attempt('ready', { isOnLog: false }), {}, 'record'],
  ['an attempt that is', attempt('ready'), {}, 'judge'],
  ['an attempt that needs no gate', attempt('ready', { ending: { kind: 'failed' } }), {}, 'record'],
  ["an attempt, on someone else's commit", { ...attempt('ready'), baseline: undefined }, {}, 'check-head'],
  ['an attempt, in a cancelled run', attempt('ready'), { isCancelled: true }, 'stopped'],
  ['an attempt, at the end of max-time', attempt('ready'), { isTimeUp: true }, 'limit'],
  ['an attempt at the gates, before the inbox is read', { ...attempt('judging'), isInboxRead: false }, {}, 'wait'],
  ['a verdict', attempt('judged'), {}, 'record'],
  ['an error', { error: { reason: 'No.' }, ...attempt('ready') }, {}, 'error'],
  ['a stop', { request: { from: 0, stop: { by: 'bob' } } }, {}, 'stopped'],
  ['a usage limit, before the inbox is read', { halt: { kind: 'paused' }, isInboxRead: false }, {}, 'read-inbox'],
  ['a usage limit', { halt: { kind: 'paused' } }, {}, 'paused'],
  ['a cancelled run', {}, { isCancelled: true }, 'stopped'],
  ['the end of max-time', {}, { isTimeUp: true }, 'limit'],
  ['max-iterations', used(20), {}, 'limit'],
  ['max-cost', used(1, 25), {}, 'limit'],
  ['max-cost, from before the latest request', { ...used(1, 25), request: { from: 1 } }, {}, 'attempt'],
  ['a blocked task before an open one', planned('- [!] A\n- [ ] B\n'), {}, 'attempt'],
  ['a blocked task that an open one comes after', planned('- [!] A\n- [ ] B\n  - After: A\n'), {}, 'waiting'],
  ['a finished plan', { ...finished, ...used(20, 25) }, {}, 'check-last'],
  ['a finished plan with no time to check it', finished, { isTimeUp: true }, 'limit'],
  ['a checked plan at every limit', { ...checked, ...used(20, 25) }, { isTimeUp: true }, 'done'],
  [
    'a finished plan with a red gate',
    { ...finished, baseline: { runs: [{ ...GREEN.runs[0], status: 'failed' }] } },
    {},
    'add-tasks',
  ],
  ['a finished plan that changed nothing', { ...finished, changesCode: false }, {}, 'waiting'],
])('with %s, the next step is as it should be', ([, state, clock, expected]) => {
  const step = decide({ ...ready, ...state }, configSchema.parse({ 'review-rounds': 0 }), clock);
  expect(step.stop?.outcome ?? step.kind).toBe(expected);
});

const MOVES = [
  (call) => ({ change: { ...work(call).change, broken: null }, report: {} }),
  (call) => ({ change: { ...work(call).change, broken: null }, report: { newTasks: [`Found ${call.call}`] } }),
  (call) => ({ ...work(call), report: { status: 'progress' } }),
  () => ({ change: { broken: 'x' } }),
  () => ({ report: { status: 'no-change' } }),
  () => ({ ending: { kind: 'timed-out', reason: 'Too slow.' } }),
];
const world = fc.record({
  config: fc.record({
    'max-iterations': fc.integer({ min: 1, max: 12 }),
    'max-attempts': fc.integer({ min: 1, max: 3 }),
    'max-cost': fc.integer({ min: 1, max: 20 }),
    'review-rounds': fc.nat(2),
    'approve-plan': fc.boolean(),
  }),
  tasks: fc.option(
    fc.array(fc.constantFrom('[ ] A', '[ ] A', '[ ] B\n  - Gates: later', '[x] B', '[!] C', '[ ] ~~D~~'), {
      minLength: 1,
      maxLength: 4,
    }),
  ),
  moves: fc.array(fc.record({ pick: fc.constantFrom(0, 0, 0, 1, 2, 3, 4, 5), cost: fc.nat(3) }), {
    minLength: 14,
    maxLength: 14,
  }),
});

test('whatever the agent does, the run ends within its limits, and says done only when it is', async () => {
  const outcomes = new Set();
  const check = async ({ config, tasks, moves }) => {
    const move = (call) => {
      expect(call.call).toBeLessThanOrEqual(config['max-iterations'] + (call.phase === 'review' ? 1 : 0));
      expect([call.budget > 0, call.attempt <= config['max-attempts']]).toEqual([true, true]);
      const { pick, cost } = moves[call.call - 1];
      return { ...MOVES[pick](call), cost, plan: '- [ ] A\n- [ ] B\n' };
    };
    const plan = tasks?.map((task) => `- ${task}\n`).join('') ?? null;
    const project = memoryProject({ config, plan, agent: { plan: move, build: move, review: move } });
    const { outcome } = await project.run('label');
    outcomes.add(outcome);
    if (outcome !== 'done') return;
    expect(project.files()).not.toHaveProperty('broken');
    expect(Object.keys(project.files()).some((path) => path.endsWith('.txt'))).toBe(true);
    expect(project.plan()).not.toMatch(/\[!\]|\[ \] [^~]/);
    expect(project.results().includes('reviewed')).toBe(config['review-rounds'] > 0);
  };
  await fc.assert(fc.asyncProperty(world, check), { seed: 1, numRuns: 200 });
  expect([...outcomes].sort()).toEqual(['done', 'limit', 'stalled', 'waiting']);
});
