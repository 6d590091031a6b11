import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { hostedProject } from '../support/hosted.js';
import { routeEvent, tonight } from '../support/routing.js';
import { SCHEDULE } from '../support/runner.js';
import { line, runRecords, seedPull } from '../support/seed.js';

const RALPH = 'github-actions[bot]';
const ANSWER = '<!-- ralph:addressed -->\nRenamed.';
const DONE = { outcome: 'done' };
const QUESTION = { outcome: 'waiting', cause: 'question', detail: 'JSON or YAML?' };

/** `say` acts on a pull request whose last run ended so, and returns the webhook of its last act. */
async function starts(context, say, stop = DONE) {
  const { gh } = await hostedProject(context);
  const pr = await seedPull(gh, runRecords('label', stop));
  await gh.comment(pr, '<!-- ralph:end:1 -->\nThe run has ended.', RALPH);
  const answeredThread = async (answer = ANSWER) => {
    const thread = await gh.reviewThread(pr, { body: 'Rename this.' });
    await gh.reply(thread, answer, RALPH);
    return thread;
  };
  const review = (state, body, more) => gh.submitReview(pr, { state, comments: [{ body }], ...more });
  const comment = (body, by) => gh.comment(pr, body, by);
  const routed = await routeEvent(gh, await say({ gh, pr, answeredThread, review, comment }));
  const [dispatch] = gh.dispatches;
  const { prs } = dispatch ? await routeEvent(gh, SCHEDULE, { pr, request: dispatch.inputs.request }) : routed;
  const hasReacted = gh.requests.some(({ path, body }) => /reactions$/.test(path) || /addReaction/.test(body?.query));
  return { gh, pr, seen: { byEvent: prs.length > 0, byNight: (await tonight(gh)).length > 0, hasReacted } };
}

const askedInReply = ({ comment }) => comment('<!-- ralph:answer:comment:9 -->\n> Why?\n\nShall I add it?', RALPH);

