import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { localProject } from '../support/local.js';
import { bundle, findTool, ROOT } from '../support/machine.js';

const NOBODY = 65_534;
const IS_ROOT = process.getuid() === 0;
const canMount = spawnSync('unshare', ['-Urm', 'mount', '-t', 'tmpfs', 'none', '/mnt']).status === 0;

/** Root can delete anything, so it runs a copy of the CLI as another user. */
function launchAsUser(args, cwd, env) {
  const copy = join(cwd, '../dist');
  for (const name of ['cli.js', 'cli']) cpSync(join(ROOT, 'dist', name), join(copy, name), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(copy, 'package.json'));
  cpSync(process.execPath, join(copy, 'node'));
  spawnSync('chown', ['-hR', `${NOBODY}`, join(cwd, '..')]);
  return execa(join(copy, 'node'), [join(copy, 'cli.js'), ...args], {
    cwd,
    env,
    extendEnv: false,
    reject: false,
    uid: NOBODY,
  });
}

/** Moves the repository to a disk of 3 MB, in a mount namespace. */
function launchOnSmallDisk(args, cwd, env) {
  const script =
    'mkdir ../small; mount -t tmpfs -o size=3m none ../small; cp -a . ../small/repo; cd ../small/repo; TMPDIR=$PWD/.. XDG_STATE_HOME=$PWD/.. exec "$@"';
  const words = ['-Urm', 'sh', '-ec', script, 'sh', process.execPath, bundle('cli'), ...args];
  return execa(findTool('unshare'), words, { cwd, env, extendEnv: false, reject: false });
}

describe.concurrent('on a machine where', () => {
  test('a gate leaves read-only folders, they are cleared away for a user who is not root', async (context) => {
    const gate = 'mkdir -p cache/mod; touch cache/mod/a; chmod -R a-w cache';
    const agent = { build: 'work; mkdir -p $(dirname $RALPH_REPORT)/go/mod; chmod -R a-w $(dirname $RALPH_REPORT)/go' };
    const project = localProject(
      context,
      { config: { gates: { gate }, isolation: 'off' }, agent },
      IS_ROOT ? launchAsUser : undefined,
    );
    const { results, exitCode, stderr } = await project.build();
    expect([results, exitCode, project.read('cache/mod/a')], stderr).toEqual([['passed'], 0, undefined]);
    expect(readdirSync(project.machine.env.TMPDIR)).toEqual([]);
  });

  test.skipIf(!canMount)(
    'a gate fills the disk, the run ends as an error that says so, and its work is saved',
    async (context) => {
      const gates = { build: 'test ! -e First.txt || head -c 9000000 /dev/zero > out' };
      const project = localProject(context, { config: { gates, isolation: 'off' } }, launchOnSmallDisk);
      const { stop, notices } = await project.build();
      expect(stop).toMatchObject({
        outcome: 'error',
        iterations: 1,
        reason: expect.stringMatching(/^The disk is full/),
      });
      expect(notices).not.toContain('could not be recorded');
    },
  );
});
