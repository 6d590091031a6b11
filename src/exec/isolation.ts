import { statSync } from 'node:fs';
import { findExecutable } from '../git/files.ts';
import { capture } from './process.ts';

export type Isolation = { prefix: string[] } | { unavailable: string };

// Process 1 of a namespace ignores signals that it does not handle, and takes every other process with it when it
// ends. So a shell takes that place, and outlives the command's own answer to SIGINT.
const INIT = 'trap : INT TERM; "$@"; exit $?';
const HIDE = 'mount "$1" "$2" "$3" && shift 3 && exec "$@"';
// The powers that could undo the mounts or read another process.
const DROPPED = '-sys_admin,-sys_ptrace,-sys_module,-sys_rawio,-dac_read_search';

/**
 * Finds the words to put before a command so that it runs as the same user in a PID namespace of its own, with
 * `hidden` out of sight and no way to gain privilege. Each way is tried, since only the kernel knows what it allows.
 */
export async function findIsolation(
  cwd: string,
  env: NodeJS.ProcessEnv,
  hidden: readonly string[],
): Promise<Isolation> {
  if (process.platform !== 'linux') return { unavailable: 'it needs Linux' };
  const setpriv = findExecutable('setpriv', env, cwd);
  const unshare = findExecutable('unshare', env, cwd);
  if (!setpriv || !unshare) return { unavailable: 'it needs unshare and setpriv, from util-linux' };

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
  return { unavailable };
}
