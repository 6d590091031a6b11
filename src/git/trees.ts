import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { RunError } from '../journal/outcome.ts';
import { readBlobs } from './blobs.ts';
import { fastImport, forkedCommits, type TreeEdit } from './fast-import.ts';
import { inTemporaryFolder } from './files.ts';
import type { Git } from './git.ts';

export interface Change {
  path: string;
  kind: 'added' | 'modified' | 'deleted';
}

/** A change, with what the path holds after it. Both are zeros for one that is deleted. */
export interface Entry extends Change {
  mode: string;
  id: string;
  oldMode: string;
}

export interface NewFile {
  path: string;
  /** Undefined removes it. */
  content: string | Buffer | undefined;
  mode?: string;
  /** It passes through the repository's filters, as it would in `git add`. */
  isConverted?: boolean;
}

export interface Merge {
  /** Git's own merge, with its markers where it could not decide. */
  tree: string;
  conflicts: string[];
}

const KINDS: Record<string, Change['kind']> = { A: 'added', D: 'deleted' };
export const RAW_DIFF = ['--raw', '-z', '--no-renames', '--no-abbrev', '--ignore-submodules=none'];

// Staging, collecting and judging each ask for the same one, and what two ids differ in is the same in any repository.
const recentDiffs = new Map<string, readonly Entry[]>();
const MOST_DIFFS = 32;
// Git copies a line that names no object to its output, and no path can be made to look like this one.
const END_OF_DIFF = `end ${randomUUID()}\n`;

/** Reads and makes trees, each known by its id. Nothing here touches a checkout. */
export class Trees {
  readonly git: Git;

  constructor(git: Git) {
    this.git = git;
  }

  async diff(from: string, to: string): Promise<readonly Entry[]> {
    if (from === to) return [];
    const key = `${from} ${to}`;
    const known = recentDiffs.get(key);
    if (known) return known;
    const fields = String(await this.compare(RAW_DIFF, from, to)).split('\0');
    const entries = parseRawDiff(fields.slice(0, -1));
    if (/^[\da-f]{40,} [\da-f]{40,}$/.test(key)) recentDiffs.set(key, entries);
    for (const old of [...recentDiffs.keys()].slice(0, -MOST_DIFFS)) recentDiffs.delete(old);
    return entries;
  }

  /** What `git diff-tree` prints with these flags. */
  async compare(flags: readonly string[], from: string, to: string): Promise<Buffer> {
    const pair = `${await this.treeOf(from)} ${await this.treeOf(to)}\n`;
    const answer = await this.git.batch(['diff-tree', '--stdin', '-r', ...flags], pair + END_OF_DIFF, END_OF_DIFF);
    // Git repeats the pair only if it could read both.
    if (answer.length < pair.length) throw new RunError(`Git cannot read ${from} or ${to}. Run "git fsck".`);
    return answer.subarray(pair.length);
  }

  async read(tree: string, path: string): Promise<Buffer | undefined> {
    const { code, stdout } = await this.git.run(['cat-file', 'blob', `${tree}:${path}`]);
    return code === 0 ? stdout : undefined;
  }

  /** The same for many paths, with one process. One that is no file there is left out. */
  async readAll(tree: string, paths: readonly string[]): Promise<Map<string, Buffer>> {
    const wanted = new Set(paths);
    const entries = paths.length > 0 ? await this.git.list(['ls-tree', '-r', '-z', tree, '--', ...fewOf(paths)]) : [];
    const files = entries.flatMap((entry) => {
      const [, id, path = ''] = /^\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? [];
      return id && wanted.has(path) ? { id, path } : [];
    });
    const contents = await readBlobs(
      this.git,
      files.map(({ id }) => id),
    );
    return new Map(files.map(({ path }, index) => [path, contents[index] as Buffer]));
  }

  async holdsText(tree: string, text: string): Promise<boolean> {
    return (await this.git.run(['grep', '--quiet', '--fixed-strings', '-f', '-', tree, '--'], text)).code === 0;
  }

  async treeOf(commit: string): Promise<string> {
    const tree = await this.git.idOf(`${commit}^{tree}`);
    if (tree) return tree;
    throw new RunError(
      `Git does not have ${commit}. If "git gc" has just pruned it, run again. If it is a remote's, fetch it first.`,
    );
  }

  paths(tree: string, under?: string): Promise<string[]> {
    return this.git.list(['ls-tree', '-r', '-z', '--name-only', tree, ...(under ? ['--', under] : [])]);
  }

  /** Each path's value of an attribute, by the tree's own `.gitattributes` and not the checkout's. */
  attribute(tree: string, name: string, paths: readonly string[]): Promise<Map<string, string>> {
    return inTemporaryFolder(async (folder) => {
      const git = this.git.with({ GIT_INDEX_FILE: join(folder, 'index') });
      await git.text(['read-tree', tree]);
      return git.attribute(name, paths, ['--cached']);
    });
  }

