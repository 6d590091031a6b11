import { join } from 'node:path';
import type { Config } from '../../config/schema.ts';
import { exists, readIfFile, remove, writeFile } from '../../git/files.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import { type TrackedTask, trackTasks } from '../../journal/tasks.ts';
import type { Plan, Task } from '../../plan/plan.ts';
import { readPlan } from '../../plan/read.ts';
import { toDocument } from '../../text/document.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { formatList, plural } from '../../text/format.ts';
import { LIMITS } from '../../text/limits.ts';
import { visible } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import { bytesOf, planFaultOf, type StateFiles } from '../files.ts';
import { isReplanAsked, tasksWithoutVerify } from '../next-work.ts';
import type { Attempt, Product, State, Verdict } from '../state.ts';
import { dropChanges, type Prepared, rejection } from './phase.ts';

// People are owed an answer to these, so a new plan cannot drop them.
const FEEDBACK: readonly IncomingTask['origin'][] = ['thread', 'change-request', 'check', 'merge'];

export async function preparePlan(run: Run, { tree, files }: State): Promise<Prepared> {
  const file = join(run.workspace.checkout.root, run.paths.plan);
  const old = readIfFile(file);
  // The planner is told to write there, so the folder must exist.
  writeFile(file, bytesOf(files, run.paths.plan));
  const given = { start: tree, tree };
  return {
    given,
    async collect() {
      const product = readDraft(run, file, files);
      await dropChanges(run);
      // Git may ignore the file.
      if (old) writeFile(file, old);
      else if (exists(file)) remove(file);
      return { ...given, ...product };
    },
  };
}

function readDraft({ workspace, paths }: Run, file: string, files: StateFiles): Pick<Product, 'draft' | 'refusal'> {
  try {
    const bytes = readIfFile(file, { what: `The plan ${paths.plan}`, bytes: LIMITS.planBytes });
    const text = bytes ? decode(bytes) : '';
    if (!text.trim()) return { refusal: `Nothing was written to ${paths.plan}.` };
    if (workspace.environments.secrets.foundIn(visible(text)))
      return { refusal: "It holds one of this run's credentials." };
    // A plan elsewhere is its owner's, and keeps its line ends.
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const isOwn = paths.plan.startsWith(`${paths.folder}/`);
    const clean = isOwn ? toDocument(visible(text)) : visible(text).replaceAll('\n', lineEnd);
    return { draft: { text: clean, from: decode(bytesOf(files, paths.plan)) } };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

export function judgePlan({ config }: Run, { files }: State, { draft, refusal, report }: Attempt): Verdict {
  const sendBack = (fault: string | undefined): Verdict => rejection(`The plan was sent back. ${fault}`);
  if (!draft) return sendBack(refusal);
  if (decode(bytesOf(files, files.paths.plan)) !== draft.from)
    return { record: { result: 'interrupted', reason: 'Someone else changed the plan meanwhile, and theirs stays.' } };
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
