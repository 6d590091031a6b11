import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUTCOMES, RunError } from '../../src/journal/outcome.ts';
import { memoryProject, PATHS } from '../support/memory/project.js';
import { refuseSecrets, SECRET } from '../support/memory/protection.js';
import { expectEarnedTicks } from './scenario.js';

const PLAN = '- [ ] A\n- [ ] B\n- [ ] C\n- [ ] D\n';
const PAUSED = { kind: 'paused', reason: 'A usage limit.' };
const NIGHTS = 8;

/** What an agent does beside its own work. */
const MOVES = {
  works: { change: { broken: null, 'key.js': null } },
  breaks: { change: { broken: 'x' } },
  leaks: { change: { broken: null, 'key.js': `${SECRET}\n` } },
  'goes on': { change: { broken: null }, report: { status: 'progress' } },
  crashes: { ending: { kind: 'failed', reason: 'It crashed.' } },
  'meets a limit': { ending: PAUSED },
};

/** What can happen at each point: in an agent, in a gate, and before and after a push. */
const EVENTS = {
  nothing() {},
  push: ({ project, theirs }) => theirs.push(project.push({ [`theirs-${theirs.length}`]: 'x' })),
  conflict: ({ project, theirs }) => theirs.push(project.push({ 'A.txt': `theirs ${theirs.length}\n` })),
  kill(world) {
    world.kill();
    return new Promise(() => {});
  },
  cancel: ({ clock }) => Object.assign(clock, { isCancelled: true }),
  'end of time': ({ clock }) => Object.assign(clock, { isTimeUp: true }),
  fault(_, point) {
    if (point === 'gate' || point === 'before') throw new RunError('Something failed.');
  },
  outage: (world) => Object.assign(world, { isDown: true }),
};

const history = fc.record({
  config: fc.record({
    'max-cost': fc.integer({ min: 2, max: 12 }),
    'max-resumes': fc.nat(3),
    'max-iterations': fc.integer({ min: 2, max: 8 }),
  }),
  moves: fc.array(
    fc.tuple(
      fc.constantFrom('works', 'works', ...Object.keys(MOVES), 'is refused at once'),
      fc.integer({ min: 1, max: 5 }),
    ),
    { minLength: 30, maxLength: 30 },
  ),
  events: fc.array(
    fc.oneof({ weight: 8, arbitrary: fc.constant('nothing') }, fc.constantFrom(...Object.keys(EVENTS))),
    { minLength: 120, maxLength: 120 },
  ),
});

/** One label, and then the nights. Returns all that happened. */
async function live({ config, moves, events }) {
  const world = { theirs: [], stops: [], paid: [], spent: 0, points: 0 };
  const happen = (point) => EVENTS[events[world.points++] ?? 'nothing'](world, point);
  const build = async ({ call, title, budget }) => {
    const [name, price] = moves[call - 1] ?? ['works', 1];
    if (name === 'is refused at once') return { ending: PAUSED, cost: 0 };
    const cost = Math.min(price, budget);
    world.spent += cost;
    world.paid.push(`work of call ${call}.`);
    await happen('agent');
    return { ...MOVES[name], cost, change: { ...MOVES[name].change, [`${title}.txt`]: `work of call ${call}.\n` } };
  };
  const gate = async (files) => {
    await happen('gate');
    return files.broken ?? true;
  };
  const project = memoryProject({ plan: PLAN, config, agent: { build }, commands: { test: gate } });
  let pushedAt = 0;
  Object.assign(project, {
    async beforePush(commit) {
      await happen('before');
      if (world.isDown) throw new RunError('GitHub is down.');
      refuseSecrets(project.files(commit));
    },
    afterPush() {
      pushedAt = world.paid.length;
      return happen('after');
    },
  });

  Object.assign(world, { project, clock: {} });
  project.ask('label');
  for (let night = 0; night <= NIGHTS && (night === 0 || project.askForNight()); night++) {
    Object.assign(world, { clock: {}, isDown: false });
    pushedAt = world.paid.length;
    const killed = new Promise((resolve) => Object.assign(world, { kill: () => resolve('killed') }));
    const stop = await Promise.race([killed, project.job(world.clock).catch((error) => ({ error }))]);
    // A kill takes the one attempt that the job had in hand, and no more.
    if (stop === 'killed') expect(world.paid.splice(pushedAt).length).toBeLessThanOrEqual(1);
    else if (stop?.error) expect([stop.error, world.paid.length]).toEqual([expect.any(RunError), pushedAt]);
    else world.stops.push(stop);
  }
  return world;
}

test('under faults, kills and pushes: ticks are earned, paid work is kept, and the runs and the spending end', async () => {
  const seen = new Set();
  const check = async (given) => {
    const { project, theirs, stops, paid, spent } = await live(given);
    const { trees, branches, config } = project;
    const commits = trees.history(branches.work);

    expectEarnedTicks(project, PLAN);
    for (const commit of commits) expect(project.files(commit)).not.toHaveProperty('broken');
    for (const [, title] of project.plan().matchAll(/\[x\] (\w)/g))
      expect(project.files()).toHaveProperty([`${title}.txt`]);

    const textIn = (some) => JSON.stringify(some.map((commit) => ({ ...project.files(commit), [PATHS.journal]: '' })));
    const kept = textIn([...commits, ...project.rescued]);
    expect(paid.filter((work) => !kept.includes(work))).toEqual([]);
    expect(commits).toEqual(expect.arrayContaining(theirs));
    expect(textIn(commits)).not.toContain(SECRET);

    // The README's figure.
    expect(spent).toBeLessThanOrEqual((1 + config['max-resumes']) * config['max-cost']);
    for (const { outcome, reason } of stops) {
      expect(reason).toMatch(/^(?!.*unexpected fault)./);
      seen.add(outcome);
    }
    for (const result of project.results()) seen.add(result);
  };
  await fc.assert(fc.asyncProperty(history, check), { seed: 1, numRuns: Number(process.env.CHAOS_RUNS ?? 200) });
  expect([...seen]).toEqual(expect.arrayContaining([...OUTCOMES, 'passed', 'progress', 'rejected', 'interrupted']));
});
