import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { evalProject } from './support.js';

describe.concurrent('ralph eval', () => {
  test("keeps the hidden tests from the agent, keys from the tests, and the user's project from both", async (context) => {
    const config = { gates: { no: 'false' }, setup: 'false', protect: ['a'], 'approve-plan': true, cleanup: true };
    const project = evalProject(context, {
      config: { ...config, notify: 'touch $HOME/notified' },
      settings: { setup: 'touch .git/set-up', score: 'test -f .git/set-up && env && sh hidden/check.sh' },
      files: { 'start/README.md': 'Begun.\n', 'start/.git/answer': 'a and b' },
      agent: { build: 'touch a b; ln -s "$OUTSIDE" hidden; echo "<script>$ANTHROPIC_API_KEY</script>"' },
    });
    await project.evaluate(['--keep'], { ANTHROPIC_API_KEY: 'dummy-key-12345' });

    const [{ outcome, hidden, keptIn, log }] = project.results().trials;
    expect([outcome, hidden.passed]).toEqual(['done', 2]);
    expect(hidden.output).toContain('HOME=');
    expect(hidden.output).not.toContain('ANTHROPIC_API_KEY');
    expect(log).toContain('<script>***</script>');
    expect(project.report()).toContain('&#60;script&#62;***');
    expect(project.report()).not.toMatch(/<script|https?:/);
    const everything = project.sh(`cd ${keptIn}/repository; ls -RA; git rev-list --all --objects`);
    expect(everything).toContain('README.md');
    expect(everything).not.toMatch(/check\.sh|eval\.yml|answer/);
    expect(existsSync(join(keptIn, 'repository/.ralph/work/plan.md'))).toBe(true);
    expect(project.agent.read('check.sh')).toBeUndefined();
    expect(existsSync(join(project.machine.home, 'notified'))).toBe(false);
  });

  test.for([
    ['--trials must be a whole number', ['--trials', '0']],
    ['--setup does not apply', ['--setup', 'make']],
    ['cannot be saved', ['--out', 'PLAN.md/out.json']],
    ['was not found', [], { score: 'no-such-runner' }],
    ['passes before any work', [], { score: 'echo ok - a; echo ok - b' }],
  ])('refuses before any agent starts: %s', async ([message, args, settings], context) => {
    const project = evalProject(context, { settings });
    const { exitCode, stderr } = await project.evaluate(args);
    expect([exitCode, project.agent.calls()]).toEqual([2, []]);
    expect(stderr).toContain(message);
  });

  test('lists the built-in projects', async (context) => {
    const { stdout } = await evalProject(context).ralph(['eval', '--list']);
    expect(stdout.match(/^\w+/gm)).toEqual(['bugfix', 'calculator', 'fizzbuzz', 'quotes']);
  });
});
