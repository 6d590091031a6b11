import { describeEvidence, flagText } from '../../journal/evidence.ts';
import { recordsOf } from '../../journal/history.ts';
import { overviewOf, type TaskOverview } from '../../journal/overview.ts';
import type { IterationRecord, Journal } from '../../journal/records.ts';
import { lastRunOf } from '../../journal/runs.ts';
import { type Totals, totalsOf } from '../../journal/totals.ts';
import type { Plan, TaskState } from '../../plan/plan.ts';
import { formatCost, formatSeconds, formatTokens, plural } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import { nextStep } from '../next-step.ts';

const BOXES: Record<TaskState, string> = { open: '[ ]', done: '[x]', blocked: '[!]', skipped: '[-]' };

/** What `status` prints. `name` is the plan as one would type it. */
export function describeStatus(name: string, plan: Plan, journal: Journal): string {
  const { tasks, done, total, totals } = overviewOf(plan.tasks, journal);
  const ofTasks = new Set(tasks.flatMap(({ history }) => history));
  const others = recordsOf(journal, 'iteration').filter((record) => !ofTasks.has(record));
  const tokens = Object.values(totals.tokens).some(Boolean) ? [`Tokens: ${formatTokens(totals.tokens)}`] : [];
  return [
    [`${name}: ${done} of ${plural(total, 'task')} done`, ...plan.warnings.map((warning) => `Warning: ${warning}`)],
    tasks.flatMap(describeTask),
    others.length > 0
      ? [
          `Other work (${describeTotals(totalsOf(others))})`,
          ...others.map((record) => describeIteration(record, record.task)),
        ]
      : [],
    totals.iterations > 0 ? [`In all: ${describeTotals(totals)}`, ...tokens] : [],
    describeLastRun(name, journal),
  ]
    .flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : []))
    .join('\n\n');
}

/** For a goal whose planner has a question, or has failed so far. */
export function describeUnplanned(name: string, journal: Journal): string {
  return [`${name}: no plan yet`, '', ...describeLastRun(name, journal)].join('\n');
}

function describeTask({ task, history, tick, evidence, flags, totals }: TaskOverview): string[] {
  const restsOn = tick && describeEvidence({ evidence, tests: tick.tests });
  const skipped = task.state === 'skipped' ? ' (skipped)' : '';
  return [
    `${BOXES[task.state]} ${oneLine(task.title)}${skipped}${history.length > 0 ? ` (${describeTotals(totals)})` : ''}`,
    ...history.map((record) => describeIteration(record, record.reason ?? record.question ?? record.summary)),
    ...(restsOn ? [`    evidence: ${restsOn}`] : []),
    ...flags.map((flag) => `    ${flag.kind}: ${oneLine(flagText(flag))}`),
  ];
}

function describeIteration(record: IterationRecord, note: string | undefined): string {
  const line = `    ${record.n}. ${record.result}, ${formatSeconds(record.seconds)}, ${formatCost(record)}`;
  return note ? `${line}: ${oneLine(note, 200)}` : line;
}

function describeTotals(totals: Totals): string {
  return `${plural(totals.iterations, 'iteration')}, ${formatSeconds(totals.seconds)}, ${formatCost(totals)}`;
}

function describeLastRun(name: string, journal: Journal): string[] {
  const lastRun = lastRunOf(journal);
  if (lastRun.state === 'new') return [];
  if (lastRun.state === 'unfinished') return ['The last run has not recorded its end: it is going on, or was killed.'];
  const { stop } = lastRun;
  return [
    `Last run: ${stop.outcome}. ${oneLine(stop.reason)}`,
    ...(stop.cause === 'question' ? [`  ${oneLine(stop.detail ?? '')}`] : []),
    ...(stop.outcome === 'done' ? [] : [nextStep(stop, `ralph build ${name}`, name)]),
  ];
}
