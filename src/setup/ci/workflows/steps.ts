import { posix } from 'node:path';
import { type Inputs, parseAction, type StepSyntax } from '../../../github/workflows/syntax.ts';
import type { Files } from '../../../toolchains/files.ts';
import { type Contexts, holds, resolve, resolveAll } from './expressions.ts';
import { type Pins, releaseOf } from './pins.ts';
import { inBash } from './powershell.ts';

/** A step with its expressions and its job's defaults filled in. */
export interface Step {
  label: string;
  name: string | undefined;
  id: string | undefined;
  /** Its `if`, where only a run can tell whether that holds. */
  condition: string | undefined;
  uses: string | undefined;
  /** The version of the action that it uses. */
  release: string;
  with: Record<string, string>;
  run: string | undefined;
  shell: string | undefined;
  folder: string;
  /** Its own variables, and those of its job and workflow. */
  env: Record<string, string>;
  inherited: Record<string, string>;
  /** Why it is no check, whatever it runs. */
  skipped: string | undefined;
}

export interface Scope {
  files: Files;
  pins: Pins;
  contexts: Contexts;
  /** What `github` holds in an `if`, and nowhere else: the values are only examples. */
  github: Record<string, unknown>;
  env: Record<string, string>;
  defaults: { shell?: string; 'working-directory'?: string };
  /** The local actions and workflows that led here. */
  callers: string[];
}

export const MAY_FAIL = 'may fail in CI';

const ACTION_PATH = /\$\{\{ *github\.action_path *\}\}|\$GITHUB_ACTION_PATH|\$\{GITHUB_ACTION_PATH\}/g;
// An expression on a last line of its own may come to nothing.
const DANGLING_BACKSLASH = / \\\s*$/;
const BRANCHES = /^\s*(if|case) /m;
const SETS_VARIABLE = /^\s*echo ["']?(\w+)=(.*?)["']? *>> *"?\$\{?GITHUB_ENV/gm;

export function inputsOf(declared: Inputs, given: Record<string, string>): Record<string, string> {
  const defaults = Object.entries(declared).map(([name, input]) => [name, input.default ?? '']);
  return { ...Object.fromEntries(defaults), ...given };
}

/** Why a step or a job does not decide whether CI passes. */
export function whySkipped(
  { if: condition, 'continue-on-error': mayFail }: Pick<StepSyntax, 'if' | 'continue-on-error'>,
  { contexts, github, env }: Scope,
): string | undefined {
  const known = { ...contexts, github, env };
  if (holds(condition, known) === false) return `runs only if ${condition?.replace(/^\$\{\{|\}\}\s*$/g, '').trim()}`;
  return holds(mayFail, known) ? MAY_FAIL : undefined;
}

/** The steps in order, with those of a local composite action in its place. */
export function resolveSteps(steps: readonly StepSyntax[], outer: Scope): Step[] {
  const scope = { ...outer };
  return steps.flatMap((syntax) => {
    const env = resolveAll(syntax.env, { ...scope.contexts, env: scope.env });
    const contexts = { ...scope.contexts, env: { ...scope.env, ...env } };
    const { run, shell } = inBash(
      syntax.run && resolve(syntax.run, contexts).replace(DANGLING_BACKSLASH, '').trim(),
      syntax.shell ?? scope.defaults.shell,
    );
    const name = syntax.name && resolve(syntax.name, contexts);
    const step: Step = {
      label: name || (syntax.uses?.split('@')[0] ?? run ?? 'a step'),
      name,
      id: syntax.id,
      condition: holds(syntax.if, { ...contexts, github: scope.github }) === undefined ? syntax.if : undefined,
      uses: syntax.uses,
      release: releaseOf(syntax.uses ?? '', scope.pins),
      with: resolveAll(syntax.with, contexts),
      run,
      shell,
      folder: resolve(syntax['working-directory'] ?? scope.defaults['working-directory'] ?? '.', contexts),
      env,
      inherited: scope.env,
      skipped: whySkipped(syntax, { ...scope, env: contexts.env }),
    };
    if (step.skipped) return step;
    for (const [, name = '', value = ''] of run?.matchAll(SETS_VARIABLE) ?? []) {
      const isKnown = !BRANCHES.test(run ?? '') && (value.includes('${{') || !/[$`]/.test(value));
      scope.env = { ...scope.env, [name]: isKnown ? value : `\${{ env.${name} }}` };
    }
    const path = localPath(step.uses);
    return path ? stepsOfAction(step, path, scope) : step;
  });
}

/** The path of an action or a workflow that is the repository's own. */
export function localPath(uses = ''): string | undefined {
  return /^[.$]\//.test(uses) ? posix.join('.', uses.slice(2), '.') : undefined;
}

function stepsOfAction(step: Step, path: string, scope: Scope): Step[] {
  const source = scope.files.read(`${path}/action.yml`) ?? scope.files.read(`${path}/action.yaml`);
  // Its steps are copied one by one, and so lose the folder that they were in.
  const action = parseAction(source?.replace(ACTION_PATH, () => `$GITHUB_WORKSPACE/${path}`) ?? '');
  if (typeof action === 'string' || scope.callers.includes(path))
    return [{ ...step, skipped: 'is not a composite action that can be followed' }];
  return resolveSteps(action.runs.steps, {
    ...scope,
    contexts: { ...scope.contexts, inputs: inputsOf(action.inputs, step.with) },
    env: { ...scope.env, ...step.env },
    defaults: {},
    callers: [...scope.callers, path],
  });
}
