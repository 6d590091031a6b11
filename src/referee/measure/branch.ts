import type { Flag } from '../../journal/records.ts';
import { openCase } from '../evidence/case.ts';
import type { GateRun } from '../gates/gates.ts';
import type { Referee } from '../referee.ts';
import { workBetween } from '../work.ts';
import { measure } from './measure.ts';

/** The gaps of several commits together, of whose mutants only the `earlier` survivors are tried. Undefined when that cannot be told. */
export async function gapsOfBranch(
  referee: Referee,
  { from, to }: { from: string; to: string },
  project: readonly GateRun[],
  earlier: readonly Flag[],
): Promise<Flag[] | undefined> {
  if (await referee.gates.setUp(to)) return undefined;
  const work = await workBetween(referee, from, to, undefined);
  const subject = await openCase({ referee, work, terms: { baseline: project }, project, verify: [] });
  const { gaps, lines } = await measure(subject, earlier);
  const isUnknown = lines === null && earlier.some(({ kind }) => kind === 'not-run');
  return subject.budget.isCutShort || isUnknown ? undefined : gaps;
}
