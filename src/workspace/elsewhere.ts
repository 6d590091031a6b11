import { readlinkSync, symlinkSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { exists, isLink, listFolder, remove, writeFile } from '../git/files.ts';
import { FIXED_BUILD_MARKS, isBuildFolder } from '../toolchains/outputs.ts';
import { MONOREPO_DEPTH, moveEnvironment, ownCodeFirst } from '../toolchains/python.ts';
import redirectImports from '../toolchains/sitecustomize.py' with { type: 'text' };
import { type Entries, findIn } from './copy.ts';

// Without namespaces a tree cannot stand at the checkout's path. All that names that path must then name the tree's,
// or tests would run the checkout's code, and builds would write to it.

// An environment that a person has activated, or a step has put on PATH, is copied with the checkout.
const PLACES = ['PATH', 'VIRTUAL_ENV', 'PYTHONPATH', 'NODE_PATH', 'GITHUB_WORKSPACE', 'PWD'];

/** Gives a tree the checkout's neighbours, since a dependency may be at `../lib`. */
export function linkNeighbours(checkout: string, root: string): void {
  for (const name of listFolder(dirname(checkout))) {
    const link = join(dirname(root), name);
    if (name !== basename(root) && !name.startsWith('.')) symlinkSync(join(dirname(checkout), name), link);
  }
}

/** Makes entries that were copied from one folder belong to the other. */
export async function moveInto(root: string, from: Entries): Promise<void> {
  for (const path of from.paths) {
    const copy = join(root, path);
    const isShared = isBuildFolder(path) && isLink(copy);
    if (isShared || FIXED_BUILD_MARKS.some((name) => exists(join(copy, name)))) remove(copy);
    else if (!isLink(copy) && exists(join(copy, 'pyvenv.cfg'))) moveEnvironment(copy, from.root, root);
  }
  for (const path of await findIn({ root, paths: from.paths }, ['-type', 'l', '-lname', '/*'])) {
    const link = join(root, path);
    const target = readlinkSync(link);
    if (moved(target, from.root, root) === target) continue;
    remove(link);
    symlinkSync(moved(target, from.root, root), link);
  }
}

export interface Places {
  checkout: string;
  /** The tree's files, a folder of its own beside them, and the folder of all the run's trees. */
  root: string;
  own: string;
  trees: string;
}

/** The variables to change for a job in the tree. */
export function variablesFor({ checkout, root, own, trees }: Places, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const changed: NodeJS.ProcessEnv = {};
  for (const name of PLACES) {
    const paths = env[name]?.split(delimiter).map((path) => moved(path, checkout, root));
    if (paths) changed[name] = paths.join(delimiter);
  }
  const python = ownCodeFirst(root, changed, MONOREPO_DEPTH).PYTHONPATH;
  if (!python) return changed;
  writeFile(join(own, 'python/sitecustomize.py'), redirectImports);
  return {
    ...changed,
    PYTHONPATH: [join(own, 'python'), python].join(delimiter),
    RALPH_PYTHON_PLACES: JSON.stringify({ checkout, root, trees }),
  };
}

function moved(path: string, from: string, to: string): string {
  return `${path}/`.startsWith(`${from}/`) ? to + path.slice(from.length) : path;
}
