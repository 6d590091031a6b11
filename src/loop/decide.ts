import { MODES } from '../config/modes.ts';
import type { Config, Phase } from '../config/schema.ts';
import { failedTries, originOf, recordsOf, since } from '../journal/history.ts';
import type { Stop } from '../journal/outcome.ts';
import type { Journal, JournalRecord } from '../journal/records.ts';
import { commitsCode } from '../journal/result.ts';
import { resumesUsed } from '../journal/runs.ts';
import type { Task } from '../plan/plan.ts';
import { formatCost, formatList, formatSeconds, plural } from '../text/format.ts';

export interface Situation {
  config: Config;
  /** Undefined when there is no plan, or when it cannot be read. */
  tasks: readonly Task[] | undefined;
  /** Why the plan cannot be read. */
  planFault?: string;
  journal: Journal;
  redGates: readonly string[];
  /** Whether the branch changes anything but its plan and `.ralph/`. Only read when no task is open. */
  changesCode: boolean;
  /** What the current request has used. */
  used: { iterations: number; cost: number; milliseconds: number };
  /** The N of `continue N`. */
  askedIterations?: number;
}

export interface Assignment {
  phase: Phase;
  title: string;
  attempt: number;
  /** For the build phase. */
  task?: Task;
}

export type Step =
  ({ kind: 'iterate' } & Assignment) | { kind: 'repair'; title: string } | { kind: 'stop'; stop: Stop };

const TITLES = { plan: 'Plan the work', review: 'Review the work', repair: 'Mend the failing gates' } as const;

/** What to do next. Completion is tested before limits, so a run that finishes on its last iteration is done. */
export function decide(situation: Situation): Step {
  const { config, tasks, planFault, journal } = situation;
  if (isReplanAsked(journal)) return assign(situation, 'plan', TITLES.plan);
  if (planFault) return stop({ outcome: 'waiting', reason: `The plan needs mending. ${planFault}` });
  if (!tasks || tasksWithoutVerify(tasks, journal, config).length > 0) return assign(situation, 'plan', TITLES.plan);
  if (config['approve-plan'] && awaitsApproval(journal)) {
    return stop({
      outcome: 'waiting',
      cause: 'approval',
      reason: `The plan is ready to read: ${plural(tasks.length, 'task')}.`,
    });
  }
  const task = currentTask(tasks, journal);
  return task ? assign(situation, 'build', task.title, task) : conclude(situation, tasks);
}

/** The first open task, except that a merge goes before all others, whose work it would otherwise undercut. */
export function currentTask(tasks: readonly Task[], journal: Journal): Task | undefined {
  const merges = new Set(
    recordsOf(journal, 'task').flatMap(({ origin, title }) => (origin === 'merge' ? [title] : [])),
  );
  const open = tasks.filter(({ state }) => state === 'open');
  return open.find(({ title }) => merges.has(title)) ?? open[0];
}

/** Open tasks that break the mode's rule. Those that the loop added had no planner to give them a `Verify:`. */
export function tasksWithoutVerify(tasks: readonly Task[], journal: Journal, config: Config): Task[] {
  if (!MODES[config.mode].mustHaves) return [];
  return tasks.filter(
    ({ state, verify, title }) => state === 'open' && verify.length === 0 && !originOf(journal, title),
  );
}

function conclude(situation: Situation, tasks: readonly Task[]): Step {
  const { config, journal, redGates, changesCode } = situation;
  if (redGates.length > 0) {
    const repair = tasks.findLast(({ title }) => title === TITLES.repair);
    if (!repair || repair.state === 'done')
      return limitReached(situation, 'build') ?? { kind: 'repair', title: TITLES.repair };
    const reason = `A gate is red (${formatList(redGates)}), and the task to mend it was ${repair.state}. Mend it, or open that task again.`;
    return stop({ outcome: 'waiting', reason });
  }
  const blocked = tasks.filter(({ state }) => state === 'blocked').map(({ title }) => `"${title}"`);
  if (blocked.length > 0)
    return stop({
      outcome: 'waiting',
      cause: 'blocked',
      reason: `Only blocked tasks are left: ${formatList(blocked)}.`,
    });
  if (!changesCode) {
    return stop({
      outcome: 'waiting',
      reason: 'No task is open, but nothing has changed apart from the plan. Check whether the goal was already met.',
    });
  }
  if (isReviewDue(journal, config['review-rounds'])) return assign(situation, 'review', TITLES.review);
  const ticked = tasks.filter(({ state }) => state === 'done').length;
  const skipped = ticked < tasks.length ? `, and ${tasks.length - ticked} skipped` : '';
  return stop({ outcome: 'done', reason: `${plural(ticked, 'task')} done${skipped}.` });
}

