import { findRepository, type Repository } from '../../git/repository.ts';
import { EXIT_CODES } from '../../journal/outcome.ts';
import { whereElse } from '../../loop/local.ts';
import { onBranch } from '../../workspace/checkout/switch.ts';
import { forThisMachine } from '../accept-risk.ts';
import type { Context } from '../context.ts';
import { findPlan } from '../find-plan.ts';
import { retyped } from '../flags.ts';
import { typedPath } from '../names.ts';
import { nextStep, readTheCommits, withWayOn } from '../next-step.ts';
import { loadSettings } from '../settings.ts';
import { type ViewFlags, type Work, watchRun } from '../watch.ts';

interface BuildFlags extends ViewFlags {
  branch?: string;
  once?: boolean;
  dryRun?: boolean;
  guidance?: string;
}

export async function build(given: string | undefined, flags: BuildFlags, context: Context): Promise<number> {
  const repository = await findRepository(context.cwd, context.environments.project);
  const { branch } = flags;
  const work = (): Promise<number> => buildHere(repository, given, flags, context);
  return branch === undefined || flags.dryRun ? work() : onBranch(repository, branch, work);
}

async function buildHere(
  repository: Repository,
  given: string | undefined,
  flags: BuildFlags,
  context: Context,
): Promise<number> {
  const { cwd, terminal } = context;
  const settings = await loadSettings(repository.root, flags.once ? { ...flags, maxIterations: '1' } : flags, context);
  const paths = await findPlan(repository, given, cwd);
  const guidance = flags.guidance?.trim() || undefined;
  const work: Work = { ...settings, repository, paths, request: { kind: 'local', guidance } };
  const plan = typedPath(repository.root, paths.plan, cwd);
  const refuse = (error: unknown): never => {
    throw withWayOn(error, plan, retyped(flags));
  };
  if (flags.dryRun) {
    const { describeNextStep } = await import('./dry-run.ts');
    terminal.say(await describeNextStep(work, flags.branch, context.environments.agent).catch(refuse));
    return 0;
  }

  const config = await forThisMachine(settings, repository.root, context);
  const branch = await repository.git.currentBranch();
  const stop = await watchRun({ ...work, config }, flags, context.catchSignals(), context).catch(refuse);
  if (!flags.json) {
    const ref = stop.outcome === 'done' && (await whereElse(work, branch));
    terminal.say(ref ? readTheCommits(ref) : nextStep(stop, `ralph build ${plan}`, plan, retyped(flags)));
  }
  return EXIT_CODES[stop.outcome];
}
