import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readIfFile } from '../git/files.ts';
import { decode } from '../text/encoding.ts';
import { parseManifest } from './manifest.ts';

export type Toolchain =
  'npm' | 'pnpm' | 'yarn' | 'bun' | 'uv' | 'python' | 'cargo' | 'go' | 'maven' | 'gradle' | 'make';

/** What a project's own files say about how it is installed and checked. */
export interface Project {
  toolchains: Toolchain[];
  gates: Record<string, string>;
  setup: string | undefined;
}

interface Found {
  toolchain: Toolchain;
  gates: Record<string, string>;
  setup?: string;
}

interface Folder {
  has(name: string): boolean;
  read(name: string): string;
  list(name: string): string[];
}

export function detectProject(root: string): Project {
  const folder = openFolder(root);
  const found = [node, python, cargo, go, maven, gradle].flatMap((detect) => detect(folder) ?? []);
  // A Makefile beside other tooling usually wraps it, and would run the same tests twice.
  if (found.every(({ gates }) => Object.keys(gates).length === 0)) found.push(...make(folder));
  return {
    toolchains: found.map(({ toolchain }) => toolchain),
    gates: Object.assign({}, ...found.map(({ gates }) => gates)),
    setup: found.flatMap(({ setup }) => setup ?? []).join(' && ') || undefined,
  };
}

function openFolder(root: string): Folder {
  const names = new Set(readdirSync(root));
  return {
    has: (name) => names.has(name),
    read: (name) => (names.has(name) ? decode(readIfFile(join(root, name)) ?? Buffer.alloc(0)) : ''),
    list: (name) => (name === '.' ? [...names] : listFolder(join(root, name))),
  };
}

function node({ has, read }: Folder): Found | undefined {
  if (!has('package.json')) return undefined;
  const manifest = parseManifest(read('package.json'));
  const locks = { pnpm: has('pnpm-lock.yaml'), yarn: has('yarn.lock'), bun: has('bun.lock') || has('bun.lockb') };
  const managers = ['pnpm', 'yarn', 'bun'] as const;
  const toolchain =
    managers.find((name) => String(manifest.packageManager).startsWith(`${name}@`)) ??
    managers.find((name) => locks[name]) ??
    'npm';

  const isReal = (name: string): boolean => !/no test specified|^undefined$/.test(String(manifest.scripts?.[name]));
  // A build is slow and often needs secrets, so it is a gate only where there is no test.
  const names = ['lint', 'typecheck', 'type-check', isReal('test') ? 'test' : 'build'].filter(isReal);
  const command = (name: string): string =>
    name === 'test' && toolchain !== 'bun' ? `${toolchain} test` : `${toolchain} run ${name}`;

  const install = {
    npm: has('package-lock.json') || has('npm-shrinkwrap.json') ? 'npm ci' : 'npm install --no-package-lock',
    pnpm: 'pnpm install --frozen-lockfile',
    yarn: has('.yarnrc.yml') ? 'yarn install --immutable' : 'yarn install --frozen-lockfile',
    bun: 'bun install --frozen-lockfile',
  }[toolchain];
  const needsInstall =
    manifest.dependencies || manifest.devDependencies || manifest.workspaces || has('pnpm-workspace.yaml');
  return {
    toolchain,
    gates: Object.fromEntries(names.map((name) => [name, command(name)])),
    setup: needsInstall ? install : undefined,
  };
}

function python(folder: Folder): Found | undefined {
  const { has, read, list } = folder;
  const requirements = ['requirements.txt', 'requirements-dev.txt'].filter(has);
  const namesPytest =
    has('pytest.ini') ||
    has('conftest.py') ||
    ['pyproject.toml', 'setup.cfg', 'tox.ini', 'Makefile', ...requirements].some((name) =>
      read(name).includes('pytest'),
    );
  const hasTestFiles = ['.', 'tests', 'test'].some((name) =>
    list(name).some((file) => /^test_.*\.py$|_test\.py$/.test(file)),
  );
  // Test files alone only suggest pytest, and a Makefile knows.
  const hasTests = namesPytest || (hasTestFiles && make(folder).length === 0);
  if (has('uv.lock'))
    return { toolchain: 'uv', gates: hasTests ? { pytest: 'uv run pytest' } : {}, setup: 'uv sync --locked' };
  if (!hasTests) return undefined;
  const isPackage = read('pyproject.toml').includes('[project]') || has('setup.py');
  const packages = ['pytest', ...requirements.map((name) => `-r ${name}`), ...(isPackage ? ['-e .'] : [])];
  return {
    toolchain: 'python',
    gates: { pytest: 'python3 -m pytest' },
    setup: `python3 -m pip install ${packages.join(' ')}`,
  };
}

function cargo({ has }: Folder): Found | undefined {
  return has('Cargo.toml') ? { toolchain: 'cargo', gates: { cargo: 'cargo test' } } : undefined;
}

function go({ has }: Folder): Found | undefined {
  return has('go.mod') ? { toolchain: 'go', gates: { go: 'go test ./...' } } : undefined;
}

function maven({ has }: Folder): Found | undefined {
  return has('pom.xml')
    ? { toolchain: 'maven', gates: { maven: `${has('mvnw') ? './mvnw' : 'mvn'} -B test` } }
    : undefined;
}

function gradle({ has }: Folder): Found | undefined {
  if (!['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'].some(has)) return undefined;
  return { toolchain: 'gradle', gates: { gradle: `${has('gradlew') ? './gradlew' : 'gradle'} --no-daemon test` } };
}

function make({ read }: Folder): Found[] {
  const makefile = read('GNUmakefile') || read('Makefile') || read('makefile');
  const target = ['test', 'check'].find((name) => new RegExp(`^${name}\\s*:(?!=)`, 'm').test(makefile));
  return target ? [{ toolchain: 'make', gates: { make: `make ${target}` } }] : [];
}
