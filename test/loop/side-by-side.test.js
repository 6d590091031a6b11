import { once } from 'node:events';
import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { RunError } from '../../src/journal/outcome.ts';
import { memoryProject, PATHS } from '../support/memory/project.ts';
import { refuseSecrets, SECRET } from '../support/memory/protection.ts';
import { work } from '../support/memory/worker.ts';

const free = (titles, more = '') =>
  `${[...titles].map((title) => `- [ ] ${title}\n  - After: none\n`).join('')}${more}`;
const ticked = (project) => [...project.plan().matchAll(/\[x\] (\w)/g)].map(([, title]) => title).join('');
const story = (project) => project.iterations().map(({ task, result }) => `${task} ${result}`);
const patches = (project) => Object.keys(project.log()).filter((path) => path.endsWith('.patch'));
const until = async (isSo) => {
  for (let turn = 0; turn < 5000 && !isSo(); turn++) await tick();
  expect(isSo()).toBeTruthy();
};
/** Works until the loop ends it. */
const untilCancelled = async (call) => {
  if (!call.cancel.aborted) await once(call.cancel, 'abort');
  return { ...work(call), ending: { kind: 'cancelled' } };
};

/** `moves` has a move for each task, or a list of them of which the last repeats. Any other task is just done. */
function sideBySide(plan, moves = {}, { config, ...more } = {}) {
  const build = (call) => {
    const script = [moves[call.title] ?? work].flat();
    const move = script[project.titles().filter((title) => title === call.title).length - 1] ?? script.at(-1);
    return typeof move === 'function' ? move(call, project) : move;
  };
  const project = memoryProject({ plan, config: { parallel: 3, ...config }, agent: { build }, ...more });
  return project;
}

test('a worker takes the next free task at once, and a task starts on the work of those before it', async () => {
  const slow = async (call, project) => {
    await until(() => ticked(project) === 'BCD');
    return work(call);
  };
  const project = sideBySide(free('ABCD', '- [ ] E\n'), { A: slow }, { config: { parallel: 2 } });
  expect((await project.run()).outcome).toBe('done');
  expect(project.calls.map(({ title, worker }) => title + worker)).toEqual(['A1', 'B2', 'C2', 'D2', 'E1']);
  expect(Object.keys(project.calls[4].files)).toEqual(expect.arrayContaining(['A.txt', 'B.txt', 'C.txt', 'D.txt']));
  expect(project.iterations().map(({ n }) => n)).toEqual([2, 3, 4, 1, 5]);
});

test('a worker does not wait for the gates that judge its last attempt', async () => {
  const test = async (files) => {
    if (files['A.txt']) await until(() => project.calls.length === 3);
    return true;
  };
  const slow = (call) => until(() => ticked(project).includes('A')).then(() => work(call));
  const project = sideBySide(free('ABC'), { B: slow }, { config: { parallel: 2 }, commands: { test } });
  expect((await project.run()).outcome).toBe('done');
});

test('one at a time, a blocked task holds up no other', async () => {
  const project = sideBySide('- [!] A\n- [ ] B\n- [ ] C\n', {}, { config: { parallel: 1 } });
  await project.run();
  expect([ticked(project), project.calls.map(({ worker }) => worker)]).toEqual(['BC', [undefined, undefined]]);
});

test('a circle stops the run before any agent, and sends a planner back', async () => {
  const circle = '- [ ] A\n  - After: 2\n- [ ] B\n  - After: 1\n';
  const project = sideBySide(circle);
  expect(await project.run()).toMatchObject({
    outcome: 'waiting',
    detail: expect.stringContaining('line 2: The order is a circle'),
  });
  expect(project.calls).toEqual([]);

  const planned = memoryProject({
    plan: null,
    config: { parallel: 3 },
    agent: { plan: [{ plan: circle }, { plan: free('AB') }] },
  });
  await planned.run();
  expect(planned.results()).toEqual(['rejected', 'planned', 'passed', 'passed']);
  expect(planned.calls[0].prompt).toContain('Give every task an `After:` line');
});

