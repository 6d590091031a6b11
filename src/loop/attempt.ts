import { startAgent } from './agent.ts';
import { setUp } from './baseline.ts';
import type { Run } from './context.ts';
import { PHASES } from './phases/phases.ts';
import type { Assignment, Attempt, State } from './state.ts';
import { faultOf } from './stops.ts';
import type { WorkerTree } from './workers/workers.ts';

/** Turns an assignment into an attempt. The branch stays as it is. Undefined when the run was cut short before that. */
export type Worker = (
  run: Run,
  state: State,
  assignment: Assignment,
  cancel?: AbortSignal,
) => Promise<Attempt | undefined>;

/** Has a fresh agent work in the run's checkout, or in its worker's tree. */
export const makeAttempt: Worker = async (run, state, assignment, cancel) => {
  if (!assignment.worker || !run.workers || !cancel) return attemptIn(run, state, assignment);
  const own = await run.workers.enter(assignment.worker, state);
  const { workspace, referee } = own;
  const signal = AbortSignal.any([run.signal, cancel]);
  return attemptIn({ ...run, workspace, referee, signal }, state, assignment, own);
};

async function attemptIn(
  run: Run,
  state: State,
  assignment: Assignment,
  own?: WorkerTree,
): Promise<Attempt | undefined> {
  const { workspace, signal, emit } = run;
  const { phase, title, attempt, task, n, worker, isAlone } = assignment;
  // The last attempt may have installed dependencies of its own.
  await setUp(run, state.tree);
  if (signal.aborted) return undefined;

  const startedAt = performance.now();
  workspace.transcript.open(`iteration-${n}`);
  emit({ type: 'iteration', iteration: n, phase, task: title, attempt, worker });

  const { given, earlierWork, collect } = await PHASES[phase].prepare(run, state, assignment);
  const outcome = await startAgent(run, state, assignment, earlierWork);
  own?.referee.gates.noticeRedoneSetup();
  // The money is spent, so even a fault must not lose the attempt.
  const product = await collect().catch(async (error: unknown) => {
    await own?.stash();
    return { ...given, fault: faultOf(error, workspace.environments.secrets) };
  });
  const hasWorked = outcome.hasWorked || product.tree !== given.tree;
  return {
    ...{ n, phase, title, attempt, worker, isAlone, base: state.head, ...outcome, ...product, hasWorked },
    task: task && { id: task.id, details: task.details },
    seconds: (performance.now() - startedAt) / 1000,
  };
}
