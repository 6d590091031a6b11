import { pathsOf } from '../../git/trees.ts';
import { isDependencyFile } from '../../toolchains/dependencies.ts';
import { type Gate, isRed } from '../gates/gates.ts';
import { mayBeHarness } from '../heuristics/harness.ts';
import { withTests } from '../heuristics/inline-tests.ts';
import { countTests } from '../heuristics/test-counts.ts';
import { isDocumentation, pathKinds } from '../paths.ts';
import type { Finding } from '../referee.ts';
import type { Case } from './case.ts';

const OLD_CODE = { note: 'old code, should fail', expectFailure: true };

/** New tests judge old code: with only the work's tests applied, one of them must fail. `tdd` mode insists on that. */
export async function checkNewTests(subject: Case): Promise<Finding> {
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
  const failed = isReported
    ? oldCode === work.to
      ? []
      : await trials.failures(oldCode, files, OLD_CODE)
    : (await referee.gates.trial(oldCode, gates, OLD_CODE)).filter(isRed);
  if (failed.length === 0)
    return refuse("The work's tests pass on the old code too.", 'a test must fail without the change');
  // A gate that the work brings can only have failed on its tests, if it has a report to say so.
  const wasGreen = ({ name }: Gate): boolean => {
    const before = baseline.find((gate) => gate.name === name);
    return before ? !isRed(before) : isReported;
  };
  return failed.some(wasGreen) ? { flags: [], proven: true } : unproven(failed[0]?.name);
}

/** The work's tests and, where their report will show that they ran, what runs them. All else is as it was. */
async function withOldCode(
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
