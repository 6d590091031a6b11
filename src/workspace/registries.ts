import { join } from 'node:path';
import type { Config } from '../../config/schema.ts';
import type { Sandbox } from '../../exec/sandbox/sandbox.ts';
import { writeFile } from '../../git/files.ts';
import type { Trees } from '../../git/trees.ts';
import { configuredGates } from '../../referee/gates/gates.ts';
import { findRegistries } from '../../toolchains/registries.ts';

/** Lets the sandbox reach the project's package registries. `commit` must be one that no agent has had a hand in. */
export async function allowRegistries(
  { network, env: shared }: Sandbox,
  {
    trees,
    commit,
    config,
    env,
    temp,
  }: { trees: Trees; commit: string; config: Config; env: NodeJS.ProcessEnv; temp: string },
): Promise<string[]> {
  const files = {
    paths: commit ? await trees.paths(commit) : [],
    read: async (path: string) => `${(await trees.read(commit, path)) ?? ''}`,
  };
  const commands = [config.setup, ...configuredGates(config.gates ?? {}).map(({ command }) => command)].join('\n');
  const { hosts, ecosystems } = await findRegistries(files, commands, env);
  await network.allow(hosts);
  if (ecosystems.includes('jvm')) Object.assign(shared, javaProxy(new URL(`${shared.HTTPS_PROXY}`), env, temp));
  return hosts;
}

/** Lets a worker's sandbox reach what the checkout's does. */
export async function allowTheSame(own: Sandbox, first: Sandbox, env: NodeJS.ProcessEnv, temp: string): Promise<void> {
  await own.network.follow(first.network);
  if (first.env.MAVEN_ARGS) Object.assign(own.env, javaProxy(new URL(`${own.env.HTTPS_PROXY}`), env, temp));
}

/** Java reads no variable for this, and says on stderr that it has been given these, so only its projects get them. */
function javaProxy({ hostname, port }: URL, env: NodeJS.ProcessEnv, temp: string): NodeJS.ProcessEnv {
  const properties = ['http', 'https'].map(
    (scheme) => `-D${scheme}.proxyHost=${hostname} -D${scheme}.proxyPort=${port}`,
  );
  const proxy = `<proxy><host>${hostname}</host><port>${port}</port><nonProxyHosts>localhost|127.0.0.1</nonProxyHosts></proxy>`;
  const settings = join(temp, 'maven-settings.xml');
  writeFile(settings, `<settings><proxies>${proxy}</proxies></settings>\n`);
  return {
    JAVA_TOOL_OPTIONS: [env.JAVA_TOOL_OPTIONS ?? [], properties].flat().join(' '),
    // From 3.9 on, Maven ignores the properties.
    MAVEN_ARGS: `${env.MAVEN_ARGS ?? ''} --global-settings ${settings}`.trim(),
  };
}
