import { lstatSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { endLeftovers } from '../../exec/process.ts';
import { InputError } from '../../text/error.ts';
import { formatList, shortSha } from '../../text/format.ts';
import { AGENT_COMMITTER, commitsSince } from '../commits.ts';
import { readIfFile, remove } from '../files.ts';
import type { Repository } from '../repository.ts';
import { pathsOf } from '../trees.ts';
import type { Checkout } from './checkout.ts';
import { clearDebris, GitGuard, type GuardedFiles } from './guard.ts';
import { readStatus } from './status.ts';

/** What the next run needs in order to clean up, should this one be killed. */
export interface InFlight {
  branch: string;
  /** The loop's latest commit when the last child started. */
  head: string;
  marker: string;
  guarded: GuardedFiles;
  leftAlone: string[];
  /** The tree that is being judged. The files may hold only part of it. */
  work?: string;
  workers?: WorkersInFlight;
}

export interface WorkersInFlight {
  /** Holds all their trees. */
  folder: string;
  /** The trees that agents work in, and the attempts that are not on the branch yet, each with its commit. */
  busy: { root: string; base: string }[];
  attempts: { tree: string; base: string }[];
}

// What actions/checkout writes anew for each job.
const CHECKOUTS_FILES = /\/(HEAD|config\.worktree|info\/sparse-checkout)$/;
const CHECKOUTS_SETTINGS =
  /^(core\.(sparsecheckout|repositoryformatversion|sshcommand)|(extensions|gc|index|remote|branch|submodule|lfs|includeif)\.)|\.(extraheader|insteadof)$/;

export const WORKERS_PREFIX = 'ralph-workers-';
const STASH_MESSAGE = 'ralph: left by a run that was cut short';

const notePath = ({ privateDir }: Repository): string => join(privateDir, 'in-flight.json');

export function noteInFlight(repository: Repository, note: InFlight): void {
  writeFileAtomic.sync(notePath(repository), JSON.stringify(note), { mode: 0o600, fsync: false });
}

export function forgetInFlight(repository: Repository): void {
  remove(notePath(repository));
}

function readInFlight(repository: Repository): InFlight | undefined {
  const saved = readIfFile(notePath(repository));
  return saved && JSON.parse(saved.toString());
}

/** The last accepted commit of a run that has not ended. Its agent may have done anything to the files since. */
export function keptCommit(repository: Repository): string | undefined {
  return readInFlight(repository)?.head;
}

/** Clears away a killed job in a workspace that a runner has reused. All that counts of its work is on the server. */
export async function recoverOnRunner(repository: Repository): Promise<string | undefined> {
  const note = readInFlight(repository);
  if (!note) return undefined;
  await endLeftovers(note.marker);
  removeWorkers(note);
  const guarded = Object.entries(note.guarded).filter(([path]) => !CHECKOUTS_FILES.test(path));
  await new GitGuard(repository, Object.fromEntries(guarded)).restore((key) => CHECKOUTS_SETTINGS.test(key));

  // With `clean: false` its agent's new files are still here, and would pass for those of an earlier step.
  const checkedOutAt = statSync(join(repository.gitDir, 'HEAD')).mtimeMs;
  for (const { path, kind } of (await readStatus(repository.git)).changes) {
    const file = join(repository.root, path);
    const isKnown = note.leftAlone.some((known) => `${path}/`.startsWith(`${known}/`));
    if (kind === 'added' && !isKnown && lstatSync(file).mtimeMs < checkedOutAt) remove(file);
  }
  forgetInFlight(repository);
  return `A job on ${note.branch} was killed in this workspace. What it left has been cleared away.`;
}

/**
 * Brings the repository back to the last accepted commit of a run that was killed. The files that it left may be half
 * written, or a person's by now, so they go to a stash: never judged, and never lost. Returns what to tell the user.
 */
export async function recoverLocally(
  repository: Repository,
  open: (branch: string) => Promise<Checkout>,
): Promise<string | undefined> {
  const note = readInFlight(repository);
  if (!note) return undefined;
  await endLeftovers(note.marker);

  const { git } = repository;
  const [newest] = await commitsSince(git, note.head, 'HEAD');
  // A reflog tells who last moved a ref, even where that made no commit.
  const wasMovedByPerson = async (ref: string): Promise<boolean> => {
    const mover = await git.ask(['log', '--walk-reflogs', '--max-count=1', '--format=%ge', ref, '--']);
    return mover ? mover !== AGENT_COMMITTER : newest !== undefined && !newest.byAgent;
  };
  if ((await git.currentBranch()) !== note.branch && (await wasMovedByPerson('HEAD'))) {
    throw new InputError(
      `A run on ${note.branch} was killed. Switch to that branch to resume it, or delete ${notePath(repository)} to forget it.`,
    );
  }
  const displaced = await new GitGuard(repository, note.guarded).restore(() => false);
  clearDebris(repository, note.branch);

  const ref = `refs/heads/${note.branch}`;
  const onBranch = await commitsSince(git, note.head, ref);
  const kept = onBranch.slice(onBranch.findLastIndex(({ byAgent }) => byAgent) + 1);
  if (onBranch.slice(0, onBranch.length - kept.length).some(({ byAgent }) => !byAgent)) {
    throw new InputError(
      `A killed run left an agent's unchecked commits after ${shortSha(note.head)}, under later ones. ` +
        `Check them or take them out, then delete ${notePath(repository)}.`,
    );
  }
  // A person may also have taken commits back since.
  const tip = onBranch.length === 0 && (await wasMovedByPerson(ref)) ? await git.commitOf(ref) : undefined;
  const accepted = kept[0]?.commit ?? tip ?? note.head;

  await git.text(['update-ref', '-m', 'ralph', ref, accepted]);
  const checkout = await open(note.branch);
  checkout.leftAlone.add(note.leftAlone);
  const stashed = await stashChanges(checkout);
  // Side by side, the tree that was being judged is one of the attempts.
  if (note.work && note.work !== checkout.tree && !note.workers?.attempts.length)
    stashed.push(...(await stashTree(checkout, note.head, note.work)));
  for (const { tree, base } of note.workers?.attempts ?? []) stashed.push(...(await stashTree(checkout, base, tree)));
  for (const { root, base } of note.workers?.busy ?? []) stashed.push(...(await stashFolder(checkout, root, base)));
  removeWorkers(note);
  await checkout.moveTo(accepted);
  forgetInFlight(repository);
  const others = note.workers ? ` Each worker's work has a stash of its own: see "git stash list --stat".` : '';
  const where =
    stashed.length > 0
      ? ` Changes to ${formatList([...new Set(stashed)])} were never judged, and are in a stash. If any are yours, "git stash show -p" has them.${others}`
      : '';
  const undone =
    displaced.length > 0 ? ` Git's settings are as before that run. Later ones are in ${formatList(displaced)}.` : '';
  return `The last run was killed. This one resumes from ${shortSha(accepted)}.${where}${undone}`;
}

/** Puts what the last child changed in a stash, and returns those paths. The files stay. */
export async function stashChanges(checkout: Checkout): Promise<string[]> {
  const { git } = checkout;
  const changes = (await checkout.scan()).filter(({ repository, within }) => !repository && !within);
  await checkout.stage(changes);
  const stash = changes.length > 0 && (await git.text(['stash', 'create', STASH_MESSAGE]));
  if (!stash) return [];
  await git.text(['stash', 'store', '--message', STASH_MESSAGE, stash]);
  return pathsOf(changes);
}

/** Puts what a worker's files hold beyond `base` in the checkout's stash. The worker's own git is an agent's, and is not run. */
export async function stashFolder(checkout: Checkout, root: string, base: string): Promise<string[]> {
  const gitDir = await checkout.git.text(['rev-parse', '--absolute-git-dir']);
  const add = ['-C', root, `--git-dir=${gitDir}`, '--work-tree=.', 'add', '--all', '--ignore-errors'];
  const tree = await checkout.trees.edit(base, async (git) => {
    await git.withSettings([['core.excludesFile', join(root, '.git/info/exclude')]]).run(add);
    return true;
  });
  return tree ? stashTree(checkout, base, tree) : [];
}

/** The note is a file that an agent could reach, so only a folder of Ralph's own making is removed on its word. */
function removeWorkers({ workers }: InFlight): void {
  if (workers && basename(workers.folder).startsWith(WORKERS_PREFIX)) remove(workers.folder);
}

async function stashTree({ git, trees }: Checkout, head: string, tree: string): Promise<string[]> {
  const paths = pathsOf(await trees.diff(head, tree));
  if (paths.length === 0) return [];
  const index = await trees.commit(tree, [head], STASH_MESSAGE);
  await git.text([
    'stash',
    'store',
    '--message',
    STASH_MESSAGE,
    await trees.commit(tree, [head, index], STASH_MESSAGE),
  ]);
  return paths;
}
