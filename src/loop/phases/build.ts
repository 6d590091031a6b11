import type { FileChange } from '../../git/checkout/status.ts';
import { snapshotWork } from '../../git/checkout/work.ts';
import { convertLfsFiles } from '../../git/lfs.ts';
import { type Change, pathsOf } from '../../git/trees.ts';
import { isStateFile } from '../../journal/paths.ts';
import type { TrackedTask } from '../../journal/tasks.ts';
import { pathKinds } from '../../referee/paths.ts';
import { formatList } from '../../text/format.ts';
import type { Run } from '../context.ts';
import { savedWorkOf } from '../saved-work.ts';
import type { Assignment, Product, State } from '../state.ts';
import { announceDrop } from '../workspace/drops.ts';
import { startOf } from './merge.ts';
import type { Prepared } from './phase.ts';

export async function prepareBuild(run: Run, state: State, assignment: Assignment): Promise<Prepared> {
  const { checkout } = run.workspace;
  const task = assignment.task as TrackedTask;
  const { start, merge } = await startOf(run, state, task);
  // Git then shows the agent the earlier work as changes that are not staged.
  await checkout.switchTo(start);
  checkout.sharedIndex.share(start);
  const saved = await savedWorkOf(run, state, task, start);
  const tree = saved ? await restore(run, start, saved.tree) : start;

  const given = { start, tree, merge };
  const startedAt = Date.now();
  return {
    given,
    earlierWork: { isInFiles: tree !== start, rest: saved?.rest },
    async collect() {
      const work = await collectWork(run, given, task, startedAt);
      return { ...given, ...work, isUntouched: tree !== start && work.tree === tree };
    },
  };
}

/** Lays saved work over the files. */
async function restore(run: Run, start: string, saved: string): Promise<string> {
  const { checkout } = run.workspace;
  const changes = await checkout.trees.diff(start, saved);
  const { tree } = await setApart(run, start, saved, changes);
  // A patch cannot tell a file that is deleted from one that is only untracked, and ignored.
  if (!run.workspace.onRunner && changes.some(({ path }) => path.endsWith('.gitignore')))
    checkout.untracked.copy(pathsOf(changes.filter(({ kind }) => kind === 'deleted')));
  // A patch holds the content of LFS files. Which they are may depend on attributes that it brings.
  await checkout.switchTo(tree);
  await checkout.switchTo(await convertLfsFiles(checkout.trees, start, tree, 'clean'));
  return checkout.tree;
}

async function collectWork(
  run: Run,
  given: Product,
  task: TrackedTask,
  startedAt: number,
): Promise<Pick<Product, 'tree' | 'protected' | 'refusal'>> {
  const { checkout, environments, keptEdits } = run.workspace;
  const isNamed = (path: string): boolean => `${task.title}\n${task.details}`.includes(path);
  const select = (all: FileChange[]): FileChange[] => withoutByProducts(run, all, isNamed);
  const { secrets } = environments;
  const { tree, changes, refusal } = await snapshotWork(checkout, { secrets, keptEdits, select, isNamed, startedAt });
  const work = await setApart(run, given.tree, tree, changes);
  await checkout.switchTo(work.tree);
  const clash =
    keptEdits.clashes.length > 0 &&
    `The change to ${formatList(keptEdits.clashes)} runs into an edit that was there before, and that must not be committed. Leave the lines that "git diff" shows there as they are.`;
  return { ...work, refusal: [refusal, clash].filter(Boolean).join(' ') || undefined };
}

/** An agent that runs the tests leaves the same files as a gate. But a gate may write a default for what the task asks for. */
function withoutByProducts(run: Run, changes: FileChange[], isNamed: (path: string) => boolean): FileChange[] {
  const isLeftOut = (change: FileChange): boolean => run.referee.gates.isByProduct(change) && !isNamed(change.path);
  const leftOut = pathsOf(changes.filter(isLeftOut));
  if (leftOut.length > 0)
    run.notice('info', `Left out of the work, since the gates write them too: ${formatList(leftOut)}.`);
  return changes.filter((change) => !isLeftOut(change));
}

/** Takes Ralph's own files and the protected ones out of `changes`, which lead from one tree to the other. */
async function setApart(
  run: Run,
  from: string,
  to: string,
  changes: readonly Change[],
): Promise<Pick<Product, 'tree' | 'protected'>> {
  const { trees } = run.workspace.checkout;
  const moved = await movedStateFiles(run, from, to, changes);
  const own = changes.filter(({ path }) => isStateFile(path, run.paths) || moved.has(path));
  announceDrop(run, own, 'during an iteration only the loop may change the plan and its notes');
  const whole = await trees.withPathsFrom(to, from, pathsOf(own));

  const paths = pathsOf(changes.filter((change) => !own.includes(change))).filter(pathKinds(run.config).isProtected);
  const tree = await trees.withPathsFrom(whole, from, paths);
  return { tree, protected: paths.length > 0 ? { paths, tree: whole } : undefined };
}

/** New files that are only the plan, or a file of `.ralph/`, under another name. Moving those is no work. */
async function movedStateFiles(run: Run, from: string, to: string, changes: readonly Change[]): Promise<Set<string>> {
  const unticked = async (tree: string, path: string): Promise<string> =>
    `${await run.workspace.checkout.trees.read(tree, path)}`.replace(/\[[ xX]\]|\b(true|false)\b/g, '');
  const gone = new Set<string>();
  for (const { path, kind } of changes)
    if (kind === 'deleted' && isStateFile(path, run.paths)) gone.add(await unticked(from, path));
  const moved = new Set<string>();
  for (const { path, kind } of gone.size > 0 ? changes : [])
    if (kind === 'added' && gone.has(await unticked(to, path))) moved.add(path);
  return moved;
}
