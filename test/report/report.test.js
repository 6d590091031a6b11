import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { figuresOf, weeksOf } from '../../src/report/figures.ts';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { localProject } from '../support/local.js';
import { seedWork, startOwner } from '../support/owner.js';
import { SCHEDULE } from '../support/runner.js';

const row = (state, cost, more) => ({
  state,
  cost,
  secondsToReady: null,
  reviewRounds: 0,
  wasPushedTo: false,
  ticks: 1,
  attempts: 2,
  evidence: { proven: 1, checked: 0, unverified: 0 },
  stalls: [],
  ...more,
});

test('an unknown cost is not zero, and closed work counts against what was merged', () => {
  const rows = [
    row('merged', 2),
    row('closed', 1),
    row('open', 4),
    row('merged', null),
    row('merged', 8, { isCostPartial: true }),
  ];
  expect(figuresOf(rows)).toMatchObject({
    merged: 3,
    cost: 15,
    unknownCosts: 2,
    costPerMerged: 5.5,
    isCostPerMergedPartial: true,
    attemptsPerTask: 2,
  });
  expect(figuresOf([row('merged', null)])).toMatchObject({ cost: null, costPerMerged: null });
});

test('weeks start on Monday, and an empty one is shown', () => {
  const rows = ['2026-03-08T23:00:00Z', '2026-03-16T00:00:00Z'].map((endedAt) => row('merged', 1, { endedAt }));
  const weeks = weeksOf(rows, new Date('2026-01-01'), new Date('2026-03-17'));
  expect(weeks.map(({ start, merged }) => `${start} ${merged}`)).toEqual([
    '2026-03-02 1',
    '2026-03-09 0',
    '2026-03-16 1',
  ]);
});

describe.concurrent('the report', () => {
  test("of an owner has each repository's work, and names one that cannot be read", async (context) => {
    const { gh } = await hostedProject(context);
    await seedWork(gh, { state: 'merged', cost: 2 });
    await seedWork(gh, { state: 'closed', cost: 1, format: 1, stop: { outcome: 'stalled', cause: 'max-attempts' } });
    const stop = { outcome: 'waiting', cause: 'question', detail: 'JSON or YAML?' };
    const asking = await seedWork(gh, { stop, cost: null, title: '<img src=x> \u001B[31m' });
    await gh.push((await gh.pull(asking)).head, { mine: 'x' });
    await seedWork(gh, { stop: { outcome: 'limit' } });
    await gh.push('feature', { a: 'a' });
    await gh.openPull({ head: 'feature' });
    const { env } = await startOwner(context, { shop: gh, secret: undefined });
    const project = localProject(context);

    const report = JSON.parse((await project.ralph(['report', 'acme', '--json'], env)).stdout);
    context.expect(report).toMatchObject({
      unread: [{ repository: 'acme/secret' }],
      totals: { merged: 1, closed: 1, open: 2, cost: 3.5, unknownCosts: 1, costPerMerged: 3, sharePushedTo: 0.25 },
      byAgent: { claude: { pullRequests: 4 } },
      pullRequests: [
        { repository: 'acme/shop', number: 2, state: 'merged', outcome: 'done', cost: 2, secondsToReady: 60 },
        { state: 'closed', outcome: 'stalled', cost: 1, stalls: ['max-attempts'] },
        { state: 'open', cost: null, needs: { why: 'It asks: JSON or YAML?' } },
        { state: 'open', outcome: 'limit', needs: null },
      ],
    });
    const { stdout, exitCode } = await project.ralph(['report', 'acme/shop', 'acme/secret', '--html', 'r.html'], env);
    context.expect(stdout).toMatch(/Not read.*Needs a person.*JSON or YAML.*In work.*Ended.*\$3\.50\+/s);
    context
      .expect([exitCode, stdout.includes('\u001B'), project.read('r.html').includes('<img')])
      .toEqual([0, false, false]);
  });

  test('of the night has what it did, and what is still unanswered', async (context) => {
    const project = await hostedProject(context);
    await project.label(checkboxes('One'));
    const route = await project.action(SCHEDULE, { step: 'route', 'has-report': true }, { checkout: false });
    await project.action(SCHEDULE, { step: 'loop', pr: 2 });
    await project.gh.comment(2, 'The name could be better.');
    const { summary, outputs } = await project.action(SCHEDULE, { step: 'report' }, { checkout: false });
    context.expect(route.summary).not.toContain('|');
    context.expect(summary).toMatch(/Needs a person.*demo#.?2\]\(http.*1 unanswered comment.*By agent.*command/s);
    const [only] = JSON.parse(readFileSync(`${outputs.report}/report.json`, 'utf8')).pullRequests;
    context.expect(only).toMatchObject({ outcome: 'done', cost: null, wasPushedTo: false, attempts: 1 });
  });

  test.for([
    [['--since', 'lately', 'acme'], '--since cannot be'],
    [['https://example.com/a'], 'no owner and no repository'],
    [[], 'no remote "origin"'],
  ])('refuses %j', async ([args, message], context) => {
    const result = await localProject(context).ralph(['report', ...args], { GITHUB_API_URL: 'http://127.0.0.1:9' });
    context.expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  });
});
