import { EventEmitter } from 'node:events';
import { Readable, Writable } from 'node:stream';
import { runCli } from '../../src/cli/run.ts';
import * as local from './local.js';
import { ROOT } from './machine.js';

/** With the CLI run from its source in this process, which spares its start-up. It cannot be sent a signal. */
export const localProject = (context, options) => local.localProject(context, options, launchCli);

export async function launchCli(args, cwd, env, input = '') {
  const printed = { stdout: '', stderr: '' };
  const collect = (name) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const streams = { stdin: Readable.from([input]), stdout: collect('stdout'), stderr: collect('stderr') };
  const host = { argv: ['node', 'ralph', ...args], cwd: () => cwd, env, platform: process.platform, ...streams };
  const exitCode = await runCli(Object.assign(new EventEmitter(), host), ROOT);
  return { exitCode, stdout: printed.stdout.replace(/\n$/, ''), stderr: printed.stderr.replace(/\n$/, '') };
}
