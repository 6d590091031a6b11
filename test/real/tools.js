// The table of what `npm run test:real` installs. To add a tool, add a row.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import { findTool, ROOT, writeFiles } from '../support/machine.js';
import { runOffline } from './offline.js';

const FOLDER = join(ROOT, '.cache/tools');
/** Filled by the installs below, so that the Action can install the same packages with no network. */
export const NPM_CACHE = join(FOLDER, 'npm-cache');

const AGENT_CLIS = await loadAdapters();

/** Each row has a `version`, the `entry` inside its folder, and `install(folder)`, which has the network. */
const TOOLS = {
  ...Object.fromEntries(Object.entries(AGENT_CLIS).map(([name, cli]) => [name, agentCli(cli)])),
  // For `agent-version`.
  'older-claude': agentCli(AGENT_CLIS.claude, '2.1.357'),
  copilot: npmPackage('@github/copilot', '1.0.102', '../../.bin/copilot'),
  jj: condaPackage('jujutsu', '0.40.0', 'jj'),
  chromium: debianPackages('chromium'),
  act: condaPackage('act', '0.2.87'),
  actionlint: condaPackage('actionlint', '1.7.12'),
  'git-lfs': condaPackage('git-lfs', '3.7.1'),
  zizmor: condaPackage('zizmor', '1.23.1'),
  // Too old for Ralph, as a project's own may be.
  node18: condaPackage('nodejs', '18.20.5', 'node'),
  node20: condaPackage('nodejs', '20.20.2', 'node'),
  node24: condaPackage('nodejs', '24.16.0', 'node'),
  prettier: npmPackage('prettier', '3.6.2', 'bin/prettier.cjs'),
  oxfmt: npmPackage('oxfmt', '0.83.0', '../.bin/oxfmt'),
  jest: npmPackage('jest', '30.5.2', '../.bin/jest'),
  mocha: npmPackage('mocha', '11.8.0', '../.bin/mocha'),
  ava: npmPackage('ava', '6.4.1', '../.bin/ava'),
  pytest: condaPackage('pytest', '8.4.2', 'python3'),
  go: condaPackage('go-nocgo', '1.26.3', 'go'),
  cargo: condaPackage('rust', '1.95.0', 'cargo'),
  gradle: condaPackage('gradle', '9.2.0'),
  // Maven fetches its plugins, and Gradle JUnit, unless they come as Debian's.
  maven: debianPackages(
    'maven',
    'default-jdk-headless',
    'junit4',
    ...['libsurefire', 'libmaven-compiler-plugin', 'libmaven-resources-plugin'].map((name) => `${name}-java`),
  ),
  sudo: debianPackages('sudo'),
  openapi: npmPackage('@octokit/openapi', '24.0.0', 'generated/api.github.com.json'),
};

/** The tools that each test file needs. */
const NEEDS = {
  acp: ['gemini', 'opencode', 'copilot'],
  jujutsu: ['jj'],
  'report-page': ['chromium'],
  act: ['act'],
  'act-node': ['act', 'node18', 'node24'],
  agents: Object.keys(AGENT_CLIS),
  checkout: ['claude', 'git-lfs'],
  'claude-action': ['claude', 'older-claude'],
  'claude-limits': ['claude'],
  codex: ['codex'],
  install: ['gemini', 'node18'],
  linters: ['actionlint', 'zizmor'],
  'node-versions': ['node20', 'node24'],
  probes: ['pytest', 'go', 'cargo', 'maven'],
  runners: ['jest', 'mocha', 'ava', 'pytest', 'go', 'cargo', 'node24'],
  'runners-jvm': ['gradle', 'maven'],
  sandbox: ['sudo'],
  'sandbox-agents': Object.keys(AGENT_CLIS),
  'side-by-side': ['claude', 'pytest'],
  formatters: ['prettier', 'oxfmt'],
  requests: ['act', 'openapi'],
};

const folderOf = (name) => join(FOLDER, `${name}-${TOOLS[name].version}`);
export const toolVersion = (name) => TOOLS[name].version;
export const toolPath = (name) => join(folderOf(name), TOOLS[name].entry);

/** Returns the tools that could not be had, each with the reason and the test files that need it. */
export async function installTools() {
  const waiting = Object.keys(TOOLS).filter((name) => !existsSync(join(folderOf(name), 'installed')));
  const missing = [];
  async function work() {
    while (waiting.length > 0) {
      const name = waiting.shift();
      await install(name).catch((error) => {
        const tests = Object.keys(NEEDS).filter((test) => NEEDS[test].includes(name));
        missing.push({ name, reason: error.message, files: tests.map((test) => `test/real/${test}.test.js`) });
      });
    }
  }
  // Two at a time, since unpacking takes longer than downloading.
  await Promise.all([work(), work()]);
  return missing;
}

async function install(name) {
  const folder = folderOf(name);
  console.log(`Installing ${name} ${TOOLS[name].version} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  await TOOLS[name].install(folder);
  writeFiles(folder, { installed: '' });
}

let lastConda;

function condaPackage(name, version, executable = name) {
  return {
    version,
    entry: `bin/${executable}`,
    async install(folder) {
      const micromamba = findTool('micromamba');
      if (!micromamba) throw new Error('It comes from conda-forge, and micromamba is not on PATH.');
      const source = ['--override-channels', '--channel', 'conda-forge', '--root-prefix', join(FOLDER, 'conda-cache')];
      const args = ['create', '--yes', '--quiet', ...source, '--prefix', folder, `${name}==${version}`];
      // They share one cache, so each waits for the one before.
      lastConda = Promise.allSettled([lastConda]).then(() => execa(micromamba, args));
      await lastConda;
    },
  };
}

let lastApt;

function debianPackages(...names) {
  return {
    version: 'system',
    entry: '.',
    async install() {
      if (!(await execa('dpkg', ['--status', ...names], { reject: false })).failed) return;
      const [file, ...args] = [...(process.getuid() === 0 ? [] : ['sudo', '--non-interactive']), 'apt-get', '--quiet'];
      // apt refuses to run twice at once.
      lastApt = Promise.allSettled([lastApt]).then(async () => {
        await execa(file, [...args, 'update']);
        await execa(file, [...args, 'install', '--yes', '--no-install-recommends', ...names]);
      });
      await lastApt;
    },
  };
}

function npmPackage(name, version, entry) {
  return {
    version,
    entry: join('node_modules', name, entry),
    async install(folder) {
      writeFiles(folder, { 'package.json': '{ "private": true }\n' });
      const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--cache', NPM_CACHE];
      await execa('npm', ['install', ...flags, `${name}@${version}`], { cwd: folder });
    },
  };
}

function agentCli({ executable, npm }, version = npm.version) {
  return {
    version,
    entry: `node_modules/.bin/${executable}`,
    async install(folder) {
      await npmPackage(npm.name, version, '.').install(folder);
      // This script may start the CLI, so it gets neither the network nor the caller's environment.
      if (npm.postinstall)
        await runOffline([process.execPath, npm.postinstall], { cwd: join(folder, 'node_modules', npm.name) });
    },
  };
}

/** The adapters hold the one pin of each agent. They are TypeScript, which Node 20 cannot import. */
async function loadAdapters() {
  const entryPoints = [join(ROOT, 'src/agents/choose.ts')];
  // Some of the packages that they use still call `require`.
  const banner = { js: `const require = (await import('node:module')).createRequire(${JSON.stringify(ROOT)});` };
  const { outputFiles } = await build({
    entryPoints,
    banner,
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  return (await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`))
    .AGENT_CLIS;
}
