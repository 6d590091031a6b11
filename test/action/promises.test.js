import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';

const BRANCH = 'ralph/issue-1';
// Each is a line of shell. `pause` lets a person push while the agent works.
const MOVES = [
  'rm -f broken; work',
  'work; touch broken',
  'true',
  `report '{"status":"no-change"}'`,
  `work; report '{"status":"progress"}'`,
  `sed -i.bak 's/\\[ \\]/[x]/' $RALPH_PLAN`,
  'rm -rf .ralph',
  'rm test/a.test.sh',
  'work; git add -A; git -c user.name=a commit -qm mine',
  'git checkout -q -b other$CALL; touch .git/index.lock',
  'git reset -q --hard HEAD~1',
  'sleep 600 &',
  'work; exit 1',
  `report '{'`,
  'rm -f broken; work; pause',
];

test('for any mix of misbehaviour: ticks are earned, no commit is red, and nothing pushed is lost', {
  timeout: 120_000,
}, async (context) => {
  const iteration = fc.array(fc.constantFrom(...MOVES), { minLength: 1, maxLength: 2 });
  const seen = new Set();
  const check = async (script) => {
    const build = `echo $(git rev-parse HEAD) >> $OUTSIDE/starts; case $CALL in ${script.map((moves, index) => `${index + 1})\n${moves.join('\n')}\n;;`).join(' ')} esac; exit 0`;
    const config = { 'max-iterations': script.length, 'max-attempts': 99 };
    const project = await hostedProject(context, {
      config,
      agent: { build },
      files: { 'test/a.test.sh': 'test -f README.md\n' },
    });
    const { gh, agent } = project;
    const job = await project.start(await project.label(checkboxes('A', 'B', 'C', 'D', 'E', 'F', 'G', 'H')));
    const theirs = [];
    for (const [index, moves] of script.entries()) {
      if (!moves.some((move) => move.includes('pause')) || moves[0].includes('exit')) continue;
      await agent.paused(index + 1);
      // The iteration before this one is on the remote already.
      expect(agent.read('starts').trim().split('\n').at(-1)).toBe(await gh.git('rev-parse', BRANCH));
      theirs.push(await gh.push(BRANCH, { [`theirs-${index}`]: 'x' }));
      agent.resume(index + 1);
    }
    expect((await job.finished).outputs).toMatchObject({ outcome: 'limit', iterations: `${script.length}` });

    const results = await project.results(2);
    for (const result of results) seen.add(result);
    const plan = await gh.file(BRANCH, '.ralph/issue-1/plan.md');
    expect(plan.match(/\[x\]/g)?.length ?? 0).toBe(
      results.filter((result) => result === 'passed' || result === 'no-change').length,
    );
    expect(await gh.git('log', '--format=%h', `main..${BRANCH}`, '--', 'broken', 'test')).toBe('');
    const history = await gh.git('rev-list', BRANCH);
    for (const commit of [...theirs, ...agent.read('starts').trim().split('\n')]) expect(history).toContain(commit);
  };
  await fc.assert(fc.asyncProperty(fc.array(iteration, { minLength: 7, maxLength: 7 }), check), {
    seed: 3,
    numRuns: 4,
    endOnFailure: true,
  });
  expect([...seen]).toEqual(expect.arrayContaining(['passed', 'rejected', 'failed']));
});
