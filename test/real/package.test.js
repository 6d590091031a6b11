import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { localProject } from '../support/local.js';
import { ROOT, writeFiles } from '../support/machine.js';

const SOURCES = {
  async tarball(run, dir) {
    const { stdout } = await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', dir);
    return join(dir, stdout);
  },
  async 'git URL'(run, dir) {
    const source = join(dir, 'source');
    const { stdout } = await execa('git', ['ls-files', '-z'], { cwd: ROOT });
    for (const path of [...stdout.split('\0').filter(Boolean), 'dist'])
      if (existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(source, path), { recursive: true });
    await run(source, 'sh', '-c', 'git init -q && git add -A && git commit -qm Release');
    return `git+file://${source}`;
  },
};

describe.concurrent('the package', () => {
  test.for(Object.keys(SOURCES))('installs offline from a %s, and works', async (kind, context) => {
    const { expect, onTestFinished } = context;
    const project = localProject(
      { onTestFinished },
      { files: { '.github/ralph.yml': null, Makefile: 'test:\n\ttrue\n' } },
    );
    const { dir, env } = project.machine;
    const run = (cwd, file, ...args) =>
      execa(file, args, { cwd, env: { ...env, npm_config_offline: 'true' }, extendEnv: false });
    const home = join(dir, 'installed');
    mkdirSync(home);
    writeFiles(home, { 'package.json': '{}' });
    await run(home, 'npm', 'install', '--no-audit', '--no-fund', await SOURCES[kind](run, dir));

    const installed = join(home, 'node_modules/ralph-pr');
    const visibleIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.'));
    expect(visibleIn(join(home, 'node_modules'))).toEqual(['ralph-pr']);
    expect(readdirSync(installed).join(' ')).toBe(
      'CHANGELOG.md LICENSE README.md action.yml dist docs evals examples package.json prompts ralph.schema.json',
    );
    const { scripts } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    expect(Object.keys(scripts).filter((name) => /^(build|prepare|prepack|(pre|post)?install)$/.test(name))).toEqual(
      [],
    );

    // A scripted build must not need the terminal view.
    rmSync(
      join(
        installed,
        'dist/cli',
        visibleIn(join(installed, 'dist/cli')).find((name) => name.startsWith('view-')),
      ),
    );
    const ralph = (...args) => run(project.dir, join(home, 'node_modules/.bin/ralph'), ...args);
    await ralph('init', '--agent', 'command', '--agent-command', project.agent.command);
    const { stdout } = await ralph('build', '--json');
    expect(JSON.parse(stdout.split('\n').at(-1))).toMatchObject({ type: 'stopped', outcome: 'done' });
    expect(project.sh('git status --porcelain; git clone -q --branch ralph-action . ../action')).toBe('');

    const hosted = await hostedProject(context);
    const { pr, outputs, log } = await hosted.begin(
      checkboxes('One', 'Two'),
      {},
      { script: join(project.dir, '../action/dist/action.js') },
    );
    expect([outputs.outcome, (await hosted.gh.pull(pr)).draft], log).toEqual(['done', false]);

    const app = await run(
      home,
      'node',
      '--input-type=module',
      '-e',
      "import app from 'ralph-pr/app'; console.log(typeof app)",
    );
    expect(app.stdout).toBe('function');
  });
});