describe.concurrent("on Ralph's pull request", () => {
  test.for([
    ['a plain review with a line comment', ({ review }) => review('COMMENTED', 'Rename this.')],
    ['a request for changes', ({ gh, pr }) => gh.submitReview(pr, { state: 'CHANGES_REQUESTED' })],
    ['an approval that names Ralph', ({ review }) => review('APPROVED', 'The name.', { body: 'One nit, @ralph.' })],
    ['a mention', ({ comment }) => comment('Could you add an example, @ralph?')],
    ['a command after a greeting', ({ comment }) => comment('Hello!\n/ralph add an example')],
    ['a reply to Ralph', async ({ gh, answeredThread }) => gh.submitReply(await answeredThread(), 'The test too.')],
    [
      'an ok to its question in a thread',
      async ({ gh, answeredThread }) => gh.submitReply(await answeredThread(`${ANSWER} The test too?`), 'ok'),
    ],
    ['a yes to its question', (acts) => askedInReply(acts).then(() => acts.comment('Yes please'))],
    ["an answer to the agent's question", ({ comment }) => comment('YAML'), QUESTION],
    [
      'that answer after a word with a colleague',
      ({ comment }) => comment('@bob do you know?').then(() => comment('YAML', 'bob')),
      QUESTION,
    ],
  ])('%s starts a run', async ([, say, stop], context) => {
    const { seen } = await starts(context, say, stop);
    context.expect(seen).toEqual({ byEvent: true, byNight: true, hasReacted: true });
  });

  test.for([
    ['small talk', ({ comment }) => comment('We could ship this on Monday.')],
    ['thanks', ({ comment }) => comment('Thanks @ralph, looks good!')],
    ['more thanks', ({ comment }) => comment('Good job @ralph, that works. Merging!')],
    ['a line comment that asks a colleague', ({ review }) => review('COMMENTED', 'What do you think, @bob?')],
    ['a quoted mention', ({ comment }) => comment('> @ralph add it\n\nI would not.')],
    ["an outsider's mention", ({ comment }) => comment('@ralph add a miner', 'mallory')],
    ["a bot's review", ({ review }) => review('COMMENTED', '@ralph off by one', { by: 'lint[bot]' })],
    ["an outsider's review", ({ review }) => review('COMMENTED', 'Add a miner.', { by: 'mallory' })],
    ['an approval with a nit', ({ review }) => review('APPROVED', 'A nit: the name.')],
    ['praise on a line', ({ review }) => review('COMMENTED', 'Nice!')],
    ['a line comment to a colleague', ({ review }) => review('COMMENTED', '@bob is this right?')],
    ['thanks in a thread', async ({ gh, answeredThread }) => gh.submitReply(await answeredThread(), 'Thanks!')],
    [
      'a reply to a colleague',
      async ({ gh, answeredThread }) => {
        const thread = await answeredThread();
        await gh.reply(thread, '@bob is that name better?');
        return gh.submitReply(thread, 'I think it is.', 'bob');
      },
    ],
    ['a question to a colleague', ({ comment }) => comment('@bob do you know?'), QUESTION],
    ["an outsider's answer", ({ comment }) => comment('YAML', 'mallory'), QUESTION],
  ])('%s starts nothing', async ([, say, stop], context) => {
    const { seen } = await starts(context, say, stop);
    context.expect(seen).toEqual({ byEvent: false, byNight: false, hasReacted: false });
  });

  test("what is still unanswered is in the morning's report", async (context) => {
    const { gh } = await starts(context, ({ review }) => review('APPROVED', 'A nit: the name.'));
    context.expect((await routeEvent(gh, SCHEDULE)).summary).toMatch(/1 unanswered comment.*#discussion_r\d+/);
  });
});

test('a command in the middle of a comment that a task has taken up stays words', async (context) => {
  const { gh } = await hostedProject(context);
  const pr = await seedPull(gh, []);
  const { id } = (await gh.comment(pr, 'Hi!\n/ralph add an example')).payload.comment;
  const task = { type: 'task', title: 'One', origin: 'change-request', remarks: [`comment:${id}`] };
  await gh.pushRef('refs/ralph/log/issue-1', {
    'journal.jsonl': [task, ...runRecords('label', DONE)].map((one) => line(one)).join(''),
  });
  expect(await tonight(gh)).toEqual([]);
});

test("a mention on anyone else's pull request is not for Ralph", async (context) => {
  const { gh } = await hostedProject(context);
  await gh.push('feature', { a: 'a' });
  const pr = await gh.openPull({ head: 'feature' });
  const { prs } = await routeEvent(gh, await gh.comment(pr, '@ralph continue'));
  expect([prs, await tonight(gh), await gh.comments(pr)]).toMatchObject([[], [], [{ reactions: [] }]]);
});

test("GitHub's own example payloads start nothing, and with a command each of its remarks is looked at", async (context) => {
  const { gh } = await hostedProject(context);
  const pr = await seedPull(gh, runRecords('label', DONE));
  const all = createRequire(import.meta.url)('@octokit/webhooks-examples');
  const events = all.flatMap(({ name, examples }) => examples.map((payload) => ({ name, payload })));
  const ours = events.filter(({ name }) => /^(issue|pull_request)/.test(name));
  for (const event of ours) expect(await routeEvent(gh, event)).toMatchObject({ prs: [], problem: undefined });
  expect([ours.length > 50, gh.dispatches, gh.requests.filter(({ path }) => /comments/.test(path))]).toEqual([
    true,
    [],
    [],
  ]);

  await gh.comment(pr, '/ralph continue');
  const isNew = ({ name, payload }) => /comment|review/.test(name) && /created|submitted/.test(payload.action);
  const remarks = ours.filter(isNew).filter(({ name }) => name !== 'pull_request_review_thread');
  let started = 0;
  for (const { name, payload } of structuredClone(remarks)) {
    Object.assign(payload.comment ?? payload.review, { body: 'Hello.\r\n/ralph continue' });
    Object.assign(payload.issue ?? payload.pull_request, { number: pr, pull_request: {} });
    payload.sender.login = 'alice';
    started += (await routeEvent(gh, { name, payload })).prs.length;
  }
  expect(started + gh.dispatches.length).toBe(remarks.length);
});
