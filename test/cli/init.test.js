import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { check } from 'prettier';
import { describe, test } from 'vitest';
import { parse } from 'yaml';
import { AGENT_CLIS } from '../../src/agents/choose.ts';
import { WORKFLOW } from '../support/hosted.js';
import { localProject } from '../support/local.js';
import { ralphIn } from './support.js';

const WORKFLOW_PATH = '.github/workflows/ralph.yml';
const withoutConfig = (files) => ({ files: { '.github/ralph.yml': null, ...files } });

describe.concurrent('init', () => {
  test('copies an Action that a CommonJS project which ignores dist commits and can run', async ({
    expect,
    onTestFinished,
  }) => {
    const manifest = { type: 'commonjs', scripts: { test: 'node --test' }, devDependencies: { a: '1' } };
    const files = { 'package.json': JSON.stringify(manifest), '.nvmrc': '22', '.gitignore': 'dist\n', 'src/a': '' };
    const project = localProject({ onTestFinished }, withoutConfig(files));
    const { exitCode, stdout } = await ralphIn(project, 'src', ['init']);

    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/ANTHROPIC_API_KEY.*gh label create ralph.*Allow GitHub Actions/s);
    expect(parse(project.read('.github/ralph.yml'))).toEqual({ agent: 'claude', gates: { test: 'npm test' } });
    const { route, loop } = parse(project.read(WORKFLOW_PATH)).jobs;
    const names = ({ steps }) => steps.map(({ uses }) => uses.split('@')[0]);
    expect(names(route)).toEqual(['actions/checkout', './.github/actions/ralph']);
    expect(names(loop)).toEqual(['actions/checkout', 'actions/setup-node', './.github/actions/ralph']);
    expect(loop.steps[1].with).toEqual({ 'node-version-file': '.nvmrc' });
    for (const path of [WORKFLOW_PATH, '.github/ralph.yml'])
      expect(await check(project.read(path), { parser: 'yaml' }), path).toBe(true);

    project.sh('git add -A && git commit -qm "Set up" && git clone -q . ../clone');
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
    expect(parse(read('.github/ralph.yml'))).toEqual({ agent: 'claude', 'max-cost': 5, cleanup: true });
  });

  test('overwrites nothing without --force', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { files: { [WORKFLOW_PATH]: '# mine\n' } });
    const { stdout } = await project.ralph(['init', '--uses', 'acme/ralph@v1', '--mode', 'tdd']);
    expect(stdout).toMatch(/Kept .github\/workflows\/ralph.yml.*no effect: mode/s);
    expect(project.sh('git status --porcelain')).toBe('');

    await project.ralph(['init', '--uses', 'acme/ralph@v1', '--force']);
    expect(project.read(WORKFLOW_PATH)).toContain('acme/ralph@v1');
  });

  test.for([...Object.keys(AGENT_CLIS), 'command'])(
    'passes %s only its own secrets',
    async (agent, { expect, onTestFinished }) => {
      const project = localProject({ onTestFinished }, { config: { agent } });
      const { stdout } = await project.ralph(['init', '--uses', 'acme/ralph@v1']);
      const keys = Object.keys(parse(project.read(WORKFLOW_PATH)).jobs.loop.steps.at(-1).env ?? {});
      expect(keys.length > 0).toBe(agent !== 'command');
      for (const key of keys) {
        expect(AGENT_CLIS[agent].credentials).toContain(key);
        expect(stdout).toContain(key);
      }
    },
  );
});
