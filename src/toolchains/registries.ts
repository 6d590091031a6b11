import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { withoutDependencies } from '../exec/path.ts';
import { capture, findExecutable } from '../exec/process.ts';
import { entryOfUrl } from '../exec/sandbox/hosts.ts';
import { inTemporaryFolder, readIfFile } from '../git/files.ts';
import { ECOSYSTEMS, type EcosystemName } from './ecosystems/all.ts';

/** A tree that no agent has had a hand in. */
export interface TrustedFiles {
  paths: readonly string[];
  read(path: string): Promise<string>;
}

// A project's home page is in the same files, so only these places count.
const NAMES_REGISTRY = [
  /^(?![ \t]*[;#])(?:.*(?:registry|index[-_]url|\bindex *=|GOPROXY=|distributionUrl=|\bmaven *[({])|[ \t]*-i ).*/gim,
  /^[ \t]*"?resolved"?:? "http.*\.tgz.*/gm,
  /^\[+(?:tool\.(?:uv\.index|poetry\.source)|index|source)\]+\n[^[]*/gm,
  /(?<=^GEM\r?\n) +remote: .*/gm,
  /<(mirror|repository|pluginRepository|packageSources)>[\s\S]*?<\/\1>/g,
];
const MOST_FILES = 50;
const ASK_MS = 20_000;

/** The hosts of the package registries that a project's tools are set to use. `commands` are its `setup` and gates. */
export async function findRegistries(files: TrustedFiles, commands: string, env: NodeJS.ProcessEnv): Promise<string[]> {
  const matching = (pattern: RegExp): string[] =>
    files.paths.filter((path) => pattern.test(posix.basename(path)) || pattern.test(path));
  const ecosystems = (Object.keys(ECOSYSTEMS) as EcosystemName[]).filter(
    (name) => matching(ECOSYSTEMS[name].manifests).length > 0 || ECOSYSTEMS[name].commands.test(commands),
  );
  const hosts: string[] = [];
  for (const name of ecosystems) {
    const { asks = [], ownFiles, homeFiles = [], variables, usual = [], unnamed = {} } = ECOSYSTEMS[name].hosts;
    const own = (ownFiles ? matching(ownFiles) : []).filter(
      (path) => !/(^|\/)(fixtures?|testdata|examples?)\//.test(path),
    );
    const texts = [
      ...(await Promise.all(asks.map((command) => ask(command, env)))),
      ...homeFiles.map((path) => `${readIfFile(join(`${env.HOME}`, path)) ?? ''}`),
      ...Object.entries(env).flatMap(([key, value]) => (variables?.test(key) ? `registry=${value}` : [])),
    ];
    for (const path of own.sort((a, b) => a.length - b.length).slice(0, MOST_FILES)) texts.push(await files.read(path));
    hosts.push(...usual, ...texts.flatMap(registriesIn));
    for (const path of own) {
      const host = unnamed[posix.basename(path)];
      if (host && registriesIn(await files.read(path)).length === 0) hosts.push(host);
    }
  }
  return [...new Set(hosts)];
}

export function registriesIn(text: string): string[] {
  const places = NAMES_REGISTRY.flatMap((pattern) => text.replaceAll('\\:', ':').match(pattern) ?? []);
  // In these a URL that has the word in it names a home page.
  const settings = places.filter(
    (place) => !/^\s*"?(home_?page|repository|documentation|issues|source)\b"? *[=:]/i.test(place),
  );
  return [
    ...new Set(
      settings
        .flatMap((place) => place.match(/https?:\/\/[^\s"'<>,|)]+/g) ?? [])
        .flatMap((url) => entryOfUrl(url) ?? []),
    ),
  ];
}

async function ask([name = '', ...args]: string[], env: NodeJS.ProcessEnv): Promise<string> {
  // Corepack would download the tool just to answer.
  const quiet = {
    ...withoutDependencies(env),
    COREPACK_ENABLE_NETWORK: '0',
    npm_config_logs_max: '0',
    npm_config_update_notifier: 'false',
  };
  const file = findExecutable(name, quiet, tmpdir());
  return file
    ? inTemporaryFolder(async (cwd) => `${(await capture({ file, args, cwd, env: quiet }, ASK_MS)).stdout}`)
    : '';
}
