import { join } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Sandbox } from '../exec/sandbox/sandbox.ts';
import { writeFile } from '../git/files.ts';
import type { Trees } from '../git/trees.ts';
import { findRegistries, type Registries } from '../toolchains/registries.ts';

/** The project's package registries. `commit` must be one that no agent has had a hand in. */
export async function registriesAt(
  trees: Trees,
  commit: string,
  config: Config,
  env: NodeJS.ProcessEnv,
): Promise<Registries> {
  const files = {
    paths: await trees.paths(commit),
    read: async (path: string) => String((await trees.read(commit, path)) ?? ''),
  };
  const gates = Object.values(config.gates ?? {}).map((gate) => (typeof gate === 'string' ? gate : gate.run));
  return findRegistries(files, [config.setup, ...gates].join('\n'), env);
}

export async function allowRegistries(
  sandbox: Sandbox,
  { hosts, ecosystems }: Registries,
  env: NodeJS.ProcessEnv,
  temp: string,
): Promise<void> {
  await sandbox.network.allow(hosts);
  if (ecosystems.includes('jvm'))
    Object.assign(sandbox.env, javaProxy(new URL(String(sandbox.env.HTTPS_PROXY)), env, temp));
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
