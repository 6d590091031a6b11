import { stashChanges } from '../git/checkout/recovery.ts';
import { pathsAt } from '../git/commits.ts';
import { recordsOf } from '../journal/history.ts';
import type { Stop } from '../journal/outcome.ts';
import { lastRunOf } from '../journal/runs.ts';
import { messageOf } from '../text/error.ts';
import { shortSha } from '../text/format.ts';
import { commitBooks, loadBooks, publish } from './branch.ts';
import { bookkeepingMessage } from './commit-message.ts';
import type { Run } from './run-state.ts';

/** Records the end of the run. False when someone pushed first, so that the ending must be decided again. */
export async function recordStop(run: Run, stop: Stop): Promise<boolean> {
  const { config, workspace, paths } = run.options;
  if (stop.cause === 'closed') stop.detail = await whereTheWorkIs(run);
  if (run.isBranchGone || isRepeat(run, stop)) return true;

  run.books.record({ type: 'stopped', ...stop });
  if (stop.outcome === 'done') run.books.put(paths.attempt, undefined);
  await commitBooks(run, bookkeepingMessage(`end the run, ${stop.outcome}`));
  if (config.cleanup && (stop.outcome === 'done' || (stop.outcome === 'stopped' && isStillDone(run)))) {
    for (const path of await pathsAt(workspace.tree.git, 'HEAD', paths.folder)) run.books.put(path, undefined);
    await commitBooks(run, bookkeepingMessage('remove the working files'));
    await workspace.tree.git.attempt(['clean', '-fd', '--', paths.folder]);
  }
  return publish(run);
}

/** Ends a run that was cut short by a fault. Whatever it had not pushed is put somewhere safe first. */
export async function recordError(run: Run, error: Stop): Promise<Stop> {
  const { workspace, remote } = run.options;
  const { tree } = workspace;
  const stop = { ...error };
  try {
    const unpublished = run.books.journal.slice(run.publishedRecords);
    if (remote && run.unpublished) {
      const branch = await remote.rescue(run.unpublished);
      if (branch) stop.reason += ` The work that could not be pushed is on the branch ${branch}.`;
    }
    if (!remote && (await stashChanges(tree)).length > 0)
      stop.reason += ' The unfinished work is in a stash: see "git stash show -p".';
    await tree.moveTo(run.published);
    await loadBooks(run);
    for (const record of unpublished) {
      if (!remote && (record.type === 'request' || record.type === 'started')) run.books.record(record);
      if (record.type !== 'iteration') continue;
      // Its money is spent, though its work is not on the branch. Where its push was refused, a patch might be too.
      const patch = run.unpublished || !run.unrecorded.patch?.length ? undefined : run.unrecorded.patch;
      run.books.record({ ...record, result: 'interrupted', patch: patch && true, flags: undefined });
      if (patch) run.books.put(run.books.paths.attempt, patch);
    }
    if (!(await recordStop(run, stop))) await recordStop(run, stop);
  } catch (second) {
    run.notice(
      'warning',
      `The end of the run could not be recorded on the branch. ${workspace.environments.secrets.redact(messageOf(second))}`,
    );
  }
  return stop;
}

/** The run before this one was done, and this one has neither worked nor been given work. */
function isStillDone({ books, iterations }: Run): boolean {
  const isFinished = books.plan?.tasks.every(({ state }) => state !== 'open') ?? false;
  return iterations.length === 0 && isFinished && recordsOf(books.journal, 'stopped').at(-2)?.outcome === 'done';
}

async function whereTheWorkIs(run: Run): Promise<string> {
  const { workspace, remote } = run.options;
  const { head, branch } = workspace.tree;
  if (!run.isBranchGone) return `The last work is in commit ${shortSha(head)} on the branch ${branch}.`;
  const rescued = head === run.published && run.iterations.length === 0 ? undefined : await remote?.rescue(head);
  return rescued ? `The last work is on the branch ${rescued}.` : `The last commit was ${shortSha(head)}.`;
}

/** A local run that did nothing and ends as the last one did would only add noise to the history. */
function isRepeat({ options, books, iterations, publishedRecords }: Run, stop: Stop): boolean {
  const before = lastRunOf(books.journal.slice(0, publishedRecords));
  const hasNews = recordsOf(books.journal.slice(publishedRecords), 'request').some(({ guidance }) => guidance);
  return (
    !options.remote &&
    iterations.length === 0 &&
    !hasNews &&
    before.state === 'stopped' &&
    before.stop.reason === stop.reason
  );
}
