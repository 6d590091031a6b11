import { cliOf, hasKnownCost } from '../../agents/choose.ts';
import { forAttempt, forPhase } from '../../config/resolve.ts';
import type { Config } from '../../config/schema.ts';
import { currentIfDefault } from '../../git/default-branch.ts';
import { describeWaitingWork, isAdoptable } from '../../loop/local.ts';
import { previewRun } from '../../loop/preview.ts';
import type { Step } from '../../loop/step.ts';
import { formatCost, formatList, formatSeconds } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import { isKnownBranch } from '../../workspace/checkout/switch.ts';
import { onDefaultBranch, type Work } from '../watch.ts';
import { describeRounds } from './status-text.ts';

/** What `build --dry-run` prints. */
export async function describeNextStep(
  work: Work,
  branch: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  const { config, paths } = work;
  const { step, prompt, gates, plan, uncommitted, warnings: ofPlan } = await previewRun(work);
  const next = step.kind === 'attempt' ? step.assignment : undefined;
  const verify = (next?.task?.verify ?? []).map((command) => ({ name: 'verify', command }));
  const commands = [...gates, ...verify].map(({ name, command }) => `  ${name}: ${oneLine(command)}`);
  const waiting = await describeWaitingWork(work);
  const warnings = [...ofPlan, ...waiting, ...obstacles(work, uncommitted)];
  return [
    `Plan: ${paths.plan}`,
    ...(await describeBranch(work, branch)),
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Next: ${describeStep(step)}`,
    ...describeRounds(plan?.tasks ?? [], config.parallel),
    `Agent: ${describeAgent(config, next?.attempt ?? 1)}`,
    ...(config['review-agent'] || config['review-model']
      ? [`Reviewer: ${describeAgent(forPhase(config, 'review'), 1)}`]
      : []),
    ...(config.isolation === 'strict'
      ? [`Sandbox: reaches ${['package registries', ...(config.network ?? [])].join(', ')}`]
      : []),
    ...(config.setup ? [`Setup: ${config.setup}`] : []),
    ...(commands.length > 0 ? ['Gates:', ...commands] : ['Gates: none, so ticks would be marked unverified.']),
    'Limits:',
    ...describeLimits(config, env).map((limit) => `  ${limit}`),
    ...(prompt ? ['', 'Prompt:', '', prompt] : ['']),
    'This was a dry run: nothing was run or changed.',
  ].join('\n');
}

async function describeBranch(work: Work, branch: string | undefined): Promise<string[]> {
  const { repository } = work;
  if (branch === undefined || branch === (await repository.git.currentBranch())) {
    const defaultBranch = await currentIfDefault(repository.git);
    return defaultBranch ? [onDefaultBranch(defaultBranch, work)] : [];
  }
  return (await isKnownBranch(repository, branch))
    ? [`Branch: ${branch}. A dry run does not switch, so all else here is of the current branch.`]
    : [`Branch: ${branch}, to be created here`];
}

function obstacles(work: Work, uncommitted: readonly string[]): string[] {
  const foreign = uncommitted.filter((path) => !isAdoptable(path, work));
  return foreign.length > 0 ? [`A run will not start until you commit or stash ${formatList(foreign)}.`] : [];
}

function describeStep(step: Step): string {
  if (step.kind === 'stop') return `stop as ${step.stop.outcome}. ${step.stop.reason}`;
  if (step.kind !== 'attempt') return step.kind === 'add-tasks' ? `add the task "${step.tasks[0]?.title}"` : step.kind;
  const { phase, title, attempt } = step.assignment;
  return `${phase} "${oneLine(title)}", attempt ${attempt}`;
}

function describeAgent(config: Config, attempt: number): string {
  const choices = (['model', 'effort'] as const).flatMap((key) =>
    config[key] ? [`${key} ${forAttempt(config[key], attempt)}`] : [],
  );
  const agent = cliOf(config)?.title ?? config['agent-command'] ?? 'none, as "agent-command" is not set';
  return [agent, ...choices, `${config.mode} mode`].join(', ');
}

function describeLimits(config: Config, env: NodeJS.ProcessEnv): string[] {
  const cost = Number.isFinite(config['max-cost']) ? formatCost({ cost: config['max-cost'] }) : 'off';
  const isBlind = cost !== 'off' && !hasKnownCost(config, env);
  return [
    ...(['max-iterations', 'max-attempts'] as const).map((key) => `${key}: ${config[key]}`),
    `max-cost: ${cost}${isBlind ? ', which cannot be enforced: this agent reports no cost' : ''}`,
    ...(['max-time', 'iteration-timeout', 'idle-timeout', 'gate-timeout'] as const).map(
      (key) => `${key}: ${formatSeconds(config[key] / 1000)}`,
    ),
  ];
}
