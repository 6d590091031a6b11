import type { Kind } from '../../../toolchains/commands/programs.ts';
import { hasSecret, isUnresolved } from '../workflows/expressions.ts';
import type { Step } from '../workflows/steps.ts';

const COSMETIC = /^(CI|TERM|PYTHONUNBUFFERED|RUST_BACKTRACE)$|COLOU?R/;
// Checks pass without these, which only upload or cache their results.
const OPTIONAL_SECRET = /^(CODECOV|COVERALLS|TURBO|NX_CLOUD|SONAR|DEVELOCITY|GRADLE_ENTERPRISE)_/;
const RUNNER_VARIABLE = /\$\{?((?:GITHUB|RUNNER)_\w+)/;

/** The variables that can be copied, and the names of those that cannot. */
export function variablesOf({ env, inherited }: Step): { env: Record<string, string>; dropped: string[] } {
  const all = Object.entries({ ...inherited, ...env }).filter(([name]) => !COSMETIC.test(name));
  const isKept = ([name, value]: [string, string]): boolean => /^[a-z_]\w*$/i.test(name) && !isUnresolved(value);
  return {
    env: Object.fromEntries(all.filter((entry) => isKept(entry) && entry[1] !== '')),
    dropped: all.filter((entry) => !isKept(entry)).map(([name]) => name),
  };
}

/** Why a command cannot run outside its own workflow. */
export function missingValue(text: string, kind: Kind, step: Step): string | undefined {
  if (hasSecret(text)) return 'needs a secret';
  if (isUnresolved(text)) return `needs ${/\$\{\{\s*(.*?)\s*(\}\}|$)/s.exec(text)?.[1]}, which only CI knows`;
  const fromRunner = kind === 'machine' ? undefined : RUNNER_VARIABLE.exec(text)?.[1];
  if (fromRunner) return `needs ${fromRunner}, which only CI knows`;

  const named = [...text.matchAll(/\$\{?(\w+)/g)].map(([, name]) => name);
  const needsSecret = (name: string): boolean => {
    if (OPTIONAL_SECRET.test(name) || kind === 'install' || kind === 'machine') return false;
    // What a whole job is given is seldom meant for its linter, and GitHub's token seldom for its tests.
    return name in step.env || (kind !== 'lint' && !/^(GITHUB|GH)_TOKEN$/.test(name));
  };
  for (const [name, value] of Object.entries({ ...step.inherited, ...step.env })) {
    if (hasSecret(value) && (named.includes(name) || needsSecret(name))) return `needs the secret ${name}`;
    if (isUnresolved(value) && named.includes(name)) return `needs ${name}, which only CI knows`;
  }
  return undefined;
}
