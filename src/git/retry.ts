import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';

/** The waits between tries of a push or an API call, in milliseconds: quick at first, and about two minutes in all. */
const BACKOFF_MS = [100, 400, 1000, 2000, 4000, 8000, 16_000, 30_000, 60_000];
// A cancelled job has a few seconds left.
const LONGEST_WAIT_ONCE_CANCELLED_MS = 1000;

export interface RetryOptions {
  /** How long to wait after this failure, given the usual wait. Undefined when trying again would not help. */
  waitAfter(error: Error, usual: number): number | undefined;
  /** After this, failures are no longer waited out. */
  signal: AbortSignal | undefined;
}

/** `act` is told whether it has been tried before. */
export function retry<Value>(
  act: (isRepeat: boolean) => Promise<Value>,
  { waitAfter, signal }: RetryOptions,
): Promise<Value> {
  return pRetry((number) => act(number > 1), {
    retries: BACKOFF_MS.length,
    // The server may say how long to wait, so the waiting is done below.
    minTimeout: 0,
    async shouldRetry({ error, attemptNumber }) {
      const wait = waitAfter(error, BACKOFF_MS[attemptNumber - 1] ?? 0);
      if (wait === undefined || (signal?.aborted && wait > LONGEST_WAIT_ONCE_CANCELLED_MS)) return false;
      await sleep(wait, undefined, { signal: signal?.aborted ? undefined : signal }).catch(() => {});
      return true;
    },
  });
}
