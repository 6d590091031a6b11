import { expect, test } from 'vitest';
import { readPlan, tasksOfIssue } from '../../src/plan/read.ts';

const titles = (body) => {
  const plan = tasksOfIssue(body);
  return plan ? readPlan(plan, 'plan.md').tasks.map(({ title }) => title) : [];
};
const TASKS = '## Tasks\n- [ ] Add A\n\n';

test.each([
  ["- [x] I've read the guide\n- [X] The newest release has it too\n\nIt crashes.", []],
  ['It crashes.\n\n- [ ] I would like to send a pull request', []],
  ['- [x] 我已搜索过现有问题', []],
  ['- [x] I agree to the terms\n- [ ] Add A', ['Add A']],
  ['- [ ] I can export a range\n- [ ] I/O errors are shown', ['I can export a range', 'I/O errors are shown']],
  [`${TASKS}- [x] I agree to follow the Code of Conduct`, ['Add A']],
  [`${TASKS}## Affected platforms\n- [x] Web\n- [ ] Windows 11`, ['Add A']],
  [`${TASKS}## Where is it?\n- [x] In the settings page`, ['Add A']],
  [`${TASKS}## Steps to reproduce\n- [ ] Run it twice`, ['Add A']],
  ['It crashes.\n\n- [x] The newest release has it too', []],
  ['- [x] Agree\n- [ ] Happy to send a pull request', []],
])('the form %j has the tasks %j', (body, tasks) => expect(titles(body)).toEqual(tasks));

test.each([
  [`${TASKS}## Docs\n- [ ] A page on refunds`, ['Add A', 'A page on refunds']],
  [`- [ ] Remove the flag\n\n${TASKS}`, ['Remove the flag', 'Add A']],
  [`${TASKS}**Anything else?**\n- [ ] Update the guide`, ['Add A', 'Update the guide']],
  [`${TASKS}## Task 2: B\n- [ ] b`, ['Add A', 'Task 2: B']],
  [`${TASKS}## Rollout\n| Done | Task |\n|-|-|\n| [ ] | The flag goes |`, ['Add A', 'The flag goes']],
  [`${TASKS}### Deferred\n## API\n- [ ] The route\n## Acceptance criteria\n- [ ] C`, ['Add A', 'The route']],
  ['## Backend tasks\n- [ ] A\n## Frontend to-dos\n- [ ] B', ['A', 'B']],
  [`${TASKS}## Components\n- [ ] Header\n- [ ] Footer`, ['Add A', 'Header', 'Footer']],
  [`${TASKS}## What is left?\n- [ ] The footer`, ['Add A', 'The footer']],
  ['## Tasks\n- [ ] I have to rename it\n- [ ] I think it needs B', ['I have to rename it', 'I think it needs B']],
  ['## Backend\n- [ ] Add A', []],
  [`<task>Add B</task>\n\n${TASKS}`, []],
  [`${TASKS}## High priority\n- [ ] Dark mode`, ['Add A', 'Dark mode']],
  [`${TASKS}## Terms page\n- [ ] The footer`, ['Add A', 'The footer']],
  [`${TASKS}## Fix the repro script\n- [ ] The footer`, ['Add A', 'The footer']],
  [`${TASKS}## Anything else?\n- [ ] The footer`, ['Add A', 'The footer']],
  [`${TASKS}## Before you open the PR\n- [ ] Run it`, ['Add A', 'Run it']],
  [`${TASKS}- [ ] Read existing rows`, ['Add A', 'Read existing rows']],
])('the work in %j is all in the plan, or all left to the planner', (body, tasks) => {
  expect(titles(body)).toEqual(tasks);
});
