import type { Finished } from '../../exec/executor.ts';
import type { Change } from '../../git/checkout/status.ts';
import { STATE_ROOT } from '../../journal/paths.ts';
import type { GateResult } from '../../journal/records.ts';
import { isDependencyFile } from '../../project/detect.ts';
import { formatList, formatSeconds } from '../../text/format.ts';
import type { RefereeOptions } from '../referee.ts';
import { announceDrop } from './copies.ts';

export interface Gate {
  name: string;
  command: string;
}

export interface GateRun extends Gate, GateResult {
  /** How it failed, as the end of a sentence about the gate. */
  fault?: string;
  output: string;
  notFound: boolean;
  /** The tracked files that it changed. */
  changed: string[];
}

export interface Round {
  /** Times in a row that each gate must pass. */
  rounds?: number;
  /** Said after each gate's name, when the files are not the work as it stands. */
  note?: string;
  /** A failure is what the caller hopes for, so none is retried. */
  expectFailure?: boolean;
}

/** Runs gates on the staged tree, and leaves the files as it found them. */
export class Gates {
  readonly #options: RefereeOptions;
  /** Files that a gate has been seen to create, such as coverage reports. */
  readonly #byProducts = new Set<string>();

  constructor(options: RefereeOptions) {
    this.#options = options;
  }

  /** An agent that runs the tests leaves the same files as a gate, and they are no part of its work. */
  isByProduct(change: Change): boolean {
    return isLitter(change) && this.#byProducts.has(change.path) && !isDependencyFile(change.path);
  }

  async run(gates: readonly Gate[], round: Round = {}): Promise<GateRun[]> {
    const { workspace, config, signal, emit } = this.#options;
    const { rounds = 1, note, expectFailure } = round;
    const retries = rounds > 1 || expectFailure ? 0 : config['gate-retries'];
    const runs: GateRun[] = [];
    let litter: Change[] = [];
    // A gate that asks git for the project's files must get those that are being judged.
    workspace.tree.shareIndex();
    for (const gate of gates) {
      let [passes, failures, seconds] = [0, 0, 0];
      let failed: { fault: string; finished: Finished; changed: string[] } | undefined;
      emit({ type: 'command', name: gate.name, command: gate.command });
      while (passes < rounds && failures <= retries) {
        const finished = await workspace.sandbox.runScript(gate.command, { timeout: config['gate-timeout'], signal });
        seconds += finished.seconds;
        // What one gate builds, the next may need, so new files stay until the last has run.
        const { created, changed } = await this.#inspect(gate);
        litter = created;
        const fault = describeFault(finished, changed, config['gate-timeout']);
        if (!fault) passes += 1;
        else failed = { fault: passes > 0 ? `${fault} on run ${passes + 1} of ${rounds}` : fault, finished, changed };
        // Neither a hang nor a changed file is luck, and a second try would only cost time.
        if (fault) failures += finished.endedBy || changed.length > 0 ? retries + 1 : 1;
      }
      const status = passes < rounds ? 'failed' : failed ? 'flaky' : 'passed';
      const output = failed?.finished.output ?? '';
      const notFound = status === 'failed' && failed !== undefined && lacksCommand(failed.finished);
      runs.push({ ...gate, status, fault: failed?.fault, output, notFound, changed: failed?.changed ?? [] });
      if (!signal.aborted)
        emit({ type: 'gate', name: note ? `${gate.name} (${note})` : gate.name, status, seconds, output });
    }
    const unknown = litter.filter(({ path }) => !this.#byProducts.has(path));
    announceDrop(this.#options, unknown, 'what a gate writes is not committed');
    // With part of the work taken away, what a gate writes may be that very part.
    if (!note) for (const { path } of unknown) this.#byProducts.add(path);
    await workspace.tree.discard(litter);
    return runs;
  }

  async #inspect({ name }: Gate): Promise<{ created: Change[]; changed: string[] }> {
    const { tree } = this.#options.workspace;
    const changes = await tree.scan();
    const changed = changes.filter((change) => !isLitter(change));
    announceDrop(this.#options, changed, `they were made while the gate "${name}" ran`);
    await tree.discard(changed);
    return { created: changes.filter(isLitter), changed: changed.map(({ path }) => path) };
  }
}

function isLitter({ kind, nested }: Change): boolean {
  return kind === 'added' || nested === 'littered';
}

export function lacksCommand({ code, output }: Pick<Finished, 'code' | 'output'>): boolean {
  return code === 127 || output.includes('No module named pytest');
}

/** Whether a gate runs tests, as far as its name and command show. */
export function runsTests({ name, command }: Gate): boolean {
  const subcommand =
    /\b(npm|pnpm|yarn|bun|deno|node|go|cargo|make|just|dotnet|mix|mvnw?|gradlew?)( run| -\S+)* (--)?test\b/;
  return (
    /test|spec/i.test(name) ||
    subcommand.test(command) ||
    /pytest|unittest|jest|vitest|mocha|rspec|phpunit/.test(command)
  );
}

/** Why the gates failed, for the next prompt and the pull request. */
export function describeFailures(failed: readonly GateRun[]): { reason: string; output: string } {
  const share = Math.floor(6000 / failed.length);
  const faults = failed.map(({ name, fault }) => `The gate "${name}" ${fault}.`);
  // Ralph's notes quote failures, so a spelling or secret scanner can go on finding what has been mended.
  if (failed.some(({ output }) => output.includes(`${STATE_ROOT}/`)))
    faults.push(`Files in ${STATE_ROOT}/ cannot be edited: if a tool objects to them, have it ignore that folder.`);
  return {
    reason: faults.join(' '),
    output: failed.map(({ command, output }) => `$ ${command}\n${output.slice(-share)}`.trimEnd()).join('\n\n'),
  };
}

function describeFault({ code, endedBy }: Finished, changed: readonly string[], timeout: number): string | undefined {
  if (endedBy) return `did not end within gate-timeout (${formatSeconds(timeout / 1000)})`;
  if (code !== 0) return code === undefined ? 'was killed' : `failed with exit code ${code}`;
  if (changed.length === 0) return undefined;
  return `changed ${formatList(changed)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`;
}
