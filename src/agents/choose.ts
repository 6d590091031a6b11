import type { AgentName, Config } from '../config/schema.ts';
import { copiesOf, isOn } from '../exec/credentials.ts';
import { findExecutable } from '../exec/process.ts';
import { RunError } from '../journal/outcome.ts';
import { InputError } from '../text/error.ts';
import type { AgentHomes } from '../workspace/home.ts';
import type { AgentCli } from './agent.ts';
import { claude } from './claude/cli.ts';
import { codex } from './codex/cli.ts';
import { gemini } from './gemini/cli.ts';
import { opencode } from './opencode/cli.ts';
import { cloudFiles, SERVICES, type ServiceName } from './proxy/services.ts';

export const AGENT_CLIS: Record<Exclude<AgentName, 'acp' | 'command'>, AgentCli> = { claude, codex, gemini, opencode };

/** An agent that can be started: a CLI that has been found, or the user's shell command. */
export type Agent =
  { cli: AgentCli; argv: readonly string[] } | { cli?: undefined; command: string; speaksAcp?: boolean };

/** Undefined for an agent that `agent-command` starts. */
export function cliOf({ agent }: Config): AgentCli | undefined {
  return agent === 'command' || agent === 'acp' ? undefined : AGENT_CLIS[agent];
}

export function chooseAgent(config: Config, env: NodeJS.ProcessEnv, cwd: string): Agent {
  const cli = cliOf(config);
  if (!cli) {
    const command = config['agent-command'];
    if (!command)
      throw new InputError(`"agent: ${config.agent}" needs "agent-command", the shell command that starts your agent.`);
    return { command, speaksAcp: config.agent === 'acp' };
  }
  const given = config['agent-path'];
  const path = findExecutable(given ?? cli.executable, env, cwd);
  if (path) return { cli, argv: [path] };
  throw new RunError(
    given
      ? `agent-path "${given}" is not an executable file. Point it at ${cli.title}, or remove it.`
      : `${cli.title} is not on PATH. Install it with "npm install -g ${cli.npm.name}", or set "agent-path".`,
  );
}

/** Where the builder and the reviewer differ: the other's keys, each as undefined, that this one can do without. */
export function withoutOthersKeys(own: Config, others: readonly Config[], env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const keysOf = (config: Config): string[] =>
    (cliOf(config)?.services({ env, model: config.model?.[0] }) ?? []).flatMap(
      (name): readonly string[] => SERVICES[name].keys,
    );
  const set = Object.values(SERVICES)
    .flatMap(({ keys }): readonly string[] => keys)
    .filter((name) => env[name]);
  const strangers = others.filter(({ agent }) => agent !== own.agent);
  const theirs = strangers.flatMap(keysOf);
  // A command may be for any service. If the other agent's keys are all there is, they are its own too.
  const kept = cliOf(own)
    ? keysOf(own)
    : set.every((name) => theirs.includes(name))
      ? set
      : set.filter((name) => !theirs.includes(name));
  const taken = set.filter((name) => strangers.length > 0 && !kept.includes(name));
  return Object.fromEntries([...taken, ...copiesOf(env, taken)].map((name) => [name, undefined]));
}

/** The variable that the CLI will use to reach its model, if any is set. */
export function credentialOf(cli: AgentCli, env: NodeJS.ProcessEnv): string | undefined {
  return cli.credentials.find((name) => isOn(env[name]));
}

/** Those of the CLI's credentials that people keep as a secret. The others pick a cloud provider or a gateway. */
export function secretNames(cli: AgentCli): string[] {
  return cli.credentials.filter((name) => /API_KEY|OAUTH/.test(name));
}

/** Whether the agent's cost will be known: it reports it, or the proxy has a key to meter it by. */
export function hasKnownCost(config: Config, env: NodeJS.ProcessEnv): boolean {
  const cli = cliOf(config);
  const services = cli?.services({ env, model: config.model?.[0] }) ?? (Object.keys(SERVICES) as ServiceName[]);
  return Boolean(cli?.reportsCost) || services.some((name) => SERVICES[name].keys.some((key) => env[key]));
}

export function agentHomes(env: NodeJS.ProcessEnv): AgentHomes {
  const clis = Object.values(AGENT_CLIS);
  return {
    folders: ['CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'GEMINI_CLI_HOME'].flatMap((name) => env[name] || []),
    files: [...clis.flatMap((cli) => [...cli.settings(env), ...(cli.login(env).others ?? [])]), ...cloudFiles(env)],
    logins: clis.map((cli) => cli.login(env).file),
  };
}
