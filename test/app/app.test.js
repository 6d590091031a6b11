import { createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { openEpic } from '../support/epic.js';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { dispatchEvent } from '../support/runner.js';
import { waitFor } from '../support/waiting.js';

describe.concurrent('the App', () => {
  test('opens the pull request and starts the workflow with identifiers only, for a label and for a comment', async (context) => {
    const project = await hostedProject(context, { config: { 'max-iterations': 1 } });
    const { gh } = project;
    const app = await project.app();
    const dispatched = async () => (await project.action(dispatchEvent(), gh.dispatches.at(-1).inputs)).outputs.outcome;
    const label = await project.label(checkboxes('One', 'Two'));
    expect((await gh.deliver(app.url, label)).status).toBe(200);
    expect(gh.dispatches).toEqual([
      {
        workflow: 'ralph.yml',
        ref: 'main',
        inputs: { pr: '2', request: expect.stringMatching(/^[0-9a-f]+-defaults-[0-9a-f]+$/) },
      },
    ]);
    expect((await project.dispatched()).loop.outputs.outcome).toBe('limit');

    await gh.deliver(app.url, label);
    expect(gh.dispatches).toHaveLength(1);

    await gh.deliver(app.url, await gh.comment(2, '/ralph continue', 'bob'));
    expect((await gh.comments(2)).at(-1).reactions).toEqual(['eyes']);
    expect(await dispatched()).toBe('done');
    expect((await gh.pull(2)).draft).toBe(false);
  });

  test('does nothing for a bad signature, another label or a stranger, and moves an epic on', async (context) => {
    const project = await hostedProject(context);
    const { gh } = project;
    const app = await project.app();
    const event = await project.label(checkboxes('One'));
    expect((await gh.deliver(app.url, event, { secret: 'development' })).status).toBe(400);
    expect(gh.requests).toEqual([]);

    await gh.deliver(app.url, await gh.label(1, 'bug'));
    await gh.deliver(app.url, await gh.comment(1, '/ralph continue', 'mallory'));
    expect([await gh.pulls(), gh.dispatches, await project.replies(1)]).toEqual([[], [], []]);

    // The parent is 2, and each of its sub-issues is blocked by the one before.
    await openEpic(gh, ['Schema', 'Cart']);
    await gh.block(3, 1);
    await gh.block(4, 3);
    await gh.label(2, 'ralph:split');
    await gh.deliver(app.url, await gh.close(1));
    await gh.deliver(app.url, await gh.merge(5));
    expect(gh.dispatches.map(({ inputs }) => inputs.pr)).toEqual(['5', '6']);
  });

  test.for([
    {
      name: 'missing',
      setUp: { files: { '.github/workflows/ralph.yml': null } },
      says: /There is no \.github\/workflows\/ralph\.yml/,
    },
    { name: 'disabled', setUp: { workflowDisabled: true }, says: /Enable it in the Actions tab/ },
  ])('says on the pull request that the workflow is $name', async ({ setUp, says }, context) => {
    const project = await hostedProject(context, setUp);
    const [app, event] = await Promise.all([project.app(), project.label(checkboxes('One'))]);
    await project.gh.deliver(app.url, event);
    await project.gh.deliver(app.url, event);
    expect(await project.replies(2)).toEqual([expect.stringMatching(says)]);
  });

  test.for(['', 'development'])('refuses to start with the webhook secret "%s"', async (secret, context) => {
    const app = await (await hostedProject(context)).app({ WEBHOOK_SECRET: secret });
    expect(await app.stop()).toEqual({ exitCode: 1, log: expect.stringContaining('WEBHOOK_SECRET is not set') });
  });

  test('finishes a delivery before it shuts down', async (context) => {
    const project = await hostedProject(context);
    const [app, event] = await Promise.all([project.app(), project.label(checkboxes('One'))]);
    let stopped;
    project.gh.intercept(async ({ path }) => {
      if (!path.endsWith('/git/refs')) return;
      stopped = app.stop();
      await waitFor(
        () =>
          fetch(`${app.url}/ping`).then(
            () => false,
            () => true,
          ),
        'the App to stop listening',
      );
    });
    await project.gh.deliver(app.url, event);
    expect((await stopped).exitCode).toBe(0);
    expect(project.gh.dispatches).toHaveLength(1);
  });

  test('registers a private App with the least permissions, and takes webhooks at the address that it registers', async (context) => {
    const project = await hostedProject(context);
    const setUp = await project.app({ APP_ID: '', PRIVATE_KEY: '', WEBHOOK_SECRET: '' });
    const page = await (await fetch(`${setUp.url}/probot`)).text();
    const manifest = JSON.parse(/value='(\{.*\})'/.exec(page)[1]);
    expect(manifest).toMatchObject({
      public: false,
      default_events: ['issues', 'issue_comment', 'pull_request', 'pull_request_review', 'pull_request_review_comment'],
    });
    expect(manifest.default_permissions).toEqual({
      metadata: 'read',
      contents: 'write',
      pull_requests: 'write',
      issues: 'write',
      actions: 'write',
    });

    const app = await project.app();
    const body = JSON.stringify((await project.label(checkboxes('One'))).payload);
    const signature = `sha256=${createHmac('sha256', project.gh.app.webhookSecret).update(body).digest('hex')}`;
    const headers = {
      'content-type': 'application/json',
      'x-github-event': 'issues',
      'x-github-delivery': '1',
      'x-hub-signature-256': signature,
    };
    await fetch(app.url + new URL(manifest.hook_attributes.url).pathname, { method: 'POST', headers, body });
    expect(project.gh.dispatches).toHaveLength(1);
  });
});
