import { describe, expect, test } from 'vitest';
import { memoryProject, PATHS } from '../support/memory/project.ts';
import { work } from '../support/memory/worker.ts';
import { workAnd } from './scenario.js';

const TWO = '- [ ] One\n- [ ] Two\n';

/** A project in which `act` happens while the first agent is at work. */
function meanwhile(act, { first = work, ...setUp } = {}) {
  const build = (call) => {
    act(project);
    return first(call);
  };
  const project = memoryProject({ plan: TWO, agent: { build: [build, work] }, ...setUp });
  return project;
}

describe('mid-run, a person', () => {
  test('pushes something that fails only with the work: the gates judge the combined tree', async () => {
    const project = meanwhile(({ push }) => push({ 'theirs.txt': 'x' }), {
      config: { 'max-attempts': 1 },
      commands: { test: (files) => !(files['One.txt'] && files['theirs.txt']) },
    });
    expect((await project.run()).outcome).toBe('stalled');
    expect([project.results(), project.files()['One.txt']]).toEqual([['interrupted', 'rejected'], undefined]);
  });

  test('pushes a conflict: the work becomes the patch, at no attempt', async () => {
    const project = meanwhile(({ push }) => push({ 'One.txt': 'theirs\n' }), { plan: '- [ ] One\n' });
    await project.run();
    expect([project.results(), project.calls[1].attempt]).toEqual([['interrupted', 'passed'], 1]);
    expect(project.calls[1].files['One.txt']).toBe('theirs\n');
    const [, short, name] = /no longer fits.*"git show (\w+):(.*)"/.exec(project.notices.join('\n'));
    const holder = project.trees.history(project.branches.log).find((commit) => commit.startsWith(short));
    expect(project.files(holder)[name]).toContain('call 1');
  });

  test('retitles the task: it is not ticked for the old words, and its work reaches the next attempt', async () => {
    const project = meanwhile(({ push }) => push({ [PATHS.plan]: '- [ ] One, in blue\n- [ ] Two\n' }));
    await project.run();
    expect(project.results()).toEqual(['interrupted', 'passed', 'passed']);
    expect(project.calls[1]).toMatchObject({ title: 'One, in blue', files: { 'One.txt': 'call 1\n' } });
  });

  test('adds a twin above the task: the tick goes to the task that was worked on', async () => {
    const plan = '## Web\n\n- [ ] Test\n';
    const project = meanwhile(({ push }) => push({ [PATHS.plan]: `## API\n\n- [ ] Test\n\n${plan}` }), {
      plan,
      config: { 'max-iterations': 1 },
    });
    await project.run();
    expect(project.plan()).toBe('## API\n\n- [ ] Test\n\n## Web\n\n- [x] Test\n');
  });

  test('damages the log: the work that lost the race is still saved', async () => {
    const project = meanwhile(({ push }) => push({ 'journal.jsonl': '<<<<<<< HEAD\n' }, 'log'));
    expect(await project.run()).toMatchObject({ outcome: 'error', reason: expect.stringContaining('branch rescued') });
    expect(project.files('rescued')['One.txt']).toBe('call 1\n');
  });

  test('keeps pushing: the work is judged a few times more, and then goes back to an agent', async () => {
    const project = meanwhile(() => {
      project.beforePush = ({ commit }) => commit && project.calls.length === 1 && project.push({ theirs: commit });
    });
    await project.run();
    expect([project.results(), project.files()['One.txt']]).toEqual([['interrupted', 'passed', 'passed'], 'call 2\n']);
  });

  test('deletes the log: it comes back whole', async () => {
    const project = meanwhile(({ branches }) => delete branches.log);
    await project.run();
    expect(
      project
        .journal()
        .map(({ type }) => type)
        .join(' '),
    ).toBe('request started attempt iteration attempt iteration stopped');
  });

  test('never stops pushing to the log: the run ends, and says so', async () => {
    const project = meanwhile(() => {
      project.beforePush = ({ log }) => project.push({ theirs: log }, 'log');
    });
    expect(await project.run()).toMatchObject({ outcome: 'error', reason: expect.stringContaining('kept moving') });
    expect(project.calls).toHaveLength(1);
  });

  test('skips: that falls on the task in work, and never on the next', async () => {
    const failing = meanwhile(({ ask }) => ask('skip'), { first: workAnd({ change: { broken: 'x' } }) });
    await failing.run();
    expect(failing.plan()).toBe('- [ ] ~~One~~\n- [x] Two\n');

    const passing = meanwhile(({ ask }) => ask('skip'));
    await passing.run();
    expect(passing.plan()).toBe('- [x] One\n- [x] Two\n');
    expect(passing.notices).toContain('"One" was done before it could be skipped, so no task was.');
  });
});

