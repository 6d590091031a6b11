import type { Files } from '../../toolchains/files.ts';
import type { Runner } from '../proposal.ts';
import { actionName, readAction } from './proposal/actions.ts';
import { commandLine } from './proposal/command-line.ts';
import { type CiGate, gatesOf, type JobGates } from './proposal/gates.ts';
import { installsOf } from './proposal/installs.ts';
import { addCheckout, addService, addStep, addVariables } from './proposal/runner.ts';
import type { Command } from './proposal/script.ts';
import { type Part, sortSteps } from './proposal/sort-steps.ts';
import { variablesOf } from './proposal/variables.ts';
import type { Job } from './workflows/jobs.ts';
import { readWorkflows } from './workflows/read.ts';

/** What a repository's own workflows check, as gates. */
export interface Ci {
  gates: Record<string, CiGate>;
  installs: string[];
  runner: Runner;
  leftOut: LeftOut[];
  /** The files that gave a gate, those that no change starts, and a sentence for each that cannot be read. */
  used: string[];
  unused: string[];
  broken: string[];
}

export interface LeftOut {
  file: string;
  job: string;
  /** Undefined for the whole job. */
  what?: string;
  reason: string;
  /** The command, if it is one. */
  run?: string;
}

interface SortedJob extends JobGates {
  parts: Part[];
}

type Installs = [Command, Record<string, string>][];

export function readCi(files: Files): Ci {
  const { jobs, unused, broken } = readWorkflows(files);
  const sorted = sortJobs(jobs, files);
  const runner: Runner = { steps: [], services: {}, env: {} };
  const leftOut = sorted.flatMap(leftOutOf);
  const installs: Installs = [];

  // Where jobs differ in a version or an install, the one that runs the tests decides.
  const used = sorted.filter(({ parts }) => parts.some(({ reason }) => !reason));
  const runsTests = ({ parts }: SortedJob): number => Number(parts.some((part) => isUsed(part, 'test')));
  for (const job of used.toSorted((one, other) => runsTests(other) - runsTests(one)))
    leftOut.push(...placeParts(job, runner, installs));

  const names = [...new Set(used.map(({ job }) => job.file))];
  return { gates: gatesOf(used), installs: installsOf(installs, files), runner, leftOut, used: names, unused, broken };
}

function isUsed({ reason, command }: Part, kind: Command['kind']): boolean {
  return !reason && command?.kind === kind;
}

function sortJobs(jobs: readonly Job[], files: Files): SortedJob[] {
  const sorted: SortedJob[] = [];
  for (const job of jobs) {
    const downloads = job.steps.some((step) => readAction(step).kind === 'download');
    const builders = sorted.filter(
      ({ job: { file, id }, parts }) =>
        downloads && file === job.file && job.needs.includes(id) && parts.some((part) => isUsed(part, 'build')),
    );
    const parts = sortSteps(job, builders.length > 0, files);
    if (parts.some(({ reason }) => !reason)) for (const builder of builders) builder.isNeeded = true;
    sorted.push({ job, parts, commands: [], isNeeded: false });
  }
  return sorted;
}

function leftOutOf({ job: { file, id, skipped }, parts }: SortedJob): LeftOut[] {
  if (skipped) return [{ file, job: id, reason: skipped }];
  return parts.flatMap(({ label, reason, command }) =>
    reason ? { file, job: id, what: label, reason, run: command && commandLine(command, {}) } : [],
  );
}

/** Gives each part of a job to the runner, to `setup` or to the job's gates. Returns what had no place. */
function placeParts({ job, parts, commands }: SortedJob, runner: Runner, installs: Installs): LeftOut[] {
  const leftOut: LeftOut[] = [];
  const leave = (what: string, reason: string): number => leftOut.push({ file: job.file, job: job.id, what, reason });
  if (job.rows) leave('the rest of the matrix', `gates stand for ${job.rows}`);
  for (const [name, service] of Object.entries(job.services))
    if (!addService(runner, name, service)) leave(`the service ${name}`, "another job's has its name or port");

  if (job.isSelfHosted)
    leave('its runner', 'is self-hosted. Change "runs-on" in Ralph\'s workflow if the tests need that');
  for (const { uses = '', with: inputs } of job.steps) {
    if (actionName(uses) === 'actions/checkout' && !inputs.repository) addCheckout(runner, inputs);
    if (inputs['registry-url'])
      leave('"registry-url"', "needs a token if it is private. Then add both to Ralph's workflow");
  }

  for (const { step, label, tool, command } of parts.filter(({ reason }) => !reason)) {
    if (tool && !addStep(runner, tool)) leave(label, "another job's version is used");
    if (
      tool &&
      Object.entries(step.with).some(([key, value]) => /version|toolchain/.test(key) && value.includes('${{'))
    )
      leave(label, 'has a version that only CI knows, so the default is used');
    if (!command) continue;
    const { env: all, dropped } = variablesOf(step);
    for (const name of dropped) leave(`the variable ${name}`, 'holds a secret or a value that only CI knows');
    // Where a service is differs from one machine to the next, so the gate's command must not say.
    const env = Object.keys(job.services).length > 0 ? addVariables(runner, all) : all;
    const own = Object.fromEntries(
      Object.entries(env).filter(([name]) => name in step.env || command.text.includes(name)),
    );

    // `setup` also runs on people's own machines, where it may not install for the system or copy over their files.
    if (command.kind === 'machine' || (command.kind === 'files' && commands.length === 0))
      addStep(runner, { run: commandLine(command, own) });
    else if (command.kind === 'install') installs.push([command, own]);
    else commands.push({ ...command, run: commandLine(command, env) });
    if (/playwright install.* --with-deps/.test(command.text))
      addStep(runner, { run: 'npx --yes playwright install-deps' });
  }
  return leftOut;
}
