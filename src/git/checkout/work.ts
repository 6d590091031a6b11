import { join } from 'node:path';
import { RunError } from '../../journal/outcome.ts';
import { formatList } from '../../text/format.ts';
import type { Secrets } from '../../text/secrets.ts';
import { oneLine } from '../../text/visible.ts';
import { exists, modifiedAt, readIfFile, readStored, remove } from '../files.ts';
import { type Change, type Entry, pathsOf } from '../trees.ts';
import type { Checkout } from './checkout.ts';
import type { Staged } from './indexes.ts';
import type { KeptEdits } from './kept-edits.ts';
import { screen } from './screen.ts';
import { type FileChange, readStatus } from './status.ts';

export interface SnapshotOptions {
  secrets: Secrets;
  keptEdits: KeptEdits;
  /** Picks the changes that count as the agent's own. */
  select(changes: FileChange[]): FileChange[];
  /** Whether its task names this path. */
  isNamed(path: string): boolean;
  /** When it was started, as a file's time. */
  startedAt: number;
}

export interface Snapshot {
  tree: string;
  /** How it differs from the tree that the agent was given. */
  changes: readonly Change[];
  /** Why some of the changes are not in it. */
  refusal?: string;
}

/** Turns all that an agent has changed into a tree that can be pushed, and leaves the files holding just that. */
export async function snapshotWork(checkout: Checkout, options: SnapshotOptions): Promise<Snapshot> {
  const given = checkout.tree;
  await checkout.takeBackSettings();
  const staged = await checkout.sharedIndex.readStaged(checkout.git);
  const all = await readChanges(checkout, staged);
  const { storable, refusal } = await screen(checkout, options.select(all), options);
  const dropped = await cannotCommit(checkout, staged, all, options);
  const unconvertible = await stageWhatGitTakes(checkout, storable);
  if (storable.length < all.length || unconvertible.length > 0) await checkout.reset(checkout.tree);
  await checkout.setModes(await stagedModes(checkout, staged, options));

  const refusals = [refusal, ...dropped, ...unconvertible].filter(Boolean);
  const { tree } = checkout;
  return { tree, changes: await checkout.trees.diff(given, tree), refusal: refusals.join(' ') || undefined };
}

/** Returns git's reason for each file that it will not store, such as one in the wrong encoding for its attributes. */
async function stageWhatGitTakes(checkout: Checkout, changes: readonly FileChange[]): Promise<string[]> {
  try {
    await checkout.stage(changes);
    return [];
  } catch (error) {
    const said = (error instanceof RunError && error.detail?.match(/^fatal: .*(replaced by|BOM|encod).*/m)?.[0]) || '';
    const [file] = changes.filter(({ path }) => said.includes(path)).sort((a, b) => b.path.length - a.path.length);
    if (!file) throw error;
    const rest = await stageWhatGitTakes(
      checkout,
      changes.filter((change) => change !== file),
    );
    return [`Git cannot store ${file.path}, so that was thrown away (${oneLine(said.slice(7), 300)}).`, ...rest];
  }
}

/** Modes that the agent has staged and that the files do not show. An earlier step's `chmod` counts only when asked for. */
async function stagedModes(
  { git, tree, trees }: Checkout,
  { changes }: Staged,
  { isNamed }: SnapshotOptions,
): Promise<Entry[]> {
  const modes = changes.filter(({ mode, oldMode }) =>
    mode === '100755' ? oldMode !== mode : mode === '100644' && oldMode === '100755',
  );
  if (modes.length === 0) return [];
  const isOnlyInGit = (await git.flag('core.fileMode')) === false;
  const present = new Set(await trees.paths(tree));
  return modes.filter(({ path }) => present.has(path) && exists(join(git.cwd, path)) && (isOnlyInGit || isNamed(path)));
}