describe('requests', () => {
  test('answer a question and approve a plan; continue N waits after N; replan keeps what is done', async () => {
    const plans = [
      { ending: { kind: 'question', question: 'Euros or dollars?' } },
      { plan: '- [ ] A\n- [ ] B\n' },
      { plan: '- [x] A\n- [ ] C\n' },
    ];
    const project = memoryProject({ plan: null, config: { 'approve-plan': true }, agent: { plan: plans } });
    expect(await project.run('label')).toMatchObject({ outcome: 'waiting', detail: 'Euros or dollars?' });

    expect((await project.run('continue', { guidance: 'Both' })).reason).toBe('The plan is ready to read: 2 tasks.');
    expect(project.calls[1].prompt).toMatch(/Euros or dollars[\s\S]*Both/);
    expect(await project.run('continue', { iterations: 1 })).toMatchObject({ outcome: 'waiting', iterations: 1 });
    expect(await project.night()).toBeUndefined();

    await project.run('replan', { guidance: 'Do C instead' });
    expect(project.calls[3].prompt).toContain('Do C instead');
    expect(project.plan()).toBe('- [x] A\n- [ ] C\n');
  });

  test('reset the attempts of a stalled task', async () => {
    const build = [{ change: { broken: 'nope' } }, workAnd({ change: { broken: null } })];
    const project = memoryProject({ config: { 'max-attempts': 1 }, agent: { build } });
    expect(await project.run()).toMatchObject({ outcome: 'stalled', detail: expect.stringContaining('nope') });
    expect((await project.run()).outcome).toBe('done');
    expect(project.calls[1]).toMatchObject({ attempt: 1, prompt: expect.stringContaining('nope') });
  });

  test('are spent once, so a second job for the same one does nothing', async () => {
    const project = memoryProject({ plan: TWO, config: { 'max-iterations': 1 } });
    await project.run();
    const head = project.branches.work;
    expect([await project.job(), project.branches.work, project.titles()]).toEqual([undefined, head, ['One']]);
  });

  test('that skip the repair of a red gate end waiting', async () => {
    const setUp = { plan: '- [x] A\n', files: { broken: 'x' }, config: { 'max-attempts': 1 } };
    const project = memoryProject(setUp);
    await project.run();
    expect(await project.run('skip')).toMatchObject({
      outcome: 'waiting',
      reason: expect.stringContaining('was skipped'),
    });
  });
});

test('a conflict without markers is not settled by an idle agent', async () => {
  const build = [{ change: { 'logo.bin': 'ours' } }, { change: { other: 'x' } }];
  const project = memoryProject({ files: { 'logo.bin': 'old' }, config: { 'max-attempts': 1 }, agent: { build } });
  await project.run();
  project.push({ 'logo.bin': 'theirs' }, 'main');
  // Git keeps one side of a binary file.
  project.trees.merge = async (ours) => ({ tree: project.trees.change(ours, {}), conflicts: ['logo.bin'] });
  expect(await project.run()).toMatchObject({
    outcome: 'stalled',
    reason: expect.stringContaining('The conflict in logo.bin has no markers'),
  });
});

test('only code, a plan and a mark in it make a commit', async () => {
  const project = memoryProject({
    plan: '- [ ] A\n- [ ] B\n- [ ] C\n',
    config: { 'max-iterations': 2, 'review-rounds': 1 },
    agent: { build: [work, workAnd({ change: { broken: 'x' } }), workAnd({ change: { broken: null } })] },
  });
  const start = project.trees.history(project.branches.work).length;
  expect([(await project.run('label')).outcome, (await project.night()).outcome]).toEqual(['limit', 'done']);
  expect(project.results()).toEqual(['passed', 'rejected', 'passed', 'passed', 'reviewed']);
  expect(project.trees.history(project.branches.work).length - start).toBe(3);
  // Once before any work, once for each attempt, and once in a clean checkout. The night repeats none.
  expect(project.ran).toHaveLength(6);
});

describe('on finished work', () => {
  const answers = { report: { status: 'no-change', replies: [{ id: 'comment:1', text: 'Because.' }] } };

  test.for([{}, { cleanup: true }])(
    'a question costs no commit and no gate, and a follow-up one commit: %j',
    async (config) => {
      const project = memoryProject({ config, agent: { build: [work, answers, work] } });
      await project.run();
      const before = [project.branches.work, project.ran.length];
      expect((await project.run('continue', { guidance: 'Why?' })).outcome).toBe('done');
      expect([project.branches.work, project.ran.length]).toEqual(before);

      await project.run('continue', { guidance: 'More' });
      expect(project.trees.commitOf(project.branches.work).parents).toEqual([before[0]]);
      expect(project.plan()).toBe('- [x] First\n- [x] Why?\n- [x] More\n');
      expect(project.files()[PATHS.plan]).toBe(config.cleanup ? undefined : project.plan());
    },
  );

  test('the gates run again once their configuration has changed', async () => {
    const project = memoryProject({ commands: { lint: () => true } });
    await project.run();
    project.config.gates.lint = 'lint';
    await project.run();
    expect(project.ran).toContain('lint');
  });
});

test('an attempt that the gates had no time for is judged by the next run, on the head as it is then', async () => {
  const clock = {};
  const project = memoryProject({
    agent: { build: (call) => Object.assign(clock, { isTimeUp: true }) && { ...work(call), cost: 2 } },
  });
  project.ask('label');
  expect(await project.job(clock)).toMatchObject({ outcome: 'limit', cost: 2 });
  project.push({ theirs: 'x' });
  expect(await project.night()).toMatchObject({ outcome: 'done', iterations: 0, cost: 0 });
  expect([project.calls.length, project.iterations(), project.files()]).toMatchObject([
    1,
    [{ result: 'passed', cost: 2 }],
    { 'First.txt': 'call 1\n', theirs: 'x' },
  ]);
  expect(Object.keys(project.log())).toEqual(['gates.json', 'journal.jsonl', 'progress.md']);
});

test('a run ends even if its ending cannot be made', async () => {
  const project = memoryProject();
  project.beforePush = () => {
    if (project.calls.length > 0) throw new Error('The disk is full.');
  };
  project.notices.push = (message) => {
    if (message.includes('could not be recorded')) throw new Error('So is the terminal.');
  };
  expect((await project.run()).outcome).toBe('error');
});
