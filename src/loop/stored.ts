import { createHash } from 'node:crypto';
import type { Config } from '../config/schema.ts';
import { unjudgedAttempts } from '../journal/history.ts';
import { LOG } from '../journal/paths.ts';
import type { AttemptRecord } from '../journal/records.ts';
import { type GateRun, isRed } from '../referee/gates/gates.ts';
import type { Store } from './context.ts';
import type { Contents } from './files.ts';
import { startOf } from './phases/merge.ts';
import { interrupted, sentBack } from './phases/verdicts.ts';
import type { Attempt, Baseline, Begun, Ended, Made, State } from './state.ts';
import { taskOf } from './state.ts';

// The log's files that save a later run some work: an attempt that waits for the gates, and how the gates last did.
// One that cannot be read only means that the work is done again.

const GATE_SETTINGS = [
  'gates',
  'setup',
  'mode',
  'gate-retries',
  'gate-timeout',
  'isolation',
  'network',
  'allow-read',
  'allow-env',
] as const;

interface StoredBaseline {
  config: string;
  tree: string;
  runs: GateRun[];
  isClean?: boolean;
}

/** A red gate may be red for a reason that has passed, so only a green round is kept. */
export function printBaseline({ runs, isClean }: Baseline, tree: string, config: Config): string | undefined {
  if (runs.some(isRed)) return undefined;
  const stored: StoredBaseline = {
    config: digestOf(config),
    tree,
    isClean,
    runs: runs.map((run) => ({ ...run, output: '', lcov: undefined })),
  };
  return `${JSON.stringify(stored)}\n`;
}

export function readBaseline(log: Contents, tree: string, config: Config): Baseline | undefined {
  const stored = parse<StoredBaseline>(log.get(LOG.gates));
  if (stored?.tree !== tree || stored.config !== digestOf(config)) return undefined;
  return { runs: stored.runs, isClean: stored.isClean, isReused: true };
}

export function printAttempt(attempt: Ended): string {
  const own = { patches: undefined, isOnLog: undefined, baseline: undefined, status: undefined, verdict: undefined };
  return `${JSON.stringify({ ...attempt, ...own })}\n`;
}

/** The attempts that an earlier run has left on the log, with their work laid on the head. */
export async function storedAttempts(store: Store, state: State): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const record of unjudgedAttempts(state.files.journal)) attempts.push(await restore(store, state, record));
  return attempts;
}

async function restore(store: Store, state: State, record: AttemptRecord): Promise<Attempt> {
  const { log } = state.files;
  const { n } = record;
  const patches = { work: log.get(LOG.patch(n)), protected: log.get(LOG.protectedPatch(n)) };
  const stored = parse<Begun & Made>(log.get(LOG.attempt(n)));
  const task = stored && taskOf(state, stored);
  const { start, merge } = task ? await startOf(store, state, task) : { start: state.tree, merge: undefined };
  const attempt = {
    ...(stored ?? costOnly(record)),
    base: state.head,
    start,
    tree: start,
    merge,
    patches,
    isOnLog: true,
  };
  if (!stored || (stored.tree !== stored.start && !patches.work))
    return { ...attempt, status: 'judged', verdict: interrupted('Its work was taken out of the log.') };

  const { tree, isWhole } = patches.work
    ? await store.patcher.apply(start, patches.work)
    : { tree: start, isWhole: true };
  if (isWhole) return { ...attempt, tree, status: 'ready' };
  return {
    ...attempt,
    status: 'judged',
    verdict: sentBack('conflict', 'It conflicts with work that was committed meanwhile.'),
  };
}

function costOnly({
  n,
  task,
  seconds,
  agent,
  model,
  effort,
  tokens,
  cost,
  estimated,
}: AttemptRecord): Omit<Begun & Made, 'base' | 'start' | 'tree'> {
  const usage = { agent, model, effort, tokens, cost, estimated };
  return {
    id: `lost-${n}`,
    n,
    phase: 'build',
    title: task,
    attempt: 1,
    budget: 0,
    place: 1,
    isAlone: false,
    seen: 0,
    ending: { kind: 'cancelled' },
    usage,
    seconds,
  };
}

function digestOf(config: Config): string {
  return createHash('sha1')
    .update(JSON.stringify(GATE_SETTINGS.map((key) => config[key])))
    .digest('hex');
}

function parse<Value>(content: Buffer | undefined): Value | undefined {
  try {
    return JSON.parse(String(content)) ?? undefined;
  } catch {
    return undefined;
  }
}
