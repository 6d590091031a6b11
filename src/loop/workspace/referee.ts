import type { Config } from '../../config/schema.ts';
import type { Emit } from '../../journal/events.ts';
import type { StatePaths } from '../../journal/paths.ts';
import { CheckoutRunner } from '../../referee/gates/runner.ts';
import type { Referee } from '../../referee/referee.ts';
import { announceDrop } from './drops.ts';
import type { Workspace } from './workspace.ts';

/** A referee that runs its gates in this workspace. */
export function openReferee(
  options: { workspace: Workspace; config: Config; paths?: StatePaths; signal: AbortSignal; emit: Emit },
  detectsSetup: boolean,
): Referee {
  const { workspace, config, signal, emit } = options;
  const { checkout, executor, environments } = workspace;
  const gates = new CheckoutRunner({
    ...{ checkout, executor, config, signal, emit, detectsSetup },
    env: environments.project,
    withheld: Object.keys(environments.withheld),
    onDrop: (changes, why) => announceDrop(options, changes, why),
  });
  return { config, trees: checkout.trees, gates };
}
