import { join } from 'node:path';
import { launchCli } from '../support/direct.js';

/** Runs the CLI in a folder of the project, with text on stdin. */
export function ralphIn({ dir, machine }, folder, args, { env = machine.env, input } = {}) {
  return launchCli(args, join(dir, folder), env, input);
}
