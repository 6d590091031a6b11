import type { CommittedEvent } from '../journal/events.ts';
import { lastIteration } from '../journal/history.ts';
import type { IterationRecord } from '../journal/records.ts';
import { commitBooks, keptMoving, MOST_RACES, publish } from './branch.ts';
import { iterationMessage } from './commit-message.ts';
import type { Assignment } from './decide.ts';
import { notify } from './notify.ts';
import { build } from './phases/build.ts';
import { plan } from './phases/plan.ts';
import { review } from './phases/review.ts';
import type { Run } from './run-state.ts';
import type { Ruling, Turn } from './turn.ts';

/** How an iteration ends. Code that it commits is staged; nothing else has been changed yet. */
export interface Conclusion {
  ruling: Ruling;
  /** The commit that it merges. */
  merged?: string;
  /** Makes its changes to the plan and the other books. */
  enter?(iteration: number): void;
}

/** An iteration whose agent has finished. */
export interface Attempt {
  turn: Turn;
  /** `races` counts the times that someone else has pushed first, each of which moved the run to their commit. */
  conclude(races: number): Promise<Conclusion>;
}

const PHASES = { plan, build, review };

/** One attempt at one task: a fresh agent, a judgement, and one commit that is pushed before anything else happens. */
export async function iterate(run: Run, assignment: Assignment): Promise<void> {
  const { workspace, config, emit } = run.options;
  const { phase, title: task, attempt } = assignment;
  const startedAt = performance.now();
  const n = Math.max(lastIteration(run.books.journal)?.n ?? 0, run.iterations.at(-1)?.n ?? 0) + 1;
  workspace.transcript.open(`iteration-${n}`);
  emit({ type: 'iteration', iteration: n, phase, task, attempt });

  const position = run.iterations.length;
  const enterRecord = (ruling: Ruling): IterationRecord => {
    const seconds = Math.round((performance.now() - startedAt) / 100) / 10;
    const { facts } = run.unrecorded;
    const record: IterationRecord = { type: 'iteration', n, phase, task, attempt, seconds, ...facts, ...ruling };
    run.iterations[position] = record;
    run.books.record(record);
    return record;
  };
  const recordFault = (error: unknown): never => {
    if (run.unrecorded.facts) enterRecord({ result: 'interrupted' });
    throw error;
  };

  const { turn, conclude } = await PHASES[phase](run, assignment).catch(recordFault);
  for (let races = 0; races < MOST_RACES; races++) {
    const { ruling, merged, enter } = await conclude(races).catch(recordFault);
    const record = enterRecord(ruling);
    enter?.(n);
    const commit = await commitBooks(run, iterationMessage(record, config.mode, turn.report?.title), merged);
    run.unpublished = commit;
    if (!(await publish(run))) continue;

    run.unpublished = undefined;
    run.unrecorded = {};
    if (merged) run.base = merged;
    run.commits.set(n, commit);
    const event: CommittedEvent = { type: 'committed', iteration: n, task, result: record.result, commit, record };
    emit(event);
    run.showSnapshot();
    await notify(run, event);
    return;
  }
  throw keptMoving();
}
