import { hasSecret, isUnresolved } from '../workflows/expressions.ts';
import type { Step } from '../workflows/steps.ts';

const COSMETIC = /^(CI|TERM|PYTHONUNBUFFERED|RUST_BACKTRACE)$|COLOU?R/;
// Checks pass without these, which only upload or cache their results, or lift a rate limit.
const OPTIONAL_SECRET = /^(CODECOV|COVERALLS|TURBO|NX_CLOUD|SONAR|DEVELOCITY|GRADLE_ENTERPRISE|GITHUB|GH)_/;
const WORKSPACE = /\$\{\{\s*github\.workspace\s*\}\}/g;
const RUNNER_VARIABLE = /\$\{?((?:GITHUB|RUNNER)_\w+)/;

/** The variables that a gate can be given, and the names of those that it cannot. */
export function variablesOf({ env, inherited }: Pick<Step, 'env' | 'inherited'>): {
  env: Record<string, string>;
  dropped: string[];
} {
  const all = Object.entries({ ...inherited, ...env }).filter(
    ([name]) => !COSMETIC.test(name) && !OPTIONAL_SECRET.test(name),
  );
  const isKept = ([name, value]: [string, string]): boolean => /^[a-z_]\w*$/i.test(name) && !isUnresolved(value);
  return {
    env: Object.fromEntries(all.filter((entry) => isKept(entry) && entry[1] !== '')),
    dropped: all.filter((entry) => !isKept(entry)).map(([name]) => name),
  };
}

/** The variables that only need the checkout's path. Ralph's job has that too, though no gate's command can name it. */
export function pathsInWorkspace(env: Record<string, string>): Record<string, string> {
  const entries = Object.entries(env).filter(([, value]) => isUnresolved(value));
  return Object.fromEntries(entries.filter(([, value]) => !isUnresolved(value.replace(WORKSPACE, ''))));
}

/** Why a command cannot run outside its own workflow. A secret that its whole job is given may not be meant for it. */
export function missingValue(text: string, step: Step): string | undefined {
  if (hasSecret(text)) return 'needs a secret';
  if (isUnresolved(text)) return `needs ${/\$\{\{\s*(.*?)\s*(\}\}|$)/s.exec(text)?.[1]}, which only CI knows`;
  const fromRunner = RUNNER_VARIABLE.exec(text)?.[1];
  if (fromRunner) return `needs ${fromRunner}, which only CI knows`;

  const named = [...text.matchAll(/\$\{?(\w+)/g)].map(([, name]) => name);
  for (const [name, value] of Object.entries({ ...step.inherited, ...step.env })) {
    const isMeant = named.includes(name) || (name in step.env && !OPTIONAL_SECRET.test(name));
    if (hasSecret(value) && isMeant) return `needs the secret ${name}`;
    if (isUnresolved(value) && named.includes(name)) return `needs ${name}, which only CI knows`;
  }
  return undefined;
}
