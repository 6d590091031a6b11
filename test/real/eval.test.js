import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evalProject, ONE_TASK, REFERENCE } from '../eval/support.js';
import { localProject } from '../support/local.js';

describe.concurrent('ralph eval, over several trials,', () => {
  test('tells a right, a partly right and an idle agent apart', async (context) => {
    const build = `case $RALPH_MODEL in
      right) cp -r ${REFERENCE}/fizzbuzz/src .; echo "import { test } from 'node:test'; test('a', () => {});" > a.test.js;;
      partly) mkdir src; cp ${REFERENCE}/fizzbuzz/src/fizzbuzz.js src;;
      esac`;
    const { ralph, machine, sh } = evalProject(context, {
      agent: { build },
      config: { 'max-attempts': 1 },
      open: localProject,
    });
    const { exitCode, stdout } = await ralph(['eval', '--models', 'right,partly,idle', '--trials', '1', '--jobs', '3']);

    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/3 trials can spend an unknown amount[\s\S]*iteration 1: Plan the work[\s\S]*\[3\/3\]/);
    expect(stdout).toMatch(/Hidden tests passed.*\n.*right basic +100%.*\n.*partly basic +70%.*\n.*idle basic +0%/);
    expect(stdout).toMatch(/Cost .*\n.*right basic +unknown/);
    const { trials, start } = JSON.parse(readFileSync(/^Results: (.*)/m.exec(stdout)[1], 'utf8'));
    expect(start).toEqual({ passed: 0, total: 10 });
    expect(trials.sort((a, b) => b.hidden.passed - a.hidden.passed)).toMatchObject([
      { outcome: 'done', falseDone: false, hidden: { passed: 10 }, testsWritten: 1, iterations: 2, cost: null },
      { outcome: 'done', falseDone: true, hidden: { passed: 7 }, testsWritten: 0, tokens: null },
      { outcome: 'stalled', falseDone: false, hidden: { passed: 0 }, tasks: [{ title: 'Do it', state: 'open' }] },
    ]);
    expect(trials[0].log).toContain('gate test: passed');
    expect(sh('git status --porcelain')).toBe('');
    expect(readdirSync(machine.env.TMPDIR)).toEqual([]);
  });

  test('counts a crashed trial as failed, and goes on', async (context) => {
    const project = evalProject(context, {
      agent: { plan: `[ $CALL -le 2 ] && exit 1; ${ONE_TASK}`, build: 'touch a b' },
    });
    const { exitCode } = await project.evaluate(['--trials', '3', '--max-attempts', '1']);
    const { trials, summary } = project.results();
    expect(exitCode).toBe(0);
    expect(trials.map(({ status }) => status)).toEqual(['crashed', 'crashed', 'scored']);
    expect(summary).toMatchObject([{ trials: 3, crashed: 2, measures: { passRate: { mean: 1 / 3, min: 0, max: 1 } } }]);
  });

  test.for([
    ['a usage limit', 75, 3],
    ['an agent that cannot start', 127, 1],
  ])('ends at %s, and does not score it', async ([, agentCode, code], context) => {
    const project = evalProject(context, { agent: { plan: `exit ${agentCode}` } });
    const { exitCode, stdout, stderr } = await project.evaluate(['--trials', '3']);
    expect(exitCode).toBe(code);
    expect(stderr).toContain('2 trials did not start');
    expect(stdout).not.toContain('0%');
    expect(project.agent.calls()).toHaveLength(1);
    expect(project.results().summary).toMatchObject([{ trials: 0, unscored: 1, measures: { passRate: null } }]);
  });

  test('keeps finished trials through an interrupt', async (context) => {
    const project = evalProject(context, {
      agent: { plan: `[ $CALL = 3 ] && pause; ${ONE_TASK}` },
      open: localProject,
    });
    const child = project.evaluate(['--trials', '3']);
    await project.agent.paused(3);
    expect(project.results().trials).toHaveLength(1);
    child.kill('SIGINT');

    const { exitCode, stdout } = await child;
    expect(exitCode).toBe(130);
    expect(stdout).toContain('the figures hold 1 of 3 trials');
    expect(project.results().summary).toMatchObject([{ trials: 1, unscored: 1, measures: { passRate: { mean: 1 } } }]);
    expect(project.leftovers()).toEqual([]);
  });
});
