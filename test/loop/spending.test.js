import { describe, expect, test } from 'vitest';
import { memoryProject, PATHS } from '../support/memory/project.ts';
import { work } from '../support/memory/worker.ts';
import { workAnd } from './scenario.js';

const PAUSED = { ending: { kind: 'paused', reason: 'A usage limit.' } };
const THREE = '- [ ] One\n- [ ] Two\n- [ ] Three\n';

describe('a night that ends at a usage limit', () => {
  test.for([
    ['is free when it cost nothing', { ...PAUSED, cost: 0 }, 7, 'paused'],
    ['counts when it cost money', { ...PAUSED, cost: 0.01 }, 3, 'waiting'],
    ['counts when its agent changed files, at a cost that is unknown', workAnd(PAUSED), 3, 'waiting'],
  ])('%s', async ([, build, calls, outcome]) => {
    const project = memoryProject({ config: { 'max-resumes': 2 }, agent: { build } });
    await project.run('label');
    for (let night = 0; night < 6; night++) await project.night();
    expect([project.calls.length, project.journal().at(-1).outcome]).toEqual([calls, outcome]);
  });
});

describe('a gate that times out before any change', () => {
  const commands = { test: (files) => 'First.txt' in files || { endedBy: 'timeout' } };

  test('is an error, and no agent is paid', async () => {
    const project = memoryProject({ commands });
    expect(await project.run()).toMatchObject({
      outcome: 'error',
      reason: expect.stringMatching(/gate-timeout.*before any change/),
    });
    expect(project.calls).toEqual([]);
  });

  test('may be the bug that fix mode is to fix', async () => {
    expect((await memoryProject({ commands, config: { mode: 'fix' } }).run()).outcome).toBe('done');
  });
});

describe('of two jobs, the earlier', () => {
  /** The second job starts while the first one's agent is at work, and `second` is its own agent's first move. */
  async function race(kind, second) {
    const jobs = [];
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const first = async (call) => {
      jobs.push(project.run(kind).finally(release));
      await held;
      return work(call);
    };
    const project = memoryProject({
      plan: THREE,
      agent: { build: [first, (call) => second(call, release, jobs), work] },
    });
    jobs.unshift(project.run());
    await held;
    return { project, stops: await Promise.all(jobs) };
  }

  test('pushes what it has paid for, and gives way without ending the run', async () => {
    const { project, stops } = await race('continue', async (call, release, [earlier]) => {
      release();
      await earlier;
      return work(call);
    });
    expect(stops).toMatchObject([{ outcome: 'stopped', cause: 'taken-over', iterations: 1 }, { outcome: 'done' }]);
    expect([project.titles(), project.results()]).toEqual([
      ['One', 'One', 'Two', 'Three'],
      ['interrupted', 'passed', 'passed', 'passed'],
    ]);
    expect(project.iterations()[0].patch).toBe(true);
    expect(project.journal().filter(({ type }) => type === 'stopped')).toHaveLength(1);
  });

  test('obeys a stop that the later one has taken', async () => {
    const { project } = await race('stop');
    expect([project.titles(), project.results(), await project.night()]).toEqual([['One'], ['interrupted'], undefined]);
  });
});

describe('a skip', () => {
  const ago = (seconds) => ({ madeAt: new Date(Date.now() - seconds * 1000).toISOString() });

  /** The job is killed once it has pushed its first task. */
  async function killedAfterOne() {
    const project = memoryProject({ plan: THREE });
    await new Promise((resolve) => {
      project.afterPush = ({ commit }) => commit && new Promise(() => resolve());
      project.run();
    });
    return Object.assign(project, { afterPush: undefined });
  }

  test.for([
    ['from before the tick means the ticked task', 5, THREE.replaceAll('[ ]', '[x]')],
    ['from after it means the next', -5, '- [x] One\n- [ ] ~~Two~~\n- [x] Three\n'],
  ])('that a killed job never read, %s', async ([, seconds, plan]) => {
    const project = await killedAfterOne();
    await project.run('skip', ago(seconds));
    expect(project.plan()).toBe(plan);
  });

  test.for([
    ['ticked that task', THREE.replace('[ ] Two', '[x] Two'), THREE.replaceAll('[ ]', '[x]')],
    ['put another first', `- [ ] Urgent\n${THREE}`, '- [x] Urgent\n- [x] One\n- [ ] ~~Two~~\n- [x] Three\n'],
  ])('means the task that a killed job was on, though a person has since %s', async ([, edited, plan]) => {
    const project = await killedAfterOne();
    project.push({ [PATHS.plan]: edited.replace('[ ] One', '[x] One') });
    await project.run('skip', ago(-5));
    expect(project.plan()).toBe(plan);
  });

  test('that two people make for one task skips one, whether they are read together or apart', async () => {
    const project = memoryProject({ plan: THREE, config: { 'max-attempts': 1 }, agent: { build: {} } });
    project.ask('skip', ago(9));
    await project.run('skip', ago(8));
    await project.run('skip', ago(7));
    expect(project.plan()).toBe('- [ ] ~~One~~\n- [ ] Two\n- [ ] Three\n');
  });
});

test('what a run has spent stays in the log when a force-push takes its commits away', async () => {
  const forcePushes = (call) => {
    project.branches.work = start;
    return { ...work(call), cost: 2 };
  };
  const build = [(call) => ({ ...work(call), cost: 1 }), forcePushes, (call) => ({ ...work(call), cost: 4 })];
  const project = memoryProject({ plan: '- [ ] A\n- [ ] B\n', agent: { build } });
  const start = project.branches.work;
  expect(await project.run()).toMatchObject({ outcome: 'done', cost: 7 });
  expect(project.iterations().map(({ task, result, cost }) => `${task} ${result} ${cost}`)).toEqual([
    'A passed 1',
    'B passed 2',
    'A passed 4',
  ]);
});
