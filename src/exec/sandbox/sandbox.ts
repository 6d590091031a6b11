import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { RunError } from '../../journal/outcome.ts';
import type { Environments } from '../environment.ts';
import type { Confinement } from '../executor.ts';
import { Helper } from '../helper.ts';
import {
  after,
  dropping,
  type Entry,
  entering,
  entriesToTry,
  NEW_PROCESS_IDS,
  shellLine,
  starting,
} from '../namespaces.ts';
import { isWithin } from '../path.ts';
import { findExecutable, runTool, systemTool } from '../process.ts';
import { supervise } from '../supervise.ts';
import { mountingTree } from '../tree-mount.ts';
import { describeDenied } from './denied.ts';
import { type Layout, mountsFor } from './layout.ts';
import { FileSystem, readOnly } from './mounts.ts';
import { HAS_ENDED, Network } from './network.ts';
import relay from './relay.cjs' with { type: 'text' };

/**
 * One network and one file system for all the jobs of a worker, so that a server which `setup` starts is there for the
 * gates. Each job joins them in a PID namespace of its own.
 */
export interface Sandbox {
  confine: Confinement;
  /** Undefined when the network is open. */
  network: Network | undefined;
  close(): Promise<void>;
}

/** What a closed network lets through, as entries of `network`, and who hears of what it refuses. */
export interface Reach {
  entries(): Promise<readonly string[]>;
  onBlocked(entry: string): void;
}

/** A sandbox, or why this machine cannot give one. */
export type Opened = { sandbox: Sandbox; unavailable?: undefined } | { sandbox?: undefined; unavailable: string };

// Through these, root could have the kernel start a program outside.
const KERNEL_SETTINGS = ['/proc/sys', '/proc/sysrq-trigger'];
// These would have the programs that set a job up, which still have power, load what an earlier job has written.
const LOADS_CODE = /^(LD_|GCONV_PATH$)/;
// A socket's path holds about a hundred bytes.
const LONGEST_FOLDER = 80;
const TRY_MS = 10_000;

export async function openSandbox(layout: Layout, environments: Environments, reach: Reach): Promise<Opened> {
  const lacking = lacksTools(environments.project, layout);
  if (lacking) return { unavailable: lacking };
  mkdirSync(join(layout.temp, 'tmp'), { recursive: true });
  const reasons = new Set<string>();
  for (const entry of entriesToTry()) {
    const opened = await openBy(entry, layout, environments, reach);
    if (opened.sandbox) return opened;
    reasons.add(opened.unavailable);
  }
  return { unavailable: [...reasons].join('; ') };
}

function lacksTools(env: NodeJS.ProcessEnv, { hasOpenNetwork }: Layout): string | undefined {
  if (process.platform !== 'linux') return 'it needs Linux';
  const hasAll = findExecutable('unshare', env, '/') && ['unshare', 'setpriv', 'nsenter', 'mount'].every(systemTool);
  if (!hasAll) return 'it needs unshare, setpriv, nsenter and mount, from util-linux';
  return hasOpenNetwork || systemTool('ip') ? undefined : 'it needs ip, from iproute2';
}

async function openBy(entry: Entry, layout: Layout, environments: Environments, reach: Reach): Promise<Opened> {
  const own = realpathSync(mkdtempSync(join(layout.folder.length > LONGEST_FOLDER ? '/tmp' : layout.folder, 'ralph-')));
  const store = mkdtempSync(join(layout.folder, 'sandbox-'));
  const mounts = mountsFor(layout, environments, own);
  const files = new FileSystem(mounts, store, entry);
  const holder = startHolder(entry, layout, files, own);
  const network = layout.hasOpenNetwork ? undefined : new Network(holder, own, reach.onBlocked);
  // No job waits for the last one's layer to be removed.
  let removed: Promise<unknown> = Promise.resolve();
  const close = async (): Promise<string> => {
    network?.close();
    const said = await holder.end();
    await removed;
    rmSync(own, { recursive: true, force: true });
    await removeLayer(entry, store);
    return said;
  };
  // The relay prints its process id unasked, once it is ready.
  const pid = (await holder.ask(''))?.toString();
  if (!pid) return { unavailable: firstLine(await close()) || 'the file system could not be made read-only' };

  const connect = async (): Promise<NodeJS.ProcessEnv | undefined> =>
    network?.start(await reach.entries(), environments.project);
  const toProxy = await connect().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const loaders = Object.entries(environments.project).filter(([name]) => LOADS_CODE.test(name));
  const variables = {
    ...toProxy,
    ...unset(['XDG_RUNTIME_DIR', 'SSH_AUTH_SOCK', ...loaders.map(([name]) => name)]),
    TMPDIR: join(layout.temp, 'tmp'),
  };
  const withLoaders = loaders.length > 0 ? [String(systemTool('env')), ...loaders.map((pair) => pair.join('='))] : [];
  const emptied = layout.home.folders;
  const shown = mounts
    .filter(({ kind, path }) => kind !== 'empty' && emptied.some((folder) => isWithin(path, folder)))
    .map(({ path }) => path);
  let layers = 0;
  const confine: Confinement = ({ role, hosts = [], ownFiles = [], tree, cwd }) => {
    // Its id may be another process's by now.
    if (!holder.isRunning) throw new RunError(HAS_ENDED);
    const layer = role === 'agent' ? `agent-${++layers}` : undefined;
    const lines = [
      ...(layer ? files.ownLayer(layer) : []),
      ...files.show(role === 'setup' ? [...layout.home.settings.keys()] : ownFiles),
      ...(tree ? mountingTree(tree, entry).map(shellLine) : []),
      files.seal(),
    ];
    const keptOut = layout.keptOut.all.filter((name) => role !== 'setup' || !layout.keptOut.forSetup.includes(name));
    const loan = network?.lend(hosts);
    return {
      prefix: [...joining(entry, pid, lines, layout), ...starting(entry, cwd), ...withLoaders],
      env: { ...variables, ...unset(keptOut) },
      takesEnvOnStdin: entry === 'sudo',
      async done() {
        loan?.end();
        if (layer) removed = removed.then(() => removeLayer(entry, join(store, layer)));
      },
      denied: (output) =>
        describeDenied(output, {
          hosts: loan?.refused(output) ?? [],
          keptOut,
          emptied,
          shown,
          cwd,
          home: environments.project.HOME,
        }),
    };
  };
  const unavailable = await tryOut(confine, layout.temp, environments.project);
  if (!unavailable) return { sandbox: { confine, network, close: async () => void (await close()) } };
  await close();
  return { unavailable };
}

