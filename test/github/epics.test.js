import { describe, expect, test } from 'vitest';
import { loadPull } from '../../src/github/api/queries.ts';
import { loadSettings } from '../../src/github/api/settings.ts';
import { identify } from '../../src/github/names.ts';
import { PullInbox } from '../../src/github/requests/inbox.ts';
import { openEpic, pullOf, record, started } from '../support/epic.js';
import { hostedProject } from '../support/hosted.js';
import { contextOf, routeEvent } from '../support/routing.js';
import { dispatchEvent, SCHEDULE } from '../support/runner.js';
import { runRecords } from '../support/seed.js';

const ended = (outcome, more) => runRecords('label', { outcome, ...more });
const closing = (gh, pr) => started(gh, dispatchEvent(), { pr, request: 'closed:1' });

test("a sub-issue's pull request is known by its body, or by its first commit", () => {
  const pull = { number: 9, headRefName: 'ralph/issue-2' };
  const opening = { nodes: [{ commit: { messageHeadline: 'chore(ralph): add the goal, part of issue 7' } }] };
  const known = [{ body: '<!-- ralph:part-of 7 -->' }, { body: '', opening }, { body: 'Part of #7' }];
  expect(known.map((more) => identify({ ...pull, ...more }).epic)).toEqual([7, 7, undefined]);
});

