import type { Config } from '../../config/schema.ts';
import { isClosed } from '../../journal/identity.ts';
import type { Request } from '../../journal/inbox.ts';
import type { Journal, JournalRecord, KnownTask } from '../../journal/records.ts';
import { costsAttempt } from '../../journal/result.ts';
import { currentTask, knownTasks, type TrackedTask } from '../../journal/tasks.ts';
import { formatList, plural } from '../../text/format.ts';
import { nextTasks, tasksInWork } from '../schedule.ts';
import type { State } from '../state.ts';

// GitHub cuts a comment's time to the second.
const SECOND = 1000;

/** The task that a `skip` means, or why there is none. */
export function taskToSkip(request: Request, state: State, config: Config): { task?: TrackedTask; answer?: string } {
  const { tasks } = state.files;
  const { position } = request;
  const meant =
    position === undefined ? candidates(request, state, config) : tasks.filter((_, index) => index + 1 === position);
  const [task] = meant;
  if (position !== undefined && !task)
    return {
      answer: `No task was skipped: the plan has ${plural(tasks.length, 'task')}, and none is number ${position}.`,
    };
  if (meant.length > 1) {
    const names = meant.map((one) => `${tasks.indexOf(one) + 1} ("${one.title}")`);
    return {
      answer: `No task was skipped, since that could mean ${formatList(names)}. Name one, like "/ralph skip ${tasks.indexOf(task as TrackedTask) + 1}".`,
    };
  }
  return { task };
}

/** All that were in work or, between runs, those that stopped the last one, or else those that are next. */
function candidates(request: Request, state: State, config: Config): TrackedTask[] {
  const { tasks } = state.files;
  if (state.request) {
    const ids = [...tasksInWork(state), taskMeantBy(request, state)?.id];
    return tasks.filter(({ id }) => ids.includes(id));
  }
  const free = nextTasks(tasks, config);
  const isStuck = (task: TrackedTask): boolean =>
    task.state === 'blocked' ||
    (free.includes(task) && task.tries.some(({ result }) => costsAttempt(result) || result === 'blocked'));
  const late = taskMeantBy(request, state);
  const wasBeside = tasks.some(({ history }) => history.some(({ worker }) => worker));
  if (late && (isClosed(late.state) || (free.length <= 1 && !wasBeside))) return [late];
  return tasks.some(isStuck) ? tasks.filter(isStuck) : free;
}

/** The task that was in work, or next, when a `skip` was written. It may be finished by now. */
function taskMeantBy({ madeAt }: Request, { files: { journal, tasks }, iterations }: State): TrackedTask | undefined {
  const made = Date.parse(madeAt ?? '');
  const lastStop = journal.findLastIndex((record) => record.type === 'stopped' && record.cause !== 'signal');
  // A run that ended in order read its comments last, so one from the same second is newer than all that it did.
  const isLater = (at: string | undefined, index: number): boolean =>
    Date.parse(at ?? '') >= made + (index < lastStop ? SECOND : 0);
  const isAboutTask = (record: JournalRecord, index: number): boolean =>
    ((record.type === 'iteration' && record.phase === 'build') ||
      (record.type === 'request' && record.task !== undefined)) &&
    isLater(record.at, index);
  // This run read its comments just before its last iteration, which holds whatever the clocks say.
  const record = journal.find(isAboutTask) ?? iterations.slice(-1).find(({ phase }) => phase === 'build');
  if (record && 'taskId' in record) return tasks.find(({ id }) => id === record.taskId);

  const wasCutShort = journal.findLastIndex(({ type }) => type === 'started') > lastStop;
  const inWork = wasCutShort && iterations.length === 0 ? taskInWork(journal, tasks) : undefined;
  if (inWork) return tasks.find(({ id }) => id === inWork.id);
  return currentTask(tasks) ?? tasks.find(({ state }) => state === 'blocked');
}

/** The task that a run was on when it was cut short. The plan may have been edited since. */
function taskInWork(journal: Journal, tasks: readonly TrackedTask[]): KnownTask | undefined {
  const now = ({ id }: KnownTask): TrackedTask | undefined => tasks.find((task) => task.id === id);
  const open = knownTasks(journal).filter((task) => !task.closed && now(task)?.state !== 'blocked');
  return open.find((task) => now(task)?.origin?.origin === 'merge') ?? open[0];
}
