import { constants, copyFileSync, cpSync, lstatSync, realpathSync, type Stats, symlinkSync, utimesSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { RunError } from '../../journal/outcome.ts';
import { exists, inTemporaryFolder, makeFolder, readIfFile, writeFile } from '../files.ts';
import type { Git } from '../git.ts';
import { NO_LFS_DOWNLOADS } from '../lfs.ts';
import type { Repository } from '../repository.ts';

// Without EXCL each new file is truncated first, which makes ext4 write it out at once.
const COPY_MODE = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL;

/** Calls `use` with a temporary place for a copy of `source`. */
export function inPlaceFor<Value>(
  source: string,
  use: (root: string) => Promise<Value>,
  parent?: string,
): Promise<Value> {
  return inTemporaryFolder((temporary) => use(placeFor(source, realpathSync(temporary))), parent);
}

/**
 * A path in an empty folder for a copy of `source`. It has the same name, which some tools take for the project's, and
 * links to the same neighbours, since a dependency may be at `../lib`.
 */
export function placeFor(source: string, folder: string): string {
  const own = basename(source);
  const neighbours = globSync('*', {
    cwd: dirname(source),
    onlyFiles: false,
    expandDirectories: false,
    followSymbolicLinks: false,
  })
    .map((path) => basename(path))
    .filter((name) => name !== own);
  for (const name of neighbours) symlinkSync(join(dirname(source), name), join(folder, name));
  return join(folder, own);
}

/** An empty repository that has the objects, tags and branches of another, and writes nothing to it. */
export async function borrowRepository(root: string, source: Git): Promise<Git> {
  const args = ['rev-parse', '--path-format=absolute', '--git-common-dir', '--show-object-format'];
  // A build may take its version from the tags.
  const listing = ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/tags', 'refs/remotes'];
  const [place, refs] = await Promise.all([source.text(args), source.text(listing)]);
  const [gitDir = '', format] = place.split('\n');
  makeFolder(root);
  const git = source.inside(root).with({ GIT_DEFAULT_REF_FORMAT: 'files' });
  await git.text(['init', '--quiet', '--template=', `--object-format=${format}`]);
  writeFile(join(root, '.git/objects/info/alternates'), `${gitDir}/objects\n`);
  for (const name of ['shallow', 'info/exclude', 'info/attributes']) {
    const content = readIfFile(join(gitDir, name));
    if (content) writeFile(join(root, '.git', name), content);
  }
  writeFile(join(root, '.git/packed-refs'), refs && `${refs}\n`);
  return git;
}

/**
 * Makes `root` a repository with the checkout's tracked files. They are copied, not checked out, so that LFS files,
 * submodules and a sparse or partial clone need no server.
 */
export async function copyInto(
  root: string,
  source: { git: Git; head: string; tree: string; branch: string },
): Promise<void> {
  const git = await borrowRepository(root, source.git);
  writeFile(join(root, '.git/HEAD'), `ref: refs/heads/${source.branch}\n`);
  await git.text(['read-tree', source.tree]);
  const made = new Set<string>();
  for (const path of await source.git.list(['ls-files', '-z'])) {
    const [from, to] = [join(source.git.cwd, path), join(root, path)];
    const stat = lstatSync(from, { throwIfNoEntry: false });
    // `copyPath` would check each of a file's parents again, which takes as long as the copy.
    if (!stat?.isFile() || exists(to)) copyPath(from, to);
    else {
      if (!made.has(dirname(to))) makeFolder(dirname(to));
      made.add(dirname(to));
      copyFileSync(from, to, COPY_MODE);
      utimesSync(to, stat.atime, stat.mtime);
    }
  }
}

/** Checks a commit out in a borrowed repository. LFS files and submodules are those that the source already has. */
export async function checkOutCopy(git: Git, commit: string, source: Repository): Promise<void> {
  const ref = `refs/heads/${(await source.git.currentBranch()) ?? 'ralph-check'}`;
  await git.text(['config', 'lfs.storage', join(source.commonDir, 'lfs')]);
  await git.text(['update-ref', ref, commit]);
  await git.text(['symbolic-ref', 'HEAD', ref]);
  const { code, stderr } = await git.withSettings(NO_LFS_DOWNLOADS).run(['read-tree', '--reset', '-u', commit]);
  const fix = 'If this is a partial clone, check in a full one.';
  if (code !== 0) throw new RunError(`The branch could not be checked out in a copy. ${fix}`, stderr.trim());
  for (const entry of await git.list(['ls-files', '--stage', '-z'])) {
    const path = /^160000 .*?\t(.*)/s.exec(entry)?.[1];
    if (path) copyPath(join(source.root, path), join(git.cwd, path));
  }
}

/** Copies a file, a link or a folder, if it is there, over nothing. What is no plain file stays behind, as does `.git`. */
export function copyPath(from: string, to: string, isWanted: (stat: Stats) => boolean = () => true): void {
  const isCopied = (path: string): boolean => {
    const stat = lstatSync(path, { throwIfNoEntry: false });
    if (!stat || basename(path) === '.git') return false;
    return stat.isDirectory() || ((stat.isFile() || stat.isSymbolicLink()) && isWanted(stat));
  };
  cpSync(from, to, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    force: false,
    mode: COPY_MODE,
    filter: isCopied,
  });
}
