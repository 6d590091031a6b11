import * as z from 'zod';
import { PHASES } from '../config/schema.ts';
import { InputError } from '../text/error.ts';
import { OUTCOMES } from './outcome.ts';
import { RESULTS } from './result.ts';

const VERSION = 1;

const tokens = z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() });
export type Tokens = z.infer<typeof tokens>;

const gateResult = z.object({ name: z.string(), status: z.enum(['passed', 'flaky', 'failed']) });
export type GateResult = z.infer<typeof gateResult>;

/** Something that a reader of the tick should know. */
const flag = z.object({
  kind: z.enum([
    ...(['unverified', 'test-change', 'flaky', 'protected', 'unproven'] as const),
    ...([
      'special-case',
      'runner-detection',
      'early-exit',
      'always-equal',
      'stub',
      'suppression',
      'loosened-setting',
    ] as const),
    ...(['swallowed-assertion', 'weak-test', 'forged-result', 'ignored-file'] as const),
  ]),
  file: z.string().optional(),
  line: z.number().optional(),
  text: z.string(),
});
export type Flag = z.infer<typeof flag>;

/** What a tick rests on. */
const evidence = z.enum(['proven', 'checked', 'unverified']);
export type Evidence = z.infer<typeof evidence>;

const testCounts = z.object({ passed: z.number(), failed: z.number(), skipped: z.number(), added: z.number() });
export type TestCounts = z.infer<typeof testCounts>;

/** A task as the plan had it, so that it can be recognised after an edit. `heading` and `details` are digests. */
const knownTask = z.object({
  id: z.number(),
  title: z.string(),
  heading: z.string().optional(),
  details: z.string().optional(),
  /** It is done or skipped. */
  closed: z.literal(true).optional(),
});
export type KnownTask = z.infer<typeof knownTask>;

/** The plan's tasks, on the first record after they have changed in a way that no record tells. */
const tasks = z.array(knownTask).optional();
const taskId = z.number().optional();
/** When it was written, as an ISO time. */
const at = z.string().optional();

/** The first line of a branch that Ralph made. */
const opened = z.object({ type: z.literal('opened'), by: z.string().optional() });

/** A request, spent. */
const request = z.object({
  type: z.literal('request'),
  at,
  id: z.string(),
  /** `label` stands for whatever opened the pull request. */
  kind: z.enum(['label', 'continue', 'skip', 'replan', 'stop', 'dispatch', 'schedule', 'local']),
  by: z.string().optional(),
  guidance: z.string().optional(),
  /** Its guidance was all that the comment said, so it is owed an answer. */
  isFreeText: z.literal(true).optional(),
  /** The N of `continue N`. */
  iterations: z.number().optional(),
  /** The task that it skipped, or why it skipped none. */
  task: z.string().optional(),
  answer: z.string().optional(),
  taskId,
  tasks,
});
export type RequestRecord = z.infer<typeof request>;

const started = z.object({
  type: z.literal('started'),
  /** The commit that the work as a whole is measured from. */
  base: z.string().optional(),
  url: z.string().optional(),
  tasks,
});

/** The `source` of a task that repairs what the check before `done` has found. */
export const LAST_CHECK = 'last-check';

/** A task that the loop added to the plan. */
const task = z.object({
  type: z.literal('task'),
  at,
  title: z.string(),
  taskId,
  tasks,
  origin: z.enum(['agent', 'review', 'repair', 'guidance', 'thread', 'change-request', 'check', 'merge']),
  /** Identifies what it came from, so that it is added once. For a merge, the commit to merge. */
  source: z.string().optional(),
  /** The threads and comments that it is to answer. */
  remarks: z.array(z.string()).optional(),
});
export type TaskRecord = z.infer<typeof task>;

/** Detected gates, which stay once seen. */
const gates = z.object({ type: z.literal('gates'), gates: z.record(z.string(), z.string()) });

/** What the sandbox has refused, as entries of `network`. */
const blocked = z.object({ type: z.literal('blocked'), hosts: z.array(z.string()) });