/** Makes the namespaces, and stays in them as the relay. */
function startHolder(entry: Entry, { hasOpenNetwork }: Layout, files: FileSystem, own: string): Helper {
  const network = [
    shellLine([String(systemTool('ip')), 'link', 'set', 'lo', 'up']),
    // For a listed port such as 443. In a container this may be read-only.
    '{ echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start; } 2>/dev/null || true',
  ];
  const node = [
    ...(entry === 'sudo' ? dropping(entry) : []),
    realpathSync(process.execPath),
    '--input-type=commonjs',
    '--eval',
  ];
  const script = [...(hasOpenNetwork ? [] : network), ...files.build(), `exec ${shellLine(node)} "$0"`];
  const user = entry === 'user' ? ['--user', '--map-root-user'] : [];
  const [file = '', ...args] = [
    ...entering(entry),
    String(systemTool('unshare')),
    ...user,
    ...namespacesOf({ hasOpenNetwork }),
    ...['/bin/sh', '-ec', script.join('\n'), relay],
  ];
  return new Helper({ file, args, cwd: own, env: {} });
}

function joining(entry: Entry, pid: string, own: readonly string[], layout: Layout): string[] {
  const uid = process.getuid?.();
  const unshare = String(systemTool('unshare'));
  const as = entry === 'user' ? ['--user', '--preserve-credentials'] : ['--root'];
  const settings = uid === 0 ? KERNEL_SETTINGS.filter((path) => existsSync(path)) : [];
  return [
    ...entering(entry),
    ...[String(systemTool('nsenter')), `--target=${pid}`, ...as, ...namespacesOf(layout), '--'],
    ...[unshare, ...NEW_PROCESS_IDS, ...after([...settings.map(readOnly), ...own])],
    // The first user namespace made it root. One inside that makes it the user again, and locks the mounts.
    ...(entry === 'user'
      ? [unshare, '--user', `--map-user=${uid}`, `--map-group=${process.getgid?.()}`, '--keep-caps']
      : []),
    ...dropping(entry, { keepsGroups: layout.allowsDocker }),
  ];
}

function namespacesOf({ hasOpenNetwork }: Pick<Layout, 'hasOpenNetwork'>): string[] {
  return ['--mount', '--ipc', ...(hasOpenNetwork ? [] : ['--net'])];
}

/** Returns why a job cannot run. */
async function tryOut(confine: Confinement, cwd: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const { prefix, takesEnvOnStdin, done } = confine({ role: 'gate', cwd });
  const [file = '', ...args] = [...prefix, '/bin/sh', '-c', 'test -w .'];
  let output = '';
  const onOutput = (chunk: string): string => (output += chunk);
  const { code } = await supervise({ file, args, cwd, env, takesEnvOnStdin }, { timeout: TRY_MS, onOutput }).finally(
    done,
  );
  return code === 0 ? undefined : firstLine(output) || 'the temporary folder is not writable from a namespace';
}

/** The kernel leaves folders there that their owner cannot enter and, through sudo, that are root's. */
async function removeLayer(entry: Entry, folder: string): Promise<void> {
  const remove = ['-rf', '--one-file-system', '--', folder];
  if (entry === 'user') await runTool('chmod', ['-R', 'u+rwX', '--', folder]);
  if (entry === 'sudo') await runTool('sudo', ['--non-interactive', '--', String(systemTool('rm')), ...remove]);
  else await runTool('rm', remove);
}

function unset(names: readonly string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

function firstLine(text: string): string {
  return text.trim().split('\n')[0] ?? '';
}
