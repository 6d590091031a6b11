import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '../../config/schema.ts';
import { markerVariable } from '../../exec/descendants.ts';
import type { Environments } from '../../exec/environment.ts';
import type { Executor } from '../../exec/executor.ts';
import { Transcript } from '../../exec/transcript.ts';
import type { Checkout } from '../../git/checkout/checkout.ts';
import { type ClaimOptions, claimCheckout } from '../../git/checkout/claim.ts';
import type { KeptEdits } from '../../git/checkout/kept-edits.ts';
import { lockRepository } from '../../git/checkout/lock.ts';
import { forgetInFlight, noteInFlight } from '../../git/checkout/recovery.ts';
import type { FileChange } from '../../git/checkout/status.ts';
import { remove, writeFile } from '../../git/files.ts';
import type { Git } from '../../git/git.ts';
import { pathsOf } from '../../git/trees.ts';
import type { Emit } from '../../journal/events.ts';
import { messageOf } from '../../text/error.ts';
import { announceDrop } from './drops.ts';
import { openExecutor } from './executor.ts';

export interface WorkspaceOptions extends Omit<ClaimOptions, 'env' | 'warn'> {
  environments: Environments;
  isolation: Config['isolation'];
  logFolder: string;
  emit: Emit;
}

/** A checkout that is claimed for one run, and the means to run commands in it. */
export interface Workspace {
  checkout: Checkout;
  executor: Executor;
  keptEdits: KeptEdits;
  /** A git with the loop's own configuration, for talking to the server. */
  remoteGit: Git;
  environments: Environments;
  transcript: Transcript;
  /** A folder outside the repository that lasts as long as the run. */
  scratch: string;
  onRunner: boolean;
  /** What awaits the run's first commit. */
  uncommitted: readonly FileChange[];
  /** Call before children run, and again whenever the head has moved. `work` is a tree that is about to be judged. */
  checkpoint(work?: string): void;
  /** Ends the servers, and gives a person back what was kept out of git's sight. No child may run after it. */
  handBack(): Promise<void>;
  close(): Promise<void>;
}

export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const unlock = await lockRepository(options.repository);
  try {
    return await open(options, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}

async function open(options: WorkspaceOptions, unlock: () => void): Promise<Workspace> {
  const { repository, environments, isolation, runner, emit } = options;
  const transcript = new Transcript(options.logFolder);
  const marker = markerVariable();
  const { executor, unavailable } = await openExecutor({
    ...{ root: repository.root, environments, isolation, transcript },
    // On a runner nothing but Ralph can download an LFS file, and that must not fail the agent's git.
    gitSettings: runner && [...runner.gitSettings, ['lfs.skipDownloadErrors', 'true']],
    env: { [marker]: '1' },
  });
  const warn = (message: string): void => emit({ type: 'notice', level: 'warning', message, repeat: true });
  const claim = await claimCheckout({ ...options, env: environments.project, warn });
  const { checkout, keptEdits } = claim;
  const firstTree = checkout.tree;
  if (unavailable) {
    const message = `Isolation is not available here (${unavailable}), so commands run without it.`;
    emit({ type: 'notice', level: 'info', message });
  }

  transcript.open('start');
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
  const workspace: Workspace = {
    ...{ ...claim, environments, transcript },
    executor: { ...executor, run: (job) => keptEdits.during(() => executor.run(job), onClash) },
    scratch: mkdtempSync(join(tmpdir(), 'ralph-')),
    onRunner: runner !== undefined,
    checkpoint(work) {
      const { branch, head, guard, leftAlone } = checkout;
      noteInFlight(repository, { branch, head, marker, guarded: guard.files, leftAlone: leftAlone.paths, work });
    },
    handBack: () =>
      (handedBack ??= handBack().catch((error: unknown) =>
        warn(`The checkout could not be tidied up: ${messageOf(error)}`),
      )),
    async close() {
      await workspace.handBack();
      transcript.close();
      remove(workspace.scratch);
      checkout.ignored.forget();
      forgetInFlight(repository);
      unlock();
    },
  };
  return workspace;
}
