import { describe, test } from 'vitest';
import { localProject } from '../support/direct.js';
import { WORKFLOW } from '../support/hosted.js';
import { writeFiles } from '../support/machine.js';

const WORKFLOW_PATH = '.github/workflows/ralph.yml';

describe.concurrent('doctor', () => {
  test('passes a sound set-up, and asks the agent only for its version', async ({ expect, onTestFinished }) => {
    const project = localProject(
      { onTestFinished },
      {
        config: { agent: 'claude', 'agent-path': './fake-claude' },
        files: {
          'fake-claude': '#!/bin/sh\necho "$@" $(cat) $ANTHROPIC_API_KEY >> ../asked; echo 9.9.9\n',
          [WORKFLOW_PATH]: WORKFLOW.replaceAll('OWNER/', 'acme/'),
        },
      },
    );
    const { exitCode, stdout } = await project.ralph(['doctor'], { ANTHROPIC_API_KEY: 'dummy-key-for-doctor' });
    expect(stdout).toMatch(
      /^not tried workflow.*not tried key: ANTHROPIC_API_KEY is set.*version 9\.9\.9.*passed in.*0 faults, 0 warnings, 2 not tried/s,
    );
    expect(exitCode).toBe(0);
    expect(project.read('../asked')).toBe('--version\n');
  });

  test('names every fault at once, each with its fix', async ({ expect, onTestFinished }) => {
    const project = localProject(
      { onTestFinished },
      {
        config: { agent: 'claude', gates: { lint: 'no-such-linter', test: 'echo 2 failed | tee junit.xml; false' } },
        files: {
          [WORKFLOW_PATH]: WORKFLOW.replace(/^ +env:[\s\S]*/m, '').replace('contents: write', 'contents: read'),
        },
      },
    );
    project.sh('git switch -q --detach');
    const { exitCode, stdout } = await project.ralph(['doctor']);
    expect(exitCode).toBe(1);
    for (const line of [
      /fault +git: .*git switch -c/,
      /fault +workflow: .*placeholder/,
      /fault +workflow: .*"contents: write"/,
      /fault +workflow: .*secrets.ANTHROPIC_API_KEY/,
      /fault +agent: .*npm install -g/,
      /warning +key: .*set ANTHROPIC_API_KEY/,
      /fault +gate: lint .*not found/,
      /warning +gate: test wrote junit.xml/,
      /warning +gate: test .*\n +2 failed/,
    ])
      expect(stdout).toMatch(line);
  });

  test('shows each value in force, and its layer', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { config: { 'max-attempts': 3, 'max-resumes': 3, parallel: 3 } });
    const keys = ['max-cost', 'max-iterations', 'max-attempts', 'max-resumes', 'parallel'];
    const yaml = (from, value) =>
      keys
        .slice(from)
        .map((key) => `${key}: ${value}\n`)
        .join('');
    writeFiles(project.machine.env.HOME, { '.config/ralph/config.yml': yaml(0, 1) });
    const env = { RALPH_DEFAULTS: yaml(1, 2), RALPH_MAX_RESUMES: '4', RALPH_PARALLEL: '4' };
    const { stdout } = await project.ralph(['doctor', '--parallel', '5', '--defaults'], env);
    expect((await project.ralph(['doctor'])).stdout).not.toContain('default');
    for (const line of [
      /max-cost: 1 +\/.*\/\.config\/ralph\/config\.yml/,
      /max-iterations: 2 +RALPH_DEFAULTS/,
      /max-attempts: 3 +\.github\/ralph\.yml/,
      /max-resumes: 4 +variable RALPH_MAX_RESUMES/,
      /parallel: 5 +flag --parallel/,
      /max-time: 5h +default/,
    ])
      expect(stdout).toMatch(line);

    writeFiles(project.machine.dir, { 'xdg/ralph/config.yaml': '' });
    const misnamed = await project.ralph(['doctor'], { XDG_CONFIG_HOME: `${project.machine.dir}/xdg` });
    expect(misnamed.stdout).toContain('xdg/ralph/config.yaml is not read. Rename it');
  });

  test('shows no part of a secret in a value that it cuts short', async ({ expect, onTestFinished }) => {
    const token = 'abcdefghijklmnopqrstuvwxyz0123456789ABCD';
    const env = { GH_TOKEN: token, RALPH_NOTIFY: `true --header "Authorization: token ${token}"` };
    expect((await localProject({ onTestFinished }).ralph(['doctor'], env)).stdout).not.toContain(token.slice(0, 8));
  });

  test("faults an agent's script that is not there", async ({ expect, onTestFinished }) => {
    const result = await localProject({ onTestFinished }).ralph(['doctor', '--agent-command', './agent.sh']);
    expect(result).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/fault +agent: .*chmod/) });
  });

  test('exits 2 on a bad configuration', async ({ expect, onTestFinished }) => {
    const result = await localProject({ onTestFinished }, { config: { 'max-iteration': 3 } }).ralph(['doctor']);
    expect(result).toMatchObject({ exitCode: 2, stdout: expect.stringContaining('Did you mean "max-iterations"?') });
  });
});
