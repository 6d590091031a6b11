import { join } from 'node:path';
import type { Config } from '../../config/schema.ts';
import { markerVariable } from '../../exec/descendants.ts';
import type { Environments } from '../../exec/environment.ts';
import type { Executor } from '../../exec/executor.ts';
import { dependenciesLast } from '../../exec/path.ts';
import type { Sandbox } from '../../exec/sandbox/sandbox.ts';
import { Transcript } from '../../exec/transcript.ts';
import type { Checkout } from '../../git/checkout/checkout.ts';
import { type Claim, type ClaimOptions, claimCheckout } from '../../git/checkout/claim.ts';
import type { KeptEdits } from '../../git/checkout/kept-edits.ts';
import { lockRepository } from '../../git/checkout/lock.ts';
import { forgetInFlight, type InFlight, noteInFlight, type WorkersInFlight } from '../../git/checkout/recovery.ts';
import type { FileChange } from '../../git/checkout/status.ts';
import { writeFile } from '../../git/files.ts';
import type { Git } from '../../git/git.ts';
import { pathsOf } from '../../git/trees.ts';
import type { Emit } from '../../journal/events.ts';
import { messageOf } from '../../text/error.ts';
import { MONOREPO_DEPTH, ownCodeFirst } from '../../toolchains/python.ts';
import { announceDrop } from './drops.ts';
import { type OpenExecutor, openExecutor } from './executor.ts';
import { allowRegistries } from './registries.ts';

export interface WorkspaceOptions extends Omit<ClaimOptions, 'env' | 'warn'> {
  environments: Environments;
  config: Config;
  /** Whether this is a runner's job, where the checkout is not claimed as one. */
  isJob?: boolean;
  /** For a worker's tree, which is claimed as it is made: its number, and the workspace that it is a copy of. */
  worker?: { number: number; claim: Claim; of: Workspace };
  logFolder: string;
  emit: Emit;
}

/** A checkout that is claimed for one run, and the means to run commands in it. */
export interface Workspace {
  /** What it was opened with, and what marks its processes. */
  options: WorkspaceOptions;
  marker: string;
  isolation: OpenExecutor['isolation'];
  checkout: Checkout;
  executor: Executor;
  /** Set under `strict`. */
  sandbox?: Sandbox;
  /** Call before any agent runs, with a commit that none has had a hand in. */
  allowRegistries(commit: string): Promise<void>;
  keptEdits: KeptEdits;
  /** A git with the loop's own configuration, for talking to the server. */
  remoteGit: Git;
  environments: Environments;
  transcript: Transcript;
  onRunner: boolean;
  /** What awaits the run's first commit. */
  uncommitted: readonly FileChange[];
  /** Call before children run, and again whenever the head has moved. `work` is a tree that is about to be judged. */
  checkpoint(work?: string): void;
  noteWorkers(workers: WorkersInFlight): void;
  /** Ends the servers, and gives a person back what was kept out of git's sight. No child may run after it. */
  handBack(): Promise<void>;
  close(): Promise<void>;
}

export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const { repository, environments, config, runner, worker, emit } = options;
  const unlock = worker ? (): void => {} : await lockRepository(repository);
  const transcript = new Transcript(options.logFolder);
  const marker = worker?.of.marker ?? markerVariable();
  // The checkout's gates run while every worker's agent may be running tests.
  const number = worker?.number ?? (config.parallel > 1 ? config.parallel + 1 : 1);
  let opened: OpenExecutor | undefined;
  try {
    opened = await openExecutor({
      ...{ root: repository.root, repository, environments, config, transcript },
      isolation: worker?.of.isolation,
      onRunner: runner !== undefined || options.isJob === true,
      // On a runner nothing but Ralph can download an LFS file, and that must not fail the agent's git.
      gitSettings: runner && [...runner.gitSettings, ['lfs.skipDownloadErrors', 'true']],
      env: { [marker]: '1', RALPH_WORKER: `${number}` },
      notice: (level, message) => emit({ type: 'notice', level, message: environments.secrets.redact(message) }),
    });
    return await open(options, { opened, transcript, marker, unlock });
  } catch (error) {
    await opened?.close();
    unlock();
    throw error;
  }
}

