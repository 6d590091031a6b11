import type { CommittedEvent, StoppedEvent } from '../journal/events.ts';
import { warningsOf } from '../journal/plan-warnings.ts';
import { lastRunOf } from '../journal/runs.ts';
import { totalsOf } from '../journal/totals.ts';
import { isRed } from '../referee/gates/gates.ts';
import type { Run } from './context.ts';
import { isPlanInLog } from './files.ts';
import { notify } from './notify.ts';
import type { State } from './state.ts';

// Turns changes of state into the events that every view reads.

export async function announceChange(run: Run, before: State, state: State): Promise<void> {
  if (!state.request) return;
  const committed = state.iterations.slice(before.iterations.length).map(
    (record): CommittedEvent => ({
      type: 'committed',
      iteration: record.n,
      task: record.task,
      result: record.result,
      commit: state.commits.get(record.n) ?? state.published.log ?? state.head,
      record,
    }),
  );
  for (const event of committed) run.emit(event);
  const hasStartedBeside =
    state.attempts.length > before.attempts.length && state.attempts.some(({ worker }) => worker);
  const hasNews =
    state.files.tasks !== before.files.tasks || state.baseline !== before.baseline || state.head !== before.head;
  const hasOnlyStored =
    state.attempts.length === before.attempts.length && before.attempts.length > 0 && committed.length === 0;
  if (!state.stop && ((hasNews && !hasOnlyStored) || hasStartedBeside || state.request !== before.request))
    showSnapshot(run, state);
  if (!before.request) announcePlan(run, state);
  for (const event of committed) await notify(run, event);
}

/** Undefined when there was no run. */
export async function announceEnd(run: Run, state: State): Promise<StoppedEvent | undefined> {
  // Even then, the last run's job may have died before it could show how that ended.
  const { journal } = state.files;
  if (state.stop || lastRunOf(journal).state === 'stopped' || journal.at(-1)?.type === 'remembered')
    showSnapshot(run, state);
  if (!state.stop) return undefined;
  const { iterations, cost = null } = totalsOf(state.paid);
  const event: StoppedEvent = { type: 'stopped', ...state.stop, iterations, cost };
  await notify(run, event);
  // These may have something to say, and this event is the last.
  await run.onEnd?.();
  await run.crew.close();
  run.emit(event);
  return event;
}

function announcePlan({ notice }: Run, { files }: State): void {
  for (const warning of warningsOf(files)) notice('warning', warning);
}

function showSnapshot({ emit, publisher }: Run, state: State): void {
  const { files, commits, head, published, baseline } = state;
  const { plan, journal } = files;
  const ids = state.attempts.flatMap(({ task, worker }) => (worker && task ? task.id : []));
  const inWork = files.tasks.flatMap(({ id }, index) => (ids.includes(id) ? index : []));
  emit({
    type: 'snapshot',
    snapshot: {
      tasks: plan?.tasks ?? [],
      warnings: warningsOf(files),
      journal,
      commits,
      head,
      base: state.base,
      log: published.log === undefined ? undefined : { ref: publisher.logRef, commit: published.log },
      isPlanInLog: isPlanInLog(files),
      redGates: baseline?.runs.filter(isRed).map(({ name }) => name) ?? [],
      inWork: inWork.length > 0 ? inWork : undefined,
    },
  });
}
