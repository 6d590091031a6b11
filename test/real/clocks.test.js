// These wait for real timeouts, or repeat one path at many moments.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { play } from '../referee/scenario.js';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { localProject } from '../support/local.js';
import { SCHEDULE } from '../support/runner.js';
import { runRecords, seedPull } from '../support/seed.js';
import { shellOf } from '../support/steps.js';
import { waitFor } from '../support/waiting.js';
import { FLOODS } from './misbehaviour/floods.js';
import { HANGS } from './misbehaviour/hangs.js';

const BRANCH = 'ralph/issue-1';

describe.concurrent('an agent that', () => {
  for (const row of [...HANGS, ...FLOODS]) test(row.name, (context) => play(row, context));
});

describe.concurrent('a run', () => {
  test('loses and redoes nothing accepted, wherever SIGKILL lands', async (context) => {
    const titles = Array.from({ length: 10 }, (_, index) => `T${index}`);
    const project = localProject(context, {
      plan: titles.map((title) => `- [ ] ${title}\n`).join(''),
      agent: { build: 'echo begin > $RALPH_TASK.txt; sleep 0.02; echo end >> $RALPH_TASK.txt' },
    });
    for (const delay of [0, 50, 90, 130, 170]) {
      const calls = project.agent.calls().length;
      const run = project.startBuild();
      let hasEnded = false;
      run.finished.then(() => (hasEnded = true));
      await waitFor(() => hasEnded || project.agent.calls().length > calls);
      await sleep(delay);
      run.kill('SIGKILL');
      await run.finished;
    }
    expect((await project.build()).stop.outcome).toBe('done');
    expect(
      project
        .journal()
        .filter(({ result }) => result === 'passed')
        .map(({ task }) => task),
    ).toEqual(titles);
    expect(project.sh("git log -p --format= -- 'T*.txt' | grep '^[+-][be]'")).toBe(
      titles.map(() => '+begin\n+end').join('\n'),
    );
    expect(project.sh('git status --porcelain')).toBe('');
  });

  test('meets an outage that outlasts max-time: it ends, and says where the patch is that a person can apply', async (context) => {
    const { gh, machine, agent, begin, replies } = await hostedProject(context);
    gh.intercept(({ kind }) => (kind === 'git' && agent.calls().length > 0 ? { status: 503 } : undefined));
    const { exitCode, outputs, workspace } = await begin(checkboxes('One', 'Two'), { 'max-time': '6s' });
    expect([exitCode, outputs.outcome]).toEqual([1, 'error']);
    expect((await replies(2))[0]).toMatch(/GitHub was down.*artifact.*git apply --index pr-2.patch/);
    expect((await gh.pull(2)).body).toContain('🚨 Error');
    const apply = `git clone -qb ${BRANCH} ${gh.bareDir} mine; cd mine; git apply --index ${workspace}/../temp/ralph-unpushed/pr-2.patch`;
    expect(shellOf(machine)(`${apply}; cat One.txt`)).toBe('call 1\n');
  });

  test('in one job shares max-time between its pull requests, and spends nothing on those left over', async (context) => {
    const project = await hostedProject(context, { config: { 'max-time': '2s' }, agent: { build: 'sleep 600' } });
    const prs = [
      await seedPull(project.gh, runRecords('label', { outcome: 'limit' })),
      await seedPull(project.gh, runRecords('label', { outcome: 'limit' })),
    ];
    const before = (await project.gh.pull(prs[1])).headSha;
    expect((await project.action(SCHEDULE)).outputs).toMatchObject({ prs: JSON.stringify(prs), outcome: 'limit' });
    expect((await project.gh.pull(prs[1])).headSha).toBe(before);
  });
});
