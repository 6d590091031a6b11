import type { Task } from './plan.ts';

// Which tasks may start. Each is known by its index.

type Ordered = Pick<Task, 'state' | 'after' | 'group'>;

export const isUnfinished = (task: Ordered | undefined): boolean => task?.state === 'open' || task?.state === 'blocked';

/** The plan's own order, except that what a task is said to come after goes before it. */
export function inSequence(tasks: readonly Ordered[]): number[] {
  const [seen, sequence] = [new Set<number>(), [] as number[]];
  const visit = (index: number): void => {
    if (seen.has(index)) return;
    seen.add(index);
    for (const earlier of tasks[index]?.after?.toSorted((a, b) => a - b) ?? []) visit(earlier);
    sequence.push(index);
  };
  for (const index of tasks.keys()) visit(index);
  return sequence;
}

/** The open tasks that wait for no other, in sequence. With `passesBlocked`, only `After:` makes one wait for a blocked task. */
export function freeTasks(tasks: readonly Ordered[], { passesBlocked = false } = {}): number[] {
  const sequence = inSequence(tasks);
  /** Tasks that are unfinished, or were skipped and come after one that is. */
  const holding = new Set<number>();
  let inTheWay = 0;
  const freeGroups = new Map<number, boolean>();
  return sequence.filter((index) => {
    const { state, after, group = index } = tasks[index] as Ordered;
    if (!freeGroups.has(group)) freeGroups.set(group, inTheWay === 0);
    const isFree = after ? !after.some((earlier) => holding.has(earlier)) : freeGroups.get(group);
    if (isUnfinished(tasks[index]) || (state === 'skipped' && !isFree)) holding.add(index);
    if (holding.has(index) && !(passesBlocked && state === 'blocked')) inTheWay++;
    return isFree && state === 'open';
  });
}

/** The open tasks in rounds, each of which could run together. Empty when no two could. */
export function roundsOf(tasks: readonly Ordered[]): number[][] {
  if (!tasks.some(({ after, group }) => after || group !== undefined)) return [];
  const [left, rounds] = [[...tasks], [] as number[][]];
  for (let free = freeTasks(left); free.length > 0; free = freeTasks(left)) {
    rounds.push(free);
    for (const index of free) left[index] = { ...left[index], state: 'done' };
  }
  return rounds.some((round) => round.length > 1) ? rounds : [];
}

/** Unfinished tasks of which each comes after the next, and the last after the first. */
export function circleIn(tasks: readonly Ordered[]): number[] | undefined {
  const [cleared, path] = [new Set<number>(), [] as number[]];
  const search = (index: number): number[] | undefined => {
    if (cleared.has(index) || !isUnfinished(tasks[index])) return undefined;
    if (path.includes(index)) return path.slice(path.indexOf(index));
    path.push(index);
    for (const earlier of tasks[index]?.after ?? []) {
      const circle = search(earlier);
      if (circle) return circle;
    }
    cleared.add(path.pop() as number);
    return undefined;
  };
  return [...tasks.keys()].reduce<number[] | undefined>((circle, index) => circle ?? search(index), undefined);
}
