import { join } from 'node:path';
import { type Agent, hasKnownCost, withoutOthersKeys } from '../../agents/choose.ts';
import type { AgentJob, AgentRun } from '../../agents/job.ts';
import { runThroughProxy } from '../../agents/proxy/run.ts';
import { forAttempt, forEachAgent, forPhase } from '../../config/resolve.ts';
import type { Config } from '../../config/schema.ts';
import { fullDisk } from '../../exec/disk.ts';
import { exists, inTemporaryFolder, isLink, makeFolder, modifiedAt, readIfFile } from '../../git/files.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Journal } from '../../journal/records.ts';
import { answerable } from '../../journal/replies.ts';
import { parseReport } from '../../journal/report.ts';
import { writeCheckFiles } from '../../referee/review-checks.ts';
import { InputError } from '../../text/error.ts';
import { formatSeconds, formatTime } from '../../text/format.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Secrets } from '../../text/secrets.ts';
import { head, oneLine, tail, visible } from '../../text/visible.ts';
import type { Worktree } from '../../workspace/worktree.ts';
import { textOf } from '../files.ts';
import { keptChecks } from '../phases/review-checks.ts';
import { promptFor } from '../prompt/prompt.ts';
import type { Assignment, EarlierWork, Ending, Made, State } from '../state.ts';
import { whatBounds } from '../stops.ts';
import { readCheckFiles } from './check-files.ts';
import type { Desk } from './desk.ts';
import { diffOfWork, instructionsFor } from './reading.ts';

// With no earlier figure to go by, a lost one is taken at this many dollars a minute.
const ASSUMED_RATE = 0.1;
// A command that runs for longer is taken to have used its model, since it does not say.
const QUICK_REFUSAL_MS = 60_000;
// In characters.
const LAST_WORDS = 1000;

type Outcome = Pick<Made, 'ending' | 'report' | 'usage' | 'hasWorked' | 'lastWords' | 'checkFiles'>;

/** Runs one agent process on the files as they are, and reads its report. */
export function startAgent(
  desk: Desk,
  state: State,
  assignment: Assignment,
  earlierWork?: EarlierWork,
): Promise<Outcome> {
  // A new one each time, since the last agent could leave a link where Ralph is about to write.
  return inTemporaryFolder((scratch) => startIn(scratch, desk, state, assignment, earlierWork), desk.tree.temp);
}

async function startIn(
  scratch: string,
  desk: Desk,
  state: State,
  assignment: Assignment,
  earlierWork?: EarlierWork,
): Promise<Outcome> {
  const { phase, title, attempt, budget } = assignment;
  const { workspace, worker, tree, paths, templates, signal, emit } = desk;
  const { environments, onRunner } = workspace;
  const { transcript, sandbox } = worker;
  const warn = (message: string): void => emit({ type: 'notice', level: 'warning', message });
  const config = forPhase(desk.config, phase);
  const { files, base } = state;
  const reportFile = join(scratch, 'report.json');
  const checksFolder = join(scratch, 'checks');
  const hasChecks = phase === 'review' || assignment.task?.origin?.requirement !== undefined;
  if (hasChecks) writeCheckFiles(checksFolder, keptChecks(files).files);
  const showFolder = join(scratch, 'show');
  if (hasChecks) makeFolder(showFolder);
  const guidance = recordsOf(files.journal, 'request').findLast((request) => request.guidance)?.guidance;
  const read = [textOf(files.spec), title, assignment.task?.details, guidance];
  const briefing = await desk.brief?.(phase, read.filter(Boolean).join('\n'), scratch);
  const agent = await desk.findAgent(config);
  const sources = {
    config,
    templates,
    files,
    base,
    gates: state.baseline?.runs ?? [],
    reportFile,
    earlierWork,
    briefing,
    instructions: await instructionsFor(desk, agent, state),
    diff: answerable(assignment.task?.origin, files.journal).length > 0 ? await diffOfWork(desk, state) : undefined,
    blocked: sandbox && workspace.executors.blocked,
    isFromGitHub: onRunner,
  };
  const prompt = environments.secrets.withoutCredentials(promptFor(assignment, sources));
  const [model, effort] = [forAttempt(config.model, attempt), forAttempt(config.effort, attempt)];
  transcript.write(`${prompt}\n`);

  const others = withoutOthersKeys(config, forEachAgent(desk.config), environments.agent);
  const startedAt = performance.now();
  const hasEvents = agent.cli !== undefined || agent.speaksAcp === true;
  let hasUsedTool = false;
  let lastWords = '';
  const job: AgentJob = {
    request: {
      model,
      effort,
      budget,
      shellTimeout: config['gate-timeout'],
      scratch,
      env: { ...environments.agent, ...others },
    },
    env: {
      ...others,
      RALPH_PHASE: phase,
      RALPH_TASK: oneLine(title, 4000),
      RALPH_ATTEMPT: String(attempt),
      RALPH_PLAN: join(tree.path, paths.plan),
      RALPH_REPORT: reportFile,
      ...(hasChecks && { RALPH_CHECKS: checksFolder, RALPH_SHOW: showFolder }),
      RALPH_MODEL: model,
      RALPH_EFFORT: effort,
    },
    prompt,
    root: tree.path,
    extraArgs: config['agent-args'] ?? [],
    timeout: config['iteration-timeout'],
    idleTimeout: config['idle-timeout'],
    signal,
    onActivity(activity) {
      hasUsedTool ||= activity.kind === 'tool' || activity.kind === 'thinking';
      if (activity.kind === 'message') lastWords = activity.text;
      // A command does not tell its words from the rest of what it prints.
      if (activity.kind === 'output' && !hasEvents) lastWords = `${lastWords}\n${activity.text}`.slice(-4 * LAST_WORDS);
      // A message may have come in pieces, none of which held a whole secret.
      const isProse = activity.kind === 'message' || activity.kind === 'thinking';
      const clean = isProse ? { ...activity, text: environments.secrets.redact(activity.text) } : activity;
      emit({ type: 'agent', ...clean, iteration: assignment.worker && assignment.n });
    },
  };
  const finished = await runThroughProxy(agent, tree, job, { sandbox, warn: desk.warnOnce });
  const { tokens, contextShare = 0 } = finished.usage;
  if (contextShare > 0.5) {
    const share = Math.round(contextShare * 100);
    warn(`This iteration used ${share}% of the model's context. Smaller tasks get better work.`);
  }

  const { secrets } = environments;
  const { report, ending, checkFiles } = readReport(reportFile, phase === 'review' && checksFolder, secrets);
  const milliseconds = performance.now() - startedAt;
  const hasHung = finished.endedBy === 'timeout' || finished.endedBy === 'idle';
  const isFinished = hasHung && report !== undefined && (await wasWrittenLast(tree.files, reportFile));
  if (isFinished) warn('The agent wrote its report and did not exit. It was ended, and its work is judged.');
  const full = finished.fault?.kind === 'failed' && fullDisk(tree.files.root, finished.output);
  const cost = costOf(agent, finished, milliseconds, files.journal);
  if (cost.cost === undefined && hasKnownCost(config, environments.agent))
    desk.warnOnce(`The agent has not gone through the base URL that Ralph gave it. ${whatBounds(config)}`);
  return {
    ending: full ? { kind: 'error', reason: full } : ((isFinished ? undefined : endingOf(finished, config)) ?? ending),
    report,
    checkFiles,
    lastWords: tail(secrets.redact(visible(lastWords)).trim(), LAST_WORDS) || undefined,
    usage: { agent: config.agent, model, effort, tokens, ...cost },
    hasWorked: hasEvents ? hasUsedTool : milliseconds > QUICK_REFUSAL_MS,
  };
}

