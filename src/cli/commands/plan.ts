import { findRepository } from '../../git/repository.ts';
import type { StoppedEvent } from '../../journal/events.ts';
import { EXIT_CODES } from '../../journal/outcome.ts';
import { forThisMachine } from '../accept-risk.ts';
import type { Context } from '../context.ts';
import { retyped } from '../flags.ts';
import { shellWord, typedPath } from '../names.ts';
import { nextStep } from '../next-step.ts';
import { loadSettings } from '../settings.ts';
import { type ViewFlags, watchRun } from '../watch.ts';
import { Answers } from './answers.ts';
import { readGoal } from './goal.ts';

interface PlanFlags extends ViewFlags {
  adaptive?: boolean;
  guidance?: string;
}

// Guidance stays in later prompts, so this says whom it is for and when it is spent.
const ASK_FIRST =
  'For the planner only: I am here to answer. Unless my answers follow, first ask the few questions whose answers would most change the plan.';
// Each round is a run with limits of its own, so a script that always answers must not go on for ever.
const MOST_ROUNDS = 10;

export async function plan(idea: string, flags: PlanFlags, context: Context): Promise<number> {
  const { cwd, environments, terminal } = context;
  const repository = await findRepository(cwd, environments.project);
  const settings = await loadSettings(repository.root, { ...flags, approvePlan: true }, context);
  const { goal, paths, file, isRewrite } = await readGoal(repository, settings.config, idea, context);
  const config = await forThisMachine(settings, repository.root, context);
  const work = {
    ...settings,
    config,
    repository,
    paths,
    goal,
    ownFiles: [...settings.ownFiles, ...(file ? [file] : [])],
  };
  const typed = (path: string): string => typedPath(repository.root, path, cwd);
  if (isRewrite) terminal.say(`${paths.plan} is a plan in doubt, so the planner rewrites it in place.`);
  const cancelled = context.catchSignals();
  const run = (guidance: string | undefined): Promise<StoppedEvent> =>
    watchRun({ ...work, request: { kind: 'replan', guidance } }, flags, cancelled, context);

  let stop = await run([flags.adaptive && ASK_FIRST, flags.guidance?.trim()].filter(Boolean).join('\n\n') || undefined);
  const answers = new Answers(terminal);
  for (let round = 0; flags.adaptive && stop.cause === 'question' && round < MOST_ROUNDS; round++) {
    const answer = await answers.next(cancelled.signal);
    if (!answer) break;
    stop = await run(`The planner asked:\n\n${stop.detail}\n\nMy answers:\n\n${answer}`);
  }

  // A run that could not start has recorded no goal to come back to.
  const isUnstarted = stop.outcome === 'error' && stop.iterations === 0;
  const isReady = stop.cause === 'approval';
  const source = isRewrite ? paths.plan : paths.spec;
  const again = `ralph plan ${isUnstarted ? shellWord(idea) : typed(source)}`;
  if (isReady && isRewrite) terminal.say(`Git keeps the original. To compare: git log -p -1 -- ${typed(paths.plan)}`);
  terminal.say(nextStep(stop, again, typed(isReady ? paths.plan : source), retyped(flags)));
  if (isReady) return 0;
  return EXIT_CODES[cancelled.signal.aborted ? 'stopped' : stop.outcome];
}
