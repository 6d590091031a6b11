import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent, tonight } from '../support/routing.js';
import { SCHEDULE } from '../support/runner.js';
import { runRecords, seedPull } from '../support/seed.js';

const limit = { outcome: 'limit' };
const first = (stop) => runRecords('label', stop);

describe.concurrent('the nightly run', () => {
  test('resumes what the outcomes say, oldest first, past a broken one, and reports on all without commenting', async (context) => {
    const project = await hostedProject(context, { config: { 'max-resumes': 2 } });
    const paused = runRecords('schedule', { outcome: 'paused' }, { result: 'interrupted', cost: 0 });
    const cases = [
      ['broken', '{"v":1,\n', false],
      ['newer', '{"v":3}\n', false],
      ['limit', first(limit), true],
      ['died', first(), true],
      ['signal', first({ outcome: 'stopped', cause: 'signal' }), true],
      ['reset', first({ outcome: 'paused', resumeAt: '2001-01-01T00:00:00Z' }), true],
      ['not reset', first({ outcome: 'paused', resumeAt: '2999-01-01T00:00:00Z' }), false],
      ['question', first({ outcome: 'waiting', cause: 'question', detail: 'Red | or blue?' }), false],
      ...['done', 'stalled', 'stopped', 'error'].map((outcome) => [outcome, first({ outcome }), false]),
      ['resumes used', [...first(limit), ...runRecords('schedule', limit), ...runRecords('schedule', limit)], false],
      ['only usage limits', [...first(limit), ...paused, ...paused, ...paused], true],
      [
        'continued since',
        [
          ...first(limit),
          ...runRecords('schedule', limit),
          ...runRecords('schedule', limit),
          ...runRecords('continue', limit),
        ],
        true,
      ],
    ];
    const expected = [];
    for (const [title, records, resumes] of cases) {
      const pr = await seedPull(project.gh, records, { title });
      if (resumes) expected.push(pr);
    }

    const { outputs, summary, exitCode } = await project.action(SCHEDULE, { step: 'route' }, { checkout: false });
    expect({ prs: JSON.parse(outputs.prs), exitCode }).toEqual({ prs: expected, exitCode: 0 });
    expect(summary).toMatch(/broken .*line 1 is damaged/);
    expect(summary).toMatch(/newer .*from a newer Ralph/);
    expect(summary).toMatch(
      /question \| 💬 Waiting for you \| 0 of 1 task \| \$0\.50 \| Red \\\| or blue\? Answer in a comment/,
    );
    expect(summary).toMatch(/resumes used .*`max-resumes` is used up/);
    expect(project.gh.requests.filter(({ kind, method }) => kind === 'rest' && method !== 'GET')).toEqual([]);

    await project.configure({ 'max-nightly-prs': 2 });
    expect(await routeEvent(project.gh, SCHEDULE)).toMatchObject({
      prs: expected.slice(0, 2),
      summary: expect.stringContaining('`max-nightly-prs` is reached'),
    });
  });

  test('picks up a missed label and a missed command, but not an issue edited since, and starts each routine once', async (context) => {
    const project = await hostedProject(context, {
      config: { label: 'robot', base: 'develop', routines: { 'tidy-docs': 'Tidy the docs.' } },
      agent: { plan: `echo '- [ ] Tidy' > $RALPH_PLAN` },
    });
    const { gh } = project;
    await gh.push('develop', { 'develop.txt': 'x' });
    const stalled = await seedPull(gh, first({ outcome: 'stalled' }));
    await gh.comment(stalled, '/ralph continue');
    const [missed, edited] = [
      await gh.openIssue({ title: 'Missed', body: checkboxes('A') }),
      await gh.openIssue({ title: 'Edited', body: checkboxes('A') }),
    ];
    await gh.comment(missed, 'A writer says so', 'bob');
    await gh.comment(missed, 'A stranger says so', 'mallory');
    for (const issue of [missed, edited]) await gh.label(issue, 'robot');
    await gh.editIssue(edited, { body: checkboxes('Something else') });

    expect((await project.action(SCHEDULE)).outputs).toMatchObject({
      prs: `[${stalled},5,6]`,
      outcome: 'done',
      iterations: '4',
    });
    expect(await gh.pull(5)).toMatchObject({ head: `ralph/issue-${missed}`, base: 'develop' });
    expect((await gh.file('ralph/issue-3', '.ralph/issue-3/spec.md')).match(/A \w+ says so/g)).toEqual([
      'A writer says so',
    ]);
    expect(await project.results(6, 'tidy-docs')).toEqual(['planned', 'passed']);

    expect(await tonight(project.gh)).toEqual([]);
    expect(await project.replies(edited)).toEqual([expect.stringContaining('edited after it was labelled')]);
  });

  test('takes up a done pull request whose checks failed, until max-resumes', async (context) => {
    const project = await hostedProject(context, { config: { 'max-resumes': 1 }, logsReadable: false });
    const pr = await seedPull(project.gh, first({ outcome: 'done' }), { plan: '- [x] One\n' });
    const fail = async () =>
      project.gh.check((await project.gh.pull(pr)).headSha, {
        name: 'e2e',
        conclusion: 'failure',
        workflow: 'CI',
        log: 'x',
      });
    await fail();
    expect((await project.action(SCHEDULE)).outputs).toMatchObject({ outcome: 'done', iterations: '1' });
    expect(project.agent.prompt(1)).toMatch(/Fix the failing check "CI \/ e2e"[\s\S]*log could not be read/);
    await fail();
    expect(await tonight(project.gh)).toEqual([]);
  });

  test('ends waiting at max-resumes, tells notify, and says that CI awaits approval', async (context) => {
    const config = { 'max-resumes': 1, 'max-iterations': 1, notify: 'cat >> ~/events' };
    const project = await hostedProject(context, {
      config,
      files: { '.github/workflows/ci.yml': 'on: [push, pull_request]\n' },
      checksReadable: false,
    });
    const pr = await seedPull(project.gh, first(limit), { plan: checkboxes('One', 'Two') });
    expect((await project.action(SCHEDULE)).outputs.outcome).toBe('waiting');
    expect((await project.replies(pr))[0]).toMatch(
      /max-resumes \(1\) is used up[\s\S]*CI is waiting for approval.*`token`/,
    );
    const events = readFileSync(join(project.machine.home, 'events'), 'utf8').trim().split('\n').map(JSON.parse);
    expect(events).toMatchObject([
      { type: 'committed', iteration: 2, task: 'One', result: 'passed' },
      { type: 'stopped', outcome: 'waiting', iterations: 1 },
    ]);
  });

  test('ends a run whose job died on its last night, without an agent', async (context) => {
    const project = await hostedProject(context, { config: { 'max-resumes': 1 } });
    const pr = await seedPull(project.gh, [...first(limit), ...runRecords('schedule')]);
    expect((await project.action(SCHEDULE)).outputs).toMatchObject({ outcome: 'waiting', iterations: '0' });
    expect((await project.gh.pull(pr)).body).toMatch(/Waiting for you[\s\S]*max-resumes \(1\) is used up/);
    expect([await tonight(project.gh), project.agent.calls()]).toEqual([[], []]);
  });

  test('starts afresh after a merge, with the folder reset and the mode that a label picks', async (context) => {
    const project = await hostedProject(context, { config: { 'max-attempts': 1 } });
    const { gh } = project;
    await gh.merge(await seedPull(gh, first({ outcome: 'done' }), { format: 1 }));
    await gh.push('main', {
      '.ralph/issue-3/attempt.patch': 'old',
      '.ralph/issue-3/journal.jsonl': await gh.file('main', '.ralph/issue-1/journal.jsonl'),
    });
    const event = await project.label(checkboxes('Two'));
    await gh.label(3, 'ralph:explore');

    const { log } = await project.action(event);
    expect(log).toContain('In explore mode only documentation may change');
    expect(log).not.toContain("last attempt's work");
    expect(await project.results(4)).toEqual(['rejected']);
  });
});
