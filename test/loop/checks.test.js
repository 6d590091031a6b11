import { expect, test } from 'vitest';
import { memoryProject } from '../support/memory/project.ts';

const failing = (head) => ({
  state: 'failed',
  tasks: [{ title: 'Fix the failing check "e2e"', origin: 'check', source: `check:${head}:e2e` }],
});

test('a check that keeps failing stalls the run after max-attempts', async () => {
  const project = memoryProject({ config: { 'max-attempts': 2 }, pollChecks: failing });
  expect(await project.run()).toMatchObject({ outcome: 'stalled', iterations: 3 });
  expect(project.journal().filter(({ type }) => type === 'stopped')).toMatchObject([{ outcome: 'stalled' }]);
});

test('a check that the agent finds no fix for is not ticked, and a later request goes by how it does then', async () => {
  let isRed = true;
  const project = memoryProject({
    pollChecks: (head) => (isRed ? failing(head) : { state: 'passed' }),
    agent: { build: [{ change: { a: '1' } }, { report: { status: 'no-change' } }] },
  });
  expect([(await project.run()).outcome, project.results()]).toEqual(['waiting', ['passed', 'blocked']]);
  expect(await project.night()).toBeUndefined();
  isRed = false;
  expect(await project.run()).toMatchObject({ outcome: 'done', iterations: 0 });
  expect(project.plan().match(/\[x\]/g)).toHaveLength(1);
});

test("a person's push during the wait is checked in its turn", async () => {
  const asked = [];
  const project = memoryProject({
    pollChecks(head) {
      if (asked.push(head) > 1) return { state: 'passed' };
      project.push({ theirs: '1' });
      return { state: 'passed' };
    },
  });
  expect((await project.run()).outcome).toBe('done');
  expect([asked.at(-1), project.files().theirs]).toEqual([project.branches.work, '1']);
});

test('a request after done makes no commit and runs no gate, and is recorded before any agent is paid', async () => {
  const project = memoryProject();
  await project.run();
  const head = project.branches.work;
  const ran = project.ran.length;
  expect([await project.run(), project.branches.work, project.ran.length]).toMatchObject([
    { outcome: 'done', iterations: 0 },
    head,
    ran,
  ]);

  project.push({ broken: 'Red' });
  const paidBefore = [];
  project.afterPush = () => paidBefore.push(project.calls.length);
  await project.run('continue', { iterations: 1 });
  expect([paidBefore[0], paidBefore.at(-1)]).toEqual([1, 2]);
});
