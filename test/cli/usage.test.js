import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { FLAT_KEYS } from '../../src/config/schema.ts';
import { localProject } from '../support/direct.js';
import { localProject as bundledProject } from '../support/local.js';
import { ROOT } from '../support/machine.js';

describe.concurrent('usage', () => {
  test('a mistake is refused with the nearest right word, and starts no agent', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished });
    const mistakes = [
      [['biuld'], 'Did you mean "build"?'],
      [['plan', '--adaptiv', 'an idea'], 'Did you mean --adaptive?'],
      [['build', '--mode', 'tddd'], 'Did you mean "tdd"?'],
      [['build', '--model', '--once'], '--model needs a value'],
      [['build', '--cleanup=yes'], 'Write --cleanup or --no-cleanup'],
      [['build', 'PLNA.md', '--json'], 'Did you mean "PLAN.md"?'],
      [['build', '../PLAN.md'], 'outside this repository'],
      [['build', '--config', 'none.yml'], 'not a file'],
      [['plan', 'PLAN.mdd'], 'Did you mean "PLAN.md"?'],
      [['plan', 'Add', 'a', 'flag'], 'ralph plan "Add a flag"'],
      [['eval', '--out', 'PLAN.md'], 'is not from an eval'],
      [['init', '--uses', 'acme/ralph'], 'OWNER/REPO@REF'],
    ];
    for (const [args, stderr] of mistakes) {
      const { exitCode, stdout, stderr: said } = await project.ralph(args);
      expect({ args, exitCode, stdout, said }).toEqual({
        args,
        exitCode: 2,
        stdout: '',
        said: expect.stringContaining(stderr),
      });
    }
    expect(project.agent.calls()).toEqual([]);
    expect(project.sh('git status --porcelain; git rev-list --count HEAD')).toBe('1');
  });

  test("help has each key as a flag and examples, and the version is the package's", async ({
    expect,
    onTestFinished,
  }) => {
    const project = localProject({ onTestFinished });
    const { stdout } = await project.ralph(['build', '--help']);
    for (const key of FLAT_KEYS) expect(stdout).toContain(`  --${key} `);
    expect(stdout).toMatch(/One\s+of\s+explain,\s+forbid,\s+allow/);
    expect(stdout).toMatch(/Examples:\n {2}ralph build/);
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(await project.ralph(['--version'])).toMatchObject({ exitCode: 0, stdout: version });
  });

  test('status shows the last run, though cleanup has taken its plan away', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { plan: '- [ ] A\n', config: { cleanup: true } });
    project.sh('mkdir -p .ralph/dates && git mv PLAN.md .ralph/dates/plan.md && git commit -qm Move');
    await project.ralph(['build']);
    expect(project.sh('git ls-files')).not.toContain('plan.md');
    expect((await project.ralph(['status'])).stdout).toContain('.ralph/dates/plan.md: 1 of 1 task done');
  });

  test('what would start the default agent by surprise is caught', async ({ expect, onTestFinished }) => {
    const project = localProject(
      { onTestFinished },
      { plan: '- [ ] A\n- [ ] B\n', config: { agent: 'claude', 'agent-command': null } },
    );
    const { stdout } = await project.ralph(['build', '--once', '--agent-command', project.agent.command, '--cleanup']);
    expect(stdout).toContain(`Carry on with: ralph build PLAN.md --agent-command '${project.agent.command}' --cleanup`);

    project.sh('mv .github/ralph.yml .github/ralph.yaml');
    expect(await project.ralph(['build'])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Rename it') });
  });

  test('on Windows it says to use WSL', async ({ expect, onTestFinished }) => {
    const project = bundledProject(
      { onTestFinished },
      {
        files: { 'windows.cjs': "Object.defineProperty(process, 'platform', { value: 'win32' });" },
      },
    );
    const result = await project.ralph(['build'], { NODE_OPTIONS: '--require ./windows.cjs' });
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('WSL') });
  });
});
