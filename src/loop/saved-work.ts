import { recordsOf } from '../journal/history.ts';
import type { TrackedTask } from '../journal/tasks.ts';
import { shortSha } from '../text/format.ts';
import type { Run } from './context.ts';
import { bytesOf } from './files.ts';
import type { State } from './state.ts';

// Work that was not accepted is on the branch as `attempt.patch`.

/** `start` with the saved work, if that is this task's and still fits. */
export async function withSavedWork(
  run: Run,
  state: State,
  task: TrackedTask,
  start: string,
): Promise<string | undefined> {
  const { files, commits, head } = state;
  const path = files.paths.attempt;
  if (!files.contents.has(path)) return undefined;
  const owner = recordsOf(files.journal, 'iteration').findLast(({ patch }) => patch);
  const isOwn = owner !== undefined && task.tries.at(-1) === owner;
  const tree = isOwn ? await run.patcher.apply(start, bytesOf(files, path)) : undefined;
  if (tree) return tree;
  const holder = shortSha(commits.get(owner?.n ?? 0) ?? head);
  const why = isOwn ? 'no longer fits' : 'was for another task';
  run.notice('info', `The last attempt's work ${why}. It stays in ${path} in commit ${holder}.`);
  return undefined;
}

/** Accepting work removes the patch, so gates judge a tree without it. */
export async function withoutSavedWork({ workspace, paths }: Run, { committed }: State, tree: string): Promise<string> {
  return committed.has(paths.attempt) ? workspace.checkout.trees.without(tree, [paths.attempt]) : tree;
}
