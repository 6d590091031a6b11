import { join } from 'node:path';
import { execa } from 'execa';
import { bundle } from '../support/machine.js';

/** Runs the built CLI in a folder of the project, with text on stdin. */
export function ralphIn({ dir, machine }, folder, args, options = {}) {
  return execa(process.execPath, [bundle('cli'), ...args], {
    cwd: join(dir, folder),
    env: machine.env,
    extendEnv: false,
    reject: false,
    input: '',
    ...options,
  });
}
