import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type Agent, chooseAgent } from '../agents/choose.ts';
import { forEachAgent } from '../config/resolve.ts';
import { ACTION_FOLDER, CONFIG_PATH, type Config, WORKFLOW_PATH } from '../config/schema.ts';
import type { Environments } from '../exec/environment.ts';
import { checkSigning } from '../git/commits.ts';
import { readIfFile } from '../git/files.ts';
import { publishNowhere } from '../git/publisher.ts';
import type { Repository } from '../git/repository.ts';
import { type Emit, failedStart, type StoppedEvent } from '../journal/events.ts';
import type { Inbox, Request } from '../journal/inbox.ts';
import { RunError } from '../journal/outcome.ts';
import type { StatePaths } from '../journal/paths.ts';
import { InputError } from '../text/error.ts';
import { parseFiles, planFaultOf } from './files.ts';
import { kindBeside } from './prompt/beside.ts';
import type { Templates } from './prompt/templates.ts';
import { runLoop } from './run.ts';
import { openWorkspace } from './workspace/workspace.ts';

export interface LocalRun {
  repository: Repository;
  environments: Environments;
  config: Config;
  templates: Templates;
  paths: StatePaths;
  /** `local` builds; `replan` plans first. */
  request: Pick<Request, 'guidance'> & { kind: 'local' | 'replan' };
  /** The text of `spec.md`, for work that has none yet. */
  goal?: string;
  /** More uncommitted files that belong to this work, such as the configuration file in use. */
  ownFiles?: readonly string[];
  logFolder: string;
  signal: AbortSignal;
  emit: Emit;
  /** Called once nothing can refuse the run, and before it commits. */
  onStart?(): void;
}

// What `ralph init` writes may still be uncommitted when people first try a build.
const SET_UP = [CONFIG_PATH, WORKFLOW_PATH, ACTION_FOLDER];

/** One run on the current branch, which pushes nothing. Bad input is thrown, before any agent starts. */
export async function runLocally(local: LocalRun): Promise<StoppedEvent> {
  try {
    return await run(local);
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    const event = failedStart(error.message, error.detail);
    local.emit(event);
    return event;
  }
}

/** Whether a run takes this uncommitted path into its first commit. Any other keeps it from starting. */
export function isAdoptable(path: string, { paths, ownFiles = [] }: Pick<LocalRun, 'paths' | 'ownFiles'>): boolean {
  if (kindBeside(path, paths)) return true;
  return [paths.plan, paths.folder, ...SET_UP, ...ownFiles].some((own) => path === own || path.startsWith(`${own}/`));
}

async function run({ request, ...local }: LocalRun): Promise<StoppedEvent> {
  const { repository, environments, config, paths } = local;
  const mayAdopt = (path: string): boolean => isAdoptable(path, local);
  const workspace = await openWorkspace({ ...local, mayAdopt });
  try {
    // Read only now: a killed run may have left the plan in any state, and opening the workspace has put that right.
    const onDisk = [paths.plan, paths.journal].flatMap((path) => {
      const bytes = readIfFile(join(repository.root, path));
      return bytes ? [[path, bytes] as const] : [];
    });
    const planFault = planFaultOf(parseFiles(paths, new Map(onDisk)), config);
    if (planFault && request.kind === 'local') throw new InputError(planFault);
    await checkSigning(workspace.checkout.git, workspace.checkout.tree);
    const findAgent = (own: Config): Agent => chooseAgent(own, environments.agent, repository.root);
    forEachAgent(config).forEach(findAgent);
    local.onStart?.();
    return (await runLoop({
      ...local,
      workspace,
      publisher: publishNowhere(workspace.checkout),
      findAgent: async (own) => findAgent(own),
      inbox: oneRequest(request),
    })) as StoppedEvent;
  } finally {
    await workspace.close();
  }
}

function oneRequest(request: LocalRun['request']): Inbox {
  const requests = [{ id: `local:${randomUUID()}`, ...request }];
  return async () => ({ requests: requests.splice(0), tasks: [] });
}
