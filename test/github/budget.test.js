import { describe, expect, test } from 'vitest';
import { allowanceOf } from '../../src/github/budget/cap.ts';
import { costsOf, distinct, sumOf } from '../../src/github/budget/costs.ts';
import { loadMonth } from '../../src/github/budget/month.ts';
import { shareOf } from '../../src/github/budget/share.ts';
import { openEpic } from '../support/epic.js';
import { hostedProject } from '../support/hosted.js';
import { contextOf, routeEvent } from '../support/routing.js';
import { SCHEDULE } from '../support/runner.js';
import { runRecords, seedPull } from '../support/seed.js';

const NOW = new Date().toISOString();
const paid = (cost, at = NOW) => ({ ...runRecords('label')[2], cost, at });
const text = (records) => records.map((one) => `${JSON.stringify({ v: 1, ...one })}\n`).join('');
/** As format 1 wrote it. */
const closingComment = (records) =>
  `<!-- ralph:end:1 -->\nDone.\n\n<!-- ralph:cost ${records.map(({ at, cost }) => `${Date.parse(at)}=${cost.toFixed(6)}`).join(' ')} -->`;
const spent = (cost, stop = { outcome: 'limit' }) =>
  runRecords('label', stop, { cost }).map((one) => ({ ...one, at: NOW }));
const [BOT, PERSON] = [{ login: 'github-actions', __typename: 'Bot' }, { login: 'mallory' }];

test.for([
  ['twins', [paid(1), paid(1)], [], 2],
  ['negative, absurd and missing costs', [paid(-5), paid(1e300), paid(undefined), paid('7'), paid(1)], [], 1001],
  ['a receipt beside its journal', [paid(0.1234567), paid(2)], [[BOT, [paid(0.1234567), paid(2)]]], 2.123457],
  ['a receipt whose journal is lost', [paid(2)], [[BOT, [paid(3)]]], 5],
  [
    'an attempt that waits for the gates, and one that has had them',
    [{ ...paid(1), type: 'attempt' }, paid(1), { ...paid(2), type: 'attempt', n: 2 }],
    [],
    3,
  ],
  ["a stranger's receipt", [], [[PERSON, [paid(3)]]], 0],
  [
    'a local build between runs',
    [
      ...[paid(1), { type: 'request', id: 'local:1', kind: 'local' }],
      ...[{ type: 'request', id: 'local:1:plan', kind: 'replan' }, paid(2)],
      ...[{ type: 'request', id: 'comment:1', kind: 'continue' }, paid(4)],
    ],
    [],
    5,
  ],
])('the cost of %s', ([, records, receipts, dollars]) => {
  const comments = receipts.map(([author, run]) => ({ author, body: closingComment(run), viewerDidAuthor: false }));
  expect(sumOf(distinct(costsOf({ folder: 'a', createdAt: NOW, journalText: text(records), comments })))).toBe(dollars);
});

test('a run may spend what is left, and pauses until the next month', () => {
  const month = (dollars) => ({ start: new Date('2031-12-01'), end: new Date('2032-01-01'), dollars });
  expect(allowanceOf({ cap: 10, month: month(7.7) })).toEqual({
    dollars: 2.3,
    stop: {
      outcome: 'paused',
      resumeAt: '2032-01-01T00:00:00.000Z',
      reason: expect.stringMatching(/\$10\.00.*\$7\.70 in December 2031 before this run.*2032-01-01/),
    },
  });
  expect(allowanceOf({ cap: 10, month: month(12) })).toMatchObject({
    dollars: 0,
    stop: { reason: expect.stringMatching(/has spent \$12/) },
  });
  expect(allowanceOf({ cap: 10, fault: 'Bad Gateway.' })).toEqual({
    dollars: 0,
    stop: { outcome: 'paused', reason: expect.stringMatching(/could not be read.*Bad Gateway/) },
  });
});

