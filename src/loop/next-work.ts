import { MODES } from '../config/modes.ts';
import { CONFIG_PATH, type Config, type Phase } from '../config/schema.ts';
import { areGapsStale } from '../journal/gaps.ts';
import { failedTries, isPersonsRequest, recordsOf, since, triesAt } from '../journal/history.ts';
import type { IncomingTask } from '../journal/inbox.ts';
import type { Stop } from '../journal/outcome.ts';
import type { Journal, JournalRecord, RequestRecord } from '../journal/records.ts';
import { commitsCode } from '../journal/result.ts';
import { areChecksStale, disputeOf, latestChecks, unmetChecks } from '../journal/review-checks.ts';
import type { TrackedTask } from '../journal/tasks.ts';
import { describeFailures, isRed } from '../referee/gates/gates.ts';
import { formatList, plural } from '../text/format.ts';
import { LIMITS } from '../text/limits.ts';
import { isInFolder } from './files.ts';
import { describeHeld, heldStop } from './holds.ts';
import { taskFor } from './phases/review-checks.ts';
import { type Choice, chooseTask, chooseWorker } from './schedule.ts';
import { iterationsUsed, moneyLeft, nextIteration } from './spending.ts';
import type { Assignment } from './state.ts';
import type { Rule, Situation, Step } from './step.ts';
import { costLimit, interruption, limitStop, stalledStop } from './stops.ts';
import { unfitPlanStop } from './unfit-plan.ts';

// What the plan calls for next, in a run that nothing has cut short. It is a part of `decide`.

const TITLES = { plan: 'Plan the work', review: 'Review the work', repair: 'Fix the failing gates' } as const;

const MOST_TASKS_A_CHECK = 2;

// Completion is tested before limits, so a run that finishes on its last iteration is done.
const RULES: readonly Rule[] = [
  makePlan,
  awaitApproval,
  buildTask,
  repairGates,
  stopWithoutWork,
  recheck,
  meetRequirements,
  review,
  awaitProtectedEdits,
  checkLast,
  stopWithoutGate,
  cleanUp,
  awaitChecks,
];

export function nextWork(situation: Situation): Step {
  for (const rule of RULES) {
    const step = rule(situation);
    if (step) return step;
  }
  const { tasks, journal } = situation.state.files;
  const ticked = tasks.filter(({ state }) => state === 'done').length;
  const skipped = ticked < tasks.length ? `, and ${tasks.length - ticked} skipped` : '';
  const disputed = latestChecks(journal).flatMap((check) => (disputeOf(check, tasks) ? `"${check.requirement}"` : []));
  const disputes =
    disputed.length > 0 ? ` A builder disputes the review's failing check of ${formatList(disputed)}.` : '';
  return stop({ outcome: 'done', reason: `${plural(ticked, 'task')} done${skipped}.${disputes}` });
}

function makePlan(situation: Situation): Step | undefined {
  const { state, config } = situation;
  const { plan, tasks, journal } = state.files;
  if (isReplanAsked(journal)) return assignPhase(situation, 'plan');
  const unfit = unfitPlanStop(state.files);
  if (unfit) return stop(unfit);
  return !plan || tasksWithoutVerify(tasks, config).length > 0 ? assignPhase(situation, 'plan') : undefined;
}

function awaitApproval({ state: { files }, config }: Situation): Step | undefined {
  if (!config['approve-plan'] || !awaitsApproval(files.journal)) return undefined;
  return stop({
    outcome: 'waiting',
    cause: 'approval',
    reason: `The plan is ready to read: ${plural(files.tasks.length, 'task')}.`,
  });
}

function buildTask(situation: Situation): Step | undefined {
  const { state, config } = situation;
  if (!state.files.tasks.some((task) => task.state === 'open')) return undefined;
  const choice = chooseTask(state, config);
  if (!choice) return stop(heldStop(state, config));
  const step = assign(situation, { ...choice, phase: 'build', title: choice.task.title, tries: choice.task.tries });
  return step.kind === 'stop' ? stop({ ...step.stop, reason: step.stop.reason + describeHeld(state, config) }) : step;
}

