import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { type Entry, shellLine } from '../namespaces.ts';
import { isWithin } from '../path.ts';
import { systemTool } from '../process.ts';
import { OVERLAY_OPTIONS } from '../tree-mount.ts';

// The sandbox's file system: this machine's, read-only, with these laid over it.

export interface Mount {
  path: string;
  /**
   * - `empty`: a new folder
   * - `scratch`: the folder as it is, but what is written to it ends with the run
   * - `writable` and `read-only`: the thing itself
   * - `hidden`: nothing in its place
   * - `link` and `text`: a symbolic link, or a file with its `standIn`, in an `empty` folder
   * - `private`: only for the jobs that are given it
   */
  kind: 'empty' | 'scratch' | 'writable' | 'read-only' | 'link' | 'text' | 'hidden' | 'private';
  /** A file to show in its place, or what a link leads to. */
  source?: string;
  /** For a `private` file: the path that jobs ask for it by, what other jobs find there, and whether writes reach the original. */
  name?: string;
  standIn?: string;
  isLive?: boolean;
  /** The agent writes to the same folder as other jobs, since their servers keep sockets there. */
  isShared?: boolean;
}

const ORDER: Mount['kind'][] = ['empty', 'scratch', 'writable', 'read-only', 'link', 'text', 'hidden', 'private'];
// Root could write to a disk's device, whatever is mounted read-only.
const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'];
// What is to be laid over waits here, since the first layers cover where it came from. No job sees it.
const STAGE = '/dev/.stage';
const STORE = `${STAGE}/store`;
// For shared memory, and for scratch folders where the disk cannot hold an overlay.
const MOST_MEMORY = '2g';

const tool = (name: string, ...words: string[]): string => shellLine([String(systemTool(name)), ...words]);
const mount = (...words: string[]): string => tool('mount', '--no-mtab', ...words);

export function readOnly(path: string): string {
  return mount('--bind', '--options=ro', path, path);
}

/** Makes the lines of shell that build it in a mount namespace. What jobs write goes to `store`, on disk. */
export class FileSystem {
  readonly #mounts: readonly Mount[];
  readonly #store: string;
  readonly #entry: Entry;
  readonly #points = mountPoints();

  constructor(wanted: readonly Mount[], store: string, entry: Entry) {
    this.#mounts = inOrder(wanted.flatMap((one) => aroundMounts(one, this.#points)));
    this.#store = store;
    this.#entry = entry;
  }

