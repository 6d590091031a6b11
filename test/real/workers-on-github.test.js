import { expect, test } from 'vitest';
import { hostedProject } from '../support/hosted.js';
import { waitFor } from '../support/waiting.js';

test('the checklist shows each task in work, "skip N" ends one, and a skip that fits none is answered', async (context) => {
  const build = 'work; [ $RALPH_TASK = Two ] && sleep 60; until [ -e $OUTSIDE/resume-1 ]; do sleep 0.02; done';
  const project = await hostedProject(context, { config: { parallel: 2 }, agent: { build } });
  const { gh, agent } = project;
  const run = project.begin('- [ ] One\n- [ ] Two\n  - After: none\n- [ ] Three\n');
  await waitFor(() => agent.calls().length === 2, 'two agents');
  const both = ['**One** 👈', '**Two** 👈', 'Three']
    .map((label, at) => `- [ ] ${label}<br><sup>task ${at + 1}</sup>\n`)
    .join('');
  await waitFor(async () => (await gh.pull(2)).body.includes(both), 'the checklist');
  await gh.comment(2, '/ralph skip 9');
  await gh.comment(2, '/ralph skip 2, it is not needed');
  agent.resume(1);

  const { outputs, log } = await run;
  expect(outputs.outcome, log).toBe('done');
  expect(await gh.git('diff', '--name-only', 'main', 'ralph/issue-1', '--', '*.txt', '*.patch')).toBe(
    'One.txt\nThree.txt',
  );
  expect((await project.replies(2)).join()).toContain('the plan has 3 tasks, and none is number 9');
  expect(log).toMatch(/Iteration 2, worker 2: Two\n[\s\S]*Judging iteration 1: One\n[\s\S]*iteration 1 passed/);
});

test("a cancelled job pushes every worker's work", async (context) => {
  const config = { parallel: 2, 'sign-commits': true };
  const build = 'work; : > $OUTSIDE/at-$RALPH_TASK; sleep 60';
  const project = await hostedProject(context, { config, agent: { build } });
  const job = await project.start(await project.label('- [ ] One\n- [ ] Two\n  - After: none\n'));
  await waitFor(() => ['One', 'Two'].every((title) => project.agent.read(`at-${title}`) === ''), 'two agents');
  job.kill('SIGINT');
  const { outputs, log } = await job.finished;
  expect([outputs.outcome, await project.results(2)], log).toEqual(['stopped', ['interrupted', 'interrupted']]);
  for (const n of [1, 2]) expect(await project.log(2, `attempt-${n}.patch`)).toContain('+call ');
});
