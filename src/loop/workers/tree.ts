import { delimiter, join } from 'node:path';
import type { Config } from '../../config/schema.ts';
import type { Environments } from '../../exec/environment.ts';
import { makeWorkerTree } from '../../git/checkout/worker-tree.ts';
import type { Emit } from '../../journal/events.ts';
import { RunError } from '../../journal/outcome.ts';
import type { StatePaths } from '../../journal/paths.ts';
import type { Referee } from '../../referee/referee.ts';
import { moveEnvironment } from '../../toolchains/python.ts';
import { openReferee, setupRules } from '../workspace/referee.ts';
import { allowTheSame } from '../workspace/registries.ts';
import { openWorkspace, type Workspace } from '../workspace/workspace.ts';

/** A tree, and the means to run commands in it. */
export interface Place {
  workspace: Workspace;
  referee: Referee;
}

/** The run, as a worker's tree needs it. */
export interface Origin extends Place {
  config: Config;
  paths: StatePaths;
  signal: AbortSignal;
  emit: Emit;
}

// An environment that a person has activated, or a step has put on PATH, is copied with the checkout.
const PLACES = ['PATH', 'VIRTUAL_ENV', 'PYTHONPATH', 'NODE_PATH', 'GITHUB_WORKSPACE', 'PWD'];

/** Makes a worker's tree at `root`. Of all that git ignores, it gets what the checkout had before any agent ran. */
export async function openTree(
  origin: Origin,
  worker: number,
  root: string,
  at: { head: string; tree: string },
): Promise<Place> {
  const { workspace: first, config } = origin;
  const { checkout, options } = first;
  const { repository, claim } = await makeWorkerTree(root, first, options.repository, at);
  await checkout.ignored.copyTo(root, { hasNewDependencies: false, willInstall: true });
  checkout.ignored.detachBuilds(root);
  for (const path of checkout.ignored.environments) moveEnvironment(join(root, path), checkout.root, root);

  let isOpen = false;
  const emit: Emit = (event) => {
    // All that opening has to say has been said of the checkout.
    if (isOpen) origin.emit(event.type === 'command' ? { ...event, worker } : event);
  };
  const workspace = await openWorkspace({
    ...{ ...options, repository, emit, worker: { number: worker, claim, of: first } },
    environments: movedTo(root, checkout.root, first.environments),
  });
  isOpen = true;
  try {
    if (first.sandbox) {
      // On a person's machine a sandbox that cannot be had is only a warning, which they have not been given.
      if (!workspace.sandbox)
        throw new RunError(`No sandbox could be made for worker ${worker}. Run Ralph again, or lower "parallel".`);
      await allowTheSame(workspace.sandbox, first.sandbox, workspace.environments.project, workspace.executor.temp);
    }
  } catch (error) {
    await workspace.close();
    throw error;
  }
  const rules = setupRules(config, first);
  const isInstalled = rules.isInstalled && checkout.ignored.hasDependencies(root);
  const setup = { ...rules, isInstalled, judge: origin.referee.gates };
  const referee = openReferee({ ...origin, workspace, emit }, setup);
  // This runs nothing. It notes which lock files the copy is good for, since they may change before its first task.
  if (isInstalled) await referee.gates.setUp(at.tree);
  return { workspace, referee };
}

function movedTo(root: string, from: string, environments: Environments): Environments {
  const moved = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => {
    const place = (path: string): string => (`${path}/`.startsWith(`${from}/`) ? root + path.slice(from.length) : path);
    const values = PLACES.flatMap((name) =>
      env[name] ? [[name, env[name].split(delimiter).map(place).join(delimiter)]] : [],
    );
    return { ...env, ...Object.fromEntries(values) };
  };
  return { ...environments, agent: moved(environments.agent), project: moved(environments.project) };
}
