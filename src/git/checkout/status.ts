import { join } from 'node:path';
import { inTemporaryFolder, isSameFile, readStored } from '../files.ts';
import { type Git, pathList } from '../git.ts';
import { type Change, pathsOf } from '../trees.ts';

/** A difference between the index and the files. */
export interface FileChange extends Change {
  /** Set for a folder that is a repository: a new one, or a submodule that is at another commit. */
  repository?: 'new' | 'moved';
  /** The submodule that the file is in. */
  within?: string;
}

export interface Status {
  branch: string | undefined;
  head: string | undefined;
  changes: FileChange[];
  /** Paths at which the index differs from HEAD. */
  staged: string[];
}

const STATUS = [
  ...['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames'],
  ...['--untracked-files=all', '--ignore-submodules=none'],
];

/** What `git status` says, less the files that a fresh checkout would show as modified too. It writes nothing. */
export async function readStatus(git: Git): Promise<Status> {
  const status: Status = { branch: undefined, head: undefined, changes: [], staged: [] };
  const { changes } = status;
  for (const entry of await git.list(STATUS)) {
    const [type, codes = '', detail = ''] = entry.split(' ', 3);
    if (type === '#') {
      if (codes === 'branch.oid' && detail !== '(initial)') status.head = detail;
      if (codes === 'branch.head' && detail !== '(detached)') status.branch = detail;
    } else if (type === '?') {
      const repository = entry.endsWith('/') ? 'new' : undefined;
      changes.push({ path: entry.slice(2).replace(/\/$/, ''), kind: 'added', repository });
    } else {
      const path = entry
        .split(' ')
        .slice(type === 'u' ? 10 : 8)
        .join(' ');
      if (codes[0] !== '.') status.staged.push(path);
      if (codes[1] === 'D') changes.push({ path, kind: 'deleted' });
      else if (codes[1] === 'M' && detail.startsWith('S')) changes.push(...(await inSubmodule(git, path, detail)));
      else if (codes[1] !== '.') changes.push({ path, kind: 'modified' });
    }
  }
  const modified = changes.filter(({ kind, repository, within }) => kind === 'modified' && !repository && !within);
  const unchanged = await asCheckedOut(git, pathsOf(modified));
  return { ...status, changes: changes.filter(({ path }) => !unchanged.has(path)) };
}

/** All that a commit would have to take in, or a stash to put away. */
export async function uncommittedPaths(git: Git): Promise<string[]> {
  const { changes, staged } = await readStatus(git);
  return [...new Set([...pathsOf(changes), ...staged])];
}

/** The files and folders that an ignore pattern matches. A folder that merely holds such files is not one of them. */
export async function ignoredPaths(git: Git): Promise<string[]> {
  const entries = await git.list([...STATUS, '--ignored=matching']);
  return entries.filter((entry) => entry.startsWith('! ')).map((entry) => entry.slice(2));
}

/** `state` is git's: `S`, then a letter or a dot each for another commit, changed files and new files. */
async function inSubmodule(git: Git, path: string, state: string): Promise<FileChange[]> {
  const moved: FileChange[] = state[1] === 'C' ? [{ path, kind: 'modified', repository: 'moved' }] : [];
  if (state.endsWith('..')) return moved;
  const { changes, staged } = await readStatus(git.inside(join(git.cwd, path)));
  const all = new Map<string, FileChange>(staged.map((file) => [file, { path: file, kind: 'modified' }]));
  for (const change of changes) if (!all.has(change.path)) all.set(change.path, change);
  const inner = [...all.values()].map((change) => ({
    ...change,
    path: `${path}/${change.path}`,
    within: change.within ? `${path}/${change.within}` : path,
  }));
  return [...moved, ...inner];
}

/**
 * Those of the paths whose files are just what git would write for them. It calls such a file modified when what is
 * stored breaks the path's own attributes, such as CRLF under `text` or a picture where an LFS pointer belongs.
 */
async function asCheckedOut(git: Git, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  return inTemporaryFolder(async (folder) => {
    const args = ['checkout-index', `--prefix=${folder}/`, '--ignore-skip-worktree-bits', '-z', '--stdin'];
    await git.run(args, pathList(paths));
    const isSame = (path: string): boolean => {
      const fresh = readStored(join(folder, path));
      return fresh !== undefined && isSameFile(fresh, readStored(join(git.cwd, path)));
    };
    return new Set(paths.filter(isSame));
  });
}
