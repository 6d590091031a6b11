import { expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';

const BRANCH = 'ralph/issue-1';
// Each call's lines of shell. `pause` lets a person push while the agent works.
const SCRIPT = [
  ['work; touch broken', 'git checkout -q -b other; touch .git/index.lock'],
  ['rm -f broken; work; pause'],
  [`sed -i.bak 's/\\[ \\]/[x]/' $RALPH_PLAN; rm $RALPH_PLAN.bak`, 'sleep 600 &'],
  ['rm -rf .ralph', 'work; git add -A; git -c user.name=a commit -qm mine'],
  ['rm test/a.test.sh', 'work; exit 1'],
  ['git reset -q --hard HEAD~1', `report '{'`],
  ['git checkout -q HEAD -- test', `work; report '{"status":"progress"}'; pause`],
];

test('with a mix of misbehaviour and pushes: ticks are earned, no commit is red, and nothing pushed is lost', async (context) => {
  const build = `echo $(git rev-parse HEAD) >> $OUTSIDE/starts; case $CALL in ${SCRIPT.map((moves, index) => `${index + 1})\n${moves.join('\n')}\n;;`).join(' ')} esac; exit 0`;
  const config = { 'max-iterations': SCRIPT.length, 'max-attempts': 99 };
  const project = await hostedProject(context, {
    config,
    agent: { build },
    files: { 'test/a.test.sh': 'test -f README.md\n' },
  });
  const { gh, agent } = project;
  const job = await project.start(await project.label(checkboxes('A', 'B', 'C', 'D', 'E', 'F', 'G', 'H')));
  const theirs = [];
  for (const [index, moves] of SCRIPT.entries()) {
    if (!moves.some((move) => move.includes('pause'))) continue;
    await agent.paused(index + 1);
    // The iteration before this one is on the remote already.
    expect(agent.read('starts').trim().split('\n').at(-1)).toBe(await gh.git('rev-parse', BRANCH));
    theirs.push(await gh.push(BRANCH, { [`theirs-${index}`]: 'x' }));
    agent.resume(index + 1);
  }
  expect((await job.finished).outputs).toMatchObject({ outcome: 'limit', iterations: `${SCRIPT.length}` });

  const results = await project.results(2);
  expect(results).toEqual(expect.arrayContaining(['passed', 'rejected', 'failed']));
  const plan = await gh.file(BRANCH, '.ralph/issue-1/plan.md');
  expect(plan.match(/\[x\]/g)?.length ?? 0).toBe(
    results.filter((result) => result === 'passed' || result === 'no-change').length,
  );
  expect(await gh.git('log', '--format=%h', `main..${BRANCH}`, '--', 'broken', 'test')).toBe('');
  const history = await gh.git('rev-list', BRANCH);
  for (const commit of [...theirs, ...agent.read('starts').trim().split('\n')]) expect(history).toContain(commit);
});
