import { basename, join, relative } from 'node:path';
import { exists, isLink, listFolder, readStored, type StoredFile } from '../git/files.ts';
import type { Git } from '../git/git.ts';
import { readStatus } from '../git/status.ts';
import { isCheapCache, isDependency } from '../toolchains/outputs.ts';
import { findIn } from './copy.ts';
import type { Edit } from './kept-edits.ts';
import { addressesIn, type KnownSubmodules, submodulesIn } from './submodules.ts';

/** What the checkout holds outside its commit, and every tree starts with. */
export interface Seed {
  /** The checkout's commit, which its built files are taken to be made from. */
  head: string | undefined;
  /** The files and folders to bring along, dependencies first. */
  paths: string[];
  /** Those, and all else that is never to be committed. */
  leftAlone: string[];
  /** What a workflow's earlier steps did to tracked files. */
  edits: Map<string, Edit>;
  submodules: KnownSubmodules;
}

export interface SeedOptions {
  /** On a runner, all that is uncommitted is an earlier step's. On a person's machine it is their own work. */
  takesUncommitted: boolean;
  /** Of what git ignores, a job has only what its earlier steps have installed. */
  takesOnlyDependencies?: boolean;
  /** Folders to leave behind, by their full paths. */
  except: readonly string[];
}

const STORED_MODES: Record<string, StoredFile['mode']> = { 100644: 'file', 100755: 'executable', 120000: 'link' };

export async function readSeed(git: Git, options: SeedOptions): Promise<Seed> {
  const seed: Seed = { head: undefined, paths: [], leftAlone: [], edits: new Map(), submodules: new Map() };
  const [head, worktrees] = await Promise.all([
    git.commitOf('HEAD'),
    linkedWorktrees(git),
    addRepository(seed, git, '', options),
  ]);
  seed.head = head;
  // A copy of a linked work tree would still write to the original's index and branch.
  const unwanted = [...options.except, ...worktrees].map((path) => relative(git.cwd, path));
  const paths = seed.leftAlone.filter((path) => !isCheapCache(path)).flatMap((path) => around(git.cwd, path, unwanted));
  seed.paths = [...paths.filter(isDependency), ...paths.filter((path) => !isDependency(path))];
  return seed;
}

/** The full paths of the entries that are links, and of the packages that are. */
export async function linksIn(root: string, { paths }: Seed): Promise<string[]> {
  const packages = paths.filter((path) => basename(path) === 'node_modules');
  const ofPackages = await findIn({ root, paths: packages }, ['-maxdepth', '2', '-type', 'l']);
  return [...paths, ...ofPackages].map((path) => join(root, path)).filter(isLink);
}

async function addRepository(seed: Seed, git: Git, prefix: string, options: SeedOptions): Promise<void> {
  const { takesUncommitted, takesOnlyDependencies } = options;
  const [{ ignored, changes }, submodules] = await Promise.all([readStatus(git), submodulesIn(git)]);
  for (const path of takesOnlyDependencies ? ignored.filter(isDependency) : ignored) seed.leftAlone.push(prefix + path);
  for (const { path, kind, repository } of takesUncommitted ? changes : []) {
    if (kind === 'added') seed.leftAlone.push(prefix + path);
    else if (!repository) seed.edits.set(prefix + path, await editOf(git, path));
  }
  const addresses = submodules.size > 0 ? await addressesIn(git) : undefined;
  for (const [path, named] of submodules) {
    const url = addresses?.get(path);
    const folder = join(git.cwd, path);
    if (!exists(join(folder, '.git'))) {
      seed.submodules.set(prefix + path, { named, url });
      for (const name of listFolder(folder)) seed.leftAlone.push(`${prefix}${path}/${name}`);
      continue;
    }
    const inside = git.inside(folder);
    const [gitDir, at] = (await inside.text(['rev-parse', '--absolute-git-dir', 'HEAD'])).split('\n');
    seed.submodules.set(prefix + path, { named, url, gitDir, at: takesUncommitted ? at : named });
    await addRepository(seed, inside, `${prefix}${path}/`, options);
  }
}

async function editOf(git: Git, path: string): Promise<Edit> {
  const [entry = ''] = await git.list(['ls-files', '--stage', '-z', '--', path]);
  const mode = STORED_MODES[entry.slice(0, 6)];
  const before = mode && { mode, content: await git.bytes(['cat-file', '--filters', `:0:${path}`]) };
  return { before, after: readStored(join(git.cwd, path)) };
}

async function linkedWorktrees(git: Git): Promise<string[]> {
  const fields = await git.list(['worktree', 'list', '--porcelain', '-z']);
  return fields.filter((field) => field.startsWith('worktree ')).map((field) => field.slice('worktree '.length));
}

/** The entries that make up `path`, less the unwanted ones inside it. */
function around(root: string, path: string, unwanted: readonly string[]): string[] {
  if (unwanted.some((other) => other && `${path}/`.startsWith(`${other}/`))) return [];
  if (!unwanted.some((other) => other.startsWith(`${path}/`))) return [path];
  return listFolder(join(root, path)).flatMap((name) => around(root, `${path}/${name}`, unwanted));
}
