import { expect, test } from 'vitest';
import { renderStatus } from '../../src/github/views/status.ts';
import { LOG } from '../../src/journal/paths.ts';
import { warningsOf } from '../../src/journal/plan-warnings.ts';
import { memoryProject, PATHS } from '../support/memory/project.ts';
import { work } from '../support/memory/worker.ts';

const DOUBTFUL = '## Phase 1\n\n- Cut\n\n## Checks\n\n- [ ] Fly\n';
const REWRITTEN = DOUBTFUL.replace('- Cut', '- [ ] Cut');
const inDoubt = { outcome: 'waiting', cause: 'plan-in-doubt' };

test('no request but replan pays for an agent, and the rewrite is built once it has lost nothing', async () => {
  const drafts = ['- [ ] Cut\n', DOUBTFUL, REWRITTEN];
  const project = memoryProject({ plan: DOUBTFUL, agent: { plan: drafts.map((plan) => ({ plan })) } });
  expect(await project.run('label')).toMatchObject(inDoubt);
  expect(await project.night()).toBeUndefined();
  expect(await project.run('continue')).toMatchObject(inDoubt);
  expect(await project.run('schedule')).toMatchObject(inDoubt);
  expect([project.calls, project.ran]).toEqual([[], []]);
  expect(renderStatus([], project.journal())).toMatch(/\[ \] Fly.*line 1: "Phase 1".*Comment `\/ralph replan`/s);

  expect(await project.run('replan')).toMatchObject({ outcome: 'done' });
  expect(project.results()).toEqual(['rejected', 'rejected', 'planned', 'passed', 'passed']);
  expect(project.calls[0].prompt).toMatch(/## Rewrite the plan.*line 1: "Phase 1"/s);
  expect(project.calls[1].prompt).toMatch(/not accounted for.*"Fly"/);
  expect(project.calls[2].prompt).toContain('It is in doubt.');
  expect(project.titles().slice(3)).toEqual(['Cut', 'Fly']);
});

test('steps with no box that a rewrite has reworded are named, to the end of the work', async () => {
  const project = memoryProject({ plan: DOUBTFUL, agent: { plan: { plan: '- [ ] Frame\n  - [ ] Fly\n' } } });
  expect(await project.run('replan')).toMatchObject({ outcome: 'done' });
  expect(warningsOf({ journal: project.journal() })).toEqual([expect.stringMatching(/no task has.*"Cut"/)]);
});

test("a planner's first plan goes back while it is in doubt", async () => {
  const project = memoryProject({ plan: null, agent: { plan: [{ plan: DOUBTFUL }, { plan: REWRITTEN }] } });
  await project.run();
  expect(project.results()).toEqual(['rejected', 'planned', 'passed', 'passed']);
  expect(project.calls[0].prompt).not.toContain('Rewrite the plan');
});

test('an edit that raises a doubt lets the attempt in work finish, and starts no other', async () => {
  const plan = '- [ ] A\n- [ ] B\n';
  const build = (call) => {
    project.push({ [PATHS.plan]: `${plan}  - Requires: 3\n- [ ] C\n` });
    return work(call);
  };
  const project = memoryProject({ plan, agent: { build } });
  expect(await project.run()).toMatchObject(inDoubt);
  expect(await project.run()).toMatchObject(inDoubt);
  expect([project.titles(), project.results()]).toEqual([['A'], ['passed']]);
});

test('a rewrite keeps the tasks that the loop has ticked, also of a plan that cannot be read', async () => {
  const drafts = ['- [ ] A\n- [ ] B\n', '- [x] A\n- [ ] B\n'];
  const project = memoryProject({ plan: '- [ ] A\n', agent: { plan: drafts.map((plan) => ({ plan })) } });
  await project.run();
  project.push({ [PATHS.plan]: '- [x] A\n- [x?] B\n' });
  expect(await project.run()).toMatchObject({ cause: 'bad-plan' });
  await project.run('replan');
  expect(project.results()).toEqual(['passed', 'rejected', 'planned', 'passed']);
});

test("the loop's own tick raises no doubt", async () => {
  const project = memoryProject({ plan: '## Legend\n\n- [ ] Swatches\n- [ ] Tooltips\n' });
  await project.run('continue', { iterations: 1 });
  expect(await project.run()).toMatchObject({ outcome: 'done' });
});

/** One task is built, and then the plan is `edited` and the journal is as runs wrote it before they stopped for doubts. */
async function underWay(edited) {
  const project = memoryProject({ plan: '- [ ] A\n- [ ] B\n- [ ] C\n' });
  await project.run('continue', { iterations: 1 });
  project.push({ [PATHS.plan]: edited });
  project.push({ [LOG.journal]: project.log()[LOG.journal].replace(',"settled":[]', '') }, 'log');
  return project;
}

test('work that was under way goes on with the doubts that it had, and stops for a new one', async () => {
  const project = await underWay('- [x] A\n- [ ] B\n- [ ] C\n\n## Phase 2\n\n- Cut\n');
  await project.run('continue', { iterations: 1 });
  expect(project.notices.join()).toContain('"Phase 2" has steps');
  project.push({ [PATHS.plan]: `${project.plan()}\n## Phase 3\n\n- Sew\n` });
  const stop = await project.run();
  expect([stop.cause, stop.detail.match(/Phase \d/g)]).toEqual(['plan-in-doubt', ['Phase 3']]);
  expect(project.titles()).toEqual(['A', 'B']);
});

test('another plan in the same file is not work under way', async () => {
  expect(await (await underWay(DOUBTFUL)).run()).toMatchObject(inDoubt);
});
