import { recordsOf } from '../../journal/history.ts';
import { recognise } from '../../journal/identity.ts';
import type { IterationRecord } from '../../journal/records.ts';
import { lastRunOf, spentRequests } from '../../journal/runs.ts';
import { NO_TASK, toKnown } from '../../journal/tasks.ts';
import { shortSha } from '../../text/format.ts';
import type { Run } from '../context.ts';
import { type StateFiles, textOf } from '../files.ts';
import type { Loaded } from '../load.ts';
import type { Pending, State } from '../state.ts';
import { withFile, withRecord } from './edits.ts';

/** Moves the run to where the branch is now. Commits that were never published are left behind. */
export async function followBranch(run: Run, state: State): Promise<State> {
  const { checkout } = run.workspace;
  const position = await run.publisher.fetch();
  if (!position) return { ...state, closed: { reason: 'The branch was deleted.', isBranchGone: true } };
  const { head, target } = position;
  if (head !== checkout.head) await checkout.moveTo(head);
  run.workspace.checkpoint();
  if (head === state.head)
    return { ...state, base: target?.base ?? state.base, baseBranch: target?.branch, baseTip: target?.tip };

  if (state.request) run.notice('info', `Someone else pushed ${shortSha(head)}. The run goes on from there.`);
  return onTheirCommit(state, await run.load(position), run.url);
}

/** What a run takes along to a commit of someone else's. */
function onTheirCommit(state: State, theirs: Loaded, url: string | undefined): State {
  const moved = { ...state, ...theirs, baseline: undefined, deadRun: undefined, isInboxRead: false };
  if (!state.request) return moved;

  // A force-push may have taken the run's own records away. What was spent stays spent.
  let { files } = theirs;
  const { paths } = files;
  const spent = spentRequests(files.journal);
  for (const request of recordsOf(state.files.journal, 'request').filter(({ id }) => !spent.has(id)))
    files = withRecord(files, { ...request, task: undefined, taskId: undefined });
  for (const record of lostCosts(state, files)) files = withRecord(files, record);
  // Two jobs would each pay for every task, so the one that started first gives way.
  const jobsIn = ({ journal }: StateFiles): number => recordsOf(journal, 'started').filter((start) => start.url).length;
  if (jobsIn(files) > jobsIn(state.files) - (state.request.isUnpublished ? 1 : 0))
    moved.closed = { reason: 'A later job has taken over.', isTakenOver: true };
  if (lastRunOf(files.journal).state !== 'unfinished' && !moved.closed?.isTakenOver)
    files = withRecord(files, { type: 'started', base: theirs.base, url });
  if (!files.contents.has(paths.spec) && state.files.contents.has(paths.spec))
    files = withFile(files, paths.spec, textOf(state.files, paths.spec));

  // Their journal may number the tasks in another way.
  const ids = recognise(files.tasks, state.files.tasks.map(toKnown));
  const theirId = (id: number): number => files.tasks[ids.indexOf(id)]?.id ?? NO_TASK;
  const carried = ({ attempt, verdict, ...rest }: Pending): Pending => {
    const task = attempt.task && { ...attempt.task, id: theirId(attempt.task.id) };
    // A refusal holds. Anything that would change the code or the plan is judged again.
    const holds = verdict && !verdict.accepted && !verdict.plan && verdict.record.result !== 'blocked';
    return { ...rest, attempt: { ...attempt, task }, verdict: holds ? verdict : undefined };
  };
  return {
    ...moved,
    files,
    pending: state.pending && carried(state.pending),
    queue: state.queue.map(carried),
    working: state.working.map((one) => ({ ...one, taskId: theirId(one.taskId) })),
  };
}

/** This run's paid iterations that their journal lacks. No closing comment lists them yet, and the month must count them. */
function lostCosts({ files, iterations }: State, theirs: StateFiles): IterationRecord[] {
  const kept = recordsOf(theirs.journal, 'iteration');
  return recordsOf(files.journal, 'iteration')
    .filter(({ n, cost }) => cost && iterations.some((own) => own.n === n))
    .filter(({ n, at }) => !kept.some((one) => one.n === n && one.at === at))
    .map(({ at, n, phase, task, attempt, seconds, model, tokens, cost, estimated }) => ({
      ...{ type: 'iteration', at, n, phase, task, taskId: NO_TASK, attempt, seconds, model, tokens, cost, estimated },
      ...{ result: 'interrupted', reason: 'A force-push took its commit away.' },
    }));
}
