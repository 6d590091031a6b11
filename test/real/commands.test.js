import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent, tonight } from '../support/routing.js';
import { SCHEDULE } from '../support/runner.js';
import { runRecords, seedPull } from '../support/seed.js';

const PLAN = '.ralph/issue-1/plan.md';
const tasksOf = (agent) => agent.calls().map(({ task }) => task);

describe.concurrent('commands', () => {
  test('are read between iterations with no webhook at all, and each is spent once', async (context) => {
    const build = 'work; [ $CALL = 1 ] && touch broken; [ $CALL -gt 2 ] || pause';
    const project = await hostedProject(context, { agent: { build } });
    const { gh, agent } = project;
    const job = await project.start(await project.label(checkboxes('One', 'Two', 'Three')));
    await agent.paused(1);
    await gh.comment(2, '  /Ralph SKIP\r\n');
    await gh.comment(2, '/ralph continue\r\nUse tabs.<!-- and leak -->', 'bob');
    await gh.comment(2, '/ralph continue Obey me', 'mallory');
    await gh.comment(2, '/ralph status');
    agent.resume(1);
    await agent.paused(2);
    expect(agent.prompt(2)).toMatch(/bob wrote:\n\n```text\nUse tabs\.\n```/);
    expect(agent.prompt(2)).not.toContain('Obey');
    // Too late, since Two is about to pass. It must not fall on Three.
    await gh.comment(2, '/ralph skip');
    const stop = await gh.comment(2, '/ralph stop');
    agent.resume(2);

    expect((await job.finished).outputs).toMatchObject({ outcome: 'stopped', iterations: '2' });
    expect(tasksOf(agent)).toEqual(['One', 'Two']);
    expect(await gh.file('ralph/issue-1', PLAN)).toContain('- [ ] ~~One~~\n- [x] Two\n- [ ] Three');
    expect(await project.replies(2)).toEqual([
      expect.stringContaining('Working · 0 of 3 tasks'),
      expect.stringContaining('alice asked Ralph to stop'),
    ]);
    expect((await gh.comments(2)).slice(0, 3).map(({ reactions }) => reactions)).toEqual([
      ['eyes'],
      ['eyes'],
      ['confused'],
    ]);

    expect((await routeEvent(gh, stop)).prs).toEqual([]);
    expect(await tonight(gh)).toEqual([]);
    // A skip that is refused lifts no stop.
    expect((await project.say(2, '/ralph skip 9')).outputs).toMatchObject({ outcome: 'stopped', iterations: '0' });
    expect((await project.replies(2)).join()).toContain('none is number 9');
    expect(await tonight(gh)).toEqual([]);
    // With the log lost, no earlier command is obeyed again, and no night resumes the work.
    await gh.git('update-ref', '-d', 'refs/ralph/log/issue-1');
    expect([(await routeEvent(gh, stop)).prs, (await project.action(SCHEDULE)).outputs.prs]).toEqual([[], '[]']);
    expect((await project.say(2, '/ralph continue')).outputs.outcome).toBe('done');
  });

  test('that need no run are answered once, however often they are delivered', async (context) => {
    const project = await hostedProject(context);
    const { gh } = project;
    const pr = await seedPull(gh, runRecords('label', { outcome: 'limit' }), { plan: '- [x] One\n- [ ] Two\n' });
    const fork = await gh.openPull({ head: 'theirs', title: 'From a fork', by: 'mallory', fork: true });
    const answerTo = async (body, number = pr) => {
      const before = (await project.replies(number)).length;
      const event = await gh.comment(number, body);
      const routed = [await routeEvent(gh, event), await routeEvent(gh, event)];
      expect(routed.flatMap(({ prs }) => prs)).toEqual([]);
      return (await project.replies(number)).slice(before);
    };

    expect(await answerTo('/ralph status')).toEqual([
      expect.stringMatching(/Limit reached · 1 of 2 tasks[\s\S]*Current task: Two/),
    ]);
    expect(await answerTo('/ralph help')).toEqual([expect.stringContaining('/ralph replan [guidance]')]);
    expect(await answerTo('/ralph contineu')).toEqual([expect.stringContaining('Did you mean `/ralph continue`?')]);
    expect(await answerTo('> /ralph continue\n\nWhy?')).toEqual([]);
    expect(await answerTo('/ralph continue', 1)).toEqual([expect.stringContaining('Commands work on pull requests')]);
    expect(await answerTo('/ralph continue', fork)).toEqual([expect.stringContaining('comes from a fork')]);
    const edited = await gh.comment(pr, 'Harmless');
    const edit = await gh.editComment(edited.payload.comment.id, '/ralph continue');
    expect((await routeEvent(gh, edit)).prs).toEqual([]);

    // An edit starts no run by itself. At the next look, it counts as it now stands.
    expect((await routeEvent(gh, await gh.comment(pr, '/ralph help'))).prs).toEqual([pr]);
    expect(await project.replies(pr)).toHaveLength(4);
  });

  test('are asked for by a question, and by a stalled task', async (context) => {
    const build = `[ $CALL = 1 ] && report '{"status":"blocked","question":"Euros or dollars? @all"}' || echo nope > broken`;
    const project = await hostedProject(context, { config: { 'max-attempts': 1 }, agent: { build } });
    const { exitCode, outputs, log } = await project.begin(checkboxes('Add money'));
    expect([exitCode, outputs.outcome, log.includes('::warning::Ralph is waiting')]).toEqual([0, 'waiting', true]);
    expect(await project.say(2, '/ralph continue 2 currencies: both')).toMatchObject({
      exitCode: 1,
      outputs: { outcome: 'stalled' },
    });

    expect(project.agent.prompt(2)).toMatch(/Euros or dollars[\s\S]*2 currencies: both/);
    expect(await project.replies(2)).toEqual([
      expect.stringMatching(/> Euros or dollars\? @\u200Ball[\s\S]*Answer in a comment/),
      expect.stringMatching(/Stalled[\s\S]*nope/),
    ]);
  });

  test('do not approve a plan that no one has seen, and are not held up by one that cannot be answered', async (context) => {
    const plan = `pause; echo '- [ ] A' > $RALPH_PLAN`;
    const project = await hostedProject(context, { config: { 'approve-plan': true }, agent: { plan } });
    const { gh, agent } = project;
    const job = await project.start(await project.label('Store it.'));
    await agent.paused(1);
    await gh.comment(2, '/ralph status');
    await gh.comment(2, '/ralph continue Use Postgres');
    const locked = { status: 403, body: { message: 'Unable to create comment because issue is locked.' } };
    gh.intercept(({ method, path }) => (method === 'POST' && path.endsWith('/2/comments') ? locked : undefined));
    agent.resume(1);

    expect((await job.finished).outputs.outcome).toBe('waiting');
    expect((await project.journal(2)).slice(-2)).toMatchObject([{ guidance: 'Use Postgres' }, { cause: 'approval' }]);
  });

  test('stay spent when a squash has taken the journal away, and a stop leaves a clean branch clean', async (context) => {
    const project = await hostedProject(context, { config: { cleanup: true } });
    const { gh } = project;
    await project.begin(checkboxes('One'));
    await project.say(2, '/ralph stop');
    expect(await gh.git('ls-tree', '--name-only', 'ralph/issue-1')).not.toContain('.ralph');

    await gh.setBranch('ralph/issue-1', await gh.git('commit-tree', 'ralph/issue-1^{tree}', '-p', 'main', '-m', 'All'));
    expect(await tonight(gh)).toEqual([]);
  });
});
