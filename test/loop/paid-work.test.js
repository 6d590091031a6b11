import { describe, expect, test } from 'vitest';
import { RefusedContent } from '../../src/git/publisher.ts';
import { RunError } from '../../src/journal/outcome.ts';
import { memoryProject, PATHS } from '../support/memory/project.ts';
import { refuseSecrets, SECRET } from '../support/memory/protection.ts';
import { work } from '../support/memory/worker.ts';
import { workAnd } from './scenario.js';

const TWO = '- [ ] One\n- [ ] Two\n';
const everything = ({ trees, branches, files }) =>
  JSON.stringify([branches.work, branches.log].flatMap((tip) => trees.history(tip).map((id) => files(id))));

/** A project whose server checks each commit's files with `check`, once an agent has run. */
function guarded(check, first, setUp) {
  const project = memoryProject({
    agent: { build: [workAnd(first), workAnd({ change: { broken: null } })] },
    ...setUp,
  });
  project.beforePush = ({ commit, log }) =>
    project.calls.length > 0 && check({ ...(commit && project.files(commit)), ...(log && project.files(log)) });
  return project;
}

describe('a push that is refused for its content', () => {
  test.for([
    ['the file that is named', { 'a.js': `one\n${SECRET}\ntwo\n` }, undefined],
    [
      'the file, when it is in the patch of work that a gate has failed',
      { 'a.js': `${SECRET}\n`, broken: 'x' },
      undefined,
    ],
  ])('costs an attempt and %s, and keeps the rest', async ([, change, left]) => {
    const project = guarded(refuseSecrets, { change });
    expect((await project.run()).outcome).toBe('done');
    expect(project.results()).toEqual(['rejected', 'passed']);
    const { attempt, prompt, files } = project.calls[1];
    expect([attempt, files['First.txt'], files['a.js']]).toEqual([2, 'call 1\n', left]);
    expect(prompt).toMatch(/Thrown away: a.js\.[\s\S]*Push cannot contain secrets/);
    expect(everything(project)).not.toContain(SECRET);
  });

  test.for([
    ['its summary', { report: { summary: `I used ${SECRET}` } }],
    ['its question', { ending: { kind: 'question', question: `Is ${SECRET} right?` } }],
    ["a file and a gate's output", { change: { broken: `${SECRET}\n` } }],
  ])("drops the agent's notes and keeps its work, when the secret is in %s", async ([, move]) => {
    const project = guarded(refuseSecrets, move);
    await project.run();
    await project.run();
    expect([project.results().at(-1), project.calls[1].files['First.txt']]).toEqual(['passed', 'call 1\n']);
    expect([everything(project).includes(SECRET), project.rescued]).toEqual([false, []]);
  });

  test('drops the largest file, when the patch is too large', async () => {
    const refuse = (files) => {
      if (files['attempt-1.patch']?.length > 1000)
        throw new RefusedContent('No.', 'GH001: File attempt-1.patch is 120.00 MB.');
    };
    const project = guarded(refuse, { change: { 'dump.bin': 'x'.repeat(2000), broken: 'x' } });
    await project.run();
    expect([project.calls[1].files['First.txt'], project.files()['dump.bin']]).toEqual(['call 1\n', undefined]);
  });

  test('drops a file that is too large, and no other whose name is part of its name', async () => {
    const refuse = (files) => {
      if ('data/big.bin' in files) throw new RefusedContent('No.', 'GH001: File data/big.bin is 120.00 MB.');
    };
    const project = guarded(refuse, { change: { 'data/big.bin': 'x', 'big.bin': 'y', 'data/big': 'z' } });
    await project.run();
    expect(Object.keys(project.files()).filter((path) => path.includes('big'))).toEqual(['big.bin', 'data/big']);
  });

  test('by a rule that turns out to refuse every commit ends the run, with the whole work kept', async () => {
    const refuse = () => {
      throw new RefusedContent('The push was refused.', 'GH013: A rule that names nothing.');
    };
    const project = guarded(refuse, {});
    expect(await project.run()).toMatchObject({
      outcome: 'error',
      reason: expect.stringContaining("this run's artifacts"),
    });
    expect([project.files('artifact')['First.txt'], project.calls.length]).toEqual(['call 1\n', 1]);
  });
});

describe('saved work', () => {
  const asks = workAnd({ ending: { kind: 'question', question: 'Which?' } });
  const shares = (text, more) => ({ change: { 'shared.txt': text, ...more } });

  test('outlives a merge task, whose own saved work reaches its next attempt', async () => {
    const build = [
      shares('ours\n'),
      asks,
      shares('resolved\n', { broken: 'x' }),
      { change: { broken: null } },
      { report: {} },
    ];
    const project = memoryProject({ plan: TWO, files: { 'shared.txt': 'base\n' }, agent: { build } });
    await project.run();
    project.push({ 'shared.txt': 'theirs\n' }, 'main');
    expect((await project.run()).outcome).toBe('done');
    expect(project.files()).toMatchObject({ 'shared.txt': 'resolved\n', 'Two.txt': 'call 2\n' });
  });

  test('that fits only in part is given as far as it does, and the agent is told where the rest is', async () => {
    const project = memoryProject({
      agent: { build: [(call) => ({ ...asks(call), change: { a: '1', b: '1' } }), work] },
    });
    await project.run();
    project.push({ b: 'theirs' });
    await project.run();
    expect(project.calls[1]).toMatchObject({
      files: { a: '1', b: 'theirs' },
      prompt: expect.stringMatching(/git show \w{7}:attempt-1.patch/),
    });
  });

  test.for([
    ['a person has deleted it', { 'attempt-1.patch': null }, 'log'],
    ['another task has taken its place', { [PATHS.plan]: '- [ ] Write the changelog\n' }],
  ])('is not used when %s', async ([, change, branch]) => {
    const project = memoryProject({ agent: { build: [asks, { change: { other: 'x' } }] } });
    await project.run();
    project.push(change, branch);
    expect([(await project.run()).outcome, project.files()['First.txt']]).toEqual(['done', undefined]);
  });
});

test.for([
  ['git cannot commit it', 'beforeCommit', () => new RunError('git commit failed.')],
  [
    'a rule refuses the branch',
    'beforePush',
    ({ commit }) => commit && new RefusedContent('A rule failed.', 'GH013: It names nothing.'),
  ],
])('when %s, accepted work waits on the log, and is not paid for again', async ([, hook, errorOf]) => {
  const project = memoryProject();
  project[hook] = (pushed) => {
    if (errorOf(pushed)) throw errorOf(pushed);
  };
  expect(await project.run()).toMatchObject({ outcome: 'error', reason: expect.stringMatching(/failed.*in the log/) });
  project[hook] = undefined;
  expect([(await project.run()).outcome, project.files()['First.txt'], project.calls.length]).toEqual([
    'done',
    'call 1\n',
    1,
  ]);
});
