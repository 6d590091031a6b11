import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent } from '../support/routing.js';

describe.concurrent('a labelled issue', () => {
  test('gets an ordinary pull request where drafts are refused, on Enterprise Server URLs', async (context) => {
    const project = await hostedProject(context, { drafts: false, enterprise: true });
    const { pr, outputs, log } = await project.begin(checkboxes('One'));
    expect(outputs.outcome).toBe('done');
    expect(log).not.toContain('::warning::');
    expect(await project.gh.pull(pr)).toMatchObject({ draft: false, state: 'open' });
  });

  test("is worked on with the default branch's configuration, under variables and then inputs", async (context) => {
    const project = await hostedProject(context, {
      config: { model: 'file', effort: 'file', 'max-iterations': 1 },
      agent: { build: 'work; echo "$RALPH_MODEL $RALPH_EFFORT" >> $OUTSIDE/used' },
    });
    const event = await project.label(checkboxes('One', 'Two'));
    await routeEvent(project.gh, event);
    await project.gh.push('ralph/issue-1', { '.github/ralph.yml': 'max-iterations: 50\n' });
    const env = { RALPH_MODEL: 'variable', RALPH_EFFORT: 'variable' };
    const { outputs } = await project.action(event, { model: 'input' }, { env });
    expect(outputs).toMatchObject({ outcome: 'limit', iterations: '1' });
    expect(project.agent.read('used')).toBe('input variable\n');
  });
});
