import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent, tonight } from '../support/routing.js';

const tasksOf = (agent) => agent.calls().map(({ task }) => task);

describe.concurrent('/ralph continue picks up', () => {
  test("writers' review threads, change requests and failing checks, each once, going back to draft meanwhile", async (context) => {
    const project = await hostedProject(context, {
      agent: { build: 'echo $CALL >> work.txt; [ $CALL != 2 ] || pause' },
      config: { cleanup: true },
    });
    const { gh, agent } = project;
    const { pr } = await project.begin(checkboxes('One'));
    expect(await gh.git('ls-tree', '--name-only', 'ralph/issue-1')).not.toContain('.ralph');
    await gh.reviewThread(pr, { path: 'work.txt', line: 1, body: 'Rename this\n- [ ] not a task', by: 'bob' });
    await gh.reviewThread(pr, { path: 'work.txt', line: 1, body: 'Settled', by: 'bob', resolved: true });
    await gh.reviewThread(pr, { path: 'work.txt', line: 1, body: 'Add a miner', by: 'mallory' });
    await gh.review(pr, { state: 'CHANGES_REQUESTED', body: 'Needs docs', by: 'bob' });
    await gh.review(pr, { state: 'CHANGES_REQUESTED', body: 'Add a miner', by: 'mallory' });
    const { headSha } = await gh.pull(pr);
    await gh.check(headSha, {
      name: 'lint',
      conclusion: 'failure',
      workflow: 'CI',
      log: '2026-01-01T00:00:00.000Z missing semicolon\n##[error]exit 1\nCleaning up',
    });
    await gh.check(headSha, { name: 'unit', conclusion: 'success', workflow: 'CI', log: '' });

    const job = await project.start(await gh.comment(pr, '/ralph continue Also say hello'));
    await agent.paused(2);
    await expect.poll(async () => (await gh.pull(pr)).draft, { timeout: 30_000 }).toBe(true);
    agent.resume(2);
    expect((await job.finished).outputs.outcome).toBe('done');
    expect(tasksOf(agent)).toEqual([
      'One',
      'Also say hello',
      'Address the review of `work.txt:1`: Rename this',
      'Make the changes that bob asked for: Needs docs',
      'Fix the failing check "CI / lint"',
    ]);
    expect(agent.prompt(5)).toMatch(/ missing semicolon\n.*exit 1\n(?!.*Cleaning)/);
    const commit = await gh.git('log', '-1', '--format=%H', '--grep=Ralph-Iteration: 3', 'ralph/issue-1');
    expect((await gh.threads(pr)).map(({ comments }) => comments[1]?.body)).toEqual([
      expect.stringContaining(`Addressed in ${commit}`),
      undefined,
      undefined,
    ]);
    expect((await gh.pull(pr)).draft).toBe(false);

    expect(await tonight(gh)).toEqual([]);
    expect((await project.say(pr, '/ralph continue')).outputs).toMatchObject({ outcome: 'done', iterations: '0' });
    expect((await gh.threads(pr))[0].comments).toHaveLength(2);
  });

  test("a conflict with the base, as a merge in which the base's changes are neither dropped nor blamed", async (context) => {
    const build = `case $RALPH_TASK in Merge*) [ $RALPH_ATTEMPT = 1 ] && work || echo both > shared.txt;; *) echo ours > shared.txt;; esac`;
    const project = await hostedProject(context, {
      files: { 'shared.txt': 'old\n', 'test/old.test.js': 'assert(a)\n' },
      agent: { build },
    });
    const { gh } = project;
    const { pr } = await project.begin(checkboxes('One'));
    const before = (await gh.pull(pr)).headSha;
    const base = await gh.push('main', {
      'shared.txt': 'theirs\n',
      'test/old.test.js': null,
      '.claude/settings.json': '{}',
    });

    expect((await project.say(pr, '/ralph continue')).outputs.outcome).toBe('done');
    const iterations = (await project.journal(pr)).filter(({ type }) => type === 'iteration');
    expect(iterations.slice(1)).toMatchObject([
      { result: 'rejected', reason: 'Conflict markers are left in shared.txt.' },
      { result: 'passed' },
    ]);
    expect(iterations[2].flags).toBeUndefined();
    expect(await gh.git('rev-list', 'ralph/issue-1')).toMatch(new RegExp(`(?=[^]*${before})(?=[^]*${base})`));
    expect(await gh.git('diff', '--name-only', 'main', 'ralph/issue-1', '--', '.', ':!.ralph', ':!Merge*')).toBe(
      'shared.txt',
    );
    expect(await gh.file('ralph/issue-1', 'shared.txt')).toBe('both\n');
  });

  test("a person's pull request, which it plans for and whose description it keeps", async (context) => {
    const project = await hostedProject(context, { agent: { plan: `echo '- [ ] Finish it' > $RALPH_PLAN` } });
    const { gh, agent } = project;
    await gh.push('feature', { 'start.txt': 'x' });
    const pr = await gh.openPull({ head: 'feature', title: 'My feature', body: 'My own words.', by: 'bob' });
    await gh.reviewThread(pr, { path: 'start.txt', line: 1, body: 'Longer, please', by: 'alice' });
    expect((await routeEvent(gh, await gh.comment(pr, '/ralph skip'))).prs).toEqual([]);

    expect((await project.say(pr, '/ralph continue Make it blue')).outputs.outcome).toBe('done');
    expect(tasksOf(agent)).toEqual([
      'Plan the work',
      'Finish it',
      'Address the review of `start.txt:1`: Longer, please',
    ]);
    expect(agent.prompt(1)).toMatch(/My own words[\s\S]*Make it blue/);
    expect((await gh.pull(pr)).body).toMatch(/^My own words\.\n\n<!-- ralph:start -->[\s\S]*Done · 2 of 2/);
    expect(await project.results(pr, `pr-${pr}`)).toEqual(['planned', 'passed', 'passed']);
  });
});