  /** `tree`, with these paths as they are in `source`. One that `source` lacks is removed. */
  async withPathsFrom(tree: string, source: string, paths: readonly string[]): Promise<string> {
    const wanted = new Set(paths);
    const entries = paths.length > 0 ? await this.diff(tree, source) : [];
    const changed = entries.filter(({ path }) => wanted.has(path));
    return this.#edited(
      tree,
      changed.map(({ path, kind, mode, id }) => (kind === 'deleted' ? { path } : { path, mode, id })),
    );
  }

  async withFiles(tree: string, files: readonly NewFile[]): Promise<string> {
    const edits: TreeEdit[] = [];
    for (const { path, content, mode = '100644', isConverted } of files) {
      if (content === undefined) edits.push({ path });
      else if (!isConverted) edits.push({ path, mode, content });
      else
        edits.push({
          path,
          mode,
          id: await this.git.text(['hash-object', '-w', `--path=${path}`, '--stdin'], content),
        });
    }
    return this.#edited(tree, edits);
  }

  empty(): Promise<string> {
    return this.git.text(['mktree'], '');
  }

  without(tree: string, paths: readonly string[]): Promise<string> {
    return this.#edited(
      tree,
      paths.map((path) => ({ path })),
    );
  }

  /** Merges two commits. The markers do not name them, so that a conflict looks the same after another commit. */
  async merge(ours: string, theirs: string): Promise<Merge> {
    const { tree, conflicts } = await this.#merge(ours, theirs);
    const files = [];
    for (const { path, mode } of conflicts.length > 0 ? await this.diff(ours, tree) : []) {
      if (!conflicts.includes(path) || !mode.startsWith('100')) continue;
      const text = `${(await this.read(tree, path))?.toString('latin1')}`;
      const named = text.replaceAll(`<<< ${ours}`, '<<< this branch').replaceAll(`>>> ${theirs}`, '>>> base');
      files.push({ path, mode, content: Buffer.from(named, 'latin1') });
    }
    return { tree: await this.withFiles(tree, files), conflicts };
  }

  async #merge(ours: string, theirs: string): Promise<Merge> {
    const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
    const { code, stdout, stderr } = await this.git.run(args);
    const [tree, ...conflicts] = stdout.toString().split('\0').filter(Boolean);
    if ((code !== 0 && code !== 1) || !tree)
      throw new RunError('The base could not be merged. This needs git 2.38 or later.', stderr);
    return { tree, conflicts };
  }

  /** `onto`, with the changes that lead from `from` to `to`. Undefined when they conflict. */
  async rebase(from: string, to: string, onto: string): Promise<string | undefined> {
    // Before 2.40, git finds the base of a merge only through commits.
    const { tree, conflicts } = await this.#merge(...(await forkedCommits(this.git, from, onto, to)));
    return conflicts.length === 0 ? tree : undefined;
  }

  /** A commit that is on no branch. */
  commit(tree: string, parents: readonly string[], message = 'ralph'): Promise<string> {
    const flags = ['--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent])];
    return this.git.text(['commit-tree', ...flags, tree], message);
  }

  /** The tree that results when `edit` works on an index that holds `tree`. Undefined when that fails. */
  edit(tree: string, edit: (git: Git) => Promise<boolean>): Promise<string | undefined> {
    return inTemporaryFolder(async (folder) => {
      const git = this.git.with({ GIT_INDEX_FILE: join(folder, 'index') });
      await git.text(['read-tree', tree]);
      // A partial clone would otherwise fetch every file.
      return (await edit(git)) ? git.text(['write-tree', '--missing-ok']) : undefined;
    });
  }

  async #edited(tree: string, edits: readonly TreeEdit[]): Promise<string> {
    return edits.length > 0 ? (await fastImport(this.git, { tree, edits })).tree : tree;
  }
}

/** A command line is only so long, so for many paths the whole tree is listed. */
function fewOf(paths: readonly string[]): readonly string[] {
  return paths.length <= 100 ? paths : [];
}

export function parseRawDiff(fields: readonly string[]): Entry[] {
  return fields.flatMap((field, index) => {
    if (index % 2 === 1) return [];
    const [oldMode = '', mode = '', , id = '', status = ''] = field.slice(1).split(' ');
    return { path: fields[index + 1] ?? '', kind: KINDS[status] ?? 'modified', mode, id, oldMode };
  });
}

export function pathsOf(changes: readonly Pick<Change, 'path'>[]): string[] {
  return changes.map(({ path }) => path);
}
