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

  test('whose merge would bring a workflow change that the token may not push starts no agent', async (context) => {
    const project = await hostedProject(context);
    const { gh } = project;
    const pr = await seedPull(gh, runRecords('label', { outcome: 'limit' }));
    await gh.push('main', { '1.txt': 'theirs', '.github/workflows/ci.yml': 'on: push\n' });
    expect((await project.say(pr, '/ralph continue')).log).toContain('Merge the base by hand');
    expect([project.agent.calls(), await gh.branches()]).toEqual([[], ['main', 'ralph/issue-1']]);
  });
});
