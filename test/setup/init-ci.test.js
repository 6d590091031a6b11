import { check } from 'prettier';
import { describe, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { checkCi } from '../../src/setup/doctor/ci.ts';
import { configFile } from '../../src/setup/init/config-file.ts';
import { fromCi } from '../../src/setup/init/from-ci.ts';
import { hookAdvice } from '../../src/setup/init/hooks.ts';
import { unlinted } from '../../src/setup/init/linters.ts';
import { workflowFile } from '../../src/setup/init/workflow.ts';
import { propose } from '../../src/setup/propose.ts';
import { filesIn } from '../../src/toolchains/files.ts';
import { localProject } from '../support/direct.js';
import { createMachine, writeFiles } from '../support/machine.js';

const CI = '.github/workflows/ci.yml';
const manifest = (scripts, more) => JSON.stringify({ scripts, devDependencies: { a: '1' }, ...more });
const workflow = (runs, more) =>
  stringify({ on: 'push', jobs: { main: { steps: runs.map((run) => ({ run })), ...more } } });
const linesOf = ({ text }) => parse(text.slice(text.indexOf('\n')));

function folderWith({ onTestFinished }, files) {
  const { dir, remove } = createMachine();
  onTestFinished(remove);
  writeFiles(`${dir}/project`, files);
  return `${dir}/project`;
}

test('init fetches the workflow that CI calls from the server of origin', async ({ expect, onTestFinished }) => {
  const calling = (file) => stringify({ on: 'push', jobs: { main: { uses: `acme/ci/.github/workflows/${file}@v1` } } });
  const shared = localProject({ onTestFinished }, { files: { [CI]: workflow(['mypy .', 'pytest']) } });
  const files = {
    '.github/ralph.yml': null,
    [CI]: calling('ci.yml'),
    '.github/workflows/old.yml': calling('gone.yml'),
  };
  const project = localProject({ onTestFinished }, { files });
  shared.sh('git tag v1');
  project.sh(`git remote add origin git@127.0.0.1:acme/app.git
    git config url.${shared.dir}.insteadOf git@127.0.0.1:acme/ci.git`);
  const { stdout } = await project.ralph(['init', '--agent-command', 'true', '--no-try']);
  expect(Object.values(parse(project.read('.github/ralph.yml')).gates)).toEqual(['mypy .', 'pytest']);
  expect(stdout).toMatch(/will not check.*could not be fetched, \S+gone.yml@v1/s);
});

test("init writes CI's checks, and doctor warns of one that CI gains", async ({ expect, onTestFinished }) => {
  const services = { db: { image: 'postgres:16', ports: ['5432:5432'] } };
  const ci = (...more) =>
    workflow(['cd api && npm ci', 'cd api && sh test.sh', ...more, 'npm publish'], { services, env: { PGHOST: 'db' } });
  const files = { '.github/ralph.yml': null, [CI]: ci(), '.github/workflows/bad.yml': 'on: [', 'api/test.sh': 'true' };
  const project = localProject({ onTestFinished }, { files });
  const init = () => project.ralph(['init', '--agent-command', 'true', '--no-try']);
  expect(await init()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/bad.yml is not valid YAML.*Nothing was written/s),
  });
  expect(project.sh('git status --porcelain; git branch')).toBe('* main');

  project.sh('git rm -q .github/workflows/bad.yml');
  expect((await init()).stdout).toMatch(/npm publish: deploys.*not tried gate: api-test/s);
  expect(parse(project.read('.github/ralph.yml'))).toMatchObject({
    gates: { 'api-test': { run: 'cd api && sh test.sh', paths: ['api/**'] } },
    setup: 'cd api && npm ci',
    network: ['localhost:5432'],
    parallel: 1,
  });
  expect(project.read('.github/ralph.yml')).toContain("tests that share your CI's services (db)");
  expect(parse(project.read('.github/workflows/ralph.yml')).jobs.loop).toMatchObject({
    services,
    env: { PGHOST: 'db' },
  });
  for (const path of ['.github/workflows/ralph.yml', '.github/ralph.yml'])
    expect(await check(project.read(path), { parser: 'yaml' }), path).toBe(true);

  writeFiles(project.dir, { [CI]: ci('mypy .') });
  const doctor = await project.ralph(['doctor', '--isolation', 'off', '--setup', 'true']);
  expect(doctor.stdout).toMatch(/warning +CI: No gate covers 1 check of ci.yml.*\n +gates:\n +mypy: mypy \.\n/);
  expect(doctor.exitCode, doctor.stdout).toBe(0);
});

