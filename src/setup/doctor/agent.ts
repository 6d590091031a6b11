import type { AgentCli } from '../../agents/agent.ts';
import { chooseAgent, cliOf, credentialOf } from '../../agents/choose.ts';
import type { Config } from '../../config/schema.ts';
import type { Environments } from '../../exec/environment.ts';
import { capture, findExecutable } from '../../exec/process.ts';
import { oneLine } from '../../text/visible.ts';
import { type Finding, fault, faultFrom, fine, untried, warning } from '../finding.ts';
import { secretsOf } from '../init/workflow.ts';

const VERSION_TIMEOUT_MS = 30_000;

/** The key is undefined for `agent: command`, whose needs are not known. */
export async function checkAgent(
  root: string,
  config: Config,
  environments: Environments,
): Promise<{ agent: Finding; key: Finding | undefined }> {
  const cli = cliOf(config);
  return {
    agent: await checkProgram(root, config, environments).catch(faultFrom),
    key: cli && checkKey(cli, config, environments.agent),
  };
}

async function checkProgram(root: string, config: Config, { project: env }: Environments): Promise<Finding> {
  const agent = chooseAgent(config, env, root);
  if (!agent.cli) {
    // Running it could spend money, and only a plain first word can be looked up.
    const program = /^[\w./-]+(?=\s|$)/.exec(agent.command)?.[0];
    if (program?.includes('/') && !findExecutable(program, env, root))
      return fault(`${program} is missing, or is not executable. Correct "agent-command", or run "chmod +x" on it.`);
    return program && !findExecutable(program, env, root)
      ? warning(`"${program}" was not found. Unless it is a word of the shell, install it or correct "agent-command".`)
      : untried(`${oneLine(agent.command)}, since starting it could cost money`);
  }
  const {
    cli,
    argv: [path = ''],
  } = agent;
  const { code, stdout, stderr } = await capture(
    { file: path, args: ['--version'], cwd: root, env },
    VERSION_TIMEOUT_MS,
  );
  return code === 0
    ? fine(`${cli.title} at ${path}, version ${oneLine(stdout.toString(), 80)}`)
    : fault(
        `"${path} --version" failed. Install it again: npm install -g ${cli.npm.name}\n${oneLine(stderr, 300)}`.trim(),
      );
}

function checkKey(cli: AgentCli, config: Config, env: NodeJS.ProcessEnv): Finding {
  const credential = credentialOf(cli, env);
  if (credential) return untried(`${credential} is set. Only a run can tell whether it works.`);
  return warning(`None is set. Unless you are signed in to ${cli.title}, set ${secretsOf(config).join(' or ')}.`);
}
