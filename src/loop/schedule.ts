import type { Config } from '../config/schema.ts';
import type { TaskRecord } from '../journal/records.ts';
import { currentTask, type TrackedTask } from '../journal/tasks.ts';
import { freeTasks } from '../plan/schedule.ts';
import { isRed } from '../referee/gates/gates.ts';
import type { Run } from './context.ts';
import { holdOn } from './holds.ts';
import { moneyLeft, shareOf } from './spending.ts';
import { type Assignment, type State, withStatus } from './state.ts';

// Who works on what. It is a part of `decide`, as pure, and the only code that knows how many workers there are.

export type Choice = Pick<Assignment, 'place' | 'worker' | 'team' | 'isAlone' | 'budget'>;

// No plan has put these after anything, and a person or a red gate waits for them.
const UNORDERED: readonly (TaskRecord['origin'] | undefined)[] = [
  'guidance',
  'thread',
  'change-request',
  'check',
  'repair',
  'clean-repair',
];

/** The worker whose tree the gates run in. They run while every other worker's agent may be running tests. */
export function judgePlace({ parallel }: Config): number {
  return parallel > 1 ? parallel + 1 : 1;
}

export function allPlaces(config: Config): number[] {
  return Array.from({ length: judgePlace(config) }, (_, index) => index + 1);
}

export function oneAtATime(config: Config, notice: Run['notice']): Config {
  if (config.parallel > 1)
    notice(
      'warning',
      'Tasks run one at a time: "setup" installs into a Python environment that all trees would share. Keep one in the project, such as .venv.',
    );
  return { ...config, parallel: 1 };
}

/** The open tasks that wait for no other. One at a time, only `After:` makes a task wait for one that is blocked. */
function tasksToStart(tasks: readonly TrackedTask[], { parallel }: Config): TrackedTask[] {
  const first = currentTask(tasks);
  if (first?.origin?.origin === 'merge') return [first];
  const free = freeTasks(tasks, { passesBlocked: parallel === 1 }).map((index) => tasks[index] as TrackedTask);
  // Tasks that wait for each other in a circle can only be taken in the plan's order.
  const isStuck = free.length === 0 && !tasks.some(({ state }) => state === 'blocked');
  return isStuck && first ? [first] : free;
}

/** The tasks that a run would begin with. */
export function nextTasks(tasks: readonly TrackedTask[], config: Config): TrackedTask[] {
  return tasksToStart(tasks, config).slice(0, config.parallel > 1 ? undefined : 1);
}

/** The ids of the tasks that have an attempt which is not recorded yet. */
export function tasksInWork({ attempts }: State): number[] {
  return attempts.flatMap(({ task }) => task?.id ?? []);
}

/** For a planner or a reviewer, who works alone. Undefined when it cannot start now. */
export function chooseWorker(state: State, config: Config): Choice | undefined {
  if (state.attempts.length > 0) return undefined;
  const team = config.parallel > 1 ? config.parallel : undefined;
  return { place: 1, team, isAlone: true, budget: moneyLeft(state, config).dollars };
}

/** Undefined when nothing can start now. */
export function chooseTask(state: State, config: Config): (Choice & { task: TrackedTask }) | undefined {
  const { parallel } = config;
  const { attempts, files } = state;
  const running = withStatus(state, 'running');
  // Where the gates are slower than the agents, more attempts would only wait, and grow stale.
  if (running.length >= parallel || attempts.length - running.length > parallel) return undefined;
  if (attempts.some(({ isAlone }) => isAlone)) return undefined;

  const taken = tasksInWork(state);
  const mayStart = (task: TrackedTask): boolean => !taken.includes(task.id) && !holdOn(task, files.journal, config);
  const open = files.tasks.filter((task) => task.state === 'open' && !taken.includes(task.id));
  const free = tasksToStart(files.tasks, config).filter(mayStart);
  const sentBack = free.find(({ tries }) => tries.some(({ alone }) => alone));
  const task = sentBack ?? free[0] ?? open.find((one) => UNORDERED.includes(one.origin?.origin) && mayStart(one));
  if (!task) return undefined;

  const isAlone = parallel === 1 || task === sentBack || !free.includes(task) || needsTheBranch(task, state);
  if (isAlone && attempts.length > 0) return undefined;
  const isOnlyOne = isAlone || (attempts.length === 0 && free.length === 1);
  const budget = shareOf(state, config, isOnlyOne ? 1 : Math.min(parallel - running.length, open.length));
  if (budget <= 0 && attempts.length > 0) return undefined;
  const place = allPlaces(config).find((number) => !running.some((one) => one.place === number)) ?? 1;
  return parallel > 1
    ? { task, place, worker: place, team: parallel, isAlone, budget }
    : { task, place, isAlone, budget };
}

/** On red gates, for one, every agent would be told to make the same repair. */
function needsTheBranch({ origin, gatesLater }: TrackedTask, { baseline }: State): boolean {
  return origin?.origin === 'merge' || gatesLater || (baseline?.runs.some(isRed) ?? false);
}
