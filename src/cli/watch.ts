import { basename } from 'node:path';
import { keptCommit } from '../git/checkout/recovery.ts';
import { uncommittedPaths } from '../git/checkout/status.ts';
import { currentIfDefault } from '../git/default-branch.ts';
import type { StoppedEvent } from '../journal/events.ts';
import { isAdoptable, type LocalRun, runLocally } from '../loop/local.ts';
import { previewRun } from '../loop/preview.ts';
import type { Context } from './context.ts';
import type { Flags } from './flags.ts';
import { logFolderOf } from './logs.ts';
import { jsonView, plainView, type View } from './views.ts';

export type Work = Omit<LocalRun, 'environments' | 'logFolder' | 'signal' | 'emit'>;

export interface ViewFlags extends Flags {
  json?: boolean;
  tui: boolean;
}

const onDefaultBranch = (name: string): string =>
  `This run commits on ${name}, the default branch. "ralph build --branch NAME" works on another.`;

/** Runs the loop once, in the view that suits the flags and the terminal. */
export async function watchRun(
  work: Work,
  flags: ViewFlags,
  cancelled: AbortController,
  context: Context,
): Promise<StoppedEvent> {
  const { repository, paths } = work;
  const logFolder = logFolderOf(repository.root, basename(paths.folder), context.env);
  const defaultBranch = await currentIfDefault(repository.git);
  const isToldAtOnce = defaultBranch !== undefined && (await commitsAtOnce(work));
  // The live view's feed soon scrolls on, and its title stays.
  const title = defaultBranch ? `${paths.plan}, on the default branch ${defaultBranch}` : paths.plan;
  const view = await openView(title, flags, cancelled, context);
  const tell = (message: string): void => view.show({ type: 'notice', level: 'info', message });
  if (isToldAtOnce) tell(onDefaultBranch(defaultBranch));
  let isAnnounced = false;
  const reminders: string[] = [];
  try {
    return await runLocally({
      ...work,
      environments: context.environments,
      logFolder,
      signal: cancelled.signal,
      emit(event) {
        // Not before the run has started, so that a refusal stands alone.
        if (event.type === 'snapshot' && !isAnnounced) {
          isAnnounced = true;
          tell(`Working on ${paths.plan}. Logs are in ${logFolder}`);
          if (defaultBranch && !isToldAtOnce) tell(onDefaultBranch(defaultBranch));
        }
        if (event.type === 'notice' && event.repeat) reminders.push(event.message);
        view.show(event);
      },
    });
  } finally {
    view.close();
    if (!flags.json) for (const message of reminders.slice(-3)) context.terminal.say(`Note: ${message}`);
  }
}

/** Whether the run will commit before it reports its start: a new goal, or an uncommitted plan or set-up. */
async function commitsAtOnce(work: Work): Promise<boolean> {
  // After a killed run, what is uncommitted goes to a stash, and git's settings are not to be trusted yet.
  if (keptCommit(work.repository)) return false;
  const uncommitted = await uncommittedPaths(work.repository.git);
  if (!uncommitted.every((path) => isAdoptable(path, work))) return false;
  if (work.request.kind === 'replan') return work.goal !== undefined || uncommitted.length > 0;
  // A plan that cannot be read is refused instead.
  return uncommitted.length > 0 && Boolean(await previewRun(work).catch(() => undefined));
}

async function openView(
  title: string,
  flags: ViewFlags,
  cancelled: AbortController,
  { terminal }: Context,
): Promise<View> {
  if (flags.json) return jsonView(terminal);
  if (!flags.tui || !terminal.isInteractive) return plainView(terminal);
  const { liveView } = await import('./live/view.tsx');
  return liveView(terminal, title, () => cancelled.abort());
}
