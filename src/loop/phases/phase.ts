import { isStateFile } from '../../journal/paths.ts';
import type { Run } from '../context.ts';
import type { Assignment, Attempt, EarlierWork, Product, State, Verdict } from '../state.ts';
import { announceDrop } from '../workspace/drops.ts';

/** What differs between planning, building and reviewing. */
export interface PhaseSteps {
  /** Readies the files for the agent. */
  prepare(run: Run, state: State, assignment: Assignment): Promise<Prepared>;
  /** For an agent that finished. Undefined when the run was cut short before the verdict. */
  judge(run: Run, state: State, attempt: Attempt): Verdict | Promise<Verdict | undefined>;
}

export interface Prepared {
  /** What the agent is given. */
  given: Product;
  earlierWork?: EarlierWork;
  /** Takes what it has made out of the files. */
  collect(): Promise<Product>;
}

export function rejection(reason: string, output?: string): Verdict {
  return { record: { result: 'rejected', reason, output } };
}

/** Drops all that a planner or a reviewer changed. */
export async function dropChanges(run: Run): Promise<void> {
  const { checkout } = run.workspace;
  const changes = await checkout.scan();
  const code = changes.filter(
    (change) => !isStateFile(change.path, run.paths) && !run.referee.gates.isByProduct(change),
  );
  announceDrop(run, code, 'planning and review change no code');
  await checkout.discard(changes);
}