describe('work that is only in the way of other work', () => {
  const config = { 'max-attempts': 1 };

  test('goes back with its conflict, at no attempt, and then runs alone', async () => {
    const edit = ({ title, files }) => ({
      change: { 'list.txt': `${files['list.txt']}${title}\n`, [`${title}.txt`]: 'x' },
    });
    const again = async (call, project) => {
      for (let turn = 0; turn < 50; turn++) await tick();
      expect(project.calls.at(-1)).toBe(call);
      return edit(call);
    };
    const project = sideBySide(
      free('AB', '- [ ] C\n  - After: A\n- [ ] D\n  - After: C\n'),
      { A: edit, B: [edit, again] },
      { config, files: { 'list.txt': '' } },
    );
    expect((await project.run()).outcome).toBe('done');
    expect(project.files()['list.txt']).toBe('A\nB\n');
    expect(story(project)).toEqual(['A passed', 'B interrupted', 'C passed', 'B passed', 'D passed']);
    const { attempt, files, prompt } = project.calls[3];
    expect([attempt, files['B.txt'], files['list.txt']]).toEqual([1, 'x', 'A\n']);
    expect(prompt).toMatch(/It conflicts in list\.txt with work[\s\S]*"B\\n"[\s\S]*attempt-2\.patch/);
    expect(patches(project)).toEqual([]);
  });

  test('is not ticked when the two fail together, and only its own failure costs an attempt', async () => {
    const commands = { test: (files) => !(files['A.txt'] && files['B.txt']) || 'A and B clash' };
    const project = sideBySide(free('AB'), {}, { config, commands });
    expect((await project.run()).outcome).toBe('stalled');
    expect(story(project)).toEqual(['A passed', 'B interrupted', 'B rejected']);
    expect(project.calls[2].prompt).toMatch(/passes alone, but not with[\s\S]*A and B clash/);
    expect(project.files()).not.toHaveProperty(['B.txt']);
  });

  test("is held to the other's Verify command too", async () => {
    const plan = '- [ ] A\n  - Verify: `check a`\n- [ ] B\n  - After: none\n';
    const commands = { 'check a': (files) => Boolean(files['A.txt'] && !files['B.txt']) };
    const project = sideBySide(plan, {}, { config, commands });
    await project.run();
    expect(story(project)).toEqual(['A passed', 'B interrupted', 'B rejected']);
    expect(project.calls.at(-1).prompt).toMatch(/each must exit 0:[^#]*check a/);
    expect(project.iterations().at(-1).reason).toContain('That checks "A"');
  });

  test.each([
    ['goes on', { report: { status: 'progress' } }, 'progress'],
    ['crashes', { ending: { kind: 'failed', reason: 'It crashed.' } }, 'failed'],
  ])('and still is when its first agent %s', async (_, first, result) => {
    const plan = '- [ ] A\n  - Verify: `check a`\n- [ ] B\n  - After: none\n';
    const commands = { 'check a': (files) => Boolean(files['A.txt'] && !files['B.txt']) };
    const moves = { B: [(call) => ({ ...work(call), ...first }), work] };
    const project = sideBySide(plan, moves, { config: { 'max-attempts': 2 }, commands });
    await project.run();
    expect([story(project).slice(0, 2).sort(), ticked(project)]).toEqual([['A passed', `B ${result}`], 'A']);
  });

  test('is told from work that fails anywhere', async () => {
    const project = sideBySide(free('AB'), { B: { change: { broken: 'x' } } }, { config });
    await project.run();
    expect(story(project)).toEqual(['A passed', 'B rejected']);
  });
});

describe('a task that needs a person holds only those after it', () => {
  const plan = free('AB', '- [ ] C\n  - After: A\n- [ ] D\n  - After: B\n');

  test.each([
    [
      'stalled',
      { change: { broken: 'x' } },
      { outcome: 'stalled' },
      /^"A" failed 3 times\..* That holds up 1 more task\.$/,
    ],
    [
      'asking',
      { ending: { kind: 'question', question: 'Which?' } },
      { cause: 'question', detail: 'Which?' },
      /question on "A"/,
    ],
  ])('%s', async (_, move, stop, reason) => {
    let isHelped = false;
    const project = sideBySide(plan, { A: () => (isHelped ? { change: { broken: null, 'A.txt': 'x' } } : move) });
    expect(await project.run()).toMatchObject({ ...stop, reason: expect.stringMatching(reason) });
    expect(ticked(project)).toBe('BD');
    isHelped = true;
    expect((await project.run()).outcome).toBe('done');
  });

  test('blocked, and a bare skip then means that one', async () => {
    const project = sideBySide(plan.replace('[ ] A', '[!] A'));
    expect(await project.run()).toMatchObject({
      cause: 'blocked',
      reason: '"A" is blocked. That holds up 1 more task.',
    });
    expect([(await project.run('skip')).outcome, ticked(project)]).toEqual(['done', 'BCD']);
  });
});

test('on red gates, and for a task that may leave them so, one agent works at a time', async () => {
  const mend = (_, project) => {
    expect(project.results()).toHaveLength(project.calls.length - 1);
    return { change: { broken: null, 'B.txt': 'x' } };
  };
  const project = sideBySide(`- [ ] A\n  - Gates: later\n${free('BCD')}`, { A: { change: { broken: 'x' } }, B: mend });
  await project.run();
  expect(project.calls.map(({ title, worker }) => title + worker)).toEqual(['A1', 'B1', 'C1', 'D2']);
  expect(project.calls[2].files).not.toHaveProperty('broken');
});

test('a red gate is repaired though a task is blocked', async () => {
  const moves = { 'Fix the failing gates': { change: { broken: null } } };
  const project = sideBySide('- [!] A\n', moves, { files: { broken: 'x' } });
  expect((await project.run()).cause).toBe('blocked');
  expect(project.files()).not.toHaveProperty('broken');
});

describe('the limits are shared', () => {
  test('iterations', async () => {
    const project = sideBySide(free('ABCD'), {}, { config: { 'max-iterations': 2 } });
    expect([(await project.run()).outcome, project.titles(), ticked(project)]).toEqual(['limit', ['A', 'B'], 'AB']);
  });

  test("the month's allowance", async () => {
    const allowance = { dollars: 6, stop: { outcome: 'paused', reason: 'The month is used up.' } };
    const spends = (call) => ({ ...work(call), cost: call.budget });
    const project = sideBySide(free('ABCD'), { A: spends, B: spends, C: spends }, { allowance });
    expect(await project.run()).toMatchObject({ ...allowance.stop, cost: 6 });
    expect(ticked(project)).toBe('ABC');
  });

  test('money: an agent that uses up its share goes on alone, with the rest', async () => {
    const cheap = (call) => ({ ...work(call), cost: 1 });
    const dear = (call) =>
      call.budget < 5 ? { ...work(call), cost: call.budget, ending: { kind: 'budget' } } : cheap(call);
    const project = sideBySide(free('ABC'), { A: dear, B: cheap, C: cheap }, { config: { 'max-cost': 12 } });
    expect((await project.run()).outcome).toBe('done');
    expect(project.calls.map(({ title, budget }) => title + budget)).toEqual(['A4', 'B4', 'C4', 'A6']);
  });

  test('money: near the limit fewer start, so agents that ignore their budget overshoot it once', async () => {
    const moves = Object.fromEntries([...'ABCDEFGH'].map((title) => [title, (call) => ({ ...work(call), cost: 2 })]));
    const project = sideBySide(free('ABCDEFGH'), moves, { config: { 'max-cost': 7 } });
    expect(await project.run()).toMatchObject({ outcome: 'limit', cost: 8 });
  });
});

describe("every worker's work is saved, and the next run resumes each,", () => {
  const paused = { ending: { kind: 'paused', reason: 'A usage limit.' } };
  const asksToStop = (call, project) => project.ask('stop') && work(call);
  const fails = () => Promise.reject(new RunError('The disk broke.'));

  test.each([
    ['at a usage limit', paused, 'paused'],
    ['at a stop', asksToStop, 'stopped'],
    ['after a fault', fails, 'error'],
  ])('%s', async (_, third, outcome) => {
    const moves = { A: [untilCancelled, { report: {} }], B: [untilCancelled, { report: {} }], C: [third, work] };
    const project = sideBySide(free('ABCD'), moves);
    expect((await project.run()).outcome).toBe(outcome);
    expect(project.titles()).toEqual(['A', 'B', 'C']);
    expect(patches(project)).toEqual(['attempt-1.patch', 'attempt-2.patch']);

    // One at a time finds it too.
    project.config.parallel = outcome === 'paused' ? 1 : 3;
    expect((await project.run()).outcome).toBe('done');
    expect(project.files()).toMatchObject({ 'A.txt': 'call 1\n', 'B.txt': 'call 2\n' });
    expect(patches(project)).toEqual([]);
  });

  describe('at a signal', () => {
    const cancelled = async (change) => {
      const clock = {};
      const move = async (call, project) => {
        await until(() => project.calls.length === 3);
        clock.isCancelled = true;
        return { change: { ...work(call).change, ...change?.[call.title] }, ending: { kind: 'cancelled' } };
      };
      const project = sideBySide(free('ABC'), { A: move, B: move, C: move });
      const pushes = [];
      project.beforePush = ({ log }) => refuseSecrets(project.files(log));
      project.afterPush = () => pushes.push(patches(project).length);
      project.ask('continue');
      expect(await project.job(clock)).toMatchObject({ cause: 'signal', iterations: 3 });
      return { project, pushes };
    };

    test('in one push, since the job has only seconds', async () => {
      const { project, pushes } = await cancelled();
      expect([pushes, project.results()]).toEqual([[0, 3], Array(3).fill('interrupted')]);
    });

    test('or one by one, if the server refuses some of it', async () => {
      const { project } = await cancelled({ B: { 'key.js': `${SECRET}\n` } });
      expect(patches(project)).toHaveLength(3);
    });
  });

  test('or is kept elsewhere when the branch takes nothing', async () => {
    const project = sideBySide(free('ABC'), { A: untilCancelled, B: untilCancelled });
    project.beforePush = () => (project.calls.length > 0 ? Promise.reject(new RunError('GitHub is down.')) : undefined);
    const { outcome, reason, iterations } = await project.run();
    expect([outcome, iterations, reason.match(/The work on "\w"/g).length]).toEqual(['error', 3, 3]);
    expect(
      project.rescued
        .flatMap((commit) => Object.keys(project.files(commit)))
        .filter((path) => /^\w\.txt/.test(path))
        .sort(),
    ).toEqual(['A.txt', 'B.txt', 'C.txt']);
  });
});

test('the gates never see a saved patch, and accepting one task keeps the patch of another', async () => {
  const test = (files) => !Object.keys(files).some((path) => path.endsWith('.patch')) && (files.broken ?? true);
  const late = (call, project) => until(() => project.results().length > 0).then(() => work(call));
  const project = sideBySide(
    free('AB'),
    { A: { change: { broken: 'x' } }, B: late },
    { config: { 'max-attempts': 1 }, commands: { test } },
  );
  await project.run();
  expect([ticked(project), patches(project)]).toEqual(['B', ['attempt-1.patch']]);
});

describe('skip', () => {
  const asks = (more) => (call, project) => project.ask('skip', more) && work(call);

  test('N ends the agent of that task, and no other', async () => {
    const project = sideBySide(free('ABC'), { B: untilCancelled, C: asks({ position: 2 }) });
    expect(await project.run()).toMatchObject({ outcome: 'done', reason: '2 tasks done, and 1 skipped.' });
    expect(project.files()).not.toHaveProperty(['B.txt']);
  });

  test.each([
    [{}, /could mean 1 \("A"\), 2 \("B"\)\. Name one/],
    [{ position: 7 }, /the plan has 2 tasks, and none is number 7/],
    [{ position: 0 }, /none is number 0/],
  ])('%j skips nothing, and says why', async (more, answer) => {
    const project = sideBySide(free('AB'), { B: asks(more) });
    await project.run();
    expect(ticked(project)).toBe('AB');
    expect(project.journal().find(({ kind }) => kind === 'skip').answer).toMatch(answer);
  });
});

test("a person's push that reorders the plan leaves each attempt with its task", async () => {
  const pushes = (call, project) => project.push({ [PATHS.plan]: free('ZBA') }) && work(call);
  const project = sideBySide(free('AB'), { B: pushes });
  await project.run();
  expect([project.titles().toSorted(), ticked(project)]).toEqual([['A', 'B', 'Z'], 'ZBA']);
});

test('each question is put under its task', async () => {
  const asks = (question) => ({ ending: { kind: 'question', question } });
  const project = sideBySide(free('AB'), { A: asks('Which colour?'), B: asks('Which database?') });
  expect(await project.run()).toMatchObject({ detail: 'On "A": Which colour?\n\nOn "B": Which database?' });
});

test('a run that ends at a limit names the task that waits for a person', async () => {
  const moves = { A: { ending: { kind: 'question', question: 'Which?' } } };
  const project = sideBySide(free('AB', '- [ ] C\n  - After: 2\n'), moves, { config: { 'max-iterations': 2 } });
  expect((await project.run()).reason).toMatch(/max-iterations.*"A" cannot go on without a person/);
});

test.for([
  [{ 'max-cost': 6, 'max-iterations': 1 }, [6]],
  [{ 'max-cost': 5 }, [2.5, 2.5]],
  [{ 'max-cost': 0.9 }, [0.3, 0.3, 0.3]],
])('with %j, the first agents get $%j', async ([config, budgets]) => {
  const project = sideBySide(free('ABC'), {}, { config });
  await project.run();
  expect(project.calls.slice(0, budgets.length).map(({ budget }) => budget)).toEqual(budgets);
});

test('a task whose change another has just made is told so', async () => {
  const same = { change: { 'same.txt': 'one' } };
  const project = sideBySide(free('AB'), { A: same, B: [same, { report: { status: 'no-change' } }] });
  expect((await project.run()).outcome).toBe('done');
  expect(project.iterations()[1]).toMatchObject({
    result: 'interrupted',
    reason: expect.stringContaining('same change'),
  });
});
