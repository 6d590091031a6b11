import type { Doubt } from '../plan/doubt.ts';
import type { Plan } from '../plan/plan.ts';
import { digestOf } from './identity.ts';
import type { Journal } from './records.ts';
import { knownTasks } from './tasks.ts';

// A doubt is settled when it cannot be the writer's: the loop's own edit raised it, or the work was under way before it.

export function doubtId({ kind, subject }: Doubt): string {
  return `${kind} ${digestOf(subject)}`;
}

/** The doubts that keep the plan from being built. */
export function openDoubts({ plan, journal }: { plan?: Plan; journal: Journal }): Doubt[] {
  if (!plan || plan.doubts.length === 0) return [];
  const recorded = journal.flatMap((record) => ('settled' in record && record.settled) || []);
  const settled = new Set([...recorded, ...inheritedDoubts({ plan, journal })]);
  return plan.doubts.filter((doubt) => !settled.has(doubtId(doubt)));
}

/** The ids of the doubts in a plan that has been built from, by runs that did not stop for doubts. */
export function inheritedDoubts({ plan, journal }: { plan?: Plan; journal: Journal }): string[] {
  if (!plan || journal.some((record) => record.type === 'started' && record.settled)) return [];
  const isUnderWay = journal.some((record) => 'phase' in record && record.phase === 'build');
  const known = new Set(knownTasks(journal).map(({ title }) => title));
  return isUnderWay && plan.tasks.every(({ title }) => known.has(title)) ? plan.doubts.map(doubtId) : [];
}
