import type { GitGuard } from './guard.ts';
import type { FileChange } from './status.ts';

const DEPENDENCY_FOLDER = /^(.*?\/)??(node_modules|\.venv|__pycache__)(\/|$)/;

/** Untracked files that are neither committed nor deleted: dependencies, and what was there before the agent. */
export class LeftAlone {
  readonly #paths = new Set<string>();
  readonly #guard: GitGuard;

  constructor(guard: GitGuard) {
    this.#guard = guard;
  }

  get paths(): string[] {
    return [...this.#paths];
  }

  /** A folder covers all that is in it. */
  add(paths: readonly string[]): void {
    for (const path of paths) this.#paths.add(path.replace(/\/$/, ''));
  }

  /** Leaves the new files among these alone, and returns the other changes. */
  addNew(changes: readonly FileChange[]): FileChange[] {
    this.add(changes.flatMap(({ path, kind }) => (kind === 'added' ? [path] : [])));
    return changes.filter(({ kind }) => kind !== 'added');
  }

  /** The other changes. From now on git ignores each dependency folder that it meets. */
  without(changes: readonly FileChange[]): FileChange[] {
    const dependencies = new Set<string>();
    const others = changes.filter(({ path, kind, within }) => {
      if (kind !== 'added') return true;
      const folder = DEPENDENCY_FOLDER.exec(path)?.[0];
      if (folder && !within) dependencies.add(folder);
      return !folder && !this.#covers(path);
    });
    if (dependencies.size > 0) this.#guard.exclude([...dependencies]);
    return others;
  }

  #covers(path: string): boolean {
    const parts = path.split('/');
    return parts.some((_, index) => this.#paths.has(parts.slice(0, index + 1).join('/')));
  }
}
