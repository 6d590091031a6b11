import { type Ecosystem, type Folder, type Found, type Place, versionInput, type WorkflowStep } from './ecosystem.ts';
import { testTargetOf } from './make.ts';

const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt'];
const MAY_NAME_PYTEST = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'Makefile', ...REQUIREMENTS];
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
  },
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
  const hasTests = usesPytest(folder);
  const gatesWith = (launcher: string): Found['gates'] => (hasTests ? { pytest: `${launcher} pytest` } : {});
  if (has('uv.lock')) return [{ toolchain: 'uv', gates: gatesWith('uv run'), install: 'uv sync --locked' }];
  if (has('poetry.lock') || POETRY_TABLE.test(read('pyproject.toml')))
    return [{ toolchain: 'poetry', gates: gatesWith('poetry run'), install: 'poetry install' }];
  if (!hasTests) return [];

  const packages = ['pytest', ...REQUIREMENTS.filter(has).map((name) => `-r ${name}`)];
  if (read('pyproject.toml').includes('[project]') || has('setup.py')) packages.push('-e .');
  const install = `python3 -m pip install ${packages.join(' ')}`;
  return [{ toolchain: 'python', gates: gatesWith('python3 -m'), install }];
}

function usesPytest(folder: Folder): boolean {
  const { files, has, read } = folder;
  if (has('pytest.ini') || has('conftest.py')) return true;
  if (MAY_NAME_PYTEST.some((name) => read(name).includes('pytest'))) return true;
  // Test files alone only suggest pytest, and a Makefile knows.
  const hasTestFiles = ['.', 'tests', 'test'].flatMap(files.list).some((name) => TEST_FILE.test(name));
  return hasTestFiles && !testTargetOf(folder);
}

function setUpPython(place: Place): WorkflowStep {
  return { uses: 'actions/setup-python@v6', with: versionInput(place, 'python', ['.python-version'], '3.x') };
}
