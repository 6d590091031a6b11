import { isDeepStrictEqual as isSame } from 'node:util';
import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import type { Runner } from '../../proposal.ts';
import { actionName } from '../workflows/pins.ts';

// On the whole job, these would change what Ralph or the agent does.
const RESERVED =
  /^(ANTHROPIC|CLAUDE|OPENAI|OPENROUTER|OPENCODE|CODEX|GEMINI|GOOGLE|AWS|AZURE|RALPH|GITHUB|GH|GIT|NODE)_|^(PATH|HOME)$|_PROXY$/i;
// The last of these to run decides which version is on PATH. Other actions may well be used twice.
const SETS_A_VERSION = /^[\w-]+\/\S*(setup|toolchain)/;
export const VERSION_INPUT = /version|^toolchain$/;
const LIST_INPUTS = ['tools', 'extensions'];
const CHECKOUT_INPUTS = ['submodules', 'lfs', 'fetch-depth', 'fetch-tags'];

export function isReserved(variable: string): boolean {
  return RESERVED.test(variable);
}

export function setsAVersion(action: string): boolean {
  return SETS_A_VERSION.test(action);
}

/**
 * Adds the steps of one more job, less those that the runner has. Returns those whose tool it has in another
 * version.
 */
export function addSteps(runner: Runner, steps: readonly WorkflowStep[]): WorkflowStep[] {
  const earlier = [...runner.steps];
  const outvoted: WorkflowStep[] = [];
  for (const step of steps) {
    if (step.run && isSame(step, runner.steps.at(-1))) continue;
    const twin = earlier.find((other) => isTwin(other, step));
    if (!twin) runner.steps.push(step);
    else if (step.with) twin.with = withListsOf(step, twin);
    if (twin && !isSame(versionOf(step), versionOf(twin)) && versionOf(step).length > 0) outvoted.push(step);
  }
  return outvoted;
}

function isTwin(one: WorkflowStep, other: WorkflowStep): boolean {
  if (one.id && one.id === other.id) return true;
  if (one.run) return one.run === other.run && one['working-directory'] === other['working-directory'];
  const name = actionName(one.uses ?? '');
  const isInSameFolder = one.with?.['working-directory'] === other.with?.['working-directory'];
  if (setsAVersion(name)) return name === actionName(other.uses ?? '') && isInSameFolder;
  return one.uses === other.uses && isSame(one.with, other.with);
}

function versionOf({ with: inputs = {} }: WorkflowStep): unknown[] {
  return Object.entries(inputs).filter(([key]) => VERSION_INPUT.test(key));
}

function withListsOf(step: WorkflowStep, twin: WorkflowStep): WorkflowStep['with'] {
  const inputs = { ...twin.with };
  for (const key of LIST_INPUTS.filter((name) => step.with?.[name])) {
    const both = `${inputs[key] ?? ''},${step.with?.[key]}`.match(/[^\s,]+/g);
    inputs[key] = [...new Set(both)].filter((item) => item !== 'none').join(', ') || 'none';
  }
  return Object.keys(inputs).length > 0 ? inputs : undefined;
}

/** Drops each id that no step reads, and with it a step that is only there to put out a value. */
export function withoutUnread(steps: readonly WorkflowStep[]): WorkflowStep[] {
  const text = JSON.stringify(steps);
  return steps.flatMap(({ id, ...step }) => {
    if (id === undefined) return step;
    if (text.includes(`steps.${id}.`)) return { id, ...step };
    return step.run?.split('\n').every((line) => /^\s*(echo|#|$)/.test(line) && !/GITHUB_(ENV|PATH)/.test(line))
      ? []
      : step;
  });
}

/** Adds a service. Returns false when another has its name or one of its ports. */
export function addService({ services }: Runner, name: string, service: unknown): boolean {
  const portsOf = (one: unknown): string[] =>
    JSON.stringify((one as { ports?: unknown })?.ports ?? '').match(/\d+:/g) ?? [];
  const rival = Object.entries(services).find(
    ([other, known]) => other === name || portsOf(known).some((port) => portsOf(service).includes(port)),
  );
  if (!rival) services[name] = service;
  return !rival || isSame(rival[1], service);
}

/** Gives the job what it can hold of these variables, and returns the rest. */
export function addVariables(runner: Runner, env: Record<string, string>): Record<string, string> {
  for (const [name, value] of Object.entries(env)) if (!isReserved(name)) runner.env[name] ??= value;
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => runner.env[name] !== value));
}

/** Has the runner's checkout bring the submodules, LFS files and history that CI's does. */
export function addCheckout(runner: Runner, inputs: Record<string, string>): void {
  const wanted = Object.entries(inputs).filter(
    ([key, value]) => CHECKOUT_INPUTS.includes(key) && ['true', 'recursive', '0'].includes(value),
  );
  for (const [key, value] of wanted)
    if (runner.checkout?.[key] !== 'recursive') runner.checkout = { ...runner.checkout, [key]: value };
}
