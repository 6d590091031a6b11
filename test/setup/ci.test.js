import { dirname, relative } from 'node:path';
import picomatch from 'picomatch';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readCi } from '../../src/setup/ci/ci.ts';
import { covers } from '../../src/setup/ci/coverage.ts';
import { describeLeftOut, reportLeftOut } from '../../src/setup/ci/left-out.ts';
import { holds, resolve } from '../../src/setup/ci/workflows/expressions.ts';
import { asConfig } from '../../src/setup/proposal.ts';

const FOLDER = '.github/workflows';
const $ = (expression) => `\${{ ${expression} }}`;
const scripts = (all, more) => JSON.stringify({ scripts: all, ...more });

function inMemory(files) {
  const paths = Object.keys(files);
  return {
    read: (path) => (typeof files[path] === 'object' ? stringify(files[path]) : files[path]),
    list: (folder) => paths.filter((path) => dirname(path) === folder).map((path) => relative(folder, path)),
    glob: (patterns) => paths.filter((path) => picomatch.isMatch(path, patterns)),
  };
}

const job = (steps, more) => ({
  'runs-on': 'ubuntu-latest',
  steps: steps.map((step) => (typeof step === 'string' ? { run: step } : step)),
  ...more,
});

function read(jobs, files = {}, workflow = {}, called = undefined) {
  const ci = readCi(inMemory({ [`${FOLDER}/ci.yml`]: { on: 'pull_request', jobs, ...workflow }, ...files }), called);
  const runs = Object.values(ci.gates).map(({ run }) => run);
  return { ...ci, runs, config: asConfig(ci.gates), report: describeLeftOut(ci).join('\n') };
}
const readSteps = (steps, files) => read({ main: job(steps) }, files);

