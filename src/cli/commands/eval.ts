import { join, resolve } from 'node:path';
import { chooseAgent } from '../../agents/choose.ts';
import { FLAT_KEYS } from '../../config/schema.ts';
import { whole } from '../../config/values.ts';
import { describeCeiling } from '../../eval/ceiling.ts';
import { comparisonText, describeTrial, trialName } from '../../eval/comparison.ts';
import { builtInProjects, type EvalProject, findProject } from '../../eval/project.ts';
import type { Results, Trial } from '../../eval/results.ts';
import { runEval } from '../../eval/run.ts';
import { type ResultFiles, resultFiles, saveResults } from '../../eval/save.ts';
import { PROJECT_KEYS, type Variant, variantsOf } from '../../eval/variants.ts';
import { findRepository } from '../../git/repository.ts';
import type { LoopEvent } from '../../journal/events.ts';
import { EXIT_CODES } from '../../journal/outcome.ts';
import type { Templates } from '../../loop/prompt/templates.ts';
import { InputError, messageOf } from '../../text/error.ts';
import { formatList, plural } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import { forThisMachine } from '../accept-risk.ts';
import type { Context } from '../context.ts';
import { type Flags, flagLayer } from '../flags.ts';
import { logFolderOf } from '../logs.ts';
import { slug } from '../names.ts';
import { loadSettings } from '../settings.ts';
import type { Terminal } from '../terminal.ts';

interface EvalFlags extends Flags {
  list?: boolean;
  trials: string;
  jobs: string;
  agents?: string;
  models?: string;
  efforts?: string;
  modes?: string;
  keep?: boolean;
  out?: string;
}

export async function evaluate(given: string, flags: EvalFlags, context: Context): Promise<number> {
  const { cwd, environments, terminal } = context;
  const builtIns = join(context.packageRoot, 'evals');
  if (flags.list) {
    for (const { name, settings } of builtInProjects(builtIns))
      terminal.say(
        `${name.padEnd(12)}${settings.description} ${plural(settings['hidden-tests'].length, 'hidden test')}.`,
      );
    return 0;
  }

  const project = findProject(given, builtIns, cwd);
  const [trialsEach, jobs] = [countOf(flags, 'trials', 1000), countOf(flags, 'jobs', 64)];
  // A repository is only a source of settings here, so there need not be one.
  const root = (await findRepository(cwd, environments.project).catch(() => undefined))?.root ?? cwd;
  const { variants, templates } = await loadVariants(root, project, flags, context);
  const files = resultFiles(flags.out ? resolve(cwd, flags.out) : defaultPath(root, project, context));
  const planned = variants.length * trialsEach;
  terminal.say(`${project.name}: ${plural(trialsEach, 'trial')} of each of ${plural(variants.length, 'variant')}.`);
  terminal.say(describeCeiling(variants, trialsEach));

  const { signal } = context.catchSignals();
  const results = await runEval({
    ...{ project, variants, templates, environments, trialsEach, jobs, signal },
    keep: Boolean(flags.keep),
    onEvent: (trial, event) => showProgress(trialName(trial), event, terminal),
    onResults(current, ended) {
      const fault = trySaving(current, files);
      if (fault && !ended) throw new InputError(`${fault} Name another file with --out.`);
      if (fault) terminal.complain(fault);
      terminal.say(ended ? `[${current.trials.length}/${planned}] ${endOf(ended)}` : `Saving to ${files.json}\n`);
    },
  });
  if (!results) return EXIT_CODES.stopped;

  if (results.trials.some(({ status }) => status !== 'unscored')) terminal.say(`\n${comparisonText(results)}`);
  terminal.say(`\nResults: ${files.json}\nReport:  ${files.html}`);
  const unscored = results.trials.find(({ status }) => status === 'unscored');
  const notStarted = `${plural(planned - results.trials.length, 'trial')} did not start.`;
  if (signal.aborted || unscored)
    terminal.complain(`The eval ended early. ${unscored?.reason ?? 'It was interrupted.'} ${notStarted}`);
  return EXIT_CODES[signal.aborted ? 'stopped' : (unscored?.outcome ?? 'done')];
}

/** The variants, each with an agent that can be started. */
async function loadVariants(
  root: string,
  project: EvalProject,
  flags: EvalFlags,
  context: Context,
): Promise<{ variants: Variant[]; templates: Templates }> {
  const { values } = flagLayer(flags);
  const unused = PROJECT_KEYS.find((key) => key in values);
  if (unused)
    throw new InputError(`--${unused} does not apply to an eval, whose project has its own eval.yml. Leave it out.`);

  const { templates, ...settings } = await loadSettings(root, flags, context);
  const config = await forThisMachine(settings, root, context);
  // Trials run elsewhere, so a path that starts in this repository must be whole.
  const path = config['agent-path'];
  const user = { ...config, 'agent-path': path?.includes('/') ? resolve(root, path) : path };
  const axes = { agent: flags.agents, model: flags.models, effort: flags.efforts, mode: flags.modes };
  const typed = FLAT_KEYS.filter((key) => key in values);
  const variants = variantsOf(user, typed, axes, project);
  for (const variant of variants) chooseAgent(variant.config, context.environments.agent, root);
  return { variants, templates };
}

function countOf(flags: EvalFlags, name: 'trials' | 'jobs', most: number): number {
  const { data, error } = whole(1, most).safeParse(Number(flags[name]));
  if (error) throw new InputError(`--${name} ${error.issues[0]?.message}`);
  return data;
}

/** Outside the work tree, where a new file would keep `ralph build` from starting. */
function defaultPath(root: string, { name }: EvalProject, { env }: Context): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  return join(logFolderOf(root, 'eval', env), `${slug(name)}-${time}-${process.pid}.json`);
}

/** Returns what went wrong. Once money is spent, a full disk must not cost the comparison too. */
function trySaving(results: Results, files: ResultFiles): string | undefined {
  try {
    saveResults(results, files);
    return undefined;
  } catch (error) {
    return `The results cannot be saved: ${messageOf(error)}.`;
  }
}

function showProgress(name: string, event: LoopEvent, terminal: Terminal): void {
  if (event.type !== 'iteration') return;
  const attempt = event.attempt > 1 ? ` (attempt ${event.attempt})` : '';
  terminal.say(`  ${name}, iteration ${event.iteration}: ${oneLine(event.task, 80)}${attempt}`);
}

function endOf(trial: Trial): string {
  const notRun = (trial.hidden?.notRun ?? []).map((name) => `"${name}"`);
  const notes = [
    trial.outcome !== 'done' && oneLine(trial.reason, 400),
    notRun.length > 0 &&
      `Never reported: ${formatList(notRun, 3)}. The code did not load, or eval.yml has a name or "score" wrong.`,
    trial.keptIn && `Kept in ${trial.keptIn}`,
  ];
  return [`${trialName(trial)}: ${describeTrial(trial)}`, ...notes.filter(Boolean)].join('\n  ');
}
