import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlan } from '../../src/plan/read.ts';
import { freeTasks, inSequence, roundsOf } from '../../src/plan/schedule.ts';

const positions = (indexes) => indexes.map((index) => index + 1).join('');
const rounds = (text, name = 'plan.md') => roundsOf(readPlan(text, name).tasks).map(positions).join(' ');
const free = (text) => positions(freeTasks(readPlan(text, 'plan.md').tasks));
const THREE = '- [ ] T001 Read, then write\n- [ ] **Task 7:** Add `x`\n  - After: none\n- [ ] Third\n  - After: none\n';

test.each([
  ['After: none', []],
  ['**After:** None.', []],
  ['_after_: nothing', []],
  ['After: none (it has its own files)', []],
  ['After: 1, 3', [0, 2]],
  ['After: #1 and #3', [0, 2]],
  ['After: 1 3', [0, 2]],
  ['After: [1, 2]', [0, 1]],
  ['After: 1–3', [0, 1, 2]],
  ['After: tasks 1, 2, and 3', [0, 1, 2]],
  ['After: 2 (needs x), 3 (needs y)', [1, 2]],
  ['After: t001', [0]],
  ['After: Task 7', [1]],
  ['After: "Third", read, then write', [2, 0]],
  ['After: Add x', [1]],
  ['After: 1\n  - After: 3', [0, 2]],
  ['After：\u00a03', [2]],
  ['Before: 120 ms\n  - After: 2', undefined],
  ['```\n    After: 2\n    ```', undefined],
  ['After the deploy, tell support', undefined],
])('%j', (line, after) => {
  const plan = readPlan(`${THREE}- [ ] Last\n  - ${line}\n`, 'plan.md');
  expect([plan.tasks[3].after, plan.doubts, plan.warnings]).toEqual([after, [], []]);
});

test.each([
  ['- [ ] A\n- [ ] B\n  - After: 9\n', 'line 3: There is no task "9".'],
  ['- [ ] A\n- [ ] B\n  - After: 1, the deploy\n', 'line 3: There is no task "the deploy".'],
  ['- [ ] A\n- [ ] A\n- [ ] B\n  - After: A\n', 'line 4: "a" names more than one task.'],
  ['- [ ] A\n  - After: 1\n- [ ] B\n', 'line 2: The order is a circle: "A" comes after "A".'],
  [
    '- [ ] A\n  - After: B\n- [ ] B\n  - After: A\n',
    'line 2: The order is a circle: "A" comes after "B" comes after "A".',
  ],
])('%j is in doubt, and is shown in its own order', (text, fault) => {
  expect(readPlan(text, 'plan.md').doubts).toMatchObject([
    { kind: 'order', message: expect.stringContaining(`plan.md, ${fault}`) },
  ]);
  expect(free(text)).toBe('1');
});

test("a finished task's line is no doubt", () => {
  expect(readPlan('- [x] A\n  - After: lunch\n- [x] B\n  - After: 2\n- [ ] C\n', 'plan.md').doubts).toEqual([]);
});

test('a task comes after all before it, unless the plan says otherwise', () => {
  expect(rounds('- [ ] A\n- [ ] B\n')).toBe('');
  expect(rounds('- [ ] A\n- [ ] B\n  - After: none\n- [ ] C\n  - After: 1\n- [ ] D\n')).toBe('12 3 4');
  expect(rounds('- [ ] A\n  - After: 2\n- [ ] B\n- [ ] C\n  - After: none\n')).toBe('23 1');
  expect(rounds('| Done | Task | After |\n|---|---|---|\n| [ ] | A | |\n| [ ] | B | none |\n')).toBe('12');
  expect(rounds('## Task 1: A\n\n- [ ] a\n\n## Task 2: B\n\n**After:** none\n\n- [ ] b\n')).toBe('12');
});

test('adjacent [P] tasks of one section run together', () => {
  const phase = '- [ ] T1 A\n- [ ] T2 [P] B\n- [ ] T3 [P] [US1] C\n';
  expect(rounds(`## One\n\n${phase}\n## Two\n\n- [ ] [P] D\n- [ ] [P] E\n- [ ] Explain what [P] means\n`)).toBe(
    '1 23 45 6',
  );
  expect(rounds(`${phase}- [ ] T4 [P] D (depends on T2)\n- [ ] T5 [P] E\n`)).toBe('1 23 45');
});

test('JSON and YAML name ids, or share a group', () => {
  const json = (tasks) => JSON.stringify({ tasks: tasks.map((task, index) => ({ title: `t${index}`, ...task })) });
  expect(rounds(json([{ id: 7 }, { id: 1, dependencies: [] }, { id: 2, dependsOn: [7, '1'] }]), 'a.json')).toBe('12 3');
  expect(readPlan(json([{ id: 7 }, { id: 8, dependencies: [1] }]), 'a.json').doubts[0].message).toContain(
    'no task "1"',
  );
  const yaml = [0, 0, 1, 2, 1, 2].map((group) => `  - title: t\n    parallel_group: ${group}\n`).join('');
  expect(rounds(`tasks:\n${yaml}`, 'tasks.yaml')).toBe('1 2 35 46');
});

test('a blocked task holds those after it, and a skipped one passes on what it waits for', () => {
  expect(free('- [!] A\n- [ ] B\n- [ ] C\n  - After: none\n- [ ] D\n  - After: 1\n')).toBe('3');
  expect(free('- [ ] A\n- [ ] ~~B~~\n  - After: 1\n- [ ] C\n  - After: 2\n')).toBe('1');
  expect(free('- [x] A\n- [ ] ~~B~~\n  - After: 1\n- [ ] C\n  - After: 2\n')).toBe('3');
});

test('in any plan without a fault every task gets its turn, after all that it names', () => {
  const line = fc.option(fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 2 }));
  const check = (lines) => {
    const text = lines.map(([after, isMarked], index) => {
      return `- [ ] ${isMarked ? '[P] ' : ''}Do ${index}\n${after ? `  - After: ${after.join(', ') || 'none'}\n` : ''}`;
    });
    const { tasks } = readPlan(text.join(''), 'plan.md');
    expect(inSequence(tasks).toSorted()).toEqual([...tasks.keys()]);
    for (const _ of tasks) {
      const task = tasks[freeTasks(tasks).at(-1)];
      expect((task.after ?? []).filter((index) => tasks[index].state === 'open')).toEqual([]);
      task.state = 'done';
    }
  };
  fc.assert(fc.property(fc.array(fc.tuple(line, fc.boolean()), { minLength: 6, maxLength: 6 }), check), {
    seed: 1,
    numRuns: 300,
  });
});

test.each([
  ['After: 1', [0, 1]],
  ['After: 0', [0]],
  ['After: 2', [1]],
])("where a task's own number is not its position, %j waits for either", (line, after) => {
  const plan = readPlan(`- [ ] Task 0: A\n- [ ] Task 1: B\n- [ ] Task 2: C\n  - ${line}\n`, 'plan.md');
  expect([plan.tasks[2].after, plan.doubts]).toEqual([after, []]);
});

test.each([
  ['Save, depends on T001', ''],
  ['Save (after T001)', ''],
  ['Save after 5 minutes', '12'],
])('a [P] task %j beside T001 gives the rounds %j', (title, wanted) => {
  expect(rounds(`- [ ] T001 [P] Load\n- [ ] T002 [P] ${title}\n`)).toBe(wanted);
});