describe('gates', () => {
  test('keep their packages, though CI removes some after them', () => {
    const ci = readSteps([
      'poetry install',
      'poetry run mypy',
      'poetry install --only test --sync',
      'poetry run pytest',
    ]);
    expect([ci.installs, ci.runs]).toEqual([['poetry install'], ['poetry run mypy', 'poetry run pytest']]);
    expect(ci.report).toContain('removes what an earlier gate may need');
  });

  test('are known by the last of several Rake tasks', () => {
    const command = 'bundle exec rake install_database_yml spec';
    expect(readSteps([command]).runs).toEqual([command]);
  });

  test("keep CI's order, so that a build comes before the tests that need it", () => {
    const { config, installs } = readSteps(['npm ci', 'npm run build && npm test', 'npm run lint']);
    expect(Object.entries(config)).toEqual([
      ['build', 'npm run build'],
      ['test', 'npm test'],
      ['lint', 'npm run lint'],
    ]);
    expect(installs).toEqual(['npm ci']);
  });

  test.each([
    ['node scripts/transpile.js', 'node scripts/transpile.js'],
    ['cp -r src gen', 'cp -r src/. gen'],
    ['cp src/*.js gen/', 'cp src/*.js gen/'],
    ['go install ./cmd/tool', 'go install ./cmd/tool'],
    ['npm install -g .', 'npm install -g .'],
  ])("make anew what %j makes from the code, so that no test reads the default branch's", (step, again) => {
    expect(readSteps([step, 'npm test']).runs).toEqual([`${again}\nnpm test`]);
  });

  test.each(['node scripts/download-data.js', 'cp .env.example .env', 'go install example.com/tool@v1'])(
    'leave %j to the workflow',
    (step) => expect(readSteps([step, 'npm test']).runs).toEqual(['npm test']),
  );

  test('are not made of tests that read what root has installed', () => {
    const { runs, report } = readSteps(['sudo make install', 'bats test']);
    expect(runs).toEqual([]);
    expect(report).toContain('installs the project as root');
  });

  test("run on the project's own Python packages, and not on copies", () => {
    const { installs } = readSteps(['pip install -r ./dev.txt ./libs/core', 'pytest']);
    expect(installs).toEqual(['pip install -r ./dev.txt -e ./libs/core']);
  });

  test.each(['toJSON(secrets)', 'Secrets.NPM', 'GitHub.event.issue.title'])('come after no step with %s', (value) => {
    const steps = [{ uses: 'acme/setup-tool@v1', with: { key: $(value) } }, `sudo tool "${$(value)}"`, 'npm test'];
    const { runner } = readSteps(steps);
    expect(runner.steps).toEqual([{ uses: 'acme/setup-tool@v1' }]);
  });

  test('of a folder run there, when it changes', () => {
    const { config, installs } = read({
      web: job(['npm ci', 'npm test'], { defaults: { run: { 'working-directory': './frontend/' } } }),
      api: job(['cd backend\npoetry install\npoetry run pytest']),
    });
    expect(config).toEqual({
      'frontend-test': { run: 'cd frontend && npm test', paths: ['frontend/**'] },
      'backend-pytest': { run: 'cd backend && poetry run pytest', paths: ['backend/**'] },
    });
    expect(installs).toEqual(['cd frontend && npm ci', 'cd backend && poetry install']);
  });

  test('of a build run whenever those after it do', () => {
    const { config } = readSteps(['cd web && npm run build', 'cd api && go test ./...']);
    expect(Object.values(config).map(({ paths }) => paths)).toEqual(Array(2).fill(['web/**', 'api/**']));
  });

  test("take the workflow's own paths", () => {
    const on = { push: { paths: ['**.go', 'go.mod'] } };
    expect(read({ a: job(['go test ./...']) }, {}, { on }).config['go-test'].paths).toEqual(['**/*.go', 'go.mod']);
  });

  test('of a browser suite wait for the end, with what only it needs, and run every shard', () => {
    const steps = [
      'npx playwright install --with-deps',
      'npm run build',
      `npx playwright test --shard=${$('matrix.shard')}/2`,
    ];
    const { config, installs, runner } = read({ ui: job(steps, { strategy: { matrix: { shard: [1, 2] } } }) });
    expect(config).toEqual({
      build: { run: 'npm run build', at: 'end' },
      playwright: { run: 'npx playwright test', at: 'end' },
    });
    expect([installs, runner.steps]).toEqual([[], [{ run: 'npx playwright install --with-deps' }]]);
  });

  test('that two jobs share run once, and as early as either needs', () => {
    const { config } = read({ e2e: job(['npm run build', 'npm run e2e']), unit: job(['npm run build', 'npm test']) });
    expect(config).toEqual({ build: 'npm run build', e2e: { run: 'npm run e2e', at: 'end' }, test: 'npm test' });
  });

  test("stand in for another job's artifact", () => {
    const download = { uses: 'actions/download-artifact@v4' };
    const jobs = { test: job([download, 'npm test'], { needs: 'build' }), build: job(['cd web && npm run build']) };
    expect(read(jobs).config).toEqual({ 'web-build': 'cd web && npm run build', test: 'npm test' });
    expect(read({ test: job([download, 'npm test']) }).runs).toEqual([]);
  });

  test('are named as the referee expects', () => {
    const { config } = readSteps(['npm run test:coverage', 'tox', 'coverage report --fail-under=90']);
    expect(Object.keys(config)).toEqual(['test', 'tox-test', 'coverage']);
  });

  test.for([
    [{ run: 'pytest', env: { A: 'b c', CI: 'true' } }, "A='b c' pytest"],
    [{ run: 'pytest $A', env: { A: 'b' } }, 'export A=b && pytest $A'],
    ['source .venv/bin/activate\npytest', 'source .venv/bin/activate && pytest'],
    ['# all of them\npytest \\\n  -k "a && b"', 'pytest -k "a && b"'],
    [{ run: 'pytest | tee log', shell: 'bash' }, 'set -o pipefail && pytest | tee log'],
    ['for d in a b; do pytest $d; done', 'set -e\nfor d in a b; do pytest $d; done'],
    [{ name: 'Run the tests', run: './go.pl' }, './go.pl'],
    ['black --check .', 'black --check .'],
    ['pre-commit run --all-files', 'pre-commit run --all-files'],
    ['go mod tidy\ngit status\ngit diff --exit-code', 'go mod tidy && git diff --exit-code'],
    ['richgo test ./...', 'richgo test ./...'],
    ['cargo sort --workspace --check', 'cargo sort --workspace --check'],
    ['bundle exec rake rubocop', 'bundle exec rake rubocop'],
    [{ uses: 'nick-fields/retry@v3', with: { command: 'npm test' } }, 'npm test'],
    ['test -z "$(gofmt -l .)" && go vet ./...', 'go vet ./...'],
    [{ uses: 'golangci/golangci-lint-action@v8', with: { args: '--fast' } }, 'golangci-lint run --fast'],
  ])('%j becomes %j', ([step, run]) => expect(readSteps([step]).runs.at(-1)).toBe(run));
});

