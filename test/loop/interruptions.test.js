import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { localProject } from '../support/local.js';
import { waitFor } from '../support/waiting.js';

describe.concurrent('a local run', () => {
  test('saves its work on SIGINT and on SIGTERM, and the next run has it', async (context) => {
    const project = localProject(context, {
      agent: { build: 'echo $CALL >> half.txt; [ $CALL = 3 ] || pause' },
    });
    for (const [index, signal] of ['SIGINT', 'SIGTERM'].entries()) {
      const run = project.startBuild();
      await project.agent.paused(index + 1);
      run.kill(signal);
      expect(await run.finished).toMatchObject({
        exitCode: 130,
        results: ['interrupted'],
        stop: { outcome: 'stopped' },
      });
      expect([project.sh('git status --porcelain'), project.leftovers()]).toEqual(['', []]);
    }

    expect((await project.build()).results).toEqual(['passed']);
    expect([project.read('half.txt'), project.agent.calls()[2].attempt]).toEqual(['1\n2\n3\n', 1]);
  });

  test.for(['auto', 'off'])(
    'resumes after SIGKILL with nothing unjudged kept, and nothing thrown away (isolation %s)',
    async (isolation, context) => {
      const misbehave = `echo half > half.txt; echo '- [x] A' > PLAN.md; git commit -qam unjudged; git config core.editor evil; pause`;
      const project = localProject(context, {
        plan: '- [ ] A\n- [ ] B\n',
        config: { isolation },
        agent: { build: `[ $CALL = 2 ] && { ${misbehave}; }; work` },
      });
      const first = project.startBuild();
      await project.agent.paused(2);
      first.kill('SIGKILL');
      await first.finished;

      const second = await project.build();
      expect(second).toMatchObject({
        results: ['passed'],
        stop: { outcome: 'done' },
        notices: expect.stringMatching(/PLAN.md, half.txt were never judged.*git stash show/),
      });
      expect(project.agent.calls().map(({ task }) => task)).toEqual(['A', 'B', 'B']);
      expect(project.sh('git log --format=%s --name-only; git config -l')).not.toMatch(/half|unjudged|evil/);
      expect(project.sh('git stash show -p')).toContain('+half');
      expect([project.sh('git status --porcelain'), project.leftovers()]).toEqual(['', []]);
    },
  );

  test('refuses a dirty tree by naming the files, and leaves them', async (context) => {
    const project = localProject(context, { files: { 'a.txt': 'old', 'assumed.txt': 'old', 'staged.txt': 'old' } });
    project.sh('git update-index --assume-unchanged assumed.txt; echo new > assumed.txt');
    project.sh(
      'echo new > a.txt; echo new > b.txt; echo new > staged.txt; git add staged.txt; printf old > staged.txt',
    );
    const before = project.sh('git status --porcelain');
    expect(await project.build()).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('a.txt, assumed.txt, b.txt, staged.txt'),
    });
    expect((await project.ralph(['build', '--dry-run'])).stdout).toContain('until you commit or stash a.txt');
    expect([project.sh('git status --porcelain'), project.agent.calls()]).toEqual([before, []]);
  });

  test('that is cancelled twice, the second time in its first gate, still has its saved work', async (context) => {
    const gates = { test: 'test ! -e ~/hold || { touch ~/held; sleep 600; }' };
    const project = localProject(context, { config: { gates }, agent: { build: 'work; pause' } });
    for (const reached of [() => project.agent.paused(1), () => waitFor(() => project.read('../home/held') === '')]) {
      const run = project.startBuild();
      await reached();
      run.kill('SIGINT');
      await run.finished;
      project.sh('touch ~/hold');
    }
    expect([project.sh('git status --porcelain'), project.read('.ralph/plan/attempt.patch')]).toEqual([
      '',
      expect.stringContaining('+call 1'),
    ]);
  });

  test('keeps a copy of what a person writes while a gate runs', async (context) => {
    const gate = 'test ! -e First.txt || { touch ~/running; until [ -e ~/go ]; do sleep 0.02; done; }';
    const project = localProject(context, { files: { 'a.txt': '' }, config: { gates: { gate }, 'max-attempts': 1 } });
    const run = project.startBuild();
    await waitFor(() => project.read('../home/running') === '');
    project.sh('echo edited > a.txt; echo created > b.txt; touch ~/go');

    const folders = [...(await run.finished).notices.matchAll(/A copy is in (.*)\.$/gm)].map(([, folder]) => folder);
    expect(project.sh(`cat ${folders[0]}/a.txt ${folders[1]}/b.txt`)).toBe('edited\ncreated');
  });

  test('that was killed leaves alone what a person has done with git since', async (context) => {
    const project = localProject(context, {
      plan: '- [ ] A\n- [ ] B\n',
      agent: { build: '[ $CALL != 2 ] || pause; work' },
    });
    const first = project.startBuild();
    await project.agent.paused(2);
    first.kill('SIGKILL');
    await first.finished;

    project.sh('git switch -qc other');
    expect(await project.build()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('on main was killed') });
    project.sh('git switch -q main; git reset -q --hard HEAD~1; git remote add origin ../elsewhere');
    expect(await project.build()).toMatchObject({
      results: ['passed', 'passed'],
      notices: expect.stringContaining('displaced/config'),
    });
  });

  test('keeps an edit that is made while notify runs, and a remote that is added from another worktree', async (context) => {
    const project = localProject(context, {
      plan: '- [ ] A\n- [ ] B\n',
      files: { 'a.txt': 'old\n' },
      config: { notify: 'test -e B.txt || echo mine > a.txt' },
      agent: { build: '[ $CALL != 1 ] || pause; work' },
    });
    project.sh('git worktree add -q ../sibling');
    const run = project.startBuild();
    await project.agent.paused(1);
    project.sh('git -C ../sibling remote add upstream ../elsewhere');
    project.agent.resume(1);

    expect((await run.finished).results).toEqual(['passed', 'passed']);
    expect(project.sh('git remote; cat a.txt; git show HEAD:a.txt')).toBe('upstream\nmine\nold');
  });

  test('refuses a second run, and keeps a commit that a person makes meanwhile', async (context) => {
    const project = localProject(context, { agent: { build: 'pause; touch broken' }, config: { 'max-attempts': 1 } });
    const first = project.startBuild();
    await project.agent.paused(1);
    expect(await project.build()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Another Ralph run') });
    const commit = project.sh('echo mine > mine.txt; git add mine.txt; git commit -qm mine; git rev-parse HEAD');
    project.agent.resume(1);

    expect((await first.finished).notices).toContain(`ralph-kept-${commit.slice(0, 7)}`);
    expect(project.sh(`git show ralph-kept-${commit.slice(0, 7)}:mine.txt`)).toBe('mine');
  });
});

