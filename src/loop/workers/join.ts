import { pathsOf } from '../../git/trees.ts';
import { isStateFile } from '../../journal/paths.ts';
import { formatList } from '../../text/format.ts';
import { head } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import { CONFLICT, judgeBuild, NOTHING_CHANGED } from '../phases/build-verdict.ts';
import type { Attempt, Start, State, Verdict } from '../state.ts';
import { othersChecks } from './others-checks.ts';

const BINARY = /^GIT binary patch\n[\s\S]*?(?=^diff --git |$(?![\s\S]))/gm;

/**
 * Judges a worker's attempt on top of all that has landed since it began. If only that keeps it from being accepted, it
 * goes back to an agent, and costs no attempt.
 */
export async function judgeJoined(run: Run, state: State, attempt: Attempt): Promise<Verdict | undefined> {
  const start = state.pending?.start as Start;
  if (!run.signal.aborted) run.emit({ type: 'judging', iteration: attempt.n, task: attempt.title });
  const joined = await judgeBuild(run, state, attempt, othersChecks(state, start));
  if (!joined || (joined !== CONFLICT && joined.record.result !== 'rejected')) return joined;

  const { trees } = run.referee;
  const landed = pathsOf(await trees.diff(start.state.tree, state.tree)).filter(
    (path) => !isStateFile(path, run.paths),
  );
  const sendBack = (reason: string, output: string | undefined): Verdict => ({
    record: { result: 'interrupted', reason, output, alone: true },
  });
  if (joined === CONFLICT) {
    // One's file may be the other's folder.
    const meet = (one: string, other: string): boolean =>
      `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);
    const changed = pathsOf(await trees.diff(attempt.start, attempt.tree));
    const both = changed.filter((path) => landed.some((other) => meet(path, other)));
    const patch = await run.patcher.make(attempt.start, await trees.withPathsFrom(attempt.start, attempt.tree, both));
    const where = both.length > 0 ? ` in ${formatList(both)}` : '';
    return sendBack(
      `It conflicts${where} with work that was committed meanwhile.`,
      head(`${patch}`.replace(BINARY, 'Binary files differ\n'), 6000) || undefined,
    );
  }
  if (landed.length === 0) return joined;

  run.notice(
    'info',
    `Judging iteration ${attempt.n} once more, to see whether the work that was committed meanwhile is the cause.`,
  );
  const task = attempt.task && { ...attempt.task, id: start.assignment.task?.id ?? attempt.task.id };
  const alone = await judgeBuild(run, start.state, { ...attempt, task }, othersChecks(start.state, start));
  if (!alone?.accepted) return alone;
  const { reason, output } = joined.record;
  if (reason === NOTHING_CHANGED)
    return sendBack(
      'Work that was committed meanwhile has made the same change. If that is enough, report "no-change".',
      undefined,
    );
  return sendBack(`It passes alone, but not with the work that was committed meanwhile. ${reason}`, output);
}
