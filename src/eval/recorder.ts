import type { LoopEvent, Snapshot } from '../journal/events.ts';
import { recordsOf } from '../journal/history.ts';
import { logLines } from '../journal/lines.ts';
import { overviewOf } from '../journal/overview.ts';
import type { IterationRecord } from '../journal/records.ts';
import { totalsOf } from '../journal/totals.ts';
import { tail } from '../text/visible.ts';
import type { Trial } from './results.ts';

const LONGEST_LOG = 200_000;

/** What one trial's events tell. It holds up to the last event, however the trial ends. */
export class Recorder {
  #snapshot: Pick<Snapshot, 'tasks' | 'journal'> = { tasks: [], journal: [] };
  #started = 0;
  #log = '';

  take(event: LoopEvent): void {
    if (event.type === 'snapshot') this.#snapshot = event.snapshot;
    if (event.type === 'iteration') this.#started += 1;
    const lines = logLines(event);
    if (lines) this.#log += `${lines}\n`;
    if (this.#log.length > 2 * LONGEST_LOG) this.#log = tail(this.#log, LONGEST_LOG);
  }

  get hasAgentStarted(): boolean {
    return this.#started > 0;
  }

  get records(): IterationRecord[] {
    return recordsOf(this.#snapshot.journal, 'iteration');
  }

  get facts(): Pick<Trial, 'iterations' | 'tasks' | 'tokens' | 'cost' | 'costEstimated' | 'log'> {
    const { records } = this;
    const { cost, estimated, tokens } = totalsOf(records);
    // An iteration that a crash left unrecorded has still spent something.
    const isWhole = records.length >= this.#started;
    return {
      iterations: Math.max(this.#started, records.length),
      tasks: overviewOf(this.#snapshot.tasks, this.#snapshot.journal).tasks.map(({ task, totals }) => ({
        title: task.title,
        state: task.state,
        iterations: totals.iterations,
        seconds: totals.seconds,
      })),
      tokens: isWhole && records.some((record) => record.tokens) ? tokens : null,
      cost: isWhole ? (cost ?? null) : null,
      costEstimated: estimated,
      log: tail(this.#log, LONGEST_LOG).trim(),
    };
  }
}
