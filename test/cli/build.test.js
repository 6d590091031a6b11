import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, test } from 'vitest';
import { pathsOf, USUAL_PLANS } from '../../src/cli/names.ts';
import { localProject } from '../support/direct.js';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { localProject as bundledProject } from '../support/local.js';
import { runRecords, seedPull } from '../support/seed.js';
import { ralphIn } from './support.js';

describe.concurrent('build', () => {
  test('--once from a subfolder does one task, logs it outside, and status shows it', async ({
    expect,
    onTestFinished,
  }) => {
    const project = localProject(
      { onTestFinished },
      {
        plan: checkboxes('First \u001B[2Jtask', 'Second'),
        files: { 'src/a': '' },
        agent: { build: "printf 'hello \\033]0;title\\007\\n'; work" },
      },
    );
    const env = { ...project.machine.env, XDG_STATE_HOME: join(project.machine.dir, 'state') };
    const { exitCode, stdout } = await ralphIn(project, 'src', ['build', '--once'], { env });
    expect(exitCode).toBe(3);
    expect(stdout).toContain('Carry on with: ralph build ../PLAN.md');
    const [, logs] = /Transcripts are in (.*)/.exec(stdout);
    expect(logs).toContain(env.XDG_STATE_HOME);
    expect(readFileSync(join(logs, 'iteration-1.log'), 'utf8')).toContain('hello');

    const status = (await project.ralph(['status'])).stdout;
    expect(status).toMatch(
      /1 of 2 tasks done.*\[x\] First task \(1 iteration, .*cost unknown\)\n +1\. passed.*\[ \] Second/s,
    );
    expect(stdout + status).not.toContain('\u001B');
  });

  test('--dry-run shows the step, prompt, gates and limits, and runs nothing', async ({ expect, onTestFinished }) => {
    const project = localProject(
      { onTestFinished },
      { config: { gates: { test: 'touch ran' }, setup: 'touch installed' } },
    );
    project.write({ 'other.yml': project.read('.github/ralph.yml').replace('touch ran', 'touch other') });
    const files = () => project.sh('ls -AR . ../home');
    const before = files();
    const args = ['build', '--dry-run', '--config', 'other.yml', '--max-time', '90m', '--guidance', 'Be brief'];
    const { exitCode, stdout } = await project.ralph(args);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/Next: build "First".*test: touch other.*max-time: 1h 30m.*Prompt:.*Be brief/s);
    expect(files()).toBe(before);
    expect(project.agent.calls()).toEqual([]);
  });

  test("picks the one open plan or the branch's own, and otherwise asks", async ({ expect, onTestFinished }) => {
    const project = localProject(
      { onTestFinished },
      { files: { '.ralph/issue-7/plan.md': '- [x] Old\n', 'TODO.md': 'Prose' } },
    );
    const chosen = async () => (await project.ralph(['build', '--dry-run'])).stdout.split('\n')[0];
    expect(await chosen()).toBe('Plan: PLAN.md');
    project.write({ '.ralph/issue-8/plan.md': '- [ ] New\n' });
    expect(await project.ralph(['build'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('more than one plan: PLAN.md, .ralph/issue-8/plan.md.'),
    });
    project.sh('git switch -qc ralph/issue-7-2');
    expect(await chosen()).toBe('Plan: .ralph/issue-7/plan.md');
  });

  test('no two plans share a folder', ({ expect }) => {
    const others = [
      'docs/PLAN.md',
      'docs/plan.md',
      'docs-plan.md',
      'issue-1.md',
      '.ralph/issue-1/plan.md',
      '計.md',
      '画.md',
    ];
    const folders = [...USUAL_PLANS.keys(), ...others].map((plan) => pathsOf(plan).folder);
    expect(new Set(folders).size).toBe(folders.length);
  });

  test('finds the plan that a killed run deleted', async ({ expect, onTestFinished }) => {
    const project = bundledProject(
      { onTestFinished },
      {
        agent: { build: 'if [ $CALL = 1 ]; then git rm -q PLAN.md; git commit -qm gone; pause; fi; work' },
      },
    );
    const run = project.startBuild();
    await project.agent.paused(1);
    run.kill('SIGKILL');
    await run.finished;
    expect((await project.ralph(['build'])).exitCode).toBe(0);
    expect(project.read('PLAN.md')).toBe('- [x] First\n');
  });

  test('--guidance answers a question', async ({ expect, onTestFinished }) => {
    const build = `grep -q Teal $OUTSIDE/prompt-$CALL && work || report '{"status":"blocked","question":"Which colour?"}'`;
    const project = localProject({ onTestFinished }, { agent: { build } });
    expect(await project.ralph(['build'])).toMatchObject({
      exitCode: 4,
      stdout: expect.stringMatching(/Which colour\?.*ralph build PLAN.md --guidance/s),
    });
    expect((await project.ralph(['build', '--guidance', 'Teal'])).exitCode).toBe(0);
    await project.ralph(['build', '--guidance', 'Add a border']);
    expect(project.read('PLAN.md')).toContain('- [x] Add a border');
  });

  test('finishes its work when the reader of stdout has gone', async ({ expect, onTestFinished }) => {
    const project = bundledProject({ onTestFinished });
    const child = project.ralph(['build', '--json']);
    child.stdout.destroy();
    expect((await child).exitCode).toBe(0);
    expect(project.sh('git status --porcelain; git show HEAD:PLAN.md')).toBe('- [x] First');
  });

  test("continues a pull request's branch, which the Action then carries on", async ({ expect, onTestFinished }) => {
    const hosted = await hostedProject({ onTestFinished });
    const pr = await seedPull(hosted.gh, runRecords('label', { outcome: 'limit' }, { result: 'passed' }), {
      plan: `- [x] One\n${checkboxes('Two', 'Three')}`,
    });
    const { dir, env } = hosted.machine;
    const git = (...args) => execa('git', args, { cwd: dir, env, extendEnv: false });
    const url = hosted.gh.cloneUrl.replace('//', `//alice:${hosted.gh.tokens.alice}@`);
    await git('clone', '--branch', (await hosted.gh.pull(pr)).head, url, 'clone');
    const log = 'refs/ralph/log/issue-1';
    await git('-C', 'clone', 'fetch', 'origin', `${log}:${log}`);
    expect(await ralphIn({ ...hosted, dir }, 'clone', ['build', '--once'])).toMatchObject({
      exitCode: 3,
      stdout: expect.stringContaining(`git push --atomic origin HEAD ${log}`),
    });
    await git('-C', 'clone', 'push', '--atomic', 'origin', 'HEAD', log);

    expect((await hosted.say(pr, '/ralph continue')).outputs).toMatchObject({ outcome: 'done', iterations: '1' });
    expect(hosted.agent.calls().map(({ task }) => task)).toEqual(['Two', 'Three']);
    expect(await hosted.results(pr)).toEqual(['passed', 'passed', 'passed']);
    expect((await hosted.gh.pull(pr)).draft).toBe(false);
  });
});

