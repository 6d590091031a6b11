// The table of what `npm run test:real` installs. To add a tool, add a row.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import { ROOT, writeFiles } from '../support/machine.js';
import { runOffline } from './offline.js';

const FOLDER = join(ROOT, '.cache/tools');
/** Filled by the installs below, so that the Action can install the same packages with no network. */
export const NPM_CACHE = join(FOLDER, 'npm-cache');

const AGENT_CLIS = await loadAdapters();

/** Each row has a `version`, the `executable` inside its folder, and `install(folder)`, which has the network. */
const TOOLS = {
  ...Object.fromEntries(Object.entries(AGENT_CLIS).map(([name, cli]) => [name, agentCli(cli)])),
  // For `agent-version`.
  'older-claude': agentCli(AGENT_CLIS.claude, '2.1.357'),
};

const folderOf = (name) => join(FOLDER, `${name}-${TOOLS[name].version}`);
export const toolVersion = (name) => TOOLS[name].version;
export const toolPath = (name) => join(folderOf(name), TOOLS[name].executable);

export async function installTools() {
  for (const [name, { version, install }] of Object.entries(TOOLS)) {
    const folder = folderOf(name);
    if (existsSync(join(folder, 'installed'))) continue;
    console.log(`Installing ${name} ${version} into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    await install(folder);
    writeFiles(folder, { installed: '' });
  }
}

function agentCli({ executable, npm }, version = npm.version) {
  return {
    version,
    executable: `node_modules/.bin/${executable}`,
    async install(folder) {
      writeFiles(folder, { 'package.json': '{ "private": true }\n' });
      const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--cache', NPM_CACHE];
      await execa('npm', ['install', ...flags, `${npm.name}@${version}`], { cwd: folder, stdio: 'inherit' });
      // This script may start the CLI, so it gets neither the network nor the caller's environment.
      if (npm.postinstall)
        await runOffline([process.execPath, npm.postinstall], { cwd: join(folder, 'node_modules', npm.name) });
    },
  };
}

/** The adapters hold the one pin of each agent. They are TypeScript, which Node 20 cannot import. */
async function loadAdapters() {
  const entryPoints = [join(ROOT, 'src/agent/choose.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, platform: 'node', format: 'esm', write: false });
  return (await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`))
    .AGENT_CLIS;
}
