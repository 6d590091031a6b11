import type * as z from 'zod';
import { InputError } from '../text/error.ts';
import { suggest } from '../text/spelling.ts';
import type { Layer } from './layers.ts';
import {
  AGENT_NAMES,
  type AgentName,
  CONFIG_KEYS,
  type Config,
  configSchema,
  gateMap,
  PHASES,
  type Phase,
} from './schema.ts';

// These CLIs only warn of a wrong effort, or do not check it, so a typo would go unseen all night.
const EFFORTS: Partial<Record<AgentName, readonly string[]>> = {
  claude: ['low', 'medium', 'high', 'xhigh', 'max'],
  codex: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
};

/** What these say of one agent's CLI means nothing to another. */
export const AGENT_KEYS = ['agent-path', 'agent-args', 'model', 'effort'] as const;

/** The defaults, overridden by each layer in turn. Every fault is reported at once. */
export function resolveConfig(layers: readonly Layer[]): Config {
  const faults = layers.flatMap((layer) =>
    (configSchema.safeParse(layer.values).error?.issues ?? []).flatMap((issue) => describe(issue, layer)),
  );
  if (faults.length > 0) throw new InputError(faults.join('\n'));

  const chosen = chosenValues(layers);
  const config = configSchema.parse(Object.fromEntries([...chosen].map(([key, { value }]) => [key, value])));
  const efforts = EFFORTS[config.agent];
  const wrong = efforts && config.effort?.find((effort) => !efforts.includes(effort));
  if (efforts && wrong) {
    const place = chosen.get('effort')?.layer.place(['effort']);
    throw new InputError(`${place}: effort cannot be "${wrong}" for ${config.agent}. ${suggest(wrong, efforts)}`);
  }
  return config;
}

/** Each key that a layer sets, with the value that wins, as it was written. A map or a list is replaced whole. */
export function chosenValues(layers: readonly Layer[]): Map<string, { value: unknown; layer: Layer }> {
  const all: Layer['values'] = Object.assign({}, ...layers.map(withImpliedAgent));
  const entries = layers.flatMap((layer) => {
    const values = withImpliedAgent(layer);
    // Defaults for one agent, such as its model, would break a repository that has chosen another.
    const isForOther = (key: string): boolean => {
      const agent = agentOf(key, values);
      return agent !== undefined && agent !== agentOf(key, all);
    };
    return Object.entries(values)
      .filter(([key]) => !(layer.isDefaults && isForOther(key)))
      .map(([key, value]) => [key, { value, layer }] as const);
  });
  return new Map(entries);
}

/** The configuration as the agent of this phase has it. What is set for one CLI means nothing to another. */
export function forPhase(config: Config, phase: Phase): Config {
  if (phase !== 'review') return config;
  const { 'review-agent': agent = config.agent, 'review-model': model } = config;
  if (agent === config.agent) return { ...config, model: model ?? config.model };
  return { ...config, agent, model, effort: undefined, 'agent-path': undefined, 'agent-args': undefined };
}

/** One for each agent that a run may start, the builder's first. */
export function forEachAgent(config: Config): Config[] {
  const review = forPhase(config, 'review');
  return review.agent === config.agent || config['review-rounds'] === 0 ? [config] : [config, review];
}

/** The value for an attempt (from 1) of a key that may hold one per attempt. The last one stays. */
export function forAttempt(values: readonly string[] | undefined, attempt: number): string | undefined {
  return values?.[Math.min(attempt, values.length) - 1];
}

/** The agent that a key is meant for, if these values name one. */
function agentOf(key: string, values: Layer['values']): unknown {
  if (key === 'review-model') return values['review-agent'] ?? values.agent;
  return ['agent-command', ...AGENT_KEYS].includes(key) ? values.agent : undefined;
}

/** A command that is named and then passed over would start a paid agent in its place. */
function withImpliedAgent({ values }: Layer): Layer['values'] {
  return 'agent-command' in values ? { agent: 'command', ...values } : values;
}

function describe(issue: z.core.$ZodIssue, layer: Layer): string[] {
  // A gate that is a map has its faults named by key.
  const inMap = issue.code === 'invalid_union' && issue.path[0] === 'gates' ? (issue.errors[1] ?? []) : [];
  if (inMap.some(({ path }) => path.length > 0))
    return inMap.flatMap((inner) => describe({ ...inner, path: [...issue.path, ...inner.path] }, layer));
  if (issue.code !== 'unrecognized_keys')
    return [`${layer.place(issue.path)}: ${issue.path.join('.')} ${plainerCause(issue.path, layer) ?? issue.message}`];
  const known = issue.path.length === 0 ? CONFIG_KEYS : issue.path[0] === 'gates' ? Object.keys(gateMap.shape) : PHASES;
  const fixFor = (key: string): string =>
    /^(test|lint|types?|typecheck|build|format)$/.test(key) && issue.path.length === 0
      ? `If it is a gate, indent it under "gates:". ${key === 'test' ? suggest(key, known) : ''}`.trimEnd()
      : suggest(key, known);
  return issue.keys.map((key) => `${layer.place([...issue.path, key])}: unknown key "${key}". ${fixFor(key)}`);
}

/** For a value that looks right to whoever typed it. */
function plainerCause([key, name, ...deeper]: readonly PropertyKey[], { values }: Layer): string | undefined {
  const value = values[key as string];
  if (key === 'gates' && name !== undefined && deeper.length === 0) {
    const gate = (value as Record<PropertyKey, unknown>)[name];
    const isEmpty = gate === null || (typeof gate === 'string' && !gate.trim());
    return isEmpty
      ? `is empty. Give it a command, like "${String(name)}: make ${String(name)}", or remove the line.`
      : undefined;
  }
  if (key !== 'agent' || typeof value !== 'string') return undefined;
  const refusal = `cannot be "${value}". ${suggest(value, AGENT_NAMES)}`;
  if ('agent-command' in values) return `${refusal} With "agent-command", it can be left out.`;
  if (value.includes(' -')) return `${refusal} Its flags go in "agent-args".`;
  return `${refusal} For a program of your own, write "agent-command" in place of "agent".`;
}
