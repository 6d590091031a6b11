import { basename, dirname } from 'node:path';
import { stashChanges } from '../../git/checkout/recovery.ts';
import type { Rescue } from '../../git/publisher.ts';
import type { Stop } from '../../journal/outcome.ts';
import type { Run } from '../context.ts';
import type { Fault, Pending, State, Verdict } from '../state.ts';
import { endingUpdate } from './ending.ts';
import { integrate, rescueAttempt } from './integrate.ts';
import { iterationUpdate, type Patches, patchesOf } from './iteration.ts';

// After a fault the run ends. What it has paid for must outlast that.

/** Puts on the branch as much as it will take: the attempt with its work, or else its cost, or else nothing. */
export async function endAfterFault(run: Run, state: State, stop: Stop): Promise<State> {
  const { workspace, publisher, config } = run;
  const { pending, faults } = state;
  const place = placeOf(pending?.rescue);
  const decided = place
    ? { ...stop, reason: `${stop.reason} The work that the branch could not take is ${place}` }
    : stop;
  const failedEndings = faults.length - (pending?.attempt.fault ? 0 : 1);
  const interrupt = (patches: Patches): State => {
    if (!pending) return state;
    const attempt = { ...pending.attempt, fault: decided };
    return iterationUpdate(state, attempt, { record: { result: 'interrupted' } }, patches, config).next;
  };
  if (pending && !pending.rescue && failedEndings > 0) {
    // Git could not even commit.
    return { ...state, pending: { ...pending, rescue: await rescueAttempt(run, pending.attempt) } };
  }
  if (failedEndings > (pending ? 1 : 0)) {
    if (pending?.rescue?.branch) await workspace.checkout.moveTo(state.head).catch(() => {});
    run.notice('warning', `The end of the run could not be recorded on the branch. ${faults.at(-1)?.reason}`);
    return endingUpdate(interrupt({}), decided, config, true).next;
  }

  const isStashed = !publisher.isRemote && (await stashChanges(workspace.checkout)).length > 0;
  const reason = decided.reason + (isStashed ? ' The unfinished work is in a stash: see "git stash show -p".' : '');
  await workspace.checkout.moveTo(state.head);
  const savesWork = pending && !pending.rescue?.branch && failedEndings === 0;
  const next = interrupt(savesWork ? await patchesOf(run, pending.attempt, true) : {});
  return integrate(run, state, endingUpdate(next, { ...decided, reason }, config, publisher.isRemote));
}

/** Takes one worker's attempt a step nearer to safety: onto the branch as a patch, or else wherever it can be put. */
export async function saveAttempt(run: Run, before: State): Promise<State> {
  const [pending, ...queue] = [...(before.pending ? [before.pending] : []), ...before.queue] as [Pending, ...Pending[]];
  const fault = (before.faults[0] ?? [pending, ...queue].find((one) => one.attempt.fault)?.attempt.fault) as Fault;
  const state = { ...before, pending, queue, faults: [fault] };
  const attempt = { ...pending.attempt, fault };
  const verdict: Verdict = { record: { result: 'interrupted' } };
  if (pending.rescue) {
    const place = placeOf(pending.rescue);
    const reason = place ? `${fault.reason} The work on "${attempt.title}" is ${place}` : fault.reason;
    return { ...iterationUpdate(state, attempt, verdict, {}, run.config).next, faults: [{ ...fault, reason }] };
  }
  try {
    await run.workers?.dropChanges();
    await run.workspace.checkout.moveTo(state.head);
    const update = iterationUpdate(state, attempt, verdict, await patchesOf(run, attempt, true), run.config);
    // With no verdict, a push that fails keeps the work alone, which a person can apply beside the others'.
    const saved = await integrate(run, { ...state, pending: { ...pending, verdict: undefined } }, update);
    return { ...saved, faults: [fault] };
  } catch {
    return { ...state, pending: { ...pending, rescue: await rescueAttempt(run, attempt) } };
  }
}

/** Ends a sentence about the work. */
export function placeOf({ branch, file }: Rescue = {}): string | undefined {
  if (branch) return `on the branch ${branch}.`;
  const name = basename(`${file}`);
  const how = `Before you go on, check out the branch, run "git apply --index ${name}", and commit.`;
  return (
    file &&
    `in ${name}, which the workflow's upload-artifact step, if it has one, takes from ${dirname(file)} to this run's artifacts. ${how}`
  );
}
