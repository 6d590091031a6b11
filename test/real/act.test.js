import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { startApp } from '../support/app-server.js';
import { checkboxes } from '../support/hosted.js';
import { findTool } from '../support/machine.js';
import { dispatchEvent, SCHEDULE } from '../support/runner.js';
import { runRecords, seedPull } from '../support/seed.js';
import { actProject } from './act.js';
import { PUBLISHED } from './init.js';

const BOTH_JOBS = { route: 'success', 'loop 2': 'success' };
// When `route` is skipped, GitHub skips `loop` too. act reads its matrix first, and fails for want of one.
const ROUTE_ONLY = { job: 'route' };
const unfinished = () => runRecords('label', { outcome: 'limit' });

/** Asserts that the workflow is green, and that exactly these jobs ran. */
function expectJobs({ expect }, { exitCode, jobs, log }, expected) {
  expect({ exitCode, jobs }, log).toEqual({ exitCode: 0, jobs: expected });
}

/** What the journal of issue 1 says: the kind of each request, and the outcome of each run. */
async function story(gh) {
  const journal = await gh.file('refs/ralph/log/issue-1', 'journal.jsonl');
  const records = journal.trim().split('\n').map(JSON.parse);
  return records.flatMap(({ type, kind, outcome }) => ({ request: [kind], stopped: [outcome] })[type] ?? []);
}

describe.concurrent.each([
  ['the published Action', ['--uses', PUBLISHED]],
  ['its copy of the Action', []],
])('under act, the workflow that init writes with %s', (_, flags) => {
  test('takes a label to a ready pull request', async (context) => {
    const { expect } = context;
    const { gh, agent, act, label } = await actProject(context, { flags });
    const run = await act(await label(checkboxes('One', 'Two')));

    expectJobs(context, run, BOTH_JOBS);
    expect(await story(gh)).toEqual(['label', 'done']);
    expect(agent.calls().map(({ phase }) => phase)).toEqual(['build', 'build', 'review']);
    expect(await gh.pull(2)).toMatchObject({ draft: false, body: expect.stringMatching(/\[x\] One[\s\S]*\[x\] Two/) });
    expect(await gh.git('diff', '--name-only', 'main', 'ralph/issue-1', '--', ':!.ralph')).toBe('One.txt\nTwo.txt');
  });

  test('continues on a comment, and starts no loop for a stranger or for small talk', async (context) => {
    const { gh, agent, act } = await actProject(context, { flags });
    const pr = await seedPull(gh, unfinished());

    expectJobs(context, await act(await gh.comment(pr, 'We could ship on Monday.')), { route: 'success' });
    expectJobs(context, await act(await gh.comment(pr, '/ralph continue', 'mallory')), { route: 'success' });
    expectJobs(context, await act(await gh.comment(pr, '/Ralph continue Use tabs.', 'bob')), BOTH_JOBS);
    context.expect(await story(gh)).toEqual(['label', 'limit', 'continue', 'done']);
    context.expect(agent.prompt(1)).toContain('Use tabs.');
  });

  test('continues on a dispatch by hand', async (context) => {
    const { gh, act } = await actProject(context, { flags });
    const pr = await seedPull(gh, unfinished());

    expectJobs(context, await act(dispatchEvent({ pr: String(pr) })), BOTH_JOBS);
    context.expect(await story(gh)).toEqual(['label', 'limit', 'dispatch', 'done']);
  });

  test('resumes each unfinished pull request at night, and then has nothing to do', async (context) => {
    const { gh, act } = await actProject(context, { flags });
    await seedPull(gh, unfinished());
    await seedPull(gh, runRecords('label', { outcome: 'stalled' }));
    await seedPull(gh, unfinished());

    expectJobs(context, await act(SCHEDULE), { ...BOTH_JOBS, 'loop 6': 'success', report: 'success' });
    context.expect(await story(gh)).toEqual(['label', 'limit', 'schedule', 'done']);
    context.expect((await gh.pulls()).map(({ draft }) => draft)).toEqual([false, true, false]);
    expectJobs(context, await act(SCHEDULE), { route: 'success', report: 'success' });
  });
});

