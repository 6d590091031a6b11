import { judgePlan } from './phases/plan.ts';
import { judgeReview } from './phases/review.ts';
import { interrupted, rejection, sentBack } from './phases/verdicts.ts';
import { type Ended, type State, taskOf, type Verdict } from './state.ts';
import type { Situation } from './step.ts';
import { haltStop, interruption } from './stops.ts';

/** What is to come of an attempt, where no gate has a say in that. */
export function verdictWithoutGates(situation: Situation, attempt: Ended): Verdict | undefined {
  const { state, config, clock } = situation;
  const { ending } = attempt;
  switch (ending.kind) {
    case 'finished':
      if (attempt.phase === 'plan') return judgePlan(config, state.files, attempt);
      if (attempt.phase === 'review') return withoutChecks(situation, attempt);
      return withoutItsTask(state, attempt);
    case 'question':
      return { record: { result: 'blocked', question: ending.question } };
    case 'bad-report':
      return rejection('report', ending.reason);
    case 'failed':
    case 'timed-out':
      return { record: { result: ending.kind, reason: ending.reason, output: ending.output } };
    case 'cancelled':
      return interrupted(ending.reason ?? interruption(clock.isCancelled, config, state.files.journal).reason);
    default:
      if (ending.kind !== 'budget' || attempt.isAlone) return interrupted(haltStop(ending, state, config)?.reason);
      return sentBack('share-used', 'It used up its share of the money that was left.');
  }
}

function withoutChecks({ state, config }: Situation, attempt: Ended): Verdict | undefined {
  const verdict = judgeReview(config, state, attempt);
  return verdict.record.result === 'reviewed' && attempt.report?.checks?.length ? undefined : verdict;
}

function withoutItsTask(state: State, attempt: Ended): Verdict | undefined {
  const task = taskOf(state, attempt);
  if (task?.state === 'skipped') return interrupted('Its task was skipped.', 'task-changed');
  const isSame = task?.state === 'open' && task.title === attempt.title && task.details === attempt.task?.details;
  return isSame ? undefined : interrupted('Someone else changed this task meanwhile.', 'task-changed');
}
