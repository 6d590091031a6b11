import { expect, test } from 'vitest';
import { readPlan } from '../../src/plan/read.ts';
import { brief, textOf } from './cases.js';

test.each([
  [
    'a.json',
    '{"user_stories":[{"Title":"A","passes":"false",},], // note\n}',
    '{"user_stories":[{"Title":"A","passes":"true",},], // note\n}',
  ],
  [
    'a.json',
    '[\r\n\t{\r\n\t\t"title": "A"\r\n\t}\r\n]',
    '[\r\n\t{\r\n\t\t"title": "A",\r\n\t\t"passes": true\r\n\t}\r\n]',
  ],
  ['a.json', '{"tasks":[{"name":"A","status":"pending"}]}', '{"tasks":[{"name":"A","status":"done"}]}'],
  ['a.yaml', 'tasks:\n- title: A # note\n  completed: No', 'tasks:\n- title: A # note\n  completed: Yes'],
  ['a.yaml', 'tasks:\n- completed:\n  title: A', 'tasks:\n- completed: true\n  title: A'],
  [
    'a.yaml',
    'tasks:\n\t- title: A\n\t\tid: 1\nnext: 1',
    'tasks:\n\t- title: A\n\t\tid: 1\n\t\tcompleted: true\nnext: 1',
  ],
  ['a.json', '```json\n[{"title":"A"}]\n```\n', '```json\n[{"title":"A", "passes": true}]\n```\n'],
  ['a.yml', '```yaml\n- title: A\n```', '```yaml\n- title: A\n  completed: true\n```'],
  ['a.yml', 'tasks: [{ title: A }]', 'tasks: [{ title: A, completed: true }]'],
  ['a.yml', 'tasks:\n  - A\n', 'tasks:\n  - { title: "A", completed: true }\n'],
])('%s %j is edited in its own form', (name, text, ticked) => {
  const plan = readPlan(text, name);
  expect(brief(text, name)).toEqual(['open A']);
  expect(plan.mark(0, 'done')).toBe(ticked);
  for (const state of ['done', 'blocked', 'skipped']) expect(brief(plan.mark(0, state), name)).toEqual([`${state} A`]);
  expect(brief(readPlan(plan.mark(0, 'blocked'), name).mark(0, 'done'), name)).toEqual(['done A']);
  expect(brief(plan.add([{ title: 'B' }]), name)).toEqual(['open A', 'open B']);
});

test('stories go in order of priority, and new ones last', () => {
  const text = JSON.stringify({
    userStories: [
      { title: 'B', priority: '10' },
      { title: 'A', priority: 2 },
    ],
  });
  const plan = readPlan(text, 'prd.json');
  expect(brief(plan.mark(0, 'done'), 'prd.json')).toEqual(['done A', 'open B']);
  expect(brief(plan.add([{ title: 'C' }]), 'prd.json')).toEqual(['open A', 'open B', 'open C']);
});

test('details, commands and gates reach the task', () => {
  expect(readPlan(textOf('prd.json'), 'prd.json').tasks[1].details).toMatch(
    /closing time[\s\S]*- An old code is refused/,
  );
  const text =
    'tasks:\n- title: A\n  verify: make a\n  gates: later\n  description: |\n    Verify: `make b`\n    ```\n    Verify: `no`\n    ```';
  expect(readPlan(text, 'a.yaml').tasks).toMatchObject([{ verify: ['make a', 'make b'], gatesLater: true }]);
});

test.each([
  [/line 2: .*not valid JSON/, 'a.json', '{"userStories":[\n{"title":"A" "passes":true}]}'],
  [/line 2: .*neither true nor false/, 'a.json', '[{"title":"A",\n"passes":"partly"}]'],
  [/line 2: .*twice/, 'a.json', '[{"title":"A","passes":true,\n"passes":false}]'],
  [/no task/, 'a.json', '{"userStories":[]}'],
  [/50 levels/, 'a.json', '['.repeat(100_000)],
  [/line 2: .*not valid YAML/, 'a.yaml', 'tasks:\n- title: API: book'],
  [/line 2: .*no title/, 'a.yaml', 'tasks:\n- completed: true'],
  [/second YAML document/, 'a.yaml', 'tasks: [A]\n---\ntasks: [B]'],
  [/no task/, 'a.yaml', ''],
  [/50 levels/, 'a.yaml', '['.repeat(100_000)],
  [/2,000 tasks/, 'a.yaml', '- A\n'.repeat(2001)],
])('refuses with %s in %s', (message, name, text) => {
  expect(() => readPlan(text, name)).toThrow(message);
});
