import type { Config } from '../../config/schema.ts';
import { LOG } from '../../journal/paths.ts';
import type { Flag, IterationRecord } from '../../journal/records.ts';
import { answerable, isAnsweredBy, remarksOf, repliesTo, wasHeard } from '../../journal/replies.ts';
import type { Report } from '../../journal/report.ts';
import { ticks } from '../../journal/result.ts';
import { rulesFrom } from '../../journal/rules.ts';
import { markAfter, type TrackedTask } from '../../journal/tasks.ts';
import { InputError } from '../../text/error.ts';
import { formatList } from '../../text/format.ts';
import { head, oneLine } from '../../text/visible.ts';
import { isPlanInLog } from '../files.ts';
import { othersChecks } from '../phases/build.ts';
import { type Ended, type State, taskOf, type Verdict, withoutAttempt } from '../state.ts';
import { iterationMessage } from './commit-message.ts';
import {
  isOnBranch,
  withDetectedGates,
  withLogFile,
  withLogFiles,
  withMark,
  withNewPlan,
  withPatches,
  withRecord,
  withTasks,
} from './edits.ts';
import type { Update } from './integrate.ts';

const LONGEST_DESCRIPTION = 10_000;

/** Turns an attempt into an iteration. Only code, a new plan and a mark on one of its tasks are worth a commit on the branch. */
export function iterationUpdate(state: State, attempt: Ended, verdict: Verdict, config: Config): Update {
  const { accepted, plan, newTasks = [] } = verdict;
  const warnings = [...(verdict.warnings ?? [])];
  const { n } = attempt;
  const task = taskOf(state, attempt);
  const patches = { ...attempt.patches, work: accepted ? undefined : attempt.patches.work };
  // The next attempt builds on work that has earned no tick, and is held to the same commands.
  const verify = task && !ticks(verdict.record.result) ? othersChecks(state, attempt, task) : [];
  const owed = answerable(task?.origin, state.files.journal);
  const report = wasHeard(verdict.record) ? attempt.report : undefined;
  const record: IterationRecord = {
    ...recordOf(attempt, verdict),
    ...(report && wordsOf(report, attempt, verdict, task, owed)),
    patch: patches.work && true,
    verify: verify.length > 0 ? verify : undefined,
  };
  const mark = markAfter(record);

  const detected = config.gates ? [] : [...(state.baseline?.runs ?? []), ...(accepted?.baseline.runs ?? [])];
  let files = withDetectedGates(state.files, detected);
  if (plan !== undefined) files = withNewPlan(files, record, plan);
  else files = task && mark ? withMark(files, record, task, mark) : withRecord(files, record);
  try {
    files = withTasks(files, newTasks);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const titles = formatList(newTasks.map(({ title }) => `"${title}"`));
    warnings.push(`The agent's new tasks were left out: ${titles}. ${error.message}`);
  }
  for (const rule of report ? rulesFrom(report, owed, files.journal) : []) files = withRecord(files, rule);
  for (const name of [LOG.attempt(n), ...outdatedPatches(task, record)]) files = withLogFile(files, name, undefined);
  files = withLogFiles(withPatches(files, n, patches), verdict.log);

  const changesCode = accepted && (accepted.tree !== state.tree || accepted.merged);
  const changesPlan = plan === undefined ? task && mark && isOnBranch(state.files, task) : !isPlanInLog(files);
  const message = iterationMessage(record, config.mode, attempt.report);
  return {
    next: {
      ...withoutAttempt(state, attempt),
      files,
      tree: accepted?.tree ?? state.tree,
      base: accepted?.merged ?? state.base,
      baseline: accepted?.baseline ?? state.baseline,
      setupRevision: changesCode && attempt.redidSetup ? attempt.id : state.setupRevision,
      iterations: [...state.iterations, record],
      isInboxRead: false,
    },
    subject: `Record iteration ${n}, ${record.result}`,
    commit: changesCode || changesPlan ? { message, merged: accepted?.merged, iteration: n } : undefined,
    warnings,
  };
}

function outdatedPatches(task: TrackedTask | undefined, record: IterationRecord): string[] {
  // An attempt that was cut short before it changed anything says nothing of the saved work.
  const isIdle = record.result === 'interrupted' && !record.patch;
  return isIdle ? [] : (task?.history.map(({ n }) => LOG.patch(n)) ?? []);
}

/** What the agent has to say on the pull request. */
function wordsOf(
  report: Report,
  { phase }: Ended,
  { accepted }: Verdict,
  task: TrackedTask | undefined,
  owed: readonly string[],
): Partial<IterationRecord> {
  const isShared = remarksOf(task?.origin).length > 1;
  const replies = repliesTo(owed, report).map((reply) => {
    const note = task?.origin?.about?.find(({ id }) => id === reply.id);
    const isApart = isShared && !isAnsweredBy(accepted?.changed ?? [], reply, note);
    return { id: reply.id, text: reply.text, apart: isApart || undefined };
  });
  return {
    replies: replies.length > 0 ? replies : undefined,
    title: oneLine(report.title ?? '', 200) || undefined,
    description: (phase === 'review' && head(report.description ?? '', LONGEST_DESCRIPTION)) || undefined,
  };
}

function recordOf(attempt: Ended, verdict: Verdict): IterationRecord {
  const { n, phase, title, report } = attempt;
  const flags: Flag[] = [...(verdict.record.flags ?? [])];
  if (attempt.protected && attempt.patches.protected) {
    const text = `Changes to ${formatList(attempt.protected)} were left out, and are saved in the log as ${LOG.protectedPatch(n)}.`;
    flags.push({ kind: 'protected', text });
  }
  return {
    type: 'iteration',
    n,
    phase,
    task: title,
    taskId: attempt.task?.id,
    attempt: attempt.attempt,
    worker: attempt.worker,
    seconds: Math.round((attempt.seconds + (verdict.seconds ?? 0)) * 10) / 10,
    ...attempt.usage,
    summary: report?.summary && head(report.summary, 1500),
    lastWords: verdict.accepted && attempt.lastWords,
    learnings: report?.learnings?.slice(0, 10).map((text) => oneLine(text, 400)),
    ...verdict.record,
    protected: attempt.patches.protected && attempt.protected,
    flags: flags.length > 0 ? flags : undefined,
    worked: (verdict.record.result === 'interrupted' && attempt.hasWorked) || undefined,
  };
}
