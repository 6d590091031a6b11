import type { GateRun, GateRunner, RunGates } from './gates/gates.ts';

const LEAST_MS = 30_000;
// A trial that is ended has two seconds to leave, and its tree must be cleared away.
const RESERVE_MS = 4000;

class OutOfTime extends Error {}

/** The time that judging may take beyond the gates' own run: twice theirs, or 30 s. */
export class Budget {
  /** Whether some check has been left unfinished. */
  isCutShort = false;
  readonly #deadline: number;

  constructor(runs: readonly GateRun[]) {
    this.#deadline = performance.now() + Math.max(LEAST_MS, 2000 * secondsOf(runs)) - RESERVE_MS;
  }

  /** The same gates, whose trials end the check that is under way when the time is used up. */
  bound(gates: GateRunner): GateRunner {
    return {
      temp: gates.temp,
      isConfined: gates.isConfined,
      projectGates: (tree, seen) => gates.projectGates(tree, seen),
      setUp: (tree) => gates.setUp(tree),
      clean: () => gates.clean(),
      filesWith: (tree, texts) => gates.filesWith(tree, texts),
      run: gates.run,
      trial: this.#bound(gates.trial),
      inCopy: (tree, use) => {
        this.expect(0);
        return gates.inCopy(tree, (run) => use(this.#bound(run)));
      },
    };
  }

  /** Undefined when the time ran out first. */
  async within<Value>(check: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      this.isCutShort = true;
      return undefined;
    }
  }

  /** Ends the check that is under way, unless this many seconds are left. */
  expect(seconds: number): void {
    if (performance.now() + 1000 * seconds >= this.#deadline) throw new OutOfTime();
  }

  #bound(run: RunGates): RunGates {
    return async (tree, gates, round) => {
      this.expect(0);
      const runs = await run(tree, gates, { ...round, deadline: this.#deadline });
      if (runs.some(({ cause }) => cause === 'timeout')) this.expect(0.1);
      return runs;
    };
  }
}

export function secondsOf(runs: readonly GateRun[]): number {
  return runs.reduce((sum, { seconds }) => sum + seconds, 0);
}

/** In milliseconds: when tests that took this many seconds are taken to hang. */
export function hangsAfter(seconds: number): number {
  return 4000 + 3000 * seconds;
}