describe('init proposes', () => {
  const member = (name, scripts, more) => ({ [`packages/${name}/package.json`]: manifest(scripts, { name, ...more }) });
  const members = {
    ...member('app', { test: 'vitest' }, { dependencies: { lib: '*' } }),
    ...member('lib', { build: 'tsc' }),
  };
  const poetry = '[tool.poetry]\n[tool.pytest.ini_options]';

  test.for([
    ['Poetry', { 'pyproject.toml': poetry }, { pytest: 'poetry run pytest' }, 'poetry install'],
    [
      'two folders',
      {
        'backend/pyproject.toml': poetry,
        'frontend/package.json': manifest({ test: 'vitest', lint: 'eslint --fix .' }),
        'frontend/package-lock.json': '',
        'examples/package.json': manifest({ test: 'vitest' }),
      },
      {
        'backend-pytest': { run: 'cd backend && poetry run pytest', paths: ['backend/**'] },
        'frontend-test': { run: 'cd frontend && npm test', paths: ['frontend/**'] },
      },
      '(cd backend && poetry install)\n(cd frontend && npm ci)',
    ],
    [
      'a pnpm workspace',
      { 'package.json': '{}', 'pnpm-lock.yaml': '', 'pnpm-workspace.yaml': 'packages: [packages/*]', ...members },
      { build: 'pnpm --recursive run build', test: 'pnpm --recursive run test' },
    ],
    [
      "an npm workspace with npm's placeholder",
      {
        'package.json': '{"workspaces":["packages/*"]}',
        ...member('a', { test: 'vitest' }),
        ...member('b', { test: 'echo "Error: no test specified" && exit 1' }),
      },
      { test: 'npm run test --workspace a' },
    ],
    ['a Cargo workspace', { 'Cargo.toml': '', 'core/Cargo.toml': '' }, { cargo: 'cargo test' }],
    [
      'a CI that only lints',
      { [CI]: workflow(['npm install', 'npx eslint .']), 'package.json': manifest({ test: 'vitest' }) },
      { eslint: 'npx eslint .', test: 'npm test' },
    ],
    [
      'a CI whose job has a secret',
      {
        [CI]: workflow(['npx eslint .', 'npm test'], { env: { KEY: `\${{ secrets.KEY }}` } }),
        'package.json': manifest({ test: 'vitest' }),
      },
      { eslint: 'npx eslint .', test: 'npm test' },
    ],
    [
      'a PHP project that installs through an action',
      {
        [CI]: workflow([], {
          steps: [
            { run: 'composer require a/b --no-update' },
            { uses: 'ramsey/composer-install@v3' },
            { run: 'vendor/bin/phpunit' },
          ],
        }),
        'composer.json': '{}',
      },
      { 'phpunit-test': 'vendor/bin/phpunit' },
    ],
    [
      'a CI that needs none of the usual install',
      { [CI]: workflow(['tox']), 'pytest.ini': '' },
      { 'tox-test': 'tox' },
      'true',
    ],
  ])('for %s', ([, files, gates, setup], context) => {
    const proposal = propose(folderWith(context, files));
    context.expect(Object.entries(proposal.gates)).toEqual(Object.entries(gates));
    context.expect(proposal.isSetupDetected ? undefined : proposal.setup).toBe(setup);
  });

  test("each folder's own toolchain", (context) => {
    const { steps } = propose(folderWith(context, { 'api/go.mod': '', 'ml/pyproject.toml': poetry })).runner;
    context
      .expect(steps)
      .toMatchObject([
        { with: { 'go-version-file': 'api/go.mod' } },
        { uses: 'actions/setup-python@v6' },
        { run: 'pipx install poetry' },
        { run: 'poetry install', 'working-directory': 'ml' },
        { run: 'go mod download', 'working-directory': 'api' },
      ]);
  });

  test.for([
    [{ 'build.gradle': '', gradlew: '' }, './gradlew --no-daemon help'],
    [{ 'Cargo.toml': '' }, 'cargo fetch'],
    [{ 'composer.json': '{"scripts":{"test":"phpunit"}}' }, 'composer install --no-interaction'],
    [
      { 'package.json': manifest({ test: 'jest' }, { packageManager: 'yarn@4.0.0' }), '.yarnrc.yml': '' },
      'yarn install --immutable',
    ],
    [{ [CI]: workflow(['uv run -p 3.13 --group test pytest']) }, 'uv run -p 3.13 --group test python --version'],
    [{ [CI]: workflow(['pre-commit run -a']) }, 'pre-commit install-hooks'],
    [{ [CI]: workflow(['make test']), Makefile: 'GO ?= go\ntest:\n\t$(GO) test ./...' }, 'go mod download'],
  ])('for %j the step %j, which downloads before the sandbox', ([files, run], context) => {
    context.expect(propose(folderWith(context, files)).runner.steps.at(-1)).toEqual({ run });
  });

  test("CI's own version of a tool, though its tests are no gate", (context) => {
    const dotnet = { uses: 'actions/setup-dotnet@v4', with: { 'dotnet-version': '8.0.x' } };
    const steps = [dotnet, { name: 'Test', run: './build.ps1 $env:MODE', shell: 'pwsh' }];
    const proposal = propose(
      folderWith(context, { [CI]: workflow([], { steps }), 'A.sln': '', 'global.json': '"version"' }),
    );
    context.expect(proposal).toMatchObject({ gates: { 'dotnet-test': 'dotnet test A.sln' }, lacksCiTests: true });
    context.expect(proposal.runner.steps[0]).toEqual(dotnet);
  });
});

