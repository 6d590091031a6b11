import { basename } from 'node:path';
import { currentIfDefault } from '../git/default-branch.ts';
import type { StoppedEvent } from '../journal/events.ts';
import { type LocalRun, runLocally } from '../loop/local.ts';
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
  const view = await openView(work, flags, cancelled, context);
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
          view.show({ type: 'notice', level: 'info', message: `Working on ${paths.plan}. Logs are in ${logFolder}` });
          if (defaultBranch) view.show({ type: 'notice', level: 'info', message: onDefaultBranch(defaultBranch) });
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

async function openView(
  work: Work,
  flags: ViewFlags,
  cancelled: AbortController,
  { terminal }: Context,
): Promise<View> {
  if (flags.json) return jsonView(terminal);
  if (!flags.tui || !terminal.isInteractive) return plainView(terminal);
  const { liveView } = await import('./live/view.tsx');
  return liveView(terminal, work.paths.plan, () => cancelled.abort());
}
