import { createHash } from 'node:crypto';

const idOf = (value) => createHash('sha1').update(JSON.stringify(value)).digest('hex');

/** Git's trees and commits, in memory. A tree is an object of texts by path, and merges go by whole files. */
export class MemoryTrees {
  #trees = new Map();
  commits = new Map();

  /** Stores files as a tree. One given as null is left out. */
  add(files) {
    const entries = Object.entries(files)
      .filter(([, content]) => content !== null && content !== undefined)
      .map(([path, content]) => [path, `${content}`])
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const id = idOf(entries);
    this.#trees.set(id, Object.fromEntries(entries));
    return id;
  }

  /** The files of a tree or a commit. */
  files(id) {
    return this.#trees.get(this.commits.get(id)?.tree ?? id);
  }

  change(id, changes) {
    return this.add({ ...this.files(id), ...changes });
  }

  commit(tree, parents, message = '') {
    const id = idOf([tree, parents, message, this.commits.size]);
    this.commits.set(id, { id, tree, parents, message });
    return id;
  }

  /** A commit and its ancestors, newest first. */
  history(id) {
    const found = new Set([id]);
    for (const commit of found) for (const parent of this.commits.get(commit).parents) found.add(parent);
    return [...this.commits.keys()].filter((commit) => found.has(commit)).reverse();
  }

  mergeBase(one, other) {
    const theirs = new Set(this.history(other));
    return this.history(one).find((commit) => theirs.has(commit));
  }

  /** What `to` has in place of `from`'s files. */
  changes(from, to) {
    const [before, after] = [this.files(from), this.files(to)];
    const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
    return Object.fromEntries(paths.sort().map((path) => [path, after[path] ?? null]));
  }

  async diff(from, to) {
    return Object.entries(this.changes(from, to)).map(([path, content]) => ({
      path,
      kind: content === null ? 'deleted' : path in this.files(from) ? 'modified' : 'added',
    }));
  }

  async read(tree, path) {
    return path in this.files(tree) ? Buffer.from(this.files(tree)[path]) : undefined;
  }

  async treeOf(commit) {
    return this.commits.get(commit).tree;
  }

  async paths(tree) {
    return Object.keys(this.files(tree));
  }

  async withPathsFrom(tree, source, paths) {
    return this.change(tree, Object.fromEntries(paths.map((path) => [path, this.files(source)[path]])));
  }

  async withFiles(tree, files) {
    return this.change(tree, Object.fromEntries(files.map(({ path, content }) => [path, content])));
  }

  async without(tree, paths) {
    return this.change(tree, Object.fromEntries(paths.map((path) => [path, null])));
  }

  async merge(ours, theirs) {
    return this.#combine(this.mergeBase(ours, theirs), ours, theirs);
  }

  async rebase(from, to, onto) {
    const { tree, conflicts } = this.#combine(from, onto, to);
    return conflicts.length === 0 ? tree : undefined;
  }

  /** Patches are JSON: each path's text before and after, on a line under a header like git's. */
  patcher = {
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
      const edits = `${patch}`.match(/^\[.*/gm).map((line) => JSON.parse(line));
      const fitting = edits.filter(([path, ...sides]) => sides.includes(this.files(tree)[path] ?? null));
      const changes = Object.fromEntries(fitting.map(([path, , after]) => [path, after]));
      return { tree: this.change(tree, changes), isWhole: fitting.length === edits.length };
    },
  };

  #combine(base, ours, theirs) {
    const [mine, others] = [this.changes(base, ours), this.changes(base, theirs)];
    const conflicts = Object.keys(others).filter((path) => path in mine && mine[path] !== others[path]);
    const marked = conflicts.map((path) => [
      path,
      `<<<<<<< ours\n${mine[path]}=======\n${others[path]}>>>>>>> theirs\n`,
    ]);
    return { tree: this.change(ours, { ...others, ...Object.fromEntries(marked) }), conflicts };
  }
}
