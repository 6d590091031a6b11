import { recordsOf } from '../journal/history.ts';
import { areAlike } from '../journal/identity.ts';
import { isSavedPatch, savedPatchPath } from '../journal/paths.ts';
import type { TrackedTask } from '../journal/tasks.ts';
import { shortSha } from '../text/format.ts';
import type { Run } from './context.ts';
import { bytesOf } from './files.ts';
import type { State } from './state.ts';

// Work that was not accepted is on the branch as `attempt.patch`. When another task comes between, as a merge does,
// it is still in the commit of its iteration. A worker's has a file of its own, which stays until its task has another.

export interface SavedWork {
  /** `start`, with as much of it as fits. */
  tree: string;
  /** Where all of it is, as git names a file in a commit. Only set when some of it is left out. */
  rest?: string;
}

/** The work that was saved for this task, if there is any. */
export async function savedWorkOf(
  run: Run,
  state: State,
  task: TrackedTask,
  start: string,
): Promise<SavedWork | undefined> {
  const { files, commits, head } = state;
  const owner = task.tries.findLast(({ patch, result }) => patch || result !== 'interrupted');
  if (!owner?.patch) return undefined;
  const path = savedPatchPath(files.paths, owner);
  const holder = commits.get(owner.n) ?? head;
  const iterations = recordsOf(files.journal, 'iteration').filter(({ phase }) => phase === 'build');
  const isLatest =
    owner.worker !== undefined ||
    iterations.slice(iterations.indexOf(owner)).every((record) => task.tries.includes(record));
  // A person may edit the latest, or delete it for a fresh start.
  const patch = isLatest ? bytesOf(files, path) : commits.has(owner.n) && (await run.referee.trees.read(holder, path));
  if (!patch || patch.length === 0) return undefined;

  const rest = `${shortSha(holder)}:${path}`;
  const where = `It stays in ${path} in commit ${shortSha(holder)}.`;
  // A task with all new words may be another task in the same place. The agent can tell.
  if (!areAlike(owner.task, task.title)) {
    run.notice('info', `The last attempt's work was for "${owner.task}", so this one starts without it. ${where}`);
    return { tree: start, rest };
  }
  const { tree, isWhole } = await run.patcher.apply(start, patch);
  if (isWhole) return { tree };
  const share = tree === start ? 'The' : 'Part of the';
  run.notice('info', `${share} last attempt's work no longer fits. ${where}`);
  return { tree, rest };
}

/** A patch is no part of the project, so gates judge a tree without any. */
export async function withoutSavedWork({ workspace, paths }: Run, { committed }: State, tree: string): Promise<string> {
  const patches = [...committed.keys()].filter((path) => isSavedPatch(path, paths));
  return patches.length > 0 ? workspace.checkout.trees.without(tree, patches) : tree;
}
