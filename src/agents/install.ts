import { createReadStream, existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { capture } from '../exec/process.ts';
import { writeFile } from '../git/files.ts';
import { RunError } from '../journal/outcome.ts';
import { InputError } from '../text/error.ts';
import { tail } from '../text/visible.ts';
import type { AgentCli } from './agent.ts';

const TIMEOUT_MS = 10 * 60_000;

/** Installs a CLI from npm into a folder of its own, and returns the words that start it.
 * The project's Node and npm may be too old for it, so both come from the Node that runs Ralph. PATH is left as it is. */
export async function installCli(
  cli: AgentCli,
  version: string,
  parent: string,
  env: NodeJS.ProcessEnv,
): Promise<string[]> {
  if (!/^\w[\w.+-]*$/.test(version))
    throw new InputError(`agent-version cannot be "${version}". Give a version, like ${cli.npm.version}.`);
  const folder = join(parent, `${cli.executable}-${version}`);
  const executable = join(folder, 'node_modules/.bin', cli.executable);
  const finished = join(folder, 'installed');
  if (existsSync(finished)) return commandFor(executable);

  const run = async (file: string, args: string[], cwd: string): Promise<void> => {
    const { code, stderr } = await capture(
      { file, args, cwd, env: { ...env, PATH: dirname(process.execPath) + delimiter + env.PATH } },
      TIMEOUT_MS,
    );
    if (code === 0) return;
    const fix = 'Check "agent-version" and that npm works on the runner, or install the CLI in an earlier step.';
    throw new RunError(`${cli.npm.name}@${version} could not be installed. ${fix}`, tail(stderr.trim(), 2000));
  };
  writeFile(join(folder, 'package.json'), '{ "private": true }\n');
  // Versions of npm differ on whether install scripts run, so the one that is needed is run by name.
  await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', `${cli.npm.name}@${version}`], folder);
  const home = join(folder, 'node_modules', cli.npm.name);
  if (cli.npm.postinstall && existsSync(join(home, cli.npm.postinstall)))
    await run(process.execPath, [cli.npm.postinstall], home);
  writeFile(finished, '');
  return commandFor(executable);
}

/** A script would otherwise be run by the first Node on PATH. */
async function commandFor(executable: string): Promise<string[]> {
  const start = await text(createReadStream(executable, { end: 100 }));
  return /^#!.*\bnode\b/.test(start) ? [process.execPath, executable] : [executable];
}
