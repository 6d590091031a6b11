import { MODES } from '../../config/modes.ts';
import type { Report } from '../../journal/report.ts';
import { dropWork } from '../../referee/work.ts';
import { formatList } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import type { Assignment } from '../decide.ts';
import { essence, newTasks } from '../discovered.ts';
import type { Attempt, Conclusion } from '../iterate.ts';
import { mustHavesOf } from '../prompt.ts';
import type { Run } from '../run-state.ts';
import { takeTurn } from '../turn.ts';

const MOST_FINDINGS = 20;

export async function review(run: Run, assignment: Assignment): Promise<Attempt> {
  const turn = await takeTurn(run, assignment);
  await dropWork(run.referee);
  return { turn, conclude: async () => (turn.ruling ? { ruling: turn.ruling } : conclude(run, turn.report)) };
}

function conclude(run: Run, report: Report | undefined): Conclusion {
  const reject = (reason: string): Conclusion => ({ ruling: { result: 'rejected', reason } });
  if (!report) return reject('The review wrote no report, so it says nothing about the work.');
  if (report.status === 'progress') return reject('The review reported that it had not finished.');

  const answers = (report.mustHaves ?? []).map(({ text, met }) => ({ text: oneLine(text, 300), met }));
  if (MODES[run.options.config.mode].mustHaves) {
    const isAnswered = (text: string): boolean =>
      report.mustHaves?.some((answer) => essence(answer.text).includes(essence(text))) ?? false;
    const unanswered = mustHavesOf(run.books.plan).filter((text) => !isAnswered(text));
    if (unanswered.length > 0)
      return reject(
        `The review did not answer these in "mustHaves": ${formatList(unanswered.map((text) => `"${text}"`))}.`,
      );
    if (answers.length === 0)
      return reject('In spec mode the review must name the goal\'s must-haves in "mustHaves", and answer each.');
  }

  // A must-have that is not met is a finding, even if the review lists none.
  const unmet = answers.filter(({ met }) => !met).map(({ text }) => `Meet the must-have: ${text}`);
  const tasks = newTasks(report.newTasks?.length ? report.newTasks : unmet, 'review', []);
  return {
    ruling: {
      result: 'reviewed',
      findings: tasks.map(({ title }) => title),
      mustHaves: answers.length > 0 ? answers : undefined,
    },
    enter() {
      run.books.addTasks(tasks.slice(0, MOST_FINDINGS));
      if (tasks.length > MOST_FINDINGS)
        run.notice('warning', `The review has ${tasks.length} findings. The first ${MOST_FINDINGS} became tasks.`);
    },
  };
}
