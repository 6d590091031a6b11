import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent, tonight } from '../support/routing.js';
import { runRecords, seedPull } from '../support/seed.js';

describe.concurrent('a review', () => {
  test('made in a plain comment during the run is taken up before done', async (context) => {
    const project = await hostedProject(context, { agent: { build: '[ $CALL != 1 ] || pause; work' } });
    const job = await project.start(await project.label(checkboxes('One')));
    await project.agent.paused(1);
    await project.gh.comment(2, 'Keep the old name too.');
    project.agent.resume(1);
    expect((await job.finished).outputs.outcome).toBe('done');
    expect(await project.replies(2)).toEqual([
      expect.stringMatching(/Keep the old name too.*Addressed in/s),
      expect.anything(),
    ]);
  });

  test('or a reply with a command wakes the App, and one from an outsider or a bot does not', async (context) => {
    const project = await hostedProject(context, { config: { 'trusted-bots': ['lint'] } });
    const { gh } = project;
    const pr = await seedPull(gh, runRecords('label', { outcome: 'stalled' }));
    const app = await project.app();
    const thread = await gh.reviewThread(pr, { body: 'Hm.' });
    for (const by of ['mallory', 'lint[bot]'])
      await gh.deliver(app.url, await gh.submitReview(pr, { state: 'CHANGES_REQUESTED', by }));
    await gh.deliver(app.url, await gh.submitReply(thread, '/ralph status'));
    expect([gh.dispatches, (await gh.threads(pr))[0].comments[2].body]).toEqual([
      [],
      expect.stringContaining('Stalled'),
    ]);

    await gh.deliver(app.url, await gh.submitReply(thread, '/ralph use a map here'));
    expect([gh.dispatches.length, await tonight(gh)]).toEqual([1, [pr]]);
  });

  test('does not lift a stop, approve a plan or adopt a pull request', async (context) => {
    const { gh, replies, action, agent } = await hostedProject(context, {
      agent: { plan: 'exit 1' },
      config: { 'max-attempts': 1 },
    });
    const review = async (pr) => {
      await gh.review(pr, { state: 'CHANGES_REQUESTED', body: 'No.' });
      return (await routeEvent(gh, { name: 'workflow_dispatch' }, { pr, request: 'review:1' })).prs;
    };
    await gh.push('mine', { a: '1' });
    expect(await review(await gh.openPull({ head: 'mine' }))).toEqual([]);

    const held = await seedPull(gh, runRecords('label', { outcome: 'limit' }));
    await gh.comment(held, '/ralph stop');
    await action({ name: 'workflow_dispatch', payload: {} }, { pr: held, request: 'a' });
    expect([await review(held), (await replies(held)).at(-1)]).toEqual([[], expect.stringContaining('told to stop')]);

    const planned = await seedPull(gh, runRecords('label', { outcome: 'waiting', cause: 'approval' }));
    expect(await review(planned)).toEqual([planned]);
    await action({ name: 'workflow_dispatch', payload: {} }, { pr: planned, request: 'b' });
    expect(agent.calls().map(({ phase }) => phase)).toEqual(['plan']);
  });
});
