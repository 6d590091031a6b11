import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import type { Environments } from '../environment.ts';
import { isWithin } from '../path.ts';
import type { Mount } from './mounts.ts';
import { linksOnTheWay, toolPaths } from './tools.ts';

// What the sandbox may write, may only read, and may not see.

export interface Layout {
  /** The checkout and its git folders. They are only read: a job's tree covers them. */
  checkout: readonly string[];
  /** The run's own folder. Of that, a job sees only the `shared` ones, and `temp`. */
  folder: string;
  shared: readonly string[];
  temp: string;
  home: Home;
  /** The variables that no job gets, and those of them that `setup` gets after all. */
  keptOut: { all: readonly string[]; forSetup: readonly string[] };
  allowsDocker: boolean;
  hasOpenNetwork: boolean;
}

/** What is let into the home folder, besides the tools on PATH. */
export interface Home {
  /** It, and the folders that variables have moved out of it. Each starts empty. */
  folders: readonly string[];
  /** For every job. */
  letIn: readonly string[];
  programs: readonly string[];
  /** Settings for every job, each with its text. */
  texts: ReadonlyMap<string, string>;
  /** Settings that hold tokens, each with the text that all but `setup` get. */
  settings: ReadonlyMap<string, string>;
  /** Only for the agent that they belong to. A login may be renewed, so it is the one file that can be written to. */
  agentFiles: readonly string[];
  logins: readonly string[];
}

const RESOLVER = '/etc/resolv.conf';
export const NAME_SERVER = '127.0.0.53';

/** `own` is a folder of Ralph's that no job sees. */
export function mountsFor(layout: Layout, { project: env, runnerFiles }: Environments, own: string): Mount[] {
  const { checkout, folder, shared, temp, home, allowsDocker } = layout;
  const project = real(checkout);
  const isOutside = (path: string): boolean => !project.some((one) => isWithin(path, one));
  const homes = real(home.folders).filter(isOutside);
  const isAtHome = (path: string): boolean => homes.some((one) => isWithin(path, one));

  const onPath = [...(env.PATH?.split(delimiter) ?? []), ...project.flatMap(ownEnvironments)].filter(isAbsolute);
  const tools = toolPaths(onPath, [process.execPath, ...home.programs], homes);
  const wanted = [...tools, ...home.letIn, env.RUNNER_TOOL_CACHE ?? '', env.RUNNER_TEMP ?? ''];
  // The system's own folders stay read-only, since Ralph runs what is there with power.
  const letIn = real(wanted).filter(
    (path) => isOutside(path) && !isSystem(path) && (isAtHome(path) || isWithin(path, '/run') || isWritable(path)),
  );
  // A file that is mounted by itself cannot be replaced, as an installer would.
  const toolFolders = letIn.filter((path) => statSync(path).isDirectory());
  const toolFiles = letIn.filter((path) => !toolFolders.some((one) => isWithin(path, one)));
  const ofRunner = real([env.GITHUB_WORKSPACE]).filter((path) => !homes.some((one) => isWithin(one, path)));
  const around = [...home.texts.keys(), ...home.settings.keys(), ...home.agentFiles, ...home.logins]
    .filter(exists)
    .map(dirname);
  const links = [...checkout, ...home.folders, ...wanted, ...around]
    .filter(exists)
    .flatMap((path) => [...linksOnTheWay(path)]);
  // A folder in /tmp that holds the checkout or tools is no place for scratch files.
  const holders = [...project, ...letIn, ...ofRunner].map((path) => /^(\/var)?\/tmp\/[^/]+(?=\/)/.exec(path)?.[0]);

  const socketIn = (name: string): string | undefined => env[name]?.replace(/^unix:\/\//, '');
  const docker = ['/run/docker.sock', socketIn('DOCKER_HOST'), socketIn('CONTAINER_HOST')];
  const as = (kind: Mount['kind'], paths: readonly (string | undefined)[], more: Partial<Mount> = {}): Mount[] =>
    real(paths).map((path) => ({ kind, path, ...more }));
  const asPrivate = (paths: readonly string[], isLive: boolean): Mount[] =>
    paths.map((path) => ({ kind: 'private', path, isLive }));
  return [
    ...as('empty', ['/run', folder], { isShared: true }),
    ...as('scratch', ['/tmp', '/var/tmp'], { isShared: true }),
    ...as('empty', homes),
    ...as('scratch', toolFolders),
    ...as('read-only', toolFiles),
    ...links.map(([path, source]): Mount => ({ kind: 'link', path, source })),
    ...as('read-only', [
      ...project,
      ...ofRunner,
      ...real(holders).filter((path) => !isAtHome(path) && !letIn.includes(path)),
    ]),
    ...as('writable', [...shared, temp, ...(allowsDocker ? docker : [])]),
    ...as('hidden', [own, ...runnerFiles, ...checkoutTokens(env), env.SSH_AUTH_SOCK, ...(allowsDocker ? [] : docker)]),
    ...[...home.texts].map(([path, standIn]): Mount => ({ kind: 'text', path, standIn })),
    ...[...home.settings].map(([path, standIn]): Mount => ({ kind: 'private', path, standIn })),
    ...asPrivate(home.agentFiles, false),
    ...asPrivate(home.logins, true),
    // With systemd, the resolver's settings are in /run.
    ...(layout.hasOpenNetwork ? as('read-only', [RESOLVER]) : ownNames(own)),
  ];
}

/** `actions/checkout` keeps its token there, unless it is told not to. */
function checkoutTokens({ RUNNER_TEMP: temp }: NodeJS.ProcessEnv): string[] {
  const names = exists(temp) ? readdirSync(temp) : [];
  return names.filter((name) => name.startsWith('git-credentials-')).map((name) => join(String(temp), name));
}

/** Names are looked up through Ralph, but for this machine's own. */
function ownNames(own: string): Mount[] {
  const known = existsSync('/etc/hosts') ? readFileSync('/etc/hosts', 'utf8') : '';
  const local = known.match(/^\s*(127\.|::1\s).*/gm) ?? [];
  const files = {
    '/etc/hosts': ['127.0.0.1 localhost', ...local, `127.0.0.1 ${hostname()}`],
    [RESOLVER]: [`nameserver ${NAME_SERVER}`],
  };
  return Object.entries(files).map(([path, lines], index) => {
    const source = join(own, `names-${index}`);
    writeFileSync(source, `${lines.join('\n')}\n`);
    return { kind: 'read-only', path, source };
  });
}

/** A virtual environment links to the Python that made it. */
function ownEnvironments(root: string): string[] {
  return ['.venv/bin', 'venv/bin'].map((name) => join(root, name));
}

function exists(path: string | undefined): path is string {
  return path !== undefined && isAbsolute(path) && existsSync(path);
}

function real(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths.filter(exists).map((path) => realpathSync(path)))].filter((path) => path !== '/');
}

function isSystem(path: string): boolean {
  return /^\/(usr(?!\/local(\/|$))|s?bin|lib\w*|etc|nix|proc|dev|sys)(\/|$)/.test(path);
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
