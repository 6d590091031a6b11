import type { Config } from '../../config/schema.ts';
import type { Emit } from '../../journal/events.ts';
import type { StatePaths } from '../../journal/paths.ts';
import { CheckoutRunner, type RunnerOptions } from '../../referee/gates/runner.ts';
import type { Referee } from '../../referee/referee.ts';
import { announceDrop } from './drops.ts';
import type { Workspace } from './workspace.ts';

/** A referee that runs its gates in this workspace. */
export function openReferee(
  options: { workspace: Workspace; config: Config; paths?: StatePaths; signal: AbortSignal; emit: Emit },
  setup: Pick<RunnerOptions, 'detectsSetup' | 'isInstalled' | 'judge'>,
): Referee {
  const { workspace, config, signal, emit } = options;
  const { checkout, executor, environments } = workspace;
  const gates = new CheckoutRunner({
    ...{ checkout, executor, config, signal, emit, ...setup },
    env: environments.project,
    withheld: Object.keys(environments.withheld),
    onDrop: (changes, why) => announceDrop(options, changes, why),
  });
  return { config, trees: checkout.trees, gates };
}

/**
 * When a run's trees run `setup`. On a person's machine one that they did not write is never run, except side by side:
 * what an agent installs in its own tree is then in no other.
 */
export function setupRules(
  config: Config,
  { onRunner }: Workspace,
): Pick<RunnerOptions, 'detectsSetup' | 'isInstalled'> {
  const isOnDemand = !onRunner && config.parallel > 1 && config.setup === undefined;
  return { detectsSetup: onRunner || isOnDemand, isInstalled: isOnDemand };
}
