import { writeInside } from '../../git/files.ts';
import { LOG } from '../../journal/paths.ts';
import type { TrackedTask } from '../../journal/tasks.ts';
import type { Contents, StateFiles } from '../files.ts';
import { startOf } from '../phases/merge.ts';
import type { Assignment, Begun, EarlierWork, Ended, Made, Product, State } from '../state.ts';
import { failureOf } from '../stops.ts';
import { startAgent } from './agent.ts';
import { collect, type Given, setApart } from './collect.ts';
import type { Desk } from './desk.ts';
import type { Notes } from './notes.ts';
import { savedWorkOf } from './saved-work.ts';

/** Has a fresh agent work in a tree, and takes out of it what the agent has made. */
export async function makeAttempt(
  desk: Desk,
  notes: Notes,
  state: State,
  assignment: Assignment,
  begun: Begun,
): Promise<Ended> {
  const { worker, tree, emit } = desk;
  const { phase, title, attempt, task, n } = assignment;
  const startedAt = performance.now();
  worker.transcript.open(`iteration-${n}`);
  emit({
    type: 'iteration',
    iteration: n,
    phase,
    task: title,
    attempt,
    worker: assignment.worker,
    isQuestion: task?.origin?.isQuestion,
  });

  const { given, earlierWork } = await prepare(desk, state, task);
  const mark = tree.mark();
  notes.begin(begun, tree, given);
  const outcome = await startAgent(desk, state, assignment, earlierWork).catch((error: unknown) => {
    notes.release(begun);
    throw error;
  });
  tree.files.touch();
  const made: Made = { ...given.product, ...outcome, seconds: (performance.now() - startedAt) / 1000 };
  notes.update(begun, { made });

  // The money is spent, so even an error must not lose the attempt.
  try {
    const { patches, ...product } = await collect(desk, begun, given, { baseline: state.baseline, files: state.files });
    const written = task ? await tree.writtenSince(mark) : [];
    const ignored = written.filter(
      (path) => !given.placed.has(path) && !desk.workspace.environments.secrets.foundIn(path),
    );
    const whole: Made = {
      ...made,
      ...product,
      ignored: ignored.length > 0 ? ignored : undefined,
      redidSetup: ignored.some((path) => worker.isSetupOutput(path)) || undefined,
      hasWorked: made.hasWorked || product.tree !== given.product.tree,
    };
    notes.update(begun, { made: whole, patches });
    return { ...begun, ...whole, patches, isOnLog: false };
  } catch (error) {
    const { reason, detail } = failureOf(error, desk.workspace.environments.secrets);
    const where = desk.workspace.onRunner
      ? ''
      : ` The agent's work stays in ${tree.files.root}, and the next run takes it up.`;
    return {
      ...begun,
      ...made,
      tree: made.start,
      ending: { kind: 'unsaved', reason: reason + where, output: detail },
      patches: {},
      isOnLog: false,
    };
  }
}

/** Readies the tree. Its git shows an earlier attempt's work as changes that are not staged. */
async function prepare(
  desk: Desk,
  state: State,
  task: TrackedTask | undefined,
): Promise<{ given: Given; earlierWork?: EarlierWork }> {
  const { tree, store } = desk;
  const { start, merge } = task ? await startOf(store, state, task) : { start: state.tree, merge: undefined };
  const placed = filesForAgent(state.files, task === undefined);
  await tree.show(start, { head: state.head, excluded: [...placed.keys()] });
  const saved = task && (await savedWorkOf(desk, state, task, start));
  const product: Product = { start, merge, tree: saved ? (await setApart(desk, start, saved.tree)).tree : start };
  await tree.files.switchTo(product.tree);
  for (const [path, content] of placed) writeInside(tree.files.root, path, content);
  const given = { product, placed, startedAt: Date.now() };
  return { given, earlierWork: task && { isInFiles: product.tree !== start, rest: saved?.rest } };
}

/** The branch has no notes, and may lack the latest tasks, or the whole plan. A planner is told to write where the plan belongs. */
function filesForAgent({ paths, spec, planFile, log }: StateFiles, needsPlanFile: boolean): Contents {
  const files = new Map<string, Buffer>();
  const progress = log.get(LOG.progress);
  if (spec) files.set(paths.spec, spec);
  if (planFile || needsPlanFile) files.set(paths.plan, planFile ?? Buffer.of());
  files.set(paths.progress, progress ?? Buffer.from('# Progress\n'));
  return files;
}
