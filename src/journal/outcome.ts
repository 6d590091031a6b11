export const OUTCOMES = ['done', 'limit', 'paused', 'waiting', 'stalled', 'stopped', 'error'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const EXIT_CODES: Record<Outcome, number> = {
  done: 0,
  limit: 3,
  paused: 3,
  waiting: 4,
  stalled: 4,
  stopped: 130,
  error: 1,
};
export const EXIT_BAD_INPUT = 2;

/** Names why a run ended. The wording of the next step belongs to each front end. */
export const CAUSES = [
  'question',
  'approval',
  'blocked',
  'checks',
  'bad-plan',
  'plan-in-doubt',
  'red-gate',
  'no-work',
  'no-gate',
  'protected',
  'max-attempts',
  'max-iterations',
  'max-time',
  'max-cost',
  'max-monthly-cost',
  'usage-limit',
  'agent-error',
  'asked',
  'signal',
  'closed',
  'parent-label-removed',
  'taken-over',
] as const;
export type Cause = (typeof CAUSES)[number];

/** Why a run ends. */
export interface Stop {
  outcome: Outcome;
  cause?: Cause;
  reason: string;
  /** Output that explains the reason, such as the last failure. */
  detail?: string;
  /** When a usage limit resets, as an ISO time. */
  resumeAt?: string;
}

/** Ends a run as `error` from wherever the cause is found. Its message names the fix. */
export class RunError extends Error {
  readonly detail: string | undefined;

  constructor(message: string, detail?: string) {
    super(message);
    this.detail = detail;
  }
}

/** Whether the nightly run takes the work up again, with no word from a person. */
export function isLeftToTheNight({ outcome, cause }: { outcome: Outcome; cause?: string }): boolean {
  return outcome === 'limit' || outcome === 'paused' || cause === 'signal';
}
