import { putFile } from '../../git/files.ts';
import { originOf } from '../../journal/history.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import type { Plan, Task } from '../../plan/plan.ts';
import { readPlan } from '../../plan/read.ts';
import { dropWork } from '../../referee/work.ts';
import { toDocument } from '../../text/document.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { formatList, plural } from '../../text/format.ts';
import { visible } from '../../text/visible.ts';
import { readPlanFile } from '../books.ts';
import { type Assignment, isReplanAsked, tasksWithoutVerify } from '../decide.ts';
import type { Attempt, Conclusion } from '../iterate.ts';
import type { Run } from '../run-state.ts';
import { takeTurn } from '../turn.ts';

// People are owed an answer to these, so a new plan cannot drop them.
const FEEDBACK: readonly IncomingTask['origin'][] = ['thread', 'change-request', 'check', 'merge'];

export async function plan(run: Run, assignment: Assignment): Promise<Attempt> {
  const { workspace, paths } = run.options;
  const file = workspace.tree.absolute(paths.plan);
  const [old, oldBytes] = [run.books.plan, run.books.get(paths.plan)];
  // The planner is told to write there, so the folder must exist.
  putFile(file, oldBytes ?? '');

  const turn = await takeTurn(run, assignment);
  const draft = turn.ruling ? undefined : readDraft(run, old);
  await dropWork(run.referee);
  if (!oldBytes) putFile(file, undefined);

  const conclude = async (): Promise<Conclusion> => {
    if (turn.ruling) return { ruling: turn.ruling };
    if (typeof draft !== 'object')
      return { ruling: { result: 'rejected', reason: `The plan was sent back. ${draft}` } };
    if (`${run.books.get(paths.plan)}` !== `${oldBytes}`) {
      return {
        ruling: { result: 'interrupted', reason: 'Someone else changed the plan meanwhile, and theirs stays.' },
      };
    }
    const fallback = turn.report?.summary ? {} : { summary: `Planned ${plural(draft.tasks.length, 'task')}.` };
    return {
      ruling: { result: 'planned', ...fallback },
      enter() {
        run.books.setPlan(paths.plan.startsWith(`${paths.folder}/`) ? toDocument(draft.text) : draft.text);
        run.books.addTasks(droppedFeedback(run, old?.tasks ?? [], draft.tasks));
        for (const warning of draft.warnings) run.notice('warning', warning);
      },
    };
  };
  return { turn, conclude };
}

/** The planner's plan, or what is wrong with it. */
function readDraft(run: Run, old: Plan | undefined): Plan | string {
  const { workspace, paths, config } = run.options;
  let draft: Plan;
  try {
    const text = visible(decode(readPlanFile(workspace.tree.repository.root, paths.plan) ?? Buffer.alloc(0)).text);
    if (!text.trim()) return `Nothing was written to ${paths.plan}.`;
    if (workspace.environments.secrets.foundIn(text)) return "It holds one of this run's credentials.";
    draft = readPlan(text, paths.plan);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }

  const quoted = (tasks: readonly Task[]): string => formatList(tasks.map(({ title }) => `"${title}"`));
  const unearned = doneOnlyIn(draft.tasks, old?.tasks ?? []);
  if (unearned.length > 0) return `Only the loop ticks, so leave these open: ${quoted(unearned)}.`;
  const lost = doneOnlyIn(old?.tasks ?? [], draft.tasks);
  if (lost.length > 0) return `Keep the finished tasks, ticked and with their titles unchanged: ${quoted(lost)}.`;
  // Unless a person asked for a new plan, the planner is only here to add what the mode needs.
  const dropped = (isReplanAsked(run.books.journal) ? [] : (old?.tasks ?? [])).filter(
    ({ title, state }) => state === 'open' && !draft.tasks.some((task) => task.title === title && task.state === state),
  );
  if (dropped.length > 0) return `Keep the open tasks, with their titles unchanged: ${quoted(dropped)}.`;
  if (!old && !draft.tasks.some(({ state }) => state === 'open')) return 'It has no open task.';
  const unverifiable = tasksWithoutVerify(draft.tasks, run.books.journal, config);
  return unverifiable.length > 0
    ? `In spec mode each task needs a "- Verify: \`command\`" line. It is missing under ${quoted(unverifiable)}.`
    : draft;
}

function doneOnlyIn(tasks: readonly Task[], others: readonly Task[]): Task[] {
  const unmatched = others.filter(({ state }) => state === 'done').map(({ title }) => title);
  return tasks.filter(
    ({ state, title }) =>
      state === 'done' && !(unmatched.includes(title) && unmatched.splice(unmatched.indexOf(title), 1)),
  );
}

function droppedFeedback({ books }: Run, before: readonly Task[], after: readonly Task[]): IncomingTask[] {
  return before.flatMap(({ title, state, details }) => {
    const record = originOf(books.journal, title);
    const isDropped = state === 'open' && !after.some((task) => task.title === title && task.state === 'open');
    return record && isDropped && FEEDBACK.includes(record.origin) ? [{ ...record, details }] : [];
  });
}
