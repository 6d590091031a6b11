import { MODES } from '../../config/modes.ts';
import { formatList } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import { mustHavesOf } from '../prompt/prompt.ts';
import type { Attempt, State, Verdict } from '../state.ts';
import { essence, newTasks } from './new-tasks.ts';
import { dropChanges, type Prepared, rejection } from './phase.ts';

const MOST_FINDINGS = 20;

export async function prepareReview(run: Run, { tree }: State): Promise<Prepared> {
  const given = { start: tree, tree };
  return { given, collect: () => dropChanges(run).then(() => given) };
}

export function judgeReview({ config }: Run, { files }: State, { report }: Attempt): Verdict {
  if (!report) return rejection('The review wrote no report, so it says nothing about the work.');
  if (report.status === 'progress') return rejection('The review reported that it had not finished.');

  const answers = (report.mustHaves ?? []).map(({ text, met }) => ({ text: oneLine(text, 300), met }));
  if (MODES[config.mode].mustHaves) {
    const isAnswered = (text: string): boolean =>
      report.mustHaves?.some((answer) => essence(answer.text).includes(essence(text))) ?? false;
    const unanswered = mustHavesOf(files.plan).filter((text) => !isAnswered(text));
    if (unanswered.length > 0)
      return rejection(
        `The review did not answer these in "mustHaves": ${formatList(unanswered.map((text) => `"${text}"`))}.`,
      );
    if (answers.length === 0)
      return rejection('In spec mode the review must name the goal\'s must-haves in "mustHaves", and answer each.');
  }

  // A must-have that is not met is a finding, even if the review lists none.
  const unmet = answers.filter(({ met }) => !met).map(({ text }) => `Meet the must-have: ${text}`);
  const tasks = newTasks(report.newTasks?.length ? report.newTasks : unmet, 'review', []);
  return {
    record: {
      result: 'reviewed',
      findings: tasks.map(({ title }) => title),
      mustHaves: answers.length > 0 ? answers : undefined,
    },
    newTasks: tasks.slice(0, MOST_FINDINGS),
    warnings:
      tasks.length > MOST_FINDINGS
        ? [`The review has ${tasks.length} findings. The first ${MOST_FINDINGS} became tasks.`]
        : [],
  };
}
