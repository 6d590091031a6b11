import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import type { Runner } from '../../proposal.ts';
import { actionName } from './actions.ts';

// On the whole job, these would change what Ralph or the agent does.
const RESERVED =
  /^(ANTHROPIC|CLAUDE|OPENAI|OPENROUTER|OPENCODE|CODEX|GEMINI|GOOGLE|AWS|AZURE|RALPH|GITHUB|GH|GIT|NODE)_|^(PATH|HOME)$|_PROXY$/i;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Adds a step, unless the runner has it. Returns false when it has the same tool in another version. */
export function addStep({ steps }: Runner, step: WorkflowStep): boolean {
  if (steps.some((other) => isSame(other, step))) return true;
  // This action's inputs say which tool it installs.
  if ('uses' in step && !step.uses.includes('install-action')) {
    const twin = steps.find((other) => 'uses' in other && actionName(other.uses) === actionName(step.uses));
    if (twin && 'uses' in twin) {
      for (const key of ['components', 'targets'].filter((name) => step.with?.[name])) {
        const both = `${twin.with?.[key] ?? ''},${step.with?.[key]}`.match(/[^\s,]+/g);
        twin.with = { ...twin.with, [key]: [...new Set(both)].join(', ') };
      }
      return Object.entries(step.with ?? {}).every(
        ([key, value]) => !/version|toolchain/.test(key) || twin.with?.[key] === value,
      );
    }
  }
  // Commands may need any of the tools, so those come first.
  const firstCommand = steps.findIndex((other) => 'run' in other);
  steps.splice('uses' in step && firstCommand >= 0 ? firstCommand : steps.length, 0, step);
  return true;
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
  for (const [name, value] of Object.entries(env)) if (!RESERVED.test(name)) runner.env[name] ??= value;
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => runner.env[name] !== value));
}

/** Has the runner's checkout bring submodules and LFS files where CI's does. */
export function addCheckout(runner: Runner, inputs: Record<string, string>): void {
  const wanted = Object.entries(inputs).filter(
    ([key, value]) => ['submodules', 'lfs'].includes(key) && ['true', 'recursive'].includes(value),
  );
  for (const [key, value] of wanted)
    if (runner.checkout?.[key] !== 'recursive') runner.checkout = { ...runner.checkout, [key]: value };
}
