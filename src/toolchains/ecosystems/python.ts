import { type Ecosystem, type Folder, type Found, type Place, versionInput, type WorkflowStep } from './ecosystem.ts';
import { testTargetOf } from './make.ts';

const REQUIREMENTS = [
  'requirements.txt',
  'requirements-dev.txt',
  'requirements-test.txt',
  'dev-requirements.txt',
  'test-requirements.txt',
];
const MAY_NAME_PYTEST = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'Makefile', ...REQUIREMENTS];
const EXTRAS_TABLE = /^\[project\.optional-dependencies\]\r?\n((?!\[).*\r?\n?)*/m;
const UV_RUN = /^uv run( (--(with|python|group|only-group|extra|package|project|directory)|-p) \S+| -\S+)*/;
const TEST_FILE = /^test_.*\.py$|_test\.py$/;
const POETRY_TABLE = /^\[tool\.poetry[\].]/m;

export const python: Ecosystem = {
  manifests: /^(pyproject\.toml|setup\.py|requirements.*\.txt|Pipfile)$/,
  commands: /\b(pip[3x]?|uvx?|poetry|tox)\b/,
  dependencyFiles: ['uv.lock', 'poetry.lock', 'pyproject.toml', ...REQUIREMENTS],
  detect,
  runnerSteps: {
    uv: () => [{ uses: 'astral-sh/setup-uv@v7', with: { 'enable-cache': false } }],
    poetry: (place) => [setUpPython(place), { run: 'pipx install poetry' }],
    python: (place) => [setUpPython(place)],
    tox: (place) => [setUpPython(place)],
  },
  fetchAhead,
  hosts: {
    asks: [['python3', '-m', 'pip', 'config', 'list']],
    ownFiles: /^(pyproject\.toml|uv\.toml|requirements.*\.txt|Pipfile)$/,
    homeFiles: ['.config/uv/uv.toml', '.config/pip/pip.conf'],
    variables: /^(PIP|UV)_.*INDEX/,
    usual: ['pypi.org', 'files.pythonhosted.org'],
  },
  home: {
    tools: [
      '.pyenv',
      '.local/lib',
      '.local/share/uv/python',
      '.local/share/uv/tools',
      '.local/share/virtualenvs',
      '.cache/pip',
      '.cache/uv',
      '.cache/pypoetry',
    ],
    variables: ['PYENV_ROOT', 'VIRTUAL_ENV', 'REQUESTS_CA_BUNDLE', 'PIP_CERT'],
    caches: ['PIP_CACHE_DIR', 'UV_CACHE_DIR', 'UV_PYTHON_INSTALL_DIR', 'UV_TOOL_DIR'],
    settings: ['.config/pip/pip.conf', '.pip/pip.conf', '.config/uv/uv.toml', '.config/pypoetry/config.toml'],
    credentials: ['.config/pypoetry/auth.toml'],
    tokens: /^(PIP|UV(?!_PUBLISH)|POETRY(?!_PYPI))_/,
  },
};

function detect(folder: Folder): Found[] {
  const { has, read } = folder;
  const test = testCommand(folder);
  const gatesWith = (launcher: string): Found['gates'] => (test ? { [test.name]: `${launcher} ${test.run}` } : {});
  if (has('uv.lock')) return [{ toolchain: 'uv', gates: gatesWith('uv run'), install: 'uv sync --locked' }];
  if (has('poetry.lock') || POETRY_TABLE.test(read('pyproject.toml')))
    return [{ toolchain: 'poetry', gates: gatesWith('poetry run'), install: 'poetry install' }];
  if (!namesPytest(folder) && read('tox.ini').includes('[testenv]'))
    return [{ toolchain: 'tox', gates: { 'tox-test': 'python3 -m tox -e py' }, install: 'python3 -m pip install tox' }];
  if (!test) return [];

  const isPytest = test.name === 'pytest';
  const packages = [...(isPytest ? ['pytest'] : []), ...REQUIREMENTS.filter(has).map((name) => `-r ${name}`)];
  if (read('pyproject.toml').includes('[project]') || has('setup.py')) packages.push(`-e ${withTestExtra(folder)}`);
  const install = packages.length > 0 ? `python3 -m pip install ${packages.join(' ')}` : undefined;
  const gates = isPytest ? gatesWith('python3 -m') : { [test.name]: test.run.replace('python', 'python3') };
  return [{ toolchain: 'python', gates, install }];
}

function testCommand(folder: Folder): { name: string; run: string } | undefined {
  const pytest = { name: 'pytest', run: 'pytest' };
  if (namesPytest(folder)) return pytest;
  // Test files alone only suggest pytest, and a Makefile knows.
  if (testTargetOf(folder)) return undefined;
  if (folder.read('manage.py').includes('django')) return { name: 'django-test', run: 'python manage.py test' };
  const hasTestFiles = ['.', 'tests', 'test'].flatMap(folder.files.list).some((name) => TEST_FILE.test(name));
  return hasTestFiles ? pytest : undefined;
}

function namesPytest({ has, read }: Folder): boolean {
  return has('pytest.ini') || has('conftest.py') || MAY_NAME_PYTEST.some((name) => read(name).includes('pytest'));
}

function withTestExtra({ read }: Folder): string {
  const table = EXTRAS_TABLE.exec(read('pyproject.toml'))?.[0] ?? '';
  const extra = ['test', 'tests', 'testing', 'dev'].find((name) => new RegExp(`^${name} *=`, 'm').test(table));
  return extra ? `'.[${extra}]'` : '.';
}

/** uv gets its Python from github.com, and pre-commit its hooks. */
function fetchAhead(command: string): string | undefined {
  const hooks = /^(.*\b(?:pre[-_]commit|prek)) run\b/.exec(command)?.[1];
  if (hooks) return `${hooks} install-hooks`;
  // Such a session is often pre-commit inside.
  if (/\b(tox|nox) .*\b(pre-commit|lint|style|format)/.test(command)) return `${command} || true`;
  const launcher = UV_RUN.exec(command)?.[0];
  return launcher && `${launcher} python --version`;
}

function setUpPython(place: Place): WorkflowStep {
  return { uses: 'actions/setup-python@v6', with: versionInput(place, 'python', ['.python-version'], '3.x') };
}