/** What the agent meant as work, and no commit can hold. Leaving it out in silence would earn a false tick. */
async function cannotCommit(
  checkout: Checkout,
  { changes }: Staged,
  found: readonly FileChange[],
  { isNamed, startedAt }: SnapshotOptions,
): Promise<string[]> {
  const { git, root, leftAlone } = checkout;
  const isShown = (path: string): boolean => found.some((change) => change.path === path);
  const empty = pathsOf(
    changes.filter(({ mode, path }) => mode === '160000' && !isShown(path) && !exists(join(root, path, '.git'))),
  );
  const isTouched = (path: string): boolean =>
    pathsOf(changes).includes(path) || modifiedAt(join(root, path)) > startedAt;
  const wanted = leftAlone.paths.filter((path) => isNamed(path) && readStored(join(root, path)) && isTouched(path));
  // What git ignores is not meant to be committed.
  const untracked = wanted.length > 0 ? pathsOf((await readStatus(git)).changes) : [];
  const earlier = wanted.filter((path) => untracked.includes(path));
  return [
    ...(empty.length > 0 ? [`The submodule ${formatList(empty)} is not checked out, so it cannot be moved here.`] : []),
    ...(earlier.length > 0
      ? [
          `${formatList(earlier)} was made by setup or an earlier step, so it is never committed. Leave it alone and unstaged, or ask a person to have that step not make it.`,
        ]
      : []),
  ];
}

/** What the files show, and what the agent has said with git that they cannot. */
async function readChanges(checkout: Checkout, staged: Staged): Promise<FileChange[]> {
  const { git, root } = checkout;
  const stagedAs = (kind: FileChange['kind']): FileChange[] => staged.changes.filter((change) => change.kind === kind);

  // After `git rm --cached`, a file that is still there and is not ignored comes back as a new one.
  const deleted = [...stagedAs('deleted'), ...staged.missing.map((path): FileChange => ({ path, kind: 'deleted' }))];
  await git.forPaths(['update-index', '--force-remove'], pathsOf(deleted));
  if (deleted.length > 0) await checkout.submodules.readIndex();
  const found = await scanThroughNewRepositories(checkout);
  const hidden = found.filter(({ path, kind }) => kind === 'deleted' && staged.hidden.has(path));
  await checkout.discard(hidden);

  // `git add --force`, and `git add --renormalize` for new attributes. Under the old ones it is only git's own noise.
  const hasNewAttributes = found.some(({ path }) => /(^|\/)\.gitattributes$/.test(path));
  const renormalised = (hasNewAttributes ? stagedAs('modified') : []).filter(({ path }) =>
    readStored(join(root, path)),
  );
  const forced = checkout.leftAlone.without(stagedAs('added')).filter(({ path }) => readStored(join(root, path)));
  const shown = new Set(pathsOf(found));
  const untracked = pathsOf(deleted).filter((path) => !shown.has(path) && readStored(join(root, path)));
  checkout.untracked.copy(untracked);
  for (const path of untracked) remove(join(root, path));
  const unshown = [...deleted, ...forced, ...renormalised].filter(({ path }) => !shown.has(path));
  // Git reads a file again only if it seems to have changed.
  await git.forPaths(['update-index', '--force-remove'], pathsOf(renormalised.filter(({ path }) => !shown.has(path))));
  return [...unshown, ...found.filter((change) => !hidden.includes(change))];
}

/** Scaffolding tools run `git init`. Git would then commit a pointer to nowhere in place of the files. */
async function scanThroughNewRepositories(checkout: Checkout): Promise<FileChange[]> {
  const changes = await checkout.scan();
  const modules = `${readIfFile(join(checkout.root, '.gitmodules'))}\n`;
  const embedded = changes.filter(
    ({ path, repository, within }) => repository === 'new' && !within && !modules.includes(`path = ${path}\n`),
  );
  for (const { path } of embedded) {
    const folder = join(checkout.root, path);
    const isLinkedWorkTree = readIfFile(`${folder}/.git`) !== undefined;
    remove(isLinkedWorkTree ? folder : `${folder}/.git`);
  }
  return embedded.length > 0 ? scanThroughNewRepositories(checkout) : changes;
}
