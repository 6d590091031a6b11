import { type CommittedEvent, eventLine, type StoppedEvent } from '../journal/events.ts';
import { oneLine } from '../text/visible.ts';
import type { Run } from './context.ts';

const TIMEOUT_MS = 60_000;
// News of a run that was cancelled or ran out of time is still worth a moment.
const LAST_WORD_MS = 1000;

/** Hands an event to the `notify` command. Its failure is only a warning. */
export async function notify(run: Run, event: CommittedEvent | StoppedEvent): Promise<void> {
  const { config, crew, signal, pull } = run;
  if (!config.notify) return;
  const { code, endedBy, output } = await crew.runOutside({
    script: config.notify,
    input: `${JSON.stringify({ ...JSON.parse(eventLine(event)), ...pull })}\n`,
    ...(signal.aborted ? { timeout: LAST_WORD_MS } : { timeout: TIMEOUT_MS, signal }),
  });
  if (code !== 0 || endedBy)
    run.notice('warning', `notify ${endedBy ? 'did not end in time' : 'failed'}. ${oneLine(output, 300)}`);
}
