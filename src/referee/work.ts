import type { WorkTree } from '../git/checkout/checkout.ts';
import type { Change } from '../git/checkout/status.ts';
import { putFile, readIfFile, sizeOf, storedContent } from '../git/files.ts';
import { patchFrom } from '../git/patches.ts';
import type { Task } from '../plan/plan.ts';
import { formatList } from '../text/format.ts';
import { formatBytes, LIMITS } from '../text/limits.ts';
import { announceDrop } from './gates/copies.ts';
import { isBookkeeping, pathKinds } from './paths.ts';
import type { Referee, RefereeOptions } from './referee.ts';

/** What an agent changed, less what it may not. It is staged, and the files hold nothing else. */
export interface Work {
  /** The commit or tree that it is the difference from. */
  start: string;
  changes: Change[];
  /** Its changes to protected paths, which were dropped. */
  offer?: { paths: string[]; patch: Buffer };
  /** Why it cannot be accepted, whatever the gates say. */
  refusal?: string;
}

export async function takeWork({ options, gates }: Referee, start: string, task: Task): Promise<Work> {
  const { workspace, config, paths } = options;
  const { tree } = workspace;
  const all = await scanThroughNewRepositories(tree);
  // A gate may write a default for the very file that the task asks for.
  const isAskedFor = ({ path }: Change): boolean => `${task.title}\n${task.details}`.includes(path);
  const byProducts = all.filter((change) => gates.isByProduct(change) && !isAskedFor(change));
  if (byProducts.length > 0) {
    const message = `Left out of the work, since the gates write them too: ${formatList(pathsOf(byProducts))}.`;
    options.emit({ type: 'notice', level: 'info', message });
  }
  const leftOut = new Set(byProducts);
  const { storable, refusal } = screen(
    all.filter((change) => !leftOut.has(change)),
    options,
  );

  const { isProtected } = pathKinds(config);
  const moved = await movedBooks(options, storable, start);
  const isBooks = ({ path }: Change): boolean => isBookkeeping(path, paths) || moved.has(path);
  const books = storable.filter(isBooks);
  const guarded = storable.filter((change) => !isBooks(change) && isProtected(change.path));
  const changes = storable.filter((change) => !isBooks(change) && !isProtected(change.path));

  announceDrop(options, books, 'during an iteration only the loop may change the plan and its notes');
  const offer =
    guarded.length > 0 ? { paths: pathsOf(guarded), patch: await patchOf(tree, start, guarded) } : undefined;

  await tree.stageChanges(changes);
  if (changes.length < all.length) await tree.discard(await tree.scan());
  return { start, changes, offer, refusal };
}

/** Drops all that a planner or a reviewer changed. */
export async function dropWork({ options, gates }: Referee): Promise<void> {
  const { tree } = options.workspace;
  const changes = await tree.scan();
  const code = changes.filter((change) => !isBookkeeping(change.path, options.paths) && !gates.isByProduct(change));
  announceDrop(options, code, 'planning and review change no code');
  await tree.discard(changes);
}

export function pathsOf(changes: readonly Change[]): string[] {
  return changes.map(({ path }) => path);
}

/** New files that are only the plan, or a file of `.ralph/`, under another name. Moving those is no work. */
async function movedBooks(
  { workspace: { tree }, paths }: RefereeOptions,
  changes: readonly Change[],
  start: string,
): Promise<Set<string>> {
  const unticked = (content: Buffer | undefined): string => `${content}`.replace(/\[[ xX]\]|\b(true|false)\b/g, '');
  const gone = new Set<string>();
  for (const { path, kind } of changes) {
    if (kind === 'deleted' && isBookkeeping(path, paths)) gone.add(unticked(await tree.git.fileAt(start, path)));
  }
  const added = gone.size > 0 ? pathsOf(changes.filter(({ kind }) => kind === 'added')) : [];
  return new Set(added.filter((path) => gone.has(unticked(storedContent(tree.absolute(path))))));
}

async function patchOf(tree: WorkTree, start: string, changes: readonly Change[]): Promise<Buffer> {
  await tree.stageChanges(changes);
  const patch = await patchFrom(tree, start);
  await tree.resetIndex(start);
  return patch;
}

/** Scaffolding tools run `git init`. Git would then commit a pointer to nowhere in place of the files. */
async function scanThroughNewRepositories(tree: WorkTree): Promise<Change[]> {
  const changes = await tree.scan();
  const repositories = changes.filter(({ nested }) => nested === 'new');
  const modules = repositories.length > 0 ? `${readIfFile(tree.absolute('.gitmodules'))}\n` : '';
  const embedded = repositories.filter(({ path }) => !modules.includes(`path = ${path}\n`));
  for (const { path } of embedded) {
    const isLinkedWorkTree = readIfFile(tree.absolute(`${path}/.git`)) !== undefined;
    putFile(tree.absolute(isLinkedWorkTree ? path : `${path}/.git`), undefined);
  }
  return embedded.length > 0 ? scanThroughNewRepositories(tree) : changes;
}

/** Sets aside what must not reach git's store at all. */
function screen(changes: readonly Change[], { workspace }: RefereeOptions): { storable: Change[]; refusal?: string } {
  const { tree, environments } = workspace;
  const bySize = changes
    .map((change) => ({ change, size: sizeOf(tree.absolute(change.path)) }))
    .sort((a, b) => a.size - b.size);
  let total = 0;
  const tooLarge = bySize.flatMap(({ change, size }) => {
    total += size;
    return total > LIMITS.workBytes ? [change] : [];
  });
  const unfit = new Set(tooLarge);
  const leaking = changes.filter(
    (change) =>
      !unfit.has(change) &&
      [change.path, storedContent(tree.absolute(change.path)) ?? ''].some((content) =>
        environments.secrets.foundIn(content),
      ),
  );
  const dirtyModules = changes.filter(({ nested }) => nested === 'dirty' || nested === 'littered');
  const misnamed = changes.filter(({ path }) => path.includes('\uFFFD'));

  const refusals: [Change[], (names: string) => string][] = [
    [
      tooLarge.reverse(),
      (names) =>
        `The work is ${formatBytes(total)}, over the limit of ${formatBytes(LIMITS.workBytes)}. Leave out, or have git ignore: ${names}.`,
    ],
    [
      leaking,
      (names) =>
        `One of this run's credentials is in ${names}, so that was thrown away. Read it from the environment instead.`,
    ],
    [
      dirtyModules,
      (names) =>
        `The submodule ${names} has changes that are in no commit. A submodule must be changed in its own repository.`,
    ],
    [misnamed, (names) => `The name of ${names} is not valid UTF-8. Rename it.`],
  ];
  const found = refusals.filter(([offenders]) => offenders.length > 0);
  for (const change of found.flatMap(([offenders]) => offenders)) unfit.add(change);
  return {
    storable: changes.filter((change) => !unfit.has(change)),
    refusal:
      environments.secrets.redact(found.map(([offenders, say]) => say(formatList(pathsOf(offenders)))).join(' ')) ||
      undefined,
  };
}
