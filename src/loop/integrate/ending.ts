import type { Config } from '../../config/schema.ts';
import { cleanupMessage } from '../../journal/cleanup.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Stop } from '../../journal/outcome.ts';
import { isSavedPatch } from '../../journal/paths.ts';
import { currentTask } from '../../journal/tasks.ts';
import type { State } from '../state.ts';
import { bookkeepingMessage } from './commit-message.ts';
import { withoutFile, withRecord } from './edits.ts';
import type { Update } from './integrate.ts';

/** Records the end of a run. */
export function endingUpdate(state: State, stop: Stop, config: Config, isRemote: boolean): Update {
  const { journal, paths, plan, tasks, contents } = state.files;
  const previous = recordsOf(journal, 'stopped').at(-1);
  const hasWorked = state.iterations.length > 0;
  // A local run that did nothing and ends as the last one did would only add noise to the history.
  const own = journal.slice(previous ? journal.indexOf(previous) + 1 : 0);
  const hasNews = recordsOf(own, 'request').some(({ guidance }) => guidance) || recordsOf(own, 'started').length > 1;
  if (!isRemote && !hasWorked && !hasNews && previous?.reason === stop.reason) return { next: { ...state, stop } };

  // The journal's last run is then another job's, and is for that job to end.
  const { cause } = stop;
  if (cause === 'taken-over' || state.closed?.isTakenOver) return { next: { ...state, stop } };

  const files = withRecord(state.files, { type: 'stopped', ...stop, cause });
  // The branch already says all that there is to say, and a push would only start CI again.
  const isSame = state.request?.isUnpublished && previous?.outcome === stop.outcome && previous.reason === stop.reason;
  const isHandedIn = state.handedIn === state.head && !currentTask(tasks) && stop.outcome !== 'stalled';
  if (isSame || isHandedIn) return { next: { ...state, files, stop } };

  const isDone = stop.outcome === 'done';
  const isStillDone =
    !hasWorked && previous?.outcome === 'done' && plan && tasks.every((task) => task.state !== 'open');
  const cleansUp = config.cleanup && (isDone || (stop.outcome === 'stopped' && isStillDone));
  const isLastRecordOnly = [...contents].every(([path, content]) => state.committed.get(path) === content);
  const patches = [...contents.keys()].filter((path) => isSavedPatch(path, paths));
  if (cleansUp && isRemote && isDone && isLastRecordOnly && patches.length === 0)
    return { next: { ...state, files, stop }, message: cleanupMessage(stop), cleansUp: 'now' };
  return {
    next: { ...state, files: isDone ? patches.reduce(withoutFile, files) : files, stop },
    message: bookkeepingMessage(`end the run, ${stop.outcome}`),
    cleansUp: cleansUp ? 'after' : undefined,
  };
}
