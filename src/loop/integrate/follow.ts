import { recordsOf } from '../../journal/history.ts';
import { recognise } from '../../journal/identity.ts';
import { LOG } from '../../journal/paths.ts';
import { NO_TASK, toKnown } from '../../journal/tasks.ts';
import { shortSha } from '../../text/format.ts';
import type { Run } from '../context.ts';
import { type StateFiles, textOf } from '../files.ts';
import { withCodeChange } from '../load.ts';
import { nextIteration } from '../spending.ts';
import type { Attempt, Standing, State } from '../state.ts';

/** Moves the run to where the branch and its log are now. */
export async function followBranch(run: Run, state: State): Promise<State> {
  const position = await run.publisher.fetch();
  if (!position || position.isBranchGone)
    return {
      ...state,
      closed: { cause: 'closed', reason: 'The branch was deleted.', isBranchGone: true },
      published: { ...state.published, log: position?.log },
    };

  let theirs = await run.store.load(position);
  // A log that was deleted or wound back gets its records again, so that what was spent stays spent.
  if (state.request && isBehind(theirs.files, state.files)) theirs = await run.store.load(position, state.files.log);
  await run.crew.follow(theirs);
  const hasMoved = theirs.head !== state.head;
  if (hasMoved && state.request)
    run.notice('info', `The branch has been moved to ${shortSha(theirs.head)}. The run goes on from there.`);

  const moved: State = {
    ...state,
    ...theirs,
    files: { ...theirs.files, spec: theirs.files.spec ?? state.files.spec },
    baseline: theirs.tree === state.tree ? state.baseline : theirs.baseline,
    deadRun: undefined,
    isInboxRead: state.isInboxRead && !hasMoved && theirs.published.log === state.published.log,
  };
  // Two jobs would each pay for every task, so the one that started first gives way.
  if (state.request && jobsIn(theirs) > jobsIn(state))
    moved.closed = { cause: 'taken-over', reason: 'A later job has taken over.' };
  return withCodeChange(run.store.trees, carryAttempts(state, moved));
}

function isBehind(theirs: StateFiles, ours: StateFiles): boolean {
  return (
    textOf(ours.log.get(LOG.journal)).startsWith(textOf(theirs.log.get(LOG.journal))) &&
    theirs.journal.length < ours.journal.length
  );
}

function jobsIn({ files }: Standing): number {
  return recordsOf(files.journal, 'started').filter(({ url }) => url).length;
}

/** Their plan may number the tasks in another way, and their journal may have used an attempt's number. */
function carryAttempts(before: State, moved: State): State {
  const { tasks, journal } = moved.files;
  const ids = recognise(tasks, before.files.tasks.map(toKnown));
  const judged = new Set(recordsOf(journal, 'iteration').map(({ n }) => n));
  const stored = new Set(recordsOf(journal, 'attempt').map(({ n }) => n));
  const attempts: Attempt[] = [];
  let free = nextIteration(moved);
  for (const attempt of before.attempts) {
    const isOnLog = attempt.status !== 'running' && attempt.isOnLog;
    // A later job finds it there, and may have judged it already.
    if (isOnLog && attempt.status !== 'judging' && (judged.has(attempt.n) || moved.closed?.cause === 'taken-over'))
      continue;
    const n = !isOnLog && (judged.has(attempt.n) || stored.has(attempt.n)) ? free++ : attempt.n;
    const task = attempt.task && { ...attempt.task, id: tasks[ids.indexOf(attempt.task.id)]?.id ?? NO_TASK };
    attempts.push({ ...(moved.head === before.head ? attempt : onNewHead(attempt)), n, task });
  }
  return { ...moved, attempts };
}

/** A refusal holds. Anything that would change the code or the plan is judged again. */
function onNewHead(attempt: Attempt): Attempt {
  if (attempt.status !== 'judged') return attempt;
  const { accepted, record } = attempt.verdict;
  if (!accepted && record.result !== 'blocked') return attempt;
  return { ...attempt, status: 'ready', rejudged: (attempt.rejudged ?? 0) + 1 };
}
