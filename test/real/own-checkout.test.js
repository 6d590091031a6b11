import { describe, expect, test } from 'vitest';
import { meanwhile } from '../loop/meanwhile.js';
import { localProject } from '../support/direct.js';

describe.concurrent('while a run goes on, a person', () => {
  test('switches branch: the work goes to the branch that it began on, and their files stay', async (context) => {
    const { project, stop } = await meanwhile(context, 'git switch -qc other; touch mine');
    expect([stop.outcome, project.sh('git branch --show-current; ls; git show main:PLAN.md')]).toEqual([
      'done',
      'other\nPLAN.md\nmine\n- [x] A\n- [x] B',
    ]);
  });
});

test('a run does not start while earlier work waits, and either command that it names ends that', async (context) => {
  const { project } = await meanwhile(context, 'echo "- [ ] Mine" >> PLAN.md', { plan: '- [ ] A\n' });
  const refused = await project.build();
  expect([refused.exitCode, project.agent.calls().length]).toEqual([2, 1]);
  project.sh(/"(git update-ref -d .*?)"/.exec(refused.stderr)[1]);
  expect((await project.build()).committed.map(({ task }) => task)).toEqual(['A', 'Mine']);
});

describe.concurrent('work that waits', () => {
  const waits = (context) =>
    meanwhile(context, 'echo mine > A.txt', { before: 'touch secret; git add secret; git commit -qm Secret' });

  test('is shown, and handed over by the next run once nothing is in its way', async (context) => {
    const { project } = await waits(context);
    project.sh('rm A.txt');
    for (const args of [['status'], ['build', '--dry-run']])
      expect((await project.ralph(args)).stdout).toContain('git merge --no-overwrite-ignore refs/ralph/work/');
    expect(await project.build()).toMatchObject({ results: [], notices: expect.stringContaining('has now taken') });
    expect(project.read('PLAN.md')).toBe('- [x] A\n- [x] B\n');
  });

  test.for([
    ['brings back no commit that was dropped', 'git reset -q --hard HEAD~', 'commits were taken off it'],
    ['is not paid for again on a renamed branch', 'git branch -m other', 'refs/ralph/work/plan@main'],
  ])('%s', async ([, script, said], context) => {
    const { project } = await waits(context);
    const head = project.sh(`rm A.txt; ${script}; git rev-parse HEAD`);
    expect(await project.build()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(said) });
    expect([project.sh('git rev-parse HEAD'), project.agent.calls().length]).toEqual([head, 2]);
  });
});

describe.concurrent('a gate does not pass on what was built from a file that is gone', () => {
  const gates = { test: 'mkdir -p dist; cp src/* dist; sh -e dist/main.sh && ! grep -r BAD src' };
  const files = { '.gitignore': 'dist\n', 'src/main.sh': 'true\n' };
  const helped = 'echo ". dist/helper.sh" > src/main.sh; echo "true # $WORD" > src/helper.sh';

  test('by a rejected attempt', async (context) => {
    const build = `if [ $CALL = 1 ]; then WORD=BAD; ${helped}; else rm src/helper.sh; fi`;
    const project = localProject(context, { config: { gates, 'max-iterations': 2 }, files, agent: { build } });
    expect((await project.build()).results).toEqual(['rejected', 'rejected']);
  });

  test('and has it again when the file is back, though no gate builds it', async (context) => {
    const build = 'if [ $CALL = 1 ]; then rm src/main.sh; else git checkout src; work; fi';
    const project = localProject(context, { config: { gates: { test: 'sh dist/main.sh' } }, files, agent: { build } });
    project.sh('cp -r src dist');
    expect((await project.build()).results).toEqual(['rejected', 'passed']);
  });
});

describe.concurrent('an agent', () => {
  test("un-ignores a person's file and writes it: no tick rests on the rest of that work", async (context) => {
    const build = ': > .gitignore; echo default >> settings; git add -A; work';
    const files = { '.gitignore': 'settings\n' };
    const project = localProject(context, { files, config: { 'max-iterations': 1 }, agent: { build } });
    project.write({ settings: 'mine\n' });
    const { committed } = await project.build();
    expect(committed[0]).toMatchObject({
      result: 'rejected',
      reason: expect.stringContaining('settings was outside git'),
    });
  });

  test('names a task that the plan cannot hold: its work is ticked, and the task is named', async (context) => {
    const project = localProject(context, { agent: { build: `work; report '{"newTasks":["Read \\u205b\\u205d"]}'` } });
    const { results, notices, stop } = await project.build();
    expect([results, stop.outcome]).toEqual([['passed'], 'done']);
    expect(notices).toContain('new tasks were left out: "Read');
  });
});
