import { describe, expect, test } from 'vitest';
import { readPlan } from '../../src/plan/read.ts';
import { roundsOf } from '../../src/plan/schedule.ts';
import { brief } from './cases.js';

describe("Taskmaster's tasks.json", () => {
  const task = (id, more) => ({ id, title: `T${id}`, status: 'pending', dependencies: [], ...more });
  const json = (value) => JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n');
  const read = (value) => readPlan(json(value), 'tasks.json');
  const tagged = (...tasks) => ({ master: { tasks, metadata: {} } });

  test('dependencies come before priority, and each task is ticked in its own place', () => {
    const tasks = [
      task(1, { priority: 'low' }),
      task(2, { priority: 'high', dependencies: [1] }),
      task(3, { priority: 'medium' }),
    ];
    const plan = read(tagged(...tasks));
    expect(plan.tasks.map(({ title }) => title)).toEqual(['T3', 'T1', 'T2']);
    expect(roundsOf(plan.tasks)).toEqual([[0, 1], [2]]);
    expect(plan.mark(2, 'done')).toBe(json(tagged(...tasks.with(1, { ...tasks[1], status: 'done' }))));
  });

  test('open subtasks are ticked with their task, and another task may wait for one', () => {
    const withSubtasks = (status) =>
      tagged(
        task(1, { status, subtasks: [task(1, { status }), task(2, { status: 'cancelled' })] }),
        task(2, { dependencies: ['1.1'] }),
      );
    const plan = read(withSubtasks('pending'));
    expect(plan.tasks[1].after).toEqual([0]);
    expect(plan.mark(0, 'done')).toBe(json(withSubtasks('done')));
    expect(read(tagged(task(1, { status: 'done', subtasks: [task(1)] }))).warnings.join()).toContain('subtasks');
  });

  test('what the loop writes is in its words', () => {
    const plan = read(tagged(task(7, { priority: 'high' })));
    const tasksIn = (text) => JSON.parse(text).master.tasks;
    expect(tasksIn(plan.mark(0, 'skipped'))[0].status).toBe('cancelled');
    expect(tasksIn(plan.add([{ title: 'B' }]))[1]).toEqual({ id: 8, title: 'B', status: 'pending', priority: 'low' });
  });

  test('of several tags, master is read and the others are warned of', () => {
    const plan = read({ kites: { tasks: [task(1)] }, empty: { tasks: [] }, ...tagged(task(2)) });
    expect(plan).toMatchObject({ tasks: [{ title: 'T2' }], warnings: [expect.stringContaining('"kites.tasks"')] });
    expect(read({ master: { tasks: [] }, kites: { tasks: [task(1)] } }).tasks).toMatchObject([{ title: 'T1' }]);
  });
});

describe("Cursor's todos", () => {
  const file = (status, body = '# Kites\nUse ash.\n') =>
    [
      '---',
      'overview: Kites: not valid YAML',
      'todos:',
      `  - id: frame\n    content: "Cut: the frame"\n    status: ${status} # today`,
      '  - id: sail\n    content: Sew the sail\n    status: pending\n    dependencies: []',
      '  - id: fly\n    content: Fly it\n    dependencies:\n      - frame\n      - sail',
      '',
      'isProject: false',
      '---',
      body,
    ].join('\n');
  const read = (text) => readPlan(text, 'kites.plan.md');

  test('are marked in its words, and nothing else changes', () => {
    const plan = read(file('in_progress'));
    expect(plan.mark(0, 'done')).toBe(file('completed'));
    expect(plan.mark(0, 'skipped')).toBe(file('cancelled'));
    expect(plan.mark(2, 'done')).toContain('      - sail\n    status: "completed"\n\nisProject');
    expect(brief(plan.add([{ title: 'Land it' }])).at(-1)).toBe('open Land it');
  });

  test('have an order, and the body as their prose', () => {
    const { tasks, warnings } = read(file('pending'));
    expect(roundsOf(tasks)).toEqual([[0, 1], [2]]);
    expect(tasks[0].sections).toEqual([{ heading: '', prose: '# Kites\nUse ash.' }]);
    expect(warnings).toEqual([]);
  });

  test('outrank boxes in the body, with a warning, unless there are none', () => {
    expect(read(file('pending', '- [ ] A')).warnings).toEqual([expect.stringContaining('not read or ticked')]);
    for (const empty of ['todos: []', 'todos:']) expect(brief(`---\n${empty}\n---\n- [ ] A`)).toEqual(['open A']);
  });
});

test.each(['blockedBy', 'deps', 'depends'])('"%s" names dependencies, which come before an urgent task', (key) => {
  const tasks = [
    { id: 1, title: 'B', priority: 'urgent', [key]: [2] },
    { id: 2, title: 'A', priority: 'normal' },
  ];
  expect(readPlan(JSON.stringify({ tasks }), 'tasks.json').tasks.map(({ title }) => title)).toEqual(['A', 'B']);
});