async function open(
  options: WorkspaceOptions,
  {
    opened,
    transcript,
    marker,
    unlock,
  }: { opened: OpenExecutor; transcript: Transcript; marker: string; unlock(): void },
): Promise<Workspace> {
  const { repository, environments, config, runner, emit } = options;
  const { executor, sandbox, shortfall } = opened;
  const warn = (message: string): void => emit({ type: 'notice', level: 'warning', message, repeat: true });
  const env = sandbox ? dependenciesLast(environments.project) : environments.project;
  const claim =
    options.worker?.claim ?? (await claimCheckout({ ...options, env, warn, isStrict: sandbox !== undefined }));
  const { checkout, keptEdits } = claim;
  const firstTree = checkout.tree;
  if (shortfall) emit({ type: 'notice', ...shortfall });

  transcript.open(options.worker ? `worker-${options.worker.number}` : 'start');
  const onClash = (path: string): void =>
    announceDrop({ workspace, emit }, [{ path }], 'they run into an edit that is not to be committed');
  let handedBack: Promise<void> | undefined;
  const handBack = async (): Promise<void> => {
    await executor.close();
    const older = await checkout.untracked.putBack(checkout.git, async () =>
      pathsOf(await checkout.trees.diff(firstTree, checkout.tree)),
    );
    for (const copy of older) warn(`A file that the work untracked has been written anew. The old one is in ${copy}.`);
    await keptEdits.apply();
    for (const [path, content] of runner ? [] : keptEdits.overridden) {
      const copy = join(transcript.folder, `dropped-${Date.now()}`, path);
      writeFile(copy, content);
      warn(`The work has deleted or replaced ${path}. Your edit to it is in ${copy}.`);
    }
  };
  let noted: Pick<InFlight, 'work' | 'workers'> = {};
  const note = (news: typeof noted): void => {
    const { branch, head, guard, leftAlone } = checkout;
    noted = { ...noted, ...news };
    noteInFlight(repository, { branch, head, marker, guarded: guard.files, leftAlone: leftAlone.paths, ...noted });
  };
  const workspace: Workspace = {
    ...{ ...claim, options, marker, isolation: opened.isolation, environments, transcript },
    executor: {
      ...executor,
      async run(job) {
        const submodules = sandbox && (await checkout.submodules.folders());
        // Any tree may have made the last editable install, and any task may add the first package.
        const python =
          config.parallel > 1 && ownCodeFirst(job.cwd ?? repository.root, environments.project, MONOREPO_DEPTH);
        return keptEdits.during(() => executor.run({ ...job, env: { ...python, ...job.env }, submodules }), onClash);
      },
    },
    sandbox,
    async allowRegistries(commit) {
      if (!sandbox) return;
      const hosts = await allowRegistries(sandbox, {
        trees: checkout.trees,
        commit,
        config,
        env: environments.project,
        temp: executor.temp,
      });
      const reached = [...hosts, ...(config.network ?? [])].join(', ') || 'only the model';
      emit({ type: 'notice', level: 'info', message: `The sandbox reaches ${reached}.` });
    },
    onRunner: runner !== undefined,
    checkpoint: (work) => note({ work }),
    noteWorkers: (workers) => note({ workers }),
    handBack: () =>
      (handedBack ??= handBack().catch((error: unknown) =>
        warn(`The checkout could not be tidied up: ${messageOf(error)}`),
      )),
    async close() {
      await workspace.handBack();
      transcript.close();
      await opened.close();
      checkout.ignored.forget();
      forgetInFlight(repository);
      unlock();
    },
  };
  return workspace;
}
