import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { withoutDependencies } from '../exec/path.ts';
import { capture, findExecutable } from '../exec/process.ts';
import { entryOfUrl } from '../exec/sandbox/hosts.ts';
import { inTemporaryFolder, readIfFile } from '../git/files.ts';

/** A tree that no agent has had a hand in. */
export interface TrustedFiles {
  paths: readonly string[];
  read(path: string): Promise<string>;
}

interface Ecosystem {
  /** The files that show that a project uses it, and the commands that do. */
  marks: RegExp;
  commands: RegExp;
  /** Commands that print how its tools are set up. They run in an empty folder. */
  asks?: string[][];
  /** More places that may name a registry. */
  ownFiles?: RegExp;
  homeFiles?: string[];
  variables?: RegExp;
  /** For tools that print only what differs from their defaults. */
  usual?: string[];
}

const ECOSYSTEMS = {
  node: {
    marks: /^package\.json$/,
    commands: /\b(npm|npx|pnpm|yarn|bun)\b/,
    asks: [
      ['npm', 'config', 'list', '--long'],
      ['yarn', 'config', 'list'],
      ['pnpm', 'config', 'list'],
    ],
    ownFiles: /^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|yarn\.lock|package-lock\.json)$/,
    homeFiles: ['.yarnrc.yml', '.bunfig.toml'],
    variables: /^(COREPACK|YARN|BUN)_.*REGISTRY/,
  },
  python: {
    marks: /^(pyproject\.toml|setup\.py|requirements.*\.txt|Pipfile)$/,
    commands: /\b(pip[3x]?|uvx?|poetry|tox)\b/,
    asks: [['python3', '-m', 'pip', 'config', 'list']],
    ownFiles: /^(pyproject\.toml|uv\.toml|requirements.*\.txt|Pipfile)$/,
    homeFiles: ['.config/uv/uv.toml', '.config/pip/pip.conf'],
    variables: /^(PIP|UV)_.*INDEX/,
    usual: ['pypi.org', 'files.pythonhosted.org'],
  },
  go: {
    marks: /^go\.mod$/,
    commands: /\bgo (get|install|run|mod)\b/,
    asks: [['go', 'env']],
    usual: ['sum.golang.org'],
  },
  rust: {
    marks: /^Cargo\.toml$/,
    commands: /\bcargo\b/,
    ownFiles: /\.cargo\/config(\.toml)?$/,
    homeFiles: ['.cargo/config.toml'],
    variables: /^CARGO_REGISTRIES_.*INDEX/,
    usual: ['index.crates.io', 'static.crates.io'],
  },
  jvm: {
    marks: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
    commands: /\b(mvnw?|gradlew?)\b/,
    ownFiles: /^(pom\.xml|(gradle|maven)-wrapper\.properties|(build|settings)\.gradle(\.kts)?)$/,
    homeFiles: ['.m2/settings.xml'],
    usual: ['repo.maven.apache.org', 'repo1.maven.org', 'plugins.gradle.org', 'plugins-artifacts.gradle.org'],
  },
  ruby: {
    marks: /^Gemfile$/,
    commands: /\b(bundle|gem)\b/,
    ownFiles: /^Gemfile\.lock$/,
    variables: /^BUNDLE_MIRROR__/,
    usual: ['rubygems.org', 'index.rubygems.org'],
  },
  php: { marks: /^composer\.json$/, commands: /\bcomposer\b/, usual: ['repo.packagist.org', 'packagist.org'] },
  dotnet: {
    marks: /\.[cf]sproj$/,
    commands: /\bdotnet\b/,
    ownFiles: /^nuget\.config$/i,
    usual: ['api.nuget.org'],
  },
  elixir: {
    marks: /^mix\.exs$/,
    commands: /\bmix deps/,
    variables: /^HEX_MIRROR/,
    usual: ['repo.hex.pm', 'builds.hex.pm'],
  },
  deno: { marks: /^deno\.jsonc?$/, commands: /\bdeno\b/, usual: ['jsr.io', 'deno.land'] },
} satisfies Record<string, Ecosystem>;
export type EcosystemName = keyof typeof ECOSYSTEMS;

// A project's home page is in the same files, so only these places count.
const NAMES_REGISTRY = [
  /^(?!\s*[;#])(?:.*(?:registry|index[-_]url|\bindex *=|GOPROXY=|distributionUrl=|\bmaven *[({])|\s*-i ).*/gim,
  /^\s*"?resolved"?:? "http.*\.tgz.*/gm,
  /^\[+(?:tool\.(?:uv\.index|poetry\.source)|index|source)\]+\n[^[]*/gm,
  /(?<=^GEM\r?\n) +remote: .*/gm,
  /<(mirror|repository|pluginRepository|packageSources)>[\s\S]*?<\/\1>/g,
];
const MOST_FILES = 50;
const ASK_MS = 20_000;

export interface Registries {
  hosts: string[];
  ecosystems: EcosystemName[];
}

/** The package registries that a project's tools are set to use. `commands` are its `setup` and gates. */
export async function findRegistries(
  files: TrustedFiles,
  commands: string,
  env: NodeJS.ProcessEnv,
): Promise<Registries> {
  const matching = (pattern: RegExp): string[] =>
    files.paths.filter((path) => pattern.test(posix.basename(path)) || pattern.test(path));
  const ecosystems = (Object.keys(ECOSYSTEMS) as EcosystemName[]).filter(
    (name) => matching(ECOSYSTEMS[name].marks).length > 0 || ECOSYSTEMS[name].commands.test(commands),
  );
  const hosts: string[] = [];
  for (const name of ecosystems) {
    const { asks = [], ownFiles, homeFiles = [], variables, usual = [] }: Ecosystem = ECOSYSTEMS[name];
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
  }
  return { hosts: [...new Set(hosts)], ecosystems };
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
  const quiet = { ...withoutDependencies(env), COREPACK_ENABLE_NETWORK: '0' };
  const file = findExecutable(name, quiet, tmpdir());
  return file
    ? inTemporaryFolder(async (cwd) => `${(await capture({ file, args, cwd, env: quiet }, ASK_MS)).stdout}`)
    : '';
}
