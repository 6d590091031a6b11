import { MODES } from '../../config/modes.ts';
import { pathsOf } from '../../git/trees.ts';
import { flagText, isGap } from '../../journal/evidence.ts';
import { detectedGates, recordsOf } from '../../journal/history.ts';
import type { Evidence, Flag, GateResult, IterationRecord, TaskRecord } from '../../journal/records.ts';
import { remarksOf, repliesTo } from '../../journal/replies.ts';
import { commitsCode, ticks } from '../../journal/result.ts';
import { checkOf } from '../../journal/review-checks.ts';
import type { TrackedTask } from '../../journal/tasks.ts';
import { commandsOf, type GateRun, isRed, withRuns } from '../../referee/gates/gates.ts';
import { judge } from '../../referee/judge.ts';
import { isDocumentation } from '../../referee/paths.ts';
import type { Terms } from '../../referee/referee.ts';
import { formatList } from '../../text/format.ts';
import type { Run } from '../context.ts';
import { iterationsUsed, moneyLeft } from '../spending.ts';
import type { Baseline, Ended, Judgement, State, Verdict } from '../state.ts';
import { checkConflicts } from './merge.ts';
import { discoveredTasks } from './new-tasks.ts';
import { checkWork } from './review-checks.ts';
import { interrupted, rejection } from './verdicts.ts';

// Such work may rightly change no behaviour, as when a review asks for a test or a rename.
const FEEDBACK: readonly (TaskRecord['origin'] | undefined)[] = ['review', 'thread', 'change-request', 'check'];

/** Judges work that starts from the state's tree. `more` are commands to pass besides the task's own. */
export async function judgeBuild(
  run: Run,
  state: State,
  attempt: Ended,
  task: TrackedTask,
  more: readonly string[],
): Promise<Judgement> {
  const { start, merge, report } = attempt;
  const isEmpty = (tree: string): boolean => tree === start && !merge;
  const ofEmptyWork = emptyWork(attempt, task);
  const early = objection(attempt, task) ?? (await checkConflicts(run, attempt));
  if (early) return early;
  if (isEmpty(attempt.tree) && ofEmptyWork) return ofEmptyWork;

  const baseline = state.baseline as Baseline;
  const terms = termsOf(run, state, attempt, task, [...new Set([...task.verify, ...more])]);
  const referee = await run.crew.referee(state, attempt);
  const { refusal, tree, project, verify, evidence, ...grounds } = await judge(referee, start, attempt.tree, terms);
  // This machine may lack what the one that ran the baseline had.
  if (baseline.isReused && project.some(({ cause }) => cause === 'not-found')) return 'stale-baseline';
  const gates = [...project, ...verify].map(({ name, kind, status }) => ({ name, kind, status }));
  if (refusal) {
    const reason =
      refusal.reason + whoseChecks(verify, task, state) + whatStayedBehind(attempt, [...project, ...verify]);
    return { record: { ...rejection('referee', reason, refusal.output).record, gates } };
  }
  // All of it may have been a gate's own files.
  if (isEmpty(tree) && ofEmptyWork) return ofEmptyWork;

  const check = terms.isFinished ? checkOf(task, state.files.journal) : undefined;
  const checked = check && (await checkWork(run, state, attempt, check, tree));
  if (check && checked?.status === 'failed') {
    const fault = `The review's check of "${check.requirement}" still fails.`;
    if (!isEmpty(tree)) return { record: { ...rejection('referee', fault, checked.output).record, gates } };
    grounds.flags.push({ kind: 'disputed', text: `${fault} The builder holds that the check is wrong.` });
  }

  const gaps = grounds.flags.filter(isGap);
  if (terms.isFinished && gaps.length > 0 && mayGoBack(run, state, task)) return forMoreTests(gaps, gates);

  const finished = terms.isFinished ? 'passed' : 'progress';
  const result = isEmpty(tree) ? 'no-change' : finished;
  const changed = pathsOf(await run.store.trees.diff(start, tree));
  const runs = withRuns(baseline.runs, project);
  const isClean = terms.scope === 'clean' ? terms.isFinished : isEmpty(tree) && baseline.isClean;
  return {
    record: {
      ...grounds,
      result,
      gates,
      docsOnly: (changed.length > 0 && changed.every(isDocumentation)) || undefined,
      evidence: ticks(result) ? evidenceOf(task, { ...grounds, evidence }) : undefined,
    },
    accepted: {
      tree,
      changed,
      merged: merge?.commit,
      baseline: { runs, isClean, isReused: isEmpty(tree) && baseline.isReused },
    },
    ...discoveredTasks(state.files, report?.newTasks ?? []),
  };
}

/** Gaps must not cost a task its tick, so work only goes back where another agent can start. */
function mayGoBack({ config, clock }: Run, state: State, { tries }: TrackedTask): boolean {
  if (!MODES[config.mode].closesGaps || tries.some(({ objection }) => objection === 'gaps')) return false;
  const hasIteration = iterationsUsed(state) < (state.request?.iterations ?? config['max-iterations']);
  return hasIteration && moneyLeft(state, config).dollars > 0 && !clock().isTimeUp;
}

function forMoreTests(gaps: readonly Flag[], gates: GateResult[]): Verdict {
  const { record } = interrupted('It passes, but its tests leave gaps, so it goes back once for more.', 'gaps');
  return { record: { ...record, gates, output: gaps.map(flagText).join('\n') } };
}

