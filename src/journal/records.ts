import * as z from 'zod';
import { PHASES } from '../config/schema.ts';
import { InputError } from '../text/error.ts';
import { CAUSES, OUTCOMES } from './outcome.ts';
import { OBJECTIONS, RESULTS } from './result.ts';

// The journal's records. A later release may add kinds, fields and values, which a reader passes over.

export const FORMAT = 2;

/** An optional value that is passed over when this release does not know it. */
function ifKnown<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

/** A list, less the items that this release does not know. */
function knownItems<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(z.unknown()).transform((items) => items.flatMap((one) => item.safeParse(one).data ?? []));
}

const tokens = z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() });
export type Tokens = z.infer<typeof tokens>;

const gateResult = z.object({
  name: z.string(),
  /** One of the project's gates, a task's `Verify:` command, or one of the review's checks. */
  kind: z.enum(['project', 'verify', 'check']),
  status: z.enum(['passed', 'flaky', 'failed']),
});
export type GateResult = z.infer<typeof gateResult>;

/** Something that a reader of the tick should know. */
const flag = z.object({
  kind: z.enum([
    'unverified',
    'test-change',
    'flaky',
    'protected',
    'unproven',
    'special-case',
    'runner-detection',
    'early-exit',
    'always-equal',
    'stub',
    'suppression',
    'loosened-setting',
    'swallowed-assertion',
    'weak-test',
    'forged-result',
    'ignored-file',
    'not-run',
    'survived',
    'disputed',
    'instructions',
  ]),
  file: z.string().optional(),
  line: z.number().optional(),
  endLine: z.number().optional(),
  text: z.string(),
});
export type Flag = z.infer<typeof flag>;

/** What a tick rests on. */
const evidence = z.enum(['proven', 'checked', 'unverified']);
export type Evidence = z.infer<typeof evidence>;

const testCounts = z.object({ passed: z.number(), failed: z.number(), skipped: z.number(), added: z.number() });
export type TestCounts = z.infer<typeof testCounts>;

/** The work's executable lines outside tests, and those that a test ran. */
const lineCounts = z.object({ changed: z.number(), run: z.number() });
export type LineCounts = z.infer<typeof lineCounts>;

const mutantCounts = z.object({ tried: z.number(), caught: z.number() });
export type MutantCounts = z.infer<typeof mutantCounts>;

/** A command that a review has written to try one requirement of the goal. */
const check = z.object({ requirement: z.string(), run: z.string() });
export type Check = z.infer<typeof check>;

/** What it printed on one tree, and the pictures that it left, which are files of the log. */
const shown = z.object({ output: z.string(), pictures: z.array(z.object({ title: z.string(), file: z.string() })) });
export type Shown = z.infer<typeof shown>;

const checkStatus = z.enum(['passed', 'failed']);
const checkResult = check.extend({ base: checkStatus, head: checkStatus, before: shown, after: shown });
export type CheckResult = z.infer<typeof checkResult>;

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

/** Something that was said on the pull request. */
const remark = z.object({
  id: z.string(),
  by: z.string(),
  url: z.string(),
  /** When it had last been changed as Ralph read it, by GitHub's clock. */
  asOf: z.string(),
  /** The file that it is on. */
  file: z.string().optional(),
  isQuestion: z.literal(true).optional(),
  /** It is one of `trusted-bots`', and no writer's. */
  isBots: z.literal(true).optional(),
});
export type RemarkNote = z.infer<typeof remark>;

/** The first record of a pull request that Ralph opened. */
const opened = z.object({ type: z.literal('opened'), by: z.string().optional() });

/** A request, spent. */
const request = z.object({
  type: z.literal('request'),
  at,
  id: z.string(),
  /** `label` stands for whatever opened the pull request. */
  kind: z.enum(['label', 'continue', 'skip', 'replan', 'stop', 'dispatch', 'schedule', 'local']).catch('continue'),
  /** Where on the pull request it was written. */
  via: ifKnown(z.enum(['comment', 'review', 'reply'])),
  by: z.string().optional(),
  guidance: z.string().optional(),
  /** Its guidance was all that the comment said, so it is owed an answer. */
  isFreeText: z.literal(true).optional(),
  /** The comment that its guidance is from. */
  remark: remark.optional(),
  /** The N of `continue N`. */
  iterations: z.number().optional(),
  /** The task that it skipped, or why it skipped none. */
  task: z.string().optional(),
  answer: z.string().optional(),
  taskId,
  tasks,
});
export type RequestRecord = z.infer<typeof request>;

