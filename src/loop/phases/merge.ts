import { pathsOf } from '../../git/trees.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import type { TrackedTask } from '../../journal/tasks.ts';
import { pathKinds } from '../../referee/paths.ts';
import { formatList } from '../../text/format.ts';
import type { Run } from '../context.ts';
import type { Product, State, Verdict } from '../state.ts';
import { rejection } from './phase.ts';

// A conflict with the base becomes a task, whose work is the difference from git's own merge.

export async function mergeTask(
  { workspace, publisher }: Run,
  { head, base, baseTip }: State,
): Promise<IncomingTask[]> {
  if (!baseTip || baseTip === base) return [];
  const { trees } = workspace.checkout;
  const { tree, conflicts } = await trees.merge(head, baseTip);
  if (conflicts.length === 0) return [];
  // GitHub may refuse such a merge from this token, which is better learnt before an agent is paid for it.
  if ((await trees.diff(head, tree)).some(({ path }) => path.startsWith('.github/workflows/')))
    await publisher.tryOut(await trees.commit(tree, [head, baseTip], 'chore(ralph): try a merge [skip ci]'), head);
  const details = `The loop has begun the merge. Resolve the conflicts in ${formatList(conflicts, 50)}, keeping what both sides meant. A binary or deleted file has no markers: compare it with ${baseTip}.`;
  return [{ title: 'Merge the base branch and resolve its conflicts', origin: 'merge', source: baseTip, details }];
}

/** The tree that a task's work starts from. */
export async function startOf(
  run: Run,
  state: State,
  { origin }: TrackedTask,
): Promise<Pick<Product, 'start' | 'merge'>> {
  const { checkout } = run.workspace;
  const commit = origin?.origin === 'merge' && (state.baseTip ?? (await checkout.git.commitOf(`${origin.source}`)));
  if (!commit) return { start: state.tree };

  const { tree, conflicts } = await checkout.trees.merge(state.head, commit);
  // These files are the loop's, whatever the base did to them.
  const own = conflicts.filter((path) => path.startsWith(`${run.paths.folder}/`));
  return {
    start: await checkout.trees.withPathsFrom(tree, state.tree, own),
    merge: { commit, conflicts: conflicts.filter((path) => !own.includes(path)) },
  };
}

/** Undefined when every conflict has been settled. */
export async function checkConflicts(
  { config, referee: { trees } }: Run,
  { start, tree, merge }: Product,
  hasReport: boolean,
): Promise<Verdict | undefined> {
  if (!merge) return undefined;
  const unresolved: string[] = [];
  for (const path of merge.conflicts)
    if (/^(<{7}|>{7}) /m.test(`${await trees.read(tree, path)}`)) unresolved.push(path);
  const beyondReach = unresolved.filter(pathKinds(config).isProtected);
  if (beyondReach.length > 0) {
    const reason = `The conflict is in ${formatList(beyondReach)}, which Ralph may not change. Merge the base by hand.`;
    return { record: { result: 'blocked', reason } };
  }
  if (unresolved.length > 0) return rejection(`Conflict markers are left in ${formatList(unresolved)}.`);

  // Git leaves no markers in a binary file, or in one that a side deleted. It just keeps one side.
  const changed = pathsOf(await trees.diff(start, tree));
  const unmarked = hasReport ? [] : merge.conflicts.filter((path) => !changed.includes(path));
  if (unmarked.length === 0) return undefined;
  return rejection(
    `The conflict in ${formatList(unmarked)} has no markers, and was left as it was. Look at both sides with git, and choose one. If it is right as it is, say so in the report.`,
  );
}
