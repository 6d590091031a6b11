import type { CiStarts } from '../../project/ci/starts.ts';
import { formatList, formatSeconds } from '../../text/format.ts';
import type { Check } from './rollup.ts';
import { heldBy, isBeyondCode } from './tasks.ts';

/** One look at the checks of the commit that is waited for. Times are in milliseconds. */
export interface Look {
  checks: readonly Check[];
  runs: readonly Check[];
  ci: CiStarts;
  isJobsToken: boolean;
  isDraft: boolean;
  /** Since CI was last given cause to start, since the wait began, and `wait-for-checks`. */
  sinceStart: number;
  waited: number;
  patience: number;
}

export type Verdict = { state: 'pending' | 'passed' | 'failed' | 'needs-ready' } | { state: 'held'; reason: string };

// Checks appear one by one. One that is expected gets longer than one that nothing announces.
const SETTLES_MS = 10_000;
const STARTS_MS = { expected: 120_000, unexpected: 20_000 };

const USE_TOKEN = "To have it start by itself, give the Action an App's or a personal token as `token`.";
const NEEDS_APPROVAL = `CI is waiting for approval: approve it in this pull request's checks. ${USE_TOKEN}`;

export function verdictOn(look: Look): Verdict {
  const { checks, runs, ci, isJobsToken, isDraft, sinceStart, waited, patience } = look;
  const [held, pending] = [(reason: string): Verdict => ({ state: 'held', reason }), { state: 'pending' } as const];
  const inState = (state: Check['state']): Check[] => [...checks, ...runs].filter((check) => check.state === state);
  const names = (some: readonly Check[]): string => formatList(some.map(({ name }) => `"${name}"`));
  if (checks.some((check) => check.state === 'failed' && !isBeyondCode(check))) return { state: 'failed' };
  if (inState('unapproved').some((check) => check.job || runs.includes(check))) return held(NEEDS_APPROVAL);

  // A check that waits for a signature or a review stays pending for good.
  const running = inState('running').filter((check) => check.job || runs.includes(check) || !isBeyondCode(check));
  if (running.length > 0)
    return waited < patience
      ? pending
      : held(`After wait-for-checks (${formatSeconds(patience / 1000)}), ${names(running)} had not ended.`);
  if (sinceStart < Math.min(SETTLES_MS, patience / 10)) return pending;

  const hasRun = checks.some(({ state, job }) => state !== 'skipped' && (job || !ci.isForAnyChange));
  if (ci.skipsDrafts && isDraft && (!hasRun || inState('skipped').length > 0)) {
    if (ci.startsWhenReady && !isJobsToken) return { state: 'needs-ready' };
    const fix = ci.startsWhenReady
      ? `Press "Ready for review". ${USE_TOKEN}`
      : 'Add `ready_for_review` to its `pull_request` types, or have it run on drafts.';
    return held(`CI skips drafts, so it has not checked this commit. ${fix}`);
  }
  const isExpected = (ci.onPull || ci.onPush) && !isJobsToken;
  if (!hasRun && sinceStart < Math.min(STARTS_MS[isExpected ? 'expected' : 'unexpected'], patience / 2)) return pending;

  const waiting = [...inState('running'), ...inState('unapproved')].filter(isBeyondCode);
  const beyondCode = heldBy([...checks, ...waiting.map((check): Check => ({ ...check, state: 'failed' }))]);
  if (beyondCode) return held(beyondCode);
  // A workflow that cannot be parsed fails with no job.
  const unfinished = [...inState('cancelled'), ...inState('unapproved'), ...inState('failed')];
  if (unfinished.length > 0) return held(`${names(unfinished)} ended without a result. See why, and run it again.`);
  return hasRun ? { state: 'passed' } : held(whyNotStarted(look));
}

function whyNotStarted({ checks, ci, isJobsToken }: Look): string {
  if (checks.length > 0 && checks.every(({ state }) => state === 'skipped'))
    return 'Every check of this commit was skipped. Look at the `if` of their jobs.';
  if (isJobsToken && ci.onPull) return NEEDS_APPROVAL;
  if (isJobsToken && ci.onPush)
    return `CI never started: a push with the job's own token starts no workflow. ${USE_TOKEN}`;
  const cause =
    ci.onPull || ci.onPush
      ? "Look at its workflow's `paths`, and for a conflict with the base"
      : 'No workflow runs on this pull request. Add one';
  return `CI never started. ${cause}, or set "wait-for-checks: off".`;
}
