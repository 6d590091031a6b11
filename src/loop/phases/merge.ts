import { pathsOf } from '../../git/trees.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import type { TrackedTask } from '../../journal/tasks.ts';
import { pathKinds } from '../../referee/paths.ts';
import { formatList } from '../../text/format.ts';
import type { Run, Store } from '../context.ts';
import type { Ended, Product, State, Verdict } from '../state.ts';
import { rejection } from './verdicts.ts';

// A conflict with the base becomes a task, whose work is the difference from git's own merge.

export async function mergeTask({ store, publisher }: Run, { head, base, target }: State): Promise<IncomingTask[]> {
  const baseTip = target?.tip;
  if (!baseTip || baseTip === base) return [];
  const { trees } = store;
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
  { trees }: Store,
  state: State,
  { origin }: TrackedTask,
): Promise<Pick<Product, 'start' | 'merge'>> {
  const commit = origin?.origin === 'merge' && (state.target?.tip ?? origin.source);
  if (!commit) return { start: state.tree };

  const { tree, conflicts } = await trees.merge(state.head, commit);
  // These files are the loop's, whatever the base did to them.
  const own = conflicts.filter((path) => path.startsWith(`${state.files.paths.folder}/`));
  return {
    start: await trees.withPathsFrom(tree, state.tree, own),
    merge: { commit, conflicts: conflicts.filter((path) => !own.includes(path)) },
  };
}

/** Undefined when every conflict has been settled. */
export async function checkConflicts(
  { config, store: { trees } }: Run,
  { start, tree, merge, report }: Ended,
): Promise<Verdict | undefined> {
  if (!merge) return undefined;
  const unresolved: string[] = [];
  for (const path of merge.conflicts)
    if (/^(<{7}|>{7}) /m.test(String(await trees.read(tree, path)))) unresolved.push(path);
  const beyondReach = unresolved.filter(pathKinds(config).isProtected);
  if (beyondReach.length > 0) {
    const reason = `The conflict is in ${formatList(beyondReach)}, which Ralph may not change. Merge the base by hand.`;
    return { record: { result: 'blocked', objection: 'protected', reason } };
  }
  if (unresolved.length > 0) return rejection('unmerged', `Conflict markers are left in ${formatList(unresolved)}.`);

  // Git leaves no markers in a binary file, or in one that a side deleted. It just keeps one side.
  const changed = pathsOf(await trees.diff(start, tree));
  const unmarked = report ? [] : merge.conflicts.filter((path) => !changed.includes(path));
  if (unmarked.length === 0) return undefined;
  return rejection(
    'unmerged',
    `The conflict in ${formatList(unmarked)} has no markers, and was left as it was. Look at both sides with git, and choose one. If it is right as it is, say so in the report.`,
  );
}
