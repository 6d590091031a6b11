import type { WorkflowStep } from '../../toolchains/ecosystems/ecosystem.ts';
import type { Files } from '../../toolchains/files.ts';
import type { Runner } from '../proposal.ts';
import { readAction } from './proposal/actions.ts';
import { chooseJobs, gateCommandsOf, OTHER_ROWS } from './proposal/choose-jobs.ts';
import { commandLine } from './proposal/command-line.ts';
import { copyOf } from './proposal/copy.ts';
import { type CiGate, gatesOf } from './proposal/gates.ts';
import { type Install, installsOf } from './proposal/installs.ts';
import { type Part, PLUMBING, SPARE } from './proposal/part.ts';
import { type Note, placeJob, type SortedJob } from './proposal/place.ts';
import { withoutUnread } from './proposal/runner.ts';
import type { Command } from './proposal/script.ts';
import { sortSteps } from './proposal/sort-steps.ts';
import { isRequiredJob, isRequiredPart } from './required.ts';
import type { Called } from './workflows/called.ts';
import type { Job } from './workflows/jobs.ts';
import type { Pins } from './workflows/pins.ts';
import { readWorkflows } from './workflows/read.ts';

/** What a repository's own workflows check, as gates. */
export interface Ci {
  gates: Record<string, CiGate>;
  installs: string[];
  runner: Runner;
  /** The steps that set tools up in jobs which give no gate. A detected gate may need the same. */
  tools: WorkflowStep[];
  pins: Pins;
  leftOut: LeftOut[];
  /** The files that gave a gate, those that no change starts, and a sentence for each that cannot be read. */
  used: string[];
  unused: string[];
  broken: string[];
}

export interface LeftOut extends Partial<Note> {
  file: string;
  job?: string;
  reason: string;
  /** The command, if it is one. */
  run?: string;
  kind?: Command['kind'];
  /** Whether a pull request must pass it, as far as the workflow tells. */
  isRequired?: boolean;
}

const OTHER_SERVICES = ['.circleci/config.yml', '.buildkite/pipeline.yml', 'azure-pipelines.yml', 'Jenkinsfile'];

export function readCi(files: Files, called: Called = new Map()): Ci {
  const { jobs, pins, unused, broken } = readWorkflows(files, called);
  const { jobs: sorted, main } = chooseJobs(sortJobs(jobs, files));
  const runner: Runner = { steps: [], services: {}, env: {} };
  const checks = sorted.flatMap(gateCommandsOf);
  const leftOut = sorted.flatMap((one) => leftOutOf(one, checks));
  const installs: Install[] = [];

  const used = sorted.filter(hasGate);
  for (const one of used.toSorted((first, other) => Number(other === main) - Number(first === main))) {
    const notes = placeJob(one, { runner, installs, files, main: (main ?? one).job });
    leftOut.push(...notes.map((note) => ({ file: one.job.file, job: one.job.id, ...note })));
  }

  runner.steps = withoutUnread(runner.steps);

  const names = [...new Set(used.map(({ job }) => job.file))];
  return {
    gates: gatesOf(used, Object.keys(runner.env)),
    installs: installsOf(installs, files),
    runner,
    tools: toolsOf(sorted, files),
    pins,
    leftOut: [...leftOut, ...otherServices(files)],
    used: names,
    unused,
    broken,
  };
}

function otherServices(files: Files): LeftOut[] {
  const present = OTHER_SERVICES.filter((file) => files.read(file) !== undefined);
  return present.map((file) => ({ file, reason: "only GitHub's workflows are read", what: 'all', isRequired: true }));
}

function hasGate({ parts }: SortedJob): boolean {
  return parts.some(({ role }) => role === 'gate');
}

function isGate({ role, command }: Part, kind: Command['kind']): boolean {
  return role === 'gate' && command.kind === kind;
}

function sortJobs(jobs: readonly Job[], files: Files): SortedJob[] {
  const sorted: SortedJob[] = [];
  for (const job of jobs) {
    const downloads = job.steps.some((step) => readAction(step).kind === 'download');
    const builders = sorted.filter(
      ({ job: { file, id }, parts }) =>
        downloads && file === job.file && job.needs.includes(id) && parts.some((part) => isGate(part, 'build')),
    );
    const one = { job, parts: sortSteps(job, builders.length > 0, files), commands: [], isNeeded: false };
    if (hasGate(one)) for (const builder of builders) builder.isNeeded = true;
    sorted.push(one);
  }
  return sorted;
}

function toolsOf(sorted: readonly SortedJob[], files: Files): WorkflowStep[] {
  const isAboutTests = ({ parts }: SortedJob): number => Number(parts.some(({ label }) => /test/i.test(label)));
  return sorted
    .toSorted((one, other) => isAboutTests(other) - isAboutTests(one))
    .flatMap(({ parts }) => parts.filter((part) => isSpare(part) && part.step.uses))
    .map(({ step }) => copyOf({ ...step, id: undefined, inherited: {} }, undefined, { ids: [], env: {}, files }))
    .flatMap((copy) => (typeof copy === 'string' ? [] : copy.step));
}

function leftOutOf(sorted: SortedJob, checks: readonly Command[]): LeftOut[] {
  const { job, parts } = sorted;
  const { file, id, skipped } = job;
  if (skipped) {
    const what = skipped === OTHER_ROWS ? 'some rows of the matrix' : undefined;
    return [{ file, job: id, reason: skipped, what, isRequired: isRequiredJob(sorted, checks) }];
  }
  const lines = parts
    .filter((part) => part.role === 'left-out')
    .filter(({ reason }) => reason !== SPARE || hasGate(sorted))
    .map((part) => ({
      file,
      job: id,
      what: part.label,
      reason: part.reason,
      run: part.command && commandLine(part.command, {}),
      kind: part.command?.kind,
      isRequired: isRequiredPart(part, sorted),
    }));
  const isUnnamed = !hasGate(sorted) && parts.some(isSpare) && lines.every(({ reason }) => reason === PLUMBING);
  return isUnnamed ? [...lines, { file, job: id, reason: 'only installs or builds' }] : lines;
}

function isSpare(part: Part): boolean {
  return part.role === 'left-out' && part.reason === SPARE;
}
