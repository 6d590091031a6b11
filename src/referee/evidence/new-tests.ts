import { MODES } from '../../config/modes.ts';
import { pathsOf } from '../../git/trees.ts';
import { isDependencyFile } from '../../toolchains/dependencies.ts';
import { hangsAfter, secondsOf } from '../budget.ts';
import { type Gate, type GateRun, isRed } from '../gates/gates.ts';
import { mayBeHarness } from '../heuristics/harness.ts';
import { withTests } from '../heuristics/inline-tests.ts';
import { countTests } from '../heuristics/test-counts.ts';
import { isDocumentation, pathKinds } from '../paths.ts';
import type { Finding } from '../referee.ts';
import { withStatus } from '../results/report.ts';
import type { Case } from './case.ts';

/** New tests judge old code: with only the work's tests applied, one of them must fail. `tdd` mode insists on that. */
export async function checkNewTests(subject: Case): Promise<Finding> {
  const finding = await subject.budget.within(() => tryOnOldCode(subject));
  const text = "There was no time to run the work's tests on the old code.";
  return finding ?? { flags: subject.terms.proof === 'none' ? [] : [{ kind: 'unproven', text }] };
}

async function tryOnOldCode(subject: Case): Promise<Finding> {
  const { referee, work, terms, project, verify, changes, trials } = subject;
  const { proof, baseline } = terms;
  const paths = pathsOf(work.changes);
  if (paths.every(isDocumentation)) return { flags: [] };
  const tests = pathsOf(changes.written);
  const isReported = tests.length > 0 && tests.every((path) => trials.isReported(path));
  // Without a report it would take a run of the whole suite.
  if (proof === 'none' && !isReported) return { flags: [] };

  const flag = (text: string): Finding => ({ flags: proof === 'none' ? [] : [{ kind: 'unproven', text }] });
  const refuse = (fault: string, fix: string): Finding =>
    proof === 'required' ? { refusal: { reason: `${fault} In tdd mode, ${fix}.` } } : flag(fault);
  const gates = project.length > 0 ? project : verify;
  if (gates.length === 0)
    return refuse('No gate runs any test.', "first set up a test runner that the project's usual test command starts");

  const unproven = (name: string | undefined): Finding =>
    flag(`The gate "${name}" was not green before, so its failing on the old code proves nothing.`);
  if (!isReported && !paths.some(pathKinds(referee.config).isTest)) {
    if (changes.written.some(({ before, after }) => countTests(after).tests > countTests(before).tests))
      return flag(
        'Its tests are inside source files, and the runner gives no report, so they cannot be run on the old code.',
      );
    const red = baseline.find(isRed);
    return red ? unproven(red.name) : refuse('The work has no test.', 'write a test that fails without the change');
  }

  const oldCode = await withOldCode(subject, isReported);
  const files = isReported && oldCode !== work.to ? await trials.narrowing.concerned(tests) : undefined;
  if (proof === 'none' && !files) return { flags: [] };
  const round = {
    note: 'old code, should fail',
    expectFailure: true,
    isAltered: true,
    rounds: MODES[referee.config.mode].gateRounds,
    timeout: hangsAfter(isReported ? trials.seconds : secondsOf(gates)),
  };
  const tryOnce = async (): Promise<GateRun[]> => {
    if (!isReported) return (await referee.gates.trial(oldCode, gates, round)).filter(isRed);
    return oldCode === work.to ? [] : trials.failures(oldCode, files, round);
  };
  const first = await tryOnce();
  // An old test may have failed by chance. One that the work has made stricter fails every time.
  const failed = first.length === 0 || hasNewFailure(first, baseline) ? first : await tryOnce();
  if (failed.length === 0)
    return refuse("The work's tests pass on the old code too.", 'a test must fail without the change');
  // A gate that the work brings can only have failed on its tests, if it has a report to say so.
  const wasGreen = ({ name }: Gate): boolean => {
    const before = baseline.find((gate) => gate.name === name);
    return before ? !isRed(before) : isReported;
  };
  if (!failed.some(wasGreen)) return unproven(failed[0]?.name);
  const hasTestFailed = failed.some(({ report }) => withStatus(report, 'failed').some(({ name }) => name));
  return { flags: [], failure: hasTestFailed ? 'test' : 'other' };
}

/** Whether a test has failed that was not there before, or a file that could not even be loaded. */
function hasNewFailure(failed: readonly GateRun[], baseline: readonly GateRun[]): boolean {
  const old = new Set(baseline.flatMap(({ report }) => report?.tests ?? []).map(({ name }) => name));
  const named = failed.flatMap(({ report }) => withStatus(report, 'failed')).filter(({ name }) => name);
  // A runner that only counts the tests that pass cannot tell which are old.
  return named.length === 0 || (!old.has('') && named.some(({ name }) => !old.has(name)));
}

/** The work's tests and, where their report will show that they ran, what runs them. All else is as it was. */
export async function withOldCode(
  { referee: { config, trees }, work, changes }: Case,
  keepsHarness: boolean,
): Promise<string> {
  const isOfTests = (path: string): boolean =>
    pathKinds(config).isTest(path) ||
    changes.data.has(path) ||
    (keepsHarness && (mayBeHarness(path) || isDependencyFile(path)));
  const code = pathsOf(work.changes).filter((path) => !isOfTests(path) && !isDocumentation(path));
  const inline = await work.read(
    (path) => keepsHarness && code.includes(path) && pathsOf(changes.written).includes(path),
  );
  const files = inline.map(async ({ path, before }) => {
    const tests = changes.written.find((edit) => edit.path === path)?.after ?? '';
    return { path, content: await withTests(before, path, tests) };
  });
  return trees.withFiles(await trees.withPathsFrom(work.to, work.from, code), await Promise.all(files));
}
