import { areAlike } from '../../journal/identity.ts';
import { LOG } from '../../journal/paths.ts';
import type { TrackedTask } from '../../journal/tasks.ts';
import { shortSha } from '../../text/format.ts';
import type { Run } from '../context.ts';
import type { State } from '../state.ts';

/** `start` with as much of the task's unaccepted work as fits, and where git has all of that if some is left out. */
export async function savedWorkOf(
  { store, emit }: Pick<Run, 'store' | 'emit'>,
  state: State,
  task: TrackedTask,
  start: string,
): Promise<{ tree: string; rest?: string } | undefined> {
  const owner = task.tries.findLast(({ patch, result }) => patch || result !== 'interrupted');
  const patch = owner?.patch && state.files.log.get(LOG.patch(owner.n));
  if (!owner || !patch || patch.length === 0) return undefined;

  const rest = `${shortSha(state.published.log ?? '')}:${LOG.patch(owner.n)}`;
  const say = (what: string): void =>
    emit({ type: 'notice', level: 'info', message: `${what} It stays in the log: "git show ${rest}".` });
  // A task with all new words may be another task in the same place. The agent can tell.
  if (!areAlike(owner.task, task.title)) {
    say(`The last attempt's work was for "${owner.task}", so this one starts without it.`);
    return { tree: start, rest };
  }
  const { tree, isWhole } = await store.patcher.apply(start, patch);
  if (isWhole) return { tree };
  say(`${tree === start ? 'The' : 'Part of the'} last attempt's work no longer fits.`);
  return { tree, rest };
}
