import { delimiter, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { exists, readStored, writeStored } from '../git/files.ts';

// An editable install names the checkout that it was made in, so tests in any copy would import that one's code.

export const MONOREPO_DEPTH = 2;
const MANIFESTS = '{pyproject.toml,setup.py}';
const WITH_PATHS = ['bin/*', 'lib*/*/site-packages/{*.pth,*.egg-link,__editable__*.py,*.dist-info/direct_url.json}'];

/** Puts the packages at `root`, or up to `depth` folders below it, before any that are installed. */
export function ownCodeFirst(root: string, env: NodeJS.ProcessEnv, depth = 0): NodeJS.ProcessEnv {
  const patterns = Array.from({ length: depth + 1 }, (_, level) => `${'*/'.repeat(level)}${MANIFESTS}`);
  const ignore = ['**/{node_modules,test,tests,example,examples,fixtures}/**'];
  const folders = new Set(globSync(patterns, { cwd: root, ignore, absolute: true }).sort().map(dirname));
  const own = [...folders].map((folder) => (exists(join(folder, 'src')) ? join(folder, 'src') : folder));
  return own.length > 0 ? { PYTHONPATH: [...own, env.PYTHONPATH].filter(Boolean).join(delimiter) } : {};
}

/** Whether it has Python packages, and no environment of its own to install them in. */
export function sharesPython(root: string): boolean {
  const hasOwn = (): boolean =>
    globSync(['*/pyvenv.cfg', '*/*/pyvenv.cfg', 'uv.lock'], { cwd: root, dot: true }).length > 0;
  return ownCodeFirst(root, {}, MONOREPO_DEPTH).PYTHONPATH !== undefined && !hasOwn();
}

/** Makes a virtual environment that was copied with its checkout belong to the copy: its scripts, and what it imports. */
export function moveEnvironment(folder: string, from: string, to: string): void {
  const [old, now] = [from, to].map((path) => Buffer.from(path).toString('latin1')) as [string, string];
  const named = new RegExp(`${old.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\w.-])`, 'g');
  for (const path of globSync(WITH_PATHS, { cwd: folder, absolute: true, followSymbolicLinks: false })) {
    const file = readStored(path);
    if (!file || file.mode === 'link' || file.content.includes(0)) continue;
    const text = file.content.toString('latin1').replace(named, () => now);
    writeStored(path, { ...file, content: Buffer.from(text, 'latin1') });
  }
}