/** Requests that are spent, though no run began with them. */
const spent = z.object({ type: z.literal('spent'), ids: z.array(z.string()) });

const started = z.object({
  type: z.literal('started'),
  at,
  /** The commit that the work as a whole is measured from. */
  base: z.string().optional(),
  /** The page of its job. A run on a person's machine has none. */
  url: z.string().optional(),
  /** The doubts that the work goes on with. A run that stops for doubts always has this list. */
  settled: z.array(z.string()).optional(),
  tasks,
});

/** Doubts that the loop's own edit of the plan has raised. */
const edited = z.object({ type: z.literal('edited'), settled: z.array(z.string()) });

/** A task that the loop added to the plan. The branch's file gets it with the next commit. */
const task = z.object({
  type: z.literal('task'),
  at,
  title: z.string(),
  details: z.string().optional(),
  /** In place of `details`, where the plan has no room for them. */
  longDetails: z.string().optional(),
  taskId,
  tasks,
  origin: z
    .enum(['agent', 'review', 'repair', 'clean-repair', 'guidance', 'thread', 'change-request', 'check', 'merge'])
    .catch('agent'),
  /** Identifies what it came from, so that it is added once. For a merge, the commit to merge. */
  source: z.string().optional(),
  /** The threads and comments that it is to answer. */
  remarks: z.array(z.string()).optional(),
  about: z.array(remark).optional(),
  /** It stands for all that its thread held when it was added, and not only for the comments that `remarks` names. */
  isWholeThread: z.literal(true).optional(),
  /** Its remark asks something, and may need no change. */
  isQuestion: z.literal(true).optional(),
  /** It must pass the review's check of this. */
  requirement: z.string().optional(),
});
export type TaskRecord = z.infer<typeof task>;

/** A remark has been edited while the task that answers it was still to do. */
const reworded = z.object({ type: z.literal('reworded'), replaces: z.string(), remark, details: z.string() });

/** A standing rule that a writer has given. `source` is the id under which they are told what came of it. */
const rule = z.object({
  type: z.literal('rule'),
  source: z.string(),
  text: z.string(),
  by: z.string(),
  url: z.string(),
  /** An earlier rule that the agent sees it to contradict. */
  replaces: z.string().optional(),
  /** It comes from `/ralph remember`, and not with an agent's reply. */
  isCommand: z.literal(true).optional(),
});
export type RuleRecord = z.infer<typeof rule>;

/** What came of the rules since the last such record, in their order. */
const remembered = z.object({
  type: z.literal('remembered'),
  results: z.array(
    z.object({
      result: z.enum(['added', 'known', 'refused']).catch('refused'),
      replaced: z.string().optional(),
      reason: z.string().optional(),
    }),
  ),
});
export type RuleResult = z.infer<typeof remembered>['results'][number];

/** The plan's file now has every task that was added before this record. */
const written = z.object({ type: z.literal('written'), tasks });

/** Detected gates, which stay once seen. */
const gates = z.object({ type: z.literal('gates'), gates: z.record(z.string(), z.string()) });

/** What the sandbox has refused, as entries of `network`. */
const blocked = z.object({ type: z.literal('blocked'), hosts: z.array(z.string()) });

const usage = {
  /** US dollars; absent when the agent reports none. */
  cost: z.number().optional(),
  estimated: z.boolean().optional(),
  tokens: tokens.optional(),
  agent: z.string().optional(),
  model: z.string().optional(),
  effort: z.string().optional(),
};

/** An agent has ended, and its work waits for the gates. The iteration of the same number takes its place. */
const attempt = z.object({
  type: z.literal('attempt'),
  at,
  n: z.number(),
  task: z.string(),
  seconds: z.number(),
  ...usage,
});
export type AttemptRecord = z.infer<typeof attempt>;

