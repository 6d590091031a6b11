import { RunError } from '../../journal/outcome.ts';
import { hasPythonPackages, sharesPython } from '../../toolchains/python.ts';
import { openReferee, setupRules } from '../workspace/referee.ts';
import type { Origin, Place } from './tree.ts';

/** Runs `setup` in the workers' trees, which may all install into one Python environment. */
export class Installs {
  readonly #origin: Origin;
  #last: Promise<unknown> | undefined;
  #hasRun = false;

  constructor(origin: Origin) {
    this.#origin = origin;
  }

  /** Call when `setup` starts in a worker's tree. */
  noteRun(): void {
    this.#hasRun = true;
  }

  async ensure(worker: number, { referee }: Place, tree: string, env?: NodeJS.ProcessEnv): Promise<void> {
    const { workspace, signal } = this.#origin;
    const turn = Promise.resolve(sharesPython(workspace.checkout.root) && this.#last);
    const running = turn.then(() => referee.gates.setUp(tree, env));
    this.#last = running.catch(() => {});
    const failure = await running;
    if (!failure || signal.aborted) return;
    const fix =
      'It must be able to run in several trees at once: give each its own ports and databases by RALPH_WORKER, or set "parallel: 1".';
    throw new RunError(`In worker ${worker}'s tree: ${failure.reason} ${fix}`, failure.output);
  }

  /** A person's editable install would otherwise point at a tree that is gone. */
  async handBack(): Promise<void> {
    const { workspace, config } = this.#origin;
    const { root, tree } = workspace.checkout;
    const isDue = this.#hasRun && !workspace.onRunner && hasPythonPackages(root);
    this.#hasRun = false;
    if (!isDue) return;
    // The run's own signal has fired if it was cancelled, or is out of time.
    const { signal } = new AbortController();
    const { detectsSetup } = setupRules(config, workspace);
    const failure = await openReferee({ ...this.#origin, signal }, { detectsSetup }).gates.setUpAgain(tree);
    if (failure)
      throw new RunError(`${failure.reason} Run it yourself, so that an editable install is your own again.`);
  }
}
