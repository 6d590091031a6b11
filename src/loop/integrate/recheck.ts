import { areGapsStale, openGaps } from '../../journal/gaps.ts';
import type { Flag } from '../../journal/records.ts';
import { areChecksStale } from '../../journal/review-checks.ts';
import { unlessCancelled } from '../../referee/cancel.ts';
import { gapsOfBranch } from '../../referee/measure/branch.ts';
import type { Run } from '../context.ts';
import { checkAgain } from '../phases/review-checks.ts';
import type { State } from '../state.ts';
import { withLogFiles, withRecord } from './edits.ts';
import { integrate } from './integrate.ts';

/** Brings what is said of the work as a whole up to date with its last commit: its gaps, and the review's checks. */
export async function recheck(run: Run, state: State): Promise<State> {
  const { journal } = state.files;
  const gaps = areGapsStale(journal) ? await unlessCancelled(measureAgain(run, state), run.signal) : undefined;
  const checked = areChecksStale(journal) ? await unlessCancelled(checkAgain(run, state), run.signal) : undefined;
  const { checks, log } = checked ?? {};
  if (run.signal.aborted) return state;
  const recorded = withRecord(state.files, { type: 'rechecked', head: state.head, gaps, checks });
  const files = withLogFiles(recorded, log);
  return integrate(run, state, {
    next: { ...state, files, isInboxRead: false },
    subject: 'Check the whole work again',
  });
}

async function measureAgain(run: Run, state: State): Promise<Flag[] | undefined> {
  const work = { from: await run.store.trees.treeOf(state.base), to: state.tree };
  const earlier = openGaps(state.files.journal).map(({ flag }) => flag);
  const gaps = await gapsOfBranch(await run.crew.referee(state), work, state.baseline?.runs ?? [], earlier);
  return gaps && run.secrets.redactData(gaps);
}