  /** For the namespace that all jobs start from. */
  build(): string[] {
    const mounts = this.#mounts;
    const spare = join(this.#store, 'dev');
    mkdirSync(spare, { recursive: true });
    for (const one of mounts) this.#makePlaceFor(one);
    const staged = mounts.filter(({ kind }) => !['empty', 'link', 'text', 'hidden'].includes(kind));
    const stage = (one: Mount): string => mount('--rbind', one.source ?? one.path, this.#staged(one));
    const isWritable = (one: Mount): boolean => one.kind === 'writable' || one.isLive === true;
    const files = staged.filter((one) => !isFolder(one));
    return [
      ...ownDevices(spare),
      tool('mkdir', '-p', STORE, ...staged.filter(isFolder).map((one) => this.#staged(one))),
      ...(files.length > 0 ? [tool('touch', ...files.map((one) => this.#staged(one)))] : []),
      mount('--bind', this.#store, STORE),
      ...staged.filter(isWritable).map(stage),
      // One that is covered, or that the user cannot reach, does no harm as it is.
      ...[...this.#points.keys()]
        .filter((path) => this.#points.get(path))
        .map(
          (path) =>
            `${mount('--options=remount,bind,ro', path)} 2>/dev/null || ${shellLine(['test', '!', '-w', path])}`,
        ),
      ...staged.filter((one) => !isWritable(one)).map(stage),
      ...mounts.flatMap((one) => this.#layOver(one, 'all')),
    ];
  }

  /** Gives one job a layer of its own over the home folder and the tools, so that no gate meets what it writes there. */
  ownLayer(name: string): string[] {
    const roots = this.#mounts.filter(({ kind, isShared }) => (kind === 'empty' || kind === 'scratch') && !isShared);
    const covered = this.#mounts.filter(({ path }) => roots.some((root) => isWithin(path, root.path)));
    const restaged = covered.filter((one) => this.#holdsStore(one));
    return [
      ...restaged.map((one) => mount('--bind', one.path, this.#staged(one))),
      ...covered.flatMap((one) => this.#layOver(one, one.isShared ? 'all' : name)),
    ];
  }

  /** Shows one job these of the private paths. It needs a layer of its own for those that have no stand-in. */
  show(paths: readonly string[]): string[] {
    const given = this.#mounts.filter(({ name }) => name && paths.includes(name));
    return given.map((one) => {
      const bind = mount('--bind', this.#staged(one), one.path);
      if (one.standIn !== undefined) return `${shellLine(['test', '!', '-f', one.path])} || ${bind}`;
      if (one.isLive) return `${tool('touch', one.path)} && ${bind}`;
      return `${tool('cp', '-RLpT', '--remove-destination', this.#staged(one), one.path)} 2>/dev/null || true`;
    });
  }

  /** The last line before any job. */
  seal(): string {
    return mount('--types=tmpfs', '--options=ro', 'none', STAGE);
  }

  #staged(one: Mount): string {
    return `${STAGE}/${this.#mounts.indexOf(one)}`;
  }

  /** An overlay's lower folders may not lie in one another, so a job's layer goes over such a folder as all jobs see it. */
  #holdsStore({ kind, path }: Mount): boolean {
    return kind === 'scratch' && isWithin(realpathSync(this.#store), path);
  }

  /** Where a layer keeps what is written to a folder, from the top of the store. */
  #upper(one: Mount, layer: string): string {
    return join(layer, String(this.#mounts.indexOf(one)));
  }

  #layOver(one: Mount, layer: string): string[] {
    const { path, kind } = one;
    if (kind === 'link' || kind === 'text' || kind === 'private') return [];
    if (kind === 'hidden') {
      const cover = isFolder(one)
        ? mount('--types=tmpfs', '--options=ro', 'none', path)
        : mount('--bind', '/dev/null', path);
      return [`${shellLine(['test', '!', '-e', path])} || ${cover}`];
    }
    const below = kind === 'empty' ? join(STORE, this.#upper(one, 'all')) : this.#staged(one);
    const bind = mount('--rbind', below, path);
    const isPlain = kind === 'empty' ? layer === 'all' : kind !== 'scratch';
    // Not every file system can be laid over, and such a one stays as it is.
    return [isPlain ? bind : `${this.#overlay(one, layer, below)} || ${bind}`];
  }

  #overlay(one: Mount, layer: string, below: string): string {
    const upper = this.#upper(one, layer);
    this.#makeFolder(upper, one);
    mkdirSync(join(this.#store, `${upper}-work`), { recursive: true });
    const isAbove = layer !== 'all' && one.kind === 'scratch' && !this.#holdsStore(one);
    const attempt = (top: string, options: string): string => {
      const lower = isAbove ? `${join(top, this.#upper(one, 'all'))}:${below}` : below;
      const layers = `lowerdir=${lower},upperdir=${top}/${upper},workdir=${top}/${upper}-work`;
      return `${mount('--types=overlay', `--options=${layers},${options}`, 'none', one.path)} 2>/dev/null`;
    };
    const memory = `${STAGE}/memory`;
    const owner = this.#entry === 'sudo' ? [`--owner=${process.getuid?.()}`] : [];
    const inMemory = tool('install', '-d', ...owner, `${memory}/${upper}`, `${memory}/${upper}-work`);
    const usual = this.#entry === 'user' ? 'userxattr,index=off' : 'index=off';
    return `${attempt(STORE, OVERLAY_OPTIONS)} || { ${inMemory} && ${attempt(memory, usual)}; }`;
  }

  #makeFolder(name: string, like: Mount): void {
    const folder = join(this.#store, name);
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, (statSync(like.path).mode & 0o7777) | 0o700);
  }

  /** An empty folder lacks the places that other things are mounted on. Ralph makes them, so that they are the user's. */
  #makePlaceFor(one: Mount): void {
    if (one.kind === 'empty') this.#makeFolder(this.#upper(one, 'all'), one);
    const around = holderOf(one, this.#mounts);
    if (around?.kind !== 'empty' || one.kind === 'hidden') return;
    const place = join(this.#store, this.#upper(around, 'all'), relative(around.path, one.path));
    mkdirSync(dirname(place), { recursive: true });
    if (one.kind === 'link') symlinkSync(String(one.source), place);
    else if (one.kind === 'private' && one.standIn === undefined) return;
    else if (isFolder(one)) mkdirSync(place, { recursive: true });
    else writeFileSync(place, one.standIn ?? '', { flag: 'wx' });
  }
}

function isFolder({ path, source = path }: Mount): boolean {
  return statSync(source, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The innermost of the mounts before it that it lies in. */
function holderOf(one: Mount, sorted: readonly Mount[]): Mount | undefined {
  const before = sorted.slice(0, sorted.indexOf(one));
  return before.findLast(({ path, kind }) => kind !== 'private' && isWithin(one.path, path));
}

/** An overlay cannot cover a folder that has a mount below it, so each thing in that folder is laid out by itself. */
function aroundMounts(one: Mount, points: ReadonlyMap<string, boolean>): Mount[] {
  const { path, kind, isShared } = one;
  if (kind !== 'scratch' || ![...points.keys()].some((point) => point.startsWith(`${path}/`))) return [one];
  const entries = isShared ? [] : readdirSync(path, { withFileTypes: true });
  const inside = entries.flatMap((entry): Mount[] => {
    const own = join(path, entry.name);
    if (entry.isSymbolicLink()) return [{ kind: 'link', path: own, source: readlinkSync(own) }];
    return aroundMounts({ kind: entry.isDirectory() ? 'scratch' : 'read-only', path: own }, points);
  });
  return [{ kind: 'empty', path, isShared }, ...inside];
}

/** Those that exist and are needed, by their real paths, each after the folders that hold it. */
function inOrder(mounts: readonly Mount[]): Mount[] {
  const real = mounts.flatMap((one): Mount[] => {
    if (one.kind === 'link') return [one];
    const inRealFolder = (): string => join(realpathSync(dirname(one.path)), basename(one.path));
    if (one.kind === 'text') return existsSync(dirname(one.path)) ? [{ ...one, path: inRealFolder() }] : [];
    if (!existsSync(one.path)) return [];
    const path = realpathSync(one.path);
    if (one.kind !== 'private') return [{ ...one, path }];
    return [{ ...one, name: one.path, source: path, path: inRealFolder() }];
  });
  const unique = new Map(real.filter(({ path }) => path !== '/').map((one) => [`${one.kind} ${one.path}`, one]));
  const sorted = [...unique.values()].sort(
    (a, b) => a.path.length - b.path.length || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );
  return sorted.filter((one) => {
    const around = holderOf(one, sorted);
    if (one.kind === 'text') return around?.kind === 'empty';
    if (one.kind === 'hidden') return around?.kind !== 'empty';
    if (one.kind === 'private') return around?.kind === 'empty' || (one.isLive && around?.kind === 'scratch');
    return one.kind !== 'scratch' || around?.kind !== 'scratch' || around.isShared;
  });
}

function ownDevices(spare: string): string[] {
  return [
    mount('--types=tmpfs', `--options=mode=755,size=${MOST_MEMORY}`, 'none', spare),
    tool('mkdir', '-m', '1777', `${spare}/shm`, `${spare}/pts`),
    tool('touch', ...DEVICES.map((name) => `${spare}/${name}`)),
    ...DEVICES.map((name) => mount('--bind', `/dev/${name}`, `${spare}/${name}`)),
    mount('--types=devpts', '--options=newinstance,ptmxmode=666', 'none', `${spare}/pts`),
    tool('ln', '-s', 'pts/ptmx', '/proc/self/fd', spare),
    ...['stdin', 'stdout', 'stderr'].map((name, fd) => tool('ln', '-s', `/proc/self/fd/${fd}`, `${spare}/${name}`)),
    mount('--move', spare, '/dev'),
  ];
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
