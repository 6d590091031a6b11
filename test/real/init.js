import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { bundle, writeFiles } from '../support/machine.js';

export const PUBLISHED = 'acme/ralph@v1';

/** Runs `ralph init` in a new project that has `files`. Returns its folder, and all that a commit would then hold. */
export async function init(machine, { files = {}, flags = [] }) {
  const dir = mkdtempSync(join(machine.dir, 'project-'));
  const options = { cwd: dir, env: machine.env, extendEnv: false };
  writeFiles(dir, files);
  await execa(process.execPath, [bundle('cli'), 'init', '--no-try', ...flags], options);
  const { stdout } = await execa('git', ['ls-files', '--others', '--exclude-standard'], options);
  const entries = stdout.split('\n').map((path) => [path, readFileSync(join(dir, path), 'utf8')]);
  return { dir, files: Object.fromEntries(entries) };
}
