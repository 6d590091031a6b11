import { RefusedContent, type Rescue } from '../../git/publisher.ts';
import { RunError } from '../../journal/outcome.ts';
import type { Run } from '../context.ts';
import { bytesOf, type Contents } from '../files.ts';
import type { Attempt, Pending, State } from '../state.ts';
import { faultOf } from '../stops.ts';
import { bookkeepingMessage } from './commit-message.ts';
import { followBranch } from './follow.ts';
import { isAboutSecret, withoutRefused } from './refused.ts';

/** A change to the branch, as data. */
export interface Update {
  /** The state once it has landed. Its `tree` and its `files` are what is committed. */
  next: State;
  /** Without one, the change waits for the next commit. */
  message?: string;
  /** A second parent, and the number of the iteration that the commit holds. */
  merged?: string;
  iteration?: number;
  /** The work's folder is removed: by this commit, or by one `after` it. */
  cleansUp?: 'now' | 'after';
  warnings?: readonly string[];
  /** Updates that get their commits first, and go out with the same push. Its own `next` includes them. */
  earlier?: readonly Update[];
}

const MOST_LOST_PUSHES = 10;

/**
 * The one writer: commits an update and publishes it. If someone else has pushed first, nothing of it lands, and the
 * state that comes back is on their commit.
 */
export async function integrate(run: Run, state: State, update: Update): Promise<State> {
  let next = await commitAll(run, update);
  try {
    const head = update.message ? await run.publisher.publish(next.head, state.head) : next.head;
    if (head !== undefined && head !== next.head) next = await onSigned(run, next, head, update);
    if (head === undefined) {
      const moved = await followBranch(run, state);
      if (moved.closed?.isBranchGone) return { ...next, closed: moved.closed };
      if (state.lostPushes + 1 < MOST_LOST_PUSHES) return { ...moved, lostPushes: state.lostPushes + 1 };
      throw new RunError('The branch kept moving, so Ralph could not push. Run it again when the pushes have ended.');
    }
  } catch (error) {
    if (!state.pending || state.pending.rescue) throw error;
    return afterFailedPush(run, state, state.pending, next, error);
  }
  for (const warning of update.warnings ?? []) run.notice('warning', warning);
  return next;
}

async function onSigned(
  { workspace }: Run,
  state: State,
  head: string,
  { iteration, earlier = [] }: Update,
): Promise<State> {
  await workspace.checkout.moveTo(head);
  workspace.checkpoint();
  // The earlier commits have new ids too, which the server has not told.
  const commits = new Map([...state.commits].filter(([n]) => !earlier.some((one) => one.iteration === n)));
  return { ...state, head, commits: iteration ? commits.set(iteration, head) : commits };
}

/** A local run's state is read from a commit, so what a person has left uncommitted for it goes into one first. */
export async function takeIn({ workspace: { checkout, uncommitted }, config }: Run): Promise<void> {
  if (checkout.head && uncommitted.length === 0) return;
  const message = bookkeepingMessage(checkout.head ? 'take in the plan and set-up' : 'start the repository');
  await checkout.stage(uncommitted);
  await checkout.commit({ tree: checkout.tree, message, signsOff: config['sign-off'] });
}

/** The server may take the attempt without what it objects to. Otherwise it is put somewhere safe, and the run ends. */
async function afterFailedPush(run: Run, state: State, pending: Pending, next: State, error: unknown): Promise<State> {
  const { checkout, environments } = run.workspace;
  const fault = faultOf(error, environments.secrets);
  if (error instanceof RefusedContent) {
    const trimmed = await withoutRefused(run, pending, next, fault.detail ?? '');
    await checkout.moveTo(state.head);
    if (trimmed) return { ...state, pending: trimmed };
  }
  const holdsSecret = error instanceof RefusedContent && isAboutSecret(fault.detail ?? '');
  const commit =
    pending.refused?.commit ?? (pending.verdict?.accepted || pending.verdict?.plan ? next.head : undefined);
  const rescue = holdsSecret
    ? {}
    : await rescueAttempt(run, pending.attempt, commit ? { commit, since: state.head } : undefined);
  return { ...state, pending: { ...pending, rescue }, faults: [...state.faults, fault] };
}

/** Keeps the attempt's commit, if it has one with its work in it, or else the work alone. */
export async function rescueAttempt(
  { publisher, workspace }: Run,
  { start, tree, base }: Attempt,
  made?: { commit: string; since: string },
): Promise<Rescue> {
  try {
    if (made) return await publisher.rescue(made.commit, made.since);
    const message = bookkeepingMessage('keep work that is not accepted');
    return tree === start
      ? {}
      : await publisher.rescue(await workspace.checkout.trees.commit(tree, [base], message), base);
  } catch {
    return {};
  }
}

async function commitAll(run: Run, last: Update): Promise<State> {
  let state = last.next;
  for (const update of [...(last.earlier ?? []), last]) {
    const next = { ...update.next, commits: state.commits };
    state = update.message ? await commit(run, { ...update, next }, update.message) : next;
  }
  return state;
}

async function commit({ workspace, paths, config }: Run, update: Update, message: string): Promise<State> {
  const { next, merged, iteration, cleansUp } = update;
  const { checkout } = workspace;
  let { committed } = next;
  const write = async (to: Contents, parts: { tree: string; message: string; merged?: string }): Promise<void> => {
    const changed = [...new Set([...committed.keys(), ...to.keys()])].filter(
      (path) => committed.get(path) !== to.get(path),
    );
    const files = new Map(changed.map((path) => [path, to.has(path) ? bytesOf(next.files, path) : undefined]));
    await checkout.commit({ ...parts, files, signsOff: config['sign-off'] });
    committed = to;
  };
  const rest = new Map([...next.files.contents].filter(([path]) => !path.startsWith(`${paths.folder}/`)));
  await write(cleansUp === 'now' ? rest : next.files.contents, { tree: next.tree, message, merged });
  if (cleansUp === 'after')
    await write(rest, { tree: checkout.tree, message: bookkeepingMessage('remove the working files') });
  if (cleansUp) await checkout.git.run(['clean', '-fd', '--', paths.folder]);
  workspace.checkpoint();
  const { head, tree } = checkout;
  const commits = iteration ? new Map(next.commits).set(iteration, head) : next.commits;
  const request = next.request && { ...next.request, isUnpublished: false };
  return { ...next, head, tree, committed, commits, request, lostPushes: 0 };
}
