import { formatList, formatSeconds } from '../../text/format.ts';
import type { CiWorkflow } from '../workflows/starts.ts';
import { heldBy, isBeyondCode, needsReview } from './beyond-code.ts';
import type { Check } from './check.ts';

/** One look at the checks of the commit that is waited for. Times are in milliseconds. */
export interface Look {
  checks: readonly Check[];
  runs: readonly Check[];
  ci: readonly CiWorkflow[];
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

export function verdictOn(whole: Look): Verdict {
  const look = { ...whole, ci: whole.ci.filter(({ isRuledOut }) => !isRuledOut) };
  const { checks, runs, ci, isJobsToken, isDraft, sinceStart, waited, patience } = look;
  const [held, pending] = [(reason: string): Verdict => ({ state: 'held', reason }), { state: 'pending' } as const];
  const inState = (state: Check['state']): Check[] => [...checks, ...runs].filter((check) => check.state === state);
  const names = (some: readonly Check[]): string => formatList(some.map(({ name }) => `"${name}"`));
  if (checks.some((check) => check.state === 'failed' && !isBeyondCode(check))) return { state: 'failed' };
  if (inState('unapproved').some(({ workflow }) => workflow)) return held(NEEDS_APPROVAL);

  // A check that waits for a signature or a review stays pending for good.
  const running = inState('running').filter((check) => check.workflow || !isBeyondCode(check));
  if (running.length > 0)
    return waited < patience
      ? pending
      : held(`After wait-for-checks (${formatSeconds(patience / 1000)}), ${names(running)} had not ended.`);
  if (sinceStart < Math.min(SETTLES_MS, patience / 10)) return pending;

  const missing = missingWorkflows(look);
  const skipping = ci.filter((one) => one.skipsDrafts && (missing.includes(one) || inState('skipped').length > 0));
  if (isDraft && skipping.length > 0) {
    const canStart = skipping.every(({ startsWhenReady }) => startsWhenReady);
    if (canStart && !isJobsToken) return { state: 'needs-ready' };
    const fix = canStart
      ? `Press "Ready for review". ${USE_TOKEN}`
      : 'Add `ready_for_review` to its `pull_request` types, or have it run on drafts.';
    return held(`CI skips drafts, so it has not checked this commit. ${fix}`);
  }
  const hasRun = missing.length === 0 && checks.some(({ state }) => state !== 'skipped');
  const isExpected = ci.length > 0 && !isJobsToken;
  if (!hasRun && sinceStart < Math.min(STARTS_MS[isExpected ? 'expected' : 'unexpected'], patience / 2)) return pending;

  const waiting = [...inState('running'), ...inState('unapproved')].filter(isBeyondCode);
  const beyondCode = heldBy([...checks, ...waiting.map((check): Check => ({ ...check, state: 'failed' }))]);
  // No one reviews a draft.
  if (beyondCode && hasRun && isDraft && [...waiting, ...inState('failed')].some(needsReview))
    return { state: 'needs-ready' };
  if (beyondCode) return held(beyondCode);
  // A workflow that cannot be parsed fails with no job.
  const unfinished = [...inState('cancelled'), ...inState('unapproved'), ...inState('failed')];
  if (unfinished.length > 0) return held(`${names(unfinished)} ended without a result. See why, and run it again.`);
  const hasNoneToRun = ci.length === 0 && whole.ci.length > 0;
  return hasRun || hasNoneToRun ? { state: 'passed' } : held(whyNotStarted(look, missing));
}

/** Those that should have a run on this commit, and have none. One with no name is taken to be any that has no file. */
function missingWorkflows({ checks, runs, ci, isJobsToken }: Look): CiWorkflow[] {
  const seen = new Set([...checks, ...runs].flatMap(({ workflow }) => workflow ?? []));
  const unclaimed = [...seen].filter((name) => name !== 'CodeQL' && !ci.some((one) => one.name === name));
  return ci
    .filter(({ isForSomePaths, onPull }) => !isForSomePaths || (isJobsToken && !onPull))
    .filter(({ name }) => (name ? !seen.has(name) : unclaimed.pop() === undefined));
}

function whyNotStarted({ checks, ci, isJobsToken }: Look, missing: readonly CiWorkflow[]): string {
  if (missing.length === 0 && checks.length > 0)
    return 'Every check of this commit was skipped. Look at the `if` of their jobs.';
  const waitedFor = missing.length > 0 ? missing : ci;
  if (isJobsToken && waitedFor.some(({ onPull }) => onPull)) return NEEDS_APPROVAL;
  const names = formatList(missing.flatMap(({ name }) => (name ? `"${name}"` : [])));
  const what = names ? `CI (${names})` : 'CI';
  if (isJobsToken && ci.length > 0)
    return `${what} never started: a push with the job's own token starts no workflow. ${USE_TOKEN}`;
  const cause =
    ci.length > 0
      ? "Look at its workflow's `paths`, and for a conflict with the base"
      : 'No workflow runs on this pull request. Add one';
  return `${what} never started. ${cause}, or set "wait-for-checks: off".`;
}
