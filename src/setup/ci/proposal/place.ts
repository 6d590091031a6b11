import { ECOSYSTEMS } from '../../../toolchains/ecosystems/all.ts';
import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import type { Files } from '../../../toolchains/files.ts';
import type { Runner } from '../../proposal.ts';
import type { Job } from '../workflows/jobs.ts';
import { actionName } from '../workflows/pins.ts';
import type { Step } from '../workflows/steps.ts';
import { commandLine, inSubshell } from './command-line.ts';
import { portsOfContainers } from './containers.ts';
import { copyOf } from './copy.ts';
import type { JobGates } from './gates.ts';
import { type Install, undoesInstall } from './installs.ts';
import { type Part, UNKNOWN } from './part.ts';
import { addCheckout, addService, addSteps, addVariables } from './runner.ts';
import { otherToolchain } from './rust.ts';
import type { Command } from './script.ts';
import { missingValue, pathsInWorkspace, variablesOf } from './variables.ts';

export interface SortedJob extends JobGates {
  parts: Part[];
  /** For one that is skipped: the gates that it would have given. */
  wouldCheck?: Command[];
}

/** Something of a job that Ralph's does not have, or has in another way. */
export interface Note {
  what: string;
  reason: string;
}

type Env = Record<string, string>;

const ONLY_IN_CI = 'holds a secret or a value that only CI knows';
const HOSTED_IMAGE = /^"(ubuntu-\d\d\.04)"$/;
const LOGIN_SHELL = /^bash (-\S+ )*(-\w*l\w*|--login)\b/;

export interface Places {
  runner: Runner;
  installs: Install[];
  files: Files;
  /** The job that the runner is modelled on. It is placed first. */
  main: Job;
}

/** Gives a job's preparation to the runner, its installs to `setup` too, and its checks to its own `commands`. */
export function placeJob({ job, parts: all, commands }: SortedJob, { runner, installs, files, main }: Places): Note[] {
  const notes = placeSurroundings(job, runner);
  if (job === main) {
    runner.image = HOSTED_IMAGE.exec(job.runner ?? '')?.[1];
    const inherited = job.steps[0]?.inherited ?? {};
    addVariables(runner, { ...variablesOf({ env: {}, inherited }).env, ...pathsInWorkspace(inherited) });
  }
  const rust = otherToolchain(job, main);
  if (rust) addSteps(runner, rust.installers);
  const isNeedless = ({ step, command }: Part): boolean =>
    step === rust?.step || (command !== undefined && job !== main && undoesInstall(command, installs));
  const parts = without(all, isNeedless);
  for (const { step, role, command } of parts) {
    if (!command || role === 'left-out') continue;
    const { env, dropped } = variablesOf(step);
    const ports = portsOfContainers(command.text, command.folder, files) ?? [];
    if (ports.length > 0) runner.ports = [...(runner.ports ?? []), ...ports];
    if (role === 'gate') {
      notes.push(
        ...dropped
          .filter((name) => !(name in runner.env))
          .map((name) => ({ what: `the variable ${name}`, reason: ONLY_IN_CI })),
      );
      // Where a service is differs from one machine to the next, so the gate's command must not say.
      const own = Object.keys(job.services).length > 0 ? addVariables(runner, env) : env;
      const variables = [...Object.keys(env), ...dropped];
      const given = { ...own, ...rust?.env };
      const install = job === main ? [] : ownInstall(command, given, { own: env, shared: runner.env });
      const first = [...install, ...(command.first ?? [])];
      commands.push({ ...command, variables, run: commandLine({ ...command, first }, given) });
    } else if (isForSetup(command, step)) {
      const own = Object.entries(env).filter(([name]) => name in step.env || command.text.includes(name));
      installs.push([command, Object.fromEntries(own)]);
    }
  }
  for (const { uses = '' } of addSteps(runner, copySteps(parts, { runner, files }, notes)))
    notes.push({ what: actionName(uses), reason: "another job's version is used" });
  return notes;
}

/** `setup` installs the main job's choice of packages, so a check that makes another installs what it lacks. */
function ownInstall(command: Command, given: Env, { own, shared }: { own: Env; shared: Env }): string[] {
  return Object.values(ECOSYSTEMS).flatMap(({ choice }) => {
    if (!choice?.variables.some((name) => own[name] !== shared[name])) return [];
    return inSubshell(commandLine({ ...command, text: choice.install, first: [], isScript: false }, given));
  });
}

/** `setup` runs in the sandbox, which reaches registries and no other address. */
function isForSetup(command: Command, step: Step): boolean {
  const line = commandLine(command, {});
  return command.kind === 'install' && !/git\+|github\.com/.test(line) && !missingValue(line, { ...step, env: {} });
}

function without(parts: readonly Part[], isNeedless: (part: Part) => boolean): Part[] {
  const cut = parts.filter(isNeedless).map(({ step }) => step);
  return parts
    .filter((part) => !isNeedless(part))
    .map((part) => (part.role === 'copied' && cut.includes(part.step) ? { ...part, isWholeStep: false } : part));
}

function placeSurroundings(job: Job, runner: Runner): Note[] {
  const notes: Note[] = [];
  const note = (what: string, reason: string): number => notes.push({ what, reason });
  if (job.rows) note('the rest of the matrix', `gates stand for ${job.rows}`);
  for (const [name, service] of Object.entries(job.services))
    if (!addService(runner, name, service)) note(`the service ${name}`, "another job's has its name or port");

  if (job.isOnOtherSystem) note('its system', 'is not Linux, where its gates now run. See that they can');
  if (job.runner?.includes('self-hosted'))
    note('its runner', 'is self-hosted. Change "runs-on" in Ralph\'s workflow if the tests need that');
  for (const { uses = '', with: inputs, shell = '' } of job.steps) {
    if (actionName(uses) === 'actions/checkout' && !inputs.repository) addCheckout(runner, inputs);
    if (inputs['registry-url'] && !inputs['registry-url'].includes('registry.npmjs.org'))
      note('"registry-url"', "needs a token if it is private. Then add that to Ralph's workflow");
    if (LOGIN_SHELL.test(shell))
      note('its login shell', 'is not what a gate gets. Have a step add its tools to GITHUB_PATH');
  }
  return notes;
}

function copySteps(
  parts: readonly Part[],
  { runner, files }: Pick<Places, 'runner' | 'files'>,
  notes: Note[],
): WorkflowStep[] {
  const steps: WorkflowStep[] = [];
  for (const [index, part] of parts.entries()) {
    if (part.role === 'gate' && part.installer) steps.push(part.installer);
    if (part.role !== 'copied') continue;
    const { step, command, isWholeStep, label } = part;
    if (isWholeStep && parts[index - 1]?.step === step) continue;

    const around = { ids: steps.flatMap(({ id }) => id ?? []), env: runner.env, files };
    const copy = copyOf(step, isWholeStep ? undefined : command, around);
    if (typeof copy === 'string') notes.push({ what: isWholeStep ? step.label : label, reason: copy });
    else {
      steps.push(copy.step);
      const copied = isWholeStep ? parts.filter((other) => other.step === step) : [part];
      for (const { label: what } of copied.filter((other) => other.command?.kind === 'other'))
        notes.push({ what, reason: `${UNKNOWN}. Ralph's workflow runs it before the sandbox` });
      for (const name of copy.withheld)
        notes.push({ what: `the line of ${step.label} that sets ${name}`, reason: 'would reach the agent' });
      for (const name of copy.dropped) notes.push({ what: `"${name}" of ${step.label}`, reason: ONLY_IN_CI });
    }
  }
  return steps;
}
