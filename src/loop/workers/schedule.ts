import type { Config } from '../../config/schema.ts';
import { failedTries, isPersonsRequest, since } from '../../journal/history.ts';
import type { Stop } from '../../journal/outcome.ts';
import type { Journal } from '../../journal/records.ts';
import { currentTask, type TrackedTask } from '../../journal/tasks.ts';
import { freeTasks } from '../../plan/schedule.ts';
import { isRed } from '../../referee/gates/gates.ts';
import { formatList, plural } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import { inHand, shareOf } from '../spending.ts';
import type { Assignment, Attempt, Ending, State } from '../state.ts';
import { stalledStop } from '../stops.ts';

// Which task a worker gets, when several may be in work. It is a part of `decide`, and as pure.

export type Choice = Pick<Assignment, 'worker' | 'isAlone' | 'budget'> & { task: TrackedTask };

// No plan has put these after anything, and a person or a red gate waits for them.
const UNORDERED = ['guidance', 'thread', 'change-request', 'check', 'repair'];

/** The ids of the tasks that an agent works on, or whose attempt is not on the branch yet. */
export function tasksInWork(state: State): number[] {
  return [...state.working.map(({ taskId }) => taskId), ...inHand(state).flatMap(({ task }) => task?.id ?? [])];
}

/** Undefined when nothing can start now. */
export function chooseTask(state: State, config: Config): Choice | undefined {
  const { working, baseline = [], files } = state;
  const [taken, waiting] = [tasksInWork(state), inHand(state)];
  // Where the gates are slower than the agents, more attempts would only wait, unpushed, and grow stale.
  if (working.length >= config.parallel || waiting.length >= config.parallel) return undefined;
  if ([...working.map(({ assignment }) => assignment), ...waiting].some(({ isAlone }) => isAlone)) return undefined;

  const open = files.tasks.filter((task) => task.state === 'open' && !taken.includes(task.id));
  const mayStart = (task: TrackedTask): boolean => !taken.includes(task.id) && !holdOn(task, files.journal, config);
  const merge = [currentTask(files.tasks) ?? []].flat().filter(({ origin }) => origin?.origin === 'merge');
  const free = (merge.length > 0 ? merge : freeTasks(files.tasks).map((at) => files.tasks[at] as TrackedTask)).filter(
    mayStart,
  );
  const sentBack = free.find(({ tries }) => tries.some(({ alone }) => alone));
  const task = sentBack ?? free[0] ?? open.find((one) => UNORDERED.includes(`${one.origin?.origin}`) && mayStart(one));
  if (!task) return undefined;

  // On red gates every agent would be told to make the same repair.
  const isAlone =
    task === sentBack || !free.includes(task) || merge.length > 0 || task.gatesLater || baseline.some(isRed);
  if (isAlone && taken.length > 0) return undefined;
  const isOnlyOne = isAlone || (taken.length === 0 && free.length === 1);
  const budget = shareOf(state, config, isOnlyOne ? 1 : Math.min(config.parallel - working.length, open.length));
  let worker = 1;
  while (working.some(({ assignment }) => assignment.worker === worker)) worker++;
  return budget > 0 || taken.length === 0 ? { task, worker, isAlone, budget } : undefined;
}

/** How an agent ended, if that concerns the whole run. A worker's question, or the end of its share, does not. */
export function sharedEnding({ ending, worker, isAlone }: Attempt): Ending | undefined {
  const isShared = ending.kind === 'paused' || ending.kind === 'error' || (ending.kind === 'budget' && isAlone);
  return isShared || !worker ? ending : undefined;
}

/** How a run ends whose open tasks can none of them start. */
export function heldStop({ files: { tasks, journal } }: State, config: Config): Stop {
  const open = tasks.filter(({ state }) => state === 'open');
  const held = open.flatMap((task) => {
    const hold = holdOn(task, journal, config);
    return hold ? { hold, title: task.title } : [];
  });
  const holds = held.map(({ hold }) => hold);
  const blocked = tasks.filter(({ state }) => state === 'blocked').map(({ title }) => `"${title}"`);
  const ofBlocked: Stop = {
    ...{ outcome: 'waiting', cause: 'blocked' },
    reason: `${formatList(blocked)} ${blocked.length > 1 ? 'are' : 'is'} blocked.`,
  };
  const first = holds.find(({ outcome }) => outcome === 'stalled') ?? holds[0] ?? ofBlocked;
  const questions = held.filter(({ hold }) => hold.cause === 'question');
  const isOneList = first.cause === 'question' && questions.length > 1;
  const others = holds
    .filter((hold) => hold !== first)
    .map(({ reason, cause, detail = '' }) =>
      oneLine(cause === 'question' && !isOneList ? `${reason} ${detail}` : reason, 400),
    );
  const behind = open.length - holds.length;
  const reasons = [
    ...[first.reason, ...others.slice(0, 5)],
    others.length > 5 && `${plural(others.length - 5, 'more task')} cannot go on.`,
    blocked.length > 0 && first !== ofBlocked && ofBlocked.reason,
    behind > 0 && `That holds up ${plural(behind, 'more task')}.`,
  ];
  const detail = isOneList
    ? questions.map(({ title, hold }) => `On "${title}": ${hold.detail}`).join('\n\n')
    : first.detail;
  return { ...first, reason: reasons.filter(Boolean).join(' '), detail };
}

/** For a run that ends at a limit: the tasks that the next one will not take up either. */
export function describeHeld({ files: { tasks, journal } }: State, config: Config): string {
  const held = tasks.filter(
    (task) => task.state === 'blocked' || (task.state === 'open' && holdOn(task, journal, config)),
  );
  const names = formatList(held.map(({ title }) => `"${title}"`));
  return held.length > 0 ? ` ${names} cannot go on without a person.` : '';
}

/** Why a task needs a person before it can be tried again. */
function holdOn({ title, tries }: TrackedTask, journal: Journal, config: Config): Stop | undefined {
  const last = tries.at(-1);
  if (!last) return undefined;
  if (last.question !== undefined && since(journal, isPersonsRequest).includes(last))
    return {
      outcome: 'waiting',
      cause: 'question',
      reason: `The agent has a question on "${title}".`,
      detail: last.question,
    };
  return stalledStop(title, failedTries(tries, journal), config);
}