describe('doctor', () => {
  const files = {
    [CI]: workflow(['npm run build', 'npm test']),
    'package.json': manifest({ test: 'jest', lint: 'xo' }),
  };

  test('is content with gates that cover CI', (context) => {
    const findings = checkCi(folderWith(context, files), { gates: { all: 'npm run build && npm run test' } });
    context.expect(findings).toMatchObject([{ level: 'ok' }]);
  });

  test('shows lines that take no name in use, and keep the detected linter', (context) => {
    const root = folderWith(context, files);
    const [named] = checkCi(root, { gates: { build: 'make', test: 'npm test' } });
    context.expect(linesOf(named)).toEqual({ gates: { 'build-2': 'npm run build' } });
    const [detected] = checkCi(root, {});
    context
      .expect(linesOf(detected))
      .toEqual({ gates: { build: 'npm run build', test: 'npm test', lint: 'npm run lint' } });
  });

  test("shows a service that Ralph's workflow lacks", (context) => {
    const services = { db: { image: 'postgres' } };
    const root = folderWith(context, {
      [CI]: workflow(['pytest'], { services }),
      '.github/workflows/ralph.yml': 'jobs:',
    });
    context.expect(linesOf(checkCi(root, { gates: { test: 'pytest' } })[1])).toEqual({ services });
  });
});

test.for([
  ['on: pull_request', true],
  ['on: { pull_request: { branches: null } }', true],
  ['on: { pull_request: { paths-ignore: [docs/**] } }', true],
  ['on: push', false],
  ['on: { pull_request: { paths: [docs/**] } }', false],
])('with CI "%s", whether init waits for it is %s', ([text, waits], context) => {
  context
    .expect(configFile(propose(folderWith(context, { [CI]: text })), {}).includes('\nwait-for-checks: 30m'))
    .toBe(waits);
});

