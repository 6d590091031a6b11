import { createHash } from 'node:crypto';
import type { Patcher } from '../../../src/git/patches.ts';
import type { Entry, Merge, NewFile } from '../../../src/git/trees.ts';

export type Files = Record<string, string>;
/** A file given as null or undefined is left out. */
export type Changes = Record<string, string | Buffer | null | undefined>;

interface Commit {
  id: string;
  tree: string;
  parents: readonly string[];
  message: string;
}

const idOf = (value: unknown): string => createHash('sha1').update(JSON.stringify(value)).digest('hex');

/** Git's trees and commits, in memory. A tree is an object of texts by path, and merges go by whole files. */
export class MemoryTrees {
  readonly #trees = new Map<string, Files>();
  readonly commits = new Map<string, Commit>();

  /** Stores files as a tree. */
  add(files: Changes): string {
    const entries = Object.entries(files)
      .filter(([, content]) => content !== null && content !== undefined)
      .map(([path, content]) => [path, String(content)] as const)
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const id = idOf(entries);
    this.#trees.set(id, Object.fromEntries(entries));
    return id;
  }

  /** The files of a tree or a commit. */
  files(id: string): Files {
    return this.#trees.get(this.commits.get(id)?.tree ?? id) as Files;
  }

  commitOf(id: string): Commit {
    return this.commits.get(id) as Commit;
  }

  change(id: string, changes: Changes): string {
    return this.add({ ...this.files(id), ...changes });
  }

  async commit(tree: string, parents: readonly string[], message = ''): Promise<string> {
    return this.commitNow(tree, parents, message);
  }

  commitNow(tree: string, parents: readonly string[], message = ''): string {
    const id = idOf([tree, parents, message, this.commits.size]);
    this.commits.set(id, { id, tree, parents, message });
    return id;
  }

  /** A commit and its ancestors, newest first. */
  history(id: string): string[] {
    const found = new Set([id]);
    for (const commit of found) for (const parent of this.commitOf(commit).parents) found.add(parent);
    return [...this.commits.keys()].filter((commit) => found.has(commit)).reverse();
  }

  mergeBase(one: string, other: string): string {
    const theirs = new Set(this.history(other));
    return this.history(one).find((commit) => theirs.has(commit)) as string;
  }

  /** What `to` has in place of `from`'s files. */
  changes(from: string, to: string): Record<string, string | null> {
    const [before, after] = [this.files(from), this.files(to)];
    const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
    return Object.fromEntries(paths.sort().map((path) => [path, after[path] ?? null]));
  }

  async diff(from: string, to: string): Promise<Entry[]> {
    return Object.entries(this.changes(from, to)).map(([path, content]) => ({
      path,
      mode: '100644',
      oldMode: '100644',
      id: idOf(content),
      kind: content === null ? 'deleted' : path in this.files(from) ? 'modified' : 'added',
    }));
  }

  async read(tree: string, path: string): Promise<Buffer | undefined> {
    const text = this.files(tree)[path];
    return text === undefined ? undefined : Buffer.from(text);
  }

  async readAll(tree: string, paths: readonly string[]): Promise<Map<string, Buffer>> {
    const files = this.files(tree);
    return new Map(paths.flatMap((path) => (path in files ? [[path, Buffer.from(files[path] ?? '')] as const] : [])));
  }

  async treeOf(commit: string): Promise<string> {
    return this.commitOf(commit).tree;
  }

  async paths(tree: string): Promise<string[]> {
    return Object.keys(this.files(tree));
  }

  async withPathsFrom(tree: string, source: string, paths: readonly string[]): Promise<string> {
    return this.change(tree, Object.fromEntries(paths.map((path) => [path, this.files(source)[path]])));
  }

  async withFiles(tree: string, files: readonly NewFile[]): Promise<string> {
    return this.change(tree, Object.fromEntries(files.map(({ path, content }) => [path, content])));
  }

  async without(tree: string, paths: readonly string[]): Promise<string> {
    return this.change(tree, Object.fromEntries(paths.map((path) => [path, null])));
  }

  async merge(ours: string, theirs: string): Promise<Merge> {
    return this.#combine(this.mergeBase(ours, theirs), ours, theirs);
  }

  async rebase(from: string, to: string, onto: string): Promise<string | undefined> {
    const { tree, conflicts } = this.#combine(from, onto, to);
    return conflicts.length === 0 ? tree : undefined;
  }

  /** Patches are JSON: each path's text before and after, on a line under a header like git's. */
  readonly patcher: Patcher = {
    make: async (from, to) => {
      const edits = Object.entries(this.changes(from, to)).map(([path, after]) => [
        path,
        this.files(from)[path],
        after,
      ]);
      return Buffer.from(
        edits.map((edit) => `diff --git a/${edit[0]} b/${edit[0]}\n${JSON.stringify(edit)}\n`).join(''),
      );
    },
    apply: async (tree, patch) => {
      const edits = (patch.toString().match(/^\[.*/gm) ?? []).map((line): [string, ...(string | null)[]] =>
        JSON.parse(line),
      );
      const fitting = edits.filter(([path, ...sides]) => sides.includes(this.files(tree)[path] ?? null));
      const changes = Object.fromEntries(fitting.map(([path, , after]) => [path, after]));
      return { tree: this.change(tree, changes), isWhole: fitting.length === edits.length };
    },
  };

  #combine(base: string, ours: string, theirs: string): Merge {
    const [mine, others] = [this.changes(base, ours), this.changes(base, theirs)];
    const conflicts = Object.keys(others).filter((path) => path in mine && mine[path] !== others[path]);
    const marked = conflicts.map((path) => [
      path,
      `<<<<<<< ours\n${mine[path]}=======\n${others[path]}>>>>>>> theirs\n`,
    ]);
    return { tree: this.change(ours, { ...others, ...Object.fromEntries(marked) }), conflicts };
  }
}
