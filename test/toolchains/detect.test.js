import { expect, test } from 'vitest';
import { detectProject, detectSetup } from '../../src/toolchains/detect.ts';
import { createMachine, writeFiles } from '../support/machine.js';

const manifest = JSON.stringify({
  scripts: { test: 'vitest', lint: 'biome check', build: 'tsc' },
  devDependencies: { vitest: '1' },
});

test.for([
  ['npm', { 'package.json': manifest, 'package-lock.json': '' }, ['npm run lint', 'npm test'], 'npm ci'],
  [
    'npm with no lock file',
    { 'package.json': manifest },
    ['npm run lint', 'npm test'],
    'npm install --no-package-lock',
  ],
  [
    "npm's placeholder",
    { 'package.json': '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}' },
    [],
    undefined,
  ],
  [
    'unittest behind a Makefile',
    { 'test_a.py': '', Makefile: 'test:\n\tpython3 -m unittest' },
    ['make test'],
    undefined,
  ],
  ['a broken manifest', { 'package.json': '{' }, [], undefined],
  [
    'pnpm',
    { 'package.json': manifest, 'pnpm-lock.yaml': '' },
    ['pnpm run lint', 'pnpm test'],
    'pnpm install --frozen-lockfile',
  ],
  [
    'yarn',
    { 'package.json': manifest, 'yarn.lock': '', '.yarnrc.yml': '' },
    ['yarn run lint', 'yarn test'],
    'yarn install --immutable',
  ],
  [
    'bun',
    { 'package.json': manifest, 'bun.lock': '' },
    ['bun run lint', 'bun run test'],
    'bun install --frozen-lockfile',
  ],
  [
    'pytest',
    { 'tests/test_a.py': '', 'requirements.txt': '' },
    ['python3 -m pytest'],
    'python3 -m pip install pytest -r requirements.txt',
  ],
  ['uv', { 'uv.lock': '', 'pyproject.toml': '[tool.pytest]' }, ['uv run pytest'], 'uv sync --locked'],
  ['cargo beside a Makefile', { 'Cargo.toml': '', Makefile: 'test:\n' }, ['cargo test'], undefined],
  ['go', { 'go.mod': '' }, ['go test ./...'], undefined],
  ['make', { Makefile: 'test := 1\ncheck: all\n', test: 'a file, not a folder' }, ['make check'], undefined],
  ['Maven', { 'pom.xml': '', mvnw: '' }, ['./mvnw -B test'], undefined],
  ['Gradle', { 'build.gradle.kts': '' }, ['gradle --no-daemon test'], undefined],
  [
    'tox',
    { 'tox.ini': '[testenv]\ncommands = python -m unittest' },
    ['python3 -m tox -e py'],
    'python3 -m pip install tox',
  ],
  [
    'pip with an extra for tests',
    {
      'pyproject.toml':
        '[project]\n[project.optional-dependencies]\r\ndocs = []\r\ntests = ["pytest"]\r\n[tool.x]\ndev = 1',
    },
    ['python3 -m pytest'],
    "python3 -m pip install pytest -e '.[tests]'",
  ],
  [
    'Django',
    { 'manage.py': 'import django', 'requirements.txt': '' },
    ['python3 manage.py test'],
    'python3 -m pip install -r requirements.txt',
  ],
  ['RSpec', { Gemfile: '', 'spec/a/b_spec.rb': '' }, ['bundle exec rspec'], 'bundle install'],
  ['Minitest', { Gemfile: '', Rakefile: '', 'test/a_test.rb': '' }, ['bundle exec rake test'], 'bundle install'],
  [
    'Rails',
    { Gemfile: '', 'config.ru': '', 'bin/rails': '', 'test/a_test.rb': '' },
    ['bundle exec rails test'],
    'bundle install',
  ],
  ["a Gemfile for the documentation's site", { Gemfile: 'gem "jekyll"', 'go.mod': '' }, ['go test ./...'], undefined],
  [
    'PHPUnit',
    { 'composer.json': '{}', 'phpunit.xml.dist': '' },
    ['vendor/bin/phpunit'],
    'composer install --no-interaction',
  ],
  [
    "Composer's own script",
    { 'composer.json': '{"scripts":{"test":["@a"]}}' },
    ['composer test'],
    'composer install --no-interaction',
  ],
  ['.NET', { 'A.Samples.sln': '', 'A.sln': '', 'A/A.csproj': 'xunit' }, ['dotnet test A.sln'], 'dotnet restore A.sln'],
])('detects the gates and setup of %s', ([, files, gates, setup], { onTestFinished }) => {
  const { home, remove } = createMachine();
  onTestFinished(remove);
  writeFiles(home, files);
  const project = detectProject(home);
  expect([Object.values(project.gates), detectSetup(home)]).toEqual([gates, setup]);
});

test('gates that are named install only the packages that they call for', ({ onTestFinished }) => {
  const { home, remove } = createMachine();
  onTestFinished(remove);
  writeFiles(home, { 'package.json': manifest, 'package-lock.json': '', Gemfile: '', '.rspec': '' });
  expect([detectSetup(home, ['make check']), detectSetup(home, ['bundle exec rspec'])]).toEqual([
    'npm ci',
    'npm ci\nbundle install',
  ]);
});