function repairGates(situation: Situation): Step | undefined {
  const { baseline, files } = situation.state;
  if (!baseline) return { kind: 'check-head' };
  const red = baseline.runs.filter(isRed);
  if (red.length === 0) return undefined;
  const wait = (reason: string): Step => stop({ outcome: 'waiting', cause: 'red-gate', reason });
  const names = formatList(red.map(({ name }) => name));
  const earlier = files.tasks.findLast(
    ({ origin }) => origin?.origin === 'repair' || origin?.origin === 'clean-repair',
  );
  if (earlier && earlier.state !== 'done')
    return wait(
      `A gate is red (${names}), and the task to fix it was ${earlier.state}. Fix it, or open that task again.`,
    );
  if (files.tasks.length >= LIMITS.planTasks)
    return wait(`A gate is red, and the plan of ${files.tasks.length} tasks has no room for one to fix it.`);
  const limit = limitReached(situation, 'build');
  if (limit) return stop({ ...limit, reason: `${limit.reason} A gate is still red: ${names}.` });

  const commands = `Red: ${formatList(red.map(({ command }) => command))}`;
  const task: IncomingTask = baseline.isClean
    ? {
        title: TITLES.repair,
        origin: 'clean-repair',
        details: `${commands}\nIn a clean checkout: ${describeFailures(red).reason}`,
      }
    : { title: TITLES.repair, origin: 'repair', details: commands };
  return { kind: 'add-tasks', tasks: [task] };
}

function stopWithoutWork({ state }: Situation): Step | undefined {
  const blocked = state.files.tasks.filter((task) => task.state === 'blocked').map(({ title }) => `"${title}"`);
  if (blocked.length > 0)
    return stop({
      outcome: 'waiting',
      cause: 'blocked',
      reason: `Only blocked tasks are left: ${formatList(blocked)}.`,
    });
  if (state.changesCode) return undefined;
  const reason =
    'No task is open, but nothing has changed apart from the plan. Check whether the goal was already met.';
  return stop({ outcome: 'waiting', cause: 'no-work', reason });
}

function recheck({ state, config, clock }: Situation): Step | undefined {
  const { journal } = state.files;
  if (!areGapsStale(journal) && !areChecksStale(journal)) return undefined;
  return clock.isTimeUp ? stop(interruption(false, config, journal)) : { kind: 'recheck' };
}

/** Two checks that contradict each other would take turns for ever. */
function meetRequirements({ state: { files } }: Situation): Step | undefined {
  const unmet = unmetChecks(latestChecks(files.journal), files.tasks);
  if (unmet.length === 0) return undefined;
  const earlier = recordsOf(since(files.journal, isPersonsRequest), 'task');
  const hasRoom = files.tasks.length + unmet.length <= LIMITS.planTasks;
  const stuck = unmet.find(
    ({ requirement }) =>
      !hasRoom || earlier.filter((task) => task.requirement === requirement).length >= MOST_TASKS_A_CHECK,
  );
  if (!stuck) return { kind: 'add-tasks', tasks: unmet.map(taskFor) };
  const reason = `The review's check of "${stuck.requirement}" fails again, after other work. If that check is wrong, say so as guidance.`;
  return stop({ outcome: 'stalled', cause: 'max-attempts', reason, detail: stuck.after.output || undefined });
}

function review(situation: Situation): Step | undefined {
  return isReviewDue(situation.state.files.journal, situation.config['review-rounds'])
    ? assignPhase(situation, 'review')
    : undefined;
}

function awaitProtectedEdits({ state: { unapplied = [] } }: Situation): Step | undefined {
  if (unapplied.length === 0) return undefined;
  const tasks = formatList([...new Set(unapplied.map(({ task }) => `"${task}"`))]);
  const paths = formatList([...new Set(unapplied.flatMap((record) => record.protected ?? []))]);
  const reason = `The work on ${tasks} changes ${paths}, which only a person may change.`;
  return stop({ outcome: 'waiting', cause: 'protected', reason });
}

function stopWithoutGate({ state, config }: Situation): Step | undefined {
  if (config.gates || state.baseline?.runs.length) return undefined;
  const reason = `The tasks are ticked, but no gate has checked them. Name your test command under "gates" in ${CONFIG_PATH}, or write "gates: {}" there if the project has none.`;
  return stop({ outcome: 'waiting', cause: 'no-gate', reason });
}

