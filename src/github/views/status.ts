import type { Outcome, Stop } from '../../journal/outcome.ts';
import { type Overview, overviewOf } from '../../journal/overview.ts';
import type { Journal } from '../../journal/records.ts';
import { type LastRun, lastRunOf } from '../../journal/runs.ts';
import type { Totals } from '../../journal/totals.ts';
import type { Task } from '../../plan/plan.ts';
import { descriptionMarkdown, fencedMarkdown, inlineMarkdown } from '../../text/escape.ts';
import { formatCost, formatSeconds, plural } from '../../text/format.ts';
import { tail } from '../../text/visible.ts';
import { shownChecklist } from './body.ts';

// How Ralph words where the work stands, wherever it says so.

const HEADINGS: Record<Outcome, string> = {
  done: '✅ Done',
  limit: '⏳ Limit reached',
  paused: '⏸️ Paused',
  waiting: '💬 Waiting for you',
  stalled: '❌ Stalled',
  stopped: '⏹️ Stopped',
  error: '🚨 Error',
};

export function stateName(lastRun: LastRun): string {
  if (lastRun.state === 'stopped') return HEADINGS[lastRun.stop.outcome];
  return lastRun.state === 'new' ? '🕒 Queued' : '🔄 Working';
}

export function progressText({ done, total, tasks }: Overview): string {
  return tasks.length === 0 ? 'no plan yet' : `${done} of ${plural(total, 'task')}`;
}

export function heading(lastRun: LastRun, overview: Overview): string {
  return `### ${stateName(lastRun)} · ${progressText(overview)}`;
}

/** The last run has ended and the checklist says that it goes on: its job died, or GitHub was down, before it could tell. */
export function isViewStale(body: string, journal: Journal): boolean {
  const going = [stateName({ state: 'new' }), stateName({ state: 'unfinished' })];
  return (
    lastRunOf(journal).state === 'stopped' && going.some((name) => shownChecklist(body)?.includes(`\n### ${name} ·`))
  );
}

export function showsDone(body: string): boolean {
  return shownChecklist(body)?.includes(`\n### ${HEADINGS.done} ·`) ?? false;
}

/** Whether the checklist has been written by a run, and not only when the pull request was opened. */
export function showsRun(body: string): boolean {
  return shownChecklist(body)?.includes(`\n### ${stateName({ state: 'new' })} ·`) === false;
}

export function totalsText(totals: Totals): string {
  return `${plural(totals.iterations, 'iteration')} · ${formatSeconds(totals.seconds)} · ${formatCost(totals)}`;
}

/** What a person should do about a stop, as Markdown. */
export function nextStep({ outcome, cause }: Stop): string {
  if (cause === 'checks')
    return outcome === 'stalled'
      ? 'Comment `/ralph continue` with a hint, or fix the check yourself.'
      : 'Once the checks pass, comment `/ralph continue`, or leave it to the nightly run.';
  if (cause === 'protected')
    return 'Run that on this branch, read the change, commit and push. If it is not wanted, or you have done it another way, change the task to `[ ] ~~Its title~~` in the plan. Then comment `/ralph continue`.';
  if (cause === 'question') return 'Answer in a comment on the pull request, and Ralph goes on.';
  if (cause === 'plan-in-doubt' || cause === 'bad-plan')
    return 'Comment `/ralph replan`, and the planner rewrites the plan with every open box kept. Or edit it yourself, and comment `/ralph continue`.';
  if (cause === 'approval')
    return 'Read the plan, and edit it if you like. Then comment `/ralph continue`, or `/ralph replan` with what to change.';
  if (cause === 'blocked')
    return 'Do the blocked tasks yourself and tick them in the plan, or `/ralph skip` them. Then comment `/ralph continue`.';
  if (cause === 'closed' || cause === 'parent-label-removed')
    return 'To go on, reopen the pull request or take it out of the merge queue if need be, and comment `/ralph continue`.';
  if (cause === 'signal' || outcome === 'limit') return 'Comment `/ralph continue`, or leave it to the nightly run.';
  return {
    done: 'Review and merge. For changes, comment on the code, or say what you want to `@ralph`.',
    paused: 'The nightly run resumes this once that has passed, or you can comment `/ralph continue`.',
    waiting: 'Comment `/ralph continue` when it can go on.',
    stalled: 'Comment `/ralph continue` with a hint, `/ralph replan` to split the task, or `/ralph skip`.',
    stopped: 'Nothing more happens until you comment `/ralph continue`.',
    error: 'Once that is fixed, comment `/ralph continue`.',
  }[outcome];
}

/** The reason, what lies behind it, and the next step. */
export function stopParagraphs(stop: Stop): string[] {
  const { reason, detail = '', cause } = stop;
  const isProse = cause === 'question' || cause === 'closed' || cause === 'parent-label-removed';
  const shown = isProse ? descriptionMarkdown(detail).replace(/^/gm, '> ') : fencedMarkdown(tail(detail, 3000));
  // The heading says all that there is to say of finished work.
  const why = stop.outcome === 'done' ? [] : [inlineMarkdown(reason, 1500)];
  return [...why, ...(detail ? [shown] : []), `**Next:** ${nextStep(stop)}`];
}

/** The answer to `/ralph status`. */
export function renderStatus(tasks: readonly Task[], journal: Journal): string {
  const lastRun = lastRunOf(journal);
  const overview = overviewOf(tasks, journal);
  const { current } = overview;
  const lines = lastRun.state === 'stopped' ? stopParagraphs(lastRun.stop) : [];
  if (current) lines.unshift(`Current task: ${inlineMarkdown(current.title, 300)}`);
  if (lastRun.state === 'unfinished')
    lines.push('If its job has died, the nightly run or `/ralph continue` resumes it.');
  return [heading(lastRun, overview), ...lines, `So far: ${totalsText(overview.totals)}`].join('\n\n');
}
