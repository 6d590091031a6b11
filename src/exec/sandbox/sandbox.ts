import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RunError } from '../../journal/outcome.ts';
import type { Environments } from '../environment.ts';
import type { Confinement } from '../executor.ts';
import { explainSudo, type Found, firstThatWorks, lacksTools, tryOut } from '../isolation.ts';
import { after, dropping, type Entry, entering, NEW_PROCESS_IDS, shellLine, starting } from '../namespaces.ts';
import { type Helper, startHelper, systemTool } from '../process.ts';
import { mountingTree } from '../tree-mount.ts';
import { CLOUD_LOGINS, type Layout, mountsFor } from './layout.ts';
import { hiding, mountScript, readOnly } from './mounts.ts';
import { Network } from './network.ts';
import relay from './relay.cjs' with { type: 'text' };

/**
 * One network and one file system for all the jobs of a worker, so that a server which `setup` starts is there for the
 * gates. Each job joins them in a PID namespace of its own.
 */
export interface Sandbox {
  confine: Confinement;
  network: Network;
  /** Variables that every job gets. */
  env: NodeJS.ProcessEnv;
  close(): Promise<void>;
}

const TOOLS = { mount: 'util-linux', nsenter: 'util-linux', ip: 'iproute2' };
// Through these, root could have the kernel start a program outside.
const KERNEL_SETTINGS = ['/proc/sys', '/proc/sysrq-trigger'];
const IS_READ_ONLY = /Read-only file system|EROFS/i;
const READ_ONLY =
  'Under "isolation: strict" only the tree, the home folder and $TMPDIR can be written to. Do this before Ralph runs, or set "isolation: auto".';
// A socket's path holds about a hundred bytes.
const LONGEST_TEMP = 70;

export async function openSandbox(
  layout: Layout,
  environments: Environments,
  onBlocked: (entry: string) => void,
): Promise<Found<Sandbox>> {
  const missing = Object.entries(TOOLS).find(([name]) => !systemTool(name));
  const unavailable = lacksTools(environments.project) ?? (missing && `it needs ${missing[0]}, from ${missing[1]}`);
  if (unavailable) return { unavailable };
  mkdirSync(join(layout.temp, 'tmp'), { recursive: true });

  return firstThatWorks<Sandbox>(async (entry) => {
    const own = realpathSync(mkdtempSync(join(tmpdir().length > LONGEST_TEMP ? '/tmp' : tmpdir(), 'ralph-')));
    const holder = startHolder(entry, layout, environments, own);
    const network = new Network(holder, own, onBlocked);
    const close = async (): Promise<string> => {
      network.close();
      const said = await holder.end();
      rmSync(own, { recursive: true, force: true });
      return said;
    };
    const pid = await holder.nextLine();
    if (!pid)
      return { unavailable: (await close()).trim().split('\n')[0] || 'the file system could not be made read-only' };

    const env = {
      ...(await network.start(environments.project)),
      TMPDIR: join(layout.temp, 'tmp'),
      XDG_RUNTIME_DIR: undefined,
      SSH_AUTH_SOCK: undefined,
    };
    const logins = [
      ...layout.logins,
      ...(layout.hidesCredentials
        ? Object.values(CLOUD_LOGINS).map((name) => join(`${environments.project.HOME}`, name))
        : []),
    ];
    const confine: Confinement = (job) => {
      // Its id may be another process's by now.
      if (!holder.isRunning) throw new RunError('The sandbox has ended, so nothing more may run. Run Ralph again.');
      const mounts = [
        ...(job.tree ? mountingTree(job.tree, entry) : []),
        ...logins.filter((path) => !job.logins?.includes(path)).flatMap(hiding),
      ];
      const prefix = [...joining(entry, pid, mounts, layout), ...starting(entry, job.cwd)];
      const explain = (output: string): string | undefined =>
        network.explain(output) ?? explainSudo(output) ?? (IS_READ_ONLY.test(output) ? READ_ONLY : undefined);
      return { prefix, env, takesEnvOnStdin: entry === 'sudo', done: network.lend(job.hosts ?? []), explain };
    };
    const tried = await tryOut(confine, layout.temp, environments.project);
    if (tried.unavailable === undefined)
      return { found: { confine, network, env, close: async () => void (await close()) } };
    await close();
    return tried;
  });
}

/** Makes the namespaces, and stays in them as the relay. */
function startHolder(entry: Entry, layout: Layout, environments: Environments, own: string): Helper {
  const spare = join(own, 'dev');
  mkdirSync(spare);
  const script = [
    'PATH=/usr/bin:/bin:/usr/sbin:/sbin:/run/current-system/sw/bin',
    shellLine([`${systemTool('ip')}`, 'link', 'set', 'lo', 'up']),
    // For a listed port such as 443. In a container this may be read-only.
    '{ echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start; } 2>/dev/null || true',
    ...mountScript(mountsFor(layout, environments, own), spare, { isInUserNamespace: entry === 'user' }),
    `exec ${shellLine([...(entry === 'sudo' ? dropping(entry) : []), process.execPath, '--input-type=commonjs', '--eval'])} "$0"`,
  ];
  const user = entry === 'user' ? ['--user', '--map-root-user'] : [];
  const [file = '', ...args] = [
    ...[...entering(entry), `${systemTool('unshare')}`, ...user, '--net', '--mount', '--ipc'],
    ...['/bin/sh', '-ec', script.join('\n'), relay],
  ];
  return startHelper({ file, args, cwd: own, env: {} });
}

function joining(entry: Entry, pid: string, own: readonly string[][], { allowsDocker }: Layout): string[] {
  const [uid, gid, unshare] = [process.getuid?.(), process.getgid?.(), `${systemTool('unshare')}`];
  const as = entry === 'user' ? ['--user', '--preserve-credentials'] : ['--root'];
  const settings = uid === 0 ? KERNEL_SETTINGS.filter((path) => existsSync(path)) : [];
  const mounts = [...settings.map(readOnly), ...own];
  return [
    ...[...entering(entry), `${systemTool('nsenter')}`, `--target=${pid}`, ...as, '--net', '--mount', '--ipc', '--'],
    ...[unshare, ...NEW_PROCESS_IDS, ...after(mounts)],
    // The first user namespace made it root. One inside that makes it the user again, and locks the mounts.
    ...(entry === 'user' ? [unshare, '--user', `--map-user=${uid}`, `--map-group=${gid}`, '--keep-caps'] : []),
    ...dropping(entry, { isStrict: true, keepsGroups: allowsDocker }),
  ];
}
