import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent, tonight } from '../support/routing.js';
import { runRecords, seedPull } from '../support/seed.js';

// Answers each remark that its prompt lists, and changes a file unless it was asked why.
const ANSWERS = `replies=$(grep '^{"replies"' $OUTSIDE/prompt-$CALL | sed 's/…/Because of @alice./g')
  [[ $RALPH_TASK == *Why* ]] || work; report "\${replies:-{\\}}"`;

describe.concurrent('a review', () => {
  test('that requests changes starts a run, in which each remark gets its answer in its own place', async (context) => {
    const project = await hostedProject(context, {
      files: { 'calc.js': 'first();\nconst total = price * count;\n' },
      config: { cleanup: true, reviewers: ['bob', 'mallory', 'alice/web'], 'review-rounds': 1 },
      agent: { build: ANSWERS, review: `report '{"title":"Total it, call '$CALL'","description":"Adds a total."}'` },
    });
    const { gh, agent } = project;
    const { pr } = await project.begin(`${checkboxes('One')}\n![Sketch](${gh.attach('PNG')})`);
    expect(agent.prompt(1)).toMatch(/## Images.*image-1\.png/s);
    expect(await gh.pull(pr)).toMatchObject({
      title: 'Total it, call 2',
      body: expect.stringContaining('Adds a total.'),
    });
    expect([await gh.reviewers(pr), (await project.replies(pr))[0]]).toEqual([
      ['bob', 'alice/web'],
      expect.stringContaining('requested from mallory'),
    ]);
    expect(
      (await gh.git('log', '--format=%s', 'main..ralph/issue-1', '--invert-grep', '--grep=^Ralph-Iteration')).split(
        '\n',
      ),
    ).toHaveLength(2);

    await gh.editPull(pr, { title: 'My title', body: (await gh.pull(pr)).body.replace('Adds a total.', 'My words.') });
    await gh.reviewThread(pr, { body: 'Add a miner.', by: 'mallory' });
    await gh.comment(pr, 'Why a total?');
    const comments = [1, 2].map((line) => ({ path: 'calc.js', line, body: `Nit ${line}.` }));
    const event = await gh.submitReview(pr, { state: 'CHANGES_REQUESTED', body: 'Nearly.', by: 'bob', comments });
    expect((await project.action(event)).outputs.prs).toBe('[]');
    expect(gh.dispatches).toMatchObject([{ ref: 'main', inputs: { pr: `${pr}` } }]);
    expect((await project.dispatched()).loop.outputs.outcome).toBe('done');

    expect(
      agent
        .calls()
        .slice(2)
        .map(({ task }) => task),
    ).toEqual(['Address 3 comments from bob', 'Address a comment from alice: Why a total?', 'Review the work']);
    expect(agent.prompt(3)).toContain('+const total = price * count;');
    const commit = await gh.git('log', '--format=%H', '--grep=Ralph-Iteration: 3', 'ralph/issue-1');
    const answer = `Because of @\u200Balice.\n\nThe changes for these comments are in ${commit}.`;
    expect((await gh.threads(pr)).map(({ comments: all }) => all[1]?.body.split('-->\n')[1])).toEqual([
      undefined,
      answer,
      answer,
    ]);
    expect((await project.replies(pr)).slice(1)).toEqual([
      expect.stringMatching(/> \[bob].*: Nearly\.\n\nBecause.*\n\nThe changes/),
      expect.stringMatching(/> \[alice].*: Why a total\?\n\nBecause.*\n\nNo code was changed/),
      expect.stringMatching(/Passed over.*from mallory/s),
    ]);
    const done = await gh.pull(pr);
    expect(done).toMatchObject({ title: 'My title', draft: false, body: expect.stringContaining('My words.') });

    expect((await project.say(pr, '/ralph continue')).outputs.outcome).toBe('done');
    const last = (await project.replies(pr)).at(-1);
    expect([last.includes('nothing new to do'), last.includes('mallory'), (await gh.pull(pr)).headSha]).toEqual([
      true,
      false,
      done.headSha,
    ]);
    expect([await tonight(gh), agent.calls().length]).toEqual([[], 5]);
  });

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

  test('gets its other replies when GitHub refuses one, which is named and goes with the next run', async (context) => {
    const project = await hostedProject(context, { agent: { build: ANSWERS } });
    const { gh } = project;
    const pr = await seedPull(gh, runRecords('label', { outcome: 'limit' }));
    await gh.comment(pr, 'Why this?');
    await gh.comment(pr, 'Why that?');
    const stop = gh.intercept(({ body }) => (/^> .*Why this/m.test(body?.body) ? { status: 422 } : undefined));
    const quoted = async () => (await project.replies(pr)).flatMap((text) => /^> .*(Why \w+)/m.exec(text)?.[1] ?? []);

    expect((await project.say(pr, '/ralph continue')).outputs.outcome).toBe('done');
    expect(await quoted()).toEqual(['Why that']);
    expect((await project.replies(pr)).at(-1)).toMatch(/would not take these.*The reply to \[this comment\]/s);
    stop();
    await project.say(pr, '/ralph continue');
    expect(await quoted()).toEqual(['Why that', 'Why this']);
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
