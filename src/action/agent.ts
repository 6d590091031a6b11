import { join } from 'node:path';
import { type Agent, chooseAgent, cliOf, credentialOf, secretNames } from '../agents/choose.ts';
import { installCli } from '../agents/install.ts';
import type { Config } from '../config/schema.ts';
import { findExecutable } from '../exec/process.ts';
import { RunError } from '../journal/outcome.ts';
import type { Job } from './job.ts';

/** Checks that the agent has a key, and installs its CLI outside the workspace when there is none or a version is named. */
export async function provideAgent(
  { environments, agentVersion, workspace, temp, log }: Job,
  config: Config,
): Promise<Agent> {
  const env = environments.agent;
  const cli = cliOf(config);
  if (!cli) return chooseAgent(config, env, workspace);

  const credential = credentialOf(cli, env);
  if (!credential) {
    const names = secretNames(cli).join(' or ');
    throw new RunError(
      `${cli.title} has no key. Add ${names} under Settings > Secrets and variables > Actions, and pass it in the env of Ralph's loop step.`,
    );
  }
  log.info(`${cli.title} uses ${credential}.`);
  if (config['agent-path'] || (!agentVersion && findExecutable(cli.executable, env, workspace)))
    return chooseAgent(config, env, workspace);

  const version = agentVersion ?? cli.npm.version;
  log.info(`Installing ${cli.npm.name}@${version}.`);
  return { cli, argv: await installCli(cli, version, join(temp, 'ralph-agents'), environments.project) };
}
