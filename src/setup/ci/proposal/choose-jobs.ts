import { flatten } from '../../../toolchains/commands/calls.ts';
import { kindOf } from '../../../toolchains/commands/classify.ts';
import { type Job, titleOf } from '../workflows/jobs.ts';
import { UNUSUAL } from '../workflows/matrix.ts';
import { actionName } from '../workflows/pins.ts';
import type { SortedJob } from './place.ts';
import { setsAVersion } from './runner.ts';
import { otherToolchain } from './rust.ts';
import type { Command } from './script.ts';

// CI has a machine for each job, and Ralph has one. That is prepared as the main test job's is, and another job gives
// gates only if it can share it.

export const OTHER_ROWS = 'are prepared in another way';

const USUAL_JOB = /^((run|unit)[-_])?(tests?|unit|build|ci|main|linux)([-_](unit|tests?|linux))?$/i;
const USUAL_FILE = /^(ci|(unit[-_])?tests?|main|build)\./i;
export const ONLY_MEASURES = /bench|\bperf|fuzz|codspeed/i;
const OTHER_DEPENDENCIES = /\w@[\^~\d]|@(latest|next)|[=<~]=? ?\d|--pre\b/;
const OF_ONE_SYSTEM = /xcode|msbuild|\.exe\b/i;
const OLDEST = /lowest|minimal-versions/;
const PACKAGE_MANAGER = /^(npm|npx|pnpm|yarn|bun)$/;

/** The jobs in their order, with those that cannot share the main one's machine marked as skipped. */
export function chooseJobs(sorted: readonly SortedJob[]): { jobs: SortedJob[]; main: SortedJob | undefined } {
  const hasLinuxTests = sorted.some(
    ({ job, parts }) => !job.isOnOtherSystem && parts.some(({ command }) => command?.kind === 'test'),
  );
  const isUsable = (one: SortedJob): boolean => !one.job.isOnOtherSystem || (!hasLinuxTests && hasPortableTests(one));
  const usable = sorted.filter((one) => gateCommandsOf(one).length > 0 && isUsable(one));
  const [main] = usable.toSorted((one, other) => rankOf(other) - rankOf(one));
  const whyLeftOut = (one: SortedJob): string | undefined => {
    if (!one.job.skipped && !isUsable(one)) return 'does not run on Linux';
    if (!main || one === main || !usable.includes(one)) return undefined;
    return whyApart(one, main, [main, ...usable].find((other) => isSameJob(other, one)) ?? one);
  };
  const jobs = sorted.map((one) => {
    const skipped = whyLeftOut(one);
    return skipped ? { ...one, job: { ...one.job, skipped }, parts: [], wouldCheck: gateCommandsOf(one) } : one;
  });
  return { jobs, main };
}

/** Tests that CI only runs on another system are still the project's, and most run on Linux too. */
function hasPortableTests(sorted: SortedJob): boolean {
  return hasTests(sorted) && !sorted.job.steps.some(({ uses, run }) => OF_ONE_SYSTEM.test(`${uses} ${run}`));
}

function hasTests(sorted: SortedJob): boolean {
  return gateCommandsOf(sorted).some(({ kind }) => kind === 'test');
}

export function gateCommandsOf({ parts }: SortedJob): Command[] {
  return parts.flatMap(({ role, command }) => (role === 'gate' ? command : []));
}

/** Each sign outweighs all that come after it. */
function rankOf(sorted: SortedJob): number {
  const { job } = sorted;
  const tests = gateCommandsOf(sorted).filter(({ kind }) => kind === 'test');
  const signs = [
    tests.length > 0,
    job.isForPulls,
    !ONLY_MEASURES.test(titleOf(job)),
    !toolchainsOf(job).some((version) => UNUSUAL.test(version)),
    tests.some(({ calls }) => calls.some(({ folder }) => folder === '.')),
    USUAL_FILE.test(titleOf(job)) || USUAL_JOB.test(job.id),
    USUAL_FILE.test(titleOf(job)) && USUAL_JOB.test(job.id),
    !changesDependencies(sorted) && !takesOldest(sorted),
    job.rows !== undefined,
  ];
  return signs.reduce((rank, sign) => 2 * rank + Number(sign), 0);
}