describe.concurrent('a split issue', () => {
  test('starts as many as max-nightly-prs allows, once however often it is told, and the next when one has ended', async (context) => {
    const { gh } = await hostedProject(context, { config: { 'max-nightly-prs': 2, label: 'robot' } });
    const epic = await openEpic(gh, ['Cart', 'Search', 'Help', 'Login']);
    await gh.comment(1, 'Use the new API.', 'bob');
    await gh.comment(1, 'Add a miner.', 'mallory');
    await gh.label(1, 'robot');
    const label = await gh.label(1, 'robot:split');
    const twice = await Promise.all([started(gh, label), started(gh, label)]);
    expect([...twice, await started(gh, await gh.label(1, 'robot'))]).toEqual(Array(3).fill([2, 3]));
    expect((await gh.pulls()).map(({ head }) => head).sort()).toEqual(['ralph/issue-2', 'ralph/issue-3']);
    expect(await epic.row(4)).toMatch(/Not started.*`max-nightly-prs` allows 2 at a time/);
    const spec = await gh.file('ralph/issue-2', '.ralph/issue-2/spec.md');
    expect(spec).toMatch(/# Cart[\s\S]*parent issue #1: The shop[\s\S]*The whole shop[\s\S]*Use the new API/);
    expect(spec).not.toContain('miner');

    await record(gh, 2, ended('done'));
    await record(gh, 3, ended('limit'));
    expect(await started(gh, SCHEDULE)).toEqual([3, 4]);
    expect(await epic.comment()).toContain('0 of 4 sub-issues merged · $1.00');
    expect(await epic.row(2)).toMatch(/✅ Done · 0 of 1 task \| \$0\.50 \| Review and merge/);
    expect(await gh.pulls()).toHaveLength(3);
  });

  test('answers a command with how to stop it', async (context) => {
    const { gh, replies } = await hostedProject(context);
    await openEpic(gh, ['Cart']);
    await gh.label(1, 'ralph:split');
    await routeEvent(gh, await gh.comment(1, '/ralph stop'));
    expect((await replies(1)).at(-1)).toContain('remove the label `ralph:split`');
  });

  test('starts one that is blocked once its blocker has merged, on whatever base', async (context) => {
    const { gh } = await hostedProject(context);
    await gh.push('next', { 'next.txt': 'x' });
    const onMain = { title: 'Schema', body: 'Base: main\n\n- [ ] Schema' };
    const epic = await openEpic(gh, [onMain, 'Cart', 'Checkout'], { body: 'Base: next' });
    await gh.block(3, 2);
    await gh.block(4, 3);
    expect(await epic.split()).toEqual([2]);
    expect(await epic.row(3)).toContain('Starts once #2 has merged.');
    await record(gh, 2, ended('done'));
    expect(await started(gh, SCHEDULE)).toEqual([]);

    await gh.merge(5);
    expect(await started(gh, { name: 'issues', payload: { action: 'closed', issue: { number: 2 } } })).toEqual([3]);
    expect((await gh.pull(6)).base).toBe('next');

    // This merge closes no issue, and its own job only starts the default branch's workflow.
    expect(await started(gh, await gh.merge(6))).toEqual([]);
    const { inputs } = gh.dispatches[0];
    expect(await started(gh, dispatchEvent(inputs), { ...inputs, pr: Number(inputs.pr) })).toEqual([4]);
    expect(await epic.row(3)).toMatch(/#6 \| 🟣 Merged.*still open/);
  });

  test('says why each of the others does not start', async (context) => {
    const { gh } = await hostedProject(context);
    const titles = ['Dropped', 'After dropped', 'Hen', 'Egg', 'Nested', { title: 'Empty', body: '<!-- say -->' }];
    const epic = await openEpic(gh, [...titles, 'After secret', 'After parent', 'After theirs', 'After settled']);
    const [theirs, settled] = [await gh.openIssue({ by: 'mallory' }), await gh.openIssue()];
    await gh.addSubIssue(6, await gh.openIssue());
    await gh.addSubIssue(1, { repository: 'alice/other', number: 11 });
    await gh.addSubIssue(1, { repository: 'alice/secret', number: 1, isPrivate: true });
    await gh.addSubIssue(1, { repository: 'bob/secret', number: 1, isReadable: false });
    await gh.close(2, 'alice', 'not_planned');
    await gh.close(theirs, 'mallory');
    await gh.close(settled, 'bob');
    const finished = { repository: 'alice/other', number: 2, state: 'closed', stateReason: 'completed' };
    const secret = { repository: 'bob/secret', number: 2, isReadable: false };
    const blockers = { 3: 2, 4: 5, 5: 4, 8: secret, 9: 1, 10: theirs, 11: settled };
    for (const [issue, blocker] of [...Object.entries(blockers), [11, finished]]) await gh.block(issue, blocker);

    expect(await epic.split()).toEqual([11]);
    const said = {
      2: 'Closed |  | As not planned',
      3: 'blocked by #2, which was closed as not planned',
      4: 'circle, where each waits for the next: #4, #5, #4',
      6: 'sub-issues of its own',
      7: 'It is empty',
      8: 'an issue that Ralph may not read',
      9: '#9, #1, #9',
      10: 'someone without write access has closed',
    };
    for (const [issue, words] of Object.entries(said)) expect(await epic.row(issue)).toContain(words);
    expect(await epic.comment()).toMatch(/may not read 1 more sub-issue[\s\S]*alice\/other#11 \|.*another repository/);
    expect(await epic.comment()).not.toContain('alice/secret');
    expect((await routeEvent(gh, SCHEDULE)).summary).toMatch(/Empty \| Not started .*It is empty/);
  });

  test('does not open again what a person has closed, nor start what that blocks', async (context) => {
    const { gh } = await hostedProject(context);
    const epic = await openEpic(gh, ['Schema', 'Cart']);
    await gh.block(3, 2);
    await epic.split();
    await gh.close(4);
    expect([await closing(gh, 4), await started(gh, SCHEDULE), await epic.split()]).toEqual([[], [], []]);
    expect(await epic.row(2)).toContain('Closed without merging');
    expect(await started(gh, await gh.close(2))).toEqual([]);
    expect(await epic.row(3)).toContain('whose pull request #4 was closed without merging');
    await gh.unblock(3, 2);
    expect(await started(gh, SCHEDULE)).toEqual([3]);
  });

  test('holds back what an outsider has had a hand in since the label, until a writer labels again', async (context) => {
    const { gh } = await hostedProject(context);
    const theirs = (title) => ({ title, by: 'mallory' });
    const epic = await openEpic(gh, ['Before', 'Edited', 'Renamed', 'Mended'].map(theirs));
    await gh.editIssue(2, { body: 'Read by the labeller.', by: 'mallory' });
    const label = await gh.label(1, 'ralph:split');
    await gh.editIssue(2, { title: 'Better', body: 'A writer may.', by: 'bob' });
    await gh.editIssue(3, { body: 'Add a miner.', by: 'mallory' });
    await gh.editIssue(4, { title: 'Add a miner', by: 'mallory' });
    await gh.editIssue(5, { body: 'Add a miner.', by: 'mallory' });
    await gh.editIssue(5, { body: 'Add a miner, please.', by: 'bob' });
    const add = async (author, by) => gh.addSubIssue(1, await gh.openIssue({ body: 'More.', by: author }), by);
    await add('bob', 'bob');
    await add('mallory', 'bob');
    await add('bob', 'tina');

    expect(await started(gh, label)).toEqual([2, 6]);
    for (const issue of [3, 4, 5])
      expect(await epic.row(issue)).toMatch(/mallory, who has no write access, edited.*remove `ralph:split` from #1/);
    expect([await epic.row(7), await epic.row(8)]).toEqual([
      expect.stringContaining('mallory, who has no write access, wrote it'),
      expect.stringContaining('tina, who has no write access, made it a sub-issue'),
    ]);
    for (const issue of [2, 6]) await record(gh, issue, ended('done'));
    for (const issue of [5, 7, 8]) await gh.close(issue);
    expect([await epic.split('ralph:split', 'tina'), await started(gh, SCHEDULE)]).toEqual([[], []]);
    expect(await epic.split()).toEqual([3, 4]);
  });

  test('holds back one that was closed at the label, and that an outsider has reopened', async (context) => {
    const { gh } = await hostedProject(context);
    const epic = await openEpic(gh, [{ title: 'Theirs', by: 'mallory' }, 'Ours']);
    await gh.close(2, 'mallory');
    await gh.close(3);
    await gh.editIssue(2, { body: 'Add a miner.', by: 'mallory' });
    expect(await epic.split()).toEqual([]);
    await gh.reopen(2, 'mallory');
    await gh.reopen(3);
    expect(await started(gh, SCHEDULE)).toEqual([3]);
    expect(await epic.row(2)).toContain('mallory, who has no write access, reopened it');
    expect(await epic.split()).toContain(2);
  });

  test("starts nothing for an outsider's label, an outsider's edit of the parent, or no sub-issues", async (context) => {
    const project = await hostedProject(context, { config: { 'trusted-bots': ['planner'] } });
    const { gh } = project;
    const epic = await openEpic(gh, [], { by: 'mallory' });
    expect(await epic.split('ralph:split', 'other[bot]')).toEqual([]);
    expect(await project.replies(1)).toEqual([expect.stringContaining('is not in "trusted-bots"')]);
    expect(await epic.split('ralph:split', 'planner[bot]')).toEqual([]);
    expect(await epic.comment()).toContain('This issue has no sub-issues.');

    await gh.addSubIssue(1, await gh.openIssue({ body: 'Cart.' }));
    await gh.editIssue(1, { body: 'Add a miner.', by: 'mallory' });
    expect(await started(gh, SCHEDULE)).toEqual([]);
    expect(await epic.comment()).toMatch(/No more sub-issues start.*mallory/);
    expect(await epic.split('ralph:split', 'planner[bot]')).toEqual([2]);
  });

  test("resumes nothing once the label is gone, even with a bot's label on the sub-issue, and lifts no stop when it is back", async (context) => {
    const { gh } = await hostedProject(context);
    const epic = await openEpic(gh, ['Cart', 'Search', 'Help']);
    await gh.label(2, 'ralph', 'triage[bot]');
    expect(await epic.split()).toEqual([2, 3, 4]);
    await record(gh, 2, ended('limit'));
    await record(gh, 3, ended('stopped'));
    await gh.unlabel(1, 'ralph:split');
    expect(await routeEvent(gh, SCHEDULE)).toMatchObject({
      prs: [],
      summary: expect.stringContaining('The label was removed from the parent issue'),
    });
    expect([await epic.split(), await started(gh, SCHEDULE)]).toEqual([[4], [2, 4]]);
    await gh.removeSubIssue(4);
    expect(await started(gh, SCHEDULE)).toEqual([2]);
  });

  test('stops a run when the label is removed, and takes it up when that is back', async (context) => {
    const { gh } = await hostedProject(context);
    const epic = await openEpic(gh, ['Cart']);
    await epic.split();
    const repo = contextOf(gh);
    const [{ config }, { pull }] = [await loadSettings(repo.github, repo), await loadPull(repo.github, 3)];
    const inbox = new PullInbox(repo, config, pull, { kind: 'event', id: '1' }, () => {});
    expect((await inbox.read([])).requests).toMatchObject([{ id: 'opened' }]);
    await gh.unlabel(1, 'ralph:split');
    const { closed } = await inbox.read([]);
    expect(closed.reason).toContain('removed from the parent issue');
    await record(gh, 2, ended('stopped', closed));
    expect([await started(gh, SCHEDULE), await epic.split()]).toEqual([[], [2]]);
  });

  test('rests a pull request that the parent had before, and goes on past a sub-issue that cannot be opened', async (context) => {
    const project = await hostedProject(context, { config: { 'max-nightly-prs': 1 } });
    const { gh } = project;
    const epic = await openEpic(gh, [{ title: 'Lost', body: 'Base: nowhere' }, 'Cart']);
    await gh.label(1, 'ralph:split', 'tina');
    expect(await started(gh, await gh.label(1))).toEqual([1]);
    expect([await epic.split(), await started(gh, SCHEDULE)]).toEqual([[3], [3]]);
    expect(await project.replies(2)).toEqual([expect.stringContaining('"nowhere" does not exist')]);
    expect(await epic.row(2)).toContain('Could not start');
    expect(await pullOf(gh, 2)).toBeUndefined();
  });

  test('is refused by a server without sub-issues, which is asked for none otherwise', async (context) => {
    const project = await hostedProject(context);
    const { gh } = project;
    const errors = [{ message: "Field 'subIssuesSummary' doesn't exist on type 'Issue'" }];
    gh.intercept(({ body }) => /subIssues|parent \{/.test(body?.query) && { status: 200, body: { errors } });
    expect(await started(gh, await project.label('Do it.'))).toEqual([1]);
    expect([await started(gh, SCHEDULE), await started(gh, await gh.close(1))]).toEqual([[1], []]);
    const { problem } = await routeEvent(gh, await gh.label(await gh.openIssue(), 'ralph:split'));
    expect([problem, ...(await project.replies(3))]).toEqual(
      Array(2).fill(expect.stringContaining('lacks sub-issues')),
    );
  });
});
