import { MODES } from '../../config/modes.ts';
import { detectedGates } from '../../journal/history.ts';
import { type Evidence, LAST_CHECK } from '../../journal/records.ts';
import { remarksOf, repliesTo } from '../../journal/replies.ts';
import { commitsCode, ticks } from '../../journal/result.ts';
import type { TrackedTask } from '../../journal/tasks.ts';
import { type GateRun, isRed, withRuns } from '../../referee/gates/gates.ts';
import { judge } from '../../referee/judge.ts';
import type { Terms } from '../../referee/referee.ts';
import { formatList } from '../../text/format.ts';
import type { Run } from '../context.ts';
import { withoutSavedWork } from '../saved-work.ts';
import type { Attempt, Product, State, Verdict } from '../state.ts';
import { checkConflicts, startOf } from './merge.ts';
import { discoveredTasks } from './new-tasks.ts';
import { rejection } from './phase.ts';

// Judging takes a round of gates, so a branch that keeps moving is not chased for long.
const MOST_REJUDGINGS = 3;
// Such work may rightly change no behaviour, as when a review asks for a test or a rename.
const FEEDBACK = ['review', 'thread', 'change-request', 'check'];

export const NOTHING_CHANGED =
  'The agent changed nothing. If the task needs no change, the report must say "no-change".';
export const CONFLICT: Verdict = {
  record: { result: 'interrupted', reason: "Someone else's push conflicts with this work." },
};

/** `more` are commands to pass besides the task's own. */
export async function judgeBuild(
  run: Run,
  state: State,
  attempt: Attempt,
  more: readonly string[] = [],
): Promise<Verdict | undefined> {
  if (run.signal.aborted || !state.baseline) return undefined;
  const { report, title } = attempt;
  const task = state.files.tasks.find(({ id }) => id === attempt.task?.id);
  if (task?.state === 'skipped') return { record: { result: 'interrupted', reason: 'Its task was skipped.' } };
  if (task?.state !== 'open' || task.title !== title || task.details !== attempt.task?.details)
    return { record: { result: 'interrupted', reason: "Someone else's push changed this task." } };
  const work = attempt.base === state.head ? attempt : await rebase(run, state, attempt, task);
  if (!work) return CONFLICT;

  const early = objection(attempt, task) ?? (await checkConflicts(run, work, report !== undefined));
  if (early) return early;
  const from = await withoutSavedWork(run, state, work.start);
  const to = await withoutSavedWork(run, state, work.tree);
  const isEmpty = (tree: string): boolean => tree === from && !work.merge;
  if (isEmpty(to) && emptyWork(attempt, task)) return emptyWork(attempt, task);

  run.workspace.checkpoint(to);
  const terms = termsOf(
    run,
    state,
    { ...attempt, ...work },
    { ...task, verify: [...task.verify, ...more.filter((one) => !task.verify.includes(one))] },
  );
  const { refusal, tree, flags, project, verify, proven, evidence, tests } = await judge(run.referee, from, to, terms);
  if (run.signal.aborted) return undefined;
  const gates = [...project, ...verify].map(({ name, status }) => ({ name, status }));
  if (refusal)
    return {
      record: { result: 'rejected', ...refusal, reason: refusal.reason + whoseChecks(verify, task, state), gates },
    };
  // All of it may have been a gate's own files.
  if (isEmpty(tree) && emptyWork(attempt, task)) return emptyWork(attempt, task);
  const result = isEmpty(tree) ? 'no-change' : terms.isFinished ? 'passed' : 'progress';
  return {
    record: { result, flags, proven, gates, tests, evidence: ticks(result) ? evidenceOf(task, evidence) : undefined },
    accepted: { tree, merged: work.merge?.commit, gates: withRuns(state.baseline, project) },
    ...discoveredTasks(state.files, report?.newTasks ?? []),
  };
}

/** Names the other tasks whose `Verify:` has failed. */
function whoseChecks(runs: readonly GateRun[], own: TrackedTask, { files }: State): string {
  const failed = runs.filter((one) => isRed(one) && !own.verify.includes(one.command));
  const owners = files.tasks.filter(({ verify }) => failed.some(({ command }) => verify.includes(command)));
  const names = formatList(owners.map(({ title }) => `"${title}"`));
  return owners.length > 0 ? ` That checks ${names}, which was done beside this task.` : '';
}

/** The work on top of what someone else has pushed. */
async function rebase(run: Run, state: State, attempt: Attempt, task: TrackedTask): Promise<Product | undefined> {
  if (state.lostPushes > MOST_REJUDGINGS) return undefined;
  const { start, merge } = await startOf(run, state, task);
  const tree = await run.workspace.checkout.trees.rebase(
    attempt.start,
    attempt.tree,
    start,
    attempt.merge ? undefined : attempt.base,
  );
  return tree ? { start, tree, merge } : undefined;
}

function objection(
  { refusal, isUntouched, report, protected: guarded }: Attempt,
  { tries }: TrackedTask,
): Verdict | undefined {
  if (refusal) return rejection(refusal);
  if (!isUntouched || report || guarded) return undefined;
  const reason = "The agent left the last attempt's work untouched, and wrote no report to say that it is finished.";
  // The next attempt still needs to see what was wrong with that work.
  const earlier = tries.findLast((record) => record.reason !== reason);
  return rejection(reason, [earlier?.reason, earlier?.output].filter(Boolean).join('\n') || undefined);
}

/** For work that changes nothing. Undefined when the agent says that nothing needs to. */
function emptyWork({ report, protected: guarded }: Attempt, { origin }: TrackedTask): Verdict | undefined {
  if (guarded)
    return {
      record: { result: 'blocked', reason: 'The work changes only protected paths, so a person must apply it.' },
    };
  if (report?.status === 'no-change' && origin?.origin === 'check')
    return { record: { result: 'blocked', reason: 'The agent found nothing in the code that would fix this check.' } };
  // The answer to a question is all that it needs.
  const remarks = remarksOf(origin);
  const hasAnswered =
    remarks.length > 0 && report?.status !== 'progress' && repliesTo(remarks, report).length === remarks.length;
  return report?.status === 'no-change' || hasAnswered ? undefined : rejection(NOTHING_CHANGED);
}

/** An earlier iteration may have brought the task's proof. */
function evidenceOf({ tries }: TrackedTask, own: Evidence | undefined): Evidence | undefined {
  return own === 'checked' && tries.some(({ proven, result }) => proven && commitsCode(result)) ? 'proven' : own;
}

function termsOf({ config }: Run, state: State, { report, merge }: Attempt, task: TrackedTask): Terms {
  const isProven = task.tries.some(({ proven, result }) => proven && commitsCode(result));
  const needsProof = MODES[config.mode].testsFirst && !isProven;
  return {
    baseline: state.baseline ?? [],
    seenGates: { ...gatesByName(state), ...detectedGates(state.files.journal) },
    verify: task.verify,
    isFinished: report?.status !== 'progress' || merge !== undefined,
    mayLeaveRed: task.gatesLater,
    testChanges: report?.testChanges ?? [],
    reasonsGoIn: 'the report\'s "testChanges"',
    base: state.base,
    scope: task.origin?.source === LAST_CHECK ? 'clean' : 'task',
    proof: !needsProof ? 'none' : FEEDBACK.includes(`${task.origin?.origin}`) ? 'wanted' : 'required',
    merge: merge && { ours: state.tree, conflicts: merge.conflicts },
  };
}

function gatesByName({ baseline = [] }: State): Record<string, string> {
  return Object.fromEntries(baseline.map(({ name, command }) => [name, command]));
}
