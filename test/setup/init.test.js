import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { check } from 'prettier';
import { describe, test } from 'vitest';
import { parse } from 'yaml';
import { AGENT_CLIS } from '../../src/agents/choose.ts';
import { parseRemote } from '../../src/git/remote/address.ts';
import { workflowFile } from '../../src/setup/init/workflow.ts';
import { runnerStepsOf } from '../../src/toolchains/detect.ts';
import { filesIn } from '../../src/toolchains/files.ts';
import { ralphIn } from '../cli/support.js';
import { localProject } from '../support/direct.js';
import { WORKFLOW } from '../support/hosted.js';
import { createMachine, writeFiles } from '../support/machine.js';

const toolchainSteps = (toolchains, root) => runnerStepsOf({ folder: '.', toolchains }, filesIn(root));
const WORKFLOW_PATH = '.github/workflows/ralph.yml';
const withoutConfig = (files) => ({ files: { '.github/ralph.yml': null, ...files } });

describe.concurrent('init', () => {
  test('adds two files, and a branch with an Action that runs in a CommonJS project', async ({
    expect,
    onTestFinished,
  }) => {
    const manifest = { type: 'commonjs', scripts: { test: 'node --test' }, devDependencies: { a: '1' } };
    const files = { 'package.json': JSON.stringify(manifest), '.nvmrc': '22', '.gitignore': 'dist\n', 'src/a': '' };
    const project = localProject({ onTestFinished }, withoutConfig(files));
    const { exitCode, stdout } = await ralphIn(project, 'src', ['init', '--no-try']);

    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /ANTHROPIC_API_KEY.*gh label create ralph.*Allow GitHub Actions.*git push origin ralph-action/s,
    );
    expect(parse(project.read('.github/ralph.yml'))).toEqual({
      agent: 'claude',
      cleanup: true,
      parallel: 3,
      gates: { test: 'npm test' },
    });
    const { route, loop } = parse(project.read(WORKFLOW_PATH)).jobs;
    const names = ({ steps }) => steps.map(({ uses, run }) => run ?? uses.split('@')[0]);
    expect(names(route)).toEqual(['actions/checkout', './.github/actions/ralph']);
    expect(names(loop)).toEqual([
      'actions/checkout',
      'actions/setup-node',
      'npm install --no-package-lock',
      'actions/checkout',
      './.github/actions/ralph',
      'actions/upload-artifact',
    ]);
    expect(loop.steps[1].with).toEqual({ 'node-version-file': '.nvmrc', 'package-manager-cache': false });
    for (const path of [WORKFLOW_PATH, '.github/ralph.yml'])
      expect(await check(project.read(path), { parser: 'yaml' }), path).toBe(true);

    expect(project.sh('git status --porcelain -uall')).toBe(`?? .github/ralph.yml\n?? ${WORKFLOW_PATH}`);
    const { ref, path } = route.steps[0].with;
    expect([loop.steps[3].with.ref, project.sh('git rev-list ralph-action')]).toEqual([ref, ref]);
    project.sh(`git clone -q . ../clone && git clone -q --branch ralph-action . ../clone/${path}`);
    const action = await execa(process.execPath, ['.github/actions/ralph/dist/action.js'], {
      cwd: join(project.machine.dir, 'clone'),
      env: { ...project.machine.env, INPUT_STEP: 'rout' },
      extendEnv: false,
      reject: false,
    });
    expect(action.stdout).toContain('Did you mean "route"?');
  });

  test('creates the repository, and with --uses writes the template as it is', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished });
    const folder = join(project.machine.dir, 'new');
    mkdirSync(folder);
    await ralphIn(project, '../new', ['init', '--uses', 'acme/ralph@v2', '--max-cost', '5', '--cleanup']);

    expect(existsSync(join(folder, '.git'))).toBe(true);
    expect(existsSync(join(folder, '.github/actions'))).toBe(false);
    const read = (path) => readFileSync(join(folder, path), 'utf8');
    expect(read(WORKFLOW_PATH)).toBe(WORKFLOW.replaceAll('OWNER/ralph@v1', 'acme/ralph@v2'));
    expect(parse(read('.github/ralph.yml'))).toEqual({
      agent: 'claude',
      'max-cost': 5,
      cleanup: true,
      parallel: 3,
    });
  });

  test('overwrites nothing without --force', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { files: { [WORKFLOW_PATH]: '# mine\n' } });
    const { stdout } = await project.ralph(['init', '--uses', 'acme/ralph@v1', '--mode', 'tdd', '--no-try']);
    expect(stdout).toMatch(/Kept .github\/workflows\/ralph.yml.*no effect.*: mode/s);
    expect(project.sh('git status --porcelain')).toBe('');

    await project.ralph(['init', '--uses', 'acme/ralph@v1', '--force', '--no-try']);
    expect(project.read(WORKFLOW_PATH)).toContain('acme/ralph@v1');
  });

  test.for([...Object.keys(AGENT_CLIS), 'command'])(
    'passes %s only its own secrets',
    async (agent, { expect, onTestFinished }) => {
      const project = localProject({ onTestFinished }, { config: { agent } });
      const { stdout } = await project.ralph(['init', '--uses', 'acme/ralph@v1', '--no-try']);
      const keys = Object.keys(parse(project.read(WORKFLOW_PATH)).jobs.loop.steps.at(-2).env ?? {});
      expect(keys.length > 0).toBe(agent !== 'command');
      for (const key of keys) {
        expect(AGENT_CLIS[agent].credentials).toContain(key);
        expect(stdout).toContain(key);
      }
    },
  );
});

test.for([
  ['5.3', 6],
  ['5.4', 7],
  ["'6.0'", 8],
  ["'9.0'", 10],
])('a pnpm lock file of version %s gets pnpm %d', ([lock, major], { expect, onTestFinished }) => {
  const { dir, remove } = createMachine();
  onTestFinished(remove);
  writeFiles(dir, { 'pnpm-lock.yaml': `\ufefflockfileVersion: ${lock}\r\n` });
  expect(toolchainSteps(['pnpm'], dir).at(-1)).toEqual({ run: `npm install --global pnpm@${major}` });
});

test.for([
  [undefined, 'read', 'v7'],
  ['git@github.com:a/b.git', 'read', 'v7'],
  ['git@github.com-work:a/b.git', 'read', 'v7'],
  ['https://github.example.com/a/b', undefined, 'v3'],
])('with the origin %s, the job that runs the agent saves no cache', ([origin, mode, artifacts], { expect }) => {
  const steps = toolchainSteps(['npm', 'bun', 'uv', 'go'], '/nowhere');
  const { loop } = parse(
    workflowFile({ steps, origin: parseRemote(origin), config: { agent: 'claude' }, files: filesIn('/nowhere') }),
  ).jobs;
  expect([loop['cache-mode'], loop.steps.at(-1).uses]).toEqual([mode, `actions/upload-artifact@${artifacts}`]);
  expect(loop.steps.slice(1, 5).map((step) => step.with)).toMatchObject([
    { 'package-manager-cache': false },
    { 'no-cache': true },
    { 'enable-cache': false },
    { cache: false },
  ]);
});
