export const RESULTS = [
  'passed',
  'progress',
  'no-change',
  'rejected',
  'failed',
  'timed-out',
  'blocked',
  'interrupted',
  'planned',
  'reviewed',
] as const;
export type Result = (typeof RESULTS)[number];

/** Why an attempt was not accepted, where its result alone does not say. */
export const OBJECTIONS = [
  /** A gate, `setup` or one of the referee's checks. */
  'referee',
  'report',
  'plan',
  'no-work',
  'untouched',
  'unstorable',
  'protected',
  'unfixable',
  'unmerged',
  'push-refused',
  /** It does not apply to the head, or it fails only with what landed meanwhile. */
  'conflict',
  'clash',
  'task-changed',
  'share-used',
  /** It passes, and goes back once for tests of what they miss. */
  'gaps',
] as const;
export type Objection = (typeof OBJECTIONS)[number];

export function ticks(result: Result): boolean {
  return result === 'passed' || result === 'no-change';
}

export function commitsCode(result: Result): boolean {
  return result === 'passed' || result === 'progress';
}

export function costsAttempt(result: Result): boolean {
  return result === 'rejected' || result === 'failed' || result === 'timed-out';
}
