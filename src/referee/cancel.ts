/** Undefined when the signal has fired meanwhile, since neither an answer nor an error then means anything. */
export async function unlessCancelled<Value>(judging: Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
  try {
    const value = await judging;
    return signal.aborted ? undefined : value;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}
