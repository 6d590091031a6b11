import { programsOf } from '../../../toolchains/commands/launchers.ts';
import { ECOSYSTEMS } from '../../../toolchains/ecosystems/all.ts';
import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import type { Files } from '../../../toolchains/files.ts';
import { hasSecret } from '../workflows/expressions.ts';
import { actionName } from '../workflows/pins.ts';
import type { Step } from '../workflows/steps.ts';
import { commandLine } from './command-line.ts';
import { isReserved, VERSION_INPUT } from './runner.ts';
import type { Command } from './script.ts';
import { variablesOf } from './variables.ts';

// A step that prepares CI's job goes to Ralph's workflow as it is, with the values of one row of the matrix.

export interface Copy {
  step: WorkflowStep;
  /** The inputs and variables that it has lost. */
  dropped: string[];
  /** The variables that it no longer sets for the rest of the job. */
  withheld: string[];
}

/** What a copy can lean on. */
export interface Surroundings {
  /** The ids of the steps that have been copied before it. */
  ids: readonly string[];
  /** The variables of Ralph's job. */
  env: Record<string, string>;
  files: Files;
}

const EXPRESSION = /\$\{\{(.*?)\}\}/gs;
// Ralph's job has another event, and none of CI's secrets, other jobs or matrix.
const OF_ANOTHER_RUN =
  /(?<![\w.'-])(secrets|needs|matrix|strategy|inputs|github(?!\.(workspace|repository|server_url)\b))(?![\w'-])[\w.[-]*/i;
const OF_ANOTHER_EVENT = /\$\{?(GITHUB_(?:HEAD_REF|BASE_REF|EVENT_\w+))/;
const SETS_VARIABLE = /(\w+)=.*GITHUB_ENV/g;
const ONLY_SETS_VARIABLE = /^(\s*)echo ["']?(\w+)=(?!.*(?:&&|;|\|)).*>> *"?\$\{?GITHUB_ENV\}?"?\s*$/;

/** `command` is the part of it to copy, where the rest is a gate or is left out. Returns why not, as a string. */
export function copyOf(step: Step, command: Command | undefined, around: Surroundings): Copy | string {
  const { run, withheld } = withoutReserved(command ? commandLine({ ...command, folder: '.' }, {}) : step.run);
  const variables = { ...step.inherited, ...step.env };
  const lost = Object.keys(variables).filter((name) => lackedBy(variables[name], around));
  const reason = whyNotCopied(run ?? '', lost, around);
  if (reason) return reason;

  const version = Object.keys(step.with).find((name) => VERSION_INPUT.test(name) && lackedBy(step.with[name], around));
  const usualVersion = version && usualVersionFor(step, around.files);
  if (version && !usualVersion) return `needs a "${version}" that only CI knows, so the runner's own is used`;

  if (step.with.repository && lackedBy(step.with.token ?? step.with['ssh-key'], around)) return 'needs a secret';

  const inherited = Object.entries(variablesOf({ ...step, env: {} }).env);
  const own = Object.entries(step.env).filter(([name]) => !lost.includes(name));
  const env = [...inherited, ...own].filter(([name, value]) => around.env[name] !== value);
  const inputs = Object.entries(step.with).filter(([, value]) => value !== '' && !lackedBy(value, around));
  if (usualVersion) inputs.unshift(...usualVersion);
  if (actionName(step.uses ?? '') === 'actions/checkout') inputs.push(['persist-credentials', 'false']);
  const folder = command?.folder ?? step.folder;
  const copy: WorkflowStep = {
    name: command || lackedBy(step.name, around) ? undefined : step.name,
    id: step.id,
    // Without a condition that cannot be copied, the step runs, as it does in CI when the checks do.
    if: lackedBy(`\${{ ${step.condition} }}`, around) ? undefined : step.condition,
    uses: run ? undefined : step.uses,
    with: !run && inputs.length > 0 ? Object.fromEntries(inputs) : undefined,
    run,
    shell: run && step.shell,
    'working-directory': run && folder !== '.' ? folder : undefined,
    env: env.length > 0 ? Object.fromEntries(env) : undefined,
  };
  const droppedInputs = Object.keys(step.with).filter((name) => lackedBy(step.with[name], around));
  return {
    step: Object.fromEntries(Object.entries(copy).filter(([, value]) => value !== undefined)),
    withheld,
    dropped: [...droppedInputs, ...lost.filter((name) => name in step.env)],
  };
}

/** The inputs that would give this action its version where there is no CI to copy. Undefined for one that Ralph never writes. */
function usualVersionFor({ uses = '' }: Step, files: Files): [string, string][] | undefined {
  const writers = Object.values(ECOSYSTEMS).flatMap(({ runnerSteps = {} }) => Object.values(runnerSteps));
  const steps = writers.flatMap((write) => write({ files, folder: '.' }));
  const usual = steps.find((one) => actionName(one.uses ?? '') === actionName(uses));
  const inputs = Object.entries(usual?.with ?? {}).filter(([name]) => VERSION_INPUT.test(name));
  return usual && inputs.map(([name, value]) => [name, String(value)]);
}

/** Takes out the lines that only set a reserved variable, if the script has others. */
function withoutReserved(script: string | undefined): { run: string | undefined; withheld: string[] } {
  const withheld: string[] = [];
  const lines = (script ?? '').split('\n').flatMap((line, index, all) => {
    const [, indent, name = ''] = ONLY_SETS_VARIABLE.exec(line) ?? [];
    const continuesLine = /[\\&|]\s*$/.test(all[index - 1] ?? '');
    if (!reachesAgent(name) || continuesLine) return line;
    withheld.push(name);
    // The body of an `if` or a loop must not be empty.
    return indent ? `${indent}true` : [];
  });
  const run = lines.join('\n');
  return programsOf(run).length > 0 ? { run, withheld } : { run: script, withheld: [] };
}

function reachesAgent(variable: string): boolean {
  return variable !== 'PATH' && isReserved(variable);
}

function whyNotCopied(run: string, lostVariables: readonly string[], around: Surroundings): string | undefined {
  if (hasSecret(run)) return 'needs a secret';
  const named = [...run.matchAll(/\$\{?(\w+)/g)].map(([, name = '']) => name);
  const lacked =
    lackedBy(run, around) ?? OF_ANOTHER_EVENT.exec(run)?.[1] ?? named.find((one) => lostVariables.includes(one));
  if (lacked) return `needs ${lacked}, which only CI knows`;
  // NX_CLOUD_ACCESS_TOKEN is for nx-cloud.
  const tools = programsOf(run)
    .filter((program) => !/ (install|ci|sync)\b/.test(program))
    .map((program) => `${program.split(' ')[0]}_`.toUpperCase().replaceAll('-', '_'));
  const secret = lostVariables.find((name) => tools.some((tool) => name.startsWith(tool)) && /(TOKEN|KEY)$/.test(name));
  if (secret) return `needs the secret ${secret}`;
  const reserved = [...run.matchAll(SETS_VARIABLE)].find(([, name = '']) => reachesAgent(name));
  return reserved && `sets ${reserved[1]}, which would reach the agent`;
}

/** The first value that a text asks for and Ralph's job does not have. */
function lackedBy(text: string | undefined, { ids }: Surroundings): string | undefined {
  for (const [, expression = ''] of text?.matchAll(EXPRESSION) ?? []) {
    const step = [...expression.matchAll(/\bsteps\.([\w-]+)[\w.-]*/g)].find(([, id = '']) => !ids.includes(id));
    const lacked = OF_ANOTHER_RUN.exec(expression)?.[0] ?? step?.[0];
    if (lacked) return lacked;
  }
  return undefined;
}
