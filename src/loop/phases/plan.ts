import type { Config } from '../../config/schema.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import { openDoubts } from '../../journal/settled.ts';
import { type TrackedTask, trackTasks } from '../../journal/tasks.ts';
import type { Plan, Task } from '../../plan/plan.ts';
import { readPlan } from '../../plan/read.ts';
import { droppedLines, faultInRewrite, type Original, warningsOfDropped } from '../../plan/rewrite.ts';
import { InputError } from '../../text/error.ts';
import { formatList, plural } from '../../text/format.ts';
import { type StateFiles, textOf } from '../files.ts';
import { isReplanAsked, requestsSincePlan, tasksWithoutVerify } from '../next-work.ts';
import type { Ended, Verdict } from '../state.ts';
import { planToRewrite } from '../unfit-plan.ts';
import { interrupted, rejection } from './verdicts.ts';

// People are owed an answer to these, so a new plan cannot drop them.
const FEEDBACK: readonly IncomingTask['origin'][] = ['thread', 'change-request', 'check', 'merge'];
const KEEP_FINISHED = 'Keep the finished tasks, ticked and with their titles unchanged';
const MOST_DOUBTS = 10;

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
  const original = planToRewrite(files);
  const loss = original ? lossInRewrite(original, plan, tasks, files) : lossIn(tasks, files);
  const fault = loss ?? doubtsIn(plan, files) ?? faultIn(tasks, files, config);
  if (fault) return sendBack(fault);
  const dropped = original ? droppedLines(original, plan) : [];
  const summary = report?.summary ? {} : { summary: `Planned ${plural(tasks.length, 'task')}.` };
  return {
    record: { result: 'planned', ...summary, dropped: dropped.length > 0 ? dropped : undefined },
    plan: draft.text,
    newTasks: without(files.tasks, tasks, 'open').flatMap(({ origin, title, details }) =>
      origin && FEEDBACK.includes(origin.origin)
        ? { title, details: details || origin.longDetails, origin: origin.origin, source: origin.source }
        : [],
    ),
    warnings: [...warningsOfDropped(dropped), ...plan.warnings],
  };
}

/** Ralph's reading of the original is in doubt, so its boxes are compared, and of its tasks only those that the loop ticked. */
function lossInRewrite(
  original: Original,
  plan: Plan,
  tasks: readonly TrackedTask[],
  old: StateFiles,
): string | undefined {
  const hasGuidance = requestsSincePlan(old.journal).some(({ kind, guidance }) => kind === 'replan' && guidance);
  const fault = faultInRewrite(original, plan, hasGuidance);
  if (fault) return fault;
  const ticked = new Set(original.boxes.filter(({ isTicked }) => isTicked).map(({ title }) => title));
  const unearned = without(tasks, old.tasks, 'done').filter(({ title }) => !ticked.has(title));
  if (unearned.length > 0) return `These tasks would be done, since all their boxes are ticked: ${quoted(unearned)}.`;
  const lost = without(old.tasks, tasks, 'done').filter(({ history }) => history.length > 0);
  return lost.length > 0 ? `${KEEP_FINISHED}: ${quoted(lost)}.` : undefined;
}

function lossIn(tasks: readonly TrackedTask[], old: StateFiles): string | undefined {
  const unearned = without(tasks, old.tasks, 'done');
  if (unearned.length > 0) return `Only the loop ticks, so leave these open: ${quoted(unearned)}.`;
  const lost = without(old.tasks, tasks, 'done');
  if (lost.length > 0) return `${KEEP_FINISHED}: ${quoted(lost)}.`;
  // Unless a person asked for a new plan, the planner is only here to add what the mode needs.
  const dropped = isReplanAsked(old.journal) ? [] : without(old.tasks, tasks, 'open');
  return dropped.length > 0 ? `Keep the open tasks, with their titles unchanged: ${quoted(dropped)}.` : undefined;
}

function doubtsIn(plan: Plan, { journal }: StateFiles): string | undefined {
  const messages = openDoubts({ plan, journal }).map(({ message }) => message);
  return messages.length > 0 ? `It is in doubt. ${messages.slice(0, MOST_DOUBTS).join(' ')}` : undefined;
}

function faultIn(tasks: readonly TrackedTask[], old: StateFiles, config: Config): string | undefined {
  if (!old.plan && !tasks.some(({ state }) => state === 'open')) return 'It has no open task.';
  const unverifiable = tasksWithoutVerify(tasks, config);
  return unverifiable.length > 0
    ? `In spec mode each task needs a "- Verify: \`command\`" line. It is missing under ${quoted(unverifiable)}.`
    : undefined;
}

function quoted(tasks: readonly Task[]): string {
  return formatList(tasks.map(({ title }) => `"${title}"`));
}

/** The tasks in this state for which `others` has none of the same title and state. */
function without(tasks: readonly TrackedTask[], others: readonly Task[], wanted: Task['state']): TrackedTask[] {
  const unmatched = others.filter(({ state }) => state === wanted).map(({ title }) => title);
  return tasks.filter(
    ({ state, title }) =>
      state === wanted && !(unmatched.includes(title) && unmatched.splice(unmatched.indexOf(title), 1)),
  );
}
