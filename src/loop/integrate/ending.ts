import { basename, dirname } from 'node:path';
import type { Rescue } from '../../git/publisher.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Stop } from '../../journal/outcome.ts';
import { LOG } from '../../journal/paths.ts';
import { shortSha } from '../../text/format.ts';
import type { Run } from '../context.ts';
import { interrupted } from '../phases/verdicts.ts';
import { type Attempt, type Ended, type State, withStatus } from '../state.ts';
import { failureOf } from '../stops.ts';
import { bookkeepingMessage } from './commit-message.ts';
import { withLogFile, withRecord } from './edits.ts';
import { integrate, type Update } from './integrate.ts';
import { attemptsUpdate, integrateAttempts } from './record.ts';

/** Moves the work's folder from the branch to the log. */
export function cleanUp(run: Run, state: State): Promise<State> {
  const next = { ...state, files: { ...state.files, isCleanedUp: true } };
  return integrate(run, state, {
    next,
    subject: 'Take in the plan',
    commit: { message: bookkeepingMessage('remove the working files') },
  });
}

/** Records the end, with every attempt that is not on the log yet. If someone pushes first, the end is decided again. */
export async function endRun(run: Run, state: State, decided: Stop): Promise<State> {
  const stop = await withWhereabouts(run, state, decided);
  const isTakenOver = state.closed?.cause === 'taken-over';
  // The other job would not look for a new attempt, so this one's cost and work go into an iteration.
  const attempts = isTakenOver
    ? withStatus(state, 'ready').map(
        (one): Attempt => ({ ...one, status: 'judged', verdict: interrupted(stop.reason) }),
      )
    : state.attempts;
  if (isTakenOver && attempts.length === 0) return { ...state, stop };
  const extend = (update: Update): Update =>
    isTakenOver ? { ...update, next: { ...update.next, stop } } : withEnd(update, stop);
  try {
    return await integrateAttempts(run, state, attempts, { mayCommit: false, extend });
  } catch (error) {
    if (!state.error) throw error;
    return endWithoutLog(run, state, stop, error);
  }
}

function withEnd(update: Update, stop: Stop): Update {
  const { next } = update;
  let files = withRecord(next.files, { type: 'stopped', ...stop, head: next.head });
  if (stop.outcome === 'done')
    for (const { n } of recordsOf(files.journal, 'iteration')) files = withLogFile(files, LOG.patch(n), undefined);
  const subject = [update.subject, `End the run, ${stop.outcome}`].filter(Boolean).join('; ');
  return { ...update, next: { ...next, files, stop }, subject };
}

/** The log takes nothing, so what has been paid for is put wherever it can be. The views still get the whole story. */
async function endWithoutLog(run: Run, state: State, stop: Stop, error: unknown): Promise<State> {
  const reasons = [stop.reason];
  for (const attempt of state.attempts) {
    if (attempt.status === 'running' || attempt.isOnLog) continue;
    const tree = attempt.refused?.tree ?? attempt.tree;
    const place = tree !== attempt.start && placeOf(await rescue(run, { ...attempt, tree }));
    if (place) reasons.push(`The work on "${attempt.title}" is ${place}`);
  }
  run.notice('warning', `The end of the run could not be recorded. ${failureOf(error, run.secrets).reason}`);
  const { update } = attemptsUpdate({ state, config: run.config, clock: run.clock() }, state.attempts, false);
  return withEnd(update, { ...stop, reason: reasons.join(' ') }).next;
}

async function rescue({ publisher, store, crew }: Run, attempt: Ended): Promise<Rescue> {
  try {
    const commit = await store.trees.commit(
      attempt.tree,
      [attempt.base],
      bookkeepingMessage('keep work that is not accepted'),
    );
    const place = await publisher.rescue(commit, attempt.base);
    if (place.branch) crew.release(attempt);
    return place;
  } catch {
    return {};
  }
}

/** Says where the work is, when that is not where people would look. */
async function withWhereabouts({ publisher, url }: Run, state: State, stop: Stop): Promise<Stop> {
  const { head, base, closed, iterations, unapplied = [] } = state;
  if (stop.cause === 'protected') {
    const show = url ? `git fetch origin ${publisher.logRef} && git show FETCH_HEAD` : `git show ${publisher.logRef}`;
    return {
      ...stop,
      detail: unapplied.map(({ n }) => `${show}:${LOG.protectedPatch(n)} | git apply --3way`).join('\n'),
    };
  }
  if (
    stop.outcome === 'error' &&
    withStatus(state, 'judged').some(({ verdict, isOnLog }) => verdict.accepted && isOnLog)
  )
    return { ...stop, reason: `${stop.reason} The accepted work is in the log, and the next run takes it up.` };
  if (!closed || closed.cause === 'taken-over') return stop;
  const unjudged = state.attempts.flatMap((attempt) =>
    attempt.status !== 'running' && attempt.patches.work
      ? `For the work on "${attempt.title}", run "git fetch origin ${publisher.logRef} && git show FETCH_HEAD:${LOG.patch(attempt.n)}".`
      : [],
  );
  const isLost = closed.isBranchGone && iterations.length > 0;
  const place = isLost ? placeOf(await publisher.rescue(head, base)) : undefined;
  const last = closed.isBranchGone
    ? `The last commit was ${shortSha(head)}.`
    : `The last work is in commit ${shortSha(head)} on its branch.`;
  return { ...stop, detail: [place ? `The last work is ${place}` : last, ...unjudged].join('\n') };
}

/** The end of a sentence about where the work is. */
function placeOf({ branch, file }: Rescue): string | undefined {
  if (branch) return `on the branch ${branch}.`;
  if (!file) return undefined;
  const name = basename(file);
  const how = `Before you go on, check out the branch, run "git apply --index ${name}", and commit.`;
  return `in ${name}, which the workflow's upload-artifact step, if it has one, takes from ${dirname(file)} to this run's artifacts. ${how}`;
}
