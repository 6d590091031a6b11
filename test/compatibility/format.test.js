import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromDocument } from '../../src/text/document.ts';
import { hostedProject } from '../support/hosted.js';
import { localProject } from '../support/local.js';
import { ROOT } from '../support/machine.js';

// What the Action left on a branch after two runs: one task done, one blocked, one rejected with its patch, two to do.
const FOLDER = join(ROOT, 'test/fixtures/format-1');
const FORMAT_1 = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name))
    .map((path) => [relative(FOLDER, path), readFileSync(path, 'utf8')]),
);
const JOURNAL = '.ralph/issue-1/journal.jsonl';
const agent = { build: 'rm -f broken; work' };

describe.concurrent('a branch in format 1', () => {
  test('is resumed by the night, with its history, guidance and unfinished work', async (context) => {
    const project = await hostedProject(context, { agent });
    const { gh } = project;
    await project.label('Greet people, with a logo.');
    await gh.push('ralph/issue-1', FORMAT_1);
    const pr = await gh.openPull({ head: 'ralph/issue-1', body: 'Closes #1', draft: true });

    expect((await project.night()).loop.outputs).toMatchObject({ outcome: 'waiting', iterations: '3' });
    expect(project.agent.calls().map(({ task, attempt }) => [task, attempt])).toEqual([
      ['Draw a logo', 2],
      ['Say goodbye', 1],
      ['Translate the greeting', 1],
    ]);
    for (const text of ['Greet people', 'upside down', 'Keep it small.', 'Texts live in the root.'])
      expect(project.agent.prompt(1)).toContain(text);
    expect(await gh.file('ralph/issue-1', 'logo.bin')).toBe('\0logo');
    const stored = FORMAT_1[JOURNAL]
      .trim()
      .split('\n')
      .map((line) => ({ ...JSON.parse(line), v: 2 }));
    const kept = (await project.journal(pr)).filter(({ type }) => type !== 'written' && type !== 'spent');
    expect(kept.slice(0, stored.length)).toMatchObject(stored);
    expect(await project.log(pr, 'progress.md')).toContain(fromDocument(FORMAT_1['.ralph/issue-1/progress.md']));
    expect(await project.log(pr, 'protected-3.patch')).toBe(FORMAT_1['.ralph/issue-1/protected-3.patch']);
    expect(await gh.git('ls-tree', '--name-only', 'ralph/issue-1:.ralph/issue-1')).toBe('plan.md\nspec.md');
    expect((await gh.pull(pr)).body).toMatch(/4 of 5 tasks[\s\S]*verify ✓[\s\S]*protected-3\.patch[\s\S]*7 iterations/);
  });

  const locally = (context, line) =>
    localProject(context, { plan: null, agent, files: { ...FORMAT_1, [JOURNAL]: `${FORMAT_1[JOURNAL]}${line}\n` } });

  test('is resumed by the CLI, which keeps a kind of record that it does not know', async (context) => {
    const unknown = '{"v":1,"type":"from-a-later-release"}';
    const project = locally(context, unknown);
    expect((await project.ralph(['build'])).exitCode).toBe(4);
    expect([project.read('logo.bin'), project.agent.calls().length]).toEqual(['\0logo', 3]);
    expect(project.journal('issue-1')).toContainEqual({ v: 2, type: 'from-a-later-release' });
  });

  test('is refused, and left as it is, once a newer Ralph has written to it', async (context) => {
    const project = locally(context, '{"v":2,"type":"started"}');
    expect(await project.ralph(['build'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/line 13 has format 2, from a newer Ralph.*Upgrade/),
    });
    expect(project.sh('git status --porcelain; git rev-list --count HEAD')).toBe('1');
  });
});
