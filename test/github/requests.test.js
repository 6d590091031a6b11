import { describe, expect, test } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { reportProblem } from '../../src/github/api/comments.ts';
import { readChecks } from '../../src/github/checks/rollup.ts';
import { checkTasks } from '../../src/github/checks/tasks.ts';
import { PullInbox } from '../../src/github/requests/inbox.ts';
import { wakeLoop } from '../../src/github/triggers/dispatch.ts';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { contextOf, routeEvent, tonight } from '../support/routing.js';
import { runRecords, seedPull } from '../support/seed.js';

/** A pull request whose last run ended like this, and the inbox that a job for it would have. */
async function seeded(context, stop = { outcome: 'stalled' }, setUp = {}) {
  const project = await hostedProject(context, setUp);
  const { gh } = project;
  const journal = runRecords('label', stop);
  const pr = await seedPull(gh, journal);
  const { headSha: headRefOid } = await gh.pull(pr);
  const inbox = (kind = 'event') =>
    new PullInbox(
      contextOf(gh),
      configSchema.parse(setUp.config ?? {}),
      { number: pr, headRefOid, headRefName: 'ralph/issue-1' },
      { kind, id: '1' },
      () => {},
    );
  return { ...project, pr, inbox, read: (kind) => inbox(kind).read(journal) };
}

describe.concurrent('a command', () => {
  test('is found under any number of later comments, by its event, by the night and by the loop', async (context) => {
    const { gh, pr, read } = await seeded(context);
    const event = await gh.comment(pr, '/ralph continue');
    for (let number = 0; number < 230; number++) await gh.comment(pr, `Chatter ${number}`, 'mallory');
    expect([(await routeEvent(gh, event)).prs, await tonight(gh)]).toEqual([[pr], [pr]]);
    expect((await read()).requests).toMatchObject([{ kind: 'continue' }]);
  });

  test('gets one answer, when many come at once', async (context) => {
    const { gh, pr } = await seeded(context);
    const events = [];
    for (let number = 0; number < 10; number++) events.push(await gh.comment(pr, '/ralph status'));
    await Promise.all(events.map((event) => routeEvent(gh, event)));
    expect(gh.requests.filter(({ method, path }) => method === 'POST' && path.endsWith('/2/comments'))).toHaveLength(
      10,
    );
  });

  test.for([
    ['its event', routeEvent],
    ['a night', tonight],
    ['the App', (gh, { payload }) => gh.react(payload.comment.id, 'confused', 'ralph[bot]')],
  ])('that %s has refused stays refused when its author is given access', async ([, see], context) => {
    const { gh, pr, replies } = await seeded(context);
    await see(gh, await gh.comment(pr, '/ralph skip', 'tina'));
    expect(await replies(pr)).toEqual([]);
    gh.roles.tina = 'write';
    expect([await tonight(gh), await replies(pr)]).toEqual([
      [],
      [expect.stringContaining('made without write access')],
    ]);
    expect((await routeEvent(gh, await gh.comment(pr, '/ralph skip', 'tina'))).prs).toEqual([pr]);
  });

  test("is not refused by a stranger's reaction, and is answered when its author has lost access", async (context) => {
    const { gh, pr, replies } = await seeded(context);
    const event = await gh.comment(pr, '/ralph continue', 'bob');
    await gh.react(event.payload.comment.id, 'confused', 'mallory');
    expect((await routeEvent(gh, event)).prs).toEqual([pr]);
    gh.roles.bob = 'read';
    expect([await tonight(gh), await replies(pr)]).toEqual([
      [],
      [expect.stringContaining('no longer has write access')],
    ]);
  });

  test('on a pull request in the merge queue is answered, and nothing is done to that', async (context) => {
    const { gh, pr, replies, read } = await seeded(context, { outcome: 'limit' });
    await gh.enqueue(pr);
    expect([(await routeEvent(gh, await gh.comment(pr, '/ralph continue'))).prs, await tonight(gh)]).toEqual([[], []]);
    expect([await replies(pr), (await read()).closed.reason]).toEqual([
      [expect.stringContaining('in the merge queue')],
      expect.stringContaining('in the merge queue'),
    ]);
  });
});

