import { pathsOf } from '../../git/trees.ts';
import { hangsAfter } from '../budget.ts';
import { type GateRun, isRed, isStatic, runsTests } from '../gates/gates.ts';
import { calledFiles } from '../heuristics/gate-scripts.ts';
import type { HarnessChange } from '../heuristics/harness.ts';
import type { Case } from './case.ts';

// The work's code, with some of the tests as they were.

/** The gates that fail when `reverted` are as they were before the work. */
export async function failuresWith(subject: Case, reverted: readonly HarnessChange[]): Promise<GateRun[]> {
  if (reverted.length === 0) return [];
  const { referee, trials, changes } = subject;
  const tree = await treeWith(subject, reverted);
  const round = { note: 'old tests' };
  const ofTests = reverted.filter(({ path, isHarness }) => !isHarness && trials.isReported(path));
  const homes = pathsOf(ofTests).flatMap((path) => [path, ...[changes.moves.get(path) ?? []].flat()]);
  const files = ofTests.length === reverted.length ? await trials.narrowing.concerned(homes) : undefined;
  // Another runner of the same language may be the one that runs them.
  const isNamed = (await Promise.all((files ?? []).map((path) => trials.isNamed(path)))).every(Boolean);
  const byExitCode = !isNamed;
  // A linter has nothing to say of old tests, unless it is what has changed.
  const isAltered = files !== undefined && isNamed;
  const limited = { ...round, byExitCode, isAltered, timeout: hangsAfter(trials.seconds) };
  let failed = await trials.failures(tree, files, limited);
  // The first run in a tree may only have been slow to build, and has then left the second less to do.
  if (failed.some(({ cause }) => cause === 'timeout')) {
    const control = await trials.failures(subject.work.to, files, {
      note: 'new tests',
      expectFailure: true,
      byExitCode,
    });
    if (control.length === 0) failed = await trials.failures(tree, files, limited);
  }
  const isKnown = ofTests.length === reverted.length;
  if (failed.length > 0 || (isKnown && files && isNamed)) return failed;

  const others = unreportedGates(subject).filter((gate) => !isKnown || !isStatic(gate));
  return others.length > 0 ? (await referee.gates.trial(tree, others, round)).filter(isRed) : [];
}

export async function treeWith(
  { referee: { trees }, work, changes }: Case,
  reverted: readonly HarnessChange[],
): Promise<string> {
  const paths = pathsOf(reverted.filter(({ asItWas }) => asItWas === undefined));
  const newHomes = pathsOf(reverted).flatMap((path) => changes.moves.get(path) ?? []);
  const extra = reverted.length === changes.touched.length ? changes.added : [];
  return trees.withFiles(
    await trees.withPathsFrom(work.to, work.from, [...paths, ...newHomes, ...extra]),
    reverted.flatMap(({ path, asItWas }) => (asItWas === undefined ? [] : { path, content: asItWas })),
  );
}

/**
 * The gates that give no report, and so can only be run whole. Old tests cover less of new code, and a `Verify:` may
 * name a new test, so either can fail for no fault of the work. They have a say only where no other gate runs tests.
 */
export function unreportedGates({ project, verify, terms, changes }: Case): GateRun[] {
  const passed = project.filter((run) => !isRed(run) && terms.baseline.some(({ name }) => name === run.name));
  const sure = passed.filter(({ name, report }) => report || !name.includes('coverage'));
  const runsTouchedFile = ({ command }: GateRun): boolean =>
    changes.touched.some(({ path }) => calledFiles(command).includes(path));
  const gates = sure.some(runsTests)
    ? [...sure, ...verify.filter(runsTouchedFile)]
    : [...passed, ...verify.filter((gate) => runsTouchedFile(gate) || runsTests(gate))];
  return gates.filter(({ report }) => !report);
}