describe('gates, where CI', () => {
  test('lints in some rows only, come from all of those that prepare no more', () => {
    const steps = [
      { uses: 'a/setup-php@v2', with: { 'php-version': $('matrix.php') } },
      { run: 'vendor/bin/phpcs', if: 'matrix.analysis' },
      { run: 'vendor/bin/phpstan', if: 'matrix.analysis' },
      { run: 'composer validate', if: "matrix.php == '8.3'" },
      { run: 'sudo apt-get install shellcheck', if: "matrix.php == '8.1'" },
      { run: 'shellcheck a', if: "matrix.php == '8.1'" },
    ];
    const matrix = { php: ['8.1', '8.2', '8.3'], include: [{ php: '8.2', analysis: true }] };
    const { runs, runner } = read({ main: job(steps, { strategy: { matrix } }) });
    expect(runs).toEqual(['vendor/bin/phpcs', 'vendor/bin/phpstan', 'composer validate']);
    expect(runner.steps).toMatchObject([{ with: { 'php-version': '8.2' } }]);
  });

  test("gives a variable to one job, do not see it in another's", () => {
    const { runs } = read({ test: job(['pytest'], { env: { DB_USER: 'root' } }), other: job(['mypy']) });
    expect(runs).toEqual(['DB_USER=root pytest', 'unset DB_USER && mypy']);
    expect(covers(['mypy'], runs[1], inMemory({}))).toBe(true);
  });

  test.for([
    [['pnpm turbo lint -- --fix'], ['pnpm turbo lint']],
    [['ruff check --fix .'], ['ruff check .']],
    [['eslint --fix . || true', 'mystery --fix'], []],
    [['cargo fmt', 'test -z "$(git status --porcelain)"'], ['cargo fmt && git diff --exit-code']],
    [['black .\nif [ -n "$(git status --porcelain)" ]; then\n  exit 1\nfi'], ['black . && git diff --exit-code']],
    [['black .', 'git status --porcelain'], []],
    [['black .', 'test -z "$(git status --porcelain docs)"'], []],
    [['black .', 'git diff --quiet || { git push; exit 1; }'], []],
    [['rails db:schema:load', 'bundle exec mystery'], []],
    [
      ['pytest -v', 'pytest --cov=a --cov-report term', 'pytest -k b'],
      ['pytest --cov=a --cov-report term', 'pytest -k b'],
    ],
    [
      [{ name: 'cargo check', run: 'A=(cargo check)\nfor a in b; do $A; done' }],
      ['A=(cargo check)\nfor a in b; do $A; done'],
    ],
  ])('runs %j, are %j', ([steps, runs]) => expect(readSteps(steps).runs).toEqual(runs));

  test('pins a crate, follow that only if git ignores the lock file', () => {
    const steps = ['cargo test', 'cargo update -p a --precise 1.0.0', 'cargo test --doc'];
    expect(readSteps(steps, { '.gitignore': 'Cargo.lock\n' })).toMatchObject({
      installs: [steps[1]],
      runs: [steps[0], steps[2]],
    });
    expect(readSteps(steps).runs).toEqual([steps[0]]);
  });

  test('has a matrix of builds, are one', () => {
    const strategy = { matrix: { crate: ['a', 'b'] } };
    const { config } = read({ main: job([`cargo test --no-run -p ${$('matrix.crate')}`], { strategy }) });
    expect(config).toEqual({ 'cargo-build': 'cargo test --no-run -p a\ncargo test --no-run -p b' });
  });

  test('sets a variable that would reach the agent, keep the rest of that step, once', () => {
    const step = 'sudo apt-get install jq\necho "NODE_OPTIONS=--a" >> $GITHUB_ENV';
    const { runner, report } = readSteps(['sudo apt-get install jq', step, 'npm test']);
    expect(runner.steps.map(({ run }) => run)).toEqual(['sudo apt-get install jq']);
    expect(report).toContain('would reach the agent');
  });

  test('checks more, come with a list of that, apart from releases', () => {
    const [first, rest] = reportLeftOut(read({ a: job(['npm test', './mystery']), b: job(['npm publish']) }));
    expect(first).toMatch(/will not check.*mystery/s);
    expect(first).not.toContain('publish');
    expect(rest).toContain('publish');
  });
});

