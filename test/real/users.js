// Starts the built CLI as each kind of user that the sandbox has a way in for.
import { chmodSync, cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa, execaSync } from 'execa';
import { ROOT, writeFiles } from '../support/machine.js';

export const IS_ROOT = process.getuid() === 0;
const NOBODY = 65534;

// The kernel gives no user namespace to a process in a chroot, as Ubuntu gives none to most. The mounts end with it.
const RESTRICT = `mount --bind "$0/sudoers" /etc/sudoers; mount --rbind / "$0/root"
exec /usr/sbin/chroot "$0/root" env -C "$PWD" "$@"`;

function asNobody(sudoers, mounts) {
  return (args, cwd, env) => {
    const dir = dirname(cwd);
    cpSync(join(ROOT, 'dist'), join(dir, 'dist'), { recursive: true });
    writeFiles(dir, { 'package.json': '{ "type": "module" }' });
    // The folder that holds every test's own is root's.
    chmodSync(dirname(dirname(dir)), 0o755);
    execaSync('chown', ['-hR', `${NOBODY}:${NOBODY}`, dir]);
    const own = join(dir, 'system');
    writeFiles(own, { sudoers: `Defaults !fqdn, !log_allowed\n${sudoers}\n`, 'root/.keep': '' });
    execaSync('chown', ['-R', '0:0', own]);
    const [file, ...words] = [
      ...(sudoers === undefined ? [] : ['unshare', '--mount', 'sh', '-ec', RESTRICT, own]),
      ...(mounts ? ['unshare', '--mount', 'sh', '-ec', `${mounts}\nexec "$@"`, 'sh'] : []),
      ...['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'],
      ...[process.execPath, join(dir, 'dist/cli.js'), ...args],
    ];
    return execa(file, words, { cwd, env, extendEnv: false, reject: false, stdin: 'ignore' });
  };
}

/** For `localProject`. Only root can start any but the first. */
export const USERS = {
  'this user': { uid: process.getuid(), launch: undefined },
  'an ordinary user': { uid: NOBODY, launch: asNobody() },
  'a user with sudo and no user namespaces': { uid: NOBODY, launch: asNobody('nobody ALL=(ALL) NOPASSWD: ALL') },
};
export const withNoWayIn = asNobody('');
/** `mounts` is a script for root, whose mounts only this run sees. */
export const ordinaryUserAfter = (mounts) => asNobody(undefined, mounts);
