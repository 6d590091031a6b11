import type { Task } from '../plan/plan.ts';
import { isGap } from './evidence.ts';
import { type Gap, openGaps } from './gaps.ts';
import { recordsOf, unjudgedAttempts } from './history.ts';
import type { Evidence, Flag, IterationRecord, Journal } from './records.ts';
import { commitsCode, ticks } from './result.ts';
import { currentTask, type TrackedTask, trackTasks } from './tasks.ts';
import { type Totals, totalsOf } from './totals.ts';

export interface TaskOverview {
  task: TrackedTask;
  history: IterationRecord[];
  /** The iteration that ticked it. A done task without one was ticked by a person. */
  tick: IterationRecord | undefined;
  /** What the tick rests on. One from before evidence was recorded has none. */
  evidence: Evidence | undefined;
  /** Its gaps are not among them, since later work may have closed those. */
  flags: Flag[];
  totals: Totals;
}

export interface Overview {
  tasks: TaskOverview[];
  /** The task that is in work, or is next. */
  current: TrackedTask | undefined;
  done: number;
  /** Tasks that are not skipped. */
  total: number;
  gaps: Gap[];
  totals: Totals;
}

/** The plan and the journal side by side, as every view shows them. */
export function overviewOf(tasks: readonly Task[], journal: Journal): Overview {
  const iterations = recordsOf(journal, 'iteration');
  const unvouched = new Set(iterations.slice(Math.max(0, iterations.findLastIndex(isGreenTick))));
  const tracked = trackTasks(tasks, journal);
  const rows = tracked.map((task): TaskOverview => {
    const { history } = task;
    const tick = task.state === 'done' ? history.findLast(({ result }) => ticks(result)) : undefined;
    const flags = history
      .filter(({ result }) => commitsCode(result) || ticks(result) || result === 'blocked')
      // A later tick with every gate green vouches for the code of this one too.
      .flatMap((record) => (record.flags ?? []).filter(({ kind }) => kind !== 'unverified' || unvouched.has(record)))
      .filter((flag) => !isGap(flag));
    if (task.state === 'done' && !tick)
      flags.push({ kind: 'unverified', text: 'Ticked by a person, not by the loop.' });
    const isUnverified = task.state === 'done' && flags.some(({ kind }) => kind === 'unverified');
    const evidence = isUnverified ? 'unverified' : tick?.evidence === 'unverified' ? 'checked' : tick?.evidence;
    return { task, history, tick, evidence, flags, totals: totalsOf(history) };
  });
  return {
    tasks: rows,
    current: currentTask(tracked),
    done: tasks.filter(({ state }) => state === 'done').length,
    total: tasks.filter(({ state }) => state !== 'skipped').length,
    gaps: openGaps(journal),
    totals: totalsOf([...iterations, ...unjudgedAttempts(journal)]),
  };
}

function isGreenTick({ result, gates = [] }: IterationRecord): boolean {
  return (
    ticks(result) && gates.some(({ kind }) => kind === 'project') && gates.every(({ status }) => status !== 'failed')
  );
}
