import type { Config } from '../../config/schema.ts';
import { formatList, formatSeconds, plural } from '../../text/format.ts';
import type { Question, Reported } from '../results/ask.ts';
import { idOf, titleOf, withStatus } from '../results/report.ts';
import type { Gate, GateRun, Round } from './gates.ts';

export interface GateOptions extends Round {
  config: Config;
  /** Runs the command once. */
  start(question: Pick<Question, 'command' | 'reportFile' | 'timeout'>): Promise<Reported>;
  /** Called after each try. Returns the tracked files that it changed. */
  inspect?(): Promise<string[]>;
}

/** Runs one gate on the files as they are, as often as the round and `gate-retries` say. */
export async function runGate(gate: Gate, options: GateOptions): Promise<GateRun> {
  const { start, config, inspect, rounds = 1, expectFailure, deadline = Number.POSITIVE_INFINITY } = options;
  const { name, kind, command, paths, at, reportFile } = gate;
  const retries = rounds > 1 || expectFailure ? 0 : config['gate-retries'];
  let [passes, failures, seconds] = [0, 0, 0];
  let failed: { fault: string; finished: Reported; changed: string[] } | undefined;
  let last: Reported | undefined;
  let { expected } = gate;
  while (passes < rounds && failures <= retries) {
    const left = Math.max(1, deadline - performance.now());
    // A failure stands if there is no time to try again.
    if (failed && left < 1000 * failed.finished.seconds) break;
    const timeout = Math.min(config['gate-timeout'], options.timeout ?? left, left);
    const whole = await start({ command, reportFile, timeout });
    if (options.isBaseline && whole.code === 0) expected ??= failuresOf(whole);
    const finished = withoutExpected(whole, expected);
    seconds += finished.seconds;
    last = finished;
    const changed = (await inspect?.()) ?? [];
    const fault = describeFault(finished, changed, timeout) ?? describeReport(finished, reportFile);
    if (!fault) passes += 1;
    else failed = { fault: passes > 0 ? `${fault} on run ${passes + 1} of ${rounds}` : fault, finished, changed };
    // Neither a hang nor a changed file is luck, and a second try would only cost time.
    if (fault) failures += finished.endedBy || changed.length > 0 ? retries + 1 : 1;
  }
  const status = passes < rounds ? 'failed' : failed ? 'flaky' : 'passed';
  const { fault, finished, changed = [] } = failed ?? {};
  const cause = status === 'failed' && finished ? causeOf(finished, changed) : undefined;
  const { output = '', denied } = finished ?? (options.keepsOutput ? last : undefined) ?? {};
  const own = { name, kind, command, paths, at, reportFile, expected };
  return { ...own, status, seconds, fault, cause, denied, output, changed, report: last?.report, lcov: last?.lcov };
}

function failuresOf({ report }: Reported): string[] | undefined {
  const failed = withStatus(report, 'failed');
  return failed.length > 0 ? failed.map(idOf) : undefined;
}

function withoutExpected(finished: Reported, expected: readonly string[] | undefined): Reported {
  const { report } = finished;
  if (!report || !expected) return finished;
  const ids = new Set(expected);
  const tests = report.tests.filter((test) => test.status !== 'failed' || !ids.has(idOf(test)));
  return { ...finished, report: { ...report, tests } };
}

function causeOf({ code, endedBy, output }: Reported, changed: readonly string[]): GateRun['cause'] {
  if (endedBy) return 'timeout';
  if (code === 0) return changed.length === 0 ? 'report' : 'changed-files';
  return code === 127 || output.includes('No module named pytest') ? 'not-found' : undefined;
}

function describeFault(
  { code, endedBy, report }: Reported,
  changed: readonly string[],
  timeout: number,
): string | undefined {
  if (endedBy) return `did not end within gate-timeout (${formatSeconds(timeout / 1000)})`;
  if (code === undefined) return 'was killed';
  if (code !== 0) return [`failed with exit code ${code}`, failuresIn(report)].filter(Boolean).join(', and reports ');
  if (changed.length === 0) return undefined;
  return `changed ${formatList(changed)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`;
}

/** An exit code of 0 proves little: a test can exit with it, and a script can swallow any other. */
function describeReport({ report }: Reported, reportFile: string | undefined): string | undefined {
  if (!report)
    return reportFile && reportFile !== 'off'
      ? `exited 0, but wrote no test report at ${reportFile} (a path from the repository's root)`
      : undefined;
  const failures = failuresIn(report);
  if (failures) return `exited 0, but reports ${failures}`;
  return report.isComplete ? undefined : 'exited 0 before its tests had all run (the test report is not complete)';
}

function failuresIn(report: Reported['report']): string | undefined {
  const failed = withStatus(report, 'failed');
  const names = formatList(failed.map(titleOf).filter(Boolean));
  return failed.length > 0 ? `${plural(failed.length, 'failed test')}${names && `: ${names}`}` : undefined;
}
