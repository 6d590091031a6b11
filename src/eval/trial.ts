import { join } from 'node:path';
import { remove } from '../git/files.ts';
import type { Emit } from '../journal/events.ts';
import type { Stop } from '../journal/outcome.ts';
import { statePaths } from '../journal/paths.ts';
import { runLocally } from '../loop/local.ts';
import type { Templates } from '../loop/prompt/templates.ts';
import { messageOf } from '../text/error.ts';
import { Recorder } from './recorder.ts';
import type { Trial } from './results.ts';
import { type Scoring, scoreCommit } from './score.ts';
import { makeTemporaryFolder, seedRepository } from './seed.ts';
import type { Variant } from './variants.ts';

export interface TrialOptions {
  scoring: Scoring;
  variant: Variant;
  number: number;
  templates: Templates;
  /** The tests that the starting files have of their own. */
  startingTests: number;
  keep: boolean;
  emit: Emit;
}

type Verdict = Pick<Trial, 'status' | 'outcome' | 'reason' | 'hidden' | 'testsWritten'>;

const UNSCORED = { hidden: null, testsWritten: null };
const INTERRUPTED: Verdict = { ...UNSCORED, status: 'unscored', outcome: 'stopped', reason: 'It was interrupted.' };

/** Plans and builds the project once, in a repository of its own, and scores what was committed. */
export async function runTrial(options: TrialOptions): Promise<Trial> {
  const { scoring, variant, number, keep } = options;
  const folder = makeTemporaryFolder();
  const recorder = new Recorder();
  const failure = (error: unknown): Stop => ({
    outcome: 'error',
    reason: scoring.environments.secrets.redact(messageOf(error)),
  });

  const startedAt = performance.now();
  const stop = await planAndBuild(folder, recorder, options).catch(failure);
  const seconds = Math.round(performance.now() - startedAt) / 1000;
  const verdict = await judge(stop, folder, recorder, options).catch(
    (error): Verdict => ({ ...UNSCORED, ...failure(error), status: 'crashed' }),
  );
  const isRemoved = !keep && tryToRemove(folder);

  const { hidden, outcome } = verdict;
  return {
    variant: variant.label,
    number,
    ...verdict,
    falseDone: outcome === 'done' && hidden !== null && hidden.passed < hidden.total,
    seconds,
    keptIn: isRemoved ? undefined : folder,
    ...recorder.facts,
  };
}

async function planAndBuild(folder: string, recorder: Recorder, options: TrialOptions): Promise<Stop> {
  const { project, environments, signal } = options.scoring;
  const stop = await runLocally({
    repository: await seedRepository(project, folder, environments.project),
    environments,
    config: options.variant.config,
    templates: options.templates,
    // Not the project's name: nothing tells the agent where to look for the hidden tests.
    paths: statePaths('work'),
    request: { kind: 'replan' },
    goal: project.goal,
    logFolder: join(folder, 'logs'),
    signal,
    emit(event) {
      recorder.take(event);
      options.emit(event);
    },
  });
  // The hidden tests are what checks a project that has no gate.
  return stop.cause === 'no-gate' ? { outcome: 'done', reason: 'The tasks are done, with no gate.' } : stop;
}

async function judge(stop: Stop, folder: string, recorder: Recorder, options: TrialOptions): Promise<Verdict> {
  const { outcome, reason } = stop;
  const status = statusOf(stop, recorder);
  if (status !== 'scored') return { ...UNSCORED, status, outcome, reason };

  const { hidden, ownTests, fault } = await scoreCommit(join(folder, 'repository'), options.scoring);
  if (options.scoring.signal.aborted && fault) return INTERRUPTED;
  const testsWritten = Math.max(0, ownTests - options.startingTests);
  return { status, outcome, reason: fault ? `${reason} ${fault}` : reason, hidden, testsWritten };
}

function statusOf({ outcome, cause }: Stop, { records, hasAgentStarted }: Recorder): Trial['status'] {
  if (outcome === 'stopped' || outcome === 'paused') return 'unscored';
  if (outcome === 'error') {
    // The model's service turned the agent away: a bad key, no credit, or a model that does not exist.
    return cause === 'agent-error' || !hasAgentStarted ? 'unscored' : 'crashed';
  }
  return records.length > 0 && records.every(({ result }) => result === 'failed') ? 'crashed' : 'scored';
}

/** An agent may leave files that cannot be removed, and that must not lose the trial. */
function tryToRemove(folder: string): boolean {
  try {
    remove(folder);
    return true;
  } catch {
    return false;
  }
}
