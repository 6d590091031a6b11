import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { listFolder, readIfFile, remove, writeFile } from '../files.ts';
import type { Repository } from '../repository.ts';
import { frozenConfigPath, parseSettings, printSettings, type SettingEntry } from './settings.ts';

/** Files as they were, by absolute path, in a form that JSON keeps. Null means that there was none. */
export type GuardedFiles = Record<string, { base64: string; mode: number } | null>;

/** Whether a setting may change, given the keys that there were before. */
export type MayChange = (key: string, before: readonly string[]) => boolean;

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
  ...['MERGE_MSG', 'MERGE_MODE', 'SQUASH_MSG', 'REBASE_HEAD', 'AUTO_MERGE', 'BISECT_START'],
]);

export function unfinishedOperation({ gitDir }: Repository): string | undefined {
  return UNFINISHED_OPERATIONS.find((name) => existsSync(join(gitDir, name)));
}

/** Clears locks and half-done operations. Only safe while no child is running. */
export function clearDebris({ gitDir, commonDir }: Repository, branch: string): void {
  const debris = readdirSync(gitDir).filter((name) => DEBRIS.has(name) || name.endsWith('.lock'));
  for (const name of debris) remove(join(gitDir, name));
  remove(join(commonDir, `refs/heads/${branch}.lock`));
}

/** What everyday work in another worktree changes. None of it starts a program or redirects this branch. */
export function everydaySettings(branch: string): MayChange {
  return (key, before) => {
    // Git takes a URL that Ralph pushes to for a remote's name, if there is one like it.
    const [, name, what] = /^(remote\.[\w.-]+\.)(url|pushurl|fetch|tagopt|gh-resolved)$/.exec(key) ?? [];
    if (name) return what === 'fetch' || !before.includes(`${name}url`);
    if (key.startsWith('branch.')) return !key.startsWith(`branch.${branch}.`);
    if (/^submodule\..+\.(url|active)$/.test(key)) return !before.includes(key);
    return /^lfs\.(repositoryformatversion|.+\.(access|locksverify))$/.test(key);
  };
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
      ...submoduleConfigs(join(gitDir, 'modules')),
      frozenConfigPath(repository),
      join(privateDir, 'ignore'),
    ];
    this.files = files ?? Object.fromEntries([...paths, ...this.#hooks()].map((path) => [path, remember(path)]));
  }

  /** Puts the files back. Returns copies of what it replaced, since a person may have made the change. */
  async restore(mayChange: MayChange): Promise<string[]> {
    const { gitDir, commonDir, privateDir } = this.#repository;
    const copies: string[] = [];
    for (const path of new Set([...Object.keys(this.files), ...this.#hooks()])) {
      const was = this.files[path];
      const [old, now] = [was ? Buffer.from(was.base64, 'base64') : undefined, readIfFile(path)];
      if (old && now ? old.equals(now) : old === now) continue;
      const isConfig = basename(path) === 'config' && !path.startsWith(`${privateDir}/`);
      // `git mv` of a submodule changes where its files are.
      const isSubmodules = path.startsWith(join(gitDir, 'modules/'));
      const allowed: MayChange = (key, before) => (isSubmodules && key === 'core.worktree') || mayChange(key, before);
      const right = isConfig && old && now ? await this.#allowedConfig(old, now, allowed) : old;
      if (now && right !== now && basename(path) !== 'HEAD') {
        const copy = join(privateDir, 'displaced', relative(commonDir, path));
        writeFile(copy, now, 0o600);
        copies.push(copy);
      }
      if (right !== now) remove(path);
      if (right && right !== now) writeFile(path, right, was?.mode);
      if (was) this.files[path] = remember(path);
    }
    return copies;
  }

  /** Has git ignore these folders in this clone from now on. */
  exclude(folders: readonly string[]): void {
    const path = join(this.#repository.commonDir, 'info/exclude');
    const patterns = folders.map((folder) => `/${folder.replace(/[\\*?[]/g, '\\$&').replaceAll('\n', '?')}\n`);
    writeFile(path, `${readIfFile(path) ?? ''}\n${patterns.join('')}`);
    this.files[path] = remember(path);
  }

  /** `now` if only settings that may change have, and else `old` with the new ones among those. */
  async #allowedConfig(old: Buffer, now: Buffer, mayChange: MayChange): Promise<Buffer> {
    // Outside the repository, whose own configuration may be broken.
    const read = async (file: Buffer): Promise<SettingEntry[]> =>
      parseSettings(await this.#repository.git.inside('/').list(['config', '--file=-', '--list', '-z'], `${file}`));
    const [before, after] = [await read(old), await read(now).catch(() => [])];
    const keys = before.map(({ key }) => key);
    const fixed = (entries: SettingEntry[]): string =>
      printSettings(entries.filter(({ key }) => !mayChange(key, keys)));
    if (fixed(before) === fixed(after)) return now;
    const added = after.filter(({ key }) => mayChange(key, keys) && !keys.includes(key));
    return added.length > 0 ? Buffer.concat([old, Buffer.from(`\n${printSettings(added)}`)]) : old;
  }

  #hooks(): string[] {
    const folder = join(this.#repository.commonDir, 'hooks');
    return listFolder(folder)
      .filter((name) => !name.endsWith('.sample'))
      .map((name) => join(folder, name));
  }
}

/** A submodule's git folder is named like its path, and may hold those of its own submodules. */
function submoduleConfigs(folder: string): string[] {
  const names = listFolder(folder);
  return names.includes('HEAD')
    ? [join(folder, 'config'), ...submoduleConfigs(join(folder, 'modules'))]
    : names.flatMap((name) => submoduleConfigs(join(folder, name)));
}

function remember(path: string): GuardedFiles[string] {
  const content = readIfFile(path);
  return content ? { base64: content.toString('base64'), mode: statSync(path).mode } : null;
}