function checkLast({ state, config, clock }: Situation): Step | undefined {
  if (state.baseline?.isClean) return undefined;
  return clock.isTimeUp ? stop(interruption(false, config, state.files.journal)) : { kind: 'check-last' };
}

/** It comes before the repository's CI, which is to judge the very commit that people will merge. */
function cleanUp({ state, config }: Situation): Step | undefined {
  const hasFolder = [...state.published.onBranch.keys()].some((path) => isInFolder(path, state.files.paths));
  return config.cleanup && hasFolder ? { kind: 'clean-up' } : undefined;
}

function awaitChecks({ state, config, clock }: Situation): Step | undefined {
  const { checks, head, files } = state;
  const wait = (reason: string): Step => stop({ outcome: 'waiting', cause: 'checks', reason });
  const known = (checks?.head ?? head) === head ? checks : undefined;
  if (!checks || known?.state === 'passed') return undefined;
  if (known?.state === 'held') return wait(known.reason);
  if (known?.state !== 'failed')
    return clock.isTimeUp ? wait('The run reached max-time while it waited for the checks.') : { kind: 'poll-checks' };

  const earlier = recordsOf(since(files.journal, isPersonsRequest), 'task');
  const tries = config['max-attempts'];
  const stuck = known.tasks.find(({ title }) => earlier.filter((task) => task.title === title).length >= tries);
  if (stuck) {
    const reason = `"${stuck.title}" was tried ${plural(tries, 'time')}, and the check still fails.`;
    return stop({ outcome: 'stalled', cause: 'checks', reason, detail: stuck.details });
  }
  if (files.tasks.length >= LIMITS.planTasks)
    return wait('A check fails, and the plan has no room for a task to fix it.');
  return { kind: 'add-tasks', tasks: known.tasks };
}

function assignPhase(situation: Situation, phase: 'plan' | 'review'): Step {
  const { state, config } = situation;
  const choice = chooseWorker(state, config);
  if (!choice) return { kind: 'wait' };
  return assign(situation, { ...choice, phase, title: TITLES[phase], tries: triesAt(state.files.journal, phase) });
}

function assign(situation: Situation, work: Choice & Pick<Assignment, 'phase' | 'title' | 'tries' | 'task'>): Step {
  const { state, config } = situation;
  const failures = failedTries(work.tries, state.files.journal);
  const obstacle = stalledStop(work.title, failures, config) ?? limitReached(situation, work.phase);
  if (obstacle) return stop(obstacle);
  if (!state.baseline) return { kind: 'check-head' };
  return { kind: 'attempt', assignment: { ...work, n: nextIteration(state), attempt: failures.length + 1 } };
}

function limitReached({ state, config, clock }: Situation, phase: Phase): Stop | undefined {
  const { journal } = state.files;
  const asked = state.request?.iterations;
  const iterations = asked ?? config['max-iterations'];
  // A finished plan should not wait a night for its review.
  const isOverCount = iterationsUsed(state) >= iterations + (phase === 'review' ? 1 : 0);
  if (isOverCount && asked)
    return {
      outcome: 'waiting',
      cause: 'max-iterations',
      reason: `The run has used the ${plural(iterations, 'iteration')} asked for.`,
    };
  if (isOverCount) return limitStop(config, journal, 'max-iterations', String(iterations));
  if (moneyLeft(state, config).dollars <= 0) return costLimit(state, config);
  return clock.isTimeUp ? interruption(false, config, journal) : undefined;
}

function stop(reason: Stop): Step {
  return { kind: 'stop', stop: reason };
}

/** Open tasks that break the mode's rule. Those that the loop added had no planner to give them a `Verify:`. */
export function tasksWithoutVerify(tasks: readonly TrackedTask[], config: Config): TrackedTask[] {
  if (!MODES[config.mode].mustHaves) return [];
  return tasks.filter(({ state, verify, origin }) => state === 'open' && verify.length === 0 && !origin);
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
  return requestsSincePlan(journal).some(({ kind }) => kind === 'replan');
}

export function requestsSincePlan(journal: Journal): RequestRecord[] {
  return recordsOf(since(journal, hasResult('planned')), 'request');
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