test('status and --dry-run show what can run together, and a circle is refused with its line', async ({
  expect,
  onTestFinished,
}) => {
  const plan = '- [ ] A\n- [ ] B\n  - After: none\n- [ ] C\n';
  const { ralph, write, agent } = localProject({ onTestFinished }, { plan, config: { parallel: 2 } });
  const together = 'Can run together, 2 at a time:\n  now  1. A\n       2. B\n  then 3. C';
  for (const args of [['status'], ['build', '--dry-run']]) expect((await ralph(args)).stdout).toContain(together);
  expect(JSON.parse((await ralph(['status', '--json'])).stdout).rounds).toEqual([[1, 2], [3]]);

  write({ 'PLAN.md': plan.replace('none', '2') });
  for (const args of [['status'], ['build', '--dry-run'], ['build']])
    expect(await ralph(args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('PLAN.md, line 3: The order is a circle'),
    });
  expect(agent.calls()).toEqual([]);
});

test('status --json needs no repository', async ({ expect, onTestFinished }) => {
  const project = localProject({ onTestFinished });
  project.write({ '../loose.md': '- [x] One\n- [ ] Two \u202Eowt\n' });
  const { stdout } = await ralphIn(project, '..', ['status', 'loose.md', '--json']);
  expect(stdout).not.toContain('\u202E');
  expect(JSON.parse(stdout)).toMatchObject({ tasks: [{ title: 'One', state: 'done' }, { state: 'open' }] });
});
