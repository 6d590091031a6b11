import { realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { PullInbox } from '../../src/github/requests/inbox.ts';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { writeFiles } from '../support/machine.js';
import { contextOf, routeEvent, tonight } from '../support/routing.js';
import { SCHEDULE } from '../support/runner.js';
import { runRecords, seedPull } from '../support/seed.js';

const BRANCH = 'ralph/issue-1';

/** Starts a run, and resolves while its first agent is at work. */
async function midRun(context, { tasks = ['One', 'Two'], inputs, build = 'work', pausesAt = 1, ...setUp } = {}) {
  const project = await hostedProject(context, {
    agent: { build: `${build}; [ $CALL != ${pausesAt} ] || pause` },
    ...setUp,
  });
  const job = await project.start(await project.label(checkboxes(...tasks)), inputs?.(project.gh));
  await project.agent.paused(pausesAt);
  const finish = () => {
    project.agent.resume(pausesAt);
    return job.finished;
  };
  return { ...project, job, finish };
}

describe.concurrent('mid-run, a person', () => {
  test('pushes: the work is put on top, and their edit to the plan is read', async (context) => {
    const { gh, finish, agent, results } = await midRun(context);
    const plan = (await gh.file(BRANCH, '.ralph/issue-1/plan.md')).replace('Two', 'Theirs');
    const theirs = await gh.push(BRANCH, { 'theirs.txt': 'x', '.ralph/issue-1/plan.md': plan });
    expect((await finish()).outputs.outcome).toBe('done');
    expect(await results(2)).toEqual(['passed', 'passed']);
    expect(agent.calls().map(({ task }) => task)).toEqual(['One', 'Theirs']);
    expect(await gh.git('diff', '--name-only', theirs, BRANCH, '--', '*.txt')).toBe('One.txt\nTheirs.txt');
  });

  test('gives the pull request another base, and deletes the old one: the run follows', async (context) => {
    const project = await hostedProject(context, {
      config: { base: 'stack', 'review-rounds': 1 },
      agent: { build: 'work; pause' },
    });
    const { gh, agent } = project;
    const [main, lower] = [await gh.git('rev-parse', 'main'), await gh.push('stack', { 'lower.txt': 'x' })];
    const job = await project.start(await project.label(checkboxes('One')));
    await agent.paused(1);
    await gh.setBase(2, 'main');
    await gh.setBranch('stack', null);
    agent.resume(1);
    expect((await job.finished).outputs.outcome).toBe('done');
    expect([main, lower].map((base) => agent.prompt(2).includes(base))).toEqual([true, false]);
  });

  test('force-pushes the branch back: what they took off stays off, and the request stays spent', async (context) => {
    const { gh, finish, journal } = await midRun(context, { tasks: ['One', 'Two'], pausesAt: 2 });
    const [removed, kept] = (await gh.git('rev-list', '-2', BRANCH)).split('\n');
    await gh.setBranch(BRANCH, kept);
    expect((await finish()).outputs.outcome).toBe('done');
    expect(await gh.git('rev-list', BRANCH)).not.toContain(removed);
    const records = await journal(2);
    expect(records.filter(({ type }) => type === 'request')).toHaveLength(1);
    expect(records.filter(({ type }) => type === 'iteration').map(({ task }) => task)).toEqual(['One', 'Two', 'One']);
    expect(await tonight(gh)).toEqual([]);
  });

  test('closes the pull request: the run stops and says where the work is, and only a new label starts afresh', async (context) => {
    const project = await midRun(context);
    const { gh } = project;
    await gh.close(2);
    expect(await project.finish()).toMatchObject({ exitCode: 0, outputs: { outcome: 'stopped', iterations: '1' } });
    expect((await project.replies(2))[0]).toMatch(/last work is in commit \w+ on its branch/);
    expect([await gh.file(BRANCH, 'One.txt'), await tonight(gh)]).toEqual(['call 1\n', []]);

    const revived = await gh.openPull({ head: BRANCH, by: 'mallory' });
    await gh.git('update-ref', '-d', 'refs/ralph/log/issue-1');
    expect(await tonight(gh)).toEqual([]);
    await gh.close(revived);

    await routeEvent(gh, await gh.label(1));
    expect((await gh.pulls()).map(({ head, state }) => [head, state])).toEqual([
      [BRANCH, 'closed'],
      [BRANCH, 'closed'],
      [`${BRANCH}-2`, 'open'],
    ]);
  });

  test('deletes the branch: it stays deleted, and the work goes to a branch of its own', async (context) => {
    const { gh, finish, replies, log } = await midRun(context, { pausesAt: 2 });
    await gh.setBranch(BRANCH, null);
    expect((await finish()).outputs.outcome).toBe('stopped');
    const [, rescued] = await gh.branches();
    expect(await gh.branches()).toEqual(['main', expect.stringMatching(/^ralph\/rescued-/)]);
    expect([await gh.file(rescued, 'One.txt'), (await replies(2))[0].includes(rescued)]).toEqual(['call 1\n', true]);
    expect([(await replies(2))[0], await log(2, 'attempt-2.patch')]).toEqual([
      expect.stringContaining('attempt-2.patch'),
      expect.stringContaining('Two.txt'),
    ]);
  });

  test('removes the label: the inbox says that the work is no longer wanted, and nights leave it alone', async (context) => {
    const { gh } = await hostedProject(context);
    const pr = await seedPull(gh, runRecords('label', { outcome: 'limit' }));
    const pull = { number: pr, headRefName: BRANCH };
    const inbox = new PullInbox(contextOf(gh), configSchema.parse({}), pull, { kind: 'event' }, () => {});
    expect((await inbox.read([])).closed).toBeUndefined();
    await gh.unlabel(1, 'ralph');
    expect([(await inbox.read([])).closed.reason, await tonight(gh)]).toEqual([
      'The label was removed from the issue.',
      [],
    ]);
  });
});

describe.concurrent('mid-run, the job', () => {
  test('gets SIGINT, and later SIGKILL: the work is saved, and the night resumes each', async (context) => {
    const { gh, job, start, agent, results } = await midRun(context, { build: 'work; [ $CALL = 1 ] || pause' });
    job.kill('SIGINT');
    await job.finished;
    expect(await gh.file('refs/ralph/log/issue-1', 'attempt-1.patch')).toContain('+call 1');

    const night = await start(SCHEDULE);
    await agent.paused(2);
    night.kill('SIGKILL');
    await night.finished;
    // Without isolation, nothing but the runner would end a killed job's agent.
    agent.resume(2);
    expect([await results(2), await tonight(gh)]).toEqual([['interrupted'], [2]]);
  });

  test('meets failing pushes and API calls, some of which took effect, and posts nothing twice', async (context) => {
    const { gh, finish, replies, results } = await midRun(context);
    const seen = new Set();
    gh.intercept(({ method, path }) => {
      if (seen.has(method + path)) return undefined;
      seen.add(method + path);
      // A checklist that cannot be updated is only a warning, and the next update fixes it.
      return method === 'PATCH' ? { status: 422 } : { status: 502, after: method === 'POST' };
    });
    const { exitCode, log } = await finish();
    expect([exitCode, log.includes('::warning::The checklist could not be updated')]).toEqual([0, true]);
    expect([await results(2), (await replies(2)).length]).toEqual([['passed', 'passed'], 1]);
    expect(await gh.pull(2)).toMatchObject({ draft: false, body: expect.stringContaining('Done · 2 of 2 tasks') });
  });

  test('cannot show how it ended, and the night does so without spending anything', async (context) => {
    const { gh, finish, action, replies, agent } = await midRun(context, { tasks: ['One'] });
    const undo = gh.intercept(({ kind }) => (kind === 'git' ? undefined : { status: 422 }));
    await finish();
    undo();
    expect((await action(SCHEDULE)).outputs.prs).toBe('[2]');
    expect(await gh.pull(2)).toMatchObject({ draft: false, body: expect.stringContaining('Done · 1 of 1 task') });
    expect([await replies(2), agent.calls().length]).toEqual([[expect.stringContaining('this run: 1 iteration')], 1]);
    expect(await tonight(gh)).toEqual([]);
  });

  test('meets a fault in git after the agent has finished, and keeps the attempt and its work', async (context) => {
    const { gh, machine, finish, results } = await midRun(context);
    const git = join(machine.bin, 'git');
    renameSync(git, `${git}-real`);
    const failOnce = `case "$*" in *" commit-tree "*) mkdir ${machine.dir}/failed && exit 1;; esac`;
    writeFileSync(git, `#!/bin/sh\n${failOnce}\nexec ${realpathSync(`${git}-real`)} "$@"\n`, { mode: 0o755 });
    expect((await finish()).outputs).toMatchObject({ outcome: 'error', iterations: '1' });
    expect(await results(2)).toEqual([]);
    expect(await gh.file('refs/ralph/log/issue-1', 'attempt-1.patch')).toContain('+call 1');
  });

  test("loses its given token, falls back to the job's own and says so; no token reaches the agent or the disk", async (context) => {
    const build = 'work; env > $OUTSIDE/env; grep -rI "" .git > $OUTSIDE/disk';
    const { gh, finish, replies, agent } = await midRun(context, {
      build,
      tasks: ['One'],
      inputs: ({ tokens }) => ({ token: tokens.bob }),
    });
    gh.expireToken(gh.tokens.bob);
    const { outputs, log } = await finish();
    expect(outputs.outcome).toBe('done');
    expect(log.match(/no longer accepts the given token/g)).toHaveLength(1);
    expect((await replies(2))[0]).toContain("went on with the job's own");
    expect(agent.read('env')).not.toMatch(/INPUT_|GITHUB_OUTPUT|GITHUB_ENV/);
    for (const token of [gh.tokens.bob, gh.tokens.job])
      expect(agent.read('env') + agent.read('disk') + log).not.toContain(token);
  });

  test('meets a rate limit on git, waits as it is told, and then has a push refused for a secret', async (context) => {
    const build = '[ $CALL = 1 ] && printf "kept\\nA_KEY\\n" > a.js; work';
    const { gh, finish, results } = await midRun(context, {
      build,
      tasks: ['One'],
      inputs: ({ tokens }) => ({ token: tokens.bob }),
    });
    const refuse = `git log -p $new --not --all | grep -q '^+.*A_KEY$' || exit 0; echo 'GH013: secrets. path: a.js:2' >&2; exit 1`;
    writeFiles(gh.bareDir, { 'hooks/pre-receive': `#!/bin/sh\nread old new ref; ${refuse}\n` });
    const times = [];
    gh.intercept(({ kind }) => {
      if (kind === 'git' && times.push(Date.now()) === 1) return { status: 403, headers: { 'retry-after': '1' } };
    });
    expect((await finish()).outputs.outcome).toBe('done');
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
    expect([await results(2), await gh.file(BRANCH, 'a.js')]).toEqual([['rejected', 'passed'], undefined]);
  });
});
