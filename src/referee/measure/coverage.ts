import { inTemporaryFolder, listFolder } from '../../git/files.ts';
import { withProbes } from '../../toolchains/syntax/probes.ts';
import type { Step } from '../../toolchains/syntax/steps.ts';
import { secondsOf } from '../budget.ts';
import type { Basis, Case } from '../evidence/case.ts';
import type { Trials } from '../evidence/trials.ts';
import { type ChangedFile, stepsOf } from './changed-code.ts';

// Which changed lines the tests run.

/** What the probes have shown. */
export interface Trace {
  ran: Set<Step>;
  /** Those that the tests concerned ran, and how many seconds these took. Undefined when they cannot pass alone. */
  near?: { files: readonly string[]; ran: Set<Step>; seconds: number };
  /** A step that is not in `ran` is run by no test. */
  isComplete: boolean;
}

const WITH_PROBES = { note: 'which lines run', expectFailure: true, isAltered: true };

/** Runs the tests concerned and, if those leave some step out, all of them. `trace` has what was seen, even if time runs out. */
export function traceSteps(
  subject: Case<Basis>,
  trials: Trials,
  files: readonly ChangedFile[],
  trace: Trace,
): Promise<void> {
  const { referee, work, budget } = subject;
  return inTemporaryFolder(async (folder) => {
    const steps: Step[] = [];
    const probed = files.flatMap(({ path, mode, text, code }) => {
      const own = new Map((code ? stepsOf(code) : []).map((step) => [step, steps.push(step) - 1]));
      if (!code || own.size === 0) return [];
      return { path, mode, content: withProbes({ path, text, root: code.root }, own, folder) };
    });
    const tree = await referee.trees.withFiles(work.to, probed);
    const readProbes = (): Set<Step> => new Set(listFolder(folder).flatMap((id) => steps[Number(id)] ?? []));

    const concerned = await subject.testsConcerned();
    if (concerned.length > 0 && !(await trials.isWhole(concerned))) {
      const { runs, failed, isBuilt } = await trials.run(tree, concerned, WITH_PROBES);
      trace.ran = readProbes();
      if (isBuilt && runs.length > 0 && failed.length === 0)
        trace.near = { files: concerned, ran: trace.ran, seconds: secondsOf(runs) };
      if (trace.near) trials.noteStandingAlone(concerned);
      trace.isComplete = trace.near !== undefined && trace.ran.size === steps.length;
      if (trace.isComplete) return;
    }
    budget.expect(trials.seconds);
    trace.isComplete = await trials.passesWhole(tree, WITH_PROBES);
    trace.ran = readProbes();
  }, referee.gates.temp);
}

/** Whether each of a file's added lines has run, for those that can. Undefined when that is not known. */
export function linesRun(
  { trials, project, verify }: Case<Basis>,
  { path, added, code }: ChangedFile,
  trace: Trace,
): Map<number, boolean> | undefined {
  const fromProbes = new Map<number, boolean>();
  for (const [line, steps] of code?.lines ?? [])
    fromProbes.set(
      line,
      [...steps].some((step) => trace.ran.has(step)),
    );
  // A file that no probe has spoken of may be in a language that these gates do not test.
  const isHeard = trials.isReported(path) || [...fromProbes.values()].includes(true);
  const isTraced = code && trace.isComplete && isHeard;

  const reported = [...project, ...verify].flatMap(({ lcov }) => lcov?.[path] ?? []);
  if (!isTraced && reported.length === 0) return code?.lines.size === 0 ? fromProbes : undefined;
  const lines = new Map(isTraced ? fromProbes : []);
  for (const { line, hits } of reported) {
    const canRun = code ? code.lines.has(line) : added.has(line);
    if (canRun && (hits > 0 || !lines.has(line))) lines.set(line, hits > 0 || fromProbes.get(line) === true);
  }
  return lines;
}
