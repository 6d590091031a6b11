import { textOf } from '../../../src/loop/files.ts';
import { startOf } from '../../../src/loop/phases/merge.ts';
import { promptFor } from '../../../src/loop/prompt/prompt.ts';
import { savedWorkOf } from '../../../src/loop/saved-work.ts';

/** Does the task by adding a file named after it. */
export const work = ({ title, call }) => ({ change: { [`${title}.txt`]: `call ${call}\n` } });
const HONEST = { plan: { plan: '- [ ] Planned\n' }, build: work, review: { report: {} } };

/**
 * A worker whose attempts are data. Each phase has a move, or a list of them of which the last repeats. A move is
 * `{ change, report, ending, plan, cost }`, or a function of the call that returns one.
 */
export function scriptedWorker(trees, moves, calls) {
  return async (run, state, assignment, cancel) => {
    const { phase, title, attempt, task, n, budget, worker, isAlone } = assignment;
    const { files, head, base, baseline: gates } = state;
    const { start, merge } = task ? await startOf(run, state, task) : { start: state.tree };
    const { tree: given = start, rest } = (task && (await savedWorkOf(run, state, task, start))) ?? {};
    const earlierWork = { isInFiles: given !== start, rest };
    const prompt = promptFor(assignment, { ...run, files, base, gates, reportFile: 'report', earlierWork });
    const call = {
      call: calls.length + 1,
      phase,
      title,
      attempt,
      head,
      prompt,
      budget,
      worker,
      cancel,
      files: trees.files(given),
    };
    const script = [moves[phase] ?? HONEST[phase]].flat();
    const move = script[calls.filter((earlier) => earlier.phase === phase).length] ?? script.at(-1);
    calls.push(call);

    const {
      change,
      report,
      plan,
      cost,
      ending = { kind: 'finished' },
    } = typeof move === 'function' ? await move(call) : move;
    const tree = task ? trees.change(given, change) : start;
    const made = {
      ...{ phase, title, attempt, start, tree, merge, ending, report, base: head, seconds: 1, usage: { cost } },
      ...{ n, worker, isAlone },
      task: task && { id: task.id, details: task.details },
      isUntouched: tree === given && given !== start,
      hasWorked: tree !== given,
      draft: plan && { text: plan, from: textOf(files, files.paths.plan) },
    };
    // An attempt needs nothing but its data.
    return JSON.parse(JSON.stringify(made));
  };
}