const iteration = z.object({
  type: z.literal('iteration'),
  at,
  n: z.number(),
  phase: z.enum(PHASES),
  task: z.string(),
  taskId,
  tasks,
  attempt: z.number(),
  result: z.enum(RESULTS),
  seconds: z.number(),
  /** US dollars; absent when the agent reports none. */
  cost: z.number().optional(),
  estimated: z.boolean().optional(),
  tokens: tokens.optional(),
  model: z.string().optional(),
  effort: z.string().optional(),
  gates: z.array(gateResult).optional(),
  evidence: evidence.optional(),
  /** From the runners' own reports. Null when they gave none. */
  tests: testCounts.nullable().optional(),
  flags: z.array(flag).optional(),
  summary: z.string().optional(),
  learnings: z.array(z.string()).optional(),
  /** Why it was not accepted, in a sentence, and the output behind that. */
  reason: z.string().optional(),
  output: z.string().optional(),
  question: z.string().optional(),
  /** Its work is in `attempt.patch` or, if a worker made it, in `attempt-N.patch`. */
  patch: z.boolean().optional(),
  worker: z.number().optional(),
  /** Working beside others is all that kept it from being accepted, so its task now runs alone. */
  alone: z.boolean().optional(),
  /** The `Verify:` commands of those others, which it must pass too. */
  verify: z.array(z.string()).optional(),
  /** It was interrupted after its agent had begun to work, so it was not free. */
  worked: z.boolean().optional(),
  /** Its tests failed on the old code. */
  proven: z.boolean().optional(),
  findings: z.array(z.string()).optional(),
  mustHaves: z.array(z.object({ text: z.string(), met: z.boolean() })).optional(),
  /** The agent's answers, by the id of the thread or comment. */
  replies: z.array(z.object({ id: z.string(), text: z.string() })).optional(),
  /** A review's words for the pull request, or the subject that a builder gave its commit. */
  title: z.string().optional(),
  description: z.string().optional(),
});
export type IterationRecord = z.infer<typeof iteration>;

const stopped = z.object({
  type: z.literal('stopped'),
  outcome: z.enum(OUTCOMES),
  reason: z.string(),
  cause: z.enum(['question', 'approval', 'blocked', 'signal', 'closed', 'checks']).optional(),
  /** It was written before the repository's CI had run on this very commit, and holds if that passes. */
  awaitsChecks: z.boolean().optional(),
  detail: z.string().optional(),
  resumeAt: z.string().optional(),
});

const record = z.discriminatedUnion('type', [opened, request, started, task, gates, blocked, iteration, stopped]);
export type JournalRecord = z.infer<typeof record>;
export type Journal = readonly JournalRecord[];

export function printRecord(entry: JournalRecord, at: Date): string {
  return `${JSON.stringify({ v: VERSION, at: at.toISOString(), ...entry })}\n`;
}

export function parseJournal(text: string, name: string): JournalRecord[] {
  return text.split('\n').flatMap((line, index) => (line.trim() ? parseLine(line, `${name}, line ${index + 1}`) : []));
}

function parseLine(line: string, place: string): JournalRecord[] {
  const damaged = (): InputError =>
    new InputError(`${place} is damaged. Restore the file from git history, or remove that line.`);
  let value: { v?: unknown; type?: unknown } | null;
  try {
    value = JSON.parse(line);
  } catch {
    throw damaged();
  }
  if (typeof value?.v === 'number' && value.v > VERSION) {
    throw new InputError(
      `${place} has format ${value.v}, from a newer Ralph. This one reads format ${VERSION}. Upgrade Ralph.`,
    );
  }
  if (value?.v !== VERSION) throw damaged();
  // A later release may add kinds of record within a format. They stay in the file, unread.
  if (!record.options.some((option) => option.shape.type.value === value.type)) return [];
  const parsed = record.safeParse(value);
  if (!parsed.success) throw damaged();
  return [parsed.data];
}
