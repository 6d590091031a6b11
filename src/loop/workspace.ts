import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '../config/schema.ts';
import { markerVariable } from '../exec/descendants.ts';
import type { Environments } from '../exec/environment.ts';
import { Sandbox } from '../exec/executor.ts';
import { findIsolation } from '../exec/isolation.ts';
import { Transcript } from '../exec/transcript.ts';
import { WorkTree } from '../git/checkout/checkout.ts';
import { GitGuard, unfinishedOperation } from '../git/checkout/guard.ts';
import { lockRepository } from '../git/checkout/lock.ts';
import { noteInFlight, recover } from '../git/checkout/recovery.ts';
import { type Identity, privateGit } from '../git/checkout/settings.ts';
import { readStatus } from '../git/checkout/status.ts';
import { commitsSince } from '../git/commits.ts';
import { putFile } from '../git/files.ts';
import type { Git } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import type { Emit } from '../journal/events.ts';
import { RunError } from '../journal/outcome.ts';
import { InputError } from '../text/error.ts';
import { formatList, shortSha } from '../text/format.ts';

export interface WorkspaceOptions {
  repository: Repository;
  environments: Environments;
  isolation: Config['isolation'];
  logFolder: string;
  identity?: Identity;
  /** Uncommitted paths that Ralph takes into its first commit. Any other makes it refuse to start. */
  mayAdopt?(path: string): boolean;
  /** On a runner, the uncommitted files are those of earlier steps, and stay as they are. */
  onRunner?: boolean;
  emit: Emit;
}

/** A repository, claimed for one run. */
export interface Workspace {
  tree: WorkTree;
  sandbox: Sandbox;
  environments: Environments;
  transcript: Transcript;
  /** A folder outside the repository that lasts as long as the run. */
  scratch: string;
  /** Paths staged by `mayAdopt`, which await the first commit. */
  adopted: string[];
  /** Call before children run, and again whenever the head has moved. */
  checkpoint(): void;
  close(): void;
}

export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const unlock = lockRepository(options.repository);
  try {
    return await claim(options, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}

async function claim(options: WorkspaceOptions, unlock: () => void): Promise<Workspace> {
  const { repository, environments, emit } = options;
  const openGit = (): Promise<Git> => privateGit(repository, environments.project, options.identity);
  const recovered = await recover(repository, openGit);
  if (recovered) emit({ type: 'notice', level: 'warning', message: recovered, repeat: true });

  const [branch, prefix, git] = await Promise.all([currentBranch(options), isolate(options), openGit()]);
  const guard = new GitGuard(repository);
  const tree = await WorkTree.open(repository, git, guard, branch);
  const adopted = await settleUncommitted(tree, options);
  tree.onStrayCommits = (tip) => keepPersonsCommits(tree, tip, emit);

  const coolDown = git.keepWarm();
  const marker = markerVariable();
  const transcript = new Transcript(options.logFolder);
  const scratch = mkdtempSync(join(tmpdir(), 'ralph-'));
  return {
    tree,
    sandbox: new Sandbox({ root: repository.root, environments, prefix, marker, transcript }),
    environments,
    transcript,
    scratch,
    adopted,
    checkpoint: () =>
      noteInFlight(repository, { branch, head: tree.head, marker, guarded: guard.files, leftAlone: tree.leftAlone }),
    close() {
      coolDown();
      transcript.close();
      putFile(scratch, undefined);
      noteInFlight(repository, undefined);
      unlock();
    },
  };
}

async function currentBranch({ repository }: WorkspaceOptions): Promise<string> {
  const operation = unfinishedOperation(repository);
  if (operation) throw new InputError(`Git is in the middle of something (${operation}). Finish or abort it first.`);
  const branch = await repository.git.ask(['symbolic-ref', '--quiet', 'HEAD']);
  if (!branch) throw new InputError('HEAD is detached, so commits would be lost. Run "git switch -c NAME" first.');
  return branch.replace('refs/heads/', '');
}

async function settleUncommitted(
  tree: WorkTree,
  { repository, mayAdopt, onRunner }: WorkspaceOptions,
): Promise<string[]> {
  if (onRunner) {
    await tree.keepOnlyNewFiles();
    return [];
  }
  const paths = (await tree.scan()).map(({ path }) => path);
  const { staged } = await readStatus(repository.git);
  const foreign = [...new Set([...paths, ...staged])].filter((path) => !mayAdopt?.(path));
  if (foreign.length > 0) {
    throw new InputError(
      `There are uncommitted changes: ${formatList(foreign, 20)}. Commit or stash them, so that they cannot be taken for the agent's.`,
    );
  }
  await tree.stage(paths);
  return paths;
}

async function isolate({ repository, environments, isolation, emit }: WorkspaceOptions): Promise<string[]> {
  if (isolation === 'off') return [];
  const found = await findIsolation(repository.root, environments.project, environments.runnerFiles);
  if ('prefix' in found) return found.prefix;
  const problem = `Isolation is not available here (${found.unavailable})`;
  if (isolation === 'required') {
    throw new RunError(`${problem}. Allow user namespaces (docs/security.md says how), or set "isolation: auto".`);
  }
  emit({ type: 'notice', level: 'info', message: `${problem}, so commands run without it.` });
  return [];
}

/** Commits made mid-iteration are judged as its work. A person's must also stay within reach. */
async function keepPersonsCommits(tree: WorkTree, tip: string, emit: Emit): Promise<void> {
  if ((await commitsSince(tree.git, tree.head, tip)).every(({ byAgent }) => byAgent)) return;
  const branch = `ralph-kept-${shortSha(tip)}`;
  await tree.git.text(['update-ref', `refs/heads/${branch}`, tip]);
  const message = `Someone committed during the iteration. Their changes count as its work, and their commits are kept on the branch ${branch}.`;
  emit({ type: 'notice', level: 'warning', message });
}
