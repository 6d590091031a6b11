import type { Git } from '../git.ts';

/** A difference between the index and the files. */
export interface Change {
  path: string;
  kind: 'added' | 'modified' | 'deleted';
  /** Set for a folder that is a repository. A `dirty` one has uncommitted changes, a `littered` one only new files. */
  nested?: 'new' | 'moved' | 'dirty' | 'littered';
}

export interface Status {
  branch: string | undefined;
  head: string | undefined;
  changes: Change[];
  /** Paths at which the index differs from HEAD. */
  staged: string[];
}

const ARGS = [
  'status',
  '--porcelain=v2',
  '-z',
  '--branch',
  '--no-ahead-behind',
  '--no-renames',
  '--untracked-files=all',
  '--ignore-submodules=none',
];

export async function readStatus(git: Git): Promise<Status> {
  const status: Status = { branch: undefined, head: undefined, changes: [], staged: [] };
  for (const entry of await git.list(ARGS)) {
    const [type, codes = '', submodule = ''] = entry.split(' ', 3);
    if (type === '#') {
      if (codes === 'branch.oid' && submodule !== '(initial)') status.head = submodule;
      if (codes === 'branch.head' && submodule !== '(detached)') status.branch = submodule;
    } else if (type === '?') {
      const isRepository = entry.endsWith('/');
      status.changes.push(
        isRepository
          ? { path: entry.slice(2, -1), kind: 'added', nested: 'new' }
          : { path: entry.slice(2), kind: 'added' },
      );
    } else {
      const path = entry
        .split(' ')
        .slice(type === 'u' ? 10 : 8)
        .join(' ');
      if (codes[0] !== '.') status.staged.push(path);
      if (codes[1] === 'D') status.changes.push({ path, kind: 'deleted' });
      else if (codes[1] !== '.') status.changes.push({ path, kind: 'modified', nested: nestedState(submodule) });
    }
  }
  return status;
}

/** What a person's own `git status` would list. */
export async function uncommittedPaths({ git }: { git: Git }): Promise<string[]> {
  const { changes, staged } = await readStatus(git);
  return [...new Set([...changes.map(({ path }) => path), ...staged])];
}

/** The files and folders that an ignore pattern matches. A folder that merely holds such files is not one of them. */
export async function ignoredPaths(git: Git): Promise<string[]> {
  const entries = await git.list([...ARGS, '--ignored=matching']);
  return entries.filter((entry) => entry.startsWith('! ')).map((entry) => entry.slice(2));
}

function nestedState(field: string): Change['nested'] {
  if (!field.startsWith('S')) return undefined;
  if (field === 'S..U') return 'littered';
  return field.endsWith('..') ? 'moved' : 'dirty';
}
