import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';

/** The waits between tries of a push or an API call, in milliseconds. The last one repeats. */
const BACKOFF_MS = [100, 400, 1000, 2000, 4000, 8000, 16_000, 30_000];
// A job that is cancelled or out of time has a few seconds left.
const LONGEST_LAST_WAIT_MS = 1000;

export interface RetryOptions {
  /** How long to wait after this failure, given the usual wait. Undefined when trying again would not help. */
  waitAfter(error: Error, usual: number): number | undefined;
  retries?: number;
  /** After this, failures are no longer waited out. */
  signal: AbortSignal | undefined;
}

/** `act` is told whether it has been tried before. */
export function retry<Value>(
  act: (isRepeat: boolean) => Promise<Value>,
  { waitAfter, retries = Number.POSITIVE_INFINITY, signal }: RetryOptions,
): Promise<Value> {
  return pRetry((number) => act(number > 1), {
    retries,
    // The server may say how long to wait, so the waiting is done below.
    minTimeout: 0,
    async shouldRetry({ error, attemptNumber }) {
      const usual = BACKOFF_MS[Math.min(attemptNumber, BACKOFF_MS.length) - 1] ?? 0;
      const wait = waitAfter(error, usual);
      if (wait === undefined || (signal?.aborted && Math.max(wait, usual) > LONGEST_LAST_WAIT_MS)) return false;
      await sleep(wait, undefined, { signal: signal?.aborted ? undefined : signal }).catch(() => {});
      return true;
    },
  });
}

/** How long these headers of GitHub's ask a client to wait, in milliseconds. */
export function askedWait(headers: Record<string, string | undefined>): number | undefined {
  const after = headers['retry-after'];
  if (after) return Number(after) * 1000 || Math.max(0, Date.parse(after) - Date.now() || 0);
  if (headers['x-ratelimit-remaining'] !== '0') return undefined;
  return Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 0);
}