/** The `Verify:` commands of the tasks that were ticked beside this one. Its agent never saw their work. */
export function othersChecks({ files }: State, { seen }: Pick<Ended, 'seen'>, task: TrackedTask): string[] {
  const ticked = recordsOf(files.journal, 'iteration')
    .slice(seen)
    .filter(({ result }) => ticks(result));
  const commands = [
    ...task.tries.flatMap(({ verify = [] }) => verify),
    ...ticked.flatMap(({ taskId }) => files.tasks.find(({ id }) => id === taskId)?.verify ?? []),
  ];
  // A command runs only while the plan has it, where a person can see it and take it out.
  return [...new Set(commands)].filter((command) => files.tasks.some(({ verify }) => verify.includes(command)));
}

/** Names the other tasks whose `Verify:` has failed. */
function whoseChecks(runs: readonly GateRun[], own: TrackedTask, { files }: State): string {
  const failed = runs.filter((one) => isRed(one) && !own.verify.includes(one.command));
  const owners = files.tasks.filter(({ verify }) => failed.some(({ command }) => verify.includes(command)));
  const names = formatList(owners.map(({ title }) => `"${title}"`));
  return owners.length > 0 ? ` That checks ${names}, which was done beside this task.` : '';
}

/** The agent may have seen the same gate pass. */
function whatStayedBehind({ ignored = [] }: Ended, runs: readonly GateRun[]): string {
  if (ignored.length === 0 || !runs.some(isRed)) return '';
  return ` The gates run without what the agent wrote outside git: ${formatList(ignored)}. Commit what they need, or have "setup" or the project's own commands make it.`;
}

function objection(
  { refusal, isUntouched, report, protected: guarded }: Ended,
  { tries }: TrackedTask,
): Verdict | undefined {
  if (refusal) return rejection('unstorable', refusal);
  if (!isUntouched || report || guarded || tries.at(-1)?.objection === 'gaps') return undefined;
  const reason = "The agent left the last attempt's work untouched, and wrote no report to say that it is finished.";
  // The next attempt still needs to see what was wrong with that work.
  const earlier = tries.findLast((record) => record.objection !== 'untouched');
  return rejection('untouched', reason, [earlier?.reason, earlier?.output].filter(Boolean).join('\n') || undefined);
}

/** The verdict if the work changes nothing. Undefined when the agent says that nothing needs to. */
function emptyWork(attempt: Ended, { origin }: TrackedTask): Verdict | undefined {
  const { report, ignored = [] } = attempt;
  if (attempt.protected) {
    const reason = 'The work changes only protected paths, so a person must apply it.';
    return { record: { result: 'blocked', objection: 'protected', reason } };
  }
  if (report?.status === 'no-change' && origin?.origin === 'check') {
    const reason = 'The agent found nothing in the code that would fix this check.';
    return { record: { result: 'blocked', objection: 'unfixable', reason } };
  }
  // The answer to a question is all that it needs.
  const remarks = remarksOf(origin);
  const hasAnswered =
    remarks.length > 0 && report?.status !== 'progress' && repliesTo(remarks, report).length === remarks.length;
  if (report?.status === 'no-change' || hasAnswered) return undefined;
  const aside = ignored.length > 0 ? ` Git ignores ${formatList(ignored)}.` : '';
  return rejection(
    'no-work',
    `The agent changed nothing. If the task needs no change, the report must say "no-change".${aside}`,
  );
}

/** An earlier iteration may have brought the task's proof, which holds if none has left a gap. */
function evidenceOf(
  { tries }: TrackedTask,
  own: Pick<IterationRecord, 'evidence' | 'flags' | 'cutShort'>,
): Evidence | undefined {
  const earlier = tries.filter(({ result }) => commitsCode(result));
  const isWhole = [...earlier, own].every(({ flags = [], cutShort }) => !cutShort && !flags.some(isGap));
  const hasProof = earlier.some(({ proven, mutants }) => proven && mutants);
  return own.evidence === 'checked' && isWhole && hasProof ? 'proven' : own.evidence;
}

function hasFailedFirst({ tries }: TrackedTask): boolean {
  return tries.some(({ proven, result }) => proven && commitsCode(result));
}

function termsOf({ config }: Run, state: State, attempt: Ended, task: TrackedTask, verify: string[]): Terms {
  const { report, merge, ignored } = attempt;
  const baseline = state.baseline?.runs ?? [];
  const proof = FEEDBACK.includes(task.origin?.origin) ? 'wanted' : 'required';
  return {
    baseline,
    seenGates: { ...commandsOf(baseline), ...detectedGates(state.files.journal) },
    verify,
    isFinished: report?.status !== 'progress' || merge !== undefined,
    mayLeaveRed: task.gatesLater,
    testChanges: report?.testChanges ?? [],
    reasonsGoIn: 'the report\'s "testChanges"',
    base: state.base,
    scope: task.origin?.origin === 'clean-repair' ? 'clean' : 'task',
    proof: MODES[config.mode].testsFirst && !hasFailedFirst(task) ? proof : 'none',
    isFix: MODES[config.mode].mendsFault && !task.origin && !hasFailedFirst(task),
    merge: merge && { ours: state.tree, conflicts: merge.conflicts },
    ignored,
  };
}
