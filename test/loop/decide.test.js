import fc from 'fast-check';
import { expect, test } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { decide } from '../../src/loop/decide.ts';

const task = (title, state = 'open') => ({ title, state, details: '', verify: [], gatesLater: false, mustHaves: [] });
const RESULTS = {
  plan: ['planned', 'rejected', 'failed', 'interrupted'],
  build: ['passed', 'passed', 'progress', 'no-change', 'rejected', 'timed-out', 'blocked', 'interrupted'],
  review: ['reviewed', 'reviewed', 'rejected'],
};

const world = fc.record({
  settings: fc.record({
    'max-iterations': fc.integer({ min: 1, max: 12 }),
    'max-attempts': fc.integer({ min: 1, max: 3 }),
    'max-cost': fc.integer({ min: 1, max: 20 }),
    'max-time': fc.constantFrom('5m', '1h'),
    'review-rounds': fc.nat(2),
    'approve-plan': fc.boolean(),
  }),
  tasks: fc.option(
    fc.array(fc.tuple(fc.constantFrom('A', 'B', 'C'), fc.constantFrom('open', 'open', 'done', 'blocked', 'skipped')), {
      minLength: 1,
      maxLength: 4,
    }),
  ),
  moves: fc.array(fc.record({ pick: fc.nat(), cost: fc.nat(3), leavesRed: fc.boolean(), addsTask: fc.boolean() }), {
    minLength: 14,
    maxLength: 14,
  }),
});

test('whatever the agent does, decide ends the run within its limits, and says done only when it is', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(world, ({ settings, tasks, moves }) => {
      const config = configSchema.parse(settings);
      const used = { iterations: 0, cost: 0, milliseconds: 0 };
      const journal = [{ type: 'request', id: '1', kind: 'label' }];
      const situation = {
        config,
        tasks: tasks?.map((row) => task(...row)),
        journal,
        redGates: [],
        changesCode: false,
        used,
      };
      let step = decide(situation);
      for (let steps = 0; step.kind !== 'stop'; step = decide(situation)) {
        expect(++steps).toBeLessThanOrEqual(2 * config['max-iterations'] + 1);
        if (step.kind === 'repair') {
          situation.tasks.push(task(step.title));
          continue;
        }
        expect(used.iterations).toBeLessThan(config['max-iterations'] + (step.phase === 'review' ? 1 : 0));
        expect([
          used.cost < config['max-cost'],
          used.milliseconds < config['max-time'],
          step.attempt <= config['max-attempts'],
        ]).toEqual([true, true, true]);

        const { pick, cost, leavesRed, addsTask } = moves[used.iterations];
        const result = RESULTS[step.phase][pick % RESULTS[step.phase].length];
        Object.assign(used, {
          iterations: used.iterations + 1,
          cost: used.cost + cost,
          milliseconds: used.milliseconds + 60_000,
        });
        journal.push({
          type: 'iteration',
          n: used.iterations,
          phase: step.phase,
          task: step.title,
          attempt: step.attempt,
          result,
          seconds: 60,
        });
        if (result === 'planned') situation.tasks = [task('A'), task('B')];
        if (result === 'passed' || result === 'no-change') step.task.state = 'done';
        if (result === 'blocked') step.task.state = 'blocked';
        if (result === 'passed') Object.assign(situation, { changesCode: true, redGates: leavesRed ? ['test'] : [] });
        if (addsTask && (result === 'passed' || result === 'reviewed')) situation.tasks.push(task('A'));
      }
      outcomes.add(step.stop.outcome);
      if (step.stop.outcome !== 'done') return;
      expect(situation).toMatchObject({ redGates: [], changesCode: true });
      expect(situation.tasks.filter(({ state }) => state === 'open' || state === 'blocked')).toEqual([]);
      expect(journal.some(({ result }) => result === 'reviewed')).toBe(config['review-rounds'] > 0);
    }),
    { seed: 1, numRuns: 1500 },
  );
  expect([...outcomes].sort()).toEqual(['done', 'limit', 'stalled', 'waiting']);
});

test('skipping the repair of a red gate ends waiting', () => {
  const situation = {
    config: configSchema.parse({}),
    journal: [],
    redGates: ['test'],
    changesCode: true,
    used: { iterations: 0, cost: 0, milliseconds: 0 },
  };
  const { title } = decide({ ...situation, tasks: [task('A', 'done')] });
  expect(decide({ ...situation, tasks: [task('A', 'done'), task(title, 'skipped')] }).stop.outcome).toBe('waiting');
});
