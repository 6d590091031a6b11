import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { type Agent, agentHomes, chooseAgent } from '../agents/choose.ts';
import { forEachAgent } from '../config/resolve.ts';
import { ACTION_FOLDER, CONFIG_PATH, type Config, WORKFLOW_PATH } from '../config/schema.ts';
import type { Environments } from '../exec/environment.ts';
import { checkSigning, signsCommits } from '../git/commits.ts';
import type { Repository } from '../git/repository.ts';
import { withIdentity } from '../git/settings.ts';
import { Trees } from '../git/trees.ts';
import { type Emit, failedStart, type StoppedEvent } from '../journal/events.ts';
import type { Inbox, Request } from '../journal/inbox.ts';
import { RunError } from '../journal/outcome.ts';
import { logRefOf, type StatePaths } from '../journal/paths.ts';
import { spentRequests } from '../journal/runs.ts';
import { InputError } from '../text/error.ts';
import { formatList } from '../text/format.ts';
import { frontEndOf, JUJUTSU } from '../workspace/checkout/front-ends.ts';
import { LocalBranch, type LocalBranchOptions } from '../workspace/checkout/local-branch.ts';
import { lockRepository } from '../workspace/checkout/lock.ts';
import { currentLog, isWithoutItsLog, localLogRef, setOtherLogAside } from '../workspace/checkout/logs.ts';
import { branchToWorkOn } from '../workspace/checkout/state.ts';
import { filesToTakeIn, takeIn } from '../workspace/checkout/take-in.ts';
import { findWaitingWork, howToGet, workRefOf } from '../workspace/checkout/waiting.ts';
import { WorkingCopy } from '../workspace/checkout/working-copy.ts';
import { findHook } from '../workspace/hook.ts';
import { Workspace } from '../workspace/workspace.ts';
import { load } from './load.ts';
import { runLoop } from './open.ts';
import { kindBeside } from './prompt/beside.ts';
import type { Templates } from './prompt/templates.ts';
import type { Standing } from './state.ts';
import { refuseUnfitPlan } from './unfit-plan.ts';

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

// A gate of such a name takes the place of the repository's pre-commit hook.
const HOOK_GATES = ['pre-commit', 'husky', 'lefthook'];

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

async function run(local: LocalRun): Promise<StoppedEvent> {
  const unlock = await lockRepository(local.repository);
  try {
    return await work(local, await prepareBranch(local));
  } finally {
    unlock();
  }
}

/** Refuses what a run cannot start from, and then commits the plan and the set-up. */
async function prepareBranch(local: LocalRun): Promise<LocalBranchOptions> {
  const { repository, environments, config, paths, request } = local;
  const { root, git } = repository;
  const branch = await branchToWorkOn(repository);
  const logRef = await localLogRef(git, posix.basename(paths.folder), branch);
  const committer = await withIdentity(git, environments.project);
  const frontEnd = await frontEndOf(repository);
  const workingCopy = frontEnd && new WorkingCopy(repository, frontEnd, environments.project);
  const place = { repository, branch, logRef, setup: config.setup, workingCopy };
  await catchUp(place, local);
  const files = await filesToTakeIn(git, paths, (path) => isAdoptable(path, local), frontEnd);
  const standing = await loadLocal(local);
  if (request.kind === 'local') refuseUnfitPlan(standing.files);
  if (await signsCommits(committer)) await checkSigning(committer, await new Trees(git).empty());
  for (const own of forEachAgent(config)) chooseAgent(own, environments.agent, root);
  local.onStart?.();
  if (workingCopy) await setOtherLogAside(git, logRef);
  // If git moved HEAD, Jujutsu would keep the same changes in a stray commit.
  const adopt =
    frontEnd === JUJUTSU && workingCopy ? (commit: string) => workingCopy.adopt(commit, workRefOf(logRef)) : undefined;
  await takeIn(committer, files, paths, config['sign-off'], adopt);
  if (files.length > 0) local.emit({ type: 'notice', level: 'info', message: `Committed ${formatList(files)}.` });
  return place;
}

