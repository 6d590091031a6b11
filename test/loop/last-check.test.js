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

  test('a gate that passes only with what earlier gates left behind becomes a task', async () => {
    const project = memoryProject({
      commands: { test: (files, { isClean }) => !isClean || 'fixed' in files },
      agent: { build: [work, { change: { fixed: '' } }] },
    });
    expect([(await project.run()).outcome, project.titles()]).toEqual(['done', ['First', 'Fix the failing gates']]);
  });
});

const IGNORES = { '.gitignore': '.env\n*.local\nnode_modules/\ngenerated\n' };
const needs = (condition) => ({ gates: { test: `test ! -f feature || ${condition}` } });
const ROWS = [
  {
    name: 'work that leans on an ignored file, or on an edited dependency, is rejected and told why',
    before: 'mkdir node_modules; echo old > node_modules/dep',
    config: { ...needs('grep -qs new a.local node_modules/dep'), 'max-attempts': 2 },
    build: byCall(
      'touch feature; echo new | tee a.local > node_modules/dep',
      'test ! -e a.local && grep -q old node_modules/dep && rm feature && work',
    ),
    results: ['rejected', 'passed'],
    outcome: 'done',
    says: /without what the agent wrote outside git: (a.local, node_modules\/dep|node_modules\/dep, a.local)/,
    check: (project) => expect(project.sh('cat node_modules/dep; ls')).toBe('old\nFirst.txt\nPLAN.md\nnode_modules'),
  },
  {
    name: 'what the gates leave outside git earns no "done"',
    files: { ...IGNORES, 'make.sh': 'touch made.local\n' },
    config: { 'test-changes': 'allow', gates: { test: 'sh make.sh && test -e made.local' } },
    build: byCall('echo true > make.sh', 'echo touch made.local > make.sh; work'),
    results: ['passed', 'passed'],
    outcome: 'done',
    check: (project) => expect(project.agent.calls()[1].task).toBe('Fix the failing gates'),
  },
  {
    name: 'a folder that the agent had to build does not answer for its work with older code',
    files: { '.gitignore': 'dist\n', 'lib.js': 'ok\n' },
    before: 'mkdir dist; cp lib.js dist',
    config: { gates: { test: 'grep ok dist/lib.js' } },
    build: 'echo broken > lib.js; cp lib.js dist',
    results: ['rejected'],
    outcome: 'stalled',
    check: (project) => expect(project.read('dist/lib.js')).toBe('ok\n'),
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
