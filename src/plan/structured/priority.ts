import type { Task } from '../plan.ts';
import { quoted, type Remarks } from '../source.ts';
import { type DataRecord, fieldOf } from './record.ts';

const RANKS = new Map(Object.entries({ critical: 0, urgent: 0, high: 1, medium: 2, normal: 2, low: 3 }));

/** The lowest goes first, and a task with none goes last. */
export function priorityOf(record: DataRecord, remarks: Remarks): number {
  const field = fieldOf(record, 'priority');
  const typed = String(field?.value ?? '')
    .trim()
    .toLowerCase();
  if (!field || !typed) return Infinity;
  const priority = RANKS.get(typed) ?? Number(typed.replace(/^p/, ''));
  if (Number.isFinite(priority)) return priority;
  throw remarks.fault(
    field.line,
    `The priority ${quoted(typed)} gives no order. Write a number; the lowest goes first.`,
  );
}

/** For a new task, a priority that puts it after the `last`, in the same form. */
export function priorityAfter(last: DataRecord, offset: number, remarks: Remarks): string | number | undefined {
  const priority = priorityOf(last, remarks);
  if (!Number.isFinite(priority)) return undefined;
  return RANKS.has(String(fieldOf(last, 'priority')?.value).toLowerCase()) ? 'low' : Math.floor(priority) + 1 + offset;
}

/** The indexes of tasks that are sorted by priority, so that each is the first whose dependencies are all before it. */
export function dependenciesFirst(tasks: readonly Task[]): number[] {
  const left = new Set(tasks.keys());
  const firstFree = (): number => {
    for (const index of left) if (!tasks[index]?.after?.some((earlier) => left.has(earlier))) return index;
    // Finished tasks may form a circle.
    return Math.min(...left);
  };
  return tasks.map(() => {
    const index = firstFree();
    left.delete(index);
    return index;
  });
}

/** The tasks in another order, each still naming the same others. */
export function reordered(tasks: readonly Task[], order: readonly number[]): Task[] {
  const places = new Map(order.map((old, index) => [old, index]));
  const placeOf = (old: number): number => places.get(old) ?? old;
  return order.map((old) => {
    const task = tasks[old] as Task;
    const { after, group } = task;
    return {
      ...task,
      ...(after && { after: after.map(placeOf) }),
      ...(group !== undefined && { group: placeOf(group) }),
    };
  });
}
