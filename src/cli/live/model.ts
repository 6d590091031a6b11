import type { Activity, LoopEvent, Snapshot } from '../../journal/events.ts';
import { logLines } from '../../journal/lines.ts';
import type { GateResult, IterationRecord } from '../../journal/records.ts';
import { type TrackedTask, trackTasks } from '../../journal/tasks.ts';
import { addTokens, type Totals, totalsOf } from '../../journal/totals.ts';
import { head, oneLine, visible } from '../../text/visible.ts';

export type Tone = 'plain' | 'quiet' | 'strong' | 'tool' | 'good' | 'warning' | 'bad';

export interface Line {
  text: string;
  tone: Tone;
}

/** One thing that happened. Ids rise, so that a place in the feed outlasts the dropping of old entries. */
export interface Entry extends Line {
  id: number;
  isThinking: boolean;
}

// The log files have the rest.
const MOST_ENTRIES = 500;
const LONGEST_ENTRY = 4000;
const GATE_TONES = { passed: 'good', flaky: 'warning', failed: 'bad' } as const;
const GOOD_RESULTS = ['passed', 'progress', 'no-change', 'planned', 'reviewed'];

/** What the live view shows, built from the run's events. It does not grow with the agent's output. */
export class LiveModel {
  readonly entries: Entry[] = [];
  readonly gates = new Map<string, GateResult['status'] | 'running'>();
  snapshot: Snapshot | undefined;
  tasks: TrackedTask[] = [];
  /** Those that are not committed yet, or else the last. */
  iterations: Extract<LoopEvent, { type: 'iteration' }>[] = [];
  readonly #finished: IterationRecord[] = [];
  /** Of each agent at work. Side by side they are known by their iteration. */
  readonly #usage = new Map<number | undefined, Extract<Activity, { kind: 'usage' }>>();
  #nextId = 0;
  /** The last round's results stay in view until the next round starts. */
  #areGatesOld = false;

  /** This run so far. Most agents give an iteration's cost only at its end. */
  get totals(): Totals {
    const totals = totalsOf(this.#finished);
    const known = this.#finished.length > 0 ? totals.cost : undefined;
    const live = [...this.#usage.values()];
    return {
      ...totals,
      cost: live.reduce((sum, { cost }) => (cost === undefined ? sum : (sum ?? 0) + cost), known),
      tokens: live.map(({ tokens }) => tokens).reduce(addTokens, totals.tokens),
    };
  }

  take(event: LoopEvent): void {
    switch (event.type) {
      case 'snapshot':
        this.snapshot = event.snapshot;
        this.tasks = trackTasks(event.snapshot.tasks, event.snapshot.journal);
        break;
      case 'agent':
        this.#takeActivity(event, event.iteration);
        break;
      case 'iteration':
        this.iterations = [...this.iterations.filter(({ worker }) => worker), event];
        this.#areGatesOld ||= !event.worker;
        this.#log(event, 'strong');
        break;
      case 'judging':
        this.#areGatesOld = true;
        this.#log(event, 'strong');
        break;
      case 'command':
        if (!event.worker) this.#startCommand(event);
        this.#log(event, 'quiet');
        break;
      case 'gate':
        this.#endRunning();
        if (!event.note) this.gates.set(event.name, event.status);
        this.#log(event, event.note && !event.output ? 'quiet' : GATE_TONES[event.status]);
        break;
      case 'committed':
        this.#finished.push(event.record);
        this.#usage.delete(event.record.worker && event.iteration);
        this.iterations = this.iterations.filter(({ worker, iteration }) => !worker || iteration !== event.iteration);
        this.#log(event, GOOD_RESULTS.includes(event.result) ? 'good' : 'bad');
        break;
      case 'notice':
        this.#log(event, event.level === 'warning' ? 'warning' : 'quiet');
    }
  }

  #takeActivity(activity: Activity, iteration: number | undefined): void {
    if (activity.kind === 'usage') {
      this.#usage.set(iteration, activity);
      return;
    }
    const add = (text: string, tone: Tone): void =>
      this.#add(
        iteration ? text.trimEnd().replace(/^(?=.)/gm, `${iteration} | `) : text,
        tone,
        activity.kind === 'thinking',
      );
    const text = head(activity.text, LONGEST_ENTRY);
    if (activity.kind === 'tool') add(`› ${oneLine(activity.name, 40)} ${oneLine(text, 300)}`, 'tool');
    else if (activity.kind === 'tool-result') add(`  ${oneLine(text, 160)}`, activity.failed ? 'bad' : 'quiet');
    else add(text, activity.kind === 'thinking' ? 'quiet' : 'plain');
  }

  #startCommand({ name, note }: { name: string; note?: string }): void {
    if (this.#areGatesOld && !note) this.gates.clear();
    this.#areGatesOld &&= note !== undefined;
    this.#endRunning();
    this.gates.set(note ?? name, 'running');
  }

  /** Setup reports no result, and a gate's result on another tree is not the work's. */
  #endRunning(): void {
    for (const [name, status] of this.gates) if (status === 'running') this.gates.delete(name);
  }

  #log(event: LoopEvent, tone: Tone): void {
    this.#add(head(logLines(event) ?? '', LONGEST_ENTRY), tone);
  }

  #add(text: string, tone: Tone, isThinking = false): void {
    // Copied, since a slice would keep the whole of a huge message alive.
    const shown = Buffer.from(visible(text).replaceAll('\t', '  ').trimEnd()).toString();
    if (!shown) return;
    this.entries.push({ id: this.#nextId++, text: shown, tone, isThinking });
    if (this.entries.length > MOST_ENTRIES) this.entries.shift();
  }
}