describe('a gate has what it needs', () => {
  test('though its toolchain may fail in CI, and only a run knows the version', () => {
    const inputs = { 'ruby-version': $('needs.list.outputs.ruby'), 'bundler-cache': 'true' };
    const { runner } = readSteps([{ uses: 'ruby/setup-ruby@v1', with: inputs, 'continue-on-error': true }, 'rake']);
    expect(runner.steps).toEqual([{ uses: 'ruby/setup-ruby@v1', with: { ...inputs, 'ruby-version': 'ruby' } }]);
  });

  test('though the main job installs other groups of gems', () => {
    const { runs } = read({
      test: job(['bundle install', 'bundle exec rspec'], { env: { BUNDLE_WITHOUT: 'lint' } }),
      lint: job(['bundle install', 'bundle exec rubocop']),
    });
    expect(runs[1]).toBe('unset BUNDLE_WITHOUT\nbundle install --quiet\nbundle exec rubocop');
  });

  test('or is left out, where that is installed in a folder which a build makes', () => {
    const steps = ['python -m build', 'cd dist/app*/\npip install .', 'cd dist/app*/\npytest'];
    const { runs, installs, runner } = readSteps(steps);
    expect([runs, installs, runner.steps]).toEqual([['python -m build'], [], []]);
  });

  test('where its browser is installed on a macOS runner', () => {
    const install = 'pnpm -C web exec playwright install';
    const { runner } = read({ main: job(['brew install jq', install, 'pnpm test'], { 'runs-on': 'macos-14' }) });
    expect(runner.steps).toEqual([{ run: install }]);
  });

  test('where an action that is named after its program installs that', () => {
    const action = { uses: 'jetli/wasm-pack-action@v0.4.0' };
    expect(readSteps([action, 'wasm-pack test --node']).runner.steps).toEqual([action]);
  });

  test("where a variable names a path in the job's checkout", () => {
    const env = { BUNDLE_GEMFILE: `${$('github.workspace')}/gemfiles/a.gemfile` };
    const ci = read({ main: job(['bundle exec rspec'], { env }) });
    expect([ci.runner.env, ci.runs, ci.leftOut]).toEqual([env, ['bundle exec rspec'], []]);
  });

  test('where a tool is installed for the whole machine, which `setup` must not do', () => {
    const { installs, runner } = readSteps(['npm i -fg corepack', 'golint ./...']);
    expect([installs, runner.steps]).toEqual([[], [{ run: 'npm i -fg corepack' }]]);
  });

  test('where an empty value ends its install', () => {
    expect(readSteps([`pip install django \\\n  ${$('matrix.more')}`, 'pytest']).installs).toEqual([
      'pip install django',
    ]);
  });

  test('where a second job names another Python for uv', () => {
    const jobs = {
      test: job(['uv sync', 'uv run pytest']),
      lint: job(['uv sync --python 3.9 --group a', 'uv run mypy']),
    };
    expect(read(jobs).installs).toEqual(['uv sync', 'uv sync --group a --inexact']);
  });

  test('where a script decides whether it runs', () => {
    const decide = 'if [ -d a ]; then\n  echo "GO=true" >> $GITHUB_ENV\nelse\n  echo "GO=false" >> $GITHUB_ENV\nfi';
    expect(readSteps([decide, { run: 'npm test', if: "env.GO == 'true'" }]).runs).toEqual(['npm test']);
  });

  test('for each check that only the added rows of a matrix name', () => {
    const strategy = { matrix: { include: [{ task: 'test' }, { task: 'lint' }] } };
    expect(read({ main: job([`npm run ${$('matrix.task')}`], { strategy }) }).runs).toEqual([
      'npm run test',
      'npm run lint',
    ]);
  });

  test('and is not repeated for a job that differs only in its versions', () => {
    const on = (version) =>
      job([{ uses: 'actions/setup-java@v4', with: { 'java-version': version } }, `mvn test -Drelease=${version}`]);
    expect(read({ old: on('11'), new: on('21') }).runs).toHaveLength(1);
  });
});

describe('a job on another system', () => {
  const windows = (steps) => job(steps, { 'runs-on': 'windows-latest' });

  test('gives its tests where no Linux job has any, without what prepares that system', () => {
    const ci = read({ main: windows(['choco install nuget', 'dotnet restore', 'dotnet test -c Release']) });
    expect(ci.runs).toEqual(['dotnet test -c Release']);
    expect(ci.runner.steps).toEqual([{ run: 'dotnet restore' }]);
    expect(ci.report).toContain('choco install nuget: prepares another system');
  });

  test('gives nothing beside a Linux job with tests, and is not missed', () => {
    const ci = read({ a: windows(['dotnet test -f net48']), b: job(['dotnet test']) });
    expect(ci.runs).toEqual(['dotnet test']);
    expect(ci.leftOut).toMatchObject([{ job: 'a', reason: 'does not run on Linux', isRequired: false }]);
  });

  test("does not stand in for a Linux job's tests that cannot be a gate", () => {
    expect(read({ a: windows(['cargo test']), b: job([`cargo test ${$('secrets.A')}`]) }).runs).toEqual([]);
  });

  test('is missed where it runs other tests, or needs its own tools', () => {
    const ci = read({ a: windows(['cargo test']), b: job(['npm test']) });
    expect(ci.leftOut).toMatchObject([{ job: 'a', isRequired: true }]);
    expect(read({ a: job(['xcodebuild test'], { 'runs-on': 'macos-14' }) }).runs).toEqual([]);
  });

  test('has its PowerShell scripts run by pwsh', () => {
    expect(readSteps([{ run: './test.ps1 -Quick', shell: 'pwsh' }]).runs).toEqual(['pwsh ./test.ps1 -Quick']);
  });
});

test("another repository's workflow is read with its inputs, and so is the one beside it that it calls", () => {
  const name = (file) => `acme/workbench/${FOLDER}/${file}@v1`;
  const inputs = { versions: { default: '[20, 22]' } };
  const node = { uses: 'actions/setup-node@v4', with: { 'node-version': $('matrix.node') } };
  const tests = job([node, 'npm test'], { strategy: { matrix: { node: $('fromJSON(inputs.versions)') } } });
  const called = new Map([
    [
      name('all.yml'),
      stringify({ on: { workflow_call: { inputs } }, jobs: { tests, lint: { uses: `./${FOLDER}/lint.yml` } } }),
    ],
    [name('lint.yml'), stringify({ on: 'workflow_call', jobs: { lint: job(['npm run lint']) } })],
  ]);
  const own = { [`${FOLDER}/lint.yml`]: { on: 'workflow_call', jobs: { lint: job(['mypy .']) } } };
  const ci = read({ main: { uses: name('all.yml') } }, own, {}, called);
  expect(ci.runs).toEqual(['npm test', 'npm run lint']);
  expect(ci.runner.steps).toEqual([{ ...node, with: { 'node-version': '22' } }]);
});