/** An agent that went on to change files after its report had not finished. */
async function wasWrittenLast(files: Worktree, reportFile: string): Promise<boolean> {
  const changes = await files.scan();
  return changes.every(({ path }) => modifiedAt(join(files.root, path)) <= modifiedAt(reportFile));
}

function readReport(
  path: string,
  checksFolder: string | false,
  secrets: Secrets,
): Pick<Made, 'report' | 'ending' | 'checkFiles'> {
  try {
    // A link could lead to a file that the sandbox hides.
    const bytes = isLink(path) ? undefined : readIfFile(path, { what: 'The report', bytes: LIMITS.reportBytes });
    if (!bytes && exists(path)) throw new InputError('The report is not a file. Write one JSON object to it.');
    const report = bytes && parseReport(bytes, (text) => secrets.redact(visible(text)));
    const checkFiles = checksFolder && report?.checks?.length ? readCheckFiles(checksFolder, secrets) : undefined;
    if (report?.status !== 'blocked') return { report, checkFiles, ending: { kind: 'finished' } };
    const question = report.question || report.summary || 'The agent says that it is blocked, but not why.';
    return { report, ending: { kind: 'question', question: head(question, 4000) } };
  } catch (error) {
    if (error instanceof InputError) return { ending: { kind: 'bad-report', reason: error.message } };
    throw error;
  }
}

/** Undefined when the process ended well. */
function endingOf({ endedBy, fault, output: printed }: AgentRun, config: Config): Ending | undefined {
  const output = printed || undefined;
  if (endedBy === 'abort') return { kind: 'cancelled' };
  if (endedBy) {
    const key = endedBy === 'idle' ? 'idle-timeout' : 'iteration-timeout';
    const what = endedBy === 'idle' ? 'was silent for' : 'did not finish within';
    return { kind: 'timed-out', reason: `The agent ${what} ${key} (${formatSeconds(config[key] / 1000)}).`, output };
  }
  if (!fault) return undefined;
  const { kind, resumeAt } = fault;
  const reason = oneLine(fault.message, 600);
  if (kind === 'budget') return { kind };
  if (kind !== 'paused') return { kind, reason, output };
  return { kind, reason: resumeAt ? `${reason} It resets at ${formatTime(resumeAt)}.` : reason, resumeAt };
}

/** A figure that was lost is estimated, since counting it as zero would let a run outspend its cap. */
function costOf(
  { cli }: Agent,
  { usage, fault, endedBy }: AgentRun,
  milliseconds: number,
  journal: Journal,
): Pick<Made['usage'], 'cost' | 'estimated'> {
  if (usage.cost !== undefined || !cli?.reportsCost) return { cost: usage.cost, estimated: usage.estimated };
  // The service turned the first request away.
  if (!endedBy && (fault?.kind === 'error' || fault?.kind === 'paused')) return { cost: 0 };
  return { cost: assumedCost(journal, milliseconds), estimated: true };
}

export function assumedCost(journal: Journal, milliseconds: number): number {
  const earlier = recordsOf(journal, 'iteration').flatMap(({ cost, estimated }) => (cost && !estimated ? [cost] : []));
  const mean = earlier.reduce((sum, cost) => sum + cost, 0) / earlier.length;
  return mean || Math.max(0.01, (milliseconds / 60_000) * ASSUMED_RATE);
}
