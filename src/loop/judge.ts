import { pathsOf } from '../git/trees.ts';
import { isStateFile } from '../journal/paths.ts';
import type { TrackedTask } from '../journal/tasks.ts';
import { unlessCancelled } from '../referee/cancel.ts';
import { formatList } from '../text/format.ts';
import { head } from '../text/visible.ts';
import type { Run } from './context.ts';
import { judgeBuild, othersChecks } from './phases/build.ts';
import { startOf } from './phases/merge.ts';
import { judgeWithChecks } from './phases/review.ts';
import { sentBack } from './phases/verdicts.ts';
import type { Ended, State, Verdict } from './state.ts';
import { type Judgement, taskOf } from './state.ts';

// Judging takes a round of gates, so a branch that keeps moving is not chased for long.
const MOST_REJUDGINGS = 3;
const BINARY = /^GIT binary patch\n[\s\S]*?(?=^diff --git |$(?![\s\S]))/gm;

/** Judges a builder's work, or runs a review's checks, on top of all that has landed since it began. Undefined when that was cut short. */
export async function judgeAttempt(run: Run, state: State, attempt: Ended): Promise<Judgement | undefined> {
  const startedAt = performance.now();
  if (attempt.worker) run.emit({ type: 'judging', iteration: attempt.n, task: attempt.title });
  const task = taskOf(state, attempt);
  const judgement = await unlessCancelled(
    task ? judgeOnHead(run, state, attempt, task) : judgeWithChecks(run, state, attempt),
    run.signal,
  );
  if (!judgement) return undefined;
  return judgement === 'stale-baseline' ? judgement : { ...judgement, seconds: (performance.now() - startedAt) / 1000 };
}

async function judgeOnHead(run: Run, state: State, attempt: Ended, task: TrackedTask): Promise<Judgement> {
  const { trees } = run.store;
  if (attempt.base === state.head) return judgeBuild(run, state, attempt, task, othersChecks(state, attempt, task));

  const { start, merge } = await startOf(run.store, state, task);
  const isChased = (attempt.rejudged ?? 0) > MOST_REJUDGINGS;
  const tree = isChased ? undefined : await trees.rebase(attempt.start, attempt.tree, start);
  const landed = async (): Promise<string[]> =>
    pathsOf(await trees.diff(attempt.start, start)).filter((path) => !isStateFile(path, run.paths));
  if (!tree) return conflict(run, attempt, await landed());
  const joined = await judgeBuild(
    run,
    state,
    { ...attempt, start, tree, merge },
    task,
    othersChecks(state, attempt, task),
  );
  const isRejected = joined !== 'stale-baseline' && joined.record.result === 'rejected';
  if (!isRejected || (await landed()).length === 0 || !attempt.baseline || run.signal.aborted) return joined;

  run.notice(
    'info',
    `Judging iteration ${attempt.n} once more, to see whether the work that was committed meanwhile is the cause.`,
  );
  const before = { ...state, head: attempt.base, tree: await trees.treeOf(attempt.base), baseline: attempt.baseline };
  const alone = await judgeBuild(
    run,
    before,
    attempt,
    task,
    othersChecks(state, { seen: Number.POSITIVE_INFINITY }, task),
  );
  if (alone === 'stale-baseline') return joined;
  if (!alone.accepted) return alone;
  const { objection, reason, output } = joined.record;
  if (objection === 'no-work')
    return sentBack(
      'clash',
      'Work that was committed meanwhile has made the same change. If that is enough, report "no-change".',
    );
  return sentBack('clash', `It passes alone, but not with the work that was committed meanwhile. ${reason}`, output);
}

async function conflict({ store }: Run, { start, tree }: Ended, landed: readonly string[]): Promise<Verdict> {
  // One's file may be the other's folder.
  const meet = (one: string, other: string): boolean =>
    `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);
  const changed = pathsOf(await store.trees.diff(start, tree));
  const both = changed.filter((path) => landed.some((other) => meet(path, other)));
  const patch = await store.patcher.make(start, await store.trees.withPathsFrom(start, tree, both));
  const where = both.length > 0 ? ` in ${formatList(both)}` : '';
  const output = head(patch.toString().replace(BINARY, 'Binary files differ\n'), 6000) || undefined;
  return sentBack('conflict', `It conflicts${where} with work that was committed meanwhile.`, output);
}
