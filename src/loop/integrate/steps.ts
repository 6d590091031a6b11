import { forEachAgent } from '../../config/resolve.ts';
import { RefusedContent } from '../../git/publisher.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Incoming, IncomingTask } from '../../journal/inbox.ts';
import type { Stop } from '../../journal/outcome.ts';
import { shortSha } from '../../text/format.ts';
import type { Run } from '../context.ts';
import { firstState, withCodeChange } from '../load.ts';
import { mergeTask } from '../phases/merge.ts';
import type { Attempt, Pending, State, Verdict } from '../state.ts';
import { bookkeepingMessage } from './commit-message.ts';
import { withBlocked, withTasks } from './edits.ts';
import { endingUpdate } from './ending.ts';
import { endAfterFault, placeOf } from './faults.ts';
import { followBranch } from './follow.ts';
import { integrate, takeIn, type Update } from './integrate.ts';
import { iterationUpdate, patchesOf } from './iteration.ts';
import { requestsUpdate } from './requests.ts';

// The steps that change the branch. Each gathers what it needs, works out an update, and hands that to `integrate`.

/** Undefined when the branch has been deleted. */
export async function openBranch(run: Run): Promise<State | undefined> {
  const { checkout } = run.workspace;
  await takeIn(run);
  const position = await run.publisher.fetch();
  if (!position) return undefined;
  if (position.head !== checkout.head) await checkout.moveTo(position.head);
  const loaded = await run.load(position);
  // On a person's machine the base moves on with each finished run, past what agents wrote.
  const first = run.workspace.onRunner ? undefined : recordsOf(loaded.files.journal, 'started')[0]?.base;
  await run.workspace.allowRegistries((first && (await checkout.git.commitOf(first))) || loaded.base);
  return { ...firstState(loaded), allowance: run.allowance, checks: run.pollChecks && { state: 'pending' } };
}

/** Asks the inbox, and spends what it brings by publishing a record of it: no push, no spending. */
export async function takeRequests(run: Run, state: State): Promise<State> {
  const { workspace, publisher, goal, url } = run;
  let incoming = await run.inbox(state.files.journal);
  const hasMoved = incoming.head && (incoming.head !== state.head || incoming.baseBranch !== state.baseBranch);
  const current = hasMoved ? await followBranch(run, state) : state;
  if (current.closed?.isTakenOver) return current;
  if (current.head !== state.head) incoming = await run.inbox(current.files.journal);
  const closed = incoming.closed
    ? { reason: incoming.closed, isQueued: incoming.isQueued, ...current.closed }
    : current.closed;
  if (closed || incoming.requests.length === 0) {
    const read = { ...current, closed, deadRun: incoming.deadRun, isInboxRead: true };
    const takesTasks = !closed && !read.request?.stop && incoming.tasks.length > 0;
    return withCodeChange(run, takesTasks ? await addTasks(run, read, incoming.tasks, 'take up comments') : read);
  }

  const wantsWork = incoming.requests.at(-1)?.kind !== 'stop';
  for (const config of wantsWork ? forEachAgent(run.config) : []) await run.findAgent(config);
  const tasks = [...incoming.tasks, ...(wantsWork ? await mergeTask(run, current) : [])];
  const clean: Incoming = JSON.parse(workspace.environments.secrets.redact(JSON.stringify({ ...incoming, tasks })));
  const checks = run.pollChecks
    ? current.checks
    : clean.held
      ? ({ state: 'held', reason: clean.held } as const)
      : undefined;
  const update = requestsUpdate({ ...current, checks }, clean, {
    goal,
    url,
    isRemote: publisher.isRemote,
    parallel: run.config.parallel,
  });
  return withCodeChange(run, await integrate(run, current, update));
}

export async function integrateAttempt(run: Run, state: State, attempt: Attempt, verdict: Verdict): Promise<State> {
  const patches = await patchesOf(run, attempt, !verdict.accepted);
  return withCodeChange(
    run,
    await integrate(run, state, iterationUpdate(withRefusals(run, state), attempt, verdict, patches, run.config)),
  );
}

/** A commit for each attempt, none of which is accepted, and one push. */
export async function integrateQueue(
  run: Run,
  state: State,
  judged: readonly (Pending & { verdict: Verdict })[],
): Promise<State> {
  const updates: Update[] = [];
  for (const pending of judged) {
    const { attempt, verdict } = pending;
    const before = { ...(updates.at(-1)?.next ?? withRefusals(run, state)), pending, queue: [] };
    updates.push(iterationUpdate(before, attempt, verdict, await patchesOf(run, attempt, true), run.config));
  }
  try {
    return await integrate(run, state, { ...(updates.pop() as Update), earlier: updates });
  } catch (error) {
    if (!(error instanceof RefusedContent)) throw error;
    // What the server objects to is taken out of one attempt at a time.
    await run.workspace.checkout.moveTo(state.head);
    return { ...state, pending: judged[0], queue: state.queue.slice(1) };
  }
}

export function addRepairTask(run: Run, state: State, task: IncomingTask): Promise<State> {
  return integrate(run, state, { next: { ...state, files: withTasks(state.files, [task]) } });
}

export function publishStart(run: Run, state: State): Promise<State> {
  return integrate(run, state, { next: state, message: bookkeepingMessage('start a run') });
}

export function addTasks(run: Run, state: State, tasks: readonly IncomingTask[], subject: string): Promise<State> {
  const clean = JSON.parse(run.workspace.environments.secrets.redact(JSON.stringify(tasks)));
  const files = withTasks(state.files, clean);
  return integrate(run, state, {
    next: { ...state, files },
    message: files === state.files ? undefined : bookkeepingMessage(subject),
  });
}

/** Publishes the run's end, and goes on as if it had not: if there is more to do, the next commit takes that back. */
export async function handIn(run: Run, state: State, stop: Stop): Promise<State> {
  const ended = await endRun(run, state, stop);
  if (!ended.stop) return ended;
  const { head } = ended;
  const lastCheck = state.lastCheck && { ...state.lastCheck, head };
  return { ...ended, files: state.files, stop: undefined, handedIn: head, lastCheck };
}

/** If someone pushes first, the run is not over: its ending is decided again, on their commit. */
export async function endRun(run: Run, before: State, decided: Stop): Promise<State> {
  const state = withRefusals(run, before);
  if (state.faults.length > 0 || state.pending) return endAfterFault(run, state, decided);
  const stop = decided.cause === 'closed' ? { ...decided, detail: await whereTheWorkIs(run, state) } : decided;
  if (state.closed?.isBranchGone || state.closed?.isQueued) return endingUpdate(state, stop, run.config, true).next;
  // An ending may make no commit, and the gates have run on a tree without the saved work.
  if (run.workspace.checkout.tree !== state.tree) await run.workspace.checkout.moveTo(state.head);
  return integrate(run, state, endingUpdate(state, stop, run.config, run.publisher.isRemote));
}

function withRefusals({ workspace }: Run, state: State): State {
  return { ...state, files: withBlocked(state.files, workspace.sandbox?.network.blocked) };
}

async function whereTheWorkIs(
  { workspace, publisher }: Run,
  { head, base, closed, iterations }: State,
): Promise<string> {
  if (!closed?.isBranchGone)
    return `The last work is in commit ${shortSha(head)} on the branch ${workspace.checkout.branch}.`;
  const place = iterations.length > 0 && placeOf(await publisher.rescue(head, base));
  return place ? `The last work is ${place}` : `The last commit was ${shortSha(head)}.`;
}
