import { cliOf } from '../agents/choose.ts';
import { SERVICES } from '../agents/proxy/services.ts';
import type { CommittedEvent, StoppedEvent } from '../journal/events.ts';
import { lastRunOf } from '../journal/runs.ts';
import { totalsOf } from '../journal/totals.ts';
import { isRed } from '../referee/gates/gates.ts';
import type { Run } from './context.ts';
import { notify, settleAfterNotify } from './notify.ts';
import type { State } from './state.ts';
import { tasksInWork } from './workers/schedule.ts';

// Turns changes of state into the events that every view reads.

export async function announceChange(run: Run, before: State, state: State): Promise<void> {
  if (!state.request || state.stop) return;
  const committed = state.iterations.slice(before.iterations.length).map(
    (record): CommittedEvent => ({
      ...{ type: 'committed', iteration: record.n, task: record.task, result: record.result },
      ...{ commit: state.commits.get(record.n) ?? state.head, record },
    }),
  );
  for (const event of committed) run.emit(event);
  const hasStarted = state.working.length > before.working.length;
  if (state.files !== before.files || state.baseline !== before.baseline || hasStarted) showSnapshot(run, state);
  if (!before.request) announceStart(run, state);
  for (const event of committed) if (await notify(run, event)) await settleAfterNotify(run);
}

/** Undefined when there was no run. */
export async function announceEnd(run: Run, state: State): Promise<StoppedEvent | undefined> {
  // Even then, the last run's job may have died before it could show how that ended.
  if (state.stop || lastRunOf(state.files.journal).state === 'stopped') showSnapshot(run, state);
  if (!state.stop) return undefined;
  const { iterations, cost = null } = totalsOf(state.iterations);
  const event: StoppedEvent = { type: 'stopped', ...state.stop, iterations, cost };
  await run.workers?.close();
  await notify(run, event);
  // It may have something to say, and this event is the last.
  await run.workspace.handBack();
  run.emit(event);
  return event;
}

function announceStart({ config, notice, workspace }: Run, { files, request }: State): void {
  for (const warning of files.plan?.warnings ?? []) notice('warning', warning);
  if (files.plan?.orderFault && config.parallel === 1) notice('warning', files.plan.orderFault);
  const cli = cliOf(config);
  const isMetered =
    workspace.sandbox &&
    Object.values(SERVICES).some(({ keys }) => keys.some((name) => workspace.environments.agent[name]));
  if (cli?.reportsCost || isMetered || !Number.isFinite(config['max-cost']) || request?.stop) return;
  const agent = cli?.title ?? 'This agent';
  notice('info', `${agent} reports no cost, so max-cost cannot be enforced. max-iterations and max-time still are.`);
}

function showSnapshot({ emit, config }: Run, state: State): void {
  const { files, commits, baseline = [] } = state;
  const { plan, journal } = files;
  const redGates = baseline.filter(isRed).map(({ name }) => name);
  const ids = tasksInWork(state);
  const inWork =
    config.parallel > 1 ? files.tasks.flatMap(({ id }, index) => (ids.includes(id) ? index : [])) : undefined;
  emit({
    type: 'snapshot',
    snapshot: { tasks: plan?.tasks ?? [], warnings: plan?.warnings ?? [], journal, commits, redGates, inWork },
  });
}
