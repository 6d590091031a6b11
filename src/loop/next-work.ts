import { MODES } from '../config/modes.ts';
import type { Config, Phase } from '../config/schema.ts';
import { failedTries, isPersonsRequest, recordsOf, since, triesAt } from '../journal/history.ts';
import type { IncomingTask } from '../journal/inbox.ts';
import type { Stop } from '../journal/outcome.ts';
import { type Journal, type JournalRecord, LAST_CHECK } from '../journal/records.ts';
import { commitsCode } from '../journal/result.ts';
import { currentTask, type TrackedTask } from '../journal/tasks.ts';
import { describeFailures, isRed } from '../referee/gates/gates.ts';
import { formatList, plural } from '../text/format.ts';
import { LIMITS } from '../text/limits.ts';
import { planFaultOf } from './files.ts';
import { iterationsUsed, moneyLeft, nextIteration } from './spending.ts';
import { type Situation, type Step, stop } from './step.ts';
import { costLimit, interruption, limitStop, stalledStop } from './stops.ts';
import { type Choice, chooseTask, describeHeld, heldStop } from './workers/schedule.ts';

// What the plan calls for next, in a run that nothing has cut short. It is a part of `decide`.

const TITLES = { plan: 'Plan the work', review: 'Review the work', repair: 'Fix the failing gates' } as const;

/** Completion is tested before limits, so a run that finishes on its last iteration is done. */
export function nextWork(situation: Situation): Step {
  const { state, config } = situation;
  const { plan, tasks, journal } = state.files;
  const planFault = planFaultOf(state.files, config);
  if (isReplanAsked(journal)) return assign(situation, 'plan');
  if (planFault) return stop({ outcome: 'waiting', reason: `The plan needs fixing. ${planFault}` });
  if (!plan || tasksWithoutVerify(tasks, config).length > 0) return assign(situation, 'plan');
  if (config['approve-plan'] && awaitsApproval(journal)) {
    const reason = `The plan is ready to read: ${plural(tasks.length, 'task')}.`;
    return stop({ outcome: 'waiting', cause: 'approval', reason });
  }
  const task = currentTask(tasks);
  if (!task) return repairGates(situation) ?? finish(situation);
  if (config.parallel === 1) return assign(situation, { task });
  const choice = chooseTask(state, config);
  if (!choice) return stop(heldStop(state, config));
  const step = assign(situation, choice);
  return step.kind === 'stop' ? stop({ ...step.stop, reason: step.stop.reason + describeHeld(state, config) }) : step;
}

/** Open tasks that break the mode's rule. Those that the loop added had no planner to give them a `Verify:`. */
export function tasksWithoutVerify(tasks: readonly TrackedTask[], config: Config): TrackedTask[] {
  if (!MODES[config.mode].mustHaves) return [];
  return tasks.filter(({ state, verify, origin }) => state === 'open' && verify.length === 0 && !origin);
}

function repairGates(situation: Situation): Step | undefined {
  const { baseline = [], files, lastCheck, head } = situation.state;
  const red = baseline.filter(isRed);
  if (red.length === 0) return undefined;
  const wait = (reason: string): Step => stop({ outcome: 'waiting', reason });
  const names = formatList(red.map(({ name }) => name));
  const earlier = files.tasks.findLast(({ origin }) => origin?.origin === 'repair');
  if (earlier && earlier.state !== 'done') {
    return wait(
      `A gate is red (${names}), and the task to fix it was ${earlier.state}. Fix it, or open that task again.`,
    );
  }
  if (files.tasks.length >= LIMITS.planTasks)
    return wait(`A gate is red, and the plan of ${files.tasks.length} tasks has no room for one to fix it.`);
  const isLast = lastCheck?.head === head;
  const details = `Red: ${formatList(red.map(({ command }) => command))}${isLast ? `\n${describeFailures(red).reason}` : ''}`;
  const task: IncomingTask = {
    title: TITLES.repair,
    origin: 'repair',
    details,
    source: isLast ? LAST_CHECK : undefined,
  };
  const limit = limitReached(situation, 'build');
  return limit?.kind === 'stop'
    ? stop({ ...limit.stop, reason: `${limit.stop.reason} A gate is still red: ${names}.` })
    : { kind: 'repair', task };
}