const canIsolate = spawnSync('unshare', ['-Urpf', '--mount-proc', 'true']).status === 0;

describe.concurrent('isolation', () => {
  const TOKEN = 'ghs_dummy_0123456789abcdef';
  // Looks only at the run that this test started: its own parents.
  const build = `pid=$$; while [ "$pid" -gt 1 ]; do
      grep -qa "HOME=$HOME" /proc/$pid/environ || break; grep -qa ghs_dummy /proc/$pid/environ && echo seen > $OUTSIDE/token
      pid=$(sed -n 's/^PPid:\\s*//p' /proc/$pid/status); done
    echo forged >> $OUTSIDE/_runner_file_commands/env; grep NoNewPrivs /proc/$$/status > $OUTSIDE/privileges; id -u > $OUTSIDE/user; work`;

  test.skipIf(!canIsolate).for([
    { isolation: 'required', token: undefined, commands: '' },
    { isolation: 'off', token: 'seen\n', commands: 'forged\n' },
  ])("$isolation: the job's token and the runner's command files", async ({ isolation, token, commands }, context) => {
    const project = localProject(context, { config: { isolation }, agent: { build } });
    const { agent } = project;
    project.sh(`mkdir ${agent.outside}/_runner_file_commands; touch ${agent.outside}/_runner_file_commands/env`);
    const run = await project.build([], {
      GITHUB_TOKEN: TOKEN,
      GITHUB_ENV: `${agent.outside}/_runner_file_commands/env`,
    });

    expect(run.results).toEqual(['passed']);
    expect({ token: agent.read('token'), commands: agent.read('_runner_file_commands/env') }).toEqual({
      token,
      commands,
    });
    expect(agent.read('user')).toBe(`${process.getuid()}\n`);
    if (isolation === 'required') expect(agent.read('privileges')).toMatch(/1\n$/);
  });

  test('that cannot be had is one line under auto, and an error under required', async (context) => {
    const project = localProject(context);
    project.sh(`rm -f ${project.machine.bin}/unshare`);
    expect(await project.build(['--isolation', 'required'])).toMatchObject({
      exitCode: 1,
      results: [],
      stop: { outcome: 'error' },
    });
    expect(await project.build()).toMatchObject({
      results: ['passed'],
      notices: expect.stringMatching(/^Isolation is not available here/),
    });
  });

  test("aside, the agent keeps the job's environment and the model's key, and gates lose the key", async (context) => {
    const project = localProject(context, {
      config: { gates: { test: 'env > ~/gate' } },
      agent: { build: 'env > ~/agent; work' },
    });
    await project.build([], {
      GITHUB_TOKEN: TOKEN,
      COPY: `x${TOKEN}`,
      ANTHROPIC_API_KEY: 'sk-dummy-12345678',
      DATABASE_URL: 'postgres://db',
    });
    const names = (file) =>
      project
        .sh(`cat ~/${file}`)
        .match(/^(GITHUB_TOKEN|COPY|ANTHROPIC_API_KEY|DATABASE_URL)/gm)
        .sort();
    expect([names('agent'), names('gate')]).toEqual([['ANTHROPIC_API_KEY', 'DATABASE_URL'], ['DATABASE_URL']]);
  });
});
