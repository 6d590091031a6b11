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

export function ticks(result: Result): boolean {
  return result === 'passed' || result === 'no-change';
}

export function commitsCode(result: Result): boolean {
  return result === 'passed' || result === 'progress';
}

export function costsAttempt(result: Result): boolean {
  return result === 'rejected' || result === 'failed' || result === 'timed-out';
}
