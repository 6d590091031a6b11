import type { Flag } from '../../journal/records.ts';
import type { Report } from '../../journal/report.ts';
import { formatList } from '../../text/format.ts';
import { describeFailures, type Gate, type GateRun } from '../gates/gates.ts';
import { matcher } from '../paths.ts';
import type { Referee } from '../referee.ts';
import type { Work } from '../work.ts';
import type { HarnessChange } from './harness.ts';
import type { TestChanges } from './test-changes.ts';

export type Finding = { refusal: { reason: string; output?: string } } | { refusal?: undefined; flags: Flag[] };

/** Old tests judge new code: has the work changed what the tests demand, and if so, has it said why? */
export async function checkOldTests(
  referee: Referee,
  work: Work,
  changes: TestChanges,
  passed: readonly Gate[],
  report: Report | undefined,
): Promise<Finding> {
  const isForbidden = referee.options.config['test-changes'] === 'forbid';
  const reasons = (isForbidden ? [] : (report?.testChanges ?? [])).filter(({ file, reason }) => file && reason);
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
  const { tree } = referee.options.workspace;
  const whole = await tree.writeTree();

  const paths = reverted.filter(({ asItWas }) => asItWas === undefined).map(({ path }) => path);
  const newHomes = paths.flatMap((path) => changes.moves.get(path) ?? []);
  const extra = reverted.length === changes.touched.length ? changes.added : [];
  await tree.takeFrom(work.start, [...new Set([...paths, ...newHomes, ...extra])]);
  await tree.overwrite(
    reverted.flatMap(({ path, asItWas }) => (asItWas === undefined ? [] : { path, content: asItWas })),
  );

  const runs = await referee.gates.run(gates, { note: 'old tests' });
  await tree.restore(whole);
  return runs.filter(({ status }) => status === 'failed');
}