/** A run that went on from waiting work would not see what the person has changed since. */
async function catchUp(place: LocalBranchOptions, { emit }: LocalRun): Promise<void> {
  const branch = new LocalBranch(place);
  const hasMoved = await branch.catchUp();
  const ref = await findWaitingWork(place.repository.git, place.logRef, 'HEAD');
  const why = branch.obstacle ? `: ${branch.obstacle}` : '';
  const frontEnd = place.workingCopy?.frontEnd;
  const name = frontEnd ? 'The working copy' : place.branch;
  if (ref) throw new InputError(`${name} has not taken an earlier run's work${why}. ${howToGet(ref, name, frontEnd)}`);
  if (!hasMoved) return;
  for (const message of ["The branch has now taken an earlier run's work, which was waiting.", ...branch.stepsLeft()])
    emit({ type: 'notice', level: 'info', message, repeat: true });
}

async function work({ request, ...local }: LocalRun, place: LocalBranchOptions): Promise<StoppedEvent> {
  const { repository, environments, emit } = local;
  const { branch, logRef } = place;
  if (await isWithoutItsLog(repository.git, branch, logRef)) {
    const message = `This branch's notes and saved work are in a log that is not here. To go on with them, stop, and run "git fetch origin ${logRefOf(branch)}:${logRefOf(branch)}".`;
    emit({ type: 'notice', level: 'warning', message });
  }
  const agents = agentHomes(environments.agent);
  const hasOwnGate = HOOK_GATES.some((name) => local.config.gates?.[name]);
  const hook = hasOwnGate ? undefined : await findHook(repository, environments.project);
  const workspace = await Workspace.open({
    ...local,
    branch: place.workingCopy ? undefined : branch,
    agents,
    hook,
    onRunner: false,
    detectedSetup: 'on-change',
  });
  // Without the sandbox, an agent could add a filter to the person's own configuration.
  const publisher = new LocalBranch({ ...place, repository: { ...repository, git: workspace.git } });
  const id = `local:${randomUUID()}`;
  const inbox: Inbox = async (journal) => ({
    requests: spentRequests(journal).has(id) ? [] : [{ id, ...request }],
    tasks: [],
    head: await publisher.head(),
  });
  const onEnd = async (): Promise<void> => {
    await publisher.catchUp().catch(() => {});
    for (const message of publisher.stepsLeft()) emit({ type: 'notice', level: 'warning', message, repeat: true });
  };
  try {
    const findAgent = async (own: Config): Promise<Agent> => chooseAgent(own, environments.agent, repository.root);
    return (await runLoop({ ...local, workspace, publisher, findAgent, inbox, onEnd })) as StoppedEvent;
  } finally {
    await workspace.close();
  }
}

/** What to say of accepted work that the checkout has not taken, if there is any. */
export async function describeWaitingWork({
  repository,
  paths,
}: Pick<LocalRun, 'repository' | 'paths'>): Promise<string[]> {
  const { git } = repository;
  const { logRef, head } = await currentLog(git, posix.basename(paths.folder));
  const ref = await findWaitingWork(git, logRef, head);
  return ref
    ? [`This branch has not taken an earlier run's work. ${howToGet(ref, 'this branch', await frontEndOf(repository))}`]
    : [];
}

/** Where the commits of a run that began on `branch` are, unless the checkout has them. */
export async function whereElse(
  { repository: { git }, paths }: Pick<LocalRun, 'repository' | 'paths'>,
  branch: string | undefined,
): Promise<string | undefined> {
  if (branch === undefined) return undefined;
  const waiting = workRefOf(await localLogRef(git, posix.basename(paths.folder), branch));
  if (await git.commitOf(waiting)) return waiting;
  return branch === (await git.currentBranch()) ? undefined : branch;
}

/** Where the work stands in a checkout, with its plan as it is on disk. This changes nothing. */
export async function loadLocal({
  repository,
  config,
  paths,
}: Pick<LocalRun, 'repository' | 'config' | 'paths'>): Promise<Standing & { logRef: string }> {
  const { git } = repository;
  const { logRef, head, log } = await currentLog(git, posix.basename(paths.folder));
  return { ...(await load({ trees: new Trees(git), paths, config, readsDisk: true }, { head, log })), logRef };
}