test.for([
  ['.pre-commit-config.yaml', 'pre-commit run --all-files'],
  ['.husky/pre-commit', 'sh -e .husky/pre-commit'],
  ['lefthook.yml', 'lefthook run pre-commit --all-files'],
])('for %s a gate is proposed, until there is one', ([file, gate], context) => {
  const root = folderWith(context, { [file]: '' });
  context
    .expect([hookAdvice(root, {}), hookAdvice(root, { gate })])
    .toEqual([[context.expect.stringContaining(gate)], []]);
});

test.for([
  [['npm ci', 'npm test'], 3],
  [['docker compose up -d db', 'npm test'], 1],
  [['sudo systemctl start postgresql', 'npm test'], 1],
])('a CI that runs %j gets %d tasks at once', ([runs, parallel], context) => {
  const root = folderWith(context, { [CI]: workflow(runs), 'package.json': manifest({ test: 'node --test' }) });
  context.expect(parse(configFile(propose(root), {})).parallel).toBe(parallel);
});

test("an organisation's defaults give way to what the project's services need", (context) => {
  const services = { db: { image: 'postgres:16', ports: ['5432:5432'] } };
  const root = folderWith(context, { [CI]: workflow(['make test'], { services }) });
  const { parallel, network, isolation } = parse(
    configFile(propose(root), {}, { parallel: 3, network: 'a.example', isolation: 'strict' }),
  );
  context.expect([parallel, network, isolation]).toEqual([1, ['a.example', 'localhost:5432'], undefined]);
});

test("CI's submodules and LFS are copied, and its runner and registry are named", (context) => {
  const steps = [
    { uses: 'actions/checkout@v4', with: { submodules: 'recursive', lfs: true, 'fetch-depth': 0 } },
    { uses: 'actions/setup-node@v4', with: { 'registry-url': 'https://npm.example.com' } },
    { run: 'make test' },
  ];
  const { runner, ci } = propose(
    folderWith(context, { [CI]: workflow([], { steps, 'runs-on': ['self-hosted', 'linux'] }) }),
  );
  const { loop } = parse(workflowFile({ ...runner, config: { agent: 'claude' }, files: filesIn('/nowhere') })).jobs;
  context
    .expect(loop.steps[0].with)
    .toEqual({ 'persist-credentials': false, submodules: 'recursive', lfs: true, 'fetch-depth': 0 });
  context.expect(fromCi(ci)).toMatch(/its runner: is self-hosted.*"registry-url": needs a token/s);
});

test('a project that pins its actions gets no tag', (context) => {
  const [checkout, node] = ['a', 'b'].map((digit) => digit.repeat(40));
  const steps = `      - uses: actions/checkout@${checkout} # v6.0.1\n      - uses: actions/setup-node@${node} # v7\n      - run: npm test\n`;
  const root = folderWith(context, { [CI]: `on: push\njobs:\n  a:\n    runs-on: ubuntu-22.04\n    steps:\n${steps}` });
  const text = workflowFile({ ...propose(root).runner, config: { agent: 'claude' }, files: filesIn(root) });
  context
    .expect(text.match(/(?<=uses: )actions.*/g))
    .toEqual([
      `actions/checkout@${checkout} # v6.0.1`,
      `actions/setup-node@${node} # v7`,
      context.expect.stringMatching(/^actions\/upload-artifact@\w{40} # v7/),
    ]);
  context.expect(parse(text).jobs.loop['runs-on']).toBe('ubuntu-22.04');
});

test.for([
  [{}, ''],
  [
    { '.yamllint.yml': '', 'package.json': manifest({ spell: 'cspell .' }) },
    '# yamllint disable-file\n# cspell:disable\n',
  ],
  [{ [CI]: '# SPDX-License-Identifier: MIT\r\non: push' }, '# SPDX-License-Identifier: MIT\n'],
])("with %j, Ralph's files begin with %j, once", ([files, comments], context) => {
  const own = filesIn(folderWith(context, files));
  context.expect(unlinted(own, unlinted(own, 'a: 1\n'))).toBe(`${comments}a: 1\n`);
});
