import { detectedGates } from '../journal/history.ts';
import { checkClean } from '../referee/clean.ts';
import { withRuns } from '../referee/gates/gates.ts';
import { formatList } from '../text/format.ts';
import { setUp } from './baseline.ts';
import type { Run } from './context.ts';
import { withoutSavedWork } from './saved-work.ts';
import type { State } from './state.ts';

/** Before `done`: every gate, in a clean checkout. One that fails is then red on the head, and that becomes a task. */
export async function checkLast(run: Run, state: State): Promise<State> {
  const { referee, signal } = run;
  const { baseline = [], files, head, lastCheck } = state;
  const tree = await withoutSavedWork(run, state, state.tree);
  await setUp(run, tree);
  const seen = Object.fromEntries(baseline.map(({ name, command }) => [name, command]));
  const gates = await referee.gates.projectGates(tree, { ...seen, ...detectedGates(files.journal) });
  const { failed, excused } =
    gates.length > 0 ? await checkClean(referee, tree, state.base, gates) : { failed: [], excused: [] };
  if (signal.aborted) return state;

  const said = lastCheck?.excused ?? [];
  const unsaid = excused.filter((name) => !said.includes(name));
  if (unsaid.length > 0) {
    const names = formatList(unsaid.map((name) => `"${name}"`));
    run.notice(
      'warning',
      `In a clean checkout ${names} fails on the base too, so that check says nothing of the work. The run goes on.`,
    );
  }
  return {
    ...state,
    baseline: withRuns(baseline, failed),
    lastCheck: { head, excused: [...said, ...unsaid] },
    isInboxRead: false,
  };
}
