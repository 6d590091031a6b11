import type { Config } from '../../config/schema.ts';
import type { Executor, Finished } from '../../exec/executor.ts';
import { formatList, formatSeconds } from '../../text/format.ts';
import type { Gate, GateRun, Round } from './gates.ts';

export interface GateOptions extends Round {
  executor: Executor;
  config: Config;
  signal: AbortSignal;
  /** Called after each try. Returns the tracked files that it changed. */
  inspect?(): Promise<string[]>;
}

/** Runs one gate on the files as they are, as often as the round and `gate-retries` say. */
export async function runGate({ name, command }: Gate, options: GateOptions): Promise<GateRun> {
  const { executor, config, signal, inspect, rounds = 1, expectFailure } = options;
  const timeout = config['gate-timeout'];
  const retries = rounds > 1 || expectFailure ? 0 : config['gate-retries'];
  let [passes, failures, seconds] = [0, 0, 0];
  let failed: { fault: string; finished: Finished; changed: string[] } | undefined;
  while (passes < rounds && failures <= retries) {
    const finished = await executor.run({ role: 'gate', command: { script: command }, timeout, signal });
    seconds += finished.seconds;
    const changed = (await inspect?.()) ?? [];
    const fault = describeFault(finished, changed, timeout);
    if (!fault) passes += 1;
    else failed = { fault: passes > 0 ? `${fault} on run ${passes + 1} of ${rounds}` : fault, finished, changed };
    // Neither a hang nor a changed file is luck, and a second try would only cost time.
    if (fault) failures += finished.endedBy || changed.length > 0 ? retries + 1 : 1;
  }
  const status = passes < rounds ? 'failed' : failed ? 'flaky' : 'passed';
  const { fault, finished, changed = [] } = failed ?? {};
  const cause = status === 'failed' && finished ? causeOf(finished) : undefined;
  return { name, command, status, seconds, fault, cause, output: finished?.output ?? '', changed };
}

function causeOf({ code, endedBy, output }: Finished): GateRun['cause'] {
  if (endedBy) return 'timeout';
  return code === 127 || output.includes('No module named pytest') ? 'not-found' : undefined;
}

function describeFault({ code, endedBy }: Finished, changed: readonly string[], timeout: number): string | undefined {
  if (endedBy) return `did not end within gate-timeout (${formatSeconds(timeout / 1000)})`;
  if (code !== 0) return code === undefined ? 'was killed' : `failed with exit code ${code}`;
  if (changed.length === 0) return undefined;
  return `changed ${formatList(changed)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`;
}