describe.concurrent('the month', () => {
  test('counts each iteration once, on whatever pull request, and nothing that an outsider wrote', async (context) => {
    const { gh } = await hostedProject(context);
    await gh.merge(
      await seedPull(gh, [paid(1), paid(500, '2020-01-01T00:00:00Z'), paid(500, '2999-01-01T00:00:00Z')], {
        format: 1,
      }),
    );
    await gh.setBranch('ralph/issue-1', undefined);
    // The merged journal comes along with the base.
    await gh.push('ralph/issue-1-2', { 'more.txt': 'x' });
    await gh.openPull({ head: 'ralph/issue-1-2' });

    const cleaned = await seedPull(gh, [paid(2)], { format: 1 });
    await gh.push('ralph/issue-4', { '.ralph/issue-4': null });
    await gh.close(cleaned);
    await gh.openPull({ head: 'ralph/issue-4', by: 'mallory' });

    const squashed = await seedPull(gh, []);
    await gh.comment(squashed, closingComment([paid(4)]), 'github-actions[bot]');
    await gh.comment(squashed, closingComment([paid(500)]), 'mallory');
    await gh.push('feature', { 'feature.txt': 'x' });
    await gh.pushRef('refs/ralph/log/pr-9', {
      'journal.jsonl': text([paid(8), paid(undefined)]).replaceAll('"v":1', '"v":2'),
    });
    await gh.openPull({ head: 'feature', body: '<!-- ralph:start -->' });
    await gh.push('ralph/issue-99', { '.ralph/issue-99/journal.jsonl': text([paid(500)]) });
    await gh.openPull({ head: 'ralph/issue-99', by: 'mallory', fork: true });
    // More than a page of newer ones, while an old one moves to the front.
    for (let count = 0; count < 100; count++) await gh.openPull({ head: `fork-${count}`, by: 'mallory', fork: true });
    const stop = gh.intercept(async ({ body }) => {
      if (!body?.variables?.cursor) return;
      stop();
      await gh.comment(cleaned, 'Too bad.');
    });

    expect(await loadMonth(contextOf(gh).github, new Date())).toMatchObject({ dollars: 15, pulls: 4, uncounted: 1 });
  });

  test('at the cap lets the night start no paid work, and still answers and stops', async (context) => {
    const project = await hostedProject(context, { config: { 'max-monthly-cost': 5, routines: { tidy: 'Tidy.' } } });
    const { gh } = project;
    const epic = await openEpic(gh, ['Cart']);
    const [resumable, told] = [await seedPull(gh, spent(3)), await seedPull(gh, spent(2))];
    await gh.comment(resumable, '/ralph status');
    await gh.comment(told, '/ralph stop');
    await project.label('A missed label.');
    expect(await epic.split()).toEqual([]);
    expect(await epic.comment()).toMatch(/is used up: this repository has spent \\\$5\.00.*resets on \d{4}-\d\d-01/);

    const { prs, summary } = await routeEvent(gh, SCHEDULE);
    expect([prs, (await gh.pulls()).length]).toEqual([[told], 2]);
    expect(summary).toMatch(/so far: \\\$5\.00 of max-monthly-cost.*on 2 pull requests\. No paid work starts until/);
    expect(summary.match(/`max-monthly-cost` allows no paid work/g)).toHaveLength(4);
    expect(await project.replies(resumable)).toEqual([expect.stringContaining('Limit reached')]);

    await project.configure({ 'max-monthly-cost': 5.01 });
    expect((await routeEvent(gh, SCHEDULE)).prs).toHaveLength(5);
  });

  test('that cannot be read stops paid work only where there is a cap', async (context) => {
    const project = await hostedProject(context);
    const { gh } = project;
    const pr = await seedPull(gh, spent(1));
    expect((await routeEvent(gh, SCHEDULE)).summary).toMatch(/so far: \\\$1\.00, on 1 pull request\./);
    const stop = gh.intercept(({ body }) => body?.query?.includes('UPDATED_AT') && { status: 403 });
    expect(await routeEvent(gh, SCHEDULE)).toMatchObject({
      prs: [pr],
      summary: expect.stringMatching(/could not be read/),
    });
    await project.configure({ 'max-monthly-cost': 100 });
    expect(await routeEvent(gh, SCHEDULE)).toMatchObject({
      prs: [],
      summary: expect.stringMatching(/no agent starts: Forbidden/),
    });

    stop();
    const damaged = await seedPull(gh, '{"v":2,"type":"iteration","cost":9\n');
    expect(await routeEvent(gh, SCHEDULE)).toMatchObject({
      prs: [],
      summary: expect.stringMatching(/of pull request 4 is damaged/),
    });
    await gh.close(damaged);
    expect((await routeEvent(gh, SCHEDULE)).prs).toEqual([pr]);
  });
});

describe('runs at the same time', () => {
  const config = { 'max-cost': 25, 'max-time': 1000 };
  const month = { start: new Date(0), end: new Date(0), dollars: 10, byPull: new Map([[1, 10]]) };

  test.for([
    ['all that one may spend', 100, {}, 25],
    ['the rest of the month', 30, {}, 20],
    ['less what another may still spend', 30, { 1: { upTo: 25, until: 9 } }, 5],
    ['but not what a dead one had, nor its own', 30, { 1: { upTo: 25, until: 1 }, 2: { upTo: 25, until: 9 } }, 20],
  ])('each set aside %s', ([, cap, claims, dollars]) => {
    const share = shareOf({ cap, month }, claims, 2, config, 5);
    expect([share.allowance.dollars, share.claims[2].upTo]).toEqual([dollars, dollars]);
  });

  test('do not both get the rest, and one that has ended holds nothing', async (context) => {
    const project = await hostedProject(context, {
      config: { 'max-monthly-cost': 5 },
      agent: { build: '[ $CALL != 1 ] || pause; work' },
    });
    const { gh, agent } = project;
    const prs = [await seedPull(gh, spent(0.5)), await seedPull(gh, spent(0.5))];
    const jobs = [];
    for (const pr of prs) jobs.push(project.start(await gh.comment(pr, '/ralph continue')));
    const ends = (await Promise.all(jobs)).map(({ finished }) => finished);
    const { outputs, log } = await Promise.race(ends);
    expect([outputs.outcome, log]).toEqual([
      'paused',
      expect.stringContaining('is set aside for what runs on pull request'),
    ]);
    agent.resume(1);
    await Promise.all(ends);
    expect((await project.say(JSON.parse(outputs.prs)[0], '/ralph continue')).outputs.outcome).toBe('done');
  });
});
