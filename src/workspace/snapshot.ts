import { basename, join } from 'node:path';
import { exists, isLink, modifiedAt, readIfFile, readStored, remove } from '../git/files.ts';
import type { FileChange } from '../git/status.ts';
import { type Entry, parseRawDiff, pathsOf, RAW_DIFF } from '../git/trees.ts';
import { RunError } from '../journal/outcome.ts';
import { formatList } from '../text/format.ts';
import { oneLine } from '../text/visible.ts';
import { NEVER_COMMITTED } from '../toolchains/outputs.ts';
import { type ScreenOptions, screen } from './screen.ts';
import type { Worktree } from './worktree.ts';

export interface SnapshotOptions extends ScreenOptions {
  /** The tree that the job's own index began with. */
  shown: string;
  /** Picks the changes that count as the agent's own. */
  select(changes: FileChange[]): FileChange[];
  /** Whether its task names this path. */
  isNamed(path: string): boolean;
  /** When it was started, as a file's time. */
  startedAt: number;
}

export interface Snapshot {
  tree: string;
  /** Why some of the changes are not in it. */
  refusal?: string;
}

/** What an agent has said with git, where the files do not show it. */
interface Staged {
  changes: Entry[];
  /** Paths that it has deleted. Ralph's own git cannot tell, where a sparse checkout hid them. */
  missing: string[];
  /** Paths that it has taken off the disk with a sparse checkout, and not deleted. */
  hidden: Set<string>;
}

const UNTRACKED = ['ls-files', '--others', '--exclude-standard', '-z'];
const CANNOT_CONVERT = /^fatal: (.*(replaced by|BOM|encod).*)/m;

/** Turns all that an agent has changed into a tree that can be pushed. */
export async function takeSnapshot(files: Worktree, options: SnapshotOptions): Promise<Snapshot> {
  const staged = await readStaged(files, options.shown);
  const all = await readChanges(files, staged);
  const { storable, refusal } = await screen(files, options.select(all), options);
  const dropped = await cannotCommit(files, staged, all, options);
  const { tree, unconvertible } = await stageWhatGitTakes(files, storable);
  const modes = await stagedModes(files, tree, staged, options);
  return {
    tree: modes.length > 0 ? await files.stage([], modes) : tree,
    refusal: [refusal, ...dropped, ...unconvertible].filter(Boolean).join(' ') || undefined,
  };
}

/** An index that was broken or emptied says nothing. */
async function readStaged({ root, git, hasJobStaged }: Worktree, shown: string): Promise<Staged> {
  const nothing: Staged = { changes: [], missing: [], hidden: new Set() };
  const index = join(root, '.git/index');
  if (!hasJobStaged || isLink(join(root, '.git')) || isLink(index) || !readIfFile(index)) return nothing;
  const theirs = git.with({ GIT_INDEX_FILE: index });
  try {
    const [entries, diff] = await Promise.all([
      theirs.list(['ls-files', '-t', '--cached', '--deleted', '-z']),
      theirs.list(['diff-index', '--cached', ...RAW_DIFF, shown, '--']),
    ]);
    const tagged = (tag: string): string[] =>
      entries.filter((entry) => entry.startsWith(tag)).map((entry) => entry.slice(2));
    return entries.length > 0
      ? { changes: parseRawDiff(diff), missing: tagged('R '), hidden: new Set(tagged('S ')) }
      : nothing;
  } catch {
    return nothing;
  }
}

/** What the files show, and what the agent has said with git that they cannot. */
async function readChanges(files: Worktree, staged: Staged): Promise<FileChange[]> {
  const { git, root } = files;
  const stagedAs = (kind: FileChange['kind']): FileChange[] => staged.changes.filter((change) => change.kind === kind);
  const isFile = ({ path }: FileChange): boolean => readStored(join(root, path)) !== undefined;

  // After `git rm --cached`, a file that is still there and is not ignored comes back as a new one.
  const deleted = [...stagedAs('deleted'), ...staged.missing.map((path): FileChange => ({ path, kind: 'deleted' }))];
  await git.forPaths(['update-index', '--force-remove'], pathsOf(deleted));
  const found = await scanThroughNewRepositories(files);
  const shown = new Set(pathsOf(found));
  const isUnshown = ({ path }: FileChange): boolean => !shown.has(path);

  // `git add --renormalize` counts with new attributes. Under the old ones it is only git's own noise.
  const hasNewAttributes = found.some(({ path }) => /(^|\/)\.gitattributes$/.test(path));
  const renormalised = (hasNewAttributes ? stagedAs('modified') : []).filter(isFile).filter(isUnshown);
  // Git reads a file again only if it seems to have changed.
  await git.forPaths(['update-index', '--force-remove'], pathsOf(renormalised));
  const mayBeForced = ({ path }: FileChange): boolean =>
    !files.isLeftAlone(path) && !path.split('/').some((name) => NEVER_COMMITTED.includes(name));
  const forced = stagedAs('added').filter(mayBeForced).filter(isFile).filter(isUnshown);
  const isOnlyHidden = ({ path, kind }: FileChange): boolean => kind === 'deleted' && staged.hidden.has(path);
  return [...deleted.filter(isUnshown), ...forced, ...renormalised, ...found.filter((change) => !isOnlyHidden(change))];
}

