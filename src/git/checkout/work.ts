import { join } from 'node:path';
import { formatList } from '../../text/format.ts';
import { formatBytes, LIMITS } from '../../text/limits.ts';
import type { Secrets } from '../../text/secrets.ts';
import { exists, readIfFile, readStored, remove, sizeOf } from '../files.ts';
import { type Change, pathsOf } from '../trees.ts';
import type { Checkout } from './checkout.ts';
import type { FileChange } from './status.ts';

export interface Snapshot {
  tree: string;
  /** How it differs from the tree that the agent was given. */
  changes: Change[];
  /** Why some of the changes are not in it. */
  refusal?: string;
}

/**
 * Turns all that an agent has changed into a tree that can be pushed, and leaves the files holding just that.
 * `select` picks the changes that count as its own.
 */
export async function snapshotWork(
  checkout: Checkout,
  secrets: Secrets,
  select: (changes: FileChange[]) => FileChange[],
): Promise<Snapshot> {
  const all = await readChanges(checkout);
  const { storable, refusal } = await screen(checkout, select(all), secrets);
  const changes = await checkout.stage(storable);
  const { tree } = checkout;
  if (storable.length < all.length) await checkout.reset(tree);
  return { tree, changes, refusal };
}

/** What the files show, and what the agent has said with git that they cannot. */
async function readChanges(checkout: Checkout): Promise<FileChange[]> {
  const { git, root } = checkout;
  await checkout.takeBackSettings();
  const staged = await checkout.sharedIndex.readStaged(git);
  const stagedAs = (kind: FileChange['kind']): FileChange[] => staged.changes.filter((change) => change.kind === kind);

  // After `git rm --cached`, a file that is still there and is not ignored comes back as a new one.
  await git.forPaths(['update-index', '--force-remove'], pathsOf(stagedAs('deleted')));
  if (stagedAs('deleted').length > 0) await checkout.submodules.readIndex();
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
  const unshown = [...stagedAs('deleted'), ...forced, ...renormalised].filter(({ path }) => !shown.has(path));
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

/** Sets aside what cannot be pushed, or must not reach git's store at all. */
async function screen(
  { root, submodules }: Checkout,
  changes: readonly FileChange[],
  secrets: Secrets,
): Promise<{ storable: FileChange[]; refusal?: string }> {
  const present = changes.filter(({ path, kind }) => kind !== 'deleted' && exists(join(root, path)));
  const bySize = present.map((change) => ({ change, size: sizeOf(join(root, change.path)) }));
  let total = 0;
  const tooLarge = bySize
    .sort((a, b) => a.size - b.size)
    .flatMap(({ change, size }) => {
      total += size;
      return total > LIMITS.workBytes ? [change] : [];
    });
  const unfit = new Set(tooLarge);
  const leaks = ({ path }: FileChange): boolean =>
    secrets.foundIn(path) || secrets.foundIn(readStored(join(root, path))?.content ?? '');
  const unpublished: FileChange[] = [];
  for (const change of changes)
    if (change.repository && !change.within && !(await submodules.isPublished(change.path))) unpublished.push(change);

  const limit = formatBytes(LIMITS.workBytes);
  const refusals: [FileChange[], (names: string) => string][] = [
    [
      tooLarge.reverse(),
      (names) =>
        `The work is ${formatBytes(total)}, over the limit of ${limit}. Leave out, or have git ignore: ${names}.`,
    ],
    [
      present.filter((change) => !unfit.has(change) && leaks(change)),
      (names) =>
        `One of this run's credentials is in ${names}, so that was thrown away. Read it from the environment instead.`,
    ],
    [
      changes.filter(({ within }) => within),
      (names) =>
        `The submodule ${names} has changes that are in no commit. A submodule must be changed in its own repository.`,
    ],
    [
      unpublished,
      (names) =>
        `The submodule ${names} is at a commit that its own repository does not have, so no one else could check it out. A submodule must be changed in its own repository.`,
    ],
    [
      changes.filter(({ path }) => path.includes('\uFFFD')),
      (names) => `The name of ${names} is not valid UTF-8. Rename it.`,
    ],
  ];
  const found = refusals.filter(([offenders]) => offenders.length > 0);
  for (const change of found.flatMap(([offenders]) => offenders)) unfit.add(change);
  const namesOf = (offenders: FileChange[]): string =>
    formatList([...new Set(offenders.map(({ path, within }) => within ?? path))]);
  return {
    storable: changes.filter((change) => !unfit.has(change)),
    refusal: secrets.redact(found.map(([offenders, say]) => say(namesOf(offenders))).join(' ')) || undefined,
  };
}
