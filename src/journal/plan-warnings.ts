import type { Plan } from '../plan/plan.ts';
import { warningsOfDropped } from '../plan/rewrite.ts';
import { recordsOf, since } from './history.ts';
import type { Journal } from './records.ts';
import { openDoubts } from './settled.ts';

/** What people should know of a plan that is built all the same: its warnings, settled doubts, and what a rewrite left out. */
export function warningsOf({ plan, journal }: { plan?: Plan; journal: Journal }): string[] {
  const open = new Set(openDoubts({ plan, journal }));
  const settled = plan?.doubts.filter((doubt) => !open.has(doubt)) ?? [];
  // The view of finished work still says it, and later work does not.
  const work = since(
    journal,
    (record) => record.type === 'stopped' && record.outcome === 'done' && record !== journal.at(-1),
  );
  const dropped = recordsOf(work, 'iteration').flatMap((record) => record.dropped ?? []);
  return [...warningsOfDropped(dropped), ...settled.map(({ message }) => message), ...(plan?.warnings ?? [])];
}
