import { posix } from 'node:path';
import { onlyChecks } from '../commands/classify.ts';
import { hasScript, parseManifest } from '../manifest.ts';
import { type Ecosystem, type Folder, type Found, type Place, versionInput, type WorkflowStep } from './ecosystem.ts';
import { workspaceGates } from './node-workspaces.ts';

type Manager = 'npm' | 'pnpm' | 'yarn' | 'bun';

const LOCK_FILES: Record<Manager, string[]> = {
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
};
const LOCK_FILE_VERSION = /^lockfileVersion: *['"]?([\d.]+)/m;
// Corepack installs the version that package.json names, and newer Nodes come without it.
const COREPACK = 'npm install --global --force corepack && corepack enable';

export const node: Ecosystem = {
  manifests: /^package\.json$/,
  commands: /\b(npm|npx|pnpm|yarn|bun)\b/,
  dependencyFiles: Object.values(LOCK_FILES).flat(),
  detect,
  runnerSteps: {
    npm: (place) => [setUpNode(place)],
    pnpm: (place) => [setUpNode(place), { run: namesManager(place) ? COREPACK : installPnpm(place) }],
    yarn: (place) => (namesManager(place) ? [setUpNode(place), { run: COREPACK }] : [setUpNode(place)]),
    bun: () => [{ uses: 'oven-sh/setup-bun@v2', with: { 'no-cache': true } }],
  },
  hosts: {
    asks: [
      ['npm', 'config', 'list', '--long'],
      ['yarn', 'config', 'list'],
      ['pnpm', 'config', 'list'],
    ],
    ownFiles: /^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|yarn\.lock|package-lock\.json)$/,
    homeFiles: ['.yarnrc.yml', '.bunfig.toml'],
    variables: /^(COREPACK|YARN|BUN)_.*REGISTRY/,
    unnamed: { '.yarnrc.yml': 'registry.yarnpkg.com' },
  },
  home: {
    tools: [
      '.npm/_cacache',
      '.npm/_npx',
      '.nvm',
      '.volta',
      '.yarn/berry',
      '.cache/yarn',
      '.local/share/pnpm',
      '.cache/pnpm',
      '.bun/install',
      '.cache/node',
      '.cache/node-gyp',
      '.cache/ms-playwright',
      '.cache/Cypress',
      '.cache/puppeteer',
    ],
    variables: ['NVM_DIR', 'NODE_EXTRA_CA_CERTS', 'PLAYWRIGHT_BROWSERS_PATH'],
    caches: ['npm_config_cache', 'NPM_CONFIG_CACHE', 'PNPM_HOME', 'YARN_CACHE_FOLDER', 'COREPACK_HOME'],
    settings: ['.npmrc', '.yarnrc', '.yarnrc.yml', '.bunfig.toml', '.config/pnpm/rc'],
    tokens: /^(NPM|NODE_AUTH|YARN|BUN|COREPACK)_/i,
  },
};

function detect(folder: Folder): Found[] {
  const { files, has, read } = folder;
  if (!has('package.json')) return [];
  const manifest = parseManifest(read('package.json'));
  const others = ['pnpm', 'yarn', 'bun'] as const;
  const manager =
    others.find((name) => String(manifest.packageManager).startsWith(`${name}@`)) ??
    others.find((name) => LOCK_FILES[name].some(has)) ??
    'npm';

  // A build is slow and often needs secrets, so it is a gate only where there is no test.
  const wanted = ['lint', 'typecheck', 'type-check', hasScript(manifest, 'test') ? 'test' : 'build'];
  const gates = wanted.filter((name) => hasScript(manifest, name)).map((name) => [name, runScript(manager, name)]);
  const memberGates = Object.entries(workspaceGates(manager, files)).filter(([, run]) => onlyChecks(run, files));
  const needsInstall =
    manifest.dependencies || manifest.devDependencies || manifest.workspaces || has('pnpm-workspace.yaml');
  return [
    {
      toolchain: manager,
      gates: Object.fromEntries(gates),
      memberGates: Object.fromEntries(memberGates),
      install: needsInstall ? frozenInstall(manager, folder) : undefined,
    },
  ];
}

function runScript(manager: Manager, name: string): string {
  // `bun test` is Bun's own test runner, not the script.
  return name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
}

function frozenInstall(manager: Manager, { has }: Folder): string {
  if (manager === 'npm') return LOCK_FILES.npm.some(has) ? 'npm ci' : 'npm install --no-package-lock';
  if (manager === 'yarn' && has('.yarnrc.yml')) return 'yarn install --immutable';
  return `${manager} install --frozen-lockfile`;
}

function setUpNode(place: Place): WorkflowStep {
  const version = versionInput(place, 'node', ['.nvmrc', '.node-version'], 'lts/*');
  return { uses: 'actions/setup-node@v6', with: { ...version, 'package-manager-cache': false } };
}

function namesManager({ files, folder }: Place): boolean {
  return Boolean(parseManifest(files.read(posix.join(folder, 'package.json')) ?? '').packageManager);
}

function installPnpm({ files, folder }: Place): string {
  const lock = files.read(posix.join(folder, 'pnpm-lock.yaml')) ?? '';
  return `npm install --global pnpm@${pnpmFor(Number(LOCK_FILE_VERSION.exec(lock)?.[1] ?? 9))}`;
}

/** The major version that writes this format of lock file. A newer one refuses it. */
function pnpmFor(format: number): number {
  if (format >= 7) return 10;
  if (format >= 6) return 8;
  return format >= 5.4 ? 7 : 6;
}