test('a label that was refused stays refused when its sender is given access', async (context) => {
  const { gh, label } = await hostedProject(context);
  await routeEvent(gh, await label(checkboxes('One'), { by: 'tina' }));
  gh.roles.tina = 'write';
  expect([await tonight(gh), await gh.pulls()]).toEqual([[], []]);
});

describe.concurrent('the night', () => {
  test('gives the place of a pull request that could not start to others, and tries it when there is room', async (context) => {
    const { gh, pr, configure } = await seeded(context, { outcome: 'limit' }, { config: { 'max-nightly-prs': 1 } });
    const healthy = await seedPull(gh, runRecords('label', { outcome: 'limit' }));
    await reportProblem(contextOf(gh).github, pr, { message: 'No history.', occasion: '', next: '' });
    expect(await tonight(gh)).toEqual([healthy]);
    await configure({ 'max-nightly-prs': 2 });
    expect(await tonight(gh)).toEqual([healthy, pr]);
  });

  test('asks for less when a query is too much for GitHub, and misses nothing', async (context) => {
    const { gh, pr } = await seeded(context, { outcome: 'limit' });
    const prs = [pr];
    while (prs.length < 5) prs.push(await seedPull(gh, runRecords('label', { outcome: 'limit' })));
    const sizeOf = ({ body }) => Number(/pullRequests\(first: (\d+)/.exec(body?.query)?.[1]);
    gh.intercept((request) => (sizeOf(request) > 3 ? { status: 502 } : undefined));
    expect(await tonight(gh)).toEqual(prs);
    expect(gh.requests.map(sizeOf).filter(Boolean)).toEqual([25, 12, 6, 3, 3]);
  });
});

describe.concurrent('checks', () => {
  test('count only by the latest run of each name, on any page', async (context) => {
    const { gh, pr } = await seeded(context, { outcome: 'done' });
    const { headSha } = await gh.pull(pr);
    await gh.check(headSha, { name: 'lint', conclusion: 'failure' });
    await gh.check(headSha, { name: 'lint', conclusion: 'success' });
    expect(await tonight(gh)).toEqual([]);
    for (let number = 0; number < 100; number++) await gh.check(headSha, { name: 'unit', conclusion: 'success' });
    await gh.check(headSha, { name: 'unit', conclusion: 'failure' });
    const { checks } = await readChecks(contextOf(gh), headSha);
    expect(await checkTasks(contextOf(gh).github, headSha, checks)).toMatchObject([
      { title: 'Fix the failing check "CI / unit"' },
    ]);
  });

  test('with names that differ only at the end hide none of each other', async (context) => {
    const { gh, pr } = await seeded(context, { outcome: 'done' });
    const { headSha } = await gh.pull(pr);
    await gh.check(headSha, { name: `${'x'.repeat(500)} 1`, conclusion: 'failure' });
    await gh.check(headSha, { name: `${'x'.repeat(500)} 2`, conclusion: 'success' });
    expect(await tonight(gh)).toEqual([pr]);
  });

  test('that the token may not read are not taken for green', async (context) => {
    const { gh, pr, inbox } = await seeded(context, { outcome: 'done' }, { checksReadable: false });
    await gh.comment(pr, '/ralph continue');
    const opened = inbox();
    await opened.read([]);
    const notes = [
      await opened.closingNotes('limit'),
      await inbox().closingNotes('done'),
      await inbox().closingNotes('limit'),
    ];
    expect(notes).toEqual([[expect.stringContaining('may not read')], [expect.stringContaining('may not read')], []]);
  });
});

test.for([
  ['inactivity', 1],
  [true, 0],
])(
  'the App turns a workflow on again only when GitHub turned it off (%s)',
  async ([workflowDisabled, dispatches], context) => {
    const { gh, pr } = await seeded(context, undefined, { workflowDisabled });
    await wakeLoop(contextOf(gh), pr, 'id');
    expect(gh.dispatches).toHaveLength(dispatches);
  },
);
