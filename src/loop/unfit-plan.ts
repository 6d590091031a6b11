import type { Stop } from '../journal/outcome.ts';
import { openDoubts } from '../journal/settled.ts';
import { type Doubt, PlannerNeeded } from '../plan/doubt.ts';
import type { Task } from '../plan/plan.ts';
import { boxesInText } from '../plan/read.ts';
import type { Original } from '../plan/rewrite.ts';
import { inSequence } from '../plan/schedule.ts';
import { plural } from '../text/format.ts';
import { oneLine } from '../text/visible.ts';
import { type StateFiles, textOf } from './files.ts';

// No agent builds from a plan that cannot be read, or that is in doubt.

// Together these fit the 3,000 characters of detail that a pull request shows.
const SHOWN = { tasks: 8, titleLength: 80, doubts: 5, doubtLength: 420 };

export const IN_DOUBT = 'The plan is in doubt, so nothing is built from it.';

export function unfitPlanStop(files: StateFiles): Stop | undefined {
  const { planFault, tasks } = files;
  if (planFault)
    return { outcome: 'waiting', cause: 'bad-plan', reason: `The plan needs fixing. ${planFault.message}` };
  const doubts = openDoubts(files);
  if (doubts.length === 0) return undefined;
  return { outcome: 'waiting', cause: 'plan-in-doubt', reason: IN_DOUBT, detail: describeReading(tasks, doubts) };
}

/** For a local run, which ends before it starts. */
export function refuseUnfitPlan(files: StateFiles): void {
  if (files.planFault) throw files.planFault;
  const doubts = openDoubts(files);
  if (doubts.length > 0) throw doubtError(files.tasks, doubts);
}

export function doubtError(tasks: readonly Task[], doubts: readonly Doubt[]): PlannerNeeded {
  return new PlannerNeeded(`${IN_DOUBT}\n\n${describeReading(tasks, doubts)}`);
}

/** The plan that a planner is to mend. Undefined where there is none, or nothing is wrong with it. */
export function planToRewrite(files: StateFiles): Original | undefined {
  const { plan, planFault, tasks } = files;
  const text = textOf(files.planFile);
  const doubts = openDoubts(files);
  if (planFault) return { text, tasks, doubts, criteria: [], boxes: boxesInText(text) };
  return plan && doubts.length > 0 ? { text, tasks, doubts, criteria: plan.criteria, boxes: plan.boxes() } : undefined;
}

function describeReading(tasks: readonly Task[], doubts: readonly Doubt[]): string {
  const open = inSequence(tasks).flatMap((index) => (tasks[index]?.state === 'open' ? tasks[index] : []));
  const titles = open.map(({ title }) => `[ ] ${oneLine(title, SHOWN.titleLength)}`);
  const messages = doubts.map(({ message }) => oneLine(message, SHOWN.doubtLength));
  return [
    `Ralph reads ${plural(tasks.length, 'task')}, ${open.length > 0 ? `and would build ${open.length}:` : 'and none is open.'}`,
    ...firstOf(titles, SHOWN.tasks),
    '',
    'Its doubts:',
    ...firstOf(messages, SHOWN.doubts),
  ].join('\n');
}

function firstOf(lines: readonly string[], most: number): string[] {
  const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
  return [...lines.slice(0, most), ...rest].map((line) => `  ${line}`);
}
