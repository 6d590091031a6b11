import { RefusedContent } from '../../git/publisher.ts';
import { LOG } from '../../journal/paths.ts';
import type { Run } from '../context.ts';
import { type Attempt, type Ended, type State, type Verdict, withAttempt } from '../state.ts';
import type { Situation } from '../step.ts';
import { printAttempt } from '../stored.ts';
import { verdictWithoutGates } from '../verdict.ts';
import { withLogFile, withPatches, withRecord } from './edits.ts';
import { integrate, type Update } from './integrate.ts';
import { iterationUpdate } from './iteration.ts';
import { withoutRefused } from './refused.ts';

/** Publishes what has come of the attempts, with one push. */
export function recordAttempts(run: Run, state: State): Promise<State> {
  return integrateAttempts(run, state, state.attempts, { mayCommit: true });
}

/** `extend` adds to the update. If the server refuses an attempt's content, nothing lands, and that attempt is rejected. */
export async function integrateAttempts(
  run: Run,
  state: State,
  attempts: readonly Attempt[],
  options: { mayCommit: boolean; extend?(update: Update): Update },
): Promise<State> {
  const { update, taken } = attemptsUpdate(
    { state, config: run.config, clock: run.clock() },
    attempts,
    options.mayCommit,
  );
  try {
    const next = await integrate(run, state, options.extend?.(update) ?? update);
    if (next.lostPushes === 0) for (const attempt of taken) run.crew.release(attempt);
    return next;
  } catch (error) {
    const [first, ...others] = taken;
    if (!(error instanceof RefusedContent) || !first) throw error;
    // The server's words may not say whose content it means.
    if (others.length > 0) return integrateAttempts(run, state, [first], { mayCommit: options.mayCommit });
    const verdict = verdictOn({ state, config: run.config, clock: run.clock() }, first);
    return withAttempt(state, await withoutRefused(run.store, first, verdict, error));
  }
}

/** The update for those of the attempts that have news, up to the first that needs a commit on the branch. */
export function attemptsUpdate(
  situation: Situation,
  attempts: readonly Attempt[],
  mayCommit: boolean,
): { update: Update; taken: (Attempt & Ended)[] } {
  let update: Update = { next: situation.state, subject: '' };
  const taken: (Attempt & Ended)[] = [];
  for (const attempt of attempts) {
    if (attempt.status === 'running' || attempt.status === 'judging') continue;
    const now = { ...situation, state: update.next };
    const verdict = verdictOn(now, attempt);
    const own = updateFor(now, attempt, verdict, mayCommit);
    if (!own) continue;
    const subject = [update.subject, own.subject].filter(Boolean).join('; ');
    update = { ...own, subject, warnings: [...(update.warnings ?? []), ...(own.warnings ?? [])] };
    taken.push(attempt);
    if (own.commit) break;
  }
  return { update, taken };
}

/** A task may have been skipped while its work was at the gates. */
function verdictOn(situation: Situation, attempt: Attempt & Ended): Verdict | undefined {
  if (attempt.status !== 'judged') return verdictWithoutGates(situation, attempt);
  return (attempt.verdict.accepted && verdictWithoutGates(situation, attempt)) ?? attempt.verdict;
}

function updateFor(
  { state, config }: Situation,
  attempt: Ended,
  verdict: Verdict | undefined,
  mayCommit: boolean,
): Update | undefined {
  const iteration = verdict && iterationUpdate(state, attempt, verdict, config);
  if (iteration && (mayCommit || !iteration.commit)) return iteration;
  return attempt.isOnLog ? undefined : storeUpdate(state, attempt);
}

/** Puts an attempt on the log before its verdict, so that no kill can lose what has been paid for. */
function storeUpdate(state: State, attempt: Ended): Update {
  const { n, title, seconds, usage } = attempt;
  let files = withRecord(state.files, {
    type: 'attempt',
    n,
    task: title,
    seconds: Math.round(seconds * 10) / 10,
    ...usage,
  });
  files = withLogFile(files, LOG.attempt(n), Buffer.from(printAttempt(attempt)));
  files = withPatches(files, n, attempt.patches);
  return {
    next: withAttempt({ ...state, files }, { ...attempt, status: 'ready', isOnLog: true }),
    subject: `Keep attempt ${n}`,
  };
}
