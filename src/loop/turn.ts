import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from '../agents/choose.ts';
import { type AgentRun, runAgent } from '../agents/run.ts';
import { forAttempt } from '../config/resolve.ts';
import { AGENT_COMMITTER } from '../git/commits.ts';
import { putFile, readIfFile } from '../git/files.ts';
import { recordsOf } from '../journal/history.ts';
import type { Stop } from '../journal/outcome.ts';
import type { IterationRecord } from '../journal/records.ts';
import { parseReport, type Report } from '../journal/report.ts';
import { InputError } from '../text/error.ts';
import { formatSeconds, formatTime } from '../text/format.ts';
import { LIMITS } from '../text/limits.ts';
import { head, oneLine, visible } from '../text/visible.ts';
import { type Assignment, costLimit } from './decide.ts';
import { promptFor } from './prompt.ts';
import type { Run } from './run-state.ts';

/** An iteration's result, and the record's fields that explain it. */
export type Ruling = Pick<IterationRecord, 'result'> & Partial<IterationRecord>;

/** What came of one agent process, before anyone has looked at its work. */
export interface Turn {
  report: Report | undefined;
  /** Set when the way that it ended already decides the result. */
  ruling: Ruling | undefined;
}

// With no earlier figure to go by, a lost one is taken at this many dollars a minute.
const ASSUMED_RATE = 0.1;

function reportPath(scratch: string): string {
  return join(scratch, 'report.json');
}

/** Starts a fresh agent. Sets the run's `halt` when what it met must end the run. */
export async function takeTurn(run: Run, assignment: Assignment, hasEarlierWork = false): Promise<Turn> {
  const { phase, title, attempt } = assignment;
  const { workspace, config, paths, templates, emit } = run.options;
  const { scratch, environments, tree } = workspace;
  const { books, base, referee } = run;
  const sources = { config, templates, books, base, gates: referee.baseline ?? [], redGates: referee.redGates };
  const prompt = environments.secrets.redact(
    promptFor(assignment, { ...sources, reportFile: reportPath(scratch), hasEarlierWork }),
  );
  const [model, effort] = [forAttempt(config.model, attempt), forAttempt(config.effort, attempt)];
  const env = {
    ...environments.agent,
    GIT_COMMITTER_EMAIL: AGENT_COMMITTER,
    RALPH_PHASE: phase,
    RALPH_TASK: oneLine(title, 4000),
    RALPH_ATTEMPT: String(attempt),
    RALPH_PLAN: tree.absolute(paths.plan),
    RALPH_REPORT: reportPath(scratch),
    RALPH_MODEL: model,
    RALPH_EFFORT: effort,
  };
  putFile(reportPath(scratch), undefined);
  workspace.transcript.write(`${prompt}\n`);

  const startedAt = performance.now();
  const finished = await runAgent(run.agent as Agent, workspace.sandbox, {
    request: {
      model,
      effort,
      budget: config['max-cost'] - run.used.cost,
      shellTimeout: config['gate-timeout'],
      scratch,
      env,
    },
    prompt,
    extraArgs: config['agent-args'] ?? [],
    timeout: config['iteration-timeout'],
    idleTimeout: config['idle-timeout'],
    signal: run.signal,
    onActivity: (activity) => emit({ type: 'agent', ...activity }),
  });
  const { tokens, contextShare = 0 } = finished.usage;
  if (contextShare > 0.5) {
    run.notice(
      'warning',
      `This iteration used ${Math.round(contextShare * 100)}% of the model's context. Smaller tasks get better work.`,
    );
  }

  const { report, fault } = readReport(run);
  const notes = {
    summary: report?.summary && head(report.summary, 1500),
    learnings: report?.learnings?.slice(0, 10).map((text) => oneLine(text, 400)),
  };
  run.unrecorded = {
    facts: { model, effort, tokens, ...costOf(run, finished, performance.now() - startedAt), ...notes },
  };
  const ruling =
    rulingOnExit(run, finished) ?? (fault ? { result: 'rejected', reason: fault } : rulingOnQuestion(run, report));
  return { report, ruling };
}

function readReport({ options }: Run): { report?: Report; fault?: string } {
  const { scratch, environments } = options.workspace;
  try {
    const bytes = readIfFile(reportPath(scratch), { what: 'The report', bytes: LIMITS.reportBytes });
    if (!bytes)
      return existsSync(reportPath(scratch)) ? { fault: 'The report is not a file. Write one JSON object to it.' } : {};
    return { report: parseReport(bytes, (text) => environments.secrets.redact(visible(text))) };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}

function rulingOnExit(run: Run, { endedBy, fault, output }: AgentRun): Ruling | undefined {
  const { config } = run.options;
  const interrupt = (stop: Stop): Ruling => {
    run.halt = stop;
    return { result: 'interrupted', reason: stop.reason };
  };
  if (endedBy === 'abort' && run.interruption) return interrupt(run.interruption);
  if (endedBy) {
    const [what, key] =
      endedBy === 'idle'
        ? (['was silent for', 'idle-timeout'] as const)
        : (['did not finish within', 'iteration-timeout'] as const);
    return {
      result: 'timed-out',
      reason: `The agent ${what} ${key} (${formatSeconds(config[key] / 1000)}).`,
      output: output || undefined,
    };
  }
  if (!fault) return undefined;

  const message = oneLine(fault.message, 600);
  if (fault.kind === 'failed') return { result: 'failed', reason: message, output: output || undefined };
  if (fault.kind === 'budget') return interrupt(costLimit(config, run.books.journal));
  if (fault.kind === 'error') return interrupt({ outcome: 'error', reason: message, detail: output || undefined });
  const { resumeAt } = fault;
  return interrupt({
    outcome: 'paused',
    reason: resumeAt ? `${message} It resets at ${formatTime(resumeAt)}.` : message,
    resumeAt,
  });
}

function rulingOnQuestion(run: Run, report: Report | undefined): Ruling | undefined {
  if (report?.status !== 'blocked') return undefined;
  const question = head(report.question || report.summary || 'The agent says that it is blocked, but not why.', 4000);
  run.halt = { outcome: 'waiting', cause: 'question', reason: 'The agent has a question.', detail: question };
  return { result: 'blocked', question };
}

/** A figure that was lost is estimated, since counting it as zero would let a run outspend its cap. */
function costOf(
  run: Run,
  { usage, fault, endedBy }: AgentRun,
  milliseconds: number,
): Pick<IterationRecord, 'cost' | 'estimated'> {
  if (usage.cost !== undefined || !run.agent?.cli?.reportsCost) return { cost: usage.cost, estimated: usage.estimated };
  // The service turned the first request away.
  if (!endedBy && (fault?.kind === 'error' || fault?.kind === 'paused')) return { cost: 0 };
  const earlier = recordsOf(run.books.journal, 'iteration').flatMap(({ cost, estimated }) =>
    cost && !estimated ? [cost] : [],
  );
  const mean = earlier.reduce((sum, cost) => sum + cost, 0) / earlier.length;
  return { cost: mean || Math.max(0.01, (milliseconds / 60_000) * ASSUMED_RATE), estimated: true };
}
