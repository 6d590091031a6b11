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

/** Why a run ends. */
export interface Stop {
  outcome: Outcome;
  reason: string;
  /** Names the case where the next step depends on it. The wording of that step belongs to each front end. */
  cause?: 'question' | 'approval' | 'blocked' | 'signal' | 'closed' | 'checks' | 'taken-over';
  /** Output that explains the reason, such as the last failure. */
  detail?: string;
  /** A `done` that holds once the repository's CI has passed. */
  awaitsChecks?: boolean;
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
