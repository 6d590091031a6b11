import { describe, expect, test } from 'vitest';
import { byCall, passed, play } from '../referee/scenario.js';
import { memoryProject } from '../support/memory/project.ts';
import { work } from '../support/memory/worker.ts';

describe('before done', () => {
  test('a gate for the end that fails becomes a task, which is ticked only once that gate passes', async () => {
    const project = memoryProject({
      config: { gates: { test: 'test', e2e: { run: 'e2e', at: 'end' } } },
      commands: { e2e: (files) => 'fixed' in files || 'The page is blank.' },
      agent: { build: [work, work, { change: { fixed: '' } }] },
    });
    expect((await project.run()).outcome).toBe('done');
    expect(project.results()).toEqual(['passed', 'rejected', 'passed']);
    expect(project.calls[1].prompt).toMatch(/Fix the failing gates.*The page is blank/s);
  });

  test('that task keeps its gate in a later run, and skipping it does not end the work as done', async () => {
    const project = memoryProject({
      config: { gates: { test: 'test', e2e: { run: 'e2e', at: 'end' } }, 'max-attempts': 1 },
      commands: { e2e: () => false },
    });
    expect([(await project.run()).outcome, (await project.run()).outcome]).toEqual(['stalled', 'stalled']);
    expect(await project.run('skip')).toMatchObject({ outcome: 'waiting', reason: expect.stringContaining('e2e') });
  });

  test('a gate that fails in a clean checkout of the base too is named once, and the run ends done', async () => {
    const project = memoryProject({ commands: { test: (_, { isClean }) => !isClean } });
    expect((await project.run()).outcome).toBe('done');
    expect(project.notices.filter((notice) => notice.includes('fails on the base too'))).toHaveLength(1);
  });
});

const IGNORES = { '.gitignore': '.env\n*.local\nnode_modules/\ngenerated\n' };
const needs = (condition) => ({ gates: { test: `test ! -f feature || ${condition}` } });
const ROWS = [
  {
    name: 'work that leans on an ignored file, or on an edited dependency, becomes a task',
    before: 'mkdir node_modules; echo old > node_modules/dep',
    config: { ...needs('grep -q new a.local node_modules/dep'), 'max-attempts': 2 },
    build: byCall('touch feature; echo new | tee a.local > node_modules/dep', 'rm a.local; work', 'rm feature; work'),
    results: ['passed', 'rejected', 'passed'],
    outcome: 'done',
    says: /in a clean checkout it failed.*changed outside git: node_modules\/dep\)/,
  },
  {
    name: "a person's .env, their dependencies and the tags are there, and so is what setup generates",
    before: 'mkdir node_modules; echo key | tee .env > node_modules/dep; git tag v1',
    config: {
      ...needs('{ cmp .env node_modules/dep && git describe --tags && cmp feature generated; }'),
      setup: 'cp feature generated || touch generated',
    },
    build: 'echo new | tee feature > generated',
    ...passed,
    check: (_, run) => expect(run.notices).not.toContain('clean checkout'),
  },
];

describe.concurrent('in the clean checkout', () => {
  for (const row of ROWS) test(row.name, (context) => play({ files: IGNORES, ...row }, context));
});
