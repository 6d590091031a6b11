import * as core from '@actions/core';
import type { LoopEvent } from '../journal/events.ts';
import { logLines } from '../journal/lines.ts';
import { logText } from '../text/escape.ts';
import type { Secrets } from '../text/secrets.ts';

/** The job's log and summary. Nothing that passes through can be a runner command or hold a credential. */
export class JobLog {
  readonly #secrets: Secrets;

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  info(message: string): void {
    core.info(this.#clean(message));
  }

  /** With a `place`, it is an annotation on that line. */
  warn(message: string, place?: core.AnnotationProperties): void {
    core.warning(this.#clean(message), place);
  }

  /** Turns the job red. */
  fail(message: string): void {
    core.setFailed(this.#clean(message));
  }

  event(event: LoopEvent): void {
    const lines = logLines(event);
    if (event.type === 'notice' && event.level === 'warning') this.warn(event.message);
    else if (lines) this.info(lines);
    if (event.type !== 'stopped') return;
    if (event.outcome === 'waiting') this.warn(`Ralph is waiting. ${event.reason}`);
    if (event.outcome === 'stalled' || event.outcome === 'error') this.fail(event.reason);
  }

  async summary(markdown: string): Promise<void> {
    // Without a summary file the log still has it all.
    await core.summary
      .emptyBuffer()
      .addRaw(this.#secrets.redact(markdown), true)
      .write()
      .catch(() => {});
  }

  #clean(message: string): string {
    return this.#secrets.redact(logText(message));
  }
}
