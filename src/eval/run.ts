import type { Environments } from '../exec/environment.ts';
import { remove } from '../git/files.ts';
import type { LoopEvent } from '../journal/events.ts';
import type { Templates } from '../loop/prompt/templates.ts';
import { InputError } from '../text/error.ts';
import type { EvalProject } from './project.ts';
import type { Results, Trial } from './results.ts';
import { type Scored, type Scoring, scoreCommit } from './score.ts';
import { makeTemporaryFolder, seedRepository } from './seed.ts';
import { runTrial } from './trial.ts';
import type { Variant } from './variants.ts';

export interface EvalOptions {
  project: EvalProject;
  variants: readonly Variant[];
  templates: Templates;
  environments: Environments;
  trialsEach: number;
  jobs: number;
  keep: boolean;
  signal: AbortSignal;
  onEvent(trial: Pick<Trial, 'variant' | 'number'>, event: LoopEvent): void;
  /** Called before the first trial, and with each that ends. */
  onResults(results: Results, ended?: Trial): void;
}

/** Runs the trials. Returns undefined when it was interrupted before the first. */
export async function runEval(options: EvalOptions): Promise<Results | undefined> {
  const { project, variants, environments, templates, trialsEach, keep, signal } = options;
  const scoring: Scoring = { project, environments, config: (variants[0] as Variant).config, signal };
  const start = await scoreStart(scoring);
  if (signal.aborted) return undefined;
  checkStart(start, project);

  const results: Results = {
    v: 1,
    project: project.name,
    startedAt: new Date().toISOString(),
    trialsEach,
    start: { passed: start.hidden.passed, total: start.hidden.total },
    variants: variants.map(({ label, config: { agent, model, effort, mode } }) => ({
      label,
      agent,
      model,
      effort,
      mode,
    })),
    trials: [],
  };
  options.onResults(results);

  // Round by round, so that an eval which ends early has still tried the variants evenly.
  const queue = Array.from({ length: trialsEach }, (_, round) =>
    variants.map((variant) => ({ variant, number: round + 1 })),
  ).flat();
  const work = async (): Promise<void> => {
    for (let next = queue.shift(); next && !signal.aborted; next = queue.shift()) {
      const name = { variant: next.variant.label, number: next.number };
      const emit = (event: LoopEvent): void => options.onEvent(name, event);
      const trial = await runTrial({ ...next, scoring, templates, startingTests: start.ownTests, keep, emit });
      // What kept this one from being scored would meet the others too.
      if (trial.status === 'unscored') queue.length = 0;
      results.trials.push(trial);
      options.onResults(results, trial);
    }
  };
  await Promise.all(Array.from({ length: Math.min(options.jobs, queue.length) }, work));
  return results;
}

async function scoreStart(scoring: Scoring): Promise<Scored> {
  const folder = makeTemporaryFolder();
  try {
    const { root } = await seedRepository(scoring.project, folder, scoring.environments.project);
    return await scoreCommit(root, scoring);
  } finally {
    remove(folder);
  }
}

/** A project that cannot tell good work from bad is refused before it costs anything. */
function checkStart({ hidden, fault }: Scored, { name }: EvalProject): void {
  if (fault) throw new InputError(`${name} cannot be scored. ${fault} Fix its eval.yml.\n${hidden.output}`.trim());
  if (hidden.passed === hidden.total)
    throw new InputError(`Every hidden test of ${name} passes before any work is done. Add one that needs the work.`);
}
