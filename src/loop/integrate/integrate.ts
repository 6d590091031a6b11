import type { NewFile } from '../../git/trees.ts';
import { unwrittenTasks } from '../../journal/current-plan.ts';
import { RunError } from '../../journal/outcome.ts';
import { LOG } from '../../journal/paths.ts';
import type { Run } from '../context.ts';
import { type Contents, isInFolder, isPlanInLog, type StateFiles } from '../files.ts';
import { withCodeChange } from '../load.ts';
import type { State } from '../state.ts';
import { printBaseline } from '../stored.ts';
import { withBlocked, withLogFile, withRecord } from './edits.ts';
import { followBranch } from './follow.ts';

/** A change to the log, and perhaps to the branch, as data. */
export interface Update {
  /** The state once it has landed. */
  next: State;
  /** What the log's commit is called. */
  subject: string;
  /** Set when the branch gets a commit too, of `next.tree` and the plan. */
  commit?: { message: string; merged?: string; iteration?: number };
  warnings?: readonly string[];
}

const MOST_LOST_PUSHES = 10;

/**
 * The one writer: moves the branch and the log together. If someone else has moved either first, nothing of the update
 * lands, and the state that comes back is where they have left the work.
 */
export async function integrate(run: Run, state: State, update: Update): Promise<State> {
  const { publisher, store } = run;
  const made = update.commit && (await commitToBranch(run, update.next, update.commit));
  const next = made ?? update.next;
  const files = logOf(run, next);
  const { log: parent, inLog } = state.published;
  const tips = await publisher.publish({
    from: { head: state.head, log: parent },
    commit: made?.head,
    commitLog: (head) =>
      store.commitLog({ parent, files: differences(inLog, files.log), subject: update.subject, head }),
  });
  if (!tips) {
    if (state.lostPushes + 1 >= MOST_LOST_PUSHES)
      throw new RunError('The branch kept moving, so Ralph could not push. Run it again when the pushes have ended.');
    return { ...(await followBranch(run, state)), lostPushes: state.lostPushes + 1 };
  }

  for (const warning of update.warnings ?? []) run.notice('warning', warning);
  const iteration = update.commit?.iteration;
  return withCodeChange(store.trees, {
    ...next,
    head: tips.head,
    commits: iteration ? new Map(next.commits).set(iteration, tips.head) : next.commits,
    files,
    published: { ...next.published, log: tips.log, inLog: files.log },
    lostPushes: 0,
  });
}

/** Makes the commit, and returns the state as it is once the branch has that. */
async function commitToBranch(
  { store, paths }: Run,
  state: State,
  { message, merged }: NonNullable<Update['commit']>,
): Promise<State> {
  const { files, published } = state;
  const wanted = new Map(published.onBranch);
  for (const path of published.outdated) wanted.delete(path);
  if (files.spec) wanted.set(paths.spec, files.spec);
  if (files.planFile) wanted.set(paths.plan, files.planFile);
  const isInOwnFolder = (path: string): boolean => isInFolder(path, paths);
  if (files.isCleanedUp) for (const path of [...wanted.keys()].filter(isInOwnFolder)) wanted.delete(path);
  const attributes = [...wanted.keys()].some(isInOwnFolder) ? await store.attributesFor(wanted) : [];
  for (const { path, content } of attributes) wanted.set(path, Buffer.from(content ?? ''));

  // Under new attributes, a file that was converted on checkout must be stored again as it is.
  const changed = differences(
    attributes.length > 0
      ? new Map([...published.onBranch.keys()].map((path) => [path, Buffer.of()]))
      : published.onBranch,
    wanted,
  );
  const written = [...changed].map(
    ([path, content]): NewFile => ({ path, content, isConverted: !isInOwnFolder(path) }),
  );
  const tree = await store.trees.withFiles(state.tree, written);
  const head = await store.commit(tree, merged ? [state.head, merged] : [state.head], message);
  const writesTasks = !isPlanInLog(files) && unwrittenTasks(files.journal).length > 0;
  return {
    ...state,
    head,
    tree,
    files: writesTasks ? withRecord(files, { type: 'written' }) : files,
    published: { ...published, onBranch: wanted },
  };
}

/** The log's files, with what follows from the rest of the state. */
function logOf({ crew, config, secrets }: Run, state: State): StateFiles {
  let files = withBlocked(state.files, crew.blocked());
  files = withLogFile(files, LOG.spec, files.isCleanedUp ? files.spec : undefined);
  files = withLogFile(files, LOG.plan, isPlanInLog(files) ? files.planFile : undefined);
  if (!state.baseline) return files;
  const gates = printBaseline(state.baseline, state.tree, config);
  return withLogFile(files, LOG.gates, gates === undefined ? undefined : Buffer.from(secrets.redact(gates)));
}

/** The files that `to` adds or changes and, with no content, those that it lacks. */
function differences(from: Contents, to: Contents): Map<string, Buffer | undefined> {
  const changed = new Map<string, Buffer | undefined>();
  for (const name of from.keys()) if (!to.has(name)) changed.set(name, undefined);
  for (const [name, content] of to) if (!from.get(name)?.equals(content)) changed.set(name, content);
  return changed;
}
