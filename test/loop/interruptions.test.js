import { readdirSync } from 'node:fs';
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

  test('goes on after SIGKILL from what the agent had written, and from none of its commits', async (context) => {
    const misbehave = `echo half > half.txt; echo '- [x] A' > PLAN.md; git commit -qam unjudged; git config core.editor evil; pause`;
    const project = localProject(context, {
      plan: '- [ ] A\n- [ ] B\n',
      agent: { build: `[ $CALL = 2 ] && { ${misbehave}; }; work` },
    });
    const first = project.startBuild();
    await project.agent.paused(2);
    first.kill('SIGKILL');
    await first.finished;

    const second = await project.build();
    expect(second).toMatchObject({
      results: ['interrupted', 'passed'],
      stop: { outcome: 'done' },
    });
    expect(project.agent.calls().map(({ task }) => task)).toEqual(['A', 'B', 'B']);
    expect(project.sh('git log --format=%s; git config -l')).not.toMatch(/unjudged|evil/);
    expect([project.read('half.txt'), readdirSync(project.machine.env.TMPDIR)]).toEqual(['half\n', []]);
    expect([project.sh('git status --porcelain'), project.leftovers()]).toEqual(['', []]);
  });

  test('refuses a dirty tree by naming the files, and leaves them', async (context) => {
    const project = localProject(context, { files: { 'a.txt': 'old', 'staged.txt': 'old' } });
    project.sh(
      'echo new > a.txt; echo new > b.txt; echo new > staged.txt; git add staged.txt; printf old > staged.txt',
    );
    const before = project.sh('git status --porcelain');
    expect(await project.build()).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('a.txt, b.txt, staged.txt'),
    });
    expect((await project.ralph(['build', '--dry-run'])).stdout).toContain('until you commit or stash a.txt');
    expect([project.sh('git status --porcelain'), project.agent.calls()]).toEqual([before, []]);
  });

  test.for(['SIGINT', 'SIGKILL'])(
    'that gets %s at the gates has its work judged by the next, with no agent',
    async (signal, context) => {
      const gates = { test: 'test ! -e First.txt || test -e ~/held || { touch ~/held; sleep 600; }' };
      const project = localProject(context, { config: { gates } });
      const run = project.startBuild();
      await waitFor(() => project.read('../home/held') === '');
      run.kill(signal);
      await run.finished;
      expect([project.read('First.txt'), project.log('attempt-1.patch')]).toEqual([
        undefined,
        expect.stringContaining('+call 1'),
      ]);
      expect([(await project.build()).results, project.read('First.txt'), project.leftovers()]).toEqual([
        ['passed'],
        'call 1\n',
        [],
      ]);
    },
  );

  test('refuses a second run', async (context) => {
    const project = localProject(context, { agent: { build: 'pause; work' } });
    const first = project.startBuild();
    await project.agent.paused(1);
    expect(await project.build()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Another Ralph run') });
    project.agent.resume(1);
    expect((await first.finished).results).toEqual(['passed']);
  });
});

describe.concurrent('isolation', () => {
  const TOKEN = 'ghs_dummy_0123456789abcdef';

  test('that cannot be had is one line under auto, and an error under required', async (context) => {
    const project = localProject(context);
    project.sh(`rm -f ${project.machine.bin}/unshare`);
    expect(await project.build(['--isolation', 'required'])).toMatchObject({
      exitCode: 1,
      results: [],
      stop: { outcome: 'error' },
    });
    expect(await project.build(['--isolation', 'auto'])).toMatchObject({
      results: ['passed'],
      notices: expect.stringMatching(/^There is no sandbox here/m),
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
