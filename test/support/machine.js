import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const bundle = (name) => join(ROOT, 'dist', `${name}.js`);
/** Node's arguments to start a bundle. Only `npm test` sets flags: the bench, the demo and the real tier run as users do. */
export const nodeArguments = (name) => [...(process.env.BUNDLE_NODE_FLAGS?.split(' ') ?? []), bundle(name)];

// PATH holds these and nothing else, so no test can reach an agent's CLI that happens to be installed.
const TOOLS =
  `npm git sh bash env cat cp mv rm ln ls mkdir chmod chown touch test true false echo printf sleep sed grep head tail tr wc
  yes seq tee cmp diff date id dirname basename readlink uname base64 tar gzip make setsid unshare setpriv mount umount`.split(
    /\s+/,
  );

/** A temporary folder with a fresh HOME, and an environment built from nothing. */
export function createMachine() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'ralph-test-')));
  const [bin, home, temp] = ['bin', 'home', 'tmp'].map((name) => join(dir, name));
  for (const folder of [bin, home, temp]) mkdirSync(folder);
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const tool of TOOLS) {
    const path = findTool(tool);
    if (path) symlinkSync(path, join(bin, tool));
  }
  const env = {
    PATH: bin,
    HOME: home,
    TMPDIR: temp,
    LANG: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
    npm_config_update_notifier: 'false',
  };
  return { dir, bin, home, env, remove: () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }) };
}

export function findTool(name) {
  const folders = [dirname(process.execPath), ...process.env.PATH.split(delimiter), '/usr/sbin', '/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** A file that starts with `#!` is made executable. */
export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  }
}
