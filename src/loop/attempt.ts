import { lastIteration } from '../journal/history.ts';
import { startAgent } from './agent.ts';
import { setUp } from './baseline.ts';
import type { Run } from './context.ts';
import { PHASES } from './phases/phases.ts';
import type { Assignment, Attempt, State } from './state.ts';
import { faultOf } from './stops.ts';

/** Turns an assignment into an attempt. The branch stays as it is. Undefined when the run was cut short before that. */
export type Worker = (run: Run, state: State, assignment: Assignment) => Promise<Attempt | undefined>;

/** Has a fresh agent work in the run's checkout. */
export async function makeAttempt(run: Run, state: State, assignment: Assignment): Promise<Attempt | undefined> {
  const { workspace, signal, emit } = run;
  const { phase, title, attempt, task } = assignment;
  // The last attempt may have installed dependencies of its own.
  await setUp(run, state.tree);
  if (signal.aborted) return undefined;

  const startedAt = performance.now();
  const n = Math.max(lastIteration(state.files.journal)?.n ?? 0, state.iterations.at(-1)?.n ?? 0) + 1;
  workspace.transcript.open(`iteration-${n}`);
  emit({ type: 'iteration', iteration: n, phase, task: title, attempt });

  const { given, earlierWork, collect } = await PHASES[phase].prepare(run, state, assignment);
  const outcome = await startAgent(run, state, assignment, earlierWork);
  // The money is spent, so even a fault must not lose the attempt.
  const product = await collect().catch((error: unknown) => ({
    ...given,
    fault: faultOf(error, workspace.environments.secrets),
  }));
  const hasWorked = outcome.hasWorked || product.tree !== given.tree;
  return {
    ...{ n, phase, title, attempt, base: state.head, ...outcome, ...product, hasWorked },
    task: task && { id: task.id, details: task.details },
    seconds: (performance.now() - startedAt) / 1000,
  };
}
