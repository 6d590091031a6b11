import { posix } from 'node:path';
import { isCheck, kindOf, scriptName } from '../../../toolchains/commands/classify.ts';
import type { Kind } from '../../../toolchains/commands/programs.ts';
import { type ProposedGate, unusedName } from '../../proposal.ts';
import type { Job } from '../workflows/jobs.ts';
import type { Command } from './script.ts';

export interface CiGate extends ProposedGate {
  kind: Kind;
}

export interface JobGates {
  job: Job;
  commands: (Command & { run: string })[];
  /** Another job downloads what it builds. */
  isNeeded: boolean;
}

/** The gates of all jobs in order, each once. */
export function gatesOf(jobs: readonly JobGates[]): Record<string, CiGate> {
  const gates: Record<string, CiGate> = {};
  for (const jobGates of jobs)
    for (const [index, command] of jobGates.commands.entries()) {
      const gate = { run: command.run, kind: command.kind, ...scheduleOf(command, index, jobGates) };
      const twin = Object.values(gates).find(({ run }) => plain(run) === plain(gate.run));
      if (twin) Object.assign(twin, { paths: union([twin.paths, gate.paths]), at: gate.at && twin.at });
      else gates[unusedName(namesOf(command, jobGates.job), gates)] = gate;
    }
  return gates;
}

const plain = (run: string): string => run.replace(/\b(npm|pnpm|yarn) run /g, '$1 ');

function scheduleOf(command: Command, index: number, { job, commands, isNeeded }: JobGates): Omit<ProposedGate, 'run'> {
  if (isNeeded && !isCheck(command.kind)) return {};
  const isSlow = ({ kind }: Command): boolean =>
    kind === 'e2e' || (kind === 'test' && /e2e|end-to-end|playwright|cypress/i.test(`${job.file} ${job.id}`));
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
  const place = slug(posix.basename(call?.folder ?? folder));
  const saysMore = !name.includes(job.id) && (kind === 'test' || !/test|spec/i.test(job.id));
  return [name.includes(place) ? name : `${place}-${name}`, saysMore ? slug(`${job.id}-${name}`) : name];
}

function slug(text: string): string {
  return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-');
}
