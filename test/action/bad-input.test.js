import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { dispatchEvent } from '../support/runner.js';

describe.concurrent('an issue that cannot be taken in', () => {
  test.for([
    {
      name: 'a sender who cannot write',
      by: 'tina',
      says: /tina added the label but has no write access/,
      exitCode: 0,
    },
    { name: 'an empty issue', body: '<!-- Describe the goal -->', says: /The issue is empty\. Describe the goal/ },
    {
      name: 'a mistyped key',
      setUp: { config: { 'max-iteration': 3 } },
      says: /ralph\.yml, line 6: unknown key "max-iteration"\. Did you mean "max-iterations"/,
    },
    {
      name: 'a configuration named ralph.yaml',
      setUp: { files: { '.github/ralph.yml': null, '.github/ralph.yaml': 'max-cost: 1' } },
      says: /Rename it to .github\/ralph.yml/,
    },
    {
      name: 'a base that does not exist',
      setUp: { config: { base: 'develop' } },
      says: /base branch "develop" does not exist/,
    },
    {
      name: 'Actions that may not open pull requests',
      setUp: { actionsMayOpenPrs: false },
      says: /Allow\sGitHub\sActions\sto\screate\sand\sapprove/,
    },
  ])(
    '$name: says the fix on the issue, once, and spends nothing',
    async ({ by, body = checkboxes('One'), setUp, says, exitCode = 1 }, context) => {
      const project = await hostedProject(context, setUp);
      const event = await project.label(body, { by });
      expect((await project.action(event)).exitCode).toBe(exitCode);
      await project.night();

      expect(await project.replies(1)).toEqual([expect.stringMatching(says)]);
      expect(await project.gh.pulls()).toEqual([]);
      expect(project.agent.calls()).toEqual([]);
    },
  );

  test('is taken in once the setting is fixed, with the text as it then stands', async (context) => {
    const project = await hostedProject(context, { actionsMayOpenPrs: false });
    await project.action(await project.label(checkboxes('Old task')));
    project.gh.switches.actionsMayOpenPrs = true;
    await project.gh.editIssue(1, { body: checkboxes('New task') });

    expect((await project.action(await project.gh.label(1))).outputs.outcome).toBe('done');
    expect(project.agent.calls().map(({ task }) => task)).toEqual(['New task']);
  });
});

describe.concurrent('a run that cannot start', () => {
  test('without a key names the secret, spends nothing, and is picked up by a night once fixed', async (context) => {
    const project = await hostedProject(context, { config: { agent: 'claude' } });
    const { pr, exitCode, outputs } = await project.begin(checkboxes('One'));
    expect({ exitCode, outcome: outputs.outcome }).toEqual({ exitCode: 1, outcome: 'error' });
    await project.night();
    expect(await project.replies(pr)).toEqual([
      expect.stringMatching(/Add ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN/),
    ]);
    expect((await project.journal(pr)).map(({ type }) => type)).toEqual(['opened']);

    await project.configure({ agent: 'command' });
    expect((await project.night()).loop.outputs.outcome).toBe('done');
  });

  test('with a token that cannot push starts no agent', async (context) => {
    const project = await hostedProject(context);
    const event = await project.label(checkboxes('One'));
    await project.action(event, { step: 'route' });
    const { exitCode, log } = await project.action(event, { step: 'loop', pr: 2, token: project.gh.tokens.readOnly });
    expect(exitCode).toBe(1);
    expect(log).toContain('contents: write');
    expect(project.agent.calls()).toEqual([]);
  });

  test('names a wrong input, and a missing checkout', async (context) => {
    const project = await hostedProject(context);
    const event = await project.label(checkboxes('One'));
    const logOf = async (...args) => (await project.action(...args)).log;
    expect(await logOf(event, { step: 'rout' })).toContain(
      '::error::The input "step" cannot be "rout". Did you mean "route"?',
    );
    expect(await logOf(event, { step: 'loop' })).toContain('needs the input "pr"');
    expect(await logOf(dispatchEvent(), { pr: '99' })).toContain('There is no pull request 99');
    expect(await logOf(event, { 'max-time': '5 hours' })).toContain(
      'The input "max-time": max-time must be a duration',
    );
    expect(await logOf(event, {}, { checkout: false })).toContain('Add an actions/checkout step');
  });
});
