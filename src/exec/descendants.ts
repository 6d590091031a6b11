import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const HAS_PROC = existsSync('/proc/self/environ');
const SWEEPS = 100;

interface ProcessEntry {
  pid: number;
  parent: number;
  environment: string;
}

export function markerVariable(): string {
  return `RALPH_PROCESS_${randomUUID().replaceAll('-', '')}`;
}

/**
 * Finds and ends one child's descendants, and nothing else. One that left the process group is known by a variable
 * that it inherited, or by its parent.
 */
export class Descendants {
  readonly marker: Record<string, string>;
  readonly #variable: string;
  /** Processes older than the child cannot descend from it, so they are never read. */
  readonly #older: ReadonlySet<number>;
  readonly #seen = new Set<number>();

  /** `variable` names the descendants of an earlier process. */
  constructor(variable?: string) {
    this.#variable = variable ?? markerVariable();
    this.marker = { [this.#variable]: '1' };
    this.#older = new Set(variable === undefined && HAS_PROC ? processIds() : []);
  }

  interrupt(leader: number): void {
    // Parents are about to die, and with them the only trace of a child that cleared its environment.
    if (HAS_PROC) for (const pid of this.#family(this.#readProc(), leader)) this.#seen.add(pid);
    send(-leader, 'SIGINT');
  }

  /** Whether more is running than one line of parents and children. */
  async hasBranches(listProcesses: () => Promise<string>): Promise<boolean> {
    const processes = HAS_PROC ? this.#readProc() : parseListing(await listProcesses());
    const parents = new Set(processes.map(({ parent }) => parent));
    return [...this.#family(processes)].filter((pid) => !parents.has(pid)).length > 1;
  }

  killGroup(leader: number): void {
    send(-leader, 'SIGKILL');
  }

  async killAll(leader: number | undefined, listProcesses: () => Promise<string>): Promise<void> {
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const family = this.#family(HAS_PROC ? this.#readProc() : parseListing(await listProcesses()));
      if (leader !== undefined && sweep === 0) this.killGroup(leader);
      if (family.size === 0) return;
      for (const pid of family) send(pid, 'SIGKILL');
      await sleep(sweep);
    }
  }

  #family(processes: readonly ProcessEntry[], leader?: number): Set<number> {
    const isOurs = ({ pid, environment }: ProcessEntry): boolean =>
      pid === leader || this.#seen.has(pid) || environment.includes(`${this.#variable}=`);
    const family = new Set(processes.filter(isOurs).map(({ pid }) => pid));
    for (const member of family) {
      for (const { pid, parent } of processes) if (parent === member) family.add(pid);
    }
    return family;
  }

  #readProc(): ProcessEntry[] {
    return processIds().flatMap((pid) => {
      const stat = this.#older.has(pid) ? undefined : readStat(pid);
      return stat ? [{ pid, parent: stat.parent, environment: readOrEmpty(`/proc/${pid}/environ`) }] : [];
    });
  }
}

/** Tells a process from a later one with the same id. Undefined when it is not running. */
export function processIdentity(pid: number): string | undefined {
  if (HAS_PROC) return readStat(pid)?.startTime;
  return send(pid, 0) ? 'running' : undefined;
}

function processIds(): number[] {
  return readdirSync('/proc').map(Number).filter(Number.isInteger);
}

/** Undefined for a process that has ended, whether or not its parent has collected it. */
function readStat(pid: number): { parent: number; startTime: string } | undefined {
  const stat = readOrEmpty(`/proc/${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, parent] = fields;
  return state && state !== 'Z' ? { parent: Number(parent), startTime: fields[19] ?? '' } : undefined;
}

function parseListing(listing: string): ProcessEntry[] {
  return [...listing.matchAll(/^\s*(\d+)\s+(\d+)\s(.*)$/gm)].map(([, pid, parent, environment = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    environment,
  }));
}

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    // It has just ended, or is another user's.
    return '';
  }
}

export function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
