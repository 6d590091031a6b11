import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUTCOMES, RunError } from '../../src/journal/outcome.ts';
import { memoryProject, PATHS } from '../support/memory/project.ts';
import { refuseSecrets, SECRET } from '../support/memory/protection.ts';
import { expectEarnedTicks } from './scenario.js';

const TITLES = ['A', 'B', 'C', 'D'];
const PAUSED = { kind: 'paused', reason: 'A usage limit.' };
const NIGHTS = 8;

/** What an agent does beside its own work. */
const MOVES = {
  works: { change: { broken: null, 'key.js': null } },
  breaks: { change: { broken: 'x' } },
  leaks: { change: { broken: null, 'key.js': `${SECRET}\n` } },
  'goes on': { change: { broken: null }, report: { status: 'progress' } },
  // These two are only wrong beside another task's.
  conflicts: (title) => ({ change: { broken: null, shared: title } }),
  clashes: (title) => ({ change: { broken: null, [`clash-${title}`]: 'x' } }),
  crashes: { ending: { kind: 'failed', reason: 'It crashed.' } },
  'meets a limit': { ending: PAUSED },
};

/** What can happen at each point: in an agent, in a gate, and before and after a push. */
const EVENTS = {
  nothing() {},
  push: ({ project, theirs }) => theirs.push(project.push({ [`theirs-${theirs.length}`]: 'x' })),
  conflict: ({ project, theirs }) => theirs.push(project.push({ 'A.txt': `theirs ${theirs.length}\n` })),
  kill(world) {
    world.isDead = true;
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

/** For each task, the earlier ones that it is said to come after. */
const order = fc.tuple(
  ...TITLES.map((_, index) =>
    fc.oneof({ weight: 2, arbitrary: fc.constant([]) }, fc.option(fc.subarray(TITLES.slice(0, index)))),
  ),
);

const history = (parallel) =>
  fc.record({
    order,
    config: fc.record({
      parallel,
      'max-cost': fc.integer({ min: 2, max: 12 }),
      'max-resumes': fc.nat(3),
      'max-attempts': fc.integer({ min: 1, max: 3 }),
      'max-iterations': fc.integer({ min: 2, max: 8 }),
    }),
    moves: fc.array(
      fc.tuple(
        fc.constantFrom('works', 'works', ...Object.keys(MOVES), 'is refused at once'),
        fc.integer({ min: 1, max: 5 }),
        fc.nat(3),
      ),
      { minLength: 30, maxLength: 30 },
    ),
    events: fc.array(
      fc.oneof({ weight: 8, arbitrary: fc.constant('nothing') }, fc.constantFrom(...Object.keys(EVENTS))),
      { minLength: 120, maxLength: 120 },
    ),
  });

const clashesIn = (files) => Object.keys(files).filter((path) => path.startsWith('clash-')).length;

/** One label, and then the nights. Returns all that happened. */
async function live({ order: after, config, moves, events }) {
  const plan = TITLES.map(
    (title, at) => `- [ ] ${title}\n${after[at] ? `  - After: ${after[at].join() || 'none'}\n` : ''}`,
  ).join('');
  const world = { plan, theirs: [], stops: [], paid: [], spent: 0, points: 0 };
  const happen = (point) => EVENTS[world.isDead ? 'kill' : (events[world.points++] ?? 'nothing')](world, point);
  const build = async ({ call, title, budget, cancel }) => {
    const [name, price, time] = moves[call - 1] ?? ['works', 1, 0];
    if (world.isDead) await happen('agent');
    if (name === 'is refused at once') return { ending: PAUSED, cost: 0 };
    const cost = Math.min(price, budget);
    world.spent += cost;
    world.paid.push(`work of call ${call}.`);
    await happen('agent');
    for (let turn = 0; turn < time; turn++) await tick();
    const move = cancel?.aborted ? { ending: { kind: 'cancelled' } } : (MOVES[name].call?.(null, title) ?? MOVES[name]);
    return { ...move, cost, change: { ...move.change, [`${title}.txt`]: `work of call ${call}.\n` } };
  };
  const gate = async (files) => {
    await happen('gate');
    if (world.points % 2) await tick();
    return files.broken ?? clashesIn(files) < 2;
  };
  const project = memoryProject({ plan, config, agent: { build }, commands: { test: gate } });
  Object.assign(project, {
    async beforePush({ commit, log }) {
      await happen('before');
      if (world.isDown) throw new RunError('GitHub is down.');
      for (const pushed of [commit, log].filter(Boolean)) refuseSecrets(project.files(pushed));
    },
    afterPush: () => happen('after'),
  });

  Object.assign(world, { project, clock: {} });
  project.ask('label');
  for (let night = 0; night <= NIGHTS && (night === 0 || project.askForNight()); night++) {
    Object.assign(world, { clock: {}, isDown: false, isDead: false });
    const paidBefore = world.paid.length;
    const killed = new Promise((resolve) => Object.assign(world, { kill: () => resolve('killed') }));
    const stop = await Promise.race([killed, project.job(world.clock).catch((error) => ({ error }))]);
    if (stop === 'killed') {
      // The job's other agents come to a halt.
      for (let turn = 0; turn < 5; turn++) await tick();
      // A kill takes what agents were writing, or had ended a moment ago, and no more.
      expectAgreement(project);
      const kept = keptText(project);
      const lost = world.paid.slice(paidBefore).filter((work) => !kept.includes(work));
      expect(lost.length).toBeLessThanOrEqual(config.parallel);
      world.paid = world.paid.filter((work) => !lost.includes(work));
    } else if (stop?.error) expect([stop.error, world.paid.length]).toEqual([expect.any(RunError), paidBefore]);
    else world.stops.push(stop);
  }
  return world;
}

const textIn = (project, commits) => JSON.stringify(commits.map((commit) => project.files(commit)));
const published = ({ trees, branches }) =>
  [branches.work, branches.log].flatMap((tip) => (tip ? trees.history(tip) : []));
const keptText = (project) => textIn(project, [...published(project), ...project.rescued]);

/** The branch has a commit for each iteration that the log calls accepted, and for no other. */
function expectAgreement(project) {
  const { trees, branches } = project;
  const commits = trees.history(branches.work);
  const onBranch = commits.flatMap((id) => /^Ralph-Iteration: (\d+)/m.exec(trees.commitOf(id).message)?.[1] ?? []);
  const accepted = project.iterations().filter(({ result }) => result === 'passed' || result === 'progress');
  expect(onBranch.map(Number).reverse()).toEqual(accepted.map(({ n }) => n));
  if (branches.log) expect(commits).toContain(/Ralph-Head: (\w+)/.exec(trees.commitOf(branches.log).message)[1]);
}

test.each([
  ['one task at a time', fc.constant(1), []],
  ['side by side, in any order', fc.integer({ min: 2, max: 4 }), ['sent back']],
])(
  '%s, under faults, kills and pushes: ticks are earned, paid work is kept, and the runs and the spending end',
  async (_, parallel, more) => {
    const seen = new Set();
    const check = async (given) => {
      const { plan, project, theirs, stops, paid, spent } = await live(given);
      const { trees, branches, config } = project;
      const commits = trees.history(branches.work);

      expectEarnedTicks(project, plan);
      expectAgreement(project);
      for (const commit of commits) {
        expect(project.files(commit)).not.toHaveProperty('broken');
        expect(clashesIn(project.files(commit))).toBeLessThan(2);
        expect(trees.commits.get(commit).parents.length).toBeLessThan(2);
      }
      for (const { title, files } of project.calls) {
        const index = TITLES.indexOf(title);
        for (const earlier of given.order[index] ?? TITLES.slice(0, index))
          expect(files[PATHS.plan]).toContain(`[x] ${earlier}`);
      }
      expect(new Set(project.iterations().map(({ n }) => n)).size).toBe(project.iterations().length);
      for (const [, title] of project.plan().matchAll(/\[x\] (\w)/g))
        expect(project.files()).toHaveProperty([`${title}.txt`]);

      const kept = keptText(project);
      expect(paid.filter((work) => !kept.includes(work))).toEqual([]);
      expect(commits).toEqual(expect.arrayContaining(theirs));
      expect(textIn(project, published(project))).not.toContain(SECRET);

      // The README's figure.
      expect(Number(spent.toFixed(6))).toBeLessThanOrEqual((1 + config['max-resumes']) * config['max-cost']);
      for (const { outcome, reason } of stops) {
        expect(reason).toMatch(/^(?!.*unexpected error)./);
        seen.add(outcome);
      }
      for (const { result, alone } of project.iterations()) seen.add(alone ? 'sent back' : result);
    };
    await fc.assert(fc.asyncProperty(history(parallel), check), {
      seed: 1,
      numRuns: Number(process.env.CHAOS_RUNS ?? 150),
    });
    expect([...seen]).toEqual(
      expect.arrayContaining([...OUTCOMES, 'passed', 'progress', 'rejected', 'interrupted', ...more]),
    );
  },
);