function assign(situation: Situation, phase: Phase, title: string, task?: Task): Step {
  const failures = failedTries(situation.journal, phase, title);
  const last = failures.at(-1);
  if (last && failures.length >= situation.config['max-attempts']) {
    return stop({
      outcome: 'stalled',
      reason: `"${title}" failed ${plural(failures.length, 'time')}. ${last.reason ?? ''}`.trim(),
      detail: last.output,
    });
  }
  return limitReached(situation, phase) ?? { kind: 'iterate', phase, title, attempt: failures.length + 1, task };
}

function limitReached({ config, journal, used, askedIterations }: Situation, phase: Phase): Step | undefined {
  const iterations = askedIterations ?? config['max-iterations'];
  // A finished plan should not wait a night for its review.
  const isOverCount = used.iterations >= iterations + (phase === 'review' ? 1 : 0);
  if (isOverCount && askedIterations)
    return stop({ outcome: 'waiting', reason: `The run has used the ${plural(iterations, 'iteration')} asked for.` });
  if (isOverCount) return stop(limitStop(config, journal, `max-iterations (${iterations})`));
  if (used.cost >= config['max-cost']) return stop(costLimit(config, journal));
  return used.milliseconds >= config['max-time'] ? stop(timeLimit(config, journal)) : undefined;
}

export function costLimit(config: Config, journal: Journal): Stop {
  return limitStop(config, journal, `max-cost (${formatCost({ cost: config['max-cost'] })})`);
}

export function timeLimit(config: Config, journal: Journal): Stop {
  return limitStop(config, journal, `max-time (${formatSeconds(config['max-time'] / 1000)})`);
}

function limitStop(config: Config, journal: Journal, limit: string): Stop {
  const resumes = resumesUsed(journal);
  return resumes > 0 && resumes >= config['max-resumes']
    ? { outcome: 'waiting', reason: `The run reached ${limit}, and max-resumes (${config['max-resumes']}) is used up.` }
    : { outcome: 'limit', reason: `The run reached ${limit}.` };
}

/** Only a request made after the run has stopped approves a plan: before that, no one has been shown it. */
function awaitsApproval(journal: Journal): boolean {
  const later = since(journal, hasResult('planned'));
  const shownAt = later.findIndex(({ type }) => type === 'stopped');
  const isApproved =
    shownAt >= 0 &&
    recordsOf(later.slice(shownAt), 'request').some(({ kind }) => !['schedule', 'skip', 'stop'].includes(kind));
  return later.length < journal.length && !isApproved && recordsOf(later, 'iteration').length === 0;
}

export function isReplanAsked(journal: Journal): boolean {
  return since(journal, hasResult('planned')).some((record) => record.type === 'request' && record.kind === 'replan');
}

function isReviewDue(journal: Journal, rounds: number): boolean {
  // Work asked for after `done` gets rounds of its own.
  const current = since(journal, (record) => record.type === 'stopped' && record.outcome === 'done');
  const reviews = current.filter(hasResult('reviewed')).length;
  const isUnreviewed = recordsOf(since(current, hasResult('reviewed')), 'iteration').some(({ result }) =>
    commitsCode(result),
  );
  return reviews < rounds && (isUnreviewed || (reviews === 0 && current.length === journal.length));
}

function hasResult(result: 'planned' | 'reviewed'): (record: JournalRecord) => boolean {
  return (record) => record.type === 'iteration' && record.result === result;
}

function stop(reason: Stop): Step {
  return { kind: 'stop', stop: reason };
}
