import { expect, test } from 'vitest';
import { overviewOf } from '../../src/journal/overview.ts';
import { currentTask, toKnown, trackTasks } from '../../src/journal/tasks.ts';
import { readPlan } from '../../src/plan/read.ts';

const tasksOf = (text) => readPlan(text, 'plan.md').tasks;
const BEFORE =
  '## API\n\n- [x] Add the parser\n- [ ] Write tests\n\n## Web\n\n- [ ] Write tests\n- [ ] Ship it\n  Tag the release.\n';
const started = { type: 'started', tasks: trackTasks(tasksOf(BEFORE), []).map(toKnown) };
const iteration = (n, task, more) => ({ type: 'iteration', n, phase: 'build', task, attempt: 1, seconds: 1, ...more });

test.for([
  ['nothing', BEFORE, [1, 2, 3, 4]],
  ['a retitled task', BEFORE.replace('Add the parser', 'Add the CSV parser'), [1, 2, 3, 4]],
  ['a task with all new words in the same place', BEFORE.replace('Add the parser', 'Read input files'), [1, 2, 3, 4]],
  [
    'a task with a new title and place, but the same details',
    `- [ ] Release\n  Tag the release.\n\n${BEFORE.split('- [ ] Ship')[0]}`,
    [4, 1, 2, 3],
  ],
  [
    'swapped sections, which hold twins',
    BEFORE.split(/(?=## Web)/)
      .reverse()
      .join('\n'),
    [3, 4, 1, 2],
  ],
  ['a third twin', `## CLI\n\n- [ ] Write tests\n\n${BEFORE}`, [5, 1, 2, 3, 4]],
  ['a deleted twin', BEFORE.replace('- [ ] Write tests\n', ''), [1, 3, 4]],
  ['an inserted task', BEFORE.replace('- [ ] Ship', '- [ ] Add a logo\n- [ ] Ship'), [1, 2, 3, 5, 4]],
])('after an edit of %s, each task is still known', ([, after, ids]) => {
  expect(trackTasks(tasksOf(after), [started]).map(({ id }) => id)).toEqual(ids);
});

test('a retitled task keeps its flag', () => {
  const flags = [{ kind: 'test-change', text: 'Look here' }];
  const journal = [started, iteration(1, 'Add the parser', { result: 'passed', flags, taskId: 1 })];
  const [first] = overviewOf(tasksOf(BEFORE.replace('the parser', 'the CSV parser')), journal).tasks;
  expect(first).toMatchObject({ task: { title: 'Add the CSV parser' }, flags, tick: { n: 1 } });
});

test("a twin's failed attempts are its own", () => {
  const journal = [started, iteration(1, 'Write tests', { result: 'rejected', taskId: 3 })];
  expect(trackTasks(tasksOf(BEFORE), journal).map(({ tries }) => tries.length)).toEqual([0, 0, 1, 0]);
});

test('during a merge, the current task is the merge', () => {
  const tasks = tasksOf('- [ ] One\n- [ ] Merge the base\n');
  const journal = [{ type: 'task', title: 'Merge the base', taskId: 1, origin: 'merge', source: 'abc' }];
  expect(currentTask(trackTasks(tasks, journal)).title).toBe('Merge the base');
  expect(overviewOf(tasks, journal).current.title).toBe('Merge the base');
});
