import { cliOf } from '../agents/choose.ts';
import { pathsChanged } from '../git/commits.ts';
import type { StoppedEvent } from '../journal/events.ts';
import { RunError, type Stop } from '../journal/outcome.ts';
import { lastRunOf } from '../journal/runs.ts';
import { totalsOf } from '../journal/totals.ts';
import { isBookkeeping } from '../referee/paths.ts';
import { InputError, messageOf } from '../text/error.ts';
import { formatList } from '../text/format.ts';
import { checkHead } from './baseline.ts';
import { keptMoving, MOST_RACES, openBranch } from './branch.ts';
import { decide, type Situation } from './decide.ts';
import { recordError, recordStop } from './finish.ts';
import { iterate } from './iterate.ts';
import { notify } from './notify.ts';
import { takeMail } from './requests.ts';
import { type LoopOptions, Run } from './run-state.ts';

/**
 * Works on one plan until it is done or something stops it. Returns undefined when there was no request to spend.
 * What goes wrong before one is spent is thrown; after that, every ending is an outcome.
 */
export async function runLoop(options: LoopOptions): Promise<StoppedEvent | undefined> {
  const run = new Run(options);
  options.workspace.transcript.open('start');
  await openBranch(run);
  await takeMail(run);
  if (!run.hasStarted) {
    // The last run's job may have died before it could show how that ended.
    if (lastRunOf(run.books.journal).state === 'stopped') run.showSnapshot();
    return undefined;
  }
  announce(run);

  const stop = await work(run).catch((error: unknown) => recordError(run, toStop(error, run)));
  const { iterations, cost = null } = totalsOf(run.iterations);
  const event: StoppedEvent = { type: 'stopped', ...stop, iterations, cost };
  run.showSnapshot();
  await notify(run, event);
  options.emit(event);
  return event;
}

async function work(run: Run): Promise<Stop> {
  let lostEndings = 0;
  while (lostEndings < MOST_RACES) {
    // Setup and gates can take long, so the inbox is asked after them. What it brings may call for them again.
    const needsGates = (): boolean => !run.halt && !run.signal.aborted && !run.referee.baseline;
    if (!run.halt && !run.signal.aborted) await checkHead(run);
    if (!run.signal.aborted) await takeMail(run);
    if (needsGates()) continue;

    const forced = run.halt ?? (run.options.signal.aborted || !run.referee.baseline ? run.interruption : undefined);
    const step = forced ? ({ kind: 'stop', stop: forced } as const) : decide(await situationOf(run));
    if (step.kind === 'iterate') await iterate(run, step);
    else if (step.kind === 'repair') addRepairTask(run, step.title);
    else if (await recordStop(run, step.stop)) return step.stop;
    else lostEndings += 1;
  }
  throw keptMoving();
}

async function situationOf(run: Run): Promise<Situation> {
  const { config, workspace, paths } = run.options;
  const { plan, planFault, journal } = run.books;
  const isFinished = plan?.tasks.every(({ state }) => state !== 'open');
  const changed = isFinished ? await pathsChanged(workspace.tree.git, run.base, workspace.tree.head) : [];
  const used = run.used;
  return {
    config,
    tasks: plan?.tasks,
    planFault,
    journal,
    redGates: run.referee.redGates.map(({ name }) => name),
    changesCode: changed.some((path) => !isBookkeeping(path, paths)),
    // A timer may fire a moment before the clock agrees.
    used: run.signal.aborted ? { ...used, milliseconds: config['max-time'] } : used,
    askedIterations: run.request.iterations,
  };
}

function addRepairTask(run: Run, title: string): void {
  const { books, referee } = run;
  const count = books.plan?.tasks.length;
  books.addTasks([
    { title, origin: 'repair', details: `Red: ${formatList(referee.redGates.map(({ command }) => command))}` },
  ]);
  const hasOpenTask = books.plan?.tasks.some(({ state }) => state === 'open');
  if (!hasOpenTask)
    run.halt = {
      outcome: 'waiting',
      reason: `A gate is red, and the plan of ${count} tasks has no room for one to mend it.`,
    };
  run.showSnapshot();
}

function announce(run: Run): void {
  const { config } = run.options;
  for (const warning of run.books.plan?.warnings ?? []) run.notice('warning', warning);
  const cli = cliOf(config);
  if (!cli?.reportsCost && Number.isFinite(config['max-cost']) && !run.halt) {
    run.notice(
      'info',
      `${cli?.title ?? 'This agent'} reports no cost, so max-cost cannot be enforced. max-iterations and max-time still are.`,
    );
  }
}

function toStop(error: unknown, { options }: Run): Stop {
  const isExpected = error instanceof RunError || error instanceof InputError;
  const reason = isExpected
    ? error.message
    : `Ralph met an unexpected fault: ${messageOf(error)}. Run it again, and report this if it stays.`;
  const detail = error instanceof RunError ? error.detail : isExpected ? undefined : (error as Error).stack;
  const { secrets } = options.workspace.environments;
  return { outcome: 'error', reason: secrets.redact(reason), detail: detail && secrets.redact(detail) };
}
