import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent, tonight } from '../support/routing.js';
import { dispatchEvent } from '../support/runner.js';

describe.concurrent('an issue that cannot be taken in', () => {
  test.for([
    {
      name: 'a sender who cannot write',
      by: 'tina',
      says: /tina added the label but has no write access/,
      fails: false,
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
    async ({ by, body = checkboxes('One'), setUp, says, fails = true }, context) => {
      const project = await hostedProject(context, setUp);
      const event = await project.label(body, { by });
      expect((await routeEvent(project.gh, event)).problem !== undefined).toBe(fails);
      await tonight(project.gh).catch(() => {});

      expect(await project.replies(1)).toEqual([expect.stringMatching(says)]);
      expect(await project.gh.pulls()).toEqual([]);
      expect(project.agent.calls()).toEqual([]);
    },
  );

  test('whose branch git cannot create names the branch that is in the way', async (context) => {
    const { gh, label, replies } = await hostedProject(context);
    await gh.push('ralph', { 'a.txt': 'x' });
    await routeEvent(gh, await label(checkboxes('One')));
    expect((await replies(1))[0]).toMatch(/a\sbranch\scalled\s"ralph"/);
  });

  test('is taken in once the setting is fixed, with the text as it then stands', async (context) => {
    const project = await hostedProject(context, { actionsMayOpenPrs: false });
    expect((await project.begin(checkboxes('Old task'), {}, { checkout: false })).exitCode).toBe(1);
    project.gh.switches.actionsMayOpenPrs = true;
    await project.gh.editIssue(1, { body: checkboxes('New task') });

    expect((await routeEvent(project.gh, await project.gh.label(1))).prs).toEqual([2]);
    expect(await project.gh.file('ralph/issue-1', '.ralph/issue-1/plan.md')).toContain('# Plan\n\n- [ ] New task\n');
  });
});

describe.concurrent('a run that cannot start', () => {
  test('with a token that cannot push starts no agent', async (context) => {
    const project = await hostedProject(context);
    const event = await project.label(checkboxes('One'));
    await routeEvent(project.gh, event);
    const { exitCode, log } = await project.action(event, { step: 'loop', pr: 2, token: project.gh.tokens.readOnly });
    expect(exitCode).toBe(1);
    expect(log).toContain('contents: write');
    expect(project.agent.calls()).toEqual([]);
  });

  test('names a wrong input, and a missing checkout', async (context) => {
    const project = await hostedProject(context);
    const event = await project.label(checkboxes('One'));
    const logOf = async (...args) => (await project.action(...args, { checkout: false })).log;
    expect(await logOf(event, { step: 'rout' })).toContain(
      '::error::The input "step" cannot be "rout". Did you mean "route"?',
    );
    expect(await logOf(event, { step: 'loop' })).toContain('needs the input "pr"');
    expect(await logOf(dispatchEvent(), { pr: '99' })).toContain('There is no pull request 99');
    expect(await logOf(event, { 'max-time': '5 hours' })).toContain(
      'The input "max-time": max-time must be a duration',
    );
    expect(await logOf(event, {})).toContain('Add an actions/checkout step');
  });
});
