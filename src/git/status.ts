import { join } from 'node:path';
import { inTemporaryFolder, isSameFile, readStored } from './files.ts';
import { type Git, pathList } from './git.ts';
import { type Change, pathsOf } from './trees.ts';

/** A difference between the index and the files. */
export interface FileChange extends Change {
  /** Set for a folder that is a repository: a new one, or a submodule that is at another commit. */
  repository?: 'new' | 'moved';
  /** The submodule that the file is in. */
  within?: string;
}

export interface Status {
  changes: FileChange[];
  /** Paths at which the index differs from HEAD. */
  staged: string[];
  /** The files and folders that an ignore pattern matches. A folder that merely holds such files is not one of them. */
  ignored: string[];
}

const STATUS = ['status', '--porcelain=v2', '-z', '--no-renames', '--untracked-files=all', '--ignored=matching'];
// To look at a submodule's files, git would run there, and obey a configuration that an agent can have written.
const ONLY_SUBMODULE_COMMITS = '--ignore-submodules=dirty';

/** What `git status` says, less the files that a fresh checkout would show as modified too. It writes nothing. */
export async function readStatus(git: Git): Promise<Status> {
  const changes: FileChange[] = [];
  const staged: string[] = [];
  const ignored: string[] = [];
  for (const entry of await git.list([...STATUS, ONLY_SUBMODULE_COMMITS])) {
    const [type, codes = '', detail = '', ...rest] = entry.split(' ');
    if (type === '!') ignored.push(entry.slice(2).replace(/\/$/, ''));
    if (type === '#' || type === '!') continue;
    if (type === '?') {
      const repository = entry.endsWith('/') ? 'new' : undefined;
      changes.push({ path: entry.slice(2).replace(/\/$/, ''), kind: 'added', repository });
      continue;
    }
    const path = rest.slice(type === 'u' ? 7 : 5).join(' ');
    const repository = codes[1] === 'M' && detail.startsWith('S') ? 'moved' : undefined;
    if (codes[0] !== '.') staged.push(path);
    if (codes[1] !== '.') changes.push({ path, kind: codes[1] === 'D' ? 'deleted' : 'modified', repository });
  }
  const modified = changes.filter(({ kind, repository }) => kind === 'modified' && !repository);
  const unchanged = await asCheckedOut(git, pathsOf(modified));
  return { staged, ignored, changes: changes.filter(({ path }) => !unchanged.has(path)) };
}

/** All that a commit would have to take in, or a stash to put away. */
export async function uncommittedPaths(git: Git): Promise<string[]> {
  const { changes, staged } = await readStatus(git);
  return [...new Set([...pathsOf(changes), ...staged])].sort();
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
