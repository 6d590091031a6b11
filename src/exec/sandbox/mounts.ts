import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shellLine } from '../namespaces.ts';
import { systemTool } from '../process.ts';

// The sandbox's file system: this machine's, read-only, with these laid over it.

export interface Mount {
  path: string;
  /** What is written to a `scratch` folder stays in memory, and ends with the run. An `empty` one starts with nothing. */
  kind: 'scratch' | 'empty' | 'writable' | 'read-only' | 'hidden' | 'link';
  /** A file to show in its place, or what a link leads to. */
  source?: string;
}

const ORDER: Mount['kind'][] = ['empty', 'scratch', 'writable', 'read-only', 'link', 'hidden'];
// Root could write to a disk's device, whatever is mounted read-only.
const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'];
// What is to be laid over waits here, since the first layers cover where it came from.
const STAGE = '/dev/.stage';

const mount = (...words: string[]): string[] => [`${systemTool('mount')}`, '--no-mtab', ...words];

/** The command that puts nothing in a path's place, if it is there. */
export function hiding(path: string): string[][] {
  const stat = existsSync(path) ? statSync(path) : undefined;
  if (!stat) return [];
  return [stat.isDirectory() ? mount('--types=tmpfs', 'none', path) : mount('--bind', '/dev/null', path)];
}

export function readOnly(path: string): string[] {
  return mount('--bind', '--options=ro', path, path);
}

/** The lines of a script that builds it in a new mount namespace. `spare` is an empty folder. */
export function mountScript(
  wanted: readonly Mount[],
  spare: string,
  { isInUserNamespace }: { isInUserNamespace: boolean },
): string[] {
  const points = mountPoints();
  const mounts = inOrder(wanted.flatMap((one) => aroundMounts(one, points)));
  const staged = (one: Mount): string => `${STAGE}/${mounts.indexOf(one)}`;
  const place = (path: string, like: string): string =>
    statSync(like).isDirectory()
      ? shellLine(['mkdir', '-p', path])
      : `${shellLine(['mkdir', '-p', dirname(path)])}; ${shellLine(['test', '-e', path])} || : > ${shellLine([path])}`;
  const stage = (kind: Mount['kind']): string[] =>
    mounts
      .filter((one) => one.kind === kind)
      .flatMap((one) => [
        place(staged(one), one.path),
        shellLine(mount('--rbind', one.source ?? one.path, staged(one))),
      ]);

  const layOver = (one: Mount): string[] => {
    const { path, kind } = one;
    if (kind === 'hidden')
      return hiding(path).map((words) => `${shellLine(['test', '!', '-e', path])} || ${shellLine(words)}`);
    if (kind === 'link')
      return [shellLine(['mkdir', '-p', dirname(path)]), shellLine(['ln', '-sfn', `${one.source}`, path])];
    const { uid, gid, mode } = statSync(path);
    const like = (folder: string): string[] => [
      shellLine(['chmod', (mode & 0o7777).toString(8), folder]),
      ...(isInUserNamespace ? [] : [shellLine(['chown', `${uid}:${gid}`, folder])]),
    ];
    if (kind === 'empty') return [place(path, path), shellLine(mount('--types=tmpfs', 'none', path)), ...like(path)];
    if (kind !== 'scratch') return [place(path, path), shellLine(mount('--rbind', staged(one), path))];
    const [upper, work] = [`${staged(one)}-upper`, `${staged(one)}-work`];
    const options = `lowerdir=${staged(one)},upperdir=${upper},workdir=${work}${isInUserNamespace ? ',userxattr' : ''}`;
    const overlay = shellLine(mount('--types=overlay', `--options=${options}`, 'none', path));
    // Not every file system can be laid over, and such a one stays read-only.
    return [
      shellLine(['mkdir', '-p', path, upper, work]),
      ...like(upper),
      `${overlay} || ${shellLine(mount('--rbind', staged(one), path))}`,
    ];
  };

  return [
    ...ownDevices(spare),
    ...stage('writable'),
    // One that is covered, or that the user cannot reach, does no harm as it is.
    ...[...points.keys()]
      .filter((path) => points.get(path))
      .map(
        (path) =>
          `${shellLine(mount('--options=remount,bind,ro', path))} 2>/dev/null || ${shellLine(['test', '!', '-w', path])}`,
      ),
    ...stage('read-only'),
    ...stage('scratch'),
    ...mounts.flatMap(layOver),
    shellLine(mount('--types=tmpfs', '--options=ro', 'none', STAGE)),
  ];
}

/** An overlay cannot cover a folder that has a mount below it, so each thing in that folder is laid out by itself. */
function aroundMounts(one: Mount, points: ReadonlyMap<string, boolean>): Mount[] {
  const { path, kind } = one;
  if (kind !== 'scratch' || ![...points.keys()].some((point) => point.startsWith(`${path}/`))) return [one];
  const entries = path.endsWith('/tmp') ? [] : readdirSync(path, { withFileTypes: true });
  const inside = entries.flatMap((entry): Mount[] => {
    const own = join(path, entry.name);
    if (entry.isSymbolicLink()) return [{ kind: 'link', path: own, source: readlinkSync(own) }];
    return aroundMounts({ kind: entry.isDirectory() ? 'scratch' : 'read-only', path: own }, points);
  });
  return [{ kind: 'empty', path }, ...inside];
}

/** Those that exist, by their real paths, each after the folders that hold it. */
function inOrder(mounts: readonly Mount[]): Mount[] {
  const real = mounts.flatMap((one) =>
    one.kind === 'link' ? one : existsSync(one.path) ? { ...one, path: realpathSync(one.path) } : [],
  );
  const unique = new Map(real.filter(({ path }) => path !== '/').map((one) => [`${one.kind} ${one.path}`, one]));
  return [...unique.values()].sort(
    (a, b) => a.path.length - b.path.length || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );
}

function ownDevices(spare: string): string[] {
  return [
    mount('--types=tmpfs', '--options=mode=755', 'none', spare),
    ['mkdir', '-m', '1777', `${spare}/shm`, `${spare}/pts`],
    ['touch', ...DEVICES.map((name) => `${spare}/${name}`)],
    ...DEVICES.map((name) => mount('--bind', `/dev/${name}`, `${spare}/${name}`)),
    mount('--types=devpts', '--options=newinstance,ptmxmode=666', 'none', `${spare}/pts`),
    ['ln', '-s', 'pts/ptmx', '/proc/self/fd', spare],
    ...['stdin', 'stdout', 'stderr'].map((name, fd) => ['ln', '-s', `/proc/self/fd/${fd}`, `${spare}/${name}`]),
    mount('--move', spare, '/dev'),
  ].map(shellLine);
}

/** Whether each is writable. */
function mountPoints(): Map<string, boolean> {
  const rows = readFileSync('/proc/self/mountinfo', 'utf8').trim().split('\n');
  const points = rows.map((row) => {
    const [, , , , path = '', options = ''] = row.split(' ');
    const plain = path.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
    return [plain, options.startsWith('rw')] as const;
  });
  // Each job gets a `/proc` of its own.
  return new Map(points.filter(([path]) => !/^\/(proc|dev)(\/|$)/.test(path)));
}
