// What Ralph asks of GitHub, counted by the local one.
import assert from 'node:assert/strict';
import { checkboxes, hostedProject } from '../test/support/hosted.js';
import { SCHEDULE } from '../test/support/runner.js';
import { runRecords, seedPull } from '../test/support/seed.js';
import { timed, withContext } from './measuring.js';

const apiRequests = (gh) => gh.requests.filter(({ kind }) => kind !== 'git');
const sweep = async (project) =>
  JSON.parse((await project.action(SCHEDULE, { step: 'route' }, { checkout: false })).outputs.prs);

function wholeRun(tasks, config) {
  return withContext(async (context) => {
    const project = await hostedProject(context, { config: { 'max-iterations': tasks, ...config } });
    const { outputs } = await project.begin(
      checkboxes(...Array.from({ length: tasks }, (_, index) => `Task ${index}`)),
    );
    assert.equal(outputs.outcome, 'done');
    const bodies = project.gh.requests.filter(({ method }) => method === 'PATCH').map(({ body }) => body.body);
    return {
      requests: apiRequests(project.gh).length,
      idleWrites: bodies.filter((body, index) => body === bodies[index - 1]).length,
    };
  });
}

function bigSweep() {
  return withContext(async (context) => {
    const project = await hostedProject(context, { config: { 'max-nightly-prs': 256 } });
    const { gh } = project;
    const due = [];
    for (let index = 0; index < 300; index++) {
      if (index % 6 === 5) {
        await gh.push(`feature-${index}`, { [`feature-${index}`]: 'x' });
        await gh.comment(
          await gh.openPull({ head: `feature-${index}`, title: 'A feature', by: 'bob' }),
          'Looks good',
          'alice',
        );
        continue;
      }
      // A fifth wait for a person, who has answered with a command that no webhook delivered.
      const hasCommand = index % 6 === 0;
      due.push(await seedPull(gh, runRecords('label', { outcome: hasCommand ? 'stalled' : 'limit' })));
      if (hasCommand) await gh.comment(due.at(-1), '/ralph continue', 'bob');
    }
    const found = await sweep(project);
    assert.equal(due.length, 250);
    return { requests: apiRequests(gh).length, missed: due.filter((pr) => !found.includes(pr)).length };
  });
}

function storm() {
  return withContext(async (context) => {
    const project = await hostedProject(context);
    const { gh } = project;
    const apps = [await project.app(), await project.app()];
    const events = [];
    for (let index = 0; index < 10; index++) events.push(await project.label(checkboxes('One')));
    let calls = 0;
    // Half of the failures come after the call has taken effect.
    gh.intercept(() => (++calls % 10 === 0 ? { status: 502, after: calls % 20 === 0 } : undefined));

    const deliveries = await Promise.all(
      Array.from({ length: 200 }, (_, index) =>
        timed(() => gh.deliver(apps[Math.floor(index / 10) % 2].url, events[index % 10])),
      ),
    );
    await sweep(project);
    const heads = (await gh.pulls()).map(({ head }) => head);
    const wrong = events.filter(
      ({ payload }) => heads.filter((head) => new RegExp(`-${payload.issue.number}(-|$)`).test(head)).length !== 1,
    );
    return {
      slowest: Math.max(...deliveries.map(({ milliseconds }) => milliseconds)) / 1000,
      refused: deliveries.filter(({ result }) => result.status >= 300).length,
      wrong: wrong.length + Math.max(0, heads.length - events.length),
    };
  });
}

const CI = 'on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps: [{ run: make }]\n';
const ANSWERS = `work; report "$(grep '^{"replies"' $OUTSIDE/prompt-$CALL)"`;
const nits = (more) => Array.from({ length: 500 }, (_, index) => ({ body: `Nit ${index}`, ...more }));

function lookAtCi() {
  return withContext(async (context) => {
    const setUp = { config: { 'wait-for-checks': '1h' }, files: { '.github/workflows/ci.yml': CI } };
    const project = await hostedProject(context, setUp);
    const { gh } = project;
    const event = await project.label(checkboxes('One'));
    await project.action(event, { step: 'route' }, { checkout: false });
    for (const nit of nits({ resolved: true })) await gh.review(2, { comments: [nit] });
    const looks = [];
    gh.intercept(async ({ kind, body }) => {
      if (kind !== 'graphql' || !body.query.includes('checkSuites')) return;
      looks.push(apiRequests(gh).length);
      await gh.check((await gh.pull(2)).headSha, { conclusion: looks.length < 6 ? null : 'success' });
    });
    assert.equal((await project.action(event, { step: 'loop', pr: 2 })).outputs.outcome, 'done');
    return (looks[5] - looks[1]) / 4;
  });
}

function bigReview() {
  return withContext(async (context) => {
    const project = await hostedProject(context, { config: { 'max-iterations': 30 } });
    const { gh, agent } = project;
    const { pr } = await project.begin(checkboxes('One'));
    agent.script({ build: ANSWERS });
    const event = await gh.submitReview(pr, { comments: nits() });
    const before = apiRequests(gh).length;
    await project.action(event);
    assert.equal((await project.dispatched()).loop.outputs.outcome, 'done');
    assert.equal((await gh.threads(pr)).filter(({ comments }) => comments.length === 2).length, 500);
    return apiRequests(gh).length - before;
  });
}

export default async function measure() {
  const [short, long, swept, stormed] = [await wholeRun(2), await wholeRun(22), await bigSweep(), await storm()];
  const signed = [await wholeRun(2, { 'sign-commits': true }), await wholeRun(22, { 'sign-commits': true })];
  return [
    {
      name: 'API requests for each further iteration',
      value: (long.requests - short.requests) / 20,
      unit: 'requests',
      atMost: 4,
    },
    {
      name: 'The same with sign-commits',
      value: (signed[1].requests - signed[0].requests) / 20,
      unit: 'requests',
      atMost: 8,
    },
    { name: 'API requests from label to ready, for two tasks', value: short.requests, unit: 'requests' },
    { name: 'A look at CI, on a pull request with 500 threads', value: await lookAtCi(), unit: 'requests', atMost: 3 },
    {
      name: 'Answers to 500 threads, from the review to done',
      value: await bigReview(),
      unit: 'requests',
      atMost: 649,
    },
    { name: 'Checklist writes that changed nothing', value: long.idleWrites, unit: 'writes', atMost: 0 },
    { name: "Sweep of 300 pull requests, 250 of them Ralph's", value: swept.requests, unit: 'requests', atMost: 149 },
    { name: 'Pull requests that the sweep missed', value: swept.missed, unit: '', atMost: 0 },
    {
      name: '200 deliveries, 2 replicas, 1 call in 10 failing: slowest answer',
      value: stormed.slowest,
      unit: 's',
      atMost: 10,
    },
    { name: 'Deliveries answered with an error', value: stormed.refused, unit: '' },
    { name: 'Issues without exactly one pull request after a sweep', value: stormed.wrong, unit: '', atMost: 0 },
  ];
}