describe.concurrent('under act, the workflow', () => {
  test('leaves labels and comments to the App when RALPH_APP is true, and takes its dispatch', async (context) => {
    const { gh, machine, act, label } = await actProject(context);
    const withApp = { variables: { RALPH_APP: 'true' } };
    const labelled = await label(checkboxes('One'));
    expectJobs(context, await act(labelled, { ...withApp, ...ROUTE_ONLY }), {});
    expectJobs(context, await act(await gh.comment(1, '/ralph help'), { ...withApp, ...ROUTE_ONLY }), {});
    context.expect(gh.requests).toEqual([]);

    const app = await startApp(gh, machine);
    context.onTestFinished(() => app.stop());
    await gh.deliver(app.url, labelled);
    const dispatch = dispatchEvent(gh.dispatches[0].inputs);
    expectJobs(context, await act(dispatch, withApp), BOTH_JOBS);
    context.expect(await story(gh)).toEqual(['label', 'done']);
    expectJobs(context, await act(SCHEDULE, withApp), { route: 'success', report: 'success' });
  });

  test('passes a request for changes on to the default branch, whose run answers in the thread', async (context) => {
    const { gh, agent, act, label, machine } = await actProject(context);
    symlinkSync(findTool('curl'), join(machine.bin, 'curl'));
    await act(await label(checkboxes('One')));
    const review = async (state, comments) =>
      act(await gh.submitReview(2, { state, by: 'bob', comments }), { job: 'review' });

    expectJobs(context, await review('APPROVED'), {});
    expectJobs(context, await review('CHANGES_REQUESTED', [{ path: 'One.txt', body: 'Say more.' }]), {
      review: 'success',
    });
    context.expect([gh.dispatches, agent.calls().length]).toMatchObject([[{ ref: 'main', inputs: { pr: '2' } }], 2]);
    expectJobs(context, await act(dispatchEvent(gh.dispatches[0].inputs)), BOTH_JOBS);
    context.expect(await story(gh)).toEqual(['label', 'done', 'continue', 'done']);
    context.expect((await gh.threads(2))[0].comments[1].body).toContain('Addressed in');
  });

  test('starts a job for each kind of remark that may be for Ralph, and for no other', async (context) => {
    const { gh, act, machine } = await actProject(context);
    symlinkSync(findTool('curl'), join(machine.bin, 'curl'));
    const pr = await seedPull(gh, runRecords('label', { outcome: 'done' }));
    await gh.push('feature', { a: 'a' });
    const other = await gh.openPull({ head: 'feature' });
    const [thread, otherThread] = await Promise.all([pr, other].map((one) => gh.reviewThread(one, { body: 'Hm.' })));
    const review = (number, state, more) => gh.submitReview(number, { state, by: 'bob', ...more });
    const firstComment = async (body, by) => {
      const event = await gh.submitReply(thread, body, by);
      delete event.payload.comment.in_reply_to_id;
      return event;
    };
    const kinds = {
      'a plain review': [true, await review(pr, 'COMMENTED')],
      'a request for changes': [true, await review(pr, 'CHANGES_REQUESTED')],
      'an approval': [false, await review(pr, 'APPROVED', { body: 'Good.' })],
      'an approval with a mention': [true, await review(pr, 'APPROVED', { body: 'Fix the name, @Ralph.' })],
      "a bot's review": [false, await review(pr, 'COMMENTED', { by: 'lint[bot]' })],
      "the review around a reply of Ralph's, by a personal token": [
        false,
        await review(pr, 'COMMENTED', { by: 'alice' }),
      ],
      "a line comment, which its review's event brings": [false, await firstComment('Rename.', 'bob')],
      "a line comment of that token's owner": [true, await firstComment('Rename.', 'alice')],
      'a reply': [true, await gh.submitReply(thread, 'Yes please', 'bob')],
      "a reply of Ralph's": [false, await gh.submitReply(thread, '<!-- ralph:addressed -->\nSay /ralph continue')],
      'a review of another pull request': [false, await review(other, 'CHANGES_REQUESTED')],
      'a reply there': [false, await gh.submitReply(otherThread, '@ralph?', 'bob')],
      'a command there': [true, await gh.submitReply(otherThread, 'Hi\n/ralph fix it', 'bob')],
      'a comment': [true, await gh.comment(pr, 'Yes please')],
      "a comment of Ralph's": [false, await gh.comment(pr, '<!-- ralph:end:1 -->\nComment /ralph continue')],
      "a bot's comment": [false, await gh.comment(pr, 'Coverage fell.', 'lint[bot]')],
      'a comment on another pull request': [false, await gh.comment(other, '@ralph look')],
    };
    for (const [kind, [starts, event]] of Object.entries(kinds)) {
      const job = event.name === 'issue_comment' ? 'route' : 'review';
      const { jobs, log } = await act(event, { job });
      context.expect(jobs, `${kind}\n${log}`).toEqual(starts ? { [job]: 'success' } : {});
    }
  });

  test('is red when a task stalls', async (context) => {
    const { gh, act, label } = await actProject(context, { gate: 'test ! -e One.txt', flags: ['--max-attempts', '1'] });
    const { exitCode, jobs, log } = await act(await label(checkboxes('One')));

    context.expect({ exitCode, jobs }, log).toEqual({ exitCode: 1, jobs: { route: 'success', 'loop 2': 'failure' } });
    context.expect(await story(gh)).toEqual(['label', 'stalled']);
  });
});

test('under act, work that cannot be pushed reaches the step that uploads it', async (context) => {
  const { gh, agent, act, label } = await actProject(context);
  const denied = { status: 403, body: 'Permission to alice/demo.git denied.' };
  gh.intercept(({ kind }) => (kind === 'git' && agent.calls().length > 0 ? denied : undefined));
  const { jobs, log } = await act(await label(checkboxes('One')));
  context.expect([jobs['loop 2'], log]).toEqual(['failure', context.expect.stringContaining('Uploading: pr-2.patch')]);
});

describe.concurrent('under act, the steps that init has copied from CI', () => {
  const ci = (prepare) => ({
    '.gitignore': 'tool\n',
    '.github/workflows/ci.yml': `on: push\njobs:\n  test:\n    steps:\n      - name: Get the tool\n        run: ${prepare}\n      - run: make test\n`,
  });

  test('prepare the gates, which do not see the Action', async (context) => {
    const gate = 'test -e tool && ! test -e .github/actions/ralph/action.yml';
    const { gh, act, label } = await actProject(context, { gate, files: ci('touch tool') });
    expectJobs(context, await act(await label(checkboxes('One'))), BOTH_JOBS);
    context.expect(await story(gh)).toEqual(['label', 'done']);
  });

  test('are named on the pull request when one fails, and no agent starts', async (context) => {
    const { gh, agent, act, label } = await actProject(context, { files: ci('cp missing tool') });
    const { jobs, log } = await act(await label(checkboxes('One')));
    context.expect([jobs, agent.calls()], log).toEqual([{ route: 'success', 'loop 2': 'failure' }, []]);
    context.expect((await gh.comments(2)).at(-1).body).toMatch(/A step failed before Ralph's.*Nothing was spent/s);
  });
});
