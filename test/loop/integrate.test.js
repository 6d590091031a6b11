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
    expect([project.results(), project.files()['One.txt']]).toEqual([['rejected'], undefined]);
  });

  test('pushes a conflict: the work becomes the patch, at no attempt', async () => {
    const project = meanwhile(({ push }) => push({ 'One.txt': 'theirs\n' }), { plan: '- [ ] One\n' });
    await project.run();
    expect([project.results(), project.calls[1].attempt]).toEqual([['interrupted', 'passed'], 1]);
    expect(project.calls[1].files['One.txt']).toBe('theirs\n');
    const [, short] = /no longer fits.* in commit (\w+)/.exec(project.notices.join('\n'));
    const holder = project.trees.history(project.branches.work).find((commit) => commit.startsWith(short));
    expect(project.files(holder)[PATHS.attempt]).toContain('call 1');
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

  test('pushes something that ends the run: the work that lost the race is still saved', async () => {
    const project = meanwhile(({ push }) => push({ [PATHS.journal]: '<<<<<<< HEAD\n' }));
    expect(await project.run()).toMatchObject({ outcome: 'error', reason: expect.stringContaining('branch rescued') });
    expect(project.files('rescued')['One.txt']).toBe('call 1\n');
  });

  test('never stops pushing: the run ends, and says so', async () => {
    const project = meanwhile(() => {
      project.beforePush = (commit) => project.push({ theirs: commit });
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
