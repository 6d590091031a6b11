import { MODES } from '../../config/modes.ts';
import type { Config } from '../../config/schema.ts';
import { latestChecks, unmetChecks } from '../../journal/review-checks.ts';
import { formatList } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import { mustHavesOf } from '../prompt/prompt.ts';
import type { Ended, State, Verdict } from '../state.ts';
import { essence, newTasks } from './new-tasks.ts';
import { checkBothSides, checksAfter, MOST_CHECKS, taskFor } from './review-checks.ts';
import { rejection } from './verdicts.ts';

const MOST_FINDINGS = 20;

export function judgeReview(config: Config, { files }: State, { report }: Ended): Verdict {
  if (!report)
    return rejection('report', 'The review wrote no report to $RALPH_REPORT, so it says nothing about the work.');
  if (report.status === 'progress') return rejection('report', 'The review reported that it had not finished.');

  const answers = (report.mustHaves ?? []).map(({ text, met }) => ({ text: oneLine(text, 300), met }));
  if (MODES[config.mode].mustHaves) {
    const isAnswered = (text: string): boolean =>
      report.mustHaves?.some((answer) => essence(answer.text).includes(essence(text))) ?? false;
    const unanswered = mustHavesOf(files.plan).filter((text) => !isAnswered(text));
    if (unanswered.length > 0)
      return rejection(
        'report',
        `The review did not answer these in "mustHaves": ${formatList(unanswered.map((text) => `"${text}"`))}.`,
      );
    if (answers.length === 0)
      return rejection(
        'report',
        'In spec mode the review must name the goal\'s must-haves in "mustHaves", and answer each.',
      );
  }

  // They have been run since the last commit.
  const kept = latestChecks(files.journal);
  // A must-have that is not met is a finding, even if the review lists none.
  const unmet = answers.filter(({ met }) => !met).map(({ text }) => `Meet the must-have: ${text}`);
  const tasks = newTasks(report.newTasks?.length ? report.newTasks : unmet, 'review', []);
  return {
    record: {
      result: 'reviewed',
      findings: tasks.map(({ title }) => title),
      mustHaves: answers.length > 0 ? answers : undefined,
      checks: kept.length > 0 ? kept : undefined,
    },
    newTasks: tasks.slice(0, MOST_FINDINGS),
    warnings:
      tasks.length > MOST_FINDINGS
        ? [`The review has ${tasks.length} findings. The first ${MOST_FINDINGS} became tasks.`]
        : [],
  };
}

/** Each check that fails on the head becomes a task, before the review's other findings. */
export async function judgeWithChecks(run: Run, state: State, attempt: Ended): Promise<Verdict> {
  const { record, newTasks: findings = [], warnings = [] } = judgeReview(run.config, state, attempt);
  const { checks, log } = await checkBothSides(run, state, checksAfter(state.files, attempt));
  const tasks = unmetChecks(checks, state.files.tasks).map(taskFor);
  const count = attempt.report?.checks?.length ?? 0;
  const excess = count > MOST_CHECKS ? [`The review has ${count} checks. Only the last ${MOST_CHECKS} were run.`] : [];
  return { record: { ...record, checks }, newTasks: [...tasks, ...findings], log, warnings: [...warnings, ...excess] };
}
