/** The waits between tries of a push or an API call, in milliseconds: quick at first, and about two minutes in all. */
export const BACKOFF_MS: readonly number[] = [100, 400, 1000, 2000, 4000, 8000, 16_000, 30_000, 60_000];
