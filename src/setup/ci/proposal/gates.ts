import { posix } from 'node:path';
import { isCheck, kindOf, scriptName } from '../../../toolchains/commands/classify.ts';
import type { Kind } from '../../../toolchains/commands/programs.ts';
import { type ProposedGate, unusedName } from '../../proposal.ts';
import { type Job, titleOf } from '../workflows/jobs.ts';
import type { Command } from './script.ts';

export interface CiGate extends ProposedGate {
  kind: Kind;
}

export interface JobGates {
  job: Job;
  /** `variables` names those that CI gives the command. */
  commands: (Command & { run: string; variables: string[] })[];
  /** Another job downloads what it builds. */
  isNeeded: boolean;
}

interface Draft extends CiGate {
  variables: string[];
  /** Its job and its place there, which the rows of a matrix share. */
  origin: string;
}

// These change what is printed or measured, and not which tests run.
const ONLY_REPORTS = / (-v+|--verbose|--cov(=\S+)?|--cov-report[= ]\S+)(?= |$)/g;

/** The gates of all jobs in order, each once. `shared` names the variables of Ralph's job, which reach every gate. */
export function gatesOf(jobs: readonly JobGates[], shared: readonly string[]): Record<string, CiGate> {
  const drafts: Record<string, Draft> = {};
  for (const jobGates of jobs)
    for (const [index, command] of jobGates.commands.entries()) {
      const { job, commands } = jobGates;
      const { run, kind, variables } = command;
      const origin = `${job.file} ${job.id} ${index}`;
      const draft = { run, kind, variables, origin, ...scheduleOf(command, index, jobGates) };
      const twin = Object.values(drafts).find((other) => plain(other.run) === plain(run));
      const row = Object.values(drafts).find((other) => commands.length === 1 && canShareGate(other, draft));
      if (twin) merge(twin, draft, run.includes(' --cov') && !twin.run.includes(' --cov') ? run : twin.run);
      else if (row) merge(row, draft, [...new Set([...row.run.split('\n'), run])].join('\n'));
      else drafts[unusedName(namesOf(command, job), drafts)] = draft;
    }
  return Object.fromEntries(Object.entries(drafts).map(([name, draft]) => [name, finish(draft, shared)]));
}

function plain(run: string): string {
  return run.replace(/\b(npm|pnpm|yarn) run /g, '$1 ').replace(ONLY_REPORTS, '');
}

/** A matrix of plain builds is one gate. Tests stay apart, since each has its own report. */
function canShareGate(one: Draft, other: Draft): boolean {
  const areBuilds = one.kind === 'build' && other.kind === 'build';
  return areBuilds && one.origin === other.origin && !/[&;]|\b(cd|export) /.test(`${one.run} ${other.run}`);
}

function merge(kept: Draft, other: Draft, run: string): void {
  kept.run = run;
  kept.paths = union([kept.paths, other.paths]);
  kept.at = other.at && kept.at;
  kept.variables = [...kept.variables, ...other.variables];
}

function finish({ variables, origin: _, ...gate }: Draft, shared: readonly string[]): CiGate {
  const foreign = shared.filter((name) => !variables.includes(name));
  if (foreign.length === 0) return gate;
  const separator = gate.run.includes('\n') ? '\n' : ' && ';
  return { ...gate, run: `unset ${foreign.join(' ')}${separator}${gate.run}` };
}

function scheduleOf(command: Command, index: number, { job, commands, isNeeded }: JobGates): Omit<ProposedGate, 'run'> {
  if (isNeeded && !isCheck(command.kind)) return {};
  const isSlow = ({ kind }: Command): boolean =>
    kind === 'e2e' || (kind === 'test' && /e2e|end-to-end|playwright|cypress/i.test(titleOf(job)));
  const served = commands.slice(index).filter(({ kind }) => isCheck(kind));
  if (isCheck(command.kind) ? isSlow(command) : served.length > 0 && served.every(isSlow)) return { at: 'end' };

  // A build must run whenever a check after it does, and that check whenever the build does.
  const first = commands.findIndex(({ kind }) => !isCheck(kind));
  const together = first >= 0 && index >= first ? commands.slice(first).filter((other) => !isSlow(other)) : [command];
  const pathsOf = ({ calls, folder }: Command): string[] | undefined =>
    union(
      (calls.length > 0 ? calls : [{ folder }]).map((call) =>
        call.folder === '.' ? undefined : [`${call.folder}/**`],
      ),
    );
  return { paths: job.paths ?? union(together.map(pathsOf)) };
}

/** No list stands for all paths. */
function union(lists: readonly (string[] | undefined)[]): string[] | undefined {
  return lists.every((list) => list !== undefined) ? [...new Set(lists.flat())] : undefined;
}

/** The best name, and one for when that is taken. */
function namesOf({ calls, kind, folder }: Command, job: Job): [string, string] {
  const call = calls.find((each) => kindOf([each]) === kind) ?? calls[0];
  const program = (call?.program ?? '').replace(/^\.\/(mvn|gradle)w/, '$1');
  const tool = /^(?:(?:go|cargo|dotnet|deno|ruff|mix|uv|poetry) [a-z]+|\S+)/.exec(program)?.[0];
  let name = slug(scriptName(program) || tool || '') || 'check';
  // The referee goes by names: "test" for a gate that runs tests, and "coverage" for a floor that old tests may miss.
  if (kind === 'test') name = slug(name.replace('coverage', ''));
  if (kind === 'test' && !name.includes('test')) name = slug(`${name}-test`);
  if (kind === 'build' && program.includes(' --no-run')) name = name.replace('test', 'build');
  const place = slug(posix.basename(call?.folder ?? folder));
  const saysMore = !name.includes(job.id) && (kind === 'test' || !/test|spec/i.test(job.id));
  return [name.includes(place) ? name : `${place}-${name}`, saysMore ? slug(`${job.id}-${name}`) : name];
}

function slug(text: string): string {
  return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-');
}
