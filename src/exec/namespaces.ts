import { systemTool } from './process.ts';
import { READS_ENVIRONMENT } from './supervise.ts';

// How to get into Linux namespaces, and how to give up there the powers that it took.

/** As root, through a user namespace, or through a sudo that asks for no password. */
export type Entry = 'root' | 'user' | 'sudo';

// All that root needs in order to work on another user's files.
const KEPT = '-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid';
// Process 1 of a namespace ignores signals that it does not handle, and takes every other process with it when it
// ends. So a shell takes that place, and outlives the command's own answer to SIGINT.
const INIT = 'trap : INT TERM; cd "$1" && shift && "$@"; exit $?';

export const NEW_PROCESS_IDS = ['--pid', '--fork', '--kill-child', '--mount-proc'];

/** Each is tried in turn, since only the kernel knows what it allows. */
export function entriesToTry(): Entry[] {
  return process.getuid?.() === 0 ? ['root', 'user'] : systemTool('sudo') ? ['user', 'sudo'] : ['user'];
}

/** The words before `unshare` or `nsenter`. */
export function entering(entry: Entry): string[] {
  // Sudo would clear the signal, and Ralph may not send one to root's processes. It ends process 1 instead.
  return entry === 'sudo'
    ? [`${systemTool('sudo')}`, '--non-interactive', '--']
    : [`${systemTool('setpriv')}`, '--pdeathsig=KILL'];
}

/** The words after which a command is the user's, with no way back. Their groups, such as `docker`, may go too. */
export function dropping(entry: Entry, { keepsGroups = true } = {}): string[] {
  const groups = keepsGroups ? `--groups=${process.getgroups?.().join(',')}` : '--clear-groups';
  const user = entry === 'sudo' ? [`--reuid=${process.getuid?.()}`, `--regid=${process.getgid?.()}`, groups] : [];
  const powers = entry === 'sudo' ? '-all' : KEPT;
  return [
    `${systemTool('setpriv')}`,
    ...user,
    '--no-new-privs',
    '--inh-caps=-all',
    '--ambient-caps=-all',
    `--bounding-set=${powers}`,
  ];
}

/** The last words before a command. */
export function starting(entry: Entry, cwd: string): string[] {
  const env = entry === 'sudo' ? [`${systemTool('env')}`, '-i', ...READS_ENVIRONMENT] : [];
  return [...env, '/bin/sh', '-c', INIT, 'sh', cwd];
}

/** The words that run these lines of shell, each of which must succeed, before the next. */
export function after(lines: readonly string[]): string[] {
  return ['/bin/sh', '-c', [...lines.map((line) => `{ ${line}; }`), 'exec "$@"'].join(' && '), 'sh'];
}

export function shellLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w/.,=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}