function isSameJob({ job }: SortedJob, other: SortedJob): boolean {
  return job.file === other.job.file && job.id === other.job.id;
}

/** `row` is the one that stands for its job's matrix. */
function whyApart(sorted: SortedJob, main: SortedJob, row: SortedJob): string | undefined {
  const { job } = sorted;
  if (!job.isForPulls && main.job.isForPulls) return 'does not run on a pull request';
  if (ONLY_MEASURES.test(titleOf(job))) return 'measures or fuzzes the code';
  const toolchain = toolchainsOf(job).find((one) => UNUSUAL.test(one) && !toolchainsOf(main.job).includes(one));
  const runsTests = hasTests(sorted);
  const ownRust = runsTests ? undefined : otherToolchain(job, main.job);
  if (toolchain && !ownRust) return `needs another toolchain, ${toolchain}`;

  const sharesWith = (other: SortedJob): boolean => projectsOf(sorted).some((one) => projectsOf(other).includes(one));
  if (sharesWith(row) && preparationOf(sorted).some((one) => !preparationOf(row).includes(one))) return OTHER_ROWS;
  if (!sharesWith(main)) return undefined;
  if (repeatsOnOtherVersion(sorted, main)) return `repeats the job ${main.job.id} on another version`;
  const more = preparationOf(sorted).filter((one) => !preparationOf(main).includes(one));
  const hasOtherTool = !ownRust && more.some(setsAVersion) && (runsTests || preparationOf(main).some(setsAVersion));
  const hasOtherDependencies = (runsTests && changesDependencies(sorted, more)) || takesOldest(sorted, more);
  return hasOtherTool || hasOtherDependencies ? `is prepared in another way than the job ${main.job.id}` : undefined;
}

function repeatsOnOtherVersion(sorted: SortedJob, main: SortedJob): boolean {
  const withoutVersions = (one: SortedJob): string =>
    gateCommandsOf(one)
      .map(({ folder, text }) => `${folder} ${text.replace(/[\d.]+/g, '')}`)
      .join('\n');
  const hasOtherVersion = toolchainsOf(sorted.job).some((version) => !toolchainsOf(main.job).includes(version));
  return hasOtherVersion && withoutVersions(sorted) === withoutVersions(main);
}

/** Each folder with the tools that check it or install there. */
function projectsOf({ parts }: SortedJob): string[] {
  const commands = parts.flatMap(({ role, command }) =>
    role === 'gate' || command?.kind === 'install' ? (command ?? []) : [],
  );
  return flatten(commands.flatMap(({ calls }) => calls))
    .filter((call) => kindOf([call]) !== 'plumbing')
    .map(({ folder, program }) => `${folder} ${program.split(' ')[0]?.replace(PACKAGE_MANAGER, 'npm')}`);
}

/** Its actions by name, and its commands. */
function preparationOf({ parts }: SortedJob): string[] {
  return parts.flatMap(({ role, step, command }) =>
    role === 'copied' ? (command?.text ?? actionName(step.uses ?? '')) : [],
  );
}

function changesDependencies(sorted: SortedJob, among = preparationOf(sorted)): boolean {
  return sorted.parts.some(
    ({ command }) =>
      command &&
      among.includes(command.text) &&
      (command.kind === 'edits' || (command.kind === 'install' && OTHER_DEPENDENCIES.test(command.text))),
  );
}

function takesOldest(sorted: SortedJob, among = preparationOf(sorted)): boolean {
  return among.some((one) => OLDEST.test(one)) || gateCommandsOf(sorted).every(({ text }) => OLDEST.test(text));
}

function toolchainsOf({ steps }: Job): string[] {
  return steps
    .filter((step) => !step.skipped)
    .flatMap(({ uses = '', release, with: inputs, run = '' }) => [
      ...(uses.includes('toolchain@') ? [release] : []),
      ...Object.entries(inputs).flatMap(([key, value]) => (/-version$|^toolchain$/.test(key) ? value : [])),
      ...(run.match(/(?<=\brustup (default|override set) )\S+/g) ?? []),
    ])
    .filter((version) => !version.includes('${{'));
}
