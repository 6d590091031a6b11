import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { describe, test } from 'vitest';
import { createMachine, ROOT, writeFiles } from '../support/machine.js';
import { init, PUBLISHED } from './init.js';
import { toolPath } from './tools.js';

const WORKFLOW = '.github/workflows/ralph.yml';
const ACTION = '.github/actions/ralph/action.yml';
// It is newer than actionlint.
const UNKNOWN_KEY = 'unexpected key "cache-mode"';
const CLEAN = { actionlint: '', zizmor: '' };

const manifest = (packageManager) => ({ 'package.json': JSON.stringify({ packageManager }) });
/** Between them, these get every step and every block of secrets that `init` can write. */
const PROJECTS = [
  ['nothing', 'claude', {}],
  ['npm and Go', 'codex', { ...manifest(), '.nvmrc': '22\n', 'go.mod': '' }],
  ['pnpm and uv', 'gemini', { ...manifest(), 'pnpm-lock.yaml': '', 'uv.lock': '' }],
  ['Yarn, pytest and Maven', 'opencode', { ...manifest('yarn@4.0.0'), 'pytest.ini': '', 'pom.xml': '' }],
  ['Bun and Gradle', 'command', { ...manifest('bun@1.0.0'), 'build.gradle': '', '.java-version': '21\n' }],
];

function newMachine({ onTestFinished }) {
  const machine = createMachine();
  onTestFinished(machine.remove);
  return machine;
}

/** What each linter objects to, or '' where it passes. actionlint reads an Action through a workflow that uses it. */
async function lint(machine, cwd, { workflows, actions = [] }) {
  async function run(tool, args) {
    const options = { cwd, env: machine.env, extendEnv: false, reject: false, stdin: 'ignore' };
    const { failed, message } = await execa(toolPath(tool), args, options);
    return failed ? message : '';
  }
  return {
    actionlint: await run('actionlint', ['-ignore', UNKNOWN_KEY, ...workflows]),
    zizmor: await run('zizmor', ['--offline', '--strict-collection', ...workflows, ...actions]),
  };
}

describe.concurrent('actionlint and zizmor pass', () => {
  test("this repository's workflows, the example and the Action", async (context) => {
    const own = readdirSync(join(ROOT, '.github/workflows')).map((name) => `.github/workflows/${name}`);
    const files = { workflows: [...own, 'examples/workflow.yml', 'examples/check.yml'], actions: ['action.yml'] };
    context.expect(await lint(newMachine(context), ROOT, files)).toEqual(CLEAN);
  });

  test.for(PROJECTS)('what init writes for %s, with the agent %s', async ([, agent, files], context) => {
    const machine = newMachine(context);
    const copied = await init(machine, { files, flags: ['--agent', agent] });
    const published = await init(machine, { files, flags: ['--agent', agent, '--uses', PUBLISHED] });

    context.expect(await lint(machine, copied.dir, { workflows: [WORKFLOW] })).toEqual(CLEAN);
    context.expect(await lint(machine, published.dir, { workflows: [WORKFLOW] })).toEqual(CLEAN);
  });
});

test('a project that runs actionlint stays green, with no flag', async (context) => {
  const machine = newMachine(context);
  const { dir } = await init(machine, { files: { '.pre-commit-config.yaml': '- id: actionlint', 'go.mod': '' } });
  const { failed, stdout } = await execa(toolPath('actionlint'), [], {
    cwd: dir,
    env: machine.env,
    extendEnv: false,
    reject: false,
  });
  context.expect([failed, stdout]).toEqual([false, '']);
});

describe.concurrent('the linters are in earnest:', () => {
  test.for([
    ['actionlint', 'an unknown output', WORKFLOW, 'steps.route.outputs.prs', 'steps.route.outputs.pr', '"pr" is not'],
    ['actionlint', 'an unknown input', WORKFLOW, 'step: loop', 'stage: loop', 'input "stage" is not defined'],
    ['actionlint', 'a bad Action', ACTION, 'using: composite', 'using: bash', 'invalid runner name "bash"'],
    ['zizmor', 'a token left on disk', WORKFLOW, 'persist-credentials: false', 'fetch-depth: 1', 'artipacked'],
    ['zizmor', 'an input in a script', ACTION, 'exit 1', `exit \${{ inputs.pr }}`, 'template-injection'],
  ])('%s finds %s', async ([tool, , file, right, wrong, finding], context) => {
    const machine = newMachine(context);
    const { dir } = await init(machine, {});
    await execa('git', ['clone', '--branch', 'ralph-action', '.', dirname(ACTION)], { cwd: dir });
    writeFiles(dir, { [file]: readFileSync(join(dir, file), 'utf8').replace(right, wrong) });

    const findings = await lint(machine, dir, { workflows: [WORKFLOW], actions: [ACTION] });
    context.expect(findings[tool]).toContain(finding);
  });
});
