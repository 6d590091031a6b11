import { formatList } from '../../text/format.ts';
import { describeFailures, type Gate, type GateRun, isRed, runsTests } from '../gates/gates.ts';
import { matcher } from '../paths.ts';
import type { Finding, Referee, Terms, Work } from '../referee.ts';
import { calledFiles } from './gate-scripts.ts';
import type { HarnessChange } from './harness.ts';
import { movedOutOfReach } from './moved-tests.ts';
import { readTestChanges, type TestChanges } from './test-changes.ts';

/** Old tests judge new code: has the work changed what the tests demand, and if so, has it said why? */
export async function checkOldTests(
  referee: Referee,
  work: Work,
  terms: Terms,
  { project, verify }: Record<'project' | 'verify', readonly GateRun[]>,
): Promise<Finding> {
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  const changes = await readTestChanges(referee, work, { project: known, verify }, terms.merge);
  const passed = known.filter((gate) => !isRed(gate));
  const gates = gatesForOldTests(passed, verify, changes);
  // A gate that is red either way cannot tell whether the old tests still pass.
  const unjudged = passed.length < known.length ? changes.rewritten : [];
  const weakenings = [
    ...changes.weakenings,
    ...unjudged.map((path) => ({ path, how: 'was rewritten while a gate is red' })),
    ...(await movedOutOfReach(referee, work, changes.moves, gates)),
  ];
  return weighReasons(referee, work, { ...changes, weakenings }, gates, terms);
}

/**
 * Old tests cover less of new code, and a `Verify:` may name a new test, so either can fail for no fault of the work.
 * They have a say only where no other gate would run the tests.
 */
function gatesForOldTests(passed: readonly Gate[], verify: readonly Gate[], { touched }: TestChanges): Gate[] {
  const sure = passed.filter(({ name }) => !name.includes('coverage'));
  const runsTouchedFile = ({ command }: Gate): boolean =>
    touched.some(({ path }) => calledFiles(command).includes(path));
  return sure.some(runsTests)
    ? [...sure, ...verify.filter(runsTouchedFile)]
    : [...passed, ...verify.filter((gate) => runsTouchedFile(gate) || runsTests(gate))];
}

async function weighReasons(
  referee: Referee,
  work: Work,
  changes: TestChanges,
  passed: readonly Gate[],
  { testChanges }: Terms,
): Promise<Finding> {
  const isForbidden = referee.config['test-changes'] === 'forbid';
  const reasons = (isForbidden ? [] : testChanges).filter(({ file, reason }) => file && reason);
  const reasonFor = (path: string): string | undefined =>
    reasons.find(({ file }) => [path, changes.moves.get(path) ?? path].some(matcher([file])))?.reason;
  const refuse = (fault: string, output?: string): Finding => {
    const fix = isForbidden
      ? 'This project forbids that (test-changes: forbid), so leave the tests as they were.'
      : 'Put that back or, if the task needs it, give the file and the reason in the report\'s "testChanges".';
    return { refusal: { reason: `The work changes what the tests demand: ${fault}. ${fix}`, output } };
  };

  const silent = changes.weakenings.filter(({ path }) => !reasonFor(path));
  if (silent.length > 0) return refuse(formatList(silent.map(({ path, how }) => `${path} ${how}`)));

  const flagged = new Map(changes.weakenings.map(({ path, how }) => [path, how]));
  let failed = await failuresWith(referee, work, changes, changes.touched, passed);
  if (failed.length > 0) {
    const unexplained = changes.touched.filter(({ path }) => !reasonFor(path));
    // The explained files may be the whole cause, while the others only gained tests.
    if (unexplained.length < changes.touched.length)
      failed = await failuresWith(referee, work, changes, unexplained, passed);
    if (failed.length > 0) {
      const names = formatList(unexplained.map(({ path }) => path));
      return refuse(`with ${names} as before, the gate "${failed[0]?.name}" fails`, describeFailures(failed).output);
    }
    for (const { path } of changes.touched) if (reasonFor(path) && !flagged.has(path)) flagged.set(path, 'was changed');
  }
  return {
    flags: [...flagged].map(([path, how]) => ({
      kind: 'test-change',
      text: `${path} ${how}. Reason: ${reasonFor(path)}`,
    })),
  };
}

/** The gates that fail when `reverted` are as they were before the work. */
async function failuresWith(
  referee: Referee,
  work: Work,
  changes: TestChanges,
  reverted: readonly HarnessChange[],
  gates: readonly Gate[],
): Promise<GateRun[]> {
  if (reverted.length === 0 || gates.length === 0) return [];
  const { trees } = referee;
  const paths = reverted.filter(({ asItWas }) => asItWas === undefined).map(({ path }) => path);
  const newHomes = paths.flatMap((path) => changes.moves.get(path) ?? []);
  const extra = reverted.length === changes.touched.length ? changes.added : [];
  const withOldFiles = await trees.withPathsFrom(work.to, work.from, [...paths, ...newHomes, ...extra]);
  const oldTests = await trees.withFiles(
    withOldFiles,
    reverted.flatMap(({ path, asItWas }) => (asItWas === undefined ? [] : { path, content: asItWas })),
  );
  return (await referee.gates.run(oldTests, gates, { note: 'old tests' })).filter(isRed);
}
