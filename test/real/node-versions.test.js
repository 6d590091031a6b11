import { join } from 'node:path';
import { execa } from 'execa';
import { describe, test } from 'vitest';
import { evalProject } from '../eval/support.js';
import { bundle, createMachine, findTool, ROOT } from '../support/machine.js';
import { toolPath } from './tools.js';

// A deprecation is a warning in every user's log, and a crash on a later Node.
const NODE_WARNING = /\(node:\d+\)/;

/** Runs a program that must succeed, and returns all that it printed. */
async function run({ expect }, machine, cwd, [file, ...args]) {
  const env = { ...machine.env, TERM: 'xterm-256color' };
  const { exitCode, all } = await execa(file, args, { cwd, env, extendEnv: false, reject: false, all: true });
  expect(exitCode, all).toBe(0);
  expect(all).not.toMatch(NODE_WARNING);
  return all;
}

describe.concurrent.each([20, 24])('on Node %i', (major) => {
  const node = toolPath(`node${major}`);

  // The demo starts both with the Node that it was started with.
  test('the App and the Action take an issue to a ready pull request', async (context) => {
    const machine = createMachine();
    context.onTestFinished(machine.remove);
    // The demo's local GitHub needs more tools than a machine has. Ralph gets a machine of its own.
    const env = { ...machine.env, PATH: process.env.PATH };
    const runNode = (...args) => run(context, { env }, ROOT, [node, ...args]);

    context.expect(await runNode('--version')).toMatch(`v${major}.`);
    context.expect(await runNode(join(ROOT, 'examples/demo/run.js'))).toContain('is ready for review');
    context
      .expect(await runNode('-e', "import('ralph-pr/app').then((app) => console.log(typeof app.default))"))
      .toBe('function');
  });

  test('each command of the CLI works, and so does the live view', async (context) => {
    const { expect } = context;
    const { machine, dir, folder, sh } = evalProject(context);
    const ralph = (...args) => run(context, machine, dir, [node, bundle('cli'), ...args]);

    expect(await ralph('init')).toContain('Wrote .github/workflows/ralph.yml');
    sh('git add -A && git commit -qm "Set up Ralph"');
    expect(await ralph('doctor')).toContain('gate');
    expect(await ralph('plan', 'Letters')).toContain('ralph build .ralph/letters/plan.md');

    const build = `${findTool('stty')} cols 80 rows 24; '${node}' '${bundle('cli')}' build .ralph/letters/plan.md`;
    const screen = await run(context, machine, dir, [findTool('script'), '-qec', build, '/dev/null']);
    const [live, after] = screen.split('\u001B[?1049l');
    expect(live).toContain('Do it');
    expect(after).toContain('Outcome: done');

    const status = JSON.parse(await ralph('status', '.ralph/letters/plan.md', '--json'));
    expect(status.tasks).toMatchObject([{ title: 'Do it', state: 'done' }]);
    expect(await ralph('eval', folder, '--trials', '1')).toMatch(/Hidden tests passed.*\n.*100%/);
  });
});
