import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import type { Config } from '../config/schema.ts';
import { isWithin } from '../exec/path.ts';
import type { Home } from '../exec/sandbox/layout.ts';
import { exists } from '../git/files.ts';
import type { SettingEntry } from '../git/git.ts';
import { printSettings } from '../git/settings.ts';
import { withoutLogins } from '../text/secrets.ts';
import { ECOSYSTEMS } from '../toolchains/ecosystems/all.ts';
import type { AtHome } from '../toolchains/ecosystems/ecosystem.ts';
import { readSettings } from '../toolchains/settings.ts';

// What the sandbox lets into a home folder that is otherwise empty.

/** What the agents keep at home, by full paths. */
export interface AgentHomes {
  /** Those of their folders that variables have moved. */
  folders: readonly string[];
  files: readonly string[];
  logins: readonly string[];
}

export interface Owner {
  root: string;
  agents: AgentHomes;
  /** The person's own settings for git. */
  ofGit?: readonly SettingEntry[];
  /** Links among the checkout's ignored files, such as to a dependency beside it. */
  links?: readonly string[];
}

type Settings = Pick<Config, 'allow-read' | 'agent-path' | 'agent-command'>;

const SCRIPT = /\.(sh|bash|[cm]?[jt]s|py|rb)$/;
const LARGEST_SETTINGS = 4 * 2 ** 20;
const COMMON: AtHome = {
  moved: {
    '.cache': 'XDG_CACHE_HOME',
    '.config': 'XDG_CONFIG_HOME',
    '.local/share': 'XDG_DATA_HOME',
    '.local/state': 'XDG_STATE_HOME',
  },
  tools: [
    '.local/share/mise',
    '.tool-versions',
    '.cache/pre-commit',
    '.cache/ccache',
    '.config/git/ignore',
    '.cache/opencode',
  ],
  variables: ['SSL_CERT_FILE', 'SSL_CERT_DIR', 'CURL_CA_BUNDLE', 'GIT_SSL_CAINFO', 'LD_LIBRARY_PATH', 'CONDA_PREFIX'],
  settings: ['.config/mise/config.toml'],
  credentials: ['.netrc', '.git-credentials'],
};
// The rest may name a key to sign with, a helper or a hook, none of which is there.
const OF_GIT =
  /^(user\.(name|email)|init\.defaultbranch|safe\..*|protocol\..*|filter\.lfs\..*|url\..*|core\.(autocrlf|eol)|http\.sslcainfo)$/;
const ALL = [COMMON, ...Object.values(ECOSYSTEMS).map(({ home }) => home)];

export function homeFor(
  config: Settings,
  env: NodeJS.ProcessEnv,
  { root, agents, ofGit = [], links = [] }: Owner,
): Home {
  const settings = settingsAtHome(env);
  const textsOf = (isSecret: boolean): [string, string][] =>
    settings.filter((one) => one.isSecret === isSecret).map(({ path, shown }) => [path, shown]);
  const forGit = ofGit.filter(
    ({ key, value }) => OF_GIT.test(key) || (key === 'credential.helper' && value === 'store'),
  );
  const moved = movedFolders(env);
  const folders = [...(env.HOME ? [env.HOME] : []), ...usersOwnHome(), ...moved.values(), ...agents.folders];
  const namedBy = (pick: (home: AtHome) => string[] | undefined): string[] =>
    ALL.flatMap((home) => pick(home) ?? [])
      .flatMap((name) => env[name]?.split(delimiter) ?? [])
      // A variable that names all of the home folder says nothing of what a tool needs.
      .filter((path) => isAbsolute(path) && !folders.some((folder) => isWithin(folder, resolve(path))));
  const caches = namedBy((home) => home.caches);
  const places = [...namedBy((home) => home.variables), ...caches];
  for (const path of [...caches, ...moved.values(), ...agents.folders])
    if (!isWithin(path, env.HOME ?? root) && !isWithin(path, root)) makeIfAble(path);
  const leadsBelowHome = (path: string): boolean =>
    existsSync(path) && !folders.some((folder) => isWithin(folder, realpathSync(path)));
  const typed = (path: string): string =>
    resolve(root, path.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, env.HOME ?? '~'));
  const words = [config['agent-path'] ?? '', ...(config['agent-command']?.split(/[\s"';]+/) ?? [])].filter((word) =>
    word.includes('/'),
  );
  return {
    folders: folders.filter((folder) => folder !== '/'),
    letIn: [
      ...atHome(env, ({ tools }) => tools),
      ...places,
      ...links.filter(leadsBelowHome),
      ...(config['allow-read'] ?? []).map(typed),
    ],
    programs: words.map(typed).filter(isProgram),
    texts: new Map([...textsOf(false), [join(env.HOME ?? '/', '.gitconfig'), withoutLogins(printSettings(forGit))]]),
    settings: new Map(textsOf(true)),
    agentFiles: agents.files,
    logins: agents.logins,
  };
}

/** The package managers' settings: what may be shown of each, and the secrets that it holds. */
export function settingsAtHome(
  env: NodeJS.ProcessEnv,
): { path: string; shown: string; secrets: string[]; isSecret: boolean }[] {
  const credentials = atHome(env, (home) => home.credentials);
  return [...atHome(env, (home) => home.settings), ...credentials].flatMap((path) => {
    const text = readSmallFile(path)?.toString();
    if (!text) return [];
    const { shown, secrets } = readSettings(text);
    const nothing = path.endsWith('.json') ? '{}' : '';
    if (credentials.includes(path)) return { path, secrets, shown: nothing, isSecret: true };
    return { path, secrets, shown, isSecret: secrets.length > 0 };
  });
}

/** The full paths of what each tool keeps at home. */
function atHome(env: NodeJS.ProcessEnv, pick: (home: AtHome) => readonly string[] | undefined): string[] {
  const home = env.HOME && exists(env.HOME) ? realpathSync(env.HOME) : undefined;
  const moved = [...movedFolders(env)];
  return ALL.flatMap((one) => pick(one) ?? []).flatMap((name) => {
    const [usual = '', folder = home] = moved.find(([prefix]) => isWithin(name, prefix)) ?? [];
    return folder ? join(folder, name.slice(usual.length)) : [];
  });
}

function movedFolders(env: NodeJS.ProcessEnv): Map<string, string> {
  const pairs = ALL.flatMap(({ moved = {} }) => Object.entries(moved));
  const isOneFolder = (value = ''): boolean => isAbsolute(value) && !value.includes(delimiter);
  return new Map(
    pairs.flatMap(([usual, name]) => (isOneFolder(env[name]) ? [[usual, resolve(String(env[name]))]] : [])),
  );
}

/** It holds keys whatever HOME says, and Java goes by it. */
function usersOwnHome(): string[] {
  try {
    return [userInfo().homedir];
  } catch {
    // A container's user may have no name.
    return [];
  }
}

/** Another file that a command names may be a key. */
function isProgram(path: string): boolean {
  const stat = existsSync(path) ? statSync(path) : undefined;
  return stat?.isFile() === true && (SCRIPT.test(path) || (stat.mode & 0o100) !== 0);
}

/** A cache that is not there yet could not be made from inside. */
function makeIfAble(folder: string): void {
  try {
    if (!exists(folder)) mkdirSync(folder, { recursive: true });
  } catch {
    // Nor could its tool have made it.
  }
}

/** Undefined for what is no such file, or is another user's. */
export function readSmallFile(path: string): Buffer | undefined {
  try {
    const stat = statSync(path);
    return stat.isFile() && stat.size <= LARGEST_SETTINGS ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
