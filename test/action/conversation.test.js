import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { tonight } from '../support/routing.js';
import { runRecords, seedPull } from '../support/seed.js';

// Answers each remark that its prompt lists, and changes a file unless it was asked why.
const ANSWERS = `replies=$(grep '^{"replies"' $OUTSIDE/prompt-$CALL | sed 's/…/Because of @alice./g; s/,"changed":false//g')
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
    expect(agent.prompt(3)).toMatch(/## The pull request's diff.*One\.txt/s);
    const commit = await gh.git('log', '--format=%H', '--grep=Ralph-Iteration: 3', 'ralph/issue-1');
    // The commit changes no line that was commented on, and the agent has not said that it answers them.
    const answer = 'Because of @\u200Balice.';
    expect((await gh.threads(pr)).map(({ comments: all }) => all[1]?.body.split('-->\n')[1])).toEqual([
      undefined,
      answer,
      answer,
    ]);
    expect((await project.replies(pr)).slice(1)).toEqual([
      expect.stringMatching(new RegExp(`> \\[bob].*: Nearly.\n\nBecause.*\n\nAddressed in ${commit}`)),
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
    expect((await project.replies(pr)).at(-1)).toMatch(/could not be posted.*The reply to \[this comment\]/s);
    stop();
    await project.say(pr, '/ralph continue');
    expect(await quoted()).toEqual(['Why that', 'Why this']);
  });
});
