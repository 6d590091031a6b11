import { dirname } from 'node:path';
import { execa } from 'execa';
import { createMachine, findTool, ROOT } from '../support/machine.js';

const IS_ROOT = process.getuid() === 0;

/**
 * Runs a command in a network namespace that has only loopback, under an environment built from nothing. A real tool
 * can then neither reach a service nor find a key, whatever its defaults are.
 */
export async function runOffline(argv, { env, ...options } = {}) {
  const prefix = await namespacePrefix();
  const machine = createMachine();
  try {
    return await execa(prefix[0], [...prefix.slice(1), ...argv], {
      cwd: ROOT,
      stdio: 'inherit',
      ...options,
      extendEnv: false,
      // Tests link the few tools that they need from here into a PATH of their own.
      env: { ...machine.env, PATH: `${machine.bin}:${dirname(findTool('git'))}:/usr/bin:/bin`, ...env },
    });
  } finally {
    machine.remove();
  }
}

/** The words that put a command in the namespace. Throws when this machine cannot make one. */
export async function namespacePrefix() {
  const [unshare, setpriv, ip] = ['unshare', 'setpriv', 'ip'].map((name) => findTool(name) ?? name);
  const prefix = [
    ...[unshare, ...(IS_ROOT ? [] : ['--user', '--map-current-user', '--keep-caps']), '--net'],
    ...['/bin/sh', '-c', '"$0" link set lo up && exec "$@"', ip],
    // The powers were only for bringing up loopback; the tests run as the ordinary user that started them.
    ...(IS_ROOT ? [] : [setpriv, '--inh-caps=-all', '--ambient-caps=-all']),
  ];
  const probe = await execa(prefix[0], [...prefix.slice(1), '/bin/true'], { extendEnv: false, reject: false });
  if (!probe.failed) return prefix;
  throw new Error(
    `Real tools run only in a loopback-only network namespace, and none could be made: ${probe.stderr || probe.shortMessage}
It needs Linux, unshare and setpriv (util-linux) and ip (iproute2). On Ubuntu 24.04, also run:
  sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`,
  );
}