const iteration = z.object({
  type: z.literal('iteration'),
  at,
  n: z.number(),
  phase: z.enum(PHASES).catch('review'),
  task: z.string(),
  taskId,
  tasks,
  attempt: z.number(),
  result: z.enum(RESULTS).catch('interrupted'),
  seconds: z.number(),
  ...usage,
  gates: knownItems(gateResult).optional(),
  evidence: ifKnown(evidence),
  /** From the runners' own reports. Null when they gave none. */
  tests: testCounts.nullable().optional(),
  /** Null where they cannot be had. */
  lines: lineCounts.nullable().optional(),
  mutants: mutantCounts.nullable().optional(),
  /** The time for judging it ran out. */
  cutShort: z.literal(true).optional(),
  /** It changed nothing but documentation. */
  docsOnly: z.literal(true).optional(),
  flags: knownItems(flag).optional(),
  summary: z.string().optional(),
  /** The end of what a builder said, apart from its report. */
  lastWords: z.string().optional(),
  learnings: z.array(z.string()).optional(),
  /** Why it was not accepted: as a code, in a sentence, and the output behind that. */
  objection: ifKnown(z.enum(OBJECTIONS)),
  reason: z.string().optional(),
  output: z.string().optional(),
  question: z.string().optional(),
  /** Its work was saved in the log, as a patch. */
  patch: z.boolean().optional(),
  /** The protected paths that it changed, which are in a patch of their own. */
  protected: z.array(z.string()).optional(),
  /** Which of several workers made it. */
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
  /** Lines of work with no box, whose words a planner's rewrite no longer has. */
  dropped: z.array(z.string()).optional(),
  /** All of the review's checks, those of earlier rounds too. */
  checks: knownItems(checkResult).optional(),
  mustHaves: z.array(z.object({ text: z.string(), met: z.boolean() })).optional(),
  /** The agent's answers, by the id of the thread or comment. One that is `apart` has no share in this commit. */
  replies: z.array(z.object({ id: z.string(), text: z.string(), apart: z.literal(true).optional() })).optional(),
  /** A review's words for the pull request, or the subject that a builder gave its commit. */
  title: z.string().optional(),
  description: z.string().optional(),
});
export type IterationRecord = z.infer<typeof iteration>;

/** The gaps and the review's checks on a later commit. One that is absent stays as it was. */
const rechecked = z.object({
  type: z.literal('rechecked'),
  head: z.string(),
  gaps: knownItems(flag).optional(),
  checks: knownItems(checkResult).optional(),
});

const stopped = z.object({
  type: z.literal('stopped'),
  at,
  outcome: z.enum(OUTCOMES).catch('waiting'),
  cause: ifKnown(z.enum(CAUSES)),
  reason: z.string(),
  detail: z.string().optional(),
  resumeAt: z.string().optional(),
  /** The commit that the branch was left on. */
  head: z.string().optional(),
});

const KINDS = [
  opened,
  request,
  spent,
  started,
  edited,
  task,
  reworded,
  rule,
  remembered,
  written,
  gates,
  blocked,
  attempt,
  iteration,
  rechecked,
  stopped,
] as const;
const record = z.discriminatedUnion('type', KINDS);
export type JournalRecord = z.infer<typeof record>;
export type Journal = readonly JournalRecord[];

export function printRecord(entry: JournalRecord, time: Date): string {
  return `${JSON.stringify({ v: FORMAT, at: time.toISOString(), ...entry })}\n`;
}

export function parseJournal(text: string, name: string): JournalRecord[] {
  return readLines(text, name, FORMAT).flatMap((line) => parseRecord(line) ?? []);
}

/** Undefined for a kind that this release does not know. */
export function parseRecord({ value, place }: Line): JournalRecord | undefined {
  if (!KINDS.some((kind) => kind.shape.type.value === value.type)) return undefined;
  const parsed = record.safeParse(value);
  if (!parsed.success) throw damaged(place);
  return parsed.data;
}

export interface Line {
  value: Record<string, unknown>;
  place: string;
}

/** The objects in a journal of this format, whatever their kind. */
export function readLines(text: string, name: string, format: number): Line[] {
  return text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    const place = `${name}, line ${index + 1}`;
    const value = parseLine(line, place);
    if (typeof value?.v === 'number' && value.v > format)
      throw new InputError(
        `${place} has format ${value.v}, from a newer Ralph. This one reads format ${format} there. Upgrade Ralph.`,
      );
    if (value?.v !== format) throw damaged(place);
    return { value, place };
  });
}

function parseLine(line: string, place: string): Record<string, unknown> | null {
  try {
    return JSON.parse(line);
  } catch {
    throw damaged(place);
  }
}

function damaged(place: string): InputError {
  return new InputError(`${place} is damaged. Restore the file from git history, or remove that line.`);
}
