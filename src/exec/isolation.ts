import { statSync } from 'node:fs';
import type { Config } from '../config/schema.ts';
import { RunError } from '../journal/outcome.ts';
import type { Environments } from './environment.ts';
import { capture, findExecutable } from './process.ts';

export interface Isolation {
  /** The words to put before a command; none when it runs without isolation. */
  prefix: string[];
  /** Why it is wanted and cannot be had. */
  unavailable?: string;
}

// Process 1 of a namespace ignores signals that it does not handle, and takes every other process with it when it
// ends. So a shell takes that place, and outlives the command's own answer to SIGINT.
const INIT = 'trap : INT TERM; "$@"; exit $?';
const HIDE = 'mount "$1" "$2" "$3" && shift 3 && exec "$@"';
// The powers that could undo the mounts or read another process.
const DROPPED = '-sys_admin,-sys_ptrace,-sys_module,-sys_rawio,-dac_read_search';

/** The isolation that the configuration asks for, as far as this machine allows. */
export async function chooseIsolation(
  wanted: Config['isolation'],
  cwd: string,
  { project, runnerFiles }: Environments,
): Promise<Isolation> {
  if (wanted === 'off') return { prefix: [] };
  const found = await findIsolation(cwd, project, runnerFiles);
  if (!found.unavailable || wanted === 'auto') return found;
  throw new RunError(
    `Isolation is not available here (${found.unavailable}). Allow user namespaces (docs/security.md says how), or set "isolation: auto".`,
  );
}

/**
 * Finds the words to put before a command so that it runs as the same user in a PID namespace of its own, with
 * `hidden` out of sight and no way to gain privilege. Each way is tried, since only the kernel knows what it allows.
 */
async function findIsolation(cwd: string, env: NodeJS.ProcessEnv, hidden: readonly string[]): Promise<Isolation> {
  if (process.platform !== 'linux') return { prefix: [], unavailable: 'it needs Linux' };
  const setpriv = findExecutable('setpriv', env, cwd);
  const unshare = findExecutable('unshare', env, cwd);
  if (!setpriv || !unshare) return { prefix: [], unavailable: 'it needs unshare and setpriv, from util-linux' };

  const hide = hidden.flatMap((path) => {
    const stat = statSync(path, { throwIfNoEntry: false });
    const source = stat?.isDirectory() ? ['--types=tmpfs', 'none'] : ['--bind', '/dev/null'];
    return stat ? ['/bin/sh', '-c', HIDE, 'sh', ...source, path] : [];
  });
  const asUser = ['--user', '--map-current-user', '--keep-caps'];
  let unavailable = '';
  for (const user of process.getuid?.() === 0 ? [[], asUser] : [asUser]) {
    const prefix = [
      ...[setpriv, '--pdeathsig=KILL'],
      ...[unshare, ...user, '--pid', '--fork', '--kill-child', '--mount-proc'],
      ...hide,
      ...[setpriv, '--no-new-privs', '--inh-caps=-all', '--ambient-caps=-all', `--bounding-set=${DROPPED}`],
      ...['/bin/sh', '-c', INIT, 'sh'],
    ];
    const { code, stderr } = await capture(
      { file: setpriv, args: [...prefix.slice(1), 'test', '-w', '.'], cwd, env },
      10_000,
    );
    if (code === 0) return { prefix };
    unavailable = stderr.trim().split('\n')[0] || 'the repository is not writable from a user namespace';
  }
  return { prefix: [], unavailable };
}