describe('left out', () => {
  test("another service's CI is named", () => {
    const [first] = reportLeftOut(readSteps(['npm test'], { '.circleci/config.yml': 'jobs: {}' }));
    expect(first).toMatch(/will not check.*circleci.*only GitHub's/s);
  });

  test.for([`concurrently " -x" jest`, 'run-s yarn:'])('%j is read without a crash', (run) => {
    const strategy = { matrix: { a: $("1) && ('x'") } };
    expect(read({ main: job([run, 'pytest'], { strategy }) }, files).runs).toEqual(['pytest']);
  });

  test('a job that only installs is named', () => {
    expect(read({ a: job(['npm test']), b: job(['npm ci']) }).report).toContain(
      'job b\n  the whole job: only installs',
    );
  });

  test('of actions, only those that check the code are said to lack a gate', () => {
    const actions = ['github/super-linter@v7', 'actions/labeler@v5', 'wagoid/commitlint-github-action@v6'];
    const { leftOut } = readSteps(actions.map((uses) => ({ uses })));
    expect(leftOut.map(({ isRequired }) => isRequired)).toEqual([true, false, false]);
  });

  const files = {
    'package.json': scripts(
      { lint: 'eslint . --fix', ship: 'npm publish', format: 'dprint-all', all: 'run-s lint', each: 'pnpm -r tidy' },
      { workspaces: ['packages/*'] },
    ),
    'packages/a/package.json': scripts({ tidy: 'prettier --write .' }),
    Makefile: 'check: upload\n\tpytest\nupload:\n\ttwine upload dist/*\n',
    'ci/test.sh': 'pytest\ngit push\n',
  };

  test.for([
    ...['npm publish', 'npm run ship', 'make check', 'bash ci/test.sh', 'npx wrangler deploy'].map((run) => [
      run,
      'deploys',
    ]),
    ...['prettier --write .', 'cargo fmt', 'poetry run black .', 'go mod tidy'].map((run) => [run, 'rewrites']),
    ...['npm run lint', 'npm run all', 'npm run each', 'npm run format', 'yarn lint:fix'].map((run) => [
      run,
      'rewrites',
    ]),
    ['npm audit', 'outside service'],
    [{ name: 'Add a package that the tests need', run: './add.pl' }, 'not known as a check'],
    ['git diff --exit-code', "git's history"],
    ['docker compose run app pytest', 'Docker'],
    ['pytest || true', 'may fail'],
    ['./mystery', 'not known as a check'],
    [`pytest --key ${$('secrets.KEY')}`, 'needs a secret'],
    [`pytest ${$('steps.a.outputs.b')}`, 'needs steps.a.outputs.b'],
    ['pytest --out $RUNNER_TEMP', 'needs RUNNER_TEMP'],
    [{ run: 'pytest', env: { KEY: $('secrets.KEY') } }, 'needs the secret KEY'],
    [{ run: 'pytest', 'continue-on-error': true }, 'may fail'],
    [{ run: 'pytest', if: "github.ref == 'refs/heads/main'" }, 'runs only if'],
    [{ run: 'pytest $env:FLAGS', shell: 'pwsh' }, 'pwsh script'],
    [{ run: 'Invoke-Pester', shell: 'pwsh' }, 'pwsh script'],
    [{ name: 'Tear down the test database', run: 'dropdb app_test' }, 'not known as a check'],
    ['cross test --target i686-unknown-linux-gnu', 'Docker'],
    ['npx markdown-link-check README.md', 'outside service'],
    [{ run: 'pytest', 'working-directory': '../other' }, 'folder that only CI has'],
    [{ uses: 'acme/scan@v1' }, 'is an action'],
    [{ uses: './gone' }, 'not a composite action'],
  ])('%j: %s', ([step, reason]) => {
    const { runs, leftOut } = readSteps([step], files);
    expect(runs).toEqual([]);
    expect(leftOut).toMatchObject([{ file: 'ci.yml', job: 'main', reason: expect.stringContaining(reason) }]);
  });

  test.for([
    [{ environment: 'production' }, 'deploys'],
    [{ container: 'node:22' }, 'container'],
    [{ services: { db: { image: 'db', env: { A: $('secrets.A') } } } }, 'service'],
    [{ uses: 'acme/ci/.github/workflows/a.yml@v1' }, 'could not be fetched'],
    [{ uses: `./${FOLDER}/ci.yml` }, 'cannot be followed'],
  ])('a job with %j', ([more, reason]) => {
    const { runs, report } = read({ main: job(['pytest'], more) });
    expect(runs).toEqual([]);
    expect(report).toMatch(new RegExp(`the whole job: .*${reason}`));
  });

  test('what follows a deploy, and a build that is only for it', () => {
    expect(readSteps(['npm test', 'npm run build', 'npm publish', 'npm run e2e']).runs).toEqual(['npm test']);
  });

  test('tests that need a step which is left out', () => {
    const { runs, report } = readSteps(['docker compose up -d --build', 'npm run lint', 'npm run e2e']);
    expect(runs).toEqual(['npm run lint']);
    expect(report).toContain('npm run e2e: needs "docker compose up -d --build"');
  });

  test("a job's secret is never copied, and nor is a step that is named after it", () => {
    const env = { KEY: $('secrets.KEY'), NX_CLOUD_TOKEN: $('secrets.NX') };
    const ci = read({ main: job(['npm ci', 'npx nx-cloud start', 'echo $KEY > .env', 'npm test'], { env }) });
    expect([ci.runs, ci.runner.steps]).toEqual([['npm test'], [{ run: 'npm ci' }]]);
    expect(JSON.stringify([ci.gates, ci.installs, ci.runner])).not.toContain('KEY');
    expect(ci.report).toMatch(/the variable KEY.*needs the secret NX_CLOUD_TOKEN.*needs KEY/s);
  });

  test('a check of files that a step which is left out would bring or change', () => {
    expect(readSteps([{ uses: 'actions/download-artifact@v4' }, 'coverage report']).runs).toEqual([]);
    expect(readSteps(['pytest', 'pip uninstall -y extra', 'pytest -k bare']).runs).toEqual(['pytest']);
  });

  test('an action that would lose its version', () => {
    const { runner, report } = readSteps([
      { uses: 'a/rust-toolchain@master', with: { toolchain: $('needs.a.outputs.b') } },
      'cargo test',
    ]);
    expect([runner.steps, report]).toEqual([[], expect.stringContaining('needs a "toolchain" that only CI knows')]);
  });

  test('plumbing shares a line', () => {
    const { report } = readSteps([
      { uses: 'actions/checkout@v4' },
      { uses: 'actions/cache@v4' },
      'node -v',
      'npm test',
    ]);
    expect(report).toBe('Checkouts, caches, uploads and logging: actions/checkout; actions/cache; node -v');
  });
});

describe('workflows', () => {
  test.for([
    [['push'], 1],
    [{ pull_request: null }, 1],
    [{ push: { branches: 'main', tags: ['v*'] } }, 1],
    [{ push: { tags: ['v*'] } }, 0],
    [{ pull_request: { types: ['closed'] } }, 0],
    [['schedule', 'pull_request_target', 'workflow_dispatch'], 0],
  ])('on %j give %d gates', ([on, count]) => {
    const { runs, unused } = read({ main: job(['pytest']) }, {}, { on });
    expect([runs.length, unused.length]).toEqual([count, 1 - count]);
  });

  test("that are broken are named, and Ralph's own are passed over", () => {
    const ralph = { on: 'push', jobs: { a: job([{ uses: 'acme/ralph@v1' }, 'npm test']) } };
    const others = {
      'a.yml': 'on: [',
      'b.yml': 'name: b',
      'off.yml': '# on: push\n',
      'c.yml': 'on: push\njobs: {a: {steps: 3}}',
      'd.yml': ralph,
    };
    const files = Object.fromEntries(Object.entries(others).map(([name, text]) => [`${FOLDER}/${name}`, text]));
    const { runs, broken } = readSteps(['pytest'], files);
    expect(runs).toEqual(['pytest']);
    expect(broken.join('\n')).toMatch(
      /^\S+a.yml is not valid YAML.*\n\S+b.yml is not a workflow.*\n.*jobs.a.steps"\.$/,
    );
  });

  test('are followed into local workflows and actions, with their inputs', () => {
    const { runs, unused } = read(
      { call: { uses: `./${FOLDER}/shared.yml`, with: { suite: 'unit' } } },
      {
        [`${FOLDER}/shared.yml`]: {
          on: { workflow_call: { inputs: { suite: {}, flag: { default: '-x' } } } },
          jobs: { a: job([{ uses: './ci/run', with: { args: `${$('inputs.suite')} ${$('inputs.flag')}` } }]) },
        },
        'ci/run/action.yml': { runs: { using: 'composite', steps: [{ run: `pytest ${$('inputs.args')}` }] } },
      },
    );
    expect([runs, unused]).toEqual([['pytest unit -x'], []]);
  });
});

describe('the runner', () => {
  const python = { uses: 'actions/setup-python@v4', with: { 'python-version': $('matrix.python'), cache: 'pip' } };

  test.for([
    [{ python: ['3.9', '3.10', '3.13t', 'pypy3.11', '3.15-dev'] }, '3.10'],
    [
      {
        os: ['windows-latest', 'ubuntu-latest'],
        python: ['3.9', '3.12'],
        exclude: [{ os: 'ubuntu-latest', python: '3.12' }],
      },
      '3.9',
    ],
    [{ python: ['3.11'], include: [{ python: '3.14', experimental: true }, { python: '3.12' }] }, '3.12'],
  ])('of the matrix %j gets Python %s', ([matrix, version]) => {
    const { runner, report } = read({ main: job([python, 'pytest'], { strategy: { matrix } }) });
    expect(runner.steps).toEqual([
      { uses: 'actions/setup-python@v4', with: { 'python-version': version, cache: 'pip' } },
    ]);
    expect(report).toContain(`python ${version}`);
  });

  test('a matrix of commands gives a gate for each', () => {
    const strategy = { matrix: { task: ['lint', 'test'], node: [20, 22] } };
    expect(read({ main: job([`npm run ${$('matrix.task')}`], { strategy }) }).runs).toEqual([
      'npm run lint',
      'npm run test',
    ]);
  });

  test("has the tests' version where jobs differ, and says so", () => {
    const node = (version) => ({ uses: 'actions/setup-node@v4', with: { 'node-version': version } });
    const { runner, report } = read({ lint: job([node(18), 'npm run lint']), test: job([node(22), 'npm test']) });
    expect(runner.steps).toMatchObject([{ with: { 'node-version': '22' } }]);
    expect(report).toContain("another job's version is used");
  });

  test('gets services with their variables, but none that would steer the agent', () => {
    const services = { db: { image: 'postgres:16', ports: ['5432:5432'] } };
    const env = { PGHOST: 'localhost', ANTHROPIC_BASE_URL: 'http://localhost:1' };
    const { runner, runs } = read({ main: job(['pytest'], { services, env }) });
    expect(runner).toEqual({ steps: [], services, env: { PGHOST: 'localhost' } });
    expect(runs).toEqual(['ANTHROPIC_BASE_URL=http://localhost:1 pytest']);
  });

  test('gets each step that prepares as it is, and setup only the installs', () => {
    const script = ['sudo apt-get install -y jq', 'cp .env.ci .env', 'pip install .[test]', 'npm install'].join('\n');
    const steps = [
      { uses: `acme/setup-tool@${'a'.repeat(40)}`, with: { flavour: 'big', token: $('secrets.A') } },
      { name: 'Node', run: 'nvm install 22', shell: 'bash -l {0}' },
      { run: script, env: { A: $('runner.temp') } },
      { run: './mystery', 'working-directory': 'db' },
    ];
    const { runner, installs, runs, report } = readSteps([...steps, 'pytest']);
    expect(runner.steps).toEqual(steps.with(0, { ...steps[0], with: { flavour: 'big' } }));
    expect([installs, runs]).toEqual([
      ['pip install -e .[test]', 'npm install --no-package-lock'],
      ['(\ncd db && ./mystery\n)\npytest'],
    ]);
    expect(report).toMatch(/"token" of acme.setup-tool: holds a secret.*mystery: is not known as a check/s);
  });

  test('gets a value that one step passes to the next, and none of another job or event', () => {
    const version = { id: 'v', run: 'echo "node=$(cat .v)" >> $GITHUB_OUTPUT' };
    const node = { uses: 'actions/setup-node@v4', with: { 'node-version': $('steps.v.outputs.node') } };
    const unread = { id: 'dir', run: 'echo "dir=$(npm config get cache)" >> $GITHUB_OUTPUT' };
    const others = [
      `./get ${$('needs.a.outputs.b')}`,
      `./get ${$('github.event.pull_request.title')}`,
      'echo "ANTHROPIC_BASE_URL=x" >> $GITHUB_ENV',
    ];
    expect(readSteps([version, unread, node, ...others, 'npm test']).runner.steps).toEqual([version, node]);
  });

  test.for(['.', '$'])('gets the steps of an action at %s/, but for the download of a build', (start) => {
    const steps = [
      { run: `sh ${$('github.action_path')}/get.sh`, shell: 'bash' },
      { uses: 'actions/download-artifact@v4' },
    ];
    const files = { 'ci/setup/action.yml': { runs: { using: 'composite', steps } } };
    const jobs = {
      build: job(['npm run build']),
      test: job([{ uses: `${start}/ci/setup` }, 'npm test'], { needs: 'build' }),
    };
    expect(read(jobs, files).runner.steps).toEqual([{ run: 'sh $GITHUB_WORKSPACE/ci/setup/get.sh', shell: 'bash' }]);
  });

  test('gets the row of the matrix that lints', () => {
    const steps = [python, { run: 'make lint', if: "matrix.python == '3.12'" }, 'pytest'];
    const { runs, runner } = read({ main: job(steps, { strategy: { matrix: { python: ['3.12', '3.13'] } } }) });
    expect([runs, runner.steps[0].with['python-version']]).toEqual([['make lint', 'pytest'], '3.12']);
  });

  test('gets a fixed port where Docker would choose one', () => {
    const services = { db: { image: 'postgres', ports: ['5432/tcp'] } };
    const step = { run: 'pytest', env: { PGPORT: $('job.services.db.ports[5432]') } };
    const { runner } = read({ main: job([step], { services }) });
    expect([runner.services.db.ports, runner.env]).toEqual([['5432:5432/tcp'], { PGPORT: '5432' }]);
  });

  test.for([
    ['docker compose up -d --build db', ['15432:5432']],
    ['docker run -d -p 127.0.0.1:6380:6379 redis', ['6380:6379']],
    ['docker compose up -d', undefined],
    ['docker compose up -d app', undefined],
  ])("starts containers by %j only if none is the project's own", ([run, ports]) => {
    const files = { 'compose.yml': { services: { db: { ports: ['15432:5432'] }, app: { build: '.' } } } };
    const { runner, runs } = readSteps([run, 'pytest'], files);
    expect([runner.ports, runner.steps, runs]).toEqual(ports ? [ports, [{ run }], ['pytest']] : [undefined, [], []]);
  });

  test("starts no server, which would run the default branch's code: the tests' gate does", () => {
    const { runner, runs } = readSteps(['npm start &', 'npx wait-on tcp:3000', 'npm run lint', 'npm run e2e']);
    expect([runner.steps, runs]).toEqual([[], ['npm run lint', 'npm start &\nnpx wait-on tcp:3000\nnpm run e2e']]);
  });
});

describe('a second job', () => {
  const node = { uses: 'actions/setup-node@v4' };
  const main = job([node, 'npm ci', 'npm test']);

  test.for([
    ['another version of a dependency', [node, 'npm ci', 'npm install pino@^9', 'npm run unit']],
    ['another runtime', [{ uses: 'acme/setup-runtime@v1' }, 'npm ci', 'npm run unit']],
    ['a nightly toolchain', [{ ...node, with: { 'node-version': '27-nightly' } }, 'npm run unit']],
  ])('with %s gives nothing, though it comes first', ([, steps]) => {
    const { runs, runner, report } = read({ other: job(steps), test: main });
    expect([runs, runner.steps]).toEqual([['npm test'], [node, { run: 'npm ci' }]]);
    expect(report).toMatch(/job other\n +the whole job/);
  });

  test('in another folder brings its own tools', () => {
    const go = { uses: 'actions/setup-go@v5' };
    const { runs, runner } = read({ api: job([go, 'cd api && go test ./...']), test: main });
    expect([runs.length, runner.steps]).toEqual([2, [node, { run: 'npm ci' }, go]]);
  });

  test("does not undo the first one's install", () => {
    const jobs = {
      test: job(['pip install tox', 'tox']),
      lint: job(['pip install ruff\npip install "tox<4"', 'tox -e lint']),
    };
    const { installs, runner } = read(jobs);
    expect([installs, runner.steps.map(({ run }) => run)]).toEqual(
      Array(2).fill(['pip install tox', 'pip install ruff']),
    );
  });

  test('that lints with another Rust gets that beside the first', () => {
    const rust = (ref, components) => ({
      uses: `dtolnay/rust-toolchain@${ref}`,
      ...(components && { with: { components } }),
    });
    const { runs, runner } = read({
      fmt: job([rust('nightly', 'rustfmt'), 'cargo fmt --check']),
      test: job([rust('stable'), 'cargo test']),
    });
    expect(runs).toEqual(['RUSTUP_TOOLCHAIN=nightly cargo fmt --check', 'cargo test']);
    expect(runner.steps).toEqual([
      rust('stable'),
      { run: 'rustup toolchain install nightly --profile minimal --component rustfmt' },
    ]);
  });

  test('that only a push to main starts gives no gate', () => {
    const release = { on: { push: { branches: ['main'] } }, jobs: { a: job(['npm run test:all']) } };
    expect(read({ main }, { [`${FOLDER}/release.yml`]: release }).runs).toEqual(['npm test']);
  });
});

test.for([
  ["matrix.os == 'Linux' && !matrix.absent", true],
  [$("startsWith(matrix.os, 'win') || matrix.node >= 22"), false],
  ["needs.a.outputs.b == 'true'", undefined],
  ['needs.a.outputs.b && failure()', false],
  ['(unknown(', undefined],
])('the condition %s is %s', ([condition, expected]) => {
  expect(holds(condition, { matrix: { os: 'linux', node: '20' } })).toBe(expected);
});

test('an expression is filled in or left whole', () => {
  const text = `${$("matrix.a == 'x' && '--one' || '--two'")} ${$('vars.B')}`;
  expect(resolve(text, { matrix: { a: 'y' } })).toBe(`--two ${$('vars.B')}`);
});

test.for([
  [['npm test'], 'npm run test', true],
  [['npm test'], 'npx eslint .', true],
  [['npx eslint .', 'npx vitest'], 'npm test', true],
  [['python3 -m pytest'], 'A=b poetry run pytest -v', true],
  [['npm --prefix web test'], 'cd web && npm test', true],
  [['npm run lint'], 'npm test', false],
  [['./ci.sh lint'], './ci.sh test', false],
  [['npm test'], 'cd web && npm test', false],
  [['go test ./...'], 'go test -race ./...', false],
])('the gates %j cover %s: %s', ([gates, command, expected]) => {
  const files = inMemory({
    'ci.sh': 'tox -e $1',
    'package.json': scripts({ test: 'npm run lint && vitest', lint: 'eslint .' }),
  });
  expect(covers(gates, command, files)).toBe(expected);
});
