import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { SCHEDULE } from '../support/runner.js';
import { runRecords, seedPull } from '../support/seed.js';

describe.concurrent('a run that cannot start', () => {
  test('without a key names the secret, spends nothing, and is picked up by a night once fixed', async (context) => {
    const project = await hostedProject(context, { config: { agent: 'claude' } });
    const { pr, exitCode, outputs } = await project.begin(checkboxes('One'));
    expect({ exitCode, outcome: outputs.outcome }).toEqual({ exitCode: 1, outcome: 'error' });
    await project.action(SCHEDULE);
    expect(await project.replies(pr)).toEqual([
      expect.stringMatching(/Add ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN/),
    ]);
    expect((await project.journal(pr)).map(({ type }) => type)).toEqual(['opened']);

    await project.configure({ agent: 'command' });
    expect((await project.action(SCHEDULE)).outputs.outcome).toBe('done');
  });

  test('after a step of the workflow has failed names that step, and spends nothing', async (context) => {
    const project = await hostedProject(context);
    const job = { status: 'in_progress', runner_name: 'r', steps: [{ name: 'Install PHP', conclusion: 'failure' }] };
    project.gh.intercept(
      ({ path }) => /runs\/\d+\/jobs/.test(path) && { status: 200, body: { total_count: 1, jobs: [job] } },
    );
    const pr = await seedPull(project.gh, runRecords('label', { outcome: 'limit' }));
    await project.action(SCHEDULE, { 'job-status': 'failure' }, { env: { RUNNER_NAME: 'r' } });
    expect([await project.replies(pr), project.agent.calls()]).toEqual([
      [expect.stringMatching(/The step "Install PHP" failed.*ralph.yml.*actions.runs.*Nothing was spent/s)],
      [],
    ]);
  });

  test.for([
    ['a list of tasks', checkboxes('One')],
    ['an idea to plan', 'Make it faster.'],
  ])('for %s, with a setup that lacks its tool, says what to change', async ([, body], context) => {
    const project = await hostedProject(context, { config: { setup: 'no-such-manager install' } });
    const { pr, outputs } = await project.begin(body);
    expect([outputs.outcome, project.agent.calls()]).toEqual(['error', []]);
    expect((await project.replies(pr)).join().replaceAll('\\', '')).toMatch(
      /no-such-manager.*by a step before Ralph.*not found/s,
    );
  });

  test('whose merge would bring a workflow change that the token may not push starts no agent', async (context) => {
    const project = await hostedProject(context);
    const { gh } = project;
    const pr = await seedPull(gh, runRecords('label', { outcome: 'limit' }));
    await gh.push('main', { '1.txt': 'theirs', '.github/workflows/ci.yml': 'on: push\n' });
    expect((await project.say(pr, '/ralph continue')).log).toContain('Merge the base by hand');
    expect([project.agent.calls(), await gh.branches()]).toEqual([[], ['main', 'ralph/issue-1']]);
  });
});