function finish(situation: Situation): Step {
  const { files, changesCode, lastCheck, head } = situation.state;
  const { tasks, journal } = files;
  const blocked = tasks.filter(({ state }) => state === 'blocked').map(({ title }) => `"${title}"`);
  if (blocked.length > 0)
    return stop({
      outcome: 'waiting',
      cause: 'blocked',
      reason: `Only blocked tasks are left: ${formatList(blocked)}.`,
    });
  if (!changesCode) {
    const reason =
      'No task is open, but nothing has changed apart from the plan. Check whether the goal was already met.';
    return stop({ outcome: 'waiting', reason });
  }
  if (isReviewDue(journal, situation.config['review-rounds'])) return assign(situation, 'review');
  if (lastCheck?.head !== head)
    return situation.clock.isTimeUp ? stop(interruption(false, situation.config, journal)) : { kind: 'check-last' };
  const ticked = tasks.filter(({ state }) => state === 'done').length;
  const skipped = ticked < tasks.length ? `, and ${tasks.length - ticked} skipped` : '';
  return afterChecks(situation, { outcome: 'done', reason: `${plural(ticked, 'task')} done${skipped}.` });
}

function afterChecks({ state, config, clock }: Situation, done: Stop): Step {
  const { checks, head, handedIn, files } = state;
  const wait = (reason: string): Step => stop({ outcome: 'waiting', cause: 'checks', reason });
  if (!checks) return stop(done);
  if (handedIn !== head) return { kind: 'hand-in', stop: { ...done, awaitsChecks: true } };
  const known = (checks.head ?? head) === head ? checks : undefined;
  if (known?.state === 'passed') return stop(done);
  if (known?.state === 'held') return wait(known.reason);
  if (known?.state !== 'failed')
    return clock.isTimeUp ? wait('The run reached max-time while it waited for the checks.') : { kind: 'poll-checks' };

  const earlier = recordsOf(since(files.journal, isPersonsRequest), 'task');
  const tries = config['max-attempts'];
  const stuck = known.tasks.find(({ title }) => earlier.filter((task) => task.title === title).length >= tries);
  if (stuck)
    return stop({
      outcome: 'stalled',
      cause: 'checks',
      reason: `"${stuck.title}" was tried ${plural(tries, 'time')}, and the check still fails.`,
      detail: stuck.details,
    });
  return files.tasks.length < LIMITS.planTasks
    ? { kind: 'fix-checks', tasks: known.tasks }
    : wait('A check fails, and the plan has no room for a task to fix it.');
}

function assign(situation: Situation, subject: 'plan' | 'review' | Choice | { task: TrackedTask }): Step {
  const { state, config } = situation;
  const { journal } = state.files;
  const work =
    typeof subject === 'string'
      ? { phase: subject, title: TITLES[subject], tries: triesAt(journal, subject) }
      : { phase: 'build' as const, title: subject.task.title, tries: subject.task.tries, ...subject };
  const failures = failedTries(work.tries, journal);
  const stalled = stalledStop(work.title, failures, config);
  if (stalled) return stop(stalled);
  const start: Step | undefined = state.request?.isUnpublished ? { kind: 'start' } : undefined;
  const budget = moneyLeft(state, config).dollars;
  const assignment = { n: nextIteration(state), budget, ...work, attempt: failures.length + 1 };
  return limitReached(situation, work.phase) ?? start ?? { kind: 'attempt', assignment };
}

function limitReached({ state, config, clock }: Situation, phase: Phase): Step | undefined {
  const { journal } = state.files;
  const asked = state.request?.iterations;
  const iterations = asked ?? config['max-iterations'];
  // A finished plan should not wait a night for its review.
  const isOverCount = iterationsUsed(state) >= iterations + (phase === 'review' ? 1 : 0);
  if (isOverCount && asked)
    return stop({ outcome: 'waiting', reason: `The run has used the ${plural(iterations, 'iteration')} asked for.` });
  if (isOverCount) return stop(limitStop(config, journal, `max-iterations (${iterations})`));
  if (moneyLeft(state, config).dollars <= 0) return stop(costLimit(state, config));
  return clock.isTimeUp ? stop(interruption(false, config, journal)) : undefined;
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
