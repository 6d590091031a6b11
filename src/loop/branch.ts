import { iterationCommits, lastCommitWith, pathsAt } from '../git/commits.ts';
import { recordsOf } from '../journal/history.ts';
import { RunError } from '../journal/outcome.ts';
import { hasEndedDone, lastRunOf, spentRequests } from '../journal/runs.ts';
import { shortSha } from '../text/format.ts';
import { Books } from './books.ts';
import { bookkeepingMessage } from './commit-message.ts';
import type { Run } from './run-state.ts';

// Keeps the run, the branch and the remote in step.

/** How often a push may be lost to someone else's before the run gives up. */
export const MOST_RACES = 10;

export function keptMoving(): RunError {
  return new RunError('The branch kept moving, so Ralph could not push. Run it again when the pushes have ended.');
}

/** Reads where the branch stands, at the start of a run. */
export async function openBranch(run: Run): Promise<void> {
  const { workspace, remote } = run.options;
  const { tree } = workspace;
  if (remote) {
    await followRemote(run);
    return;
  }
  if (!tree.head || workspace.adopted.length > 0)
    await tree.commit(bookkeepingMessage(tree.head ? 'take in the plan and set-up' : 'start the repository'));
  run.published = tree.head;
  await loadBooks(run);

  const { journal, plan } = run.books;
  const isNewWork = hasEndedDone(journal) && (!plan || plan.tasks.some(({ state }) => state === 'open'));
  const recorded = isNewWork ? undefined : recordsOf(journal, 'started').at(-1)?.base;
  run.base = (recorded && (await tree.git.ask(['merge-base', '--end-of-options', recorded, 'HEAD']))) || tree.head;
  if (journal.length > 0)
    run.commits = await iterationCommits(
      tree.git,
      await tree.git.commitOf(recordsOf(journal, 'started')[0]?.base ?? run.base),
    );
}

/** Moves to the remote's head, if that is not where the run is. Commits that were never published are left behind. */
export async function followRemote(run: Run): Promise<void> {
  const { workspace, remote } = run.options;
  const { tree } = workspace;
  const fetched = await remote?.fetch();
  if (!fetched) {
    run.isBranchGone = true;
    run.halt = { outcome: 'stopped', cause: 'closed', reason: 'The branch was deleted.' };
    return;
  }
  run.base = fetched.base;
  run.baseTip = fetched.baseTip;
  if (fetched.head === run.published && fetched.head === tree.head) return;

  const before = run.books;
  const spentBefore = recordsOf(before.journal.slice(0, run.publishedRecords), 'request');
  if (run.hasStarted) run.notice('info', `Someone else pushed ${shortSha(fetched.head)}. The run goes on from there.`);
  await tree.moveTo(fetched.head);
  workspace.checkpoint();
  run.published = fetched.head;
  run.referee.baseline = undefined;
  await loadBooks(run);
  run.commits = await iterationCommits(tree.git, run.base);
  if (!run.hasStarted) return;

  // A force-push may have taken the run's own records away. What was spent stays spent.
  const { books } = run;
  const spent = spentRequests(books.journal);
  for (const request of spentBefore) if (!spent.has(request.id)) books.record(request);
  if (lastRunOf(books.journal).state !== 'unfinished')
    books.record({ type: 'started', base: run.base, url: run.options.url });
  if (!books.get(books.paths.spec)) books.put(books.paths.spec, before.get(books.paths.spec));
}

/** Reads the books from the head or, after `cleanup`, from the last commit that had them. */
export async function loadBooks(run: Run): Promise<void> {
  const { workspace, paths, config, remote } = run.options;
  const { git, repository } = workspace.tree;
  run.books = new Books(repository.root, paths);
  if (!run.books.get(paths.journal) && (remote || config.cleanup)) {
    const commit = await lastCommitWith(git, paths.journal, remote ? `${run.base}..HEAD` : 'HEAD');
    const restored = new Map<string, Buffer>();
    for (const path of commit ? await pathsAt(git, commit, paths.folder) : []) {
      restored.set(path, run.books.get(path) ?? (await git.fileAt(`${commit}`, path)) ?? Buffer.alloc(0));
    }
    run.books = new Books(repository.root, paths, restored);
  }
  run.publishedRecords = run.books.journal.length;
}

/** Commits the index with the books. */
export async function commitBooks(run: Run, message: string, merged?: string): Promise<string> {
  const { workspace } = run.options;
  const commit = await workspace.tree.commit(message, run.books.write(), merged);
  workspace.checkpoint();
  return commit;
}

/** Pushes the head. False when someone else pushed first: the run is then on their commit, with the books read anew. */
export async function publish(run: Run): Promise<boolean> {
  const { workspace, remote } = run.options;
  const commit = workspace.tree.head;
  if (remote && !run.isBranchGone && !(await remote.push(commit, run.published))) {
    // A push whose answer was lost has landed all the same, and someone may have built on it.
    const fetched = await remote.fetch();
    const hasLanded = fetched && (await workspace.tree.git.ask(['merge-base', commit, fetched.head])) === commit;
    if (!hasLanded) {
      await followRemote(run);
      return run.isBranchGone;
    }
  }
  run.published = commit;
  run.publishedRecords = run.books.journal.length;
  return true;
}
