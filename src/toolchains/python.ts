import { delimiter, dirname, join, parse } from 'node:path';
import { globSync } from 'tinyglobby';
import { exists, listFolder, passesLink, readIfFile, readStored, remove, writeStored } from '../git/files.ts';

// An editable install names the checkout that it was made in, so tests in any copy would import that one's code.

export const MONOREPO_DEPTH = 2;
const MANIFESTS = '{pyproject.toml,setup.py}';
const WITH_PATHS = ['bin/*', 'lib*/*/site-packages/{*.pth,*.egg-link,__editable__*.py,*.dist-info/direct_url.json}'];
// Where setuptools, Poetry, PDM, maturin and uv are told that the packages are.
const CODE_FOLDER =
  /\b(?:(?:where|from|python-source|module-root)\s*=|package[-_]dir\s*=(?:\s*\{?\s*(?:""|'')?\s*[=:])?)\s*\[?\s*["']?(\w[\w./-]*)/g;

/** Puts the packages at `root`, or up to `depth` folders below it, before any that are installed. */
export function ownCodeFirst(root: string, env: NodeJS.ProcessEnv, depth = 0): NodeJS.ProcessEnv {
  // Projects with an environment each may well have packages of the same name.
  const own = projectsIn(root, depth)
    .filter((folder) => folder === root || !hasEnvironment(folder))
    .flatMap(codeFoldersOf);
  return own.length > 0 ? { PYTHONPATH: [...own, env.PYTHONPATH].filter(Boolean).join(delimiter) } : {};
}

/** Whether it has Python packages, and no environment of its own to install them in. */
export function sharesPython(root: string): boolean {
  return !hasEnvironment(root) && projectsIn(root, MONOREPO_DEPTH).some((folder) => !hasEnvironment(folder));
}

function projectsIn(root: string, depth: number): string[] {
  const patterns = Array.from({ length: depth + 1 }, (_, level) => `${'*/'.repeat(level)}${MANIFESTS}`);
  const ignore = ['**/{node_modules,test,tests,example,examples,fixtures}/**'];
  const manifests = globSync(patterns, { cwd: root, ignore }).sort();
  return [...new Set(manifests.map((path) => join(root, dirname(path))))];
}

function hasEnvironment(folder: string): boolean {
  return globSync('*/pyvenv.cfg', { cwd: folder, dot: true }).length > 0;
}

function codeFoldersOf(project: string): string[] {
  const settings = ['pyproject.toml', 'setup.py', 'setup.cfg']
    .map((name) => readIfFile(join(project, name)))
    .join('\n');
  const named = [...settings.matchAll(CODE_FOLDER)].map(([, name]) => `${name}`);
  const folders = [...new Set([...named, 'src'])].map((name) => join(project, name)).filter(exists);
  // A `src` may hold only the code of another language.
  const hasPython = (cwd: string): boolean => globSync(['*.py', '*/*.py', '*/*/*.py'], { cwd }).length > 0;
  return folders.some(hasPython) ? folders : [...folders, project];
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

/** Python trusts its bytecode if the source has the same size and the same second, as two versions in a row may have. */
export function removeBytecode(root: string, changed: readonly string[]): void {
  for (const { dir, name, ext } of changed.map((path) => parse(path))) {
    const cache = join(dir, '__pycache__');
    if (ext !== '.py' || passesLink(root, cache)) continue;
    for (const file of listFolder(join(root, cache))) if (file.startsWith(`${name}.`)) remove(join(root, cache, file));
  }
}