/** Scaffolding tools run `git init`. Git would then commit a pointer to nowhere in place of the files. */
async function scanThroughNewRepositories(files: Worktree): Promise<FileChange[]> {
  const changes = await files.scan();
  const modules = `${readIfFile(join(files.root, '.gitmodules'))}\n`;
  const embedded = changes.filter(
    ({ path, repository, within }) => repository === 'new' && !within && !modules.includes(`path = ${path}\n`),
  );
  for (const { path } of embedded) {
    const folder = join(files.root, path);
    const isLinkedWorkTree = readIfFile(join(folder, '.git')) !== undefined;
    remove(isLinkedWorkTree ? folder : join(folder, '.git'));
  }
  return embedded.length > 0 ? scanThroughNewRepositories(files) : changes;
}

/** Also returns git's reason for each file that it will not store, such as one in the wrong encoding for its attributes. */
async function stageWhatGitTakes(
  files: Worktree,
  changes: readonly FileChange[],
): Promise<{ tree: string; unconvertible: string[] }> {
  try {
    return { tree: await files.stage(changes), unconvertible: [] };
  } catch (error) {
    const [, said = ''] = (error instanceof RunError && error.detail?.match(CANNOT_CONVERT)) || [];
    const [file] = changes.filter(({ path }) => said.includes(path)).sort((a, b) => b.path.length - a.path.length);
    if (!file) throw error;
    const others = changes.filter((change) => change !== file);
    const { tree, unconvertible } = await stageWhatGitTakes(files, others);
    const reason = `Git cannot store ${file.path}, so that was thrown away (${oneLine(said, 300)}).`;
    return { tree, unconvertible: [reason, ...unconvertible] };
  }
}

/** Modes that the agent has staged and that the files do not show. An earlier step's `chmod` counts only when asked for. */
async function stagedModes(
  files: Worktree,
  tree: string,
  { changes }: Staged,
  { isNamed }: SnapshotOptions,
): Promise<Entry[]> {
  const modes = changes.filter(
    ({ mode, oldMode }) => mode.startsWith('100') && (mode === '100755') !== (oldMode === '100755'),
  );
  if (modes.length === 0) return [];
  const isOnlyInGit = (await files.git.flag('core.fileMode')) === false;
  const present = new Set(await files.trees.paths(tree));
  return modes.filter(
    ({ path }) => present.has(path) && exists(join(files.root, path)) && (isOnlyInGit || isNamed(path)),
  );
}

/** What the agent meant as work, and no commit can hold. Leaving it out in silence would earn a false tick. */
async function cannotCommit(
  files: Worktree,
  { changes }: Staged,
  found: readonly FileChange[],
  { isNamed, startedAt }: SnapshotOptions,
): Promise<string[]> {
  const { git, root, leftAlone } = files;
  const reasons: string[] = [];
  const shown = pathsOf(found);
  const empty = changes.filter(
    ({ mode, path }) => mode === '160000' && !shown.includes(path) && !exists(join(root, path, '.git')),
  );
  if (empty.length > 0)
    reasons.push(`The submodule ${formatList(pathsOf(empty))} is not checked out, so it cannot be moved here.`);

  // An edit to what git ignores is not meant to be committed, unless the work has git ignore it no longer.
  const named = [...leftAlone].filter(isNamed);
  const hasNewRules = shown.some((path) => basename(path) === '.gitignore');
  const untracked = hasNewRules || named.length > 0 ? await git.list(UNTRACKED) : [];
  const meant = untracked.filter((path) => (hasNewRules ? files.isLeftAlone(path) : named.includes(path)));
  const edited = meant.filter((path) => readStored(join(root, path)) && modifiedAt(join(root, path)) > startedAt);
  const earlier = new Set([...edited, ...named.filter((path) => pathsOf(changes).includes(path))]);
  if (earlier.size > 0)
    reasons.push(
      `${formatList([...earlier])} was outside git before the work, in the checkout or from setup, so it may be private and is never committed. Leave it ignored and unstaged, or ask a person to remove it there.`,
    );
  return reasons;
}
