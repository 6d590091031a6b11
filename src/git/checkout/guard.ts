import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { putFile, readIfFile } from '../files.ts';
import type { Repository } from '../repository.ts';
import { frozenConfigPath } from './settings.ts';

/** Files as they were, by absolute path, in a form that JSON keeps. Null means that there was none. */
export type GuardedFiles = Record<string, { base64: string; mode: number } | null>;

const UNFINISHED_OPERATIONS = [
  'rebase-merge',
  'rebase-apply',
  'sequencer',
  'MERGE_HEAD',
  'CHERRY_PICK_HEAD',
  'REVERT_HEAD',
  'BISECT_LOG',
];
const DEBRIS = new Set([
  ...UNFINISHED_OPERATIONS,
  'MERGE_MSG',
  'MERGE_MODE',
  'SQUASH_MSG',
  'REBASE_HEAD',
  'AUTO_MERGE',
  'BISECT_START',
]);

export function unfinishedOperation({ gitDir }: Repository): string | undefined {
  return UNFINISHED_OPERATIONS.find((name) => existsSync(join(gitDir, name)));
}

/** Keeps git's configuration, hooks and current branch as they were before any agent ran. */
export class GitGuard {
  readonly files: GuardedFiles;
  readonly #repository: Repository;

  /** Remembers the files as they are now, unless given those that an earlier run remembered. */
  constructor(repository: Repository, files?: GuardedFiles) {
    this.#repository = repository;
    const { gitDir, commonDir, privateDir } = repository;
    const paths = [
      ...['HEAD', 'config.worktree', 'info/sparse-checkout'].map((name) => join(gitDir, name)),
      ...['config', 'info/exclude', 'info/attributes', 'info/grafts'].map((name) => join(commonDir, name)),
      frozenConfigPath(repository),
      join(privateDir, 'ignore'),
    ];
    this.files = files ?? Object.fromEntries([...paths, ...this.#hooks()].map((path) => [path, remember(path)]));
  }

  /**
   * Puts the files back, and clears locks and half-done operations. Only safe while no child is running. Returns copies
   * of what it replaced, since a person may have made the change in another terminal.
   */
  restore(branch: string): string[] {
    const { gitDir, commonDir, privateDir } = this.#repository;
    const copies: string[] = [];
    for (const path of new Set([...Object.keys(this.files), ...this.#hooks()])) {
      const was = this.files[path];
      const now = readIfFile(path);
      if (now?.toString('base64') === was?.base64) continue;
      if (now && basename(path) !== 'HEAD') {
        const copy = join(privateDir, 'displaced', basename(path));
        putFile(copy, now, 0o600);
        copies.push(copy);
      }
      putFile(path, undefined);
      if (was) putFile(path, Buffer.from(was.base64, 'base64'), was.mode);
    }
    const debris = readdirSync(gitDir).filter((name) => DEBRIS.has(name) || name.endsWith('.lock'));
    for (const name of debris) putFile(join(gitDir, name), undefined);
    putFile(join(commonDir, `refs/heads/${branch}.lock`), undefined);
    return copies;
  }

  /** Has git ignore these folders in this clone from now on. */
  exclude(folders: readonly string[]): void {
    const path = join(this.#repository.commonDir, 'info/exclude');
    const patterns = folders.map((folder) => `/${folder.replace(/[\\*?[]/g, '\\$&').replaceAll('\n', '?')}\n`);
    putFile(path, `${readIfFile(path) ?? ''}\n${patterns.join('')}`);
    this.files[path] = remember(path);
  }

  #hooks(): string[] {
    const folder = join(this.#repository.commonDir, 'hooks');
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names.filter((name) => !name.endsWith('.sample')).map((name) => join(folder, name));
  }
}

function remember(path: string): GuardedFiles[string] {
  const content = readIfFile(path);
  return content ? { base64: content.toString('base64'), mode: statSync(path).mode } : null;
}
