import type { Config } from '../../config/schema.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import { type TrackedTask, trackTasks } from '../../journal/tasks.ts';
import type { Plan, Task } from '../../plan/plan.ts';
import { readPlan } from '../../plan/read.ts';
import { InputError } from '../../text/error.ts';
import { formatList, plural } from '../../text/format.ts';
import { type StateFiles, textOf } from '../files.ts';
import { isReplanAsked, tasksWithoutVerify } from '../next-work.ts';
import { planFaultOf } from '../schedule.ts';
import type { Ended, Verdict } from '../state.ts';
import { interrupted, rejection } from './verdicts.ts';

// People are owed an answer to these, so a new plan cannot drop them.
const FEEDBACK: readonly IncomingTask['origin'][] = ['thread', 'change-request', 'check', 'merge'];

export function judgePlan(config: Config, files: StateFiles, { draft, refusal, report }: Ended): Verdict {
  const sendBack = (fault: string | undefined): Verdict => rejection('plan', `The plan was sent back. ${fault}`);
  if (!draft) return sendBack(refusal);
  if (textOf(files.planFile) !== draft.from)
    return interrupted('Someone else changed the plan meanwhile, and theirs stays.', 'task-changed');
  let plan: Plan;
  try {
    plan = readPlan(draft.text, files.paths.plan);
  } catch (error) {
    if (error instanceof InputError) return sendBack(error.message);
    throw error;
  }

  const tasks = trackTasks(plan.tasks, files.journal, false);
  const fault = faultIn(tasks, files, config) ?? planFaultOf({ plan }, config);
  if (fault) return sendBack(fault);
  return {
    record: { result: 'planned', ...(!report?.summary && { summary: `Planned ${plural(tasks.length, 'task')}.` }) },
    plan: draft.text,
    newTasks: without(files.tasks, tasks, 'open').flatMap(({ origin, title, details }) =>
      origin && FEEDBACK.includes(origin.origin)
        ? { title, details, origin: origin.origin, source: origin.source }
        : [],
    ),
    warnings: plan.warnings,
  };
}

function faultIn(tasks: readonly TrackedTask[], old: StateFiles, config: Config): string | undefined {
  const quoted = (some: readonly Task[]): string => formatList(some.map(({ title }) => `"${title}"`));
  const unearned = without(tasks, old.tasks, 'done');
  if (unearned.length > 0) return `Only the loop ticks, so leave these open: ${quoted(unearned)}.`;
  const lost = without(old.tasks, tasks, 'done');
  if (lost.length > 0) return `Keep the finished tasks, ticked and with their titles unchanged: ${quoted(lost)}.`;
  // Unless a person asked for a new plan, the planner is only here to add what the mode needs.
  const dropped = isReplanAsked(old.journal) ? [] : without(old.tasks, tasks, 'open');
  if (dropped.length > 0) return `Keep the open tasks, with their titles unchanged: ${quoted(dropped)}.`;
  if (!old.plan && !tasks.some(({ state }) => state === 'open')) return 'It has no open task.';
  const unverifiable = tasksWithoutVerify(tasks, config);
  return unverifiable.length > 0
    ? `In spec mode each task needs a "- Verify: \`command\`" line. It is missing under ${quoted(unverifiable)}.`
    : undefined;
}

/** The tasks in this state for which `others` has none of the same title and state. */
function without(tasks: readonly TrackedTask[], others: readonly Task[], wanted: Task['state']): TrackedTask[] {
  const unmatched = others.filter(({ state }) => state === wanted).map(({ title }) => title);
  return tasks.filter(
    ({ state, title }) =>
      state === wanted && !(unmatched.includes(title) && unmatched.splice(unmatched.indexOf(title), 1)),
  );
}
